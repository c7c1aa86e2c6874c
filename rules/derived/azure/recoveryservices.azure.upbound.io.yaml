# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backupcontainerstorageaccount.recoveryservices.azure.upbound.io}
spec:
  targets:
  - {group: recoveryservices.azure.m.upbound.io, kind: BackupContainerStorageAccount}
  - {group: recoveryservices.azure.upbound.io, kind: BackupContainerStorageAccount}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_backup_container_storage_account
    client: sdk
    fields: [recoveryVaultName, resourceGroupName, storageAccountId]
  rules:
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: recoveryVaultName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: storageAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backuppolicyfileshare.recoveryservices.azure.upbound.io}
spec:
  targets:
  - {group: recoveryservices.azure.m.upbound.io, kind: BackupPolicyFileShare}
  - {group: recoveryservices.azure.upbound.io, kind: BackupPolicyFileShare}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_backup_policy_file_share
    identifier: name
    client: sdk
    fields: [backup, backupTier, count, days, frequency, hourly, includeLastDays, interval, months, recoveryVaultName, resourceGroupName, retentionDaily, retentionMonthly, retentionWeekly, retentionYearly, snapshotRetentionInDays, startTime, time, timezone, weekdays, weeks, windowDuration]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 150}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9!_-]*$', from: trial}
  - {path: backup, atLeastOneOf: [time, hourly], from: validator}
  - {path: backup, items: {max: 1}, from: schema}
  - {path: backup, required: true, from: schema}
  - {path: backup.frequency, allowed: [Daily, Hourly], from: validator}
  - {path: backup.frequency, required: true, from: schema}
  - {path: backup.hourly, forbids: [time], from: validator}
  - {path: backup.hourly, items: {max: 1}, from: schema}
  - {path: backup.hourly.interval, allowed: [4, 6, 8, 12], from: validator}
  - {path: backup.hourly.interval, required: true, from: schema}
  - {path: backup.hourly.interval, wholeNumber: true, from: validator}
  - {path: backup.hourly.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: backup.hourly.startTime, required: true, from: schema}
  - {path: backup.hourly.windowDuration, range: {min: 4, max: 24}, from: validator}
  - {path: backup.hourly.windowDuration, required: true, from: schema}
  - {path: backup.hourly.windowDuration, wholeNumber: true, from: validator}
  - {path: backup.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: backupTier, allowed: [snapshot, vault-standard], mayBeEmpty: false, from: validator}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: recoveryVaultName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: retentionDaily, items: {max: 1}, from: schema}
  - {path: retentionDaily, required: true, from: schema}
  - {path: retentionDaily.count, range: {min: 1, max: 200}, from: validator}
  - {path: retentionDaily.count, required: true, from: schema}
  - {path: retentionDaily.count, wholeNumber: true, from: validator}
  - {path: retentionMonthly, atLeastOneOf: [days, includeLastDays, weekdays, weeks], from: validator}
  - {path: retentionMonthly, items: {max: 1}, from: schema}
  - {path: retentionMonthly.count, range: {min: 1, max: 120}, from: validator}
  - {path: retentionMonthly.count, required: true, from: schema}
  - {path: retentionMonthly.count, wholeNumber: true, from: validator}
  - {path: retentionMonthly.days, forbids: [weeks], from: validator}
  - {path: retentionMonthly.days, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: retentionMonthly.days, wholeNumber: true, from: validator}
  - {path: retentionMonthly.includeLastDays, forbids: [weeks], from: validator}
  - {path: retentionMonthly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: retentionMonthly.weekdays, forbids: [days], from: validator}
  - {path: retentionMonthly.weekdays, forbids: [includeLastDays], from: validator}
  - {path: retentionMonthly.weekdays, requires: [weeks], from: validator}
  - {path: retentionMonthly.weeks, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionMonthly.weeks, requires: [weekdays], from: validator}
  - {path: retentionWeekly, items: {max: 1}, from: schema}
  - {path: retentionWeekly.count, range: {min: 1, max: 200}, from: validator}
  - {path: retentionWeekly.count, required: true, from: schema}
  - {path: retentionWeekly.count, wholeNumber: true, from: validator}
  - {path: retentionWeekly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: retentionWeekly.weekdays, required: true, mayBeEmpty: true, from: schema}
  - {path: retentionYearly, atLeastOneOf: [days, includeLastDays, weekdays, weeks], from: validator}
  - {path: retentionYearly, items: {max: 1}, from: schema}
  - {path: retentionYearly.count, range: {min: 1, max: 10}, from: validator}
  - {path: retentionYearly.count, required: true, from: schema}
  - {path: retentionYearly.count, wholeNumber: true, from: validator}
  - {path: retentionYearly.days, forbids: [weeks], from: validator}
  - {path: retentionYearly.days, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: retentionYearly.days, wholeNumber: true, from: validator}
  - {path: retentionYearly.includeLastDays, forbids: [weeks], from: validator}
  - {path: retentionYearly.months, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], ignoreCase: true, from: validator}
  - {path: retentionYearly.months, required: true, mayBeEmpty: true, from: schema}
  - {path: retentionYearly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: retentionYearly.weekdays, forbids: [days], from: validator}
  - {path: retentionYearly.weekdays, forbids: [includeLastDays], from: validator}
  - {path: retentionYearly.weekdays, requires: [weeks], from: validator}
  - {path: retentionYearly.weeks, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionYearly.weeks, requires: [weekdays], from: validator}
  - {path: snapshotRetentionInDays, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backuppolicyvm.recoveryservices.azure.upbound.io}
