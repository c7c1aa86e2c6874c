# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-lighthouse-assignment}
spec:
  targets:
  - {pulumi: 'azure:lighthouse:Assignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lighthouse_assignment
    client: cli
    fields: [lighthouseDefinitionId, name, scope]
  rules:
  - {path: lighthouseDefinitionId, immutable: true, compare: exact, from: code}
  - {path: name, format: uuid, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-lighthouse-definition}
spec:
  targets:
  - {pulumi: 'azure:lighthouse:Definition'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lighthouse_definition
    client: cli
    fields: [approvers, authorizations, delegatedRoleDefinitionIds, description, eligibleAuthorizations, justInTimeAccessPolicy, lighthouseDefinitionId, managingTenantId, maximumActivationDuration, multiFactorAuthProvider, name, plan, principalDisplayName, principalId, product, publisher, roleDefinitionId, scope, version]
  rules:
  - {path: authorizations, required: true, from: schema}
  - {path: authorizations.delegatedRoleDefinitionIds, format: uuid, from: validator}
  - {path: authorizations.principalDisplayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authorizations.principalId, format: uuid, from: validator}
  - {path: authorizations.roleDefinitionId, format: uuid, from: validator}
  - {path: eligibleAuthorizations.justInTimeAccessPolicy.approvers.principalDisplayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eligibleAuthorizations.justInTimeAccessPolicy.approvers.principalId, format: uuid, from: validator}
  - {path: eligibleAuthorizations.justInTimeAccessPolicy.maximumActivationDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: eligibleAuthorizations.justInTimeAccessPolicy.multiFactorAuthProvider, allowed: [Azure], mayBeEmpty: false, from: validator}
  - {path: eligibleAuthorizations.principalDisplayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eligibleAuthorizations.principalId, format: uuid, from: validator}
  - {path: eligibleAuthorizations.roleDefinitionId, format: uuid, from: validator}
  - {path: lighthouseDefinitionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: lighthouseDefinitionId, immutable: true, compare: exact, computed: true, from: code}
  - {path: managingTenantId, format: uuid, from: validator}
  - {path: managingTenantId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
