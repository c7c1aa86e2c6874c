# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-postgresql-activedirectoryadministrator}
spec:
  targets:
  - {pulumi: 'azure:postgresql:ActiveDirectoryAdministrator'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_active_directory_administrator
    client: cli
    fields: [login, objectId, resourceGroupName, serverName, tenantId]
  rules:
  - {path: objectId, format: uuid, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: tenantId, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-postgresql-configuration}
spec:
  targets:
  - {pulumi: 'azure:postgresql:Configuration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_configuration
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
  - {path: value, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-postgresql-database}
spec:
  targets:
  - {pulumi: 'azure:postgresql:Database'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_database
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
metadata: {name: pulumi-azure-postgresql-firewallrule}
spec:
  targets:
  - {pulumi: 'azure:postgresql:FirewallRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_firewall_rule
    client: cli
    fields: [endIpAddress, name, resourceGroupName, serverName, startIpAddress]
  rules:
  - {path: endIpAddress, format: ipv4, from: validator}
  - {path: endIpAddress, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9()_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, length: {min: 3, max: 63}, from: validator}
  - {path: serverName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: startIpAddress, format: ipv4, from: validator}
  - {path: startIpAddress, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-postgresql-flexibleserver}
spec:
  targets:
  - {pulumi: 'azure:postgresql:FlexibleServer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_flexible_server
    client: cli
    fields: [activeDirectoryAuthEnabled, administratorLogin, administratorPassword, administratorPasswordWoVersion, authentication, autoGrowEnabled, backupRetentionDays, cluster, createMode, customerManagedKey, dayOfWeek, defaultDatabaseName, delegatedSubnetId, geoBackupKeyVaultKeyId, geoBackupUserAssignedIdentityId, geoRedundantBackupEnabled, highAvailability, identity, identityIds, keyVaultKeyId, location, maintenanceWindow, mode, name, passwordAuthEnabled, pointInTimeRestoreTimeInUtc, primaryUserAssignedIdentityId, privateDnsZoneId, publicNetworkAccessEnabled, replicationRole, resourceGroupName, size, skuName, sourceServerId, standbyAvailabilityZone, startHour, startMinute, storageMb, storageTier, tags, tenantId, type, version, zone]
  rules:
  - {path: administratorLogin, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: administratorPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: authentication.tenantId, requires: [activeDirectoryAuthEnabled], from: validator}
  - {path: backupRetentionDays, range: {min: 7, max: 35}, from: validator}
  - {path: cluster.defaultDatabaseName, immutable: true, compare: exact, default: postgres, from: code}
  - {path: cluster.defaultDatabaseName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: cluster.size, range: {min: 1, max: 20}, from: validator}
  - {path: createMode, allowed: [Default, GeoRestore, PointInTimeRestore, Replica, ReviveDropped, Update], mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.geoBackupKeyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.geoBackupKeyVaultKeyId, requires: [geoBackupUserAssignedIdentityId, $.spec.forProvider.identity], from: validator}
  - {path: customerManagedKey.geoBackupUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: customerManagedKey.keyVaultKeyId, requires: [primaryUserAssignedIdentityId, $.spec.forProvider.identity], from: validator}
  - {path: customerManagedKey.primaryUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: delegatedSubnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: delegatedSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: geoRedundantBackupEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: highAvailability.mode, allowed: [SameZone, ZoneRedundant], from: validator}
  - {path: highAvailability.standbyAvailabilityZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maintenanceWindow.dayOfWeek, range: {min: 0, max: 6}, from: validator}
  - {path: maintenanceWindow.startHour, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: maintenanceWindow.startMinute, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: pointInTimeRestoreTimeInUtc, format: date-time, mayBeEmpty: false, from: validator}
  - {path: pointInTimeRestoreTimeInUtc, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateDnsZoneId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/privateDnsZones/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/privateDnsZones/...`', mayBeEmpty: false, from: validator}
  - {path: replicationRole, allowed: [None], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sourceServerId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', mayBeEmpty: false, from: validator}
  - {path: storageMb, allowed: [32768, 65536, 131072, 262144, 524288, 1048576, 2097152, 4193280, 4194304, 8388608, 16777216, 33553408], from: validator}
  - {path: storageMb, immutable: true, mayGrow: true, from: code}
  - {path: storageTier, allowed: [P10, P15, P20, P30, P4, P40, P50, P6, P60, P70, P80], mayBeEmpty: false, from: validator}
  - {path: version, allowed: ['11', '12', '13', '14', '15', '16', '17', '18'], mayBeEmpty: false, from: validator}
  - {path: version, immutable: true, mayGrow: true, from: code}
  - {path: zone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-postgresql-flexibleserveractivedirectoryadministrator}
spec:
  targets:
  - {pulumi: 'azure:postgresql:FlexibleServerActiveDirectoryAdministrator'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_flexible_server_active_directory_administrator
    client: cli
    fields: [objectId, principalName, principalType, resourceGroupName, serverName, tenantId]
  rules:
  - {path: objectId, format: uuid, from: validator}
  - {path: objectId, immutable: true, compare: exact, from: code}
  - {path: principalName, immutable: true, compare: exact, from: code}
  - {path: principalType, allowed: [Group, ServicePrincipal, User], from: validator}
  - {path: principalType, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: tenantId, format: uuid, from: validator}
  - {path: tenantId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-postgresql-flexibleserverbackup}
spec:
  targets:
  - {pulumi: 'azure:postgresql:FlexibleServerBackup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_flexible_server_backup
    client: cli
    fields: [name, serverId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', mayBeEmpty: false, from: trial}
  - {path: serverId, immutable: true, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-postgresql-flexibleserverconfiguration}
spec:
  targets:
  - {pulumi: 'azure:postgresql:FlexibleServerConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_flexible_server_configuration
    client: cli
    fields: [name, serverId, value]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-postgresql-flexibleserverdatabase}
spec:
  targets:
  - {pulumi: 'azure:postgresql:FlexibleServerDatabase'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_flexible_server_database
    client: cli
    fields: [charset, collation, name, serverId]
  rules:
  - {path: charset, immutable: true, compare: ignore-case, default: UTF8, from: code}
  - {path: charset, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: collation, immutable: true, compare: exact, default: en_US.utf8, from: code}
  - {path: collation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z_-][a-zA-Z0-9_-]*$', from: trial}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-postgresql-flexibleserverfirewallrule}
spec:
  targets:
  - {pulumi: 'azure:postgresql:FlexibleServerFirewallRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_flexible_server_firewall_rule
    client: cli
    fields: [endIpAddress, name, serverId, startIpAddress]
  rules:
  - {path: endIpAddress, format: ipv4, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', from: validator}
  - {path: startIpAddress, format: ipv4, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-postgresql-flexibleservervirtualendpoint}
spec:
  targets:
  - {pulumi: 'azure:postgresql:FlexibleServerVirtualEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_flexible_server_virtual_endpoint
    client: cli
    fields: [name, replicaServerId, sourceServerId, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: replicaServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', from: validator}
  - {path: sourceServerId, immutable: true, compare: exact, from: code}
  - {path: sourceServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/flexibleServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/flexibleServers/...`', from: validator}
  - {path: type, allowed: [ReadWrite], ignoreCase: true, from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-postgresql-server}
spec:
  targets:
  - {pulumi: 'azure:postgresql:Server'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_server
    client: cli
    fields: [administratorLogin, administratorLoginPassword, administratorLoginPasswordWoVersion, autoGrowEnabled, backupRetentionDays, createMode, creationSourceServerId, disabledAlerts, emailAccountAdmins, emailAddresses, enabled, geoRedundantBackupEnabled, identity, infrastructureEncryptionEnabled, location, name, publicNetworkAccessEnabled, resourceGroupName, restorePointInTime, retentionDays, skuName, sslEnforcementEnabled, sslMinimalTlsVersionEnforced, storageAccountAccessKey, storageEndpoint, storageMb, tags, threatDetectionPolicy, type, version]
  rules:
  - {path: administratorLogin, immutable: true, compare: exact, computed: true, from: code}
  - {path: administratorLogin, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: backupRetentionDays, range: {min: 7, max: 35}, from: validator}
  - {path: createMode, allowed: [Default, GeoRestore, PointInTimeRestore, Replica], mayBeEmpty: false, from: validator}
  - {path: creationSourceServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/servers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/servers/...`', mayBeEmpty: false, from: validator}
  - {path: geoRedundantBackupEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: infrastructureEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: restorePointInTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: skuName, allowed: [B_Gen4_1, B_Gen4_2, B_Gen5_1, B_Gen5_2, GP_Gen4_16, GP_Gen4_2, GP_Gen4_32, GP_Gen4_4, GP_Gen4_8, GP_Gen5_16, GP_Gen5_2, GP_Gen5_32, GP_Gen5_4, GP_Gen5_64, GP_Gen5_8, MO_Gen5_16, MO_Gen5_2, MO_Gen5_32, MO_Gen5_4, MO_Gen5_8], from: validator}
  - {path: sslMinimalTlsVersionEnforced, allowed: [TLS1_0, TLS1_1, TLS1_2, TLSEnforcementDisabled], mayBeEmpty: false, from: validator}
  - {path: storageMb, range: {min: 5120, max: 16777216}, from: validator}
  - {path: threatDetectionPolicy, atLeastOneOf: [disabledAlerts, emailAccountAdmins, emailAddresses, enabled, retentionDays, storageAccountAccessKey, storageEndpoint], from: validator}
  - {path: threatDetectionPolicy.disabledAlerts, allowed: [Access_Anomaly, Data_Exfiltration, Sql_Injection, Sql_Injection_Vulnerability, Unsafe_Action], from: validator}
  - {path: threatDetectionPolicy.retentionDays, range: {min: 0}, from: validator}
  - {path: threatDetectionPolicy.storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: threatDetectionPolicy.storageEndpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: version, allowed: ['10', '10.0', '10.2', '11', '9.5', '9.6'], from: validator}
  - {path: version, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-postgresql-serverkey}
spec:
  targets:
  - {pulumi: 'azure:postgresql:ServerKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_server_key
    client: cli
    fields: [keyVaultKeyId, serverId]
  rules:
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DBforPostgreSQL/servers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DBforPostgreSQL/servers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-postgresql-virtualnetworkrule}
spec:
  targets:
  - {pulumi: 'azure:postgresql:VirtualNetworkRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_postgresql_virtual_network_rule
    client: cli
    fields: [ignoreMissingVnetServiceEndpoint, name, resourceGroupName, serverName, subnetId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serverName, immutable: true, compare: exact, from: code}
  - {path: serverName, length: {min: 3, max: 63}, from: validator}
  - {path: serverName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
