# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-catalog}
spec:
  targets:
  - {pulumi: 'aws:glue:Catalog'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_catalog
    client: cli
    fields: [allowFullTableExternalDataAccess, catalogArn, catalogProperties, catalogType, compaction, connectionName, connectionType, create, createDatabaseDefaultPermissions, createTableDefaultPermissions, customProperties, dataLakeAccess, dataLakeAccessProperties, dataLakePrincipalIdentifier, dataTransferRole, delete, description, federatedCatalog, icebergOptimizationProperties, identifier, kmsKey, name, orphanFileDeletion, overwriteChildResourcePermissionsWithDefault, parameters, permissions, principal, region, retention, roleArn, tags, targetRedshiftCatalog, timeouts, update]
  rules:
  - {atLeastOneOf: [catalogProperties.dataLakeAccessProperties, federatedCatalog, targetRedshiftCatalog], from: validator}
  - {path: allowFullTableExternalDataAccess, allowed: ['False', 'True'], from: validator}
  - {path: catalogProperties.customProperties, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'catalogProperties.customProperties.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: catalogProperties.dataLakeAccessProperties.catalogType, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: catalogProperties.dataLakeAccessProperties.dataTransferRole, format: arn, mayBeEmpty: false, from: validator}
  - {path: catalogProperties.icebergOptimizationProperties.compaction, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'catalogProperties.icebergOptimizationProperties.compaction.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: catalogProperties.icebergOptimizationProperties.orphanFileDeletion, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'catalogProperties.icebergOptimizationProperties.orphanFileDeletion.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: catalogProperties.icebergOptimizationProperties.retention, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'catalogProperties.icebergOptimizationProperties.retention.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: catalogProperties.icebergOptimizationProperties.roleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: createDatabaseDefaultPermissions.principal.dataLakePrincipalIdentifier, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: createTableDefaultPermissions.principal.dataLakePrincipalIdentifier, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: federatedCatalog.connectionName, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: federatedCatalog.connectionType, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: federatedCatalog.identifier, length: {max: 512}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: overwriteChildResourcePermissionsWithDefault, allowed: [Accept, Deny], from: validator}
  - {path: parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetRedshiftCatalog.catalogArn, format: arn, from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-catalogdatabase}
spec:
  targets:
  - {pulumi: 'aws:glue:CatalogDatabase'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_catalog_database
    client: cli
    fields: [catalogId, connectionName, createTableDefaultPermissions, dataLakePrincipalIdentifier, databaseName, description, federatedDatabase, identifier, locationUri, name, parameters, permissions, principal, region, tags, targetDatabase]
  rules:
  - {path: catalogId, immutable: true, compare: exact, computed: true, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: createTableDefaultPermissions.permissions, allowed: [ALL, ALTER, CREATE_DATABASE, CREATE_TABLE, DATA_LOCATION_ACCESS, DELETE, DROP, INSERT, SELECT], from: validator}
  - {path: createTableDefaultPermissions.principal.dataLakePrincipalIdentifier, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: federatedDatabase.connectionName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: federatedDatabase.identifier, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: locationUri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[^A-Z]+$', from: trial}
  - {path: parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: targetDatabase.catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetDatabase.databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetDatabase.region, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-catalogtable}
spec:
  targets:
  - {pulumi: 'aws:glue:CatalogTable'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_catalog_table
    client: cli
    fields: [additionalLocations, bucketColumns, catalogId, column, columns, comment, compressed, databaseName, definer, description, dialect, dialectVersion, direction, doc, fieldId, fields, icebergInput, icebergTableInput, id, identifierFieldIds, indexName, initialDefault, inputFormat, isProtected, keys, lastRefreshType, location, metadataOperation, name, nullOrder, numberOfBuckets, openTableFormatInput, orderId, outputFormat, owner, parameters, partitionIndices, partitionKeys, partitionSpec, properties, refreshSeconds, region, registryName, representations, required, retention, schema, schemaArn, schemaId, schemaName, schemaReference, schemaVersionId, schemaVersionNumber, serDeInfo, serializationLibrary, skewedColumnNames, skewedColumnValueLocationMaps, skewedColumnValues, skewedInfo, sortColumns, sortOrder, sourceId, specId, storageDescriptor, storedAsSubDirectories, subObjectVersionIds, subObjects, tableType, targetTable, transform, type, validationConnection, version, viewDefinition, viewExpandedText, viewOriginalText, viewVersionId, viewVersionToken, writeDefault]
  rules:
  - {path: catalogId, immutable: true, compare: exact, computed: true, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[^A-Z]+$', from: trial}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.location, length: {max: 2056}, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.partitionSpec.fields, required: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.partitionSpec.fields.name, length: {max: 1024}, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields, required: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields.doc, length: {max: 255}, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields.initialDefault, format: json, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields.name, length: {max: 1024}, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields.type, format: json, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.fields.writeDefault, format: json, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.schema.type, allowed: [struct], mayBeEmpty: false, from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.sortOrder.fields, required: true, from: schema}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.sortOrder.fields.direction, allowed: [asc, desc], from: validator}
  - {path: openTableFormatInput.icebergInput.icebergTableInput.sortOrder.fields.nullOrder, allowed: [nulls-first, nulls-last], from: validator}
  - {path: openTableFormatInput.icebergInput.metadataOperation, allowed: [CREATE], from: validator}
  - {path: openTableFormatInput.icebergInput.metadataOperation, immutable: true, compare: exact, from: code}
  - {path: openTableFormatInput.icebergInput.version, immutable: true, compare: exact, computed: false, from: code}
  - {path: openTableFormatInput.icebergInput.version, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: owner, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: partitionIndices, items: {max: 3}, from: schema}
  - {path: partitionIndices.indexName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: partitionIndices.keys, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: partitionIndices.keys, required: true, from: schema}
  - {path: partitionKeys.comment, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: partitionKeys.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: partitionKeys.parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'partitionKeys.parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: partitionKeys.type, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: retention, range: {min: 0}, from: validator}
  - {path: storageDescriptor.additionalLocations, length: {max: 2056}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageDescriptor.bucketColumns, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageDescriptor.columns.comment, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageDescriptor.columns.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageDescriptor.columns.parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'storageDescriptor.columns.parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageDescriptor.columns.type, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.inputFormat, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.location, length: {max: 2056}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.outputFormat, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'storageDescriptor.parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageDescriptor.schemaReference, exactlyOneOf: [schemaVersionId, schemaId], from: validator}
  - {path: storageDescriptor.schemaReference.schemaId, exactlyOneOf: [schemaArn, schemaName], from: validator}
  - {path: storageDescriptor.schemaReference.schemaId.registryName, forbids: [schemaArn], from: validator}
  - {path: storageDescriptor.schemaReference.schemaId.registryName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.schemaReference.schemaId.schemaArn, length: {max: 10240}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.schemaReference.schemaId.schemaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageDescriptor.schemaReference.schemaId.schemaName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.schemaReference.schemaVersionId, length: {min: 36, max: 36}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.schemaReference.schemaVersionNumber, range: {min: 1, max: 100000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageDescriptor.serDeInfo.name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageDescriptor.serDeInfo.parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'storageDescriptor.serDeInfo.parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageDescriptor.serDeInfo.serializationLibrary, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.skewedInfo.skewedColumnNames, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageDescriptor.sortColumns.column, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageDescriptor.sortColumns.sortOrder, allowed: [0, 1], from: validator}
  - {path: tableType, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTable.catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTable.databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTable.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTable.region, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewDefinition.definer, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewDefinition.lastRefreshType, allowed: [FULL, INCREMENTAL], mayBeEmpty: false, from: validator}
  - {path: viewDefinition.representations, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewDefinition.representations.dialect, allowed: [ATHENA, REDSHIFT, SPARK], mayBeEmpty: false, from: validator}
  - {path: viewDefinition.representations.dialectVersion, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: viewDefinition.representations.validationConnection, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: viewDefinition.representations.viewExpandedText, length: {max: 409600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewDefinition.representations.viewOriginalText, length: {max: 409600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewDefinition.subObjectVersionIds, items: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: viewDefinition.subObjects, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewDefinition.subObjects, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewDefinition.viewVersionToken, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: viewExpandedText, length: {max: 409600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewOriginalText, length: {max: 409600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-catalogtableoptimizer}
spec:
  targets:
  - {pulumi: 'aws:glue:CatalogTableOptimizer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_catalog_table_optimizer
    client: cli
    fields: [catalogId, cleanExpiredFiles, configuration, databaseName, enabled, icebergConfiguration, location, numberOfSnapshotsToRetain, orphanFileDeletionConfiguration, orphanFileRetentionPeriodInDays, region, retentionConfiguration, roleArn, runRateInHours, snapshotRetentionPeriodInDays, tableName, type]
  rules:
  - {path: catalogId, immutable: true, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configuration.roleArn, format: arn, from: validator}
  - {path: configuration.roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: databaseName, immutable: true, from: code}
  - {path: databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableName, immutable: true, from: code}
  - {path: tableName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [compaction, orphan_file_deletion, retention], from: validator}
  - {path: type, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-classifier}
spec:
  targets:
  - {pulumi: 'aws:glue:Classifier'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_classifier
    client: cli
    fields: [allowSingleColumn, classification, containsHeader, csvClassifier, customDatatypeConfigured, customDatatypes, customPatterns, delimiter, disableValueTrimming, grokClassifier, grokPattern, headers, jsonClassifier, jsonPath, name, quoteSymbol, region, rowTag, serde, xmlClassifier]
  rules:
  - {path: csvClassifier, forbids: [grokClassifier], from: validator}
  - {path: csvClassifier.containsHeader, allowed: [ABSENT, PRESENT, UNKNOWN], mayBeEmpty: false, from: validator}
  - {path: csvClassifier.customDatatypes, allowed: [BINARY, BOOLEAN, DATE, DECIMAL, DOUBLE, FLOAT, INT, LONG, SHORT, STRING, TIMESTAMP], from: validator}
  - {path: csvClassifier.delimiter, length: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: csvClassifier.headers, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: csvClassifier.quoteSymbol, length: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: csvClassifier.serde, allowed: [LazySimpleSerDe, None, OpenCSVSerDe], mayBeEmpty: false, from: validator}
  - {path: grokClassifier, forbids: [jsonClassifier], from: validator}
  - {path: grokClassifier.customPatterns, length: {max: 16000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: grokClassifier.grokPattern, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: jsonClassifier, forbids: [csvClassifier], from: validator}
  - {path: jsonClassifier, forbids: [xmlClassifier], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: xmlClassifier, forbids: [csvClassifier], from: validator}
  - {path: xmlClassifier, forbids: [grokClassifier], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-connection}
spec:
  targets:
  - {pulumi: 'aws:glue:Connection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_connection
    client: cli
    fields: [accessToken, athenaProperties, authenticationConfiguration, authenticationType, authorizationCode, authorizationCodeProperties, availabilityZone, awsManagedClientApplicationReference, basicAuthenticationCredentials, catalogId, connectionProperties, connectionType, customAuthenticationCredentials, description, jwtToken, kmsKeyArn, matchCriterias, name, oauth2ClientApplication, oauth2Credentials, oauth2GrantType, oauth2Properties, password, physicalConnectionRequirements, redirectUri, refreshToken, region, secretArn, securityGroupIdLists, subnetId, tags, tokenUrl, tokenUrlParametersMap, userManagedClientApplicationClientId, userManagedClientApplicationClientSecret, username]
  rules:
  - {path: athenaProperties, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'athenaProperties.*', length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: authenticationConfiguration.basicAuthenticationCredentials.password, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.basicAuthenticationCredentials.username, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.customAuthenticationCredentials, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'authenticationConfiguration.customAuthenticationCredentials.*', length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: authenticationConfiguration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authenticationConfiguration.oauth2Properties.authorizationCodeProperties.authorizationCode, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.oauth2Properties.authorizationCodeProperties.redirectUri, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.oauth2Properties.oauth2ClientApplication.awsManagedClientApplicationReference, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.oauth2Properties.oauth2ClientApplication.userManagedClientApplicationClientId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.oauth2Properties.oauth2Credentials.accessToken, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.oauth2Properties.oauth2Credentials.jwtToken, length: {max: 8000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.oauth2Properties.oauth2Credentials.refreshToken, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.oauth2Properties.oauth2Credentials.userManagedClientApplicationClientSecret, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.oauth2Properties.tokenUrl, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.oauth2Properties.tokenUrlParametersMap, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'authenticationConfiguration.oauth2Properties.tokenUrlParametersMap.*', length: {max: 512}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: authenticationConfiguration.secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: catalogId, immutable: true, compare: exact, computed: true, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: connectionProperties, entries: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'connectionProperties.*', length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: connectionType, allowed: [ADOBEANALYTICS, ASANA, AZURECOSMOS, AZURESQL, BIGQUERY, BLACKBAUD, BLACKBAUDRAISEREDGENXT, CIRCLECI, CLOUDERAHIVE, CLOUDERAIMPALA, CLOUDWATCH, CLOUDWATCHMETRICS, CMDB, CUSTOM, DATADOG, DATALAKEGEN2, DB2, DB2AS400, DOCUMENTDB, DOCUSIGNMONITOR, DOMO, DYNAMODB, DYNATRACE, FACEBOOKADS, FACEBOOKPAGEINSIGHTS, FRESHDESK, FRESHSALES, GITLAB, GOOGLEADS, GOOGLEANALYTICS4, GOOGLECLOUDSTORAGE, GOOGLESEARCHCONSOLE, GOOGLESHEETS, HBASE, HUBSPOT, INSTAGRAMADS, INTERCOM, JDBC, JIRACLOUD, KAFKA, KUSTOMER, LINKEDIN, MAILCHIMP, MARKETO, MARKETPLACE, MICROSOFTDYNAMIC365FINANCEANDOPS, MICROSOFTDYNAMICS365CRM, MICROSOFTTEAMS, MIXPANEL, MONDAY, MONGODB, MYSQL, NETSUITEERP, NETWORK, OKTA, OPENSEARCH, ORACLE, PAYPAL, PENDO, PIPEDIVE, PIPEDRIVE, POSTGRESQL, PRODUCTBOARD, QUICKBOOKS, SALESFORCE, SALESFORCECOMMERCECLOUD, SALESFORCEMARKETINGCLOUD, SALESFORCEPARDOT, SAPCONCUR, SAPHANA, SAPODATA, SENDGRID, SERVICENOW, SFTP, SLACK, SMARTSHEET, SNAPCHATADS, SNOWFLAKE, SQLSERVER, STRIPE, SYNAPSE, TERADATA, TERADATANOS, TIMESTREAM, TPCDS, TWILIO, VERTICA, VIEW_VALIDATION_ATHENA, VIEW_VALIDATION_REDSHIFT, WOOCOMMERCE, ZENDESK, ZOHOCRM, ZOOM], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: matchCriterias, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: matchCriterias, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: physicalConnectionRequirements.availabilityZone, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: physicalConnectionRequirements.securityGroupIdLists, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: physicalConnectionRequirements.securityGroupIdLists, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: physicalConnectionRequirements.subnetId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-crawler}
spec:
  targets:
  - {pulumi: 'aws:glue:Crawler'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_crawler
    client: cli
    fields: [accountId, catalogTargets, classifiers, configuration, connectionName, crawlerLineageSettings, createNativeDeltaTable, databaseName, deleteBehavior, deltaTables, deltaTargets, description, dlqEventQueueArn, dynamodbTargets, enableAdditionalMetadatas, eventQueueArn, exclusions, hudiTargets, icebergTargets, jdbcTargets, lakeFormationConfiguration, lineageConfiguration, maximumTraversalDepth, mongodbTargets, name, path, paths, recrawlBehavior, recrawlPolicy, region, role, s3Targets, sampleSize, scanAll, scanRate, schedule, schemaChangePolicy, securityConfiguration, tablePrefix, tables, tags, updateBehavior, useLakeFormationCredentials, writeManifest]
  rules:
  - {atLeastOneOf: [catalogTargets, deltaTargets, dynamodbTargets, hudiTargets, icebergTargets, jdbcTargets, mongodbTargets, s3Targets], from: validator}
  - {path: catalogTargets.databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: catalogTargets.dlqEventQueueArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: catalogTargets.eventQueueArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: catalogTargets.tables, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: classifiers, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configuration, format: json, from: validator}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dynamodbTargets.scanRate, range: {min: 0.1, max: 1.5}, from: validator}
  - {path: hudiTargets.maximumTraversalDepth, range: {min: 1, max: 20}, from: validator}
  - {path: icebergTargets.maximumTraversalDepth, range: {min: 1, max: 20}, from: validator}
  - {path: jdbcTargets.enableAdditionalMetadatas, allowed: [COMMENTS, RAWTYPES], from: validator}
  - {path: lakeFormationConfiguration.accountId, length: {max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lakeFormationConfiguration.accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: lineageConfiguration.crawlerLineageSettings, allowed: [DISABLE, ENABLE], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: recrawlPolicy.recrawlBehavior, allowed: [CRAWL_EVENT_MODE, CRAWL_EVERYTHING, CRAWL_NEW_FOLDERS_ONLY], mayBeEmpty: false, from: validator}
  - {path: s3Targets.dlqEventQueueArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3Targets.eventQueueArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3Targets.sampleSize, range: {min: 1, max: 249}, from: validator}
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
metadata: {name: pulumi-aws-glue-datacatalogencryptionsettings}
spec:
  targets:
  - {pulumi: 'aws:glue:DataCatalogEncryptionSettings'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_data_catalog_encryption_settings
    client: cli
    fields: [awsKmsKeyId, catalogEncryptionMode, catalogEncryptionServiceRole, catalogId, connectionPasswordEncryption, dataCatalogEncryptionSettings, encryptionAtRest, region, returnConnectionPasswordEncrypted, sseAwsKmsKeyId]
  rules:
  - {path: catalogId, immutable: true, compare: exact, computed: true, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataCatalogEncryptionSettings.connectionPasswordEncryption.awsKmsKeyId, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: dataCatalogEncryptionSettings.connectionPasswordEncryption.awsKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: dataCatalogEncryptionSettings.encryptionAtRest.catalogEncryptionMode, allowed: [DISABLED, SSE-KMS, SSE-KMS-WITH-SERVICE-ROLE], from: validator}
  - {path: dataCatalogEncryptionSettings.encryptionAtRest.catalogEncryptionServiceRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: dataCatalogEncryptionSettings.encryptionAtRest.sseAwsKmsKeyId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataCatalogEncryptionSettings.encryptionAtRest.sseAwsKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-dataqualityruleset}
spec:
  targets:
  - {pulumi: 'aws:glue:DataQualityRuleset'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_data_quality_ruleset
    client: cli
    fields: [catalogId, databaseName, description, name, region, ruleset, tableName, tags, targetTable]
  rules:
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: ruleset, length: {max: 65536}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: targetTable, immutable: true, compare: exact, from: code}
  - {path: targetTable.catalogId, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: targetTable.databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targetTable.tableName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-devendpoint}
spec:
  targets:
  - {pulumi: 'aws:glue:DevEndpoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_dev_endpoint
    client: cli
    fields: [arguments, extraJarsS3Path, extraPythonLibsS3Path, glueVersion, name, numberOfNodes, numberOfWorkers, publicKey, publicKeys, region, roleArn, securityConfiguration, securityGroupIds, subnetId, tags, workerType]
  rules:
  - {path: arguments, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: glueVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: glueVersion, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: numberOfNodes, forbids: [numberOfWorkers], from: validator}
  - {path: numberOfNodes, immutable: true, severity: warning, from: code}
  - {path: numberOfNodes, range: {min: 2}, from: validator}
  - {path: numberOfWorkers, immutable: true, compare: exact, computed: false, from: code}
  - {path: numberOfWorkers, range: {min: 2}, from: validator}
  - {path: publicKey, forbids: [publicKeys], from: validator}
  - {path: publicKeys, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: securityConfiguration, immutable: true, compare: exact, computed: false, from: code}
  - {path: securityConfiguration, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: securityGroupIds, immutable: true, listType: set, computed: false, from: code}
  - {path: securityGroupIds, requires: [subnetId], from: validator}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, requires: [securityGroupIds], from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: workerType, allowed: [G.025X, G.1X, G.2X, G.4X, G.8X, Standard, Z.2X], mayBeEmpty: false, from: validator}
  - {path: workerType, forbids: [numberOfNodes], from: validator}
  - {path: workerType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-job}
spec:
  targets:
  - {pulumi: 'aws:glue:Job'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_job
    client: cli
    fields: [authStrategy, authToken, branch, command, connections, defaultArguments, description, executionClass, executionProperty, folder, glueVersion, jobMode, jobRunQueuingEnabled, lastCommitId, maintenanceWindow, maxCapacity, maxConcurrentRuns, maxRetries, name, nonOverridableArguments, notificationProperty, notifyDelayAfter, numberOfWorkers, owner, provider, pythonVersion, region, repository, roleArn, runtime, scriptLocation, securityConfiguration, sourceControlDetails, tags, timeout, workerType]
  rules:
  - {path: command.pythonVersion, allowed: ['2', '3', '3.9'], mayBeEmpty: false, from: validator}
  - {path: command.runtime, allowed: [Ray2.4], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: command.scriptLocation, length: {max: 400000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionClass, allowed: [FLEX, STANDARD], mayBeEmpty: false, from: validator}
  - {path: executionProperty.maxConcurrentRuns, range: {min: 1}, from: validator}
  - {path: glueVersion, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: jobMode, allowed: [NOTEBOOK, SCRIPT, VISUAL], mayBeEmpty: false, from: validator}
  - {path: maxCapacity, forbids: [numberOfWorkers], from: validator}
  - {path: maxRetries, range: {min: 0, max: 10}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: notificationProperty.notifyDelayAfter, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: numberOfWorkers, range: {min: 1}, from: validator}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: securityConfiguration, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceControlDetails.authStrategy, allowed: [AWS_SECRETS_MANAGER, PERSONAL_ACCESS_TOKEN], mayBeEmpty: false, from: validator}
  - {path: sourceControlDetails.authToken, length: {max: 512}, witness: botocore 1.45.8, from: model}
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
  - {path: workerType, allowed: [G.025X, G.12X, G.16X, G.1X, G.2X, G.4X, G.8X, R.1X, R.2X, R.4X, R.8X, Standard, Z.2X], mayBeEmpty: false, from: validator}
  - {path: workerType, forbids: [maxCapacity], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-mltransform}
spec:
  targets:
  - {pulumi: 'aws:glue:MLTransform'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_ml_transform
    client: cli
    fields: [accuracyCostTradeOff, catalogId, connectionName, databaseName, description, enforceProvidedLabels, findMatchesParameters, glueVersion, inputRecordTables, maxCapacity, maxRetries, name, numberOfWorkers, parameters, precisionRecallTradeOff, primaryKeyColumnName, region, roleArn, tableName, tags, timeout, transformType, workerType]
  rules:
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: glueVersion, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputRecordTables, required: true, from: schema}
  - {path: inputRecordTables.catalogId, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: inputRecordTables.connectionName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: inputRecordTables.databaseName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: inputRecordTables.tableName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: maxCapacity, forbids: [numberOfWorkers], from: validator}
  - {path: maxCapacity, range: {min: 2, max: 100}, from: validator}
  - {path: maxRetries, range: {min: 0, max: 10}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: numberOfWorkers, range: {min: 1}, from: validator}
  - {path: numberOfWorkers, requires: [workerType], from: validator}
  - {path: parameters.findMatchesParameters.accuracyCostTradeOff, range: {max: 1}, mayRise: false, from: validator}
  - {path: parameters.findMatchesParameters.precisionRecallTradeOff, range: {max: 1}, mayRise: false, from: validator}
  - {path: parameters.findMatchesParameters.primaryKeyColumnName, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: parameters.transformType, allowed: [FIND_MATCHES], from: validator}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: timeout, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workerType, allowed: [G.025X, G.1X, G.2X, G.4X, G.8X, Standard, Z.2X], mayBeEmpty: false, from: validator}
  - {path: workerType, forbids: [maxCapacity], from: validator}
  - {path: workerType, requires: [numberOfWorkers], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-partition}
spec:
  targets:
  - {pulumi: 'aws:glue:Partition'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_partition
    client: cli
    fields: [additionalLocations, bucketColumns, catalogId, column, columns, comment, compressed, databaseName, inputFormat, location, name, numberOfBuckets, outputFormat, parameters, partitionValues, region, serDeInfo, serializationLibrary, skewedColumnNames, skewedColumnValueLocationMaps, skewedColumnValues, skewedInfo, sortColumns, sortOrder, storageDescriptor, storedAsSubDirectories, tableName, type]
  rules:
  - {path: catalogId, immutable: true, compare: exact, computed: true, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: partitionValues, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: partitionValues, length: {max: 1024}, from: validator}
  - {path: storageDescriptor.additionalLocations, length: {max: 2056}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageDescriptor.bucketColumns, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.columns.comment, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.columns.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.columns.type, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.inputFormat, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.location, length: {max: 2056}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.outputFormat, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'storageDescriptor.parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageDescriptor.serDeInfo.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.serDeInfo.parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'storageDescriptor.serDeInfo.parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageDescriptor.serDeInfo.serializationLibrary, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.skewedInfo.skewedColumnNames, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.sortColumns.column, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageDescriptor.sortColumns.sortOrder, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableName, immutable: true, compare: exact, from: code}
  - {path: tableName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-partitionindex}
spec:
  targets:
  - {pulumi: 'aws:glue:PartitionIndex'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_partition_index
    client: cli
    fields: [catalogId, databaseName, indexName, keys, partitionIndex, region, tableName]
  rules:
  - {path: catalogId, immutable: true, compare: exact, computed: true, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: partitionIndex, immutable: true, compare: exact, from: code}
  - {path: partitionIndex.indexName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: partitionIndex.keys, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: tableName, immutable: true, compare: exact, from: code}
  - {path: tableName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-registry}
spec:
  targets:
  - {pulumi: 'aws:glue:Registry'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_registry
    client: cli
    fields: [description, region, registryName, tags]
  rules:
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: registryName, immutable: true, compare: exact, from: code}
  - {path: registryName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: registryName, pattern: '[0-9A-Za-z_$#-]+$', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-resourcepolicy}
spec:
  targets:
  - {pulumi: 'aws:glue:ResourcePolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_glue_resource_policy
    client: cli
    fields: [enableHybrid, policy, region]
  rules:
  - {path: enableHybrid, allowed: ['FALSE', 'TRUE'], mayBeEmpty: false, from: validator}
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-schema}
spec:
  targets:
  - {pulumi: 'aws:glue:Schema'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_schema
    client: cli
    fields: [compatibility, dataFormat, description, region, registryArn, schemaDefinition, schemaName, tags]
  rules:
  - {path: compatibility, allowed: [BACKWARD, BACKWARD_ALL, DISABLED, FORWARD, FORWARD_ALL, FULL, FULL_ALL, NONE], from: validator}
  - {path: dataFormat, allowed: [AVRO, JSON, PROTOBUF], from: validator}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: registryArn, length: {max: 10240}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: registryArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: schemaName, immutable: true, compare: exact, from: code}
  - {path: schemaName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: schemaName, pattern: '[0-9A-Za-z_$#-]+$', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-securityconfiguration}
spec:
  targets:
  - {pulumi: 'aws:glue:SecurityConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_security_configuration
    client: cli
    fields: [cloudwatchEncryption, cloudwatchEncryptionMode, encryptionConfiguration, jobBookmarksEncryption, jobBookmarksEncryptionMode, kmsKeyArn, name, region, s3Encryption, s3EncryptionMode]
  rules:
  - {path: encryptionConfiguration, immutable: true, compare: exact, from: code}
  - {path: encryptionConfiguration.cloudwatchEncryption.cloudwatchEncryptionMode, allowed: [DISABLED, SSE-KMS], mayBeEmpty: false, from: validator}
  - {path: encryptionConfiguration.jobBookmarksEncryption.jobBookmarksEncryptionMode, allowed: [CSE-KMS, DISABLED], mayBeEmpty: false, from: validator}
  - {path: encryptionConfiguration.s3Encryption.s3EncryptionMode, allowed: [DISABLED, SSE-KMS, SSE-S3], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-trigger}
spec:
  targets:
  - {pulumi: 'aws:glue:Trigger'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_trigger
    client: cli
    fields: [actions, arguments, batchSize, batchWindow, conditions, crawlState, crawlerName, description, enabled, eventBatchingConditions, jobName, logical, logicalOperator, name, notificationProperty, notifyDelayAfter, predicate, region, schedule, securityConfiguration, startOnCreation, state, tags, timeout, type, workflowName]
  rules:
  - {path: actions, required: true, from: schema}
  - {path: actions.crawlerName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: actions.jobName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: actions.notificationProperty.notifyDelayAfter, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: actions.securityConfiguration, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: actions.timeout, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventBatchingConditions.batchSize, range: {min: 1, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventBatchingConditions.batchWindow, range: {min: 1, max: 900}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predicate.conditions, required: true, from: schema}
  - {path: predicate.conditions.crawlState, allowed: [CANCELLED, CANCELLING, ERROR, FAILED, RUNNING, SUCCEEDED], mayBeEmpty: false, from: validator}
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
  - {path: workflowName, immutable: true, compare: exact, computed: false, from: code}
  - {path: workflowName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-userdefinedfunction}
spec:
  targets:
  - {pulumi: 'aws:glue:UserDefinedFunction'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_user_defined_function
    client: cli
    fields: [catalogId, className, databaseName, name, ownerName, ownerType, region, resourceType, resourceUris, uri]
  rules:
  - {path: catalogId, immutable: true, compare: exact, computed: false, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: className, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: ownerName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: ownerType, allowed: [GROUP, ROLE, USER], from: validator}
  - {path: resourceUris, items: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: resourceUris.resourceType, allowed: [ARCHIVE, FILE, JAR], from: validator}
  - {path: resourceUris.uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glue-workflow}
spec:
  targets:
  - {pulumi: 'aws:glue:Workflow'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_glue_workflow
    client: cli
    fields: [defaultRunProperties, description, maxConcurrentRuns, name, region, tags]
  rules:
  - {path: defaultRunProperties, keys: true, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 120000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
