# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-emr-blockpublicaccessconfiguration}
spec:
  targets:
  - {pulumi: 'aws:emr:BlockPublicAccessConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_emr_block_public_access_configuration
    client: cli
    fields: [blockPublicSecurityGroupRules, maxRange, minRange, permittedPublicSecurityGroupRuleRanges, region]
  rules:
  - {path: blockPublicSecurityGroupRules, immutable: true, compare: exact, from: code}
  - {path: permittedPublicSecurityGroupRuleRanges.maxRange, range: {min: 1, max: 65535}, from: validator}
  - {path: permittedPublicSecurityGroupRuleRanges.minRange, range: {min: 1, max: 65535}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-emr-cluster}
spec:
  targets:
  - {pulumi: 'aws:emr:Cluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_emr_cluster
    client: cli
    fields: [actionOnFailure, adDomainJoinPassword, adDomainJoinUser, additionalInfo, additionalMasterSecurityGroups, additionalSlaveSecurityGroups, allocationStrategy, applications, args, autoTerminationPolicy, autoscalingPolicy, autoscalingRole, bidPrice, bidPriceAsPercentageOfOnDemandPrice, blockDurationMinutes, bootstrapActions, classification, configurations, configurationsJson, coreInstanceFleet, coreInstanceGroup, crossRealmTrustPrincipalPassword, customAmiId, ebsConfigs, ebsRootVolumeSize, ec2Attributes, emrManagedMasterSecurityGroup, emrManagedSlaveSecurityGroup, hadoopJarStep, idleTimeout, instanceCount, instanceProfile, instanceRole, instanceType, instanceTypeConfigs, iops, jar, kdcAdminPassword, keepJobFlowAliveWhenNoSteps, kerberosAttributes, keyName, launchSpecifications, listStepsStates, logEncryptionKmsKeyId, logUri, mainClass, masterInstanceFleet, masterInstanceGroup, name, onDemandSpecifications, osReleaseLabel, path, placementGroupConfigs, placementStrategy, properties, realm, region, releaseLabel, scaleDownBehavior, securityConfiguration, serviceAccessSecurityGroup, serviceRole, size, spotSpecifications, stepConcurrencyLevel, steps, subnetId, subnetIds, tags, targetOnDemandCapacity, targetSpotCapacity, terminationProtection, throughput, timeoutAction, timeoutDurationMinutes, type, unhealthyNodeReplacement, visibleToAllUsers, volumesPerInstance, weightedCapacity]
  rules:
  - {path: additionalInfo, format: json, from: validator}
  - {path: additionalInfo, immutable: true, compare: json, computed: false, from: code}
  - {path: applications, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: autoTerminationPolicy.idleTimeout, range: {min: 60, max: 604800}, from: validator}
  - {path: autoscalingRole, immutable: true, compare: exact, computed: false, from: code}
  - {path: autoscalingRole, length: {max: 10280}, witness: cfn-lint 1.64.0, from: model}
  - {path: bootstrapActions.args, length: {max: 10280}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: bootstrapActions.name, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: bootstrapActions.path, length: {max: 10280}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: configurations, forbids: [configurationsJson], from: validator}
  - {path: configurations, immutable: true, compare: exact, computed: false, from: code}
  - {path: configurationsJson, format: json, from: validator}
  - {path: configurationsJson, immutable: true, compare: json, computed: false, from: code}
  - {path: coreInstanceFleet, forbids: [coreInstanceGroup], from: validator}
  - {path: coreInstanceFleet, forbids: [masterInstanceGroup], from: validator}
  - {path: coreInstanceFleet.instanceTypeConfigs.ebsConfigs.type, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], from: validator}
  - {path: coreInstanceFleet.launchSpecifications.onDemandSpecifications.allocationStrategy, allowed: [lowest-price, prioritized], from: validator}
  - {path: coreInstanceFleet.launchSpecifications.spotSpecifications.allocationStrategy, allowed: [capacity-optimized, capacity-optimized-prioritized, diversified, lowest-price, price-capacity-optimized], from: validator}
  - {path: coreInstanceFleet.launchSpecifications.spotSpecifications.timeoutAction, allowed: [SWITCH_TO_ON_DEMAND, TERMINATE_CLUSTER], from: validator}
  - {path: coreInstanceGroup.autoscalingPolicy, format: json, from: validator}
  - {path: coreInstanceGroup.bidPrice, immutable: true, compare: exact, computed: false, from: code}
  - {path: coreInstanceGroup.ebsConfigs, immutable: true, listType: set, from: code}
  - {path: coreInstanceGroup.ebsConfigs.type, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], from: validator}
  - {path: coreInstanceGroup.instanceCount, range: {min: 1}, from: validator}
  - {path: coreInstanceGroup.instanceType, immutable: true, compare: exact, from: code}
  - {path: coreInstanceGroup.name, immutable: true, compare: exact, computed: false, from: code}
  - {path: customAmiId, immutable: true, compare: exact, computed: false, from: code}
  - {path: customAmiId, length: {max: 256}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: model}
  - {path: ebsRootVolumeSize, immutable: true, compare: exact, computed: false, from: code}
  - {path: ec2Attributes, immutable: true, compare: exact, from: code}
  - {path: ec2Attributes.subnetId, forbids: [subnetIds], from: validator}
  - {path: keepJobFlowAliveWhenNoSteps, immutable: true, compare: exact, computed: true, from: code}
  - {path: kerberosAttributes, immutable: true, compare: exact, from: code}
  - {path: kerberosAttributes.adDomainJoinPassword, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: kerberosAttributes.adDomainJoinUser, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: kerberosAttributes.crossRealmTrustPrincipalPassword, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: kerberosAttributes.kdcAdminPassword, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: kerberosAttributes.realm, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: listStepsStates, allowed: [CANCELLED, CANCEL_PENDING, COMPLETED, FAILED, INTERRUPTED, PENDING, RUNNING], from: validator}
  - {path: logEncryptionKmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: logEncryptionKmsKeyId, length: {max: 10280}, witness: cfn-lint 1.64.0, from: model}
  - {path: logUri, immutable: true, severity: warning, from: code}
  - {path: logUri, length: {max: 10280}, witness: cfn-lint 1.64.0, from: model}
  - {path: masterInstanceFleet, forbids: [coreInstanceGroup], from: validator}
  - {path: masterInstanceFleet, forbids: [masterInstanceGroup], from: validator}
  - {path: masterInstanceFleet.instanceTypeConfigs.ebsConfigs.type, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], from: validator}
  - {path: masterInstanceFleet.launchSpecifications.onDemandSpecifications.allocationStrategy, allowed: [lowest-price, prioritized], from: validator}
  - {path: masterInstanceFleet.launchSpecifications.spotSpecifications.allocationStrategy, allowed: [capacity-optimized, capacity-optimized-prioritized, diversified, lowest-price, price-capacity-optimized], from: validator}
  - {path: masterInstanceFleet.launchSpecifications.spotSpecifications.timeoutAction, allowed: [SWITCH_TO_ON_DEMAND, TERMINATE_CLUSTER], from: validator}
  - {path: masterInstanceGroup, immutable: true, from: code}
  - {path: masterInstanceGroup.ebsConfigs.type, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], from: validator}
  - {path: masterInstanceGroup.instanceCount, allowed: [1, 3], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: osReleaseLabel, immutable: true, compare: exact, computed: false, from: code}
  - {path: osReleaseLabel, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: placementGroupConfigs, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: placementGroupConfigs.instanceRole, allowed: [CORE, MASTER, TASK], from: validator}
  - {path: placementGroupConfigs.placementStrategy, allowed: [CLUSTER, NONE, PARTITION, SPREAD], mayBeEmpty: false, from: validator}
  - {path: releaseLabel, immutable: true, compare: exact, from: code}
  - {path: releaseLabel, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: scaleDownBehavior, allowed: [TERMINATE_AT_INSTANCE_HOUR, TERMINATE_AT_TASK_COMPLETION], mayBeEmpty: false, from: validator}
  - {path: scaleDownBehavior, immutable: true, compare: exact, computed: true, from: code}
  - {path: securityConfiguration, immutable: true, compare: exact, computed: false, from: code}
  - {path: securityConfiguration, length: {max: 10280}, witness: cfn-lint 1.64.0, from: model}
  - {path: serviceRole, immutable: true, compare: exact, from: code}
  - {path: serviceRole, length: {max: 10280}, witness: cfn-lint 1.64.0, from: model}
  - {path: stepConcurrencyLevel, range: {min: 1, max: 256}, from: validator}
  - {path: steps, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: steps.actionOnFailure, allowed: [CANCEL_AND_WAIT, CONTINUE, TERMINATE_CLUSTER, TERMINATE_JOB_FLOW], from: validator}
  - {path: steps.hadoopJarStep.args, length: {max: 10280}, witness: cfn-lint 1.64.0, from: model}
  - {path: steps.hadoopJarStep.jar, length: {max: 10280}, witness: cfn-lint 1.64.0, from: model}
  - {path: steps.hadoopJarStep.mainClass, length: {max: 10280}, witness: cfn-lint 1.64.0, from: model}
  - {path: steps.name, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-emr-instancefleet}
