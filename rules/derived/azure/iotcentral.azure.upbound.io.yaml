# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: application.iotcentral.azure.upbound.io}
spec:
  targets:
  - {group: iotcentral.azure.m.upbound.io, kind: Application}
  - {group: iotcentral.azure.upbound.io, kind: Application}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iotcentral_application
    client: sdk
    fields: [displayName, identity, location, name, publicNetworkAccessEnabled, resourceGroupName, sku, subDomain, tags, template, type]
  rules:
  - {path: displayName, length: {max: 200}, mayBeEmpty: false, from: validator}
  - {path: displayName, pattern: '^[^\n]+$', from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 63}, doubt: wider-model, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [ST0, ST1, ST2], mayBeEmpty: false, from: validator}
  - {path: subDomain, length: {min: 2, max: 63}, from: validator}
  - {path: subDomain, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: subDomain, required: true, from: schema}
  - {path: template, immutable: true, compare: exact, default: 'iotc-pnp-preview@1.0.0', from: code}
  - {path: template, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: template, pattern: '^[^\n]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationnetworkruleset.iotcentral.azure.upbound.io}
spec:
  targets:
  - {group: iotcentral.azure.m.upbound.io, kind: ApplicationNetworkRuleSet}
  - {group: iotcentral.azure.upbound.io, kind: ApplicationNetworkRuleSet}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iotcentral_application_network_rule_set
    client: sdk
    fields: [applyToDevice, defaultAction, iotcentralApplicationId, ipMask, ipRule, name]
  rules:
  - {path: defaultAction, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: iotcentralApplicationId, immutable: true, compare: exact, from: code}
  - {path: iotcentralApplicationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.IoTCentral/iotApps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.IoTCentral/iotApps/...`', from: validator}
  - {path: iotcentralApplicationId, required: true, from: schema}
  - {path: ipRule.ipMask, format: [ip, cidr], from: validator}
  - {path: ipRule.ipMask, required: true, from: schema}
  - {path: ipRule.name, length: {max: 128}, from: validator}
  - {path: ipRule.name, pattern: '^[a-zA-Z0-9!#%''()*+,.:;=?@_-]+$', from: trial}
  - {path: ipRule.name, required: true, from: schema}
