# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-accesspoint}
spec:
  targets:
  - {pulumi: 'aws:s3:AccessPoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3_access_point
    client: cli
    fields: [accountId, blockPublicAcls, blockPublicPolicy, bucket, bucketAccountId, ignorePublicAcls, name, policy, publicAccessBlockConfiguration, region, restrictPublicBuckets, tags, vpcConfiguration, vpcId]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {min: 3, max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: bucketAccountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: bucketAccountId, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: bucketAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 255}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: policy, format: json, from: validator}
  - {path: publicAccessBlockConfiguration, immutable: true, severity: warning, from: code}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration, immutable: true, compare: exact, from: code}
  - {path: vpcConfiguration.vpcId, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-accountpublicaccessblock}
spec:
  targets:
  - {pulumi: 'aws:s3:AccountPublicAccessBlock'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_account_public_access_block
    client: cli
    fields: [accountId, blockPublicAcls, blockPublicPolicy, ignorePublicAcls, restrictPublicBuckets]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucket}
spec:
  targets:
  - {pulumi: 'aws:s3:Bucket'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3_bucket
    client: cli
    fields: [abortIncompleteMultipartUploadDays, accelerationStatus, accessControlTranslation, accountId, acl, allowedHeaders, allowedMethods, allowedOrigins, applyServerSideEncryptionByDefault, blockedEncryptionTypes, bucket, bucketKeyEnabled, bucketNamespace, bucketPrefix, corsRules, date, days, defaultRetention, deleteMarkerReplicationStatus, destination, enabled, errorDocument, expiration, expiredObjectDeleteMarker, exposeHeaders, filter, forceDestroy, grants, id, indexDocument, kmsMasterKeyId, lifecycleRules, logging, maxAgeSeconds, metrics, mfaDelete, minutes, mode, noncurrentVersionExpiration, noncurrentVersionTransitions, objectLockConfiguration, objectLockEnabled, owner, permissions, policy, prefix, priority, redirectAllRequestsTo, region, replicaKmsKeyId, replicationConfiguration, replicationTime, requestPayer, role, routingRules, rule, rules, serverSideEncryptionConfiguration, sourceSelectionCriteria, sseAlgorithm, sseKmsEncryptedObjects, status, storageClass, tags, targetBucket, targetPrefix, transitions, type, uri, versioning, website, years]
  rules:
  - {path: accelerationStatus, allowed: [Enabled, Suspended], mayBeEmpty: false, from: validator}
  - {path: acl, allowed: [authenticated-read, aws-exec-read, log-delivery-write, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: acl, forbids: [grants], from: validator}
  - {path: bucket, forbids: [bucketPrefix], from: validator}
  - {path: bucket, immutable: true, compare: exact, computed: true, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: bucketNamespace, allowed: [account-regional, global], mayBeEmpty: false, from: validator}
  - {path: bucketNamespace, immutable: true, compare: exact, computed: true, from: code}
  - {path: bucketPrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: bucketPrefix, length: {max: 37}, from: validator}
  - {path: grants.permissions, allowed: [FULL_CONTROL, READ, READ_ACP, WRITE, WRITE_ACP], from: validator}
  - {path: grants.type, allowed: [CanonicalUser, Group], from: validator}
  - {path: lifecycleRules.expiration.date, pattern: '^\d{4}-\d\d?-\d\d?$', mayBeEmpty: false, from: trial}
  - {path: lifecycleRules.expiration.days, range: {min: 0}, from: validator}
  - {path: lifecycleRules.id, length: {max: 255}, from: validator}
  - {path: lifecycleRules.noncurrentVersionExpiration.days, range: {min: 1}, from: validator}
  - {path: lifecycleRules.noncurrentVersionTransitions.days, range: {min: 0}, from: validator}
  - {path: lifecycleRules.noncurrentVersionTransitions.storageClass, allowed: [DEEP_ARCHIVE, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, STANDARD_IA], from: validator}
  - {path: lifecycleRules.transitions.date, pattern: '^\d{4}-\d\d?-\d\d?$', mayBeEmpty: false, from: trial}
  - {path: lifecycleRules.transitions.days, range: {min: 0}, from: validator}
  - {path: lifecycleRules.transitions.storageClass, allowed: [DEEP_ARCHIVE, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, STANDARD_IA], from: validator}
  - {path: objectLockConfiguration.objectLockEnabled, allowed: [Enabled], mayBeEmpty: false, from: validator}
  - {path: objectLockConfiguration.objectLockEnabled, forbids: [$.spec.forProvider.objectLockEnabled], from: validator}
  - {path: objectLockConfiguration.objectLockEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: objectLockConfiguration.rule.defaultRetention.days, range: {min: 1}, from: validator}
  - {path: objectLockConfiguration.rule.defaultRetention.mode, allowed: [COMPLIANCE, GOVERNANCE], mayBeEmpty: false, from: validator}
  - {path: objectLockConfiguration.rule.defaultRetention.years, range: {min: 1}, from: validator}
  - {path: objectLockEnabled, forbids: [objectLockConfiguration], from: validator}
  - {path: objectLockEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: policy, format: json, from: validator}
  - {path: replicationConfiguration.rules, required: true, from: schema}
  - {path: replicationConfiguration.rules.deleteMarkerReplicationStatus, allowed: [Enabled], mayBeEmpty: false, from: validator}
  - {path: replicationConfiguration.rules.destination.accessControlTranslation.owner, allowed: [Destination], from: validator}
  - {path: replicationConfiguration.rules.destination.accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: replicationConfiguration.rules.destination.bucket, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: replicationConfiguration.rules.destination.metrics.minutes, range: {min: 10, max: 15}, from: validator}
  - {path: replicationConfiguration.rules.destination.metrics.status, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: replicationConfiguration.rules.destination.replicationTime.minutes, range: {min: 15, max: 15}, from: validator}
  - {path: replicationConfiguration.rules.destination.replicationTime.status, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: replicationConfiguration.rules.destination.storageClass, allowed: [DEEP_ARCHIVE, EXPRESS_ONEZONE, FSX_ONTAP, FSX_OPENZFS, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, OUTPOSTS, REDUCED_REDUNDANCY, SNOW, STANDARD, STANDARD_IA], mayBeEmpty: false, from: validator}
  - {path: replicationConfiguration.rules.filter.prefix, length: {max: 1024}, from: validator}
  - {path: replicationConfiguration.rules.id, length: {max: 255}, witness: cfn-lint 1.64.0, from: validator}
  - {path: replicationConfiguration.rules.prefix, length: {max: 1024}, witness: cfn-lint 1.64.0, from: validator}
  - {path: replicationConfiguration.rules.status, allowed: [Disabled, Enabled], from: validator}
  - {path: requestPayer, allowed: [BucketOwner, Requester], mayBeEmpty: false, from: validator}
  - {path: serverSideEncryptionConfiguration.rule.applyServerSideEncryptionByDefault.sseAlgorithm, allowed: [AES256, 'aws:fsx', 'aws:kms', 'aws:kms:dsse'], from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: website, exactlyOneOf: [indexDocument, redirectAllRequestsTo], from: validator}
  - {path: website.redirectAllRequestsTo, forbids: [errorDocument], from: validator}
  - {path: website.redirectAllRequestsTo, forbids: [routingRules], from: validator}
  - {path: website.routingRules, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketv2}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketV2'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket
    client: cli
    fields: [abortIncompleteMultipartUploadDays, accelerationStatus, accessControlTranslations, accountId, acl, allowedHeaders, allowedMethods, allowedOrigins, applyServerSideEncryptionByDefaults, bucket, bucketKeyEnabled, bucketNamespace, bucketPrefix, corsRules, date, days, defaultRetentions, deleteMarkerReplicationStatus, destinations, enabled, errorDocument, expirations, expiredObjectDeleteMarker, exposeHeaders, filters, forceDestroy, grants, id, indexDocument, kmsMasterKeyId, lifecycleRules, loggings, maxAgeSeconds, metrics, mfaDelete, minutes, mode, noncurrentVersionExpirations, noncurrentVersionTransitions, objectLockConfiguration, objectLockEnabled, owner, permissions, policy, prefix, priority, redirectAllRequestsTo, region, replicaKmsKeyId, replicationConfigurations, replicationTimes, requestPayer, role, routingRules, rules, serverSideEncryptionConfigurations, sourceSelectionCriterias, sseAlgorithm, sseKmsEncryptedObjects, status, storageClass, tags, tagsAll, targetBucket, targetPrefix, transitions, type, uri, versionings, websites, years]
  rules:
  - {path: accelerationStatus, allowed: [Enabled, Suspended], mayBeEmpty: false, from: validator}
  - {path: acl, allowed: [authenticated-read, aws-exec-read, log-delivery-write, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: acl, forbids: [grants], from: validator}
  - {path: bucket, forbids: [bucketPrefix], from: validator}
  - {path: bucket, immutable: true, compare: exact, computed: true, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: bucketNamespace, allowed: [account-regional, global], mayBeEmpty: false, from: validator}
  - {path: bucketNamespace, immutable: true, compare: exact, computed: true, from: code}
  - {path: bucketPrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: bucketPrefix, length: {max: 37}, from: validator}
  - {path: grants.permissions, allowed: [FULL_CONTROL, READ, READ_ACP, WRITE, WRITE_ACP], from: validator}
  - {path: grants.type, allowed: [CanonicalUser, Group], from: validator}
  - {path: lifecycleRules.expirations, items: {max: 1}, from: schema}
  - {path: lifecycleRules.expirations.date, pattern: '^\d{4}-\d\d?-\d\d?$', mayBeEmpty: false, from: trial}
  - {path: lifecycleRules.expirations.days, range: {min: 0}, from: validator}
  - {path: lifecycleRules.id, length: {max: 255}, from: validator}
  - {path: lifecycleRules.noncurrentVersionExpirations, items: {max: 1}, from: schema}
  - {path: lifecycleRules.noncurrentVersionExpirations.days, range: {min: 1}, from: validator}
  - {path: lifecycleRules.noncurrentVersionTransitions.days, range: {min: 0}, from: validator}
  - {path: lifecycleRules.noncurrentVersionTransitions.storageClass, allowed: [DEEP_ARCHIVE, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, STANDARD_IA], from: validator}
  - {path: lifecycleRules.transitions.date, pattern: '^\d{4}-\d\d?-\d\d?$', mayBeEmpty: false, from: trial}
  - {path: lifecycleRules.transitions.days, range: {min: 0}, from: validator}
  - {path: lifecycleRules.transitions.storageClass, allowed: [DEEP_ARCHIVE, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, STANDARD_IA], from: validator}
  - {path: loggings, items: {max: 1}, from: schema}
  - {path: objectLockConfiguration.objectLockEnabled, allowed: [Enabled], mayBeEmpty: false, from: validator}
  - {path: objectLockConfiguration.objectLockEnabled, forbids: [$.spec.forProvider.objectLockEnabled], from: validator}
  - {path: objectLockConfiguration.objectLockEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: objectLockConfiguration.rules, items: {max: 1}, from: schema}
  - {path: objectLockConfiguration.rules.defaultRetentions, items: {max: 1}, from: schema}
  - {path: objectLockConfiguration.rules.defaultRetentions, required: true, from: schema}
  - {path: objectLockConfiguration.rules.defaultRetentions.days, range: {min: 1}, from: validator}
  - {path: objectLockConfiguration.rules.defaultRetentions.mode, allowed: [COMPLIANCE, GOVERNANCE], from: validator}
  - {path: objectLockConfiguration.rules.defaultRetentions.years, range: {min: 1}, from: validator}
  - {path: objectLockEnabled, forbids: [objectLockConfiguration], from: validator}
  - {path: objectLockEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: policy, format: json, from: validator}
  - {path: replicationConfigurations, items: {max: 1}, from: schema}
  - {path: replicationConfigurations.rules, required: true, from: schema}
  - {path: replicationConfigurations.rules.deleteMarkerReplicationStatus, allowed: [Enabled], mayBeEmpty: false, from: validator}
  - {path: replicationConfigurations.rules.destinations, items: {max: 1}, from: schema}
  - {path: replicationConfigurations.rules.destinations, required: true, from: schema}
  - {path: replicationConfigurations.rules.destinations.accessControlTranslations, items: {max: 1}, from: schema}
  - {path: replicationConfigurations.rules.destinations.accessControlTranslations.owner, allowed: [Destination], from: validator}
  - {path: replicationConfigurations.rules.destinations.accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: replicationConfigurations.rules.destinations.bucket, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: replicationConfigurations.rules.destinations.metrics, items: {max: 1}, from: schema}
  - {path: replicationConfigurations.rules.destinations.metrics.minutes, range: {min: 10, max: 15}, from: validator}
  - {path: replicationConfigurations.rules.destinations.metrics.status, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: replicationConfigurations.rules.destinations.replicationTimes, items: {max: 1}, from: schema}
  - {path: replicationConfigurations.rules.destinations.replicationTimes.minutes, range: {min: 15, max: 15}, from: validator}
  - {path: replicationConfigurations.rules.destinations.replicationTimes.status, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: replicationConfigurations.rules.destinations.storageClass, allowed: [DEEP_ARCHIVE, EXPRESS_ONEZONE, FSX_ONTAP, FSX_OPENZFS, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, OUTPOSTS, REDUCED_REDUNDANCY, SNOW, STANDARD, STANDARD_IA], mayBeEmpty: false, from: validator}
  - {path: replicationConfigurations.rules.filters, items: {max: 1}, from: schema}
  - {path: replicationConfigurations.rules.filters.prefix, length: {max: 1024}, from: validator}
  - {path: replicationConfigurations.rules.id, length: {max: 255}, from: validator}
  - {path: replicationConfigurations.rules.prefix, length: {max: 1024}, from: validator}
  - {path: replicationConfigurations.rules.sourceSelectionCriterias, items: {max: 1}, from: schema}
  - {path: replicationConfigurations.rules.sourceSelectionCriterias.sseKmsEncryptedObjects, items: {max: 1}, from: schema}
  - {path: replicationConfigurations.rules.status, allowed: [Disabled, Enabled], from: validator}
  - {path: requestPayer, allowed: [BucketOwner, Requester], mayBeEmpty: false, from: validator}
  - {path: serverSideEncryptionConfigurations, items: {max: 1}, from: schema}
  - {path: serverSideEncryptionConfigurations.rules, items: {max: 1}, from: schema}
  - {path: serverSideEncryptionConfigurations.rules, required: true, from: schema}
  - {path: serverSideEncryptionConfigurations.rules.applyServerSideEncryptionByDefaults, items: {max: 1}, from: schema}
  - {path: serverSideEncryptionConfigurations.rules.applyServerSideEncryptionByDefaults, required: true, from: schema}
  - {path: serverSideEncryptionConfigurations.rules.applyServerSideEncryptionByDefaults.sseAlgorithm, allowed: [AES256, 'aws:fsx', 'aws:kms', 'aws:kms:dsse'], from: validator}
  - {path: versionings, items: {max: 1}, from: schema}
  - {path: websites, exactlyOneOf: [indexDocument, redirectAllRequestsTo], from: validator}
  - {path: websites, items: {max: 1}, from: schema}
  - {path: websites.redirectAllRequestsTo, forbids: [errorDocument], from: validator}
  - {path: websites.redirectAllRequestsTo, forbids: [routingRules], from: validator}
  - {path: websites.routingRules, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketabac}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketAbac'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_abac
    client: cli
    fields: [abacStatus, bucket, expectedBucketOwner, region, status]
  rules:
  - {path: bucket, immutable: true, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: expectedBucketOwner, immutable: true, computed: false, from: code}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketaccelerateconfiguration}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketAccelerateConfiguration'}
  - {pulumi: 'aws:s3:BucketAccelerateConfigurationV2'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_accelerate_configuration
    client: cli
    fields: [bucket, expectedBucketOwner, region, status]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: expectedBucketOwner, immutable: true, compare: exact, computed: false, from: code}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: status, allowed: [Enabled, Suspended], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketacl}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketAcl'}
  - {pulumi: 'aws:s3:BucketAclV2'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_acl
    client: cli
    fields: [accessControlPolicy, acl, bucket, displayName, emailAddress, expectedBucketOwner, grantee, grants, id, owner, permission, region, type, uri]
  rules:
  - {exactlyOneOf: [acl, accessControlPolicy], from: validator}
  - {path: accessControlPolicy.grants.grantee.type, allowed: [AmazonCustomerByEmail, CanonicalUser, Group], from: validator}
  - {path: accessControlPolicy.grants.permission, allowed: [FULL_CONTROL, READ, READ_ACP, WRITE, WRITE_ACP], from: validator}
  - {path: acl, allowed: [authenticated-read, aws-exec-read, log-delivery-write, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-analyticsconfiguration}
spec:
  targets:
  - {pulumi: 'aws:s3:AnalyticsConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3_bucket_analytics_configuration
    client: cli
    fields: [bucket, bucketAccountId, bucketArn, dataExport, destination, filter, format, name, outputSchemaVersion, prefix, region, s3BucketDestination, storageClassAnalysis, tags]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {min: 3, max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: filter, atLeastOneOf: [prefix, tags], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: storageClassAnalysis.dataExport.destination.s3BucketDestination.bucketAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: storageClassAnalysis.dataExport.destination.s3BucketDestination.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageClassAnalysis.dataExport.destination.s3BucketDestination.format, allowed: [CSV], mayBeEmpty: false, from: validator}
  - {path: storageClassAnalysis.dataExport.outputSchemaVersion, allowed: [V_1], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketcorsconfiguration}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketCorsConfiguration'}
  - {pulumi: 'aws:s3:BucketCorsConfigurationV2'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_cors_configuration
    client: cli
    fields: [allowedHeaders, allowedMethods, allowedOrigins, bucket, corsRules, expectedBucketOwner, exposeHeaders, id, maxAgeSeconds, region]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: corsRules, items: {max: 100}, from: schema}
  - {path: corsRules, required: true, from: schema}
  - {path: corsRules.id, length: {max: 255}, from: validator}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketintelligenttieringconfiguration}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketIntelligentTieringConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_intelligent_tiering_configuration
    client: cli
    fields: [accessTier, bucket, days, filter, name, prefix, region, status, tags, tierings]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: filter, atLeastOneOf: [prefix, tags], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: status, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: tierings, required: true, from: schema}
  - {path: tierings.accessTier, allowed: [ARCHIVE_ACCESS, DEEP_ARCHIVE_ACCESS], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-inventory}
spec:
  targets:
  - {pulumi: 'aws:s3:Inventory'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_inventory
    client: cli
    fields: [accountId, bucket, bucketArn, destination, enabled, encryption, filter, format, frequency, includedObjectVersions, keyId, name, optionalFields, prefix, region, schedule, sseKms, sseS3]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: destination.bucket.accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: destination.bucket.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: destination.bucket.encryption.sseKms, forbids: [sseS3], from: validator}
  - {path: destination.bucket.encryption.sseKms.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: destination.bucket.format, allowed: [CSV, ORC, Parquet], from: validator}
  - {path: includedObjectVersions, allowed: [All, Current], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, from: validator}
  - {path: optionalFields, allowed: [BucketKeyStatus, ChecksumAlgorithm, ETag, EncryptionStatus, IntelligentTieringAccessTier, IsMultipartUploaded, LastModifiedDate, LifecycleExpirationDate, ObjectAccessControlList, ObjectLockLegalHoldStatus, ObjectLockMode, ObjectLockRetainUntilDate, ObjectOwner, ReplicationStatus, Size, StorageClass], from: validator}
  - {path: schedule.frequency, allowed: [Daily, Weekly], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketlifecycleconfiguration}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketLifecycleConfiguration'}
  - {pulumi: 'aws:s3:BucketLifecycleConfigurationV2'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_lifecycle_configuration
    client: cli
    fields: [abortIncompleteMultipartUpload, and, bucket, create, date, days, daysAfterInitiation, expectedBucketOwner, expiration, expiredObjectDeleteMarker, filter, id, key, newerNoncurrentVersions, noncurrentDays, noncurrentVersionExpiration, noncurrentVersionTransitions, objectSizeGreaterThan, objectSizeLessThan, prefix, region, rules, status, storageClass, tag, tags, timeouts, transitionDefaultMinimumObjectSize, transitions, update, value]
  rules:
  - {path: bucket, immutable: true, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: expectedBucketOwner, immutable: true, computed: true, from: code}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: rules.expiration.date, format: date-time, mayBeEmpty: false, from: validator}
  - {path: rules.id, length: {max: 255}, from: validator}
  - {path: rules.noncurrentVersionExpiration.newerNoncurrentVersions, range: {min: 1}, from: validator}
  - {path: rules.noncurrentVersionExpiration.noncurrentDays, range: {min: 1}, from: validator}
  - {path: rules.noncurrentVersionTransitions.newerNoncurrentVersions, range: {min: 1}, from: validator}
  - {path: rules.noncurrentVersionTransitions.noncurrentDays, range: {min: 0}, from: validator}
  - {path: rules.noncurrentVersionTransitions.storageClass, allowed: [DEEP_ARCHIVE, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, STANDARD_IA], from: validator}
  - {path: rules.status, allowed: [Disabled, Enabled], from: validator}
  - {path: rules.transitions.date, format: date-time, mayBeEmpty: false, from: validator}
  - {path: rules.transitions.days, range: {min: 0}, from: validator}
  - {path: rules.transitions.storageClass, allowed: [DEEP_ARCHIVE, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, STANDARD_IA], from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: transitionDefaultMinimumObjectSize, allowed: [all_storage_classes_128K, varies_by_storage_class], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketlogging}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketLogging'}
  - {pulumi: 'aws:s3:BucketLoggingV2'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_logging
    client: cli
    fields: [bucket, emailAddress, expectedBucketOwner, grantee, id, partitionDateSource, partitionedPrefix, permission, region, simplePrefix, targetBucket, targetGrants, targetObjectKeyFormat, targetPrefix, type, uri]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: targetGrants.grantee.type, allowed: [AmazonCustomerByEmail, CanonicalUser, Group], from: validator}
  - {path: targetGrants.permission, allowed: [FULL_CONTROL, READ, WRITE], from: validator}
  - {path: targetObjectKeyFormat, exactlyOneOf: [partitionedPrefix, simplePrefix], from: validator}
  - {path: targetObjectKeyFormat.partitionedPrefix.partitionDateSource, allowed: [DeliveryTime, EventTime], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketmetadataconfiguration}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketMetadataConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_metadata_configuration
    client: cli
    fields: [bucket, configurationState, create, days, destinations, encryptionConfiguration, expectedBucketOwner, expiration, inventoryTableConfiguration, journalTableConfiguration, kmsKeyArn, metadataConfiguration, recordExpiration, region, sseAlgorithm, timeouts]
  rules:
  - {path: bucket, immutable: true, from: code}
  - {path: expectedBucketOwner, immutable: true, computed: false, from: code}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: metadataConfiguration.inventoryTableConfiguration.configurationState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: metadataConfiguration.inventoryTableConfiguration.encryptionConfiguration.kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: metadataConfiguration.inventoryTableConfiguration.encryptionConfiguration.sseAlgorithm, allowed: [AES256, 'aws:kms'], from: validator}
  - {path: metadataConfiguration.journalTableConfiguration.encryptionConfiguration.kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: metadataConfiguration.journalTableConfiguration.encryptionConfiguration.sseAlgorithm, allowed: [AES256, 'aws:kms'], from: validator}
  - {path: metadataConfiguration.journalTableConfiguration.recordExpiration.days, range: {min: 7, max: 2147483647}, mayRise: false, from: validator}
  - {path: metadataConfiguration.journalTableConfiguration.recordExpiration.expiration, allowed: [DISABLED, ENABLED], from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketmetric}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketMetric'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3_bucket_metric
    client: cli
    fields: [accessPoint, bucket, filter, name, prefix, region, tags]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {min: 3, max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: filter, atLeastOneOf: [accessPoint, prefix, tags], from: validator}
  - {path: filter.accessPoint, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketnotification}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketNotification'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_notification
    client: cli
    fields: [bucket, eventbridge, events, filterPrefix, filterSuffix, id, lambdaFunctionArn, lambdaFunctions, queueArn, queues, region, topicArn, topics]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketobject}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketObject'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_object
    client: cli
    fields: [acl, bucket, bucketKeyEnabled, cacheControl, content, contentBase64, contentDisposition, contentEncoding, contentLanguage, contentType, etag, forceDestroy, key, kmsKeyId, metadata, objectLockLegalHoldStatus, objectLockMode, objectLockRetainUntilDate, region, serverSideEncryption, source, sourceHash, storageClass, tags, websiteRedirect]
  rules:
  - {path: acl, allowed: [authenticated-read, aws-exec-read, bucket-owner-full-control, bucket-owner-read, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: content, forbids: [contentBase64], from: validator}
  - {path: content, forbids: [source], from: validator}
  - {path: contentBase64, forbids: [source], from: validator}
  - {path: etag, forbids: [kmsKeyId], from: validator}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: objectLockLegalHoldStatus, allowed: ['OFF', 'ON'], mayBeEmpty: false, from: validator}
  - {path: objectLockMode, allowed: [COMPLIANCE, GOVERNANCE], mayBeEmpty: false, from: validator}
  - {path: objectLockRetainUntilDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: serverSideEncryption, allowed: [AES256, 'aws:fsx', 'aws:kms', 'aws:kms:dsse'], mayBeEmpty: false, from: validator}
  - {path: storageClass, allowed: [DEEP_ARCHIVE, EXPRESS_ONEZONE, FSX_ONTAP, FSX_OPENZFS, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, OUTPOSTS, REDUCED_REDUNDANCY, SNOW, STANDARD, STANDARD_IA], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketobjectlockconfiguration}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketObjectLockConfiguration'}
  - {pulumi: 'aws:s3:BucketObjectLockConfigurationV2'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_object_lock_configuration
    client: cli
    fields: [bucket, days, defaultRetention, expectedBucketOwner, mode, objectLockEnabled, region, rule, token, years]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: expectedBucketOwner, immutable: true, compare: exact, computed: false, from: code}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: objectLockEnabled, allowed: [Enabled], mayBeEmpty: false, from: validator}
  - {path: objectLockEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: rule.defaultRetention.days, forbids: [years], from: validator}
  - {path: rule.defaultRetention.mode, allowed: [COMPLIANCE, GOVERNANCE], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketownershipcontrols}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketOwnershipControls'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_ownership_controls
    client: cli
    fields: [bucket, objectOwnership, region, rule]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: rule.objectOwnership, allowed: [BucketOwnerEnforced, BucketOwnerPreferred, ObjectWriter], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketpolicy}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_policy
    client: cli
    fields: [bucket, policy, region]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketpublicaccessblock}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketPublicAccessBlock'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3_bucket_public_access_block
    client: cli
    fields: [blockPublicAcls, blockPublicPolicy, bucket, ignorePublicAcls, region, restrictPublicBuckets, skipDestroy]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {min: 3, max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketreplicationconfig}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketReplicationConfig'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_replication_configuration
    client: cli
    fields: [accessControlTranslation, account, and, bucket, deleteMarkerReplication, destination, encryptionConfiguration, eventThreshold, existingObjectReplication, filter, id, key, metrics, minutes, owner, prefix, priority, region, replicaKmsKeyId, replicaModifications, replicationTime, role, rules, sourceSelectionCriteria, sseKmsEncryptedObjects, status, storageClass, tag, tags, time, token, value]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: role, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rules, items: {max: 1000}, from: schema}
  - {path: rules, required: true, from: schema}
  - {path: rules.deleteMarkerReplication.status, allowed: [Disabled, Enabled], from: validator}
  - {path: rules.destination.accessControlTranslation.owner, allowed: [Destination], from: validator}
  - {path: rules.destination.account, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: rules.destination.bucket, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rules.destination.encryptionConfiguration.replicaKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rules.destination.metrics.eventThreshold.minutes, range: {min: 0}, from: validator}
  - {path: rules.destination.metrics.status, allowed: [Disabled, Enabled], from: validator}
  - {path: rules.destination.replicationTime.status, allowed: [Disabled, Enabled], from: validator}
  - {path: rules.destination.replicationTime.time.minutes, range: {min: 0}, from: validator}
  - {path: rules.destination.storageClass, allowed: [DEEP_ARCHIVE, EXPRESS_ONEZONE, FSX_ONTAP, FSX_OPENZFS, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, OUTPOSTS, REDUCED_REDUNDANCY, SNOW, STANDARD, STANDARD_IA], mayBeEmpty: false, from: validator}
  - {path: rules.existingObjectReplication.status, allowed: [Disabled, Enabled], from: validator}
  - {path: rules.filter.and.prefix, length: {max: 1024}, from: validator}
  - {path: rules.filter.prefix, length: {max: 1024}, from: validator}
  - {path: rules.id, length: {max: 255}, from: validator}
  - {path: rules.prefix, length: {max: 1024}, from: validator}
  - {path: rules.sourceSelectionCriteria.replicaModifications.status, allowed: [Disabled, Enabled], from: validator}
  - {path: rules.sourceSelectionCriteria.sseKmsEncryptedObjects.status, allowed: [Disabled, Enabled], from: validator}
  - {path: rules.status, allowed: [Disabled, Enabled], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketrequestpaymentconfiguration}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketRequestPaymentConfiguration'}
  - {pulumi: 'aws:s3:BucketRequestPaymentConfigurationV2'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_request_payment_configuration
    client: cli
    fields: [bucket, expectedBucketOwner, payer, region]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: expectedBucketOwner, immutable: true, compare: exact, computed: false, from: code}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: payer, allowed: [BucketOwner, Requester], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketserversideencryptionconfiguration}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketServerSideEncryptionConfiguration'}
  - {pulumi: 'aws:s3:BucketServerSideEncryptionConfigurationV2'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_server_side_encryption_configuration
    client: cli
    fields: [applyServerSideEncryptionByDefault, blockedEncryptionTypes, bucket, bucketKeyEnabled, expectedBucketOwner, kmsMasterKeyId, region, rules, sseAlgorithm]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: rules, required: true, from: schema}
  - {path: rules.applyServerSideEncryptionByDefault.sseAlgorithm, allowed: [AES256, 'aws:fsx', 'aws:kms', 'aws:kms:dsse'], from: validator}
  - {path: rules.blockedEncryptionTypes, allowed: [NONE, SSE-C], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketversioning}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketVersioning'}
  - {pulumi: 'aws:s3:BucketVersioningV2'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_versioning
    client: cli
    fields: [bucket, expectedBucketOwner, mfa, mfaDelete, region, status, versioningConfiguration]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: versioningConfiguration.mfaDelete, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: versioningConfiguration.status, allowed: [Disabled, Enabled, Suspended], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketwebsiteconfiguration}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketWebsiteConfiguration'}
  - {pulumi: 'aws:s3:BucketWebsiteConfigurationV2'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_bucket_website_configuration
    client: cli
    fields: [bucket, condition, errorDocument, expectedBucketOwner, hostName, httpErrorCodeReturnedEquals, httpRedirectCode, indexDocument, key, keyPrefixEquals, protocol, redirect, redirectAllRequestsTo, region, replaceKeyPrefixWith, replaceKeyWith, routingRuleDetails, routingRules, suffix]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {max: 63}, from: validator}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: redirectAllRequestsTo, forbids: [errorDocument], from: validator}
  - {path: redirectAllRequestsTo, forbids: [indexDocument], from: validator}
  - {path: redirectAllRequestsTo, forbids: [routingRuleDetails], from: validator}
  - {path: redirectAllRequestsTo, forbids: [routingRules], from: validator}
  - {path: redirectAllRequestsTo.protocol, allowed: [http, https], mayBeEmpty: false, from: validator}
  - {path: routingRuleDetails, format: json, from: validator}
  - {path: routingRules, forbids: [routingRuleDetails], from: validator}
  - {path: routingRules.redirect.protocol, allowed: [http, https], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-directorybucket}
