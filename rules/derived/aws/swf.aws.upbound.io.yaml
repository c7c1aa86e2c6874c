# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domain.swf.aws.upbound.io}
spec:
  targets:
  - {group: swf.aws.m.upbound.io, kind: Domain}
  - {group: swf.aws.upbound.io, kind: Domain}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_swf_domain
    identifier: name
    client: sdk
    fields: [description, region, tags, workflowExecutionRetentionPeriodInDays]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: workflowExecutionRetentionPeriodInDays, immutable: true, compare: exact, from: code}
  - {path: workflowExecutionRetentionPeriodInDays, length: {max: 8}, witness: botocore 1.45.8, from: model}
  - {path: workflowExecutionRetentionPeriodInDays, pattern: '^[-+]?\d+$', from: trial}
  - {path: workflowExecutionRetentionPeriodInDays, required: true, from: schema}
