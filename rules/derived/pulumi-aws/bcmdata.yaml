# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bcmdata-export}
spec:
  targets:
  - {pulumi: 'aws:bcmdata:Export'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_bcmdataexports_export
    client: cli
    fields: [compression, create, dataQueries, description, destinationConfigurations, export, format, frequency, name, outputType, overwrite, queryStatement, refreshCadences, s3Bucket, s3Destinations, s3OutputConfigurations, s3Prefix, s3Region, tableConfigurations, tags, timeouts, update]
  rules:
  - {path: export.destinationConfigurations.s3Destinations.s3OutputConfigurations.compression, allowed: [GZIP, PARQUET], from: validator}
  - {path: export.destinationConfigurations.s3Destinations.s3OutputConfigurations.format, allowed: [PARQUET, TEXT_OR_CSV], from: validator}
  - {path: export.destinationConfigurations.s3Destinations.s3OutputConfigurations.outputType, allowed: [ATHENA, CUSTOM, REDSHIFT], from: validator}
  - {path: export.destinationConfigurations.s3Destinations.s3OutputConfigurations.overwrite, allowed: [CREATE_NEW_REPORT, OVERWRITE_REPORT], from: validator}
  - {path: export.refreshCadences.frequency, allowed: [SYNCHRONOUS], from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
