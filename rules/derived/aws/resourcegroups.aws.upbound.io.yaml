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
  derived:
    resource: aws_resourcegroups_group
    client: sdk
    fields: [configuration, description, name, parameters, query, region, resourceQuery, tags, type, values]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: configuration.parameters.name, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.parameters.values, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.type, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceQuery, items: {max: 1}, from: schema}
  - {path: resourceQuery.query, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceQuery.type, allowed: [TAG_FILTERS_1_0], mayBeEmpty: false, from: validator}
