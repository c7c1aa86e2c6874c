# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-clustersnapshot}
spec:
  targets:
  - {pulumi: 'aws:rds:ClusterSnapshot'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_cluster_snapshot
    client: cli
    fields: [dbClusterIdentifier, dbClusterSnapshotIdentifier, region, sharedAccounts, tags]
  rules:
  - {path: dbClusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: dbClusterSnapshotIdentifier, immutable: true, compare: exact, from: code}
  - {path: dbClusterSnapshotIdentifier, length: {max: 63}, witness: cfn-lint 1.64.0, from: validator}
  - {path: dbClusterSnapshotIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-eventsubscription}
spec:
  targets:
  - {pulumi: 'aws:rds:EventSubscription'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_event_subscription
    client: cli
    fields: [enabled, eventCategories, name, namePrefix, region, snsTopic, sourceIds, sourceType, tags]
  rules:
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 229}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: snsTopic, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceType, allowed: [blue-green-deployment, custom-engine-version, db-cluster, db-cluster-snapshot, db-instance, db-parameter-group, db-proxy, db-security-group, db-shard-group, db-snapshot, zero-etl], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-instance}
spec:
  targets:
  - {pulumi: 'aws:rds:Instance'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_instance
    client: cli
    fields: [allocatedStorage, allowMajorVersionUpgrade, applyImmediately, autoMinorVersionUpgrade, availabilityZone, backupRetentionPeriod, backupTarget, backupWindow, blueGreenUpdate, bucketName, bucketPrefix, caCertIdentifier, characterSetName, copyTagsToSnapshot, customIamInstanceProfile, customerOwnedIpEnabled, databaseInsightsMode, dbName, dbSubnetGroupName, dedicatedLogVolume, deleteAutomatedBackups, deletionProtection, domain, domainAuthSecretArn, domainDnsIps, domainFqdn, domainIamRoleName, domainOu, enabled, enabledCloudwatchLogsExports, engine, engineLifecycleSupport, engineVersion, finalSnapshotIdentifier, iamDatabaseAuthenticationEnabled, identifier, identifierPrefix, ingestionRole, instanceClass, iops, kmsKeyId, licenseModel, maintenanceWindow, manageMasterUserPassword, masterUserSecretKmsKeyId, maxAllocatedStorage, monitoringInterval, monitoringRoleArn, multiAz, ncharCharacterSetName, networkType, optionGroupName, parameterGroupName, password, passwordWo, passwordWoVersion, performanceInsightsEnabled, performanceInsightsKmsKeyId, performanceInsightsRetentionPeriod, port, publiclyAccessible, region, replicaMode, replicateSourceDb, restoreTime, restoreToPointInTime, s3Import, skipFinalSnapshot, snapshotIdentifier, sourceDbInstanceAutomatedBackupsArn, sourceDbInstanceIdentifier, sourceDbiResourceId, sourceEngine, sourceEngineVersion, storageEncrypted, storageThroughput, storageType, tags, timezone, upgradeStorageConfig, useLatestRestorableTime, username, vpcSecurityGroupIds]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: backupRetentionPeriod, range: {min: 0, max: 35}, from: validator}
  - {path: backupTarget, allowed: [outposts, region], mayBeEmpty: false, from: validator}
  - {path: backupTarget, forbids: [s3Import], from: validator}
  - {path: backupTarget, immutable: true, compare: exact, computed: true, from: code}
  - {path: backupWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: characterSetName, forbids: [replicateSourceDb], from: validator}
  - {path: characterSetName, forbids: [restoreToPointInTime], from: validator}
  - {path: characterSetName, forbids: [s3Import], from: validator}
  - {path: characterSetName, forbids: [snapshotIdentifier], from: validator}
  - {path: characterSetName, immutable: true, compare: exact, computed: true, from: code}
  - {path: customIamInstanceProfile, immutable: true, compare: exact, computed: false, from: code}
  - {path: customIamInstanceProfile, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: databaseInsightsMode, allowed: [advanced, standard], mayBeEmpty: false, from: validator}
  - {path: dbName, forbids: [replicateSourceDb], from: validator}
  - {path: dbName, immutable: true, compare: exact, computed: true, from: code}
  - {path: domain, forbids: [domainFqdn], from: validator}
  - {path: domainAuthSecretArn, forbids: [domain], from: validator}
  - {path: domainAuthSecretArn, forbids: [domainIamRoleName], from: validator}
  - {path: domainAuthSecretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domainDnsIps, forbids: [domain], from: validator}
  - {path: domainDnsIps, forbids: [domainIamRoleName], from: validator}
  - {path: domainDnsIps, items: {min: 2, max: 2}, from: validator}
  - {path: domainIamRoleName, forbids: [domainFqdn], from: validator}
  - {path: domainOu, forbids: [domain], from: validator}
  - {path: domainOu, forbids: [domainIamRoleName], from: validator}
  - {path: enabledCloudwatchLogsExports, allowed: [agent, alert, audit, diag.log, error, general, iam-db-auth-error, listener, notify.log, oemagent, postgresql, slowquery, trace, upgrade], from: validator}
  - {path: engine, immutable: true, computed: true, severity: warning, from: code}
  - {path: engineLifecycleSupport, allowed: [open-source-rds-extended-support, open-source-rds-extended-support-disabled], mayBeEmpty: false, from: validator}
  - {path: finalSnapshotIdentifier, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: identifier, forbids: [identifierPrefix], from: validator}
  - {path: identifier, length: {max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: identifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: identifierPrefix, pattern: '^[a-z][a-z0-9-]*$', mayBeEmpty: false, from: trial}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: maintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: manageMasterUserPassword, forbids: [password], from: validator}
  - {path: masterUserSecretKmsKeyId, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: monitoringInterval, allowed: [0, 1, 5, 10, 15, 30, 60], from: validator}
  - {path: monitoringRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: ncharCharacterSetName, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkType, allowed: [DUAL, IPV4], mayBeEmpty: false, from: validator}
  - {path: password, forbids: [passwordWo], from: validator}
  - {path: passwordWo, forbids: [manageMasterUserPassword], from: validator}
  - {path: passwordWo, requires: [passwordWoVersion], from: validator}
  - {path: passwordWoVersion, requires: [passwordWo], from: validator}
  - {path: performanceInsightsKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: performanceInsightsRetentionPeriod, range: {max: 731}, from: validator}
  - {path: replicaMode, allowed: [mounted, open-read-only], mayBeEmpty: false, from: validator}
  - {path: restoreToPointInTime, forbids: [replicateSourceDb], from: validator}
  - {path: restoreToPointInTime, forbids: [s3Import], from: validator}
  - {path: restoreToPointInTime, forbids: [snapshotIdentifier], from: validator}
  - {path: restoreToPointInTime.restoreTime, forbids: [useLatestRestorableTime], from: validator}
  - {path: restoreToPointInTime.restoreTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: s3Import, forbids: [replicateSourceDb], from: validator}
  - {path: s3Import, forbids: [snapshotIdentifier], from: validator}
  - {path: s3Import.bucketName, immutable: true, compare: exact, from: code}
  - {path: s3Import.bucketPrefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: s3Import.ingestionRole, immutable: true, compare: exact, from: code}
  - {path: s3Import.sourceEngine, immutable: true, compare: exact, from: code}
  - {path: s3Import.sourceEngineVersion, immutable: true, compare: exact, from: code}
  - {path: snapshotIdentifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageEncrypted, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: timezone, forbids: [s3Import], from: validator}
  - {path: timezone, immutable: true, compare: exact, computed: true, from: code}
  - {path: username, forbids: [replicateSourceDb], from: validator}
  - {path: username, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-instanceautomatedbackupsreplication}
