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
  - {path: applySetting, allowed: [DownloadAndInstall, DownloadAndInstallLater], mayBeEmpty: false, from: validator}
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.expiryInHour, wholeNumber: true, from: validator}
  - {path: backupPolicy.includeClusterResources, forbids: [includeClusterResourcesMode], from: validator}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], mayBeEmpty: false, from: validator}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudConfig, items: {max: 1}, from: schema}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, allowed: [User, Group, ServiceAccount], from: validator}
  - {path: clusterRbacBinding.subjects.type, required: true, from: schema}
  - {path: clusterRbacBinding.type, allowed: [RoleBinding, ClusterRoleBinding], from: validator}
  - {path: clusterRbacBinding.type, required: true, from: schema}
  - {path: context, allowed: [project, cluster], mayBeEmpty: false, from: validator}
  - {path: forceDeleteDelay, range: {min: 20}, from: validator}
  - {path: forceDeleteDelay, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: osPatchAfter, format: date-time, mayBeEmpty: false, from: validator}
  - {path: osPatchSchedule, format: cron, mayBeEmpty: false, from: validator}
  - {path: pauseAgentUpgrades, allowed: [lock, unlock], mayBeEmpty: false, from: validator}
  - {path: renewK8SCertificatesNow, format: date-time, mayBeEmpty: false, from: validator}
  - {path: resources, items: {max: 1}, from: schema}
  - {path: resources.maxCpu, wholeNumber: true, from: validator}
  - {path: resources.maxMemInMb, wholeNumber: true, from: validator}
  - {path: resources.maxStorageInGb, wholeNumber: true, from: validator}
  - {path: resources.minCpu, wholeNumber: true, from: validator}
  - {path: resources.minMemInMb, wholeNumber: true, from: validator}
  - {path: resources.minStorageInGb, wholeNumber: true, from: validator}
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
  - {exactlyOneOf: [runOnLaunch, runStrategy], from: validator}
  - {path: affinity, items: {max: 1}, from: schema}
  - {path: affinity.nodeAffinity, items: {max: 1}, from: schema}
  - {path: affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.preference, items: {max: 1}, from: schema}
  - {path: affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.preference, required: true, from: schema}
  - {path: affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.preference.matchExpressions.operator, allowed: [In, NotIn, Exists, DoesNotExist, Gt, Lt], mayBeEmpty: false, from: validator}
  - {path: affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight, range: {min: 1, max: 100}, from: description}
  - {path: affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight, required: true, from: schema}
  - {path: affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight, wholeNumber: true, from: validator}
  - {path: affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution, items: {max: 1}, from: schema}
  - {path: affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerm.matchExpressions.operator, allowed: [In, NotIn, Exists, DoesNotExist, Gt, Lt], mayBeEmpty: false, from: validator}
  - {path: affinity.podAffinity, items: {max: 1}, from: schema}
  - {path: affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution.podAffinityTerm, items: {max: 1}, from: schema}
  - {path: affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution.podAffinityTerm, required: true, from: schema}
  - {path: affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution.podAffinityTerm.topologyKey, pattern: '^.+$', mayBeEmpty: false, from: validator}
  - {path: affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight, range: {min: 1, max: 100}, from: description}
  - {path: affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight, required: true, from: schema}
  - {path: affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight, wholeNumber: true, from: validator}
  - {path: affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution.topologyKey, pattern: '^.+$', mayBeEmpty: false, from: validator}
  - {path: affinity.podAntiAffinity, items: {max: 1}, from: schema}
  - {path: affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution.podAffinityTerm, items: {max: 1}, from: schema}
  - {path: affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution.podAffinityTerm, required: true, from: schema}
  - {path: affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution.podAffinityTerm.topologyKey, pattern: '^.+$', mayBeEmpty: false, from: validator}
  - {path: affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight, range: {min: 1, max: 100}, from: description}
  - {path: affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight, required: true, from: schema}
  - {path: affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight, wholeNumber: true, from: validator}
  - {path: affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution.topologyKey, pattern: '^.+$', mayBeEmpty: false, from: validator}
  - {path: baseVmName, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterContext, allowed: ['', project, tenant], from: validator}
  - {path: clusterUid, immutable: true, compare: exact, from: code}
  - {path: clusterUid, required: true, mayBeEmpty: true, from: schema}
  - {path: cpu, items: {max: 1}, from: schema}
  - {path: cpu.cores, wholeNumber: true, from: validator}
  - {path: cpu.sockets, wholeNumber: true, from: validator}
  - {path: cpu.threads, wholeNumber: true, from: validator}
  - {path: dataVolumeTemplates.metadata, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.metadata, required: true, from: schema}
  - {path: dataVolumeTemplates.spec, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.spec, required: true, from: schema}
  - {path: dataVolumeTemplates.spec.contentType, allowed: [kubevirt, archive], mayBeEmpty: false, from: validator}
  - {path: dataVolumeTemplates.spec.pvc, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.spec.pvc.accessModes, allowed: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany], from: validator}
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
  - {path: dataVolumeTemplates.spec.storage.accessModes, allowed: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany], from: validator}
  - {path: dataVolumeTemplates.spec.storage.resources, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.spec.storage.selector, items: {max: 1}, from: schema}
  - {path: dataVolumeTemplates.spec.storage.volumeMode, allowed: [Block, Filesystem], mayBeEmpty: false, from: validator}
  - {path: disk.bootOrder, wholeNumber: true, from: validator}
  - {path: disk.diskDevice, required: true, from: schema}
  - {path: disk.diskDevice.disk.bus, required: true, mayBeEmpty: true, from: schema}
  - {path: disk.name, required: true, mayBeEmpty: true, from: schema}
  - {path: dnsPolicy, allowed: [ClusterFirstWithHostNet, ClusterFirst, Default, None], mayBeEmpty: false, from: validator}
  - {path: evictionStrategy, allowed: [LiveMigrate, None, LiveMigrateIfPossible], mayBeEmpty: false, from: validator}
  - {path: features, items: {max: 1}, from: schema}
  - {path: features.acpi, items: {max: 1}, from: schema}
  - {path: features.apic, items: {max: 1}, from: schema}
  - {path: features.smm, items: {max: 1}, from: schema}
  - {path: firmware, items: {max: 1}, from: schema}
  - {path: firmware.bootloader, items: {max: 1}, from: schema}
  - {path: firmware.bootloader.bios, items: {max: 1}, from: schema}
  - {path: firmware.bootloader.efi, items: {max: 1}, from: schema}
  - {path: interface.interfaceBindingMethod, allowed: [InterfaceBridge, InterfaceSlirp, InterfaceMasquerade, InterfaceSRIOV], from: validator}
  - {path: interface.interfaceBindingMethod, required: true, from: schema}
  - {path: interface.model, allowed: ['', e1000, e1000e, ne2k_pci, pcnet, rtl8139, virtio], from: validator}
  - {path: interface.name, required: true, mayBeEmpty: true, from: schema}
  - {path: livenessProbe, items: {max: 1}, from: schema}
  - {path: memory, items: {max: 1}, from: schema}
  - {path: memory.hugepages, allowed: ['1Gi', '2Mi'], ignoreCase: true, from: description}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespace, immutable: true, compare: exact, default: default, from: code}
  - {path: network.name, required: true, mayBeEmpty: true, from: schema}
  - {path: network.networkSource, items: {max: 1}, from: schema}
  - {path: network.networkSource.multus, items: {max: 1}, from: schema}
  - {path: network.networkSource.multus.networkName, required: true, mayBeEmpty: true, from: schema}
  - {path: network.networkSource.pod, items: {max: 1}, from: schema}
  - {path: podDnsConfig, items: {max: 1}, from: schema}
  - {path: podDnsConfig.nameservers, format: ip, from: validator}
  - {path: podDnsConfig.option.name, required: true, mayBeEmpty: true, from: schema}
  - {path: readinessProbe, items: {max: 1}, from: schema}
  - {path: resources, items: {max: 1}, from: schema}
  - {path: resources, required: true, from: schema}
  - {path: runStrategy, allowed: ['', Always, Halted, Manual, RerunOnFailure], from: validator}
  - {path: status, items: {max: 1}, from: schema}
  - {path: status.conditions.status, allowed: ['True', 'False', Unknown], mayBeEmpty: false, from: validator}
  - {path: status.conditions.type, allowed: [Failure, Ready, Paused, RenameOperation], mayBeEmpty: false, from: validator}
  - {path: status.stateChangeRequests.action, allowed: [Start, Stop], mayBeEmpty: false, from: validator}
  - {path: terminationGracePeriodSeconds, wholeNumber: true, from: validator}
  - {path: tolerations.effect, allowed: [NoSchedule, PreferNoSchedule, NoExecute], mayBeEmpty: false, from: validator}
  - {path: tolerations.operator, allowed: [Exists, Equal], mayBeEmpty: false, from: validator}
  - {path: vmAction, allowed: ['', start, stop, restart, pause, resume, migrate], from: validator}
  - {path: volume.name, required: true, mayBeEmpty: true, from: schema}
  - {path: volume.volumeSource, items: {max: 1}, from: schema}
  - {path: volume.volumeSource, required: true, from: schema}
  - {path: volume.volumeSource.cloudInitConfigDrive, items: {max: 1}, from: schema}
  - {path: volume.volumeSource.configMap, items: {max: 1}, from: schema}
  - {path: volume.volumeSource.configMap.defaultMode, range: {min: 0, max: 777}, from: description}
  - {path: volume.volumeSource.configMap.defaultMode, wholeNumber: true, from: validator}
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