spec:
  targets:
  - {pulumi: 'aws:emr:InstanceFleet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_emr_instance_fleet
    client: cli
    fields: [allocationStrategy, bidPrice, bidPriceAsPercentageOfOnDemandPrice, blockDurationMinutes, classification, clusterId, configurations, ebsConfigs, instanceType, instanceTypeConfigs, iops, launchSpecifications, name, onDemandSpecifications, properties, region, size, spotSpecifications, targetOnDemandCapacity, targetSpotCapacity, timeoutAction, timeoutDurationMinutes, type, volumesPerInstance, weightedCapacity]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceTypeConfigs, immutable: true, listType: set, from: code}
  - {path: instanceTypeConfigs.bidPrice, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: instanceTypeConfigs.ebsConfigs.type, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], from: validator}
  - {path: instanceTypeConfigs.instanceType, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: launchSpecifications, immutable: true, compare: exact, from: code}
  - {path: launchSpecifications.onDemandSpecifications.allocationStrategy, allowed: [lowest-price, prioritized], from: validator}
  - {path: launchSpecifications.spotSpecifications.allocationStrategy, allowed: [capacity-optimized, capacity-optimized-prioritized, diversified, lowest-price, price-capacity-optimized], from: validator}
  - {path: launchSpecifications.spotSpecifications.timeoutAction, allowed: [SWITCH_TO_ON_DEMAND, TERMINATE_CLUSTER], from: validator}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-emr-instancegroup}