spec:
  targets:
  - {pulumi: 'aws:rds:InstanceAutomatedBackupsReplication'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_db_instance_automated_backups_replication
    client: cli
    fields: [kmsKeyId, preSignedUrl, region, retentionPeriod, sourceDbInstanceArn]
  rules:
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: preSignedUrl, immutable: true, compare: exact, computed: false, from: code}
  - {path: retentionPeriod, immutable: true, compare: exact, default: 7, from: code}
  - {path: sourceDbInstanceArn, immutable: true, compare: exact, from: code}
  - {path: sourceDbInstanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-roleassociation}
spec:
  targets:
  - {pulumi: 'aws:rds:RoleAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_instance_role_association
    client: cli
    fields: [dbInstanceIdentifier, featureName, region, roleArn]
  rules:
  - {path: dbInstanceIdentifier, immutable: true, compare: exact, from: code}
  - {path: dbInstanceIdentifier, length: {max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: featureName, immutable: true, compare: exact, from: code}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-optiongroup}
spec:
  targets:
  - {pulumi: 'aws:rds:OptionGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_option_group
    client: cli
    fields: [dbSecurityGroupMemberships, engineName, majorEngineVersion, name, namePrefix, optionGroupDescription, optionName, optionSettings, options, port, region, skipDestroy, tags, value, version, vpcSecurityGroupMemberships]
  rules:
  - {path: engineName, immutable: true, compare: exact, from: code}
  - {path: majorEngineVersion, immutable: true, compare: exact, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 229}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: optionGroupDescription, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-parametergroup}
spec:
  targets:
  - {pulumi: 'aws:rds:ParameterGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_parameter_group
    client: cli
    fields: [applyMethod, description, family, name, namePrefix, parameters, region, skipDestroy, tags, value]
  rules:
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9.-]*[a-z0-9.])?$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 255}, mayBeEmpty: false, from: trial}
  - {path: namePrefix, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: parameters.applyMethod, allowed: [immediate, pending-reboot], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-proxy}
