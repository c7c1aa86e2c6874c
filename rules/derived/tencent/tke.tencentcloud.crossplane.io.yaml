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
    client: cli
    fields: [clusterId, name, rawValues, rawValuesType, requestBody, values, version]
  rules:
  - {path: rawValues, forbids: [requestBody], from: description}
  - {path: values, forbids: [requestBody], from: description}
  - {path: version, forbids: [requestBody], from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: authattachment.tke.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tke.tencentcloud.crossplane.io, kind: AuthAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [autoCreateClientId, autoCreateDiscoveryAnonymousAuth, autoCreateOidcConfig, autoInstallPodIdentityWebhookAddon, clusterId, issuer, jwksUri, useTkeDefault]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.tke.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tke.tencentcloud.crossplane.io, kind: Cluster}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [acquireClusterAdminRole, authOptions, autoCreateDiscoveryAnonymousAuth, autoFormatAndMount, autoUpgradeClusterLevel, availabilityZone, bandwidthPackageId, basePodNum, camRoleName, cdcId, claimExpiredSeconds, clusterAudit, clusterCidr, clusterDeployType, clusterDesc, clusterExtraArgs, clusterInternet, clusterInternetDomain, clusterInternetSecurityGroup, clusterIntranet, clusterIntranetDomain, clusterIntranetSubnetId, clusterIpvs, clusterLevel, clusterMaxPodNum, clusterMaxServiceNum, clusterName, clusterOs, clusterOsType, clusterSubnetId, clusterVersion, containerRuntime, count, cuda, cudnn, customDriver, dataDisk, deleteAuditLogAndTopic, deleteEventLogAndTopic, deleteMode, deletionProtection, desiredPodNum, desiredPodNumber, desiredPodNumbers, disasterRecoverGroupIds, diskPartition, diskSize, diskType, dockerGraphPath, driver, effect, enableCustomizedPodCidr, enabled, encrypt, enhancedMonitorService, enhancedSecurityService, eniSubnetIds, eventPersistence, existInstance, expander, extensionAddon, extraArgs, fileSystem, globeDesiredPodNum, gpuArgs, hostname, hpcClusterId, ignoreClusterCidrConflict, ignoreDaemonSetsUtilization, ignoreServiceCidrConflict, imgId, instanceChargeType, instanceChargeTypePrepaidPeriod, instanceChargeTypePrepaidRenewFlag, instanceDeleteMode, instanceIds, instanceName, instanceType, instancesPara, internetChargeType, internetMaxBandwidthOut, isNonStaticIpMode, isScaleInEnabled, issuer, jwksUri, key, keyIds, kmsKeyId, kubeApiserver, kubeControllerManager, kubeProxyMode, kubeScheduler, kubelet, kubeletRootDir, labels, logAgent, logSetId, managedClusterInternetSecurityPolicies, masterConfig, maxConcurrentScaleIn, migEnable, mountTarget, name, networkType, nodeNameType, nodePoolGlobalConfig, nodeRole, param, password, preStartUserScript, projectId, publicIpAssigned, resourceDeleteOptions, resourceType, runtimeVersion, scaleInDelay, scaleInUnneededTime, scaleInUtilizationThreshold, securityGroupIds, serviceCidr, skipDeletionProtection, skipNodesWithLocalStorage, skipNodesWithSystemPods, snapshotId, subnetId, systemDiskSize, systemDiskType, tags, taints, topicId, unschedulable, upgradeInstancesFollowCluster, useTkeDefault, userData, userScript, value, vpcCniType, vpcId, workerConfig]
  rules:
  - {path: masterConfig.dataDisk.diskType, allowed: [CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD], ignoreCase: true, from: description}
  - {path: resourceDeleteOptions.resourceType, allowed: [CBS, CLB, CVM], ignoreCase: true, from: description}
  - {path: workerConfig.dataDisk.diskType, allowed: [CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterattachment.tke.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tke.tencentcloud.crossplane.io, kind: ClusterAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [autoFormatAndMount, clusterId, cuda, cudnn, customDriver, dataDisk, desiredPodNum, diskPartition, diskSize, diskType, dockerGraphPath, driver, effect, extraArgs, fileSystem, gpuArgs, hostname, imageId, instanceId, isSchedule, key, keyIds, migEnable, mountTarget, password, preStartUserScript, securityGroups, taints, userData, value, workerConfig, workerConfigOverrides]
  rules:
  - {path: workerConfig.dataDisk.diskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD, CLOUD_BSSD], ignoreCase: true, from: description}
  - {path: workerConfigOverrides.dataDisk.diskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD, CLOUD_BSSD], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterendpoint.tke.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tke.tencentcloud.crossplane.io, kind: ClusterEndpoint}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clusterId, clusterInternet, clusterInternetDomain, clusterInternetSecurityGroup, clusterIntranet, clusterIntranetDomain, clusterIntranetSubnetId, extensiveParameters, managedClusterInternetSecurityPolicies]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: nodepool.tke.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tke.tencentcloud.crossplane.io, kind: NodePool}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [annotations, autoFormatAndMount, autoScalingConfig, autoUpdateInstanceTags, backupInstanceTypes, bandwidthPackageId, camRoleName, clusterId, cuda, cudnn, customDriver, dataDisk, defaultCooldown, deleteKeepInstance, deleteWithInstance, deletionProtection, desiredCapacity, desiredPodNum, diskPartition, diskSize, diskType, dockerGraphPath, driver, effect, enableAutoScale, encrypt, enhancedMonitorService, enhancedSecurityService, extraArgs, fileSystem, gpuArgs, hostName, hostNameStyle, instanceChargeType, instanceChargeTypePrepaidPeriod, instanceChargeTypePrepaidRenewFlag, instanceName, instanceNameStyle, instanceType, internetChargeType, internetMaxBandwidthOut, isSchedule, key, keyIds, labels, maxSize, migEnable, minSize, mountTarget, multiZoneSubnetPolicy, name, nodeConfig, nodeOs, nodeOsType, orderlySecurityGroupIds, password, preStartUserScript, publicIpAssigned, retryPolicy, scaleTolerance, scalingGroupName, scalingGroupProjectId, scalingMode, securityGroupIds, snapshotId, spotInstanceType, spotMaxPrice, subnetIds, systemDiskSize, systemDiskType, tags, taints, terminationPolicies, throughputPerformance, unschedulable, userData, value, vpcId, waitNodeReady, zones]
  rules:
  - {path: autoScalingConfig.dataDisk.diskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD, CLOUD_BSSD], ignoreCase: true, from: description}
  - {path: autoScalingConfig.instanceChargeType, allowed: [PREPAID, POSTPAID_BY_HOUR, SPOTPAID], ignoreCase: true, from: description}
  - {path: autoScalingConfig.instanceChargeTypePrepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: description}
  - {path: autoScalingConfig.instanceNameStyle, allowed: [ORIGINAL, UNIQUE], ignoreCase: true, from: description}
  - {path: autoScalingConfig.internetChargeType, allowed: [BANDWIDTH_PREPAID, TRAFFIC_POSTPAID_BY_HOUR, BANDWIDTH_PACKAGE], ignoreCase: true, from: description}
  - {path: autoScalingConfig.systemDiskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD, CLOUD_BSSD, LOCAL_NVME], ignoreCase: true, from: description}
  - {path: multiZoneSubnetPolicy, allowed: [PRIORITY, EQUALITY], ignoreCase: true, from: description}
  - {path: scalingMode, allowed: [CLASSIC_SCALING, WAKE_UP_STOPPED_SCALING], ignoreCase: true, from: description}
  - {path: taints.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scaleworker.tke.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tke.tencentcloud.crossplane.io, kind: ScaleWorker}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [autoFormatAndMount, availabilityZone, bandwidthPackageId, camRoleName, clusterId, count, createResultOutputFile, cuda, cudnn, customDriver, dataDisk, desiredPodNum, disasterRecoverGroupIds, diskPartition, diskSize, diskType, dockerGraphPath, driver, effect, encrypt, enhancedMonitorService, enhancedSecurityService, extraArgs, fileSystem, gpuArgs, hostname, hpcClusterId, imgId, instanceChargeType, instanceChargeTypePrepaidPeriod, instanceChargeTypePrepaidRenewFlag, instanceName, instanceType, internetChargeType, internetMaxBandwidthOut, key, keyIds, kmsKeyId, labels, migEnable, mountTarget, password, preStartUserScript, publicIpAssigned, securityGroupIds, snapshotId, subnetId, systemDiskSize, systemDiskType, tags, taints, unschedulable, userData, userScript, value, workerConfig]
  rules:
  - {path: dataDisk.diskType, allowed: [CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD], ignoreCase: true, from: description}
  - {path: workerConfig.dataDisk.diskType, allowed: [CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD], ignoreCase: true, from: description}
  - {path: workerConfig.instanceChargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], ignoreCase: true, from: description}
  - {path: workerConfig.instanceChargeTypePrepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: description}
