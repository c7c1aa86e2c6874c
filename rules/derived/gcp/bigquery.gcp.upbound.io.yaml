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
    client: sdk
    fields: [dataExchangeId, dcrExchangeConfig, defaultExchangeConfig, description, discoveryType, displayName, documentation, icon, location, logLinkedDatasetQueryUserEmail, primaryContact, project, sharingEnvironmentConfig]
  rules:
  - {path: dataExchangeId, immutable: true, compare: exact, from: code}
  - {path: dataExchangeId, required: true, mayBeEmpty: true, from: schema}
  - {path: discoveryType, allowed: [DISCOVERY_TYPE_PRIVATE, DISCOVERY_TYPE_PUBLIC], from: validator}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sharingEnvironmentConfig, exactlyOneOf: [dcrExchangeConfig, defaultExchangeConfig], from: validator}
  - {path: sharingEnvironmentConfig, immutable: true, compare: exact, from: code}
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
    client: sdk
    fields: [condition, dataExchangeId, description, expression, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: dataExchangeId, immutable: true, compare: last-part, from: code}
  - {path: dataExchangeId, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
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
    identifier: listing_id
    client: sdk
    fields: [allowOnlyMetadataSharing, bigqueryDataset, categories, dataAffinityRegions, dataExchangeId, dataProvider, dataset, deleteCommercial, description, discoveryType, displayName, documentation, enabled, icon, location, logLinkedDatasetQueryUserEmail, name, primaryContact, project, publisher, pubsubTopic, replicaLocations, requestAccess, restrictQueryResult, restrictedExportConfig, routine, selectedResources, table, topic]
  rules:
  - {exactlyOneOf: [bigqueryDataset, pubsubTopic], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: allowOnlyMetadataSharing, immutable: true, compare: exact, computed: false, from: code}
  - {path: bigqueryDataset, items: {max: 1}, from: schema}
  - {path: bigqueryDataset.dataset, immutable: true, severity: warning, from: code}
  - {path: bigqueryDataset.dataset, required: true, mayBeEmpty: true, from: schema}
  - {path: bigqueryDataset.selectedResources, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: dataExchangeId, immutable: true, compare: exact, from: code}
  - {path: dataExchangeId, required: true, mayBeEmpty: true, from: schema}
  - {path: dataProvider, items: {max: 1}, from: schema}
  - {path: dataProvider.name, required: true, mayBeEmpty: true, from: schema}
  - {path: discoveryType, allowed: [DISCOVERY_TYPE_PRIVATE, DISCOVERY_TYPE_PUBLIC], from: validator}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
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
    client: sdk
    fields: [dataExchangeId, datasetId, datasetReference, description, destinationDataset, friendlyName, labels, listingId, location, project, projectId, replicaLocations]
  rules:
  - {path: dataExchangeId, immutable: true, compare: exact, from: code}
  - {path: dataExchangeId, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationDataset, items: {max: 1}, from: schema}
  - {path: destinationDataset, required: true, from: schema}
  - {path: destinationDataset.datasetReference, immutable: true, compare: exact, from: code}
  - {path: destinationDataset.datasetReference, items: {max: 1}, from: schema}
  - {path: destinationDataset.datasetReference, required: true, from: schema}
  - {path: destinationDataset.datasetReference.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationDataset.datasetReference.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationDataset.description, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationDataset.friendlyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationDataset.labels, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationDataset.location, immutable: true, compare: ignore-case, from: code}
  - {path: destinationDataset.location, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationDataset.replicaLocations, immutable: true, compare: ignore-case, listType: set, computed: false, from: code}
  - {path: listingId, immutable: true, compare: exact, from: code}
  - {path: listingId, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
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
    client: sdk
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
  - {path: cloudSpanner.maxParallelism, wholeNumber: true, from: validator}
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
  - {path: configuration.connectorId, immutable: true, compare: exact, from: code}
  - {path: configuration.connectorId, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.endpoint, items: {max: 1}, from: schema}
  - {path: configuration.network, items: {max: 1}, from: schema}
  - {path: configuration.network.privateServiceConnect, items: {max: 1}, from: schema}
  - {path: configuration.network.privateServiceConnect.networkAttachment, required: true, mayBeEmpty: true, from: schema}
  - {path: connectionId, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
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
    client: sdk
    fields: [dataRefreshWindowDays, dataSourceId, destinationDatasetId, disableAutoScheduling, disabled, displayName, emailPreferences, enableFailureEmail, encryptionConfiguration, endTime, kmsKeyName, location, notificationPubsubTopic, params, project, schedule, scheduleOptions, secretAccessKey, sensitiveParams, serviceAccountName, startTime]
  rules:
  - {path: dataRefreshWindowDays, wholeNumber: true, from: validator}
  - {path: dataSourceId, immutable: true, compare: exact, from: code}
  - {path: dataSourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: emailPreferences, items: {max: 1}, from: schema}
  - {path: emailPreferences.enableFailureEmail, required: true, doubt: zero-value, from: schema}
  - {path: encryptionConfiguration, items: {max: 1}, from: schema}
  - {path: encryptionConfiguration.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, default: US, from: code}
  - {path: params, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: scheduleOptions, atLeastOneOf: [disableAutoScheduling, endTime, startTime], from: validator}
  - {path: scheduleOptions, items: {max: 1}, from: schema}
  - {path: sensitiveParams, items: {max: 1}, from: schema}
  - {path: sensitiveParams.secretAccessKey, required: true, mayBeEmpty: true, doubt: passed-on, from: validator}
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
    identifier: dataset_id
    client: sdk
    fields: [access, condition, connection, dataset, datasetId, defaultCollation, defaultEncryptionConfiguration, defaultPartitionExpirationMs, defaultStorageLocationUri, defaultTableExpirationMs, deleteContentsOnDestroy, description, domain, expression, externalCatalogDatasetOptions, externalDatasetReference, externalSource, friendlyName, groupByEmail, iamMember, isCaseInsensitive, kmsKeyName, labels, location, maxTimeTravelHours, parameters, project, projectId, resourceTags, role, routine, routineId, specialGroup, storageBillingModel, tableId, targetTypes, title, userByEmail, view]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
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
  - {path: defaultPartitionExpirationMs, wholeNumber: true, from: validator}
  - {path: defaultTableExpirationMs, range: {min: 3600000}, from: validator}
  - {path: defaultTableExpirationMs, wholeNumber: true, from: validator}
  - {path: externalCatalogDatasetOptions, items: {max: 1}, from: schema}
  - {path: externalDatasetReference, immutable: true, compare: exact, from: code}
  - {path: externalDatasetReference, items: {max: 1}, from: schema}
  - {path: externalDatasetReference.connection, required: true, mayBeEmpty: true, from: schema}
  - {path: externalDatasetReference.externalSource, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case, default: US, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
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
    client: sdk
    fields: [condition, dataset, datasetId, description, domain, expression, groupByEmail, iamMember, location, project, projectId, role, routine, routineId, specialGroup, tableId, targetTypes, title, userByEmail, view]
  rules:
  - {exactlyOneOf: [domain, groupByEmail, iamMember, specialGroup, userByEmail, dataset, routine, view], from: validator}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: dataset, immutable: true, compare: exact, from: code}
  - {path: dataset, items: {max: 1}, from: schema}
  - {path: dataset.dataset, items: {max: 1}, from: schema}
  - {path: dataset.dataset, required: true, from: schema}
  - {path: dataset.dataset.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: dataset.dataset.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: dataset.targetTypes, pattern: '^[A-Z_]+$', from: validator}
  - {path: dataset.targetTypes, required: true, mayBeEmpty: true, from: schema}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: domain, immutable: true, severity: warning, from: code}
  - {path: groupByEmail, immutable: true, severity: warning, from: code}
  - {path: iamMember, immutable: true, severity: warning, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, severity: warning, from: code}
  - {path: routine, immutable: true, compare: exact, from: code}
  - {path: routine, items: {max: 1}, from: schema}
  - {path: routine.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: routine.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: routine.routineId, required: true, mayBeEmpty: true, from: schema}
  - {path: specialGroup, immutable: true, severity: warning, from: code}
  - {path: userByEmail, immutable: true, severity: warning, from: code}
  - {path: view, immutable: true, compare: exact, from: code}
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
    client: sdk
    fields: [condition, datasetId, description, expression, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: members, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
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
    client: sdk
    fields: [condition, datasetId, description, expression, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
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
    client: sdk
    fields: [datasetId, policyData, project]
  rules:
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: policyData, format: json, from: validator}
  - {path: policyData, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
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
    client: sdk
    fields: [allowJaggedRows, allowLargeResults, allowQuotedNewlines, autodetect, compression, connectionProperties, copy, createDisposition, datasetId, defaultDataset, destinationEncryptionConfiguration, destinationFormat, destinationTable, destinationUris, enableListInference, encoding, enumAsString, expirationMs, extract, field, fieldDelimiter, flattenResults, ignoreUnknownValues, inlineCode, jobId, jobTimeoutMs, jsonExtension, key, keyResultStatement, kmsKeyName, labels, load, location, maxBadRecords, maximumBillingTier, maximumBytesBilled, modelId, nullMarker, parameterMode, parquetOptions, printHeader, priority, project, projectId, projectionFields, query, quote, resourceUri, schemaUpdateOptions, scriptOptions, skipLeadingRows, sourceFormat, sourceModel, sourceTable, sourceTables, sourceUris, statementByteBudget, statementTimeoutMs, tableId, timePartitioning, type, useAvroLogicalTypes, useLegacySql, useQueryCache, userDefinedFunctionResources, value, writeDisposition]
  rules:
  - {exactlyOneOf: [copy, extract, load, query], from: validator}
  - {path: copy, items: {max: 1}, from: schema}
  - {path: copy.createDisposition, allowed: [CREATE_IF_NEEDED, CREATE_NEVER], from: validator}
  - {path: copy.createDisposition, immutable: true, compare: exact, default: CREATE_IF_NEEDED, from: code}
  - {path: copy.destinationEncryptionConfiguration, immutable: true, compare: exact, from: code}
  - {path: copy.destinationEncryptionConfiguration, items: {max: 1}, from: schema}
  - {path: copy.destinationEncryptionConfiguration.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: copy.destinationTable, items: {max: 1}, from: schema}
  - {path: copy.destinationTable.datasetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: copy.destinationTable.projectId, immutable: true, compare: exact, computed: true, from: code}
  - {path: copy.destinationTable.tableId, immutable: true, compare: last-part, from: code}
  - {path: copy.destinationTable.tableId, required: true, mayBeEmpty: true, from: schema}
  - {path: copy.sourceTables, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: copy.sourceTables, required: true, from: schema}
  - {path: copy.sourceTables.tableId, required: true, mayBeEmpty: true, from: schema}
  - {path: copy.writeDisposition, allowed: [WRITE_APPEND, WRITE_EMPTY, WRITE_TRUNCATE], from: validator}
  - {path: copy.writeDisposition, immutable: true, compare: exact, default: WRITE_EMPTY, from: code}
  - {path: extract, exactlyOneOf: [sourceModel, sourceTable], from: validator}
  - {path: extract, items: {max: 1}, from: schema}
  - {path: extract.compression, immutable: true, compare: exact, default: NONE, from: code}
  - {path: extract.destinationFormat, immutable: true, compare: exact, computed: true, from: code}
  - {path: extract.destinationUris, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: extract.destinationUris, required: true, mayBeEmpty: true, from: schema}
  - {path: extract.fieldDelimiter, immutable: true, compare: exact, computed: true, from: code}
  - {path: extract.printHeader, immutable: true, compare: exact, default: true, from: code}
  - {path: extract.sourceModel, immutable: true, compare: exact, from: code}
  - {path: extract.sourceModel, items: {max: 1}, from: schema}
  - {path: extract.sourceModel.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: extract.sourceModel.modelId, required: true, mayBeEmpty: true, from: schema}
  - {path: extract.sourceModel.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: extract.sourceTable, items: {max: 1}, from: schema}
  - {path: extract.sourceTable.datasetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: extract.sourceTable.projectId, immutable: true, compare: exact, computed: true, from: code}
  - {path: extract.sourceTable.tableId, immutable: true, compare: last-part, from: code}
  - {path: extract.sourceTable.tableId, required: true, mayBeEmpty: true, from: schema}
  - {path: extract.useAvroLogicalTypes, immutable: true, compare: exact, computed: false, from: code}
  - {path: jobId, immutable: true, compare: exact, from: code}
  - {path: jobId, required: true, mayBeEmpty: true, from: schema}
  - {path: jobTimeoutMs, immutable: true, compare: exact, computed: false, from: code}
  - {path: load, items: {max: 1}, from: schema}
  - {path: load.allowJaggedRows, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.allowQuotedNewlines, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.autodetect, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.createDisposition, allowed: [CREATE_IF_NEEDED, CREATE_NEVER], from: validator}
  - {path: load.createDisposition, immutable: true, compare: exact, default: CREATE_IF_NEEDED, from: code}
  - {path: load.destinationEncryptionConfiguration, immutable: true, compare: exact, from: code}
  - {path: load.destinationEncryptionConfiguration, items: {max: 1}, from: schema}
  - {path: load.destinationEncryptionConfiguration.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: load.destinationTable, items: {max: 1}, from: schema}
  - {path: load.destinationTable, required: true, from: schema}
  - {path: load.destinationTable.datasetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: load.destinationTable.projectId, immutable: true, compare: exact, computed: true, from: code}
  - {path: load.destinationTable.tableId, immutable: true, compare: last-part, from: code}
  - {path: load.destinationTable.tableId, required: true, mayBeEmpty: true, from: schema}
  - {path: load.encoding, allowed: [UTF-8, ISO-8859-1], ignoreCase: true, from: description}
  - {path: load.encoding, immutable: true, compare: exact, default: UTF-8, from: code}
  - {path: load.fieldDelimiter, immutable: true, compare: exact, computed: true, from: code}
  - {path: load.ignoreUnknownValues, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.jsonExtension, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.maxBadRecords, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.maxBadRecords, wholeNumber: true, from: validator}
  - {path: load.nullMarker, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.parquetOptions, atLeastOneOf: [enableListInference, enumAsString], from: validator}
  - {path: load.parquetOptions, immutable: true, compare: exact, from: code}
  - {path: load.parquetOptions, items: {max: 1}, from: schema}
  - {path: load.projectionFields, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: load.quote, immutable: true, compare: exact, computed: true, from: code}
  - {path: load.schemaUpdateOptions, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: load.skipLeadingRows, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.skipLeadingRows, range: {min: 0}, from: validator}
  - {path: load.skipLeadingRows, wholeNumber: true, from: validator}
  - {path: load.sourceFormat, immutable: true, compare: exact, default: CSV, from: code}
  - {path: load.sourceUris, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: load.sourceUris, required: true, mayBeEmpty: true, from: schema}
  - {path: load.timePartitioning, immutable: true, compare: exact, from: code}
  - {path: load.timePartitioning, items: {max: 1}, from: schema}
  - {path: load.timePartitioning.type, required: true, mayBeEmpty: true, from: schema}
  - {path: load.writeDisposition, allowed: [WRITE_APPEND, WRITE_EMPTY, WRITE_TRUNCATE], from: validator}
  - {path: load.writeDisposition, immutable: true, compare: exact, default: WRITE_EMPTY, from: code}
  - {path: location, immutable: true, compare: exact, default: US, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: query, items: {max: 1}, from: schema}
  - {path: query.allowLargeResults, immutable: true, compare: exact, computed: false, from: code}
  - {path: query.connectionProperties, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: query.connectionProperties.key, required: true, mayBeEmpty: true, from: schema}
  - {path: query.connectionProperties.value, required: true, mayBeEmpty: true, from: schema}
  - {path: query.createDisposition, allowed: [CREATE_IF_NEEDED, CREATE_NEVER], from: validator}
  - {path: query.createDisposition, immutable: true, compare: exact, default: CREATE_IF_NEEDED, from: code}
  - {path: query.defaultDataset, items: {max: 1}, from: schema}
  - {path: query.defaultDataset.datasetId, immutable: true, compare: last-part, from: code}
  - {path: query.defaultDataset.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: query.defaultDataset.projectId, immutable: true, compare: exact, computed: true, from: code}
  - {path: query.destinationEncryptionConfiguration, immutable: true, compare: exact, from: code}
  - {path: query.destinationEncryptionConfiguration, items: {max: 1}, from: schema}
  - {path: query.destinationEncryptionConfiguration.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: query.destinationTable, items: {max: 1}, from: schema}
  - {path: query.destinationTable.datasetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: query.destinationTable.projectId, immutable: true, compare: exact, computed: true, from: code}
  - {path: query.destinationTable.tableId, immutable: true, compare: last-part, from: code}
  - {path: query.destinationTable.tableId, required: true, mayBeEmpty: true, from: schema}
  - {path: query.flattenResults, immutable: true, compare: exact, computed: false, from: code}
  - {path: query.maximumBillingTier, immutable: true, compare: exact, computed: false, from: code}
  - {path: query.maximumBillingTier, wholeNumber: true, from: validator}
  - {path: query.maximumBytesBilled, immutable: true, compare: exact, computed: false, from: code}
  - {path: query.parameterMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: query.priority, allowed: [BATCH, INTERACTIVE], from: validator}
  - {path: query.priority, immutable: true, compare: exact, default: INTERACTIVE, from: code}
  - {path: query.query, immutable: true, compare: exact, from: code}
  - {path: query.query, required: true, mayBeEmpty: true, from: schema}
  - {path: query.schemaUpdateOptions, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: query.scriptOptions, atLeastOneOf: [keyResultStatement, statementByteBudget, statementTimeoutMs], from: validator}
  - {path: query.scriptOptions, immutable: true, compare: exact, from: code}
  - {path: query.scriptOptions, items: {max: 1}, from: schema}
  - {path: query.scriptOptions.keyResultStatement, allowed: [FIRST_SELECT, LAST], from: validator}
  - {path: query.useLegacySql, immutable: true, compare: exact, computed: false, from: code}
  - {path: query.useQueryCache, immutable: true, compare: exact, default: true, from: code}
  - {path: query.userDefinedFunctionResources, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: query.writeDisposition, allowed: [WRITE_APPEND, WRITE_EMPTY, WRITE_TRUNCATE], from: validator}
  - {path: query.writeDisposition, immutable: true, compare: exact, default: WRITE_EMPTY, from: code}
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
    identifier: name
    client: sdk
    fields: [autoscale, concurrency, edition, ignoreIdleSlots, location, maxSlots, project, reservationGroup, secondaryLocation, slotCapacity]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: autoscale, items: {max: 1}, from: schema}
  - {path: autoscale.maxSlots, wholeNumber: true, from: validator}
  - {path: concurrency, wholeNumber: true, from: validator}
  - {path: edition, allowed: [STANDARD, ENTERPRISE, ENTERPRISE_PLUS], ignoreCase: true, from: description}
  - {path: edition, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, default: US, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: slotCapacity, required: true, from: schema}
  - {path: slotCapacity, wholeNumber: true, from: validator}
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
    client: sdk
    fields: [assignee, jobType, location, project, reservation]
  rules:
  - {path: assignee, immutable: true, compare: last-part, from: code}
  - {path: assignee, required: true, mayBeEmpty: true, from: schema}
  - {path: jobType, allowed: [JOB_TYPE_UNSPECIFIED, PIPELINE, QUERY, CONTINUOUS], ignoreCase: true, from: description}
  - {path: jobType, immutable: true, compare: exact, from: code}
  - {path: jobType, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservation, immutable: true, compare: last-part, from: code}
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
    identifier: routine_id
    client: sdk
    fields: [archiveUris, argumentKind, arguments, connection, containerImage, dataGovernanceType, dataType, datasetId, definitionBody, description, determinismLevel, endpoint, fileUris, importedLibraries, jarUris, language, mainClass, mainFileUri, maxBatchingRows, mode, name, project, properties, pyFileUris, remoteFunctionOptions, returnTableType, returnType, routineType, runtimeVersion, securityMode, sparkOptions, userDefinedContext]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: arguments.argumentKind, allowed: [ANY_TYPE, FIXED_TYPE], from: validator}
  - {path: arguments.dataType, format: json, from: validator}
  - {path: arguments.mode, allowed: [IN, INOUT, OUT], from: validator}
  - {path: dataGovernanceType, allowed: [DATA_MASKING], from: validator}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: definitionBody, required: true, mayBeEmpty: true, from: schema}
  - {path: determinismLevel, allowed: [DETERMINISM_LEVEL_UNSPECIFIED, DETERMINISTIC, NOT_DETERMINISTIC], from: validator}
  - {path: language, allowed: [JAVA, JAVASCRIPT, PYTHON, SCALA, SQL], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: remoteFunctionOptions, items: {max: 1}, from: schema}
  - {path: returnTableType, format: json, from: validator}
  - {path: returnType, format: json, from: validator}
  - {path: routineType, allowed: [PROCEDURE, SCALAR_FUNCTION, TABLE_VALUED_FUNCTION], from: validator}
  - {path: routineType, immutable: true, compare: exact, from: code}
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
    identifier: table_id
    client: sdk
    fields: [allowJaggedRows, allowNonIncrementalDefinition, allowQuotedNewlines, autodetect, avroOptions, biglakeConfiguration, bigtableOptions, clustering, column, columnFamily, columnReferences, columns, compression, connectionId, csvOptions, datasetId, decimalTargetTypes, deletionProtection, description, enableListInference, enableRefresh, encoding, encryptionConfiguration, end, enumAsString, expirationMs, expirationTime, externalCatalogTableOptions, externalDataConfiguration, familyId, field, fieldDelimiter, fieldName, fileFormat, fileSetSpecType, foreignKeys, friendlyName, googleSheetsOptions, hivePartitioningOptions, ignoreAutoGeneratedSchema, ignoreSchemaChanges, ignoreUnknownValues, ignoreUnspecifiedColumnFamilies, inputFormat, interval, jsonExtension, jsonOptions, kmsKeyName, labels, locationUri, materializedView, maxBadRecords, maxStaleness, metadataCacheMode, mode, name, objectMetadata, onlyReadLatest, outputColumnFamiliesAsJson, outputFormat, parameters, parquetOptions, primaryKey, project, projectId, qualifierEncoded, qualifierString, query, quote, range, rangePartitioning, readRowkeyAsString, referenceFileSchemaUri, referencedColumn, referencedTable, referencingColumn, refreshIntervalMs, replicationIntervalMs, requirePartitionFilter, resourceTags, schema, schemaForeignTypeInfo, serdeInfo, serializationLibrary, skipLeadingRows, sourceColumnMatch, sourceDatasetId, sourceFormat, sourceProjectId, sourceTableId, sourceUriPrefix, sourceUris, start, storageDescriptor, storageUri, tableConstraints, tableFormat, tableId, tableMetadataView, tableReplicationInfo, timePartitioning, type, typeSystem, useAvroLogicalTypes, useLegacySql, view]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: biglakeConfiguration, items: {max: 1}, from: schema}
  - {path: biglakeConfiguration.connectionId, immutable: true, severity: warning, from: code}
  - {path: biglakeConfiguration.connectionId, required: true, mayBeEmpty: true, from: schema}
  - {path: biglakeConfiguration.fileFormat, immutable: true, compare: exact, from: code}
  - {path: biglakeConfiguration.fileFormat, required: true, mayBeEmpty: true, from: schema}
  - {path: biglakeConfiguration.storageUri, immutable: true, compare: exact, from: code}
  - {path: biglakeConfiguration.storageUri, required: true, mayBeEmpty: true, from: schema}
  - {path: biglakeConfiguration.tableFormat, immutable: true, compare: exact, from: code}
  - {path: biglakeConfiguration.tableFormat, required: true, mayBeEmpty: true, from: schema}
  - {path: clustering, items: {max: 4}, from: validator}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionConfiguration, items: {max: 1}, from: schema}
  - {path: encryptionConfiguration.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: expirationTime, wholeNumber: true, from: validator}
  - {path: externalCatalogTableOptions, items: {max: 1}, from: schema}
  - {path: externalCatalogTableOptions.storageDescriptor, items: {max: 1}, from: schema}
  - {path: externalCatalogTableOptions.storageDescriptor.serdeInfo, items: {max: 1}, from: schema}
  - {path: externalCatalogTableOptions.storageDescriptor.serdeInfo.serializationLibrary, required: true, mayBeEmpty: true, from: schema}
  - {path: externalDataConfiguration, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.autodetect, required: true, doubt: zero-value, from: schema}
  - {path: externalDataConfiguration.avroOptions, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.avroOptions.useAvroLogicalTypes, required: true, doubt: zero-value, from: schema}
  - {path: externalDataConfiguration.bigtableOptions, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.compression, allowed: [GZIP, NONE], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.csvOptions, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.csvOptions.encoding, allowed: [ISO-8859-1, UTF-8], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.csvOptions.quote, required: true, mayBeEmpty: true, from: schema}
  - {path: externalDataConfiguration.csvOptions.skipLeadingRows, wholeNumber: true, from: validator}
  - {path: externalDataConfiguration.csvOptions.sourceColumnMatch, allowed: [NAME, POSITION], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.googleSheetsOptions, atLeastOneOf: [range, skipLeadingRows], from: validator}
  - {path: externalDataConfiguration.googleSheetsOptions, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.googleSheetsOptions.skipLeadingRows, wholeNumber: true, from: validator}
  - {path: externalDataConfiguration.hivePartitioningOptions, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.jsonExtension, allowed: [GEOJSON], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.jsonOptions, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.jsonOptions.encoding, allowed: [UTF-16BE, UTF-16LE, UTF-32BE, UTF-32LE, UTF-8], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.maxBadRecords, wholeNumber: true, from: validator}
  - {path: externalDataConfiguration.metadataCacheMode, allowed: [AUTOMATIC, MANUAL], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.objectMetadata, forbids: [sourceFormat], from: validator}
  - {path: externalDataConfiguration.parquetOptions, items: {max: 1}, from: schema}
  - {path: externalDataConfiguration.schema, format: json, mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.schema, immutable: true, computed: true, severity: warning, from: code}
  - {path: externalDataConfiguration.sourceFormat, allowed: [AVRO, BIGTABLE, CSV, DATASTORE_BACKUP, DELTA_LAKE, GOOGLE_SHEETS, ICEBERG, NEWLINE_DELIMITED_JSON, ORC, PARQUET], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.sourceUris, required: true, mayBeEmpty: true, from: schema}
  - {path: ignoreSchemaChanges, items: {max: 10}, from: validator}
  - {path: materializedView, items: {max: 1}, from: schema}
  - {path: materializedView.allowNonIncrementalDefinition, immutable: true, compare: exact, computed: false, from: code}
  - {path: materializedView.query, immutable: true, compare: exact, from: code}
  - {path: materializedView.query, required: true, mayBeEmpty: true, from: schema}
  - {path: materializedView.refreshIntervalMs, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rangePartitioning, items: {max: 1}, from: schema}
  - {path: rangePartitioning.field, immutable: true, compare: exact, from: code}
  - {path: rangePartitioning.field, required: true, mayBeEmpty: true, from: schema}
  - {path: rangePartitioning.range, items: {max: 1}, from: schema}
  - {path: rangePartitioning.range, required: true, from: schema}
  - {path: rangePartitioning.range.end, required: true, doubt: zero-value, from: schema}
  - {path: rangePartitioning.range.end, wholeNumber: true, from: validator}
  - {path: rangePartitioning.range.interval, required: true, doubt: zero-value, from: schema}
  - {path: rangePartitioning.range.interval, wholeNumber: true, from: validator}
  - {path: rangePartitioning.range.start, required: true, doubt: zero-value, from: schema}
  - {path: rangePartitioning.range.start, wholeNumber: true, from: validator}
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
  - {path: tableReplicationInfo, immutable: true, compare: exact, from: code}
  - {path: tableReplicationInfo, items: {max: 1}, from: schema}
  - {path: tableReplicationInfo.replicationIntervalMs, wholeNumber: true, from: validator}
  - {path: tableReplicationInfo.sourceDatasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: tableReplicationInfo.sourceProjectId, required: true, mayBeEmpty: true, from: schema}
  - {path: tableReplicationInfo.sourceTableId, required: true, mayBeEmpty: true, from: schema}
  - {path: timePartitioning, items: {max: 1}, from: schema}
  - {path: timePartitioning.expirationMs, wholeNumber: true, from: validator}
  - {path: timePartitioning.field, immutable: true, compare: exact, computed: false, from: code}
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
    client: sdk
    fields: [condition, datasetId, description, expression, members, project, role, tableId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: members, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: tableId, immutable: true, compare: last-part, from: code}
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
    client: sdk
    fields: [condition, datasetId, description, expression, member, project, role, tableId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: tableId, immutable: true, compare: last-part, from: code}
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
    client: sdk
    fields: [datasetId, policyData, project, tableId]
  rules:
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: policyData, format: json, from: validator}
  - {path: policyData, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tableId, immutable: true, compare: last-part, from: code}
  - {path: tableId, required: true, mayBeEmpty: true, from: schema}
