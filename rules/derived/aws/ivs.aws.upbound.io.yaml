# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: channel.ivs.aws.upbound.io}
spec:
  targets:
  - {group: ivs.aws.m.upbound.io, kind: Channel}
  - {group: ivs.aws.upbound.io, kind: Channel}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ivs_channel
    client: sdk
    fields: [authorized, latencyMode, name, recordingConfigurationArn, region, tags, type]
  rules:
  - {path: latencyMode, allowed: [LOW, NORMAL], mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: recordingConfigurationArn, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: recordingConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [ADVANCED_HD, ADVANCED_SD, BASIC, STANDARD], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: recordingconfiguration.ivs.aws.upbound.io}
spec:
  targets:
  - {group: ivs.aws.m.upbound.io, kind: RecordingConfiguration}
  - {group: ivs.aws.upbound.io, kind: RecordingConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ivs_recording_configuration
    client: sdk
    fields: [bucketName, destinationConfiguration, name, recordingMode, recordingReconnectWindowSeconds, region, s3, tags, targetIntervalSeconds, thumbnailConfiguration]
  rules:
  - {path: destinationConfiguration, items: {max: 1}, from: schema}
  - {path: destinationConfiguration, required: true, from: schema}
  - {path: destinationConfiguration.s3, items: {max: 1}, from: schema}
  - {path: destinationConfiguration.s3, required: true, from: schema}
  - {path: destinationConfiguration.s3.bucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: destinationConfiguration.s3.bucketName, pattern: '^[a-z0-9.-]+$', from: trial}
  - {path: destinationConfiguration.s3.bucketName, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: recordingReconnectWindowSeconds, immutable: true, compare: exact, computed: true, from: code}
  - {path: recordingReconnectWindowSeconds, range: {min: 0, max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: recordingReconnectWindowSeconds, wholeNumber: true, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: thumbnailConfiguration, items: {max: 1}, from: schema}
  - {path: thumbnailConfiguration.recordingMode, allowed: [DISABLED, INTERVAL], mayBeEmpty: false, from: validator}
  - {path: thumbnailConfiguration.targetIntervalSeconds, range: {min: 5, max: 60}, doubt: wider-model, from: validator}
  - {path: thumbnailConfiguration.targetIntervalSeconds, wholeNumber: true, from: validator}
