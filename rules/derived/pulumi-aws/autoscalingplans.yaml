# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-autoscalingplans-scalingplan}
spec:
  targets:
  - {pulumi: 'aws:autoscalingplans:ScalingPlan'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_autoscalingplans_scaling_plan
    client: cli
    fields: [applicationSource, cloudformationStackArn, customizedLoadMetricSpecification, customizedScalingMetricSpecification, dimensions, disableDynamicScaling, disableScaleIn, estimatedInstanceWarmup, key, maxCapacity, metricName, minCapacity, name, namespace, predefinedLoadMetricSpecification, predefinedLoadMetricType, predefinedScalingMetricSpecification, predefinedScalingMetricType, predictiveScalingMaxCapacityBehavior, predictiveScalingMaxCapacityBuffer, predictiveScalingMode, region, resourceId, resourceLabel, scalableDimension, scaleInCooldown, scaleOutCooldown, scalingInstructions, scalingPolicyUpdateBehavior, scheduledActionBufferTime, serviceNamespace, statistic, tagFilters, targetTrackingConfigurations, targetValue, unit, values]
  rules:
  - {path: applicationSource.cloudformationStackArn, forbids: [tagFilters], from: validator}
  - {path: applicationSource.cloudformationStackArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationSource.tagFilters, items: {max: 50}, witness: cfn-lint 1.64.0, from: schema}
  - {path: applicationSource.tagFilters.key, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: applicationSource.tagFilters.values, items: {max: 50}, from: validator}
  - {path: applicationSource.tagFilters.values, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 !"#$%&''()*+,.;<=>?@\[\\\]\^_`{}~-]+$', from: trial}
  - {path: scalingInstructions, required: true, from: schema}
  - {path: scalingInstructions.customizedLoadMetricSpecification.statistic, allowed: [Sum], from: validator}
  - {path: scalingInstructions.predefinedLoadMetricSpecification.predefinedLoadMetricType, allowed: [ALBTargetGroupRequestCount, ASGTotalCPUUtilization, ASGTotalNetworkIn, ASGTotalNetworkOut], from: validator}
  - {path: scalingInstructions.predefinedLoadMetricSpecification.resourceLabel, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scalingInstructions.predictiveScalingMaxCapacityBehavior, allowed: [SetForecastCapacityToMaxCapacity, SetMaxCapacityAboveForecastCapacity, SetMaxCapacityToForecastCapacity], mayBeEmpty: false, from: validator}
  - {path: scalingInstructions.predictiveScalingMaxCapacityBuffer, range: {min: 1, max: 100}, from: validator}
  - {path: scalingInstructions.predictiveScalingMode, allowed: [ForecastAndScale, ForecastOnly], mayBeEmpty: false, from: validator}
  - {path: scalingInstructions.resourceId, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scalingInstructions.scalableDimension, allowed: ['autoscaling:autoScalingGroup:DesiredCapacity', 'dynamodb:index:ReadCapacityUnits', 'dynamodb:index:WriteCapacityUnits', 'dynamodb:table:ReadCapacityUnits', 'dynamodb:table:WriteCapacityUnits', 'ec2:spot-fleet-request:TargetCapacity', 'ecs:service:DesiredCount', 'rds:cluster:ReadReplicaCount'], from: validator}
  - {path: scalingInstructions.scalingPolicyUpdateBehavior, allowed: [KeepExternalPolicies, ReplaceExternalPolicies], mayBeEmpty: false, from: validator}
  - {path: scalingInstructions.scheduledActionBufferTime, range: {min: 0}, from: validator}
  - {path: scalingInstructions.serviceNamespace, allowed: [autoscaling, dynamodb, ec2, ecs, rds], from: validator}
  - {path: scalingInstructions.targetTrackingConfigurations, items: {max: 10}, witness: cfn-lint 1.64.0, from: schema}
  - {path: scalingInstructions.targetTrackingConfigurations, required: true, from: schema}
  - {path: scalingInstructions.targetTrackingConfigurations.customizedScalingMetricSpecification.statistic, allowed: [Average, Maximum, Minimum, SampleCount, Sum], from: validator}
  - {path: scalingInstructions.targetTrackingConfigurations.predefinedScalingMetricSpecification.predefinedScalingMetricType, allowed: [ALBRequestCountPerTarget, ASGAverageCPUUtilization, ASGAverageNetworkIn, ASGAverageNetworkOut, DynamoDBReadCapacityUtilization, DynamoDBWriteCapacityUtilization, EC2SpotFleetRequestAverageCPUUtilization, EC2SpotFleetRequestAverageNetworkIn, EC2SpotFleetRequestAverageNetworkOut, ECSServiceAverageCPUUtilization, ECSServiceAverageMemoryUtilization, RDSReaderAverageCPUUtilization, RDSReaderAverageDatabaseConnections], from: validator}
  - {path: scalingInstructions.targetTrackingConfigurations.predefinedScalingMetricSpecification.resourceLabel, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scalingInstructions.targetTrackingConfigurations.targetValue, range: {min: 0}, from: validator}
