# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-netapp-account}
spec:
  targets:
  - {pulumi: 'azure:netapp:Account'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_account
    client: cli
    fields: [activeDirectory, aesEncryptionEnabled, dnsServers, domain, identity, identityIds, kerberosAdName, kerberosKdcIp, ldapOverTlsEnabled, ldapSigningEnabled, localNfsUsersWithLdapAllowed, location, name, organizationalUnit, password, resourceGroupName, serverRootCaCertificate, siteName, smbServerName, tags, type, username]
  rules:
  - {path: activeDirectory.dnsServers, format: ipv4, from: validator}
  - {path: activeDirectory.domain, length: {max: 255}, from: validator}
  - {path: activeDirectory.domain, pattern: '^[a-zA-Z0-9().-]+$', from: trial}
  - {path: activeDirectory.kerberosKdcIp, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: activeDirectory.ldapOverTlsEnabled, requires: [serverRootCaCertificate], from: validator}
  - {path: activeDirectory.serverRootCaCertificate, requires: [ldapOverTlsEnabled], from: validator}
  - {path: activeDirectory.smbServerName, length: {max: 10}, from: validator}
  - {path: activeDirectory.smbServerName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-netapp-accountencryption}
spec:
  targets:
  - {pulumi: 'azure:netapp:AccountEncryption'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_account_encryption
    client: cli
    fields: [crossTenantKeyVaultResourceId, encryptionKey, federatedClientId, netappAccountId, systemAssignedIdentityPrincipalId, userAssignedIdentityId]
  rules:
  - {path: crossTenantKeyVaultResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', mayBeEmpty: false, from: validator}
  - {path: crossTenantKeyVaultResourceId, requires: [federatedClientId], from: validator}
  - {path: encryptionKey, pattern: '(?i)^https://[^/]', from: validator}
  - {path: federatedClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: federatedClientId, requires: [crossTenantKeyVaultResourceId], from: validator}
  - {path: netappAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.NetApp/netAppAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.NetApp/netAppAccounts/...`', from: validator}
  - {path: systemAssignedIdentityPrincipalId, forbids: [userAssignedIdentityId], from: validator}
  - {path: systemAssignedIdentityPrincipalId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-netapp-backuppolicy}
spec:
  targets:
  - {pulumi: 'azure:netapp:BackupPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_backup_policy
    client: cli
    fields: [accountName, dailyBackupsToKeep, enabled, location, monthlyBackupsToKeep, name, resourceGroupName, tags, weeklyBackupsToKeep]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 64}, from: validator}
  - {path: accountName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: dailyBackupsToKeep, range: {min: 2, max: 1019}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: monthlyBackupsToKeep, range: {min: 0, max: 1019}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: weeklyBackupsToKeep, range: {min: 0, max: 1019}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-netapp-backupvault}
spec:
  targets:
  - {pulumi: 'azure:netapp:BackupVault'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_backup_vault
    client: cli
    fields: [accountName, location, name, resourceGroupName, tags]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 64}, from: validator}
  - {path: accountName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-netapp-pool}
spec:
  targets:
  - {pulumi: 'azure:netapp:Pool'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_pool
    client: cli
    fields: [accountName, coolAccessEnabled, customThroughputMibps, encryptionType, location, name, qosType, resourceGroupName, serviceLevel, sizeInTb, tags]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 64}, from: validator}
  - {path: accountName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: customThroughputMibps, range: {min: 128}, from: validator}
  - {path: encryptionType, allowed: [Double, Single], mayBeEmpty: false, from: validator}
  - {path: encryptionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: qosType, allowed: [Auto, Manual], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serviceLevel, allowed: [Flexible, Premium, Standard, Ultra], from: validator}
  - {path: serviceLevel, immutable: true, compare: exact, from: code}
  - {path: sizeInTb, range: {min: 1, max: 2048}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-netapp-snapshot}
spec:
  targets:
  - {pulumi: 'azure:netapp:Snapshot'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_snapshot
    client: cli
    fields: [accountName, location, name, poolName, resourceGroupName, volumeName]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 64}, from: validator}
  - {path: accountName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: poolName, immutable: true, compare: exact, from: code}
  - {path: poolName, length: {min: 3, max: 64}, from: validator}
  - {path: poolName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: volumeName, immutable: true, compare: exact, from: code}
  - {path: volumeName, length: {max: 64}, from: validator}
  - {path: volumeName, pattern: '^[a-zA-Z][a-zA-Z0-9_-]*$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-netapp-snapshotpolicy}
spec:
  targets:
  - {pulumi: 'azure:netapp:SnapshotPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_snapshot_policy
    client: cli
    fields: [accountName, dailySchedule, daysOfMonths, daysOfWeeks, enabled, hour, hourlySchedule, location, minute, monthlySchedule, name, resourceGroupName, snapshotsToKeep, tags, weeklySchedule]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 64}, from: validator}
  - {path: accountName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: dailySchedule.hour, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: dailySchedule.minute, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: dailySchedule.snapshotsToKeep, range: {min: 0, max: 255}, from: validator}
  - {path: hourlySchedule.minute, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: hourlySchedule.snapshotsToKeep, range: {min: 0, max: 255}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: monthlySchedule.daysOfMonths, items: {max: 30}, from: validator}
  - {path: monthlySchedule.daysOfMonths, range: {min: 1, max: 30}, from: validator}
  - {path: monthlySchedule.hour, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: monthlySchedule.minute, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: monthlySchedule.snapshotsToKeep, range: {min: 0, max: 255}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: weeklySchedule.daysOfWeeks, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: weeklySchedule.daysOfWeeks, items: {max: 7}, from: validator}
  - {path: weeklySchedule.hour, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: weeklySchedule.minute, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: weeklySchedule.snapshotsToKeep, range: {min: 0, max: 255}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-netapp-volume}
spec:
  targets:
  - {pulumi: 'azure:netapp:Volume'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_volume
    client: cli
    fields: [acceptGrowCapacityPoolForShortTermCloneSplit, accountName, allowedClients, azureVmwareDataStoreEnabled, backupPolicyId, backupVaultId, coolAccess, coolnessPeriodInDays, createFromSnapshotResourceId, dataProtectionAdvancedRansomware, dataProtectionBackupPolicy, dataProtectionReplication, dataProtectionSnapshotPolicy, encryptionKeySource, endpointType, exportPolicyRules, kerberos5ReadOnlyEnabled, kerberos5ReadWriteEnabled, kerberos5iReadOnlyEnabled, kerberos5iReadWriteEnabled, kerberos5pReadOnlyEnabled, kerberos5pReadWriteEnabled, kerberosEnabled, keyVaultPrivateEndpointId, largeVolumeEnabled, location, name, networkFeatures, policyEnabled, poolName, protectionEnabled, protocol, protocols, protocolsEnabled, remoteVolumeLocation, remoteVolumeResourceId, replicationFrequency, resourceGroupName, retrievalPolicy, rootAccessEnabled, ruleIndex, securityStyle, serviceLevel, smb3ProtocolEncryptionEnabled, smbAccessBasedEnumerationEnabled, smbContinuousAvailabilityEnabled, smbNonBrowsableEnabled, snapshotDirectoryVisible, snapshotPolicyId, storageQuotaInGb, subnetId, tags, throughputInMibps, tieringPolicy, unixReadOnly, unixReadWrite, volumePath, zone]
  rules:
  - {path: acceptGrowCapacityPoolForShortTermCloneSplit, allowed: [Accepted, Declined], mayBeEmpty: false, from: validator}
  - {path: acceptGrowCapacityPoolForShortTermCloneSplit, immutable: true, compare: exact, computed: false, from: code}
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 64}, from: validator}
  - {path: accountName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: azureVmwareDataStoreEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: coolAccess.coolnessPeriodInDays, range: {min: 2, max: 183}, from: validator}
  - {path: coolAccess.retrievalPolicy, allowed: [Default, Never, OnRead], from: validator}
  - {path: coolAccess.tieringPolicy, allowed: [Auto, SnapshotOnly], from: validator}
  - {path: createFromSnapshotResourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: createFromSnapshotResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.NetApp/netAppAccounts/[^/]+/capacityPools/[^/]+/volumes/[^/]+/snapshots/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.NetApp/netAppAccounts/.../capacityPools/.../volumes/.../snapshots/...`', mayBeEmpty: false, from: validator}
  - {path: dataProtectionBackupPolicy.backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: dataProtectionBackupPolicy.backupVaultId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: dataProtectionReplication.endpointType, allowed: [dst], mayBeEmpty: false, from: validator}
  - {path: dataProtectionReplication.remoteVolumeLocation, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: dataProtectionReplication.remoteVolumeResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: dataProtectionReplication.replicationFrequency, allowed: ['10minutes', daily, hourly], from: validator}
  - {path: dataProtectionSnapshotPolicy.snapshotPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: encryptionKeySource, allowed: [Microsoft.KeyVault, Microsoft.NetApp], mayBeEmpty: false, from: validator}
  - {path: encryptionKeySource, immutable: true, compare: exact, computed: true, from: code}
  - {path: exportPolicyRules, items: {max: 5}, from: schema}
  - {path: exportPolicyRules.allowedClients, format: [ip, cidr], from: validator}
  - {path: exportPolicyRules.protocol, allowed: [CIFS, NFSv3, NFSv4.1], mayBeEmpty: false, from: validator}
  - {path: exportPolicyRules.protocolsEnabled, allowed: [CIFS, NFSv3, NFSv4.1], mayBeEmpty: false, from: validator}
  - {path: exportPolicyRules.ruleIndex, range: {min: 1, max: 5}, from: validator}
  - {path: kerberosEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultPrivateEndpointId, immutable: true, compare: exact, computed: true, from: code}
  - {path: keyVaultPrivateEndpointId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: keyVaultPrivateEndpointId, requires: [encryptionKeySource], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_-]*$', from: trial}
  - {path: networkFeatures, allowed: [Basic, Standard], mayBeEmpty: false, from: validator}
  - {path: poolName, length: {min: 3, max: 64}, from: validator}
  - {path: poolName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: protocols, allowed: [CIFS, NFSv3, NFSv4.1], from: validator}
  - {path: protocols, items: {max: 2}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: securityStyle, allowed: [ntfs, unix], mayBeEmpty: false, from: validator}
  - {path: securityStyle, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceLevel, allowed: [Flexible, Premium, Standard, Ultra], from: validator}
  - {path: smb3ProtocolEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: smbContinuousAvailabilityEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageQuotaInGb, range: {min: 50, max: 1048576}, from: validator}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: throughputInMibps, range: {min: 1}, from: validator}
  - {path: volumePath, immutable: true, compare: exact, from: code}
  - {path: volumePath, length: {max: 80}, from: validator}
  - {path: volumePath, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: zone, immutable: true, computed: false, from: code}
  - {path: zone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-netapp-volumegrouporacle}
spec:
  targets:
  - {pulumi: 'azure:netapp:VolumeGroupOracle'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_volume_group_oracle
    client: cli
    fields: [accountName, allowedClients, applicationIdentifier, capacityPoolId, dataProtectionReplication, dataProtectionSnapshotPolicy, encryptionKeySource, endpointType, exportPolicyRules, groupDescription, keyVaultPrivateEndpointId, location, name, networkFeatures, nfsv3Enabled, nfsv41Enabled, protocols, proximityPlacementGroupId, remoteVolumeLocation, remoteVolumeResourceId, replicationFrequency, resourceGroupName, rootAccessEnabled, ruleIndex, securityStyle, serviceLevel, snapshotDirectoryVisible, snapshotPolicyId, storageQuotaInGb, subnetId, tags, throughputInMibps, unixReadOnly, unixReadWrite, volumePath, volumeSpecName, volumes, zone]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 64}, from: validator}
  - {path: accountName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: applicationIdentifier, immutable: true, compare: exact, from: code}
  - {path: applicationIdentifier, length: {max: 3}, doubt: newer-release, from: validator}
  - {path: groupDescription, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: volumes, items: {min: 2, max: 12}, from: schema}
  - {path: volumes, required: true, from: schema}
  - {path: volumes.dataProtectionReplication.endpointType, allowed: [dst, src], mayBeEmpty: false, from: validator}
  - {path: volumes.dataProtectionReplication.remoteVolumeResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: volumes.dataProtectionReplication.replicationFrequency, allowed: ['10minutes', daily, hourly], from: validator}
  - {path: volumes.dataProtectionSnapshotPolicy.snapshotPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: volumes.encryptionKeySource, allowed: [Microsoft.KeyVault, Microsoft.NetApp], mayBeEmpty: false, from: validator}
  - {path: volumes.exportPolicyRules, items: {max: 5}, from: schema}
  - {path: volumes.exportPolicyRules, required: true, from: schema}
  - {path: volumes.exportPolicyRules.ruleIndex, range: {min: 1, max: 5}, from: validator}
  - {path: volumes.keyVaultPrivateEndpointId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: volumes.name, length: {max: 64}, from: validator}
  - {path: volumes.name, pattern: '^[a-zA-Z][a-zA-Z0-9_-]*$', from: trial}
  - {path: volumes.networkFeatures, allowed: [Basic, Basic_Standard, Standard, Standard_Basic], mayBeEmpty: false, from: validator}
  - {path: volumes.protocols, allowed: [NFSv3, NFSv4.1], from: validator}
  - {path: volumes.securityStyle, allowed: [ntfs, unix], from: validator}
  - {path: volumes.serviceLevel, allowed: [Flexible, Premium, Standard, Ultra], from: validator}
  - {path: volumes.storageQuotaInGb, range: {min: 100, max: 102400}, from: validator}
  - {path: volumes.subnetId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: volumes.throughputInMibps, range: {min: 0.1}, from: validator}
  - {path: volumes.volumePath, length: {max: 80}, from: validator}
  - {path: volumes.volumePath, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: volumes.volumeSpecName, allowed: [ora-backup, ora-binary, ora-data1, ora-data2, ora-data3, ora-data4, ora-data5, ora-data6, ora-data7, ora-data8, ora-log, ora-log-mirror], from: validator}
  - {path: volumes.zone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-netapp-volumegroupsaphana}
spec:
  targets:
  - {pulumi: 'azure:netapp:VolumeGroupSapHana'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_volume_group_sap_hana
    client: cli
    fields: [accountName, allowedClients, applicationIdentifier, capacityPoolId, dataProtectionReplication, dataProtectionSnapshotPolicy, encryptionKeySource, endpointType, exportPolicyRules, groupDescription, keyVaultPrivateEndpointId, location, name, networkFeatures, nfsv3Enabled, nfsv41Enabled, protocols, proximityPlacementGroupId, remoteVolumeLocation, remoteVolumeResourceId, replicationFrequency, resourceGroupName, rootAccessEnabled, ruleIndex, securityStyle, serviceLevel, snapshotDirectoryVisible, snapshotPolicyId, storageQuotaInGb, subnetId, tags, throughputInMibps, unixReadOnly, unixReadWrite, volumePath, volumeSpecName, volumes, zone]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 64}, from: validator}
  - {path: accountName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: applicationIdentifier, immutable: true, compare: exact, from: code}
  - {path: applicationIdentifier, length: {max: 3}, from: validator}
  - {path: groupDescription, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: volumes, items: {min: 2, max: 5}, from: schema}
  - {path: volumes, required: true, from: schema}
  - {path: volumes.dataProtectionReplication.endpointType, allowed: [dst, src], mayBeEmpty: false, from: validator}
  - {path: volumes.dataProtectionReplication.remoteVolumeResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: volumes.dataProtectionReplication.replicationFrequency, allowed: ['10minutes', daily, hourly], from: validator}
  - {path: volumes.dataProtectionSnapshotPolicy.snapshotPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: volumes.encryptionKeySource, allowed: [Microsoft.KeyVault, Microsoft.NetApp], mayBeEmpty: false, from: validator}
  - {path: volumes.exportPolicyRules, items: {max: 5}, from: schema}
  - {path: volumes.exportPolicyRules, required: true, from: schema}
  - {path: volumes.exportPolicyRules.ruleIndex, range: {min: 1, max: 5}, from: validator}
  - {path: volumes.keyVaultPrivateEndpointId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: volumes.name, length: {max: 64}, from: validator}
  - {path: volumes.name, pattern: '^[a-zA-Z][a-zA-Z0-9_-]*$', from: trial}
  - {path: volumes.networkFeatures, allowed: [Basic, Basic_Standard, Standard, Standard_Basic], mayBeEmpty: false, from: validator}
  - {path: volumes.protocols, allowed: [NFSv3, NFSv4.1], from: validator}
  - {path: volumes.proximityPlacementGroupId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: volumes.securityStyle, allowed: [ntfs, unix], from: validator}
  - {path: volumes.serviceLevel, allowed: [Flexible, Premium, Standard, Ultra], from: validator}
  - {path: volumes.storageQuotaInGb, range: {min: 100, max: 102400}, from: validator}
  - {path: volumes.subnetId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: volumes.throughputInMibps, range: {min: 0.1}, from: validator}
  - {path: volumes.volumePath, length: {max: 80}, from: validator}
  - {path: volumes.volumePath, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: volumes.volumeSpecName, allowed: [data, data-backup, log, log-backup, shared], from: validator}
  - {path: volumes.zone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-netapp-volumequotarule}
spec:
  targets:
  - {pulumi: 'azure:netapp:VolumeQuotaRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_volume_quota_rule
    client: cli
    fields: [location, name, quotaSizeInKib, quotaTarget, quotaType, volumeId]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_-]*$', from: trial}
  - {path: quotaSizeInKib, range: {min: 4}, from: validator}
  - {path: quotaTarget, immutable: true, compare: exact, computed: false, from: code}
  - {path: quotaTarget, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: quotaType, allowed: [DefaultGroupQuota, DefaultUserQuota, IndividualGroupQuota, IndividualUserQuota], from: validator}
  - {path: quotaType, immutable: true, compare: exact, from: code}
  - {path: volumeId, immutable: true, compare: exact, from: code}
  - {path: volumeId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.NetApp/netAppAccounts/[^/]+/capacityPools/[^/]+/volumes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.NetApp/netAppAccounts/.../capacityPools/.../volumes/...`', from: validator}
