# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-backup-containerstorageaccount}
spec:
  targets:
  - {pulumi: 'azure:backup:ContainerStorageAccount'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_backup_container_storage_account
    client: cli
    fields: [recoveryVaultName, resourceGroupName, storageAccountId]
  rules:
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-backup-policyfileshare}
spec:
  targets:
  - {pulumi: 'azure:backup:PolicyFileShare'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_backup_policy_file_share
    client: cli
    fields: [backup, backupTier, count, days, frequency, hourly, includeLastDays, interval, months, name, recoveryVaultName, resourceGroupName, retentionDaily, retentionMonthly, retentionWeekly, retentionYearly, snapshotRetentionInDays, startTime, time, timezone, weekdays, weeks, windowDuration]
  rules:
  - {path: backup, atLeastOneOf: [time, hourly], from: validator}
  - {path: backup.frequency, allowed: [Daily, Hourly], from: validator}
  - {path: backup.hourly, forbids: [time], from: validator}
  - {path: backup.hourly.interval, allowed: [4, 6, 8, 12], from: validator}
  - {path: backup.hourly.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: backup.hourly.windowDuration, range: {min: 4, max: 24}, from: validator}
  - {path: backup.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: backupTier, allowed: [snapshot, vault-standard], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 150}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9!_-]*$', from: trial}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retentionDaily.count, range: {min: 1, max: 200}, from: validator}
  - {path: retentionMonthly, atLeastOneOf: [days, includeLastDays, weekdays, weeks], from: validator}
  - {path: retentionMonthly.count, range: {min: 1, max: 120}, from: validator}
  - {path: retentionMonthly.days, forbids: [weeks], from: validator}
  - {path: retentionMonthly.days, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: retentionMonthly.includeLastDays, forbids: [weeks], from: validator}
  - {path: retentionMonthly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: retentionMonthly.weekdays, forbids: [days], from: validator}
  - {path: retentionMonthly.weekdays, forbids: [includeLastDays], from: validator}
  - {path: retentionMonthly.weekdays, requires: [weeks], from: validator}
  - {path: retentionMonthly.weeks, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionMonthly.weeks, requires: [weekdays], from: validator}
  - {path: retentionWeekly.count, range: {min: 1, max: 200}, from: validator}
  - {path: retentionWeekly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: retentionYearly, atLeastOneOf: [days, includeLastDays, weekdays, weeks], from: validator}
  - {path: retentionYearly.count, range: {min: 1, max: 10}, from: validator}
  - {path: retentionYearly.days, forbids: [weeks], from: validator}
  - {path: retentionYearly.days, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: retentionYearly.includeLastDays, forbids: [weeks], from: validator}
  - {path: retentionYearly.months, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], ignoreCase: true, from: validator}
  - {path: retentionYearly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: retentionYearly.weekdays, forbids: [days], from: validator}
  - {path: retentionYearly.weekdays, forbids: [includeLastDays], from: validator}
  - {path: retentionYearly.weekdays, requires: [weeks], from: validator}
  - {path: retentionYearly.weeks, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionYearly.weeks, requires: [weekdays], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-backup-policyvm}
spec:
  targets:
  - {pulumi: 'azure:backup:PolicyVM'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_backup_policy_vm
    client: cli
    fields: [archivedRestorePoint, backup, consistencyType, count, days, duration, durationType, frequency, hourDuration, hourInterval, includeLastDays, instantRestoreResourceGroup, instantRestoreRetentionDays, mode, months, name, policyType, prefix, recoveryVaultName, resourceGroupName, retentionDaily, retentionMonthly, retentionWeekly, retentionYearly, suffix, tieringPolicy, time, timezone, weekdays, weeks]
  rules:
  - {path: backup.frequency, allowed: [Daily, Hourly, Weekly], from: validator}
  - {path: backup.hourDuration, range: {min: 4, max: 24}, from: validator}
  - {path: backup.hourInterval, allowed: [4, 6, 8, 12], from: validator}
  - {path: backup.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: backup.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: consistencyType, allowed: [OnlyCrashConsistent], mayBeEmpty: false, from: validator}
  - {path: instantRestoreResourceGroup.suffix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: instantRestoreRetentionDays, range: {min: 1, max: 30}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 150}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9!_-]*$', from: trial}
  - {path: policyType, allowed: [V1, V2], mayBeEmpty: false, from: validator}
  - {path: policyType, immutable: true, compare: exact, computed: false, from: code}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retentionDaily.count, range: {min: 1, max: 9999}, from: validator}
  - {path: retentionMonthly, atLeastOneOf: [days, includeLastDays, weekdays, weeks], from: validator}
  - {path: retentionMonthly.count, range: {min: 1, max: 9999}, from: validator}
  - {path: retentionMonthly.days, forbids: [weeks], from: validator}
  - {path: retentionMonthly.days, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: retentionMonthly.includeLastDays, forbids: [weeks], from: validator}
  - {path: retentionMonthly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: retentionMonthly.weekdays, forbids: [days], from: validator}
  - {path: retentionMonthly.weekdays, forbids: [includeLastDays], from: validator}
  - {path: retentionMonthly.weekdays, requires: [weeks], from: validator}
  - {path: retentionMonthly.weeks, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionMonthly.weeks, requires: [weekdays], from: validator}
  - {path: retentionWeekly.count, range: {min: 1, max: 9999}, from: validator}
  - {path: retentionWeekly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: retentionYearly, atLeastOneOf: [days, includeLastDays, weekdays, weeks], from: validator}
  - {path: retentionYearly.count, range: {min: 1, max: 9999}, from: validator}
  - {path: retentionYearly.days, forbids: [weeks], from: validator}
  - {path: retentionYearly.days, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: retentionYearly.includeLastDays, forbids: [weeks], from: validator}
  - {path: retentionYearly.months, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], ignoreCase: true, from: validator}
  - {path: retentionYearly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: retentionYearly.weekdays, forbids: [days], from: validator}
  - {path: retentionYearly.weekdays, forbids: [includeLastDays], from: validator}
  - {path: retentionYearly.weekdays, requires: [weeks], from: validator}
  - {path: retentionYearly.weeks, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionYearly.weeks, requires: [weekdays], from: validator}
  - {path: tieringPolicy.archivedRestorePoint.duration, range: {min: 3}, from: validator}
  - {path: tieringPolicy.archivedRestorePoint.durationType, allowed: [Days, Months, Weeks, Years], mayBeEmpty: false, from: validator}
  - {path: tieringPolicy.archivedRestorePoint.mode, allowed: [TierAfter, TierRecommended], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-backup-policyvmworkload}
