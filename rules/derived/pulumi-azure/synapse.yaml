# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-firewallrule}
spec:
  targets:
  - {pulumi: 'azure:synapse:FirewallRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_firewall_rule
    client: cli
    fields: [endIpAddress, name, startIpAddress, synapseWorkspaceId]
  rules:
  - {path: endIpAddress, format: ipv4, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^%&*/:<>?\\]*[^%&*./:<>?\\]$', from: trial}
  - {path: startIpAddress, format: ipv4, from: validator}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-integrationruntimeazure}
spec:
  targets:
  - {pulumi: 'azure:synapse:IntegrationRuntimeAzure'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_integration_runtime_azure
    client: cli
    fields: [computeType, coreCount, description, location, name, synapseWorkspaceId, timeToLiveMin]
  rules:
  - {path: computeType, allowed: [ComputeOptimized, General, MemoryOptimized], mayBeEmpty: false, from: validator}
  - {path: coreCount, allowed: [8, 16, 32, 48, 80, 144, 272], from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-integrationruntimeselfhosted}
spec:
  targets:
  - {pulumi: 'azure:synapse:IntegrationRuntimeSelfHosted'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_integration_runtime_self_hosted
    client: cli
    fields: [description, name, synapseWorkspaceId]
  rules:
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-linkedservice}
spec:
  targets:
  - {pulumi: 'azure:synapse:LinkedService'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_linked_service
    client: cli
    fields: [additionalProperties, annotations, description, integrationRuntime, name, parameters, synapseWorkspaceId, type, typePropertiesJson]
  rules:
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: type, allowed: [AmazonMWS, AmazonRdsForOracle, AmazonRdsForSqlServer, AmazonRedshift, AmazonS3, AzureBatch, AzureBlobFS, AzureBlobStorage, AzureDataExplorer, AzureDataLakeAnalytics, AzureDataLakeStore, AzureDatabricks, AzureDatabricksDeltaLake, AzureFileStorage, AzureFunction, AzureKeyVault, AzureML, AzureMLService, AzureMariaDB, AzureMySql, AzurePostgreSql, AzureSearch, AzureSqlDW, AzureSqlDatabase, AzureSqlMI, AzureStorage, AzureTableStorage, Cassandra, CommonDataServiceForApps, Concur, CosmosDb, CosmosDbMongoDbApi, Couchbase, CustomDataSource, Db2, Drill, Dynamics, DynamicsAX, DynamicsCrm, Eloqua, FileServer, FtpServer, GoogleAdWords, GoogleBigQuery, GoogleCloudStorage, Greenplum, HBase, HDInsight, HDInsightOnDemand, Hdfs, Hive, HttpServer, Hubspot, Impala, Informix, Jira, LinkedService, Magento, MariaDB, Marketo, MicrosoftAccess, MongoDb, MongoDbAtlas, MongoDbV2, MySql, Netezza, OData, Odbc, Office365, Oracle, OracleServiceCloud, Paypal, Phoenix, PostgreSql, Presto, QuickBooks, Responsys, RestService, Salesforce, SalesforceMarketingCloud, SalesforceServiceCloud, SapBW, SapCloudForCustomer, SapEcc, SapHana, SapOpenHub, SapTable, ServiceNow, Sftp, SharePointOnlineList, Shopify, Snowflake, Spark, SqlServer, Square, Sybase, Teradata, Vertica, Web, Xero, Zoho], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-managedprivateendpoint}
spec:
  targets:
  - {pulumi: 'azure:synapse:ManagedPrivateEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_managed_private_endpoint
    client: cli
    fields: [fullyQualifiedDomainNames, name, subresourceName, synapseWorkspaceId, targetResourceId]
  rules:
  - {path: fullyQualifiedDomainNames, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: fullyQualifiedDomainNames, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: subresourceName, immutable: true, compare: exact, from: code}
  - {path: subresourceName, length: {min: 3, max: 63}, from: validator}
  - {path: subresourceName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-privatelinkhub}
spec:
  targets:
  - {pulumi: 'azure:synapse:PrivateLinkHub'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_private_link_hub
    client: cli
    fields: [location, name, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 45}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-roleassignment}
spec:
  targets:
  - {pulumi: 'azure:synapse:RoleAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_role_assignment
    client: cli
    fields: [principalId, principalType, roleName, synapseSparkPoolId, synapseWorkspaceId]
  rules:
  - {exactlyOneOf: [synapseSparkPoolId, synapseWorkspaceId], from: validator}
  - {path: principalId, format: uuid, from: validator}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: principalType, allowed: [Group, ServicePrincipal, User], mayBeEmpty: false, from: validator}
  - {path: principalType, immutable: true, compare: exact, computed: false, from: code}
  - {path: roleName, allowed: [Apache Spark Administrator, Synapse Administrator, Synapse Artifact Publisher, Synapse Artifact User, Synapse Compute Operator, Synapse Contributor, Synapse Credential User, Synapse Linked Data Manager, Synapse Monitoring Operator, Synapse SQL Administrator, Synapse User], from: validator}
  - {path: roleName, immutable: true, severity: warning, from: code}
  - {path: synapseSparkPoolId, immutable: true, compare: exact, computed: false, from: code}
  - {path: synapseSparkPoolId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-sparkpool}
spec:
  targets:
  - {pulumi: 'azure:synapse:SparkPool'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_spark_pool
    client: cli
    fields: [autoPause, autoScale, cacheSize, computeIsolationEnabled, content, delayInMinutes, dynamicExecutorAllocationEnabled, filename, libraryRequirement, maxExecutors, maxNodeCount, minExecutors, minNodeCount, name, nodeCount, nodeSize, nodeSizeFamily, sessionLevelPackagesEnabled, sparkConfig, sparkEventsFolder, sparkLogFolder, sparkVersion, synapseWorkspaceId, tags]
  rules:
  - {exactlyOneOf: [nodeCount, autoScale], from: validator}
  - {path: autoPause.delayInMinutes, range: {min: 5, max: 10080}, from: validator}
  - {path: autoScale.maxNodeCount, range: {min: 3, max: 200}, from: validator}
  - {path: autoScale.minNodeCount, range: {min: 3, max: 200}, from: validator}
  - {path: maxExecutors, range: {min: 0, max: 200}, from: validator}
  - {path: minExecutors, range: {min: 0, max: 200}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 15}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9]*$', from: trial}
  - {path: nodeCount, range: {min: 3, max: 200}, from: validator}
  - {path: nodeSize, allowed: [Large, Medium, None, Small, XLarge, XXLarge, XXXLarge], from: validator}
  - {path: nodeSizeFamily, allowed: [HardwareAcceleratedFPGA, HardwareAcceleratedGPU, MemoryOptimized, None], from: validator}
  - {path: sparkVersion, allowed: ['3.2', '3.3', '3.4', '3.5'], from: validator}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-sqlpool}
spec:
  targets:
  - {pulumi: 'azure:synapse:SqlPool'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_sql_pool
    client: cli
    fields: [collation, createMode, dataEncrypted, geoBackupPolicyEnabled, name, pointInTime, recoveryDatabaseId, restore, skuName, sourceDatabaseId, storageAccountType, synapseWorkspaceId, tags]
  rules:
  - {path: collation, immutable: true, compare: exact, computed: true, from: code}
  - {path: collation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: createMode, allowed: [Default, PointInTimeRestore, Recovery], mayBeEmpty: false, from: validator}
  - {path: createMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^%&*/:<>?@\\-]*[^ %&*./:<>?@\\-]$', from: trial}
  - {path: recoveryDatabaseId, forbids: [restore], from: validator}
  - {path: recoveryDatabaseId, immutable: true, compare: exact, computed: false, from: code}
  - {path: recoveryDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: restore, immutable: true, compare: exact, from: code}
  - {path: restore.pointInTime, format: date-time, from: validator}
  - {path: restore.sourceDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: skuName, allowed: [DW10000c, DW1000c, DW100c, DW15000c, DW1500c, DW2000c, DW200c, DW2500c, DW30000c, DW3000c, DW300c, DW400c, DW5000c, DW500c, DW6000c, DW7500c], from: validator}
  - {path: storageAccountType, allowed: [GRS, LRS], from: validator}
  - {path: storageAccountType, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-sqlpoolextendedauditingpolicy}
spec:
  targets:
  - {pulumi: 'azure:synapse:SqlPoolExtendedAuditingPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_sql_pool_extended_auditing_policy
    client: cli
    fields: [logMonitoringEnabled, retentionInDays, sqlPoolId, storageAccountAccessKey, storageAccountAccessKeyIsSecondary, storageEndpoint]
  rules:
  - {path: retentionInDays, range: {min: 0, max: 3285}, from: validator}
  - {path: sqlPoolId, immutable: true, compare: exact, from: code}
  - {path: sqlPoolId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-sqlpoolsecurityalertpolicy}
spec:
  targets:
  - {pulumi: 'azure:synapse:SqlPoolSecurityAlertPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_sql_pool_security_alert_policy
    client: cli
    fields: [disabledAlerts, emailAccountAdminsEnabled, emailAddresses, policyState, retentionDays, sqlPoolId, storageAccountAccessKey, storageEndpoint]
  rules:
  - {path: disabledAlerts, allowed: [Access_Anomaly, Data_Exfiltration, Sql_Injection, Sql_Injection_Vulnerability, Unsafe_Action], from: validator}
  - {path: policyState, allowed: [Disabled, Enabled, New], from: validator}
  - {path: retentionDays, range: {min: 0}, from: validator}
  - {path: sqlPoolId, immutable: true, compare: exact, from: code}
  - {path: sqlPoolId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageEndpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-sqlpoolvulnerabilityassessment}
spec:
  targets:
  - {pulumi: 'azure:synapse:SqlPoolVulnerabilityAssessment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_sql_pool_vulnerability_assessment
    client: cli
    fields: [emailSubscriptionAdminsEnabled, emails, enabled, recurringScans, sqlPoolSecurityAlertPolicyId, storageAccountAccessKey, storageContainerPath, storageContainerSasKey]
  rules:
  - {path: recurringScans.emails, length: {min: 1}, severity: warning, from: validator}
  - {path: sqlPoolSecurityAlertPolicyId, immutable: true, compare: exact, from: code}
  - {path: sqlPoolSecurityAlertPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageContainerSasKey, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-sqlpoolvulnerabilityassessmentbaseline}
spec:
  targets:
  - {pulumi: 'azure:synapse:SqlPoolVulnerabilityAssessmentBaseline'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_sql_pool_vulnerability_assessment_baseline
    client: cli
    fields: [baselines, name, results, ruleName, sqlPoolVulnerabilityAssessmentId]
  rules:
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sqlPoolVulnerabilityAssessmentId, immutable: true, compare: exact, from: code}
  - {path: sqlPoolVulnerabilityAssessmentId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-sqlpoolworkloadclassifier}
spec:
  targets:
  - {pulumi: 'azure:synapse:SqlPoolWorkloadClassifier'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_sql_pool_workload_classifier
    client: cli
    fields: [context, endTime, importance, label, memberName, name, startTime, workloadGroupId]
  rules:
  - {path: context, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: importance, allowed: [above_normal, below_normal, high, low, normal], mayBeEmpty: false, from: validator}
  - {path: label, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: workloadGroupId, immutable: true, compare: exact, from: code}
  - {path: workloadGroupId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-sqlpoolworkloadgroup}
spec:
  targets:
  - {pulumi: 'azure:synapse:SqlPoolWorkloadGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_sql_pool_workload_group
    client: cli
    fields: [importance, maxResourcePercent, maxResourcePercentPerRequest, minResourcePercent, minResourcePercentPerRequest, name, queryExecutionTimeoutInSeconds, sqlPoolId]
  rules:
  - {path: importance, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maxResourcePercent, range: {min: 1, max: 100}, mayRise: false, from: validator}
  - {path: maxResourcePercentPerRequest, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: minResourcePercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: minResourcePercentPerRequest, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: queryExecutionTimeoutInSeconds, range: {min: 0}, from: validator}
  - {path: sqlPoolId, immutable: true, compare: exact, from: code}
  - {path: sqlPoolId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-workspace}
spec:
  targets:
  - {pulumi: 'azure:synapse:Workspace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_workspace
    client: cli
    fields: [accountName, azureDevopsRepo, azureadAuthenticationOnly, branchName, computeSubnetId, customerManagedKey, dataExfiltrationProtectionEnabled, gitUrl, githubRepo, identity, identityIds, keyName, keyVersionlessId, lastCommitId, linkingAllowedForAadTenantIds, location, managedResourceGroupName, managedVirtualNetworkEnabled, name, projectName, publicNetworkAccessEnabled, purviewId, repositoryName, resourceGroupName, rootFolder, sqlAdministratorLogin, sqlAdministratorLoginPassword, sqlIdentityControlEnabled, storageDataLakeGen2FilesystemId, tags, tenantId, type, userAssignedIdentityId]
  rules:
  - {path: azureDevopsRepo, forbids: [githubRepo], from: validator}
  - {path: azureDevopsRepo.lastCommitId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureDevopsRepo.rootFolder, pattern: '^/', from: trial}
  - {path: azureDevopsRepo.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: computeSubnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: computeSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: dataExfiltrationProtectionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: githubRepo.gitUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: githubRepo.lastCommitId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: githubRepo.rootFolder, pattern: '^/', from: trial}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedResourceGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: managedResourceGroupName, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: managedResourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: managedVirtualNetworkEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: purviewId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Purview/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Purview/accounts/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sqlAdministratorLogin, immutable: true, compare: exact, computed: false, from: code}
  - {path: sqlAdministratorLogin, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: sqlAdministratorLogin, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: storageDataLakeGen2FilesystemId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-workspaceaadadmin}
spec:
  targets:
  - {pulumi: 'azure:synapse:WorkspaceAadAdmin'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_workspace_aad_admin
    client: cli
    fields: [login, objectId, synapseWorkspaceId, tenantId]
  rules:
  - {path: objectId, format: uuid, from: validator}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: tenantId, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-workspaceextendedauditingpolicy}
spec:
  targets:
  - {pulumi: 'azure:synapse:WorkspaceExtendedAuditingPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_workspace_extended_auditing_policy
    client: cli
    fields: [logMonitoringEnabled, retentionInDays, storageAccountAccessKey, storageAccountAccessKeyIsSecondary, storageEndpoint, synapseWorkspaceId]
  rules:
  - {path: retentionInDays, range: {min: 0, max: 3285}, from: validator}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-workspacekey}
spec:
  targets:
  - {pulumi: 'azure:synapse:WorkspaceKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_workspace_key
    client: cli
    fields: [active, customerManagedKeyName, customerManagedKeyVersionlessId, synapseWorkspaceId]
  rules:
  - {path: customerManagedKeyVersionlessId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-workspacesecurityalertpolicy}
spec:
  targets:
  - {pulumi: 'azure:synapse:WorkspaceSecurityAlertPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_workspace_security_alert_policy
    client: cli
    fields: [disabledAlerts, emailAccountAdminsEnabled, emailAddresses, policyState, retentionDays, storageAccountAccessKey, storageEndpoint, synapseWorkspaceId]
  rules:
  - {path: disabledAlerts, allowed: [Access_Anomaly, Data_Exfiltration, Sql_Injection, Sql_Injection_Vulnerability, Unsafe_Action], from: validator}
  - {path: policyState, allowed: [Disabled, Enabled, New], from: validator}
  - {path: retentionDays, range: {min: 0}, from: validator}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageEndpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: synapseWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-workspacesqlaadadmin}
spec:
  targets:
  - {pulumi: 'azure:synapse:WorkspaceSqlAadAdmin'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_workspace_sql_aad_admin
    client: cli
    fields: [login, objectId, synapseWorkspaceId, tenantId]
  rules:
  - {path: objectId, format: uuid, from: validator}
  - {path: synapseWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: tenantId, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-synapse-workspacevulnerabilityassessment}
spec:
  targets:
  - {pulumi: 'azure:synapse:WorkspaceVulnerabilityAssessment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_synapse_workspace_vulnerability_assessment
    client: cli
    fields: [emailSubscriptionAdminsEnabled, emails, enabled, recurringScans, storageAccountAccessKey, storageContainerPath, storageContainerSasKey, workspaceSecurityAlertPolicyId]
  rules:
  - {path: recurringScans.emails, length: {min: 1}, severity: warning, from: validator}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageContainerSasKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: workspaceSecurityAlertPolicyId, immutable: true, compare: exact, from: code}
  - {path: workspaceSecurityAlertPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
