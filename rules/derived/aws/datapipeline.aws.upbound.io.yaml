# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pipeline.datapipeline.aws.upbound.io}
spec:
  targets:
  - {group: datapipeline.aws.m.upbound.io, kind: Pipeline}
  - {group: datapipeline.aws.upbound.io, kind: Pipeline}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datapipeline_pipeline
    client: sdk
    fields: [description, name, region, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
