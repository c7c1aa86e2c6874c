# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-alloydb-backup}
spec:
  targets:
  - {pulumi: 'gcp:alloydb:Backup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_alloydb_backup
    client: cli
    fields: [annotations, backupId, clusterName, deletionPolicy, description, displayName, encryptionConfig, kmsKeyName, labels, location, project, type]
  rules:
  - {path: backupId, immutable: true, compare: exact, from: code}
  - {path: clusterName, immutable: true, severity: warning, from: code}
  - {path: encryptionConfig.kmsKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [AUTOMATED, CONTINUOUS, ON_DEMAND, TYPE_UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-alloydb-cluster}
spec:
  targets:
  - {pulumi: 'gcp:alloydb:Cluster'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_alloydb_cluster
    client: cli
    fields: [allocatedIpRange, annotations, automatedBackupPolicy, backup, backupName, backupWindow, cluster, clusterId, clusterType, continuousBackupConfig, count, dataSource, databaseVersion, dataplexConfig, day, daysOfWeeks, deletionPolicy, deletionProtection, displayName, enabled, encryptionConfig, etag, hours, initialUser, kmsKeyName, labels, location, maintenanceUpdatePolicy, maintenanceWindows, minutes, nanos, network, networkConfig, password, passwordWo, passwordWoVersion, pointInTime, primaryClusterName, project, pscConfig, pscEnabled, quantityBasedRetention, recoveryWindowDays, restoreBackupSource, restoreBackupdrBackupSource, restoreBackupdrPitrSource, restoreContinuousBackupSource, retentionPeriod, secondaryConfig, seconds, skipAwaitMajorVersionUpgrade, startTime, startTimes, subscriptionType, timeBasedRetention, user, weeklySchedule]
  rules:
  - {path: automatedBackupPolicy.backupWindow, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: automatedBackupPolicy.quantityBasedRetention, forbids: [timeBasedRetention], from: validator}
  - {path: automatedBackupPolicy.timeBasedRetention.retentionPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: automatedBackupPolicy.weeklySchedule.daysOfWeeks, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: automatedBackupPolicy.weeklySchedule.startTimes, required: true, from: schema}
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterType, allowed: [PRIMARY, SECONDARY], from: validator}
  - {path: encryptionConfig.kmsKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: initialUser, atLeastOneOf: [password, passwordWo, user], from: validator}
  - {path: initialUser.password, forbids: [passwordWo], from: validator}
  - {path: initialUser.passwordWo, requires: [passwordWoVersion], from: validator}
  - {path: initialUser.passwordWoVersion, requires: [passwordWo], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: maintenanceUpdatePolicy.maintenanceWindows.day, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: networkConfig, exactlyOneOf: [network, $.spec.forProvider.pscConfig.pscEnabled], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: restoreBackupSource, forbids: [restoreBackupdrBackupSource], from: validator}
  - {path: restoreBackupSource, immutable: true, compare: exact, from: code}
  - {path: restoreBackupdrBackupSource, forbids: [restoreBackupdrPitrSource], from: validator}
  - {path: restoreBackupdrBackupSource, immutable: true, compare: exact, from: code}
  - {path: restoreBackupdrPitrSource, forbids: [restoreBackupSource], from: validator}
  - {path: restoreBackupdrPitrSource, forbids: [restoreContinuousBackupSource], from: validator}
  - {path: restoreBackupdrPitrSource, immutable: true, compare: exact, from: code}
  - {path: restoreContinuousBackupSource, forbids: [restoreBackupSource], from: validator}
  - {path: restoreContinuousBackupSource, forbids: [restoreBackupdrBackupSource], from: validator}
  - {path: restoreContinuousBackupSource, immutable: true, compare: exact, from: code}
  - {path: subscriptionType, allowed: [STANDARD, TRIAL], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-alloydb-instance}
spec:
  targets:
  - {pulumi: 'gcp:alloydb:Instance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_alloydb_instance
    client: cli
    fields: [activationPolicy, allocatedIpRangeOverride, allowedConsumerProjects, annotations, authorizedExternalNetworks, availabilityType, cidrRange, clientConnectionConfig, cluster, connectionPoolConfig, consumerNetwork, consumerProject, cpuCount, databaseFlags, deletionPolicy, displayName, enableOutboundPublicIp, enablePublicIp, enabled, flags, gceZone, instanceId, instanceType, labels, machineConfig, machineType, networkAttachmentResource, networkConfig, nodeCount, observabilityConfig, pscAutoConnections, pscInstanceConfig, pscInterfaceConfigs, queryInsightsConfig, queryPlansPerMinute, queryStringLength, readPoolConfig, recordApplicationTags, recordClientAddress, requireConnectors, sslConfig, sslMode]
  rules:
  - {path: activationPolicy, allowed: [ACTIVATION_POLICY_UNSPECIFIED, ALWAYS, NEVER], from: validator}
  - {path: availabilityType, allowed: [AVAILABILITY_TYPE_UNSPECIFIED, REGIONAL, ZONAL], from: validator}
  - {path: clientConnectionConfig.sslConfig.sslMode, allowed: [ALLOW_UNENCRYPTED_AND_ENCRYPTED, ENCRYPTED_ONLY], from: validator}
  - {path: cluster, immutable: true, compare: last-part, from: code}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceType, allowed: [PRIMARY, READ_POOL, SECONDARY], from: validator}
  - {path: instanceType, immutable: true, compare: exact, from: code}
  - {path: networkConfig.allocatedIpRangeOverride, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkConfig.authorizedExternalNetworks, requires: [enablePublicIp], from: validator}
  - {path: pscInstanceConfig.allowedConsumerProjects, pattern: '^\d+$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-alloydb-user}
spec:
  targets:
  - {pulumi: 'gcp:alloydb:User'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_alloydb_user
    client: cli
    fields: [cluster, databaseRoles, deletionPolicy, password, passwordWo, passwordWoVersion, userId, userType]
  rules:
  - {path: cluster, immutable: true, compare: last-part, from: code}
  - {path: password, forbids: [passwordWo], from: validator}
  - {path: passwordWo, requires: [passwordWoVersion], from: validator}
  - {path: passwordWoVersion, requires: [passwordWo], from: validator}
  - {path: userId, immutable: true, compare: exact, from: code}
  - {path: userType, allowed: [ALLOYDB_BUILT_IN, ALLOYDB_IAM_USER], from: validator}
  - {path: userType, immutable: true, compare: exact, from: code}
