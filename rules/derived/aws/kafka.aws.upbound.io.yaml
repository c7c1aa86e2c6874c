# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.kafka.aws.upbound.io}
spec:
  targets:
  - {group: kafka.aws.m.upbound.io, kind: Cluster}
  - {group: kafka.aws.upbound.io, kind: Cluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_msk_cluster
    client: sdk
    fields: [arn, azDistribution, brokerLogs, brokerNodeGroupInfo, bucket, certificateAuthorityArns, clientAuthentication, clientBroker, clientSubnets, cloudwatchLogs, clusterName, configurationInfo, connectivityInfo, deliveryStream, ebsStorageInfo, ebsVolumeSize, enabled, enabledInBroker, encryptionAtRestKmsKeyArn, encryptionInTransit, encryptionInfo, enhancedMonitoring, firehose, iam, inCluster, instanceType, jmxExporter, kafkaVersion, logGroup, loggingInfo, networkType, nodeExporter, numberOfBrokerNodes, openMonitoring, prefix, prometheus, provisionedThroughput, publicAccess, rebalancing, region, revision, s3, sasl, scram, securityGroups, status, storageInfo, storageMode, tags, tls, type, unauthenticated, volumeSize, volumeThroughput, vpcConnectivity]
  rules:
  - {path: brokerNodeGroupInfo, items: {max: 1}, from: schema}
  - {path: brokerNodeGroupInfo, required: true, from: schema}
  - {path: brokerNodeGroupInfo.azDistribution, allowed: [DEFAULT], mayBeEmpty: false, from: validator}
  - {path: brokerNodeGroupInfo.azDistribution, immutable: true, compare: exact, computed: false, from: code}
  - {path: brokerNodeGroupInfo.clientSubnets, immutable: true, compare: exact, listType: set, from: code}
  - {path: brokerNodeGroupInfo.clientSubnets, required: true, mayBeEmpty: true, from: schema}
  - {path: brokerNodeGroupInfo.connectivityInfo, items: {max: 1}, from: schema}
  - {path: brokerNodeGroupInfo.connectivityInfo.networkType, allowed: [DUAL, IPV4], mayBeEmpty: false, from: validator}
  - {path: brokerNodeGroupInfo.connectivityInfo.publicAccess, items: {max: 1}, from: schema}
  - {path: brokerNodeGroupInfo.connectivityInfo.publicAccess.type, allowed: [DISABLED, SERVICE_PROVIDED_EIPS], mayBeEmpty: false, from: validator}
  - {path: brokerNodeGroupInfo.connectivityInfo.vpcConnectivity, items: {max: 1}, from: schema}
  - {path: brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication, items: {max: 1}, from: schema}
  - {path: brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication.sasl, items: {max: 1}, from: schema}
  - {path: brokerNodeGroupInfo.instanceType, length: {min: 5, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: brokerNodeGroupInfo.instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: brokerNodeGroupInfo.securityGroups, immutable: true, compare: exact, listType: set, from: code}
  - {path: brokerNodeGroupInfo.securityGroups, required: true, mayBeEmpty: true, from: schema}
  - {path: brokerNodeGroupInfo.storageInfo, items: {max: 1}, from: schema}
  - {path: brokerNodeGroupInfo.storageInfo.ebsStorageInfo, items: {max: 1}, from: schema}
  - {path: brokerNodeGroupInfo.storageInfo.ebsStorageInfo.provisionedThroughput, items: {max: 1}, from: schema}
  - {path: brokerNodeGroupInfo.storageInfo.ebsStorageInfo.provisionedThroughput.volumeThroughput, range: {min: 250, max: 2375}, from: validator}
  - {path: brokerNodeGroupInfo.storageInfo.ebsStorageInfo.provisionedThroughput.volumeThroughput, wholeNumber: true, from: validator}
  - {path: brokerNodeGroupInfo.storageInfo.ebsStorageInfo.volumeSize, range: {min: 1, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: brokerNodeGroupInfo.storageInfo.ebsStorageInfo.volumeSize, wholeNumber: true, from: validator}
  - {path: clientAuthentication, items: {max: 1}, from: schema}
  - {path: clientAuthentication.sasl, items: {max: 1}, from: schema}
  - {path: clientAuthentication.tls, items: {max: 1}, from: schema}
  - {path: clientAuthentication.tls.certificateAuthorityArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: clusterName, required: true, from: schema}
  - {path: configurationInfo, items: {max: 1}, from: schema}
  - {path: configurationInfo.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configurationInfo.arn, required: true, mayBeEmpty: true, from: schema}
  - {path: configurationInfo.revision, range: {min: 0}, from: validator}
  - {path: configurationInfo.revision, required: true, doubt: zero-value, from: schema}
  - {path: configurationInfo.revision, wholeNumber: true, from: validator}
  - {path: encryptionInfo, items: {max: 1}, from: schema}
  - {path: encryptionInfo.encryptionAtRestKmsKeyArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: encryptionInfo.encryptionAtRestKmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: encryptionInfo.encryptionInTransit, items: {max: 1}, from: schema}
  - {path: encryptionInfo.encryptionInTransit.clientBroker, allowed: [PLAINTEXT, TLS, TLS_PLAINTEXT], mayBeEmpty: false, from: validator}
  - {path: encryptionInfo.encryptionInTransit.inCluster, immutable: true, compare: exact, default: true, from: code}
  - {path: enhancedMonitoring, allowed: [DEFAULT, PER_BROKER, PER_TOPIC_PER_BROKER, PER_TOPIC_PER_PARTITION], mayBeEmpty: false, from: validator}
  - {path: kafkaVersion, length: {max: 64}, doubt: wider-model, from: validator}
  - {path: kafkaVersion, required: true, from: schema}
  - {path: loggingInfo, items: {max: 1}, from: schema}
  - {path: loggingInfo.brokerLogs, items: {max: 1}, from: schema}
  - {path: loggingInfo.brokerLogs, required: true, from: schema}
  - {path: loggingInfo.brokerLogs.cloudwatchLogs, items: {max: 1}, from: schema}
  - {path: loggingInfo.brokerLogs.cloudwatchLogs.enabled, required: true, doubt: zero-value, from: schema}
  - {path: loggingInfo.brokerLogs.firehose, items: {max: 1}, from: schema}
  - {path: loggingInfo.brokerLogs.firehose.enabled, required: true, doubt: zero-value, from: schema}
  - {path: loggingInfo.brokerLogs.s3, items: {max: 1}, from: schema}
  - {path: loggingInfo.brokerLogs.s3.enabled, required: true, doubt: zero-value, from: schema}
  - {path: numberOfBrokerNodes, range: {min: 1, max: 15}, witness: botocore 1.45.8, from: model}
  - {path: numberOfBrokerNodes, required: true, from: schema}
  - {path: numberOfBrokerNodes, wholeNumber: true, from: validator}
  - {path: openMonitoring, items: {max: 1}, from: schema}
  - {path: openMonitoring.prometheus, items: {max: 1}, from: schema}
  - {path: openMonitoring.prometheus, required: true, from: schema}
  - {path: openMonitoring.prometheus.jmxExporter, items: {max: 1}, from: schema}
  - {path: openMonitoring.prometheus.jmxExporter.enabledInBroker, required: true, doubt: zero-value, from: schema}
  - {path: openMonitoring.prometheus.nodeExporter, items: {max: 1}, from: schema}
  - {path: openMonitoring.prometheus.nodeExporter.enabledInBroker, required: true, doubt: zero-value, from: schema}
  - {path: rebalancing, items: {max: 1}, from: schema}
  - {path: rebalancing.status, allowed: [ACTIVE, PAUSED], from: validator}
  - {path: rebalancing.status, required: true, from: schema}
  - {path: storageMode, allowed: [LOCAL, TIERED], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterpolicy.kafka.aws.upbound.io}
spec:
  targets:
  - {group: kafka.aws.m.upbound.io, kind: ClusterPolicy}
  - {group: kafka.aws.upbound.io, kind: ClusterPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_msk_cluster_policy
    client: sdk
    fields: [clusterArn, policy, region]
  rules:
  - {path: clusterArn, required: true, mayBeEmpty: true, from: schema}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configuration.kafka.aws.upbound.io}
spec:
  targets:
  - {group: kafka.aws.m.upbound.io, kind: Configuration}
  - {group: kafka.aws.upbound.io, kind: Configuration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_msk_configuration
    client: sdk
    fields: [description, kafkaVersions, name, region, serverProperties]
  rules:
  - {path: kafkaVersions, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: serverProperties, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: replicator.kafka.aws.upbound.io}
spec:
  targets:
  - {group: kafka.aws.m.upbound.io, kind: Replicator}
  - {group: kafka.aws.upbound.io, kind: Replicator}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_msk_replicator
    client: sdk
    fields: [amazonMskCluster, bucket, cloudwatchLogs, consumerGroupOffsetSyncMode, consumerGroupReplication, consumerGroupsToExclude, consumerGroupsToReplicate, copyAccessControlListsForTopics, copyTopicConfigurations, deliveryStream, description, detectAndCopyNewConsumerGroups, detectAndCopyNewTopics, enabled, firehose, kafkaCluster, logDelivery, logGroup, mskClusterArn, prefix, region, replicationInfoList, replicatorLogDelivery, replicatorName, s3, securityGroupsIds, serviceExecutionRoleArn, sourceKafkaClusterArn, startingPosition, subnetIds, synchroniseConsumerGroupOffsets, tags, targetCompressionType, targetKafkaClusterArn, topicNameConfiguration, topicReplication, topicsToExclude, topicsToReplicate, type, vpcConfig]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kafkaCluster, items: {min: 2, max: 2}, witness: cfn-lint 1.64.0, from: schema}
  - {path: kafkaCluster, required: true, from: schema}
  - {path: kafkaCluster.amazonMskCluster, items: {max: 1}, from: schema}
  - {path: kafkaCluster.amazonMskCluster, required: true, from: schema}
  - {path: kafkaCluster.amazonMskCluster.mskClusterArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kafkaCluster.amazonMskCluster.mskClusterArn, required: true, mayBeEmpty: true, from: schema}
  - {path: kafkaCluster.vpcConfig, items: {max: 1}, from: schema}
  - {path: kafkaCluster.vpcConfig, required: true, from: schema}
  - {path: kafkaCluster.vpcConfig.subnetIds, items: {min: 2, max: 3}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: kafkaCluster.vpcConfig.subnetIds, required: true, from: schema}
  - {path: replicationInfoList, items: {max: 1}, witness: cfn-lint 1.64.0, from: schema}
  - {path: replicationInfoList, required: true, from: schema}
  - {path: replicationInfoList.consumerGroupReplication, required: true, from: schema}
  - {path: replicationInfoList.consumerGroupReplication.consumerGroupOffsetSyncMode, allowed: [LEGACY, ENHANCED], ignoreCase: true, from: description}
  - {path: replicationInfoList.consumerGroupReplication.consumerGroupOffsetSyncMode, immutable: true, from: description}
  - {path: replicationInfoList.consumerGroupReplication.consumerGroupsToExclude, items: {max: 100}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: replicationInfoList.consumerGroupReplication.consumerGroupsToExclude, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: replicationInfoList.consumerGroupReplication.consumerGroupsToReplicate, items: {max: 100}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: replicationInfoList.consumerGroupReplication.consumerGroupsToReplicate, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: replicationInfoList.consumerGroupReplication.consumerGroupsToReplicate, required: true, mayBeEmpty: true, from: schema}
  - {path: replicationInfoList.sourceKafkaClusterArn, immutable: true, compare: exact, from: code}
  - {path: replicationInfoList.sourceKafkaClusterArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: replicationInfoList.sourceKafkaClusterArn, required: true, mayBeEmpty: true, from: schema}
  - {path: replicationInfoList.targetCompressionType, immutable: true, compare: exact, from: code}
  - {path: replicationInfoList.targetCompressionType, required: true, mayBeEmpty: true, from: schema}
  - {path: replicationInfoList.targetKafkaClusterArn, immutable: true, compare: exact, from: code}
  - {path: replicationInfoList.targetKafkaClusterArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: replicationInfoList.targetKafkaClusterArn, required: true, mayBeEmpty: true, from: schema}
  - {path: replicationInfoList.topicReplication, required: true, from: schema}
  - {path: replicationInfoList.topicReplication.startingPosition, items: {max: 1}, from: schema}
  - {path: replicationInfoList.topicReplication.startingPosition.type, allowed: [EARLIEST, LATEST], mayBeEmpty: false, from: validator}
  - {path: replicationInfoList.topicReplication.topicNameConfiguration, items: {max: 1}, from: schema}
  - {path: replicationInfoList.topicReplication.topicNameConfiguration.type, allowed: [IDENTICAL, PREFIXED_WITH_SOURCE_CLUSTER_ALIAS], mayBeEmpty: false, from: validator}
  - {path: replicationInfoList.topicReplication.topicsToExclude, items: {max: 100}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: replicationInfoList.topicReplication.topicsToExclude, length: {max: 249}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: replicationInfoList.topicReplication.topicsToReplicate, items: {max: 100}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: replicationInfoList.topicReplication.topicsToReplicate, length: {max: 249}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: replicationInfoList.topicReplication.topicsToReplicate, required: true, mayBeEmpty: true, from: schema}
  - {path: replicatorName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: replicatorName, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceExecutionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceExecutionRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scramsecretassociation.kafka.aws.upbound.io}
spec:
  targets:
  - {group: kafka.aws.m.upbound.io, kind: ScramSecretAssociation}
  - {group: kafka.aws.upbound.io, kind: ScramSecretAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_msk_scram_secret_association
    client: sdk
    fields: [clusterArn, region, secretArnList]
  rules:
  - {path: clusterArn, immutable: true, compare: exact, from: code}
  - {path: clusterArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: clusterArn, required: true, mayBeEmpty: true, from: schema}
  - {path: secretArnList, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: secretArnList, required: true, mayBeEmpty: true, when: {secretArnRefs: {set: false}, secretArnSelector: {set: false}}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serverlesscluster.kafka.aws.upbound.io}
spec:
  targets:
  - {group: kafka.aws.m.upbound.io, kind: ServerlessCluster}
  - {group: kafka.aws.upbound.io, kind: ServerlessCluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_msk_serverless_cluster
    client: sdk
    fields: [clientAuthentication, clusterName, enabled, iam, region, sasl, securityGroupIds, subnetIds, tags, vpcConfig]
  rules:
  - {path: clientAuthentication, immutable: true, compare: exact, from: code}
  - {path: clientAuthentication, items: {max: 1}, from: schema}
  - {path: clientAuthentication, required: true, from: schema}
  - {path: clientAuthentication.sasl, items: {max: 1}, from: schema}
  - {path: clientAuthentication.sasl, required: true, from: schema}
  - {path: clientAuthentication.sasl.iam, items: {max: 1}, from: schema}
  - {path: clientAuthentication.sasl.iam, required: true, from: schema}
  - {path: clientAuthentication.sasl.iam.enabled, required: true, doubt: zero-value, from: schema}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: clusterName, required: true, from: schema}
  - {path: vpcConfig, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: vpcConfig, required: true, from: schema}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, from: validator}
  - {path: vpcConfig.subnetIds, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: singlescramsecretassociation.kafka.aws.upbound.io}
spec:
  targets:
  - {group: kafka.aws.m.upbound.io, kind: SingleScramSecretAssociation}
  - {group: kafka.aws.upbound.io, kind: SingleScramSecretAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_msk_single_scram_secret_association
    client: framework
    fields: [clusterArn, region, secretArn]
  rules:
  - {path: clusterArn, format: arn, from: validator}
  - {path: clusterArn, immutable: true, from: code}
  - {path: clusterArn, required: true, from: schema}
  - {path: secretArn, format: arn, from: validator}
  - {path: secretArn, immutable: true, from: code}
  - {path: secretArn, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcconnection.kafka.aws.upbound.io}
spec:
  targets:
  - {group: kafka.aws.m.upbound.io, kind: VPCConnection}
  - {group: kafka.aws.upbound.io, kind: VPCConnection}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_msk_vpc_connection
    client: sdk
    fields: [authentication, clientSubnets, region, securityGroups, tags, targetClusterArn, vpcId]
  rules:
  - {path: authentication, immutable: true, compare: exact, from: code}
  - {path: authentication, required: true, mayBeEmpty: true, from: schema}
  - {path: clientSubnets, immutable: true, compare: exact, listType: set, from: code}
  - {path: clientSubnets, required: true, mayBeEmpty: true, from: schema}
  - {path: securityGroups, immutable: true, compare: exact, listType: set, from: code}
  - {path: securityGroups, required: true, mayBeEmpty: true, from: schema}
  - {path: targetClusterArn, immutable: true, compare: exact, from: code}
  - {path: targetClusterArn, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
