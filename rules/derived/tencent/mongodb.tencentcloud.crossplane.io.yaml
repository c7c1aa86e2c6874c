# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.mongodb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mongodb.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_mongodb_instance
    client: cli
    fields: [addNodeList, autoRenewFlag, availabilityZoneList, availableZone, chargeType, engineVersion, hiddenZone, inMaintenance, instanceName, machineType, maintenanceEnd, maintenanceStart, memory, nodeName, nodeNum, password, prepaidPeriod, projectId, removeNodeList, role, securityGroups, subnetId, tags, volume, vpcId, zone]
  rules:
  - {path: addNodeList.role, required: true, mayBeEmpty: true, from: schema}
  - {path: addNodeList.zone, required: true, mayBeEmpty: true, from: schema}
  - {path: autoRenewFlag, allowed: [0, 1, 2], from: description}
  - {path: autoRenewFlag, wholeNumber: true, from: validator}
  - {path: availabilityZoneList, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: availableZone, immutable: true, compare: exact, from: code}
  - {path: availableZone, required: true, mayBeEmpty: true, from: schema}
  - {path: chargeType, allowed: [POSTPAID_BY_HOUR, PREPAID], mayBeEmpty: false, from: validator}
  - {path: chargeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: engineVersion, immutable: true, compare: exact, from: code}
  - {path: engineVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: hiddenZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: inMaintenance, wholeNumber: true, from: validator}
  - {path: instanceName, length: {min: 2, max: 35}, from: validator}
  - {path: instanceName, required: true, from: schema}
  - {path: machineType, immutable: true, severity: warning, from: code}
  - {path: machineType, required: true, mayBeEmpty: true, from: schema}
  - {path: memory, range: {min: 2}, from: validator}
  - {path: memory, required: true, from: schema}
  - {path: memory, wholeNumber: true, from: validator}
  - {path: nodeNum, wholeNumber: true, from: validator}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: validator}
  - {path: prepaidPeriod, wholeNumber: true, from: validator}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: removeNodeList.nodeName, required: true, mayBeEmpty: true, from: schema}
  - {path: removeNodeList.role, required: true, mayBeEmpty: true, from: schema}
  - {path: removeNodeList.zone, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: volume, range: {min: 25}, from: validator}
  - {path: volume, required: true, from: schema}
  - {path: volume, wholeNumber: true, from: validator}
  - {path: vpcId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: shardinginstance.mongodb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mongodb.tencentcloud.crossplane.io, kind: ShardingInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_mongodb_sharding_instance
    client: cli
    fields: [autoRenewFlag, availabilityZoneList, availableZone, chargeType, engineVersion, hiddenZone, inMaintenance, instanceName, machineType, memory, mongosCpu, mongosMemory, mongosNodeNum, nodesPerShard, password, prepaidPeriod, projectId, securityGroups, shardQuantity, subnetId, tags, volume, vpcId]
  rules:
  - {path: autoRenewFlag, allowed: [0, 1, 2], from: description}
  - {path: autoRenewFlag, wholeNumber: true, from: validator}
  - {path: availableZone, immutable: true, compare: exact, from: code}
  - {path: availableZone, required: true, mayBeEmpty: true, from: schema}
  - {path: chargeType, allowed: [POSTPAID_BY_HOUR, PREPAID], mayBeEmpty: false, from: validator}
  - {path: chargeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: engineVersion, immutable: true, compare: exact, from: code}
  - {path: engineVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: inMaintenance, wholeNumber: true, from: validator}
  - {path: instanceName, length: {min: 2, max: 35}, from: validator}
  - {path: instanceName, required: true, from: schema}
  - {path: machineType, immutable: true, severity: warning, from: code}
  - {path: machineType, required: true, mayBeEmpty: true, from: schema}
  - {path: memory, range: {min: 2}, from: validator}
  - {path: memory, required: true, from: schema}
  - {path: memory, wholeNumber: true, from: validator}
  - {path: mongosCpu, wholeNumber: true, from: validator}
  - {path: mongosMemory, wholeNumber: true, from: validator}
  - {path: mongosNodeNum, wholeNumber: true, from: validator}
  - {path: nodesPerShard, immutable: true, compare: exact, from: code}
  - {path: nodesPerShard, range: {min: 3, max: 5}, from: validator}
  - {path: nodesPerShard, required: true, from: schema}
  - {path: nodesPerShard, wholeNumber: true, from: validator}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: validator}
  - {path: prepaidPeriod, wholeNumber: true, from: validator}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: shardQuantity, immutable: true, compare: exact, from: code}
  - {path: shardQuantity, range: {min: 2, max: 20}, from: validator}
  - {path: shardQuantity, required: true, from: schema}
  - {path: shardQuantity, wholeNumber: true, from: validator}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: volume, range: {min: 25}, from: validator}
  - {path: volume, required: true, from: schema}
  - {path: volume, wholeNumber: true, from: validator}
  - {path: vpcId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: standbyinstance.mongodb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mongodb.tencentcloud.crossplane.io, kind: StandbyInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_mongodb_standby_instance
    client: cli
    fields: [autoRenewFlag, availableZone, chargeType, fatherInstanceId, fatherInstanceRegion, inMaintenance, instanceName, memory, prepaidPeriod, projectId, securityGroups, subnetId, tags, volume, vpcId]
  rules:
  - {path: autoRenewFlag, allowed: [0, 1, 2], from: description}
  - {path: autoRenewFlag, wholeNumber: true, from: validator}
  - {path: availableZone, immutable: true, compare: exact, from: code}
  - {path: availableZone, required: true, mayBeEmpty: true, from: schema}
  - {path: chargeType, allowed: [POSTPAID_BY_HOUR, PREPAID], mayBeEmpty: false, from: validator}
  - {path: chargeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: fatherInstanceId, immutable: true, compare: exact, from: code}
  - {path: fatherInstanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: fatherInstanceRegion, immutable: true, compare: exact, from: code}
  - {path: fatherInstanceRegion, required: true, mayBeEmpty: true, from: schema}
  - {path: inMaintenance, wholeNumber: true, from: validator}
  - {path: instanceName, length: {min: 2, max: 35}, from: validator}
  - {path: instanceName, required: true, from: schema}
  - {path: memory, range: {min: 2}, from: validator}
  - {path: memory, required: true, from: schema}
  - {path: memory, wholeNumber: true, from: validator}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: validator}
  - {path: prepaidPeriod, wholeNumber: true, from: validator}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: volume, range: {min: 25}, from: validator}
  - {path: volume, required: true, from: schema}
  - {path: volume, wholeNumber: true, from: validator}
  - {path: vpcId, immutable: true, compare: exact, computed: false, from: code}
