# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-bireservation}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:BiReservation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_bi_reservation
    client: cli
    fields: [datasetId, deletionPolicy, location, preferredTables, project, projectId, size, tableId]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-capacitycommitment}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:CapacityCommitment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_capacity_commitment
    client: cli
    fields: [capacityCommitmentId, deletionPolicy, edition, enforceSingleAdminProjectPerOrg, location, plan, project, renewalPlan, slotCount]
  rules:
  - {path: capacityCommitmentId, immutable: true, compare: exact, computed: false, from: code}
  - {path: edition, immutable: true, compare: exact, computed: false, from: code}
  - {path: enforceSingleAdminProjectPerOrg, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, default: US, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: slotCount, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-connection}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:Connection'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_connection
    client: cli
    fields: [accessRole, asset, authentication, aws, azure, cloudResource, cloudSpanner, cloudSql, configuration, connectionId, connectorId, credential, customerTenantId, database, databaseRole, dataprocCluster, deletionPolicy, description, endpoint, federatedApplicationClientId, friendlyName, googleCloudResource, hostPort, iamRoleId, instanceId, kmsKeyName, location, maxParallelism, metastoreService, metastoreServiceConfig, network, networkAttachment, password, plaintext, privateServiceConnect, project, spark, sparkHistoryServerConfig, type, useDataBoost, useParallelism, useServerlessAnalytics, username, usernamePassword]
  rules:
  - {exactlyOneOf: [aws, azure, cloudResource, cloudSpanner, cloudSql, configuration, spark], from: validator}
  - {path: cloudSpanner.databaseRole, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', mayBeEmpty: false, from: validator}
  - {path: cloudSpanner.maxParallelism, requires: [useDataBoost, useParallelism], from: validator}
  - {path: cloudSpanner.useDataBoost, requires: [useParallelism], from: validator}
  - {path: cloudSql.type, allowed: [DATABASE_TYPE_UNSPECIFIED, MYSQL, POSTGRES], from: validator}
  - {path: configuration.connectorId, immutable: true, compare: exact, from: code}
  - {path: connectionId, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-connectioniambinding}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:ConnectionIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_connection_iam_binding
    client: cli
    fields: [condition, connectionId, description, expression, location, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: connectionId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-connectioniammember}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:ConnectionIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_connection_iam_member
    client: cli
    fields: [condition, connectionId, description, expression, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: connectionId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-connectioniampolicy}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:ConnectionIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_connection_iam_policy
    client: cli
    fields: [connectionId, location, policyData, project]
  rules:
  - {path: connectionId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-datatransferconfig}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:DataTransferConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_data_transfer_config
    client: cli
    fields: [dataRefreshWindowDays, dataSourceId, deletionPolicy, destinationDatasetId, disableAutoScheduling, disabled, displayName, emailPreferences, enableFailureEmail, encryptionConfiguration, endTime, kmsKeyName, location, notificationPubsubTopic, params, project, schedule, scheduleOptions, secretAccessKey, secretAccessKeyWo, secretAccessKeyWoVersion, sensitiveParams, serviceAccountName, startTime]
  rules:
  - {path: dataSourceId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, default: US, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: scheduleOptions, atLeastOneOf: [disableAutoScheduling, endTime, startTime], from: validator}
  - {path: sensitiveParams, atLeastOneOf: [secretAccessKey, secretAccessKeyWo], from: validator}
  - {path: sensitiveParams.secretAccessKey, forbids: [secretAccessKeyWo], from: validator}
  - {path: sensitiveParams.secretAccessKeyWoVersion, requires: [secretAccessKeyWo], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-datapolicyv2datapolicy}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:Datapolicyv2DataPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_datapolicyv2_data_policy
    client: cli
    fields: [dataMaskingPolicy, dataPolicyId, dataPolicyType, deletionPolicy, etag, grantees, location, predefinedExpression, project, routine]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-datapolicyv2datapolicyiambinding}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:Datapolicyv2DataPolicyIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_datapolicyv2_data_policy_iam_binding
    client: cli
    fields: [condition, dataPolicyId, description, expression, location, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dataPolicyId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-datapolicyv2datapolicyiammember}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:Datapolicyv2DataPolicyIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_datapolicyv2_data_policy_iam_member
    client: cli
    fields: [condition, dataPolicyId, description, expression, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dataPolicyId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-datapolicyv2datapolicyiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:Datapolicyv2DataPolicyIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_datapolicyv2_data_policy_iam_policy
    client: cli
    fields: [dataPolicyId, location, policyData, project]
  rules:
  - {path: dataPolicyId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-dataset}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:Dataset'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_dataset
    client: cli
    fields: [accesses, condition, connection, dataset, datasetId, defaultCollation, defaultEncryptionConfiguration, defaultPartitionExpirationMs, defaultStorageLocationUri, defaultTableExpirationMs, deleteContentsOnDestroy, deletionPolicy, description, domain, expression, externalCatalogDatasetOptions, externalDatasetReference, externalSource, friendlyName, groupByEmail, iamMember, isCaseInsensitive, kmsKeyName, labels, location, maxTimeTravelHours, parameters, project, projectId, resourceTags, role, routine, routineId, specialGroup, storageBillingModel, tableId, targetTypes, title, userByEmail, view]
  rules:
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: datasetId, length: {max: 1024}, from: trial}
  - {path: datasetId, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: defaultTableExpirationMs, range: {min: 3600000}, from: validator}
  - {path: externalDatasetReference, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case, default: US, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-datasetaccess}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:DatasetAccess'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_dataset_access
    client: cli
    fields: [authorizedDataset, condition, dataset, datasetId, deletionPolicy, description, domain, expression, groupByEmail, iamMember, location, project, projectId, role, routine, routineId, specialGroup, tableId, targetTypes, title, userByEmail, view]
  rules:
  - {exactlyOneOf: [domain, groupByEmail, iamMember, specialGroup, userByEmail, authorizedDataset, routine, view], from: validator}
  - {path: authorizedDataset, immutable: true, compare: exact, from: code}
  - {path: authorizedDataset.targetTypes, pattern: '^[A-Z_]+$', from: validator}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: domain, immutable: true, severity: warning, from: code}
  - {path: groupByEmail, immutable: true, severity: warning, from: code}
  - {path: iamMember, immutable: true, severity: warning, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, severity: warning, from: code}
  - {path: routine, immutable: true, compare: exact, from: code}
  - {path: specialGroup, immutable: true, severity: warning, from: code}
  - {path: userByEmail, immutable: true, severity: warning, from: code}
  - {path: view, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-datasetiambinding}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:DatasetIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_dataset_iam_binding
    client: cli
    fields: [condition, datasetId, description, expression, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-datasetiammember}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:DatasetIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_dataset_iam_member
    client: cli
    fields: [condition, datasetId, description, expression, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-datasetiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:DatasetIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_dataset_iam_policy
    client: cli
    fields: [datasetId, policyData, project]
  rules:
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-job}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:Job'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_job
    client: cli
    fields: [allowJaggedRows, allowLargeResults, allowQuotedNewlines, autodetect, compression, connectionProperties, continuous, copy, createDisposition, datasetId, defaultDataset, destinationEncryptionConfiguration, destinationFormat, destinationTable, destinationUris, enableListInference, encoding, enumAsString, expirationMs, extract, field, fieldDelimiter, flattenResults, ignoreUnknownValues, inlineCode, jobId, jobTimeoutMs, jsonExtension, key, keyResultStatement, kmsKeyName, labels, load, location, maxBadRecords, maximumBillingTier, maximumBytesBilled, modelId, nullMarker, parameterMode, parquetOptions, printHeader, priority, project, projectId, projectionFields, query, quote, reservation, resourceUri, schemaUpdateOptions, scriptOptions, skipLeadingRows, sourceFormat, sourceModel, sourceTable, sourceTables, sourceUris, statementByteBudget, statementTimeoutMs, tableId, timePartitioning, type, useAvroLogicalTypes, useLegacySql, useQueryCache, userDefinedFunctionResources, value, writeDisposition]
  rules:
  - {exactlyOneOf: [copy, extract, load, query], when: {reservation: {set: false}}, from: validator}
  - {path: copy.createDisposition, allowed: [CREATE_IF_NEEDED, CREATE_NEVER], from: validator}
  - {path: copy.createDisposition, immutable: true, compare: exact, default: CREATE_IF_NEEDED, from: code}
  - {path: copy.destinationEncryptionConfiguration, immutable: true, compare: exact, from: code}
  - {path: copy.destinationTable.datasetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: copy.destinationTable.projectId, immutable: true, compare: exact, computed: true, from: code}
  - {path: copy.destinationTable.tableId, immutable: true, compare: last-part, from: code}
  - {path: copy.sourceTables, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: copy.sourceTables, required: true, from: schema}
  - {path: copy.writeDisposition, allowed: [WRITE_APPEND, WRITE_EMPTY, WRITE_TRUNCATE], from: validator}
  - {path: copy.writeDisposition, immutable: true, compare: exact, default: WRITE_EMPTY, from: code}
  - {path: extract, exactlyOneOf: [sourceModel, sourceTable], from: validator}
  - {path: extract.compression, immutable: true, compare: exact, default: NONE, from: code}
  - {path: extract.destinationFormat, immutable: true, compare: exact, computed: true, from: code}
  - {path: extract.destinationUris, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: extract.fieldDelimiter, immutable: true, compare: exact, computed: true, from: code}
  - {path: extract.printHeader, immutable: true, compare: exact, default: true, from: code}
  - {path: extract.sourceModel, immutable: true, compare: exact, from: code}
  - {path: extract.sourceTable.datasetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: extract.sourceTable.projectId, immutable: true, compare: exact, computed: true, from: code}
  - {path: extract.sourceTable.tableId, immutable: true, compare: last-part, from: code}
  - {path: extract.useAvroLogicalTypes, immutable: true, compare: exact, computed: false, from: code}
  - {path: jobId, immutable: true, compare: exact, from: code}
  - {path: jobTimeoutMs, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.allowJaggedRows, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.allowQuotedNewlines, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.autodetect, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.createDisposition, allowed: [CREATE_IF_NEEDED, CREATE_NEVER], from: validator}
  - {path: load.createDisposition, immutable: true, compare: exact, default: CREATE_IF_NEEDED, from: code}
  - {path: load.destinationEncryptionConfiguration, immutable: true, compare: exact, from: code}
  - {path: load.destinationTable.datasetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: load.destinationTable.projectId, immutable: true, compare: exact, computed: true, from: code}
  - {path: load.destinationTable.tableId, immutable: true, compare: last-part, from: code}
  - {path: load.encoding, immutable: true, compare: exact, default: UTF-8, from: code}
  - {path: load.fieldDelimiter, immutable: true, compare: exact, computed: true, from: code}
  - {path: load.ignoreUnknownValues, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.jsonExtension, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.maxBadRecords, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.nullMarker, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.parquetOptions, atLeastOneOf: [enableListInference, enumAsString], from: validator}
  - {path: load.parquetOptions, immutable: true, compare: exact, from: code}
  - {path: load.projectionFields, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: load.quote, immutable: true, compare: exact, computed: true, from: code}
  - {path: load.schemaUpdateOptions, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: load.skipLeadingRows, immutable: true, compare: exact, computed: false, from: code}
  - {path: load.skipLeadingRows, range: {min: 0}, from: validator}
  - {path: load.sourceFormat, immutable: true, compare: exact, default: CSV, from: code}
  - {path: load.sourceUris, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: load.timePartitioning, immutable: true, compare: exact, from: code}
  - {path: load.writeDisposition, allowed: [WRITE_APPEND, WRITE_EMPTY, WRITE_TRUNCATE], from: validator}
  - {path: load.writeDisposition, immutable: true, compare: exact, default: WRITE_EMPTY, from: code}
  - {path: location, immutable: true, compare: exact, default: US, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: query.allowLargeResults, immutable: true, compare: exact, computed: false, from: code}
  - {path: query.connectionProperties, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: query.createDisposition, allowed: [CREATE_IF_NEEDED, CREATE_NEVER], from: validator}
  - {path: query.createDisposition, immutable: true, compare: exact, default: CREATE_IF_NEEDED, from: code}
  - {path: query.defaultDataset.datasetId, immutable: true, compare: last-part, from: code}
  - {path: query.defaultDataset.projectId, immutable: true, compare: exact, computed: true, from: code}
  - {path: query.destinationEncryptionConfiguration, immutable: true, compare: exact, from: code}
  - {path: query.destinationTable.datasetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: query.destinationTable.projectId, immutable: true, compare: exact, computed: true, from: code}
  - {path: query.destinationTable.tableId, immutable: true, compare: last-part, from: code}
  - {path: query.flattenResults, immutable: true, compare: exact, computed: false, from: code}
  - {path: query.maximumBillingTier, immutable: true, compare: exact, computed: false, from: code}
  - {path: query.maximumBytesBilled, immutable: true, compare: exact, computed: false, from: code}
  - {path: query.parameterMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: query.priority, allowed: [BATCH, INTERACTIVE], from: validator}
  - {path: query.priority, immutable: true, compare: exact, default: INTERACTIVE, from: code}
  - {path: query.query, immutable: true, compare: exact, from: code}
  - {path: query.schemaUpdateOptions, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: query.scriptOptions, atLeastOneOf: [keyResultStatement, statementByteBudget, statementTimeoutMs], from: validator}
  - {path: query.scriptOptions, immutable: true, compare: exact, from: code}
  - {path: query.scriptOptions.keyResultStatement, allowed: [FIRST_SELECT, LAST], from: validator}
  - {path: query.useLegacySql, immutable: true, compare: exact, computed: false, from: code}
  - {path: query.useQueryCache, immutable: true, compare: exact, default: true, from: code}
  - {path: query.userDefinedFunctionResources, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: query.writeDisposition, allowed: [WRITE_APPEND, WRITE_EMPTY, WRITE_TRUNCATE], from: validator}
  - {path: query.writeDisposition, immutable: true, compare: exact, default: WRITE_EMPTY, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-reservation}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:Reservation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_reservation
    client: cli
    fields: [autoscale, concurrency, deletionPolicy, edition, ignoreIdleSlots, location, maxSlots, name, project, reservationGroup, scalingMode, secondaryLocation, slotCapacity]
  rules:
  - {path: edition, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, default: US, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-reservationassignment}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:ReservationAssignment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_reservation_assignment
    client: cli
    fields: [assignee, deletionPolicy, jobType, location, project, reservation]
  rules:
  - {path: assignee, immutable: true, compare: last-part, from: code}
  - {path: jobType, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservation, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-reservationgroup}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:ReservationGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_reservation_group
    client: cli
    fields: [deletionPolicy, location, name, project]
  rules:
  - {path: location, immutable: true, compare: exact, default: US, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-routine}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:Routine'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_routine
    client: cli
    fields: [archiveUris, argumentKind, arguments, connection, containerImage, dataGovernanceType, dataType, datasetId, definitionBody, deletionPolicy, description, determinismLevel, endpoint, externalRuntimeOptions, fileUris, importedLibraries, jarUris, language, mainClass, mainFileUri, maxBatchingRows, mode, name, project, properties, pyFileUris, pythonOptions, remoteFunctionOptions, returnTableType, returnType, routineId, routineType, runtimeVersion, securityMode, sparkOptions, userDefinedContext]
  rules:
  - {path: arguments.argumentKind, allowed: [ANY_TYPE, FIXED_TYPE], from: validator}
  - {path: arguments.dataType, format: json, from: validator}
  - {path: arguments.mode, allowed: [IN, INOUT, OUT], from: validator}
  - {path: dataGovernanceType, allowed: [DATA_MASKING], from: validator}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: determinismLevel, allowed: [DETERMINISM_LEVEL_UNSPECIFIED, DETERMINISTIC, NOT_DETERMINISTIC], from: validator}
  - {path: language, allowed: [JAVA, JAVASCRIPT, PYTHON, SCALA, SQL], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: returnTableType, format: json, from: validator}
  - {path: returnType, format: json, from: validator}
  - {path: routineId, immutable: true, compare: exact, from: code}
  - {path: routineType, allowed: [PROCEDURE, SCALAR_FUNCTION, TABLE_VALUED_FUNCTION], from: validator}
  - {path: routineType, immutable: true, compare: exact, from: code}
  - {path: securityMode, allowed: [DEFINER, INVOKER], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-rowaccesspolicy}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:RowAccessPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_row_access_policy
    client: cli
    fields: [datasetId, deletionPolicy, filterPredicate, grantees, policyId, project, tableId]
  rules:
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: policyId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tableId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-table}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:Table'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_table
    client: cli
    fields: [allowJaggedRows, allowNonIncrementalDefinition, allowQuotedNewlines, autodetect, avroOptions, biglakeConfiguration, bigtableOptions, clusterings, columnFamilies, columnReferences, columns, compression, connectionId, csvOptions, datasetId, decimalTargetTypes, deletionPolicy, deletionProtection, description, enableListInference, enableRefresh, encoding, encryptionConfiguration, end, enumAsString, expirationMs, expirationTime, externalCatalogTableOptions, externalDataConfiguration, familyId, field, fieldDelimiter, fieldName, fileFormat, fileSetSpecType, foreignKeys, friendlyName, googleSheetsOptions, hivePartitioningOptions, ignoreAutoGeneratedSchema, ignoreSchemaChanges, ignoreUnknownValues, ignoreUnspecifiedColumnFamilies, inputFormat, interval, jsonExtension, jsonOptions, kmsKeyName, labels, locationUri, materializedView, maxBadRecords, maxStaleness, metadataCacheMode, mode, name, objectMetadata, onlyReadLatest, outputColumnFamiliesAsJson, outputFormat, parameters, parquetOptions, primaryKey, project, projectId, qualifierEncoded, qualifierString, query, quote, range, rangePartitioning, readRowkeyAsString, referenceFileSchemaUri, referencedColumn, referencedTable, referencingColumn, refreshIntervalMs, replicationIntervalMs, requirePartitionFilter, resourceTags, schema, schemaForeignTypeInfo, serdeInfo, serializationLibrary, skipLeadingRows, sourceColumnMatch, sourceDatasetId, sourceFormat, sourceProjectId, sourceTableId, sourceUriPrefix, sourceUris, start, storageDescriptor, storageUri, tableConstraints, tableFormat, tableId, tableMetadataView, tableReplicationInfo, timePartitioning, type, typeSystem, useAvroLogicalTypes, useLegacySql, view]
  rules:
  - {path: biglakeConfiguration.connectionId, immutable: true, severity: warning, from: code}
  - {path: biglakeConfiguration.fileFormat, immutable: true, compare: exact, from: code}
  - {path: biglakeConfiguration.storageUri, immutable: true, compare: exact, from: code}
  - {path: biglakeConfiguration.tableFormat, immutable: true, compare: exact, from: code}
  - {path: clusterings, items: {max: 4}, from: validator}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: externalDataConfiguration.compression, allowed: [GZIP, NONE], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.csvOptions.encoding, allowed: [ISO-8859-1, UTF-8], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.csvOptions.sourceColumnMatch, allowed: [NAME, POSITION], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.googleSheetsOptions, atLeastOneOf: [range, skipLeadingRows], from: validator}
  - {path: externalDataConfiguration.jsonExtension, allowed: [GEOJSON], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.jsonOptions.encoding, allowed: [UTF-16BE, UTF-16LE, UTF-32BE, UTF-32LE, UTF-8], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.metadataCacheMode, allowed: [AUTOMATIC, MANUAL], mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.objectMetadata, forbids: [sourceFormat], from: validator}
  - {path: externalDataConfiguration.schema, format: json, mayBeEmpty: false, from: validator}
  - {path: externalDataConfiguration.schema, immutable: true, computed: true, severity: warning, from: code}
  - {path: externalDataConfiguration.sourceFormat, allowed: [AVRO, BIGTABLE, CSV, DATASTORE_BACKUP, DELTA_LAKE, GOOGLE_SHEETS, ICEBERG, NEWLINE_DELIMITED_JSON, ORC, PARQUET], mayBeEmpty: false, from: validator}
  - {path: ignoreSchemaChanges, items: {max: 10}, from: validator}
  - {path: materializedView.allowNonIncrementalDefinition, immutable: true, compare: exact, computed: false, from: code}
  - {path: materializedView.query, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rangePartitioning.field, immutable: true, compare: exact, from: code}
  - {path: requirePartitionFilter, forbids: [timePartitioning.requirePartitionFilter], from: validator}
  - {path: schema, format: json, mayBeEmpty: false, from: validator}
  - {path: tableId, immutable: true, compare: exact, from: code}
  - {path: tableReplicationInfo, immutable: true, compare: exact, from: code}
  - {path: timePartitioning.field, immutable: true, compare: exact, computed: false, from: code}
  - {path: timePartitioning.type, allowed: [DAY, HOUR, MONTH, YEAR], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-iambinding}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:IamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_table_iam_binding
    client: cli
    fields: [condition, datasetId, description, expression, members, project, role, tableId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: tableId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-iammember}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:IamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_table_iam_member
    client: cli
    fields: [condition, datasetId, description, expression, member, project, role, tableId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: tableId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquery-iampolicy}
spec:
  targets:
  - {pulumi: 'gcp:bigquery:IamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_table_iam_policy
    client: cli
    fields: [datasetId, policyData, project, tableId]
  rules:
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tableId, immutable: true, compare: last-part, from: code}
