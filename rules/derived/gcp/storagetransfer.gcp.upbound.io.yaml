# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: agentpool.storagetransfer.gcp.upbound.io}
spec:
  targets:
  - {group: storagetransfer.gcp.m.upbound.io, kind: AgentPool}
  - {group: storagetransfer.gcp.upbound.io, kind: AgentPool}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_transfer_agent_pool
    identifier: name
    client: sdk
    fields: [bandwidthLimit, displayName, limitMbps, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: bandwidthLimit, items: {max: 1}, from: schema}
  - {path: bandwidthLimit.limitMbps, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: job.storagetransfer.gcp.upbound.io}
spec:
  targets:
  - {group: storagetransfer.gcp.m.upbound.io, kind: Job}
  - {group: storagetransfer.gcp.upbound.io, kind: Job}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_transfer_job
    client: sdk
    fields: [accessKeyId, acl, authMethod, awsAccessKey, awsS3CompatibleDataSource, awsS3DataSource, azureBlobStorageDataSource, azureCredentials, bucketName, clientId, cloudfrontDomain, container, credentialsSecret, day, deleteObjectsFromSourceAfterTransfer, deleteObjectsUniqueInSink, description, enableOnPremGcsTransferLogs, endpoint, eventStream, eventStreamExpirationTime, eventStreamStartTime, eventTypes, excludePrefixes, federatedIdentityConfig, gcsDataSink, gcsDataSource, gid, hdfsDataSource, hours, httpDataSource, includePrefixes, kmsKey, lastModifiedBefore, lastModifiedSince, listApi, listUrl, location, logActionStates, logActions, loggingConfig, managedPrivateNetwork, maxTimeElapsedSinceLastModification, metadataOptions, minTimeElapsedSinceLastModification, minutes, mode, month, name, nanos, notificationConfig, objectConditions, overwriteObjectsAlreadyExistingInSink, overwriteWhen, path, payloadFormat, posixDataSink, posixDataSource, project, protocol, pubsubTopic, region, repeatInterval, replicationSpec, requestModel, roleArn, rootDirectory, s3Metadata, sasToken, schedule, scheduleEndDate, scheduleStartDate, seconds, secretAccessKey, serviceAccount, sinkAgentPoolName, sourceAgentPoolName, startTimeOfDay, status, storageAccount, storageClass, symlink, temporaryHold, tenantId, timeCreated, transferManifest, transferOptions, transferSpec, uid, year]
  rules:
  - {exactlyOneOf: [replicationSpec, transferSpec], from: validator}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: description, required: true, mayBeEmpty: true, from: schema}
  - {path: eventStream, forbids: [schedule], from: validator}
  - {path: eventStream, items: {max: 1}, from: schema}
  - {path: eventStream.eventStreamExpirationTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: eventStream.eventStreamStartTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: eventStream.name, required: true, mayBeEmpty: true, from: schema}
  - {path: loggingConfig, atLeastOneOf: [enableOnPremGcsTransferLogs, logActionStates, logActions], from: validator}
  - {path: loggingConfig, items: {max: 1}, from: schema}
  - {path: loggingConfig.logActionStates, allowed: [FAILED, SUCCEEDED], from: validator}
  - {path: loggingConfig.logActions, allowed: [COPY, DELETE, FIND], from: validator}
  - {path: notificationConfig, items: {max: 1}, from: schema}
  - {path: notificationConfig.eventTypes, allowed: [TRANSFER_OPERATION_ABORTED, TRANSFER_OPERATION_FAILED, TRANSFER_OPERATION_SUCCESS], from: validator}
  - {path: notificationConfig.payloadFormat, allowed: [JSON, NONE], from: validator}
  - {path: notificationConfig.payloadFormat, required: true, from: schema}
  - {path: notificationConfig.pubsubTopic, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: replicationSpec, forbids: [schedule], from: validator}
  - {path: replicationSpec, items: {max: 1}, from: schema}
  - {path: replicationSpec.gcsDataSink, items: {max: 1}, from: schema}
  - {path: replicationSpec.gcsDataSink, required: true, mayBeEmpty: true, doubt: passed-on, from: validator}
  - {path: replicationSpec.gcsDataSink.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: replicationSpec.gcsDataSource, items: {max: 1}, from: schema}
  - {path: replicationSpec.gcsDataSource, required: true, mayBeEmpty: true, doubt: passed-on, from: validator}
  - {path: replicationSpec.gcsDataSource.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: replicationSpec.objectConditions, atLeastOneOf: [excludePrefixes, includePrefixes, lastModifiedBefore, lastModifiedSince, maxTimeElapsedSinceLastModification, minTimeElapsedSinceLastModification], from: validator}
  - {path: replicationSpec.objectConditions, items: {max: 1}, from: schema}
  - {path: replicationSpec.objectConditions.lastModifiedBefore, format: date-time, mayBeEmpty: false, from: trial}
  - {path: replicationSpec.objectConditions.lastModifiedSince, format: date-time, mayBeEmpty: false, from: trial}
  - {path: replicationSpec.objectConditions.maxTimeElapsedSinceLastModification, format: duration, mayBeEmpty: false, from: validator}
  - {path: replicationSpec.objectConditions.minTimeElapsedSinceLastModification, format: duration, mayBeEmpty: false, from: validator}
  - {path: replicationSpec.transferOptions, atLeastOneOf: [deleteObjectsFromSourceAfterTransfer, deleteObjectsUniqueInSink, overwriteObjectsAlreadyExistingInSink, overwriteWhen, metadataOptions], from: validator}
  - {path: replicationSpec.transferOptions, items: {max: 1}, from: schema}
  - {path: replicationSpec.transferOptions.metadataOptions, atLeastOneOf: [acl, gid, kmsKey, mode, storageClass, symlink, temporaryHold, timeCreated, uid], from: validator}
  - {path: replicationSpec.transferOptions.metadataOptions, items: {max: 1}, from: schema}
  - {path: replicationSpec.transferOptions.metadataOptions.acl, allowed: [ACL_DESTINATION_BUCKET_DEFAULT, ACL_PRESERVE, ACL_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: replicationSpec.transferOptions.metadataOptions.gid, allowed: [GID_NUMBER, GID_SKIP, GID_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: replicationSpec.transferOptions.metadataOptions.kmsKey, allowed: [KMS_KEY_DESTINATION_BUCKET_DEFAULT, KMS_KEY_PRESERVE, KMS_KEY_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: replicationSpec.transferOptions.metadataOptions.mode, allowed: [MODE_PRESERVE, MODE_SKIP, MODE_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: replicationSpec.transferOptions.metadataOptions.storageClass, allowed: [STORAGE_CLASS_ARCHIVE, STORAGE_CLASS_COLDLINE, STORAGE_CLASS_DESTINATION_BUCKET_DEFAULT, STORAGE_CLASS_NEARLINE, STORAGE_CLASS_PRESERVE, STORAGE_CLASS_STANDARD, STORAGE_CLASS_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: replicationSpec.transferOptions.metadataOptions.symlink, allowed: [SYMLINK_PRESERVE, SYMLINK_SKIP, SYMLINK_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: replicationSpec.transferOptions.metadataOptions.temporaryHold, allowed: [TEMPORARY_HOLD_PRESERVE, TEMPORARY_HOLD_SKIP, TEMPORARY_HOLD_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: replicationSpec.transferOptions.metadataOptions.timeCreated, allowed: [TIME_CREATED_PRESERVE_AS_CUSTOM_TIME, TIME_CREATED_SKIP, TIME_CREATED_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: replicationSpec.transferOptions.metadataOptions.uid, allowed: [UID_NUMBER, UID_SKIP, UID_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: replicationSpec.transferOptions.overwriteWhen, allowed: [ALWAYS, DIFFERENT, NEVER], mayBeEmpty: false, from: validator}
  - {path: schedule, items: {max: 1}, from: schema}
  - {path: schedule.repeatInterval, format: duration, mayBeEmpty: false, from: validator}
  - {path: schedule.scheduleEndDate, items: {max: 1}, from: schema}
  - {path: schedule.scheduleEndDate.day, range: {min: 0, max: 31}, mayRise: false, from: validator}
  - {path: schedule.scheduleEndDate.day, required: true, doubt: zero-value, from: schema}
  - {path: schedule.scheduleEndDate.day, wholeNumber: true, from: validator}
  - {path: schedule.scheduleEndDate.month, range: {min: 1, max: 12}, mayRise: false, from: validator}
  - {path: schedule.scheduleEndDate.month, required: true, from: schema}
  - {path: schedule.scheduleEndDate.month, wholeNumber: true, from: validator}
  - {path: schedule.scheduleEndDate.year, range: {min: 0, max: 9999}, from: validator}
  - {path: schedule.scheduleEndDate.year, required: true, doubt: zero-value, from: schema}
  - {path: schedule.scheduleEndDate.year, wholeNumber: true, from: validator}
  - {path: schedule.scheduleStartDate, items: {max: 1}, from: schema}
  - {path: schedule.scheduleStartDate, required: true, from: schema}
  - {path: schedule.scheduleStartDate.day, range: {min: 0, max: 31}, mayRise: false, from: validator}
  - {path: schedule.scheduleStartDate.day, required: true, doubt: zero-value, from: schema}
  - {path: schedule.scheduleStartDate.day, wholeNumber: true, from: validator}
  - {path: schedule.scheduleStartDate.month, range: {min: 1, max: 12}, mayRise: false, from: validator}
  - {path: schedule.scheduleStartDate.month, required: true, from: schema}
  - {path: schedule.scheduleStartDate.month, wholeNumber: true, from: validator}
  - {path: schedule.scheduleStartDate.year, range: {min: 0, max: 9999}, from: validator}
  - {path: schedule.scheduleStartDate.year, required: true, doubt: zero-value, from: schema}
  - {path: schedule.scheduleStartDate.year, wholeNumber: true, from: validator}
  - {path: schedule.startTimeOfDay, items: {max: 1}, from: schema}
  - {path: schedule.startTimeOfDay.hours, range: {min: 0, max: 24}, mayRise: false, from: validator}
  - {path: schedule.startTimeOfDay.hours, required: true, doubt: zero-value, from: schema}
  - {path: schedule.startTimeOfDay.hours, wholeNumber: true, from: validator}
  - {path: schedule.startTimeOfDay.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: schedule.startTimeOfDay.minutes, required: true, doubt: zero-value, from: schema}
  - {path: schedule.startTimeOfDay.minutes, wholeNumber: true, from: validator}
  - {path: schedule.startTimeOfDay.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: schedule.startTimeOfDay.nanos, required: true, doubt: zero-value, from: schema}
  - {path: schedule.startTimeOfDay.nanos, wholeNumber: true, from: validator}
  - {path: schedule.startTimeOfDay.seconds, range: {min: 0, max: 60}, from: validator}
  - {path: schedule.startTimeOfDay.seconds, required: true, doubt: zero-value, from: schema}
  - {path: schedule.startTimeOfDay.seconds, wholeNumber: true, from: validator}
  - {path: status, allowed: [DELETED, DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: transferSpec, exactlyOneOf: [awsS3CompatibleDataSource, awsS3DataSource, azureBlobStorageDataSource, gcsDataSource, hdfsDataSource, httpDataSource, posixDataSource], from: validator}
  - {path: transferSpec, exactlyOneOf: [gcsDataSink, posixDataSink], from: validator}
  - {path: transferSpec, items: {max: 1}, from: schema}
  - {path: transferSpec.awsS3CompatibleDataSource, items: {max: 1}, from: schema}
  - {path: transferSpec.awsS3CompatibleDataSource.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: transferSpec.awsS3CompatibleDataSource.endpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: transferSpec.awsS3CompatibleDataSource.s3Metadata, items: {max: 1}, from: schema}
  - {path: transferSpec.awsS3CompatibleDataSource.s3Metadata.authMethod, allowed: [AUTH_METHOD_AWS_SIGNATURE_V2, AUTH_METHOD_AWS_SIGNATURE_V4, AUTH_METHOD_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: transferSpec.awsS3CompatibleDataSource.s3Metadata.listApi, allowed: [LIST_API_UNSPECIFIED, LIST_OBJECTS, LIST_OBJECTS_V2], mayBeEmpty: false, from: validator}
  - {path: transferSpec.awsS3CompatibleDataSource.s3Metadata.protocol, allowed: [NETWORK_PROTOCOL_HTTP, NETWORK_PROTOCOL_HTTPS, NETWORK_PROTOCOL_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: transferSpec.awsS3CompatibleDataSource.s3Metadata.requestModel, allowed: [REQUEST_MODEL_PATH_STYLE, REQUEST_MODEL_UNSPECIFIED, REQUEST_MODEL_VIRTUAL_HOSTED_STYLE], mayBeEmpty: false, from: validator}
  - {path: transferSpec.awsS3DataSource, exactlyOneOf: [credentialsSecret, roleArn, awsAccessKey], from: validator}
  - {path: transferSpec.awsS3DataSource, items: {max: 1}, from: schema}
  - {path: transferSpec.awsS3DataSource.awsAccessKey, items: {max: 1}, from: schema}
  - {path: transferSpec.awsS3DataSource.awsAccessKey.accessKeyId, required: true, from: schema}
  - {path: transferSpec.awsS3DataSource.awsAccessKey.secretAccessKey, required: true, from: schema}
  - {path: transferSpec.awsS3DataSource.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: transferSpec.azureBlobStorageDataSource, exactlyOneOf: [credentialsSecret, azureCredentials, federatedIdentityConfig], from: validator}
  - {path: transferSpec.azureBlobStorageDataSource, items: {max: 1}, from: schema}
  - {path: transferSpec.azureBlobStorageDataSource.azureCredentials, items: {max: 1}, from: schema}
  - {path: transferSpec.azureBlobStorageDataSource.azureCredentials.sasToken, required: true, from: schema}
  - {path: transferSpec.azureBlobStorageDataSource.container, required: true, mayBeEmpty: true, from: schema}
  - {path: transferSpec.azureBlobStorageDataSource.federatedIdentityConfig, items: {max: 1}, from: schema}
  - {path: transferSpec.azureBlobStorageDataSource.federatedIdentityConfig.clientId, required: true, from: schema}
  - {path: transferSpec.azureBlobStorageDataSource.federatedIdentityConfig.tenantId, required: true, from: schema}
  - {path: transferSpec.azureBlobStorageDataSource.storageAccount, required: true, mayBeEmpty: true, from: schema}
  - {path: transferSpec.gcsDataSink, items: {max: 1}, from: schema}
  - {path: transferSpec.gcsDataSink.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: transferSpec.gcsDataSource, items: {max: 1}, from: schema}
  - {path: transferSpec.gcsDataSource.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: transferSpec.hdfsDataSource, items: {max: 1}, from: schema}
  - {path: transferSpec.hdfsDataSource.path, required: true, mayBeEmpty: true, from: schema}
  - {path: transferSpec.httpDataSource, items: {max: 1}, from: schema}
  - {path: transferSpec.httpDataSource.listUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: transferSpec.objectConditions, atLeastOneOf: [excludePrefixes, includePrefixes, lastModifiedBefore, lastModifiedSince, maxTimeElapsedSinceLastModification, minTimeElapsedSinceLastModification], from: validator}
  - {path: transferSpec.objectConditions, items: {max: 1}, from: schema}
  - {path: transferSpec.objectConditions.lastModifiedBefore, format: date-time, mayBeEmpty: false, from: trial}
  - {path: transferSpec.objectConditions.lastModifiedSince, format: date-time, mayBeEmpty: false, from: trial}
  - {path: transferSpec.objectConditions.maxTimeElapsedSinceLastModification, format: duration, mayBeEmpty: false, from: validator}
  - {path: transferSpec.objectConditions.minTimeElapsedSinceLastModification, format: duration, mayBeEmpty: false, from: validator}
  - {path: transferSpec.posixDataSink, items: {max: 1}, from: schema}
  - {path: transferSpec.posixDataSink.rootDirectory, required: true, mayBeEmpty: true, from: schema}
  - {path: transferSpec.posixDataSource, items: {max: 1}, from: schema}
  - {path: transferSpec.posixDataSource.rootDirectory, required: true, mayBeEmpty: true, from: schema}
  - {path: transferSpec.sinkAgentPoolName, immutable: true, compare: exact, computed: true, from: code}
  - {path: transferSpec.sourceAgentPoolName, immutable: true, compare: exact, computed: true, from: code}
  - {path: transferSpec.transferManifest, items: {max: 1}, from: schema}
  - {path: transferSpec.transferManifest.location, pattern: '^[^ /]+://', from: trial}
  - {path: transferSpec.transferManifest.location, required: true, from: schema}
  - {path: transferSpec.transferOptions, atLeastOneOf: [deleteObjectsFromSourceAfterTransfer, deleteObjectsUniqueInSink, overwriteObjectsAlreadyExistingInSink, overwriteWhen, metadataOptions], from: validator}
  - {path: transferSpec.transferOptions, items: {max: 1}, from: schema}
  - {path: transferSpec.transferOptions.metadataOptions, atLeastOneOf: [acl, gid, kmsKey, mode, storageClass, symlink, temporaryHold, timeCreated, uid], from: validator}
  - {path: transferSpec.transferOptions.metadataOptions, items: {max: 1}, from: schema}
  - {path: transferSpec.transferOptions.metadataOptions.acl, allowed: [ACL_DESTINATION_BUCKET_DEFAULT, ACL_PRESERVE, ACL_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: transferSpec.transferOptions.metadataOptions.gid, allowed: [GID_NUMBER, GID_SKIP, GID_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: transferSpec.transferOptions.metadataOptions.kmsKey, allowed: [KMS_KEY_DESTINATION_BUCKET_DEFAULT, KMS_KEY_PRESERVE, KMS_KEY_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: transferSpec.transferOptions.metadataOptions.mode, allowed: [MODE_PRESERVE, MODE_SKIP, MODE_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: transferSpec.transferOptions.metadataOptions.storageClass, allowed: [STORAGE_CLASS_ARCHIVE, STORAGE_CLASS_COLDLINE, STORAGE_CLASS_DESTINATION_BUCKET_DEFAULT, STORAGE_CLASS_NEARLINE, STORAGE_CLASS_PRESERVE, STORAGE_CLASS_STANDARD, STORAGE_CLASS_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: transferSpec.transferOptions.metadataOptions.symlink, allowed: [SYMLINK_PRESERVE, SYMLINK_SKIP, SYMLINK_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: transferSpec.transferOptions.metadataOptions.temporaryHold, allowed: [TEMPORARY_HOLD_PRESERVE, TEMPORARY_HOLD_SKIP, TEMPORARY_HOLD_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: transferSpec.transferOptions.metadataOptions.timeCreated, allowed: [TIME_CREATED_PRESERVE_AS_CUSTOM_TIME, TIME_CREATED_SKIP, TIME_CREATED_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: transferSpec.transferOptions.metadataOptions.uid, allowed: [UID_NUMBER, UID_SKIP, UID_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: transferSpec.transferOptions.overwriteWhen, allowed: [ALWAYS, DIFFERENT, NEVER], mayBeEmpty: false, from: validator}
