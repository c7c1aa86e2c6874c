# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: group.quicksight.aws.upbound.io}
spec:
  targets:
  - {group: quicksight.aws.m.upbound.io, kind: Group}
  - {group: quicksight.aws.upbound.io, kind: Group}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_group
    client: sdk
    fields: [awsAccountId, description, groupName, namespace, region]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: groupName, immutable: true, compare: exact, from: code}
  - {path: groupName, required: true, mayBeEmpty: true, from: schema}
  - {path: namespace, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: namespace, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.quicksight.aws.upbound.io}
spec:
  targets:
  - {group: quicksight.aws.m.upbound.io, kind: User}
  - {group: quicksight.aws.upbound.io, kind: User}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_user
    client: sdk
    fields: [awsAccountId, email, iamArn, identityType, namespace, region, sessionName, userName, userRole]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: email, required: true, mayBeEmpty: true, from: schema}
  - {path: iamArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: iamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: identityType, allowed: [IAM, IAM_IDENTITY_CENTER, QUICKSIGHT], from: validator}
  - {path: identityType, immutable: true, compare: exact, from: code}
  - {path: identityType, required: true, from: schema}
  - {path: namespace, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: namespace, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: sessionName, immutable: true, compare: exact, computed: false, from: code}
  - {path: sessionName, length: {min: 2, max: 64}, witness: botocore 1.45.8, from: model}
  - {path: userName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: userRole, allowed: [ADMIN, ADMIN_PRO, AUTHOR, AUTHOR_PRO, READER, READER_PRO, RESTRICTED_AUTHOR, RESTRICTED_READER], from: validator}
  - {path: userRole, immutable: true, compare: exact, from: code}
  - {path: userRole, required: true, from: schema}
