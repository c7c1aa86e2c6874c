# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: stream.kinesis.aws.upbound.io}
spec:
  targets:
  - {group: kinesis.aws.m.upbound.io, kind: Stream}
  - {group: kinesis.aws.upbound.io, kind: Stream}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kinesis_stream
    identifier: name
    client: sdk
    fields: [encryptionType, enforceConsumerDeletion, kmsKeyId, maxRecordSizeInKib, region, retentionPeriod, shardCount, shardLevelMetrics, streamMode, streamModeDetails, tags, warmThroughputMibPs]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionType, allowed: [KMS, NONE], mayBeEmpty: false, from: validator}
  - {path: maxRecordSizeInKib, range: {min: 1024, max: 10240}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maxRecordSizeInKib, wholeNumber: true, from: validator}
  - {path: retentionPeriod, range: {min: 24, max: 8760}, from: validator}
  - {path: retentionPeriod, wholeNumber: true, from: validator}
  - {path: shardCount, range: {min: 1}, witness: botocore 1.45.8, from: model}
  - {path: shardCount, wholeNumber: true, from: validator}
  - {path: streamModeDetails, items: {max: 1}, from: schema}
  - {path: streamModeDetails.streamMode, allowed: [ON_DEMAND, PROVISIONED], from: validator}
  - {path: streamModeDetails.streamMode, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: streamconsumer.kinesis.aws.upbound.io}
spec:
  targets:
  - {group: kinesis.aws.m.upbound.io, kind: StreamConsumer}
  - {group: kinesis.aws.upbound.io, kind: StreamConsumer}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kinesis_stream_consumer
    client: sdk
    fields: [name, region, streamArn, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: streamArn, immutable: true, compare: exact, from: code}
  - {path: streamArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: streamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: streamArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
