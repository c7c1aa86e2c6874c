# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.containeraws.gcp.upbound.io}
spec:
  targets:
  - {group: containeraws.gcp.m.upbound.io, kind: Cluster}
  - {group: containeraws.gcp.upbound.io, kind: Cluster}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_aws_cluster
    identifier: name
    client: sdk
    fields: [adminGroups, adminUsers, annotations, authorization, awsRegion, awsServicesAuthentication, binaryAuthorization, configEncryption, controlPlane, databaseEncryption, description, ec2KeyPair, evaluationMode, fleet, group, iamInstanceProfile, instanceType, iops, kmsKeyArn, location, mainVolume, networking, perNodePoolSgRulesDisabled, podAddressCidrBlocks, project, proxyConfig, roleArn, roleSessionName, rootVolume, secretArn, secretVersion, securityGroupIds, serviceAddressCidrBlocks, sizeGib, sshConfig, subnetIds, tags, throughput, username, version, volumeType, vpcId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authorization, items: {max: 1}, from: schema}
  - {path: authorization, required: true, from: schema}
  - {path: authorization.adminGroups.group, required: true, mayBeEmpty: true, from: schema}
  - {path: authorization.adminUsers, required: true, from: schema}
  - {path: authorization.adminUsers.username, required: true, mayBeEmpty: true, from: schema}
  - {path: awsRegion, immutable: true, compare: exact, from: code}
  - {path: awsRegion, required: true, mayBeEmpty: true, from: schema}
  - {path: binaryAuthorization, items: {max: 1}, from: schema}
  - {path: binaryAuthorization.evaluationMode, allowed: [DISABLED, PROJECT_SINGLETON_POLICY_ENFORCE], ignoreCase: true, from: description}
  - {path: controlPlane, items: {max: 1}, from: schema}
  - {path: controlPlane, required: true, from: schema}
  - {path: controlPlane.awsServicesAuthentication, items: {max: 1}, from: schema}
  - {path: controlPlane.awsServicesAuthentication, required: true, from: schema}
  - {path: controlPlane.awsServicesAuthentication.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane.configEncryption, items: {max: 1}, from: schema}
  - {path: controlPlane.configEncryption, required: true, from: schema}
  - {path: controlPlane.configEncryption.kmsKeyArn, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane.databaseEncryption, immutable: true, compare: exact, from: code}
  - {path: controlPlane.databaseEncryption, items: {max: 1}, from: schema}
  - {path: controlPlane.databaseEncryption, required: true, from: schema}
  - {path: controlPlane.databaseEncryption.kmsKeyArn, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane.iamInstanceProfile, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane.mainVolume, items: {max: 1}, from: schema}
  - {path: controlPlane.mainVolume.iops, immutable: true, compare: exact, computed: true, from: code}
  - {path: controlPlane.mainVolume.iops, wholeNumber: true, from: validator}
  - {path: controlPlane.mainVolume.kmsKeyArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: controlPlane.mainVolume.sizeGib, immutable: true, compare: exact, computed: true, from: code}
  - {path: controlPlane.mainVolume.sizeGib, wholeNumber: true, from: validator}
  - {path: controlPlane.mainVolume.throughput, immutable: true, compare: exact, computed: true, from: code}
  - {path: controlPlane.mainVolume.throughput, wholeNumber: true, from: validator}
  - {path: controlPlane.mainVolume.volumeType, immutable: true, compare: ignore-case, computed: true, from: code}
  - {path: controlPlane.proxyConfig, items: {max: 1}, from: schema}
  - {path: controlPlane.proxyConfig.secretArn, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane.proxyConfig.secretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane.rootVolume, items: {max: 1}, from: schema}
  - {path: controlPlane.rootVolume.iops, wholeNumber: true, from: validator}
  - {path: controlPlane.rootVolume.sizeGib, wholeNumber: true, from: validator}
  - {path: controlPlane.rootVolume.throughput, wholeNumber: true, from: validator}
  - {path: controlPlane.sshConfig, items: {max: 1}, from: schema}
  - {path: controlPlane.sshConfig.ec2KeyPair, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane.subnetIds, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: controlPlane.subnetIds, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane.version, required: true, mayBeEmpty: true, from: schema}
  - {path: fleet, items: {max: 1}, from: schema}
  - {path: fleet, required: true, from: schema}
  - {path: fleet.project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: networking, items: {max: 1}, from: schema}
  - {path: networking, required: true, from: schema}
  - {path: networking.podAddressCidrBlocks, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: networking.podAddressCidrBlocks, required: true, mayBeEmpty: true, from: schema}
  - {path: networking.serviceAddressCidrBlocks, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: networking.serviceAddressCidrBlocks, required: true, mayBeEmpty: true, from: schema}
  - {path: networking.vpcId, immutable: true, compare: exact, from: code}
  - {path: networking.vpcId, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: nodepool.containeraws.gcp.upbound.io}
