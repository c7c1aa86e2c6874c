# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-qumulo-filesystem}
spec:
  targets:
  - {pulumi: 'azure:qumulo:FileSystem'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_qumulo_file_system
    client: cli
    fields: [adminPassword, email, location, name, offerId, planId, publisherId, resourceGroupName, storageSku, subnetId, tags, zone]
  rules:
  - {path: adminPassword, immutable: true, compare: exact, from: code}
  - {path: email, immutable: true, compare: exact, from: code}
  - {path: email, pattern: '^.+@.+$', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 15}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: offerId, immutable: true, compare: exact, default: qumulo-saas-mpp, from: code}
  - {path: offerId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: planId, immutable: true, compare: exact, default: azure-native-qumulo-v3, from: code}
  - {path: planId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: publisherId, immutable: true, compare: exact, default: qumulo1584033880660, from: code}
  - {path: publisherId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storageSku, allowed: [Cold_LRS, Hot_LRS, Hot_ZRS], from: validator}
  - {path: storageSku, immutable: true, compare: exact, from: code}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: zone, immutable: true, from: code}
