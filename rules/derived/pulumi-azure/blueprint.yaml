# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-blueprint-assignment}
spec:
  targets:
  - {pulumi: 'azure:blueprint:Assignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_blueprint_assignment
    client: cli
    fields: [identity, identityIds, location, lockExcludeActions, lockExcludePrincipals, lockMode, name, parameterValues, resourceGroups, targetSubscriptionId, type, versionId]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: lockExcludePrincipals, format: uuid, from: validator}
  - {path: lockExcludePrincipals, items: {max: 5}, from: validator}
  - {path: lockMode, allowed: [AllResourcesDoNotDelete, AllResourcesReadOnly, None], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: parameterValues, format: json, from: validator}
  - {path: resourceGroups, format: json, from: validator}
  - {path: targetSubscriptionId, immutable: true, compare: exact, from: code}
  - {path: targetSubscriptionId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
