# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-licensemanager-association}
spec:
  targets:
  - {pulumi: 'aws:licensemanager:Association'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_licensemanager_association
    client: cli
    fields: [licenseConfigurationArn, region, resourceArn]
  rules:
  - {path: licenseConfigurationArn, immutable: true, compare: exact, from: code}
  - {path: licenseConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-licensemanager-licensegrant}
spec:
  targets:
  - {pulumi: 'aws:licensemanager:LicenseGrant'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_licensemanager_grant
    client: cli
    fields: [allowedOperations, licenseArn, name, principal, region]
  rules:
  - {path: allowedOperations, allowed: [CheckInLicense, CheckoutBorrowLicense, CheckoutLicense, CreateGrant, CreateToken, ExtendConsumptionLicense, ListPurchasedLicenses], from: validator}
  - {path: allowedOperations, items: {max: 7}, from: validator}
  - {path: allowedOperations, required: true, from: schema}
  - {path: licenseArn, immutable: true, compare: exact, from: code}
  - {path: licenseArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: licenseArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: principal, immutable: true, compare: exact, from: code}
  - {path: principal, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-licensemanager-licensegrantaccepter}
spec:
  targets:
  - {pulumi: 'aws:licensemanager:LicenseGrantAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_licensemanager_grant_accepter
    client: cli
    fields: [grantArn, region]
  rules:
  - {path: grantArn, immutable: true, compare: exact, from: code}
  - {path: grantArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-licensemanager-licenseconfiguration}
spec:
  targets:
  - {pulumi: 'aws:licensemanager:LicenseConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_licensemanager_license_configuration
    client: cli
    fields: [description, licenseCount, licenseCountHardLimit, licenseCountingType, licenseRules, name, region, tags]
  rules:
  - {path: licenseCountingType, allowed: [Core, Instance, Socket, vCPU], from: validator}
  - {path: licenseCountingType, immutable: true, compare: exact, from: code}
  - {path: licenseRules, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: licenseRules, length: {min: 1}, severity: warning, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
