# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accessentry.eks.aws.upbound.io}
spec:
  targets:
  - {group: eks.aws.m.upbound.io, kind: AccessEntry}
  - {group: eks.aws.upbound.io, kind: AccessEntry}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_access_entry
    client: sdk
    fields: [clusterName, kubernetesGroups, principalArn, region, tags, type, userName]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 100}, from: validator}
  - {path: clusterName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: clusterName, required: true, from: schema}
  - {path: principalArn, immutable: true, compare: exact, from: code}
  - {path: principalArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: principalArn, required: true, mayBeEmpty: true, when: {principalArnFromRoleRef: {set: false}, principalArnFromRoleSelector: {set: false}}, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [EC2, EC2_LINUX, EC2_WINDOWS, FARGATE_LINUX, HYBRID_LINUX, STANDARD], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accesspolicyassociation.eks.aws.upbound.io}
spec:
  targets:
  - {group: eks.aws.m.upbound.io, kind: AccessPolicyAssociation}
  - {group: eks.aws.upbound.io, kind: AccessPolicyAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_eks_access_policy_association
    client: sdk
    fields: [accessScope, clusterName, namespaces, policyArn, principalArn, region, type]
  rules:
  - {path: accessScope, immutable: true, compare: exact, from: code}
  - {path: accessScope, items: {max: 1}, from: schema}
  - {path: accessScope, required: true, from: schema}
  - {path: accessScope.type, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 100}, from: validator}
  - {path: clusterName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: clusterName, required: true, from: schema}
  - {path: policyArn, immutable: true, compare: exact, from: code}
  - {path: policyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: policyArn, required: true, mayBeEmpty: true, from: schema}
  - {path: principalArn, immutable: true, compare: exact, from: code}
  - {path: principalArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: principalArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: addon.eks.aws.upbound.io}
spec:
  targets:
  - {group: eks.aws.m.upbound.io, kind: Addon}
  - {group: eks.aws.upbound.io, kind: Addon}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_addon
    client: sdk
    fields: [addonName, addonVersion, clusterName, configurationValues, namespace, namespaceConfig, podIdentityAssociation, preserve, region, resolveConflictsOnCreate, resolveConflictsOnUpdate, roleArn, serviceAccount, serviceAccountRoleArn, tags]
  rules:
  - {path: addonName, immutable: true, compare: exact, from: code}
  - {path: addonName, required: true, from: schema}
  - {path: addonVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: clusterName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: clusterName, required: true, from: schema}
  - {path: namespaceConfig, immutable: true, compare: exact, from: code}
  - {path: namespaceConfig, items: {max: 1}, from: schema}
  - {path: namespaceConfig.namespace, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: namespaceConfig.namespace, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: podIdentityAssociation.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: podIdentityAssociation.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: podIdentityAssociation.serviceAccount, required: true, mayBeEmpty: true, from: schema}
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
metadata: {name: capability.eks.aws.upbound.io}
spec:
  targets:
  - {group: eks.aws.m.upbound.io, kind: Capability}
  - {group: eks.aws.upbound.io, kind: Capability}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_capability
    client: framework
    fields: [argoCd, awsIdc, capabilityName, clusterName, configuration, deletePropagationPolicy, id, idcInstanceArn, idcRegion, identity, namespace, networkAccess, rbacRoleMapping, region, role, roleArn, tags, type, vpceIds]
  rules:
  - {path: capabilityName, immutable: true, from: code}
  - {path: capabilityName, length: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: capabilityName, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterName, immutable: true, from: code}
  - {path: clusterName, length: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: clusterName, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration, items: {max: 1}, from: validator}
  - {path: configuration.argoCd, items: {max: 1}, from: validator}
  - {path: configuration.argoCd.awsIdc, items: {max: 1}, from: validator}
  - {path: configuration.argoCd.awsIdc, required: true, from: validator}
  - {path: configuration.argoCd.awsIdc.idcInstanceArn, format: arn, from: validator}
  - {path: configuration.argoCd.awsIdc.idcInstanceArn, required: true, from: schema}
  - {path: configuration.argoCd.awsIdc.idcRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: configuration.argoCd.networkAccess, items: {max: 1}, from: validator}
  - {path: configuration.argoCd.rbacRoleMapping.identity, required: true, from: validator}
  - {path: configuration.argoCd.rbacRoleMapping.identity.id, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.argoCd.rbacRoleMapping.identity.type, allowed: [SSO_GROUP, SSO_USER], from: validator}
  - {path: configuration.argoCd.rbacRoleMapping.identity.type, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.argoCd.rbacRoleMapping.role, allowed: [ADMIN, EDITOR, VIEWER], from: validator}
  - {path: configuration.argoCd.rbacRoleMapping.role, required: true, mayBeEmpty: true, from: schema}
  - {path: deletePropagationPolicy, allowed: [RETAIN], from: validator}
  - {path: deletePropagationPolicy, required: true, mayBeEmpty: true, from: schema}
  - {path: roleArn, format: arn, from: validator}
  - {path: roleArn, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [ACK, ARGOCD, KRO], from: validator}
  - {path: type, immutable: true, from: code}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.eks.aws.upbound.io}
