# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: catalogdatabase.glue.aws.upbound.io}
spec:
  targets:
  - {group: glue.aws.m.upbound.io, kind: CatalogDatabase}
  - {group: glue.aws.upbound.io, kind: CatalogDatabase}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_catalog_database
    identifier: name
    client: sdk
    fields: [catalogId, connectionName, createTableDefaultPermission, dataLakePrincipalIdentifier, databaseName, description, federatedDatabase, identifier, locationUri, parameters, permissions, principal, region, tags, targetDatabase]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: $.externalName, pattern: '^[^A-Z]+$', from: trial}
  - {path: catalogId, immutable: true, compare: exact, computed: true, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: createTableDefaultPermission.permissions, allowed: [ALL, ALTER, CREATE_DATABASE, CREATE_TABLE, DATA_LOCATION_ACCESS, DELETE, DROP, INSERT, SELECT], from: validator}
  - {path: createTableDefaultPermission.principal, items: {max: 1}, from: schema}
  - {path: createTableDefaultPermission.principal.dataLakePrincipalIdentifier, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: federatedDatabase, items: {max: 1}, from: schema}
  - {path: federatedDatabase.connectionName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: federatedDatabase.identifier, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: locationUri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: targetDatabase, items: {max: 1}, from: schema}
  - {path: targetDatabase.catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetDatabase.catalogId, required: true, mayBeEmpty: true, from: schema}
  - {path: targetDatabase.databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetDatabase.databaseName, required: true, mayBeEmpty: true, from: schema}
  - {path: targetDatabase.region, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: catalogtable.glue.aws.upbound.io}
