# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loganalyticsdataexportrule.operationalinsights.azure.upbound.io}
spec:
  targets:
  - {group: operationalinsights.azure.m.upbound.io, kind: LogAnalyticsDataExportRule}
  - {group: operationalinsights.azure.upbound.io, kind: LogAnalyticsDataExportRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_data_export_rule
    identifier: name
    client: sdk
    fields: [destinationResourceId, enabled, resourceGroupName, tableNames, workspaceResourceId]
  rules:
  - {path: $.externalName, immutable: true, compare: ignore-case, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: destinationResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: destinationResourceId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: tableNames, length: {min: 1}, severity: warning, from: validator}
  - {path: tableNames, required: true, from: schema}
  - {path: workspaceResourceId, immutable: true, compare: exact, from: code}
  - {path: workspaceResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: workspaceResourceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loganalyticsdatasourcewindowsevent.operationalinsights.azure.upbound.io}
spec:
  targets:
  - {group: operationalinsights.azure.m.upbound.io, kind: LogAnalyticsDataSourceWindowsEvent}
  - {group: operationalinsights.azure.upbound.io, kind: LogAnalyticsDataSourceWindowsEvent}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_datasource_windows_event
    identifier: name
    client: sdk
    fields: [eventLogName, eventTypes, resourceGroupName, workspaceName]
  rules:
  - {path: eventLogName, required: true, from: schema}
  - {path: eventTypes, allowed: [Error, Information, Warning], from: validator}
  - {path: eventTypes, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, from: description}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: workspaceName, immutable: true, from: description}
  - {path: workspaceName, length: {min: 4, max: 63}, from: validator}
  - {path: workspaceName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: workspaceName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loganalyticsdatasourcewindowsperformancecounter.operationalinsights.azure.upbound.io}
spec:
  targets:
  - {group: operationalinsights.azure.m.upbound.io, kind: LogAnalyticsDataSourceWindowsPerformanceCounter}
  - {group: operationalinsights.azure.upbound.io, kind: LogAnalyticsDataSourceWindowsPerformanceCounter}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_datasource_windows_performance_counter
    identifier: name
    client: sdk
    fields: [counterName, instanceName, intervalSeconds, objectName, resourceGroupName, workspaceName]
  rules:
  - {path: counterName, required: true, from: schema}
  - {path: instanceName, required: true, from: schema}
  - {path: intervalSeconds, range: {min: 10, max: 2147483647}, mayRise: false, from: validator}
  - {path: intervalSeconds, required: true, from: schema}
  - {path: intervalSeconds, wholeNumber: true, from: validator}
  - {path: objectName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, from: description}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: workspaceName, immutable: true, from: description}
  - {path: workspaceName, length: {min: 4, max: 63}, from: validator}
  - {path: workspaceName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: workspaceName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loganalyticslinkedservice.operationalinsights.azure.upbound.io}
spec:
  targets:
  - {group: operationalinsights.azure.m.upbound.io, kind: LogAnalyticsLinkedService}
  - {group: operationalinsights.azure.upbound.io, kind: LogAnalyticsLinkedService}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_linked_service
    client: sdk
    computed: [readAccessId]
    fields: [readAccessId, resourceGroupName, workspaceId, writeAccessId]
  rules:
  - {exactlyOneOf: [readAccessId, writeAccessId], from: validator}
  - {path: readAccessId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: workspaceId, required: true, from: schema}
  - {path: writeAccessId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loganalyticslinkedstorageaccount.operationalinsights.azure.upbound.io}
