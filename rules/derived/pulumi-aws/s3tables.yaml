# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3tables-namespace}
spec:
  targets:
  - {pulumi: 'aws:s3tables:Namespace'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3tables_namespace
    client: cli
    fields: [namespace, region, tableBucketArn]
  rules:
  - {path: namespace, immutable: true, from: code}
  - {path: namespace, length: {max: 255}, witness: cfn-lint 1.64.0, from: validator}
  - {path: namespace, pattern: '^[a-z0-9]([a-z0-9_]*[a-z0-9])?$', from: trial}
  - {path: tableBucketArn, format: arn, from: validator}
  - {path: tableBucketArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3tables-table}
spec:
  targets:
  - {pulumi: 'aws:s3tables:Table'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3tables_table
    client: cli
    fields: [encryptionConfiguration, fields, format, iceberg, icebergCompaction, icebergSnapshotManagement, kmsKeyArn, maintenanceConfiguration, maxSnapshotAgeHours, metadata, minSnapshotsToKeep, name, namespace, region, required, schema, settings, sseAlgorithm, status, tableBucketArn, tags, targetFileSizeMb, type]
  rules:
  - {path: encryptionConfiguration.kmsKeyArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: format, allowed: [ICEBERG], from: validator}
  - {path: metadata, immutable: true, listType: ordered, from: code}
  - {path: metadata.iceberg.schema.fields, required: true, from: validator}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9_]*[a-z0-9])?$', from: trial}
  - {path: namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: namespace, pattern: '^[a-z0-9]([a-z0-9_]*[a-z0-9])?$', from: trial}
  - {path: tableBucketArn, format: arn, from: validator}
  - {path: tableBucketArn, immutable: true, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3tables-tablebucket}
spec:
  targets:
  - {pulumi: 'aws:s3tables:TableBucket'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3tables_table_bucket
    client: cli
    fields: [encryptionConfiguration, forceDestroy, icebergUnreferencedFileRemoval, kmsKeyArn, maintenanceConfiguration, name, nonCurrentDays, region, settings, sseAlgorithm, status, tags, unreferencedDays]
  rules:
  - {path: encryptionConfiguration.kmsKeyArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3tables-tablebucketpolicy}
spec:
  targets:
  - {pulumi: 'aws:s3tables:TableBucketPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_s3tables_table_bucket_policy
    client: cli
    fields: [region, resourcePolicy, tableBucketArn]
  rules:
  - {path: resourcePolicy, format: json, from: validator}
  - {path: tableBucketArn, format: arn, from: validator}
  - {path: tableBucketArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3tables-tablebucketreplication}
spec:
  targets:
  - {pulumi: 'aws:s3tables:TableBucketReplication'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3tables_table_bucket_replication
    client: cli
    fields: [destinationTableBucketArn, destinations, region, role, rule, tableBucketArn]
  rules:
  - {path: role, format: arn, from: validator}
  - {path: role, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rule.destinations, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: rule.destinations, required: true, from: validator}
  - {path: rule.destinations.destinationTableBucketArn, format: arn, from: validator}
  - {path: tableBucketArn, format: arn, from: validator}
  - {path: tableBucketArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3tables-tablepolicy}
spec:
  targets:
  - {pulumi: 'aws:s3tables:TablePolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3tables_table_policy
    client: cli
    fields: [name, namespace, region, resourcePolicy, tableBucketArn]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: namespace, immutable: true, from: code}
  - {path: namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourcePolicy, format: json, from: validator}
  - {path: tableBucketArn, format: arn, from: validator}
  - {path: tableBucketArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3tables-tablereplication}
spec:
  targets:
  - {pulumi: 'aws:s3tables:TableReplication'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3tables_table_replication
    client: cli
    fields: [destinationTableBucketArn, destinations, region, role, rule, tableArn]
  rules:
  - {path: role, format: arn, from: validator}
  - {path: role, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rule.destinations, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: rule.destinations, required: true, from: validator}
  - {path: rule.destinations.destinationTableBucketArn, format: arn, from: validator}
  - {path: tableArn, format: arn, from: validator}
  - {path: tableArn, immutable: true, from: code}
  - {path: tableArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
