# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-autoscalingpolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:AutoscalingPolicy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dataproc_autoscaling_policy
    client: cli
    fields: [basicAlgorithm, cooldownPeriod, deletionPolicy, gracefulDecommissionTimeout, location, maxInstances, minInstances, policyId, project, scaleDownFactor, scaleDownMinWorkerFraction, scaleUpFactor, scaleUpMinWorkerFraction, secondaryWorkerConfig, weight, workerConfig, yarnConfig]
  rules:
  - {path: basicAlgorithm.cooldownPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: basicAlgorithm.yarnConfig.gracefulDecommissionTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: secondaryWorkerConfig, atLeastOneOf: [maxInstances, minInstances, weight], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-autoscalingpolicyiambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:AutoscalingPolicyIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_autoscaling_policy_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, policyId, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: policyId, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-autoscalingpolicyiammember}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:AutoscalingPolicyIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_autoscaling_policy_iam_member
    client: cli
    fields: [condition, description, expression, location, member, policyId, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: policyId, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-autoscalingpolicyiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:AutoscalingPolicyIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_autoscaling_policy_iam_policy
    client: cli
    fields: [location, policyData, policyId, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: policyId, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-batch}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:Batch'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dataproc_batch
    client: cli
    fields: [archiveUris, args, authenticationConfig, autotuningConfig, batchId, cohort, containerImage, dataprocCluster, deletionPolicy, environmentConfig, executionConfig, fileUris, jarFileUris, kmsKey, labels, location, mainClass, mainJarFileUri, mainPythonFileUri, mainRFileUri, metastoreService, networkTags, networkUri, peripheralsConfig, project, properties, pysparkBatch, pythonFileUris, queryFileUri, queryVariables, runtimeConfig, scenarios, serviceAccount, sparkBatch, sparkHistoryServerConfig, sparkRBatch, sparkSqlBatch, stagingBucket, subnetworkUri, ttl, userWorkloadAuthenticationType, version]
  rules:
  - {exactlyOneOf: [pysparkBatch, sparkBatch, sparkRBatch, sparkSqlBatch], from: validator}
  - {path: batchId, immutable: true, compare: exact, computed: false, from: code}
  - {path: environmentConfig, immutable: true, compare: exact, from: code}
  - {path: environmentConfig.executionConfig.authenticationConfig.userWorkloadAuthenticationType, allowed: [END_USER_CREDENTIALS, SERVICE_ACCOUNT], from: validator}
  - {path: environmentConfig.executionConfig.networkUri, forbids: [subnetworkUri], from: validator}
  - {path: environmentConfig.executionConfig.ttl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pysparkBatch, immutable: true, compare: exact, from: code}
  - {path: runtimeConfig.autotuningConfig, immutable: true, compare: exact, from: code}
  - {path: runtimeConfig.autotuningConfig.scenarios, allowed: [AUTO, BROADCAST_HASH_JOIN, MEMORY, SCALING], from: validator}
  - {path: runtimeConfig.autotuningConfig.scenarios, requires: [$.spec.forProvider.runtimeConfig.cohort], from: validator}
  - {path: runtimeConfig.cohort, immutable: true, compare: exact, computed: false, from: code}
  - {path: runtimeConfig.containerImage, immutable: true, compare: exact, computed: false, from: code}
  - {path: runtimeConfig.properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: runtimeConfig.version, immutable: true, computed: true, severity: warning, from: code}
  - {path: sparkBatch, exactlyOneOf: [mainClass, mainJarFileUri], from: validator}
  - {path: sparkBatch, immutable: true, compare: exact, from: code}
  - {path: sparkRBatch, immutable: true, compare: exact, from: code}
  - {path: sparkSqlBatch, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-cluster}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:Cluster'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_cluster
    client: cli
    fields: [acceleratorCount, acceleratorType, accelerators, autoDeleteTime, autoStopTime, autoscaling, autoscalingConfig, auxiliaryNodeGroups, auxiliaryServicesConfig, bootDiskProvisionedIops, bootDiskProvisionedThroughput, bootDiskSizeGb, bootDiskType, clusterConfig, clusterTier, clusterType, componentVersion, confidentialInstanceConfig, config, consumeReservationType, crossRealmTrustAdminServer, crossRealmTrustKdc, crossRealmTrustRealm, crossRealmTrustSharedPasswordUri, dataprocCluster, dataprocMetastoreService, dataprocMetricConfig, deletionPolicy, diskConfig, enableConfidentialCompute, enableHttpPortAccess, enableIntegrityMonitoring, enableKerberos, enableSecureBoot, enableVtpm, encryptionConfig, endpointConfig, engine, gceClusterConfig, gkeClusterConfig, gkeClusterTarget, gracefulDecommissionTimeout, identityConfig, idleDeleteTtl, idleStopTtl, imageUri, imageVersion, initializationActions, instanceFlexibilityPolicy, instanceSelectionLists, internalIpOnly, kdcDbKeyUri, kerberosConfig, key, keyPasswordUri, keystorePasswordUri, keystoreUri, kmsKeyName, kmsKeyUri, kubernetesClusterConfig, kubernetesNamespace, kubernetesSoftwareConfig, labels, lifecycleConfig, localSsdCount, localSsdInterface, locations, machineType, machineTypes, masterConfig, maxNodeCount, metadata, metastoreConfig, metricOverrides, metricSource, metrics, minCpuPlatform, minNodeCount, minNumInstances, name, network, nodeGroupAffinity, nodeGroupConfig, nodeGroupId, nodeGroupUri, nodeGroups, nodePool, nodePoolConfig, nodePoolTargets, numInstances, numLocalSsds, optionalComponents, overrideProperties, policyUri, preemptibility, preemptible, preemptibleWorkerConfig, project, properties, provisioningModelMix, rank, realm, region, reservationAffinity, resourceManagerTags, roles, rootPrincipalPasswordUri, script, securityConfig, serviceAccount, serviceAccountScopes, shieldedInstanceConfig, softwareConfig, sparkHistoryServerConfig, spot, stagingBucket, standardCapacityBase, standardCapacityPercentAboveBase, subnetwork, tags, tempBucket, tgtLifetimeHours, timeoutSec, truststorePasswordUri, truststoreUri, userServiceAccountMapping, values, virtualClusterConfig, workerConfig, zone]
  rules:
  - {path: clusterConfig, atLeastOneOf: [clusterTier, clusterType, engine, stagingBucket, tempBucket, autoscalingConfig, auxiliaryNodeGroups, dataprocMetricConfig, encryptionConfig, endpointConfig, gceClusterConfig, initializationActions, lifecycleConfig, masterConfig, metastoreConfig, preemptibleWorkerConfig, securityConfig, softwareConfig, workerConfig], from: validator}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroups, required: true, from: schema}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroups.nodeGroupConfig.diskConfig.bootDiskSizeGb, range: {min: 10}, from: validator}
  - {path: clusterConfig.auxiliaryNodeGroups.nodeGroups.roles, allowed: [DRIVER, ROLE_UNSPECIFIED], from: validator}
  - {path: clusterConfig.clusterTier, allowed: [CLUSTER_TIER_PREMIUM, CLUSTER_TIER_STANDARD, CLUSTER_TIER_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.clusterTier, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.clusterType, allowed: [CLUSTER_TYPE_UNSPECIFIED, SINGLE_NODE, STANDARD, ZERO_SCALE], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.clusterType, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.dataprocMetricConfig.metrics, required: true, from: schema}
  - {path: clusterConfig.dataprocMetricConfig.metrics.metricSource, allowed: [HDFS, HIVESERVER2, MONITORING_AGENT_DEFAULTS, SPARK, SPARK_HISTORY_SERVER, YARN], from: validator}
  - {path: clusterConfig.endpointConfig.enableHttpPortAccess, immutable: true, compare: exact, from: code}
  - {path: clusterConfig.engine, allowed: [DEFAULT, ENGINE_UNSPECIFIED, LIGHTNING], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.engine, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.gceClusterConfig, atLeastOneOf: [internalIpOnly, metadata, network, resourceManagerTags, serviceAccount, serviceAccountScopes, subnetwork, tags, zone, confidentialInstanceConfig, nodeGroupAffinity, reservationAffinity, shieldedInstanceConfig], from: validator}
  - {path: clusterConfig.gceClusterConfig.confidentialInstanceConfig.enableConfidentialCompute, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.confidentialInstanceConfig.enableConfidentialCompute, required: true, mayBeEmpty: true, from: validator}
  - {path: clusterConfig.gceClusterConfig.internalIpOnly, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.metadata, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.gceClusterConfig.network, forbids: [subnetwork], from: validator}
  - {path: clusterConfig.gceClusterConfig.network, immutable: true, compare: last-part, computed: true, from: code}
  - {path: clusterConfig.gceClusterConfig.nodeGroupAffinity.nodeGroupUri, immutable: true, compare: last-part, from: code}
  - {path: clusterConfig.gceClusterConfig.reservationAffinity, atLeastOneOf: [consumeReservationType, key, values], from: validator}
  - {path: clusterConfig.gceClusterConfig.reservationAffinity.consumeReservationType, allowed: [ANY_RESERVATION, NO_RESERVATION, SPECIFIC_RESERVATION], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.gceClusterConfig.reservationAffinity.consumeReservationType, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.reservationAffinity.key, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.reservationAffinity.values, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.resourceManagerTags, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.gceClusterConfig.serviceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.serviceAccountScopes, immutable: true, listType: set, computed: true, severity: warning, from: code}
  - {path: clusterConfig.gceClusterConfig.shieldedInstanceConfig, atLeastOneOf: [enableIntegrityMonitoring, enableSecureBoot, enableVtpm], from: validator}
  - {path: clusterConfig.gceClusterConfig.shieldedInstanceConfig.enableIntegrityMonitoring, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.shieldedInstanceConfig.enableSecureBoot, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.shieldedInstanceConfig.enableVtpm, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.subnetwork, immutable: true, compare: last-part, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.tags, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: clusterConfig.gceClusterConfig.zone, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.initializationActions, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: clusterConfig.lifecycleConfig, atLeastOneOf: [autoDeleteTime, autoStopTime, idleDeleteTtl, idleStopTtl], from: validator}
  - {path: clusterConfig.masterConfig, atLeastOneOf: [imageUri, machineType, minCpuPlatform, numInstances, accelerators], from: validator}
  - {path: clusterConfig.masterConfig, atLeastOneOf: [imageUri, machineType, numInstances, accelerators, diskConfig], from: validator}
  - {path: clusterConfig.masterConfig, atLeastOneOf: [imageUri, machineType, numInstances, accelerators, instanceFlexibilityPolicy], from: validator}
  - {path: clusterConfig.masterConfig, atLeastOneOf: [imageUri, machineType, numInstances, accelerators], from: validator}
  - {path: clusterConfig.masterConfig.accelerators, immutable: true, compare: exact, listType: set, from: code}
  - {path: clusterConfig.masterConfig.diskConfig, atLeastOneOf: [bootDiskProvisionedIops, bootDiskProvisionedThroughput, bootDiskSizeGb, bootDiskType, localSsdInterface, numLocalSsds], from: validator}
  - {path: clusterConfig.masterConfig.diskConfig.bootDiskProvisionedIops, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.masterConfig.diskConfig.bootDiskProvisionedThroughput, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.masterConfig.diskConfig.bootDiskSizeGb, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.masterConfig.diskConfig.bootDiskSizeGb, range: {min: 10}, from: validator}
  - {path: clusterConfig.masterConfig.diskConfig.bootDiskType, immutable: true, compare: exact, default: pd-standard, from: code}
  - {path: clusterConfig.masterConfig.diskConfig.localSsdInterface, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.masterConfig.diskConfig.numLocalSsds, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.masterConfig.imageUri, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.masterConfig.instanceFlexibilityPolicy.instanceSelectionLists, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: clusterConfig.masterConfig.instanceFlexibilityPolicy.instanceSelectionLists, required: true, mayBeEmpty: true, from: validator}
  - {path: clusterConfig.masterConfig.machineType, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.masterConfig.minCpuPlatform, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.masterConfig.numInstances, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.metastoreConfig.dataprocMetastoreService, immutable: true, compare: exact, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig, atLeastOneOf: [numInstances, preemptibility, diskConfig, instanceFlexibilityPolicy], from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig, atLeastOneOf: [numInstances, preemptibility, diskConfig], from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig, atLeastOneOf: [bootDiskProvisionedIops, bootDiskProvisionedThroughput, bootDiskSizeGb, bootDiskType, localSsdInterface, numLocalSsds], from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.bootDiskProvisionedIops, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.bootDiskProvisionedThroughput, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.bootDiskSizeGb, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.bootDiskSizeGb, range: {min: 10}, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.bootDiskType, immutable: true, compare: exact, default: pd-standard, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.localSsdInterface, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.diskConfig.numLocalSsds, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.instanceFlexibilityPolicy, atLeastOneOf: [instanceSelectionLists, provisioningModelMix], from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.instanceFlexibilityPolicy.instanceSelectionLists, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.instanceFlexibilityPolicy.provisioningModelMix, immutable: true, compare: exact, from: code}
  - {path: clusterConfig.preemptibleWorkerConfig.instanceFlexibilityPolicy.provisioningModelMix.standardCapacityBase, range: {min: 0}, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.instanceFlexibilityPolicy.provisioningModelMix.standardCapacityPercentAboveBase, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.preemptibility, allowed: [NON_PREEMPTIBLE, PREEMPTIBILITY_UNSPECIFIED, PREEMPTIBLE, SPOT], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.preemptibleWorkerConfig.preemptibility, immutable: true, compare: exact, default: PREEMPTIBLE, from: code}
  - {path: clusterConfig.securityConfig, exactlyOneOf: [identityConfig, kerberosConfig], from: validator}
  - {path: clusterConfig.softwareConfig, atLeastOneOf: [imageVersion, optionalComponents, overrideProperties], from: validator}
  - {path: clusterConfig.softwareConfig.imageVersion, immutable: true, computed: true, severity: warning, from: code}
  - {path: clusterConfig.softwareConfig.overrideProperties, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.stagingBucket, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.tempBucket, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.workerConfig, atLeastOneOf: [imageUri, machineType, minCpuPlatform, minNumInstances, numInstances, accelerators], from: validator}
  - {path: clusterConfig.workerConfig, atLeastOneOf: [imageUri, machineType, minNumInstances, numInstances, accelerators, diskConfig], from: validator}
  - {path: clusterConfig.workerConfig, atLeastOneOf: [imageUri, machineType, minNumInstances, numInstances, accelerators, instanceFlexibilityPolicy], from: validator}
  - {path: clusterConfig.workerConfig, atLeastOneOf: [imageUri, machineType, minNumInstances, numInstances, accelerators], from: validator}
  - {path: clusterConfig.workerConfig.accelerators, immutable: true, compare: exact, listType: set, from: code}
  - {path: clusterConfig.workerConfig.diskConfig, atLeastOneOf: [bootDiskProvisionedIops, bootDiskProvisionedThroughput, bootDiskSizeGb, bootDiskType, localSsdInterface, numLocalSsds], from: validator}
  - {path: clusterConfig.workerConfig.diskConfig.bootDiskProvisionedIops, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.workerConfig.diskConfig.bootDiskProvisionedThroughput, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.workerConfig.diskConfig.bootDiskSizeGb, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.workerConfig.diskConfig.bootDiskSizeGb, range: {min: 10}, from: validator}
  - {path: clusterConfig.workerConfig.diskConfig.bootDiskType, immutable: true, compare: exact, default: pd-standard, from: code}
  - {path: clusterConfig.workerConfig.diskConfig.localSsdInterface, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterConfig.workerConfig.diskConfig.numLocalSsds, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.workerConfig.imageUri, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.workerConfig.instanceFlexibilityPolicy.instanceSelectionLists, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: clusterConfig.workerConfig.instanceFlexibilityPolicy.instanceSelectionLists, required: true, mayBeEmpty: true, from: validator}
  - {path: clusterConfig.workerConfig.machineType, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterConfig.workerConfig.minCpuPlatform, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 55}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, default: global, from: code}
  - {path: virtualClusterConfig, atLeastOneOf: [stagingBucket, auxiliaryServicesConfig, kubernetesClusterConfig], from: validator}
  - {path: virtualClusterConfig.auxiliaryServicesConfig, atLeastOneOf: [metastoreConfig, sparkHistoryServerConfig], from: validator}
  - {path: virtualClusterConfig.auxiliaryServicesConfig.metastoreConfig.dataprocMetastoreService, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualClusterConfig.auxiliaryServicesConfig.metastoreConfig.dataprocMetastoreService, required: true, mayBeEmpty: true, from: validator}
  - {path: virtualClusterConfig.auxiliaryServicesConfig.sparkHistoryServerConfig.dataprocCluster, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualClusterConfig.auxiliaryServicesConfig.sparkHistoryServerConfig.dataprocCluster, required: true, mayBeEmpty: true, from: validator}
  - {path: virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig, atLeastOneOf: [gkeClusterTarget, nodePoolTargets], from: validator}
  - {path: virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig.gkeClusterTarget, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualClusterConfig.kubernetesClusterConfig.kubernetesNamespace, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualClusterConfig.kubernetesClusterConfig.kubernetesNamespace, required: true, mayBeEmpty: true, from: validator}
  - {path: virtualClusterConfig.kubernetesClusterConfig.kubernetesSoftwareConfig.componentVersion, immutable: true, compare: exact, from: code}
  - {path: virtualClusterConfig.kubernetesClusterConfig.kubernetesSoftwareConfig.properties, immutable: true, computed: true, severity: warning, from: code}
  - {path: virtualClusterConfig.stagingBucket, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-clusteriambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:ClusterIAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_cluster_iam_binding
    client: cli
    fields: [cluster, condition, description, expression, members, project, region, role, title]
  rules:
  - {path: cluster, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-clusteriammember}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:ClusterIAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_cluster_iam_member
    client: cli
    fields: [cluster, condition, description, expression, member, project, region, role, title]
  rules:
  - {path: cluster, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-clusteriampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:ClusterIAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_cluster_iam_policy
    client: cli
    fields: [cluster, policyData, project, region]
  rules:
  - {path: cluster, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-gdcapplicationenvironment}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:GdcApplicationEnvironment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_gdc_application_environment
    client: cli
    fields: [annotations, applicationEnvironmentId, defaultProperties, defaultVersion, deletionPolicy, displayName, labels, location, namespace, project, serviceinstance, sparkApplicationEnvironmentConfig]
  rules:
  - {path: applicationEnvironmentId, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceinstance, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-gdcserviceinstance}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:GdcServiceInstance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_gdc_service_instance
    client: cli
    fields: [deletionPolicy, displayName, gdceCluster, labels, location, project, serviceAccount, serviceInstanceId, sparkServiceInstanceConfig]
  rules:
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: gdceCluster, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceInstanceId, immutable: true, compare: exact, from: code}
  - {path: sparkServiceInstanceConfig, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-gdcsparkapplication}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:GdcSparkApplication'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_gdc_spark_application
    client: cli
    fields: [annotations, applicationEnvironment, archiveUris, args, deletionPolicy, dependencyImages, displayName, fileUris, jarFileUris, labels, location, mainClass, mainJarFileUri, mainPythonFileUri, mainRFileUri, namespace, project, properties, pysparkApplicationConfig, pythonFileUris, queries, queryFileUri, queryList, scriptVariables, serviceinstance, sparkApplicationConfig, sparkApplicationId, sparkRApplicationConfig, sparkSqlApplicationConfig, version]
  rules:
  - {exactlyOneOf: [pysparkApplicationConfig, sparkApplicationConfig, sparkRApplicationConfig, sparkSqlApplicationConfig], from: validator}
  - {path: annotations, immutable: true, compare: exact, computed: false, from: code}
  - {path: applicationEnvironment, immutable: true, compare: exact, computed: false, from: code}
  - {path: dependencyImages, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: namespace, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: pysparkApplicationConfig, immutable: true, compare: exact, from: code}
  - {path: serviceinstance, immutable: true, compare: exact, from: code}
  - {path: sparkApplicationConfig, immutable: true, compare: exact, from: code}
  - {path: sparkApplicationId, immutable: true, compare: exact, from: code}
  - {path: sparkRApplicationConfig, immutable: true, compare: exact, from: code}
  - {path: sparkSqlApplicationConfig, immutable: true, compare: exact, from: code}
  - {path: version, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-job}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:Job'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_job
    client: cli
    fields: [archiveUris, args, clientTags, clusterName, continueOnFailure, deletionPolicy, driverLogLevels, fileUris, forceDelete, hadoopConfig, hiveConfig, jarFileUris, jobId, labels, loggingConfig, mainClass, mainJarFileUri, mainPythonFileUri, maxFailuresPerHour, maxFailuresTotal, outputFormat, pigConfig, placement, prestoConfig, project, properties, pysparkConfig, pythonFileUris, queryFileUri, queryLists, reference, region, scheduling, scriptVariables, sparkConfig, sparksqlConfig, waitForCompletion]
  rules:
  - {exactlyOneOf: [hadoopConfig, hiveConfig, pigConfig, prestoConfig, pysparkConfig, sparkConfig, sparksqlConfig], from: validator}
  - {path: hadoopConfig, exactlyOneOf: [mainClass, mainJarFileUri], from: validator}
  - {path: hadoopConfig.archiveUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: hadoopConfig.args, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: hadoopConfig.fileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: hadoopConfig.jarFileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: hadoopConfig.loggingConfig.driverLogLevels, immutable: true, compare: exact, from: code}
  - {path: hadoopConfig.mainClass, immutable: true, compare: exact, computed: false, from: code}
  - {path: hadoopConfig.mainJarFileUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: hadoopConfig.properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: hiveConfig, exactlyOneOf: [queryFileUri, queryLists], from: validator}
  - {path: hiveConfig, immutable: true, compare: exact, from: code}
  - {path: pigConfig, exactlyOneOf: [queryFileUri, queryLists], from: validator}
  - {path: pigConfig.continueOnFailure, immutable: true, compare: exact, computed: false, from: code}
  - {path: pigConfig.jarFileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: pigConfig.loggingConfig.driverLogLevels, immutable: true, compare: exact, from: code}
  - {path: pigConfig.properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: pigConfig.queryFileUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: pigConfig.queryLists, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: pigConfig.scriptVariables, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.clusterName, immutable: true, compare: exact, from: code}
  - {path: prestoConfig, exactlyOneOf: [queryFileUri, queryLists], from: validator}
  - {path: prestoConfig.clientTags, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: prestoConfig.continueOnFailure, immutable: true, compare: exact, computed: false, from: code}
  - {path: prestoConfig.loggingConfig.driverLogLevels, immutable: true, compare: exact, from: code}
  - {path: prestoConfig.outputFormat, immutable: true, compare: exact, computed: false, from: code}
  - {path: prestoConfig.properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: prestoConfig.queryFileUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: prestoConfig.queryLists, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pysparkConfig.archiveUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: pysparkConfig.args, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: pysparkConfig.fileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: pysparkConfig.jarFileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: pysparkConfig.loggingConfig.driverLogLevels, immutable: true, compare: exact, from: code}
  - {path: pysparkConfig.mainPythonFileUri, immutable: true, compare: exact, from: code}
  - {path: pysparkConfig.properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: pysparkConfig.pythonFileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: reference.jobId, immutable: true, compare: exact, computed: true, from: code}
  - {path: reference.jobId, pattern: '^[a-zA-Z0-9_-]{1,100}$', mayBeEmpty: false, from: validator}
  - {path: region, immutable: true, compare: exact, default: global, from: code}
  - {path: scheduling, immutable: true, compare: exact, from: code}
  - {path: scheduling.maxFailuresPerHour, range: {max: 10}, from: validator}
  - {path: scheduling.maxFailuresTotal, range: {max: 240}, from: validator}
  - {path: sparkConfig, exactlyOneOf: [mainClass, mainJarFileUri], from: validator}
  - {path: sparkConfig.archiveUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: sparkConfig.args, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: sparkConfig.fileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: sparkConfig.jarFileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: sparkConfig.loggingConfig.driverLogLevels, immutable: true, compare: exact, from: code}
  - {path: sparkConfig.mainClass, immutable: true, compare: exact, computed: false, from: code}
  - {path: sparkConfig.mainJarFileUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: sparkConfig.properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: sparksqlConfig, exactlyOneOf: [queryFileUri, queryLists], from: validator}
  - {path: sparksqlConfig.jarFileUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: sparksqlConfig.loggingConfig.driverLogLevels, immutable: true, compare: exact, from: code}
  - {path: sparksqlConfig.properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: sparksqlConfig.queryFileUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: sparksqlConfig.queryLists, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: sparksqlConfig.scriptVariables, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-jobiambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:JobIAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_job_iam_binding
    client: cli
    fields: [condition, description, expression, jobId, members, project, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: jobId, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-jobiammember}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:JobIAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_job_iam_member
    client: cli
    fields: [condition, description, expression, jobId, member, project, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: jobId, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-jobiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:JobIAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_job_iam_policy
    client: cli
    fields: [jobId, policyData, project, region]
  rules:
  - {path: jobId, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-metastoredatabaseiambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:MetastoreDatabaseIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_metastore_database_iam_binding
    client: cli
    fields: [condition, database, description, expression, location, members, project, role, serviceId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: database, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: serviceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-metastoredatabaseiammember}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:MetastoreDatabaseIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_metastore_database_iam_member
    client: cli
    fields: [condition, database, description, expression, location, member, project, role, serviceId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: database, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: serviceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-metastoredatabaseiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:MetastoreDatabaseIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_metastore_database_iam_policy
    client: cli
    fields: [database, location, policyData, project, serviceId]
  rules:
  - {path: database, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-metastorefederation}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:MetastoreFederation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_metastore_federation
    client: cli
    fields: [backendMetastores, deletionPolicy, deletionProtection, federationId, labels, location, metastoreType, name, project, rank, tags, version]
  rules:
  - {path: backendMetastores, required: true, from: schema}
  - {path: backendMetastores.metastoreType, allowed: [BIGQUERY, DATAPROC_METASTORE, METASTORE_TYPE_UNSPECIFIED], from: validator}
  - {path: federationId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: version, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-metastorefederationiambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:MetastoreFederationIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_metastore_federation_iam_binding
    client: cli
    fields: [condition, description, expression, federationId, location, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: federationId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-metastorefederationiammember}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:MetastoreFederationIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_metastore_federation_iam_member
    client: cli
    fields: [condition, description, expression, federationId, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: federationId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-metastorefederationiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:MetastoreFederationIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_metastore_federation_iam_policy
    client: cli
    fields: [federationId, location, policyData, project]
  rules:
  - {path: federationId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-metastoreservice}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:MetastoreService'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_metastore_service
    client: cli
    fields: [autoscalingConfig, autoscalingEnabled, auxiliaryVersions, backupLocation, cloudSecret, configOverrides, consumers, cronSchedule, customRoutesEnabled, dataCatalogConfig, databaseType, dayOfWeek, deletionPolicy, deletionProtection, enabled, encryptionConfig, endpointProtocol, hiveMetastoreConfig, hourOfDay, instanceSize, kerberosConfig, key, keytab, kmsKey, krb5ConfigGcsUri, labels, limitConfig, location, logFormat, maintenanceWindow, maxScalingFactor, metadataIntegration, minScalingFactor, network, networkConfig, port, principal, project, releaseChannel, scalingConfig, scalingFactor, scheduledBackup, serviceId, subnetwork, tags, telemetryConfig, tier, timeZone, version]
  rules:
  - {path: databaseType, allowed: [MYSQL, SPANNER], from: validator}
  - {path: databaseType, immutable: true, compare: exact, default: MYSQL, from: code}
  - {path: encryptionConfig.kmsKey, immutable: true, compare: exact, from: code}
  - {path: hiveMetastoreConfig.endpointProtocol, allowed: [GRPC, THRIFT], from: validator}
  - {path: hiveMetastoreConfig.endpointProtocol, immutable: true, compare: exact, default: THRIFT, from: code}
  - {path: hiveMetastoreConfig.version, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: maintenanceWindow.dayOfWeek, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: network, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkConfig.consumers, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: releaseChannel, allowed: [CANARY, STABLE], from: validator}
  - {path: releaseChannel, immutable: true, compare: exact, default: STABLE, from: code}
  - {path: scalingConfig, exactlyOneOf: [instanceSize, scalingFactor, autoscalingConfig], from: validator}
  - {path: scalingConfig.instanceSize, allowed: [EXTRA_LARGE, EXTRA_SMALL, LARGE, MEDIUM, SMALL], from: validator}
  - {path: serviceId, immutable: true, compare: exact, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: telemetryConfig.logFormat, allowed: [JSON, LEGACY], from: validator}
  - {path: tier, allowed: [DEVELOPER, ENTERPRISE], from: validator}
  - {path: tier, forbids: [scalingConfig], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-metastoreserviceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:MetastoreServiceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_metastore_service_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, project, role, serviceId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: serviceId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-metastoreserviceiammember}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:MetastoreServiceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_metastore_service_iam_member
    client: cli
    fields: [condition, description, expression, location, member, project, role, serviceId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: serviceId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-metastoreserviceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:MetastoreServiceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_metastore_service_iam_policy
    client: cli
    fields: [location, policyData, project, serviceId]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-metastoretableiambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:MetastoreTableIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_metastore_table_iam_binding
    client: cli
    fields: [condition, databaseId, description, expression, location, members, project, role, serviceId, table, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: databaseId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: serviceId, immutable: true, compare: exact, from: code}
  - {path: table, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-metastoretableiammember}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:MetastoreTableIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_metastore_table_iam_member
    client: cli
    fields: [condition, databaseId, description, expression, location, member, project, role, serviceId, table, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: databaseId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: serviceId, immutable: true, compare: exact, from: code}
  - {path: table, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-metastoretableiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:MetastoreTableIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataproc_metastore_table_iam_policy
    client: cli
    fields: [databaseId, location, policyData, project, serviceId, table]
  rules:
  - {path: databaseId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceId, immutable: true, compare: exact, from: code}
  - {path: table, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-sessiontemplate}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:SessionTemplate'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dataproc_session_template
    client: cli
    fields: [authenticationConfig, containerImage, dataprocCluster, deletionPolicy, displayName, environmentConfig, executionConfig, idleTtl, jupyterSession, kernel, kmsKey, labels, location, metastoreService, name, networkTags, peripheralsConfig, project, properties, runtimeConfig, serviceAccount, sparkConnectSession, sparkHistoryServerConfig, stagingBucket, subnetworkUri, ttl, userWorkloadAuthenticationType, version]
  rules:
  - {path: environmentConfig.executionConfig.authenticationConfig.userWorkloadAuthenticationType, allowed: [END_USER_CREDENTIALS, SERVICE_ACCOUNT], from: validator}
  - {path: environmentConfig.executionConfig.idleTtl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: environmentConfig.executionConfig.ttl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: jupyterSession.kernel, allowed: [PYTHON, SCALA], from: validator}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataproc-workflowtemplate}
spec:
  targets:
  - {pulumi: 'gcp:dataproc:WorkflowTemplate'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dataproc_workflow_template
    client: cli
    fields: [acceleratorCount, acceleratorType, accelerators, archiveUris, args, autoDeleteTime, autoDeleteTtl, autoscalingConfig, bootDiskSizeGb, bootDiskType, clientTags, clusterLabels, clusterName, config, consumeReservationType, continueOnFailure, crossRealmTrustAdminServer, crossRealmTrustKdc, crossRealmTrustRealm, crossRealmTrustSharedPassword, dagTimeout, deletionPolicy, description, diskConfig, driverLogLevels, enableHttpPortAccess, enableIntegrityMonitoring, enableKerberos, enableSecureBoot, enableVtpm, encryptionConfig, endpointConfig, executableFile, executionTimeout, fields, fileUris, gceClusterConfig, gcePdKmsKeyName, gkeClusterConfig, hadoopJob, hiveJob, idleDeleteTtl, image, imageVersion, initializationActions, internalIpOnly, jarFileUris, jobs, kdcDbKey, kerberosConfig, key, keyPassword, keystore, keystorePassword, kmsKey, labels, lifecycleConfig, location, loggingConfig, machineType, mainClass, mainJarFileUri, mainPythonFileUri, mainRFileUri, managedCluster, managedGroupConfigs, masterConfig, maxFailuresPerHour, maxFailuresTotal, metadata, metastoreConfig, minCpuPlatform, name, network, nodeGroup, nodeGroupAffinity, numInstances, numLocalSsds, optionalComponents, outputFormat, parameters, pigJob, placement, policy, preemptibility, prerequisiteStepIds, prestoJob, privateIpv6GoogleAccess, project, properties, pysparkJob, pythonFileUris, queries, queryFileUri, queryList, realm, regex, regexes, reservationAffinity, rootPrincipalPassword, scheduling, scriptVariables, secondaryWorkerConfig, securityConfig, serviceAccount, serviceAccountScopes, shieldedInstanceConfig, softwareConfig, sparkJob, sparkRJob, sparkSqlJob, stagingBucket, stepId, subnetwork, tags, tempBucket, tgtLifetimeHours, truststore, truststorePassword, validation, values, version, workerConfig, zone]
  rules:
  - {path: dagTimeout, immutable: true, compare: exact, computed: false, from: code}
  - {path: dagTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: encryptionConfig.kmsKey, immutable: true, compare: last-part, computed: false, from: code}
  - {path: jobs, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: jobs, required: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parameters, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: placement.clusterSelector, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.clusterName, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.autoscalingConfig.policy, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.encryptionConfig.gcePdKmsKeyName, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.endpointConfig, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.internalIpOnly, immutable: true, compare: exact, computed: true, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.metadata, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.network, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.nodeGroupAffinity.nodeGroup, immutable: true, compare: last-part, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.privateIpv6GoogleAccess, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.reservationAffinity, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.serviceAccount, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.serviceAccountScopes, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.shieldedInstanceConfig, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.subnetwork, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.tags, immutable: true, listType: set, computed: false, from: code}
  - {path: placement.managedCluster.config.gceClusterConfig.zone, immutable: true, compare: exact, computed: true, from: code}
  - {path: placement.managedCluster.config.initializationActions, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: placement.managedCluster.config.initializationActions.executionTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: placement.managedCluster.config.lifecycleConfig, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.lifecycleConfig.autoDeleteTtl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: placement.managedCluster.config.lifecycleConfig.idleDeleteTtl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: placement.managedCluster.config.masterConfig.accelerators, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: placement.managedCluster.config.masterConfig.diskConfig, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.masterConfig.image, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.masterConfig.machineType, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.masterConfig.minCpuPlatform, immutable: true, compare: exact, computed: true, from: code}
  - {path: placement.managedCluster.config.masterConfig.numInstances, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.masterConfig.preemptibility, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.accelerators, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.diskConfig, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.image, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.machineType, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.minCpuPlatform, immutable: true, compare: exact, computed: true, from: code}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.numInstances, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.secondaryWorkerConfig.preemptibility, immutable: true, compare: exact, computed: false, from: code}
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
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.truststore, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.securityConfig.kerberosConfig.truststorePassword, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.softwareConfig, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.stagingBucket, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.tempBucket, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.workerConfig.accelerators, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: placement.managedCluster.config.workerConfig.diskConfig, immutable: true, compare: exact, from: code}
  - {path: placement.managedCluster.config.workerConfig.image, immutable: true, compare: last-part, computed: false, from: code}
  - {path: placement.managedCluster.config.workerConfig.machineType, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.workerConfig.minCpuPlatform, immutable: true, compare: exact, computed: true, from: code}
  - {path: placement.managedCluster.config.workerConfig.numInstances, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.config.workerConfig.preemptibility, immutable: true, compare: exact, computed: false, from: code}
  - {path: placement.managedCluster.labels, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: version, immutable: true, compare: exact, computed: true, from: code}
