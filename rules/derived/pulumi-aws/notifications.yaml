# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-notifications-channelassociation}
spec:
  targets:
  - {pulumi: 'aws:notifications:ChannelAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_notifications_channel_association
    client: cli
    fields: [arn, notificationConfigurationArn]
  rules:
  - {path: arn, format: arn, from: validator}
  - {path: arn, immutable: true, from: code}
  - {path: notificationConfigurationArn, format: arn, from: validator}
  - {path: notificationConfigurationArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-notifications-eventrule}
spec:
  targets:
  - {pulumi: 'aws:notifications:EventRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_notifications_event_rule
    client: cli
    fields: [eventPattern, eventType, notificationConfigurationArn, regions, source]
  rules:
  - {path: eventPattern, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventType, immutable: true, from: code}
  - {path: eventType, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: notificationConfigurationArn, format: arn, from: validator}
  - {path: notificationConfigurationArn, immutable: true, from: code}
  - {path: regions, length: {min: 2, max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: regions, required: true, from: schema}
  - {path: source, immutable: true, from: code}
  - {path: source, length: {max: 36}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: source, pattern: 'aws.([a-z0-9\-])+', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-notifications-managednotificationaccountcontactassociation}
spec:
  targets:
  - {pulumi: 'aws:notifications:ManagedNotificationAccountContactAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_notifications_managed_notification_account_contact_association
    client: cli
    fields: [contactIdentifier, managedNotificationConfigurationArn]
  rules:
  - {path: contactIdentifier, allowed: [ACCOUNT_ALTERNATE_BILLING, ACCOUNT_ALTERNATE_OPERATIONS, ACCOUNT_ALTERNATE_SECURITY, ACCOUNT_PRIMARY], from: validator}
  - {path: contactIdentifier, immutable: true, from: code}
  - {path: managedNotificationConfigurationArn, format: arn, from: validator}
  - {path: managedNotificationConfigurationArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-notifications-managednotificationadditionalchannelassociation}
spec:
  targets:
  - {pulumi: 'aws:notifications:ManagedNotificationAdditionalChannelAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_notifications_managed_notification_additional_channel_association
    client: cli
    fields: [channelArn, managedNotificationArn]
  rules:
  - {path: channelArn, format: arn, from: validator}
  - {path: channelArn, immutable: true, from: code}
  - {path: managedNotificationArn, format: arn, from: validator}
  - {path: managedNotificationArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-notifications-notificationconfiguration}
spec:
  targets:
  - {pulumi: 'aws:notifications:NotificationConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_notifications_notification_configuration
    client: cli
    fields: [aggregationDuration, description, name, tags]
  rules:
  - {path: aggregationDuration, allowed: [LONG, NONE, SHORT], from: validator}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-notifications-notificationhub}
spec:
  targets:
  - {pulumi: 'aws:notifications:NotificationHub'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_notifications_notification_hub
    client: cli
    fields: [create, delete, notificationHubRegion, timeouts]
  rules:
  - {path: notificationHubRegion, immutable: true, from: code}
  - {path: notificationHubRegion, length: {min: 2, max: 25}, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-notifications-organizationalunitassociation}
spec:
  targets:
  - {pulumi: 'aws:notifications:OrganizationalUnitAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_notifications_organizational_unit_association
    client: cli
    fields: [notificationConfigurationArn, organizationalUnitId]
  rules:
  - {path: notificationConfigurationArn, format: arn, from: validator}
  - {path: notificationConfigurationArn, immutable: true, from: code}
  - {path: organizationalUnitId, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-notifications-organizationsaccess}
spec:
  targets:
  - {pulumi: 'aws:notifications:OrganizationsAccess'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_notifications_organizations_access
    client: cli
    fields: [create, delete, enabled, timeouts, update]
  rules:
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-notifications-contactsemailcontact}
spec:
  targets:
  - {pulumi: 'aws:notifications:ContactsEmailContact'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_notificationscontacts_email_contact
    client: cli
    fields: [emailAddress, name, tags]
  rules:
  - {path: emailAddress, immutable: true, from: code}
  - {path: emailAddress, length: {min: 6, max: 254}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: emailAddress, pattern: '(.+)@(.+)', from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
