# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: container.mediastore.aws.upbound.io}
spec:
  targets:
  - {group: mediastore.aws.m.upbound.io, kind: Container}
  - {group: mediastore.aws.upbound.io, kind: Container}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_media_store_container
    identifier: name
    client: sdk
    fields: [region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: containerpolicy.mediastore.aws.upbound.io}
spec:
  targets:
  - {group: mediastore.aws.m.upbound.io, kind: ContainerPolicy}
  - {group: mediastore.aws.upbound.io, kind: ContainerPolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_media_store_container_policy
    client: sdk
    fields: [containerName, policy, region]
  rules:
  - {path: containerName, immutable: true, compare: exact, from: code}
  - {path: containerName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: containerName, required: true, mayBeEmpty: true, from: schema}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, from: schema}
