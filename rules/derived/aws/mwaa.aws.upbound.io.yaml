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
  derived:
    resource: aws_mwaa_environment
    client: sdk
    fields: [airflowConfigurationOptions, airflowVersion, dagProcessingLogs, dagS3Path, enabled, endpointManagement, environmentClass, executionRoleArn, kmsKey, logLevel, loggingConfiguration, maxWebservers, maxWorkers, minWebservers, minWorkers, networkConfiguration, pluginsS3ObjectVersion, pluginsS3Path, region, requirementsS3ObjectVersion, requirementsS3Path, schedulerLogs, schedulers, securityGroupIds, sourceBucketArn, startupScriptS3ObjectVersion, startupScriptS3Path, subnetIds, tags, taskLogs, webserverAccessMode, webserverLogs, weeklyMaintenanceWindowStart, workerLogs, workerReplacementStrategy]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dagS3Path, required: true, mayBeEmpty: true, from: schema}
  - {path: endpointManagement, allowed: [CUSTOMER, SERVICE], mayBeEmpty: false, from: validator}
  - {path: endpointManagement, immutable: true, compare: exact, computed: true, from: code}
  - {path: environmentClass, allowed: [mw1.micro, mw1.small, mw1.medium, mw1.large], ignoreCase: true, from: description}
  - {path: executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: executionRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: kmsKey, immutable: true, compare: exact, computed: false, from: code}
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
  - {path: maxWorkers, range: {min: 1}, from: validator}
  - {path: maxWorkers, wholeNumber: true, from: validator}
  - {path: minWebservers, range: {min: 1, max: 5}, from: validator}
  - {path: minWebservers, wholeNumber: true, from: validator}
  - {path: minWorkers, range: {min: 1}, from: validator}
  - {path: minWorkers, wholeNumber: true, from: validator}
  - {path: networkConfiguration, items: {max: 1}, from: schema}
  - {path: networkConfiguration, required: true, from: schema}
  - {path: networkConfiguration.securityGroupIds, required: true, from: schema}
  - {path: networkConfiguration.subnetIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: networkConfiguration.subnetIds, items: {min: 2}, from: validator}
  - {path: networkConfiguration.subnetIds, required: true, from: schema}
  - {path: schedulers, wholeNumber: true, from: validator}
  - {path: sourceBucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceBucketArn, required: true, mayBeEmpty: true, from: schema}
  - {path: webserverAccessMode, allowed: [PRIVATE_ONLY, PUBLIC_AND_PRIVATE, PUBLIC_ONLY], mayBeEmpty: false, from: validator}
  - {path: workerReplacementStrategy, allowed: [FORCED, GRACEFUL], mayBeEmpty: false, from: validator}
