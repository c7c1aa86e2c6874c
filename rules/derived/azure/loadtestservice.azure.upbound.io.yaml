# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loadtest.loadtestservice.azure.upbound.io}
spec:
  targets:
  - {group: loadtestservice.azure.m.upbound.io, kind: LoadTest}
  - {group: loadtestservice.azure.upbound.io, kind: LoadTest}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_load_test
    identifier: name
    client: sdk
    fields: [description, encryption, identity, identityId, identityIds, keyUrl, location, resourceGroupName, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: encryption, immutable: true, compare: exact, from: code}
  - {path: encryption, items: {max: 1}, from: schema}
  - {path: encryption.identity, items: {max: 1}, from: schema}
  - {path: encryption.identity, required: true, from: schema}
  - {path: encryption.identity.identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: encryption.identity.identityId, required: true, from: schema}
  - {path: encryption.identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: encryption.identity.type, required: true, from: schema}
  - {path: encryption.keyUrl, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
