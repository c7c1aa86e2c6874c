# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-factory}
spec:
  targets:
  - {pulumi: 'azure:datafactory:Factory'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory
    client: cli
    fields: [accountName, branchName, customerManagedKeyId, customerManagedKeyIdentityId, gitUrl, githubConfiguration, globalParameters, identity, identityIds, location, managedVirtualNetworkEnabled, name, projectName, publicNetworkEnabled, publishingEnabled, purviewId, repositoryName, resourceGroupName, rootFolder, tags, tenantId, type, value, vstsConfiguration]
  rules:
  - {path: customerManagedKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKeyIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: githubConfiguration, forbids: [vstsConfiguration], from: validator}
  - {path: globalParameters.type, allowed: [Array, Bool, Float, Int, Object, String], from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: purviewId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Purview/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Purview/accounts/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: vstsConfiguration.tenantId, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-credentialserviceprincipal}
spec:
  targets:
  - {pulumi: 'azure:datafactory:CredentialServicePrincipal'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_credential_service_principal
    client: cli
    fields: [annotations, dataFactoryId, description, linkedServiceName, name, secretName, secretVersion, servicePrincipalId, servicePrincipalKey, tenantId]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalId, format: uuid, from: validator}
  - {path: servicePrincipalKey.secretVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenantId, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-credentialusermanagedidentity}
spec:
  targets:
  - {pulumi: 'azure:datafactory:CredentialUserManagedIdentity'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_credential_user_managed_identity
    client: cli
    fields: [annotations, dataFactoryId, description, identityId, name]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identityId, immutable: true, compare: exact, from: code}
  - {path: identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-customdataset}
spec:
  targets:
  - {pulumi: 'azure:datafactory:CustomDataset'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_custom_dataset
    client: cli
    fields: [additionalProperties, annotations, dataFactoryId, description, folder, linkedService, name, parameters, schemaJson, type, typePropertiesJson]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-customermanagedkey}
spec:
  targets:
  - {pulumi: 'azure:datafactory:CustomerManagedKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_customer_managed_key
    client: cli
    fields: [customerManagedKeyId, dataFactoryId, userAssignedIdentityId]
  rules:
  - {path: customerManagedKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-dataflow}
spec:
  targets:
  - {pulumi: 'azure:datafactory:DataFlow'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_data_flow
    client: cli
    fields: [annotations, dataFactoryId, dataset, datasetParameters, description, flowlet, folder, linkedService, name, parameters, rejectedLinkedService, schemaLinkedService, script, scriptLines, sinks, sources, transformations]
  rules:
  - {atLeastOneOf: [script, scriptLines], from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: script, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scriptLines, length: {min: 1}, severity: warning, from: validator}
  - {path: sinks, required: true, from: schema}
  - {path: sinks.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sinks.flowlet.datasetParameters, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sources, required: true, from: schema}
  - {path: sources.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sources.flowlet.datasetParameters, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transformations.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transformations.flowlet.datasetParameters, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-datasetazureblob}
spec:
  targets:
  - {pulumi: 'azure:datafactory:DatasetAzureBlob'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_azure_blob
    client: cli
    fields: [additionalProperties, annotations, dataFactoryId, description, dynamicFilenameEnabled, dynamicPathEnabled, filename, folder, linkedServiceName, name, parameters, path, schemaColumns, type]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: filename, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumns.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumns.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-datasetazuresqltable}
spec:
  targets:
  - {pulumi: 'azure:datafactory:DatasetAzureSqlTable'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_azure_sql_table
    client: cli
    fields: [additionalProperties, annotations, dataFactoryId, description, folder, linkedServiceId, name, parameters, schema, schemaColumns, table, type]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: linkedServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: schema, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumns.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumns.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
  - {path: table, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-datasetbinary}
spec:
  targets:
  - {pulumi: 'azure:datafactory:DatasetBinary'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_binary
    client: cli
    fields: [additionalProperties, annotations, azureBlobStorageLocation, compression, container, dataFactoryId, description, dynamicContainerEnabled, dynamicFilenameEnabled, dynamicPathEnabled, filename, folder, httpServerLocation, level, linkedServiceName, name, parameters, path, relativeUrl, sftpServerLocation, type]
  rules:
  - {path: azureBlobStorageLocation, forbids: [httpServerLocation], from: validator}
  - {path: azureBlobStorageLocation.filename, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobStorageLocation.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: compression.level, allowed: [Fastest, Optimal], mayBeEmpty: false, from: validator}
  - {path: compression.type, allowed: [BZip2, Deflate, GZip, Tar, TarGZip, ZipDeflate], from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: httpServerLocation, forbids: [sftpServerLocation], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: sftpServerLocation, forbids: [azureBlobStorageLocation], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-datasetcosmosdbapi}
spec:
  targets:
  - {pulumi: 'azure:datafactory:DatasetCosmosDBApi'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_cosmosdb_sqlapi
    client: cli
    fields: [additionalProperties, annotations, collectionName, dataFactoryId, description, folder, linkedServiceName, name, parameters, schemaColumns, type]
  rules:
  - {path: collectionName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: schemaColumns.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumns.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-datasetdelimitedtext}
spec:
  targets:
  - {pulumi: 'azure:datafactory:DatasetDelimitedText'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_delimited_text
    client: cli
    fields: [additionalProperties, annotations, azureBlobFsLocation, azureBlobStorageLocation, columnDelimiter, compressionCodec, compressionLevel, container, dataFactoryId, description, dynamicContainerEnabled, dynamicFileSystemEnabled, dynamicFilenameEnabled, dynamicPathEnabled, encoding, escapeCharacter, fileSystem, filename, firstRowAsHeader, folder, httpServerLocation, linkedServiceName, name, nullValue, parameters, path, quoteCharacter, relativeUrl, rowDelimiter, schemaColumns, type]
  rules:
  - {exactlyOneOf: [azureBlobFsLocation, azureBlobStorageLocation, httpServerLocation], from: validator}
  - {path: azureBlobFsLocation.fileSystem, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobFsLocation.filename, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobFsLocation.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobStorageLocation.filename, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: compressionCodec, allowed: [None, Tar, TarGzip, ZipDeflate, bzip2, deflate, gzip, lz4, snappy], mayBeEmpty: false, from: validator}
  - {path: compressionLevel, allowed: [Fastest, Optimal], mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: encoding, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: schemaColumns.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumns.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-datasethttp}
spec:
  targets:
  - {pulumi: 'azure:datafactory:DatasetHttp'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_http
    client: cli
    fields: [additionalProperties, annotations, dataFactoryId, description, folder, linkedServiceName, name, parameters, relativeUrl, requestBody, requestMethod, schemaColumns, type]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: relativeUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: requestBody, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: requestMethod, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumns.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumns.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-datasetjson}
spec:
  targets:
  - {pulumi: 'azure:datafactory:DatasetJson'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_json
    client: cli
    fields: [additionalProperties, annotations, azureBlobStorageLocation, container, dataFactoryId, description, dynamicContainerEnabled, dynamicFilenameEnabled, dynamicPathEnabled, encoding, filename, folder, httpServerLocation, linkedServiceName, name, parameters, path, relativeUrl, schemaColumns, type]
  rules:
  - {path: azureBlobStorageLocation, forbids: [httpServerLocation], from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: encoding, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: schemaColumns.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumns.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-datasetmysql}
spec:
  targets:
  - {pulumi: 'azure:datafactory:DatasetMysql'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_mysql
    client: cli
    fields: [additionalProperties, annotations, dataFactoryId, description, folder, linkedServiceName, name, parameters, schemaColumns, tableName, type]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: schemaColumns.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumns.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
  - {path: tableName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-datasetparquet}
spec:
  targets:
  - {pulumi: 'azure:datafactory:DatasetParquet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_parquet
    client: cli
    fields: [additionalProperties, annotations, azureBlobFsLocation, azureBlobStorageLocation, compressionCodec, compressionLevel, container, dataFactoryId, description, dynamicContainerEnabled, dynamicFileSystemEnabled, dynamicFilenameEnabled, dynamicPathEnabled, fileSystem, filename, folder, httpServerLocation, linkedServiceName, name, parameters, path, relativeUrl, schemaColumns, type]
  rules:
  - {exactlyOneOf: [azureBlobFsLocation, azureBlobStorageLocation, httpServerLocation], from: validator}
  - {path: azureBlobFsLocation.fileSystem, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobFsLocation.filename, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobFsLocation.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobStorageLocation.filename, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureBlobStorageLocation.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: compressionCodec, allowed: [Tar, TarGzip, ZipDeflate, bzip2, deflate, gzip, lz4, snappy], mayBeEmpty: false, from: validator}
  - {path: compressionLevel, allowed: [Fastest, Optimal], mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: httpServerLocation.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: schemaColumns.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumns.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-datasetpostgresql}
spec:
  targets:
  - {pulumi: 'azure:datafactory:DatasetPostgresql'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_postgresql
    client: cli
    fields: [additionalProperties, annotations, dataFactoryId, description, folder, linkedServiceName, name, parameters, schemaColumns, tableName, type]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: schemaColumns.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumns.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
  - {path: tableName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-datasetsnowflake}
spec:
  targets:
  - {pulumi: 'azure:datafactory:DatasetSnowflake'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_snowflake
    client: cli
    fields: [additionalProperties, annotations, dataFactoryId, description, folder, linkedServiceName, name, parameters, precision, scale, schemaColumns, schemaName, tableName, type]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: schemaColumns.precision, range: {min: 0}, from: validator}
  - {path: schemaColumns.scale, range: {min: 0}, from: validator}
  - {path: schemaColumns.type, allowed: [ARRAY, BIGINT, BINARY, BOOLEAN, CHAR, CHARACTER, DATE, DATETIME, DECIMAL, DOUBLE, DOUBLE PRECISION, FLOAT, FLOAT4, FLOAT8, GEOGRAPHY, INT, INTEGER, NUMBER, NUMERIC, OBJECT, REAL, SMALLINT, STRING, TEXT, TIME, TIMESTAMP, TIMESTAMP_LTZ, TIMESTAMP_NTZ, TIMESTAMP_TZ, VARBINARY, VARCHAR, VARIANT], mayBeEmpty: false, from: validator}
  - {path: schemaName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tableName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-datasetsqlservertable}
spec:
  targets:
  - {pulumi: 'azure:datafactory:DatasetSqlServerTable'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_dataset_sql_server_table
    client: cli
    fields: [additionalProperties, annotations, dataFactoryId, description, folder, linkedServiceName, name, parameters, schemaColumns, tableName, type]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: schemaColumns.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schemaColumns.type, allowed: [Boolean, Byte, 'Byte[]', Date, DateTime, DateTimeOffset, Decimal, Double, Guid, Int16, Int32, Int64, Single, String, TimeSpan], mayBeEmpty: false, from: validator}
  - {path: tableName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-flowletdataflow}
spec:
  targets:
  - {pulumi: 'azure:datafactory:FlowletDataFlow'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_flowlet_data_flow
    client: cli
    fields: [annotations, dataFactoryId, dataset, datasetParameters, description, flowlet, folder, linkedService, name, parameters, rejectedLinkedService, schemaLinkedService, script, scriptLines, sinks, sources, transformations]
  rules:
  - {atLeastOneOf: [script, scriptLines], from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: script, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scriptLines, length: {min: 1}, severity: warning, from: validator}
  - {path: sinks.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sinks.flowlet.datasetParameters, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sources.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sources.flowlet.datasetParameters, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transformations.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transformations.flowlet.datasetParameters, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-integrationruntimerule}
spec:
  targets:
  - {pulumi: 'azure:datafactory:IntegrationRuntimeRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_integration_runtime_azure
    client: cli
    fields: [cleanupEnabled, computeType, coreCount, dataFactoryId, description, interactiveAuthoringTimeToLiveInMinutes, location, name, timeToLiveMin, virtualNetworkEnabled]
  rules:
  - {path: computeType, allowed: [ComputeOptimized, General, MemoryOptimized], mayBeEmpty: false, from: validator}
  - {path: coreCount, allowed: [8, 16, 32, 48, 80, 144, 272], from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: interactiveAuthoringTimeToLiveInMinutes, allowed: [10, 30, 60, 120], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: virtualNetworkEnabled, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-integrationruntimessis}
spec:
  targets:
  - {pulumi: 'azure:datafactory:IntegrationRuntimeSsis'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_integration_runtime_azure_ssis
    client: cli
    fields: [administratorLogin, administratorPassword, blobContainerUri, catalogInfo, commandKeys, components, copyComputeScale, credentialName, customSetupScript, dataFactoryId, dataIntegrationUnit, description, dualStandbyPairName, edition, elasticPoolName, environment, expressCustomSetup, expressVnetIntegration, keyVaultLicense, keyVaultPassword, license, licenseType, linkedServiceName, location, maxParallelExecutionsPerNode, name, nodeSize, numberOfExternalNodes, numberOfNodes, numberOfPipelineNodes, packageStores, parameters, password, path, pipelineExternalComputeScale, powershellVersion, pricingTier, proxy, publicIps, sasToken, secretName, secretVersion, selfHostedIntegrationRuntimeName, serverEndpoint, stagingStorageLinkedServiceName, subnetId, subnetName, targetName, timeToLive, userName, vnetId, vnetIntegration]
  rules:
  - {path: catalogInfo.administratorLogin, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: catalogInfo.administratorPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: catalogInfo.dualStandbyPairName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: catalogInfo.elasticPoolName, forbids: [pricingTier], from: validator}
  - {path: catalogInfo.elasticPoolName, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: catalogInfo.elasticPoolName, pattern: '^[^%&/?\\]*[^ %&./?\\]$', from: trial}
  - {path: catalogInfo.pricingTier, allowed: [BC_Gen5_10, BC_Gen5_12, BC_Gen5_14, BC_Gen5_16, BC_Gen5_18, BC_Gen5_2, BC_Gen5_20, BC_Gen5_24, BC_Gen5_32, BC_Gen5_4, BC_Gen5_40, BC_Gen5_6, BC_Gen5_8, BC_Gen5_80, Basic, GP_Gen5_10, GP_Gen5_12, GP_Gen5_14, GP_Gen5_16, GP_Gen5_18, GP_Gen5_2, GP_Gen5_20, GP_Gen5_24, GP_Gen5_32, GP_Gen5_4, GP_Gen5_40, GP_Gen5_6, GP_Gen5_8, GP_Gen5_80, GP_S_Gen5_1, GP_S_Gen5_10, GP_S_Gen5_12, GP_S_Gen5_14, GP_S_Gen5_16, GP_S_Gen5_18, GP_S_Gen5_2, GP_S_Gen5_20, GP_S_Gen5_24, GP_S_Gen5_32, GP_S_Gen5_4, GP_S_Gen5_40, GP_S_Gen5_6, GP_S_Gen5_8, HS_Gen5_10, HS_Gen5_12, HS_Gen5_14, HS_Gen5_16, HS_Gen5_18, HS_Gen5_2, HS_Gen5_20, HS_Gen5_24, HS_Gen5_32, HS_Gen5_4, HS_Gen5_40, HS_Gen5_6, HS_Gen5_8, HS_Gen5_80, P1, P11, P15, P2, P4, P6, S0, S1, S12, S2, S3, S4, S6, S7, S9], mayBeEmpty: false, from: validator}
  - {path: copyComputeScale.dataIntegrationUnit, range: {min: 4, max: 256}, from: validator}
  - {path: copyComputeScale.timeToLive, range: {min: 5}, from: validator}
  - {path: credentialName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: edition, allowed: [Enterprise, Standard], mayBeEmpty: false, from: validator}
  - {path: expressCustomSetup, atLeastOneOf: [environment, powershellVersion, commandKeys, components], from: validator}
  - {path: expressCustomSetup.commandKeys.keyVaultPassword.secretVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: expressCustomSetup.commandKeys.password, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: expressCustomSetup.components.keyVaultLicense.secretVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: expressCustomSetup.components.license, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: expressCustomSetup.powershellVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: expressVnetIntegration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: licenseType, allowed: [BasePrice, LicenseIncluded], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maxParallelExecutionsPerNode, range: {min: 1, max: 16}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: nodeSize, allowed: [Standard_A4_v2, Standard_A8_v2, Standard_D16_v3, Standard_D1_v2, Standard_D2_v2, Standard_D2_v3, Standard_D32_v3, Standard_D3_v2, Standard_D4_v2, Standard_D4_v3, Standard_D64_v3, Standard_D8_v3, Standard_E16_v3, Standard_E2_v3, Standard_E32_v3, Standard_E4_v3, Standard_E64_v3, Standard_E8_v3], from: validator}
  - {path: numberOfNodes, range: {min: 1, max: 10}, from: validator}
  - {path: pipelineExternalComputeScale.numberOfExternalNodes, range: {min: 1, max: 10}, from: validator}
  - {path: pipelineExternalComputeScale.numberOfPipelineNodes, range: {min: 1, max: 10}, from: validator}
  - {path: pipelineExternalComputeScale.timeToLive, range: {min: 5}, from: validator}
  - {path: proxy.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vnetIntegration, exactlyOneOf: [subnetId, vnetId], from: validator}
  - {path: vnetIntegration.publicIps, items: {min: 2, max: 2}, from: validator}
  - {path: vnetIntegration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: vnetIntegration.subnetName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vnetIntegration.subnetName, requires: [vnetId], from: validator}
  - {path: vnetIntegration.vnetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-integrationruntimeselfhosted}
spec:
  targets:
  - {pulumi: 'azure:datafactory:IntegrationRuntimeSelfHosted'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_integration_runtime_self_hosted
    client: cli
    fields: [dataFactoryId, description, name, rbacAuthorizations, resourceId, selfContainedInteractiveAuthoringEnabled]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedcustomservice}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedCustomService'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_custom_service
    client: cli
    fields: [additionalProperties, annotations, dataFactoryId, description, integrationRuntime, name, parameters, type, typePropertiesJson]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedserviceazureblobstorage}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceAzureBlobStorage'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_azure_blob_storage
    client: cli
    fields: [additionalProperties, annotations, connectionString, connectionStringInsecure, dataFactoryId, description, integrationRuntimeName, keyVaultSasToken, linkedServiceName, name, parameters, sasTokenLinkedKeyVaultKey, sasUri, secretName, serviceEndpoint, servicePrincipalId, servicePrincipalKey, servicePrincipalLinkedKeyVaultKey, storageKind, tenantId, useManagedIdentity]
  rules:
  - {exactlyOneOf: [connectionString, connectionStringInsecure, sasUri, serviceEndpoint], from: validator}
  - {path: connectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: connectionStringInsecure, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultSasToken, forbids: [sasTokenLinkedKeyVaultKey], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: sasUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: serviceEndpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalId, forbids: [useManagedIdentity], from: validator}
  - {path: servicePrincipalId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageKind, allowed: [BlobStorage, BlockBlobStorage, Storage, StorageV2], mayBeEmpty: false, from: validator}
  - {path: tenantId, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedserviceazuredatabricks}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceAzureDatabricks'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_azure_databricks
    client: cli
    fields: [accessToken, adbDomain, additionalProperties, annotations, clusterVersion, customTags, dataFactoryId, description, driverNodeType, existingClusterId, initScripts, instancePool, instancePoolId, integrationRuntimeName, keyVaultPassword, linkedServiceName, logDestination, maxNumberOfWorkers, minNumberOfWorkers, msiWorkSpaceResourceId, msiWorkspaceId, name, newClusterConfig, nodeType, parameters, secretName, sparkConfig, sparkEnvironmentVariables]
  rules:
  - {exactlyOneOf: [accessToken, msiWorkSpaceResourceId, msiWorkspaceId, keyVaultPassword], from: validator}
  - {exactlyOneOf: [existingClusterId, instancePool, newClusterConfig], from: validator}
  - {path: accessToken, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: existingClusterId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: instancePool.maxNumberOfWorkers, range: {min: 1, max: 25000}, from: validator}
  - {path: instancePool.minNumberOfWorkers, range: {min: 1, max: 25000}, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: msiWorkSpaceResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Databricks/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Databricks/workspaces/...`', mayBeEmpty: false, from: validator}
  - {path: msiWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Databricks/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Databricks/workspaces/...`', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: newClusterConfig.driverNodeType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: newClusterConfig.logDestination, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: newClusterConfig.maxNumberOfWorkers, range: {min: 1, max: 25000}, from: validator}
  - {path: newClusterConfig.minNumberOfWorkers, range: {min: 1, max: 25000}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedserviceazurefilestorage}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceAzureFileStorage'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_azure_file_storage
    client: cli
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, description, fileShare, host, integrationRuntimeName, keyVaultPassword, linkedServiceName, name, parameters, password, secretName, userId]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fileShare, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: host, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: password, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: userId, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedserviceazurefunction}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceAzureFunction'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_azure_function
    client: cli
    fields: [additionalProperties, annotations, dataFactoryId, description, integrationRuntimeName, key, keyVaultKey, linkedServiceName, name, parameters, secretName, url]
  rules:
  - {exactlyOneOf: [key, keyVaultKey], from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: key, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultKey.secretName, length: {max: 127}, from: validator}
  - {path: keyVaultKey.secretName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedserviceazuresearch}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceAzureSearch'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_azure_search
    client: cli
    fields: [additionalProperties, annotations, dataFactoryId, description, integrationRuntimeName, name, parameters, searchServiceKey, url]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedserviceazuresqldatabase}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceAzureSqlDatabase'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_azure_sql_database
    client: cli
    fields: [additionalProperties, annotations, connectionString, credentialName, dataFactoryId, description, integrationRuntimeName, keyVaultConnectionString, keyVaultPassword, linkedServiceName, name, parameters, secretName, servicePrincipalId, servicePrincipalKey, tenantId, useManagedIdentity]
  rules:
  - {exactlyOneOf: [connectionString, keyVaultConnectionString], from: validator}
  - {path: connectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: credentialName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: servicePrincipalId, forbids: [useManagedIdentity], from: validator}
  - {path: servicePrincipalId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalId, requires: [servicePrincipalKey], from: validator}
  - {path: servicePrincipalKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalKey, requires: [servicePrincipalId], from: validator}
  - {path: tenantId, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedserviceazuretablestorage}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceAzureTableStorage'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_azure_table_storage
    client: cli
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, description, integrationRuntimeName, name, parameters]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedservicecosmosdb}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceCosmosDb'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_cosmosdb
    client: cli
    fields: [accountEndpoint, accountKey, additionalProperties, annotations, connectionString, dataFactoryId, database, description, integrationRuntimeName, name, parameters]
  rules:
  - {path: accountEndpoint, forbids: [connectionString], from: validator}
  - {path: accountEndpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: accountKey, forbids: [connectionString], from: validator}
  - {path: accountKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: connectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: database, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedservicecosmosdbmongoapi}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceCosmosDbMongoApi'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_cosmosdb_mongoapi
    client: cli
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, database, description, integrationRuntimeName, name, parameters, serverVersionIs32OrHigher]
  rules:
  - {path: connectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: database, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedservicedatalakestoragegen2}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceDataLakeStorageGen2'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_data_lake_storage_gen2
    client: cli
    fields: [additionalProperties, annotations, dataFactoryId, description, integrationRuntimeName, name, parameters, servicePrincipalId, servicePrincipalKey, storageAccountKey, tenant, url, useManagedIdentity]
  rules:
  - {atLeastOneOf: [servicePrincipalId, servicePrincipalKey, storageAccountKey, tenant, useManagedIdentity], from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: servicePrincipalId, forbids: [storageAccountKey], from: validator}
  - {path: servicePrincipalId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalId, requires: [servicePrincipalKey, tenant], from: validator}
  - {path: servicePrincipalKey, forbids: [storageAccountKey], from: validator}
  - {path: servicePrincipalKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalKey, requires: [servicePrincipalId, tenant], from: validator}
  - {path: storageAccountKey, forbids: [useManagedIdentity], from: validator}
  - {path: tenant, forbids: [storageAccountKey], from: validator}
  - {path: tenant, forbids: [useManagedIdentity], from: validator}
  - {path: tenant, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenant, requires: [servicePrincipalId, servicePrincipalKey], from: validator}
  - {path: useManagedIdentity, forbids: [servicePrincipalId], from: validator}
  - {path: useManagedIdentity, forbids: [servicePrincipalKey], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedservicekeyvault}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceKeyVault'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_key_vault
    client: cli
    fields: [additionalProperties, annotations, dataFactoryId, description, integrationRuntimeName, keyVaultId, name, parameters]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedservicekusto}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceKusto'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_kusto
    client: cli
    fields: [additionalProperties, annotations, dataFactoryId, description, integrationRuntimeName, kustoDatabaseName, kustoEndpoint, name, parameters, servicePrincipalId, servicePrincipalKey, tenant, useManagedIdentity]
  rules:
  - {exactlyOneOf: [servicePrincipalId, useManagedIdentity], from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: servicePrincipalId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalId, requires: [servicePrincipalKey], from: validator}
  - {path: servicePrincipalKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalKey, requires: [servicePrincipalId], from: validator}
  - {path: tenant, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenant, requires: [servicePrincipalId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedservicemysql}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceMysql'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_mysql
    client: cli
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, description, integrationRuntimeName, name, parameters]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedserviceodata}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceOdata'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_odata
    client: cli
    fields: [additionalProperties, annotations, basicAuthentication, dataFactoryId, description, integrationRuntimeName, name, parameters, password, url, username]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedserviceodbc}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceOdbc'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_odbc
    client: cli
    fields: [additionalProperties, annotations, basicAuthentication, connectionString, dataFactoryId, description, integrationRuntimeName, name, parameters, password, username]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedservicepostgresql}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServicePostgresql'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_postgresql
    client: cli
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, description, integrationRuntimeName, name, parameters]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedservicesftp}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceSftp'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_sftp
    client: cli
    fields: [additionalProperties, annotations, authenticationType, dataFactoryId, description, host, hostKeyFingerprint, integrationRuntimeName, keyVaultPasswords, keyVaultPrivateKeyContentBase64, keyVaultPrivateKeyPassphrase, linkedServiceName, name, parameters, password, port, privateKeyContentBase64, privateKeyPassphrase, privateKeyPath, secretName, skipHostKeyValidation, username]
  rules:
  - {path: authenticationType, allowed: [Basic, MultiFactor, SshPublicKey], from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hostKeyFingerprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultPasswords, forbids: [password], from: validator}
  - {path: keyVaultPrivateKeyContentBase64, forbids: [privateKeyContentBase64], from: validator}
  - {path: keyVaultPrivateKeyPassphrase, forbids: [privateKeyPassphrase], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: password, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: privateKeyContentBase64, forbids: [privateKeyPath], from: validator}
  - {path: privateKeyContentBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: privateKeyPath, forbids: [keyVaultPrivateKeyContentBase64], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedservicesnowflake}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceSnowflake'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_snowflake
    client: cli
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, description, integrationRuntimeName, keyVaultPassword, linkedServiceName, name, parameters, secretName]
  rules:
  - {path: annotations, length: {min: 1}, severity: warning, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedservicesqlmanagedinstance}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceSqlManagedInstance'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_sql_managed_instance
    client: cli
    fields: [annotations, connectionString, dataFactoryId, description, integrationRuntimeName, keyVaultConnectionString, keyVaultPassword, linkedServiceName, name, parameters, secretName, servicePrincipalId, servicePrincipalKey, tenant]
  rules:
  - {exactlyOneOf: [connectionString, keyVaultConnectionString], from: validator}
  - {path: annotations, length: {min: 1}, severity: warning, from: validator}
  - {path: connectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: servicePrincipalId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalId, requires: [servicePrincipalKey, tenant], from: validator}
  - {path: servicePrincipalKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: servicePrincipalKey, requires: [servicePrincipalId, tenant], from: validator}
  - {path: tenant, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenant, requires: [servicePrincipalId, servicePrincipalKey], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedservicesqlserver}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceSqlServer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_sql_server
    client: cli
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, description, integrationRuntimeName, keyVaultConnectionString, keyVaultPassword, linkedServiceName, name, parameters, secretName, userName]
  rules:
  - {exactlyOneOf: [connectionString, keyVaultConnectionString], from: validator}
  - {path: annotations, length: {min: 1}, severity: warning, from: validator}
  - {path: connectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: userName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedservicesynapse}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceSynapse'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_synapse
    client: cli
    fields: [additionalProperties, annotations, connectionString, dataFactoryId, description, integrationRuntimeName, keyVaultPassword, linkedServiceName, name, parameters, secretName]
  rules:
  - {path: annotations, length: {min: 1}, severity: warning, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-linkedserviceweb}