spec:
  targets:
  - {pulumi: 'aws:rds:Proxy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_proxy
    client: cli
    fields: [authScheme, auths, clientPasswordAuthType, debugLogging, defaultAuthScheme, description, endpointNetworkType, engineFamily, iamAuth, idleClientTimeout, name, region, requireTls, roleArn, secretArn, tags, targetConnectionNetworkType, username, vpcSecurityGroupIds, vpcSubnetIds]
  rules:
  - {path: auths, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: auths.authScheme, allowed: [SECRETS], mayBeEmpty: false, from: validator}
  - {path: auths.clientPasswordAuthType, allowed: [MYSQL_CACHING_SHA2_PASSWORD, MYSQL_NATIVE_PASSWORD, POSTGRES_MD5, POSTGRES_SCRAM_SHA_256, SQL_SERVER_AUTHENTICATION], mayBeEmpty: false, from: validator}
  - {path: auths.description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: auths.iamAuth, allowed: [DISABLED, ENABLED, REQUIRED], mayBeEmpty: false, from: validator}
  - {path: auths.secretArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: auths.secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: auths.username, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: defaultAuthScheme, allowed: [IAM_AUTH, NONE], mayBeEmpty: false, from: validator}
  - {path: endpointNetworkType, allowed: [DUAL, IPV4, IPV6], mayBeEmpty: false, from: validator}
  - {path: endpointNetworkType, immutable: true, compare: exact, computed: true, from: code}
  - {path: engineFamily, allowed: [MYSQL, POSTGRESQL, SQLSERVER], from: validator}
  - {path: engineFamily, immutable: true, compare: exact, from: code}
  - {path: idleClientTimeout, range: {min: 1, max: 28800}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 64}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: targetConnectionNetworkType, allowed: [IPV4, IPV6], mayBeEmpty: false, from: validator}
  - {path: targetConnectionNetworkType, immutable: true, compare: exact, computed: true, from: code}
  - {path: vpcSubnetIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: vpcSubnetIds, items: {min: 2}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: vpcSubnetIds, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-proxydefaulttargetgroup}
