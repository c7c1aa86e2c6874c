# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.cynosdb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cynosdb.tencentcloud.crossplane.io, kind: Cluster}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [autoPause, autoPauseDelay, autoRenewFlag, availableZone, chargeType, clusterName, cpu, currentValue, cynosVersion, dbMode, dbType, dbVersion, deviceType, forceDelete, instanceCount, instanceCpuCore, instanceInitInfos, instanceMaintainDuration, instanceMaintainStartTime, instanceMaintainWeekdays, instanceMemorySize, instanceType, maxCpu, maxRoCount, maxRoCpu, memory, minCpu, minRoCount, minRoCpu, name, oldIpReserveHours, oldValue, paramItems, paramTemplateId, password, port, prarmTemplateId, prepaidPeriod, projectId, roGroupSg, rwGroupSg, serverlessStatusFlag, slaveZone, storageLimit, storagePayMode, subnetId, tags, vpcId]
  rules:
  - {path: autoPauseDelay, range: {min: 600, max: 691200}, from: description}
  - {path: chargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], ignoreCase: true, from: description}
  - {path: dbVersion, allowed: ['5.7', '8.0'], ignoreCase: true, from: description}
  - {path: instanceInitInfos.instanceCount, range: {min: 1, max: 15}, from: description}
  - {path: instanceInitInfos.maxRoCount, range: {min: 1, max: 15}, from: description}
  - {path: instanceInitInfos.minRoCount, range: {min: 1, max: 15}, from: description}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: readonlyinstance.cynosdb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cynosdb.tencentcloud.crossplane.io, kind: ReadonlyInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clusterId, forceDelete, instanceCpuCore, instanceMaintainDuration, instanceMaintainStartTime, instanceMaintainWeekdays, instanceMemorySize, instanceName, subnetId, vpcId]
  rules: []
