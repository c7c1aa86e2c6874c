# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fis-experimenttemplate}
spec:
  targets:
  - {pulumi: 'aws:fis:ExperimentTemplate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fis_experiment_template
    client: cli
    fields: [accountTargeting, actionId, actions, bucketName, cloudwatchDashboards, cloudwatchLogsConfiguration, dashboardArn, dataSources, description, emptyTargetResolutionMode, experimentOptions, experimentReportConfiguration, filters, key, logConfiguration, logGroupArn, logSchemaVersion, name, outputs, parameters, path, postExperimentDuration, preExperimentDuration, prefix, region, resourceArns, resourceTags, resourceType, roleArn, s3Configuration, selectionMode, source, startAfters, stopConditions, tags, target, targets, value, values]
  rules:
  - {path: actions, required: true, from: schema}
  - {path: actions.actionId, length: {max: 128}, from: validator}
  - {path: actions.actionId, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: actions.description, length: {max: 512}, from: validator}
  - {path: actions.name, length: {max: 64}, from: validator}
  - {path: actions.parameters.key, length: {max: 64}, from: validator}
  - {path: actions.parameters.value, length: {max: 1024}, from: validator}
  - {path: actions.startAfters, length: {max: 64}, from: validator}
  - {path: actions.target.key, allowed: [AutoScalingGroups, Buckets, Cluster, Clusters, DBInstances, Functions, Instances, KinesisStreams, ManagedResources, Nodegroups, Pods, ReplicationGroups, Roles, SpotInstances, Subnets, Tables, Tasks, TransitGateways, VPCEndpoints, Volumes], from: validator}
  - {path: actions.target.key, length: {max: 64}, from: validator}
  - {path: actions.target.value, length: {max: 64}, from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: experimentOptions.accountTargeting, allowed: [multi-account, single-account], mayBeEmpty: false, from: validator}
  - {path: experimentOptions.emptyTargetResolutionMode, allowed: [fail, skip], mayBeEmpty: false, from: validator}
  - {path: experimentReportConfiguration.dataSources.cloudwatchDashboards.dashboardArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: experimentReportConfiguration.outputs.s3Configuration.bucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8, from: model}
  - {path: experimentReportConfiguration.outputs.s3Configuration.prefix, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: experimentReportConfiguration.postExperimentDuration, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: experimentReportConfiguration.postExperimentDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: experimentReportConfiguration.preExperimentDuration, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: experimentReportConfiguration.preExperimentDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: logConfiguration.cloudwatchLogsConfiguration.logGroupArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: logConfiguration.logSchemaVersion, range: {min: 1}, witness: cfn-lint 1.64.0, from: model}
  - {path: logConfiguration.s3Configuration.bucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: logConfiguration.s3Configuration.prefix, length: {max: 700}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: stopConditions, required: true, from: schema}
  - {path: stopConditions.source, allowed: ['aws:cloudwatch:alarm', none], from: validator}
  - {path: stopConditions.value, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: stopConditions.value, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: targets.filters.path, length: {max: 256}, from: validator}
  - {path: targets.filters.values, length: {max: 128}, from: validator}
  - {path: targets.name, length: {max: 64}, from: validator}
  - {path: targets.resourceArns, items: {max: 5}, from: validator}
  - {path: targets.resourceArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: targets.resourceTags, items: {max: 50}, from: schema}
  - {path: targets.resourceTags.key, length: {max: 128}, from: validator}
  - {path: targets.resourceTags.value, length: {max: 256}, from: validator}
  - {path: targets.resourceType, length: {max: 64}, from: validator}
  - {path: targets.selectionMode, length: {max: 64}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fis-targetaccountconfiguration}
spec:
  targets:
  - {pulumi: 'aws:fis:TargetAccountConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fis_target_account_configuration
    client: cli
    fields: [accountId, description, experimentTemplateId, region, roleArn]
  rules:
  - {path: accountId, immutable: true, from: code}
  - {path: accountId, length: {min: 12, max: 48}, from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: experimentTemplateId, immutable: true, from: code}
  - {path: experimentTemplateId, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: roleArn, length: {min: 20, max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
