# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: emrcluster.emr.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: emr.tencentcloud.crossplane.io, kind: EmrCluster}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [args, autoRenew, commonCount, commonResourceSpec, coreCount, coreResourceSpec, cosFileName, cosFileUri, cosSecretId, cosSecretKey, count, cpu, cvmInstanceIds, diskSize, diskType, displayStrategy, extendFsField, instanceName, loginSettings, masterCount, masterResourceSpec, memSize, multiDisks, needMasterWan, nodeFlag, payMode, placement, placementInfo, preExecutedFileSettings, productId, projectId, remark, resourceSpec, rootSize, runOrder, sceneName, sgId, softwares, spec, storageType, supportHa, tags, taskCount, taskResourceSpec, terminateNodeInfo, timeSpan, timeUnit, volume, vpcSettings, whenRun, zone]
  rules: []
