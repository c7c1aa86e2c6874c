# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-recoveryservices-vault}
spec:
  targets:
  - {pulumi: 'azure:recoveryservices:Vault'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_recovery_services_vault
    client: cli
    fields: [alertsForAllJobFailuresEnabled, alertsForCriticalOperationFailuresEnabled, classicVmwareReplicationEnabled, crossRegionRestoreEnabled, encryption, identity, identityIds, immutability, infrastructureEncryptionEnabled, keyId, location, monitoring, name, publicNetworkAccessEnabled, resourceGroupName, sku, softDeleteEnabled, storageModeType, tags, type, useSystemAssignedIdentity, userAssignedIdentityId]
  rules:
  - {path: classicVmwareReplicationEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: encryption, requires: [identity], from: validator}
  - {path: encryption.keyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: encryption.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: immutability, allowed: [Disabled, Locked, Unlocked], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [RS0, Standard], from: validator}
  - {path: storageModeType, allowed: [GeoRedundant, LocallyRedundant, ZoneRedundant], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-recoveryservices-vaultresourceguardassociation}
spec:
  targets:
  - {pulumi: 'azure:recoveryservices:VaultResourceGuardAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_recovery_services_vault_resource_guard_association
    client: cli
    fields: [resourceGuardId, vaultId]
  rules:
  - {path: resourceGuardId, immutable: true, from: code}
  - {path: resourceGuardId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataProtection/resourceGuards/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataProtection/resourceGuards/...`', from: validator}
  - {path: vaultId, immutable: true, from: code}
  - {path: vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/...`', from: validator}
