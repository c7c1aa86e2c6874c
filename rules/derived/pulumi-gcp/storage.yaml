# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-anywherecache}
spec:
  targets:
  - {pulumi: 'gcp:storage:AnywhereCache'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_storage_anywhere_cache
    client: cli
    fields: [admissionPolicy, bucket, deletionPolicy, ingestOnWrite, ttl, zone]
  rules:
  - {path: admissionPolicy, allowed: [admit-on-first-miss, admit-on-second-miss], from: validator}
  - {path: bucket, immutable: true, compare: last-part, from: code}
  - {path: ttl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: zone, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-batchoperationsjob}
spec:
  targets:
  - {pulumi: 'gcp:storage:BatchOperationsJob'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_batch_operations_job
    client: cli
    fields: [bucket, bucketList, buckets, cacheControl, contentDisposition, contentEncoding, contentLanguage, contentType, customMetadata, customTime, deleteObject, deleteProtection, deletionPolicy, description, eventBasedHold, includedObjectPrefixes, jobId, kmsKey, manifest, manifestLocation, permanentObjectDeletionEnabled, prefixList, project, putMetadata, putObjectHold, rewriteObject, temporaryHold]
  rules:
  - {exactlyOneOf: [deleteObject, putMetadata, putObjectHold, rewriteObject], from: validator}
  - {path: bucketList, immutable: true, compare: exact, from: code}
  - {path: bucketList.buckets, exactlyOneOf: [manifest, prefixList], from: validator}
  - {path: deleteObject, immutable: true, compare: exact, from: code}
  - {path: jobId, immutable: true, compare: exact, computed: false, from: code}
  - {path: jobId, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?.$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: putMetadata, atLeastOneOf: [cacheControl, contentDisposition, contentEncoding, contentLanguage, contentType, customMetadata, customTime], from: validator}
  - {path: putMetadata, immutable: true, compare: exact, from: code}
  - {path: putObjectHold, immutable: true, compare: exact, from: code}
  - {path: putObjectHold.eventBasedHold, allowed: [SET, UNSET], mayBeEmpty: false, from: validator}
  - {path: putObjectHold.temporaryHold, allowed: [SET, UNSET], mayBeEmpty: false, from: validator}
  - {path: rewriteObject, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-bucket}
spec:
  targets:
  - {pulumi: 'gcp:storage:Bucket'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_bucket
    client: cli
    fields: [action, age, allowAllServiceAgentAccess, allowCrossOrgVpcs, allowedIpCidrRanges, autoclass, condition, cors, createdBefore, customPlacementConfig, customTimeBefore, customerManagedEncryptionEnforcementConfig, customerSuppliedEncryptionEnforcementConfig, dataLocations, daysSinceCustomTime, daysSinceNoncurrentTime, defaultEventBasedHold, defaultKmsKeyName, deletionPolicy, enableObjectRetention, enabled, encryption, forceDestroy, googleManagedEncryptionEnforcementConfig, hierarchicalNamespace, ipFilter, isLocked, labels, lifecycleRules, location, logBucket, logObjectPrefix, logging, mainPageSuffix, matchesPrefixes, matchesStorageClasses, matchesSuffixes, maxAgeSeconds, methods, mode, name, network, noncurrentTimeBefore, notFoundPage, numNewerVersions, origins, project, publicAccessPrevention, publicNetworkSource, requesterPays, responseHeaders, restrictionMode, retentionDurationSeconds, retentionPeriod, retentionPolicy, rpo, sendAgeIfZero, sendDaysSinceCustomTimeIfZero, sendDaysSinceNoncurrentTimeIfZero, sendNumNewerVersionsIfZero, softDeletePolicy, storageClass, terminalStorageClass, type, uniformBucketLevelAccess, versioning, vpcNetworkSources, website, withState]
  rules:
  - {path: customPlacementConfig.dataLocations, immutable: true, listType: set, severity: warning, from: code}
  - {path: customPlacementConfig.dataLocations, required: true, from: schema}
  - {path: enableObjectRetention, immutable: true, compare: exact, computed: false, from: code}
  - {path: encryption.customerManagedEncryptionEnforcementConfig.restrictionMode, allowed: [FullyRestricted, NotRestricted], from: validator}
  - {path: encryption.customerSuppliedEncryptionEnforcementConfig.restrictionMode, allowed: [FullyRestricted, NotRestricted], from: validator}
  - {path: encryption.googleManagedEncryptionEnforcementConfig.restrictionMode, allowed: [FullyRestricted, NotRestricted], from: validator}
  - {path: hierarchicalNamespace, immutable: true, severity: warning, from: code}
  - {path: ipFilter.allowCrossOrgVpcs, requires: [vpcNetworkSources], from: validator}
  - {path: ipFilter.mode, allowed: [Disabled, Enabled], from: validator}
  - {path: ipFilter.publicNetworkSource.allowedIpCidrRanges, format: cidr, from: validator}
  - {path: ipFilter.vpcNetworkSources.allowedIpCidrRanges, format: cidr, from: validator}
  - {path: lifecycleRules, items: {max: 100}, from: schema}
  - {path: lifecycleRules.condition.withState, allowed: [ANY, ARCHIVED, LIVE], from: validator}
  - {path: location, immutable: true, severity: warning, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: website, atLeastOneOf: [mainPageSuffix, notFoundPage], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-bucketaccesscontrol}
spec:
  targets:
  - {pulumi: 'gcp:storage:BucketAccessControl'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_bucket_access_control
    client: cli
    fields: [bucket, deletionPolicy, entity, role]
  rules:
  - {path: bucket, immutable: true, compare: last-part, from: code}
  - {path: entity, immutable: true, compare: exact, from: code}
  - {path: role, allowed: [OWNER, READER, WRITER], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-bucketacl}
spec:
  targets:
  - {pulumi: 'gcp:storage:BucketACL'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_bucket_acl
    client: cli
    fields: [bucket, defaultAcl, deletionPolicy, predefinedAcl, roleEntities]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: predefinedAcl, forbids: [roleEntities], from: validator}
  - {path: predefinedAcl, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-bucketiambinding}
spec:
  targets:
  - {pulumi: 'gcp:storage:BucketIAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_bucket_iam_binding
    client: cli
    fields: [bucket, condition, description, expression, members, role, title]
  rules:
  - {path: bucket, immutable: true, severity: warning, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-bucketiammember}
spec:
  targets:
  - {pulumi: 'gcp:storage:BucketIAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_bucket_iam_member
    client: cli
    fields: [bucket, condition, description, expression, member, role, title]
  rules:
  - {path: bucket, immutable: true, severity: warning, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-bucketiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:storage:BucketIAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_bucket_iam_policy
    client: cli
    fields: [bucket, policyData]
  rules:
  - {path: bucket, immutable: true, severity: warning, from: code}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-bucketobject}
spec:
  targets:
  - {pulumi: 'gcp:storage:BucketObject'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_bucket_object
    client: cli
    fields: [bucket, cacheControl, content, contentDisposition, contentEncoding, contentLanguage, contentType, contexts, customerEncryption, customs, deletionPolicy, detectMd5hash, encryptionAlgorithm, encryptionKey, eventBasedHold, forceEmptyContentType, key, kmsKeyName, metadata, mode, name, retainUntilTime, retention, source, sourceMd5hash, storageClass, temporaryHold, value]
  rules:
  - {exactlyOneOf: [content, source], from: validator}
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: cacheControl, immutable: true, compare: exact, computed: false, from: code}
  - {path: contentDisposition, immutable: true, compare: exact, computed: false, from: code}
  - {path: contentEncoding, immutable: true, compare: exact, computed: false, from: code}
  - {path: contentLanguage, immutable: true, compare: exact, computed: false, from: code}
  - {path: contentType, forbids: [forceEmptyContentType], from: validator}
  - {path: contentType, immutable: true, compare: exact, computed: true, from: code}
  - {path: contexts.customs, required: true, from: schema}
  - {path: customerEncryption, forbids: [kmsKeyName], from: validator}
  - {path: customerEncryption.encryptionAlgorithm, immutable: true, compare: exact, default: AES256, from: code}
  - {path: customerEncryption.encryptionKey, format: base64, from: validator}
  - {path: customerEncryption.encryptionKey, immutable: true, compare: exact, from: code}
  - {path: eventBasedHold, forbids: [retention], from: validator}
  - {path: forceEmptyContentType, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyName, immutable: true, computed: true, severity: warning, from: code}
  - {path: metadata, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: source, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageClass, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-controlfolderintelligenceconfig}
spec:
  targets:
  - {pulumi: 'gcp:storage:ControlFolderIntelligenceConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_control_folder_intelligence_config
    client: cli
    fields: [bucketIdRegexes, editionConfig, excludedCloudStorageBuckets, excludedCloudStorageLocations, filter, includedCloudStorageBuckets, includedCloudStorageLocations, locations, name]
  rules:
  - {path: filter, atLeastOneOf: [excludedCloudStorageBuckets, excludedCloudStorageLocations, includedCloudStorageBuckets, includedCloudStorageLocations], from: validator}
  - {path: filter.excludedCloudStorageBuckets, forbids: [includedCloudStorageBuckets], from: validator}
  - {path: filter.excludedCloudStorageLocations, forbids: [includedCloudStorageLocations], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-controlorganizationintelligenceconfig}
spec:
  targets:
  - {pulumi: 'gcp:storage:ControlOrganizationIntelligenceConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_control_organization_intelligence_config
    client: cli
    fields: [bucketIdRegexes, editionConfig, excludedCloudStorageBuckets, excludedCloudStorageLocations, filter, includedCloudStorageBuckets, includedCloudStorageLocations, locations, name]
  rules:
  - {path: filter, atLeastOneOf: [excludedCloudStorageBuckets, excludedCloudStorageLocations, includedCloudStorageBuckets, includedCloudStorageLocations], from: validator}
  - {path: filter.excludedCloudStorageBuckets, forbids: [includedCloudStorageBuckets], from: validator}
  - {path: filter.excludedCloudStorageLocations, forbids: [includedCloudStorageLocations], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-controlprojectintelligenceconfig}
spec:
  targets:
  - {pulumi: 'gcp:storage:ControlProjectIntelligenceConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_control_project_intelligence_config
    client: cli
    fields: [bucketIdRegexes, editionConfig, excludedCloudStorageBuckets, excludedCloudStorageLocations, filter, includedCloudStorageBuckets, includedCloudStorageLocations, locations, name]
  rules:
  - {path: filter, atLeastOneOf: [excludedCloudStorageBuckets, excludedCloudStorageLocations, includedCloudStorageBuckets, includedCloudStorageLocations], from: validator}
  - {path: filter.excludedCloudStorageBuckets, forbids: [includedCloudStorageBuckets], from: validator}
  - {path: filter.excludedCloudStorageLocations, forbids: [includedCloudStorageLocations], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-defaultobjectaccesscontrol}
spec:
  targets:
  - {pulumi: 'gcp:storage:DefaultObjectAccessControl'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_default_object_access_control
    client: cli
    fields: [bucket, deletionPolicy, entity, object, role]
  rules:
  - {path: role, allowed: [OWNER, READER], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-defaultobjectacl}
spec:
  targets:
  - {pulumi: 'gcp:storage:DefaultObjectACL'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_default_object_acl
    client: cli
    fields: [bucket, deletionPolicy, roleEntities]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: roleEntities, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-folder}
spec:
  targets:
  - {pulumi: 'gcp:storage:Folder'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_folder
    client: cli
    fields: [bucket, deletionPolicy, forceDestroy, name]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '/$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-hmackey}
spec:
  targets:
  - {pulumi: 'gcp:storage:HmacKey'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_hmac_key
    client: cli
    fields: [deletionPolicy, project, serviceAccountEmail, state]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceAccountEmail, immutable: true, compare: exact, from: code}
  - {path: state, allowed: [ACTIVE, INACTIVE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-insightsdatasetconfig}
spec:
  targets:
  - {pulumi: 'gcp:storage:InsightsDatasetConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_insights_dataset_config
    client: cli
    fields: [activityDataRetentionPeriodDays, bucketName, bucketPrefixRegex, cloudStorageBuckets, datasetConfigId, deletionPolicy, description, excludeCloudStorageBuckets, excludeCloudStorageLocations, folderNumbers, identity, includeCloudStorageBuckets, includeCloudStorageLocations, includeNewlyCreatedBuckets, linkDataset, location, locations, organizationNumber, organizationScope, project, projectNumbers, retentionPeriodDays, sourceFolders, sourceProjects, type]
  rules:
  - {exactlyOneOf: [organizationScope, sourceFolders, sourceProjects], from: validator}
  - {path: datasetConfigId, immutable: true, compare: exact, from: code}
  - {path: excludeCloudStorageBuckets, forbids: [includeCloudStorageBuckets], from: validator}
  - {path: excludeCloudStorageBuckets.cloudStorageBuckets, required: true, from: schema}
  - {path: excludeCloudStorageLocations, forbids: [includeCloudStorageLocations], from: validator}
  - {path: identity.type, allowed: [IDENTITY_TYPE_PER_CONFIG, IDENTITY_TYPE_PER_PROJECT], from: validator}
  - {path: includeCloudStorageBuckets.cloudStorageBuckets, required: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: organizationNumber, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-insightsreportconfig}
spec:
  targets:
  - {pulumi: 'gcp:storage:InsightsReportConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_insights_report_config
    client: cli
    fields: [bucket, csvOptions, day, deletionPolicy, delimiter, destinationPath, displayName, endDate, forceDestroy, frequency, frequencyOptions, headerRequired, location, metadataFields, month, objectMetadataReportOptions, parquetOptions, project, recordSeparator, startDate, storageDestinationOptions, storageFilters, year]
  rules:
  - {exactlyOneOf: [csvOptions, parquetOptions], from: validator}
  - {path: frequencyOptions.frequency, allowed: [DAILY, WEEKLY], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: objectMetadataReportOptions.storageFilters.bucket, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-managedfolder}
spec:
  targets:
  - {pulumi: 'gcp:storage:ManagedFolder'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_managed_folder
    client: cli
    fields: [bucket, deletionPolicy, forceDestroy, name]
  rules:
  - {path: bucket, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '/$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-managedfolderiambinding}
spec:
  targets:
  - {pulumi: 'gcp:storage:ManagedFolderIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_managed_folder_iam_binding
    client: cli
    fields: [bucket, condition, description, expression, managedFolder, members, role, title]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: managedFolder, immutable: true, compare: last-part, from: code}
  - {path: managedFolder, pattern: '/$', from: validator}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-managedfolderiammember}
spec:
  targets:
  - {pulumi: 'gcp:storage:ManagedFolderIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_managed_folder_iam_member
    client: cli
    fields: [bucket, condition, description, expression, managedFolder, member, role, title]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: managedFolder, immutable: true, compare: last-part, from: code}
  - {path: managedFolder, pattern: '/$', from: validator}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-managedfolderiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:storage:ManagedFolderIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_managed_folder_iam_policy
    client: cli
    fields: [bucket, managedFolder, policyData]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: managedFolder, immutable: true, compare: last-part, from: code}
  - {path: managedFolder, pattern: '/$', from: validator}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-notification}
spec:
  targets:
  - {pulumi: 'gcp:storage:Notification'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_notification
    client: cli
    fields: [bucket, customAttributes, eventTypes, objectNamePrefix, payloadFormat, topic]
  rules:
  - {path: eventTypes, allowed: [OBJECT_ARCHIVE, OBJECT_DELETE, OBJECT_FINALIZE, OBJECT_METADATA_UPDATE], from: validator}
  - {path: payloadFormat, allowed: [JSON_API_V1, NONE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-objectaccesscontrol}
spec:
  targets:
  - {pulumi: 'gcp:storage:ObjectAccessControl'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_object_access_control
    client: cli
    fields: [bucket, deletionPolicy, entity, object, role]
  rules:
  - {path: role, allowed: [OWNER, READER], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-objectacl}
spec:
  targets:
  - {pulumi: 'gcp:storage:ObjectACL'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_object_acl
    client: cli
    fields: [bucket, deletionPolicy, object, predefinedAcl, roleEntities]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: object, immutable: true, compare: exact, from: code}
  - {path: predefinedAcl, allowed: [authenticatedRead, bucketOwnerFullControl, bucketOwnerRead, private, projectPrivate, publicRead], from: validator}
  - {path: predefinedAcl, forbids: [roleEntities], from: validator}
  - {path: roleEntities, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-transferagentpool}
spec:
  targets:
  - {pulumi: 'gcp:storage:TransferAgentPool'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_transfer_agent_pool
    client: cli
    fields: [bandwidthLimit, deletionPolicy, displayName, limitMbps, name, project]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-storage-transferjob}
spec:
  targets:
  - {pulumi: 'gcp:storage:TransferJob'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_transfer_job
    client: cli
    fields: [accessKeyId, acl, authMethod, awsAccessKey, awsS3CompatibleDataSource, awsS3DataSource, azureBlobStorageDataSource, azureCredentials, bucketName, clientId, cloudfrontDomain, container, credentialsSecret, day, deleteObjectsFromSourceAfterTransfer, deleteObjectsUniqueInSink, deletionPolicy, description, enableOnPremGcsTransferLogs, endpoint, eventStream, eventStreamExpirationTime, eventStreamStartTime, eventTypes, excludePrefixes, federatedIdentityConfig, gcsDataSink, gcsDataSource, gid, hdfsDataSource, hours, httpDataSource, includePrefixes, kmsKey, lastModifiedBefore, lastModifiedSince, listApi, listUrl, location, logActionStates, logActions, loggingConfig, managedPrivateNetwork, maxTimeElapsedSinceLastModification, metadataOptions, minTimeElapsedSinceLastModification, minutes, mode, month, name, nanos, notificationConfig, objectConditions, overwriteObjectsAlreadyExistingInSink, overwriteWhen, path, payloadFormat, posixDataSink, posixDataSource, project, protocol, pubsubTopic, region, repeatInterval, replicationSpec, requestModel, roleArn, rootDirectory, s3Metadata, sasToken, schedule, scheduleEndDate, scheduleStartDate, seconds, secretAccessKey, serviceAccount, sinkAgentPoolName, sourceAgentPoolName, startTimeOfDay, status, storageAccount, storageClass, symlink, temporaryHold, tenantId, timeCreated, transferManifest, transferOptions, transferSpec, uid, year]
  rules:
  - {exactlyOneOf: [replicationSpec, transferSpec], from: validator}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: eventStream, forbids: [schedule], from: validator}
  - {path: eventStream.eventStreamExpirationTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: eventStream.eventStreamStartTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: loggingConfig, atLeastOneOf: [enableOnPremGcsTransferLogs, logActionStates, logActions], from: validator}
  - {path: loggingConfig.logActionStates, allowed: [FAILED, SUCCEEDED], from: validator}
  - {path: loggingConfig.logActions, allowed: [COPY, DELETE, FIND], from: validator}
  - {path: notificationConfig.eventTypes, allowed: [TRANSFER_OPERATION_ABORTED, TRANSFER_OPERATION_FAILED, TRANSFER_OPERATION_SUCCESS], from: validator}
  - {path: notificationConfig.payloadFormat, allowed: [JSON, NONE], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: replicationSpec, forbids: [schedule], from: validator}
  - {path: replicationSpec.gcsDataSink, required: true, mayBeEmpty: true, from: validator}
  - {path: replicationSpec.gcsDataSource, required: true, mayBeEmpty: true, from: validator}
  - {path: replicationSpec.objectConditions, atLeastOneOf: [excludePrefixes, includePrefixes, lastModifiedBefore, lastModifiedSince, maxTimeElapsedSinceLastModification, minTimeElapsedSinceLastModification], from: validator}
  - {path: replicationSpec.objectConditions.lastModifiedBefore, format: date-time, mayBeEmpty: false, from: trial}
  - {path: replicationSpec.objectConditions.lastModifiedSince, format: date-time, mayBeEmpty: false, from: trial}
  - {path: replicationSpec.objectConditions.maxTimeElapsedSinceLastModification, format: duration, mayBeEmpty: false, from: validator}
  - {path: replicationSpec.objectConditions.minTimeElapsedSinceLastModification, format: duration, mayBeEmpty: false, from: validator}
  - {path: replicationSpec.transferOptions, atLeastOneOf: [deleteObjectsFromSourceAfterTransfer, deleteObjectsUniqueInSink, overwriteObjectsAlreadyExistingInSink, overwriteWhen, metadataOptions], from: validator}
  - {path: replicationSpec.transferOptions.metadataOptions, atLeastOneOf: [acl, gid, kmsKey, mode, storageClass, symlink, temporaryHold, timeCreated, uid], from: validator}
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
  - {path: schedule.repeatInterval, format: duration, mayBeEmpty: false, from: validator}
  - {path: schedule.scheduleEndDate.day, range: {min: 0, max: 31}, mayRise: false, from: validator}
  - {path: schedule.scheduleEndDate.month, range: {min: 1, max: 12}, mayRise: false, from: validator}
  - {path: schedule.scheduleEndDate.year, range: {min: 0, max: 9999}, from: validator}
  - {path: schedule.scheduleStartDate.day, range: {min: 0, max: 31}, mayRise: false, from: validator}
  - {path: schedule.scheduleStartDate.month, range: {min: 1, max: 12}, mayRise: false, from: validator}
  - {path: schedule.scheduleStartDate.year, range: {min: 0, max: 9999}, from: validator}
  - {path: schedule.startTimeOfDay.hours, range: {min: 0, max: 24}, mayRise: false, from: validator}
  - {path: schedule.startTimeOfDay.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: schedule.startTimeOfDay.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: schedule.startTimeOfDay.seconds, range: {min: 0, max: 60}, from: validator}
  - {path: status, allowed: [DELETED, DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: transferSpec, exactlyOneOf: [awsS3CompatibleDataSource, awsS3DataSource, azureBlobStorageDataSource, gcsDataSource, hdfsDataSource, httpDataSource, posixDataSource], from: validator}
  - {path: transferSpec, exactlyOneOf: [gcsDataSink, posixDataSink], from: validator}
  - {path: transferSpec.awsS3CompatibleDataSource.s3Metadata.authMethod, allowed: [AUTH_METHOD_AWS_SIGNATURE_V2, AUTH_METHOD_AWS_SIGNATURE_V4, AUTH_METHOD_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: transferSpec.awsS3CompatibleDataSource.s3Metadata.listApi, allowed: [LIST_API_UNSPECIFIED, LIST_OBJECTS, LIST_OBJECTS_V2], mayBeEmpty: false, from: validator}
  - {path: transferSpec.awsS3CompatibleDataSource.s3Metadata.protocol, allowed: [NETWORK_PROTOCOL_HTTP, NETWORK_PROTOCOL_HTTPS, NETWORK_PROTOCOL_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: transferSpec.awsS3CompatibleDataSource.s3Metadata.requestModel, allowed: [REQUEST_MODEL_PATH_STYLE, REQUEST_MODEL_UNSPECIFIED, REQUEST_MODEL_VIRTUAL_HOSTED_STYLE], mayBeEmpty: false, from: validator}
  - {path: transferSpec.awsS3DataSource, exactlyOneOf: [credentialsSecret, roleArn, awsAccessKey], from: validator}
  - {path: transferSpec.azureBlobStorageDataSource, exactlyOneOf: [credentialsSecret, azureCredentials, federatedIdentityConfig], from: validator}
  - {path: transferSpec.objectConditions, atLeastOneOf: [excludePrefixes, includePrefixes, lastModifiedBefore, lastModifiedSince, maxTimeElapsedSinceLastModification, minTimeElapsedSinceLastModification], from: validator}
  - {path: transferSpec.objectConditions.lastModifiedBefore, format: date-time, mayBeEmpty: false, from: trial}
  - {path: transferSpec.objectConditions.lastModifiedSince, format: date-time, mayBeEmpty: false, from: trial}
  - {path: transferSpec.objectConditions.maxTimeElapsedSinceLastModification, format: duration, mayBeEmpty: false, from: validator}
  - {path: transferSpec.objectConditions.minTimeElapsedSinceLastModification, format: duration, mayBeEmpty: false, from: validator}
  - {path: transferSpec.sinkAgentPoolName, immutable: true, compare: exact, computed: true, from: code}
  - {path: transferSpec.sourceAgentPoolName, immutable: true, compare: exact, computed: true, from: code}
  - {path: transferSpec.transferManifest.location, pattern: '^[^ /]+://', from: trial}
  - {path: transferSpec.transferOptions, atLeastOneOf: [deleteObjectsFromSourceAfterTransfer, deleteObjectsUniqueInSink, overwriteObjectsAlreadyExistingInSink, overwriteWhen, metadataOptions], from: validator}
  - {path: transferSpec.transferOptions.metadataOptions, atLeastOneOf: [acl, gid, kmsKey, mode, storageClass, symlink, temporaryHold, timeCreated, uid], from: validator}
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
