# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-timestreamwrite-database}
spec:
  targets:
  - {pulumi: 'aws:timestreamwrite:Database'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_timestreamwrite_database
    client: cli
    fields: [databaseName, kmsKeyId, region, tags]
  rules:
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {min: 3, max: 64}, from: validator}
  - {path: databaseName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-timestreamwrite-table}
spec:
  targets:
  - {pulumi: 'aws:timestreamwrite:Table'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_timestreamwrite_table
    client: cli
    fields: [bucketName, compositePartitionKey, databaseName, enableMagneticStoreWrites, encryptionOption, enforcementInRecord, kmsKeyId, magneticStoreRejectedDataLocation, magneticStoreRetentionPeriodInDays, magneticStoreWriteProperties, memoryStoreRetentionPeriodInHours, name, objectKeyPrefix, region, retentionProperties, s3Configuration, schema, tableName, tags, type]
  rules:
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {min: 3, max: 64}, from: validator}
  - {path: databaseName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: magneticStoreWriteProperties.magneticStoreRejectedDataLocation.s3Configuration.bucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8, from: model}
  - {path: magneticStoreWriteProperties.magneticStoreRejectedDataLocation.s3Configuration.encryptionOption, allowed: [SSE_KMS, SSE_S3], mayBeEmpty: false, from: validator}
  - {path: magneticStoreWriteProperties.magneticStoreRejectedDataLocation.s3Configuration.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: magneticStoreWriteProperties.magneticStoreRejectedDataLocation.s3Configuration.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: magneticStoreWriteProperties.magneticStoreRejectedDataLocation.s3Configuration.objectKeyPrefix, length: {max: 928}, witness: botocore 1.45.8, from: model}
  - {path: retentionProperties.magneticStoreRetentionPeriodInDays, range: {min: 1, max: 73000}, witness: botocore 1.45.8, from: validator}
  - {path: retentionProperties.memoryStoreRetentionPeriodInHours, range: {min: 1, max: 8766}, witness: botocore 1.45.8, from: validator}
  - {path: schema.compositePartitionKey.enforcementInRecord, allowed: [OPTIONAL, REQUIRED], mayBeEmpty: false, from: validator}
  - {path: schema.compositePartitionKey.name, immutable: true, compare: exact, computed: false, from: code}
  - {path: schema.compositePartitionKey.name, length: {max: 2048}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: schema.compositePartitionKey.type, allowed: [DIMENSION, MEASURE], from: validator}
  - {path: schema.compositePartitionKey.type, immutable: true, compare: exact, from: code}
  - {path: tableName, immutable: true, compare: exact, from: code}
  - {path: tableName, length: {min: 3, max: 64}, from: validator}
  - {path: tableName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
