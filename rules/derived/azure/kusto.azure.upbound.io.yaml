# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: attacheddatabaseconfiguration.kusto.azure.upbound.io}
spec:
  targets:
  - {group: kusto.azure.m.upbound.io, kind: AttachedDatabaseConfiguration}
  - {group: kusto.azure.upbound.io, kind: AttachedDatabaseConfiguration}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_attached_database_configuration
    client: sdk
    computed: [clusterId, clusterResourceId]
    fields: [clusterId, clusterName, clusterResourceId, databaseName, databaseNameOverride, databaseNamePrefix, defaultPrincipalModificationKind, externalTablesToExclude, externalTablesToInclude, functionsToExclude, functionsToInclude, location, materializedViewsToExclude, materializedViewsToInclude, name, resourceGroupName, sharing, tablesToExclude, tablesToInclude]
  rules:
  - {exactlyOneOf: [clusterId, clusterResourceId], from: validator}
  - {path: clusterId, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Kusto/clusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Kusto/clusters/...`', mayBeEmpty: false, from: validator}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: clusterName, required: true, from: schema}
  - {path: clusterResourceId, deprecated: true, from: schema}
  - {path: clusterResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Kusto/clusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Kusto/clusters/...`', mayBeEmpty: false, from: validator}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 260}, from: validator}
  - {path: databaseName, required: true, from: schema}
  - {path: databaseNameOverride, forbids: [databaseNamePrefix], from: validator}
  - {path: databaseNameOverride, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: databaseNameOverride, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: databaseNamePrefix, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: databaseNamePrefix, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: defaultPrincipalModificationKind, allowed: [None, Replace, Union], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 40}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 .\t\n-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sharing, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.kusto.azure.upbound.io}
