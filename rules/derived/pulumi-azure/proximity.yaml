# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-proximity-placementgroup}
spec:
  targets:
  - {pulumi: 'azure:proximity:PlacementGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_proximity_placement_group
    client: cli
    fields: [allowedVmSizes, location, name, resourceGroupName, tags, zone]
  rules:
  - {path: allowedVmSizes, length: {min: 1}, severity: warning, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: zone, immutable: true, compare: exact, computed: false, from: code}
  - {path: zone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: zone, requires: [allowedVmSizes], from: validator}
