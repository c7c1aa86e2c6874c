# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: autoscalingpolicy.dataproc.gcp.upbound.io}
spec:
  targets:
  - {group: dataproc.gcp.m.upbound.io, kind: AutoscalingPolicy}
  - {group: dataproc.gcp.upbound.io, kind: AutoscalingPolicy}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dataproc_autoscaling_policy
    identifier: policy_id
    client: sdk
    fields: [basicAlgorithm, cooldownPeriod, gracefulDecommissionTimeout, location, maxInstances, minInstances, project, scaleDownFactor, scaleDownMinWorkerFraction, scaleUpFactor, scaleUpMinWorkerFraction, secondaryWorkerConfig, weight, workerConfig, yarnConfig]
  rules:
  - {path: basicAlgorithm, items: {max: 1}, from: schema}
  - {path: basicAlgorithm.cooldownPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: basicAlgorithm.yarnConfig, items: {max: 1}, from: schema}
  - {path: basicAlgorithm.yarnConfig, required: true, from: schema}
  - {path: basicAlgorithm.yarnConfig.gracefulDecommissionTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: basicAlgorithm.yarnConfig.gracefulDecommissionTimeout, required: true, mayBeEmpty: true, from: schema}
  - {path: basicAlgorithm.yarnConfig.scaleDownFactor, required: true, doubt: zero-value, from: schema}
  - {path: basicAlgorithm.yarnConfig.scaleUpFactor, required: true, doubt: zero-value, from: schema}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: secondaryWorkerConfig, atLeastOneOf: [maxInstances, minInstances, weight], from: validator}
  - {path: secondaryWorkerConfig, items: {max: 1}, from: schema}
  - {path: secondaryWorkerConfig.maxInstances, wholeNumber: true, from: validator}
  - {path: secondaryWorkerConfig.minInstances, wholeNumber: true, from: validator}
  - {path: secondaryWorkerConfig.weight, wholeNumber: true, from: validator}
  - {path: workerConfig, items: {max: 1}, from: schema}
  - {path: workerConfig.maxInstances, required: true, doubt: zero-value, from: schema}
  - {path: workerConfig.maxInstances, wholeNumber: true, from: validator}
  - {path: workerConfig.minInstances, wholeNumber: true, from: validator}
  - {path: workerConfig.weight, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.dataproc.gcp.upbound.io}
