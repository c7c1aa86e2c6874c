# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucket.storage.gcp.upbound.io}
spec:
  targets:
  - {group: storage.gcp.m.upbound.io, kind: Bucket}
  - {group: storage.gcp.upbound.io, kind: Bucket}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_bucket
    identifier: name
    client: sdk
    fields: [action, age, allowAllServiceAgentAccess, allowCrossOrgVpcs, allowedIpCidrRanges, autoclass, condition, cors, createdBefore, customPlacementConfig, customTimeBefore, customerManagedEncryptionEnforcementConfig, customerSuppliedEncryptionEnforcementConfig, dataLocations, daysSinceCustomTime, daysSinceNoncurrentTime, defaultEventBasedHold, defaultKmsKeyName, enableObjectRetention, enabled, encryption, forceDestroy, googleManagedEncryptionEnforcementConfig, hierarchicalNamespace, ipFilter, isLocked, labels, lifecycleRule, location, logBucket, logObjectPrefix, logging, mainPageSuffix, matchesPrefix, matchesStorageClass, matchesSuffix, maxAgeSeconds, method, mode, network, noncurrentTimeBefore, notFoundPage, numNewerVersions, origin, project, publicAccessPrevention, publicNetworkSource, requesterPays, responseHeader, restrictionMode, retentionDurationSeconds, retentionPeriod, retentionPolicy, rpo, sendAgeIfZero, sendDaysSinceCustomTimeIfZero, sendDaysSinceNoncurrentTimeIfZero, sendNumNewerVersionsIfZero, sizeAboveBytes, sizeBelowBytes, softDeletePolicy, storageClass, terminalStorageClass, type, uniformBucketLevelAccess, versioning, vpcNetworkSources, website, withState]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: autoclass, items: {max: 1}, from: schema}
  - {path: autoclass.enabled, required: true, doubt: zero-value, from: schema}
  - {path: cors.maxAgeSeconds, wholeNumber: true, from: validator}
  - {path: customPlacementConfig, items: {max: 1}, from: schema}
  - {path: customPlacementConfig.dataLocations, immutable: true, listType: set, severity: warning, from: code}
  - {path: customPlacementConfig.dataLocations, required: true, from: schema}
  - {path: enableObjectRetention, immutable: true, compare: exact, computed: false, from: code}
  - {path: encryption, items: {max: 1}, from: schema}
  - {path: encryption.customerManagedEncryptionEnforcementConfig, items: {max: 1}, from: schema}
  - {path: encryption.customerManagedEncryptionEnforcementConfig.restrictionMode, allowed: [FullyRestricted, NotRestricted], from: validator}
  - {path: encryption.customerManagedEncryptionEnforcementConfig.restrictionMode, required: true, from: schema}
  - {path: encryption.customerSuppliedEncryptionEnforcementConfig, items: {max: 1}, from: schema}
  - {path: encryption.customerSuppliedEncryptionEnforcementConfig.restrictionMode, allowed: [FullyRestricted, NotRestricted], from: validator}
  - {path: encryption.customerSuppliedEncryptionEnforcementConfig.restrictionMode, required: true, from: schema}
  - {path: encryption.googleManagedEncryptionEnforcementConfig, items: {max: 1}, from: schema}
  - {path: encryption.googleManagedEncryptionEnforcementConfig.restrictionMode, allowed: [FullyRestricted, NotRestricted], from: validator}
  - {path: encryption.googleManagedEncryptionEnforcementConfig.restrictionMode, required: true, from: schema}
  - {path: hierarchicalNamespace, immutable: true, severity: warning, from: code}
  - {path: hierarchicalNamespace, items: {max: 1}, from: schema}
  - {path: hierarchicalNamespace.enabled, required: true, doubt: zero-value, from: schema}
  - {path: ipFilter, items: {max: 1}, from: schema}
  - {path: ipFilter.allowCrossOrgVpcs, requires: [vpcNetworkSources], from: validator}
  - {path: ipFilter.mode, allowed: [Disabled, Enabled], from: validator}
  - {path: ipFilter.mode, required: true, from: schema}
  - {path: ipFilter.publicNetworkSource, items: {max: 1}, from: schema}
  - {path: ipFilter.publicNetworkSource.allowedIpCidrRanges, format: cidr, from: validator}
  - {path: ipFilter.publicNetworkSource.allowedIpCidrRanges, required: true, mayBeEmpty: true, from: schema}
  - {path: ipFilter.vpcNetworkSources.allowedIpCidrRanges, format: cidr, from: validator}
  - {path: ipFilter.vpcNetworkSources.allowedIpCidrRanges, required: true, mayBeEmpty: true, from: schema}
  - {path: ipFilter.vpcNetworkSources.network, required: true, mayBeEmpty: true, from: schema}
  - {path: lifecycleRule, items: {max: 100}, from: schema}
  - {path: lifecycleRule.action, items: {max: 1}, from: schema}
  - {path: lifecycleRule.action, required: true, from: schema}
  - {path: lifecycleRule.action.type, required: true, mayBeEmpty: true, from: schema}
  - {path: lifecycleRule.condition, items: {max: 1}, from: schema}
  - {path: lifecycleRule.condition, required: true, from: schema}
  - {path: lifecycleRule.condition.age, wholeNumber: true, from: validator}
  - {path: lifecycleRule.condition.daysSinceCustomTime, wholeNumber: true, from: validator}
  - {path: lifecycleRule.condition.daysSinceNoncurrentTime, wholeNumber: true, from: validator}
  - {path: lifecycleRule.condition.numNewerVersions, wholeNumber: true, from: validator}
  - {path: lifecycleRule.condition.withState, allowed: [ANY, ARCHIVED, LIVE], from: validator}
  - {path: location, immutable: true, severity: warning, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: logging, items: {max: 1}, from: schema}
  - {path: logging.logBucket, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: publicAccessPrevention, allowed: [inherited, enforced], ignoreCase: true, from: description}
  - {path: retentionPolicy, items: {max: 1}, from: schema}
  - {path: retentionPolicy.retentionPeriod, required: true, mayBeEmpty: true, from: schema}
  - {path: softDeletePolicy, items: {max: 1}, from: schema}
  - {path: softDeletePolicy.retentionDurationSeconds, wholeNumber: true, from: validator}
  - {path: versioning, items: {max: 1}, from: schema}
  - {path: versioning.enabled, required: true, doubt: zero-value, from: schema}
  - {path: website, atLeastOneOf: [mainPageSuffix, notFoundPage], from: validator}
  - {path: website, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketacl.storage.gcp.upbound.io}
