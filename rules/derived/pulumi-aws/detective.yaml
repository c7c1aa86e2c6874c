# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-detective-graph}
spec:
  targets:
  - {pulumi: 'aws:detective:Graph'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_detective_graph
    client: cli
    fields: [region, tags]
  rules:
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-detective-invitationaccepter}
spec:
  targets:
  - {pulumi: 'aws:detective:InvitationAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_detective_invitation_accepter
    client: cli
    fields: [graphArn, region]
  rules:
  - {path: graphArn, immutable: true, compare: exact, from: code}
  - {path: graphArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-detective-member}
spec:
  targets:
  - {pulumi: 'aws:detective:Member'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_detective_member
    client: cli
    fields: [accountId, disableEmailNotification, emailAddress, graphArn, message, region]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, length: {min: 12, max: 12}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', from: validator}
  - {path: disableEmailNotification, immutable: true, compare: exact, computed: false, from: code}
  - {path: emailAddress, immutable: true, compare: exact, from: code}
  - {path: emailAddress, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: graphArn, immutable: true, compare: exact, from: code}
  - {path: graphArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: message, immutable: true, compare: exact, computed: false, from: code}
  - {path: message, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-detective-organizationadminaccount}
spec:
  targets:
  - {pulumi: 'aws:detective:OrganizationAdminAccount'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_detective_organization_admin_account
    client: cli
    fields: [accountId, region]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, pattern: '^\d{12}$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-detective-organizationconfiguration}
spec:
  targets:
  - {pulumi: 'aws:detective:OrganizationConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_detective_organization_configuration
    client: cli
    fields: [autoEnable, graphArn, region]
  rules:
  - {path: graphArn, immutable: true, compare: exact, from: code}
  - {path: graphArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
