# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-extendedlocation-customlocation}
spec:
  targets:
  - {pulumi: 'azure:extendedlocation:CustomLocation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_extended_location_custom_location
    client: cli
    fields: [authentication, clusterExtensionIds, displayName, hostResourceId, hostType, location, name, namespace, resourceGroupName, type, value]
  rules:
  - {path: authentication.type, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.value, format: base64, from: validator}
  - {path: clusterExtensionIds, length: {min: 1}, severity: warning, from: validator}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hostResourceId, immutable: true, compare: exact, from: code}
  - {path: hostResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Kubernetes/connectedClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Kubernetes/connectedClusters/...`', from: validator}
  - {path: hostType, allowed: [Kubernetes], mayBeEmpty: false, from: validator}
  - {path: hostType, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9._-]*[a-zA-Z0-9]$', mayBeEmpty: false, from: trial}
  - {path: namespace, immutable: true, compare: exact, from: code}
  - {path: namespace, length: {max: 253}, from: validator}
  - {path: namespace, pattern: '^[a-zA-Z0-9][a-zA-Z0-9.-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
