# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-mskconnect-connector}
spec:
  targets:
  - {pulumi: 'aws:mskconnect:Connector'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_mskconnect_connector
    client: cli
    fields: [apacheKafkaCluster, arn, authenticationType, autoscaling, bootstrapServers, bucket, capacity, cloudwatchLogs, connectorConfiguration, cpuUtilizationPercentage, customPlugin, deliveryStream, description, enabled, encryptionType, firehose, kafkaCluster, kafkaClusterClientAuthentication, kafkaClusterEncryptionInTransit, kafkaconnectVersion, logDelivery, logGroup, maxWorkerCount, mcuCount, minWorkerCount, name, plugins, prefix, provisionedCapacity, region, revision, s3, scaleInPolicy, scaleOutPolicy, securityGroups, serviceExecutionRoleArn, subnets, tags, vpc, workerConfiguration, workerCount, workerLogDelivery]
  rules:
  - {path: capacity, exactlyOneOf: [autoscaling, provisionedCapacity], from: validator}
  - {path: capacity.autoscaling.maxWorkerCount, range: {min: 1, max: 10}, from: validator}
  - {path: capacity.autoscaling.mcuCount, allowed: [1, 2, 4, 8], from: validator}
  - {path: capacity.autoscaling.minWorkerCount, range: {min: 1, max: 10}, from: validator}
  - {path: capacity.autoscaling.scaleInPolicy.cpuUtilizationPercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: capacity.autoscaling.scaleOutPolicy.cpuUtilizationPercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: capacity.provisionedCapacity.mcuCount, allowed: [1, 2, 4, 8], from: validator}
  - {path: capacity.provisionedCapacity.workerCount, range: {min: 1, max: 10}, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kafkaCluster, immutable: true, compare: exact, from: code}
  - {path: kafkaClusterClientAuthentication, immutable: true, compare: exact, from: code}
  - {path: kafkaClusterClientAuthentication.authenticationType, allowed: [IAM, NONE], mayBeEmpty: false, from: validator}
  - {path: kafkaClusterEncryptionInTransit, immutable: true, compare: exact, from: code}
  - {path: kafkaClusterEncryptionInTransit.encryptionType, allowed: [PLAINTEXT, TLS], mayBeEmpty: false, from: validator}
  - {path: kafkaconnectVersion, immutable: true, compare: exact, from: code}
  - {path: logDelivery, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: plugins, immutable: true, compare: exact, listType: set, from: code}
  - {path: plugins, required: true, from: schema}
  - {path: plugins.customPlugin.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: plugins.customPlugin.revision, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serviceExecutionRoleArn, immutable: true, compare: exact, from: code}
  - {path: serviceExecutionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workerConfiguration, immutable: true, compare: exact, from: code}
  - {path: workerConfiguration.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: workerConfiguration.revision, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-mskconnect-customplugin}
spec:
  targets:
  - {pulumi: 'aws:mskconnect:CustomPlugin'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_mskconnect_custom_plugin
    client: cli
    fields: [bucketArn, contentType, description, fileKey, location, name, objectVersion, region, s3, tags]
  rules:
  - {path: contentType, allowed: [JAR, ZIP], from: validator}
  - {path: contentType, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location.s3.bucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-mskconnect-workerconfiguration}
spec:
  targets:
  - {pulumi: 'aws:mskconnect:WorkerConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_mskconnect_worker_configuration
    client: cli
    fields: [description, name, propertiesFileContent, region, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: propertiesFileContent, immutable: true, severity: warning, from: code}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
