# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: federatedidentitycredential.managedidentity.azure.upbound.io}
spec:
  targets:
  - {group: managedidentity.azure.m.upbound.io, kind: FederatedIdentityCredential}
  - {group: managedidentity.azure.upbound.io, kind: FederatedIdentityCredential}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_federated_identity_credential
    identifier: name
    client: sdk
    computed: [parentId, userAssignedIdentityId]
    fields: [audience, issuer, parentId, resourceGroupName, subject, userAssignedIdentityId]
  rules:
  - {exactlyOneOf: [parentId, userAssignedIdentityId], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: audience, items: {max: 1}, from: validator}
  - {path: audience, required: true, mayBeEmpty: true, from: schema}
  - {path: issuer, required: true, mayBeEmpty: true, from: schema}
  - {path: parentId, deprecated: true, from: schema}
  - {path: parentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, deprecated: true, from: schema}
  - {path: resourceGroupName, immutable: true, from: description}
  - {path: resourceGroupName, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: subject, required: true, mayBeEmpty: true, from: schema}
  - {path: userAssignedIdentityId, immutable: true, compare: exact, computed: true, from: code}
  - {path: userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: userassignedidentity.managedidentity.azure.upbound.io}
spec:
  targets:
  - {group: managedidentity.azure.m.upbound.io, kind: UserAssignedIdentity}
  - {group: managedidentity.azure.upbound.io, kind: UserAssignedIdentity}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_user_assigned_identity
    client: sdk
    fields: [isolationScope, location, name, resourceGroupName, tags]
  rules:
  - {path: isolationScope, allowed: [Regional], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
