# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualcluster.emrcontainers.aws.upbound.io}
spec:
  targets:
  - {group: emrcontainers.aws.m.upbound.io, kind: VirtualCluster}
  - {group: emrcontainers.aws.upbound.io, kind: VirtualCluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_emrcontainers_virtual_cluster
    client: sdk
    fields: [containerProvider, eksInfo, id, info, name, namespace, region, tags, type]
  rules:
  - {path: containerProvider, immutable: true, compare: exact, from: code}
  - {path: containerProvider, items: {max: 1}, from: schema}
  - {path: containerProvider, required: true, from: schema}
  - {path: containerProvider.id, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: containerProvider.id, required: true, mayBeEmpty: true, from: schema}
  - {path: containerProvider.info, items: {max: 1}, from: schema}
  - {path: containerProvider.info, required: true, from: schema}
  - {path: containerProvider.info.eksInfo, items: {max: 1}, from: schema}
  - {path: containerProvider.info.eksInfo, required: true, from: schema}
  - {path: containerProvider.info.eksInfo.namespace, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: containerProvider.type, allowed: [EKS], from: validator}
  - {path: containerProvider.type, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
