# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-composer-environment}
spec:
  targets:
  - {pulumi: 'gcp:composer:Environment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_composer_environment
    client: cli
    fields: [airflowConfigOverrides, airflowMetadataRetentionConfigs, allowedIpRanges, bucket, cidrBlock, cidrBlocks, cloudComposerConnectionSubnetwork, cloudComposerNetworkIpv4CidrBlock, cloudDataLineageIntegration, cloudSqlIpv4CidrBlock, clusterIpv4CidrBlock, clusterSecondaryRangeName, composerInternalIpv4CidrBlock, composerNetworkAttachment, config, connectionType, count, cpu, dagProcessor, dataRetentionConfig, databaseConfig, deletionPolicy, description, diskSizeGb, displayName, enableIpMasqAgent, enablePrivateBuildsOnly, enablePrivateEndpoint, enablePrivateEnvironment, enablePrivatelyUsedPublicIps, enabled, encryptionConfig, endTime, envVariables, environmentSize, imageVersion, ipAllocationPolicy, kmsKeyName, labels, machineType, maintenanceWindow, masterAuthorizedNetworksConfig, masterIpv4CidrBlock, maxCount, maxPodsPerNode, memoryGb, minCount, name, network, nodeConfig, nodeCount, oauthScopes, privateEnvironmentConfig, project, pypiPackages, pythonVersion, recoveryConfig, recurrence, region, resilienceMode, retentionDays, retentionMode, scheduledSnapshotsConfig, scheduler, schedulerCount, serviceAccount, servicesIpv4CidrBlock, servicesSecondaryRangeName, snapshotCreationSchedule, snapshotLocation, softwareConfig, startTime, storageConfig, storageGb, storageMode, subnetwork, tags, taskLogsRetentionConfigs, timeZone, triggerer, useIpAliases, value, webServer, webServerConfig, webServerIpv4CidrBlock, webServerNetworkAccessControl, webServerPluginsMode, worker, workloadsConfig, zone]
  rules:
  - {path: config, atLeastOneOf: [enablePrivateBuildsOnly, enablePrivateEnvironment, environmentSize, nodeCount, resilienceMode, dataRetentionConfig, databaseConfig, encryptionConfig, maintenanceWindow, masterAuthorizedNetworksConfig, nodeConfig, privateEnvironmentConfig, recoveryConfig, softwareConfig, webServerConfig, webServerNetworkAccessControl, workloadsConfig], from: validator}
  - {path: config.dataRetentionConfig.airflowMetadataRetentionConfigs.retentionDays, range: {min: 30, max: 730}, from: validator}
  - {path: config.dataRetentionConfig.airflowMetadataRetentionConfigs.retentionMode, allowed: [RETENTION_MODE_DISABLED, RETENTION_MODE_ENABLED], mayBeEmpty: false, from: validator}
  - {path: config.dataRetentionConfig.taskLogsRetentionConfigs.storageMode, allowed: [CLOUD_LOGGING_AND_CLOUD_STORAGE, CLOUD_LOGGING_ONLY], mayBeEmpty: false, from: validator}
  - {path: config.databaseConfig.zone, immutable: true, compare: exact, computed: false, from: code}
  - {path: config.encryptionConfig.kmsKeyName, immutable: true, compare: exact, from: code}
  - {path: config.environmentSize, allowed: [ENVIRONMENT_SIZE_EXTRA_LARGE, ENVIRONMENT_SIZE_LARGE, ENVIRONMENT_SIZE_MEDIUM, ENVIRONMENT_SIZE_SMALL], mayBeEmpty: false, from: validator}
  - {path: config.nodeConfig.composerInternalIpv4CidrBlock, immutable: true, compare: exact, computed: true, from: code}
  - {path: config.nodeConfig.composerInternalIpv4CidrBlock, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: config.nodeConfig.diskSizeGb, immutable: true, compare: exact, computed: true, from: code}
  - {path: config.nodeConfig.enableIpMasqAgent, immutable: true, compare: exact, computed: true, from: code}
  - {path: config.nodeConfig.ipAllocationPolicy, atLeastOneOf: [clusterIpv4CidrBlock, clusterSecondaryRangeName, servicesIpv4CidrBlock, servicesSecondaryRangeName, useIpAliases], from: validator}
  - {path: config.nodeConfig.ipAllocationPolicy.clusterIpv4CidrBlock, forbids: [clusterSecondaryRangeName], from: validator}
  - {path: config.nodeConfig.ipAllocationPolicy.clusterIpv4CidrBlock, immutable: true, severity: warning, from: code}
  - {path: config.nodeConfig.ipAllocationPolicy.clusterSecondaryRangeName, immutable: true, compare: exact, computed: false, from: code}
  - {path: config.nodeConfig.ipAllocationPolicy.servicesIpv4CidrBlock, forbids: [servicesSecondaryRangeName], from: validator}
  - {path: config.nodeConfig.ipAllocationPolicy.servicesIpv4CidrBlock, immutable: true, severity: warning, from: code}
  - {path: config.nodeConfig.ipAllocationPolicy.servicesSecondaryRangeName, immutable: true, compare: exact, computed: false, from: code}
  - {path: config.nodeConfig.ipAllocationPolicy.useIpAliases, immutable: true, compare: exact, computed: false, from: code}
  - {path: config.nodeConfig.machineType, immutable: true, compare: last-part, computed: true, from: code}
  - {path: config.nodeConfig.network, forbids: [composerNetworkAttachment], from: validator}
  - {path: config.nodeConfig.oauthScopes, immutable: true, listType: set, computed: true, from: code}
  - {path: config.nodeConfig.serviceAccount, immutable: true, computed: true, severity: warning, from: code}
  - {path: config.nodeConfig.serviceAccount, pattern: '((?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?))@[a-z]+.gserviceaccount.com$|[0-9]{1,20}-compute@developer.gserviceaccount.com|[a-z]([-a-z0-9]{4,28}[a-z0-9])?@[-a-z0-9\.]{1,63}\.iam\.gserviceaccount\.com$)', mayBeEmpty: false, from: validator}
  - {path: config.nodeConfig.subnetwork, forbids: [composerNetworkAttachment], from: validator}
  - {path: config.nodeConfig.tags, immutable: true, listType: set, computed: false, from: code}
  - {path: config.nodeConfig.zone, immutable: true, compare: last-part, computed: true, from: code}
  - {path: config.nodeCount, range: {min: 3}, from: validator}
  - {path: config.privateEnvironmentConfig, atLeastOneOf: [cloudComposerConnectionSubnetwork, cloudComposerNetworkIpv4CidrBlock, cloudSqlIpv4CidrBlock, connectionType, enablePrivateEndpoint, enablePrivatelyUsedPublicIps, masterIpv4CidrBlock, webServerIpv4CidrBlock], from: validator}
  - {path: config.privateEnvironmentConfig.cloudComposerConnectionSubnetwork, immutable: true, compare: last-part, computed: true, from: code}
  - {path: config.privateEnvironmentConfig.cloudComposerNetworkIpv4CidrBlock, immutable: true, compare: exact, computed: true, from: code}
  - {path: config.privateEnvironmentConfig.cloudSqlIpv4CidrBlock, immutable: true, compare: exact, computed: true, from: code}
  - {path: config.privateEnvironmentConfig.connectionType, allowed: [PRIVATE_SERVICE_CONNECT, VPC_PEERING], mayBeEmpty: false, from: validator}
  - {path: config.privateEnvironmentConfig.connectionType, immutable: true, compare: exact, computed: true, from: code}
  - {path: config.privateEnvironmentConfig.enablePrivateEndpoint, immutable: true, compare: exact, default: true, from: code}
  - {path: config.privateEnvironmentConfig.enablePrivatelyUsedPublicIps, immutable: true, compare: exact, computed: true, from: code}
  - {path: config.privateEnvironmentConfig.masterIpv4CidrBlock, immutable: true, compare: exact, computed: true, from: code}
  - {path: config.privateEnvironmentConfig.webServerIpv4CidrBlock, immutable: true, compare: exact, computed: true, from: code}
  - {path: config.recoveryConfig.scheduledSnapshotsConfig, required: true, mayBeEmpty: true, from: validator}
  - {path: config.resilienceMode, allowed: [HIGH_RESILIENCE, STANDARD_RESILIENCE], mayBeEmpty: false, from: validator}
  - {path: config.softwareConfig, atLeastOneOf: [airflowConfigOverrides, envVariables, imageVersion, pypiPackages, pythonVersion, schedulerCount, webServerPluginsMode, cloudDataLineageIntegration], from: validator}
  - {path: config.softwareConfig.imageVersion, pattern: 'composer-(([0-9]+)(\.[0-9]+\.[0-9]+(-preview\.[0-9]+)?)?|latest)-airflow-(([0-9]+)((\.[0-9]+)(\.[0-9]+)?)?(-build\.[0-9]+)?)', mayBeEmpty: false, from: validator}
  - {path: config.softwareConfig.pythonVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: config.softwareConfig.webServerPluginsMode, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: config.workloadsConfig, atLeastOneOf: [dagProcessor, scheduler, triggerer, webServer, worker], from: validator}
  - {path: config.workloadsConfig.dagProcessor.count, range: {min: 0, max: 3}, from: validator}
  - {path: config.workloadsConfig.dagProcessor.cpu, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.dagProcessor.memoryGb, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.dagProcessor.storageGb, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.scheduler.count, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.scheduler.cpu, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.scheduler.memoryGb, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.scheduler.storageGb, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.triggerer.count, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.triggerer.cpu, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.triggerer.memoryGb, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.webServer.cpu, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.webServer.memoryGb, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.webServer.storageGb, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.worker.cpu, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.worker.maxCount, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.worker.memoryGb, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.worker.minCount, range: {min: 0}, from: validator}
  - {path: config.workloadsConfig.worker.storageGb, range: {min: 0}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageConfig.bucket, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-composer-userworkloadsconfigmap}
spec:
  targets:
  - {pulumi: 'gcp:composer:UserWorkloadsConfigMap'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_composer_user_workloads_config_map
    client: cli
    fields: [data, deletionPolicy, environment, name, project, region]
  rules:
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: environment, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-composer-userworkloadssecret}
spec:
  targets:
  - {pulumi: 'gcp:composer:UserWorkloadsSecret'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_composer_user_workloads_secret
    client: cli
    fields: [data, deletionPolicy, environment, name, project, region]
  rules:
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: environment, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
