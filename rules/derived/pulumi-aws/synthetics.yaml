# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-synthetics-canary}
spec:
  targets:
  - {pulumi: 'aws:synthetics:Canary'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_synthetics_canary
    client: cli
    fields: [activeTracing, artifactConfig, artifactS3Location, deleteLambda, durationInSeconds, encryptionMode, environmentVariables, ephemeralStorage, executionRoleArn, expression, failureRetentionPeriod, handler, ipv6AllowedForDualStack, kmsKeyArn, maxRetries, memoryInMb, name, region, retryConfig, runConfig, runtimeVersion, s3Bucket, s3Encryption, s3Key, s3Version, schedule, securityGroupIds, startCanary, subnetIds, successRetentionPeriod, tags, timeoutInSeconds, vpcConfig, zipFile]
  rules:
  - {path: artifactConfig.s3Encryption.encryptionMode, allowed: [SSE_KMS, SSE_S3], mayBeEmpty: false, from: validator}
  - {path: artifactConfig.s3Encryption.kmsKeyArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: artifactConfig.s3Encryption.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: artifactS3Location, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRoleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: failureRetentionPeriod, range: {min: 1, max: 455}, from: validator}
  - {path: handler, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-z0-9_-]+$', from: trial}
  - {path: runConfig.ephemeralStorage, range: {min: 1024, max: 5120}, from: validator}
  - {path: runConfig.memoryInMb, range: {min: 960}, from: validator}
  - {path: runConfig.timeoutInSeconds, range: {min: 3, max: 840}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: runtimeVersion, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: s3Bucket, forbids: [zipFile], from: validator}
  - {path: s3Bucket, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: s3Bucket, requires: [s3Key], from: validator}
  - {path: s3Key, forbids: [zipFile], from: validator}
  - {path: s3Key, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: s3Key, requires: [s3Bucket], from: validator}
  - {path: s3Version, forbids: [zipFile], from: validator}
  - {path: s3Version, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: schedule.durationInSeconds, range: {min: 0, max: 31622400}, witness: botocore 1.45.8, from: model}
  - {path: schedule.expression, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: schedule.retryConfig.maxRetries, range: {min: 0, max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: successRetentionPeriod, range: {min: 1, max: 455}, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.subnetIds, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-synthetics-group}
spec:
  targets:
  - {pulumi: 'aws:synthetics:Group'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_synthetics_group
    client: cli
    fields: [name, region, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-synthetics-groupassociation}
spec:
  targets:
  - {pulumi: 'aws:synthetics:GroupAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_synthetics_group_association
    client: cli
    fields: [canaryArn, groupName, region]
  rules:
  - {path: canaryArn, immutable: true, compare: exact, from: code}
  - {path: groupName, immutable: true, compare: exact, from: code}
