# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-qbusiness-application}
spec:
  targets:
  - {pulumi: 'aws:qbusiness:Application'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_qbusiness_application
    client: cli
    fields: [attachmentsConfiguration, attachmentsControlMode, create, delete, description, displayName, encryptionConfiguration, iamServiceRoleArn, identityCenterInstanceArn, kmsKeyId, region, tags, timeouts, update]
  rules:
  - {path: attachmentsConfiguration.attachmentsControlMode, allowed: [DISABLED, ENABLED], from: validator}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: displayName, length: {max: 100}, from: validator}
  - {path: encryptionConfiguration.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: iamServiceRoleArn, format: arn, from: validator}
  - {path: identityCenterInstanceArn, format: arn, from: validator}
  - {path: identityCenterInstanceArn, length: {min: 10, max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
