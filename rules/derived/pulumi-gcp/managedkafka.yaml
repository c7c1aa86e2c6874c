# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-managedkafka-acl}
spec:
  targets:
  - {pulumi: 'gcp:managedkafka:Acl'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_managed_kafka_acl
    client: cli
    fields: [aclEntries, aclId, cluster, deletionPolicy, host, location, operation, permissionType, principal, project]
  rules:
  - {path: aclEntries, required: true, from: schema}
  - {path: aclId, immutable: true, compare: exact, from: code}
  - {path: cluster, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-managedkafka-cluster}
spec:
  targets:
  - {pulumi: 'gcp:managedkafka:Cluster'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_managed_kafka_cluster
    client: cli
    fields: [accessConfig, brokerCapacityConfig, caPool, capacityConfig, casConfigs, clusterId, deletionPolicy, diskSizeGib, gcpConfig, kmsKey, labels, location, memoryBytes, mode, networkConfigs, project, rebalanceConfig, sslPrincipalMappingRules, subnet, tlsConfig, trustConfig, vcpuCount]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: gcpConfig.accessConfig.networkConfigs, required: true, from: schema}
  - {path: gcpConfig.kmsKey, immutable: true, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-managedkafka-connectcluster}
spec:
  targets:
  - {pulumi: 'gcp:managedkafka:ConnectCluster'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_managed_kafka_connect_cluster
    client: cli
    fields: [accessConfig, additionalSubnets, capacityConfig, connectClusterId, deletionPolicy, dnsDomainNames, gcpConfig, kafkaCluster, labels, location, memoryBytes, networkConfigs, primarySubnet, project, vcpuCount]
  rules:
  - {path: connectClusterId, immutable: true, compare: exact, from: code}
  - {path: gcpConfig.accessConfig.networkConfigs, required: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-managedkafka-connector}
spec:
  targets:
  - {pulumi: 'gcp:managedkafka:Connector'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_managed_kafka_connector
    client: cli
    fields: [configs, connectCluster, connectorId, deletionPolicy, location, maximumBackoff, minimumBackoff, project, taskRestartPolicy]
  rules:
  - {path: connectCluster, immutable: true, compare: exact, from: code}
  - {path: connectorId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: taskRestartPolicy.maximumBackoff, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: taskRestartPolicy.minimumBackoff, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-managedkafka-topic}
spec:
  targets:
  - {pulumi: 'gcp:managedkafka:Topic'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_managed_kafka_topic
    client: cli
    fields: [cluster, configs, deletionPolicy, location, partitionCount, project, replicationFactor, topicId]
  rules:
  - {path: cluster, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: replicationFactor, immutable: true, compare: exact, from: code}
  - {path: topicId, immutable: true, compare: exact, from: code}
