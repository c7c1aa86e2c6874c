# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: environment.mwaa.aws.upbound.io}
spec:
  targets:
  - {group: mwaa.aws.m.upbound.io, kind: Environment}
  - {group: mwaa.aws.upbound.io, kind: Environment}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_mwaa_environment
    identifier: name
    client: sdk
    fields: [airflowConfigurationOptions, airflowVersion, dagProcessingLogs, dagS3Path, enabled, endpointManagement, environmentClass, executionRoleArn, kmsKey, logLevel, loggingConfiguration, maxWebservers, maxWorkers, minWebservers, minWorkers, networkConfiguration, pluginsS3ObjectVersion, pluginsS3Path, region, requirementsS3ObjectVersion, requirementsS3Path, schedulerLogs, schedulers, securityGroupIds, sourceBucketArn, startupScriptS3ObjectVersion, startupScriptS3Path, subnetIds, tags, taskLogs, webserverAccessMode, webserverLogs, weeklyMaintenanceWindowStart, workerLogs, workerReplacementStrategy]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: airflowVersion, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dagS3Path, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dagS3Path, required: true, mayBeEmpty: true, from: schema}
  - {path: endpointManagement, allowed: [CUSTOMER, SERVICE], mayBeEmpty: false, from: validator}
  - {path: endpointManagement, immutable: true, compare: exact, computed: true, from: code}
  - {path: environmentClass, allowed: [mw1.micro, mw1.small, mw1.medium, mw1.large], ignoreCase: true, from: description}
  - {path: executionRoleArn, length: {max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: executionRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: kmsKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKey, length: {max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKey, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loggingConfiguration, items: {max: 1}, from: schema}
  - {path: loggingConfiguration.dagProcessingLogs, items: {max: 1}, from: schema}
  - {path: loggingConfiguration.dagProcessingLogs.logLevel, allowed: [CRITICAL, DEBUG, ERROR, INFO, WARNING], mayBeEmpty: false, from: validator}
  - {path: loggingConfiguration.schedulerLogs, items: {max: 1}, from: schema}
  - {path: loggingConfiguration.schedulerLogs.logLevel, allowed: [CRITICAL, DEBUG, ERROR, INFO, WARNING], mayBeEmpty: false, from: validator}
  - {path: loggingConfiguration.taskLogs, items: {max: 1}, from: schema}
  - {path: loggingConfiguration.taskLogs.logLevel, allowed: [CRITICAL, DEBUG, ERROR, INFO, WARNING], mayBeEmpty: false, from: validator}
  - {path: loggingConfiguration.webserverLogs, items: {max: 1}, from: schema}
  - {path: loggingConfiguration.webserverLogs.logLevel, allowed: [CRITICAL, DEBUG, ERROR, INFO, WARNING], mayBeEmpty: false, from: validator}
  - {path: loggingConfiguration.workerLogs, items: {max: 1}, from: schema}
  - {path: loggingConfiguration.workerLogs.logLevel, allowed: [CRITICAL, DEBUG, ERROR, INFO, WARNING], mayBeEmpty: false, from: validator}
  - {path: maxWebservers, range: {min: 1, max: 5}, from: validator}
  - {path: maxWebservers, wholeNumber: true, from: validator}
  - {path: maxWorkers, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maxWorkers, wholeNumber: true, from: validator}
  - {path: minWebservers, range: {min: 1, max: 5}, from: validator}
  - {path: minWebservers, wholeNumber: true, from: validator}
  - {path: minWorkers, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: minWorkers, wholeNumber: true, from: validator}
  - {path: networkConfiguration, items: {max: 1}, from: schema}
  - {path: networkConfiguration, required: true, from: schema}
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
  - {path: schedulers, wholeNumber: true, from: validator}
  - {path: sourceBucketArn, length: {max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceBucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceBucketArn, required: true, mayBeEmpty: true, from: schema}
  - {path: startupScriptS3ObjectVersion, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: startupScriptS3Path, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: webserverAccessMode, allowed: [PRIVATE_ONLY, PUBLIC_AND_PRIVATE, PUBLIC_ONLY], mayBeEmpty: false, from: validator}
  - {path: weeklyMaintenanceWindowStart, length: {max: 9}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workerReplacementStrategy, allowed: [FORCED, GRACEFUL], mayBeEmpty: false, from: validator}
