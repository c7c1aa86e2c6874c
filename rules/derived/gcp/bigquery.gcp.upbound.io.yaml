# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: analyticshubdataexchange.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: AnalyticsHubDataExchange}
  - {group: bigquery.gcp.upbound.io, kind: AnalyticsHubDataExchange}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_analytics_hub_data_exchange
    fields: [dataExchangeId, dcrExchangeConfig, defaultExchangeConfig, description, discoveryType, displayName, documentation, icon, location, logLinkedDatasetQueryUserEmail, primaryContact, project, sharingEnvironmentConfig]
  rules:
  - {path: dataExchangeId, immutable: true, from: code}
  - {path: dataExchangeId, required: true, mayBeEmpty: true, from: schema}
  - {path: discoveryType, allowed: [DISCOVERY_TYPE_PRIVATE, DISCOVERY_TYPE_PUBLIC], from: validator}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, from: code}
  - {path: sharingEnvironmentConfig, exactlyOneOf: [dcrExchangeConfig, defaultExchangeConfig], from: validator}
  - {path: sharingEnvironmentConfig, immutable: true, from: code}
  - {path: sharingEnvironmentConfig, items: {max: 1}, from: schema}
  - {path: sharingEnvironmentConfig.dcrExchangeConfig, items: {max: 1}, from: schema}
  - {path: sharingEnvironmentConfig.defaultExchangeConfig, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: analyticshubdataexchangeiammember.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: AnalyticsHubDataExchangeIAMMember}
  - {group: bigquery.gcp.upbound.io, kind: AnalyticsHubDataExchangeIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_analytics_hub_data_exchange_iam_member
    fields: [condition, dataExchangeId, description, expression, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: dataExchangeId, immutable: true, severity: warning, from: code}
  - {path: dataExchangeId, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, from: code}
  - {path: member, immutable: true, severity: warning, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, from: code}
  - {path: role, immutable: true, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: analyticshublisting.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: AnalyticsHubListing}
  - {group: bigquery.gcp.upbound.io, kind: AnalyticsHubListing}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_analytics_hub_listing
    fields: [allowOnlyMetadataSharing, bigqueryDataset, categories, dataAffinityRegions, dataExchangeId, dataProvider, dataset, deleteCommercial, description, discoveryType, displayName, documentation, enabled, icon, location, logLinkedDatasetQueryUserEmail, name, primaryContact, project, publisher, pubsubTopic, replicaLocations, requestAccess, restrictQueryResult, restrictedExportConfig, routine, selectedResources, table, topic]
  rules:
  - {exactlyOneOf: [bigqueryDataset, pubsubTopic], from: validator}
  - {path: allowOnlyMetadataSharing, immutable: true, from: code}
  - {path: bigqueryDataset, items: {max: 1}, from: schema}
  - {path: bigqueryDataset.dataset, immutable: true, severity: warning, from: code}
  - {path: bigqueryDataset.dataset, required: true, mayBeEmpty: true, from: schema}
  - {path: bigqueryDataset.selectedResources, immutable: true, severity: warning, from: code}
  - {path: dataExchangeId, immutable: true, from: code}
  - {path: dataExchangeId, required: true, mayBeEmpty: true, from: schema}
  - {path: dataProvider, items: {max: 1}, from: schema}
  - {path: dataProvider.name, required: true, mayBeEmpty: true, from: schema}
  - {path: discoveryType, allowed: [DISCOVERY_TYPE_PRIVATE, DISCOVERY_TYPE_PUBLIC], from: validator}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, severity: warning, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, from: code}
  - {path: publisher, items: {max: 1}, from: schema}
  - {path: publisher.name, required: true, mayBeEmpty: true, from: schema}
  - {path: pubsubTopic, items: {max: 1}, from: schema}
  - {path: pubsubTopic.topic, immutable: true, severity: warning, from: code}
  - {path: pubsubTopic.topic, required: true, mayBeEmpty: true, from: schema}
  - {path: restrictedExportConfig, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: analyticshublistingsubscription.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: AnalyticsHubListingSubscription}
  - {group: bigquery.gcp.upbound.io, kind: AnalyticsHubListingSubscription}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_analytics_hub_listing_subscription
    fields: [dataExchangeId, datasetId, datasetReference, description, destinationDataset, friendlyName, labels, listingId, location, project, projectId, replicaLocations]
  rules:
  - {path: dataExchangeId, immutable: true, from: code}
  - {path: dataExchangeId, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationDataset, immutable: true, severity: warning, from: code}
  - {path: destinationDataset, items: {max: 1}, from: schema}
  - {path: destinationDataset, required: true, from: schema}
  - {path: destinationDataset.datasetReference, items: {max: 1}, from: schema}
  - {path: destinationDataset.datasetReference, required: true, from: schema}
  - {path: destinationDataset.datasetReference.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationDataset.datasetReference.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationDataset.location, required: true, mayBeEmpty: true, from: schema}
  - {path: listingId, immutable: true, from: code}
  - {path: listingId, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, severity: warning, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connection.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: Connection}
  - {group: bigquery.gcp.upbound.io, kind: Connection}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_connection
    fields: [accessRole, asset, authentication, aws, azure, cloudResource, cloudSpanner, cloudSql, configuration, connectionId, connectorId, credential, customerTenantId, database, databaseRole, dataprocCluster, description, endpoint, federatedApplicationClientId, friendlyName, googleCloudResource, hostPort, iamRoleId, instanceId, kmsKeyName, location, maxParallelism, metastoreService, metastoreServiceConfig, network, networkAttachment, password, plaintext, privateServiceConnect, project, spark, sparkHistoryServerConfig, type, useDataBoost, useParallelism, useServerlessAnalytics, username, usernamePassword]
  rules:
  - {exactlyOneOf: [aws, azure, cloudResource, cloudSpanner, cloudSql, configuration, spark], from: validator}
  - {path: aws, items: {max: 1}, from: schema}
  - {path: aws.accessRole, items: {max: 1}, from: schema}
  - {path: aws.accessRole, required: true, from: schema}
  - {path: aws.accessRole.iamRoleId, required: true, mayBeEmpty: true, from: schema}
  - {path: azure, items: {max: 1}, from: schema}
  - {path: azure.customerTenantId, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudResource, items: {max: 1}, from: schema}
  - {path: cloudSpanner, items: {max: 1}, from: schema}
  - {path: cloudSpanner.database, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudSpanner.databaseRole, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', mayBeEmpty: false, from: validator}
  - {path: cloudSpanner.maxParallelism, requires: [useDataBoost, useParallelism], from: validator}
  - {path: cloudSpanner.useDataBoost, requires: [useParallelism], from: validator}
  - {path: cloudSpanner.useServerlessAnalytics, deprecated: true, from: schema}
  - {path: cloudSql, items: {max: 1}, from: schema}
  - {path: cloudSql.credential, items: {max: 1}, from: schema}
  - {path: cloudSql.credential, required: true, from: schema}
  - {path: cloudSql.credential.password, required: true, from: schema}
  - {path: cloudSql.credential.username, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudSql.database, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudSql.instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudSql.type, allowed: [DATABASE_TYPE_UNSPECIFIED, MYSQL, POSTGRES], from: validator}
  - {path: cloudSql.type, required: true, from: schema}
  - {path: configuration, items: {max: 1}, from: schema}
  - {path: configuration.asset, items: {max: 1}, from: schema}
  - {path: configuration.asset, required: true, from: schema}
  - {path: configuration.authentication, items: {max: 1}, from: schema}
  - {path: configuration.authentication.usernamePassword, items: {max: 1}, from: schema}
  - {path: configuration.authentication.usernamePassword.password, items: {max: 1}, from: schema}
  - {path: configuration.authentication.usernamePassword.password, required: true, from: schema}
  - {path: configuration.authentication.usernamePassword.password.plaintext, required: true, from: schema}
  - {path: configuration.authentication.usernamePassword.username, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.connectorId, immutable: true, from: code}
  - {path: configuration.connectorId, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.endpoint, items: {max: 1}, from: schema}
  - {path: configuration.network, items: {max: 1}, from: schema}
  - {path: configuration.network.privateServiceConnect, items: {max: 1}, from: schema}
  - {path: configuration.network.privateServiceConnect.networkAttachment, required: true, mayBeEmpty: true, from: schema}
  - {path: connectionId, immutable: true, from: code}
  - {path: location, immutable: true, from: code}
  - {path: project, immutable: true, from: code}
  - {path: spark, items: {max: 1}, from: schema}
  - {path: spark.metastoreServiceConfig, items: {max: 1}, from: schema}
  - {path: spark.sparkHistoryServerConfig, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datatransferconfig.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: DataTransferConfig}
  - {group: bigquery.gcp.upbound.io, kind: DataTransferConfig}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_data_transfer_config
    fields: [dataRefreshWindowDays, dataSourceId, destinationDatasetId, disableAutoScheduling, disabled, displayName, emailPreferences, enableFailureEmail, encryptionConfiguration, endTime, kmsKeyName, location, notificationPubsubTopic, params, project, schedule, scheduleOptions, secretAccessKey, sensitiveParams, serviceAccountName, startTime]
  rules:
  - {path: dataSourceId, immutable: true, from: code}
  - {path: dataSourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: emailPreferences, items: {max: 1}, from: schema}
  - {path: emailPreferences.enableFailureEmail, required: true, from: schema}
  - {path: encryptionConfiguration, items: {max: 1}, from: schema}
  - {path: encryptionConfiguration.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, from: code}
  - {path: params, required: true, from: schema}
  - {path: project, immutable: true, from: code}
  - {path: scheduleOptions, atLeastOneOf: [disableAutoScheduling, endTime, startTime], from: validator}
  - {path: scheduleOptions, items: {max: 1}, from: schema}
  - {path: sensitiveParams, items: {max: 1}, from: schema}
  - {path: sensitiveParams.secretAccessKey, required: true, mayBeEmpty: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dataset.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: Dataset}
  - {group: bigquery.gcp.upbound.io, kind: Dataset}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_dataset
    fields: [access, condition, connection, dataset, datasetId, defaultCollation, defaultEncryptionConfiguration, defaultPartitionExpirationMs, defaultStorageLocationUri, defaultTableExpirationMs, deleteContentsOnDestroy, description, domain, expression, externalCatalogDatasetOptions, externalDatasetReference, externalSource, friendlyName, groupByEmail, iamMember, isCaseInsensitive, kmsKeyName, labels, location, maxTimeTravelHours, parameters, project, projectId, resourceTags, role, routine, routineId, specialGroup, storageBillingModel, tableId, targetTypes, title, userByEmail, view]
  rules:
  - {path: $.externalName, length: {max: 1024}, from: trial}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: access.condition, items: {max: 1}, from: schema}
  - {path: access.condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: access.dataset, items: {max: 1}, from: schema}
  - {path: access.dataset.dataset, items: {max: 1}, from: schema}
  - {path: access.dataset.dataset, required: true, from: schema}
  - {path: access.dataset.dataset.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: access.dataset.dataset.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: access.dataset.targetTypes, required: true, mayBeEmpty: true, from: schema}
  - {path: access.routine, items: {max: 1}, from: schema}
  - {path: access.routine.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: access.routine.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: access.routine.routineId, required: true, mayBeEmpty: true, from: schema}
  - {path: access.view, items: {max: 1}, from: schema}
  - {path: access.view.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: access.view.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: access.view.tableId, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultEncryptionConfiguration, items: {max: 1}, from: schema}
  - {path: defaultEncryptionConfiguration.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultTableExpirationMs, range: {min: 3600000}, from: validator}
  - {path: externalCatalogDatasetOptions, items: {max: 1}, from: schema}
  - {path: externalDatasetReference, immutable: true, from: code}
  - {path: externalDatasetReference, items: {max: 1}, from: schema}
  - {path: externalDatasetReference.connection, required: true, mayBeEmpty: true, from: schema}
  - {path: externalDatasetReference.externalSource, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, severity: warning, from: code}
  - {path: project, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetaccess.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: DatasetAccess}
  - {group: bigquery.gcp.upbound.io, kind: DatasetAccess}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_dataset_access
    fields: [condition, dataset, datasetId, description, domain, expression, groupByEmail, iamMember, location, project, projectId, role, routine, routineId, specialGroup, tableId, targetTypes, title, userByEmail, view]
  rules:
  - {exactlyOneOf: [domain, groupByEmail, iamMember, specialGroup, userByEmail, dataset, routine, view], from: validator}
  - {path: condition, immutable: true, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: dataset, immutable: true, from: code}
  - {path: dataset, items: {max: 1}, from: schema}
  - {path: dataset.dataset, items: {max: 1}, from: schema}
  - {path: dataset.dataset, required: true, from: schema}
  - {path: dataset.dataset.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: dataset.dataset.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: dataset.targetTypes, pattern: '^[A-Z_]+$', from: validator}
  - {path: dataset.targetTypes, required: true, mayBeEmpty: true, from: schema}
  - {path: datasetId, immutable: true, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: domain, immutable: true, severity: warning, from: code}
  - {path: groupByEmail, immutable: true, severity: warning, from: code}
  - {path: iamMember, immutable: true, severity: warning, from: code}
  - {path: project, immutable: true, from: code}
  - {path: role, immutable: true, severity: warning, from: code}
  - {path: routine, immutable: true, from: code}
  - {path: routine, items: {max: 1}, from: schema}
  - {path: routine.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: routine.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: routine.routineId, required: true, mayBeEmpty: true, from: schema}
  - {path: specialGroup, immutable: true, severity: warning, from: code}
  - {path: userByEmail, immutable: true, severity: warning, from: code}
  - {path: view, immutable: true, from: code}
  - {path: view, items: {max: 1}, from: schema}
  - {path: view.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: view.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: view.tableId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetiambinding.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: DatasetIAMBinding}
  - {group: bigquery.gcp.upbound.io, kind: DatasetIAMBinding}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_dataset_iam_binding
    fields: [condition, datasetId, description, expression, members, project, role, title]
  rules:
  - {path: condition, immutable: true, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: datasetId, immutable: true, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: members, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, from: code}
  - {path: role, immutable: true, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetiammember.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: DatasetIAMMember}
  - {group: bigquery.gcp.upbound.io, kind: DatasetIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_dataset_iam_member
    fields: [condition, datasetId, description, expression, member, project, role, title]
  rules:
  - {path: condition, immutable: true, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: datasetId, immutable: true, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, severity: warning, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, from: code}
  - {path: role, immutable: true, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetiampolicy.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: DatasetIAMPolicy}
  - {group: bigquery.gcp.upbound.io, kind: DatasetIAMPolicy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_dataset_iam_policy
    fields: [datasetId, policyData, project]
  rules:
  - {path: datasetId, immutable: true, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: policyData, format: json, from: validator}
  - {path: policyData, required: true, from: schema}
  - {path: project, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: job.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: Job}
  - {group: bigquery.gcp.upbound.io, kind: Job}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_job
    fields: [allowJaggedRows, allowLargeResults, allowQuotedNewlines, autodetect, compression, connectionProperties, copy, createDisposition, datasetId, defaultDataset, destinationEncryptionConfiguration, destinationFormat, destinationTable, destinationUris, enableListInference, encoding, enumAsString, expirationMs, extract, field, fieldDelimiter, flattenResults, ignoreUnknownValues, inlineCode, jobId, jobTimeoutMs, jsonExtension, key, keyResultStatement, kmsKeyName, labels, load, location, maxBadRecords, maximumBillingTier, maximumBytesBilled, modelId, nullMarker, parameterMode, parquetOptions, printHeader, priority, project, projectId, projectionFields, query, quote, resourceUri, schemaUpdateOptions, scriptOptions, skipLeadingRows, sourceFormat, sourceModel, sourceTable, sourceTables, sourceUris, statementByteBudget, statementTimeoutMs, tableId, timePartitioning, type, useAvroLogicalTypes, useLegacySql, useQueryCache, userDefinedFunctionResources, value, writeDisposition]
  rules:
  - {exactlyOneOf: [copy, extract, load, query], from: validator}
  - {path: copy, immutable: true, severity: warning, from: code}
  - {path: copy, items: {max: 1}, from: schema}
  - {path: copy.createDisposition, allowed: [CREATE_IF_NEEDED, CREATE_NEVER], from: validator}
  - {path: copy.destinationEncryptionConfiguration, items: {max: 1}, from: schema}
  - {path: copy.destinationEncryptionConfiguration.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: copy.destinationTable, items: {max: 1}, from: schema}
  - {path: copy.destinationTable.tableId, required: true, mayBeEmpty: true, from: schema}
  - {path: copy.sourceTables, required: true, from: schema}
  - {path: copy.sourceTables.tableId, required: true, mayBeEmpty: true, from: schema}
  - {path: copy.writeDisposition, allowed: [WRITE_APPEND, WRITE_EMPTY, WRITE_TRUNCATE], from: validator}
  - {path: extract, exactlyOneOf: [sourceModel, sourceTable], from: validator}
  - {path: extract, immutable: true, severity: warning, from: code}
  - {path: extract, items: {max: 1}, from: schema}
  - {path: extract.destinationUris, required: true, mayBeEmpty: true, from: schema}
  - {path: extract.sourceModel, items: {max: 1}, from: schema}
  - {path: extract.sourceModel.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: extract.sourceModel.modelId, required: true, mayBeEmpty: true, from: schema}
  - {path: extract.sourceModel.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: extract.sourceTable, items: {max: 1}, from: schema}
  - {path: extract.sourceTable.tableId, required: true, mayBeEmpty: true, from: schema}
  - {path: jobId, immutable: true, from: code}
  - {path: jobId, required: true, mayBeEmpty: true, from: schema}
  - {path: jobTimeoutMs, immutable: true, from: code}
  - {path: load, immutable: true, severity: warning, from: code}
  - {path: load, items: {max: 1}, from: schema}
  - {path: load.createDisposition, allowed: [CREATE_IF_NEEDED, CREATE_NEVER], from: validator}
  - {path: load.destinationEncryptionConfiguration, items: {max: 1}, from: schema}
  - {path: load.destinationEncryptionConfiguration.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: load.destinationTable, items: {max: 1}, from: schema}
  - {path: load.destinationTable, required: true, from: schema}
  - {path: load.destinationTable.tableId, required: true, mayBeEmpty: true, from: schema}
  - {path: load.encoding, allowed: [UTF-8, ISO-8859-1], ignoreCase: true, from: description}
  - {path: load.parquetOptions, atLeastOneOf: [enableListInference, enumAsString], from: validator}
  - {path: load.parquetOptions, items: {max: 1}, from: schema}
  - {path: load.skipLeadingRows, range: {min: 0}, from: validator}
  - {path: load.sourceUris, required: true, mayBeEmpty: true, from: schema}
  - {path: load.timePartitioning, items: {max: 1}, from: schema}
  - {path: load.timePartitioning.type, required: true, mayBeEmpty: true, from: schema}
  - {path: load.writeDisposition, allowed: [WRITE_APPEND, WRITE_EMPTY, WRITE_TRUNCATE], from: validator}
  - {path: location, immutable: true, from: code}
  - {path: project, immutable: true, from: code}
  - {path: query, immutable: true, severity: warning, from: code}
  - {path: query, items: {max: 1}, from: schema}
  - {path: query.connectionProperties.key, required: true, mayBeEmpty: true, from: schema}
  - {path: query.connectionProperties.value, required: true, mayBeEmpty: true, from: schema}
  - {path: query.createDisposition, allowed: [CREATE_IF_NEEDED, CREATE_NEVER], from: validator}
  - {path: query.defaultDataset, items: {max: 1}, from: schema}
  - {path: query.defaultDataset.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: query.destinationEncryptionConfiguration, items: {max: 1}, from: schema}
  - {path: query.destinationEncryptionConfiguration.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: query.destinationTable, items: {max: 1}, from: schema}
  - {path: query.destinationTable.tableId, required: true, mayBeEmpty: true, from: schema}
  - {path: query.priority, allowed: [BATCH, INTERACTIVE], from: validator}
  - {path: query.query, required: true, mayBeEmpty: true, from: schema}
  - {path: query.scriptOptions, atLeastOneOf: [keyResultStatement, statementByteBudget, statementTimeoutMs], from: validator}
  - {path: query.scriptOptions, items: {max: 1}, from: schema}
  - {path: query.scriptOptions.keyResultStatement, allowed: [FIRST_SELECT, LAST], from: validator}
  - {path: query.writeDisposition, allowed: [WRITE_APPEND, WRITE_EMPTY, WRITE_TRUNCATE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: reservation.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: Reservation}
  - {group: bigquery.gcp.upbound.io, kind: Reservation}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_reservation
    fields: [autoscale, concurrency, edition, ignoreIdleSlots, location, maxSlots, project, reservationGroup, secondaryLocation, slotCapacity]
  rules:
  - {path: autoscale, items: {max: 1}, from: schema}
  - {path: edition, allowed: [STANDARD, ENTERPRISE, ENTERPRISE_PLUS], ignoreCase: true, from: description}
  - {path: edition, immutable: true, from: code}
  - {path: location, immutable: true, from: code}
  - {path: project, immutable: true, from: code}
  - {path: slotCapacity, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: reservationassignment.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: ReservationAssignment}
  - {group: bigquery.gcp.upbound.io, kind: ReservationAssignment}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_reservation_assignment
    fields: [assignee, jobType, location, project, reservation]
  rules:
  - {path: assignee, immutable: true, severity: warning, from: code}
  - {path: assignee, required: true, mayBeEmpty: true, from: schema}
  - {path: jobType, allowed: [JOB_TYPE_UNSPECIFIED, PIPELINE, QUERY, CONTINUOUS], ignoreCase: true, from: description}
  - {path: jobType, immutable: true, from: code}
  - {path: jobType, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, from: code}
  - {path: project, immutable: true, from: code}
  - {path: reservation, immutable: true, severity: warning, from: code}
  - {path: reservation, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routine.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: Routine}
  - {group: bigquery.gcp.upbound.io, kind: Routine}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_routine
    fields: [archiveUris, argumentKind, arguments, connection, containerImage, dataGovernanceType, dataType, datasetId, definitionBody, description, determinismLevel, endpoint, fileUris, importedLibraries, jarUris, language, mainClass, mainFileUri, maxBatchingRows, mode, name, project, properties, pyFileUris, remoteFunctionOptions, returnTableType, returnType, routineType, runtimeVersion, securityMode, sparkOptions, userDefinedContext]
  rules:
  - {path: arguments.argumentKind, allowed: [ANY_TYPE, FIXED_TYPE], from: validator}
  - {path: arguments.dataType, format: json, from: validator}
  - {path: arguments.mode, allowed: [IN, INOUT, OUT], from: validator}
  - {path: dataGovernanceType, allowed: [DATA_MASKING], from: validator}
  - {path: datasetId, immutable: true, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: definitionBody, required: true, mayBeEmpty: true, from: schema}
  - {path: determinismLevel, allowed: [DETERMINISM_LEVEL_UNSPECIFIED, DETERMINISTIC, NOT_DETERMINISTIC], from: validator}
  - {path: language, allowed: [JAVA, JAVASCRIPT, PYTHON, SCALA, SQL], from: validator}
  - {path: project, immutable: true, from: code}
  - {path: remoteFunctionOptions, items: {max: 1}, from: schema}
  - {path: returnTableType, format: json, from: validator}
  - {path: returnType, format: json, from: validator}
  - {path: routineType, allowed: [PROCEDURE, SCALAR_FUNCTION, TABLE_VALUED_FUNCTION], from: validator}
  - {path: routineType, immutable: true, from: code}
  - {path: routineType, required: true, from: schema}
  - {path: securityMode, allowed: [DEFINER, INVOKER], from: validator}
  - {path: sparkOptions, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: table.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: Table}
  - {group: bigquery.gcp.upbound.io, kind: Table}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_table
    fields: [allowJaggedRows, allowNonIncrementalDefinition, allowQuotedNewlines, autodetect, avroOptions, biglakeConfiguration, bigtableOptions, clustering, column, columnFamily, columnReferences, columns, compression, connectionId, csvOptions, datasetId, decimalTargetTypes, deletionProtection, description, enableListInference, enableRefresh, encoding, encryptionConfiguration, end, enumAsString, expirationMs, expirationTime, externalCatalogTableOptions, externalDataConfiguration, familyId, field, fieldDelimiter, fieldName, fileFormat, fileSetSpecType, foreignKeys, friendlyName, googleSheetsOptions, hivePartitioningOptions, ignoreAutoGeneratedSchema, ignoreSchemaChanges, ignoreUnknownValues, ignoreUnspecifiedColumnFamilies, inputFormat, interval, jsonExtension, jsonOptions, kmsKeyName, labels, locationUri, materializedView, maxBadRecords, maxStaleness, metadataCacheMode, mode, name, objectMetadata, onlyReadLatest, outputColumnFamiliesAsJson, outputFormat, parameters, parquetOptions, primaryKey, project, projectId, qualifierEncoded, qualifierString, query, quote, range, rangePartitioning, readRowkeyAsString, referenceFileSchemaUri, referencedColumn, referencedTable, referencingColumn, refreshIntervalMs, replicationIntervalMs, requirePartitionFilter, resourceTags, schema, schemaForeignTypeInfo, serdeInfo, serializationLibrary, skipLeadingRows, sourceColumnMatch, sourceDatasetId, sourceFormat, sourceProjectId, sourceTableId, sourceUriPrefix, sourceUris, start, storageDescriptor, storageUri, tableConstraints, tableFormat, tableId, tableMetadataView, tableReplicationInfo, timePartitioning, type, typeSystem, useAvroLogicalTypes, useLegacySql, view]
  rules:
  - {path: biglakeConfiguration, immutable: true, severity: warning, from: code}
  - {path: biglakeConfiguration, items: {max: 1}, from: schema}
  - {path: biglakeConfiguration.connectionId, required: true, mayBeEmpty: true, from: schema}
  - {path: biglakeConfiguration.fileFormat, required: true, mayBeEmpty: true, from: schema}
  - {path: biglakeConfiguration.storageUri, required: true, mayBeEmpty: true, from: schema}
  - {path: biglakeConfiguration.tableFormat, required: true, mayBeEmpty: true, from: schema}
  - {path: clustering, items: {max: 4}, from: validator}
  - {path: datasetId, immutable: true, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionConfiguration, items: {max: 1}, from: schema}
  - {path: encryptionConfiguration.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: externalCatalogTableOptions, items: {max: 1}, from: schema}
  - {path: externalCatalogTableOptions.storageDescriptor, items: {max: 1}, from: schema}
  - {path: externalCatalogTableOptions.storageDescriptor.serdeInfo, items: {max: 1}, from: schema}
  - {path: externalCatalogTableOptions.storageDescriptor.serdeInfo.serializationLibrary, required: true, mayBeEmpty: true, from: schema}
  - {path: externalDataConfiguration, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.autodetect, required: true, from: schema}
  - {path: externalDataConfiguration.avroOptions, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.avroOptions.useAvroLogicalTypes, required: true, from: schema}
  - {path: externalDataConfiguration.bigtableOptions, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.compression, allowed: [GZIP, NONE], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.csvOptions, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.csvOptions.encoding, allowed: [ISO-8859-1, UTF-8], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.csvOptions.quote, required: true, mayBeEmpty: true, from: schema}
  - {path: externalDataConfiguration.csvOptions.sourceColumnMatch, allowed: [NAME, POSITION], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.googleSheetsOptions, atLeastOneOf: [range, skipLeadingRows], from: validator}
  - {path: externalDataConfiguration.googleSheetsOptions, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.hivePartitioningOptions, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.jsonExtension, allowed: [GEOJSON], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.jsonOptions, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.jsonOptions.encoding, allowed: [UTF-16BE, UTF-16LE, UTF-32BE, UTF-32LE, UTF-8], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.metadataCacheMode, allowed: [AUTOMATIC, MANUAL], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.objectMetadata, forbids: [sourceFormat], from: validator}
  - {path: externalDataConfiguration.parquetOptions, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.schema, format: json, mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.schema, immutable: true, severity: warning, from: code}
  - {path: externalDataConfiguration.sourceFormat, allowed: [AVRO, BIGTABLE, CSV, DATASTORE_BACKUP, DELTA_LAKE, GOOGLE_SHEETS, ICEBERG, NEWLINE_DELIMITED_JSON, ORC, PARQUET], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.sourceUris, required: true, mayBeEmpty: true, from: schema}
  - {path: ignoreSchemaChanges, items: {max: 10}, from: validator}
  - {path: materializedView, items: {max: 1}, from: schema}
  - {path: materializedView.allowNonIncrementalDefinition, immutable: true, from: code}
  - {path: materializedView.query, immutable: true, from: code}
  - {path: materializedView.query, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, from: code}
  - {path: rangePartitioning, items: {max: 1}, from: schema}
  - {path: rangePartitioning.field, immutable: true, from: code}
  - {path: rangePartitioning.field, required: true, mayBeEmpty: true, from: schema}
  - {path: rangePartitioning.range, items: {max: 1}, from: schema}
  - {path: rangePartitioning.range, required: true, from: schema}
  - {path: rangePartitioning.range.end, required: true, from: schema}
  - {path: rangePartitioning.range.interval, required: true, from: schema}
  - {path: rangePartitioning.range.start, required: true, from: schema}
  - {path: requirePartitionFilter, forbids: [timePartitioning.requirePartitionFilter], from: validator}
  - {path: schema, format: json, mayBeEmpty: false, from: validator}
  - {path: schemaForeignTypeInfo, items: {max: 1}, from: schema}
  - {path: schemaForeignTypeInfo.typeSystem, required: true, mayBeEmpty: true, from: schema}
  - {path: tableConstraints, items: {max: 1}, from: schema}
  - {path: tableConstraints.foreignKeys.columnReferences, items: {max: 1}, from: schema}
  - {path: tableConstraints.foreignKeys.columnReferences, required: true, from: schema}
  - {path: tableConstraints.foreignKeys.columnReferences.referencedColumn, required: true, mayBeEmpty: true, from: schema}
  - {path: tableConstraints.foreignKeys.columnReferences.referencingColumn, required: true, mayBeEmpty: true, from: schema}
  - {path: tableConstraints.foreignKeys.referencedTable, items: {max: 1}, from: schema}
  - {path: tableConstraints.foreignKeys.referencedTable, required: true, from: schema}
  - {path: tableConstraints.foreignKeys.referencedTable.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: tableConstraints.foreignKeys.referencedTable.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: tableConstraints.foreignKeys.referencedTable.tableId, required: true, mayBeEmpty: true, from: schema}
  - {path: tableConstraints.primaryKey, items: {max: 1}, from: schema}
  - {path: tableConstraints.primaryKey.columns, required: true, mayBeEmpty: true, from: schema}
  - {path: tableReplicationInfo, immutable: true, from: code}
  - {path: tableReplicationInfo, items: {max: 1}, from: schema}
  - {path: tableReplicationInfo.sourceDatasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: tableReplicationInfo.sourceProjectId, required: true, mayBeEmpty: true, from: schema}
  - {path: tableReplicationInfo.sourceTableId, required: true, mayBeEmpty: true, from: schema}
  - {path: timePartitioning, items: {max: 1}, from: schema}
  - {path: timePartitioning.field, immutable: true, from: code}
  - {path: timePartitioning.requirePartitionFilter, deprecated: true, from: schema}
  - {path: timePartitioning.type, allowed: [DAY, HOUR, MONTH, YEAR], from: validator}
  - {path: timePartitioning.type, required: true, from: schema}
  - {path: view, items: {max: 1}, from: schema}
  - {path: view.query, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tableiambinding.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: TableIAMBinding}
  - {group: bigquery.gcp.upbound.io, kind: TableIAMBinding}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_table_iam_binding
    fields: [condition, datasetId, description, expression, members, project, role, tableId, title]
  rules:
  - {path: condition, immutable: true, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: datasetId, immutable: true, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: members, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, from: code}
  - {path: role, immutable: true, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: tableId, immutable: true, severity: warning, from: code}
  - {path: tableId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tableiammember.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: TableIAMMember}
  - {group: bigquery.gcp.upbound.io, kind: TableIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_table_iam_member
    fields: [condition, datasetId, description, expression, member, project, role, tableId, title]
  rules:
  - {path: condition, immutable: true, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: datasetId, immutable: true, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, severity: warning, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, from: code}
  - {path: role, immutable: true, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: tableId, immutable: true, severity: warning, from: code}
  - {path: tableId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tableiampolicy.bigquery.gcp.upbound.io}
spec:
  targets:
  - {group: bigquery.gcp.m.upbound.io, kind: TableIAMPolicy}
  - {group: bigquery.gcp.upbound.io, kind: TableIAMPolicy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_table_iam_policy
    fields: [datasetId, policyData, project, tableId]
  rules:
  - {path: datasetId, immutable: true, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: policyData, format: json, from: validator}
  - {path: policyData, required: true, from: schema}
  - {path: project, immutable: true, from: code}
  - {path: tableId, immutable: true, severity: warning, from: code}
  - {path: tableId, required: true, mayBeEmpty: true, from: schema}
