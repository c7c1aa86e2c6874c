# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codegurureviewer-repositoryassociation}
spec:
  targets:
  - {pulumi: 'aws:codegurureviewer:RepositoryAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codegurureviewer_repository_association
    client: cli
    fields: [bitbucket, bucketName, codecommit, connectionArn, encryptionOption, githubEnterpriseServer, kmsKeyDetails, kmsKeyId, name, owner, region, repository, s3Bucket, tags]
  rules:
  - {path: kmsKeyDetails, immutable: true, severity: warning, from: code}
  - {path: kmsKeyDetails.encryptionOption, allowed: [AWS_OWNED_CMK, CUSTOMER_MANAGED_CMK], mayBeEmpty: false, from: validator}
  - {path: kmsKeyDetails.kmsKeyId, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: repository.bitbucket.connectionArn, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: repository.bitbucket.connectionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: repository.bitbucket.name, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: repository.bitbucket.name, pattern: '^\S[\w.-]*$', from: validator}
  - {path: repository.bitbucket.owner, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: repository.codecommit.name, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: repository.codecommit.name, pattern: '^\S[\w.-]*$', from: validator}
  - {path: repository.githubEnterpriseServer.connectionArn, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: repository.githubEnterpriseServer.connectionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: repository.githubEnterpriseServer.name, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: repository.githubEnterpriseServer.name, pattern: '^\S[\w.-]*$', from: validator}
  - {path: repository.githubEnterpriseServer.owner, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: repository.s3Bucket.bucketName, length: {max: 63}, from: validator}
  - {path: repository.s3Bucket.name, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: repository.s3Bucket.name, pattern: '^\S[\w.-]*$', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