spec:
  targets:
  - {group: dataproc.gcp.m.upbound.io, kind: Cluster}
  - {group: dataproc.gcp.upbound.io, kind: Cluster}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_cluster
    client: sdk
    computed: [clusterConfig.gceClusterConfig.network]
    fields: [acceleratorCount, acceleratorType, accelerators, autoDeleteTime, autoStopTime, autoscaling, autoscalingConfig, auxiliaryNodeGroups, auxiliaryServicesConfig, bootDiskProvisionedIops, bootDiskProvisionedThroughput, bootDiskSizeGb, bootDiskType, clusterConfig, clusterTier, clusterType, componentVersion, confidentialInstanceConfig, config, consumeReservationType, crossRealmTrustAdminServer, crossRealmTrustKdc, crossRealmTrustRealm, crossRealmTrustSharedPasswordUri, dataprocCluster, dataprocMetastoreService, dataprocMetricConfig, diskConfig, enableConfidentialCompute, enableHttpPortAccess, enableIntegrityMonitoring, enableKerberos, enableSecureBoot, enableVtpm, encryptionConfig, endpointConfig, engine, gceClusterConfig, gkeClusterConfig, gkeClusterTarget, gracefulDecommissionTimeout, identityConfig, idleDeleteTtl, idleStopTtl, imageUri, imageVersion, initializationAction, instanceFlexibilityPolicy, instanceSelectionList, internalIpOnly, kdcDbKeyUri, kerberosConfig, key, keyPasswordUri, keystorePasswordUri, keystoreUri, kmsKeyName, kmsKeyUri, kubernetesClusterConfig, kubernetesNamespace, kubernetesSoftwareConfig, labels, lifecycleConfig, localSsdCount, localSsdInterface, locations, machineType, machineTypes, masterConfig, maxNodeCount, metadata, metastoreConfig, metricOverrides, metricSource, metrics, minCpuPlatform, minNodeCount, minNumInstances, name, network, nodeGroup, nodeGroupAffinity, nodeGroupConfig, nodeGroupId, nodeGroupUri, nodePool, nodePoolConfig, nodePoolTarget, numInstances, numLocalSsds, optionalComponents, overrideProperties, policyUri, preemptibility, preemptible, preemptibleWorkerConfig, project, properties, provisioningModelMix, rank, realm, region, reservationAffinity, resourceManagerTags, roles, rootPrincipalPasswordUri, script, securityConfig, serviceAccount, serviceAccountScopes, shieldedInstanceConfig, softwareConfig, sparkHistoryServerConfig, spot, stagingBucket, standardCapacityBase, standardCapacityPercentAboveBase, subnetwork, tags, tempBucket, tgtLifetimeHours, timeoutSec, truststorePasswordUri, truststoreUri, userServiceAccountMapping, values, virtualClusterConfig, workerConfig, zone]
  rules:
  - {path: clusterConfig, atLeastOneOf: [clusterTier, clusterType, engine, stagingBucket, tempBucket, autoscalingConfig, auxiliaryNodeGroups, dataprocMetricConfig, encryptionConfig, endpointConfig, gceClusterConfig, initializationAction, lifecycleConfig, masterConfig, metastoreConfig, preemptibleWorkerConfig, securityConfig, softwareConfig, workerConfig], from: validator}
  - {path: clusterConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.autoscalingConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.autoscalingConfig.policyUri, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroup, required: true, from: schema}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroup.nodeGroupConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroup.nodeGroupConfig.accelerators.acceleratorCount, required: true, doubt: zero-value, from: schema}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroup.nodeGroupConfig.accelerators.acceleratorCount, wholeNumber: true, from: validator}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroup.nodeGroupConfig.accelerators.acceleratorType, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroup.nodeGroupConfig.diskConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroup.nodeGroupConfig.diskConfig.bootDiskProvisionedIops, wholeNumber: true, from: validator}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroup.nodeGroupConfig.diskConfig.bootDiskProvisionedThroughput, wholeNumber: true, from: validator}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroup.nodeGroupConfig.diskConfig.bootDiskSizeGb, range: {min: 10}, from: validator}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroup.nodeGroupConfig.diskConfig.bootDiskSizeGb, wholeNumber: true, from: validator}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroup.nodeGroupConfig.diskConfig.localSsdInterface, allowed: [scsi, nvme], ignoreCase: true, from: description}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroup.nodeGroupConfig.diskConfig.numLocalSsds, wholeNumber: true, from: validator}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroup.nodeGroupConfig.numInstances, wholeNumber: true, from: validator}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroup.roles, allowed: [DRIVER, ROLE_UNSPECIFIED], from: validator}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroup.roles, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterConfig.clusterTier, allowed: [CLUSTER_TIER_PREMIUM, CLUSTER_TIER_STANDARD, CLUSTER_TIER_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.clusterTier, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.clusterType, allowed: [CLUSTER_TYPE_UNSPECIFIED, SINGLE_NODE, STANDARD, ZERO_SCALE], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.clusterType, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.dataprocMetricConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.dataprocMetricConfig.metrics, required: true, from: schema}
  - {path: clusterConfig.dataprocMetricConfig.metrics.metricSource, allowed: [HDFS, HIVESERVER2, MONITORING_AGENT_DEFAULTS, SPARK, SPARK_HISTORY_SERVER, YARN], from: validator}
  - {path: clusterConfig.dataprocMetricConfig.metrics.metricSource, required: true, from: schema}
  - {path: clusterConfig.encryptionConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.encryptionConfig.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterConfig.endpointConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.endpointConfig.enableHttpPortAccess, immutable: true, compare: exact, from: code}
  - {path: clusterConfig.endpointConfig.enableHttpPortAccess, required: true, doubt: zero-value, from: schema}
  - {path: clusterConfig.engine, allowed: [DEFAULT, ENGINE_UNSPECIFIED, LIGHTNING], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.engine, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.gceClusterConfig, atLeastOneOf: [internalIpOnly, metadata, network, resourceManagerTags, serviceAccount, serviceAccountScopes, subnetwork, tags, zone, confidentialInstanceConfig, nodeGroupAffinity, reservationAffinity, shieldedInstanceConfig], from: validator}
  - {path: clusterConfig.gceClusterConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.gceClusterConfig.confidentialInstanceConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.gceClusterConfig.confidentialInstanceConfig.enableConfidentialCompute, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.confidentialInstanceConfig.enableConfidentialCompute, required: true, mayBeEmpty: true, doubt: passed-on, from: validator}
  - {path: clusterConfig.gceClusterConfig.internalIpOnly, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.metadata, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.gceClusterConfig.network, forbids: [subnetwork], from: validator}
  - {path: clusterConfig.gceClusterConfig.network, immutable: true, compare: last-part, computed: true, from: code}
  - {path: clusterConfig.gceClusterConfig.nodeGroupAffinity, items: {max: 1}, from: schema}
  - {path: clusterConfig.gceClusterConfig.nodeGroupAffinity.nodeGroupUri, immutable: true, compare: last-part, from: code}
  - {path: clusterConfig.gceClusterConfig.nodeGroupAffinity.nodeGroupUri, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterConfig.gceClusterConfig.reservationAffinity, atLeastOneOf: [consumeReservationType, key, values], from: validator}
  - {path: clusterConfig.gceClusterConfig.reservationAffinity, items: {max: 1}, from: schema}
  - {path: clusterConfig.gceClusterConfig.reservationAffinity.consumeReservationType, allowed: [ANY_RESERVATION, NO_RESERVATION, SPECIFIC_RESERVATION], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.gceClusterConfig.reservationAffinity.consumeReservationType, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.reservationAffinity.key, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.reservationAffinity.values, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.resourceManagerTags, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.gceClusterConfig.serviceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.serviceAccountScopes, immutable: true, listType: set, computed: true, severity: warning, from: code}
  - {path: clusterConfig.gceClusterConfig.shieldedInstanceConfig, atLeastOneOf: [enableIntegrityMonitoring, enableSecureBoot, enableVtpm], from: validator}
  - {path: clusterConfig.gceClusterConfig.shieldedInstanceConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.gceClusterConfig.shieldedInstanceConfig.enableIntegrityMonitoring, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.shieldedInstanceConfig.enableSecureBoot, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.shieldedInstanceConfig.enableVtpm, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.subnetwork, immutable: true, compare: last-part, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.tags, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.zone, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.initializationAction, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: clusterConfig.initializationAction.script, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterConfig.initializationAction.timeoutSec, wholeNumber: true, from: validator}
  - {path: clusterConfig.lifecycleConfig, atLeastOneOf: [autoDeleteTime, autoStopTime, idleDeleteTtl, idleStopTtl], from: validator}
  - {path: clusterConfig.lifecycleConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.masterConfig, atLeastOneOf: [imageUri, machineType, minCpuPlatform, numInstances, accelerators], from: validator}
  - {path: clusterConfig.masterConfig, atLeastOneOf: [imageUri, machineType, numInstances, accelerators, diskConfig], from: validator}
  - {path: clusterConfig.masterConfig, atLeastOneOf: [imageUri, machineType, numInstances, accelerators, instanceFlexibilityPolicy], from: validator}
  - {path: clusterConfig.masterConfig, atLeastOneOf: [imageUri, machineType, numInstances, accelerators], from: validator}
  - {path: clusterConfig.masterConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.masterConfig.accelerators, immutable: true, compare: exact, listType: set, from: code}
  - {path: clusterConfig.masterConfig.accelerators.acceleratorCount, required: true, doubt: zero-value, from: schema}
  - {path: clusterConfig.masterConfig.accelerators.acceleratorCount, wholeNumber: true, from: validator}
  - {path: clusterConfig.masterConfig.accelerators.acceleratorType, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterConfig.masterConfig.diskConfig, atLeastOneOf: [bootDiskProvisionedIops, bootDiskProvisionedThroughput, bootDiskSizeGb, bootDiskType, localSsdInterface, numLocalSsds], from: validator}
  - {path: clusterConfig.masterConfig.diskConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.masterConfig.diskConfig.bootDiskProvisionedIops, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.masterConfig.diskConfig.bootDiskProvisionedIops, wholeNumber: true, from: validator}
  - {path: clusterConfig.masterConfig.diskConfig.bootDiskProvisionedThroughput, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.masterConfig.diskConfig.bootDiskProvisionedThroughput, wholeNumber: true, from: validator}
  - {path: clusterConfig.masterConfig.diskConfig.bootDiskSizeGb, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.masterConfig.diskConfig.bootDiskSizeGb, range: {min: 10}, from: validator}
  - {path: clusterConfig.masterConfig.diskConfig.bootDiskSizeGb, wholeNumber: true, from: validator}
  - {path: clusterConfig.masterConfig.diskConfig.bootDiskType, immutable: true, compare: exact, default: pd-standard, from: code}
  - {path: clusterConfig.masterConfig.diskConfig.localSsdInterface, allowed: [scsi, nvme], ignoreCase: true, from: description}
  - {path: clusterConfig.masterConfig.diskConfig.localSsdInterface, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.masterConfig.diskConfig.numLocalSsds, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.masterConfig.diskConfig.numLocalSsds, wholeNumber: true, from: validator}
  - {path: clusterConfig.masterConfig.imageUri, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.masterConfig.instanceFlexibilityPolicy, items: {max: 1}, from: schema}
  - {path: clusterConfig.masterConfig.instanceFlexibilityPolicy.instanceSelectionList, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: clusterConfig.masterConfig.instanceFlexibilityPolicy.instanceSelectionList, required: true, mayBeEmpty: true, doubt: passed-on, from: validator}
  - {path: clusterConfig.masterConfig.instanceFlexibilityPolicy.instanceSelectionList.rank, wholeNumber: true, from: validator}
  - {path: clusterConfig.masterConfig.machineType, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.masterConfig.minCpuPlatform, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.masterConfig.numInstances, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.masterConfig.numInstances, wholeNumber: true, from: validator}
  - {path: clusterConfig.metastoreConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.metastoreConfig.dataprocMetastoreService, immutable: true, compare: exact, from: code}
  - {path: clusterConfig.metastoreConfig.dataprocMetastoreService, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterConfig.preemptibleWorkerConfig, atLeastOneOf: [numInstances, preemptibility, diskConfig, instanceFlexibilityPolicy], from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig, atLeastOneOf: [numInstances, preemptibility, diskConfig], from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig, atLeastOneOf: [bootDiskProvisionedIops, bootDiskProvisionedThroughput, bootDiskSizeGb, bootDiskType, localSsdInterface, numLocalSsds], from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.bootDiskProvisionedIops, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.bootDiskProvisionedIops, wholeNumber: true, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.bootDiskProvisionedThroughput, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.bootDiskProvisionedThroughput, wholeNumber: true, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.bootDiskSizeGb, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.bootDiskSizeGb, range: {min: 10}, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.bootDiskSizeGb, wholeNumber: true, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.bootDiskType, immutable: true, compare: exact, default: pd-standard, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.localSsdInterface, allowed: [scsi, nvme], ignoreCase: true, from: description}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.localSsdInterface, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.numLocalSsds, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.numLocalSsds, wholeNumber: true, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.instanceFlexibilityPolicy, atLeastOneOf: [instanceSelectionList, provisioningModelMix], from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.instanceFlexibilityPolicy, items: {max: 1}, from: schema}
  - {path: clusterConfig.preemptibleWorkerConfig.instanceFlexibilityPolicy.instanceSelectionList, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.instanceFlexibilityPolicy.instanceSelectionList.rank, wholeNumber: true, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.instanceFlexibilityPolicy.provisioningModelMix, immutable: true, compare: exact, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.instanceFlexibilityPolicy.provisioningModelMix, items: {max: 1}, from: schema}
  - {path: clusterConfig.preemptibleWorkerConfig.instanceFlexibilityPolicy.provisioningModelMix.standardCapacityBase, range: {min: 0}, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.instanceFlexibilityPolicy.provisioningModelMix.standardCapacityBase, wholeNumber: true, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.instanceFlexibilityPolicy.provisioningModelMix.standardCapacityPercentAboveBase, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.instanceFlexibilityPolicy.provisioningModelMix.standardCapacityPercentAboveBase, wholeNumber: true, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.numInstances, wholeNumber: true, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.preemptibility, allowed: [NON_PREEMPTIBLE, PREEMPTIBILITY_UNSPECIFIED, PREEMPTIBLE, SPOT], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.preemptibility, immutable: true, compare: exact, default: PREEMPTIBLE, from: code}
  - {path: clusterConfig.securityConfig, exactlyOneOf: [identityConfig, kerberosConfig], from: validator}
  - {path: clusterConfig.securityConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.securityConfig.identityConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.securityConfig.identityConfig.userServiceAccountMapping, required: true, from: schema}
  - {path: clusterConfig.securityConfig.kerberosConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.securityConfig.kerberosConfig.kmsKeyUri, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterConfig.securityConfig.kerberosConfig.rootPrincipalPasswordUri, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterConfig.securityConfig.kerberosConfig.tgtLifetimeHours, wholeNumber: true, from: validator}
  - {path: clusterConfig.softwareConfig, atLeastOneOf: [imageVersion, optionalComponents, overrideProperties], from: validator}
  - {path: clusterConfig.softwareConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.softwareConfig.imageVersion, immutable: true, computed: true, severity: warning, from: code}
  - {path: clusterConfig.softwareConfig.overrideProperties, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.stagingBucket, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.tempBucket, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.workerConfig, atLeastOneOf: [imageUri, machineType, minCpuPlatform, minNumInstances, numInstances, accelerators], from: validator}
  - {path: clusterConfig.workerConfig, atLeastOneOf: [imageUri, machineType, minNumInstances, numInstances, accelerators, diskConfig], from: validator}
  - {path: clusterConfig.workerConfig, atLeastOneOf: [imageUri, machineType, minNumInstances, numInstances, accelerators, instanceFlexibilityPolicy], from: validator}
  - {path: clusterConfig.workerConfig, atLeastOneOf: [imageUri, machineType, minNumInstances, numInstances, accelerators], from: validator}
  - {path: clusterConfig.workerConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.workerConfig.accelerators, immutable: true, compare: exact, listType: set, from: code}
  - {path: clusterConfig.workerConfig.accelerators.acceleratorCount, required: true, doubt: zero-value, from: schema}
  - {path: clusterConfig.workerConfig.accelerators.acceleratorCount, wholeNumber: true, from: validator}
  - {path: clusterConfig.workerConfig.accelerators.acceleratorType, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterConfig.workerConfig.diskConfig, atLeastOneOf: [bootDiskProvisionedIops, bootDiskProvisionedThroughput, bootDiskSizeGb, bootDiskType, localSsdInterface, numLocalSsds], from: validator}
  - {path: clusterConfig.workerConfig.diskConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.workerConfig.diskConfig.bootDiskProvisionedIops, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.workerConfig.diskConfig.bootDiskProvisionedIops, wholeNumber: true, from: validator}
  - {path: clusterConfig.workerConfig.diskConfig.bootDiskProvisionedThroughput, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.workerConfig.diskConfig.bootDiskProvisionedThroughput, wholeNumber: true, from: validator}
  - {path: clusterConfig.workerConfig.diskConfig.bootDiskSizeGb, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.workerConfig.diskConfig.bootDiskSizeGb, range: {min: 10}, from: validator}
  - {path: clusterConfig.workerConfig.diskConfig.bootDiskSizeGb, wholeNumber: true, from: validator}
  - {path: clusterConfig.workerConfig.diskConfig.bootDiskType, immutable: true, compare: exact, default: pd-standard, from: code}
  - {path: clusterConfig.workerConfig.diskConfig.localSsdInterface, allowed: [scsi, nvme], ignoreCase: true, from: description}
  - {path: clusterConfig.workerConfig.diskConfig.localSsdInterface, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.workerConfig.diskConfig.numLocalSsds, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.workerConfig.diskConfig.numLocalSsds, wholeNumber: true, from: validator}
  - {path: clusterConfig.workerConfig.imageUri, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.workerConfig.instanceFlexibilityPolicy, items: {max: 1}, from: schema}
  - {path: clusterConfig.workerConfig.instanceFlexibilityPolicy.instanceSelectionList, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: clusterConfig.workerConfig.instanceFlexibilityPolicy.instanceSelectionList, required: true, mayBeEmpty: true, doubt: passed-on, from: validator}
  - {path: clusterConfig.workerConfig.instanceFlexibilityPolicy.instanceSelectionList.rank, wholeNumber: true, from: validator}
  - {path: clusterConfig.workerConfig.machineType, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.workerConfig.minCpuPlatform, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.workerConfig.minNumInstances, wholeNumber: true, from: validator}
  - {path: clusterConfig.workerConfig.numInstances, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 55}, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, default: global, from: code}
  - {path: virtualClusterConfig, atLeastOneOf: [stagingBucket, auxiliaryServicesConfig, kubernetesClusterConfig], from: validator}
  - {path: virtualClusterConfig, items: {max: 1}, from: schema}
  - {path: virtualClusterConfig.auxiliaryServicesConfig, atLeastOneOf: [metastoreConfig, sparkHistoryServerConfig], from: validator}
  - {path: virtualClusterConfig.auxiliaryServicesConfig, items: {max: 1}, from: schema}
  - {path: virtualClusterConfig.auxiliaryServicesConfig.metastoreConfig, items: {max: 1}, from: schema}
  - {path: virtualClusterConfig.auxiliaryServicesConfig.metastoreConfig.dataprocMetastoreService, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualClusterConfig.auxiliaryServicesConfig.metastoreConfig.dataprocMetastoreService, required: true, mayBeEmpty: true, doubt: passed-on, from: validator}
  - {path: virtualClusterConfig.auxiliaryServicesConfig.sparkHistoryServerConfig, items: {max: 1}, from: schema}
  - {path: virtualClusterConfig.auxiliaryServicesConfig.sparkHistoryServerConfig.dataprocCluster, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualClusterConfig.auxiliaryServicesConfig.sparkHistoryServerConfig.dataprocCluster, required: true, mayBeEmpty: true, doubt: passed-on, from: validator}
  - {path: virtualClusterConfig.kubernetesClusterConfig, items: {max: 1}, from: schema}
  - {path: virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig, atLeastOneOf: [gkeClusterTarget, nodePoolTarget], from: validator}
  - {path: virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig, items: {max: 1}, from: schema}
  - {path: virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig, required: true, from: schema}
  - {path: virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig.gkeClusterTarget, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig.nodePoolTarget.nodePool, required: true, mayBeEmpty: true, from: schema}
  - {path: virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig.nodePoolTarget.nodePoolConfig, items: {max: 1}, from: schema}
  - {path: virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig.nodePoolTarget.nodePoolConfig.autoscaling, items: {max: 1}, from: schema}
  - {path: virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig.nodePoolTarget.nodePoolConfig.autoscaling.maxNodeCount, wholeNumber: true, from: validator}
  - {path: virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig.nodePoolTarget.nodePoolConfig.autoscaling.minNodeCount, wholeNumber: true, from: validator}
  - {path: virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig.nodePoolTarget.nodePoolConfig.config, items: {max: 1}, from: schema}
  - {path: virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig.nodePoolTarget.nodePoolConfig.config.localSsdCount, wholeNumber: true, from: validator}
  - {path: virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig.nodePoolTarget.nodePoolConfig.locations, required: true, mayBeEmpty: true, from: schema}
  - {path: virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig.nodePoolTarget.roles, required: true, mayBeEmpty: true, from: schema}
  - {path: virtualClusterConfig.kubernetesClusterConfig.kubernetesNamespace, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualClusterConfig.kubernetesClusterConfig.kubernetesNamespace, required: true, mayBeEmpty: true, doubt: passed-on, from: validator}
  - {path: virtualClusterConfig.kubernetesClusterConfig.kubernetesSoftwareConfig, items: {max: 1}, from: schema}
  - {path: virtualClusterConfig.kubernetesClusterConfig.kubernetesSoftwareConfig, required: true, from: schema}
  - {path: virtualClusterConfig.kubernetesClusterConfig.kubernetesSoftwareConfig.componentVersion, immutable: true, compare: exact, from: code}
  - {path: virtualClusterConfig.kubernetesClusterConfig.kubernetesSoftwareConfig.componentVersion, required: true, from: schema}
  - {path: virtualClusterConfig.kubernetesClusterConfig.kubernetesSoftwareConfig.properties, immutable: true, computed: true, severity: warning, from: code}
  - {path: virtualClusterConfig.stagingBucket, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: job.dataproc.gcp.upbound.io}
