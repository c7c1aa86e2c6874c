# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accesspoint.efs.aws.upbound.io}
spec:
  targets:
  - {group: efs.aws.m.upbound.io, kind: AccessPoint}
  - {group: efs.aws.upbound.io, kind: AccessPoint}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_efs_access_point
    client: sdk
    fields: [creationInfo, fileSystemId, gid, ownerGid, ownerUid, path, permissions, posixUser, region, rootDirectory, secondaryGids, tags, uid]
  rules:
  - {path: fileSystemId, immutable: true, compare: exact, from: code}
  - {path: fileSystemId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: fileSystemId, required: true, mayBeEmpty: true, from: schema}
  - {path: posixUser, immutable: true, compare: exact, from: code}
  - {path: posixUser, items: {max: 1}, from: schema}
  - {path: posixUser.gid, required: true, doubt: zero-value, from: schema}
  - {path: posixUser.gid, wholeNumber: true, from: validator}
  - {path: posixUser.secondaryGids, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: posixUser.secondaryGids, wholeNumber: true, from: validator}
  - {path: posixUser.uid, required: true, doubt: zero-value, from: schema}
  - {path: posixUser.uid, wholeNumber: true, from: validator}
  - {path: rootDirectory, immutable: true, compare: exact, from: code}
  - {path: rootDirectory, items: {max: 1}, from: schema}
  - {path: rootDirectory.creationInfo, items: {max: 1}, from: schema}
  - {path: rootDirectory.creationInfo.ownerGid, required: true, doubt: zero-value, from: schema}
  - {path: rootDirectory.creationInfo.ownerGid, wholeNumber: true, from: validator}
  - {path: rootDirectory.creationInfo.ownerUid, required: true, doubt: zero-value, from: schema}
  - {path: rootDirectory.creationInfo.ownerUid, wholeNumber: true, from: validator}
  - {path: rootDirectory.creationInfo.permissions, length: {min: 3, max: 4}, witness: botocore 1.45.8, from: model}
  - {path: rootDirectory.creationInfo.permissions, required: true, mayBeEmpty: true, from: schema}
  - {path: rootDirectory.path, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backuppolicy.efs.aws.upbound.io}
spec:
  targets:
  - {group: efs.aws.m.upbound.io, kind: BackupPolicy}
  - {group: efs.aws.upbound.io, kind: BackupPolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_efs_backup_policy
    client: sdk
    fields: [backupPolicy, fileSystemId, region, status]
  rules:
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy, required: true, from: schema}
  - {path: backupPolicy.status, allowed: [DISABLED, ENABLED], from: validator}
  - {path: backupPolicy.status, required: true, from: schema}
  - {path: fileSystemId, immutable: true, compare: exact, from: code}
  - {path: fileSystemId, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: fileSystemId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: filesystem.efs.aws.upbound.io}
spec:
  targets:
  - {group: efs.aws.m.upbound.io, kind: FileSystem}
  - {group: efs.aws.upbound.io, kind: FileSystem}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_efs_file_system
    client: sdk
    fields: [availabilityZoneName, creationToken, encrypted, kmsKeyId, lifecyclePolicy, performanceMode, protection, provisionedThroughputInMibps, region, replicationOverwrite, tags, throughputMode, transitionToArchive, transitionToIa, transitionToPrimaryStorageClass]
  rules:
  - {path: availabilityZoneName, immutable: true, compare: exact, computed: true, from: code}
  - {path: availabilityZoneName, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: creationToken, immutable: true, compare: exact, computed: true, from: code}
  - {path: creationToken, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: encrypted, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lifecyclePolicy, items: {max: 3}, witness: cfn-lint 1.64.0, from: schema}
  - {path: lifecyclePolicy.transitionToArchive, allowed: [AFTER_14_DAYS, AFTER_180_DAYS, AFTER_1_DAY, AFTER_270_DAYS, AFTER_30_DAYS, AFTER_365_DAYS, AFTER_60_DAYS, AFTER_7_DAYS, AFTER_90_DAYS], mayBeEmpty: false, from: validator}
  - {path: lifecyclePolicy.transitionToIa, allowed: [AFTER_14_DAYS, AFTER_180_DAYS, AFTER_1_DAY, AFTER_270_DAYS, AFTER_30_DAYS, AFTER_365_DAYS, AFTER_60_DAYS, AFTER_7_DAYS, AFTER_90_DAYS], mayBeEmpty: false, from: validator}
  - {path: lifecyclePolicy.transitionToPrimaryStorageClass, allowed: [AFTER_1_ACCESS], mayBeEmpty: false, from: validator}
  - {path: performanceMode, allowed: [generalPurpose, maxIO], mayBeEmpty: false, from: validator}
  - {path: performanceMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: protection, items: {max: 1}, from: schema}
  - {path: protection.replicationOverwrite, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: provisionedThroughputInMibps, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: throughputMode, allowed: [bursting, elastic, provisioned], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: filesystempolicy.efs.aws.upbound.io}
spec:
  targets:
  - {group: efs.aws.m.upbound.io, kind: FileSystemPolicy}
  - {group: efs.aws.upbound.io, kind: FileSystemPolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_efs_file_system_policy
    client: sdk
    fields: [bypassPolicyLockoutSafetyCheck, fileSystemId, policy, region]
  rules:
  - {path: fileSystemId, immutable: true, compare: exact, from: code}
  - {path: fileSystemId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: fileSystemId, required: true, mayBeEmpty: true, from: schema}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mounttarget.efs.aws.upbound.io}
spec:
  targets:
  - {group: efs.aws.m.upbound.io, kind: MountTarget}
  - {group: efs.aws.upbound.io, kind: MountTarget}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_efs_mount_target
    client: sdk
    fields: [fileSystemId, ipAddress, ipAddressType, ipv6Address, region, securityGroups, subnetId]
  rules:
  - {path: fileSystemId, immutable: true, compare: exact, from: code}
  - {path: fileSystemId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: fileSystemId, required: true, mayBeEmpty: true, from: schema}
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
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: replicationconfiguration.efs.aws.upbound.io}
spec:
  targets:
  - {group: efs.aws.m.upbound.io, kind: ReplicationConfiguration}
  - {group: efs.aws.upbound.io, kind: ReplicationConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_efs_replication_configuration
    client: sdk
    fields: [availabilityZoneName, destination, fileSystemId, kmsKeyId, region, sourceFileSystemId]
  rules:
  - {path: destination, atLeastOneOf: [availabilityZoneName, region], from: validator}
  - {path: destination, immutable: true, compare: exact, from: code}
  - {path: destination, items: {max: 1}, from: schema}
  - {path: destination, required: true, from: schema}
  - {path: destination.availabilityZoneName, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: destination.fileSystemId, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: destination.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: destination.region, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: destination.region, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: region, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: sourceFileSystemId, immutable: true, compare: exact, from: code}
  - {path: sourceFileSystemId, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: sourceFileSystemId, required: true, mayBeEmpty: true, from: schema}
