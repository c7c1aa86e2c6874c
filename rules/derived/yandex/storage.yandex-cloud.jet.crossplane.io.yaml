# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucket.storage.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: storage.yandex-cloud.jet.crossplane.io, kind: Bucket}
  - {group: storage.yandex-cloud.m.jet.crossplane.io, kind: Bucket}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_storage_bucket
    client: cli
    computed: [acl, bucket]
    fields: [abortIncompleteMultipartUploadDays, accessKey, acl, allowedHeaders, allowedMethods, allowedOrigins, and, anonymousAccessFlags, applyServerSideEncryptionByDefault, bucket, bucketPrefix, certificateId, configRead, corsRule, date, days, defaultRetention, defaultStorageClass, enabled, errorDocument, expiration, expiredObjectDeleteMarker, exposeHeaders, filter, folderId, forceDestroy, grant, https, id, indexDocument, key, kmsMasterKeyId, lifecycleRule, list, logging, maxAgeSeconds, maxSize, mode, noncurrentVersionExpiration, noncurrentVersionTransition, objectLockConfiguration, objectLockEnabled, objectSizeGreaterThan, objectSizeLessThan, permissions, policy, prefix, read, redirectAllRequestsTo, routingRules, rule, secretKey, serverSideEncryptionConfiguration, sseAlgorithm, storageClass, tag, tags, targetBucket, targetPrefix, transition, type, uri, value, versioning, website, websiteDomain, websiteEndpoint, years]
  rules:
  - {path: acl, deprecated: true, from: schema}
  - {path: acl, forbids: [grant], from: validator}
  - {path: anonymousAccessFlags, items: {max: 1}, from: schema}
  - {path: bucket, forbids: [bucketPrefix], from: validator}
  - {path: bucket, immutable: true, compare: exact, computed: true, from: code}
  - {path: bucketPrefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: corsRule.allowedMethods, required: true, mayBeEmpty: true, from: schema}
  - {path: corsRule.allowedOrigins, required: true, mayBeEmpty: true, from: schema}
  - {path: corsRule.maxAgeSeconds, wholeNumber: true, from: validator}
  - {path: defaultStorageClass, allowed: [STANDARD, COLD, ICE], ignoreCase: true, from: description}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: folderId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: grant, deprecated: true, from: schema}
  - {path: grant.permissions, allowed: [READ, WRITE, FULL_CONTROL], ignoreCase: true, from: description}
  - {path: grant.permissions, required: true, mayBeEmpty: true, from: schema}
  - {path: grant.type, allowed: [CanonicalUser, Group], ignoreCase: true, from: description}
  - {path: grant.type, required: true, mayBeEmpty: true, from: schema}
  - {path: https, items: {max: 1}, from: schema}
  - {path: https.certificateId, required: true, mayBeEmpty: true, from: schema}
  - {path: lifecycleRule.abortIncompleteMultipartUploadDays, wholeNumber: true, from: validator}
  - {path: lifecycleRule.enabled, required: true, from: schema}
  - {path: lifecycleRule.expiration, items: {max: 1}, from: schema}
  - {path: lifecycleRule.expiration.days, range: {min: 0}, from: validator}
  - {path: lifecycleRule.expiration.days, wholeNumber: true, from: validator}
  - {path: lifecycleRule.filter, items: {max: 1}, from: schema}
  - {path: lifecycleRule.filter.and, items: {max: 1}, from: schema}
  - {path: lifecycleRule.filter.and.objectSizeGreaterThan, range: {min: 0}, from: validator}
  - {path: lifecycleRule.filter.and.objectSizeGreaterThan, wholeNumber: true, from: validator}
  - {path: lifecycleRule.filter.and.objectSizeLessThan, range: {min: 1}, from: validator}
  - {path: lifecycleRule.filter.and.objectSizeLessThan, wholeNumber: true, from: validator}
  - {path: lifecycleRule.filter.objectSizeGreaterThan, wholeNumber: true, from: validator}
  - {path: lifecycleRule.filter.objectSizeLessThan, wholeNumber: true, from: validator}
  - {path: lifecycleRule.filter.tag, items: {max: 1}, from: schema}
  - {path: lifecycleRule.filter.tag.key, required: true, mayBeEmpty: true, from: schema}
  - {path: lifecycleRule.filter.tag.value, required: true, mayBeEmpty: true, from: schema}
  - {path: lifecycleRule.id, length: {min: 0, max: 255}, from: validator}
  - {path: lifecycleRule.noncurrentVersionExpiration, items: {max: 1}, from: schema}
  - {path: lifecycleRule.noncurrentVersionExpiration.days, range: {min: 1}, from: validator}
  - {path: lifecycleRule.noncurrentVersionExpiration.days, wholeNumber: true, from: validator}
  - {path: lifecycleRule.noncurrentVersionTransition.days, range: {min: 0}, from: validator}
  - {path: lifecycleRule.noncurrentVersionTransition.days, wholeNumber: true, from: validator}
  - {path: lifecycleRule.noncurrentVersionTransition.storageClass, required: true, mayBeEmpty: true, from: schema}
  - {path: lifecycleRule.prefix, deprecated: true, from: schema}
  - {path: lifecycleRule.transition.days, range: {min: 0}, from: validator}
  - {path: lifecycleRule.transition.days, wholeNumber: true, from: validator}
  - {path: lifecycleRule.transition.storageClass, required: true, mayBeEmpty: true, from: schema}
  - {path: logging.targetBucket, required: true, mayBeEmpty: true, from: schema}
  - {path: maxSize, wholeNumber: true, from: validator}
  - {path: objectLockConfiguration, items: {max: 1}, from: schema}
  - {path: objectLockConfiguration.rule, items: {max: 1}, from: schema}
  - {path: objectLockConfiguration.rule.defaultRetention, exactlyOneOf: [days, years], from: validator}
  - {path: objectLockConfiguration.rule.defaultRetention, items: {max: 1}, from: schema}
  - {path: objectLockConfiguration.rule.defaultRetention, required: true, from: schema}
  - {path: objectLockConfiguration.rule.defaultRetention.days, wholeNumber: true, from: validator}
  - {path: objectLockConfiguration.rule.defaultRetention.mode, required: true, mayBeEmpty: true, from: schema}
  - {path: objectLockConfiguration.rule.defaultRetention.years, wholeNumber: true, from: validator}
  - {path: policy, deprecated: true, from: schema}
  - {path: serverSideEncryptionConfiguration, items: {max: 1}, from: schema}
  - {path: serverSideEncryptionConfiguration.rule, items: {max: 1}, from: schema}
  - {path: serverSideEncryptionConfiguration.rule, required: true, from: schema}
  - {path: serverSideEncryptionConfiguration.rule.applyServerSideEncryptionByDefault, items: {max: 1}, from: schema}
  - {path: serverSideEncryptionConfiguration.rule.applyServerSideEncryptionByDefault, required: true, from: schema}
  - {path: serverSideEncryptionConfiguration.rule.applyServerSideEncryptionByDefault.kmsMasterKeyId, required: true, mayBeEmpty: true, from: schema}
  - {path: serverSideEncryptionConfiguration.rule.applyServerSideEncryptionByDefault.sseAlgorithm, required: true, mayBeEmpty: true, from: schema}
  - {path: versioning, items: {max: 1}, from: schema}
  - {path: website, items: {max: 1}, from: schema}
  - {path: website.redirectAllRequestsTo, forbids: [errorDocument], from: validator}
  - {path: website.redirectAllRequestsTo, forbids: [indexDocument], from: validator}
  - {path: website.redirectAllRequestsTo, forbids: [routingRules], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: object.storage.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: storage.yandex-cloud.jet.crossplane.io, kind: Object}
  - {group: storage.yandex-cloud.m.jet.crossplane.io, kind: Object}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_storage_object
    client: sdk
    fields: [accessKey, acl, bucket, content, contentBase64, contentType, key, objectLockLegalHoldStatus, objectLockMode, objectLockRetainUntilDate, secretKey, source, sourceHash, tags]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: content, forbids: [contentBase64], from: validator}
  - {path: content, forbids: [source], from: validator}
  - {path: contentBase64, forbids: [source], from: validator}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, required: true, mayBeEmpty: true, from: schema}
  - {path: objectLockMode, requires: [objectLockRetainUntilDate], from: validator}
  - {path: objectLockRetainUntilDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: objectLockRetainUntilDate, requires: [objectLockMode], from: validator}
