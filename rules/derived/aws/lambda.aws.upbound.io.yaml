# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: alias.lambda.aws.upbound.io}
spec:
  targets:
  - {group: lambda.aws.m.upbound.io, kind: Alias}
  - {group: lambda.aws.upbound.io, kind: Alias}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_alias
    identifier: name
    client: sdk
    fields: [additionalVersionWeights, description, functionName, functionVersion, region, routingConfig]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: functionName, immutable: true, severity: warning, from: code}
  - {path: functionName, length: {max: 140}, witness: botocore 1.45.8, from: model}
  - {path: functionName, required: true, mayBeEmpty: true, from: schema}
  - {path: functionVersion, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: functionVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: routingConfig, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: codesigningconfig.lambda.aws.upbound.io}
spec:
  targets:
  - {group: lambda.aws.m.upbound.io, kind: CodeSigningConfig}
  - {group: lambda.aws.upbound.io, kind: CodeSigningConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_code_signing_config
    client: sdk
    fields: [allowedPublishers, description, policies, region, signingProfileVersionArns, tags, untrustedArtifactOnDeployment]
  rules:
  - {path: allowedPublishers, items: {max: 1}, from: schema}
  - {path: allowedPublishers, required: true, from: schema}
  - {path: allowedPublishers.signingProfileVersionArns, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: allowedPublishers.signingProfileVersionArns, length: {max: 10000}, witness: botocore 1.45.8, from: model}
  - {path: allowedPublishers.signingProfileVersionArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: allowedPublishers.signingProfileVersionArns, required: true, from: schema}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policies, items: {max: 1}, from: schema}
  - {path: policies.untrustedArtifactOnDeployment, allowed: [Enforce, Warn], from: validator}
  - {path: policies.untrustedArtifactOnDeployment, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventsourcemapping.lambda.aws.upbound.io}
