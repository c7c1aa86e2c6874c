# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-redis-cluster}
spec:
  targets:
  - {pulumi: 'gcp:redis:Cluster'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_redis_cluster
    client: cli
    fields: [aofConfig, appendFsync, authorizationMode, automatedBackupConfig, backup, cluster, clusterRole, crossClusterReplicationConfig, day, deletionPolicy, deletionProtectionEnabled, fixedFrequencySchedule, gcsSource, hours, kmsKey, labels, maintenancePolicy, maintenanceVersion, managedBackupSource, memberships, minutes, mode, name, nanos, network, nodeType, persistenceConfig, primaryCluster, project, pscConfigs, rdbConfig, rdbSnapshotPeriod, rdbSnapshotStartTime, redisConfigs, region, replicaCount, retention, secondaryClusters, seconds, serverCaMode, serverCaPool, shardCount, startTime, transitEncryptionMode, uris, weeklyMaintenanceWindows, zone, zoneDistributionConfig]
  rules:
  - {path: authorizationMode, allowed: [AUTH_MODE_DISABLED, AUTH_MODE_IAM_AUTH, AUTH_MODE_UNSPECIFIED], from: validator}
  - {path: authorizationMode, immutable: true, compare: exact, default: AUTH_MODE_DISABLED, from: code}
  - {path: automatedBackupConfig.retention, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: crossClusterReplicationConfig.clusterRole, allowed: [CLUSTER_ROLE_UNSPECIFIED, NONE, PRIMARY, SECONDARY], from: validator}
  - {path: gcsSource, forbids: [managedBackupSource], from: validator}
  - {path: gcsSource, immutable: true, from: code}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.day, allowed: [DAY_OF_WEEK_UNSPECIFIED, FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.seconds, range: {min: 0, max: 60}, from: validator}
  - {path: managedBackupSource, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeType, allowed: [REDIS_HIGHCPU_MEDIUM, REDIS_HIGHMEM_2XLARGE, REDIS_HIGHMEM_MEDIUM, REDIS_HIGHMEM_XLARGE, REDIS_SHARED_CORE_NANO, REDIS_STANDARD_LARGE, REDIS_STANDARD_SMALL], from: validator}
  - {path: persistenceConfig.aofConfig.appendFsync, allowed: [ALWAYS, APPEND_FSYNC_UNSPECIFIED, EVERYSEC, 'NO'], from: validator}
  - {path: persistenceConfig.mode, allowed: [AOF, DISABLED, PERSISTENCE_MODE_UNSPECIFIED, RDB], from: validator}
  - {path: persistenceConfig.rdbConfig.rdbSnapshotPeriod, allowed: [ONE_HOUR, SIX_HOURS, SNAPSHOT_PERIOD_UNSPECIFIED, TWELVE_HOURS, TWENTY_FOUR_HOURS], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: serverCaMode, allowed: [SERVER_CA_MODE_CUSTOMER_MANAGED_CAS_CA, SERVER_CA_MODE_GOOGLE_MANAGED_PER_INSTANCE_CA, SERVER_CA_MODE_GOOGLE_MANAGED_SHARED_CA, SERVER_CA_MODE_UNSPECIFIED], from: validator}
  - {path: transitEncryptionMode, allowed: [TRANSIT_ENCRYPTION_MODE_DISABLED, TRANSIT_ENCRYPTION_MODE_SERVER_AUTHENTICATION, TRANSIT_ENCRYPTION_MODE_UNSPECIFIED], from: validator}
  - {path: transitEncryptionMode, immutable: true, compare: exact, default: TRANSIT_ENCRYPTION_MODE_DISABLED, from: code}
  - {path: zoneDistributionConfig.mode, allowed: [MULTI_ZONE, SINGLE_ZONE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-redis-clusterusercreatedconnections}
spec:
  targets:
  - {pulumi: 'gcp:redis:ClusterUserCreatedConnections'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_redis_cluster_user_created_connections
    client: cli
    fields: [address, clusterEndpoints, connections, deletionPolicy, forwardingRule, name, network, project, projectId, pscConnection, pscConnectionId, region, serviceAttachment]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-redis-instance}
spec:
  targets:
  - {pulumi: 'gcp:redis:Instance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_redis_instance
    client: cli
    fields: [alternativeLocationId, authEnabled, authorizedNetwork, connectMode, customerManagedKey, day, deletionPolicy, deletionProtection, description, displayName, hours, labels, locationId, maintenancePolicy, maintenanceVersion, memorySizeGb, minutes, name, nanos, persistenceConfig, persistenceMode, project, rdbSnapshotPeriod, rdbSnapshotStartTime, readReplicasMode, redisConfigs, redisVersion, region, replicaCount, reservedIpRange, secondaryIpRange, seconds, startTime, tier, transitEncryptionMode, weeklyMaintenanceWindows]
  rules:
  - {path: alternativeLocationId, immutable: true, compare: exact, computed: true, from: code}
  - {path: authorizedNetwork, immutable: true, compare: last-part, computed: true, from: code}
  - {path: connectMode, allowed: [DIRECT_PEERING, PRIVATE_SERVICE_ACCESS], from: validator}
  - {path: connectMode, immutable: true, compare: exact, default: DIRECT_PEERING, from: code}
  - {path: customerManagedKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: locationId, immutable: true, compare: exact, computed: true, from: code}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.day, allowed: [DAY_OF_WEEK_UNSPECIFIED, FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.seconds, range: {min: 0, max: 60}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-z][a-z0-9-]{0,39}[a-z0-9]$', mayBeEmpty: false, from: validator}
  - {path: persistenceConfig.persistenceMode, allowed: [DISABLED, RDB], mayBeEmpty: false, from: validator}
  - {path: persistenceConfig.rdbSnapshotPeriod, allowed: [ONE_HOUR, SIX_HOURS, TWELVE_HOURS, TWENTY_FOUR_HOURS], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: readReplicasMode, allowed: [READ_REPLICAS_DISABLED, READ_REPLICAS_ENABLED], from: validator}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservedIpRange, immutable: true, compare: exact, computed: true, from: code}
  - {path: tier, allowed: [BASIC, STANDARD_HA], from: validator}
  - {path: tier, immutable: true, compare: exact, default: BASIC, from: code}
  - {path: transitEncryptionMode, allowed: [DISABLED, SERVER_AUTHENTICATION], from: validator}
  - {path: transitEncryptionMode, immutable: true, compare: exact, default: DISABLED, from: code}