spec:
  targets:
  - {group: kusto.azure.m.upbound.io, kind: Cluster}
  - {group: kusto.azure.upbound.io, kind: Cluster}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_cluster
    identifier: name
    client: sdk
    fields: [allowedFqdns, allowedIpRanges, autoStopEnabled, capacity, dataManagementPublicIpId, diskEncryptionEnabled, doubleEncryptionEnabled, enginePublicIpId, identity, identityIds, image, languageExtension, languageExtensions, location, maximumInstances, minimumInstances, name, optimizedAutoScale, outboundNetworkAccessRestricted, publicIpType, publicNetworkAccessEnabled, purgeEnabled, resourceGroupName, sku, streamingIngestionEnabled, subnetId, tags, trustedExternalTenants, type, virtualNetworkConfiguration, zones]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 22}, from: validator}
  - {path: $.externalName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: allowedFqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: allowedIpRanges, length: {min: 1}, severity: warning, from: validator}
  - {path: doubleEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: languageExtension, forbids: [languageExtensions], from: validator}
  - {path: languageExtension.image, allowed: [Python3_10_8, Python3_10_8_DL, Python3_11_7, Python3_11_7_DL, Python3_6_5, PythonCustomImage, R], from: validator}
  - {path: languageExtension.image, required: true, from: schema}
  - {path: languageExtension.name, allowed: [PYTHON, R], from: validator}
  - {path: languageExtension.name, required: true, from: schema}
  - {path: languageExtensions, deprecated: true, from: schema}
  - {path: languageExtensions.image, allowed: [Python3_10_8, Python3_10_8_DL, Python3_11_7, Python3_11_7_DL, Python3_6_5, PythonCustomImage, R], from: validator}
  - {path: languageExtensions.image, required: true, from: schema}
  - {path: languageExtensions.name, allowed: [PYTHON, R], from: validator}
  - {path: languageExtensions.name, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: optimizedAutoScale, items: {max: 1}, from: schema}
  - {path: optimizedAutoScale.maximumInstances, range: {min: 0, max: 1000}, from: validator}
  - {path: optimizedAutoScale.maximumInstances, required: true, doubt: zero-value, from: schema}
  - {path: optimizedAutoScale.maximumInstances, wholeNumber: true, from: validator}
  - {path: optimizedAutoScale.minimumInstances, range: {min: 0, max: 1000}, from: validator}
  - {path: optimizedAutoScale.minimumInstances, required: true, doubt: zero-value, from: schema}
  - {path: optimizedAutoScale.minimumInstances, wholeNumber: true, from: validator}
  - {path: publicIpType, allowed: [DualStack, IPv4], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, items: {max: 1}, from: schema}
  - {path: sku, required: true, from: schema}
  - {path: sku.capacity, range: {min: 1, max: 1000}, from: validator}
  - {path: sku.capacity, wholeNumber: true, from: validator}
  - {path: sku.name, allowed: ['Dev(No SLA)_Standard_D11_v2', 'Dev(No SLA)_Standard_E2a_v4', Standard_D11_v2, Standard_D12_v2, Standard_D13_v2, Standard_D14_v2, Standard_D16d_v5, Standard_D32d_v4, Standard_D32d_v5, 'Standard_DS13_v2+1TB_PS', 'Standard_DS13_v2+2TB_PS', 'Standard_DS14_v2+3TB_PS', 'Standard_DS14_v2+4TB_PS', Standard_E16a_v4, Standard_E16ads_v5, 'Standard_E16as_v4+3TB_PS', 'Standard_E16as_v4+4TB_PS', 'Standard_E16as_v5+3TB_PS', 'Standard_E16as_v5+4TB_PS', Standard_E16d_v4, Standard_E16d_v5, 'Standard_E16s_v4+3TB_PS', 'Standard_E16s_v4+4TB_PS', 'Standard_E16s_v5+3TB_PS', 'Standard_E16s_v5+4TB_PS', Standard_E2a_v4, Standard_E2ads_v5, Standard_E2d_v4, Standard_E2d_v5, Standard_E4a_v4, Standard_E4ads_v5, Standard_E4d_v4, Standard_E4d_v5, Standard_E64i_v3, Standard_E80ids_v4, Standard_E8a_v4, Standard_E8ads_v5, 'Standard_E8as_v4+1TB_PS', 'Standard_E8as_v4+2TB_PS', 'Standard_E8as_v5+1TB_PS', 'Standard_E8as_v5+2TB_PS', Standard_E8d_v4, Standard_E8d_v5, 'Standard_E8s_v4+1TB_PS', 'Standard_E8s_v4+2TB_PS', 'Standard_E8s_v5+1TB_PS', 'Standard_E8s_v5+2TB_PS', Standard_EC16ads_v5, 'Standard_EC16as_v5+3TB_PS', 'Standard_EC16as_v5+4TB_PS', Standard_EC8ads_v5, 'Standard_EC8as_v5+1TB_PS', 'Standard_EC8as_v5+2TB_PS', Standard_L16as_v3, Standard_L16s, Standard_L16s_v2, Standard_L16s_v3, Standard_L32as_v3, Standard_L32s_v3, Standard_L4s, Standard_L8as_v3, Standard_L8s, Standard_L8s_v2, Standard_L8s_v3], from: validator}
  - {path: sku.name, required: true, from: schema}
  - {path: virtualNetworkConfiguration, deprecated: true, from: schema}
  - {path: virtualNetworkConfiguration, items: {max: 1}, from: schema}
  - {path: virtualNetworkConfiguration.dataManagementPublicIpId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: virtualNetworkConfiguration.dataManagementPublicIpId, required: true, from: schema}
  - {path: virtualNetworkConfiguration.enginePublicIpId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: virtualNetworkConfiguration.enginePublicIpId, required: true, from: schema}
  - {path: virtualNetworkConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: virtualNetworkConfiguration.subnetId, required: true, from: schema}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clustermanagedprivateendpoint.kusto.azure.upbound.io}
spec:
  targets:
  - {group: kusto.azure.m.upbound.io, kind: ClusterManagedPrivateEndpoint}
  - {group: kusto.azure.upbound.io, kind: ClusterManagedPrivateEndpoint}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_cluster_managed_private_endpoint
    identifier: name
    client: sdk
    fields: [clusterName, groupId, privateLinkResourceId, privateLinkResourceRegion, requestMessage, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: clusterName, required: true, from: schema}
  - {path: groupId, immutable: true, compare: exact, from: code}
  - {path: groupId, required: true, from: schema}
  - {path: privateLinkResourceId, immutable: true, compare: exact, from: code}
  - {path: privateLinkResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: privateLinkResourceId, required: true, from: schema}
  - {path: privateLinkResourceRegion, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateLinkResourceRegion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: requestMessage, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterprincipalassignment.kusto.azure.upbound.io}
