# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: disk.compute.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: compute.yandex-cloud.jet.crossplane.io, kind: Disk}
  - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Disk}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_compute_disk
    client: cli
    fields: [allowRecreate, blockSize, description, diskPlacementGroupId, diskPlacementPolicy, folderId, generation2Features, hardwareGeneration, imageId, kmsKeyId, labels, legacyFeatures, name, pciTopology, size, snapshotId, type, zone]
  rules:
  - {path: blockSize, immutable: true, compare: exact, default: 4096, from: code}
  - {path: blockSize, range: {min: 0}, from: validator}
  - {path: blockSize, wholeNumber: true, from: validator}
  - {path: diskPlacementPolicy, items: {max: 1}, from: schema}
  - {path: diskPlacementPolicy.diskPlacementGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: hardwareGeneration, immutable: true, compare: exact, from: code}
  - {path: hardwareGeneration, items: {max: 1}, from: schema}
  - {path: hardwareGeneration.generation2Features, items: {max: 1}, from: schema}
  - {path: hardwareGeneration.legacyFeatures, items: {max: 1}, from: schema}
  - {path: imageId, forbids: [snapshotId], from: validator}
  - {path: imageId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: size, immutable: true, mayGrow: true, from: code}
  - {path: size, range: {min: 0}, from: validator}
  - {path: size, wholeNumber: true, from: validator}
  - {path: snapshotId, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, immutable: true, compare: exact, default: network-hdd, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: diskplacementgroup.compute.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: compute.yandex-cloud.jet.crossplane.io, kind: DiskPlacementGroup}
  - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: DiskPlacementGroup}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_compute_disk_placement_group
    client: cli
    fields: [description, folderId, labels, name, zone]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: filesystem.compute.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: compute.yandex-cloud.jet.crossplane.io, kind: Filesystem}
  - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Filesystem}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_compute_filesystem
    client: cli
    fields: [blockSize, description, folderId, labels, name, size, type, zone]
  rules:
  - {path: blockSize, immutable: true, compare: exact, default: 4096, from: code}
  - {path: blockSize, range: {min: 0}, from: validator}
  - {path: blockSize, wholeNumber: true, from: validator}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: size, range: {min: 0}, from: validator}
  - {path: size, wholeNumber: true, from: validator}
  - {path: type, immutable: true, compare: exact, default: network-hdd, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gpucluster.compute.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: compute.yandex-cloud.jet.crossplane.io, kind: GpuCluster}
  - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: GpuCluster}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_compute_gpu_cluster
    client: cli
    fields: [description, folderId, interconnectType, labels, name, zone]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: interconnectType, immutable: true, severity: warning, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: image.compute.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: compute.yandex-cloud.jet.crossplane.io, kind: Image}
  - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Image}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_compute_image
    client: cli
    computed: [sourceDisk, sourceFamily, sourceImage, sourceSnapshot, sourceUrl]
    fields: [description, family, folderId, generation2Features, hardwareGeneration, labels, legacyFeatures, minDiskSize, name, osType, pciTopology, pooled, productIds, sourceDisk, sourceFamily, sourceImage, sourceSnapshot, sourceUrl]
  rules:
  - {path: family, immutable: true, compare: exact, computed: false, from: code}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: hardwareGeneration, immutable: true, compare: exact, from: code}
  - {path: hardwareGeneration, items: {max: 1}, from: schema}
  - {path: hardwareGeneration.generation2Features, items: {max: 1}, from: schema}
  - {path: hardwareGeneration.legacyFeatures, items: {max: 1}, from: schema}
  - {path: minDiskSize, wholeNumber: true, from: validator}
  - {path: osType, allowed: [LINUX, WINDOWS], ignoreCase: true, from: description}
  - {path: osType, immutable: true, compare: exact, computed: true, from: code}
  - {path: pooled, immutable: true, compare: exact, computed: true, from: code}
  - {path: productIds, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: sourceDisk, forbids: [sourceFamily], from: validator}
  - {path: sourceDisk, forbids: [sourceImage], from: validator}
  - {path: sourceDisk, forbids: [sourceSnapshot], from: validator}
  - {path: sourceDisk, forbids: [sourceUrl], from: validator}
  - {path: sourceDisk, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceFamily, forbids: [sourceImage], from: validator}
  - {path: sourceFamily, forbids: [sourceSnapshot], from: validator}
  - {path: sourceFamily, forbids: [sourceUrl], from: validator}
  - {path: sourceFamily, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceImage, forbids: [sourceSnapshot], from: validator}
  - {path: sourceImage, forbids: [sourceUrl], from: validator}
  - {path: sourceImage, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceSnapshot, forbids: [sourceUrl], from: validator}
  - {path: sourceSnapshot, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceUrl, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.compute.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: compute.yandex-cloud.jet.crossplane.io, kind: Instance}
  - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Instance}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_compute_instance
    client: cli
    computed: [bootDisk.diskId, bootDisk.initializeParams.imageId, bootDisk.initializeParams.snapshotId]
    fields: [allowRecreate, allowStoppingForUpdate, autoDelete, awsV1HttpEndpoint, awsV1HttpToken, blockSize, bootDisk, coreFraction, cores, description, deviceName, diskId, dnsRecord, dnsZoneId, filesystem, filesystemId, folderId, fqdn, gceHttpEndpoint, gceHttpToken, gpuClusterId, gpus, hostAffinityRules, hostname, imageId, index, initializeParams, ipAddress, ipv4, ipv6, ipv6Address, ipv6DnsRecord, key, kmsKeyId, labels, localDisk, maintenanceGracePeriod, maintenancePolicy, memory, metadata, metadataOptions, mode, name, nat, natDnsRecord, natIpAddress, networkAccelerationType, networkInterface, op, placementGroupId, placementGroupPartition, placementPolicy, platformId, preemptible, ptr, resources, schedulingPolicy, secondaryDisk, securityGroupIds, serviceAccountId, size, sizeBytes, snapshotId, subnetId, ttl, type, values, zone]
  rules:
  - {path: bootDisk, items: {max: 1}, from: schema}
  - {path: bootDisk, required: true, from: schema}
  - {path: bootDisk.autoDelete, immutable: true, compare: exact, default: true, from: code}
  - {path: bootDisk.deviceName, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.diskId, forbids: [initializeParams], from: validator}
  - {path: bootDisk.diskId, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams, immutable: true, compare: exact, from: code}
  - {path: bootDisk.initializeParams, items: {max: 1}, from: schema}
  - {path: bootDisk.initializeParams.blockSize, wholeNumber: true, from: validator}
  - {path: bootDisk.initializeParams.imageId, forbids: [snapshotId], from: validator}
  - {path: bootDisk.initializeParams.size, range: {min: 1}, from: validator}
  - {path: bootDisk.initializeParams.size, wholeNumber: true, from: validator}
  - {path: filesystem.filesystemId, required: true, mayBeEmpty: true, from: schema}
  - {path: filesystem.mode, allowed: [READ_WRITE, READ_ONLY], mayBeEmpty: false, from: validator}
  - {path: gpuClusterId, immutable: true, compare: exact, computed: true, from: code}
  - {path: hostname, immutable: true, computed: true, severity: warning, from: code}
  - {path: localDisk.sizeBytes, required: true, from: schema}
  - {path: localDisk.sizeBytes, wholeNumber: true, from: validator}
  - {path: metadataOptions, items: {max: 1}, from: schema}
  - {path: metadataOptions.awsV1HttpEndpoint, range: {min: 0, max: 2}, from: validator}
  - {path: metadataOptions.awsV1HttpEndpoint, wholeNumber: true, from: validator}
  - {path: metadataOptions.awsV1HttpToken, range: {min: 0, max: 2}, from: validator}
  - {path: metadataOptions.awsV1HttpToken, wholeNumber: true, from: validator}
  - {path: metadataOptions.gceHttpEndpoint, range: {min: 0, max: 2}, from: validator}
  - {path: metadataOptions.gceHttpEndpoint, wholeNumber: true, from: validator}
  - {path: metadataOptions.gceHttpToken, range: {min: 0, max: 2}, from: validator}
  - {path: metadataOptions.gceHttpToken, wholeNumber: true, from: validator}
  - {path: networkAccelerationType, allowed: [standard, software_accelerated], mayBeEmpty: false, from: validator}
  - {path: networkInterface, required: true, from: schema}
  - {path: networkInterface.dnsRecord.fqdn, required: true, mayBeEmpty: true, from: schema}
  - {path: networkInterface.dnsRecord.ttl, wholeNumber: true, from: validator}
  - {path: networkInterface.index, wholeNumber: true, from: validator}
  - {path: networkInterface.ipv6DnsRecord.fqdn, required: true, mayBeEmpty: true, from: schema}
  - {path: networkInterface.ipv6DnsRecord.ttl, wholeNumber: true, from: validator}
  - {path: networkInterface.natDnsRecord.fqdn, required: true, mayBeEmpty: true, from: schema}
  - {path: networkInterface.natDnsRecord.ttl, wholeNumber: true, from: validator}
  - {path: networkInterface.subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: placementPolicy, items: {max: 1}, from: schema}
  - {path: placementPolicy.placementGroupPartition, wholeNumber: true, from: validator}
  - {path: resources, items: {max: 1}, from: schema}
  - {path: resources, required: true, from: schema}
  - {path: resources.coreFraction, wholeNumber: true, from: validator}
  - {path: resources.cores, required: true, from: schema}
  - {path: resources.cores, wholeNumber: true, from: validator}
  - {path: resources.gpus, wholeNumber: true, from: validator}
  - {path: resources.memory, range: {min: 0}, from: validator}
  - {path: resources.memory, required: true, from: schema}
  - {path: schedulingPolicy, items: {max: 1}, from: schema}
  - {path: secondaryDisk.diskId, required: true, mayBeEmpty: true, from: schema}
  - {path: secondaryDisk.mode, allowed: [READ_WRITE, READ_ONLY], mayBeEmpty: false, from: validator}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instancegroup.compute.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: compute.yandex-cloud.jet.crossplane.io, kind: InstanceGroup}
  - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: InstanceGroup}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_compute_instance_group
    client: cli
    computed: [instanceTemplate.bootDisk.initializeParams.imageId, instanceTemplate.bootDisk.initializeParams.snapshotId]
    fields: [allocationPolicy, applicationLoadBalancer, autoScale, autoScaleType, awsV1HttpEndpoint, awsV1HttpToken, bootDisk, coreFraction, cores, cpuUtilizationTarget, customRule, deletionProtection, deployPolicy, description, deviceName, diskId, dnsRecord, dnsZoneId, filesystem, filesystemId, fixedScale, folderId, fqdn, gceHttpEndpoint, gceHttpToken, gpus, healthCheck, healthyThreshold, hostname, httpOptions, ignoreHealthChecks, imageId, index, initialSize, initializeParams, instanceTagsPool, instanceTemplate, interval, ipAddress, ipv4, ipv6, ipv6Address, ipv6DnsRecord, labels, loadBalancer, maxCheckingHealthDuration, maxCreating, maxDeleting, maxExpansion, maxOpeningTrafficDuration, maxSize, maxUnavailable, measurementDuration, memory, metadata, metadataOptions, metricName, metricType, minZoneSize, mode, name, nat, natDnsRecord, natIpAddress, networkId, networkInterface, networkSettings, path, placementGroupId, placementPolicy, platformId, port, preemptible, ptr, resources, ruleType, scalePolicy, schedulingPolicy, secondaryDisk, securityGroupIds, service, serviceAccountId, size, snapshotId, stabilizationDuration, startupDuration, strategy, subnetIds, tags, target, targetGroupDescription, targetGroupLabels, targetGroupName, tcpOptions, testAutoScale, timeout, ttl, type, unhealthyThreshold, variables, warmupDuration, zone, zones]
  rules:
  - {path: allocationPolicy, items: {max: 1}, from: schema}
  - {path: allocationPolicy, required: true, from: schema}
  - {path: allocationPolicy.instanceTagsPool.tags, required: true, mayBeEmpty: true, from: schema}
  - {path: allocationPolicy.instanceTagsPool.zone, required: true, mayBeEmpty: true, from: schema}
  - {path: allocationPolicy.zones, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationLoadBalancer, items: {max: 1}, from: schema}
  - {path: applicationLoadBalancer.maxOpeningTrafficDuration, immutable: true, compare: exact, computed: false, from: code}
  - {path: applicationLoadBalancer.maxOpeningTrafficDuration, wholeNumber: true, from: validator}
  - {path: applicationLoadBalancer.targetGroupDescription, immutable: true, compare: exact, computed: false, from: code}
  - {path: applicationLoadBalancer.targetGroupLabels, immutable: true, computed: false, from: code}
  - {path: applicationLoadBalancer.targetGroupName, immutable: true, compare: exact, computed: false, from: code}
  - {path: deployPolicy, items: {max: 1}, from: schema}
  - {path: deployPolicy, required: true, from: schema}
  - {path: deployPolicy.maxCreating, wholeNumber: true, from: validator}
  - {path: deployPolicy.maxDeleting, wholeNumber: true, from: validator}
  - {path: deployPolicy.maxExpansion, required: true, from: schema}
  - {path: deployPolicy.maxExpansion, wholeNumber: true, from: validator}
  - {path: deployPolicy.maxUnavailable, required: true, from: schema}
  - {path: deployPolicy.maxUnavailable, wholeNumber: true, from: validator}
  - {path: deployPolicy.startupDuration, wholeNumber: true, from: validator}
  - {path: deployPolicy.strategy, allowed: [proactive, opportunistic], mayBeEmpty: false, from: validator}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: healthCheck.healthyThreshold, wholeNumber: true, from: validator}
  - {path: healthCheck.httpOptions, items: {max: 1}, from: schema}
  - {path: healthCheck.httpOptions.path, required: true, mayBeEmpty: true, from: schema}
  - {path: healthCheck.httpOptions.port, required: true, from: schema}
  - {path: healthCheck.httpOptions.port, wholeNumber: true, from: validator}
  - {path: healthCheck.interval, wholeNumber: true, from: validator}
  - {path: healthCheck.tcpOptions, items: {max: 1}, from: schema}
  - {path: healthCheck.tcpOptions.port, required: true, from: schema}
  - {path: healthCheck.tcpOptions.port, wholeNumber: true, from: validator}
  - {path: healthCheck.timeout, wholeNumber: true, from: validator}
  - {path: healthCheck.unhealthyThreshold, wholeNumber: true, from: validator}
  - {path: instanceTemplate, items: {max: 1}, from: schema}
  - {path: instanceTemplate, required: true, from: schema}
  - {path: instanceTemplate.bootDisk, items: {max: 1}, from: schema}
  - {path: instanceTemplate.bootDisk, required: true, from: schema}
  - {path: instanceTemplate.bootDisk.diskId, forbids: [initializeParams], from: validator}
  - {path: instanceTemplate.bootDisk.initializeParams, items: {max: 1}, from: schema}
  - {path: instanceTemplate.bootDisk.initializeParams.imageId, forbids: [snapshotId], from: validator}
  - {path: instanceTemplate.bootDisk.initializeParams.size, range: {min: 1}, from: validator}
  - {path: instanceTemplate.bootDisk.initializeParams.size, wholeNumber: true, from: validator}
  - {path: instanceTemplate.bootDisk.mode, allowed: [READ_WRITE], mayBeEmpty: false, from: validator}
  - {path: instanceTemplate.filesystem.filesystemId, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceTemplate.filesystem.mode, allowed: [READ_WRITE, READ_ONLY], mayBeEmpty: false, from: validator}
  - {path: instanceTemplate.metadataOptions, items: {max: 1}, from: schema}
  - {path: instanceTemplate.metadataOptions.awsV1HttpEndpoint, range: {min: 0, max: 2}, from: validator}
  - {path: instanceTemplate.metadataOptions.awsV1HttpEndpoint, wholeNumber: true, from: validator}
  - {path: instanceTemplate.metadataOptions.awsV1HttpToken, range: {min: 0, max: 2}, from: validator}
  - {path: instanceTemplate.metadataOptions.awsV1HttpToken, wholeNumber: true, from: validator}
  - {path: instanceTemplate.metadataOptions.gceHttpEndpoint, range: {min: 0, max: 2}, from: validator}
  - {path: instanceTemplate.metadataOptions.gceHttpEndpoint, wholeNumber: true, from: validator}
  - {path: instanceTemplate.metadataOptions.gceHttpToken, range: {min: 0, max: 2}, from: validator}
  - {path: instanceTemplate.metadataOptions.gceHttpToken, wholeNumber: true, from: validator}
  - {path: instanceTemplate.networkInterface, required: true, from: schema}
  - {path: instanceTemplate.networkInterface.dnsRecord.fqdn, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceTemplate.networkInterface.dnsRecord.ttl, wholeNumber: true, from: validator}
  - {path: instanceTemplate.networkInterface.ipv6DnsRecord.fqdn, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceTemplate.networkInterface.ipv6DnsRecord.ttl, wholeNumber: true, from: validator}
  - {path: instanceTemplate.networkInterface.natDnsRecord.fqdn, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceTemplate.networkInterface.natDnsRecord.ttl, wholeNumber: true, from: validator}
  - {path: instanceTemplate.placementPolicy, items: {max: 1}, from: schema}
  - {path: instanceTemplate.placementPolicy.placementGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceTemplate.resources, items: {max: 1}, from: schema}
  - {path: instanceTemplate.resources, required: true, from: schema}
  - {path: instanceTemplate.resources.coreFraction, wholeNumber: true, from: validator}
  - {path: instanceTemplate.resources.cores, required: true, from: schema}
  - {path: instanceTemplate.resources.cores, wholeNumber: true, from: validator}
  - {path: instanceTemplate.resources.gpus, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceTemplate.resources.gpus, wholeNumber: true, from: validator}
  - {path: instanceTemplate.resources.memory, range: {min: 0}, from: validator}
  - {path: instanceTemplate.resources.memory, required: true, from: schema}
  - {path: instanceTemplate.schedulingPolicy, items: {max: 1}, from: schema}
  - {path: instanceTemplate.secondaryDisk.initializeParams, items: {max: 1}, from: schema}
  - {path: instanceTemplate.secondaryDisk.initializeParams.size, range: {min: 1}, from: validator}
  - {path: instanceTemplate.secondaryDisk.initializeParams.size, wholeNumber: true, from: validator}
  - {path: instanceTemplate.secondaryDisk.mode, allowed: [READ_ONLY, READ_WRITE], mayBeEmpty: false, from: validator}
  - {path: 'labels.*', pattern: '^(?:[-_./\@0-9a-z]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: loadBalancer, items: {max: 1}, from: schema}
  - {path: loadBalancer.maxOpeningTrafficDuration, immutable: true, compare: exact, computed: false, from: code}
  - {path: loadBalancer.maxOpeningTrafficDuration, wholeNumber: true, from: validator}
  - {path: loadBalancer.targetGroupDescription, immutable: true, compare: exact, computed: false, from: code}
  - {path: loadBalancer.targetGroupLabels, immutable: true, computed: false, from: code}
  - {path: loadBalancer.targetGroupName, immutable: true, compare: exact, computed: false, from: code}
  - {path: maxCheckingHealthDuration, wholeNumber: true, from: validator}
  - {path: name, pattern: '^(?:|[a-z]([-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: scalePolicy, items: {max: 1}, from: schema}
  - {path: scalePolicy, required: true, from: schema}
  - {path: scalePolicy.autoScale, forbids: [fixedScale], from: validator}
  - {path: scalePolicy.autoScale, items: {max: 1}, from: schema}
  - {path: scalePolicy.autoScale.autoScaleType, allowed: [REGIONAL, ZONAL], mayBeEmpty: false, from: validator}
  - {path: 'scalePolicy.autoScale.customRule.labels.*', pattern: '^(?:[a-zA-Z0-9./@_][ 0-9a-zA-Z./@_,:;()\[\]<>-]{0,198})$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: scalePolicy.autoScale.customRule.metricName, pattern: '^(?:[a-zA-Z0-9./@_][ 0-9a-zA-Z./@_,:;()\[\]<>-]{0,198})$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: scalePolicy.autoScale.customRule.metricName, required: true, mayBeEmpty: true, from: schema}
  - {path: scalePolicy.autoScale.customRule.metricType, allowed: [GAUGE, COUNTER], from: validator}
  - {path: scalePolicy.autoScale.customRule.metricType, required: true, from: schema}
  - {path: scalePolicy.autoScale.customRule.ruleType, allowed: [UTILIZATION, WORKLOAD], from: validator}
  - {path: scalePolicy.autoScale.customRule.ruleType, required: true, from: schema}
  - {path: scalePolicy.autoScale.customRule.target, required: true, from: schema}
  - {path: scalePolicy.autoScale.initialSize, required: true, from: schema}
  - {path: scalePolicy.autoScale.initialSize, wholeNumber: true, from: validator}
  - {path: scalePolicy.autoScale.maxSize, wholeNumber: true, from: validator}
  - {path: scalePolicy.autoScale.measurementDuration, required: true, from: schema}
  - {path: scalePolicy.autoScale.measurementDuration, wholeNumber: true, from: validator}
  - {path: scalePolicy.autoScale.minZoneSize, wholeNumber: true, from: validator}
  - {path: scalePolicy.autoScale.stabilizationDuration, wholeNumber: true, from: validator}
  - {path: scalePolicy.autoScale.warmupDuration, wholeNumber: true, from: validator}
  - {path: scalePolicy.fixedScale, items: {max: 1}, from: schema}
  - {path: scalePolicy.fixedScale.size, required: true, from: schema}
  - {path: scalePolicy.fixedScale.size, wholeNumber: true, from: validator}
  - {path: scalePolicy.testAutoScale, items: {max: 1}, from: schema}
  - {path: scalePolicy.testAutoScale.autoScaleType, allowed: [REGIONAL, ZONAL], mayBeEmpty: false, from: validator}
  - {path: 'scalePolicy.testAutoScale.customRule.labels.*', pattern: '^(?:[a-zA-Z0-9./@_][ 0-9a-zA-Z./@_,:;()\[\]<>-]{0,198})$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: scalePolicy.testAutoScale.customRule.metricName, pattern: '^(?:[a-zA-Z0-9./@_][ 0-9a-zA-Z./@_,:;()\[\]<>-]{0,198})$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: scalePolicy.testAutoScale.customRule.metricName, required: true, mayBeEmpty: true, from: schema}
  - {path: scalePolicy.testAutoScale.customRule.metricType, allowed: [GAUGE, COUNTER], from: validator}
  - {path: scalePolicy.testAutoScale.customRule.metricType, required: true, from: schema}
  - {path: scalePolicy.testAutoScale.customRule.ruleType, allowed: [UTILIZATION, WORKLOAD], from: validator}
  - {path: scalePolicy.testAutoScale.customRule.ruleType, required: true, from: schema}
  - {path: scalePolicy.testAutoScale.customRule.target, required: true, from: schema}
  - {path: scalePolicy.testAutoScale.initialSize, required: true, from: schema}
  - {path: scalePolicy.testAutoScale.initialSize, wholeNumber: true, from: validator}
  - {path: scalePolicy.testAutoScale.maxSize, wholeNumber: true, from: validator}
  - {path: scalePolicy.testAutoScale.measurementDuration, required: true, from: schema}
  - {path: scalePolicy.testAutoScale.measurementDuration, wholeNumber: true, from: validator}
  - {path: scalePolicy.testAutoScale.minZoneSize, wholeNumber: true, from: validator}
  - {path: scalePolicy.testAutoScale.stabilizationDuration, wholeNumber: true, from: validator}
  - {path: scalePolicy.testAutoScale.warmupDuration, wholeNumber: true, from: validator}
  - {path: serviceAccountId, required: true, mayBeEmpty: true, from: schema}
  - {path: variables, keys: true, pattern: '^(?:[a-zA-Z0-9._-]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: placementgroup.compute.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: compute.yandex-cloud.jet.crossplane.io, kind: PlacementGroup}
  - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: PlacementGroup}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_compute_placement_group
    client: cli
    fields: [description, folderId, labels, name, placementStrategyPartitions, placementStrategySpread]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: placementStrategyPartitions, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshot.compute.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: compute.yandex-cloud.jet.crossplane.io, kind: Snapshot}
  - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Snapshot}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_compute_snapshot
    client: cli
    fields: [description, folderId, generation2Features, hardwareGeneration, labels, legacyFeatures, name, pciTopology, sourceDiskId]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: hardwareGeneration, immutable: true, compare: exact, from: code}
  - {path: hardwareGeneration, items: {max: 1}, from: schema}
  - {path: hardwareGeneration.generation2Features, items: {max: 1}, from: schema}
  - {path: hardwareGeneration.legacyFeatures, items: {max: 1}, from: schema}
  - {path: sourceDiskId, immutable: true, compare: exact, from: code}
  - {path: sourceDiskId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshotschedule.compute.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: compute.yandex-cloud.jet.crossplane.io, kind: SnapshotSchedule}
  - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: SnapshotSchedule}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_compute_snapshot_schedule
    client: cli
    fields: [description, diskIds, expression, folderId, labels, name, retentionPeriod, schedulePolicy, snapshotCount, snapshotSpec, startAt]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: schedulePolicy, items: {max: 1}, from: schema}
  - {path: snapshotCount, wholeNumber: true, from: validator}
  - {path: snapshotSpec, items: {max: 1}, from: schema}
