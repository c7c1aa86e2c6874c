# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-database}
spec:
  targets:
  - {pulumi: 'azure:mssql:Database'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_database
    client: cli
    fields: [administratorLogin, administratorLoginPassword, authenticationType, autoPauseDelayInMinutes, backupIntervalInHours, collation, createMode, creationSourceDatabaseId, disabledAlerts, elasticPoolId, emailAccountAdmins, emailAddresses, enclaveType, geoBackupEnabled, identity, identityIds, immutableBackupsEnabled, import, ledgerEnabled, licenseType, longTermRetentionPolicy, maintenanceConfigurationName, maxSizeGb, minCapacity, monthlyRetention, name, readReplicaCount, readScale, recoverDatabaseId, recoveryPointId, restoreDroppedDatabaseId, restoreLongTermRetentionBackupId, restorePointInTime, retentionDays, sampleName, secondaryType, serverId, shortTermRetentionPolicy, skuName, state, storageAccountAccessKey, storageAccountId, storageAccountType, storageEndpoint, storageKey, storageKeyType, storageUri, tags, threatDetectionPolicy, transparentDataEncryptionEnabled, transparentDataEncryptionKeyAutomaticRotationEnabled, transparentDataEncryptionKeyVaultKeyId, type, weekOfYear, weeklyRetention, yearlyRetention, zoneRedundant]
  rules:
  - {path: autoPauseDelayInMinutes, range: {min: -1, max: 10080}, from: validator}
  - {path: collation, immutable: true, compare: exact, computed: true, from: code}
  - {path: collation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: createMode, allowed: [Copy, Default, OnlineSecondary, PointInTimeRestore, Recovery, Restore, RestoreExternalBackup, RestoreExternalBackupSecondary, RestoreLongTermRetentionBackup, Secondary], mayBeEmpty: false, from: validator}
  - {path: createMode, forbids: [import], from: validator}
  - {path: createMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: creationSourceDatabaseId, immutable: true, compare: exact, computed: true, from: code}
  - {path: creationSourceDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/servers/[^/]+/databases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/servers/.../databases/...`', mayBeEmpty: false, from: validator}
  - {path: elasticPoolId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: enclaveType, allowed: [Default, VBS], mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: import.authenticationType, allowed: [ADPassword, Sql], from: validator}
  - {path: import.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: import.storageKeyType, allowed: [SharedAccessKey, StorageAccessKey], from: validator}
  - {path: ledgerEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: licenseType, allowed: [BasePrice, LicenseIncluded], mayBeEmpty: false, from: validator}
  - {path: longTermRetentionPolicy, atLeastOneOf: [monthlyRetention, weekOfYear, weeklyRetention, yearlyRetention], from: validator}
  - {path: longTermRetentionPolicy.monthlyRetention, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: longTermRetentionPolicy.weekOfYear, range: {min: 0, max: 52}, from: validator}
  - {path: longTermRetentionPolicy.weeklyRetention, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: longTermRetentionPolicy.yearlyRetention, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: maintenanceConfigurationName, allowed: [SQL_AustraliaEast_DB_1, SQL_AustraliaEast_DB_2, SQL_AustraliaSoutheast_DB_1, SQL_AustraliaSoutheast_DB_2, SQL_BrazilSouth_DB_1, SQL_BrazilSouth_DB_2, SQL_BrazilSoutheast_DB_1, SQL_BrazilSoutheast_DB_2, SQL_CanadaCentral_DB_1, SQL_CanadaCentral_DB_2, SQL_CanadaEast_DB_1, SQL_CanadaEast_DB_2, SQL_CentralIndia_DB_1, SQL_CentralIndia_DB_2, SQL_CentralUS_DB_1, SQL_CentralUS_DB_2, SQL_Default, SQL_EastAsia_DB_1, SQL_EastAsia_DB_2, SQL_EastUS2_DB_1, SQL_EastUS2_DB_2, SQL_EastUS_DB_1, SQL_EastUS_DB_2, SQL_FranceCentral_DB_1, SQL_FranceCentral_DB_2, SQL_FranceSouth_DB_1, SQL_FranceSouth_DB_2, SQL_GermanyWestCentral_DB_1, SQL_GermanyWestCentral_DB_2, SQL_JapanEast_DB_1, SQL_JapanEast_DB_2, SQL_JapanWest_DB_1, SQL_JapanWest_DB_2, SQL_NorthCentralUS_DB_1, SQL_NorthCentralUS_DB_2, SQL_NorthEurope_DB_1, SQL_NorthEurope_DB_2, SQL_SouthAfricaNorth_DB_1, SQL_SouthAfricaNorth_DB_2, SQL_SouthCentralUS_DB_1, SQL_SouthCentralUS_DB_2, SQL_SouthIndia_DB_1, SQL_SouthIndia_DB_2, SQL_SoutheastAsia_DB_1, SQL_SoutheastAsia_DB_2, SQL_SwedenCentral_DB_1, SQL_SwedenCentral_DB_2, SQL_SwitzerlandNorth_DB_1, SQL_SwitzerlandNorth_DB_2, SQL_UAENorth_DB_1, SQL_UAENorth_DB_2, SQL_UKSouth_DB_1, SQL_UKSouth_DB_2, SQL_UKWest_DB_1, SQL_UKWest_DB_2, SQL_WestCentralUS_DB_1, SQL_WestCentralUS_DB_2, SQL_WestEurope_DB_1, SQL_WestEurope_DB_2, SQL_WestUS2_DB_1, SQL_WestUS2_DB_2, SQL_WestUS3_DB_1, SQL_WestUS3_DB_2, SQL_WestUS_DB_1, SQL_WestUS_DB_2], mayBeEmpty: false, from: validator}
  - {path: maintenanceConfigurationName, forbids: [elasticPoolId], from: validator}
  - {path: maxSizeGb, range: {min: 0.1, max: 4096}, from: validator}
  - {path: minCapacity, allowed: [0, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20, 24, 32, 40], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^%&*/:<>?\\]*[^ %&*./:<>?\\]$', from: trial}
  - {path: readReplicaCount, range: {min: 0, max: 4}, from: validator}
  - {path: recoverDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: recoveryPointId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: restoreDroppedDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: restoreLongTermRetentionBackupId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: restorePointInTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: sampleName, allowed: [AdventureWorksLT], mayBeEmpty: false, from: validator}
  - {path: secondaryType, allowed: [Geo, Named, Standby], mayBeEmpty: false, from: validator}
  - {path: secondaryType, immutable: true, compare: exact, computed: true, from: code}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: shortTermRetentionPolicy.backupIntervalInHours, allowed: [12, 24], from: validator}
  - {path: shortTermRetentionPolicy.retentionDays, range: {min: 1, max: 35}, from: validator}
  - {path: skuName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAccountType, allowed: [Geo, GeoZone, Local, Zone], mayBeEmpty: false, from: validator}
  - {path: threatDetectionPolicy.disabledAlerts, allowed: [Access_Anomaly, Sql_Injection, Sql_Injection_Vulnerability], from: validator}
  - {path: threatDetectionPolicy.emailAccountAdmins, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: threatDetectionPolicy.retentionDays, range: {min: 0}, from: validator}
  - {path: threatDetectionPolicy.state, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: threatDetectionPolicy.storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: threatDetectionPolicy.storageEndpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transparentDataEncryptionKeyAutomaticRotationEnabled, requires: [transparentDataEncryptionKeyVaultKeyId], from: validator}
  - {path: transparentDataEncryptionKeyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-databaseextendedauditingpolicy}
spec:
  targets:
  - {pulumi: 'azure:mssql:DatabaseExtendedAuditingPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_database_extended_auditing_policy
    client: cli
    fields: [databaseId, enabled, logMonitoringEnabled, retentionInDays, storageAccountAccessKey, storageAccountAccessKeyIsSecondary, storageEndpoint]
  rules:
  - {path: databaseId, immutable: true, compare: exact, from: code}
  - {path: databaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/servers/[^/]+/databases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/servers/.../databases/...`', from: validator}
  - {path: retentionInDays, range: {min: 0, max: 3285}, from: validator}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-databasevulnerabilityassessmentrulebaseline}
spec:
  targets:
  - {pulumi: 'azure:mssql:DatabaseVulnerabilityAssessmentRuleBaseline'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_database_vulnerability_assessment_rule_baseline
    client: cli
    fields: [baselineName, baselineResults, databaseName, results, ruleId, serverVulnerabilityAssessmentId]
  rules:
  - {path: baselineName, allowed: [default, master], mayBeEmpty: false, from: validator}
  - {path: baselineName, immutable: true, compare: exact, computed: false, from: code}
  - {path: baselineResults, required: true, from: schema}
  - {path: baselineResults.results, length: {min: 1}, severity: warning, from: validator}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 128}, from: validator}
  - {path: databaseName, pattern: '^[^%&*/:<>?\\]*[^ %&*./:<>?\\]$', from: trial}
  - {path: ruleId, immutable: true, compare: exact, from: code}
  - {path: serverVulnerabilityAssessmentId, immutable: true, compare: exact, from: code}
  - {path: serverVulnerabilityAssessmentId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-elasticpool}
