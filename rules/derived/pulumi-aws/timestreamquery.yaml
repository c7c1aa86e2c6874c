# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-timestreamquery-scheduledquery}
spec:
  targets:
  - {pulumi: 'aws:timestreamquery:ScheduledQuery'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_timestreamquery_scheduled_query
    client: cli
    fields: [bucketName, create, databaseName, delete, dimensionMappings, dimensionValueType, encryptionOption, errorReportConfiguration, errorReportLocations, executionRoleArn, executionStats, kmsKeyId, lastRunSummaries, maxes, measureName, measureNameColumn, measureValueType, mixedMeasureMappings, multiMeasureAttributeMappings, multiMeasureMappings, name, notificationConfiguration, objectKeyPrefix, partitionKeys, queryInsightsResponses, querySpatialCoverages, queryString, queryTemporalRanges, recentlyFailedRuns, region, s3Configuration, s3ReportLocations, scheduleConfiguration, scheduleExpression, snsConfiguration, sourceColumn, tableName, tags, targetConfiguration, targetMeasureName, targetMultiMeasureAttributeName, targetMultiMeasureName, timeColumn, timeouts, timestreamConfiguration, topicArn, update]
  rules:
  - {path: errorReportConfiguration.s3Configuration.bucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: errorReportConfiguration.s3Configuration.encryptionOption, allowed: [SSE_KMS, SSE_S3], from: validator}
  - {path: errorReportConfiguration.s3Configuration.objectKeyPrefix, length: {max: 896}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRoleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: notificationConfiguration.snsConfiguration.topicArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: queryString, length: {max: 262144}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: scheduleConfiguration.scheduleExpression, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetConfiguration, atLeastOneOf: [timestreamConfiguration, timestreamConfiguration.mixedMeasureMappings, timestreamConfiguration.multiMeasureMappings], from: validator}
  - {path: targetConfiguration.timestreamConfiguration.dimensionMappings, required: true, from: validator}
  - {path: targetConfiguration.timestreamConfiguration.dimensionMappings.dimensionValueType, allowed: [VARCHAR], from: validator}
  - {path: targetConfiguration.timestreamConfiguration.mixedMeasureMappings.measureValueType, allowed: [BIGINT, BOOLEAN, DOUBLE, MULTI, VARCHAR], from: validator}
  - {path: targetConfiguration.timestreamConfiguration.mixedMeasureMappings.multiMeasureAttributeMappings.measureValueType, allowed: [BIGINT, BOOLEAN, DOUBLE, TIMESTAMP, VARCHAR], from: validator}
  - {path: targetConfiguration.timestreamConfiguration.multiMeasureMappings.multiMeasureAttributeMappings, required: true, from: validator}
  - {path: targetConfiguration.timestreamConfiguration.multiMeasureMappings.multiMeasureAttributeMappings.measureValueType, allowed: [BIGINT, BOOLEAN, DOUBLE, TIMESTAMP, VARCHAR], from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
