# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-analysisservices-server}
spec:
  targets:
  - {pulumi: 'azure:analysisservices:Server'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_analysis_services_server
    client: cli
    fields: [adminUsers, backupBlobContainerUri, ipv4FirewallRules, location, name, powerBiServiceEnabled, querypoolConnectionMode, rangeEnd, rangeStart, resourceGroupName, sku, tags]
  rules:
  - {path: backupBlobContainerUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ipv4FirewallRules, requires: [powerBiServiceEnabled], from: validator}
  - {path: ipv4FirewallRules.rangeEnd, format: ipv4, from: validator}
  - {path: ipv4FirewallRules.rangeStart, format: ipv4, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z][a-z0-9]*$', from: trial}
  - {path: querypoolConnectionMode, allowed: [All, ReadOnly], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [B1, B2, D1, S0, S1, S2, S4, S8, S8v2, S9, S9v2], from: validator}
