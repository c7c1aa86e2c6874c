# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucket.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: Bucket}
  - {group: s3.aws.upbound.io, kind: Bucket}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3_bucket
    identifier: bucket
    client: sdk
    fields: [bucketNamespace, forceDestroy, objectLockEnabled, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, witness: cfn-lint 1.64.0, from: validator}
  - {path: bucketNamespace, allowed: [account-regional, global], mayBeEmpty: false, from: validator}
  - {path: bucketNamespace, immutable: true, compare: exact, computed: true, from: code}
  - {path: objectLockEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketacl.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketACL}
  - {group: s3.aws.upbound.io, kind: BucketACL}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_acl
    client: sdk
    fields: [accessControlPolicy, acl, bucket, displayName, emailAddress, expectedBucketOwner, grant, grantee, id, owner, permission, region, type, uri]
  rules:
  - {exactlyOneOf: [acl, accessControlPolicy], from: validator}
  - {path: accessControlPolicy, items: {max: 1}, from: schema}
  - {path: accessControlPolicy.grant.grantee, items: {max: 1}, from: schema}
  - {path: accessControlPolicy.grant.grantee.type, allowed: [AmazonCustomerByEmail, CanonicalUser, Group], from: validator}
  - {path: accessControlPolicy.grant.grantee.type, required: true, from: schema}
  - {path: accessControlPolicy.grant.permission, allowed: [FULL_CONTROL, READ, READ_ACP, WRITE, WRITE_ACP], from: validator}
  - {path: accessControlPolicy.grant.permission, required: true, from: schema}
  - {path: accessControlPolicy.owner, items: {max: 1}, from: schema}
  - {path: accessControlPolicy.owner, required: true, from: schema}
  - {path: accessControlPolicy.owner.displayName, deprecated: true, from: schema}
  - {path: accessControlPolicy.owner.id, required: true, mayBeEmpty: true, from: schema}
  - {path: acl, allowed: [authenticated-read, aws-exec-read, log-delivery-write, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: bucket, required: true, from: schema}
  - {path: expectedBucketOwner, deprecated: true, from: schema}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketabac.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketAbac}
  - {group: s3.aws.upbound.io, kind: BucketAbac}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_abac
    client: framework
    fields: [abacStatus, bucket, expectedBucketOwner, region, status]
  rules:
  - {path: abacStatus, items: {max: 1}, from: validator}
  - {path: abacStatus, required: true, severity: warning, from: validator}
  - {path: abacStatus.status, allowed: [Enabled, Disabled], ignoreCase: true, from: description}
  - {path: abacStatus.status, required: true, mayBeEmpty: true, from: schema}
  - {path: bucket, immutable: true, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: bucket, required: true, from: schema}
  - {path: expectedBucketOwner, deprecated: true, from: schema}
  - {path: expectedBucketOwner, immutable: true, computed: false, from: code}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketaccelerateconfiguration.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketAccelerateConfiguration}
  - {group: s3.aws.upbound.io, kind: BucketAccelerateConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_accelerate_configuration
    client: sdk
    fields: [bucket, expectedBucketOwner, region, status]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: bucket, required: true, from: schema}
  - {path: expectedBucketOwner, deprecated: true, from: schema}
  - {path: expectedBucketOwner, immutable: true, compare: exact, computed: false, from: code}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: status, allowed: [Enabled, Suspended], from: validator}
  - {path: status, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketanalyticsconfiguration.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketAnalyticsConfiguration}
  - {group: s3.aws.upbound.io, kind: BucketAnalyticsConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3_bucket_analytics_configuration
    client: sdk
    fields: [bucket, bucketAccountId, bucketArn, dataExport, destination, filter, format, name, outputSchemaVersion, prefix, region, s3BucketDestination, storageClassAnalysis, tags]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {min: 3, max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: filter, atLeastOneOf: [prefix, tags], from: validator}
  - {path: filter, items: {max: 1}, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: storageClassAnalysis, items: {max: 1}, from: schema}
  - {path: storageClassAnalysis.dataExport, items: {max: 1}, from: schema}
  - {path: storageClassAnalysis.dataExport, required: true, from: schema}
  - {path: storageClassAnalysis.dataExport.destination, items: {max: 1}, from: schema}
  - {path: storageClassAnalysis.dataExport.destination, required: true, from: schema}
  - {path: storageClassAnalysis.dataExport.destination.s3BucketDestination, items: {max: 1}, from: schema}
  - {path: storageClassAnalysis.dataExport.destination.s3BucketDestination, required: true, from: schema}
  - {path: storageClassAnalysis.dataExport.destination.s3BucketDestination.bucketAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: storageClassAnalysis.dataExport.destination.s3BucketDestination.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageClassAnalysis.dataExport.destination.s3BucketDestination.bucketArn, required: true, mayBeEmpty: true, from: schema}
  - {path: storageClassAnalysis.dataExport.destination.s3BucketDestination.format, allowed: [CSV], mayBeEmpty: false, from: validator}
  - {path: storageClassAnalysis.dataExport.outputSchemaVersion, allowed: [V_1], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketcorsconfiguration.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketCorsConfiguration}
  - {group: s3.aws.upbound.io, kind: BucketCorsConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_cors_configuration
    client: sdk
    fields: [allowedHeaders, allowedMethods, allowedOrigins, bucket, corsRule, expectedBucketOwner, exposeHeaders, id, maxAgeSeconds, region]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: bucket, required: true, from: schema}
  - {path: corsRule, items: {max: 100}, from: schema}
  - {path: corsRule, required: true, from: schema}
  - {path: corsRule.allowedMethods, allowed: [GET, PUT, HEAD, POST, DELETE], ignoreCase: true, from: description}
  - {path: corsRule.allowedMethods, required: true, mayBeEmpty: true, from: schema}
  - {path: corsRule.allowedOrigins, required: true, mayBeEmpty: true, from: schema}
  - {path: corsRule.id, length: {max: 255}, from: validator}
  - {path: corsRule.maxAgeSeconds, wholeNumber: true, from: validator}
  - {path: expectedBucketOwner, deprecated: true, from: schema}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketintelligenttieringconfiguration.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketIntelligentTieringConfiguration}
  - {group: s3.aws.upbound.io, kind: BucketIntelligentTieringConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_intelligent_tiering_configuration
    client: sdk
    fields: [accessTier, bucket, days, filter, name, prefix, region, status, tags, tiering]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: filter, atLeastOneOf: [prefix, tags], from: validator}
  - {path: filter, items: {max: 1}, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: status, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: tiering, required: true, from: schema}
  - {path: tiering.accessTier, allowed: [ARCHIVE_ACCESS, DEEP_ARCHIVE_ACCESS], from: validator}
  - {path: tiering.accessTier, required: true, from: schema}
  - {path: tiering.days, required: true, doubt: zero-value, from: schema}
  - {path: tiering.days, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketinventory.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketInventory}
  - {group: s3.aws.upbound.io, kind: BucketInventory}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_inventory
    client: sdk
    fields: [accountId, bucket, bucketArn, destination, enabled, encryption, filter, format, frequency, includedObjectVersions, keyId, name, optionalFields, prefix, region, schedule, sseKms, sseS3]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: destination, items: {max: 1}, from: schema}
  - {path: destination, required: true, from: schema}
  - {path: destination.bucket, items: {max: 1}, from: schema}
  - {path: destination.bucket, required: true, from: schema}
  - {path: destination.bucket.accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: destination.bucket.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: destination.bucket.bucketArn, required: true, mayBeEmpty: true, from: schema}
  - {path: destination.bucket.encryption, items: {max: 1}, from: schema}
  - {path: destination.bucket.encryption.sseKms, forbids: [sseS3], from: validator}
  - {path: destination.bucket.encryption.sseKms, items: {max: 1}, from: schema}
  - {path: destination.bucket.encryption.sseKms.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: destination.bucket.encryption.sseKms.keyId, required: true, mayBeEmpty: true, from: schema}
  - {path: destination.bucket.encryption.sseS3, items: {max: 1}, from: schema}
  - {path: destination.bucket.format, allowed: [CSV, ORC, Parquet], from: validator}
  - {path: destination.bucket.format, required: true, from: schema}
  - {path: filter, items: {max: 1}, from: schema}
  - {path: includedObjectVersions, allowed: [All, Current], from: validator}
  - {path: includedObjectVersions, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: optionalFields, allowed: [BucketKeyStatus, ChecksumAlgorithm, ETag, EncryptionStatus, IntelligentTieringAccessTier, IsMultipartUploaded, LastModifiedDate, LifecycleExpirationDate, ObjectAccessControlList, ObjectLockLegalHoldStatus, ObjectLockMode, ObjectLockRetainUntilDate, ObjectOwner, ReplicationStatus, Size, StorageClass], from: validator}
  - {path: schedule, items: {max: 1}, from: schema}
  - {path: schedule, required: true, from: schema}
  - {path: schedule.frequency, allowed: [Daily, Weekly], from: validator}
  - {path: schedule.frequency, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketlifecycleconfiguration.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketLifecycleConfiguration}
  - {group: s3.aws.upbound.io, kind: BucketLifecycleConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_lifecycle_configuration
    client: framework
    fields: [abortIncompleteMultipartUpload, and, bucket, date, days, daysAfterInitiation, expectedBucketOwner, expiration, expiredObjectDeleteMarker, filter, id, key, newerNoncurrentVersions, noncurrentDays, noncurrentVersionExpiration, noncurrentVersionTransition, objectSizeGreaterThan, objectSizeLessThan, prefix, region, rule, status, storageClass, tag, tags, transition, transitionDefaultMinimumObjectSize, value]
  rules:
  - {path: bucket, immutable: true, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: bucket, required: true, from: schema}
  - {path: expectedBucketOwner, deprecated: true, from: schema}
  - {path: expectedBucketOwner, immutable: true, computed: true, severity: warning, from: code}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: rule.abortIncompleteMultipartUpload, items: {max: 1}, from: validator}
  - {path: rule.abortIncompleteMultipartUpload.daysAfterInitiation, wholeNumber: true, from: validator}
  - {path: rule.expiration, items: {max: 1}, from: validator}
  - {path: rule.expiration.date, format: date-time, mayBeEmpty: false, from: validator}
  - {path: rule.expiration.days, wholeNumber: true, from: validator}
  - {path: rule.filter, items: {max: 1}, from: validator}
  - {path: rule.filter.and, items: {max: 1}, from: validator}
  - {path: rule.filter.and.objectSizeGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.filter.and.objectSizeLessThan, wholeNumber: true, from: validator}
  - {path: rule.filter.objectSizeGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.filter.objectSizeLessThan, wholeNumber: true, from: validator}
  - {path: rule.filter.tag, items: {max: 1}, from: validator}
  - {path: rule.filter.tag.key, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.filter.tag.value, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.id, length: {max: 255}, from: validator}
  - {path: rule.id, required: true, from: schema}
  - {path: rule.noncurrentVersionExpiration, items: {max: 1}, from: validator}
  - {path: rule.noncurrentVersionExpiration.newerNoncurrentVersions, range: {min: 1}, from: validator}
  - {path: rule.noncurrentVersionExpiration.newerNoncurrentVersions, wholeNumber: true, from: validator}
  - {path: rule.noncurrentVersionExpiration.noncurrentDays, range: {min: 1}, from: validator}
  - {path: rule.noncurrentVersionExpiration.noncurrentDays, required: true, from: schema}
  - {path: rule.noncurrentVersionExpiration.noncurrentDays, wholeNumber: true, from: validator}
  - {path: rule.noncurrentVersionTransition.newerNoncurrentVersions, range: {min: 1}, from: validator}
  - {path: rule.noncurrentVersionTransition.newerNoncurrentVersions, wholeNumber: true, from: validator}
  - {path: rule.noncurrentVersionTransition.noncurrentDays, range: {min: 0}, from: validator}
  - {path: rule.noncurrentVersionTransition.noncurrentDays, required: true, from: schema}
  - {path: rule.noncurrentVersionTransition.noncurrentDays, wholeNumber: true, from: validator}
  - {path: rule.noncurrentVersionTransition.storageClass, allowed: [DEEP_ARCHIVE, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, STANDARD_IA], from: validator}
  - {path: rule.noncurrentVersionTransition.storageClass, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.prefix, deprecated: true, from: schema}
  - {path: rule.status, allowed: [Disabled, Enabled], from: validator}
  - {path: rule.status, required: true, from: schema}
  - {path: rule.transition.date, format: date-time, mayBeEmpty: false, from: validator}
  - {path: rule.transition.days, range: {min: 0}, from: validator}
  - {path: rule.transition.days, wholeNumber: true, from: validator}
  - {path: rule.transition.storageClass, allowed: [DEEP_ARCHIVE, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, STANDARD_IA], from: validator}
  - {path: rule.transition.storageClass, required: true, mayBeEmpty: true, from: schema}
  - {path: transitionDefaultMinimumObjectSize, allowed: [all_storage_classes_128K, varies_by_storage_class], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketlogging.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketLogging}
  - {group: s3.aws.upbound.io, kind: BucketLogging}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_logging
    client: sdk
    fields: [bucket, emailAddress, expectedBucketOwner, grantee, id, partitionDateSource, partitionedPrefix, permission, region, simplePrefix, targetBucket, targetGrant, targetObjectKeyFormat, targetPrefix, type, uri]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: bucket, required: true, from: schema}
  - {path: expectedBucketOwner, deprecated: true, from: schema}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: targetBucket, required: true, mayBeEmpty: true, from: schema}
  - {path: targetGrant.grantee, items: {max: 1}, from: schema}
  - {path: targetGrant.grantee, required: true, from: schema}
  - {path: targetGrant.grantee.type, allowed: [AmazonCustomerByEmail, CanonicalUser, Group], from: validator}
  - {path: targetGrant.grantee.type, required: true, from: schema}
  - {path: targetGrant.permission, allowed: [FULL_CONTROL, READ, WRITE], from: validator}
  - {path: targetGrant.permission, required: true, from: schema}
  - {path: targetObjectKeyFormat, exactlyOneOf: [partitionedPrefix, simplePrefix], from: validator}
  - {path: targetObjectKeyFormat, items: {max: 1}, from: schema}
  - {path: targetObjectKeyFormat.partitionedPrefix, items: {max: 1}, from: schema}
  - {path: targetObjectKeyFormat.partitionedPrefix.partitionDateSource, allowed: [DeliveryTime, EventTime], from: validator}
  - {path: targetObjectKeyFormat.partitionedPrefix.partitionDateSource, required: true, from: schema}
  - {path: targetObjectKeyFormat.simplePrefix, items: {max: 1}, from: schema}
  - {path: targetPrefix, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketmetric.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketMetric}
  - {group: s3.aws.upbound.io, kind: BucketMetric}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3_bucket_metric
    client: sdk
    fields: [accessPoint, bucket, filter, name, prefix, region, tags]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {min: 3, max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: filter, atLeastOneOf: [accessPoint, prefix, tags], from: validator}
  - {path: filter, items: {max: 1}, from: schema}
  - {path: filter.accessPoint, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, from: validator}
  - {path: name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketnotification.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketNotification}
  - {group: s3.aws.upbound.io, kind: BucketNotification}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_notification
    client: sdk
    fields: [bucket, eventbridge, events, filterPrefix, filterSuffix, id, lambdaFunction, lambdaFunctionArn, queue, queueArn, region, topic, topicArn]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: lambdaFunction.events, required: true, mayBeEmpty: true, from: schema}
  - {path: queue.events, required: true, mayBeEmpty: true, from: schema}
  - {path: queue.queueArn, required: true, mayBeEmpty: true, from: schema}
  - {path: topic.events, required: true, mayBeEmpty: true, from: schema}
  - {path: topic.topicArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketobject.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketObject}
  - {group: s3.aws.upbound.io, kind: BucketObject}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_object
    client: sdk
    computed: [etag, kmsKeyId]
    fields: [acl, bucket, bucketKeyEnabled, cacheControl, content, contentBase64, contentDisposition, contentEncoding, contentLanguage, contentType, etag, forceDestroy, key, kmsKeyId, metadata, objectLockLegalHoldStatus, objectLockMode, objectLockRetainUntilDate, region, serverSideEncryption, source, sourceHash, storageClass, tags, websiteRedirect]
  rules:
  - {path: acl, allowed: [authenticated-read, aws-exec-read, bucket-owner-full-control, bucket-owner-read, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: bucket, deprecated: true, from: schema}
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, from: schema}
  - {path: content, forbids: [contentBase64], from: validator}
  - {path: content, forbids: [source], from: validator}
  - {path: contentBase64, forbids: [source], from: validator}
  - {path: etag, forbids: [kmsKeyId], from: validator}
  - {path: key, deprecated: true, from: schema}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, required: true, from: schema}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: objectLockLegalHoldStatus, allowed: ['OFF', 'ON'], mayBeEmpty: false, from: validator}
  - {path: objectLockMode, allowed: [COMPLIANCE, GOVERNANCE], mayBeEmpty: false, from: validator}
  - {path: objectLockRetainUntilDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: serverSideEncryption, allowed: [AES256, 'aws:fsx', 'aws:kms', 'aws:kms:dsse'], mayBeEmpty: false, from: validator}
  - {path: storageClass, allowed: [DEEP_ARCHIVE, EXPRESS_ONEZONE, FSX_ONTAP, FSX_OPENZFS, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, OUTPOSTS, REDUCED_REDUNDANCY, SNOW, STANDARD, STANDARD_IA], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketobjectlockconfiguration.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketObjectLockConfiguration}
  - {group: s3.aws.upbound.io, kind: BucketObjectLockConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_object_lock_configuration
    client: sdk
    fields: [bucket, days, defaultRetention, expectedBucketOwner, mode, objectLockEnabled, region, rule, token, years]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: bucket, required: true, from: schema}
  - {path: expectedBucketOwner, deprecated: true, from: schema}
  - {path: expectedBucketOwner, immutable: true, compare: exact, computed: false, from: code}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: objectLockEnabled, allowed: [Enabled], mayBeEmpty: false, from: validator}
  - {path: objectLockEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: rule, items: {max: 1}, from: schema}
  - {path: rule.defaultRetention, items: {max: 1}, from: schema}
  - {path: rule.defaultRetention, required: true, from: schema}
  - {path: rule.defaultRetention.days, forbids: [years], from: validator}
  - {path: rule.defaultRetention.days, wholeNumber: true, from: validator}
  - {path: rule.defaultRetention.mode, allowed: [COMPLIANCE, GOVERNANCE], mayBeEmpty: false, from: validator}
  - {path: rule.defaultRetention.years, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketownershipcontrols.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketOwnershipControls}
  - {group: s3.aws.upbound.io, kind: BucketOwnershipControls}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_ownership_controls
    client: sdk
    fields: [bucket, objectOwnership, region, rule]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, from: schema}
  - {path: rule, items: {max: 1}, from: schema}
  - {path: rule, required: true, from: schema}
  - {path: rule.objectOwnership, allowed: [BucketOwnerEnforced, BucketOwnerPreferred, ObjectWriter], from: validator}
  - {path: rule.objectOwnership, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketpolicy.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketPolicy}
  - {group: s3.aws.upbound.io, kind: BucketPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_policy
    client: sdk
    fields: [bucket, policy, region]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketpublicaccessblock.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketPublicAccessBlock}
  - {group: s3.aws.upbound.io, kind: BucketPublicAccessBlock}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3_bucket_public_access_block
    client: sdk
    fields: [blockPublicAcls, blockPublicPolicy, bucket, ignorePublicAcls, region, restrictPublicBuckets, skipDestroy]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {min: 3, max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketreplicationconfiguration.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketReplicationConfiguration}
  - {group: s3.aws.upbound.io, kind: BucketReplicationConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_replication_configuration
    client: sdk
    fields: [accessControlTranslation, account, and, bucket, deleteMarkerReplication, destination, encryptionConfiguration, eventThreshold, existingObjectReplication, filter, id, key, metrics, minutes, owner, prefix, priority, region, replicaKmsKeyId, replicaModifications, replicationTime, role, rule, sourceSelectionCriteria, sseKmsEncryptedObjects, status, storageClass, tag, tags, time, token, value]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: bucket, required: true, from: schema}
  - {path: role, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: rule, items: {max: 1000}, from: schema}
  - {path: rule, required: true, from: schema}
  - {path: rule.deleteMarkerReplication, items: {max: 1}, from: schema}
  - {path: rule.deleteMarkerReplication.status, allowed: [Disabled, Enabled], from: validator}
  - {path: rule.deleteMarkerReplication.status, required: true, from: schema}
  - {path: rule.destination, items: {max: 1}, from: schema}
  - {path: rule.destination, required: true, from: schema}
  - {path: rule.destination.accessControlTranslation, items: {max: 1}, from: schema}
  - {path: rule.destination.accessControlTranslation.owner, allowed: [Destination], from: validator}
  - {path: rule.destination.accessControlTranslation.owner, required: true, from: schema}
  - {path: rule.destination.account, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: rule.destination.bucket, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rule.destination.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.destination.encryptionConfiguration, items: {max: 1}, from: schema}
  - {path: rule.destination.encryptionConfiguration.replicaKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rule.destination.encryptionConfiguration.replicaKmsKeyId, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.destination.metrics, items: {max: 1}, from: schema}
  - {path: rule.destination.metrics.eventThreshold, items: {max: 1}, from: schema}
  - {path: rule.destination.metrics.eventThreshold.minutes, range: {min: 0}, from: validator}
  - {path: rule.destination.metrics.eventThreshold.minutes, required: true, doubt: zero-value, from: schema}
  - {path: rule.destination.metrics.eventThreshold.minutes, wholeNumber: true, from: validator}
  - {path: rule.destination.metrics.status, allowed: [Disabled, Enabled], from: validator}
  - {path: rule.destination.metrics.status, required: true, from: schema}
  - {path: rule.destination.replicationTime, items: {max: 1}, from: schema}
  - {path: rule.destination.replicationTime.status, allowed: [Disabled, Enabled], from: validator}
  - {path: rule.destination.replicationTime.status, required: true, from: schema}
  - {path: rule.destination.replicationTime.time, items: {max: 1}, from: schema}
  - {path: rule.destination.replicationTime.time, required: true, from: schema}
  - {path: rule.destination.replicationTime.time.minutes, range: {min: 0}, from: validator}
  - {path: rule.destination.replicationTime.time.minutes, required: true, doubt: zero-value, from: schema}
  - {path: rule.destination.replicationTime.time.minutes, wholeNumber: true, from: validator}
  - {path: rule.destination.storageClass, allowed: [DEEP_ARCHIVE, EXPRESS_ONEZONE, FSX_ONTAP, FSX_OPENZFS, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, OUTPOSTS, REDUCED_REDUNDANCY, SNOW, STANDARD, STANDARD_IA], mayBeEmpty: false, from: validator}
  - {path: rule.existingObjectReplication, items: {max: 1}, from: schema}
  - {path: rule.existingObjectReplication.status, allowed: [Disabled, Enabled], from: validator}
  - {path: rule.existingObjectReplication.status, required: true, from: schema}
  - {path: rule.filter, items: {max: 1}, from: schema}
  - {path: rule.filter.and, items: {max: 1}, from: schema}
  - {path: rule.filter.and.prefix, length: {max: 1024}, from: validator}
  - {path: rule.filter.prefix, length: {max: 1024}, from: validator}
  - {path: rule.filter.tag, items: {max: 1}, from: schema}
  - {path: rule.filter.tag.key, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.filter.tag.value, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.id, length: {max: 255}, from: validator}
  - {path: rule.prefix, deprecated: true, from: schema}
  - {path: rule.prefix, length: {max: 1024}, from: validator}
  - {path: rule.priority, wholeNumber: true, from: validator}
  - {path: rule.sourceSelectionCriteria, items: {max: 1}, from: schema}
  - {path: rule.sourceSelectionCriteria.replicaModifications, items: {max: 1}, from: schema}
  - {path: rule.sourceSelectionCriteria.replicaModifications.status, allowed: [Disabled, Enabled], from: validator}
  - {path: rule.sourceSelectionCriteria.replicaModifications.status, required: true, from: schema}
  - {path: rule.sourceSelectionCriteria.sseKmsEncryptedObjects, items: {max: 1}, from: schema}
  - {path: rule.sourceSelectionCriteria.sseKmsEncryptedObjects.status, allowed: [Disabled, Enabled], from: validator}
  - {path: rule.sourceSelectionCriteria.sseKmsEncryptedObjects.status, required: true, from: schema}
  - {path: rule.status, allowed: [Disabled, Enabled], from: validator}
  - {path: rule.status, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketrequestpaymentconfiguration.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketRequestPaymentConfiguration}
  - {group: s3.aws.upbound.io, kind: BucketRequestPaymentConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_request_payment_configuration
    client: sdk
    fields: [bucket, expectedBucketOwner, payer, region]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: bucket, required: true, from: schema}
  - {path: expectedBucketOwner, deprecated: true, from: schema}
  - {path: expectedBucketOwner, immutable: true, compare: exact, computed: false, from: code}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: payer, allowed: [BucketOwner, Requester], from: validator}
  - {path: payer, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketserversideencryptionconfiguration.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketServerSideEncryptionConfiguration}
  - {group: s3.aws.upbound.io, kind: BucketServerSideEncryptionConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_server_side_encryption_configuration
    client: sdk
    fields: [applyServerSideEncryptionByDefault, blockedEncryptionTypes, bucket, bucketKeyEnabled, expectedBucketOwner, kmsMasterKeyId, region, rule, sseAlgorithm]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: bucket, required: true, from: schema}
  - {path: expectedBucketOwner, deprecated: true, from: schema}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: rule, required: true, from: schema}
  - {path: rule.applyServerSideEncryptionByDefault, items: {max: 1}, from: schema}
  - {path: rule.applyServerSideEncryptionByDefault.sseAlgorithm, allowed: [AES256, 'aws:fsx', 'aws:kms', 'aws:kms:dsse'], from: validator}
  - {path: rule.applyServerSideEncryptionByDefault.sseAlgorithm, required: true, from: schema}
  - {path: rule.blockedEncryptionTypes, allowed: [NONE, SSE-C], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketversioning.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketVersioning}
  - {group: s3.aws.upbound.io, kind: BucketVersioning}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_versioning
    client: sdk
    fields: [bucket, expectedBucketOwner, mfa, mfaDelete, region, status, versioningConfiguration]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: bucket, required: true, from: schema}
  - {path: expectedBucketOwner, deprecated: true, from: schema}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: versioningConfiguration, items: {max: 1}, from: schema}
  - {path: versioningConfiguration, required: true, from: schema}
  - {path: versioningConfiguration.mfaDelete, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: versioningConfiguration.status, allowed: [Disabled, Enabled, Suspended], from: validator}
  - {path: versioningConfiguration.status, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketwebsiteconfiguration.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: BucketWebsiteConfiguration}
  - {group: s3.aws.upbound.io, kind: BucketWebsiteConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_website_configuration
    client: sdk
    computed: [routingRules]
    fields: [bucket, condition, errorDocument, expectedBucketOwner, hostName, httpErrorCodeReturnedEquals, httpRedirectCode, indexDocument, key, keyPrefixEquals, protocol, redirect, redirectAllRequestsTo, region, replaceKeyPrefixWith, replaceKeyWith, routingRule, routingRules, suffix]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: bucket, required: true, from: schema}
  - {path: errorDocument, items: {max: 1}, from: schema}
  - {path: errorDocument.key, required: true, mayBeEmpty: true, from: schema}
  - {path: expectedBucketOwner, deprecated: true, from: schema}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: indexDocument, items: {max: 1}, from: schema}
  - {path: indexDocument.suffix, required: true, mayBeEmpty: true, from: schema}
  - {path: redirectAllRequestsTo, forbids: [errorDocument], from: validator}
  - {path: redirectAllRequestsTo, forbids: [indexDocument], from: validator}
  - {path: redirectAllRequestsTo, forbids: [routingRule], from: validator}
  - {path: redirectAllRequestsTo, forbids: [routingRules], from: validator}
  - {path: redirectAllRequestsTo, items: {max: 1}, from: schema}
  - {path: redirectAllRequestsTo.hostName, required: true, mayBeEmpty: true, from: schema}
  - {path: redirectAllRequestsTo.protocol, allowed: [http, https], mayBeEmpty: false, from: validator}
  - {path: routingRule, forbids: [routingRules], from: validator}
  - {path: routingRule.condition, items: {max: 1}, from: schema}
  - {path: routingRule.redirect, items: {max: 1}, from: schema}
  - {path: routingRule.redirect, required: true, from: schema}
  - {path: routingRule.redirect.protocol, allowed: [http, https], mayBeEmpty: false, from: validator}
  - {path: routingRules, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: directorybucket.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: DirectoryBucket}
  - {group: s3.aws.upbound.io, kind: DirectoryBucket}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3_directory_bucket
    identifier: bucket
    client: framework
    fields: [dataRedundancy, forceDestroy, location, name, region, tags, type]
  rules:
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: dataRedundancy, allowed: [SingleAvailabilityZone, SingleLocalZone], from: validator}
  - {path: dataRedundancy, immutable: true, computed: true, from: code}
  - {path: location, immutable: true, listType: ordered, from: code}
  - {path: location, items: {max: 1}, from: validator}
  - {path: location, required: true, severity: warning, from: validator}
  - {path: location.name, required: true, mayBeEmpty: true, from: schema}
  - {path: location.type, allowed: [AvailabilityZone, LocalZone], from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [Directory], from: validator}
  - {path: type, immutable: true, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: object.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: Object}
  - {group: s3.aws.upbound.io, kind: Object}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_object
    client: sdk
    computed: [etag, kmsKeyId]
    fields: [acl, bucket, bucketKeyEnabled, cacheControl, checksumAlgorithm, content, contentBase64, contentDisposition, contentEncoding, contentLanguage, contentType, defaultTags, etag, forceDestroy, key, kmsKeyId, metadata, objectLockLegalHoldStatus, objectLockMode, objectLockRetainUntilDate, overrideProvider, region, serverSideEncryption, source, sourceHash, storageClass, tags, websiteRedirect]
  rules:
  - {path: acl, allowed: [authenticated-read, aws-exec-read, bucket-owner-full-control, bucket-owner-read, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, from: schema}
  - {path: checksumAlgorithm, allowed: [CRC32, CRC32C, CRC64NVME, MD5, SHA1, SHA256, SHA512, XXHASH128, XXHASH3, XXHASH64], mayBeEmpty: false, from: validator}
  - {path: content, forbids: [contentBase64], from: validator}
  - {path: content, forbids: [source], from: validator}
  - {path: contentBase64, forbids: [source], from: validator}
  - {path: etag, forbids: [kmsKeyId], from: validator}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, required: true, from: schema}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: objectLockLegalHoldStatus, allowed: ['OFF', 'ON'], mayBeEmpty: false, from: validator}
  - {path: objectLockMode, allowed: [COMPLIANCE, GOVERNANCE], mayBeEmpty: false, from: validator}
  - {path: objectLockRetainUntilDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: overrideProvider, items: {max: 1}, from: schema}
  - {path: overrideProvider.defaultTags, items: {max: 1}, from: schema}
  - {path: serverSideEncryption, allowed: [AES256, 'aws:fsx', 'aws:kms', 'aws:kms:dsse'], mayBeEmpty: false, from: validator}
  - {path: storageClass, allowed: [DEEP_ARCHIVE, EXPRESS_ONEZONE, FSX_ONTAP, FSX_OPENZFS, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, OUTPOSTS, REDUCED_REDUNDANCY, SNOW, STANDARD, STANDARD_IA], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: objectcopy.s3.aws.upbound.io}