spec:
  targets:
  - {group: lambda.aws.m.upbound.io, kind: EventSourceMapping}
  - {group: lambda.aws.upbound.io, kind: EventSourceMapping}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_event_source_mapping
    client: sdk
    fields: [accessConfig, amazonManagedKafkaEventSourceConfig, attribute, batchSize, bisectBatchOnFunctionError, collectionName, consumerGroupId, databaseName, destinationArn, destinationConfig, documentDbEventSourceConfig, enabled, endpoints, eventRecordFormat, eventSourceArn, filter, filterCriteria, fullDocument, functionName, functionResponseTypes, kmsKeyArn, maximumBatchingWindowInSeconds, maximumConcurrency, maximumPollers, maximumRecordAgeInSeconds, maximumRetryAttempts, metrics, metricsConfig, minimumPollers, onFailure, parallelizationFactor, pattern, pollerGroupName, provisionedPollerConfig, queues, region, scalingConfig, schemaRegistryConfig, schemaRegistryUri, schemaValidationConfig, selfManagedEventSource, selfManagedKafkaEventSourceConfig, sourceAccessConfiguration, startingPosition, startingPositionTimestamp, tags, topics, tumblingWindowInSeconds, type, uri, useResourceTimeoutForPropagation]
  rules:
  - {exactlyOneOf: [eventSourceArn, selfManagedEventSource], when: {useResourceTimeoutForPropagation: {set: false}}, from: validator}
  - {path: amazonManagedKafkaEventSourceConfig, forbids: [selfManagedEventSource], from: validator}
  - {path: amazonManagedKafkaEventSourceConfig, immutable: true, compare: exact, from: code}
  - {path: amazonManagedKafkaEventSourceConfig, items: {max: 1}, from: schema}
  - {path: amazonManagedKafkaEventSourceConfig.consumerGroupId, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig, items: {max: 1}, from: schema}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfig, items: {max: 2}, witness: cfn-lint 1.64.0, from: model}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfig.type, allowed: [BASIC_AUTH, CLIENT_CERTIFICATE_TLS_AUTH, SERVER_ROOT_CA_CERTIFICATE], mayBeEmpty: false, from: validator}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfig.uri, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfig.uri, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.eventRecordFormat, allowed: [JSON, SOURCE], mayBeEmpty: false, from: validator}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.schemaRegistryUri, length: {max: 10000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.schemaValidationConfig, items: {max: 2}, witness: cfn-lint 1.64.0, from: model}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.schemaValidationConfig.attribute, allowed: [KEY, VALUE], mayBeEmpty: false, from: validator}
  - {path: batchSize, range: {min: 1, max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: batchSize, wholeNumber: true, from: validator}
  - {path: destinationConfig, items: {max: 1}, from: schema}
  - {path: destinationConfig.onFailure, items: {max: 1}, from: schema}
  - {path: destinationConfig.onFailure.destinationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: documentDbEventSourceConfig, items: {max: 1}, from: schema}
  - {path: documentDbEventSourceConfig.collectionName, length: {max: 57}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: documentDbEventSourceConfig.databaseName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: documentDbEventSourceConfig.databaseName, required: true, mayBeEmpty: true, from: schema}
  - {path: documentDbEventSourceConfig.fullDocument, allowed: [Default, UpdateLookup], mayBeEmpty: false, from: validator}
  - {path: eventSourceArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventSourceArn, length: {max: 10000}, witness: botocore 1.45.8, from: model}
  - {path: filterCriteria, items: {max: 1}, from: schema}
  - {path: filterCriteria.filter, items: {max: 10}, doubt: wider-model, from: schema}
  - {path: filterCriteria.filter.pattern, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: functionName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: functionName, required: true, mayBeEmpty: true, from: schema}
  - {path: functionResponseTypes, allowed: [ReportBatchItemFailures], from: validator}
  - {path: functionResponseTypes, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, length: {max: 10000}, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: maximumBatchingWindowInSeconds, range: {min: 0, max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maximumBatchingWindowInSeconds, wholeNumber: true, from: validator}
  - {path: maximumRecordAgeInSeconds, range: {min: -1, max: 604800}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maximumRecordAgeInSeconds, wholeNumber: true, from: validator}
  - {path: maximumRetryAttempts, range: {min: -1, max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maximumRetryAttempts, wholeNumber: true, from: validator}
  - {path: metricsConfig, items: {max: 1}, from: schema}
  - {path: metricsConfig.metrics, allowed: [ErrorCount, EventCount, KafkaMetrics], from: validator}
  - {path: metricsConfig.metrics, required: true, from: schema}
  - {path: parallelizationFactor, range: {min: 1, max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parallelizationFactor, wholeNumber: true, from: validator}
  - {path: provisionedPollerConfig, items: {max: 1}, from: schema}
  - {path: provisionedPollerConfig.maximumPollers, range: {min: 1, max: 2000}, doubt: wider-model, from: validator}
  - {path: provisionedPollerConfig.maximumPollers, wholeNumber: true, from: validator}
  - {path: provisionedPollerConfig.minimumPollers, range: {min: 1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: provisionedPollerConfig.minimumPollers, wholeNumber: true, from: validator}
  - {path: provisionedPollerConfig.pollerGroupName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: queues, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: queues, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: queues, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scalingConfig, items: {max: 1}, from: schema}
  - {path: scalingConfig.maximumConcurrency, range: {min: 2}, from: validator}
  - {path: scalingConfig.maximumConcurrency, wholeNumber: true, from: validator}
  - {path: selfManagedEventSource, items: {max: 1}, from: schema}
  - {path: selfManagedEventSource.endpoints, entries: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: selfManagedEventSource.endpoints, immutable: true, severity: warning, from: code}
  - {path: selfManagedEventSource.endpoints, required: true, from: schema}
  - {path: selfManagedKafkaEventSourceConfig, forbids: [amazonManagedKafkaEventSourceConfig], from: validator}
  - {path: selfManagedKafkaEventSourceConfig, forbids: [eventSourceArn], from: validator}
  - {path: selfManagedKafkaEventSourceConfig, immutable: true, compare: exact, from: code}
  - {path: selfManagedKafkaEventSourceConfig, items: {max: 1}, from: schema}
  - {path: selfManagedKafkaEventSourceConfig.consumerGroupId, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig, items: {max: 1}, from: schema}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfig, items: {max: 2}, witness: cfn-lint 1.64.0, from: model}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfig.type, allowed: [BASIC_AUTH, CLIENT_CERTIFICATE_TLS_AUTH, SERVER_ROOT_CA_CERTIFICATE], mayBeEmpty: false, from: validator}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfig.uri, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfig.uri, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.eventRecordFormat, allowed: [JSON, SOURCE], mayBeEmpty: false, from: validator}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.schemaRegistryUri, length: {max: 10000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.schemaValidationConfig, items: {max: 2}, witness: cfn-lint 1.64.0, from: model}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.schemaValidationConfig.attribute, allowed: [KEY, VALUE], mayBeEmpty: false, from: validator}
  - {path: sourceAccessConfiguration, items: {max: 22}, doubt: wider-model, from: schema}
  - {path: sourceAccessConfiguration.type, allowed: [BASIC_AUTH, CLIENT_CERTIFICATE_TLS_AUTH, SASL_SCRAM_256_AUTH, SASL_SCRAM_512_AUTH, SERVER_ROOT_CA_CERTIFICATE, VIRTUAL_HOST, VPC_SECURITY_GROUP, VPC_SUBNET], from: validator}
  - {path: sourceAccessConfiguration.type, required: true, from: schema}
  - {path: sourceAccessConfiguration.uri, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceAccessConfiguration.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: startingPosition, allowed: [AT_TIMESTAMP, LATEST, TRIM_HORIZON], mayBeEmpty: false, from: validator}
  - {path: startingPosition, immutable: true, compare: exact, computed: false, from: code}
  - {path: startingPositionTimestamp, format: date-time, mayBeEmpty: false, from: validator}
  - {path: startingPositionTimestamp, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: topics, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: topics, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: topics, length: {max: 249}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tumblingWindowInSeconds, range: {min: 0, max: 900}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tumblingWindowInSeconds, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: function.lambda.aws.upbound.io}
spec:
  targets:
  - {group: lambda.aws.m.upbound.io, kind: Function}
  - {group: lambda.aws.upbound.io, kind: Function}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_function
    identifier: function_name
    client: sdk
    fields: [applicationLogLevel, applyOn, architectures, arn, capacityProviderArn, capacityProviderConfig, codeSha256, codeSigningConfigArn, command, deadLetterConfig, description, durableConfig, entryPoint, environment, ephemeralStorage, executionEnvironmentMemoryGibPerVcpu, executionTimeout, fileSystemConfig, handler, imageConfig, imageUri, ipv6AllowedForDualStack, kmsKeyArn, lambdaManagedInstancesCapacityProviderConfig, layers, localMountPath, logFormat, logGroup, loggingConfig, memorySize, mode, packageType, perExecutionEnvironmentMaxConcurrency, publish, publishTo, region, replaceSecurityGroupsOnDestroy, replacementSecurityGroupIds, reservedConcurrentExecutions, retentionPeriod, role, runtime, s3Bucket, s3Key, s3ObjectVersion, securityGroupIds, size, skipDestroy, snapStart, sourceCodeHash, sourceKmsKeyArn, subnetIds, systemLogLevel, tags, targetArn, tenancyConfig, tenantIsolationMode, timeout, tracingConfig, useResourceTimeoutForPropagation, variables, vpcConfig, workingDirectory]
  rules:
  - {exactlyOneOf: [imageUri, s3Bucket], when: {useResourceTimeoutForPropagation: {set: false}}, from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 140}, witness: botocore 1.45.8, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]([a-zA-Z0-9:_-]*[a-zA-Z0-9_-])?$', from: trial}
  - {path: architectures, allowed: [arm64, x86_64], from: validator}
  - {path: architectures, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: capacityProviderConfig, items: {max: 1}, from: schema}
  - {path: capacityProviderConfig.lambdaManagedInstancesCapacityProviderConfig, items: {max: 1}, from: schema}
  - {path: capacityProviderConfig.lambdaManagedInstancesCapacityProviderConfig, required: true, from: schema}
  - {path: capacityProviderConfig.lambdaManagedInstancesCapacityProviderConfig.capacityProviderArn, length: {max: 140}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: capacityProviderConfig.lambdaManagedInstancesCapacityProviderConfig.capacityProviderArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: capacityProviderConfig.lambdaManagedInstancesCapacityProviderConfig.capacityProviderArn, required: true, mayBeEmpty: true, from: schema}
  - {path: capacityProviderConfig.lambdaManagedInstancesCapacityProviderConfig.executionEnvironmentMemoryGibPerVcpu, range: {min: 2, max: 8}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: capacityProviderConfig.lambdaManagedInstancesCapacityProviderConfig.perExecutionEnvironmentMaxConcurrency, range: {min: 1, max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: capacityProviderConfig.lambdaManagedInstancesCapacityProviderConfig.perExecutionEnvironmentMaxConcurrency, wholeNumber: true, from: validator}
  - {path: codeSigningConfigArn, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: codeSigningConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: deadLetterConfig, items: {max: 1}, from: schema}
  - {path: deadLetterConfig.targetArn, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: deadLetterConfig.targetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: deadLetterConfig.targetArn, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: durableConfig, items: {max: 1}, from: schema}
  - {path: durableConfig.executionTimeout, range: {min: 1, max: 31622400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: durableConfig.executionTimeout, required: true, from: schema}
  - {path: durableConfig.executionTimeout, wholeNumber: true, from: validator}
  - {path: durableConfig.retentionPeriod, range: {min: 1, max: 90}, from: validator}
  - {path: durableConfig.retentionPeriod, wholeNumber: true, from: validator}
  - {path: environment, items: {max: 1}, from: schema}
  - {path: ephemeralStorage, items: {max: 1}, from: schema}
  - {path: ephemeralStorage.size, range: {min: 512, max: 10240}, doubt: wider-model, from: validator}
  - {path: ephemeralStorage.size, wholeNumber: true, from: validator}
  - {path: fileSystemConfig, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: fileSystemConfig.arn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: fileSystemConfig.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: fileSystemConfig.arn, required: true, mayBeEmpty: true, from: schema}
  - {path: fileSystemConfig.localMountPath, length: {max: 160}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: fileSystemConfig.localMountPath, required: true, from: schema}
  - {path: handler, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: imageConfig, items: {max: 1}, from: schema}
  - {path: imageConfig.command, items: {max: 1500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageConfig.entryPoint, items: {max: 1500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageConfig.workingDirectory, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: layers, items: {max: 5}, witness: cfn-lint 1.64.0, from: validator}
  - {path: layers, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: layers, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loggingConfig, items: {max: 1}, from: schema}
  - {path: loggingConfig.applicationLogLevel, allowed: [DEBUG, ERROR, FATAL, INFO, TRACE, WARN], mayBeEmpty: false, from: validator}
  - {path: loggingConfig.logFormat, allowed: [JSON, Text], from: validator}
  - {path: loggingConfig.logFormat, required: true, from: schema}
  - {path: loggingConfig.logGroup, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: loggingConfig.logGroup, pattern: '^[a-zA-Z0-9#./_-]+$', from: trial}
  - {path: loggingConfig.systemLogLevel, allowed: [DEBUG, INFO, WARN], mayBeEmpty: false, from: validator}
  - {path: memorySize, range: {min: 128, max: 32768}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: memorySize, wholeNumber: true, from: validator}
  - {path: packageType, allowed: [Image, Zip], mayBeEmpty: false, from: validator}
  - {path: packageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: publishTo, allowed: [LATEST_PUBLISHED], mayBeEmpty: false, from: validator}
  - {path: replacementSecurityGroupIds, requires: [replaceSecurityGroupsOnDestroy], from: validator}
  - {path: reservedConcurrentExecutions, range: {min: -1}, from: validator}
  - {path: reservedConcurrentExecutions, wholeNumber: true, from: validator}
  - {path: role, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: role, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: runtime, allowed: [dotnet10, dotnet6, dotnet8, dotnetcore1.0, dotnetcore2.0, dotnetcore2.1, dotnetcore3.1, go1.x, java11, java17, java21, java25, java8, java8.al2, nodejs, nodejs10.x, nodejs12.x, nodejs14.x, nodejs16.x, nodejs18.x, nodejs20.x, nodejs22.x, nodejs24.x, nodejs4.3, nodejs4.3-edge, nodejs6.10, nodejs8.10, provided, provided.al2, provided.al2023, python2.7, python3.10, python3.11, python3.12, python3.13, python3.14, python3.6, python3.7, python3.8, python3.9, ruby2.5, ruby2.7, ruby3.2, ruby3.3, ruby3.4, ruby4.0], mayBeEmpty: false, from: validator}
  - {path: s3Bucket, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: s3Bucket, requires: [s3Key], from: validator}
  - {path: s3Key, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: s3Key, requires: [s3Bucket], from: validator}
  - {path: s3ObjectVersion, forbids: [imageUri], from: validator}
  - {path: s3ObjectVersion, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: snapStart, items: {max: 1}, from: schema}
  - {path: snapStart.applyOn, allowed: [None, PublishedVersions], from: validator}
  - {path: snapStart.applyOn, required: true, from: schema}
  - {path: sourceKmsKeyArn, forbids: [imageUri], from: validator}
  - {path: sourceKmsKeyArn, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceKmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tenancyConfig, items: {max: 1}, from: schema}
  - {path: tenancyConfig.tenantIsolationMode, allowed: [PER_TENANT], from: validator}
  - {path: tenancyConfig.tenantIsolationMode, required: true, from: schema}
  - {path: timeout, range: {min: 1, max: 900}, doubt: wider-model, from: validator}
  - {path: timeout, wholeNumber: true, from: validator}
  - {path: tracingConfig, items: {max: 1}, from: schema}
  - {path: tracingConfig.mode, allowed: [Active, PassThrough], from: validator}
  - {path: tracingConfig.mode, required: true, from: schema}
  - {path: vpcConfig, items: {max: 1}, from: schema}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.securityGroupIds, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.securityGroupIds, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcConfig.subnetIds, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.subnetIds, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.subnetIds, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: functioneventinvokeconfig.lambda.aws.upbound.io}
spec:
  targets:
  - {group: lambda.aws.m.upbound.io, kind: FunctionEventInvokeConfig}
  - {group: lambda.aws.upbound.io, kind: FunctionEventInvokeConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_function_event_invoke_config
    client: sdk
    fields: [destination, destinationConfig, functionName, maximumEventAgeInSeconds, maximumRetryAttempts, onFailure, onSuccess, qualifier, region]
  rules:
  - {path: destinationConfig, items: {max: 1}, from: schema}
  - {path: destinationConfig.onFailure, items: {max: 1}, from: schema}
  - {path: destinationConfig.onFailure.destination, length: {max: 350}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: destinationConfig.onFailure.destination, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: destinationConfig.onFailure.destination, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationConfig.onSuccess, items: {max: 1}, from: schema}
  - {path: destinationConfig.onSuccess.destination, length: {max: 350}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: destinationConfig.onSuccess.destination, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: destinationConfig.onSuccess.destination, required: true, mayBeEmpty: true, from: schema}
  - {path: functionName, immutable: true, compare: exact, from: code}
  - {path: functionName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: functionName, required: true, from: schema}
  - {path: maximumEventAgeInSeconds, range: {min: 60, max: 21600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maximumEventAgeInSeconds, wholeNumber: true, from: validator}
  - {path: maximumRetryAttempts, range: {min: 0, max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maximumRetryAttempts, wholeNumber: true, from: validator}
  - {path: qualifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: qualifier, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: functionurl.lambda.aws.upbound.io}
spec:
  targets:
  - {group: lambda.aws.m.upbound.io, kind: FunctionURL}
  - {group: lambda.aws.upbound.io, kind: FunctionURL}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_function_url
    client: sdk
    fields: [allowCredentials, allowHeaders, allowMethods, allowOrigins, authorizationType, cors, exposeHeaders, functionName, invokeMode, maxAge, qualifier, region]
  rules:
  - {path: authorizationType, allowed: [AWS_IAM, NONE], from: validator}
  - {path: authorizationType, required: true, from: schema}
  - {path: cors, items: {max: 1}, from: schema}
  - {path: cors.allowHeaders, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cors.allowHeaders, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cors.allowMethods, items: {max: 6}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cors.allowMethods, length: {max: 6}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: cors.allowOrigins, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cors.allowOrigins, length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cors.exposeHeaders, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cors.exposeHeaders, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cors.maxAge, range: {max: 86400}, from: validator}
  - {path: cors.maxAge, wholeNumber: true, from: validator}
  - {path: functionName, immutable: true, severity: warning, from: code}
  - {path: functionName, length: {max: 140}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: functionName, required: true, mayBeEmpty: true, from: schema}
  - {path: invokeMode, allowed: [BUFFERED, RESPONSE_STREAM], mayBeEmpty: false, from: validator}
  - {path: qualifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: qualifier, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: invocation.lambda.aws.upbound.io}
spec:
  targets:
  - {group: lambda.aws.m.upbound.io, kind: Invocation}
  - {group: lambda.aws.upbound.io, kind: Invocation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lambda_invocation
    client: sdk
    fields: [functionName, input, lifecycleScope, qualifier, region, tenantId, terraformKey, triggers]
  rules:
  - {path: functionName, immutable: true, compare: exact, from: code}
  - {path: functionName, required: true, mayBeEmpty: true, from: schema}
  - {path: input, format: json, from: validator}
  - {path: input, required: true, mayBeEmpty: true, from: schema}
  - {path: lifecycleScope, allowed: [CREATE_ONLY, CRUD], mayBeEmpty: false, from: validator}
  - {path: qualifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: triggers, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: layerversion.lambda.aws.upbound.io}
spec:
  targets:
  - {group: lambda.aws.m.upbound.io, kind: LayerVersion}
  - {group: lambda.aws.upbound.io, kind: LayerVersion}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_layer_version
    client: sdk
    fields: [compatibleArchitectures, compatibleRuntimes, description, filename, layerName, licenseInfo, region, s3Bucket, s3Key, s3ObjectVersion, skipDestroy, sourceCodeHash]
  rules:
  - {path: compatibleArchitectures, allowed: [arm64, x86_64], from: validator}
  - {path: compatibleArchitectures, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: compatibleArchitectures, items: {max: 2}, witness: cfn-lint 1.64.0, from: validator}
  - {path: compatibleRuntimes, allowed: [dotnet10, dotnet6, dotnet8, dotnetcore1.0, dotnetcore2.0, dotnetcore2.1, dotnetcore3.1, go1.x, java11, java17, java21, java25, java8, java8.al2, nodejs, nodejs10.x, nodejs12.x, nodejs14.x, nodejs16.x, nodejs18.x, nodejs20.x, nodejs22.x, nodejs24.x, nodejs4.3, nodejs4.3-edge, nodejs6.10, nodejs8.10, provided, provided.al2, provided.al2023, python2.7, python3.10, python3.11, python3.12, python3.13, python3.14, python3.6, python3.7, python3.8, python3.9, ruby2.5, ruby2.7, ruby3.2, ruby3.3, ruby3.4, ruby4.0], from: validator}
  - {path: compatibleRuntimes, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: compatibleRuntimes, items: {max: 15}, witness: cfn-lint 1.64.0, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: filename, forbids: [s3Bucket], from: validator}
  - {path: filename, immutable: true, severity: warning, from: code}
  - {path: layerName, immutable: true, compare: exact, from: code}
  - {path: layerName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: layerName, required: true, mayBeEmpty: true, from: schema}
  - {path: licenseInfo, immutable: true, compare: exact, computed: false, from: code}
  - {path: licenseInfo, length: {max: 512}, witness: cfn-lint 1.64.0, from: validator}
  - {path: s3Bucket, immutable: true, severity: warning, from: code}
  - {path: s3Bucket, length: {min: 3, max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: s3Key, forbids: [filename], from: validator}
  - {path: s3Key, immutable: true, severity: warning, from: code}
  - {path: s3Key, length: {max: 1024}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: s3ObjectVersion, forbids: [filename], from: validator}
  - {path: s3ObjectVersion, immutable: true, severity: warning, from: code}
  - {path: s3ObjectVersion, length: {max: 1024}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: skipDestroy, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceCodeHash, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: layerversionpermission.lambda.aws.upbound.io}
spec:
  targets:
  - {group: lambda.aws.m.upbound.io, kind: LayerVersionPermission}
  - {group: lambda.aws.upbound.io, kind: LayerVersionPermission}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_layer_version_permission
    client: sdk
    fields: [action, layerName, organizationId, principal, region, skipDestroy, statementId, versionNumber]
  rules:
  - {path: action, immutable: true, compare: exact, from: code}
  - {path: action, length: {max: 22}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action, required: true, mayBeEmpty: true, from: schema}
  - {path: layerName, immutable: true, compare: exact, from: code}
  - {path: layerName, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: layerName, required: true, mayBeEmpty: true, from: schema}
  - {path: organizationId, immutable: true, compare: exact, computed: false, from: code}
  - {path: organizationId, length: {max: 34}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: principal, immutable: true, compare: exact, from: code}
  - {path: principal, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: principal, required: true, mayBeEmpty: true, from: schema}
  - {path: skipDestroy, immutable: true, compare: exact, computed: false, from: code}
  - {path: statementId, immutable: true, compare: exact, from: code}
  - {path: statementId, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: statementId, required: true, mayBeEmpty: true, from: schema}
  - {path: versionNumber, immutable: true, compare: exact, from: code}
  - {path: versionNumber, required: true, from: schema}
  - {path: versionNumber, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: permission.lambda.aws.upbound.io}
spec:
  targets:
  - {group: lambda.aws.m.upbound.io, kind: Permission}
  - {group: lambda.aws.upbound.io, kind: Permission}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_permission
    client: sdk
    computed: [statementId, statementIdPrefix]
    fields: [action, eventSourceToken, functionName, functionUrlAuthType, invokedViaFunctionUrl, principal, principalOrgId, qualifier, region, sourceAccount, sourceArn, statementId, statementIdPrefix]
  rules:
  - {path: action, immutable: true, compare: exact, from: code}
  - {path: action, length: {max: 10000}, witness: botocore 1.45.8, from: model}
  - {path: action, required: true, from: schema}
  - {path: eventSourceToken, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventSourceToken, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventSourceToken, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: functionName, immutable: true, compare: exact, from: code}
  - {path: functionName, length: {max: 140}, doubt: wider-model, from: validator}
  - {path: functionName, pattern: '^[a-zA-Z0-9_-]([a-zA-Z0-9:_-]*[a-zA-Z0-9_-])?$', from: trial}
  - {path: functionName, required: true, from: schema}
  - {path: functionUrlAuthType, allowed: [AWS_IAM, NONE], mayBeEmpty: false, from: validator}
  - {path: functionUrlAuthType, immutable: true, compare: exact, computed: false, from: code}
  - {path: invokedViaFunctionUrl, immutable: true, compare: exact, computed: false, from: code}
  - {path: principal, immutable: true, compare: exact, from: code}
  - {path: principal, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: principal, required: true, mayBeEmpty: true, from: schema}
  - {path: principalOrgId, immutable: true, compare: exact, computed: false, from: code}
  - {path: principalOrgId, length: {min: 12, max: 34}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: qualifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: qualifier, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: qualifier, pattern: '^[a-zA-Z0-9$_-]+$', from: trial}
  - {path: sourceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceAccount, length: {max: 12}, witness: botocore 1.45.8, from: model}
  - {path: sourceAccount, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: sourceArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceArn, length: {max: 10000}, witness: botocore 1.45.8, from: model}
  - {path: sourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: statementId, forbids: [statementIdPrefix], from: validator}
  - {path: statementId, immutable: true, compare: exact, computed: true, from: code}
  - {path: statementId, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: statementId, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: statementIdPrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: statementIdPrefix, length: {max: 100}, mayBeEmpty: false, from: validator}
  - {path: statementIdPrefix, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: provisionedconcurrencyconfig.lambda.aws.upbound.io}
spec:
  targets:
  - {group: lambda.aws.m.upbound.io, kind: ProvisionedConcurrencyConfig}
  - {group: lambda.aws.upbound.io, kind: ProvisionedConcurrencyConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_provisioned_concurrency_config
    client: sdk
    fields: [functionName, provisionedConcurrentExecutions, qualifier, region, skipDestroy]
  rules:
  - {path: functionName, immutable: true, compare: exact, from: code}
  - {path: functionName, length: {max: 140}, witness: botocore 1.45.8, from: model}
  - {path: functionName, required: true, from: schema}
  - {path: provisionedConcurrentExecutions, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: provisionedConcurrentExecutions, required: true, from: schema}
  - {path: provisionedConcurrentExecutions, wholeNumber: true, from: validator}
  - {path: qualifier, immutable: true, compare: exact, from: code}
  - {path: qualifier, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: qualifier, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: runtimemanagementconfig.lambda.aws.upbound.io}
spec:
  targets:
  - {group: lambda.aws.m.upbound.io, kind: RuntimeManagementConfig}
  - {group: lambda.aws.upbound.io, kind: RuntimeManagementConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_runtime_management_config
    client: framework
    fields: [functionName, qualifier, region, runtimeVersionArn, updateRuntimeOn]
  rules:
  - {path: functionName, immutable: true, from: code}
  - {path: functionName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: functionName, required: true, mayBeEmpty: true, from: schema}
  - {path: qualifier, immutable: true, computed: false, from: code}
  - {path: qualifier, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: runtimeVersionArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: runtimeVersionArn, length: {min: 26, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: updateRuntimeOn, allowed: [Auto, FunctionUpdate, Manual], from: validator}
