# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: server.fluidrelay.azure.upbound.io}
spec:
  targets:
  - {group: fluidrelay.azure.m.upbound.io, kind: Server}
  - {group: fluidrelay.azure.upbound.io, kind: Server}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_fluid_relay_server
    client: sdk
    fields: [customerManagedKey, identity, identityIds, keyVaultKeyId, location, name, resourceGroupName, storageSku, tags, type, userAssignedIdentityId]
  rules:
  - {path: customerManagedKey, items: {max: 1}, from: schema}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: customerManagedKey.keyVaultKeyId, required: true, from: schema}
  - {path: customerManagedKey.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: customerManagedKey.userAssignedIdentityId, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 50}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: storageSku, allowed: [basic, standard], mayBeEmpty: false, from: validator}
  - {path: storageSku, immutable: true, compare: exact, computed: true, from: code}
