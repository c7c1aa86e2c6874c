# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: Cluster}
  - {group: streamanalytics.azure.upbound.io, kind: Cluster}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_cluster
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, streamingCapacity, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: streamingCapacity, range: {min: 36, max: 216}, from: validator}
  - {path: streamingCapacity, required: true, from: schema}
  - {path: streamingCapacity, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: functionjavascriptuda.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: FunctionJavascriptUda}
  - {group: streamanalytics.azure.upbound.io, kind: FunctionJavascriptUda}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_function_javascript_uda
    identifier: name
    client: sdk
    fields: [configurationParameter, input, output, script, streamAnalyticsJobId, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: input, required: true, from: schema}
  - {path: input.type, allowed: [any, array, bigint, datetime, float, 'nvarchar(max)', record], from: validator}
  - {path: input.type, required: true, from: schema}
  - {path: output, items: {max: 1}, from: schema}
  - {path: output, required: true, from: schema}
  - {path: output.type, allowed: [any, array, bigint, datetime, float, 'nvarchar(max)', record], from: validator}
  - {path: output.type, required: true, from: schema}
  - {path: script, required: true, from: schema}
  - {path: streamAnalyticsJobId, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StreamAnalytics/streamingJobs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StreamAnalytics/streamingJobs/...`', from: validator}
  - {path: streamAnalyticsJobId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: job.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: Job}
  - {group: streamanalytics.azure.upbound.io, kind: Job}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_job
    identifier: name
    client: sdk
    fields: [accountKey, accountName, authenticationMode, compatibilityLevel, contentStoragePolicy, dataLocale, eventsLateArrivalMaxDelayInSeconds, eventsOutOfOrderMaxDelayInSeconds, eventsOutOfOrderPolicy, identity, identityIds, jobStorageAccount, location, outputErrorPolicy, resourceGroupName, skuName, streamAnalyticsClusterId, streamingUnits, tags, transformationQuery, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: compatibilityLevel, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: contentStoragePolicy, allowed: [JobStorageAccount, SystemAccount], mayBeEmpty: false, from: validator}
  - {path: dataLocale, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventsLateArrivalMaxDelayInSeconds, range: {min: -1, max: 1814399}, from: validator}
  - {path: eventsLateArrivalMaxDelayInSeconds, wholeNumber: true, from: validator}
  - {path: eventsOutOfOrderMaxDelayInSeconds, range: {min: 0, max: 599}, from: validator}
  - {path: eventsOutOfOrderMaxDelayInSeconds, wholeNumber: true, from: validator}
  - {path: eventsOutOfOrderPolicy, allowed: [Adjust, Drop], mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: jobStorageAccount, items: {max: 1}, from: schema}
  - {path: jobStorageAccount.accountName, required: true, from: schema}
  - {path: jobStorageAccount.authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: outputErrorPolicy, allowed: [Drop, Stop], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [Standard, StandardV2], mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsClusterId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamingUnits, range: {min: 1, max: 120}, from: validator}
  - {path: streamingUnits, wholeNumber: true, from: validator}
  - {path: transformationQuery, required: true, from: schema}
  - {path: type, allowed: [Cloud, Edge], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedprivateendpoint.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: ManagedPrivateEndpoint}
  - {group: streamanalytics.azure.upbound.io, kind: ManagedPrivateEndpoint}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_managed_private_endpoint
    identifier: name
    client: sdk
    fields: [resourceGroupName, streamAnalyticsClusterName, subresourceName, targetResourceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: streamAnalyticsClusterName, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsClusterName, required: true, from: schema}
  - {path: subresourceName, immutable: true, compare: exact, from: code}
  - {path: subresourceName, required: true, from: schema}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: outputblob.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: OutputBlob}
  - {group: streamanalytics.azure.upbound.io, kind: OutputBlob}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_blob
    identifier: name
    client: sdk
    fields: [authenticationMode, batchMaxWaitTime, batchMinRows, blobWriteMode, dateFormat, encoding, fieldDelimiter, format, pathPattern, resourceGroupName, serialization, storageAccountKey, storageAccountName, storageContainerName, streamAnalyticsJobName, timeFormat, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: batchMaxWaitTime, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', mayBeEmpty: false, from: trial}
  - {path: batchMinRows, range: {min: 0, max: 1000000}, from: validator}
  - {path: batchMinRows, wholeNumber: true, from: validator}
  - {path: blobWriteMode, allowed: [Append, Once], mayBeEmpty: false, from: validator}
  - {path: dateFormat, required: true, from: schema}
  - {path: pathPattern, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serialization, items: {max: 1}, from: schema}
  - {path: serialization, required: true, from: schema}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.format, allowed: [Array, LineSeparated], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json, Parquet], from: validator}
  - {path: serialization.type, required: true, from: schema}
  - {path: storageAccountName, required: true, from: schema}
  - {path: storageContainerName, required: true, from: schema}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, required: true, from: schema}
  - {path: timeFormat, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: outputeventhub.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: OutputEventHub}
  - {group: streamanalytics.azure.upbound.io, kind: OutputEventHub}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_eventhub
    identifier: name
    client: sdk
    fields: [authenticationMode, encoding, eventhubName, fieldDelimiter, format, partitionKey, propertyColumns, resourceGroupName, serialization, servicebusNamespace, sharedAccessPolicyKey, sharedAccessPolicyName, streamAnalyticsJobName, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: eventhubName, required: true, from: schema}
  - {path: propertyColumns, length: {min: 1}, severity: warning, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serialization, items: {max: 1}, from: schema}
  - {path: serialization, required: true, from: schema}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.format, allowed: [Array, LineSeparated], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json, Parquet], from: validator}
  - {path: serialization.type, required: true, from: schema}
  - {path: servicebusNamespace, required: true, from: schema}
  - {path: sharedAccessPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: outputfunction.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: OutputFunction}
  - {group: streamanalytics.azure.upbound.io, kind: OutputFunction}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_function
    identifier: name
    client: sdk
    fields: [apiKey, batchMaxCount, batchMaxInBytes, functionApp, functionName, resourceGroupName, streamAnalyticsJobName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: apiKey, required: true, from: schema}
  - {path: batchMaxCount, wholeNumber: true, from: validator}
  - {path: batchMaxInBytes, wholeNumber: true, from: validator}
  - {path: functionApp, required: true, from: schema}
  - {path: functionName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: outputmssql.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: OutputMSSQL}
  - {group: streamanalytics.azure.upbound.io, kind: OutputMSSQL}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_mssql
    client: sdk
    fields: [authenticationMode, database, maxBatchCount, maxWriterCount, name, password, resourceGroupName, server, streamAnalyticsJobName, table, user]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: database, immutable: true, compare: exact, from: code}
  - {path: database, required: true, from: schema}
  - {path: maxBatchCount, range: {min: 1, max: 1073741824}, from: validator}
  - {path: maxWriterCount, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: server, immutable: true, compare: exact, from: code}
  - {path: server, required: true, from: schema}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, required: true, from: schema}
  - {path: table, immutable: true, compare: exact, from: code}
  - {path: table, required: true, from: schema}
  - {path: user, immutable: true, compare: exact, computed: false, from: code}
  - {path: user, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: outputpowerbi.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: OutputPowerBI}
  - {group: streamanalytics.azure.upbound.io, kind: OutputPowerBI}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_powerbi
    identifier: name
    client: sdk
    fields: [dataset, groupId, groupName, streamAnalyticsJobId, table, tokenUserDisplayName, tokenUserPrincipalName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataset, required: true, from: schema}
  - {path: groupId, format: uuid, from: validator}
  - {path: groupId, required: true, from: schema}
  - {path: groupName, required: true, from: schema}
  - {path: streamAnalyticsJobId, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StreamAnalytics/streamingJobs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StreamAnalytics/streamingJobs/...`', from: validator}
  - {path: streamAnalyticsJobId, required: true, from: schema}
  - {path: table, required: true, from: schema}
  - {path: tokenUserDisplayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tokenUserPrincipalName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: outputservicebusqueue.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: OutputServiceBusQueue}
  - {group: streamanalytics.azure.upbound.io, kind: OutputServiceBusQueue}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_servicebus_queue
    client: sdk
    fields: [authenticationMode, encoding, fieldDelimiter, format, name, propertyColumns, queueName, resourceGroupName, serialization, servicebusNamespace, sharedAccessPolicyKey, sharedAccessPolicyName, streamAnalyticsJobName, systemPropertyColumns, type]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: propertyColumns, length: {min: 1}, severity: warning, from: validator}
  - {path: queueName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serialization, items: {max: 1}, from: schema}
  - {path: serialization, required: true, from: schema}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.format, allowed: [Array, LineSeparated], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json, Parquet], from: validator}
  - {path: serialization.type, required: true, from: schema}
  - {path: servicebusNamespace, required: true, from: schema}
  - {path: sharedAccessPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: outputservicebustopic.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: OutputServiceBusTopic}
  - {group: streamanalytics.azure.upbound.io, kind: OutputServiceBusTopic}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_servicebus_topic
    client: sdk
    fields: [authenticationMode, encoding, fieldDelimiter, format, name, propertyColumns, resourceGroupName, serialization, servicebusNamespace, sharedAccessPolicyKey, sharedAccessPolicyName, streamAnalyticsJobName, systemPropertyColumns, topicName, type]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: propertyColumns, length: {min: 1}, severity: warning, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serialization, items: {max: 1}, from: schema}
  - {path: serialization, required: true, from: schema}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.format, allowed: [Array, LineSeparated], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json, Parquet], from: validator}
  - {path: serialization.type, required: true, from: schema}
  - {path: servicebusNamespace, required: true, from: schema}
  - {path: sharedAccessPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, required: true, from: schema}
  - {path: topicName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: outputsynapse.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: OutputSynapse}
  - {group: streamanalytics.azure.upbound.io, kind: OutputSynapse}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_synapse
    identifier: name
    client: sdk
    fields: [database, password, resourceGroupName, server, streamAnalyticsJobName, table, user]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: database, immutable: true, compare: exact, from: code}
  - {path: database, required: true, from: schema}
  - {path: password, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: server, immutable: true, compare: exact, from: code}
  - {path: server, required: true, from: schema}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, required: true, from: schema}
  - {path: table, immutable: true, compare: exact, from: code}
  - {path: table, required: true, from: schema}
  - {path: user, immutable: true, compare: exact, from: code}
  - {path: user, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: outputtable.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: OutputTable}
  - {group: streamanalytics.azure.upbound.io, kind: OutputTable}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_output_table
    identifier: name
    client: sdk
    fields: [batchSize, columnsToRemove, partitionKey, resourceGroupName, rowKey, storageAccountKey, storageAccountName, streamAnalyticsJobName, table]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: batchSize, range: {min: 1, max: 100}, from: validator}
  - {path: batchSize, required: true, from: schema}
  - {path: batchSize, wholeNumber: true, from: validator}
  - {path: columnsToRemove, length: {min: 1}, severity: warning, from: validator}
  - {path: partitionKey, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: rowKey, required: true, from: schema}
  - {path: storageAccountKey, required: true, from: schema}
  - {path: storageAccountName, required: true, from: schema}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, required: true, from: schema}
  - {path: table, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: referenceinputblob.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: ReferenceInputBlob}
  - {group: streamanalytics.azure.upbound.io, kind: ReferenceInputBlob}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_reference_input_blob
    client: sdk
    fields: [authenticationMode, dateFormat, encoding, fieldDelimiter, name, pathPattern, resourceGroupName, serialization, storageAccountKey, storageAccountName, storageContainerName, streamAnalyticsJobName, timeFormat, type]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: dateFormat, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: pathPattern, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serialization, items: {max: 1}, from: schema}
  - {path: serialization, required: true, from: schema}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json], from: validator}
  - {path: serialization.type, required: true, from: schema}
  - {path: storageAccountName, required: true, from: schema}
  - {path: storageContainerName, required: true, from: schema}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, required: true, from: schema}
  - {path: timeFormat, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: referenceinputmssql.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: ReferenceInputMSSQL}
  - {group: streamanalytics.azure.upbound.io, kind: ReferenceInputMSSQL}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_reference_input_mssql
    identifier: name
    client: sdk
    fields: [database, deltaSnapshotQuery, fullSnapshotQuery, password, refreshIntervalDuration, refreshType, resourceGroupName, server, streamAnalyticsJobName, table, username]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: database, required: true, from: schema}
  - {path: deltaSnapshotQuery, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fullSnapshotQuery, required: true, from: schema}
  - {path: password, required: true, from: schema}
  - {path: refreshIntervalDuration, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', mayBeEmpty: false, from: trial}
  - {path: refreshType, allowed: [RefreshPeriodicallyWithDelta, RefreshPeriodicallyWithFull, Static], from: validator}
  - {path: refreshType, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: server, required: true, from: schema}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, required: true, from: schema}
  - {path: table, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: username, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: streaminputblob.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: StreamInputBlob}
  - {group: streamanalytics.azure.upbound.io, kind: StreamInputBlob}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_stream_input_blob
    client: sdk
    fields: [authenticationMode, dateFormat, encoding, fieldDelimiter, name, pathPattern, resourceGroupName, serialization, storageAccountKey, storageAccountName, storageContainerName, streamAnalyticsJobName, timeFormat, type]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: dateFormat, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: pathPattern, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serialization, items: {max: 1}, from: schema}
  - {path: serialization, required: true, from: schema}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json], from: validator}
  - {path: serialization.type, required: true, from: schema}
  - {path: storageAccountKey, required: true, from: schema}
  - {path: storageAccountName, required: true, from: schema}
  - {path: storageContainerName, required: true, from: schema}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, required: true, from: schema}
  - {path: timeFormat, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: streaminputeventhub.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: StreamInputEventHub}
  - {group: streamanalytics.azure.upbound.io, kind: StreamInputEventHub}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_stream_input_eventhub
    client: sdk
    fields: [authenticationMode, encoding, eventhubConsumerGroupName, eventhubName, fieldDelimiter, name, partitionKey, resourceGroupName, serialization, servicebusNamespace, sharedAccessPolicyKey, sharedAccessPolicyName, streamAnalyticsJobName, type]
  rules:
  - {path: authenticationMode, allowed: [ConnectionString, Msi], mayBeEmpty: false, from: validator}
  - {path: eventhubConsumerGroupName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventhubName, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: partitionKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serialization, items: {max: 1}, from: schema}
  - {path: serialization, required: true, from: schema}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json], from: validator}
  - {path: serialization.type, required: true, from: schema}
  - {path: servicebusNamespace, required: true, from: schema}
  - {path: sharedAccessPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: streaminputiothub.streamanalytics.azure.upbound.io}
