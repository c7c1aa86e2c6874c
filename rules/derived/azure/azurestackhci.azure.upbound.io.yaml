# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.azurestackhci.azure.upbound.io}
spec:
  targets:
  - {group: azurestackhci.azure.m.upbound.io, kind: Cluster}
  - {group: azurestackhci.azure.upbound.io, kind: Cluster}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stack_hci_cluster
    identifier: name
    client: sdk
    fields: [automanageConfigurationId, clientId, identity, location, resourceGroupName, tags, tenantId, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 260}, from: validator}
  - {path: automanageConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AutoManage/configurationProfiles/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AutoManage/configurationProfiles/...`', mayBeEmpty: false, from: validator}
  - {path: clientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: clientId, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, immutable: true, compare: exact, computed: true, from: code}
