# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: account.datashare.azure.upbound.io}
spec:
  targets:
  - {group: datashare.azure.m.upbound.io, kind: Account}
  - {group: datashare.azure.upbound.io, kind: Account}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_share_account
    identifier: name
    client: sdk
    fields: [identity, location, resourceGroupName, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 90}, from: validator}
  - {path: $.externalName, pattern: '^[^!#$%&()*+,./:;<=>?@\[\\\]\^{|}~]+$', from: trial}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity, required: true, from: schema}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetblobstorage.datashare.azure.upbound.io}
spec:
  targets:
  - {group: datashare.azure.m.upbound.io, kind: DataSetBlobStorage}
  - {group: datashare.azure.upbound.io, kind: DataSetBlobStorage}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_share_dataset_blob_storage
    identifier: name
    client: sdk
    fields: [containerName, dataShareId, filePath, folderPath, name, resourceGroupName, storageAccount, subscriptionId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 90}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: containerName, immutable: true, compare: exact, from: code}
  - {path: containerName, length: {min: 3, max: 63}, from: validator}
  - {path: containerName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: containerName, required: true, from: schema}
  - {path: dataShareId, immutable: true, compare: exact, from: code}
  - {path: dataShareId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataShare/accounts/[^/]+/shares/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataShare/accounts/.../shares/...`', from: validator}
  - {path: dataShareId, required: true, from: schema}
  - {path: filePath, forbids: [folderPath], from: validator}
  - {path: filePath, immutable: true, compare: exact, computed: false, from: code}
  - {path: filePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folderPath, immutable: true, compare: exact, computed: false, from: code}
  - {path: folderPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAccount, immutable: true, compare: exact, from: code}
  - {path: storageAccount, items: {max: 1}, from: schema}
  - {path: storageAccount, required: true, from: schema}
  - {path: storageAccount.name, length: {min: 3, max: 24}, from: validator}
  - {path: storageAccount.name, pattern: '^[a-z0-9]+$', from: trial}
  - {path: storageAccount.name, required: true, from: schema}
  - {path: storageAccount.resourceGroupName, length: {max: 90}, from: validator}
  - {path: storageAccount.resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storageAccount.resourceGroupName, required: true, from: schema}
  - {path: storageAccount.subscriptionId, format: uuid, from: validator}
  - {path: storageAccount.subscriptionId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetdatalakegen2.datashare.azure.upbound.io}
spec:
  targets:
  - {group: datashare.azure.m.upbound.io, kind: DataSetDataLakeGen2}
  - {group: datashare.azure.upbound.io, kind: DataSetDataLakeGen2}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_share_dataset_data_lake_gen2
    identifier: name
    client: sdk
    fields: [filePath, fileSystemName, folderPath, shareId, storageAccountId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 90}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: filePath, forbids: [folderPath], from: validator}
  - {path: filePath, immutable: true, compare: exact, computed: false, from: code}
  - {path: filePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fileSystemName, immutable: true, compare: exact, from: code}
  - {path: fileSystemName, required: true, from: schema}
  - {path: folderPath, immutable: true, compare: exact, computed: false, from: code}
  - {path: folderPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: shareId, immutable: true, compare: exact, from: code}
  - {path: shareId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataShare/accounts/[^/]+/shares/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataShare/accounts/.../shares/...`', from: validator}
  - {path: shareId, required: true, from: schema}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetkustocluster.datashare.azure.upbound.io}
spec:
  targets:
  - {group: datashare.azure.m.upbound.io, kind: DataSetKustoCluster}
  - {group: datashare.azure.upbound.io, kind: DataSetKustoCluster}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_share_dataset_kusto_cluster
    identifier: name
    client: sdk
    fields: [kustoClusterId, shareId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 90}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: kustoClusterId, immutable: true, compare: exact, from: code}
  - {path: kustoClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Kusto/clusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Kusto/clusters/...`', from: validator}
  - {path: kustoClusterId, required: true, from: schema}
  - {path: shareId, immutable: true, compare: exact, from: code}
  - {path: shareId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataShare/accounts/[^/]+/shares/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataShare/accounts/.../shares/...`', from: validator}
  - {path: shareId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetkustodatabase.datashare.azure.upbound.io}
spec:
  targets:
  - {group: datashare.azure.m.upbound.io, kind: DataSetKustoDatabase}
  - {group: datashare.azure.upbound.io, kind: DataSetKustoDatabase}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_share_dataset_kusto_database
    identifier: name
    client: sdk
    fields: [kustoDatabaseId, shareId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 90}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: kustoDatabaseId, immutable: true, compare: exact, from: code}
  - {path: kustoDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Kusto/clusters/[^/]+/databases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Kusto/clusters/.../databases/...`', from: validator}
  - {path: kustoDatabaseId, required: true, from: schema}
  - {path: shareId, immutable: true, compare: exact, from: code}
  - {path: shareId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataShare/accounts/[^/]+/shares/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataShare/accounts/.../shares/...`', from: validator}
  - {path: shareId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datashare.datashare.azure.upbound.io}
spec:
  targets:
  - {group: datashare.azure.m.upbound.io, kind: DataShare}
  - {group: datashare.azure.upbound.io, kind: DataShare}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_share
    identifier: name
    client: sdk
    fields: [accountId, description, kind, name, recurrence, snapshotSchedule, startTime, terms]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 90}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataShare/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataShare/accounts/...`', from: validator}
  - {path: accountId, required: true, from: schema}
  - {path: kind, allowed: [CopyBased, InPlace], from: validator}
  - {path: kind, immutable: true, compare: exact, from: code}
  - {path: kind, required: true, from: schema}
  - {path: snapshotSchedule, items: {max: 1}, from: schema}
  - {path: snapshotSchedule.name, length: {max: 90}, from: validator}
  - {path: snapshotSchedule.name, pattern: '^[^#%&/]+$', from: trial}
  - {path: snapshotSchedule.name, required: true, from: schema}
  - {path: snapshotSchedule.recurrence, allowed: [Day, Hour], from: validator}
  - {path: snapshotSchedule.recurrence, required: true, from: schema}
  - {path: snapshotSchedule.startTime, format: date-time, from: validator}
  - {path: snapshotSchedule.startTime, required: true, from: schema}
