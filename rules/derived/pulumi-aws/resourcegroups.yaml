# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-resourcegroups-group}
spec:
  targets:
  - {pulumi: 'aws:resourcegroups:Group'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_resourcegroups_group
    client: cli
    fields: [configurations, description, name, parameters, query, region, resourceQuery, tags, type, values]
  rules:
  - {path: configurations, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configurations.parameters.name, length: {max: 80}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configurations.parameters.values, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configurations.type, length: {max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 300}, witness: botocore 1.45.8, from: model}
  - {path: resourceQuery.query, length: {max: 4096}, witness: botocore 1.45.8, from: model}
  - {path: resourceQuery.type, allowed: [TAG_FILTERS_1_0], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-resourcegroups-resource}
spec:
  targets:
  - {pulumi: 'aws:resourcegroups:Resource'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_resourcegroups_resource
    client: cli
    fields: [groupArn, region, resourceArn]
  rules:
  - {path: groupArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
