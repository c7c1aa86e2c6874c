# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: storagesync.storagesync.azure.upbound.io}
spec:
  targets:
  - {group: storagesync.azure.m.upbound.io, kind: StorageSync}
  - {group: storagesync.azure.upbound.io, kind: StorageSync}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_sync
    identifier: name
    client: sdk
    fields: [incomingTrafficPolicy, location, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9 ._-]*[a-zA-Z0-9_-]$', from: trial}
  - {path: incomingTrafficPolicy, allowed: [AllowAllTraffic, AllowVirtualNetworksOnly], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
