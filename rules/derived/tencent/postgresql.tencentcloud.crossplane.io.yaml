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
    client: cli
    fields: [autoRenewFlag, autoVoucher, availabilityZone, backupPeriod, backupPlan, baseBackupRetentionPeriod, chargeType, charset, cpu, dbKernelVersion, dbMajorVersion, dbNodeSet, dedicatedClusterId, deleteProtection, engineVersion, kmsKeyId, kmsRegion, maxBackupStartTime, maxStandbyArchiveDelay, maxStandbyStreamingDelay, memory, minBackupStartTime, monthlyBackupPeriod, monthlyBackupRetentionPeriod, name, needSupportTde, period, projectId, publicAccessSwitch, role, rootPassword, rootUser, securityGroups, storage, subnetId, tags, voucherIds, vpcId, waitSwitch, zone]
  rules:
  - {path: backupPlan.backupPeriod, allowed: [monday, tuesday, wednesday, thursday, friday, saturday, sunday], ignoreCase: true, from: description}
  - {path: charset, allowed: [UTF8, LATIN1], ignoreCase: true, from: description}
  - {path: dbMajorVersion, allowed: ['10', '11', '12', '13', '14', '15', '16'], ignoreCase: true, from: description}
  - {path: engineVersion, allowed: ['10.4', '10.17', '10.23', '11.8', '11.12', '11.22', '12.4', '12.7', '12.18', '13.3', '14.2', '14.11', '15.1', '16.0'], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: readonlyattachment.postgresql.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: postgresql.tencentcloud.crossplane.io, kind: ReadonlyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [dbInstanceId, readOnlyGroupId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: readonlygroup.postgresql.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: postgresql.tencentcloud.crossplane.io, kind: ReadonlyGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [masterDbInstanceId, maxReplayLag, maxReplayLatency, minDelayEliminateReserve, name, projectId, replayLagEliminate, replayLatencyEliminate, securityGroupsIds, subnetId, vpcId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: readonlyinstance.postgresql.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: postgresql.tencentcloud.crossplane.io, kind: ReadonlyInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [autoRenewFlag, autoVoucher, cpu, dbVersion, dedicatedClusterId, instanceChargeType, masterDbInstanceId, memory, name, needSupportIpv6, period, projectId, readOnlyGroupId, securityGroupsIds, storage, subnetId, voucherIds, vpcId, waitSwitch, zone]
  rules:
  - {path: instanceChargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], ignoreCase: true, from: description}
