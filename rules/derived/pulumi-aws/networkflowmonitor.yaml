# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkflowmonitor-monitor}
spec:
  targets:
  - {pulumi: 'aws:networkflowmonitor:Monitor'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkflowmonitor_monitor
    client: cli
    fields: [create, delete, identifier, localResources, monitorName, region, remoteResources, scopeArn, tags, timeouts, type, update]
  rules:
  - {path: localResources, required: true, from: validator}
  - {path: localResources.type, allowed: ['AWS::AvailabilityZone', 'AWS::EC2::Subnet', 'AWS::EC2::VPC', 'AWS::EKS::Cluster', 'AWS::Region'], from: validator}
  - {path: monitorName, immutable: true, from: code}
  - {path: monitorName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: remoteResources.type, allowed: ['AWS::AWSService', 'AWS::AvailabilityZone', 'AWS::EC2::Subnet', 'AWS::EC2::VPC', 'AWS::Region'], from: validator}
  - {path: scopeArn, format: arn, from: validator}
  - {path: scopeArn, immutable: true, from: code}
  - {path: scopeArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkflowmonitor-scope}
spec:
  targets:
  - {pulumi: 'aws:networkflowmonitor:Scope'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkflowmonitor_scope
    client: cli
    fields: [accountId, create, delete, region, tags, targetId, targetIdentifier, targetType, targets, timeouts, update]
  rules:
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targets, items: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: targets, required: true, from: validator}
  - {path: targets.region, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: targets.targetIdentifier.targetId.accountId, length: {max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targets.targetIdentifier.targetId.accountId, pattern: '^\d{12}$', from: validator}
  - {path: targets.targetIdentifier.targetType, allowed: [ACCOUNT], from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
