# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: account.purview.azure.upbound.io}
spec:
  targets:
  - {group: purview.azure.m.upbound.io, kind: Account}
  - {group: purview.azure.upbound.io, kind: Account}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_purview_account
    identifier: name
    client: sdk
    fields: [identity, identityIds, location, managedEventHubEnabled, managedResourceGroupName, publicNetworkEnabled, resourceGroupName, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity, required: true, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned'], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managedResourceGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: managedResourceGroupName, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: managedResourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
