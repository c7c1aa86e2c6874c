# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3control-accessgrant}
spec:
  targets:
  - {pulumi: 'aws:s3control:AccessGrant'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_access_grant
    client: cli
    fields: [accessGrantsLocationConfiguration, accessGrantsLocationId, accountId, grantee, granteeIdentifier, granteeType, permission, region, s3PrefixType, s3SubPrefix, tags]
  rules:
  - {path: accessGrantsLocationConfiguration, immutable: true, listType: ordered, from: code}
  - {path: accessGrantsLocationConfiguration.s3SubPrefix, length: {max: 2000}, witness: botocore 1.45.8, from: model}
  - {path: accessGrantsLocationId, immutable: true, from: code}
  - {path: accessGrantsLocationId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, immutable: true, computed: true, from: code}
  - {path: accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: grantee, immutable: true, listType: ordered, from: code}
  - {path: grantee.granteeType, allowed: [DIRECTORY_GROUP, DIRECTORY_USER, IAM], from: validator}
  - {path: permission, allowed: [READ, READWRITE, WRITE], from: validator}
  - {path: permission, immutable: true, from: code}
  - {path: s3PrefixType, allowed: [Object], from: validator}
  - {path: s3PrefixType, immutable: true, computed: false, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3control-accessgrantsinstance}
spec:
  targets:
  - {pulumi: 'aws:s3control:AccessGrantsInstance'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_access_grants_instance
    client: cli
    fields: [accountId, identityCenterArn, region, tags]
  rules:
  - {path: accountId, immutable: true, computed: true, from: code}
  - {path: accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: identityCenterArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: identityCenterArn, length: {min: 10, max: 1224}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3control-accessgrantsinstanceresourcepolicy}
spec:
  targets:
  - {pulumi: 'aws:s3control:AccessGrantsInstanceResourcePolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_access_grants_instance_resource_policy
    client: cli
    fields: [accountId, policy, region]
  rules:
  - {path: accountId, immutable: true, computed: true, from: code}
  - {path: accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3control-accessgrantslocation}
spec:
  targets:
  - {pulumi: 'aws:s3control:AccessGrantsLocation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_access_grants_location
    client: cli
    fields: [accountId, iamRoleArn, locationScope, region, tags]
  rules:
  - {path: accountId, immutable: true, computed: true, from: code}
  - {path: accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: iamRoleArn, format: arn, from: validator}
  - {path: iamRoleArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: locationScope, immutable: true, from: code}
  - {path: locationScope, length: {max: 2000}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3control-accesspointpolicy}
spec:
  targets:
  - {pulumi: 'aws:s3control:AccessPointPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3control_access_point_policy
    client: cli
    fields: [accessPointArn, policy, region]
  rules:
  - {path: accessPointArn, immutable: true, compare: exact, from: code}
  - {path: accessPointArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3control-bucket}
spec:
  targets:
  - {pulumi: 'aws:s3control:Bucket'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_bucket
    client: cli
    fields: [bucket, outpostId, region, tags]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {min: 3, max: 63}, from: validator}
  - {path: bucket, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$', from: trial}
  - {path: outpostId, immutable: true, compare: exact, from: code}
  - {path: outpostId, length: {max: 64}, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3control-bucketlifecycleconfiguration}
spec:
  targets:
  - {pulumi: 'aws:s3control:BucketLifecycleConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_bucket_lifecycle_configuration
    client: cli
    fields: [abortIncompleteMultipartUpload, bucket, date, days, daysAfterInitiation, expiration, expiredObjectDeleteMarker, filter, id, prefix, region, rules, status, tags]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {min: 3, max: 255}, witness: botocore 1.45.8, from: model}
  - {path: bucket, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rules, required: true, from: schema}
  - {path: rules.expiration.date, pattern: '^\d{4}-\d\d?-\d\d?$', mayBeEmpty: false, from: trial}
  - {path: rules.filter.tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'rules.filter.tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3control-bucketpolicy}
spec:
  targets:
  - {pulumi: 'aws:s3control:BucketPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_bucket_policy
    client: cli
    fields: [bucket, policy, region]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {min: 3, max: 255}, witness: botocore 1.45.8, from: model}
  - {path: bucket, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3control-directorybucketaccesspointscope}
spec:
  targets:
  - {pulumi: 'aws:s3control:DirectoryBucketAccessPointScope'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_directory_bucket_access_point_scope
    client: cli
    fields: [accountId, name, permissions, prefixes, region, scope]
  rules:
  - {path: accountId, immutable: true, from: code}
  - {path: accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: scope.permissions, allowed: [AbortMultipartUpload, DeleteObject, GetObject, GetObjectAttributes, ListBucket, ListBucketMultipartUploads, ListMultipartUploadParts, PutObject], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3control-multiregionaccesspoint}
spec:
  targets:
  - {pulumi: 'aws:s3control:MultiRegionAccessPoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_multi_region_access_point
    client: cli
    fields: [accountId, blockPublicAcls, blockPublicPolicy, bucket, bucketAccountId, details, ignorePublicAcls, name, publicAccessBlock, region, regions, restrictPublicBuckets]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: details.name, immutable: true, compare: exact, from: code}
  - {path: details.name, length: {min: 3, max: 50}, from: validator}
  - {path: details.name, pattern: '^[^A-Z._-]([^A-Z._]*[^A-Z._-])?$', from: trial}
  - {path: details.publicAccessBlock, immutable: true, severity: warning, from: code}
  - {path: details.regions, immutable: true, compare: exact, listType: set, from: code}
  - {path: details.regions, items: {max: 20}, from: schema}
  - {path: details.regions, required: true, from: schema}
  - {path: details.regions.bucket, length: {min: 3, max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: details.regions.bucketAccountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: details.regions.bucketAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3control-multiregionaccesspointpolicy}
spec:
  targets:
  - {pulumi: 'aws:s3control:MultiRegionAccessPointPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_multi_region_access_point_policy
    client: cli
    fields: [accountId, details, name, policy, region]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: details.name, immutable: true, compare: exact, from: code}
  - {path: details.name, length: {min: 3, max: 50}, from: validator}
  - {path: details.name, pattern: '^[^A-Z._-]([^A-Z._]*[^A-Z._-])?$', from: trial}
  - {path: details.policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3control-objectlambdaaccesspoint}
spec:
  targets:
  - {pulumi: 'aws:s3control:ObjectLambdaAccessPoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_object_lambda_access_point
    client: cli
    fields: [accountId, actions, allowedFeatures, awsLambda, cloudWatchMetricsEnabled, configuration, contentTransformation, functionArn, functionPayload, name, region, supportingAccessPoint, transformationConfigurations]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: configuration.allowedFeatures, allowed: [GetObject-PartNumber, GetObject-Range, HeadObject-PartNumber, HeadObject-Range], from: validator}
  - {path: configuration.supportingAccessPoint, immutable: true, compare: exact, from: code}
  - {path: configuration.supportingAccessPoint, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configuration.transformationConfigurations, required: true, from: schema}
  - {path: configuration.transformationConfigurations.actions, allowed: [GetObject, HeadObject, ListObjects, ListObjectsV2], from: validator}
  - {path: configuration.transformationConfigurations.contentTransformation.awsLambda.functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3control-objectlambdaaccesspointpolicy}
spec:
  targets:
  - {pulumi: 'aws:s3control:ObjectLambdaAccessPointPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_object_lambda_access_point_policy
    client: cli
    fields: [accountId, name, policy, region]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 255}, witness: botocore 1.45.8, from: model}
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3control-storagelensconfiguration}
spec:
  targets:
  - {pulumi: 'aws:s3control:StorageLensConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_storage_lens_configuration
    client: cli
    fields: [accountId, accountLevel, activityMetrics, advancedCostOptimizationMetrics, advancedDataProtectionMetrics, advancedPerformanceMetrics, arn, awsOrg, bucketLevel, buckets, cloudWatchMetrics, configId, dataExport, delimiter, detailedStatusCodeMetrics, enabled, encryption, exclude, expandedPrefixesDataExport, format, include, keyId, maxDepth, minStorageBytesPercentage, outputSchemaVersion, prefix, prefixDelimiter, prefixLevel, region, regions, s3BucketDestination, selectionCriteria, sseKms, sseS3s, storageLensConfiguration, storageLensTableDestination, storageMetrics, tags]
  rules:
  - {path: accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: configId, immutable: true, compare: exact, from: code}
  - {path: configId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.prefixLevel.storageMetrics.selectionCriteria.delimiter, length: {max: 1}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.prefixLevel.storageMetrics.selectionCriteria.maxDepth, range: {min: 1, max: 10}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.prefixLevel.storageMetrics.selectionCriteria.minStorageBytesPercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: storageLensConfiguration.awsOrg.arn, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.awsOrg.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.accountId, pattern: '^\d{12}$', from: validator}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.arn, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.encryption.sseKms.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.format, allowed: [CSV, Parquet], from: validator}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.outputSchemaVersion, allowed: [V_1], from: validator}
  - {path: storageLensConfiguration.dataExport.storageLensTableDestination.encryption.sseKms.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.exclude.buckets, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.exclude.buckets, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.exclude.regions, length: {min: 5, max: 30}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.exclude.regions, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.accountId, pattern: '^\d{12}$', from: validator}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.arn, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.encryption.sseKms.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.format, allowed: [CSV, Parquet], from: validator}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.outputSchemaVersion, allowed: [V_1], from: validator}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.storageLensTableDestination.encryption.sseKms.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.include.buckets, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.include.buckets, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.include.regions, length: {min: 5, max: 30}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.include.regions, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: storageLensConfiguration.prefixDelimiter, length: {max: 1}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
