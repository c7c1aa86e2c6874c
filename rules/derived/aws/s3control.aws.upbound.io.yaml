# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accesspoint.s3control.aws.upbound.io}
spec:
  targets:
  - {group: s3control.aws.m.upbound.io, kind: AccessPoint}
  - {group: s3control.aws.upbound.io, kind: AccessPoint}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3_access_point
    client: sdk
    fields: [accountId, blockPublicAcls, blockPublicPolicy, bucket, bucketAccountId, ignorePublicAcls, name, policy, publicAccessBlockConfiguration, region, restrictPublicBuckets, tags, vpcConfiguration, vpcId]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, length: {min: 3, max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: bucket, required: true, from: schema}
  - {path: bucketAccountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: bucketAccountId, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: bucketAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 255}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, from: schema}
  - {path: policy, format: json, from: validator}
  - {path: publicAccessBlockConfiguration, immutable: true, severity: warning, from: code}
  - {path: publicAccessBlockConfiguration, items: {max: 1}, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration, immutable: true, compare: exact, from: code}
  - {path: vpcConfiguration, items: {max: 1}, from: schema}
  - {path: vpcConfiguration.vpcId, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration.vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accesspointpolicy.s3control.aws.upbound.io}
spec:
  targets:
  - {group: s3control.aws.m.upbound.io, kind: AccessPointPolicy}
  - {group: s3control.aws.upbound.io, kind: AccessPointPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3control_access_point_policy
    client: sdk
    fields: [accessPointArn, policy, region]
  rules:
  - {path: accessPointArn, immutable: true, compare: exact, from: code}
  - {path: accessPointArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: accessPointArn, required: true, mayBeEmpty: true, from: schema}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accountpublicaccessblock.s3control.aws.upbound.io}
spec:
  targets:
  - {group: s3control.aws.m.upbound.io, kind: AccountPublicAccessBlock}
  - {group: s3control.aws.upbound.io, kind: AccountPublicAccessBlock}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3_account_public_access_block
    client: sdk
    fields: [accountId, blockPublicAcls, blockPublicPolicy, ignorePublicAcls, restrictPublicBuckets]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: multiregionaccesspoint.s3control.aws.upbound.io}
