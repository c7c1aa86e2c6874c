# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dlm-lifecyclepolicy}
spec:
  targets:
  - {pulumi: 'aws:dlm:LifecyclePolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dlm_lifecycle_policy
    client: cli
    fields: [action, archiveRetainRule, archiveRule, availabilityZones, cmkArn, copyTags, count, createInterval, createRule, cronExpression, crossRegionCopies, crossRegionCopyRules, defaultPolicy, deprecateRule, description, descriptionRegex, encrypted, encryptionConfiguration, eventSource, eventType, excludeBootVolume, excludeBootVolumes, excludeTags, excludeVolumeTypes, exclusions, executeOperationOnScriptFailure, executionHandler, executionHandlerService, executionRoleArn, executionTimeout, extendDeletion, fastRestoreRule, interval, intervalUnit, location, maximumRetryCount, name, noReboot, parameters, policyDetails, policyLanguage, policyType, region, resourceLocations, resourceType, resourceTypes, retainInterval, retainRule, retentionArchiveTier, schedules, scripts, shareRule, snapshotOwners, stages, state, tags, tagsToAdd, target, targetAccounts, targetRegion, targetTags, times, type, unshareInterval, unshareIntervalUnit, variableTags]
  rules:
  - {path: defaultPolicy, allowed: [INSTANCE, VOLUME], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, pattern: '^[a-zA-Z0-9 _-]+$', from: trial}
  - {path: executionRoleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: policyDetails.action.crossRegionCopies, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: policyDetails.action.crossRegionCopies, required: true, from: schema}
  - {path: policyDetails.action.crossRegionCopies.encryptionConfiguration.cmkArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.action.crossRegionCopies.encryptionConfiguration.cmkArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: policyDetails.action.crossRegionCopies.retainRule.interval, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.action.crossRegionCopies.retainRule.intervalUnit, allowed: [DAYS, MONTHS, WEEKS, YEARS], from: validator}
  - {path: policyDetails.action.crossRegionCopies.target, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.action.crossRegionCopies.target, pattern: '^[\w:\-\/\*]+$', from: validator}
  - {path: policyDetails.action.name, length: {max: 120}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.action.name, pattern: '^[a-zA-Z0-9 _-]+$', from: trial}
  - {path: policyDetails.copyTags, forbids: [schedules], from: validator}
  - {path: policyDetails.copyTags, requires: [$.spec.forProvider.defaultPolicy], from: validator}
  - {path: policyDetails.createInterval, forbids: [schedules], from: validator}
  - {path: policyDetails.createInterval, range: {min: 1, max: 7}, from: validator}
  - {path: policyDetails.createInterval, requires: [$.spec.forProvider.defaultPolicy], from: validator}
  - {path: policyDetails.eventSource.parameters.descriptionRegex, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.eventSource.parameters.eventType, allowed: [shareSnapshot], from: validator}
  - {path: policyDetails.eventSource.parameters.snapshotOwners, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.eventSource.parameters.snapshotOwners, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.eventSource.parameters.snapshotOwners, pattern: '^\d{12}$', from: validator}
  - {path: policyDetails.eventSource.type, allowed: [MANAGED_CWE], from: validator}
  - {path: policyDetails.exclusions, forbids: [resourceTypes], from: validator}
  - {path: policyDetails.exclusions, forbids: [schedules], from: validator}
  - {path: policyDetails.exclusions, requires: [$.spec.forProvider.defaultPolicy], from: validator}
  - {path: policyDetails.exclusions.excludeTags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.exclusions.excludeTags, keys: true, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'policyDetails.exclusions.excludeTags.*', length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.exclusions.excludeVolumeTypes, items: {max: 6}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.extendDeletion, forbids: [schedules], from: validator}
  - {path: policyDetails.extendDeletion, requires: [$.spec.forProvider.defaultPolicy], from: validator}
  - {path: policyDetails.policyLanguage, allowed: [SIMPLIFIED, STANDARD], mayBeEmpty: false, from: validator}
  - {path: policyDetails.policyType, allowed: [EBS_SNAPSHOT_MANAGEMENT, EVENT_BASED_POLICY, IMAGE_MANAGEMENT], mayBeEmpty: false, from: validator}
  - {path: policyDetails.resourceLocations, allowed: [CLOUD, LOCAL_ZONE, OUTPOST], mayBeEmpty: false, from: validator}
  - {path: policyDetails.resourceType, allowed: [INSTANCE, VOLUME], mayBeEmpty: false, from: validator}
  - {path: policyDetails.resourceType, forbids: [resourceTypes], from: validator}
  - {path: policyDetails.resourceType, forbids: [schedules], from: validator}
  - {path: policyDetails.resourceType, requires: [$.spec.forProvider.defaultPolicy], from: validator}
  - {path: policyDetails.resourceTypes, allowed: [INSTANCE, VOLUME], from: validator}
  - {path: policyDetails.resourceTypes, forbids: [$.spec.forProvider.defaultPolicy], from: validator}
  - {path: policyDetails.resourceTypes, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.retainInterval, forbids: [schedules], from: validator}
  - {path: policyDetails.retainInterval, range: {min: 2, max: 14}, from: validator}
  - {path: policyDetails.retainInterval, requires: [$.spec.forProvider.defaultPolicy], from: validator}
  - {path: policyDetails.schedules, items: {max: 4}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: policyDetails.schedules.archiveRule.archiveRetainRule.retentionArchiveTier.count, range: {min: 1, max: 1000}, from: validator}
  - {path: policyDetails.schedules.archiveRule.archiveRetainRule.retentionArchiveTier.interval, range: {min: 1}, from: validator}
  - {path: policyDetails.schedules.archiveRule.archiveRetainRule.retentionArchiveTier.intervalUnit, allowed: [DAYS, MONTHS, WEEKS, YEARS], mayBeEmpty: false, from: validator}
  - {path: policyDetails.schedules.createRule.cronExpression, length: {min: 17, max: 106}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.schedules.createRule.interval, allowed: [1, 2, 3, 4, 6, 8, 12, 24], from: validator}
  - {path: policyDetails.schedules.createRule.intervalUnit, allowed: [HOURS], mayBeEmpty: false, from: validator}
  - {path: policyDetails.schedules.createRule.location, allowed: [CLOUD, LOCAL_ZONE, OUTPOST_LOCAL], mayBeEmpty: false, from: validator}
  - {path: policyDetails.schedules.createRule.scripts.executionHandler, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.schedules.createRule.scripts.executionHandler, pattern: '^[a-zA-Z0-9./:_-]+$', from: trial}
  - {path: policyDetails.schedules.createRule.scripts.executionHandlerService, allowed: [AWS_SYSTEMS_MANAGER], mayBeEmpty: false, from: validator}
  - {path: policyDetails.schedules.createRule.scripts.executionTimeout, range: {min: 1, max: 120}, from: validator}
  - {path: policyDetails.schedules.createRule.scripts.maximumRetryCount, range: {min: 1, max: 3}, from: validator}
  - {path: policyDetails.schedules.createRule.scripts.stages, allowed: [POST, PRE], from: validator}
  - {path: policyDetails.schedules.createRule.scripts.stages, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.schedules.createRule.times, length: {min: 5, max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.schedules.createRule.times, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: policyDetails.schedules.crossRegionCopyRules, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: policyDetails.schedules.crossRegionCopyRules.cmkArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.schedules.crossRegionCopyRules.cmkArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: policyDetails.schedules.crossRegionCopyRules.deprecateRule.interval, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.schedules.crossRegionCopyRules.deprecateRule.intervalUnit, allowed: [DAYS, MONTHS, WEEKS, YEARS], from: validator}
  - {path: policyDetails.schedules.crossRegionCopyRules.retainRule.interval, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.schedules.crossRegionCopyRules.retainRule.intervalUnit, allowed: [DAYS, MONTHS, WEEKS, YEARS], from: validator}
  - {path: policyDetails.schedules.crossRegionCopyRules.target, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.schedules.crossRegionCopyRules.target, pattern: '^[\w:\-\/\*]+$', mayBeEmpty: false, from: validator}
  - {path: policyDetails.schedules.crossRegionCopyRules.targetRegion, length: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.schedules.crossRegionCopyRules.targetRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: policyDetails.schedules.deprecateRule.count, range: {min: 1, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.schedules.deprecateRule.interval, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.schedules.deprecateRule.intervalUnit, allowed: [DAYS, MONTHS, WEEKS, YEARS], mayBeEmpty: false, from: validator}
  - {path: policyDetails.schedules.fastRestoreRule.availabilityZones, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.schedules.fastRestoreRule.availabilityZones, length: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.schedules.fastRestoreRule.availabilityZones, required: true, from: schema}
  - {path: policyDetails.schedules.fastRestoreRule.count, range: {min: 1, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.schedules.fastRestoreRule.interval, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.schedules.fastRestoreRule.intervalUnit, allowed: [DAYS, MONTHS, WEEKS, YEARS], mayBeEmpty: false, from: validator}
  - {path: policyDetails.schedules.name, length: {max: 120}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.schedules.retainRule.count, range: {min: 1, max: 1000}, from: validator}
  - {path: policyDetails.schedules.retainRule.interval, range: {min: 1}, from: validator}
  - {path: policyDetails.schedules.retainRule.intervalUnit, allowed: [DAYS, MONTHS, WEEKS, YEARS], mayBeEmpty: false, from: validator}
  - {path: policyDetails.schedules.shareRule.targetAccounts, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.schedules.shareRule.targetAccounts, pattern: '^\d{12}$', from: validator}
  - {path: policyDetails.schedules.shareRule.targetAccounts, required: true, from: schema}
  - {path: policyDetails.schedules.shareRule.unshareInterval, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.schedules.shareRule.unshareIntervalUnit, allowed: [DAYS, MONTHS, WEEKS, YEARS], mayBeEmpty: false, from: validator}
  - {path: policyDetails.schedules.tagsToAdd, entries: {max: 45}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.schedules.tagsToAdd, keys: true, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'policyDetails.schedules.tagsToAdd.*', length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.schedules.variableTags, entries: {max: 45}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.schedules.variableTags, keys: true, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'policyDetails.schedules.variableTags.*', length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.targetTags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.targetTags, keys: true, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'policyDetails.targetTags.*', length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: state, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 500}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 500}, witness: cfn-lint 1.64.0, from: model}
