# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-workbench-instance}
spec:
  targets:
  - {pulumi: 'gcp:workbench:Instance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_workbench_instance
    client: cli
    fields: [acceleratorConfigs, accessConfigs, bootDisk, confidentialInstanceConfig, confidentialInstanceType, consumeReservationType, containerImage, coreCount, dataDisks, deletionPolicy, desiredState, disableProxyAccess, disablePublicIp, diskEncryption, diskSizeGb, diskType, email, enableIntegrityMonitoring, enableIpForwarding, enableManagedEuc, enableSecureBoot, enableThirdPartyIdentity, enableVtpm, externalIp, family, gceSetup, instanceId, instanceOwners, key, kmsKey, labels, location, machineType, metadata, name, network, networkInterfaces, nicType, project, repository, reservationAffinity, serviceAccounts, shieldedInstanceConfig, subnet, tag, tags, type, values, vmImage]
  rules:
  - {path: disableProxyAccess, immutable: true, compare: exact, computed: false, from: code}
  - {path: gceSetup.acceleratorConfigs.type, allowed: [NVIDIA_A100_80GB, NVIDIA_B200, NVIDIA_H100_80GB, NVIDIA_H100_MEGA_80GB, NVIDIA_H200_141GB, NVIDIA_L4, NVIDIA_TESLA_A100, NVIDIA_TESLA_P100, NVIDIA_TESLA_P100_VWS, NVIDIA_TESLA_P4, NVIDIA_TESLA_P4_VWS, NVIDIA_TESLA_T4, NVIDIA_TESLA_T4_VWS, NVIDIA_TESLA_V100], from: validator}
  - {path: gceSetup.bootDisk.diskEncryption, allowed: [CMEK, GMEK], from: validator}
  - {path: gceSetup.bootDisk.diskEncryption, immutable: true, compare: exact, computed: true, from: code}
  - {path: gceSetup.bootDisk.diskType, allowed: [HYPERDISK_BALANCED, HYPERDISK_BALANCED_HIGH_AVAILABILITY, HYPERDISK_ML, PD_BALANCED, PD_EXTREME, PD_SSD, PD_STANDARD], from: validator}
  - {path: gceSetup.bootDisk.diskType, immutable: true, compare: exact, computed: true, from: code}
  - {path: gceSetup.bootDisk.kmsKey, immutable: true, severity: warning, from: code}
  - {path: gceSetup.confidentialInstanceConfig.confidentialInstanceType, allowed: [SEV], from: validator}
  - {path: gceSetup.containerImage, forbids: [vmImage], from: validator}
  - {path: gceSetup.dataDisks.diskEncryption, allowed: [CMEK, GMEK], from: validator}
  - {path: gceSetup.dataDisks.diskEncryption, immutable: true, compare: exact, computed: true, from: code}
  - {path: gceSetup.dataDisks.diskType, allowed: [HYPERDISK_BALANCED, HYPERDISK_BALANCED_HIGH_AVAILABILITY, HYPERDISK_EXTREME, HYPERDISK_ML, HYPERDISK_THROUGHPUT, PD_BALANCED, PD_EXTREME, PD_SSD, PD_STANDARD], from: validator}
  - {path: gceSetup.dataDisks.diskType, immutable: true, compare: exact, computed: false, from: code}
  - {path: gceSetup.dataDisks.kmsKey, immutable: true, severity: warning, from: code}
  - {path: gceSetup.disablePublicIp, immutable: true, compare: exact, computed: true, from: code}
  - {path: gceSetup.enableIpForwarding, immutable: true, compare: exact, computed: false, from: code}
  - {path: gceSetup.networkInterfaces, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: gceSetup.networkInterfaces.nicType, allowed: [GVNIC, VIRTIO_NET], from: validator}
  - {path: gceSetup.reservationAffinity, immutable: true, compare: exact, from: code}
  - {path: gceSetup.reservationAffinity.consumeReservationType, allowed: [RESERVATION_ANY, RESERVATION_NONE, RESERVATION_SPECIFIC], from: validator}
  - {path: gceSetup.serviceAccounts, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: gceSetup.tags, immutable: true, listType: ordered, computed: true, severity: warning, from: code}
  - {path: gceSetup.vmImage, immutable: true, compare: exact, from: code}
  - {path: instanceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceOwners, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-workbench-instanceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:workbench:InstanceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_workbench_instance_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-workbench-instanceiammember}
spec:
  targets:
  - {pulumi: 'gcp:workbench:InstanceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_workbench_instance_iam_member
    client: cli
    fields: [condition, description, expression, location, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-workbench-instanceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:workbench:InstanceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_workbench_instance_iam_policy
    client: cli
    fields: [location, name, policyData, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
