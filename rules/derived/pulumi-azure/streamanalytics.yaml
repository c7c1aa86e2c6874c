# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-cluster}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:Cluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_cluster
    client: cli
    fields: [location, name, resourceGroupName, streamingCapacity, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: streamingCapacity, range: {min: 36, max: 216}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-functionjavascriptuda}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:FunctionJavascriptUda'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_function_javascript_uda
    client: cli
    fields: [configurationParameter, inputs, name, output, script, streamAnalyticsJobId, type]
  rules:
  - {path: inputs, required: true, from: schema}
  - {path: inputs.type, allowed: [any, array, bigint, datetime, float, 'nvarchar(max)', record], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: output.type, allowed: [any, array, bigint, datetime, float, 'nvarchar(max)', record], from: validator}
  - {path: streamAnalyticsJobId, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StreamAnalytics/streamingJobs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StreamAnalytics/streamingJobs/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-functionjavascriptudf}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:FunctionJavaScriptUDF'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_function_javascript_udf
    client: cli
    fields: [configurationParameter, inputs, name, output, resourceGroupName, script, streamAnalyticsJobName, type]
  rules:
  - {path: inputs, required: true, from: schema}
  - {path: inputs.type, allowed: [any, array, bigint, datetime, float, 'nvarchar(max)', record], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: output.type, allowed: [any, array, bigint, datetime, float, 'nvarchar(max)', record], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-job}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:Job'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_job
    client: cli
    fields: [accountKey, accountName, authenticationMode, compatibilityLevel, contentStoragePolicy, dataLocale, eventsLateArrivalMaxDelayInSeconds, eventsOutOfOrderMaxDelayInSeconds, eventsOutOfOrderPolicy, identity, identityIds, jobStorageAccounts, location, name, outputErrorPolicy, resourceGroupName, skuName, streamAnalyticsClusterId, streamingUnits, tags, transformationQuery, type]
  rules:
  - {path: compatibilityLevel, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: contentStoragePolicy, allowed: [JobStorageAccount, SystemAccount], mayBeEmpty: false, from: validator}
  - {path: dataLocale, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventsLateArrivalMaxDelayInSeconds, range: {min: -1, max: 1814399}, from: validator}
  - {path: eventsOutOfOrderMaxDelayInSeconds, range: {min: 0, max: 599}, from: validator}
  - {path: eventsOutOfOrderPolicy, allowed: [Adjust, Drop], mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: jobStorageAccounts, items: {max: 1}, from: schema}
  - {path: jobStorageAccounts.accountKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: jobStorageAccounts.authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: outputErrorPolicy, allowed: [Drop, Stop], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [Standard, StandardV2], mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsClusterId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamingUnits, range: {min: 1, max: 120}, from: validator}
  - {path: type, allowed: [Cloud, Edge], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-jobschedule}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:JobSchedule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_job_schedule
    client: cli
    fields: [startMode, startTime, streamAnalyticsJobId]
  rules:
  - {path: startMode, allowed: [CustomTime, JobStartTime, LastOutputEventTime], from: validator}
  - {path: startTime, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsJobId, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StreamAnalytics/streamingJobs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StreamAnalytics/streamingJobs/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-jobstorageaccount}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:JobStorageAccount'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_job_storage_account
    client: cli
    fields: [authenticationMode, storageAccountKey, storageAccountName, streamAnalyticsJobId]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], from: validator}
  - {path: storageAccountKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsJobId, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StreamAnalytics/streamingJobs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StreamAnalytics/streamingJobs/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-managedprivateendpoint}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:ManagedPrivateEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_managed_private_endpoint
    client: cli
    fields: [name, resourceGroupName, streamAnalyticsClusterName, subresourceName, targetResourceId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: streamAnalyticsClusterName, immutable: true, compare: exact, from: code}
  - {path: subresourceName, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-outputblob}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:OutputBlob'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_blob
    client: cli
    fields: [authenticationMode, batchMaxWaitTime, batchMinRows, blobWriteMode, dateFormat, encoding, fieldDelimiter, format, name, pathPattern, resourceGroupName, serialization, storageAccountKey, storageAccountName, storageContainerName, streamAnalyticsJobName, timeFormat, type]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: batchMaxWaitTime, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', mayBeEmpty: false, from: trial}
  - {path: batchMinRows, range: {min: 0, max: 1000000}, from: validator}
  - {path: blobWriteMode, allowed: [Append, Once], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.format, allowed: [Array, LineSeparated], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json, Parquet], from: validator}
  - {path: storageAccountKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-outputcosmosdb}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:OutputCosmosdb'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_cosmosdb
    client: cli
    fields: [authenticationMode, containerName, cosmosdbAccountKey, cosmosdbSqlDatabaseId, documentId, name, partitionKey, streamAnalyticsJobId]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: cosmosdbSqlDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/sqlDatabases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/.../sqlDatabases/...`', from: validator}
  - {path: documentId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: partitionKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsJobId, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StreamAnalytics/streamingJobs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StreamAnalytics/streamingJobs/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-outputeventhub}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:OutputEventHub'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_eventhub
    client: cli
    fields: [authenticationMode, encoding, eventhubName, fieldDelimiter, format, name, partitionKey, propertyColumns, resourceGroupName, serialization, servicebusNamespace, sharedAccessPolicyKey, sharedAccessPolicyName, streamAnalyticsJobName, type]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: propertyColumns, length: {min: 1}, severity: warning, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.format, allowed: [Array, LineSeparated], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json, Parquet], from: validator}
  - {path: sharedAccessPolicyKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sharedAccessPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-outputfunction}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:OutputFunction'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_function
    client: cli
    fields: [apiKey, batchMaxCount, batchMaxInBytes, functionApp, functionName, name, resourceGroupName, streamAnalyticsJobName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-outputmssql}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:OutputMssql'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_mssql
    client: cli
    fields: [authenticationMode, database, maxBatchCount, maxWriterCount, name, password, resourceGroupName, server, streamAnalyticsJobName, table, user]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: database, immutable: true, compare: exact, from: code}
  - {path: maxBatchCount, range: {min: 1, max: 1073741824}, from: validator}
  - {path: maxWriterCount, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: password, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: server, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: table, immutable: true, compare: exact, from: code}
  - {path: user, immutable: true, compare: exact, computed: false, from: code}
  - {path: user, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-outputpowerbi}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:OutputPowerbi'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_powerbi
    client: cli
    fields: [dataset, groupId, groupName, name, streamAnalyticsJobId, table, tokenUserDisplayName, tokenUserPrincipalName]
  rules:
  - {path: groupId, format: uuid, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsJobId, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StreamAnalytics/streamingJobs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StreamAnalytics/streamingJobs/...`', from: validator}
  - {path: tokenUserDisplayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tokenUserPrincipalName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-outputservicebusqueue}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:OutputServiceBusQueue'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_servicebus_queue
    client: cli
    fields: [authenticationMode, encoding, fieldDelimiter, format, name, propertyColumns, queueName, resourceGroupName, serialization, servicebusNamespace, sharedAccessPolicyKey, sharedAccessPolicyName, streamAnalyticsJobName, systemPropertyColumns, type]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: propertyColumns, length: {min: 1}, severity: warning, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.format, allowed: [Array, LineSeparated], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json, Parquet], from: validator}
  - {path: sharedAccessPolicyKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sharedAccessPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-outputservicebustopic}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:OutputServicebusTopic'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_servicebus_topic
    client: cli
    fields: [authenticationMode, encoding, fieldDelimiter, format, name, propertyColumns, resourceGroupName, serialization, servicebusNamespace, sharedAccessPolicyKey, sharedAccessPolicyName, streamAnalyticsJobName, systemPropertyColumns, topicName, type]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: propertyColumns, length: {min: 1}, severity: warning, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.format, allowed: [Array, LineSeparated], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json, Parquet], from: validator}
  - {path: sharedAccessPolicyKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sharedAccessPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-outputsynapse}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:OutputSynapse'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_synapse
    client: cli
    fields: [database, name, password, resourceGroupName, server, streamAnalyticsJobName, table, user]
  rules:
  - {path: database, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: server, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: table, immutable: true, compare: exact, from: code}
  - {path: user, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-outputtable}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:OutputTable'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_table
    client: cli
    fields: [batchSize, columnsToRemoves, name, partitionKey, resourceGroupName, rowKey, storageAccountKey, storageAccountName, streamAnalyticsJobName, table]
  rules:
  - {path: batchSize, range: {min: 1, max: 100}, from: validator}
  - {path: columnsToRemoves, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-referenceinputblob}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:ReferenceInputBlob'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_reference_input_blob
    client: cli
    fields: [authenticationMode, dateFormat, encoding, fieldDelimiter, name, pathPattern, resourceGroupName, serialization, storageAccountKey, storageAccountName, storageContainerName, streamAnalyticsJobName, timeFormat, type]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json], from: validator}
  - {path: storageAccountKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-referenceinputmssql}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:ReferenceInputMssql'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_reference_input_mssql
    client: cli
    fields: [database, deltaSnapshotQuery, fullSnapshotQuery, name, password, refreshIntervalDuration, refreshType, resourceGroupName, server, streamAnalyticsJobName, table, username]
  rules:
  - {path: deltaSnapshotQuery, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: refreshIntervalDuration, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', mayBeEmpty: false, from: trial}
  - {path: refreshType, allowed: [RefreshPeriodicallyWithDelta, RefreshPeriodicallyWithFull, Static], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: table, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-streaminputblob}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:StreamInputBlob'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_stream_input_blob
    client: cli
    fields: [authenticationMode, dateFormat, encoding, fieldDelimiter, name, pathPattern, resourceGroupName, serialization, storageAccountKey, storageAccountName, storageContainerName, streamAnalyticsJobName, timeFormat, type]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json], from: validator}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-streaminputeventhub}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:StreamInputEventHub'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_stream_input_eventhub
    client: cli
    fields: [authenticationMode, encoding, eventhubConsumerGroupName, eventhubName, fieldDelimiter, name, partitionKey, resourceGroupName, serialization, servicebusNamespace, sharedAccessPolicyKey, sharedAccessPolicyName, streamAnalyticsJobName, type]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: eventhubConsumerGroupName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: partitionKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json], from: validator}
  - {path: sharedAccessPolicyKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sharedAccessPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-streaminputeventhubv2}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:StreamInputEventHubV2'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_stream_input_eventhub_v2
    client: cli
    fields: [authenticationMode, encoding, eventhubConsumerGroupName, eventhubName, fieldDelimiter, name, partitionKey, serialization, servicebusNamespace, sharedAccessPolicyKey, sharedAccessPolicyName, streamAnalyticsJobId, type]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: eventhubConsumerGroupName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: partitionKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json], from: validator}
  - {path: sharedAccessPolicyKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sharedAccessPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsJobId, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StreamAnalytics/streamingJobs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StreamAnalytics/streamingJobs/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-streamanalytics-streaminputiothub}
spec:
  targets:
  - {pulumi: 'azure:streamanalytics:StreamInputIotHub'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_stream_input_iothub
    client: cli
    fields: [encoding, endpoint, eventhubConsumerGroupName, fieldDelimiter, iothubNamespace, name, resourceGroupName, serialization, sharedAccessPolicyKey, sharedAccessPolicyName, streamAnalyticsJobName, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json], from: validator}
  - {path: sharedAccessPolicyKey, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
