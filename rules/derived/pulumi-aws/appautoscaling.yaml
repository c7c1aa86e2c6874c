# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appautoscaling-policy}
spec:
  targets:
  - {pulumi: 'aws:appautoscaling:Policy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appautoscaling_policy
    client: cli
    fields: [adjustmentType, cooldown, customizedCapacityMetricSpecification, customizedLoadMetricSpecification, customizedMetricSpecification, customizedScalingMetricSpecification, dimensions, disableScaleIn, expression, id, label, maxCapacityBreachBehavior, maxCapacityBuffer, metric, metricAggregationType, metricDataQueries, metricIntervalLowerBound, metricIntervalUpperBound, metricName, metricSpecifications, metricStat, metrics, minAdjustmentMagnitude, mode, name, namespace, policyType, predefinedLoadMetricSpecification, predefinedMetricPairSpecification, predefinedMetricSpecification, predefinedMetricType, predefinedScalingMetricSpecification, predictiveScalingPolicyConfiguration, region, resourceId, resourceLabel, returnData, scalableDimension, scaleInCooldown, scaleOutCooldown, scalingAdjustment, schedulingBufferTime, serviceNamespace, stat, statistic, stepAdjustments, stepScalingPolicyConfiguration, targetTrackingScalingPolicyConfiguration, targetValue, unit, value]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, from: validator}
  - {path: policyType, allowed: [PredictiveScaling, StepScaling, TargetTrackingScaling], mayBeEmpty: false, from: validator}
  - {path: predictiveScalingPolicyConfiguration.maxCapacityBreachBehavior, allowed: [HonorMaxCapacity, IncreaseMaxCapacity], mayBeEmpty: false, from: validator}
  - {path: predictiveScalingPolicyConfiguration.maxCapacityBuffer, range: {min: 0, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications, required: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedCapacityMetricSpecification.metricDataQueries, required: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedCapacityMetricSpecification.metricDataQueries.expression, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedCapacityMetricSpecification.metricDataQueries.id, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedCapacityMetricSpecification.metricDataQueries.metricStat.metric.dimensions.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedCapacityMetricSpecification.metricDataQueries.metricStat.metric.dimensions.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedCapacityMetricSpecification.metricDataQueries.metricStat.metric.metricName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedCapacityMetricSpecification.metricDataQueries.metricStat.metric.namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedCapacityMetricSpecification.metricDataQueries.metricStat.unit, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedLoadMetricSpecification.metricDataQueries, required: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedLoadMetricSpecification.metricDataQueries.expression, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedLoadMetricSpecification.metricDataQueries.id, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedLoadMetricSpecification.metricDataQueries.metricStat.metric.dimensions.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedLoadMetricSpecification.metricDataQueries.metricStat.metric.dimensions.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedLoadMetricSpecification.metricDataQueries.metricStat.metric.metricName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedLoadMetricSpecification.metricDataQueries.metricStat.metric.namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedLoadMetricSpecification.metricDataQueries.metricStat.unit, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedScalingMetricSpecification.metricDataQueries, required: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedScalingMetricSpecification.metricDataQueries.expression, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedScalingMetricSpecification.metricDataQueries.id, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedScalingMetricSpecification.metricDataQueries.metricStat.metric.dimensions.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedScalingMetricSpecification.metricDataQueries.metricStat.metric.dimensions.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedScalingMetricSpecification.metricDataQueries.metricStat.metric.metricName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedScalingMetricSpecification.metricDataQueries.metricStat.metric.namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.customizedScalingMetricSpecification.metricDataQueries.metricStat.unit, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.predefinedLoadMetricSpecification.predefinedMetricType, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.predefinedLoadMetricSpecification.resourceLabel, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.predefinedMetricPairSpecification.predefinedMetricType, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.predefinedMetricPairSpecification.resourceLabel, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.predefinedScalingMetricSpecification.predefinedMetricType, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.predefinedScalingMetricSpecification.resourceLabel, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecifications.targetValue, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: predictiveScalingPolicyConfiguration.mode, allowed: [ForecastAndScale, ForecastOnly], mayBeEmpty: false, from: validator}
  - {path: predictiveScalingPolicyConfiguration.schedulingBufferTime, range: {min: 0, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: scalableDimension, immutable: true, compare: exact, from: code}
  - {path: serviceNamespace, immutable: true, compare: exact, from: code}
  - {path: stepScalingPolicyConfiguration.adjustmentType, allowed: [ChangeInCapacity, ExactCapacity, PercentChangeInCapacity], mayBeEmpty: false, from: validator}
  - {path: stepScalingPolicyConfiguration.metricAggregationType, allowed: [Average, Maximum, Minimum], mayBeEmpty: false, from: validator}
  - {path: stepScalingPolicyConfiguration.stepAdjustments.metricIntervalLowerBound, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: stepScalingPolicyConfiguration.stepAdjustments.metricIntervalUpperBound, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification, forbids: [predefinedMetricSpecification], from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.dimensions, forbids: [metrics], from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metricName, forbids: [metrics], from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.expression, length: {max: 2047}, mayBeEmpty: false, from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.id, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.label, length: {max: 2047}, mayBeEmpty: false, from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.metric.dimensions.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.metric.dimensions.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.metric.metricName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.metric.namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.stat, length: {max: 100}, from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.unit, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.namespace, forbids: [metrics], from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.statistic, allowed: [Average, Maximum, Minimum, SampleCount, Sum], mayBeEmpty: false, from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.statistic, forbids: [metrics], from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.unit, forbids: [metrics], from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.predefinedMetricSpecification.resourceLabel, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appautoscaling-scheduledaction}
spec:
  targets:
  - {pulumi: 'aws:appautoscaling:ScheduledAction'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appautoscaling_scheduled_action
    client: cli
    fields: [endTime, name, region, resourceId, scalableDimension, scalableTargetAction, schedule, serviceNamespace, startTime, timezone]
  rules:
  - {path: endTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, length: {max: 1600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: scalableDimension, immutable: true, compare: exact, from: code}
  - {path: schedule, length: {max: 1600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: serviceNamespace, immutable: true, compare: exact, from: code}
  - {path: startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: timezone, length: {max: 1600}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appautoscaling-target}
spec:
  targets:
  - {pulumi: 'aws:appautoscaling:Target'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appautoscaling_target
    client: cli
    fields: [dynamicScalingInSuspended, dynamicScalingOutSuspended, maxCapacity, minCapacity, region, resourceId, roleArn, scalableDimension, scheduledScalingSuspended, serviceNamespace, suspendedState, tags]
  rules:
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: scalableDimension, immutable: true, compare: exact, from: code}
  - {path: serviceNamespace, immutable: true, compare: exact, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
