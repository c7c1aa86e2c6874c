# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: firewallrule.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: FirewallRule}
  - {group: synapse.azure.upbound.io, kind: FirewallRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_firewall_rule
    identifier: name
    client: sdk
    fields: [endIpAddress, startIpAddress, synapseWorkspaceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[^%&*/:<>?\\]*[^%&*./:<>?\\]$', from: trial}
  - {path: endIpAddress, format: ipv4, from: validator}
  - {path: endIpAddress, required: true, from: schema}
  - {path: startIpAddress, format: ipv4, from: validator}
  - {path: startIpAddress, required: true, from: schema}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: synapseWorkspaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: integrationruntimeazure.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: IntegrationRuntimeAzure}
  - {group: synapse.azure.upbound.io, kind: IntegrationRuntimeAzure}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_integration_runtime_azure
    identifier: name
    client: sdk
    fields: [computeType, coreCount, description, location, synapseWorkspaceId, timeToLiveMin]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3}, from: trial}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: computeType, allowed: [ComputeOptimized, General, MemoryOptimized], mayBeEmpty: false, from: validator}
  - {path: coreCount, allowed: [8, 16, 32, 48, 80, 144, 272], from: validator}
  - {path: coreCount, wholeNumber: true, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: synapseWorkspaceId, required: true, from: schema}
  - {path: timeToLiveMin, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: integrationruntimeselfhosted.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: IntegrationRuntimeSelfHosted}
  - {group: synapse.azure.upbound.io, kind: IntegrationRuntimeSelfHosted}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_integration_runtime_self_hosted
    identifier: name
    client: sdk
    fields: [description, synapseWorkspaceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: synapseWorkspaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedservice.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: LinkedService}
  - {group: synapse.azure.upbound.io, kind: LinkedService}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_linked_service
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, description, integrationRuntime, name, parameters, synapseWorkspaceId, type, typePropertiesJson]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntime, items: {max: 1}, from: schema}
  - {path: integrationRuntime.name, required: true, from: schema}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: synapseWorkspaceId, required: true, from: schema}
  - {path: type, allowed: [AmazonMWS, AmazonRdsForOracle, AmazonRdsForSqlServer, AmazonRedshift, AmazonS3, AzureBatch, AzureBlobFS, AzureBlobStorage, AzureDataExplorer, AzureDataLakeAnalytics, AzureDataLakeStore, AzureDatabricks, AzureDatabricksDeltaLake, AzureFileStorage, AzureFunction, AzureKeyVault, AzureML, AzureMLService, AzureMariaDB, AzureMySql, AzurePostgreSql, AzureSearch, AzureSqlDW, AzureSqlDatabase, AzureSqlMI, AzureStorage, AzureTableStorage, Cassandra, CommonDataServiceForApps, Concur, CosmosDb, CosmosDbMongoDbApi, Couchbase, CustomDataSource, Db2, Drill, Dynamics, DynamicsAX, DynamicsCrm, Eloqua, FileServer, FtpServer, GoogleAdWords, GoogleBigQuery, GoogleCloudStorage, Greenplum, HBase, HDInsight, HDInsightOnDemand, Hdfs, Hive, HttpServer, Hubspot, Impala, Informix, Jira, LinkedService, Magento, MariaDB, Marketo, MicrosoftAccess, MongoDb, MongoDbAtlas, MongoDbV2, MySql, Netezza, OData, Odbc, Office365, Oracle, OracleServiceCloud, Paypal, Phoenix, PostgreSql, Presto, QuickBooks, Responsys, RestService, Salesforce, SalesforceMarketingCloud, SalesforceServiceCloud, SapBW, SapCloudForCustomer, SapEcc, SapHana, SapOpenHub, SapTable, ServiceNow, Sftp, SharePointOnlineList, Shopify, Snowflake, Spark, SqlServer, Square, Sybase, Teradata, Vertica, Web, Xero, Zoho], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
  - {path: typePropertiesJson, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedprivateendpoint.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: ManagedPrivateEndpoint}
  - {group: synapse.azure.upbound.io, kind: ManagedPrivateEndpoint}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_managed_private_endpoint
    client: sdk
    fields: [fullyQualifiedDomainNames, name, subresourceName, synapseWorkspaceId, targetResourceId]
  rules:
  - {path: fullyQualifiedDomainNames, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: fullyQualifiedDomainNames, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: subresourceName, immutable: true, compare: exact, from: code}
  - {path: subresourceName, length: {min: 3, max: 63}, from: validator}
  - {path: subresourceName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: subresourceName, required: true, mayBeEmpty: true, from: schema}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: synapseWorkspaceId, required: true, from: schema}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetResourceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatelinkhub.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: PrivateLinkHub}
  - {group: synapse.azure.upbound.io, kind: PrivateLinkHub}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_private_link_hub
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 45}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: roleassignment.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: RoleAssignment}
  - {group: synapse.azure.upbound.io, kind: RoleAssignment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_role_assignment
    client: sdk
    fields: [principalId, principalType, roleName, synapseSparkPoolId, synapseWorkspaceId]
  rules:
  - {exactlyOneOf: [synapseSparkPoolId, synapseWorkspaceId], from: validator}
  - {path: principalId, format: uuid, from: validator}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: principalId, required: true, from: schema}
  - {path: principalType, allowed: [Group, ServicePrincipal, User], mayBeEmpty: false, from: validator}
  - {path: principalType, immutable: true, compare: exact, computed: false, from: code}
  - {path: roleName, allowed: [Apache Spark Administrator, Synapse Administrator, Synapse Artifact Publisher, Synapse Artifact User, Synapse Compute Operator, Synapse Contributor, Synapse Credential User, Synapse Linked Data Manager, Synapse Monitoring Operator, Synapse SQL Administrator, Synapse User], from: validator}
  - {path: roleName, immutable: true, severity: warning, from: code}
  - {path: roleName, required: true, from: schema}
  - {path: synapseSparkPoolId, immutable: true, compare: exact, computed: false, from: code}
  - {path: synapseSparkPoolId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sqlpool.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: SQLPool}
  - {group: synapse.azure.upbound.io, kind: SQLPool}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_sql_pool
    identifier: name
    client: sdk
    fields: [collation, createMode, dataEncrypted, geoBackupPolicyEnabled, pointInTime, recoveryDatabaseId, restore, skuName, sourceDatabaseId, storageAccountType, synapseWorkspaceId, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 60}, from: validator}
  - {path: $.externalName, pattern: '^[^%&*/:<>?@\\-]*[^ %&*./:<>?@\\-]$', from: trial}
  - {path: collation, immutable: true, compare: exact, computed: true, from: code}
  - {path: collation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: createMode, allowed: [Default, PointInTimeRestore, Recovery], mayBeEmpty: false, from: validator}
  - {path: createMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: recoveryDatabaseId, forbids: [restore], from: validator}
  - {path: recoveryDatabaseId, immutable: true, compare: exact, computed: false, from: code}
  - {path: recoveryDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: restore, immutable: true, compare: exact, from: code}
  - {path: restore, items: {max: 1}, from: schema}
  - {path: restore.pointInTime, format: date-time, from: validator}
  - {path: restore.pointInTime, required: true, from: schema}
  - {path: restore.sourceDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: restore.sourceDatabaseId, required: true, from: schema}
  - {path: skuName, allowed: [DW10000c, DW1000c, DW100c, DW15000c, DW1500c, DW2000c, DW200c, DW2500c, DW30000c, DW3000c, DW300c, DW400c, DW5000c, DW500c, DW6000c, DW7500c], from: validator}
  - {path: skuName, required: true, from: schema}
  - {path: storageAccountType, allowed: [GRS, LRS], from: validator}
  - {path: storageAccountType, immutable: true, compare: exact, from: code}
  - {path: storageAccountType, required: true, from: schema}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: synapseWorkspaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sqlpoolextendedauditingpolicy.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: SQLPoolExtendedAuditingPolicy}
  - {group: synapse.azure.upbound.io, kind: SQLPoolExtendedAuditingPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_sql_pool_extended_auditing_policy
    client: sdk
    fields: [logMonitoringEnabled, retentionInDays, sqlPoolId, storageAccountAccessKey, storageAccountAccessKeyIsSecondary, storageEndpoint]
  rules:
  - {path: retentionInDays, range: {min: 0, max: 3285}, from: validator}
  - {path: retentionInDays, wholeNumber: true, from: validator}
  - {path: sqlPoolId, immutable: true, compare: exact, from: code}
  - {path: sqlPoolId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: sqlPoolId, required: true, from: schema}
  - {path: storageEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sqlpoolsecurityalertpolicy.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: SQLPoolSecurityAlertPolicy}
  - {group: synapse.azure.upbound.io, kind: SQLPoolSecurityAlertPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_sql_pool_security_alert_policy
    client: sdk
    fields: [disabledAlerts, emailAccountAdminsEnabled, emailAddresses, policyState, retentionDays, sqlPoolId, storageAccountAccessKey, storageEndpoint]
  rules:
  - {path: disabledAlerts, allowed: [Access_Anomaly, Data_Exfiltration, Sql_Injection, Sql_Injection_Vulnerability, Unsafe_Action], from: validator}
  - {path: policyState, allowed: [Disabled, Enabled, New], from: validator}
  - {path: policyState, required: true, from: schema}
  - {path: retentionDays, range: {min: 0}, from: validator}
  - {path: retentionDays, wholeNumber: true, from: validator}
  - {path: sqlPoolId, immutable: true, compare: exact, from: code}
  - {path: sqlPoolId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: sqlPoolId, required: true, from: schema}
  - {path: storageEndpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sqlpoolworkloadclassifier.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: SQLPoolWorkloadClassifier}
  - {group: synapse.azure.upbound.io, kind: SQLPoolWorkloadClassifier}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_sql_pool_workload_classifier
    identifier: name
    client: sdk
    fields: [context, endTime, importance, label, memberName, startTime, workloadGroupId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: context, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: importance, allowed: [above_normal, below_normal, high, low, normal], mayBeEmpty: false, from: validator}
  - {path: label, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: memberName, required: true, from: schema}
  - {path: startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: workloadGroupId, immutable: true, compare: exact, from: code}
  - {path: workloadGroupId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: workloadGroupId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sqlpoolworkloadgroup.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: SQLPoolWorkloadGroup}
  - {group: synapse.azure.upbound.io, kind: SQLPoolWorkloadGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_sql_pool_workload_group
    identifier: name
    client: sdk
    fields: [importance, maxResourcePercent, maxResourcePercentPerRequest, minResourcePercent, minResourcePercentPerRequest, queryExecutionTimeoutInSeconds, sqlPoolId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: importance, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maxResourcePercent, range: {min: 1, max: 100}, mayRise: false, from: validator}
  - {path: maxResourcePercent, required: true, from: schema}
  - {path: maxResourcePercent, wholeNumber: true, from: validator}
  - {path: maxResourcePercentPerRequest, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: minResourcePercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: minResourcePercent, required: true, from: schema}
  - {path: minResourcePercent, wholeNumber: true, from: validator}
  - {path: minResourcePercentPerRequest, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: queryExecutionTimeoutInSeconds, range: {min: 0}, from: validator}
  - {path: queryExecutionTimeoutInSeconds, wholeNumber: true, from: validator}
  - {path: sqlPoolId, immutable: true, compare: exact, from: code}
  - {path: sqlPoolId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: sqlPoolId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sparkpool.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: SparkPool}
  - {group: synapse.azure.upbound.io, kind: SparkPool}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_spark_pool
    identifier: name
    client: sdk
    computed: [nodeCount]
    fields: [autoPause, autoScale, cacheSize, computeIsolationEnabled, content, delayInMinutes, dynamicExecutorAllocationEnabled, filename, libraryRequirement, maxExecutors, maxNodeCount, minExecutors, minNodeCount, nodeCount, nodeSize, nodeSizeFamily, sessionLevelPackagesEnabled, sparkConfig, sparkEventsFolder, sparkLogFolder, sparkVersion, synapseWorkspaceId, tags]
  rules:
  - {exactlyOneOf: [nodeCount, autoScale], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 15}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9]*$', from: trial}
  - {path: autoPause, items: {max: 1}, from: schema}
  - {path: autoPause.delayInMinutes, range: {min: 5, max: 10080}, from: validator}
  - {path: autoPause.delayInMinutes, required: true, from: schema}
  - {path: autoPause.delayInMinutes, wholeNumber: true, from: validator}
  - {path: autoScale, items: {max: 1}, from: schema}
  - {path: autoScale.maxNodeCount, range: {min: 3, max: 200}, from: validator}
  - {path: autoScale.maxNodeCount, required: true, from: schema}
  - {path: autoScale.maxNodeCount, wholeNumber: true, from: validator}
  - {path: autoScale.minNodeCount, range: {min: 3, max: 200}, from: validator}
  - {path: autoScale.minNodeCount, required: true, from: schema}
  - {path: autoScale.minNodeCount, wholeNumber: true, from: validator}
  - {path: cacheSize, wholeNumber: true, from: validator}
  - {path: libraryRequirement, items: {max: 1}, from: schema}
  - {path: libraryRequirement.content, required: true, mayBeEmpty: true, from: schema}
  - {path: libraryRequirement.filename, required: true, mayBeEmpty: true, from: schema}
  - {path: maxExecutors, range: {min: 0, max: 200}, from: validator}
  - {path: maxExecutors, wholeNumber: true, from: validator}
  - {path: minExecutors, range: {min: 0, max: 200}, from: validator}
  - {path: minExecutors, wholeNumber: true, from: validator}
  - {path: nodeCount, range: {min: 3, max: 200}, from: validator}
  - {path: nodeCount, wholeNumber: true, from: validator}
  - {path: nodeSize, allowed: [Large, Medium, None, Small, XLarge, XXLarge, XXXLarge], from: validator}
  - {path: nodeSize, required: true, from: schema}
  - {path: nodeSizeFamily, allowed: [HardwareAcceleratedFPGA, HardwareAcceleratedGPU, MemoryOptimized, None], from: validator}
  - {path: nodeSizeFamily, required: true, from: schema}
  - {path: sparkConfig, items: {max: 1}, from: schema}
  - {path: sparkConfig.content, required: true, from: schema}
  - {path: sparkConfig.filename, required: true, from: schema}
  - {path: sparkVersion, allowed: ['3.2', '3.3', '3.4', '3.5'], from: validator}
  - {path: sparkVersion, required: true, from: schema}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: synapseWorkspaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspace.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: Workspace}
  - {group: synapse.azure.upbound.io, kind: Workspace}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_workspace
    identifier: name
    client: sdk
    fields: [accountName, azureDevopsRepo, azureadAuthenticationOnly, branchName, computeSubnetId, customerManagedKey, dataExfiltrationProtectionEnabled, gitUrl, githubRepo, identity, identityIds, keyName, keyVersionlessId, lastCommitId, linkingAllowedForAadTenantIds, location, managedResourceGroupName, managedVirtualNetworkEnabled, projectName, publicNetworkAccessEnabled, purviewId, repositoryName, resourceGroupName, rootFolder, sqlAdministratorLogin, sqlAdministratorLoginPassword, sqlIdentityControlEnabled, storageDataLakeGen2FilesystemId, tags, tenantId, type, userAssignedIdentityId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: azureDevopsRepo, forbids: [githubRepo], from: validator}
  - {path: azureDevopsRepo, items: {max: 1}, from: schema}
  - {path: azureDevopsRepo.accountName, required: true, from: schema}
  - {path: azureDevopsRepo.branchName, required: true, from: schema}
  - {path: azureDevopsRepo.lastCommitId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureDevopsRepo.projectName, required: true, from: schema}
  - {path: azureDevopsRepo.repositoryName, required: true, from: schema}
  - {path: azureDevopsRepo.rootFolder, pattern: '^/', from: trial}
  - {path: azureDevopsRepo.rootFolder, required: true, from: schema}
  - {path: azureDevopsRepo.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: computeSubnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: computeSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey, items: {max: 1}, from: schema}
  - {path: customerManagedKey.keyVersionlessId, required: true, from: schema}
  - {path: dataExfiltrationProtectionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: githubRepo, items: {max: 1}, from: schema}
  - {path: githubRepo.accountName, required: true, from: schema}
  - {path: githubRepo.branchName, required: true, from: schema}
  - {path: githubRepo.gitUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: githubRepo.lastCommitId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: githubRepo.repositoryName, required: true, from: schema}
  - {path: githubRepo.rootFolder, pattern: '^/', from: trial}
  - {path: githubRepo.rootFolder, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managedResourceGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: managedResourceGroupName, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: managedResourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: managedVirtualNetworkEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: purviewId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Purview/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Purview/accounts/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sqlAdministratorLogin, immutable: true, compare: exact, computed: false, from: code}
  - {path: sqlAdministratorLogin, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: sqlAdministratorLogin, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: storageDataLakeGen2FilesystemId, immutable: true, compare: exact, from: code}
  - {path: storageDataLakeGen2FilesystemId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspaceaadadmin.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: WorkspaceAADAdmin}
  - {group: synapse.azure.upbound.io, kind: WorkspaceAADAdmin}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_workspace_aad_admin
    client: sdk
    fields: [login, objectId, synapseWorkspaceId, tenantId]
  rules:
  - {path: login, required: true, from: schema}
  - {path: objectId, format: uuid, from: validator}
  - {path: objectId, required: true, from: schema}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: synapseWorkspaceId, required: true, from: schema}
  - {path: tenantId, format: uuid, from: validator}
  - {path: tenantId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspaceextendedauditingpolicy.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: WorkspaceExtendedAuditingPolicy}
  - {group: synapse.azure.upbound.io, kind: WorkspaceExtendedAuditingPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_workspace_extended_auditing_policy
    client: sdk
    fields: [logMonitoringEnabled, retentionInDays, storageAccountAccessKey, storageAccountAccessKeyIsSecondary, storageEndpoint, synapseWorkspaceId]
  rules:
  - {path: retentionInDays, range: {min: 0, max: 3285}, from: validator}
  - {path: retentionInDays, wholeNumber: true, from: validator}
  - {path: storageEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: synapseWorkspaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspacesqlaadadmin.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: WorkspaceSQLAADAdmin}
  - {group: synapse.azure.upbound.io, kind: WorkspaceSQLAADAdmin}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_workspace_sql_aad_admin
    client: sdk
    fields: [login, objectId, synapseWorkspaceId, tenantId]
  rules:
  - {path: login, required: true, from: schema}
  - {path: objectId, format: uuid, from: validator}
  - {path: objectId, required: true, from: schema}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: synapseWorkspaceId, required: true, from: schema}
  - {path: tenantId, format: uuid, from: validator}
  - {path: tenantId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspacesecurityalertpolicy.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: WorkspaceSecurityAlertPolicy}
  - {group: synapse.azure.upbound.io, kind: WorkspaceSecurityAlertPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_workspace_security_alert_policy
    client: sdk
    fields: [disabledAlerts, emailAccountAdminsEnabled, emailAddresses, policyState, retentionDays, storageAccountAccessKey, storageEndpoint, synapseWorkspaceId]
  rules:
  - {path: disabledAlerts, allowed: [Access_Anomaly, Data_Exfiltration, Sql_Injection, Sql_Injection_Vulnerability, Unsafe_Action], from: validator}
  - {path: policyState, allowed: [Disabled, Enabled, New], from: validator}
  - {path: policyState, required: true, from: schema}
  - {path: retentionDays, range: {min: 0}, from: validator}
  - {path: retentionDays, wholeNumber: true, from: validator}
  - {path: storageEndpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: synapseWorkspaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspacevulnerabilityassessment.synapse.azure.upbound.io}
spec:
  targets:
  - {group: synapse.azure.m.upbound.io, kind: WorkspaceVulnerabilityAssessment}
  - {group: synapse.azure.upbound.io, kind: WorkspaceVulnerabilityAssessment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_workspace_vulnerability_assessment
    client: sdk
    fields: [emailSubscriptionAdminsEnabled, emails, enabled, recurringScans, storageAccountAccessKey, storageContainerPath, storageContainerSasKey, workspaceSecurityAlertPolicyId]
  rules:
  - {path: recurringScans, items: {max: 1}, from: schema}
  - {path: recurringScans.emails, length: {min: 1}, severity: warning, from: validator}
  - {path: storageContainerPath, required: true, from: schema}
  - {path: workspaceSecurityAlertPolicyId, immutable: true, compare: exact, from: code}
  - {path: workspaceSecurityAlertPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: workspaceSecurityAlertPolicyId, required: true, from: schema}
