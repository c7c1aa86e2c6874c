# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scalingplan.autoscalingplans.aws.upbound.io}
spec:
  targets:
  - {group: autoscalingplans.aws.m.upbound.io, kind: ScalingPlan}
  - {group: autoscalingplans.aws.upbound.io, kind: ScalingPlan}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_autoscalingplans_scaling_plan
    client: sdk
    fields: [applicationSource, cloudformationStackArn, customizedLoadMetricSpecification, customizedScalingMetricSpecification, dimensions, disableDynamicScaling, disableScaleIn, estimatedInstanceWarmup, key, maxCapacity, metricName, minCapacity, name, namespace, predefinedLoadMetricSpecification, predefinedLoadMetricType, predefinedScalingMetricSpecification, predefinedScalingMetricType, predictiveScalingMaxCapacityBehavior, predictiveScalingMaxCapacityBuffer, predictiveScalingMode, region, resourceId, resourceLabel, scalableDimension, scaleInCooldown, scaleOutCooldown, scalingInstruction, scalingPolicyUpdateBehavior, scheduledActionBufferTime, serviceNamespace, statistic, tagFilter, targetTrackingConfiguration, targetValue, unit, values]
  rules:
  - {path: applicationSource, items: {max: 1}, from: schema}
  - {path: applicationSource, required: true, from: schema}
  - {path: applicationSource.cloudformationStackArn, forbids: [tagFilter], from: validator}
  - {path: applicationSource.cloudformationStackArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: applicationSource.tagFilter, items: {max: 50}, witness: cfn-lint 1.64.0, from: schema}
  - {path: applicationSource.tagFilter.key, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: applicationSource.tagFilter.key, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationSource.tagFilter.values, items: {max: 50}, from: validator}
  - {path: applicationSource.tagFilter.values, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 !"#$%&''()*+,.;<=>?@\[\\\]\^_`{}~-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: scalingInstruction, required: true, from: schema}
  - {path: scalingInstruction.customizedLoadMetricSpecification, items: {max: 1}, from: schema}
  - {path: scalingInstruction.customizedLoadMetricSpecification.metricName, required: true, mayBeEmpty: true, from: schema}
  - {path: scalingInstruction.customizedLoadMetricSpecification.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: scalingInstruction.customizedLoadMetricSpecification.statistic, allowed: [Sum], from: validator}
  - {path: scalingInstruction.customizedLoadMetricSpecification.statistic, required: true, from: schema}
  - {path: scalingInstruction.maxCapacity, required: true, doubt: zero-value, from: schema}
  - {path: scalingInstruction.maxCapacity, wholeNumber: true, from: validator}
  - {path: scalingInstruction.minCapacity, required: true, doubt: zero-value, from: schema}
  - {path: scalingInstruction.minCapacity, wholeNumber: true, from: validator}
  - {path: scalingInstruction.predefinedLoadMetricSpecification, items: {max: 1}, from: schema}
  - {path: scalingInstruction.predefinedLoadMetricSpecification.predefinedLoadMetricType, allowed: [ALBTargetGroupRequestCount, ASGTotalCPUUtilization, ASGTotalNetworkIn, ASGTotalNetworkOut], from: validator}
  - {path: scalingInstruction.predefinedLoadMetricSpecification.predefinedLoadMetricType, required: true, from: schema}
  - {path: scalingInstruction.predefinedLoadMetricSpecification.resourceLabel, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scalingInstruction.predictiveScalingMaxCapacityBehavior, allowed: [SetForecastCapacityToMaxCapacity, SetMaxCapacityAboveForecastCapacity, SetMaxCapacityToForecastCapacity], mayBeEmpty: false, from: validator}
  - {path: scalingInstruction.predictiveScalingMaxCapacityBuffer, range: {min: 1, max: 100}, from: validator}
  - {path: scalingInstruction.predictiveScalingMaxCapacityBuffer, wholeNumber: true, from: validator}
  - {path: scalingInstruction.predictiveScalingMode, allowed: [ForecastAndScale, ForecastOnly], mayBeEmpty: false, from: validator}
  - {path: scalingInstruction.resourceId, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scalingInstruction.resourceId, required: true, from: schema}
  - {path: scalingInstruction.scalableDimension, allowed: ['autoscaling:autoScalingGroup:DesiredCapacity', 'dynamodb:index:ReadCapacityUnits', 'dynamodb:index:WriteCapacityUnits', 'dynamodb:table:ReadCapacityUnits', 'dynamodb:table:WriteCapacityUnits', 'ec2:spot-fleet-request:TargetCapacity', 'ecs:service:DesiredCount', 'rds:cluster:ReadReplicaCount'], from: validator}
  - {path: scalingInstruction.scalableDimension, required: true, from: schema}
  - {path: scalingInstruction.scalingPolicyUpdateBehavior, allowed: [KeepExternalPolicies, ReplaceExternalPolicies], mayBeEmpty: false, from: validator}
  - {path: scalingInstruction.scheduledActionBufferTime, range: {min: 0}, from: validator}
  - {path: scalingInstruction.scheduledActionBufferTime, wholeNumber: true, from: validator}
  - {path: scalingInstruction.serviceNamespace, allowed: [autoscaling, dynamodb, ec2, ecs, rds], from: validator}
  - {path: scalingInstruction.serviceNamespace, required: true, from: schema}
  - {path: scalingInstruction.targetTrackingConfiguration, items: {max: 10}, witness: cfn-lint 1.64.0, from: schema}
  - {path: scalingInstruction.targetTrackingConfiguration, required: true, from: schema}
  - {path: scalingInstruction.targetTrackingConfiguration.customizedScalingMetricSpecification, items: {max: 1}, from: schema}
  - {path: scalingInstruction.targetTrackingConfiguration.customizedScalingMetricSpecification.metricName, required: true, mayBeEmpty: true, from: schema}
  - {path: scalingInstruction.targetTrackingConfiguration.customizedScalingMetricSpecification.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: scalingInstruction.targetTrackingConfiguration.customizedScalingMetricSpecification.statistic, allowed: [Average, Maximum, Minimum, SampleCount, Sum], from: validator}
  - {path: scalingInstruction.targetTrackingConfiguration.customizedScalingMetricSpecification.statistic, required: true, from: schema}
  - {path: scalingInstruction.targetTrackingConfiguration.estimatedInstanceWarmup, wholeNumber: true, from: validator}
  - {path: scalingInstruction.targetTrackingConfiguration.predefinedScalingMetricSpecification, items: {max: 1}, from: schema}
  - {path: scalingInstruction.targetTrackingConfiguration.predefinedScalingMetricSpecification.predefinedScalingMetricType, allowed: [ALBRequestCountPerTarget, ASGAverageCPUUtilization, ASGAverageNetworkIn, ASGAverageNetworkOut, DynamoDBReadCapacityUtilization, DynamoDBWriteCapacityUtilization, EC2SpotFleetRequestAverageCPUUtilization, EC2SpotFleetRequestAverageNetworkIn, EC2SpotFleetRequestAverageNetworkOut, ECSServiceAverageCPUUtilization, ECSServiceAverageMemoryUtilization, RDSReaderAverageCPUUtilization, RDSReaderAverageDatabaseConnections], from: validator}
  - {path: scalingInstruction.targetTrackingConfiguration.predefinedScalingMetricSpecification.predefinedScalingMetricType, required: true, from: schema}
  - {path: scalingInstruction.targetTrackingConfiguration.predefinedScalingMetricSpecification.resourceLabel, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scalingInstruction.targetTrackingConfiguration.scaleInCooldown, wholeNumber: true, from: validator}
  - {path: scalingInstruction.targetTrackingConfiguration.scaleOutCooldown, wholeNumber: true, from: validator}
  - {path: scalingInstruction.targetTrackingConfiguration.targetValue, range: {min: 0}, from: validator}
  - {path: scalingInstruction.targetTrackingConfiguration.targetValue, required: true, doubt: zero-value, from: schema}
