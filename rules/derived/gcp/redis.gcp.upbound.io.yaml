# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.redis.gcp.upbound.io}
spec:
  targets:
  - {group: redis.gcp.m.upbound.io, kind: Cluster}
  - {group: redis.gcp.upbound.io, kind: Cluster}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_redis_cluster
    identifier: name
    client: sdk
    fields: [aofConfig, appendFsync, authorizationMode, automatedBackupConfig, backup, cluster, clusterRole, crossClusterReplicationConfig, day, deletionProtectionEnabled, fixedFrequencySchedule, gcsSource, hours, kmsKey, labels, maintenancePolicy, maintenanceVersion, managedBackupSource, minutes, mode, nanos, network, nodeType, persistenceConfig, primaryCluster, project, pscConfigs, rdbConfig, rdbSnapshotPeriod, rdbSnapshotStartTime, redisConfigs, region, replicaCount, retention, secondaryClusters, seconds, serverCaMode, serverCaPool, shardCount, startTime, transitEncryptionMode, uris, weeklyMaintenanceWindow, zone, zoneDistributionConfig]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authorizationMode, allowed: [AUTH_MODE_DISABLED, AUTH_MODE_IAM_AUTH, AUTH_MODE_UNSPECIFIED], from: validator}
  - {path: authorizationMode, immutable: true, compare: exact, default: AUTH_MODE_DISABLED, from: code}
  - {path: automatedBackupConfig, items: {max: 1}, from: schema}
  - {path: automatedBackupConfig.fixedFrequencySchedule, items: {max: 1}, from: schema}
  - {path: automatedBackupConfig.fixedFrequencySchedule, required: true, from: schema}
  - {path: automatedBackupConfig.fixedFrequencySchedule.startTime, items: {max: 1}, from: schema}
  - {path: automatedBackupConfig.fixedFrequencySchedule.startTime, required: true, from: schema}
  - {path: automatedBackupConfig.fixedFrequencySchedule.startTime.hours, required: true, doubt: zero-value, from: schema}
  - {path: automatedBackupConfig.fixedFrequencySchedule.startTime.hours, wholeNumber: true, from: validator}
  - {path: automatedBackupConfig.retention, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: automatedBackupConfig.retention, required: true, mayBeEmpty: true, from: schema}
  - {path: crossClusterReplicationConfig, items: {max: 1}, from: schema}
  - {path: crossClusterReplicationConfig.clusterRole, allowed: [CLUSTER_ROLE_UNSPECIFIED, NONE, PRIMARY, SECONDARY], from: validator}
  - {path: crossClusterReplicationConfig.primaryCluster, items: {max: 1}, from: schema}
  - {path: gcsSource, forbids: [managedBackupSource], from: validator}
  - {path: gcsSource, immutable: true, from: code}
  - {path: gcsSource, items: {max: 1}, from: schema}
  - {path: gcsSource.uris, required: true, mayBeEmpty: true, from: schema}
  - {path: maintenancePolicy, items: {max: 1}, from: schema}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.day, allowed: [DAY_OF_WEEK_UNSPECIFIED, FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.day, required: true, from: schema}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime, items: {max: 1}, from: schema}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime, required: true, from: schema}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.hours, wholeNumber: true, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.minutes, wholeNumber: true, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.nanos, wholeNumber: true, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.seconds, range: {min: 0, max: 60}, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.seconds, wholeNumber: true, from: validator}
  - {path: managedBackupSource, immutable: true, compare: exact, from: code}
  - {path: managedBackupSource, items: {max: 1}, from: schema}
  - {path: managedBackupSource.backup, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeType, allowed: [REDIS_HIGHCPU_MEDIUM, REDIS_HIGHMEM_2XLARGE, REDIS_HIGHMEM_MEDIUM, REDIS_HIGHMEM_XLARGE, REDIS_SHARED_CORE_NANO, REDIS_STANDARD_LARGE, REDIS_STANDARD_SMALL], from: validator}
  - {path: persistenceConfig, items: {max: 1}, from: schema}
  - {path: persistenceConfig.aofConfig, items: {max: 1}, from: schema}
  - {path: persistenceConfig.aofConfig.appendFsync, allowed: [ALWAYS, APPEND_FSYNC_UNSPECIFIED, EVERYSEC, 'NO'], from: validator}
  - {path: persistenceConfig.mode, allowed: [AOF, DISABLED, PERSISTENCE_MODE_UNSPECIFIED, RDB], from: validator}
  - {path: persistenceConfig.rdbConfig, items: {max: 1}, from: schema}
  - {path: persistenceConfig.rdbConfig.rdbSnapshotPeriod, allowed: [ONE_HOUR, SIX_HOURS, SNAPSHOT_PERIOD_UNSPECIFIED, TWELVE_HOURS, TWENTY_FOUR_HOURS], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pscConfigs.network, required: true, mayBeEmpty: true, from: schema}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: replicaCount, wholeNumber: true, from: validator}
  - {path: serverCaMode, allowed: [SERVER_CA_MODE_CUSTOMER_MANAGED_CAS_CA, SERVER_CA_MODE_GOOGLE_MANAGED_PER_INSTANCE_CA, SERVER_CA_MODE_GOOGLE_MANAGED_SHARED_CA, SERVER_CA_MODE_UNSPECIFIED], from: validator}
  - {path: shardCount, required: true, from: schema}
  - {path: shardCount, wholeNumber: true, from: validator}
  - {path: transitEncryptionMode, allowed: [TRANSIT_ENCRYPTION_MODE_DISABLED, TRANSIT_ENCRYPTION_MODE_SERVER_AUTHENTICATION, TRANSIT_ENCRYPTION_MODE_UNSPECIFIED], from: validator}
  - {path: transitEncryptionMode, immutable: true, compare: exact, default: TRANSIT_ENCRYPTION_MODE_DISABLED, from: code}
  - {path: zoneDistributionConfig, items: {max: 1}, from: schema}
  - {path: zoneDistributionConfig.mode, allowed: [MULTI_ZONE, SINGLE_ZONE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterusercreatedconnections.redis.gcp.upbound.io}
spec:
  targets:
  - {group: redis.gcp.m.upbound.io, kind: ClusterUserCreatedConnections}
  - {group: redis.gcp.upbound.io, kind: ClusterUserCreatedConnections}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_redis_cluster_user_created_connections
    identifier: name
    client: sdk
    fields: [address, clusterEndpoints, connections, forwardingRule, network, project, projectId, pscConnection, pscConnectionId, region, serviceAttachment]
  rules:
  - {path: clusterEndpoints.connections.pscConnection, items: {max: 1}, from: schema}
  - {path: clusterEndpoints.connections.pscConnection.address, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterEndpoints.connections.pscConnection.forwardingRule, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterEndpoints.connections.pscConnection.network, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterEndpoints.connections.pscConnection.pscConnectionId, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterEndpoints.connections.pscConnection.serviceAttachment, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.redis.gcp.upbound.io}
spec:
  targets:
  - {group: redis.gcp.m.upbound.io, kind: Instance}
  - {group: redis.gcp.upbound.io, kind: Instance}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_redis_instance
    identifier: name
    client: sdk
    fields: [alternativeLocationId, authEnabled, authorizedNetwork, connectMode, customerManagedKey, day, deletionProtection, description, displayName, hours, labels, locationId, maintenancePolicy, maintenanceVersion, memorySizeGb, minutes, nanos, persistenceConfig, persistenceMode, project, rdbSnapshotPeriod, rdbSnapshotStartTime, readReplicasMode, redisConfigs, redisVersion, region, replicaCount, reservedIpRange, secondaryIpRange, seconds, startTime, tier, transitEncryptionMode, weeklyMaintenanceWindow]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-z][a-z0-9-]{0,39}[a-z0-9]$', from: validator}
  - {path: alternativeLocationId, immutable: true, compare: exact, computed: true, from: code}
  - {path: authorizedNetwork, immutable: true, compare: last-part, computed: true, from: code}
  - {path: connectMode, allowed: [DIRECT_PEERING, PRIVATE_SERVICE_ACCESS], from: validator}
  - {path: connectMode, immutable: true, compare: exact, default: DIRECT_PEERING, from: code}
  - {path: customerManagedKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: locationId, immutable: true, compare: exact, computed: true, from: code}
  - {path: maintenancePolicy, items: {max: 1}, from: schema}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.day, allowed: [DAY_OF_WEEK_UNSPECIFIED, FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.day, required: true, from: schema}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime, items: {max: 1}, from: schema}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime, required: true, from: schema}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.hours, wholeNumber: true, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.minutes, wholeNumber: true, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.nanos, wholeNumber: true, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.seconds, range: {min: 0, max: 60}, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.seconds, wholeNumber: true, from: validator}
  - {path: memorySizeGb, required: true, from: schema}
  - {path: memorySizeGb, wholeNumber: true, from: validator}
  - {path: persistenceConfig, items: {max: 1}, from: schema}
  - {path: persistenceConfig.persistenceMode, allowed: [DISABLED, RDB], mayBeEmpty: false, from: validator}
  - {path: persistenceConfig.rdbSnapshotPeriod, allowed: [ONE_HOUR, SIX_HOURS, TWELVE_HOURS, TWENTY_FOUR_HOURS], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: readReplicasMode, allowed: [READ_REPLICAS_DISABLED, READ_REPLICAS_ENABLED], from: validator}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: replicaCount, wholeNumber: true, from: validator}
  - {path: reservedIpRange, immutable: true, compare: exact, computed: true, from: code}
  - {path: tier, allowed: [BASIC, STANDARD_HA], from: validator}
  - {path: tier, immutable: true, compare: exact, default: BASIC, from: code}
  - {path: transitEncryptionMode, allowed: [DISABLED, SERVER_AUTHENTICATION], from: validator}
  - {path: transitEncryptionMode, immutable: true, compare: exact, default: DISABLED, from: code}
