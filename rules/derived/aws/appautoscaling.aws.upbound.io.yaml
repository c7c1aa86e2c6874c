# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policy.appautoscaling.aws.upbound.io}
spec:
  targets:
  - {group: appautoscaling.aws.m.upbound.io, kind: Policy}
  - {group: appautoscaling.aws.upbound.io, kind: Policy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appautoscaling_policy
    identifier: name
    client: sdk
    fields: [adjustmentType, cooldown, customizedCapacityMetricSpecification, customizedLoadMetricSpecification, customizedMetricSpecification, customizedScalingMetricSpecification, dimension, dimensions, disableScaleIn, expression, id, label, maxCapacityBreachBehavior, maxCapacityBuffer, metric, metricAggregationType, metricDataQuery, metricIntervalLowerBound, metricIntervalUpperBound, metricName, metricSpecification, metricStat, metrics, minAdjustmentMagnitude, mode, name, namespace, policyType, predefinedLoadMetricSpecification, predefinedMetricPairSpecification, predefinedMetricSpecification, predefinedMetricType, predefinedScalingMetricSpecification, predictiveScalingPolicyConfiguration, region, resourceId, resourceLabel, returnData, scalableDimension, scaleInCooldown, scaleOutCooldown, scalingAdjustment, schedulingBufferTime, serviceNamespace, stat, statistic, stepAdjustment, stepScalingPolicyConfiguration, targetTrackingScalingPolicyConfiguration, targetValue, unit, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: policyType, allowed: [PredictiveScaling, StepScaling, TargetTrackingScaling], mayBeEmpty: false, from: validator}
  - {path: predictiveScalingPolicyConfiguration, items: {max: 1}, from: schema}
  - {path: predictiveScalingPolicyConfiguration.maxCapacityBreachBehavior, allowed: [HonorMaxCapacity, IncreaseMaxCapacity], mayBeEmpty: false, from: validator}
  - {path: predictiveScalingPolicyConfiguration.maxCapacityBuffer, range: {min: 0, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingPolicyConfiguration.maxCapacityBuffer, wholeNumber: true, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification, required: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification, items: {max: 1}, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQuery, required: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQuery.expression, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQuery.id, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQuery.id, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQuery.metricStat, items: {max: 1}, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQuery.metricStat.metric, items: {max: 1}, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQuery.metricStat.metric, required: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQuery.metricStat.metric.dimension.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQuery.metricStat.metric.dimension.name, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQuery.metricStat.metric.dimension.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQuery.metricStat.metric.dimension.value, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQuery.metricStat.metric.metricName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQuery.metricStat.metric.namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQuery.metricStat.stat, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQuery.metricStat.unit, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification, items: {max: 1}, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQuery, required: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQuery.expression, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQuery.id, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQuery.id, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQuery.metricStat, items: {max: 1}, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQuery.metricStat.metric, items: {max: 1}, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQuery.metricStat.metric, required: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQuery.metricStat.metric.dimension.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQuery.metricStat.metric.dimension.name, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQuery.metricStat.metric.dimension.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQuery.metricStat.metric.dimension.value, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQuery.metricStat.metric.metricName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQuery.metricStat.metric.namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQuery.metricStat.stat, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQuery.metricStat.unit, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification, items: {max: 1}, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQuery, required: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQuery.expression, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQuery.id, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQuery.id, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQuery.metricStat, items: {max: 1}, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQuery.metricStat.metric, items: {max: 1}, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQuery.metricStat.metric, required: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQuery.metricStat.metric.dimension.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQuery.metricStat.metric.dimension.name, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQuery.metricStat.metric.dimension.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQuery.metricStat.metric.dimension.value, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQuery.metricStat.metric.metricName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQuery.metricStat.metric.namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQuery.metricStat.stat, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQuery.metricStat.unit, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.predefinedLoadMetricSpecification, items: {max: 1}, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.predefinedLoadMetricSpecification.predefinedMetricType, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.predefinedLoadMetricSpecification.predefinedMetricType, required: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.predefinedLoadMetricSpecification.resourceLabel, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.predefinedMetricPairSpecification, items: {max: 1}, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.predefinedMetricPairSpecification.predefinedMetricType, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.predefinedMetricPairSpecification.predefinedMetricType, required: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.predefinedMetricPairSpecification.resourceLabel, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.predefinedScalingMetricSpecification, items: {max: 1}, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.predefinedScalingMetricSpecification.predefinedMetricType, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.predefinedScalingMetricSpecification.predefinedMetricType, required: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.predefinedScalingMetricSpecification.resourceLabel, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.targetValue, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: predictiveScalingPolicyConfiguration.metricSpecification.targetValue, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingPolicyConfiguration.mode, allowed: [ForecastAndScale, ForecastOnly], mayBeEmpty: false, from: validator}
  - {path: predictiveScalingPolicyConfiguration.schedulingBufferTime, range: {min: 0, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingPolicyConfiguration.schedulingBufferTime, wholeNumber: true, from: validator}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: scalableDimension, immutable: true, compare: exact, from: code}
  - {path: scalableDimension, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceNamespace, immutable: true, compare: exact, from: code}
  - {path: serviceNamespace, required: true, mayBeEmpty: true, from: schema}
  - {path: stepScalingPolicyConfiguration, items: {max: 1}, from: schema}
  - {path: stepScalingPolicyConfiguration.adjustmentType, allowed: [ChangeInCapacity, ExactCapacity, PercentChangeInCapacity], mayBeEmpty: false, from: validator}
  - {path: stepScalingPolicyConfiguration.cooldown, wholeNumber: true, from: validator}
  - {path: stepScalingPolicyConfiguration.metricAggregationType, allowed: [Average, Maximum, Minimum], mayBeEmpty: false, from: validator}
  - {path: stepScalingPolicyConfiguration.minAdjustmentMagnitude, wholeNumber: true, from: validator}
  - {path: stepScalingPolicyConfiguration.stepAdjustment.metricIntervalLowerBound, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: stepScalingPolicyConfiguration.stepAdjustment.metricIntervalUpperBound, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: stepScalingPolicyConfiguration.stepAdjustment.scalingAdjustment, required: true, doubt: zero-value, from: schema}
  - {path: stepScalingPolicyConfiguration.stepAdjustment.scalingAdjustment, wholeNumber: true, from: validator}
  - {path: targetTrackingScalingPolicyConfiguration, items: {max: 1}, from: schema}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification, forbids: [predefinedMetricSpecification], from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification, items: {max: 1}, from: schema}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.dimensions, forbids: [metrics], from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.dimensions.name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.dimensions.value, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metricName, forbids: [metrics], from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.expression, length: {max: 2047}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.id, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.id, required: true, from: schema}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.label, length: {max: 2047}, mayBeEmpty: false, from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat, items: {max: 1}, from: schema}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.metric, items: {max: 1}, from: schema}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.metric, required: true, from: schema}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.metric.dimensions.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.metric.dimensions.name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.metric.dimensions.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.metric.dimensions.value, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.metric.metricName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.metric.metricName, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.metric.namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.metric.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.stat, length: {max: 100}, from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.stat, required: true, from: schema}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.metrics.metricStat.unit, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.namespace, forbids: [metrics], from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.statistic, allowed: [Average, Maximum, Minimum, SampleCount, Sum], mayBeEmpty: false, from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.statistic, forbids: [metrics], from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.customizedMetricSpecification.unit, forbids: [metrics], from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.predefinedMetricSpecification, items: {max: 1}, from: schema}
  - {path: targetTrackingScalingPolicyConfiguration.predefinedMetricSpecification.predefinedMetricType, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTrackingScalingPolicyConfiguration.predefinedMetricSpecification.resourceLabel, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.scaleInCooldown, wholeNumber: true, from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.scaleOutCooldown, wholeNumber: true, from: validator}
  - {path: targetTrackingScalingPolicyConfiguration.targetValue, required: true, doubt: zero-value, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scheduledaction.appautoscaling.aws.upbound.io}
