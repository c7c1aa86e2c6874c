# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: graph.detective.aws.upbound.io}
spec:
  targets:
  - {group: detective.aws.m.upbound.io, kind: Graph}
  - {group: detective.aws.upbound.io, kind: Graph}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_detective_graph
    client: sdk
    fields: [region, tags]
  rules:
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: invitationaccepter.detective.aws.upbound.io}
spec:
  targets:
  - {group: detective.aws.m.upbound.io, kind: InvitationAccepter}
  - {group: detective.aws.upbound.io, kind: InvitationAccepter}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_detective_invitation_accepter
    client: sdk
    fields: [graphArn, region]
  rules:
  - {path: graphArn, immutable: true, compare: exact, from: code}
  - {path: graphArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: graphArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: member.detective.aws.upbound.io}
spec:
  targets:
  - {group: detective.aws.m.upbound.io, kind: Member}
  - {group: detective.aws.upbound.io, kind: Member}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_detective_member
    client: sdk
    fields: [accountId, disableEmailNotification, emailAddress, graphArn, message, region]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, length: {min: 12, max: 12}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', from: validator}
  - {path: accountId, required: true, from: schema}
  - {path: disableEmailNotification, immutable: true, compare: exact, computed: false, from: code}
  - {path: emailAddress, immutable: true, compare: exact, from: code}
  - {path: emailAddress, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: emailAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: graphArn, immutable: true, compare: exact, from: code}
  - {path: graphArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: graphArn, required: true, mayBeEmpty: true, from: schema}
  - {path: message, immutable: true, compare: exact, computed: false, from: code}
  - {path: message, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
