# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: association.licensemanager.aws.upbound.io}
spec:
  targets:
  - {group: licensemanager.aws.m.upbound.io, kind: Association}
  - {group: licensemanager.aws.upbound.io, kind: Association}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_licensemanager_association
    client: sdk
    fields: [licenseConfigurationArn, region, resourceArn]
  rules:
  - {path: licenseConfigurationArn, immutable: true, compare: exact, from: code}
  - {path: licenseConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: licenseConfigurationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: licenseconfiguration.licensemanager.aws.upbound.io}
spec:
  targets:
  - {group: licensemanager.aws.m.upbound.io, kind: LicenseConfiguration}
  - {group: licensemanager.aws.upbound.io, kind: LicenseConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_licensemanager_license_configuration
    client: sdk
    fields: [description, licenseCount, licenseCountHardLimit, licenseCountingType, licenseRules, name, region, tags]
  rules:
  - {path: licenseCount, wholeNumber: true, from: validator}
  - {path: licenseCountingType, allowed: [Core, Instance, Socket, vCPU], from: validator}
  - {path: licenseCountingType, immutable: true, compare: exact, from: code}
  - {path: licenseCountingType, required: true, from: schema}
  - {path: licenseRules, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: licenseRules, length: {min: 1}, severity: warning, from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
