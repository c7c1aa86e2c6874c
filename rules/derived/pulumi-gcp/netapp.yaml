# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-netapp-activedirectory}
spec:
  targets:
  - {pulumi: 'gcp:netapp:ActiveDirectory'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_netapp_active_directory
    client: cli
    fields: [administrators, aesEncryption, backupOperators, deletionPolicy, description, dns, domain, encryptDcConnections, kdcHostname, kdcIp, labels, ldapSigning, location, name, netBiosPrefix, nfsUsersWithLdap, organizationalUnit, password, project, securityOperators, site, username]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-netapp-backup}
spec:
  targets:
  - {pulumi: 'gcp:netapp:Backup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_netapp_backup
    client: cli
    fields: [deletionPolicy, description, labels, location, name, ontapSource, project, sourceSnapshot, sourceVolume, vaultName]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceVolume, immutable: true, severity: warning, from: code}
  - {path: vaultName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-netapp-backuppolicy}
spec:
  targets:
  - {pulumi: 'gcp:netapp:BackupPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_netapp_backup_policy
    client: cli
    fields: [dailyBackupLimit, deletionPolicy, description, enabled, labels, location, monthlyBackupLimit, name, project, weeklyBackupLimit]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-netapp-backupvault}
spec:
  targets:
  - {pulumi: 'gcp:netapp:BackupVault'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_netapp_backup_vault
    client: cli
    fields: [backupMinimumEnforcedRetentionDays, backupRegion, backupRetentionPolicy, backupVaultType, dailyBackupImmutable, deletionPolicy, description, kmsConfig, labels, location, manualBackupImmutable, monthlyBackupImmutable, name, project, weeklyBackupImmutable]
  rules:
  - {path: backupVaultType, allowed: [BACKUP_VAULT_TYPE_UNSPECIFIED, CROSS_REGION, IN_REGION], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-netapp-hostgroup}
spec:
  targets:
  - {pulumi: 'gcp:netapp:HostGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_netapp_host_group
    client: cli
    fields: [deletionPolicy, description, hosts, labels, location, name, osType, project, type]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: osType, allowed: [ESXI, LINUX, WINDOWS], from: validator}
  - {path: osType, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [ISCSI_INITIATOR], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-netapp-kmsconfig}
spec:
  targets:
  - {pulumi: 'gcp:netapp:Kmsconfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_netapp_kmsconfig
    client: cli
    fields: [cryptoKeyName, deletionPolicy, description, labels, location, name, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-netapp-storagepool}
spec:
  targets:
  - {pulumi: 'gcp:netapp:StoragePool'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_netapp_storage_pool
    client: cli
    fields: [activeDirectory, allowAutoTiering, capacityGib, customPerformanceEnabled, deletionPolicy, description, enableHotTierAutoResize, hotTierSizeGib, kmsConfig, labels, ldapEnabled, location, mode, name, network, project, qosType, replicaZone, scaleTier, scaleType, serviceLevel, totalIops, totalThroughputMibps, type, zone]
  rules:
  - {path: customPerformanceEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsConfig, immutable: true, compare: exact, computed: false, from: code}
  - {path: ldapEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: mode, allowed: [DEFAULT, MODE_UNSPECIFIED, ONTAP], from: validator}
  - {path: mode, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, severity: warning, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: qosType, allowed: [AUTO, MANUAL, QOS_TYPE_UNSPECIFIED], from: validator}
  - {path: scaleType, allowed: [SCALE_TYPE_DEFAULT, SCALE_TYPE_SCALEOUT, SCALE_TYPE_UNSPECIFIED], from: validator}
  - {path: scaleType, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceLevel, allowed: [EXTREME, FLEX, PREMIUM, STANDARD], from: validator}
  - {path: serviceLevel, immutable: true, compare: exact, from: code}
  - {path: type, allowed: [FILE, STORAGE_POOL_TYPE_UNSPECIFIED, UNIFIED], from: validator}
  - {path: type, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-netapp-volume}
spec:
  targets:
  - {pulumi: 'gcp:netapp:Volume'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_netapp_volume
    client: cli
    fields: [accessType, allowedClients, anonUid, backupConfig, backupPolicies, backupVault, blockDevices, cacheConfig, cacheParameters, capacityGib, cifsChangeNotifyEnabled, clusterLocation, constituentCount, coolingThresholdDays, dailySchedule, day, daysOfMonth, deletionPolicy, description, enableGlobalFileLock, enabled, exportPolicy, hasRootAccess, hostGroups, hotTierBypassModeEnabled, hour, hourlySchedule, hybridReplicationParameters, hybridReplicationType, kerberos5ReadOnly, kerberos5ReadWrite, kerberos5iReadOnly, kerberos5iReadWrite, kerberos5pReadOnly, kerberos5pReadWrite, kerberosEnabled, labels, largeCapacity, largeCapacityConfig, largeVolumeConstituentCount, location, minute, monthlySchedule, multipleEndpoints, name, nfsv3, nfsv4, osType, peerClusterName, peerIpAddresses, peerSvmName, peerVolumeName, peeringCommandExpiryTime, project, protocols, replication, replicationSchedule, restoreParameters, restrictedActions, rules, scheduledBackupEnabled, securityStyle, shareName, smbSettings, snapshotDirectory, snapshotPolicy, snapshotsToKeep, sourceBackup, sourceSnapshot, squashMode, storagePool, throughputMibps, tierAction, tieringPolicy, unixPermissions, weeklySchedule]
  rules:
  - {path: blockDevices.osType, allowed: [ESXI, LINUX, WINDOWS], from: validator}
  - {path: exportPolicy.rules, required: true, from: schema}
  - {path: exportPolicy.rules.accessType, allowed: [READ_NONE, READ_ONLY, READ_WRITE], from: validator}
  - {path: exportPolicy.rules.squashMode, allowed: [ALL_SQUASH, NO_ROOT_SQUASH, ROOT_SQUASH, SQUASH_MODE_UNSPECIFIED], from: validator}
  - {path: hybridReplicationParameters.hybridReplicationType, allowed: [CONTINUOUS_REPLICATION, MIGRATION, ONPREM_REPLICATION, REVERSE_ONPREM_REPLICATION], from: validator}
  - {path: hybridReplicationParameters.replicationSchedule, allowed: [DAILY, EVERY_10_MINUTES, HOURLY], from: validator}
  - {path: kerberosEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: largeCapacity, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: protocols, allowed: [ISCSI, NFSV3, NFSV4, SMB], from: validator}
  - {path: protocols, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: restoreParameters, exactlyOneOf: [sourceBackup, sourceSnapshot], from: validator}
  - {path: restoreParameters, immutable: true, compare: exact, from: code}
  - {path: restrictedActions, allowed: [DELETE], from: validator}
  - {path: securityStyle, allowed: [NTFS, UNIX], from: validator}
  - {path: securityStyle, immutable: true, compare: exact, computed: true, from: code}
  - {path: shareName, immutable: true, compare: exact, computed: false, from: code}
  - {path: smbSettings, allowed: [ACCESS_BASED_ENUMERATION, BROWSABLE, CHANGE_NOTIFY, CONTINUOUSLY_AVAILABLE, ENCRYPT_DATA, NON_BROWSABLE, OPLOCKS, SHOW_PREVIOUS_VERSIONS, SHOW_SNAPSHOT], from: validator}
  - {path: tieringPolicy.tierAction, allowed: [ENABLED, PAUSED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-netapp-volumequotarule}
spec:
  targets:
  - {pulumi: 'gcp:netapp:VolumeQuotaRule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_netapp_volume_quota_rule
    client: cli
    fields: [deletionPolicy, description, diskLimitMib, labels, location, name, project, target, type, volumeName]
  rules:
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [DEFAULT_GROUP_QUOTA, DEFAULT_USER_QUOTA, INDIVIDUAL_GROUP_QUOTA, INDIVIDUAL_USER_QUOTA], from: validator}
  - {path: volumeName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-netapp-volumereplication}
spec:
  targets:
  - {pulumi: 'gcp:netapp:VolumeReplication'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_netapp_volume_replication
    client: cli
    fields: [coolingThresholdDays, deleteDestinationVolume, deletionPolicy, description, destinationVolumeParameters, forceStopping, labels, location, name, project, replicationEnabled, replicationSchedule, shareName, storagePool, tierAction, tieringPolicy, volumeId, volumeName, waitForMirror]
  rules:
  - {path: destinationVolumeParameters.description, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationVolumeParameters.shareName, immutable: true, compare: exact, computed: true, from: code}
  - {path: destinationVolumeParameters.storagePool, immutable: true, compare: exact, from: code}
  - {path: destinationVolumeParameters.tieringPolicy.tierAction, allowed: [ENABLED, PAUSED], from: validator}
  - {path: destinationVolumeParameters.volumeId, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: replicationSchedule, allowed: [DAILY, EVERY_10_MINUTES, HOURLY], from: validator}
  - {path: volumeName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-netapp-volumesnapshot}
spec:
  targets:
  - {pulumi: 'gcp:netapp:VolumeSnapshot'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_netapp_volume_snapshot
    client: cli
    fields: [deletionPolicy, description, labels, location, name, project, volumeName]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: volumeName, immutable: true, compare: exact, from: code}
