# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-kusto-attacheddatabaseconfiguration}
spec:
  targets:
  - {pulumi: 'azure:kusto:AttachedDatabaseConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_attached_database_configuration
    client: cli
    fields: [clusterId, clusterName, clusterResourceId, databaseName, databaseNameOverride, databaseNamePrefix, defaultPrincipalModificationKind, externalTablesToExcludes, externalTablesToIncludes, functionsToExcludes, functionsToIncludes, location, materializedViewsToExcludes, materializedViewsToIncludes, name, resourceGroupName, sharing, tablesToExcludes, tablesToIncludes]
  rules:
  - {exactlyOneOf: [clusterId, clusterResourceId], from: validator}
  - {path: clusterId, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Kusto/clusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Kusto/clusters/...`', mayBeEmpty: false, from: validator}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: clusterResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Kusto/clusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Kusto/clusters/...`', mayBeEmpty: false, from: validator}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 260}, from: validator}
  - {path: databaseNameOverride, forbids: [databaseNamePrefix], from: validator}
  - {path: databaseNameOverride, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: databaseNameOverride, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: databaseNamePrefix, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: databaseNamePrefix, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: defaultPrincipalModificationKind, allowed: [None, Replace, Union], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 40}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 .\t\n-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-kusto-cluster}
spec:
  targets:
  - {pulumi: 'azure:kusto:Cluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_cluster
    client: cli
    fields: [allowedFqdns, allowedIpRanges, autoStopEnabled, capacity, dataManagementPublicIpId, diskEncryptionEnabled, doubleEncryptionEnabled, enginePublicIpId, identity, identityIds, image, languageExtension, languageExtensions, location, maximumInstances, minimumInstances, name, optimizedAutoScale, outboundNetworkAccessRestricted, publicIpType, publicNetworkAccessEnabled, purgeEnabled, resourceGroupName, sku, streamingIngestionEnabled, subnetId, tags, trustedExternalTenants, type, virtualNetworkConfiguration, zones]
  rules:
  - {path: allowedFqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: allowedIpRanges, length: {min: 1}, severity: warning, from: validator}
  - {path: doubleEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: languageExtension, forbids: [languageExtensions], from: validator}
  - {path: languageExtension.image, allowed: [Python3_10_8, Python3_10_8_DL, Python3_11_7, Python3_11_7_DL, Python3_6_5, PythonCustomImage, R], from: validator}
  - {path: languageExtension.name, allowed: [PYTHON, R], from: validator}
  - {path: languageExtensions.image, allowed: [Python3_10_8, Python3_10_8_DL, Python3_11_7, Python3_11_7_DL, Python3_6_5, PythonCustomImage, R], from: validator}
  - {path: languageExtensions.name, allowed: [PYTHON, R], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 22}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: optimizedAutoScale.maximumInstances, range: {min: 0, max: 1000}, from: validator}
  - {path: optimizedAutoScale.minimumInstances, range: {min: 0, max: 1000}, from: validator}
  - {path: publicIpType, allowed: [DualStack, IPv4], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku.capacity, range: {min: 1, max: 1000}, from: validator}
  - {path: sku.name, allowed: ['Dev(No SLA)_Standard_D11_v2', 'Dev(No SLA)_Standard_E2a_v4', Standard_D11_v2, Standard_D12_v2, Standard_D13_v2, Standard_D14_v2, Standard_D16d_v5, Standard_D32d_v4, Standard_D32d_v5, 'Standard_DS13_v2+1TB_PS', 'Standard_DS13_v2+2TB_PS', 'Standard_DS14_v2+3TB_PS', 'Standard_DS14_v2+4TB_PS', Standard_E16a_v4, Standard_E16ads_v5, 'Standard_E16as_v4+3TB_PS', 'Standard_E16as_v4+4TB_PS', 'Standard_E16as_v5+3TB_PS', 'Standard_E16as_v5+4TB_PS', Standard_E16d_v4, Standard_E16d_v5, 'Standard_E16s_v4+3TB_PS', 'Standard_E16s_v4+4TB_PS', 'Standard_E16s_v5+3TB_PS', 'Standard_E16s_v5+4TB_PS', Standard_E2a_v4, Standard_E2ads_v5, Standard_E2d_v4, Standard_E2d_v5, Standard_E4a_v4, Standard_E4ads_v5, Standard_E4d_v4, Standard_E4d_v5, Standard_E64i_v3, Standard_E80ids_v4, Standard_E8a_v4, Standard_E8ads_v5, 'Standard_E8as_v4+1TB_PS', 'Standard_E8as_v4+2TB_PS', 'Standard_E8as_v5+1TB_PS', 'Standard_E8as_v5+2TB_PS', Standard_E8d_v4, Standard_E8d_v5, 'Standard_E8s_v4+1TB_PS', 'Standard_E8s_v4+2TB_PS', 'Standard_E8s_v5+1TB_PS', 'Standard_E8s_v5+2TB_PS', Standard_EC16ads_v5, 'Standard_EC16as_v5+3TB_PS', 'Standard_EC16as_v5+4TB_PS', Standard_EC8ads_v5, 'Standard_EC8as_v5+1TB_PS', 'Standard_EC8as_v5+2TB_PS', Standard_L16as_v3, Standard_L16s, Standard_L16s_v2, Standard_L16s_v3, Standard_L32as_v3, Standard_L32s_v3, Standard_L4s, Standard_L8as_v3, Standard_L8s, Standard_L8s_v2, Standard_L8s_v3], from: validator}
  - {path: virtualNetworkConfiguration.dataManagementPublicIpId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: virtualNetworkConfiguration.enginePublicIpId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: virtualNetworkConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-kusto-clustercustomermanagedkey}
spec:
  targets:
  - {pulumi: 'azure:kusto:ClusterCustomerManagedKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_cluster_customer_managed_key
    client: cli
    fields: [clusterId, keyName, keyVaultId, keyVersion, managedHsmKeyId, userIdentity]
  rules:
  - {exactlyOneOf: [keyVaultId, managedHsmKeyId], from: validator}
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Kusto/clusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Kusto/clusters/...`', from: validator}
  - {path: keyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyName, requires: [keyVaultId], from: validator}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', mayBeEmpty: false, from: validator}
  - {path: keyVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedHsmKeyId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: userIdentity, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-kusto-clustermanagedprivateendpoint}
spec:
  targets:
  - {pulumi: 'azure:kusto:ClusterManagedPrivateEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_cluster_managed_private_endpoint
    client: cli
    fields: [clusterName, groupId, name, privateLinkResourceId, privateLinkResourceRegion, requestMessage, resourceGroupName]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: groupId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: privateLinkResourceId, immutable: true, compare: exact, from: code}
  - {path: privateLinkResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: privateLinkResourceRegion, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateLinkResourceRegion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: requestMessage, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-kusto-clusterprincipalassignment}
spec:
  targets:
  - {pulumi: 'azure:kusto:ClusterPrincipalAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_cluster_principal_assignment
    client: cli
    fields: [clusterName, name, principalId, principalType, resourceGroupName, role, tenantId]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 .\t\n-]+$', from: trial}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: principalType, allowed: [App, Group, User], from: validator}
  - {path: principalType, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: role, allowed: [AllDatabasesAdmin, AllDatabasesMonitor, AllDatabasesViewer], from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: tenantId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-kusto-cosmosdbdataconnection}
spec:
  targets:
  - {pulumi: 'azure:kusto:CosmosdbDataConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_cosmosdb_data_connection
    client: cli
    fields: [cosmosdbContainerId, kustoDatabaseId, location, managedIdentityId, mappingRuleName, name, retrievalStartDate, tableName]
  rules:
  - {path: cosmosdbContainerId, immutable: true, compare: exact, from: code}
  - {path: cosmosdbContainerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/sqlDatabases/[^/]+/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/.../sqlDatabases/.../containers/...`', from: validator}
  - {path: kustoDatabaseId, immutable: true, compare: exact, from: code}
  - {path: kustoDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Kusto/clusters/[^/]+/databases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Kusto/clusters/.../databases/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedIdentityId, immutable: true, compare: exact, from: code}
  - {path: managedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: mappingRuleName, immutable: true, compare: exact, computed: false, from: code}
  - {path: mappingRuleName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 40}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 .\t\n-]+$', from: trial}
  - {path: retrievalStartDate, immutable: true, compare: exact, computed: false, from: code}
  - {path: retrievalStartDate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tableName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-kusto-database}
spec:
  targets:
  - {pulumi: 'azure:kusto:Database'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_database
    client: cli
    fields: [clusterName, hotCachePeriod, location, name, resourceGroupName, softDeletePeriod]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: hotCachePeriod, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: softDeletePeriod, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-kusto-databaseprincipalassignment}
spec:
  targets:
  - {pulumi: 'azure:kusto:DatabasePrincipalAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_database_principal_assignment
    client: cli
    fields: [clusterName, databaseName, name, principalId, principalType, resourceGroupName, role, tenantId]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 260}, from: validator}
  - {path: databaseName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 .\t\n-]+$', from: trial}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: principalType, allowed: [App, Group, User], from: validator}
  - {path: principalType, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: role, allowed: [Admin, Ingestor, Monitor, UnrestrictedViewer, User, Viewer], from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: tenantId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-kusto-eventgriddataconnection}
