# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-notificationhub-hub}
spec:
  targets:
  - {pulumi: 'azure:notificationhub:Hub'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_notification_hub
    client: cli
    fields: [apiKey, apnsCredential, applicationMode, browserCredential, bundleId, gcmCredential, keyId, location, name, namespaceName, resourceGroupName, subject, tags, teamId, token, vapidPrivateKey, vapidPublicKey]
  rules:
  - {path: apnsCredential.applicationMode, allowed: [Production, Sandbox], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-notificationhub-authorizationrule}
spec:
  targets:
  - {pulumi: 'azure:notificationhub:AuthorizationRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_notification_hub_authorization_rule
    client: cli
    fields: [listen, manage, name, namespaceName, notificationHubName, resourceGroupName, send]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: notificationHubName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-notificationhub-namespace}
spec:
  targets:
  - {pulumi: 'azure:notificationhub:Namespace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_notification_hub_namespace
    client: cli
    fields: [enabled, location, name, namespaceType, replicationRegion, resourceGroupName, skuName, tags, zoneRedundancyEnabled]
  rules:
  - {path: enabled, immutable: true, compare: exact, default: true, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: namespaceType, allowed: [Messaging, NotificationHub], from: validator}
  - {path: namespaceType, immutable: true, compare: exact, from: code}
  - {path: replicationRegion, allowed: [AustraliaEast, BrazilSouth, Default, None, NorthEurope, SouthAfricaNorth, SouthEastAsia, WestUs2], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: replicationRegion, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [Basic, Free, Standard], from: validator}
  - {path: zoneRedundancyEnabled, immutable: true, compare: exact, computed: false, from: code}
