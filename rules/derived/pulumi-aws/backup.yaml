# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-backup-framework}
spec:
  targets:
  - {pulumi: 'aws:backup:Framework'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_backup_framework
    client: cli
    fields: [complianceResourceIds, complianceResourceTypes, controls, description, inputParameters, name, region, scope, tags, value]
  rules:
  - {path: controls, required: true, from: schema}
  - {path: controls.name, length: {max: 256}, from: validator}
  - {path: controls.scope.complianceResourceIds, items: {max: 100}, from: validator}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-backup-globalsettings}
spec:
  targets:
  - {pulumi: 'aws:backup:GlobalSettings'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_global_settings
    client: cli
    fields: [globalSettings]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-backup-logicallyairgappedvault}
spec:
  targets:
  - {pulumi: 'aws:backup:LogicallyAirGappedVault'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_logically_air_gapped_vault
    client: cli
    fields: [create, encryptionKeyArn, maxRetentionDays, minRetentionDays, name, region, tags, timeouts]
  rules:
  - {path: encryptionKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: encryptionKeyArn, immutable: true, computed: true, from: code}
  - {path: maxRetentionDays, immutable: true, from: code}
  - {path: minRetentionDays, immutable: true, from: code}
  - {path: minRetentionDays, range: {min: 7}, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9\-\_]{2,50}$', mayBeEmpty: false, from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-backup-plan}
spec:
  targets:
  - {pulumi: 'aws:backup:Plan'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_plan
    client: cli
    fields: [advancedBackupSettings, backupOptions, coldStorageAfter, completionWindow, copyActions, deleteAfter, destinationVaultArn, enableContinuousBackup, lifecycle, malwareScanner, name, optInToArchiveForSupportedResources, recoveryPointTags, region, resourceType, resourceTypes, ruleName, rules, scanActions, scanMode, scanSettings, scannerRoleArn, schedule, scheduleExpressionTimezone, startWindow, tags, targetLogicallyAirGappedBackupVaultArn, targetVaultName]
  rules:
  - {path: advancedBackupSettings.resourceType, allowed: [EC2], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: rules, required: true, from: schema}
  - {path: rules.copyActions.destinationVaultArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rules.ruleName, length: {max: 50}, from: validator}
  - {path: rules.ruleName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: rules.scanActions.malwareScanner, allowed: [GUARDDUTY], from: validator}
  - {path: rules.scanActions.scanMode, allowed: [FULL_SCAN, INCREMENTAL_SCAN], from: validator}
  - {path: rules.targetLogicallyAirGappedBackupVaultArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rules.targetVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: rules.targetVaultName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: scanSettings.malwareScanner, allowed: [GUARDDUTY], from: validator}
  - {path: scanSettings.resourceTypes, length: {max: 50}, from: trial}
  - {path: scanSettings.resourceTypes, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: scanSettings.resourceTypes, required: true, from: schema}
  - {path: scanSettings.scannerRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-backup-regionsettings}
spec:
  targets:
  - {pulumi: 'aws:backup:RegionSettings'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_region_settings
    client: cli
    fields: [region, resourceTypeManagementPreference, resourceTypeOptInPreference]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-backup-reportplan}
spec:
  targets:
  - {pulumi: 'aws:backup:ReportPlan'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_backup_report_plan
    client: cli
    fields: [accounts, description, formats, frameworkArns, name, numberOfFrameworks, organizationUnits, region, regions, reportDeliveryChannel, reportSetting, reportTemplate, s3BucketName, s3KeyPrefix, tags]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', from: trial}
  - {path: reportDeliveryChannel.formats, allowed: [CSV, JSON], from: validator}
  - {path: reportSetting.reportTemplate, allowed: [BACKUP_JOB_REPORT, CONTROL_COMPLIANCE_REPORT, COPY_JOB_REPORT, RESOURCE_COMPLIANCE_REPORT, RESTORE_JOB_REPORT], from: validator}
  - {path: reportSetting.reportTemplate, immutable: true, compare: exact, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-backup-restoretestingplan}
spec:
  targets:
  - {pulumi: 'aws:backup:RestoreTestingPlan'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_backup_restore_testing_plan
    client: cli
    fields: [algorithm, excludeVaults, includeVaults, name, recoveryPointSelection, recoveryPointTypes, region, scheduleExpression, scheduleExpressionTimezone, selectionWindowDays, startWindowHours, tags]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: recoveryPointSelection.algorithm, allowed: [LATEST_WITHIN_WINDOW, RANDOM_WITHIN_WINDOW], from: validator}
  - {path: recoveryPointSelection.excludeVaults, length: {min: 1}, severity: warning, from: validator}
  - {path: recoveryPointSelection.includeVaults, length: {min: 1}, severity: warning, from: validator}
  - {path: recoveryPointSelection.selectionWindowDays, range: {min: 1, max: 365}, from: validator}
  - {path: startWindowHours, range: {min: 0, max: 168}, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-backup-restoretestingselection}
spec:
  targets:
  - {pulumi: 'aws:backup:RestoreTestingSelection'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_restore_testing_selection
    client: cli
    fields: [iamRoleArn, key, name, protectedResourceArns, protectedResourceConditions, protectedResourceType, region, restoreMetadataOverrides, restoreTestingPlanName, stringEquals, stringNotEquals, validationWindowHours, value]
  rules:
  - {exactlyOneOf: [protectedResourceArns, protectedResourceConditions], from: validator}
  - {path: iamRoleArn, format: arn, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: protectedResourceArns, length: {min: 1}, severity: warning, from: validator}
  - {path: protectedResourceType, immutable: true, from: code}
  - {path: restoreTestingPlanName, immutable: true, from: code}
  - {path: validationWindowHours, range: {min: 1, max: 168}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-backup-selection}
spec:
  targets:
  - {pulumi: 'aws:backup:Selection'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_selection
    client: cli
    fields: [conditions, iamRoleArn, key, name, notResources, planId, region, resources, selectionTags, stringEquals, stringLikes, stringNotEquals, stringNotLikes, type, value]
  rules:
  - {path: conditions, immutable: true, compare: exact, listType: set, from: code}
  - {path: iamRoleArn, immutable: true, compare: exact, from: code}
  - {path: iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: notResources, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: planId, immutable: true, compare: exact, from: code}
  - {path: resources, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: selectionTags, immutable: true, compare: exact, listType: set, from: code}
  - {path: selectionTags.type, allowed: [STRINGEQUALS], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-backup-vault}
spec:
  targets:
  - {pulumi: 'aws:backup:Vault'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_vault
    client: cli
    fields: [forceDestroy, kmsKeyArn, name, region, tags]
  rules:
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-backup-vaultlockconfiguration}
spec:
  targets:
  - {pulumi: 'aws:backup:VaultLockConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_vault_lock_configuration
    client: cli
    fields: [backupVaultName, changeableForDays, maxRetentionDays, minRetentionDays, region]
  rules:
  - {path: backupVaultName, immutable: true, compare: exact, from: code}
  - {path: backupVaultName, length: {max: 50}, from: trial}
  - {path: backupVaultName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: changeableForDays, immutable: true, compare: exact, computed: false, from: code}
  - {path: changeableForDays, range: {min: 3}, from: validator}
  - {path: maxRetentionDays, immutable: true, compare: exact, computed: false, from: code}
  - {path: minRetentionDays, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-backup-vaultnotifications}
spec:
  targets:
  - {pulumi: 'aws:backup:VaultNotifications'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_vault_notifications
    client: cli
    fields: [backupVaultEvents, backupVaultName, region, snsTopicArn]
  rules:
  - {path: backupVaultEvents, allowed: [BACKUP_JOB_COMPLETED, BACKUP_JOB_EXPIRED, BACKUP_JOB_FAILED, BACKUP_JOB_STARTED, BACKUP_JOB_SUCCESSFUL, BACKUP_PLAN_CREATED, BACKUP_PLAN_MODIFIED, CONTINUOUS_BACKUP_INTERRUPTED, COPY_JOB_FAILED, COPY_JOB_STARTED, COPY_JOB_SUCCESSFUL, EKS_BACKUP_OBJECT_FAILED, EKS_RESTORE_OBJECT_FAILED, EKS_RESTORE_OBJECT_SKIPPED, RECOVERY_POINT_INDEXING_FAILED, RECOVERY_POINT_INDEX_COMPLETED, RECOVERY_POINT_INDEX_DELETED, RECOVERY_POINT_MODIFIED, RESTORE_JOB_COMPLETED, RESTORE_JOB_FAILED, RESTORE_JOB_STARTED, RESTORE_JOB_SUCCESSFUL, S3_BACKUP_OBJECT_FAILED, S3_RESTORE_OBJECT_FAILED], from: validator}
  - {path: backupVaultEvents, immutable: true, compare: exact, listType: set, from: code}
  - {path: backupVaultName, immutable: true, compare: exact, from: code}
  - {path: backupVaultName, length: {max: 50}, from: trial}
  - {path: backupVaultName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: snsTopicArn, immutable: true, compare: exact, from: code}
  - {path: snsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-backup-vaultpolicy}
spec:
  targets:
  - {pulumi: 'aws:backup:VaultPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_backup_vault_policy
    client: cli
    fields: [backupVaultName, policy, region]
  rules:
  - {path: backupVaultName, immutable: true, compare: exact, from: code}
  - {path: policy, format: json, from: validator}
