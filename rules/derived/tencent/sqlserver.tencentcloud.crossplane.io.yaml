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
    resource: tencentcloud_sqlserver_account
    client: cli
    fields: [instanceId, isAdmin, name, password, remark]
  rules:
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: password, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accountdbattachment.sqlserver.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sqlserver.tencentcloud.crossplane.io, kind: AccountDBAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_sqlserver_account_db_attachment
    client: cli
    fields: [accountName, dbName, instanceId, privilege]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, required: true, mayBeEmpty: true, from: schema}
  - {path: dbName, immutable: true, compare: exact, from: code}
  - {path: dbName, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: privilege, allowed: [ReadOnly, ReadWrite], ignoreCase: true, from: description}
  - {path: privilege, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: basicinstance.sqlserver.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sqlserver.tencentcloud.crossplane.io, kind: BasicInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_sqlserver_basic_instance
    client: cli
    fields: [autoRenew, autoVoucher, availabilityZone, chargeType, collation, cpu, engineVersion, machineType, maintenanceStartTime, maintenanceTimeSpan, maintenanceWeekSet, memory, name, period, projectId, securityGroups, storage, subnetId, tags, voucherIds, vpcId]
  rules:
  - {path: autoRenew, wholeNumber: true, from: validator}
  - {path: autoVoucher, wholeNumber: true, from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: chargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], mayBeEmpty: false, from: validator}
  - {path: chargeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: collation, immutable: true, compare: exact, default: Chinese_PRC_CI_AS, from: code}
  - {path: cpu, required: true, from: schema}
  - {path: cpu, wholeNumber: true, from: validator}
  - {path: engineVersion, allowed: ['2008R2', '2012SP3', '2016SP1', '201602', '2017'], ignoreCase: true, from: description}
  - {path: engineVersion, immutable: true, compare: exact, default: '2008R2', from: code}
  - {path: machineType, allowed: [CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_BSSD], from: validator}
  - {path: machineType, required: true, from: schema}
  - {path: maintenanceTimeSpan, wholeNumber: true, from: validator}
  - {path: maintenanceWeekSet, wholeNumber: true, from: validator}
  - {path: memory, required: true, from: schema}
  - {path: memory, wholeNumber: true, from: validator}
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: period, range: {min: 1, max: 48}, from: validator}
  - {path: period, wholeNumber: true, from: validator}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: storage, required: true, from: schema}
  - {path: storage, wholeNumber: true, from: validator}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: db.sqlserver.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sqlserver.tencentcloud.crossplane.io, kind: DB}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_sqlserver_db
    client: cli
    fields: [charset, instanceId, name, remark]
  rules:
  - {path: charset, allowed: [Chinese_PRC_CI_AS, Chinese_PRC_CS_AS, Chinese_PRC_BIN, Chinese_Taiwan_Stroke_CI_AS, SQL_Latin1_General_CP1_CI_AS, SQL_Latin1_General_CP1_CS_AS], ignoreCase: true, from: description}
  - {path: charset, immutable: true, compare: exact, default: Chinese_PRC_CI_AS, from: code}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.sqlserver.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sqlserver.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_sqlserver_instance
    client: cli
    fields: [autoRenew, autoVoucher, availabilityZone, chargeType, engineVersion, haType, maintenanceStartTime, maintenanceTimeSpan, maintenanceWeekSet, memory, multiZones, name, period, projectId, securityGroups, storage, subnetId, tags, timeZone, voucherIds, vpcId, waitSwitch]
  rules:
  - {path: autoVoucher, wholeNumber: true, from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: chargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], mayBeEmpty: false, from: validator}
  - {path: chargeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: engineVersion, allowed: ['2008R2', '2012SP3', '2016SP1', '201602', '2017'], ignoreCase: true, from: description}
  - {path: engineVersion, immutable: true, compare: exact, default: '2008R2', from: code}
  - {path: haType, deprecated: true, from: schema}
  - {path: haType, immutable: true, compare: exact, default: DUAL, from: code}
  - {path: maintenanceTimeSpan, wholeNumber: true, from: validator}
  - {path: maintenanceWeekSet, wholeNumber: true, from: validator}
  - {path: memory, required: true, from: schema}
  - {path: memory, wholeNumber: true, from: validator}
  - {path: multiZones, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: period, range: {min: 1, max: 48}, from: validator}
  - {path: period, wholeNumber: true, from: validator}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: storage, required: true, from: schema}
  - {path: storage, wholeNumber: true, from: validator}
  - {path: timeZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: waitSwitch, deprecated: true, from: schema}
  - {path: waitSwitch, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: publishsubscribe.sqlserver.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sqlserver.tencentcloud.crossplane.io, kind: PublishSubscribe}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_sqlserver_publish_subscribe
    client: cli
    fields: [databaseTuples, deleteSubscribeDb, publishDatabase, publishInstanceId, publishSubscribeName, subscribeDatabase, subscribeInstanceId]
  rules:
  - {path: databaseTuples, items: {max: 80}, from: schema}
  - {path: databaseTuples, required: true, from: schema}
  - {path: databaseTuples.publishDatabase, required: true, mayBeEmpty: true, from: schema}
  - {path: databaseTuples.subscribeDatabase, required: true, mayBeEmpty: true, from: schema}
  - {path: publishInstanceId, immutable: true, compare: exact, from: code}
  - {path: publishInstanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: subscribeInstanceId, immutable: true, compare: exact, from: code}
  - {path: subscribeInstanceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: readonlyinstance.sqlserver.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sqlserver.tencentcloud.crossplane.io, kind: ReadonlyInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_sqlserver_readonly_instance
    client: cli
    fields: [autoVoucher, availabilityZone, chargeType, forceUpgrade, masterInstanceId, memory, name, period, readonlyGroupId, readonlyGroupName, readonlyGroupType, readonlyGroupsIsOfflineDelay, readonlyGroupsMaxDelayTime, readonlyGroupsMinInGroup, securityGroups, storage, subnetId, tags, timeZone, voucherIds, vpcId, waitSwitch]
  rules:
  - {path: autoVoucher, wholeNumber: true, from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: chargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], mayBeEmpty: false, from: validator}
  - {path: chargeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: forceUpgrade, immutable: true, compare: exact, computed: false, from: code}
  - {path: masterInstanceId, immutable: true, compare: exact, from: code}
  - {path: masterInstanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: memory, required: true, from: schema}
  - {path: memory, wholeNumber: true, from: validator}
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: period, range: {min: 1, max: 48}, from: validator}
  - {path: period, wholeNumber: true, from: validator}
  - {path: readonlyGroupType, allowed: [1, 3], from: validator}
  - {path: readonlyGroupType, immutable: true, compare: exact, from: code}
  - {path: readonlyGroupType, required: true, from: schema}
  - {path: readonlyGroupType, wholeNumber: true, from: validator}
  - {path: readonlyGroupsIsOfflineDelay, wholeNumber: true, from: validator}
  - {path: readonlyGroupsMaxDelayTime, wholeNumber: true, from: validator}
  - {path: readonlyGroupsMinInGroup, wholeNumber: true, from: validator}
  - {path: storage, required: true, from: schema}
  - {path: storage, wholeNumber: true, from: validator}
  - {path: timeZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: waitSwitch, deprecated: true, from: schema}
  - {path: waitSwitch, wholeNumber: true, from: validator}
