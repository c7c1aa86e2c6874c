# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ivs-channel}
spec:
  targets:
  - {pulumi: 'aws:ivs:Channel'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ivs_channel
    client: cli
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
metadata: {name: pulumi-aws-ivs-playbackkeypair}
spec:
  targets:
  - {pulumi: 'aws:ivs:PlaybackKeyPair'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ivs_playback_key_pair
    client: cli
    fields: [name, publicKey, region, tags]
  rules:
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: publicKey, immutable: true, compare: exact, from: code}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ivs-recordingconfiguration}
spec:
  targets:
  - {pulumi: 'aws:ivs:RecordingConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ivs_recording_configuration
    client: cli
    fields: [bucketName, destinationConfiguration, name, recordingMode, recordingReconnectWindowSeconds, region, s3, tags, targetIntervalSeconds, thumbnailConfiguration]
  rules:
  - {path: destinationConfiguration.s3.bucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: destinationConfiguration.s3.bucketName, pattern: '^[a-z0-9.-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: recordingReconnectWindowSeconds, immutable: true, compare: exact, computed: true, from: code}
  - {path: recordingReconnectWindowSeconds, range: {min: 0, max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: thumbnailConfiguration.recordingMode, allowed: [DISABLED, INTERVAL], mayBeEmpty: false, from: validator}
  - {path: thumbnailConfiguration.targetIntervalSeconds, range: {min: 5, max: 60}, from: validator}