spec:
  targets:
  - {pulumi: 'aws:emr:InstanceGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_emr_instance_group
    client: cli
    fields: [autoscalingPolicy, bidPrice, clusterId, configurationsJson, ebsConfigs, ebsOptimized, instanceCount, instanceType, iops, name, region, size, type, volumesPerInstance]
  rules:
  - {path: autoscalingPolicy, format: json, from: validator}
  - {path: bidPrice, immutable: true, compare: exact, computed: false, from: code}
  - {path: bidPrice, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: configurationsJson, format: json, from: validator}
  - {path: ebsConfigs, immutable: true, listType: set, from: code}
  - {path: ebsConfigs.type, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], from: validator}
  - {path: ebsOptimized, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceType, immutable: true, compare: exact, from: code}
  - {path: instanceType, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-emr-managedscalingpolicy}
spec:
  targets:
  - {pulumi: 'aws:emr:ManagedScalingPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_emr_managed_scaling_policy
    client: cli
    fields: [clusterId, computeLimits, maximumCapacityUnits, maximumCoreCapacityUnits, maximumOndemandCapacityUnits, minimumCapacityUnits, region, scalingStrategy, unitType, utilizationPerformanceIndex]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: computeLimits, immutable: true, compare: exact, listType: set, from: code}
  - {path: computeLimits, required: true, from: schema}
  - {path: computeLimits.unitType, allowed: [InstanceFleetUnits, Instances, VCPU], from: validator}
  - {path: scalingStrategy, allowed: [ADVANCED, DEFAULT], mayBeEmpty: false, from: validator}
  - {path: scalingStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: utilizationPerformanceIndex, allowed: [1, 25, 50, 75, 100], from: validator}
  - {path: utilizationPerformanceIndex, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-emr-securityconfiguration}
spec:
  targets:
  - {pulumi: 'aws:emr:SecurityConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_emr_security_configuration
    client: cli
    fields: [configuration, name, namePrefix, region]
  rules:
  - {path: configuration, format: json, from: validator}
  - {path: configuration, immutable: true, compare: exact, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 10280}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-emr-studio}
spec:
  targets:
  - {pulumi: 'aws:emr:Studio'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_emr_studio
    client: cli
    fields: [authMode, defaultS3Location, description, encryptionKeyArn, engineSecurityGroupId, idpAuthUrl, idpRelayStateParameterName, name, region, serviceRole, subnetIds, tags, userRole, vpcId, workspaceSecurityGroupId]
  rules:
  - {path: authMode, allowed: [IAM, SSO], from: validator}
  - {path: authMode, immutable: true, compare: exact, from: code}
  - {path: defaultS3Location, length: {max: 10280}, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: encryptionKeyArn, length: {max: 10280}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: engineSecurityGroupId, immutable: true, compare: exact, from: code}
  - {path: engineSecurityGroupId, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: idpAuthUrl, immutable: true, compare: exact, computed: false, from: code}
  - {path: idpAuthUrl, length: {max: 10280}, witness: botocore 1.45.8, from: model}
  - {path: idpRelayStateParameterName, immutable: true, compare: exact, computed: false, from: code}
  - {path: idpRelayStateParameterName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: serviceRole, immutable: true, compare: exact, from: code}
  - {path: serviceRole, length: {max: 10280}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serviceRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: subnetIds, items: {max: 5}, from: validator}
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: userRole, immutable: true, compare: exact, computed: false, from: code}
  - {path: userRole, length: {max: 10280}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workspaceSecurityGroupId, immutable: true, compare: exact, from: code}
  - {path: workspaceSecurityGroupId, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-emr-studiosessionmapping}
spec:
  targets:
  - {pulumi: 'aws:emr:StudioSessionMapping'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_emr_studio_session_mapping
    client: cli
    fields: [identityId, identityName, identityType, region, sessionPolicyArn, studioId]
  rules:
  - {exactlyOneOf: [identityId, identityName], from: validator}
  - {path: identityId, immutable: true, compare: exact, computed: true, from: code}
  - {path: identityId, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: identityName, immutable: true, compare: exact, computed: true, from: code}
  - {path: identityName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: identityType, allowed: [GROUP, USER], from: validator}
  - {path: identityType, immutable: true, compare: exact, from: code}
  - {path: sessionPolicyArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sessionPolicyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: studioId, immutable: true, compare: exact, from: code}
  - {path: studioId, length: {max: 256}, witness: botocore 1.45.8, from: model}
