# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: flexibledatabase.dbformysql.azure.upbound.io}
spec:
  targets:
  - {group: dbformysql.azure.m.upbound.io, kind: FlexibleDatabase}
  - {group: dbformysql.azure.upbound.io, kind: FlexibleDatabase}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mysql_flexible_database
    identifier: name
    client: sdk
    fields: [charset, collation, resourceGroupName, serverName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: charset, immutable: true, compare: ignore-case, from: code}
  - {path: charset, required: true, mayBeEmpty: true, from: schema}
  - {path: collation, immutable: true, compare: exact, from: code}
  - {path: collation, required: true, mayBeEmpty: true, from: schema}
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
metadata: {name: flexibleserver.dbformysql.azure.upbound.io}
spec:
  targets:
  - {group: dbformysql.azure.m.upbound.io, kind: FlexibleServer}
  - {group: dbformysql.azure.upbound.io, kind: FlexibleServer}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mysql_flexible_server
    identifier: name
    client: sdk
    fields: [administratorLogin, administratorPassword, administratorPasswordWo, administratorPasswordWoVersion, autoGrowEnabled, backupRetentionDays, createMode, customerManagedKey, dayOfWeek, delegatedSubnetId, geoBackupKeyVaultKeyId, geoBackupUserAssignedIdentityId, geoRedundantBackupEnabled, highAvailability, identity, identityIds, ioScalingEnabled, iops, keyVaultKeyId, location, logOnDiskEnabled, maintenanceWindow, managedHsmKeyId, mode, pointInTimeRestoreTimeInUtc, primaryUserAssignedIdentityId, privateDnsZoneId, publicNetworkAccess, replicationRole, resourceGroupName, sizeGb, skuName, sourceServerId, standbyAvailabilityZone, startHour, startMinute, storage, tags, type, version, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 63}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: administratorLogin, immutable: true, compare: exact, computed: true, from: code}
  - {path: administratorLogin, length: {max: 32}, mayBeEmpty: false, from: validator}
  - {path: administratorLogin, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: administratorPassword, forbids: [administratorPasswordWo], from: validator}
  - {path: administratorPasswordWo, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: administratorPasswordWo, requires: [administratorPasswordWoVersion], from: validator}
  - {path: administratorPasswordWoVersion, requires: [administratorPasswordWo], from: validator}
  - {path: administratorPasswordWoVersion, wholeNumber: true, from: validator}
  - {path: backupRetentionDays, range: {min: 1, max: 35}, from: validator}
  - {path: backupRetentionDays, wholeNumber: true, from: validator}
  - {path: createMode, allowed: [Default, GeoRestore, PointInTimeRestore, Replica], mayBeEmpty: false, from: validator}
  - {path: createMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: customerManagedKey, items: {max: 1}, from: schema}
  - {path: customerManagedKey.geoBackupKeyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.geoBackupKeyVaultKeyId, requires: [geoBackupUserAssignedIdentityId, $.spec.forProvider.identity], from: validator}
  - {path: customerManagedKey.geoBackupUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.keyVaultKeyId, forbids: [managedHsmKeyId], from: validator}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.keyVaultKeyId, requires: [primaryUserAssignedIdentityId, $.spec.forProvider.identity], from: validator}
  - {path: customerManagedKey.managedHsmKeyId, deprecated: true, from: schema}
  - {path: customerManagedKey.managedHsmKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.managedHsmKeyId, requires: [primaryUserAssignedIdentityId, $.spec.forProvider.identity], from: validator}
  - {path: customerManagedKey.primaryUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: delegatedSubnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: delegatedSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: geoRedundantBackupEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: highAvailability, items: {max: 1}, from: schema}
  - {path: highAvailability.mode, allowed: [SameZone, ZoneRedundant], from: validator}
  - {path: highAvailability.mode, required: true, from: schema}
  - {path: highAvailability.standbyAvailabilityZone, allowed: ['1', '2', '3'], ignoreCase: true, from: description}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.identityIds, required: true, mayBeEmpty: true, from: schema}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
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
  - {path: privateDnsZoneId, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateDnsZoneId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/privateDnsZones/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/privateDnsZones/...`', mayBeEmpty: false, from: validator}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: replicationRole, allowed: [None], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sourceServerId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforMySQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforMySQL/flexibleServers/...`', mayBeEmpty: false, from: validator}
  - {path: storage, items: {max: 1}, from: schema}
  - {path: storage.iops, range: {min: 360, max: 48000}, from: validator}
  - {path: storage.iops, wholeNumber: true, from: validator}
  - {path: storage.sizeGb, immutable: true, mayGrow: true, from: code}
  - {path: storage.sizeGb, range: {min: 20, max: 16384}, from: validator}
  - {path: storage.sizeGb, wholeNumber: true, from: validator}
  - {path: version, allowed: ['5.7', '8.0.21', '8.4'], mayBeEmpty: false, from: validator}
  - {path: zone, allowed: ['1', '2', '3'], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: flexibleserveractivedirectoryadministrator.dbformysql.azure.upbound.io}
spec:
  targets:
  - {group: dbformysql.azure.m.upbound.io, kind: FlexibleServerActiveDirectoryAdministrator}
  - {group: dbformysql.azure.upbound.io, kind: FlexibleServerActiveDirectoryAdministrator}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mysql_flexible_server_active_directory_administrator
    client: sdk
    fields: [identityId, login, objectId, serverId, tenantId]
  rules:
  - {path: identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identityId, required: true, from: schema}
  - {path: login, required: true, from: schema}
  - {path: objectId, format: uuid, from: validator}
  - {path: objectId, required: true, from: schema}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforMySQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforMySQL/flexibleServers/...`', from: validator}
  - {path: serverId, required: true, from: schema}
  - {path: tenantId, format: uuid, from: validator}
  - {path: tenantId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: flexibleserverconfiguration.dbformysql.azure.upbound.io}
spec:
  targets:
  - {group: dbformysql.azure.m.upbound.io, kind: FlexibleServerConfiguration}
  - {group: dbformysql.azure.upbound.io, kind: FlexibleServerConfiguration}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mysql_flexible_server_configuration
    identifier: name
    client: sdk
    fields: [resourceGroupName, serverName, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, length: {min: 3, max: 63}, from: validator}
  - {path: serverName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: serverName, required: true, from: schema}
  - {path: value, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: flexibleserverfirewallrule.dbformysql.azure.upbound.io}
spec:
  targets:
  - {group: dbformysql.azure.m.upbound.io, kind: FlexibleServerFirewallRule}
  - {group: dbformysql.azure.upbound.io, kind: FlexibleServerFirewallRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mysql_flexible_server_firewall_rule
    identifier: name
    client: sdk
    fields: [endIpAddress, resourceGroupName, serverName, startIpAddress]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: endIpAddress, format: ipv4, from: validator}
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
  - {path: startIpAddress, required: true, from: schema}
