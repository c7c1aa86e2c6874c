# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ses-activereceiptruleset}
spec:
  targets:
  - {pulumi: 'aws:ses:ActiveReceiptRuleSet'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_active_receipt_rule_set
    client: cli
    fields: [region, ruleSetName]
  rules:
  - {path: ruleSetName, length: {max: 64}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ses-configurationset}
spec:
  targets:
  - {pulumi: 'aws:ses:ConfigurationSet'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_configuration_set
    client: cli
    fields: [customRedirectDomain, deliveryOptions, name, region, reputationMetricsEnabled, sendingEnabled, tlsPolicy, trackingOptions]
  rules:
  - {path: deliveryOptions.tlsPolicy, allowed: [Optional, Require], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ses-domaindkim}
spec:
  targets:
  - {pulumi: 'aws:ses:DomainDkim'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_domain_dkim
    client: cli
    fields: [domain, region]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ses-domainidentity}
spec:
  targets:
  - {pulumi: 'aws:ses:DomainIdentity'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_domain_identity
    client: cli
    fields: [domain, region]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ses-domainidentityverification}
spec:
  targets:
  - {pulumi: 'aws:ses:DomainIdentityVerification'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_domain_identity_verification
    client: cli
    fields: [domain, region]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ses-mailfrom}
spec:
  targets:
  - {pulumi: 'aws:ses:MailFrom'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_domain_mail_from
    client: cli
    fields: [behaviorOnMxFailure, domain, mailFromDomain, region]
  rules:
  - {path: behaviorOnMxFailure, allowed: [RejectMessage, UseDefaultValue], mayBeEmpty: false, from: validator}
  - {path: domain, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ses-emailidentity}
spec:
  targets:
  - {pulumi: 'aws:ses:EmailIdentity'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_email_identity
    client: cli
    fields: [email, region]
  rules:
  - {path: email, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ses-eventdestination}
spec:
  targets:
  - {pulumi: 'aws:ses:EventDestination'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ses_event_destination
    client: cli
    fields: [cloudwatchDestinations, configurationSetName, defaultValue, dimensionName, enabled, kinesisDestination, matchingTypes, name, region, roleArn, snsDestination, streamArn, topicArn, valueSource]
  rules:
  - {path: cloudwatchDestinations, forbids: [kinesisDestination], from: validator}
  - {path: cloudwatchDestinations.defaultValue, length: {max: 256}, from: validator}
  - {path: cloudwatchDestinations.defaultValue, pattern: '^[a-zA-Z0-9.@_-]+$', from: trial}
  - {path: cloudwatchDestinations.dimensionName, length: {max: 256}, witness: cfn-lint 1.64.0, from: validator}
  - {path: cloudwatchDestinations.dimensionName, pattern: '^[a-zA-Z0-9:_-]+$', from: trial}
  - {path: cloudwatchDestinations.valueSource, allowed: [emailHeader, linkTag, messageTag], from: validator}
  - {path: configurationSetName, immutable: true, compare: exact, from: code}
  - {path: enabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: kinesisDestination, forbids: [snsDestination], from: validator}
  - {path: kinesisDestination.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kinesisDestination.streamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: matchingTypes, allowed: [bounce, click, complaint, delivery, open, reject, renderingFailure, send], from: validator}
  - {path: matchingTypes, immutable: true, compare: exact, listType: set, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: snsDestination, forbids: [cloudwatchDestinations], from: validator}
  - {path: snsDestination.topicArn, length: {min: 36, max: 1024}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: snsDestination.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ses-identitynotificationtopic}
spec:
  targets:
  - {pulumi: 'aws:ses:IdentityNotificationTopic'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_identity_notification_topic
    client: cli
    fields: [identity, includeOriginalHeaders, notificationType, region, topicArn]
  rules:
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: notificationType, allowed: [Bounce, Complaint, Delivery], from: validator}
  - {path: notificationType, immutable: true, compare: exact, from: code}
  - {path: topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ses-identitypolicy}
spec:
  targets:
  - {pulumi: 'aws:ses:IdentityPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_identity_policy
    client: cli
    fields: [identity, name, policy, region]
  rules:
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ses-receiptfilter}
spec:
  targets:
  - {pulumi: 'aws:ses:ReceiptFilter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_receipt_filter
    client: cli
    fields: [cidr, name, policy, region]
  rules:
  - {path: cidr, format: [ip, cidr], from: validator}
  - {path: cidr, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: policy, allowed: [Allow, Block], from: validator}
  - {path: policy, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ses-receiptrule}
spec:
  targets:
  - {pulumi: 'aws:ses:ReceiptRule'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_receipt_rule
    client: cli
    fields: [addHeaderActions, after, bounceActions, bucketName, enabled, encoding, functionArn, headerName, headerValue, iamRoleArn, invocationType, kmsKeyArn, lambdaActions, message, name, objectKeyPrefix, organizationArn, position, recipients, region, ruleSetName, s3Actions, scanEnabled, scope, sender, smtpReplyCode, snsActions, statusCode, stopActions, tlsPolicy, topicArn, workmailActions]
  rules:
  - {path: addHeaderActions.headerName, length: {max: 50}, from: validator}
  - {path: addHeaderActions.headerName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: addHeaderActions.headerValue, length: {max: 2048}, from: validator}
  - {path: bounceActions.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaActions.functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaActions.invocationType, allowed: [Event, RequestResponse], mayBeEmpty: false, from: validator}
  - {path: lambdaActions.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: ruleSetName, immutable: true, compare: exact, from: code}
  - {path: s3Actions.iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3Actions.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3Actions.position, range: {min: 1}, from: validator}
  - {path: s3Actions.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snsActions.encoding, allowed: [Base64, UTF-8], mayBeEmpty: false, from: validator}
  - {path: snsActions.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: stopActions.scope, allowed: [RuleSet], from: validator}
  - {path: stopActions.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tlsPolicy, allowed: [Optional, Require], mayBeEmpty: false, from: validator}
  - {path: workmailActions.organizationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: workmailActions.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ses-receiptruleset}
spec:
  targets:
  - {pulumi: 'aws:ses:ReceiptRuleSet'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ses_receipt_rule_set
    client: cli
    fields: [region, ruleSetName]
  rules:
  - {path: ruleSetName, immutable: true, compare: exact, from: code}
  - {path: ruleSetName, length: {max: 64}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ses-template}
spec:
  targets:
  - {pulumi: 'aws:ses:Template'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ses_template
    client: cli
    fields: [html, name, region, subject, text]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
