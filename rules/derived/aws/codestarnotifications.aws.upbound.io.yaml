# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: notificationrule.codestarnotifications.aws.upbound.io}
spec:
  targets:
  - {group: codestarnotifications.aws.m.upbound.io, kind: NotificationRule}
  - {group: codestarnotifications.aws.upbound.io, kind: NotificationRule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codestarnotifications_notification_rule
    client: sdk
    fields: [address, detailType, eventTypeIds, name, region, resource, status, tags, target, type]
  rules:
  - {path: detailType, allowed: [BASIC, FULL], from: validator}
  - {path: detailType, required: true, from: schema}
  - {path: eventTypeIds, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: eventTypeIds, required: true, from: schema}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 _-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: resource, immutable: true, compare: exact, from: code}
  - {path: resource, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resource, required: true, mayBeEmpty: true, from: schema}
  - {path: status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: target, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: target.address, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: target.address, required: true, mayBeEmpty: true, from: schema}
  - {path: target.type, allowed: [SNS, AWSChatbotSlack, AWSChatbotMicrosoftTeams], ignoreCase: true, from: description}
