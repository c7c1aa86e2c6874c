# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: healthbot.healthbot.azure.upbound.io}
spec:
  targets:
  - {group: healthbot.azure.m.upbound.io, kind: HealthBot}
  - {group: healthbot.azure.upbound.io, kind: HealthBot}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_healthbot
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, skuName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [C0, C1, F0, PES, S1], from: validator}
  - {path: skuName, required: true, from: schema}