spec:
  targets:
  - {group: recoveryservices.azure.m.upbound.io, kind: BackupPolicyVM}
  - {group: recoveryservices.azure.upbound.io, kind: BackupPolicyVM}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_backup_policy_vm
    identifier: name
    client: sdk
    fields: [archivedRestorePoint, backup, consistencyType, count, days, duration, durationType, frequency, hourDuration, hourInterval, includeLastDays, instantRestoreResourceGroup, instantRestoreRetentionDays, mode, months, policyType, prefix, recoveryVaultName, resourceGroupName, retentionDaily, retentionMonthly, retentionWeekly, retentionYearly, suffix, tieringPolicy, time, timezone, weekdays, weeks]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 150}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9!_-]*$', from: trial}
  - {path: backup, items: {max: 1}, from: schema}
  - {path: backup, required: true, from: schema}
  - {path: backup.frequency, allowed: [Daily, Hourly, Weekly], from: validator}
  - {path: backup.frequency, required: true, from: schema}
  - {path: backup.hourDuration, range: {min: 4, max: 24}, from: validator}
  - {path: backup.hourDuration, wholeNumber: true, from: validator}
  - {path: backup.hourInterval, allowed: [4, 6, 8, 12], from: validator}
  - {path: backup.hourInterval, wholeNumber: true, from: validator}
  - {path: backup.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: backup.time, required: true, from: schema}
  - {path: backup.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: consistencyType, allowed: [OnlyCrashConsistent], mayBeEmpty: false, from: validator}
  - {path: instantRestoreResourceGroup, items: {max: 1}, from: schema}
  - {path: instantRestoreResourceGroup.prefix, required: true, from: schema}
  - {path: instantRestoreResourceGroup.suffix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: instantRestoreRetentionDays, range: {min: 1, max: 30}, from: validator}
  - {path: instantRestoreRetentionDays, wholeNumber: true, from: validator}
  - {path: policyType, allowed: [V1, V2], mayBeEmpty: false, from: validator}
  - {path: policyType, immutable: true, compare: exact, computed: false, from: code}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: recoveryVaultName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: retentionDaily, items: {max: 1}, from: schema}
  - {path: retentionDaily.count, range: {min: 1, max: 9999}, from: validator}
  - {path: retentionDaily.count, required: true, from: schema}
  - {path: retentionDaily.count, wholeNumber: true, from: validator}
  - {path: retentionMonthly, atLeastOneOf: [days, includeLastDays, weekdays, weeks], from: validator}
  - {path: retentionMonthly, items: {max: 1}, from: schema}
  - {path: retentionMonthly.count, range: {min: 1, max: 9999}, from: validator}
  - {path: retentionMonthly.count, required: true, from: schema}
  - {path: retentionMonthly.count, wholeNumber: true, from: validator}
  - {path: retentionMonthly.days, forbids: [weeks], from: validator}
  - {path: retentionMonthly.days, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: retentionMonthly.days, wholeNumber: true, from: validator}
  - {path: retentionMonthly.includeLastDays, forbids: [weeks], from: validator}
  - {path: retentionMonthly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: retentionMonthly.weekdays, forbids: [days], from: validator}
  - {path: retentionMonthly.weekdays, forbids: [includeLastDays], from: validator}
  - {path: retentionMonthly.weekdays, requires: [weeks], from: validator}
  - {path: retentionMonthly.weeks, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionMonthly.weeks, requires: [weekdays], from: validator}
  - {path: retentionWeekly, items: {max: 1}, from: schema}
  - {path: retentionWeekly.count, range: {min: 1, max: 9999}, from: validator}
  - {path: retentionWeekly.count, required: true, from: schema}
  - {path: retentionWeekly.count, wholeNumber: true, from: validator}
  - {path: retentionWeekly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: retentionWeekly.weekdays, required: true, mayBeEmpty: true, from: schema}
  - {path: retentionYearly, atLeastOneOf: [days, includeLastDays, weekdays, weeks], from: validator}
  - {path: retentionYearly, items: {max: 1}, from: schema}
  - {path: retentionYearly.count, range: {min: 1, max: 9999}, from: validator}
  - {path: retentionYearly.count, required: true, from: schema}
  - {path: retentionYearly.count, wholeNumber: true, from: validator}
  - {path: retentionYearly.days, forbids: [weeks], from: validator}
  - {path: retentionYearly.days, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: retentionYearly.days, wholeNumber: true, from: validator}
  - {path: retentionYearly.includeLastDays, forbids: [weeks], from: validator}
  - {path: retentionYearly.months, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], ignoreCase: true, from: validator}
  - {path: retentionYearly.months, required: true, mayBeEmpty: true, from: schema}
  - {path: retentionYearly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: retentionYearly.weekdays, forbids: [days], from: validator}
  - {path: retentionYearly.weekdays, forbids: [includeLastDays], from: validator}
  - {path: retentionYearly.weekdays, requires: [weeks], from: validator}
  - {path: retentionYearly.weeks, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionYearly.weeks, requires: [weekdays], from: validator}
  - {path: tieringPolicy, items: {max: 1}, from: schema}
  - {path: tieringPolicy.archivedRestorePoint, items: {max: 1}, from: schema}
  - {path: tieringPolicy.archivedRestorePoint, required: true, from: schema}
  - {path: tieringPolicy.archivedRestorePoint.duration, range: {min: 3}, from: validator}
  - {path: tieringPolicy.archivedRestorePoint.duration, wholeNumber: true, from: validator}
  - {path: tieringPolicy.archivedRestorePoint.durationType, allowed: [Days, Months, Weeks, Years], mayBeEmpty: false, from: validator}
  - {path: tieringPolicy.archivedRestorePoint.mode, allowed: [TierAfter, TierRecommended], from: validator}
  - {path: tieringPolicy.archivedRestorePoint.mode, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backuppolicyvmworkload.recoveryservices.azure.upbound.io}
