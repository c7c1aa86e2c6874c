# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datashare-share}
spec:
  targets:
  - {pulumi: 'azure:datashare:Share'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_share
    client: cli
    fields: [accountId, description, kind, name, recurrence, snapshotSchedule, startTime, terms]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataShare/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataShare/accounts/...`', from: validator}
  - {path: kind, allowed: [CopyBased, InPlace], from: validator}
  - {path: kind, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 90}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: snapshotSchedule.name, length: {max: 90}, from: validator}
  - {path: snapshotSchedule.name, pattern: '^[^#%&/]+$', from: trial}
  - {path: snapshotSchedule.recurrence, allowed: [Day, Hour], from: validator}
  - {path: snapshotSchedule.startTime, format: date-time, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datashare-account}
spec:
  targets:
  - {pulumi: 'azure:datashare:Account'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_share_account
    client: cli
    fields: [identity, location, name, resourceGroupName, tags, type]
  rules:
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 90}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^!#$%&()*+,./:;<=>?@\[\\\]\^{|}~]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datashare-datasetblobstorage}
spec:
  targets:
  - {pulumi: 'azure:datashare:DatasetBlobStorage'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_share_dataset_blob_storage
    client: cli
    fields: [containerName, dataShareId, filePath, folderPath, name, resourceGroupName, storageAccount, subscriptionId]
  rules:
  - {path: containerName, immutable: true, compare: exact, from: code}
  - {path: containerName, length: {min: 3, max: 63}, from: validator}
  - {path: containerName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: dataShareId, immutable: true, compare: exact, from: code}
  - {path: dataShareId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataShare/accounts/[^/]+/shares/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataShare/accounts/.../shares/...`', from: validator}
  - {path: filePath, forbids: [folderPath], from: validator}
  - {path: filePath, immutable: true, compare: exact, computed: false, from: code}
  - {path: filePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folderPath, immutable: true, compare: exact, computed: false, from: code}
  - {path: folderPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 90}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: storageAccount, immutable: true, compare: exact, from: code}
  - {path: storageAccount.name, length: {min: 3, max: 24}, from: validator}
  - {path: storageAccount.name, pattern: '^[a-z0-9]+$', from: trial}
  - {path: storageAccount.resourceGroupName, length: {max: 90}, from: validator}
  - {path: storageAccount.resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storageAccount.subscriptionId, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datashare-datasetdatalakegen2}
spec:
  targets:
  - {pulumi: 'azure:datashare:DatasetDataLakeGen2'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_share_dataset_data_lake_gen2
    client: cli
    fields: [filePath, fileSystemName, folderPath, name, shareId, storageAccountId]
  rules:
  - {path: filePath, forbids: [folderPath], from: validator}
  - {path: filePath, immutable: true, compare: exact, computed: false, from: code}
  - {path: filePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fileSystemName, immutable: true, compare: exact, from: code}
  - {path: folderPath, immutable: true, compare: exact, computed: false, from: code}
  - {path: folderPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 90}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: shareId, immutable: true, compare: exact, from: code}
  - {path: shareId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataShare/accounts/[^/]+/shares/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataShare/accounts/.../shares/...`', from: validator}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datashare-datasetkustocluster}
spec:
  targets:
  - {pulumi: 'azure:datashare:DatasetKustoCluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_share_dataset_kusto_cluster
    client: cli
    fields: [kustoClusterId, name, shareId]
  rules:
  - {path: kustoClusterId, immutable: true, compare: exact, from: code}
  - {path: kustoClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Kusto/clusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Kusto/clusters/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 90}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: shareId, immutable: true, compare: exact, from: code}
  - {path: shareId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataShare/accounts/[^/]+/shares/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataShare/accounts/.../shares/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datashare-datasetkustodatabase}
spec:
  targets:
  - {pulumi: 'azure:datashare:DatasetKustoDatabase'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_share_dataset_kusto_database
    client: cli
    fields: [kustoDatabaseId, name, shareId]
  rules:
  - {path: kustoDatabaseId, immutable: true, compare: exact, from: code}
  - {path: kustoDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Kusto/clusters/[^/]+/databases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Kusto/clusters/.../databases/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 90}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: shareId, immutable: true, compare: exact, from: code}
  - {path: shareId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataShare/accounts/[^/]+/shares/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataShare/accounts/.../shares/...`', from: validator}
