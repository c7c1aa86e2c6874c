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
  refusedBy: AWS
  derived:
    resource: aws_applicationinsights_application
    identifier: resource_group_name
    client: sdk
    fields: [autoConfigEnabled, autoCreate, cweMonitorEnabled, groupingType, opsCenterEnabled, opsItemSnsTopicArn, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: autoCreate, immutable: true, compare: exact, computed: false, from: code}
  - {path: groupingType, allowed: [ACCOUNT_BASED], mayBeEmpty: false, from: validator}
  - {path: groupingType, immutable: true, compare: exact, computed: false, from: code}
  - {path: opsItemSnsTopicArn, length: {min: 20, max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: opsItemSnsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