spec:
  targets:
  - {group: recoveryservices.azure.m.upbound.io, kind: BackupPolicyVMWorkload}
  - {group: recoveryservices.azure.upbound.io, kind: BackupPolicyVMWorkload}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_backup_policy_vm_workload
    identifier: name
    client: sdk
    fields: [backup, compressionEnabled, count, formatType, frequency, frequencyInMinutes, monthdays, months, policyType, protectionPolicy, recoveryVaultName, resourceGroupName, retentionDaily, retentionMonthly, retentionWeekly, retentionYearly, settings, simpleRetention, time, timeZone, weekdays, weeks, workloadType]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 150}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: protectionPolicy, required: true, from: schema}
  - {path: protectionPolicy.backup, items: {max: 1}, from: schema}
  - {path: protectionPolicy.backup, required: true, from: schema}
  - {path: protectionPolicy.backup.frequency, allowed: [Daily, Weekly], mayBeEmpty: false, from: validator}
  - {path: protectionPolicy.backup.frequencyInMinutes, allowed: [15, 30, 60, 120, 240, 480, 720, 1440], from: validator}
  - {path: protectionPolicy.backup.frequencyInMinutes, wholeNumber: true, from: validator}
  - {path: protectionPolicy.backup.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: protectionPolicy.backup.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: protectionPolicy.policyType, allowed: [Differential, Full, Incremental, Log], from: validator}
  - {path: protectionPolicy.policyType, required: true, from: schema}
  - {path: protectionPolicy.retentionDaily, items: {max: 1}, from: schema}
  - {path: protectionPolicy.retentionDaily.count, range: {min: 7, max: 9999}, from: validator}
  - {path: protectionPolicy.retentionDaily.count, required: true, from: schema}
  - {path: protectionPolicy.retentionDaily.count, wholeNumber: true, from: validator}
  - {path: protectionPolicy.retentionMonthly, items: {max: 1}, from: schema}
  - {path: protectionPolicy.retentionMonthly.count, range: {min: 1, max: 1188}, from: validator}
  - {path: protectionPolicy.retentionMonthly.count, required: true, from: schema}
  - {path: protectionPolicy.retentionMonthly.count, wholeNumber: true, from: validator}
  - {path: protectionPolicy.retentionMonthly.formatType, allowed: [Daily, Weekly], from: validator}
  - {path: protectionPolicy.retentionMonthly.formatType, required: true, from: schema}
  - {path: protectionPolicy.retentionMonthly.monthdays, range: {min: 0, max: 28}, mayRise: false, from: validator}
  - {path: protectionPolicy.retentionMonthly.monthdays, wholeNumber: true, from: validator}
  - {path: protectionPolicy.retentionMonthly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: protectionPolicy.retentionMonthly.weeks, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: protectionPolicy.retentionWeekly, items: {max: 1}, from: schema}
  - {path: protectionPolicy.retentionWeekly.count, range: {min: 1, max: 5163}, from: validator}
  - {path: protectionPolicy.retentionWeekly.count, required: true, from: schema}
  - {path: protectionPolicy.retentionWeekly.count, wholeNumber: true, from: validator}
  - {path: protectionPolicy.retentionWeekly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: protectionPolicy.retentionWeekly.weekdays, required: true, mayBeEmpty: true, from: schema}
  - {path: protectionPolicy.retentionYearly, items: {max: 1}, from: schema}
  - {path: protectionPolicy.retentionYearly.count, range: {min: 1, max: 99}, from: validator}
  - {path: protectionPolicy.retentionYearly.count, required: true, from: schema}
  - {path: protectionPolicy.retentionYearly.count, wholeNumber: true, from: validator}
  - {path: protectionPolicy.retentionYearly.formatType, allowed: [Daily, Weekly], from: validator}
  - {path: protectionPolicy.retentionYearly.formatType, required: true, from: schema}
  - {path: protectionPolicy.retentionYearly.monthdays, range: {min: 0, max: 28}, mayRise: false, from: validator}
  - {path: protectionPolicy.retentionYearly.monthdays, wholeNumber: true, from: validator}
  - {path: protectionPolicy.retentionYearly.months, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], ignoreCase: true, from: validator}
  - {path: protectionPolicy.retentionYearly.months, required: true, mayBeEmpty: true, from: schema}
  - {path: protectionPolicy.retentionYearly.weekdays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: protectionPolicy.retentionYearly.weeks, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: protectionPolicy.simpleRetention, items: {max: 1}, from: schema}
  - {path: protectionPolicy.simpleRetention.count, range: {min: 7, max: 35}, from: validator}
  - {path: protectionPolicy.simpleRetention.count, required: true, from: schema}
  - {path: protectionPolicy.simpleRetention.count, wholeNumber: true, from: validator}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: recoveryVaultName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: settings, items: {max: 1}, from: schema}
  - {path: settings, required: true, from: schema}
  - {path: settings.timeZone, required: true, from: schema}
  - {path: workloadType, allowed: [SAPHanaDatabase, SQLDataBase], from: validator}
  - {path: workloadType, immutable: true, compare: exact, from: code}
  - {path: workloadType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backupprotectedfileshare.recoveryservices.azure.upbound.io}
