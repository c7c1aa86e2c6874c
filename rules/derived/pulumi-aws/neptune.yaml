# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-neptune-cluster}
spec:
  targets:
  - {pulumi: 'aws:neptune:Cluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_neptune_cluster
    client: cli
    fields: [allowMajorVersionUpgrade, applyImmediately, availabilityZones, backupRetentionPeriod, clusterIdentifier, clusterIdentifierPrefix, copyTagsToSnapshot, deletionProtection, enableCloudwatchLogsExports, engine, engineVersion, finalSnapshotIdentifier, globalClusterIdentifier, iamDatabaseAuthenticationEnabled, iamRoles, kmsKeyArn, maxCapacity, minCapacity, neptuneClusterParameterGroupName, neptuneInstanceParameterGroupName, neptuneSubnetGroupName, port, preferredBackupWindow, preferredMaintenanceWindow, region, replicationSourceIdentifier, serverlessV2ScalingConfiguration, skipFinalSnapshot, snapshotIdentifier, storageEncrypted, storageType, tags, vpcSecurityGroupIds]
  rules:
  - {path: availabilityZones, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: availabilityZones, items: {max: 3}, from: validator}
  - {path: backupRetentionPeriod, range: {max: 35}, from: validator}
  - {path: clusterIdentifier, forbids: [clusterIdentifierPrefix], from: validator}
  - {path: clusterIdentifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: clusterIdentifierPrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterIdentifierPrefix, pattern: '^[a-z][a-z0-9-]*$', mayBeEmpty: false, from: trial}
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
  - {path: preferredBackupWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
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
metadata: {name: pulumi-aws-neptune-clusterendpoint}
spec:
  targets:
  - {pulumi: 'aws:neptune:ClusterEndpoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_neptune_cluster_endpoint
    client: cli
    fields: [clusterEndpointIdentifier, clusterIdentifier, endpointType, excludedMembers, region, staticMembers, tags]
  rules:
  - {path: clusterEndpointIdentifier, immutable: true, compare: exact, from: code}
  - {path: clusterEndpointIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: clusterIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: endpointType, allowed: [ANY, READER, WRITER], from: validator}
  - {path: endpointType, immutable: true, compare: exact, from: code}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-neptune-clusterinstance}
spec:
  targets:
  - {pulumi: 'aws:neptune:ClusterInstance'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_neptune_cluster_instance
    client: cli
    fields: [applyImmediately, autoMinorVersionUpgrade, availabilityZone, clusterIdentifier, engine, engineVersion, identifier, identifierPrefix, instanceClass, neptuneParameterGroupName, neptuneSubnetGroupName, port, preferredBackupWindow, preferredMaintenanceWindow, promotionTier, publiclyAccessible, region, skipFinalSnapshot, tags]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: engine, allowed: [neptune], mayBeEmpty: false, from: validator}
  - {path: engine, immutable: true, compare: exact, computed: false, from: code}
  - {path: identifier, forbids: [identifierPrefix], from: validator}
  - {path: identifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: identifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: identifierPrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: identifierPrefix, pattern: '^[a-z][a-z0-9-]*$', mayBeEmpty: false, from: trial}
  - {path: neptuneSubnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: port, immutable: true, compare: exact, computed: false, from: code}
  - {path: preferredBackupWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: publiclyAccessible, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-neptune-clusterparametergroup}
spec:
  targets:
  - {pulumi: 'aws:neptune:ClusterParameterGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_neptune_cluster_parameter_group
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
  - {path: namePrefix, length: {max: 229}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: parameters.applyMethod, allowed: [immediate, pending-reboot], mayBeEmpty: false, from: validator}
  - {path: parameters.name, length: {max: 80}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-neptune-clustersnapshot}
spec:
  targets:
  - {pulumi: 'aws:neptune:ClusterSnapshot'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_neptune_cluster_snapshot
    client: cli
    fields: [dbClusterIdentifier, dbClusterSnapshotIdentifier, region]
  rules:
  - {path: dbClusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: dbClusterSnapshotIdentifier, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-neptune-eventsubscription}
spec:
  targets:
  - {pulumi: 'aws:neptune:EventSubscription'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_neptune_event_subscription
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
metadata: {name: pulumi-aws-neptune-globalcluster}
spec:
  targets:
  - {pulumi: 'aws:neptune:GlobalCluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_neptune_global_cluster
    client: cli
    fields: [deletionProtection, engine, engineVersion, globalClusterIdentifier, region, sourceDbClusterIdentifier, storageEncrypted]
  rules:
  - {exactlyOneOf: [engine, sourceDbClusterIdentifier], from: validator}
  - {path: engine, allowed: [neptune], mayBeEmpty: false, from: validator}
  - {path: engine, immutable: true, compare: exact, computed: true, from: code}
  - {path: globalClusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: globalClusterIdentifier, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalClusterIdentifier, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: sourceDbClusterIdentifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageEncrypted, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-neptune-parametergroup}
spec:
  targets:
  - {pulumi: 'aws:neptune:ParameterGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_neptune_parameter_group
    client: cli
    fields: [applyMethod, description, family, name, namePrefix, parameters, region, tags, value]
  rules:
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 229}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: parameters.applyMethod, allowed: [immediate, pending-reboot], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-neptune-subnetgroup}
spec:
  targets:
  - {pulumi: 'aws:neptune:SubnetGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_neptune_subnet_group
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
