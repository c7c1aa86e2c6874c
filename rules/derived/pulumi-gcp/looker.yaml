# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-looker-instance}
spec:
  targets:
  - {pulumi: 'gcp:looker:Instance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_looker_instance
    client: cli
    fields: [additionalDeveloperUserCount, additionalStandardUserCount, additionalViewerUserCount, adminSettings, allowedEmailDomains, allowedVpcs, clientId, clientSecret, consumerNetwork, controlledEgressConfig, controlledEgressEnabled, customDomain, day, dayOfWeek, deletionPolicy, denyMaintenancePeriod, domain, egressFqdns, encryptionConfig, endDate, fipsEnabled, gcsUri, geminiEnabled, hours, kmsKey, kmsKeyName, localFqdn, maintenanceWindow, marketplaceEnabled, minutes, month, name, nanos, oauthConfig, periodicExportConfig, platformEdition, privateIpEnabled, project, pscConfig, pscEnabled, publicIpEnabled, region, reservedRange, seconds, serviceAttachments, startDate, startTime, targetServiceAttachmentUri, time, userMetadata, year]
  rules:
  - {path: denyMaintenancePeriod.endDate.day, range: {min: 0, max: 32}, from: validator}
  - {path: denyMaintenancePeriod.endDate.month, range: {min: 0, max: 13}, from: validator}
  - {path: denyMaintenancePeriod.endDate.year, range: {min: 0, max: 10000}, from: validator}
  - {path: denyMaintenancePeriod.startDate.day, range: {min: 0, max: 32}, from: validator}
  - {path: denyMaintenancePeriod.startDate.month, range: {min: 0, max: 13}, from: validator}
  - {path: denyMaintenancePeriod.startDate.year, range: {min: 0, max: 10000}, from: validator}
  - {path: denyMaintenancePeriod.time.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: denyMaintenancePeriod.time.minutes, range: {min: 0, max: 60}, from: validator}
  - {path: denyMaintenancePeriod.time.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: denyMaintenancePeriod.time.seconds, range: {min: 0, max: 60}, from: validator}
  - {path: maintenanceWindow.dayOfWeek, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: maintenanceWindow.startTime.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: maintenanceWindow.startTime.minutes, range: {min: 0, max: 60}, from: validator}
  - {path: maintenanceWindow.startTime.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: maintenanceWindow.startTime.seconds, range: {min: 0, max: 60}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-z][a-z0-9-]{0,61}[a-z0-9]$', mayBeEmpty: false, from: validator}
  - {path: periodicExportConfig.startTime.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: periodicExportConfig.startTime.minutes, range: {min: 0, max: 60}, from: validator}
  - {path: periodicExportConfig.startTime.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: periodicExportConfig.startTime.seconds, range: {min: 0, max: 60}, from: validator}
  - {path: platformEdition, allowed: [LOOKER_CORE_EMBED_ANNUAL, LOOKER_CORE_ENTERPRISE_ANNUAL, LOOKER_CORE_NONPROD_EMBED_ANNUAL, LOOKER_CORE_NONPROD_ENTERPRISE_ANNUAL, LOOKER_CORE_NONPROD_STANDARD_ANNUAL, LOOKER_CORE_STANDARD, LOOKER_CORE_STANDARD_ANNUAL, LOOKER_CORE_TRIAL, LOOKER_CORE_TRIAL_EMBED, LOOKER_CORE_TRIAL_ENTERPRISE, LOOKER_CORE_TRIAL_STANDARD], from: validator}
  - {path: platformEdition, immutable: true, compare: exact, default: LOOKER_CORE_TRIAL, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
