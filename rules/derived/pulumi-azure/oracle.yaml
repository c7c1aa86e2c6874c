# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-oracle-autonomousdatabase}
spec:
  targets:
  - {pulumi: 'azure:oracle:AutonomousDatabase'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_oracle_autonomous_database
    client: cli
    fields: [adminPassword, allowedIps, autoScalingEnabled, autoScalingForStorageEnabled, backupRetentionPeriodInDays, characterSet, computeCount, computeModel, customerContacts, dataStorageSizeInTbs, dbVersion, dbWorkload, displayName, enabled, licenseModel, location, longTermBackupSchedule, mtlsConnectionRequired, name, nationalCharacterSet, repeatCadence, resourceGroupName, retentionPeriodInDays, subnetId, tags, timeOfBackup, virtualNetworkId]
  rules:
  - {path: adminPassword, format: arn, from: trial}
  - {path: allowedIps, format: ipv4, from: validator}
  - {path: backupRetentionPeriodInDays, range: {min: 1, max: 60}, from: validator}
  - {path: characterSet, immutable: true, compare: exact, from: code}
  - {path: computeCount, range: {min: 2, max: 512}, from: validator}
  - {path: computeModel, immutable: true, compare: exact, from: code}
  - {path: customerContacts, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: customerContacts, pattern: '^.+@.+$', from: validator}
  - {path: dataStorageSizeInTbs, range: {min: 1, max: 384}, from: validator}
  - {path: dbVersion, immutable: true, compare: exact, from: code}
  - {path: dbWorkload, allowed: [AJD, APEX, DW, OLTP], from: validator}
  - {path: dbWorkload, immutable: true, compare: exact, from: code}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, length: {max: 30}, from: validator}
  - {path: displayName, pattern: '^[^0-9 !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-][^ !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-]*$', from: trial}
  - {path: licenseModel, allowed: [BringYourOwnLicense, LicenseIncluded], from: validator}
  - {path: licenseModel, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: longTermBackupSchedule.repeatCadence, allowed: [Monthly, OneTime, Weekly, Yearly], from: validator}
  - {path: longTermBackupSchedule.retentionPeriodInDays, range: {min: 90, max: 2558}, from: validator}
  - {path: longTermBackupSchedule.timeOfBackup, format: date-time, from: validator}
  - {path: mtlsConnectionRequired, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 30}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^0-9 !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-][^ !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-]*$', from: trial}
  - {path: nationalCharacterSet, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: virtualNetworkId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-oracle-autonomousdatabasebackup}
spec:
  targets:
  - {pulumi: 'azure:oracle:AutonomousDatabaseBackup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_oracle_autonomous_database_backup
    client: cli
    fields: [autonomousDatabaseId, name, retentionPeriodInDays, type]
  rules:
  - {path: autonomousDatabaseId, immutable: true, compare: exact, from: code}
  - {path: autonomousDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Oracle\.Database/autonomousDatabases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Oracle.Database/autonomousDatabases/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 30}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^0-9 !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-][^ !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-]*$', from: trial}
  - {path: retentionPeriodInDays, range: {min: 90, max: 3650}, from: validator}
  - {path: type, allowed: [LongTerm], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-oracle-autonomousdatabaseclonefrombackup}
