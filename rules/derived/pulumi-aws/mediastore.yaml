# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-mediastore-container}
spec:
  targets:
  - {pulumi: 'aws:mediastore:Container'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_media_store_container
    client: cli
    fields: [name, region, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: name, pattern: '^[a-zA-Z0-9_]+$', mayBeEmpty: false, from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-mediastore-containerpolicy}
spec:
  targets:
  - {pulumi: 'aws:mediastore:ContainerPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_media_store_container_policy
    client: cli
    fields: [containerName, policy, region]
  rules:
  - {path: containerName, immutable: true, compare: exact, from: code}
  - {path: containerName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: policy, format: json, from: validator}
