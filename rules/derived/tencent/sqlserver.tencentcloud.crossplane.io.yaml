# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: account.sqlserver.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sqlserver.tencentcloud.crossplane.io, kind: Account}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [instanceId, isAdmin, name, password, remark]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accountdbattachment.sqlserver.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sqlserver.tencentcloud.crossplane.io, kind: AccountDBAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [accountName, dbName, instanceId, privilege]
  rules:
  - {path: privilege, allowed: [ReadOnly, ReadWrite], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: basicinstance.sqlserver.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sqlserver.tencentcloud.crossplane.io, kind: BasicInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [autoRenew, autoVoucher, availabilityZone, chargeType, collation, cpu, engineVersion, machineType, maintenanceStartTime, maintenanceTimeSpan, maintenanceWeekSet, memory, name, period, projectId, securityGroups, storage, subnetId, tags, voucherIds, vpcId]
  rules:
  - {path: engineVersion, allowed: ['2008R2', '2012SP3', '2016SP1', '201602', '2017'], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: db.sqlserver.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sqlserver.tencentcloud.crossplane.io, kind: DB}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [charset, instanceId, name, remark]
  rules:
  - {path: charset, allowed: [Chinese_PRC_CI_AS, Chinese_PRC_CS_AS, Chinese_PRC_BIN, Chinese_Taiwan_Stroke_CI_AS, SQL_Latin1_General_CP1_CI_AS, SQL_Latin1_General_CP1_CS_AS], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.sqlserver.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sqlserver.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [autoRenew, autoVoucher, availabilityZone, chargeType, engineVersion, haType, maintenanceStartTime, maintenanceTimeSpan, maintenanceWeekSet, memory, multiZones, name, period, projectId, securityGroups, storage, subnetId, tags, timeZone, voucherIds, vpcId, waitSwitch]
  rules:
  - {path: engineVersion, allowed: ['2008R2', '2012SP3', '2016SP1', '201602', '2017'], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: publishsubscribe.sqlserver.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sqlserver.tencentcloud.crossplane.io, kind: PublishSubscribe}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [databaseTuples, deleteSubscribeDb, publishDatabase, publishInstanceId, publishSubscribeName, subscribeDatabase, subscribeInstanceId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: readonlyinstance.sqlserver.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sqlserver.tencentcloud.crossplane.io, kind: ReadonlyInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [autoVoucher, availabilityZone, chargeType, forceUpgrade, masterInstanceId, memory, name, period, readonlyGroupId, readonlyGroupName, readonlyGroupType, readonlyGroupsIsOfflineDelay, readonlyGroupsMaxDelayTime, readonlyGroupsMinInGroup, securityGroups, storage, subnetId, tags, timeZone, voucherIds, vpcId, waitSwitch]
  rules:
  - {path: readonlyGroupType, range: {min: 1, max: 3}, from: description}