spec:
  targets:
  - {pulumi: 'azure:oracle:AutonomousDatabaseCloneFromBackup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_oracle_autonomous_database_clone_from_backup
    client: cli
    fields: [adminPassword, allowedIpAddresses, autoScalingEnabled, autoScalingForStorageEnabled, backupRetentionPeriodInDays, backupTimestamp, characterSet, cloneType, computeCount, computeModel, customerContacts, dataStorageSizeInTb, databaseVersion, databaseWorkload, displayName, licenseModel, location, mtlsConnectionRequired, name, nationalCharacterSet, resourceGroupName, sourceAutonomousDatabaseId, subnetId, tags, virtualNetworkId]
  rules:
  - {exactlyOneOf: [allowedIpAddresses, virtualNetworkId], from: validator}
  - {path: adminPassword, format: arn, from: trial}
  - {path: adminPassword, immutable: true, compare: exact, from: code}
  - {path: allowedIpAddresses, format: [ip, cidr], from: validator}
  - {path: allowedIpAddresses, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: autoScalingEnabled, immutable: true, compare: exact, from: code}
  - {path: autoScalingForStorageEnabled, immutable: true, compare: exact, from: code}
  - {path: backupRetentionPeriodInDays, immutable: true, compare: exact, from: code}
  - {path: backupRetentionPeriodInDays, range: {min: 1, max: 60}, from: validator}
  - {path: backupTimestamp, format: date-time, mayBeEmpty: false, from: validator}
  - {path: backupTimestamp, immutable: true, compare: exact, computed: false, from: code}
  - {path: characterSet, immutable: true, compare: exact, from: code}
  - {path: cloneType, allowed: [Full, Metadata], from: validator}
  - {path: cloneType, immutable: true, compare: exact, from: code}
  - {path: computeCount, immutable: true, compare: exact, from: code}
  - {path: computeCount, range: {min: 2, max: 512}, from: validator}
  - {path: computeModel, immutable: true, compare: exact, from: code}
  - {path: customerContacts, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: customerContacts, pattern: '^.+@.+$', from: validator}
  - {path: dataStorageSizeInTb, immutable: true, compare: exact, from: code}
  - {path: dataStorageSizeInTb, range: {min: 1, max: 384}, from: validator}
  - {path: databaseVersion, immutable: true, compare: exact, from: code}
  - {path: databaseWorkload, allowed: [AJD, APEX, DW, OLTP], from: validator}
  - {path: databaseWorkload, immutable: true, compare: exact, from: code}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, length: {max: 255}, from: validator}
  - {path: licenseModel, allowed: [BringYourOwnLicense, LicenseIncluded], from: validator}
  - {path: licenseModel, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: mtlsConnectionRequired, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 30}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^0-9 !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-][^ !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-]*$', from: trial}
  - {path: nationalCharacterSet, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sourceAutonomousDatabaseId, immutable: true, from: code}
  - {path: sourceAutonomousDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Oracle\.Database/autonomousDatabases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Oracle.Database/autonomousDatabases/...`', from: validator}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, requires: [virtualNetworkId], from: validator}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkId, requires: [subnetId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-oracle-autonomousdatabaseclonefromdatabase}
spec:
  targets:
  - {pulumi: 'azure:oracle:AutonomousDatabaseCloneFromDatabase'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_oracle_autonomous_database_clone_from_database
    client: cli
    fields: [adminPassword, allowedIpAddresses, autoScalingEnabled, autoScalingForStorageEnabled, backupRetentionPeriodInDays, characterSet, cloneType, computeCount, computeModel, customerContacts, dataStorageSizeInTb, databaseVersion, databaseWorkload, displayName, licenseModel, location, mtlsConnectionRequired, name, nationalCharacterSet, refreshableModel, resourceGroupName, sourceAutonomousDatabaseId, subnetId, tags, virtualNetworkId]
  rules:
  - {exactlyOneOf: [allowedIpAddresses, virtualNetworkId], from: validator}
  - {path: adminPassword, format: arn, from: trial}
  - {path: adminPassword, immutable: true, compare: exact, from: code}
  - {path: allowedIpAddresses, format: [ip, cidr], from: validator}
  - {path: allowedIpAddresses, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: autoScalingEnabled, immutable: true, compare: exact, from: code}
  - {path: autoScalingForStorageEnabled, immutable: true, compare: exact, from: code}
  - {path: backupRetentionPeriodInDays, immutable: true, compare: exact, from: code}
  - {path: backupRetentionPeriodInDays, range: {min: 1, max: 60}, from: validator}
  - {path: characterSet, immutable: true, compare: exact, from: code}
  - {path: cloneType, allowed: [Full, Metadata], from: validator}
  - {path: cloneType, immutable: true, compare: exact, from: code}
  - {path: computeCount, immutable: true, compare: exact, from: code}
  - {path: computeCount, range: {min: 2, max: 512}, from: validator}
  - {path: computeModel, immutable: true, compare: exact, from: code}
  - {path: customerContacts, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: customerContacts, pattern: '^.+@.+$', from: validator}
  - {path: dataStorageSizeInTb, immutable: true, compare: exact, from: code}
  - {path: dataStorageSizeInTb, range: {min: 1, max: 384}, from: validator}
  - {path: databaseVersion, immutable: true, compare: exact, from: code}
  - {path: databaseWorkload, allowed: [AJD, APEX, DW, OLTP], from: validator}
  - {path: databaseWorkload, immutable: true, compare: exact, from: code}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, length: {max: 255}, from: validator}
  - {path: licenseModel, allowed: [BringYourOwnLicense, LicenseIncluded], from: validator}
  - {path: licenseModel, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: mtlsConnectionRequired, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 30}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^0-9 !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-][^ !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-]*$', from: trial}
  - {path: nationalCharacterSet, immutable: true, compare: exact, from: code}
  - {path: refreshableModel, allowed: [Automatic, Manual], mayBeEmpty: false, from: validator}
  - {path: refreshableModel, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sourceAutonomousDatabaseId, immutable: true, from: code}
  - {path: sourceAutonomousDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Oracle\.Database/autonomousDatabases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Oracle.Database/autonomousDatabases/...`', from: validator}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, requires: [virtualNetworkId], from: validator}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkId, requires: [subnetId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-oracle-cloudvmcluster}
spec:
  targets:
  - {pulumi: 'azure:oracle:CloudVmCluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_oracle_cloud_vm_cluster
    client: cli
    fields: [backupSubnetCidr, cloudExadataInfrastructureId, clusterName, cpuCoreCount, dataCollectionOptions, dataStoragePercentage, dataStorageSizeInTbs, dbNodeStorageSizeInGbs, dbServers, diagnosticsEventsEnabled, displayName, domain, fileSystemConfigurations, giVersion, healthMonitoringEnabled, hostname, incidentLogsEnabled, licenseModel, localBackupEnabled, location, memorySizeInGbs, mountPoint, name, resourceGroupName, scanListenerPortTcp, scanListenerPortTcpSsl, sizeInGb, sparseDiskgroupEnabled, sshPublicKeys, subnetId, systemVersion, tags, timeZone, virtualNetworkId, zoneId]
  rules:
  - {path: backupSubnetCidr, format: cidr, mayBeEmpty: false, from: validator}
  - {path: backupSubnetCidr, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudExadataInfrastructureId, immutable: true, compare: exact, from: code}
  - {path: cloudExadataInfrastructureId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Oracle\.Database/cloudExadataInfrastructures/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Oracle.Database/cloudExadataInfrastructures/...`', from: validator}
  - {path: clusterName, immutable: true, compare: exact, computed: true, from: code}
  - {path: cpuCoreCount, immutable: true, compare: exact, from: code}
  - {path: cpuCoreCount, range: {min: 2}, from: validator}
  - {path: dataCollectionOptions, immutable: true, compare: exact, from: code}
  - {path: dataStoragePercentage, immutable: true, compare: exact, computed: true, from: code}
  - {path: dataStoragePercentage, range: {min: 35, max: 80}, from: validator}
  - {path: dataStorageSizeInTbs, immutable: true, compare: exact, computed: true, from: code}
  - {path: dataStorageSizeInTbs, range: {min: 2, max: 192}, from: validator}
  - {path: dbNodeStorageSizeInGbs, immutable: true, compare: exact, computed: true, from: code}
  - {path: dbServers, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, length: {max: 255}, from: validator}
  - {path: displayName, pattern: '^[^0-9 $*./-](?s:.)*$', from: trial}
  - {path: domain, immutable: true, compare: exact, computed: true, from: code}
  - {path: giVersion, immutable: true, compare: exact, from: code}
  - {path: hostname, immutable: true, compare: exact, from: code}
  - {path: licenseModel, immutable: true, compare: exact, from: code}
  - {path: localBackupEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: memorySizeInGbs, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^0-9 $*./-](?s:.)*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: scanListenerPortTcp, immutable: true, compare: exact, default: 1521, from: code}
  - {path: scanListenerPortTcp, range: {min: 1024, max: 8999}, from: validator}
  - {path: scanListenerPortTcpSsl, immutable: true, compare: exact, default: 2484, from: code}
  - {path: scanListenerPortTcpSsl, range: {min: 1024, max: 8999}, from: validator}
  - {path: sparseDiskgroupEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: sshPublicKeys, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: systemVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: systemVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: timeZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: virtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
  - {path: zoneId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-oracle-exadatainfrastructure}
spec:
  targets:
  - {pulumi: 'azure:oracle:ExadataInfrastructure'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_oracle_exadata_infrastructure
    client: cli
    fields: [computeCount, customerContacts, databaseServerType, daysOfWeeks, displayName, hoursOfDays, leadTimeInWeeks, location, maintenanceWindows, months, name, patchingMode, preference, resourceGroupName, shape, storageCount, storageServerType, tags, weeksOfMonths, zones]
  rules:
  - {path: computeCount, immutable: true, compare: exact, from: code}
  - {path: computeCount, range: {min: 2, max: 32}, from: validator}
  - {path: customerContacts, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: databaseServerType, immutable: true, compare: exact, computed: true, from: code}
  - {path: databaseServerType, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, length: {max: 255}, from: validator}
  - {path: displayName, pattern: '^[^0-9 $*./-](?s:.)*$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maintenanceWindows, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: maintenanceWindows.daysOfWeeks, length: {min: 1}, severity: warning, from: validator}
  - {path: maintenanceWindows.hoursOfDays, range: {min: 0, max: 20}, from: validator}
  - {path: maintenanceWindows.leadTimeInWeeks, range: {min: 1, max: 4}, from: validator}
  - {path: maintenanceWindows.months, length: {min: 1}, severity: warning, from: validator}
  - {path: maintenanceWindows.patchingMode, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maintenanceWindows.preference, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maintenanceWindows.weeksOfMonths, range: {min: 1, max: 4}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: shape, immutable: true, compare: exact, from: code}
  - {path: storageCount, immutable: true, compare: exact, from: code}
  - {path: storageCount, range: {min: 3, max: 64}, from: validator}
  - {path: storageServerType, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageServerType, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: zones, immutable: true, listType: set, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-oracle-exascaledatabasestoragevault}
spec:
  targets:
  - {pulumi: 'azure:oracle:ExascaleDatabaseStorageVault'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_oracle_exascale_database_storage_vault
    client: cli
    fields: [additionalFlashCachePercentage, description, displayName, highCapacityDatabaseStorage, location, name, resourceGroupName, tags, timeZone, totalSizeInGb, zones]
  rules:
  - {path: additionalFlashCachePercentage, immutable: true, compare: exact, from: code}
  - {path: additionalFlashCachePercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: description, immutable: true, compare: exact, computed: true, from: code}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, length: {max: 255}, from: validator}
  - {path: displayName, pattern: '^[a-zA-Z_][a-zA-Z0-9_-]*$', from: trial}
  - {path: highCapacityDatabaseStorage, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z_][a-zA-Z0-9_-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: timeZone, immutable: true, compare: exact, default: UTC, from: code}
  - {path: zones, immutable: true, listType: set, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-oracle-resourceanchor}
spec:
  targets:
  - {pulumi: 'azure:oracle:ResourceAnchor'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_oracle_resource_anchor
    client: cli
    fields: [name, resourceGroupName, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 24}, from: validator}
  - {path: name, pattern: '^[^ !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
