# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pipeline.osis.aws.upbound.io}
spec:
  targets:
  - {group: osis.aws.m.upbound.io, kind: Pipeline}
  - {group: osis.aws.upbound.io, kind: Pipeline}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_osis_pipeline
    identifier: pipeline_name
    client: framework
    fields: [bufferOptions, cloudwatchLogDestination, encryptionAtRestOptions, isLoggingEnabled, kmsKeyArn, logGroup, logPublishingOptions, maxUnits, minUnits, persistentBufferEnabled, pipelineConfigurationBody, pipelineRoleArn, region, securityGroupIds, subnetIds, tags, vpcEndpointManagement, vpcOptions]
  rules:
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 28}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: bufferOptions, items: {max: 1}, from: validator}
  - {path: bufferOptions.persistentBufferEnabled, required: true, from: schema}
  - {path: encryptionAtRestOptions, items: {max: 1}, from: validator}
  - {path: encryptionAtRestOptions.kmsKeyArn, format: arn, from: validator}
  - {path: encryptionAtRestOptions.kmsKeyArn, length: {min: 7, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionAtRestOptions.kmsKeyArn, required: true, from: schema}
  - {path: logPublishingOptions, items: {max: 1}, from: validator}
  - {path: logPublishingOptions.cloudwatchLogDestination, items: {max: 1}, from: validator}
  - {path: logPublishingOptions.cloudwatchLogDestination.logGroup, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: logPublishingOptions.cloudwatchLogDestination.logGroup, required: true, from: schema}
  - {path: maxUnits, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: maxUnits, required: true, from: schema}
  - {path: maxUnits, wholeNumber: true, from: validator}
  - {path: minUnits, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: minUnits, required: true, from: schema}
  - {path: minUnits, wholeNumber: true, from: validator}
  - {path: pipelineConfigurationBody, required: true, from: schema}
  - {path: pipelineRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: pipelineRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcOptions, items: {max: 1}, from: validator}
  - {path: vpcOptions.securityGroupIds, items: {max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcOptions.securityGroupIds, length: {min: 11, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcOptions.subnetIds, items: {max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcOptions.subnetIds, length: {min: 15, max: 24}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcOptions.subnetIds, required: true, from: schema}
  - {path: vpcOptions.vpcEndpointManagement, allowed: [CUSTOMER, SERVICE], from: validator}
