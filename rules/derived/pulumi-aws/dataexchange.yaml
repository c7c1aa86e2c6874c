# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dataexchange-dataset}
spec:
  targets:
  - {pulumi: 'aws:dataexchange:DataSet'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dataexchange_data_set
    client: cli
    fields: [assetType, description, name, region, tags]
  rules:
  - {path: assetType, allowed: [API_GATEWAY_API, LAKE_FORMATION_DATA_PERMISSION, REDSHIFT_DATA_SHARE, S3_DATA_ACCESS, S3_SNAPSHOT], from: validator}
  - {path: assetType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dataexchange-eventaction}
spec:
  targets:
  - {pulumi: 'aws:dataexchange:EventAction'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dataexchange_event_action
    client: cli
    fields: [action, bucket, dataSetId, encryption, event, exportRevisionToS3, keyPattern, kmsKeyArn, region, revisionDestination, revisionPublished, type]
  rules:
  - {path: action.exportRevisionToS3.encryption.kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: action.exportRevisionToS3.encryption.type, allowed: [AES256, 'aws:kms'], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dataexchange-revision}
spec:
  targets:
  - {pulumi: 'aws:dataexchange:Revision'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dataexchange_revision
    client: cli
    fields: [comment, dataSetId, region, tags]
  rules:
  - {path: comment, length: {max: 16384}, witness: botocore 1.45.8, from: model}
  - {path: dataSetId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dataexchange-revisionassets}
spec:
  targets:
  - {pulumi: 'aws:dataexchange:RevisionAssets'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dataexchange_revision_assets
    client: cli
    fields: [assetSource, assets, bucket, comment, create, createS3DataAccessFromS3Bucket, dataSetId, filename, finalized, forceDestroy, importAssetsFromS3, importAssetsFromSignedUrl, key, keyPrefixes, keys, kmsKeyArn, kmsKeysToGrants, region, tags, timeouts]
  rules:
  - {path: assets.createS3DataAccessFromS3Bucket.assetSource.kmsKeysToGrants.kmsKeyArn, format: arn, from: validator}
  - {path: dataSetId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
