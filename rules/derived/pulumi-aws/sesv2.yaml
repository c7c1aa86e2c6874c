# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sesv2-accountsuppressionattributes}
spec:
  targets:
  - {pulumi: 'aws:sesv2:AccountSuppressionAttributes'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sesv2_account_suppression_attributes
    client: cli
    fields: [region, suppressedReasons]
  rules:
  - {path: suppressedReasons, allowed: [BOUNCE, COMPLAINT], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sesv2-accountvdmattributes}
spec:
  targets:
  - {pulumi: 'aws:sesv2:AccountVdmAttributes'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sesv2_account_vdm_attributes
    client: cli
    fields: [dashboardAttributes, engagementMetrics, guardianAttributes, optimizedSharedDelivery, region, vdmEnabled]
  rules:
  - {path: dashboardAttributes.engagementMetrics, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: guardianAttributes.optimizedSharedDelivery, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: vdmEnabled, allowed: [DISABLED, ENABLED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sesv2-configurationset}
spec:
  targets:
  - {pulumi: 'aws:sesv2:ConfigurationSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sesv2_configuration_set
    client: cli
    fields: [configurationSetName, customRedirectDomain, dashboardOptions, deliveryOptions, engagementMetrics, guardianOptions, httpsPolicy, maxDeliverySeconds, optimizedSharedDelivery, region, reputationMetricsEnabled, reputationOptions, sendingEnabled, sendingOptions, sendingPoolName, suppressedReasons, suppressionOptions, tags, tlsPolicy, trackingOptions, vdmOptions]
  rules:
  - {path: configurationSetName, immutable: true, compare: exact, from: code}
  - {path: configurationSetName, length: {max: 64}, from: validator}
  - {path: deliveryOptions.maxDeliverySeconds, range: {min: 300, max: 50400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deliveryOptions.tlsPolicy, allowed: [OPTIONAL, REQUIRE], mayBeEmpty: false, from: validator}
  - {path: suppressionOptions.suppressedReasons, allowed: [BOUNCE, COMPLAINT], from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: trackingOptions.httpsPolicy, allowed: [OPTIONAL, REQUIRE, REQUIRE_OPEN_ONLY], mayBeEmpty: false, from: validator}
  - {path: vdmOptions.dashboardOptions.engagementMetrics, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: vdmOptions.guardianOptions.optimizedSharedDelivery, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sesv2-configurationseteventdestination}
spec:
  targets:
  - {pulumi: 'aws:sesv2:ConfigurationSetEventDestination'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sesv2_configuration_set_event_destination
    client: cli
    fields: [applicationArn, cloudWatchDestination, configurationSetName, defaultDimensionValue, deliveryStreamArn, dimensionConfigurations, dimensionName, dimensionValueSource, enabled, eventBridgeDestination, eventBusArn, eventDestination, eventDestinationName, iamRoleArn, kinesisFirehoseDestination, matchingEventTypes, pinpointDestination, region, snsDestination, topicArn]
  rules:
  - {path: configurationSetName, immutable: true, compare: exact, from: code}
  - {path: eventDestination, exactlyOneOf: [cloudWatchDestination, eventBridgeDestination, kinesisFirehoseDestination, pinpointDestination, snsDestination], from: validator}
  - {path: eventDestination.cloudWatchDestination.dimensionConfigurations, required: true, from: schema}
  - {path: eventDestination.cloudWatchDestination.dimensionConfigurations.defaultDimensionValue, length: {max: 256}, from: validator}
  - {path: eventDestination.cloudWatchDestination.dimensionConfigurations.dimensionName, length: {max: 256}, from: validator}
  - {path: eventDestination.cloudWatchDestination.dimensionConfigurations.dimensionValueSource, allowed: [EMAIL_HEADER, LINK_TAG, MESSAGE_TAG], from: validator}
  - {path: eventDestination.eventBridgeDestination.eventBusArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventDestination.kinesisFirehoseDestination.deliveryStreamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventDestination.kinesisFirehoseDestination.iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventDestination.matchingEventTypes, allowed: [BOUNCE, CLICK, COMPLAINT, DELIVERY, DELIVERY_DELAY, OPEN, REJECT, RENDERING_FAILURE, SEND, SUBSCRIPTION], from: validator}
  - {path: eventDestination.pinpointDestination.applicationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventDestination.snsDestination.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventDestinationName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sesv2-contactlist}
spec:
  targets:
  - {pulumi: 'aws:sesv2:ContactList'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sesv2_contact_list
    client: cli
    fields: [contactListName, defaultSubscriptionStatus, description, displayName, region, tags, topicName, topics]
  rules:
  - {path: contactListName, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 500}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: topics, items: {max: 20}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: topics.defaultSubscriptionStatus, allowed: [OPT_IN, OPT_OUT], from: validator}
  - {path: topics.description, length: {max: 500}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: topics.displayName, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sesv2-dedicatedipassignment}
spec:
  targets:
  - {pulumi: 'aws:sesv2:DedicatedIpAssignment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sesv2_dedicated_ip_assignment
    client: cli
    fields: [destinationPoolName, ip, region]
  rules:
  - {path: destinationPoolName, immutable: true, compare: exact, from: code}
  - {path: ip, format: ip, from: validator}
  - {path: ip, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sesv2-dedicatedippool}
spec:
  targets:
  - {pulumi: 'aws:sesv2:DedicatedIpPool'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sesv2_dedicated_ip_pool
    client: cli
    fields: [poolName, region, scalingMode, tags]
  rules:
  - {path: poolName, immutable: true, compare: exact, from: code}
  - {path: scalingMode, allowed: [MANAGED, STANDARD], mayBeEmpty: false, from: validator}
  - {path: scalingMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sesv2-emailidentity}
spec:
  targets:
  - {pulumi: 'aws:sesv2:EmailIdentity'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sesv2_email_identity
    client: cli
    fields: [configurationSetName, dkimSigningAttributes, domainSigningPrivateKey, emailIdentity, nextSigningKeyLength, region, tags]
  rules:
  - {path: configurationSetName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: dkimSigningAttributes.domainSigningPrivateKey, format: base64, mayBeEmpty: false, from: validator}
  - {path: dkimSigningAttributes.domainSigningPrivateKey, length: {max: 20480}, witness: botocore 1.45.8, from: model}
  - {path: dkimSigningAttributes.domainSigningPrivateKey, requires: [domainSigningSelector], from: validator}
  - {path: dkimSigningAttributes.domainSigningSelector, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: dkimSigningAttributes.domainSigningSelector, requires: [domainSigningPrivateKey], from: validator}
  - {path: dkimSigningAttributes.nextSigningKeyLength, allowed: [RSA_1024_BIT, RSA_2048_BIT], mayBeEmpty: false, from: validator}
  - {path: dkimSigningAttributes.nextSigningKeyLength, forbids: [domainSigningPrivateKey], from: validator}
  - {path: dkimSigningAttributes.nextSigningKeyLength, forbids: [domainSigningSelector], from: validator}
  - {path: emailIdentity, immutable: true, compare: exact, from: code}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sesv2-emailidentityfeedbackattributes}
spec:
  targets:
  - {pulumi: 'aws:sesv2:EmailIdentityFeedbackAttributes'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sesv2_email_identity_feedback_attributes
    client: cli
    fields: [emailForwardingEnabled, emailIdentity, region]
  rules:
  - {path: emailIdentity, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sesv2-emailidentitymailfromattributes}
spec:
  targets:
  - {pulumi: 'aws:sesv2:EmailIdentityMailFromAttributes'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sesv2_email_identity_mail_from_attributes
    client: cli
    fields: [behaviorOnMxFailure, emailIdentity, mailFromDomain, region]
  rules:
  - {path: behaviorOnMxFailure, allowed: [REJECT_MESSAGE, USE_DEFAULT_VALUE], mayBeEmpty: false, from: validator}
  - {path: emailIdentity, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sesv2-emailidentitypolicy}
spec:
  targets:
  - {pulumi: 'aws:sesv2:EmailIdentityPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sesv2_email_identity_policy
    client: cli
    fields: [emailIdentity, policy, policyName, region]
  rules:
  - {path: emailIdentity, immutable: true, compare: exact, from: code}
  - {path: policy, format: json, from: validator}
  - {path: policyName, immutable: true, compare: exact, from: code}
  - {path: policyName, length: {max: 64}, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sesv2-tenant}
spec:
  targets:
  - {pulumi: 'aws:sesv2:Tenant'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sesv2_tenant
    client: cli
    fields: [region, tags, tenantName]
  rules:
  - {path: tenantName, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sesv2-tenantresourceassociation}
spec:
  targets:
  - {pulumi: 'aws:sesv2:TenantResourceAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sesv2_tenant_resource_association
    client: cli
    fields: [region, resourceArn, tenantName]
  rules:
  - {path: resourceArn, format: arn, from: validator}
  - {path: resourceArn, immutable: true, from: code}
  - {path: tenantName, immutable: true, from: code}