spec:
  targets:
  - {group: s3.aws.m.upbound.io, kind: ObjectCopy}
  - {group: s3.aws.upbound.io, kind: ObjectCopy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_object_copy
    client: sdk
    computed: [acl]
    fields: [acl, bucket, bucketKeyEnabled, cacheControl, checksumAlgorithm, contentDisposition, contentEncoding, contentLanguage, contentType, copyIfMatch, copyIfModifiedSince, copyIfNoneMatch, copyIfUnmodifiedSince, customerAlgorithm, customerKey, customerKeyMd5, defaultTags, email, expectedBucketOwner, expectedSourceBucketOwner, expires, forceDestroy, grant, id, key, kmsEncryptionContext, kmsKeyId, metadata, metadataDirective, objectLockLegalHoldStatus, objectLockMode, objectLockRetainUntilDate, overrideProvider, permissions, region, requestPayer, serverSideEncryption, source, sourceCustomerAlgorithm, sourceCustomerKey, sourceCustomerKeyMd5, storageClass, taggingDirective, tags, type, uri, websiteRedirect]
  rules:
  - {path: acl, allowed: [authenticated-read, aws-exec-read, bucket-owner-full-control, bucket-owner-read, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: acl, forbids: [grant], from: validator}
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, from: schema}
  - {path: checksumAlgorithm, allowed: [CRC32, CRC32C, CRC64NVME, MD5, SHA1, SHA256, SHA512, XXHASH128, XXHASH3, XXHASH64], mayBeEmpty: false, from: validator}
  - {path: copyIfModifiedSince, format: date-time, mayBeEmpty: false, from: validator}
  - {path: copyIfUnmodifiedSince, format: date-time, mayBeEmpty: false, from: validator}
  - {path: expires, format: date-time, mayBeEmpty: false, from: validator}
  - {path: grant.permissions, allowed: [FULL_CONTROL, READ, READ_ACP, WRITE_ACP], from: validator}
  - {path: grant.permissions, required: true, mayBeEmpty: true, from: schema}
  - {path: grant.type, allowed: [AmazonCustomerByEmail, CanonicalUser, Group], from: validator}
  - {path: grant.type, required: true, from: schema}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, required: true, from: schema}
  - {path: metadataDirective, allowed: [COPY, REPLACE], mayBeEmpty: false, from: validator}
  - {path: objectLockLegalHoldStatus, allowed: ['OFF', 'ON'], mayBeEmpty: false, from: validator}
  - {path: objectLockMode, allowed: [COMPLIANCE, GOVERNANCE], mayBeEmpty: false, from: validator}
  - {path: objectLockRetainUntilDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: overrideProvider, items: {max: 1}, from: schema}
  - {path: overrideProvider.defaultTags, items: {max: 1}, from: schema}
  - {path: requestPayer, allowed: [requester], mayBeEmpty: false, from: validator}
  - {path: serverSideEncryption, allowed: [AES256, 'aws:fsx', 'aws:kms', 'aws:kms:dsse'], mayBeEmpty: false, from: validator}
  - {path: source, immutable: true, compare: exact, from: code}
  - {path: source, required: true, from: schema}
  - {path: storageClass, allowed: [DEEP_ARCHIVE, EXPRESS_ONEZONE, FSX_ONTAP, FSX_OPENZFS, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, OUTPOSTS, REDUCED_REDUNDANCY, SNOW, STANDARD, STANDARD_IA], mayBeEmpty: false, from: validator}
  - {path: taggingDirective, allowed: [COPY, REPLACE], mayBeEmpty: false, from: validator}
