# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: acl.memorydb.aws.upbound.io}
spec:
  targets:
  - {group: memorydb.aws.m.upbound.io, kind: ACL}
  - {group: memorydb.aws.upbound.io, kind: ACL}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_memorydb_acl
    identifier: name
    client: sdk
    fields: [region, tags, userNames]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 40}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9-]*[a-z0-9]$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: userNames, length: {max: 40}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.memorydb.aws.upbound.io}
spec:
  targets:
  - {group: memorydb.aws.m.upbound.io, kind: Cluster}
  - {group: memorydb.aws.upbound.io, kind: Cluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_memorydb_cluster
    identifier: name
    client: sdk
    fields: [aclName, autoMinorVersionUpgrade, dataTiering, description, engine, engineVersion, finalSnapshotName, ipDiscovery, kmsKeyArn, maintenanceWindow, multiRegionClusterName, networkType, nodeType, numReplicasPerShard, numShards, parameterGroupName, port, region, securityGroupIds, snapshotArns, snapshotName, snapshotRetentionLimit, snapshotWindow, snsTopicArn, subnetGroupName, tags, tlsEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 40}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9-]*[a-z0-9]$', from: trial}
  - {path: aclName, required: true, mayBeEmpty: true, from: schema}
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
  - {path: networkType, allowed: [dual_stack, ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: networkType, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeType, required: true, mayBeEmpty: true, from: schema}
  - {path: numReplicasPerShard, range: {min: 0, max: 5}, from: validator}
  - {path: numReplicasPerShard, wholeNumber: true, from: validator}
  - {path: numShards, range: {min: 1}, from: validator}
  - {path: numShards, wholeNumber: true, from: validator}
  - {path: port, immutable: true, compare: exact, computed: true, from: code}
  - {path: port, wholeNumber: true, from: validator}
  - {path: snapshotArns, forbids: [snapshotName], from: validator}
  - {path: snapshotArns, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: snapshotArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snapshotName, immutable: true, compare: exact, computed: false, from: code}
  - {path: snapshotRetentionLimit, range: {min: 0, max: 35}, from: validator}
  - {path: snapshotRetentionLimit, wholeNumber: true, from: validator}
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
metadata: {name: multiregioncluster.memorydb.aws.upbound.io}
spec:
  targets:
  - {group: memorydb.aws.m.upbound.io, kind: MultiRegionCluster}
  - {group: memorydb.aws.upbound.io, kind: MultiRegionCluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_memorydb_multi_region_cluster
    client: framework
    fields: [description, engine, engineVersion, multiRegionClusterNameSuffix, multiRegionParameterGroupName, nodeType, numShards, region, tags, tlsEnabled, updateStrategy]
  rules:
  - {path: engine, allowed: [redis, valkey], mayBeEmpty: false, from: validator}
  - {path: multiRegionClusterNameSuffix, immutable: true, from: code}
  - {path: multiRegionClusterNameSuffix, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeType, immutable: true, from: code}
  - {path: nodeType, required: true, mayBeEmpty: true, from: schema}
  - {path: numShards, wholeNumber: true, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: tlsEnabled, immutable: true, computed: true, from: code}
  - {path: updateStrategy, allowed: [coordinated, uncoordinated], mayBeEmpty: false, doubt: wider-model, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: parametergroup.memorydb.aws.upbound.io}
spec:
  targets:
  - {group: memorydb.aws.m.upbound.io, kind: ParameterGroup}
  - {group: memorydb.aws.upbound.io, kind: ParameterGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_memorydb_parameter_group
    identifier: name
    client: sdk
    fields: [description, family, name, parameter, region, tags, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9-]*[a-z0-9]$', from: trial}
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: family, required: true, mayBeEmpty: true, from: schema}
  - {path: parameter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: parameter.value, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshot.memorydb.aws.upbound.io}
spec:
  targets:
  - {group: memorydb.aws.m.upbound.io, kind: Snapshot}
  - {group: memorydb.aws.upbound.io, kind: Snapshot}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_memorydb_snapshot
    identifier: name
    client: sdk
    fields: [clusterName, kmsKeyArn, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9-]*[a-z0-9]$', from: trial}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, required: true, mayBeEmpty: true, from: schema}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnetgroup.memorydb.aws.upbound.io}
spec:
  targets:
  - {group: memorydb.aws.m.upbound.io, kind: SubnetGroup}
  - {group: memorydb.aws.upbound.io, kind: SubnetGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_memorydb_subnet_group
    identifier: name
    client: sdk
    fields: [description, region, subnetIds, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9-]*[a-z0-9]$', from: trial}
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.memorydb.aws.upbound.io}
spec:
  targets:
  - {group: memorydb.aws.m.upbound.io, kind: User}
  - {group: memorydb.aws.upbound.io, kind: User}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_memorydb_user
    identifier: user_name
    client: sdk
    fields: [accessString, authenticationMode, passwords, region, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 40}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9-]*[a-z0-9]$', from: trial}
  - {path: accessString, required: true, mayBeEmpty: true, from: schema}
  - {path: authenticationMode, items: {max: 1}, from: schema}
  - {path: authenticationMode, required: true, from: schema}
  - {path: authenticationMode.type, allowed: [iam, password], from: validator}
  - {path: authenticationMode.type, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
