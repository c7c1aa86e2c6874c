# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: group.resourcegroups.aws.upbound.io}
spec:
  targets:
  - {group: resourcegroups.aws.m.upbound.io, kind: Group}
  - {group: resourcegroups.aws.upbound.io, kind: Group}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_resourcegroups_group
    identifier: name
    client: sdk
    fields: [configuration, description, name, parameters, query, region, resourceQuery, tags, type, values]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 300}, witness: botocore 1.45.8, from: model}
  - {path: configuration, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configuration.parameters.name, length: {max: 80}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configuration.parameters.name, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.parameters.values, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configuration.parameters.values, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.type, length: {max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configuration.type, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: resourceQuery, items: {max: 1}, from: schema}
  - {path: resourceQuery.query, length: {max: 4096}, witness: botocore 1.45.8, from: model}
  - {path: resourceQuery.query, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceQuery.type, allowed: [TAG_FILTERS_1_0], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
