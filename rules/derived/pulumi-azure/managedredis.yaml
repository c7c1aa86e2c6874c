# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-managedredis-managedredis}
spec:
  targets:
  - {pulumi: 'azure:managedredis:ManagedRedis'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_managed_redis
    client: cli
    fields: [accessKeysAuthenticationEnabled, args, clientProtocol, clusteringPolicy, customerManagedKey, defaultDatabase, evictionPolicy, geoReplicationGroupName, highAvailabilityEnabled, identity, identityIds, keyVaultKeyId, location, modules, name, persistenceAppendOnlyFileBackupFrequency, persistenceRedisDatabaseBackupFrequency, publicNetworkAccess, resourceGroupName, skuName, tags, type, userAssignedIdentityId]
  rules:
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: customerManagedKey.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: defaultDatabase.clientProtocol, allowed: [Encrypted, Plaintext], mayBeEmpty: false, from: validator}
  - {path: defaultDatabase.clusteringPolicy, allowed: [EnterpriseCluster, NoCluster, OSSCluster], mayBeEmpty: false, from: validator}
  - {path: defaultDatabase.evictionPolicy, allowed: [AllKeysLFU, AllKeysLRU, AllKeysRandom, NoEviction, VolatileLFU, VolatileLRU, VolatileRandom, VolatileTTL], mayBeEmpty: false, from: validator}
  - {path: defaultDatabase.geoReplicationGroupName, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: defaultDatabase.geoReplicationGroupName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: defaultDatabase.modules, items: {max: 4}, from: schema}
  - {path: defaultDatabase.modules.name, allowed: [RediSearch, RedisBloom, RedisJSON, RedisTimeSeries], from: validator}
  - {path: defaultDatabase.persistenceAppendOnlyFileBackupFrequency, allowed: ['1s'], mayBeEmpty: false, from: validator}
  - {path: defaultDatabase.persistenceAppendOnlyFileBackupFrequency, forbids: [geoReplicationGroupName], from: validator}
  - {path: defaultDatabase.persistenceAppendOnlyFileBackupFrequency, forbids: [persistenceRedisDatabaseBackupFrequency], from: validator}
  - {path: defaultDatabase.persistenceRedisDatabaseBackupFrequency, allowed: ['12h', '1h', '6h'], mayBeEmpty: false, from: validator}
  - {path: defaultDatabase.persistenceRedisDatabaseBackupFrequency, forbids: [geoReplicationGroupName], from: validator}
  - {path: highAvailabilityEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [Balanced_B0, Balanced_B1, Balanced_B10, Balanced_B100, Balanced_B1000, Balanced_B150, Balanced_B20, Balanced_B250, Balanced_B3, Balanced_B350, Balanced_B5, Balanced_B50, Balanced_B500, Balanced_B700, ComputeOptimized_X10, ComputeOptimized_X100, ComputeOptimized_X150, ComputeOptimized_X20, ComputeOptimized_X250, ComputeOptimized_X3, ComputeOptimized_X350, ComputeOptimized_X5, ComputeOptimized_X50, ComputeOptimized_X500, ComputeOptimized_X700, FlashOptimized_A1000, FlashOptimized_A1500, FlashOptimized_A2000, FlashOptimized_A250, FlashOptimized_A4500, FlashOptimized_A500, FlashOptimized_A700, MemoryOptimized_M10, MemoryOptimized_M100, MemoryOptimized_M1000, MemoryOptimized_M150, MemoryOptimized_M1500, MemoryOptimized_M20, MemoryOptimized_M2000, MemoryOptimized_M250, MemoryOptimized_M350, MemoryOptimized_M50, MemoryOptimized_M500, MemoryOptimized_M700], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-managedredis-accesspolicyassignment}
spec:
  targets:
  - {pulumi: 'azure:managedredis:AccessPolicyAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_managed_redis_access_policy_assignment
    client: cli
    fields: [managedRedisId, objectId]
  rules:
  - {path: managedRedisId, immutable: true, compare: exact, from: code}
  - {path: managedRedisId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redisEnterprise/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redisEnterprise/...`', from: validator}
  - {path: objectId, format: uuid, from: validator}
  - {path: objectId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-managedredis-georeplication}
spec:
  targets:
  - {pulumi: 'azure:managedredis:GeoReplication'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_managed_redis_geo_replication
    client: cli
    fields: [linkedManagedRedisIds, managedRedisId]
  rules:
  - {path: linkedManagedRedisIds, items: {max: 4}, from: validator}
  - {path: linkedManagedRedisIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redisEnterprise/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redisEnterprise/...`', from: validator}
  - {path: linkedManagedRedisIds, required: true, from: schema}
  - {path: managedRedisId, immutable: true, compare: exact, from: code}
  - {path: managedRedisId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redisEnterprise/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redisEnterprise/...`', from: validator}
