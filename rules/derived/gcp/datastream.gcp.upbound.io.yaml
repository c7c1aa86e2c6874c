# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connectionprofile.datastream.gcp.upbound.io}
spec:
  targets:
  - {group: datastream.gcp.m.upbound.io, kind: ConnectionProfile}
  - {group: datastream.gcp.upbound.io, kind: ConnectionProfile}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_datastream_connection_profile
    identifier: connection_profile_id
    client: sdk
    fields: [additionalOptions, bigqueryProfile, bucket, caCertificate, clientCertificate, clientKey, connectionAttributes, createWithoutValidation, database, databaseService, directConnection, displayName, forwardSshConnectivity, gcsProfile, hostAddresses, hostname, labels, location, mongodbProfile, mysqlProfile, oracleProfile, password, port, postgresqlProfile, privateConnection, privateConnectivity, privateKey, project, replicaSet, rootPath, secretManagerStoredClientKey, secretManagerStoredPassword, serverAndClientVerification, serverVerification, sqlServerProfile, srvConnectionFormat, sslConfig, standardConnectionFormat, username]
  rules:
  - {exactlyOneOf: [bigqueryProfile, gcsProfile, mongodbProfile, mysqlProfile, oracleProfile, postgresqlProfile, sqlServerProfile], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: bigqueryProfile, items: {max: 1}, from: schema}
  - {path: createWithoutValidation, immutable: true, severity: warning, from: code}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: forwardSshConnectivity, forbids: [privateConnectivity], from: validator}
  - {path: forwardSshConnectivity, items: {max: 1}, from: schema}
  - {path: forwardSshConnectivity.hostname, required: true, mayBeEmpty: true, from: schema}
  - {path: forwardSshConnectivity.password, forbids: [privateKey], from: validator}
  - {path: forwardSshConnectivity.port, wholeNumber: true, from: validator}
  - {path: forwardSshConnectivity.username, required: true, mayBeEmpty: true, from: schema}
  - {path: gcsProfile, items: {max: 1}, from: schema}
  - {path: gcsProfile.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: mongodbProfile, atLeastOneOf: [srvConnectionFormat, standardConnectionFormat], when: {additionalOptions: {set: false}}, from: validator}
  - {path: mongodbProfile, items: {max: 1}, from: schema}
  - {path: mongodbProfile.hostAddresses, required: true, from: schema}
  - {path: mongodbProfile.hostAddresses.hostname, required: true, mayBeEmpty: true, from: schema}
  - {path: mongodbProfile.hostAddresses.port, wholeNumber: true, from: validator}
  - {path: mongodbProfile.srvConnectionFormat, items: {max: 1}, from: schema}
  - {path: mongodbProfile.sslConfig, exactlyOneOf: [clientKey, secretManagerStoredClientKey], doubt: newer-release, from: validator}
  - {path: mongodbProfile.sslConfig, items: {max: 1}, from: schema}
  - {path: mongodbProfile.standardConnectionFormat, items: {max: 1}, from: schema}
  - {path: mongodbProfile.username, required: true, mayBeEmpty: true, from: schema}
  - {path: mysqlProfile, items: {max: 1}, from: schema}
  - {path: mysqlProfile.hostname, required: true, mayBeEmpty: true, from: schema}
  - {path: mysqlProfile.port, wholeNumber: true, from: validator}
  - {path: mysqlProfile.sslConfig, items: {max: 1}, from: schema}
  - {path: mysqlProfile.username, required: true, mayBeEmpty: true, from: schema}
  - {path: oracleProfile, items: {max: 1}, from: schema}
  - {path: oracleProfile.databaseService, required: true, mayBeEmpty: true, from: schema}
  - {path: oracleProfile.hostname, required: true, mayBeEmpty: true, from: schema}
  - {path: oracleProfile.port, wholeNumber: true, from: validator}
  - {path: oracleProfile.username, required: true, mayBeEmpty: true, from: schema}
  - {path: postgresqlProfile, items: {max: 1}, from: schema}
  - {path: postgresqlProfile.database, required: true, mayBeEmpty: true, from: schema}
  - {path: postgresqlProfile.hostname, required: true, mayBeEmpty: true, from: schema}
  - {path: postgresqlProfile.port, wholeNumber: true, from: validator}
  - {path: postgresqlProfile.sslConfig, items: {max: 1}, from: schema}
  - {path: postgresqlProfile.sslConfig.serverAndClientVerification, items: {max: 1}, from: schema}
  - {path: postgresqlProfile.sslConfig.serverAndClientVerification.caCertificate, required: true, from: schema}
  - {path: postgresqlProfile.sslConfig.serverAndClientVerification.clientCertificate, required: true, from: schema}
  - {path: postgresqlProfile.sslConfig.serverAndClientVerification.clientKey, required: true, from: schema}
  - {path: postgresqlProfile.sslConfig.serverVerification, items: {max: 1}, from: schema}
  - {path: postgresqlProfile.sslConfig.serverVerification.caCertificate, required: true, from: schema}
  - {path: postgresqlProfile.username, required: true, mayBeEmpty: true, from: schema}
  - {path: privateConnectivity, items: {max: 1}, from: schema}
  - {path: privateConnectivity.privateConnection, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sqlServerProfile, items: {max: 1}, from: schema}
  - {path: sqlServerProfile.database, required: true, mayBeEmpty: true, from: schema}
  - {path: sqlServerProfile.hostname, required: true, mayBeEmpty: true, from: schema}
  - {path: sqlServerProfile.port, wholeNumber: true, from: validator}
  - {path: sqlServerProfile.username, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privateconnection.datastream.gcp.upbound.io}
