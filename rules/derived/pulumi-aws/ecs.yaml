# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecs-accountsettingdefault}
spec:
  targets:
  - {pulumi: 'aws:ecs:AccountSettingDefault'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ecs_account_setting_default
    client: cli
    fields: [name, region, value]
  rules:
  - {path: name, allowed: [awsvpcTrunking, containerInsights, containerInstanceLongArnFormat, defaultLogDriverMode, dualStackIPv6, fargateEventWindows, fargateFIPSMode, fargateTaskRetirementWaitPeriod, guardDutyActivate, serviceLongArnFormat, tagResourceAuthorization, taskLongArnFormat], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecs-capacityprovider}
spec:
  targets:
  - {pulumi: 'aws:ecs:CapacityProvider'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecs_capacity_provider
    client: cli
    fields: [acceleratorCount, acceleratorManufacturers, acceleratorNames, acceleratorTotalMemoryMib, acceleratorTypes, allowedInstanceTypes, autoScalingGroupArn, autoScalingGroupProvider, bareMetal, baselineEbsBandwidthMbps, burstablePerformance, capacityOptionType, cluster, cpuManufacturers, ec2InstanceProfileArn, excludedInstanceTypes, infrastructureOptimization, infrastructureRoleArn, instanceGenerations, instanceLaunchTemplate, instanceRequirements, instanceWarmupPeriod, localStorage, localStorageTypes, managedDraining, managedInstancesProvider, managedScaling, managedTerminationProtection, max, maxSpotPriceAsPercentageOfOptimalOnDemandPrice, maximumScalingStepSize, memoryGibPerVcpu, memoryMib, min, minimumScalingStepSize, monitoring, name, networkBandwidthGbps, networkConfiguration, networkInterfaceCount, onDemandMaxPricePercentageOverLowestPrice, propagateTags, region, requireHibernateSupport, scaleInAfter, securityGroups, spotMaxPricePercentageOverLowestPrice, status, storageConfiguration, storageSizeGib, subnets, tags, targetCapacity, totalLocalStorageGb, vcpuCount]
  rules:
  - {path: autoScalingGroupProvider.autoScalingGroupArn, immutable: true, compare: exact, from: code}
  - {path: autoScalingGroupProvider.autoScalingGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: autoScalingGroupProvider.managedDraining, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: autoScalingGroupProvider.managedScaling.instanceWarmupPeriod, range: {min: 0, max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: autoScalingGroupProvider.managedScaling.maximumScalingStepSize, range: {min: 1, max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: autoScalingGroupProvider.managedScaling.minimumScalingStepSize, range: {min: 1, max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: autoScalingGroupProvider.managedScaling.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: autoScalingGroupProvider.managedScaling.targetCapacity, range: {min: 1, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: autoScalingGroupProvider.managedTerminationProtection, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: cluster, immutable: true, compare: exact, computed: false, from: code}
  - {path: cluster, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: cluster, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: managedInstancesProvider.infrastructureOptimization.scaleInAfter, range: {min: -1, max: 3600}, witness: cfn-lint 1.64.0, from: validator}
  - {path: managedInstancesProvider.infrastructureRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.capacityOptionType, allowed: [ON_DEMAND, RESERVED, SPOT], mayBeEmpty: false, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.capacityOptionType, immutable: true, compare: exact, computed: true, from: code}
  - {path: managedInstancesProvider.instanceLaunchTemplate.ec2InstanceProfileArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorCount.max, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorCount.min, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorManufacturers, allowed: [amazon-web-services, amd, habana, nvidia, xilinx], from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorNames, allowed: [a100, a10g, h100, inferentia, k520, k80, m60, radeon-pro-v520, t4, t4g, v100, vu9p], from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorTotalMemoryMib.max, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorTotalMemoryMib.min, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.acceleratorTypes, allowed: [fpga, gpu, inference], from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.allowedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.allowedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.allowedInstanceTypes, pattern: '^[a-zA-Z0-9*.-]+$', from: trial}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.bareMetal, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.baselineEbsBandwidthMbps.max, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.baselineEbsBandwidthMbps.min, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.burstablePerformance, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.cpuManufacturers, allowed: [amazon-web-services, amd, intel], from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.excludedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.excludedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.excludedInstanceTypes, pattern: '^[a-zA-Z0-9*.-]+$', from: trial}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.instanceGenerations, allowed: [current, previous], from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.localStorage, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.localStorageTypes, allowed: [hdd, ssd], from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.memoryGibPerVcpu.max, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.memoryGibPerVcpu.min, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.memoryMib.max, range: {min: 1}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.memoryMib.min, range: {min: 1}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.networkBandwidthGbps.max, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.networkBandwidthGbps.min, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.networkInterfaceCount.max, range: {min: 1}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.networkInterfaceCount.min, range: {min: 1}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.onDemandMaxPricePercentageOverLowestPrice, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.spotMaxPricePercentageOverLowestPrice, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.totalLocalStorageGb.max, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.totalLocalStorageGb.min, range: {min: 0}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.vcpuCount.max, range: {min: 1}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.instanceRequirements.vcpuCount.min, range: {min: 1}, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.monitoring, allowed: [BASIC, DETAILED], mayBeEmpty: false, from: validator}
  - {path: managedInstancesProvider.instanceLaunchTemplate.storageConfiguration.storageSizeGib, range: {min: 1}, from: validator}
  - {path: managedInstancesProvider.propagateTags, allowed: [CAPACITY_PROVIDER, NONE], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecs-cluster}
spec:
  targets:
  - {pulumi: 'aws:ecs:Cluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecs_cluster
    client: cli
    fields: [cloudWatchEncryptionEnabled, cloudWatchLogGroupName, configuration, executeCommandConfiguration, fargateEphemeralStorageKmsKeyId, kmsKeyId, logConfiguration, logging, managedStorageConfiguration, name, namespace, region, s3BucketEncryptionEnabled, s3BucketName, s3KeyPrefix, serviceConnectDefaults, settings, tags, value]
  rules:
  - {path: configuration.executeCommandConfiguration.logging, allowed: [DEFAULT, NONE, OVERRIDE], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: serviceConnectDefaults.namespace, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: settings.name, allowed: [containerInsights], from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecs-clustercapacityproviders}
spec:
  targets:
  - {pulumi: 'aws:ecs:ClusterCapacityProviders'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecs_cluster_capacity_providers
    client: cli
    fields: [base, capacityProvider, capacityProviders, clusterName, defaultCapacityProviderStrategies, region, weight]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 255}, from: validator}
  - {path: clusterName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: defaultCapacityProviderStrategies.base, range: {min: 0, max: 100000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultCapacityProviderStrategies.weight, range: {min: 0, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecs-expressgatewayservice}
spec:
  targets:
  - {pulumi: 'aws:ecs:ExpressGatewayService'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecs_express_gateway_service
    client: cli
    fields: [autoScalingMetric, autoScalingTargetValue, awsLogsConfigurations, cluster, commands, containerPort, cpu, create, credentialsParameter, delete, environments, executionRoleArn, healthCheckPath, image, infrastructureRoleArn, logGroup, logStreamPrefix, maxTaskCount, memory, minTaskCount, name, networkConfigurations, primaryContainer, region, repositoryCredentials, scalingTargets, secrets, securityGroups, serviceName, subnets, tags, taskRoleArn, timeouts, update, value, valueFrom, waitForSteadyState]
  rules:
  - {path: executionRoleArn, format: arn, from: validator}
  - {path: infrastructureRoleArn, format: arn, from: validator}
  - {path: infrastructureRoleArn, immutable: true, from: code}
  - {path: networkConfigurations, items: {max: 1}, from: validator}
  - {path: primaryContainer.awsLogsConfigurations, items: {max: 1}, from: validator}
  - {path: primaryContainer.repositoryCredentials.credentialsParameter, format: arn, from: validator}
  - {path: primaryContainer.secrets.valueFrom, format: arn, from: validator}
  - {path: scalingTargets, items: {max: 1}, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: taskRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecs-service}
spec:
  targets:
  - {pulumi: 'aws:ecs:Service'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecs_service
    client: cli
    fields: [accessLogConfiguration, advancedConfiguration, alarmNames, alarms, alternateTargetGroupArn, assignPublicIp, availabilityZoneRebalancing, awsPcaAuthorityArn, bakeTimeInMinutes, base, canaryBakeTimeInMinutes, canaryConfiguration, canaryPercent, capacityProvider, capacityProviderStrategies, clientAlias, cluster, containerName, containerPort, deploymentCircuitBreaker, deploymentConfiguration, deploymentController, deploymentMaximumPercent, deploymentMinimumHealthyPercent, desiredCount, discoveryName, dnsName, elbName, enable, enableEcsManagedTags, enableExecuteCommand, enabled, encrypted, exact, expression, field, fileSystemType, forceDelete, forceNewDeployment, format, header, healthCheckGracePeriodSeconds, hookDetails, hookTargetArn, iamRole, idleTimeoutSeconds, includeQueryParameters, ingressPortOverride, iops, issuerCertAuthority, kmsKey, kmsKeyId, launchType, lifecycleHooks, lifecycleStages, linearConfiguration, loadBalancers, logConfiguration, logDriver, managedEbsVolume, name, namespace, networkConfiguration, options, orderedPlacementStrategies, perRequestTimeoutSeconds, placementConstraints, platformVersion, port, portName, productionListenerRule, propagateTags, region, registryArn, resourceType, roleArn, rollback, schedulingStrategy, secretOptions, securityGroups, serviceConnectConfiguration, serviceRegistries, services, sigintRollback, sizeInGb, snapshotId, stepBakeTimeInMinutes, stepPercent, strategy, subnets, tagSpecifications, tags, targetGroupArn, taskDefinition, testListenerRule, testTrafficRules, throughput, timeout, tls, triggers, type, value, valueFrom, volumeConfiguration, volumeInitializationRate, volumeType, vpcLatticeConfigurations, waitForSteadyState, weight]
  rules:
  - {path: availabilityZoneRebalancing, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: capacityProviderStrategies.base, range: {min: 0, max: 100000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: capacityProviderStrategies.weight, range: {min: 0, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: cluster, immutable: true, compare: exact, computed: true, from: code}
  - {path: deploymentConfiguration.bakeTimeInMinutes, pattern: '^[-+]?\d+$', from: trial}
  - {path: deploymentConfiguration.canaryConfiguration.canaryBakeTimeInMinutes, pattern: '^[-+]?\d+$', from: trial}
  - {path: deploymentConfiguration.canaryConfiguration.canaryPercent, range: {min: 0.1, max: 100}, mayRise: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfiguration.lifecycleHooks.hookTargetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: deploymentConfiguration.lifecycleHooks.lifecycleStages, allowed: [POST_PRODUCTION_TRAFFIC_SHIFT, POST_SCALE_UP, POST_TEST_TRAFFIC_SHIFT, PRE_PRODUCTION_TRAFFIC_SHIFT, PRE_SCALE_UP, PRODUCTION_TRAFFIC_SHIFT, RECONCILE_SERVICE, TEST_TRAFFIC_SHIFT], from: validator}
  - {path: deploymentConfiguration.lifecycleHooks.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: deploymentConfiguration.linearConfiguration.stepBakeTimeInMinutes, pattern: '^[-+]?\d+$', from: trial}
  - {path: deploymentConfiguration.linearConfiguration.stepPercent, range: {min: 3, max: 100}, witness: cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfiguration.strategy, allowed: [BLUE_GREEN, CANARY, LINEAR, ROLLING], mayBeEmpty: false, from: validator}
  - {path: deploymentController.type, allowed: [CODE_DEPLOY, ECS, EXTERNAL], mayBeEmpty: false, from: validator}
  - {path: healthCheckGracePeriodSeconds, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: iamRole, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchType, allowed: [EC2, EXTERNAL, FARGATE, MANAGED_INSTANCES], mayBeEmpty: false, from: validator}
  - {path: launchType, immutable: true, compare: exact, computed: true, from: code}
  - {path: loadBalancers.advancedConfiguration.alternateTargetGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loadBalancers.advancedConfiguration.productionListenerRule, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loadBalancers.advancedConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loadBalancers.advancedConfiguration.testListenerRule, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loadBalancers.containerPort, range: {min: 0, max: 65536}, mayRise: false, from: validator}
  - {path: loadBalancers.targetGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: orderedPlacementStrategies, items: {max: 5}, from: schema}
  - {path: orderedPlacementStrategies.type, allowed: [binpack, random, spread], from: validator}
  - {path: placementConstraints, items: {max: 10}, from: schema}
  - {path: placementConstraints.type, allowed: [distinctInstance, memberOf], from: validator}
  - {path: propagateTags, allowed: [NONE, SERVICE, TASK_DEFINITION], mayBeEmpty: false, from: validator}
  - {path: schedulingStrategy, allowed: [DAEMON, REPLICA], mayBeEmpty: false, from: validator}
  - {path: schedulingStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceConnectConfiguration.accessLogConfiguration.format, allowed: [JSON, TEXT], from: validator}
  - {path: serviceConnectConfiguration.accessLogConfiguration.includeQueryParameters, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: serviceConnectConfiguration.logConfiguration.logDriver, allowed: [awsfirelens, awslogs, fluentd, gelf, journald, json-file, splunk, syslog], from: validator}
  - {path: serviceConnectConfiguration.services.clientAlias, items: {max: 1}, from: schema}
  - {path: serviceConnectConfiguration.services.clientAlias.port, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: serviceConnectConfiguration.services.ingressPortOverride, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: serviceConnectConfiguration.services.timeout.idleTimeoutSeconds, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: serviceConnectConfiguration.services.timeout.perRequestTimeoutSeconds, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: serviceConnectConfiguration.services.tls.issuerCertAuthority.awsPcaAuthorityArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceConnectConfiguration.services.tls.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceRegistries.containerPort, range: {min: 0, max: 65536}, mayRise: false, from: validator}
  - {path: serviceRegistries.port, range: {min: 0, max: 65536}, mayRise: false, from: validator}
  - {path: serviceRegistries.registryArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: volumeConfiguration.managedEbsVolume.fileSystemType, allowed: [ext3, ext4, ntfs, xfs], mayBeEmpty: false, from: validator}
  - {path: volumeConfiguration.managedEbsVolume.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: volumeConfiguration.managedEbsVolume.tagSpecifications.propagateTags, allowed: [NONE, SERVICE, TASK_DEFINITION], mayBeEmpty: false, from: validator}
  - {path: volumeConfiguration.managedEbsVolume.tagSpecifications.resourceType, allowed: [volume], from: validator}
  - {path: volumeConfiguration.managedEbsVolume.tagSpecifications.tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: volumeConfiguration.managedEbsVolume.tagSpecifications.tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'volumeConfiguration.managedEbsVolume.tagSpecifications.tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: volumeConfiguration.managedEbsVolume.throughput, range: {min: 0, max: 1000}, from: validator}
  - {path: vpcLatticeConfigurations.portName, length: {max: 64}, from: validator}
  - {path: vpcLatticeConfigurations.portName, pattern: '^[a-z0-9_][a-z0-9_-]*$', from: trial}
  - {path: vpcLatticeConfigurations.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: vpcLatticeConfigurations.targetGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecs-tag}
spec:
  targets:
  - {pulumi: 'aws:ecs:Tag'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecs_tag
    client: cli
    fields: [key, region, resourceArn, value]
  rules:
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: value, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecs-taskdefinition}
spec:
  targets:
  - {pulumi: 'aws:ecs:TaskDefinition'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecs_task_definition
    client: cli
    fields: [accessPointArn, accessPointId, authorizationConfig, autoprovision, configureAtLaunch, containerDefinitions, containerName, cpu, cpuArchitecture, credentialsParameter, dockerVolumeConfiguration, domain, driver, driverOpts, efsVolumeConfiguration, enableFaultInjection, ephemeralStorage, executionRoleArn, expression, family, fileSystemArn, fileSystemId, fsxWindowsFileServerVolumeConfiguration, hostPath, iam, ipcMode, labels, memory, name, networkMode, operatingSystemFamily, pidMode, placementConstraints, properties, proxyConfiguration, region, requiresCompatibilities, rootDirectory, runtimePlatform, s3filesVolumeConfiguration, scope, sizeInGib, skipDestroy, tags, taskRoleArn, trackLatest, transitEncryption, transitEncryptionPort, type, volumes]
  rules:
  - {path: containerDefinitions, immutable: true, severity: warning, from: code}
  - {path: cpu, immutable: true, compare: exact, computed: false, from: code}
  - {path: enableFaultInjection, immutable: true, compare: exact, computed: true, from: code}
  - {path: ephemeralStorage, immutable: true, compare: exact, from: code}
  - {path: ephemeralStorage.sizeInGib, range: {min: 21, max: 200}, from: validator}
  - {path: executionRoleArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: family, length: {max: 255}, from: validator}
  - {path: family, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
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
  - {path: proxyConfiguration, immutable: true, compare: exact, from: code}
  - {path: proxyConfiguration.type, allowed: [APPMESH], mayBeEmpty: false, from: validator}
  - {path: requiresCompatibilities, allowed: [EC2, EXTERNAL, FARGATE, MANAGED_INSTANCES], from: validator}
  - {path: requiresCompatibilities, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: runtimePlatform, immutable: true, compare: exact, from: code}
  - {path: runtimePlatform.cpuArchitecture, allowed: [ARM64, X86_64], mayBeEmpty: false, from: validator}
  - {path: runtimePlatform.operatingSystemFamily, allowed: [LINUX, WINDOWS_SERVER_2004_CORE, WINDOWS_SERVER_2016_FULL, WINDOWS_SERVER_2019_CORE, WINDOWS_SERVER_2019_FULL, WINDOWS_SERVER_2022_CORE, WINDOWS_SERVER_2022_FULL, WINDOWS_SERVER_2025_CORE, WINDOWS_SERVER_2025_FULL, WINDOWS_SERVER_20H2_CORE], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: taskRoleArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: taskRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: volumes, immutable: true, listType: set, from: code}
  - {path: volumes.dockerVolumeConfiguration.scope, allowed: [shared, task], mayBeEmpty: false, from: validator}
  - {path: volumes.efsVolumeConfiguration.authorizationConfig.iam, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: volumes.efsVolumeConfiguration.transitEncryption, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: volumes.efsVolumeConfiguration.transitEncryptionPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: volumes.fsxWindowsFileServerVolumeConfiguration.authorizationConfig.credentialsParameter, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: volumes.s3filesVolumeConfiguration.accessPointArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: volumes.s3filesVolumeConfiguration.fileSystemArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: volumes.s3filesVolumeConfiguration.transitEncryptionPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecs-taskset}
spec:
  targets:
  - {pulumi: 'aws:ecs:TaskSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecs_task_set
    client: cli
    fields: [assignPublicIp, base, capacityProvider, capacityProviderStrategies, cluster, containerName, containerPort, externalId, forceDelete, launchType, loadBalancerName, loadBalancers, networkConfiguration, platformVersion, port, region, registryArn, scale, securityGroups, service, serviceRegistries, subnets, tags, targetGroupArn, taskDefinition, unit, value, waitUntilStable, waitUntilStableTimeout, weight]
  rules:
  - {path: capacityProviderStrategies, forbids: [launchType], from: validator}
  - {path: capacityProviderStrategies, immutable: true, compare: exact, listType: set, from: code}
  - {path: capacityProviderStrategies.base, range: {min: 0, max: 100000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: capacityProviderStrategies.weight, range: {min: 0, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: cluster, immutable: true, compare: exact, from: code}
  - {path: externalId, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchType, allowed: [EC2, EXTERNAL, FARGATE, MANAGED_INSTANCES], mayBeEmpty: false, from: validator}
  - {path: launchType, immutable: true, compare: exact, computed: true, from: code}
  - {path: loadBalancers, immutable: true, compare: exact, listType: set, from: code}
  - {path: loadBalancers.containerPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: loadBalancers.targetGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: networkConfiguration, immutable: true, compare: exact, from: code}
  - {path: networkConfiguration.securityGroups, items: {max: 5}, witness: cfn-lint 1.64.0, from: validator}
  - {path: networkConfiguration.subnets, items: {max: 16}, witness: cfn-lint 1.64.0, from: validator}
  - {path: platformVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: scale.unit, allowed: [PERCENT], mayBeEmpty: false, from: validator}
  - {path: scale.value, range: {min: 0, max: 100}, witness: cfn-lint 1.64.0, from: validator}
  - {path: service, immutable: true, compare: exact, from: code}
  - {path: serviceRegistries, immutable: true, compare: exact, from: code}
  - {path: serviceRegistries.containerPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: serviceRegistries.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: serviceRegistries.registryArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: taskDefinition, immutable: true, compare: exact, from: code}
  - {path: waitUntilStableTimeout, format: duration, mayBeEmpty: false, from: validator}
