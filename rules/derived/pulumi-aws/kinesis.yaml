# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kinesis-analyticsapplication}
spec:
  targets:
  - {pulumi: 'aws:kinesis:AnalyticsApplication'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kinesis_analytics_application
    client: cli
    fields: [bucketArn, cloudwatchLoggingOptions, code, count, csv, description, fileKey, inputs, json, kinesisFirehose, kinesisStream, lambda, logStreamArn, mapping, mappingParameters, name, namePrefix, outputs, parallelism, processingConfiguration, recordColumnDelimiter, recordColumns, recordEncoding, recordFormat, recordFormatType, recordRowDelimiter, recordRowPath, referenceDataSources, region, resourceArn, roleArn, s3, schema, sqlType, startApplication, startingPosition, startingPositionConfigurations, tableName, tags]
  rules:
  - {path: cloudwatchLoggingOptions.logStreamArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: cloudwatchLoggingOptions.logStreamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cloudwatchLoggingOptions.roleArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: cloudwatchLoggingOptions.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: code, length: {max: 102400}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: inputs.kinesisFirehose.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: inputs.kinesisFirehose.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: inputs.kinesisStream.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: inputs.kinesisStream.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: inputs.namePrefix, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: inputs.namePrefix, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: inputs.parallelism.count, range: {min: 1, max: 64}, from: validator}
  - {path: inputs.processingConfiguration.lambda.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: inputs.processingConfiguration.lambda.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: inputs.schema.recordColumns, items: {max: 1000}, from: schema}
  - {path: inputs.schema.recordColumns, required: true, from: schema}
  - {path: inputs.schema.recordColumns.name, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: inputs.schema.recordFormat.mappingParameters, exactlyOneOf: [csv, json], from: validator}
  - {path: inputs.startingPositionConfigurations.startingPosition, allowed: [LAST_STOPPED_POINT, NOW, TRIM_HORIZON], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: outputs, items: {max: 3}, from: schema}
  - {path: outputs.kinesisFirehose.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: outputs.kinesisFirehose.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: outputs.kinesisStream.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: outputs.kinesisStream.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: outputs.lambda.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: outputs.lambda.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: outputs.name, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: outputs.name, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: outputs.schema.recordFormatType, allowed: [CSV, JSON], from: validator}
  - {path: referenceDataSources.s3.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: referenceDataSources.s3.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: referenceDataSources.schema.recordColumns, items: {max: 1000}, from: schema}
  - {path: referenceDataSources.schema.recordColumns, required: true, from: schema}
  - {path: referenceDataSources.schema.recordColumns.name, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: referenceDataSources.schema.recordFormat.mappingParameters, exactlyOneOf: [csv, json], from: validator}
  - {path: referenceDataSources.tableName, length: {max: 32}, from: validator}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kinesis-firehosedeliverystream}
