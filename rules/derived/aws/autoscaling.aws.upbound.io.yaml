# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: attachment.autoscaling.aws.upbound.io}
spec:
  targets:
  - {group: autoscaling.aws.m.upbound.io, kind: Attachment}
  - {group: autoscaling.aws.upbound.io, kind: Attachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_autoscaling_attachment
    client: sdk
    fields: [albTargetGroupArn, autoscalingGroupName, elb, lbTargetGroupArn, region]
  rules:
  - {exactlyOneOf: [elb, lbTargetGroupArn], when: {albTargetGroupArn: {set: false}}, from: validator}
  - {path: autoscalingGroupName, immutable: true, compare: exact, from: code}
  - {path: autoscalingGroupName, required: true, mayBeEmpty: true, from: schema}
  - {path: elb, immutable: true, compare: exact, computed: false, from: code}
  - {path: lbTargetGroupArn, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: autoscalinggroup.autoscaling.aws.upbound.io}
spec:
  targets:
  - {group: autoscaling.aws.m.upbound.io, kind: AutoscalingGroup}
  - {group: autoscaling.aws.upbound.io, kind: AutoscalingGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_autoscaling_group
    identifier: name
    client: sdk
    computed: [availabilityZones, launchTemplate.id, launchTemplate.name, mixedInstancesPolicy.launchTemplate.launchTemplateSpecification.launchTemplateId, mixedInstancesPolicy.launchTemplate.launchTemplateSpecification.launchTemplateName, mixedInstancesPolicy.launchTemplate.override.launchTemplateSpecification.launchTemplateId, mixedInstancesPolicy.launchTemplate.override.launchTemplateSpecification.launchTemplateName, vpcZoneIdentifier]
    fields: [acceleratorCount, acceleratorManufacturers, acceleratorNames, acceleratorTotalMemoryMib, acceleratorTypes, alarmSpecification, alarms, allowedInstanceTypes, autoRollback, availabilityZoneDistribution, availabilityZones, bareMetal, baselineEbsBandwidthMbps, burstablePerformance, capacityDistributionStrategy, capacityRebalance, capacityReservationIds, capacityReservationPreference, capacityReservationResourceGroupArns, capacityReservationSpecification, capacityReservationTarget, checkpointDelay, checkpointPercentages, context, cpuManufacturers, defaultCooldown, defaultInstanceWarmup, defaultResult, desiredCapacity, desiredCapacityType, enabledMetrics, excludedInstanceTypes, forceDelete, forceDeleteWarmPool, healthCheckGracePeriod, healthCheckType, heartbeatTimeout, id, identifier, ignoreFailedScalingActivities, initialLifecycleHook, instanceGenerations, instanceMaintenancePolicy, instanceRefresh, instanceRequirements, instanceReusePolicy, instanceType, instanceWarmup, instancesDistribution, key, launchConfiguration, launchTemplate, launchTemplateId, launchTemplateName, launchTemplateSpecification, lifecycleTransition, localStorage, localStorageTypes, max, maxGroupPreparedCapacity, maxHealthyPercentage, maxInstanceLifetime, maxSize, maxSpotPriceAsPercentageOfOptimalOnDemandPrice, memoryGibPerVcpu, memoryMib, metricsGranularity, min, minElbCapacity, minHealthyPercentage, minSize, mixedInstancesPolicy, name, networkBandwidthGbps, networkInterfaceCount, notificationMetadata, notificationTargetArn, onDemandAllocationStrategy, onDemandBaseCapacity, onDemandMaxPricePercentageOverLowestPrice, onDemandPercentageAboveBaseCapacity, override, placementGroup, poolState, preferences, propagateAtLaunch, protectFromScaleIn, region, requireHibernateSupport, reuseOnScaleIn, roleArn, scaleInProtectedInstances, serviceLinkedRoleArn, skipMatching, spotAllocationStrategy, spotInstancePools, spotMaxPrice, spotMaxPricePercentageOverLowestPrice, standbyInstances, strategy, suspendedProcesses, tag, tags, terminationPolicies, totalLocalStorageGb, trafficSource, triggers, type, value, vcpuCount, version, vpcZoneIdentifier, waitForCapacityTimeout, waitForElbCapacity, warmPool, weightedCapacity]
  rules:
  - {exactlyOneOf: [launchConfiguration, launchTemplate, mixedInstancesPolicy], when: {tags: {set: false}}, from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: availabilityZoneDistribution, items: {max: 1}, from: schema}
  - {path: availabilityZoneDistribution.capacityDistributionStrategy, allowed: [balanced-best-effort, balanced-only], mayBeEmpty: false, from: validator}
  - {path: availabilityZones, forbids: [vpcZoneIdentifier], from: validator}
  - {path: availabilityZones, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: capacityReservationSpecification, items: {max: 1}, from: schema}
  - {path: capacityReservationSpecification.capacityReservationPreference, allowed: [capacity-reservations-first, capacity-reservations-only, default, none], mayBeEmpty: false, from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget, items: {max: 1}, from: schema}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationIds, forbids: [capacityReservationResourceGroupArns], from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationIds, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationResourceGroupArns, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationResourceGroupArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultCooldown, wholeNumber: true, from: validator}
  - {path: defaultInstanceWarmup, wholeNumber: true, from: validator}
  - {path: desiredCapacity, wholeNumber: true, from: validator}
  - {path: desiredCapacityType, allowed: [memory-mib, units, vcpu], mayBeEmpty: false, from: validator}
  - {path: healthCheckGracePeriod, wholeNumber: true, from: validator}
  - {path: healthCheckType, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: initialLifecycleHook, immutable: true, compare: exact, listType: set, from: code}
  - {path: initialLifecycleHook.defaultResult, allowed: [ABANDON, CONTINUE], mayBeEmpty: false, from: validator}
  - {path: initialLifecycleHook.heartbeatTimeout, range: {min: 30, max: 7200}, from: validator}
  - {path: initialLifecycleHook.heartbeatTimeout, wholeNumber: true, from: validator}
  - {path: initialLifecycleHook.lifecycleTransition, allowed: ['autoscaling:EC2_INSTANCE_LAUNCHING', 'autoscaling:EC2_INSTANCE_TERMINATING'], from: validator}
  - {path: initialLifecycleHook.lifecycleTransition, required: true, from: schema}
  - {path: initialLifecycleHook.name, length: {max: 255}, from: validator}
  - {path: initialLifecycleHook.name, required: true, from: schema}
  - {path: initialLifecycleHook.notificationTargetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: initialLifecycleHook.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: instanceMaintenancePolicy, items: {max: 1}, from: schema}
  - {path: instanceMaintenancePolicy.maxHealthyPercentage, range: {min: -1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceMaintenancePolicy.maxHealthyPercentage, required: true, doubt: zero-value, from: schema}
  - {path: instanceMaintenancePolicy.maxHealthyPercentage, wholeNumber: true, from: validator}
  - {path: instanceMaintenancePolicy.minHealthyPercentage, range: {min: -1, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceMaintenancePolicy.minHealthyPercentage, required: true, doubt: zero-value, from: schema}
  - {path: instanceMaintenancePolicy.minHealthyPercentage, wholeNumber: true, from: validator}
  - {path: instanceRefresh, items: {max: 1}, from: schema}
  - {path: instanceRefresh.preferences, items: {max: 1}, from: schema}
  - {path: instanceRefresh.preferences.alarmSpecification, items: {max: 1}, from: schema}
  - {path: instanceRefresh.preferences.checkpointDelay, pattern: '^[-+]?\d+$', from: trial}
  - {path: instanceRefresh.preferences.checkpointPercentages, wholeNumber: true, from: validator}
  - {path: instanceRefresh.preferences.instanceWarmup, pattern: '^[-+]?\d+$', from: trial}
  - {path: instanceRefresh.preferences.maxHealthyPercentage, range: {min: 100, max: 200}, from: validator}
  - {path: instanceRefresh.preferences.maxHealthyPercentage, wholeNumber: true, from: validator}
  - {path: instanceRefresh.preferences.minHealthyPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: instanceRefresh.preferences.minHealthyPercentage, wholeNumber: true, from: validator}
  - {path: instanceRefresh.preferences.scaleInProtectedInstances, allowed: [Ignore, Refresh, Wait], mayBeEmpty: false, from: validator}
  - {path: instanceRefresh.preferences.standbyInstances, allowed: [Ignore, Terminate, Wait], mayBeEmpty: false, from: validator}
  - {path: instanceRefresh.strategy, allowed: [ReplaceRootVolume, Rolling], from: validator}
  - {path: instanceRefresh.strategy, required: true, from: schema}
  - {path: instanceRefresh.triggers, length: {min: 1}, severity: warning, from: validator}
  - {path: launchTemplate, items: {max: 1}, from: schema}
  - {path: launchTemplate.id, forbids: [name], from: validator}
  - {path: launchTemplate.id, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, length: {min: 3, max: 125}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: launchTemplate.version, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maxInstanceLifetime, wholeNumber: true, from: validator}
  - {path: maxSize, required: true, from: schema}
  - {path: maxSize, wholeNumber: true, from: validator}
  - {path: minElbCapacity, wholeNumber: true, from: validator}
  - {path: minSize, required: true, from: schema}
  - {path: minSize, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy, items: {max: 1}, from: schema}
  - {path: mixedInstancesPolicy.instancesDistribution, items: {max: 1}, from: schema}
  - {path: mixedInstancesPolicy.instancesDistribution.onDemandAllocationStrategy, allowed: [prioritized, lowest-price], ignoreCase: true, from: description}
  - {path: mixedInstancesPolicy.instancesDistribution.onDemandBaseCapacity, range: {min: 0}, from: validator}
  - {path: mixedInstancesPolicy.instancesDistribution.onDemandBaseCapacity, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.instancesDistribution.onDemandPercentageAboveBaseCapacity, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: mixedInstancesPolicy.instancesDistribution.onDemandPercentageAboveBaseCapacity, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.instancesDistribution.spotAllocationStrategy, allowed: [lowest-price, capacity-optimized, capacity-optimized-prioritized, price-capacity-optimized], ignoreCase: true, from: description}
  - {path: mixedInstancesPolicy.instancesDistribution.spotInstancePools, range: {min: 0}, from: validator}
  - {path: mixedInstancesPolicy.instancesDistribution.spotInstancePools, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.instancesDistribution.spotMaxPrice, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate, items: {max: 1}, from: schema}
  - {path: mixedInstancesPolicy.launchTemplate, required: true, from: schema}
  - {path: mixedInstancesPolicy.launchTemplate.launchTemplateSpecification, items: {max: 1}, from: schema}
  - {path: mixedInstancesPolicy.launchTemplate.launchTemplateSpecification, required: true, from: schema}
  - {path: mixedInstancesPolicy.launchTemplate.launchTemplateSpecification.launchTemplateId, forbids: [launchTemplateName], from: description}
  - {path: mixedInstancesPolicy.launchTemplate.launchTemplateSpecification.launchTemplateId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.launchTemplateSpecification.launchTemplateName, length: {min: 3, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.launchTemplateSpecification.version, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements, items: {max: 1}, from: schema}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.acceleratorCount, items: {max: 1}, from: schema}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.acceleratorCount.max, range: {min: 0}, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.acceleratorCount.max, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.acceleratorCount.min, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.acceleratorCount.min, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.acceleratorManufacturers, allowed: [amazon-web-services, amd, nvidia, xilinx], from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.acceleratorNames, allowed: [a100, k80, m60, radeon-pro-v520, t4, v100, vu9p], from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.acceleratorTotalMemoryMib, items: {max: 1}, from: schema}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.acceleratorTotalMemoryMib.max, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.acceleratorTotalMemoryMib.max, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.acceleratorTotalMemoryMib.min, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.acceleratorTotalMemoryMib.min, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.acceleratorTypes, allowed: [fpga, gpu, inference], from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.allowedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.allowedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.bareMetal, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.baselineEbsBandwidthMbps, items: {max: 1}, from: schema}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.baselineEbsBandwidthMbps.max, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.baselineEbsBandwidthMbps.max, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.baselineEbsBandwidthMbps.min, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.baselineEbsBandwidthMbps.min, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.burstablePerformance, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.cpuManufacturers, allowed: [amazon-web-services, amd, apple, intel], from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.excludedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.excludedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.instanceGenerations, allowed: [current, previous], from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.localStorage, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.localStorageTypes, allowed: [hdd, ssd], from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, forbids: [spotMaxPricePercentageOverLowestPrice], from: description}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.memoryGibPerVcpu, items: {max: 1}, from: schema}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.memoryGibPerVcpu.max, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.memoryGibPerVcpu.min, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.memoryMib, items: {max: 1}, from: schema}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.memoryMib.max, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.memoryMib.max, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.memoryMib.min, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.memoryMib.min, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.networkBandwidthGbps, items: {max: 1}, from: schema}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.networkBandwidthGbps.max, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.networkBandwidthGbps.min, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.networkInterfaceCount, items: {max: 1}, from: schema}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.networkInterfaceCount.max, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.networkInterfaceCount.max, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.networkInterfaceCount.min, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.networkInterfaceCount.min, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.onDemandMaxPricePercentageOverLowestPrice, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.onDemandMaxPricePercentageOverLowestPrice, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.spotMaxPricePercentageOverLowestPrice, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.spotMaxPricePercentageOverLowestPrice, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.totalLocalStorageGb, items: {max: 1}, from: schema}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.totalLocalStorageGb.max, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.totalLocalStorageGb.min, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.vcpuCount, items: {max: 1}, from: schema}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.vcpuCount.max, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.vcpuCount.max, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.vcpuCount.min, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceRequirements.vcpuCount.min, wholeNumber: true, from: validator}
  - {path: mixedInstancesPolicy.launchTemplate.override.instanceType, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.override.launchTemplateSpecification, items: {max: 1}, from: schema}
  - {path: mixedInstancesPolicy.launchTemplate.override.launchTemplateSpecification.launchTemplateId, forbids: [launchTemplateName], from: description}
  - {path: mixedInstancesPolicy.launchTemplate.override.launchTemplateSpecification.launchTemplateId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.override.launchTemplateSpecification.launchTemplateName, length: {min: 3, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.override.launchTemplateSpecification.version, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.override.weightedCapacity, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mixedInstancesPolicy.launchTemplate.override.weightedCapacity, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: placementGroup, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serviceLinkedRoleArn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: suspendedProcesses, allowed: [Launch, Terminate, HealthCheck, ReplaceUnhealthy, AZRebalance, AlarmNotification, ScheduledActions, AddToLoadBalancer, InstanceRefresh], ignoreCase: true, from: description}
  - {path: tag.key, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tag.key, required: true, mayBeEmpty: true, from: schema}
  - {path: tag.propagateAtLaunch, required: true, doubt: zero-value, from: schema}
  - {path: tag.value, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tag.value, required: true, mayBeEmpty: true, from: schema}
  - {path: terminationPolicies, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: trafficSource.identifier, length: {max: 2048}, from: validator}
  - {path: trafficSource.identifier, required: true, from: schema}
  - {path: trafficSource.type, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: waitForCapacityTimeout, format: duration, mayBeEmpty: false, from: validator}
  - {path: waitForElbCapacity, wholeNumber: true, from: validator}
  - {path: warmPool, items: {max: 1}, from: schema}
  - {path: warmPool.instanceReusePolicy, items: {max: 1}, from: schema}
  - {path: warmPool.maxGroupPreparedCapacity, range: {min: -1}, from: validator}
  - {path: warmPool.maxGroupPreparedCapacity, wholeNumber: true, from: validator}
  - {path: warmPool.minSize, range: {min: 0}, from: validator}
  - {path: warmPool.minSize, wholeNumber: true, from: validator}
  - {path: warmPool.poolState, allowed: [Hibernated, Running, Stopped], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: grouptag.autoscaling.aws.upbound.io}
spec:
  targets:
  - {group: autoscaling.aws.m.upbound.io, kind: GroupTag}
  - {group: autoscaling.aws.upbound.io, kind: GroupTag}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_autoscaling_group_tag
    client: sdk
    fields: [autoscalingGroupName, key, propagateAtLaunch, region, tag, value]
  rules:
  - {path: autoscalingGroupName, immutable: true, compare: exact, from: code}
  - {path: autoscalingGroupName, required: true, mayBeEmpty: true, from: schema}
  - {path: tag, items: {max: 1}, from: schema}
  - {path: tag, required: true, from: schema}
  - {path: tag.key, immutable: true, compare: exact, from: code}
  - {path: tag.key, required: true, mayBeEmpty: true, from: schema}
  - {path: tag.propagateAtLaunch, required: true, doubt: zero-value, from: schema}
  - {path: tag.value, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: launchconfiguration.autoscaling.aws.upbound.io}
spec:
  targets:
  - {group: autoscaling.aws.m.upbound.io, kind: LaunchConfiguration}
  - {group: autoscaling.aws.upbound.io, kind: LaunchConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_launch_configuration
    identifier: name
    client: sdk
    fields: [associatePublicIpAddress, deleteOnTermination, deviceName, ebsBlockDevice, ebsOptimized, enableMonitoring, encrypted, ephemeralBlockDevice, httpEndpoint, httpPutResponseHopLimit, httpTokens, iamInstanceProfile, imageId, instanceType, iops, keyName, metadataOptions, noDevice, placementTenancy, region, rootBlockDevice, securityGroups, snapshotId, spotPrice, throughput, userData, userDataBase64, virtualName, volumeSize, volumeType]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: associatePublicIpAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: ebsBlockDevice.deviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: ebsBlockDevice.iops, wholeNumber: true, from: validator}
  - {path: ebsBlockDevice.throughput, wholeNumber: true, from: validator}
  - {path: ebsBlockDevice.volumeSize, wholeNumber: true, from: validator}
  - {path: ebsOptimized, immutable: true, compare: exact, computed: true, from: code}
  - {path: enableMonitoring, immutable: true, compare: exact, default: true, from: code}
  - {path: ephemeralBlockDevice, immutable: true, compare: exact, listType: set, from: code}
  - {path: ephemeralBlockDevice.deviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: iamInstanceProfile, immutable: true, compare: exact, computed: false, from: code}
  - {path: iamInstanceProfile, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageId, immutable: true, compare: exact, from: code}
  - {path: imageId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageId, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceType, immutable: true, compare: exact, from: code}
  - {path: instanceType, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: keyName, immutable: true, compare: exact, computed: true, from: code}
  - {path: keyName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metadataOptions, immutable: true, compare: exact, from: code}
  - {path: metadataOptions, items: {max: 1}, from: schema}
  - {path: metadataOptions.httpEndpoint, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpPutResponseHopLimit, range: {min: 1, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: metadataOptions.httpPutResponseHopLimit, wholeNumber: true, from: validator}
  - {path: metadataOptions.httpTokens, allowed: [optional, required], mayBeEmpty: false, from: validator}
  - {path: placementTenancy, immutable: true, compare: exact, computed: false, from: code}
  - {path: placementTenancy, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: rootBlockDevice, items: {max: 1}, from: schema}
  - {path: rootBlockDevice.deleteOnTermination, immutable: true, compare: exact, default: true, from: code}
  - {path: rootBlockDevice.encrypted, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.iops, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.iops, wholeNumber: true, from: validator}
  - {path: rootBlockDevice.throughput, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.throughput, wholeNumber: true, from: validator}
  - {path: rootBlockDevice.volumeSize, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.volumeSize, wholeNumber: true, from: validator}
  - {path: rootBlockDevice.volumeType, immutable: true, compare: exact, computed: true, from: code}
  - {path: securityGroups, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: spotPrice, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotPrice, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userData, forbids: [userDataBase64], from: validator}
  - {path: userData, immutable: true, severity: warning, from: code}
  - {path: userData, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: userDataBase64, format: base64, from: validator}
  - {path: userDataBase64, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lifecyclehook.autoscaling.aws.upbound.io}
spec:
  targets:
  - {group: autoscaling.aws.m.upbound.io, kind: LifecycleHook}
  - {group: autoscaling.aws.upbound.io, kind: LifecycleHook}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_autoscaling_lifecycle_hook
    identifier: name
    client: sdk
    fields: [autoscalingGroupName, defaultResult, heartbeatTimeout, lifecycleTransition, notificationMetadata, notificationTargetArn, region, roleArn]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: autoscalingGroupName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: autoscalingGroupName, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultResult, allowed: [ABANDON, CONTINUE], mayBeEmpty: false, from: validator}
  - {path: heartbeatTimeout, range: {min: 30, max: 7200}, from: validator}
  - {path: heartbeatTimeout, wholeNumber: true, from: validator}
  - {path: lifecycleTransition, allowed: ['autoscaling:EC2_INSTANCE_LAUNCHING', 'autoscaling:EC2_INSTANCE_TERMINATING'], from: validator}
  - {path: lifecycleTransition, required: true, from: schema}
  - {path: notificationTargetArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: notificationTargetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: notification.autoscaling.aws.upbound.io}
spec:
  targets:
  - {group: autoscaling.aws.m.upbound.io, kind: Notification}
  - {group: autoscaling.aws.upbound.io, kind: Notification}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_autoscaling_notification
    client: sdk
    fields: [groupNames, notifications, region, topicArn]
  rules:
  - {path: groupNames, required: true, mayBeEmpty: true, from: schema}
  - {path: notifications, required: true, mayBeEmpty: true, from: schema}
  - {path: topicArn, immutable: true, compare: exact, from: code}
  - {path: topicArn, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: topicArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policy.autoscaling.aws.upbound.io}
spec:
  targets:
  - {group: autoscaling.aws.m.upbound.io, kind: Policy}
  - {group: autoscaling.aws.upbound.io, kind: Policy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_autoscaling_policy
    identifier: name
    client: sdk
    fields: [adjustmentType, autoscalingGroupName, cooldown, customizedCapacityMetricSpecification, customizedLoadMetricSpecification, customizedMetricSpecification, customizedScalingMetricSpecification, dimensions, disableScaleIn, enabled, estimatedInstanceWarmup, expression, id, label, maxCapacityBreachBehavior, maxCapacityBuffer, metric, metricAggregationType, metricDataQueries, metricDimension, metricIntervalLowerBound, metricIntervalUpperBound, metricName, metricSpecification, metricStat, metrics, minAdjustmentMagnitude, mode, name, namespace, period, policyType, predefinedLoadMetricSpecification, predefinedMetricPairSpecification, predefinedMetricSpecification, predefinedMetricType, predefinedScalingMetricSpecification, predictiveScalingConfiguration, region, resourceLabel, returnData, scalingAdjustment, schedulingBufferTime, stat, statistic, stepAdjustment, targetTrackingConfiguration, targetValue, unit, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: adjustmentType, allowed: [ChangeInCapacity, ExactCapacity, PercentChangeInCapacity], ignoreCase: true, from: description}
  - {path: autoscalingGroupName, immutable: true, compare: exact, from: code}
  - {path: autoscalingGroupName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: autoscalingGroupName, required: true, mayBeEmpty: true, from: schema}
  - {path: cooldown, wholeNumber: true, from: validator}
  - {path: estimatedInstanceWarmup, wholeNumber: true, from: validator}
  - {path: metricAggregationType, allowed: [Minimum, Maximum, Average], ignoreCase: true, from: description}
  - {path: minAdjustmentMagnitude, range: {min: 1}, from: validator}
  - {path: minAdjustmentMagnitude, wholeNumber: true, from: validator}
  - {path: policyType, allowed: [PredictiveScaling, SimpleScaling, StepScaling, TargetTrackingScaling], mayBeEmpty: false, from: validator}
  - {path: predictiveScalingConfiguration, items: {max: 1}, from: schema}
  - {path: predictiveScalingConfiguration.maxCapacityBreachBehavior, allowed: [HonorMaxCapacity, IncreaseMaxCapacity], mayBeEmpty: false, from: validator}
  - {path: predictiveScalingConfiguration.maxCapacityBuffer, pattern: '^[-+]?\d+$', from: trial}
  - {path: predictiveScalingConfiguration.metricSpecification, items: {max: 1}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification, forbids: [predefinedLoadMetricSpecification], from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification, items: {max: 1}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries, items: {max: 10}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.expression, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.id, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.id, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.label, length: {max: 2047}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.metricStat, items: {max: 1}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.metricStat.metric, items: {max: 1}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.metricStat.metric, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.metricStat.metric.dimensions.name, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.metricStat.metric.dimensions.value, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.metricStat.metric.metricName, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.metricStat.metric.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.metricStat.stat, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedCapacityMetricSpecification.metricDataQueries.metricStat.stat, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification, forbids: [predefinedLoadMetricSpecification], from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification, items: {max: 1}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries, items: {max: 10}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.expression, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.id, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.id, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.label, length: {max: 2047}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.metricStat, items: {max: 1}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.metricStat.metric, items: {max: 1}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.metricStat.metric, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.metricStat.metric.dimensions.name, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.metricStat.metric.dimensions.value, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.metricStat.metric.metricName, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.metricStat.metric.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.metricStat.stat, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedLoadMetricSpecification.metricDataQueries.metricStat.stat, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification, forbids: [predefinedScalingMetricSpecification], from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification, items: {max: 1}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries, items: {max: 10}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.expression, length: {max: 1023}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.id, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.id, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.label, length: {max: 2047}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.metricStat, items: {max: 1}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.metricStat.metric, items: {max: 1}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.metricStat.metric, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.metricStat.metric.dimensions.name, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.metricStat.metric.dimensions.value, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.metricStat.metric.metricName, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.metricStat.metric.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.metricStat.stat, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.customizedScalingMetricSpecification.metricDataQueries.metricStat.stat, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedLoadMetricSpecification, items: {max: 1}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedLoadMetricSpecification.predefinedMetricType, allowed: [ALBTargetGroupRequestCount, ASGTotalCPUUtilization, ASGTotalNetworkIn, ASGTotalNetworkOut], from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedLoadMetricSpecification.predefinedMetricType, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedLoadMetricSpecification.resourceLabel, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedMetricPairSpecification, items: {max: 1}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedMetricPairSpecification.predefinedMetricType, allowed: [ALBRequestCount, ASGCPUUtilization, ASGNetworkIn, ASGNetworkOut], from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedMetricPairSpecification.predefinedMetricType, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedMetricPairSpecification.resourceLabel, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedScalingMetricSpecification, items: {max: 1}, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedScalingMetricSpecification.predefinedMetricType, allowed: [ALBRequestCountPerTarget, ASGAverageCPUUtilization, ASGAverageNetworkIn, ASGAverageNetworkOut], from: validator}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedScalingMetricSpecification.predefinedMetricType, required: true, from: schema}
  - {path: predictiveScalingConfiguration.metricSpecification.predefinedScalingMetricSpecification.resourceLabel, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: predictiveScalingConfiguration.metricSpecification.targetValue, required: true, doubt: zero-value, from: schema}
  - {path: predictiveScalingConfiguration.mode, allowed: [ForecastAndScale, ForecastOnly], mayBeEmpty: false, from: validator}
  - {path: predictiveScalingConfiguration.schedulingBufferTime, pattern: '^[-+]?\d+$', from: trial}
  - {path: scalingAdjustment, forbids: [stepAdjustment], from: validator}
  - {path: scalingAdjustment, wholeNumber: true, from: validator}
  - {path: stepAdjustment.metricIntervalLowerBound, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: stepAdjustment.metricIntervalUpperBound, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: stepAdjustment.scalingAdjustment, required: true, doubt: zero-value, from: schema}
  - {path: stepAdjustment.scalingAdjustment, wholeNumber: true, from: validator}
  - {path: targetTrackingConfiguration, items: {max: 1}, from: schema}
  - {path: targetTrackingConfiguration.customizedMetricSpecification, forbids: [predefinedMetricSpecification], from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification, items: {max: 1}, from: schema}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metricDimension, forbids: [metrics], from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metricDimension.name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metricDimension.value, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metricName, forbids: [metrics], from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.expression, length: {max: 2047}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.id, length: {max: 255}, from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.id, required: true, from: schema}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.label, length: {max: 2047}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.metricStat, items: {max: 1}, from: schema}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.metricStat.metric, items: {max: 1}, from: schema}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.metricStat.metric, required: true, from: schema}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.metricStat.metric.dimensions.name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.metricStat.metric.dimensions.value, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.metricStat.metric.metricName, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.metricStat.metric.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.metricStat.period, allowed: [10, 30, 60], from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.metricStat.period, wholeNumber: true, from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.metricStat.stat, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.metrics.metricStat.stat, required: true, from: schema}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.namespace, forbids: [metrics], from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.period, allowed: [10, 30, 60], from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.period, wholeNumber: true, from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.statistic, forbids: [metrics], from: validator}
  - {path: targetTrackingConfiguration.customizedMetricSpecification.unit, forbids: [metrics], from: validator}
  - {path: targetTrackingConfiguration.predefinedMetricSpecification, items: {max: 1}, from: schema}
  - {path: targetTrackingConfiguration.predefinedMetricSpecification.predefinedMetricType, required: true, mayBeEmpty: true, from: schema}
  - {path: targetTrackingConfiguration.predefinedMetricSpecification.resourceLabel, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetTrackingConfiguration.targetValue, required: true, doubt: zero-value, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: schedule.autoscaling.aws.upbound.io}
spec:
  targets:
  - {group: autoscaling.aws.m.upbound.io, kind: Schedule}
  - {group: autoscaling.aws.upbound.io, kind: Schedule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_autoscaling_schedule
    identifier: scheduled_action_name
    client: sdk
    fields: [autoscalingGroupName, desiredCapacity, endTime, maxSize, minSize, recurrence, region, startTime, timeZone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: autoscalingGroupName, immutable: true, compare: exact, from: code}
  - {path: autoscalingGroupName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: autoscalingGroupName, required: true, mayBeEmpty: true, from: schema}
  - {path: desiredCapacity, wholeNumber: true, from: validator}
  - {path: endTime, format: date-time, mayBeEmpty: false, from: trial}
  - {path: maxSize, wholeNumber: true, from: validator}
  - {path: minSize, wholeNumber: true, from: validator}
  - {path: recurrence, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: startTime, format: date-time, mayBeEmpty: false, from: trial}
  - {path: timeZone, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