spec:
  targets:
  - {group: operationalinsights.azure.m.upbound.io, kind: LogAnalyticsLinkedStorageAccount}
  - {group: operationalinsights.azure.upbound.io, kind: LogAnalyticsLinkedStorageAccount}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_linked_storage_account
    client: sdk
    computed: [workspaceId, workspaceResourceId]
    fields: [dataSourceType, resourceGroupName, storageAccountIds, workspaceId, workspaceResourceId]
  rules:
  - {exactlyOneOf: [workspaceId, workspaceResourceId], from: validator}
  - {path: dataSourceType, allowed: [Alerts, AzureWatson, CustomLogs, Ingestion, Query], from: validator}
  - {path: dataSourceType, immutable: true, compare: exact, from: code}
  - {path: dataSourceType, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: storageAccountIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountIds, required: true, from: schema}
  - {path: workspaceId, immutable: true, compare: exact, computed: true, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', mayBeEmpty: false, from: validator}
  - {path: workspaceResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loganalyticsquerypack.operationalinsights.azure.upbound.io}
spec:
  targets:
  - {group: operationalinsights.azure.m.upbound.io, kind: LogAnalyticsQueryPack}
  - {group: operationalinsights.azure.upbound.io, kind: LogAnalyticsQueryPack}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_query_pack
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loganalyticsquerypackquery.operationalinsights.azure.upbound.io}
spec:
  targets:
  - {group: operationalinsights.azure.m.upbound.io, kind: LogAnalyticsQueryPackQuery}
  - {group: operationalinsights.azure.upbound.io, kind: LogAnalyticsQueryPackQuery}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_query_pack_query
    client: sdk
    fields: [additionalSettingsJson, body, categories, description, displayName, name, queryPackId, resourceTypes, solutions, tags]
  rules:
  - {path: body, required: true, from: schema}
  - {path: categories, allowed: [applications, audit, container, databases, desktopanalytics, management, monitor, network, resources, security, virtualmachines, windowsvirtualdesktop, workloads], from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: displayName, required: true, from: schema}
  - {path: name, format: uuid, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: queryPackId, immutable: true, compare: exact, from: code}
  - {path: queryPackId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/queryPacks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/queryPacks/...`', from: validator}
  - {path: queryPackId, required: true, from: schema}
  - {path: resourceTypes, allowed: [default, microsoft.aad/domainservices, microsoft.aadiam/tenants, microsoft.agfoodplatform/farmbeats, microsoft.analysisservices/servers, microsoft.apimanagement/service, microsoft.appconfiguration/configurationstores, microsoft.appplatform/spring, microsoft.attestation/attestationproviders, microsoft.authorization/tenants, microsoft.automation/automationaccounts, microsoft.autonomousdevelopmentplatform/accounts, microsoft.azurestackhci/virtualmachines, microsoft.batch/batchaccounts, microsoft.blockchain/blockchainmembers, microsoft.botservice/botservices, microsoft.cache/redis, microsoft.cdn/profiles, microsoft.cognitiveservices/accounts, microsoft.communication/communicationservices, microsoft.compute/virtualmachines, microsoft.compute/virtualmachinescalesets, microsoft.conenctedvmwarevsphere/virtualmachines, microsoft.connectedcache/cachenodes, microsoft.connectedvehicle/platformaccounts, microsoft.containerregistry/registries, microsoft.containerservice/managedclusters, microsoft.d365customerinsights/instances, microsoft.dashboard/grafana, microsoft.databricks/workspaces, microsoft.datacollaboration/workspaces, microsoft.datafactory/factories, microsoft.datalakeanalytics/accounts, microsoft.datalakestore/accounts, microsoft.datashare/accounts, microsoft.dbformariadb/servers, microsoft.dbformysql/servers, microsoft.dbforpostgresql/flexibleservers, microsoft.dbforpostgresql/servers, microsoft.dbforpostgresql/serversv2, microsoft.desktopvirtualization/applicationgroups, microsoft.desktopvirtualization/hostpools, microsoft.desktopvirtualization/workspaces, microsoft.devices/iothubs, microsoft.devices/provisioningservices, microsoft.digitaltwins/digitaltwinsinstances, microsoft.documentdb/cassandraclusters, microsoft.documentdb/databaseaccounts, microsoft.dynamics/fraudprotection/purchase, microsoft.eventgrid/domains, microsoft.eventgrid/partnernamespaces, microsoft.eventgrid/partnertopics, microsoft.eventgrid/systemtopics, microsoft.eventgrid/topics, microsoft.eventhub/namespaces, microsoft.experimentation/experimentworkspaces, microsoft.hdinsight/clusters, microsoft.healthcareapis/services, microsoft.informationprotection/datasecuritymanagement, microsoft.insights/autoscalesettings, microsoft.insights/components, microsoft.insights/workloadmonitoring, microsoft.intune/operations, microsoft.keyvault/vaults, microsoft.kubernetes/connectedclusters, microsoft.kusto/clusters, microsoft.loadtestservice/loadtests, microsoft.logic/workflows, microsoft.machinelearningservices/workspaces, microsoft.media/mediaservices, microsoft.netapp/netappaccounts/capacitypools, microsoft.network/applicationgateways, microsoft.network/azurefirewalls, microsoft.network/bastionhosts, microsoft.network/expressroutecircuits, microsoft.network/frontdoors, microsoft.network/loadbalancers, microsoft.network/networkinterfaces, microsoft.network/networksecuritygroups, microsoft.network/networksecurityperimeters, microsoft.network/networkwatchers/connectionmonitors, microsoft.network/networkwatchers/trafficanalytics, microsoft.network/publicipaddresses, microsoft.network/trafficmanagerprofiles, microsoft.network/virtualnetworkgateways, microsoft.network/virtualnetworks, microsoft.network/vpngateways, microsoft.networkfunction/azuretrafficcollectors, microsoft.openenergyplatform/energyservices, microsoft.openlogisticsplatform/workspaces, microsoft.operationalinsights/workspaces, microsoft.powerbi/tenants, microsoft.powerbi/tenants/workspaces, microsoft.powerbidedicated/capacities, microsoft.purview/accounts, microsoft.recoveryservices/vaults, microsoft.resources/azureactivity, microsoft.scvmm/virtualmachines, microsoft.search/searchservices, microsoft.security/antimalwaresettings, microsoft.securityinsights/amazon, microsoft.securityinsights/anomalies, microsoft.securityinsights/cef, microsoft.securityinsights/datacollection, microsoft.securityinsights/dnsnormalized, microsoft.securityinsights/mda, microsoft.securityinsights/mde, microsoft.securityinsights/mdi, microsoft.securityinsights/mdo, microsoft.securityinsights/networksessionnormalized, microsoft.securityinsights/office365, microsoft.securityinsights/purview, microsoft.securityinsights/securityinsights, microsoft.securityinsights/securityinsights/mcas, microsoft.securityinsights/tvm, microsoft.securityinsights/watchlists, microsoft.servicebus/namespaces, microsoft.servicefabric/clusters, microsoft.signalrservice/signalr, microsoft.signalrservice/webpubsub, microsoft.sql/managedinstances, microsoft.sql/servers, microsoft.sql/servers/databases, microsoft.storage/storageaccounts, microsoft.storagecache/caches, microsoft.streamanalytics/streamingjobs, microsoft.synapse/workspaces, microsoft.timeseriesinsights/environments, microsoft.videoindexer/accounts, microsoft.web/sites, microsoft.workloadmonitor/monitors, resourcegroup, subscription], from: validator}
  - {path: solutions, allowed: [AADDomainServices, ADAssessment, ADAssessmentPlus, ADReplication, ADSecurityAssessment, AlertManagement, AntiMalware, ApplicationInsights, AzureAssessment, AzureSecurityOfThings, AzureSentinelDSRE, AzureSentinelPrivatePreview, BehaviorAnalyticsInsights, ChangeTracking, CompatibilityAssessment, ContainerInsights, Containers, CustomizedWindowsEventsFiltering, DeviceHealthProd, DnsAnalytics, ExchangeAssessment, ExchangeOnlineAssessment, IISAssessmentPlus, InfrastructureInsights, InternalWindowsEvent, LogManagement, Microsoft365Analytics, NetworkMonitoring, SCCMAssessmentPlus, SCOMAssessment, SCOMAssessmentPlus, SPAssessment, SQLAdvancedThreatProtection, SQLAssessment, SQLAssessmentPlus, SQLDataClassification, SQLThreatDetection, SQLVulnerabilityAssessment, Security, SecurityCenter, SecurityCenterFree, SecurityInsights, ServiceMap, SfBAssessment, SfBOnlineAssessment, SharePointOnlineAssessment, SurfaceHub, Updates, VMInsights, WEFInternalUat, WEF_10x, WEF_10xDSRE, WaaSUpdateInsights, WinLog, WindowsClientAssessmentPlus, WindowsEventForwarding, WindowsFirewall, WindowsServerAssessment, WireData, WireData2], ignoreCase: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loganalyticssavedsearch.operationalinsights.azure.upbound.io}
spec:
  targets:
  - {group: operationalinsights.azure.m.upbound.io, kind: LogAnalyticsSavedSearch}
  - {group: operationalinsights.azure.upbound.io, kind: LogAnalyticsSavedSearch}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_saved_search
    identifier: name
    client: sdk
    fields: [category, displayName, functionAlias, functionParameters, logAnalyticsWorkspaceId, query, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: category, immutable: true, compare: exact, from: code}
  - {path: category, required: true, from: schema}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, required: true, from: schema}
  - {path: functionAlias, immutable: true, compare: exact, computed: false, from: code}
  - {path: functionAlias, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: functionParameters, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: functionParameters, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: logAnalyticsWorkspaceId, required: true, from: schema}
  - {path: query, immutable: true, compare: exact, from: code}
  - {path: query, required: true, from: schema}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspace.operationalinsights.azure.upbound.io}
spec:
  targets:
  - {group: operationalinsights.azure.m.upbound.io, kind: Workspace}
  - {group: operationalinsights.azure.upbound.io, kind: Workspace}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_workspace
    identifier: name
    client: sdk
    computed: [localAuthenticationDisabled, localAuthenticationEnabled]
    fields: [allowResourceOnlyPermissions, cmkForQueryForced, dailyQuotaGb, dataCollectionRuleId, identity, identityIds, immediateDataPurgeOn30DaysEnabled, internetIngestionEnabled, internetQueryEnabled, localAuthenticationDisabled, localAuthenticationEnabled, location, reservationCapacityInGbPerDay, resourceGroupName, retentionInDays, sku, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: dailyQuotaGb, range: {min: -1}, from: validator}
  - {path: dataCollectionRuleId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/dataCollectionRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/dataCollectionRules/...`', mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: localAuthenticationDisabled, deprecated: true, from: schema}
  - {path: localAuthenticationDisabled, forbids: [localAuthenticationEnabled], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: reservationCapacityInGbPerDay, allowed: [100, 200, 300, 400, 500, 1000, 2000, 5000, 10000, 25000, 50000], from: validator}
  - {path: reservationCapacityInGbPerDay, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: retentionInDays, range: {min: 30, max: 730}, from: validator}
  - {path: retentionInDays, wholeNumber: true, from: validator}
  - {path: sku, allowed: [CapacityReservation, LACluster, PerGB2018, PerNode, Premium, Standalone, Standard, Unlimited], mayBeEmpty: false, from: validator}
