# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: application.kinesisanalyticsv2.aws.upbound.io}
spec:
  targets:
  - {group: kinesisanalyticsv2.aws.m.upbound.io, kind: Application}
  - {group: kinesisanalyticsv2.aws.upbound.io, kind: Application}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kinesisanalyticsv2_application
    identifier: name
    client: sdk
    fields: [allowNonRestoredState, applicationCodeConfiguration, applicationConfiguration, applicationEncryptionConfiguration, applicationMode, applicationRestoreConfiguration, applicationRestoreType, applicationSnapshotConfiguration, autoScalingEnabled, bucketArn, checkpointConfiguration, checkpointInterval, checkpointingEnabled, cloudwatchLoggingOptions, codeContent, codeContentType, configurationType, count, csvMappingParameters, description, destinationSchema, environmentProperties, fileKey, flinkApplicationConfiguration, flinkRunConfiguration, forceStop, input, inputLambdaProcessor, inputParallelism, inputProcessingConfiguration, inputSchema, inputStartingPosition, inputStartingPositionConfiguration, jsonMappingParameters, keyId, keyType, kinesisFirehoseInput, kinesisFirehoseOutput, kinesisStreamsInput, kinesisStreamsOutput, lambdaOutput, logLevel, logStreamArn, mapping, mappingParameters, metricsLevel, minPauseBetweenCheckpoints, monitoringConfiguration, name, namePrefix, objectVersion, output, parallelism, parallelismConfiguration, parallelismPerKpu, propertyGroup, propertyGroupId, propertyMap, recordColumn, recordColumnDelimiter, recordEncoding, recordFormat, recordFormatType, recordRowDelimiter, recordRowPath, referenceDataSource, referenceSchema, region, resourceArn, runConfiguration, runtimeEnvironment, s3ContentLocation, s3ReferenceDataSource, securityGroupIds, serviceExecutionRole, snapshotName, snapshotsEnabled, sqlApplicationConfiguration, sqlType, startApplication, subnetIds, tableName, tags, textContent, vpcConfiguration]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: applicationConfiguration, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.applicationCodeConfiguration, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.applicationCodeConfiguration, required: true, from: schema}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContent, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation, forbids: [textContent], from: validator}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation.bucketArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation.bucketArn, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation.fileKey, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation.fileKey, required: true, from: schema}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation.objectVersion, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContentType, allowed: [PLAINTEXT, ZIPFILE], from: validator}
  - {path: applicationConfiguration.applicationCodeConfiguration.codeContentType, required: true, from: schema}
  - {path: applicationConfiguration.applicationEncryptionConfiguration, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.applicationEncryptionConfiguration.keyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: applicationConfiguration.applicationEncryptionConfiguration.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.applicationEncryptionConfiguration.keyType, allowed: [AWS_OWNED_KEY, CUSTOMER_MANAGED_KEY], from: validator}
  - {path: applicationConfiguration.applicationEncryptionConfiguration.keyType, required: true, from: schema}
  - {path: applicationConfiguration.applicationSnapshotConfiguration, forbids: [sqlApplicationConfiguration], from: validator}
  - {path: applicationConfiguration.applicationSnapshotConfiguration, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.applicationSnapshotConfiguration.snapshotsEnabled, required: true, doubt: zero-value, from: schema}
  - {path: applicationConfiguration.environmentProperties, forbids: [sqlApplicationConfiguration], from: validator}
  - {path: applicationConfiguration.environmentProperties, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.environmentProperties.propertyGroup, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: applicationConfiguration.environmentProperties.propertyGroup, required: true, from: schema}
  - {path: applicationConfiguration.environmentProperties.propertyGroup.propertyGroupId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationConfiguration.environmentProperties.propertyGroup.propertyGroupId, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: applicationConfiguration.environmentProperties.propertyGroup.propertyGroupId, required: true, from: schema}
  - {path: applicationConfiguration.environmentProperties.propertyGroup.propertyMap, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.environmentProperties.propertyGroup.propertyMap, keys: true, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.environmentProperties.propertyGroup.propertyMap, required: true, from: schema}
  - {path: 'applicationConfiguration.environmentProperties.propertyGroup.propertyMap.*', length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.flinkApplicationConfiguration, forbids: [sqlApplicationConfiguration], from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.flinkApplicationConfiguration.checkpointConfiguration, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.flinkApplicationConfiguration.checkpointConfiguration.checkpointInterval, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.checkpointConfiguration.checkpointInterval, wholeNumber: true, from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.checkpointConfiguration.configurationType, allowed: [CUSTOM, DEFAULT], from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.checkpointConfiguration.configurationType, required: true, from: schema}
  - {path: applicationConfiguration.flinkApplicationConfiguration.checkpointConfiguration.minPauseBetweenCheckpoints, range: {min: 0}, from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.checkpointConfiguration.minPauseBetweenCheckpoints, wholeNumber: true, from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.monitoringConfiguration, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.flinkApplicationConfiguration.monitoringConfiguration.configurationType, allowed: [CUSTOM, DEFAULT], from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.monitoringConfiguration.configurationType, required: true, from: schema}
  - {path: applicationConfiguration.flinkApplicationConfiguration.monitoringConfiguration.logLevel, allowed: [DEBUG, ERROR, INFO, WARN], mayBeEmpty: false, from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.monitoringConfiguration.metricsLevel, allowed: [APPLICATION, OPERATOR, PARALLELISM, TASK], mayBeEmpty: false, from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.parallelismConfiguration, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.flinkApplicationConfiguration.parallelismConfiguration.configurationType, allowed: [CUSTOM, DEFAULT], from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.parallelismConfiguration.configurationType, required: true, from: schema}
  - {path: applicationConfiguration.flinkApplicationConfiguration.parallelismConfiguration.parallelism, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.parallelismConfiguration.parallelism, wholeNumber: true, from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.parallelismConfiguration.parallelismPerKpu, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationConfiguration.flinkApplicationConfiguration.parallelismConfiguration.parallelismPerKpu, wholeNumber: true, from: validator}
  - {path: applicationConfiguration.runConfiguration, forbids: [sqlApplicationConfiguration], from: validator}
  - {path: applicationConfiguration.runConfiguration, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.runConfiguration.applicationRestoreConfiguration, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.runConfiguration.applicationRestoreConfiguration.applicationRestoreType, allowed: [RESTORE_FROM_CUSTOM_SNAPSHOT, RESTORE_FROM_LATEST_SNAPSHOT, SKIP_RESTORE_FROM_SNAPSHOT], mayBeEmpty: false, from: validator}
  - {path: applicationConfiguration.runConfiguration.flinkRunConfiguration, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input, exactlyOneOf: [kinesisFirehoseInput, kinesisStreamsInput], from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputParallelism, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputParallelism.count, range: {min: 1, max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputParallelism.count, wholeNumber: true, from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputProcessingConfiguration, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputProcessingConfiguration.inputLambdaProcessor, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputProcessingConfiguration.inputLambdaProcessor, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputProcessingConfiguration.inputLambdaProcessor.resourceArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputProcessingConfiguration.inputLambdaProcessor.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputProcessingConfiguration.inputLambdaProcessor.resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordColumn, items: {max: 1000}, witness: botocore 1.45.8, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordColumn, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordColumn.mapping, length: {max: 65535}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordColumn.name, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordColumn.name, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordColumn.name, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordColumn.sqlType, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordColumn.sqlType, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordEncoding, length: {min: 5, max: 5}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.mappingParameters, exactlyOneOf: [csvMappingParameters, jsonMappingParameters], from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.mappingParameters, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.mappingParameters, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.mappingParameters.csvMappingParameters, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.mappingParameters.csvMappingParameters.recordColumnDelimiter, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.mappingParameters.csvMappingParameters.recordColumnDelimiter, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.mappingParameters.csvMappingParameters.recordRowDelimiter, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.mappingParameters.csvMappingParameters.recordRowDelimiter, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.mappingParameters.jsonMappingParameters, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.mappingParameters.jsonMappingParameters.recordRowPath, length: {max: 65535}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.mappingParameters.jsonMappingParameters.recordRowPath, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.recordFormatType, allowed: [CSV, JSON], from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputSchema.recordFormat.recordFormatType, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.inputStartingPositionConfiguration.inputStartingPosition, allowed: [LAST_STOPPED_POINT, NOW, TRIM_HORIZON], mayBeEmpty: false, from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.kinesisFirehoseInput, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.kinesisFirehoseInput.resourceArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.kinesisFirehoseInput.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.kinesisFirehoseInput.resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.kinesisStreamsInput, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.kinesisStreamsInput.resourceArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.kinesisStreamsInput.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.kinesisStreamsInput.resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.namePrefix, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.namePrefix, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: applicationConfiguration.sqlApplicationConfiguration.input.namePrefix, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output, items: {max: 3}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.destinationSchema, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.destinationSchema, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.destinationSchema.recordFormatType, allowed: [CSV, JSON], from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.destinationSchema.recordFormatType, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.kinesisFirehoseOutput, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.kinesisFirehoseOutput.resourceArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.kinesisFirehoseOutput.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.kinesisFirehoseOutput.resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.kinesisStreamsOutput, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.kinesisStreamsOutput.resourceArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.kinesisStreamsOutput.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.kinesisStreamsOutput.resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.lambdaOutput, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.lambdaOutput.resourceArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.lambdaOutput.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.lambdaOutput.resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.name, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.name, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: applicationConfiguration.sqlApplicationConfiguration.output.name, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordColumn, items: {max: 1000}, witness: botocore 1.45.8, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordColumn, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordColumn.mapping, length: {max: 65535}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordColumn.name, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordColumn.name, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordColumn.name, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordColumn.sqlType, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordColumn.sqlType, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordEncoding, length: {min: 5, max: 5}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.mappingParameters, exactlyOneOf: [csvMappingParameters, jsonMappingParameters], from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.mappingParameters, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.mappingParameters, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.mappingParameters.csvMappingParameters, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.mappingParameters.csvMappingParameters.recordColumnDelimiter, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.mappingParameters.csvMappingParameters.recordColumnDelimiter, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.mappingParameters.csvMappingParameters.recordRowDelimiter, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.mappingParameters.csvMappingParameters.recordRowDelimiter, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.mappingParameters.jsonMappingParameters, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.mappingParameters.jsonMappingParameters.recordRowPath, length: {max: 65535}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.mappingParameters.jsonMappingParameters.recordRowPath, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.recordFormatType, allowed: [CSV, JSON], from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.referenceSchema.recordFormat.recordFormatType, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.s3ReferenceDataSource, items: {max: 1}, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.s3ReferenceDataSource, required: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.s3ReferenceDataSource.bucketArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.s3ReferenceDataSource.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.s3ReferenceDataSource.bucketArn, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.s3ReferenceDataSource.fileKey, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.s3ReferenceDataSource.fileKey, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.tableName, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: applicationConfiguration.sqlApplicationConfiguration.referenceDataSource.tableName, required: true, from: schema}
  - {path: applicationConfiguration.vpcConfiguration, forbids: [sqlApplicationConfiguration], from: validator}
  - {path: applicationConfiguration.vpcConfiguration, items: {max: 1}, witness: cfn-lint 1.64.0, from: schema}
  - {path: applicationConfiguration.vpcConfiguration.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationConfiguration.vpcConfiguration.securityGroupIds, required: true, from: schema}
  - {path: applicationConfiguration.vpcConfiguration.subnetIds, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationConfiguration.vpcConfiguration.subnetIds, required: true, from: schema}
  - {path: applicationMode, allowed: [INTERACTIVE, STREAMING], mayBeEmpty: false, from: validator}
  - {path: applicationMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: cloudwatchLoggingOptions, items: {max: 1}, from: schema}
  - {path: cloudwatchLoggingOptions.logStreamArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: cloudwatchLoggingOptions.logStreamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cloudwatchLoggingOptions.logStreamArn, required: true, mayBeEmpty: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: runtimeEnvironment, allowed: [FLINK-1_11, FLINK-1_13, FLINK-1_15, FLINK-1_18, FLINK-1_19, FLINK-1_20, FLINK-1_6, FLINK-1_8, FLINK-2_2, SQL-1_0, ZEPPELIN-FLINK-1_0, ZEPPELIN-FLINK-2_0, ZEPPELIN-FLINK-3_0], from: validator}
  - {path: runtimeEnvironment, required: true, from: schema}
  - {path: serviceExecutionRole, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serviceExecutionRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceExecutionRole, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationsnapshot.kinesisanalyticsv2.aws.upbound.io}
spec:
  targets:
  - {group: kinesisanalyticsv2.aws.m.upbound.io, kind: ApplicationSnapshot}
  - {group: kinesisanalyticsv2.aws.upbound.io, kind: ApplicationSnapshot}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kinesisanalyticsv2_application_snapshot
    client: sdk
    fields: [applicationName, region]
  rules:
  - {path: $.externalName, length: {max: 256}, severity: warning, witness: botocore 1.45.8, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', severity: warning, from: trial}
  - {path: applicationName, immutable: true, compare: exact, from: code}
  - {path: applicationName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: applicationName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: applicationName, required: true, from: schema}
