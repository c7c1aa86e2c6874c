# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedredis.cache.azure.upbound.io}
spec:
  targets:
  - {group: cache.azure.m.upbound.io, kind: ManagedRedis}
  - {group: cache.azure.upbound.io, kind: ManagedRedis}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_managed_redis
    identifier: name
    client: sdk
    fields: [accessKeysAuthenticationEnabled, args, clientProtocol, clusteringPolicy, customerManagedKey, defaultDatabase, evictionPolicy, geoReplicationGroupName, highAvailabilityEnabled, identity, identityIds, keyVaultKeyId, location, module, name, persistenceAppendOnlyFileBackupFrequency, persistenceRedisDatabaseBackupFrequency, publicNetworkAccess, resourceGroupName, skuName, tags, type, userAssignedIdentityId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: customerManagedKey, items: {max: 1}, from: schema}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: customerManagedKey.keyVaultKeyId, required: true, from: schema}
  - {path: customerManagedKey.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: customerManagedKey.userAssignedIdentityId, required: true, from: schema}
  - {path: defaultDatabase, items: {max: 1}, from: schema}
  - {path: defaultDatabase.clientProtocol, allowed: [Encrypted, Plaintext], mayBeEmpty: false, from: validator}
  - {path: defaultDatabase.clusteringPolicy, allowed: [EnterpriseCluster, NoCluster, OSSCluster], mayBeEmpty: false, from: validator}
  - {path: defaultDatabase.evictionPolicy, allowed: [AllKeysLFU, AllKeysLRU, AllKeysRandom, NoEviction, VolatileLFU, VolatileLRU, VolatileRandom, VolatileTTL], mayBeEmpty: false, from: validator}
  - {path: defaultDatabase.geoReplicationGroupName, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: defaultDatabase.geoReplicationGroupName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: defaultDatabase.module, items: {max: 4}, from: schema}
  - {path: defaultDatabase.module.name, allowed: [RediSearch, RedisBloom, RedisJSON, RedisTimeSeries], from: validator}
  - {path: defaultDatabase.module.name, required: true, from: schema}
  - {path: defaultDatabase.persistenceAppendOnlyFileBackupFrequency, allowed: ['1s'], mayBeEmpty: false, from: validator}
  - {path: defaultDatabase.persistenceAppendOnlyFileBackupFrequency, forbids: [geoReplicationGroupName], from: validator}
  - {path: defaultDatabase.persistenceAppendOnlyFileBackupFrequency, forbids: [persistenceRedisDatabaseBackupFrequency], from: validator}
  - {path: defaultDatabase.persistenceRedisDatabaseBackupFrequency, allowed: ['12h', '1h', '6h'], mayBeEmpty: false, from: validator}
  - {path: defaultDatabase.persistenceRedisDatabaseBackupFrequency, forbids: [geoReplicationGroupName], from: validator}
  - {path: highAvailabilityEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [Balanced_B0, Balanced_B1, Balanced_B10, Balanced_B100, Balanced_B1000, Balanced_B150, Balanced_B20, Balanced_B250, Balanced_B3, Balanced_B350, Balanced_B5, Balanced_B50, Balanced_B500, Balanced_B700, ComputeOptimized_X10, ComputeOptimized_X100, ComputeOptimized_X150, ComputeOptimized_X20, ComputeOptimized_X250, ComputeOptimized_X3, ComputeOptimized_X350, ComputeOptimized_X5, ComputeOptimized_X50, ComputeOptimized_X500, ComputeOptimized_X700, FlashOptimized_A1000, FlashOptimized_A1500, FlashOptimized_A2000, FlashOptimized_A250, FlashOptimized_A4500, FlashOptimized_A500, FlashOptimized_A700, MemoryOptimized_M10, MemoryOptimized_M100, MemoryOptimized_M1000, MemoryOptimized_M150, MemoryOptimized_M1500, MemoryOptimized_M20, MemoryOptimized_M2000, MemoryOptimized_M250, MemoryOptimized_M350, MemoryOptimized_M50, MemoryOptimized_M500, MemoryOptimized_M700], from: validator}
  - {path: skuName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedredisaccesspolicyassignment.cache.azure.upbound.io}
