# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-resourceexplorer-index}
spec:
  targets:
  - {pulumi: 'aws:resourceexplorer:Index'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_resourceexplorer2_index
    client: cli
    fields: [create, delete, region, tags, timeouts, type, update]
  rules:
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: type, allowed: [AGGREGATOR, LOCAL], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-resourceexplorer-view}
spec:
  targets:
  - {pulumi: 'aws:resourceexplorer:View'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_resourceexplorer2_view
    client: cli
    fields: [defaultView, filterString, filters, includedProperties, name, region, scope, tags]
  rules:
  - {path: filters.filterString, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: includedProperties.name, allowed: [tags], from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: scope, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