spec:
  targets:
  - {group: appautoscaling.aws.m.upbound.io, kind: ScheduledAction}
  - {group: appautoscaling.aws.upbound.io, kind: ScheduledAction}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appautoscaling_scheduled_action
    client: sdk
    fields: [endTime, maxCapacity, minCapacity, name, region, resourceId, scalableDimension, scalableTargetAction, schedule, serviceNamespace, startTime, timezone]
  rules:
  - {path: endTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, length: {max: 1600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: scalableDimension, immutable: true, compare: exact, from: code}
  - {path: scalableDimension, required: true, mayBeEmpty: true, from: schema}
  - {path: scalableTargetAction, atLeastOneOf: [maxCapacity, minCapacity], from: validator}
  - {path: scalableTargetAction, items: {max: 1}, from: schema}
  - {path: scalableTargetAction, required: true, from: schema}
  - {path: scalableTargetAction.maxCapacity, pattern: '^[-+]?\d+$', from: trial}
  - {path: scalableTargetAction.minCapacity, pattern: '^[-+]?\d+$', from: trial}
  - {path: schedule, length: {max: 1600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceNamespace, immutable: true, compare: exact, from: code}
  - {path: serviceNamespace, required: true, mayBeEmpty: true, from: schema}
  - {path: startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: timezone, length: {max: 1600}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: target.appautoscaling.aws.upbound.io}
spec:
  targets:
  - {group: appautoscaling.aws.m.upbound.io, kind: Target}
  - {group: appautoscaling.aws.upbound.io, kind: Target}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appautoscaling_target
    client: sdk
    fields: [dynamicScalingInSuspended, dynamicScalingOutSuspended, maxCapacity, minCapacity, region, resourceId, roleArn, scalableDimension, scheduledScalingSuspended, serviceNamespace, suspendedState, tags]
  rules:
  - {path: maxCapacity, required: true, from: schema}
  - {path: maxCapacity, wholeNumber: true, from: validator}
  - {path: minCapacity, required: true, from: schema}
  - {path: minCapacity, wholeNumber: true, from: validator}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: roleArn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: scalableDimension, immutable: true, compare: exact, from: code}
  - {path: scalableDimension, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceNamespace, immutable: true, compare: exact, from: code}
  - {path: serviceNamespace, required: true, mayBeEmpty: true, from: schema}
  - {path: suspendedState, items: {max: 1}, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
