# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-authorization-roledefinition}
spec:
  targets:
  - {pulumi: 'azure:authorization:RoleDefinition'}
  - {pulumi: 'azure:role:Definition'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_role_definition
    client: cli
    fields: [actions, assignableScopes, dataActions, description, name, notActions, notDataActions, permissions, roleDefinitionId, scope]
  rules:
  - {path: assignableScopes, length: {min: 1}, severity: warning, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: roleDefinitionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: roleDefinitionId, immutable: true, compare: exact, computed: true, from: code}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, pattern: '^/', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-authorization-userassignedidentity}
spec:
  targets:
  - {pulumi: 'azure:authorization:UserAssignedIdentity'}
  - {pulumi: 'azure:msi:UserAssignedIdentity'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_user_assigned_identity
    client: cli
    fields: [isolationScope, location, name, resourceGroupName, tags]
  rules:
  - {path: isolationScope, allowed: [Regional], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
