# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aks.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: Aks}
  - {group: cluster.palette.m.crossplane.io, kind: Aks}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_aks
    client: cli
    fields: [action, additionalAnnotations, additionalLabels, applySetting, backupLocationId, backupPolicy, cloudAccountId, cloudConfig, clusterMetaAttribute, clusterProfile, clusterRbacBinding, clusterTemplate, clusterTimezone, clusterUids, configurationScanSchedule, conformanceScanSchedule, content, context, controlPlaneCidr, controlPlaneSubnetName, controlPlaneSubnetSecurityGroupName, count, description, diskSizeGb, effect, expiryInHour, externalTrafficPolicy, forceDelete, forceDeleteDelay, hostConfig, hostEndpointType, id, includeAllClusters, includeClusterResources, includeClusterResourcesMode, includeDisks, ingressHost, instanceType, isSystemNodePool, key, loadBalancerSourceRanges, machinePool, manifest, max, maxSurge, maxUnavailable, min, name, namespace, namespaces, node, nodeId, osPatchAfter, osPatchOnBoot, osPatchSchedule, osSku, osType, overrideClusterApiConfig, overrideKubeadmConfiguration, overrideScaling, pack, pauseAgentUpgrades, penetrationScanSchedule, prefix, privateCluster, region, registryName, registryUid, renewK8SCertificatesNow, resourceAllocation, resourceGroup, reviewRepaveState, role, scanPolicy, schedule, skipCompletion, sshKey, storageAccountType, subjects, subscriptionId, tag, tags, taints, type, uid, updateStrategy, updateWorkerPoolsInParallel, value, values, variables, vnetCidrBlock, vnetName, vnetResourceGroup, workerCidr, workerSubnetName, workerSubnetSecurityGroupName]
  rules:
  - {path: applySetting, allowed: [DownloadAndInstall, DownloadAndInstallLater], mayBeEmpty: false, from: validator}
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.expiryInHour, wholeNumber: true, from: validator}
  - {path: backupPolicy.includeClusterResources, forbids: [includeClusterResourcesMode], from: validator}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], mayBeEmpty: false, from: validator}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudAccountId, immutable: true, compare: exact, from: code}
  - {path: cloudAccountId, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig, items: {max: 1}, from: schema}
  - {path: cloudConfig, required: true, from: schema}
  - {path: cloudConfig.controlPlaneCidr, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudConfig.controlPlaneSubnetName, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudConfig.controlPlaneSubnetSecurityGroupName, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudConfig.privateCluster, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudConfig.region, immutable: true, compare: exact, from: code}
  - {path: cloudConfig.region, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.resourceGroup, immutable: true, compare: exact, from: code}
  - {path: cloudConfig.resourceGroup, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.sshKey, immutable: true, compare: exact, from: code}
  - {path: cloudConfig.sshKey, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.subscriptionId, immutable: true, compare: exact, from: code}
  - {path: cloudConfig.subscriptionId, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.vnetCidrBlock, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudConfig.vnetName, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudConfig.vnetResourceGroup, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudConfig.workerCidr, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudConfig.workerSubnetName, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudConfig.workerSubnetSecurityGroupName, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, allowed: [User, Group, ServiceAccount], from: validator}
  - {path: clusterRbacBinding.subjects.type, required: true, from: schema}
  - {path: clusterRbacBinding.type, allowed: [RoleBinding, ClusterRoleBinding], from: validator}
  - {path: clusterRbacBinding.type, required: true, from: schema}
  - {path: clusterTemplate, items: {max: 1}, from: schema}
  - {path: clusterTemplate.clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterTemplate.id, required: true, mayBeEmpty: true, from: schema}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: forceDeleteDelay, range: {min: 20}, from: validator}
  - {path: forceDeleteDelay, wholeNumber: true, from: validator}
  - {path: hostConfig.hostEndpointType, allowed: [Ingress, LoadBalancer], mayBeEmpty: false, from: validator}
  - {path: machinePool, required: true, from: schema}
  - {path: machinePool.count, required: true, from: schema}
  - {path: machinePool.count, wholeNumber: true, from: validator}
  - {path: machinePool.diskSizeGb, required: true, from: schema}
  - {path: machinePool.diskSizeGb, wholeNumber: true, from: validator}
  - {path: machinePool.instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.isSystemNodePool, required: true, from: schema}
  - {path: machinePool.max, wholeNumber: true, from: validator}
  - {path: machinePool.min, wholeNumber: true, from: validator}
  - {path: machinePool.name, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.node.action, allowed: [cordon, uncordon], from: validator}
  - {path: machinePool.node.action, required: true, from: schema}
  - {path: machinePool.node.nodeId, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.osSku, allowed: [Ubuntu, AzureLinux, Windows2022], mayBeEmpty: false, from: validator}
  - {path: machinePool.osType, allowed: [Linux, Windows], mayBeEmpty: false, from: validator}
  - {path: machinePool.overrideScaling, items: {max: 1}, from: schema}
  - {path: machinePool.storageAccountType, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], ignoreCase: true, from: description}
  - {path: machinePool.taints.effect, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.key, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.value, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.updateStrategy, allowed: [RollingUpdateScaleOut, RollingUpdateScaleIn, OverrideScaling], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: osPatchAfter, format: date-time, mayBeEmpty: false, from: validator}
  - {path: osPatchSchedule, format: cron, mayBeEmpty: false, from: validator}
  - {path: pauseAgentUpgrades, allowed: [lock, unlock], mayBeEmpty: false, from: validator}
  - {path: renewK8SCertificatesNow, format: date-time, mayBeEmpty: false, from: validator}
  - {path: scanPolicy, items: {max: 1}, from: schema}
  - {path: scanPolicy.configurationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.conformanceScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.penetrationScanSchedule, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apachecloudstack.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: ApacheCloudstack}
  - {group: cluster.palette.m.crossplane.io, kind: ApacheCloudstack}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_apache_cloudstack
    client: cli
    fields: [action, additionalAnnotations, additionalLabels, applySetting, backupLocationId, backupPolicy, cidr, cloudAccountId, cloudConfig, clusterMetaAttribute, clusterProfile, clusterRbacBinding, clusterTemplate, clusterTimezone, clusterUids, configurationScanSchedule, conformanceScanSchedule, content, context, controlPlane, controlPlaneAsWorker, controlPlaneEndpoint, count, description, effect, expiryInHour, externalTrafficPolicy, forceDelete, forceDeleteDelay, gateway, hostConfig, hostEndpointType, id, includeAllClusters, includeClusterResources, includeClusterResourcesMode, includeDisks, ingressHost, ipAddress, key, loadBalancerSourceRanges, machinePool, manifest, max, maxSurge, maxUnavailable, min, name, namespace, namespaces, netmask, network, networkId, networkName, node, nodeId, nodeRepaveInterval, offering, osPatchAfter, osPatchOnBoot, osPatchSchedule, overrideClusterApiConfig, overrideHealthCheckConfiguration, overrideKubeadmConfiguration, overrideScaling, pack, pauseAgentUpgrades, penetrationScanSchedule, prefix, project, registryName, registryUid, renewK8SCertificatesNow, resourceAllocation, reviewRepaveState, role, routingMode, scanPolicy, schedule, skipCompletion, sshKeyName, subjects, syncWithCks, tag, tags, taints, template, type, uid, updateStrategy, updateWorkerPoolsInParallel, value, values, variables, vpc, zone]
  rules:
  - {path: applySetting, allowed: [DownloadAndInstall, DownloadAndInstallLater], mayBeEmpty: false, from: validator}
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.expiryInHour, wholeNumber: true, from: validator}
  - {path: backupPolicy.includeClusterResources, forbids: [includeClusterResourcesMode], from: validator}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], mayBeEmpty: false, from: validator}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudAccountId, immutable: true, compare: exact, from: code}
  - {path: cloudAccountId, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig, items: {max: 1}, from: schema}
  - {path: cloudConfig, required: true, from: schema}
  - {path: cloudConfig.project, items: {max: 1}, from: schema}
  - {path: cloudConfig.zone, required: true, from: schema}
  - {path: cloudConfig.zone.name, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.zone.network, items: {max: 1}, from: schema}
  - {path: cloudConfig.zone.network.name, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.zone.network.vpc, items: {max: 1}, from: schema}
  - {path: cloudConfig.zone.network.vpc.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.type, allowed: [spectro, manifest, helm, oci], ignoreCase: true, from: description}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, allowed: [User, Group, ServiceAccount], from: validator}
  - {path: clusterRbacBinding.subjects.type, required: true, from: schema}
  - {path: clusterRbacBinding.type, allowed: [RoleBinding, ClusterRoleBinding], from: validator}
  - {path: clusterRbacBinding.type, required: true, from: schema}
  - {path: clusterTemplate, items: {max: 1}, from: schema}
  - {path: clusterTemplate.clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterTemplate.id, required: true, mayBeEmpty: true, from: schema}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: forceDeleteDelay, range: {min: 20}, from: validator}
  - {path: forceDeleteDelay, wholeNumber: true, from: validator}
  - {path: hostConfig.hostEndpointType, allowed: [Ingress, LoadBalancer], mayBeEmpty: false, from: validator}
  - {path: machinePool, required: true, from: schema}
  - {path: machinePool.count, required: true, from: schema}
  - {path: machinePool.count, wholeNumber: true, from: validator}
  - {path: machinePool.max, wholeNumber: true, from: validator}
  - {path: machinePool.min, wholeNumber: true, from: validator}
  - {path: machinePool.name, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.network.ipAddress, deprecated: true, from: schema}
  - {path: machinePool.node.action, allowed: [cordon, uncordon], from: validator}
  - {path: machinePool.node.action, required: true, from: schema}
  - {path: machinePool.node.nodeId, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.nodeRepaveInterval, wholeNumber: true, from: validator}
  - {path: machinePool.offering, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.overrideScaling, items: {max: 1}, from: schema}
  - {path: machinePool.taints.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], ignoreCase: true, from: description}
  - {path: machinePool.taints.effect, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.key, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.value, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.template, items: {max: 1}, from: schema}
  - {path: machinePool.updateStrategy, allowed: [RollingUpdateScaleOut, RollingUpdateScaleIn, OverrideScaling], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: osPatchAfter, format: date-time, mayBeEmpty: false, from: validator}
  - {path: osPatchSchedule, format: cron, mayBeEmpty: false, from: validator}
  - {path: pauseAgentUpgrades, allowed: [lock, unlock], mayBeEmpty: false, from: validator}
  - {path: renewK8SCertificatesNow, format: date-time, mayBeEmpty: false, from: validator}
  - {path: scanPolicy, items: {max: 1}, from: schema}
  - {path: scanPolicy.configurationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.conformanceScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.penetrationScanSchedule, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: Aws}
  - {group: cluster.palette.m.crossplane.io, kind: Aws}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_aws
    client: cli
    fields: [action, additionalAnnotations, additionalLabels, additionalSecurityGroups, applySetting, azSubnets, azs, backupLocationId, backupPolicy, capacityType, cloudAccountId, cloudConfig, clusterMetaAttribute, clusterProfile, clusterRbacBinding, clusterTemplate, clusterTimezone, clusterType, clusterUids, configurationScanSchedule, conformanceScanSchedule, content, context, controlPlane, controlPlaneAsWorker, controlPlaneLb, count, description, diskSizeGb, effect, expiryInHour, externalTrafficPolicy, forceDelete, forceDeleteDelay, hostConfig, hostEndpointType, hostResourceGroupArn, id, includeAllClusters, includeClusterResources, includeClusterResourcesMode, includeDisks, ingressHost, instanceType, key, licenseConfigurationArns, loadBalancerSourceRanges, machinePool, manifest, max, maxPrice, maxSurge, maxUnavailable, min, name, namespace, namespaces, node, nodeId, nodeRepaveInterval, osPatchAfter, osPatchOnBoot, osPatchSchedule, overrideClusterApiConfig, overrideHealthCheckConfiguration, overrideKubeadmConfiguration, overrideScaling, pack, pauseAgentUpgrades, penetrationScanSchedule, prefix, region, registryName, registryUid, renewK8SCertificatesNow, resourceAllocation, reviewRepaveState, role, scanPolicy, schedule, skipCompletion, skipK8SUpgrade, sshKeyName, subjects, tag, tags, tagsMap, taints, type, uid, updateStrategy, updateWorkerPoolsInParallel, value, values, variables, vpcId]
  rules:
  - {path: applySetting, allowed: [DownloadAndInstall, DownloadAndInstallLater], mayBeEmpty: false, from: validator}
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.expiryInHour, wholeNumber: true, from: validator}
  - {path: backupPolicy.includeClusterResources, forbids: [includeClusterResourcesMode], from: validator}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], mayBeEmpty: false, from: validator}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudAccountId, immutable: true, compare: exact, from: code}
  - {path: cloudAccountId, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig, items: {max: 1}, from: schema}
  - {path: cloudConfig, required: true, from: schema}
  - {path: cloudConfig.controlPlaneLb, allowed: ['', Internet-facing, internal], from: validator}
  - {path: cloudConfig.controlPlaneLb, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudConfig.region, immutable: true, compare: exact, from: code}
  - {path: cloudConfig.region, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.sshKeyName, immutable: true, compare: exact, from: code}
  - {path: cloudConfig.sshKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.vpcId, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, allowed: [User, Group, ServiceAccount], from: validator}
  - {path: clusterRbacBinding.subjects.type, required: true, from: schema}
  - {path: clusterRbacBinding.type, allowed: [RoleBinding, ClusterRoleBinding], from: validator}
  - {path: clusterRbacBinding.type, required: true, from: schema}
  - {path: clusterTemplate, items: {max: 1}, from: schema}
  - {path: clusterTemplate.clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterTemplate.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterType, allowed: [PureManage, PureAttach], mayBeEmpty: false, from: validator}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: forceDeleteDelay, range: {min: 20}, from: validator}
  - {path: forceDeleteDelay, wholeNumber: true, from: validator}
  - {path: hostConfig.hostEndpointType, allowed: [Ingress, LoadBalancer], mayBeEmpty: false, from: validator}
  - {path: machinePool, required: true, from: schema}
  - {path: machinePool.capacityType, allowed: [on-demand, spot, host-resource-group], mayBeEmpty: false, from: validator}
  - {path: machinePool.count, required: true, from: schema}
  - {path: machinePool.count, wholeNumber: true, from: validator}
  - {path: machinePool.diskSizeGb, wholeNumber: true, from: validator}
  - {path: machinePool.instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.max, wholeNumber: true, from: validator}
  - {path: machinePool.min, wholeNumber: true, from: validator}
  - {path: machinePool.name, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.node.action, allowed: [cordon, uncordon], from: validator}
  - {path: machinePool.node.action, required: true, from: schema}
  - {path: machinePool.node.nodeId, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.nodeRepaveInterval, wholeNumber: true, from: validator}
  - {path: machinePool.overrideScaling, items: {max: 1}, from: schema}
  - {path: machinePool.skipK8SUpgrade, allowed: [enabled, disabled], mayBeEmpty: false, from: validator}
  - {path: machinePool.taints.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], ignoreCase: true, from: description}
  - {path: machinePool.taints.effect, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.key, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.value, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.updateStrategy, allowed: [RollingUpdateScaleOut, RollingUpdateScaleIn, OverrideScaling], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: osPatchAfter, format: date-time, mayBeEmpty: false, from: validator}
  - {path: osPatchSchedule, format: cron, mayBeEmpty: false, from: validator}
  - {path: pauseAgentUpgrades, allowed: [lock, unlock], mayBeEmpty: false, from: validator}
  - {path: renewK8SCertificatesNow, format: date-time, mayBeEmpty: false, from: validator}
  - {path: scanPolicy, items: {max: 1}, from: schema}
  - {path: scanPolicy.configurationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.conformanceScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.penetrationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: tagsMap, forbids: [tags], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: Azure}
  - {group: cluster.palette.m.crossplane.io, kind: Azure}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_azure
    client: cli
    fields: [action, additionalAnnotations, additionalLabels, applySetting, azs, backupLocationId, backupPolicy, cidrBlock, cloudAccountId, cloudConfig, clusterMetaAttribute, clusterProfile, clusterRbacBinding, clusterTemplate, clusterTimezone, clusterUids, configurationScanSchedule, conformanceScanSchedule, containerName, content, context, controlPlane, controlPlaneAsWorker, controlPlaneSubnet, count, description, disk, effect, expiryInHour, externalTrafficPolicy, forceDelete, forceDeleteDelay, hostConfig, hostEndpointType, id, includeAllClusters, includeClusterResources, includeClusterResourcesMode, includeDisks, ingressHost, instanceType, isSystemNodePool, key, loadBalancerSourceRanges, machinePool, manifest, maxSurge, maxUnavailable, name, namespace, namespaces, networkResourceGroup, node, nodeId, nodeRepaveInterval, osPatchAfter, osPatchOnBoot, osPatchSchedule, osType, overrideClusterApiConfig, overrideHealthCheckConfiguration, overrideKubeadmConfiguration, overrideScaling, pack, pauseAgentUpgrades, penetrationScanSchedule, prefix, privateApiServer, privateDnsZone, region, registryName, registryUid, renewK8SCertificatesNow, resourceAllocation, resourceGroup, reviewRepaveState, role, scanPolicy, schedule, securityGroupName, sizeGb, skipCompletion, sshKey, staticIp, storageAccountName, subjects, subscriptionId, tag, tags, taints, type, uid, updateStrategy, updateWorkerPoolsInParallel, value, values, variables, virtualNetworkCidrBlock, virtualNetworkName, workerNodeSubnet]
  rules:
  - {path: applySetting, allowed: [DownloadAndInstall, DownloadAndInstallLater], mayBeEmpty: false, from: validator}
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.expiryInHour, wholeNumber: true, from: validator}
  - {path: backupPolicy.includeClusterResources, forbids: [includeClusterResourcesMode], from: validator}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], mayBeEmpty: false, from: validator}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudAccountId, immutable: true, compare: exact, from: code}
  - {path: cloudAccountId, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig, items: {max: 1}, from: schema}
  - {path: cloudConfig, required: true, from: schema}
  - {path: cloudConfig.controlPlaneSubnet, items: {max: 1}, from: schema}
  - {path: cloudConfig.controlPlaneSubnet.cidrBlock, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.controlPlaneSubnet.name, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.networkResourceGroup, requires: [virtualNetworkName, virtualNetworkCidrBlock, controlPlaneSubnet, workerNodeSubnet], from: validator}
  - {path: cloudConfig.privateApiServer, items: {max: 1}, from: schema}
  - {path: cloudConfig.privateApiServer, requires: [networkResourceGroup, virtualNetworkName, virtualNetworkCidrBlock], from: validator}
  - {path: cloudConfig.privateApiServer.resourceGroup, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.region, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.resourceGroup, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.sshKey, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.subscriptionId, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.virtualNetworkCidrBlock, requires: [networkResourceGroup, virtualNetworkName, controlPlaneSubnet, workerNodeSubnet], from: validator}
  - {path: cloudConfig.virtualNetworkName, requires: [networkResourceGroup, virtualNetworkCidrBlock, controlPlaneSubnet, workerNodeSubnet], from: validator}
  - {path: cloudConfig.workerNodeSubnet, items: {max: 1}, from: schema}
  - {path: cloudConfig.workerNodeSubnet.cidrBlock, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.workerNodeSubnet.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, allowed: [User, Group, ServiceAccount], from: validator}
  - {path: clusterRbacBinding.subjects.type, required: true, from: schema}
  - {path: clusterRbacBinding.type, allowed: [RoleBinding, ClusterRoleBinding], from: validator}
  - {path: clusterRbacBinding.type, required: true, from: schema}
  - {path: clusterTemplate, items: {max: 1}, from: schema}
  - {path: clusterTemplate.clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterTemplate.id, required: true, mayBeEmpty: true, from: schema}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: forceDeleteDelay, range: {min: 20}, from: validator}
  - {path: forceDeleteDelay, wholeNumber: true, from: validator}
  - {path: hostConfig.hostEndpointType, allowed: [Ingress, LoadBalancer], mayBeEmpty: false, from: validator}
  - {path: machinePool, required: true, from: schema}
  - {path: machinePool.count, required: true, from: schema}
  - {path: machinePool.count, wholeNumber: true, from: validator}
  - {path: machinePool.disk, items: {max: 1}, from: schema}
  - {path: machinePool.disk.sizeGb, required: true, from: schema}
  - {path: machinePool.disk.sizeGb, wholeNumber: true, from: validator}
  - {path: machinePool.disk.type, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.name, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.node.action, allowed: [cordon, uncordon], from: validator}
  - {path: machinePool.node.action, required: true, from: schema}
  - {path: machinePool.node.nodeId, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.nodeRepaveInterval, wholeNumber: true, from: validator}
  - {path: machinePool.osType, allowed: [Linux, Windows], mayBeEmpty: false, from: validator}
  - {path: machinePool.overrideScaling, items: {max: 1}, from: schema}
  - {path: machinePool.taints.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], ignoreCase: true, from: description}
  - {path: machinePool.taints.effect, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.key, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.value, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.updateStrategy, allowed: [RollingUpdateScaleOut, RollingUpdateScaleIn, OverrideScaling], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: osPatchAfter, format: date-time, mayBeEmpty: false, from: validator}
  - {path: osPatchSchedule, format: cron, mayBeEmpty: false, from: validator}
  - {path: pauseAgentUpgrades, allowed: [lock, unlock], mayBeEmpty: false, from: validator}
  - {path: renewK8SCertificatesNow, format: date-time, mayBeEmpty: false, from: validator}
  - {path: scanPolicy, items: {max: 1}, from: schema}
  - {path: scanPolicy.configurationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.conformanceScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.penetrationScanSchedule, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: brownfield.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: Brownfield}
  - {group: cluster.palette.m.crossplane.io, kind: Brownfield}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_brownfield
    client: cli
    fields: [action, applySetting, backupLocationId, backupPolicy, cloudType, clusterProfile, clusterRbacBinding, clusterTimezone, clusterUids, configurationScanSchedule, conformanceScanSchedule, containerMountPath, content, context, description, expiryInHour, externalTrafficPolicy, forceDelete, forceDeleteDelay, hostConfig, hostEndpointType, hostPath, id, importMode, includeAllClusters, includeClusterResources, includeClusterResourcesMode, includeDisks, ingressHost, loadBalancerSourceRanges, machinePool, manifest, name, namespace, namespaces, noProxy, node, nodeId, nodeName, pack, pauseAgentUpgrades, penetrationScanSchedule, prefix, proxy, registryName, registryUid, renewK8SCertificatesNow, resourceAllocation, reviewRepaveState, role, scanPolicy, schedule, skipCompletion, subjects, tag, tags, type, uid, values, variables]
  rules:
  - {path: applySetting, allowed: [DownloadAndInstall, DownloadAndInstallLater], mayBeEmpty: false, from: validator}
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.expiryInHour, wholeNumber: true, from: validator}
  - {path: backupPolicy.includeClusterResources, forbids: [includeClusterResourcesMode], from: validator}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], mayBeEmpty: false, from: validator}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudType, allowed: [aws, azure, gcp, generic, apache-cloudstack], ignoreCase: true, from: description}
  - {path: cloudType, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, allowed: [User, Group, ServiceAccount], from: validator}
  - {path: clusterRbacBinding.subjects.type, required: true, from: schema}
  - {path: clusterRbacBinding.type, allowed: [RoleBinding, ClusterRoleBinding], from: validator}
  - {path: clusterRbacBinding.type, required: true, from: schema}
  - {path: context, allowed: [project, tenant], mayBeEmpty: false, from: validator}
  - {path: forceDeleteDelay, range: {min: 20}, from: validator}
  - {path: forceDeleteDelay, wholeNumber: true, from: validator}
  - {path: hostConfig.hostEndpointType, allowed: [Ingress, LoadBalancer], mayBeEmpty: false, from: validator}
  - {path: importMode, allowed: [read_only, full, ''], from: validator}
  - {path: machinePool.name, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.node.action, allowed: [cordon, uncordon], from: validator}
  - {path: machinePool.node.action, required: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: pauseAgentUpgrades, allowed: [lock, unlock], mayBeEmpty: false, from: validator}
  - {path: renewK8SCertificatesNow, format: date-time, mayBeEmpty: false, from: validator}
  - {path: scanPolicy, items: {max: 1}, from: schema}
  - {path: scanPolicy.configurationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.conformanceScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.penetrationScanSchedule, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configpolicy.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: ConfigPolicy}
  - {group: cluster.palette.m.crossplane.io, kind: ConfigPolicy}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_config_policy
    client: cli
    fields: [context, durationHrs, name, policyType, schedules, startCron, tags]
  rules:
  - {path: context, allowed: [project, tenant], mayBeEmpty: false, from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: policyType, allowed: [maintenance, upgrade], ignoreCase: true, from: description}
  - {path: schedules.durationHrs, range: {min: 1, max: 24}, from: description}
  - {path: schedules.durationHrs, required: true, from: schema}
  - {path: schedules.durationHrs, wholeNumber: true, from: validator}
  - {path: schedules.name, required: true, mayBeEmpty: true, from: schema}
  - {path: schedules.startCron, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configtemplate.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: ConfigTemplate}
  - {group: cluster.palette.m.crossplane.io, kind: ConfigTemplate}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_config_template
    client: cli
    fields: [assignStrategy, cloudType, clusterProfile, context, description, id, kind, name, policy, tags, upgradeNow, value, variables]
  rules:
  - {path: cloudType, immutable: true, compare: exact, from: code}
  - {path: cloudType, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.variables.assignStrategy, allowed: [all, cluster], mayBeEmpty: false, from: validator}
  - {path: clusterProfile.variables.name, required: true, mayBeEmpty: true, from: schema}
  - {path: context, allowed: [project, tenant], mayBeEmpty: false, from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: policy, items: {max: 1}, from: schema}
  - {path: policy.id, required: true, mayBeEmpty: true, from: schema}
  - {path: upgradeNow, format: date-time, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customcloud.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: CustomCloud}
  - {group: cluster.palette.m.crossplane.io, kind: CustomCloud}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_custom_cloud
    client: cli
    fields: [applySetting, backupLocationId, backupPolicy, cloud, cloudAccountId, cloudConfig, clusterProfile, clusterRbacBinding, clusterTemplate, clusterTimezone, clusterType, clusterUids, configurationScanSchedule, conformanceScanSchedule, content, context, controlPlane, controlPlaneAsWorker, countryCode, countryName, description, effect, expiryInHour, forceDelete, forceDeleteDelay, id, includeAllClusters, includeClusterResources, includeClusterResourcesMode, includeDisks, key, latitude, locationConfig, longitude, machinePool, manifest, name, namespace, namespaces, nodePoolConfig, osPatchAfter, osPatchOnBoot, osPatchSchedule, overrides, pack, pauseAgentUpgrades, penetrationScanSchedule, prefix, regionCode, regionName, registryName, registryUid, renewK8SCertificatesNow, resourceAllocation, role, scanPolicy, schedule, skipCompletion, subjects, tag, tags, taints, type, uid, updateWorkerPoolsInParallel, value, values, variables]
  rules:
  - {path: applySetting, allowed: [DownloadAndInstall, DownloadAndInstallLater], mayBeEmpty: false, from: validator}
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.expiryInHour, wholeNumber: true, from: validator}
  - {path: backupPolicy.includeClusterResources, forbids: [includeClusterResourcesMode], from: validator}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], mayBeEmpty: false, from: validator}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: cloud, immutable: true, compare: exact, from: code}
  - {path: cloud, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudAccountId, immutable: true, compare: exact, from: code}
  - {path: cloudAccountId, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig, items: {max: 1}, from: schema}
  - {path: cloudConfig, required: true, from: schema}
  - {path: cloudConfig.values, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, allowed: [User, Group, ServiceAccount], from: validator}
  - {path: clusterRbacBinding.subjects.type, required: true, from: schema}
  - {path: clusterRbacBinding.type, allowed: [RoleBinding, ClusterRoleBinding], from: validator}
  - {path: clusterRbacBinding.type, required: true, from: schema}
  - {path: clusterTemplate, items: {max: 1}, from: schema}
  - {path: clusterTemplate.clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterTemplate.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterType, allowed: [PureManage, PureAttach], mayBeEmpty: false, from: validator}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: forceDeleteDelay, range: {min: 20}, from: validator}
  - {path: forceDeleteDelay, wholeNumber: true, from: validator}
  - {path: locationConfig.latitude, required: true, from: schema}
  - {path: locationConfig.longitude, required: true, from: schema}
  - {path: machinePool, required: true, from: schema}
  - {path: machinePool.nodePoolConfig, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], ignoreCase: true, from: description}
  - {path: machinePool.taints.effect, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.key, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.value, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: osPatchAfter, format: date-time, mayBeEmpty: false, from: validator}
  - {path: osPatchSchedule, format: cron, mayBeEmpty: false, from: validator}
  - {path: pauseAgentUpgrades, allowed: [lock, unlock], mayBeEmpty: false, from: validator}
  - {path: renewK8SCertificatesNow, format: date-time, mayBeEmpty: false, from: validator}
  - {path: scanPolicy, items: {max: 1}, from: schema}
  - {path: scanPolicy.configurationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.conformanceScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.penetrationScanSchedule, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: edgenative.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: EdgeNative}
  - {group: cluster.palette.m.crossplane.io, kind: EdgeNative}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_edge_native
    client: cli
    fields: [action, additionalAnnotations, additionalLabels, applySetting, archType, backupLocationId, backupPolicy, cloudAccountId, cloudConfig, clusterMetaAttribute, clusterProfile, clusterRbacBinding, clusterTemplate, clusterTimezone, clusterUids, configurationScanSchedule, conformanceScanSchedule, content, context, controlPlane, controlPlaneAsWorker, countryCode, countryName, defaultGateway, description, dnsServers, edgeHost, effect, expiryInHour, externalTrafficPolicy, forceDelete, forceDeleteDelay, hostConfig, hostEndpointType, hostName, hostUid, id, includeAllClusters, includeClusterResources, includeClusterResourcesMode, includeDisks, ingressHost, isTwoNodeCluster, key, latitude, loadBalancerSourceRanges, locationConfig, longitude, machinePool, manifest, maxSurge, maxUnavailable, name, namespace, namespaces, nicName, node, nodeId, nodeRepaveInterval, ntpServers, osPatchAfter, osPatchOnBoot, osPatchSchedule, overlayCidrRange, overrideHealthCheckConfiguration, overrideKubeadmConfiguration, overrideScaling, pack, pauseAgentUpgrades, penetrationScanSchedule, prefix, regionCode, regionName, registryName, registryUid, renewK8SCertificatesNow, resourceAllocation, reviewRepaveState, role, scanPolicy, schedule, skipCompletion, skipK8SUpgrade, sshKeys, staticIp, subjects, subnetMask, tag, tags, taints, twoNodeRole, type, uid, updateStrategy, updateWorkerPoolsInParallel, value, values, variables, vip]
  rules:
  - {path: applySetting, allowed: [DownloadAndInstall, DownloadAndInstallLater], mayBeEmpty: false, from: validator}
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.expiryInHour, wholeNumber: true, from: validator}
  - {path: backupPolicy.includeClusterResources, forbids: [includeClusterResourcesMode], from: validator}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], mayBeEmpty: false, from: validator}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudAccountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudConfig, items: {max: 1}, from: schema}
  - {path: cloudConfig, required: true, from: schema}
  - {path: cloudConfig.overlayCidrRange, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, allowed: [User, Group, ServiceAccount], from: validator}
  - {path: clusterRbacBinding.subjects.type, required: true, from: schema}
  - {path: clusterRbacBinding.type, allowed: [RoleBinding, ClusterRoleBinding], from: validator}
  - {path: clusterRbacBinding.type, required: true, from: schema}
  - {path: clusterTemplate, items: {max: 1}, from: schema}
  - {path: clusterTemplate.clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterTemplate.id, required: true, mayBeEmpty: true, from: schema}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: forceDeleteDelay, range: {min: 20}, from: validator}
  - {path: forceDeleteDelay, wholeNumber: true, from: validator}
  - {path: hostConfig.hostEndpointType, allowed: [Ingress, LoadBalancer], mayBeEmpty: false, from: validator}
  - {path: locationConfig.latitude, required: true, from: schema}
  - {path: locationConfig.longitude, required: true, from: schema}
  - {path: machinePool, required: true, from: schema}
  - {path: machinePool.archType, allowed: [amd64, arm64], mayBeEmpty: false, from: validator}
  - {path: machinePool.edgeHost, required: true, from: schema}
  - {path: machinePool.edgeHost.hostUid, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.edgeHost.twoNodeRole, allowed: [primary, secondary], mayBeEmpty: false, from: validator}
  - {path: machinePool.name, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.node.action, allowed: [cordon, uncordon], from: validator}
  - {path: machinePool.node.action, required: true, from: schema}
  - {path: machinePool.node.nodeId, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.nodeRepaveInterval, wholeNumber: true, from: validator}
  - {path: machinePool.overrideScaling, items: {max: 1}, from: schema}
  - {path: machinePool.skipK8SUpgrade, allowed: [enabled, disabled], mayBeEmpty: false, from: validator}
  - {path: machinePool.taints.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], ignoreCase: true, from: description}
  - {path: machinePool.taints.effect, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.key, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.value, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.updateStrategy, allowed: [RollingUpdateScaleOut, RollingUpdateScaleIn, OverrideScaling], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: osPatchAfter, format: date-time, mayBeEmpty: false, from: validator}
  - {path: osPatchSchedule, format: cron, mayBeEmpty: false, from: validator}
  - {path: pauseAgentUpgrades, allowed: [lock, unlock], mayBeEmpty: false, from: validator}
  - {path: renewK8SCertificatesNow, format: date-time, mayBeEmpty: false, from: validator}
  - {path: scanPolicy, items: {max: 1}, from: schema}
  - {path: scanPolicy.configurationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.conformanceScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.penetrationScanSchedule, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: edgevsphere.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: EdgeVsphere}
  - {group: cluster.palette.m.crossplane.io, kind: EdgeVsphere}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_edge_vsphere
    client: cli
    fields: [action, additionalAnnotations, additionalLabels, backupLocationId, backupPolicy, cloudConfig, cluster, clusterMetaAttribute, clusterProfile, clusterRbacBinding, clusterTemplate, clusterTimezone, clusterUids, configurationScanSchedule, conformanceScanSchedule, content, context, controlPlane, controlPlaneAsWorker, count, countryCode, countryName, cpu, datacenter, datastore, description, diskSizeGb, edgeHostUid, effect, expiryInHour, externalTrafficPolicy, folder, forceDelete, forceDeleteDelay, hostConfig, hostEndpointType, id, imageTemplateFolder, includeAllClusters, includeClusterResources, includeClusterResourcesMode, includeDisks, ingressHost, instanceType, key, latitude, loadBalancerSourceRanges, locationConfig, longitude, machinePool, manifest, maxSurge, maxUnavailable, memoryMb, name, namespace, namespaces, network, networkSearchDomain, networkType, node, nodeId, nodeRepaveInterval, osPatchAfter, osPatchOnBoot, osPatchSchedule, overrideHealthCheckConfiguration, overrideKubeadmConfiguration, overrideScaling, pack, pauseAgentUpgrades, penetrationScanSchedule, placement, prefix, regionCode, regionName, registryName, registryUid, renewK8SCertificatesNow, resourceAllocation, resourcePool, reviewRepaveState, role, scanPolicy, schedule, skipCompletion, sshKey, sshKeys, staticIp, staticIpPoolId, subjects, tag, tags, taints, type, uid, updateStrategy, updateWorkerPoolsInParallel, value, values, variables, vip]
  rules:
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.expiryInHour, wholeNumber: true, from: validator}
  - {path: backupPolicy.includeClusterResources, forbids: [includeClusterResourcesMode], from: validator}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], mayBeEmpty: false, from: validator}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig, exactlyOneOf: [sshKey, sshKeys], from: validator}
  - {path: cloudConfig, items: {max: 1}, from: schema}
  - {path: cloudConfig, required: true, from: schema}
  - {path: cloudConfig.datacenter, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.folder, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.vip, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, allowed: [User, Group, ServiceAccount], from: validator}
  - {path: clusterRbacBinding.subjects.type, required: true, from: schema}
  - {path: clusterRbacBinding.type, allowed: [RoleBinding, ClusterRoleBinding], from: validator}
  - {path: clusterRbacBinding.type, required: true, from: schema}
  - {path: clusterTemplate, items: {max: 1}, from: schema}
  - {path: clusterTemplate.clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterTemplate.id, required: true, mayBeEmpty: true, from: schema}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: edgeHostUid, immutable: true, compare: exact, from: code}
  - {path: edgeHostUid, required: true, mayBeEmpty: true, from: schema}
  - {path: forceDeleteDelay, range: {min: 20}, from: validator}
  - {path: forceDeleteDelay, wholeNumber: true, from: validator}
  - {path: hostConfig.hostEndpointType, allowed: [Ingress, LoadBalancer], mayBeEmpty: false, from: validator}
  - {path: locationConfig.latitude, required: true, from: schema}
  - {path: locationConfig.longitude, required: true, from: schema}
  - {path: machinePool, required: true, from: schema}
  - {path: machinePool.count, required: true, from: schema}
  - {path: machinePool.count, wholeNumber: true, from: validator}
  - {path: machinePool.instanceType, items: {max: 1}, from: schema}
  - {path: machinePool.instanceType, required: true, from: schema}
  - {path: machinePool.instanceType.cpu, required: true, from: schema}
  - {path: machinePool.instanceType.cpu, wholeNumber: true, from: validator}
  - {path: machinePool.instanceType.diskSizeGb, required: true, from: schema}
  - {path: machinePool.instanceType.diskSizeGb, wholeNumber: true, from: validator}
  - {path: machinePool.instanceType.memoryMb, required: true, from: schema}
  - {path: machinePool.instanceType.memoryMb, wholeNumber: true, from: validator}
  - {path: machinePool.name, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.node.action, allowed: [cordon, uncordon], from: validator}
  - {path: machinePool.node.action, required: true, from: schema}
  - {path: machinePool.node.nodeId, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.nodeRepaveInterval, wholeNumber: true, from: validator}
  - {path: machinePool.overrideScaling, items: {max: 1}, from: schema}
  - {path: machinePool.placement, required: true, from: schema}
  - {path: machinePool.placement.cluster, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.placement.datastore, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.placement.network, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.placement.resourcePool, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], ignoreCase: true, from: description}
  - {path: machinePool.taints.effect, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.key, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.value, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.updateStrategy, allowed: [RollingUpdateScaleOut, RollingUpdateScaleIn, OverrideScaling], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: osPatchAfter, format: date-time, mayBeEmpty: false, from: validator}
  - {path: osPatchSchedule, format: cron, mayBeEmpty: false, from: validator}
  - {path: pauseAgentUpgrades, allowed: [lock, unlock], mayBeEmpty: false, from: validator}
  - {path: renewK8SCertificatesNow, format: date-time, mayBeEmpty: false, from: validator}
  - {path: scanPolicy, items: {max: 1}, from: schema}
  - {path: scanPolicy.configurationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.conformanceScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.penetrationScanSchedule, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eks.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: Eks}
  - {group: cluster.palette.m.crossplane.io, kind: Eks}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_eks
    client: cli
    fields: [action, additionalAnnotations, additionalLabels, additionalSecurityGroups, additionalTags, amiId, amiType, applySetting, azSubnets, azs, backupLocationId, backupPolicy, capacityType, cloudAccountId, cloudConfig, clusterMetaAttribute, clusterProfile, clusterRbacBinding, clusterTemplate, clusterTimezone, clusterUids, configurationScanSchedule, conformanceScanSchedule, content, context, count, description, diskSizeGb, effect, eksLaunchTemplate, encryptionConfigArn, endpointAccess, expiryInHour, externalTrafficPolicy, fargateProfile, forceDelete, forceDeleteDelay, hostConfig, hostEndpointType, id, includeAllClusters, includeClusterResources, includeClusterResourcesMode, includeDisks, ingressHost, instanceType, key, labels, loadBalancerSourceRanges, machinePool, manifest, max, maxPrice, maxSurge, maxUnavailable, min, name, namespace, namespaces, node, nodeId, osPatchAfter, osPatchOnBoot, osPatchSchedule, overrideClusterApiConfig, overrideKubeadmConfiguration, overrideScaling, pack, pauseAgentUpgrades, penetrationScanSchedule, prefix, privateAccessCidrs, publicAccessCidrs, region, registryName, registryUid, renewK8SCertificatesNow, resourceAllocation, reviewRepaveState, role, rootVolumeIops, rootVolumeThroughput, rootVolumeType, scanPolicy, schedule, selector, skipCompletion, sshKeyName, subjects, subnets, tag, tags, tagsMap, taints, type, uid, updateStrategy, updateWorkerPoolsInParallel, value, values, variables, vpcId]
  rules:
  - {path: applySetting, allowed: [DownloadAndInstall, DownloadAndInstallLater], mayBeEmpty: false, from: validator}
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.expiryInHour, wholeNumber: true, from: validator}
  - {path: backupPolicy.includeClusterResources, forbids: [includeClusterResourcesMode], from: validator}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], mayBeEmpty: false, from: validator}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudAccountId, immutable: true, compare: exact, from: code}
  - {path: cloudAccountId, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig, items: {max: 1}, from: schema}
  - {path: cloudConfig, required: true, from: schema}
  - {path: cloudConfig.azSubnets, immutable: true, severity: warning, from: code}
  - {path: cloudConfig.azs, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: cloudConfig.encryptionConfigArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudConfig.endpointAccess, allowed: [public, private, private_and_public], mayBeEmpty: false, from: validator}
  - {path: cloudConfig.endpointAccess, immutable: true, compare: exact, default: public, from: code}
  - {path: cloudConfig.region, immutable: true, compare: exact, from: code}
  - {path: cloudConfig.region, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.sshKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudConfig.vpcId, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, allowed: [User, Group, ServiceAccount], from: validator}
  - {path: clusterRbacBinding.subjects.type, required: true, from: schema}
  - {path: clusterRbacBinding.type, allowed: [RoleBinding, ClusterRoleBinding], from: validator}
  - {path: clusterRbacBinding.type, required: true, from: schema}
  - {path: clusterTemplate, items: {max: 1}, from: schema}
  - {path: clusterTemplate.clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterTemplate.id, required: true, mayBeEmpty: true, from: schema}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: fargateProfile.name, required: true, mayBeEmpty: true, from: schema}
  - {path: fargateProfile.selector, required: true, from: schema}
  - {path: fargateProfile.selector.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: forceDeleteDelay, range: {min: 20}, from: validator}
  - {path: forceDeleteDelay, wholeNumber: true, from: validator}
  - {path: hostConfig.hostEndpointType, allowed: [Ingress, LoadBalancer], mayBeEmpty: false, from: validator}
  - {path: machinePool, required: true, from: schema}
  - {path: machinePool.capacityType, allowed: [on-demand, spot], mayBeEmpty: false, from: validator}
  - {path: machinePool.count, required: true, from: schema}
  - {path: machinePool.count, wholeNumber: true, from: validator}
  - {path: machinePool.diskSizeGb, required: true, from: schema}
  - {path: machinePool.diskSizeGb, wholeNumber: true, from: validator}
  - {path: machinePool.eksLaunchTemplate, items: {max: 1}, from: schema}
  - {path: machinePool.eksLaunchTemplate.rootVolumeIops, wholeNumber: true, from: validator}
  - {path: machinePool.eksLaunchTemplate.rootVolumeThroughput, wholeNumber: true, from: validator}
  - {path: machinePool.instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.max, wholeNumber: true, from: validator}
  - {path: machinePool.min, wholeNumber: true, from: validator}
  - {path: machinePool.name, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.node.action, allowed: [cordon, uncordon], from: validator}
  - {path: machinePool.node.action, required: true, from: schema}
  - {path: machinePool.node.nodeId, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.overrideScaling, items: {max: 1}, from: schema}
  - {path: machinePool.taints.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], ignoreCase: true, from: description}
  - {path: machinePool.taints.effect, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.key, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.value, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.updateStrategy, allowed: [RollingUpdateScaleOut, RollingUpdateScaleIn, OverrideScaling], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: osPatchAfter, format: date-time, mayBeEmpty: false, from: validator}
  - {path: osPatchSchedule, format: cron, mayBeEmpty: false, from: validator}
  - {path: pauseAgentUpgrades, allowed: [lock, unlock], mayBeEmpty: false, from: validator}
  - {path: renewK8SCertificatesNow, format: date-time, mayBeEmpty: false, from: validator}
  - {path: scanPolicy, items: {max: 1}, from: schema}
  - {path: scanPolicy.configurationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.conformanceScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.penetrationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: tagsMap, forbids: [tags], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: GCP}
  - {group: cluster.palette.m.crossplane.io, kind: GCP}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_gcp
    client: cli
    fields: [action, additionalAnnotations, additionalLabels, applySetting, azs, backupLocationId, backupPolicy, cloudAccountId, cloudConfig, clusterMetaAttribute, clusterProfile, clusterRbacBinding, clusterTemplate, clusterTimezone, clusterUids, configurationScanSchedule, conformanceScanSchedule, content, context, controlPlane, controlPlaneAsWorker, count, description, diskSizeGb, effect, expiryInHour, externalTrafficPolicy, forceDelete, forceDeleteDelay, hostConfig, hostEndpointType, id, includeAllClusters, includeClusterResources, includeClusterResourcesMode, includeDisks, ingressHost, instanceType, key, loadBalancerSourceRanges, machinePool, manifest, maxSurge, maxUnavailable, name, namespace, namespaces, network, node, nodeId, nodeRepaveInterval, osPatchAfter, osPatchOnBoot, osPatchSchedule, overrideClusterApiConfig, overrideHealthCheckConfiguration, overrideKubeadmConfiguration, overrideScaling, pack, pauseAgentUpgrades, penetrationScanSchedule, prefix, project, region, registryName, registryUid, renewK8SCertificatesNow, resourceAllocation, reviewRepaveState, role, scanPolicy, schedule, skipCompletion, subjects, tag, tags, taints, type, uid, updateStrategy, updateWorkerPoolsInParallel, value, values, variables]
  rules:
  - {path: applySetting, allowed: [DownloadAndInstall, DownloadAndInstallLater], mayBeEmpty: false, from: validator}
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.expiryInHour, wholeNumber: true, from: validator}
  - {path: backupPolicy.includeClusterResources, forbids: [includeClusterResourcesMode], from: validator}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], mayBeEmpty: false, from: validator}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudAccountId, immutable: true, compare: exact, from: code}
  - {path: cloudAccountId, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig, items: {max: 1}, from: schema}
  - {path: cloudConfig, required: true, from: schema}
  - {path: cloudConfig.project, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.region, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, allowed: [User, Group, ServiceAccount], from: validator}
  - {path: clusterRbacBinding.subjects.type, required: true, from: schema}
  - {path: clusterRbacBinding.type, allowed: [RoleBinding, ClusterRoleBinding], from: validator}
  - {path: clusterRbacBinding.type, required: true, from: schema}
  - {path: clusterTemplate, items: {max: 1}, from: schema}
  - {path: clusterTemplate.clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterTemplate.id, required: true, mayBeEmpty: true, from: schema}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: forceDeleteDelay, range: {min: 20}, from: validator}
  - {path: forceDeleteDelay, wholeNumber: true, from: validator}
  - {path: hostConfig.hostEndpointType, allowed: [Ingress, LoadBalancer], mayBeEmpty: false, from: validator}
  - {path: machinePool, required: true, from: schema}
  - {path: machinePool.azs, required: true, from: schema}
  - {path: machinePool.count, required: true, from: schema}
  - {path: machinePool.count, wholeNumber: true, from: validator}
  - {path: machinePool.diskSizeGb, wholeNumber: true, from: validator}
  - {path: machinePool.instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.name, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.node.action, allowed: [cordon, uncordon], from: validator}
  - {path: machinePool.node.action, required: true, from: schema}
  - {path: machinePool.node.nodeId, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.nodeRepaveInterval, wholeNumber: true, from: validator}
  - {path: machinePool.overrideScaling, items: {max: 1}, from: schema}
  - {path: machinePool.taints.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], ignoreCase: true, from: description}
  - {path: machinePool.taints.effect, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.key, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.value, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.updateStrategy, allowed: [RollingUpdateScaleOut, RollingUpdateScaleIn, OverrideScaling], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: osPatchAfter, format: date-time, mayBeEmpty: false, from: validator}
  - {path: osPatchSchedule, format: cron, mayBeEmpty: false, from: validator}
  - {path: pauseAgentUpgrades, allowed: [lock, unlock], mayBeEmpty: false, from: validator}
  - {path: renewK8SCertificatesNow, format: date-time, mayBeEmpty: false, from: validator}
  - {path: scanPolicy, items: {max: 1}, from: schema}
  - {path: scanPolicy.configurationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.conformanceScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.penetrationScanSchedule, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gke.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: Gke}
  - {group: cluster.palette.m.crossplane.io, kind: Gke}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_gke
    client: cli
    fields: [action, additionalAnnotations, additionalLabels, applySetting, backupLocationId, backupPolicy, cloudAccountId, cloudConfig, clusterMetaAttribute, clusterProfile, clusterRbacBinding, clusterTemplate, clusterTimezone, clusterUids, configurationScanSchedule, conformanceScanSchedule, content, context, count, description, diskSizeGb, effect, expiryInHour, externalTrafficPolicy, forceDelete, forceDeleteDelay, hostConfig, hostEndpointType, id, includeAllClusters, includeClusterResources, includeClusterResourcesMode, includeDisks, ingressHost, instanceType, key, loadBalancerSourceRanges, machinePool, manifest, maxSurge, maxUnavailable, name, namespace, namespaces, node, nodeId, osPatchAfter, osPatchOnBoot, osPatchSchedule, overrideClusterApiConfig, overrideKubeadmConfiguration, overrideScaling, pack, pauseAgentUpgrades, penetrationScanSchedule, prefix, project, region, registryName, registryUid, renewK8SCertificatesNow, resourceAllocation, reviewRepaveState, role, scanPolicy, schedule, skipCompletion, subjects, tag, tags, taints, type, uid, updateStrategy, updateWorkerPoolInParallel, updateWorkerPoolsInParallel, value, values, variables]
  rules:
  - {path: applySetting, allowed: [DownloadAndInstall, DownloadAndInstallLater], mayBeEmpty: false, from: validator}
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.expiryInHour, wholeNumber: true, from: validator}
  - {path: backupPolicy.includeClusterResources, forbids: [includeClusterResourcesMode], from: validator}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], mayBeEmpty: false, from: validator}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudAccountId, immutable: true, compare: exact, from: code}
  - {path: cloudAccountId, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig, items: {max: 1}, from: schema}
  - {path: cloudConfig, required: true, from: schema}
  - {path: cloudConfig.project, immutable: true, compare: exact, from: code}
  - {path: cloudConfig.project, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.region, immutable: true, compare: exact, from: code}
  - {path: cloudConfig.region, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, allowed: [User, Group, ServiceAccount], from: validator}
  - {path: clusterRbacBinding.subjects.type, required: true, from: schema}
  - {path: clusterRbacBinding.type, allowed: [RoleBinding, ClusterRoleBinding], from: validator}
  - {path: clusterRbacBinding.type, required: true, from: schema}
  - {path: clusterTemplate, items: {max: 1}, from: schema}
  - {path: clusterTemplate.clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterTemplate.id, required: true, mayBeEmpty: true, from: schema}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: forceDeleteDelay, range: {min: 20}, from: validator}
  - {path: forceDeleteDelay, wholeNumber: true, from: validator}
  - {path: hostConfig.hostEndpointType, allowed: [Ingress, LoadBalancer], mayBeEmpty: false, from: validator}
  - {path: machinePool, required: true, from: schema}
  - {path: machinePool.count, required: true, from: schema}
  - {path: machinePool.count, wholeNumber: true, from: validator}
  - {path: machinePool.diskSizeGb, wholeNumber: true, from: validator}
  - {path: machinePool.instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.name, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.node.action, allowed: [cordon, uncordon], from: validator}
  - {path: machinePool.node.action, required: true, from: schema}
  - {path: machinePool.node.nodeId, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.overrideScaling, items: {max: 1}, from: schema}
  - {path: machinePool.taints.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], ignoreCase: true, from: description}
  - {path: machinePool.taints.effect, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.key, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.value, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.updateStrategy, allowed: [RollingUpdateScaleOut, RollingUpdateScaleIn, OverrideScaling], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: osPatchAfter, format: date-time, mayBeEmpty: false, from: validator}
  - {path: osPatchSchedule, format: cron, mayBeEmpty: false, from: validator}
  - {path: pauseAgentUpgrades, allowed: [lock, unlock], mayBeEmpty: false, from: validator}
  - {path: renewK8SCertificatesNow, format: date-time, mayBeEmpty: false, from: validator}
  - {path: reviewRepaveState, allowed: ['', Approved, Pending], from: validator}
  - {path: scanPolicy, items: {max: 1}, from: schema}
  - {path: scanPolicy.configurationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.conformanceScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.penetrationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: updateWorkerPoolInParallel, deprecated: true, from: schema}
  - {path: updateWorkerPoolInParallel, forbids: [updateWorkerPoolsInParallel], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: group.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: Group}
  - {group: cluster.palette.m.crossplane.io, kind: Group}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_group
    client: cli
    fields: [clusterProfile, clusterUid, clusters, config, content, context, cpuMillicore, description, hostDns, hostEndpointType, id, k8sDistribution, manifest, memoryInMb, name, oversubscriptionPercent, pack, registryName, registryUid, storageInGb, tag, tags, type, uid, values, variables]
  rules:
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.type, allowed: [spectro, manifest, helm, oci], ignoreCase: true, from: description}
  - {path: clusters.clusterUid, required: true, mayBeEmpty: true, from: schema}
  - {path: config, items: {max: 1}, from: schema}
  - {path: config, required: true, from: schema}
  - {path: config.cpuMillicore, wholeNumber: true, from: validator}
  - {path: config.hostEndpointType, allowed: [Ingress, LoadBalancer], mayBeEmpty: false, from: validator}
  - {path: config.k8sDistribution, allowed: [vcluster-generic, k3s, cncf_k8s], ignoreCase: true, from: description}
  - {path: config.k8sDistribution, immutable: true, compare: exact, default: vcluster-generic, from: code}
  - {path: config.memoryInMb, wholeNumber: true, from: validator}
  - {path: config.oversubscriptionPercent, wholeNumber: true, from: validator}
  - {path: config.storageInGb, wholeNumber: true, from: validator}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: maas.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: Maas}
  - {group: cluster.palette.m.crossplane.io, kind: Maas}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_maas
    client: cli
    fields: [action, additionalAnnotations, additionalLabels, applySetting, azs, backupLocationId, backupPolicy, cloudAccountId, cloudConfig, clusterDeploymentType, clusterMetaAttribute, clusterProfile, clusterRbacBinding, clusterTemplate, clusterTimezone, clusterType, clusterUids, configurationScanSchedule, conformanceScanSchedule, content, context, controlPlane, controlPlaneAsWorker, count, countryCode, countryName, description, domain, effect, enableLxdVm, expiryInHour, externalTrafficPolicy, forceDelete, forceDeleteDelay, hostClusterUid, hostConfig, hostEndpointType, hyperShiftConfig, id, includeAllClusters, includeClusterResources, includeClusterResourcesMode, includeDisks, ingressHost, instanceType, key, latitude, loadBalancerSourceRanges, locationConfig, longitude, machinePool, manifest, max, maxSurge, maxUnavailable, min, minCpu, minMemoryMb, name, namespace, namespaces, network, networkName, node, nodeId, nodeRepaveInterval, nodeTags, ntpServers, osPatchAfter, osPatchOnBoot, osPatchSchedule, overrideClusterApiConfig, overrideHealthCheckConfiguration, overrideKubeadmConfiguration, overrideScaling, pack, parentPoolUid, pauseAgentUpgrades, penetrationScanSchedule, placement, prefix, regionCode, regionName, registryName, registryUid, renewK8SCertificatesNow, resourceAllocation, resourcePool, reviewRepaveState, role, scanPolicy, schedule, skipCompletion, skipK8SUpgrade, sshKeys, staticIp, subjects, tag, tags, taints, type, uid, updateStrategy, updateWorkerPoolsInParallel, useLxdVm, value, values, variables]
  rules:
  - {path: applySetting, allowed: [DownloadAndInstall, DownloadAndInstallLater], mayBeEmpty: false, from: validator}
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.expiryInHour, wholeNumber: true, from: validator}
  - {path: backupPolicy.includeClusterResources, forbids: [includeClusterResourcesMode], from: validator}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], mayBeEmpty: false, from: validator}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudAccountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudConfig, items: {max: 1}, from: schema}
  - {path: cloudConfig, required: true, from: schema}
  - {path: cloudConfig.domain, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, allowed: [User, Group, ServiceAccount], from: validator}
  - {path: clusterRbacBinding.subjects.type, required: true, from: schema}
  - {path: clusterRbacBinding.type, allowed: [RoleBinding, ClusterRoleBinding], from: validator}
  - {path: clusterRbacBinding.type, required: true, from: schema}
  - {path: clusterTemplate, items: {max: 1}, from: schema}
  - {path: clusterTemplate.clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterTemplate.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterType, allowed: [PureManage, PureAttach], mayBeEmpty: false, from: validator}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: forceDeleteDelay, range: {min: 20}, from: validator}
  - {path: forceDeleteDelay, wholeNumber: true, from: validator}
  - {path: hostConfig.hostEndpointType, allowed: [Ingress, LoadBalancer], mayBeEmpty: false, from: validator}
  - {path: hyperShiftConfig, items: {max: 1}, from: schema}
  - {path: hyperShiftConfig.clusterDeploymentType, immutable: true, compare: exact, from: code}
  - {path: hyperShiftConfig.clusterDeploymentType, required: true, mayBeEmpty: true, from: schema}
  - {path: hyperShiftConfig.hostClusterUid, immutable: true, compare: exact, computed: false, from: code}
  - {path: locationConfig.latitude, required: true, from: schema}
  - {path: locationConfig.longitude, required: true, from: schema}
  - {path: machinePool, required: true, from: schema}
  - {path: machinePool.azs, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.count, required: true, from: schema}
  - {path: machinePool.count, wholeNumber: true, from: validator}
  - {path: machinePool.instanceType, items: {max: 1}, from: schema}
  - {path: machinePool.instanceType, required: true, from: schema}
  - {path: machinePool.instanceType.minCpu, required: true, from: schema}
  - {path: machinePool.instanceType.minCpu, wholeNumber: true, from: validator}
  - {path: machinePool.instanceType.minMemoryMb, required: true, from: schema}
  - {path: machinePool.instanceType.minMemoryMb, wholeNumber: true, from: validator}
  - {path: machinePool.max, wholeNumber: true, from: validator}
  - {path: machinePool.min, wholeNumber: true, from: validator}
  - {path: machinePool.name, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.network, items: {max: 1}, from: schema}
  - {path: machinePool.network.networkName, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.node.action, allowed: [cordon, uncordon], from: validator}
  - {path: machinePool.node.action, required: true, from: schema}
  - {path: machinePool.node.nodeId, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.nodeRepaveInterval, wholeNumber: true, from: validator}
  - {path: machinePool.overrideScaling, items: {max: 1}, from: schema}
  - {path: machinePool.placement, items: {max: 1}, from: schema}
  - {path: machinePool.placement, required: true, from: schema}
  - {path: machinePool.placement.resourcePool, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.skipK8SUpgrade, allowed: [enabled, disabled], mayBeEmpty: false, from: validator}
  - {path: machinePool.taints.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], ignoreCase: true, from: description}
  - {path: machinePool.taints.effect, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.key, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.value, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.updateStrategy, allowed: [RollingUpdateScaleOut, RollingUpdateScaleIn, OverrideScaling], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: osPatchAfter, format: date-time, mayBeEmpty: false, from: validator}
  - {path: osPatchSchedule, format: cron, mayBeEmpty: false, from: validator}
  - {path: pauseAgentUpgrades, allowed: [lock, unlock], mayBeEmpty: false, from: validator}
  - {path: renewK8SCertificatesNow, format: date-time, mayBeEmpty: false, from: validator}
  - {path: scanPolicy, items: {max: 1}, from: schema}
  - {path: scanPolicy.configurationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.conformanceScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.penetrationScanSchedule, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: profile.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: Profile}
  - {group: cluster.palette.m.crossplane.io, kind: Profile}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_profile
    client: cli
    fields: [cloud, content, context, defaultValue, description, displayName, format, hidden, immutable, inputType, isSensitive, label, manifest, name, options, pack, profileVariables, regex, registryName, registryUid, required, skipDestroy, tag, tags, type, uid, value, values, variable, version]
  rules:
  - {path: cloud, immutable: true, compare: exact, default: all, from: code}
  - {path: context, allowed: ['', project, tenant, system], from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: pack.type, allowed: [spectro, manifest, helm, oci, add-on], ignoreCase: true, from: description}
  - {path: profileVariables, items: {max: 1}, from: schema}
  - {path: profileVariables.variable, required: true, from: schema}
  - {path: profileVariables.variable.displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: profileVariables.variable.format, allowed: [string, number, boolean, ipv4, ipv4cidr, ipv6, version, base64], mayBeEmpty: false, from: validator}
  - {path: profileVariables.variable.inputType, allowed: [text, dropdown, multiline], mayBeEmpty: false, from: validator}
  - {path: profileVariables.variable.name, required: true, mayBeEmpty: true, from: schema}
  - {path: profileVariables.variable.options.label, required: true, mayBeEmpty: true, from: schema}
  - {path: profileVariables.variable.options.value, required: true, mayBeEmpty: true, from: schema}
  - {path: type, allowed: [add-on, cluster, infra, system], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, default: add-on, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vsphere.cluster.palette.crossplane.io}
