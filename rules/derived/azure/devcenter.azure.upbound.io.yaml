# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: center.devcenter.azure.upbound.io}
spec:
  targets:
  - {group: devcenter.azure.m.upbound.io, kind: Center}
  - {group: devcenter.azure.upbound.io, kind: Center}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_center
    identifier: name
    client: sdk
    fields: [identity, identityIds, location, projectCatalogItemSyncEnabled, resourceGroupName, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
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
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: project.devcenter.azure.upbound.io}
spec:
  targets:
  - {group: devcenter.azure.m.upbound.io, kind: Project}
  - {group: devcenter.azure.upbound.io, kind: Project}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_center_project
    identifier: name
    client: sdk
    fields: [description, devCenterId, identity, identityIds, location, maximumDevBoxesPerUser, resourceGroupName, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: devCenterId, immutable: true, compare: exact, from: code}
  - {path: devCenterId, required: true, mayBeEmpty: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: maximumDevBoxesPerUser, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
