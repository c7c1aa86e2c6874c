# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: activereceiptruleset.ses.aws.upbound.io}
spec:
  targets:
  - {group: ses.aws.m.upbound.io, kind: ActiveReceiptRuleSet}
  - {group: ses.aws.upbound.io, kind: ActiveReceiptRuleSet}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_active_receipt_rule_set
    client: sdk
    fields: [region, ruleSetName]
  rules:
  - {path: ruleSetName, length: {max: 64}, from: validator}
  - {path: ruleSetName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configurationset.ses.aws.upbound.io}
spec:
  targets:
  - {group: ses.aws.m.upbound.io, kind: ConfigurationSet}
  - {group: ses.aws.upbound.io, kind: ConfigurationSet}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_configuration_set
    identifier: name
    client: sdk
    fields: [customRedirectDomain, deliveryOptions, region, reputationMetricsEnabled, sendingEnabled, tlsPolicy, trackingOptions]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: deliveryOptions, items: {max: 1}, from: schema}
  - {path: deliveryOptions.tlsPolicy, allowed: [Optional, Require], mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: trackingOptions, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domaindkim.ses.aws.upbound.io}
spec:
  targets:
  - {group: ses.aws.m.upbound.io, kind: DomainDKIM}
  - {group: ses.aws.upbound.io, kind: DomainDKIM}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_domain_dkim
    identifier: domain
    client: sdk
    fields: [region]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domainidentity.ses.aws.upbound.io}
spec:
  targets:
  - {group: ses.aws.m.upbound.io, kind: DomainIdentity}
  - {group: ses.aws.upbound.io, kind: DomainIdentity}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_domain_identity
    identifier: domain
    client: sdk
    fields: [region]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domainmailfrom.ses.aws.upbound.io}
spec:
  targets:
  - {group: ses.aws.m.upbound.io, kind: DomainMailFrom}
  - {group: ses.aws.upbound.io, kind: DomainMailFrom}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_domain_mail_from
    client: sdk
    fields: [behaviorOnMxFailure, domain, mailFromDomain, region]
  rules:
  - {path: behaviorOnMxFailure, allowed: [RejectMessage, UseDefaultValue], mayBeEmpty: false, from: validator}
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: mailFromDomain, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: emailidentity.ses.aws.upbound.io}
spec:
  targets:
  - {group: ses.aws.m.upbound.io, kind: EmailIdentity}
  - {group: ses.aws.upbound.io, kind: EmailIdentity}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_email_identity
    client: sdk
    fields: [email, region]
  rules:
  - {path: email, immutable: true, severity: warning, from: code}
  - {path: email, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventdestination.ses.aws.upbound.io}
spec:
  targets:
  - {group: ses.aws.m.upbound.io, kind: EventDestination}
  - {group: ses.aws.upbound.io, kind: EventDestination}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ses_event_destination
    identifier: name
    client: sdk
    fields: [cloudwatchDestination, configurationSetName, defaultValue, dimensionName, enabled, kinesisDestination, matchingTypes, region, roleArn, snsDestination, streamArn, topicArn, valueSource]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: cloudwatchDestination, forbids: [kinesisDestination], from: validator}
  - {path: cloudwatchDestination.defaultValue, length: {max: 256}, from: validator}
  - {path: cloudwatchDestination.defaultValue, pattern: '^[a-zA-Z0-9.@_-]+$', from: trial}
  - {path: cloudwatchDestination.defaultValue, required: true, from: schema}
  - {path: cloudwatchDestination.dimensionName, length: {max: 256}, witness: cfn-lint 1.64.0, from: validator}
  - {path: cloudwatchDestination.dimensionName, pattern: '^[a-zA-Z0-9:_-]+$', from: trial}
  - {path: cloudwatchDestination.dimensionName, required: true, from: schema}
  - {path: cloudwatchDestination.valueSource, allowed: [emailHeader, linkTag, messageTag], from: validator}
  - {path: cloudwatchDestination.valueSource, required: true, from: schema}
  - {path: configurationSetName, immutable: true, compare: exact, from: code}
  - {path: configurationSetName, required: true, mayBeEmpty: true, from: schema}
  - {path: enabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: kinesisDestination, forbids: [snsDestination], from: validator}
  - {path: kinesisDestination, items: {max: 1}, from: schema}
  - {path: kinesisDestination.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kinesisDestination.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: kinesisDestination.streamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kinesisDestination.streamArn, required: true, mayBeEmpty: true, from: schema}
  - {path: matchingTypes, allowed: [bounce, click, complaint, delivery, open, reject, renderingFailure, send], from: validator}
  - {path: matchingTypes, immutable: true, compare: exact, listType: set, from: code}
  - {path: matchingTypes, required: true, mayBeEmpty: true, from: schema}
  - {path: snsDestination, forbids: [cloudwatchDestination], from: validator}
  - {path: snsDestination, items: {max: 1}, from: schema}
  - {path: snsDestination.topicArn, length: {min: 36, max: 1024}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: snsDestination.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snsDestination.topicArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: identitynotificationtopic.ses.aws.upbound.io}
spec:
  targets:
  - {group: ses.aws.m.upbound.io, kind: IdentityNotificationTopic}
  - {group: ses.aws.upbound.io, kind: IdentityNotificationTopic}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_identity_notification_topic
    client: sdk
    fields: [identity, includeOriginalHeaders, notificationType, region, topicArn]
  rules:
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity, required: true, from: schema}
  - {path: notificationType, allowed: [Bounce, Complaint, Delivery], from: validator}
  - {path: notificationType, immutable: true, compare: exact, from: code}
  - {path: notificationType, required: true, from: schema}
  - {path: topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: identitypolicy.ses.aws.upbound.io}