spec:
  targets:
  - {group: s3control.aws.m.upbound.io, kind: MultiRegionAccessPoint}
  - {group: s3control.aws.upbound.io, kind: MultiRegionAccessPoint}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_multi_region_access_point
    client: sdk
    fields: [accountId, blockPublicAcls, blockPublicPolicy, bucket, bucketAccountId, details, ignorePublicAcls, name, publicAccessBlock, region, restrictPublicBuckets]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: details, items: {max: 1}, from: schema}
  - {path: details, required: true, from: schema}
  - {path: details.name, immutable: true, compare: exact, from: code}
  - {path: details.name, length: {min: 3, max: 50}, from: validator}
  - {path: details.name, pattern: '^[^A-Z._-]([^A-Z._]*[^A-Z._-])?$', from: trial}
  - {path: details.name, required: true, from: schema}
  - {path: details.publicAccessBlock, immutable: true, severity: warning, from: code}
  - {path: details.publicAccessBlock, items: {max: 1}, from: schema}
  - {path: details.region, immutable: true, compare: exact, listType: set, from: code}
  - {path: details.region, items: {max: 20}, from: schema}
  - {path: details.region, required: true, from: schema}
  - {path: details.region.bucket, length: {min: 3, max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: details.region.bucket, required: true, from: schema}
  - {path: details.region.bucketAccountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: details.region.bucketAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: multiregionaccesspointpolicy.s3control.aws.upbound.io}
spec:
  targets:
  - {group: s3control.aws.m.upbound.io, kind: MultiRegionAccessPointPolicy}
  - {group: s3control.aws.upbound.io, kind: MultiRegionAccessPointPolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_multi_region_access_point_policy
    client: sdk
    fields: [accountId, details, name, policy, region]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: details, items: {max: 1}, from: schema}
  - {path: details, required: true, from: schema}
  - {path: details.name, immutable: true, compare: exact, from: code}
  - {path: details.name, length: {min: 3, max: 50}, from: validator}
  - {path: details.name, pattern: '^[^A-Z._-]([^A-Z._]*[^A-Z._-])?$', from: trial}
  - {path: details.name, required: true, from: schema}
  - {path: details.policy, format: json, from: validator}
  - {path: details.policy, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: objectlambdaaccesspoint.s3control.aws.upbound.io}
spec:
  targets:
  - {group: s3control.aws.m.upbound.io, kind: ObjectLambdaAccessPoint}
  - {group: s3control.aws.upbound.io, kind: ObjectLambdaAccessPoint}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_object_lambda_access_point
    client: sdk
    fields: [accountId, actions, allowedFeatures, awsLambda, cloudWatchMetricsEnabled, configuration, contentTransformation, functionArn, functionPayload, name, region, supportingAccessPoint, transformationConfiguration]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: configuration, items: {max: 1}, from: schema}
  - {path: configuration, required: true, from: schema}
  - {path: configuration.allowedFeatures, allowed: [GetObject-PartNumber, GetObject-Range, HeadObject-PartNumber, HeadObject-Range], from: validator}
  - {path: configuration.supportingAccessPoint, immutable: true, compare: exact, from: code}
  - {path: configuration.supportingAccessPoint, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configuration.supportingAccessPoint, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.transformationConfiguration, required: true, from: schema}
  - {path: configuration.transformationConfiguration.actions, allowed: [GetObject, HeadObject, ListObjects, ListObjectsV2], from: validator}
  - {path: configuration.transformationConfiguration.actions, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.transformationConfiguration.contentTransformation, items: {max: 1}, from: schema}
  - {path: configuration.transformationConfiguration.contentTransformation, required: true, from: schema}
  - {path: configuration.transformationConfiguration.contentTransformation.awsLambda, items: {max: 1}, from: schema}
  - {path: configuration.transformationConfiguration.contentTransformation.awsLambda, required: true, from: schema}
  - {path: configuration.transformationConfiguration.contentTransformation.awsLambda.functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configuration.transformationConfiguration.contentTransformation.awsLambda.functionArn, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: objectlambdaaccesspointpolicy.s3control.aws.upbound.io}
spec:
  targets:
  - {group: s3control.aws.m.upbound.io, kind: ObjectLambdaAccessPointPolicy}
  - {group: s3control.aws.upbound.io, kind: ObjectLambdaAccessPointPolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_object_lambda_access_point_policy
    client: sdk
    fields: [accountId, name, policy, region]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 255}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: storagelensconfiguration.s3control.aws.upbound.io}
