# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sfn-activity}
spec:
  targets:
  - {pulumi: 'aws:sfn:Activity'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sfn_activity
    client: cli
    fields: [encryptionConfiguration, kmsDataKeyReusePeriodSeconds, kmsKeyId, name, region, tags, type]
  rules:
  - {path: encryptionConfiguration.kmsDataKeyReusePeriodSeconds, range: {min: 60, max: 900}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: encryptionConfiguration.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionConfiguration.type, allowed: [AWS_OWNED_KEY, CUSTOMER_MANAGED_KMS_KEY], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sfn-alias}
spec:
  targets:
  - {pulumi: 'aws:sfn:Alias'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sfn_alias
    client: cli
    fields: [description, name, region, routingConfigurations, stateMachineVersionArn, weight]
  rules:
  - {path: description, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: routingConfigurations, required: true, from: schema}
  - {path: routingConfigurations.stateMachineVersionArn, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: routingConfigurations.weight, range: {min: 0, max: 100}, mayRise: false, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sfn-statemachine}
spec:
  targets:
  - {pulumi: 'aws:sfn:StateMachine'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sfn_state_machine
    client: cli
    fields: [definition, enabled, encryptionConfiguration, includeExecutionData, kmsDataKeyReusePeriodSeconds, kmsKeyId, level, logDestination, loggingConfiguration, name, namePrefix, publish, region, roleArn, tags, tracingConfiguration, type]
  rules:
  - {path: encryptionConfiguration.kmsDataKeyReusePeriodSeconds, range: {min: 60, max: 900}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: encryptionConfiguration.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionConfiguration.type, allowed: [AWS_OWNED_KEY, CUSTOMER_MANAGED_KMS_KEY], mayBeEmpty: false, from: validator}
  - {path: loggingConfiguration.level, allowed: [ALL, ERROR, FATAL, 'OFF'], mayBeEmpty: false, from: validator}
  - {path: loggingConfiguration.logDestination, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 54}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: roleArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [EXPRESS, STANDARD], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
