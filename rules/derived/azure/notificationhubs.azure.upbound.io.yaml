# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: authorizationrule.notificationhubs.azure.upbound.io}
spec:
  targets:
  - {group: notificationhubs.azure.m.upbound.io, kind: AuthorizationRule}
  - {group: notificationhubs.azure.upbound.io, kind: AuthorizationRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_notification_hub_authorization_rule
    identifier: name
    client: sdk
    fields: [listen, manage, namespaceName, notificationHubName, resourceGroupName, send]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, required: true, mayBeEmpty: true, from: schema}
  - {path: notificationHubName, immutable: true, compare: exact, from: code}
  - {path: notificationHubName, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: notificationhub.notificationhubs.azure.upbound.io}
spec:
  targets:
  - {group: notificationhubs.azure.m.upbound.io, kind: NotificationHub}
  - {group: notificationhubs.azure.upbound.io, kind: NotificationHub}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_notification_hub
    identifier: name
    client: sdk
    fields: [apiKey, apnsCredential, applicationMode, browserCredential, bundleId, gcmCredential, keyId, location, namespaceName, resourceGroupName, subject, tags, teamId, token, vapidPrivateKey, vapidPublicKey]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: apnsCredential, items: {max: 1}, from: schema}
  - {path: apnsCredential.applicationMode, allowed: [Production, Sandbox], from: validator}
  - {path: apnsCredential.applicationMode, required: true, from: schema}
  - {path: apnsCredential.bundleId, required: true, mayBeEmpty: true, from: schema}
  - {path: apnsCredential.keyId, required: true, mayBeEmpty: true, from: schema}
  - {path: apnsCredential.teamId, required: true, mayBeEmpty: true, from: schema}
  - {path: apnsCredential.token, required: true, from: schema}
  - {path: browserCredential, items: {max: 1}, from: schema}
  - {path: browserCredential.subject, required: true, from: schema}
  - {path: browserCredential.vapidPrivateKey, required: true, from: schema}
  - {path: browserCredential.vapidPublicKey, required: true, from: schema}
  - {path: gcmCredential, items: {max: 1}, from: schema}
  - {path: gcmCredential.apiKey, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: notificationhubnamespace.notificationhubs.azure.upbound.io}
spec:
  targets:
  - {group: notificationhubs.azure.m.upbound.io, kind: NotificationHubNamespace}
  - {group: notificationhubs.azure.upbound.io, kind: NotificationHubNamespace}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_notification_hub_namespace
    identifier: name
    client: sdk
    fields: [enabled, location, namespaceType, replicationRegion, resourceGroupName, skuName, tags, zoneRedundancyEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: enabled, immutable: true, compare: exact, default: true, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: namespaceType, allowed: [Messaging, NotificationHub], from: validator}
  - {path: namespaceType, immutable: true, compare: exact, from: code}
  - {path: namespaceType, required: true, from: schema}
  - {path: replicationRegion, allowed: [AustraliaEast, BrazilSouth, Default, None, NorthEurope, SouthAfricaNorth, SouthEastAsia, WestUs2], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: replicationRegion, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [Basic, Free, Standard], from: validator}
  - {path: skuName, required: true, from: schema}
  - {path: zoneRedundancyEnabled, immutable: true, compare: exact, computed: false, from: code}
