# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.virtual.palette.crossplane.io}
spec:
  targets:
  - {group: virtual.palette.crossplane.io, kind: Cluster}
  - {group: virtual.palette.m.crossplane.io, kind: Cluster}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_virtual_cluster
    client: cli
    fields: [applySetting, backupLocationId, backupPolicy, chartName, chartRepo, chartValues, chartVersion, cloudConfig, clusterGroupUid, clusterProfile, clusterRbacBinding, clusterTimezone, clusterUids, configurationScanSchedule, conformanceScanSchedule, content, context, description, expiryInHour, forceDelete, forceDeleteDelay, hostClusterUid, id, includeAllClusters, includeClusterResources, includeClusterResourcesMode, includeDisks, k8sVersion, manifest, maxCpu, maxMemInMb, maxStorageInGb, minCpu, minMemInMb, minStorageInGb, name, namespace, namespaces, osPatchAfter, osPatchOnBoot, osPatchSchedule, pack, pauseAgentUpgrades, pauseCluster, penetrationScanSchedule, prefix, registryName, registryUid, renewK8SCertificatesNow, resourceAllocation, resources, role, scanPolicy, schedule, skipCompletion, subjects, tag, tags, type, uid, updateWorkerPoolsInParallel, values, variables]
  rules:
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], ignoreCase: true, from: description}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig, items: {max: 1}, from: schema}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.type, required: true, mayBeEmpty: true, from: schema}
  - {path: context, allowed: [project, tenant], ignoreCase: true, from: description}
  - {path: name, immutable: true, from: description}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: resources, items: {max: 1}, from: schema}
  - {path: scanPolicy, items: {max: 1}, from: schema}
  - {path: scanPolicy.configurationScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.conformanceScanSchedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scanPolicy.penetrationScanSchedule, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: machine.virtual.palette.crossplane.io}
