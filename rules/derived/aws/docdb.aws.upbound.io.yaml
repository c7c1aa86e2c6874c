# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.docdb.aws.upbound.io}
spec:
  targets:
  - {group: docdb.aws.m.upbound.io, kind: Cluster}
  - {group: docdb.aws.upbound.io, kind: Cluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_docdb_cluster
    identifier: cluster_identifier
    client: sdk
    fields: [allowMajorVersionUpgrade, applyImmediately, autoGeneratePassword, availabilityZones, backupRetentionPeriod, dbClusterParameterGroupName, dbSubnetGroupName, deletionProtection, enabledCloudwatchLogsExports, engine, engineVersion, finalSnapshotIdentifier, globalClusterIdentifier, kmsKeyId, manageMasterUserPassword, masterPassword, masterPasswordWo, masterPasswordWoVersion, masterUsername, maxCapacity, minCapacity, networkType, port, preferredBackupWindow, preferredMaintenanceWindow, region, restoreToPointInTime, restoreToTime, restoreType, serverlessV2ScalingConfiguration, skipFinalSnapshot, snapshotIdentifier, sourceClusterIdentifier, storageEncrypted, storageType, tags, useLatestRestorableTime, vpcSecurityGroupIds]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: availabilityZones, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: backupRetentionPeriod, range: {max: 35}, from: validator}
  - {path: backupRetentionPeriod, wholeNumber: true, from: validator}
  - {path: dbSubnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: enabledCloudwatchLogsExports, allowed: [audit, profiler], from: validator}
  - {path: engine, allowed: [docdb], mayBeEmpty: false, from: validator}
  - {path: engine, immutable: true, compare: exact, computed: false, from: code}
  - {path: finalSnapshotIdentifier, pattern: '^[a-zA-Z0-9-]*[a-zA-Z0-9]$', mayBeEmpty: false, from: trial}
  - {path: globalClusterIdentifier, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalClusterIdentifier, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: manageMasterUserPassword, forbids: [masterPassword], from: validator}
  - {path: masterPassword, forbids: [masterPasswordWo], from: validator}
  - {path: masterPasswordWo, forbids: [manageMasterUserPassword], from: validator}
  - {path: masterPasswordWo, requires: [masterPasswordWoVersion], from: validator}
  - {path: masterPasswordWoVersion, requires: [masterPasswordWo], from: validator}
  - {path: masterPasswordWoVersion, wholeNumber: true, from: validator}
  - {path: masterUsername, immutable: true, compare: exact, computed: true, from: code}
  - {path: masterUsername, length: {max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: networkType, allowed: [DUAL, IPV4], mayBeEmpty: false, from: validator}
  - {path: port, immutable: true, compare: exact, default: 27017, from: code}
  - {path: port, range: {min: 1150, max: 65535}, from: validator}
  - {path: port, wholeNumber: true, from: validator}
  - {path: preferredBackupWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: restoreToPointInTime, forbids: [snapshotIdentifier], from: validator}
  - {path: restoreToPointInTime, immutable: true, compare: exact, from: code}
  - {path: restoreToPointInTime, items: {max: 1}, from: schema}
  - {path: restoreToPointInTime.restoreToTime, forbids: [useLatestRestorableTime], from: validator}
  - {path: restoreToPointInTime.restoreToTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: restoreToPointInTime.restoreType, allowed: [copy-on-write, full-copy], mayBeEmpty: false, from: validator}
  - {path: restoreToPointInTime.sourceClusterIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: serverlessV2ScalingConfiguration, items: {max: 1}, from: schema}
  - {path: serverlessV2ScalingConfiguration.maxCapacity, range: {min: 1, max: 256}, from: validator}
  - {path: serverlessV2ScalingConfiguration.maxCapacity, required: true, from: schema}
  - {path: serverlessV2ScalingConfiguration.minCapacity, range: {min: 0.5, max: 256}, from: validator}
  - {path: serverlessV2ScalingConfiguration.minCapacity, required: true, from: schema}
  - {path: snapshotIdentifier, immutable: true, severity: warning, from: code}
  - {path: storageEncrypted, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageType, allowed: [iopt1, standard], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterinstance.docdb.aws.upbound.io}
spec:
  targets:
  - {group: docdb.aws.m.upbound.io, kind: ClusterInstance}
  - {group: docdb.aws.upbound.io, kind: ClusterInstance}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_docdb_cluster_instance
    identifier: identifier
    client: sdk
    fields: [applyImmediately, autoMinorVersionUpgrade, availabilityZone, caCertIdentifier, certificateRotationRestart, clusterIdentifier, copyTagsToSnapshot, enablePerformanceInsights, engine, instanceClass, performanceInsightsKmsKeyId, preferredMaintenanceWindow, promotionTier, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: certificateRotationRestart, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: clusterIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: engine, allowed: [docdb], mayBeEmpty: false, from: validator}
  - {path: engine, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceClass, required: true, mayBeEmpty: true, from: schema}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: promotionTier, range: {min: 0, max: 15}, from: validator}
  - {path: promotionTier, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterparametergroup.docdb.aws.upbound.io}
