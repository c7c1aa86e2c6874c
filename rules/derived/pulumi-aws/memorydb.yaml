# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-memorydb-acl}
spec:
  targets:
  - {pulumi: 'aws:memorydb:Acl'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_memorydb_acl
    client: cli
    fields: [name, namePrefix, region, tags, userNames]
  rules:
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 40}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9-]*[a-z0-9]$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 14}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: userNames, length: {max: 40}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-memorydb-cluster}
spec:
  targets:
  - {pulumi: 'aws:memorydb:Cluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_memorydb_cluster
    client: cli
    fields: [aclName, autoMinorVersionUpgrade, dataTiering, description, engine, engineVersion, finalSnapshotName, ipDiscovery, kmsKeyArn, maintenanceWindow, multiRegionClusterName, name, namePrefix, networkType, nodeType, numReplicasPerShard, numShards, parameterGroupName, port, region, securityGroupIds, snapshotArns, snapshotName, snapshotRetentionLimit, snapshotWindow, snsTopicArn, subnetGroupName, tags, tlsEnabled]
  rules:
  - {path: autoMinorVersionUpgrade, immutable: true, compare: exact, default: true, from: code}
  - {path: dataTiering, immutable: true, compare: exact, computed: false, from: code}
  - {path: engine, allowed: [redis, valkey], mayBeEmpty: false, from: validator}
  - {path: finalSnapshotName, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: finalSnapshotName, pattern: '^[a-z0-9-]*[a-z0-9]$', from: trial}
  - {path: ipDiscovery, allowed: [ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: maintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: multiRegionClusterName, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 40}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9-]*[a-z0-9]$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 14}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: networkType, allowed: [dual_stack, ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: networkType, immutable: true, compare: exact, computed: true, from: code}
  - {path: numReplicasPerShard, range: {min: 0, max: 5}, from: validator}
  - {path: numShards, range: {min: 1}, from: validator}
  - {path: port, immutable: true, compare: exact, computed: true, from: code}
  - {path: snapshotArns, forbids: [snapshotName], from: validator}
  - {path: snapshotArns, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: snapshotArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snapshotName, immutable: true, compare: exact, computed: false, from: code}
  - {path: snapshotRetentionLimit, range: {min: 0, max: 35}, from: validator}
  - {path: snapshotWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: snsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: subnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: tlsEnabled, immutable: true, compare: exact, default: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-memorydb-multiregioncluster}
spec:
  targets:
  - {pulumi: 'aws:memorydb:MultiRegionCluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_memorydb_multi_region_cluster
    client: cli
    fields: [create, delete, description, engine, engineVersion, multiRegionClusterNameSuffix, multiRegionParameterGroupName, nodeType, numShards, region, tags, timeouts, tlsEnabled, update, updateStrategy]
  rules:
  - {path: engine, allowed: [redis, valkey], mayBeEmpty: false, from: validator}
  - {path: multiRegionClusterNameSuffix, immutable: true, from: code}
  - {path: nodeType, immutable: true, from: code}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: tlsEnabled, immutable: true, computed: true, from: code}
  - {path: updateStrategy, allowed: [coordinated, uncoordinated], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-memorydb-parametergroup}
spec:
  targets:
  - {pulumi: 'aws:memorydb:ParameterGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_memorydb_parameter_group
    client: cli
    fields: [description, family, name, namePrefix, parameters, region, tags, value]
  rules:
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9-]*[a-z0-9]$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 229}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-memorydb-snapshot}
spec:
  targets:
  - {pulumi: 'aws:memorydb:Snapshot'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_memorydb_snapshot
    client: cli
    fields: [clusterName, kmsKeyArn, name, namePrefix, region, tags]
  rules:
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9-]*[a-z0-9]$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 229}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-memorydb-subnetgroup}
spec:
  targets:
  - {pulumi: 'aws:memorydb:SubnetGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_memorydb_subnet_group
    client: cli
    fields: [description, name, namePrefix, region, subnetIds, tags]
  rules:
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9-]*[a-z0-9]$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 229}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-memorydb-user}
spec:
  targets:
  - {pulumi: 'aws:memorydb:User'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_memorydb_user
    client: cli
    fields: [accessString, authenticationMode, passwords, region, tags, type, userName]
  rules:
  - {path: authenticationMode.passwords, items: {max: 2}, witness: cfn-lint 1.64.0, from: validator}
  - {path: authenticationMode.passwords, length: {min: 16, max: 128}, from: validator}
  - {path: authenticationMode.type, allowed: [iam, password], from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: userName, immutable: true, compare: exact, from: code}
  - {path: userName, length: {max: 40}, from: validator}
  - {path: userName, pattern: '^[a-z0-9-]*[a-z0-9]$', from: trial}
