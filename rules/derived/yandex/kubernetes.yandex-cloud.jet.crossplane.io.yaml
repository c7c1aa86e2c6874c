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
  derived:
    resource: yandex_kubernetes_cluster
    fields: [auditEnabled, autoScale, autoUpgrade, cilium, clusterAutoscalerEnabled, clusterIpv4Range, clusterIpv6Range, day, description, duration, enabled, etcdClusterSize, eventsEnabled, externalV6Address, folderId, index, keyId, kmsProvider, kubeApiserverEnabled, labels, location, logGroupId, maintenancePolicy, maintenanceWindow, master, masterLocation, masterLogging, minResourcePresetId, name, networkId, networkImplementation, networkPolicyProvider, nodeIpv4CidrMaskSize, nodeServiceAccountId, publicIp, region, regional, releaseChannel, scalePolicy, securityGroupIds, serviceAccountId, serviceIpv4Range, serviceIpv6Range, startTime, subnetId, version, zonal, zone]
  rules:
  - {path: kmsProvider, items: {max: 1}, from: schema}
  - {path: master, items: {max: 1}, from: schema}
  - {path: master, required: true, from: schema}
  - {path: master.maintenancePolicy, items: {max: 1}, from: schema}
  - {path: master.maintenancePolicy.autoUpgrade, required: true, from: schema}
  - {path: master.maintenancePolicy.maintenanceWindow.duration, required: true, mayBeEmpty: true, from: schema}
  - {path: master.maintenancePolicy.maintenanceWindow.startTime, required: true, mayBeEmpty: true, from: schema}
  - {path: master.masterLogging, items: {max: 1}, from: schema}
  - {path: master.regional, items: {max: 1}, from: schema}
  - {path: master.regional.region, required: true, mayBeEmpty: true, from: schema}
  - {path: master.scalePolicy, items: {max: 1}, from: schema}
  - {path: master.scalePolicy.autoScale, items: {max: 1}, from: schema}
  - {path: master.scalePolicy.autoScale.minResourcePresetId, required: true, mayBeEmpty: true, from: schema}
  - {path: master.zonal, items: {max: 1}, from: schema}
  - {path: networkId, required: true, mayBeEmpty: true, from: schema}
  - {path: networkImplementation, items: {max: 1}, from: schema}
  - {path: networkImplementation.cilium, items: {max: 1}, from: schema}
  - {path: nodeServiceAccountId, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceAccountId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: nodegroup.kubernetes.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: kubernetes.yandex-cloud.jet.crossplane.io, kind: NodeGroup}
  - {group: kubernetes.yandex-cloud.m.jet.crossplane.io, kind: NodeGroup}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_kubernetes_node_group
    fields: [allocationPolicy, allowedUnsafeSysctls, autoRepair, autoScale, autoUpgrade, bootDisk, clusterId, containerNetwork, containerRuntime, coreFraction, cores, day, deployPolicy, description, dnsZoneId, duration, fixedScale, fqdn, gpuClusterId, gpuEnvironment, gpuSettings, gpus, index, initial, instanceTemplate, ipv4, ipv4DnsRecords, ipv6, ipv6DnsRecords, labels, location, maintenancePolicy, maintenanceWindow, max, maxExpansion, maxUnavailable, memory, metadata, min, name, nat, networkAccelerationType, networkInterface, nodeLabels, nodeTaints, placementGroupId, placementPolicy, platformId, podMtu, preemptible, ptr, resources, scalePolicy, schedulingPolicy, securityGroupIds, size, startTime, subnetId, subnetIds, ttl, type, version, zone]
  rules:
  - {path: allocationPolicy, items: {max: 1}, from: schema}
  - {path: allocationPolicy.location.subnetId, deprecated: true, from: schema}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: deployPolicy, items: {max: 1}, from: schema}
  - {path: deployPolicy.maxExpansion, required: true, from: schema}
  - {path: deployPolicy.maxUnavailable, required: true, from: schema}
  - {path: instanceTemplate, items: {max: 1}, from: schema}
  - {path: instanceTemplate, required: true, from: schema}
  - {path: instanceTemplate.bootDisk, items: {max: 1}, from: schema}
  - {path: instanceTemplate.containerNetwork, items: {max: 1}, from: schema}
  - {path: instanceTemplate.containerRuntime, items: {max: 1}, from: schema}
  - {path: instanceTemplate.containerRuntime.type, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceTemplate.gpuSettings, items: {max: 1}, from: schema}
  - {path: instanceTemplate.nat, deprecated: true, from: schema}
  - {path: instanceTemplate.networkInterface.ipv4DnsRecords.fqdn, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceTemplate.networkInterface.ipv6DnsRecords.fqdn, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceTemplate.networkInterface.subnetIds, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceTemplate.placementPolicy, items: {max: 1}, from: schema}
  - {path: instanceTemplate.placementPolicy.placementGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceTemplate.resources, items: {max: 1}, from: schema}
  - {path: instanceTemplate.schedulingPolicy, items: {max: 1}, from: schema}
  - {path: maintenancePolicy, items: {max: 1}, from: schema}
  - {path: maintenancePolicy.autoRepair, required: true, from: schema}
  - {path: maintenancePolicy.autoUpgrade, required: true, from: schema}
  - {path: maintenancePolicy.maintenanceWindow.duration, required: true, mayBeEmpty: true, from: schema}
  - {path: maintenancePolicy.maintenanceWindow.startTime, required: true, mayBeEmpty: true, from: schema}
  - {path: scalePolicy, items: {max: 1}, from: schema}
  - {path: scalePolicy, required: true, from: schema}
  - {path: scalePolicy.autoScale, items: {max: 1}, from: schema}
  - {path: scalePolicy.autoScale.initial, required: true, from: schema}
  - {path: scalePolicy.autoScale.max, required: true, from: schema}
  - {path: scalePolicy.autoScale.min, required: true, from: schema}
  - {path: scalePolicy.fixedScale, items: {max: 1}, from: schema}
