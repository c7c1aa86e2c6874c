# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-autoscaling-attachment}
spec:
  targets:
  - {pulumi: 'aws:autoscaling:Attachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_autoscaling_attachment
    client: cli
    fields: [autoscalingGroupName, elb, lbTargetGroupArn, region]
  rules:
  - {exactlyOneOf: [elb, lbTargetGroupArn], from: validator}
  - {path: autoscalingGroupName, immutable: true, compare: exact, from: code}
  - {path: elb, immutable: true, compare: exact, computed: false, from: code}
  - {path: lbTargetGroupArn, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-autoscaling-group}
spec:
  targets:
  - {pulumi: 'aws:autoscaling:Group'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_autoscaling_group
    client: cli
    fields: [acceleratorCount, acceleratorManufacturers, acceleratorNames, acceleratorTotalMemoryMib, acceleratorTypes, alarmSpecification, alarms, allowedInstanceTypes, autoRollback, availabilityZoneDistribution, availabilityZones, bareMetal, baselineEbsBandwidthMbps, burstablePerformance, capacityDistributionStrategy, capacityRebalance, capacityReservationIds, capacityReservationPreference, capacityReservationResourceGroupArns, capacityReservationSpecification, capacityReservationTarget, checkpointDelay, checkpointPercentages, context, cpuManufacturers, defaultCooldown, defaultInstanceWarmup, defaultResult, desiredCapacity, desiredCapacityType, enabledMetrics, excludedInstanceTypes, forceDelete, forceDeleteWarmPool, healthCheckGracePeriod, healthCheckType, heartbeatTimeout, id, identifier, ignoreFailedScalingActivities, initialLifecycleHooks, instanceGenerations, instanceMaintenancePolicy, instanceRefresh, instanceRequirements, instanceReusePolicy, instanceType, instanceWarmup, instancesDistribution, key, launchConfiguration, launchTemplate, launchTemplateId, launchTemplateName, launchTemplateSpecification, lifecycleTransition, loadBalancers, localStorage, localStorageTypes, max, maxGroupPreparedCapacity, maxHealthyPercentage, maxInstanceLifetime, maxSize, maxSpotPriceAsPercentageOfOptimalOnDemandPrice, memoryGibPerVcpu, memoryMib, metricsGranularity, min, minElbCapacity, minHealthyPercentage, minSize, mixedInstancesPolicy, name, namePrefix, networkBandwidthGbps, networkInterfaceCount, notificationMetadata, notificationTargetArn, onDemandAllocationStrategy, onDemandBaseCapacity, onDemandMaxPricePercentageOverLowestPrice, onDemandPercentageAboveBaseCapacity, overrides, placementGroup, poolState, preferences, propagateAtLaunch, protectFromScaleIn, region, requireHibernateSupport, reuseOnScaleIn, roleArn, scaleInProtectedInstances, serviceLinkedRoleArn, skipMatching, spotAllocationStrategy, spotInstancePools, spotMaxPrice, spotMaxPricePercentageOverLowestPrice, standbyInstances, strategy, suspendedProcesses, tags, targetGroupArns, terminationPolicies, totalLocalStorageGb, trafficSources, triggers, type, value, vcpuCount, version, vpcZoneIdentifiers, waitForCapacityTimeout, waitForElbCapacity, warmPool, weightedCapacity]
  rules:
  - {exactlyOneOf: [launchConfiguration, launchTemplate, mixedInstancesPolicy], from: validator}
  - {path: availabilityZoneDistribution.capacityDistributionStrategy, allowed: [balanced-best-effort, balanced-only], mayBeEmpty: false, from: validator}
  - {path: availabilityZones, forbids: [vpcZoneIdentifiers], from: validator}
  - {path: availabilityZones, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: capacityReservationSpecification.capacityReservationPreference, allowed: [capacity-reservations-first, capacity-reservations-only, default, none], mayBeEmpty: false, from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationIds, forbids: [capacityReservationResourceGroupArns], from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationIds, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationResourceGroupArns, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationResourceGroupArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: desiredCapacityType, allowed: [memory-mib, units, vcpu], mayBeEmpty: false, from: validator}
  - {path: healthCheckType, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: initialLifecycleHooks, immutable: true, compare: exact, listType: set, from: code}
  - {path: initialLifecycleHooks.defaultResult, allowed: [ABANDON, CONTINUE], mayBeEmpty: false, from: validator}
  - {path: initialLifecycleHooks.heartbeatTimeout, range: {min: 30, max: 7200}, from: validator}
  - {path: initialLifecycleHooks.lifecycleTransition, allowed: ['autoscaling:EC2_INSTANCE_LAUNCHING', 'autoscaling:EC2_INSTANCE_TERMINATING'], from: validator}
  - {path: initialLifecycleHooks.name, length: {max: 255}, from: validator}
  - {path: initialLifecycleHooks.notificationTargetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: initialLifecycleHooks.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: instanceMaintenancePolicy.maxHealthyPercentage, range: {min: -1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceMaintenancePolicy.minHealthyPercentage, range: {min: -1, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceRefresh.preferences.checkpointDelay, pattern: '^[-+]?\d+$', from: trial}
  - {path: instanceRefresh.preferences.instanceWarmup, pattern: '^[-+]?\d+$', from: trial}
  - {path: instanceRefresh.preferences.maxHealthyPercentage, range: {min: 100, max: 200}, from: validator}
  - {path: instanceRefresh.preferences.minHealthyPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: instanceRefresh.preferences.scaleInProtectedInstances, allowed: [Ignore, Refresh, Wait], mayBeEmpty: false, from: validator}
  - {path: instanceRefresh.preferences.standbyInstances, allowed: [Ignore, Terminate, Wait], mayBeEmpty: false, from: validator}
  - {path: instanceRefresh.strategy, allowed: [ReplaceRootVolume, Rolling], from: validator}
  - {path: instanceRefresh.triggers, length: {min: 1}, severity: warning, from: validator}
  - {path: launchTemplate.id, forbids: [name], from: validator}
  - {path: launchTemplate.id, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, length: {min: 3, max: 125}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: launchTemplate.version, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: loadBalancers, forbids: [trafficSources], from: validator}
  - {path: mixedInstancesPolicy.instancesDistribution.onDemandBaseCapacity, range: {min: 0}, from: validator}
  - {path: mixedInstancesPolicy.instancesDistribution.onDemandPercentageAboveBaseCapacity, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: mixedInstancesPolicy.instancesDistribution.spotInstancePools, range: {min: 0}, from: validator}
  - {path: mixedInstancesPolicy.instancesDistribution.spotMaxPrice, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.launchTemplateSpecification.launchTemplateId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.launchTemplateSpecification.launchTemplateName, length: {min: 3, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.launchTemplateSpecification.version, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.acceleratorCount.max, range: {min: 0}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.acceleratorCount.min, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.acceleratorManufacturers, allowed: [amazon-web-services, amd, nvidia, xilinx], from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.acceleratorNames, allowed: [a100, k80, m60, radeon-pro-v520, t4, v100, vu9p], from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.acceleratorTotalMemoryMib.max, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.acceleratorTotalMemoryMib.min, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.acceleratorTypes, allowed: [fpga, gpu, inference], from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.allowedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.allowedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.bareMetal, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.baselineEbsBandwidthMbps.max, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.baselineEbsBandwidthMbps.min, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.burstablePerformance, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.cpuManufacturers, allowed: [amazon-web-services, amd, apple, intel], from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.excludedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.excludedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.instanceGenerations, allowed: [current, previous], from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.localStorage, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.localStorageTypes, allowed: [hdd, ssd], from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.memoryGibPerVcpu.max, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.memoryGibPerVcpu.min, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.memoryMib.max, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.memoryMib.min, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.networkBandwidthGbps.max, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.networkBandwidthGbps.min, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.networkInterfaceCount.max, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.networkInterfaceCount.min, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.onDemandMaxPricePercentageOverLowestPrice, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.spotMaxPricePercentageOverLowestPrice, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.totalLocalStorageGb.max, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.totalLocalStorageGb.min, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.vcpuCount.max, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceRequirements.vcpuCount.min, range: {min: 1}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.instanceType, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.launchTemplateSpecification.launchTemplateId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.launchTemplateSpecification.launchTemplateName, length: {min: 3, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.launchTemplateSpecification.version, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.weightedCapacity, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.overrides.weightedCapacity, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 229}, from: validator}
  - {path: placementGroup, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serviceLinkedRoleArn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags.key, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags.value, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetGroupArns, forbids: [trafficSources], from: validator}
  - {path: targetGroupArns, length: {max: 511}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: terminationPolicies, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: trafficSources.identifier, length: {max: 2048}, from: validator}
  - {path: trafficSources.type, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: waitForCapacityTimeout, format: duration, mayBeEmpty: false, from: validator}
  - {path: warmPool.maxGroupPreparedCapacity, range: {min: -1}, from: validator}
  - {path: warmPool.minSize, range: {min: 0}, from: validator}
  - {path: warmPool.poolState, allowed: [Hibernated, Running, Stopped], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-autoscaling-tag}
spec:
  targets:
  - {pulumi: 'aws:autoscaling:Tag'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_autoscaling_group_tag
    client: cli
    fields: [autoscalingGroupName, key, propagateAtLaunch, region, tag, value]
  rules:
  - {path: autoscalingGroupName, immutable: true, compare: exact, from: code}
  - {path: tag.key, immutable: true, compare: exact, from: code}
  - {path: tag.key, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tag.value, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-autoscaling-lifecyclehook}
spec:
  targets:
  - {pulumi: 'aws:autoscaling:LifecycleHook'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_autoscaling_lifecycle_hook
    client: cli
    fields: [autoscalingGroupName, defaultResult, heartbeatTimeout, lifecycleTransition, name, notificationMetadata, notificationTargetArn, region, roleArn]
  rules:
  - {path: autoscalingGroupName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultResult, allowed: [ABANDON, CONTINUE], mayBeEmpty: false, from: validator}
  - {path: heartbeatTimeout, range: {min: 30, max: 7200}, from: validator}
  - {path: lifecycleTransition, allowed: ['autoscaling:EC2_INSTANCE_LAUNCHING', 'autoscaling:EC2_INSTANCE_TERMINATING'], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: notificationTargetArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: notificationTargetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-autoscaling-notification}
spec:
  targets:
  - {pulumi: 'aws:autoscaling:Notification'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_autoscaling_notification
    client: cli
    fields: [groupNames, notifications, region, topicArn]
  rules:
  - {path: topicArn, immutable: true, compare: exact, from: code}
  - {path: topicArn, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-autoscaling-policy}
spec:
  targets:
  - {pulumi: 'aws:autoscaling:Policy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_autoscaling_policy
    client: cli
    fields: [adjustmentType, autoscalingGroupName, cooldown, customizedCapacityMetricSpecification, customizedLoadMetricSpecification, customizedMetricSpecification, customizedScalingMetricSpecification, dimensions, disableScaleIn, enabled, estimatedInstanceWarmup, expression, id, label, maxCapacityBreachBehavior, maxCapacityBuffer, metric, metricAggregationType, metricDataQueries, metricDimensions, metricIntervalLowerBound, metricIntervalUpperBound, metricName, metricSpecification, metricStat, metrics, minAdjustmentMagnitude, mode, name, namespace, period, policyType, predefinedLoadMetricSpecification, predefinedMetricPairSpecification, predefinedMetricSpecification, predefinedMetricType, predefinedScalingMetricSpecification, predictiveScalingConfiguration, region, resourceLabel, returnData, scalingAdjustment, schedulingBufferTime, stat, statistic, stepAdjustments, targetTrackingConfiguration, targetValue, unit, value]
  rules:
  - {path: adjustmentType, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: autoscalingGroupName, immutable: true, compare: exact, from: code}
  - {path: autoscalingGroupName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metricAggregationType, length: {max: 32}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: minAdjustmentMagnitude, range: {min: 1}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: policyType, allowed: [PredictiveScaling, SimpleScaling, StepScaling, TargetTrackingScaling], mayBeEmpty: false, from: validator}
  - {path: predictiveScalingConfiguration.maxCapacityBreachBehavior, allowed: [HonorMaxCapacity, IncreaseMaxCapacity], mayBeEmpty: false, from: validator}
  - {path: predictiveScalingConfiguration.maxCapacityBuffer, pattern: '^[-+]?\d+$', from: trial}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification, forbids: [predefinedLoadMetricSpecification], from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries, items: {max: 10}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.expression, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.id, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.label, length: {max: 2047}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.metricStat.stat, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification, forbids: [predefinedLoadMetricSpecification], from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries, items: {max: 10}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.expression, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.id, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.label, length: {max: 2047}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.metricStat.stat, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification, forbids: [predefinedScalingMetricSpecification], from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries, items: {max: 10}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.expression, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.id, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.label, length: {max: 2047}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.metricStat.stat, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedLoadMetricSpecification.predefinedMetricType, allowed: [ALBTargetGroupRequestCount, ASGTotalCPUUtilization, ASGTotalNetworkIn, ASGTotalNetworkOut], from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedLoadMetricSpecification.resourceLabel, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedMetricPairSpecification.predefinedMetricType, allowed: [ALBRequestCount, ASGCPUUtilization, ASGNetworkIn, ASGNetworkOut], from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedMetricPairSpecification.resourceLabel, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedScalingMetricSpecification.predefinedMetricType, allowed: [ALBRequestCountPerTarget, ASGAverageCPUUtilization, ASGAverageNetworkIn, ASGAverageNetworkOut], from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedScalingMetricSpecification.resourceLabel, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingConfiguration.mode, allowed: [ForecastAndScale, ForecastOnly], mayBeEmpty: false, from: validator}
  - {path: predictiveScalingConfiguration.schedulingBufferTime, pattern: '^[-+]?\d+$', from: trial}
  - {path: scalingAdjustment, forbids: [stepAdjustments], from: validator}
  - {path: stepAdjustments.metricIntervalLowerBound, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: stepAdjustments.metricIntervalUpperBound, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: targetTrackingConfiguration.customizedMetricSpecification, forbids: [predefinedMetricSpecification], from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metricDimensions, forbids: [metrics], from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metricName, forbids: [metrics], from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.expression, length: {max: 2047}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.id, length: {max: 255}, from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.label, length: {max: 2047}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.metricStat.period, allowed: [10, 30, 60], from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.metricStat.stat, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.namespace, forbids: [metrics], from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.period, allowed: [10, 30, 60], from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.statistic, forbids: [metrics], from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.unit, forbids: [metrics], from: validator}
  - {path: targetTrackingConfiguration.predefinedMetricSpecification.resourceLabel, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-autoscaling-schedule}
spec:
  targets:
  - {pulumi: 'aws:autoscaling:Schedule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_autoscaling_schedule
    client: cli
    fields: [autoscalingGroupName, desiredCapacity, endTime, maxSize, minSize, recurrence, region, scheduledActionName, startTime, timeZone]
  rules:
  - {path: autoscalingGroupName, immutable: true, compare: exact, from: code}
  - {path: autoscalingGroupName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: endTime, format: date-time, mayBeEmpty: false, from: trial}
  - {path: recurrence, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: scheduledActionName, immutable: true, compare: exact, from: code}
  - {path: scheduledActionName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: startTime, format: date-time, mayBeEmpty: false, from: trial}
  - {path: timeZone, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-autoscaling-trafficsourceattachment}
spec:
  targets:
  - {pulumi: 'aws:autoscaling:TrafficSourceAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_autoscaling_traffic_source_attachment
    client: cli
    fields: [autoscalingGroupName, identifier, region, trafficSource, type]
  rules:
  - {path: autoscalingGroupName, immutable: true, compare: exact, from: code}
  - {path: trafficSource, immutable: true, compare: exact, from: code}
  - {path: trafficSource.identifier, length: {max: 2048}, from: validator}
  - {path: trafficSource.type, length: {max: 2048}, from: validator}
