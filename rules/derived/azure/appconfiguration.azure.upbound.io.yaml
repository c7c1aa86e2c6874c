# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configuration.appconfiguration.azure.upbound.io}
spec:
  targets:
  - {group: appconfiguration.azure.m.upbound.io, kind: Configuration}
  - {group: appconfiguration.azure.upbound.io, kind: Configuration}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_configuration
    identifier: name
    client: sdk
    fields: [dataPlaneProxyAuthenticationMode, dataPlaneProxyPrivateLinkDelegationEnabled, encryption, identity, identityClientId, identityIds, keyVaultKeyIdentifier, localAuthEnabled, location, name, publicNetworkAccess, purgeProtectionEnabled, replica, resourceGroupName, sku, softDeleteRetentionDays, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 5, max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: dataPlaneProxyAuthenticationMode, allowed: [Local, Pass-through], mayBeEmpty: false, from: validator}
  - {path: encryption, items: {max: 1}, from: schema}
  - {path: encryption.identityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: encryption.keyVaultKeyIdentifier, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: replica.location, required: true, from: schema}
  - {path: replica.name, length: {max: 50}, from: validator}
  - {path: replica.name, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: replica.name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [developer, free, premium, standard], mayBeEmpty: false, from: validator}
  - {path: softDeleteRetentionDays, immutable: true, severity: warning, from: code}
  - {path: softDeleteRetentionDays, range: {min: 1, max: 7}, from: validator}
  - {path: softDeleteRetentionDays, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: key.appconfiguration.azure.upbound.io}
spec:
  targets:
  - {group: appconfiguration.azure.m.upbound.io, kind: Key}
  - {group: appconfiguration.azure.upbound.io, kind: Key}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_configuration_key
    client: sdk
    fields: [configurationStoreId, contentType, etag, key, label, locked, tags, type, value, vaultKeyReference]
  rules:
  - {path: configurationStoreId, immutable: true, compare: ignore-case, from: code}
  - {path: configurationStoreId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppConfiguration/configurationStores/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppConfiguration/configurationStores/...`', from: validator}
  - {path: configurationStoreId, required: true, from: schema}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, required: true, from: schema}
  - {path: label, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [kv, vault], mayBeEmpty: false, from: validator}
  - {path: value, forbids: [vaultKeyReference], from: validator}
  - {path: vaultKeyReference, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
