# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: application.applicationinsights.aws.upbound.io}
spec:
  targets:
  - {group: applicationinsights.aws.m.upbound.io, kind: Application}
  - {group: applicationinsights.aws.upbound.io, kind: Application}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_applicationinsights_application
    client: sdk
    fields: [autoConfigEnabled, autoCreate, cweMonitorEnabled, groupingType, opsCenterEnabled, opsItemSnsTopicArn, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: autoCreate, immutable: true, compare: exact, computed: false, from: code}
  - {path: groupingType, allowed: [ACCOUNT_BASED], mayBeEmpty: false, from: validator}
  - {path: groupingType, immutable: true, compare: exact, computed: false, from: code}
  - {path: opsItemSnsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
