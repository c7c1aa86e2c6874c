# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.postgresql.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: postgresql.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_postgresql_instance
    client: cli
    computed: [dbMajorVersion]
    fields: [autoRenewFlag, autoVoucher, availabilityZone, backupPeriod, backupPlan, baseBackupRetentionPeriod, chargeType, charset, cpu, dbKernelVersion, dbMajorVersion, dbNodeSet, dedicatedClusterId, deleteProtection, engineVersion, kmsKeyId, kmsRegion, maxBackupStartTime, maxStandbyArchiveDelay, maxStandbyStreamingDelay, memory, minBackupStartTime, monthlyBackupPeriod, monthlyBackupRetentionPeriod, name, needSupportTde, period, projectId, publicAccessSwitch, role, rootPassword, rootUser, securityGroups, storage, subnetId, tags, voucherIds, vpcId, waitSwitch, zone]
  rules:
  - {path: autoRenewFlag, wholeNumber: true, from: validator}
  - {path: autoVoucher, wholeNumber: true, from: validator}
  - {path: availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPlan, items: {max: 1}, from: schema}
  - {path: backupPlan.backupPeriod, allowed: [monday, tuesday, wednesday, thursday, friday, saturday, sunday], ignoreCase: true, from: description}
  - {path: backupPlan.baseBackupRetentionPeriod, wholeNumber: true, from: validator}
  - {path: backupPlan.monthlyBackupRetentionPeriod, wholeNumber: true, from: validator}
  - {path: charset, allowed: [UTF8, LATIN1], mayBeEmpty: false, from: validator}
  - {path: charset, immutable: true, compare: exact, computed: false, from: code}
  - {path: cpu, wholeNumber: true, from: validator}
  - {path: dbMajorVersion, allowed: ['10', '11', '12', '13', '14', '15', '16'], ignoreCase: true, from: description}
  - {path: dbNodeSet.zone, required: true, mayBeEmpty: true, from: schema}
  - {path: engineVersion, allowed: ['10.4', '10.17', '10.23', '11.8', '11.12', '11.22', '12.4', '12.7', '12.18', '13.3', '14.2', '14.11', '15.1', '16.0'], ignoreCase: true, from: description}
  - {path: maxStandbyArchiveDelay, wholeNumber: true, from: validator}
  - {path: maxStandbyStreamingDelay, wholeNumber: true, from: validator}
  - {path: memory, required: true, from: schema}
  - {path: memory, wholeNumber: true, from: validator}
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: needSupportTde, wholeNumber: true, from: validator}
  - {path: period, wholeNumber: true, from: validator}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: rootPassword, required: true, from: schema}
  - {path: storage, required: true, from: schema}
  - {path: storage, wholeNumber: true, from: validator}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: voucherIds, requires: [autoVoucher], from: validator}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
  - {path: waitSwitch, allowed: [0, 2], from: validator}
  - {path: waitSwitch, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: readonlyattachment.postgresql.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: postgresql.tencentcloud.crossplane.io, kind: ReadonlyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_postgresql_readonly_attachment
    client: cli
    fields: [dbInstanceId, readOnlyGroupId]
  rules:
  - {path: dbInstanceId, immutable: true, compare: exact, from: code}
  - {path: dbInstanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: readOnlyGroupId, immutable: true, compare: exact, from: code}
  - {path: readOnlyGroupId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: readonlygroup.postgresql.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: postgresql.tencentcloud.crossplane.io, kind: ReadonlyGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_postgresql_readonly_group
    client: cli
    fields: [masterDbInstanceId, maxReplayLag, maxReplayLatency, minDelayEliminateReserve, name, projectId, replayLagEliminate, replayLatencyEliminate, securityGroupsIds, subnetId, vpcId]
  rules:
  - {path: masterDbInstanceId, immutable: true, compare: exact, from: code}
  - {path: masterDbInstanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: maxReplayLag, required: true, from: schema}
  - {path: maxReplayLag, wholeNumber: true, from: validator}
  - {path: maxReplayLatency, required: true, from: schema}
  - {path: maxReplayLatency, wholeNumber: true, from: validator}
  - {path: minDelayEliminateReserve, required: true, from: schema}
  - {path: minDelayEliminateReserve, wholeNumber: true, from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: projectId, required: true, from: schema}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: replayLagEliminate, required: true, from: schema}
  - {path: replayLagEliminate, wholeNumber: true, from: validator}
  - {path: replayLatencyEliminate, required: true, from: schema}
  - {path: replayLatencyEliminate, wholeNumber: true, from: validator}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: readonlyinstance.postgresql.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: postgresql.tencentcloud.crossplane.io, kind: ReadonlyInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_postgresql_readonly_instance
    client: cli
    fields: [autoRenewFlag, autoVoucher, cpu, dbVersion, dedicatedClusterId, instanceChargeType, masterDbInstanceId, memory, name, needSupportIpv6, period, projectId, readOnlyGroupId, securityGroupsIds, storage, subnetId, voucherIds, vpcId, waitSwitch, zone]
  rules:
  - {path: autoRenewFlag, wholeNumber: true, from: validator}
  - {path: autoVoucher, wholeNumber: true, from: validator}
  - {path: cpu, wholeNumber: true, from: validator}
  - {path: dbVersion, immutable: true, compare: exact, from: code}
  - {path: dbVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceChargeType, allowed: [POSTPAID_BY_HOUR, PREPAID], mayBeEmpty: false, from: validator}
  - {path: instanceChargeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: masterDbInstanceId, immutable: true, compare: exact, from: code}
  - {path: masterDbInstanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: memory, required: true, from: schema}
  - {path: memory, wholeNumber: true, from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: needSupportIpv6, immutable: true, compare: exact, computed: false, from: code}
  - {path: needSupportIpv6, wholeNumber: true, from: validator}
  - {path: period, wholeNumber: true, from: validator}
  - {path: projectId, required: true, from: schema}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: securityGroupsIds, required: true, mayBeEmpty: true, from: schema}
  - {path: storage, required: true, from: schema}
  - {path: storage, wholeNumber: true, from: validator}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: voucherIds, requires: [autoVoucher], from: validator}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
  - {path: waitSwitch, allowed: [0, 2], from: validator}
  - {path: waitSwitch, wholeNumber: true, from: validator}
  - {path: zone, immutable: true, compare: exact, from: code}
  - {path: zone, required: true, mayBeEmpty: true, from: schema}
