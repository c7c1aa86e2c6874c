# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: secret.secretsmanager.aws.upbound.io}
spec:
  targets:
  - {group: secretsmanager.aws.m.upbound.io, kind: Secret}
  - {group: secretsmanager.aws.upbound.io, kind: Secret}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_secretsmanager_secret
    client: sdk
    fields: [description, forceOverwriteReplicaSecret, kmsKeyId, name, recoveryWindowInDays, region, replica, tags]
  rules:
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9+./=@_-]+$', from: trial}
  - {path: recoveryWindowInDays, range: {min: 0, max: 30}, from: validator}
  - {path: recoveryWindowInDays, wholeNumber: true, from: validator}
  - {path: region, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: replica.region, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: secretpolicy.secretsmanager.aws.upbound.io}
spec:
  targets:
  - {group: secretsmanager.aws.m.upbound.io, kind: SecretPolicy}
  - {group: secretsmanager.aws.upbound.io, kind: SecretPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_secretsmanager_secret_policy
    client: sdk
    fields: [blockPublicPolicy, policy, region, secretArn]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
  - {path: secretArn, immutable: true, compare: exact, from: code}
  - {path: secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: secretArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: secretrotation.secretsmanager.aws.upbound.io}
spec:
  targets:
  - {group: secretsmanager.aws.m.upbound.io, kind: SecretRotation}
  - {group: secretsmanager.aws.upbound.io, kind: SecretRotation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_secretsmanager_secret_rotation
    client: sdk
    fields: [automaticallyAfterDays, duration, region, rotateImmediately, rotationLambdaArn, rotationRules, scheduleExpression, secretId]
  rules:
  - {path: rotationLambdaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rotationRules, exactlyOneOf: [automaticallyAfterDays, scheduleExpression], from: validator}
  - {path: rotationRules, items: {max: 1}, from: schema}
  - {path: rotationRules, required: true, from: schema}
  - {path: rotationRules.automaticallyAfterDays, range: {min: 1, max: 1000}, from: validator}
  - {path: rotationRules.automaticallyAfterDays, wholeNumber: true, from: validator}
  - {path: rotationRules.duration, pattern: '[0-9h]+', mayBeEmpty: false, from: validator}
  - {path: rotationRules.scheduleExpression, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: secretId, immutable: true, compare: exact, from: code}
  - {path: secretId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: secretversion.secretsmanager.aws.upbound.io}
spec:
  targets:
  - {group: secretsmanager.aws.m.upbound.io, kind: SecretVersion}
  - {group: secretsmanager.aws.upbound.io, kind: SecretVersion}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_secretsmanager_secret_version
    client: sdk
    fields: [region, secretBinary, secretId, secretString, secretStringWo, secretStringWoVersion, versionStages]
  rules:
  - {path: secretBinary, forbids: [secretString], from: validator}
  - {path: secretId, immutable: true, compare: exact, from: code}
  - {path: secretId, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: secretId, required: true, mayBeEmpty: true, from: schema}
  - {path: secretString, forbids: [secretStringWo], from: validator}
  - {path: secretStringWo, forbids: [secretBinary], from: validator}
  - {path: secretStringWo, requires: [secretStringWoVersion], from: validator}
  - {path: secretStringWoVersion, requires: [secretStringWo], from: validator}
  - {path: secretStringWoVersion, wholeNumber: true, from: validator}
  - {path: versionStages, items: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: versionStages, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
