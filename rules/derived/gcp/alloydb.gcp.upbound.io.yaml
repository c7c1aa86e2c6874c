# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backup.alloydb.gcp.upbound.io}
spec:
  targets:
  - {group: alloydb.gcp.m.upbound.io, kind: Backup}
  - {group: alloydb.gcp.upbound.io, kind: Backup}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_alloydb_backup
    identifier: backup_id
    client: sdk
    fields: [annotations, clusterName, description, displayName, encryptionConfig, kmsKeyName, labels, location, project, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: clusterName, immutable: true, severity: warning, from: code}
  - {path: clusterName, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionConfig, items: {max: 1}, from: schema}
  - {path: encryptionConfig.kmsKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [AUTOMATED, CONTINUOUS, ON_DEMAND, TYPE_UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.alloydb.gcp.upbound.io}
spec:
  targets:
  - {group: alloydb.gcp.m.upbound.io, kind: Cluster}
  - {group: alloydb.gcp.upbound.io, kind: Cluster}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_alloydb_cluster
    identifier: cluster_id
    client: sdk
    fields: [allocatedIpRange, annotations, automatedBackupPolicy, backup, backupName, backupWindow, cluster, clusterType, continuousBackupConfig, count, dataSource, databaseVersion, dataplexConfig, day, daysOfWeek, deletionPolicy, deletionProtection, displayName, enabled, encryptionConfig, etag, hours, initialUser, kmsKeyName, labels, location, maintenanceUpdatePolicy, maintenanceWindows, minutes, nanos, network, networkConfig, password, pointInTime, primaryClusterName, project, pscConfig, pscEnabled, quantityBasedRetention, recoveryWindowDays, restoreBackupSource, restoreBackupdrBackupSource, restoreBackupdrPitrSource, restoreContinuousBackupSource, retentionPeriod, secondaryConfig, seconds, skipAwaitMajorVersionUpgrade, startTime, startTimes, subscriptionType, timeBasedRetention, user, weeklySchedule]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: automatedBackupPolicy, items: {max: 1}, from: schema}
  - {path: automatedBackupPolicy.backupWindow, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: automatedBackupPolicy.encryptionConfig, items: {max: 1}, from: schema}
  - {path: automatedBackupPolicy.quantityBasedRetention, forbids: [timeBasedRetention], from: validator}
  - {path: automatedBackupPolicy.quantityBasedRetention, items: {max: 1}, from: schema}
  - {path: automatedBackupPolicy.quantityBasedRetention.count, wholeNumber: true, from: validator}
  - {path: automatedBackupPolicy.timeBasedRetention, items: {max: 1}, from: schema}
  - {path: automatedBackupPolicy.timeBasedRetention.retentionPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: automatedBackupPolicy.weeklySchedule, items: {max: 1}, from: schema}
  - {path: automatedBackupPolicy.weeklySchedule.daysOfWeek, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: automatedBackupPolicy.weeklySchedule.startTimes, required: true, from: schema}
  - {path: automatedBackupPolicy.weeklySchedule.startTimes.hours, wholeNumber: true, from: validator}
  - {path: automatedBackupPolicy.weeklySchedule.startTimes.minutes, wholeNumber: true, from: validator}
  - {path: automatedBackupPolicy.weeklySchedule.startTimes.nanos, wholeNumber: true, from: validator}
  - {path: automatedBackupPolicy.weeklySchedule.startTimes.seconds, wholeNumber: true, from: validator}
  - {path: clusterType, allowed: [PRIMARY, SECONDARY], from: validator}
  - {path: continuousBackupConfig, items: {max: 1}, from: schema}
  - {path: continuousBackupConfig.encryptionConfig, items: {max: 1}, from: schema}
  - {path: continuousBackupConfig.recoveryWindowDays, wholeNumber: true, from: validator}
  - {path: dataplexConfig, items: {max: 1}, from: schema}
  - {path: dataplexConfig.enabled, required: true, doubt: zero-value, from: schema}
  - {path: encryptionConfig, items: {max: 1}, from: schema}
  - {path: encryptionConfig.kmsKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: initialUser, atLeastOneOf: [password, user], from: validator}
  - {path: initialUser, items: {max: 1}, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: maintenanceUpdatePolicy, items: {max: 1}, from: schema}
  - {path: maintenanceUpdatePolicy.maintenanceWindows.day, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: maintenanceUpdatePolicy.maintenanceWindows.day, required: true, from: schema}
  - {path: maintenanceUpdatePolicy.maintenanceWindows.startTime, items: {max: 1}, from: schema}
  - {path: maintenanceUpdatePolicy.maintenanceWindows.startTime, required: true, from: schema}
  - {path: maintenanceUpdatePolicy.maintenanceWindows.startTime.hours, required: true, doubt: zero-value, from: schema}
  - {path: maintenanceUpdatePolicy.maintenanceWindows.startTime.hours, wholeNumber: true, from: validator}
  - {path: maintenanceUpdatePolicy.maintenanceWindows.startTime.minutes, wholeNumber: true, from: validator}
  - {path: maintenanceUpdatePolicy.maintenanceWindows.startTime.nanos, wholeNumber: true, from: validator}
  - {path: maintenanceUpdatePolicy.maintenanceWindows.startTime.seconds, wholeNumber: true, from: validator}
  - {path: networkConfig, exactlyOneOf: [network, $.spec.forProvider.pscConfig.pscEnabled], from: validator}
  - {path: networkConfig, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pscConfig, items: {max: 1}, from: schema}
  - {path: restoreBackupSource, forbids: [restoreBackupdrBackupSource], from: validator}
  - {path: restoreBackupSource, immutable: true, compare: exact, from: code}
  - {path: restoreBackupSource, items: {max: 1}, from: schema}
  - {path: restoreBackupSource.backupName, required: true, mayBeEmpty: true, from: schema}
  - {path: restoreBackupdrBackupSource, forbids: [restoreBackupdrPitrSource], from: validator}
  - {path: restoreBackupdrBackupSource, immutable: true, compare: exact, from: code}
  - {path: restoreBackupdrBackupSource, items: {max: 1}, from: schema}
  - {path: restoreBackupdrBackupSource.backup, required: true, mayBeEmpty: true, from: schema}
  - {path: restoreBackupdrPitrSource, forbids: [restoreBackupSource], from: validator}
  - {path: restoreBackupdrPitrSource, forbids: [restoreContinuousBackupSource], from: validator}
  - {path: restoreBackupdrPitrSource, immutable: true, compare: exact, from: code}
  - {path: restoreBackupdrPitrSource, items: {max: 1}, from: schema}
  - {path: restoreBackupdrPitrSource.dataSource, required: true, mayBeEmpty: true, from: schema}
  - {path: restoreBackupdrPitrSource.pointInTime, required: true, mayBeEmpty: true, from: schema}
  - {path: restoreContinuousBackupSource, forbids: [restoreBackupSource], from: validator}
  - {path: restoreContinuousBackupSource, forbids: [restoreBackupdrBackupSource], from: validator}
  - {path: restoreContinuousBackupSource, immutable: true, compare: exact, from: code}
  - {path: restoreContinuousBackupSource, items: {max: 1}, from: schema}
  - {path: restoreContinuousBackupSource.cluster, required: true, mayBeEmpty: true, from: schema}
  - {path: restoreContinuousBackupSource.pointInTime, required: true, mayBeEmpty: true, from: schema}
  - {path: secondaryConfig, items: {max: 1}, from: schema}
  - {path: secondaryConfig.primaryClusterName, required: true, mayBeEmpty: true, from: schema}
  - {path: subscriptionType, allowed: [STANDARD, TRIAL], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.alloydb.gcp.upbound.io}
