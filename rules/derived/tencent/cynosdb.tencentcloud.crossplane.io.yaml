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
    resource: tencentcloud_cynosdb_cluster
    client: cli
    computed: [paramTemplateId, prarmTemplateId]
    fields: [autoPause, autoPauseDelay, autoRenewFlag, availableZone, chargeType, clusterName, cpu, currentValue, cynosVersion, dbMode, dbType, dbVersion, deviceType, forceDelete, instanceCount, instanceCpuCore, instanceInitInfos, instanceMaintainDuration, instanceMaintainStartTime, instanceMaintainWeekdays, instanceMemorySize, instanceType, maxCpu, maxRoCount, maxRoCpu, memory, minCpu, minRoCount, minRoCpu, name, oldIpReserveHours, oldValue, paramItems, paramTemplateId, password, port, prarmTemplateId, prepaidPeriod, projectId, roGroupSg, rwGroupSg, serverlessStatusFlag, slaveZone, storageLimit, storagePayMode, subnetId, tags, vpcId]
  rules:
  - {path: autoPause, immutable: true, compare: exact, computed: false, from: code}
  - {path: autoPauseDelay, immutable: true, compare: exact, computed: false, from: code}
  - {path: autoPauseDelay, range: {min: 600, max: 691200}, from: description}
  - {path: autoPauseDelay, wholeNumber: true, from: validator}
  - {path: autoRenewFlag, wholeNumber: true, from: validator}
  - {path: availableZone, immutable: true, compare: exact, from: code}
  - {path: availableZone, required: true, mayBeEmpty: true, from: schema}
  - {path: chargeType, allowed: [POSTPAID_BY_HOUR, PREPAID], mayBeEmpty: false, from: validator}
  - {path: chargeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterName, required: true, mayBeEmpty: true, from: schema}
  - {path: dbMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: dbType, immutable: true, compare: exact, from: code}
  - {path: dbType, required: true, mayBeEmpty: true, from: schema}
  - {path: dbVersion, allowed: ['5.7', '8.0'], ignoreCase: true, from: description}
  - {path: dbVersion, immutable: true, compare: exact, from: code}
  - {path: dbVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceCpuCore, wholeNumber: true, from: validator}
  - {path: instanceInitInfos, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: instanceInitInfos.cpu, required: true, from: schema}
  - {path: instanceInitInfos.cpu, wholeNumber: true, from: validator}
  - {path: instanceInitInfos.instanceCount, range: {min: 1, max: 15}, from: description}
  - {path: instanceInitInfos.instanceCount, required: true, from: schema}
  - {path: instanceInitInfos.instanceCount, wholeNumber: true, from: validator}
  - {path: instanceInitInfos.instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceInitInfos.maxRoCount, range: {min: 1, max: 15}, from: description}
  - {path: instanceInitInfos.maxRoCount, wholeNumber: true, from: validator}
  - {path: instanceInitInfos.memory, required: true, from: schema}
  - {path: instanceInitInfos.memory, wholeNumber: true, from: validator}
  - {path: instanceInitInfos.minRoCount, range: {min: 1, max: 15}, from: description}
  - {path: instanceInitInfos.minRoCount, wholeNumber: true, from: validator}
  - {path: instanceMaintainDuration, wholeNumber: true, from: validator}
  - {path: instanceMaintainStartTime, wholeNumber: true, from: validator}
  - {path: instanceMemorySize, wholeNumber: true, from: validator}
  - {path: maxCpu, immutable: true, compare: exact, computed: false, from: code}
  - {path: minCpu, immutable: true, compare: exact, computed: false, from: code}
  - {path: oldIpReserveHours, wholeNumber: true, from: validator}
  - {path: paramItems.currentValue, required: true, mayBeEmpty: true, from: schema}
  - {path: paramItems.name, required: true, mayBeEmpty: true, from: schema}
  - {path: paramTemplateId, forbids: [prarmTemplateId], from: validator}
  - {path: paramTemplateId, immutable: true, compare: exact, computed: true, from: code}
  - {path: paramTemplateId, wholeNumber: true, from: validator}
  - {path: password, required: true, from: schema}
  - {path: port, immutable: true, compare: exact, default: 5432, from: code}
  - {path: port, wholeNumber: true, from: validator}
  - {path: prarmTemplateId, deprecated: true, from: schema}
  - {path: prarmTemplateId, immutable: true, compare: exact, computed: true, from: code}
  - {path: prarmTemplateId, wholeNumber: true, from: validator}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: validator}
  - {path: prepaidPeriod, immutable: true, compare: exact, computed: false, from: code}
  - {path: prepaidPeriod, wholeNumber: true, from: validator}
  - {path: projectId, immutable: true, compare: exact, computed: false, from: code}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: serverlessStatusFlag, allowed: [resume, pause], mayBeEmpty: false, from: validator}
  - {path: storageLimit, wholeNumber: true, from: validator}
  - {path: storagePayMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: storagePayMode, wholeNumber: true, from: validator}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: readonlyinstance.cynosdb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cynosdb.tencentcloud.crossplane.io, kind: ReadonlyInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cynosdb_readonly_instance
    client: cli
    fields: [clusterId, forceDelete, instanceCpuCore, instanceMaintainDuration, instanceMaintainStartTime, instanceMaintainWeekdays, instanceMemorySize, instanceName, subnetId, vpcId]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceCpuCore, wholeNumber: true, from: validator}
  - {path: instanceMaintainDuration, wholeNumber: true, from: validator}
  - {path: instanceMaintainStartTime, wholeNumber: true, from: validator}
  - {path: instanceMemorySize, wholeNumber: true, from: validator}
  - {path: instanceName, required: true, mayBeEmpty: true, from: schema}
