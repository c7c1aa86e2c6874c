# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-backupdisasterrecovery-backupplan}
spec:
  targets:
  - {pulumi: 'gcp:backupdisasterrecovery:BackupPlan'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_backup_dr_backup_plan
    client: cli
    fields: [backupPlanId, backupRetentionDays, backupRules, backupVault, backupWindow, computeInstanceBackupPlanProperties, dayOfWeek, daysOfMonths, daysOfWeeks, deletionPolicy, description, diskBackupPlanProperties, endHourOfDay, guestFlush, hourlyFrequency, location, logRetentionDays, maxCustomOnDemandRetentionDays, months, project, recurrenceType, resourceType, ruleId, standardSchedule, startHourOfDay, timeZone, weekDayOfMonth, weekOfMonth]
  rules:
  - {path: backupPlanId, immutable: true, compare: exact, from: code}
  - {path: backupRules.standardSchedule.daysOfWeeks, allowed: [DAY_OF_WEEK_UNSPECIFIED, FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: backupRules.standardSchedule.months, allowed: [APRIL, AUGUST, DECEMBER, FEBRUARY, JANUARY, JULY, JUNE, MARCH, MAY, MONTH_UNSPECIFIED, NOVEMBER, OCTOBER, SEPTEMBER], from: validator}
  - {path: backupRules.standardSchedule.recurrenceType, allowed: [DAILY, HOURLY, MONTHLY, WEEKLY, YEARLY], from: validator}
  - {path: backupRules.standardSchedule.weekDayOfMonth.dayOfWeek, allowed: [DAY_OF_WEEK_UNSPECIFIED, FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: backupRules.standardSchedule.weekDayOfMonth.weekOfMonth, allowed: [FIRST, FOURTH, LAST, SECOND, THIRD, WEEK_OF_MONTH_UNSPECIFIED], from: validator}
  - {path: backupVault, immutable: true, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: logRetentionDays, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-backupdisasterrecovery-backupplanassociation}
spec:
  targets:
  - {pulumi: 'gcp:backupdisasterrecovery:BackupPlanAssociation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_backup_dr_backup_plan_association
    client: cli
    fields: [backupPlan, backupPlanAssociationId, deletionPolicy, location, project, resource, resourceType]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-backupdisasterrecovery-backupvault}
spec:
  targets:
  - {pulumi: 'gcp:backupdisasterrecovery:BackupVault'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_backup_dr_backup_vault
    client: cli
    fields: [accessRestriction, allowMissing, annotations, backupMinimumEnforcedRetentionDuration, backupRetentionInheritance, backupVaultId, deletionPolicy, description, effectiveTime, encryptionConfig, forceDelete, forceUpdate, ignoreBackupPlanReferences, ignoreInactiveDatasources, kmsKeyName, labels, location, project]
  rules:
  - {path: accessRestriction, allowed: [ACCESS_RESTRICTION_UNSPECIFIED, UNRESTRICTED, WITHIN_ORGANIZATION, WITHIN_ORG_BUT_UNRESTRICTED_FOR_BA, WITHIN_PROJECT], from: validator}
  - {path: backupMinimumEnforcedRetentionDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: backupRetentionInheritance, allowed: [BACKUP_RETENTION_INHERITANCE_UNSPECIFIED, INHERIT_VAULT_RETENTION, MATCH_BACKUP_EXPIRE_TIME], from: validator}
  - {path: backupVaultId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-backupdisasterrecovery-managementserver}
spec:
  targets:
  - {pulumi: 'gcp:backupdisasterrecovery:ManagementServer'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_backup_dr_management_server
    client: cli
    fields: [deletionPolicy, location, name, network, networks, peeringMode, project, type]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: networks, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: networks.peeringMode, allowed: [PRIVATE_SERVICE_ACCESS], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [BACKUP_RESTORE], from: validator}
  - {path: type, immutable: true, compare: exact, default: BACKUP_RESTORE, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-backupdisasterrecovery-restoreworkload}
spec:
  targets:
  - {pulumi: 'gcp:backupdisasterrecovery:RestoreWorkload'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_backup_dr_restore_workload
    client: cli
    fields: [acceleratorCount, acceleratorType, accessConfigs, accessMode, advancedMachineFeatures, aliasIpRanges, allocationAffinity, architecture, autoDelete, automaticRestart, backupId, backupVaultId, boot, canIpForward, clearOverridesFieldMask, computeInstanceRestoreProperties, computeInstanceTargetEnvironment, confidentialInstanceConfig, consumeAllocationType, dataSourceId, deleteRestoredInstance, deletionPolicy, deletionProtection, description, deviceName, diskEncryptionKey, diskInterface, diskName, diskRestoreProperties, diskSizeGb, diskTargetEnvironment, diskType, disks, displayDevice, email, enableConfidentialCompute, enableDisplay, enableIntegrityMonitoring, enableNestedVirtualization, enableSecureBoot, enableUefiNetworking, enableVtpm, externalIp, externalIpv6, externalIpv6PrefixLength, guestAccelerators, guestOsFeatures, hostname, index, initializeParams, instanceEncryptionKey, instanceTerminationAction, internalIpv6PrefixLength, ipAddress, ipCidrRange, ipv6AccessConfigs, ipv6AccessType, ipv6Address, items, key, keyRevocationActionType, kind, kmsKeyName, kmsKeyServiceAccount, labels, licenses, localSsdRecoveryTimeout, location, machineType, maxRunDuration, metadata, minCpuPlatform, minNodeCpus, mode, name, nanos, network, networkAttachment, networkInterfaces, networkPerformanceConfig, networkTier, nicType, nodeAffinities, onHostMaintenance, operator, params, physicalBlockSizeBytes, preemptible, privateIpv6GoogleAccess, project, provisionedIops, provisionedThroughput, provisioningModel, publicPtrDomainName, queueCount, rawKey, region, regionDiskTargetEnvironment, replicaZones, requestId, resourceManagerTags, resourcePolicies, rsaEncryptedKey, savedState, scheduling, scopes, seconds, serviceAccounts, setPublicPtr, shieldedInstanceConfig, sizeGb, source, stackType, storagePool, subnetwork, subnetworkRangeName, tags, terminationTime, threadsPerCore, totalEgressBandwidthTier, type, value, values, visibleCoreCount, zone]
  rules:
  - {path: backupId, immutable: true, compare: exact, from: code}
  - {path: backupVaultId, immutable: true, compare: exact, from: code}
  - {path: clearOverridesFieldMask, immutable: true, compare: exact, computed: false, from: code}
  - {path: computeInstanceRestoreProperties, immutable: true, compare: exact, from: code}
  - {path: computeInstanceRestoreProperties.allocationAffinity.consumeAllocationType, allowed: [ANY_RESERVATION, NO_RESERVATION, SPECIFIC_RESERVATION, TYPE_UNSPECIFIED], from: validator}
  - {path: computeInstanceRestoreProperties.disks.diskInterface, allowed: [DISK_INTERFACE_UNSPECIFIED, ISCSI, NVDIMM, NVME, SCSI], from: validator}
  - {path: computeInstanceRestoreProperties.disks.guestOsFeatures.type, allowed: [BARE_METAL_LINUX_COMPATIBLE, FEATURE_TYPE_UNSPECIFIED, GVNIC, IDPF, MULTI_IP_SUBNET, SECURE_BOOT, SEV_CAPABLE, SEV_LIVE_MIGRATABLE, SEV_LIVE_MIGRATABLE_V2, SEV_SNP_CAPABLE, SUSPEND_RESUME_COMPATIBLE, TDX_CAPABLE, UEFI_COMPATIBLE, VIRTIO_SCSI_MULTIQUEUE, WINDOWS], from: validator}
  - {path: computeInstanceRestoreProperties.disks.mode, allowed: [DISK_MODE_UNSPECIFIED, LOCKED, READ_ONLY, READ_WRITE], from: validator}
  - {path: computeInstanceRestoreProperties.disks.savedState, allowed: [DISK_SAVED_STATE_UNSPECIFIED, PRESERVED], from: validator}
  - {path: computeInstanceRestoreProperties.disks.type, allowed: [DISK_TYPE_UNSPECIFIED, PERSISTENT, SCRATCH], from: validator}
  - {path: computeInstanceRestoreProperties.keyRevocationActionType, allowed: [KEY_REVOCATION_ACTION_TYPE_UNSPECIFIED, NONE, STOP], from: validator}
  - {path: computeInstanceRestoreProperties.networkInterfaces.accessConfigs.networkTier, allowed: [NETWORK_TIER_UNSPECIFIED, PREMIUM, STANDARD], from: validator}
  - {path: computeInstanceRestoreProperties.networkInterfaces.accessConfigs.type, allowed: [ACCESS_TYPE_UNSPECIFIED, DIRECT_IPV6, ONE_TO_ONE_NAT], from: validator}
  - {path: computeInstanceRestoreProperties.networkInterfaces.ipv6AccessConfigs.networkTier, allowed: [NETWORK_TIER_UNSPECIFIED, PREMIUM, STANDARD], from: validator}
  - {path: computeInstanceRestoreProperties.networkInterfaces.ipv6AccessConfigs.type, allowed: [ACCESS_TYPE_UNSPECIFIED, DIRECT_IPV6, ONE_TO_ONE_NAT], from: validator}
  - {path: computeInstanceRestoreProperties.networkInterfaces.ipv6AccessType, allowed: [EXTERNAL, INTERNAL, UNSPECIFIED_IPV6_ACCESS_TYPE], from: validator}
  - {path: computeInstanceRestoreProperties.networkInterfaces.nicType, allowed: [GVNIC, NIC_TYPE_UNSPECIFIED, VIRTIO_NET], from: validator}
  - {path: computeInstanceRestoreProperties.networkInterfaces.stackType, allowed: [IPV4_IPV6, IPV4_ONLY, STACK_TYPE_UNSPECIFIED], from: validator}
  - {path: computeInstanceRestoreProperties.networkPerformanceConfig.totalEgressBandwidthTier, allowed: [DEFAULT, TIER_1, TIER_UNSPECIFIED], from: validator}
  - {path: computeInstanceRestoreProperties.privateIpv6GoogleAccess, allowed: [ENABLE_BIDIRECTIONAL_ACCESS_TO_GOOGLE, ENABLE_OUTBOUND_VM_ACCESS_TO_GOOGLE, INHERIT_FROM_SUBNETWORK, INSTANCE_PRIVATE_IPV6_GOOGLE_ACCESS_UNSPECIFIED], from: validator}
  - {path: computeInstanceRestoreProperties.scheduling.instanceTerminationAction, allowed: [DELETE, INSTANCE_TERMINATION_ACTION_UNSPECIFIED, STOP], from: validator}
  - {path: computeInstanceRestoreProperties.scheduling.nodeAffinities.operator, allowed: [IN, NOT_IN, OPERATOR_UNSPECIFIED], from: validator}
  - {path: computeInstanceRestoreProperties.scheduling.onHostMaintenance, allowed: [MIGRATE, ON_HOST_MAINTENANCE_UNSPECIFIED, TERMINATE], from: validator}
  - {path: computeInstanceRestoreProperties.scheduling.provisioningModel, allowed: [PROVISIONING_MODEL_UNSPECIFIED, SPOT, STANDARD], from: validator}
  - {path: computeInstanceTargetEnvironment, immutable: true, compare: exact, from: code}
  - {path: dataSourceId, immutable: true, compare: exact, from: code}
  - {path: deleteRestoredInstance, immutable: true, compare: exact, default: true, from: code}
  - {path: diskRestoreProperties, immutable: true, compare: exact, from: code}
  - {path: diskRestoreProperties.accessMode, allowed: [READ_ONLY_MANY, READ_WRITE_MANY, READ_WRITE_SINGLE], from: validator}
  - {path: diskRestoreProperties.architecture, allowed: [ARCHITECTURE_UNSPECIFIED, ARM64, X86_64], from: validator}
  - {path: diskRestoreProperties.guestOsFeatures.type, allowed: [BARE_METAL_LINUX_COMPATIBLE, FEATURE_TYPE_UNSPECIFIED, GVNIC, IDPF, MULTI_IP_SUBNET, SECURE_BOOT, SEV_CAPABLE, SEV_LIVE_MIGRATABLE, SEV_LIVE_MIGRATABLE_V2, SEV_SNP_CAPABLE, SUSPEND_RESUME_COMPATIBLE, TDX_CAPABLE, UEFI_COMPATIBLE, VIRTIO_SCSI_MULTIQUEUE, WINDOWS], from: validator}
  - {path: diskTargetEnvironment, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: regionDiskTargetEnvironment, immutable: true, compare: exact, from: code}
  - {path: requestId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-backupdisasterrecovery-serviceconfig}
spec:
  targets:
  - {pulumi: 'gcp:backupdisasterrecovery:ServiceConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_backup_dr_service_config
    client: cli
    fields: [location, project, resourceType]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: resourceType, immutable: true, compare: exact, from: code}
