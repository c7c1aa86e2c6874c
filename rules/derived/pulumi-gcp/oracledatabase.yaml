# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-oracledatabase-autonomousdatabase}
spec:
  targets:
  - {pulumi: 'gcp:oracledatabase:AutonomousDatabase'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_oracle_database_autonomous_database
    client: cli
    fields: [adminPassword, automaticBackupsReplicationEnabled, autonomousDatabase, autonomousDatabaseId, backupRetentionPeriodDays, characterSet, cidr, computeCount, cpuCoreCount, customerContacts, dataStorageSizeGb, dataStorageSizeTb, database, dbEdition, dbVersion, dbWorkload, deletionPolicy, deletionProtection, displayName, email, isAutoScalingEnabled, isStorageAutoScalingEnabled, labels, licenseType, localStandbyDbs, location, maintenanceScheduleType, mtlsConnectionRequired, nCharacterSet, network, odbNetwork, odbSubnet, operationsInsightsState, privateEndpointIp, privateEndpointLabel, project, properties, secretId, sourceConfig, vaultId]
  rules:
  - {path: adminPassword, immutable: true, compare: exact, computed: false, from: code}
  - {path: autonomousDatabaseId, immutable: true, compare: exact, from: code}
  - {path: cidr, immutable: true, compare: exact, computed: false, from: code}
  - {path: database, immutable: true, compare: exact, computed: true, from: code}
  - {path: displayName, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: exact, computed: false, from: code}
  - {path: odbNetwork, immutable: true, compare: exact, computed: true, from: code}
  - {path: odbSubnet, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: properties, immutable: true, compare: exact, from: code}
  - {path: sourceConfig, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-oracledatabase-cloudexadatainfrastructure}
spec:
  targets:
  - {pulumi: 'gcp:oracledatabase:CloudExadataInfrastructure'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_oracle_database_cloud_exadata_infrastructure
    client: cli
    fields: [cloudExadataInfrastructureId, computeCount, customActionTimeoutMins, customerContacts, daysOfWeeks, deletionPolicy, deletionProtection, displayName, email, gcpOracleZone, hoursOfDays, isCustomActionTimeoutEnabled, labels, leadTimeWeek, location, maintenanceWindow, months, patchingMode, preference, project, properties, shape, storageCount, totalStorageSizeGb, weeksOfMonths]
  rules:
  - {path: cloudExadataInfrastructureId, immutable: true, compare: exact, from: code}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: gcpOracleZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: properties, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-oracledatabase-cloudvmcluster}
spec:
  targets:
  - {pulumi: 'gcp:oracledatabase:CloudVmCluster'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_oracle_database_cloud_vm_cluster
    client: cli
    fields: [backupOdbSubnet, backupSubnetCidr, cidr, cloudVmClusterId, clusterName, cpuCoreCount, dataStorageSizeTb, dbNodeStorageSizeGb, dbServerOcids, deletionPolicy, deletionProtection, diagnosticsDataCollectionOptions, diagnosticsEventsEnabled, diskRedundancy, displayName, exadataInfrastructure, giVersion, healthMonitoringEnabled, hostnamePrefix, id, incidentLogsEnabled, labels, licenseType, localBackupEnabled, location, memorySizeGb, network, nodeCount, ocpuCount, odbNetwork, odbSubnet, project, properties, sparseDiskgroupEnabled, sshPublicKeys, timeZone, version]
  rules:
  - {path: backupOdbSubnet, immutable: true, compare: exact, computed: true, from: code}
  - {path: backupSubnetCidr, immutable: true, compare: exact, computed: false, from: code}
  - {path: cidr, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudVmClusterId, immutable: true, compare: exact, from: code}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: exadataInfrastructure, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: exact, computed: false, from: code}
  - {path: odbNetwork, immutable: true, compare: exact, computed: true, from: code}
  - {path: odbSubnet, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: properties, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-oracledatabase-dbsystem}
spec:
  targets:
  - {pulumi: 'gcp:oracledatabase:DbSystem'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_oracle_database_db_system
    client: cli
    fields: [adminPassword, autoBackupEnabled, autoFullBackupDay, autoFullBackupWindow, autoIncrementalBackupWindow, backupDeletionPolicy, backupDestinationDetails, characterSet, computeCount, computeModel, dataCollectionOptions, dataStorageSizeGb, database, databaseEdition, databaseId, databaseManagementConfig, dbBackupConfig, dbHome, dbHomeName, dbName, dbSystemId, dbSystemOptions, dbUniqueName, dbVersion, deletionPolicy, deletionProtection, displayName, domain, gcpOracleZone, hostnamePrefix, id, initialDataStorageSizeGb, isDiagnosticsEventsEnabled, isIncidentLogsEnabled, isUnifiedAuditingEnabled, labels, licenseModel, location, memorySizeGb, ncharacterSet, nodeCount, odbNetwork, odbSubnet, pluggableDatabaseId, pluggableDatabaseName, privateIp, project, properties, recoStorageSizeGb, retentionPeriodDays, shape, sshPublicKeys, storageManagement, tdeWalletPassword, timeZone, type]
  rules:
  - {path: dbSystemId, immutable: true, compare: exact, from: code}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: gcpOracleZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: odbNetwork, immutable: true, compare: exact, computed: false, from: code}
  - {path: odbSubnet, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: properties, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-oracledatabase-exadbvmcluster}
spec:
  targets:
  - {pulumi: 'gcp:oracledatabase:ExadbVmCluster'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_oracle_database_exadb_vm_cluster
    client: cli
    fields: [additionalEcpuCountPerNode, backupOdbSubnet, clusterName, dataCollectionOptions, deletionPolicy, deletionProtection, displayName, enabledEcpuCountPerNode, exadbVmClusterId, exascaleDbStorageVault, gridImageId, hostnamePrefix, id, isDiagnosticsEventsEnabled, isHealthMonitoringEnabled, isIncidentLogsEnabled, labels, licenseModel, location, nodeCount, odbNetwork, odbSubnet, project, properties, scanListenerPortTcp, shapeAttribute, sizeInGbsPerNode, sshPublicKeys, timeZone, version, vmFileSystemStorage]
  rules:
  - {path: backupOdbSubnet, immutable: true, compare: exact, from: code}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: exadbVmClusterId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: odbNetwork, immutable: true, compare: exact, computed: false, from: code}
  - {path: odbSubnet, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: properties.additionalEcpuCountPerNode, immutable: true, compare: exact, computed: true, from: code}
  - {path: properties.clusterName, immutable: true, compare: exact, computed: true, from: code}
  - {path: properties.enabledEcpuCountPerNode, immutable: true, compare: exact, from: code}
  - {path: properties.exascaleDbStorageVault, immutable: true, compare: exact, from: code}
  - {path: properties.gridImageId, immutable: true, compare: exact, from: code}
  - {path: properties.hostnamePrefix, immutable: true, compare: exact, from: code}
  - {path: properties.licenseModel, immutable: true, compare: exact, computed: true, from: code}
  - {path: properties.scanListenerPortTcp, immutable: true, compare: exact, computed: true, from: code}
  - {path: properties.shapeAttribute, immutable: true, compare: exact, from: code}
  - {path: properties.sshPublicKeys, immutable: true, compare: exact, listType: ordered, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-oracledatabase-exascaledbstoragevault}
spec:
  targets:
  - {pulumi: 'gcp:oracledatabase:ExascaleDbStorageVault'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_oracle_database_exascale_db_storage_vault
    client: cli
    fields: [additionalFlashCachePercent, deletionPolicy, deletionProtection, displayName, exascaleDbStorageDetails, exascaleDbStorageVaultId, gcpOracleZone, id, labels, location, project, properties, timeZone, totalSizeGbs, version]
  rules:
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: exascaleDbStorageVaultId, immutable: true, compare: exact, from: code}
  - {path: gcpOracleZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: properties, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-oracledatabase-odbnetwork}
spec:
  targets:
  - {pulumi: 'gcp:oracledatabase:OdbNetwork'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_oracle_database_odb_network
    client: cli
    fields: [deletionPolicy, deletionProtection, gcpOracleZone, labels, location, network, odbNetworkId, project]
  rules:
  - {path: gcpOracleZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: odbNetworkId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-oracledatabase-odbsubnet}
spec:
  targets:
  - {pulumi: 'gcp:oracledatabase:OdbSubnet'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_oracle_database_odb_subnet
    client: cli
    fields: [cidrRange, deletionPolicy, deletionProtection, labels, location, odbSubnetId, odbnetwork, project, purpose]
  rules:
  - {path: cidrRange, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: odbSubnetId, immutable: true, compare: exact, from: code}
  - {path: odbnetwork, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: purpose, immutable: true, compare: exact, from: code}
