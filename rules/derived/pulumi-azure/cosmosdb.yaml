# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-account}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:Account'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_account
    client: cli
    fields: [accessKeyMetadataWritesEnabled, allowedHeaders, allowedMethods, allowedOrigins, analyticalStorage, analyticalStorageEnabled, automaticFailoverEnabled, backup, burstCapacityEnabled, capabilities, capacity, collectionNames, consistencyLevel, consistencyPolicy, corsRule, createMode, databases, defaultIdentityType, exposedHeaders, failoverPriority, freeTierEnabled, geoLocations, graphNames, gremlinDatabases, id, identity, identityIds, ignoreMissingVnetServiceEndpoint, intervalInMinutes, ipRangeFilters, isVirtualNetworkFilterEnabled, keyVaultKeyId, kind, localAuthenticationDisabled, location, managedHsmKeyId, maxAgeInSeconds, maxIntervalInSeconds, maxStalenessPrefix, minimalTlsVersion, mongoServerVersion, multipleWriteLocationsEnabled, name, networkAclBypassForAzureServices, networkAclBypassIds, offerType, partitionMergeEnabled, publicNetworkAccessEnabled, resourceGroupName, restore, restoreTimestampInUtc, retentionInHours, schemaType, sourceCosmosdbAccountId, storageRedundancy, tablesToRestores, tags, tier, totalThroughputLimit, type, virtualNetworkRules, zoneRedundant]
  rules:
  - {path: analyticalStorage.schemaType, allowed: [FullFidelity, WellDefined], from: validator}
  - {path: backup.intervalInMinutes, range: {min: 60, max: 1440}, from: validator}
  - {path: backup.retentionInHours, range: {min: 8, max: 720}, from: validator}
  - {path: backup.storageRedundancy, allowed: [Geo, Local, Zone], mayBeEmpty: false, from: validator}
  - {path: backup.tier, allowed: [Continuous30Days, Continuous7Days], mayBeEmpty: false, from: validator}
  - {path: backup.type, allowed: [Continuous, Periodic], from: validator}
  - {path: capabilities.name, allowed: [AllowSelfServeUpgradeToMongo36, DeleteAllItemsByPartitionKey, DisableRateLimitingResponses, EnableAggregationPipeline, EnableCassandra, EnableFabricNetworkAclBypass, EnableGremlin, EnableMongo, EnableMongo16MBDocumentSupport, EnableMongoRetryableWrites, EnableMongoRoleBasedAccessControl, EnableNoSQLFullTextSearch, EnableNoSQLVectorSearch, EnablePartialUniqueIndex, EnableServerless, EnableTable, EnableTtlOnCustomPath, EnableUniqueCompoundNestedDocs, MongoDBv3.4, mongoEnableDocLevelTTL], from: validator}
  - {path: capacity.totalThroughputLimit, range: {min: -1}, from: validator}
  - {path: consistencyPolicy.consistencyLevel, allowed: [BoundedStaleness, ConsistentPrefix, Eventual, Session, Strong], from: validator}
  - {path: consistencyPolicy.maxIntervalInSeconds, range: {min: 5, max: 86400}, from: validator}
  - {path: consistencyPolicy.maxStalenessPrefix, range: {min: 10, max: 2147483647}, mayRise: false, from: validator}
  - {path: corsRule.allowedHeaders, items: {max: 64}, from: validator}
  - {path: corsRule.allowedHeaders, length: {min: 1}, severity: warning, from: validator}
  - {path: corsRule.allowedMethods, allowed: [DELETE, GET, HEAD, MERGE, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: corsRule.allowedMethods, items: {max: 64}, from: validator}
  - {path: corsRule.allowedOrigins, items: {max: 64}, from: validator}
  - {path: corsRule.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: corsRule.exposedHeaders, items: {max: 64}, from: validator}
  - {path: corsRule.exposedHeaders, length: {min: 1}, severity: warning, from: validator}
  - {path: corsRule.maxAgeInSeconds, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: createMode, allowed: [Default, Restore], mayBeEmpty: false, from: validator}
  - {path: createMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: defaultIdentityType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: freeTierEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: geoLocations, required: true, from: schema}
  - {path: geoLocations.failoverPriority, range: {min: 0}, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: ipRangeFilters, format: [ip, cidr], from: validator}
  - {path: keyVaultKeyId, forbids: [managedHsmKeyId], from: validator}
  - {path: keyVaultKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultKeyId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: kind, allowed: [GlobalDocumentDB, MongoDB, Parse], mayBeEmpty: false, from: validator}
  - {path: kind, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedHsmKeyId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: minimalTlsVersion, allowed: [Tls, Tls11, Tls12], mayBeEmpty: false, from: validator}
  - {path: mongoServerVersion, allowed: ['3.2', '3.6', '4.0', '4.2', '5.0', '6.0', '7.0'], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: networkAclBypassIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: offerType, allowed: [Standard], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: restore.databases, immutable: true, compare: exact, listType: set, from: code}
  - {path: restore.databases.collectionNames, length: {min: 1}, severity: warning, from: validator}
  - {path: restore.gremlinDatabases, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: restore.gremlinDatabases.graphNames, length: {max: 255}, from: validator}
  - {path: restore.gremlinDatabases.name, length: {max: 255}, from: validator}
  - {path: restore.restoreTimestampInUtc, format: date-time, from: validator}
  - {path: restore.restoreTimestampInUtc, immutable: true, compare: exact, from: code}
  - {path: restore.sourceCosmosdbAccountId, immutable: true, compare: exact, from: code}
  - {path: restore.sourceCosmosdbAccountId, pattern: '(?i)^/?subscriptions/[^/]+/providers/Microsoft\.DocumentDB/locations/[^/]+/restorableDatabaseAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../providers/Microsoft.DocumentDB/locations/.../restorableDatabaseAccounts/...`', from: validator}
  - {path: restore.tablesToRestores, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: restore.tablesToRestores, length: {max: 255}, from: validator}
  - {path: virtualNetworkRules.id, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-cassandracluster}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:CassandraCluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_cassandra_cluster
    client: cli
    fields: [authenticationMethod, clientCertificatePems, defaultAdminPassword, delegatedManagementSubnetId, externalGossipCertificatePems, externalSeedNodeIpAddresses, hoursBetweenBackups, identity, location, name, repairEnabled, resourceGroupName, tags, type, version]
  rules:
  - {path: authenticationMethod, allowed: [Cassandra, None], mayBeEmpty: false, from: validator}
  - {path: clientCertificatePems, length: {min: 1}, severity: warning, from: validator}
  - {path: defaultAdminPassword, immutable: true, compare: exact, from: code}
  - {path: delegatedManagementSubnetId, immutable: true, compare: exact, from: code}
  - {path: delegatedManagementSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: externalGossipCertificatePems, length: {min: 1}, severity: warning, from: validator}
  - {path: externalSeedNodeIpAddresses, format: ipv4, from: validator}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: version, allowed: ['3.11', '4.0', '4.1', '5.0'], mayBeEmpty: false, from: validator}
  - {path: version, immutable: true, compare: exact, default: '3.11', from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-cassandradatacenter}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:CassandraDatacenter'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_cassandra_datacenter
    client: cli
    fields: [availabilityZonesEnabled, backupStorageCustomerKeyUri, base64EncodedYamlFragment, cassandraClusterId, delegatedManagementSubnetId, diskCount, diskSku, location, managedDiskCustomerKeyUri, name, nodeCount, skuName]
  rules:
  - {path: backupStorageCustomerKeyUri, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: base64EncodedYamlFragment, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: cassandraClusterId, immutable: true, compare: exact, from: code}
  - {path: cassandraClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/cassandraClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/cassandraClusters/...`', from: validator}
  - {path: delegatedManagementSubnetId, immutable: true, compare: exact, from: code}
  - {path: delegatedManagementSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: diskCount, range: {min: 1, max: 10}, from: validator}
  - {path: diskSku, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedDiskCustomerKeyUri, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: nodeCount, range: {min: 3}, from: validator}
  - {path: skuName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-cassandrakeyspace}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:CassandraKeyspace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_cassandra_keyspace
    client: cli
    fields: [accountName, autoscaleSettings, maxThroughput, name, resourceGroupName, throughput]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: throughput, range: {min: 400}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-cassandratable}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:CassandraTable'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_cassandra_table
    client: cli
    fields: [analyticalStorageTtl, autoscaleSettings, cassandraKeyspaceId, clusterKeys, columns, defaultTtl, maxThroughput, name, orderBy, partitionKeys, schema, throughput, type]
  rules:
  - {path: analyticalStorageTtl, immutable: true, compare: exact, computed: false, from: code}
  - {path: analyticalStorageTtl, range: {min: -1, max: 2147483647}, mayRise: false, from: validator}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: cassandraKeyspaceId, immutable: true, compare: exact, from: code}
  - {path: cassandraKeyspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/cassandraKeyspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/.../cassandraKeyspaces/...`', from: validator}
  - {path: defaultTtl, range: {min: -1}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: schema.clusterKeys.orderBy, allowed: [Asc, Desc], from: validator}
  - {path: schema.columns, required: true, from: schema}
  - {path: schema.partitionKeys, required: true, from: schema}
  - {path: throughput, range: {min: 400}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-gremlindatabase}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:GremlinDatabase'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_gremlin_database
    client: cli
    fields: [accountName, autoscaleSettings, maxThroughput, name, resourceGroupName, throughput]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: throughput, range: {min: 400}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-gremlingraph}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:GremlinGraph'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_gremlin_graph
    client: cli
    fields: [accountName, analyticalStorageTtl, automatic, autoscaleSettings, compositeIndices, conflictResolutionPath, conflictResolutionPolicy, conflictResolutionProcedure, databaseName, defaultTtl, excludedPaths, includedPaths, indexPolicy, indexingMode, indices, maxThroughput, mode, name, partitionKeyPath, partitionKeyVersion, path, paths, resourceGroupName, spatialIndices, throughput, uniqueKeys]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: analyticalStorageTtl, range: {min: -1, max: 2147483647}, mayRise: false, from: validator}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: conflictResolutionPolicy.conflictResolutionPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: conflictResolutionPolicy.conflictResolutionProcedure, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: conflictResolutionPolicy.mode, allowed: [Custom, LastWriterWins], from: validator}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 255}, from: validator}
  - {path: indexPolicy.excludedPaths, length: {min: 1}, severity: warning, from: validator}
  - {path: indexPolicy.includedPaths, length: {min: 1}, severity: warning, from: validator}
  - {path: indexPolicy.indexingMode, allowed: [consistent, lazy, none], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: partitionKeyPath, immutable: true, compare: exact, from: code}
  - {path: partitionKeyVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: partitionKeyVersion, range: {min: 1, max: 2}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: throughput, range: {min: 400}, from: validator}
  - {path: uniqueKeys, immutable: true, compare: exact, listType: set, from: code}
  - {path: uniqueKeys.paths, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-mongocollection}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:MongoCollection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_mongo_collection
    client: cli
    fields: [accountName, analyticalStorageTtl, autoscaleSettings, databaseName, defaultTtlSeconds, indices, maxThroughput, name, resourceGroupName, shardKey, throughput]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: analyticalStorageTtl, range: {min: -1}, from: validator}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 255}, from: validator}
  - {path: defaultTtlSeconds, range: {min: -1}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: shardKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: shardKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: throughput, range: {min: 400}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-mongodatabase}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:MongoDatabase'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_mongo_database
    client: cli
    fields: [accountName, autoscaleSettings, maxThroughput, name, resourceGroupName, throughput]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: throughput, range: {min: 400}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-mongoroledefinition}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:MongoRoleDefinition'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_mongo_role_definition
    client: cli
    fields: [actions, collectionName, cosmosMongoDatabaseId, dbName, inheritedRoleNames, privileges, resource, roleName]
  rules:
  - {path: cosmosMongoDatabaseId, immutable: true, compare: exact, from: code}
  - {path: cosmosMongoDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/mongodbDatabases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/.../mongodbDatabases/...`', from: validator}
  - {path: inheritedRoleNames, length: {min: 1}, severity: warning, from: validator}
  - {path: privileges.actions, length: {min: 1}, severity: warning, from: validator}
  - {path: privileges.resource.collectionName, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: privileges.resource.dbName, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: roleName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-mongouserdefinition}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:MongoUserDefinition'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_mongo_user_definition
    client: cli
    fields: [cosmosMongoDatabaseId, inheritedRoleNames, password, username]
  rules:
  - {path: cosmosMongoDatabaseId, immutable: true, compare: exact, from: code}
  - {path: cosmosMongoDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/mongodbDatabases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/.../mongodbDatabases/...`', from: validator}
  - {path: inheritedRoleNames, length: {min: 1}, severity: warning, from: validator}
  - {path: username, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-postgresqlcluster}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:PostgresqlCluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_postgresql_cluster
    client: cli
    fields: [administratorLoginPassword, citusVersion, coordinatorPublicIpAccessEnabled, coordinatorServerEdition, coordinatorStorageQuotaInMb, coordinatorVcoreCount, dayOfWeek, haEnabled, location, maintenanceWindow, name, nodeCount, nodePublicIpAccessEnabled, nodeServerEdition, nodeStorageQuotaInMb, nodeVcores, pointInTimeInUtc, preferredPrimaryZone, resourceGroupName, shardsOnCoordinatorEnabled, sourceLocation, sourceResourceId, sqlVersion, startHour, startMinute, tags]
  rules:
  - {path: administratorLoginPassword, length: {min: 8, max: 256}, mayBeEmpty: false, from: validator}
  - {path: citusVersion, allowed: ['10.0', '10.1', '10.2', '11.0', '11.1', '11.2', '11.3', '12.1', '8.3', '9.0', '9.1', '9.2', '9.3', '9.4', '9.5'], mayBeEmpty: false, from: validator}
  - {path: coordinatorServerEdition, allowed: [BurstableGeneralPurpose, BurstableMemoryOptimized, GeneralPurpose, MemoryOptimized], mayBeEmpty: false, from: validator}
  - {path: coordinatorStorageQuotaInMb, range: {min: 32768, max: 16777216}, from: validator}
  - {path: coordinatorVcoreCount, allowed: [1, 2, 4, 8, 16, 32, 64, 96], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maintenanceWindow.dayOfWeek, range: {min: 0, max: 6}, from: validator}
  - {path: maintenanceWindow.startHour, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: maintenanceWindow.startMinute, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: nodeCount, range: {min: 0, max: 20}, from: validator}
  - {path: nodeServerEdition, allowed: [BurstableGeneralPurpose, BurstableMemoryOptimized, GeneralPurpose, MemoryOptimized], mayBeEmpty: false, from: validator}
  - {path: nodeStorageQuotaInMb, range: {min: 32768, max: 16777216}, from: validator}
  - {path: nodeVcores, allowed: [1, 2, 4, 8, 16, 32, 64, 96, 104], from: validator}
  - {path: pointInTimeInUtc, format: date-time, mayBeEmpty: false, from: validator}
  - {path: pointInTimeInUtc, immutable: true, compare: exact, computed: false, from: code}
  - {path: pointInTimeInUtc, requires: [sourceLocation, sourceResourceId], from: validator}
  - {path: preferredPrimaryZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sourceLocation, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: sourceLocation, requires: [sourceResourceId], from: validator}
  - {path: sourceResourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/serverGroupsv2/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/serverGroupsv2/...`', mayBeEmpty: false, from: validator}
  - {path: sourceResourceId, requires: [sourceLocation], from: validator}
  - {path: sqlVersion, allowed: ['11', '12', '13', '14', '15', '16'], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-postgresqlcoordinatorconfiguration}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:PostgresqlCoordinatorConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_postgresql_coordinator_configuration
    client: cli
    fields: [clusterId, name, value]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/serverGroupsv2/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/serverGroupsv2/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-postgresqlfirewallrule}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:PostgresqlFirewallRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_postgresql_firewall_rule
    client: cli
    fields: [clusterId, endIpAddress, name, startIpAddress]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/serverGroupsv2/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/serverGroupsv2/...`', from: validator}
  - {path: endIpAddress, format: ipv4, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: startIpAddress, format: ipv4, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-postgresqlnodeconfiguration}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:PostgresqlNodeConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_postgresql_node_configuration
    client: cli
    fields: [clusterId, name, value]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/serverGroupsv2/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/serverGroupsv2/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-postgresqlrole}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:PostgresqlRole'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_postgresql_role
    client: cli
    fields: [clusterId, name, password]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/serverGroupsv2/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/serverGroupsv2/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]+$', from: trial}
  - {path: password, immutable: true, compare: exact, from: code}
  - {path: password, length: {min: 8, max: 256}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-sqlcontainer}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:SqlContainer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_container
    client: cli
    fields: [accountName, analyticalStorageTtl, autoscaleSettings, compositeIndices, conflictResolutionPath, conflictResolutionPolicy, conflictResolutionProcedure, databaseName, defaultTtl, excludedPaths, includedPaths, indexingMode, indexingPolicy, indices, maxThroughput, mode, name, partitionKeyKind, partitionKeyPaths, partitionKeyVersion, path, paths, resourceGroupName, spatialIndices, throughput, uniqueKeys]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: analyticalStorageTtl, range: {min: -1}, from: validator}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: conflictResolutionPolicy.conflictResolutionPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: conflictResolutionPolicy.conflictResolutionProcedure, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: conflictResolutionPolicy.mode, allowed: [Custom, LastWriterWins], from: validator}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 255}, from: validator}
  - {path: defaultTtl, range: {min: -1}, from: validator}
  - {path: indexingPolicy.indexingMode, allowed: [consistent, none], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: partitionKeyKind, allowed: [Hash, MultiHash], mayBeEmpty: false, from: validator}
  - {path: partitionKeyKind, immutable: true, compare: exact, computed: false, from: code}
  - {path: partitionKeyPaths, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: partitionKeyPaths, length: {min: 1}, severity: warning, from: validator}
  - {path: partitionKeyVersion, range: {min: 1, max: 2}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: throughput, range: {min: 400}, from: validator}
  - {path: uniqueKeys, immutable: true, compare: exact, listType: set, from: code}
  - {path: uniqueKeys.paths, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-sqldatabase}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:SqlDatabase'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_database
    client: cli
    fields: [accountName, autoscaleSettings, maxThroughput, name, resourceGroupName, throughput]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: throughput, range: {min: 400}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-sqldedicatedgateway}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:SqlDedicatedGateway'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_dedicated_gateway
    client: cli
    fields: [cosmosdbAccountId, instanceCount, instanceSize]
  rules:
  - {path: cosmosdbAccountId, immutable: true, compare: exact, from: code}
  - {path: cosmosdbAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/...`', from: validator}
  - {path: instanceCount, range: {min: 1, max: 5}, from: validator}
  - {path: instanceSize, allowed: [Cosmos.D16s, Cosmos.D4s, Cosmos.D8s], from: validator}
  - {path: instanceSize, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-sqlfunction}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:SqlFunction'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_function
    client: cli
    fields: [body, containerId, name]
  rules:
  - {path: containerId, immutable: true, compare: exact, from: code}
  - {path: containerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/sqlDatabases/[^/]+/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/.../sqlDatabases/.../containers/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-sqlroleassignment}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:SqlRoleAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_role_assignment
    client: cli
    fields: [accountName, name, principalId, resourceGroupName, roleDefinitionId, scope]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: name, format: uuid, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: principalId, format: uuid, from: validator}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: roleDefinitionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/sqlRoleDefinitions/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/.../sqlRoleDefinitions/...`', from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-sqlroledefinition}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:SqlRoleDefinition'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_role_definition
    client: cli
    fields: [accountName, assignableScopes, dataActions, name, permissions, resourceGroupName, roleDefinitionId, type]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: assignableScopes, length: {min: 1}, severity: warning, from: validator}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: permissions, required: true, from: schema}
  - {path: permissions.dataActions, length: {min: 1}, severity: warning, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: roleDefinitionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: roleDefinitionId, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [BuiltInRole, CustomRole], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-sqlstoredprocedure}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:SqlStoredProcedure'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_stored_procedure
    client: cli
    fields: [accountName, body, containerName, databaseName, name, resourceGroupName]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: containerName, immutable: true, compare: exact, from: code}
  - {path: containerName, length: {max: 255}, from: validator}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 255}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-sqltrigger}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:SqlTrigger'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_trigger
    client: cli
    fields: [body, containerId, name, operation, type]
  rules:
  - {path: containerId, immutable: true, compare: exact, from: code}
  - {path: containerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/sqlDatabases/[^/]+/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/.../sqlDatabases/.../containers/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: operation, allowed: [All, Create, Delete, Replace, Update], from: validator}
  - {path: type, allowed: [Post, Pre], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-table}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:Table'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_table
    client: cli
    fields: [accountName, autoscaleSettings, maxThroughput, name, resourceGroupName, throughput]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: throughput, range: {min: 400}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cosmosdb-mongocluster}
