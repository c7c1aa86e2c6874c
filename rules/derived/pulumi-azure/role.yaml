# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-role-assignment}
spec:
  targets:
  - {pulumi: 'azure:role:Assignment'}
  - {pulumi: 'azure:authorization:Assignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_role_assignment
    client: cli
    fields: [condition, conditionVersion, delegatedManagedIdentityResourceId, description, name, principalId, principalType, roleDefinitionId, roleDefinitionName, scope, skipServicePrincipalAadCheck]
  rules:
  - {exactlyOneOf: [roleDefinitionId, roleDefinitionName], from: validator}
  - {path: condition, immutable: true, compare: exact, computed: false, from: code}
  - {path: condition, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: conditionVersion, allowed: ['1.0', '2.0'], mayBeEmpty: false, from: validator}
  - {path: conditionVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: delegatedManagedIdentityResourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: delegatedManagedIdentityResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, format: uuid, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: principalType, allowed: [Group, ServicePrincipal, User], mayBeEmpty: false, from: validator}
  - {path: principalType, immutable: true, compare: exact, computed: true, from: code}
  - {path: roleDefinitionId, immutable: true, compare: ignore-case, computed: true, from: code}
  - {path: roleDefinitionName, immutable: true, compare: ignore-case, computed: true, from: code}
  - {path: roleDefinitionName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
