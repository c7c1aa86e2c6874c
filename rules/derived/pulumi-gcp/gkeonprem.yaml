# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkeonprem-baremetaladmincluster}
spec:
  targets:
  - {pulumi: 'gcp:gkeonprem:BareMetalAdminCluster'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gkeonprem_bare_metal_admin_cluster
    client: cli
    fields: [addressPools, addresses, adminUsers, advancedNetworking, annotations, apiServerArgs, argument, asn, authorization, avoidBuggyIps, bareMetalVersion, bgpLbConfig, bgpPeerConfigs, clusterOperations, controlPlane, controlPlaneLoadBalancerPort, controlPlaneNodePoolConfig, controlPlaneNodes, controlPlaneVip, description, effect, enableApplicationLogs, enabled, ipAddress, islandModeCidr, key, kubeletConfig, labels, loadBalancer, loadBalancerNodePoolConfig, location, loginUser, lvpConfig, lvpNodeMountsConfig, lvpShareConfig, maintenanceAddressCidrBlocks, maintenanceConfig, manualAssign, manualLbConfig, maxPodsPerNode, multipleNetworkInterfacesConfig, name, networkConfig, noProxies, nodeAccessConfig, nodeConfig, nodeConfigs, nodeIp, nodePoolConfig, operatingSystem, path, podAddressCidrBlocks, pool, portConfig, project, proxy, registryBurst, registryPullQps, securityConfig, serializeImagePullsDisabled, serviceAddressCidrBlocks, sharedPathPvCount, storage, storageClass, taints, uri, username, value, vipConfig]
  rules:
  - {path: controlPlane.controlPlaneNodePoolConfig.nodePoolConfig.taints.effect, allowed: [EFFECT_UNSPECIFIED, NO_EXECUTE, PREFER_NO_SCHEDULE], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: networkConfig.islandModeCidr, required: true, mayBeEmpty: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: securityConfig.authorization.adminUsers, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkeonprem-baremetalcluster}
spec:
  targets:
  - {pulumi: 'gcp:gkeonprem:BareMetalCluster'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gkeonprem_bare_metal_cluster
    client: cli
    fields: [addressPools, addresses, adminClusterMembership, adminUsers, advancedNetworking, annotations, apiServerArgs, argument, asn, authorization, avoidBuggyIps, bareMetalVersion, bgpLbConfig, bgpPeerConfigs, binaryAuthorization, clusterOperations, containerRuntime, controlPlane, controlPlaneLoadBalancerPort, controlPlaneNodePoolConfig, controlPlaneNodes, controlPlaneVip, deletionPolicy, description, effect, enableApplicationLogs, enabled, evaluationMode, ingressVip, ipAddress, islandModeCidr, key, kubeletConfig, labels, loadBalancer, loadBalancerNodePoolConfig, location, loginUser, lvpConfig, lvpNodeMountsConfig, lvpShareConfig, maintenanceAddressCidrBlocks, maintenanceConfig, manualAssign, manualLbConfig, maxPodsPerNode, metalLbConfig, multipleNetworkInterfacesConfig, name, networkConfig, noProxies, nodeAccessConfig, nodeConfig, nodeConfigs, nodeIp, nodePoolConfig, operatingSystem, osEnvironmentConfig, packageRepoExcluded, path, podAddressCidrBlocks, policy, pool, portConfig, project, proxy, registryBurst, registryPullQps, securityConfig, serializeImagePullsDisabled, serviceAddressCidrBlocks, sharedPathPvCount, srIovConfig, storage, storageClass, taints, upgradePolicy, uri, username, value, vipConfig]
  rules:
  - {path: adminClusterMembership, immutable: true, severity: warning, from: code}
  - {path: binaryAuthorization.evaluationMode, allowed: [DISABLED, PROJECT_SINGLETON_POLICY_ENFORCE], from: validator}
  - {path: controlPlane.controlPlaneNodePoolConfig.nodePoolConfig.taints.effect, allowed: [EFFECT_UNSPECIFIED, NO_EXECUTE, PREFER_NO_SCHEDULE], from: validator}
  - {path: loadBalancer, exactlyOneOf: [bgpLbConfig, manualLbConfig, metalLbConfig], from: validator}
  - {path: loadBalancer.bgpLbConfig.addressPools, required: true, from: schema}
  - {path: loadBalancer.bgpLbConfig.bgpPeerConfigs, required: true, from: schema}
  - {path: loadBalancer.bgpLbConfig.loadBalancerNodePoolConfig.nodePoolConfig.taints.effect, allowed: [EFFECT_UNSPECIFIED, NO_EXECUTE, PREFER_NO_SCHEDULE], from: validator}
  - {path: loadBalancer.metalLbConfig.addressPools, required: true, from: schema}
  - {path: loadBalancer.metalLbConfig.loadBalancerNodePoolConfig.nodePoolConfig.taints.effect, allowed: [EFFECT_UNSPECIFIED, NO_EXECUTE, PREFER_NO_SCHEDULE], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: networkConfig.islandModeCidr, required: true, mayBeEmpty: true, from: validator}
  - {path: nodeConfig.containerRuntime, allowed: [CONTAINERD, CONTAINER_RUNTIME_UNSPECIFIED, DOCKER], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: securityConfig.authorization.adminUsers, required: true, from: schema}
  - {path: upgradePolicy.policy, allowed: [CONCURRENT, SERIAL], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkeonprem-baremetalnodepool}
spec:
  targets:
  - {pulumi: 'gcp:gkeonprem:BareMetalNodePool'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gkeonprem_bare_metal_node_pool
    client: cli
    fields: [annotations, bareMetalCluster, deletionPolicy, displayName, effect, key, labels, location, name, nodeConfigs, nodeIp, nodePoolConfig, operatingSystem, project, taints, value]
  rules:
  - {path: bareMetalCluster, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: nodePoolConfig.nodeConfigs, required: true, from: schema}
  - {path: nodePoolConfig.taints.effect, allowed: [EFFECT_UNSPECIFIED, NO_EXECUTE, PREFER_NO_SCHEDULE], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkeonprem-vmwareadmincluster}
spec:
  targets:
  - {pulumi: 'gcp:gkeonprem:VmwareAdminCluster'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gkeonprem_vmware_admin_cluster
    client: cli
    fields: [aagConfigDisabled, addonNode, addonsNodePort, addonsVip, address, annotations, antiAffinityGroups, authorization, autoRepairConfig, autoResizeConfig, bootstrapClusterMembership, caCert, caCertData, cluster, controlPlaneIpBlock, controlPlaneNode, controlPlaneNodePort, controlPlaneVip, cpus, dataDisk, datacenter, datastore, description, dhcpIpConfig, dnsSearchDomains, dnsServers, enableAdvancedCluster, enabled, f5Config, folder, gateway, haControlPlaneConfig, hostConfig, hostname, imageType, ingressHttpNodePort, ingressHttpsNodePort, ip, ipBlocks, ips, konnectivityServerNodePort, loadBalancer, location, manualLbConfig, memory, metalLbConfig, name, netmask, networkConfig, noProxy, ntpServers, onPremVersion, partition, platformConfig, podAddressCidrBlocks, privateRegistryConfig, project, proxy, replicas, requiredPlatformVersion, resourcePool, serviceAddressCidrBlocks, snatPool, staticIpConfig, statuses, storagePolicyName, url, username, vcenter, vcenterNetwork, viewerUsers, vipConfig]
  rules:
  - {path: loadBalancer, exactlyOneOf: [f5Config, manualLbConfig, metalLbConfig], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: networkConfig, exactlyOneOf: [dhcpIpConfig, staticIpConfig], from: validator}
  - {path: networkConfig.haControlPlaneConfig.controlPlaneIpBlock.ips, required: true, from: schema}
  - {path: networkConfig.staticIpConfig.ipBlocks.ips, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkeonprem-vmwarecluster}
spec:
  targets:
  - {pulumi: 'gcp:gkeonprem:VMwareCluster'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gkeonprem_vmware_cluster
    client: cli
    fields: [aagConfigDisabled, address, addressPools, addresses, adminClusterMembership, adminUsers, advancedNetworking, annotations, antiAffinityGroups, authorization, autoRepairConfig, autoResizeConfig, avoidBuggyIps, caCertData, cluster, controlPlaneIpBlock, controlPlaneNode, controlPlaneNodePort, controlPlaneOnly, controlPlaneV2Config, controlPlaneVip, cpus, datacenter, dataplaneV2, dataplaneV2Enabled, datastore, deletionPolicy, description, dhcpIpConfig, disableBundledIngress, dnsSearchDomains, dnsServers, enableAdvancedCluster, enableControlPlaneV2, enabled, f5Config, folder, gateway, hostConfig, hostname, ingressHttpNodePort, ingressHttpsNodePort, ingressVip, ip, ipBlocks, ips, konnectivityServerNodePort, loadBalancer, location, manualAssign, manualLbConfig, memory, metalLbConfig, name, netmask, networkConfig, ntpServers, onPremVersion, partition, podAddressCidrBlocks, pool, project, replicas, resourcePool, serviceAddressCidrBlocks, skipValidations, snatPool, staticIpConfig, storage, storagePolicyName, upgradePolicy, username, vcenter, vcenterNetwork, vipConfig, vmTrackingEnabled, vsphereConfigs, vsphereCsiDisabled, windowsDataplaneV2Enabled]
  rules:
  - {path: adminClusterMembership, immutable: true, severity: warning, from: code}
  - {path: loadBalancer, exactlyOneOf: [f5Config, manualLbConfig, metalLbConfig], from: validator}
  - {path: loadBalancer.metalLbConfig.addressPools, required: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: networkConfig, exactlyOneOf: [dhcpIpConfig, staticIpConfig], from: validator}
  - {path: networkConfig.staticIpConfig.ipBlocks, required: true, from: schema}
  - {path: networkConfig.staticIpConfig.ipBlocks.ips, required: true, from: schema}
  - {path: networkConfig.vcenterNetwork, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: skipValidations, allowed: [ALL, BACKUP_ADMIN, CLUSTER_HEALTH, CLUSTER_SECRETS_CONFIG, CLUSTER_VERSION, CONFIG, CONNECTIVITY, CSI_WORKLOAD, DNS, DOCKER, GCP, GKEHUB, HSM_SECRET_ENCRYPTION, INFRA, INTERNET, LOAD_BALANCER, MIGRATION, NET_CONFIG, NODEPOOL_AUTOSCALING, NODE_IPS, OS_IMAGES, PROXY, RESERVED_IPS, STACKDRIVER, STORAGE_DRIVER, TOD, VALIDATION_SKIP_UNSPECIFIED, VIPS, VSPHERE_VERSION, WINDOWS, WORKSTATION], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkeonprem-vmwarenodepool}
spec:
  targets:
  - {pulumi: 'gcp:gkeonprem:VMwareNodePool'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gkeonprem_vmware_node_pool
    client: cli
    fields: [annotations, bootDiskSizeGb, category, config, cpus, datastore, deletionPolicy, displayName, effect, enableLoadBalancer, hostGroups, image, imageType, key, labels, location, maxReplicas, memoryMb, minReplicas, name, nodePoolAutoscaling, onPremVersion, project, replicas, tag, tags, taints, value, vmwareCluster, vsphereConfig]
  rules:
  - {path: config.taints.effect, allowed: [EFFECT_UNSPECIFIED, NO_EXECUTE, NO_SCHEDULE, PREFER_NO_SCHEDULE], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
