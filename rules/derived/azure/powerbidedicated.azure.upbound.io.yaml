# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: powerbiembedded.powerbidedicated.azure.upbound.io}
spec:
  targets:
  - {group: powerbidedicated.azure.m.upbound.io, kind: PowerBIEmbedded}
  - {group: powerbidedicated.azure.upbound.io, kind: PowerBIEmbedded}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_powerbi_embedded
    identifier: name
    client: sdk
    fields: [administrators, location, mode, resourceGroupName, skuName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-z][a-z0-9]*$', from: trial}
  - {path: administrators, length: {min: 1}, severity: warning, from: validator}
  - {path: administrators, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: mode, allowed: [Gen1, Gen2], mayBeEmpty: false, from: validator}
  - {path: mode, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [A1, A2, A3, A4, A5, A6, A7, A8], from: validator}
  - {path: skuName, required: true, from: schema}
