# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-memorystore-instance}
spec:
  targets:
  - {pulumi: 'gcp:memorystore:Instance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_memorystore_instance
    client: cli
    fields: [aofConfig, appendFsync, authorizationMode, automatedBackupConfig, backup, crossInstanceReplicationConfig, day, deletionPolicy, deletionProtectionEnabled, desiredAutoCreatedEndpoints, desiredPscAutoConnections, engineConfigs, engineVersion, fixedFrequencySchedule, gcsSource, hours, instance, instanceId, instanceRole, kmsKey, labels, location, maintenancePolicy, maintenanceVersion, managedBackupSource, memberships, minutes, mode, nanos, network, nodeType, persistenceConfig, primaryInstance, project, projectId, rdbConfig, rdbSnapshotPeriod, rdbSnapshotStartTime, replicaCount, retention, secondaryInstances, seconds, serverCaMode, serverCaPool, shardCount, startTime, transitEncryptionMode, uris, weeklyMaintenanceWindows, zone, zoneDistributionConfig]
  rules:
  - {path: authorizationMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: crossInstanceReplicationConfig.instanceRole, allowed: [INSTANCE_ROLE_UNSPECIFIED, NONE, PRIMARY, SECONDARY], from: validator}
  - {path: gcsSource, forbids: [managedBackupSource], from: validator}
  - {path: gcsSource, immutable: true, from: code}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: kmsKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.day, allowed: [DAY_OF_WEEK_UNSPECIFIED, FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.seconds, range: {min: 0, max: 60}, from: validator}
  - {path: managedBackupSource, immutable: true, compare: exact, from: code}
  - {path: mode, allowed: [CLUSTER, CLUSTER_DISABLED], from: validator}
  - {path: mode, immutable: true, compare: exact, computed: true, from: code}
  - {path: persistenceConfig.mode, allowed: [AOF, DISABLED, RDB], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serverCaMode, allowed: [CUSTOMER_MANAGED_CAS_CA, GOOGLE_MANAGED_PER_INSTANCE_CA, GOOGLE_MANAGED_SHARED_CA, SERVER_CA_MODE_UNSPECIFIED], from: validator}
  - {path: serverCaMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: serverCaPool, immutable: true, compare: exact, computed: false, from: code}
  - {path: transitEncryptionMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: zoneDistributionConfig.mode, allowed: [MULTI_ZONE, SINGLE_ZONE], from: validator}
  - {path: zoneDistributionConfig.zone, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-memorystore-instancedesiredusercreatedendpoints}
spec:
  targets:
  - {pulumi: 'gcp:memorystore:InstanceDesiredUserCreatedEndpoints'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_memorystore_instance_desired_user_created_endpoints
    client: cli
    fields: [connections, deletionPolicy, desiredUserCreatedEndpoints, forwardingRule, ipAddress, name, network, project, projectId, pscConnection, pscConnectionId, region, serviceAttachment]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
