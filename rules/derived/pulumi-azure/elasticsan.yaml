# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-elasticsan-elasticsan}
spec:
  targets:
  - {pulumi: 'azure:elasticsan:ElasticSan'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_elastic_san
    client: cli
    fields: [baseSizeInTib, extendedSizeInTib, location, name, resourceGroupName, sku, tags, tier, zones]
  rules:
  - {path: baseSizeInTib, range: {min: 1, max: 100}, from: validator}
  - {path: extendedSizeInTib, range: {min: 1, max: 100}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9_-]*[a-z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku.name, allowed: [Premium_LRS, Premium_ZRS], from: validator}
  - {path: sku.name, immutable: true, compare: exact, from: code}
  - {path: sku.tier, allowed: [Premium], mayBeEmpty: false, from: validator}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-elasticsan-volume}
spec:
  targets:
  - {pulumi: 'azure:elasticsan:Volume'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_elastic_san_volume
    client: cli
    fields: [createSource, name, sizeInGib, sourceId, sourceType, volumeGroupId]
  rules:
  - {path: createSource, immutable: true, compare: exact, from: code}
  - {path: createSource.sourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: createSource.sourceType, allowed: [Disk, DiskRestorePoint, DiskSnapshot, VolumeSnapshot], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9_-]*[a-z0-9])?$', from: trial}
  - {path: sizeInGib, range: {min: 1, max: 65536}, from: validator}
  - {path: volumeGroupId, immutable: true, from: code}
  - {path: volumeGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ElasticSan/elasticSans/[^/]+/volumeGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ElasticSan/elasticSans/.../volumeGroups/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-elasticsan-volumegroup}
spec:
  targets:
  - {pulumi: 'azure:elasticsan:VolumeGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_elastic_san_volume_group
    client: cli
    fields: [action, elasticSanId, encryption, encryptionType, identity, identityIds, keyVaultKeyId, name, networkRules, protocolType, subnetId, type, userAssignedIdentityId]
  rules:
  - {path: elasticSanId, immutable: true, from: code}
  - {path: elasticSanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ElasticSan/elasticSans/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ElasticSan/elasticSans/...`', from: validator}
  - {path: encryption.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: encryption.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: encryptionType, allowed: [EncryptionAtRestWithCustomerManagedKey, EncryptionAtRestWithPlatformKey], mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9_-]*[a-z0-9])?$', from: trial}
  - {path: networkRules.action, allowed: [Allow], mayBeEmpty: false, from: validator}
  - {path: networkRules.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: protocolType, allowed: [Iscsi], mayBeEmpty: false, from: validator}
