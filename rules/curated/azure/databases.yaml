apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-flexible-server-limits}
spec:
  targets:
    - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServer}
    - {group: dbformysql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbformysql.azure.m.upbound.io, kind: FlexibleServer}
  source: Azure Database for PostgreSQL's and for MySQL's documentation (high availability)
  refusedBy: Azure
  rules:
    - path: skuName
      when: {highAvailability.mode: [ZoneRedundant, SameZone]}
      id: combination
      unlike: '^B_'
      message: the burstable size `{value}` has no high availability
      help: take a `GP_` or `MO_` size, or leave out `highAvailability`
      tests:
        - pass: {skuName: GP_Standard_D2ds_v4, highAvailability: {mode: ZoneRedundant}}
          fail: {skuName: B_Standard_B1ms, highAvailability: {mode: ZoneRedundant}}
    - path: highAvailability.standbyAvailabilityZone
      when: {mode: ZoneRedundant}
      id: combination
      cel: self != parameters.zone
      createOnly: true
      message: a `ZoneRedundant` standby cannot lie in the server's own zone
      tests:
        - pass: {highAvailability: {standbyAvailabilityZone: '2', mode: ZoneRedundant}, zone: '1'}
          fail: {highAvailability: {standbyAvailabilityZone: '1', mode: ZoneRedundant}, zone: '1'}
    - {path: highAvailability.standbyAvailabilityZone, is: azure.Zone}
    - path: maintenanceWindow.dayOfWeek
      range: {min: 0, max: 6}
      tests: [{pass: {maintenanceWindow: {dayOfWeek: 6}}, fail: {maintenanceWindow: {dayOfWeek: 7}}}]
    - path: maintenanceWindow.startHour
      range: {min: 0, max: 23}
      tests: [{pass: {maintenanceWindow: {startHour: 23}}, fail: {maintenanceWindow: {startHour: 24}}}]
    - path: maintenanceWindow.startMinute
      range: {min: 0, max: 59}
      tests: [{pass: {maintenanceWindow: {startMinute: 59}}, fail: {maintenanceWindow: {startMinute: 60}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-flexible-server-provider}
spec:
  targets:
    - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServer}
    - {group: dbformysql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbformysql.azure.m.upbound.io, kind: FlexibleServer}
  source: the Azure Terraform provider (azurerm_postgresql_flexible_server, azurerm_mysql_flexible_server)
  refusedBy: the provider
  rules:
    - path: skuName
      id: format
      pattern: '^(B|GP|MO)_'
      message: '`{value}` does not start with a tier'
      help: put `B_`, `GP_` or `MO_` before the size, as in `GP_Standard_D2ds_v4`
      tests: [{pass: {skuName: B_Standard_B1ms}, fail: {skuName: Standard_B1ms}}]
    - path: sourceServerId
      when: {createMode: [Replica, PointInTimeRestore, GeoRestore]}
      required: true
      createOnly: true
      tests: [{pass: {sourceServerId: a, createMode: Replica}, fail: {createMode: Replica}}]
    - path: pointInTimeRestoreTimeInUtc
      when: {createMode: PointInTimeRestore}
      required: true
      createOnly: true
      tests:
        - pass: {pointInTimeRestoreTimeInUtc: '2030-01-01T00:00:00Z', createMode: PointInTimeRestore}
          fail: {createMode: PointInTimeRestore}
    - path: skuName
      when: {createMode: {not: [Replica, PointInTimeRestore, GeoRestore, ReviveDropped, Update]}}
      required: true
      createOnly: true
      tests: [{pass: {skuName: B_Standard_B1ms}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-postgresql-limits}
spec:
  targets:
    - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServer}
  source: Azure Database for PostgreSQL's documentation
  refusedBy: Azure
  rules:
    - path: skuName
      when: {skuName: {matches: '^(B|GP|MO)_'}}
      id: format
      unlike: '^[A-Z]+_Gen[45]_'
      message: '`{value}` is a size of the retired single server'
      help: write it like `GP_Standard_D2ds_v4`
      tests: [{pass: {skuName: GP_Standard_D2ds_v4}, fail: {skuName: GP_Gen5_2}}]
    - path: administratorLogin
      id: format
      unlike: '^(azure_superuser|azure_pg_admin|admin|administrator|root|guest|public|pg_.*)$'
      message: the login `{value}` is reserved
      help: write another, such as `psqladmin`
      tests: [{pass: {administratorLogin: psqladmin}, fail: {administratorLogin: admin}}]
    - path: administratorLogin
      id: format
      pattern: '^\w{1,63}$'
      severity: warning
      message: '`{value}` is not a login of up to 63 letters, digits and `_`'
      help: write it like `psql_admin`
      tests: [{pass: {administratorLogin: psql_admin}, fail: {administratorLogin: psql-admin}}]
    - path: backupRetentionDays
      when: {backupRetentionDays: {above: 0}}
      range: {min: 7, max: 35}
      message: '`backupRetentionDays` must be from 7 to 35, and is `{value}`'
      tests: [{pass: {backupRetentionDays: 35}, fail: {backupRetentionDays: 36}}]
    - path: delegatedSubnetId
      when: {createMode: {not: [Replica, PointInTimeRestore, GeoRestore, ReviveDropped, Update]}}
      requires: [privateDnsZoneId]
      createOnly: true
      tests: [{pass: {delegatedSubnetId: a, privateDnsZoneId: b}, fail: {delegatedSubnetId: a}}]
    - path: publicNetworkAccessEnabled
      when: {delegatedSubnetId: {set: true}}
      id: combination
      allowed: [false]
      message: a server in a delegated subnet cannot have public access
      tests:
        - pass: {publicNetworkAccessEnabled: false, delegatedSubnetId: a}
          fail: {publicNetworkAccessEnabled: true, delegatedSubnetId: a}
    - path: publicNetworkAccessEnabled
      when: {delegatedSubnetId: {set: true}}
      required: true
      severity: warning
      createOnly: true
      help: 'it defaults to `true`, which Azure refuses in a delegated subnet: write `false`'
      tests: [{pass: {publicNetworkAccessEnabled: false, delegatedSubnetId: a}, fail: {delegatedSubnetId: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-postgresql-provider}
spec:
  targets:
    - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServer}
  source: the Azure Terraform provider (azurerm_postgresql_flexible_server)
  refusedBy: the provider
  rules:
    - path: version
      when: {createMode: {not: [Replica, PointInTimeRestore, GeoRestore, ReviveDropped, Update]}}
      required: true
      createOnly: true
      tests: [{pass: {version: '16'}, fail: {}}]
    - path: administratorLogin
      when:
        createMode: {not: [Replica, PointInTimeRestore, GeoRestore, ReviveDropped, Update]}
        authentication.passwordAuthEnabled: {not: false}
      required: true
      createOnly: true
      tests: [{pass: {administratorLogin: psqladmin}, fail: {}}]
    - path: administratorLogin
      when:
        createMode: {not: [Replica, PointInTimeRestore, GeoRestore, ReviveDropped, Update]}
        authentication.passwordAuthEnabled: false
      id: combination
      forbidden: true
      createOnly: true
      tests:
        - pass: {authentication: {passwordAuthEnabled: false}}
          fail: {administratorLogin: psqladmin, authentication: {passwordAuthEnabled: false}}
    - path: storageTier
      id: combination
      cel: >-
        int(self.substring(1)) >= {32768: 4, 65536: 6, 131072: 10, 262144: 15, 524288: 20, 1048576: 30, 2097152: 40,
        4193280: 50, 4194304: 50, 8388608: 60, 16777216: 70, 33553408: 80}[int(parameters.storageMb)]
      message: '`{value}` is below the lowest tier for this `storageMb`'
      help: leave it out to get the tier that goes with the size
      tests: [{pass: {storageTier: P10, storageMb: 131072}, fail: {storageTier: P4, storageMb: 131072}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-mysql-limits}
spec:
  targets:
    - {group: dbformysql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbformysql.azure.m.upbound.io, kind: FlexibleServer}
  source: Azure Database for MySQL's documentation
  refusedBy: Azure
  rules:
    - path: skuName
      when: {skuName: {matches: '^(B|GP|MO)_'}}
      id: format
      unlike: '^[A-Z]+_Gen[45]_'
      message: '`{value}` is a size of the retired single server'
      help: write it like `GP_Standard_D2ds_v4`
      tests: [{pass: {skuName: GP_Standard_D2ds_v4}, fail: {skuName: GP_Gen5_2}}]
    - path: administratorLogin
      id: format
      unlike: '^(azure_superuser|admin|administrator|root|guest|public)$'
      message: the login `{value}` is reserved
      help: write another, such as `mysqladmin`
      tests: [{pass: {administratorLogin: mysqladmin}, fail: {administratorLogin: root}}]
    - path: backupRetentionDays
      when: {backupRetentionDays: {above: 0}}
      range: {min: 1, max: 35}
      message: '`backupRetentionDays` must be from 1 to 35, and is `{value}`'
      tests: [{pass: {backupRetentionDays: 35}, fail: {backupRetentionDays: 36}}]
    - path: storage.autoGrowEnabled
      when: {'@.highAvailability.mode': [ZoneRedundant, SameZone]}
      id: combination
      allowed: [true]
      severity: warning
      message: high availability needs storage that grows by itself
      tests:
        - pass: {storage: {autoGrowEnabled: true}, highAvailability: {mode: ZoneRedundant}}
          fail: {storage: {autoGrowEnabled: false}, highAvailability: {mode: ZoneRedundant}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-mysql-provider}
spec:
  targets:
    - {group: dbformysql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbformysql.azure.m.upbound.io, kind: FlexibleServer}
  source: the Azure Terraform provider (azurerm_mysql_flexible_server)
  refusedBy: the provider
  rules:
    - path: administratorLogin
      when: {createMode: {not: [Replica, PointInTimeRestore, GeoRestore, ReviveDropped, Update]}}
      required: true
      createOnly: true
      tests: [{pass: {administratorLogin: mysqladmin}, fail: {}}]
    - path: storage.iops
      when: {ioScalingEnabled: true}
      id: combination
      range: {max: 0}
      createOnly: true
      message: '`iops` cannot be set beside `ioScalingEnabled`'
      tests:
        - {pass: {storage: {iops: 0, ioScalingEnabled: true}}, fail: {storage: {iops: 400, ioScalingEnabled: true}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-flexible-firewall-rule}
spec:
  targets:
    - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServerFirewallRule}
    - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServerFirewallRule}
    - {group: dbformysql.azure.upbound.io, kind: FlexibleServerFirewallRule}
    - {group: dbformysql.azure.m.upbound.io, kind: FlexibleServerFirewallRule}
  source: Azure Database for PostgreSQL's and for MySQL's documentation (firewall rules)
  refusedBy: Azure
  rules:
    - paths: [startIpAddress, endIpAddress]
      format: ipv4
      tests: [{pass: {startIpAddress: '203.0.113.1'}, fail: {startIpAddress: '203.0.113.0/24'}}]
    - id: out-of-order
      cel: >-
        [[self.startIpAddress, self.endIpAddress].map(a, a.split('.').map(n, int(n))).map(n, ((n[0] * 256 + n[1]) * 256
        + n[2]) * 256 + n[3])].all(n, n[0] <= n[1])
      severity: warning
      message: '`startIpAddress` lies after `endIpAddress`'
      tests:
        - pass: {startIpAddress: '10.0.0.9', endIpAddress: '10.0.0.10'}
          fail: {startIpAddress: '10.0.1.0', endIpAddress: '10.0.0.255'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-sql-firewall-rule}
spec:
  targets:
    - {group: sql.azure.upbound.io, kind: MSSQLFirewallRule}
    - {group: sql.azure.m.upbound.io, kind: MSSQLFirewallRule}
  source: Azure SQL Database's documentation (firewall rules)
  refusedBy: Azure
  rules:
    - paths: [startIpAddress, endIpAddress]
      format: ipv4
      tests: [{pass: {startIpAddress: '203.0.113.1'}, fail: {startIpAddress: '203.0.113.0/24'}}]
    - id: out-of-order
      cel: >-
        [[self.startIpAddress, self.endIpAddress].map(a, a.split('.').map(n, int(n))).map(n, ((n[0] * 256 + n[1]) * 256
        + n[2]) * 256 + n[3])].all(n, n[0] <= n[1])
      message: '`startIpAddress` lies after `endIpAddress`'
      tests:
        - pass: {startIpAddress: '10.0.0.9', endIpAddress: '10.0.0.10'}
          fail: {startIpAddress: '10.0.1.0', endIpAddress: '10.0.0.255'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-sql-server-limits}
spec:
  targets:
    - {group: sql.azure.upbound.io, kind: MSSQLServer}
    - {group: sql.azure.m.upbound.io, kind: MSSQLServer}
    - {group: sql.azure.upbound.io, kind: MSSQLManagedInstance}
    - {group: sql.azure.m.upbound.io, kind: MSSQLManagedInstance}
  source: Azure SQL Database's documentation (logins)
  refusedBy: Azure
  rules:
    - path: administratorLogin
      id: format
      unlike: '(?i)^(admin|administrator|sa|root|dbmanager|loginmanager|dbo|guest|public)$'
      message: the login `{value}` is reserved
      help: write another, such as `sqladmin`
      tests: [{pass: {administratorLogin: sqladmin}, fail: {administratorLogin: sa}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-sql-database-limits}
spec:
  targets:
    - {group: sql.azure.upbound.io, kind: MSSQLDatabase}
    - {group: sql.azure.m.upbound.io, kind: MSSQLDatabase}
  source: Azure SQL Database's documentation (service tiers, backups)
  refusedBy: Azure
  rules:
    - path: maxSizeGb
      when: {skuName: Basic}
      range: {max: 2}
      tests: [{pass: {maxSizeGb: 2, skuName: Basic}, fail: {maxSizeGb: 3, skuName: Basic}}]
    - path: maxSizeGb
      when: {skuName: [S0, S1, S2]}
      range: {max: 250}
      tests: [{pass: {maxSizeGb: 250, skuName: S0}, fail: {maxSizeGb: 251, skuName: S0}}]
    - path: zoneRedundant
      when: {skuName: {matches: '^(Basic|S[0-9]+)$'}}
      id: combination
      allowed: [false]
      message: the Basic and Standard tiers are not zone-redundant
      tests: [{pass: {zoneRedundant: false, skuName: S0}, fail: {zoneRedundant: true, skuName: S0}}]
    - path: shortTermRetentionPolicy.retentionDays
      when: {retentionDays: {above: 0}}
      range: {min: 1, max: 35}
      message: '`retentionDays` must be from 1 to 35, and is `{value}`'
      tests:
        - {pass: {shortTermRetentionPolicy: {retentionDays: 35}}, fail: {shortTermRetentionPolicy: {retentionDays: 36}}}
    - path: shortTermRetentionPolicy.retentionDays
      when: {'@.skuName': Basic}
      range: {max: 7}
      tests:
        - pass: {shortTermRetentionPolicy: {retentionDays: 7}, skuName: Basic}
          fail: {shortTermRetentionPolicy: {retentionDays: 8}, skuName: Basic}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-sql-database-provider}
spec:
  targets:
    - {group: sql.azure.upbound.io, kind: MSSQLDatabase}
    - {group: sql.azure.m.upbound.io, kind: MSSQLDatabase}
  source: the Azure Terraform provider (azurerm_mssql_database)
  refusedBy: the provider
  rules:
    - path: licenseType
      when: {skuName: {matches: '^GP_S_'}}
      id: combination
      forbidden: true
      createOnly: true
      message: a serverless database takes no `licenseType`
      tests: [{pass: {skuName: GP_S_Gen5_2}, fail: {licenseType: BasePrice, skuName: GP_S_Gen5_2}}]
    - paths: [minCapacity, autoPauseDelayInMinutes]
      when: {skuName: {unlike: '^(GP|HS)_S_'}}
      id: combination
      range: {max: 0}
      severity: warning
      message: only a serverless database, such as `GP_S_Gen5_2`, takes this setting
      tests: [{pass: {minCapacity: 0, skuName: S0}, fail: {minCapacity: 1, skuName: S0}}]
    - path: transparentDataEncryptionEnabled
      when: {skuName: {unlike: '(?i)^dw'}}
      id: combination
      allowed: [true]
      message: only a data warehouse can turn transparent encryption off
      tests:
        - pass: {transparentDataEncryptionEnabled: true, skuName: S0}
          fail: {transparentDataEncryptionEnabled: false, skuName: S0}
    - path: creationSourceDatabaseId
      when: {createMode: [Copy, PointInTimeRestore, Secondary, OnlineSecondary]}
      required: true
      createOnly: true
      tests: [{pass: {creationSourceDatabaseId: a, createMode: Copy}, fail: {createMode: Copy}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-sql-elastic-pool-limits}
spec:
  targets:
    - {group: sql.azure.upbound.io, kind: MSSQLElasticPool}
    - {group: sql.azure.m.upbound.io, kind: MSSQLElasticPool}
  source: Azure SQL Database's documentation (elastic pools)
  refusedBy: Azure
  rules:
    - path: perDatabaseSettings.minCapacity
      atMost: maxCapacity
      tests:
        - pass: {perDatabaseSettings: {minCapacity: 0, maxCapacity: 2}}
          fail: {perDatabaseSettings: {minCapacity: 4, maxCapacity: 2}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-cosmos-account-provider}
spec:
  targets:
    - {group: cosmosdb.azure.upbound.io, kind: Account}
    - {group: cosmosdb.azure.m.upbound.io, kind: Account}
  source: the Azure Terraform provider (azurerm_cosmosdb_account)
  refusedBy: the provider
  rules:
    - path: geoLocation[].failoverPriority
      unique: true
      tests:
        - pass: {geoLocation: [{location: eastus, failoverPriority: 0}, {location: westus, failoverPriority: 1}]}
          fail: {geoLocation: [{location: eastus, failoverPriority: 0}, {location: westus, failoverPriority: 0}]}
    - path: geoLocation[].location
      unique: true
      tests:
        - pass: {geoLocation: [{location: eastus, failoverPriority: 0}, {location: westus, failoverPriority: 1}]}
          fail: {geoLocation: [{location: eastus, failoverPriority: 0}, {location: eastus, failoverPriority: 1}]}
    - path: geoLocation[].failoverPriority
      id: range
      cel: self < size(parameters.geoLocation)
      message: the failover priorities must count up from 0 without a gap
      tests: [{pass: {geoLocation: [{failoverPriority: 0}]}, fail: {geoLocation: [{failoverPriority: 1}]}}]
    - {path: 'geoLocation[].location', is: azure.Location}
    - path: consistencyPolicy.maxStalenessPrefix
      when: {consistencyLevel: BoundedStaleness, '@.geoLocation': {longerThan: 1}}
      range: {min: 100000}
      tests:
        - pass:
            consistencyPolicy: {maxStalenessPrefix: 100000, consistencyLevel: BoundedStaleness}
            geoLocation: [{location: eastus, failoverPriority: 0}, {location: westus, failoverPriority: 1}]
          fail:
            consistencyPolicy: {maxStalenessPrefix: 99999, consistencyLevel: BoundedStaleness}
            geoLocation: [{location: eastus, failoverPriority: 0}, {location: westus, failoverPriority: 1}]
    - path: consistencyPolicy.maxIntervalInSeconds
      when: {consistencyLevel: BoundedStaleness, '@.geoLocation': {longerThan: 1}}
      range: {min: 300}
      tests:
        - pass:
            consistencyPolicy: {maxIntervalInSeconds: 300, consistencyLevel: BoundedStaleness}
            geoLocation: [{location: eastus, failoverPriority: 0}, {location: westus, failoverPriority: 1}]
          fail:
            consistencyPolicy: {maxIntervalInSeconds: 299, consistencyLevel: BoundedStaleness}
            geoLocation: [{location: eastus, failoverPriority: 0}, {location: westus, failoverPriority: 1}]
    - paths: [consistencyPolicy.maxStalenessPrefix, consistencyPolicy.maxIntervalInSeconds]
      when: {consistencyLevel: BoundedStaleness, '@.geoLocation': {longerThan: 1}}
      required: true
      help: 'the default is too low for several regions: write at least 100000 operations and 300 seconds'
      tests:
        - pass:
            consistencyPolicy:
              maxStalenessPrefix: 100000
              consistencyLevel: BoundedStaleness
              maxIntervalInSeconds: 100000
            geoLocation: [{location: eastus, failoverPriority: 0}, {location: westus, failoverPriority: 1}]
          fail:
            consistencyPolicy: {consistencyLevel: BoundedStaleness}
            geoLocation: [{location: eastus, failoverPriority: 0}, {location: westus, failoverPriority: 1}]
    - paths: [backup.intervalInMinutes, backup.retentionInHours, backup.storageRedundancy]
      when: {type: Continuous}
      id: combination
      forbidden: true
      createOnly: true
      help: only `Periodic` backups take it
      tests: [{pass: {backup: {type: Continuous}}, fail: {backup: {type: Continuous, intervalInMinutes: 240}}}]
    - path: createMode
      when: {backup.type: {not: Continuous}}
      id: combination
      forbidden: true
      createOnly: true
      message: '`createMode` needs `backup.type` to be `Continuous`'
      tests: [{pass: {}, fail: {createMode: Default}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-cosmos-account-limits}
spec:
  targets:
    - {group: cosmosdb.azure.upbound.io, kind: Account}
    - {group: cosmosdb.azure.m.upbound.io, kind: Account}
  source: Azure Cosmos DB's documentation (consistency, backups)
  refusedBy: Azure
  rules:
    - path: multipleWriteLocationsEnabled
      when: {consistencyPolicy.consistencyLevel: Strong, geoLocation: {longerThan: 1}}
      id: combination
      allowed: [false]
      message: '`Strong` consistency allows only one region to write'
      tests:
        - pass:
            multipleWriteLocationsEnabled: false
            consistencyPolicy: {consistencyLevel: Strong}
            geoLocation: [{location: eastus, failoverPriority: 0}, {location: westus, failoverPriority: 1}]
          fail:
            multipleWriteLocationsEnabled: true
            consistencyPolicy: {consistencyLevel: Strong}
            geoLocation: [{location: eastus, failoverPriority: 0}, {location: westus, failoverPriority: 1}]
    - path: consistencyPolicy.maxIntervalInSeconds
      when: {consistencyLevel: BoundedStaleness, maxIntervalInSeconds: {above: 0}}
      range: {min: 5, max: 86400}
      message: '`maxIntervalInSeconds` must be from 5 to 86400, and is `{value}`'
      tests:
        - pass: {consistencyPolicy: {maxIntervalInSeconds: 86400, consistencyLevel: BoundedStaleness}}
          fail: {consistencyPolicy: {maxIntervalInSeconds: 86401, consistencyLevel: BoundedStaleness}}
    - path: backup.intervalInMinutes
      when: {type: Periodic, intervalInMinutes: {above: 0}}
      range: {min: 60, max: 1440}
      message: '`intervalInMinutes` must be from 60 to 1440, and is `{value}`'
      tests:
        - pass: {backup: {intervalInMinutes: 1440, type: Periodic}}
          fail: {backup: {intervalInMinutes: 1441, type: Periodic}}
    - path: backup.retentionInHours
      when: {type: Periodic, retentionInHours: {above: 0}}
      range: {min: 8, max: 720}
      message: '`retentionInHours` must be from 8 to 720, and is `{value}`'
      tests:
        - pass: {backup: {retentionInHours: 720, type: Periodic}}
          fail: {backup: {retentionInHours: 721, type: Periodic}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-cosmos-throughput}
spec:
  targets:
    - {group: cosmosdb.azure.upbound.io, kind: SQLDatabase}
    - {group: cosmosdb.azure.m.upbound.io, kind: SQLDatabase}
    - {group: cosmosdb.azure.upbound.io, kind: SQLContainer}
    - {group: cosmosdb.azure.m.upbound.io, kind: SQLContainer}
    - {group: cosmosdb.azure.upbound.io, kind: MongoDatabase}
    - {group: cosmosdb.azure.m.upbound.io, kind: MongoDatabase}
    - {group: cosmosdb.azure.upbound.io, kind: MongoCollection}
    - {group: cosmosdb.azure.m.upbound.io, kind: MongoCollection}
    - {group: cosmosdb.azure.upbound.io, kind: CassandraKeySpace}
    - {group: cosmosdb.azure.m.upbound.io, kind: CassandraKeySpace}
    - {group: cosmosdb.azure.upbound.io, kind: CassandraTable}
    - {group: cosmosdb.azure.m.upbound.io, kind: CassandraTable}
    - {group: cosmosdb.azure.upbound.io, kind: GremlinDatabase}
    - {group: cosmosdb.azure.m.upbound.io, kind: GremlinDatabase}
    - {group: cosmosdb.azure.upbound.io, kind: GremlinGraph}
    - {group: cosmosdb.azure.m.upbound.io, kind: GremlinGraph}
    - {group: cosmosdb.azure.upbound.io, kind: Table}
    - {group: cosmosdb.azure.m.upbound.io, kind: Table}
  source: Azure Cosmos DB's documentation (throughput)
  refusedBy: Azure
  rules:
    - path: throughput
      multipleOf: 100
      tests: [{pass: {throughput: 400}, fail: {throughput: 450}}]
    - path: autoscaleSettings.maxThroughput
      multipleOf: 1000
      tests: [{pass: {autoscaleSettings: {maxThroughput: 4000}}, fail: {autoscaleSettings: {maxThroughput: 4500}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-cosmos-container-limits}
spec:
  targets:
    - {group: cosmosdb.azure.upbound.io, kind: SQLContainer}
    - {group: cosmosdb.azure.m.upbound.io, kind: SQLContainer}
  source: Azure Cosmos DB's documentation (partition keys)
  refusedBy: Azure
  rules:
    - path: partitionKeyPaths[]
      id: format
      pattern: '^/'
      message: the path `{value}` does not start with `/`
      help: write it like `/tenantId`
      tests: [{pass: {partitionKeyPaths: [/tenant]}, fail: {partitionKeyPaths: [tenant]}}]
    - path: partitionKeyPaths
      when: {partitionKeyKind: {not: MultiHash}}
      items: {max: 1}
      help: 'several paths need `partitionKeyKind: MultiHash`'
      tests: [{pass: {partitionKeyPaths: [/a]}, fail: {partitionKeyPaths: [/a, /b]}}]
    - path: partitionKeyPaths
      when: {partitionKeyKind: MultiHash}
      items: {max: 3}
      severity: warning
      tests:
        - pass: {partitionKeyPaths: [/a], partitionKeyKind: MultiHash}
          fail: {partitionKeyPaths: [/a, /b, /c, /d], partitionKeyKind: MultiHash}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-redis-limits}
spec:
  targets:
    - {group: cache.azure.upbound.io, kind: RedisCache}
    - {group: cache.azure.m.upbound.io, kind: RedisCache}
  source: Azure Cache for Redis's documentation (tiers)
  refusedBy: Azure
  rules:
    - path: family
      when: {skuName: [Basic, Standard]}
      id: combination
      allowed: [C]
      ignoreCase: true
      tests: [{pass: {family: C, skuName: Basic}, fail: {family: P, skuName: Basic}}]
    - path: family
      when: {skuName: Premium}
      id: combination
      allowed: [P]
      ignoreCase: true
      tests: [{pass: {family: P, skuName: Premium}, fail: {family: C, skuName: Premium}}]
    - path: capacity
      when: {skuName: [Basic, Standard]}
      range: {min: 0, max: 6}
      tests: [{pass: {capacity: 6, skuName: Basic}, fail: {capacity: 7, skuName: Basic}}]
    - path: capacity
      when: {skuName: Premium}
      range: {min: 1, max: 5}
      tests: [{pass: {capacity: 5, skuName: Premium}, fail: {capacity: 6, skuName: Premium}}]
    - path: subnetId
      when: {skuName: [Basic, Standard]}
      id: combination
      forbidden: true
      tests: [{pass: {skuName: Basic}, fail: {subnetId: a, skuName: Basic}}]
    - path: shardCount
      when: {skuName: [Basic, Standard]}
      id: combination
      range: {max: 0}
      message: shards need the `skuName` `Premium`
      tests: [{pass: {shardCount: 0, skuName: Basic}, fail: {shardCount: 2, skuName: Basic}}]
    - path: redisConfiguration.rdbBackupEnabled
      when: {'@.skuName': [Basic, Standard]}
      id: combination
      allowed: [false]
      message: persistence needs the `skuName` `Premium`
      tests:
        - pass: {redisConfiguration: {rdbBackupEnabled: false}, skuName: Basic}
          fail: {redisConfiguration: {rdbBackupEnabled: true}, skuName: Basic}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-redis-provider}
spec:
  targets:
    - {group: cache.azure.upbound.io, kind: RedisCache}
    - {group: cache.azure.m.upbound.io, kind: RedisCache}
  source: the Azure Terraform provider (azurerm_redis_cache)
  refusedBy: the provider
  rules:
    - path: redisConfiguration.authenticationEnabled
      when: {'@.subnetId': {set: false}}
      id: combination
      allowed: [true]
      message: only a cache in a subnet can turn authentication off
      tests:
        - pass: {redisConfiguration: {authenticationEnabled: true}}
          fail: {redisConfiguration: {authenticationEnabled: false}}
    - path: accessKeysAuthenticationEnabled
      when: {redisConfiguration.activeDirectoryAuthenticationEnabled: {not: true}}
      id: combination
      allowed: [true]
      message: access keys can be turned off only with `activeDirectoryAuthenticationEnabled`
      tests: [{pass: {accessKeysAuthenticationEnabled: true}, fail: {accessKeysAuthenticationEnabled: false}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-redis-firewall-rule}
spec:
  targets:
    - {group: cache.azure.upbound.io, kind: RedisFirewallRule}
    - {group: cache.azure.m.upbound.io, kind: RedisFirewallRule}
  source: Azure Cache for Redis's documentation (firewall rules)
  refusedBy: Azure
  rules:
    - paths: [startIp, endIp]
      format: ipv4
      tests: [{pass: {startIp: '203.0.113.1'}, fail: {startIp: '203.0.113.0/24'}}]
    - id: out-of-order
      cel: >-
        [[self.startIp, self.endIp].map(a, a.split('.').map(n, int(n))).map(n, ((n[0] * 256 + n[1]) * 256 + n[2]) * 256
        + n[3])].all(n, n[0] <= n[1])
      severity: warning
      message: '`startIp` lies after `endIp`'
      tests: [{pass: {startIp: '10.0.0.9', endIp: '10.0.0.10'}, fail: {startIp: '10.0.1.0', endIp: '10.0.0.255'}}]