spec:
  targets:
  - {group: dataproc.gcp.m.upbound.io, kind: Job}
  - {group: dataproc.gcp.upbound.io, kind: Job}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_job
    client: sdk
    fields: [archiveUris, args, clientTags, clusterName, continueOnFailure, driverLogLevels, fileUris, forceDelete, hadoopConfig, hiveConfig, jarFileUris, jobId, labels, loggingConfig, mainClass, mainJarFileUri, mainPythonFileUri, maxFailuresPerHour, maxFailuresTotal, outputFormat, pigConfig, placement, prestoConfig, project, properties, pysparkConfig, pythonFileUris, queryFileUri, queryList, reference, region, scheduling, scriptVariables, sparkConfig, sparksqlConfig, waitForCompletion]
  rules:
  - {exactlyOneOf: [hadoopConfig, hiveConfig, pigConfig, prestoConfig, pysparkConfig, sparkConfig, sparksqlConfig], from: validator}
  - {path: hadoopConfig, exactlyOneOf: [mainClass, mainJarFileUri], from: validator}
  - {path: hadoopConfig, items: {max: 1}, from: schema}
  - {path: hadoopConfig.archiveUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: hadoopConfig.args, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: hadoopConfig.fileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: hadoopConfig.jarFileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: hadoopConfig.loggingConfig, items: {max: 1}, from: schema}
  - {path: hadoopConfig.loggingConfig.driverLogLevels, immutable: true, compare: exact, from: code}
  - {path: hadoopConfig.loggingConfig.driverLogLevels, required: true, from: schema}
  - {path: hadoopConfig.mainClass, immutable: true, compare: exact, computed: false, from: code}
  - {path: hadoopConfig.mainJarFileUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: hadoopConfig.properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: hiveConfig, exactlyOneOf: [queryFileUri, queryList], from: validator}
  - {path: hiveConfig, immutable: true, compare: exact, from: code}
  - {path: hiveConfig, items: {max: 1}, from: schema}
  - {path: pigConfig, exactlyOneOf: [queryFileUri, queryList], from: validator}
  - {path: pigConfig, items: {max: 1}, from: schema}
  - {path: pigConfig.continueOnFailure, immutable: true, compare: exact, computed: false, from: code}
  - {path: pigConfig.jarFileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: pigConfig.loggingConfig, items: {max: 1}, from: schema}
  - {path: pigConfig.loggingConfig.driverLogLevels, immutable: true, compare: exact, from: code}
  - {path: pigConfig.loggingConfig.driverLogLevels, required: true, from: schema}
  - {path: pigConfig.properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: pigConfig.queryFileUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: pigConfig.queryList, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: pigConfig.scriptVariables, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement, items: {max: 1}, from: schema}
  - {path: placement, required: true, from: schema}
  - {path: placement.clusterName, immutable: true, compare: exact, from: code}
  - {path: placement.clusterName, required: true, mayBeEmpty: true, from: schema}
  - {path: prestoConfig, exactlyOneOf: [queryFileUri, queryList], from: validator}
  - {path: prestoConfig, items: {max: 1}, from: schema}
  - {path: prestoConfig.clientTags, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: prestoConfig.continueOnFailure, immutable: true, compare: exact, computed: false, from: code}
  - {path: prestoConfig.loggingConfig, items: {max: 1}, from: schema}
  - {path: prestoConfig.loggingConfig.driverLogLevels, immutable: true, compare: exact, from: code}
  - {path: prestoConfig.loggingConfig.driverLogLevels, required: true, from: schema}
  - {path: prestoConfig.outputFormat, immutable: true, compare: exact, computed: false, from: code}
  - {path: prestoConfig.properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: prestoConfig.queryFileUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: prestoConfig.queryList, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pysparkConfig, items: {max: 1}, from: schema}
  - {path: pysparkConfig.archiveUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: pysparkConfig.args, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: pysparkConfig.fileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: pysparkConfig.jarFileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: pysparkConfig.loggingConfig, items: {max: 1}, from: schema}
  - {path: pysparkConfig.loggingConfig.driverLogLevels, immutable: true, compare: exact, from: code}
  - {path: pysparkConfig.loggingConfig.driverLogLevels, required: true, from: schema}
  - {path: pysparkConfig.mainPythonFileUri, immutable: true, compare: exact, from: code}
  - {path: pysparkConfig.mainPythonFileUri, required: true, mayBeEmpty: true, from: schema}
  - {path: pysparkConfig.properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: pysparkConfig.pythonFileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: reference, items: {max: 1}, from: schema}
  - {path: reference.jobId, immutable: true, compare: exact, computed: true, from: code}
  - {path: reference.jobId, pattern: '^[a-zA-Z0-9_-]{1,100}$', mayBeEmpty: false, from: validator}
  - {path: region, immutable: true, compare: exact, default: global, from: code}
  - {path: scheduling, immutable: true, compare: exact, from: code}
  - {path: scheduling, items: {max: 1}, from: schema}
  - {path: scheduling.maxFailuresPerHour, range: {max: 10}, from: validator}
  - {path: scheduling.maxFailuresPerHour, required: true, doubt: zero-value, from: schema}
  - {path: scheduling.maxFailuresPerHour, wholeNumber: true, from: validator}
  - {path: scheduling.maxFailuresTotal, range: {max: 240}, from: validator}
  - {path: scheduling.maxFailuresTotal, required: true, doubt: zero-value, from: schema}
  - {path: scheduling.maxFailuresTotal, wholeNumber: true, from: validator}
  - {path: sparkConfig, exactlyOneOf: [mainClass, mainJarFileUri], from: validator}
  - {path: sparkConfig, items: {max: 1}, from: schema}
  - {path: sparkConfig.archiveUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: sparkConfig.args, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: sparkConfig.fileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: sparkConfig.jarFileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: sparkConfig.loggingConfig, items: {max: 1}, from: schema}
  - {path: sparkConfig.loggingConfig.driverLogLevels, immutable: true, compare: exact, from: code}
  - {path: sparkConfig.loggingConfig.driverLogLevels, required: true, from: schema}
  - {path: sparkConfig.mainClass, immutable: true, compare: exact, computed: false, from: code}
  - {path: sparkConfig.mainJarFileUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: sparkConfig.properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: sparksqlConfig, exactlyOneOf: [queryFileUri, queryList], from: validator}
  - {path: sparksqlConfig, items: {max: 1}, from: schema}
  - {path: sparksqlConfig.jarFileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: sparksqlConfig.loggingConfig, items: {max: 1}, from: schema}
  - {path: sparksqlConfig.loggingConfig.driverLogLevels, immutable: true, compare: exact, from: code}
  - {path: sparksqlConfig.loggingConfig.driverLogLevels, required: true, from: schema}
  - {path: sparksqlConfig.properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: sparksqlConfig.queryFileUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: sparksqlConfig.queryList, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: sparksqlConfig.scriptVariables, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: metastoreservice.dataproc.gcp.upbound.io}
