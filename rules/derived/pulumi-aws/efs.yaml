# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-efs-accesspoint}
spec:
  targets:
  - {pulumi: 'aws:efs:AccessPoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_efs_access_point
    client: cli
    fields: [creationInfo, fileSystemId, gid, ownerGid, ownerUid, path, permissions, posixUser, region, rootDirectory, secondaryGids, tags, uid]
  rules:
  - {path: fileSystemId, immutable: true, compare: exact, from: code}
  - {path: fileSystemId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: posixUser, immutable: true, compare: exact, from: code}
  - {path: posixUser.secondaryGids, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: rootDirectory, immutable: true, compare: exact, from: code}
  - {path: rootDirectory.creationInfo.permissions, length: {min: 3, max: 4}, witness: botocore 1.45.8, from: model}
  - {path: rootDirectory.path, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-efs-backuppolicy}
spec:
  targets:
  - {pulumi: 'aws:efs:BackupPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_efs_backup_policy
    client: cli
    fields: [backupPolicy, fileSystemId, region, status]
  rules:
  - {path: backupPolicy.status, allowed: [DISABLED, ENABLED], from: validator}
  - {path: fileSystemId, immutable: true, compare: exact, from: code}
  - {path: fileSystemId, length: {max: 128}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-efs-filesystem}
spec:
  targets:
  - {pulumi: 'aws:efs:FileSystem'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_efs_file_system
    client: cli
    fields: [availabilityZoneName, creationToken, encrypted, kmsKeyId, lifecyclePolicies, performanceMode, protection, provisionedThroughputInMibps, region, replicationOverwrite, tags, throughputMode, transitionToArchive, transitionToIa, transitionToPrimaryStorageClass]
  rules:
  - {path: availabilityZoneName, immutable: true, compare: exact, computed: true, from: code}
  - {path: availabilityZoneName, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: creationToken, immutable: true, compare: exact, computed: true, from: code}
  - {path: creationToken, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: encrypted, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lifecyclePolicies, items: {max: 3}, witness: cfn-lint 1.64.0, from: schema}
  - {path: lifecyclePolicies.transitionToArchive, allowed: [AFTER_14_DAYS, AFTER_180_DAYS, AFTER_1_DAY, AFTER_270_DAYS, AFTER_30_DAYS, AFTER_365_DAYS, AFTER_60_DAYS, AFTER_7_DAYS, AFTER_90_DAYS], mayBeEmpty: false, from: validator}
  - {path: lifecyclePolicies.transitionToIa, allowed: [AFTER_14_DAYS, AFTER_180_DAYS, AFTER_1_DAY, AFTER_270_DAYS, AFTER_30_DAYS, AFTER_365_DAYS, AFTER_60_DAYS, AFTER_7_DAYS, AFTER_90_DAYS], mayBeEmpty: false, from: validator}
  - {path: lifecyclePolicies.transitionToPrimaryStorageClass, allowed: [AFTER_1_ACCESS], mayBeEmpty: false, from: validator}
  - {path: performanceMode, allowed: [generalPurpose, maxIO], mayBeEmpty: false, from: validator}
  - {path: performanceMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: protection.replicationOverwrite, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: provisionedThroughputInMibps, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: throughputMode, allowed: [bursting, elastic, provisioned], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-efs-filesystempolicy}
spec:
  targets:
  - {pulumi: 'aws:efs:FileSystemPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_efs_file_system_policy
    client: cli
    fields: [bypassPolicyLockoutSafetyCheck, fileSystemId, policy, region]
  rules:
  - {path: fileSystemId, immutable: true, compare: exact, from: code}
  - {path: fileSystemId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-efs-mounttarget}
spec:
  targets:
  - {pulumi: 'aws:efs:MountTarget'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_efs_mount_target
    client: cli
    fields: [fileSystemId, ipAddress, ipAddressType, ipv6Address, region, securityGroups, subnetId]
  rules:
  - {path: fileSystemId, immutable: true, compare: exact, from: code}
  - {path: fileSystemId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ipAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: ipAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipAddress, length: {min: 7, max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ipAddressType, allowed: [DUAL_STACK, IPV4_ONLY, IPV6_ONLY], mayBeEmpty: false, from: validator}
  - {path: ipAddressType, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipv6Address, format: ip, mayBeEmpty: false, from: validator}
  - {path: ipv6Address, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipv6Address, length: {min: 3, max: 39}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityGroups, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityGroups, length: {min: 11, max: 43}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, length: {min: 15, max: 47}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-efs-replicationconfiguration}
spec:
  targets:
  - {pulumi: 'aws:efs:ReplicationConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_efs_replication_configuration
    client: cli
    fields: [availabilityZoneName, destination, fileSystemId, kmsKeyId, region, sourceFileSystemId]
  rules:
  - {path: destination, atLeastOneOf: [availabilityZoneName, region], from: validator}
  - {path: destination, immutable: true, compare: exact, from: code}
  - {path: destination.availabilityZoneName, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: destination.fileSystemId, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: destination.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: destination.region, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: destination.region, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: region, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: sourceFileSystemId, immutable: true, compare: exact, from: code}
  - {path: sourceFileSystemId, length: {max: 128}, witness: botocore 1.45.8, from: model}
