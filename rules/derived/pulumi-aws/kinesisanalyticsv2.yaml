# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kinesisanalyticsv2-application}
spec:
  targets:
  - {pulumi: 'aws:kinesisanalyticsv2:Application'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kinesisanalyticsv2_application
    client: cli
    fields: [allowNonRestoredState, applicationCodeConfiguration, applicationConfiguration, applicationEncryptionConfiguration, applicationMode, applicationRestoreConfiguration, applicationRestoreType, applicationSnapshotConfiguration, autoScalingEnabled, bucketArn, checkpointConfiguration, checkpointInterval, checkpointingEnabled, cloudwatchLoggingOptions, codeContent, codeContentType, configurationType, count, csvMappingParameters, description, destinationSchema, environmentProperties, fileKey, flinkApplicationConfiguration, flinkRunConfiguration, forceStop, input, inputLambdaProcessor, inputParallelism, inputProcessingConfiguration, inputSchema, inputStartingPosition, inputStartingPositionConfigurations, jsonMappingParameters, keyId, keyType, kinesisFirehoseInput, kinesisFirehoseOutput, kinesisStreamsInput, kinesisStreamsOutput, lambdaOutput, logLevel, logStreamArn, mapping, mappingParameters, metricsLevel, minPauseBetweenCheckpoints, monitoringConfiguration, name, namePrefix, objectVersion, outputs, parallelism, parallelismConfiguration, parallelismPerKpu, propertyGroupId, propertyGroups, propertyMap, recordColumnDelimiter, recordColumns, recordEncoding, recordFormat, recordFormatType, recordRowDelimiter, recordRowPath, referenceDataSource, referenceSchema, region, resourceArn, runConfiguration, runtimeEnvironment, s3ContentLocation, s3ReferenceDataSource, securityGroupIds, serviceExecutionRole, snapshotName, snapshotsEnabled, sqlApplicationConfiguration, sqlType, startApplication, subnetIds, tableName, tags, textContent, vpcConfiguration]
  rules:
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation, forbids: [textContent], from: validator}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation.bucketArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation.fileKey, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation.objectVersion, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContentType, allowed: [PLAINTEXT, ZIPFILE], from: validator}
  - {path: applicationConfiguration.applicationEncryptionConfiguration.keyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: applicationConfiguration.applicationEncryptionConfiguration.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.applicationEncryptionConfiguration.keyType, allowed: [AWS_OWNED_KEY, CUSTOMER_MANAGED_KEY], from: validator}
  - {path: applicationConfiguration.applicationSnapshotConfiguration, forbids: [sqlApplicationConfiguration], from: validator}
  - {path: applicationConfiguration.environmentProperties, forbids: [sqlApplicationConfiguration], from: validator}
  - {path: applicationConfiguration.environmentProperties.propertyGroups, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: applicationConfiguration.environmentProperties.propertyGroups, required: true, from: schema}
  - {path: applicationConfiguration.environmentProperties.propertyGroups.propertyGroupId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationConfiguration.environmentProperties.propertyGroups.propertyGroupId, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: applicationConfiguration.environmentProperties.propertyGroups.propertyMap, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.environmentProperties.propertyGroups.propertyMap, keys: true, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: 'applicationConfiguration.environmentProperties.propertyGroups.propertyMap.*', length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.flinkApplicationConfiguration, forbids: [sqlApplicationConfiguration], from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.checkpointConfiguration.checkpointInterval, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.checkpointConfiguration.configurationType, allowed: [CUSTOM, DEFAULT], from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.checkpointConfiguration.minPauseBetweenCheckpoints, range: {min: 0}, from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.monitoringConfiguration.configurationType, allowed: [CUSTOM, DEFAULT], from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.monitoringConfiguration.logLevel, allowed: [DEBUG, ERROR, INFO, WARN], mayBeEmpty: false, from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.monitoringConfiguration.metricsLevel, allowed: [APPLICATION, OPERATOR, PARALLELISM, TASK], mayBeEmpty: false, from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.parallelismConfiguration.configurationType, allowed: [CUSTOM, DEFAULT], from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.parallelismConfiguration.parallelism, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.parallelismConfiguration.parallelismPerKpu, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationConfiguration.runConfiguration, forbids: [sqlApplicationConfiguration], from: validator}
  - {path: applicationConfiguration.runConfiguration.applicationRestoreConfiguration.applicationRestoreType, allowed: [RESTORE_FROM_CUSTOM_SNAPSHOT, RESTORE_FROM_LATEST_SNAPSHOT, SKIP_RESTORE_FROM_SNAPSHOT], mayBeEmpty: false, from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input, exactlyOneOf: [kinesisFirehoseInput, kinesisStreamsInput], from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputParallelism.count, range: {min: 1, max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputProcessingConfiguration.inputLambdaProcessor.resourceArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputProcessingConfiguration.inputLambdaProcessor.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordColumns, items: {max: 1000}, witness: botocore 1.45.8, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordColumns, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordColumns.mapping, length: {max: 65535}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordColumns.name, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordColumns.name, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordColumns.sqlType, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordEncoding, length: {min: 5, max: 5}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.mappingParameters, exactlyOneOf: [csvMappingParameters, jsonMappingParameters], from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.mappingParameters.csvMappingParameters.recordColumnDelimiter, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.mappingParameters.csvMappingParameters.recordRowDelimiter, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.mappingParameters.jsonMappingParameters.recordRowPath, length: {max: 65535}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.recordFormatType, allowed: [CSV, JSON], from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputStartingPositionConfigurations.inputStartingPosition, allowed: [LAST_STOPPED_POINT, NOW, TRIM_HORIZON], mayBeEmpty: false, from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.kinesisFirehoseInput.resourceArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.kinesisFirehoseInput.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.kinesisStreamsInput.resourceArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.kinesisStreamsInput.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.namePrefix, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.namePrefix, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: applicationConfiguration.sqlApplicationConfiguration.outputs, items: {max: 3}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.outputs.destinationSchema.recordFormatType, allowed: [CSV, JSON], from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.outputs.kinesisFirehoseOutput.resourceArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.outputs.kinesisFirehoseOutput.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.outputs.kinesisStreamsOutput.resourceArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.outputs.kinesisStreamsOutput.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.outputs.lambdaOutput.resourceArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.outputs.lambdaOutput.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.outputs.name, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.outputs.name, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordColumns, items: {max: 1000}, witness: botocore 1.45.8, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordColumns, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordColumns.mapping, length: {max: 65535}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordColumns.name, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordColumns.name, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordColumns.sqlType, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordEncoding, length: {min: 5, max: 5}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.mappingParameters, exactlyOneOf: [csvMappingParameters, jsonMappingParameters], from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.mappingParameters.csvMappingParameters.recordColumnDelimiter, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.mappingParameters.csvMappingParameters.recordRowDelimiter, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.mappingParameters.jsonMappingParameters.recordRowPath, length: {max: 65535}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.recordFormatType, allowed: [CSV, JSON], from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.s3ReferenceDataSource.bucketArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.s3ReferenceDataSource.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.s3ReferenceDataSource.fileKey, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.tableName, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: applicationConfiguration.vpcConfiguration, forbids: [sqlApplicationConfiguration], from: validator}
  - {path: applicationConfiguration.vpcConfiguration.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationConfiguration.vpcConfiguration.securityGroupIds, required: true, from: schema}
  - {path: applicationConfiguration.vpcConfiguration.subnetIds, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationConfiguration.vpcConfiguration.subnetIds, required: true, from: schema}
  - {path: applicationMode, allowed: [INTERACTIVE, STREAMING], mayBeEmpty: false, from: validator}
  - {path: applicationMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: cloudwatchLoggingOptions.logStreamArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: cloudwatchLoggingOptions.logStreamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: runtimeEnvironment, allowed: [FLINK-1_11, FLINK-1_13, FLINK-1_15, FLINK-1_18, FLINK-1_19, FLINK-1_20, FLINK-1_6, FLINK-1_8, FLINK-2_2, SQL-1_0, ZEPPELIN-FLINK-1_0, ZEPPELIN-FLINK-2_0, ZEPPELIN-FLINK-3_0], from: validator}
  - {path: serviceExecutionRole, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serviceExecutionRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kinesisanalyticsv2-applicationsnapshot}
spec:
  targets:
  - {pulumi: 'aws:kinesisanalyticsv2:ApplicationSnapshot'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kinesisanalyticsv2_application_snapshot
    client: cli
    fields: [applicationName, region, snapshotName]
  rules:
  - {path: applicationName, immutable: true, compare: exact, from: code}
  - {path: applicationName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: snapshotName, immutable: true, compare: exact, from: code}
  - {path: snapshotName, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: snapshotName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