spec:
  targets:
  - {group: eks.aws.m.upbound.io, kind: Cluster}
  - {group: eks.aws.upbound.io, kind: Cluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_cluster
    identifier: name
    client: sdk
    fields: [accessConfig, authenticationMode, blockStorage, bootstrapClusterCreatorAdminPermissions, bootstrapSelfManagedAddons, cidrs, computeConfig, controlPlaneEgressMode, controlPlaneInstanceType, controlPlanePlacement, controlPlaneScalingConfig, deletionProtection, elasticLoadBalancing, enabled, enabledClusterLogTypes, encryptionConfig, endpointPrivateAccess, endpointPublicAccess, etcdInstanceType, etcdPlacement, forceUpdateVersion, groupName, ipFamily, keyArn, kubernetesNetworkConfig, nodePools, nodeRoleArn, outpostArns, outpostConfig, provider, publicAccessCidrs, region, remoteNetworkConfig, remoteNodeNetworks, remotePodNetworks, resources, roleArn, securityGroupIds, serviceIpv4Cidr, spreadLevel, storageConfig, subnetIds, supportType, tags, tier, upgradePolicy, version, vpcConfig, zonalShiftConfig]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: accessConfig, items: {max: 1}, from: schema}
  - {path: accessConfig.authenticationMode, allowed: [API, API_AND_CONFIG_MAP, CONFIG_MAP], mayBeEmpty: false, from: validator}
  - {path: accessConfig.bootstrapClusterCreatorAdminPermissions, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootstrapSelfManagedAddons, immutable: true, compare: exact, default: true, from: code}
  - {path: computeConfig, items: {max: 1}, from: schema}
  - {path: computeConfig.nodePools, allowed: [general-purpose, system], from: validator}
  - {path: computeConfig.nodeRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: controlPlaneScalingConfig, items: {max: 1}, from: schema}
  - {path: controlPlaneScalingConfig.tier, allowed: [standard, tier-2xl, tier-4xl, tier-8xl, tier-xl], mayBeEmpty: false, from: validator}
  - {path: enabledClusterLogTypes, allowed: [api, audit, authenticator, controllerManager, scheduler], from: validator}
  - {path: encryptionConfig, forbids: [outpostConfig], from: validator}
  - {path: encryptionConfig, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: encryptionConfig.provider, items: {max: 1}, from: schema}
  - {path: encryptionConfig.provider, required: true, from: schema}
  - {path: encryptionConfig.provider.keyArn, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionConfig.resources, allowed: [secrets], from: validator}
  - {path: encryptionConfig.resources, required: true, mayBeEmpty: true, from: schema}
  - {path: kubernetesNetworkConfig, forbids: [outpostConfig], from: validator}
  - {path: kubernetesNetworkConfig, items: {max: 1}, from: schema}
  - {path: kubernetesNetworkConfig.elasticLoadBalancing, items: {max: 1}, from: schema}
  - {path: kubernetesNetworkConfig.ipFamily, allowed: [ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: kubernetesNetworkConfig.ipFamily, immutable: true, compare: exact, computed: true, from: code}
  - {path: kubernetesNetworkConfig.serviceIpv4Cidr, format: cidr, mayBeEmpty: false, from: validator}
  - {path: kubernetesNetworkConfig.serviceIpv4Cidr, format: no-host-bits, from: validator}
  - {path: kubernetesNetworkConfig.serviceIpv4Cidr, immutable: true, compare: exact, computed: true, from: code}
  - {path: outpostConfig, items: {max: 1}, from: schema}
  - {path: outpostConfig.controlPlaneInstanceType, immutable: true, compare: exact, from: code}
  - {path: outpostConfig.controlPlaneInstanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: outpostConfig.controlPlanePlacement, items: {max: 1}, from: schema}
  - {path: outpostConfig.controlPlanePlacement.groupName, immutable: true, compare: exact, from: code}
  - {path: outpostConfig.controlPlanePlacement.groupName, required: true, mayBeEmpty: true, doubt: newer-release, from: schema}
  - {path: outpostConfig.outpostArns, required: true, from: schema}
  - {path: remoteNetworkConfig, forbids: [outpostConfig], doubt: newer-release, from: validator}
  - {path: remoteNetworkConfig, items: {max: 1}, from: schema}
  - {path: remoteNetworkConfig.remoteNodeNetworks, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: remoteNetworkConfig.remoteNodeNetworks, required: true, doubt: newer-release, from: schema}
  - {path: remoteNetworkConfig.remoteNodeNetworks.cidrs, format: ipv4-cidr, from: validator}
  - {path: remoteNetworkConfig.remoteNodeNetworks.cidrs, format: no-host-bits, from: validator}
  - {path: remoteNetworkConfig.remotePodNetworks, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: remoteNetworkConfig.remotePodNetworks.cidrs, format: ipv4-cidr, from: validator}
  - {path: remoteNetworkConfig.remotePodNetworks.cidrs, format: no-host-bits, from: validator}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: storageConfig, items: {max: 1}, from: schema}
  - {path: storageConfig.blockStorage, items: {max: 1}, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: upgradePolicy, items: {max: 1}, from: schema}
  - {path: upgradePolicy.supportType, allowed: [EXTENDED, STANDARD], mayBeEmpty: false, from: validator}
  - {path: vpcConfig, items: {max: 1}, from: schema}
  - {path: vpcConfig, required: true, from: schema}
  - {path: vpcConfig.controlPlaneEgressMode, allowed: [AWS_MANAGED, CUSTOMER_ROUTED], ignoreCase: true, from: description}
  - {path: vpcConfig.publicAccessCidrs, format: cidr, from: validator}
  - {path: vpcConfig.publicAccessCidrs, format: no-host-bits, from: validator}
  - {path: vpcConfig.subnetIds, required: true, from: schema}
  - {path: zonalShiftConfig, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterauth.eks.aws.upbound.io}
