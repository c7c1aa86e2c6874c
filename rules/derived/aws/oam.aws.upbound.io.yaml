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
  derived:
    resource: aws_oam_sink
    client: sdk
    fields: [name, region, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
