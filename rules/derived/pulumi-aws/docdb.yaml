# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-docdb-cluster}
spec:
  targets:
  - {pulumi: 'aws:docdb:Cluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_docdb_cluster
    client: cli
    fields: [allowMajorVersionUpgrade, applyImmediately, availabilityZones, backupRetentionPeriod, clusterIdentifier, clusterIdentifierPrefix, clusterMembers, dbClusterParameterGroupName, dbSubnetGroupName, deletionProtection, enabledCloudwatchLogsExports, engine, engineVersion, finalSnapshotIdentifier, globalClusterIdentifier, kmsKeyId, manageMasterUserPassword, masterPassword, masterPasswordWo, masterPasswordWoVersion, masterUsername, maxCapacity, minCapacity, networkType, port, preferredBackupWindow, preferredMaintenanceWindow, region, restoreToPointInTime, restoreToTime, restoreType, serverlessV2ScalingConfiguration, skipFinalSnapshot, snapshotIdentifier, sourceClusterIdentifier, storageEncrypted, storageType, tags, useLatestRestorableTime, vpcSecurityGroupIds]
  rules:
  - {path: availabilityZones, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: backupRetentionPeriod, range: {max: 35}, from: validator}
  - {path: clusterIdentifier, forbids: [clusterIdentifierPrefix], from: validator}
  - {path: clusterIdentifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterIdentifier, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: clusterIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: clusterIdentifierPrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterIdentifierPrefix, pattern: '^[a-z][a-z0-9-]*$', mayBeEmpty: false, from: trial}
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
  - {path: masterUsername, immutable: true, compare: exact, computed: true, from: code}
  - {path: masterUsername, length: {max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: networkType, allowed: [DUAL, IPV4], mayBeEmpty: false, from: validator}
  - {path: port, immutable: true, compare: exact, default: 27017, from: code}
  - {path: port, range: {min: 1150, max: 65535}, from: validator}
  - {path: preferredBackupWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: restoreToPointInTime, forbids: [snapshotIdentifier], from: validator}
  - {path: restoreToPointInTime, immutable: true, compare: exact, from: code}
  - {path: restoreToPointInTime.restoreToTime, forbids: [useLatestRestorableTime], from: validator}
  - {path: restoreToPointInTime.restoreToTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: restoreToPointInTime.restoreType, allowed: [copy-on-write, full-copy], mayBeEmpty: false, from: validator}
  - {path: serverlessV2ScalingConfiguration.maxCapacity, range: {min: 1, max: 256}, from: validator}
  - {path: serverlessV2ScalingConfiguration.minCapacity, range: {min: 0.5, max: 256}, from: validator}
  - {path: snapshotIdentifier, immutable: true, severity: warning, from: code}
  - {path: storageEncrypted, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageType, allowed: [iopt1, standard], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-docdb-clusterinstance}
spec:
  targets:
  - {pulumi: 'aws:docdb:ClusterInstance'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_docdb_cluster_instance
    client: cli
    fields: [applyImmediately, autoMinorVersionUpgrade, availabilityZone, caCertIdentifier, certificateRotationRestart, clusterIdentifier, copyTagsToSnapshot, enablePerformanceInsights, engine, identifier, identifierPrefix, instanceClass, performanceInsightsKmsKeyId, preferredMaintenanceWindow, promotionTier, region, tags]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: certificateRotationRestart, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: engine, allowed: [docdb], mayBeEmpty: false, from: validator}
  - {path: engine, immutable: true, compare: exact, computed: false, from: code}
  - {path: identifier, forbids: [identifierPrefix], from: validator}
  - {path: identifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: identifier, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: identifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: identifierPrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: identifierPrefix, pattern: '^[a-z][a-z0-9-]*$', mayBeEmpty: false, from: trial}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: promotionTier, range: {min: 0, max: 15}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-docdb-clusterparametergroup}
spec:
  targets:
  - {pulumi: 'aws:docdb:ClusterParameterGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_docdb_cluster_parameter_group
    client: cli
    fields: [applyMethod, description, family, name, namePrefix, parameters, region, tags, value]
  rules:
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: description, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 255}, mayBeEmpty: false, from: trial}
  - {path: namePrefix, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: parameters.applyMethod, allowed: [immediate, pending-reboot], mayBeEmpty: false, from: validator}
  - {path: parameters.name, length: {max: 80}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-docdb-clustersnapshot}
spec:
  targets:
  - {pulumi: 'aws:docdb:ClusterSnapshot'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_docdb_cluster_snapshot
    client: cli
    fields: [dbClusterIdentifier, dbClusterSnapshotIdentifier, region]
  rules:
  - {path: dbClusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: dbClusterIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: dbClusterSnapshotIdentifier, immutable: true, compare: exact, from: code}
  - {path: dbClusterSnapshotIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-docdb-eventsubscription}
spec:
  targets:
  - {pulumi: 'aws:docdb:EventSubscription'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_docdb_event_subscription
    client: cli
    fields: [enabled, eventCategories, name, namePrefix, region, snsTopicArn, sourceIds, sourceType, tags]
  rules:
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 229}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: snsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-docdb-globalcluster}
spec:
  targets:
  - {pulumi: 'aws:docdb:GlobalCluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_docdb_global_cluster
    client: cli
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
  - {path: sourceDbClusterIdentifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageEncrypted, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-docdb-subnetgroup}
spec:
  targets:
  - {pulumi: 'aws:docdb:SubnetGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_docdb_subnet_group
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
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-docdb-elasticcluster}
spec:
  targets:
  - {pulumi: 'aws:docdb:ElasticCluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_docdbelastic_cluster
    client: cli
    fields: [adminUserName, adminUserPassword, authType, backupRetentionPeriod, create, delete, kmsKeyId, name, preferredBackupWindow, preferredMaintenanceWindow, region, shardCapacity, shardCount, shardInstanceCount, subnetIds, tags, timeouts, update, vpcSecurityGroupIds]
  rules:
  - {path: adminUserName, immutable: true, from: code}
  - {path: authType, allowed: [PLAIN_TEXT, SECRET_ARN], from: validator}
  - {path: authType, immutable: true, from: code}
  - {path: backupRetentionPeriod, range: {min: 1, max: 35}, from: validator}
  - {path: kmsKeyId, immutable: true, computed: true, from: code}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: shardCount, range: {min: 1, max: 32}, from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
