# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-secretsmanager-secret}
spec:
  targets:
  - {pulumi: 'aws:secretsmanager:Secret'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_secretsmanager_secret
    client: cli
    fields: [description, forceOverwriteReplicaSecret, kmsKeyId, name, namePrefix, policy, recoveryWindowInDays, region, replicas, tags]
  rules:
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9+./=@_-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 486}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9+./=@_-]+$', from: trial}
  - {path: policy, format: json, doubt: newer-release, from: validator}
  - {path: recoveryWindowInDays, range: {min: 0, max: 30}, from: validator}
  - {path: region, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-secretsmanager-secretpolicy}
spec:
  targets:
  - {pulumi: 'aws:secretsmanager:SecretPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_secretsmanager_secret_policy
    client: cli
    fields: [blockPublicPolicy, policy, region, secretArn]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: secretArn, immutable: true, compare: exact, from: code}
  - {path: secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-secretsmanager-secretrotation}
spec:
  targets:
  - {pulumi: 'aws:secretsmanager:SecretRotation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_secretsmanager_secret_rotation
    client: cli
    fields: [automaticallyAfterDays, duration, region, rotateImmediately, rotationLambdaArn, rotationRules, scheduleExpression, secretId]
  rules:
  - {path: rotationLambdaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rotationRules, exactlyOneOf: [automaticallyAfterDays, scheduleExpression], from: validator}
  - {path: rotationRules.automaticallyAfterDays, range: {min: 1, max: 1000}, from: validator}
  - {path: rotationRules.duration, pattern: '[0-9h]+', mayBeEmpty: false, from: validator}
  - {path: rotationRules.scheduleExpression, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: secretId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-secretsmanager-secretversion}
spec:
  targets:
  - {pulumi: 'aws:secretsmanager:SecretVersion'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_secretsmanager_secret_version
    client: cli
    fields: [region, secretBinary, secretId, secretString, secretStringWo, secretStringWoVersion, versionStages]
  rules:
  - {path: secretBinary, forbids: [secretString], from: validator}
  - {path: secretBinary, format: base64, from: validator}
  - {path: secretBinary, immutable: true, compare: exact, computed: false, from: code}
  - {path: secretId, immutable: true, compare: exact, from: code}
  - {path: secretId, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: secretString, forbids: [secretStringWo], from: validator}
  - {path: secretString, length: {max: 65536}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: secretStringWo, forbids: [secretBinary], from: validator}
  - {path: secretStringWo, requires: [secretStringWoVersion], from: validator}
  - {path: secretStringWoVersion, requires: [secretStringWo], from: validator}
  - {path: versionStages, items: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: versionStages, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-secretsmanager-tag}
spec:
  targets:
  - {pulumi: 'aws:secretsmanager:Tag'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_secretsmanager_tag
    client: cli
    fields: [key, region, secretId, value]
  rules:
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: region, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: secretId, immutable: true, compare: exact, from: code}
  - {path: value, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
