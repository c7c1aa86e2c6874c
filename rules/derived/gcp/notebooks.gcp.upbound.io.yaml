# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: environment.notebooks.gcp.upbound.io}
spec:
  targets:
  - {group: notebooks.gcp.m.upbound.io, kind: Environment}
  - {group: notebooks.gcp.upbound.io, kind: Environment}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_notebooks_environment
    identifier: name
    client: sdk
    fields: [containerImage, description, displayName, imageFamily, imageName, location, postStartupScript, project, repository, tag, vmImage]
  rules:
  - {exactlyOneOf: [containerImage, vmImage], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: containerImage, items: {max: 1}, from: schema}
  - {path: containerImage.repository, required: true, mayBeEmpty: true, from: schema}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: vmImage, items: {max: 1}, from: schema}
  - {path: vmImage.project, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.notebooks.gcp.upbound.io}
spec:
  targets:
  - {group: notebooks.gcp.m.upbound.io, kind: Instance}
  - {group: notebooks.gcp.upbound.io, kind: Instance}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_notebooks_instance
    identifier: name
    client: sdk
    fields: [acceleratorConfig, bootDiskSizeGb, bootDiskType, consumeReservationType, containerImage, coreCount, customGpuDriverPath, dataDiskSizeGb, dataDiskType, desiredState, diskEncryption, enableIntegrityMonitoring, enableSecureBoot, enableVtpm, imageFamily, imageName, installGpuDriver, instanceOwners, key, kmsKey, labels, location, machineType, metadata, network, nicType, noProxyAccess, noPublicIp, noRemoveDataDisk, postStartupScript, project, repository, reservationAffinity, serviceAccount, serviceAccountScopes, shieldedInstanceConfig, subnet, tag, tags, type, values, vmImage]
  rules:
  - {exactlyOneOf: [containerImage, vmImage], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: acceleratorConfig, immutable: true, compare: exact, from: code}
  - {path: acceleratorConfig, items: {max: 1}, from: schema}
  - {path: acceleratorConfig.coreCount, required: true, doubt: zero-value, from: schema}
  - {path: acceleratorConfig.coreCount, wholeNumber: true, from: validator}
  - {path: acceleratorConfig.type, allowed: [ACCELERATOR_TYPE_UNSPECIFIED, NVIDIA_TESLA_A100, NVIDIA_TESLA_K80, NVIDIA_TESLA_P100, NVIDIA_TESLA_P100_VWS, NVIDIA_TESLA_P4, NVIDIA_TESLA_P4_VWS, NVIDIA_TESLA_T4, NVIDIA_TESLA_T4_VWS, NVIDIA_TESLA_V100, TPU_V2, TPU_V3], from: validator}
  - {path: acceleratorConfig.type, required: true, from: schema}
  - {path: bootDiskSizeGb, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDiskSizeGb, wholeNumber: true, from: validator}
  - {path: bootDiskType, allowed: [DISK_TYPE_UNSPECIFIED, PD_BALANCED, PD_EXTREME, PD_SSD, PD_STANDARD], from: validator}
  - {path: bootDiskType, immutable: true, compare: exact, computed: false, from: code}
  - {path: containerImage, immutable: true, compare: exact, from: code}
  - {path: containerImage, items: {max: 1}, from: schema}
  - {path: containerImage.repository, required: true, mayBeEmpty: true, from: schema}
  - {path: customGpuDriverPath, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataDiskSizeGb, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataDiskSizeGb, wholeNumber: true, from: validator}
  - {path: dataDiskType, allowed: [DISK_TYPE_UNSPECIFIED, PD_BALANCED, PD_EXTREME, PD_SSD, PD_STANDARD], from: validator}
  - {path: dataDiskType, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskEncryption, allowed: [CMEK, DISK_ENCRYPTION_UNSPECIFIED, GMEK], from: validator}
  - {path: diskEncryption, immutable: true, computed: true, severity: warning, from: code}
  - {path: installGpuDriver, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceOwners, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: kmsKey, immutable: true, severity: warning, from: code}
  - {path: location, immutable: true, compare: last-part, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: machineType, immutable: true, compare: last-part, from: code}
  - {path: machineType, required: true, mayBeEmpty: true, from: schema}
  - {path: network, immutable: true, compare: last-part, computed: true, from: code}
  - {path: nicType, allowed: [GVNIC, UNSPECIFIED_NIC_TYPE, VIRTIO_NET], from: validator}
  - {path: nicType, immutable: true, compare: exact, computed: false, from: code}
  - {path: noProxyAccess, immutable: true, compare: exact, computed: false, from: code}
  - {path: noPublicIp, immutable: true, compare: exact, computed: false, from: code}
  - {path: noRemoveDataDisk, immutable: true, compare: exact, computed: false, from: code}
  - {path: postStartupScript, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservationAffinity, immutable: true, compare: exact, from: code}
  - {path: reservationAffinity, items: {max: 1}, from: schema}
  - {path: reservationAffinity.consumeReservationType, allowed: [ANY_RESERVATION, NO_RESERVATION, SPECIFIC_RESERVATION], from: validator}
  - {path: reservationAffinity.consumeReservationType, required: true, from: schema}
  - {path: serviceAccount, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceAccountScopes, immutable: true, listType: ordered, computed: true, severity: warning, from: code}
  - {path: shieldedInstanceConfig, immutable: true, compare: exact, from: code}
  - {path: shieldedInstanceConfig, items: {max: 1}, from: schema}
  - {path: subnet, immutable: true, compare: last-part, computed: true, from: code}
  - {path: tags, immutable: true, listType: ordered, computed: true, severity: warning, from: code}
  - {path: vmImage, immutable: true, compare: exact, from: code}
  - {path: vmImage, items: {max: 1}, from: schema}
  - {path: vmImage.project, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instanceiammember.notebooks.gcp.upbound.io}
