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
    client: cli
    fields: [host, instanceId, operationType, permissionType, principal, resourceName, resourceType]
  rules:
  - {path: operationType, allowed: [UNKNOWN, ANY, ALL, READ, WRITE, CREATE, DELETE, ALTER, DESCRIBE, CLUSTER_ACTION, DESCRIBE_CONFIGS, ALTER_CONFIGS], ignoreCase: true, from: description}
  - {path: permissionType, allowed: [UNKNOWN, ANY, DENY, ALLOW], ignoreCase: true, from: description}
  - {path: resourceType, allowed: [UNKNOWN, ANY, TOPIC, GROUP, CLUSTER, TRANSACTIONAL_ID], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.kafka.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: kafka.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [autoCreateTopicEnable, bandWidth, bottomRetention, chargeType, config, defaultNumPartitions, defaultReplicationFactor, diskQuotaPercentage, diskSize, diskType, dynamicRetentionConfig, elasticBandwidthSwitch, enable, instanceName, instanceType, kafkaVersion, key, maxMessageByte, msgRetentionTime, multiZoneFlag, partition, period, publicNetwork, rebalanceTime, renewFlag, specificationsType, stepForwardPercentage, subnetId, tagSet, tags, upgradeStrategy, value, vpcId, zoneId, zoneIds]
  rules:
  - {path: chargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], ignoreCase: true, from: description}
  - {path: specificationsType, allowed: [standard, profession], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topic.kafka.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: kafka.tencentcloud.crossplane.io, kind: Topic}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [cleanUpPolicy, enableWhiteList, instanceId, ipWhiteList, maxMessageBytes, note, partitionNum, replicaNum, retention, segment, syncReplicaMinNum, topicName, uncleanLeaderElectionEnable]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.kafka.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: kafka.tencentcloud.crossplane.io, kind: User}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [accountName, instanceId, password]
  rules: []
