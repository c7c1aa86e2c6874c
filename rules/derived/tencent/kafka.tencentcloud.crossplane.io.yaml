# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: acl.kafka.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: kafka.tencentcloud.crossplane.io, kind: Acl}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_ckafka_acl
    client: cli
    fields: [host, instanceId, operationType, permissionType, principal, resourceName, resourceType]
  rules:
  - {path: host, immutable: true, compare: exact, default: '*', from: code}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: operationType, allowed: [UNKNOWN, ANY, ALL, READ, WRITE, CREATE, DELETE, ALTER, DESCRIBE, CLUSTER_ACTION, DESCRIBE_CONFIGS, ALTER_CONFIGS], ignoreCase: true, from: description}
  - {path: operationType, immutable: true, compare: exact, from: code}
  - {path: operationType, required: true, mayBeEmpty: true, from: schema}
  - {path: permissionType, allowed: [UNKNOWN, ANY, DENY, ALLOW], ignoreCase: true, from: description}
  - {path: permissionType, immutable: true, compare: exact, default: ALLOW, from: code}
  - {path: principal, immutable: true, compare: exact, default: '*', from: code}
  - {path: resourceName, immutable: true, compare: exact, from: code}
  - {path: resourceName, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceType, allowed: [UNKNOWN, ANY, TOPIC, GROUP, CLUSTER, TRANSACTIONAL_ID], ignoreCase: true, from: description}
  - {path: resourceType, immutable: true, compare: exact, default: TOPIC, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.kafka.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: kafka.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_ckafka_instance
    client: cli
    computed: [tagSet]
    fields: [autoCreateTopicEnable, bandWidth, bottomRetention, chargeType, config, defaultNumPartitions, defaultReplicationFactor, diskQuotaPercentage, diskSize, diskType, dynamicRetentionConfig, elasticBandwidthSwitch, enable, instanceName, instanceType, kafkaVersion, key, maxMessageByte, msgRetentionTime, multiZoneFlag, partition, period, publicNetwork, rebalanceTime, renewFlag, specificationsType, stepForwardPercentage, subnetId, tagSet, tags, upgradeStrategy, value, vpcId, zoneId, zoneIds]
  rules:
  - {path: bandWidth, wholeNumber: true, from: validator}
  - {path: chargeType, allowed: [POSTPAID_BY_HOUR, PREPAID], mayBeEmpty: false, from: validator}
  - {path: chargeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: config, items: {max: 1}, from: schema}
  - {path: config.autoCreateTopicEnable, required: true, from: schema}
  - {path: config.defaultNumPartitions, required: true, from: schema}
  - {path: config.defaultNumPartitions, wholeNumber: true, from: validator}
  - {path: config.defaultReplicationFactor, required: true, from: schema}
  - {path: config.defaultReplicationFactor, wholeNumber: true, from: validator}
  - {path: diskSize, wholeNumber: true, from: validator}
  - {path: diskType, immutable: true, compare: exact, computed: true, from: code}
  - {path: dynamicRetentionConfig, items: {max: 1}, from: schema}
  - {path: dynamicRetentionConfig.bottomRetention, wholeNumber: true, from: validator}
  - {path: dynamicRetentionConfig.diskQuotaPercentage, wholeNumber: true, from: validator}
  - {path: dynamicRetentionConfig.enable, wholeNumber: true, from: validator}
  - {path: dynamicRetentionConfig.stepForwardPercentage, wholeNumber: true, from: validator}
  - {path: elasticBandwidthSwitch, immutable: true, compare: exact, computed: false, from: code}
  - {path: elasticBandwidthSwitch, wholeNumber: true, from: validator}
  - {path: instanceName, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceType, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9], from: validator}
  - {path: instanceType, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceType, wholeNumber: true, from: validator}
  - {path: kafkaVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: maxMessageByte, wholeNumber: true, from: validator}
  - {path: msgRetentionTime, wholeNumber: true, from: validator}
  - {path: multiZoneFlag, immutable: true, compare: exact, computed: false, from: code}
  - {path: partition, wholeNumber: true, from: validator}
  - {path: period, immutable: true, compare: exact, computed: false, from: code}
  - {path: period, wholeNumber: true, from: validator}
  - {path: publicNetwork, range: {min: 3}, from: validator}
  - {path: publicNetwork, wholeNumber: true, from: validator}
  - {path: rebalanceTime, wholeNumber: true, from: validator}
  - {path: renewFlag, immutable: true, compare: exact, computed: true, from: code}
  - {path: renewFlag, wholeNumber: true, from: validator}
  - {path: specificationsType, allowed: [standard, profession], mayBeEmpty: false, from: validator}
  - {path: specificationsType, immutable: true, compare: exact, default: profession, from: code}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, deprecated: true, from: schema}
  - {path: tags, forbids: [tagSet], from: validator}
  - {path: tags.key, required: true, mayBeEmpty: true, from: schema}
  - {path: tags.value, required: true, mayBeEmpty: true, from: schema}
  - {path: upgradeStrategy, wholeNumber: true, from: validator}
  - {path: vpcId, immutable: true, compare: exact, computed: false, from: code}
  - {path: zoneId, immutable: true, severity: warning, from: code}
  - {path: zoneId, required: true, from: schema}
  - {path: zoneId, wholeNumber: true, from: validator}
  - {path: zoneIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: zoneIds, requires: [multiZoneFlag], from: validator}
  - {path: zoneIds, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topic.kafka.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: kafka.tencentcloud.crossplane.io, kind: Topic}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_ckafka_topic
    client: cli
    fields: [cleanUpPolicy, enableWhiteList, instanceId, ipWhiteList, maxMessageBytes, note, partitionNum, replicaNum, retention, segment, syncReplicaMinNum, topicName, uncleanLeaderElectionEnable]
  rules:
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: maxMessageBytes, wholeNumber: true, from: validator}
  - {path: partitionNum, required: true, from: schema}
  - {path: partitionNum, wholeNumber: true, from: validator}
  - {path: replicaNum, required: true, from: schema}
  - {path: replicaNum, wholeNumber: true, from: validator}
  - {path: retention, range: {min: 60000}, from: validator}
  - {path: retention, wholeNumber: true, from: validator}
  - {path: segment, range: {min: 3600000}, from: validator}
  - {path: segment, wholeNumber: true, from: validator}
  - {path: syncReplicaMinNum, wholeNumber: true, from: validator}
  - {path: topicName, immutable: true, compare: exact, from: code}
  - {path: topicName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.kafka.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: kafka.tencentcloud.crossplane.io, kind: User}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_ckafka_user
    client: cli
    fields: [accountName, instanceId, password]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: password, required: true, from: schema}