spec:
  targets:
  - {group: kusto.azure.m.upbound.io, kind: ClusterPrincipalAssignment}
  - {group: kusto.azure.upbound.io, kind: ClusterPrincipalAssignment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_cluster_principal_assignment
    identifier: name
    client: sdk
    fields: [clusterName, principalId, principalType, resourceGroupName, role, tenantId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 260}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9 .\t\n-]+$', from: trial}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: clusterName, required: true, from: schema}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: principalId, required: true, from: schema}
  - {path: principalType, allowed: [App, Group, User], from: validator}
  - {path: principalType, immutable: true, compare: exact, from: code}
  - {path: principalType, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: role, allowed: [AllDatabasesAdmin, AllDatabasesMonitor, AllDatabasesViewer], from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, from: schema}
  - {path: tenantId, immutable: true, compare: exact, from: code}
  - {path: tenantId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: database.kusto.azure.upbound.io}
spec:
  targets:
  - {group: kusto.azure.m.upbound.io, kind: Database}
  - {group: kusto.azure.upbound.io, kind: Database}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_database
    identifier: name
    client: sdk
    fields: [clusterName, hotCachePeriod, location, resourceGroupName, softDeletePeriod]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 260}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: clusterName, required: true, from: schema}
  - {path: hotCachePeriod, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: softDeletePeriod, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: databaseprincipalassignment.kusto.azure.upbound.io}
spec:
  targets:
  - {group: kusto.azure.m.upbound.io, kind: DatabasePrincipalAssignment}
  - {group: kusto.azure.upbound.io, kind: DatabasePrincipalAssignment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_database_principal_assignment
    identifier: name
    client: sdk
    fields: [clusterName, databaseName, principalId, principalType, resourceGroupName, role, tenantId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 260}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9 .\t\n-]+$', from: trial}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: clusterName, required: true, from: schema}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 260}, from: validator}
  - {path: databaseName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: databaseName, required: true, from: schema}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: principalId, required: true, from: schema}
  - {path: principalType, allowed: [App, Group, User], from: validator}
  - {path: principalType, immutable: true, compare: exact, from: code}
  - {path: principalType, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: role, allowed: [Admin, Ingestor, Monitor, UnrestrictedViewer, User, Viewer], from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, from: schema}
  - {path: tenantId, immutable: true, compare: exact, from: code}
  - {path: tenantId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventgriddataconnection.kusto.azure.upbound.io}
