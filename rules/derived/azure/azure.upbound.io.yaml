# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcegroup.azure.upbound.io}
spec:
  targets:
  - {group: azure.m.upbound.io, kind: ResourceGroup}
  - {group: azure.upbound.io, kind: ResourceGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_group
    identifier: name
    client: sdk
    fields: [location, managedBy, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 90}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managedBy, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourceproviderregistration.azure.upbound.io}
spec:
  targets:
  - {group: azure.m.upbound.io, kind: ResourceProviderRegistration}
  - {group: azure.upbound.io, kind: ResourceProviderRegistration}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_provider_registration
    client: sdk
    fields: [feature, name, registered]
  rules:
  - {path: feature.name, required: true, from: schema}
  - {path: feature.registered, required: true, doubt: zero-value, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subscription.azure.upbound.io}
spec:
  targets:
  - {group: azure.m.upbound.io, kind: Subscription}
  - {group: azure.upbound.io, kind: Subscription}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subscription
    identifier: alias
    client: sdk
    computed: [subscriptionId]
    fields: [billingScopeId, subscriptionId, subscriptionName, tags, workload]
  rules:
  - {exactlyOneOf: [billingScopeId, subscriptionId], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: billingScopeId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: subscriptionId, immutable: true, compare: exact, computed: true, from: code}
  - {path: subscriptionName, length: {max: 64}, from: validator}
  - {path: subscriptionName, pattern: '^[^;<>|]+$', from: trial}
  - {path: subscriptionName, required: true, from: schema}
  - {path: workload, allowed: [DevTest, Production], mayBeEmpty: false, from: validator}
  - {path: workload, immutable: true, severity: warning, from: code}
