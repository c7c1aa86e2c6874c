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
    resource: tencentcloud_emr_cluster
    client: cli
    computed: [placement]
    fields: [args, autoRenew, commonCount, commonResourceSpec, coreCount, coreResourceSpec, cosFileName, cosFileUri, cosSecretId, cosSecretKey, count, cpu, cvmInstanceIds, diskSize, diskType, displayStrategy, extendFsField, instanceName, loginSettings, masterCount, masterResourceSpec, memSize, multiDisks, needMasterWan, nodeFlag, payMode, placement, placementInfo, preExecutedFileSettings, productId, projectId, remark, resourceSpec, rootSize, runOrder, sceneName, sgId, softwares, spec, storageType, supportHa, tags, taskCount, taskResourceSpec, terminateNodeInfo, timeSpan, timeUnit, volume, vpcSettings, whenRun, zone]
  rules:
  - {exactlyOneOf: [placement, placementInfo], from: validator}
  - {path: autoRenew, immutable: true, compare: exact, computed: true, from: code}
  - {path: autoRenew, wholeNumber: true, from: validator}
  - {path: displayStrategy, deprecated: true, from: schema}
  - {path: displayStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: extendFsField, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceName, immutable: true, compare: exact, from: code}
  - {path: instanceName, length: {min: 6, max: 36}, from: validator}
  - {path: instanceName, required: true, from: schema}
  - {path: needMasterWan, allowed: [NEED_MASTER_WAN, NOT_NEED_MASTER_WAN], mayBeEmpty: false, from: validator}
  - {path: needMasterWan, immutable: true, compare: exact, computed: false, from: code}
  - {path: payMode, immutable: true, compare: exact, from: code}
  - {path: payMode, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: payMode, required: true, from: schema}
  - {path: payMode, wholeNumber: true, from: validator}
  - {path: placement, deprecated: true, from: schema}
  - {path: placement, immutable: true, compare: exact, computed: true, from: code}
  - {path: placementInfo, items: {max: 1}, from: schema}
  - {path: placementInfo.projectId, wholeNumber: true, from: validator}
  - {path: placementInfo.zone, required: true, mayBeEmpty: true, from: schema}
  - {path: preExecutedFileSettings, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: preExecutedFileSettings.runOrder, wholeNumber: true, from: validator}
  - {path: productId, immutable: true, compare: exact, from: code}
  - {path: productId, required: true, from: schema}
  - {path: productId, wholeNumber: true, from: validator}
  - {path: resourceSpec, items: {max: 1}, from: schema}
  - {path: resourceSpec.commonCount, immutable: true, compare: exact, computed: true, from: code}
  - {path: resourceSpec.commonCount, wholeNumber: true, from: validator}
  - {path: resourceSpec.coreCount, wholeNumber: true, from: validator}
  - {path: resourceSpec.masterCount, wholeNumber: true, from: validator}
  - {path: resourceSpec.taskCount, wholeNumber: true, from: validator}
  - {path: sceneName, immutable: true, compare: exact, computed: true, from: code}
  - {path: sgId, immutable: true, compare: exact, computed: false, from: code}
  - {path: softwares, immutable: true, compare: exact, listType: set, from: code}
  - {path: softwares, required: true, mayBeEmpty: true, from: schema}
  - {path: supportHa, immutable: true, compare: exact, from: code}
  - {path: supportHa, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: supportHa, required: true, from: schema}
  - {path: supportHa, wholeNumber: true, from: validator}
  - {path: timeSpan, wholeNumber: true, from: validator}
  - {path: vpcSettings, immutable: true, compare: exact, from: code}
  - {path: vpcSettings, required: true, from: schema}