spec:
  targets:
  - {group: containeraws.gcp.m.upbound.io, kind: NodePool}
  - {group: containeraws.gcp.upbound.io, kind: NodePool}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_aws_node_pool
    identifier: name
    client: sdk
    fields: [annotations, autoRepair, autoscaling, autoscalingMetricsCollection, cluster, config, configEncryption, cpuCfsQuota, cpuCfsQuotaPeriod, cpuManagerPolicy, ec2KeyPair, effect, granularity, iamInstanceProfile, instanceType, iops, key, kmsKeyArn, kubeletConfig, labels, location, management, maxNodeCount, maxPodsConstraint, maxPodsPerNode, maxSurge, maxUnavailable, metrics, minNodeCount, podPidsLimit, project, proxyConfig, rootVolume, secretArn, secretVersion, securityGroupIds, sizeGib, sshConfig, subnetId, surgeSettings, tags, taints, throughput, updateSettings, value, version, volumeType]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: autoscaling, items: {max: 1}, from: schema}
  - {path: autoscaling, required: true, from: schema}
  - {path: autoscaling.maxNodeCount, required: true, doubt: zero-value, from: schema}
  - {path: autoscaling.maxNodeCount, wholeNumber: true, from: validator}
  - {path: autoscaling.minNodeCount, required: true, doubt: zero-value, from: schema}
  - {path: autoscaling.minNodeCount, wholeNumber: true, from: validator}
  - {path: cluster, immutable: true, compare: last-part, from: code}
  - {path: cluster, required: true, mayBeEmpty: true, from: schema}
  - {path: config, items: {max: 1}, from: schema}
  - {path: config, required: true, from: schema}
  - {path: config.autoscalingMetricsCollection, items: {max: 1}, from: schema}
  - {path: config.autoscalingMetricsCollection.granularity, required: true, mayBeEmpty: true, from: schema}
  - {path: config.configEncryption, items: {max: 1}, from: schema}
  - {path: config.configEncryption, required: true, from: schema}
  - {path: config.configEncryption.kmsKeyArn, required: true, mayBeEmpty: true, from: schema}
  - {path: config.iamInstanceProfile, required: true, mayBeEmpty: true, from: schema}
  - {path: config.proxyConfig, items: {max: 1}, from: schema}
  - {path: config.proxyConfig.secretArn, required: true, mayBeEmpty: true, from: schema}
  - {path: config.proxyConfig.secretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: config.rootVolume, items: {max: 1}, from: schema}
  - {path: config.rootVolume.iops, wholeNumber: true, from: validator}
  - {path: config.rootVolume.sizeGib, wholeNumber: true, from: validator}
  - {path: config.rootVolume.throughput, wholeNumber: true, from: validator}
  - {path: config.rootVolume.volumeType, allowed: [VOLUME_TYPE_UNSPECIFIED, GP2, GP3], ignoreCase: true, from: description}
  - {path: config.sshConfig, items: {max: 1}, from: schema}
  - {path: config.sshConfig.ec2KeyPair, required: true, mayBeEmpty: true, from: schema}
  - {path: config.taints, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: config.taints.effect, allowed: [EFFECT_UNSPECIFIED, NO_SCHEDULE, PREFER_NO_SCHEDULE, NO_EXECUTE], ignoreCase: true, from: description}
  - {path: config.taints.effect, required: true, mayBeEmpty: true, from: schema}
  - {path: config.taints.key, required: true, mayBeEmpty: true, from: schema}
  - {path: config.taints.value, required: true, mayBeEmpty: true, from: schema}
  - {path: kubeletConfig, immutable: true, compare: exact, from: code}
  - {path: kubeletConfig, items: {max: 1}, from: schema}
  - {path: kubeletConfig.podPidsLimit, wholeNumber: true, from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: management, items: {max: 1}, from: schema}
  - {path: maxPodsConstraint, immutable: true, compare: exact, from: code}
  - {path: maxPodsConstraint, items: {max: 1}, from: schema}
  - {path: maxPodsConstraint, required: true, from: schema}
  - {path: maxPodsConstraint.maxPodsPerNode, required: true, doubt: zero-value, from: schema}
  - {path: maxPodsConstraint.maxPodsPerNode, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: updateSettings, items: {max: 1}, from: schema}
  - {path: updateSettings.surgeSettings, items: {max: 1}, from: schema}
  - {path: updateSettings.surgeSettings.maxSurge, wholeNumber: true, from: validator}
  - {path: updateSettings.surgeSettings.maxUnavailable, wholeNumber: true, from: validator}
  - {path: version, required: true, mayBeEmpty: true, from: schema}
