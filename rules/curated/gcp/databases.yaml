apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-sql-instance}
spec:
  targets:
    - {group: sql.gcp.upbound.io, kind: DatabaseInstance}
    - {group: sql.gcp.m.upbound.io, kind: DatabaseInstance}
  source: the Cloud SQL Admin API's reference (instances) and the Cloud SQL documentation (instance settings)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z][-a-z0-9]*$'
      message: '`{value}` is not a valid name for a Cloud SQL instance'
      help: write lower-case letters, digits and `-`, with a letter first
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 97}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name:
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - {path: settings.userLabels, is: gcp.Labels}
    - {path: encryptionKeyName, is: gcp.KmsKey}
    - {paths: [settings.locationPreference.zone, settings.locationPreference.secondaryZone], is: gcp.Zone}
    - {path: settings.backupConfiguration.location, is: gcp.Location}
    - {path: settings.passwordValidationPolicy.passwordChangeInterval, is: gcp.Duration}
    - paths: [settings.locationPreference.zone, settings.locationPreference.secondaryZone]
      when: {'@.region': {matches: '^[a-z]+(-[a-z]+)+[0-9]+$'}}
      startsWith: '@.region'
      exceptValues: '/'
      tests:
        - pass: {settings: {locationPreference: {zone: us-east1-b}}, region: us-east1}
          fail: {settings: {locationPreference: {zone: us-west1-b}}, region: us-east1}
    - path: databaseVersion
      id: format
      pattern: '(?i)^[a-z]+_[0-9][a-z0-9_]*$'
      message: '`{value}` is not a version of Cloud SQL'
      help: write it like `POSTGRES_16` or `MYSQL_8_0`
      tests:
        - {pass: {databaseVersion: POSTGRES_16}, fail: {databaseVersion: MYSQL_8.0}}
        - {pass: {databaseVersion: MYSQL_8_0_36}}
        - {pass: {databaseVersion: SQLSERVER_2022_WEB}}
    - path: databaseVersion
      id: format
      unlike: '(?i)^(POSTGRESQL_|MARIADB_|MSSQL_|POSTGRES_[1-9][0-9]_|MYSQL_[58]$)'
      exceptValues: '\.'
      severity: warning
      message: Cloud SQL has no version `{value}`
      help: write it like `POSTGRES_16`, `MYSQL_8_0` or `SQLSERVER_2022_STANDARD`
      tests: [{pass: {databaseVersion: POSTGRES_9_6}, fail: {databaseVersion: POSTGRESQL_16}}]
    - path: settings.tier
      id: format
      pattern: '^(db-[^. ]+|D[0-9]+)$'
      exceptValues: '^custom-'
      message: '`{value}` is not a tier of Cloud SQL'
      help: write it like `db-f1-micro`, `db-custom-2-7680` or `db-perf-optimized-N-2`
      tests: [{pass: {settings: {tier: db-custom-2-7680}}, fail: {settings: {tier: db.t3.micro}}}]
    - path: settings.tier
      id: range
      cel: "!self.matches('^db-custom-[0-9]{1,4}-[0-9]{1,9}$') || int(self.split('-')[3]) % 256 == 0"
      message: the memory of `{value}` is not a multiple of 256 MB
      tests: [{pass: {settings: {tier: db-custom-2-7680}}, fail: {settings: {tier: db-custom-2-8000}}}]
    - path: settings.tier
      id: range
      unlike: '^db-custom-([3579]|[1-9][0-9]*[13579])-[0-9]+$'
      message: '`{value}` has an odd number of CPUs'
      help: write 1 or an even number
      tests: [{pass: {settings: {tier: db-custom-1-3840}}, fail: {settings: {tier: db-custom-3-7680}}}]
    - path: settings.tier
      id: range
      cel: >-
        !self.matches('^db-custom-[0-9]{1,4}-[0-9]{1,9}$') || [int(self.split('-')[3])].all(mb,
        [int(self.split('-')[2])].all(cpus, mb >= 3840 && mb >= cpus * 921 && mb <= cpus * 6656))
      severity: warning
      message: the memory of `{value}` does not fit its CPUs
      help: write at least 3840 MB, and 0.9 to 6.5 GB for each CPU
      tests: [{pass: {settings: {tier: db-custom-2-13312}}, fail: {settings: {tier: db-custom-1-1024}}}]
    - path: settings.tier
      id: combination
      when: {edition: ENTERPRISE_PLUS}
      unlike: '^db-(f1-micro|g1-small|custom-[0-9]|n1-)'
      message: the Enterprise Plus edition has no tier `{value}`
      help: 'write a tier like `db-perf-optimized-N-2`, or `edition: ENTERPRISE`'
      tests:
        - pass: {settings: {tier: db-perf-optimized-N-2, edition: ENTERPRISE_PLUS}}
          fail: {settings: {tier: db-f1-micro, edition: ENTERPRISE_PLUS}}
    - path: settings.tier
      id: combination
      when: {edition: {set: false}, '@.databaseVersion': {matches: '^(POSTGRES_(1[6-9]|2[0-9])|MYSQL_8_4)$'}}
      unlike: '^db-(f1-micro|g1-small|custom-[0-9]|n1-)'
      createOnly: true
      severity: warning
      message: this version gets the Enterprise Plus edition by default, which has no tier `{value}`
      help: 'write `edition: ENTERPRISE`'
      tests:
        - pass: {settings: {tier: db-perf-optimized-N-2}, databaseVersion: POSTGRES_16}
          fail: {settings: {tier: db-f1-micro}, databaseVersion: POSTGRES_16}
    - path: settings.tier
      id: combination
      when: {edition: ENTERPRISE}
      unlike: '^db-perf-optimized-'
      message: the Enterprise edition has no tier `{value}`
      help: 'write `edition: ENTERPRISE_PLUS`'
      tests:
        - pass: {settings: {tier: db-f1-micro, edition: ENTERPRISE}}
          fail: {settings: {tier: db-perf-optimized-N-2, edition: ENTERPRISE}}
    - path: settings.tier
      id: combination
      when: {'@.databaseVersion': {matches: '^POSTGRES'}}
      unlike: '^db-n1-'
      severity: warning
      message: PostgreSQL has no tier `{value}`
      help: write a custom tier, such as `db-custom-1-3840`
      tests:
        - pass: {settings: {tier: db-custom-1-3840}, databaseVersion: POSTGRES_15}
          fail: {settings: {tier: db-n1-standard-1}, databaseVersion: POSTGRES_15}
    - path: settings.tier
      id: combination
      when: {'@.databaseVersion': {matches: '^SQLSERVER'}}
      unlike: '^db-(f1-micro|g1-small)$'
      message: SQL Server does not run on the shared core of `{value}`
      tests:
        - pass: {settings: {tier: db-custom-2-7680}, databaseVersion: SQLSERVER_2022_WEB}
          fail: {settings: {tier: db-f1-micro}, databaseVersion: SQLSERVER_2022_WEB}
    - path: settings.diskSize
      when: {diskSize: {not: 0}}
      range: {min: 10}
      tests: [{pass: {settings: {diskSize: 10}}, fail: {settings: {diskSize: 9}}}]
    - path: settings.diskSize
      range: {max: 65536}
      severity: warning
      tests: [{pass: {settings: {diskSize: 65536}}, fail: {settings: {diskSize: 65537}}}]
    - path: settings.diskSize
      when: {diskAutoresizeLimit: {above: 0}}
      atMost: diskAutoresizeLimit
      severity: warning
      tests:
        - pass: {settings: {diskSize: 2, diskAutoresizeLimit: 3}}
          fail: {settings: {diskSize: 4, diskAutoresizeLimit: 3}}
    - path: settings.backupConfiguration.binaryLogEnabled
      id: combination
      when: {'@.databaseVersion': {matches: '^(POSTGRES|SQLSERVER)'}}
      allowed: [false]
      message: only MySQL has a binary log
      help: use `pointInTimeRecoveryEnabled`
      tests:
        - pass: {settings: {backupConfiguration: {binaryLogEnabled: false}}, databaseVersion: POSTGRES_16}
          fail: {settings: {backupConfiguration: {binaryLogEnabled: true}}, databaseVersion: POSTGRES_16}
    - path: settings.backupConfiguration.pointInTimeRecoveryEnabled
      id: combination
      when: {'@.databaseVersion': {matches: '^MYSQL'}}
      allowed: [false]
      message: '`pointInTimeRecoveryEnabled` is not for MySQL'
      help: use `binaryLogEnabled`
      tests:
        - pass: {settings: {backupConfiguration: {pointInTimeRecoveryEnabled: false}}, databaseVersion: MYSQL_8_0}
          fail: {settings: {backupConfiguration: {pointInTimeRecoveryEnabled: true}}, databaseVersion: MYSQL_8_0}
    - path: settings.backupConfiguration.pointInTimeRecoveryEnabled
      id: combination
      when: {enabled: false}
      allowed: [false]
      severity: warning
      message: point-in-time recovery is on while backups are off
      tests:
        - pass: {settings: {backupConfiguration: {pointInTimeRecoveryEnabled: false, enabled: false}}}
          fail: {settings: {backupConfiguration: {pointInTimeRecoveryEnabled: true, enabled: false}}}
    - path: settings.backupConfiguration.binaryLogEnabled
      id: combination
      when: {enabled: false, '@.masterInstanceName': {set: false}, '@.databaseVersion': {matches: '^MYSQL'}}
      allowed: [false]
      createOnly: true
      message: the binary log is on while backups are off, which only a replica allows
      tests:
        - pass: {settings: {backupConfiguration: {binaryLogEnabled: true, enabled: true}}, databaseVersion: MYSQL_8_0}
          fail: {settings: {backupConfiguration: {binaryLogEnabled: true, enabled: false}}, databaseVersion: MYSQL_8_0}
    - path: 'settings.databaseFlags[].name'
      id: combination
      when: {'@.databaseVersion': {matches: '^POSTGRES'}}
      unlike: '^cloudsql_'
      severity: warning
      message: '`{value}` is spelt as for MySQL'
      help: PostgreSQL's flags start with `cloudsql.`
      tests:
        - pass: {settings: {databaseFlags: [{name: cloudsql.iam_authentication}]}, databaseVersion: POSTGRES_16}
          fail: {settings: {databaseFlags: [{name: cloudsql_iam_authentication}]}, databaseVersion: POSTGRES_16}
    - path: 'settings.databaseFlags[].name'
      id: combination
      when: {'@.databaseVersion': {matches: '^MYSQL'}}
      unlike: '^cloudsql\.'
      severity: warning
      message: '`{value}` is spelt as for PostgreSQL'
      help: MySQL's flags start with `cloudsql_`
      tests:
        - pass: {settings: {databaseFlags: [{name: cloudsql_iam_authentication}]}, databaseVersion: MYSQL_8_0}
          fail: {settings: {databaseFlags: [{name: cloudsql.iam_authentication}]}, databaseVersion: MYSQL_8_0}
    - path: settings.backupConfiguration.startTime
      id: format
      pattern: '^([01]?[0-9]|2[0-3]):[0-5][0-9]'
      message: '`{value}` is not a time of day'
      help: write it like `03:00`
      tests:
        - pass: {settings: {backupConfiguration: {startTime: '03:00'}}}
          fail: {settings: {backupConfiguration: {startTime: '25:00'}}}
    - path: settings.backupConfiguration.transactionLogRetentionDays
      range: {min: 0, max: 35}
      tests:
        - pass: {settings: {backupConfiguration: {transactionLogRetentionDays: 0}}}
          fail: {settings: {backupConfiguration: {transactionLogRetentionDays: 36}}}
    - path: settings.backupConfiguration.transactionLogRetentionDays
      when: {'@.settings.edition': ENTERPRISE}
      range: {max: 7}
      help: only the Enterprise Plus edition keeps logs for longer
      tests:
        - pass: {settings: {backupConfiguration: {transactionLogRetentionDays: 7}, edition: ENTERPRISE}}
          fail: {settings: {backupConfiguration: {transactionLogRetentionDays: 8}, edition: ENTERPRISE}}
    - path: settings.backupConfiguration.backupRetentionSettings.retainedBackups
      range: {min: 0, max: 365}
      severity: warning
      tests:
        - pass: {settings: {backupConfiguration: {backupRetentionSettings: {retainedBackups: 0}}}}
          fail: {settings: {backupConfiguration: {backupRetentionSettings: {retainedBackups: 366}}}}
    - path: settings.maintenanceWindow.day
      range: {min: 0, max: 7}
      help: Monday is 1 and Sunday is 7
      tests: [{pass: {settings: {maintenanceWindow: {day: 0}}}, fail: {settings: {maintenanceWindow: {day: 8}}}}]
    - path: settings.ipConfiguration.ipv4Enabled
      id: combination
      when: {privateNetwork: {set: false}, pscConfig: {set: false}}
      allowed: [true]
      message: the instance has no public address, no private network and no Private Service Connect
      help: set `privateNetwork` or `pscConfig`
      tests:
        - pass: {settings: {ipConfiguration: {ipv4Enabled: true}}}
          fail: {settings: {ipConfiguration: {ipv4Enabled: false}}}
        - {pass: {settings: {ipConfiguration: {ipv4Enabled: false, privateNetworkRef: {name: a}}}}}
    - path: 'settings.ipConfiguration.authorizedNetworks[].value'
      format: [cidr, ip]
      tests:
        - pass: {settings: {ipConfiguration: {authorizedNetworks: [{value: '203.0.113.0/24'}]}}}
          fail: {settings: {ipConfiguration: {authorizedNetworks: [{value: office}]}}}
    - path: 'settings.ipConfiguration.authorizedNetworks[].value'
      id: range
      unlike: '^(10\.|192\.168\.|172\.(1[6-9]|2[0-9]|3[01])\.)'
      severity: warning
      message: '`{value}` is a private range, which Cloud SQL does not take as an authorized network'
      help: list the public addresses that clients come from
      tests:
        - pass: {settings: {ipConfiguration: {authorizedNetworks: [{value: '203.0.113.0/24'}]}}}
          fail: {settings: {ipConfiguration: {authorizedNetworks: [{value: '10.0.0.0/8'}]}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-alloydb-names}
spec:
  targets:
    - {group: alloydb.gcp.upbound.io, kind: Cluster}
    - {group: alloydb.gcp.m.upbound.io, kind: Cluster}
    - {group: alloydb.gcp.upbound.io, kind: Instance}
    - {group: alloydb.gcp.m.upbound.io, kind: Instance}
    - {group: alloydb.gcp.upbound.io, kind: Backup}
    - {group: alloydb.gcp.m.upbound.io, kind: Backup}
  source: the AlloyDB documentation (creating clusters and instances)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z0-9-]+$'
      message: '`{value}` is not a valid name for an AlloyDB resource'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-alloydb-cluster}
