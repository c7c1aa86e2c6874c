# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-maps-account}
spec:
  targets:
  - {pulumi: 'azure:maps:Account'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_maps_account
    client: cli
    fields: [allowedOrigins, cors, dataStores, identity, identityIds, localAuthenticationEnabled, location, name, resourceGroupName, skuName, storageAccountId, tags, type, uniqueName]
  rules:
  - {path: cors.allowedOrigins, required: true, from: schema}
  - {path: dataStores.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [G2, S0, S1], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-maps-creator}
spec:
  targets:
  - {pulumi: 'azure:maps:Creator'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_maps_creator
    client: cli
    fields: [location, mapsAccountId, name, storageUnits, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: mapsAccountId, immutable: true, compare: exact, from: code}
  - {path: mapsAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Maps/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Maps/accounts/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: storageUnits, range: {min: 1, max: 100}, from: validator}
