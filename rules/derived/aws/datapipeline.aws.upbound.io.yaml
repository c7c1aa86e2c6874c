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
  derived:
    resource: aws_datapipeline_pipeline
    client: sdk
    fields: [description, name, region, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
