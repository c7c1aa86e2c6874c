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
    resource: tencentcloud_cbs_snapshot
    client: cli
    fields: [snapshotName, storageId, tags]
  rules:
  - {path: snapshotName, length: {min: 2, max: 60}, from: validator}
  - {path: snapshotName, required: true, from: schema}
  - {path: storageId, immutable: true, compare: exact, from: code}
  - {path: storageId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshotpolicy.cbs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cbs.tencentcloud.crossplane.io, kind: SnapshotPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cbs_snapshot_policy
    client: cli
    fields: [repeatHours, repeatWeekdays, retentionDays, snapshotPolicyName]
  rules:
  - {path: repeatHours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: repeatHours, required: true, mayBeEmpty: true, from: schema}
  - {path: repeatHours, wholeNumber: true, from: validator}
  - {path: repeatWeekdays, range: {min: 0, max: 6}, from: validator}
  - {path: repeatWeekdays, required: true, mayBeEmpty: true, from: schema}
  - {path: repeatWeekdays, wholeNumber: true, from: validator}
  - {path: retentionDays, wholeNumber: true, from: validator}
  - {path: snapshotPolicyName, length: {min: 2, max: 60}, from: validator}
  - {path: snapshotPolicyName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshotpolicyattachment.cbs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cbs.tencentcloud.crossplane.io, kind: SnapshotPolicyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cbs_snapshot_policy_attachment
    client: cli
    fields: [snapshotPolicyId, storageId]
  rules:
  - {path: snapshotPolicyId, immutable: true, compare: exact, from: code}
  - {path: snapshotPolicyId, required: true, mayBeEmpty: true, from: schema}
  - {path: storageId, immutable: true, compare: exact, from: code}
  - {path: storageId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: storage.cbs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cbs.tencentcloud.crossplane.io, kind: Storage}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cbs_storage
    client: cli
    fields: [availabilityZone, chargeType, dedicatedClusterId, diskBackupQuota, encrypt, forceDelete, period, prepaidPeriod, prepaidRenewFlag, projectId, snapshotId, storageName, storageSize, storageType, tags, throughputPerformance]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: chargeType, allowed: [PREPAID, POSTPAID_BY_HOUR, CDCPAID, DEDICATED_CLUSTER_PAID], mayBeEmpty: false, from: validator}
  - {path: dedicatedClusterId, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskBackupQuota, wholeNumber: true, from: validator}
  - {path: encrypt, immutable: true, compare: exact, computed: false, from: code}
  - {path: period, deprecated: true, from: schema}
  - {path: period, range: {min: 1, max: 36}, from: validator}
  - {path: period, wholeNumber: true, from: validator}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: validator}
  - {path: prepaidPeriod, wholeNumber: true, from: validator}
  - {path: prepaidRenewFlag, allowed: [NOTIFY_AND_AUTO_RENEW, NOTIFY_AND_MANUAL_RENEW, DISABLE_NOTIFY_AND_MANUAL_RENEW], mayBeEmpty: false, from: validator}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: storageName, length: {min: 2, max: 60}, from: validator}
  - {path: storageName, required: true, from: schema}
  - {path: storageSize, required: true, from: schema}
  - {path: storageSize, wholeNumber: true, from: validator}
  - {path: storageType, immutable: true, compare: exact, from: code}
  - {path: storageType, required: true, mayBeEmpty: true, from: schema}
  - {path: throughputPerformance, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: storageattachment.cbs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cbs.tencentcloud.crossplane.io, kind: StorageAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cbs_storage_attachment
    client: cli
    fields: [instanceId, storageId]
  rules:
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: storageId, immutable: true, compare: exact, from: code}
  - {path: storageId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: storageset.cbs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cbs.tencentcloud.crossplane.io, kind: StorageSet}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cbs_storage_set
    client: cli
    fields: [availabilityZone, chargeType, dedicatedClusterId, diskCount, encrypt, projectId, snapshotId, storageName, storageSize, storageType, throughputPerformance]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: chargeType, allowed: [PREPAID, POSTPAID_BY_HOUR, CDCPAID, DEDICATED_CLUSTER_PAID], mayBeEmpty: false, from: validator}
  - {path: dedicatedClusterId, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskCount, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskCount, wholeNumber: true, from: validator}
  - {path: encrypt, immutable: true, compare: exact, computed: false, from: code}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: storageName, length: {min: 2, max: 60}, from: validator}
  - {path: storageName, required: true, from: schema}
  - {path: storageSize, required: true, from: schema}
  - {path: storageSize, wholeNumber: true, from: validator}
  - {path: storageType, immutable: true, compare: exact, from: code}
  - {path: storageType, required: true, mayBeEmpty: true, from: schema}
  - {path: throughputPerformance, wholeNumber: true, from: validator}