spec:
  targets:
  - {group: kusto.azure.m.upbound.io, kind: EventGridDataConnection}
  - {group: kusto.azure.upbound.io, kind: EventGridDataConnection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_eventgrid_data_connection
    identifier: name
    client: sdk
    computed: [eventgridEventSubscriptionId, eventgridResourceId, managedIdentityId, managedIdentityResourceId]
    fields: [blobStorageEventType, clusterName, dataFormat, databaseName, databaseRoutingType, eventgridEventSubscriptionId, eventgridResourceId, eventhubConsumerGroupName, eventhubId, location, managedIdentityId, managedIdentityResourceId, mappingRuleName, resourceGroupName, skipFirstRecord, storageAccountId, tableName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 40}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9 .\t\n-]+$', from: trial}
  - {path: blobStorageEventType, allowed: [Microsoft.Storage.BlobCreated, Microsoft.Storage.BlobRenamed], mayBeEmpty: false, from: validator}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: clusterName, required: true, from: schema}
  - {path: dataFormat, allowed: [APACHEAVRO, AVRO, CSV, JSON, MULTIJSON, ORC, PARQUET, PSV, RAW, SCSV, SINGLEJSON, SOHSV, TSV, TSVE, TXT, W3CLOGFILE], mayBeEmpty: false, from: validator}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 260}, from: validator}
  - {path: databaseName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: databaseName, required: true, from: schema}
  - {path: databaseRoutingType, allowed: [Multi, Single], mayBeEmpty: false, from: validator}
  - {path: databaseRoutingType, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventgridEventSubscriptionId, forbids: [eventgridResourceId], from: validator}
  - {path: eventgridEventSubscriptionId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventgridResourceId, deprecated: true, from: schema}
  - {path: eventgridResourceId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventhubConsumerGroupName, immutable: true, compare: exact, from: code}
  - {path: eventhubConsumerGroupName, length: {max: 50}, from: validator}
  - {path: eventhubConsumerGroupName, required: true, from: schema}
  - {path: eventhubId, immutable: true, compare: exact, from: code}
  - {path: eventhubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/eventhubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/.../eventhubs/...`', from: validator}
  - {path: eventhubId, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managedIdentityId, forbids: [managedIdentityResourceId], from: validator}
  - {path: managedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: managedIdentityResourceId, deprecated: true, from: schema}
  - {path: managedIdentityResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: mappingRuleName, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: mappingRuleName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
  - {path: tableName, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: tableName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventhubdataconnection.kusto.azure.upbound.io}
spec:
  targets:
  - {group: kusto.azure.m.upbound.io, kind: EventHubDataConnection}
  - {group: kusto.azure.upbound.io, kind: EventHubDataConnection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_eventhub_data_connection
    identifier: name
    client: sdk
    fields: [clusterName, compression, consumerGroup, dataFormat, databaseName, databaseRoutingType, eventSystemProperties, eventhubId, identityId, location, mappingRuleName, resourceGroupName, retrievalStartDate, tableName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 40}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9 .\t\n-]+$', from: trial}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: clusterName, required: true, from: schema}
  - {path: compression, allowed: [GZip, None], mayBeEmpty: false, from: validator}
  - {path: compression, immutable: true, compare: exact, computed: false, from: code}
  - {path: consumerGroup, immutable: true, compare: exact, from: code}
  - {path: consumerGroup, length: {max: 50}, from: validator}
  - {path: consumerGroup, required: true, from: schema}
  - {path: dataFormat, allowed: [APACHEAVRO, AVRO, CSV, JSON, MULTIJSON, ORC, PARQUET, PSV, RAW, SCSV, SINGLEJSON, SOHSV, TSV, TSVE, TXT, W3CLOGFILE], mayBeEmpty: false, from: validator}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 260}, from: validator}
  - {path: databaseName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: databaseName, required: true, from: schema}
  - {path: databaseRoutingType, allowed: [Multi, Single], mayBeEmpty: false, from: validator}
  - {path: databaseRoutingType, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventSystemProperties, length: {min: 1}, severity: warning, from: validator}
  - {path: eventhubId, immutable: true, compare: exact, from: code}
  - {path: eventhubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/eventhubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/.../eventhubs/...`', from: validator}
  - {path: eventhubId, required: true, from: schema}
  - {path: identityId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: mappingRuleName, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: mappingRuleName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: retrievalStartDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: tableName, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: tableName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubdataconnection.kusto.azure.upbound.io}
spec:
  targets:
  - {group: kusto.azure.m.upbound.io, kind: IOTHubDataConnection}
  - {group: kusto.azure.upbound.io, kind: IOTHubDataConnection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kusto_iothub_data_connection
    client: sdk
    fields: [clusterName, consumerGroup, dataFormat, databaseName, databaseRoutingType, eventSystemProperties, iothubId, location, mappingRuleName, name, resourceGroupName, retrievalStartDate, sharedAccessPolicyName, tableName]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {min: 4, max: 22}, from: validator}
  - {path: clusterName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: clusterName, required: true, from: schema}
  - {path: consumerGroup, immutable: true, compare: exact, from: code}
  - {path: consumerGroup, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: consumerGroup, required: true, from: schema}
  - {path: dataFormat, allowed: [APACHEAVRO, AVRO, CSV, JSON, MULTIJSON, ORC, PARQUET, PSV, RAW, SCSV, SINGLEJSON, SOHSV, TSV, TSVE, TXT, W3CLOGFILE], mayBeEmpty: false, from: validator}
  - {path: dataFormat, immutable: true, compare: exact, computed: false, from: code}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 260}, from: validator}
  - {path: databaseName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: databaseName, required: true, from: schema}
  - {path: databaseRoutingType, allowed: [Multi, Single], mayBeEmpty: false, from: validator}
  - {path: databaseRoutingType, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventSystemProperties, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: eventSystemProperties, length: {min: 1}, severity: warning, from: validator}
  - {path: iothubId, immutable: true, compare: exact, from: code}
  - {path: iothubId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: iothubId, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: mappingRuleName, immutable: true, compare: exact, computed: false, from: code}
  - {path: mappingRuleName, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: mappingRuleName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 40}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 .\t\n-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: retrievalStartDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: sharedAccessPolicyName, immutable: true, compare: exact, from: code}
  - {path: sharedAccessPolicyName, required: true, from: schema}
  - {path: tableName, immutable: true, compare: exact, computed: false, from: code}
  - {path: tableName, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: tableName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
