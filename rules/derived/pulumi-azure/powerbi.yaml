# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-powerbi-embedded}
spec:
  targets:
  - {pulumi: 'azure:powerbi:Embedded'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_powerbi_embedded
    client: cli
    fields: [administrators, location, mode, name, resourceGroupName, skuName, tags]
  rules:
  - {path: administrators, length: {min: 1}, severity: warning, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: mode, allowed: [Gen1, Gen2], mayBeEmpty: false, from: validator}
  - {path: mode, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z][a-z0-9]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [A1, A2, A3, A4, A5, A6, A7, A8], from: validator}
