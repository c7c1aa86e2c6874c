# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-arczonalshift-autoshiftobservernotificationstatus}
spec:
  targets:
  - {pulumi: 'aws:arczonalshift:AutoshiftObserverNotificationStatus'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_arczonalshift_autoshift_observer_notification_status
    client: cli
    fields: [region, status]
  rules:
  - {path: region, length: {min: 5, max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: status, allowed: [DISABLED, ENABLED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-arczonalshift-zonalautoshiftconfiguration}
spec:
  targets:
  - {pulumi: 'aws:arczonalshift:ZonalAutoshiftConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_arczonalshift_zonal_autoshift_configuration
    client: cli
    fields: [alarmIdentifier, allowedWindows, blockedDates, blockedWindows, blockingAlarms, outcomeAlarms, region, resourceArn, type, zonalAutoshiftStatus]
  rules:
  - {path: allowedWindows, items: {max: 15}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: allowedWindows, length: {min: 19, max: 19}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: blockedDates, items: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: blockedDates, length: {min: 10, max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: blockedWindows, forbids: [allowedWindows], from: validator}
  - {path: blockedWindows, items: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: blockedWindows, length: {min: 19, max: 19}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: blockingAlarms, items: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: blockingAlarms.alarmIdentifier, format: arn, from: validator}
  - {path: blockingAlarms.alarmIdentifier, length: {min: 8, max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: blockingAlarms.type, allowed: [CLOUDWATCH], from: validator}
  - {path: outcomeAlarms, items: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: outcomeAlarms.alarmIdentifier, format: arn, from: validator}
  - {path: outcomeAlarms.alarmIdentifier, length: {min: 8, max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: outcomeAlarms.type, allowed: [CLOUDWATCH], from: validator}
  - {path: resourceArn, format: arn, from: validator}
  - {path: resourceArn, immutable: true, from: code}
  - {path: zonalAutoshiftStatus, allowed: [DISABLED, ENABLED], from: validator}
