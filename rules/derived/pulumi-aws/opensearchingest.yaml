# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearchingest-pipeline}
spec:
  targets:
  - {pulumi: 'aws:opensearchingest:Pipeline'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_osis_pipeline
    client: cli
    fields: [bufferOptions, cloudwatchLogDestination, create, delete, encryptionAtRestOptions, isLoggingEnabled, kmsKeyArn, logGroup, logPublishingOptions, maxUnits, minUnits, persistentBufferEnabled, pipelineConfigurationBody, pipelineName, pipelineRoleArn, region, securityGroupIds, subnetIds, tags, timeouts, update, vpcEndpointManagement, vpcOptions]
  rules:
  - {path: encryptionAtRestOptions.kmsKeyArn, format: arn, from: validator}
  - {path: encryptionAtRestOptions.kmsKeyArn, length: {min: 7, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: logPublishingOptions.cloudwatchLogDestination.logGroup, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maxUnits, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: minUnits, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: pipelineName, immutable: true, from: code}
  - {path: pipelineName, length: {min: 3, max: 28}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: pipelineRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: pipelineRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: vpcOptions.securityGroupIds, items: {max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcOptions.securityGroupIds, length: {min: 11, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcOptions.subnetIds, items: {max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcOptions.subnetIds, length: {min: 15, max: 24}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcOptions.subnetIds, required: true, from: schema}
  - {path: vpcOptions.vpcEndpointManagement, allowed: [CUSTOMER, SERVICE], from: validator}
