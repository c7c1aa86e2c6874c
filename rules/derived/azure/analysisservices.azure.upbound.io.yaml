# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: server.analysisservices.azure.upbound.io}
spec:
  targets:
  - {group: analysisservices.azure.m.upbound.io, kind: Server}
  - {group: analysisservices.azure.upbound.io, kind: Server}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_analysis_services_server
    client: sdk
    fields: [adminUsers, backupBlobContainerUri, ipv4FirewallRule, location, name, powerBiServiceEnabled, querypoolConnectionMode, rangeEnd, rangeStart, resourceGroupName, sku, tags]
  rules:
  - {path: ipv4FirewallRule, requires: [powerBiServiceEnabled], from: validator}
  - {path: ipv4FirewallRule.name, required: true, mayBeEmpty: true, from: schema}
  - {path: ipv4FirewallRule.rangeEnd, format: ipv4, from: validator}
  - {path: ipv4FirewallRule.rangeEnd, required: true, from: schema}
  - {path: ipv4FirewallRule.rangeStart, format: ipv4, from: validator}
  - {path: ipv4FirewallRule.rangeStart, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, from: validator}
  - {path: name, pattern: '^[a-z][a-z0-9]*$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: querypoolConnectionMode, allowed: [All, ReadOnly], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [B1, B2, D1, S0, S1, S2, S4, S8, S8v2, S9, S9v2], from: validator}
  - {path: sku, required: true, from: schema}