spec:
  targets:
  - {group: storage.gcp.m.upbound.io, kind: BucketACL}
  - {group: storage.gcp.upbound.io, kind: BucketACL}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_bucket_acl
    client: sdk
    computed: [roleEntity]
    fields: [bucket, defaultAcl, predefinedAcl, roleEntity]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: predefinedAcl, forbids: [roleEntity], from: validator}
  - {path: predefinedAcl, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketaccesscontrol.storage.gcp.upbound.io}
spec:
  targets:
  - {group: storage.gcp.m.upbound.io, kind: BucketAccessControl}
  - {group: storage.gcp.upbound.io, kind: BucketAccessControl}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_bucket_access_control
    client: sdk
    fields: [bucket, entity, role]
  rules:
  - {path: bucket, immutable: true, compare: last-part, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: entity, immutable: true, compare: exact, from: code}
  - {path: entity, required: true, mayBeEmpty: true, from: schema}
  - {path: role, allowed: [OWNER, READER, WRITER], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketiammember.storage.gcp.upbound.io}
spec:
  targets:
  - {group: storage.gcp.m.upbound.io, kind: BucketIAMMember}
  - {group: storage.gcp.upbound.io, kind: BucketIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_bucket_iam_member
    client: sdk
    fields: [bucket, condition, description, expression, member, role, title]
  rules:
  - {path: bucket, immutable: true, severity: warning, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketiampolicy.storage.gcp.upbound.io}
spec:
  targets:
  - {group: storage.gcp.m.upbound.io, kind: BucketIAMPolicy}
  - {group: storage.gcp.upbound.io, kind: BucketIAMPolicy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_bucket_iam_policy
    client: sdk
    fields: [bucket, policyData]
  rules:
  - {path: bucket, immutable: true, severity: warning, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: policyData, format: json, from: validator}
  - {path: policyData, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketobject.storage.gcp.upbound.io}
spec:
  targets:
  - {group: storage.gcp.m.upbound.io, kind: BucketObject}
  - {group: storage.gcp.upbound.io, kind: BucketObject}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_bucket_object
    client: sdk
    computed: [content, contentType, kmsKeyName]
    fields: [bucket, cacheControl, content, contentDisposition, contentEncoding, contentLanguage, contentType, contexts, custom, customerEncryption, deletionPolicy, detectMd5Hash, encryptionAlgorithm, encryptionKey, eventBasedHold, forceEmptyContentType, key, kmsKeyName, metadata, mode, name, retainUntilTime, retention, source, sourceMd5Hash, storageClass, temporaryHold, value]
  rules:
  - {exactlyOneOf: [content, source], from: validator}
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: cacheControl, immutable: true, compare: exact, computed: false, from: code}
  - {path: contentDisposition, immutable: true, compare: exact, computed: false, from: code}
  - {path: contentEncoding, immutable: true, compare: exact, computed: false, from: code}
  - {path: contentLanguage, immutable: true, compare: exact, computed: false, from: code}
  - {path: contentType, forbids: [forceEmptyContentType], from: validator}
  - {path: contentType, immutable: true, compare: exact, computed: true, from: code}
  - {path: contexts, items: {max: 1}, from: schema}
  - {path: contexts.custom, required: true, from: schema}
  - {path: contexts.custom.key, required: true, mayBeEmpty: true, from: schema}
  - {path: contexts.custom.value, required: true, mayBeEmpty: true, from: schema}
  - {path: customerEncryption, forbids: [kmsKeyName], from: validator}
  - {path: customerEncryption, items: {max: 1}, from: schema}
  - {path: customerEncryption.encryptionAlgorithm, immutable: true, compare: exact, default: AES256, from: code}
  - {path: customerEncryption.encryptionKey, required: true, from: schema}
  - {path: eventBasedHold, forbids: [retention], from: validator}
  - {path: forceEmptyContentType, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyName, immutable: true, computed: true, severity: warning, from: code}
  - {path: metadata, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: retention, items: {max: 1}, from: schema}
  - {path: retention.mode, required: true, mayBeEmpty: true, from: schema}
  - {path: retention.retainUntilTime, required: true, mayBeEmpty: true, from: schema}
  - {path: source, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageClass, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: defaultobjectacl.storage.gcp.upbound.io}
spec:
  targets:
  - {group: storage.gcp.m.upbound.io, kind: DefaultObjectACL}
  - {group: storage.gcp.upbound.io, kind: DefaultObjectACL}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_default_object_acl
    client: sdk
    fields: [bucket, roleEntity]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: roleEntity, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: defaultobjectaccesscontrol.storage.gcp.upbound.io}