spec:
  targets:
  - {group: ses.aws.m.upbound.io, kind: IdentityPolicy}
  - {group: ses.aws.upbound.io, kind: IdentityPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_identity_policy
    client: sdk
    fields: [identity, name, policy, region]
  rules:
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: receiptfilter.ses.aws.upbound.io}
spec:
  targets:
  - {group: ses.aws.m.upbound.io, kind: ReceiptFilter}
  - {group: ses.aws.upbound.io, kind: ReceiptFilter}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_receipt_filter
    identifier: name
    client: sdk
    fields: [cidr, policy, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: cidr, format: [ip, cidr], from: validator}
  - {path: cidr, immutable: true, compare: exact, from: code}
  - {path: cidr, required: true, from: schema}
  - {path: policy, allowed: [Allow, Block], from: validator}
  - {path: policy, immutable: true, compare: exact, from: code}
  - {path: policy, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: receiptrule.ses.aws.upbound.io}
spec:
  targets:
  - {group: ses.aws.m.upbound.io, kind: ReceiptRule}
  - {group: ses.aws.upbound.io, kind: ReceiptRule}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_receipt_rule
    client: sdk
    fields: [addHeaderAction, after, bounceAction, bucketName, enabled, encoding, functionArn, headerName, headerValue, iamRoleArn, invocationType, kmsKeyArn, lambdaAction, message, name, objectKeyPrefix, organizationArn, position, recipients, region, ruleSetName, s3Action, scanEnabled, scope, sender, smtpReplyCode, snsAction, statusCode, stopAction, tlsPolicy, topicArn, workmailAction]
  rules:
  - {path: addHeaderAction.headerName, length: {max: 50}, from: validator}
  - {path: addHeaderAction.headerName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: addHeaderAction.headerName, required: true, from: schema}
  - {path: addHeaderAction.headerValue, length: {max: 2048}, from: validator}
  - {path: addHeaderAction.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: addHeaderAction.position, required: true, doubt: zero-value, from: schema}
  - {path: addHeaderAction.position, wholeNumber: true, from: validator}
  - {path: bounceAction.message, required: true, mayBeEmpty: true, from: schema}
  - {path: bounceAction.position, required: true, doubt: zero-value, from: schema}
  - {path: bounceAction.position, wholeNumber: true, from: validator}
  - {path: bounceAction.sender, required: true, mayBeEmpty: true, from: schema}
  - {path: bounceAction.smtpReplyCode, required: true, mayBeEmpty: true, from: schema}
  - {path: bounceAction.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaAction.functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaAction.functionArn, required: true, mayBeEmpty: true, from: schema}
  - {path: lambdaAction.invocationType, allowed: [Event, RequestResponse], mayBeEmpty: false, from: validator}
  - {path: lambdaAction.position, required: true, doubt: zero-value, from: schema}
  - {path: lambdaAction.position, wholeNumber: true, from: validator}
  - {path: lambdaAction.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: ruleSetName, immutable: true, compare: exact, from: code}
  - {path: ruleSetName, required: true, mayBeEmpty: true, from: schema}
  - {path: s3Action.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: s3Action.iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3Action.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3Action.position, range: {min: 1}, from: validator}
  - {path: s3Action.position, required: true, from: schema}
  - {path: s3Action.position, wholeNumber: true, from: validator}
  - {path: s3Action.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snsAction.encoding, allowed: [Base64, UTF-8], mayBeEmpty: false, from: validator}
  - {path: snsAction.position, required: true, doubt: zero-value, from: schema}
  - {path: snsAction.position, wholeNumber: true, from: validator}
  - {path: snsAction.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snsAction.topicArn, required: true, mayBeEmpty: true, from: schema}
  - {path: stopAction.position, required: true, doubt: zero-value, from: schema}
  - {path: stopAction.position, wholeNumber: true, from: validator}
  - {path: stopAction.scope, allowed: [RuleSet], from: validator}
  - {path: stopAction.scope, required: true, from: schema}
  - {path: stopAction.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tlsPolicy, allowed: [Optional, Require], mayBeEmpty: false, from: validator}
  - {path: workmailAction.organizationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: workmailAction.organizationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: workmailAction.position, required: true, doubt: zero-value, from: schema}
  - {path: workmailAction.position, wholeNumber: true, from: validator}
  - {path: workmailAction.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: receiptruleset.ses.aws.upbound.io}
spec:
  targets:
  - {group: ses.aws.m.upbound.io, kind: ReceiptRuleSet}
  - {group: ses.aws.upbound.io, kind: ReceiptRuleSet}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_receipt_rule_set
    client: sdk
    fields: [region, ruleSetName]
  rules:
  - {path: ruleSetName, immutable: true, compare: exact, from: code}
  - {path: ruleSetName, length: {max: 64}, from: validator}
  - {path: ruleSetName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: template.ses.aws.upbound.io}
spec:
  targets:
  - {group: ses.aws.m.upbound.io, kind: Template}
  - {group: ses.aws.upbound.io, kind: Template}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ses_template
    identifier: name
    client: sdk
    fields: [html, region, subject, text]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, witness: cfn-lint 1.64.0, from: validator}
