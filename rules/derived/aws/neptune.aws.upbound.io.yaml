# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.neptune.aws.upbound.io}
spec:
  targets:
  - {group: neptune.aws.m.upbound.io, kind: Cluster}
  - {group: neptune.aws.upbound.io, kind: Cluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_neptune_cluster
    identifier: cluster_identifier
    client: sdk
    fields: [allowMajorVersionUpgrade, applyImmediately, availabilityZones, backupRetentionPeriod, copyTagsToSnapshot, deletionProtection, enableCloudwatchLogsExports, engine, engineVersion, finalSnapshotIdentifier, globalClusterIdentifier, iamDatabaseAuthenticationEnabled, iamRoles, kmsKeyArn, maxCapacity, minCapacity, neptuneClusterParameterGroupName, neptuneInstanceParameterGroupName, neptuneSubnetGroupName, port, preferredBackupWindow, preferredMaintenanceWindow, region, replicationSourceIdentifier, serverlessV2ScalingConfiguration, skipFinalSnapshot, snapshotIdentifier, storageEncrypted, storageType, tags, vpcSecurityGroupIds]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: availabilityZones, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: availabilityZones, items: {max: 3}, from: validator}
  - {path: backupRetentionPeriod, range: {max: 35}, from: validator}
  - {path: backupRetentionPeriod, wholeNumber: true, from: validator}
  - {path: enableCloudwatchLogsExports, allowed: [audit, slowquery], from: validator}
  - {path: engine, allowed: [neptune], mayBeEmpty: false, from: validator}
  - {path: engine, immutable: true, compare: exact, computed: false, from: code}
  - {path: finalSnapshotIdentifier, pattern: '^[a-zA-Z0-9-]*[a-zA-Z0-9]$', mayBeEmpty: false, from: trial}
  - {path: globalClusterIdentifier, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: globalClusterIdentifier, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: iamRoles, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: neptuneSubnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: port, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, wholeNumber: true, from: validator}
  - {path: preferredBackupWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: serverlessV2ScalingConfiguration, items: {max: 1}, from: schema}
  - {path: serverlessV2ScalingConfiguration.maxCapacity, range: {max: 128}, from: validator}
  - {path: serverlessV2ScalingConfiguration.minCapacity, range: {min: 1}, from: validator}
  - {path: snapshotIdentifier, immutable: true, severity: warning, from: code}
  - {path: storageEncrypted, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageType, allowed: [iopt1, standard], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterendpoint.neptune.aws.upbound.io}
spec:
  targets:
  - {group: neptune.aws.m.upbound.io, kind: ClusterEndpoint}
  - {group: neptune.aws.upbound.io, kind: ClusterEndpoint}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_neptune_cluster_endpoint
    client: sdk
    fields: [clusterIdentifier, endpointType, excludedMembers, region, staticMembers, tags]
  rules:
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', severity: warning, from: trial}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: clusterIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: clusterIdentifier, required: true, from: schema}
  - {path: endpointType, allowed: [ANY, READER, WRITER], from: validator}
  - {path: endpointType, immutable: true, compare: exact, from: code}
  - {path: endpointType, required: true, from: schema}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterinstance.neptune.aws.upbound.io}
spec:
  targets:
  - {group: neptune.aws.m.upbound.io, kind: ClusterInstance}
  - {group: neptune.aws.upbound.io, kind: ClusterInstance}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_neptune_cluster_instance
    identifier: identifier
    client: sdk
    fields: [applyImmediately, autoMinorVersionUpgrade, availabilityZone, clusterIdentifier, engine, engineVersion, instanceClass, neptuneParameterGroupName, neptuneSubnetGroupName, port, preferredBackupWindow, preferredMaintenanceWindow, promotionTier, publiclyAccessible, region, skipFinalSnapshot, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: clusterIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: engine, allowed: [neptune], mayBeEmpty: false, from: validator}
  - {path: engine, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceClass, required: true, mayBeEmpty: true, from: schema}
  - {path: neptuneSubnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: port, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, wholeNumber: true, from: validator}
  - {path: preferredBackupWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: promotionTier, wholeNumber: true, from: validator}
  - {path: publiclyAccessible, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterparametergroup.neptune.aws.upbound.io}
spec:
  targets:
  - {group: neptune.aws.m.upbound.io, kind: ClusterParameterGroup}
  - {group: neptune.aws.upbound.io, kind: ClusterParameterGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_neptune_cluster_parameter_group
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
metadata: {name: clustersnapshot.neptune.aws.upbound.io}
spec:
  targets:
  - {group: neptune.aws.m.upbound.io, kind: ClusterSnapshot}
  - {group: neptune.aws.upbound.io, kind: ClusterSnapshot}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_neptune_cluster_snapshot
    identifier: db_cluster_snapshot_identifier
    client: sdk
    fields: [dbClusterIdentifier, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dbClusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: dbClusterIdentifier, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventsubscription.neptune.aws.upbound.io}
spec:
  targets:
  - {group: neptune.aws.m.upbound.io, kind: EventSubscription}
  - {group: neptune.aws.upbound.io, kind: EventSubscription}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_neptune_event_subscription
    identifier: name
    client: sdk
    fields: [enabled, eventCategories, region, snsTopicArn, sourceIds, sourceType, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: snsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snsTopicArn, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceType, allowed: [db-instance, db-security-group, db-parameter-group, db-snapshot, db-cluster, db-cluster-snapshot], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: globalcluster.neptune.aws.upbound.io}
spec:
  targets:
  - {group: neptune.aws.m.upbound.io, kind: GlobalCluster}
  - {group: neptune.aws.upbound.io, kind: GlobalCluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_neptune_global_cluster
    identifier: global_cluster_identifier
    client: sdk
    computed: [engine, sourceDbClusterIdentifier]
    fields: [deletionProtection, engine, engineVersion, region, sourceDbClusterIdentifier, storageEncrypted]
  rules:
  - {exactlyOneOf: [engine, sourceDbClusterIdentifier], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: engine, allowed: [neptune], mayBeEmpty: false, from: validator}
  - {path: engine, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceDbClusterIdentifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageEncrypted, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: parametergroup.neptune.aws.upbound.io}
spec:
  targets:
  - {group: neptune.aws.m.upbound.io, kind: ParameterGroup}
  - {group: neptune.aws.upbound.io, kind: ParameterGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_neptune_parameter_group
    identifier: name
    client: sdk
    fields: [applyMethod, description, family, name, parameter, region, tags, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: family, required: true, mayBeEmpty: true, from: schema}
  - {path: parameter.applyMethod, allowed: [immediate, pending-reboot], mayBeEmpty: false, from: validator}
  - {path: parameter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: parameter.value, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnetgroup.neptune.aws.upbound.io}
spec:
  targets:
  - {group: neptune.aws.m.upbound.io, kind: SubnetGroup}
  - {group: neptune.aws.upbound.io, kind: SubnetGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_neptune_subnet_group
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
