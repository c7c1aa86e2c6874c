# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: experimenttemplate.fis.aws.upbound.io}
spec:
  targets:
  - {group: fis.aws.m.upbound.io, kind: ExperimentTemplate}
  - {group: fis.aws.upbound.io, kind: ExperimentTemplate}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fis_experiment_template
    client: sdk
    fields: [accountTargeting, action, actionId, bucketName, cloudwatchDashboard, cloudwatchLogsConfiguration, dashboardArn, dataSources, description, emptyTargetResolutionMode, experimentOptions, experimentReportConfiguration, filter, key, logConfiguration, logGroupArn, logSchemaVersion, name, outputs, parameter, parameters, path, postExperimentDuration, preExperimentDuration, prefix, region, resourceArns, resourceTag, resourceType, roleArn, s3Configuration, selectionMode, source, startAfter, stopCondition, tags, target, value, values]
  rules:
  - {path: action, required: true, from: schema}
  - {path: action.actionId, length: {max: 128}, from: validator}
  - {path: action.actionId, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: action.actionId, required: true, from: schema}
  - {path: action.description, length: {max: 512}, from: validator}
  - {path: action.name, length: {max: 64}, from: validator}
  - {path: action.name, required: true, mayBeEmpty: true, from: schema}
  - {path: action.parameter.key, length: {max: 64}, from: validator}
  - {path: action.parameter.key, required: true, mayBeEmpty: true, from: schema}
  - {path: action.parameter.value, length: {max: 1024}, from: validator}
  - {path: action.parameter.value, required: true, mayBeEmpty: true, from: schema}
  - {path: action.startAfter, length: {max: 64}, from: validator}
  - {path: action.target, items: {max: 1}, from: schema}
  - {path: action.target.key, allowed: [AutoScalingGroups, Buckets, Cluster, Clusters, DBInstances, Functions, Instances, KinesisStreams, ManagedResources, Nodegroups, Pods, ReplicationGroups, Roles, SpotInstances, Subnets, Tables, Tasks, TransitGateways, VPCEndpoints, Volumes], from: validator}
  - {path: action.target.key, length: {max: 64}, from: validator}
  - {path: action.target.key, required: true, from: schema}
  - {path: action.target.value, length: {max: 64}, from: validator}
  - {path: action.target.value, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, required: true, mayBeEmpty: true, from: schema}
  - {path: experimentOptions, items: {max: 1}, from: schema}
  - {path: experimentOptions.accountTargeting, allowed: [multi-account, single-account], mayBeEmpty: false, from: validator}
  - {path: experimentOptions.emptyTargetResolutionMode, allowed: [fail, skip], mayBeEmpty: false, from: validator}
  - {path: experimentReportConfiguration, items: {max: 1}, from: schema}
  - {path: experimentReportConfiguration.dataSources, items: {max: 1}, from: schema}
  - {path: experimentReportConfiguration.dataSources.cloudwatchDashboard.dashboardArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: experimentReportConfiguration.outputs, items: {max: 1}, from: schema}
  - {path: experimentReportConfiguration.outputs.s3Configuration, items: {max: 1}, from: schema}
  - {path: experimentReportConfiguration.outputs.s3Configuration.bucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8, from: model}
  - {path: experimentReportConfiguration.outputs.s3Configuration.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: experimentReportConfiguration.outputs.s3Configuration.prefix, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: experimentReportConfiguration.postExperimentDuration, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: experimentReportConfiguration.postExperimentDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: experimentReportConfiguration.preExperimentDuration, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: experimentReportConfiguration.preExperimentDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: logConfiguration, items: {max: 1}, from: schema}
  - {path: logConfiguration.cloudwatchLogsConfiguration, items: {max: 1}, from: schema}
  - {path: logConfiguration.cloudwatchLogsConfiguration.logGroupArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: logConfiguration.cloudwatchLogsConfiguration.logGroupArn, required: true, from: schema}
  - {path: logConfiguration.logSchemaVersion, range: {min: 1}, witness: cfn-lint 1.64.0, from: model}
  - {path: logConfiguration.logSchemaVersion, required: true, doubt: zero-value, from: schema}
  - {path: logConfiguration.logSchemaVersion, wholeNumber: true, from: validator}
  - {path: logConfiguration.s3Configuration, items: {max: 1}, from: schema}
  - {path: logConfiguration.s3Configuration.bucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: logConfiguration.s3Configuration.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: logConfiguration.s3Configuration.prefix, length: {max: 700}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: stopCondition, required: true, from: schema}
  - {path: stopCondition.source, allowed: ['aws:cloudwatch:alarm', none], from: validator}
  - {path: stopCondition.source, required: true, from: schema}
  - {path: stopCondition.value, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: stopCondition.value, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: target.filter.path, length: {max: 256}, from: validator}
  - {path: target.filter.path, required: true, mayBeEmpty: true, from: schema}
  - {path: target.filter.values, length: {max: 128}, from: validator}
  - {path: target.filter.values, required: true, mayBeEmpty: true, from: schema}
  - {path: target.name, length: {max: 64}, from: validator}
  - {path: target.name, required: true, mayBeEmpty: true, from: schema}
  - {path: target.resourceArns, forbids: [resourceTag], from: description}
  - {path: target.resourceArns, items: {max: 5}, from: validator}
  - {path: target.resourceArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: target.resourceTag, items: {max: 50}, from: schema}
  - {path: target.resourceTag.key, length: {max: 128}, from: validator}
  - {path: target.resourceTag.key, required: true, mayBeEmpty: true, from: schema}
  - {path: target.resourceTag.value, length: {max: 256}, from: validator}
  - {path: target.resourceTag.value, required: true, mayBeEmpty: true, from: schema}
  - {path: target.resourceType, length: {max: 64}, from: validator}
  - {path: target.resourceType, required: true, mayBeEmpty: true, from: schema}
  - {path: target.selectionMode, length: {max: 64}, from: validator}
  - {path: target.selectionMode, required: true, from: schema}