spec:
  targets:
  - {pulumi: 'azure:kusto:EventGridDataConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_eventgrid_data_connection
    client: cli
    fields: [blobStorageEventType, clusterName, dataFormat, databaseName, databaseRoutingType, eventgridEventSubscriptionId, eventgridResourceId, eventhubConsumerGroupName, eventhubId, location, managedIdentityId, managedIdentityResourceId, mappingRuleName, name, resourceGroupName, skipFirstRecord, storageAccountId, tableName]
  rules:
  - {path: blobStorageEventType, allowed: [Microsoft.Storage.BlobCreated, Microsoft.Storage.BlobRenamed], mayBeEmpty: false, from: validator}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: dataFormat, allowed: [APACHEAVRO, AVRO, CSV, JSON, MULTIJSON, ORC, PARQUET, PSV, RAW, SCSV, SINGLEJSON, SOHSV, TSV, TSVE, TXT, W3CLOGFILE], mayBeEmpty: false, from: validator}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 260}, from: validator}
  - {path: databaseName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: databaseRoutingType, allowed: [Multi, Single], mayBeEmpty: false, from: validator}
  - {path: databaseRoutingType, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventgridEventSubscriptionId, forbids: [eventgridResourceId], from: validator}
  - {path: eventgridEventSubscriptionId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventgridResourceId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventhubConsumerGroupName, immutable: true, compare: exact, from: code}
  - {path: eventhubConsumerGroupName, length: {max: 50}, from: validator}
  - {path: eventhubId, immutable: true, compare: exact, from: code}
  - {path: eventhubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/eventhubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/.../eventhubs/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedIdentityId, forbids: [managedIdentityResourceId], from: validator}
  - {path: managedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: managedIdentityResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: mappingRuleName, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: mappingRuleName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 40}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 .\t\n-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: tableName, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: tableName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-kusto-eventhubdataconnection}
