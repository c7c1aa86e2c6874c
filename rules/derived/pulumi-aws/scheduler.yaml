# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-scheduler-schedule}
spec:
  targets:
  - {pulumi: 'aws:scheduler:Schedule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_scheduler_schedule
    client: cli
    fields: [actionAfterCompletion, arn, assignPublicIp, base, capacityProvider, capacityProviderStrategies, deadLetterConfig, description, detailType, ecsParameters, enableEcsManagedTags, enableExecuteCommand, endDate, eventbridgeParameters, expression, field, flexibleTimeWindow, group, groupName, input, kinesisParameters, kmsKeyArn, launchType, maximumEventAgeInSeconds, maximumRetryAttempts, maximumWindowInMinutes, messageGroupId, mode, name, namePrefix, networkConfiguration, partitionKey, pipelineParameters, placementConstraints, placementStrategies, platformVersion, propagateTags, referenceId, region, retryPolicy, roleArn, sagemakerPipelineParameters, scheduleExpression, scheduleExpressionTimezone, securityGroups, source, sqsParameters, startDate, state, subnets, tags, target, taskCount, taskDefinitionArn, type, value, weight]
  rules:
  - {path: actionAfterCompletion, allowed: [DELETE, NONE], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: endDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: flexibleTimeWindow.maximumWindowInMinutes, range: {min: 1, max: 1440}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: flexibleTimeWindow.mode, allowed: [FLEXIBLE, 'OFF'], from: validator}
  - {path: groupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: groupName, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 38}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: scheduleExpression, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scheduleExpressionTimezone, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: startDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: state, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: target.arn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: target.deadLetterConfig.arn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.deadLetterConfig.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: target.ecsParameters.capacityProviderStrategies, items: {max: 6}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: target.ecsParameters.capacityProviderStrategies.base, range: {min: 0, max: 100000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.ecsParameters.capacityProviderStrategies.capacityProvider, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.ecsParameters.capacityProviderStrategies.weight, range: {min: 0, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.ecsParameters.group, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.ecsParameters.launchType, allowed: [EC2, EXTERNAL, FARGATE], mayBeEmpty: false, from: validator}
  - {path: target.ecsParameters.networkConfiguration.securityGroups, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.networkConfiguration.securityGroups, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.networkConfiguration.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.networkConfiguration.subnets, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.placementConstraints, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: target.ecsParameters.placementConstraints.expression, length: {max: 2000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.ecsParameters.placementConstraints.type, allowed: [distinctInstance, memberOf], from: validator}
  - {path: target.ecsParameters.placementStrategies, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: target.ecsParameters.placementStrategies.field, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.placementStrategies.type, allowed: [binpack, random, spread], from: validator}
  - {path: target.ecsParameters.platformVersion, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.propagateTags, allowed: [TASK_DEFINITION], mayBeEmpty: false, from: validator}
  - {path: target.ecsParameters.referenceId, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.taskCount, range: {min: 0, max: 10}, from: validator}
  - {path: target.ecsParameters.taskDefinitionArn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.ecsParameters.taskDefinitionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: target.eventbridgeParameters.detailType, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.eventbridgeParameters.source, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.input, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: target.kinesisParameters.partitionKey, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.retryPolicy.maximumEventAgeInSeconds, range: {min: 60, max: 86400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.retryPolicy.maximumRetryAttempts, range: {min: 0, max: 185}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.roleArn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: target.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: target.sagemakerPipelineParameters.pipelineParameters, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: target.sagemakerPipelineParameters.pipelineParameters.name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.sagemakerPipelineParameters.pipelineParameters.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: target.sqsParameters.messageGroupId, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-scheduler-schedulegroup}
spec:
  targets:
  - {pulumi: 'aws:scheduler:ScheduleGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_scheduler_schedule_group
    client: cli
    fields: [name, namePrefix, region, tags]
  rules:
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 38}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
