# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-swf-domain}
spec:
  targets:
  - {pulumi: 'aws:swf:Domain'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_swf_domain
    client: cli
    fields: [description, name, namePrefix, region, tags, workflowExecutionRetentionPeriodInDays]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workflowExecutionRetentionPeriodInDays, immutable: true, compare: exact, from: code}
  - {path: workflowExecutionRetentionPeriodInDays, length: {max: 8}, witness: botocore 1.45.8, from: model}
  - {path: workflowExecutionRetentionPeriodInDays, pattern: '^[-+]?\d+$', from: trial}