spec:
  targets:
  - {group: alloydb.gcp.m.upbound.io, kind: Instance}
  - {group: alloydb.gcp.upbound.io, kind: Instance}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_alloydb_instance
    identifier: instance_id
    client: sdk
    fields: [activationPolicy, allocatedIpRangeOverride, allowedConsumerProjects, annotations, authorizedExternalNetworks, availabilityType, cidrRange, clientConnectionConfig, cluster, connectionPoolConfig, consumerNetwork, consumerProject, cpuCount, databaseFlags, displayName, enableOutboundPublicIp, enablePublicIp, enabled, flags, gceZone, instanceType, labels, machineConfig, machineType, networkAttachmentResource, networkConfig, nodeCount, pscAutoConnections, pscInstanceConfig, pscInterfaceConfigs, queryInsightsConfig, queryPlansPerMinute, queryStringLength, readPoolConfig, recordApplicationTags, recordClientAddress, requireConnectors, sslConfig, sslMode]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: activationPolicy, allowed: [ACTIVATION_POLICY_UNSPECIFIED, ALWAYS, NEVER], from: validator}
  - {path: availabilityType, allowed: [AVAILABILITY_TYPE_UNSPECIFIED, REGIONAL, ZONAL], from: validator}
  - {path: clientConnectionConfig, items: {max: 1}, from: schema}
  - {path: clientConnectionConfig.sslConfig, items: {max: 1}, from: schema}
  - {path: clientConnectionConfig.sslConfig.sslMode, allowed: [ALLOW_UNENCRYPTED_AND_ENCRYPTED, ENCRYPTED_ONLY], from: validator}
  - {path: cluster, immutable: true, compare: last-part, from: code}
  - {path: cluster, required: true, mayBeEmpty: true, from: schema}
  - {path: connectionPoolConfig, items: {max: 1}, from: schema}
  - {path: connectionPoolConfig.enabled, required: true, doubt: zero-value, from: schema}
  - {path: instanceType, allowed: [PRIMARY, READ_POOL, SECONDARY], from: validator}
  - {path: instanceType, immutable: true, compare: exact, from: code}
  - {path: instanceType, required: true, from: schema}
  - {path: machineConfig, items: {max: 1}, from: schema}
  - {path: machineConfig.cpuCount, wholeNumber: true, from: validator}
  - {path: networkConfig, items: {max: 1}, from: schema}
  - {path: networkConfig.allocatedIpRangeOverride, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkConfig.authorizedExternalNetworks, requires: [enablePublicIp], from: validator}
  - {path: pscInstanceConfig, items: {max: 1}, from: schema}
  - {path: pscInstanceConfig.allowedConsumerProjects, pattern: '^\d+$', from: validator}
  - {path: queryInsightsConfig, items: {max: 1}, from: schema}
  - {path: queryInsightsConfig.queryPlansPerMinute, wholeNumber: true, from: validator}
  - {path: queryInsightsConfig.queryStringLength, wholeNumber: true, from: validator}
  - {path: readPoolConfig, items: {max: 1}, from: schema}
  - {path: readPoolConfig.nodeCount, wholeNumber: true, from: validator}
