# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: application.kinesisanalytics.aws.upbound.io}
spec:
  targets:
  - {group: kinesisanalytics.aws.m.upbound.io, kind: Application}
  - {group: kinesisanalytics.aws.upbound.io, kind: Application}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kinesis_analytics_application
    identifier: name
    client: sdk
    fields: [bucketArn, cloudwatchLoggingOptions, code, count, csv, description, fileKey, inputs, json, kinesisFirehose, kinesisStream, lambda, logStreamArn, mapping, mappingParameters, name, namePrefix, outputs, parallelism, processingConfiguration, recordColumnDelimiter, recordColumns, recordEncoding, recordFormat, recordFormatType, recordRowDelimiter, recordRowPath, referenceDataSources, region, resourceArn, roleArn, s3, schema, sqlType, startApplication, startingPosition, startingPositionConfiguration, tableName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: cloudwatchLoggingOptions, items: {max: 1}, from: schema}
  - {path: cloudwatchLoggingOptions.logStreamArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: cloudwatchLoggingOptions.logStreamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cloudwatchLoggingOptions.logStreamArn, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudwatchLoggingOptions.roleArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: cloudwatchLoggingOptions.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cloudwatchLoggingOptions.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: code, length: {max: 102400}, witness: botocore 1.45.8, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: inputs, items: {max: 1}, from: schema}
  - {path: inputs.kinesisFirehose, forbids: [kinesisStream], from: description}
  - {path: inputs.kinesisFirehose, items: {max: 1}, from: schema}
  - {path: inputs.kinesisFirehose.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: inputs.kinesisFirehose.resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: inputs.kinesisFirehose.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: inputs.kinesisFirehose.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: inputs.kinesisStream, items: {max: 1}, from: schema}
  - {path: inputs.kinesisStream.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: inputs.kinesisStream.resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: inputs.kinesisStream.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: inputs.kinesisStream.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: inputs.namePrefix, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: inputs.namePrefix, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: inputs.namePrefix, required: true, from: schema}
  - {path: inputs.parallelism, items: {max: 1}, from: schema}
  - {path: inputs.parallelism.count, range: {min: 1, max: 64}, from: validator}
  - {path: inputs.parallelism.count, wholeNumber: true, from: validator}
  - {path: inputs.processingConfiguration, items: {max: 1}, from: schema}
  - {path: inputs.processingConfiguration.lambda, items: {max: 1}, from: schema}
  - {path: inputs.processingConfiguration.lambda, required: true, from: schema}
  - {path: inputs.processingConfiguration.lambda.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: inputs.processingConfiguration.lambda.resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: inputs.processingConfiguration.lambda.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: inputs.processingConfiguration.lambda.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: inputs.schema, items: {max: 1}, from: schema}
  - {path: inputs.schema, required: true, from: schema}
  - {path: inputs.schema.recordColumns, items: {max: 1000}, from: schema}
  - {path: inputs.schema.recordColumns, required: true, from: schema}
  - {path: inputs.schema.recordColumns.name, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: inputs.schema.recordColumns.name, required: true, from: schema}
  - {path: inputs.schema.recordColumns.sqlType, required: true, mayBeEmpty: true, from: schema}
  - {path: inputs.schema.recordFormat, items: {max: 1}, from: schema}
  - {path: inputs.schema.recordFormat, required: true, from: schema}
  - {path: inputs.schema.recordFormat.mappingParameters, exactlyOneOf: [csv, json], from: validator}
  - {path: inputs.schema.recordFormat.mappingParameters, items: {max: 1}, from: schema}
  - {path: inputs.schema.recordFormat.mappingParameters.csv, items: {max: 1}, from: schema}
  - {path: inputs.schema.recordFormat.mappingParameters.csv.recordColumnDelimiter, required: true, mayBeEmpty: true, from: schema}
  - {path: inputs.schema.recordFormat.mappingParameters.csv.recordRowDelimiter, required: true, mayBeEmpty: true, from: schema}
  - {path: inputs.schema.recordFormat.mappingParameters.json, items: {max: 1}, from: schema}
  - {path: inputs.schema.recordFormat.mappingParameters.json.recordRowPath, required: true, mayBeEmpty: true, from: schema}
  - {path: inputs.startingPositionConfiguration.startingPosition, allowed: [LAST_STOPPED_POINT, NOW, TRIM_HORIZON], mayBeEmpty: false, from: validator}
  - {path: outputs, items: {max: 3}, from: schema}
  - {path: outputs.kinesisFirehose, forbids: [kinesisStream], from: description}
  - {path: outputs.kinesisFirehose, items: {max: 1}, from: schema}
  - {path: outputs.kinesisFirehose.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: outputs.kinesisFirehose.resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: outputs.kinesisFirehose.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: outputs.kinesisFirehose.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: outputs.kinesisStream, items: {max: 1}, from: schema}
  - {path: outputs.kinesisStream.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: outputs.kinesisStream.resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: outputs.kinesisStream.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: outputs.kinesisStream.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: outputs.lambda, items: {max: 1}, from: schema}
  - {path: outputs.lambda.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: outputs.lambda.resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: outputs.lambda.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: outputs.lambda.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: outputs.name, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: outputs.name, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: outputs.name, required: true, from: schema}
  - {path: outputs.schema, items: {max: 1}, from: schema}
  - {path: outputs.schema, required: true, from: schema}
  - {path: outputs.schema.recordFormatType, allowed: [CSV, JSON], from: validator}
  - {path: outputs.schema.recordFormatType, required: true, from: schema}
  - {path: referenceDataSources, items: {max: 1}, from: schema}
  - {path: referenceDataSources.s3, items: {max: 1}, from: schema}
  - {path: referenceDataSources.s3, required: true, from: schema}
  - {path: referenceDataSources.s3.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: referenceDataSources.s3.bucketArn, required: true, mayBeEmpty: true, from: schema}
  - {path: referenceDataSources.s3.fileKey, required: true, mayBeEmpty: true, from: schema}
  - {path: referenceDataSources.s3.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: referenceDataSources.s3.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: referenceDataSources.schema, items: {max: 1}, from: schema}
  - {path: referenceDataSources.schema, required: true, from: schema}
  - {path: referenceDataSources.schema.recordColumns, items: {max: 1000}, from: schema}
  - {path: referenceDataSources.schema.recordColumns, required: true, from: schema}
  - {path: referenceDataSources.schema.recordColumns.name, pattern: '^[^ &<>\t\n-]+$', from: trial}
  - {path: referenceDataSources.schema.recordColumns.name, required: true, from: schema}
  - {path: referenceDataSources.schema.recordColumns.sqlType, required: true, mayBeEmpty: true, from: schema}
  - {path: referenceDataSources.schema.recordFormat, items: {max: 1}, from: schema}
  - {path: referenceDataSources.schema.recordFormat, required: true, from: schema}
  - {path: referenceDataSources.schema.recordFormat.mappingParameters, exactlyOneOf: [csv, json], from: validator}
  - {path: referenceDataSources.schema.recordFormat.mappingParameters, items: {max: 1}, from: schema}
  - {path: referenceDataSources.schema.recordFormat.mappingParameters.csv, items: {max: 1}, from: schema}
  - {path: referenceDataSources.schema.recordFormat.mappingParameters.csv.recordColumnDelimiter, required: true, mayBeEmpty: true, from: schema}
  - {path: referenceDataSources.schema.recordFormat.mappingParameters.csv.recordRowDelimiter, required: true, mayBeEmpty: true, from: schema}
  - {path: referenceDataSources.schema.recordFormat.mappingParameters.json, items: {max: 1}, from: schema}
  - {path: referenceDataSources.schema.recordFormat.mappingParameters.json.recordRowPath, required: true, mayBeEmpty: true, from: schema}
  - {path: referenceDataSources.tableName, length: {max: 32}, from: validator}
  - {path: referenceDataSources.tableName, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