spec:
  targets:
  - {pulumi: 'aws:s3:DirectoryBucket'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3_directory_bucket
    client: cli
    fields: [bucket, dataRedundancy, forceDestroy, location, name, region, tags, type]
  rules:
  - {path: bucket, immutable: true, from: code}
  - {path: dataRedundancy, allowed: [SingleAvailabilityZone, SingleLocalZone], from: validator}
  - {path: dataRedundancy, immutable: true, computed: true, from: code}
  - {path: location, immutable: true, listType: ordered, from: code}
  - {path: location.type, allowed: [AvailabilityZone, LocalZone], from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [Directory], from: validator}
  - {path: type, immutable: true, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-bucketobjectv2}
spec:
  targets:
  - {pulumi: 'aws:s3:BucketObjectv2'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_object
    client: cli
    fields: [acl, bucket, bucketKeyEnabled, cacheControl, checksumAlgorithm, content, contentBase64, contentDisposition, contentEncoding, contentLanguage, contentType, defaultTags, etag, forceDestroy, key, kmsKeyId, metadata, objectLockLegalHoldStatus, objectLockMode, objectLockRetainUntilDate, overrideProvider, region, serverSideEncryption, source, sourceHash, storageClass, tags, websiteRedirect]
  rules:
  - {path: acl, allowed: [authenticated-read, aws-exec-read, bucket-owner-full-control, bucket-owner-read, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: checksumAlgorithm, allowed: [CRC32, CRC32C, CRC64NVME, MD5, SHA1, SHA256, SHA512, XXHASH128, XXHASH3, XXHASH64], mayBeEmpty: false, from: validator}
  - {path: content, forbids: [contentBase64], from: validator}
  - {path: content, forbids: [source], from: validator}
  - {path: contentBase64, forbids: [source], from: validator}
  - {path: etag, forbids: [kmsKeyId], from: validator}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: objectLockLegalHoldStatus, allowed: ['OFF', 'ON'], mayBeEmpty: false, from: validator}
  - {path: objectLockMode, allowed: [COMPLIANCE, GOVERNANCE], mayBeEmpty: false, from: validator}
  - {path: objectLockRetainUntilDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: serverSideEncryption, allowed: [AES256, 'aws:fsx', 'aws:kms', 'aws:kms:dsse'], mayBeEmpty: false, from: validator}
  - {path: storageClass, allowed: [DEEP_ARCHIVE, EXPRESS_ONEZONE, FSX_ONTAP, FSX_OPENZFS, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, OUTPOSTS, REDUCED_REDUNDANCY, SNOW, STANDARD, STANDARD_IA], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-objectcopy}
spec:
  targets:
  - {pulumi: 'aws:s3:ObjectCopy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3_object_copy
    client: cli
    fields: [acl, bucket, bucketKeyEnabled, cacheControl, checksumAlgorithm, contentDisposition, contentEncoding, contentLanguage, contentType, copyIfMatch, copyIfModifiedSince, copyIfNoneMatch, copyIfUnmodifiedSince, customerAlgorithm, customerKey, customerKeyMd5, defaultTags, email, expectedBucketOwner, expectedSourceBucketOwner, expires, forceDestroy, grants, id, key, kmsEncryptionContext, kmsKeyId, metadata, metadataDirective, objectLockLegalHoldStatus, objectLockMode, objectLockRetainUntilDate, overrideProvider, permissions, region, requestPayer, serverSideEncryption, source, sourceCustomerAlgorithm, sourceCustomerKey, sourceCustomerKeyMd5, storageClass, taggingDirective, tags, type, uri, websiteRedirect]
  rules:
  - {path: acl, allowed: [authenticated-read, aws-exec-read, bucket-owner-full-control, bucket-owner-read, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: acl, forbids: [grants], from: validator}
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: checksumAlgorithm, allowed: [CRC32, CRC32C, CRC64NVME, MD5, SHA1, SHA256, SHA512, XXHASH128, XXHASH3, XXHASH64], mayBeEmpty: false, from: validator}
  - {path: copyIfModifiedSince, format: date-time, mayBeEmpty: false, from: validator}
  - {path: copyIfUnmodifiedSince, format: date-time, mayBeEmpty: false, from: validator}
  - {path: expires, format: date-time, mayBeEmpty: false, from: validator}
  - {path: grants.permissions, allowed: [FULL_CONTROL, READ, READ_ACP, WRITE_ACP], from: validator}
  - {path: grants.type, allowed: [AmazonCustomerByEmail, CanonicalUser, Group], from: validator}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: kmsEncryptionContext, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: metadataDirective, allowed: [COPY, REPLACE], mayBeEmpty: false, from: validator}
  - {path: objectLockLegalHoldStatus, allowed: ['OFF', 'ON'], mayBeEmpty: false, from: validator}
  - {path: objectLockMode, allowed: [COMPLIANCE, GOVERNANCE], mayBeEmpty: false, from: validator}
  - {path: objectLockRetainUntilDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: requestPayer, allowed: [requester], mayBeEmpty: false, from: validator}
  - {path: serverSideEncryption, allowed: [AES256, 'aws:fsx', 'aws:kms', 'aws:kms:dsse'], mayBeEmpty: false, from: validator}
  - {path: source, immutable: true, compare: exact, from: code}
  - {path: storageClass, allowed: [DEEP_ARCHIVE, EXPRESS_ONEZONE, FSX_ONTAP, FSX_OPENZFS, GLACIER, GLACIER_IR, INTELLIGENT_TIERING, ONEZONE_IA, OUTPOSTS, REDUCED_REDUNDANCY, SNOW, STANDARD, STANDARD_IA], mayBeEmpty: false, from: validator}
  - {path: taggingDirective, allowed: [COPY, REPLACE], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-filesaccesspoint}
spec:
  targets:
  - {pulumi: 'aws:s3:FilesAccessPoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3files_access_point
    client: cli
    fields: [create, creationPermissions, delete, fileSystemId, gid, ownerGid, ownerUid, path, permissions, posixUsers, region, rootDirectories, secondaryGids, tags, timeouts, uid]
  rules:
  - {path: fileSystemId, immutable: true, from: code}
  - {path: fileSystemId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: posixUsers, immutable: true, listType: ordered, from: code}
  - {path: posixUsers.secondaryGids, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: rootDirectories, immutable: true, listType: ordered, from: code}
  - {path: rootDirectories.creationPermissions.permissions, length: {min: 3, max: 4}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rootDirectories.path, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-filesfilesystem}
spec:
  targets:
  - {pulumi: 'aws:s3:FilesFileSystem'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3files_file_system
    client: cli
    fields: [acceptBucketWarning, bucket, create, delete, kmsKeyId, prefix, region, roleArn, tags, timeouts]
  rules:
  - {path: bucket, immutable: true, from: code}
  - {path: kmsKeyId, format: arn, mayBeEmpty: false, from: validator}
  - {path: kmsKeyId, immutable: true, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: prefix, immutable: true, computed: false, from: code}
  - {path: prefix, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, format: arn, from: validator}
  - {path: roleArn, immutable: true, from: code}
  - {path: roleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-filesfilesystempolicy}
spec:
  targets:
  - {pulumi: 'aws:s3:FilesFileSystemPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3files_file_system_policy
    client: cli
    fields: [fileSystemId, policy, region]
  rules:
  - {path: fileSystemId, immutable: true, from: code}
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-filesmounttarget}
spec:
  targets:
  - {pulumi: 'aws:s3:FilesMountTarget'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3files_mount_target
    client: cli
    fields: [create, delete, fileSystemId, ipAddressType, ipv4Address, ipv6Address, region, securityGroups, subnetId, timeouts, update]
  rules:
  - {path: fileSystemId, immutable: true, from: code}
  - {path: fileSystemId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ipAddressType, allowed: [DUAL_STACK, IPV4_ONLY, IPV6_ONLY], from: validator}
  - {path: ipv4Address, length: {min: 7, max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ipv6Address, length: {min: 3, max: 39}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityGroups, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityGroups, length: {min: 11, max: 43}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetId, immutable: true, from: code}
  - {path: subnetId, length: {min: 15, max: 47}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-filessynchronizationconfiguration}
spec:
  targets:
  - {pulumi: 'aws:s3:FilesSynchronizationConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3files_synchronization_configuration
    client: cli
    fields: [daysAfterLastAccess, expirationDataRules, fileSystemId, importDataRules, latestVersionNumber, prefix, region, sizeLessThan, trigger]
  rules:
  - {path: expirationDataRules, items: {max: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fileSystemId, immutable: true, from: code}
  - {path: fileSystemId, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: importDataRules, items: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: importDataRules.trigger, allowed: [ON_DIRECTORY_FIRST_ACCESS, ON_FILE_ACCESS], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-vectorsindex}
spec:
  targets:
  - {pulumi: 'aws:s3:VectorsIndex'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3vectors_index
    client: cli
    fields: [dataType, dimension, distanceMetric, encryptionConfigurations, indexName, kmsKeyArn, metadataConfiguration, nonFilterableMetadataKeys, region, sseType, tags, vectorBucketName]
  rules:
  - {path: dataType, allowed: [float32], from: validator}
  - {path: dataType, immutable: true, from: code}
  - {path: dimension, immutable: true, from: code}
  - {path: dimension, range: {min: 1, max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: distanceMetric, allowed: [cosine, euclidean], from: validator}
  - {path: distanceMetric, immutable: true, from: code}
  - {path: encryptionConfigurations, items: {max: 1}, from: validator}
  - {path: encryptionConfigurations.kmsKeyArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: indexName, immutable: true, from: code}
  - {path: indexName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metadataConfiguration, immutable: true, listType: ordered, from: code}
  - {path: metadataConfiguration.nonFilterableMetadataKeys, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: metadataConfiguration.nonFilterableMetadataKeys, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metadataConfiguration.nonFilterableMetadataKeys, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vectorBucketName, immutable: true, from: code}
  - {path: vectorBucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-vectorsvectorbucket}
spec:
  targets:
  - {pulumi: 'aws:s3:VectorsVectorBucket'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3vectors_vector_bucket
    client: cli
    fields: [encryptionConfigurations, forceDestroy, kmsKeyArn, region, sseType, tags, vectorBucketName]
  rules:
  - {path: encryptionConfigurations, items: {max: 1}, from: validator}
  - {path: encryptionConfigurations.kmsKeyArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vectorBucketName, immutable: true, from: code}
  - {path: vectorBucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vectorBucketName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3-vectorsvectorbucketpolicy}
spec:
  targets:
  - {pulumi: 'aws:s3:VectorsVectorBucketPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3vectors_vector_bucket_policy
    client: cli
    fields: [policy, region, vectorBucketArn]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: vectorBucketArn, format: arn, from: validator}
  - {path: vectorBucketArn, immutable: true, from: code}