spec:
  targets:
  - {pulumi: 'azure:mssql:ElasticPool'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_elasticpool
    client: cli
    fields: [capacity, enclaveType, family, highAvailabilityReplicaCount, licenseType, location, maintenanceConfigurationName, maxCapacity, maxSizeBytes, maxSizeGb, minCapacity, name, perDatabaseSettings, resourceGroupName, serverName, sku, tags, tier, zoneRedundant]
  rules:
  - {path: enclaveType, allowed: [Default, VBS], mayBeEmpty: false, from: validator}
  - {path: highAvailabilityReplicaCount, range: {min: 0, max: 4}, from: validator}
  - {path: licenseType, allowed: [BasePrice, LicenseIncluded], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maintenanceConfigurationName, allowed: [SQL_AustraliaEast_DB_1, SQL_AustraliaEast_DB_2, SQL_AustraliaSoutheast_DB_1, SQL_AustraliaSoutheast_DB_2, SQL_BrazilSouth_DB_1, SQL_BrazilSouth_DB_2, SQL_BrazilSoutheast_DB_1, SQL_BrazilSoutheast_DB_2, SQL_CanadaCentral_DB_1, SQL_CanadaCentral_DB_2, SQL_CanadaEast_DB_1, SQL_CanadaEast_DB_2, SQL_CentralIndia_DB_1, SQL_CentralIndia_DB_2, SQL_CentralUS_DB_1, SQL_CentralUS_DB_2, SQL_Default, SQL_EastAsia_DB_1, SQL_EastAsia_DB_2, SQL_EastUS2_DB_1, SQL_EastUS2_DB_2, SQL_EastUS_DB_1, SQL_EastUS_DB_2, SQL_FranceCentral_DB_1, SQL_FranceCentral_DB_2, SQL_FranceSouth_DB_1, SQL_FranceSouth_DB_2, SQL_GermanyWestCentral_DB_1, SQL_GermanyWestCentral_DB_2, SQL_JapanEast_DB_1, SQL_JapanEast_DB_2, SQL_JapanWest_DB_1, SQL_JapanWest_DB_2, SQL_NorthCentralUS_DB_1, SQL_NorthCentralUS_DB_2, SQL_NorthEurope_DB_1, SQL_NorthEurope_DB_2, SQL_SouthAfricaNorth_DB_1, SQL_SouthAfricaNorth_DB_2, SQL_SouthCentralUS_DB_1, SQL_SouthCentralUS_DB_2, SQL_SouthIndia_DB_1, SQL_SouthIndia_DB_2, SQL_SoutheastAsia_DB_1, SQL_SoutheastAsia_DB_2, SQL_SwedenCentral_DB_1, SQL_SwedenCentral_DB_2, SQL_SwitzerlandNorth_DB_1, SQL_SwitzerlandNorth_DB_2, SQL_UAENorth_DB_1, SQL_UAENorth_DB_2, SQL_UKSouth_DB_1, SQL_UKSouth_DB_2, SQL_UKWest_DB_1, SQL_UKWest_DB_2, SQL_WestCentralUS_DB_1, SQL_WestCentralUS_DB_2, SQL_WestEurope_DB_1, SQL_WestEurope_DB_2, SQL_WestUS2_DB_1, SQL_WestUS2_DB_2, SQL_WestUS3_DB_1, SQL_WestUS3_DB_2, SQL_WestUS_DB_1, SQL_WestUS_DB_2], mayBeEmpty: false, from: validator}
  - {path: maxSizeBytes, forbids: [maxSizeGb], from: validator}
  - {path: maxSizeBytes, range: {min: 0}, from: validator}
  - {path: maxSizeGb, range: {min: 0}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^%&/?\\]*[^ %&./?\\]$', from: trial}
  - {path: perDatabaseSettings.maxCapacity, range: {min: 0}, from: validator}
  - {path: perDatabaseSettings.minCapacity, range: {min: 0}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, length: {max: 63}, from: validator}
  - {path: serverName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: sku.capacity, range: {min: 0}, from: validator}
  - {path: sku.family, allowed: [DC, Fsv2, Gen4, Gen5, MOPRMS, PRMS], mayBeEmpty: false, from: validator}
  - {path: sku.name, allowed: [BC_DC, BC_Gen4, BC_Gen5, BasicPool, GP_DC, GP_Fsv2, GP_Gen4, GP_Gen5, HS_Gen5, HS_MOPRMS, HS_PRMS, PremiumPool, StandardPool], from: validator}
  - {path: sku.tier, allowed: [Basic, BusinessCritical, GeneralPurpose, Hyperscale, Premium, Standard], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-failovergroup}
spec:
  targets:
  - {pulumi: 'azure:mssql:FailoverGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_failover_group
    client: cli
    fields: [databases, graceMinutes, id, mode, name, partnerServers, readWriteEndpointFailoverPolicy, readonlyEndpointFailoverPolicyEnabled, serverId, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 63}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: partnerServers, required: true, from: schema}
  - {path: partnerServers.id, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: readWriteEndpointFailoverPolicy.graceMinutes, range: {min: 60}, from: validator}
  - {path: readWriteEndpointFailoverPolicy.mode, allowed: [Automatic, Manual], from: validator}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-firewallrule}
