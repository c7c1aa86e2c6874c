# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: schedule.scheduler.aws.upbound.io}
spec:
  targets:
  - {group: scheduler.aws.m.upbound.io, kind: Schedule}
  - {group: scheduler.aws.upbound.io, kind: Schedule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_scheduler_schedule
    client: sdk
    fields: [actionAfterCompletion, arn, assignPublicIp, base, capacityProvider, capacityProviderStrategy, deadLetterConfig, description, detailType, ecsParameters, enableEcsManagedTags, enableExecuteCommand, endDate, eventbridgeParameters, expression, field, flexibleTimeWindow, group, groupName, input, kinesisParameters, kmsKeyArn, launchType, maximumEventAgeInSeconds, maximumRetryAttempts, maximumWindowInMinutes, messageGroupId, mode, name, networkConfiguration, partitionKey, pipelineParameter, placementConstraints, placementStrategy, platformVersion, propagateTags, referenceId, region, retryPolicy, roleArn, sagemakerPipelineParameters, scheduleExpression, scheduleExpressionTimezone, securityGroups, source, sqsParameters, startDate, state, subnets, tags, target, taskCount, taskDefinitionArn, type, value, weight]
  rules:
  - {path: actionAfterCompletion, allowed: [DELETE, NONE], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: endDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: flexibleTimeWindow, items: {max: 1}, from: schema}
  - {path: flexibleTimeWindow, required: true, from: schema}
  - {path: flexibleTimeWindow.maximumWindowInMinutes, range: {min: 1, max: 1440}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: flexibleTimeWindow.maximumWindowInMinutes, wholeNumber: true, from: validator}
  - {path: flexibleTimeWindow.mode, allowed: [FLEXIBLE, 'OFF'], from: validator}
  - {path: flexibleTimeWindow.mode, required: true, from: schema}
  - {path: groupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: groupName, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: scheduleExpression, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scheduleExpression, required: true, from: schema}
  - {path: scheduleExpressionTimezone, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: startDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: state, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: target, items: {max: 1}, from: schema}
  - {path: target, required: true, from: schema}
  - {path: target.arn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: target.arn, required: true, mayBeEmpty: true, from: schema}
  - {path: target.deadLetterConfig, items: {max: 1}, from: schema}
  - {path: target.deadLetterConfig.arn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.deadLetterConfig.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: target.deadLetterConfig.arn, required: true, mayBeEmpty: true, from: schema}
  - {path: target.ecsParameters, items: {max: 1}, from: schema}
  - {path: target.ecsParameters.capacityProviderStrategy, items: {max: 6}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: target.ecsParameters.capacityProviderStrategy.base, range: {min: 0, max: 100000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.ecsParameters.capacityProviderStrategy.base, wholeNumber: true, from: validator}
  - {path: target.ecsParameters.capacityProviderStrategy.capacityProvider, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.ecsParameters.capacityProviderStrategy.capacityProvider, required: true, from: schema}
  - {path: target.ecsParameters.capacityProviderStrategy.weight, range: {min: 0, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.ecsParameters.capacityProviderStrategy.weight, wholeNumber: true, from: validator}
  - {path: target.ecsParameters.group, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.ecsParameters.launchType, allowed: [EC2, EXTERNAL, FARGATE], mayBeEmpty: false, from: validator}
  - {path: target.ecsParameters.networkConfiguration, items: {max: 1}, from: schema}
  - {path: target.ecsParameters.networkConfiguration.securityGroups, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.networkConfiguration.securityGroups, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.networkConfiguration.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.networkConfiguration.subnets, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.networkConfiguration.subnets, required: true, mayBeEmpty: true, from: schema}
  - {path: target.ecsParameters.placementConstraints, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: target.ecsParameters.placementConstraints.expression, length: {max: 2000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.ecsParameters.placementConstraints.type, allowed: [distinctInstance, memberOf], from: validator}
  - {path: target.ecsParameters.placementConstraints.type, required: true, from: schema}
  - {path: target.ecsParameters.placementStrategy, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: target.ecsParameters.placementStrategy.field, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.placementStrategy.type, allowed: [binpack, random, spread], from: validator}
  - {path: target.ecsParameters.placementStrategy.type, required: true, from: schema}
  - {path: target.ecsParameters.platformVersion, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.propagateTags, allowed: [TASK_DEFINITION], mayBeEmpty: false, from: validator}
  - {path: target.ecsParameters.referenceId, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.taskCount, range: {min: 0, max: 10}, from: validator}
  - {path: target.ecsParameters.taskCount, wholeNumber: true, from: validator}
  - {path: target.ecsParameters.taskDefinitionArn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.taskDefinitionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: target.ecsParameters.taskDefinitionArn, required: true, mayBeEmpty: true, from: schema}
  - {path: target.eventbridgeParameters, items: {max: 1}, from: schema}
  - {path: target.eventbridgeParameters.detailType, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.eventbridgeParameters.detailType, required: true, from: schema}
  - {path: target.eventbridgeParameters.source, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.eventbridgeParameters.source, required: true, from: schema}
  - {path: target.input, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: target.kinesisParameters, items: {max: 1}, from: schema}
  - {path: target.kinesisParameters.partitionKey, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.kinesisParameters.partitionKey, required: true, from: schema}
  - {path: target.retryPolicy, items: {max: 1}, from: schema}
  - {path: target.retryPolicy.maximumEventAgeInSeconds, range: {min: 60, max: 86400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.retryPolicy.maximumEventAgeInSeconds, wholeNumber: true, from: validator}
  - {path: target.retryPolicy.maximumRetryAttempts, range: {min: 0, max: 185}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.retryPolicy.maximumRetryAttempts, wholeNumber: true, from: validator}
  - {path: target.roleArn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: target.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: target.sagemakerPipelineParameters, items: {max: 1}, from: schema}
  - {path: target.sagemakerPipelineParameters.pipelineParameter, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: target.sagemakerPipelineParameters.pipelineParameter.name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.sagemakerPipelineParameters.pipelineParameter.name, required: true, from: schema}
  - {path: target.sagemakerPipelineParameters.pipelineParameter.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.sagemakerPipelineParameters.pipelineParameter.value, required: true, from: schema}
  - {path: target.sqsParameters, items: {max: 1}, from: schema}
  - {path: target.sqsParameters.messageGroupId, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: schedulegroup.scheduler.aws.upbound.io}
spec:
  targets:
  - {group: scheduler.aws.m.upbound.io, kind: ScheduleGroup}
  - {group: scheduler.aws.upbound.io, kind: ScheduleGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_scheduler_schedule_group
    client: sdk
    fields: [name, region, tags]
  rules:
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
