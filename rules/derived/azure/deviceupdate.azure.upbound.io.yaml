# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubdeviceupdateaccount.deviceupdate.azure.upbound.io}
spec:
  targets:
  - {group: deviceupdate.azure.m.upbound.io, kind: IOTHubDeviceUpdateAccount}
  - {group: deviceupdate.azure.upbound.io, kind: IOTHubDeviceUpdateAccount}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_device_update_account
    identifier: name
    client: sdk
    fields: [identity, identityIds, location, publicNetworkAccessEnabled, resourceGroupName, sku, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 24}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [Free, Standard], mayBeEmpty: false, from: validator}
  - {path: sku, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubdeviceupdateinstance.deviceupdate.azure.upbound.io}
spec:
  targets:
  - {group: deviceupdate.azure.m.upbound.io, kind: IOTHubDeviceUpdateInstance}
  - {group: deviceupdate.azure.upbound.io, kind: IOTHubDeviceUpdateInstance}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_device_update_instance
    identifier: name
    client: sdk
    fields: [connectionString, deviceUpdateAccountId, diagnosticEnabled, diagnosticStorageAccount, id, iothubId, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 24}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: deviceUpdateAccountId, immutable: true, compare: exact, from: code}
  - {path: deviceUpdateAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DeviceUpdate/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DeviceUpdate/accounts/...`', from: validator}
  - {path: deviceUpdateAccountId, required: true, from: schema}
  - {path: diagnosticStorageAccount, items: {max: 1}, from: schema}
  - {path: diagnosticStorageAccount.connectionString, required: true, from: schema}
  - {path: diagnosticStorageAccount.id, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: diagnosticStorageAccount.id, required: true, from: schema}
  - {path: iothubId, immutable: true, compare: exact, from: code}
  - {path: iothubId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: iothubId, required: true, from: schema}