spec:
  targets:
  - {group: notebooks.gcp.m.upbound.io, kind: InstanceIAMMember}
  - {group: notebooks.gcp.upbound.io, kind: InstanceIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_notebooks_instance_iam_member
    client: sdk
    fields: [condition, description, expression, instanceName, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceName, immutable: true, compare: last-part, from: code}
  - {path: instanceName, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: runtime.notebooks.gcp.upbound.io}
spec:
  targets:
  - {group: notebooks.gcp.m.upbound.io, kind: Runtime}
  - {group: notebooks.gcp.upbound.io, kind: Runtime}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_notebooks_runtime
    identifier: name
    client: sdk
    fields: [acceleratorConfig, accessConfig, accessType, containerImages, coreCount, customGpuDriverPath, dataDisk, description, diskName, diskSizeGb, diskType, enableHealthMonitoring, enableIntegrityMonitoring, enableSecureBoot, enableVtpm, encryptionConfig, idleShutdown, idleShutdownTimeout, initializeParams, installGpuDriver, interface, internalIpOnly, kernels, kmsKey, labels, location, machineType, metadata, mode, network, nicType, notebookUpgradeSchedule, postStartupScript, postStartupScriptBehavior, project, repository, reservedIpRange, runtimeOwner, shieldedInstanceConfig, softwareConfig, source, subnet, tag, tags, type, virtualMachine, virtualMachineConfig]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: accessConfig, items: {max: 1}, from: schema}
  - {path: location, immutable: true, compare: last-part, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: softwareConfig, items: {max: 1}, from: schema}
  - {path: softwareConfig.idleShutdownTimeout, wholeNumber: true, from: validator}
  - {path: softwareConfig.kernels.repository, required: true, mayBeEmpty: true, from: schema}
  - {path: softwareConfig.postStartupScriptBehavior, allowed: [DOWNLOAD_AND_RUN_EVERY_START, POST_STARTUP_SCRIPT_BEHAVIOR_UNSPECIFIED, RUN_EVERY_START], from: validator}
  - {path: virtualMachine, items: {max: 1}, from: schema}
  - {path: virtualMachine, required: true, mayBeEmpty: true, from: validator}
  - {path: virtualMachine.virtualMachineConfig, items: {max: 1}, from: schema}
  - {path: virtualMachine.virtualMachineConfig.acceleratorConfig, items: {max: 1}, from: schema}
  - {path: virtualMachine.virtualMachineConfig.acceleratorConfig.coreCount, wholeNumber: true, from: validator}
  - {path: virtualMachine.virtualMachineConfig.containerImages.repository, required: true, mayBeEmpty: true, from: schema}
  - {path: virtualMachine.virtualMachineConfig.dataDisk, items: {max: 1}, from: schema}
  - {path: virtualMachine.virtualMachineConfig.dataDisk, required: true, from: schema}
  - {path: virtualMachine.virtualMachineConfig.dataDisk.initializeParams, items: {max: 1}, from: schema}
  - {path: virtualMachine.virtualMachineConfig.dataDisk.initializeParams.diskSizeGb, wholeNumber: true, from: validator}
  - {path: virtualMachine.virtualMachineConfig.encryptionConfig, items: {max: 1}, from: schema}
  - {path: virtualMachine.virtualMachineConfig.internalIpOnly, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualMachine.virtualMachineConfig.machineType, required: true, mayBeEmpty: true, from: schema}
  - {path: virtualMachine.virtualMachineConfig.network, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualMachine.virtualMachineConfig.nicType, allowed: [GVNIC, UNSPECIFIED_NIC_TYPE, VIRTIO_NET], from: validator}
  - {path: virtualMachine.virtualMachineConfig.nicType, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualMachine.virtualMachineConfig.reservedIpRange, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualMachine.virtualMachineConfig.shieldedInstanceConfig, items: {max: 1}, from: schema}
  - {path: virtualMachine.virtualMachineConfig.subnet, forbids: [network], from: description}
  - {path: virtualMachine.virtualMachineConfig.subnet, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: runtimeiammember.notebooks.gcp.upbound.io}
spec:
  targets:
  - {group: notebooks.gcp.m.upbound.io, kind: RuntimeIAMMember}
  - {group: notebooks.gcp.upbound.io, kind: RuntimeIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_notebooks_runtime_iam_member
    client: sdk
    fields: [condition, description, expression, location, member, project, role, runtimeName, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: runtimeName, immutable: true, compare: last-part, from: code}
  - {path: runtimeName, required: true, mayBeEmpty: true, from: schema}
