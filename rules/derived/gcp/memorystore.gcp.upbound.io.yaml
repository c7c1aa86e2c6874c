# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.memorystore.gcp.upbound.io}
spec:
  targets:
  - {group: memorystore.gcp.m.upbound.io, kind: Instance}
  - {group: memorystore.gcp.upbound.io, kind: Instance}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_memorystore_instance
    identifier: instance_id
    client: sdk
    fields: [aofConfig, appendFsync, authorizationMode, automatedBackupConfig, backup, crossInstanceReplicationConfig, day, deletionProtectionEnabled, desiredAutoCreatedEndpoints, desiredPscAutoConnections, engineConfigs, engineVersion, fixedFrequencySchedule, gcsSource, hours, instance, instanceRole, kmsKey, labels, location, maintenancePolicy, maintenanceVersion, managedBackupSource, minutes, mode, nanos, network, nodeType, persistenceConfig, primaryInstance, project, projectId, rdbConfig, rdbSnapshotPeriod, rdbSnapshotStartTime, replicaCount, retention, secondaryInstances, seconds, serverCaMode, serverCaPool, shardCount, startTime, transitEncryptionMode, uris, weeklyMaintenanceWindow, zone, zoneDistributionConfig]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authorizationMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: automatedBackupConfig, items: {max: 1}, from: schema}
  - {path: automatedBackupConfig.fixedFrequencySchedule, items: {max: 1}, from: schema}
  - {path: automatedBackupConfig.fixedFrequencySchedule, required: true, from: schema}
  - {path: automatedBackupConfig.fixedFrequencySchedule.startTime, items: {max: 1}, from: schema}
  - {path: automatedBackupConfig.fixedFrequencySchedule.startTime, required: true, from: schema}
  - {path: automatedBackupConfig.fixedFrequencySchedule.startTime.hours, required: true, doubt: zero-value, from: schema}
  - {path: automatedBackupConfig.fixedFrequencySchedule.startTime.hours, wholeNumber: true, from: validator}
  - {path: automatedBackupConfig.retention, required: true, mayBeEmpty: true, from: schema}
  - {path: crossInstanceReplicationConfig, items: {max: 1}, from: schema}
  - {path: crossInstanceReplicationConfig.instanceRole, allowed: [INSTANCE_ROLE_UNSPECIFIED, NONE, PRIMARY, SECONDARY], from: validator}
  - {path: crossInstanceReplicationConfig.primaryInstance, items: {max: 1}, from: schema}
  - {path: desiredAutoCreatedEndpoints.network, required: true, mayBeEmpty: true, from: schema}
  - {path: desiredAutoCreatedEndpoints.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: desiredPscAutoConnections, deprecated: true, from: schema}
  - {path: desiredPscAutoConnections.network, required: true, mayBeEmpty: true, from: schema}
  - {path: desiredPscAutoConnections.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: gcsSource, forbids: [managedBackupSource], from: validator}
  - {path: gcsSource, immutable: true, from: code}
  - {path: gcsSource, items: {max: 1}, from: schema}
  - {path: gcsSource.uris, required: true, mayBeEmpty: true, from: schema}
  - {path: kmsKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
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
  - {path: mode, allowed: [CLUSTER, CLUSTER_DISABLED], from: validator}
  - {path: mode, immutable: true, compare: exact, computed: true, from: code}
  - {path: persistenceConfig, items: {max: 1}, from: schema}
  - {path: persistenceConfig.aofConfig, items: {max: 1}, from: schema}
  - {path: persistenceConfig.mode, allowed: [AOF, DISABLED, RDB], from: validator}
  - {path: persistenceConfig.rdbConfig, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: replicaCount, wholeNumber: true, from: validator}
  - {path: serverCaMode, allowed: [CUSTOMER_MANAGED_CAS_CA, GOOGLE_MANAGED_PER_INSTANCE_CA, GOOGLE_MANAGED_SHARED_CA, SERVER_CA_MODE_UNSPECIFIED], from: validator}
  - {path: serverCaMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: serverCaPool, immutable: true, compare: exact, computed: false, from: code}
  - {path: shardCount, required: true, from: schema}
  - {path: shardCount, wholeNumber: true, from: validator}
  - {path: transitEncryptionMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: zoneDistributionConfig, items: {max: 1}, from: schema}
  - {path: zoneDistributionConfig.mode, allowed: [MULTI_ZONE, SINGLE_ZONE], from: validator}
  - {path: zoneDistributionConfig.zone, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instancedesiredusercreatedendpoints.memorystore.gcp.upbound.io}
spec:
  targets:
  - {group: memorystore.gcp.m.upbound.io, kind: InstanceDesiredUserCreatedEndpoints}
  - {group: memorystore.gcp.upbound.io, kind: InstanceDesiredUserCreatedEndpoints}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_memorystore_instance_desired_user_created_endpoints
    identifier: name
    client: sdk
    fields: [connections, desiredUserCreatedEndpoints, forwardingRule, ipAddress, network, project, projectId, pscConnection, pscConnectionId, region, serviceAttachment]
  rules:
  - {path: desiredUserCreatedEndpoints.connections.pscConnection, items: {max: 1}, from: schema}
  - {path: desiredUserCreatedEndpoints.connections.pscConnection.forwardingRule, required: true, mayBeEmpty: true, from: schema}
  - {path: desiredUserCreatedEndpoints.connections.pscConnection.ipAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: desiredUserCreatedEndpoints.connections.pscConnection.network, required: true, mayBeEmpty: true, from: schema}
  - {path: desiredUserCreatedEndpoints.connections.pscConnection.pscConnectionId, required: true, mayBeEmpty: true, from: schema}
  - {path: desiredUserCreatedEndpoints.connections.pscConnection.serviceAttachment, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, required: true, mayBeEmpty: true, from: schema}
