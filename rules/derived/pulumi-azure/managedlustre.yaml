# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-managedlustre-filesystem}
spec:
  targets:
  - {pulumi: 'azure:managedlustre:FileSystem'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_managed_lustre_file_system
    client: cli
    fields: [containerId, dayOfWeek, encryptionKey, hsmSetting, identity, identityIds, importPrefix, keyUrl, location, loggingContainerId, maintenanceWindow, mode, name, noSquashNids, resourceGroupName, rootSquash, skuName, sourceVaultId, squashGid, squashUid, storageCapacityInTb, subnetId, tags, timeOfDayInUtc, type, zones]
  rules:
  - {path: encryptionKey.keyUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: encryptionKey.sourceVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: hsmSetting, immutable: true, compare: exact, from: code}
  - {path: hsmSetting.containerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/blobServices/default/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/.../blobServices/default/containers/...`', from: validator}
  - {path: hsmSetting.importPrefix, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: hsmSetting.loggingContainerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/blobServices/default/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/.../blobServices/default/containers/...`', from: validator}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maintenanceWindow.dayOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: maintenanceWindow.timeOfDayInUtc, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: rootSquash.mode, allowed: [All, RootOnly], from: validator}
  - {path: rootSquash.squashGid, range: {min: 1}, from: validator}
  - {path: rootSquash.squashUid, range: {min: 1}, from: validator}
  - {path: skuName, allowed: [AMLFS-Durable-Premium-125, AMLFS-Durable-Premium-250, AMLFS-Durable-Premium-40, AMLFS-Durable-Premium-500], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: storageCapacityInTb, immutable: true, compare: exact, from: code}
  - {path: storageCapacityInTb, range: {min: 4}, from: validator}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: zones, immutable: true, listType: set, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
