# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connector.kafkaconnect.aws.upbound.io}
spec:
  targets:
  - {group: kafkaconnect.aws.m.upbound.io, kind: Connector}
  - {group: kafkaconnect.aws.upbound.io, kind: Connector}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_mskconnect_connector
    client: sdk
    fields: [apacheKafkaCluster, arn, authenticationType, autoscaling, bootstrapServers, bucket, capacity, cloudwatchLogs, connectorConfiguration, cpuUtilizationPercentage, customPlugin, deliveryStream, description, enabled, encryptionType, firehose, kafkaCluster, kafkaClusterClientAuthentication, kafkaClusterEncryptionInTransit, kafkaconnectVersion, logDelivery, logGroup, maxWorkerCount, mcuCount, minWorkerCount, name, plugin, prefix, provisionedCapacity, region, revision, s3, scaleInPolicy, scaleOutPolicy, securityGroups, serviceExecutionRoleArn, subnets, tags, vpc, workerConfiguration, workerCount, workerLogDelivery]
  rules:
  - {path: capacity, exactlyOneOf: [autoscaling, provisionedCapacity], from: validator}
  - {path: capacity, items: {max: 1}, from: schema}
  - {path: capacity, required: true, from: schema}
  - {path: capacity.autoscaling, items: {max: 1}, from: schema}
  - {path: capacity.autoscaling.maxWorkerCount, range: {min: 1, max: 10}, from: validator}
  - {path: capacity.autoscaling.maxWorkerCount, required: true, from: schema}
  - {path: capacity.autoscaling.maxWorkerCount, wholeNumber: true, from: validator}
  - {path: capacity.autoscaling.mcuCount, allowed: [1, 2, 4, 8], from: validator}
  - {path: capacity.autoscaling.mcuCount, wholeNumber: true, from: validator}
  - {path: capacity.autoscaling.minWorkerCount, range: {min: 1, max: 10}, from: validator}
  - {path: capacity.autoscaling.minWorkerCount, required: true, from: schema}
  - {path: capacity.autoscaling.minWorkerCount, wholeNumber: true, from: validator}
  - {path: capacity.autoscaling.scaleInPolicy, items: {max: 1}, from: schema}
  - {path: capacity.autoscaling.scaleInPolicy.cpuUtilizationPercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: capacity.autoscaling.scaleInPolicy.cpuUtilizationPercentage, wholeNumber: true, from: validator}
  - {path: capacity.autoscaling.scaleOutPolicy, items: {max: 1}, from: schema}
  - {path: capacity.autoscaling.scaleOutPolicy.cpuUtilizationPercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: capacity.autoscaling.scaleOutPolicy.cpuUtilizationPercentage, wholeNumber: true, from: validator}
  - {path: capacity.provisionedCapacity, items: {max: 1}, from: schema}
  - {path: capacity.provisionedCapacity.mcuCount, allowed: [1, 2, 4, 8], from: validator}
  - {path: capacity.provisionedCapacity.mcuCount, wholeNumber: true, from: validator}
  - {path: capacity.provisionedCapacity.workerCount, range: {min: 1, max: 10}, from: validator}
  - {path: capacity.provisionedCapacity.workerCount, required: true, from: schema}
  - {path: capacity.provisionedCapacity.workerCount, wholeNumber: true, from: validator}
  - {path: connectorConfiguration, required: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kafkaCluster, immutable: true, compare: exact, from: code}
  - {path: kafkaCluster, items: {max: 1}, from: schema}
  - {path: kafkaCluster, required: true, from: schema}
  - {path: kafkaCluster.apacheKafkaCluster, items: {max: 1}, from: schema}
  - {path: kafkaCluster.apacheKafkaCluster, required: true, from: schema}
  - {path: kafkaCluster.apacheKafkaCluster.bootstrapServers, required: true, mayBeEmpty: true, from: schema}
  - {path: kafkaCluster.apacheKafkaCluster.vpc, items: {max: 1}, from: schema}
  - {path: kafkaCluster.apacheKafkaCluster.vpc, required: true, from: schema}
  - {path: kafkaCluster.apacheKafkaCluster.vpc.securityGroups, required: true, mayBeEmpty: true, from: schema}
  - {path: kafkaCluster.apacheKafkaCluster.vpc.subnets, required: true, mayBeEmpty: true, from: schema}
  - {path: kafkaClusterClientAuthentication, immutable: true, compare: exact, from: code}
  - {path: kafkaClusterClientAuthentication, items: {max: 1}, from: schema}
  - {path: kafkaClusterClientAuthentication, required: true, from: schema}
  - {path: kafkaClusterClientAuthentication.authenticationType, allowed: [IAM, NONE], mayBeEmpty: false, from: validator}
  - {path: kafkaClusterEncryptionInTransit, immutable: true, compare: exact, from: code}
  - {path: kafkaClusterEncryptionInTransit, items: {max: 1}, from: schema}
  - {path: kafkaClusterEncryptionInTransit, required: true, from: schema}
  - {path: kafkaClusterEncryptionInTransit.encryptionType, allowed: [PLAINTEXT, TLS], mayBeEmpty: false, from: validator}
  - {path: kafkaconnectVersion, immutable: true, compare: exact, from: code}
  - {path: kafkaconnectVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: logDelivery, immutable: true, compare: exact, from: code}
  - {path: logDelivery, items: {max: 1}, from: schema}
  - {path: logDelivery.workerLogDelivery, items: {max: 1}, from: schema}
  - {path: logDelivery.workerLogDelivery, required: true, from: schema}
  - {path: logDelivery.workerLogDelivery.cloudwatchLogs, items: {max: 1}, from: schema}
  - {path: logDelivery.workerLogDelivery.cloudwatchLogs.enabled, required: true, doubt: zero-value, from: schema}
  - {path: logDelivery.workerLogDelivery.firehose, items: {max: 1}, from: schema}
  - {path: logDelivery.workerLogDelivery.firehose.enabled, required: true, doubt: zero-value, from: schema}
  - {path: logDelivery.workerLogDelivery.s3, items: {max: 1}, from: schema}
  - {path: logDelivery.workerLogDelivery.s3.enabled, required: true, doubt: zero-value, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: plugin, immutable: true, compare: exact, listType: set, from: code}
  - {path: plugin, required: true, from: schema}
  - {path: plugin.customPlugin, items: {max: 1}, from: schema}
  - {path: plugin.customPlugin, required: true, from: schema}
  - {path: plugin.customPlugin.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: plugin.customPlugin.arn, required: true, mayBeEmpty: true, from: schema}
  - {path: plugin.customPlugin.revision, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: plugin.customPlugin.revision, required: true, doubt: zero-value, from: schema}
  - {path: plugin.customPlugin.revision, wholeNumber: true, from: validator}
  - {path: serviceExecutionRoleArn, immutable: true, compare: exact, from: code}
  - {path: serviceExecutionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceExecutionRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workerConfiguration, immutable: true, compare: exact, from: code}
  - {path: workerConfiguration, items: {max: 1}, from: schema}
  - {path: workerConfiguration.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: workerConfiguration.arn, required: true, mayBeEmpty: true, from: schema}
  - {path: workerConfiguration.revision, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workerConfiguration.revision, required: true, doubt: zero-value, from: schema}
  - {path: workerConfiguration.revision, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customplugin.kafkaconnect.aws.upbound.io}
