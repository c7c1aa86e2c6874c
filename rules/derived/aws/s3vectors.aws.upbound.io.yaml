# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: index.s3vectors.aws.upbound.io}
spec:
  targets:
  - {group: s3vectors.aws.m.upbound.io, kind: Index}
  - {group: s3vectors.aws.upbound.io, kind: Index}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3vectors_index
    client: framework
    fields: [dataType, dimension, distanceMetric, encryptionConfiguration, indexName, kmsKeyArn, metadataConfiguration, nonFilterableMetadataKeys, region, sseType, tags, vectorBucketName]
  rules:
  - {path: dataType, allowed: [float32], from: validator}
  - {path: dataType, immutable: true, from: code}
  - {path: dataType, required: true, mayBeEmpty: true, from: schema}
  - {path: dimension, immutable: true, from: code}
  - {path: dimension, range: {min: 1, max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dimension, required: true, from: schema}
  - {path: dimension, wholeNumber: true, from: validator}
  - {path: distanceMetric, allowed: [cosine, euclidean], from: validator}
  - {path: distanceMetric, immutable: true, from: code}
  - {path: distanceMetric, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionConfiguration, items: {max: 1}, from: validator}
  - {path: encryptionConfiguration.kmsKeyArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionConfiguration.sseType, allowed: [AES256, 'aws:kms'], ignoreCase: true, from: description}
  - {path: indexName, immutable: true, from: code}
  - {path: indexName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: indexName, required: true, mayBeEmpty: true, from: schema}
  - {path: metadataConfiguration, immutable: true, listType: ordered, from: code}
  - {path: metadataConfiguration, items: {max: 1}, from: validator}
  - {path: metadataConfiguration.nonFilterableMetadataKeys, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: metadataConfiguration.nonFilterableMetadataKeys, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metadataConfiguration.nonFilterableMetadataKeys, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vectorBucketName, immutable: true, from: code}
  - {path: vectorBucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vectorBucketName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vectorbucket.s3vectors.aws.upbound.io}
spec:
  targets:
  - {group: s3vectors.aws.m.upbound.io, kind: VectorBucket}
  - {group: s3vectors.aws.upbound.io, kind: VectorBucket}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3vectors_vector_bucket
    client: framework
    fields: [encryptionConfiguration, forceDestroy, kmsKeyArn, region, sseType, tags, vectorBucketName]
  rules:
  - {path: encryptionConfiguration, items: {max: 1}, from: validator}
  - {path: encryptionConfiguration.kmsKeyArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionConfiguration.sseType, allowed: [AES256, 'aws:kms'], ignoreCase: true, from: description}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vectorBucketName, immutable: true, from: code}
  - {path: vectorBucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vectorBucketName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: vectorBucketName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vectorbucketpolicy.s3vectors.aws.upbound.io}
spec:
  targets:
  - {group: s3vectors.aws.m.upbound.io, kind: VectorBucketPolicy}
  - {group: s3vectors.aws.upbound.io, kind: VectorBucketPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3vectors_vector_bucket_policy
    client: framework
    fields: [policy, region, vectorBucketArn]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, from: schema}
  - {path: vectorBucketArn, format: arn, from: validator}
  - {path: vectorBucketArn, immutable: true, from: code}
  - {path: vectorBucketArn, required: true, from: schema}