spec:
  targets:
  - {pulumi: 'azure:backup:PolicyVMWorkload'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_backup_policy_vm_workload
    client: cli
    fields: [backup, compressionEnabled, count, formatType, frequency, frequencyInMinutes, monthdays, months, name, policyType, protectionPolicies, recoveryVaultName, resourceGroupName, retentionDaily, retentionMonthly, retentionWeekly, retentionYearly, settings, simpleRetention, time, timeZone, weekdays, weeks, workloadType]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 150}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: protectionPolicies, required: true, from: schema}
  - {path: protectionPolicies.backup.frequency, allowed: [Daily, Weekly], mayBeEmpty: false, from: validator}
  - {path: protectionPolicies.backup.frequencyInMinutes, allowed: [15, 30, 60, 120, 240, 480, 720, 1440], from: validator}
  - {path: protectionPolicies.backup.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: protectionPolicies.backup.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: protectionPolicies.policyType, allowed: [Differential, Full, Incremental, Log], from: validator}
  - {path: protectionPolicies.retentionDaily.count, range: {min: 7, max: 9999}, from: validator}
  - {path: protectionPolicies.retentionMonthly.count, range: {min: 1, max: 1188}, from: validator}
  - {path: protectionPolicies.retentionMonthly.formatType, allowed: [Daily, Weekly], from: validator}
  - {path: protectionPolicies.retentionMonthly.monthdays, range: {min: 0, max: 28}, mayRise: false, from: validator}
  - {path: protectionPolicies.retentionMonthly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: protectionPolicies.retentionMonthly.weeks, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: protectionPolicies.retentionWeekly.count, range: {min: 1, max: 5163}, from: validator}
  - {path: protectionPolicies.retentionWeekly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: protectionPolicies.retentionYearly.count, range: {min: 1, max: 99}, from: validator}
  - {path: protectionPolicies.retentionYearly.formatType, allowed: [Daily, Weekly], from: validator}
  - {path: protectionPolicies.retentionYearly.monthdays, range: {min: 0, max: 28}, mayRise: false, from: validator}
  - {path: protectionPolicies.retentionYearly.months, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], ignoreCase: true, from: validator}
  - {path: protectionPolicies.retentionYearly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: protectionPolicies.retentionYearly.weeks, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: protectionPolicies.simpleRetention.count, range: {min: 7, max: 35}, from: validator}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: workloadType, allowed: [SAPHanaDatabase, SQLDataBase], from: validator}
  - {path: workloadType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-backup-protectedfileshare}
spec:
  targets:
  - {pulumi: 'azure:backup:ProtectedFileShare'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_backup_protected_file_share
    client: cli
    fields: [backupPolicyId, recoveryVaultName, resourceGroupName, sourceFileShareName, sourceStorageAccountId]
  rules:
  - {path: backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sourceFileShareName, immutable: true, compare: exact, from: code}
  - {path: sourceFileShareName, length: {min: 3, max: 63}, from: validator}
  - {path: sourceFileShareName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: sourceStorageAccountId, immutable: true, compare: exact, from: code}
  - {path: sourceStorageAccountId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-backup-protectedvm}
spec:
  targets:
  - {pulumi: 'azure:backup:ProtectedVM'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_backup_protected_vm
    client: cli
    fields: [backupPolicyId, excludeDiskLuns, includeDiskLuns, protectionState, recoveryVaultName, resourceGroupName, sourceVmId]
  rules:
  - {path: backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/backupPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/.../backupPolicies/...`', mayBeEmpty: false, from: validator}
  - {path: excludeDiskLuns, forbids: [includeDiskLuns], from: validator}
  - {path: excludeDiskLuns, range: {min: 0}, from: validator}
  - {path: includeDiskLuns, range: {min: 0}, from: validator}
  - {path: protectionState, allowed: [BackupsSuspended, Protected, ProtectionStopped], mayBeEmpty: false, from: validator}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sourceVmId, immutable: true, compare: ignore-case, computed: true, from: code}
  - {path: sourceVmId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
