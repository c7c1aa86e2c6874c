# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-billing-view}
spec:
  targets:
  - {pulumi: 'aws:billing:View'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_billing_view
    client: cli
    fields: [beginDateInclusive, create, dataFilterExpression, delete, description, dimensions, endDateInclusive, key, name, sourceViews, tags, timeRange, timeouts, update, values]
  rules:
  - {path: dataFilterExpression.dimensions.key, allowed: [LINKED_ACCOUNT], from: validator}
  - {path: dataFilterExpression.dimensions.values, required: true, from: schema}
  - {path: dataFilterExpression.tags.values, required: true, from: schema}
  - {path: dataFilterExpression.timeRange.beginDateInclusive, format: date-time, from: validator}
  - {path: dataFilterExpression.timeRange.endDateInclusive, format: date-time, from: validator}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: sourceViews, immutable: true, listType: ordered, computed: false, from: code}
  - {path: sourceViews, items: {max: 10}, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