spec:
  targets:
  - {group: cache.azure.m.upbound.io, kind: ManagedRedisAccessPolicyAssignment}
  - {group: cache.azure.upbound.io, kind: ManagedRedisAccessPolicyAssignment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_managed_redis_access_policy_assignment
    client: sdk
    fields: [managedRedisId, objectId]
  rules:
  - {path: managedRedisId, immutable: true, compare: exact, from: code}
  - {path: managedRedisId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redisEnterprise/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redisEnterprise/...`', from: validator}
  - {path: managedRedisId, required: true, from: schema}
  - {path: objectId, format: uuid, from: validator}
  - {path: objectId, immutable: true, compare: exact, from: code}
  - {path: objectId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rediscache.cache.azure.upbound.io}
spec:
  targets:
  - {group: cache.azure.m.upbound.io, kind: RedisCache}
  - {group: cache.azure.upbound.io, kind: RedisCache}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_redis_cache
    identifier: name
    client: sdk
    fields: [accessKeysAuthenticationEnabled, activeDirectoryAuthenticationEnabled, aofBackupEnabled, aofStorageConnectionString0, aofStorageConnectionString1, authenticationEnabled, capacity, dataPersistenceAuthenticationMethod, dayOfWeek, family, identity, identityIds, location, maintenanceWindow, maxfragmentationmemoryReserved, maxmemoryDelta, maxmemoryPolicy, maxmemoryReserved, minimumTlsVersion, nonSslPortEnabled, notifyKeyspaceEvents, patchSchedule, privateStaticIpAddress, publicNetworkAccessEnabled, rdbBackupEnabled, rdbBackupFrequency, rdbBackupMaxSnapshotCount, rdbStorageConnectionString, redisConfiguration, redisVersion, replicasPerMaster, replicasPerPrimary, resourceGroupName, shardCount, skuName, startHourUtc, storageAccountSubscriptionId, subnetId, tags, tenantSettings, type, zones]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: capacity, required: true, from: schema}
  - {path: capacity, wholeNumber: true, from: validator}
  - {path: family, allowed: [C, P], from: validator}
  - {path: family, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: minimumTlsVersion, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: patchSchedule.dayOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: patchSchedule.dayOfWeek, required: true, from: schema}
  - {path: patchSchedule.maintenanceWindow, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: patchSchedule.startHourUtc, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: patchSchedule.startHourUtc, wholeNumber: true, from: validator}
  - {path: privateStaticIpAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: redisConfiguration, items: {max: 1}, from: schema}
  - {path: redisConfiguration.dataPersistenceAuthenticationMethod, allowed: [ManagedIdentity, SAS], mayBeEmpty: false, from: validator}
  - {path: redisConfiguration.maxfragmentationmemoryReserved, wholeNumber: true, from: validator}
  - {path: redisConfiguration.maxmemoryDelta, wholeNumber: true, from: validator}
  - {path: redisConfiguration.maxmemoryPolicy, allowed: [allkeys-lfu, allkeys-lru, allkeys-random, noeviction, volatile-lfu, volatile-lru, volatile-random, volatile-ttl], mayBeEmpty: false, from: validator}
  - {path: redisConfiguration.maxmemoryReserved, wholeNumber: true, from: validator}
  - {path: redisConfiguration.rdbBackupFrequency, range: {min: 15, max: 1440}, from: validator}
  - {path: redisConfiguration.rdbBackupFrequency, wholeNumber: true, from: validator}
  - {path: redisConfiguration.rdbBackupMaxSnapshotCount, wholeNumber: true, from: validator}
  - {path: redisConfiguration.storageAccountSubscriptionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: redisVersion, allowed: ['4', '6'], mayBeEmpty: false, from: validator}
  - {path: replicasPerMaster, range: {min: 1, max: 3}, from: validator}
  - {path: replicasPerMaster, wholeNumber: true, from: validator}
  - {path: replicasPerPrimary, range: {min: 1, max: 3}, from: validator}
  - {path: replicasPerPrimary, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: shardCount, wholeNumber: true, from: validator}
  - {path: skuName, allowed: [Basic, Premium, Standard], from: validator}
  - {path: skuName, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rediscacheaccesspolicy.cache.azure.upbound.io}
spec:
  targets:
  - {group: cache.azure.m.upbound.io, kind: RedisCacheAccessPolicy}
  - {group: cache.azure.upbound.io, kind: RedisCacheAccessPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_redis_cache_access_policy
    identifier: name
    client: sdk
    fields: [permissions, redisCacheId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: permissions, required: true, mayBeEmpty: true, from: schema}
  - {path: redisCacheId, immutable: true, compare: exact, from: code}
  - {path: redisCacheId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redis/...`', from: validator}
  - {path: redisCacheId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rediscacheaccesspolicyassignment.cache.azure.upbound.io}
spec:
  targets:
  - {group: cache.azure.m.upbound.io, kind: RedisCacheAccessPolicyAssignment}
  - {group: cache.azure.upbound.io, kind: RedisCacheAccessPolicyAssignment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_redis_cache_access_policy_assignment
    identifier: name
    client: sdk
    fields: [accessPolicyName, objectId, objectIdAlias, redisCacheId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: accessPolicyName, immutable: true, compare: exact, from: code}
  - {path: accessPolicyName, required: true, mayBeEmpty: true, from: schema}
  - {path: objectId, immutable: true, compare: exact, from: code}
  - {path: objectId, required: true, mayBeEmpty: true, from: schema}
  - {path: objectIdAlias, immutable: true, compare: exact, from: code}
  - {path: objectIdAlias, required: true, from: schema}
  - {path: redisCacheId, immutable: true, compare: exact, from: code}
  - {path: redisCacheId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redis/...`', from: validator}
  - {path: redisCacheId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: redisenterprisecluster.cache.azure.upbound.io}
spec:
  targets:
  - {group: cache.azure.m.upbound.io, kind: RedisEnterpriseCluster}
  - {group: cache.azure.upbound.io, kind: RedisEnterpriseCluster}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_redis_enterprise_cluster
    identifier: name
    client: sdk
    fields: [location, minimumTlsVersion, resourceGroupName, skuName, tags, zones]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: minimumTlsVersion, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: minimumTlsVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: skuName, required: true, from: schema}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: redisenterprisedatabase.cache.azure.upbound.io}
spec:
  targets:
  - {group: cache.azure.m.upbound.io, kind: RedisEnterpriseDatabase}
  - {group: cache.azure.upbound.io, kind: RedisEnterpriseDatabase}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_redis_enterprise_database
    identifier: name
    client: sdk
    fields: [args, clientProtocol, clusterId, clusteringPolicy, evictionPolicy, linkedDatabaseGroupNickname, linkedDatabaseId, module, name, port]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: clientProtocol, allowed: [Encrypted, Plaintext], mayBeEmpty: false, from: validator}
  - {path: clientProtocol, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redisEnterprise/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redisEnterprise/...`', from: validator}
  - {path: clusterId, required: true, from: schema}
  - {path: clusteringPolicy, allowed: [EnterpriseCluster, OSSCluster], mayBeEmpty: false, from: validator}
  - {path: clusteringPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: evictionPolicy, allowed: [AllKeysLFU, AllKeysLRU, AllKeysRandom, NoEviction, VolatileLFU, VolatileLRU, VolatileRandom, VolatileTTL], mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: linkedDatabaseGroupNickname, immutable: true, compare: exact, computed: false, from: code}
  - {path: linkedDatabaseGroupNickname, requires: [linkedDatabaseId], from: validator}
  - {path: linkedDatabaseId, items: {max: 5}, from: validator}
  - {path: linkedDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redisEnterprise/[^/]+/databases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redisEnterprise/.../databases/...`', from: validator}
  - {path: module, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: module, items: {max: 4}, from: schema}
  - {path: module.name, allowed: [RediSearch, RedisBloom, RedisJSON, RedisTimeSeries], from: validator}
  - {path: module.name, required: true, from: schema}
  - {path: port, immutable: true, compare: exact, default: 10000, from: code}
  - {path: port, range: {min: 0, max: 65353}, from: validator}
  - {path: port, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: redisfirewallrule.cache.azure.upbound.io}
spec:
  targets:
  - {group: cache.azure.m.upbound.io, kind: RedisFirewallRule}
  - {group: cache.azure.upbound.io, kind: RedisFirewallRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_redis_firewall_rule
    identifier: name
    client: sdk
    fields: [endIp, redisCacheName, resourceGroupName, startIp]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: endIp, format: ip, from: validator}
  - {path: endIp, required: true, from: schema}
  - {path: redisCacheName, immutable: true, compare: exact, from: code}
  - {path: redisCacheName, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: startIp, format: ip, from: validator}
  - {path: startIp, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: redislinkedserver.cache.azure.upbound.io}
spec:
  targets:
  - {group: cache.azure.m.upbound.io, kind: RedisLinkedServer}
  - {group: cache.azure.upbound.io, kind: RedisLinkedServer}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_redis_linked_server
    client: sdk
    fields: [linkedRedisCacheId, linkedRedisCacheLocation, resourceGroupName, serverRole, targetRedisCacheName]
  rules:
  - {path: linkedRedisCacheId, immutable: true, compare: exact, from: code}
  - {path: linkedRedisCacheId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redis/...`', from: validator}
  - {path: linkedRedisCacheId, required: true, from: schema}
  - {path: linkedRedisCacheLocation, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: linkedRedisCacheLocation, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serverRole, allowed: [Primary, Secondary], from: validator}
  - {path: serverRole, immutable: true, compare: exact, from: code}
  - {path: serverRole, required: true, from: schema}
  - {path: targetRedisCacheName, immutable: true, compare: exact, from: code}
  - {path: targetRedisCacheName, required: true, from: schema}
