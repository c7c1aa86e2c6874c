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
  derived:
    resource: aws_kinesis_video_stream
    client: sdk
    fields: [dataRetentionInHours, deviceName, kmsKeyId, mediaType, name, region, tags]
  rules:
  - {path: dataRetentionInHours, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataRetentionInHours, wholeNumber: true, from: validator}
  - {path: deviceName, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: deviceName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
