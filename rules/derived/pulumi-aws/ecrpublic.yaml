# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecrpublic-repository}
spec:
  targets:
  - {pulumi: 'aws:ecrpublic:Repository'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecrpublic_repository
    client: cli
    fields: [aboutText, architectures, catalogData, description, forceDestroy, logoImageBlob, operatingSystems, region, repositoryName, tags, usageText]
  rules:
  - {path: catalogData.aboutText, length: {max: 25600}, witness: botocore 1.45.8, from: model}
  - {path: catalogData.architectures, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: catalogData.architectures, length: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: catalogData.description, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: catalogData.operatingSystems, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: catalogData.operatingSystems, length: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: catalogData.usageText, length: {max: 25600}, witness: botocore 1.45.8, from: model}
  - {path: repositoryName, immutable: true, compare: exact, from: code}
  - {path: repositoryName, length: {min: 2, max: 205}, witness: botocore 1.45.8, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecrpublic-repositorypolicy}
spec:
  targets:
  - {pulumi: 'aws:ecrpublic:RepositoryPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ecrpublic_repository_policy
    client: cli
    fields: [policy, region, repositoryName]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: repositoryName, immutable: true, compare: exact, from: code}
