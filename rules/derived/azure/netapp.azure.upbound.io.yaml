# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: account.netapp.azure.upbound.io}
spec:
  targets:
  - {group: netapp.azure.m.upbound.io, kind: Account}
  - {group: netapp.azure.upbound.io, kind: Account}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_account
    identifier: name
    client: sdk
    fields: [activeDirectory, aesEncryptionEnabled, dnsServers, domain, identity, identityIds, kerberosAdName, kerberosKdcIp, ldapOverTlsEnabled, ldapSigningEnabled, localNfsUsersWithLdapAllowed, location, organizationalUnit, password, resourceGroupName, serverRootCaCertificate, siteName, smbServerName, tags, type, username]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: activeDirectory, items: {max: 1}, from: schema}
  - {path: activeDirectory.dnsServers, format: ipv4, from: validator}
  - {path: activeDirectory.dnsServers, required: true, mayBeEmpty: true, from: schema}
  - {path: activeDirectory.domain, length: {max: 255}, from: validator}
  - {path: activeDirectory.domain, pattern: '^[a-zA-Z0-9().-]+$', from: trial}
  - {path: activeDirectory.domain, required: true, from: schema}
  - {path: activeDirectory.kerberosKdcIp, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: activeDirectory.ldapOverTlsEnabled, requires: [serverRootCaCertificate], from: validator}
  - {path: activeDirectory.password, required: true, from: schema}
  - {path: activeDirectory.serverRootCaCertificate, requires: [ldapOverTlsEnabled], from: validator}
  - {path: activeDirectory.smbServerName, length: {max: 10}, from: validator}
  - {path: activeDirectory.smbServerName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: activeDirectory.smbServerName, required: true, from: schema}
  - {path: activeDirectory.username, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pool.netapp.azure.upbound.io}
spec:
  targets:
  - {group: netapp.azure.m.upbound.io, kind: Pool}
  - {group: netapp.azure.upbound.io, kind: Pool}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_pool
    identifier: name
    client: sdk
    fields: [accountName, coolAccessEnabled, customThroughputMibps, encryptionType, location, qosType, resourceGroupName, serviceLevel, sizeInTb, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 64}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 64}, from: validator}
  - {path: accountName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: accountName, required: true, from: schema}
  - {path: customThroughputMibps, range: {min: 128}, from: validator}
  - {path: customThroughputMibps, wholeNumber: true, from: validator}
  - {path: encryptionType, allowed: [Double, Single], mayBeEmpty: false, from: validator}
  - {path: encryptionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: qosType, allowed: [Auto, Manual], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serviceLevel, allowed: [Flexible, Premium, Standard, Ultra], from: validator}
  - {path: serviceLevel, immutable: true, compare: exact, from: code}
  - {path: serviceLevel, required: true, from: schema}
  - {path: sizeInTb, range: {min: 1, max: 2048}, from: validator}
  - {path: sizeInTb, required: true, from: schema}
  - {path: sizeInTb, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshot.netapp.azure.upbound.io}
spec:
  targets:
  - {group: netapp.azure.m.upbound.io, kind: Snapshot}
  - {group: netapp.azure.upbound.io, kind: Snapshot}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_snapshot
    identifier: name
    client: sdk
    fields: [accountName, location, poolName, resourceGroupName, volumeName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 64}, from: validator}
  - {path: accountName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: accountName, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: poolName, immutable: true, compare: exact, from: code}
  - {path: poolName, length: {min: 3, max: 64}, from: validator}
  - {path: poolName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: poolName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: volumeName, immutable: true, compare: exact, from: code}
  - {path: volumeName, length: {max: 64}, from: validator}
  - {path: volumeName, pattern: '^[a-zA-Z][a-zA-Z0-9_-]*$', from: trial}
  - {path: volumeName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshotpolicy.netapp.azure.upbound.io}
