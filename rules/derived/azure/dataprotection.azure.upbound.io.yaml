# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backupinstanceblobstorage.dataprotection.azure.upbound.io}
spec:
  targets:
  - {group: dataprotection.azure.m.upbound.io, kind: BackupInstanceBlobStorage}
  - {group: dataprotection.azure.upbound.io, kind: BackupInstanceBlobStorage}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_instance_blob_storage
    identifier: name
    client: sdk
    fields: [backupPolicyId, location, storageAccountContainerNames, storageAccountId, vaultId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/backupPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/.../backupPolicies/...`', from: validator}
  - {path: backupPolicyId, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
  - {path: vaultId, immutable: true, compare: exact, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
  - {path: vaultId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backupinstancedisk.dataprotection.azure.upbound.io}
spec:
  targets:
  - {group: dataprotection.azure.m.upbound.io, kind: BackupInstanceDisk}
  - {group: dataprotection.azure.upbound.io, kind: BackupInstanceDisk}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_instance_disk
    identifier: name
    client: sdk
    fields: [backupPolicyId, diskId, location, snapshotResourceGroupName, snapshotSubscriptionId, vaultId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/backupPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/.../backupPolicies/...`', from: validator}
  - {path: backupPolicyId, required: true, from: schema}
  - {path: diskId, immutable: true, compare: exact, from: code}
  - {path: diskId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/disks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/disks/...`', from: validator}
  - {path: diskId, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: snapshotResourceGroupName, immutable: true, compare: exact, from: code}
  - {path: snapshotResourceGroupName, length: {max: 90}, from: validator}
  - {path: snapshotResourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: snapshotResourceGroupName, required: true, from: schema}
  - {path: snapshotSubscriptionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: snapshotSubscriptionId, immutable: true, severity: warning, from: code}
  - {path: vaultId, immutable: true, compare: exact, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
  - {path: vaultId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backupinstancekubernetescluster.dataprotection.azure.upbound.io}
spec:
  targets:
  - {group: dataprotection.azure.m.upbound.io, kind: BackupInstanceKubernetesCluster}
  - {group: dataprotection.azure.upbound.io, kind: BackupInstanceKubernetesCluster}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_instance_kubernetes_cluster
    identifier: name
    client: sdk
    fields: [backupDatasourceParameters, backupPolicyId, clusterScopedResourcesEnabled, excludedNamespaces, excludedResourceTypes, includedNamespaces, includedResourceTypes, kubernetesClusterId, labelSelectors, location, snapshotResourceGroupName, vaultId, volumeSnapshotEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: backupDatasourceParameters, immutable: true, compare: exact, from: code}
  - {path: backupDatasourceParameters, items: {max: 1}, from: schema}
  - {path: backupPolicyId, immutable: true, compare: exact, from: code}
  - {path: backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/backupPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/.../backupPolicies/...`', from: validator}
  - {path: backupPolicyId, required: true, from: schema}
  - {path: kubernetesClusterId, immutable: true, compare: exact, from: code}
  - {path: kubernetesClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerService/managedClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerService/managedClusters/...`', from: validator}
  - {path: kubernetesClusterId, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: snapshotResourceGroupName, immutable: true, compare: exact, from: code}
  - {path: snapshotResourceGroupName, length: {max: 90}, from: validator}
  - {path: snapshotResourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: snapshotResourceGroupName, required: true, from: schema}
  - {path: vaultId, immutable: true, compare: exact, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
  - {path: vaultId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backupinstancepostgresql.dataprotection.azure.upbound.io}
spec:
  targets:
  - {group: dataprotection.azure.m.upbound.io, kind: BackupInstancePostgreSQL}
  - {group: dataprotection.azure.upbound.io, kind: BackupInstancePostgreSQL}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_instance_postgresql
    identifier: name
    client: sdk
    fields: [backupPolicyId, databaseCredentialKeyVaultSecretId, databaseId, location, vaultId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/backupPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/.../backupPolicies/...`', from: validator}
  - {path: backupPolicyId, required: true, from: schema}
  - {path: databaseCredentialKeyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: databaseId, immutable: true, compare: exact, from: code}
  - {path: databaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/servers/[^/]+/databases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/servers/.../databases/...`', from: validator}
  - {path: databaseId, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: vaultId, immutable: true, compare: exact, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
  - {path: vaultId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backupinstancepostgresqlflexibleserver.dataprotection.azure.upbound.io}
spec:
  targets:
  - {group: dataprotection.azure.m.upbound.io, kind: BackupInstancePostgreSQLFlexibleServer}
  - {group: dataprotection.azure.upbound.io, kind: BackupInstancePostgreSQLFlexibleServer}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_instance_postgresql_flexible_server
    identifier: name
    client: sdk
    fields: [backupPolicyId, location, serverId, vaultId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/backupPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/.../backupPolicies/...`', doubt: newer-release, from: validator}
  - {path: backupPolicyId, required: true, doubt: newer-release, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: serverId, immutable: true, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', from: validator}
  - {path: serverId, required: true, from: schema}
  - {path: vaultId, immutable: true, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
  - {path: vaultId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backuppolicyblobstorage.dataprotection.azure.upbound.io}
spec:
  targets:
  - {group: dataprotection.azure.m.upbound.io, kind: BackupPolicyBlobStorage}
  - {group: dataprotection.azure.upbound.io, kind: BackupPolicyBlobStorage}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_policy_blob_storage
    identifier: name
    client: sdk
    fields: [absoluteCriteria, backupRepeatingTimeIntervals, criteria, dataStoreType, daysOfMonth, daysOfWeek, duration, lifeCycle, monthsOfYear, name, operationalDefaultRetentionDuration, priority, retentionRule, scheduledBackupTimes, timeZone, vaultDefaultRetentionDuration, vaultId, weeksOfMonth]
  rules:
  - {atLeastOneOf: [operationalDefaultRetentionDuration, vaultDefaultRetentionDuration], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 150}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: backupRepeatingTimeIntervals, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: operationalDefaultRetentionDuration, immutable: true, compare: exact, computed: false, from: code}
  - {path: operationalDefaultRetentionDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: retentionRule, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: retentionRule, requires: [vaultDefaultRetentionDuration], from: validator}
  - {path: retentionRule.criteria, items: {max: 1}, from: schema}
  - {path: retentionRule.criteria, required: true, from: schema}
  - {path: retentionRule.criteria.absoluteCriteria, allowed: [AllBackup, FirstOfDay, FirstOfMonth, FirstOfWeek, FirstOfYear], mayBeEmpty: false, from: validator}
  - {path: retentionRule.criteria.daysOfMonth, range: {min: 0, max: 28}, mayRise: false, from: validator}
  - {path: retentionRule.criteria.daysOfMonth, wholeNumber: true, from: validator}
  - {path: retentionRule.criteria.daysOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: retentionRule.criteria.monthsOfYear, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], from: validator}
  - {path: retentionRule.criteria.scheduledBackupTimes, format: date-time, from: validator}
  - {path: retentionRule.criteria.weeksOfMonth, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionRule.lifeCycle, items: {max: 1}, from: schema}
  - {path: retentionRule.lifeCycle, required: true, from: schema}
  - {path: retentionRule.lifeCycle.dataStoreType, allowed: [VaultStore], from: validator}
  - {path: retentionRule.lifeCycle.dataStoreType, required: true, from: schema}
  - {path: retentionRule.lifeCycle.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: retentionRule.lifeCycle.duration, required: true, from: schema}
  - {path: retentionRule.name, required: true, mayBeEmpty: true, from: schema}
  - {path: retentionRule.priority, required: true, doubt: zero-value, from: schema}
  - {path: retentionRule.priority, wholeNumber: true, from: validator}
  - {path: timeZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: timeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vaultDefaultRetentionDuration, immutable: true, compare: exact, computed: false, from: code}
  - {path: vaultDefaultRetentionDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: vaultDefaultRetentionDuration, requires: [backupRepeatingTimeIntervals], from: validator}
  - {path: vaultId, immutable: true, compare: exact, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
  - {path: vaultId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backuppolicydisk.dataprotection.azure.upbound.io}
spec:
  targets:
  - {group: dataprotection.azure.m.upbound.io, kind: BackupPolicyDisk}
  - {group: dataprotection.azure.upbound.io, kind: BackupPolicyDisk}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_policy_disk
    identifier: name
    client: sdk
    fields: [absoluteCriteria, backupRepeatingTimeIntervals, criteria, defaultRetentionDuration, duration, name, priority, retentionRule, timeZone, vaultId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 150}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: backupRepeatingTimeIntervals, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: backupRepeatingTimeIntervals, required: true, from: schema}
  - {path: defaultRetentionDuration, immutable: true, compare: exact, from: code}
  - {path: defaultRetentionDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: defaultRetentionDuration, required: true, from: schema}
  - {path: retentionRule, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: retentionRule.criteria, items: {max: 1}, from: schema}
  - {path: retentionRule.criteria, required: true, from: schema}
  - {path: retentionRule.criteria.absoluteCriteria, allowed: [AllBackup, FirstOfDay, FirstOfMonth, FirstOfWeek, FirstOfYear], mayBeEmpty: false, from: validator}
  - {path: retentionRule.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: retentionRule.duration, required: true, from: schema}
  - {path: retentionRule.name, required: true, mayBeEmpty: true, from: schema}
  - {path: retentionRule.priority, required: true, doubt: zero-value, from: schema}
  - {path: retentionRule.priority, wholeNumber: true, from: validator}
  - {path: timeZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: timeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vaultId, immutable: true, compare: exact, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
  - {path: vaultId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backuppolicykubernetescluster.dataprotection.azure.upbound.io}
spec:
  targets:
  - {group: dataprotection.azure.m.upbound.io, kind: BackupPolicyKubernetesCluster}
  - {group: dataprotection.azure.upbound.io, kind: BackupPolicyKubernetesCluster}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_policy_kubernetes_cluster
    identifier: name
    client: sdk
    fields: [absoluteCriteria, backupRepeatingTimeIntervals, criteria, dataStoreType, daysOfWeek, defaultRetentionRule, duration, lifeCycle, monthsOfYear, name, priority, resourceGroupName, retentionRule, scheduledBackupTimes, timeZone, vaultName, weeksOfMonth]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 150}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: backupRepeatingTimeIntervals, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: backupRepeatingTimeIntervals, required: true, from: schema}
  - {path: defaultRetentionRule, immutable: true, compare: exact, from: code}
  - {path: defaultRetentionRule, items: {max: 1}, from: schema}
  - {path: defaultRetentionRule, required: true, from: schema}
  - {path: defaultRetentionRule.lifeCycle, required: true, from: schema}
  - {path: defaultRetentionRule.lifeCycle.dataStoreType, allowed: [OperationalStore], from: validator}
  - {path: defaultRetentionRule.lifeCycle.dataStoreType, required: true, from: schema}
  - {path: defaultRetentionRule.lifeCycle.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: defaultRetentionRule.lifeCycle.duration, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: retentionRule, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: retentionRule.criteria, items: {max: 1}, from: schema}
  - {path: retentionRule.criteria, required: true, from: schema}
  - {path: retentionRule.criteria.absoluteCriteria, allowed: [AllBackup, FirstOfDay, FirstOfMonth, FirstOfWeek, FirstOfYear], mayBeEmpty: false, from: validator}
  - {path: retentionRule.criteria.daysOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: retentionRule.criteria.monthsOfYear, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], from: validator}
  - {path: retentionRule.criteria.scheduledBackupTimes, format: date-time, from: validator}
  - {path: retentionRule.criteria.weeksOfMonth, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionRule.lifeCycle, required: true, from: schema}
  - {path: retentionRule.lifeCycle.dataStoreType, allowed: [OperationalStore], from: validator}
  - {path: retentionRule.lifeCycle.dataStoreType, required: true, from: schema}
  - {path: retentionRule.lifeCycle.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: retentionRule.lifeCycle.duration, required: true, from: schema}
  - {path: retentionRule.name, required: true, mayBeEmpty: true, from: schema}
  - {path: retentionRule.priority, required: true, doubt: zero-value, from: schema}
  - {path: retentionRule.priority, wholeNumber: true, from: validator}
  - {path: timeZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: timeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vaultName, immutable: true, compare: exact, from: code}
  - {path: vaultName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backuppolicypostgresql.dataprotection.azure.upbound.io}
spec:
  targets:
  - {group: dataprotection.azure.m.upbound.io, kind: BackupPolicyPostgreSQL}
  - {group: dataprotection.azure.upbound.io, kind: BackupPolicyPostgreSQL}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_policy_postgresql
    identifier: name
    client: sdk
    fields: [absoluteCriteria, backupRepeatingTimeIntervals, criteria, daysOfWeek, defaultRetentionDuration, duration, monthsOfYear, name, priority, resourceGroupName, retentionRule, scheduledBackupTimes, timeZone, vaultName, weeksOfMonth]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 150}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: backupRepeatingTimeIntervals, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: backupRepeatingTimeIntervals, required: true, from: schema}
  - {path: defaultRetentionDuration, immutable: true, compare: exact, from: code}
  - {path: defaultRetentionDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: defaultRetentionDuration, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: retentionRule, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: retentionRule.criteria, items: {max: 1}, from: schema}
  - {path: retentionRule.criteria, required: true, from: schema}
  - {path: retentionRule.criteria.absoluteCriteria, allowed: [AllBackup, FirstOfDay, FirstOfMonth, FirstOfWeek, FirstOfYear], mayBeEmpty: false, from: validator}
  - {path: retentionRule.criteria.daysOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: retentionRule.criteria.monthsOfYear, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], from: validator}
  - {path: retentionRule.criteria.scheduledBackupTimes, format: date-time, from: validator}
  - {path: retentionRule.criteria.weeksOfMonth, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionRule.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: retentionRule.duration, required: true, from: schema}
  - {path: retentionRule.name, required: true, mayBeEmpty: true, from: schema}
  - {path: retentionRule.priority, required: true, doubt: zero-value, from: schema}
  - {path: retentionRule.priority, wholeNumber: true, from: validator}
  - {path: timeZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: timeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vaultName, immutable: true, compare: exact, from: code}
  - {path: vaultName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backuppolicypostgresqlflexibleserver.dataprotection.azure.upbound.io}
