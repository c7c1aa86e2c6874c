# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-chime-voiceconnector}
spec:
  targets:
  - {pulumi: 'aws:chime:VoiceConnector'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_chime_voice_connector
    client: cli
    fields: [awsRegion, name, region, requireEncryption, tags]
  rules:
  - {path: awsRegion, allowed: [ap-northeast-1, ap-northeast-2, ap-southeast-1, ap-southeast-2, ca-central-1, eu-central-1, eu-west-1, eu-west-2, us-east-1, us-west-2], mayBeEmpty: false, from: validator}
  - {path: awsRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-chime-voiceconnectorgroup}
spec:
  targets:
  - {pulumi: 'aws:chime:VoiceConnectorGroup'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_chime_voice_connector_group
    client: cli
    fields: [connectors, name, priority, region, voiceConnectorId]
  rules:
  - {path: connectors, items: {max: 3}, from: schema}
  - {path: connectors.priority, range: {min: 1, max: 99}, from: validator}
  - {path: connectors.voiceConnectorId, length: {max: 256}, from: validator}
  - {path: name, length: {max: 256}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-chime-voiceconnectorlogging}
spec:
  targets:
  - {pulumi: 'aws:chime:VoiceConnectorLogging'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_chime_voice_connector_logging
    client: cli
    fields: [enableMediaMetricLogs, enableSipLogs, region, voiceConnectorId]
  rules:
  - {path: voiceConnectorId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-chime-voiceconnectororigination}
spec:
  targets:
  - {pulumi: 'aws:chime:VoiceConnectorOrigination'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_chime_voice_connector_origination
    client: cli
    fields: [disabled, host, port, priority, protocol, region, routes, voiceConnectorId, weight]
  rules:
  - {path: routes, items: {max: 20}, from: schema}
  - {path: routes, required: true, from: schema}
  - {path: routes.host, format: ip, from: validator}
  - {path: routes.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: routes.priority, range: {min: 1, max: 99}, from: validator}
  - {path: routes.protocol, allowed: [TCP, UDP], from: validator}
  - {path: routes.weight, range: {min: 1, max: 99}, from: validator}
  - {path: voiceConnectorId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-chime-voiceconnectorstreaming}
spec:
  targets:
  - {pulumi: 'aws:chime:VoiceConnectorStreaming'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_chime_voice_connector_streaming
    client: cli
    fields: [configurationArn, dataRetention, disabled, mediaInsightsConfiguration, region, streamingNotificationTargets, voiceConnectorId]
  rules:
  - {path: dataRetention, range: {min: 0}, from: validator}
  - {path: mediaInsightsConfiguration.configurationArn, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: mediaInsightsConfiguration.configurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: streamingNotificationTargets, allowed: [EventBridge, SNS, SQS], from: validator}
  - {path: streamingNotificationTargets, items: {max: 3}, witness: botocore 1.45.8, from: validator}
  - {path: voiceConnectorId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-chime-voiceconnectortermination}
spec:
  targets:
  - {pulumi: 'aws:chime:VoiceConnectorTermination'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_chime_voice_connector_termination
    client: cli
    fields: [callingRegions, cidrAllowLists, cpsLimit, defaultPhoneNumber, disabled, region, voiceConnectorId]
  rules:
  - {path: callingRegions, length: {min: 2, max: 2}, from: validator}
  - {path: callingRegions, required: true, from: schema}
  - {path: cidrAllowLists, format: cidr, from: validator}
  - {path: cidrAllowLists, required: true, from: schema}
  - {path: cpsLimit, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: defaultPhoneNumber, pattern: '^\+?[1-9]\d{1,14}$', mayBeEmpty: false, from: validator}
  - {path: voiceConnectorId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-chime-voiceconnectorterminationcredentials}
spec:
  targets:
  - {pulumi: 'aws:chime:VoiceConnectorTerminationCredentials'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_chime_voice_connector_termination_credentials
    client: cli
    fields: [credentials, password, region, username, voiceConnectorId]
  rules:
  - {path: credentials, items: {max: 10}, from: schema}
  - {path: credentials, required: true, from: schema}
  - {path: voiceConnectorId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-chime-sdkvoiceglobalsettings}
spec:
  targets:
  - {pulumi: 'aws:chime:SdkvoiceGlobalSettings'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_chimesdkvoice_global_settings
    client: cli
    fields: [cdrBucket, voiceConnector]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-chime-sdkvoicesipmediaapplication}
spec:
  targets:
  - {pulumi: 'aws:chime:SdkvoiceSipMediaApplication'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_chimesdkvoice_sip_media_application
    client: cli
    fields: [awsRegion, endpoints, lambdaArn, name, region, tags]
  rules:
  - {path: awsRegion, immutable: true, compare: exact, from: code}
  - {path: endpoints.lambdaArn, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: endpoints.lambdaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-chime-sdkvoicesiprule}
spec:
  targets:
  - {pulumi: 'aws:chime:SdkvoiceSipRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_chimesdkvoice_sip_rule
    client: cli
    fields: [awsRegion, disabled, name, priority, region, sipMediaApplicationId, targetApplications, triggerType, triggerValue]
  rules:
  - {path: name, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: targetApplications, items: {max: 25}, witness: botocore 1.45.8, from: schema}
  - {path: targetApplications, required: true, from: schema}
  - {path: targetApplications.priority, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: targetApplications.sipMediaApplicationId, length: {max: 256}, from: validator}
  - {path: triggerType, allowed: [RequestUriHostname, ToPhoneNumber], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-chime-sdkvoicevoiceprofiledomain}
spec:
  targets:
  - {pulumi: 'aws:chime:SdkvoiceVoiceProfileDomain'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_chimesdkvoice_voice_profile_domain
    client: cli
    fields: [description, kmsKeyArn, name, region, serverSideEncryptionConfiguration, tags]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 200}, mayBeEmpty: false, from: validator}
  - {path: serverSideEncryptionConfiguration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
