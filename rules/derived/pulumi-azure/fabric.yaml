# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-fabric-capacity}
spec:
  targets:
  - {pulumi: 'azure:fabric:Capacity'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_fabric_capacity
    client: cli
    fields: [administrationMembers, location, name, resourceGroupName, sku, tags, tier]
  rules:
  - {path: administrationMembers, length: {min: 1}, severity: warning, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z][a-z0-9]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku.name, allowed: [F1024, F128, F16, F2, F2048, F256, F32, F4, F512, F64, F8], from: validator}
  - {path: sku.tier, allowed: [Fabric], from: validator}