spec:
  targets:
  - {group: datastream.gcp.m.upbound.io, kind: PrivateConnection}
  - {group: datastream.gcp.upbound.io, kind: PrivateConnection}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_datastream_private_connection
    identifier: private_connection_id
    client: sdk
    fields: [createWithoutValidation, deletionPolicy, displayName, labels, location, networkAttachment, project, pscInterfaceConfig, subnet, vpc, vpcPeeringConfig]
  rules:
  - {exactlyOneOf: [pscInterfaceConfig, vpcPeeringConfig], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: createWithoutValidation, immutable: true, compare: exact, computed: false, from: code}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pscInterfaceConfig, immutable: true, compare: exact, from: code}
  - {path: pscInterfaceConfig, items: {max: 1}, from: schema}
  - {path: pscInterfaceConfig.networkAttachment, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcPeeringConfig, immutable: true, compare: exact, from: code}
  - {path: vpcPeeringConfig, items: {max: 1}, from: schema}
  - {path: vpcPeeringConfig.subnet, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcPeeringConfig.vpc, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: stream.datastream.gcp.upbound.io}
spec:
  targets:
  - {group: datastream.gcp.m.upbound.io, kind: Stream}
  - {group: datastream.gcp.upbound.io, kind: Stream}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_datastream_stream
    identifier: stream_id
    client: sdk
    fields: [appendOnly, avroFileFormat, backfillAll, backfillDataBoostEnabled, backfillNone, bigqueryClustering, bigqueryDestinationConfig, bigqueryPartitioning, binaryLogPosition, blmtConfig, bucket, changeStreamName, changeTables, collation, collection, collections, column, columns, compression, connectionName, createWithoutValidation, customerManagedEncryptionKey, customizationRules, dataFreshness, dataType, database, databases, datasetId, datasetIdPrefix, datasetTemplate, desiredState, destinationConfig, destinationConnectionProfile, displayName, dropLargeObjects, end, excludeObjects, fgacRole, field, fields, fileFormat, fileRotationInterval, fileRotationMb, gcsDestinationConfig, gtid, includeObjects, ingestionTimePartition, integerRangePartition, interval, jsonFileFormat, kmsKeyName, labels, location, maxConcurrentBackfillTasks, maxConcurrentCdcTasks, merge, mongodbExcludedObjects, mongodbIdentifier, mongodbSourceConfig, mysqlColumns, mysqlDatabases, mysqlExcludedObjects, mysqlIdentifier, mysqlSourceConfig, mysqlTables, name, nullable, objectFilter, objectName, objects, oracleColumns, oracleExcludedObjects, oracleIdentifier, oracleSchemas, oracleSourceConfig, oracleTables, ordinalPosition, partitioningTimeGranularity, path, pollingInterval, postgresqlColumns, postgresqlExcludedObjects, postgresqlIdentifier, postgresqlSchemas, postgresqlSourceConfig, postgresqlTables, primaryKey, project, projectId, publication, replicationSlot, requirePartitionFilter, rootPath, ruleSets, salesforceExcludedObjects, salesforceIdentifier, salesforceSourceConfig, schema, schemaFileFormat, schemas, singleTargetDataset, sourceConfig, sourceConnectionProfile, sourceHierarchyDatasets, sourceObjectIdentifier, spannerExcludedObjects, spannerIdentifier, spannerRpcPriority, spannerSourceConfig, sqlServerExcludedObjects, sqlServerIdentifier, sqlServerSourceConfig, start, streamLargeObjects, table, tableFormat, tables, timeUnitPartition, transactionLogs]
  rules:
  - {exactlyOneOf: [backfillAll, backfillNone], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: backfillAll, items: {max: 1}, from: schema}
  - {path: backfillAll.mongodbExcludedObjects, items: {max: 1}, from: schema}
  - {path: backfillAll.mongodbExcludedObjects.databases, required: true, from: schema}
  - {path: backfillAll.mongodbExcludedObjects.databases.collections.collection, required: true, mayBeEmpty: true, from: schema}
  - {path: backfillAll.mongodbExcludedObjects.databases.database, required: true, mayBeEmpty: true, from: schema}
  - {path: backfillAll.mysqlExcludedObjects, items: {max: 1}, from: schema}
  - {path: backfillAll.mysqlExcludedObjects.mysqlDatabases, required: true, from: schema}
  - {path: backfillAll.mysqlExcludedObjects.mysqlDatabases.database, required: true, mayBeEmpty: true, from: schema}
  - {path: backfillAll.mysqlExcludedObjects.mysqlDatabases.mysqlTables.mysqlColumns.ordinalPosition, wholeNumber: true, from: validator}
  - {path: backfillAll.mysqlExcludedObjects.mysqlDatabases.mysqlTables.table, required: true, mayBeEmpty: true, from: schema}
  - {path: backfillAll.oracleExcludedObjects, items: {max: 1}, from: schema}
  - {path: backfillAll.oracleExcludedObjects.oracleSchemas, required: true, from: schema}
  - {path: backfillAll.oracleExcludedObjects.oracleSchemas.oracleTables.table, required: true, mayBeEmpty: true, from: schema}
  - {path: backfillAll.oracleExcludedObjects.oracleSchemas.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: backfillAll.postgresqlExcludedObjects, items: {max: 1}, from: schema}
  - {path: backfillAll.postgresqlExcludedObjects.postgresqlSchemas, required: true, from: schema}
  - {path: backfillAll.postgresqlExcludedObjects.postgresqlSchemas.postgresqlTables.postgresqlColumns.ordinalPosition, wholeNumber: true, from: validator}
  - {path: backfillAll.postgresqlExcludedObjects.postgresqlSchemas.postgresqlTables.table, required: true, mayBeEmpty: true, from: schema}
  - {path: backfillAll.postgresqlExcludedObjects.postgresqlSchemas.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: backfillAll.salesforceExcludedObjects, items: {max: 1}, from: schema}
  - {path: backfillAll.salesforceExcludedObjects.objects, required: true, from: schema}
  - {path: backfillAll.spannerExcludedObjects, items: {max: 1}, from: schema}
  - {path: backfillAll.spannerExcludedObjects.schemas, required: true, from: schema}
  - {path: backfillAll.spannerExcludedObjects.schemas.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: backfillAll.spannerExcludedObjects.schemas.tables.columns.column, required: true, mayBeEmpty: true, from: schema}
  - {path: backfillAll.spannerExcludedObjects.schemas.tables.table, required: true, mayBeEmpty: true, from: schema}
  - {path: backfillAll.sqlServerExcludedObjects, items: {max: 1}, from: schema}
  - {path: backfillAll.sqlServerExcludedObjects.schemas, required: true, from: schema}
  - {path: backfillAll.sqlServerExcludedObjects.schemas.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: backfillAll.sqlServerExcludedObjects.schemas.tables.table, required: true, mayBeEmpty: true, from: schema}
  - {path: backfillNone, items: {max: 1}, from: schema}
  - {path: createWithoutValidation, immutable: true, compare: exact, computed: false, from: code}
  - {path: customerManagedEncryptionKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: desiredState, allowed: [NOT_STARTED, RUNNING, PAUSED], ignoreCase: true, from: description}
  - {path: destinationConfig, exactlyOneOf: [bigqueryDestinationConfig, gcsDestinationConfig], from: validator}
  - {path: destinationConfig, items: {max: 1}, from: schema}
  - {path: destinationConfig, required: true, from: schema}
  - {path: destinationConfig.bigqueryDestinationConfig, exactlyOneOf: [singleTargetDataset, sourceHierarchyDatasets], from: validator}
  - {path: destinationConfig.bigqueryDestinationConfig, items: {max: 1}, from: schema}
  - {path: destinationConfig.bigqueryDestinationConfig.appendOnly, forbids: [merge], from: validator}
  - {path: destinationConfig.bigqueryDestinationConfig.appendOnly, immutable: true, compare: exact, from: code}
  - {path: destinationConfig.bigqueryDestinationConfig.appendOnly, items: {max: 1}, from: schema}
  - {path: destinationConfig.bigqueryDestinationConfig.blmtConfig, items: {max: 1}, from: schema}
  - {path: destinationConfig.bigqueryDestinationConfig.blmtConfig.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationConfig.bigqueryDestinationConfig.blmtConfig.connectionName, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationConfig.bigqueryDestinationConfig.blmtConfig.fileFormat, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationConfig.bigqueryDestinationConfig.blmtConfig.tableFormat, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationConfig.bigqueryDestinationConfig.dataFreshness, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: destinationConfig.bigqueryDestinationConfig.merge, immutable: true, compare: exact, from: code}
  - {path: destinationConfig.bigqueryDestinationConfig.merge, items: {max: 1}, from: schema}
  - {path: destinationConfig.bigqueryDestinationConfig.singleTargetDataset, items: {max: 1}, from: schema}
  - {path: destinationConfig.bigqueryDestinationConfig.singleTargetDataset.datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationConfig.bigqueryDestinationConfig.sourceHierarchyDatasets, items: {max: 1}, from: schema}
  - {path: destinationConfig.bigqueryDestinationConfig.sourceHierarchyDatasets.datasetTemplate, items: {max: 1}, from: schema}
  - {path: destinationConfig.bigqueryDestinationConfig.sourceHierarchyDatasets.datasetTemplate, required: true, from: schema}
  - {path: destinationConfig.bigqueryDestinationConfig.sourceHierarchyDatasets.datasetTemplate.kmsKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationConfig.bigqueryDestinationConfig.sourceHierarchyDatasets.datasetTemplate.location, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationConfig.destinationConnectionProfile, immutable: true, severity: warning, from: code}
  - {path: destinationConfig.destinationConnectionProfile, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationConfig.gcsDestinationConfig, exactlyOneOf: [avroFileFormat, jsonFileFormat], from: validator}
  - {path: destinationConfig.gcsDestinationConfig, items: {max: 1}, from: schema}
  - {path: destinationConfig.gcsDestinationConfig.avroFileFormat, items: {max: 1}, from: schema}
  - {path: destinationConfig.gcsDestinationConfig.fileRotationInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: destinationConfig.gcsDestinationConfig.fileRotationMb, wholeNumber: true, from: validator}
  - {path: destinationConfig.gcsDestinationConfig.jsonFileFormat, items: {max: 1}, from: schema}
  - {path: destinationConfig.gcsDestinationConfig.jsonFileFormat.compression, allowed: [GZIP, NO_COMPRESSION], from: validator}
  - {path: destinationConfig.gcsDestinationConfig.jsonFileFormat.schemaFileFormat, allowed: [AVRO_SCHEMA_FILE, NO_SCHEMA_FILE], from: validator}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: ruleSets.customizationRules, required: true, from: schema}
  - {path: ruleSets.customizationRules.bigqueryClustering, items: {max: 1}, from: schema}
  - {path: ruleSets.customizationRules.bigqueryClustering.columns, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleSets.customizationRules.bigqueryPartitioning, items: {max: 1}, from: schema}
  - {path: ruleSets.customizationRules.bigqueryPartitioning.ingestionTimePartition, items: {max: 1}, from: schema}
  - {path: ruleSets.customizationRules.bigqueryPartitioning.ingestionTimePartition.partitioningTimeGranularity, allowed: [PARTITIONING_TIME_GRANULARITY_DAY, PARTITIONING_TIME_GRANULARITY_HOUR, PARTITIONING_TIME_GRANULARITY_MONTH, PARTITIONING_TIME_GRANULARITY_UNSPECIFIED, PARTITIONING_TIME_GRANULARITY_YEAR], from: validator}
  - {path: ruleSets.customizationRules.bigqueryPartitioning.integerRangePartition, items: {max: 1}, from: schema}
  - {path: ruleSets.customizationRules.bigqueryPartitioning.integerRangePartition.column, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleSets.customizationRules.bigqueryPartitioning.integerRangePartition.end, required: true, doubt: zero-value, from: schema}
  - {path: ruleSets.customizationRules.bigqueryPartitioning.integerRangePartition.end, wholeNumber: true, from: validator}
  - {path: ruleSets.customizationRules.bigqueryPartitioning.integerRangePartition.interval, required: true, doubt: zero-value, from: schema}
  - {path: ruleSets.customizationRules.bigqueryPartitioning.integerRangePartition.interval, wholeNumber: true, from: validator}
  - {path: ruleSets.customizationRules.bigqueryPartitioning.integerRangePartition.start, required: true, doubt: zero-value, from: schema}
  - {path: ruleSets.customizationRules.bigqueryPartitioning.integerRangePartition.start, wholeNumber: true, from: validator}
  - {path: ruleSets.customizationRules.bigqueryPartitioning.timeUnitPartition, items: {max: 1}, from: schema}
  - {path: ruleSets.customizationRules.bigqueryPartitioning.timeUnitPartition.column, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleSets.customizationRules.bigqueryPartitioning.timeUnitPartition.partitioningTimeGranularity, allowed: [PARTITIONING_TIME_GRANULARITY_DAY, PARTITIONING_TIME_GRANULARITY_HOUR, PARTITIONING_TIME_GRANULARITY_MONTH, PARTITIONING_TIME_GRANULARITY_UNSPECIFIED, PARTITIONING_TIME_GRANULARITY_YEAR], from: validator}
  - {path: ruleSets.objectFilter, items: {max: 1}, from: schema}
  - {path: ruleSets.objectFilter, required: true, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier, items: {max: 1}, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.mongodbIdentifier, items: {max: 1}, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.mongodbIdentifier.collection, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.mongodbIdentifier.database, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.mysqlIdentifier, items: {max: 1}, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.mysqlIdentifier.database, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.mysqlIdentifier.table, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.oracleIdentifier, items: {max: 1}, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.oracleIdentifier.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.oracleIdentifier.table, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.postgresqlIdentifier, items: {max: 1}, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.postgresqlIdentifier.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.postgresqlIdentifier.table, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.salesforceIdentifier, items: {max: 1}, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.salesforceIdentifier.objectName, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.spannerIdentifier, items: {max: 1}, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.spannerIdentifier.table, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.sqlServerIdentifier, items: {max: 1}, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.sqlServerIdentifier.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleSets.objectFilter.sourceObjectIdentifier.sqlServerIdentifier.table, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig, exactlyOneOf: [mongodbSourceConfig, mysqlSourceConfig, oracleSourceConfig, postgresqlSourceConfig, salesforceSourceConfig, spannerSourceConfig, sqlServerSourceConfig], from: validator}
  - {path: sourceConfig, items: {max: 1}, from: schema}
  - {path: sourceConfig, required: true, from: schema}
  - {path: sourceConfig.mongodbSourceConfig, items: {max: 1}, from: schema}
  - {path: sourceConfig.mongodbSourceConfig.excludeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.mongodbSourceConfig.includeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.mongodbSourceConfig.maxConcurrentBackfillTasks, wholeNumber: true, from: validator}
  - {path: sourceConfig.mysqlSourceConfig, items: {max: 1}, from: schema}
  - {path: sourceConfig.mysqlSourceConfig.binaryLogPosition, items: {max: 1}, from: schema}
  - {path: sourceConfig.mysqlSourceConfig.excludeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.mysqlSourceConfig.excludeObjects.mysqlDatabases, required: true, from: schema}
  - {path: sourceConfig.mysqlSourceConfig.excludeObjects.mysqlDatabases.database, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.mysqlSourceConfig.excludeObjects.mysqlDatabases.mysqlTables.mysqlColumns.ordinalPosition, wholeNumber: true, from: validator}
  - {path: sourceConfig.mysqlSourceConfig.excludeObjects.mysqlDatabases.mysqlTables.table, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.mysqlSourceConfig.gtid, items: {max: 1}, from: schema}
  - {path: sourceConfig.mysqlSourceConfig.includeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.mysqlSourceConfig.includeObjects.mysqlDatabases, required: true, from: schema}
  - {path: sourceConfig.mysqlSourceConfig.includeObjects.mysqlDatabases.database, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.mysqlSourceConfig.includeObjects.mysqlDatabases.mysqlTables.mysqlColumns.ordinalPosition, wholeNumber: true, from: validator}
  - {path: sourceConfig.mysqlSourceConfig.includeObjects.mysqlDatabases.mysqlTables.table, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.mysqlSourceConfig.maxConcurrentBackfillTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.mysqlSourceConfig.maxConcurrentBackfillTasks, wholeNumber: true, from: validator}
  - {path: sourceConfig.mysqlSourceConfig.maxConcurrentCdcTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.mysqlSourceConfig.maxConcurrentCdcTasks, wholeNumber: true, from: validator}
  - {path: sourceConfig.oracleSourceConfig, items: {max: 1}, from: schema}
  - {path: sourceConfig.oracleSourceConfig.dropLargeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.oracleSourceConfig.excludeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.oracleSourceConfig.excludeObjects.oracleSchemas, required: true, from: schema}
  - {path: sourceConfig.oracleSourceConfig.excludeObjects.oracleSchemas.oracleTables.table, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.oracleSourceConfig.excludeObjects.oracleSchemas.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.oracleSourceConfig.includeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.oracleSourceConfig.includeObjects.oracleSchemas, required: true, from: schema}
  - {path: sourceConfig.oracleSourceConfig.includeObjects.oracleSchemas.oracleTables.table, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.oracleSourceConfig.includeObjects.oracleSchemas.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.oracleSourceConfig.maxConcurrentBackfillTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.oracleSourceConfig.maxConcurrentBackfillTasks, wholeNumber: true, from: validator}
  - {path: sourceConfig.oracleSourceConfig.maxConcurrentCdcTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.oracleSourceConfig.maxConcurrentCdcTasks, wholeNumber: true, from: validator}
  - {path: sourceConfig.oracleSourceConfig.streamLargeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.postgresqlSourceConfig, items: {max: 1}, from: schema}
  - {path: sourceConfig.postgresqlSourceConfig.excludeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.postgresqlSourceConfig.excludeObjects.postgresqlSchemas, required: true, from: schema}
  - {path: sourceConfig.postgresqlSourceConfig.excludeObjects.postgresqlSchemas.postgresqlTables.postgresqlColumns.ordinalPosition, wholeNumber: true, from: validator}
  - {path: sourceConfig.postgresqlSourceConfig.excludeObjects.postgresqlSchemas.postgresqlTables.table, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.postgresqlSourceConfig.excludeObjects.postgresqlSchemas.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.postgresqlSourceConfig.includeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.postgresqlSourceConfig.includeObjects.postgresqlSchemas, required: true, from: schema}
  - {path: sourceConfig.postgresqlSourceConfig.includeObjects.postgresqlSchemas.postgresqlTables.postgresqlColumns.ordinalPosition, wholeNumber: true, from: validator}
  - {path: sourceConfig.postgresqlSourceConfig.includeObjects.postgresqlSchemas.postgresqlTables.table, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.postgresqlSourceConfig.includeObjects.postgresqlSchemas.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.postgresqlSourceConfig.maxConcurrentBackfillTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.postgresqlSourceConfig.maxConcurrentBackfillTasks, wholeNumber: true, from: validator}
  - {path: sourceConfig.postgresqlSourceConfig.publication, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.postgresqlSourceConfig.replicationSlot, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.salesforceSourceConfig, items: {max: 1}, from: schema}
  - {path: sourceConfig.salesforceSourceConfig.excludeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.salesforceSourceConfig.excludeObjects.objects, required: true, from: schema}
  - {path: sourceConfig.salesforceSourceConfig.includeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.salesforceSourceConfig.includeObjects.objects, required: true, from: schema}
  - {path: sourceConfig.salesforceSourceConfig.pollingInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: sourceConfig.salesforceSourceConfig.pollingInterval, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.sourceConnectionProfile, immutable: true, severity: warning, from: code}
  - {path: sourceConfig.sourceConnectionProfile, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.spannerSourceConfig, items: {max: 1}, from: schema}
  - {path: sourceConfig.spannerSourceConfig.excludeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.spannerSourceConfig.excludeObjects.schemas, required: true, from: schema}
  - {path: sourceConfig.spannerSourceConfig.excludeObjects.schemas.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.spannerSourceConfig.excludeObjects.schemas.tables.table, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.spannerSourceConfig.includeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.spannerSourceConfig.includeObjects.schemas, required: true, from: schema}
  - {path: sourceConfig.spannerSourceConfig.includeObjects.schemas.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.spannerSourceConfig.includeObjects.schemas.tables.table, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.spannerSourceConfig.maxConcurrentBackfillTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.spannerSourceConfig.maxConcurrentBackfillTasks, wholeNumber: true, from: validator}
  - {path: sourceConfig.spannerSourceConfig.maxConcurrentCdcTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.spannerSourceConfig.maxConcurrentCdcTasks, wholeNumber: true, from: validator}
  - {path: sourceConfig.spannerSourceConfig.spannerRpcPriority, allowed: [HIGH, LOW, MEDIUM], from: validator}
  - {path: sourceConfig.sqlServerSourceConfig, items: {max: 1}, from: schema}
  - {path: sourceConfig.sqlServerSourceConfig.changeTables, items: {max: 1}, from: schema}
  - {path: sourceConfig.sqlServerSourceConfig.excludeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.sqlServerSourceConfig.excludeObjects.schemas, required: true, from: schema}
  - {path: sourceConfig.sqlServerSourceConfig.excludeObjects.schemas.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.sqlServerSourceConfig.excludeObjects.schemas.tables.table, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.sqlServerSourceConfig.includeObjects, items: {max: 1}, from: schema}
  - {path: sourceConfig.sqlServerSourceConfig.includeObjects.schemas, required: true, from: schema}
  - {path: sourceConfig.sqlServerSourceConfig.includeObjects.schemas.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.sqlServerSourceConfig.includeObjects.schemas.tables.table, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfig.sqlServerSourceConfig.maxConcurrentBackfillTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.sqlServerSourceConfig.maxConcurrentBackfillTasks, wholeNumber: true, from: validator}
  - {path: sourceConfig.sqlServerSourceConfig.maxConcurrentCdcTasks, range: {min: 0}, from: validator}
  - {path: sourceConfig.sqlServerSourceConfig.maxConcurrentCdcTasks, wholeNumber: true, from: validator}
  - {path: sourceConfig.sqlServerSourceConfig.transactionLogs, items: {max: 1}, from: schema}
