# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-aadb2c-directory}
spec:
  targets:
  - {pulumi: 'azure:aadb2c:Directory'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_aadb2c_directory
    client: cli
    fields: [countryCode, dataResidencyLocation, displayName, domainName, resourceGroupName, skuName, tags]
  rules:
  - {path: countryCode, immutable: true, compare: exact, computed: true, from: code}
  - {path: countryCode, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataResidencyLocation, allowed: [Asia Pacific, Australia, Europe, Global, United States], from: validator}
  - {path: dataResidencyLocation, immutable: true, compare: exact, from: code}
  - {path: displayName, immutable: true, compare: exact, computed: true, from: code}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [PremiumP1, PremiumP2], from: validator}
