# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: account.maps.azure.upbound.io}
spec:
  targets:
  - {group: maps.azure.m.upbound.io, kind: Account}
  - {group: maps.azure.upbound.io, kind: Account}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_maps_account
    identifier: name
    client: sdk
    fields: [allowedOrigins, cors, dataStore, identity, identityIds, localAuthenticationEnabled, location, resourceGroupName, skuName, storageAccountId, tags, type, uniqueName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2}, from: trial}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: cors, items: {max: 1}, from: schema}
  - {path: cors.allowedOrigins, required: true, from: schema}
  - {path: dataStore.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: dataStore.uniqueName, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [G2, S0, S1], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: skuName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: creator.maps.azure.upbound.io}
spec:
  targets:
  - {group: maps.azure.m.upbound.io, kind: Creator}
  - {group: maps.azure.upbound.io, kind: Creator}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_maps_creator
    identifier: name
    client: sdk
    fields: [location, mapsAccountId, storageUnits, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: mapsAccountId, immutable: true, compare: exact, from: code}
  - {path: mapsAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Maps/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Maps/accounts/...`', from: validator}
  - {path: mapsAccountId, required: true, from: schema}
  - {path: storageUnits, range: {min: 1, max: 100}, from: validator}
  - {path: storageUnits, required: true, from: schema}
  - {path: storageUnits, wholeNumber: true, from: validator}
