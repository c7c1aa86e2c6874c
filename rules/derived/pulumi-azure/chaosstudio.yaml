# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-chaosstudio-capability}
spec:
  targets:
  - {pulumi: 'azure:chaosstudio:Capability'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_chaos_studio_capability
    client: cli
    fields: [capabilityType, chaosStudioTargetId]
  rules:
  - {path: capabilityType, immutable: true, compare: exact, from: code}
  - {path: chaosStudioTargetId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-chaosstudio-experiment}
spec:
  targets:
  - {pulumi: 'azure:chaosstudio:Experiment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_chaos_studio_experiment
    client: cli
    fields: [actionType, actions, branches, chaosStudioTargetIds, duration, identity, identityIds, location, name, parameters, resourceGroupName, selectorName, selectors, steps, type, urn]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: selectors, required: true, from: schema}
  - {path: selectors.chaosStudioTargetIds, length: {min: 1}, severity: warning, from: validator}
  - {path: steps, required: true, from: schema}
  - {path: steps.branches, required: true, from: schema}
  - {path: steps.branches.actions, required: true, from: schema}
  - {path: steps.branches.actions.actionType, allowed: [continuous, delay, discrete], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-chaosstudio-target}
spec:
  targets:
  - {pulumi: 'azure:chaosstudio:Target'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_chaos_studio_target
    client: cli
    fields: [location, targetResourceId, targetType]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetType, immutable: true, compare: exact, from: code}
