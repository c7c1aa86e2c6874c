# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: platformapplication.sns.aws.upbound.io}
spec:
  targets:
  - {group: sns.aws.m.upbound.io, kind: PlatformApplication}
  - {group: sns.aws.upbound.io, kind: PlatformApplication}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sns_platform_application
    identifier: name
    client: sdk
    fields: [applePlatformBundleId, applePlatformTeamId, eventDeliveryFailureTopicArn, eventEndpointCreatedTopicArn, eventEndpointDeletedTopicArn, eventEndpointUpdatedTopicArn, failureFeedbackRoleArn, platform, platformCredential, platformPrincipal, region, successFeedbackRoleArn, successFeedbackSampleRate]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: platform, immutable: true, compare: exact, from: code}
  - {path: platform, required: true, mayBeEmpty: true, from: schema}
  - {path: platformCredential, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: smspreferences.sns.aws.upbound.io}
spec:
  targets:
  - {group: sns.aws.m.upbound.io, kind: SMSPreferences}
  - {group: sns.aws.upbound.io, kind: SMSPreferences}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sns_sms_preferences
    client: sdk
    fields: [defaultSenderId, defaultSmsType, deliveryStatusIamRoleArn, deliveryStatusSuccessSamplingRate, monthlySpendLimit, region, usageReportS3Bucket]
  rules:
  - {atLeastOneOf: [defaultSenderId, defaultSmsType, deliveryStatusIamRoleArn, deliveryStatusSuccessSamplingRate, monthlySpendLimit, usageReportS3Bucket], from: validator}
  - {path: defaultSmsType, allowed: [Promotional, Transactional], mayBeEmpty: false, from: validator}
  - {path: monthlySpendLimit, range: {min: 0}, from: validator}
  - {path: monthlySpendLimit, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topic.sns.aws.upbound.io}
spec:
  targets:
  - {group: sns.aws.m.upbound.io, kind: Topic}
  - {group: sns.aws.upbound.io, kind: Topic}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sns_topic
    identifier: name
    client: sdk
    fields: [applicationFailureFeedbackRoleArn, applicationSuccessFeedbackRoleArn, applicationSuccessFeedbackSampleRate, archivePolicy, contentBasedDeduplication, deliveryPolicy, displayName, fifoThroughputScope, fifoTopic, firehoseFailureFeedbackRoleArn, firehoseSuccessFeedbackRoleArn, firehoseSuccessFeedbackSampleRate, httpFailureFeedbackRoleArn, httpSuccessFeedbackRoleArn, httpSuccessFeedbackSampleRate, kmsMasterKeyId, lambdaFailureFeedbackRoleArn, lambdaSuccessFeedbackRoleArn, lambdaSuccessFeedbackSampleRate, policy, region, signatureVersion, sqsFailureFeedbackRoleArn, sqsSuccessFeedbackRoleArn, sqsSuccessFeedbackSampleRate, tags, tracingConfig]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: applicationFailureFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationSuccessFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationSuccessFeedbackSampleRate, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: applicationSuccessFeedbackSampleRate, wholeNumber: true, from: validator}
  - {path: archivePolicy, format: json, from: validator}
  - {path: deliveryPolicy, format: json, from: validator}
  - {path: fifoThroughputScope, allowed: [MessageGroup, Topic], mayBeEmpty: false, from: validator}
  - {path: fifoTopic, immutable: true, compare: exact, computed: false, from: code}
  - {path: firehoseFailureFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: firehoseSuccessFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: firehoseSuccessFeedbackSampleRate, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: firehoseSuccessFeedbackSampleRate, wholeNumber: true, from: validator}
  - {path: httpFailureFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: httpSuccessFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: httpSuccessFeedbackSampleRate, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: httpSuccessFeedbackSampleRate, wholeNumber: true, from: validator}
  - {path: lambdaFailureFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaSuccessFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaSuccessFeedbackSampleRate, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: lambdaSuccessFeedbackSampleRate, wholeNumber: true, from: validator}
  - {path: policy, format: json, from: validator}
  - {path: signatureVersion, range: {min: 1, max: 2}, from: validator}
  - {path: signatureVersion, wholeNumber: true, from: validator}
  - {path: sqsFailureFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sqsSuccessFeedbackRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sqsSuccessFeedbackSampleRate, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: sqsSuccessFeedbackSampleRate, wholeNumber: true, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tracingConfig, allowed: [Active, PassThrough], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topicpolicy.sns.aws.upbound.io}
spec:
  targets:
  - {group: sns.aws.m.upbound.io, kind: TopicPolicy}
  - {group: sns.aws.upbound.io, kind: TopicPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sns_topic_policy
    client: sdk
    fields: [arn, policy, region]
  rules:
  - {path: arn, immutable: true, compare: exact, from: code}
  - {path: arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: arn, required: true, mayBeEmpty: true, from: schema}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topicsubscription.sns.aws.upbound.io}
spec:
  targets:
  - {group: sns.aws.m.upbound.io, kind: TopicSubscription}
  - {group: sns.aws.upbound.io, kind: TopicSubscription}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sns_topic_subscription
    client: sdk
    fields: [confirmationTimeoutInMinutes, deliveryPolicy, endpoint, endpointAutoConfirms, filterPolicy, filterPolicyScope, protocol, rawMessageDelivery, redrivePolicy, region, replayPolicy, subscriptionRoleArn, topicArn]
  rules:
  - {path: confirmationTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: deliveryPolicy, format: json, from: validator}
  - {path: endpoint, immutable: true, compare: exact, from: code}
  - {path: endpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: filterPolicy, format: json, from: validator}
  - {path: filterPolicyScope, allowed: [MessageAttributes, MessageBody], mayBeEmpty: false, from: validator}
  - {path: protocol, allowed: [application, email, email-json, firehose, http, https, lambda, sms, sqs], from: validator}
  - {path: protocol, immutable: true, compare: exact, from: code}
  - {path: protocol, required: true, from: schema}
  - {path: redrivePolicy, format: json, from: validator}
  - {path: replayPolicy, format: json, from: validator}
  - {path: subscriptionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: topicArn, immutable: true, compare: exact, from: code}
  - {path: topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: topicArn, required: true, mayBeEmpty: true, from: schema}
