# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-drs-replicationconfigurationtemplate}
spec:
  targets:
  - {pulumi: 'aws:drs:ReplicationConfigurationTemplate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_drs_replication_configuration_template
    client: cli
    fields: [associateDefaultSecurityGroup, autoReplicateNewDisks, bandwidthThrottling, create, createPublicIp, dataPlaneRouting, defaultLargeStagingDiskType, delete, ebsEncryption, ebsEncryptionKeyArn, enabled, interval, pitPolicies, region, replicationServerInstanceType, replicationServersSecurityGroupsIds, retentionDuration, ruleId, stagingAreaSubnetId, stagingAreaTags, tags, timeouts, units, update, useDedicatedReplicationServer]
  rules:
  - {path: dataPlaneRouting, allowed: [PRIVATE_IP, PUBLIC_IP], from: validator}
  - {path: defaultLargeStagingDiskType, allowed: [AUTO, GP2, GP3, ST1], from: validator}
  - {path: ebsEncryption, allowed: [CUSTOM, DEFAULT, NONE], from: validator}
  - {path: ebsEncryptionKeyArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: pitPolicies, items: {max: 10}, witness: cfn-lint 1.64.0, from: model}
  - {path: pitPolicies.interval, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: pitPolicies.retentionDuration, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: pitPolicies.units, allowed: [DAY, HOUR, MINUTE], from: validator}
  - {path: replicationServerInstanceType, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: replicationServersSecurityGroupsIds, items: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: replicationServersSecurityGroupsIds, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: stagingAreaSubnetId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: stagingAreaTags, keys: true, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'stagingAreaTags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
