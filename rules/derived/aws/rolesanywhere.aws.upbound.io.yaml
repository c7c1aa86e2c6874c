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
  derived:
    resource: aws_rolesanywhere_profile
    client: sdk
    fields: [acceptRoleSessionName, durationSeconds, enabled, managedPolicyArns, name, requireInstanceProperties, roleArns, sessionPolicy, tags]
  rules:
  - {path: durationSeconds, wholeNumber: true, from: validator}
  - {path: managedPolicyArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: roleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
