# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: database.sql.gcp.upbound.io}
spec:
  targets:
  - {group: sql.gcp.m.upbound.io, kind: Database}
  - {group: sql.gcp.upbound.io, kind: Database}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_sql_database
    identifier: name
    client: sdk
    fields: [charset, collation, deletionPolicy, instance, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: instance, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: databaseinstance.sql.gcp.upbound.io}
spec:
  targets:
  - {group: sql.gcp.m.upbound.io, kind: DatabaseInstance}
  - {group: sql.gcp.upbound.io, kind: DatabaseInstance}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_sql_database_instance
    identifier: name
    client: sdk
    fields: [activationPolicy, activeDirectoryConfig, adminCredentialSecretName, advancedMachineFeatures, allocatedIpRange, allowedConsumerProjects, applicationId, authorizedNetworks, autoUpgradeEnabled, availabilityType, backupConfiguration, backupRetentionSettings, backupRunId, backupdrBackup, binaryLogEnabled, bucket, caCertificate, cascadableReplica, clientCertificate, clientKey, clone, collation, complexity, connectRetryInterval, connectionPoolConfig, connectionPoolingEnabled, connectorEnforcement, consumerNetwork, consumerServiceProjectId, customSubjectAlternativeNames, dataApiAccess, dataCacheConfig, dataCacheEnabled, dataDiskProvisionedIops, dataDiskProvisionedThroughput, databaseFlags, databaseNames, databaseVersion, datasource, day, deletionProtection, deletionProtectionEnabled, denyMaintenancePeriod, disableScaleIn, disallowUsernameSubstring, diskAutoresize, diskAutoresizeLimit, diskSize, diskType, dnsServers, domain, dumpFilePath, edition, enableDataplexIntegration, enableGoogleMlIntegration, enablePasswordPolicy, enablePrivatePathForGoogleCloudServices, enabled, encryptionKeyName, endDate, enhancedQueryInsightsEnabled, entraidConfig, expirationTime, failoverDrReplicaName, failoverTarget, finalBackupConfig, finalBackupDescription, flags, followGaeApplication, hour, insightsConfig, instanceId, ipConfiguration, ipv4Enabled, location, locationPreference, maintenanceVersion, maintenanceWindow, masterHeartbeatPeriod, masterInstanceName, maxNodeCount, metric, minLength, minNodeCount, mode, name, networkAttachmentUri, nodeCount, organizationalUnit, password, passwordChangeInterval, passwordValidationPolicy, pointInTime, pointInTimeRecoveryEnabled, pointInTimeRestoreContext, preferredZone, pricingPlan, privateNetwork, project, psaWriteEndpoint, pscAutoConnections, pscAutoDnsEnabled, pscConfig, pscEnabled, pscWriteEndpointDnsEnabled, queryInsightsEnabled, queryPlansPerMinute, queryStringLength, readPoolAutoScaleConfig, recordApplicationTags, recordClientAddress, region, replicaConfiguration, replicaNames, replicationCluster, restoreBackupContext, retainBackupsOnDelete, retainedBackups, retentionDays, retentionInterval, retentionUnit, reuseInterval, rootPassword, scaleInCooldownSeconds, scaleOutCooldownSeconds, secondaryZone, serverCaMode, serverCaPool, serverCertificateRotationMode, settings, sourceInstanceDeletionTime, sourceInstanceName, sourceProject, sqlServerAuditConfig, sslCipher, sslMode, startDate, startTime, targetInstance, targetMetrics, targetValue, tenantId, threadsPerCore, tier, time, timeZone, transactionLogRetentionDays, updateTrack, uploadInterval, userLabels, username, value, verifyServerCertificate, zone]
  rules:
  - {atLeastOneOf: [clone, pointInTimeRestoreContext, settings], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: clone, items: {max: 1}, from: schema}
  - {path: clone.sourceInstanceName, required: true, mayBeEmpty: true, from: schema}
  - {path: databaseVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionKeyName, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeCount, wholeNumber: true, from: validator}
  - {path: pointInTimeRestoreContext, items: {max: 1}, from: schema}
  - {path: pointInTimeRestoreContext.datasource, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: replicaConfiguration, atLeastOneOf: [caCertificate, cascadableReplica, clientCertificate, clientKey, connectRetryInterval, dumpFilePath, failoverTarget, masterHeartbeatPeriod, password, sslCipher, username, verifyServerCertificate], from: validator}
  - {path: replicaConfiguration, items: {max: 1}, from: schema}
  - {path: replicaConfiguration.caCertificate, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.clientCertificate, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.clientKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.connectRetryInterval, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.connectRetryInterval, wholeNumber: true, from: validator}
  - {path: replicaConfiguration.dumpFilePath, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.failoverTarget, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.masterHeartbeatPeriod, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.masterHeartbeatPeriod, wholeNumber: true, from: validator}
  - {path: replicaConfiguration.sslCipher, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.username, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.verifyServerCertificate, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicationCluster, items: {max: 1}, from: schema}
  - {path: restoreBackupContext, items: {max: 1}, from: schema}
  - {path: restoreBackupContext.backupRunId, required: true, doubt: zero-value, from: schema}
  - {path: restoreBackupContext.backupRunId, wholeNumber: true, from: validator}
  - {path: settings, items: {max: 1}, from: schema}
  - {path: settings.activeDirectoryConfig, items: {max: 1}, from: schema}
  - {path: settings.activeDirectoryConfig.domain, required: true, mayBeEmpty: true, from: schema}
  - {path: settings.advancedMachineFeatures, items: {max: 1}, from: schema}
  - {path: settings.advancedMachineFeatures.threadsPerCore, wholeNumber: true, from: validator}
  - {path: settings.availabilityType, allowed: [REGIONAL, ZONAL], mayBeEmpty: false, from: validator}
  - {path: settings.backupConfiguration, atLeastOneOf: [binaryLogEnabled, enabled, location, pointInTimeRecoveryEnabled, startTime, transactionLogRetentionDays, backupRetentionSettings], from: validator}
  - {path: settings.backupConfiguration, items: {max: 1}, from: schema}
  - {path: settings.backupConfiguration.backupRetentionSettings, items: {max: 1}, from: schema}
  - {path: settings.backupConfiguration.backupRetentionSettings.retainedBackups, required: true, doubt: zero-value, from: schema}
  - {path: settings.backupConfiguration.backupRetentionSettings.retainedBackups, wholeNumber: true, from: validator}
  - {path: settings.backupConfiguration.transactionLogRetentionDays, wholeNumber: true, from: validator}
  - {path: settings.collation, immutable: true, compare: exact, computed: false, from: code}
  - {path: settings.connectionPoolConfig.flags.name, required: true, mayBeEmpty: true, from: schema}
  - {path: settings.connectionPoolConfig.flags.value, required: true, mayBeEmpty: true, from: schema}
  - {path: settings.connectorEnforcement, allowed: [NOT_REQUIRED, REQUIRED], mayBeEmpty: false, from: validator}
  - {path: settings.dataApiAccess, allowed: [ALLOW_DATA_API, DISALLOW_DATA_API], mayBeEmpty: false, from: validator}
  - {path: settings.dataCacheConfig, items: {max: 1}, from: schema}
  - {path: settings.databaseFlags.name, required: true, mayBeEmpty: true, from: schema}
  - {path: settings.databaseFlags.value, required: true, mayBeEmpty: true, from: schema}
  - {path: settings.denyMaintenancePeriod, items: {max: 1}, from: schema}
  - {path: settings.denyMaintenancePeriod.endDate, required: true, mayBeEmpty: true, from: schema}
  - {path: settings.denyMaintenancePeriod.startDate, required: true, mayBeEmpty: true, from: schema}
  - {path: settings.denyMaintenancePeriod.time, required: true, mayBeEmpty: true, from: schema}
  - {path: settings.diskAutoresizeLimit, wholeNumber: true, from: validator}
  - {path: settings.diskSize, wholeNumber: true, from: validator}
  - {path: settings.edition, allowed: [ENTERPRISE, ENTERPRISE_PLUS], mayBeEmpty: false, from: validator}
  - {path: settings.entraidConfig, items: {max: 1}, from: schema}
  - {path: settings.finalBackupConfig, items: {max: 1}, from: schema}
  - {path: settings.finalBackupConfig.retentionDays, range: {min: 1, max: 36135}, from: validator}
  - {path: settings.finalBackupConfig.retentionDays, wholeNumber: true, from: validator}
  - {path: settings.insightsConfig, atLeastOneOf: [enhancedQueryInsightsEnabled, queryInsightsEnabled, queryPlansPerMinute, queryStringLength, recordApplicationTags, recordClientAddress], from: validator}
  - {path: settings.insightsConfig, items: {max: 1}, from: schema}
  - {path: settings.insightsConfig.queryPlansPerMinute, range: {min: 0, max: 200}, from: validator}
  - {path: settings.insightsConfig.queryPlansPerMinute, wholeNumber: true, from: validator}
  - {path: settings.insightsConfig.queryStringLength, range: {min: 1, max: 1048576}, from: validator}
  - {path: settings.insightsConfig.queryStringLength, wholeNumber: true, from: validator}
  - {path: settings.ipConfiguration, atLeastOneOf: [allocatedIpRange, customSubjectAlternativeNames, enablePrivatePathForGoogleCloudServices, ipv4Enabled, privateNetwork, serverCaMode, serverCaPool, serverCertificateRotationMode, sslMode, authorizedNetworks, pscConfig], from: validator}
  - {path: settings.ipConfiguration, items: {max: 1}, from: schema}
  - {path: settings.ipConfiguration.authorizedNetworks.value, required: true, mayBeEmpty: true, from: schema}
  - {path: settings.ipConfiguration.privateNetwork, pattern: '^(?:http(?:s)?://.+/)?projects/((?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?)))/global/networks/((?:[a-z](?:[-a-z0-9]*[a-z0-9])?))$', from: validator}
  - {path: settings.ipConfiguration.pscConfig.pscAutoConnections.consumerNetwork, required: true, mayBeEmpty: true, from: schema}
  - {path: settings.ipConfiguration.serverCaMode, allowed: [CA_MODE_UNSPECIFIED, CUSTOMER_MANAGED_CAS_CA, GOOGLE_MANAGED_CAS_CA, GOOGLE_MANAGED_INTERNAL_CA], mayBeEmpty: false, from: validator}
  - {path: settings.ipConfiguration.serverCertificateRotationMode, allowed: [AUTOMATIC_ROTATION_DURING_MAINTENANCE, NO_AUTOMATIC_ROTATION], mayBeEmpty: false, from: validator}
  - {path: settings.ipConfiguration.sslMode, allowed: [ALLOW_UNENCRYPTED_AND_ENCRYPTED, ENCRYPTED_ONLY, TRUSTED_CLIENT_CERTIFICATE_REQUIRED], mayBeEmpty: false, from: validator}
  - {path: settings.locationPreference, atLeastOneOf: [followGaeApplication, zone], from: validator}
  - {path: settings.locationPreference, items: {max: 1}, from: schema}
  - {path: settings.maintenanceWindow, atLeastOneOf: [day, hour, updateTrack], from: validator}
  - {path: settings.maintenanceWindow, items: {max: 1}, from: schema}
  - {path: settings.maintenanceWindow.day, range: {min: 1, max: 7}, from: validator}
  - {path: settings.maintenanceWindow.day, wholeNumber: true, from: validator}
  - {path: settings.maintenanceWindow.hour, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: settings.maintenanceWindow.hour, wholeNumber: true, from: validator}
  - {path: settings.passwordValidationPolicy, items: {max: 1}, from: schema}
  - {path: settings.passwordValidationPolicy.complexity, allowed: [COMPLEXITY_DEFAULT, COMPLEXITY_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: settings.passwordValidationPolicy.enablePasswordPolicy, required: true, doubt: zero-value, from: schema}
  - {path: settings.passwordValidationPolicy.minLength, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: settings.passwordValidationPolicy.minLength, wholeNumber: true, from: validator}
  - {path: settings.passwordValidationPolicy.passwordChangeInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: settings.passwordValidationPolicy.reuseInterval, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: settings.passwordValidationPolicy.reuseInterval, wholeNumber: true, from: validator}
  - {path: settings.readPoolAutoScaleConfig, atLeastOneOf: [disableScaleIn, enabled, maxNodeCount, minNodeCount, scaleInCooldownSeconds, scaleOutCooldownSeconds, targetMetrics], from: validator}
  - {path: settings.readPoolAutoScaleConfig, items: {max: 1}, from: schema}
  - {path: settings.readPoolAutoScaleConfig.maxNodeCount, range: {min: 1, max: 20}, from: validator}
  - {path: settings.readPoolAutoScaleConfig.maxNodeCount, wholeNumber: true, from: validator}
  - {path: settings.readPoolAutoScaleConfig.minNodeCount, range: {min: 1, max: 20}, from: validator}
  - {path: settings.readPoolAutoScaleConfig.minNodeCount, wholeNumber: true, from: validator}
  - {path: settings.readPoolAutoScaleConfig.scaleInCooldownSeconds, wholeNumber: true, from: validator}
  - {path: settings.readPoolAutoScaleConfig.scaleOutCooldownSeconds, wholeNumber: true, from: validator}
  - {path: settings.sqlServerAuditConfig, atLeastOneOf: [bucket, retentionInterval, uploadInterval], from: validator}
  - {path: settings.sqlServerAuditConfig, items: {max: 1}, from: schema}
  - {path: settings.sqlServerAuditConfig.retentionInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: settings.sqlServerAuditConfig.uploadInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: settings.tier, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sslcert.sql.gcp.upbound.io}
spec:
  targets:
  - {group: sql.gcp.m.upbound.io, kind: SSLCert}
  - {group: sql.gcp.upbound.io, kind: SSLCert}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_sql_ssl_cert
    client: sdk
    fields: [commonName, instance, project]
  rules:
  - {path: commonName, immutable: true, compare: exact, from: code}
  - {path: commonName, required: true, mayBeEmpty: true, from: schema}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: instance, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sourcerepresentationinstance.sql.gcp.upbound.io}
