# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dataset.dataexchange.aws.upbound.io}
spec:
  targets:
  - {group: dataexchange.aws.m.upbound.io, kind: DataSet}
  - {group: dataexchange.aws.upbound.io, kind: DataSet}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dataexchange_data_set
    client: sdk
    fields: [assetType, description, name, region, tags]
  rules:
  - {path: assetType, allowed: [API_GATEWAY_API, LAKE_FORMATION_DATA_PERMISSION, REDSHIFT_DATA_SHARE, S3_DATA_ACCESS, S3_SNAPSHOT], from: validator}
  - {path: assetType, immutable: true, compare: exact, from: code}
  - {path: assetType, required: true, from: schema}
  - {path: description, required: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: revision.dataexchange.aws.upbound.io}
spec:
  targets:
  - {group: dataexchange.aws.m.upbound.io, kind: Revision}
  - {group: dataexchange.aws.upbound.io, kind: Revision}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dataexchange_revision
    client: sdk
    fields: [comment, dataSetId, region, tags]
  rules:
  - {path: comment, length: {max: 16384}, witness: botocore 1.45.8, from: model}
  - {path: dataSetId, immutable: true, compare: exact, from: code}
  - {path: dataSetId, required: true, mayBeEmpty: true, from: schema}