spec:
  targets:
  - {group: dataprotection.azure.m.upbound.io, kind: BackupPolicyPostgreSQLFlexibleServer}
  - {group: dataprotection.azure.upbound.io, kind: BackupPolicyPostgreSQLFlexibleServer}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_policy_postgresql_flexible_server
    identifier: name
    client: sdk
    fields: [absoluteCriteria, backupRepeatingTimeIntervals, criteria, dataStoreType, daysOfWeek, defaultRetentionRule, duration, lifeCycle, monthsOfYear, name, priority, retentionRule, scheduledBackupTimes, timeZone, vaultId, weeksOfMonth]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 150}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: backupRepeatingTimeIntervals, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: backupRepeatingTimeIntervals, length: {min: 1}, severity: warning, from: validator}
  - {path: backupRepeatingTimeIntervals, required: true, from: schema}
  - {path: defaultRetentionRule, immutable: true, compare: exact, from: code}
  - {path: defaultRetentionRule, items: {max: 1}, from: schema}
  - {path: defaultRetentionRule, required: true, from: schema}
  - {path: defaultRetentionRule.lifeCycle, required: true, from: schema}
  - {path: defaultRetentionRule.lifeCycle.dataStoreType, allowed: [VaultStore], from: validator}
  - {path: defaultRetentionRule.lifeCycle.dataStoreType, required: true, from: schema}
  - {path: defaultRetentionRule.lifeCycle.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: defaultRetentionRule.lifeCycle.duration, required: true, from: schema}
  - {path: retentionRule, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: retentionRule.criteria, items: {max: 1}, from: schema}
  - {path: retentionRule.criteria, required: true, from: schema}
  - {path: retentionRule.criteria.absoluteCriteria, allowed: [AllBackup, FirstOfDay, FirstOfMonth, FirstOfWeek, FirstOfYear], mayBeEmpty: false, from: validator}
  - {path: retentionRule.criteria.daysOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: retentionRule.criteria.monthsOfYear, allowed: [April, August, December, February, January, July, June, March, May, November, October, September], from: validator}
  - {path: retentionRule.criteria.scheduledBackupTimes, format: date-time, from: validator}
  - {path: retentionRule.criteria.weeksOfMonth, allowed: [First, Fourth, Last, Second, Third], from: validator}
  - {path: retentionRule.lifeCycle, required: true, from: schema}
  - {path: retentionRule.lifeCycle.dataStoreType, allowed: [VaultStore], from: validator}
  - {path: retentionRule.lifeCycle.dataStoreType, required: true, from: schema}
  - {path: retentionRule.lifeCycle.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: retentionRule.lifeCycle.duration, required: true, from: schema}
  - {path: retentionRule.name, required: true, from: schema}
  - {path: retentionRule.priority, required: true, doubt: zero-value, from: schema}
  - {path: retentionRule.priority, wholeNumber: true, from: validator}
  - {path: timeZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: timeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vaultId, immutable: true, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/backupVaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/backupVaults/...`', from: validator}
  - {path: vaultId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backupvault.dataprotection.azure.upbound.io}
spec:
  targets:
  - {group: dataprotection.azure.m.upbound.io, kind: BackupVault}
  - {group: dataprotection.azure.upbound.io, kind: BackupVault}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_backup_vault
    identifier: name
    client: sdk
    fields: [crossRegionRestoreEnabled, datastoreType, identity, identityIds, immutability, location, redundancy, resourceGroupName, retentionDurationInDays, softDelete, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: datastoreType, allowed: [ArchiveStore, OperationalStore, VaultStore], from: validator}
  - {path: datastoreType, immutable: true, compare: exact, from: code}
  - {path: datastoreType, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: immutability, allowed: [Disabled, Locked, Unlocked], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: redundancy, allowed: [GeoRedundant, LocallyRedundant, ZoneRedundant], from: validator}
  - {path: redundancy, immutable: true, compare: exact, from: code}
  - {path: redundancy, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: retentionDurationInDays, range: {min: 14, max: 180}, from: validator}
  - {path: softDelete, allowed: [AlwaysOn, 'Off', 'On'], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourceguard.dataprotection.azure.upbound.io}
spec:
  targets:
  - {group: dataprotection.azure.m.upbound.io, kind: ResourceGuard}
  - {group: dataprotection.azure.upbound.io, kind: ResourceGuard}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_protection_resource_guard
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, tags, vaultCriticalOperationExclusionList]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 260}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: vaultCriticalOperationExclusionList, length: {min: 1}, severity: warning, from: validator}
