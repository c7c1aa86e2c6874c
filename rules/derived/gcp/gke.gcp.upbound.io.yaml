# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backupbackupplan.gke.gcp.upbound.io}
spec:
  targets:
  - {group: gke.gcp.m.upbound.io, kind: BackupBackupPlan}
  - {group: gke.gcp.upbound.io, kind: BackupBackupPlan}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_backup_backup_plan
    identifier: name
    client: sdk
    fields: [allNamespaces, backupConfig, backupDeleteLockDays, backupRetainDays, backupSchedule, cluster, cronSchedule, daily, day, daysOfWeek, deactivated, description, duration, encryptionKey, exclusionWindows, gcpKmsEncryptionKey, hours, includeSecrets, includeVolumeData, key, labels, location, locked, minutes, month, name, namespace, namespacedNames, namespaces, nanos, paused, permissiveMode, project, resourceLabels, retentionPolicy, rpoConfig, seconds, selectedApplications, selectedNamespaceLabels, selectedNamespaces, singleOccurrenceDate, startTime, targetRpoMinutes, value, year]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: backupConfig, exactlyOneOf: [allNamespaces, selectedApplications, selectedNamespaceLabels, selectedNamespaces], from: validator}
  - {path: backupConfig, items: {max: 1}, from: schema}
  - {path: backupConfig.encryptionKey, items: {max: 1}, from: schema}
  - {path: backupConfig.encryptionKey.gcpKmsEncryptionKey, required: true, mayBeEmpty: true, from: schema}
  - {path: backupConfig.selectedApplications, items: {max: 1}, from: schema}
  - {path: backupConfig.selectedApplications.namespacedNames, required: true, from: schema}
  - {path: backupConfig.selectedApplications.namespacedNames.name, required: true, mayBeEmpty: true, from: schema}
  - {path: backupConfig.selectedApplications.namespacedNames.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: backupConfig.selectedNamespaceLabels, items: {max: 1}, from: schema}
  - {path: backupConfig.selectedNamespaceLabels.resourceLabels, required: true, from: schema}
  - {path: backupConfig.selectedNamespaceLabels.resourceLabels.key, required: true, mayBeEmpty: true, from: schema}
  - {path: backupConfig.selectedNamespaceLabels.resourceLabels.value, required: true, mayBeEmpty: true, from: schema}
  - {path: backupConfig.selectedNamespaces, items: {max: 1}, from: schema}
  - {path: backupConfig.selectedNamespaces.namespaces, required: true, mayBeEmpty: true, from: schema}
  - {path: backupSchedule, items: {max: 1}, from: schema}
  - {path: backupSchedule.rpoConfig, items: {max: 1}, from: schema}
  - {path: backupSchedule.rpoConfig.exclusionWindows.daysOfWeek, items: {max: 1}, from: schema}
  - {path: backupSchedule.rpoConfig.exclusionWindows.daysOfWeek.daysOfWeek, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: backupSchedule.rpoConfig.exclusionWindows.duration, format: duration, from: validator}
  - {path: backupSchedule.rpoConfig.exclusionWindows.duration, required: true, from: schema}
  - {path: backupSchedule.rpoConfig.exclusionWindows.singleOccurrenceDate, items: {max: 1}, from: schema}
  - {path: backupSchedule.rpoConfig.exclusionWindows.singleOccurrenceDate.day, wholeNumber: true, from: validator}
  - {path: backupSchedule.rpoConfig.exclusionWindows.singleOccurrenceDate.month, wholeNumber: true, from: validator}
  - {path: backupSchedule.rpoConfig.exclusionWindows.singleOccurrenceDate.year, wholeNumber: true, from: validator}
  - {path: backupSchedule.rpoConfig.exclusionWindows.startTime, items: {max: 1}, from: schema}
  - {path: backupSchedule.rpoConfig.exclusionWindows.startTime, required: true, from: schema}
  - {path: backupSchedule.rpoConfig.exclusionWindows.startTime.hours, wholeNumber: true, from: validator}
  - {path: backupSchedule.rpoConfig.exclusionWindows.startTime.minutes, wholeNumber: true, from: validator}
  - {path: backupSchedule.rpoConfig.exclusionWindows.startTime.nanos, wholeNumber: true, from: validator}
  - {path: backupSchedule.rpoConfig.exclusionWindows.startTime.seconds, wholeNumber: true, from: validator}
  - {path: backupSchedule.rpoConfig.targetRpoMinutes, required: true, doubt: zero-value, from: schema}
  - {path: backupSchedule.rpoConfig.targetRpoMinutes, wholeNumber: true, from: validator}
  - {path: cluster, immutable: true, compare: exact, from: code}
  - {path: cluster, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: retentionPolicy, items: {max: 1}, from: schema}
  - {path: retentionPolicy.backupDeleteLockDays, range: {min: 0, max: 90}, from: description}
  - {path: retentionPolicy.backupDeleteLockDays, wholeNumber: true, from: validator}
  - {path: retentionPolicy.backupRetainDays, wholeNumber: true, from: validator}