spec:
  targets:
  - {group: glue.aws.m.upbound.io, kind: CatalogTable}
  - {group: glue.aws.upbound.io, kind: CatalogTable}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_catalog_table
    identifier: name
    client: sdk
    fields: [additionalLocations, bucketColumns, catalogId, column, columns, comment, compressed, databaseName, definer, description, dialect, dialectVersion, direction, doc, fieldId, fields, icebergInput, icebergTableInput, id, identifierFieldIds, indexName, initialDefault, inputFormat, isProtected, keys, lastRefreshType, location, metadataOperation, name, nullOrder, numberOfBuckets, openTableFormatInput, orderId, outputFormat, owner, parameters, partitionIndex, partitionKeys, partitionSpec, properties, refreshSeconds, region, registryName, representations, required, retention, schema, schemaArn, schemaId, schemaName, schemaReference, schemaVersionId, schemaVersionNumber, serDeInfo, serializationLibrary, skewedColumnNames, skewedColumnValueLocationMaps, skewedColumnValues, skewedInfo, sortColumns, sortOrder, sourceId, specId, storageDescriptor, storedAsSubDirectories, subObjectVersionIds, subObjects, tableType, targetTable, transform, type, validationConnection, version, viewDefinition, viewExpandedText, viewOriginalText, viewVersionId, viewVersionToken, writeDefault]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[^A-Z]+$', from: trial}
  - {path: catalogId, immutable: true, compare: exact, computed: true, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: databaseName, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: openTableFormatInput, items: {max: 1}, from: schema}
  - {path: openTableFormatInput.icebergInput, items: {max: 1}, from: schema}
  - {path: openTableFormatInput.icebergInput, required: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput, items: {max: 1}, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.location, length: {max: 2056}, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.location, required: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.partitionSpec, items: {max: 1}, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.partitionSpec.fields, required: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.partitionSpec.fields.fieldId, wholeNumber: true, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.partitionSpec.fields.name, length: {max: 1024}, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.partitionSpec.fields.name, required: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.partitionSpec.fields.sourceId, required: true, doubt: zero-value, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.partitionSpec.fields.sourceId, wholeNumber: true, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.partitionSpec.fields.transform, required: true, mayBeEmpty: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.partitionSpec.specId, wholeNumber: true, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema, items: {max: 1}, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema, required: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields, required: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields.doc, length: {max: 255}, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields.id, required: true, doubt: zero-value, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields.id, wholeNumber: true, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields.initialDefault, format: json, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields.name, length: {max: 1024}, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields.name, required: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields.required, required: true, doubt: zero-value, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields.type, format: json, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields.type, required: true, mayBeEmpty: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields.writeDefault, format: json, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.identifierFieldIds, wholeNumber: true, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.schemaId, wholeNumber: true, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.type, allowed: [struct], mayBeEmpty: false, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.sortOrder, items: {max: 1}, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.sortOrder.fields, required: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.sortOrder.fields.direction, allowed: [asc, desc], from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.sortOrder.fields.direction, required: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.sortOrder.fields.nullOrder, allowed: [nulls-first, nulls-last], from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.sortOrder.fields.nullOrder, required: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.sortOrder.fields.sourceId, required: true, doubt: zero-value, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.sortOrder.fields.sourceId, wholeNumber: true, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.sortOrder.fields.transform, required: true, mayBeEmpty: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.sortOrder.orderId, required: true, doubt: zero-value, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.sortOrder.orderId, wholeNumber: true, from: validator}
  - {path: openTableFormatInput.icebergInput.metadataOperation, allowed: [CREATE], from: validator}
  - {path: openTableFormatInput.icebergInput.metadataOperation, immutable: true, compare: exact, from: code}
  - {path: openTableFormatInput.icebergInput.metadataOperation, required: true, from: schema}
  - {path: openTableFormatInput.icebergInput.version, immutable: true, compare: exact, computed: false, from: code}
  - {path: openTableFormatInput.icebergInput.version, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: owner, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: partitionIndex, items: {max: 3}, from: schema}
  - {path: partitionIndex.indexName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: partitionIndex.indexName, required: true, from: schema}
  - {path: partitionIndex.keys, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: partitionIndex.keys, required: true, from: schema}
  - {path: partitionKeys.comment, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: partitionKeys.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: partitionKeys.name, required: true, from: schema}
  - {path: partitionKeys.parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'partitionKeys.parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: partitionKeys.type, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: retention, range: {min: 0}, from: validator}
  - {path: retention, wholeNumber: true, from: validator}
  - {path: storageDescriptor, items: {max: 1}, from: schema}
  - {path: storageDescriptor.additionalLocations, length: {max: 2056}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageDescriptor.bucketColumns, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageDescriptor.columns.comment, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageDescriptor.columns.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageDescriptor.columns.name, required: true, from: schema}
  - {path: storageDescriptor.columns.parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'storageDescriptor.columns.parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageDescriptor.columns.type, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.inputFormat, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.location, length: {max: 2056}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.numberOfBuckets, wholeNumber: true, from: validator}
  - {path: storageDescriptor.outputFormat, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'storageDescriptor.parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageDescriptor.schemaReference, exactlyOneOf: [schemaVersionId, schemaId], from: validator}
  - {path: storageDescriptor.schemaReference, items: {max: 1}, from: schema}
  - {path: storageDescriptor.schemaReference.schemaId, exactlyOneOf: [schemaArn, schemaName], from: validator}
  - {path: storageDescriptor.schemaReference.schemaId, items: {max: 1}, from: schema}
  - {path: storageDescriptor.schemaReference.schemaId.registryName, forbids: [schemaArn], from: validator}
  - {path: storageDescriptor.schemaReference.schemaId.registryName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.schemaReference.schemaId.schemaArn, length: {max: 10240}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.schemaReference.schemaId.schemaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageDescriptor.schemaReference.schemaId.schemaName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.schemaReference.schemaVersionId, length: {min: 36, max: 36}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.schemaReference.schemaVersionNumber, range: {min: 1, max: 100000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageDescriptor.schemaReference.schemaVersionNumber, required: true, from: schema}
  - {path: storageDescriptor.schemaReference.schemaVersionNumber, wholeNumber: true, from: validator}
  - {path: storageDescriptor.serDeInfo, items: {max: 1}, from: schema}
  - {path: storageDescriptor.serDeInfo.name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageDescriptor.serDeInfo.parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'storageDescriptor.serDeInfo.parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageDescriptor.serDeInfo.serializationLibrary, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.skewedInfo, items: {max: 1}, from: schema}
  - {path: storageDescriptor.skewedInfo.skewedColumnNames, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageDescriptor.sortColumns.column, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageDescriptor.sortColumns.column, required: true, from: schema}
  - {path: storageDescriptor.sortColumns.sortOrder, allowed: [0, 1], from: validator}
  - {path: storageDescriptor.sortColumns.sortOrder, required: true, doubt: zero-value, from: schema}
  - {path: storageDescriptor.sortColumns.sortOrder, wholeNumber: true, from: validator}
  - {path: tableType, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTable, items: {max: 1}, from: schema}
  - {path: targetTable.catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTable.catalogId, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTable.databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTable.databaseName, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTable.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTable.name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTable.region, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewDefinition, items: {max: 1}, from: schema}
  - {path: viewDefinition.definer, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewDefinition.lastRefreshType, allowed: [FULL, INCREMENTAL], mayBeEmpty: false, from: validator}
  - {path: viewDefinition.refreshSeconds, wholeNumber: true, from: validator}
  - {path: viewDefinition.representations, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewDefinition.representations.dialect, allowed: [ATHENA, REDSHIFT, SPARK], mayBeEmpty: false, from: validator}
  - {path: viewDefinition.representations.dialectVersion, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: viewDefinition.representations.validationConnection, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: viewDefinition.representations.viewExpandedText, length: {max: 409600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewDefinition.representations.viewOriginalText, length: {max: 409600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewDefinition.subObjectVersionIds, items: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: viewDefinition.subObjectVersionIds, wholeNumber: true, from: validator}
  - {path: viewDefinition.subObjects, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewDefinition.subObjects, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewDefinition.viewVersionId, wholeNumber: true, from: validator}
  - {path: viewDefinition.viewVersionToken, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: viewExpandedText, length: {max: 409600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewOriginalText, length: {max: 409600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: catalogtableoptimizer.glue.aws.upbound.io}
spec:
  targets:
  - {group: glue.aws.m.upbound.io, kind: CatalogTableOptimizer}
  - {group: glue.aws.upbound.io, kind: CatalogTableOptimizer}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_catalog_table_optimizer
    client: framework
    fields: [catalogId, cleanExpiredFiles, configuration, databaseName, enabled, icebergConfiguration, location, numberOfSnapshotsToRetain, orphanFileDeletionConfiguration, orphanFileRetentionPeriodInDays, region, retentionConfiguration, roleArn, runRateInHours, snapshotRetentionPeriodInDays, tableName, type]
  rules:
  - {path: catalogId, immutable: true, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: catalogId, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration, items: {max: 1}, from: validator}
  - {path: configuration, required: true, severity: warning, from: validator}
  - {path: configuration.enabled, required: true, from: schema}
  - {path: configuration.orphanFileDeletionConfiguration, items: {max: 1}, from: validator}
  - {path: configuration.orphanFileDeletionConfiguration.icebergConfiguration, items: {max: 1}, from: validator}
  - {path: configuration.orphanFileDeletionConfiguration.icebergConfiguration.orphanFileRetentionPeriodInDays, wholeNumber: true, from: validator}
  - {path: configuration.orphanFileDeletionConfiguration.icebergConfiguration.runRateInHours, wholeNumber: true, from: validator}
  - {path: configuration.retentionConfiguration, items: {max: 1}, from: validator}
  - {path: configuration.retentionConfiguration.icebergConfiguration, items: {max: 1}, from: validator}
  - {path: configuration.retentionConfiguration.icebergConfiguration.numberOfSnapshotsToRetain, wholeNumber: true, from: validator}
  - {path: configuration.retentionConfiguration.icebergConfiguration.runRateInHours, wholeNumber: true, from: validator}
  - {path: configuration.retentionConfiguration.icebergConfiguration.snapshotRetentionPeriodInDays, wholeNumber: true, from: validator}
  - {path: configuration.roleArn, format: arn, from: validator}
  - {path: configuration.roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configuration.roleArn, required: true, from: schema}
  - {path: databaseName, immutable: true, from: code}
  - {path: databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: databaseName, required: true, mayBeEmpty: true, from: schema}
  - {path: tableName, immutable: true, from: code}
  - {path: tableName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableName, required: true, mayBeEmpty: true, from: schema}
  - {path: type, allowed: [compaction, orphan_file_deletion, retention], from: validator}
  - {path: type, immutable: true, from: code}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: classifier.glue.aws.upbound.io}
spec:
  targets:
  - {group: glue.aws.m.upbound.io, kind: Classifier}
  - {group: glue.aws.upbound.io, kind: Classifier}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_classifier
    identifier: name
    client: sdk
    fields: [allowSingleColumn, classification, containsHeader, csvClassifier, customDatatypeConfigured, customDatatypes, customPatterns, delimiter, disableValueTrimming, grokClassifier, grokPattern, header, jsonClassifier, jsonPath, quoteSymbol, region, rowTag, serde, xmlClassifier]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: csvClassifier, forbids: [grokClassifier], from: validator}
  - {path: csvClassifier, items: {max: 1}, from: schema}
  - {path: csvClassifier.containsHeader, allowed: [ABSENT, PRESENT, UNKNOWN], mayBeEmpty: false, from: validator}
  - {path: csvClassifier.customDatatypes, allowed: [BINARY, BOOLEAN, DATE, DECIMAL, DOUBLE, FLOAT, INT, LONG, SHORT, STRING, TIMESTAMP], from: validator}
  - {path: csvClassifier.delimiter, length: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: csvClassifier.header, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: csvClassifier.quoteSymbol, length: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: csvClassifier.serde, allowed: [LazySimpleSerDe, None, OpenCSVSerDe], mayBeEmpty: false, from: validator}
  - {path: grokClassifier, forbids: [jsonClassifier], from: validator}
  - {path: grokClassifier, items: {max: 1}, from: schema}
  - {path: grokClassifier.classification, required: true, mayBeEmpty: true, from: schema}
  - {path: grokClassifier.customPatterns, length: {max: 16000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: grokClassifier.grokPattern, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: grokClassifier.grokPattern, required: true, from: schema}
  - {path: jsonClassifier, forbids: [csvClassifier], from: validator}
  - {path: jsonClassifier, forbids: [xmlClassifier], from: validator}
  - {path: jsonClassifier, items: {max: 1}, from: schema}
  - {path: jsonClassifier.jsonPath, required: true, mayBeEmpty: true, from: schema}
  - {path: xmlClassifier, forbids: [csvClassifier], from: validator}
  - {path: xmlClassifier, forbids: [grokClassifier], from: validator}
  - {path: xmlClassifier, items: {max: 1}, from: schema}
  - {path: xmlClassifier.classification, required: true, mayBeEmpty: true, from: schema}
  - {path: xmlClassifier.rowTag, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connection.glue.aws.upbound.io}
spec:
  targets:
  - {group: glue.aws.m.upbound.io, kind: Connection}
  - {group: glue.aws.upbound.io, kind: Connection}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_connection
    identifier: name
    client: sdk
    fields: [accessToken, athenaProperties, authenticationConfiguration, authenticationType, authorizationCode, authorizationCodeProperties, availabilityZone, awsManagedClientApplicationReference, basicAuthenticationCredentials, catalogId, connectionProperties, connectionType, customAuthenticationCredentials, description, jwtToken, kmsKeyArn, matchCriteria, oauth2ClientApplication, oauth2Credentials, oauth2GrantType, oauth2Properties, password, physicalConnectionRequirements, redirectUri, refreshToken, region, secretArn, securityGroupIdList, subnetId, tags, tokenUrl, tokenUrlParametersMap, userManagedClientApplicationClientId, userManagedClientApplicationClientSecret, username]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: authenticationConfiguration, items: {max: 1}, from: schema}
  - {path: authenticationConfiguration.authenticationType, allowed: [BASIC, CUSTOM, IAM, OAUTH2], ignoreCase: true, from: description}
  - {path: authenticationConfiguration.authenticationType, required: true, mayBeEmpty: true, from: schema}
  - {path: authenticationConfiguration.basicAuthenticationCredentials, items: {max: 1}, from: schema}
  - {path: authenticationConfiguration.basicAuthenticationCredentials.password, required: true, from: schema}
  - {path: authenticationConfiguration.basicAuthenticationCredentials.username, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.basicAuthenticationCredentials.username, required: true, mayBeEmpty: true, from: schema}
  - {path: authenticationConfiguration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authenticationConfiguration.oauth2Properties, items: {max: 1}, from: schema}
  - {path: authenticationConfiguration.oauth2Properties.authorizationCodeProperties, items: {max: 1}, from: schema}
  - {path: authenticationConfiguration.oauth2Properties.authorizationCodeProperties.authorizationCode, required: true, from: schema}
  - {path: authenticationConfiguration.oauth2Properties.authorizationCodeProperties.redirectUri, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.oauth2Properties.authorizationCodeProperties.redirectUri, required: true, mayBeEmpty: true, from: schema}
  - {path: authenticationConfiguration.oauth2Properties.oauth2ClientApplication, items: {max: 1}, from: schema}
  - {path: authenticationConfiguration.oauth2Properties.oauth2ClientApplication.awsManagedClientApplicationReference, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.oauth2Properties.oauth2ClientApplication.userManagedClientApplicationClientId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.oauth2Properties.oauth2Credentials, items: {max: 1}, from: schema}
  - {path: authenticationConfiguration.oauth2Properties.oauth2GrantType, allowed: [AUTHORIZATION_CODE, CLIENT_CREDENTIALS, JWT_BEARER], ignoreCase: true, from: description}
  - {path: authenticationConfiguration.oauth2Properties.tokenUrl, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: catalogId, immutable: true, compare: exact, computed: true, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: connectionType, allowed: [ADOBEANALYTICS, ASANA, AZURECOSMOS, AZURESQL, BIGQUERY, BLACKBAUD, BLACKBAUDRAISEREDGENXT, CIRCLECI, CLOUDERAHIVE, CLOUDERAIMPALA, CLOUDWATCH, CLOUDWATCHMETRICS, CMDB, CUSTOM, DATADOG, DATALAKEGEN2, DB2, DB2AS400, DOCUMENTDB, DOCUSIGNMONITOR, DOMO, DYNAMODB, DYNATRACE, FACEBOOKADS, FACEBOOKPAGEINSIGHTS, FRESHDESK, FRESHSALES, GITLAB, GOOGLEADS, GOOGLEANALYTICS4, GOOGLECLOUDSTORAGE, GOOGLESEARCHCONSOLE, GOOGLESHEETS, HBASE, HUBSPOT, INSTAGRAMADS, INTERCOM, JDBC, JIRACLOUD, KAFKA, KUSTOMER, LINKEDIN, MAILCHIMP, MARKETO, MARKETPLACE, MICROSOFTDYNAMIC365FINANCEANDOPS, MICROSOFTDYNAMICS365CRM, MICROSOFTTEAMS, MIXPANEL, MONDAY, MONGODB, MYSQL, NETSUITEERP, NETWORK, OKTA, OPENSEARCH, ORACLE, PAYPAL, PENDO, PIPEDIVE, PIPEDRIVE, POSTGRESQL, PRODUCTBOARD, QUICKBOOKS, SALESFORCE, SALESFORCECOMMERCECLOUD, SALESFORCEMARKETINGCLOUD, SALESFORCEPARDOT, SAPCONCUR, SAPHANA, SAPODATA, SENDGRID, SERVICENOW, SFTP, SLACK, SMARTSHEET, SNAPCHATADS, SNOWFLAKE, SQLSERVER, STRIPE, SYNAPSE, TERADATA, TERADATANOS, TIMESTREAM, TPCDS, TWILIO, VERTICA, VIEW_VALIDATION_ATHENA, VIEW_VALIDATION_REDSHIFT, WOOCOMMERCE, ZENDESK, ZOHOCRM, ZOOM], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: matchCriteria, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: matchCriteria, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: physicalConnectionRequirements, items: {max: 1}, from: schema}
  - {path: physicalConnectionRequirements.availabilityZone, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: physicalConnectionRequirements.securityGroupIdList, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: physicalConnectionRequirements.securityGroupIdList, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: physicalConnectionRequirements.subnetId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: crawler.glue.aws.upbound.io}
spec:
  targets:
  - {group: glue.aws.m.upbound.io, kind: Crawler}
  - {group: glue.aws.upbound.io, kind: Crawler}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_crawler
    identifier: name
    client: sdk
    fields: [accountId, catalogTarget, classifiers, configuration, connectionName, crawlerLineageSettings, createNativeDeltaTable, databaseName, deleteBehavior, deltaTables, deltaTarget, description, dlqEventQueueArn, dynamodbTarget, enableAdditionalMetadata, eventQueueArn, exclusions, hudiTarget, icebergTarget, jdbcTarget, lakeFormationConfiguration, lineageConfiguration, maximumTraversalDepth, mongodbTarget, path, paths, recrawlBehavior, recrawlPolicy, region, role, s3Target, sampleSize, scanAll, scanRate, schedule, schemaChangePolicy, securityConfiguration, tablePrefix, tables, tags, updateBehavior, useLakeFormationCredentials, writeManifest]
  rules:
  - {atLeastOneOf: [catalogTarget, deltaTarget, dynamodbTarget, hudiTarget, icebergTarget, jdbcTarget, mongodbTarget, s3Target], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: catalogTarget.databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: catalogTarget.databaseName, required: true, mayBeEmpty: true, from: schema}
  - {path: catalogTarget.dlqEventQueueArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: catalogTarget.eventQueueArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: catalogTarget.tables, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: catalogTarget.tables, required: true, mayBeEmpty: true, from: schema}
  - {path: classifiers, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configuration, format: json, from: validator}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, required: true, mayBeEmpty: true, from: schema}
  - {path: deltaTarget.deltaTables, required: true, mayBeEmpty: true, from: schema}
  - {path: deltaTarget.writeManifest, required: true, doubt: zero-value, from: schema}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dynamodbTarget.path, required: true, mayBeEmpty: true, from: schema}
  - {path: dynamodbTarget.scanRate, range: {min: 0.1, max: 1.5}, from: validator}
  - {path: hudiTarget.maximumTraversalDepth, range: {min: 1, max: 20}, from: validator}
  - {path: hudiTarget.maximumTraversalDepth, required: true, from: schema}
  - {path: hudiTarget.maximumTraversalDepth, wholeNumber: true, from: validator}
  - {path: hudiTarget.paths, required: true, mayBeEmpty: true, from: schema}
  - {path: icebergTarget.maximumTraversalDepth, range: {min: 1, max: 20}, from: validator}
  - {path: icebergTarget.maximumTraversalDepth, required: true, from: schema}
  - {path: icebergTarget.maximumTraversalDepth, wholeNumber: true, from: validator}
  - {path: icebergTarget.paths, required: true, mayBeEmpty: true, from: schema}
  - {path: jdbcTarget.connectionName, required: true, mayBeEmpty: true, from: schema}
  - {path: jdbcTarget.enableAdditionalMetadata, allowed: [COMMENTS, RAWTYPES], from: validator}
  - {path: jdbcTarget.path, required: true, mayBeEmpty: true, from: schema}
  - {path: lakeFormationConfiguration, items: {max: 1}, from: schema}
  - {path: lakeFormationConfiguration.accountId, length: {max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lakeFormationConfiguration.accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: lineageConfiguration, items: {max: 1}, from: schema}
  - {path: lineageConfiguration.crawlerLineageSettings, allowed: [DISABLE, ENABLE], mayBeEmpty: false, from: validator}
  - {path: mongodbTarget.connectionName, required: true, mayBeEmpty: true, from: schema}
  - {path: mongodbTarget.path, required: true, mayBeEmpty: true, from: schema}
  - {path: recrawlPolicy, items: {max: 1}, from: schema}
  - {path: recrawlPolicy.recrawlBehavior, allowed: [CRAWL_EVENT_MODE, CRAWL_EVERYTHING, CRAWL_NEW_FOLDERS_ONLY], mayBeEmpty: false, from: validator}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: s3Target.dlqEventQueueArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3Target.eventQueueArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3Target.path, required: true, mayBeEmpty: true, from: schema}
  - {path: s3Target.sampleSize, range: {min: 1, max: 249}, from: validator}
  - {path: s3Target.sampleSize, wholeNumber: true, from: validator}
  - {path: schemaChangePolicy, items: {max: 1}, from: schema}
  - {path: schemaChangePolicy.deleteBehavior, allowed: [DELETE_FROM_DATABASE, DEPRECATE_IN_DATABASE, LOG], mayBeEmpty: false, from: validator}
  - {path: schemaChangePolicy.updateBehavior, allowed: [LOG, UPDATE_IN_DATABASE], mayBeEmpty: false, from: validator}
  - {path: securityConfiguration, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tablePrefix, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datacatalogencryptionsettings.glue.aws.upbound.io}
spec:
  targets:
  - {group: glue.aws.m.upbound.io, kind: DataCatalogEncryptionSettings}
  - {group: glue.aws.upbound.io, kind: DataCatalogEncryptionSettings}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_data_catalog_encryption_settings
    client: sdk
    fields: [awsKmsKeyId, catalogEncryptionMode, catalogEncryptionServiceRole, catalogId, connectionPasswordEncryption, dataCatalogEncryptionSettings, encryptionAtRest, region, returnConnectionPasswordEncrypted, sseAwsKmsKeyId]
  rules:
  - {path: catalogId, immutable: true, compare: exact, computed: true, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataCatalogEncryptionSettings, items: {max: 1}, from: schema}
  - {path: dataCatalogEncryptionSettings, required: true, from: schema}
  - {path: dataCatalogEncryptionSettings.connectionPasswordEncryption, items: {max: 1}, from: schema}
  - {path: dataCatalogEncryptionSettings.connectionPasswordEncryption, required: true, from: schema}
  - {path: dataCatalogEncryptionSettings.connectionPasswordEncryption.awsKmsKeyId, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: dataCatalogEncryptionSettings.connectionPasswordEncryption.awsKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: dataCatalogEncryptionSettings.connectionPasswordEncryption.returnConnectionPasswordEncrypted, required: true, doubt: zero-value, from: schema}
  - {path: dataCatalogEncryptionSettings.encryptionAtRest, items: {max: 1}, from: schema}
  - {path: dataCatalogEncryptionSettings.encryptionAtRest, required: true, from: schema}
  - {path: dataCatalogEncryptionSettings.encryptionAtRest.catalogEncryptionMode, allowed: [DISABLED, SSE-KMS, SSE-KMS-WITH-SERVICE-ROLE], from: validator}
  - {path: dataCatalogEncryptionSettings.encryptionAtRest.catalogEncryptionMode, required: true, from: schema}
  - {path: dataCatalogEncryptionSettings.encryptionAtRest.catalogEncryptionServiceRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: dataCatalogEncryptionSettings.encryptionAtRest.sseAwsKmsKeyId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataCatalogEncryptionSettings.encryptionAtRest.sseAwsKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: job.glue.aws.upbound.io}
spec:
  targets:
  - {group: glue.aws.m.upbound.io, kind: Job}
  - {group: glue.aws.upbound.io, kind: Job}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_job
    identifier: name
    client: sdk
    computed: [maxCapacity, numberOfWorkers, workerType]
    fields: [authStrategy, authToken, branch, command, connections, defaultArguments, description, executionClass, executionProperty, folder, glueVersion, jobMode, jobRunQueuingEnabled, lastCommitId, maintenanceWindow, maxCapacity, maxConcurrentRuns, maxRetries, name, nonOverridableArguments, notificationProperty, notifyDelayAfter, numberOfWorkers, owner, provider, pythonVersion, region, repository, roleArn, runtime, scriptLocation, securityConfiguration, sourceControlDetails, tags, timeout, workerType]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: command, items: {max: 1}, from: schema}
  - {path: command, required: true, from: schema}
  - {path: command.pythonVersion, allowed: ['2', '3', '3.9'], mayBeEmpty: false, from: validator}
  - {path: command.runtime, allowed: [Ray2.4], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: command.scriptLocation, length: {max: 400000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: command.scriptLocation, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionClass, allowed: [FLEX, STANDARD], mayBeEmpty: false, from: validator}
  - {path: executionProperty, items: {max: 1}, from: schema}
  - {path: executionProperty.maxConcurrentRuns, range: {min: 1}, from: validator}
  - {path: executionProperty.maxConcurrentRuns, wholeNumber: true, from: validator}
  - {path: glueVersion, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: jobMode, allowed: [NOTEBOOK, SCRIPT, VISUAL], mayBeEmpty: false, from: validator}
  - {path: maxCapacity, forbids: [numberOfWorkers], from: validator}
  - {path: maxRetries, range: {min: 0, max: 10}, from: validator}
  - {path: maxRetries, wholeNumber: true, from: validator}
  - {path: notificationProperty, items: {max: 1}, from: schema}
  - {path: notificationProperty.notifyDelayAfter, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: notificationProperty.notifyDelayAfter, wholeNumber: true, from: validator}
  - {path: numberOfWorkers, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: numberOfWorkers, wholeNumber: true, from: validator}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: securityConfiguration, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceControlDetails, items: {max: 1}, from: schema}
  - {path: sourceControlDetails.authStrategy, allowed: [AWS_SECRETS_MANAGER, PERSONAL_ACCESS_TOKEN], mayBeEmpty: false, from: validator}
  - {path: sourceControlDetails.branch, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: sourceControlDetails.folder, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: sourceControlDetails.lastCommitId, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: sourceControlDetails.owner, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: sourceControlDetails.provider, allowed: [AWS_CODE_COMMIT, BITBUCKET, GITHUB, GITLAB], mayBeEmpty: false, from: validator}
  - {path: sourceControlDetails.repository, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: timeout, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeout, wholeNumber: true, from: validator}
  - {path: workerType, allowed: [G.025X, G.12X, G.16X, G.1X, G.2X, G.4X, G.8X, R.1X, R.2X, R.4X, R.8X, Standard, Z.2X], mayBeEmpty: false, from: validator}
  - {path: workerType, forbids: [maxCapacity], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: registry.glue.aws.upbound.io}
spec:
  targets:
  - {group: glue.aws.m.upbound.io, kind: Registry}
  - {group: glue.aws.upbound.io, kind: Registry}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_registry
    identifier: registry_name
    client: sdk
    fields: [description, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '[0-9A-Za-z_$#-]+$', from: validator}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcepolicy.glue.aws.upbound.io}
spec:
  targets:
  - {group: glue.aws.m.upbound.io, kind: ResourcePolicy}
  - {group: glue.aws.upbound.io, kind: ResourcePolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_glue_resource_policy
    client: sdk
    fields: [enableHybrid, policy, region]
  rules:
  - {path: enableHybrid, allowed: ['FALSE', 'TRUE'], mayBeEmpty: false, from: validator}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: schema.glue.aws.upbound.io}
spec:
  targets:
  - {group: glue.aws.m.upbound.io, kind: Schema}
  - {group: glue.aws.upbound.io, kind: Schema}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_schema
    client: sdk
    fields: [compatibility, dataFormat, description, region, registryArn, schemaDefinition, schemaName, tags]
  rules:
  - {path: compatibility, allowed: [BACKWARD, BACKWARD_ALL, DISABLED, FORWARD, FORWARD_ALL, FULL, FULL_ALL, NONE], from: validator}
  - {path: compatibility, required: true, from: schema}
  - {path: dataFormat, allowed: [AVRO, JSON, PROTOBUF], from: validator}
  - {path: dataFormat, required: true, from: schema}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: registryArn, length: {max: 10240}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: registryArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: schemaDefinition, required: true, from: schema}
  - {path: schemaName, immutable: true, compare: exact, from: code}
  - {path: schemaName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: schemaName, pattern: '[0-9A-Za-z_$#-]+$', from: validator}
  - {path: schemaName, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securityconfiguration.glue.aws.upbound.io}
spec:
  targets:
  - {group: glue.aws.m.upbound.io, kind: SecurityConfiguration}
  - {group: glue.aws.upbound.io, kind: SecurityConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_security_configuration
    identifier: name
    client: sdk
    fields: [cloudwatchEncryption, cloudwatchEncryptionMode, encryptionConfiguration, jobBookmarksEncryption, jobBookmarksEncryptionMode, kmsKeyArn, region, s3Encryption, s3EncryptionMode]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionConfiguration, immutable: true, compare: exact, from: code}
  - {path: encryptionConfiguration, items: {max: 1}, from: schema}
  - {path: encryptionConfiguration, required: true, from: schema}
  - {path: encryptionConfiguration.cloudwatchEncryption, items: {max: 1}, from: schema}
  - {path: encryptionConfiguration.cloudwatchEncryption, required: true, from: schema}
  - {path: encryptionConfiguration.cloudwatchEncryption.cloudwatchEncryptionMode, allowed: [DISABLED, SSE-KMS], mayBeEmpty: false, from: validator}
  - {path: encryptionConfiguration.jobBookmarksEncryption, items: {max: 1}, from: schema}
  - {path: encryptionConfiguration.jobBookmarksEncryption, required: true, from: schema}
  - {path: encryptionConfiguration.jobBookmarksEncryption.jobBookmarksEncryptionMode, allowed: [CSE-KMS, DISABLED], mayBeEmpty: false, from: validator}
  - {path: encryptionConfiguration.s3Encryption, items: {max: 1}, from: schema}
  - {path: encryptionConfiguration.s3Encryption, required: true, from: schema}
  - {path: encryptionConfiguration.s3Encryption.s3EncryptionMode, allowed: [DISABLED, SSE-KMS, SSE-S3], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trigger.glue.aws.upbound.io}
spec:
  targets:
  - {group: glue.aws.m.upbound.io, kind: Trigger}
  - {group: glue.aws.upbound.io, kind: Trigger}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_trigger
    identifier: name
    client: sdk
    fields: [actions, arguments, batchSize, batchWindow, conditions, crawlState, crawlerName, description, enabled, eventBatchingCondition, jobName, logical, logicalOperator, notificationProperty, notifyDelayAfter, predicate, region, schedule, securityConfiguration, startOnCreation, state, tags, timeout, type, workflowName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: actions, required: true, from: schema}
  - {path: actions.crawlerName, forbids: [jobName], from: description}
  - {path: actions.crawlerName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: actions.jobName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: actions.notificationProperty, items: {max: 1}, from: schema}
  - {path: actions.notificationProperty.notifyDelayAfter, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: actions.notificationProperty.notifyDelayAfter, wholeNumber: true, from: validator}
  - {path: actions.securityConfiguration, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: actions.timeout, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: actions.timeout, wholeNumber: true, from: validator}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventBatchingCondition.batchSize, range: {min: 1, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventBatchingCondition.batchSize, required: true, from: schema}
  - {path: eventBatchingCondition.batchSize, wholeNumber: true, from: validator}
  - {path: eventBatchingCondition.batchWindow, range: {min: 1, max: 900}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventBatchingCondition.batchWindow, wholeNumber: true, from: validator}
  - {path: predicate, items: {max: 1}, from: schema}
  - {path: predicate.conditions, required: true, from: schema}
  - {path: predicate.conditions.crawlState, allowed: [CANCELLED, CANCELLING, ERROR, FAILED, RUNNING, SUCCEEDED], mayBeEmpty: false, from: validator}
  - {path: predicate.conditions.crawlState, forbids: [state], from: description}
  - {path: predicate.conditions.crawlerName, forbids: [jobName], from: description}
  - {path: predicate.conditions.crawlerName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predicate.conditions.jobName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predicate.conditions.logicalOperator, allowed: [EQUALS], mayBeEmpty: false, from: validator}
  - {path: predicate.conditions.state, allowed: [ERROR, EXPIRED, FAILED, RUNNING, STARTING, STOPPED, STOPPING, SUCCEEDED, TIMEOUT, WAITING], mayBeEmpty: false, from: validator}
  - {path: predicate.logical, allowed: [AND, ANY], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: type, allowed: [CONDITIONAL, EVENT, ON_DEMAND, SCHEDULED], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
  - {path: workflowName, immutable: true, compare: exact, computed: false, from: code}
  - {path: workflowName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: userdefinedfunction.glue.aws.upbound.io}
spec:
  targets:
  - {group: glue.aws.m.upbound.io, kind: UserDefinedFunction}
  - {group: glue.aws.upbound.io, kind: UserDefinedFunction}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_user_defined_function
    identifier: name
    client: sdk
    fields: [catalogId, className, databaseName, ownerName, ownerType, region, resourceType, resourceUris, uri]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: catalogId, immutable: true, compare: exact, computed: false, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: className, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: className, required: true, from: schema}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: databaseName, required: true, mayBeEmpty: true, from: schema}
  - {path: ownerName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: ownerName, required: true, from: schema}
  - {path: ownerType, allowed: [GROUP, ROLE, USER], from: validator}
  - {path: ownerType, required: true, from: schema}
  - {path: resourceUris, items: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: resourceUris.resourceType, allowed: [ARCHIVE, FILE, JAR], from: validator}
  - {path: resourceUris.resourceType, required: true, from: schema}
  - {path: resourceUris.uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: resourceUris.uri, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workflow.glue.aws.upbound.io}
spec:
  targets:
  - {group: glue.aws.m.upbound.io, kind: Workflow}
  - {group: glue.aws.upbound.io, kind: Workflow}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_workflow
    identifier: name
    client: sdk
    fields: [defaultRunProperties, description, maxConcurrentRuns, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultRunProperties, keys: true, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 120000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maxConcurrentRuns, wholeNumber: true, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
