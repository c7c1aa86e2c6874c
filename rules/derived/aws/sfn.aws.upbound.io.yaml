# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: activity.sfn.aws.upbound.io}
spec:
  targets:
  - {group: sfn.aws.m.upbound.io, kind: Activity}
  - {group: sfn.aws.upbound.io, kind: Activity}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sfn_activity
    identifier: name
    client: sdk
    fields: [encryptionConfiguration, kmsDataKeyReusePeriodSeconds, kmsKeyId, region, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, witness: botocore 1.45.8, from: validator}
  - {path: encryptionConfiguration, items: {max: 1}, from: schema}
  - {path: encryptionConfiguration.kmsDataKeyReusePeriodSeconds, range: {min: 60, max: 900}, witness: botocore 1.45.8, from: validator}
  - {path: encryptionConfiguration.kmsDataKeyReusePeriodSeconds, wholeNumber: true, from: validator}
  - {path: encryptionConfiguration.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: encryptionConfiguration.type, allowed: [AWS_OWNED_KEY, CUSTOMER_MANAGED_KMS_KEY], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: statemachine.sfn.aws.upbound.io}
spec:
  targets:
  - {group: sfn.aws.m.upbound.io, kind: StateMachine}
  - {group: sfn.aws.upbound.io, kind: StateMachine}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sfn_state_machine
    identifier: name
    client: sdk
    fields: [definition, enabled, encryptionConfiguration, includeExecutionData, kmsDataKeyReusePeriodSeconds, kmsKeyId, level, logDestination, loggingConfiguration, publish, region, roleArn, tags, tracingConfiguration, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: definition, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionConfiguration, items: {max: 1}, from: schema}
  - {path: encryptionConfiguration.kmsDataKeyReusePeriodSeconds, range: {min: 60, max: 900}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: encryptionConfiguration.kmsDataKeyReusePeriodSeconds, wholeNumber: true, from: validator}
  - {path: encryptionConfiguration.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionConfiguration.type, allowed: [AWS_OWNED_KEY, CUSTOMER_MANAGED_KMS_KEY], mayBeEmpty: false, from: validator}
  - {path: loggingConfiguration, items: {max: 1}, from: schema}
  - {path: loggingConfiguration.level, allowed: [ALL, ERROR, FATAL, 'OFF'], mayBeEmpty: false, from: validator}
  - {path: loggingConfiguration.logDestination, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: roleArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tracingConfiguration, items: {max: 1}, from: schema}
  - {path: type, allowed: [EXPRESS, STANDARD], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
