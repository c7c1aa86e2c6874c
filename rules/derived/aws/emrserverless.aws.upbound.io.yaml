# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: application.emrserverless.aws.upbound.io}
spec:
  targets:
  - {group: emrserverless.aws.m.upbound.io, kind: Application}
  - {group: emrserverless.aws.upbound.io, kind: Application}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_emrserverless_application
    client: sdk
    fields: [architecture, autoStartConfiguration, autoStopConfiguration, classification, cloudwatchLoggingConfiguration, cpu, disk, enabled, encryptionKeyArn, idleTimeoutMinutes, imageConfiguration, imageUri, initialCapacity, initialCapacityConfig, initialCapacityType, interactiveConfiguration, jobLevelCostAllocationConfiguration, livyEndpointEnabled, logGroupName, logStreamNamePrefix, logTypes, logUri, managedPersistenceMonitoringConfiguration, maxConcurrentRuns, maximumCapacity, memory, monitoringConfiguration, name, networkConfiguration, prometheusMonitoringConfiguration, properties, queueTimeoutMinutes, region, releaseLabel, remoteWriteUrl, runtimeConfiguration, s3MonitoringConfiguration, schedulerConfiguration, securityGroupIds, studioEnabled, subnetIds, tags, type, values, workerConfiguration, workerCount]
  rules:
  - {path: architecture, allowed: [ARM64, X86_64], mayBeEmpty: false, from: validator}
  - {path: autoStartConfiguration, items: {max: 1}, from: schema}
  - {path: autoStopConfiguration, items: {max: 1}, from: schema}
  - {path: autoStopConfiguration.idleTimeoutMinutes, range: {min: 1, max: 10080}, witness: botocore 1.45.8, from: validator}
  - {path: autoStopConfiguration.idleTimeoutMinutes, wholeNumber: true, from: validator}
  - {path: imageConfiguration, items: {max: 1}, from: schema}
  - {path: imageConfiguration.imageUri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageConfiguration.imageUri, required: true, mayBeEmpty: true, from: schema}
  - {path: initialCapacity.initialCapacityConfig, items: {max: 1}, from: schema}
  - {path: initialCapacity.initialCapacityConfig.workerConfiguration, items: {max: 1}, from: schema}
  - {path: initialCapacity.initialCapacityConfig.workerConfiguration.cpu, required: true, mayBeEmpty: true, from: schema}
  - {path: initialCapacity.initialCapacityConfig.workerConfiguration.memory, required: true, mayBeEmpty: true, from: schema}
  - {path: initialCapacity.initialCapacityConfig.workerCount, range: {min: 1, max: 1000000}, from: validator}
  - {path: initialCapacity.initialCapacityConfig.workerCount, required: true, from: schema}
  - {path: initialCapacity.initialCapacityConfig.workerCount, wholeNumber: true, from: validator}
  - {path: initialCapacity.initialCapacityType, required: true, mayBeEmpty: true, from: schema}
  - {path: interactiveConfiguration, items: {max: 1}, from: schema}
  - {path: jobLevelCostAllocationConfiguration, items: {max: 1}, from: schema}
  - {path: maximumCapacity, items: {max: 1}, from: schema}
  - {path: maximumCapacity.cpu, length: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maximumCapacity.cpu, required: true, mayBeEmpty: true, from: schema}
  - {path: maximumCapacity.disk, length: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maximumCapacity.memory, length: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maximumCapacity.memory, required: true, mayBeEmpty: true, from: schema}
  - {path: monitoringConfiguration, items: {max: 1}, from: schema}
  - {path: monitoringConfiguration.cloudwatchLoggingConfiguration, items: {max: 1}, from: schema}
  - {path: monitoringConfiguration.cloudwatchLoggingConfiguration.enabled, required: true, doubt: zero-value, from: schema}
  - {path: monitoringConfiguration.cloudwatchLoggingConfiguration.encryptionKeyArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringConfiguration.cloudwatchLoggingConfiguration.encryptionKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: monitoringConfiguration.cloudwatchLoggingConfiguration.logGroupName, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitoringConfiguration.cloudwatchLoggingConfiguration.logStreamNamePrefix, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitoringConfiguration.cloudwatchLoggingConfiguration.logTypes.name, required: true, mayBeEmpty: true, from: schema}
  - {path: monitoringConfiguration.cloudwatchLoggingConfiguration.logTypes.values, allowed: [STDOUT, STDERR, HIVE_LOG, TEZ_AM, SYSTEM_LOGS], ignoreCase: true, from: description}
  - {path: monitoringConfiguration.cloudwatchLoggingConfiguration.logTypes.values, required: true, mayBeEmpty: true, from: schema}
  - {path: monitoringConfiguration.managedPersistenceMonitoringConfiguration, items: {max: 1}, from: schema}
  - {path: monitoringConfiguration.managedPersistenceMonitoringConfiguration.encryptionKeyArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringConfiguration.managedPersistenceMonitoringConfiguration.encryptionKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: monitoringConfiguration.prometheusMonitoringConfiguration, items: {max: 1}, from: schema}
  - {path: monitoringConfiguration.prometheusMonitoringConfiguration.remoteWriteUrl, length: {max: 10280}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringConfiguration.s3MonitoringConfiguration, items: {max: 1}, from: schema}
  - {path: monitoringConfiguration.s3MonitoringConfiguration.encryptionKeyArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringConfiguration.s3MonitoringConfiguration.encryptionKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: monitoringConfiguration.s3MonitoringConfiguration.logUri, length: {max: 10280}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: networkConfiguration, items: {max: 1}, from: schema}
  - {path: networkConfiguration.securityGroupIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: networkConfiguration.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.subnetIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: networkConfiguration.subnetIds, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.subnetIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: releaseLabel, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: releaseLabel, required: true, mayBeEmpty: true, from: schema}
  - {path: runtimeConfiguration, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: runtimeConfiguration.classification, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: runtimeConfiguration.classification, required: true, mayBeEmpty: true, from: schema}
  - {path: runtimeConfiguration.properties, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: runtimeConfiguration.properties, keys: true, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: 'runtimeConfiguration.properties.*', length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: schedulerConfiguration, items: {max: 1}, from: schema}
  - {path: schedulerConfiguration.maxConcurrentRuns, range: {min: 1, max: 1000}, from: validator}
  - {path: schedulerConfiguration.maxConcurrentRuns, wholeNumber: true, from: validator}
  - {path: schedulerConfiguration.queueTimeoutMinutes, range: {min: 15, max: 720}, from: validator}
  - {path: schedulerConfiguration.queueTimeoutMinutes, wholeNumber: true, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, immutable: true, severity: warning, from: code}
  - {path: type, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
