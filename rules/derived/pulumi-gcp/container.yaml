# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-container-attachedcluster}
spec:
  targets:
  - {pulumi: 'gcp:container:AttachedCluster'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_attached_cluster
    client: cli
    fields: [adminGroups, adminUsers, annotations, authorization, binaryAuthorization, componentConfig, deletionPolicy, description, distribution, enableComponents, enabled, evaluationMode, fleet, issuerUrl, jwks, kubernetesSecret, location, loggingConfig, managedPrometheusConfig, monitoringConfig, name, namespace, oidcConfig, platformVersion, project, proxyConfig, securityPostureConfig, vulnerabilityMode]
  rules:
  - {path: binaryAuthorization.evaluationMode, allowed: [DISABLED, PROJECT_SINGLETON_POLICY_ENFORCE], from: validator}
  - {path: distribution, immutable: true, compare: exact, from: code}
  - {path: fleet.project, immutable: true, compare: exact, from: code}
  - {path: fleet.project, pattern: '^projects/[0-9]+$', from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: loggingConfig.componentConfig.enableComponents, allowed: [SYSTEM_COMPONENTS, WORKLOADS], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: oidcConfig.issuerUrl, immutable: true, compare: exact, from: code}
  - {path: oidcConfig.jwks, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: securityPostureConfig.vulnerabilityMode, allowed: [VULNERABILITY_DISABLED, VULNERABILITY_ENTERPRISE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-container-awscluster}
spec:
  targets:
  - {pulumi: 'gcp:container:AwsCluster'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_aws_cluster
    client: cli
    fields: [adminGroups, adminUsers, annotations, authorization, awsRegion, awsServicesAuthentication, binaryAuthorization, configEncryption, controlPlane, databaseEncryption, deletionPolicy, description, ec2KeyPair, evaluationMode, fleet, group, iamInstanceProfile, instancePlacement, instanceType, iops, kmsKeyArn, location, loggingConfig, mainVolume, name, networking, perNodePoolSgRulesDisabled, podAddressCidrBlocks, project, proxyConfig, roleArn, roleSessionName, rootVolume, secretArn, secretVersion, securityGroupIds, serviceAddressCidrBlocks, sizeGib, sshConfig, subnetIds, tags, throughput, username, version, volumeType, vpcId]
  rules:
  - {path: authorization.adminUsers, required: true, from: schema}
  - {path: awsRegion, immutable: true, compare: exact, from: code}
  - {path: controlPlane.databaseEncryption, immutable: true, compare: exact, from: code}
  - {path: controlPlane.mainVolume.iops, immutable: true, compare: exact, computed: true, from: code}
  - {path: controlPlane.mainVolume.kmsKeyArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: controlPlane.mainVolume.sizeGib, immutable: true, compare: exact, computed: true, from: code}
  - {path: controlPlane.mainVolume.throughput, immutable: true, compare: exact, computed: true, from: code}
  - {path: controlPlane.mainVolume.volumeType, immutable: true, compare: ignore-case, computed: true, from: code}
  - {path: controlPlane.subnetIds, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: fleet.project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: networking.podAddressCidrBlocks, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: networking.serviceAddressCidrBlocks, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: networking.vpcId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-container-awsnodepool}
spec:
  targets:
  - {pulumi: 'gcp:container:AwsNodePool'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_aws_node_pool
    client: cli
    fields: [annotations, autoRepair, autoscaling, autoscalingMetricsCollection, cluster, config, configEncryption, cpuCfsQuota, cpuCfsQuotaPeriod, cpuManagerPolicy, deletionPolicy, ec2KeyPair, effect, granularity, iamInstanceProfile, imageType, instancePlacement, instanceType, iops, key, kmsKeyArn, kubeletConfig, labels, location, management, maxNodeCount, maxPodsConstraint, maxPodsPerNode, maxSurge, maxUnavailable, metrics, minNodeCount, name, podPidsLimit, project, proxyConfig, rootVolume, secretArn, secretVersion, securityGroupIds, sizeGib, spotConfig, sshConfig, subnetId, surgeSettings, tags, taints, throughput, updateSettings, value, version, volumeType]
  rules:
  - {path: cluster, immutable: true, compare: last-part, from: code}
  - {path: config.taints, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: kubeletConfig, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: maxPodsConstraint, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: subnetId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-container-azureclient}
spec:
  targets:
  - {pulumi: 'gcp:container:AzureClient'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_azure_client
    client: cli
    fields: [applicationId, deletionPolicy, location, name, project, tenantId]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: tenantId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-container-azurecluster}
spec:
  targets:
  - {pulumi: 'gcp:container:AzureCluster'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_azure_cluster
    client: cli
    fields: [adminGroups, adminUsers, annotations, applicationId, authorization, authorizedKey, azureAvailabilityZone, azureRegion, azureServicesAuthentication, client, controlPlane, databaseEncryption, deletionPolicy, description, fleet, group, keyId, location, loggingConfig, mainVolume, name, networking, podAddressCidrBlocks, project, proxyConfig, replicaPlacements, resourceGroupId, rootVolume, secretId, serviceAddressCidrBlocks, sizeGib, sshConfig, subnetId, tags, tenantId, username, version, virtualNetworkId, vmSize]
  rules:
  - {path: annotations, immutable: true, compare: exact, computed: false, from: code}
  - {path: authorization.adminUsers, required: true, from: schema}
  - {path: azureRegion, immutable: true, compare: exact, from: code}
  - {path: azureServicesAuthentication, forbids: [client], from: validator}
  - {path: controlPlane.databaseEncryption, immutable: true, compare: exact, from: code}
  - {path: controlPlane.mainVolume, immutable: true, compare: exact, from: code}
  - {path: controlPlane.proxyConfig, immutable: true, compare: exact, from: code}
  - {path: controlPlane.replicaPlacements, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: controlPlane.rootVolume, immutable: true, compare: exact, from: code}
  - {path: controlPlane.subnetId, immutable: true, compare: exact, from: code}
  - {path: controlPlane.tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: fleet.project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: networking, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: resourceGroupId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-container-azurenodepool}
spec:
  targets:
  - {pulumi: 'gcp:container:AzureNodePool'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_azure_node_pool
    client: cli
    fields: [annotations, authorizedKey, autoRepair, autoscaling, azureAvailabilityZone, cluster, config, deletionPolicy, imageType, labels, location, management, maxNodeCount, maxPodsConstraint, maxPodsPerNode, minNodeCount, name, project, proxyConfig, resourceGroupId, rootVolume, secretId, sizeGib, sshConfig, subnetId, tags, version, vmSize]
  rules:
  - {path: azureAvailabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: cluster, immutable: true, compare: last-part, from: code}
  - {path: config.labels, immutable: true, compare: exact, computed: false, from: code}
  - {path: config.proxyConfig, immutable: true, compare: exact, from: code}
  - {path: config.rootVolume, immutable: true, compare: exact, from: code}
  - {path: config.tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: config.vmSize, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: maxPodsConstraint, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: subnetId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-container-cluster}
spec:
  targets:
  - {pulumi: 'gcp:container:Cluster'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_container_cluster
    client: cli
    fields: [acceleratorNetworkProfile, accurateTimeConfig, additionalIpRangesConfigs, additionalNodeNetworkConfigs, additionalPodNetworkConfigs, additionalPodRangesConfig, additiveVpcScopeDnsDomain, addonsConfig, advancedDatapathObservabilityConfig, advancedMachineFeatures, aggregationCa, allowExternalTraffic, allowNetAdmin, allowedUnsafeSysctls, anonymousAuthenticationConfig, authenticatorGroupsConfig, autoIpamConfig, autoMonitoringConfig, autoProvisioningDefaults, autoProvisioningLocations, autoRepair, autoUpgrade, autopilotClusterPolicyConfig, autopilotPrivilegedAdmissions, autoscaledRolloutPolicy, autoscaling, autoscalingProfile, batchNodeCount, batchPercentage, batchSoakDuration, bigqueryDestination, binaryAuthorization, blueGreenSettings, bootDisk, bootDiskKmsKey, bootDiskProfile, capabilities, cas, cert, certificateAuthorityDomainConfigs, cgroupMode, channel, cidrBlock, cidrBlocks, clientCertificateConfig, clients, cloudrunConfig, clusterAutoscaling, clusterCa, clusterDns, clusterDnsDomain, clusterDnsScope, clusterIpv4Cidr, clusterIpv4CidrBlock, clusterSecondaryRangeName, clusterTelemetry, confidentialInstanceType, confidentialNodes, configConnectorConfig, consumeReservationType, containerLogMaxFiles, containerLogMaxSize, containerdConfig, controlPlaneDiskEncryptionKey, controlPlaneEndpointsConfig, costManagementConfig, count, cpuCfsQuota, cpuCfsQuotaPeriod, cpuManagerPolicy, createPodRange, dailyMaintenanceWindow, dataCacheCount, databaseEncryption, datapathProvider, datasetId, dedicatedLocalSsdProfile, defaultComputeClassEnabled, defaultMaxPodsPerNode, defaultSnatStatus, deletionPolicy, deletionProtection, description, desiredTier, dialTimeout, disableL4LbFirewallReconciliation, disableMultiNic, disabled, diskCount, diskImage, diskSize, diskSizeGb, diskType, displayName, disruptionBudget, dnsCacheConfig, dnsConfig, dnsEndpointConfig, effect, enableAutopilot, enableCertificates, enableCiliumClusterwideNetworkPolicy, enableComponents, enableConfidentialStorage, enableFqdnNetworkPolicy, enableInsecureBindingSystemAuthenticated, enableInsecureBindingSystemUnauthenticated, enableIntegrityMonitoring, enableIntranodeVisibility, enableK8sBetaApis, enableK8sCertsViaDns, enableK8sTokensViaDns, enableKubernetesAlpha, enableL4IlbSubsetting, enableLegacyAbac, enableLegacyLustrePort, enableMetrics, enableMultiNetworking, enableNestedVirtualization, enableNetworkEgressMetering, enablePrivateEndpoint, enablePrivateNodes, enablePtpKvmTimeSync, enableRelay, enableResourceConsumptionMetering, enableSecureBoot, enableShieldedNodes, enableTpu, enabled, enabledApis, encryptionConfig, endTime, endTimeBehavior, endpoint, enterpriseConfig, ephemeralLocalSsdProfile, ephemeralStorageConfig, ephemeralStorageLocalSsdConfig, etcdApiCa, etcdPeerCa, evaluationMode, eventTypes, evictionMaxPodGracePeriodSeconds, evictionMinimumReclaim, evictionSoft, evictionSoftGracePeriod, exclusionName, exclusionOptions, fastSocket, filter, fleet, flexStart, fqdns, gatewayApiConfig, gcePersistentDiskCsiDriverConfig, gcfsConfig, gcpFilestoreCsiDriverConfig, gcpPublicCidrsAccessEnabled, gcpSecretManagerCertificateConfig, gcpSecretManagerSecretUri, gcsFuseCsiDriverConfig, gkeAutoUpgradeConfig, gkeBackupAgentConfig, gkeopsEtcdBackupEncryptionKey, gpuDriverInstallationConfig, gpuDriverVersion, gpuPartitionSize, gpuSharingConfig, gpuSharingStrategy, guestAccelerators, gvnic, headers, horizontalPodAutoscaling, host, hostMaintenancePolicy, hosts, hpaProfile, httpLoadBalancing, hugepageSize1g, hugepageSize2m, hugepagesConfig, identityServiceConfig, imageGcHighThresholdPercent, imageGcLowThresholdPercent, imageMaximumGcAge, imageMinimumGcAge, imageType, imagefsAvailable, imagefsInodesFree, inTransitEncryptionConfig, initialNodeCount, insecureKubeletReadonlyPortEnabled, ipAllocationPolicy, ipEndpointsConfig, issueClientCertificate, istioConfig, kalmConfig, key, keyName, kubeletConfig, labels, linuxNodeConfig, loadBalancerType, localNvmeSsdBlockConfig, localSsdCount, localSsdEncryptionMode, location, locationPolicy, loggingConfig, loggingService, loggingVariant, lustreCsiDriverConfig, machineType, maintenanceExclusions, maintenanceInterval, maintenancePolicy, managedMachineLearningDiagnosticsConfig, managedOpentelemetryConfig, managedPrometheus, management, masterAuth, masterAuthorizedNetworksConfig, masterGlobalAccessConfig, masterIpv4CidrBlock, maxNodeCount, maxParallelImagePulls, maxPodsPerNode, maxRunDuration, maxSharedClientsPerGpu, maxSurge, maxUnavailable, maximum, membershipType, memoryAvailable, memoryManager, meshCertificates, metadata, minCpuPlatform, minMasterVersion, minNodeCount, minNodeCpus, minimum, minorVersionDisruptionInterval, mode, monitoringConfig, monitoringService, name, namePrefix, network, networkConfig, networkPerformanceConfig, networkPolicy, networkPolicyConfig, networkTags, networkTier, networkTierConfig, networkingMode, noStandardNodePools, noSystemImpersonation, noSystemMutation, noUnsafeWebhooks, nodeAffinities, nodeConfig, nodeConfigDefaults, nodeCount, nodeDrainConfigs, nodeGroup, nodeKernelModuleLoading, nodeKubeletConfig, nodeLocations, nodePoolAutoConfig, nodePoolDefaults, nodePoolSoakDuration, nodePools, nodeVersion, nodefsAvailable, nodefsInodesFree, notificationConfig, oauthScopes, operator, osversion, overridePath, parallelstoreCsiDriverConfig, patchMode, patchVersionDisruptionInterval, performanceMonitoringUnit, pidAvailable, placementPolicy, podAutoscaling, podCidrOverprovisionConfig, podIpv4CidrBlock, podIpv4RangeNames, podPidsLimit, podRange, podRangeNames, podSecurityPolicyConfig, podSnapshotConfig, policy, policyName, preemptible, privateClusterConfig, privateEndpointEnforcementEnabled, privateEndpointSubnetwork, privateIpv6GoogleAccess, privateRegistryAccessConfig, project, protectConfig, provider, provisionedIops, provisionedThroughput, pubsub, queuedProvisioning, rayClusterLoggingConfig, rayClusterMonitoringConfig, rayOperatorConfigs, rbacBindingConfig, recurrence, recurringWindow, registryHosts, releaseChannel, removeDefaultNodePool, reservationAffinity, resourceLabels, resourceLimits, resourceManagerTags, resourceType, resourceUsageExportConfig, respectPdbDuringNodePoolDeletion, rotationConfig, rotationInterval, sandboxConfig, sandboxType, scope, secondaryBootDisks, secondaryPodRange, secretManagerConfig, secretSyncConfig, secretUri, securityGroup, securityPostureConfig, server, serviceAccount, serviceAccountSigningKeys, serviceAccountVerificationKeys, serviceExternalIpsConfig, servicesIpv4CidrBlock, servicesSecondaryRangeName, shieldedInstanceConfig, singleProcessOomKill, sizeGb, sliceControllerConfig, soleTenantConfig, spot, stackType, standardRolloutPolicy, startTime, state, statefulHaConfig, status, storagePools, strategy, subnetwork, swapConfig, swapSizeGib, swapSizePercent, sysctls, tags, taints, threadsPerCore, topic, topologyManager, totalEgressBandwidthTier, totalMaxNodeCount, totalMinNodeCount, tpuConfig, tpuTopology, transparentHugepageDefrag, transparentHugepageEnabled, type, upgradeSettings, userManagedKeysConfig, value, values, version, verticalPodAutoscaling, vulnerabilityMode, windowsNodeConfig, workloadAltsConfig, workloadIdentityConfig, workloadMetadataConfig, workloadPool, writableCgroups]
  rules:
  - {path: addonsConfig, atLeastOneOf: [cloudrunConfig, configConnectorConfig, dnsCacheConfig, gcePersistentDiskCsiDriverConfig, gcpFilestoreCsiDriverConfig, gcsFuseCsiDriverConfig, gkeBackupAgentConfig, horizontalPodAutoscaling, httpLoadBalancing, lustreCsiDriverConfig, networkPolicyConfig, parallelstoreCsiDriverConfig, podSnapshotConfig, rayOperatorConfigs, sliceControllerConfig, statefulHaConfig], when: {istioConfig: {set: false}, kalmConfig: {set: false}}, from: validator}
  - {path: addonsConfig.cloudrunConfig.loadBalancerType, allowed: [LOAD_BALANCER_TYPE_INTERNAL], mayBeEmpty: false, from: validator}
  - {path: addonsConfig.dnsCacheConfig, forbids: [$.spec.forProvider.enableAutopilot], from: validator}
  - {path: addonsConfig.networkPolicyConfig, forbids: [$.spec.forProvider.enableAutopilot], from: validator}
  - {path: addonsConfig.rayOperatorConfigs, items: {max: 3}, from: schema}
  - {path: addonsConfig.statefulHaConfig, forbids: [$.spec.forProvider.enableAutopilot], from: validator}
  - {path: anonymousAuthenticationConfig.mode, allowed: [ENABLED, LIMITED], from: validator}
  - {path: binaryAuthorization.enabled, forbids: [$.spec.forProvider.enableAutopilot], from: validator}
  - {path: binaryAuthorization.evaluationMode, allowed: [DISABLED, PROJECT_SINGLETON_POLICY_ENFORCE], mayBeEmpty: false, from: validator}
  - {path: binaryAuthorization.evaluationMode, forbids: [enabled], from: validator}
  - {path: clusterAutoscaling.autoProvisioningDefaults.bootDiskKmsKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterAutoscaling.autoProvisioningDefaults.diskSize, range: {min: 10}, from: validator}
  - {path: clusterAutoscaling.autoProvisioningDefaults.diskType, allowed: [hyperdisk-balanced, pd-balanced, pd-ssd, pd-standard], mayBeEmpty: false, from: validator}
  - {path: clusterAutoscaling.autoProvisioningDefaults.imageType, allowed: [COS, COS_CONTAINERD, UBUNTU, UBUNTU_CONTAINERD], mayBeEmpty: false, from: validator}
  - {path: clusterAutoscaling.autoProvisioningDefaults.shieldedInstanceConfig, atLeastOneOf: [enableIntegrityMonitoring, enableSecureBoot], from: validator}
  - {path: clusterAutoscaling.autoProvisioningDefaults.upgradeSettings.blueGreenSettings.standardRolloutPolicy, exactlyOneOf: [batchNodeCount, batchPercentage], from: validator}
  - {path: clusterAutoscaling.autoProvisioningDefaults.upgradeSettings.blueGreenSettings.standardRolloutPolicy.batchPercentage, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: clusterAutoscaling.autoProvisioningDefaults.upgradeSettings.strategy, allowed: [BLUE_GREEN, NODE_POOL_UPDATE_STRATEGY_UNSPECIFIED, SURGE], mayBeEmpty: false, from: validator}
  - {path: clusterAutoscaling.autoscalingProfile, allowed: [BALANCED, OPTIMIZE_UTILIZATION], mayBeEmpty: false, from: validator}
  - {path: clusterAutoscaling.enabled, forbids: [$.spec.forProvider.enableAutopilot], from: validator}
  - {path: clusterAutoscaling.resourceLimits, forbids: [$.spec.forProvider.enableAutopilot], from: validator}
  - {path: clusterAutoscaling.resourceLimits.maximum, range: {min: 1}, from: validator}
  - {path: clusterIpv4Cidr, forbids: [ipAllocationPolicy], from: validator}
  - {path: clusterIpv4Cidr, format: cidr, from: validator}
  - {path: clusterIpv4Cidr, format: no-host-bits, from: validator}
  - {path: clusterIpv4Cidr, immutable: true, compare: exact, computed: true, from: code}
  - {path: confidentialNodes.confidentialInstanceType, allowed: [SEV, SEV_SNP, TDX], mayBeEmpty: false, from: validator}
  - {path: confidentialNodes.confidentialInstanceType, immutable: true, severity: warning, from: code}
  - {path: confidentialNodes.enabled, immutable: true, compare: exact, from: code}
  - {path: databaseEncryption.state, allowed: [ALL_OBJECTS_ENCRYPTION_ENABLED, DECRYPTED, ENCRYPTED], from: validator}
  - {path: datapathProvider, allowed: [ADVANCED_DATAPATH, DATAPATH_PROVIDER_UNSPECIFIED, LEGACY_DATAPATH], mayBeEmpty: false, from: validator}
  - {path: datapathProvider, immutable: true, computed: true, severity: warning, from: code}
  - {path: defaultMaxPodsPerNode, forbids: [enableAutopilot], from: validator}
  - {path: defaultMaxPodsPerNode, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: dnsConfig.clusterDns, allowed: [CLOUD_DNS, KUBE_DNS, PLATFORM_DEFAULT, PROVIDER_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: dnsConfig.clusterDnsScope, allowed: [CLUSTER_SCOPE, DNS_SCOPE_UNSPECIFIED, VPC_SCOPE], mayBeEmpty: false, from: validator}
  - {path: enableAutopilot, immutable: true, compare: exact, computed: false, from: code}
  - {path: enableIntranodeVisibility, forbids: [enableAutopilot], from: validator}
  - {path: enableKubernetesAlpha, immutable: true, compare: exact, computed: false, from: code}
  - {path: enableShieldedNodes, forbids: [enableAutopilot], from: validator}
  - {path: enableTpu, immutable: true, compare: exact, computed: false, from: code}
  - {path: enterpriseConfig.desiredTier, allowed: [ENTERPRISE, STANDARD], mayBeEmpty: false, from: validator}
  - {path: fleet.membershipType, allowed: [LIGHTWEIGHT], mayBeEmpty: false, from: validator}
  - {path: gatewayApiConfig.channel, allowed: [CHANNEL_DISABLED, CHANNEL_EXPERIMENTAL, CHANNEL_STANDARD], from: validator}
  - {path: inTransitEncryptionConfig, allowed: [IN_TRANSIT_ENCRYPTION_CONFIG_UNSPECIFIED, IN_TRANSIT_ENCRYPTION_DISABLED, IN_TRANSIT_ENCRYPTION_INTER_NODE_TRANSPARENT], mayBeEmpty: false, from: validator}
  - {path: initialNodeCount, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipAllocationPolicy.additionalPodRangesConfig.podRangeNames, required: true, from: schema}
  - {path: ipAllocationPolicy.clusterIpv4CidrBlock, forbids: [clusterSecondaryRangeName], from: validator}
  - {path: ipAllocationPolicy.clusterIpv4CidrBlock, immutable: true, computed: true, severity: warning, from: code}
  - {path: ipAllocationPolicy.clusterSecondaryRangeName, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipAllocationPolicy.servicesIpv4CidrBlock, forbids: [clusterSecondaryRangeName], from: validator}
  - {path: ipAllocationPolicy.servicesIpv4CidrBlock, immutable: true, computed: true, severity: warning, from: code}
  - {path: ipAllocationPolicy.servicesSecondaryRangeName, forbids: [clusterIpv4CidrBlock], from: validator}
  - {path: ipAllocationPolicy.servicesSecondaryRangeName, forbids: [servicesIpv4CidrBlock], from: validator}
  - {path: ipAllocationPolicy.servicesSecondaryRangeName, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipAllocationPolicy.stackType, allowed: [IPV4, IPV4_IPV6], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: loggingConfig.enableComponents, allowed: [APISERVER, CONTROLLER_MANAGER, KCP_CONNECTION, KCP_HPA, KCP_SSHD, SCHEDULER, SYSTEM_COMPONENTS, WORKLOADS], from: validator}
  - {path: loggingService, allowed: [logging.googleapis.com, logging.googleapis.com/kubernetes, none], mayBeEmpty: false, from: validator}
  - {path: maintenancePolicy, exactlyOneOf: [dailyMaintenanceWindow, recurringWindow], doubt: newer-release, from: validator}
  - {path: maintenancePolicy.dailyMaintenanceWindow.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: maintenancePolicy.disruptionBudget.minorVersionDisruptionInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: maintenancePolicy.disruptionBudget.patchVersionDisruptionInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: maintenancePolicy.maintenanceExclusions, items: {max: 20}, from: schema}
  - {path: maintenancePolicy.maintenanceExclusions.endTime, format: date-time, mayBeEmpty: false, from: trial}
  - {path: maintenancePolicy.maintenanceExclusions.exclusionOptions.endTimeBehavior, allowed: [UNTIL_END_OF_SUPPORT], mayBeEmpty: false, from: validator}
  - {path: maintenancePolicy.maintenanceExclusions.exclusionOptions.scope, allowed: [NO_MINOR_OR_NODE_UPGRADES, NO_MINOR_UPGRADES, NO_UPGRADES], from: validator}
  - {path: maintenancePolicy.maintenanceExclusions.startTime, format: date-time, from: trial}
  - {path: maintenancePolicy.recurringWindow.endTime, format: date-time, from: trial}
  - {path: maintenancePolicy.recurringWindow.startTime, format: date-time, from: trial}
  - {path: masterAuth.clientCertificateConfig, immutable: true, compare: exact, from: code}
  - {path: masterAuthorizedNetworksConfig.cidrBlocks.cidrBlock, format: cidr, from: validator}
  - {path: masterAuthorizedNetworksConfig.cidrBlocks.cidrBlock, format: no-host-bits, from: validator}
  - {path: monitoringConfig.managedPrometheus.autoMonitoringConfig.scope, allowed: [ALL, NONE], from: validator}
  - {path: monitoringService, allowed: [monitoring.googleapis.com, monitoring.googleapis.com/kubernetes, none], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 40}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: network, immutable: true, compare: last-part, default: default, from: code}
  - {path: networkPolicy, forbids: [enableAutopilot], from: validator}
  - {path: networkPolicy.provider, allowed: [CALICO, PROVIDER_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: networkingMode, allowed: [ROUTES, VPC_NATIVE], mayBeEmpty: false, from: validator}
  - {path: networkingMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeConfig.advancedMachineFeatures.enableNestedVirtualization, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.advancedMachineFeatures.performanceMonitoringUnit, allowed: [ARCHITECTURAL, ENHANCED, STANDARD], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.advancedMachineFeatures.threadsPerCore, immutable: true, compare: exact, from: code}
  - {path: nodeConfig.bootDisk.sizeGb, range: {min: 10}, from: validator}
  - {path: nodeConfig.bootDiskKmsKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.confidentialNodes.confidentialInstanceType, allowed: [SEV, SEV_SNP, TDX], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.confidentialNodes.confidentialInstanceType, immutable: true, severity: warning, from: code}
  - {path: nodeConfig.containerdConfig.registryHosts.hosts.dialTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: nodeConfig.diskSizeGb, range: {min: 10}, from: validator}
  - {path: nodeConfig.enableConfidentialStorage, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.ephemeralStorageLocalSsdConfig, immutable: true, compare: exact, from: code}
  - {path: nodeConfig.ephemeralStorageLocalSsdConfig.dataCacheCount, range: {min: 0}, from: validator}
  - {path: nodeConfig.ephemeralStorageLocalSsdConfig.localSsdCount, range: {min: 0}, from: validator}
  - {path: nodeConfig.flexStart, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.guestAccelerators, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: nodeConfig.guestAccelerators.gpuDriverInstallationConfig.gpuDriverVersion, allowed: [DEFAULT, GPU_DRIVER_VERSION_UNSPECIFIED, INSTALLATION_DISABLED, LATEST], from: validator}
  - {path: nodeConfig.hostMaintenancePolicy, immutable: true, compare: exact, from: code}
  - {path: nodeConfig.hostMaintenancePolicy.maintenanceInterval, allowed: [AS_NEEDED, MAINTENANCE_INTERVAL_UNSPECIFIED, PERIODIC], from: validator}
  - {path: nodeConfig.kubeletConfig.cpuManagerPolicy, allowed: [none, static], from: validator}
  - {path: nodeConfig.kubeletConfig.insecureKubeletReadonlyPortEnabled, allowed: ['FALSE', 'TRUE'], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.kubeletConfig.memoryManager.policy, allowed: [None, Static], from: validator}
  - {path: nodeConfig.kubeletConfig.topologyManager.policy, allowed: [best-effort, none, restricted, single-numa-node], from: validator}
  - {path: nodeConfig.kubeletConfig.topologyManager.scope, allowed: [container, pod], from: validator}
  - {path: nodeConfig.linuxNodeConfig.cgroupMode, allowed: [CGROUP_MODE_UNSPECIFIED, CGROUP_MODE_V1, CGROUP_MODE_V2], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.linuxNodeConfig.nodeKernelModuleLoading.policy, allowed: [DO_NOT_ENFORCE_SIGNED_MODULES, ENFORCE_SIGNED_MODULES, POLICY_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.linuxNodeConfig.transparentHugepageDefrag, allowed: [TRANSPARENT_HUGEPAGE_DEFRAG_ALWAYS, TRANSPARENT_HUGEPAGE_DEFRAG_DEFER, TRANSPARENT_HUGEPAGE_DEFRAG_DEFER_WITH_MADVISE, TRANSPARENT_HUGEPAGE_DEFRAG_MADVISE, TRANSPARENT_HUGEPAGE_DEFRAG_NEVER, TRANSPARENT_HUGEPAGE_DEFRAG_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.linuxNodeConfig.transparentHugepageEnabled, allowed: [TRANSPARENT_HUGEPAGE_ENABLED_ALWAYS, TRANSPARENT_HUGEPAGE_ENABLED_MADVISE, TRANSPARENT_HUGEPAGE_ENABLED_NEVER, TRANSPARENT_HUGEPAGE_ENABLED_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.localNvmeSsdBlockConfig, immutable: true, compare: exact, from: code}
  - {path: nodeConfig.localNvmeSsdBlockConfig.localSsdCount, range: {min: 0}, from: validator}
  - {path: nodeConfig.localSsdCount, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeConfig.localSsdCount, range: {min: 0}, from: validator}
  - {path: nodeConfig.localSsdEncryptionMode, allowed: [EPHEMERAL_KEY_ENCRYPTION, STANDARD_ENCRYPTION], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.localSsdEncryptionMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.loggingVariant, allowed: [DEFAULT, MAX_THROUGHPUT], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.maxRunDuration, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.maxRunDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: nodeConfig.metadata, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeConfig.minCpuPlatform, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeConfig.nodeGroup, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.oauthScopes, immutable: true, listType: set, computed: true, severity: warning, from: code}
  - {path: nodeConfig.preemptible, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.reservationAffinity, immutable: true, compare: exact, from: code}
  - {path: nodeConfig.reservationAffinity.consumeReservationType, allowed: [ANY_RESERVATION, NO_RESERVATION, SPECIFIC_RESERVATION, UNSPECIFIED], from: validator}
  - {path: nodeConfig.sandboxConfig.type, allowed: [GVISOR], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.secondaryBootDisks, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: nodeConfig.secondaryBootDisks, items: {max: 127}, from: schema}
  - {path: nodeConfig.serviceAccount, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeConfig.shieldedInstanceConfig, immutable: true, compare: exact, from: code}
  - {path: nodeConfig.soleTenantConfig.nodeAffinities, immutable: true, compare: exact, listType: set, from: code}
  - {path: nodeConfig.soleTenantConfig.nodeAffinities, required: true, from: schema}
  - {path: nodeConfig.soleTenantConfig.nodeAffinities.operator, allowed: [IN, NOT_IN], from: validator}
  - {path: nodeConfig.spot, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.taints.effect, allowed: [NO_EXECUTE, NO_SCHEDULE, PREFER_NO_SCHEDULE], from: validator}
  - {path: nodeConfig.windowsNodeConfig.osversion, allowed: [OS_VERSION_LTSC2019, OS_VERSION_LTSC2022, OS_VERSION_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.workloadMetadataConfig.mode, allowed: [GCE_METADATA, GKE_METADATA, MODE_UNSPECIFIED], from: validator}
  - {path: nodePoolAutoConfig.linuxNodeConfig.cgroupMode, allowed: [CGROUP_MODE_UNSPECIFIED, CGROUP_MODE_V1, CGROUP_MODE_V2], mayBeEmpty: false, from: validator}
  - {path: nodePoolAutoConfig.linuxNodeConfig.nodeKernelModuleLoading.policy, allowed: [DO_NOT_ENFORCE_SIGNED_MODULES, ENFORCE_SIGNED_MODULES, POLICY_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: nodePoolAutoConfig.nodeKubeletConfig.insecureKubeletReadonlyPortEnabled, allowed: ['FALSE', 'TRUE'], mayBeEmpty: false, from: validator}
  - {path: nodePoolDefaults.nodeConfigDefaults.containerdConfig.registryHosts.hosts.dialTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: nodePoolDefaults.nodeConfigDefaults.insecureKubeletReadonlyPortEnabled, allowed: ['FALSE', 'TRUE'], mayBeEmpty: false, from: validator}
  - {path: nodePoolDefaults.nodeConfigDefaults.loggingVariant, allowed: [DEFAULT, MAX_THROUGHPUT], mayBeEmpty: false, from: validator}
  - {path: nodePools, forbids: [enableAutopilot], from: validator}
  - {path: nodePools.autoscaling.locationPolicy, allowed: [ANY, BALANCED], mayBeEmpty: false, from: validator}
  - {path: nodePools.autoscaling.maxNodeCount, range: {min: 0}, from: validator}
  - {path: nodePools.autoscaling.minNodeCount, range: {min: 0}, from: validator}
  - {path: nodePools.autoscaling.totalMaxNodeCount, range: {min: 0}, from: validator}
  - {path: nodePools.autoscaling.totalMinNodeCount, range: {min: 0}, from: validator}
  - {path: nodePools.nodeConfig.advancedMachineFeatures.performanceMonitoringUnit, allowed: [ARCHITECTURAL, ENHANCED, STANDARD], mayBeEmpty: false, from: validator}
  - {path: nodePools.nodeConfig.bootDisk.sizeGb, range: {min: 10}, from: validator}
  - {path: nodePools.nodeConfig.confidentialNodes.confidentialInstanceType, allowed: [SEV, SEV_SNP, TDX], mayBeEmpty: false, from: validator}
  - {path: nodePools.nodeConfig.diskSizeGb, range: {min: 10}, from: validator}
  - {path: nodePools.nodeConfig.ephemeralStorageLocalSsdConfig.dataCacheCount, range: {min: 0}, from: validator}
  - {path: nodePools.nodeConfig.ephemeralStorageLocalSsdConfig.localSsdCount, range: {min: 0}, from: validator}
  - {path: nodePools.nodeConfig.guestAccelerators.gpuDriverInstallationConfig.gpuDriverVersion, allowed: [DEFAULT, GPU_DRIVER_VERSION_UNSPECIFIED, INSTALLATION_DISABLED, LATEST], from: validator}
  - {path: nodePools.nodeConfig.hostMaintenancePolicy.maintenanceInterval, allowed: [AS_NEEDED, MAINTENANCE_INTERVAL_UNSPECIFIED, PERIODIC], from: validator}
  - {path: nodePools.nodeConfig.kubeletConfig.cpuManagerPolicy, allowed: [none, static], from: validator}
  - {path: nodePools.nodeConfig.kubeletConfig.insecureKubeletReadonlyPortEnabled, allowed: ['FALSE', 'TRUE'], mayBeEmpty: false, from: validator}
  - {path: nodePools.nodeConfig.kubeletConfig.memoryManager.policy, allowed: [None, Static], from: validator}
  - {path: nodePools.nodeConfig.kubeletConfig.topologyManager.policy, allowed: [best-effort, none, restricted, single-numa-node], from: validator}
  - {path: nodePools.nodeConfig.kubeletConfig.topologyManager.scope, allowed: [container, pod], from: validator}
  - {path: nodePools.nodeConfig.linuxNodeConfig.cgroupMode, allowed: [CGROUP_MODE_UNSPECIFIED, CGROUP_MODE_V1, CGROUP_MODE_V2], mayBeEmpty: false, from: validator}
  - {path: nodePools.nodeConfig.linuxNodeConfig.nodeKernelModuleLoading.policy, allowed: [DO_NOT_ENFORCE_SIGNED_MODULES, ENFORCE_SIGNED_MODULES, POLICY_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: nodePools.nodeConfig.linuxNodeConfig.transparentHugepageDefrag, allowed: [TRANSPARENT_HUGEPAGE_DEFRAG_ALWAYS, TRANSPARENT_HUGEPAGE_DEFRAG_DEFER, TRANSPARENT_HUGEPAGE_DEFRAG_DEFER_WITH_MADVISE, TRANSPARENT_HUGEPAGE_DEFRAG_MADVISE, TRANSPARENT_HUGEPAGE_DEFRAG_NEVER, TRANSPARENT_HUGEPAGE_DEFRAG_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: nodePools.nodeConfig.linuxNodeConfig.transparentHugepageEnabled, allowed: [TRANSPARENT_HUGEPAGE_ENABLED_ALWAYS, TRANSPARENT_HUGEPAGE_ENABLED_MADVISE, TRANSPARENT_HUGEPAGE_ENABLED_NEVER, TRANSPARENT_HUGEPAGE_ENABLED_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: nodePools.nodeConfig.localNvmeSsdBlockConfig.localSsdCount, range: {min: 0}, from: validator}
  - {path: nodePools.nodeConfig.localSsdCount, range: {min: 0}, from: validator}
  - {path: nodePools.nodeConfig.localSsdEncryptionMode, allowed: [EPHEMERAL_KEY_ENCRYPTION, STANDARD_ENCRYPTION], mayBeEmpty: false, from: validator}
  - {path: nodePools.nodeConfig.loggingVariant, allowed: [DEFAULT, MAX_THROUGHPUT], mayBeEmpty: false, from: validator}
  - {path: nodePools.nodeConfig.reservationAffinity.consumeReservationType, allowed: [ANY_RESERVATION, NO_RESERVATION, SPECIFIC_RESERVATION, UNSPECIFIED], from: validator}
  - {path: nodePools.nodeConfig.sandboxConfig.type, allowed: [GVISOR], mayBeEmpty: false, from: validator}
  - {path: nodePools.nodeConfig.secondaryBootDisks, items: {max: 127}, from: schema}
  - {path: nodePools.nodeConfig.soleTenantConfig.nodeAffinities, required: true, from: schema}
  - {path: nodePools.nodeConfig.soleTenantConfig.nodeAffinities.operator, allowed: [IN, NOT_IN], from: validator}
  - {path: nodePools.nodeConfig.taints.effect, allowed: [NO_EXECUTE, NO_SCHEDULE, PREFER_NO_SCHEDULE], from: validator}
  - {path: nodePools.nodeConfig.windowsNodeConfig.osversion, allowed: [OS_VERSION_LTSC2019, OS_VERSION_LTSC2022, OS_VERSION_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: nodePools.nodeConfig.workloadMetadataConfig.mode, allowed: [GCE_METADATA, GKE_METADATA, MODE_UNSPECIFIED], from: validator}
  - {path: nodePools.nodeCount, range: {min: 0}, from: validator}
  - {path: nodePools.upgradeSettings.blueGreenSettings.nodePoolSoakDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: nodePools.upgradeSettings.blueGreenSettings.standardRolloutPolicy.batchPercentage, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: nodePools.upgradeSettings.blueGreenSettings.standardRolloutPolicy.batchSoakDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: nodePools.upgradeSettings.maxSurge, range: {min: 0}, from: validator}
  - {path: nodePools.upgradeSettings.maxUnavailable, range: {min: 0}, from: validator}
  - {path: nodePools.upgradeSettings.strategy, allowed: [BLUE_GREEN, SURGE], mayBeEmpty: false, from: validator}
  - {path: notificationConfig.pubsub.filter.eventTypes, allowed: [SECURITY_BULLETIN_EVENT, UPGRADE_AVAILABLE_EVENT, UPGRADE_EVENT, UPGRADE_INFO_EVENT], from: validator}
  - {path: podAutoscaling.hpaProfile, allowed: [NONE, PERFORMANCE], from: validator}
  - {path: privateClusterConfig, atLeastOneOf: [enablePrivateEndpoint, enablePrivateNodes, masterIpv4CidrBlock, privateEndpointSubnetwork, masterGlobalAccessConfig], from: validator}
  - {path: privateClusterConfig.masterIpv4CidrBlock, format: cidr, from: validator}
  - {path: privateClusterConfig.masterIpv4CidrBlock, immutable: true, compare: exact, computed: true, from: code}
  - {path: privateClusterConfig.privateEndpointSubnetwork, immutable: true, severity: warning, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: releaseChannel.channel, allowed: [EXTENDED, RAPID, REGULAR, STABLE, UNSPECIFIED], from: validator}
  - {path: removeDefaultNodePool, forbids: [enableAutopilot], from: validator}
  - {path: secretManagerConfig.rotationConfig.rotationInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: secretSyncConfig.rotationConfig.rotationInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: securityPostureConfig.mode, allowed: [BASIC, DISABLED, ENTERPRISE, MODE_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: securityPostureConfig.vulnerabilityMode, allowed: [VULNERABILITY_BASIC, VULNERABILITY_DISABLED, VULNERABILITY_ENTERPRISE, VULNERABILITY_MODE_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: subnetwork, immutable: true, compare: last-part, computed: true, from: code}
  - {path: userManagedKeysConfig.aggregationCa, immutable: true, compare: exact, computed: false, from: code}
  - {path: userManagedKeysConfig.clusterCa, immutable: true, compare: exact, computed: false, from: code}
  - {path: userManagedKeysConfig.etcdApiCa, immutable: true, compare: exact, computed: false, from: code}
  - {path: userManagedKeysConfig.etcdPeerCa, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-container-nodepool}
spec:
  targets:
  - {pulumi: 'gcp:container:NodePool'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_container_node_pool
    client: cli
    fields: [acceleratorNetworkProfile, accurateTimeConfig, additionalNodeNetworkConfigs, additionalPodNetworkConfigs, advancedMachineFeatures, allowedUnsafeSysctls, autoRepair, autoUpgrade, autoscaledRolloutPolicy, autoscaling, batchNodeCount, batchPercentage, batchSoakDuration, blueGreenSettings, bootDisk, bootDiskKmsKey, bootDiskProfile, capabilities, cas, cert, certificateAuthorityDomainConfigs, cgroupMode, clients, cluster, confidentialInstanceType, confidentialNodes, consumeReservationType, containerLogMaxFiles, containerLogMaxSize, containerdConfig, count, cpuCfsQuota, cpuCfsQuotaPeriod, cpuManagerPolicy, createPodRange, dataCacheCount, dedicatedLocalSsdProfile, deletionPolicy, dialTimeout, disabled, diskCount, diskImage, diskSizeGb, diskType, effect, enableConfidentialStorage, enableIntegrityMonitoring, enableNestedVirtualization, enablePrivateNodes, enablePtpKvmTimeSync, enableSecureBoot, enabled, encryptionConfig, ephemeralLocalSsdProfile, ephemeralStorageConfig, ephemeralStorageLocalSsdConfig, evictionMaxPodGracePeriodSeconds, evictionMinimumReclaim, evictionSoft, evictionSoftGracePeriod, fastSocket, flexStart, fqdns, gcfsConfig, gcpSecretManagerCertificateConfig, gcpSecretManagerSecretUri, gpuDriverInstallationConfig, gpuDriverVersion, gpuPartitionSize, gpuSharingConfig, gpuSharingStrategy, guestAccelerators, gvnic, headers, host, hostMaintenancePolicy, hosts, hugepageSize1g, hugepageSize2m, hugepagesConfig, imageGcHighThresholdPercent, imageGcLowThresholdPercent, imageMaximumGcAge, imageMinimumGcAge, imageType, imagefsAvailable, imagefsInodesFree, initialNodeCount, insecureKubeletReadonlyPortEnabled, key, kubeletConfig, labels, linuxNodeConfig, localNvmeSsdBlockConfig, localSsdCount, localSsdEncryptionMode, location, locationPolicy, loggingVariant, machineType, maintenanceInterval, management, maxNodeCount, maxParallelImagePulls, maxPodsPerNode, maxRunDuration, maxSharedClientsPerGpu, maxSurge, maxUnavailable, memoryAvailable, memoryManager, metadata, minCpuPlatform, minNodeCount, minNodeCpus, mode, name, namePrefix, network, networkConfig, networkPerformanceConfig, nodeAffinities, nodeConfig, nodeCount, nodeDrainConfigs, nodeGroup, nodeKernelModuleLoading, nodeLocations, nodePoolSoakDuration, nodefsAvailable, nodefsInodesFree, oauthScopes, operator, osversion, overridePath, performanceMonitoringUnit, pidAvailable, placementPolicy, podCidrOverprovisionConfig, podIpv4CidrBlock, podPidsLimit, podRange, policy, policyName, preemptible, privateRegistryAccessConfig, project, provisionedIops, provisionedThroughput, queuedProvisioning, registryHosts, reservationAffinity, resourceLabels, resourceManagerTags, respectPdbDuringNodePoolDeletion, sandboxConfig, sandboxType, scope, secondaryBootDisks, secondaryPodRange, secretUri, server, serviceAccount, shieldedInstanceConfig, singleProcessOomKill, sizeGb, soleTenantConfig, spot, standardRolloutPolicy, storagePools, strategy, subnetwork, swapConfig, swapSizeGib, swapSizePercent, sysctls, tags, taints, threadsPerCore, topologyManager, totalEgressBandwidthTier, totalMaxNodeCount, totalMinNodeCount, tpuTopology, transparentHugepageDefrag, transparentHugepageEnabled, type, upgradeSettings, value, values, version, windowsNodeConfig, workloadMetadataConfig, writableCgroups]
  rules:
  - {path: autoscaling.locationPolicy, allowed: [ANY, BALANCED], mayBeEmpty: false, from: validator}
  - {path: autoscaling.maxNodeCount, range: {min: 0}, from: validator}
  - {path: autoscaling.minNodeCount, range: {min: 0}, from: validator}
  - {path: autoscaling.totalMaxNodeCount, range: {min: 0}, from: validator}
  - {path: autoscaling.totalMinNodeCount, range: {min: 0}, from: validator}
  - {path: cluster, immutable: true, compare: exact, from: code}
  - {path: initialNodeCount, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: maxPodsPerNode, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkConfig.acceleratorNetworkProfile, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkConfig.additionalNodeNetworkConfigs, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: networkConfig.additionalPodNetworkConfigs, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: networkConfig.createPodRange, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkConfig.podIpv4CidrBlock, immutable: true, computed: true, severity: warning, from: code}
  - {path: networkConfig.podRange, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkConfig.subnetwork, immutable: true, compare: last-part, computed: true, from: code}
  - {path: nodeConfig.advancedMachineFeatures.enableNestedVirtualization, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.advancedMachineFeatures.performanceMonitoringUnit, allowed: [ARCHITECTURAL, ENHANCED, STANDARD], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.advancedMachineFeatures.threadsPerCore, immutable: true, compare: exact, from: code}
  - {path: nodeConfig.bootDisk.sizeGb, range: {min: 10}, from: validator}
  - {path: nodeConfig.bootDiskKmsKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.confidentialNodes.confidentialInstanceType, allowed: [SEV, SEV_SNP, TDX], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.confidentialNodes.confidentialInstanceType, immutable: true, severity: warning, from: code}
  - {path: nodeConfig.diskSizeGb, range: {min: 10}, from: validator}
  - {path: nodeConfig.enableConfidentialStorage, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.ephemeralStorageLocalSsdConfig, immutable: true, compare: exact, from: code}
  - {path: nodeConfig.ephemeralStorageLocalSsdConfig.dataCacheCount, range: {min: 0}, from: validator}
  - {path: nodeConfig.ephemeralStorageLocalSsdConfig.localSsdCount, range: {min: 0}, from: validator}
  - {path: nodeConfig.flexStart, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.guestAccelerators, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: nodeConfig.guestAccelerators.gpuDriverInstallationConfig.gpuDriverVersion, allowed: [DEFAULT, GPU_DRIVER_VERSION_UNSPECIFIED, INSTALLATION_DISABLED, LATEST], from: validator}
  - {path: nodeConfig.hostMaintenancePolicy, immutable: true, compare: exact, from: code}
  - {path: nodeConfig.hostMaintenancePolicy.maintenanceInterval, allowed: [AS_NEEDED, MAINTENANCE_INTERVAL_UNSPECIFIED, PERIODIC], from: validator}
  - {path: nodeConfig.kubeletConfig.cpuManagerPolicy, allowed: [none, static], from: validator}
  - {path: nodeConfig.kubeletConfig.insecureKubeletReadonlyPortEnabled, allowed: ['FALSE', 'TRUE'], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.kubeletConfig.memoryManager.policy, allowed: [None, Static], from: validator}
  - {path: nodeConfig.kubeletConfig.topologyManager.policy, allowed: [best-effort, none, restricted, single-numa-node], from: validator}
  - {path: nodeConfig.kubeletConfig.topologyManager.scope, allowed: [container, pod], from: validator}
  - {path: nodeConfig.linuxNodeConfig.cgroupMode, allowed: [CGROUP_MODE_UNSPECIFIED, CGROUP_MODE_V1, CGROUP_MODE_V2], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.linuxNodeConfig.nodeKernelModuleLoading.policy, allowed: [DO_NOT_ENFORCE_SIGNED_MODULES, ENFORCE_SIGNED_MODULES, POLICY_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.linuxNodeConfig.transparentHugepageDefrag, allowed: [TRANSPARENT_HUGEPAGE_DEFRAG_ALWAYS, TRANSPARENT_HUGEPAGE_DEFRAG_DEFER, TRANSPARENT_HUGEPAGE_DEFRAG_DEFER_WITH_MADVISE, TRANSPARENT_HUGEPAGE_DEFRAG_MADVISE, TRANSPARENT_HUGEPAGE_DEFRAG_NEVER, TRANSPARENT_HUGEPAGE_DEFRAG_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.linuxNodeConfig.transparentHugepageEnabled, allowed: [TRANSPARENT_HUGEPAGE_ENABLED_ALWAYS, TRANSPARENT_HUGEPAGE_ENABLED_MADVISE, TRANSPARENT_HUGEPAGE_ENABLED_NEVER, TRANSPARENT_HUGEPAGE_ENABLED_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.localNvmeSsdBlockConfig, immutable: true, compare: exact, from: code}
  - {path: nodeConfig.localNvmeSsdBlockConfig.localSsdCount, range: {min: 0}, from: validator}
  - {path: nodeConfig.localSsdCount, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeConfig.localSsdCount, range: {min: 0}, from: validator}
  - {path: nodeConfig.localSsdEncryptionMode, allowed: [EPHEMERAL_KEY_ENCRYPTION, STANDARD_ENCRYPTION], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.localSsdEncryptionMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.loggingVariant, allowed: [DEFAULT, MAX_THROUGHPUT], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.maxRunDuration, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.metadata, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeConfig.minCpuPlatform, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeConfig.nodeGroup, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.oauthScopes, immutable: true, listType: set, computed: true, severity: warning, from: code}
  - {path: nodeConfig.preemptible, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.reservationAffinity, immutable: true, compare: exact, from: code}
  - {path: nodeConfig.reservationAffinity.consumeReservationType, allowed: [ANY_RESERVATION, NO_RESERVATION, SPECIFIC_RESERVATION, UNSPECIFIED], from: validator}
  - {path: nodeConfig.sandboxConfig.type, allowed: [GVISOR], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.secondaryBootDisks, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: nodeConfig.secondaryBootDisks, items: {max: 127}, from: schema}
  - {path: nodeConfig.serviceAccount, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeConfig.shieldedInstanceConfig, immutable: true, compare: exact, from: code}
  - {path: nodeConfig.soleTenantConfig.nodeAffinities, immutable: true, compare: exact, listType: set, from: code}
  - {path: nodeConfig.soleTenantConfig.nodeAffinities, required: true, from: schema}
  - {path: nodeConfig.soleTenantConfig.nodeAffinities.operator, allowed: [IN, NOT_IN], from: validator}
  - {path: nodeConfig.spot, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.taints.effect, allowed: [NO_EXECUTE, NO_SCHEDULE, PREFER_NO_SCHEDULE], from: validator}
  - {path: nodeConfig.windowsNodeConfig.osversion, allowed: [OS_VERSION_LTSC2019, OS_VERSION_LTSC2022, OS_VERSION_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.workloadMetadataConfig.mode, allowed: [GCE_METADATA, GKE_METADATA, MODE_UNSPECIFIED], from: validator}
  - {path: nodeCount, range: {min: 0}, from: validator}
  - {path: placementPolicy.policyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: queuedProvisioning, immutable: true, compare: exact, from: code}
  - {path: upgradeSettings.blueGreenSettings.nodePoolSoakDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: upgradeSettings.blueGreenSettings.standardRolloutPolicy.batchPercentage, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: upgradeSettings.blueGreenSettings.standardRolloutPolicy.batchSoakDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: upgradeSettings.maxSurge, range: {min: 0}, from: validator}
  - {path: upgradeSettings.maxUnavailable, range: {min: 0}, from: validator}
  - {path: upgradeSettings.strategy, allowed: [BLUE_GREEN, SURGE], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-container-registry}
spec:
  targets:
  - {pulumi: 'gcp:container:Registry'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_registry
    client: cli
    fields: [location, project]
  rules:
  - {path: location, immutable: true, severity: warning, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
