# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshot.cbs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cbs.tencentcloud.crossplane.io, kind: Snapshot}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [snapshotName, storageId, tags]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshotpolicy.cbs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cbs.tencentcloud.crossplane.io, kind: SnapshotPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [repeatHours, repeatWeekdays, retentionDays, snapshotPolicyName]
  rules:
  - {path: repeatHours, range: {min: 0, max: 23}, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshotpolicyattachment.cbs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cbs.tencentcloud.crossplane.io, kind: SnapshotPolicyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [snapshotPolicyId, storageId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: storage.cbs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cbs.tencentcloud.crossplane.io, kind: Storage}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [availabilityZone, chargeType, dedicatedClusterId, diskBackupQuota, encrypt, forceDelete, period, prepaidPeriod, prepaidRenewFlag, projectId, snapshotId, storageName, storageSize, storageType, tags, throughputPerformance]
  rules:
  - {path: chargeType, allowed: [PREPAID, POSTPAID_BY_HOUR, CDCPAID, DEDICATED_CLUSTER_PAID], ignoreCase: true, from: description}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: storageattachment.cbs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cbs.tencentcloud.crossplane.io, kind: StorageAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [instanceId, storageId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: storageset.cbs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cbs.tencentcloud.crossplane.io, kind: StorageSet}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [availabilityZone, chargeType, dedicatedClusterId, diskCount, encrypt, projectId, snapshotId, storageName, storageSize, storageType, throughputPerformance]
  rules: []
