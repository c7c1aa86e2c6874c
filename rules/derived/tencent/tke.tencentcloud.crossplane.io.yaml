# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: addonattachment.tke.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tke.tencentcloud.crossplane.io, kind: AddonAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_kubernetes_addon_attachment
    client: cli
    computed: [rawValues, values, version]
    fields: [clusterId, name, rawValues, rawValuesType, requestBody, values, version]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: rawValues, forbids: [requestBody], from: validator}
  - {path: rawValues, requires: [rawValuesType], from: validator}
  - {path: rawValuesType, requires: [rawValues], from: validator}
  - {path: requestBody, forbids: [values], from: validator}
  - {path: requestBody, forbids: [version], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: authattachment.tke.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tke.tencentcloud.crossplane.io, kind: AuthAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_kubernetes_auth_attachment
    client: cli
    fields: [autoCreateClientId, autoCreateDiscoveryAnonymousAuth, autoCreateOidcConfig, autoInstallPodIdentityWebhookAddon, clusterId, issuer, jwksUri, useTkeDefault]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: issuer, forbids: [useTkeDefault], from: validator}
  - {path: jwksUri, forbids: [useTkeDefault], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.tke.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tke.tencentcloud.crossplane.io, kind: Cluster}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_kubernetes_cluster
    client: cli
    fields: [acquireClusterAdminRole, authOptions, autoCreateDiscoveryAnonymousAuth, autoFormatAndMount, autoUpgradeClusterLevel, availabilityZone, bandwidthPackageId, basePodNum, camRoleName, cdcId, claimExpiredSeconds, clusterAudit, clusterCidr, clusterDeployType, clusterDesc, clusterExtraArgs, clusterInternet, clusterInternetDomain, clusterInternetSecurityGroup, clusterIntranet, clusterIntranetDomain, clusterIntranetSubnetId, clusterIpvs, clusterLevel, clusterMaxPodNum, clusterMaxServiceNum, clusterName, clusterOs, clusterOsType, clusterSubnetId, clusterVersion, containerRuntime, count, cuda, cudnn, customDriver, dataDisk, deleteAuditLogAndTopic, deleteEventLogAndTopic, deleteMode, deletionProtection, desiredPodNum, desiredPodNumber, desiredPodNumbers, disasterRecoverGroupIds, diskPartition, diskSize, diskType, dockerGraphPath, driver, effect, enableCustomizedPodCidr, enabled, encrypt, enhancedMonitorService, enhancedSecurityService, eniSubnetIds, eventPersistence, existInstance, expander, extensionAddon, extraArgs, fileSystem, globeDesiredPodNum, gpuArgs, hostname, hpcClusterId, ignoreClusterCidrConflict, ignoreDaemonSetsUtilization, ignoreServiceCidrConflict, imgId, instanceChargeType, instanceChargeTypePrepaidPeriod, instanceChargeTypePrepaidRenewFlag, instanceDeleteMode, instanceIds, instanceName, instanceType, instancesPara, internetChargeType, internetMaxBandwidthOut, isNonStaticIpMode, isScaleInEnabled, issuer, jwksUri, key, keyIds, kmsKeyId, kubeApiserver, kubeControllerManager, kubeProxyMode, kubeScheduler, kubelet, kubeletRootDir, labels, logAgent, logSetId, managedClusterInternetSecurityPolicies, masterConfig, maxConcurrentScaleIn, migEnable, mountTarget, name, networkType, nodeNameType, nodePoolGlobalConfig, nodeRole, param, password, preStartUserScript, projectId, publicIpAssigned, resourceDeleteOptions, resourceType, runtimeVersion, scaleInDelay, scaleInUnneededTime, scaleInUtilizationThreshold, securityGroupIds, serviceCidr, skipDeletionProtection, skipNodesWithLocalStorage, skipNodesWithSystemPods, snapshotId, subnetId, systemDiskSize, systemDiskType, tags, taints, topicId, unschedulable, upgradeInstancesFollowCluster, useTkeDefault, userData, userScript, value, vpcCniType, vpcId, workerConfig]
  rules:
  - {path: authOptions, items: {max: 1}, from: schema}
  - {path: basePodNum, immutable: true, compare: exact, computed: false, from: code}
  - {path: basePodNum, wholeNumber: true, from: validator}
  - {path: cdcId, immutable: true, compare: exact, computed: false, from: code}
  - {path: claimExpiredSeconds, wholeNumber: true, from: validator}
  - {path: clusterAudit, items: {max: 1}, from: schema}
  - {path: clusterAudit.enabled, required: true, from: schema}
  - {path: clusterCidr, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterDeployType, allowed: [MANAGED_CLUSTER, INDEPENDENT_CLUSTER], mayBeEmpty: false, from: validator}
  - {path: clusterDeployType, immutable: true, compare: exact, default: MANAGED_CLUSTER, from: code}
  - {path: clusterExtraArgs, immutable: true, compare: exact, from: code}
  - {path: clusterExtraArgs, items: {max: 1}, from: schema}
  - {path: clusterIpvs, immutable: true, compare: exact, default: true, from: code}
  - {path: clusterMaxPodNum, immutable: true, compare: exact, default: 256, from: code}
  - {path: clusterMaxPodNum, wholeNumber: true, from: validator}
  - {path: clusterMaxServiceNum, immutable: true, compare: exact, default: 256, from: code}
  - {path: clusterMaxServiceNum, wholeNumber: true, from: validator}
  - {path: clusterOsType, allowed: [GENERAL], mayBeEmpty: false, from: validator}
  - {path: clusterOsType, immutable: true, compare: exact, default: GENERAL, from: code}
  - {path: clusterSubnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: containerRuntime, allowed: [docker, containerd], mayBeEmpty: false, from: validator}
  - {path: containerRuntime, immutable: true, compare: exact, default: docker, from: code}
  - {path: dockerGraphPath, immutable: true, severity: warning, from: code}
  - {path: eventPersistence, items: {max: 1}, from: schema}
  - {path: eventPersistence.enabled, required: true, from: schema}
  - {path: existInstance, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: existInstance.desiredPodNumbers, wholeNumber: true, from: validator}
  - {path: existInstance.instancesPara, items: {max: 1}, from: schema}
  - {path: existInstance.instancesPara.instanceIds, required: true, mayBeEmpty: true, from: schema}
  - {path: existInstance.instancesPara.masterConfig, items: {max: 1}, from: schema}
  - {path: existInstance.instancesPara.masterConfig.dataDisk, items: {max: 1}, from: schema}
  - {path: existInstance.instancesPara.masterConfig.dataDisk.diskSize, wholeNumber: true, from: validator}
  - {path: existInstance.instancesPara.masterConfig.desiredPodNumber, wholeNumber: true, from: validator}
  - {path: existInstance.instancesPara.masterConfig.extraArgs, items: {max: 1}, from: schema}
  - {path: existInstance.instancesPara.masterConfig.gpuArgs, items: {max: 1}, from: schema}
  - {path: existInstance.instancesPara.masterConfig.labels.name, required: true, mayBeEmpty: true, from: schema}
  - {path: existInstance.instancesPara.masterConfig.labels.value, required: true, mayBeEmpty: true, from: schema}
  - {path: existInstance.instancesPara.masterConfig.unschedulable, wholeNumber: true, from: validator}
  - {path: extensionAddon.name, required: true, mayBeEmpty: true, from: schema}
  - {path: extensionAddon.param, required: true, mayBeEmpty: true, from: schema}
  - {path: extraArgs, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: globeDesiredPodNum, immutable: true, compare: exact, computed: false, from: code}
  - {path: globeDesiredPodNum, wholeNumber: true, from: validator}
  - {path: ignoreClusterCidrConflict, immutable: true, compare: exact, computed: false, from: code}
  - {path: ignoreServiceCidrConflict, immutable: true, compare: exact, computed: true, from: code}
  - {path: isNonStaticIpMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: labels, immutable: true, compare: exact, computed: false, from: code}
  - {path: logAgent, items: {max: 1}, from: schema}
  - {path: logAgent.enabled, required: true, from: schema}
  - {path: managedClusterInternetSecurityPolicies, deprecated: true, from: schema}
  - {path: masterConfig.count, wholeNumber: true, from: validator}
  - {path: masterConfig.dataDisk, items: {max: 11}, from: schema}
  - {path: masterConfig.dataDisk.diskSize, wholeNumber: true, from: validator}
  - {path: masterConfig.dataDisk.diskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD, CLOUD_BSSD, LOCAL_NVME], mayBeEmpty: false, from: validator}
  - {path: masterConfig.desiredPodNum, wholeNumber: true, from: validator}
  - {path: masterConfig.disasterRecoverGroupIds, items: {max: 1}, from: validator}
  - {path: masterConfig.instanceChargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], mayBeEmpty: false, from: validator}
  - {path: masterConfig.instanceChargeTypePrepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36, 48, 60], from: validator}
  - {path: masterConfig.instanceChargeTypePrepaidPeriod, wholeNumber: true, from: validator}
  - {path: masterConfig.instanceChargeTypePrepaidRenewFlag, allowed: [NOTIFY_AND_AUTO_RENEW, NOTIFY_AND_MANUAL_RENEW, DISABLE_NOTIFY_AND_MANUAL_RENEW], mayBeEmpty: false, from: validator}
  - {path: masterConfig.instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: masterConfig.internetChargeType, allowed: [BANDWIDTH_PREPAID, TRAFFIC_POSTPAID_BY_HOUR, BANDWIDTH_POSTPAID_BY_HOUR, BANDWIDTH_PACKAGE], mayBeEmpty: false, from: validator}
  - {path: masterConfig.internetMaxBandwidthOut, wholeNumber: true, from: validator}
  - {path: masterConfig.keyIds, items: {max: 1}, from: validator}
  - {path: masterConfig.subnetId, length: {min: 4, max: 100}, from: validator}
  - {path: masterConfig.subnetId, required: true, from: schema}
  - {path: masterConfig.systemDiskSize, range: {min: 20, max: 1024}, from: validator}
  - {path: masterConfig.systemDiskSize, wholeNumber: true, from: validator}
  - {path: masterConfig.systemDiskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD, CLOUD_BSSD, LOCAL_NVME], mayBeEmpty: false, from: validator}
  - {path: mountTarget, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkType, allowed: [GR, VPC-CNI, CiliumOverlay], mayBeEmpty: false, from: validator}
  - {path: networkType, immutable: true, compare: exact, default: GR, from: code}
  - {path: nodeNameType, allowed: [lan-ip, hostname], mayBeEmpty: false, from: validator}
  - {path: nodeNameType, immutable: true, compare: exact, default: lan-ip, from: code}
  - {path: nodePoolGlobalConfig.maxConcurrentScaleIn, wholeNumber: true, from: validator}
  - {path: nodePoolGlobalConfig.scaleInDelay, wholeNumber: true, from: validator}
  - {path: nodePoolGlobalConfig.scaleInUnneededTime, wholeNumber: true, from: validator}
  - {path: nodePoolGlobalConfig.scaleInUtilizationThreshold, wholeNumber: true, from: validator}
  - {path: preStartUserScript, immutable: true, compare: exact, computed: false, from: code}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: resourceDeleteOptions.deleteMode, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceDeleteOptions.resourceType, allowed: [CBS, CLB, CVM], ignoreCase: true, from: description}
  - {path: resourceDeleteOptions.resourceType, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceCidr, immutable: true, compare: exact, computed: false, from: code}
  - {path: unschedulable, immutable: true, severity: warning, from: code}
  - {path: unschedulable, wholeNumber: true, from: validator}
  - {path: vpcCniType, allowed: [tke-route-eni, tke-direct-eni], mayBeEmpty: false, from: validator}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, length: {min: 4, max: 100}, from: validator}
  - {path: vpcId, required: true, from: schema}
  - {path: workerConfig.count, wholeNumber: true, from: validator}
  - {path: workerConfig.dataDisk, items: {max: 11}, from: schema}
  - {path: workerConfig.dataDisk.diskSize, wholeNumber: true, from: validator}
  - {path: workerConfig.dataDisk.diskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD, CLOUD_BSSD, LOCAL_NVME], mayBeEmpty: false, from: validator}
  - {path: workerConfig.desiredPodNum, wholeNumber: true, from: validator}
  - {path: workerConfig.disasterRecoverGroupIds, items: {max: 1}, from: validator}
  - {path: workerConfig.instanceChargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], mayBeEmpty: false, from: validator}
  - {path: workerConfig.instanceChargeTypePrepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36, 48, 60], from: validator}
  - {path: workerConfig.instanceChargeTypePrepaidPeriod, wholeNumber: true, from: validator}
  - {path: workerConfig.instanceChargeTypePrepaidRenewFlag, allowed: [NOTIFY_AND_AUTO_RENEW, NOTIFY_AND_MANUAL_RENEW, DISABLE_NOTIFY_AND_MANUAL_RENEW], mayBeEmpty: false, from: validator}
  - {path: workerConfig.instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: workerConfig.internetChargeType, allowed: [BANDWIDTH_PREPAID, TRAFFIC_POSTPAID_BY_HOUR, BANDWIDTH_POSTPAID_BY_HOUR, BANDWIDTH_PACKAGE], mayBeEmpty: false, from: validator}
  - {path: workerConfig.internetMaxBandwidthOut, wholeNumber: true, from: validator}
  - {path: workerConfig.keyIds, items: {max: 1}, from: validator}
  - {path: workerConfig.subnetId, length: {min: 4, max: 100}, from: validator}
  - {path: workerConfig.subnetId, required: true, from: schema}
  - {path: workerConfig.systemDiskSize, range: {min: 20, max: 1024}, from: validator}
  - {path: workerConfig.systemDiskSize, wholeNumber: true, from: validator}
  - {path: workerConfig.systemDiskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD, CLOUD_BSSD, LOCAL_NVME], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterattachment.tke.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tke.tencentcloud.crossplane.io, kind: ClusterAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_kubernetes_cluster_attachment
    client: cli
    fields: [autoFormatAndMount, clusterId, cuda, cudnn, customDriver, dataDisk, desiredPodNum, diskPartition, diskSize, diskType, dockerGraphPath, driver, effect, extraArgs, fileSystem, gpuArgs, hostname, imageId, instanceId, isSchedule, key, keyIds, migEnable, mountTarget, password, preStartUserScript, securityGroups, taints, userData, value, workerConfig, workerConfigOverrides]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: hostname, immutable: true, compare: exact, computed: false, from: code}
  - {path: imageId, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: keyIds, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: keyIds, items: {max: 1}, from: validator}
  - {path: securityGroups, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: workerConfig, items: {max: 1}, from: schema}
  - {path: workerConfig.dataDisk, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: workerConfig.dataDisk, items: {max: 11}, from: schema}
  - {path: workerConfig.dataDisk.diskSize, wholeNumber: true, from: validator}
  - {path: workerConfig.dataDisk.diskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD, CLOUD_BSSD, LOCAL_NVME], mayBeEmpty: false, from: validator}
  - {path: workerConfig.desiredPodNum, immutable: true, compare: exact, computed: false, from: code}
  - {path: workerConfig.desiredPodNum, wholeNumber: true, from: validator}
  - {path: workerConfig.dockerGraphPath, immutable: true, compare: exact, default: '/var/lib/docker', from: code}
  - {path: workerConfig.extraArgs, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: workerConfig.gpuArgs, items: {max: 1}, from: schema}
  - {path: workerConfig.isSchedule, deprecated: true, from: schema}
  - {path: workerConfig.isSchedule, immutable: true, compare: exact, default: true, from: code}
  - {path: workerConfig.mountTarget, immutable: true, compare: exact, computed: false, from: code}
  - {path: workerConfig.preStartUserScript, immutable: true, compare: exact, computed: false, from: code}
  - {path: workerConfig.taints, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: workerConfig.userData, immutable: true, compare: exact, computed: false, from: code}
  - {path: workerConfigOverrides, items: {max: 1}, from: schema}
  - {path: workerConfigOverrides.dataDisk, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: workerConfigOverrides.dataDisk, items: {max: 11}, from: schema}
  - {path: workerConfigOverrides.dataDisk.diskSize, wholeNumber: true, from: validator}
  - {path: workerConfigOverrides.dataDisk.diskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD, CLOUD_BSSD, LOCAL_NVME], mayBeEmpty: false, from: validator}
  - {path: workerConfigOverrides.desiredPodNum, immutable: true, compare: exact, computed: false, from: code}
  - {path: workerConfigOverrides.desiredPodNum, wholeNumber: true, from: validator}
  - {path: workerConfigOverrides.dockerGraphPath, deprecated: true, from: schema}
  - {path: workerConfigOverrides.dockerGraphPath, immutable: true, compare: exact, default: '/var/lib/docker', from: code}
  - {path: workerConfigOverrides.extraArgs, deprecated: true, from: schema}
  - {path: workerConfigOverrides.extraArgs, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: workerConfigOverrides.gpuArgs, items: {max: 1}, from: schema}
  - {path: workerConfigOverrides.isSchedule, deprecated: true, from: schema}
  - {path: workerConfigOverrides.isSchedule, immutable: true, compare: exact, default: true, from: code}
  - {path: workerConfigOverrides.mountTarget, deprecated: true, from: schema}
  - {path: workerConfigOverrides.mountTarget, immutable: true, compare: exact, computed: false, from: code}
  - {path: workerConfigOverrides.preStartUserScript, deprecated: true, from: schema}
  - {path: workerConfigOverrides.preStartUserScript, immutable: true, compare: exact, computed: false, from: code}
  - {path: workerConfigOverrides.userData, deprecated: true, from: schema}
  - {path: workerConfigOverrides.userData, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterendpoint.tke.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tke.tencentcloud.crossplane.io, kind: ClusterEndpoint}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_kubernetes_cluster_endpoint
    client: cli
    fields: [clusterId, clusterInternet, clusterInternetDomain, clusterInternetSecurityGroup, clusterIntranet, clusterIntranetDomain, clusterIntranetSubnetId, extensiveParameters, managedClusterInternetSecurityPolicies]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: extensiveParameters, immutable: true, compare: exact, computed: false, from: code}
  - {path: managedClusterInternetSecurityPolicies, deprecated: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: nodepool.tke.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tke.tencentcloud.crossplane.io, kind: NodePool}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_kubernetes_node_pool
    client: cli
    computed: [autoScalingConfig.orderlySecurityGroupIds, autoScalingConfig.securityGroupIds]
    fields: [annotations, autoFormatAndMount, autoScalingConfig, autoUpdateInstanceTags, backupInstanceTypes, bandwidthPackageId, camRoleName, clusterId, cuda, cudnn, customDriver, dataDisk, defaultCooldown, deleteKeepInstance, deleteWithInstance, deletionProtection, desiredCapacity, desiredPodNum, diskPartition, diskSize, diskType, dockerGraphPath, driver, effect, enableAutoScale, encrypt, enhancedMonitorService, enhancedSecurityService, extraArgs, fileSystem, gpuArgs, hostName, hostNameStyle, instanceChargeType, instanceChargeTypePrepaidPeriod, instanceChargeTypePrepaidRenewFlag, instanceName, instanceNameStyle, instanceType, internetChargeType, internetMaxBandwidthOut, isSchedule, key, keyIds, labels, maxSize, migEnable, minSize, mountTarget, multiZoneSubnetPolicy, name, nodeConfig, nodeOs, nodeOsType, orderlySecurityGroupIds, password, preStartUserScript, publicIpAssigned, retryPolicy, scaleTolerance, scalingGroupName, scalingGroupProjectId, scalingMode, securityGroupIds, snapshotId, spotInstanceType, spotMaxPrice, subnetIds, systemDiskSize, systemDiskType, tags, taints, terminationPolicies, throughputPerformance, unschedulable, userData, value, vpcId, waitNodeReady, zones]
  rules:
  - {path: annotations.name, required: true, mayBeEmpty: true, from: schema}
  - {path: annotations.value, required: true, mayBeEmpty: true, from: schema}
  - {path: autoScalingConfig, items: {max: 1}, from: schema}
  - {path: autoScalingConfig, required: true, from: schema}
  - {path: autoScalingConfig.camRoleName, immutable: true, compare: exact, computed: false, from: code}
  - {path: autoScalingConfig.dataDisk.diskSize, wholeNumber: true, from: validator}
  - {path: autoScalingConfig.dataDisk.diskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD, CLOUD_BSSD, LOCAL_NVME], mayBeEmpty: false, from: validator}
  - {path: autoScalingConfig.dataDisk.throughputPerformance, wholeNumber: true, from: validator}
  - {path: autoScalingConfig.enhancedMonitorService, immutable: true, compare: exact, default: true, from: code}
  - {path: autoScalingConfig.instanceChargeType, allowed: [PREPAID, POSTPAID_BY_HOUR, SPOTPAID], ignoreCase: true, from: description}
  - {path: autoScalingConfig.instanceChargeTypePrepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36, 48, 60], from: validator}
  - {path: autoScalingConfig.instanceChargeTypePrepaidPeriod, wholeNumber: true, from: validator}
  - {path: autoScalingConfig.instanceChargeTypePrepaidRenewFlag, allowed: [NOTIFY_AND_AUTO_RENEW, NOTIFY_AND_MANUAL_RENEW, DISABLE_NOTIFY_AND_MANUAL_RENEW], mayBeEmpty: false, from: validator}
  - {path: autoScalingConfig.instanceNameStyle, allowed: [ORIGINAL, UNIQUE], ignoreCase: true, from: description}
  - {path: autoScalingConfig.instanceType, immutable: true, compare: exact, from: code}
  - {path: autoScalingConfig.instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: autoScalingConfig.internetChargeType, allowed: [BANDWIDTH_PREPAID, TRAFFIC_POSTPAID_BY_HOUR, BANDWIDTH_POSTPAID_BY_HOUR, BANDWIDTH_PACKAGE], mayBeEmpty: false, from: validator}
  - {path: autoScalingConfig.internetMaxBandwidthOut, wholeNumber: true, from: validator}
  - {path: autoScalingConfig.keyIds, forbids: [password], from: validator}
  - {path: autoScalingConfig.keyIds, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: autoScalingConfig.orderlySecurityGroupIds, forbids: [securityGroupIds], from: validator}
  - {path: autoScalingConfig.securityGroupIds, deprecated: true, from: schema}
  - {path: autoScalingConfig.spotInstanceType, allowed: [one-time], mayBeEmpty: false, from: validator}
  - {path: autoScalingConfig.systemDiskSize, range: {min: 20, max: 1024}, from: validator}
  - {path: autoScalingConfig.systemDiskSize, wholeNumber: true, from: validator}
  - {path: autoScalingConfig.systemDiskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD, CLOUD_BSSD, LOCAL_NVME], mayBeEmpty: false, from: validator}
  - {path: autoUpdateInstanceTags, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultCooldown, wholeNumber: true, from: validator}
  - {path: desiredCapacity, range: {min: 0, max: 2000}, from: validator}
  - {path: desiredCapacity, wholeNumber: true, from: validator}
  - {path: maxSize, range: {min: 0, max: 2000}, from: validator}
  - {path: maxSize, required: true, from: schema}
  - {path: maxSize, wholeNumber: true, from: validator}
  - {path: minSize, range: {min: 0, max: 2000}, from: validator}
  - {path: minSize, required: true, from: schema}
  - {path: minSize, wholeNumber: true, from: validator}
  - {path: multiZoneSubnetPolicy, allowed: [PRIORITY, EQUALITY], mayBeEmpty: false, from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeConfig, items: {max: 1}, from: schema}
  - {path: nodeConfig.dataDisk, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: nodeConfig.dataDisk, items: {max: 11}, from: schema}
  - {path: nodeConfig.dataDisk.diskSize, wholeNumber: true, from: validator}
  - {path: nodeConfig.dataDisk.diskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD, CLOUD_BSSD, LOCAL_NVME], mayBeEmpty: false, from: validator}
  - {path: nodeConfig.desiredPodNum, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.desiredPodNum, wholeNumber: true, from: validator}
  - {path: nodeConfig.dockerGraphPath, immutable: true, compare: exact, default: '/var/lib/docker', from: code}
  - {path: nodeConfig.extraArgs, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: nodeConfig.gpuArgs, items: {max: 1}, from: schema}
  - {path: nodeConfig.isSchedule, immutable: true, compare: exact, default: true, from: code}
  - {path: nodeConfig.mountTarget, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeConfig.userData, immutable: true, compare: exact, computed: false, from: code}
  - {path: retryPolicy, allowed: [IMMEDIATE_RETRY, INCREMENTAL_INTERVALS, NO_RETRY], mayBeEmpty: false, from: validator}
  - {path: retryPolicy, immutable: true, compare: exact, default: IMMEDIATE_RETRY, from: code}
  - {path: scaleTolerance, range: {min: 0, max: 100}, from: validator}
  - {path: scaleTolerance, wholeNumber: true, from: validator}
  - {path: scalingGroupProjectId, wholeNumber: true, from: validator}
  - {path: scalingMode, allowed: [CLASSIC_SCALING, WAKE_UP_STOPPED_SCALING], ignoreCase: true, from: description}
  - {path: scalingMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetIds, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: taints.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], ignoreCase: true, from: description}
  - {path: taints.effect, required: true, mayBeEmpty: true, from: schema}
  - {path: taints.key, required: true, mayBeEmpty: true, from: schema}
  - {path: taints.value, required: true, mayBeEmpty: true, from: schema}
  - {path: terminationPolicies, items: {max: 1}, from: validator}
  - {path: unschedulable, immutable: true, compare: exact, computed: false, from: code}
  - {path: unschedulable, wholeNumber: true, from: validator}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scaleworker.tke.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tke.tencentcloud.crossplane.io, kind: ScaleWorker}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_kubernetes_scale_worker
    client: cli
    fields: [autoFormatAndMount, availabilityZone, bandwidthPackageId, camRoleName, clusterId, count, createResultOutputFile, cuda, cudnn, customDriver, dataDisk, desiredPodNum, disasterRecoverGroupIds, diskPartition, diskSize, diskType, dockerGraphPath, driver, effect, encrypt, enhancedMonitorService, enhancedSecurityService, extraArgs, fileSystem, gpuArgs, hostname, hpcClusterId, imgId, instanceChargeType, instanceChargeTypePrepaidPeriod, instanceChargeTypePrepaidRenewFlag, instanceName, instanceType, internetChargeType, internetMaxBandwidthOut, key, keyIds, kmsKeyId, labels, migEnable, mountTarget, password, preStartUserScript, publicIpAssigned, securityGroupIds, snapshotId, subnetId, systemDiskSize, systemDiskType, tags, taints, unschedulable, userData, userScript, value, workerConfig]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: createResultOutputFile, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataDisk, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: dataDisk, items: {max: 11}, from: schema}
  - {path: dataDisk.diskSize, wholeNumber: true, from: validator}
  - {path: dataDisk.diskType, allowed: [CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD], ignoreCase: true, from: description}
  - {path: desiredPodNum, immutable: true, compare: exact, computed: false, from: code}
  - {path: desiredPodNum, wholeNumber: true, from: validator}
  - {path: dockerGraphPath, immutable: true, compare: exact, computed: false, from: code}
  - {path: extraArgs, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: gpuArgs, items: {max: 1}, from: schema}
  - {path: labels, immutable: true, compare: exact, computed: false, from: code}
  - {path: mountTarget, immutable: true, compare: exact, computed: false, from: code}
  - {path: preStartUserScript, immutable: true, compare: exact, computed: false, from: code}
  - {path: taints, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: unschedulable, immutable: true, compare: exact, computed: false, from: code}
  - {path: unschedulable, wholeNumber: true, from: validator}
  - {path: userScript, immutable: true, compare: exact, computed: false, from: code}
  - {path: workerConfig, items: {max: 1}, from: schema}
  - {path: workerConfig, required: true, from: schema}
  - {path: workerConfig.availabilityZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: workerConfig.camRoleName, immutable: true, compare: exact, computed: false, from: code}
  - {path: workerConfig.count, immutable: true, compare: exact, default: 1, from: code}
  - {path: workerConfig.count, wholeNumber: true, from: validator}
  - {path: workerConfig.dataDisk, items: {max: 11}, from: schema}
  - {path: workerConfig.dataDisk.autoFormatAndMount, deprecated: true, from: schema}
  - {path: workerConfig.dataDisk.diskPartition, deprecated: true, from: schema}
  - {path: workerConfig.dataDisk.diskSize, wholeNumber: true, from: validator}
  - {path: workerConfig.dataDisk.diskType, allowed: [CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD], ignoreCase: true, from: description}
  - {path: workerConfig.dataDisk.fileSystem, deprecated: true, from: schema}
  - {path: workerConfig.dataDisk.mountTarget, deprecated: true, from: schema}
  - {path: workerConfig.desiredPodNum, immutable: true, compare: exact, computed: false, from: code}
  - {path: workerConfig.desiredPodNum, wholeNumber: true, from: validator}
  - {path: workerConfig.disasterRecoverGroupIds, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: workerConfig.disasterRecoverGroupIds, items: {max: 1}, from: validator}
  - {path: workerConfig.enhancedMonitorService, immutable: true, compare: exact, default: true, from: code}
  - {path: workerConfig.enhancedSecurityService, immutable: true, compare: exact, default: true, from: code}
  - {path: workerConfig.hostname, immutable: true, compare: exact, computed: false, from: code}
  - {path: workerConfig.instanceChargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], ignoreCase: true, from: description}
  - {path: workerConfig.instanceChargeType, immutable: true, compare: exact, default: POSTPAID_BY_HOUR, from: code}
  - {path: workerConfig.instanceChargeTypePrepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: description}
  - {path: workerConfig.instanceChargeTypePrepaidPeriod, immutable: true, compare: exact, default: 1, from: code}
  - {path: workerConfig.instanceChargeTypePrepaidPeriod, wholeNumber: true, from: validator}
  - {path: workerConfig.instanceChargeTypePrepaidRenewFlag, immutable: true, compare: exact, computed: true, from: code}
  - {path: workerConfig.instanceName, immutable: true, compare: exact, default: sub machine of tke, from: code}
  - {path: workerConfig.instanceType, immutable: true, compare: exact, from: code}
  - {path: workerConfig.instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: workerConfig.internetChargeType, immutable: true, compare: exact, default: TRAFFIC_POSTPAID_BY_HOUR, from: code}
  - {path: workerConfig.internetMaxBandwidthOut, wholeNumber: true, from: validator}
  - {path: workerConfig.keyIds, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: workerConfig.keyIds, items: {max: 1}, from: validator}
  - {path: workerConfig.publicIpAssigned, immutable: true, compare: exact, computed: false, from: code}
  - {path: workerConfig.securityGroupIds, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: workerConfig.subnetId, immutable: true, compare: exact, from: code}
  - {path: workerConfig.subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: workerConfig.systemDiskSize, immutable: true, compare: exact, default: 50, from: code}
  - {path: workerConfig.systemDiskSize, wholeNumber: true, from: validator}
  - {path: workerConfig.systemDiskType, immutable: true, compare: exact, default: CLOUD_PREMIUM, from: code}
  - {path: workerConfig.tags, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: workerConfig.tags.key, required: true, mayBeEmpty: true, from: schema}
  - {path: workerConfig.tags.value, required: true, mayBeEmpty: true, from: schema}
  - {path: workerConfig.userData, immutable: true, compare: exact, computed: false, from: code}
