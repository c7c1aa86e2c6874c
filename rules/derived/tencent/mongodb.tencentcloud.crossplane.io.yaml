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
    client: cli
    fields: [addNodeList, autoRenewFlag, availabilityZoneList, availableZone, chargeType, engineVersion, hiddenZone, inMaintenance, instanceName, machineType, maintenanceEnd, maintenanceStart, memory, nodeName, nodeNum, password, prepaidPeriod, projectId, removeNodeList, role, securityGroups, subnetId, tags, volume, vpcId, zone]
  rules:
  - {path: autoRenewFlag, allowed: [0, 1, 2], from: description}
  - {path: chargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], ignoreCase: true, from: description}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: shardinginstance.mongodb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mongodb.tencentcloud.crossplane.io, kind: ShardingInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [autoRenewFlag, availabilityZoneList, availableZone, chargeType, engineVersion, hiddenZone, inMaintenance, instanceName, machineType, memory, mongosCpu, mongosMemory, mongosNodeNum, nodesPerShard, password, prepaidPeriod, projectId, securityGroups, shardQuantity, subnetId, tags, volume, vpcId]
  rules:
  - {path: autoRenewFlag, allowed: [0, 1, 2], from: description}
  - {path: chargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], ignoreCase: true, from: description}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: standbyinstance.mongodb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mongodb.tencentcloud.crossplane.io, kind: StandbyInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [autoRenewFlag, availableZone, chargeType, fatherInstanceId, fatherInstanceRegion, inMaintenance, instanceName, memory, prepaidPeriod, projectId, securityGroups, subnetId, tags, volume, vpcId]
  rules:
  - {path: autoRenewFlag, allowed: [0, 1, 2], from: description}
  - {path: chargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], ignoreCase: true, from: description}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: description}
