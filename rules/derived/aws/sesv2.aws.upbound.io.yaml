# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configurationset.sesv2.aws.upbound.io}
spec:
  targets:
  - {group: sesv2.aws.m.upbound.io, kind: ConfigurationSet}
  - {group: sesv2.aws.upbound.io, kind: ConfigurationSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sesv2_configuration_set
    identifier: configuration_set_name
    client: sdk
    fields: [customRedirectDomain, dashboardOptions, deliveryOptions, engagementMetrics, guardianOptions, httpsPolicy, maxDeliverySeconds, optimizedSharedDelivery, region, reputationMetricsEnabled, reputationOptions, sendingEnabled, sendingOptions, sendingPoolName, suppressedReasons, suppressionOptions, tags, tlsPolicy, trackingOptions, vdmOptions]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: deliveryOptions, items: {max: 1}, from: schema}
  - {path: deliveryOptions.maxDeliverySeconds, range: {min: 300, max: 50400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deliveryOptions.maxDeliverySeconds, wholeNumber: true, from: validator}
  - {path: deliveryOptions.tlsPolicy, allowed: [OPTIONAL, REQUIRE], mayBeEmpty: false, from: validator}
  - {path: reputationOptions, items: {max: 1}, from: schema}
  - {path: sendingOptions, items: {max: 1}, from: schema}
  - {path: suppressionOptions, items: {max: 1}, from: schema}
  - {path: suppressionOptions.suppressedReasons, allowed: [BOUNCE, COMPLAINT], from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: trackingOptions, items: {max: 1}, from: schema}
  - {path: trackingOptions.customRedirectDomain, required: true, mayBeEmpty: true, from: schema}
  - {path: trackingOptions.httpsPolicy, allowed: [OPTIONAL, REQUIRE, REQUIRE_OPEN_ONLY], mayBeEmpty: false, from: validator}
  - {path: vdmOptions, items: {max: 1}, from: schema}
  - {path: vdmOptions.dashboardOptions, items: {max: 1}, from: schema}
  - {path: vdmOptions.dashboardOptions.engagementMetrics, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: vdmOptions.guardianOptions, items: {max: 1}, from: schema}
  - {path: vdmOptions.guardianOptions.optimizedSharedDelivery, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configurationseteventdestination.sesv2.aws.upbound.io}
spec:
  targets:
  - {group: sesv2.aws.m.upbound.io, kind: ConfigurationSetEventDestination}
  - {group: sesv2.aws.upbound.io, kind: ConfigurationSetEventDestination}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sesv2_configuration_set_event_destination
    client: sdk
    fields: [applicationArn, cloudWatchDestination, configurationSetName, defaultDimensionValue, deliveryStreamArn, dimensionConfiguration, dimensionName, dimensionValueSource, enabled, eventBridgeDestination, eventBusArn, eventDestination, eventDestinationName, iamRoleArn, kinesisFirehoseDestination, matchingEventTypes, pinpointDestination, region, snsDestination, topicArn]
  rules:
  - {path: configurationSetName, immutable: true, compare: exact, from: code}
  - {path: configurationSetName, required: true, mayBeEmpty: true, from: schema}
  - {path: eventDestination, exactlyOneOf: [cloudWatchDestination, eventBridgeDestination, kinesisFirehoseDestination, pinpointDestination, snsDestination], from: validator}
  - {path: eventDestination, items: {max: 1}, from: schema}
  - {path: eventDestination, required: true, from: schema}
  - {path: eventDestination.cloudWatchDestination, items: {max: 1}, from: schema}
  - {path: eventDestination.cloudWatchDestination.dimensionConfiguration, required: true, from: schema}
  - {path: eventDestination.cloudWatchDestination.dimensionConfiguration.defaultDimensionValue, length: {max: 256}, from: validator}
  - {path: eventDestination.cloudWatchDestination.dimensionConfiguration.defaultDimensionValue, required: true, from: schema}
  - {path: eventDestination.cloudWatchDestination.dimensionConfiguration.dimensionName, length: {max: 256}, from: validator}
  - {path: eventDestination.cloudWatchDestination.dimensionConfiguration.dimensionName, required: true, from: schema}
  - {path: eventDestination.cloudWatchDestination.dimensionConfiguration.dimensionValueSource, allowed: [EMAIL_HEADER, LINK_TAG, MESSAGE_TAG], from: validator}
  - {path: eventDestination.cloudWatchDestination.dimensionConfiguration.dimensionValueSource, required: true, from: schema}
  - {path: eventDestination.eventBridgeDestination, items: {max: 1}, from: schema}
  - {path: eventDestination.eventBridgeDestination.eventBusArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventDestination.eventBridgeDestination.eventBusArn, required: true, mayBeEmpty: true, from: schema}
  - {path: eventDestination.kinesisFirehoseDestination, items: {max: 1}, from: schema}
  - {path: eventDestination.kinesisFirehoseDestination.deliveryStreamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventDestination.kinesisFirehoseDestination.deliveryStreamArn, required: true, mayBeEmpty: true, from: schema}
  - {path: eventDestination.kinesisFirehoseDestination.iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventDestination.kinesisFirehoseDestination.iamRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: eventDestination.matchingEventTypes, allowed: [BOUNCE, CLICK, COMPLAINT, DELIVERY, DELIVERY_DELAY, OPEN, REJECT, RENDERING_FAILURE, SEND, SUBSCRIPTION], from: validator}
  - {path: eventDestination.matchingEventTypes, required: true, mayBeEmpty: true, from: schema}
  - {path: eventDestination.pinpointDestination, items: {max: 1}, from: schema}
  - {path: eventDestination.pinpointDestination.applicationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventDestination.pinpointDestination.applicationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: eventDestination.snsDestination, items: {max: 1}, from: schema}
  - {path: eventDestination.snsDestination.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventDestination.snsDestination.topicArn, required: true, mayBeEmpty: true, from: schema}
  - {path: eventDestinationName, immutable: true, compare: exact, from: code}
  - {path: eventDestinationName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dedicatedippool.sesv2.aws.upbound.io}
spec:
  targets:
  - {group: sesv2.aws.m.upbound.io, kind: DedicatedIPPool}
  - {group: sesv2.aws.upbound.io, kind: DedicatedIPPool}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sesv2_dedicated_ip_pool
    identifier: pool_name
    client: sdk
    fields: [region, scalingMode, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: scalingMode, allowed: [MANAGED, STANDARD], mayBeEmpty: false, from: validator}
  - {path: scalingMode, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: emailidentity.sesv2.aws.upbound.io}
spec:
  targets:
  - {group: sesv2.aws.m.upbound.io, kind: EmailIdentity}
  - {group: sesv2.aws.upbound.io, kind: EmailIdentity}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sesv2_email_identity
    identifier: email_identity
    client: sdk
    computed: [dkimSigningAttributes.nextSigningKeyLength]
    fields: [configurationSetName, dkimSigningAttributes, domainSigningPrivateKey, nextSigningKeyLength, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: configurationSetName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: dkimSigningAttributes, items: {max: 1}, from: schema}
  - {path: dkimSigningAttributes.domainSigningPrivateKey, requires: [domainSigningSelector], from: validator}
  - {path: dkimSigningAttributes.domainSigningSelector, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: dkimSigningAttributes.domainSigningSelector, requires: [domainSigningPrivateKey], from: validator}
  - {path: dkimSigningAttributes.nextSigningKeyLength, allowed: [RSA_1024_BIT, RSA_2048_BIT], mayBeEmpty: false, from: validator}
  - {path: dkimSigningAttributes.nextSigningKeyLength, forbids: [domainSigningPrivateKey], from: validator}
  - {path: dkimSigningAttributes.nextSigningKeyLength, forbids: [domainSigningSelector], from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: emailidentityfeedbackattributes.sesv2.aws.upbound.io}
spec:
  targets:
  - {group: sesv2.aws.m.upbound.io, kind: EmailIdentityFeedbackAttributes}
  - {group: sesv2.aws.upbound.io, kind: EmailIdentityFeedbackAttributes}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sesv2_email_identity_feedback_attributes
    identifier: email_identity
    client: sdk
    fields: [emailForwardingEnabled, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: emailidentitymailfromattributes.sesv2.aws.upbound.io}
spec:
  targets:
  - {group: sesv2.aws.m.upbound.io, kind: EmailIdentityMailFromAttributes}
  - {group: sesv2.aws.upbound.io, kind: EmailIdentityMailFromAttributes}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sesv2_email_identity_mail_from_attributes
    identifier: email_identity
    client: sdk
    fields: [behaviorOnMxFailure, mailFromDomain, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: behaviorOnMxFailure, allowed: [REJECT_MESSAGE, USE_DEFAULT_VALUE], mayBeEmpty: false, from: validator}