spec:
  targets:
  - {group: dataproc.gcp.m.upbound.io, kind: MetastoreService}
  - {group: dataproc.gcp.upbound.io, kind: MetastoreService}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_metastore_service
    identifier: service_id
    client: sdk
    computed: [tier]
    fields: [autoscalingConfig, autoscalingEnabled, auxiliaryVersions, backupLocation, cloudSecret, configOverrides, consumers, cronSchedule, dataCatalogConfig, databaseType, dayOfWeek, deletionProtection, enabled, encryptionConfig, endpointProtocol, hiveMetastoreConfig, hourOfDay, instanceSize, kerberosConfig, key, keytab, kmsKey, krb5ConfigGcsUri, labels, limitConfig, location, logFormat, maintenanceWindow, maxScalingFactor, metadataIntegration, minScalingFactor, network, networkConfig, port, principal, project, releaseChannel, scalingConfig, scalingFactor, scheduledBackup, subnetwork, tags, telemetryConfig, tier, timeZone, version]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: databaseType, allowed: [MYSQL, SPANNER], from: validator}
  - {path: databaseType, immutable: true, compare: exact, default: MYSQL, from: code}
  - {path: encryptionConfig, items: {max: 1}, from: schema}
  - {path: encryptionConfig.kmsKey, immutable: true, compare: exact, from: code}
  - {path: encryptionConfig.kmsKey, required: true, mayBeEmpty: true, from: schema}
  - {path: hiveMetastoreConfig, items: {max: 1}, from: schema}
  - {path: hiveMetastoreConfig.auxiliaryVersions.key, required: true, mayBeEmpty: true, from: schema}
  - {path: hiveMetastoreConfig.auxiliaryVersions.version, required: true, mayBeEmpty: true, from: schema}
  - {path: hiveMetastoreConfig.endpointProtocol, allowed: [GRPC, THRIFT], from: validator}
  - {path: hiveMetastoreConfig.endpointProtocol, immutable: true, compare: exact, default: THRIFT, from: code}
  - {path: hiveMetastoreConfig.kerberosConfig, items: {max: 1}, from: schema}
  - {path: hiveMetastoreConfig.kerberosConfig.keytab, items: {max: 1}, from: schema}
  - {path: hiveMetastoreConfig.kerberosConfig.keytab, required: true, from: schema}
  - {path: hiveMetastoreConfig.kerberosConfig.keytab.cloudSecret, required: true, mayBeEmpty: true, from: schema}
  - {path: hiveMetastoreConfig.kerberosConfig.krb5ConfigGcsUri, required: true, mayBeEmpty: true, from: schema}
  - {path: hiveMetastoreConfig.kerberosConfig.principal, required: true, mayBeEmpty: true, from: schema}
  - {path: hiveMetastoreConfig.version, immutable: true, compare: exact, from: code}
  - {path: hiveMetastoreConfig.version, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: maintenanceWindow, items: {max: 1}, from: schema}
  - {path: maintenanceWindow.dayOfWeek, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: maintenanceWindow.dayOfWeek, required: true, from: schema}
  - {path: maintenanceWindow.hourOfDay, required: true, doubt: zero-value, from: schema}
  - {path: maintenanceWindow.hourOfDay, wholeNumber: true, from: validator}
  - {path: metadataIntegration, items: {max: 1}, from: schema}
  - {path: metadataIntegration.dataCatalogConfig, items: {max: 1}, from: schema}
  - {path: metadataIntegration.dataCatalogConfig, required: true, from: schema}
  - {path: metadataIntegration.dataCatalogConfig.enabled, required: true, doubt: zero-value, from: schema}
  - {path: network, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkConfig, items: {max: 1}, from: schema}
  - {path: networkConfig.consumers, required: true, from: schema}
  - {path: networkConfig.consumers.subnetwork, required: true, mayBeEmpty: true, from: schema}
  - {path: port, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: releaseChannel, allowed: [CANARY, STABLE], from: validator}
  - {path: releaseChannel, immutable: true, compare: exact, default: STABLE, from: code}
  - {path: scalingConfig, exactlyOneOf: [instanceSize, scalingFactor, autoscalingConfig], from: validator}
  - {path: scalingConfig, items: {max: 1}, from: schema}
  - {path: scalingConfig.autoscalingConfig, items: {max: 1}, from: schema}
  - {path: scalingConfig.autoscalingConfig.limitConfig, items: {max: 1}, from: schema}
  - {path: scalingConfig.instanceSize, allowed: [EXTRA_LARGE, EXTRA_SMALL, LARGE, MEDIUM, SMALL], from: validator}
  - {path: scheduledBackup, items: {max: 1}, from: schema}
  - {path: scheduledBackup.backupLocation, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: telemetryConfig, items: {max: 1}, from: schema}
  - {path: telemetryConfig.logFormat, allowed: [JSON, LEGACY], from: validator}
  - {path: tier, allowed: [DEVELOPER, ENTERPRISE], from: validator}
  - {path: tier, forbids: [scalingConfig], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workflowtemplate.dataproc.gcp.upbound.io}