spec:
  targets:
  - {group: docdb.aws.m.upbound.io, kind: ClusterParameterGroup}
  - {group: docdb.aws.upbound.io, kind: ClusterParameterGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_docdb_cluster_parameter_group
    identifier: name
    client: sdk
    fields: [applyMethod, description, family, name, parameter, region, tags, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: description, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: family, required: true, mayBeEmpty: true, from: schema}
  - {path: parameter.applyMethod, allowed: [immediate, pending-reboot], mayBeEmpty: false, from: validator}
  - {path: parameter.name, length: {max: 80}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: parameter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: parameter.value, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clustersnapshot.docdb.aws.upbound.io}
spec:
  targets:
  - {group: docdb.aws.m.upbound.io, kind: ClusterSnapshot}
  - {group: docdb.aws.upbound.io, kind: ClusterSnapshot}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_docdb_cluster_snapshot
    identifier: db_cluster_snapshot_identifier
    client: sdk
    fields: [dbClusterIdentifier, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: dbClusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: dbClusterIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: dbClusterIdentifier, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventsubscription.docdb.aws.upbound.io}
spec:
  targets:
  - {group: docdb.aws.m.upbound.io, kind: EventSubscription}
  - {group: docdb.aws.upbound.io, kind: EventSubscription}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_docdb_event_subscription
    identifier: name
    client: sdk
    fields: [enabled, eventCategories, region, snsTopicArn, sourceIds, sourceType, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: snsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snsTopicArn, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceType, allowed: [db-instance, db-cluster, db-parameter-group, db-security-group, db-cluster-snapshot], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: globalcluster.docdb.aws.upbound.io}
spec:
  targets:
  - {group: docdb.aws.m.upbound.io, kind: GlobalCluster}
  - {group: docdb.aws.upbound.io, kind: GlobalCluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_docdb_global_cluster
    client: sdk
    computed: [engine, sourceDbClusterIdentifier]
    fields: [databaseName, deletionProtection, engine, engineVersion, globalClusterIdentifier, region, sourceDbClusterIdentifier, storageEncrypted]
  rules:
  - {atLeastOneOf: [engine, sourceDbClusterIdentifier], from: validator}
  - {path: databaseName, immutable: true, compare: exact, computed: false, from: code}
  - {path: engine, allowed: [docdb], mayBeEmpty: false, from: validator}
  - {path: engine, forbids: [sourceDbClusterIdentifier], from: validator}
  - {path: engine, immutable: true, compare: exact, computed: true, from: code}
  - {path: globalClusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: globalClusterIdentifier, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: globalClusterIdentifier, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: globalClusterIdentifier, required: true, from: schema}
  - {path: sourceDbClusterIdentifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageEncrypted, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnetgroup.docdb.aws.upbound.io}
spec:
  targets:
  - {group: docdb.aws.m.upbound.io, kind: SubnetGroup}
  - {group: docdb.aws.upbound.io, kind: SubnetGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_docdb_subnet_group
    identifier: name
    client: sdk
    fields: [description, region, subnetIds, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9 ._-]+$', from: trial}
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
