# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-redis-cache}
spec:
  targets:
  - {pulumi: 'azure:redis:Cache'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_redis_cache
    client: cli
    fields: [accessKeysAuthenticationEnabled, activeDirectoryAuthenticationEnabled, aofBackupEnabled, aofStorageConnectionString0, aofStorageConnectionString1, authenticationEnabled, capacity, dataPersistenceAuthenticationMethod, dayOfWeek, family, identity, identityIds, location, maintenanceWindow, maxfragmentationmemoryReserved, maxmemoryDelta, maxmemoryPolicy, maxmemoryReserved, minimumTlsVersion, name, nonSslPortEnabled, notifyKeyspaceEvents, patchSchedules, privateStaticIpAddress, publicNetworkAccessEnabled, rdbBackupEnabled, rdbBackupFrequency, rdbBackupMaxSnapshotCount, rdbStorageConnectionString, redisConfiguration, redisVersion, replicasPerMaster, replicasPerPrimary, resourceGroupName, shardCount, skuName, startHourUtc, storageAccountSubscriptionId, subnetId, tags, tenantSettings, type, zones]
  rules:
  - {path: family, allowed: [C, P], from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: minimumTlsVersion, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: patchSchedules.dayOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], ignoreCase: true, from: validator}
  - {path: patchSchedules.maintenanceWindow, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: patchSchedules.startHourUtc, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: privateStaticIpAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: redisConfiguration.dataPersistenceAuthenticationMethod, allowed: [ManagedIdentity, SAS], mayBeEmpty: false, from: validator}
  - {path: redisConfiguration.maxmemoryPolicy, allowed: [allkeys-lfu, allkeys-lru, allkeys-random, noeviction, volatile-lfu, volatile-lru, volatile-random, volatile-ttl], mayBeEmpty: false, from: validator}
  - {path: redisConfiguration.rdbBackupFrequency, range: {min: 15, max: 1440}, from: validator}
  - {path: redisConfiguration.storageAccountSubscriptionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: redisVersion, allowed: ['4', '6'], mayBeEmpty: false, from: validator}
  - {path: replicasPerMaster, range: {min: 1, max: 3}, from: validator}
  - {path: replicasPerPrimary, range: {min: 1, max: 3}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [Basic, Premium, Standard], from: validator}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-redis-cacheaccesspolicy}
spec:
  targets:
  - {pulumi: 'azure:redis:CacheAccessPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_redis_cache_access_policy
    client: cli
    fields: [name, permissions, redisCacheId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: redisCacheId, immutable: true, compare: exact, from: code}
  - {path: redisCacheId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redis/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-redis-cacheaccesspolicyassignment}
spec:
  targets:
  - {pulumi: 'azure:redis:CacheAccessPolicyAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_redis_cache_access_policy_assignment
    client: cli
    fields: [accessPolicyName, name, objectId, objectIdAlias, redisCacheId]
  rules:
  - {path: accessPolicyName, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: objectId, immutable: true, compare: exact, from: code}
  - {path: objectIdAlias, immutable: true, compare: exact, from: code}
  - {path: redisCacheId, immutable: true, compare: exact, from: code}
  - {path: redisCacheId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redis/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-redis-enterprisecluster}
spec:
  targets:
  - {pulumi: 'azure:redis:EnterpriseCluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_redis_enterprise_cluster
    client: cli
    fields: [location, minimumTlsVersion, name, resourceGroupName, skuName, tags, zones]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: minimumTlsVersion, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: minimumTlsVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-redis-enterprisedatabase}
spec:
  targets:
  - {pulumi: 'azure:redis:EnterpriseDatabase'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_redis_enterprise_database
    client: cli
    fields: [args, clientProtocol, clusterId, clusteringPolicy, evictionPolicy, linkedDatabaseGroupNickname, linkedDatabaseIds, modules, name, port]
  rules:
  - {path: clientProtocol, allowed: [Encrypted, Plaintext], mayBeEmpty: false, from: validator}
  - {path: clientProtocol, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redisEnterprise/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redisEnterprise/...`', from: validator}
  - {path: clusteringPolicy, allowed: [EnterpriseCluster, OSSCluster], mayBeEmpty: false, from: validator}
  - {path: clusteringPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: evictionPolicy, allowed: [AllKeysLFU, AllKeysLRU, AllKeysRandom, NoEviction, VolatileLFU, VolatileLRU, VolatileRandom, VolatileTTL], mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: linkedDatabaseGroupNickname, immutable: true, compare: exact, computed: false, from: code}
  - {path: linkedDatabaseGroupNickname, requires: [linkedDatabaseIds], from: validator}
  - {path: linkedDatabaseIds, items: {max: 5}, from: validator}
  - {path: linkedDatabaseIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redisEnterprise/[^/]+/databases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redisEnterprise/.../databases/...`', from: validator}
  - {path: modules, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: modules, items: {max: 4}, from: schema}
  - {path: modules.name, allowed: [RediSearch, RedisBloom, RedisJSON, RedisTimeSeries], from: validator}
  - {path: name, immutable: true, compare: exact, default: default, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: port, immutable: true, compare: exact, default: 10000, from: code}
  - {path: port, range: {min: 0, max: 65353}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-redis-firewallrule}
spec:
  targets:
  - {pulumi: 'azure:redis:FirewallRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_redis_firewall_rule
    client: cli
    fields: [endIp, name, redisCacheName, resourceGroupName, startIp]
  rules:
  - {path: endIp, format: ip, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9_]+$', mayBeEmpty: false, from: trial}
  - {path: redisCacheName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: startIp, format: ip, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-redis-linkedserver}
spec:
  targets:
  - {pulumi: 'azure:redis:LinkedServer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_redis_linked_server
    client: cli
    fields: [linkedRedisCacheId, linkedRedisCacheLocation, resourceGroupName, serverRole, targetRedisCacheName]
  rules:
  - {path: linkedRedisCacheId, immutable: true, compare: exact, from: code}
  - {path: linkedRedisCacheId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redis/...`', from: validator}
  - {path: linkedRedisCacheLocation, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serverRole, allowed: [Primary, Secondary], from: validator}
  - {path: serverRole, immutable: true, compare: exact, from: code}
  - {path: targetRedisCacheName, immutable: true, compare: exact, from: code}
