apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-daily-window-type}
spec:
  targets: [{type: aws.DailyWindow}]
  source: the Amazon RDS API's reference (PreferredBackupWindow)
  refusedBy: AWS
  rules:
    - id: schedule
      pattern: '^([01]?[0-9]|2[0-3]):[0-5][0-9]-([01]?[0-9]|2[0-3]):[0-5][0-9]$'
      exceptValues: '^[0-9:]+-24:00$'
      message: '`{value}` is not a daily window'
      help: write it like `03:00-04:00`, in UTC
      tests: [{pass: '03:00-04:00', fail: 'sun:03:00-sun:04:00'}]
    - id: schedule
      cel: >-
        !self.matches('^[0-9]{1,2}:[0-9]{2}-[0-9]{1,2}:[0-9]{2}$') || [self.split('-').map(t, int(t.split(':')[0]) * 60
        + int(t.split(':')[1]))].all(w, (w[1] - w[0] + 1440) % 1440 >= 30)
      message: the window `{value}` is shorter than 30 minutes
      tests: [{pass: '23:30-00:30', fail: '03:00-03:15'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-weekly-window-type}
spec:
  targets: [{type: aws.WeeklyWindow}]
  source: the Amazon RDS API's reference (PreferredMaintenanceWindow)
  refusedBy: AWS
  rules:
    - id: schedule
      pattern: '(?i)^((mon|tue|wed|thu|fri|sat|sun):([01]?[0-9]|2[0-3]):[0-5][0-9](-|$)){2}$'
      message: '`{value}` is not a weekly window'
      help: write it like `sun:03:00-sun:04:00`, in UTC
      tests: [{pass: 'Sun:03:00-Sun:04:00', fail: '03:00-04:00'}]
    - id: schedule
      cel: >-
        !self.matches('^[A-Za-z]{3}:[0-9]{1,2}:[0-9]{2}-[A-Za-z]{3}:[0-9]{1,2}:[0-9]{2}$') ||
        self.split('-')[0].split(':')[0] != self.split('-')[1].split(':')[0] || [self.split('-').map(t,
        int(t.split(':')[1]) * 60 + int(t.split(':')[2]))].all(w, w[1] < w[0] || w[1] - w[0] >= 30)
      message: the window `{value}` is shorter than 30 minutes
      tests: [{pass: 'sun:03:00-sun:04:00', fail: 'sun:03:00-sun:03:15'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-database-identifier-type}
spec:
  targets: [{type: aws.DatabaseIdentifier}]
  source: the Amazon RDS API's reference (DBInstanceIdentifier, DBClusterIdentifier)
  refusedBy: AWS
  rules:
    - id: resource-name
      pattern: '^[A-Za-z](-?[A-Za-z0-9])*$'
      message: '`{value}` is not a valid identifier'
      help: use letters, digits and single `-`, with a letter first and no `-` last
      tests: [{pass: shop-db-1, fail: shop--db}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-database-class-type}
spec:
  targets: [{type: aws.DatabaseClass}]
  source: the Amazon RDS user guide (DB instance classes)
  refusedBy: AWS
  rules:
    - pattern: '(?i)^db\.'
      message: '`{value}` is not a class of database instance'
      help: write it like `db.t3.micro`
      tests: [{pass: db.t3.micro, fail: t3.micro}]
    - known: aws-db-instance-classes
      forValues: '^db\.'
      exceptValues: '\.(tpc|mem)[0-9]'
      tests: [{pass: db.t3.micro, fail: db.t3.mirco}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-cache-node-type-type}
spec:
  targets: [{type: aws.CacheNodeType}]
  source: the Amazon ElastiCache user guide (supported node types)
  refusedBy: AWS
  rules:
    - pattern: '(?i)^cache\.'
      message: '`{value}` is not a type of cache node'
      help: write it like `cache.t3.micro`
      tests: [{pass: cache.t3.micro, fail: t3.micro}]
    - known: aws-cache-node-types
      forValues: '^cache\.'
      tests: [{pass: cache.t3.micro, fail: cache.t3.mirco}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rds-monitoring}
spec:
  targets:
    - {group: rds.aws.upbound.io, kind: Instance}
    - {group: rds.aws.m.upbound.io, kind: Instance}
    - {group: rds.aws.upbound.io, kind: Cluster}
    - {group: rds.aws.m.upbound.io, kind: Cluster}
    - {group: rds.aws.upbound.io, kind: ClusterInstance}
    - {group: rds.aws.m.upbound.io, kind: ClusterInstance}
  source: the Amazon RDS API's reference (CreateDBInstance, CreateDBCluster)
  refusedBy: AWS
  rules:
    - {path: monitoringRoleArn, is: aws.RoleArn}
    - path: monitoringInterval
      allowed: [0, 1, 5, 10, 15, 30, 60]
      tests: [{pass: {monitoringInterval: 60}, fail: {monitoringInterval: 20}}]
    - path: monitoringRoleArn
      required: true
      when: {monitoringInterval: {above: 0}}
      createOnly: true
      tests: [{pass: {monitoringInterval: 1, monitoringRoleArn: a}, fail: {monitoringInterval: 1}}]
    - path: performanceInsightsRetentionPeriod
      allowed:
        [7, 31, 62, 93, 124, 155, 186, 217, 248, 279, 310, 341, 372, 403, 434, 465, 496, 527, 558, 589, 620, 651, 682,
         713, 731]
      when: {performanceInsightsRetentionPeriod: {above: 0}}
      message: '`{value}` days is not a period that Performance Insights has'
      help: write 7, a multiple of 31 up to 713, or 731
      tests: [{pass: {performanceInsightsRetentionPeriod: 93}, fail: {performanceInsightsRetentionPeriod: 30}}]
    - paths: [performanceInsightsKmsKeyId, performanceInsightsRetentionPeriod]
      forbidden: true
      when: {performanceInsightsEnabled: false, performanceInsightsRetentionPeriod: {not: 0}}
      createOnly: true
      severity: warning
      tests:
        - pass: {performanceInsightsEnabled: false}
          fail: {performanceInsightsEnabled: false, performanceInsightsKmsKeyId: a}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rds-instance}
spec:
  targets:
    - {group: rds.aws.upbound.io, kind: Instance}
    - {group: rds.aws.m.upbound.io, kind: Instance}
  source: the Amazon RDS API's reference (CreateDBInstance)
  refusedBy: AWS
  rules:
    - {path: identifier, is: aws.DatabaseIdentifier}
    - path: identifier
      length: {max: 63}
      tests:
        - pass: {identifier: aaa}
          fail: {identifier: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: finalSnapshotIdentifier
      is: aws.DatabaseIdentifier
      when: {skipFinalSnapshot: {not: true}}
      severity: warning
    - {path: instanceClass, is: aws.DatabaseClass}
    - {path: vpcSecurityGroupIds, is: aws.SecurityGroupId}
    - {path: backupWindow, is: aws.DailyWindow}
    - {path: maintenanceWindow, is: aws.WeeklyWindow}
    - id: schedule
      cel: >-
        !has(self.backupWindow) || !has(self.maintenanceWindow) ||
        !self.backupWindow.matches('^[0-9]{1,2}:[0-9]{2}-[0-9]{1,2}:[0-9]{2}$') ||
        !self.maintenanceWindow.matches('^[A-Za-z]{3}:[0-9]{1,2}:[0-9]{2}-[A-Za-z]{3}:[0-9]{1,2}:[0-9]{2}$') ||
        [self.backupWindow.split('-').map(t, int(t.split(':')[0]) * 60 + int(t.split(':')[1]))].all(b,
        [self.maintenanceWindow.split('-').map(t, int(t.split(':')[1]) * 60 + int(t.split(':')[2]))].all(m, (m[0] - b[0]
        + 1440) % 1440 >= (b[1] - b[0] + 1440) % 1440 && (b[0] - m[0] + 1440) % 1440 >= (m[1] - m[0] + 1440) % 1440))
      # An Aurora instance reports its cluster's backup window, which may overlap its own maintenance window.
      when: {engine: {not: [aurora, aurora-mysql, aurora-postgresql]}}
      message: '`backupWindow` overlaps `maintenanceWindow`'
      tests:
        - pass: {engine: aurora-mysql, backupWindow: '05:30-06:00', maintenanceWindow: 'sat:05:45-sat:06:15'}
        - pass: {backupWindow: '03:00-04:00', maintenanceWindow: 'sun:04:00-sun:05:00'}
          fail: {backupWindow: '23:30-00:30', maintenanceWindow: 'sun:00:00-sun:01:00'}
    - {path: availabilityZone, is: aws.Zone}
    - path: availabilityZone
      id: zone
      startsWith: '@.region'
      tests:
        - pass: {region: eu-west-1, availabilityZone: eu-west-1a}
          fail: {region: eu-west-1, availabilityZone: eu-west-2a}
    - path: engine
      unlike: '(?i)^(postgresql|aurora-postgres|sqlserver|mssql|oracle)$'
      message: RDS has no engine called `{value}`
      help: its names are like `postgres`, `aurora-postgresql`, `sqlserver-se` and `oracle-ee`
      tests: [{pass: {engine: postgres}, fail: {engine: postgresql}}]
    - path: engine
      known:
        [postgres, mysql, mariadb, aurora-mysql, aurora-postgresql, db2-ae, db2-se, oracle-ee, oracle-ee-cdb,
         oracle-se2, oracle-se2-cdb, sqlserver-dev-ee, sqlserver-dev-se, sqlserver-ee, sqlserver-ex, sqlserver-se,
         sqlserver-web]
      ignoreCase: true
      exceptValues: '(?i)^(postgresql|aurora-postgres|sqlserver|mssql|oracle)$|^custom-'
      tests: [{pass: {engine: postgres}, fail: {engine: mongodb}}]
    - path: engineVersion
      known: aws-postgres-versions
      when: {engine: postgres}
      tests: [{pass: {engine: postgres, engineVersion: '16'}, fail: {engine: postgres, engineVersion: '7.7'}}]
    - path: engineVersion
      known: aws-mysql-versions
      when: {engine: mysql}
      tests: [{pass: {engine: mysql, engineVersion: '8.0'}, fail: {engine: mysql, engineVersion: '7.7'}}]
    - path: engineVersion
      known: aws-mariadb-versions
      when: {engine: mariadb}
      tests: [{pass: {engine: mariadb, engineVersion: '10.11'}, fail: {engine: mariadb, engineVersion: '7.7'}}]
    - path: engine
      id: combination
      unlike: '^aurora'
      severity: warning
      message: an Aurora database is a Cluster with ClusterInstances
      tests: [{pass: {engine: postgres}, fail: {engine: aurora-postgresql}}]
    - path: username
      pattern: '^[A-Za-z][A-Za-z0-9_]*$'
      message: '`{value}` is not a master user''s name'
      help: use letters, digits and `_`, with a letter first
      tests: [{pass: {username: shop_admin}, fail: {username: shop-admin}}]
    - path: username
      length: {max: 63}
      when: {engine: [postgres, aurora-postgresql]}
      tests:
        - pass: {engine: postgres, username: aaa}
          fail: {engine: postgres, username: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: username
      length: {max: 32}
      when: {engine: [mysql, mariadb, aurora-mysql]}
      tests:
        - {pass: {engine: mysql, username: aaa}, fail: {engine: mysql, username: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: username
      length: {max: 16}
      when: {engine: mariadb}
      severity: warning
      tests: [{pass: {engine: mariadb, username: aaa}, fail: {engine: mariadb, username: aaaaaaaaaaaaaaaaa}}]
    - path: username
      unlike: '(?i)^rdsadmin$'
      message: the user name `{value}` is reserved
      tests: [{pass: {username: shop}, fail: {username: rdsadmin}}]
    - path: username
      unlike: '^(admin|user)$'
      when: {engine: [postgres, aurora-postgresql]}
      message: the user name `{value}` is reserved in RDS for PostgreSQL
      tests: [{pass: {engine: postgres, username: postgres}, fail: {engine: postgres, username: admin}}]
    - path: dbName
      pattern: '^[A-Za-z][A-Za-z0-9_]*$'
      when: {engine: {unlike: '(?i)oracle|sqlserver'}}
      message: '`{value}` is not a database''s name'
      help: use letters, digits and `_`, with a letter first
      tests: [{pass: {engine: mysql, dbName: shop_db}, fail: {engine: mysql, dbName: shop-db}}]
    - path: dbName
      length: {max: 63}
      when: {engine: [postgres, aurora-postgresql]}
      tests:
        - pass: {engine: postgres, dbName: aaa}
          fail: {engine: postgres, dbName: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: dbName
      length: {max: 64}
      when: {engine: [mysql, mariadb, aurora-mysql]}
      tests:
        - pass: {engine: mysql, dbName: aaa}
          fail: {engine: mysql, dbName: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: dbName
      unlike: '(?i)^(database|mysql)$'
      when: {engine: [mysql, mariadb, aurora-mysql]}
      severity: warning
      message: '`{value}` is a word that the engine reserves'
      tests: [{pass: {engine: mysql, dbName: shop}, fail: {engine: mysql, dbName: database}}]
    - path: dbName
      length: {max: 8}
      when: {engine: [oracle-ee, oracle-se2, oracle-ee-cdb, oracle-se2-cdb]}
      tests: [{pass: {engine: oracle-ee, dbName: aaa}, fail: {engine: oracle-ee, dbName: aaaaaaaaa}}]
    - path: dbName
      forbidden: true
      when: {engine: {matches: sqlserver}}
      message: an instance of SQL Server takes no `dbName`
      tests: [{pass: {engine: sqlserver-se}, fail: {engine: sqlserver-se, dbName: shop}}]
    - path: enabledCloudwatchLogsExports
      id: combination
      unlike: '^(audit|error|general|slowquery)$'
      when: {engine: [postgres, aurora-postgresql]}
      message: PostgreSQL has no log called `{value}`
      help: its log is `postgresql`
      tests:
        - pass: {engine: postgres, enabledCloudwatchLogsExports: [postgresql]}
          fail: {engine: postgres, enabledCloudwatchLogsExports: [slowquery]}
    - path: enabledCloudwatchLogsExports
      id: combination
      unlike: '^postgresql$'
      when: {engine: [mysql, mariadb, aurora-mysql]}
      message: this engine has no log called `postgresql`
      tests:
        - pass: {engine: mysql, enabledCloudwatchLogsExports: [error]}
          fail: {engine: mysql, enabledCloudwatchLogsExports: [postgresql]}
    - path: backupRetentionPeriod
      range: {min: 0, max: 35}
      tests: [{pass: {backupRetentionPeriod: 35}, fail: {backupRetentionPeriod: 36}}]
    - path: port
      range: {min: 1150, max: 65535}
      when: {port: {above: 0}}
      tests: [{pass: {port: 5432}, fail: {port: 443}}]
    - path: allocatedStorage
      required: true
      when:
        snapshotIdentifier: {set: false}
        restoreToPointInTime: {set: false}
        replicateSourceDb: {set: false}
        engine: {unlike: '^aurora'}
        '$.metadata.annotations[crossplane.io/external-name]': {set: false}
      createOnly: true
      message: a new database needs `allocatedStorage`
      tests: [{pass: {engine: mysql, allocatedStorage: 20}, fail: {engine: mysql}}]
    # The reference says 20 for gp2 as well, but RDS takes less there.
    - path: allocatedStorage
      range: {min: 5}
      when:
        snapshotIdentifier: {set: false}
        restoreToPointInTime: {set: false}
        replicateSourceDb: {set: false}
        engine: [postgres, mysql, mariadb]
        storageType: {not: [gp3, io1, io2]}
      message: '`{value}` GiB is less than a database can have'
      help: write 20 or more
      tests: [{pass: {engine: postgres, allocatedStorage: 5}, fail: {engine: postgres, allocatedStorage: 4}}]
    - path: allocatedStorage
      range: {min: 20}
      when:
        snapshotIdentifier: {set: false}
        restoreToPointInTime: {set: false}
        replicateSourceDb: {set: false}
        storageType: gp3
      message: '`{value}` GiB is below the 20 that gp3 storage starts at'
      tests: [{pass: {storageType: gp3, allocatedStorage: 20}, fail: {storageType: gp3, allocatedStorage: 19}}]
    - path: allocatedStorage
      range: {min: 100}
      when:
        snapshotIdentifier: {set: false}
        restoreToPointInTime: {set: false}
        replicateSourceDb: {set: false}
        engine: [postgres, mysql, mariadb]
        storageType: [io1, io2]
      message: '`{value}` GiB is below the 100 that io1 and io2 storage start at'
      tests:
        - pass: {engine: postgres, storageType: io1, allocatedStorage: 100}
          fail: {engine: postgres, storageType: io1, allocatedStorage: 99}
    - paths: [allocatedStorage, maxAllocatedStorage]
      range: {max: 65536}
      when: {engine: [postgres, mysql, mariadb]}
      tests: [{pass: {engine: postgres, allocatedStorage: 65536}, fail: {engine: postgres, allocatedStorage: 65537}}]
    - path: maxAllocatedStorage
      atLeast: allocatedStorage
      when: {maxAllocatedStorage: {above: 0}}
      help: write a higher limit, or 0 to turn autoscaling off
      tests:
        - {pass: {allocatedStorage: 3, maxAllocatedStorage: 4}, fail: {allocatedStorage: 3, maxAllocatedStorage: 2}}
    - path: iops
      required: true
      when:
        snapshotIdentifier: {set: false}
        restoreToPointInTime: {set: false}
        replicateSourceDb: {set: false}
        storageType: [io1, io2]
        '$.metadata.annotations[crossplane.io/external-name]': {set: false}
      createOnly: true
      message: io1 and io2 storage need `iops`
      tests: [{pass: {storageType: io1, iops: 3000}, fail: {storageType: io1}}]
    - path: iops
      forbidden: true
      when:
        storageType: [gp2, standard]
        iops: {above: 0}
        '$.metadata.annotations[crossplane.io/external-name]': {set: false}
      createOnly: true
      message: '`iops` cannot be set with this `storageType`'
      tests: [{pass: {storageType: gp2}, fail: {storageType: gp2, iops: 3000}}]
    - path: storageThroughput
      forbidden: true
      when:
        storageType: [gp2, io1, io2, standard]
        storageThroughput: {above: 0}
        '$.metadata.annotations[crossplane.io/external-name]': {set: false}
      createOnly: true
      message: '`storageThroughput` cannot be set with this `storageType`'
      tests: [{pass: {storageType: gp2}, fail: {storageType: gp2, storageThroughput: 500}}]
    - path: iops
      forbidden: true
      when:
        snapshotIdentifier: {set: false}
        restoreToPointInTime: {set: false}
        replicateSourceDb: {set: false}
        engine: [postgres, mysql, mariadb]
        storageType: gp3
        allocatedStorage: {below: 400}
        iops: {above: 0}
        '$.metadata.annotations[crossplane.io/external-name]': {set: false}
      createOnly: true
      message: gp3 storage under 400 GiB takes no `iops`
      help: leave it out, and the database gets 3000 IOPS and 125 MiB/s
      tests:
        - pass: {engine: postgres, storageType: gp3, allocatedStorage: 399}
          fail: {engine: postgres, storageType: gp3, allocatedStorage: 399, iops: 12000}
    - path: storageThroughput
      forbidden: true
      when:
        snapshotIdentifier: {set: false}
        restoreToPointInTime: {set: false}
        replicateSourceDb: {set: false}
        engine: [postgres, mysql, mariadb]
        storageType: gp3
        allocatedStorage: {below: 400}
        storageThroughput: {above: 0}
        '$.metadata.annotations[crossplane.io/external-name]': {set: false}
      createOnly: true
      message: gp3 storage under 400 GiB takes no `storageThroughput`
      help: leave it out, and the database gets 3000 IOPS and 125 MiB/s
      tests:
        - pass: {engine: postgres, storageType: gp3, allocatedStorage: 399}
          fail: {engine: postgres, storageType: gp3, allocatedStorage: 399, storageThroughput: 500}
    - path: iops
      range: {min: 1000}
      when: {storageType: [io1, io2], iops: {above: 0}}
      tests: [{pass: {storageType: io1, iops: 1000}, fail: {storageType: io1, iops: 999}}]
    - path: iops
      range: {min: 12000}
      when: {engine: [postgres, mysql, mariadb], storageType: gp3, allocatedStorage: {above: 399}, iops: {above: 0}}
      severity: warning
      tests:
        - pass: {engine: postgres, storageType: gp3, allocatedStorage: 400, iops: 12000}
          fail: {engine: postgres, storageType: gp3, allocatedStorage: 400, iops: 11999}
    - id: combination
      cel: double(self.iops) <= 50.0 * double(self.allocatedStorage)
      when:
        storageType: io1
        allocatedStorage: {above: 0}
        '$.metadata.annotations[crossplane.io/external-name]': {set: false}
      createOnly: true
      message: io1 storage has at most 50 IOPS for each GiB
      tests:
        - pass: {iops: 5000, allocatedStorage: 100, storageType: io1}
          fail: {iops: 6000, allocatedStorage: 100, storageType: io1}
    - path: storageType
      known: [standard, gp2, gp3, io1, io2, aurora, aurora-iopt1]
      tests: [{pass: {storageType: gp3}, fail: {storageType: ssd}}]
    - path: availabilityZone
      forbidden: true
      when: {multiAz: true, '$.metadata.annotations[crossplane.io/external-name]': {set: false}}
      createOnly: true
      message: '`availabilityZone` cannot be set with `multiAz: true`'
      tests: [{pass: {multiAz: true}, fail: {multiAz: true, availabilityZone: eu-west-1a}}]
    - path: kmsKeyId
      requires: {storageEncrypted: true}
      when:
        snapshotIdentifier: {set: false}
        restoreToPointInTime: {set: false}
        replicateSourceDb: {set: false}
        engine: {unlike: '^(custom|aurora)'}
        '$.metadata.annotations[crossplane.io/external-name]': {set: false}
      createOnly: true
      message: '`kmsKeyId` is set without `storageEncrypted: true`'
      tests: [{pass: {engine: mysql, kmsKeyId: a, storageEncrypted: true}, fail: {engine: mysql, kmsKeyId: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rds-cluster-names}
spec:
  targets:
    - {group: rds.aws.upbound.io, kind: Cluster}
    - {group: rds.aws.m.upbound.io, kind: Cluster}
    - {group: rds.aws.upbound.io, kind: ClusterInstance}
    - {group: rds.aws.m.upbound.io, kind: ClusterInstance}
    - {group: rds.aws.upbound.io, kind: Proxy}
    - {group: rds.aws.m.upbound.io, kind: Proxy}
    - {group: docdb.aws.upbound.io, kind: Cluster}
    - {group: docdb.aws.m.upbound.io, kind: Cluster}
    - {group: docdb.aws.upbound.io, kind: ClusterInstance}
    - {group: docdb.aws.m.upbound.io, kind: ClusterInstance}
    - {group: redshift.aws.upbound.io, kind: Cluster}
    - {group: redshift.aws.m.upbound.io, kind: Cluster}
  source: the Amazon RDS API's reference (DBClusterIdentifier), and those of DocumentDB and Redshift
  refusedBy: AWS
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[A-Za-z](-?[A-Za-z0-9])*$'
      message: '`{value}` is not a valid identifier'
      help: use letters, digits and single `-`, with a letter first and no `-` last
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-db}}, fail: {apiVersion: a/v1, metadata: {name: shop.db}}}
    - path: $.externalName
      length: {max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rds-cluster-windows}
spec:
  targets:
    - {group: rds.aws.upbound.io, kind: Cluster}
    - {group: rds.aws.m.upbound.io, kind: Cluster}
    - {group: docdb.aws.upbound.io, kind: Cluster}
    - {group: docdb.aws.m.upbound.io, kind: Cluster}
  source: the Amazon RDS API's reference (CreateDBCluster), and that of DocumentDB
  refusedBy: AWS
  rules:
    - {path: preferredBackupWindow, is: aws.DailyWindow}
    - {path: preferredMaintenanceWindow, is: aws.WeeklyWindow}
    - id: schedule
      cel: >-
        !has(self.preferredBackupWindow) || !has(self.preferredMaintenanceWindow) ||
        !self.preferredBackupWindow.matches('^[0-9]{1,2}:[0-9]{2}-[0-9]{1,2}:[0-9]{2}$') ||
        !self.preferredMaintenanceWindow.matches('^[A-Za-z]{3}:[0-9]{1,2}:[0-9]{2}-[A-Za-z]{3}:[0-9]{1,2}:[0-9]{2}$') ||
        [self.preferredBackupWindow.split('-').map(t, int(t.split(':')[0]) * 60 + int(t.split(':')[1]))].all(b,
        [self.preferredMaintenanceWindow.split('-').map(t, int(t.split(':')[1]) * 60 + int(t.split(':')[2]))].all(m,
        (m[0] - b[0] + 1440) % 1440 >= (b[1] - b[0] + 1440) % 1440 && (b[0] - m[0] + 1440) % 1440 >= (m[1] - m[0] +
        1440) % 1440))
      message: '`preferredBackupWindow` overlaps `preferredMaintenanceWindow`'
      tests:
        - pass: {preferredBackupWindow: '03:00-04:00', preferredMaintenanceWindow: 'sun:04:00-sun:05:00'}
          fail: {preferredBackupWindow: '23:30-00:30', preferredMaintenanceWindow: 'sun:00:00-sun:01:00'}
    - {path: availabilityZones, is: aws.Zone}
    - path: availabilityZones
      id: zone
      startsWith: '@.region'
      tests:
        - pass: {region: eu-west-1, availabilityZones: eu-west-1a}
          fail: {region: eu-west-1, availabilityZones: eu-west-2a}
    - {path: vpcSecurityGroupIds, is: aws.SecurityGroupId}
    - path: finalSnapshotIdentifier
      is: aws.DatabaseIdentifier
      when: {skipFinalSnapshot: {not: true}}
      severity: warning
    - path: backupRetentionPeriod
      range: {max: 35}
      tests: [{pass: {backupRetentionPeriod: 35}, fail: {backupRetentionPeriod: 36}}]
    - path: backupRetentionPeriod
      range: {min: 1}
      severity: warning
      help: a cluster's backups cannot be turned off
      tests: [{pass: {backupRetentionPeriod: 1}, fail: {backupRetentionPeriod: 0}}]
    - path: port
      range: {min: 1150, max: 65535}
      when: {port: {above: 0}}
      tests: [{pass: {port: 5432}, fail: {port: 443}}]
    - path: kmsKeyId
      forbids: {storageEncrypted: false}
      when: {snapshotIdentifier: {set: false}, restoreToPointInTime: {set: false}}
      severity: warning
      tests: [{pass: {kmsKeyId: a, storageEncrypted: true}, fail: {kmsKeyId: a, storageEncrypted: false}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rds-cluster}
spec:
  targets:
    - {group: rds.aws.upbound.io, kind: Cluster}
    - {group: rds.aws.m.upbound.io, kind: Cluster}
  source: the Amazon RDS API's reference (CreateDBCluster)
  refusedBy: AWS
  rules:
    - path: engine
      unlike: '(?i)^(postgresql|aurora-postgres|sqlserver|mssql|oracle)$'
      message: RDS has no engine called `{value}`
      help: its names are like `postgres`, `aurora-postgresql`, `sqlserver-se` and `oracle-ee`
      tests: [{pass: {engine: postgres}, fail: {engine: postgresql}}]
    - path: engine
      known: [aurora-postgresql, aurora-mysql, postgres, mysql]
      ignoreCase: true
      exceptValues: '(?i)^(postgresql|aurora-postgres|sqlserver|mssql|oracle)$|^custom-'
      tests: [{pass: {engine: aurora-postgresql}, fail: {engine: mongodb}}]
    - path: engineVersion
      known: aws-aurora-postgresql-versions
      when: {engine: aurora-postgresql}
      tests:
        - pass: {engine: aurora-postgresql, engineVersion: '16'}
          fail: {engine: aurora-postgresql, engineVersion: '7.7'}
    - path: engineVersion
      known: aws-aurora-mysql-versions
      when: {engine: aurora-mysql}
      tests: [{pass: {engine: aurora-mysql, engineVersion: '8.0'}, fail: {engine: aurora-mysql, engineVersion: '7.7'}}]
    - path: engineVersion
      known: aws-postgres-versions
      when: {engine: postgres}
      tests: [{pass: {engine: postgres, engineVersion: '16'}, fail: {engine: postgres, engineVersion: '7.7'}}]
    - path: engineVersion
      known: aws-mysql-versions
      when: {engine: mysql}
      tests: [{pass: {engine: mysql, engineVersion: '8.0'}, fail: {engine: mysql, engineVersion: '7.7'}}]
    - path: masterUsername
      pattern: '^[A-Za-z][A-Za-z0-9_]*$'
      message: '`{value}` is not a master user''s name'
      help: use letters, digits and `_`, with a letter first
      tests: [{pass: {masterUsername: shop_admin}, fail: {masterUsername: shop-admin}}]
    - path: masterUsername
      length: {max: 63}
      when: {engine: [postgres, aurora-postgresql]}
      tests:
        - pass: {engine: postgres, masterUsername: aaa}
          fail: {engine: postgres, masterUsername: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: masterUsername
      length: {max: 32}
      when: {engine: [mysql, mariadb, aurora-mysql]}
      tests:
        - pass: {engine: mysql, masterUsername: aaa}
          fail: {engine: mysql, masterUsername: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: masterUsername
      length: {max: 16}
      when: {engine: mariadb}
      severity: warning
      tests:
        - {pass: {engine: mariadb, masterUsername: aaa}, fail: {engine: mariadb, masterUsername: aaaaaaaaaaaaaaaaa}}
    - path: masterUsername
      unlike: '(?i)^rdsadmin$'
      message: the user name `{value}` is reserved
      tests: [{pass: {masterUsername: shop}, fail: {masterUsername: rdsadmin}}]
    - path: masterUsername
      unlike: '^(admin|user)$'
      when: {engine: [postgres, aurora-postgresql]}
      message: the user name `{value}` is reserved in RDS for PostgreSQL
      tests: [{pass: {engine: postgres, masterUsername: postgres}, fail: {engine: postgres, masterUsername: admin}}]
    - path: databaseName
      pattern: '^[A-Za-z][A-Za-z0-9_]*$'
      when: {engine: {unlike: '(?i)oracle|sqlserver'}}
      message: '`{value}` is not a database''s name'
      help: use letters, digits and `_`, with a letter first
      tests: [{pass: {engine: mysql, databaseName: shop_db}, fail: {engine: mysql, databaseName: shop-db}}]
    - path: databaseName
      length: {max: 63}
      when: {engine: [postgres, aurora-postgresql]}
      tests:
        - pass: {engine: postgres, databaseName: aaa}
          fail: {engine: postgres, databaseName: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: databaseName
      length: {max: 64}
      when: {engine: [mysql, mariadb, aurora-mysql]}
      tests:
        - pass: {engine: mysql, databaseName: aaa}
          fail: {engine: mysql, databaseName: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: databaseName
      unlike: '(?i)^(database|mysql)$'
      when: {engine: [mysql, mariadb, aurora-mysql]}
      severity: warning
      message: '`{value}` is a word that the engine reserves'
      tests: [{pass: {engine: mysql, databaseName: shop}, fail: {engine: mysql, databaseName: database}}]
    - path: enabledCloudwatchLogsExports
      id: combination
      unlike: '^(audit|error|general|slowquery)$'
      when: {engine: [postgres, aurora-postgresql]}
      message: PostgreSQL has no log called `{value}`
      help: its log is `postgresql`
      tests:
        - pass: {engine: postgres, enabledCloudwatchLogsExports: [postgresql]}
          fail: {engine: postgres, enabledCloudwatchLogsExports: [slowquery]}
    - path: enabledCloudwatchLogsExports
      id: combination
      unlike: '^postgresql$'
      when: {engine: [mysql, mariadb, aurora-mysql]}
      message: this engine has no log called `postgresql`
      tests:
        - pass: {engine: mysql, enabledCloudwatchLogsExports: [error]}
          fail: {engine: mysql, enabledCloudwatchLogsExports: [postgresql]}
    - {path: dbClusterInstanceClass, is: aws.DatabaseClass}
    - paths: [dbClusterInstanceClass, allocatedStorage]
      required: true
      when:
        snapshotIdentifier: {set: false}
        restoreToPointInTime: {set: false}
        replicationSourceIdentifier: {set: false}
        engine: [postgres, mysql]
      createOnly: true
      message: this engine makes a Multi-AZ cluster, which needs `dbClusterInstanceClass` and `allocatedStorage`
      help: for Aurora, write `aurora-postgresql` or `aurora-mysql`
      tests:
        - pass: {engine: postgres, dbClusterInstanceClass: db.m6gd.large, allocatedStorage: 100}
          fail: {engine: postgres}
    - path: dbClusterInstanceClass
      forbidden: true
      when: {engine: [aurora-postgresql, aurora-mysql]}
      severity: warning
      help: in Aurora, each ClusterInstance has its class
      tests:
        - {pass: {engine: aurora-postgresql}, fail: {engine: aurora-postgresql, dbClusterInstanceClass: db.r6g.large}}
    - path: storageType
      id: combination
      unlike: '^(gp2|gp3|io1|io2)$'
      when: {engine: [aurora-postgresql, aurora-mysql]}
      message: Aurora has no storage of type `{value}`
      help: leave it out, or write `aurora-iopt1`
      tests:
        - pass: {engine: aurora-postgresql, storageType: aurora-iopt1}
          fail: {engine: aurora-postgresql, storageType: gp3}
    - path: backtrackWindow
      forbidden: true
      when: {engine: [aurora-postgresql, postgres, mysql], backtrackWindow: {above: 0}}
      help: only Aurora MySQL can backtrack
      tests: [{pass: {engine: aurora-postgresql}, fail: {engine: aurora-postgresql, backtrackWindow: 3600}}]
    - path: serverlessv2ScalingConfiguration.minCapacity
      atMost: maxCapacity
      tests:
        - pass: {serverlessv2ScalingConfiguration: {maxCapacity: 3, minCapacity: 2}}
          fail: {serverlessv2ScalingConfiguration: {maxCapacity: 3, minCapacity: 4}}
    - paths: [serverlessv2ScalingConfiguration.minCapacity, serverlessv2ScalingConfiguration.maxCapacity]
      id: range
      cel: double(self) * 2.0 == double(int(double(self) * 2.0))
      message: '`{value}` is not a multiple of 0.5'
      tests:
        - pass: {serverlessv2ScalingConfiguration: {minCapacity: 0.5}}
          fail: {serverlessv2ScalingConfiguration: {minCapacity: 0.75}}
    - path: serverlessv2ScalingConfiguration.secondsUntilAutoPause
      forbidden: true
      when: {minCapacity: {above: 0}}
      createOnly: true
      severity: warning
      help: only a cluster whose `minCapacity` is 0 pauses
      tests:
        - pass: {serverlessv2ScalingConfiguration: {minCapacity: 1}}
          fail: {serverlessv2ScalingConfiguration: {minCapacity: 1, secondsUntilAutoPause: 300}}
    - path: scalingConfiguration.minCapacity
      atMost: maxCapacity
      tests:
        - pass: {scalingConfiguration: {maxCapacity: 3, minCapacity: 2}}
          fail: {scalingConfiguration: {maxCapacity: 3, minCapacity: 4}}
    - path: scalingConfiguration
      forbidden: true
      when: {engineMode: {not: serverless}}
      severity: warning
      help: Serverless v2 takes `serverlessv2ScalingConfiguration`
      tests: [{pass: {region: eu-west-1}, fail: {scalingConfiguration: {maxCapacity: 2}}}]
    - path: engineMode
      unlike: '^serverless$'
      severity: warning
      message: this is Aurora Serverless v1, which has ended
      help: for v2, write `provisioned` and add `serverlessv2ScalingConfiguration`
      tests: [{pass: {engineMode: provisioned}, fail: {engineMode: serverless}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rds-cluster-instance}
spec:
  targets:
    - {group: rds.aws.upbound.io, kind: ClusterInstance}
    - {group: rds.aws.m.upbound.io, kind: ClusterInstance}
    - {group: docdb.aws.upbound.io, kind: ClusterInstance}
    - {group: docdb.aws.m.upbound.io, kind: ClusterInstance}
  source: the Amazon RDS API's reference (CreateDBInstance), and that of DocumentDB
  refusedBy: AWS
  rules:
    - {path: instanceClass, is: aws.DatabaseClass}
    - {path: preferredMaintenanceWindow, is: aws.WeeklyWindow}
    - {path: availabilityZone, is: aws.Zone}
    - path: availabilityZone
      id: zone
      startsWith: '@.region'
      tests:
        - pass: {region: eu-west-1, availabilityZone: eu-west-1a}
          fail: {region: eu-west-1, availabilityZone: eu-west-2a}
    - path: promotionTier
      range: {min: 0, max: 15}
      tests: [{pass: {promotionTier: 15}, fail: {promotionTier: 16}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-aurora-instance}
spec:
  targets:
    - {group: rds.aws.upbound.io, kind: ClusterInstance}
    - {group: rds.aws.m.upbound.io, kind: ClusterInstance}
  source: the Amazon RDS API's reference (CreateDBInstance)
  refusedBy: AWS
  rules:
    - {path: preferredBackupWindow, is: aws.DailyWindow}
    - path: instanceClass
      id: combination
      unlike: '^db\.(t[234]g?\.micro|m[3-7][a-z]*\..*)$'
      when: {engine: {matches: '^aurora'}}
      severity: warning
      message: Aurora has no instances of the class `{value}`
      help: the smallest are `db.t4g.medium` and `db.serverless`
      tests:
        - pass: {engine: aurora-mysql, instanceClass: db.t4g.medium}
          fail: {engine: aurora-mysql, instanceClass: db.t3.micro}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-database-subnet-groups}
spec:
  targets:
    - {group: rds.aws.upbound.io, kind: SubnetGroup}
    - {group: rds.aws.m.upbound.io, kind: SubnetGroup}
    - {group: docdb.aws.upbound.io, kind: SubnetGroup}
    - {group: docdb.aws.m.upbound.io, kind: SubnetGroup}
  source: the Amazon RDS API's reference (CreateDBSubnetGroup)
  refusedBy: AWS
  rules:
    - {path: subnetIds, is: aws.SubnetId}
    - path: $.externalName
      id: resource-name
      pattern: '^[A-Za-z0-9._ -]+$'
      message: '`{value}` is not a subnet group''s name'
      help: use letters, digits, spaces, `.`, `_` and `-`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop.db}}, fail: {apiVersion: a/v1, metadata: {name: shop/db}}}
    - path: $.externalName
      id: resource-name
      unlike: '^default$'
      severity: warning
      message: the name `default` is reserved
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop}}, fail: {apiVersion: a/v1, metadata: {name: default}}}]
    # One subnet will do in a Local Zone.
    - path: subnetIds
      items: {min: 2}
      severity: warning
      help: the group needs subnets in two zones
      tests: [{pass: {subnetIds: [subnet-0a, subnet-0b]}, fail: {subnetIds: [subnet-0a]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-database-parameter-groups}
spec:
  targets:
    - {group: rds.aws.upbound.io, kind: ParameterGroup}
    - {group: rds.aws.m.upbound.io, kind: ParameterGroup}
    - {group: rds.aws.upbound.io, kind: ClusterParameterGroup}
    - {group: rds.aws.m.upbound.io, kind: ClusterParameterGroup}
    - {group: docdb.aws.upbound.io, kind: ClusterParameterGroup}
    - {group: docdb.aws.m.upbound.io, kind: ClusterParameterGroup}
  source: the Amazon RDS API's reference (CreateDBParameterGroup)
  refusedBy: AWS
  rules:
    # RDS takes dots, though its reference does not say so.
    - path: $.externalName
      id: resource-name
      pattern: '^[A-Za-z](-?[A-Za-z0-9.])*$'
      message: '`{value}` is not a parameter group''s name'
      help: use letters, digits and single `-`, with a letter first and no `-` last
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-mysql8.0}}
          fail: {apiVersion: a/v1, metadata: {name: shop--mysql}}
    - path: family
      unlike: '^(postgresql|aurora-postgres[0-9])|^(aurora-)?((postgres(ql)?|mysql|mariadb)(-|$)|postgres(ql)?1[0-9]\.)'
      message: '`{value}` is not a family of parameter groups'
      help: write it like `postgres16`, `mysql8.0`, `aurora-postgresql16` or `aurora-mysql8.0`
      tests: [{pass: {family: postgres16}, fail: {family: postgres16.4}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rds-parameters}
spec:
  targets:
    - {group: rds.aws.upbound.io, kind: ParameterGroup}
    - {group: rds.aws.m.upbound.io, kind: ParameterGroup}
    - {group: rds.aws.upbound.io, kind: ClusterParameterGroup}
    - {group: rds.aws.m.upbound.io, kind: ClusterParameterGroup}
  source: the Amazon RDS user guide (static and dynamic parameters)
  refusedBy: AWS
  rules:
    - path: parameter[].name
      id: combination
      unlike: '^(shared_preload_libraries|max_connections|shared_buffers|max_worker_processes|rds.logical_replication)$'
      when: {applyMethod: {not: pending-reboot}, '@.family': {matches: postgres}}
      severity: warning
      message: '`{value}` is a static parameter, which cannot be applied at once'
      help: 'set `applyMethod: pending-reboot`'
      tests:
        - pass: {family: postgres16, parameter: [{name: work_mem}]}
          fail: {family: postgres16, parameter: [{name: shared_buffers}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rds-proxy}
spec:
  targets:
    - {group: rds.aws.upbound.io, kind: Proxy}
    - {group: rds.aws.m.upbound.io, kind: Proxy}
  source: the Amazon RDS API's reference (CreateDBProxy)
  refusedBy: AWS
  rules:
    - {path: roleArn, is: aws.RoleArn}
    - {path: vpcSubnetIds, is: aws.SubnetId}
    - {path: vpcSecurityGroupIds, is: aws.SecurityGroupId}
    - path: vpcSubnetIds
      items: {min: 2}
      tests: [{pass: {vpcSubnetIds: [subnet-0a, subnet-0b]}, fail: {vpcSubnetIds: [subnet-0a]}}]
    - path: idleClientTimeout
      range: {min: 1, max: 28800}
      when: {idleClientTimeout: {above: 0}}
      tests: [{pass: {idleClientTimeout: 28800}, fail: {idleClientTimeout: 28801}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rds-proxy-pool}
spec:
  targets:
    - {group: rds.aws.upbound.io, kind: ProxyDefaultTargetGroup}
    - {group: rds.aws.m.upbound.io, kind: ProxyDefaultTargetGroup}
  source: the Amazon RDS API's reference (ConnectionPoolConfiguration)
  refusedBy: AWS
  rules:
    - path: connectionPoolConfig.maxIdleConnectionsPercent
      atMost: maxConnectionsPercent
      tests:
        - pass: {connectionPoolConfig: {maxConnectionsPercent: 3, maxIdleConnectionsPercent: 2}}
          fail: {connectionPoolConfig: {maxConnectionsPercent: 3, maxIdleConnectionsPercent: 4}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-docdb-cluster}
spec:
  targets:
    - {group: docdb.aws.upbound.io, kind: Cluster}
    - {group: docdb.aws.m.upbound.io, kind: Cluster}
  source: the Amazon DocumentDB API's reference (CreateDBCluster)
  refusedBy: AWS
  rules:
    - path: masterUsername
      pattern: '^[A-Za-z][A-Za-z0-9_]*$'
      message: '`{value}` is not a master user''s name'
      help: use letters and digits, with a letter first
      tests: [{pass: {masterUsername: shop}, fail: {masterUsername: shop-admin}}]
    - path: masterUsername
      length: {max: 63}
      tests:
        - pass: {masterUsername: aaa}
          fail: {masterUsername: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: masterUsername
      unlike: '^admin$'
      message: the user name `admin` is reserved
      tests: [{pass: {masterUsername: shop}, fail: {masterUsername: admin}}]
    - path: serverlessV2ScalingConfiguration.minCapacity
      atMost: maxCapacity
      tests:
        - pass: {serverlessV2ScalingConfiguration: {maxCapacity: 3, minCapacity: 2}}
          fail: {serverlessV2ScalingConfiguration: {maxCapacity: 3, minCapacity: 4}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-elasticache}
spec:
  targets:
    - {group: elasticache.aws.upbound.io, kind: Cluster}
    - {group: elasticache.aws.m.upbound.io, kind: Cluster}
    - {group: elasticache.aws.upbound.io, kind: ReplicationGroup}
    - {group: elasticache.aws.m.upbound.io, kind: ReplicationGroup}
  source: the Amazon ElastiCache API's reference (CreateCacheCluster, CreateReplicationGroup)
  refusedBy: AWS
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[A-Za-z](-?[A-Za-z0-9])*$'
      message: '`{value}` is not a valid identifier'
      help: use letters, digits and single `-`, with a letter first and no `-` last
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-cache}}
          fail: {apiVersion: a/v1, metadata: {name: shop.cache}}
    - {path: nodeType, is: aws.CacheNodeType}
    - {path: securityGroupIds, is: aws.SecurityGroupId}
    - {path: notificationTopicArn, is: aws.TopicArn}
    - {path: snapshotWindow, is: aws.DailyWindow}
    - {path: maintenanceWindow, is: aws.WeeklyWindow}
    - path: snapshotWindow
      id: schedule
      cel: >-
        !self.matches('^[0-9]{1,2}:[0-9]{2}-[0-9]{1,2}:[0-9]{2}$') || [self.split('-').map(t, int(t.split(':')[0]) * 60
        + int(t.split(':')[1]))].all(w, [(w[1] - w[0] + 1440) % 1440].all(n, n < 30 || n >= 60))
      message: the window `{value}` is shorter than 60 minutes
      tests: [{pass: {snapshotWindow: '03:00-04:00'}, fail: {snapshotWindow: '03:00-03:30'}}]
    - path: maintenanceWindow
      id: schedule
      cel: >-
        !self.matches('^[A-Za-z]{3}:[0-9]{1,2}:[0-9]{2}-[A-Za-z]{3}:[0-9]{1,2}:[0-9]{2}$') || [self.split('-').map(t,
        int(t.split(':')[1]) * 60 + int(t.split(':')[2]))].all(w, [(w[1] - w[0] + 1440) % 1440].all(n, n < 30 || n >=
        60))
      message: the window `{value}` is shorter than 60 minutes
      tests: [{pass: {maintenanceWindow: 'sun:03:00-sun:04:00'}, fail: {maintenanceWindow: 'sun:03:00-sun:03:30'}}]
    - id: schedule
      cel: >-
        !has(self.snapshotWindow) || !has(self.maintenanceWindow) ||
        !self.snapshotWindow.matches('^[0-9]{1,2}:[0-9]{2}-[0-9]{1,2}:[0-9]{2}$') ||
        !self.maintenanceWindow.matches('^[A-Za-z]{3}:[0-9]{1,2}:[0-9]{2}-[A-Za-z]{3}:[0-9]{1,2}:[0-9]{2}$') ||
        [self.snapshotWindow.split('-').map(t, int(t.split(':')[0]) * 60 + int(t.split(':')[1]))].all(b,
        [self.maintenanceWindow.split('-').map(t, int(t.split(':')[1]) * 60 + int(t.split(':')[2]))].all(m, (m[0] - b[0]
        + 1440) % 1440 >= (b[1] - b[0] + 1440) % 1440 && (b[0] - m[0] + 1440) % 1440 >= (m[1] - m[0] + 1440) % 1440))
      message: '`snapshotWindow` overlaps `maintenanceWindow`'
      tests:
        - pass: {snapshotWindow: '03:00-04:00', maintenanceWindow: 'sun:04:00-sun:05:00'}
          fail: {snapshotWindow: '23:30-00:30', maintenanceWindow: 'sun:00:00-sun:01:00'}
    - path: snapshotRetentionLimit
      range: {min: 0, max: 35}
      tests: [{pass: {snapshotRetentionLimit: 35}, fail: {snapshotRetentionLimit: 36}}]
    - path: engineVersion
      unlike: '^[6-9](\.[0-9]+\.[0-9]+)?$'
      when: {engine: {not: memcached}}
      severity: warning
      message: '`{value}` is not a major and a minor version'
      help: from Redis 6 on, write it like `"7.1"`
      tests: [{pass: {engineVersion: '7.1'}, fail: {engineVersion: '7.0.7'}}]
    - path: engineVersion
      id: combination
      unlike: '^(7\.[2-9]|[89]\.)'
      when: {engine: redis}
      severity: warning
      message: ElastiCache has Redis only up to 7.1
      help: 'for a later version, write `engine: valkey`'
      tests: [{pass: {engine: redis, engineVersion: '7.1'}, fail: {engine: redis, engineVersion: '7.2'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-elasticache-cluster}
spec:
  targets:
    - {group: elasticache.aws.upbound.io, kind: Cluster}
    - {group: elasticache.aws.m.upbound.io, kind: Cluster}
  source: the Amazon ElastiCache API's reference (CreateCacheCluster)
  refusedBy: AWS
  rules:
    - {paths: [availabilityZone, preferredAvailabilityZones], is: aws.Zone}
    - paths: [availabilityZone, preferredAvailabilityZones]
      id: zone
      startsWith: '@.region'
      tests:
        - pass: {region: eu-west-1, availabilityZone: eu-west-1a}
          fail: {region: eu-west-1, availabilityZone: eu-west-2a}
    - path: numCacheNodes
      range: {max: 1}
      when: {engine: [redis, valkey]}
      help: for more nodes, use a ReplicationGroup
      tests: [{pass: {engine: redis, numCacheNodes: 1}, fail: {engine: redis, numCacheNodes: 2}}]
    - path: numCacheNodes
      range: {min: 2}
      when: {azMode: cross-az}
      tests: [{pass: {azMode: cross-az, numCacheNodes: 2}, fail: {azMode: cross-az, numCacheNodes: 1}}]
    - path: snapshotRetentionLimit
      forbidden: true
      when: {engine: memcached, snapshotRetentionLimit: {above: 0}}
      tests: [{pass: {engine: memcached}, fail: {engine: memcached, snapshotRetentionLimit: 5}}]
    - id: combination
      cel: size(self.preferredAvailabilityZones) == 0 || size(self.preferredAvailabilityZones) == self.numCacheNodes
      createOnly: true
      message: '`preferredAvailabilityZones` does not have one zone for each node'
      tests:
        - pass: {numCacheNodes: 1, preferredAvailabilityZones: [eu-west-1a]}
          fail: {numCacheNodes: 2, preferredAvailabilityZones: [eu-west-1a]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-elasticache-replication-group}
spec:
  targets:
    - {group: elasticache.aws.upbound.io, kind: ReplicationGroup}
    - {group: elasticache.aws.m.upbound.io, kind: ReplicationGroup}
  source: the Amazon ElastiCache API's reference (CreateReplicationGroup)
  refusedBy: AWS
  rules:
    - {path: preferredCacheClusterAzs, is: aws.Zone}
    - path: preferredCacheClusterAzs
      id: zone
      startsWith: '@.region'
      tests:
        - pass: {region: eu-west-1, preferredCacheClusterAzs: eu-west-1a}
          fail: {region: eu-west-1, preferredCacheClusterAzs: eu-west-2a}
    - path: nodeType
      id: combination
      when: {dataTieringEnabled: true}
      pattern: '^cache\.[a-z0-9]+d\.'
      message: data tiering needs nodes with disks, and `{value}` has none
      help: write a type like `cache.r6gd.xlarge`
      tests:
        - pass: {nodeType: cache.r6gd.xlarge, dataTieringEnabled: true}
          fail: {nodeType: cache.r6g.xlarge, dataTieringEnabled: true}
    - path: numCacheClusters
      range: {max: 6}
      severity: warning
      tests: [{pass: {numCacheClusters: 6}, fail: {numCacheClusters: 7}}]
    - path: replicasPerNodeGroup
      range: {max: 5}
      when: {replicasPerNodeGroup: {above: 0}}
      severity: warning
      tests: [{pass: {replicasPerNodeGroup: 5}, fail: {replicasPerNodeGroup: 6}}]
    - path: numNodeGroups
      range: {max: 500}
      severity: warning
      tests: [{pass: {numNodeGroups: 500}, fail: {numNodeGroups: 501}}]
    - path: numCacheClusters
      range: {min: 2}
      when: {automaticFailoverEnabled: true, numCacheClusters: {above: 0}}
      createOnly: true
      help: automatic failover needs a replica
      tests:
        - pass: {automaticFailoverEnabled: true, numCacheClusters: 2}
          fail: {automaticFailoverEnabled: true, numCacheClusters: 1}
    - path: multiAzEnabled
      requires: {automaticFailoverEnabled: true}
      when: {multiAzEnabled: true}
      tests:
        - pass: {multiAzEnabled: true, automaticFailoverEnabled: true}
          fail: {multiAzEnabled: true, automaticFailoverEnabled: false}
    - path: numNodeGroups
      requires: {automaticFailoverEnabled: true}
      when: {numNodeGroups: {above: 1}}
      severity: warning
      tests:
        - pass: {numNodeGroups: 2, automaticFailoverEnabled: true}
          fail: {numNodeGroups: 2, automaticFailoverEnabled: false}
    - path: authTokenSecretRef
      requires: {transitEncryptionEnabled: true}
      when: {globalReplicationGroupId: {set: false}, engine: {not: valkey}}
      tests:
        - pass: {authTokenSecretRef: {name: a}, transitEncryptionEnabled: true}
          fail: {authTokenSecretRef: {name: a}, transitEncryptionEnabled: false}
    - path: userGroupIds
      requires: {transitEncryptionEnabled: true}
      when: {globalReplicationGroupId: {set: false}, engine: {not: valkey}}
      tests:
        - pass: {userGroupIds: [a], transitEncryptionEnabled: true}
          fail: {userGroupIds: [a], transitEncryptionEnabled: false}
    - path: kmsKeyId
      forbidden: true
      when: {atRestEncryptionEnabled: ['false', false]}
      tests: [{pass: {atRestEncryptionEnabled: 'false'}, fail: {atRestEncryptionEnabled: 'false', kmsKeyId: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-elasticache-serverless}
spec:
  targets:
    - {group: elasticache.aws.upbound.io, kind: ServerlessCache}
    - {group: elasticache.aws.m.upbound.io, kind: ServerlessCache}
  source: the Amazon ElastiCache API's reference (CreateServerlessCache)
  refusedBy: AWS
  rules:
    - {path: $.externalName, is: aws.DatabaseIdentifier}
    - {path: subnetIds, is: aws.SubnetId}
    - {path: securityGroupIds, is: aws.SecurityGroupId}
    - path: cacheUsageLimits[].dataStorage[].minimum
      atMost: maximum
      when: {maximum: {above: 0}}
      tests:
        - pass: {cacheUsageLimits: [{dataStorage: [{maximum: 3, minimum: 2}]}]}
          fail: {cacheUsageLimits: [{dataStorage: [{maximum: 3, minimum: 4}]}]}
    - path: cacheUsageLimits[].ecpuPerSecond[].minimum
      atMost: maximum
      when: {maximum: {above: 0}}
      tests:
        - pass: {cacheUsageLimits: [{ecpuPerSecond: [{maximum: 3, minimum: 2}]}]}
          fail: {cacheUsageLimits: [{ecpuPerSecond: [{maximum: 3, minimum: 4}]}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-elasticache-users}
spec:
  targets:
    - {group: elasticache.aws.upbound.io, kind: User}
    - {group: elasticache.aws.m.upbound.io, kind: User}
    - {group: elasticache.aws.upbound.io, kind: UserGroup}
    - {group: elasticache.aws.m.upbound.io, kind: UserGroup}
  source: the Amazon ElastiCache API's reference (CreateUser, CreateUserGroup)
  refusedBy: AWS
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[A-Za-z][A-Za-z0-9.-]*$'
      message: '`{value}` is not a valid id'
      help: use letters, digits and `-`, with a letter first
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-app}}, fail: {apiVersion: a/v1, metadata: {name: shop_app}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-cache-subnet-groups}
spec:
  targets:
    - {group: elasticache.aws.upbound.io, kind: SubnetGroup}
    - {group: elasticache.aws.m.upbound.io, kind: SubnetGroup}
    - {group: memorydb.aws.upbound.io, kind: SubnetGroup}
    - {group: memorydb.aws.m.upbound.io, kind: SubnetGroup}
    - {group: redshift.aws.upbound.io, kind: SubnetGroup}
    - {group: redshift.aws.m.upbound.io, kind: SubnetGroup}
  source: the Amazon ElastiCache API's reference (CreateCacheSubnetGroup), and those of MemoryDB and Redshift
  refusedBy: AWS
  rules:
    - {path: subnetIds, is: aws.SubnetId}
    - path: $.externalName
      id: resource-name
      pattern: '^[A-Za-z0-9-]+$'
      severity: warning
      message: '`{value}` is not a subnet group''s name'
      help: use letters, digits and `-`
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-cache}}
          fail: {apiVersion: a/v1, metadata: {name: shop.cache}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-memorydb-cluster}
spec:
  targets:
    - {group: memorydb.aws.upbound.io, kind: Cluster}
    - {group: memorydb.aws.m.upbound.io, kind: Cluster}
  source: the Amazon MemoryDB API's reference (CreateCluster)
  refusedBy: AWS
  rules:
    - {path: $.externalName, is: aws.DatabaseIdentifier}
    - path: $.externalName
      length: {max: 40}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - {path: securityGroupIds, is: aws.SecurityGroupId}
    - {path: snsTopicArn, is: aws.TopicArn}
    - {path: snapshotWindow, is: aws.DailyWindow}
    - {path: maintenanceWindow, is: aws.WeeklyWindow}
    - path: nodeType
      pattern: '^db\.'
      message: '`{value}` is not a type of MemoryDB''s nodes'
      help: write it like `db.t4g.small`
      tests: [{pass: {nodeType: db.t4g.small}, fail: {nodeType: cache.t4g.small}}]
    - path: aclName
      allowed: [open-access]
      when: {tlsEnabled: false}
      help: without TLS, a cluster has no users
      tests: [{pass: {tlsEnabled: false, aclName: open-access}, fail: {tlsEnabled: false, aclName: shop}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-dynamodb-table}
spec:
  targets:
    - {group: dynamodb.aws.upbound.io, kind: Table}
    - {group: dynamodb.aws.m.upbound.io, kind: Table}
  source: the Amazon DynamoDB API's reference (CreateTable)
  refusedBy: AWS
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[A-Za-z0-9_.-]{3,}$'
      exceptValues: '^arn:'
      message: '`{value}` is not a table''s name'
      help: use three or more letters, digits, `_`, `.` and `-`
      tests: [{pass: {apiVersion: a/v1, metadata: {name: orders}}, fail: {apiVersion: a/v1, metadata: {name: db}}}]
    - paths: ['globalSecondaryIndex[].name', 'localSecondaryIndex[].name']
      id: resource-name
      pattern: '^[A-Za-z0-9_.-]{3,}$'
      message: '`{value}` is not an index''s name'
      help: use three or more letters, digits, `_`, `.` and `-`
      tests: [{pass: {globalSecondaryIndex: [{name: by-date}]}, fail: {globalSecondaryIndex: [{name: 'by date'}]}}]
    - paths:
        [hashKey, rangeKey, 'globalSecondaryIndex[].hashKey', 'globalSecondaryIndex[].rangeKey',
         'globalSecondaryIndex[].keySchema[].attributeName', 'localSecondaryIndex[].rangeKey']
      among: ['@.attribute[].name']
      when: {'@.attribute': {set: true}}
      help: each key needs an item of `attribute`
      tests: [{pass: {attribute: [{name: id}], hashKey: id}, fail: {attribute: [{name: id}], hashKey: sku}}]
    - path: attribute[].name
      among:
        ['@.hashKey', '@.rangeKey', '@.globalSecondaryIndex[].hashKey', '@.globalSecondaryIndex[].rangeKey',
         '@.globalSecondaryIndex[].keySchema[].attributeName', '@.localSecondaryIndex[].rangeKey']
      when: {'@.hashKey': {set: true}}
      createOnly: true
      message: the attribute `{value}` is no key of the table or of an index
      help: list only keys; other attributes need no definition
      tests: [{pass: {hashKey: id, attribute: [{name: id}]}, fail: {hashKey: id, attribute: [{name: sku}]}}]
    - paths: [hashKey, attribute]
      required: true
      when:
        restoreSourceName: {set: false}
        restoreSourceTableArn: {set: false}
        restoreBackupArn: {set: false}
        '$.metadata.annotations[crossplane.io/external-name]': {set: false}
      createOnly: true
      tests: [{pass: {hashKey: id, attribute: [{name: id}]}, fail: {region: eu-west-1}}]
    - id: combination
      cel: '!has(self.rangeKey) || self.hashKey != self.rangeKey'
      message: '`hashKey` and `rangeKey` are the same attribute'
      tests: [{pass: {hashKey: id, rangeKey: at}, fail: {hashKey: id, rangeKey: id}}]
    - distinct: ['globalSecondaryIndex[].name', 'localSecondaryIndex[].name']
      tests:
        - pass: {globalSecondaryIndex: [{name: one}], localSecondaryIndex: [{name: two}]}
          fail: {globalSecondaryIndex: [{name: one}], localSecondaryIndex: [{name: one}]}
    - paths: [readCapacity, writeCapacity]
      required: true
      when:
        billingMode: {not: PAY_PER_REQUEST}
        restoreSourceName: {set: false}
        restoreSourceTableArn: {set: false}
        restoreBackupArn: {set: false}
      createOnly: true
      help: 'set both capacities, or `billingMode: PAY_PER_REQUEST`'
      tests: [{pass: {readCapacity: 5, writeCapacity: 5}, fail: {region: eu-west-1}}]
    - paths: [readCapacity, writeCapacity]
      range: {min: 1}
      when: {billingMode: PROVISIONED}
      createOnly: true
      tests: [{pass: {billingMode: PROVISIONED, readCapacity: 1}, fail: {billingMode: PROVISIONED, readCapacity: 0}}]
    - paths: ['globalSecondaryIndex[].readCapacity', 'globalSecondaryIndex[].writeCapacity']
      required: true
      when: {'@.billingMode': PROVISIONED}
      createOnly: true
      tests:
        - pass: {billingMode: PROVISIONED, globalSecondaryIndex: [{readCapacity: 5, writeCapacity: 5}]}
          fail: {billingMode: PROVISIONED, globalSecondaryIndex: [{name: one}]}
    - path: streamViewType
      required: true
      when: {streamEnabled: true}
      createOnly: true
      tests: [{pass: {streamEnabled: true, streamViewType: NEW_IMAGE}, fail: {streamEnabled: true}}]
    - path: ttl.attributeName
      required: true
      when: {enabled: true}
      tests: [{pass: {ttl: {enabled: true, attributeName: expires}}, fail: {ttl: {enabled: true}}}]
    - path: localSecondaryIndex
      requires: [rangeKey]
      when: {restoreSourceName: {set: false}, restoreSourceTableArn: {set: false}, restoreBackupArn: {set: false}}
      tests: [{pass: {localSecondaryIndex: [{name: one}], rangeKey: at}, fail: {localSecondaryIndex: [{name: one}]}}]
    - path: localSecondaryIndex
      items: {max: 5}
      tests:
        - pass: {localSecondaryIndex: [{name: a}]}
          fail: {localSecondaryIndex: [{name: a}, {name: b}, {name: c}, {name: d}, {name: e}, {name: f}]}
    - paths: ['globalSecondaryIndex[].nonKeyAttributes', 'localSecondaryIndex[].nonKeyAttributes']
      required: true
      when: {projectionType: INCLUDE}
      tests:
        - pass:
            globalSecondaryIndex: [{projectionType: INCLUDE, nonKeyAttributes: [sku]}]
            localSecondaryIndex: [{nonKeyAttributes: [sku]}]
          fail: {globalSecondaryIndex: [{projectionType: INCLUDE}]}
    - paths: ['globalSecondaryIndex[].nonKeyAttributes', 'localSecondaryIndex[].nonKeyAttributes']
      forbidden: true
      when: {projectionType: [ALL, KEYS_ONLY]}
      tests:
        - pass: {globalSecondaryIndex: [{projectionType: ALL}]}
          fail: {globalSecondaryIndex: [{projectionType: ALL, nonKeyAttributes: [sku]}]}
    - {path: 'replica[].regionName', is: aws.Region}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-dynamodb-on-demand}
spec:
  targets:
    - {group: dynamodb.aws.upbound.io, kind: Table}
    - {group: dynamodb.aws.m.upbound.io, kind: Table}
  source: the AWS Terraform provider (aws_dynamodb_table)
  rules:
    - paths: [readCapacity, writeCapacity]
      id: combination
      range: {max: 0}
      when: {billingMode: PAY_PER_REQUEST}
      createOnly: true
      # Newer providers create the table and do not send the capacity.
      severity: warning
      message: a table that is billed by request has no capacity to set
      help: 'leave it out, or write `billingMode: PROVISIONED`'
      tests:
        - {pass: {billingMode: PAY_PER_REQUEST, readCapacity: 0}, fail: {billingMode: PAY_PER_REQUEST, readCapacity: 1}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-opensearch-domain}
spec:
  targets:
    - {group: opensearch.aws.upbound.io, kind: Domain}
    - {group: opensearch.aws.m.upbound.io, kind: Domain}
  source: the Amazon OpenSearch Service API's reference (CreateDomain)
  refusedBy: AWS
  rules:
    - path: domainName
      id: resource-name
      pattern: '^[a-z][a-z0-9-]*$'
      message: '`{value}` is not a domain''s name'
      help: use lower-case letters, digits and `-`, with a letter first
      tests: [{pass: {domainName: shop-logs}, fail: {domainName: Shop_logs}}]
    - path: engineVersion
      pattern: '^(OpenSearch|Elasticsearch)_[0-9]+\.[0-9]+$'
      message: '`{value}` is not an engine''s version'
      help: write it like `OpenSearch_2.19` or `Elasticsearch_7.10`
      tests: [{pass: {engineVersion: OpenSearch_2.19}, fail: {engineVersion: '2.19'}}]
    - path: clusterConfig.instanceType
      pattern: '\.(elastic)?search$'
      message: '`{value}` is not an instance type of OpenSearch'
      help: write it like `t3.small.search`
      tests: [{pass: {clusterConfig: {instanceType: t3.small.search}}, fail: {clusterConfig: {instanceType: t3.small}}}]
    - path: clusterConfig.dedicatedMasterType
      pattern: '\.(elastic)?search$'
      when: {dedicatedMasterEnabled: true}
      message: '`{value}` is not an instance type of OpenSearch'
      help: write it like `t3.small.search`
      tests:
        - pass: {clusterConfig: {dedicatedMasterEnabled: true, dedicatedMasterType: t3.small.search}}
          fail: {clusterConfig: {dedicatedMasterEnabled: true, dedicatedMasterType: t3.small}}
    - {path: vpcOptions.subnetIds, is: aws.SubnetId}
    - {path: vpcOptions.securityGroupIds, is: aws.SecurityGroupId}
    - {path: cognitoOptions.roleArn, is: aws.RoleArn}
    - {path: 'logPublishingOptions[].cloudwatchLogGroupArn', is: aws.LogGroupArn}
    - {path: domainEndpointOptions.customEndpointCertificateArn, is: aws.CertificateArn}
    - path: vpcOptions.subnetIds
      items: {max: 1}
      when: {'@.clusterConfig.zoneAwarenessEnabled': {not: true}}
      createOnly: true
      help: 'for more subnets, set `clusterConfig.zoneAwarenessEnabled: true`'
      tests: [{pass: {vpcOptions: {subnetIds: [subnet-0a]}}, fail: {vpcOptions: {subnetIds: [subnet-0a, subnet-0b]}}}]
    - path: vpcOptions.subnetIds
      items: {min: 2}
      when: {'@.clusterConfig.zoneAwarenessEnabled': true}
      help: give one subnet for each zone
      tests:
        - pass: {clusterConfig: {zoneAwarenessEnabled: true}, vpcOptions: {subnetIds: [subnet-0a, subnet-0b]}}
          fail: {clusterConfig: {zoneAwarenessEnabled: true}, vpcOptions: {subnetIds: [subnet-0a]}}
    - path: clusterConfig.instanceCount
      range: {min: 2}
      when: {zoneAwarenessEnabled: true}
      tests:
        - pass: {clusterConfig: {zoneAwarenessEnabled: true, instanceCount: 2}}
          fail: {clusterConfig: {zoneAwarenessEnabled: true, instanceCount: 1}}
    - path: clusterConfig.dedicatedMasterCount
      range: {min: 2}
      when: {dedicatedMasterEnabled: true, dedicatedMasterCount: {above: 0}}
      tests:
        - pass: {clusterConfig: {dedicatedMasterEnabled: true, dedicatedMasterCount: 2}}
          fail: {clusterConfig: {dedicatedMasterEnabled: true, dedicatedMasterCount: 1}}
    - path: clusterConfig.zoneAwarenessConfig.availabilityZoneCount
      allowed: [2, 3]
      when: {'@.clusterConfig.zoneAwarenessEnabled': true}
      tests:
        - pass: {clusterConfig: {zoneAwarenessEnabled: true, zoneAwarenessConfig: {availabilityZoneCount: 2}}}
          fail: {clusterConfig: {zoneAwarenessEnabled: true, zoneAwarenessConfig: {availabilityZoneCount: 4}}}
    - path: clusterConfig.warmEnabled
      requires: {dedicatedMasterEnabled: true}
      when: {warmEnabled: true}
      createOnly: true
      tests:
        - pass: {clusterConfig: {warmEnabled: true, dedicatedMasterEnabled: true}}
          fail: {clusterConfig: {warmEnabled: true}}
    - path: ebsOptions.volumeSize
      range: {min: 10}
      when: {ebsEnabled: true, volumeSize: {above: 0}}
      tests:
        - pass: {ebsOptions: {ebsEnabled: true, volumeSize: 10}}
          fail: {ebsOptions: {ebsEnabled: true, volumeSize: 9}}
    - path: advancedSecurityOptions
      forbids:
        encryptAtRest.enabled: false
        nodeToNodeEncryption.enabled: false
        domainEndpointOptions.enforceHttps: false
      when: {advancedSecurityOptions.enabled: true}
      help: fine-grained access control needs encryption at rest, between nodes and at the endpoint
      tests:
        - pass: {advancedSecurityOptions: {enabled: true}, encryptAtRest: {enabled: true}}
          fail: {advancedSecurityOptions: {enabled: true}, encryptAtRest: {enabled: false}}
    - path: advancedSecurityOptions.masterUserOptions
      atMostOneOf: [masterUserArn, masterUserName]
      when: {'@.advancedSecurityOptions.enabled': true}
      tests:
        - pass: {advancedSecurityOptions: {enabled: false, masterUserOptions: {masterUserName: a, masterUserArn: b}}}
        - pass: {advancedSecurityOptions: {masterUserOptions: {masterUserName: a}}}
          fail: {advancedSecurityOptions: {enabled: true, masterUserOptions: {masterUserName: a, masterUserArn: b}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-redshift-cluster}
spec:
  targets:
    - {group: redshift.aws.upbound.io, kind: Cluster}
    - {group: redshift.aws.m.upbound.io, kind: Cluster}
  source: the Amazon Redshift API's reference (CreateCluster)
  refusedBy: AWS
  rules:
    - {path: preferredMaintenanceWindow, is: aws.WeeklyWindow}
    - {path: vpcSecurityGroupIds, is: aws.SecurityGroupId}
    - {paths: [iamRoles, defaultIamRoleArn], is: aws.RoleArn}
    - {path: availabilityZone, is: aws.Zone}
    - path: availabilityZone
      id: zone
      startsWith: '@.region'
      tests:
        - pass: {region: eu-west-1, availabilityZone: eu-west-1a}
          fail: {region: eu-west-1, availabilityZone: eu-west-2a}
    - path: nodeType
      known:
        [dc2.large, dc2.8xlarge, ra3.large, ra3.xlplus, ra3.4xlarge, ra3.16xlarge, rg.large, rg.xlarge, rg.4xlarge,
         rg.12xlarge]
      tests: [{pass: {nodeType: ra3.large}, fail: {nodeType: ds2.xlarge}}]
    - path: masterUsername
      pattern: '^[A-Za-z][A-Za-z0-9_+.@-]*$'
      message: '`{value}` is not an admin user''s name'
      help: use letters, digits and `_+.@-`, with a letter first
      tests: [{pass: {masterUsername: shop}, fail: {masterUsername: '1shop'}}]
    - path: masterUsername
      unlike: '(?i)^public$'
      message: the user name `{value}` is reserved
      tests: [{pass: {masterUsername: shop}, fail: {masterUsername: public}}]
    - path: automatedSnapshotRetentionPeriod
      range: {min: 0, max: 35}
      tests: [{pass: {automatedSnapshotRetentionPeriod: 35}, fail: {automatedSnapshotRetentionPeriod: 36}}]
    - path: automatedSnapshotRetentionPeriod
      range: {min: 1}
      when: {nodeType: {matches: '^ra3'}}
      severity: warning
      message: RA3 nodes cannot do without snapshots
      tests:
        - pass: {nodeType: ra3.large, automatedSnapshotRetentionPeriod: 1}
          fail: {nodeType: ra3.large, automatedSnapshotRetentionPeriod: 0}
    - path: numberOfNodes
      range: {min: 2}
      when: {clusterType: multi-node}
      severity: warning
      help: the provider makes a single-node cluster of one node
      tests: [{pass: {clusterType: multi-node, numberOfNodes: 2}, fail: {clusterType: multi-node, numberOfNodes: 1}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-mq-broker}
spec:
  targets:
    - {group: mq.aws.upbound.io, kind: Broker}
    - {group: mq.aws.m.upbound.io, kind: Broker}
  source: the Amazon MQ API's reference (CreateBroker)
  refusedBy: AWS
  rules:
    - {path: subnetIds, is: aws.SubnetId}
    - {path: securityGroups, is: aws.SecurityGroupId}
    - path: hostInstanceType
      pattern: '(?i)^mq\.'
      message: '`{value}` is not a broker''s instance type'
      help: write it like `mq.m5.large`
      tests: [{pass: {hostInstanceType: mq.m5.large}, fail: {hostInstanceType: m5.large}}]
    - path: deploymentMode
      id: combination
      unlike: '(?i)^active_standby'
      when: {engineType: [RabbitMQ, RABBITMQ]}
      message: RabbitMQ has no standby broker
      help: write `CLUSTER_MULTI_AZ`
      tests:
        - pass: {engineType: RabbitMQ, deploymentMode: CLUSTER_MULTI_AZ}
          fail: {engineType: RabbitMQ, deploymentMode: ACTIVE_STANDBY_MULTI_AZ}
    - path: deploymentMode
      id: combination
      unlike: '(?i)^cluster'
      when: {engineType: [ActiveMQ, ACTIVEMQ]}
      message: ActiveMQ has no clusters
      help: write `ACTIVE_STANDBY_MULTI_AZ`
      tests:
        - pass: {engineType: ActiveMQ, deploymentMode: ACTIVE_STANDBY_MULTI_AZ}
          fail: {engineType: ActiveMQ, deploymentMode: CLUSTER_MULTI_AZ}
    - path: storageType
      id: combination
      unlike: '(?i)^efs$'
      when: {engineType: [RabbitMQ, RABBITMQ]}
      message: RabbitMQ has no storage on EFS
      tests: [{pass: {engineType: RabbitMQ, storageType: ebs}, fail: {engineType: RabbitMQ, storageType: efs}}]
    - path: user
      items: {max: 1}
      when: {engineType: [RabbitMQ, RABBITMQ]}
      createOnly: true
      help: make further users in RabbitMQ itself
      tests:
        - pass: {engineType: RabbitMQ, user: [{username: ab}]}
          fail: {engineType: RabbitMQ, user: [{username: ab}, {username: cd}]}
    - path: subnetIds
      items: {max: 1}
      when: {deploymentMode: SINGLE_INSTANCE}
      tests:
        - pass: {deploymentMode: SINGLE_INSTANCE, subnetIds: [subnet-0a]}
          fail: {deploymentMode: SINGLE_INSTANCE, subnetIds: [subnet-0a, subnet-0b]}
    - path: subnetIds
      items: {min: 2, max: 2}
      when: {deploymentMode: ACTIVE_STANDBY_MULTI_AZ}
      tests:
        - pass: {deploymentMode: ACTIVE_STANDBY_MULTI_AZ, subnetIds: [subnet-0a, subnet-0b]}
          fail: {deploymentMode: ACTIVE_STANDBY_MULTI_AZ, subnetIds: [subnet-0a]}
    - path: user[].username
      unlike: '[,:=]'
      message: the user name `{value}` holds `,`, `:` or `=`
      tests: [{pass: {user: [{username: shop}]}, fail: {user: [{username: 'shop:a'}]}}]
