# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customdataset.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: CustomDataSet}
  - {group: datafactory.azure.upbound.io, kind: CustomDataSet}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_custom_dataset
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, dataFactoryId, description, folder, linkedService, name, parameters, schemaJson, type, typePropertiesJson]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: linkedService, items: {max: 1}, from: schema}
  - {path: linkedService, required: true, from: schema}
  - {path: linkedService.name, required: true, from: schema}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
  - {path: typePropertiesJson, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dataflow.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: DataFlow}
  - {group: datafactory.azure.upbound.io, kind: DataFlow}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_data_flow
    identifier: name
    client: sdk
    fields: [annotations, dataFactoryId, dataset, datasetParameters, description, flowlet, folder, linkedService, name, parameters, rejectedLinkedService, schemaLinkedService, script, scriptLines, sink, source, transformation]
  rules:
  - {atLeastOneOf: [script, scriptLines], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: script, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scriptLines, length: {min: 1}, severity: warning, from: validator}
  - {path: sink, required: true, from: schema}
  - {path: sink.dataset, items: {max: 1}, from: schema}
  - {path: sink.dataset.name, required: true, from: schema}
  - {path: sink.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sink.flowlet, items: {max: 1}, from: schema}
  - {path: sink.flowlet.datasetParameters, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sink.flowlet.name, required: true, from: schema}
  - {path: sink.linkedService, items: {max: 1}, from: schema}
  - {path: sink.linkedService.name, required: true, from: schema}
  - {path: sink.name, required: true, from: schema}
  - {path: sink.rejectedLinkedService, items: {max: 1}, from: schema}
  - {path: sink.rejectedLinkedService.name, required: true, from: schema}
  - {path: sink.schemaLinkedService, items: {max: 1}, from: schema}
  - {path: sink.schemaLinkedService.name, required: true, from: schema}
  - {path: source, required: true, from: schema}
  - {path: source.dataset, items: {max: 1}, from: schema}
  - {path: source.dataset.name, required: true, from: schema}
  - {path: source.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: source.flowlet, items: {max: 1}, from: schema}
  - {path: source.flowlet.datasetParameters, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: source.flowlet.name, required: true, from: schema}
  - {path: source.linkedService, items: {max: 1}, from: schema}
  - {path: source.linkedService.name, required: true, from: schema}
  - {path: source.name, required: true, from: schema}
  - {path: source.rejectedLinkedService, items: {max: 1}, from: schema}
  - {path: source.rejectedLinkedService.name, required: true, from: schema}
  - {path: source.schemaLinkedService, items: {max: 1}, from: schema}
  - {path: source.schemaLinkedService.name, required: true, from: schema}
  - {path: transformation.dataset, items: {max: 1}, from: schema}
  - {path: transformation.dataset.name, required: true, from: schema}
  - {path: transformation.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transformation.flowlet, items: {max: 1}, from: schema}
  - {path: transformation.flowlet.datasetParameters, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transformation.flowlet.name, required: true, from: schema}
  - {path: transformation.linkedService, items: {max: 1}, from: schema}
  - {path: transformation.linkedService.name, required: true, from: schema}
  - {path: transformation.name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetazureblob.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: DataSetAzureBlob}
  - {group: datafactory.azure.upbound.io, kind: DataSetAzureBlob}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_azure_blob
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, dataFactoryId, description, dynamicFilenameEnabled, dynamicPathEnabled, filename, folder, linkedServiceName, name, parameters, path, schemaColumn, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: filename, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: linkedServiceName, required: true, from: schema}
  - {path: path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumn.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumn.name, required: true, from: schema}
  - {path: schemaColumn.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetbinary.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: DataSetBinary}
  - {group: datafactory.azure.upbound.io, kind: DataSetBinary}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_binary
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, azureBlobStorageLocation, compression, container, dataFactoryId, description, dynamicContainerEnabled, dynamicFilenameEnabled, dynamicPathEnabled, filename, folder, httpServerLocation, level, linkedServiceName, parameters, path, relativeUrl, sftpServerLocation, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: azureBlobStorageLocation, forbids: [httpServerLocation], from: validator}
  - {path: azureBlobStorageLocation, items: {max: 1}, from: schema}
  - {path: azureBlobStorageLocation.container, required: true, from: schema}
  - {path: azureBlobStorageLocation.filename, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobStorageLocation.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: compression, items: {max: 1}, from: schema}
  - {path: compression.level, allowed: [Fastest, Optimal], mayBeEmpty: false, from: validator}
  - {path: compression.type, allowed: [BZip2, Deflate, GZip, Tar, TarGZip, ZipDeflate], from: validator}
  - {path: compression.type, required: true, from: schema}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: httpServerLocation, forbids: [sftpServerLocation], from: validator}
  - {path: httpServerLocation, items: {max: 1}, from: schema}
  - {path: httpServerLocation.filename, required: true, from: schema}
  - {path: httpServerLocation.path, required: true, from: schema}
  - {path: httpServerLocation.relativeUrl, required: true, from: schema}
  - {path: linkedServiceName, required: true, from: schema}
  - {path: sftpServerLocation, forbids: [azureBlobStorageLocation], from: validator}
  - {path: sftpServerLocation, items: {max: 1}, from: schema}
  - {path: sftpServerLocation.filename, required: true, mayBeEmpty: true, from: schema}
  - {path: sftpServerLocation.path, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetcosmosdbsqlapi.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: DataSetCosmosDBSQLAPI}
  - {group: datafactory.azure.upbound.io, kind: DataSetCosmosDBSQLAPI}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_cosmosdb_sqlapi
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, collectionName, dataFactoryId, description, folder, linkedServiceName, name, parameters, schemaColumn, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: collectionName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: linkedServiceName, required: true, from: schema}
  - {path: schemaColumn.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumn.name, required: true, from: schema}
  - {path: schemaColumn.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetdelimitedtext.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: DataSetDelimitedText}
  - {group: datafactory.azure.upbound.io, kind: DataSetDelimitedText}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_delimited_text
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, azureBlobFsLocation, azureBlobStorageLocation, columnDelimiter, compressionCodec, compressionLevel, container, dataFactoryId, description, dynamicContainerEnabled, dynamicFileSystemEnabled, dynamicFilenameEnabled, dynamicPathEnabled, encoding, escapeCharacter, fileSystem, filename, firstRowAsHeader, folder, httpServerLocation, linkedServiceName, name, nullValue, parameters, path, quoteCharacter, relativeUrl, rowDelimiter, schemaColumn, type]
  rules:
  - {exactlyOneOf: [azureBlobFsLocation, azureBlobStorageLocation, httpServerLocation], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: azureBlobFsLocation, items: {max: 1}, from: schema}
  - {path: azureBlobFsLocation.fileSystem, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobFsLocation.filename, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobFsLocation.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobStorageLocation, items: {max: 1}, from: schema}
  - {path: azureBlobStorageLocation.container, required: true, from: schema}
  - {path: azureBlobStorageLocation.filename, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: compressionCodec, allowed: [None, Tar, TarGzip, ZipDeflate, bzip2, deflate, gzip, lz4, snappy], mayBeEmpty: false, from: validator}
  - {path: compressionLevel, allowed: [Fastest, Optimal], mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: encoding, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: httpServerLocation, items: {max: 1}, from: schema}
  - {path: httpServerLocation.filename, required: true, from: schema}
  - {path: httpServerLocation.path, required: true, from: schema}
  - {path: httpServerLocation.relativeUrl, required: true, from: schema}
  - {path: linkedServiceName, required: true, from: schema}
  - {path: schemaColumn.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumn.name, required: true, from: schema}
  - {path: schemaColumn.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasethttp.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: DataSetHTTP}
  - {group: datafactory.azure.upbound.io, kind: DataSetHTTP}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_http
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, dataFactoryId, description, folder, linkedServiceName, name, parameters, relativeUrl, requestBody, requestMethod, schemaColumn, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: linkedServiceName, required: true, from: schema}
  - {path: relativeUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: requestBody, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: requestMethod, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumn.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumn.name, required: true, from: schema}
  - {path: schemaColumn.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetjson.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: DataSetJSON}
  - {group: datafactory.azure.upbound.io, kind: DataSetJSON}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_json
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, azureBlobStorageLocation, container, dataFactoryId, description, dynamicContainerEnabled, dynamicFilenameEnabled, dynamicPathEnabled, encoding, filename, folder, httpServerLocation, linkedServiceName, name, parameters, path, relativeUrl, schemaColumn, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: azureBlobStorageLocation, forbids: [httpServerLocation], from: validator}
  - {path: azureBlobStorageLocation, items: {max: 1}, from: schema}
  - {path: azureBlobStorageLocation.container, required: true, from: schema}
  - {path: azureBlobStorageLocation.filename, required: true, mayBeEmpty: true, from: schema}
  - {path: azureBlobStorageLocation.path, required: true, mayBeEmpty: true, from: schema}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: encoding, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: httpServerLocation, items: {max: 1}, from: schema}
  - {path: httpServerLocation.filename, required: true, from: schema}
  - {path: httpServerLocation.path, required: true, from: schema}
  - {path: httpServerLocation.relativeUrl, required: true, from: schema}
  - {path: linkedServiceName, required: true, from: schema}
  - {path: schemaColumn.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumn.name, required: true, from: schema}
  - {path: schemaColumn.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetmysql.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: DataSetMySQL}
  - {group: datafactory.azure.upbound.io, kind: DataSetMySQL}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_mysql
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, dataFactoryId, description, folder, linkedServiceName, name, parameters, schemaColumn, tableName, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: linkedServiceName, required: true, from: schema}
  - {path: schemaColumn.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumn.name, required: true, from: schema}
  - {path: schemaColumn.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
  - {path: tableName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetparquet.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: DataSetParquet}
  - {group: datafactory.azure.upbound.io, kind: DataSetParquet}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_parquet
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, azureBlobFsLocation, azureBlobStorageLocation, compressionCodec, compressionLevel, container, dataFactoryId, description, dynamicContainerEnabled, dynamicFileSystemEnabled, dynamicFilenameEnabled, dynamicPathEnabled, fileSystem, filename, folder, httpServerLocation, linkedServiceName, name, parameters, path, relativeUrl, schemaColumn, type]
  rules:
  - {exactlyOneOf: [azureBlobFsLocation, azureBlobStorageLocation, httpServerLocation], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: azureBlobFsLocation, items: {max: 1}, from: schema}
  - {path: azureBlobFsLocation.fileSystem, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobFsLocation.filename, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobFsLocation.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobStorageLocation, items: {max: 1}, from: schema}
  - {path: azureBlobStorageLocation.container, required: true, from: schema}
  - {path: azureBlobStorageLocation.filename, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobStorageLocation.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: compressionCodec, allowed: [Tar, TarGzip, ZipDeflate, bzip2, deflate, gzip, lz4, snappy], mayBeEmpty: false, from: validator}
  - {path: compressionLevel, allowed: [Fastest, Optimal], mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: httpServerLocation, items: {max: 1}, from: schema}
  - {path: httpServerLocation.filename, required: true, from: schema}
  - {path: httpServerLocation.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: httpServerLocation.relativeUrl, required: true, from: schema}
  - {path: linkedServiceName, required: true, from: schema}
  - {path: schemaColumn.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumn.name, required: true, from: schema}
  - {path: schemaColumn.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetpostgresql.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: DataSetPostgreSQL}
  - {group: datafactory.azure.upbound.io, kind: DataSetPostgreSQL}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_postgresql
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, dataFactoryId, description, folder, linkedServiceName, name, parameters, schemaColumn, tableName, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: linkedServiceName, required: true, from: schema}
  - {path: schemaColumn.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumn.name, required: true, from: schema}
  - {path: schemaColumn.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
  - {path: tableName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetsqlservertable.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: DataSetSQLServerTable}
  - {group: datafactory.azure.upbound.io, kind: DataSetSQLServerTable}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_sql_server_table
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, dataFactoryId, description, folder, linkedServiceName, name, parameters, schemaColumn, tableName, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: linkedServiceName, required: true, from: schema}
  - {path: schemaColumn.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumn.name, required: true, from: schema}
  - {path: schemaColumn.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
  - {path: tableName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetsnowflake.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: DataSetSnowflake}
  - {group: datafactory.azure.upbound.io, kind: DataSetSnowflake}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_snowflake
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, dataFactoryId, description, folder, linkedServiceName, name, parameters, precision, scale, schemaColumn, schemaName, tableName, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: linkedServiceName, required: true, from: schema}
  - {path: schemaColumn.name, required: true, from: schema}
  - {path: schemaColumn.precision, range: {min: 0}, from: validator}
  - {path: schemaColumn.precision, wholeNumber: true, from: validator}
  - {path: schemaColumn.scale, range: {min: 0}, from: validator}
  - {path: schemaColumn.scale, wholeNumber: true, from: validator}
  - {path: schemaColumn.type, allowed: [ARRAY, BIGINT, BINARY, BOOLEAN, CHAR, CHARACTER, DATE, DATETIME, DECIMAL, DOUBLE, DOUBLE PRECISION, FLOAT, FLOAT4, FLOAT8, GEOGRAPHY, INT, INTEGER, NUMBER, NUMERIC, OBJECT, REAL, SMALLINT, STRING, TEXT, TIME, TIMESTAMP, TIMESTAMP_LTZ, TIMESTAMP_NTZ, TIMESTAMP_TZ, VARBINARY, VARCHAR, VARIANT], mayBeEmpty: false, from: validator}
  - {path: schemaName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tableName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: factory.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: Factory}
  - {group: datafactory.azure.upbound.io, kind: Factory}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory
    identifier: name
    client: sdk
    fields: [accountName, branchName, customerManagedKeyId, customerManagedKeyIdentityId, gitUrl, githubConfiguration, globalParameter, identity, identityIds, location, managedVirtualNetworkEnabled, name, projectName, publicNetworkEnabled, publishingEnabled, purviewId, repositoryName, resourceGroupName, rootFolder, tags, tenantId, type, value, vstsConfiguration]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: customerManagedKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKeyIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: githubConfiguration, forbids: [vstsConfiguration], from: validator}
  - {path: githubConfiguration, items: {max: 1}, from: schema}
  - {path: githubConfiguration.accountName, required: true, from: schema}
  - {path: githubConfiguration.branchName, required: true, from: schema}
  - {path: githubConfiguration.repositoryName, required: true, from: schema}
  - {path: githubConfiguration.rootFolder, required: true, from: schema}
  - {path: globalParameter.name, required: true, from: schema}
  - {path: globalParameter.type, allowed: [Array, Bool, Float, Int, Object, String], from: validator}
  - {path: globalParameter.type, required: true, from: schema}
  - {path: globalParameter.value, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: purviewId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Purview/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Purview/accounts/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: vstsConfiguration, items: {max: 1}, from: schema}
  - {path: vstsConfiguration.accountName, required: true, from: schema}
  - {path: vstsConfiguration.branchName, required: true, from: schema}
  - {path: vstsConfiguration.projectName, required: true, from: schema}
  - {path: vstsConfiguration.repositoryName, required: true, from: schema}
  - {path: vstsConfiguration.rootFolder, required: true, from: schema}
  - {path: vstsConfiguration.tenantId, format: uuid, from: validator}
  - {path: vstsConfiguration.tenantId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: integrationruntimeazure.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: IntegrationRuntimeAzure}
  - {group: datafactory.azure.upbound.io, kind: IntegrationRuntimeAzure}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_integration_runtime_azure
    identifier: name
    client: sdk
    fields: [cleanupEnabled, computeType, coreCount, dataFactoryId, description, interactiveAuthoringTimeToLiveInMinutes, location, timeToLiveMin, virtualNetworkEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3}, from: trial}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: computeType, allowed: [ComputeOptimized, General, MemoryOptimized], mayBeEmpty: false, from: validator}
  - {path: coreCount, allowed: [8, 16, 32, 48, 80, 144, 272], from: validator}
  - {path: coreCount, wholeNumber: true, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: interactiveAuthoringTimeToLiveInMinutes, allowed: [10, 30, 60, 120], from: validator}
  - {path: interactiveAuthoringTimeToLiveInMinutes, wholeNumber: true, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: timeToLiveMin, wholeNumber: true, from: validator}
  - {path: virtualNetworkEnabled, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: integrationruntimeazuressis.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: IntegrationRuntimeAzureSSIS}
  - {group: datafactory.azure.upbound.io, kind: IntegrationRuntimeAzureSSIS}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_integration_runtime_azure_ssis
    identifier: name
    client: sdk
    fields: [administratorLogin, administratorPassword, blobContainerUri, catalogInfo, commandKey, component, copyComputeScale, credentialName, customSetupScript, dataFactoryId, dataIntegrationUnit, description, dualStandbyPairName, edition, elasticPoolName, environment, expressCustomSetup, expressVnetIntegration, keyVaultLicense, keyVaultPassword, license, licenseType, linkedServiceName, location, maxParallelExecutionsPerNode, name, nodeSize, numberOfExternalNodes, numberOfNodes, numberOfPipelineNodes, packageStore, parameters, password, path, pipelineExternalComputeScale, powershellVersion, pricingTier, proxy, publicIps, sasToken, secretName, secretVersion, selfHostedIntegrationRuntimeName, serverEndpoint, stagingStorageLinkedServiceName, subnetId, subnetName, targetName, timeToLive, userName, vnetId, vnetIntegration]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3}, from: trial}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: catalogInfo, items: {max: 1}, from: schema}
  - {path: catalogInfo.administratorLogin, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: catalogInfo.dualStandbyPairName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: catalogInfo.elasticPoolName, forbids: [pricingTier], from: validator}
  - {path: catalogInfo.elasticPoolName, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: catalogInfo.elasticPoolName, pattern: '^[^%&/?\\]*[^ %&./?\\]$', from: trial}
  - {path: catalogInfo.pricingTier, allowed: [BC_Gen5_10, BC_Gen5_12, BC_Gen5_14, BC_Gen5_16, BC_Gen5_18, BC_Gen5_2, BC_Gen5_20, BC_Gen5_24, BC_Gen5_32, BC_Gen5_4, BC_Gen5_40, BC_Gen5_6, BC_Gen5_8, BC_Gen5_80, Basic, GP_Gen5_10, GP_Gen5_12, GP_Gen5_14, GP_Gen5_16, GP_Gen5_18, GP_Gen5_2, GP_Gen5_20, GP_Gen5_24, GP_Gen5_32, GP_Gen5_4, GP_Gen5_40, GP_Gen5_6, GP_Gen5_8, GP_Gen5_80, GP_S_Gen5_1, GP_S_Gen5_10, GP_S_Gen5_12, GP_S_Gen5_14, GP_S_Gen5_16, GP_S_Gen5_18, GP_S_Gen5_2, GP_S_Gen5_20, GP_S_Gen5_24, GP_S_Gen5_32, GP_S_Gen5_4, GP_S_Gen5_40, GP_S_Gen5_6, GP_S_Gen5_8, HS_Gen5_10, HS_Gen5_12, HS_Gen5_14, HS_Gen5_16, HS_Gen5_18, HS_Gen5_2, HS_Gen5_20, HS_Gen5_24, HS_Gen5_32, HS_Gen5_4, HS_Gen5_40, HS_Gen5_6, HS_Gen5_8, HS_Gen5_80, P1, P11, P15, P2, P4, P6, S0, S1, S12, S2, S3, S4, S6, S7, S9], mayBeEmpty: false, from: validator}
  - {path: catalogInfo.serverEndpoint, required: true, from: schema}
  - {path: copyComputeScale, items: {max: 1}, from: schema}
  - {path: copyComputeScale.dataIntegrationUnit, range: {min: 4, max: 256}, from: validator}
  - {path: copyComputeScale.dataIntegrationUnit, wholeNumber: true, from: validator}
  - {path: copyComputeScale.timeToLive, range: {min: 5}, from: validator}
  - {path: copyComputeScale.timeToLive, wholeNumber: true, from: validator}
  - {path: credentialName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: customSetupScript, items: {max: 1}, from: schema}
  - {path: customSetupScript.blobContainerUri, required: true, from: schema}
  - {path: customSetupScript.sasToken, required: true, from: schema}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: edition, allowed: [Enterprise, Standard], mayBeEmpty: false, from: validator}
  - {path: expressCustomSetup, atLeastOneOf: [environment, powershellVersion, commandKey, component], from: validator}
  - {path: expressCustomSetup, items: {max: 1}, from: schema}
  - {path: expressCustomSetup.commandKey.keyVaultPassword, items: {max: 1}, from: schema}
  - {path: expressCustomSetup.commandKey.keyVaultPassword.linkedServiceName, required: true, from: schema}
  - {path: expressCustomSetup.commandKey.keyVaultPassword.secretName, required: true, from: schema}
  - {path: expressCustomSetup.commandKey.keyVaultPassword.secretVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: expressCustomSetup.commandKey.targetName, required: true, from: schema}
  - {path: expressCustomSetup.commandKey.userName, required: true, from: schema}
  - {path: expressCustomSetup.component.keyVaultLicense, items: {max: 1}, from: schema}
  - {path: expressCustomSetup.component.keyVaultLicense.linkedServiceName, required: true, from: schema}
  - {path: expressCustomSetup.component.keyVaultLicense.secretName, required: true, from: schema}
  - {path: expressCustomSetup.component.keyVaultLicense.secretVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: expressCustomSetup.component.name, required: true, from: schema}
  - {path: expressCustomSetup.powershellVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: expressVnetIntegration, items: {max: 1}, from: schema}
  - {path: expressVnetIntegration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: expressVnetIntegration.subnetId, required: true, from: schema}
  - {path: licenseType, allowed: [BasePrice, LicenseIncluded], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: maxParallelExecutionsPerNode, range: {min: 1, max: 16}, from: validator}
  - {path: maxParallelExecutionsPerNode, wholeNumber: true, from: validator}
  - {path: nodeSize, allowed: [Standard_A4_v2, Standard_A8_v2, Standard_D16_v3, Standard_D1_v2, Standard_D2_v2, Standard_D2_v3, Standard_D32_v3, Standard_D3_v2, Standard_D4_v2, Standard_D4_v3, Standard_D64_v3, Standard_D8_v3, Standard_E16_v3, Standard_E2_v3, Standard_E32_v3, Standard_E4_v3, Standard_E64_v3, Standard_E8_v3], from: validator}
  - {path: nodeSize, required: true, from: schema}
  - {path: numberOfNodes, range: {min: 1, max: 10}, from: validator}
  - {path: numberOfNodes, wholeNumber: true, from: validator}
  - {path: packageStore.linkedServiceName, required: true, from: schema}
  - {path: packageStore.name, required: true, from: schema}
  - {path: pipelineExternalComputeScale, items: {max: 1}, from: schema}
  - {path: pipelineExternalComputeScale.numberOfExternalNodes, range: {min: 1, max: 10}, from: validator}
  - {path: pipelineExternalComputeScale.numberOfExternalNodes, wholeNumber: true, from: validator}
  - {path: pipelineExternalComputeScale.numberOfPipelineNodes, range: {min: 1, max: 10}, from: validator}
  - {path: pipelineExternalComputeScale.numberOfPipelineNodes, wholeNumber: true, from: validator}
  - {path: pipelineExternalComputeScale.timeToLive, range: {min: 5}, from: validator}
  - {path: pipelineExternalComputeScale.timeToLive, wholeNumber: true, from: validator}
  - {path: proxy, items: {max: 1}, from: schema}
  - {path: proxy.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: proxy.selfHostedIntegrationRuntimeName, required: true, from: schema}
  - {path: proxy.stagingStorageLinkedServiceName, required: true, from: schema}
  - {path: vnetIntegration, exactlyOneOf: [subnetId, vnetId], from: validator}
  - {path: vnetIntegration, items: {max: 1}, from: schema}
  - {path: vnetIntegration.publicIps, items: {min: 2, max: 2}, from: validator}
  - {path: vnetIntegration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: vnetIntegration.subnetName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vnetIntegration.subnetName, requires: [vnetId], from: validator}
  - {path: vnetIntegration.vnetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: integrationruntimeselfhosted.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: IntegrationRuntimeSelfHosted}
  - {group: datafactory.azure.upbound.io, kind: IntegrationRuntimeSelfHosted}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_integration_runtime_self_hosted
    identifier: name
    client: sdk
    fields: [dataFactoryId, description, rbacAuthorization, resourceId, selfContainedInteractiveAuthoringEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: rbacAuthorization.resourceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedcustomservice.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedCustomService}
  - {group: datafactory.azure.upbound.io, kind: LinkedCustomService}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_custom_service
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, dataFactoryId, description, integrationRuntime, name, parameters, type, typePropertiesJson]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntime, items: {max: 1}, from: schema}
  - {path: integrationRuntime.name, required: true, from: schema}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
  - {path: typePropertiesJson, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedserviceazureblobstorage.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceAzureBlobStorage}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceAzureBlobStorage}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_azure_blob_storage
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, connectionString, connectionStringInsecure, dataFactoryId, description, integrationRuntimeName, keyVaultSasToken, linkedServiceName, parameters, sasTokenLinkedKeyVaultKey, sasuri, secretName, serviceEndpoint, servicePrincipalId, servicePrincipalKey, servicePrincipalLinkedKeyVaultKey, storageKind, tenantId, useManagedIdentity]
  rules:
  - {exactlyOneOf: [connectionString, connectionStringInsecure, sasuri, serviceEndpoint], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: connectionStringInsecure, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultSasToken, deprecated: true, from: schema}
  - {path: keyVaultSasToken, forbids: [sasTokenLinkedKeyVaultKey], from: validator}
  - {path: keyVaultSasToken, items: {max: 1}, from: schema}
  - {path: keyVaultSasToken.linkedServiceName, required: true, from: schema}
  - {path: keyVaultSasToken.secretName, required: true, from: schema}
  - {path: sasTokenLinkedKeyVaultKey, items: {max: 1}, from: schema}
  - {path: sasTokenLinkedKeyVaultKey.linkedServiceName, required: true, from: schema}
  - {path: sasTokenLinkedKeyVaultKey.secretName, required: true, from: schema}
  - {path: servicePrincipalId, forbids: [useManagedIdentity], from: validator}
  - {path: servicePrincipalId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalLinkedKeyVaultKey, items: {max: 1}, from: schema}
  - {path: servicePrincipalLinkedKeyVaultKey.linkedServiceName, required: true, from: schema}
  - {path: servicePrincipalLinkedKeyVaultKey.secretName, required: true, from: schema}
  - {path: storageKind, allowed: [BlobStorage, BlockBlobStorage, Storage, StorageV2], mayBeEmpty: false, from: validator}
  - {path: tenantId, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedserviceazuredatabricks.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceAzureDatabricks}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceAzureDatabricks}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_azure_databricks
    identifier: name
    client: sdk
    computed: [msiWorkSpaceResourceId, msiWorkspaceId]
    fields: [accessToken, adbDomain, additionalProperties, annotations, clusterVersion, customTags, dataFactoryId, description, driverNodeType, existingClusterId, initScripts, instancePool, instancePoolId, integrationRuntimeName, keyVaultPassword, linkedServiceName, logDestination, maxNumberOfWorkers, minNumberOfWorkers, msiWorkSpaceResourceId, msiWorkspaceId, newClusterConfig, nodeType, parameters, secretName, sparkConfig, sparkEnvironmentVariables]
  rules:
  - {exactlyOneOf: [accessToken, msiWorkSpaceResourceId, msiWorkspaceId, keyVaultPassword], from: validator}
  - {exactlyOneOf: [existingClusterId, instancePool, newClusterConfig], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: adbDomain, required: true, from: schema}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: existingClusterId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: instancePool, items: {max: 1}, from: schema}
  - {path: instancePool.clusterVersion, required: true, from: schema}
  - {path: instancePool.instancePoolId, required: true, from: schema}
  - {path: instancePool.maxNumberOfWorkers, range: {min: 1, max: 25000}, from: validator}
  - {path: instancePool.maxNumberOfWorkers, wholeNumber: true, from: validator}
  - {path: instancePool.minNumberOfWorkers, range: {min: 1, max: 25000}, from: validator}
  - {path: instancePool.minNumberOfWorkers, wholeNumber: true, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultPassword, items: {max: 1}, from: schema}
  - {path: keyVaultPassword.linkedServiceName, required: true, mayBeEmpty: true, from: schema}
  - {path: keyVaultPassword.secretName, required: true, mayBeEmpty: true, from: schema}
  - {path: msiWorkSpaceResourceId, deprecated: true, from: schema}
  - {path: msiWorkSpaceResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Databricks/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Databricks/workspaces/...`', mayBeEmpty: false, from: validator}
  - {path: msiWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Databricks/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Databricks/workspaces/...`', mayBeEmpty: false, from: validator}
  - {path: newClusterConfig, items: {max: 1}, from: schema}
  - {path: newClusterConfig.clusterVersion, required: true, from: schema}
  - {path: newClusterConfig.driverNodeType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: newClusterConfig.logDestination, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: newClusterConfig.maxNumberOfWorkers, range: {min: 1, max: 25000}, from: validator}
  - {path: newClusterConfig.maxNumberOfWorkers, wholeNumber: true, from: validator}
  - {path: newClusterConfig.minNumberOfWorkers, range: {min: 1, max: 25000}, from: validator}
  - {path: newClusterConfig.minNumberOfWorkers, wholeNumber: true, from: validator}
  - {path: newClusterConfig.nodeType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedserviceazurefilestorage.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceAzureFileStorage}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceAzureFileStorage}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_azure_file_storage
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, description, fileShare, host, integrationRuntimeName, keyVaultPassword, linkedServiceName, parameters, password, secretName, userId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: connectionString, required: true, from: schema}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fileShare, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: host, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultPassword, items: {max: 1}, from: schema}
  - {path: keyVaultPassword.linkedServiceName, required: true, from: schema}
  - {path: keyVaultPassword.secretName, required: true, from: schema}
  - {path: userId, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedserviceazurefunction.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceAzureFunction}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceAzureFunction}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_azure_function
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, dataFactoryId, description, integrationRuntimeName, key, keyVaultKey, linkedServiceName, parameters, secretName, url]
  rules:
  - {exactlyOneOf: [key, keyVaultKey], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultKey, items: {max: 1}, from: schema}
  - {path: keyVaultKey.linkedServiceName, required: true, mayBeEmpty: true, from: schema}
  - {path: keyVaultKey.secretName, length: {max: 127}, from: validator}
  - {path: keyVaultKey.secretName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: keyVaultKey.secretName, required: true, from: schema}
  - {path: url, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedserviceazuresqldatabase.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceAzureSQLDatabase}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceAzureSQLDatabase}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_azure_sql_database
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, connectionString, credentialName, dataFactoryId, description, integrationRuntimeName, keyVaultConnectionString, keyVaultPassword, linkedServiceName, parameters, secretName, servicePrincipalId, servicePrincipalKey, tenantId, useManagedIdentity]
  rules:
  - {exactlyOneOf: [connectionString, keyVaultConnectionString], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: connectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: credentialName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultConnectionString, items: {max: 1}, from: schema}
  - {path: keyVaultConnectionString.linkedServiceName, required: true, from: schema}
  - {path: keyVaultConnectionString.secretName, required: true, from: schema}
  - {path: keyVaultPassword, items: {max: 1}, from: schema}
  - {path: keyVaultPassword.linkedServiceName, required: true, from: schema}
  - {path: keyVaultPassword.secretName, required: true, from: schema}
  - {path: servicePrincipalId, forbids: [useManagedIdentity], from: validator}
  - {path: servicePrincipalId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalId, requires: [servicePrincipalKey], from: validator}
  - {path: servicePrincipalKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalKey, requires: [servicePrincipalId], from: validator}
  - {path: tenantId, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedserviceazuresearch.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceAzureSearch}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceAzureSearch}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_azure_search
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, dataFactoryId, description, integrationRuntimeName, parameters, searchServiceKey, url]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: searchServiceKey, required: true, from: schema}
  - {path: url, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedserviceazuretablestorage.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceAzureTableStorage}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceAzureTableStorage}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_azure_table_storage
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, description, integrationRuntimeName, parameters]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: connectionString, required: true, from: schema}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedservicecosmosdb.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceCosmosDB}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceCosmosDB}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_cosmosdb
    identifier: name
    client: sdk
    fields: [accountEndpoint, accountKey, additionalProperties, annotations, connectionString, dataFactoryId, database, description, integrationRuntimeName, parameters]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: accountEndpoint, forbids: [connectionString], from: validator}
  - {path: accountEndpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: accountKey, forbids: [connectionString], from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: database, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedservicecosmosdbmongoapi.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceCosmosDBMongoapi}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceCosmosDBMongoapi}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_cosmosdb_mongoapi
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, database, description, integrationRuntimeName, parameters, serverVersionIs32OrHigher]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: database, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedservicedatalakestoragegen2.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceDataLakeStorageGen2}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceDataLakeStorageGen2}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_data_lake_storage_gen2
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, dataFactoryId, description, integrationRuntimeName, parameters, servicePrincipalId, servicePrincipalKey, storageAccountKey, tenant, url, useManagedIdentity]
  rules:
  - {atLeastOneOf: [servicePrincipalId, servicePrincipalKey, storageAccountKey, tenant, useManagedIdentity], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalId, forbids: [storageAccountKey], from: validator}
  - {path: servicePrincipalId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalId, requires: [servicePrincipalKey, tenant], from: validator}
  - {path: servicePrincipalKey, forbids: [storageAccountKey], from: validator}
  - {path: storageAccountKey, forbids: [useManagedIdentity], from: validator}
  - {path: tenant, forbids: [storageAccountKey], from: validator}
  - {path: tenant, forbids: [useManagedIdentity], from: validator}
  - {path: tenant, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenant, requires: [servicePrincipalId, servicePrincipalKey], from: validator}
  - {path: url, required: true, from: schema}
  - {path: useManagedIdentity, forbids: [servicePrincipalId], from: validator}
  - {path: useManagedIdentity, forbids: [servicePrincipalKey], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedservicekeyvault.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceKeyVault}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceKeyVault}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_key_vault
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, dataFactoryId, description, integrationRuntimeName, keyVaultId, parameters]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: keyVaultId, required: true, doubt: newer-release, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedservicekusto.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceKusto}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceKusto}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_kusto
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, dataFactoryId, description, integrationRuntimeName, kustoDatabaseName, kustoEndpoint, parameters, servicePrincipalId, servicePrincipalKey, tenant, useManagedIdentity]
  rules:
  - {exactlyOneOf: [servicePrincipalId, useManagedIdentity], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: kustoDatabaseName, required: true, from: schema}
  - {path: kustoEndpoint, required: true, from: schema}
  - {path: servicePrincipalId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalId, requires: [servicePrincipalKey], from: validator}
  - {path: servicePrincipalKey, requires: [servicePrincipalId], from: validator}
  - {path: tenant, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenant, requires: [servicePrincipalId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedservicemysql.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceMySQL}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceMySQL}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_mysql
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, description, driverVersion, integrationRuntimeName, parameters]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: connectionString, required: true, from: schema}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: driverVersion, allowed: [V1, V2], ignoreCase: true, from: description}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedserviceodata.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceOData}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceOData}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_odata
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, basicAuthentication, dataFactoryId, description, integrationRuntimeName, parameters, password, url, username]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: basicAuthentication, items: {max: 1}, from: schema}
  - {path: basicAuthentication.password, required: true, from: schema}
  - {path: basicAuthentication.username, required: true, from: schema}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: url, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedserviceodbc.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceOdbc}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceOdbc}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_odbc
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, basicAuthentication, connectionString, dataFactoryId, description, integrationRuntimeName, parameters, password, username]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: basicAuthentication, items: {max: 1}, from: schema}
  - {path: basicAuthentication.password, required: true, from: schema}
  - {path: basicAuthentication.username, required: true, from: schema}
  - {path: connectionString, required: true, from: schema}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedservicepostgresql.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServicePostgreSQL}
  - {group: datafactory.azure.upbound.io, kind: LinkedServicePostgreSQL}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_postgresql
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, description, integrationRuntimeName, parameters]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: connectionString, required: true, from: schema}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedservicesftp.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceSFTP}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceSFTP}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_sftp
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, authenticationType, dataFactoryId, description, host, hostKeyFingerprint, integrationRuntimeName, keyVaultPassword, keyVaultPrivateKeyContentBase64, keyVaultPrivateKeyPassphrase, linkedServiceName, parameters, password, port, privateKeyContentBase64, privateKeyPassphrase, privateKeyPath, secretName, skipHostKeyValidation, username]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authenticationType, allowed: [Basic, MultiFactor, SshPublicKey], from: validator}
  - {path: authenticationType, required: true, from: schema}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: host, required: true, from: schema}
  - {path: hostKeyFingerprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultPassword, forbids: [password], from: validator}
  - {path: keyVaultPassword.linkedServiceName, required: true, from: schema}
  - {path: keyVaultPassword.secretName, required: true, from: schema}
  - {path: keyVaultPrivateKeyContentBase64, forbids: [privateKeyContentBase64], from: validator}
  - {path: keyVaultPrivateKeyContentBase64, items: {max: 1}, from: schema}
  - {path: keyVaultPrivateKeyContentBase64.linkedServiceName, required: true, from: schema}
  - {path: keyVaultPrivateKeyContentBase64.secretName, required: true, from: schema}
  - {path: keyVaultPrivateKeyPassphrase, forbids: [privateKeyPassphrase], from: validator}
  - {path: keyVaultPrivateKeyPassphrase, items: {max: 1}, from: schema}
  - {path: keyVaultPrivateKeyPassphrase.linkedServiceName, required: true, from: schema}
  - {path: keyVaultPrivateKeyPassphrase.secretName, required: true, from: schema}
  - {path: port, required: true, from: schema}
  - {path: port, wholeNumber: true, from: validator}
  - {path: privateKeyContentBase64, forbids: [privateKeyPath], from: validator}
  - {path: privateKeyPath, forbids: [keyVaultPrivateKeyContentBase64], from: validator}
  - {path: username, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedservicesqlserver.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceSQLServer}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceSQLServer}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_sql_server
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, description, integrationRuntimeName, keyVaultConnectionString, keyVaultPassword, linkedServiceName, parameters, secretName, userName]
  rules:
  - {exactlyOneOf: [connectionString, keyVaultConnectionString], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: annotations, length: {min: 1}, severity: warning, from: validator}
  - {path: connectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultConnectionString, items: {max: 1}, from: schema}
  - {path: keyVaultConnectionString.linkedServiceName, required: true, from: schema}
  - {path: keyVaultConnectionString.secretName, required: true, from: schema}
  - {path: keyVaultPassword, items: {max: 1}, from: schema}
  - {path: keyVaultPassword.linkedServiceName, required: true, from: schema}
  - {path: keyVaultPassword.secretName, required: true, from: schema}
  - {path: userName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedservicesnowflake.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceSnowflake}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceSnowflake}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_snowflake
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, description, integrationRuntimeName, keyVaultPassword, linkedServiceName, parameters, secretName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: annotations, length: {min: 1}, severity: warning, from: validator}
  - {path: connectionString, required: true, from: schema}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultPassword, items: {max: 1}, from: schema}
  - {path: keyVaultPassword.linkedServiceName, required: true, from: schema}
  - {path: keyVaultPassword.secretName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedservicesynapse.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceSynapse}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceSynapse}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_synapse
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, description, integrationRuntimeName, keyVaultPassword, linkedServiceName, parameters, secretName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: annotations, length: {min: 1}, severity: warning, from: validator}
  - {path: connectionString, required: true, from: schema}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultPassword, items: {max: 1}, from: schema}
  - {path: keyVaultPassword.linkedServiceName, required: true, from: schema}
  - {path: keyVaultPassword.secretName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkedserviceweb.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: LinkedServiceWeb}
  - {group: datafactory.azure.upbound.io, kind: LinkedServiceWeb}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_web
    identifier: name
    client: sdk
    fields: [additionalProperties, annotations, authenticationType, dataFactoryId, description, integrationRuntimeName, parameters, password, url, username]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authenticationType, allowed: [Anonymous, Basic, ClientCertificate], ignoreCase: true, from: description}
  - {path: authenticationType, required: true, from: schema}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: url, required: true, from: schema}
  - {path: username, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedprivateendpoint.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: ManagedPrivateEndpoint}
  - {group: datafactory.azure.upbound.io, kind: ManagedPrivateEndpoint}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_managed_private_endpoint
    client: sdk
    fields: [dataFactoryId, fqdns, name, subresourceName, targetResourceId]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: fqdns, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: fqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 80}, from: trial}
  - {path: name, pattern: '^^([[:alnum:]][-._[:alnum:]]{0,78}[_[:alnum:]])$', from: validator}
  - {path: name, required: true, from: schema}
  - {path: subresourceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: subresourceName, length: {min: 3, max: 63}, from: validator}
  - {path: subresourceName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetResourceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pipeline.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: Pipeline}
  - {group: datafactory.azure.upbound.io, kind: Pipeline}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_pipeline
    identifier: name
    client: sdk
    fields: [activitiesJson, annotations, concurrency, dataFactoryId, description, folder, moniterMetricsAfterDuration, parameters, variables]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', from: trial}
  - {path: concurrency, range: {min: 1, max: 50}, from: validator}
  - {path: concurrency, wholeNumber: true, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: triggerblobevent.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: TriggerBlobEvent}
  - {group: datafactory.azure.upbound.io, kind: TriggerBlobEvent}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_trigger_blob_event
    identifier: name
    client: sdk
    fields: [activated, additionalProperties, annotations, blobPathBeginsWith, blobPathEndsWith, dataFactoryId, description, events, ignoreEmptyBlobs, name, parameters, pipeline, storageAccountId]
  rules:
  - {atLeastOneOf: [blobPathBeginsWith, blobPathEndsWith], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', from: trial}
  - {path: annotations, length: {min: 1}, severity: warning, from: validator}
  - {path: blobPathBeginsWith, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: blobPathEndsWith, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: events, allowed: [Microsoft.Storage.BlobCreated, Microsoft.Storage.BlobDeleted], from: validator}
  - {path: events, required: true, from: schema}
  - {path: pipeline, required: true, from: schema}
  - {path: pipeline.name, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', from: trial}
  - {path: pipeline.name, required: true, from: schema}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: triggercustomevent.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: TriggerCustomEvent}
  - {group: datafactory.azure.upbound.io, kind: TriggerCustomEvent}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_trigger_custom_event
    identifier: name
    client: sdk
    fields: [activated, additionalProperties, annotations, dataFactoryId, description, eventgridTopicId, events, name, parameters, pipeline, subjectBeginsWith, subjectEndsWith]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', from: trial}
  - {path: annotations, length: {min: 1}, severity: warning, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventgridTopicId, immutable: true, compare: exact, from: code}
  - {path: eventgridTopicId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventGrid/topics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventGrid/topics/...`', from: validator}
  - {path: eventgridTopicId, required: true, from: schema}
  - {path: events, required: true, from: schema}
  - {path: pipeline, required: true, from: schema}
  - {path: pipeline.name, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', from: trial}
  - {path: pipeline.name, required: true, from: schema}
  - {path: subjectBeginsWith, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: subjectEndsWith, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: triggerschedule.datafactory.azure.upbound.io}
spec:
  targets:
  - {group: datafactory.azure.m.upbound.io, kind: TriggerSchedule}
  - {group: datafactory.azure.upbound.io, kind: TriggerSchedule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_trigger_schedule
    identifier: name
    client: sdk
    computed: [pipelineName, pipelineParameters]
    fields: [activated, annotations, dataFactoryId, daysOfMonth, daysOfWeek, description, endTime, frequency, hours, interval, minutes, monthly, name, parameters, pipeline, pipelineName, pipelineParameters, schedule, startTime, timeZone, week, weekday]
  rules:
  - {exactlyOneOf: [pipelineName, pipeline], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', from: trial}
  - {path: annotations, length: {min: 1}, severity: warning, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: dataFactoryId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: frequency, allowed: [Day, Hour, Minute, Month, Week], mayBeEmpty: false, from: validator}
  - {path: interval, range: {min: 1}, from: validator}
  - {path: interval, wholeNumber: true, from: validator}
  - {path: pipeline.name, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', from: trial}
  - {path: pipeline.name, required: true, from: schema}
  - {path: pipelineName, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', mayBeEmpty: false, from: trial}
  - {path: pipelineParameters, forbids: [pipeline], from: validator}
  - {path: schedule, items: {max: 1}, from: schema}
  - {path: schedule.daysOfMonth, range: {min: -31, max: 31}, mayRise: false, from: validator}
  - {path: schedule.daysOfMonth, wholeNumber: true, from: validator}
  - {path: schedule.daysOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: schedule.daysOfWeek, items: {max: 7}, from: validator}
  - {path: schedule.hours, range: {min: 0, max: 24}, mayRise: false, from: validator}
  - {path: schedule.hours, wholeNumber: true, from: validator}
  - {path: schedule.minutes, range: {min: 0, max: 60}, from: validator}
  - {path: schedule.minutes, wholeNumber: true, from: validator}
  - {path: schedule.monthly.week, range: {min: -5, max: 5}, from: validator}
  - {path: schedule.monthly.week, wholeNumber: true, from: validator}
  - {path: schedule.monthly.weekday, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: schedule.monthly.weekday, required: true, from: schema}
  - {path: startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: timeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