spec:
  targets:
  - {group: storage.gcp.m.upbound.io, kind: DefaultObjectAccessControl}
  - {group: storage.gcp.upbound.io, kind: DefaultObjectAccessControl}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_default_object_access_control
    client: sdk
    fields: [bucket, entity, object, role]
  rules:
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: entity, required: true, mayBeEmpty: true, from: schema}
  - {path: role, allowed: [OWNER, READER], from: validator}
  - {path: role, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hmackey.storage.gcp.upbound.io}
spec:
  targets:
  - {group: storage.gcp.m.upbound.io, kind: HMACKey}
  - {group: storage.gcp.upbound.io, kind: HMACKey}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_hmac_key
    client: sdk
    fields: [project, serviceAccountEmail, state]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceAccountEmail, immutable: true, compare: exact, from: code}
  - {path: serviceAccountEmail, required: true, mayBeEmpty: true, from: schema}
  - {path: state, allowed: [ACTIVE, INACTIVE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedfolder.storage.gcp.upbound.io}
spec:
  targets:
  - {group: storage.gcp.m.upbound.io, kind: ManagedFolder}
  - {group: storage.gcp.upbound.io, kind: ManagedFolder}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_managed_folder
    client: sdk
    fields: [bucket, forceDestroy, name]
  rules:
  - {path: bucket, immutable: true, compare: last-part, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '/$', from: validator}
  - {path: name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedfolderiammember.storage.gcp.upbound.io}
spec:
  targets:
  - {group: storage.gcp.m.upbound.io, kind: ManagedFolderIAMMember}
  - {group: storage.gcp.upbound.io, kind: ManagedFolderIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_managed_folder_iam_member
    client: sdk
    fields: [bucket, condition, description, expression, managedFolder, member, role, title]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: managedFolder, immutable: true, compare: last-part, from: code}
  - {path: managedFolder, pattern: '/$', from: validator}
  - {path: managedFolder, required: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: notification.storage.gcp.upbound.io}
spec:
  targets:
  - {group: storage.gcp.m.upbound.io, kind: Notification}
  - {group: storage.gcp.upbound.io, kind: Notification}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_notification
    client: framework
    fields: [bucket, customAttributes, eventTypes, objectNamePrefix, payloadFormat, topic]
  rules:
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: eventTypes, allowed: [OBJECT_ARCHIVE, OBJECT_DELETE, OBJECT_FINALIZE, OBJECT_METADATA_UPDATE], from: validator}
  - {path: payloadFormat, allowed: [JSON_API_V1, NONE], from: validator}
  - {path: payloadFormat, required: true, from: schema}
  - {path: topic, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: objectacl.storage.gcp.upbound.io}
spec:
  targets:
  - {group: storage.gcp.m.upbound.io, kind: ObjectACL}
  - {group: storage.gcp.upbound.io, kind: ObjectACL}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_object_acl
    client: sdk
    computed: [roleEntity]
    fields: [bucket, object, predefinedAcl, roleEntity]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: object, immutable: true, compare: exact, from: code}
  - {path: object, required: true, mayBeEmpty: true, from: schema}
  - {path: predefinedAcl, allowed: [authenticatedRead, bucketOwnerFullControl, bucketOwnerRead, private, projectPrivate, publicRead], from: validator}
  - {path: predefinedAcl, forbids: [roleEntity], from: validator}
  - {path: roleEntity, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: objectaccesscontrol.storage.gcp.upbound.io}
spec:
  targets:
  - {group: storage.gcp.m.upbound.io, kind: ObjectAccessControl}
  - {group: storage.gcp.upbound.io, kind: ObjectAccessControl}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_storage_object_access_control
    client: sdk
    fields: [bucket, entity, object, role]
  rules:
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: entity, required: true, mayBeEmpty: true, from: schema}
  - {path: object, required: true, mayBeEmpty: true, from: schema}
  - {path: role, allowed: [OWNER, READER], from: validator}
  - {path: role, required: true, from: schema}
