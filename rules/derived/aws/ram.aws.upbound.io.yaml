# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: principalassociation.ram.aws.upbound.io}
spec:
  targets:
  - {group: ram.aws.m.upbound.io, kind: PrincipalAssociation}
  - {group: ram.aws.upbound.io, kind: PrincipalAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ram_principal_association
    client: sdk
    fields: [principal, region, resourceShareArn]
  rules:
  - {path: principal, immutable: true, compare: exact, from: code}
  - {path: principal, required: true, from: schema}
  - {path: resourceShareArn, immutable: true, compare: exact, from: code}
  - {path: resourceShareArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceShareArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourceassociation.ram.aws.upbound.io}
spec:
  targets:
  - {group: ram.aws.m.upbound.io, kind: ResourceAssociation}
  - {group: ram.aws.upbound.io, kind: ResourceAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ram_resource_association
    client: sdk
    fields: [region, resourceArn, resourceShareArn]
  rules:
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceShareArn, immutable: true, compare: exact, from: code}
  - {path: resourceShareArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceShareArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourceshare.ram.aws.upbound.io}
spec:
  targets:
  - {group: ram.aws.m.upbound.io, kind: ResourceShare}
  - {group: ram.aws.upbound.io, kind: ResourceShare}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ram_resource_share
    client: sdk
    fields: [allowExternalPrincipals, name, permissionArns, region, resourceShareConfiguration, retainSharingOnAccountLeaveOrganization, tags]
  rules:
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: permissionArns, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: permissionArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceShareConfiguration, items: {max: 1}, from: schema}
  - {path: resourceShareConfiguration.retainSharingOnAccountLeaveOrganization, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourceshareaccepter.ram.aws.upbound.io}
spec:
  targets:
  - {group: ram.aws.m.upbound.io, kind: ResourceShareAccepter}
  - {group: ram.aws.upbound.io, kind: ResourceShareAccepter}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ram_resource_share_accepter
    client: sdk
    fields: [region, shareArn]
  rules:
  - {path: shareArn, immutable: true, compare: exact, from: code}
  - {path: shareArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: shareArn, required: true, mayBeEmpty: true, from: schema}
