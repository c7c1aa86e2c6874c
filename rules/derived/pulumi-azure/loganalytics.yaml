# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-loganalytics-cluster}
spec:
  targets:
  - {pulumi: 'azure:loganalytics:Cluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_cluster
    client: cli
    fields: [identity, identityIds, location, name, resourceGroupName, sizeGb, tags, type]
  rules:
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sizeGb, allowed: [100, 200, 300, 400, 500, 1000, 2000, 5000, 10000, 25000, 50000], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-loganalytics-clustercustomermanagedkey}
spec:
  targets:
  - {pulumi: 'azure:loganalytics:ClusterCustomerManagedKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_cluster_customer_managed_key
    client: cli
    fields: [keyVaultKeyId, logAnalyticsClusterId]
  rules:
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: logAnalyticsClusterId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/clusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/clusters/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-loganalytics-dataexportrule}
spec:
  targets:
  - {pulumi: 'azure:loganalytics:DataExportRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_data_export_rule
    client: cli
    fields: [destinationResourceId, enabled, name, resourceGroupName, tableNames, workspaceResourceId]
  rules:
  - {path: destinationResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: ignore-case, from: code}
  - {path: name, length: {min: 4, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: tableNames, length: {min: 1}, severity: warning, from: validator}
  - {path: tableNames, required: true, from: schema}
  - {path: workspaceResourceId, immutable: true, compare: exact, from: code}
  - {path: workspaceResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-loganalytics-datasourcewindowsevent}
spec:
  targets:
  - {pulumi: 'azure:loganalytics:DataSourceWindowsEvent'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_datasource_windows_event
    client: cli
    fields: [eventLogName, eventTypes, name, resourceGroupName, workspaceName]
  rules:
  - {path: eventTypes, allowed: [Error, Information, Warning], from: validator}
  - {path: eventTypes, required: true, from: schema}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: workspaceName, length: {min: 4, max: 63}, from: validator}
  - {path: workspaceName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-loganalytics-datasourcewindowsperformancecounter}
spec:
  targets:
  - {pulumi: 'azure:loganalytics:DataSourceWindowsPerformanceCounter'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_datasource_windows_performance_counter
    client: cli
    fields: [counterName, instanceName, intervalSeconds, name, objectName, resourceGroupName, workspaceName]
  rules:
  - {path: intervalSeconds, range: {min: 10, max: 2147483647}, mayRise: false, from: validator}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: workspaceName, length: {min: 4, max: 63}, from: validator}
  - {path: workspaceName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-loganalytics-linkedservice}
spec:
  targets:
  - {pulumi: 'azure:loganalytics:LinkedService'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_linked_service
    client: cli
    fields: [readAccessId, resourceGroupName, workspaceId, writeAccessId]
  rules:
  - {exactlyOneOf: [readAccessId, writeAccessId], from: validator}
  - {path: readAccessId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: writeAccessId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-loganalytics-linkedstorageaccount}
spec:
  targets:
  - {pulumi: 'azure:loganalytics:LinkedStorageAccount'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_linked_storage_account
    client: cli
    fields: [dataSourceType, resourceGroupName, storageAccountIds, workspaceId, workspaceResourceId]
  rules:
  - {exactlyOneOf: [workspaceId, workspaceResourceId], from: validator}
  - {path: dataSourceType, allowed: [Alerts, AzureWatson, CustomLogs, Ingestion, Query], from: validator}
  - {path: dataSourceType, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storageAccountIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountIds, required: true, from: schema}
  - {path: workspaceId, immutable: true, compare: exact, computed: true, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', mayBeEmpty: false, from: validator}
  - {path: workspaceResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-loganalytics-querypack}
spec:
  targets:
  - {pulumi: 'azure:loganalytics:QueryPack'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_query_pack
    client: cli
    fields: [location, name, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-loganalytics-savedsearch}
spec:
  targets:
  - {pulumi: 'azure:loganalytics:SavedSearch'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_saved_search
    client: cli
    fields: [category, displayName, functionAlias, functionParameters, logAnalyticsWorkspaceId, name, query, tags]
  rules:
  - {path: category, immutable: true, compare: exact, from: code}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: functionAlias, immutable: true, compare: exact, computed: false, from: code}
  - {path: functionAlias, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: functionParameters, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: functionParameters, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: query, immutable: true, compare: exact, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-loganalytics-storageinsights}
spec:
  targets:
  - {pulumi: 'azure:loganalytics:StorageInsights'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_storage_insights
    client: cli
    fields: [blobContainerNames, name, resourceGroupName, storageAccountId, storageAccountKey, tableNames, workspaceId]
  rules:
  - {path: blobContainerNames, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountKey, format: base64, from: validator}
  - {path: tableNames, length: {min: 1}, severity: warning, from: validator}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-loganalytics-workspacetable}
spec:
  targets:
  - {pulumi: 'azure:loganalytics:WorkspaceTable'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_workspace_table
    client: cli
    fields: [name, plan, retentionInDays, totalRetentionInDays, workspaceId]
  rules:
  - {path: plan, allowed: [Analytics, Basic], mayBeEmpty: false, from: validator}
  - {path: retentionInDays, range: {min: 4, max: 730}, from: validator}
  - {path: totalRetentionInDays, range: {min: 4, max: 4383}, from: validator}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-loganalytics-workspacetablecustomlog}
spec:
  targets:
  - {pulumi: 'azure:loganalytics:WorkspaceTableCustomLog'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_workspace_table_custom_log
    client: cli
    fields: [columns, description, displayName, name, plan, retentionInDays, totalRetentionInDays, type, workspaceId]
  rules:
  - {path: columns, required: true, from: schema}
  - {path: columns.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: columns.displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: columns.type, allowed: [boolean, dateTime, dynamic, guid, int, long, real, string], from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: plan, allowed: [Analytics, Basic], mayBeEmpty: false, from: validator}
  - {path: retentionInDays, range: {min: 4, max: 730}, from: validator}
  - {path: totalRetentionInDays, range: {min: 4, max: 4383}, from: validator}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
