# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-hsm-module}
spec:
  targets:
  - {pulumi: 'azure:hsm:Module'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dedicated_hardware_security_module
    client: cli
    fields: [location, managementNetworkProfile, name, networkInterfacePrivateIpAddresses, networkProfile, resourceGroupName, skuName, stampId, subnetId, tags, zones]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managementNetworkProfile.networkInterfacePrivateIpAddresses, format: ipv4, from: validator}
  - {path: managementNetworkProfile.networkInterfacePrivateIpAddresses, immutable: true, compare: exact, listType: set, from: code}
  - {path: managementNetworkProfile.subnetId, immutable: true, compare: exact, from: code}
  - {path: managementNetworkProfile.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: networkProfile.networkInterfacePrivateIpAddresses, format: ipv4, from: validator}
  - {path: networkProfile.networkInterfacePrivateIpAddresses, immutable: true, compare: exact, listType: set, from: code}
  - {path: networkProfile.subnetId, immutable: true, compare: exact, from: code}
  - {path: networkProfile.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [SafeNet Luna Network HSM A790, payShield10K_LMK1_CPS250, payShield10K_LMK1_CPS2500, payShield10K_LMK1_CPS60, payShield10K_LMK2_CPS250, payShield10K_LMK2_CPS2500, payShield10K_LMK2_CPS60], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: stampId, allowed: [stamp1, stamp2], mayBeEmpty: false, from: validator}
  - {path: stampId, immutable: true, compare: exact, computed: false, from: code}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
