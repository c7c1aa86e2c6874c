# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: stream.kinesisvideo.aws.upbound.io}
spec:
  targets:
  - {group: kinesisvideo.aws.m.upbound.io, kind: Stream}
  - {group: kinesisvideo.aws.upbound.io, kind: Stream}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kinesis_video_stream
    client: sdk
    fields: [dataRetentionInHours, deviceName, kmsKeyId, mediaType, name, region, tags]
  rules:
  - {path: dataRetentionInHours, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataRetentionInHours, range: {min: 0, max: 87600}, witness: cfn-lint 1.64.0, from: model}
  - {path: dataRetentionInHours, wholeNumber: true, from: validator}
  - {path: deviceName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deviceName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mediaType, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
