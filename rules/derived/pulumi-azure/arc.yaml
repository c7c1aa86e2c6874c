# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-arc-privatelinkscope}
spec:
  targets:
  - {pulumi: 'azure:arc:PrivateLinkScope'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_arc_private_link_scope
    client: cli
    fields: [location, name, publicNetworkAccessEnabled, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-arc-resourcebridgeappliance}
spec:
  targets:
  - {pulumi: 'azure:arc:ResourceBridgeAppliance'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_arc_resource_bridge_appliance
    client: cli
    fields: [distro, identity, infrastructureProvider, location, name, publicKeyBase64, resourceGroupName, tags, type]
  rules:
  - {path: distro, allowed: [AKSEdge], from: validator}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: infrastructureProvider, allowed: [HCI, SCVMM, VMWare], from: validator}
  - {path: infrastructureProvider, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^(?s:.)*[^/]$', from: trial}
  - {path: publicKeyBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: publicKeyBase64, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
