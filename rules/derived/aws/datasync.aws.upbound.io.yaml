# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: locations3.datasync.aws.upbound.io}
spec:
  targets:
  - {group: datasync.aws.m.upbound.io, kind: LocationS3}
  - {group: datasync.aws.upbound.io, kind: LocationS3}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datasync_location_s3
    client: sdk
    fields: [agentArns, bucketAccessRoleArn, region, s3BucketArn, s3Config, s3StorageClass, subdirectory, tags]
  rules:
  - {path: agentArns, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: agentArns, items: {max: 8}, witness: botocore 1.45.8, from: model}
  - {path: agentArns, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: agentArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3BucketArn, immutable: true, compare: exact, from: code}
  - {path: s3BucketArn, length: {max: 268}, witness: botocore 1.45.8, from: model}
  - {path: s3BucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3BucketArn, required: true, mayBeEmpty: true, from: schema}
  - {path: s3Config, immutable: true, compare: exact, from: code}
  - {path: s3Config, items: {max: 1}, from: schema}
  - {path: s3Config, required: true, from: schema}
  - {path: s3Config.bucketAccessRoleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: s3Config.bucketAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3Config.bucketAccessRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: s3StorageClass, allowed: [DEEP_ARCHIVE, GLACIER, GLACIER_INSTANT_RETRIEVAL, INTELLIGENT_TIERING, ONEZONE_IA, OUTPOSTS, STANDARD, STANDARD_IA], mayBeEmpty: false, from: validator}
  - {path: s3StorageClass, immutable: true, compare: exact, computed: true, from: code}
  - {path: subdirectory, immutable: true, severity: warning, from: code}
  - {path: subdirectory, length: {max: 4096}, witness: botocore 1.45.8, from: model}
  - {path: subdirectory, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: task.datasync.aws.upbound.io}
spec:
  targets:
  - {group: datasync.aws.m.upbound.io, kind: Task}
  - {group: datasync.aws.upbound.io, kind: Task}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datasync_task
    client: sdk
    fields: [atime, bucketAccessRoleArn, bytesPerSecond, cloudwatchLogGroupArn, deletedOverride, destinationLocationArn, excludes, filterType, gid, includes, logLevel, mtime, name, objectTags, options, outputType, overwriteMode, posixPermissions, preserveDeletedFiles, preserveDevices, region, reportLevel, reportOverrides, s3BucketArn, s3Destination, s3ObjectVersioning, schedule, scheduleExpression, securityDescriptorCopyFlags, skippedOverride, sourceLocationArn, status, subdirectory, tags, taskMode, taskQueueing, taskReportConfig, transferMode, transferredOverride, uid, value, verifiedOverride, verifyMode]
  rules:
  - {path: cloudwatchLogGroupArn, length: {max: 562}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cloudwatchLogGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: destinationLocationArn, immutable: true, compare: exact, from: code}
  - {path: destinationLocationArn, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: destinationLocationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: destinationLocationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: excludes, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: excludes.filterType, allowed: [SIMPLE_PATTERN], mayBeEmpty: false, from: validator}
  - {path: excludes.value, length: {max: 409600}, witness: cfn-lint 1.64.0, from: model}
  - {path: includes, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: includes.filterType, allowed: [SIMPLE_PATTERN], mayBeEmpty: false, from: validator}
  - {path: includes.value, length: {max: 409600}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: options, items: {max: 1}, from: schema}
  - {path: options.atime, allowed: [BEST_EFFORT, NONE], mayBeEmpty: false, from: validator}
  - {path: options.bytesPerSecond, range: {min: -1}, from: validator}
  - {path: options.bytesPerSecond, wholeNumber: true, from: validator}
  - {path: options.gid, allowed: [BOTH, INT_VALUE, NAME, NONE], mayBeEmpty: false, from: validator}
  - {path: options.logLevel, allowed: [BASIC, 'OFF', TRANSFER], mayBeEmpty: false, from: validator}
  - {path: options.mtime, allowed: [NONE, PRESERVE], mayBeEmpty: false, from: validator}
  - {path: options.objectTags, allowed: [NONE, PRESERVE], mayBeEmpty: false, from: validator}
  - {path: options.overwriteMode, allowed: [ALWAYS, NEVER], mayBeEmpty: false, from: validator}
  - {path: options.posixPermissions, allowed: [NONE, PRESERVE], mayBeEmpty: false, from: validator}
  - {path: options.preserveDeletedFiles, allowed: [PRESERVE, REMOVE], mayBeEmpty: false, from: validator}
  - {path: options.preserveDevices, allowed: [NONE, PRESERVE], mayBeEmpty: false, from: validator}
  - {path: options.securityDescriptorCopyFlags, allowed: [NONE, OWNER_DACL, OWNER_DACL_SACL], mayBeEmpty: false, from: validator}
  - {path: options.taskQueueing, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: options.transferMode, allowed: [ALL, CHANGED], mayBeEmpty: false, from: validator}
  - {path: options.uid, allowed: [BOTH, INT_VALUE, NAME, NONE], mayBeEmpty: false, from: validator}
  - {path: options.verifyMode, allowed: [NONE, ONLY_FILES_TRANSFERRED, POINT_IN_TIME_CONSISTENT], mayBeEmpty: false, from: validator}
  - {path: schedule, items: {max: 1}, from: schema}
  - {path: schedule.scheduleExpression, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: schedule.scheduleExpression, pattern: '^[a-zA-Z0-9 #()*+,/?\^_|\t\n-]+$', from: trial}
  - {path: schedule.scheduleExpression, required: true, from: schema}
  - {path: schedule.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: sourceLocationArn, immutable: true, compare: exact, from: code}
  - {path: sourceLocationArn, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceLocationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceLocationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: taskMode, allowed: [BASIC, ENHANCED], mayBeEmpty: false, from: validator}
  - {path: taskMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: taskReportConfig, items: {max: 1}, from: schema}
  - {path: taskReportConfig.outputType, allowed: [STANDARD, SUMMARY_ONLY], mayBeEmpty: false, from: validator}
  - {path: taskReportConfig.reportLevel, allowed: [ERRORS_ONLY, SUCCESSES_AND_ERRORS], mayBeEmpty: false, from: validator}
  - {path: taskReportConfig.reportOverrides, items: {max: 1}, from: schema}
  - {path: taskReportConfig.reportOverrides.deletedOverride, allowed: [ERRORS_ONLY, SUCCESSES_AND_ERRORS], mayBeEmpty: false, from: validator}
  - {path: taskReportConfig.reportOverrides.skippedOverride, allowed: [ERRORS_ONLY, SUCCESSES_AND_ERRORS], mayBeEmpty: false, from: validator}
  - {path: taskReportConfig.reportOverrides.transferredOverride, allowed: [ERRORS_ONLY, SUCCESSES_AND_ERRORS], mayBeEmpty: false, from: validator}
  - {path: taskReportConfig.reportOverrides.verifiedOverride, allowed: [ERRORS_ONLY, SUCCESSES_AND_ERRORS], mayBeEmpty: false, from: validator}
  - {path: taskReportConfig.s3Destination, items: {max: 1}, from: schema}
  - {path: taskReportConfig.s3Destination, required: true, from: schema}
  - {path: taskReportConfig.s3Destination.bucketAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: taskReportConfig.s3Destination.bucketAccessRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: taskReportConfig.s3Destination.s3BucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: taskReportConfig.s3Destination.s3BucketArn, required: true, mayBeEmpty: true, from: schema}
  - {path: taskReportConfig.s3ObjectVersioning, allowed: [INCLUDE, NONE], mayBeEmpty: false, from: validator}
