# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-applicationinsights-application}
spec:
  targets:
  - {pulumi: 'aws:applicationinsights:Application'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_applicationinsights_application
    client: cli
    fields: [autoConfigEnabled, autoCreate, cweMonitorEnabled, groupingType, opsCenterEnabled, opsItemSnsTopicArn, region, resourceGroupName, tags]
  rules:
  - {path: autoCreate, immutable: true, compare: exact, computed: false, from: code}
  - {path: groupingType, allowed: [ACCOUNT_BASED], mayBeEmpty: false, from: validator}
  - {path: groupingType, immutable: true, compare: exact, computed: false, from: code}
  - {path: opsItemSnsTopicArn, length: {min: 20, max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: opsItemSnsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
