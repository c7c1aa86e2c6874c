# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: Cluster}
  - {group: rds.aws.upbound.io, kind: Cluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rds_cluster
    identifier: cluster_identifier
    client: sdk
    fields: [allocatedStorage, allowMajorVersionUpgrade, applyImmediately, autoGeneratePassword, autoMinorVersionUpgrade, autoPause, availabilityZones, backtrackWindow, backupRetentionPeriod, bucketName, bucketPrefix, caCertificateIdentifier, clusterMembers, clusterScalabilityType, copyTagsToSnapshot, databaseInsightsMode, databaseName, dbClusterInstanceClass, dbClusterParameterGroupName, dbInstanceParameterGroupName, dbSubnetGroupName, dbSystemId, deleteAutomatedBackups, deletionProtection, domain, domainIamRoleName, enableGlobalWriteForwarding, enableHttpEndpoint, enableLocalWriteForwarding, enabledCloudwatchLogsExports, engine, engineLifecycleSupport, engineMode, engineVersion, finalSnapshotIdentifier, globalClusterIdentifier, iamDatabaseAuthenticationEnabled, ingestionRole, iops, kmsKeyId, manageMasterUserPassword, masterPassword, masterPasswordWo, masterPasswordWoVersion, masterUserSecretKmsKeyId, masterUsername, maxCapacity, minCapacity, monitoringInterval, monitoringRoleArn, networkType, performanceInsightsEnabled, performanceInsightsKmsKeyId, performanceInsightsRetentionPeriod, port, preferredBackupWindow, preferredMaintenanceWindow, region, replicationSourceIdentifier, restoreToPointInTime, restoreToTime, restoreType, s3Import, scalingConfiguration, secondsBeforeTimeout, secondsUntilAutoPause, serverlessv2ScalingConfiguration, skipFinalSnapshot, snapshotIdentifier, sourceClusterIdentifier, sourceClusterResourceId, sourceEngine, sourceEngineVersion, sourceRegion, storageEncrypted, storageType, tags, timeoutAction, useLatestRestorableTime, vpcSecurityGroupIds]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: allocatedStorage, wholeNumber: true, from: validator}
  - {path: availabilityZones, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: backtrackWindow, range: {min: 0, max: 259200}, from: validator}
  - {path: backtrackWindow, wholeNumber: true, from: validator}
  - {path: backupRetentionPeriod, range: {max: 35}, from: validator}
  - {path: backupRetentionPeriod, wholeNumber: true, from: validator}
  - {path: clusterScalabilityType, allowed: [limitless, standard], mayBeEmpty: false, from: validator}
  - {path: clusterScalabilityType, immutable: true, compare: exact, computed: true, from: code}
  - {path: databaseInsightsMode, allowed: [advanced, standard], mayBeEmpty: false, from: validator}
  - {path: databaseName, immutable: true, compare: exact, computed: true, from: code}
  - {path: dbSubnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: dbSystemId, immutable: true, compare: exact, computed: true, from: code}
  - {path: enabledCloudwatchLogsExports, allowed: [audit, error, general, iam-db-auth-error, instance, postgresql, slowquery, upgrade], from: validator}
  - {path: engine, immutable: true, compare: exact, from: code}
  - {path: engine, required: true, from: schema}
  - {path: engineLifecycleSupport, allowed: [open-source-rds-extended-support, open-source-rds-extended-support-disabled], mayBeEmpty: false, from: validator}
  - {path: engineMode, allowed: [global, multimaster, parallelquery, provisioned, serverless], from: validator}
  - {path: engineMode, immutable: true, severity: warning, from: code}
  - {path: finalSnapshotIdentifier, pattern: '^[a-zA-Z0-9-]*[a-zA-Z0-9]$', mayBeEmpty: false, from: trial}
  - {path: globalClusterIdentifier, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: iops, wholeNumber: true, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: manageMasterUserPassword, forbids: [masterPassword], from: validator}
  - {path: masterPassword, forbids: [masterPasswordWo], from: validator}
  - {path: masterPasswordWo, forbids: [manageMasterUserPassword], from: validator}
  - {path: masterPasswordWo, requires: [masterPasswordWoVersion], from: validator}
  - {path: masterPasswordWoVersion, requires: [masterPasswordWo], from: validator}
  - {path: masterPasswordWoVersion, wholeNumber: true, from: validator}
  - {path: masterUserSecretKmsKeyId, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: masterUsername, immutable: true, compare: exact, computed: true, from: code}
  - {path: monitoringInterval, allowed: [0, 1, 5, 10, 15, 30, 60], from: description}
  - {path: monitoringInterval, wholeNumber: true, from: validator}
  - {path: monitoringRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: networkType, allowed: [DUAL, IPV4], mayBeEmpty: false, from: validator}
  - {path: performanceInsightsKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: performanceInsightsRetentionPeriod, wholeNumber: true, from: validator}
  - {path: port, wholeNumber: true, from: validator}
  - {path: preferredBackupWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: restoreToPointInTime, exactlyOneOf: [restoreToTime, useLatestRestorableTime], from: validator}
  - {path: restoreToPointInTime, exactlyOneOf: [sourceClusterIdentifier, sourceClusterResourceId], from: validator}
  - {path: restoreToPointInTime, forbids: [s3Import], from: validator}
  - {path: restoreToPointInTime, forbids: [snapshotIdentifier], from: validator}
  - {path: restoreToPointInTime, immutable: true, compare: exact, from: code}
  - {path: restoreToPointInTime, items: {max: 1}, from: schema}
  - {path: restoreToPointInTime.restoreToTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: restoreToPointInTime.restoreType, allowed: [copy-on-write, full-copy], mayBeEmpty: false, from: validator}
  - {path: s3Import, forbids: [snapshotIdentifier], from: validator}
  - {path: s3Import, items: {max: 1}, from: schema}
  - {path: s3Import.bucketName, immutable: true, compare: exact, from: code}
  - {path: s3Import.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: s3Import.bucketPrefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: s3Import.ingestionRole, immutable: true, compare: exact, from: code}
  - {path: s3Import.ingestionRole, required: true, mayBeEmpty: true, from: schema}
  - {path: s3Import.sourceEngine, immutable: true, compare: exact, from: code}
  - {path: s3Import.sourceEngine, required: true, mayBeEmpty: true, from: schema}
  - {path: s3Import.sourceEngineVersion, immutable: true, compare: exact, from: code}
  - {path: s3Import.sourceEngineVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: scalingConfiguration, items: {max: 1}, from: schema}
  - {path: scalingConfiguration.maxCapacity, wholeNumber: true, from: validator}
  - {path: scalingConfiguration.minCapacity, wholeNumber: true, from: validator}
  - {path: scalingConfiguration.secondsBeforeTimeout, range: {min: 60, max: 600}, from: validator}
  - {path: scalingConfiguration.secondsBeforeTimeout, wholeNumber: true, from: validator}
  - {path: scalingConfiguration.secondsUntilAutoPause, range: {min: 300, max: 86400}, from: validator}
  - {path: scalingConfiguration.secondsUntilAutoPause, wholeNumber: true, from: validator}
  - {path: scalingConfiguration.timeoutAction, allowed: [ForceApplyCapacityChange, RollbackCapacityChange], mayBeEmpty: false, from: validator}
  - {path: serverlessv2ScalingConfiguration, items: {max: 1}, from: schema}
  - {path: serverlessv2ScalingConfiguration.maxCapacity, range: {min: 1, max: 256}, from: validator}
  - {path: serverlessv2ScalingConfiguration.maxCapacity, required: true, from: schema}
  - {path: serverlessv2ScalingConfiguration.minCapacity, range: {min: 0, max: 256}, from: validator}
  - {path: serverlessv2ScalingConfiguration.minCapacity, required: true, doubt: zero-value, from: schema}
  - {path: serverlessv2ScalingConfiguration.secondsUntilAutoPause, range: {min: 300, max: 86400}, from: validator}
  - {path: serverlessv2ScalingConfiguration.secondsUntilAutoPause, wholeNumber: true, from: validator}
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
metadata: {name: clusteractivitystream.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: ClusterActivityStream}
  - {group: rds.aws.upbound.io, kind: ClusterActivityStream}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_rds_cluster_activity_stream
    client: sdk
    fields: [engineNativeAuditFieldsIncluded, kmsKeyId, mode, region, resourceArn]
  rules:
  - {path: engineNativeAuditFieldsIncluded, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, from: code}
  - {path: kmsKeyId, required: true, mayBeEmpty: true, from: schema}
  - {path: mode, allowed: [async, sync], from: validator}
  - {path: mode, immutable: true, compare: exact, from: code}
  - {path: mode, required: true, from: schema}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterendpoint.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: ClusterEndpoint}
  - {group: rds.aws.upbound.io, kind: ClusterEndpoint}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rds_cluster_endpoint
    identifier: cluster_endpoint_identifier
    client: sdk
    fields: [clusterIdentifier, customEndpointType, excludedMembers, region, staticMembers, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: clusterIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: clusterIdentifier, required: true, from: schema}
  - {path: customEndpointType, allowed: [ANY, READER], from: validator}
  - {path: customEndpointType, required: true, from: schema}
  - {path: excludedMembers, forbids: [staticMembers], from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterinstance.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: ClusterInstance}
  - {group: rds.aws.upbound.io, kind: ClusterInstance}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rds_cluster_instance
    identifier: identifier
    client: sdk
    fields: [applyImmediately, autoMinorVersionUpgrade, availabilityZone, caCertIdentifier, clusterIdentifier, copyTagsToSnapshot, customIamInstanceProfile, dbParameterGroupName, dbSubnetGroupName, engine, engineVersion, forceDestroy, instanceClass, monitoringInterval, monitoringRoleArn, performanceInsightsEnabled, performanceInsightsKmsKeyId, performanceInsightsRetentionPeriod, preferredBackupWindow, preferredMaintenanceWindow, promotionTier, publiclyAccessible, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: clusterIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: customIamInstanceProfile, immutable: true, compare: exact, computed: false, from: code}
  - {path: customIamInstanceProfile, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dbSubnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: engine, immutable: true, compare: exact, from: code}
  - {path: engine, required: true, from: schema}
  - {path: instanceClass, required: true, mayBeEmpty: true, from: schema}
  - {path: monitoringInterval, allowed: [0, 1, 5, 10, 15, 30, 60], from: description}
  - {path: monitoringInterval, wholeNumber: true, from: validator}
  - {path: performanceInsightsKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: performanceInsightsRetentionPeriod, range: {min: 7, max: 731}, from: validator}
  - {path: performanceInsightsRetentionPeriod, wholeNumber: true, from: validator}
  - {path: preferredBackupWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: promotionTier, range: {min: 0, max: 15}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: promotionTier, wholeNumber: true, from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterparametergroup.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: ClusterParameterGroup}
  - {group: rds.aws.upbound.io, kind: ClusterParameterGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rds_cluster_parameter_group
    identifier: name
    client: sdk
    fields: [applyMethod, description, family, name, parameter, region, tags, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9.-]*[a-z0-9.])?$', from: trial}
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: description, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: family, required: true, mayBeEmpty: true, from: schema}
  - {path: parameter.applyMethod, allowed: [immediate, pending-reboot], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: parameter.name, length: {max: 80}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: parameter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: parameter.value, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterroleassociation.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: ClusterRoleAssociation}
  - {group: rds.aws.upbound.io, kind: ClusterRoleAssociation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rds_cluster_role_association
    client: sdk
    fields: [dbClusterIdentifier, featureName, region, roleArn]
  rules:
  - {path: dbClusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: dbClusterIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: featureName, immutable: true, compare: exact, computed: false, from: code}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clustersnapshot.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: ClusterSnapshot}
  - {group: rds.aws.upbound.io, kind: ClusterSnapshot}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_cluster_snapshot
    client: sdk
    fields: [dbClusterIdentifier, dbClusterSnapshotIdentifier, region, sharedAccounts, tags]
  rules:
  - {path: dbClusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: dbClusterIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: dbClusterSnapshotIdentifier, immutable: true, compare: exact, from: code}
  - {path: dbClusterSnapshotIdentifier, length: {max: 63}, witness: cfn-lint 1.64.0, from: validator}
  - {path: dbClusterSnapshotIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: dbClusterSnapshotIdentifier, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dbinstanceautomatedbackupsreplication.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: DBInstanceAutomatedBackupsReplication}
  - {group: rds.aws.upbound.io, kind: DBInstanceAutomatedBackupsReplication}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_db_instance_automated_backups_replication
    client: sdk
    fields: [kmsKeyId, preSignedUrl, region, retentionPeriod, sourceDbInstanceArn]
  rules:
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: preSignedUrl, immutable: true, compare: exact, computed: false, from: code}
  - {path: retentionPeriod, immutable: true, compare: exact, default: 7, from: code}
  - {path: retentionPeriod, wholeNumber: true, from: validator}
  - {path: sourceDbInstanceArn, immutable: true, compare: exact, from: code}
  - {path: sourceDbInstanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceDbInstanceArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dbsnapshotcopy.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: DBSnapshotCopy}
  - {group: rds.aws.upbound.io, kind: DBSnapshotCopy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_db_snapshot_copy
    client: sdk
    fields: [copyTags, destinationRegion, kmsKeyId, optionGroupName, presignedUrl, region, sharedAccounts, sourceDbSnapshotIdentifier, tags, targetCustomAvailabilityZone, targetDbSnapshotIdentifier]
  rules:
  - {path: copyTags, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationRegion, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: optionGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: presignedUrl, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceDbSnapshotIdentifier, immutable: true, compare: exact, from: code}
  - {path: sourceDbSnapshotIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: targetCustomAvailabilityZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: targetDbSnapshotIdentifier, immutable: true, compare: exact, from: code}
  - {path: targetDbSnapshotIdentifier, length: {max: 255}, from: validator}
  - {path: targetDbSnapshotIdentifier, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n](?s:.)*$', from: trial}
  - {path: targetDbSnapshotIdentifier, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventsubscription.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: EventSubscription}
  - {group: rds.aws.upbound.io, kind: EventSubscription}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_event_subscription
    identifier: name
    client: sdk
    fields: [enabled, eventCategories, region, snsTopic, sourceIds, sourceType, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: snsTopic, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snsTopic, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceType, allowed: [blue-green-deployment, custom-engine-version, db-cluster, db-cluster-snapshot, db-instance, db-parameter-group, db-proxy, db-security-group, db-shard-group, db-snapshot, zero-etl], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: globalcluster.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: GlobalCluster}
  - {group: rds.aws.upbound.io, kind: GlobalCluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rds_global_cluster
    identifier: global_cluster_identifier
    client: sdk
    computed: [engine, sourceDbClusterIdentifier]
    fields: [databaseName, deletionProtection, engine, engineLifecycleSupport, engineVersion, forceDestroy, region, sourceDbClusterIdentifier, storageEncrypted, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: databaseName, immutable: true, compare: exact, computed: true, from: code}
  - {path: engine, allowed: [aurora, aurora-mysql, aurora-postgresql], mayBeEmpty: false, from: validator}
  - {path: engine, forbids: [sourceDbClusterIdentifier], from: description}
  - {path: engine, immutable: true, compare: exact, computed: true, from: code}
  - {path: engineLifecycleSupport, allowed: [open-source-rds-extended-support, open-source-rds-extended-support-disabled], mayBeEmpty: false, from: validator}
  - {path: sourceDbClusterIdentifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceDbClusterIdentifier, requires: [forceDestroy], from: validator}
  - {path: storageEncrypted, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: Instance}
  - {group: rds.aws.upbound.io, kind: Instance}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_instance
    client: sdk
    computed: [backupTarget, characterSetName, dbName, domainFqdn, identifier, identifierPrefix, snapshotIdentifier, timezone, username]
    fields: [allocatedStorage, allowMajorVersionUpgrade, applyImmediately, autoGeneratePassword, autoMinorVersionUpgrade, availabilityZone, backupRetentionPeriod, backupTarget, backupWindow, blueGreenUpdate, bucketName, bucketPrefix, caCertIdentifier, characterSetName, copyTagsToSnapshot, customIamInstanceProfile, customerOwnedIpEnabled, databaseInsightsMode, dbName, dbSubnetGroupName, dedicatedLogVolume, deleteAutomatedBackups, deletionProtection, domain, domainAuthSecretArn, domainDnsIps, domainFqdn, domainIamRoleName, domainOu, enabled, enabledCloudwatchLogsExports, engine, engineLifecycleSupport, engineVersion, finalSnapshotIdentifier, iamDatabaseAuthenticationEnabled, identifier, identifierPrefix, ingestionRole, instanceClass, iops, kmsKeyId, licenseModel, maintenanceWindow, manageMasterUserPassword, masterUserSecretKmsKeyId, maxAllocatedStorage, monitoringInterval, monitoringRoleArn, multiAz, name, ncharCharacterSetName, networkType, optionGroupName, parameterGroupName, password, passwordWo, passwordWoVersion, performanceInsightsEnabled, performanceInsightsKmsKeyId, performanceInsightsRetentionPeriod, port, publiclyAccessible, region, replicaMode, replicateSourceDb, restoreTime, restoreToPointInTime, s3Import, securityGroupNames, skipFinalSnapshot, snapshotIdentifier, sourceDbInstanceAutomatedBackupsArn, sourceDbInstanceIdentifier, sourceDbiResourceId, sourceEngine, sourceEngineVersion, storageEncrypted, storageThroughput, storageType, tags, timezone, upgradeStorageConfig, useLatestRestorableTime, username, vpcSecurityGroupIds]
  rules:
  - {path: allocatedStorage, wholeNumber: true, from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: backupRetentionPeriod, range: {min: 0, max: 35}, from: validator}
  - {path: backupRetentionPeriod, wholeNumber: true, from: validator}
  - {path: backupTarget, allowed: [outposts, region], mayBeEmpty: false, from: validator}
  - {path: backupTarget, forbids: [s3Import], from: validator}
  - {path: backupTarget, immutable: true, compare: exact, computed: true, from: code}
  - {path: backupWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: blueGreenUpdate, items: {max: 1}, from: schema}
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
  - {path: instanceClass, required: true, mayBeEmpty: true, from: schema}
  - {path: iops, wholeNumber: true, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: maintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: manageMasterUserPassword, forbids: [password], from: validator}
  - {path: masterUserSecretKmsKeyId, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: maxAllocatedStorage, wholeNumber: true, from: validator}
  - {path: monitoringInterval, allowed: [0, 1, 5, 10, 15, 30, 60], from: validator}
  - {path: monitoringInterval, wholeNumber: true, from: validator}
  - {path: monitoringRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: ncharCharacterSetName, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkType, allowed: [DUAL, IPV4], mayBeEmpty: false, from: validator}
  - {path: password, forbids: [passwordWo], from: validator}
  - {path: passwordWo, forbids: [manageMasterUserPassword], from: validator}
  - {path: passwordWo, requires: [passwordWoVersion], from: validator}
  - {path: passwordWoVersion, requires: [passwordWo], from: validator}
  - {path: passwordWoVersion, wholeNumber: true, from: validator}
  - {path: performanceInsightsKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: performanceInsightsRetentionPeriod, range: {max: 731}, from: validator}
  - {path: performanceInsightsRetentionPeriod, wholeNumber: true, from: validator}
  - {path: port, wholeNumber: true, from: validator}
  - {path: replicaMode, allowed: [mounted, open-read-only], mayBeEmpty: false, from: validator}
  - {path: restoreToPointInTime, forbids: [replicateSourceDb], from: validator}
  - {path: restoreToPointInTime, forbids: [s3Import], from: validator}
  - {path: restoreToPointInTime, forbids: [snapshotIdentifier], from: validator}
  - {path: restoreToPointInTime, items: {max: 1}, from: schema}
  - {path: restoreToPointInTime.restoreTime, forbids: [useLatestRestorableTime], from: validator}
  - {path: restoreToPointInTime.restoreTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: s3Import, forbids: [replicateSourceDb], from: validator}
  - {path: s3Import, forbids: [snapshotIdentifier], from: validator}
  - {path: s3Import, items: {max: 1}, from: schema}
  - {path: s3Import.bucketName, immutable: true, compare: exact, from: code}
  - {path: s3Import.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: s3Import.bucketPrefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: s3Import.ingestionRole, immutable: true, compare: exact, from: code}
  - {path: s3Import.ingestionRole, required: true, mayBeEmpty: true, from: schema}
  - {path: s3Import.sourceEngine, immutable: true, compare: exact, from: code}
  - {path: s3Import.sourceEngine, required: true, mayBeEmpty: true, from: schema}
  - {path: s3Import.sourceEngineVersion, immutable: true, compare: exact, from: code}
  - {path: s3Import.sourceEngineVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: snapshotIdentifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageEncrypted, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageThroughput, wholeNumber: true, from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: timezone, forbids: [s3Import], from: validator}
  - {path: timezone, immutable: true, compare: exact, computed: true, from: code}
  - {path: username, forbids: [replicateSourceDb], from: validator}
  - {path: username, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instanceroleassociation.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: InstanceRoleAssociation}
  - {group: rds.aws.upbound.io, kind: InstanceRoleAssociation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_instance_role_association
    client: sdk
    fields: [dbInstanceIdentifier, featureName, region, roleArn]
  rules:
  - {path: dbInstanceIdentifier, immutable: true, compare: exact, from: code}
  - {path: dbInstanceIdentifier, length: {max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: dbInstanceIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: featureName, immutable: true, compare: exact, from: code}
  - {path: featureName, required: true, mayBeEmpty: true, from: schema}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instancestate.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: InstanceState}
  - {group: rds.aws.upbound.io, kind: InstanceState}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_rds_instance_state
    client: framework
    fields: [identifier, region, state]
  rules:
  - {path: identifier, immutable: true, from: code}
  - {path: identifier, required: true, mayBeEmpty: true, from: schema}
  - {path: state, allowed: [available, stopped], from: validator}
  - {path: state, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: optiongroup.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: OptionGroup}
  - {group: rds.aws.upbound.io, kind: OptionGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_option_group
    identifier: name
    client: sdk
    fields: [dbSecurityGroupMemberships, engineName, majorEngineVersion, name, option, optionGroupDescription, optionName, optionSettings, port, region, skipDestroy, tags, value, version, vpcSecurityGroupMemberships]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: engineName, immutable: true, compare: exact, from: code}
  - {path: engineName, required: true, mayBeEmpty: true, from: schema}
  - {path: majorEngineVersion, immutable: true, compare: exact, from: code}
  - {path: majorEngineVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: option.optionName, required: true, mayBeEmpty: true, from: schema}
  - {path: option.optionSettings.name, required: true, mayBeEmpty: true, from: schema}
  - {path: option.optionSettings.value, required: true, mayBeEmpty: true, from: schema}
  - {path: option.port, wholeNumber: true, from: validator}
  - {path: optionGroupDescription, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: parametergroup.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: ParameterGroup}
  - {group: rds.aws.upbound.io, kind: ParameterGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_parameter_group
    identifier: name
    client: sdk
    fields: [applyMethod, description, family, name, parameter, region, skipDestroy, tags, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9.-]*[a-z0-9.])?$', from: trial}
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: family, required: true, mayBeEmpty: true, from: schema}
  - {path: parameter.applyMethod, allowed: [immediate, pending-reboot], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: parameter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: parameter.value, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: proxy.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: Proxy}
  - {group: rds.aws.upbound.io, kind: Proxy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_proxy
    identifier: name
    client: sdk
    fields: [auth, authScheme, clientPasswordAuthType, debugLogging, defaultAuthScheme, description, endpointNetworkType, engineFamily, iamAuth, idleClientTimeout, region, requireTls, roleArn, secretArn, tags, targetConnectionNetworkType, username, vpcSecurityGroupIds, vpcSubnetIds]
  rules:
  - {path: $.externalName, length: {max: 64}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: auth, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: auth.authScheme, allowed: [SECRETS], mayBeEmpty: false, from: validator}
  - {path: auth.clientPasswordAuthType, allowed: [MYSQL_CACHING_SHA2_PASSWORD, MYSQL_NATIVE_PASSWORD, POSTGRES_MD5, POSTGRES_SCRAM_SHA_256, SQL_SERVER_AUTHENTICATION], mayBeEmpty: false, from: validator}
  - {path: auth.description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: auth.iamAuth, allowed: [DISABLED, ENABLED, REQUIRED], mayBeEmpty: false, from: validator}
  - {path: auth.secretArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: auth.secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: auth.username, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: defaultAuthScheme, allowed: [IAM_AUTH, NONE], mayBeEmpty: false, from: validator}
  - {path: endpointNetworkType, allowed: [DUAL, IPV4, IPV6], mayBeEmpty: false, from: validator}
  - {path: endpointNetworkType, immutable: true, compare: exact, computed: true, from: code}
  - {path: engineFamily, allowed: [MYSQL, POSTGRESQL, SQLSERVER], from: validator}
  - {path: engineFamily, immutable: true, compare: exact, from: code}
  - {path: engineFamily, required: true, from: schema}
  - {path: idleClientTimeout, range: {min: 1, max: 28800}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: idleClientTimeout, wholeNumber: true, from: validator}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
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
metadata: {name: proxydefaulttargetgroup.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: ProxyDefaultTargetGroup}
  - {group: rds.aws.upbound.io, kind: ProxyDefaultTargetGroup}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_db_proxy_default_target_group
    client: sdk
    fields: [connectionBorrowTimeout, connectionPoolConfig, dbProxyName, initQuery, maxConnectionsPercent, maxIdleConnectionsPercent, region, sessionPinningFilters]
  rules:
  - {path: connectionPoolConfig, items: {max: 1}, from: schema}
  - {path: connectionPoolConfig.connectionBorrowTimeout, range: {min: 0, max: 3600}, from: validator}
  - {path: connectionPoolConfig.connectionBorrowTimeout, wholeNumber: true, from: validator}
  - {path: connectionPoolConfig.maxConnectionsPercent, range: {min: 1, max: 100}, mayRise: false, from: validator}
  - {path: connectionPoolConfig.maxConnectionsPercent, wholeNumber: true, from: validator}
  - {path: connectionPoolConfig.maxIdleConnectionsPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: connectionPoolConfig.maxIdleConnectionsPercent, wholeNumber: true, from: validator}
  - {path: connectionPoolConfig.sessionPinningFilters, allowed: [EXCLUDE_VARIABLE_SETS], from: validator}
  - {path: dbProxyName, immutable: true, compare: exact, from: code}
  - {path: dbProxyName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: dbProxyName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: proxyendpoint.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: ProxyEndpoint}
  - {group: rds.aws.upbound.io, kind: ProxyEndpoint}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_proxy_endpoint
    identifier: db_proxy_endpoint_name
    client: sdk
    fields: [dbProxyName, region, tags, targetRole, vpcSecurityGroupIds, vpcSubnetIds]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: dbProxyName, immutable: true, compare: exact, from: code}
  - {path: dbProxyName, length: {max: 64}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: dbProxyName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: dbProxyName, required: true, from: schema}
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
metadata: {name: proxytarget.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: ProxyTarget}
  - {group: rds.aws.upbound.io, kind: ProxyTarget}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_proxy_target
    client: sdk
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
  - {path: dbProxyName, required: true, from: schema}
  - {path: targetGroupName, immutable: true, compare: exact, from: code}
  - {path: targetGroupName, length: {max: 63}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: targetGroupName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: targetGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshot.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: Snapshot}
  - {group: rds.aws.upbound.io, kind: Snapshot}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_snapshot
    identifier: db_snapshot_identifier
    client: sdk
    fields: [dbInstanceIdentifier, region, sharedAccounts, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: dbInstanceIdentifier, immutable: true, compare: exact, from: code}
  - {path: dbInstanceIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnetgroup.rds.aws.upbound.io}
spec:
  targets:
  - {group: rds.aws.m.upbound.io, kind: SubnetGroup}
  - {group: rds.aws.upbound.io, kind: SubnetGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_db_subnet_group
    identifier: name
    client: sdk
    fields: [description, region, subnetIds, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9 ._-]+$', from: trial}
  - {path: subnetIds, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
