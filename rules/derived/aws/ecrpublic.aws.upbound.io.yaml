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
  derived:
    resource: aws_ecrpublic_repository
    client: sdk
    fields: [aboutText, architectures, catalogData, description, forceDestroy, logoImageBlob, operatingSystems, region, tags, usageText]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 205}, from: validator}
  - {path: catalogData, items: {max: 1}, from: schema}
  - {path: catalogData.architectures, items: {max: 50}, from: validator}
  - {path: catalogData.description, length: {max: 1024}, from: validator}
  - {path: catalogData.operatingSystems, items: {max: 50}, from: validator}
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
