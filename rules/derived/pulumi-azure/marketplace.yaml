# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-marketplace-agreement}
spec:
  targets:
  - {pulumi: 'azure:marketplace:Agreement'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_marketplace_agreement
    client: cli
    fields: [offer, plan, publisher]
  rules:
  - {path: offer, immutable: true, compare: exact, from: code}
  - {path: plan, immutable: true, compare: exact, from: code}
  - {path: publisher, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-marketplace-roleassignment}
spec:
  targets:
  - {pulumi: 'azure:marketplace:RoleAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_marketplace_role_assignment
    client: cli
    fields: [condition, conditionVersion, delegatedManagedIdentityResourceId, description, name, principalId, roleDefinitionId, roleDefinitionName, skipServicePrincipalAadCheck]
  rules:
  - {path: condition, immutable: true, compare: exact, computed: false, from: code}
  - {path: condition, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: condition, requires: [conditionVersion], from: validator}
  - {path: conditionVersion, allowed: ['1.0', '2.0'], mayBeEmpty: false, from: validator}
  - {path: conditionVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: conditionVersion, requires: [condition], from: validator}
  - {path: delegatedManagedIdentityResourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: delegatedManagedIdentityResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, format: uuid, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: roleDefinitionId, forbids: [roleDefinitionName], from: validator}
  - {path: roleDefinitionId, immutable: true, compare: exact, computed: false, from: code}
  - {path: roleDefinitionId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: roleDefinitionName, immutable: true, compare: exact, computed: false, from: code}
  - {path: roleDefinitionName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: skipServicePrincipalAadCheck, immutable: true, compare: exact, computed: false, from: code}