spec:
  targets:
  - {group: dataproc.gcp.m.upbound.io, kind: WorkflowTemplate}
  - {group: dataproc.gcp.upbound.io, kind: WorkflowTemplate}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dataproc_workflow_template
    identifier: name
    client: sdk
    fields: [acceleratorCount, acceleratorType, accelerators, archiveUris, args, autoDeleteTime, autoDeleteTtl, autoscalingConfig, bootDiskSizeGb, bootDiskType, clientTags, clusterLabels, clusterName, config, consumeReservationType, continueOnFailure, crossRealmTrustAdminServer, crossRealmTrustKdc, crossRealmTrustRealm, crossRealmTrustSharedPassword, dagTimeout, description, diskConfig, driverLogLevels, enableHttpPortAccess, enableIntegrityMonitoring, enableKerberos, enableSecureBoot, enableVtpm, encryptionConfig, endpointConfig, executableFile, executionTimeout, fields, fileUris, gceClusterConfig, gcePdKmsKeyName, hadoopJob, hiveJob, idleDeleteTtl, image, imageVersion, initializationActions, internalIpOnly, jarFileUris, jobs, kdcDbKey, kerberosConfig, key, keyPassword, keystore, keystorePassword, kmsKey, labels, lifecycleConfig, location, loggingConfig, machineType, mainClass, mainJarFileUri, mainPythonFileUri, mainRFileUri, managedCluster, masterConfig, maxFailuresPerHour, maxFailuresTotal, metadata, minCpuPlatform, name, network, nodeGroup, nodeGroupAffinity, numInstances, numLocalSsds, optionalComponents, outputFormat, parameters, pigJob, placement, policy, preemptibility, prerequisiteStepIds, prestoJob, privateIpv6GoogleAccess, project, properties, pysparkJob, pythonFileUris, queries, queryFileUri, queryList, realm, regex, regexes, reservationAffinity, rootPrincipalPassword, scheduling, scriptVariables, secondaryWorkerConfig, securityConfig, serviceAccount, serviceAccountScopes, shieldedInstanceConfig, softwareConfig, sparkJob, sparkRJob, sparkSqlJob, stagingBucket, stepId, subnetwork, tags, tempBucket, tgtLifetimeHours, truststore, truststorePassword, validation, values, version, workerConfig, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dagTimeout, immutable: true, compare: exact, computed: false, from: code}
  - {path: dagTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: encryptionConfig, items: {max: 1}, from: schema}
  - {path: encryptionConfig.kmsKey, immutable: true, compare: last-part, computed: false, from: code}
  - {path: jobs, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: jobs, required: true, from: schema}
  - {path: jobs.hadoopJob, items: {max: 1}, from: schema}
  - {path: jobs.hadoopJob.loggingConfig, items: {max: 1}, from: schema}
  - {path: jobs.hiveJob, items: {max: 1}, from: schema}
  - {path: jobs.hiveJob.queryList, items: {max: 1}, from: schema}
  - {path: jobs.hiveJob.queryList.queries, required: true, mayBeEmpty: true, from: schema}
  - {path: jobs.pigJob, items: {max: 1}, from: schema}
  - {path: jobs.pigJob.loggingConfig, items: {max: 1}, from: schema}
  - {path: jobs.pigJob.queryList, items: {max: 1}, from: schema}
  - {path: jobs.pigJob.queryList.queries, required: true, mayBeEmpty: true, from: schema}
  - {path: jobs.prestoJob, items: {max: 1}, from: schema}
  - {path: jobs.prestoJob.loggingConfig, items: {max: 1}, from: schema}
  - {path: jobs.prestoJob.queryList, items: {max: 1}, from: schema}
  - {path: jobs.prestoJob.queryList.queries, required: true, mayBeEmpty: true, from: schema}
  - {path: jobs.pysparkJob, items: {max: 1}, from: schema}
  - {path: jobs.pysparkJob.loggingConfig, items: {max: 1}, from: schema}
  - {path: jobs.pysparkJob.mainPythonFileUri, required: true, mayBeEmpty: true, from: schema}
  - {path: jobs.scheduling, items: {max: 1}, from: schema}
  - {path: jobs.scheduling.maxFailuresPerHour, wholeNumber: true, from: validator}
  - {path: jobs.scheduling.maxFailuresTotal, wholeNumber: true, from: validator}
  - {path: jobs.sparkJob, items: {max: 1}, from: schema}
  - {path: jobs.sparkJob.loggingConfig, items: {max: 1}, from: schema}
  - {path: jobs.sparkRJob, items: {max: 1}, from: schema}
  - {path: jobs.sparkRJob.loggingConfig, items: {max: 1}, from: schema}
  - {path: jobs.sparkRJob.mainRFileUri, required: true, mayBeEmpty: true, from: schema}
  - {path: jobs.sparkSqlJob, items: {max: 1}, from: schema}
  - {path: jobs.sparkSqlJob.loggingConfig, items: {max: 1}, from: schema}
  - {path: jobs.sparkSqlJob.queryList, items: {max: 1}, from: schema}
  - {path: jobs.sparkSqlJob.queryList.queries, required: true, mayBeEmpty: true, from: schema}
  - {path: jobs.stepId, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: parameters, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: parameters.fields, required: true, mayBeEmpty: true, from: schema}
  - {path: parameters.name, required: true, mayBeEmpty: true, from: schema}
  - {path: parameters.validation, items: {max: 1}, from: schema}
  - {path: parameters.validation.regex, items: {max: 1}, from: schema}
  - {path: parameters.validation.regex.regexes, required: true, mayBeEmpty: true, from: schema}
  - {path: parameters.validation.values, items: {max: 1}, from: schema}
  - {path: parameters.validation.values.values, required: true, mayBeEmpty: true, from: schema}
  - {path: placement, items: {max: 1}, from: schema}
  - {path: placement, required: true, from: schema}
  - {path: placement.clusterSelector, immutable: true, compare: exact, from: code}
  - {path: placement.clusterSelector, items: {max: 1}, from: schema}
  - {path: placement.clusterSelector.clusterLabels, required: true, from: schema}
  - {path: placement.managedCluster, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.clusterName, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.clusterName, required: true, mayBeEmpty: true, from: schema}
  - {path: placement.managedCluster.config, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config, required: true, from: schema}
  - {path: placement.managedCluster.config.autoscalingConfig, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.autoscalingConfig.policy, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.encryptionConfig, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.encryptionConfig.gcePdKmsKeyName, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.endpointConfig, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.endpointConfig, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.gceClusterConfig, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.gceClusterConfig.internalIpOnly, immutable: true, compare: exact, computed: true, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.metadata, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.network, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.nodeGroupAffinity, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.gceClusterConfig.nodeGroupAffinity.nodeGroup, immutable: true, compare: last-part, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.nodeGroupAffinity.nodeGroup, required: true, mayBeEmpty: true, from: schema}
  - {path: placement.managedCluster.config.gceClusterConfig.privateIpv6GoogleAccess, allowed: [PRIVATE_IPV6_GOOGLE_ACCESS_UNSPECIFIED, INHERIT_FROM_SUBNETWORK, OUTBOUND, BIDIRECTIONAL], ignoreCase: true, from: description}
  - {path: placement.managedCluster.config.gceClusterConfig.privateIpv6GoogleAccess, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.reservationAffinity, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.reservationAffinity, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.gceClusterConfig.reservationAffinity.consumeReservationType, allowed: [TYPE_UNSPECIFIED, NO_RESERVATION, ANY_RESERVATION, SPECIFIC_RESERVATION], ignoreCase: true, from: description}
  - {path: placement.managedCluster.config.gceClusterConfig.serviceAccount, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.serviceAccountScopes, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.shieldedInstanceConfig, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.shieldedInstanceConfig, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.gceClusterConfig.subnetwork, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.tags, immutable: true, listType: set, computed: false, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.zone, immutable: true, compare: exact, computed: true, from: code}
  - {path: placement.managedCluster.config.initializationActions, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: placement.managedCluster.config.initializationActions.executionTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: placement.managedCluster.config.lifecycleConfig, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.lifecycleConfig, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.lifecycleConfig.autoDeleteTtl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: placement.managedCluster.config.lifecycleConfig.idleDeleteTtl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: placement.managedCluster.config.masterConfig, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.masterConfig.accelerators, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: placement.managedCluster.config.masterConfig.accelerators.acceleratorCount, wholeNumber: true, from: validator}
  - {path: placement.managedCluster.config.masterConfig.diskConfig, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.masterConfig.diskConfig, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.masterConfig.diskConfig.bootDiskSizeGb, wholeNumber: true, from: validator}
  - {path: placement.managedCluster.config.masterConfig.diskConfig.bootDiskType, allowed: [pd-ssd, pd-standard], ignoreCase: true, from: description}
  - {path: placement.managedCluster.config.masterConfig.diskConfig.numLocalSsds, wholeNumber: true, from: validator}
  - {path: placement.managedCluster.config.masterConfig.image, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.masterConfig.machineType, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.masterConfig.minCpuPlatform, immutable: true, compare: exact, computed: true, from: code}
  - {path: placement.managedCluster.config.masterConfig.numInstances, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.masterConfig.numInstances, wholeNumber: true, from: validator}
  - {path: placement.managedCluster.config.masterConfig.preemptibility, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.secondaryWorkerConfig, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.accelerators, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.accelerators.acceleratorCount, wholeNumber: true, from: validator}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.diskConfig, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.diskConfig, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.diskConfig.bootDiskSizeGb, wholeNumber: true, from: validator}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.diskConfig.bootDiskType, allowed: [pd-ssd, pd-standard], ignoreCase: true, from: description}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.diskConfig.numLocalSsds, wholeNumber: true, from: validator}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.image, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.machineType, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.minCpuPlatform, immutable: true, compare: exact, computed: true, from: code}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.numInstances, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.numInstances, wholeNumber: true, from: validator}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.preemptibility, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.crossRealmTrustAdminServer, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.crossRealmTrustKdc, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.crossRealmTrustRealm, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.crossRealmTrustSharedPassword, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.enableKerberos, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.kdcDbKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.keyPassword, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.keystore, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.keystorePassword, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.kmsKey, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.realm, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.rootPrincipalPassword, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.tgtLifetimeHours, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.tgtLifetimeHours, wholeNumber: true, from: validator}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.truststore, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.truststorePassword, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.softwareConfig, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.softwareConfig, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.stagingBucket, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.tempBucket, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.workerConfig, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.workerConfig.accelerators, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: placement.managedCluster.config.workerConfig.accelerators.acceleratorCount, wholeNumber: true, from: validator}
  - {path: placement.managedCluster.config.workerConfig.diskConfig, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.workerConfig.diskConfig, items: {max: 1}, from: schema}
  - {path: placement.managedCluster.config.workerConfig.diskConfig.bootDiskSizeGb, wholeNumber: true, from: validator}
  - {path: placement.managedCluster.config.workerConfig.diskConfig.bootDiskType, allowed: [pd-ssd, pd-standard], ignoreCase: true, from: description}
  - {path: placement.managedCluster.config.workerConfig.diskConfig.numLocalSsds, wholeNumber: true, from: validator}
  - {path: placement.managedCluster.config.workerConfig.image, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.workerConfig.machineType, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.workerConfig.minCpuPlatform, immutable: true, compare: exact, computed: true, from: code}
  - {path: placement.managedCluster.config.workerConfig.numInstances, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.workerConfig.numInstances, wholeNumber: true, from: validator}
  - {path: placement.managedCluster.config.workerConfig.preemptibility, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.labels, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: version, deprecated: true, from: schema}
  - {path: version, immutable: true, compare: exact, computed: true, from: code}
  - {path: version, wholeNumber: true, from: validator}