spec:
  targets:
  - {pulumi: 'azure:datafactory:LinkedServiceWeb'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_linked_service_web
    client: cli
    fields: [additionalProperties, annotations, authenticationType, dataFactoryId, description, integrationRuntimeName, name, parameters, password, url, username]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationRuntimeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: password, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: username, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-managedprivateendpoint}
spec:
  targets:
  - {pulumi: 'azure:datafactory:ManagedPrivateEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_managed_private_endpoint
    client: cli
    fields: [dataFactoryId, fqdns, name, subresourceName, targetResourceId]
  rules:
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: fqdns, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: fqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 80}, from: trial}
  - {path: name, pattern: '^^([[:alnum:]][-._[:alnum:]]{0,78}[_[:alnum:]])$', mayBeEmpty: false, from: validator}
  - {path: subresourceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: subresourceName, length: {min: 3, max: 63}, from: validator}
  - {path: subresourceName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-pipeline}
spec:
  targets:
  - {pulumi: 'azure:datafactory:Pipeline'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_pipeline
    client: cli
    fields: [activitiesJson, annotations, concurrency, dataFactoryId, description, folder, moniterMetricsAfterDuration, name, parameters, variables]
  rules:
  - {path: concurrency, range: {min: 1, max: 50}, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: folder, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-triggerblobevent}
spec:
  targets:
  - {pulumi: 'azure:datafactory:TriggerBlobEvent'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_trigger_blob_event
    client: cli
    fields: [activated, additionalProperties, annotations, blobPathBeginsWith, blobPathEndsWith, dataFactoryId, description, events, ignoreEmptyBlobs, name, parameters, pipelines, storageAccountId]
  rules:
  - {atLeastOneOf: [blobPathBeginsWith, blobPathEndsWith], from: validator}
  - {path: annotations, length: {min: 1}, severity: warning, from: validator}
  - {path: blobPathBeginsWith, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: blobPathEndsWith, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: events, allowed: [Microsoft.Storage.BlobCreated, Microsoft.Storage.BlobDeleted], from: validator}
  - {path: events, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', mayBeEmpty: false, from: trial}
  - {path: pipelines, required: true, from: schema}
  - {path: pipelines.name, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', from: trial}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-triggercustomevent}
spec:
  targets:
  - {pulumi: 'azure:datafactory:TriggerCustomEvent'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_trigger_custom_event
    client: cli
    fields: [activated, additionalProperties, annotations, dataFactoryId, description, eventgridTopicId, events, name, parameters, pipelines, subjectBeginsWith, subjectEndsWith]
  rules:
  - {path: annotations, length: {min: 1}, severity: warning, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventgridTopicId, immutable: true, compare: exact, from: code}
  - {path: eventgridTopicId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventGrid/topics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventGrid/topics/...`', from: validator}
  - {path: events, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', mayBeEmpty: false, from: trial}
  - {path: pipelines, required: true, from: schema}
  - {path: pipelines.name, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', from: trial}
  - {path: subjectBeginsWith, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: subjectEndsWith, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-triggerschedule}
spec:
  targets:
  - {pulumi: 'azure:datafactory:TriggerSchedule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_trigger_schedule
    client: cli
    fields: [activated, annotations, dataFactoryId, daysOfMonths, daysOfWeeks, description, endTime, frequency, hours, interval, minutes, monthlies, name, parameters, pipelineName, pipelineParameters, pipelines, schedule, startTime, timeZone, week, weekday]
  rules:
  - {exactlyOneOf: [pipelineName, pipelines], from: validator}
  - {path: annotations, length: {min: 1}, severity: warning, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: frequency, allowed: [Day, Hour, Minute, Month, Week], mayBeEmpty: false, from: validator}
  - {path: interval, range: {min: 1}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', mayBeEmpty: false, from: trial}
  - {path: pipelineName, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', mayBeEmpty: false, from: trial}
  - {path: pipelineParameters, forbids: [pipelines], from: validator}
  - {path: pipelines.name, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', from: trial}
  - {path: schedule.daysOfMonths, range: {min: -31, max: 31}, mayRise: false, from: validator}
  - {path: schedule.daysOfWeeks, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: schedule.daysOfWeeks, items: {max: 7}, from: validator}
  - {path: schedule.hours, range: {min: 0, max: 24}, mayRise: false, from: validator}
  - {path: schedule.minutes, range: {min: 0, max: 60}, from: validator}
  - {path: schedule.monthlies.week, range: {min: -5, max: 5}, from: validator}
  - {path: schedule.monthlies.weekday, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: timeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datafactory-triggertumblingwindow}
spec:
  targets:
  - {pulumi: 'azure:datafactory:TriggerTumblingWindow'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_data_factory_trigger_tumbling_window
    client: cli
    fields: [activated, additionalProperties, annotations, count, dataFactoryId, delay, description, endTime, frequency, interval, maxConcurrency, name, offset, parameters, pipeline, retry, size, startTime, triggerDependencies, triggerName]
  rules:
  - {path: annotations, length: {min: 1}, severity: warning, from: validator}
  - {path: dataFactoryId, immutable: true, compare: exact, from: code}
  - {path: dataFactoryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DataFactory/factories/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DataFactory/factories/...`', from: validator}
  - {path: delay, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: frequency, allowed: [Hour, Minute, Month], from: validator}
  - {path: frequency, immutable: true, compare: exact, from: code}
  - {path: interval, immutable: true, compare: exact, from: code}
  - {path: interval, range: {min: 1}, from: validator}
  - {path: maxConcurrency, range: {min: 1, max: 50}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', mayBeEmpty: false, from: trial}
  - {path: pipeline.name, pattern: '^[a-zA-Z0-9!"''(),;=@\[\]\^_`{|}~\t\n][^#%&*+./:<>?\\]*$', from: trial}
  - {path: retry.count, range: {min: 1}, from: validator}
  - {path: retry.interval, range: {min: 0}, from: validator}
  - {path: startTime, format: date-time, from: validator}
  - {path: startTime, immutable: true, severity: warning, from: code}
  - {path: triggerDependencies.offset, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: triggerDependencies.size, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
