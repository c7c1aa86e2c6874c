# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.elasticache.aws.upbound.io}
spec:
  targets:
  - {group: elasticache.aws.m.upbound.io, kind: Cluster}
  - {group: elasticache.aws.upbound.io, kind: Cluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticache_cluster
    identifier: cluster_id
    client: sdk
    computed: [azMode, engine, engineVersion, maintenanceWindow, nodeType, numCacheNodes, parameterGroupName, port, replicationGroupId, securityGroupIds, snapshotWindow, subnetGroupName]
    fields: [applyImmediately, autoMinorVersionUpgrade, availabilityZone, azMode, destination, destinationType, engine, engineVersion, finalSnapshotIdentifier, ipDiscovery, logDeliveryConfiguration, logFormat, logType, maintenanceWindow, networkType, nodeType, notificationTopicArn, numCacheNodes, outpostMode, parameterGroupName, port, preferredAvailabilityZones, preferredOutpostArn, region, replicationGroupId, securityGroupIds, snapshotArns, snapshotName, snapshotRetentionLimit, snapshotWindow, subnetGroupName, tags, transitEncryptionEnabled]
  rules:
  - {exactlyOneOf: [engine, replicationGroupId], from: validator}
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: $.externalName, length: {max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: autoMinorVersionUpgrade, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: azMode, allowed: [cross-az, single-az], mayBeEmpty: false, from: validator}
  - {path: engine, allowed: [memcached, redis], mayBeEmpty: false, from: validator}
  - {path: engine, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipDiscovery, allowed: [ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: logDeliveryConfiguration, items: {max: 2}, from: schema}
  - {path: logDeliveryConfiguration.destination, required: true, mayBeEmpty: true, from: schema}
  - {path: logDeliveryConfiguration.destinationType, allowed: [cloudwatch-logs, kinesis-firehose], from: validator}
  - {path: logDeliveryConfiguration.destinationType, required: true, from: schema}
  - {path: logDeliveryConfiguration.logFormat, allowed: [json, text], from: validator}
  - {path: logDeliveryConfiguration.logFormat, required: true, from: schema}
  - {path: logDeliveryConfiguration.logType, allowed: [engine-log, slow-log], from: validator}
  - {path: logDeliveryConfiguration.logType, required: true, from: schema}
  - {path: maintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: networkType, allowed: [dual_stack, ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: networkType, immutable: true, compare: exact, computed: true, from: code}
  - {path: numCacheNodes, range: {min: 1, max: 40}, from: description}
  - {path: numCacheNodes, wholeNumber: true, from: validator}
  - {path: outpostMode, allowed: [cross-outpost, single-outpost], mayBeEmpty: false, from: validator}
  - {path: outpostMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: outpostMode, requires: [preferredOutpostArn], from: validator}
  - {path: port, immutable: true, computed: true, severity: warning, from: code}
  - {path: port, wholeNumber: true, from: validator}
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
  - {path: snapshotArns, items: {max: 1}, from: validator}
  - {path: snapshotArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snapshotName, immutable: true, compare: exact, computed: false, from: code}
  - {path: snapshotRetentionLimit, range: {max: 35}, from: validator}
  - {path: snapshotRetentionLimit, wholeNumber: true, from: validator}
  - {path: snapshotWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: subnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: transitEncryptionEnabled, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: globalreplicationgroup.elasticache.aws.upbound.io}
spec:
  targets:
  - {group: elasticache.aws.m.upbound.io, kind: GlobalReplicationGroup}
  - {group: elasticache.aws.upbound.io, kind: GlobalReplicationGroup}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elasticache_global_replication_group
    client: sdk
    fields: [automaticFailoverEnabled, cacheNodeType, engine, engineVersion, globalReplicationGroupDescription, globalReplicationGroupIdSuffix, numNodeGroups, parameterGroupName, primaryReplicationGroupId, region]
  rules:
  - {path: engine, allowed: [redis, valkey], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: engineVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: globalReplicationGroupIdSuffix, immutable: true, compare: exact, from: code}
  - {path: globalReplicationGroupIdSuffix, required: true, mayBeEmpty: true, from: schema}
  - {path: numNodeGroups, range: {min: 1}, from: validator}
  - {path: numNodeGroups, wholeNumber: true, from: validator}
  - {path: primaryReplicationGroupId, immutable: true, compare: exact, from: code}
  - {path: primaryReplicationGroupId, length: {max: 40}, from: validator}
  - {path: primaryReplicationGroupId, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: primaryReplicationGroupId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: parametergroup.elasticache.aws.upbound.io}
spec:
  targets:
  - {group: elasticache.aws.m.upbound.io, kind: ParameterGroup}
  - {group: elasticache.aws.upbound.io, kind: ParameterGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticache_parameter_group
    client: sdk
    fields: [description, family, name, parameter, region, tags, value]
  rules:
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: family, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, severity: warning, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: parameter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: parameter.value, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: replicationgroup.elasticache.aws.upbound.io}
spec:
  targets:
  - {group: elasticache.aws.m.upbound.io, kind: ReplicationGroup}
  - {group: elasticache.aws.upbound.io, kind: ReplicationGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticache_replication_group
    identifier: replication_group_id
    client: sdk
    computed: [atRestEncryptionEnabled, engine, engineVersion, globalReplicationGroupId, nodeType, numCacheClusters, numNodeGroups, parameterGroupName, replicasPerNodeGroup, securityGroupNames, transitEncryptionEnabled, transitEncryptionMode]
    fields: [applyImmediately, atRestEncryptionEnabled, authToken, authTokenUpdateStrategy, autoGenerateAuthToken, autoMinorVersionUpgrade, automaticFailoverEnabled, availabilityZones, clusterMode, clusterOperationMode, dataTieringEnabled, description, destination, destinationType, durability, engine, engineVersion, finalSnapshotIdentifier, globalReplicationGroupId, ipDiscovery, kmsKeyId, logDeliveryConfiguration, logFormat, logType, maintenanceWindow, multiAzEnabled, networkType, nodeGroupConfiguration, nodeGroupId, nodeType, notificationTopicArn, numCacheClusters, numNodeGroups, numberCacheClusters, parameterGroupName, port, preferredCacheClusterAzs, primaryAvailabilityZone, primaryOutpostArn, region, replicaAvailabilityZones, replicaCount, replicaOutpostArns, replicasPerNodeGroup, replicationGroupDescription, securityGroupIds, securityGroupNames, slots, snapshotArns, snapshotName, snapshotRetentionLimit, snapshotWindow, subnetGroupName, tags, transitEncryptionEnabled, transitEncryptionMode, userGroupIds]
  rules:
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: $.externalName, length: {max: 40}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: atRestEncryptionEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: atRestEncryptionEnabled, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: authToken, forbids: [userGroupIds], from: validator}
  - {path: authTokenUpdateStrategy, allowed: [DELETE, ROTATE, SET], mayBeEmpty: false, from: validator}
  - {path: autoMinorVersionUpgrade, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: clusterMode, allowed: [compatible, disabled, enabled], from: validator}
  - {path: clusterMode.replicasPerNodeGroup, range: {min: 0, max: 5}, from: description}
  - {path: dataTieringEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: durability, allowed: [default, async, sync, disabled], ignoreCase: true, from: description}
  - {path: engine, allowed: [redis, valkey], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: engineVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: globalReplicationGroupId, forbids: [atRestEncryptionEnabled], from: validator}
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
  - {path: logDeliveryConfiguration, items: {max: 2}, from: schema}
  - {path: logDeliveryConfiguration.destination, required: true, mayBeEmpty: true, from: schema}
  - {path: logDeliveryConfiguration.destinationType, allowed: [cloudwatch-logs, kinesis-firehose], from: validator}
  - {path: logDeliveryConfiguration.destinationType, required: true, from: schema}
  - {path: logDeliveryConfiguration.logFormat, allowed: [json, text], from: validator}
  - {path: logDeliveryConfiguration.logFormat, required: true, from: schema}
  - {path: logDeliveryConfiguration.logType, allowed: [engine-log, slow-log], from: validator}
  - {path: logDeliveryConfiguration.logType, required: true, from: schema}
  - {path: maintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: networkType, allowed: [dual_stack, ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: networkType, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeGroupConfiguration, forbids: [preferredCacheClusterAzs], from: validator}
  - {path: nodeGroupConfiguration.nodeGroupId, length: {max: 4}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: nodeGroupConfiguration.nodeGroupId, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: nodeGroupConfiguration.primaryOutpostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: nodeGroupConfiguration.replicaCount, range: {min: 0}, from: validator}
  - {path: nodeGroupConfiguration.replicaCount, wholeNumber: true, from: validator}
  - {path: nodeGroupConfiguration.slots, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: notificationTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: numCacheClusters, forbids: [numNodeGroups], from: validator}
  - {path: numCacheClusters, range: {min: 1, max: 6}, witness: cfn-lint 1.64.0, from: model}
  - {path: numCacheClusters, wholeNumber: true, from: validator}
  - {path: numNodeGroups, wholeNumber: true, from: validator}
  - {path: numberCacheClusters, forbids: [numCacheClusters], from: description}
  - {path: numberCacheClusters, forbids: [numNodeGroups], from: description}
  - {path: port, immutable: true, severity: warning, from: code}
  - {path: port, wholeNumber: true, from: validator}
  - {path: replicasPerNodeGroup, forbids: [numCacheClusters], from: validator}
  - {path: replicasPerNodeGroup, range: {min: 0}, from: validator}
  - {path: replicasPerNodeGroup, wholeNumber: true, from: validator}
  - {path: securityGroupNames, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: snapshotArns, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: snapshotArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snapshotName, immutable: true, compare: exact, computed: false, from: code}
  - {path: snapshotRetentionLimit, range: {max: 35}, from: validator}
  - {path: snapshotRetentionLimit, wholeNumber: true, from: validator}
  - {path: snapshotWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: subnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: transitEncryptionMode, allowed: [preferred, required], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serverlesscache.elasticache.aws.upbound.io}
spec:
  targets:
  - {group: elasticache.aws.m.upbound.io, kind: ServerlessCache}
  - {group: elasticache.aws.upbound.io, kind: ServerlessCache}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticache_serverless_cache
    identifier: name
    client: framework
    fields: [cacheUsageLimits, dailySnapshotTime, dataStorage, description, ecpuPerSecond, engine, kmsKeyId, majorEngineVersion, maximum, minimum, networkType, region, securityGroupIds, snapshotArnsToRestore, snapshotRetentionLimit, subnetIds, tags, unit, userGroupId]
  rules:
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: cacheUsageLimits, items: {max: 1}, from: validator}
  - {path: cacheUsageLimits.dataStorage, items: {max: 1}, from: validator}
  - {path: cacheUsageLimits.dataStorage.maximum, wholeNumber: true, from: validator}
  - {path: cacheUsageLimits.dataStorage.minimum, range: {min: 1, max: 5000}, from: validator}
  - {path: cacheUsageLimits.dataStorage.minimum, wholeNumber: true, from: validator}
  - {path: cacheUsageLimits.dataStorage.unit, allowed: [GB], from: validator}
  - {path: cacheUsageLimits.dataStorage.unit, required: true, mayBeEmpty: true, from: schema}
  - {path: cacheUsageLimits.ecpuPerSecond.maximum, range: {min: 1000, max: 15000000}, from: validator}
  - {path: cacheUsageLimits.ecpuPerSecond.maximum, wholeNumber: true, from: validator}
  - {path: cacheUsageLimits.ecpuPerSecond.minimum, range: {min: 1000, max: 15000000}, from: validator}
  - {path: cacheUsageLimits.ecpuPerSecond.minimum, wholeNumber: true, from: validator}
  - {path: engine, allowed: [memcached, redis, valkey], ignoreCase: true, from: description}
  - {path: engine, required: true, mayBeEmpty: true, from: schema}
  - {path: kmsKeyId, immutable: true, computed: false, from: code}
  - {path: networkType, allowed: [ipv4, ipv6, dual_stack], ignoreCase: true, from: description}
  - {path: snapshotArnsToRestore, immutable: true, listType: ordered, computed: false, from: code}
  - {path: snapshotRetentionLimit, range: {max: 35}, from: validator}
  - {path: snapshotRetentionLimit, wholeNumber: true, from: validator}
  - {path: subnetIds, immutable: true, listType: set, computed: true, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnetgroup.elasticache.aws.upbound.io}
spec:
  targets:
  - {group: elasticache.aws.m.upbound.io, kind: SubnetGroup}
  - {group: elasticache.aws.upbound.io, kind: SubnetGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticache_subnet_group
    identifier: name
    client: sdk
    fields: [description, region, subnetIds, tags]
  rules:
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: subnetIds, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.elasticache.aws.upbound.io}
spec:
  targets:
  - {group: elasticache.aws.m.upbound.io, kind: User}
  - {group: elasticache.aws.upbound.io, kind: User}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticache_user
    identifier: user_id
    client: sdk
    fields: [accessString, authenticationMode, engine, noPasswordRequired, passwords, passwordsWo, passwordsWoVersion, region, tags, type, userName]
  rules:
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: accessString, required: true, mayBeEmpty: true, from: schema}
  - {path: authenticationMode, items: {max: 1}, from: schema}
  - {path: authenticationMode.type, allowed: [iam, no-password-required, password], from: validator}
  - {path: authenticationMode.type, required: true, from: schema}
  - {path: engine, allowed: [redis, valkey], ignoreCase: true, from: validator}
  - {path: engine, required: true, from: schema}
  - {path: passwordsWo, forbids: [authenticationMode], from: validator}
  - {path: passwordsWo, forbids: [passwords], from: validator}
  - {path: passwordsWo, requires: [passwordsWoVersion], from: validator}
  - {path: passwordsWoVersion, requires: [passwordsWo], from: validator}
  - {path: passwordsWoVersion, wholeNumber: true, from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: userName, immutable: true, compare: exact, from: code}
  - {path: userName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: usergroup.elasticache.aws.upbound.io}
spec:
  targets:
  - {group: elasticache.aws.m.upbound.io, kind: UserGroup}
  - {group: elasticache.aws.upbound.io, kind: UserGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticache_user_group
    identifier: user_group_id
    client: sdk
    fields: [engine, region, tags, userIds]
  rules:
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: engine, allowed: [redis, valkey], ignoreCase: true, from: validator}
  - {path: engine, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