spec:
  targets:
  - {group: netapp.azure.m.upbound.io, kind: SnapshotPolicy}
  - {group: netapp.azure.upbound.io, kind: SnapshotPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_snapshot_policy
    identifier: name
    client: sdk
    fields: [accountName, dailySchedule, daysOfMonth, daysOfWeek, enabled, hour, hourlySchedule, location, minute, monthlySchedule, resourceGroupName, snapshotsToKeep, tags, weeklySchedule]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 64}, from: validator}
  - {path: accountName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: accountName, required: true, from: schema}
  - {path: dailySchedule, items: {max: 1}, from: schema}
  - {path: dailySchedule.hour, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: dailySchedule.hour, required: true, doubt: zero-value, from: schema}
  - {path: dailySchedule.hour, wholeNumber: true, from: validator}
  - {path: dailySchedule.minute, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: dailySchedule.minute, required: true, doubt: zero-value, from: schema}
  - {path: dailySchedule.minute, wholeNumber: true, from: validator}
  - {path: dailySchedule.snapshotsToKeep, range: {min: 0, max: 255}, from: validator}
  - {path: dailySchedule.snapshotsToKeep, required: true, doubt: zero-value, from: schema}
  - {path: dailySchedule.snapshotsToKeep, wholeNumber: true, from: validator}
  - {path: enabled, required: true, from: schema}
  - {path: hourlySchedule, items: {max: 1}, from: schema}
  - {path: hourlySchedule.minute, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: hourlySchedule.minute, required: true, doubt: zero-value, from: schema}
  - {path: hourlySchedule.minute, wholeNumber: true, from: validator}
  - {path: hourlySchedule.snapshotsToKeep, range: {min: 0, max: 255}, from: validator}
  - {path: hourlySchedule.snapshotsToKeep, required: true, doubt: zero-value, from: schema}
  - {path: hourlySchedule.snapshotsToKeep, wholeNumber: true, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: monthlySchedule, items: {max: 1}, from: schema}
  - {path: monthlySchedule.daysOfMonth, items: {max: 30}, from: validator}
  - {path: monthlySchedule.daysOfMonth, range: {min: 1, max: 30}, from: validator}
  - {path: monthlySchedule.daysOfMonth, required: true, mayBeEmpty: true, from: schema}
  - {path: monthlySchedule.daysOfMonth, wholeNumber: true, from: validator}
  - {path: monthlySchedule.hour, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: monthlySchedule.hour, required: true, doubt: zero-value, from: schema}
  - {path: monthlySchedule.hour, wholeNumber: true, from: validator}
  - {path: monthlySchedule.minute, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: monthlySchedule.minute, required: true, doubt: zero-value, from: schema}
  - {path: monthlySchedule.minute, wholeNumber: true, from: validator}
  - {path: monthlySchedule.snapshotsToKeep, range: {min: 0, max: 255}, from: validator}
  - {path: monthlySchedule.snapshotsToKeep, required: true, doubt: zero-value, from: schema}
  - {path: monthlySchedule.snapshotsToKeep, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: weeklySchedule, items: {max: 1}, from: schema}
  - {path: weeklySchedule.daysOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: weeklySchedule.daysOfWeek, items: {max: 7}, from: validator}
  - {path: weeklySchedule.daysOfWeek, required: true, mayBeEmpty: true, from: schema}
  - {path: weeklySchedule.hour, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: weeklySchedule.hour, required: true, doubt: zero-value, from: schema}
  - {path: weeklySchedule.hour, wholeNumber: true, from: validator}
  - {path: weeklySchedule.minute, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: weeklySchedule.minute, required: true, doubt: zero-value, from: schema}
  - {path: weeklySchedule.minute, wholeNumber: true, from: validator}
  - {path: weeklySchedule.snapshotsToKeep, range: {min: 0, max: 255}, from: validator}
  - {path: weeklySchedule.snapshotsToKeep, required: true, doubt: zero-value, from: schema}
  - {path: weeklySchedule.snapshotsToKeep, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: volume.netapp.azure.upbound.io}
