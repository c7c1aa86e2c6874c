# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqldatabase.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLDatabase}
  - {group: sql.azure.upbound.io, kind: MSSQLDatabase}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_database
    identifier: name
    client: sdk
    computed: [maintenanceConfigurationName]
    fields: [administratorLogin, administratorLoginPassword, authenticationType, autoPauseDelayInMinutes, backupIntervalInHours, collation, createMode, creationSourceDatabaseId, disabledAlerts, elasticPoolId, emailAccountAdmins, emailAddresses, enclaveType, geoBackupEnabled, identity, identityIds, immutableBackupsEnabled, import, ledgerEnabled, licenseType, longTermRetentionPolicy, maintenanceConfigurationName, maxSizeGb, minCapacity, monthlyRetention, readReplicaCount, readScale, recoverDatabaseId, recoveryPointId, restoreDroppedDatabaseId, restoreLongTermRetentionBackupId, restorePointInTime, retentionDays, sampleName, secondaryType, serverId, shortTermRetentionPolicy, skuName, state, storageAccountAccessKey, storageAccountId, storageAccountType, storageEndpoint, storageKey, storageKeyType, storageUri, tags, threatDetectionPolicy, transparentDataEncryptionEnabled, transparentDataEncryptionKeyAutomaticRotationEnabled, transparentDataEncryptionKeyVaultKeyId, type, weekOfYear, weeklyRetention, yearlyRetention, zoneRedundant]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[^%&*/:<>?\\]*[^ %&*./:<>?\\]$', from: trial}
  - {path: autoPauseDelayInMinutes, range: {min: -1, max: 10080}, from: validator}
  - {path: autoPauseDelayInMinutes, wholeNumber: true, from: validator}
  - {path: collation, immutable: true, compare: exact, computed: true, from: code}
  - {path: collation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: createMode, allowed: [Copy, Default, OnlineSecondary, PointInTimeRestore, Recovery, Restore, RestoreExternalBackup, RestoreExternalBackupSecondary, RestoreLongTermRetentionBackup, Secondary], mayBeEmpty: false, from: validator}
  - {path: createMode, forbids: [import], from: validator}
  - {path: createMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: creationSourceDatabaseId, immutable: true, compare: exact, computed: true, from: code}
  - {path: creationSourceDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/servers/[^/]+/databases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/servers/.../databases/...`', mayBeEmpty: false, from: validator}
  - {path: elasticPoolId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: enclaveType, allowed: [Default, VBS], mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.identityIds, required: true, mayBeEmpty: true, from: schema}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: import, items: {max: 1}, from: schema}
  - {path: import.administratorLogin, required: true, mayBeEmpty: true, from: schema}
  - {path: import.administratorLoginPassword, required: true, from: schema}
  - {path: import.authenticationType, allowed: [ADPassword, Sql], from: validator}
  - {path: import.authenticationType, required: true, from: schema}
  - {path: import.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: import.storageKey, required: true, from: schema}
  - {path: import.storageKeyType, allowed: [SharedAccessKey, StorageAccessKey], from: validator}
  - {path: import.storageKeyType, required: true, from: schema}
  - {path: import.storageUri, required: true, mayBeEmpty: true, from: schema}
  - {path: ledgerEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: licenseType, allowed: [BasePrice, LicenseIncluded], mayBeEmpty: false, from: validator}
  - {path: longTermRetentionPolicy, atLeastOneOf: [monthlyRetention, weekOfYear, weeklyRetention, yearlyRetention], from: validator}
  - {path: longTermRetentionPolicy, items: {max: 1}, from: schema}
  - {path: longTermRetentionPolicy.monthlyRetention, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: longTermRetentionPolicy.weekOfYear, range: {min: 0, max: 52}, from: validator}
  - {path: longTermRetentionPolicy.weekOfYear, wholeNumber: true, from: validator}
  - {path: longTermRetentionPolicy.weeklyRetention, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: longTermRetentionPolicy.yearlyRetention, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: maintenanceConfigurationName, allowed: [SQL_AustraliaEast_DB_1, SQL_AustraliaEast_DB_2, SQL_AustraliaSoutheast_DB_1, SQL_AustraliaSoutheast_DB_2, SQL_BrazilSouth_DB_1, SQL_BrazilSouth_DB_2, SQL_BrazilSoutheast_DB_1, SQL_BrazilSoutheast_DB_2, SQL_CanadaCentral_DB_1, SQL_CanadaCentral_DB_2, SQL_CanadaEast_DB_1, SQL_CanadaEast_DB_2, SQL_CentralIndia_DB_1, SQL_CentralIndia_DB_2, SQL_CentralUS_DB_1, SQL_CentralUS_DB_2, SQL_Default, SQL_EastAsia_DB_1, SQL_EastAsia_DB_2, SQL_EastUS2_DB_1, SQL_EastUS2_DB_2, SQL_EastUS_DB_1, SQL_EastUS_DB_2, SQL_FranceCentral_DB_1, SQL_FranceCentral_DB_2, SQL_FranceSouth_DB_1, SQL_FranceSouth_DB_2, SQL_GermanyWestCentral_DB_1, SQL_GermanyWestCentral_DB_2, SQL_JapanEast_DB_1, SQL_JapanEast_DB_2, SQL_JapanWest_DB_1, SQL_JapanWest_DB_2, SQL_NorthCentralUS_DB_1, SQL_NorthCentralUS_DB_2, SQL_NorthEurope_DB_1, SQL_NorthEurope_DB_2, SQL_SouthAfricaNorth_DB_1, SQL_SouthAfricaNorth_DB_2, SQL_SouthCentralUS_DB_1, SQL_SouthCentralUS_DB_2, SQL_SouthIndia_DB_1, SQL_SouthIndia_DB_2, SQL_SoutheastAsia_DB_1, SQL_SoutheastAsia_DB_2, SQL_SwedenCentral_DB_1, SQL_SwedenCentral_DB_2, SQL_SwitzerlandNorth_DB_1, SQL_SwitzerlandNorth_DB_2, SQL_UAENorth_DB_1, SQL_UAENorth_DB_2, SQL_UKSouth_DB_1, SQL_UKSouth_DB_2, SQL_UKWest_DB_1, SQL_UKWest_DB_2, SQL_WestCentralUS_DB_1, SQL_WestCentralUS_DB_2, SQL_WestEurope_DB_1, SQL_WestEurope_DB_2, SQL_WestUS2_DB_1, SQL_WestUS2_DB_2, SQL_WestUS3_DB_1, SQL_WestUS3_DB_2, SQL_WestUS_DB_1, SQL_WestUS_DB_2], mayBeEmpty: false, from: validator}
  - {path: maintenanceConfigurationName, forbids: [elasticPoolId], from: validator}
  - {path: maxSizeGb, range: {min: 0.1, max: 4096}, from: validator}
  - {path: minCapacity, allowed: [0, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20, 24, 32, 40], from: validator}
  - {path: readReplicaCount, range: {min: 0, max: 4}, from: validator}
  - {path: readReplicaCount, wholeNumber: true, from: validator}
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
  - {path: serverId, required: true, from: schema}
  - {path: shortTermRetentionPolicy, items: {max: 1}, from: schema}
  - {path: shortTermRetentionPolicy.backupIntervalInHours, allowed: [12, 24], from: validator}
  - {path: shortTermRetentionPolicy.backupIntervalInHours, wholeNumber: true, from: validator}
  - {path: shortTermRetentionPolicy.retentionDays, range: {min: 1, max: 35}, from: validator}
  - {path: shortTermRetentionPolicy.retentionDays, required: true, from: schema}
  - {path: shortTermRetentionPolicy.retentionDays, wholeNumber: true, from: validator}
  - {path: skuName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAccountType, allowed: [Geo, GeoZone, Local, Zone], mayBeEmpty: false, from: validator}
  - {path: threatDetectionPolicy, items: {max: 1}, from: schema}
  - {path: threatDetectionPolicy.disabledAlerts, allowed: [Access_Anomaly, Sql_Injection, Sql_Injection_Vulnerability], from: validator}
  - {path: threatDetectionPolicy.emailAccountAdmins, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: threatDetectionPolicy.retentionDays, range: {min: 0}, from: validator}
  - {path: threatDetectionPolicy.retentionDays, wholeNumber: true, from: validator}
  - {path: threatDetectionPolicy.state, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: threatDetectionPolicy.storageEndpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transparentDataEncryptionKeyAutomaticRotationEnabled, requires: [transparentDataEncryptionKeyVaultKeyId], from: validator}
  - {path: transparentDataEncryptionKeyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqldatabaseextendedauditingpolicy.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLDatabaseExtendedAuditingPolicy}
  - {group: sql.azure.upbound.io, kind: MSSQLDatabaseExtendedAuditingPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_database_extended_auditing_policy
    client: sdk
    fields: [databaseId, enabled, logMonitoringEnabled, retentionInDays, storageAccountAccessKey, storageAccountAccessKeyIsSecondary, storageEndpoint]
  rules:
  - {path: databaseId, immutable: true, compare: exact, from: code}
  - {path: databaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/servers/[^/]+/databases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/servers/.../databases/...`', from: validator}
  - {path: databaseId, required: true, from: schema}
  - {path: retentionInDays, range: {min: 0, max: 3285}, from: validator}
  - {path: retentionInDays, wholeNumber: true, from: validator}
  - {path: storageEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqldatabasevulnerabilityassessmentrulebaseline.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLDatabaseVulnerabilityAssessmentRuleBaseline}
  - {group: sql.azure.upbound.io, kind: MSSQLDatabaseVulnerabilityAssessmentRuleBaseline}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_database_vulnerability_assessment_rule_baseline
    client: sdk
    fields: [baselineName, baselineResult, databaseName, result, ruleId, serverVulnerabilityAssessmentId]
  rules:
  - {path: baselineName, allowed: [default, master], mayBeEmpty: false, from: validator}
  - {path: baselineName, immutable: true, compare: exact, computed: false, from: code}
  - {path: baselineResult, required: true, from: schema}
  - {path: baselineResult.result, length: {min: 1}, severity: warning, from: validator}
  - {path: baselineResult.result, required: true, mayBeEmpty: true, from: schema}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 128}, from: validator}
  - {path: databaseName, pattern: '^[^%&*/:<>?\\]*[^ %&*./:<>?\\]$', from: trial}
  - {path: databaseName, required: true, from: schema}
  - {path: ruleId, immutable: true, compare: exact, from: code}
  - {path: ruleId, required: true, mayBeEmpty: true, from: schema}
  - {path: serverVulnerabilityAssessmentId, immutable: true, compare: exact, from: code}
  - {path: serverVulnerabilityAssessmentId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: serverVulnerabilityAssessmentId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlelasticpool.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLElasticPool}
  - {group: sql.azure.upbound.io, kind: MSSQLElasticPool}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_elasticpool
    identifier: name
    client: sdk
    computed: [maxSizeBytes, maxSizeGb]
    fields: [capacity, enclaveType, family, highAvailabilityReplicaCount, licenseType, location, maintenanceConfigurationName, maxCapacity, maxSizeBytes, maxSizeGb, minCapacity, name, perDatabaseSettings, resourceGroupName, serverName, sku, tags, tier, zoneRedundant]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[^%&/?\\]*[^ %&./?\\]$', from: trial}
  - {path: enclaveType, allowed: [Default, VBS], mayBeEmpty: false, from: validator}
  - {path: highAvailabilityReplicaCount, range: {min: 0, max: 4}, from: validator}
  - {path: highAvailabilityReplicaCount, wholeNumber: true, from: validator}
  - {path: licenseType, allowed: [BasePrice, LicenseIncluded], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: maintenanceConfigurationName, allowed: [SQL_AustraliaEast_DB_1, SQL_AustraliaEast_DB_2, SQL_AustraliaSoutheast_DB_1, SQL_AustraliaSoutheast_DB_2, SQL_BrazilSouth_DB_1, SQL_BrazilSouth_DB_2, SQL_BrazilSoutheast_DB_1, SQL_BrazilSoutheast_DB_2, SQL_CanadaCentral_DB_1, SQL_CanadaCentral_DB_2, SQL_CanadaEast_DB_1, SQL_CanadaEast_DB_2, SQL_CentralIndia_DB_1, SQL_CentralIndia_DB_2, SQL_CentralUS_DB_1, SQL_CentralUS_DB_2, SQL_Default, SQL_EastAsia_DB_1, SQL_EastAsia_DB_2, SQL_EastUS2_DB_1, SQL_EastUS2_DB_2, SQL_EastUS_DB_1, SQL_EastUS_DB_2, SQL_FranceCentral_DB_1, SQL_FranceCentral_DB_2, SQL_FranceSouth_DB_1, SQL_FranceSouth_DB_2, SQL_GermanyWestCentral_DB_1, SQL_GermanyWestCentral_DB_2, SQL_JapanEast_DB_1, SQL_JapanEast_DB_2, SQL_JapanWest_DB_1, SQL_JapanWest_DB_2, SQL_NorthCentralUS_DB_1, SQL_NorthCentralUS_DB_2, SQL_NorthEurope_DB_1, SQL_NorthEurope_DB_2, SQL_SouthAfricaNorth_DB_1, SQL_SouthAfricaNorth_DB_2, SQL_SouthCentralUS_DB_1, SQL_SouthCentralUS_DB_2, SQL_SouthIndia_DB_1, SQL_SouthIndia_DB_2, SQL_SoutheastAsia_DB_1, SQL_SoutheastAsia_DB_2, SQL_SwedenCentral_DB_1, SQL_SwedenCentral_DB_2, SQL_SwitzerlandNorth_DB_1, SQL_SwitzerlandNorth_DB_2, SQL_UAENorth_DB_1, SQL_UAENorth_DB_2, SQL_UKSouth_DB_1, SQL_UKSouth_DB_2, SQL_UKWest_DB_1, SQL_UKWest_DB_2, SQL_WestCentralUS_DB_1, SQL_WestCentralUS_DB_2, SQL_WestEurope_DB_1, SQL_WestEurope_DB_2, SQL_WestUS2_DB_1, SQL_WestUS2_DB_2, SQL_WestUS3_DB_1, SQL_WestUS3_DB_2, SQL_WestUS_DB_1, SQL_WestUS_DB_2], mayBeEmpty: false, from: validator}
  - {path: maxSizeBytes, forbids: [maxSizeGb], from: validator}
  - {path: maxSizeBytes, range: {min: 0}, from: validator}
  - {path: maxSizeBytes, wholeNumber: true, from: validator}
  - {path: maxSizeGb, range: {min: 0}, from: validator}
  - {path: perDatabaseSettings, items: {max: 1}, from: schema}
  - {path: perDatabaseSettings, required: true, from: schema}
  - {path: perDatabaseSettings.maxCapacity, range: {min: 0}, from: validator}
  - {path: perDatabaseSettings.maxCapacity, required: true, doubt: zero-value, from: schema}
  - {path: perDatabaseSettings.minCapacity, range: {min: 0}, from: validator}
  - {path: perDatabaseSettings.minCapacity, required: true, doubt: zero-value, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, length: {max: 63}, from: validator}
  - {path: serverName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: serverName, required: true, from: schema}
  - {path: sku, items: {max: 1}, from: schema}
  - {path: sku, required: true, from: schema}
  - {path: sku.capacity, range: {min: 0}, from: validator}
  - {path: sku.capacity, required: true, doubt: zero-value, from: schema}
  - {path: sku.capacity, wholeNumber: true, from: validator}
  - {path: sku.family, allowed: [DC, Fsv2, Gen4, Gen5, MOPRMS, PRMS], mayBeEmpty: false, from: validator}
  - {path: sku.name, allowed: [BC_DC, BC_Gen4, BC_Gen5, BasicPool, GP_DC, GP_Fsv2, GP_Gen4, GP_Gen5, HS_Gen5, HS_MOPRMS, HS_PRMS, PremiumPool, StandardPool], from: validator}
  - {path: sku.name, required: true, from: schema}
  - {path: sku.tier, allowed: [Basic, BusinessCritical, GeneralPurpose, Hyperscale, Premium, Standard], from: validator}
  - {path: sku.tier, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlfailovergroup.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLFailoverGroup}
  - {group: sql.azure.upbound.io, kind: MSSQLFailoverGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_failover_group
    identifier: name
    client: sdk
    fields: [databases, graceMinutes, id, mode, partnerServer, readWriteEndpointFailoverPolicy, readonlyEndpointFailoverPolicyEnabled, serverId, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, from: trial}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: partnerServer, required: true, from: schema}
  - {path: partnerServer.id, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: partnerServer.id, required: true, from: schema}
  - {path: readWriteEndpointFailoverPolicy, items: {max: 1}, from: schema}
  - {path: readWriteEndpointFailoverPolicy, required: true, from: schema}
  - {path: readWriteEndpointFailoverPolicy.graceMinutes, range: {min: 60}, from: validator}
  - {path: readWriteEndpointFailoverPolicy.graceMinutes, wholeNumber: true, from: validator}
  - {path: readWriteEndpointFailoverPolicy.mode, allowed: [Automatic, Manual], from: validator}
  - {path: readWriteEndpointFailoverPolicy.mode, required: true, from: schema}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: serverId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlfirewallrule.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLFirewallRule}
  - {group: sql.azure.upbound.io, kind: MSSQLFirewallRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_firewall_rule
    identifier: name
    client: sdk
    fields: [endIpAddress, serverId, startIpAddress]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: endIpAddress, format: ip, from: validator}
  - {path: endIpAddress, required: true, from: schema}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: serverId, required: true, from: schema}
  - {path: startIpAddress, format: ip, from: validator}
  - {path: startIpAddress, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqljobagent.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLJobAgent}
  - {group: sql.azure.upbound.io, kind: MSSQLJobAgent}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_job_agent
    client: sdk
    fields: [databaseId, identity, identityIds, location, name, sku, tags, type]
  rules:
  - {path: databaseId, immutable: true, compare: exact, from: code}
  - {path: databaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Sql/servers/[^/]+/databases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Sql/servers/.../databases/...`', from: validator}
  - {path: databaseId, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.identityIds, required: true, mayBeEmpty: true, from: schema}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, from: validator}
  - {path: name, pattern: '^[^%&*/:<>?]*[^ %&*./:<>?]$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: sku, allowed: [JA100, JA200, JA400, JA800], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqljobcredential.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLJobCredential}
  - {group: sql.azure.upbound.io, kind: MSSQLJobCredential}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_job_credential
    identifier: name
    client: sdk
    fields: [jobAgentId, password, passwordWo, passwordWoVersion, username]
  rules:
  - {exactlyOneOf: [password, passwordWo], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: jobAgentId, immutable: true, compare: exact, from: code}
  - {path: jobAgentId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: jobAgentId, required: true, from: schema}
  - {path: passwordWo, requires: [passwordWoVersion], from: validator}
  - {path: passwordWoVersion, requires: [passwordWo], from: validator}
  - {path: passwordWoVersion, wholeNumber: true, from: validator}
  - {path: username, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlmanageddatabase.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLManagedDatabase}
  - {group: sql.azure.upbound.io, kind: MSSQLManagedDatabase}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_managed_database
    identifier: name
    client: sdk
    fields: [immutableBackupsEnabled, longTermRetentionPolicy, managedInstanceId, monthlyRetention, pointInTimeRestore, restorePointInTime, shortTermRetentionDays, sourceDatabaseId, tags, weekOfYear, weeklyRetention, yearlyRetention]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[^%&*/:<>?\\]*[^ %&*./:<>?\\]$', from: trial}
  - {path: longTermRetentionPolicy, atLeastOneOf: [monthlyRetention, weekOfYear, weeklyRetention, yearlyRetention], from: validator}
  - {path: longTermRetentionPolicy, items: {max: 1}, from: schema}
  - {path: longTermRetentionPolicy.immutableBackupsEnabled, deprecated: true, from: schema}
  - {path: longTermRetentionPolicy.monthlyRetention, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: longTermRetentionPolicy.weekOfYear, range: {min: 0, max: 52}, from: validator}
  - {path: longTermRetentionPolicy.weekOfYear, wholeNumber: true, from: validator}
  - {path: longTermRetentionPolicy.weeklyRetention, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: longTermRetentionPolicy.yearlyRetention, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: managedInstanceId, immutable: true, compare: exact, from: code}
  - {path: managedInstanceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: managedInstanceId, required: true, from: schema}
  - {path: pointInTimeRestore, items: {max: 1}, from: schema}
  - {path: pointInTimeRestore.restorePointInTime, format: date-time, from: validator}
  - {path: pointInTimeRestore.restorePointInTime, immutable: true, severity: warning, from: code}
  - {path: pointInTimeRestore.restorePointInTime, required: true, from: schema}
  - {path: pointInTimeRestore.sourceDatabaseId, immutable: true, compare: exact, from: code}
  - {path: pointInTimeRestore.sourceDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: pointInTimeRestore.sourceDatabaseId, required: true, from: schema}
  - {path: shortTermRetentionDays, range: {min: 1, max: 35}, from: validator}
  - {path: shortTermRetentionDays, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlmanagedinstance.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLManagedInstance}
  - {group: sql.azure.upbound.io, kind: MSSQLManagedInstance}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_managed_instance
    identifier: name
    client: sdk
    fields: [administratorLogin, administratorLoginPassword, azureActiveDirectoryAdministrator, azureadAuthenticationOnlyEnabled, collation, databaseFormat, dnsZonePartnerId, generalPurposeV2Enabled, hybridSecondaryUsage, identity, identityIds, licenseType, location, loginUsername, maintenanceConfigurationName, minimumTlsVersion, objectId, principalType, proxyOverride, publicDataEndpointEnabled, resourceGroupName, servicePrincipalType, skuName, storageAccountType, storageIops, storageSizeInGb, subnetId, tags, tenantId, timezoneId, type, vcores, zoneRedundantEnabled]
  rules:
  - {atLeastOneOf: [administratorLogin, azureActiveDirectoryAdministrator], when: {storageIops: {set: false}}, from: validator}
  - {atLeastOneOf: [administratorLoginPassword, azureActiveDirectoryAdministrator], when: {storageIops: {set: false}}, from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: administratorLogin, immutable: true, compare: exact, computed: true, from: code}
  - {path: administratorLogin, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: administratorLogin, requires: [administratorLoginPassword], from: validator}
  - {path: administratorLoginPassword, requires: [administratorLogin], from: validator}
  - {path: azureActiveDirectoryAdministrator, items: {max: 1}, from: schema}
  - {path: azureActiveDirectoryAdministrator.loginUsername, required: true, from: schema}
  - {path: azureActiveDirectoryAdministrator.objectId, format: uuid, from: validator}
  - {path: azureActiveDirectoryAdministrator.objectId, required: true, from: schema}
  - {path: azureActiveDirectoryAdministrator.principalType, allowed: [Application, Group, User], from: validator}
  - {path: azureActiveDirectoryAdministrator.principalType, required: true, from: schema}
  - {path: azureActiveDirectoryAdministrator.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: collation, immutable: true, compare: exact, default: SQL_Latin1_General_CP1_CI_AS, from: code}
  - {path: collation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: databaseFormat, allowed: [AlwaysUpToDate, SQLServer2022], mayBeEmpty: false, from: validator}
  - {path: dnsZonePartnerId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: hybridSecondaryUsage, allowed: [Active, Passive], mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: licenseType, allowed: [BasePrice, LicenseIncluded], ignoreCase: true, from: validator}
  - {path: licenseType, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: maintenanceConfigurationName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: minimumTlsVersion, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: proxyOverride, allowed: [Default, Proxy, Redirect], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: servicePrincipalType, allowed: [SystemAssigned], mayBeEmpty: false, from: validator}
  - {path: skuName, allowed: [BC_Gen4, BC_Gen5, BC_Gen8IH, BC_Gen8IM, GP_Gen4, GP_Gen5, GP_Gen8IH, GP_Gen8IM], from: validator}
  - {path: skuName, required: true, from: schema}
  - {path: storageAccountType, allowed: [GRS, GZRS, LRS, ZRS], mayBeEmpty: false, from: validator}
  - {path: storageSizeInGb, range: {min: 32, max: 32768}, from: validator}
  - {path: storageSizeInGb, required: true, from: schema}
  - {path: storageSizeInGb, wholeNumber: true, from: validator}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: subnetId, required: true, from: schema}
  - {path: timezoneId, immutable: true, compare: exact, default: UTC, from: code}
  - {path: timezoneId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vcores, allowed: [4, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 56, 64, 80, 96, 128], from: validator}
  - {path: vcores, required: true, from: schema}
  - {path: vcores, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlmanagedinstanceactivedirectoryadministrator.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLManagedInstanceActiveDirectoryAdministrator}
  - {group: sql.azure.upbound.io, kind: MSSQLManagedInstanceActiveDirectoryAdministrator}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_managed_instance_active_directory_administrator
    client: sdk
    fields: [azureadAuthenticationOnly, loginUsername, managedInstanceId, objectId, tenantId]
  rules:
  - {path: loginUsername, required: true, from: schema}
  - {path: managedInstanceId, immutable: true, compare: exact, from: code}
  - {path: managedInstanceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: managedInstanceId, required: true, from: schema}
  - {path: objectId, format: uuid, from: validator}
  - {path: objectId, required: true, from: schema}
  - {path: tenantId, format: uuid, from: validator}
  - {path: tenantId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlmanagedinstancefailovergroup.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLManagedInstanceFailoverGroup}
  - {group: sql.azure.upbound.io, kind: MSSQLManagedInstanceFailoverGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_managed_instance_failover_group
    client: sdk
    fields: [graceMinutes, location, managedInstanceId, mode, partnerManagedInstanceId, readWriteEndpointFailoverPolicy, readonlyEndpointFailoverPolicyEnabled, secondaryType]
  rules:
  - {path: $.externalName, length: {max: 63}, severity: warning, from: trial}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', severity: warning, from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managedInstanceId, immutable: true, compare: exact, from: code}
  - {path: managedInstanceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: managedInstanceId, required: true, from: schema}
  - {path: partnerManagedInstanceId, immutable: true, compare: exact, from: code}
  - {path: partnerManagedInstanceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: partnerManagedInstanceId, required: true, from: schema}
  - {path: readWriteEndpointFailoverPolicy, items: {max: 1}, from: schema}
  - {path: readWriteEndpointFailoverPolicy, required: true, from: schema}
  - {path: readWriteEndpointFailoverPolicy.graceMinutes, range: {min: 60}, from: validator}
  - {path: readWriteEndpointFailoverPolicy.graceMinutes, wholeNumber: true, from: validator}
  - {path: readWriteEndpointFailoverPolicy.mode, allowed: [Automatic, Manual], from: validator}
  - {path: readWriteEndpointFailoverPolicy.mode, required: true, from: schema}
  - {path: secondaryType, allowed: [Geo, Standby], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlmanagedinstancetransparentdataencryption.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLManagedInstanceTransparentDataEncryption}
  - {group: sql.azure.upbound.io, kind: MSSQLManagedInstanceTransparentDataEncryption}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_managed_instance_transparent_data_encryption
    client: sdk
    fields: [autoRotationEnabled, keyVaultKeyId, managedHsmKeyId, managedInstanceId]
  rules:
  - {path: keyVaultKeyId, forbids: [managedHsmKeyId], from: validator}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: managedHsmKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: managedInstanceId, immutable: true, compare: exact, from: code}
  - {path: managedInstanceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: managedInstanceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlmanagedinstancevulnerabilityassessment.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLManagedInstanceVulnerabilityAssessment}
  - {group: sql.azure.upbound.io, kind: MSSQLManagedInstanceVulnerabilityAssessment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_managed_instance_vulnerability_assessment
    client: sdk
    fields: [emailSubscriptionAdmins, emails, enabled, managedInstanceId, recurringScans, storageAccountAccessKey, storageContainerPath, storageContainerSasKey]
  rules:
  - {path: managedInstanceId, immutable: true, compare: exact, from: code}
  - {path: managedInstanceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: managedInstanceId, required: true, from: schema}
  - {path: recurringScans, items: {max: 1}, from: schema}
  - {path: recurringScans.emails, length: {min: 1}, severity: warning, from: validator}
  - {path: storageContainerPath, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqloutboundfirewallrule.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLOutboundFirewallRule}
  - {group: sql.azure.upbound.io, kind: MSSQLOutboundFirewallRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_outbound_firewall_rule
    identifier: name
    client: sdk
    fields: [serverId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: serverId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlserver.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLServer}
  - {group: sql.azure.upbound.io, kind: MSSQLServer}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_server
    identifier: name
    client: sdk
    fields: [administratorLogin, administratorLoginPassword, administratorLoginPasswordWo, administratorLoginPasswordWoVersion, azureadAdministrator, azureadAuthenticationOnly, connectionPolicy, expressVulnerabilityAssessmentEnabled, identity, identityIds, location, loginUsername, minimumTlsVersion, objectId, outboundNetworkRestrictionEnabled, primaryUserAssignedIdentityId, publicNetworkAccessEnabled, resourceGroupName, tags, tenantId, transparentDataEncryptionKeyVaultKeyId, type, version]
  rules:
  - {atLeastOneOf: [administratorLogin, azureadAdministrator.azureadAuthenticationOnly], from: validator}
  - {atLeastOneOf: [administratorLoginPassword, administratorLoginPasswordWo, azureadAdministrator.azureadAuthenticationOnly], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: administratorLogin, immutable: true, compare: exact, computed: true, from: code}
  - {path: administratorLogin, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: administratorLoginPassword, forbids: [administratorLoginPasswordWo], from: validator}
  - {path: administratorLoginPasswordWo, requires: [administratorLoginPasswordWoVersion], from: validator}
  - {path: administratorLoginPasswordWoVersion, requires: [administratorLoginPasswordWo], from: validator}
  - {path: administratorLoginPasswordWoVersion, wholeNumber: true, from: validator}
  - {path: azureadAdministrator, items: {max: 1}, from: schema}
  - {path: azureadAdministrator.loginUsername, required: true, from: schema}
  - {path: azureadAdministrator.objectId, format: uuid, from: validator}
  - {path: azureadAdministrator.objectId, required: true, from: schema}
  - {path: azureadAdministrator.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: connectionPolicy, allowed: [Default, Proxy, Redirect], mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: minimumTlsVersion, allowed: ['1.0', '1.1', '1.2', Disabled], mayBeEmpty: false, from: validator}
  - {path: primaryUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: primaryUserAssignedIdentityId, requires: [identity], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: transparentDataEncryptionKeyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: version, allowed: ['12.0', '2.0'], from: validator}
  - {path: version, immutable: true, compare: exact, from: code}
  - {path: version, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlserverdnsalias.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLServerDNSAlias}
  - {group: sql.azure.upbound.io, kind: MSSQLServerDNSAlias}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_server_dns_alias
    identifier: name
    client: sdk
    fields: [mssqlServerId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 129}, from: trial}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: mssqlServerId, immutable: true, compare: exact, from: code}
  - {path: mssqlServerId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: mssqlServerId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlservermicrosoftsupportauditingpolicy.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLServerMicrosoftSupportAuditingPolicy}
  - {group: sql.azure.upbound.io, kind: MSSQLServerMicrosoftSupportAuditingPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_server_microsoft_support_auditing_policy
    client: sdk
    fields: [blobStorageEndpoint, enabled, logMonitoringEnabled, serverId, storageAccountAccessKey, storageAccountSubscriptionId]
  rules:
  - {path: blobStorageEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: serverId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlserversecurityalertpolicy.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLServerSecurityAlertPolicy}
  - {group: sql.azure.upbound.io, kind: MSSQLServerSecurityAlertPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_server_security_alert_policy
    client: sdk
    fields: [disabledAlerts, emailAccountAdmins, emailAddresses, resourceGroupName, retentionDays, serverName, state, storageAccountAccessKey, storageEndpoint]
  rules:
  - {path: disabledAlerts, allowed: [Access_Anomaly, Data_Exfiltration, Sql_Injection, Sql_Injection_Vulnerability, Unsafe_Action], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: retentionDays, range: {min: 0}, from: validator}
  - {path: retentionDays, wholeNumber: true, from: validator}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, length: {max: 63}, from: validator}
  - {path: serverName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: serverName, required: true, from: schema}
  - {path: state, allowed: [Disabled, Enabled], from: validator}
  - {path: state, required: true, from: schema}
  - {path: storageAccountAccessKey, requires: [storageEndpoint], from: validator}
  - {path: storageEndpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageEndpoint, requires: [storageAccountAccessKey], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlservertransparentdataencryption.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLServerTransparentDataEncryption}
  - {group: sql.azure.upbound.io, kind: MSSQLServerTransparentDataEncryption}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_server_transparent_data_encryption
    client: sdk
    fields: [autoRotationEnabled, keyVaultKeyId, managedHsmKeyId, serverId]
  rules:
  - {path: keyVaultKeyId, forbids: [managedHsmKeyId], from: validator}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: managedHsmKeyId, deprecated: true, from: schema}
  - {path: managedHsmKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: serverId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlservervulnerabilityassessment.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLServerVulnerabilityAssessment}
  - {group: sql.azure.upbound.io, kind: MSSQLServerVulnerabilityAssessment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_server_vulnerability_assessment
    client: sdk
    fields: [emailSubscriptionAdmins, emails, enabled, recurringScans, serverSecurityAlertPolicyId, storageAccountAccessKey, storageContainerPath, storageContainerSasKey]
  rules:
  - {path: recurringScans, items: {max: 1}, from: schema}
  - {path: recurringScans.emails, length: {min: 1}, severity: warning, from: validator}
  - {path: serverSecurityAlertPolicyId, immutable: true, compare: exact, from: code}
  - {path: serverSecurityAlertPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: serverSecurityAlertPolicyId, required: true, from: schema}
  - {path: storageContainerPath, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mssqlvirtualnetworkrule.sql.azure.upbound.io}
spec:
  targets:
  - {group: sql.azure.m.upbound.io, kind: MSSQLVirtualNetworkRule}
  - {group: sql.azure.upbound.io, kind: MSSQLVirtualNetworkRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mssql_virtual_network_rule
    identifier: name
    client: sdk
    fields: [ignoreMissingVnetServiceEndpoint, serverId, subnetId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: serverId, required: true, from: schema}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: subnetId, required: true, from: schema}