spec:
  targets:
  - {group: virtual.palette.crossplane.io, kind: Machine}
  - {group: virtual.palette.m.crossplane.io, kind: Machine}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_virtual_machine
    client: cli
    fields: [accessModes, acpi, action, affinity, annotations, apic, baseVmName, bios, blank, bootOrder, bootloader, bus, capacity, certConfigMap, claimName, cloudInitConfigDrive, cloudInitNoCloud, clusterContext, clusterUid, conditions, configMap, containerDisk, contentType, cores, cpu, created, data, dataVolume, dataVolumeTemplates, default, defaultMode, disk, diskDevice, dnsPolicy, effect, efi, emptyDisk, enabled, ephemeral, evictionStrategy, features, firmware, generateName, guest, hostDisk, hostname, http, hugepages, imageUrl, interface, interfaceBindingMethod, items, key, labels, limits, livenessProbe, matchExpressions, matchLabels, memory, message, metadata, model, multus, name, nameservers, namespace, namespaces, network, networkData, networkDataBase64, networkName, networkSource, nodeAffinity, nodeSelectorTerm, operator, option, overCommitGuestOverhead, path, pciAddress, persistent, persistentVolumeClaim, pod, podAffinity, podAffinityTerm, podAntiAffinity, podDnsConfig, preference, preferredDuringSchedulingIgnoredDuringExecution, priorityClassName, pvc, readOnly, readinessProbe, ready, reason, registry, requests, requiredDuringSchedulingIgnoredDuringExecution, resources, runOnLaunch, runStrategy, schedulerName, searches, secureBoot, selector, serial, serviceAccount, serviceAccountName, smm, sockets, source, spec, stateChangeRequests, status, storage, storageClassName, subdomain, terminationGracePeriodSeconds, threads, tolerationSeconds, tolerations, topologyKey, type, uid, url, useSerial, userData, userDataBase64, uuid, value, values, vmAction, vmIpv6NetworkCidr, vmNetworkCidr, volume, volumeMode, volumeName, volumeSource, weight]
  rules:
  - {path: affinity, items: {max: 1}, from: schema}
  - {path: affinity.nodeAffinity, items: {max: 1}, from: schema}
  - {path: affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.preference, items: {max: 1}, from: schema}
  - {path: affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.preference, required: true, from: schema}
  - {path: affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight, range: {min: 1, max: 100}, from: description}
  - {path: affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight, required: true, from: schema}
  - {path: affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution, items: {max: 1}, from: schema}
  - {path: affinity.podAffinity, items: {max: 1}, from: schema}
  - {path: affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution.podAffinityTerm, items: {max: 1}, from: schema}
  - {path: affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution.podAffinityTerm, required: true, from: schema}
  - {path: affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight, range: {min: 1, max: 100}, from: description}
  - {path: affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight, required: true, from: schema}
  - {path: affinity.podAntiAffinity, items: {max: 1}, from: schema}
  - {path: affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution.podAffinityTerm, items: {max: 1}, from: schema}
  - {path: affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution.podAffinityTerm, required: true, from: schema}
  - {path: affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight, range: {min: 1, max: 100}, from: description}
  - {path: affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight, required: true, from: schema}
  - {path: clusterContext, allowed: [project, tenant], ignoreCase: true, from: description}
  - {path: clusterUid, required: true, mayBeEmpty: true, from: schema}
  - {path: cpu, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.metadata, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.metadata, required: true, from: schema}
  - {path: dataVolumeTemplates.spec, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.spec, required: true, from: schema}
  - {path: dataVolumeTemplates.spec.pvc, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.spec.pvc.accessModes, required: true, mayBeEmpty: true, from: schema}
  - {path: dataVolumeTemplates.spec.pvc.resources, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.spec.pvc.resources, required: true, from: schema}
  - {path: dataVolumeTemplates.spec.pvc.selector, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.spec.source, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.spec.source.blank, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.spec.source.http, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.spec.source.pvc, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.spec.source.registry, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.spec.storage, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.spec.storage.resources, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.spec.storage.selector, items: {max: 1}, from: schema}
  - {path: disk.diskDevice, required: true, from: schema}
  - {path: disk.diskDevice.disk.bus, required: true, mayBeEmpty: true, from: schema}
  - {path: disk.name, required: true, mayBeEmpty: true, from: schema}
  - {path: features, items: {max: 1}, from: schema}
  - {path: features.acpi, items: {max: 1}, from: schema}
  - {path: features.apic, items: {max: 1}, from: schema}
  - {path: features.smm, items: {max: 1}, from: schema}
  - {path: firmware, items: {max: 1}, from: schema}
  - {path: firmware.bootloader, items: {max: 1}, from: schema}
  - {path: firmware.bootloader.bios, items: {max: 1}, from: schema}
  - {path: firmware.bootloader.efi, items: {max: 1}, from: schema}
  - {path: interface.interfaceBindingMethod, required: true, mayBeEmpty: true, from: schema}
  - {path: interface.name, required: true, mayBeEmpty: true, from: schema}
  - {path: livenessProbe, items: {max: 1}, from: schema}
  - {path: memory, items: {max: 1}, from: schema}
  - {path: memory.hugepages, allowed: ['1Gi', '2Mi'], ignoreCase: true, from: description}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: network.name, required: true, mayBeEmpty: true, from: schema}
  - {path: network.networkSource, items: {max: 1}, from: schema}
  - {path: network.networkSource.multus, items: {max: 1}, from: schema}
  - {path: network.networkSource.multus.networkName, required: true, mayBeEmpty: true, from: schema}
  - {path: network.networkSource.pod, items: {max: 1}, from: schema}
  - {path: podDnsConfig, items: {max: 1}, from: schema}
  - {path: podDnsConfig.option.name, required: true, mayBeEmpty: true, from: schema}
  - {path: readinessProbe, items: {max: 1}, from: schema}
  - {path: resources, items: {max: 1}, from: schema}
  - {path: resources, required: true, from: schema}
  - {path: status, items: {max: 1}, from: schema}
  - {path: tolerations.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], ignoreCase: true, from: description}
  - {path: vmAction, allowed: [start, stop, restart, pause, resume, migrate], ignoreCase: true, from: description}
  - {path: volume.name, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.volumeSource, items: {max: 1}, from: schema}
  - {path: volume.volumeSource, required: true, from: schema}
  - {path: volume.volumeSource.cloudInitConfigDrive, items: {max: 1}, from: schema}
  - {path: volume.volumeSource.configMap, items: {max: 1}, from: schema}
  - {path: volume.volumeSource.configMap.defaultMode, range: {min: 0, max: 777}, from: description}
  - {path: volume.volumeSource.containerDisk.imageUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.volumeSource.dataVolume, items: {max: 1}, from: schema}
  - {path: volume.volumeSource.dataVolume.name, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.volumeSource.emptyDisk, items: {max: 1}, from: schema}
  - {path: volume.volumeSource.emptyDisk.capacity, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.volumeSource.ephemeral, items: {max: 1}, from: schema}
  - {path: volume.volumeSource.ephemeral.persistentVolumeClaim, items: {max: 1}, from: schema}
  - {path: volume.volumeSource.ephemeral.persistentVolumeClaim.claimName, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.volumeSource.hostDisk, items: {max: 1}, from: schema}
  - {path: volume.volumeSource.hostDisk.path, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.volumeSource.hostDisk.type, allowed: [disk, directory, socket, char, block], ignoreCase: true, from: description}
  - {path: volume.volumeSource.hostDisk.type, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.volumeSource.persistentVolumeClaim, items: {max: 1}, from: schema}
  - {path: volume.volumeSource.persistentVolumeClaim.claimName, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.volumeSource.serviceAccount, items: {max: 1}, from: schema}
  - {path: volume.volumeSource.serviceAccount.serviceAccountName, required: true, mayBeEmpty: true, from: schema}
