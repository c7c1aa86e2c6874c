# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codecatalyst-devenvironment}
spec:
  targets:
  - {pulumi: 'aws:codecatalyst:DevEnvironment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codecatalyst_dev_environment
    client: cli
    fields: [alias, branchName, ides, inactivityTimeoutMinutes, instanceType, name, persistentStorage, projectName, region, repositories, repositoryName, runtime, size, spaceName]
  rules:
  - {path: alias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: ides.name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: ides.runtime, length: {max: 400}, witness: botocore 1.45.8, from: model}
  - {path: inactivityTimeoutMinutes, range: {min: 0, max: 1200}, witness: botocore 1.45.8, from: model}
  - {path: instanceType, allowed: [dev.standard1.large, dev.standard1.medium, dev.standard1.small, dev.standard1.xlarge], from: validator}
  - {path: projectName, length: {min: 3, max: 63}, witness: botocore 1.45.8, from: model}
  - {path: repositories, items: {max: 100}, from: schema}
  - {path: repositories.branchName, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: repositories.repositoryName, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: spaceName, length: {min: 3, max: 63}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codecatalyst-project}
spec:
  targets:
  - {pulumi: 'aws:codecatalyst:Project'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codecatalyst_project
    client: cli
    fields: [description, displayName, region, spaceName]
  rules:
  - {path: description, length: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: displayName, length: {min: 3, max: 63}, witness: botocore 1.45.8, from: model}
  - {path: spaceName, length: {min: 3, max: 63}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codecatalyst-sourcerepository}
spec:
  targets:
  - {pulumi: 'aws:codecatalyst:SourceRepository'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codecatalyst_source_repository
    client: cli
    fields: [description, name, projectName, region, spaceName]
  rules:
  - {path: description, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: projectName, length: {min: 3, max: 63}, witness: botocore 1.45.8, from: model}
  - {path: spaceName, length: {min: 3, max: 63}, witness: botocore 1.45.8, from: model}