spec:
  targets:
    - {group: alloydb.gcp.upbound.io, kind: Cluster}
    - {group: alloydb.gcp.m.upbound.io, kind: Cluster}
  source: the AlloyDB API's reference (Cluster)
  refusedBy: Google Cloud
  rules:
    - path: continuousBackupConfig.recoveryWindowDays
      range: {min: 0, max: 35}
      severity: warning
      tests:
        - pass: {continuousBackupConfig: {recoveryWindowDays: 0}}
          fail: {continuousBackupConfig: {recoveryWindowDays: 36}}
    - paths: [automatedBackupPolicy.backupWindow, automatedBackupPolicy.timeBasedRetention.retentionPeriod]
      is: gcp.Duration
    - {path: encryptionConfig.kmsKeyName, is: gcp.KmsKey}
    - {path: automatedBackupPolicy.labels, is: gcp.Labels}
    - path: 'automatedBackupPolicy.weeklySchedule.startTimes[].hours'
      range: {min: 0, max: 24}
      tests:
        - pass: {automatedBackupPolicy: {weeklySchedule: {startTimes: [{hours: 0}]}}}
          fail: {automatedBackupPolicy: {weeklySchedule: {startTimes: [{hours: 25}]}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-alloydb-instance}
spec:
  targets:
    - {group: alloydb.gcp.upbound.io, kind: Instance}
    - {group: alloydb.gcp.m.upbound.io, kind: Instance}
  source: the AlloyDB API's reference (Instance)
  refusedBy: Google Cloud
  rules:
    - path: cluster
      id: resource-id
      pattern: 'projects/[^/]+/locations/[^/]+/clusters/[^/]+$'
      message: '`{value}` is not a cluster''s full name'
      help: write `projects/PROJECT/locations/REGION/clusters/CLUSTER`, or use `clusterRef`
      tests: [{pass: {cluster: projects/p/locations/us-east1/clusters/c}, fail: {cluster: main}}]
    - {path: gceZone, is: gcp.Zone}
    - path: readPoolConfig.nodeCount
      range: {min: 0, max: 20}
      severity: warning
      tests: [{pass: {readPoolConfig: {nodeCount: 0}}, fail: {readPoolConfig: {nodeCount: 21}}}]
    - path: readPoolConfig
      when: {instanceType: READ_POOL}
      required: true
      severity: warning
      tests: [{pass: {readPoolConfig: {nodeCount: 1}, instanceType: READ_POOL}, fail: {instanceType: READ_POOL}}]
    - path: queryInsightsConfig.queryPlansPerMinute
      range: {min: 0, max: 20}
      severity: warning
      tests:
        - pass: {queryInsightsConfig: {queryPlansPerMinute: 0}}
          fail: {queryInsightsConfig: {queryPlansPerMinute: 21}}
    - path: queryInsightsConfig.queryStringLength
      when: {queryStringLength: {not: 0}}
      range: {min: 256, max: 4500}
      severity: warning
      tests:
        - pass: {queryInsightsConfig: {queryStringLength: 256}}
          fail: {queryInsightsConfig: {queryStringLength: 4501}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-spanner-instance}
spec:
  targets:
    - {group: spanner.gcp.upbound.io, kind: Instance}
    - {group: spanner.gcp.m.upbound.io, kind: Instance}
  source: the Spanner API's reference (Instance)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a Spanner instance'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {min: 2, max: 64}
      tests: [{pass: {apiVersion: a/v1, metadata: {name: aa}}, fail: {apiVersion: a/v1, metadata: {name: a}}}]
    - path: displayName
      length: {min: 4, max: 30}
      tests: [{pass: {displayName: aaaa}, fail: {displayName: aaa}}]
    - path: processingUnits
      multipleOf: 100
      tests: [{pass: {processingUnits: 300}, fail: {processingUnits: 250}}]
    - path: processingUnits
      when: {processingUnits: {above: 1000}}
      multipleOf: 1000
      tests: [{pass: {processingUnits: 2000}, fail: {processingUnits: 1500}}]
    - path: autoscalingConfig.autoscalingLimits.minNodes
      when: {maxNodes: {above: 0}}
      atMost: maxNodes
      tests:
        - pass: {autoscalingConfig: {autoscalingLimits: {minNodes: 2, maxNodes: 3}}}
          fail: {autoscalingConfig: {autoscalingLimits: {minNodes: 4, maxNodes: 3}}}
    - path: autoscalingConfig.autoscalingLimits.minProcessingUnits
      when: {maxProcessingUnits: {above: 0}}
      atMost: maxProcessingUnits
      tests:
        - pass: {autoscalingConfig: {autoscalingLimits: {minProcessingUnits: 2, maxProcessingUnits: 3}}}
          fail: {autoscalingConfig: {autoscalingLimits: {minProcessingUnits: 4, maxProcessingUnits: 3}}}
    - path: autoscalingConfig.autoscalingTargets.highPriorityCpuUtilizationPercent
      when: {highPriorityCpuUtilizationPercent: {not: 0}}
      range: {min: 10, max: 90}
      tests:
        - pass: {autoscalingConfig: {autoscalingTargets: {highPriorityCpuUtilizationPercent: 10}}}
          fail: {autoscalingConfig: {autoscalingTargets: {highPriorityCpuUtilizationPercent: 91}}}
    - path: autoscalingConfig.autoscalingTargets.storageUtilizationPercent
      when: {storageUtilizationPercent: {not: 0}}
      range: {min: 10, max: 99}
      tests:
        - pass: {autoscalingConfig: {autoscalingTargets: {storageUtilizationPercent: 10}}}
          fail: {autoscalingConfig: {autoscalingTargets: {storageUtilizationPercent: 100}}}
    - path: config
      id: region
      unlike: '^(africa|asia|australia|europe|me|[a-z]+america|us)-[a-z]+[0-9]+$'
      message: '`{value}` is a region where an instance configuration belongs'
      help: write it like `regional-us-east1`
      tests: [{pass: {config: regional-us-east1}, fail: {config: us-east1}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-spanner-database}
spec:
  targets:
    - {group: spanner.gcp.upbound.io, kind: Database}
    - {group: spanner.gcp.m.upbound.io, kind: Database}
  source: the Spanner API's reference (CreateDatabase)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z][-a-z0-9_]*[a-z0-9]$'
      message: '`{value}` is not a valid name for a Spanner database'
      help: write lower-case letters, digits, `_` and `-`, with a letter first and a letter or digit last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {min: 2, max: 30}
      tests: [{pass: {apiVersion: a/v1, metadata: {name: aa}}, fail: {apiVersion: a/v1, metadata: {name: a}}}]
    - {path: encryptionConfig.kmsKeyName, is: gcp.KmsKey}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-redis-instance}
spec:
  targets:
    - {group: redis.gcp.upbound.io, kind: Instance}
    - {group: redis.gcp.m.upbound.io, kind: Instance}
  source: the Memorystore for Redis API's reference (Instance)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a Redis instance'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 40}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - {paths: [locationId, alternativeLocationId], is: gcp.Zone}
    - {path: customerManagedKey, is: gcp.KmsKey}
    - paths: [locationId, alternativeLocationId]
      when: {region: {matches: '^[a-z]+(-[a-z]+)+[0-9]+$'}}
      startsWith: region
      exceptValues: '/'
      tests: [{pass: {locationId: us-east1-b, region: us-east1}, fail: {locationId: us-west1-b, region: us-east1}}]
    - distinct: [locationId, alternativeLocationId]
      tests:
        - pass: {locationId: us-east1-b, alternativeLocationId: us-east1-c}
          fail: {locationId: us-east1-b, alternativeLocationId: us-east1-b}
    - path: memorySizeGb
      range: {min: 1}
      tests: [{pass: {memorySizeGb: 1}, fail: {memorySizeGb: 0}}]
    - path: memorySizeGb
      when: [memorySizeGb]
      range: {max: 300}
      severity: warning
      tests: [{pass: {memorySizeGb: 300}, fail: {memorySizeGb: 301}}]
    - path: replicaCount
      range: {min: 0, max: 5}
      tests: [{pass: {replicaCount: 0}, fail: {replicaCount: 6}}]
    - path: replicaCount
      when: {tier: {not: [STANDARD_HA, standard_ha]}}
      range: {max: 0}
      help: 'the basic tier has no replicas: write `tier: STANDARD_HA`'
      tests: [{pass: {replicaCount: 0}, fail: {replicaCount: 1}}]
    - path: alternativeLocationId
      id: combination
      when: {tier: {not: [STANDARD_HA, standard_ha]}}
      forbidden: true
      severity: warning
      message: the basic tier has only one zone
      help: 'write `tier: STANDARD_HA`'
      tests: [{pass: {}, fail: {alternativeLocationId: us-east1-c}}]
    - path: readReplicasMode
      id: combination
      when: {tier: {not: [STANDARD_HA, standard_ha]}}
      unlike: '^READ_REPLICAS_ENABLED$'
      message: the basic tier has no read replicas
      help: 'write `tier: STANDARD_HA`'
      tests: [{pass: {readReplicasMode: READ_REPLICAS_DISABLED}, fail: {readReplicasMode: READ_REPLICAS_ENABLED}}]
    - path: replicaCount
      when: {tier: STANDARD_HA, readReplicasMode: READ_REPLICAS_DISABLED}
      range: {max: 1}
      help: 'more replicas need `readReplicasMode: READ_REPLICAS_ENABLED`'
      tests:
        - pass: {replicaCount: 1, tier: STANDARD_HA, readReplicasMode: READ_REPLICAS_DISABLED}
          fail: {replicaCount: 2, tier: STANDARD_HA, readReplicasMode: READ_REPLICAS_DISABLED}
    - path: memorySizeGb
      when: {readReplicasMode: READ_REPLICAS_ENABLED}
      range: {min: 5}
      severity: warning
      help: read replicas need at least 5 GB
      tests:
        - pass: {memorySizeGb: 5, readReplicasMode: READ_REPLICAS_ENABLED}
          fail: {memorySizeGb: 4, readReplicasMode: READ_REPLICAS_ENABLED}
    - path: reservedIpRange
      prefixLength: {max: 29}
      tests: [{pass: {reservedIpRange: '10.0.0.0/29'}, fail: {reservedIpRange: '10.0.0.0/30'}}]
    - path: reservedIpRange
      id: combination
      when: {connectMode: PRIVATE_SERVICE_ACCESS}
      unlike: '^[0-9.]+/[0-9]+$'
      severity: warning
      message: private services access takes the name of an allocated range, not `{value}`
      tests:
        - pass: {reservedIpRange: private-services, connectMode: PRIVATE_SERVICE_ACCESS}
          fail: {reservedIpRange: '10.0.0.0/29', connectMode: PRIVATE_SERVICE_ACCESS}
    - path: redisVersion
      id: format
      pattern: '(?i)^[a-z]+_[0-9]+_[0-9x]+$'
      message: '`{value}` is not a version of Memorystore'
      help: write it like `REDIS_7_2`
      tests: [{pass: {redisVersion: REDIS_6_X}, fail: {redisVersion: '7.0'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-redis-clusters}
spec:
  targets:
    - {group: redis.gcp.upbound.io, kind: Cluster}
    - {group: redis.gcp.m.upbound.io, kind: Cluster}
    - {group: memorystore.gcp.upbound.io, kind: Instance}
    - {group: memorystore.gcp.m.upbound.io, kind: Instance}
  source: the Memorystore APIs' references (Cluster, Instance)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a Memorystore cluster'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: replicaCount
      range: {min: 0, max: 5}
      severity: warning
      tests: [{pass: {replicaCount: 0}, fail: {replicaCount: 6}}]
    - path: shardCount
      range: {min: 1}
      tests: [{pass: {shardCount: 1}, fail: {shardCount: 0}}]
    - {path: kmsKey, is: gcp.KmsKey}
    - {path: zoneDistributionConfig.zone, is: gcp.Zone}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-bigtable-instance}
spec:
  targets:
    - {group: bigtable.gcp.upbound.io, kind: Instance}
    - {group: bigtable.gcp.m.upbound.io, kind: Instance}
  source: the Bigtable documentation (limits on ids) and its Admin API's reference (Cluster)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z][-a-z0-9]*$'
      message: '`{value}` is not a valid name for a Bigtable instance'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {min: 6, max: 33}
      tests: [{pass: {apiVersion: a/v1, metadata: {name: aaaaaa}}, fail: {apiVersion: a/v1, metadata: {name: aaaaa}}}]
    - path: 'cluster[].clusterId'
      id: resource-name
      pattern: '^[a-z][-a-z0-9]*$'
      message: '`{value}` is not a valid name for a Bigtable cluster'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {cluster: [{clusterId: shop-1}]}, fail: {cluster: [{clusterId: shop.1}]}}]
    - path: 'cluster[].clusterId'
      id: resource-name
      length: {min: 6, max: 30}
      tests: [{pass: {cluster: [{clusterId: aaaaaa}]}, fail: {cluster: [{clusterId: aaaaa}]}}]
    - {path: 'cluster[].zone', is: gcp.Zone}
    - {path: 'cluster[].kmsKeyName', is: gcp.KmsKey}
    - path: 'cluster[].clusterId'
      unique: true
      tests: [{pass: {cluster: [{clusterId: a}, {clusterId: b}]}, fail: {cluster: [{clusterId: a}, {clusterId: a}]}}]
    - path: 'cluster[].zone'
      unique: true
      tests:
        - pass: {cluster: [{zone: us-east1-b}, {zone: us-east1-c}]}
          fail: {cluster: [{zone: us-east1-b}, {zone: us-east1-b}]}
    - path: 'cluster[].autoscalingConfig.minNodes'
      when: {maxNodes: {above: 0}}
      atMost: maxNodes
      tests:
        - pass: {cluster: [{autoscalingConfig: {minNodes: 2, maxNodes: 3}}]}
          fail: {cluster: [{autoscalingConfig: {minNodes: 4, maxNodes: 3}}]}
    - path: 'cluster[].autoscalingConfig.cpuTarget'
      when: {cpuTarget: {not: 0}}
      range: {min: 10, max: 80}
      tests:
        - pass: {cluster: [{autoscalingConfig: {cpuTarget: 10}}]}
          fail: {cluster: [{autoscalingConfig: {cpuTarget: 81}}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-bigtable-table}
spec:
  targets:
    - {group: bigtable.gcp.upbound.io, kind: Table}
    - {group: bigtable.gcp.m.upbound.io, kind: Table}
  source: the Bigtable Admin API's reference (CreateTable)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[_a-zA-Z0-9][-_.a-zA-Z0-9]*$'
      message: '`{value}` is not a valid name for a Bigtable table'
      help: write letters, digits, `_`, `-` and `.`, with no `-` or `.` first
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: 'a b'}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 50}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-firestore-database}
spec:
  targets:
    - {group: firestore.gcp.upbound.io, kind: Database}
    - {group: firestore.gcp.m.upbound.io, kind: Database}
  source: the Firestore API's reference (CreateDatabase)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^([a-z][-a-z0-9]*[a-z0-9]|\(default\))$'
      message: '`{value}` is not a valid name for a Firestore database'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last, or `(default)`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}
        - {pass: {apiVersion: a/v1, metadata: {name: '(default)'}}}
    - path: $.externalName
      id: resource-name
      length: {min: 4, max: 63}
      tests: [{pass: {apiVersion: a/v1, metadata: {name: aaaa}}, fail: {apiVersion: a/v1, metadata: {name: aaa}}}]
    - {path: locationId, is: gcp.Location}
    - {path: locationId, is: gcp.NoZone}
    - {path: cmekConfig.kmsKeyName, is: gcp.KmsKey}
