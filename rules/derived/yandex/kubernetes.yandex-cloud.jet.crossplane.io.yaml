# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.kubernetes.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: kubernetes.yandex-cloud.jet.crossplane.io, kind: Cluster}
  - {group: kubernetes.yandex-cloud.m.jet.crossplane.io, kind: Cluster}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_kubernetes_cluster
    client: cli
    computed: [master.etcdClusterSize]
    fields: [auditEnabled, autoScale, autoUpgrade, cilium, clusterAutoscalerEnabled, clusterIpv4Range, clusterIpv6Range, day, description, duration, enabled, etcdClusterSize, eventsEnabled, externalV6Address, folderId, index, keyId, kmsProvider, kubeApiserverEnabled, labels, location, logGroupId, maintenancePolicy, maintenanceWindow, master, masterLocation, masterLogging, minResourcePresetId, name, networkId, networkImplementation, networkPolicyProvider, nodeIpv4CidrMaskSize, nodeServiceAccountId, publicIp, region, regional, releaseChannel, scalePolicy, securityGroupIds, serviceAccountId, serviceIpv4Range, serviceIpv6Range, startTime, subnetId, version, zonal, zone]
  rules:
  - {path: clusterIpv4Range, format: cidr, mayBeEmpty: false, from: validator}
  - {path: clusterIpv4Range, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterIpv6Range, format: cidr, mayBeEmpty: false, from: validator}
  - {path: clusterIpv6Range, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsProvider, immutable: true, compare: exact, from: code}
  - {path: kmsProvider, items: {max: 1}, from: schema}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: master, items: {max: 1}, from: schema}
  - {path: master, required: true, from: schema}
  - {path: master.etcdClusterSize, forbids: [regional], from: validator}
  - {path: master.etcdClusterSize, forbids: [zonal], from: validator}
  - {path: master.etcdClusterSize, immutable: true, compare: exact, computed: true, from: code}
  - {path: master.etcdClusterSize, wholeNumber: true, from: validator}
  - {path: master.externalV6Address, immutable: true, compare: exact, computed: false, from: code}
  - {path: master.maintenancePolicy, items: {max: 1}, from: schema}
  - {path: master.maintenancePolicy.autoUpgrade, required: true, from: schema}
  - {path: master.maintenancePolicy.maintenanceWindow.duration, required: true, mayBeEmpty: true, from: schema}
  - {path: master.maintenancePolicy.maintenanceWindow.startTime, required: true, mayBeEmpty: true, from: schema}
  - {path: master.masterLocation, forbids: [regional], from: validator}
  - {path: master.masterLocation, forbids: [zonal], from: validator}
  - {path: master.masterLogging, items: {max: 1}, from: schema}
  - {path: master.masterLogging.folderId, forbids: [logGroupId], from: validator}
  - {path: master.publicIp, immutable: true, compare: exact, computed: true, from: code}
  - {path: master.regional, forbids: [zonal], from: validator}
  - {path: master.regional, immutable: true, compare: exact, from: code}
  - {path: master.regional, items: {max: 1}, from: schema}
  - {path: master.regional.region, required: true, mayBeEmpty: true, from: schema}
  - {path: master.scalePolicy, items: {max: 1}, from: schema}
  - {path: master.scalePolicy.autoScale, items: {max: 1}, from: schema}
  - {path: master.scalePolicy.autoScale.minResourcePresetId, required: true, mayBeEmpty: true, from: schema}
  - {path: master.zonal, immutable: true, compare: exact, from: code}
  - {path: master.zonal, items: {max: 1}, from: schema}
  - {path: name, pattern: '^(?:|[a-z]([-a-z0-9]{0,61}[a-z0-9])?)$', witness: yandexcloud 0.418.0, from: model}
  - {path: networkId, immutable: true, compare: exact, from: code}
  - {path: networkId, required: true, mayBeEmpty: true, from: schema}
  - {path: networkImplementation, immutable: true, compare: exact, from: code}
  - {path: networkImplementation, items: {max: 1}, from: schema}
  - {path: networkImplementation.cilium, items: {max: 1}, from: schema}
  - {path: networkPolicyProvider, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeIpv4CidrMaskSize, immutable: true, compare: exact, default: 24, from: code}
  - {path: nodeIpv4CidrMaskSize, wholeNumber: true, from: validator}
  - {path: nodeServiceAccountId, required: true, mayBeEmpty: true, from: schema}
  - {path: releaseChannel, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceAccountId, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceIpv4Range, format: cidr, mayBeEmpty: false, from: validator}
  - {path: serviceIpv4Range, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceIpv6Range, format: cidr, mayBeEmpty: false, from: validator}
  - {path: serviceIpv6Range, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: nodegroup.kubernetes.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: kubernetes.yandex-cloud.jet.crossplane.io, kind: NodeGroup}
  - {group: kubernetes.yandex-cloud.m.jet.crossplane.io, kind: NodeGroup}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_kubernetes_node_group
    client: cli
    fields: [allocationPolicy, allowedUnsafeSysctls, autoRepair, autoScale, autoUpgrade, bootDisk, clusterId, containerNetwork, containerRuntime, coreFraction, cores, day, deployPolicy, description, dnsZoneId, duration, fixedScale, fqdn, gpuClusterId, gpuEnvironment, gpuSettings, gpus, index, initial, instanceTemplate, ipv4, ipv4DnsRecords, ipv6, ipv6DnsRecords, labels, location, maintenancePolicy, maintenanceWindow, max, maxExpansion, maxUnavailable, memory, metadata, min, name, nat, networkAccelerationType, networkInterface, nodeLabels, nodeTaints, placementGroupId, placementPolicy, platformId, podMtu, preemptible, ptr, resources, scalePolicy, schedulingPolicy, securityGroupIds, size, startTime, subnetId, subnetIds, ttl, type, version, zone]
  rules:
  - {path: allocationPolicy, items: {max: 1}, from: schema}
  - {path: allocationPolicy.location.subnetId, deprecated: true, from: schema}
  - {path: allowedUnsafeSysctls, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: allowedUnsafeSysctls, length: {max: 253}, witness: yandexcloud 0.418.0, from: model}
  - {path: allowedUnsafeSysctls, pattern: '^(?:([a-z0-9]([-_a-z0-9]*[a-z0-9])?\.)*([a-z0-9][-_a-z0-9]*)?[a-z0-9*])$', witness: yandexcloud 0.418.0, from: model}
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: deployPolicy, items: {max: 1}, from: schema}
  - {path: deployPolicy.maxExpansion, range: {min: 0, max: 100}, witness: yandexcloud 0.418.0, from: model}
  - {path: deployPolicy.maxExpansion, required: true, from: schema}
  - {path: deployPolicy.maxExpansion, wholeNumber: true, from: validator}
  - {path: deployPolicy.maxUnavailable, range: {min: 0, max: 100}, witness: yandexcloud 0.418.0, from: model}
  - {path: deployPolicy.maxUnavailable, required: true, from: schema}
  - {path: deployPolicy.maxUnavailable, wholeNumber: true, from: validator}
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: instanceTemplate, items: {max: 1}, from: schema}
  - {path: instanceTemplate, required: true, from: schema}
  - {path: instanceTemplate.bootDisk, items: {max: 1}, from: schema}
  - {path: instanceTemplate.bootDisk.size, wholeNumber: true, from: validator}
  - {path: instanceTemplate.containerNetwork, items: {max: 1}, from: schema}
  - {path: instanceTemplate.containerNetwork.podMtu, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceTemplate.containerNetwork.podMtu, wholeNumber: true, from: validator}
  - {path: instanceTemplate.containerRuntime, items: {max: 1}, from: schema}
  - {path: instanceTemplate.containerRuntime.type, allowed: [containerd, docker], ignoreCase: true, from: validator}
  - {path: instanceTemplate.containerRuntime.type, required: true, from: schema}
  - {path: instanceTemplate.gpuSettings, items: {max: 1}, from: schema}
  - {path: instanceTemplate.gpuSettings.gpuClusterId, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceTemplate.gpuSettings.gpuEnvironment, allowed: [runc, runc_drivers_cuda], mayBeEmpty: false, from: validator}
  - {path: instanceTemplate.gpuSettings.gpuEnvironment, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceTemplate.nat, deprecated: true, from: schema}
  - {path: instanceTemplate.nat, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceTemplate.networkAccelerationType, allowed: [standard, software_accelerated], mayBeEmpty: false, from: validator}
  - {path: instanceTemplate.networkInterface.ipv4DnsRecords.fqdn, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceTemplate.networkInterface.ipv4DnsRecords.ttl, wholeNumber: true, from: validator}
  - {path: instanceTemplate.networkInterface.ipv6DnsRecords.fqdn, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceTemplate.networkInterface.ipv6DnsRecords.ttl, wholeNumber: true, from: validator}
  - {path: instanceTemplate.networkInterface.subnetIds, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceTemplate.placementPolicy, items: {max: 1}, from: schema}
  - {path: instanceTemplate.placementPolicy.placementGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceTemplate.resources, items: {max: 1}, from: schema}
  - {path: instanceTemplate.resources.coreFraction, wholeNumber: true, from: validator}
  - {path: instanceTemplate.resources.cores, wholeNumber: true, from: validator}
  - {path: instanceTemplate.resources.gpus, wholeNumber: true, from: validator}
  - {path: instanceTemplate.schedulingPolicy, items: {max: 1}, from: schema}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_./\@0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_./\@0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: maintenancePolicy, items: {max: 1}, from: schema}
  - {path: maintenancePolicy.autoRepair, required: true, from: schema}
  - {path: maintenancePolicy.autoUpgrade, required: true, from: schema}
  - {path: maintenancePolicy.maintenanceWindow.duration, required: true, mayBeEmpty: true, from: schema}
  - {path: maintenancePolicy.maintenanceWindow.startTime, required: true, mayBeEmpty: true, from: schema}
  - {path: name, pattern: '^(?:|[a-z]([-a-z0-9]{0,61}[a-z0-9])?)$', witness: yandexcloud 0.418.0, from: model}
  - {path: nodeTaints, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: scalePolicy, items: {max: 1}, from: schema}
  - {path: scalePolicy, required: true, from: schema}
  - {path: scalePolicy.autoScale, forbids: [fixedScale], from: validator}
  - {path: scalePolicy.autoScale, items: {max: 1}, from: schema}
  - {path: scalePolicy.autoScale.initial, range: {min: 0}, from: validator}
  - {path: scalePolicy.autoScale.initial, required: true, from: schema}
  - {path: scalePolicy.autoScale.initial, wholeNumber: true, from: validator}
  - {path: scalePolicy.autoScale.max, range: {min: 0}, from: validator}
  - {path: scalePolicy.autoScale.max, required: true, from: schema}
  - {path: scalePolicy.autoScale.max, wholeNumber: true, from: validator}
  - {path: scalePolicy.autoScale.min, range: {min: 0}, from: validator}
  - {path: scalePolicy.autoScale.min, required: true, from: schema}
  - {path: scalePolicy.autoScale.min, wholeNumber: true, from: validator}
  - {path: scalePolicy.fixedScale, items: {max: 1}, from: schema}
  - {path: scalePolicy.fixedScale.size, wholeNumber: true, from: validator}
