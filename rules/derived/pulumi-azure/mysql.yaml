# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mysql-flexibledatabase}
spec:
  targets:
  - {pulumi: 'azure:mysql:FlexibleDatabase'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mysql_flexible_database
    client: cli
    fields: [charset, collation, name, resourceGroupName, serverName]
  rules:
  - {path: charset, immutable: true, compare: ignore-case, from: code}
  - {path: collation, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, length: {min: 3, max: 63}, from: validator}
  - {path: serverName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mysql-flexibleserver}
spec:
  targets:
  - {pulumi: 'azure:mysql:FlexibleServer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mysql_flexible_server
    client: cli
    fields: [administratorLogin, administratorPassword, administratorPasswordWoVersion, autoGrowEnabled, backupRetentionDays, createMode, customerManagedKey, dayOfWeek, delegatedSubnetId, geoBackupKeyVaultKeyId, geoBackupUserAssignedIdentityId, geoRedundantBackupEnabled, highAvailability, identity, identityIds, ioScalingEnabled, iops, keyVaultKeyId, location, logOnDiskEnabled, maintenanceWindow, managedHsmKeyId, mode, name, pointInTimeRestoreTimeInUtc, primaryUserAssignedIdentityId, privateDnsZoneId, publicNetworkAccess, replicationRole, resourceGroupName, sizeGb, skuName, sourceServerId, standbyAvailabilityZone, startHour, startMinute, storage, tags, type, version, zone]
  rules:
  - {path: administratorLogin, immutable: true, compare: exact, computed: true, from: code}
  - {path: administratorLogin, length: {max: 32}, mayBeEmpty: false, from: validator}
  - {path: administratorLogin, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: administratorPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: backupRetentionDays, range: {min: 1, max: 35}, from: validator}
  - {path: createMode, allowed: [Default, GeoRestore, PointInTimeRestore, Replica], mayBeEmpty: false, from: validator}
  - {path: createMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: customerManagedKey.geoBackupKeyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.geoBackupKeyVaultKeyId, requires: [geoBackupUserAssignedIdentityId, $.spec.forProvider.identity], from: validator}
  - {path: customerManagedKey.geoBackupUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.keyVaultKeyId, forbids: [managedHsmKeyId], from: validator}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.keyVaultKeyId, requires: [primaryUserAssignedIdentityId, $.spec.forProvider.identity], from: validator}
  - {path: customerManagedKey.managedHsmKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.managedHsmKeyId, requires: [primaryUserAssignedIdentityId, $.spec.forProvider.identity], from: validator}
  - {path: customerManagedKey.primaryUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: delegatedSubnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: delegatedSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: geoRedundantBackupEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: highAvailability.mode, allowed: [SameZone, ZoneRedundant], from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maintenanceWindow.dayOfWeek, range: {min: 0, max: 6}, from: validator}
  - {path: maintenanceWindow.startHour, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: maintenanceWindow.startMinute, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: pointInTimeRestoreTimeInUtc, format: date-time, mayBeEmpty: false, from: validator}
  - {path: pointInTimeRestoreTimeInUtc, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateDnsZoneId, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateDnsZoneId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/privateDnsZones/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/privateDnsZones/...`', mayBeEmpty: false, from: validator}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: replicationRole, allowed: [None], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sourceServerId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforMySQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforMySQL/flexibleServers/...`', mayBeEmpty: false, from: validator}
  - {path: storage.iops, range: {min: 360, max: 48000}, from: validator}
  - {path: storage.sizeGb, immutable: true, mayGrow: true, from: code}
  - {path: storage.sizeGb, range: {min: 20, max: 16384}, from: validator}
  - {path: version, allowed: ['5.7', '8.0.21', '8.4'], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mysql-flexibleserveractivedirectoryadministratory}
spec:
  targets:
  - {pulumi: 'azure:mysql:FlexibleServerActiveDirectoryAdministratory'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mysql_flexible_server_active_directory_administrator
    client: cli
    fields: [identityId, login, objectId, serverId, tenantId]
  rules:
  - {path: identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: objectId, format: uuid, from: validator}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforMySQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforMySQL/flexibleServers/...`', from: validator}
  - {path: tenantId, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mysql-flexibleserverconfiguration}
spec:
  targets:
  - {pulumi: 'azure:mysql:FlexibleServerConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mysql_flexible_server_configuration
    client: cli
    fields: [name, resourceGroupName, serverName, value]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, length: {min: 3, max: 63}, from: validator}
  - {path: serverName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mysql-flexibleserverfirewallrule}
spec:
  targets:
  - {pulumi: 'azure:mysql:FlexibleServerFirewallRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mysql_flexible_server_firewall_rule
    client: cli
    fields: [endIpAddress, name, resourceGroupName, serverName, startIpAddress]
  rules:
  - {path: endIpAddress, format: ipv4, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, length: {min: 3, max: 63}, from: validator}
  - {path: serverName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: startIpAddress, format: ipv4, from: validator}
