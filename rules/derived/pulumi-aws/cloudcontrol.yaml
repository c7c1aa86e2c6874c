# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudcontrol-resource}
spec:
  targets:
  - {pulumi: 'aws:cloudcontrol:Resource'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudcontrolapi_resource
    client: cli
    fields: [desiredState, region, roleArn, schema, typeName, typeVersionId]
  rules:
  - {path: desiredState, length: {max: 262144}, witness: botocore 1.45.8, from: model}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: typeName, immutable: true, compare: exact, from: code}
  - {path: typeName, length: {min: 10, max: 196}, witness: botocore 1.45.8, from: model}
  - {path: typeName, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: typeVersionId, length: {max: 128}, witness: botocore 1.45.8, from: model}