spec:
  targets:
  - {pulumi: 'azure:cosmosdb:MongoCluster'}
  - {pulumi: 'azure:mongocluster:MongoCluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mongo_cluster
    client: cli
    fields: [administratorPassword, administratorUsername, authenticationMethods, computeTier, createMode, customerManagedKey, dataApiModeEnabled, highAvailabilityMode, identity, identityIds, keyVaultKeyId, location, name, pointInTimeUtc, previewFeatures, publicNetworkAccess, resourceGroupName, restore, shardCount, sourceId, sourceLocation, sourceServerId, storageSizeInGb, storageType, tags, type, userAssignedIdentityId, version]
  rules:
  - {path: administratorPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: administratorPassword, requires: [administratorUsername], from: validator}
  - {path: administratorUsername, immutable: true, compare: exact, computed: false, from: code}
  - {path: administratorUsername, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: administratorUsername, requires: [administratorPassword], from: validator}
  - {path: authenticationMethods, allowed: [MicrosoftEntraID, NativeAuth], from: validator}
  - {path: computeTier, allowed: [Free, M10, M20, M200, M25, M30, M40, M50, M60, M80], mayBeEmpty: false, from: validator}
  - {path: createMode, allowed: [Default, GeoReplica, PointInTimeRestore], mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: customerManagedKey.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: highAvailabilityMode, allowed: [Disabled, ZoneRedundantPreferred], mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 40}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: previewFeatures, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: previewFeatures, length: {min: 1}, severity: warning, from: validator}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: restore, immutable: true, compare: exact, from: code}
  - {path: restore.pointInTimeUtc, format: date-time, from: validator}
  - {path: restore.sourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/mongoClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/mongoClusters/...`', from: validator}
  - {path: shardCount, immutable: true, compare: exact, computed: false, from: code}
  - {path: shardCount, range: {min: 1}, from: validator}
  - {path: sourceLocation, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: sourceLocation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sourceLocation, requires: [sourceServerId], from: validator}
  - {path: sourceServerId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/mongoClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/mongoClusters/...`', mayBeEmpty: false, from: validator}
  - {path: storageSizeInGb, range: {min: 32, max: 16384}, doubt: newer-release, from: validator}
  - {path: storageType, allowed: [PremiumSSD, PremiumSSDv2], mayBeEmpty: false, from: validator}
  - {path: storageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageType, requires: [storageSizeInGb], from: validator}
  - {path: version, allowed: ['5.0', '6.0', '7.0', '8.0'], mayBeEmpty: false, from: validator}
