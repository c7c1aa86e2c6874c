# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkebackup-backupchannel}
spec:
  targets:
  - {pulumi: 'gcp:gkebackup:BackupChannel'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_backup_backup_channel
    client: cli
    fields: [deletionPolicy, description, destinationProject, labels, location, name, project]
  rules:
  - {path: destinationProject, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkebackup-backupplan}
spec:
  targets:
  - {pulumi: 'gcp:gkebackup:BackupPlan'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_backup_backup_plan
    client: cli
    fields: [allNamespaces, backupConfig, backupDeleteLockDays, backupRetainDays, backupSchedule, cluster, cronSchedule, daily, day, daysOfWeek, daysOfWeeks, deactivated, deletionPolicy, description, duration, encryptionKey, exclusionWindows, gcpKmsEncryptionKey, hours, includeSecrets, includeVolumeData, key, labels, location, locked, minutes, month, name, namespace, namespacedNames, namespaces, nanos, paused, permissiveMode, project, resourceLabels, retentionPolicy, rpoConfig, seconds, selectedApplications, selectedNamespaceLabels, selectedNamespaces, singleOccurrenceDate, startTime, targetRpoMinutes, value, year]
  rules:
  - {path: backupConfig, exactlyOneOf: [allNamespaces, selectedApplications, selectedNamespaceLabels, selectedNamespaces], from: validator}
  - {path: backupConfig.selectedApplications.namespacedNames, required: true, from: schema}
  - {path: backupConfig.selectedNamespaceLabels.resourceLabels, required: true, from: schema}
  - {path: backupSchedule.rpoConfig.exclusionWindows.daysOfWeek.daysOfWeeks, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: backupSchedule.rpoConfig.exclusionWindows.duration, format: duration, from: validator}
  - {path: cluster, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkebackup-backupplaniambinding}
spec:
  targets:
  - {pulumi: 'gcp:gkebackup:BackupPlanIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_backup_backup_plan_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkebackup-backupplaniammember}
spec:
  targets:
  - {pulumi: 'gcp:gkebackup:BackupPlanIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_backup_backup_plan_iam_member
    client: cli
    fields: [condition, description, expression, location, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkebackup-backupplaniampolicy}
spec:
  targets:
  - {pulumi: 'gcp:gkebackup:BackupPlanIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_backup_backup_plan_iam_policy
    client: cli
    fields: [location, name, policyData, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkebackup-restorechannel}
spec:
  targets:
  - {pulumi: 'gcp:gkebackup:RestoreChannel'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_backup_restore_channel
    client: cli
    fields: [deletionPolicy, description, destinationProject, labels, location, name, project]
  rules:
  - {path: destinationProject, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkebackup-restoreplan}
spec:
  targets:
  - {pulumi: 'gcp:gkebackup:RestorePlan'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_backup_restore_plan
    client: cli
    fields: [allGroupKinds, allNamespaces, backupPlan, cluster, clusterResourceConflictPolicy, clusterResourceRestoreScope, deletionPolicy, description, excludedGroupKinds, excludedNamespaces, fieldActions, fromPath, groupKindDependencies, groupKinds, jsonPath, labels, location, name, namespace, namespacedNames, namespacedResourceRestoreMode, namespaces, noGroupKinds, noNamespaces, op, path, policy, project, requiring, resourceFilter, resourceGroup, resourceKind, restoreConfig, restoreOrder, satisfying, selectedApplications, selectedGroupKinds, selectedNamespaces, transformationRules, value, volumeDataRestorePolicy, volumeDataRestorePolicyBindings, volumeType]
  rules:
  - {path: backupPlan, immutable: true, compare: exact, from: code}
  - {path: cluster, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: restoreConfig, exactlyOneOf: [allNamespaces, noNamespaces, excludedNamespaces, selectedApplications, selectedNamespaces], from: validator}
  - {path: restoreConfig.clusterResourceConflictPolicy, allowed: [USE_BACKUP_VERSION, USE_EXISTING_VERSION], from: validator}
  - {path: restoreConfig.clusterResourceRestoreScope, exactlyOneOf: [allGroupKinds, noGroupKinds, excludedGroupKinds, selectedGroupKinds], from: validator}
  - {path: restoreConfig.namespacedResourceRestoreMode, allowed: [DELETE_AND_RESTORE, FAIL_ON_CONFLICT, MERGE_REPLACE_ON_CONFLICT, MERGE_REPLACE_VOLUME_ON_CONFLICT, MERGE_SKIP_ON_CONFLICT], from: validator}
  - {path: restoreConfig.restoreOrder.groupKindDependencies, required: true, from: schema}
  - {path: restoreConfig.selectedApplications.namespacedNames, required: true, from: schema}
  - {path: restoreConfig.transformationRules.fieldActions, required: true, from: schema}
  - {path: restoreConfig.transformationRules.fieldActions.op, allowed: [ADD, COPY, MOVE, REMOVE, REPLACE, TEST], from: validator}
  - {path: restoreConfig.volumeDataRestorePolicy, allowed: [NO_VOLUME_DATA_RESTORATION, RESTORE_VOLUME_DATA_FROM_BACKUP, REUSE_VOLUME_HANDLE_FROM_BACKUP], from: validator}
  - {path: restoreConfig.volumeDataRestorePolicyBindings.policy, allowed: [NO_VOLUME_DATA_RESTORATION, RESTORE_VOLUME_DATA_FROM_BACKUP, REUSE_VOLUME_HANDLE_FROM_BACKUP], from: validator}
  - {path: restoreConfig.volumeDataRestorePolicyBindings.volumeType, allowed: [GCE_PERSISTENT_DISK], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkebackup-restoreplaniambinding}
spec:
  targets:
  - {pulumi: 'gcp:gkebackup:RestorePlanIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_backup_restore_plan_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkebackup-restoreplaniammember}
spec:
  targets:
  - {pulumi: 'gcp:gkebackup:RestorePlanIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_backup_restore_plan_iam_member
    client: cli
    fields: [condition, description, expression, location, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkebackup-restoreplaniampolicy}
spec:
  targets:
  - {pulumi: 'gcp:gkebackup:RestorePlanIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_backup_restore_plan_iam_policy
    client: cli
    fields: [location, name, policyData, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