spec:
  targets:
  - {group: recoveryservices.azure.m.upbound.io, kind: BackupProtectedFileShare}
  - {group: recoveryservices.azure.upbound.io, kind: BackupProtectedFileShare}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_backup_protected_file_share
    client: sdk
    fields: [backupPolicyId, recoveryVaultName, resourceGroupName, sourceFileShareName, sourceStorageAccountId]
  rules:
  - {path: backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: backupPolicyId, required: true, from: schema}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: recoveryVaultName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sourceFileShareName, immutable: true, compare: exact, from: code}
  - {path: sourceFileShareName, length: {min: 3, max: 63}, from: validator}
  - {path: sourceFileShareName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: sourceFileShareName, required: true, from: schema}
  - {path: sourceStorageAccountId, immutable: true, compare: exact, from: code}
  - {path: sourceStorageAccountId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: sourceStorageAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backupprotectedvm.recoveryservices.azure.upbound.io}
spec:
  targets:
  - {group: recoveryservices.azure.m.upbound.io, kind: BackupProtectedVM}
  - {group: recoveryservices.azure.upbound.io, kind: BackupProtectedVM}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_backup_protected_vm
    client: sdk
    fields: [backupPolicyId, excludeDiskLuns, includeDiskLuns, protectionState, recoveryVaultName, resourceGroupName, sourceVmId]
  rules:
  - {path: backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/backupPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/.../backupPolicies/...`', mayBeEmpty: false, from: validator}
  - {path: excludeDiskLuns, forbids: [includeDiskLuns], from: validator}
  - {path: excludeDiskLuns, range: {min: 0}, from: validator}
  - {path: excludeDiskLuns, wholeNumber: true, from: validator}
  - {path: includeDiskLuns, range: {min: 0}, from: validator}
  - {path: includeDiskLuns, wholeNumber: true, from: validator}
  - {path: protectionState, allowed: [BackupsSuspended, Protected, ProtectionStopped], mayBeEmpty: false, from: validator}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: recoveryVaultName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sourceVmId, immutable: true, compare: ignore-case, computed: true, from: code}
  - {path: sourceVmId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: siterecoveryfabric.recoveryservices.azure.upbound.io}
spec:
  targets:
  - {group: recoveryservices.azure.m.upbound.io, kind: SiteRecoveryFabric}
  - {group: recoveryservices.azure.upbound.io, kind: SiteRecoveryFabric}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_fabric
    identifier: name
    client: sdk
    fields: [location, recoveryVaultName, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: recoveryVaultName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: siterecoverynetworkmapping.recoveryservices.azure.upbound.io}
spec:
  targets:
  - {group: recoveryservices.azure.m.upbound.io, kind: SiteRecoveryNetworkMapping}
  - {group: recoveryservices.azure.upbound.io, kind: SiteRecoveryNetworkMapping}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_network_mapping
    client: sdk
    fields: [name, recoveryVaultName, resourceGroupName, sourceNetworkId, sourceRecoveryFabricName, targetNetworkId, targetRecoveryFabricName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: recoveryVaultName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sourceNetworkId, immutable: true, compare: ignore-case, from: code}
  - {path: sourceNetworkId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: sourceNetworkId, required: true, from: schema}
  - {path: sourceRecoveryFabricName, immutable: true, compare: exact, from: code}
  - {path: sourceRecoveryFabricName, required: true, from: schema}
  - {path: targetNetworkId, immutable: true, compare: ignore-case, from: code}
  - {path: targetNetworkId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetNetworkId, required: true, from: schema}
  - {path: targetRecoveryFabricName, immutable: true, compare: exact, from: code}
  - {path: targetRecoveryFabricName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: siterecoveryprotectioncontainer.recoveryservices.azure.upbound.io}
spec:
  targets:
  - {group: recoveryservices.azure.m.upbound.io, kind: SiteRecoveryProtectionContainer}
  - {group: recoveryservices.azure.upbound.io, kind: SiteRecoveryProtectionContainer}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_protection_container
    identifier: name
    client: sdk
    fields: [recoveryFabricName, recoveryVaultName, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: recoveryFabricName, immutable: true, compare: exact, from: code}
  - {path: recoveryFabricName, required: true, from: schema}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: recoveryVaultName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: siterecoveryprotectioncontainermapping.recoveryservices.azure.upbound.io}
spec:
  targets:
  - {group: recoveryservices.azure.m.upbound.io, kind: SiteRecoveryProtectionContainerMapping}
  - {group: recoveryservices.azure.upbound.io, kind: SiteRecoveryProtectionContainerMapping}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_protection_container_mapping
    identifier: name
    client: sdk
    fields: [authenticationType, automaticUpdate, automationAccountId, enabled, recoveryFabricName, recoveryReplicationPolicyId, recoverySourceProtectionContainerName, recoveryTargetProtectionContainerId, recoveryVaultName, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: automaticUpdate, items: {max: 1}, from: schema}
  - {path: automaticUpdate.authenticationType, allowed: [RunAsAccount, SystemAssignedIdentity], mayBeEmpty: false, from: validator}
  - {path: automaticUpdate.automationAccountId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: recoveryFabricName, immutable: true, compare: exact, from: code}
  - {path: recoveryFabricName, required: true, from: schema}
  - {path: recoveryReplicationPolicyId, immutable: true, compare: ignore-case, from: code}
  - {path: recoveryReplicationPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: recoveryReplicationPolicyId, required: true, from: schema}
  - {path: recoverySourceProtectionContainerName, immutable: true, compare: exact, from: code}
  - {path: recoverySourceProtectionContainerName, required: true, from: schema}
  - {path: recoveryTargetProtectionContainerId, immutable: true, compare: ignore-case, from: code}
  - {path: recoveryTargetProtectionContainerId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: recoveryTargetProtectionContainerId, required: true, from: schema}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: recoveryVaultName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: siterecoveryreplicationpolicy.recoveryservices.azure.upbound.io}
spec:
  targets:
  - {group: recoveryservices.azure.m.upbound.io, kind: SiteRecoveryReplicationPolicy}
  - {group: recoveryservices.azure.upbound.io, kind: SiteRecoveryReplicationPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_replication_policy
    identifier: name
    client: sdk
    fields: [applicationConsistentSnapshotFrequencyInMinutes, recoveryPointRetentionInMinutes, recoveryVaultName, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: applicationConsistentSnapshotFrequencyInMinutes, range: {min: 0, max: 525600}, from: validator}
  - {path: applicationConsistentSnapshotFrequencyInMinutes, required: true, from: schema}
  - {path: applicationConsistentSnapshotFrequencyInMinutes, wholeNumber: true, from: validator}
  - {path: recoveryPointRetentionInMinutes, range: {min: 0, max: 525600}, from: validator}
  - {path: recoveryPointRetentionInMinutes, required: true, from: schema}
  - {path: recoveryPointRetentionInMinutes, wholeNumber: true, from: validator}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: recoveryVaultName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vault.recoveryservices.azure.upbound.io}
spec:
  targets:
  - {group: recoveryservices.azure.m.upbound.io, kind: Vault}
  - {group: recoveryservices.azure.upbound.io, kind: Vault}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_recovery_services_vault
    identifier: name
    client: sdk
    fields: [alertsForAllFailoverIssuesEnabled, alertsForAllJobFailuresEnabled, alertsForAllReplicationIssuesEnabled, alertsForCriticalOperationFailuresEnabled, classicVmwareReplicationEnabled, crossRegionRestoreEnabled, emailNotificationsForSiteRecoveryEnabled, encryption, identity, identityIds, immutability, infrastructureEncryptionEnabled, keyId, location, monitoring, publicNetworkAccessEnabled, resourceGroupName, sku, softDeleteEnabled, storageModeType, tags, type, useSystemAssignedIdentity, userAssignedIdentityId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: classicVmwareReplicationEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: encryption, items: {max: 1}, from: schema}
  - {path: encryption, requires: [identity], from: validator}
  - {path: encryption.infrastructureEncryptionEnabled, required: true, doubt: zero-value, from: schema}
  - {path: encryption.keyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: encryption.keyId, required: true, from: schema}
  - {path: encryption.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: immutability, allowed: [Disabled, Locked, Unlocked], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: monitoring, items: {max: 1}, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [RS0, Standard], from: validator}
  - {path: sku, required: true, from: schema}
  - {path: softDeleteEnabled, deprecated: true, from: schema}
  - {path: storageModeType, allowed: [GeoRedundant, LocallyRedundant, ZoneRedundant], mayBeEmpty: false, from: validator}
