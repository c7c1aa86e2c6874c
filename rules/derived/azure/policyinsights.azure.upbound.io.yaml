# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcepolicyremediation.policyinsights.azure.upbound.io}
spec:
  targets:
  - {group: policyinsights.azure.m.upbound.io, kind: ResourcePolicyRemediation}
  - {group: policyinsights.azure.upbound.io, kind: ResourcePolicyRemediation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_policy_remediation
    client: sdk
    fields: [failurePercentage, locationFilters, name, parallelDeployments, policyAssignmentId, policyDefinitionReferenceId, resourceCount, resourceDiscoveryMode, resourceId]
  rules:
  - {path: failurePercentage, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: locationFilters, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, from: validator}
  - {path: name, pattern: '^[^A-Z#%&/?\\\^]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: parallelDeployments, range: {min: 1}, from: validator}
  - {path: parallelDeployments, wholeNumber: true, from: validator}
  - {path: policyAssignmentId, required: true, from: schema}
  - {path: resourceCount, range: {min: 1}, from: validator}
  - {path: resourceCount, wholeNumber: true, from: validator}
  - {path: resourceDiscoveryMode, allowed: [ExistingNonCompliant, ReEvaluateCompliance], mayBeEmpty: false, from: validator}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: resourceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subscriptionpolicyremediation.policyinsights.azure.upbound.io}
spec:
  targets:
  - {group: policyinsights.azure.m.upbound.io, kind: SubscriptionPolicyRemediation}
  - {group: policyinsights.azure.upbound.io, kind: SubscriptionPolicyRemediation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subscription_policy_remediation
    identifier: name
    client: sdk
    fields: [failurePercentage, locationFilters, parallelDeployments, policyAssignmentId, policyDefinitionReferenceId, resourceCount, resourceDiscoveryMode, subscriptionId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 260}, from: validator}
  - {path: $.externalName, pattern: '^[^A-Z#%&/?\\\^]+$', from: trial}
  - {path: failurePercentage, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: locationFilters, length: {min: 1}, severity: warning, from: validator}
  - {path: parallelDeployments, range: {min: 1}, from: validator}
  - {path: parallelDeployments, wholeNumber: true, from: validator}
  - {path: policyAssignmentId, required: true, from: schema}
  - {path: resourceCount, range: {min: 1}, from: validator}
  - {path: resourceCount, wholeNumber: true, from: validator}
  - {path: resourceDiscoveryMode, allowed: [ExistingNonCompliant, ReEvaluateCompliance], mayBeEmpty: false, from: validator}
  - {path: subscriptionId, immutable: true, compare: exact, from: code}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
  - {path: subscriptionId, required: true, from: schema}
