# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: activedirectoryadministrator.dbforpostgresql.azure.upbound.io}
spec:
  targets:
  - {group: dbforpostgresql.azure.m.upbound.io, kind: ActiveDirectoryAdministrator}
  - {group: dbforpostgresql.azure.upbound.io, kind: ActiveDirectoryAdministrator}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_active_directory_administrator
    client: sdk
    fields: [login, objectId, resourceGroupName, serverName, tenantId]
  rules:
  - {path: login, required: true, mayBeEmpty: true, from: schema}
  - {path: objectId, format: uuid, from: validator}
  - {path: objectId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, required: true, mayBeEmpty: true, from: schema}
  - {path: tenantId, format: uuid, from: validator}
  - {path: tenantId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configuration.dbforpostgresql.azure.upbound.io}
spec:
  targets:
  - {group: dbforpostgresql.azure.m.upbound.io, kind: Configuration}
  - {group: dbforpostgresql.azure.upbound.io, kind: Configuration}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_configuration
    client: sdk
    fields: [name, resourceGroupName, serverName, value]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, length: {min: 3, max: 63}, from: validator}
  - {path: serverName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: serverName, required: true, from: schema}
  - {path: value, immutable: true, compare: exact, from: code}
  - {path: value, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: database.dbforpostgresql.azure.upbound.io}
spec:
  targets:
  - {group: dbforpostgresql.azure.m.upbound.io, kind: Database}
  - {group: dbforpostgresql.azure.upbound.io, kind: Database}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_database
    identifier: name
    client: sdk
    fields: [charset, collation, resourceGroupName, serverName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: charset, immutable: true, compare: ignore-case, from: code}
  - {path: charset, required: true, mayBeEmpty: true, from: schema}
  - {path: collation, immutable: true, compare: exact, from: code}
  - {path: collation, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, length: {min: 3, max: 63}, from: validator}
  - {path: serverName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: serverName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: firewallrule.dbforpostgresql.azure.upbound.io}
spec:
  targets:
  - {group: dbforpostgresql.azure.m.upbound.io, kind: FirewallRule}
  - {group: dbforpostgresql.azure.upbound.io, kind: FirewallRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_firewall_rule
    identifier: name
    client: sdk
    fields: [endIpAddress, resourceGroupName, serverName, startIpAddress]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9()_-]+$', from: trial}
  - {path: endIpAddress, format: ipv4, from: validator}
  - {path: endIpAddress, immutable: true, compare: exact, from: code}
  - {path: endIpAddress, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, length: {min: 3, max: 63}, from: validator}
  - {path: serverName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: serverName, required: true, from: schema}
  - {path: startIpAddress, format: ipv4, from: validator}
  - {path: startIpAddress, immutable: true, compare: exact, from: code}
  - {path: startIpAddress, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: flexibleserver.dbforpostgresql.azure.upbound.io}