spec:
  targets:
  - {pulumi: 'aws:rds:ProxyDefaultTargetGroup'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_db_proxy_default_target_group
    client: cli
    fields: [connectionBorrowTimeout, connectionPoolConfig, dbProxyName, initQuery, maxConnectionsPercent, maxIdleConnectionsPercent, region, sessionPinningFilters]
  rules:
  - {path: connectionPoolConfig.connectionBorrowTimeout, range: {min: 0, max: 3600}, from: validator}
  - {path: connectionPoolConfig.maxConnectionsPercent, range: {min: 1, max: 100}, mayRise: false, from: validator}
  - {path: connectionPoolConfig.maxIdleConnectionsPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: connectionPoolConfig.sessionPinningFilters, allowed: [EXCLUDE_VARIABLE_SETS], from: validator}
  - {path: dbProxyName, immutable: true, compare: exact, from: code}
  - {path: dbProxyName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-proxyendpoint}
spec:
  targets:
  - {pulumi: 'aws:rds:ProxyEndpoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_proxy_endpoint
    client: cli
    fields: [dbProxyEndpointName, dbProxyName, region, tags, targetRole, vpcSecurityGroupIds, vpcSubnetIds]
  rules:
  - {path: dbProxyEndpointName, immutable: true, compare: exact, from: code}
  - {path: dbProxyEndpointName, length: {max: 64}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: dbProxyEndpointName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: dbProxyName, immutable: true, compare: exact, from: code}
  - {path: dbProxyName, length: {max: 64}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: dbProxyName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: targetRole, allowed: [READ_ONLY, READ_WRITE], mayBeEmpty: false, from: validator}
  - {path: targetRole, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcSubnetIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: vpcSubnetIds, items: {min: 2}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: vpcSubnetIds, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-proxytarget}
spec:
  targets:
  - {pulumi: 'aws:rds:ProxyTarget'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_proxy_target
    client: cli
    fields: [dbClusterIdentifier, dbInstanceIdentifier, dbProxyName, region, targetGroupName]
  rules:
  - {exactlyOneOf: [dbClusterIdentifier, dbInstanceIdentifier], from: validator}
  - {path: dbClusterIdentifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: dbClusterIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: dbInstanceIdentifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: dbInstanceIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: dbProxyName, immutable: true, compare: exact, from: code}
  - {path: dbProxyName, length: {max: 64}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: dbProxyName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: targetGroupName, immutable: true, compare: exact, from: code}
  - {path: targetGroupName, length: {max: 63}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: targetGroupName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-snapshot}
spec:
  targets:
  - {pulumi: 'aws:rds:Snapshot'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_snapshot
    client: cli
    fields: [dbInstanceIdentifier, dbSnapshotIdentifier, region, sharedAccounts, tags]
  rules:
  - {path: dbInstanceIdentifier, immutable: true, compare: exact, from: code}
  - {path: dbSnapshotIdentifier, immutable: true, compare: exact, from: code}
  - {path: dbSnapshotIdentifier, length: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-snapshotcopy}
spec:
  targets:
  - {pulumi: 'aws:rds:SnapshotCopy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_db_snapshot_copy
    client: cli
    fields: [copyTags, destinationRegion, kmsKeyId, optionGroupName, presignedUrl, region, sharedAccounts, sourceDbSnapshotIdentifier, tags, targetCustomAvailabilityZone, targetDbSnapshotIdentifier]
  rules:
  - {path: copyTags, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationRegion, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: optionGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: presignedUrl, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceDbSnapshotIdentifier, immutable: true, compare: exact, from: code}
  - {path: targetCustomAvailabilityZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: targetDbSnapshotIdentifier, immutable: true, compare: exact, from: code}
  - {path: targetDbSnapshotIdentifier, length: {max: 255}, from: validator}
  - {path: targetDbSnapshotIdentifier, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n](?s:.)*$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-subnetgroup}
spec:
  targets:
  - {pulumi: 'aws:rds:SubnetGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_subnet_group
    client: cli
    fields: [description, name, namePrefix, region, subnetIds, tags]
  rules:
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9 ._-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 229}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-z0-9 ._-]+$', from: trial}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-certificate}
spec:
  targets:
  - {pulumi: 'aws:rds:Certificate'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_rds_certificate
    client: cli
    fields: [certificateIdentifier, region]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-cluster}
spec:
  targets:
  - {pulumi: 'aws:rds:Cluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rds_cluster
    client: cli
    fields: [allocatedStorage, allowMajorVersionUpgrade, applyImmediately, autoPause, availabilityZones, backtrackWindow, backupRetentionPeriod, bucketName, bucketPrefix, caCertificateIdentifier, clusterIdentifier, clusterIdentifierPrefix, clusterMembers, clusterScalabilityType, copyTagsToSnapshot, databaseInsightsMode, databaseName, dbClusterInstanceClass, dbClusterParameterGroupName, dbInstanceParameterGroupName, dbSubnetGroupName, dbSystemId, deleteAutomatedBackups, deletionProtection, domain, domainIamRoleName, enableGlobalWriteForwarding, enableHttpEndpoint, enableLocalWriteForwarding, enabledCloudwatchLogsExports, engine, engineLifecycleSupport, engineMode, engineVersion, finalSnapshotIdentifier, globalClusterIdentifier, iamDatabaseAuthenticationEnabled, iamRoles, ingestionRole, iops, kmsKeyId, manageMasterUserPassword, masterPassword, masterPasswordWo, masterPasswordWoVersion, masterUserSecretKmsKeyId, masterUsername, maxCapacity, minCapacity, monitoringInterval, monitoringRoleArn, networkType, performanceInsightsEnabled, performanceInsightsKmsKeyId, performanceInsightsRetentionPeriod, port, preferredBackupWindow, preferredMaintenanceWindow, region, replicationSourceIdentifier, restoreToPointInTime, restoreToTime, restoreType, s3Import, scalingConfiguration, secondsBeforeTimeout, secondsUntilAutoPause, serverlessv2ScalingConfiguration, skipFinalSnapshot, snapshotIdentifier, sourceClusterIdentifier, sourceClusterResourceId, sourceEngine, sourceEngineVersion, sourceRegion, storageEncrypted, storageType, tags, timeoutAction, useLatestRestorableTime, vpcSecurityGroupIds]
  rules:
  - {path: availabilityZones, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: backtrackWindow, range: {min: 0, max: 259200}, from: validator}
  - {path: backupRetentionPeriod, range: {max: 35}, from: validator}
  - {path: clusterIdentifier, forbids: [clusterIdentifierPrefix], from: validator}
  - {path: clusterIdentifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: clusterIdentifierPrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterIdentifierPrefix, pattern: '^[a-z][a-z0-9-]*$', mayBeEmpty: false, from: trial}
  - {path: clusterScalabilityType, allowed: [limitless, standard], mayBeEmpty: false, from: validator}
  - {path: clusterScalabilityType, immutable: true, compare: exact, computed: true, from: code}
  - {path: databaseInsightsMode, allowed: [advanced, standard], mayBeEmpty: false, from: validator}
  - {path: databaseName, immutable: true, compare: exact, computed: true, from: code}
  - {path: dbSubnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: dbSystemId, immutable: true, compare: exact, computed: true, from: code}
  - {path: enabledCloudwatchLogsExports, allowed: [audit, error, general, iam-db-auth-error, instance, postgresql, slowquery, upgrade], from: validator}
  - {path: engine, immutable: true, compare: exact, from: code}
  - {path: engineLifecycleSupport, allowed: [open-source-rds-extended-support, open-source-rds-extended-support-disabled], mayBeEmpty: false, from: validator}
  - {path: engineMode, allowed: [global, multimaster, parallelquery, provisioned, serverless], from: validator}
  - {path: engineMode, immutable: true, severity: warning, from: code}
  - {path: finalSnapshotIdentifier, pattern: '^[a-zA-Z0-9-]*[a-zA-Z0-9]$', mayBeEmpty: false, from: trial}
  - {path: globalClusterIdentifier, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: manageMasterUserPassword, forbids: [masterPassword], from: validator}
  - {path: masterPassword, forbids: [masterPasswordWo], from: validator}
  - {path: masterPasswordWo, forbids: [manageMasterUserPassword], from: validator}
  - {path: masterPasswordWo, requires: [masterPasswordWoVersion], from: validator}
  - {path: masterPasswordWoVersion, requires: [masterPasswordWo], from: validator}
  - {path: masterUserSecretKmsKeyId, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: masterUsername, immutable: true, compare: exact, computed: true, from: code}
  - {path: monitoringRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: networkType, allowed: [DUAL, IPV4], mayBeEmpty: false, from: validator}
  - {path: performanceInsightsKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: preferredBackupWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: restoreToPointInTime, exactlyOneOf: [restoreToTime, useLatestRestorableTime], from: validator}
  - {path: restoreToPointInTime, exactlyOneOf: [sourceClusterIdentifier, sourceClusterResourceId], from: validator}
  - {path: restoreToPointInTime, forbids: [s3Import], from: validator}
  - {path: restoreToPointInTime, forbids: [snapshotIdentifier], from: validator}
  - {path: restoreToPointInTime, immutable: true, compare: exact, from: code}
  - {path: restoreToPointInTime.restoreToTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: restoreToPointInTime.restoreType, allowed: [copy-on-write, full-copy], mayBeEmpty: false, from: validator}
  - {path: s3Import, forbids: [snapshotIdentifier], from: validator}
  - {path: s3Import.bucketName, immutable: true, compare: exact, from: code}
  - {path: s3Import.bucketPrefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: s3Import.ingestionRole, immutable: true, compare: exact, from: code}
  - {path: s3Import.sourceEngine, immutable: true, compare: exact, from: code}
  - {path: s3Import.sourceEngineVersion, immutable: true, compare: exact, from: code}
  - {path: scalingConfiguration.secondsBeforeTimeout, range: {min: 60, max: 600}, from: validator}
  - {path: scalingConfiguration.secondsUntilAutoPause, range: {min: 300, max: 86400}, from: validator}
  - {path: scalingConfiguration.timeoutAction, allowed: [ForceApplyCapacityChange, RollbackCapacityChange], mayBeEmpty: false, from: validator}
  - {path: serverlessv2ScalingConfiguration.maxCapacity, range: {min: 1, max: 256}, from: validator}
  - {path: serverlessv2ScalingConfiguration.minCapacity, range: {min: 0, max: 256}, from: validator}
  - {path: serverlessv2ScalingConfiguration.secondsUntilAutoPause, range: {min: 300, max: 86400}, from: validator}
  - {path: snapshotIdentifier, forbids: [globalClusterIdentifier], from: validator}
  - {path: snapshotIdentifier, immutable: true, severity: warning, from: code}
  - {path: sourceRegion, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageEncrypted, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-clusteractivitystream}
spec:
  targets:
  - {pulumi: 'aws:rds:ClusterActivityStream'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_rds_cluster_activity_stream
    client: cli
    fields: [engineNativeAuditFieldsIncluded, kmsKeyId, mode, region, resourceArn]
  rules:
  - {path: engineNativeAuditFieldsIncluded, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, from: code}
  - {path: mode, allowed: [async, sync], from: validator}
  - {path: mode, immutable: true, compare: exact, from: code}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-clusterendpoint}
spec:
  targets:
  - {pulumi: 'aws:rds:ClusterEndpoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rds_cluster_endpoint
    client: cli
    fields: [clusterEndpointIdentifier, clusterIdentifier, customEndpointType, excludedMembers, region, staticMembers, tags]
  rules:
  - {path: clusterEndpointIdentifier, immutable: true, compare: exact, from: code}
  - {path: clusterEndpointIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: clusterIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: customEndpointType, allowed: [ANY, READER], from: validator}
  - {path: excludedMembers, forbids: [staticMembers], from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-clusterinstance}
spec:
  targets:
  - {pulumi: 'aws:rds:ClusterInstance'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rds_cluster_instance
    client: cli
    fields: [applyImmediately, autoMinorVersionUpgrade, availabilityZone, caCertIdentifier, clusterIdentifier, copyTagsToSnapshot, customIamInstanceProfile, dbParameterGroupName, dbSubnetGroupName, engine, engineVersion, forceDestroy, identifier, identifierPrefix, instanceClass, monitoringInterval, monitoringRoleArn, performanceInsightsEnabled, performanceInsightsKmsKeyId, performanceInsightsRetentionPeriod, preferredBackupWindow, preferredMaintenanceWindow, promotionTier, publiclyAccessible, region, tags]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: customIamInstanceProfile, immutable: true, compare: exact, computed: false, from: code}
  - {path: customIamInstanceProfile, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dbSubnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: engine, immutable: true, compare: exact, from: code}
  - {path: identifier, forbids: [identifierPrefix], from: validator}
  - {path: identifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: identifier, length: {max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: identifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: identifierPrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: identifierPrefix, pattern: '^[a-z][a-z0-9-]*$', mayBeEmpty: false, from: trial}
  - {path: performanceInsightsKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: performanceInsightsRetentionPeriod, range: {min: 7, max: 731}, from: validator}
  - {path: preferredBackupWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: promotionTier, range: {min: 0, max: 15}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-clusterparametergroup}
spec:
  targets:
  - {pulumi: 'aws:rds:ClusterParameterGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rds_cluster_parameter_group
    client: cli
    fields: [applyMethod, description, family, name, namePrefix, parameters, region, tags, value]
  rules:
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: description, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9.-]*[a-z0-9.])?$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 255}, mayBeEmpty: false, from: trial}
  - {path: namePrefix, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: parameters.applyMethod, allowed: [immediate, pending-reboot], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: parameters.name, length: {max: 80}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-clusterroleassociation}
spec:
  targets:
  - {pulumi: 'aws:rds:ClusterRoleAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rds_cluster_role_association
    client: cli
    fields: [dbClusterIdentifier, featureName, region, roleArn]
  rules:
  - {path: dbClusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: featureName, immutable: true, compare: exact, computed: false, from: code}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-clustersnapshotcopy}
spec:
  targets:
  - {pulumi: 'aws:rds:ClusterSnapshotCopy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_rds_cluster_snapshot_copy
    client: cli
    fields: [copyTags, create, destinationRegion, kmsKeyId, presignedUrl, region, sharedAccounts, sourceDbClusterSnapshotIdentifier, tags, targetDbClusterSnapshotIdentifier, timeouts]
  rules:
  - {path: copyTags, immutable: true, computed: false, from: code}
  - {path: destinationRegion, immutable: true, computed: false, from: code}
  - {path: kmsKeyId, immutable: true, computed: false, from: code}
  - {path: presignedUrl, immutable: true, computed: false, from: code}
  - {path: sourceDbClusterSnapshotIdentifier, immutable: true, from: code}
  - {path: targetDbClusterSnapshotIdentifier, immutable: true, from: code}
  - {path: targetDbClusterSnapshotIdentifier, length: {max: 255}, from: validator}
  - {path: targetDbClusterSnapshotIdentifier, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n](?s:.)*$', from: trial}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-customdbengineversion}
spec:
  targets:
  - {pulumi: 'aws:rds:CustomDbEngineVersion'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rds_custom_db_engine_version
    client: cli
    fields: [databaseInstallationFilesS3BucketName, databaseInstallationFilesS3Prefix, description, engine, engineVersion, filename, kmsKeyId, manifest, manifestHash, region, sourceImageId, status, tags]
  rules:
  - {path: databaseInstallationFilesS3BucketName, immutable: true, compare: exact, computed: false, from: code}
  - {path: databaseInstallationFilesS3BucketName, length: {min: 3, max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: databaseInstallationFilesS3Prefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: databaseInstallationFilesS3Prefix, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: engine, immutable: true, compare: exact, from: code}
  - {path: engine, length: {max: 35}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: engineVersion, immutable: true, compare: exact, from: code}
  - {path: engineVersion, length: {max: 60}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filename, forbids: [manifest], from: validator}
  - {path: filename, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: manifest, format: json, mayBeEmpty: false, from: validator}
  - {path: manifest, immutable: true, compare: json, computed: false, from: code}
  - {path: sourceImageId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceImageId, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: status, allowed: [available, inactive, inactive-except-restore], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-exporttask}
spec:
  targets:
  - {pulumi: 'aws:rds:ExportTask'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_rds_export_task
    client: cli
    fields: [create, delete, exportOnlies, exportTaskIdentifier, iamRoleArn, kmsKeyId, region, s3BucketName, s3Prefix, sourceArn, timeouts]
  rules:
  - {path: iamRoleArn, format: arn, from: validator}
  - {path: sourceArn, format: arn, from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-globalcluster}
spec:
  targets:
  - {pulumi: 'aws:rds:GlobalCluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rds_global_cluster
    client: cli
    fields: [databaseName, deletionProtection, engine, engineLifecycleSupport, engineVersion, forceDestroy, globalClusterIdentifier, region, sourceDbClusterIdentifier, storageEncrypted, tags]
  rules:
  - {path: databaseName, immutable: true, compare: exact, computed: true, from: code}
  - {path: engine, allowed: [aurora, aurora-mysql, aurora-postgresql], mayBeEmpty: false, from: validator}
  - {path: engine, immutable: true, compare: exact, computed: true, from: code}
  - {path: engineLifecycleSupport, allowed: [open-source-rds-extended-support, open-source-rds-extended-support-disabled], mayBeEmpty: false, from: validator}
  - {path: globalClusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: globalClusterIdentifier, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: globalClusterIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: sourceDbClusterIdentifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceDbClusterIdentifier, requires: [forceDestroy], from: validator}
  - {path: storageEncrypted, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-instancedesiredstate}
spec:
  targets:
  - {pulumi: 'aws:rds:InstanceDesiredState'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_rds_instance_state
    client: cli
    fields: [create, identifier, region, state, timeouts, update]
  rules:
  - {path: identifier, immutable: true, from: code}
  - {path: state, allowed: [available, stopped], from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-integration}
spec:
  targets:
  - {pulumi: 'aws:rds:Integration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rds_integration
    client: cli
    fields: [additionalEncryptionContext, create, dataFilter, delete, integrationName, kmsKeyId, region, sourceArn, tags, targetArn, timeouts, update]
  rules:
  - {path: additionalEncryptionContext, immutable: true, computed: false, from: code}
  - {path: dataFilter, length: {max: 25600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: integrationName, length: {max: 64}, witness: cfn-lint 1.64.0, from: model}
  - {path: kmsKeyId, immutable: true, computed: true, from: code}
  - {path: sourceArn, format: arn, from: validator}
  - {path: sourceArn, immutable: true, from: code}
  - {path: sourceArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: targetArn, format: arn, from: validator}
  - {path: targetArn, immutable: true, from: code}
  - {path: targetArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-reservedinstance}
spec:
  targets:
  - {pulumi: 'aws:rds:ReservedInstance'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_rds_reserved_instance
    client: cli
    fields: [instanceCount, offeringId, region, reservationId, tags]
  rules:
  - {path: instanceCount, immutable: true, compare: exact, default: 1, from: code}
  - {path: offeringId, immutable: true, compare: exact, from: code}
  - {path: reservationId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rds-shardgroup}
spec:
  targets:
  - {pulumi: 'aws:rds:ShardGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rds_shard_group
    client: cli
    fields: [computeRedundancy, create, dbClusterIdentifier, dbShardGroupIdentifier, delete, maxAcu, minAcu, publiclyAccessible, region, tags, timeouts, update]
  rules:
  - {path: computeRedundancy, range: {min: 0, max: 2}, from: validator}
  - {path: dbClusterIdentifier, immutable: true, from: code}
  - {path: dbClusterIdentifier, length: {max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: dbShardGroupIdentifier, immutable: true, from: code}
  - {path: dbShardGroupIdentifier, length: {max: 63}, witness: cfn-lint 1.64.0, from: validator}
  - {path: publiclyAccessible, immutable: true, computed: true, from: code}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
