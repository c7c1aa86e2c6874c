# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: account.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: Account}
  - {group: cosmosdb.azure.upbound.io, kind: Account}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_account
    identifier: name
    client: sdk
    fields: [accessKeyMetadataWritesEnabled, allowedHeaders, allowedMethods, allowedOrigins, analyticalStorage, analyticalStorageEnabled, automaticFailoverEnabled, backup, burstCapacityEnabled, capabilities, capacity, collectionNames, consistencyLevel, consistencyPolicy, corsRule, createMode, database, defaultIdentityType, exposedHeaders, failoverPriority, freeTierEnabled, geoLocation, graphNames, gremlinDatabase, id, identity, identityIds, ignoreMissingVnetServiceEndpoint, intervalInMinutes, ipRangeFilter, isVirtualNetworkFilterEnabled, keyVaultKeyId, kind, localAuthenticationDisabled, localAuthenticationEnabled, location, managedHsmKeyId, maxAgeInSeconds, maxIntervalInSeconds, maxStalenessPrefix, minimalTlsVersion, mongoServerVersion, multipleWriteLocationsEnabled, name, networkAclBypassForAzureServices, networkAclBypassIds, offerType, partitionMergeEnabled, publicNetworkAccessEnabled, resourceGroupName, restore, restoreTimestampInUtc, retentionInHours, schemaType, sourceCosmosdbAccountId, storageRedundancy, tablesToRestore, tags, tier, totalThroughputLimit, type, virtualNetworkRule, zoneRedundant]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: analyticalStorage, items: {max: 1}, from: schema}
  - {path: analyticalStorage.schemaType, allowed: [FullFidelity, WellDefined], from: validator}
  - {path: analyticalStorage.schemaType, required: true, from: schema}
  - {path: backup, items: {max: 1}, from: schema}
  - {path: backup.intervalInMinutes, range: {min: 60, max: 1440}, from: validator}
  - {path: backup.intervalInMinutes, wholeNumber: true, from: validator}
  - {path: backup.retentionInHours, range: {min: 8, max: 720}, from: validator}
  - {path: backup.retentionInHours, wholeNumber: true, from: validator}
  - {path: backup.storageRedundancy, allowed: [Geo, Local, Zone], mayBeEmpty: false, from: validator}
  - {path: backup.tier, allowed: [Continuous30Days, Continuous7Days], mayBeEmpty: false, from: validator}
  - {path: backup.type, allowed: [Continuous, Periodic], from: validator}
  - {path: backup.type, required: true, from: schema}
  - {path: capabilities.name, allowed: [AllowSelfServeUpgradeToMongo36, DeleteAllItemsByPartitionKey, DisableRateLimitingResponses, EnableAggregationPipeline, EnableCassandra, EnableFabricNetworkAclBypass, EnableGremlin, EnableMongo, EnableMongo16MBDocumentSupport, EnableMongoRetryableWrites, EnableMongoRoleBasedAccessControl, EnableNoSQLFullTextSearch, EnableNoSQLVectorSearch, EnablePartialUniqueIndex, EnableServerless, EnableTable, EnableTtlOnCustomPath, EnableUniqueCompoundNestedDocs, MongoDBv3.4, mongoEnableDocLevelTTL], from: validator}
  - {path: capabilities.name, required: true, from: schema}
  - {path: capacity, items: {max: 1}, from: schema}
  - {path: capacity.totalThroughputLimit, range: {min: -1}, from: validator}
  - {path: capacity.totalThroughputLimit, required: true, doubt: zero-value, from: schema}
  - {path: capacity.totalThroughputLimit, wholeNumber: true, from: validator}
  - {path: consistencyPolicy, items: {max: 1}, from: schema}
  - {path: consistencyPolicy, required: true, from: schema}
  - {path: consistencyPolicy.consistencyLevel, allowed: [BoundedStaleness, ConsistentPrefix, Eventual, Session, Strong], from: validator}
  - {path: consistencyPolicy.consistencyLevel, required: true, from: schema}
  - {path: consistencyPolicy.maxIntervalInSeconds, range: {min: 5, max: 86400}, from: validator}
  - {path: consistencyPolicy.maxIntervalInSeconds, wholeNumber: true, from: validator}
  - {path: consistencyPolicy.maxStalenessPrefix, range: {min: 10, max: 2147483647}, mayRise: false, from: validator}
  - {path: consistencyPolicy.maxStalenessPrefix, wholeNumber: true, from: validator}
  - {path: corsRule, items: {max: 1}, from: schema}
  - {path: corsRule.allowedHeaders, items: {max: 64}, from: validator}
  - {path: corsRule.allowedHeaders, length: {min: 1}, severity: warning, from: validator}
  - {path: corsRule.allowedHeaders, required: true, mayBeEmpty: true, from: schema}
  - {path: corsRule.allowedMethods, allowed: [DELETE, GET, HEAD, MERGE, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: corsRule.allowedMethods, items: {max: 64}, from: validator}
  - {path: corsRule.allowedMethods, required: true, mayBeEmpty: true, from: schema}
  - {path: corsRule.allowedOrigins, items: {max: 64}, from: validator}
  - {path: corsRule.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: corsRule.allowedOrigins, required: true, mayBeEmpty: true, from: schema}
  - {path: corsRule.exposedHeaders, items: {max: 64}, from: validator}
  - {path: corsRule.exposedHeaders, length: {min: 1}, severity: warning, from: validator}
  - {path: corsRule.exposedHeaders, required: true, mayBeEmpty: true, from: schema}
  - {path: corsRule.maxAgeInSeconds, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: corsRule.maxAgeInSeconds, wholeNumber: true, from: validator}
  - {path: createMode, allowed: [Default, Restore], mayBeEmpty: false, from: validator}
  - {path: createMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: defaultIdentityType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: freeTierEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: geoLocation, required: true, from: schema}
  - {path: geoLocation.failoverPriority, range: {min: 0}, from: validator}
  - {path: geoLocation.failoverPriority, required: true, doubt: zero-value, from: schema}
  - {path: geoLocation.failoverPriority, wholeNumber: true, from: validator}
  - {path: geoLocation.location, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: ipRangeFilter, format: [ip, cidr], from: validator}
  - {path: keyVaultKeyId, forbids: [managedHsmKeyId], from: validator}
  - {path: keyVaultKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultKeyId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: kind, allowed: [GlobalDocumentDB, MongoDB, Parse], mayBeEmpty: false, from: validator}
  - {path: kind, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managedHsmKeyId, deprecated: true, from: schema}
  - {path: managedHsmKeyId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: minimalTlsVersion, allowed: [Tls, Tls11, Tls12], mayBeEmpty: false, from: validator}
  - {path: mongoServerVersion, allowed: ['3.2', '3.6', '4.0', '4.2', '5.0', '6.0', '7.0'], mayBeEmpty: false, from: validator}
  - {path: networkAclBypassIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: offerType, allowed: [Standard], from: validator}
  - {path: offerType, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: restore, items: {max: 1}, from: schema}
  - {path: restore.database, immutable: true, compare: exact, listType: set, from: code}
  - {path: restore.database.collectionNames, length: {min: 1}, severity: warning, from: validator}
  - {path: restore.database.name, required: true, from: schema}
  - {path: restore.gremlinDatabase, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: restore.gremlinDatabase.graphNames, length: {max: 255}, from: validator}
  - {path: restore.gremlinDatabase.name, length: {max: 255}, from: validator}
  - {path: restore.gremlinDatabase.name, required: true, from: schema}
  - {path: restore.restoreTimestampInUtc, format: date-time, from: validator}
  - {path: restore.restoreTimestampInUtc, immutable: true, compare: exact, from: code}
  - {path: restore.restoreTimestampInUtc, required: true, from: schema}
  - {path: restore.sourceCosmosdbAccountId, immutable: true, compare: exact, from: code}
  - {path: restore.sourceCosmosdbAccountId, pattern: '(?i)^/?subscriptions/[^/]+/providers/Microsoft\.DocumentDB/locations/[^/]+/restorableDatabaseAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../providers/Microsoft.DocumentDB/locations/.../restorableDatabaseAccounts/...`', from: validator}
  - {path: restore.sourceCosmosdbAccountId, required: true, from: schema}
  - {path: restore.tablesToRestore, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: restore.tablesToRestore, length: {max: 255}, from: validator}
  - {path: virtualNetworkRule.id, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: virtualNetworkRule.id, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cassandracluster.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: CassandraCluster}
  - {group: cosmosdb.azure.upbound.io, kind: CassandraCluster}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_cassandra_cluster
    identifier: name
    client: sdk
    fields: [authenticationMethod, clientCertificatePems, defaultAdminPassword, delegatedManagementSubnetId, externalGossipCertificatePems, externalSeedNodeIpAddresses, hoursBetweenBackups, identity, location, repairEnabled, resourceGroupName, tags, type, version]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authenticationMethod, allowed: [Cassandra, None], mayBeEmpty: false, from: validator}
  - {path: clientCertificatePems, length: {min: 1}, severity: warning, from: validator}
  - {path: defaultAdminPassword, required: true, from: schema}
  - {path: delegatedManagementSubnetId, immutable: true, compare: exact, from: code}
  - {path: delegatedManagementSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: delegatedManagementSubnetId, required: true, from: schema}
  - {path: externalGossipCertificatePems, length: {min: 1}, severity: warning, from: validator}
  - {path: externalSeedNodeIpAddresses, format: ipv4, from: validator}
  - {path: hoursBetweenBackups, wholeNumber: true, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: version, allowed: ['3.11', '4.0', '4.1', '5.0'], mayBeEmpty: false, from: validator}
  - {path: version, immutable: true, compare: exact, default: '3.11', from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cassandradatacenter.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: CassandraDatacenter}
  - {group: cosmosdb.azure.upbound.io, kind: CassandraDatacenter}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_cassandra_datacenter
    identifier: name
    client: sdk
    fields: [availabilityZonesEnabled, backupStorageCustomerKeyUri, base64EncodedYamlFragment, cassandraClusterId, delegatedManagementSubnetId, diskCount, diskSku, location, managedDiskCustomerKeyUri, nodeCount, skuName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: backupStorageCustomerKeyUri, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: base64EncodedYamlFragment, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: cassandraClusterId, immutable: true, compare: exact, from: code}
  - {path: cassandraClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/cassandraClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/cassandraClusters/...`', from: validator}
  - {path: cassandraClusterId, required: true, from: schema}
  - {path: delegatedManagementSubnetId, immutable: true, compare: exact, from: code}
  - {path: delegatedManagementSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: delegatedManagementSubnetId, required: true, from: schema}
  - {path: diskCount, range: {min: 1, max: 10}, from: validator}
  - {path: diskCount, wholeNumber: true, from: validator}
  - {path: diskSku, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managedDiskCustomerKeyUri, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: nodeCount, range: {min: 3}, from: validator}
  - {path: nodeCount, wholeNumber: true, from: validator}
  - {path: skuName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cassandrakeyspace.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: CassandraKeySpace}
  - {group: cosmosdb.azure.upbound.io, kind: CassandraKeySpace}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_cassandra_keyspace
    identifier: name
    client: sdk
    computed: [autoscaleSettings.maxThroughput, throughput]
    fields: [accountName, autoscaleSettings, maxThroughput, resourceGroupName, throughput]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: accountName, required: true, from: schema}
  - {path: autoscaleSettings, items: {max: 1}, from: schema}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: autoscaleSettings.maxThroughput, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: throughput, range: {min: 400}, from: validator}
  - {path: throughput, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cassandratable.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: CassandraTable}
  - {group: cosmosdb.azure.upbound.io, kind: CassandraTable}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_cassandra_table
    identifier: name
    client: sdk
    computed: [autoscaleSettings.maxThroughput, throughput]
    fields: [analyticalStorageTtl, autoscaleSettings, cassandraKeyspaceId, clusterKey, column, defaultTtl, maxThroughput, name, orderBy, partitionKey, schema, throughput, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: analyticalStorageTtl, immutable: true, compare: exact, computed: false, from: code}
  - {path: analyticalStorageTtl, range: {min: -1, max: 2147483647}, mayRise: false, from: validator}
  - {path: analyticalStorageTtl, wholeNumber: true, from: validator}
  - {path: autoscaleSettings, items: {max: 1}, from: schema}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: autoscaleSettings.maxThroughput, wholeNumber: true, from: validator}
  - {path: cassandraKeyspaceId, immutable: true, compare: exact, from: code}
  - {path: cassandraKeyspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/cassandraKeyspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/.../cassandraKeyspaces/...`', from: validator}
  - {path: cassandraKeyspaceId, required: true, from: schema}
  - {path: defaultTtl, range: {min: -1}, from: validator}
  - {path: defaultTtl, wholeNumber: true, from: validator}
  - {path: schema, items: {max: 1}, from: schema}
  - {path: schema, required: true, from: schema}
  - {path: schema.clusterKey.name, required: true, from: schema}
  - {path: schema.clusterKey.orderBy, allowed: [Asc, Desc], from: validator}
  - {path: schema.clusterKey.orderBy, required: true, from: schema}
  - {path: schema.column, required: true, from: schema}
  - {path: schema.column.name, required: true, from: schema}
  - {path: schema.column.type, required: true, from: schema}
  - {path: schema.partitionKey, required: true, from: schema}
  - {path: schema.partitionKey.name, required: true, from: schema}
  - {path: throughput, range: {min: 400}, from: validator}
  - {path: throughput, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gremlindatabase.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: GremlinDatabase}
  - {group: cosmosdb.azure.upbound.io, kind: GremlinDatabase}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_gremlin_database
    identifier: name
    client: sdk
    computed: [autoscaleSettings.maxThroughput, throughput]
    fields: [accountName, autoscaleSettings, maxThroughput, resourceGroupName, throughput]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: accountName, required: true, from: schema}
  - {path: autoscaleSettings, items: {max: 1}, from: schema}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: autoscaleSettings.maxThroughput, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: throughput, range: {min: 400}, from: validator}
  - {path: throughput, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gremlingraph.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: GremlinGraph}
  - {group: cosmosdb.azure.upbound.io, kind: GremlinGraph}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_gremlin_graph
    identifier: name
    client: sdk
    computed: [autoscaleSettings.maxThroughput, throughput]
    fields: [accountName, analyticalStorageTtl, automatic, autoscaleSettings, compositeIndex, conflictResolutionPath, conflictResolutionPolicy, conflictResolutionProcedure, databaseName, defaultTtl, excludedPaths, includedPaths, index, indexPolicy, indexingMode, maxThroughput, mode, order, partitionKeyPath, partitionKeyVersion, path, paths, resourceGroupName, spatialIndex, throughput, uniqueKey]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: accountName, required: true, from: schema}
  - {path: analyticalStorageTtl, range: {min: -1, max: 2147483647}, mayRise: false, from: validator}
  - {path: analyticalStorageTtl, wholeNumber: true, from: validator}
  - {path: autoscaleSettings, items: {max: 1}, from: schema}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: autoscaleSettings.maxThroughput, wholeNumber: true, from: validator}
  - {path: conflictResolutionPolicy, items: {max: 1}, from: schema}
  - {path: conflictResolutionPolicy.conflictResolutionPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: conflictResolutionPolicy.conflictResolutionProcedure, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: conflictResolutionPolicy.mode, allowed: [Custom, LastWriterWins], from: validator}
  - {path: conflictResolutionPolicy.mode, required: true, from: schema}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 255}, from: validator}
  - {path: databaseName, required: true, from: schema}
  - {path: defaultTtl, wholeNumber: true, from: validator}
  - {path: indexPolicy, items: {max: 1}, from: schema}
  - {path: indexPolicy.compositeIndex.index, required: true, from: schema}
  - {path: indexPolicy.compositeIndex.index.order, allowed: [ascending, descending], ignoreCase: true, from: validator}
  - {path: indexPolicy.compositeIndex.index.order, required: true, from: schema}
  - {path: indexPolicy.compositeIndex.index.path, required: true, from: schema}
  - {path: indexPolicy.excludedPaths, length: {min: 1}, severity: warning, from: validator}
  - {path: indexPolicy.includedPaths, length: {min: 1}, severity: warning, from: validator}
  - {path: indexPolicy.indexingMode, allowed: [consistent, lazy, none], from: validator}
  - {path: indexPolicy.indexingMode, required: true, from: schema}
  - {path: indexPolicy.spatialIndex.path, required: true, from: schema}
  - {path: partitionKeyPath, immutable: true, compare: exact, from: code}
  - {path: partitionKeyPath, required: true, from: schema}
  - {path: partitionKeyVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: partitionKeyVersion, range: {min: 1, max: 2}, from: validator}
  - {path: partitionKeyVersion, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: throughput, range: {min: 400}, from: validator}
  - {path: throughput, wholeNumber: true, from: validator}
  - {path: uniqueKey, immutable: true, compare: exact, listType: set, from: code}
  - {path: uniqueKey.paths, length: {min: 1}, severity: warning, from: validator}
  - {path: uniqueKey.paths, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mongocluster.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: MongoCluster}
  - {group: cosmosdb.azure.upbound.io, kind: MongoCluster}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mongo_cluster
    identifier: name
    client: sdk
    fields: [administratorPassword, administratorUsername, authenticationMethods, computeTier, createMode, customerManagedKey, dataApiModeEnabled, highAvailabilityMode, identity, identityIds, keyVaultKeyId, location, pointInTimeUtc, previewFeatures, publicNetworkAccess, resourceGroupName, restore, shardCount, sourceId, sourceLocation, sourceServerId, storageSizeInGb, storageType, tags, type, userAssignedIdentityId, version]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 40}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: administratorPassword, requires: [administratorUsername], from: validator}
  - {path: administratorUsername, immutable: true, compare: exact, severity: warning, from: code}
  - {path: administratorUsername, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: administratorUsername, requires: [administratorPassword], from: validator}
  - {path: authenticationMethods, allowed: [MicrosoftEntraID, NativeAuth], from: validator}
  - {path: computeTier, allowed: [Free, M10, M20, M200, M25, M30, M40, M50, M60, M80], mayBeEmpty: false, from: validator}
  - {path: createMode, allowed: [Default, GeoReplica, PointInTimeRestore], mayBeEmpty: false, from: validator}
  - {path: customerManagedKey, items: {max: 1}, from: schema}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: customerManagedKey.keyVaultKeyId, required: true, from: schema}
  - {path: customerManagedKey.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: customerManagedKey.userAssignedIdentityId, required: true, from: schema}
  - {path: highAvailabilityMode, allowed: [Disabled, ZoneRedundantPreferred], mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.identityIds, required: true, mayBeEmpty: true, from: schema}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: previewFeatures, immutable: true, compare: exact, listType: ordered, severity: warning, from: code}
  - {path: previewFeatures, length: {min: 1}, severity: warning, from: validator}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: restore, immutable: true, compare: exact, from: code}
  - {path: restore, items: {max: 1}, from: schema}
  - {path: restore.pointInTimeUtc, format: date-time, from: validator}
  - {path: restore.pointInTimeUtc, required: true, from: schema}
  - {path: restore.sourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/mongoClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/mongoClusters/...`', from: validator}
  - {path: restore.sourceId, required: true, from: schema}
  - {path: shardCount, immutable: true, compare: exact, severity: warning, from: code}
  - {path: shardCount, range: {min: 1}, from: validator}
  - {path: shardCount, wholeNumber: true, from: validator}
  - {path: sourceLocation, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: sourceLocation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sourceLocation, requires: [sourceServerId], from: validator}
  - {path: sourceServerId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/mongoClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/mongoClusters/...`', mayBeEmpty: false, from: validator}
  - {path: storageSizeInGb, range: {min: 32, max: 16384}, doubt: newer-release, from: validator}
  - {path: storageSizeInGb, wholeNumber: true, from: validator}
  - {path: storageType, allowed: [PremiumSSD, PremiumSSDv2], mayBeEmpty: false, from: validator}
  - {path: storageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageType, requires: [storageSizeInGb], from: validator}
  - {path: version, allowed: ['5.0', '6.0', '7.0', '8.0'], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mongocollection.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: MongoCollection}
  - {group: cosmosdb.azure.upbound.io, kind: MongoCollection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_mongo_collection
    identifier: name
    client: sdk
    computed: [autoscaleSettings.maxThroughput, throughput]
    fields: [accountName, analyticalStorageTtl, autoscaleSettings, databaseName, defaultTtlSeconds, index, keys, maxThroughput, resourceGroupName, shardKey, throughput, unique]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: accountName, required: true, from: schema}
  - {path: analyticalStorageTtl, range: {min: -1}, from: validator}
  - {path: analyticalStorageTtl, wholeNumber: true, from: validator}
  - {path: autoscaleSettings, items: {max: 1}, from: schema}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: autoscaleSettings.maxThroughput, wholeNumber: true, from: validator}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 255}, from: validator}
  - {path: databaseName, required: true, from: schema}
  - {path: defaultTtlSeconds, range: {min: -1}, from: validator}
  - {path: defaultTtlSeconds, wholeNumber: true, from: validator}
  - {path: index.keys, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: shardKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: shardKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: throughput, range: {min: 400}, from: validator}
  - {path: throughput, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mongodatabase.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: MongoDatabase}
  - {group: cosmosdb.azure.upbound.io, kind: MongoDatabase}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_mongo_database
    identifier: name
    client: sdk
    computed: [autoscaleSettings.maxThroughput, throughput]
    fields: [accountName, autoscaleSettings, maxThroughput, resourceGroupName, throughput]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: accountName, required: true, from: schema}
  - {path: autoscaleSettings, items: {max: 1}, from: schema}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: autoscaleSettings.maxThroughput, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: throughput, range: {min: 400}, from: validator}
  - {path: throughput, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mongoroledefinition.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: MongoRoleDefinition}
  - {group: cosmosdb.azure.upbound.io, kind: MongoRoleDefinition}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_mongo_role_definition
    client: sdk
    fields: [actions, collectionName, cosmosMongoDatabaseId, dbName, inheritedRoleNames, privilege, resource]
  rules:
  - {path: cosmosMongoDatabaseId, immutable: true, compare: exact, from: code}
  - {path: cosmosMongoDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/mongodbDatabases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/.../mongodbDatabases/...`', from: validator}
  - {path: cosmosMongoDatabaseId, required: true, from: schema}
  - {path: inheritedRoleNames, length: {min: 1}, severity: warning, from: validator}
  - {path: privilege.actions, length: {min: 1}, severity: warning, from: validator}
  - {path: privilege.actions, required: true, mayBeEmpty: true, from: schema}
  - {path: privilege.resource, items: {max: 1}, from: schema}
  - {path: privilege.resource, required: true, from: schema}
  - {path: privilege.resource.collectionName, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: privilege.resource.dbName, length: {max: 255}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mongouserdefinition.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: MongoUserDefinition}
  - {group: cosmosdb.azure.upbound.io, kind: MongoUserDefinition}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_mongo_user_definition
    client: sdk
    fields: [cosmosMongoDatabaseId, inheritedRoleNames, password]
  rules:
  - {path: cosmosMongoDatabaseId, immutable: true, compare: exact, from: code}
  - {path: cosmosMongoDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/mongodbDatabases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/.../mongodbDatabases/...`', from: validator}
  - {path: cosmosMongoDatabaseId, required: true, from: schema}
  - {path: inheritedRoleNames, length: {min: 1}, severity: warning, from: validator}
  - {path: password, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sqlcontainer.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: SQLContainer}
  - {group: cosmosdb.azure.upbound.io, kind: SQLContainer}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_container
    identifier: name
    client: sdk
    computed: [autoscaleSettings.maxThroughput, throughput]
    fields: [accountName, analyticalStorageTtl, autoscaleSettings, compositeIndex, conflictResolutionPath, conflictResolutionPolicy, conflictResolutionProcedure, databaseName, defaultTtl, excludedPath, includedPath, index, indexingMode, indexingPolicy, maxThroughput, mode, order, partitionKeyKind, partitionKeyPaths, partitionKeyVersion, path, paths, resourceGroupName, spatialIndex, throughput, uniqueKey]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: accountName, required: true, from: schema}
  - {path: analyticalStorageTtl, range: {min: -1}, from: validator}
  - {path: analyticalStorageTtl, wholeNumber: true, from: validator}
  - {path: autoscaleSettings, items: {max: 1}, from: schema}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: autoscaleSettings.maxThroughput, wholeNumber: true, from: validator}
  - {path: conflictResolutionPolicy, items: {max: 1}, from: schema}
  - {path: conflictResolutionPolicy.conflictResolutionPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: conflictResolutionPolicy.conflictResolutionProcedure, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: conflictResolutionPolicy.mode, allowed: [Custom, LastWriterWins], from: validator}
  - {path: conflictResolutionPolicy.mode, required: true, from: schema}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 255}, from: validator}
  - {path: databaseName, required: true, from: schema}
  - {path: defaultTtl, range: {min: -1}, from: validator}
  - {path: defaultTtl, wholeNumber: true, from: validator}
  - {path: indexingPolicy, items: {max: 1}, from: schema}
  - {path: indexingPolicy.compositeIndex.index, required: true, from: schema}
  - {path: indexingPolicy.compositeIndex.index.order, allowed: [ascending, descending], ignoreCase: true, from: validator}
  - {path: indexingPolicy.compositeIndex.index.order, required: true, from: schema}
  - {path: indexingPolicy.compositeIndex.index.path, required: true, from: schema}
  - {path: indexingPolicy.excludedPath.path, required: true, from: schema}
  - {path: indexingPolicy.includedPath.path, required: true, from: schema}
  - {path: indexingPolicy.indexingMode, allowed: [consistent, none], mayBeEmpty: false, from: validator}
  - {path: indexingPolicy.spatialIndex.path, required: true, from: schema}
  - {path: partitionKeyKind, allowed: [Hash, MultiHash], mayBeEmpty: false, from: validator}
  - {path: partitionKeyKind, immutable: true, compare: exact, computed: false, from: code}
  - {path: partitionKeyPaths, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: partitionKeyPaths, length: {min: 1}, severity: warning, from: validator}
  - {path: partitionKeyPaths, required: true, mayBeEmpty: true, from: schema}
  - {path: partitionKeyVersion, range: {min: 1, max: 2}, from: validator}
  - {path: partitionKeyVersion, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: throughput, range: {min: 400}, from: validator}
  - {path: throughput, wholeNumber: true, from: validator}
  - {path: uniqueKey, immutable: true, compare: exact, listType: set, from: code}
  - {path: uniqueKey.paths, length: {min: 1}, severity: warning, from: validator}
  - {path: uniqueKey.paths, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sqldatabase.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: SQLDatabase}
  - {group: cosmosdb.azure.upbound.io, kind: SQLDatabase}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_database
    identifier: name
    client: sdk
    computed: [autoscaleSettings.maxThroughput, throughput]
    fields: [accountName, autoscaleSettings, maxThroughput, resourceGroupName, throughput]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: accountName, required: true, from: schema}
  - {path: autoscaleSettings, items: {max: 1}, from: schema}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: autoscaleSettings.maxThroughput, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: throughput, range: {min: 400}, from: validator}
  - {path: throughput, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sqldedicatedgateway.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: SQLDedicatedGateway}
  - {group: cosmosdb.azure.upbound.io, kind: SQLDedicatedGateway}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_dedicated_gateway
    client: sdk
    fields: [cosmosdbAccountId, instanceCount, instanceSize]
  rules:
  - {path: cosmosdbAccountId, immutable: true, compare: exact, from: code}
  - {path: cosmosdbAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/...`', from: validator}
  - {path: cosmosdbAccountId, required: true, from: schema}
  - {path: instanceCount, range: {min: 1, max: 5}, from: validator}
  - {path: instanceCount, required: true, from: schema}
  - {path: instanceCount, wholeNumber: true, from: validator}
  - {path: instanceSize, allowed: [Cosmos.D16s, Cosmos.D4s, Cosmos.D8s], from: validator}
  - {path: instanceSize, immutable: true, compare: exact, from: code}
  - {path: instanceSize, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sqlfunction.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: SQLFunction}
  - {group: cosmosdb.azure.upbound.io, kind: SQLFunction}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_function
    identifier: name
    client: sdk
    fields: [body, containerId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: body, required: true, from: schema}
  - {path: containerId, immutable: true, compare: exact, from: code}
  - {path: containerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/sqlDatabases/[^/]+/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/.../sqlDatabases/.../containers/...`', from: validator}
  - {path: containerId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sqlroleassignment.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: SQLRoleAssignment}
  - {group: cosmosdb.azure.upbound.io, kind: SQLRoleAssignment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_role_assignment
    client: sdk
    fields: [accountName, name, principalId, resourceGroupName, roleDefinitionId, scope]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: accountName, required: true, from: schema}
  - {path: name, format: uuid, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: principalId, format: uuid, from: validator}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: principalId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: roleDefinitionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/sqlRoleDefinitions/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/.../sqlRoleDefinitions/...`', from: validator}
  - {path: roleDefinitionId, required: true, from: schema}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sqlroledefinition.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: SQLRoleDefinition}
  - {group: cosmosdb.azure.upbound.io, kind: SQLRoleDefinition}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_role_definition
    client: sdk
    fields: [accountName, assignableScopes, dataActions, name, permissions, resourceGroupName, roleDefinitionId, type]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: accountName, required: true, from: schema}
  - {path: assignableScopes, length: {min: 1}, severity: warning, from: validator}
  - {path: assignableScopes, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, from: schema}
  - {path: permissions, required: true, from: schema}
  - {path: permissions.dataActions, length: {min: 1}, severity: warning, from: validator}
  - {path: permissions.dataActions, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: roleDefinitionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: roleDefinitionId, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [BuiltInRole, CustomRole], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sqlstoredprocedure.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: SQLStoredProcedure}
  - {group: cosmosdb.azure.upbound.io, kind: SQLStoredProcedure}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_stored_procedure
    identifier: name
    client: sdk
    fields: [accountName, body, containerName, databaseName, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: accountName, required: true, from: schema}
  - {path: body, required: true, from: schema}
  - {path: containerName, immutable: true, compare: exact, from: code}
  - {path: containerName, length: {max: 255}, from: validator}
  - {path: containerName, required: true, from: schema}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 255}, from: validator}
  - {path: databaseName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sqltrigger.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: SQLTrigger}
  - {group: cosmosdb.azure.upbound.io, kind: SQLTrigger}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_sql_trigger
    identifier: name
    client: sdk
    fields: [body, containerId, operation, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: body, required: true, from: schema}
  - {path: containerId, immutable: true, compare: exact, from: code}
  - {path: containerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/sqlDatabases/[^/]+/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/.../sqlDatabases/.../containers/...`', from: validator}
  - {path: containerId, required: true, from: schema}
  - {path: operation, allowed: [All, Create, Delete, Replace, Update], from: validator}
  - {path: operation, required: true, from: schema}
  - {path: type, allowed: [Post, Pre], from: validator}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: table.cosmosdb.azure.upbound.io}
spec:
  targets:
  - {group: cosmosdb.azure.m.upbound.io, kind: Table}
  - {group: cosmosdb.azure.upbound.io, kind: Table}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cosmosdb_table
    identifier: name
    client: sdk
    computed: [autoscaleSettings.maxThroughput, throughput]
    fields: [accountName, autoscaleSettings, maxThroughput, resourceGroupName, throughput]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 50}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: accountName, required: true, from: schema}
  - {path: autoscaleSettings, items: {max: 1}, from: schema}
  - {path: autoscaleSettings.maxThroughput, forbids: [$.spec.forProvider.throughput], from: validator}
  - {path: autoscaleSettings.maxThroughput, range: {min: 1000}, from: validator}
  - {path: autoscaleSettings.maxThroughput, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: throughput, range: {min: 400}, from: validator}
  - {path: throughput, wholeNumber: true, from: validator}
