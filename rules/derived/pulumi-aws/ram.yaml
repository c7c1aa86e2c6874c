# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ram-permission}
spec:
  targets:
  - {pulumi: 'aws:ram:Permission'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ram_permission
    client: cli
    fields: [delete, name, policyTemplate, region, resourceType, tags, timeouts]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 36}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: resourceType, immutable: true, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ram-principalassociation}
spec:
  targets:
  - {pulumi: 'aws:ram:PrincipalAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ram_principal_association
    client: cli
    fields: [principal, region, resourceShareArn]
  rules:
  - {path: principal, immutable: true, compare: exact, from: code}
  - {path: resourceShareArn, immutable: true, compare: exact, from: code}
  - {path: resourceShareArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ram-resourceassociation}
spec:
  targets:
  - {pulumi: 'aws:ram:ResourceAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ram_resource_association
    client: cli
    fields: [region, resourceArn, resourceShareArn]
  rules:
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceShareArn, immutable: true, compare: exact, from: code}
  - {path: resourceShareArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ram-resourceshare}
spec:
  targets:
  - {pulumi: 'aws:ram:ResourceShare'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ram_resource_share
    client: cli
    fields: [allowExternalPrincipals, name, permissionArns, region, resourceShareConfiguration, retainSharingOnAccountLeaveOrganization, tags]
  rules:
  - {path: permissionArns, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: permissionArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceShareConfiguration.retainSharingOnAccountLeaveOrganization, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ram-resourceshareaccepter}
spec:
  targets:
  - {pulumi: 'aws:ram:ResourceShareAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ram_resource_share_accepter
    client: cli
    fields: [region, shareArn]
  rules:
  - {path: shareArn, immutable: true, compare: exact, from: code}
  - {path: shareArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ram-resourceshareassociationsexclusive}
spec:
  targets:
  - {pulumi: 'aws:ram:ResourceShareAssociationsExclusive'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ram_resource_share_associations_exclusive
    client: cli
    fields: [principals, region, resourceArns, resourceShareArn, sources]
  rules:
  - {path: principals, length: {min: 1}, severity: warning, from: validator}
  - {path: resourceArns, format: arn, from: validator}
  - {path: resourceShareArn, format: arn, from: validator}
  - {path: resourceShareArn, immutable: true, from: code}
  - {path: sources, pattern: '^\d{12}$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ram-sharingwithorganization}
spec:
  targets:
  - {pulumi: 'aws:ram:SharingWithOrganization'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ram_sharing_with_organization
    client: cli
    fields: []
  rules: []