spec:
  targets:
  - {group: sql.gcp.m.upbound.io, kind: SourceRepresentationInstance}
  - {group: sql.gcp.upbound.io, kind: SourceRepresentationInstance}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_sql_source_representation_instance
    identifier: name
    client: sdk
    fields: [caCertificate, clientCertificate, clientKey, databaseVersion, dumpFilePath, host, password, port, project, region, username]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: caCertificate, immutable: true, compare: exact, computed: false, from: code}
  - {path: clientCertificate, immutable: true, compare: exact, computed: false, from: code}
  - {path: clientKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: databaseVersion, immutable: true, compare: exact, from: code}
  - {path: databaseVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: dumpFilePath, immutable: true, compare: exact, computed: false, from: code}
  - {path: host, immutable: true, compare: exact, from: code}
  - {path: host, required: true, mayBeEmpty: true, from: schema}
  - {path: port, immutable: true, compare: exact, default: 3306, from: code}
  - {path: port, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: port, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: username, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.sql.gcp.upbound.io}
spec:
  targets:
  - {group: sql.gcp.m.upbound.io, kind: User}
  - {group: sql.gcp.upbound.io, kind: User}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_sql_user
    identifier: name
    client: sdk
    fields: [allowedFailedAttempts, databaseRoles, deletionPolicy, enableFailedAttemptsCheck, enablePasswordVerification, host, instance, password, passwordExpirationDuration, passwordPolicy, project, type]
  rules:
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: host, immutable: true, compare: exact, computed: true, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: instance, required: true, mayBeEmpty: true, from: schema}
  - {path: passwordPolicy, items: {max: 1}, from: schema}
  - {path: passwordPolicy.allowedFailedAttempts, wholeNumber: true, from: validator}
  - {path: passwordPolicy.passwordExpirationDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, immutable: true, severity: warning, from: code}
