# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appintegrations-dataintegration}
spec:
  targets:
  - {pulumi: 'aws:appintegrations:DataIntegration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appintegrations_data_integration
    client: cli
    fields: [description, firstExecutionFrom, kmsKey, name, object, region, scheduleConfig, scheduleExpression, sourceUri, tags]
  rules:
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKey, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: scheduleConfig, immutable: true, compare: exact, from: code}
  - {path: scheduleConfig.firstExecutionFrom, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scheduleConfig.object, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scheduleConfig.object, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: scheduleConfig.scheduleExpression, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: sourceUri, immutable: true, compare: exact, from: code}
  - {path: sourceUri, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: sourceUri, pattern: '^[^ /]+://', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