spec:
  targets:
  - {group: netapp.azure.m.upbound.io, kind: Volume}
  - {group: netapp.azure.upbound.io, kind: Volume}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_netapp_volume
    identifier: name
    client: sdk
    fields: [acceptGrowCapacityPoolForShortTermCloneSplit, accountName, allowedClients, azureVmwareDataStoreEnabled, backupPolicyId, backupVaultId, coolAccess, coolnessPeriodInDays, createFromSnapshotResourceId, dataProtectionAdvancedRansomware, dataProtectionBackupPolicy, dataProtectionReplication, dataProtectionSnapshotPolicy, encryptionKeySource, endpointType, exportPolicyRule, kerberos5IReadOnlyEnabled, kerberos5IReadWriteEnabled, kerberos5PReadOnlyEnabled, kerberos5PReadWriteEnabled, kerberos5ReadOnlyEnabled, kerberos5ReadWriteEnabled, kerberosEnabled, keyVaultPrivateEndpointId, largeVolumeEnabled, location, networkFeatures, policyEnabled, poolName, protectionEnabled, protocol, protocols, protocolsEnabled, remoteVolumeLocation, remoteVolumeResourceId, replicationFrequency, resourceGroupName, retrievalPolicy, rootAccessEnabled, ruleIndex, securityStyle, serviceLevel, smb3ProtocolEncryptionEnabled, smbAccessBasedEnumerationEnabled, smbContinuousAvailabilityEnabled, smbNonBrowsableEnabled, snapshotDirectoryVisible, snapshotPolicyId, storageQuotaInGb, subnetId, tags, throughputInMibps, tieringPolicy, unixReadOnly, unixReadWrite, volumePath, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9_-]*$', from: trial}
  - {path: acceptGrowCapacityPoolForShortTermCloneSplit, allowed: [Accepted, Declined], mayBeEmpty: false, from: validator}
  - {path: acceptGrowCapacityPoolForShortTermCloneSplit, immutable: true, compare: exact, computed: false, from: code}
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 64}, from: validator}
  - {path: accountName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: accountName, required: true, from: schema}
  - {path: azureVmwareDataStoreEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: coolAccess, items: {max: 1}, from: schema}
  - {path: coolAccess.coolnessPeriodInDays, range: {min: 2, max: 183}, from: validator}
  - {path: coolAccess.coolnessPeriodInDays, required: true, from: schema}
  - {path: coolAccess.coolnessPeriodInDays, wholeNumber: true, from: validator}
  - {path: coolAccess.retrievalPolicy, allowed: [Default, Never, OnRead], from: validator}
  - {path: coolAccess.retrievalPolicy, required: true, from: schema}
  - {path: coolAccess.tieringPolicy, allowed: [Auto, SnapshotOnly], from: validator}
  - {path: coolAccess.tieringPolicy, required: true, from: schema}
  - {path: createFromSnapshotResourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: createFromSnapshotResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.NetApp/netAppAccounts/[^/]+/capacityPools/[^/]+/volumes/[^/]+/snapshots/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.NetApp/netAppAccounts/.../capacityPools/.../volumes/.../snapshots/...`', mayBeEmpty: false, from: validator}
  - {path: dataProtectionAdvancedRansomware, items: {max: 1}, from: schema}
  - {path: dataProtectionAdvancedRansomware.protectionEnabled, required: true, doubt: zero-value, from: schema}
  - {path: dataProtectionBackupPolicy, items: {max: 1}, from: schema}
  - {path: dataProtectionBackupPolicy.backupPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: dataProtectionBackupPolicy.backupPolicyId, required: true, from: schema}
  - {path: dataProtectionBackupPolicy.backupVaultId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: dataProtectionBackupPolicy.backupVaultId, required: true, from: schema}
  - {path: dataProtectionReplication, items: {max: 1}, from: schema}
  - {path: dataProtectionReplication.endpointType, allowed: [dst], mayBeEmpty: false, from: validator}
  - {path: dataProtectionReplication.remoteVolumeLocation, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: dataProtectionReplication.remoteVolumeLocation, required: true, from: schema}
  - {path: dataProtectionReplication.remoteVolumeResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: dataProtectionReplication.remoteVolumeResourceId, required: true, from: schema}
  - {path: dataProtectionReplication.replicationFrequency, allowed: ['10minutes', daily, hourly], from: validator}
  - {path: dataProtectionReplication.replicationFrequency, required: true, from: schema}
  - {path: dataProtectionSnapshotPolicy, items: {max: 1}, from: schema}
  - {path: dataProtectionSnapshotPolicy.snapshotPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: dataProtectionSnapshotPolicy.snapshotPolicyId, required: true, from: schema}
  - {path: encryptionKeySource, allowed: [Microsoft.KeyVault, Microsoft.NetApp], mayBeEmpty: false, from: validator}
  - {path: encryptionKeySource, immutable: true, compare: exact, computed: true, from: code}
  - {path: exportPolicyRule, items: {max: 5}, from: schema}
  - {path: exportPolicyRule.allowedClients, format: [ip, cidr], from: validator}
  - {path: exportPolicyRule.allowedClients, required: true, mayBeEmpty: true, from: schema}
  - {path: exportPolicyRule.protocol, allowed: [CIFS, NFSv3, NFSv4.1], from: validator}
  - {path: exportPolicyRule.protocol, items: {max: 1}, from: validator}
  - {path: exportPolicyRule.protocolsEnabled, allowed: [CIFS, NFSv3, NFSv4.1], from: validator}
  - {path: exportPolicyRule.protocolsEnabled, deprecated: true, from: schema}
  - {path: exportPolicyRule.protocolsEnabled, items: {max: 1}, from: validator}
  - {path: exportPolicyRule.ruleIndex, range: {min: 1, max: 5}, from: validator}
  - {path: exportPolicyRule.ruleIndex, required: true, from: schema}
  - {path: exportPolicyRule.ruleIndex, wholeNumber: true, from: validator}
  - {path: kerberosEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultPrivateEndpointId, immutable: true, compare: exact, computed: true, from: code}
  - {path: keyVaultPrivateEndpointId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: keyVaultPrivateEndpointId, requires: [encryptionKeySource], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: networkFeatures, allowed: [Basic, Standard], mayBeEmpty: false, from: validator}
  - {path: poolName, length: {min: 3, max: 64}, from: validator}
  - {path: poolName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: poolName, required: true, from: schema}
  - {path: protocols, allowed: [CIFS, NFSv3, NFSv4.1], from: validator}
  - {path: protocols, items: {max: 2}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: securityStyle, allowed: [ntfs, unix], mayBeEmpty: false, from: validator}
  - {path: securityStyle, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceLevel, allowed: [Flexible, Premium, Standard, Ultra], from: validator}
  - {path: serviceLevel, required: true, from: schema}
  - {path: smb3ProtocolEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: smbContinuousAvailabilityEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageQuotaInGb, range: {min: 50, max: 1048576}, from: validator}
  - {path: storageQuotaInGb, required: true, from: schema}
  - {path: storageQuotaInGb, wholeNumber: true, from: validator}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: subnetId, required: true, from: schema}
  - {path: throughputInMibps, range: {min: 1}, from: validator}
  - {path: volumePath, immutable: true, compare: exact, from: code}
  - {path: volumePath, length: {max: 80}, from: validator}
  - {path: volumePath, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: volumePath, required: true, from: schema}
  - {path: zone, allowed: ['1', '2', '3'], ignoreCase: true, from: description}
  - {path: zone, immutable: true, computed: false, from: code}
  - {path: zone, length: {min: 1}, mayBeEmpty: false, from: validator}
