# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: image.cvm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cvm.tencentcloud.crossplane.io, kind: Image}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [dataDiskIds, forcePoweroff, imageDescription, imageFamily, imageName, instanceId, snapshotIds, sysprep, tags]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.cvm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cvm.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [allocatePublicIp, availabilityZone, bandwidthPackageId, camRoleName, cdhHostId, cdhInstanceType, dataDiskId, dataDiskName, dataDiskSize, dataDiskSnapshotId, dataDiskType, dataDisks, dedicatedClusterId, deleteWithInstance, deleteWithInstancePrepaid, disableApiTermination, disableAutomationService, disableMonitorService, disableSecurityService, encrypt, forceDelete, hostname, hpcClusterId, imageId, instanceChargeType, instanceChargeTypePrepaidPeriod, instanceChargeTypePrepaidRenewFlag, instanceCount, instanceName, instanceType, internetChargeType, internetMaxBandwidthOut, keepImageLogin, keyIds, keyName, orderlySecurityGroups, password, placementGroupId, privateIp, projectId, runningFlag, securityGroups, spotInstanceType, spotMaxPrice, stoppedMode, subnetId, systemDiskName, systemDiskResizeOnline, systemDiskSize, systemDiskType, tags, throughputPerformance, userData, userDataRaw, vpcId]
  rules:
  - {path: instanceChargeType, allowed: [PREPAID, POSTPAID_BY_HOUR, SPOTPAID, CDHPAID, CDCPAID], ignoreCase: true, from: description}
  - {path: instanceChargeTypePrepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36, 48, 60], from: description}
  - {path: instanceCount, range: {min: 1, max: 100}, from: description}
  - {path: internetChargeType, allowed: [BANDWIDTH_PREPAID, TRAFFIC_POSTPAID_BY_HOUR, BANDWIDTH_POSTPAID_BY_HOUR, BANDWIDTH_PACKAGE], ignoreCase: true, from: description}
  - {path: stoppedMode, allowed: [KEEP_CHARGING, STOP_CHARGING], ignoreCase: true, from: description}
  - {path: userDataRaw, forbids: [userData], from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instanceset.cvm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cvm.tencentcloud.crossplane.io, kind: InstanceSet}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [allocatePublicIp, availabilityZone, bandwidthPackageId, camRoleName, disableMonitorService, disableSecurityService, excludeInstanceIds, hostname, imageId, instanceChargeType, instanceCount, instanceName, instanceType, internetChargeType, internetMaxBandwidthOut, keepImageLogin, keyName, password, placementGroupId, privateIp, projectId, securityGroups, subnetId, systemDiskId, systemDiskSize, systemDiskType, userData, userDataRaw, vpcId]
  rules:
  - {path: instanceCount, range: {min: 1, max: 100}, from: description}
  - {path: internetChargeType, allowed: [BANDWIDTH_PREPAID, TRAFFIC_POSTPAID_BY_HOUR, BANDWIDTH_POSTPAID_BY_HOUR, BANDWIDTH_PACKAGE], ignoreCase: true, from: description}
  - {path: systemDiskSize, range: {min: 50, max: 1000}, from: description}
  - {path: userDataRaw, forbids: [userData], from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: keypair.cvm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cvm.tencentcloud.crossplane.io, kind: KeyPair}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [keyName, projectId, publicKey, tags]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: placementgroup.cvm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cvm.tencentcloud.crossplane.io, kind: PlacementGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [affinity, name, tags, type]
  rules:
  - {path: type, allowed: [HOST, SW, RACK], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: reservedinstance.cvm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cvm.tencentcloud.crossplane.io, kind: ReservedInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [configId, instanceCount, reservedInstanceName]
  rules: []