spec:
  targets:
  - {pulumi: 'aws:kinesis:FirehoseDeliveryStream'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kinesis_firehose_delivery_stream
    client: cli
    fields: [accessKey, accountUrl, appendOnly, arn, authenticationConfiguration, blockSizeBytes, bloomFilterColumns, bloomFilterFalsePositiveProbability, bucketArn, bufferingInterval, bufferingSize, caseInsensitive, catalogArn, catalogId, cloudwatchLoggingOptions, clusterEndpoint, clusterJdbcurl, collectionEndpoint, columnToJsonKeyMappings, commonAttributes, compression, compressionFormat, connectivity, contentColumnName, contentEncoding, convertDotsInJsonKeysToUnderscores, copyOptions, customTimeZone, dataFormatConversionConfiguration, dataLoadingOption, dataTableColumns, dataTableName, database, databaseName, defaultDocumentIdFormat, deserializer, destination, destinationId, destinationTableConfigurations, dictionaryKeyThreshold, documentIdOptions, domainArn, dynamicPartitioningConfiguration, elasticsearchConfiguration, enableDictionaryCompression, enablePadding, enabled, errorOutputPrefix, extendedS3Configuration, fileExtension, formatVersion, hecAcknowledgmentTimeout, hecEndpoint, hecEndpointType, hecToken, hiveJsonSerDe, httpEndpointConfiguration, icebergConfiguration, indexName, indexRotationPeriod, inputFormatConfiguration, keyArn, keyPassphrase, keyType, kinesisSourceConfiguration, kinesisStreamArn, kmsKeyArn, logGroupName, logStreamName, maxPaddingBytes, metadataColumnName, mskClusterArn, mskSourceConfiguration, name, openXJsonSerDe, opensearchConfiguration, opensearchserverlessConfiguration, orcSerDe, outputFormatConfiguration, paddingTolerance, pageSizeBytes, parameterName, parameterValue, parameters, parquetSerDe, password, prefix, privateKey, privateLinkVpceId, processingConfiguration, processors, readFromTimestamp, redshiftConfiguration, region, requestConfiguration, retryDuration, roleArn, rowIndexStride, s3BackupConfiguration, s3BackupMode, s3Configuration, s3ErrorOutputPrefix, schema, schemaConfiguration, secretArn, secretsManagerConfiguration, securityGroupIds, serializer, serverSideEncryption, snowflakeConfiguration, snowflakeRole, snowflakeRoleConfiguration, snowflakeVpcConfiguration, splunkConfiguration, stripeSizeBytes, subnetIds, table, tableName, tags, timestampFormats, topicName, type, typeName, uniqueKeys, url, user, username, value, versionId, vpcConfig, writerVersion]
  rules:
  - {path: destination, allowed: [elasticsearch, extended_s3, http_endpoint, iceberg, opensearch, opensearchserverless, redshift, snowflake, splunk], from: validator}
  - {path: destination, immutable: true, severity: warning, from: code}
  - {path: elasticsearchConfiguration.bufferingInterval, range: {min: 0, max: 900}, from: validator}
  - {path: elasticsearchConfiguration.bufferingSize, range: {min: 1, max: 100}, from: validator}
  - {path: elasticsearchConfiguration.clusterEndpoint, forbids: [domainArn], from: validator}
  - {path: elasticsearchConfiguration.domainArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elasticsearchConfiguration.indexRotationPeriod, allowed: [NoRotation, OneDay, OneHour, OneMonth, OneWeek], mayBeEmpty: false, from: validator}
  - {path: elasticsearchConfiguration.processingConfiguration.processors.parameters.parameterName, allowed: [BufferIntervalInSeconds, BufferSizeInMBs, CompressionFormat, DataMessageExtraction, Delimiter, JsonParsingEngine, LambdaArn, MetadataExtractionQuery, NumberOfRetries, RoleArn, SubRecordType], from: validator}
  - {path: elasticsearchConfiguration.processingConfiguration.processors.type, allowed: [AppendDelimiterToRecord, CloudWatchLogProcessing, Decompression, Lambda, MetadataExtraction, RecordDeAggregation], from: validator}
  - {path: elasticsearchConfiguration.retryDuration, range: {min: 0, max: 7200}, from: validator}
  - {path: elasticsearchConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elasticsearchConfiguration.s3BackupMode, allowed: [AllDocuments, FailedDocumentsOnly], mayBeEmpty: false, from: validator}
  - {path: elasticsearchConfiguration.s3BackupMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: elasticsearchConfiguration.s3Configuration.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elasticsearchConfiguration.s3Configuration.bufferingSize, range: {min: 1}, from: validator}
  - {path: elasticsearchConfiguration.s3Configuration.compressionFormat, allowed: [GZIP, HADOOP_SNAPPY, Snappy, UNCOMPRESSED, ZIP], mayBeEmpty: false, from: validator}
  - {path: elasticsearchConfiguration.s3Configuration.errorOutputPrefix, length: {max: 1024}, from: validator}
  - {path: elasticsearchConfiguration.s3Configuration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elasticsearchConfiguration.s3Configuration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elasticsearchConfiguration.typeName, length: {max: 100}, from: validator}
  - {path: elasticsearchConfiguration.vpcConfig, immutable: true, compare: exact, from: code}
  - {path: elasticsearchConfiguration.vpcConfig.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: extendedS3Configuration.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: extendedS3Configuration.compressionFormat, allowed: [GZIP, HADOOP_SNAPPY, Snappy, UNCOMPRESSED, ZIP], mayBeEmpty: false, from: validator}
  - {path: extendedS3Configuration.customTimeZone, length: {max: 50}, from: validator}
  - {path: extendedS3Configuration.dataFormatConversionConfiguration.inputFormatConfiguration.deserializer.hiveJsonSerDe, forbids: [openXJsonSerDe], from: validator}
  - {path: extendedS3Configuration.dataFormatConversionConfiguration.outputFormatConfiguration.serializer.orcSerDe, forbids: [parquetSerDe], from: validator}
  - {path: extendedS3Configuration.dataFormatConversionConfiguration.outputFormatConfiguration.serializer.orcSerDe.blockSizeBytes, range: {min: 67108864}, from: validator}
  - {path: extendedS3Configuration.dataFormatConversionConfiguration.outputFormatConfiguration.serializer.orcSerDe.compression, allowed: [NONE, SNAPPY, ZLIB], mayBeEmpty: false, from: validator}
  - {path: extendedS3Configuration.dataFormatConversionConfiguration.outputFormatConfiguration.serializer.orcSerDe.formatVersion, allowed: [V0_11, V0_12], mayBeEmpty: false, from: validator}
  - {path: extendedS3Configuration.dataFormatConversionConfiguration.outputFormatConfiguration.serializer.orcSerDe.rowIndexStride, range: {min: 1000}, from: validator}
  - {path: extendedS3Configuration.dataFormatConversionConfiguration.outputFormatConfiguration.serializer.orcSerDe.stripeSizeBytes, range: {min: 8388608}, from: validator}
  - {path: extendedS3Configuration.dataFormatConversionConfiguration.outputFormatConfiguration.serializer.parquetSerDe.blockSizeBytes, range: {min: 67108864}, from: validator}
  - {path: extendedS3Configuration.dataFormatConversionConfiguration.outputFormatConfiguration.serializer.parquetSerDe.compression, allowed: [GZIP, SNAPPY, UNCOMPRESSED], mayBeEmpty: false, from: validator}
  - {path: extendedS3Configuration.dataFormatConversionConfiguration.outputFormatConfiguration.serializer.parquetSerDe.pageSizeBytes, range: {min: 65536}, from: validator}
  - {path: extendedS3Configuration.dataFormatConversionConfiguration.outputFormatConfiguration.serializer.parquetSerDe.writerVersion, allowed: [V1, V2], mayBeEmpty: false, from: validator}
  - {path: extendedS3Configuration.dataFormatConversionConfiguration.schemaConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: extendedS3Configuration.dynamicPartitioningConfiguration.retryDuration, range: {min: 0, max: 7200}, from: validator}
  - {path: extendedS3Configuration.errorOutputPrefix, length: {max: 1024}, from: validator}
  - {path: extendedS3Configuration.fileExtension, length: {max: 50}, from: validator}
  - {path: extendedS3Configuration.fileExtension, pattern: '^$|\.[0-9a-z!\-_.*''()]+', from: validator}
  - {path: extendedS3Configuration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: extendedS3Configuration.processingConfiguration.processors.parameters.parameterName, allowed: [BufferIntervalInSeconds, BufferSizeInMBs, CompressionFormat, DataMessageExtraction, Delimiter, JsonParsingEngine, LambdaArn, MetadataExtractionQuery, NumberOfRetries, RoleArn, SubRecordType], from: validator}
  - {path: extendedS3Configuration.processingConfiguration.processors.type, allowed: [AppendDelimiterToRecord, CloudWatchLogProcessing, Decompression, Lambda, MetadataExtraction, RecordDeAggregation], from: validator}
  - {path: extendedS3Configuration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: extendedS3Configuration.s3BackupConfiguration.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: extendedS3Configuration.s3BackupConfiguration.bufferingSize, range: {min: 1}, from: validator}
  - {path: extendedS3Configuration.s3BackupConfiguration.compressionFormat, allowed: [GZIP, HADOOP_SNAPPY, Snappy, UNCOMPRESSED, ZIP], mayBeEmpty: false, from: validator}
  - {path: extendedS3Configuration.s3BackupConfiguration.errorOutputPrefix, length: {max: 1024}, from: validator}
  - {path: extendedS3Configuration.s3BackupConfiguration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: extendedS3Configuration.s3BackupConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: extendedS3Configuration.s3BackupMode, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: httpEndpointConfiguration.accessKey, length: {max: 4096}, from: validator}
  - {path: httpEndpointConfiguration.bufferingInterval, range: {min: 0, max: 900}, from: validator}
  - {path: httpEndpointConfiguration.bufferingSize, range: {min: 1, max: 100}, from: validator}
  - {path: httpEndpointConfiguration.name, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: httpEndpointConfiguration.processingConfiguration.processors.parameters.parameterName, allowed: [BufferIntervalInSeconds, BufferSizeInMBs, CompressionFormat, DataMessageExtraction, Delimiter, JsonParsingEngine, LambdaArn, MetadataExtractionQuery, NumberOfRetries, RoleArn, SubRecordType], from: validator}
  - {path: httpEndpointConfiguration.processingConfiguration.processors.type, allowed: [AppendDelimiterToRecord, CloudWatchLogProcessing, Decompression, Lambda, MetadataExtraction, RecordDeAggregation], from: validator}
  - {path: httpEndpointConfiguration.requestConfiguration.contentEncoding, allowed: [GZIP, NONE], mayBeEmpty: false, from: validator}
  - {path: httpEndpointConfiguration.retryDuration, range: {min: 0, max: 7200}, from: validator}
  - {path: httpEndpointConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: httpEndpointConfiguration.s3BackupMode, allowed: [AllData, FailedDataOnly], mayBeEmpty: false, from: validator}
  - {path: httpEndpointConfiguration.s3Configuration.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: httpEndpointConfiguration.s3Configuration.bufferingSize, range: {min: 1}, from: validator}
  - {path: httpEndpointConfiguration.s3Configuration.compressionFormat, allowed: [GZIP, HADOOP_SNAPPY, Snappy, UNCOMPRESSED, ZIP], mayBeEmpty: false, from: validator}
  - {path: httpEndpointConfiguration.s3Configuration.errorOutputPrefix, length: {max: 1024}, from: validator}
  - {path: httpEndpointConfiguration.s3Configuration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: httpEndpointConfiguration.s3Configuration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: httpEndpointConfiguration.secretsManagerConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: httpEndpointConfiguration.secretsManagerConfiguration.secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: httpEndpointConfiguration.url, length: {max: 1000}, from: validator}
  - {path: httpEndpointConfiguration.url, pattern: '^https://.*$', from: validator}
  - {path: icebergConfiguration.appendOnly, immutable: true, compare: exact, computed: true, from: code}
  - {path: icebergConfiguration.catalogArn, immutable: true, compare: exact, from: code}
  - {path: icebergConfiguration.catalogArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: icebergConfiguration.destinationTableConfigurations.s3ErrorOutputPrefix, length: {max: 1024}, from: validator}
  - {path: icebergConfiguration.processingConfiguration.processors.parameters.parameterName, allowed: [BufferIntervalInSeconds, BufferSizeInMBs, CompressionFormat, DataMessageExtraction, Delimiter, JsonParsingEngine, LambdaArn, MetadataExtractionQuery, NumberOfRetries, RoleArn, SubRecordType], from: validator}
  - {path: icebergConfiguration.processingConfiguration.processors.type, allowed: [AppendDelimiterToRecord, CloudWatchLogProcessing, Decompression, Lambda, MetadataExtraction, RecordDeAggregation], from: validator}
  - {path: icebergConfiguration.retryDuration, range: {min: 0, max: 7200}, from: validator}
  - {path: icebergConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: icebergConfiguration.s3BackupMode, allowed: [AllData, FailedDataOnly], mayBeEmpty: false, from: validator}
  - {path: icebergConfiguration.s3Configuration.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: icebergConfiguration.s3Configuration.bufferingSize, range: {min: 1}, from: validator}
  - {path: icebergConfiguration.s3Configuration.compressionFormat, allowed: [GZIP, HADOOP_SNAPPY, Snappy, UNCOMPRESSED, ZIP], mayBeEmpty: false, from: validator}
  - {path: icebergConfiguration.s3Configuration.errorOutputPrefix, length: {max: 1024}, from: validator}
  - {path: icebergConfiguration.s3Configuration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: icebergConfiguration.s3Configuration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kinesisSourceConfiguration, forbids: [mskSourceConfiguration], from: validator}
  - {path: kinesisSourceConfiguration, immutable: true, compare: exact, from: code}
  - {path: kinesisSourceConfiguration.kinesisStreamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kinesisSourceConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: mskSourceConfiguration, forbids: [serverSideEncryption], from: validator}
  - {path: mskSourceConfiguration, immutable: true, compare: exact, from: code}
  - {path: mskSourceConfiguration.authenticationConfiguration.connectivity, allowed: [PRIVATE, PUBLIC], from: validator}
  - {path: mskSourceConfiguration.authenticationConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: mskSourceConfiguration.mskClusterArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: mskSourceConfiguration.readFromTimestamp, format: date-time, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: opensearchConfiguration.bufferingInterval, range: {min: 0, max: 900}, from: validator}
  - {path: opensearchConfiguration.bufferingSize, range: {min: 1, max: 100}, from: validator}
  - {path: opensearchConfiguration.clusterEndpoint, forbids: [domainArn], from: validator}
  - {path: opensearchConfiguration.documentIdOptions.defaultDocumentIdFormat, allowed: [FIREHOSE_DEFAULT, NO_DOCUMENT_ID], from: validator}
  - {path: opensearchConfiguration.domainArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: opensearchConfiguration.indexRotationPeriod, allowed: [NoRotation, OneDay, OneHour, OneMonth, OneWeek], mayBeEmpty: false, from: validator}
  - {path: opensearchConfiguration.processingConfiguration.processors.parameters.parameterName, allowed: [BufferIntervalInSeconds, BufferSizeInMBs, CompressionFormat, DataMessageExtraction, Delimiter, JsonParsingEngine, LambdaArn, MetadataExtractionQuery, NumberOfRetries, RoleArn, SubRecordType], from: validator}
  - {path: opensearchConfiguration.processingConfiguration.processors.type, allowed: [AppendDelimiterToRecord, CloudWatchLogProcessing, Decompression, Lambda, MetadataExtraction, RecordDeAggregation], from: validator}
  - {path: opensearchConfiguration.retryDuration, range: {min: 0, max: 7200}, from: validator}
  - {path: opensearchConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: opensearchConfiguration.s3BackupMode, allowed: [AllDocuments, FailedDocumentsOnly], mayBeEmpty: false, from: validator}
  - {path: opensearchConfiguration.s3BackupMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: opensearchConfiguration.s3Configuration.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: opensearchConfiguration.s3Configuration.bufferingSize, range: {min: 1}, from: validator}
  - {path: opensearchConfiguration.s3Configuration.compressionFormat, allowed: [GZIP, HADOOP_SNAPPY, Snappy, UNCOMPRESSED, ZIP], mayBeEmpty: false, from: validator}
  - {path: opensearchConfiguration.s3Configuration.errorOutputPrefix, length: {max: 1024}, from: validator}
  - {path: opensearchConfiguration.s3Configuration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: opensearchConfiguration.s3Configuration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: opensearchConfiguration.typeName, length: {max: 100}, from: validator}
  - {path: opensearchConfiguration.vpcConfig, immutable: true, compare: exact, from: code}
  - {path: opensearchConfiguration.vpcConfig.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: opensearchserverlessConfiguration.bufferingInterval, range: {min: 0, max: 900}, from: validator}
  - {path: opensearchserverlessConfiguration.bufferingSize, range: {min: 1, max: 100}, from: validator}
  - {path: opensearchserverlessConfiguration.processingConfiguration.processors.parameters.parameterName, allowed: [BufferIntervalInSeconds, BufferSizeInMBs, CompressionFormat, DataMessageExtraction, Delimiter, JsonParsingEngine, LambdaArn, MetadataExtractionQuery, NumberOfRetries, RoleArn, SubRecordType], from: validator}
  - {path: opensearchserverlessConfiguration.processingConfiguration.processors.type, allowed: [AppendDelimiterToRecord, CloudWatchLogProcessing, Decompression, Lambda, MetadataExtraction, RecordDeAggregation], from: validator}
  - {path: opensearchserverlessConfiguration.retryDuration, range: {min: 0, max: 7200}, from: validator}
  - {path: opensearchserverlessConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: opensearchserverlessConfiguration.s3BackupMode, allowed: [AllDocuments, FailedDocumentsOnly], mayBeEmpty: false, from: validator}
  - {path: opensearchserverlessConfiguration.s3BackupMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: opensearchserverlessConfiguration.s3Configuration.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: opensearchserverlessConfiguration.s3Configuration.bufferingSize, range: {min: 1}, from: validator}
  - {path: opensearchserverlessConfiguration.s3Configuration.compressionFormat, allowed: [GZIP, HADOOP_SNAPPY, Snappy, UNCOMPRESSED, ZIP], mayBeEmpty: false, from: validator}
  - {path: opensearchserverlessConfiguration.s3Configuration.errorOutputPrefix, length: {max: 1024}, from: validator}
  - {path: opensearchserverlessConfiguration.s3Configuration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: opensearchserverlessConfiguration.s3Configuration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: opensearchserverlessConfiguration.vpcConfig, immutable: true, compare: exact, from: code}
  - {path: opensearchserverlessConfiguration.vpcConfig.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: redshiftConfiguration.processingConfiguration.processors.parameters.parameterName, allowed: [BufferIntervalInSeconds, BufferSizeInMBs, CompressionFormat, DataMessageExtraction, Delimiter, JsonParsingEngine, LambdaArn, MetadataExtractionQuery, NumberOfRetries, RoleArn, SubRecordType], from: validator}
  - {path: redshiftConfiguration.processingConfiguration.processors.type, allowed: [AppendDelimiterToRecord, CloudWatchLogProcessing, Decompression, Lambda, MetadataExtraction, RecordDeAggregation], from: validator}
  - {path: redshiftConfiguration.retryDuration, range: {min: 0, max: 7200}, from: validator}
  - {path: redshiftConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: redshiftConfiguration.s3BackupConfiguration.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: redshiftConfiguration.s3BackupConfiguration.bufferingSize, range: {min: 1}, from: validator}
  - {path: redshiftConfiguration.s3BackupConfiguration.compressionFormat, allowed: [GZIP, HADOOP_SNAPPY, Snappy, UNCOMPRESSED, ZIP], mayBeEmpty: false, from: validator}
  - {path: redshiftConfiguration.s3BackupConfiguration.errorOutputPrefix, length: {max: 1024}, from: validator}
  - {path: redshiftConfiguration.s3BackupConfiguration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: redshiftConfiguration.s3BackupConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: redshiftConfiguration.s3BackupMode, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: redshiftConfiguration.s3Configuration.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: redshiftConfiguration.s3Configuration.bufferingSize, range: {min: 1}, from: validator}
  - {path: redshiftConfiguration.s3Configuration.compressionFormat, allowed: [GZIP, HADOOP_SNAPPY, Snappy, UNCOMPRESSED, ZIP], mayBeEmpty: false, from: validator}
  - {path: redshiftConfiguration.s3Configuration.errorOutputPrefix, length: {max: 1024}, from: validator}
  - {path: redshiftConfiguration.s3Configuration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: redshiftConfiguration.s3Configuration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: redshiftConfiguration.secretsManagerConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: redshiftConfiguration.secretsManagerConfiguration.secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serverSideEncryption, forbids: [kinesisSourceConfiguration], from: validator}
  - {path: serverSideEncryption.keyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serverSideEncryption.keyArn, requires: [enabled, keyType], from: validator}
  - {path: serverSideEncryption.keyType, allowed: [AWS_OWNED_CMK, CUSTOMER_MANAGED_CMK], mayBeEmpty: false, from: validator}
  - {path: serverSideEncryption.keyType, requires: [enabled], from: validator}
  - {path: snowflakeConfiguration.bufferingInterval, range: {min: 0, max: 900}, from: validator}
  - {path: snowflakeConfiguration.bufferingSize, range: {min: 1, max: 128}, from: validator}
  - {path: snowflakeConfiguration.contentColumnName, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: snowflakeConfiguration.dataLoadingOption, allowed: [JSON_MAPPING, VARIANT_CONTENT_AND_METADATA_MAPPING, VARIANT_CONTENT_MAPPING], mayBeEmpty: false, from: validator}
  - {path: snowflakeConfiguration.database, length: {max: 255}, from: validator}
  - {path: snowflakeConfiguration.keyPassphrase, length: {min: 7, max: 255}, mayBeEmpty: false, from: validator}
  - {path: snowflakeConfiguration.metadataColumnName, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: snowflakeConfiguration.processingConfiguration.processors.parameters.parameterName, allowed: [BufferIntervalInSeconds, BufferSizeInMBs, CompressionFormat, DataMessageExtraction, Delimiter, JsonParsingEngine, LambdaArn, MetadataExtractionQuery, NumberOfRetries, RoleArn, SubRecordType], from: validator}
  - {path: snowflakeConfiguration.processingConfiguration.processors.type, allowed: [AppendDelimiterToRecord, CloudWatchLogProcessing, Decompression, Lambda, MetadataExtraction, RecordDeAggregation], from: validator}
  - {path: snowflakeConfiguration.retryDuration, range: {min: 0, max: 7200}, from: validator}
  - {path: snowflakeConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snowflakeConfiguration.s3BackupMode, allowed: [AllData, FailedDataOnly], mayBeEmpty: false, from: validator}
  - {path: snowflakeConfiguration.s3Configuration.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snowflakeConfiguration.s3Configuration.bufferingSize, range: {min: 1}, from: validator}
  - {path: snowflakeConfiguration.s3Configuration.compressionFormat, allowed: [GZIP, HADOOP_SNAPPY, Snappy, UNCOMPRESSED, ZIP], mayBeEmpty: false, from: validator}
  - {path: snowflakeConfiguration.s3Configuration.errorOutputPrefix, length: {max: 1024}, from: validator}
  - {path: snowflakeConfiguration.s3Configuration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snowflakeConfiguration.s3Configuration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snowflakeConfiguration.schema, length: {max: 255}, from: validator}
  - {path: snowflakeConfiguration.secretsManagerConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snowflakeConfiguration.secretsManagerConfiguration.secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snowflakeConfiguration.snowflakeRoleConfiguration.snowflakeRole, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: snowflakeConfiguration.table, length: {max: 255}, from: validator}
  - {path: snowflakeConfiguration.user, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: splunkConfiguration.bufferingInterval, range: {min: 0, max: 60}, from: validator}
  - {path: splunkConfiguration.bufferingSize, range: {min: 1, max: 5}, from: validator}
  - {path: splunkConfiguration.hecAcknowledgmentTimeout, range: {min: 180, max: 600}, from: validator}
  - {path: splunkConfiguration.hecEndpointType, allowed: [Event, Raw], mayBeEmpty: false, from: validator}
  - {path: splunkConfiguration.processingConfiguration.processors.parameters.parameterName, allowed: [BufferIntervalInSeconds, BufferSizeInMBs, CompressionFormat, DataMessageExtraction, Delimiter, JsonParsingEngine, LambdaArn, MetadataExtractionQuery, NumberOfRetries, RoleArn, SubRecordType], from: validator}
  - {path: splunkConfiguration.processingConfiguration.processors.type, allowed: [AppendDelimiterToRecord, CloudWatchLogProcessing, Decompression, Lambda, MetadataExtraction, RecordDeAggregation], from: validator}
  - {path: splunkConfiguration.retryDuration, range: {min: 0, max: 7200}, from: validator}
  - {path: splunkConfiguration.s3BackupMode, allowed: [AllEvents, FailedEventsOnly], mayBeEmpty: false, from: validator}
  - {path: splunkConfiguration.s3Configuration.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: splunkConfiguration.s3Configuration.bufferingSize, range: {min: 1}, from: validator}
  - {path: splunkConfiguration.s3Configuration.compressionFormat, allowed: [GZIP, HADOOP_SNAPPY, Snappy, UNCOMPRESSED, ZIP], mayBeEmpty: false, from: validator}
  - {path: splunkConfiguration.s3Configuration.errorOutputPrefix, length: {max: 1024}, from: validator}
  - {path: splunkConfiguration.s3Configuration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: splunkConfiguration.s3Configuration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: splunkConfiguration.secretsManagerConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: splunkConfiguration.secretsManagerConfiguration.secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kinesis-resourcepolicy}
spec:
  targets:
  - {pulumi: 'aws:kinesis:ResourcePolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kinesis_resource_policy
    client: cli
    fields: [policy, region, resourceArn]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: resourceArn, format: arn, from: validator}
  - {path: resourceArn, immutable: true, from: code}
  - {path: resourceArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kinesis-stream}
spec:
  targets:
  - {pulumi: 'aws:kinesis:Stream'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kinesis_stream
    client: cli
    fields: [arn, encryptionType, enforceConsumerDeletion, kmsKeyId, maxRecordSizeInKib, name, region, retentionPeriod, shardCount, shardLevelMetrics, streamMode, streamModeDetails, tags]
  rules:
  - {path: encryptionType, allowed: [KMS, NONE], mayBeEmpty: false, from: validator}
  - {path: maxRecordSizeInKib, range: {min: 1024, max: 10240}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: retentionPeriod, range: {min: 24, max: 8760}, from: validator}
  - {path: shardCount, range: {min: 1}, witness: botocore 1.45.8, from: model}
  - {path: streamModeDetails.streamMode, allowed: [ON_DEMAND, PROVISIONED], from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kinesis-streamconsumer}
spec:
  targets:
  - {pulumi: 'aws:kinesis:StreamConsumer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kinesis_stream_consumer
    client: cli
    fields: [name, region, streamArn, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: streamArn, immutable: true, compare: exact, from: code}
  - {path: streamArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: streamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kinesis-videostream}
spec:
  targets:
  - {pulumi: 'aws:kinesis:VideoStream'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kinesis_video_stream
    client: cli
    fields: [dataRetentionInHours, deviceName, kmsKeyId, mediaType, name, region, tags]
  rules:
  - {path: dataRetentionInHours, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataRetentionInHours, range: {min: 0, max: 87600}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: deviceName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deviceName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mediaType, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