spec:
  targets:
  - {group: cluster.palette.crossplane.io, kind: Vsphere}
  - {group: cluster.palette.m.crossplane.io, kind: Vsphere}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cluster_vsphere
    client: cli
    fields: [action, additionalAnnotations, additionalLabels, applySetting, backupLocationId, backupPolicy, cloudAccountId, cloudConfig, cluster, clusterMetaAttribute, clusterProfile, clusterRbacBinding, clusterTemplate, clusterTimezone, clusterUids, configurationScanSchedule, conformanceScanSchedule, content, context, controlPlane, controlPlaneAsWorker, count, countryCode, countryName, cpu, datacenter, datastore, description, diskSizeGb, effect, expiryInHour, externalTrafficPolicy, folder, forceDelete, forceDeleteDelay, hostConfig, hostEndpoint, hostEndpointType, id, imageTemplateFolder, includeAllClusters, includeClusterResources, includeClusterResourcesMode, includeDisks, ingressHost, instanceType, key, latitude, loadBalancerSourceRanges, locationConfig, longitude, machinePool, manifest, max, maxSurge, maxUnavailable, memoryMb, min, name, namespace, namespaces, network, networkSearchDomain, networkType, node, nodeId, nodeRepaveInterval, ntpServers, osPatchAfter, osPatchOnBoot, osPatchSchedule, overrideClusterApiConfig, overrideHealthCheckConfiguration, overrideKubeadmConfiguration, overrideScaling, pack, pauseAgentUpgrades, penetrationScanSchedule, placement, prefix, regionCode, regionName, registryName, registryUid, renewK8SCertificatesNow, resourceAllocation, resourcePool, reviewRepaveState, role, scanPolicy, schedule, skipCompletion, skipK8SUpgrade, sshKey, sshKeys, staticIp, staticIpPoolId, subjects, tag, tags, taints, type, uid, updateStrategy, updateWorkerPoolsInParallel, value, values, variables]
  rules:
  - {path: applySetting, allowed: [DownloadAndInstall, DownloadAndInstallLater], mayBeEmpty: false, from: validator}
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.expiryInHour, wholeNumber: true, from: validator}
  - {path: backupPolicy.includeClusterResources, forbids: [includeClusterResourcesMode], from: validator}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], mayBeEmpty: false, from: validator}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudAccountId, immutable: true, compare: exact, from: code}
  - {path: cloudAccountId, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig, exactlyOneOf: [sshKey, sshKeys], from: validator}
  - {path: cloudConfig, items: {max: 1}, from: schema}
  - {path: cloudConfig, required: true, from: schema}
  - {path: cloudConfig.datacenter, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.folder, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig.sshKey, deprecated: true, from: schema}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, allowed: [User, Group, ServiceAccount], from: validator}
  - {path: clusterRbacBinding.subjects.type, required: true, from: schema}
  - {path: clusterRbacBinding.type, allowed: [RoleBinding, ClusterRoleBinding], from: validator}
  - {path: clusterRbacBinding.type, required: true, from: schema}
  - {path: clusterTemplate, items: {max: 1}, from: schema}
  - {path: clusterTemplate.clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterTemplate.id, required: true, mayBeEmpty: true, from: schema}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: forceDeleteDelay, range: {min: 20}, from: validator}
  - {path: forceDeleteDelay, wholeNumber: true, from: validator}
  - {path: hostConfig.hostEndpointType, allowed: [Ingress, LoadBalancer], mayBeEmpty: false, from: validator}
  - {path: locationConfig.latitude, required: true, from: schema}
  - {path: locationConfig.longitude, required: true, from: schema}
  - {path: machinePool, required: true, from: schema}
  - {path: machinePool.count, required: true, from: schema}
  - {path: machinePool.count, wholeNumber: true, from: validator}
  - {path: machinePool.instanceType, items: {max: 1}, from: schema}
  - {path: machinePool.instanceType, required: true, from: schema}
  - {path: machinePool.instanceType.cpu, required: true, from: schema}
  - {path: machinePool.instanceType.cpu, wholeNumber: true, from: validator}
  - {path: machinePool.instanceType.diskSizeGb, required: true, from: schema}
  - {path: machinePool.instanceType.diskSizeGb, wholeNumber: true, from: validator}
  - {path: machinePool.instanceType.memoryMb, required: true, from: schema}
  - {path: machinePool.instanceType.memoryMb, wholeNumber: true, from: validator}
  - {path: machinePool.max, wholeNumber: true, from: validator}
  - {path: machinePool.min, wholeNumber: true, from: validator}
  - {path: machinePool.name, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.node.action, allowed: [cordon, uncordon], from: validator}
  - {path: machinePool.node.action, required: true, from: schema}
  - {path: machinePool.node.nodeId, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.nodeRepaveInterval, wholeNumber: true, from: validator}
  - {path: machinePool.overrideScaling, items: {max: 1}, from: schema}
  - {path: machinePool.placement, items: {max: 1}, from: schema}
  - {path: machinePool.placement, required: true, from: schema}
  - {path: machinePool.placement.cluster, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.placement.datastore, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.placement.network, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.placement.resourcePool, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.skipK8SUpgrade, allowed: [enabled, disabled], mayBeEmpty: false, from: validator}
  - {path: machinePool.taints.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], ignoreCase: true, from: description}
  - {path: machinePool.taints.effect, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.key, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.taints.value, required: true, mayBeEmpty: true, from: schema}
  - {path: machinePool.updateStrategy, allowed: [RollingUpdateScaleOut, RollingUpdateScaleIn, OverrideScaling], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: osPatchAfter, format: date-time, mayBeEmpty: false, from: validator}
  - {path: osPatchSchedule, format: cron, mayBeEmpty: false, from: validator}
  - {path: pauseAgentUpgrades, allowed: [lock, unlock], mayBeEmpty: false, from: validator}
  - {path: renewK8SCertificatesNow, format: date-time, mayBeEmpty: false, from: validator}
  - {path: scanPolicy, items: {max: 1}, from: schema}
  - {path: scanPolicy.configurationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.conformanceScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.penetrationScanSchedule, required: true, mayBeEmpty: true, from: schema}
