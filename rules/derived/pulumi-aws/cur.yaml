# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cur-reportdefinition}
spec:
  targets:
  - {pulumi: 'aws:cur:ReportDefinition'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cur_report_definition
    client: cli
    fields: [additionalArtifacts, additionalSchemaElements, compression, format, refreshClosedReports, reportName, reportVersioning, s3Bucket, s3Prefix, s3Region, tags, timeUnit]
  rules:
  - {path: additionalArtifacts, allowed: [ATHENA, QUICKSIGHT, REDSHIFT], from: validator}
  - {path: additionalSchemaElements, allowed: [MANUAL_DISCOUNT_COMPATIBILITY, RESOURCES, SPLIT_COST_ALLOCATION_DATA], from: validator}
  - {path: additionalSchemaElements, immutable: true, compare: exact, listType: set, from: code}
  - {path: compression, allowed: [GZIP, Parquet, ZIP], from: validator}
  - {path: format, allowed: [Parquet, textORcsv], from: validator}
  - {path: reportName, immutable: true, compare: exact, from: code}
  - {path: reportName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: reportVersioning, allowed: [CREATE_NEW_REPORT, OVERWRITE_REPORT], mayBeEmpty: false, from: validator}
  - {path: reportVersioning, immutable: true, compare: exact, computed: false, from: code}
  - {path: s3Bucket, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: s3Prefix, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: s3Region, allowed: [af-south-1, ap-east-1, ap-northeast-1, ap-northeast-2, ap-northeast-3, ap-south-1, ap-south-2, ap-southeast-1, ap-southeast-2, ap-southeast-3, ap-southeast-5, ca-central-1, cn-north-1, cn-northwest-1, eu-central-1, eu-central-2, eu-north-1, eu-south-1, eu-south-2, eu-west-1, eu-west-2, eu-west-3, eusc-de-east-1, me-central-1, me-south-1, sa-east-1, us-east-1, us-east-2, us-west-1, us-west-2], from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeUnit, allowed: [DAILY, HOURLY, MONTHLY], from: validator}
  - {path: timeUnit, immutable: true, compare: exact, from: code}
