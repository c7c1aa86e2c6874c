# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sink.oam.aws.upbound.io}
spec:
  targets:
  - {group: oam.aws.m.upbound.io, kind: Sink}
  - {group: oam.aws.upbound.io, kind: Sink}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_oam_sink
    client: sdk
    fields: [name, region, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
