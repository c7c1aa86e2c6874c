# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: voiceconnector.chime.aws.upbound.io}
spec:
  targets:
  - {group: chime.aws.m.upbound.io, kind: VoiceConnector}
  - {group: chime.aws.upbound.io, kind: VoiceConnector}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_chime_voice_connector
    identifier: name
    client: sdk
    fields: [awsRegion, region, requireEncryption, tags]
  rules:
  - {path: $.externalName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsRegion, allowed: [ap-northeast-1, ap-northeast-2, ap-southeast-1, ap-southeast-2, ca-central-1, eu-central-1, eu-west-1, eu-west-2, us-east-1, us-west-2], mayBeEmpty: false, from: validator}
  - {path: awsRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: requireEncryption, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: voiceconnectorgroup.chime.aws.upbound.io}
spec:
  targets:
  - {group: chime.aws.m.upbound.io, kind: VoiceConnectorGroup}
  - {group: chime.aws.upbound.io, kind: VoiceConnectorGroup}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_chime_voice_connector_group
    identifier: name
    client: sdk
    fields: [connector, priority, region, voiceConnectorId]
  rules:
  - {path: $.externalName, length: {max: 256}, from: validator}
  - {path: connector, items: {max: 3}, from: schema}
  - {path: connector.priority, range: {min: 1, max: 99}, from: validator}
  - {path: connector.priority, required: true, from: schema}
  - {path: connector.priority, wholeNumber: true, from: validator}
  - {path: connector.voiceConnectorId, length: {max: 256}, from: validator}
  - {path: connector.voiceConnectorId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: voiceconnectorlogging.chime.aws.upbound.io}
spec:
  targets:
  - {group: chime.aws.m.upbound.io, kind: VoiceConnectorLogging}
  - {group: chime.aws.upbound.io, kind: VoiceConnectorLogging}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_chime_voice_connector_logging
    client: sdk
    fields: [enableMediaMetricLogs, enableSipLogs, region, voiceConnectorId]
  rules:
  - {path: voiceConnectorId, immutable: true, compare: exact, from: code}
  - {path: voiceConnectorId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: voiceconnectororigination.chime.aws.upbound.io}
spec:
  targets:
  - {group: chime.aws.m.upbound.io, kind: VoiceConnectorOrigination}
  - {group: chime.aws.upbound.io, kind: VoiceConnectorOrigination}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_chime_voice_connector_origination
    client: sdk
    fields: [disabled, host, port, priority, protocol, region, route, voiceConnectorId, weight]
  rules:
  - {path: route, items: {max: 20}, from: schema}
  - {path: route, required: true, from: schema}
  - {path: route.host, format: ip, from: validator}
  - {path: route.host, required: true, from: schema}
  - {path: route.port, range: {min: 1, max: 65535}, mayRise: false, doubt: wider-model, from: validator}
  - {path: route.port, wholeNumber: true, from: validator}
  - {path: route.priority, range: {min: 1, max: 99}, doubt: wider-model, from: validator}
  - {path: route.priority, required: true, from: schema}
  - {path: route.priority, wholeNumber: true, from: validator}
  - {path: route.protocol, allowed: [TCP, UDP], from: validator}
  - {path: route.protocol, required: true, from: schema}
  - {path: route.weight, range: {min: 1, max: 99}, doubt: wider-model, from: validator}
  - {path: route.weight, required: true, from: schema}
  - {path: route.weight, wholeNumber: true, from: validator}
  - {path: voiceConnectorId, immutable: true, compare: exact, from: code}
  - {path: voiceConnectorId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: voiceconnectorstreaming.chime.aws.upbound.io}
spec:
  targets:
  - {group: chime.aws.m.upbound.io, kind: VoiceConnectorStreaming}
  - {group: chime.aws.upbound.io, kind: VoiceConnectorStreaming}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_chime_voice_connector_streaming
    client: sdk
    fields: [configurationArn, dataRetention, disabled, mediaInsightsConfiguration, region, streamingNotificationTargets, voiceConnectorId]
  rules:
  - {path: dataRetention, range: {min: 0}, from: validator}
  - {path: dataRetention, required: true, from: schema}
  - {path: dataRetention, wholeNumber: true, from: validator}
  - {path: mediaInsightsConfiguration, items: {max: 1}, from: schema}
  - {path: mediaInsightsConfiguration.configurationArn, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: mediaInsightsConfiguration.configurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: streamingNotificationTargets, allowed: [EventBridge, SNS, SQS], from: validator}
  - {path: streamingNotificationTargets, items: {max: 3}, witness: botocore 1.45.8, from: validator}
  - {path: voiceConnectorId, immutable: true, compare: exact, from: code}
  - {path: voiceConnectorId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: voiceconnectortermination.chime.aws.upbound.io}
spec:
  targets:
  - {group: chime.aws.m.upbound.io, kind: VoiceConnectorTermination}
  - {group: chime.aws.upbound.io, kind: VoiceConnectorTermination}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_chime_voice_connector_termination
    client: sdk
    fields: [callingRegions, cidrAllowList, cpsLimit, defaultPhoneNumber, disabled, region, voiceConnectorId]
  rules:
  - {path: callingRegions, length: {min: 2, max: 2}, from: validator}
  - {path: callingRegions, required: true, from: schema}
  - {path: cidrAllowList, format: cidr, from: validator}
  - {path: cidrAllowList, required: true, from: schema}
  - {path: cpsLimit, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: cpsLimit, wholeNumber: true, from: validator}
  - {path: defaultPhoneNumber, pattern: '^\+?[1-9]\d{1,14}$', mayBeEmpty: false, from: validator}
  - {path: voiceConnectorId, immutable: true, compare: exact, from: code}
  - {path: voiceConnectorId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: voiceconnectorterminationcredentials.chime.aws.upbound.io}
spec:
  targets:
  - {group: chime.aws.m.upbound.io, kind: VoiceConnectorTerminationCredentials}
  - {group: chime.aws.upbound.io, kind: VoiceConnectorTerminationCredentials}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_chime_voice_connector_termination_credentials
    client: sdk
    fields: [credentials, password, region, username, voiceConnectorId]
  rules:
  - {path: credentials, items: {max: 10}, from: schema}
  - {path: credentials, required: true, from: schema}
  - {path: credentials.password, required: true, from: schema}
  - {path: credentials.username, required: true, from: schema}
  - {path: voiceConnectorId, immutable: true, compare: exact, from: code}
  - {path: voiceConnectorId, required: true, mayBeEmpty: true, from: schema}