spec:
  targets:
  - {group: kafkaconnect.aws.m.upbound.io, kind: CustomPlugin}
  - {group: kafkaconnect.aws.upbound.io, kind: CustomPlugin}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_mskconnect_custom_plugin
    client: sdk
    fields: [bucketArn, contentType, description, fileKey, location, name, objectVersion, region, s3, tags]
  rules:
  - {path: contentType, allowed: [JAR, ZIP], from: validator}
  - {path: contentType, immutable: true, compare: exact, from: code}
  - {path: contentType, required: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, items: {max: 1}, from: schema}
  - {path: location, required: true, from: schema}
  - {path: location.s3, items: {max: 1}, from: schema}
  - {path: location.s3, required: true, from: schema}
  - {path: location.s3.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: location.s3.bucketArn, required: true, mayBeEmpty: true, from: schema}
  - {path: location.s3.fileKey, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workerconfiguration.kafkaconnect.aws.upbound.io}
spec:
  targets:
  - {group: kafkaconnect.aws.m.upbound.io, kind: WorkerConfiguration}
  - {group: kafkaconnect.aws.upbound.io, kind: WorkerConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_mskconnect_worker_configuration
    client: sdk
    fields: [description, name, propertiesFileContent, region, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: propertiesFileContent, immutable: true, severity: warning, from: code}
  - {path: propertiesFileContent, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