spec:
  targets:
  - {pulumi: 'azure:kusto:EventhubDataConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_eventhub_data_connection
    client: cli
    fields: [clusterName, compression, consumerGroup, dataFormat, databaseName, databaseRoutingType, eventSystemProperties, eventhubId, identityId, location, mappingRuleName, name, resourceGroupName, retrievalStartDate, tableName]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: compression, allowed: [GZip, None], mayBeEmpty: false, from: validator}
  - {path: compression, immutable: true, compare: exact, computed: false, from: code}
  - {path: consumerGroup, immutable: true, compare: exact, from: code}
  - {path: consumerGroup, length: {max: 50}, from: validator}
  - {path: dataFormat, allowed: [APACHEAVRO, AVRO, CSV, JSON, MULTIJSON, ORC, PARQUET, PSV, RAW, SCSV, SINGLEJSON, SOHSV, TSV, TSVE, TXT, W3CLOGFILE], mayBeEmpty: false, from: validator}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 260}, from: validator}
  - {path: databaseName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: databaseRoutingType, allowed: [Multi, Single], mayBeEmpty: false, from: validator}
  - {path: databaseRoutingType, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventSystemProperties, length: {min: 1}, severity: warning, from: validator}
  - {path: eventhubId, immutable: true, compare: exact, from: code}
  - {path: eventhubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/eventhubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/.../eventhubs/...`', from: validator}
  - {path: identityId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: mappingRuleName, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: mappingRuleName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 40}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 .\t\n-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retrievalStartDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: tableName, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: tableName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-kusto-iothubdataconnection}
spec:
  targets:
  - {pulumi: 'azure:kusto:IotHubDataConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_iothub_data_connection
    client: cli
    fields: [clusterName, consumerGroup, dataFormat, databaseName, databaseRoutingType, eventSystemProperties, iothubId, location, mappingRuleName, name, resourceGroupName, retrievalStartDate, sharedAccessPolicyName, tableName]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: consumerGroup, immutable: true, compare: exact, from: code}
  - {path: consumerGroup, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: dataFormat, allowed: [APACHEAVRO, AVRO, CSV, JSON, MULTIJSON, ORC, PARQUET, PSV, RAW, SCSV, SINGLEJSON, SOHSV, TSV, TSVE, TXT, W3CLOGFILE], mayBeEmpty: false, from: validator}
  - {path: dataFormat, immutable: true, compare: exact, computed: false, from: code}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 260}, from: validator}
  - {path: databaseName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: databaseRoutingType, allowed: [Multi, Single], mayBeEmpty: false, from: validator}
  - {path: databaseRoutingType, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventSystemProperties, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: eventSystemProperties, length: {min: 1}, severity: warning, from: validator}
  - {path: iothubId, immutable: true, compare: exact, from: code}
  - {path: iothubId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: mappingRuleName, immutable: true, compare: exact, computed: false, from: code}
  - {path: mappingRuleName, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: mappingRuleName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 40}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 .\t\n-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retrievalStartDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: sharedAccessPolicyName, immutable: true, compare: exact, from: code}
  - {path: tableName, immutable: true, compare: exact, computed: false, from: code}
  - {path: tableName, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: tableName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-kusto-script}
spec:
  targets:
  - {pulumi: 'azure:kusto:Script'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_script
    client: cli
    fields: [continueOnErrorsEnabled, databaseId, forceAnUpdateWhenValueChanged, name, principalPermissionsAction, sasToken, scriptContent, scriptLevel, url]
  rules:
  - {exactlyOneOf: [scriptContent, url], from: validator}
  - {path: databaseId, immutable: true, compare: exact, from: code}
  - {path: databaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Kusto/clusters/[^/]+/databases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Kusto/clusters/.../databases/...`', from: validator}
  - {path: forceAnUpdateWhenValueChanged, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: principalPermissionsAction, allowed: [RemovePermissionOnScriptCompletion, RetainPermissionOnScriptCompletion], mayBeEmpty: false, from: validator}
  - {path: sasToken, immutable: true, compare: exact, computed: false, from: code}
  - {path: sasToken, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sasToken, requires: [url], from: validator}
  - {path: scriptContent, immutable: true, compare: exact, computed: false, from: code}
  - {path: scriptContent, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scriptLevel, allowed: [Cluster, Database], mayBeEmpty: false, from: validator}
  - {path: scriptLevel, immutable: true, compare: exact, computed: false, from: code}
  - {path: url, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: url, requires: [sasToken], from: validator}
