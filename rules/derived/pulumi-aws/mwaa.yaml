# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-mwaa-environment}
spec:
  targets:
  - {pulumi: 'aws:mwaa:Environment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_mwaa_environment
    client: cli
    fields: [airflowConfigurationOptions, airflowVersion, dagProcessingLogs, dagS3Path, enabled, endpointManagement, environmentClass, executionRoleArn, kmsKey, logLevel, loggingConfiguration, maxWebservers, maxWorkers, minWebservers, minWorkers, name, networkConfiguration, pluginsS3ObjectVersion, pluginsS3Path, region, requirementsS3ObjectVersion, requirementsS3Path, schedulerLogs, schedulers, securityGroupIds, sourceBucketArn, startupScriptS3ObjectVersion, startupScriptS3Path, subnetIds, tags, taskLogs, webserverAccessMode, webserverLogs, weeklyMaintenanceWindowStart, workerLogs, workerReplacementStrategy]
  rules:
  - {path: airflowConfigurationOptions, keys: true, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: 'airflowConfigurationOptions.*', length: {max: 65536}, witness: botocore 1.45.8, from: model}
  - {path: airflowVersion, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dagS3Path, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: endpointManagement, allowed: [CUSTOMER, SERVICE], mayBeEmpty: false, from: validator}
  - {path: endpointManagement, immutable: true, compare: exact, computed: true, from: code}
  - {path: environmentClass, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRoleArn, length: {max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKey, length: {max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKey, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loggingConfiguration.dagProcessingLogs.logLevel, allowed: [CRITICAL, DEBUG, ERROR, INFO, WARNING], mayBeEmpty: false, from: validator}
  - {path: loggingConfiguration.schedulerLogs.logLevel, allowed: [CRITICAL, DEBUG, ERROR, INFO, WARNING], mayBeEmpty: false, from: validator}
  - {path: loggingConfiguration.taskLogs.logLevel, allowed: [CRITICAL, DEBUG, ERROR, INFO, WARNING], mayBeEmpty: false, from: validator}
  - {path: loggingConfiguration.webserverLogs.logLevel, allowed: [CRITICAL, DEBUG, ERROR, INFO, WARNING], mayBeEmpty: false, from: validator}
  - {path: loggingConfiguration.workerLogs.logLevel, allowed: [CRITICAL, DEBUG, ERROR, INFO, WARNING], mayBeEmpty: false, from: validator}
  - {path: maxWebservers, range: {min: 1, max: 5}, from: validator}
  - {path: maxWorkers, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: minWebservers, range: {min: 1, max: 5}, from: validator}
  - {path: minWorkers, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.securityGroupIds, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.securityGroupIds, required: true, from: schema}
  - {path: networkConfiguration.subnetIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: networkConfiguration.subnetIds, items: {min: 2}, from: validator}
  - {path: networkConfiguration.subnetIds, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.subnetIds, required: true, from: schema}
  - {path: pluginsS3ObjectVersion, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: pluginsS3Path, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: requirementsS3ObjectVersion, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: requirementsS3Path, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: schedulers, range: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: sourceBucketArn, length: {max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceBucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: startupScriptS3ObjectVersion, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: startupScriptS3Path, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: webserverAccessMode, allowed: [PRIVATE_ONLY, PUBLIC_AND_PRIVATE, PUBLIC_ONLY], mayBeEmpty: false, from: validator}
  - {path: weeklyMaintenanceWindowStart, length: {max: 9}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workerReplacementStrategy, allowed: [FORCED, GRACEFUL], mayBeEmpty: false, from: validator}
