# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-emrserverless-application}
spec:
  targets:
  - {pulumi: 'aws:emrserverless:Application'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_emrserverless_application
    client: cli
    fields: [architecture, autoStartConfiguration, autoStopConfiguration, classification, cloudwatchLoggingConfiguration, cpu, disk, enabled, encryptionKeyArn, idleTimeoutMinutes, imageConfiguration, imageUri, initialCapacities, initialCapacityConfig, initialCapacityType, interactiveConfiguration, jobLevelCostAllocationConfiguration, livyEndpointEnabled, logGroupName, logStreamNamePrefix, logTypes, logUri, managedPersistenceMonitoringConfiguration, maxConcurrentRuns, maximumCapacity, memory, monitoringConfiguration, name, networkConfiguration, prometheusMonitoringConfiguration, properties, queueTimeoutMinutes, region, releaseLabel, remoteWriteUrl, runtimeConfigurations, s3MonitoringConfiguration, schedulerConfiguration, securityGroupIds, studioEnabled, subnetIds, tags, type, values, workerConfiguration, workerCount]
  rules:
  - {path: architecture, allowed: [ARM64, X86_64], mayBeEmpty: false, from: validator}
  - {path: autoStopConfiguration.idleTimeoutMinutes, range: {min: 1, max: 10080}, witness: botocore 1.45.8, from: validator}
  - {path: imageConfiguration.imageUri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: initialCapacities.initialCapacityConfig.workerCount, range: {min: 1, max: 1000000}, from: validator}
  - {path: maximumCapacity.cpu, length: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maximumCapacity.disk, length: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maximumCapacity.memory, length: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringConfiguration.cloudwatchLoggingConfiguration.encryptionKeyArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringConfiguration.cloudwatchLoggingConfiguration.encryptionKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: monitoringConfiguration.cloudwatchLoggingConfiguration.logGroupName, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitoringConfiguration.cloudwatchLoggingConfiguration.logStreamNamePrefix, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitoringConfiguration.managedPersistenceMonitoringConfiguration.encryptionKeyArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringConfiguration.managedPersistenceMonitoringConfiguration.encryptionKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: monitoringConfiguration.prometheusMonitoringConfiguration.remoteWriteUrl, length: {max: 10280}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringConfiguration.s3MonitoringConfiguration.encryptionKeyArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringConfiguration.s3MonitoringConfiguration.encryptionKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: monitoringConfiguration.s3MonitoringConfiguration.logUri, length: {max: 10280}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: networkConfiguration.securityGroupIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: networkConfiguration.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.subnetIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: networkConfiguration.subnetIds, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.subnetIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: releaseLabel, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: runtimeConfigurations, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: runtimeConfigurations.classification, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: runtimeConfigurations.properties, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: runtimeConfigurations.properties, keys: true, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: 'runtimeConfigurations.properties.*', length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: schedulerConfiguration.maxConcurrentRuns, range: {min: 1, max: 1000}, from: validator}
  - {path: schedulerConfiguration.queueTimeoutMinutes, range: {min: 15, max: 720}, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, immutable: true, severity: warning, from: code}
  - {path: type, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
