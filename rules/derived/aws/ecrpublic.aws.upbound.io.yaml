# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: repository.ecrpublic.aws.upbound.io}
spec:
  targets:
  - {group: ecrpublic.aws.m.upbound.io, kind: Repository}
  - {group: ecrpublic.aws.upbound.io, kind: Repository}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecrpublic_repository
    identifier: repository_name
    client: sdk
    fields: [aboutText, architectures, catalogData, description, forceDestroy, logoImageBlob, operatingSystems, region, tags, usageText]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 205}, witness: botocore 1.45.8, from: validator}
  - {path: catalogData, items: {max: 1}, from: schema}
  - {path: catalogData.aboutText, length: {max: 25600}, witness: botocore 1.45.8, from: model}
  - {path: catalogData.architectures, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: catalogData.architectures, length: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: catalogData.description, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: catalogData.operatingSystems, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: catalogData.operatingSystems, length: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: catalogData.usageText, length: {max: 25600}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: repositorypolicy.ecrpublic.aws.upbound.io}
spec:
  targets:
  - {group: ecrpublic.aws.m.upbound.io, kind: RepositoryPolicy}
  - {group: ecrpublic.aws.upbound.io, kind: RepositoryPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ecrpublic_repository_policy
    client: sdk
    fields: [policy, region, repositoryName]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
  - {path: repositoryName, immutable: true, compare: exact, from: code}
  - {path: repositoryName, required: true, mayBeEmpty: true, from: schema}