spec:
  targets:
  - {group: eks.aws.m.upbound.io, kind: ClusterAuth}
  - {group: eks.aws.upbound.io, kind: ClusterAuth}
  source: terraform-provider-aws 6.46.0
  derived:
    fields: [clusterName, refreshPeriod, region]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: fargateprofile.eks.aws.upbound.io}
spec:
  targets:
  - {group: eks.aws.m.upbound.io, kind: FargateProfile}
  - {group: eks.aws.upbound.io, kind: FargateProfile}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_fargate_profile
    client: sdk
    fields: [clusterName, labels, namespace, podExecutionRoleArn, region, selector, subnetIds, tags]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 100}, from: validator}
  - {path: clusterName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: clusterName, required: true, from: schema}
  - {path: podExecutionRoleArn, immutable: true, compare: exact, from: code}
  - {path: podExecutionRoleArn, required: true, from: schema}
  - {path: selector, immutable: true, compare: exact, listType: set, from: code}
  - {path: selector, required: true, from: schema}
  - {path: selector.labels, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'selector.labels.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: selector.namespace, required: true, from: schema}
  - {path: subnetIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: identityproviderconfig.eks.aws.upbound.io}
spec:
  targets:
  - {group: eks.aws.m.upbound.io, kind: IdentityProviderConfig}
  - {group: eks.aws.upbound.io, kind: IdentityProviderConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_identity_provider_config
    client: sdk
    fields: [clientId, clusterName, groupsClaim, groupsPrefix, issuerUrl, oidc, region, requiredClaims, tags, usernameClaim, usernamePrefix]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, required: true, from: schema}
  - {path: oidc, immutable: true, compare: exact, from: code}
  - {path: oidc, items: {max: 1}, from: schema}
  - {path: oidc, required: true, from: schema}
  - {path: oidc.clientId, required: true, from: schema}
  - {path: oidc.groupsClaim, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: oidc.groupsPrefix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: oidc.issuerUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: oidc.issuerUrl, required: true, from: schema}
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
metadata: {name: nodegroup.eks.aws.upbound.io}
spec:
  targets:
  - {group: eks.aws.m.upbound.io, kind: NodeGroup}
  - {group: eks.aws.upbound.io, kind: NodeGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_node_group
    identifier: node_group_name
    client: sdk
    computed: [launchTemplate.id, launchTemplate.name]
    fields: [amiType, capacityType, clusterName, desiredSize, diskSize, ec2SshKey, effect, enabled, forceUpdateVersion, id, instanceTypes, key, labels, launchTemplate, maxParallelNodesRepairedCount, maxParallelNodesRepairedPercentage, maxSize, maxUnavailable, maxUnavailablePercentage, maxUnhealthyNodeThresholdCount, maxUnhealthyNodeThresholdPercentage, minRepairWaitTimeMins, minSize, name, nodeMonitoringCondition, nodeRepairConfig, nodeRepairConfigOverrides, nodeRoleArn, nodeUnhealthyReason, region, releaseVersion, remoteAccess, repairAction, scalingConfig, sourceSecurityGroupIds, subnetIds, tags, taint, updateConfig, updateStrategy, value, version]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, from: validator}
  - {path: amiType, allowed: [AL2023_ARM_64_NVIDIA, AL2023_ARM_64_STANDARD, AL2023_x86_64_NEURON, AL2023_x86_64_NVIDIA, AL2023_x86_64_STANDARD, AL2_ARM_64, AL2_x86_64, AL2_x86_64_GPU, BOTTLEROCKET_ARM_64, BOTTLEROCKET_ARM_64_FIPS, BOTTLEROCKET_ARM_64_NVIDIA, BOTTLEROCKET_ARM_64_NVIDIA_FIPS, BOTTLEROCKET_x86_64, BOTTLEROCKET_x86_64_FIPS, BOTTLEROCKET_x86_64_NVIDIA, BOTTLEROCKET_x86_64_NVIDIA_FIPS, CUSTOM, WINDOWS_CORE_2019_x86_64, WINDOWS_CORE_2022_x86_64, WINDOWS_CORE_2025_x86_64, WINDOWS_FULL_2019_x86_64, WINDOWS_FULL_2022_x86_64, WINDOWS_FULL_2025_x86_64], mayBeEmpty: false, from: validator}
  - {path: amiType, immutable: true, compare: exact, computed: true, from: code}
  - {path: capacityType, allowed: [CAPACITY_BLOCK, ON_DEMAND, SPOT], mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: capacityType, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 100}, from: validator}
  - {path: clusterName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: clusterName, required: true, from: schema}
  - {path: diskSize, immutable: true, compare: exact, computed: true, from: code}
  - {path: diskSize, wholeNumber: true, from: validator}
  - {path: instanceTypes, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: labels, keys: true, length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: launchTemplate, forbids: [remoteAccess], from: description}
  - {path: launchTemplate, items: {max: 1}, from: schema}
  - {path: launchTemplate.id, forbids: [name], from: validator}
  - {path: launchTemplate.id, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate.id, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate.name, length: {min: 3, max: 125}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: launchTemplate.name, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: launchTemplate.version, length: {max: 255}, from: validator}
  - {path: launchTemplate.version, required: true, from: schema}
  - {path: nodeRepairConfig, items: {max: 1}, from: schema}
  - {path: nodeRepairConfig.maxParallelNodesRepairedCount, forbids: [maxParallelNodesRepairedPercentage], from: validator}
  - {path: nodeRepairConfig.maxParallelNodesRepairedCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nodeRepairConfig.maxParallelNodesRepairedCount, wholeNumber: true, from: validator}
  - {path: nodeRepairConfig.maxParallelNodesRepairedPercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nodeRepairConfig.maxParallelNodesRepairedPercentage, wholeNumber: true, from: validator}
  - {path: nodeRepairConfig.maxUnhealthyNodeThresholdCount, forbids: [maxUnhealthyNodeThresholdPercentage], from: validator}
  - {path: nodeRepairConfig.maxUnhealthyNodeThresholdCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nodeRepairConfig.maxUnhealthyNodeThresholdCount, wholeNumber: true, from: validator}
  - {path: nodeRepairConfig.maxUnhealthyNodeThresholdPercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nodeRepairConfig.maxUnhealthyNodeThresholdPercentage, wholeNumber: true, from: validator}
  - {path: nodeRepairConfig.nodeRepairConfigOverrides.minRepairWaitTimeMins, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nodeRepairConfig.nodeRepairConfigOverrides.minRepairWaitTimeMins, required: true, from: schema}
  - {path: nodeRepairConfig.nodeRepairConfigOverrides.minRepairWaitTimeMins, wholeNumber: true, from: validator}
  - {path: nodeRepairConfig.nodeRepairConfigOverrides.nodeMonitoringCondition, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeRepairConfig.nodeRepairConfigOverrides.nodeUnhealthyReason, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeRepairConfig.nodeRepairConfigOverrides.repairAction, allowed: [NoAction, Reboot, Replace], from: validator}
  - {path: nodeRepairConfig.nodeRepairConfigOverrides.repairAction, required: true, from: schema}
  - {path: nodeRoleArn, immutable: true, compare: exact, from: code}
  - {path: nodeRoleArn, required: true, from: schema}
  - {path: remoteAccess, immutable: true, compare: exact, from: code}
  - {path: remoteAccess, items: {max: 1}, from: schema}
  - {path: scalingConfig, items: {max: 1}, from: schema}
  - {path: scalingConfig, required: true, from: schema}
  - {path: scalingConfig.desiredSize, range: {min: 0}, from: validator}
  - {path: scalingConfig.desiredSize, required: true, doubt: zero-value, from: schema}
  - {path: scalingConfig.desiredSize, wholeNumber: true, from: validator}
  - {path: scalingConfig.maxSize, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scalingConfig.maxSize, required: true, from: schema}
  - {path: scalingConfig.maxSize, wholeNumber: true, from: validator}
  - {path: scalingConfig.minSize, range: {min: 0}, from: validator}
  - {path: scalingConfig.minSize, required: true, doubt: zero-value, from: schema}
  - {path: scalingConfig.minSize, wholeNumber: true, from: validator}
  - {path: subnetIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: taint, items: {max: 50}, from: schema}
  - {path: taint.effect, allowed: [NO_EXECUTE, NO_SCHEDULE, PREFER_NO_SCHEDULE], from: validator}
  - {path: taint.effect, required: true, from: schema}
  - {path: taint.key, length: {max: 63}, doubt: wider-model, from: validator}
  - {path: taint.key, required: true, from: schema}
  - {path: taint.value, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: updateConfig, exactlyOneOf: [maxUnavailable, maxUnavailablePercentage], from: validator}
  - {path: updateConfig, items: {max: 1}, from: schema}
  - {path: updateConfig.maxUnavailable, range: {min: 1, max: 100}, from: validator}
  - {path: updateConfig.maxUnavailable, wholeNumber: true, from: validator}
  - {path: updateConfig.maxUnavailablePercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: updateConfig.maxUnavailablePercentage, wholeNumber: true, from: validator}
  - {path: updateConfig.updateStrategy, allowed: [DEFAULT, MINIMAL], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: podidentityassociation.eks.aws.upbound.io}
spec:
  targets:
  - {group: eks.aws.m.upbound.io, kind: PodIdentityAssociation}
  - {group: eks.aws.upbound.io, kind: PodIdentityAssociation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_eks_pod_identity_association
    client: framework
    fields: [clusterName, disableSessionTags, namespace, region, roleArn, serviceAccount, tags, targetRoleArn]
  rules:
  - {path: clusterName, immutable: true, from: code}
  - {path: clusterName, required: true, mayBeEmpty: true, from: schema}
  - {path: namespace, immutable: true, from: code}
  - {path: namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: roleArn, format: arn, from: validator}
  - {path: roleArn, required: true, from: schema}
  - {path: serviceAccount, immutable: true, from: code}
  - {path: serviceAccount, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetRoleArn, format: arn, mayBeEmpty: false, from: validator}
