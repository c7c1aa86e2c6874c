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
  derived:
    resource: yandex_storage_bucket
    client: cli
    computed: [acl, bucket]
    fields: [abortIncompleteMultipartUploadDays, accessKey, acl, allowedHeaders, allowedMethods, allowedOrigins, and, anonymousAccessFlags, applyServerSideEncryptionByDefault, bucket, bucketPrefix, certificateId, configRead, corsRule, date, days, defaultRetention, defaultStorageClass, enabled, errorDocument, expiration, expiredObjectDeleteMarker, exposeHeaders, filter, folderId, forceDestroy, grant, https, id, indexDocument, key, kmsMasterKeyId, lifecycleRule, list, logging, maxAgeSeconds, maxSize, mode, noncurrentVersionExpiration, noncurrentVersionTransition, objectLockConfiguration, objectLockEnabled, objectSizeGreaterThan, objectSizeLessThan, permissions, policy, prefix, read, redirectAllRequestsTo, routingRules, rule, secretKey, serverSideEncryptionConfiguration, sseAlgorithm, storageClass, tag, tags, targetBucket, targetPrefix, transition, type, uri, value, versioning, website, websiteDomain, websiteEndpoint, years]
  rules:
  - {path: acl, deprecated: true, from: schema}
  - {path: acl, forbids: [grant], from: description}
  - {path: anonymousAccessFlags, items: {max: 1}, from: schema}
  - {path: bucket, immutable: true, compare: exact, computed: true, from: code}
  - {path: bucketPrefix, forbids: [bucket], from: description}
  - {path: bucketPrefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: corsRule.allowedMethods, required: true, mayBeEmpty: true, from: schema}
  - {path: corsRule.allowedOrigins, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultStorageClass, allowed: [STANDARD, COLD, ICE], ignoreCase: true, from: description}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: grant, deprecated: true, from: schema}
  - {path: grant.permissions, allowed: [READ, WRITE, FULL_CONTROL], ignoreCase: true, from: description}
  - {path: grant.permissions, required: true, mayBeEmpty: true, from: schema}
  - {path: grant.type, allowed: [CanonicalUser, Group], ignoreCase: true, from: description}
  - {path: grant.type, required: true, mayBeEmpty: true, from: schema}
  - {path: https, items: {max: 1}, from: schema}
  - {path: https.certificateId, required: true, mayBeEmpty: true, from: schema}
  - {path: lifecycleRule.enabled, required: true, from: schema}
  - {path: lifecycleRule.expiration, items: {max: 1}, from: schema}
  - {path: lifecycleRule.filter, items: {max: 1}, from: schema}
  - {path: lifecycleRule.filter.and, items: {max: 1}, from: schema}
  - {path: lifecycleRule.filter.tag, items: {max: 1}, from: schema}
  - {path: lifecycleRule.filter.tag.key, required: true, mayBeEmpty: true, from: schema}
  - {path: lifecycleRule.filter.tag.value, required: true, mayBeEmpty: true, from: schema}
  - {path: lifecycleRule.noncurrentVersionExpiration, items: {max: 1}, from: schema}
  - {path: lifecycleRule.noncurrentVersionTransition.storageClass, required: true, mayBeEmpty: true, from: schema}
  - {path: lifecycleRule.prefix, deprecated: true, from: schema}
  - {path: lifecycleRule.transition.storageClass, required: true, mayBeEmpty: true, from: schema}
  - {path: logging.targetBucket, required: true, mayBeEmpty: true, from: schema}
  - {path: objectLockConfiguration, items: {max: 1}, from: schema}
  - {path: objectLockConfiguration.rule, items: {max: 1}, from: schema}
  - {path: objectLockConfiguration.rule.defaultRetention, items: {max: 1}, from: schema}
  - {path: objectLockConfiguration.rule.defaultRetention, required: true, from: schema}
  - {path: objectLockConfiguration.rule.defaultRetention.mode, required: true, mayBeEmpty: true, from: schema}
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
  - {path: content, forbids: [contentBase64], from: description}
  - {path: content, forbids: [source], from: description}
  - {path: contentBase64, forbids: [source], from: description}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, required: true, mayBeEmpty: true, from: schema}
