# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automanage-configuration}
spec:
  targets:
  - {pulumi: 'azure:automanage:Configuration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automanage_configuration
    client: cli
    fields: [antimalware, assignmentType, automationAccountEnabled, azureSecurityBaseline, backup, bootDiagnosticsEnabled, count, dailySchedule, defenderForCloudEnabled, durationType, exclusions, extensions, guestConfigurationEnabled, instantRpRetentionRangeInDays, location, logAnalyticsEnabled, name, paths, policyName, processes, realTimeProtectionEnabled, resourceGroupName, retentionDuration, retentionPolicy, retentionPolicyType, retentionTimes, schedulePolicy, schedulePolicyType, scheduleRunDays, scheduleRunFrequency, scheduleRunTimes, scheduledScanDay, scheduledScanEnabled, scheduledScanTimeInMinutes, scheduledScanType, statusChangeAlertEnabled, tags, timeZone, weeklySchedule]
  rules:
  - {path: antimalware.scheduledScanDay, allowed: [0, 1, 2, 3, 4, 5, 6, 7, 8], from: validator}
  - {path: antimalware.scheduledScanTimeInMinutes, range: {min: 0, max: 1439}, from: validator}
  - {path: antimalware.scheduledScanType, allowed: [Full, Quick], mayBeEmpty: false, from: validator}
  - {path: azureSecurityBaseline.assignmentType, allowed: [ApplyAndAutoCorrect, ApplyAndMonitor, Audit, DeployAndAutoCorrect], mayBeEmpty: false, from: validator}
  - {path: backup.instantRpRetentionRangeInDays, range: {min: 1, max: 5}, from: validator}
  - {path: backup.policyName, length: {min: 3, max: 150}, mayBeEmpty: false, from: validator}
  - {path: backup.policyName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: backup.retentionPolicy.dailySchedule.retentionDuration.count, range: {min: 7, max: 9999}, from: validator}
  - {path: backup.retentionPolicy.dailySchedule.retentionDuration.durationType, allowed: [Days], mayBeEmpty: false, from: validator}
  - {path: backup.retentionPolicy.dailySchedule.retentionTimes, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: backup.retentionPolicy.retentionPolicyType, allowed: [LongTermRetentionPolicy], mayBeEmpty: false, from: validator}
  - {path: backup.retentionPolicy.weeklySchedule.retentionDuration.count, range: {min: 1, max: 5163}, from: validator}
  - {path: backup.retentionPolicy.weeklySchedule.retentionDuration.durationType, allowed: [Weeks], mayBeEmpty: false, from: validator}
  - {path: backup.retentionPolicy.weeklySchedule.retentionTimes, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: backup.schedulePolicy.schedulePolicyType, allowed: [SimpleSchedulePolicy], mayBeEmpty: false, from: validator}
  - {path: backup.schedulePolicy.scheduleRunDays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: backup.schedulePolicy.scheduleRunFrequency, allowed: [Daily, Weekly], mayBeEmpty: false, from: validator}
  - {path: backup.schedulePolicy.scheduleRunTimes, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
