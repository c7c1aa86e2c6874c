# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: profile.rolesanywhere.aws.upbound.io}
spec:
  targets:
  - {group: rolesanywhere.aws.m.upbound.io, kind: Profile}
  - {group: rolesanywhere.aws.upbound.io, kind: Profile}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rolesanywhere_profile
    client: sdk
    fields: [acceptRoleSessionName, durationSeconds, enabled, managedPolicyArns, name, requireInstanceProperties, roleArns, sessionPolicy, tags]
  rules:
  - {path: durationSeconds, range: {min: 900, max: 43200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: durationSeconds, wholeNumber: true, from: validator}
  - {path: managedPolicyArns, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: managedPolicyArns, length: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: managedPolicyArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: roleArns, items: {max: 250}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArns, length: {max: 1011}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
