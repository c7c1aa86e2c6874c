# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backupinstanceblogstorage}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupInstanceBlogStorage'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_instance_blob_storage
    client: cli
    fields: [backupPolicyId, location, name, storageAccountContainerNames, storageAccountId, vaultId]
  rules:
  - {path: backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/backupPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/.../backupPolicies/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: vaultId, immutable: true, compare: exact, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backupinstancedatalakestorage}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupInstanceDataLakeStorage'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_instance_data_lake_storage
    client: cli
    fields: [backupPolicyDataLakeStorageId, dataProtectionBackupVaultId, location, name, storageAccountId, storageContainerNames]
  rules:
  - {path: backupPolicyDataLakeStorageId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/backupPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/.../backupPolicies/...`', doubt: newer-release, from: validator}
  - {path: dataProtectionBackupVaultId, immutable: true, from: code}
  - {path: dataProtectionBackupVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAccountId, immutable: true, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageContainerNames, items: {max: 100}, doubt: newer-release, from: validator}
  - {path: storageContainerNames, length: {min: 3, max: 63}, from: validator}
  - {path: storageContainerNames, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: storageContainerNames, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backupinstancedisk}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupInstanceDisk'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_instance_disk
    client: cli
    fields: [backupPolicyId, diskId, location, name, snapshotResourceGroupName, snapshotSubscriptionId, vaultId]
  rules:
  - {path: backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/backupPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/.../backupPolicies/...`', from: validator}
  - {path: diskId, immutable: true, compare: exact, from: code}
  - {path: diskId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/disks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/disks/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: snapshotResourceGroupName, immutable: true, compare: exact, from: code}
  - {path: snapshotResourceGroupName, length: {max: 90}, from: validator}
  - {path: snapshotResourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: snapshotSubscriptionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: snapshotSubscriptionId, immutable: true, severity: warning, from: code}
  - {path: vaultId, immutable: true, compare: exact, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backupinstancekubernetescluster}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupInstanceKubernetesCluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_instance_kubernetes_cluster
    client: cli
    fields: [backupDatasourceParameters, backupPolicyId, clusterScopedResourcesEnabled, excludedNamespaces, excludedResourceTypes, includedNamespaces, includedResourceTypes, kubernetesClusterId, labelSelectors, location, name, snapshotResourceGroupName, vaultId, volumeSnapshotEnabled]
  rules:
  - {path: backupDatasourceParameters, immutable: true, compare: exact, from: code}
  - {path: backupPolicyId, immutable: true, compare: exact, from: code}
  - {path: backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/backupPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/.../backupPolicies/...`', from: validator}
  - {path: kubernetesClusterId, immutable: true, compare: exact, from: code}
  - {path: kubernetesClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerService/managedClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerService/managedClusters/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: snapshotResourceGroupName, immutable: true, compare: exact, from: code}
  - {path: snapshotResourceGroupName, length: {max: 90}, from: validator}
  - {path: snapshotResourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: vaultId, immutable: true, compare: exact, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backupinstancemysqlflexibleserver}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupInstanceMysqlFlexibleServer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_instance_mysql_flexible_server
    client: cli
    fields: [backupPolicyId, location, name, serverId, vaultId]
  rules:
  - {path: backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/backupPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/.../backupPolicies/...`', doubt: newer-release, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: serverId, immutable: true, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforMySQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforMySQL/flexibleServers/...`', from: validator}
  - {path: vaultId, immutable: true, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backupinstancepostgresql}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupInstancePostgresql'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_instance_postgresql
    client: cli
    fields: [backupPolicyId, databaseCredentialKeyVaultSecretId, databaseId, location, name, vaultId]
  rules:
  - {path: backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/backupPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/.../backupPolicies/...`', from: validator}
  - {path: databaseCredentialKeyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: databaseId, immutable: true, compare: exact, from: code}
  - {path: databaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/servers/[^/]+/databases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/servers/.../databases/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: vaultId, immutable: true, compare: exact, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backupinstancepostgresqlflexibleserver}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupInstancePostgresqlFlexibleServer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_instance_postgresql_flexible_server
    client: cli
    fields: [backupPolicyId, location, name, serverId, vaultId]
  rules:
  - {path: backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/backupPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/.../backupPolicies/...`', doubt: newer-release, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: serverId, immutable: true, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', from: validator}
  - {path: vaultId, immutable: true, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backuppolicyblobstorage}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupPolicyBlobStorage'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_policy_blob_storage
    client: cli
    fields: [absoluteCriteria, backupRepeatingTimeIntervals, criteria, dataStoreType, daysOfMonths, daysOfWeeks, duration, lifeCycle, monthsOfYears, name, operationalDefaultRetentionDuration, priority, retentionRules, scheduledBackupTimes, timeZone, vaultDefaultRetentionDuration, vaultId, weeksOfMonths]
  rules:
  - {atLeastOneOf: [operationalDefaultRetentionDuration, vaultDefaultRetentionDuration], from: validator}
  - {path: backupRepeatingTimeIntervals, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 150}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: operationalDefaultRetentionDuration, immutable: true, compare: exact, computed: false, from: code}
  - {path: operationalDefaultRetentionDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: retentionRules, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: retentionRules, requires: [vaultDefaultRetentionDuration], from: validator}
  - {path: retentionRules.criteria.absoluteCriteria, allowed: [AllBackup, FirstOfDay, FirstOfMonth, FirstOfWeek, FirstOfYear], mayBeEmpty: false, from: validator}
  - {path: retentionRules.criteria.daysOfMonths, range: {min: 0, max: 28}, mayRise: false, from: validator}
  - {path: retentionRules.criteria.daysOfWeeks, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: retentionRules.criteria.monthsOfYears, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], from: validator}
  - {path: retentionRules.criteria.scheduledBackupTimes, format: date-time, from: validator}
  - {path: retentionRules.criteria.weeksOfMonths, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionRules.lifeCycle.dataStoreType, allowed: [VaultStore], from: validator}
  - {path: retentionRules.lifeCycle.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: timeZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: timeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vaultDefaultRetentionDuration, immutable: true, compare: exact, computed: false, from: code}
  - {path: vaultDefaultRetentionDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: vaultDefaultRetentionDuration, requires: [backupRepeatingTimeIntervals], from: validator}
  - {path: vaultId, immutable: true, compare: exact, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backuppolicydatalakestorage}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupPolicyDataLakeStorage'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_policy_data_lake_storage
    client: cli
    fields: [absoluteCriteria, backupSchedules, dataProtectionBackupVaultId, daysOfWeeks, defaultRetentionDuration, duration, monthsOfYears, name, retentionRules, scheduledBackupTimes, timeZone, weeksOfMonths]
  rules:
  - {path: backupSchedules, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: backupSchedules, items: {max: 5}, from: validator}
  - {path: backupSchedules, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: backupSchedules, required: true, from: schema}
  - {path: dataProtectionBackupVaultId, immutable: true, from: code}
  - {path: dataProtectionBackupVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
  - {path: defaultRetentionDuration, immutable: true, compare: exact, from: code}
  - {path: defaultRetentionDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 150}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: retentionRules, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: retentionRules.absoluteCriteria, allowed: [AllBackup, FirstOfDay, FirstOfMonth, FirstOfWeek, FirstOfYear], mayBeEmpty: false, from: validator}
  - {path: retentionRules.daysOfWeeks, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: retentionRules.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: retentionRules.monthsOfYears, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], from: validator}
  - {path: retentionRules.scheduledBackupTimes, format: date-time, from: validator}
  - {path: retentionRules.weeksOfMonths, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: timeZone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Aleutian Standard Time, Altai Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Astrakhan Standard Time, Atlantic Standard Time, Aus Central W. Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Bougainville Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', Chatham Islands Standard Time, China Standard Time, Coordinated Universal Time, Cuba Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Easter Island Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Haiti Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Kamchatka Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Lord Howe Standard Time, Magadan Standard Time, Magallanes Standard Time, Marquesas Standard Time, Mauritius Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, Norfolk Standard Time, North Asia East Standard Time, North Asia Standard Time, North Korea Standard Time, Omsk Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Qyzylorda Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Saint Pierre Standard Time, Sakhalin Standard Time, Samoa Standard Time, Sao Tome Standard Time, Saratov Standard Time, Singapore Standard Time, South Africa Standard Time, South Sudan Standard Time, Sri Lanka Standard Time, Sudan Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tocantins Standard Time, Tokyo Standard Time, Tomsk Standard Time, Tonga Standard Time, Transbaikal Standard Time, Turkey Standard Time, Turks And Caicos Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', 'UTC+13', UTC-02, UTC-08, UTC-09, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, Volgograd Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, W. Mongolia Standard Time, West Asia Standard Time, West Bank Standard Time, West Pacific Standard Time, Yakutsk Standard Time, Yukon Standard Time], mayBeEmpty: false, from: validator}
  - {path: timeZone, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backuppolicydisk}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupPolicyDisk'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_policy_disk
    client: cli
    fields: [absoluteCriteria, backupRepeatingTimeIntervals, criteria, defaultRetentionDuration, duration, name, priority, retentionRules, timeZone, vaultId]
  rules:
  - {path: backupRepeatingTimeIntervals, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: backupRepeatingTimeIntervals, required: true, from: schema}
  - {path: defaultRetentionDuration, immutable: true, compare: exact, from: code}
  - {path: defaultRetentionDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 150}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: retentionRules, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: retentionRules.criteria.absoluteCriteria, allowed: [AllBackup, FirstOfDay, FirstOfMonth, FirstOfWeek, FirstOfYear], mayBeEmpty: false, from: validator}
  - {path: retentionRules.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: timeZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: timeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vaultId, immutable: true, compare: exact, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backuppolicykubernetescluster}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupPolicyKubernetesCluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_policy_kubernetes_cluster
    client: cli
    fields: [absoluteCriteria, backupRepeatingTimeIntervals, criteria, dataStoreType, daysOfWeeks, defaultRetentionRule, duration, lifeCycles, monthsOfYears, name, priority, resourceGroupName, retentionRules, scheduledBackupTimes, timeZone, vaultName, weeksOfMonths]
  rules:
  - {path: backupRepeatingTimeIntervals, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: backupRepeatingTimeIntervals, required: true, from: schema}
  - {path: defaultRetentionRule, immutable: true, compare: exact, from: code}
  - {path: defaultRetentionRule.lifeCycles, required: true, from: schema}
  - {path: defaultRetentionRule.lifeCycles.dataStoreType, allowed: [OperationalStore], from: validator}
  - {path: defaultRetentionRule.lifeCycles.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 150}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retentionRules, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: retentionRules.criteria.absoluteCriteria, allowed: [AllBackup, FirstOfDay, FirstOfMonth, FirstOfWeek, FirstOfYear], mayBeEmpty: false, from: validator}
  - {path: retentionRules.criteria.daysOfWeeks, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: retentionRules.criteria.monthsOfYears, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], from: validator}
  - {path: retentionRules.criteria.scheduledBackupTimes, format: date-time, from: validator}
  - {path: retentionRules.criteria.weeksOfMonths, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionRules.lifeCycles, required: true, from: schema}
  - {path: retentionRules.lifeCycles.dataStoreType, allowed: [OperationalStore], from: validator}
  - {path: retentionRules.lifeCycles.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: timeZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: timeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vaultName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backuppolicymysqlflexibleserver}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupPolicyMysqlFlexibleServer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_policy_mysql_flexible_server
    client: cli
    fields: [absoluteCriteria, backupRepeatingTimeIntervals, criteria, dataStoreType, daysOfWeeks, defaultRetentionRule, duration, lifeCycles, monthsOfYears, name, priority, retentionRules, scheduledBackupTimes, timeZone, vaultId, weeksOfMonths]
  rules:
  - {path: backupRepeatingTimeIntervals, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: backupRepeatingTimeIntervals, length: {min: 1}, severity: warning, from: validator}
  - {path: backupRepeatingTimeIntervals, required: true, from: schema}
  - {path: defaultRetentionRule, immutable: true, compare: exact, from: code}
  - {path: defaultRetentionRule.lifeCycles, required: true, from: schema}
  - {path: defaultRetentionRule.lifeCycles.dataStoreType, allowed: [VaultStore], from: validator}
  - {path: defaultRetentionRule.lifeCycles.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 150}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: retentionRules, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: retentionRules.criteria.absoluteCriteria, allowed: [AllBackup, FirstOfDay, FirstOfMonth, FirstOfWeek, FirstOfYear], mayBeEmpty: false, from: validator}
  - {path: retentionRules.criteria.daysOfWeeks, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: retentionRules.criteria.monthsOfYears, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], from: validator}
  - {path: retentionRules.criteria.scheduledBackupTimes, format: date-time, from: validator}
  - {path: retentionRules.criteria.weeksOfMonths, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionRules.lifeCycles, required: true, from: schema}
  - {path: retentionRules.lifeCycles.dataStoreType, allowed: [VaultStore], from: validator}
  - {path: retentionRules.lifeCycles.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: timeZone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Aleutian Standard Time, Altai Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Astrakhan Standard Time, Atlantic Standard Time, Aus Central W. Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Bougainville Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', Chatham Islands Standard Time, China Standard Time, Cuba Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Easter Island Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Haiti Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Kamchatka Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Lord Howe Standard Time, Magadan Standard Time, Magallanes Standard Time, Marquesas Standard Time, Mauritius Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, Norfolk Standard Time, North Asia East Standard Time, North Asia Standard Time, North Korea Standard Time, Omsk Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Qyzylorda Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Saint Pierre Standard Time, Sakhalin Standard Time, Samoa Standard Time, Sao Tome Standard Time, Saratov Standard Time, Singapore Standard Time, South Africa Standard Time, South Sudan Standard Time, Sri Lanka Standard Time, Sudan Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tocantins Standard Time, Tokyo Standard Time, Tomsk Standard Time, Tonga Standard Time, Transbaikal Standard Time, Turkey Standard Time, Turks And Caicos Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', 'UTC+13', UTC-02, UTC-08, UTC-09, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, Volgograd Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, W. Mongolia Standard Time, West Asia Standard Time, West Bank Standard Time, West Pacific Standard Time, Yakutsk Standard Time, Yukon Standard Time], mayBeEmpty: false, from: validator}
  - {path: timeZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: vaultId, immutable: true, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backuppolicypostgresql}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupPolicyPostgresql'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_policy_postgresql
    client: cli
    fields: [absoluteCriteria, backupRepeatingTimeIntervals, criteria, daysOfWeeks, defaultRetentionDuration, duration, monthsOfYears, name, priority, resourceGroupName, retentionRules, scheduledBackupTimes, timeZone, vaultName, weeksOfMonths]
  rules:
  - {path: backupRepeatingTimeIntervals, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: backupRepeatingTimeIntervals, required: true, from: schema}
  - {path: defaultRetentionDuration, immutable: true, compare: exact, from: code}
  - {path: defaultRetentionDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 150}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retentionRules, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: retentionRules.criteria.absoluteCriteria, allowed: [AllBackup, FirstOfDay, FirstOfMonth, FirstOfWeek, FirstOfYear], mayBeEmpty: false, from: validator}
  - {path: retentionRules.criteria.daysOfWeeks, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: retentionRules.criteria.monthsOfYears, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], from: validator}
  - {path: retentionRules.criteria.scheduledBackupTimes, format: date-time, from: validator}
  - {path: retentionRules.criteria.weeksOfMonths, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionRules.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: timeZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: timeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vaultName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backuppolicypostgresqlflexibleserver}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupPolicyPostgresqlFlexibleServer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_policy_postgresql_flexible_server
    client: cli
    fields: [absoluteCriteria, backupRepeatingTimeIntervals, criteria, dataStoreType, daysOfWeeks, defaultRetentionRule, duration, lifeCycles, monthsOfYears, name, priority, retentionRules, scheduledBackupTimes, timeZone, vaultId, weeksOfMonths]
  rules:
  - {path: backupRepeatingTimeIntervals, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: backupRepeatingTimeIntervals, length: {min: 1}, severity: warning, from: validator}
  - {path: backupRepeatingTimeIntervals, required: true, from: schema}
  - {path: defaultRetentionRule, immutable: true, compare: exact, from: code}
  - {path: defaultRetentionRule.lifeCycles, required: true, from: schema}
  - {path: defaultRetentionRule.lifeCycles.dataStoreType, allowed: [VaultStore], from: validator}
  - {path: defaultRetentionRule.lifeCycles.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 150}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: retentionRules, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: retentionRules.criteria.absoluteCriteria, allowed: [AllBackup, FirstOfDay, FirstOfMonth, FirstOfWeek, FirstOfYear], mayBeEmpty: false, from: validator}
  - {path: retentionRules.criteria.daysOfWeeks, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: retentionRules.criteria.monthsOfYears, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], from: validator}
  - {path: retentionRules.criteria.scheduledBackupTimes, format: date-time, from: validator}
  - {path: retentionRules.criteria.weeksOfMonths, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionRules.lifeCycles, required: true, from: schema}
  - {path: retentionRules.lifeCycles.dataStoreType, allowed: [VaultStore], from: validator}
  - {path: retentionRules.lifeCycles.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: timeZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: timeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vaultId, immutable: true, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backupvault}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupVault'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_vault
    client: cli
    fields: [crossRegionRestoreEnabled, datastoreType, identity, identityIds, immutability, location, name, redundancy, resourceGroupName, retentionDurationInDays, softDelete, tags, type]
  rules:
  - {path: datastoreType, allowed: [ArchiveStore, OperationalStore, VaultStore], from: validator}
  - {path: datastoreType, immutable: true, compare: exact, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: immutability, allowed: [Disabled, Locked, Unlocked], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: redundancy, allowed: [GeoRedundant, LocallyRedundant, ZoneRedundant], from: validator}
  - {path: redundancy, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retentionDurationInDays, range: {min: 14, max: 180}, from: validator}
  - {path: softDelete, allowed: [AlwaysOn, 'Off', 'On'], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-backupvaultcustomermanagedkey}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:BackupVaultCustomerManagedKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_vault_customer_managed_key
    client: cli
    fields: [dataProtectionBackupVaultId, keyVaultKeyId]
  rules:
  - {path: dataProtectionBackupVaultId, immutable: true, compare: exact, from: code}
  - {path: dataProtectionBackupVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dataprotection-resourceguard}
spec:
  targets:
  - {pulumi: 'azure:dataprotection:ResourceGuard'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_resource_guard
    client: cli
    fields: [location, name, resourceGroupName, tags, vaultCriticalOperationExclusionLists]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: vaultCriticalOperationExclusionLists, length: {min: 1}, severity: warning, from: validator}
