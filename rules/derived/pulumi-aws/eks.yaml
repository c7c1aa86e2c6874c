# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-eks-accessentry}
spec:
  targets:
  - {pulumi: 'aws:eks:AccessEntry'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_access_entry
    client: cli
    fields: [clusterName, kubernetesGroups, principalArn, region, tags, type, userName]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 100}, from: validator}
  - {path: clusterName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: principalArn, immutable: true, compare: exact, from: code}
  - {path: principalArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [EC2, EC2_LINUX, EC2_WINDOWS, FARGATE_LINUX, HYBRID_LINUX, STANDARD], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-eks-accesspolicyassociation}
spec:
  targets:
  - {pulumi: 'aws:eks:AccessPolicyAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_eks_access_policy_association
    client: cli
    fields: [accessScope, clusterName, namespaces, policyArn, principalArn, region, type]
  rules:
  - {path: accessScope, immutable: true, compare: exact, from: code}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 100}, from: validator}
  - {path: clusterName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: policyArn, immutable: true, compare: exact, from: code}
  - {path: policyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: principalArn, immutable: true, compare: exact, from: code}
  - {path: principalArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-eks-addon}
spec:
  targets:
  - {pulumi: 'aws:eks:Addon'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_addon
    client: cli
    fields: [addonName, addonVersion, clusterName, configurationValues, namespace, namespaceConfig, podIdentityAssociations, preserve, region, resolveConflictsOnCreate, resolveConflictsOnUpdate, roleArn, serviceAccount, serviceAccountRoleArn, tags]
  rules:
  - {path: addonName, immutable: true, compare: exact, from: code}
  - {path: addonVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: clusterName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: namespaceConfig, immutable: true, compare: exact, from: code}
  - {path: namespaceConfig.namespace, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: namespaceConfig.namespace, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: podIdentityAssociations.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resolveConflictsOnCreate, allowed: [NONE, OVERWRITE], mayBeEmpty: false, from: validator}
  - {path: resolveConflictsOnUpdate, allowed: [NONE, OVERWRITE, PRESERVE], mayBeEmpty: false, from: validator}
  - {path: serviceAccountRoleArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serviceAccountRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-eks-capability}
spec:
  targets:
  - {pulumi: 'aws:eks:Capability'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_capability
    client: cli
    fields: [argoCd, awsIdc, capabilityName, clusterName, configuration, create, delete, deletePropagationPolicy, id, idcInstanceArn, idcRegion, identities, namespace, networkAccess, rbacRoleMappings, region, role, roleArn, tags, timeouts, type, update, vpceIds]
  rules:
  - {path: capabilityName, immutable: true, from: code}
  - {path: capabilityName, length: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: clusterName, immutable: true, from: code}
  - {path: clusterName, length: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: configuration.argoCd.awsIdc.idcInstanceArn, format: arn, from: validator}
  - {path: configuration.argoCd.awsIdc.idcRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: configuration.argoCd.rbacRoleMappings.identities, required: true, from: validator}
  - {path: configuration.argoCd.rbacRoleMappings.identities.type, allowed: [SSO_GROUP, SSO_USER], from: validator}
  - {path: configuration.argoCd.rbacRoleMappings.role, allowed: [ADMIN, EDITOR, VIEWER], from: validator}
  - {path: deletePropagationPolicy, allowed: [RETAIN], from: validator}
  - {path: roleArn, format: arn, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: type, allowed: [ACK, ARGOCD, KRO], from: validator}
  - {path: type, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-eks-cluster}
spec:
  targets:
  - {pulumi: 'aws:eks:Cluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_cluster
    client: cli
    fields: [accessConfig, authenticationMode, blockStorage, bootstrapClusterCreatorAdminPermissions, bootstrapSelfManagedAddons, cidrs, computeConfig, controlPlaneInstanceType, controlPlanePlacement, controlPlaneScalingConfig, defaultAddonsToRemoves, deletionProtection, elasticLoadBalancing, enabled, enabledClusterLogTypes, encryptionConfig, endpointPrivateAccess, endpointPublicAccess, forceUpdateVersion, groupName, ipFamily, keyArn, kubernetesNetworkConfig, name, nodePools, nodeRoleArn, outpostArns, outpostConfig, provider, publicAccessCidrs, region, remoteNetworkConfig, remoteNodeNetworks, remotePodNetworks, resources, roleArn, securityGroupIds, serviceIpv4Cidr, storageConfig, subnetIds, supportType, tags, tier, upgradePolicy, version, vpcConfig, zonalShiftConfig]
  rules:
  - {path: accessConfig.authenticationMode, allowed: [API, API_AND_CONFIG_MAP, CONFIG_MAP], mayBeEmpty: false, from: validator}
  - {path: accessConfig.bootstrapClusterCreatorAdminPermissions, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootstrapSelfManagedAddons, immutable: true, compare: exact, default: true, from: code}
  - {path: computeConfig.nodePools, allowed: [general-purpose, system], from: validator}
  - {path: computeConfig.nodeRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: controlPlaneScalingConfig.tier, allowed: [standard, tier-2xl, tier-4xl, tier-8xl, tier-xl], mayBeEmpty: false, from: validator}
  - {path: enabledClusterLogTypes, allowed: [api, audit, authenticator, controllerManager, scheduler], from: validator}
  - {path: encryptionConfig, forbids: [outpostConfig], from: validator}
  - {path: encryptionConfig.resources, allowed: [secrets], from: validator}
  - {path: kubernetesNetworkConfig, forbids: [outpostConfig], from: validator}
  - {path: kubernetesNetworkConfig.ipFamily, allowed: [ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: kubernetesNetworkConfig.ipFamily, immutable: true, compare: exact, computed: true, from: code}
  - {path: kubernetesNetworkConfig.serviceIpv4Cidr, format: cidr, mayBeEmpty: false, from: validator}
  - {path: kubernetesNetworkConfig.serviceIpv4Cidr, format: no-host-bits, from: validator}
  - {path: kubernetesNetworkConfig.serviceIpv4Cidr, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: outpostConfig.controlPlaneInstanceType, immutable: true, compare: exact, from: code}
  - {path: outpostConfig.controlPlanePlacement.groupName, immutable: true, compare: exact, from: code}
  - {path: outpostConfig.outpostArns, required: true, from: schema}
  - {path: remoteNetworkConfig, forbids: [outpostConfig], doubt: newer-release, from: validator}
  - {path: remoteNetworkConfig.remoteNodeNetworks.cidrs, format: ipv4-cidr, from: validator}
  - {path: remoteNetworkConfig.remoteNodeNetworks.cidrs, format: no-host-bits, from: validator}
  - {path: remoteNetworkConfig.remotePodNetworks.cidrs, format: ipv4-cidr, from: validator}
  - {path: remoteNetworkConfig.remotePodNetworks.cidrs, format: no-host-bits, from: validator}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: upgradePolicy.supportType, allowed: [EXTENDED, STANDARD], mayBeEmpty: false, from: validator}
  - {path: vpcConfig.publicAccessCidrs, format: cidr, from: validator}
  - {path: vpcConfig.publicAccessCidrs, format: no-host-bits, from: validator}
  - {path: vpcConfig.subnetIds, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-eks-fargateprofile}
spec:
  targets:
  - {pulumi: 'aws:eks:FargateProfile'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_fargate_profile
    client: cli
    fields: [clusterName, fargateProfileName, labels, namespace, podExecutionRoleArn, region, selectors, subnetIds, tags]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 100}, from: validator}
  - {path: clusterName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: fargateProfileName, immutable: true, compare: exact, from: code}
  - {path: fargateProfileName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: podExecutionRoleArn, immutable: true, compare: exact, from: code}
  - {path: selectors, immutable: true, compare: exact, listType: set, from: code}
  - {path: selectors, required: true, from: schema}
  - {path: selectors.labels, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'selectors.labels.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: subnetIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-eks-identityproviderconfig}
spec:
  targets:
  - {pulumi: 'aws:eks:IdentityProviderConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_identity_provider_config
    client: cli
    fields: [clientId, clusterName, groupsClaim, groupsPrefix, identityProviderConfigName, issuerUrl, oidc, region, requiredClaims, tags, usernameClaim, usernamePrefix]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: oidc, immutable: true, compare: exact, from: code}
  - {path: oidc.groupsClaim, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: oidc.groupsPrefix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: oidc.issuerUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: oidc.requiredClaims, keys: true, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'oidc.requiredClaims.*', length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: oidc.usernameClaim, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: oidc.usernamePrefix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-eks-nodegroup}
spec:
  targets:
  - {pulumi: 'aws:eks:NodeGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_node_group
    client: cli
    fields: [amiType, capacityType, clusterName, desiredSize, diskSize, ec2SshKey, effect, enabled, forceUpdateVersion, id, instanceTypes, key, labels, launchTemplate, maxParallelNodesRepairedCount, maxParallelNodesRepairedPercentage, maxSize, maxUnavailable, maxUnavailablePercentage, maxUnhealthyNodeThresholdCount, maxUnhealthyNodeThresholdPercentage, minRepairWaitTimeMins, minSize, name, nodeGroupName, nodeGroupNamePrefix, nodeMonitoringCondition, nodeRepairConfig, nodeRepairConfigOverrides, nodeRoleArn, nodeUnhealthyReason, region, releaseVersion, remoteAccess, repairAction, scalingConfig, sourceSecurityGroupIds, subnetIds, tags, taints, updateConfig, updateStrategy, value, version]
  rules:
  - {path: amiType, allowed: [AL2023_ARM_64_NVIDIA, AL2023_ARM_64_STANDARD, AL2023_x86_64_NEURON, AL2023_x86_64_NVIDIA, AL2023_x86_64_STANDARD, AL2_ARM_64, AL2_x86_64, AL2_x86_64_GPU, BOTTLEROCKET_ARM_64, BOTTLEROCKET_ARM_64_FIPS, BOTTLEROCKET_ARM_64_NVIDIA, BOTTLEROCKET_ARM_64_NVIDIA_FIPS, BOTTLEROCKET_x86_64, BOTTLEROCKET_x86_64_FIPS, BOTTLEROCKET_x86_64_NVIDIA, BOTTLEROCKET_x86_64_NVIDIA_FIPS, CUSTOM, WINDOWS_CORE_2019_x86_64, WINDOWS_CORE_2022_x86_64, WINDOWS_CORE_2025_x86_64, WINDOWS_FULL_2019_x86_64, WINDOWS_FULL_2022_x86_64, WINDOWS_FULL_2025_x86_64], mayBeEmpty: false, from: validator}
  - {path: amiType, immutable: true, compare: exact, computed: true, from: code}
  - {path: capacityType, allowed: [CAPACITY_BLOCK, ON_DEMAND, SPOT], mayBeEmpty: false, from: validator}
  - {path: capacityType, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 100}, from: validator}
  - {path: clusterName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: diskSize, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceTypes, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: labels, keys: true, length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: launchTemplate.id, forbids: [name], from: validator}
  - {path: launchTemplate.id, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate.id, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate.name, length: {min: 3, max: 125}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: launchTemplate.version, length: {max: 255}, from: validator}
  - {path: nodeGroupName, forbids: [nodeGroupNamePrefix], from: validator}
  - {path: nodeGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeGroupName, length: {max: 63}, from: validator}
  - {path: nodeGroupNamePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeGroupNamePrefix, length: {max: 37}, from: validator}
  - {path: nodeRepairConfig.maxParallelNodesRepairedCount, forbids: [maxParallelNodesRepairedPercentage], from: validator}
  - {path: nodeRepairConfig.maxParallelNodesRepairedCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nodeRepairConfig.maxParallelNodesRepairedPercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nodeRepairConfig.maxUnhealthyNodeThresholdCount, forbids: [maxUnhealthyNodeThresholdPercentage], from: validator}
  - {path: nodeRepairConfig.maxUnhealthyNodeThresholdCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nodeRepairConfig.maxUnhealthyNodeThresholdPercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nodeRepairConfig.nodeRepairConfigOverrides.minRepairWaitTimeMins, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nodeRepairConfig.nodeRepairConfigOverrides.repairAction, allowed: [NoAction, Reboot, Replace], from: validator}
  - {path: nodeRoleArn, immutable: true, compare: exact, from: code}
  - {path: remoteAccess, immutable: true, compare: exact, from: code}
  - {path: scalingConfig.desiredSize, range: {min: 0}, from: validator}
  - {path: scalingConfig.maxSize, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scalingConfig.minSize, range: {min: 0}, from: validator}
  - {path: subnetIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: taints, items: {max: 50}, from: schema}
  - {path: taints.effect, allowed: [NO_EXECUTE, NO_SCHEDULE, PREFER_NO_SCHEDULE], from: validator}
  - {path: taints.key, length: {max: 63}, from: validator}
  - {path: taints.value, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: updateConfig, exactlyOneOf: [maxUnavailable, maxUnavailablePercentage], from: validator}
  - {path: updateConfig.maxUnavailable, range: {min: 1, max: 100}, from: validator}
  - {path: updateConfig.maxUnavailablePercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: updateConfig.updateStrategy, allowed: [DEFAULT, MINIMAL], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-eks-podidentityassociation}
spec:
  targets:
  - {pulumi: 'aws:eks:PodIdentityAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_pod_identity_association
    client: cli
    fields: [clusterName, disableSessionTags, namespace, region, roleArn, serviceAccount, tags, targetRoleArn]
  rules:
  - {path: clusterName, immutable: true, from: code}
  - {path: namespace, immutable: true, from: code}
  - {path: roleArn, format: arn, from: validator}
  - {path: serviceAccount, immutable: true, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetRoleArn, format: arn, mayBeEmpty: false, from: validator}
