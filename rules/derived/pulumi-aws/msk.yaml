# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-msk-cluster}
spec:
  targets:
  - {pulumi: 'aws:msk:Cluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_msk_cluster
    client: cli
    fields: [arn, azDistribution, brokerLogs, brokerNodeGroupInfo, bucket, certificateAuthorityArns, clientAuthentication, clientBroker, clientSubnets, cloudwatchLogs, clusterName, configurationInfo, connectivityInfo, deliveryStream, ebsStorageInfo, enabled, enabledInBroker, encryptionAtRestKmsKeyArn, encryptionInTransit, encryptionInfo, enhancedMonitoring, firehose, iam, inCluster, instanceType, jmxExporter, kafkaVersion, logGroup, loggingInfo, networkType, nodeExporter, numberOfBrokerNodes, openMonitoring, prefix, prometheus, provisionedThroughput, publicAccess, rebalancing, region, revision, s3, sasl, scram, securityGroups, status, storageInfo, storageMode, tags, tls, type, unauthenticated, volumeSize, volumeThroughput, vpcConnectivity]
  rules:
  - {path: brokerNodeGroupInfo.azDistribution, allowed: [DEFAULT], mayBeEmpty: false, from: validator}
  - {path: brokerNodeGroupInfo.azDistribution, immutable: true, compare: exact, computed: false, from: code}
  - {path: brokerNodeGroupInfo.clientSubnets, immutable: true, compare: exact, listType: set, from: code}
  - {path: brokerNodeGroupInfo.connectivityInfo.networkType, allowed: [DUAL, IPV4], mayBeEmpty: false, from: validator}
  - {path: brokerNodeGroupInfo.connectivityInfo.publicAccess.type, allowed: [DISABLED, SERVICE_PROVIDED_EIPS], mayBeEmpty: false, from: validator}
  - {path: brokerNodeGroupInfo.instanceType, length: {min: 5, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: brokerNodeGroupInfo.securityGroups, immutable: true, compare: exact, listType: set, from: code}
  - {path: brokerNodeGroupInfo.storageInfo.ebsStorageInfo.provisionedThroughput.volumeThroughput, range: {min: 250, max: 2375}, from: validator}
  - {path: brokerNodeGroupInfo.storageInfo.ebsStorageInfo.volumeSize, range: {min: 1, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: clientAuthentication.tls.certificateAuthorityArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: configurationInfo.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configurationInfo.revision, range: {min: 0}, from: validator}
  - {path: encryptionInfo.encryptionAtRestKmsKeyArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: encryptionInfo.encryptionAtRestKmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: encryptionInfo.encryptionInTransit.clientBroker, allowed: [PLAINTEXT, TLS, TLS_PLAINTEXT], mayBeEmpty: false, from: validator}
  - {path: encryptionInfo.encryptionInTransit.inCluster, immutable: true, compare: exact, default: true, from: code}
  - {path: enhancedMonitoring, allowed: [DEFAULT, PER_BROKER, PER_TOPIC_PER_BROKER, PER_TOPIC_PER_PARTITION], mayBeEmpty: false, from: validator}
  - {path: kafkaVersion, length: {max: 64}, from: validator}
  - {path: numberOfBrokerNodes, range: {min: 1, max: 15}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rebalancing.status, allowed: [ACTIVE, PAUSED], from: validator}
  - {path: storageMode, allowed: [LOCAL, TIERED], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-msk-clusterpolicy}
spec:
  targets:
  - {pulumi: 'aws:msk:ClusterPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_msk_cluster_policy
    client: cli
    fields: [clusterArn, policy, region]
  rules:
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-msk-configuration}
spec:
  targets:
  - {pulumi: 'aws:msk:Configuration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_msk_configuration
    client: cli
    fields: [description, kafkaVersions, name, region, serverProperties]
  rules:
  - {path: kafkaVersions, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-msk-replicator}
spec:
  targets:
  - {pulumi: 'aws:msk:Replicator'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_msk_replicator
    client: cli
    fields: [amazonMskCluster, consumerGroupReplications, consumerGroupsToExcludes, consumerGroupsToReplicates, copyAccessControlListsForTopics, copyTopicConfigurations, description, detectAndCopyNewConsumerGroups, detectAndCopyNewTopics, kafkaClusters, mskClusterArn, region, replicationInfoList, replicatorName, securityGroupsIds, serviceExecutionRoleArn, sourceKafkaClusterArn, startingPosition, subnetIds, synchroniseConsumerGroupOffsets, tags, targetCompressionType, targetKafkaClusterArn, topicNameConfiguration, topicReplications, topicsToExcludes, topicsToReplicates, type, vpcConfig]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kafkaClusters, items: {min: 2, max: 2}, witness: cfn-lint 1.64.0, from: schema}
  - {path: kafkaClusters, required: true, from: schema}
  - {path: kafkaClusters.amazonMskCluster.mskClusterArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kafkaClusters.vpcConfig.subnetIds, items: {min: 2, max: 3}, witness: cfn-lint 1.64.0, from: model}
  - {path: kafkaClusters.vpcConfig.subnetIds, required: true, from: schema}
  - {path: replicationInfoList.consumerGroupReplications, required: true, from: schema}
  - {path: replicationInfoList.consumerGroupReplications.consumerGroupsToExcludes, items: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: replicationInfoList.consumerGroupReplications.consumerGroupsToExcludes, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: replicationInfoList.consumerGroupReplications.consumerGroupsToReplicates, items: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: replicationInfoList.consumerGroupReplications.consumerGroupsToReplicates, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: replicationInfoList.sourceKafkaClusterArn, immutable: true, compare: exact, from: code}
  - {path: replicationInfoList.sourceKafkaClusterArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: replicationInfoList.targetCompressionType, immutable: true, compare: exact, from: code}
  - {path: replicationInfoList.targetKafkaClusterArn, immutable: true, compare: exact, from: code}
  - {path: replicationInfoList.targetKafkaClusterArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: replicationInfoList.topicReplications, required: true, from: schema}
  - {path: replicationInfoList.topicReplications.startingPosition.type, allowed: [EARLIEST, LATEST], mayBeEmpty: false, from: validator}
  - {path: replicationInfoList.topicReplications.topicNameConfiguration.type, allowed: [IDENTICAL, PREFIXED_WITH_SOURCE_CLUSTER_ALIAS], mayBeEmpty: false, from: validator}
  - {path: replicationInfoList.topicReplications.topicsToExcludes, items: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: replicationInfoList.topicReplications.topicsToExcludes, length: {max: 249}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: replicationInfoList.topicReplications.topicsToReplicates, items: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: replicationInfoList.topicReplications.topicsToReplicates, length: {max: 249}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: replicatorName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serviceExecutionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-msk-scramsecretassociation}
spec:
  targets:
  - {pulumi: 'aws:msk:ScramSecretAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_msk_scram_secret_association
    client: cli
    fields: [clusterArn, region, secretArnLists]
  rules:
  - {path: clusterArn, immutable: true, compare: exact, from: code}
  - {path: clusterArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: secretArnLists, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-msk-serverlesscluster}
spec:
  targets:
  - {pulumi: 'aws:msk:ServerlessCluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_msk_serverless_cluster
    client: cli
    fields: [clientAuthentication, clusterName, enabled, iam, region, sasl, securityGroupIds, subnetIds, tags, vpcConfigs]
  rules:
  - {path: clientAuthentication, immutable: true, compare: exact, from: code}
  - {path: clusterName, immutable: true, compare: exact, from: code}
  - {path: clusterName, length: {max: 64}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: vpcConfigs, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: vpcConfigs, required: true, from: schema}
  - {path: vpcConfigs.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: vpcConfigs.securityGroupIds, length: {max: 32}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-msk-singlescramsecretassociation}
spec:
  targets:
  - {pulumi: 'aws:msk:SingleScramSecretAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_msk_single_scram_secret_association
    client: cli
    fields: [clusterArn, region, secretArn]
  rules:
  - {path: clusterArn, format: arn, from: validator}
  - {path: clusterArn, immutable: true, from: code}
  - {path: secretArn, format: arn, from: validator}
  - {path: secretArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-msk-topic}
spec:
  targets:
  - {pulumi: 'aws:msk:Topic'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_msk_topic
    client: cli
    fields: [clusterArn, configs, create, delete, name, partitionCount, region, replicationFactor, timeouts, update]
  rules:
  - {path: clusterArn, format: arn, from: validator}
  - {path: clusterArn, immutable: true, from: code}
  - {path: configs, format: json, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: partitionCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: replicationFactor, immutable: true, from: code}
  - {path: replicationFactor, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-msk-vpcconnection}
spec:
  targets:
  - {pulumi: 'aws:msk:VpcConnection'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_msk_vpc_connection
    client: cli
    fields: [authentication, clientSubnets, region, securityGroups, tags, targetClusterArn, vpcId]
  rules:
  - {path: authentication, immutable: true, compare: exact, from: code}
  - {path: clientSubnets, immutable: true, compare: exact, listType: set, from: code}
  - {path: securityGroups, immutable: true, compare: exact, listType: set, from: code}
  - {path: targetClusterArn, immutable: true, compare: exact, from: code}
  - {path: vpcId, immutable: true, compare: exact, from: code}
