# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-armmsi-federatedidentitycredential}
spec:
  targets:
  - {pulumi: 'azure:armmsi:FederatedIdentityCredential'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_federated_identity_credential
    client: cli
    fields: [audience, issuer, name, parentId, resourceGroupName, subject, userAssignedIdentityId]
  rules:
  - {exactlyOneOf: [parentId, userAssignedIdentityId], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: userAssignedIdentityId, immutable: true, compare: exact, computed: true, from: code}
  - {path: userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