spec:
  targets:
  - {pulumi: 'azure:mssql:FirewallRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_firewall_rule
    client: cli
    fields: [endIpAddress, name, serverId, startIpAddress]
  rules:
  - {path: endIpAddress, format: ip, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: startIpAddress, format: ip, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-job}
spec:
  targets:
  - {pulumi: 'azure:mssql:Job'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_job
    client: cli
    fields: [description, jobAgentId, name]
  rules:
  - {path: jobAgentId, immutable: true, compare: exact, from: code}
  - {path: jobAgentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/servers/[^/]+/jobAgents/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/servers/.../jobAgents/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-jobagent}
spec:
  targets:
  - {pulumi: 'azure:mssql:JobAgent'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_job_agent
    client: cli
    fields: [databaseId, identity, identityIds, location, name, sku, tags, type]
  rules:
  - {path: databaseId, immutable: true, compare: exact, from: code}
  - {path: databaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/servers/[^/]+/databases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/servers/.../databases/...`', from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^%&*/:<>?]*[^ %&*./:<>?]$', from: trial}
  - {path: sku, allowed: [JA100, JA200, JA400, JA800], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-jobcredential}
spec:
  targets:
  - {pulumi: 'azure:mssql:JobCredential'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_job_credential
    client: cli
    fields: [jobAgentId, name, password, passwordWoVersion, username]
  rules:
  - {path: jobAgentId, immutable: true, compare: exact, from: code}
  - {path: jobAgentId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-jobschedule}
spec:
  targets:
  - {pulumi: 'azure:mssql:JobSchedule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_job_schedule
    client: cli
    fields: [enabled, endTime, interval, jobId, startTime, type]
  rules:
  - {path: endTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: interval, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: jobId, immutable: true, compare: exact, from: code}
  - {path: jobId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/servers/[^/]+/jobAgents/[^/]+/jobs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/servers/.../jobAgents/.../jobs/...`', from: validator}
  - {path: startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: type, allowed: [Once, Recurring], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-jobstep}
spec:
  targets:
  - {pulumi: 'azure:mssql:JobStep'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_job_step
    client: cli
    fields: [initialRetryIntervalSeconds, jobCredentialId, jobId, jobStepIndex, jobTargetGroupId, maximumRetryIntervalSeconds, mssqlDatabaseId, name, outputTarget, retryAttempts, retryIntervalBackoffMultiplier, schemaName, sqlScript, tableName, timeoutSeconds]
  rules:
  - {path: initialRetryIntervalSeconds, range: {min: 1, max: 2147483}, from: validator}
  - {path: jobCredentialId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/servers/[^/]+/jobAgents/[^/]+/credentials/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/servers/.../jobAgents/.../credentials/...`', mayBeEmpty: false, from: validator}
  - {path: jobId, immutable: true, compare: exact, from: code}
  - {path: jobId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/servers/[^/]+/jobAgents/[^/]+/jobs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/servers/.../jobAgents/.../jobs/...`', from: validator}
  - {path: jobStepIndex, range: {min: 1}, from: validator}
  - {path: jobTargetGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/servers/[^/]+/jobAgents/[^/]+/targetGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/servers/.../jobAgents/.../targetGroups/...`', from: validator}
  - {path: maximumRetryIntervalSeconds, range: {min: 1, max: 2147483}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: outputTarget.jobCredentialId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/servers/[^/]+/jobAgents/[^/]+/credentials/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/servers/.../jobAgents/.../credentials/...`', mayBeEmpty: false, from: validator}
  - {path: outputTarget.mssqlDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/servers/[^/]+/databases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/servers/.../databases/...`', from: validator}
  - {path: outputTarget.schemaName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: retryAttempts, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: retryIntervalBackoffMultiplier, range: {min: 1}, from: validator}
  - {path: timeoutSeconds, range: {min: 1, max: 2147483}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-jobtargetgroup}
spec:
  targets:
  - {pulumi: 'azure:mssql:JobTargetGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_job_target_group
    client: cli
    fields: [databaseName, elasticPoolName, jobAgentId, jobCredentialId, jobTargets, membershipType, name, serverName]
  rules:
  - {path: jobAgentId, immutable: true, compare: exact, from: code}
  - {path: jobAgentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/servers/[^/]+/jobAgents/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/servers/.../jobAgents/...`', from: validator}
  - {path: jobTargets.databaseName, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: jobTargets.databaseName, pattern: '^[^%&*/:<>?\\]*[^ %&*./:<>?\\]$', from: trial}
  - {path: jobTargets.elasticPoolName, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: jobTargets.elasticPoolName, pattern: '^[^%&/?\\]*[^ %&./?\\]$', from: trial}
  - {path: jobTargets.jobCredentialId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/servers/[^/]+/jobAgents/[^/]+/credentials/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/servers/.../jobAgents/.../credentials/...`', mayBeEmpty: false, from: validator}
  - {path: jobTargets.membershipType, allowed: [Exclude, Include], mayBeEmpty: false, from: validator}
  - {path: jobTargets.serverName, length: {max: 63}, from: validator}
  - {path: jobTargets.serverName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-manageddatabase}
spec:
  targets:
  - {pulumi: 'azure:mssql:ManagedDatabase'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_managed_database
    client: cli
    fields: [immutableBackupsEnabled, longTermRetentionPolicy, managedInstanceId, monthlyRetention, name, pointInTimeRestore, restorePointInTime, shortTermRetentionDays, sourceDatabaseId, tags, weekOfYear, weeklyRetention, yearlyRetention]
  rules:
  - {path: longTermRetentionPolicy, atLeastOneOf: [monthlyRetention, weekOfYear, weeklyRetention, yearlyRetention], from: validator}
  - {path: longTermRetentionPolicy.monthlyRetention, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: longTermRetentionPolicy.weekOfYear, range: {min: 0, max: 52}, from: validator}
  - {path: longTermRetentionPolicy.weeklyRetention, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: longTermRetentionPolicy.yearlyRetention, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: managedInstanceId, immutable: true, compare: exact, from: code}
  - {path: managedInstanceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^%&*/:<>?\\]*[^ %&*./:<>?\\]$', from: trial}
  - {path: pointInTimeRestore.restorePointInTime, format: date-time, from: validator}
  - {path: pointInTimeRestore.restorePointInTime, immutable: true, severity: warning, from: code}
  - {path: pointInTimeRestore.sourceDatabaseId, immutable: true, compare: exact, from: code}
  - {path: pointInTimeRestore.sourceDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: shortTermRetentionDays, range: {min: 1, max: 35}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-managedinstance}
spec:
  targets:
  - {pulumi: 'azure:mssql:ManagedInstance'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_managed_instance
    client: cli
    fields: [administratorLogin, administratorLoginPassword, azureActiveDirectoryAdministrator, azureadAuthenticationOnlyEnabled, collation, databaseFormat, dnsZonePartnerId, generalPurposeV2Enabled, hybridSecondaryUsage, identity, identityIds, licenseType, location, loginUsername, maintenanceConfigurationName, minimumTlsVersion, name, objectId, principalType, proxyOverride, publicDataEndpointEnabled, resourceGroupName, servicePrincipalType, skuName, storageAccountType, storageSizeInGb, subnetId, tags, tenantId, timezoneId, type, vcores, zoneRedundantEnabled]
  rules:
  - {atLeastOneOf: [administratorLogin, azureActiveDirectoryAdministrator], from: validator}
  - {atLeastOneOf: [administratorLoginPassword, azureActiveDirectoryAdministrator], from: validator}
  - {path: administratorLogin, immutable: true, compare: exact, computed: true, from: code}
  - {path: administratorLogin, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: administratorLogin, requires: [administratorLoginPassword], from: validator}
  - {path: administratorLoginPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: administratorLoginPassword, requires: [administratorLogin], from: validator}
  - {path: azureActiveDirectoryAdministrator.objectId, format: uuid, from: validator}
  - {path: azureActiveDirectoryAdministrator.principalType, allowed: [Application, Group, User], from: validator}
  - {path: azureActiveDirectoryAdministrator.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: collation, immutable: true, compare: exact, default: SQL_Latin1_General_CP1_CI_AS, from: code}
  - {path: collation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: databaseFormat, allowed: [AlwaysUpToDate, SQLServer2022], mayBeEmpty: false, from: validator}
  - {path: dnsZonePartnerId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: hybridSecondaryUsage, allowed: [Active, Passive], mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: licenseType, allowed: [BasePrice, LicenseIncluded], ignoreCase: true, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maintenanceConfigurationName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: minimumTlsVersion, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: proxyOverride, allowed: [Default, Proxy, Redirect], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: servicePrincipalType, allowed: [SystemAssigned], mayBeEmpty: false, from: validator}
  - {path: skuName, allowed: [BC_Gen4, BC_Gen5, BC_Gen8IH, BC_Gen8IM, GP_Gen4, GP_Gen5, GP_Gen8IH, GP_Gen8IM], from: validator}
  - {path: storageAccountType, allowed: [GRS, GZRS, LRS, ZRS], mayBeEmpty: false, from: validator}
  - {path: storageSizeInGb, range: {min: 32, max: 32768}, from: validator}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: timezoneId, immutable: true, compare: exact, default: UTC, from: code}
  - {path: timezoneId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vcores, allowed: [4, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 56, 64, 80, 96, 128], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-managedinstanceactivedirectoryadministrator}
spec:
  targets:
  - {pulumi: 'azure:mssql:ManagedInstanceActiveDirectoryAdministrator'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_managed_instance_active_directory_administrator
    client: cli
    fields: [azureadAuthenticationOnly, loginUsername, managedInstanceId, objectId, tenantId]
  rules:
  - {path: managedInstanceId, immutable: true, compare: exact, from: code}
  - {path: managedInstanceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: objectId, format: uuid, from: validator}
  - {path: tenantId, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-managedinstancefailovergroup}
spec:
  targets:
  - {pulumi: 'azure:mssql:ManagedInstanceFailoverGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_managed_instance_failover_group
    client: cli
    fields: [graceMinutes, location, managedInstanceId, mode, name, partnerManagedInstanceId, readWriteEndpointFailoverPolicy, readonlyEndpointFailoverPolicyEnabled, secondaryType]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedInstanceId, immutable: true, compare: exact, from: code}
  - {path: managedInstanceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 63}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: partnerManagedInstanceId, immutable: true, compare: exact, from: code}
  - {path: partnerManagedInstanceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: readWriteEndpointFailoverPolicy.graceMinutes, range: {min: 60}, from: validator}
  - {path: readWriteEndpointFailoverPolicy.mode, allowed: [Automatic, Manual], from: validator}
  - {path: secondaryType, allowed: [Geo, Standby], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-managedinstancesecurityalertpolicy}
spec:
  targets:
  - {pulumi: 'azure:mssql:ManagedInstanceSecurityAlertPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_managed_instance_security_alert_policy
    client: cli
    fields: [disabledAlerts, emailAccountAdminsEnabled, emailAddresses, enabled, managedInstanceName, resourceGroupName, retentionDays, storageAccountAccessKey, storageEndpoint]
  rules:
  - {path: disabledAlerts, allowed: [Access_Anomaly, Brute_Force, Data_Exfiltration, Sql_Injection, Sql_Injection_Vulnerability, Unsafe_Action], from: validator}
  - {path: managedInstanceName, immutable: true, compare: exact, from: code}
  - {path: managedInstanceName, length: {max: 63}, from: validator}
  - {path: managedInstanceName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retentionDays, range: {min: 0}, from: validator}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageEndpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-managedinstancestartstopschedule}
spec:
  targets:
  - {pulumi: 'azure:mssql:ManagedInstanceStartStopSchedule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_managed_instance_start_stop_schedule
    client: cli
    fields: [description, managedInstanceId, schedules, startDay, startTime, stopDay, stopTime, timezoneId]
  rules:
  - {path: managedInstanceId, immutable: true, compare: exact, from: code}
  - {path: managedInstanceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/managedInstances/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/managedInstances/...`', from: validator}
  - {path: schedules, required: true, from: schema}
  - {path: schedules.startDay, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: schedules.stopDay, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: timezoneId, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-managedinstancetransparentdataencryption}
spec:
  targets:
  - {pulumi: 'azure:mssql:ManagedInstanceTransparentDataEncryption'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_managed_instance_transparent_data_encryption
    client: cli
    fields: [autoRotationEnabled, keyVaultKeyId, managedHsmKeyId, managedInstanceId]
  rules:
  - {path: keyVaultKeyId, forbids: [managedHsmKeyId], from: validator}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: managedHsmKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: managedInstanceId, immutable: true, compare: exact, from: code}
  - {path: managedInstanceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-managedinstancevulnerabilityassessment}
spec:
  targets:
  - {pulumi: 'azure:mssql:ManagedInstanceVulnerabilityAssessment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_managed_instance_vulnerability_assessment
    client: cli
    fields: [emailSubscriptionAdmins, emails, enabled, managedInstanceId, recurringScans, storageAccountAccessKey, storageContainerPath, storageContainerSasKey]
  rules:
  - {path: managedInstanceId, immutable: true, compare: exact, from: code}
  - {path: managedInstanceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: recurringScans.emails, length: {min: 1}, severity: warning, from: validator}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageContainerSasKey, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-outboundfirewallrule}
spec:
  targets:
  - {pulumi: 'azure:mssql:OutboundFirewallRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_outbound_firewall_rule
    client: cli
    fields: [name, serverId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-server}
spec:
  targets:
  - {pulumi: 'azure:mssql:Server'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_server
    client: cli
    fields: [administratorLogin, administratorLoginPassword, administratorLoginPasswordWoVersion, azureadAdministrator, azureadAuthenticationOnly, connectionPolicy, expressVulnerabilityAssessmentEnabled, identity, identityIds, location, loginUsername, minimumTlsVersion, name, objectId, outboundNetworkRestrictionEnabled, primaryUserAssignedIdentityId, publicNetworkAccessEnabled, resourceGroupName, tags, tenantId, transparentDataEncryptionKeyVaultKeyId, type, version]
  rules:
  - {atLeastOneOf: [administratorLogin, azureadAdministrator.azureadAuthenticationOnly], from: validator}
  - {path: administratorLogin, immutable: true, compare: exact, computed: true, from: code}
  - {path: administratorLogin, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureadAdministrator.objectId, format: uuid, from: validator}
  - {path: azureadAdministrator.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: connectionPolicy, allowed: [Default, Proxy, Redirect], mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: minimumTlsVersion, allowed: ['1.0', '1.1', '1.2', Disabled], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: primaryUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: primaryUserAssignedIdentityId, requires: [identity], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: transparentDataEncryptionKeyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: version, allowed: ['12.0', '2.0'], from: validator}
  - {path: version, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-serverdnsalias}
spec:
  targets:
  - {pulumi: 'azure:mssql:ServerDnsAlias'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_server_dns_alias
    client: cli
    fields: [mssqlServerId, name]
  rules:
  - {path: mssqlServerId, immutable: true, compare: exact, from: code}
  - {path: mssqlServerId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 129}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-serverextendedauditingpolicy}
spec:
  targets:
  - {pulumi: 'azure:mssql:ServerExtendedAuditingPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_server_extended_auditing_policy
    client: cli
    fields: [auditActionsAndGroups, enabled, logMonitoringEnabled, predicateExpression, retentionInDays, serverId, storageAccountAccessKey, storageAccountAccessKeyIsSecondary, storageAccountSubscriptionId, storageEndpoint]
  rules:
  - {path: auditActionsAndGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: predicateExpression, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: retentionInDays, range: {min: 0, max: 3285}, from: validator}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAccountSubscriptionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: storageEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-servermicrosoftsupportauditingpolicy}
spec:
  targets:
  - {pulumi: 'azure:mssql:ServerMicrosoftSupportAuditingPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_server_microsoft_support_auditing_policy
    client: cli
    fields: [blobStorageEndpoint, enabled, logMonitoringEnabled, serverId, storageAccountAccessKey, storageAccountSubscriptionId]
  rules:
  - {path: blobStorageEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAccountSubscriptionId, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-serversecurityalertpolicy}
spec:
  targets:
  - {pulumi: 'azure:mssql:ServerSecurityAlertPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_server_security_alert_policy
    client: cli
    fields: [disabledAlerts, emailAccountAdmins, emailAddresses, resourceGroupName, retentionDays, serverName, state, storageAccountAccessKey, storageEndpoint]
  rules:
  - {path: disabledAlerts, allowed: [Access_Anomaly, Data_Exfiltration, Sql_Injection, Sql_Injection_Vulnerability, Unsafe_Action], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retentionDays, range: {min: 0}, from: validator}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, length: {max: 63}, from: validator}
  - {path: serverName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: state, allowed: [Disabled, Enabled], from: validator}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAccountAccessKey, requires: [storageEndpoint], from: validator}
  - {path: storageEndpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageEndpoint, requires: [storageAccountAccessKey], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-servertransparentdataencryption}
spec:
  targets:
  - {pulumi: 'azure:mssql:ServerTransparentDataEncryption'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_server_transparent_data_encryption
    client: cli
    fields: [autoRotationEnabled, keyVaultKeyId, managedHsmKeyId, serverId]
  rules:
  - {path: keyVaultKeyId, forbids: [managedHsmKeyId], from: validator}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: managedHsmKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-servervulnerabilityassessment}
spec:
  targets:
  - {pulumi: 'azure:mssql:ServerVulnerabilityAssessment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_server_vulnerability_assessment
    client: cli
    fields: [emailSubscriptionAdmins, emails, enabled, recurringScans, serverSecurityAlertPolicyId, storageAccountAccessKey, storageContainerPath, storageContainerSasKey]
  rules:
  - {path: recurringScans.emails, length: {min: 1}, severity: warning, from: validator}
  - {path: serverSecurityAlertPolicyId, immutable: true, compare: exact, from: code}
  - {path: serverSecurityAlertPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageContainerSasKey, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-virtualmachine}
spec:
  targets:
  - {pulumi: 'azure:mssql:VirtualMachine'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_virtual_machine
    client: cli
    fields: [adhocWorkloadsOptimizationEnabled, assessment, autoBackup, autoPatching, clusterBootstrapAccountPassword, clusterOperatorAccountPassword, collation, dataFileCount, dataFileGrowthInMb, dataFileSizeMb, dataSettings, dayOfWeek, daysOfWeeks, defaultFilePath, diskType, enabled, encryptionEnabled, encryptionPassword, fullBackupFrequency, fullBackupStartHour, fullBackupWindowInHours, instantFileInitializationEnabled, keyVaultCredential, keyVaultUrl, lockPagesInMemoryEnabled, logBackupFrequencyInMinutes, logFileGrowthMb, logFileSizeMb, logSettings, luns, maintenanceWindowDurationInMinutes, maintenanceWindowStartingHour, manualSchedule, maxDop, maxServerMemoryMb, minServerMemoryMb, monthlyOccurrence, name, rServicesEnabled, retentionPeriodInDays, runImmediately, schedule, servicePrincipalName, servicePrincipalSecret, sqlConnectivityPort, sqlConnectivityType, sqlConnectivityUpdatePassword, sqlConnectivityUpdateUsername, sqlInstance, sqlLicenseType, sqlServiceAccountPassword, sqlVirtualMachineGroupId, startTime, storageAccountAccessKey, storageBlobEndpoint, storageConfiguration, storageWorkloadType, systemDatabasesBackupEnabled, systemDbOnDataDiskEnabled, tags, tempDbSettings, virtualMachineId, weeklyInterval, wsfcDomainCredential]
  rules:
  - {path: assessment.schedule, exactlyOneOf: [monthlyOccurrence, weeklyInterval], from: validator}
  - {path: assessment.schedule.dayOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: assessment.schedule.monthlyOccurrence, range: {min: 1, max: 5}, from: validator}
  - {path: assessment.schedule.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: assessment.schedule.weeklyInterval, range: {min: 1, max: 6}, from: validator}
  - {path: autoBackup.encryptionPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: autoBackup.manualSchedule.daysOfWeeks, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: autoBackup.manualSchedule.fullBackupFrequency, allowed: [Daily, Weekly], from: validator}
  - {path: autoBackup.manualSchedule.fullBackupStartHour, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: autoBackup.manualSchedule.fullBackupWindowInHours, range: {min: 1, max: 23}, mayRise: false, from: validator}
  - {path: autoBackup.manualSchedule.logBackupFrequencyInMinutes, range: {min: 5, max: 60}, from: validator}
  - {path: autoBackup.retentionPeriodInDays, range: {min: 1, max: 30}, from: validator}
  - {path: autoBackup.storageAccountAccessKey, format: base64, from: validator}
  - {path: autoBackup.storageBlobEndpoint, pattern: '(?i)^https://[^/]', from: validator}
  - {path: autoPatching.dayOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: autoPatching.maintenanceWindowDurationInMinutes, range: {min: 30, max: 180}, from: validator}
  - {path: autoPatching.maintenanceWindowStartingHour, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: keyVaultCredential.keyVaultUrl, immutable: true, compare: exact, from: code}
  - {path: keyVaultCredential.keyVaultUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: keyVaultCredential.servicePrincipalName, immutable: true, compare: exact, from: code}
  - {path: keyVaultCredential.servicePrincipalSecret, immutable: true, compare: exact, from: code}
  - {path: sqlConnectivityPort, range: {min: 1024, max: 65535}, from: validator}
  - {path: sqlConnectivityType, allowed: [LOCAL, PRIVATE, PUBLIC], mayBeEmpty: false, from: validator}
  - {path: sqlConnectivityUpdatePassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sqlConnectivityUpdateUsername, length: {min: 2, max: 128}, mayBeEmpty: false, from: trial}
  - {path: sqlConnectivityUpdateUsername, pattern: '^[^ "*+,./:;<=>?\[\\\]|]+$', from: trial}
  - {path: sqlInstance.collation, immutable: true, compare: exact, default: SQL_Latin1_General_CP1_CI_AS, from: code}
  - {path: sqlInstance.collation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sqlInstance.instantFileInitializationEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: sqlInstance.lockPagesInMemoryEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: sqlInstance.maxDop, range: {min: 0, max: 32767}, from: validator}
  - {path: sqlInstance.maxServerMemoryMb, range: {min: 128, max: 2147483647}, mayRise: false, from: validator}
  - {path: sqlInstance.minServerMemoryMb, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: sqlLicenseType, allowed: [AHUB, DR, PAYG], mayBeEmpty: false, from: validator}
  - {path: sqlLicenseType, immutable: true, compare: exact, computed: false, from: code}
  - {path: sqlVirtualMachineGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SqlVirtualMachine/sqlVirtualMachineGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SqlVirtualMachine/sqlVirtualMachineGroups/...`', mayBeEmpty: false, from: validator}
  - {path: storageConfiguration.diskType, allowed: [ADD, EXTEND, NEW], from: validator}
  - {path: storageConfiguration.storageWorkloadType, allowed: [DW, GENERAL, OLTP], from: validator}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-virtualmachineavailabilitygrouplistener}
spec:
  targets:
  - {pulumi: 'azure:mssql:VirtualMachineAvailabilityGroupListener'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_virtual_machine_availability_group_listener
    client: cli
    fields: [availabilityGroupName, commit, failoverMode, loadBalancerConfiguration, loadBalancerId, multiSubnetIpConfigurations, name, port, privateIpAddress, probePort, readableSecondary, replicas, role, sqlVirtualMachineGroupId, sqlVirtualMachineId, sqlVirtualMachineIds, subnetId]
  rules:
  - {exactlyOneOf: [loadBalancerConfiguration, multiSubnetIpConfigurations], from: validator}
  - {path: availabilityGroupName, immutable: true, compare: exact, computed: false, from: code}
  - {path: loadBalancerConfiguration, immutable: true, compare: exact, from: code}
  - {path: loadBalancerConfiguration.loadBalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/...`', from: validator}
  - {path: loadBalancerConfiguration.privateIpAddress, format: ip, from: validator}
  - {path: loadBalancerConfiguration.probePort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: loadBalancerConfiguration.sqlVirtualMachineIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SqlVirtualMachine/sqlVirtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SqlVirtualMachine/sqlVirtualMachines/...`', from: validator}
  - {path: loadBalancerConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: multiSubnetIpConfigurations, immutable: true, compare: exact, listType: set, from: code}
  - {path: multiSubnetIpConfigurations.privateIpAddress, format: ip, from: validator}
  - {path: multiSubnetIpConfigurations.sqlVirtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SqlVirtualMachine/sqlVirtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SqlVirtualMachine/sqlVirtualMachines/...`', from: validator}
  - {path: multiSubnetIpConfigurations.subnetId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 15}, mayBeEmpty: false, from: validator}
  - {path: port, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: replicas, immutable: true, listType: set, from: code}
  - {path: replicas, required: true, from: schema}
  - {path: replicas.commit, allowed: [Asynchronous_Commit, Synchronous_Commit], from: validator}
  - {path: replicas.failoverMode, allowed: [Automatic, Manual], from: validator}
  - {path: replicas.readableSecondary, allowed: [All, 'No', Read_Only], from: validator}
  - {path: replicas.role, allowed: [Primary, Secondary], from: validator}
  - {path: replicas.sqlVirtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: sqlVirtualMachineGroupId, immutable: true, compare: exact, from: code}
  - {path: sqlVirtualMachineGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SqlVirtualMachine/sqlVirtualMachineGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SqlVirtualMachine/sqlVirtualMachineGroups/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-virtualmachinegroup}
spec:
  targets:
  - {pulumi: 'azure:mssql:VirtualMachineGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_virtual_machine_group
    client: cli
    fields: [clusterBootstrapAccountName, clusterOperatorAccountName, clusterSubnetType, fqdn, location, name, organizationalUnitPath, resourceGroupName, sqlImageOffer, sqlImageSku, sqlServiceAccountName, storageAccountPrimaryKey, storageAccountUrl, tags, wsfcDomainProfile]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 15}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sqlImageOffer, immutable: true, compare: exact, from: code}
  - {path: sqlImageSku, allowed: [Developer, Enterprise], from: validator}
  - {path: wsfcDomainProfile.clusterBootstrapAccountName, immutable: true, compare: exact, computed: false, from: code}
  - {path: wsfcDomainProfile.clusterBootstrapAccountName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: wsfcDomainProfile.clusterOperatorAccountName, immutable: true, compare: exact, computed: false, from: code}
  - {path: wsfcDomainProfile.clusterOperatorAccountName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: wsfcDomainProfile.clusterSubnetType, allowed: [MultiSubnet, SingleSubnet], from: validator}
  - {path: wsfcDomainProfile.clusterSubnetType, immutable: true, compare: exact, from: code}
  - {path: wsfcDomainProfile.fqdn, immutable: true, compare: exact, from: code}
  - {path: wsfcDomainProfile.organizationalUnitPath, immutable: true, compare: exact, computed: false, from: code}
  - {path: wsfcDomainProfile.organizationalUnitPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: wsfcDomainProfile.sqlServiceAccountName, immutable: true, compare: exact, computed: false, from: code}
  - {path: wsfcDomainProfile.sqlServiceAccountName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: wsfcDomainProfile.storageAccountPrimaryKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: wsfcDomainProfile.storageAccountUrl, immutable: true, compare: exact, computed: false, from: code}
  - {path: wsfcDomainProfile.storageAccountUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mssql-virtualnetworkrule}
spec:
  targets:
  - {pulumi: 'azure:mssql:VirtualNetworkRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_virtual_network_rule
    client: cli
    fields: [ignoreMissingVnetServiceEndpoint, name, serverId, subnetId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
