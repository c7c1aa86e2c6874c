# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: framework.backup.aws.upbound.io}
spec:
  targets:
  - {group: backup.aws.m.upbound.io, kind: Framework}
  - {group: backup.aws.upbound.io, kind: Framework}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_backup_framework
    client: sdk
    fields: [complianceResourceIds, complianceResourceTypes, control, description, inputParameter, name, region, scope, tags, value]
  rules:
  - {path: control, required: true, from: schema}
  - {path: control.name, length: {max: 256}, from: validator}
  - {path: control.name, required: true, from: schema}
  - {path: control.scope, items: {max: 1}, from: schema}
  - {path: control.scope.complianceResourceIds, items: {max: 100}, from: validator}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: globalsettings.backup.aws.upbound.io}
spec:
  targets:
  - {group: backup.aws.m.upbound.io, kind: GlobalSettings}
  - {group: backup.aws.upbound.io, kind: GlobalSettings}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_global_settings
    client: sdk
    fields: [globalSettings]
  rules:
  - {path: globalSettings, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: plan.backup.aws.upbound.io}
spec:
  targets:
  - {group: backup.aws.m.upbound.io, kind: Plan}
  - {group: backup.aws.upbound.io, kind: Plan}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_plan
    client: sdk
    fields: [advancedBackupSetting, backupOptions, coldStorageAfter, completionWindow, copyAction, deleteAfter, destinationVaultArn, enableContinuousBackup, lifecycle, malwareScanner, name, optInToArchiveForSupportedResources, recoveryPointTags, region, resourceType, resourceTypes, rule, ruleName, scanAction, scanMode, scanSetting, scannerRoleArn, schedule, scheduleExpressionTimezone, startWindow, tags, targetLogicallyAirGappedBackupVaultArn, targetVaultName]
  rules:
  - {path: advancedBackupSetting.backupOptions, required: true, from: schema}
  - {path: advancedBackupSetting.resourceType, allowed: [EC2], from: validator}
  - {path: advancedBackupSetting.resourceType, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: rule, required: true, from: schema}
  - {path: rule.completionWindow, wholeNumber: true, from: validator}
  - {path: rule.copyAction.destinationVaultArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rule.copyAction.destinationVaultArn, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.copyAction.lifecycle, items: {max: 1}, from: schema}
  - {path: rule.copyAction.lifecycle.coldStorageAfter, wholeNumber: true, from: validator}
  - {path: rule.copyAction.lifecycle.deleteAfter, wholeNumber: true, from: validator}
  - {path: rule.lifecycle, items: {max: 1}, from: schema}
  - {path: rule.lifecycle.coldStorageAfter, wholeNumber: true, from: validator}
  - {path: rule.lifecycle.deleteAfter, wholeNumber: true, from: validator}
  - {path: rule.ruleName, length: {max: 50}, from: validator}
  - {path: rule.ruleName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: rule.ruleName, required: true, from: schema}
  - {path: rule.scanAction.malwareScanner, allowed: [GUARDDUTY], from: validator}
  - {path: rule.scanAction.malwareScanner, required: true, from: schema}
  - {path: rule.scanAction.scanMode, allowed: [FULL_SCAN, INCREMENTAL_SCAN], from: validator}
  - {path: rule.scanAction.scanMode, required: true, from: schema}
  - {path: rule.startWindow, wholeNumber: true, from: validator}
  - {path: rule.targetLogicallyAirGappedBackupVaultArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rule.targetVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: rule.targetVaultName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: rule.targetVaultName, required: true, from: schema}
  - {path: scanSetting.malwareScanner, allowed: [GUARDDUTY], from: validator}
  - {path: scanSetting.malwareScanner, required: true, from: schema}
  - {path: scanSetting.resourceTypes, length: {max: 50}, from: trial}
  - {path: scanSetting.resourceTypes, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: scanSetting.resourceTypes, required: true, from: schema}
  - {path: scanSetting.scannerRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: scanSetting.scannerRoleArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regionsettings.backup.aws.upbound.io}
spec:
  targets:
  - {group: backup.aws.m.upbound.io, kind: RegionSettings}
  - {group: backup.aws.upbound.io, kind: RegionSettings}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_region_settings
    client: sdk
    fields: [region, resourceTypeManagementPreference, resourceTypeOptInPreference]
  rules:
  - {path: resourceTypeOptInPreference, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: reportplan.backup.aws.upbound.io}
spec:
  targets:
  - {group: backup.aws.m.upbound.io, kind: ReportPlan}
  - {group: backup.aws.upbound.io, kind: ReportPlan}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_backup_report_plan
    client: sdk
    fields: [accounts, description, formats, frameworkArns, name, numberOfFrameworks, organizationUnits, region, regions, reportDeliveryChannel, reportSetting, reportTemplate, s3BucketName, s3KeyPrefix, tags]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: reportDeliveryChannel, items: {max: 1}, from: schema}
  - {path: reportDeliveryChannel, required: true, from: schema}
  - {path: reportDeliveryChannel.formats, allowed: [CSV, JSON], from: validator}
  - {path: reportDeliveryChannel.s3BucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: reportSetting, items: {max: 1}, from: schema}
  - {path: reportSetting, required: true, from: schema}
  - {path: reportSetting.numberOfFrameworks, wholeNumber: true, from: validator}
  - {path: reportSetting.reportTemplate, allowed: [BACKUP_JOB_REPORT, CONTROL_COMPLIANCE_REPORT, COPY_JOB_REPORT, RESOURCE_COMPLIANCE_REPORT, RESTORE_JOB_REPORT], from: validator}
  - {path: reportSetting.reportTemplate, immutable: true, compare: exact, from: code}
  - {path: reportSetting.reportTemplate, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: selection.backup.aws.upbound.io}