spec:
  targets:
  - {group: s3control.aws.m.upbound.io, kind: StorageLensConfiguration}
  - {group: s3control.aws.upbound.io, kind: StorageLensConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3control_storage_lens_configuration
    client: sdk
    fields: [accountId, accountLevel, activityMetrics, advancedCostOptimizationMetrics, advancedDataProtectionMetrics, advancedPerformanceMetrics, arn, awsOrg, bucketLevel, buckets, cloudWatchMetrics, configId, dataExport, delimiter, detailedStatusCodeMetrics, enabled, encryption, exclude, expandedPrefixesDataExport, format, include, keyId, maxDepth, minStorageBytesPercentage, outputSchemaVersion, prefix, prefixDelimiter, prefixLevel, region, regions, s3BucketDestination, selectionCriteria, sseKms, sseS3, storageLensConfiguration, storageLensTableDestination, storageMetrics, tags]
  rules:
  - {path: accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: configId, immutable: true, compare: exact, from: code}
  - {path: configId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: configId, required: true, mayBeEmpty: true, from: schema}
  - {path: storageLensConfiguration, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration, required: true, from: schema}
  - {path: storageLensConfiguration.accountLevel, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.accountLevel, required: true, from: schema}
  - {path: storageLensConfiguration.accountLevel.activityMetrics, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.accountLevel.advancedCostOptimizationMetrics, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.accountLevel.advancedDataProtectionMetrics, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.accountLevel.advancedPerformanceMetrics, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.accountLevel.bucketLevel, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.accountLevel.bucketLevel, required: true, from: schema}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.activityMetrics, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.advancedCostOptimizationMetrics, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.advancedDataProtectionMetrics, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.advancedPerformanceMetrics, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.detailedStatusCodeMetrics, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.prefixLevel, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.prefixLevel.storageMetrics, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.prefixLevel.storageMetrics, required: true, from: schema}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.prefixLevel.storageMetrics.selectionCriteria, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.prefixLevel.storageMetrics.selectionCriteria.delimiter, length: {max: 1}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.prefixLevel.storageMetrics.selectionCriteria.maxDepth, range: {min: 1, max: 10}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.prefixLevel.storageMetrics.selectionCriteria.maxDepth, wholeNumber: true, from: validator}
  - {path: storageLensConfiguration.accountLevel.bucketLevel.prefixLevel.storageMetrics.selectionCriteria.minStorageBytesPercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: storageLensConfiguration.accountLevel.detailedStatusCodeMetrics, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.awsOrg, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.awsOrg.arn, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.awsOrg.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.awsOrg.arn, required: true, mayBeEmpty: true, from: schema}
  - {path: storageLensConfiguration.dataExport, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.dataExport.cloudWatchMetrics, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.dataExport.cloudWatchMetrics.enabled, required: true, doubt: zero-value, from: schema}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.accountId, pattern: '^\d{12}$', from: validator}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.accountId, required: true, from: schema}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.arn, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.arn, required: true, mayBeEmpty: true, from: schema}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.encryption, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.encryption.sseKms, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.encryption.sseKms.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.encryption.sseKms.keyId, required: true, mayBeEmpty: true, from: schema}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.format, allowed: [CSV, Parquet], from: validator}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.format, required: true, from: schema}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.outputSchemaVersion, allowed: [V_1], from: validator}
  - {path: storageLensConfiguration.dataExport.s3BucketDestination.outputSchemaVersion, required: true, from: schema}
  - {path: storageLensConfiguration.dataExport.storageLensTableDestination, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.dataExport.storageLensTableDestination.enabled, required: true, doubt: zero-value, from: schema}
  - {path: storageLensConfiguration.dataExport.storageLensTableDestination.encryption, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.dataExport.storageLensTableDestination.encryption.sseKms, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.dataExport.storageLensTableDestination.encryption.sseKms.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.dataExport.storageLensTableDestination.encryption.sseKms.keyId, required: true, mayBeEmpty: true, from: schema}
  - {path: storageLensConfiguration.enabled, required: true, doubt: zero-value, from: schema}
  - {path: storageLensConfiguration.exclude, forbids: [include], from: description}
  - {path: storageLensConfiguration.exclude, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.exclude.buckets, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.exclude.buckets, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.exclude.regions, length: {min: 5, max: 30}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.exclude.regions, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: storageLensConfiguration.expandedPrefixesDataExport, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.accountId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.accountId, pattern: '^\d{12}$', from: validator}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.accountId, required: true, from: schema}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.arn, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.arn, required: true, mayBeEmpty: true, from: schema}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.encryption, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.encryption.sseKms, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.encryption.sseKms.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.encryption.sseKms.keyId, required: true, mayBeEmpty: true, from: schema}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.format, allowed: [CSV, Parquet], from: validator}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.format, required: true, from: schema}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.outputSchemaVersion, allowed: [V_1], from: validator}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.s3BucketDestination.outputSchemaVersion, required: true, from: schema}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.storageLensTableDestination, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.storageLensTableDestination.enabled, required: true, doubt: zero-value, from: schema}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.storageLensTableDestination.encryption, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.storageLensTableDestination.encryption.sseKms, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.storageLensTableDestination.encryption.sseKms.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.expandedPrefixesDataExport.storageLensTableDestination.encryption.sseKms.keyId, required: true, mayBeEmpty: true, from: schema}
  - {path: storageLensConfiguration.include, items: {max: 1}, from: schema}
  - {path: storageLensConfiguration.include.buckets, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.include.buckets, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageLensConfiguration.include.regions, length: {min: 5, max: 30}, witness: botocore 1.45.8, from: model}
  - {path: storageLensConfiguration.include.regions, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: storageLensConfiguration.prefixDelimiter, length: {max: 1}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
