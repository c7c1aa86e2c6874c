# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datastream-connectionprofile}
spec:
  targets:
  - {pulumi: 'gcp:datastream:ConnectionProfile'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_datastream_connection_profile
    client: cli
    fields: [bigqueryProfile, bucket, caCertificate, clientCertificate, clientKey, connectionAttributes, connectionProfileId, createWithoutValidation, database, databaseService, deletionPolicy, directConnection, displayName, forwardSshConnectivity, gcsProfile, hostAddresses, hostname, labels, location, mongodbProfile, mysqlProfile, oracleProfile, password, port, postgresqlProfile, privateConnection, privateConnectivity, privateKey, project, replicaSet, rootPath, salesforceProfile, secretManagerStoredClientKey, secretManagerStoredPassword, serverAndClientVerification, serverVerification, spannerProfile, sqlServerProfile, srvConnectionFormat, sslConfig, standardConnectionFormat, username]
  rules:
  - {exactlyOneOf: [bigqueryProfile, gcsProfile, mongodbProfile, mysqlProfile, oracleProfile, postgresqlProfile, sqlServerProfile], when: {salesforceProfile: {set: false}, spannerProfile: {set: false}}, from: validator}
  - {path: connectionProfileId, immutable: true, compare: exact, from: code}
  - {path: createWithoutValidation, immutable: true, severity: warning, from: code}
  - {path: forwardSshConnectivity, forbids: [privateConnectivity], from: validator}
  - {path: forwardSshConnectivity.password, forbids: [privateKey], from: validator}
  - {path: forwardSshConnectivity.password, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: mongodbProfile, atLeastOneOf: [srvConnectionFormat, standardConnectionFormat], from: validator}
  - {path: mongodbProfile.hostAddresses, required: true, from: schema}
  - {path: mongodbProfile.sslConfig, exactlyOneOf: [clientKey, secretManagerStoredClientKey], doubt: newer-release, from: validator}
  - {path: mongodbProfile.sslConfig.caCertificate, immutable: true, compare: exact, computed: false, from: code}
  - {path: mongodbProfile.sslConfig.clientCertificate, immutable: true, compare: exact, computed: false, from: code}
  - {path: mongodbProfile.sslConfig.clientKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: mongodbProfile.sslConfig.secretManagerStoredClientKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: mysqlProfile.sslConfig.caCertificate, immutable: true, compare: exact, computed: false, from: code}
  - {path: mysqlProfile.sslConfig.clientCertificate, immutable: true, compare: exact, computed: false, from: code}
  - {path: mysqlProfile.sslConfig.clientKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: postgresqlProfile.sslConfig.serverAndClientVerification.caCertificate, immutable: true, compare: exact, from: code}
  - {path: postgresqlProfile.sslConfig.serverAndClientVerification.clientCertificate, immutable: true, compare: exact, from: code}
  - {path: postgresqlProfile.sslConfig.serverAndClientVerification.clientKey, immutable: true, compare: exact, from: code}
  - {path: postgresqlProfile.sslConfig.serverVerification.caCertificate, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datastream-privateconnection}
spec:
  targets:
  - {pulumi: 'gcp:datastream:PrivateConnection'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_datastream_private_connection
    client: cli
    fields: [createWithoutValidation, deletionPolicy, displayName, labels, location, networkAttachment, privateConnectionId, project, pscInterfaceConfig, subnet, vpc, vpcPeeringConfig]
  rules:
  - {exactlyOneOf: [pscInterfaceConfig, vpcPeeringConfig], from: validator}
  - {path: createWithoutValidation, immutable: true, compare: exact, computed: false, from: code}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: privateConnectionId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pscInterfaceConfig, immutable: true, compare: exact, from: code}
  - {path: vpcPeeringConfig, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datastream-stream}
spec:
  targets:
  - {pulumi: 'gcp:datastream:Stream'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_datastream_stream
    client: cli
    fields: [appendOnly, avroFileFormat, backfillAll, backfillDataBoostEnabled, backfillNone, bigqueryClustering, bigqueryDestinationConfig, bigqueryPartitioning, binaryLogPosition, blmtConfig, bucket, changeStreamName, changeTables, collation, collection, collections, column, columns, compression, connectionName, createWithoutValidation, customerManagedEncryptionKey, customizationRules, dataFreshness, dataType, database, databases, datasetId, datasetIdPrefix, datasetTemplate, deletionPolicy, desiredState, destinationConfig, destinationConnectionProfile, displayName, dropLargeObjects, end, excludeObjects, fgacRole, field, fields, fileFormat, fileRotationInterval, fileRotationMb, gcsDestinationConfig, gtid, includeObjects, ingestionTimePartition, integerRangePartition, interval, jsonFileFormat, kmsKeyName, labels, location, maxConcurrentBackfillTasks, maxConcurrentCdcTasks, merge, mongodbExcludedObjects, mongodbIdentifier, mongodbSourceConfig, mysqlColumns, mysqlDatabases, mysqlExcludedObjects, mysqlIdentifier, mysqlSourceConfig, mysqlTables, name, nullable, objectFilter, objectName, objects, oracleColumns, oracleExcludedObjects, oracleIdentifier, oracleSchemas, oracleSourceConfig, oracleTables, ordinalPosition, partitioningTimeGranularity, path, pollingInterval, postgresqlColumns, postgresqlExcludedObjects, postgresqlIdentifier, postgresqlSchemas, postgresqlSourceConfig, postgresqlTables, primaryKey, project, projectId, publication, replicationSlot, requirePartitionFilter, rootPath, ruleSets, salesforceExcludedObjects, salesforceIdentifier, salesforceSourceConfig, schema, schemaFileFormat, schemas, singleTargetDataset, sourceConfig, sourceConnectionProfile, sourceHierarchyDatasets, sourceObjectIdentifier, spannerExcludedObjects, spannerIdentifier, spannerRpcPriority, spannerSourceConfig, sqlServerExcludedObjects, sqlServerIdentifier, sqlServerSourceConfig, start, streamId, streamLargeObjects, table, tableFormat, tables, timeUnitPartition, transactionLogs]
  rules:
  - {exactlyOneOf: [backfillAll, backfillNone], from: validator}
  - {path: backfillAll.mongodbExcludedObjects.databases, required: true, from: schema}
  - {path: backfillAll.mysqlExcludedObjects.mysqlDatabases, required: true, from: schema}
  - {path: backfillAll.oracleExcludedObjects.oracleSchemas, required: true, from: schema}
  - {path: backfillAll.postgresqlExcludedObjects.postgresqlSchemas, required: true, from: schema}
  - {path: backfillAll.salesforceExcludedObjects.objects, required: true, from: schema}
  - {path: backfillAll.spannerExcludedObjects.schemas, required: true, from: schema}
  - {path: backfillAll.sqlServerExcludedObjects.schemas, required: true, from: schema}
  - {path: createWithoutValidation, immutable: true, compare: exact, computed: false, from: code}
  - {path: customerManagedEncryptionKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationConfig, exactlyOneOf: [bigqueryDestinationConfig, gcsDestinationConfig], from: validator}
  - {path: destinationConfig.bigqueryDestinationConfig, exactlyOneOf: [singleTargetDataset, sourceHierarchyDatasets], from: validator}
  - {path: destinationConfig.bigqueryDestinationConfig.appendOnly, forbids: [merge], from: validator}
  - {path: destinationConfig.bigqueryDestinationConfig.appendOnly, immutable: true, compare: exact, from: code}
  - {path: destinationConfig.bigqueryDestinationConfig.dataFreshness, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: destinationConfig.bigqueryDestinationConfig.merge, immutable: true, compare: exact, from: code}
  - {path: destinationConfig.bigqueryDestinationConfig.sourceHierarchyDatasets.datasetTemplate.kmsKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationConfig.destinationConnectionProfile, immutable: true, severity: warning, from: code}
  - {path: destinationConfig.gcsDestinationConfig, exactlyOneOf: [avroFileFormat, jsonFileFormat], from: validator}
  - {path: destinationConfig.gcsDestinationConfig.fileRotationInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: destinationConfig.gcsDestinationConfig.jsonFileFormat.compression, allowed: [GZIP, NO_COMPRESSION], from: validator}
  - {path: destinationConfig.gcsDestinationConfig.jsonFileFormat.schemaFileFormat, allowed: [AVRO_SCHEMA_FILE, NO_SCHEMA_FILE], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: ruleSets.customizationRules, required: true, from: schema}
  - {path: ruleSets.customizationRules.bigqueryPartitioning.ingestionTimePartition.partitioningTimeGranularity, allowed: [PARTITIONING_TIME_GRANULARITY_DAY, PARTITIONING_TIME_GRANULARITY_HOUR, PARTITIONING_TIME_GRANULARITY_MONTH, PARTITIONING_TIME_GRANULARITY_UNSPECIFIED, PARTITIONING_TIME_GRANULARITY_YEAR], from: validator}
  - {path: ruleSets.customizationRules.bigqueryPartitioning.timeUnitPartition.partitioningTimeGranularity, allowed: [PARTITIONING_TIME_GRANULARITY_DAY, PARTITIONING_TIME_GRANULARITY_HOUR, PARTITIONING_TIME_GRANULARITY_MONTH, PARTITIONING_TIME_GRANULARITY_UNSPECIFIED, PARTITIONING_TIME_GRANULARITY_YEAR], from: validator}
  - {path: sourceConfig, exactlyOneOf: [mongodbSourceConfig, mysqlSourceConfig, oracleSourceConfig, postgresqlSourceConfig, salesforceSourceConfig, spannerSourceConfig, sqlServerSourceConfig], from: validator}
  - {path: sourceConfig.mysqlSourceConfig.excludeObjects.mysqlDatabases, required: true, from: schema}
  - {path: sourceConfig.mysqlSourceConfig.includeObjects.mysqlDatabases, required: true, from: schema}
  - {path: sourceConfig.mysqlSourceConfig.maxConcurrentBackfillTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.mysqlSourceConfig.maxConcurrentCdcTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.oracleSourceConfig.excludeObjects.oracleSchemas, required: true, from: schema}
  - {path: sourceConfig.oracleSourceConfig.includeObjects.oracleSchemas, required: true, from: schema}
  - {path: sourceConfig.oracleSourceConfig.maxConcurrentBackfillTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.oracleSourceConfig.maxConcurrentCdcTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.postgresqlSourceConfig.excludeObjects.postgresqlSchemas, required: true, from: schema}
  - {path: sourceConfig.postgresqlSourceConfig.includeObjects.postgresqlSchemas, required: true, from: schema}
  - {path: sourceConfig.postgresqlSourceConfig.maxConcurrentBackfillTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.salesforceSourceConfig.excludeObjects.objects, required: true, from: schema}
  - {path: sourceConfig.salesforceSourceConfig.includeObjects.objects, required: true, from: schema}
  - {path: sourceConfig.salesforceSourceConfig.pollingInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: sourceConfig.sourceConnectionProfile, immutable: true, severity: warning, from: code}
  - {path: sourceConfig.spannerSourceConfig.excludeObjects.schemas, required: true, from: schema}
  - {path: sourceConfig.spannerSourceConfig.includeObjects.schemas, required: true, from: schema}
  - {path: sourceConfig.spannerSourceConfig.maxConcurrentBackfillTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.spannerSourceConfig.maxConcurrentCdcTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.spannerSourceConfig.spannerRpcPriority, allowed: [HIGH, LOW, MEDIUM], from: validator}
  - {path: sourceConfig.sqlServerSourceConfig.excludeObjects.schemas, required: true, from: schema}
  - {path: sourceConfig.sqlServerSourceConfig.includeObjects.schemas, required: true, from: schema}
  - {path: sourceConfig.sqlServerSourceConfig.maxConcurrentBackfillTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.sqlServerSourceConfig.maxConcurrentCdcTasks, range: {min: 0}, from: validator}
  - {path: streamId, immutable: true, compare: exact, from: code}