spec:
  targets:
  - {group: backup.aws.m.upbound.io, kind: Selection}
  - {group: backup.aws.upbound.io, kind: Selection}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_selection
    client: sdk
    fields: [condition, iamRoleArn, key, name, notResources, planId, region, resources, selectionTag, stringEquals, stringLike, stringNotEquals, stringNotLike, type, value]
  rules:
  - {path: condition, immutable: true, compare: exact, listType: set, from: code}
  - {path: condition.stringEquals.key, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.stringEquals.value, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.stringLike.key, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.stringLike.value, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.stringNotEquals.key, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.stringNotEquals.value, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.stringNotLike.key, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.stringNotLike.value, required: true, mayBeEmpty: true, from: schema}
  - {path: iamRoleArn, immutable: true, compare: exact, from: code}
  - {path: iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: iamRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 50}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: notResources, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: planId, immutable: true, compare: exact, from: code}
  - {path: planId, required: true, mayBeEmpty: true, from: schema}
  - {path: resources, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: selectionTag, immutable: true, compare: exact, listType: set, from: code}
  - {path: selectionTag.key, required: true, mayBeEmpty: true, from: schema}
  - {path: selectionTag.type, allowed: [STRINGEQUALS], from: validator}
  - {path: selectionTag.type, required: true, from: schema}
  - {path: selectionTag.value, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vault.backup.aws.upbound.io}
spec:
  targets:
  - {group: backup.aws.m.upbound.io, kind: Vault}
  - {group: backup.aws.upbound.io, kind: Vault}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_vault
    identifier: name
    client: sdk
    fields: [forceDestroy, kmsKeyArn, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vaultlockconfiguration.backup.aws.upbound.io}
spec:
  targets:
  - {group: backup.aws.m.upbound.io, kind: VaultLockConfiguration}
  - {group: backup.aws.upbound.io, kind: VaultLockConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_vault_lock_configuration
    client: sdk
    fields: [backupVaultName, changeableForDays, maxRetentionDays, minRetentionDays, region]
  rules:
  - {path: backupVaultName, immutable: true, compare: exact, from: code}
  - {path: backupVaultName, length: {max: 50}, from: trial}
  - {path: backupVaultName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: backupVaultName, required: true, from: schema}
  - {path: changeableForDays, immutable: true, compare: exact, computed: false, from: code}
  - {path: changeableForDays, range: {min: 3}, from: validator}
  - {path: changeableForDays, wholeNumber: true, from: validator}
  - {path: maxRetentionDays, immutable: true, compare: exact, computed: false, from: code}
  - {path: maxRetentionDays, wholeNumber: true, from: validator}
  - {path: minRetentionDays, immutable: true, compare: exact, computed: false, from: code}
  - {path: minRetentionDays, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vaultnotifications.backup.aws.upbound.io}
spec:
  targets:
  - {group: backup.aws.m.upbound.io, kind: VaultNotifications}
  - {group: backup.aws.upbound.io, kind: VaultNotifications}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_vault_notifications
    client: sdk
    fields: [backupVaultEvents, backupVaultName, region, snsTopicArn]
  rules:
  - {path: backupVaultEvents, allowed: [BACKUP_JOB_COMPLETED, BACKUP_JOB_EXPIRED, BACKUP_JOB_FAILED, BACKUP_JOB_STARTED, BACKUP_JOB_SUCCESSFUL, BACKUP_PLAN_CREATED, BACKUP_PLAN_MODIFIED, CONTINUOUS_BACKUP_INTERRUPTED, COPY_JOB_FAILED, COPY_JOB_STARTED, COPY_JOB_SUCCESSFUL, EKS_BACKUP_OBJECT_FAILED, EKS_RESTORE_OBJECT_FAILED, EKS_RESTORE_OBJECT_SKIPPED, RECOVERY_POINT_INDEXING_FAILED, RECOVERY_POINT_INDEX_COMPLETED, RECOVERY_POINT_INDEX_DELETED, RECOVERY_POINT_MODIFIED, RESTORE_JOB_COMPLETED, RESTORE_JOB_FAILED, RESTORE_JOB_STARTED, RESTORE_JOB_SUCCESSFUL, S3_BACKUP_OBJECT_FAILED, S3_RESTORE_OBJECT_FAILED], from: validator}
  - {path: backupVaultEvents, immutable: true, compare: exact, listType: set, from: code}
  - {path: backupVaultEvents, required: true, mayBeEmpty: true, from: schema}
  - {path: backupVaultName, immutable: true, compare: exact, from: code}
  - {path: backupVaultName, length: {max: 50}, from: trial}
  - {path: backupVaultName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: backupVaultName, required: true, from: schema}
  - {path: snsTopicArn, immutable: true, compare: exact, from: code}
  - {path: snsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snsTopicArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vaultpolicy.backup.aws.upbound.io}
spec:
  targets:
  - {group: backup.aws.m.upbound.io, kind: VaultPolicy}
  - {group: backup.aws.upbound.io, kind: VaultPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_vault_policy
    client: sdk
    fields: [backupVaultName, policy, region]
  rules:
  - {path: backupVaultName, immutable: true, compare: exact, from: code}
  - {path: backupVaultName, required: true, mayBeEmpty: true, from: schema}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
