# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-notebooks-environment}
spec:
  targets:
  - {pulumi: 'gcp:notebooks:Environment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_notebooks_environment
    client: cli
    fields: [containerImage, deletionPolicy, description, displayName, imageFamily, imageName, location, name, postStartupScript, project, repository, tag, vmImage]
  rules:
  - {exactlyOneOf: [containerImage, vmImage], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-notebooks-instance}
spec:
  targets:
  - {pulumi: 'gcp:notebooks:Instance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_notebooks_instance
    client: cli
    fields: [acceleratorConfig, bootDiskSizeGb, bootDiskType, consumeReservationType, containerImage, coreCount, createTime, customGpuDriverPath, dataDiskSizeGb, dataDiskType, deletionPolicy, desiredState, diskEncryption, enableIntegrityMonitoring, enableSecureBoot, enableVtpm, imageFamily, imageName, installGpuDriver, instanceOwners, key, kmsKey, labels, location, machineType, metadata, name, network, nicType, noProxyAccess, noPublicIp, noRemoveDataDisk, postStartupScript, project, repository, reservationAffinity, serviceAccount, serviceAccountScopes, shieldedInstanceConfig, subnet, tag, tags, type, updateTime, values, vmImage]
  rules:
  - {exactlyOneOf: [containerImage, vmImage], from: validator}
  - {path: acceleratorConfig, immutable: true, compare: exact, from: code}
  - {path: acceleratorConfig.type, allowed: [ACCELERATOR_TYPE_UNSPECIFIED, NVIDIA_TESLA_A100, NVIDIA_TESLA_K80, NVIDIA_TESLA_P100, NVIDIA_TESLA_P100_VWS, NVIDIA_TESLA_P4, NVIDIA_TESLA_P4_VWS, NVIDIA_TESLA_T4, NVIDIA_TESLA_T4_VWS, NVIDIA_TESLA_V100, TPU_V2, TPU_V3], from: validator}
  - {path: bootDiskSizeGb, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDiskType, allowed: [DISK_TYPE_UNSPECIFIED, PD_BALANCED, PD_EXTREME, PD_SSD, PD_STANDARD], from: validator}
  - {path: bootDiskType, immutable: true, compare: exact, computed: false, from: code}
  - {path: containerImage, immutable: true, compare: exact, from: code}
  - {path: customGpuDriverPath, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataDiskSizeGb, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataDiskType, allowed: [DISK_TYPE_UNSPECIFIED, PD_BALANCED, PD_EXTREME, PD_SSD, PD_STANDARD], from: validator}
  - {path: dataDiskType, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskEncryption, allowed: [CMEK, DISK_ENCRYPTION_UNSPECIFIED, GMEK], from: validator}
  - {path: diskEncryption, immutable: true, computed: true, severity: warning, from: code}
  - {path: installGpuDriver, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceOwners, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: kmsKey, immutable: true, severity: warning, from: code}
  - {path: location, immutable: true, compare: last-part, from: code}
  - {path: machineType, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: last-part, computed: true, from: code}
  - {path: nicType, allowed: [GVNIC, UNSPECIFIED_NIC_TYPE, VIRTIO_NET], from: validator}
  - {path: nicType, immutable: true, compare: exact, computed: false, from: code}
  - {path: noProxyAccess, immutable: true, compare: exact, computed: false, from: code}
  - {path: noPublicIp, immutable: true, compare: exact, computed: false, from: code}
  - {path: noRemoveDataDisk, immutable: true, compare: exact, computed: false, from: code}
  - {path: postStartupScript, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservationAffinity, immutable: true, compare: exact, from: code}
  - {path: reservationAffinity.consumeReservationType, allowed: [ANY_RESERVATION, NO_RESERVATION, SPECIFIC_RESERVATION], from: validator}
  - {path: serviceAccount, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceAccountScopes, immutable: true, listType: ordered, computed: true, severity: warning, from: code}
  - {path: shieldedInstanceConfig, immutable: true, compare: exact, from: code}
  - {path: subnet, immutable: true, compare: last-part, computed: true, from: code}
  - {path: tags, immutable: true, listType: ordered, computed: true, severity: warning, from: code}
  - {path: vmImage, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-notebooks-instanceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:notebooks:InstanceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_notebooks_instance_iam_binding
    client: cli
    fields: [condition, description, expression, instanceName, location, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: instanceName, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-notebooks-instanceiammember}
spec:
  targets:
  - {pulumi: 'gcp:notebooks:InstanceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_notebooks_instance_iam_member
    client: cli
    fields: [condition, description, expression, instanceName, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: instanceName, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-notebooks-instanceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:notebooks:InstanceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_notebooks_instance_iam_policy
    client: cli
    fields: [instanceName, location, policyData, project]
  rules:
  - {path: instanceName, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-notebooks-runtime}
spec:
  targets:
  - {pulumi: 'gcp:notebooks:Runtime'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_notebooks_runtime
    client: cli
    fields: [acceleratorConfig, accessConfig, accessType, containerImages, coreCount, customGpuDriverPath, dataDisk, deletionPolicy, description, diskName, diskSizeGb, diskType, enableHealthMonitoring, enableIntegrityMonitoring, enableSecureBoot, enableVtpm, encryptionConfig, idleShutdown, idleShutdownTimeout, initializeParams, installGpuDriver, interface, internalIpOnly, kernels, kmsKey, labels, location, machineType, metadata, mode, name, network, nicType, notebookUpgradeSchedule, postStartupScript, postStartupScriptBehavior, project, repository, reservedIpRange, runtimeOwner, shieldedInstanceConfig, softwareConfig, source, subnet, tag, tags, type, virtualMachine, virtualMachineConfig]
  rules:
  - {path: location, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: softwareConfig.postStartupScriptBehavior, allowed: [DOWNLOAD_AND_RUN_EVERY_START, POST_STARTUP_SCRIPT_BEHAVIOR_UNSPECIFIED, RUN_EVERY_START], from: validator}
  - {path: virtualMachine, required: true, mayBeEmpty: true, from: validator}
  - {path: virtualMachine.virtualMachineConfig.internalIpOnly, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualMachine.virtualMachineConfig.network, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualMachine.virtualMachineConfig.nicType, allowed: [GVNIC, UNSPECIFIED_NIC_TYPE, VIRTIO_NET], from: validator}
  - {path: virtualMachine.virtualMachineConfig.nicType, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualMachine.virtualMachineConfig.reservedIpRange, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualMachine.virtualMachineConfig.subnet, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-notebooks-runtimeiambinding}
spec:
  targets:
  - {pulumi: 'gcp:notebooks:RuntimeIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_notebooks_runtime_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, project, role, runtimeName, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: runtimeName, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-notebooks-runtimeiammember}
spec:
  targets:
  - {pulumi: 'gcp:notebooks:RuntimeIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_notebooks_runtime_iam_member
    client: cli
    fields: [condition, description, expression, location, member, project, role, runtimeName, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: runtimeName, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-notebooks-runtimeiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:notebooks:RuntimeIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_notebooks_runtime_iam_policy
    client: cli
    fields: [location, policyData, project, runtimeName]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: runtimeName, immutable: true, compare: last-part, from: code}
