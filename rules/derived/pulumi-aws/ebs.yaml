# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ebs-defaultkmskey}
spec:
  targets:
  - {pulumi: 'aws:ebs:DefaultKmsKey'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ebs_default_kms_key
    client: cli
    fields: [keyArn, region]
  rules:
  - {path: keyArn, immutable: true, compare: exact, from: code}
  - {path: keyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ebs-encryptionbydefault}
spec:
  targets:
  - {pulumi: 'aws:ebs:EncryptionByDefault'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ebs_encryption_by_default
    client: cli
    fields: [enabled, region]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ebs-fastsnapshotrestore}
spec:
  targets:
  - {pulumi: 'aws:ebs:FastSnapshotRestore'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ebs_fast_snapshot_restore
    client: cli
    fields: [availabilityZone, create, delete, region, snapshotId, timeouts]
  rules:
  - {path: availabilityZone, immutable: true, from: code}
  - {path: snapshotId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ebs-snapshot}
spec:
  targets:
  - {pulumi: 'aws:ebs:Snapshot'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ebs_snapshot
    client: cli
    fields: [description, outpostArn, permanentRestore, region, storageTier, tags, temporaryRestoreDays, volumeId]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: outpostArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: outpostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageTier, allowed: [archive, standard], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: volumeId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ebs-snapshotblockpublicaccess}
spec:
  targets:
  - {pulumi: 'aws:ebs:SnapshotBlockPublicAccess'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ebs_snapshot_block_public_access
    client: cli
    fields: [region, state]
  rules:
  - {path: state, allowed: [block-all-sharing, block-new-sharing, unblocked], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ebs-snapshotcopy}
spec:
  targets:
  - {pulumi: 'aws:ebs:SnapshotCopy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ebs_snapshot_copy
    client: cli
    fields: [completionDurationMinutes, description, encrypted, kmsKeyId, permanentRestore, region, sourceRegion, sourceSnapshotId, storageTier, tags, temporaryRestoreDays]
  rules:
  - {path: completionDurationMinutes, immutable: true, compare: exact, computed: false, from: code}
  - {path: completionDurationMinutes, range: {max: 2880}, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: encrypted, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceRegion, immutable: true, compare: exact, from: code}
  - {path: sourceSnapshotId, immutable: true, compare: exact, from: code}
  - {path: storageTier, allowed: [archive, standard], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ebs-snapshotimport}
spec:
  targets:
  - {pulumi: 'aws:ebs:SnapshotImport'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ebs_snapshot_import
    client: cli
    fields: [clientData, comment, description, diskContainer, encrypted, format, kmsKeyId, permanentRestore, region, roleName, s3Bucket, s3Key, storageTier, tags, temporaryRestoreDays, uploadEnd, uploadSize, uploadStart, url, userBucket]
  rules:
  - {path: clientData.comment, immutable: true, compare: exact, computed: false, from: code}
  - {path: clientData.uploadEnd, format: date-time, mayBeEmpty: false, from: validator}
  - {path: clientData.uploadStart, format: date-time, mayBeEmpty: false, from: validator}
  - {path: description, immutable: true, compare: exact, computed: true, from: code}
  - {path: diskContainer, exactlyOneOf: [url, userBucket], from: validator}
  - {path: diskContainer, immutable: true, compare: exact, from: code}
  - {path: diskContainer.format, allowed: [RAW, VHD, VMDK], from: validator}
  - {path: encrypted, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: roleName, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageTier, allowed: [archive, standard], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ebs-volume}
spec:
  targets:
  - {pulumi: 'aws:ebs:Volume'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ebs_volume
    client: cli
    fields: [availabilityZone, encrypted, finalSnapshot, iops, kmsKeyId, multiAttachEnabled, outpostArn, region, size, snapshotId, tags, throughput, type, volumeInitializationRate]
  rules:
  - {atLeastOneOf: [size, snapshotId], from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: encrypted, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: multiAttachEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: outpostArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: outpostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snapshotId, immutable: true, compare: exact, computed: true, from: code}
  - {path: throughput, range: {min: 125, max: 2000}, from: validator}
  - {path: volumeInitializationRate, range: {min: 100, max: 300}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ebs-volumecopy}
spec:
  targets:
  - {pulumi: 'aws:ebs:VolumeCopy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ebs_volume_copy
    client: cli
    fields: [create, delete, iops, region, size, sourceVolumeId, tags, throughput, timeouts, update, volumeType]
  rules:
  - {path: sourceVolumeId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
