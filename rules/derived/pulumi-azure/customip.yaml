# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-customip-prefix}
spec:
  targets:
  - {pulumi: 'azure:customip:Prefix'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_custom_ip_prefix
    client: cli
    fields: [cidr, commissioningEnabled, internetAdvertisingDisabled, location, name, parentCustomIpPrefixId, resourceGroupName, roaValidityEndDate, tags, wanValidationSignedMessage, zones]
  rules:
  - {path: cidr, format: cidr, from: validator}
  - {path: cidr, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: parentCustomIpPrefixId, immutable: true, compare: exact, computed: false, from: code}
  - {path: parentCustomIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/customIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/customIPPrefixes/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: roaValidityEndDate, immutable: true, compare: exact, computed: false, from: code}
  - {path: roaValidityEndDate, pattern: '^\d{4}-\d\d?-\d\d?$', mayBeEmpty: false, from: trial}
  - {path: wanValidationSignedMessage, immutable: true, compare: exact, computed: false, from: code}
  - {path: wanValidationSignedMessage, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
