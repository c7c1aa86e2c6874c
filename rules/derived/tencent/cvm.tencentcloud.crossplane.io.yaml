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
    resource: tencentcloud_image
    client: cli
    fields: [dataDiskIds, forcePoweroff, imageDescription, imageFamily, imageName, instanceId, snapshotIds, sysprep, tags]
  rules:
  - {exactlyOneOf: [instanceId, snapshotIds], from: validator}
  - {path: dataDiskIds, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: imageName, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: snapshotIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.cvm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cvm.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_instance
    client: cli
    computed: [keyIds, keyName, orderlySecurityGroups, securityGroups, userData, userDataRaw]
    fields: [allocatePublicIp, availabilityZone, bandwidthPackageId, camRoleName, cdhHostId, cdhInstanceType, dataDiskId, dataDiskName, dataDiskSize, dataDiskSnapshotId, dataDiskType, dataDisks, dedicatedClusterId, deleteWithInstance, deleteWithInstancePrepaid, disableApiTermination, disableAutomationService, disableMonitorService, disableSecurityService, encrypt, forceDelete, hostname, hpcClusterId, imageId, instanceChargeType, instanceChargeTypePrepaidPeriod, instanceChargeTypePrepaidRenewFlag, instanceCount, instanceName, instanceType, internetChargeType, internetMaxBandwidthOut, keepImageLogin, keyIds, keyName, orderlySecurityGroups, password, placementGroupId, privateIp, projectId, runningFlag, securityGroups, spotInstanceType, spotMaxPrice, stoppedMode, subnetId, systemDiskName, systemDiskResizeOnline, systemDiskSize, systemDiskType, tags, throughputPerformance, userData, userDataRaw, vpcId]
  rules:
  - {path: allocatePublicIp, immutable: true, compare: exact, computed: false, from: code}
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: cdhHostId, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataDisks.dataDiskSize, required: true, from: schema}
  - {path: dataDisks.dataDiskSize, wholeNumber: true, from: validator}
  - {path: dataDisks.dataDiskType, required: true, mayBeEmpty: true, from: schema}
  - {path: dataDisks.throughputPerformance, wholeNumber: true, from: validator}
  - {path: dedicatedClusterId, immutable: true, compare: exact, computed: false, from: code}
  - {path: hpcClusterId, immutable: true, compare: exact, computed: true, from: code}
  - {path: imageId, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceChargeType, allowed: [PREPAID, POSTPAID_BY_HOUR, SPOTPAID, CDHPAID, CDCPAID, UNDERWRITE], mayBeEmpty: false, from: validator}
  - {path: instanceChargeTypePrepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36, 48, 60], from: validator}
  - {path: instanceChargeTypePrepaidPeriod, wholeNumber: true, from: validator}
  - {path: instanceChargeTypePrepaidRenewFlag, allowed: [NOTIFY_AND_AUTO_RENEW, NOTIFY_AND_MANUAL_RENEW, DISABLE_NOTIFY_AND_MANUAL_RENEW], mayBeEmpty: false, from: validator}
  - {path: instanceCount, deprecated: true, from: schema}
  - {path: instanceCount, range: {min: 1, max: 100}, from: validator}
  - {path: instanceCount, wholeNumber: true, from: validator}
  - {path: instanceName, length: {min: 2, max: 128}, mayBeEmpty: false, from: validator}
  - {path: internetChargeType, allowed: [BANDWIDTH_PREPAID, BANDWIDTH_POSTPAID_BY_HOUR, BANDWIDTH_PACKAGE, TRAFFIC_POSTPAID_BY_HOUR], mayBeEmpty: false, from: validator}
  - {path: internetMaxBandwidthOut, wholeNumber: true, from: validator}
  - {path: keepImageLogin, forbids: [keyIds], from: validator}
  - {path: keepImageLogin, forbids: [keyName], from: validator}
  - {path: keepImageLogin, forbids: [password], from: validator}
  - {path: keyIds, forbids: [keyName], from: validator}
  - {path: keyIds, forbids: [password], from: validator}
  - {path: keyName, deprecated: true, from: schema}
  - {path: orderlySecurityGroups, forbids: [securityGroups], from: validator}
  - {path: placementGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: securityGroups, deprecated: true, from: schema}
  - {path: spotInstanceType, allowed: [ONE-TIME], mayBeEmpty: false, from: validator}
  - {path: spotMaxPrice, immutable: true, compare: exact, computed: false, from: code}
  - {path: stoppedMode, allowed: [KEEP_CHARGING, STOP_CHARGING], mayBeEmpty: false, from: validator}
  - {path: systemDiskSize, wholeNumber: true, from: validator}
  - {path: systemDiskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_SSD, CLOUD_PREMIUM, CLOUD_BSSD, CLOUD_HSSD, CLOUD_TSSD], mayBeEmpty: false, from: validator}
  - {path: userData, forbids: [userDataRaw], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instanceset.cvm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cvm.tencentcloud.crossplane.io, kind: InstanceSet}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_instance_set
    client: cli
    computed: [keyName]
    fields: [allocatePublicIp, availabilityZone, bandwidthPackageId, camRoleName, disableMonitorService, disableSecurityService, excludeInstanceIds, hostname, imageId, instanceChargeType, instanceCount, instanceName, instanceType, internetChargeType, internetMaxBandwidthOut, keepImageLogin, keyName, password, placementGroupId, privateIp, projectId, securityGroups, subnetId, systemDiskId, systemDiskSize, systemDiskType, userData, userDataRaw, vpcId]
  rules:
  - {path: allocatePublicIp, immutable: true, compare: exact, computed: false, from: code}
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: camRoleName, immutable: true, compare: exact, computed: false, from: code}
  - {path: imageId, immutable: true, compare: exact, from: code}
  - {path: imageId, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceChargeType, allowed: [PREPAID, POSTPAID_BY_HOUR, SPOTPAID, CDHPAID, CDCPAID, UNDERWRITE], mayBeEmpty: false, from: validator}
  - {path: instanceCount, range: {min: 1, max: 100}, from: description}
  - {path: instanceCount, wholeNumber: true, from: validator}
  - {path: instanceName, length: {min: 2, max: 128}, mayBeEmpty: false, from: validator}
  - {path: internetChargeType, allowed: [BANDWIDTH_PREPAID, BANDWIDTH_POSTPAID_BY_HOUR, BANDWIDTH_PACKAGE, TRAFFIC_POSTPAID_BY_HOUR], mayBeEmpty: false, from: validator}
  - {path: internetChargeType, immutable: true, compare: exact, computed: true, from: code}
  - {path: internetMaxBandwidthOut, wholeNumber: true, from: validator}
  - {path: keepImageLogin, forbids: [keyName], from: validator}
  - {path: keepImageLogin, forbids: [password], from: validator}
  - {path: placementGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: systemDiskSize, range: {min: 50, max: 1000}, from: validator}
  - {path: systemDiskSize, wholeNumber: true, from: validator}
  - {path: systemDiskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_SSD, CLOUD_PREMIUM, CLOUD_BSSD, CLOUD_HSSD, CLOUD_TSSD], mayBeEmpty: false, from: validator}
  - {path: userData, forbids: [userDataRaw], from: validator}
  - {path: userData, immutable: true, compare: exact, computed: false, from: code}
  - {path: userDataRaw, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: keypair.cvm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cvm.tencentcloud.crossplane.io, kind: KeyPair}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_key_pair
    client: cli
    fields: [keyName, projectId, publicKey, tags]
  rules:
  - {path: keyName, required: true, mayBeEmpty: true, from: schema}
  - {path: projectId, immutable: true, compare: exact, computed: false, from: code}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: publicKey, immutable: true, computed: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: placementgroup.cvm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cvm.tencentcloud.crossplane.io, kind: PlacementGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_placement_group
    client: cli
    fields: [affinity, name, tags, type]
  rules:
  - {path: affinity, immutable: true, compare: exact, computed: true, from: code}
  - {path: affinity, range: {min: 1, max: 10}, from: validator}
  - {path: affinity, wholeNumber: true, from: validator}
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: type, allowed: [HOST, SW, RACK], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: reservedinstance.cvm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cvm.tencentcloud.crossplane.io, kind: ReservedInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_reserved_instance
    client: cli
    fields: [configId, instanceCount, reservedInstanceName]
  rules:
  - {path: configId, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceCount, range: {min: 1}, from: validator}
  - {path: instanceCount, required: true, from: schema}
  - {path: instanceCount, wholeNumber: true, from: validator}
