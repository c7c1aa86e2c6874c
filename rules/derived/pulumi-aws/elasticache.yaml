# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticache-cluster}
spec:
  targets:
  - {pulumi: 'aws:elasticache:Cluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticache_cluster
    client: cli
    fields: [applyImmediately, autoMinorVersionUpgrade, availabilityZone, azMode, clusterId, destination, destinationType, engine, engineVersion, finalSnapshotIdentifier, ipDiscovery, logDeliveryConfigurations, logFormat, logType, maintenanceWindow, networkType, nodeType, notificationTopicArn, numCacheNodes, outpostMode, parameterGroupName, port, preferredAvailabilityZones, preferredOutpostArn, region, replicationGroupId, securityGroupIds, snapshotArns, snapshotName, snapshotRetentionLimit, snapshotWindow, subnetGroupName, tags, transitEncryptionEnabled]
  rules:
  - {exactlyOneOf: [engine, replicationGroupId], from: validator}
  - {path: autoMinorVersionUpgrade, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: azMode, allowed: [cross-az, single-az], mayBeEmpty: false, from: validator}
  - {path: clusterId, immutable: true, severity: warning, from: code}
  - {path: clusterId, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: clusterId, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: engine, allowed: [memcached, redis], mayBeEmpty: false, from: validator}
  - {path: engine, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipDiscovery, allowed: [ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: logDeliveryConfigurations, items: {max: 2}, from: schema}
  - {path: logDeliveryConfigurations.destinationType, allowed: [cloudwatch-logs, kinesis-firehose], from: validator}
  - {path: logDeliveryConfigurations.logFormat, allowed: [json, text], from: validator}
  - {path: logDeliveryConfigurations.logType, allowed: [engine-log, slow-log], from: validator}
  - {path: maintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: networkType, allowed: [dual_stack, ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: networkType, immutable: true, compare: exact, computed: true, from: code}
  - {path: outpostMode, allowed: [cross-outpost, single-outpost], mayBeEmpty: false, from: validator}
  - {path: outpostMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: outpostMode, requires: [preferredOutpostArn], from: validator}
  - {path: port, immutable: true, computed: true, severity: warning, from: code}
  - {path: preferredOutpostArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: preferredOutpostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: replicationGroupId, forbids: [azMode], from: validator}
  - {path: replicationGroupId, forbids: [engineVersion], from: validator}
  - {path: replicationGroupId, forbids: [maintenanceWindow], from: validator}
  - {path: replicationGroupId, forbids: [nodeType], from: validator}
  - {path: replicationGroupId, forbids: [notificationTopicArn], from: validator}
  - {path: replicationGroupId, forbids: [numCacheNodes], from: validator}
  - {path: replicationGroupId, forbids: [parameterGroupName], from: validator}
  - {path: replicationGroupId, forbids: [port], from: validator}
  - {path: replicationGroupId, forbids: [securityGroupIds], from: validator}
  - {path: replicationGroupId, forbids: [snapshotArns], from: validator}
  - {path: replicationGroupId, forbids: [snapshotName], from: validator}
  - {path: replicationGroupId, forbids: [snapshotRetentionLimit], from: validator}
  - {path: replicationGroupId, forbids: [snapshotWindow], from: validator}
  - {path: replicationGroupId, forbids: [subnetGroupName], from: validator}
  - {path: replicationGroupId, immutable: true, compare: exact, computed: true, from: code}
  - {path: replicationGroupId, length: {max: 40}, mayBeEmpty: false, from: validator}
  - {path: replicationGroupId, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: snapshotArns, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: snapshotArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snapshotName, immutable: true, compare: exact, computed: false, from: code}
  - {path: snapshotRetentionLimit, range: {max: 35}, from: validator}
  - {path: snapshotWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: subnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: transitEncryptionEnabled, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticache-globalreplicationgroup}
spec:
  targets:
  - {pulumi: 'aws:elasticache:GlobalReplicationGroup'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elasticache_global_replication_group
    client: cli
    fields: [automaticFailoverEnabled, cacheNodeType, engine, engineVersion, globalReplicationGroupDescription, globalReplicationGroupIdSuffix, numNodeGroups, parameterGroupName, primaryReplicationGroupId, region]
  rules:
  - {path: engine, allowed: [redis, valkey], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: engineVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: globalReplicationGroupIdSuffix, immutable: true, compare: exact, from: code}
  - {path: numNodeGroups, range: {min: 1}, from: validator}
  - {path: primaryReplicationGroupId, immutable: true, compare: exact, from: code}
  - {path: primaryReplicationGroupId, length: {max: 40}, from: validator}
  - {path: primaryReplicationGroupId, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticache-parametergroup}
spec:
  targets:
  - {pulumi: 'aws:elasticache:ParameterGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticache_parameter_group
    client: cli
    fields: [description, family, name, parameters, region, tags, value]
  rules:
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, severity: warning, from: code}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticache-replicationgroup}
spec:
  targets:
  - {pulumi: 'aws:elasticache:ReplicationGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticache_replication_group
    client: cli
    fields: [applyImmediately, authToken, authTokenUpdateStrategy, automaticFailoverEnabled, clusterMode, dataTieringEnabled, description, destination, destinationType, engine, engineVersion, finalSnapshotIdentifier, globalReplicationGroupId, ipDiscovery, kmsKeyId, logDeliveryConfigurations, logFormat, logType, maintenanceWindow, multiAzEnabled, networkType, nodeGroupConfigurations, nodeGroupId, nodeType, notificationTopicArn, numCacheClusters, numNodeGroups, parameterGroupName, port, preferredCacheClusterAzs, primaryAvailabilityZone, primaryOutpostArn, region, replicaAvailabilityZones, replicaCount, replicaOutpostArns, replicasPerNodeGroup, replicationGroupId, securityGroupIds, securityGroupNames, slots, snapshotArns, snapshotName, snapshotRetentionLimit, snapshotWindow, subnetGroupName, tags, transitEncryptionEnabled, transitEncryptionMode, userGroupIds]
  rules:
  - {path: authToken, forbids: [userGroupIds], from: validator}
  - {path: authToken, length: {min: 16, max: 128}, mayBeEmpty: false, from: validator}
  - {path: authToken, pattern: '^[^"/@]+$', from: trial}
  - {path: authTokenUpdateStrategy, allowed: [DELETE, ROTATE, SET], mayBeEmpty: false, from: validator}
  - {path: clusterMode, allowed: [compatible, disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: dataTieringEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: engine, allowed: [redis, valkey], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: engineVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: globalReplicationGroupId, forbids: [engine], from: validator}
  - {path: globalReplicationGroupId, forbids: [engineVersion], from: validator}
  - {path: globalReplicationGroupId, forbids: [nodeType], from: validator}
  - {path: globalReplicationGroupId, forbids: [numNodeGroups], from: validator}
  - {path: globalReplicationGroupId, forbids: [parameterGroupName], from: validator}
  - {path: globalReplicationGroupId, forbids: [securityGroupNames], from: validator}
  - {path: globalReplicationGroupId, forbids: [snapshotArns], from: validator}
  - {path: globalReplicationGroupId, forbids: [snapshotName], from: validator}
  - {path: globalReplicationGroupId, forbids: [transitEncryptionEnabled], from: validator}
  - {path: globalReplicationGroupId, forbids: [transitEncryptionMode], from: validator}
  - {path: globalReplicationGroupId, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipDiscovery, allowed: [ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: logDeliveryConfigurations, items: {max: 2}, from: schema}
  - {path: logDeliveryConfigurations.destinationType, allowed: [cloudwatch-logs, kinesis-firehose], from: validator}
  - {path: logDeliveryConfigurations.logFormat, allowed: [json, text], from: validator}
  - {path: logDeliveryConfigurations.logType, allowed: [engine-log, slow-log], from: validator}
  - {path: maintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: networkType, allowed: [dual_stack, ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: networkType, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeGroupConfigurations, forbids: [preferredCacheClusterAzs], from: validator}
  - {path: nodeGroupConfigurations.nodeGroupId, length: {max: 4}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: nodeGroupConfigurations.nodeGroupId, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: nodeGroupConfigurations.primaryOutpostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: nodeGroupConfigurations.replicaCount, range: {min: 0}, from: validator}
  - {path: nodeGroupConfigurations.slots, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: notificationTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: numCacheClusters, forbids: [numNodeGroups], from: validator}
  - {path: numCacheClusters, range: {min: 1, max: 6}, witness: cfn-lint 1.64.0, from: model}
  - {path: port, immutable: true, severity: warning, from: code}
  - {path: replicasPerNodeGroup, forbids: [numCacheClusters], from: validator}
  - {path: replicasPerNodeGroup, range: {min: 0}, from: validator}
  - {path: replicationGroupId, immutable: true, severity: warning, from: code}
  - {path: replicationGroupId, length: {max: 40}, mayBeEmpty: false, from: validator}
  - {path: replicationGroupId, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: securityGroupNames, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: snapshotArns, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: snapshotArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snapshotName, immutable: true, compare: exact, computed: false, from: code}
  - {path: snapshotRetentionLimit, range: {max: 35}, from: validator}
  - {path: snapshotWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: subnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: transitEncryptionMode, allowed: [preferred, required], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticache-reservedcachenode}
spec:
  targets:
  - {pulumi: 'aws:elasticache:ReservedCacheNode'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elasticache_reserved_cache_node
    client: cli
    fields: [cacheNodeCount, create, delete, elasticacheReservedCacheNodeId, region, reservedCacheNodesOfferingId, tags, timeouts, update]
  rules:
  - {path: cacheNodeCount, immutable: true, computed: true, from: code}
  - {path: reservedCacheNodesOfferingId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticache-serverlesscache}
spec:
  targets:
  - {pulumi: 'aws:elasticache:ServerlessCache'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticache_serverless_cache
    client: cli
    fields: [cacheUsageLimits, create, dailySnapshotTime, dataStorage, delete, description, ecpuPerSeconds, engine, kmsKeyId, majorEngineVersion, maximum, minimum, name, region, securityGroupIds, snapshotArnsToRestores, snapshotRetentionLimit, subnetIds, tags, timeouts, unit, update, userGroupId]
  rules:
  - {path: cacheUsageLimits.dataStorage.minimum, range: {min: 1, max: 5000}, from: validator}
  - {path: cacheUsageLimits.dataStorage.unit, allowed: [GB], from: validator}
  - {path: cacheUsageLimits.ecpuPerSeconds.maximum, range: {min: 1000, max: 15000000}, from: validator}
  - {path: cacheUsageLimits.ecpuPerSeconds.minimum, range: {min: 1000, max: 15000000}, from: validator}
  - {path: kmsKeyId, immutable: true, computed: false, from: code}
  - {path: name, immutable: true, from: code}
  - {path: snapshotArnsToRestores, immutable: true, listType: ordered, computed: false, from: code}
  - {path: snapshotRetentionLimit, range: {max: 35}, from: validator}
  - {path: subnetIds, immutable: true, listType: set, computed: true, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticache-subnetgroup}
spec:
  targets:
  - {pulumi: 'aws:elasticache:SubnetGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticache_subnet_group
    client: cli
    fields: [description, name, region, subnetIds, tags]
  rules:
  - {path: name, immutable: true, severity: warning, from: code}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticache-user}
spec:
  targets:
  - {pulumi: 'aws:elasticache:User'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticache_user
    client: cli
    fields: [accessString, authenticationMode, engine, noPasswordRequired, passwords, passwordsWo, passwordsWoVersion, region, tags, type, userId, userName]
  rules:
  - {path: authenticationMode.type, allowed: [iam, no-password-required, password], from: validator}
  - {path: engine, allowed: [redis, valkey], ignoreCase: true, from: validator}
  - {path: passwords, items: {max: 2}, from: validator}
  - {path: passwords, length: {min: 16, max: 128}, from: validator}
  - {path: passwordsWo, forbids: [authenticationMode], from: validator}
  - {path: passwordsWo, forbids: [passwords], from: validator}
  - {path: passwordsWo, length: {min: 16, max: 128}, mayBeEmpty: false, from: validator}
  - {path: passwordsWo, requires: [passwordsWoVersion], from: validator}
  - {path: passwordsWoVersion, requires: [passwordsWo], from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: userId, immutable: true, severity: warning, from: code}
  - {path: userName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticache-usergroup}
spec:
  targets:
  - {pulumi: 'aws:elasticache:UserGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticache_user_group
    client: cli
    fields: [engine, region, tags, userGroupId, userIds]
  rules:
  - {path: engine, allowed: [redis, valkey], ignoreCase: true, from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: userGroupId, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticache-usergroupassociation}
spec:
  targets:
  - {pulumi: 'aws:elasticache:UserGroupAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elasticache_user_group_association
    client: cli
    fields: [region, userGroupId, userId]
  rules:
  - {path: userGroupId, immutable: true, compare: exact, from: code}
  - {path: userId, immutable: true, compare: exact, from: code}