spec:
  targets:
  - {group: streamanalytics.azure.m.upbound.io, kind: StreamInputIOTHub}
  - {group: streamanalytics.azure.upbound.io, kind: StreamInputIOTHub}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stream_analytics_stream_input_iothub
    client: sdk
    fields: [encoding, endpoint, eventhubConsumerGroupName, fieldDelimiter, iothubNamespace, name, resourceGroupName, serialization, sharedAccessPolicyKey, sharedAccessPolicyName, streamAnalyticsJobName, type]
  rules:
  - {path: endpoint, required: true, from: schema}
  - {path: eventhubConsumerGroupName, required: true, from: schema}
  - {path: iothubNamespace, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serialization, items: {max: 1}, from: schema}
  - {path: serialization, required: true, from: schema}
  - {path: serialization.encoding, allowed: [UTF8], mayBeEmpty: false, from: validator}
  - {path: serialization.fieldDelimiter, allowed: ["\U00000009", ' ', ',', ';', '|'], mayBeEmpty: false, from: validator}
  - {path: serialization.type, allowed: [Avro, Csv, Json], from: validator}
  - {path: serialization.type, required: true, from: schema}
  - {path: sharedAccessPolicyKey, required: true, from: schema}
  - {path: sharedAccessPolicyName, required: true, from: schema}
  - {path: streamAnalyticsJobName, immutable: true, compare: exact, from: code}
  - {path: streamAnalyticsJobName, required: true, from: schema}
