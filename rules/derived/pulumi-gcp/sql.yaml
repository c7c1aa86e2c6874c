# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-sql-database}
spec:
  targets:
  - {pulumi: 'gcp:sql:Database'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_sql_database
    client: cli
    fields: [charset, collation, deletionPolicy, instance, name, project]
  rules:
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-sql-databaseinstance}
spec:
  targets:
  - {pulumi: 'gcp:sql:DatabaseInstance'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_sql_database_instance
    client: cli
    fields: [activationPolicy, activeDirectoryConfig, advancedMachineFeatures, allocatedIpRange, allowedConsumerProjects, applicationId, authorizedNetworks, autoUpgradeEnabled, availabilityType, backupConfiguration, backupRetentionSettings, backupRunId, backupdrBackup, binaryLogEnabled, bucket, caCertificate, cascadableReplica, clientCertificate, clientKey, clone, collation, complexity, connectRetryInterval, connectionPoolConfigs, connectionPoolingEnabled, connectorEnforcement, consumerNetwork, consumerServiceProjectId, customSubjectAlternativeNames, dataApiAccess, dataCacheConfig, dataCacheEnabled, dataDiskProvisionedIops, dataDiskProvisionedThroughput, databaseFlags, databaseNames, databaseVersion, datasource, day, deletionPolicy, deletionProtection, deletionProtectionEnabled, denyMaintenancePeriod, disableScaleIn, disallowUsernameSubstring, diskAutoresize, diskAutoresizeLimit, diskSize, diskType, domain, dumpFilePath, edition, enableDataplexIntegration, enableGoogleMlIntegration, enablePasswordPolicy, enablePrivatePathForGoogleCloudServices, enabled, encryptionKeyName, endDate, enhancedQueryInsightsEnabled, entraidConfig, expirationTime, failoverDrReplicaName, failoverTarget, finalBackupConfig, finalBackupDescription, flags, followGaeApplication, hour, insightsConfig, instanceId, instanceType, ipConfiguration, ipv4Enabled, location, locationPreference, maintenanceVersion, maintenanceWindow, masterHeartbeatPeriod, masterInstanceName, maxNodeCount, metric, minLength, minNodeCount, name, networkAttachmentUri, nodeCount, password, passwordChangeInterval, passwordValidationPolicy, pointInTime, pointInTimeRecoveryEnabled, pointInTimeRestoreContext, preferredZone, pricingPlan, privateNetwork, project, psaWriteEndpoint, pscAutoConnections, pscConfigs, pscEnabled, queryInsightsEnabled, queryPlansPerMinute, queryStringLength, readPoolAutoScaleConfig, recordApplicationTags, recordClientAddress, region, replicaConfiguration, replicaNames, replicationCluster, restoreBackupContext, retainBackupsOnDelete, retainedBackups, retentionDays, retentionInterval, retentionUnit, reuseInterval, rootPassword, rootPasswordWo, rootPasswordWoVersion, scaleInCooldownSeconds, scaleOutCooldownSeconds, secondaryZone, serverCaMode, serverCaPool, serverCertificateRotationMode, settings, sourceInstanceDeletionTime, sourceInstanceName, sourceProject, sqlServerAuditConfig, sslCipher, sslMode, startDate, startTime, targetInstance, targetMetrics, targetValue, tenantId, threadsPerCore, tier, time, timeZone, transactionLogRetentionDays, updateTrack, uploadInterval, userLabels, username, value, verifyServerCertificate, zone]
  rules:
  - {atLeastOneOf: [clone, pointInTimeRestoreContext, settings], from: validator}
  - {path: encryptionKeyName, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: replicaConfiguration, atLeastOneOf: [caCertificate, cascadableReplica, clientCertificate, clientKey, connectRetryInterval, dumpFilePath, failoverTarget, masterHeartbeatPeriod, password, sslCipher, username, verifyServerCertificate], from: validator}
  - {path: replicaConfiguration.caCertificate, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.clientCertificate, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.clientKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.connectRetryInterval, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.dumpFilePath, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.failoverTarget, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.masterHeartbeatPeriod, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.password, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.sslCipher, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.username, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicaConfiguration.verifyServerCertificate, immutable: true, compare: exact, computed: false, from: code}
  - {path: rootPassword, forbids: [rootPasswordWo], from: validator}
  - {path: rootPasswordWo, requires: [rootPasswordWoVersion], from: validator}
  - {path: rootPasswordWoVersion, requires: [rootPasswordWo], from: validator}
  - {path: settings.availabilityType, allowed: [REGIONAL, ZONAL], mayBeEmpty: false, from: validator}
  - {path: settings.collation, immutable: true, compare: exact, computed: false, from: code}
  - {path: settings.connectorEnforcement, allowed: [NOT_REQUIRED, REQUIRED], mayBeEmpty: false, from: validator}
  - {path: settings.dataApiAccess, allowed: [ALLOW_DATA_API, DISALLOW_DATA_API], mayBeEmpty: false, from: validator}
  - {path: settings.edition, allowed: [ENTERPRISE, ENTERPRISE_PLUS], mayBeEmpty: false, from: validator}
  - {path: settings.finalBackupConfig.retentionDays, range: {min: 1, max: 36135}, from: validator}
  - {path: settings.insightsConfig, atLeastOneOf: [enhancedQueryInsightsEnabled, queryInsightsEnabled, queryPlansPerMinute, queryStringLength, recordApplicationTags, recordClientAddress], from: validator}
  - {path: settings.insightsConfig.queryPlansPerMinute, range: {min: 0, max: 200}, from: validator}
  - {path: settings.insightsConfig.queryStringLength, range: {min: 1, max: 1048576}, from: validator}
  - {path: settings.ipConfiguration, atLeastOneOf: [allocatedIpRange, customSubjectAlternativeNames, enablePrivatePathForGoogleCloudServices, ipv4Enabled, privateNetwork, serverCaMode, serverCaPool, serverCertificateRotationMode, sslMode, authorizedNetworks, pscConfigs], from: validator}
  - {path: settings.ipConfiguration.privateNetwork, pattern: '^(?:http(?:s)?://.+/)?projects/((?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?)))/global/networks/((?:[a-z](?:[-a-z0-9]*[a-z0-9])?))$', from: validator}
  - {path: settings.ipConfiguration.serverCaMode, allowed: [CA_MODE_UNSPECIFIED, CUSTOMER_MANAGED_CAS_CA, GOOGLE_MANAGED_CAS_CA, GOOGLE_MANAGED_INTERNAL_CA], mayBeEmpty: false, from: validator}
  - {path: settings.ipConfiguration.serverCertificateRotationMode, allowed: [AUTOMATIC_ROTATION_DURING_MAINTENANCE, NO_AUTOMATIC_ROTATION], mayBeEmpty: false, from: validator}
  - {path: settings.ipConfiguration.sslMode, allowed: [ALLOW_UNENCRYPTED_AND_ENCRYPTED, ENCRYPTED_ONLY, TRUSTED_CLIENT_CERTIFICATE_REQUIRED], mayBeEmpty: false, from: validator}
  - {path: settings.locationPreference, atLeastOneOf: [followGaeApplication, zone], from: validator}
  - {path: settings.maintenanceWindow, atLeastOneOf: [day, hour, updateTrack], from: validator}
  - {path: settings.maintenanceWindow.day, range: {min: 1, max: 7}, from: validator}
  - {path: settings.maintenanceWindow.hour, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: settings.passwordValidationPolicy.complexity, allowed: [COMPLEXITY_DEFAULT, COMPLEXITY_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: settings.passwordValidationPolicy.minLength, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: settings.passwordValidationPolicy.passwordChangeInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: settings.passwordValidationPolicy.reuseInterval, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: settings.readPoolAutoScaleConfig, atLeastOneOf: [disableScaleIn, enabled, maxNodeCount, minNodeCount, scaleInCooldownSeconds, scaleOutCooldownSeconds, targetMetrics], from: validator}
  - {path: settings.readPoolAutoScaleConfig.maxNodeCount, range: {min: 1, max: 20}, from: validator}
  - {path: settings.readPoolAutoScaleConfig.minNodeCount, range: {min: 1, max: 20}, from: validator}
  - {path: settings.sqlServerAuditConfig, atLeastOneOf: [bucket, retentionInterval, uploadInterval], from: validator}
  - {path: settings.sqlServerAuditConfig.retentionInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: settings.sqlServerAuditConfig.uploadInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-sql-provisionscript}
spec:
  targets:
  - {pulumi: 'gcp:sql:ProvisionScript'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_sql_provision_script
    client: cli
    fields: [database, deletionPolicy, description, instance, project, script]
  rules:
  - {path: database, immutable: true, compare: exact, computed: false, from: code}
  - {path: deletionPolicy, allowed: [ABANDON], mayBeEmpty: false, from: validator}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: script, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-sql-sourcerepresentationinstance}
spec:
  targets:
  - {pulumi: 'gcp:sql:SourceRepresentationInstance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_sql_source_representation_instance
    client: cli
    fields: [caCertificate, clientCertificate, clientKey, databaseVersion, deletionPolicy, dumpFilePath, host, name, password, port, project, region, username]
  rules:
  - {path: caCertificate, immutable: true, compare: exact, computed: false, from: code}
  - {path: clientCertificate, immutable: true, compare: exact, computed: false, from: code}
  - {path: clientKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: databaseVersion, immutable: true, compare: exact, from: code}
  - {path: dumpFilePath, immutable: true, compare: exact, computed: false, from: code}
  - {path: host, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: password, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, immutable: true, compare: exact, default: 3306, from: code}
  - {path: port, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: username, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-sql-sslcert}
spec:
  targets:
  - {pulumi: 'gcp:sql:SslCert'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_sql_ssl_cert
    client: cli
    fields: [commonName, deletionPolicy, instance, project]
  rules:
  - {path: commonName, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-sql-user}
spec:
  targets:
  - {pulumi: 'gcp:sql:User'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_sql_user
    client: cli
    fields: [allowedFailedAttempts, databaseRoles, deletionPolicy, enableFailedAttemptsCheck, enablePasswordVerification, host, instance, name, password, passwordExpirationDuration, passwordPolicy, passwordWo, passwordWoVersion, project, statuses, type]
  rules:
  - {path: host, immutable: true, compare: exact, computed: true, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, severity: warning, from: code}
  - {path: password, forbids: [passwordWo], from: validator}
  - {path: passwordPolicy.passwordExpirationDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: passwordWo, requires: [passwordWoVersion], from: validator}
  - {path: passwordWoVersion, requires: [passwordWo], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, immutable: true, severity: warning, from: code}
