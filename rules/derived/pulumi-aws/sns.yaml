# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sns-platformapplication}
spec:
  targets:
  - {pulumi: 'aws:sns:PlatformApplication'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sns_platform_application
    client: cli
    fields: [applePlatformBundleId, applePlatformTeamId, eventDeliveryFailureTopicArn, eventEndpointCreatedTopicArn, eventEndpointDeletedTopicArn, eventEndpointUpdatedTopicArn, failureFeedbackRoleArn, name, platform, platformCredential, platformPrincipal, region, successFeedbackRoleArn, successFeedbackSampleRate]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: platform, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sns-smspreferences}
spec:
  targets:
  - {pulumi: 'aws:sns:SmsPreferences'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sns_sms_preferences
    client: cli
    fields: [defaultSenderId, defaultSmsType, deliveryStatusIamRoleArn, deliveryStatusSuccessSamplingRate, monthlySpendLimit, region, usageReportS3Bucket]
  rules:
  - {atLeastOneOf: [defaultSenderId, defaultSmsType, deliveryStatusIamRoleArn, deliveryStatusSuccessSamplingRate, monthlySpendLimit, usageReportS3Bucket], from: validator}
  - {path: defaultSmsType, allowed: [Promotional, Transactional], mayBeEmpty: false, from: validator}
  - {path: monthlySpendLimit, range: {min: 0}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sns-topic}
spec:
  targets:
  - {pulumi: 'aws:sns:Topic'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sns_topic
    client: cli
    fields: [applicationFailureFeedbackRoleArn, applicationSuccessFeedbackRoleArn, applicationSuccessFeedbackSampleRate, archivePolicy, contentBasedDeduplication, deliveryPolicy, displayName, fifoThroughputScope, fifoTopic, firehoseFailureFeedbackRoleArn, firehoseSuccessFeedbackRoleArn, firehoseSuccessFeedbackSampleRate, httpFailureFeedbackRoleArn, httpSuccessFeedbackRoleArn, httpSuccessFeedbackSampleRate, kmsMasterKeyId, lambdaFailureFeedbackRoleArn, lambdaSuccessFeedbackRoleArn, lambdaSuccessFeedbackSampleRate, name, namePrefix, policy, region, signatureVersion, sqsFailureFeedbackRoleArn, sqsSuccessFeedbackRoleArn, sqsSuccessFeedbackSampleRate, tags, tracingConfig]
  rules:
  - {path: applicationFailureFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationSuccessFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationSuccessFeedbackSampleRate, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: archivePolicy, format: json, from: validator}
  - {path: deliveryPolicy, format: json, from: validator}
  - {path: fifoThroughputScope, allowed: [MessageGroup, Topic], mayBeEmpty: false, from: validator}
  - {path: fifoTopic, immutable: true, compare: exact, computed: false, from: code}
  - {path: firehoseFailureFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: firehoseSuccessFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: firehoseSuccessFeedbackSampleRate, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: httpFailureFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: httpSuccessFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: httpSuccessFeedbackSampleRate, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: lambdaFailureFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaSuccessFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaSuccessFeedbackSampleRate, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: policy, format: json, from: validator}
  - {path: signatureVersion, range: {min: 1, max: 2}, from: validator}
  - {path: sqsFailureFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sqsSuccessFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sqsSuccessFeedbackSampleRate, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tracingConfig, allowed: [Active, PassThrough], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sns-dataprotectionpolicy}
spec:
  targets:
  - {pulumi: 'aws:sns:DataProtectionPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sns_topic_data_protection_policy
    client: cli
    fields: [arn, policy, region]
  rules:
  - {path: arn, immutable: true, compare: exact, from: code}
  - {path: arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sns-topicpolicy}
spec:
  targets:
  - {pulumi: 'aws:sns:TopicPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sns_topic_policy
    client: cli
    fields: [arn, policy, region]
  rules:
  - {path: arn, immutable: true, compare: exact, from: code}
  - {path: arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sns-topicsubscription}
spec:
  targets:
  - {pulumi: 'aws:sns:TopicSubscription'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sns_topic_subscription
    client: cli
    fields: [confirmationTimeoutInMinutes, deliveryPolicy, endpoint, endpointAutoConfirms, filterPolicy, filterPolicyScope, protocol, rawMessageDelivery, redrivePolicy, region, replayPolicy, subscriptionRoleArn, topic]
  rules:
  - {path: deliveryPolicy, format: json, from: validator}
  - {path: endpoint, immutable: true, compare: exact, from: code}
  - {path: filterPolicy, format: json, from: validator}
  - {path: filterPolicyScope, allowed: [MessageAttributes, MessageBody], mayBeEmpty: false, from: validator}
  - {path: protocol, allowed: [application, email, email-json, firehose, http, https, lambda, sms, sqs], from: validator}
  - {path: protocol, immutable: true, compare: exact, from: code}
  - {path: redrivePolicy, format: json, from: validator}
  - {path: replayPolicy, format: json, from: validator}
  - {path: subscriptionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: topic, immutable: true, compare: exact, from: code}
  - {path: topic, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