spec:
  targets:
  - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServer}
  - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServer}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_flexible_server
    identifier: name
    client: sdk
    fields: [activeDirectoryAuthEnabled, administratorLogin, administratorPassword, administratorPasswordWo, administratorPasswordWoVersion, authentication, autoGeneratePassword, autoGrowEnabled, backupRetentionDays, cluster, createMode, customerManagedKey, dayOfWeek, defaultDatabaseName, delegatedSubnetId, geoBackupKeyVaultKeyId, geoBackupUserAssignedIdentityId, geoRedundantBackupEnabled, highAvailability, identity, identityIds, keyVaultKeyId, location, maintenanceWindow, mode, passwordAuthEnabled, pointInTimeRestoreTimeInUtc, primaryUserAssignedIdentityId, privateDnsZoneId, publicNetworkAccessEnabled, replicationRole, resourceGroupName, size, skuName, sourceServerId, standbyAvailabilityZone, startHour, startMinute, storageMb, storageTier, tags, tenantId, type, version, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: administratorLogin, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: administratorPassword, forbids: [administratorPasswordWo], from: validator}
  - {path: administratorPasswordWo, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: administratorPasswordWo, requires: [administratorPasswordWoVersion], from: validator}
  - {path: administratorPasswordWoVersion, requires: [administratorPasswordWo], from: validator}
  - {path: administratorPasswordWoVersion, wholeNumber: true, from: validator}
  - {path: authentication, items: {max: 1}, from: schema}
  - {path: authentication.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: authentication.tenantId, requires: [activeDirectoryAuthEnabled], from: validator}
  - {path: backupRetentionDays, range: {min: 7, max: 35}, from: validator}
  - {path: backupRetentionDays, wholeNumber: true, from: validator}
  - {path: cluster, items: {max: 1}, from: schema}
  - {path: cluster.defaultDatabaseName, immutable: true, compare: exact, default: postgres, from: code}
  - {path: cluster.defaultDatabaseName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: cluster.size, range: {min: 1, max: 20}, from: validator}
  - {path: cluster.size, required: true, from: schema}
  - {path: cluster.size, wholeNumber: true, from: validator}
  - {path: createMode, allowed: [Default, GeoRestore, PointInTimeRestore, Replica, ReviveDropped, Update], mayBeEmpty: false, from: validator}
  - {path: customerManagedKey, items: {max: 1}, from: schema}
  - {path: customerManagedKey.geoBackupKeyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.geoBackupKeyVaultKeyId, requires: [geoBackupUserAssignedIdentityId, $.spec.forProvider.identity], from: validator}
  - {path: customerManagedKey.geoBackupUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: customerManagedKey.keyVaultKeyId, required: true, from: schema}
  - {path: customerManagedKey.keyVaultKeyId, requires: [primaryUserAssignedIdentityId, $.spec.forProvider.identity], from: validator}
  - {path: customerManagedKey.primaryUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: delegatedSubnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: delegatedSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: geoRedundantBackupEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: highAvailability, items: {max: 1}, from: schema}
  - {path: highAvailability.mode, allowed: [SameZone, ZoneRedundant], from: validator}
  - {path: highAvailability.mode, required: true, from: schema}
  - {path: highAvailability.standbyAvailabilityZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: maintenanceWindow, items: {max: 1}, from: schema}
  - {path: maintenanceWindow.dayOfWeek, range: {min: 0, max: 6}, from: validator}
  - {path: maintenanceWindow.dayOfWeek, wholeNumber: true, from: validator}
  - {path: maintenanceWindow.startHour, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: maintenanceWindow.startHour, wholeNumber: true, from: validator}
  - {path: maintenanceWindow.startMinute, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: maintenanceWindow.startMinute, wholeNumber: true, from: validator}
  - {path: pointInTimeRestoreTimeInUtc, format: date-time, mayBeEmpty: false, from: validator}
  - {path: pointInTimeRestoreTimeInUtc, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateDnsZoneId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/privateDnsZones/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/privateDnsZones/...`', mayBeEmpty: false, from: validator}
  - {path: replicationRole, allowed: [None], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sourceServerId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', mayBeEmpty: false, from: validator}
  - {path: storageMb, allowed: [32768, 65536, 131072, 262144, 524288, 1048576, 2097152, 4193280, 4194304, 8388608, 16777216, 33553408], from: validator}
  - {path: storageMb, immutable: true, mayGrow: true, from: code}
  - {path: storageMb, wholeNumber: true, from: validator}
  - {path: storageTier, allowed: [P10, P15, P20, P30, P4, P40, P50, P6, P60, P70, P80], mayBeEmpty: false, from: validator}
  - {path: version, allowed: ['11', '12', '13', '14', '15', '16', '17', '18'], mayBeEmpty: false, from: validator}
  - {path: version, immutable: true, mayGrow: true, from: code}
  - {path: zone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: flexibleserveractivedirectoryadministrator.dbforpostgresql.azure.upbound.io}
spec:
  targets:
  - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServerActiveDirectoryAdministrator}
  - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServerActiveDirectoryAdministrator}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_flexible_server_active_directory_administrator
    client: sdk
    fields: [objectId, principalName, principalType, resourceGroupName, serverName, tenantId]
  rules:
  - {path: objectId, format: uuid, from: validator}
  - {path: objectId, immutable: true, compare: exact, from: code}
  - {path: objectId, required: true, from: schema}
  - {path: principalName, immutable: true, compare: exact, from: code}
  - {path: principalName, required: true, from: schema}
  - {path: principalType, allowed: [Group, ServicePrincipal, User], from: validator}
  - {path: principalType, immutable: true, compare: exact, from: code}
  - {path: principalType, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, required: true, mayBeEmpty: true, from: schema}
  - {path: tenantId, format: uuid, from: validator}
  - {path: tenantId, immutable: true, compare: exact, from: code}
  - {path: tenantId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: flexibleserverbackup.dbforpostgresql.azure.upbound.io}
spec:
  targets:
  - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServerBackup}
  - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServerBackup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_flexible_server_backup
    client: sdk
    fields: [name, serverId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: serverId, immutable: true, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', from: validator}
  - {path: serverId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: flexibleserverconfiguration.dbforpostgresql.azure.upbound.io}
spec:
  targets:
  - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServerConfiguration}
  - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServerConfiguration}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_flexible_server_configuration
    client: sdk
    fields: [name, serverId, value]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', from: validator}
  - {path: serverId, required: true, from: schema}
  - {path: value, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: flexibleserverdatabase.dbforpostgresql.azure.upbound.io}
spec:
  targets:
  - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServerDatabase}
  - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServerDatabase}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_flexible_server_database
    identifier: name
    client: sdk
    fields: [charset, collation, serverId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z_-][a-zA-Z0-9_-]*$', from: trial}
  - {path: charset, immutable: true, compare: ignore-case, default: UTF8, from: code}
  - {path: charset, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: collation, immutable: true, compare: exact, default: en_US.utf8, from: code}
  - {path: collation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', from: validator}
  - {path: serverId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: flexibleserverfirewallrule.dbforpostgresql.azure.upbound.io}
spec:
  targets:
  - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServerFirewallRule}
  - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServerFirewallRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_flexible_server_firewall_rule
    identifier: name
    client: sdk
    fields: [endIpAddress, serverId, startIpAddress]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: endIpAddress, format: ipv4, from: validator}
  - {path: endIpAddress, required: true, from: schema}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', from: validator}
  - {path: serverId, required: true, from: schema}
  - {path: startIpAddress, format: ipv4, from: validator}
  - {path: startIpAddress, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: flexibleservervirtualendpoint.dbforpostgresql.azure.upbound.io}
spec:
  targets:
  - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServerVirtualEndpoint}
  - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServerVirtualEndpoint}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_flexible_server_virtual_endpoint
    client: sdk
    fields: [name, replicaServerId, sourceServerId, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: replicaServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', from: validator}
  - {path: replicaServerId, required: true, from: schema}
  - {path: sourceServerId, immutable: true, compare: exact, from: code}
  - {path: sourceServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', from: validator}
  - {path: sourceServerId, required: true, from: schema}
  - {path: type, allowed: [ReadWrite], ignoreCase: true, from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: server.dbforpostgresql.azure.upbound.io}
spec:
  targets:
  - {group: dbforpostgresql.azure.m.upbound.io, kind: Server}
  - {group: dbforpostgresql.azure.upbound.io, kind: Server}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_server
    identifier: name
    client: sdk
    fields: [administratorLogin, administratorLoginPassword, administratorLoginPasswordWo, administratorLoginPasswordWoVersion, autoGrowEnabled, backupRetentionDays, createMode, creationSourceServerId, disabledAlerts, emailAccountAdmins, emailAddresses, enabled, geoRedundantBackupEnabled, identity, infrastructureEncryptionEnabled, location, publicNetworkAccessEnabled, resourceGroupName, restorePointInTime, retentionDays, skuName, sslEnforcementEnabled, sslMinimalTlsVersionEnforced, storageAccountAccessKey, storageEndpoint, storageMb, tags, threatDetectionPolicy, type, version]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: administratorLogin, immutable: true, compare: exact, computed: true, from: code}
  - {path: administratorLogin, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: administratorLoginPassword, forbids: [administratorLoginPasswordWo], from: validator}
  - {path: administratorLoginPasswordWo, requires: [administratorLoginPasswordWoVersion], from: validator}
  - {path: administratorLoginPasswordWoVersion, requires: [administratorLoginPasswordWo], from: validator}
  - {path: administratorLoginPasswordWoVersion, wholeNumber: true, from: validator}
  - {path: backupRetentionDays, range: {min: 7, max: 35}, from: validator}
  - {path: backupRetentionDays, wholeNumber: true, from: validator}
  - {path: createMode, allowed: [Default, GeoRestore, PointInTimeRestore, Replica], mayBeEmpty: false, from: validator}
  - {path: creationSourceServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/servers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/servers/...`', mayBeEmpty: false, from: validator}
  - {path: geoRedundantBackupEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: infrastructureEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: restorePointInTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: skuName, allowed: [B_Gen4_1, B_Gen4_2, B_Gen5_1, B_Gen5_2, GP_Gen4_16, GP_Gen4_2, GP_Gen4_32, GP_Gen4_4, GP_Gen4_8, GP_Gen5_16, GP_Gen5_2, GP_Gen5_32, GP_Gen5_4, GP_Gen5_64, GP_Gen5_8, MO_Gen5_16, MO_Gen5_2, MO_Gen5_32, MO_Gen5_4, MO_Gen5_8], from: validator}
  - {path: skuName, required: true, from: schema}
  - {path: sslEnforcementEnabled, required: true, from: schema}
  - {path: sslMinimalTlsVersionEnforced, allowed: [TLS1_0, TLS1_1, TLS1_2, TLSEnforcementDisabled], mayBeEmpty: false, from: validator}
  - {path: storageMb, range: {min: 5120, max: 16777216}, from: validator}
  - {path: storageMb, wholeNumber: true, from: validator}
  - {path: threatDetectionPolicy, atLeastOneOf: [disabledAlerts, emailAccountAdmins, emailAddresses, enabled, retentionDays, storageAccountAccessKey, storageEndpoint], from: validator}
  - {path: threatDetectionPolicy, items: {max: 1}, from: schema}
  - {path: threatDetectionPolicy.disabledAlerts, allowed: [Access_Anomaly, Data_Exfiltration, Sql_Injection, Sql_Injection_Vulnerability, Unsafe_Action], from: validator}
  - {path: threatDetectionPolicy.retentionDays, range: {min: 0}, from: validator}
  - {path: threatDetectionPolicy.retentionDays, wholeNumber: true, from: validator}
  - {path: threatDetectionPolicy.storageEndpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: version, allowed: ['10', '10.0', '10.2', '11', '9.5', '9.6'], from: validator}
  - {path: version, immutable: true, compare: exact, from: code}
  - {path: version, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serverkey.dbforpostgresql.azure.upbound.io}
spec:
  targets:
  - {group: dbforpostgresql.azure.m.upbound.io, kind: ServerKey}
  - {group: dbforpostgresql.azure.upbound.io, kind: ServerKey}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_server_key
    client: sdk
    fields: [keyVaultKeyId, serverId]
  rules:
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: keyVaultKeyId, required: true, from: schema}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/servers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/servers/...`', from: validator}
  - {path: serverId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualnetworkrule.dbforpostgresql.azure.upbound.io}
spec:
  targets:
  - {group: dbforpostgresql.azure.m.upbound.io, kind: VirtualNetworkRule}
  - {group: dbforpostgresql.azure.upbound.io, kind: VirtualNetworkRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_virtual_network_rule
    identifier: name
    client: sdk
    fields: [ignoreMissingVnetServiceEndpoint, resourceGroupName, serverName, subnetId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, length: {min: 3, max: 63}, from: validator}
  - {path: serverName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: serverName, required: true, from: schema}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: subnetId, required: true, from: schema}
