# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-serverlessrepository-cloudformationstack}
spec:
  targets:
  - {pulumi: 'aws:serverlessrepository:CloudFormationStack'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_serverlessapplicationrepository_cloudformation_stack
    client: cli
    fields: [applicationId, capabilities, name, parameters, region, semanticVersion, tags]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: applicationId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: capabilities, allowed: [CAPABILITY_AUTO_EXPAND, CAPABILITY_IAM, CAPABILITY_NAMED_IAM, CAPABILITY_RESOURCE_POLICY], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
