# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accountsettingdefault.ecs.aws.upbound.io}
spec:
  targets:
  - {group: ecs.aws.m.upbound.io, kind: AccountSettingDefault}
  - {group: ecs.aws.upbound.io, kind: AccountSettingDefault}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ecs_account_setting_default
    client: sdk
    fields: [name, region, value]
  rules:
  - {path: name, allowed: [awsvpcTrunking, containerInsights, containerInstanceLongArnFormat, defaultLogDriverMode, dualStackIPv6, fargateEventWindows, fargateFIPSMode, fargateTaskRetirementWaitPeriod, guardDutyActivate, serviceLongArnFormat, tagResourceAuthorization, taskLongArnFormat], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: value, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: capacityprovider.ecs.aws.upbound.io}
spec:
  targets:
  - {group: ecs.aws.m.upbound.io, kind: CapacityProvider}
  - {group: ecs.aws.upbound.io, kind: CapacityProvider}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecs_capacity_provider
    identifier: name
    client: sdk
    fields: [acceleratorCount, acceleratorManufacturers, acceleratorNames, acceleratorTotalMemoryMib, acceleratorTypes, allowedInstanceTypes, autoScalingGroupArn, autoScalingGroupProvider, bareMetal, baselineEbsBandwidthMbps, burstablePerformance, capacityOptionType, cluster, cpuManufacturers, ec2InstanceProfileArn, excludedInstanceTypes, infrastructureOptimization, infrastructureRoleArn, instanceGenerations, instanceLaunchTemplate, instanceRequirements, instanceWarmupPeriod, localStorage, localStorageTypes, managedDraining, managedInstancesProvider, managedScaling, managedTerminationProtection, max, maxSpotPriceAsPercentageOfOptimalOnDemandPrice, maximumScalingStepSize, memoryGibPerVcpu, memoryMib, min, minimumScalingStepSize, monitoring, networkBandwidthGbps, networkConfiguration, networkInterfaceCount, onDemandMaxPricePercentageOverLowestPrice, propagateTags, region, requireHibernateSupport, scaleInAfter, securityGroups, spotMaxPricePercentageOverLowestPrice, status, storageConfiguration, storageSizeGib, subnets, tags, targetCapacity, totalLocalStorageGb, vcpuCount]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: autoScalingGroupProvider, items: {max: 1}, from: schema}
  - {path: autoScalingGroupProvider.autoScalingGroupArn, immutable: true, compare: exact, from: code}
  - {path: autoScalingGroupProvider.autoScalingGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: autoScalingGroupProvider.autoScalingGroupArn, required: true, mayBeEmpty: true, from: schema}
  - {path: autoScalingGroupProvider.managedDraining, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: autoScalingGroupProvider.managedScaling, items: {max: 1}, from: schema}
  - {path: autoScalingGroupProvider.managedScaling.instanceWarmupPeriod, range: {min: 0, max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: autoScalingGroupProvider.managedScaling.instanceWarmupPeriod, wholeNumber: true, from: validator}
  - {path: autoScalingGroupProvider.managedScaling.maximumScalingStepSize, range: {min: 1, max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: autoScalingGroupProvider.managedScaling.maximumScalingStepSize, wholeNumber: true, from: validator}
  - {path: autoScalingGroupProvider.managedScaling.minimumScalingStepSize, range: {min: 1, max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: autoScalingGroupProvider.managedScaling.minimumScalingStepSize, wholeNumber: true, from: validator}
  - {path: autoScalingGroupProvider.managedScaling.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: autoScalingGroupProvider.managedScaling.targetCapacity, range: {min: 1, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: autoScalingGroupProvider.managedScaling.targetCapacity, wholeNumber: true, from: validator}
  - {path: autoScalingGroupProvider.managedTerminationProtection, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: cluster, immutable: true, compare: exact, computed: false, from: code}
  - {path: cluster, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: cluster, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: managedInstancesProvider, items: {max: 1}, from: schema}
  - {path: managedInstancesProvider.infrastructureOptimization, items: {max: 1}, from: schema}
  - {path: managedInstancesProvider.infrastructureOptimization.scaleInAfter, range: {min: -1, max: 3600}, witness: cfn-lint 1.64.0, from: validator}
  - {path: managedInstancesProvider.infrastructureOptimization.scaleInAfter, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.infrastructureRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: managedInstancesProvider.infrastructureRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate, items: {max: 1}, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate, required: true, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.capacityOptionType, allowed: [ON_DEMAND, RESERVED, SPOT], mayBeEmpty: false, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.capacityOptionType, immutable: true, compare: exact, computed: true, from: code}
  - {path: managedInstancesProvider.instanceLaunchTemplate.ec2InstanceProfileArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.ec2InstanceProfileArn, required: true, mayBeEmpty: true, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements, items: {max: 1}, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorCount, items: {max: 1}, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorCount.max, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorCount.max, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorCount.min, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorCount.min, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorManufacturers, allowed: [amazon-web-services, amd, habana, nvidia, xilinx], from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorNames, allowed: [a100, a10g, h100, inferentia, k520, k80, m60, radeon-pro-v520, t4, t4g, v100, vu9p], from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorTotalMemoryMib, items: {max: 1}, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorTotalMemoryMib.max, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorTotalMemoryMib.max, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorTotalMemoryMib.min, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorTotalMemoryMib.min, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorTypes, allowed: [fpga, gpu, inference], from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.allowedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.allowedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.allowedInstanceTypes, pattern: '^[a-zA-Z0-9*.-]+$', from: trial}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.bareMetal, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.baselineEbsBandwidthMbps, items: {max: 1}, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.baselineEbsBandwidthMbps.max, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.baselineEbsBandwidthMbps.max, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.baselineEbsBandwidthMbps.min, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.baselineEbsBandwidthMbps.min, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.burstablePerformance, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.cpuManufacturers, allowed: [amazon-web-services, amd, intel], from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.excludedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.excludedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.excludedInstanceTypes, pattern: '^[a-zA-Z0-9*.-]+$', from: trial}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.instanceGenerations, allowed: [current, previous], from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.localStorage, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.localStorageTypes, allowed: [hdd, ssd], from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.memoryGibPerVcpu, items: {max: 1}, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.memoryGibPerVcpu.max, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.memoryGibPerVcpu.min, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.memoryMib, items: {max: 1}, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.memoryMib, required: true, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.memoryMib.max, range: {min: 1}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.memoryMib.max, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.memoryMib.min, range: {min: 1}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.memoryMib.min, required: true, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.memoryMib.min, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.networkBandwidthGbps, items: {max: 1}, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.networkBandwidthGbps.max, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.networkBandwidthGbps.min, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.networkInterfaceCount, items: {max: 1}, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.networkInterfaceCount.max, range: {min: 1}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.networkInterfaceCount.max, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.networkInterfaceCount.min, range: {min: 1}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.networkInterfaceCount.min, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.onDemandMaxPricePercentageOverLowestPrice, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.onDemandMaxPricePercentageOverLowestPrice, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.spotMaxPricePercentageOverLowestPrice, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.spotMaxPricePercentageOverLowestPrice, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.totalLocalStorageGb, items: {max: 1}, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.totalLocalStorageGb.max, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.totalLocalStorageGb.min, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.vcpuCount, items: {max: 1}, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.vcpuCount, required: true, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.vcpuCount.max, range: {min: 1}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.vcpuCount.max, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.vcpuCount.min, range: {min: 1}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.vcpuCount.min, required: true, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.vcpuCount.min, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.monitoring, allowed: [BASIC, DETAILED], mayBeEmpty: false, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.networkConfiguration, items: {max: 1}, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.networkConfiguration, required: true, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.networkConfiguration.subnets, required: true, mayBeEmpty: true, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.storageConfiguration, items: {max: 1}, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.storageConfiguration.storageSizeGib, range: {min: 1}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.storageConfiguration.storageSizeGib, required: true, from: schema}
  - {path: managedInstancesProvider.instanceLaunchTemplate.storageConfiguration.storageSizeGib, wholeNumber: true, from: validator}
  - {path: managedInstancesProvider.propagateTags, allowed: [CAPACITY_PROVIDER, NONE], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.ecs.aws.upbound.io}
spec:
  targets:
  - {group: ecs.aws.m.upbound.io, kind: Cluster}
  - {group: ecs.aws.upbound.io, kind: Cluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecs_cluster
    identifier: name
    client: sdk
    fields: [cloudWatchEncryptionEnabled, cloudWatchLogGroupName, configuration, executeCommandConfiguration, fargateEphemeralStorageKmsKeyId, kmsKeyId, logConfiguration, logging, managedStorageConfiguration, name, namespace, region, s3BucketEncryptionEnabled, s3BucketName, s3KeyPrefix, serviceConnectDefaults, setting, tags, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: configuration, items: {max: 1}, from: schema}
  - {path: configuration.executeCommandConfiguration, items: {max: 1}, from: schema}
  - {path: configuration.executeCommandConfiguration.logConfiguration, items: {max: 1}, from: schema}
  - {path: configuration.executeCommandConfiguration.logging, allowed: [DEFAULT, NONE, OVERRIDE], mayBeEmpty: false, from: validator}
  - {path: configuration.managedStorageConfiguration, items: {max: 1}, from: schema}
  - {path: serviceConnectDefaults, items: {max: 1}, from: schema}
  - {path: serviceConnectDefaults.namespace, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceConnectDefaults.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: setting.name, allowed: [containerInsights], from: validator}
  - {path: setting.name, required: true, from: schema}
  - {path: setting.value, allowed: [enhanced, enabled, disabled], ignoreCase: true, from: description}
  - {path: setting.value, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clustercapacityproviders.ecs.aws.upbound.io}
spec:
  targets:
  - {group: ecs.aws.m.upbound.io, kind: ClusterCapacityProviders}
  - {group: ecs.aws.upbound.io, kind: ClusterCapacityProviders}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecs_cluster_capacity_providers
    client: sdk
    fields: [base, capacityProvider, capacityProviders, clusterName, defaultCapacityProviderStrategy, region, weight]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 255}, from: validator}
  - {path: clusterName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: clusterName, required: true, from: schema}
  - {path: defaultCapacityProviderStrategy.base, range: {min: 0, max: 100000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultCapacityProviderStrategy.base, wholeNumber: true, from: validator}
  - {path: defaultCapacityProviderStrategy.capacityProvider, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultCapacityProviderStrategy.weight, range: {min: 0, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultCapacityProviderStrategy.weight, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: service.ecs.aws.upbound.io}
spec:
  targets:
  - {group: ecs.aws.m.upbound.io, kind: Service}
  - {group: ecs.aws.upbound.io, kind: Service}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecs_service
    identifier: name
    client: sdk
    computed: [launchType]
    fields: [accessLogConfiguration, advancedConfiguration, alarmNames, alarms, alternateTargetGroupArn, assignPublicIp, availabilityZoneRebalancing, awsPcaAuthorityArn, bakeTimeInMinutes, base, canaryBakeTimeInMinutes, canaryConfiguration, canaryPercent, capacityProvider, capacityProviderStrategy, clientAlias, cluster, containerName, containerPort, deploymentCircuitBreaker, deploymentConfiguration, deploymentController, deploymentMaximumPercent, deploymentMinimumHealthyPercent, desiredCount, discoveryName, dnsName, elbName, enable, enableEcsManagedTags, enableExecuteCommand, enabled, encrypted, exact, expression, field, fileSystemType, forceDelete, forceNewDeployment, format, header, healthCheckGracePeriodSeconds, hookDetails, hookTargetArn, iamRole, idleTimeoutSeconds, includeQueryParameters, ingressPortOverride, iops, issuerCertAuthority, kmsKey, kmsKeyId, launchType, lifecycleHook, lifecycleStages, linearConfiguration, loadBalancer, logConfiguration, logDriver, managedEbsVolume, name, namespace, networkConfiguration, options, orderedPlacementStrategy, perRequestTimeoutSeconds, placementConstraints, platformVersion, port, portName, productionListenerRule, propagateTags, region, registryArn, resourceType, roleArn, rollback, schedulingStrategy, secretOption, securityGroups, service, serviceConnectConfiguration, serviceRegistries, sigintRollback, sizeInGb, snapshotId, stepBakeTimeInMinutes, stepPercent, strategy, subnets, tagSpecifications, tags, targetGroupArn, taskDefinition, testListenerRule, testTrafficRules, throughput, timeout, tls, triggers, type, value, valueFrom, volumeConfiguration, volumeInitializationRate, volumeType, vpcLatticeConfigurations, waitForSteadyState, weight]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: alarms, items: {max: 1}, from: schema}
  - {path: alarms.alarmNames, required: true, mayBeEmpty: true, from: schema}
  - {path: alarms.enable, required: true, doubt: zero-value, from: schema}
  - {path: alarms.rollback, required: true, doubt: zero-value, from: schema}
  - {path: availabilityZoneRebalancing, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: capacityProviderStrategy, forbids: [launchType], from: description}
  - {path: capacityProviderStrategy.base, range: {min: 0, max: 100000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: capacityProviderStrategy.base, wholeNumber: true, from: validator}
  - {path: capacityProviderStrategy.capacityProvider, required: true, mayBeEmpty: true, from: schema}
  - {path: capacityProviderStrategy.weight, range: {min: 0, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: capacityProviderStrategy.weight, wholeNumber: true, from: validator}
  - {path: cluster, immutable: true, compare: exact, computed: true, from: code}
  - {path: deploymentCircuitBreaker, items: {max: 1}, from: schema}
  - {path: deploymentCircuitBreaker.enable, required: true, doubt: zero-value, from: schema}
  - {path: deploymentCircuitBreaker.rollback, required: true, doubt: zero-value, from: schema}
  - {path: deploymentConfiguration, items: {max: 1}, from: schema}
  - {path: deploymentConfiguration.bakeTimeInMinutes, pattern: '^[-+]?\d+$', from: trial}
  - {path: deploymentConfiguration.canaryConfiguration, items: {max: 1}, from: schema}
  - {path: deploymentConfiguration.canaryConfiguration.canaryBakeTimeInMinutes, pattern: '^[-+]?\d+$', from: trial}
  - {path: deploymentConfiguration.canaryConfiguration.canaryPercent, range: {min: 0.1, max: 100}, mayRise: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfiguration.lifecycleHook.hookTargetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: deploymentConfiguration.lifecycleHook.hookTargetArn, required: true, mayBeEmpty: true, from: schema}
  - {path: deploymentConfiguration.lifecycleHook.lifecycleStages, allowed: [POST_PRODUCTION_TRAFFIC_SHIFT, POST_SCALE_UP, POST_TEST_TRAFFIC_SHIFT, PRE_PRODUCTION_TRAFFIC_SHIFT, PRE_SCALE_UP, PRODUCTION_TRAFFIC_SHIFT, RECONCILE_SERVICE, TEST_TRAFFIC_SHIFT], from: validator}
  - {path: deploymentConfiguration.lifecycleHook.lifecycleStages, required: true, mayBeEmpty: true, from: schema}
  - {path: deploymentConfiguration.lifecycleHook.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: deploymentConfiguration.lifecycleHook.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: deploymentConfiguration.linearConfiguration, items: {max: 1}, from: schema}
  - {path: deploymentConfiguration.linearConfiguration.stepBakeTimeInMinutes, pattern: '^[-+]?\d+$', from: trial}
  - {path: deploymentConfiguration.linearConfiguration.stepPercent, range: {min: 3, max: 100}, witness: cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfiguration.strategy, allowed: [BLUE_GREEN, CANARY, LINEAR, ROLLING], mayBeEmpty: false, from: validator}
  - {path: deploymentController, items: {max: 1}, from: schema}
  - {path: deploymentController.type, allowed: [CODE_DEPLOY, ECS, EXTERNAL], mayBeEmpty: false, from: validator}
  - {path: deploymentMaximumPercent, wholeNumber: true, from: validator}
  - {path: deploymentMinimumHealthyPercent, wholeNumber: true, from: validator}
  - {path: desiredCount, wholeNumber: true, from: validator}
  - {path: healthCheckGracePeriodSeconds, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: healthCheckGracePeriodSeconds, wholeNumber: true, from: validator}
  - {path: iamRole, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchType, allowed: [EC2, EXTERNAL, FARGATE, MANAGED_INSTANCES], mayBeEmpty: false, from: validator}
  - {path: launchType, immutable: true, compare: exact, computed: true, from: code}
  - {path: loadBalancer.advancedConfiguration, items: {max: 1}, from: schema}
  - {path: loadBalancer.advancedConfiguration.alternateTargetGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loadBalancer.advancedConfiguration.alternateTargetGroupArn, required: true, mayBeEmpty: true, from: schema}
  - {path: loadBalancer.advancedConfiguration.productionListenerRule, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loadBalancer.advancedConfiguration.productionListenerRule, required: true, mayBeEmpty: true, from: schema}
  - {path: loadBalancer.advancedConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loadBalancer.advancedConfiguration.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: loadBalancer.advancedConfiguration.testListenerRule, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loadBalancer.containerName, required: true, mayBeEmpty: true, from: schema}
  - {path: loadBalancer.containerPort, range: {min: 0, max: 65536}, mayRise: false, from: validator}
  - {path: loadBalancer.containerPort, required: true, doubt: zero-value, from: schema}
  - {path: loadBalancer.containerPort, wholeNumber: true, from: validator}
  - {path: loadBalancer.targetGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: networkConfiguration, items: {max: 1}, from: schema}
  - {path: networkConfiguration.subnets, required: true, mayBeEmpty: true, from: schema}
  - {path: orderedPlacementStrategy, items: {max: 5}, from: schema}
  - {path: orderedPlacementStrategy.type, allowed: [binpack, random, spread], from: validator}
  - {path: orderedPlacementStrategy.type, required: true, from: schema}
  - {path: placementConstraints, items: {max: 10}, from: schema}
  - {path: placementConstraints.type, allowed: [distinctInstance, memberOf], from: validator}
  - {path: placementConstraints.type, required: true, from: schema}
  - {path: propagateTags, allowed: [NONE, SERVICE, TASK_DEFINITION], mayBeEmpty: false, from: validator}
  - {path: schedulingStrategy, allowed: [DAEMON, REPLICA], mayBeEmpty: false, from: validator}
  - {path: schedulingStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceConnectConfiguration, items: {max: 1}, from: schema}
  - {path: serviceConnectConfiguration.accessLogConfiguration, items: {max: 1}, from: schema}
  - {path: serviceConnectConfiguration.accessLogConfiguration.format, allowed: [JSON, TEXT], from: validator}
  - {path: serviceConnectConfiguration.accessLogConfiguration.format, required: true, from: schema}
  - {path: serviceConnectConfiguration.accessLogConfiguration.includeQueryParameters, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: serviceConnectConfiguration.enabled, required: true, doubt: zero-value, from: schema}
  - {path: serviceConnectConfiguration.logConfiguration, items: {max: 1}, from: schema}
  - {path: serviceConnectConfiguration.logConfiguration.logDriver, allowed: [awsfirelens, awslogs, fluentd, gelf, journald, json-file, splunk, syslog], from: validator}
  - {path: serviceConnectConfiguration.logConfiguration.logDriver, required: true, from: schema}
  - {path: serviceConnectConfiguration.logConfiguration.secretOption.name, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConnectConfiguration.logConfiguration.secretOption.valueFrom, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConnectConfiguration.service.clientAlias, items: {max: 1}, from: schema}
  - {path: serviceConnectConfiguration.service.clientAlias.port, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: serviceConnectConfiguration.service.clientAlias.port, required: true, doubt: zero-value, from: schema}
  - {path: serviceConnectConfiguration.service.clientAlias.port, wholeNumber: true, from: validator}
  - {path: serviceConnectConfiguration.service.clientAlias.testTrafficRules.header, items: {max: 1}, from: schema}
  - {path: serviceConnectConfiguration.service.clientAlias.testTrafficRules.header.name, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConnectConfiguration.service.clientAlias.testTrafficRules.header.value, items: {max: 1}, from: schema}
  - {path: serviceConnectConfiguration.service.clientAlias.testTrafficRules.header.value, required: true, from: schema}
  - {path: serviceConnectConfiguration.service.clientAlias.testTrafficRules.header.value.exact, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConnectConfiguration.service.ingressPortOverride, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: serviceConnectConfiguration.service.ingressPortOverride, wholeNumber: true, from: validator}
  - {path: serviceConnectConfiguration.service.portName, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConnectConfiguration.service.timeout, items: {max: 1}, from: schema}
  - {path: serviceConnectConfiguration.service.timeout.idleTimeoutSeconds, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: serviceConnectConfiguration.service.timeout.idleTimeoutSeconds, wholeNumber: true, from: validator}
  - {path: serviceConnectConfiguration.service.timeout.perRequestTimeoutSeconds, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: serviceConnectConfiguration.service.timeout.perRequestTimeoutSeconds, wholeNumber: true, from: validator}
  - {path: serviceConnectConfiguration.service.tls, items: {max: 1}, from: schema}
  - {path: serviceConnectConfiguration.service.tls.issuerCertAuthority, items: {max: 1}, from: schema}
  - {path: serviceConnectConfiguration.service.tls.issuerCertAuthority, required: true, from: schema}
  - {path: serviceConnectConfiguration.service.tls.issuerCertAuthority.awsPcaAuthorityArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceConnectConfiguration.service.tls.issuerCertAuthority.awsPcaAuthorityArn, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConnectConfiguration.service.tls.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceRegistries, items: {max: 1}, from: schema}
  - {path: serviceRegistries.containerPort, range: {min: 0, max: 65536}, mayRise: false, from: validator}
  - {path: serviceRegistries.containerPort, wholeNumber: true, from: validator}
  - {path: serviceRegistries.port, range: {min: 0, max: 65536}, mayRise: false, from: validator}
  - {path: serviceRegistries.port, wholeNumber: true, from: validator}
  - {path: serviceRegistries.registryArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceRegistries.registryArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: volumeConfiguration, items: {max: 1}, from: schema}
  - {path: volumeConfiguration.managedEbsVolume, items: {max: 1}, from: schema}
  - {path: volumeConfiguration.managedEbsVolume, required: true, from: schema}
  - {path: volumeConfiguration.managedEbsVolume.fileSystemType, allowed: [ext3, ext4, ntfs, xfs], mayBeEmpty: false, from: validator}
  - {path: volumeConfiguration.managedEbsVolume.iops, wholeNumber: true, from: validator}
  - {path: volumeConfiguration.managedEbsVolume.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: volumeConfiguration.managedEbsVolume.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: volumeConfiguration.managedEbsVolume.sizeInGb, wholeNumber: true, from: validator}
  - {path: volumeConfiguration.managedEbsVolume.tagSpecifications.propagateTags, allowed: [NONE, SERVICE, TASK_DEFINITION], mayBeEmpty: false, from: validator}
  - {path: volumeConfiguration.managedEbsVolume.tagSpecifications.resourceType, allowed: [volume], from: validator}
  - {path: volumeConfiguration.managedEbsVolume.tagSpecifications.resourceType, required: true, from: schema}
  - {path: volumeConfiguration.managedEbsVolume.tagSpecifications.tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: volumeConfiguration.managedEbsVolume.tagSpecifications.tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'volumeConfiguration.managedEbsVolume.tagSpecifications.tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: volumeConfiguration.managedEbsVolume.throughput, range: {min: 0, max: 1000}, from: validator}
  - {path: volumeConfiguration.managedEbsVolume.throughput, wholeNumber: true, from: validator}
  - {path: volumeConfiguration.managedEbsVolume.volumeInitializationRate, wholeNumber: true, from: validator}
  - {path: volumeConfiguration.name, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcLatticeConfigurations.portName, length: {max: 64}, from: validator}
  - {path: vpcLatticeConfigurations.portName, pattern: '^[a-z0-9_][a-z0-9_-]*$', from: trial}
  - {path: vpcLatticeConfigurations.portName, required: true, from: schema}
  - {path: vpcLatticeConfigurations.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: vpcLatticeConfigurations.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcLatticeConfigurations.targetGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: vpcLatticeConfigurations.targetGroupArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: taskdefinition.ecs.aws.upbound.io}
spec:
  targets:
  - {group: ecs.aws.m.upbound.io, kind: TaskDefinition}
  - {group: ecs.aws.upbound.io, kind: TaskDefinition}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecs_task_definition
    client: sdk
    fields: [accessPointArn, accessPointId, authorizationConfig, autoprovision, configureAtLaunch, containerDefinitions, containerName, cpu, cpuArchitecture, credentialsParameter, dockerVolumeConfiguration, domain, driver, driverOpts, efsVolumeConfiguration, enableFaultInjection, ephemeralStorage, executionRoleArn, expression, family, fileSystemArn, fileSystemId, fsxWindowsFileServerVolumeConfiguration, hostPath, iam, ipcMode, labels, memory, name, networkMode, operatingSystemFamily, pidMode, placementConstraints, properties, proxyConfiguration, region, requiresCompatibilities, rootDirectory, runtimePlatform, s3filesVolumeConfiguration, scope, sizeInGib, skipDestroy, tags, taskRoleArn, trackLatest, transitEncryption, transitEncryptionPort, type, volume]
  rules:
  - {path: containerDefinitions, immutable: true, severity: warning, from: code}
  - {path: containerDefinitions, required: true, mayBeEmpty: true, from: schema}
  - {path: cpu, immutable: true, compare: exact, computed: false, from: code}
  - {path: enableFaultInjection, immutable: true, compare: exact, computed: true, from: code}
  - {path: ephemeralStorage, immutable: true, compare: exact, from: code}
  - {path: ephemeralStorage, items: {max: 1}, from: schema}
  - {path: ephemeralStorage.sizeInGib, range: {min: 21, max: 200}, from: validator}
  - {path: ephemeralStorage.sizeInGib, required: true, from: schema}
  - {path: ephemeralStorage.sizeInGib, wholeNumber: true, from: validator}
  - {path: executionRoleArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: family, length: {max: 255}, from: validator}
  - {path: family, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: family, required: true, from: schema}
  - {path: ipcMode, allowed: [host, none, task], mayBeEmpty: false, from: validator}
  - {path: ipcMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: memory, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkMode, allowed: [awsvpc, bridge, host, none], mayBeEmpty: false, from: validator}
  - {path: networkMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: pidMode, allowed: [host, task], mayBeEmpty: false, from: validator}
  - {path: pidMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: placementConstraints, immutable: true, compare: exact, listType: set, from: code}
  - {path: placementConstraints, items: {max: 10}, from: schema}
  - {path: placementConstraints.type, allowed: [memberOf], from: validator}
  - {path: placementConstraints.type, required: true, from: schema}
  - {path: proxyConfiguration, immutable: true, compare: exact, from: code}
  - {path: proxyConfiguration, items: {max: 1}, from: schema}
  - {path: proxyConfiguration.containerName, required: true, mayBeEmpty: true, from: schema}
  - {path: proxyConfiguration.type, allowed: [APPMESH], mayBeEmpty: false, from: validator}
  - {path: requiresCompatibilities, allowed: [EC2, EXTERNAL, FARGATE, MANAGED_INSTANCES], from: validator}
  - {path: requiresCompatibilities, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: runtimePlatform, immutable: true, compare: exact, from: code}
  - {path: runtimePlatform, items: {max: 1}, from: schema}
  - {path: runtimePlatform.cpuArchitecture, allowed: [ARM64, X86_64], mayBeEmpty: false, from: validator}
  - {path: runtimePlatform.operatingSystemFamily, allowed: [LINUX, WINDOWS_SERVER_2004_CORE, WINDOWS_SERVER_2016_FULL, WINDOWS_SERVER_2019_CORE, WINDOWS_SERVER_2019_FULL, WINDOWS_SERVER_2022_CORE, WINDOWS_SERVER_2022_FULL, WINDOWS_SERVER_2025_CORE, WINDOWS_SERVER_2025_FULL, WINDOWS_SERVER_20H2_CORE], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: taskRoleArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: taskRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: volume, immutable: true, listType: set, from: code}
  - {path: volume.dockerVolumeConfiguration, items: {max: 1}, from: schema}
  - {path: volume.dockerVolumeConfiguration.scope, allowed: [shared, task], mayBeEmpty: false, from: validator}
  - {path: volume.efsVolumeConfiguration, items: {max: 1}, from: schema}
  - {path: volume.efsVolumeConfiguration.authorizationConfig, items: {max: 1}, from: schema}
  - {path: volume.efsVolumeConfiguration.authorizationConfig.iam, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: volume.efsVolumeConfiguration.fileSystemId, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.efsVolumeConfiguration.transitEncryption, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: volume.efsVolumeConfiguration.transitEncryptionPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: volume.efsVolumeConfiguration.transitEncryptionPort, wholeNumber: true, from: validator}
  - {path: volume.fsxWindowsFileServerVolumeConfiguration, items: {max: 1}, from: schema}
  - {path: volume.fsxWindowsFileServerVolumeConfiguration.authorizationConfig, items: {max: 1}, from: schema}
  - {path: volume.fsxWindowsFileServerVolumeConfiguration.authorizationConfig, required: true, from: schema}
  - {path: volume.fsxWindowsFileServerVolumeConfiguration.authorizationConfig.credentialsParameter, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: volume.fsxWindowsFileServerVolumeConfiguration.authorizationConfig.credentialsParameter, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.fsxWindowsFileServerVolumeConfiguration.authorizationConfig.domain, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.fsxWindowsFileServerVolumeConfiguration.fileSystemId, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.fsxWindowsFileServerVolumeConfiguration.rootDirectory, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.name, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.s3filesVolumeConfiguration, items: {max: 1}, from: schema}
  - {path: volume.s3filesVolumeConfiguration.accessPointArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: volume.s3filesVolumeConfiguration.fileSystemArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: volume.s3filesVolumeConfiguration.fileSystemArn, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.s3filesVolumeConfiguration.transitEncryptionPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: volume.s3filesVolumeConfiguration.transitEncryptionPort, wholeNumber: true, from: validator}
