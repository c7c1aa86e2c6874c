# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iotcentral-application}
spec:
  targets:
  - {pulumi: 'azure:iotcentral:Application'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iotcentral_application
    client: cli
    fields: [displayName, identity, location, name, publicNetworkAccessEnabled, resourceGroupName, sku, subDomain, tags, template, type]
  rules:
  - {path: displayName, length: {max: 200}, mayBeEmpty: false, from: validator}
  - {path: displayName, pattern: '^[^\n]+$', from: trial}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [ST0, ST1, ST2], mayBeEmpty: false, from: validator}
  - {path: subDomain, length: {min: 2, max: 63}, from: validator}
  - {path: subDomain, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: template, immutable: true, compare: exact, default: 'iotc-pnp-preview@1.0.0', from: code}
  - {path: template, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: template, pattern: '^[^\n]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iotcentral-applicationnetworkruleset}
spec:
  targets:
  - {pulumi: 'azure:iotcentral:ApplicationNetworkRuleSet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iotcentral_application_network_rule_set
    client: cli
    fields: [applyToDevice, defaultAction, iotcentralApplicationId, ipMask, ipRules, name]
  rules:
  - {path: defaultAction, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: iotcentralApplicationId, immutable: true, compare: exact, from: code}
  - {path: iotcentralApplicationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.IoTCentral/iotApps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.IoTCentral/iotApps/...`', from: validator}
  - {path: ipRules.ipMask, format: [ip, cidr], from: validator}
  - {path: ipRules.name, length: {max: 128}, from: validator}
  - {path: ipRules.name, pattern: '^[a-zA-Z0-9!#%''()*+,.:;=?@_-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iotcentral-organization}
spec:
  targets:
  - {pulumi: 'azure:iotcentral:Organization'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iotcentral_organization
    client: cli
    fields: [displayName, iotcentralApplicationId, organizationId, parentOrganizationId]
  rules:
  - {path: iotcentralApplicationId, immutable: true, compare: exact, from: code}
  - {path: iotcentralApplicationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.IoTCentral/iotApps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.IoTCentral/iotApps/...`', from: validator}
  - {path: organizationId, immutable: true, compare: exact, from: code}
  - {path: organizationId, length: {min: 2, max: 49}, from: trial}
  - {path: organizationId, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: parentOrganizationId, immutable: true, compare: exact, computed: false, from: code}
  - {path: parentOrganizationId, length: {min: 2, max: 49}, mayBeEmpty: false, from: trial}
  - {path: parentOrganizationId, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
