# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lambda-alias}
spec:
  targets:
  - {pulumi: 'aws:lambda:Alias'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_alias
    client: cli
    fields: [additionalVersionWeights, description, functionName, functionVersion, name, region, routingConfig]
  rules:
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: functionName, immutable: true, severity: warning, from: code}
  - {path: functionName, length: {max: 140}, witness: botocore 1.45.8, from: model}
  - {path: functionVersion, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lambda-capacityprovider}
spec:
  targets:
  - {pulumi: 'aws:lambda:CapacityProvider'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_capacity_provider
    client: cli
    fields: [allowedInstanceTypes, architectures, capacityProviderOperatorRoleArn, capacityProviderScalingConfigs, create, delete, excludedInstanceTypes, instanceRequirements, kmsKeyArn, maxVcpuCount, name, permissionsConfig, predefinedMetricType, region, scalingMode, scalingPolicies, securityGroupIds, subnetIds, tags, targetValue, timeouts, update, vpcConfig]
  rules:
  - {path: capacityProviderScalingConfigs, items: {max: 1}, from: validator}
  - {path: capacityProviderScalingConfigs.maxVcpuCount, range: {min: 2, max: 15000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: capacityProviderScalingConfigs.scalingPolicies, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: capacityProviderScalingConfigs.scalingPolicies.targetValue, range: {min: 0, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceRequirements, items: {max: 1}, from: validator}
  - {path: instanceRequirements.allowedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceRequirements.allowedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceRequirements.architectures, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceRequirements.excludedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceRequirements.excludedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: kmsKeyArn, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 140}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: permissionsConfig, immutable: true, listType: ordered, from: code}
  - {path: permissionsConfig.capacityProviderOperatorRoleArn, format: arn, from: validator}
  - {path: permissionsConfig.capacityProviderOperatorRoleArn, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: vpcConfig, immutable: true, listType: ordered, from: code}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.securityGroupIds, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.subnetIds, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.subnetIds, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lambda-codesigningconfig}
spec:
  targets:
  - {pulumi: 'aws:lambda:CodeSigningConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_code_signing_config
    client: cli
    fields: [allowedPublishers, description, policies, region, signingProfileVersionArns, tags, untrustedArtifactOnDeployment]
  rules:
  - {path: allowedPublishers.signingProfileVersionArns, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: allowedPublishers.signingProfileVersionArns, length: {max: 10000}, witness: botocore 1.45.8, from: model}
  - {path: allowedPublishers.signingProfileVersionArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: allowedPublishers.signingProfileVersionArns, required: true, from: schema}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policies.untrustedArtifactOnDeployment, allowed: [Enforce, Warn], from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lambda-eventsourcemapping}
spec:
  targets:
  - {pulumi: 'aws:lambda:EventSourceMapping'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_event_source_mapping
    client: cli
    fields: [accessConfigs, amazonManagedKafkaEventSourceConfig, attribute, batchSize, bisectBatchOnFunctionError, collectionName, consumerGroupId, databaseName, destinationArn, destinationConfig, documentDbEventSourceConfig, enabled, endpoints, eventRecordFormat, eventSourceArn, filterCriteria, filters, fullDocument, functionName, functionResponseTypes, kmsKeyArn, maximumBatchingWindowInSeconds, maximumConcurrency, maximumPollers, maximumRecordAgeInSeconds, maximumRetryAttempts, metrics, metricsConfig, minimumPollers, onFailure, parallelizationFactor, pattern, pollerGroupName, provisionedPollerConfig, queues, region, scalingConfig, schemaRegistryConfig, schemaRegistryUri, schemaValidationConfigs, selfManagedEventSource, selfManagedKafkaEventSourceConfig, sourceAccessConfigurations, startingPosition, startingPositionTimestamp, tags, topics, tumblingWindowInSeconds, type, uri]
  rules:
  - {exactlyOneOf: [eventSourceArn, selfManagedEventSource], from: validator}
  - {path: amazonManagedKafkaEventSourceConfig, forbids: [selfManagedEventSource], from: validator}
  - {path: amazonManagedKafkaEventSourceConfig, immutable: true, compare: exact, from: code}
  - {path: amazonManagedKafkaEventSourceConfig.consumerGroupId, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfigs, items: {max: 2}, witness: cfn-lint 1.64.0, from: model}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfigs.type, allowed: [BASIC_AUTH, CLIENT_CERTIFICATE_TLS_AUTH, SERVER_ROOT_CA_CERTIFICATE], mayBeEmpty: false, from: validator}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfigs.uri, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfigs.uri, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.eventRecordFormat, allowed: [JSON, SOURCE], mayBeEmpty: false, from: validator}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.schemaRegistryUri, length: {max: 10000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.schemaValidationConfigs, items: {max: 2}, witness: cfn-lint 1.64.0, from: model}
  - {path: amazonManagedKafkaEventSourceConfig.schemaRegistryConfig.schemaValidationConfigs.attribute, allowed: [KEY, VALUE], mayBeEmpty: false, from: validator}
  - {path: batchSize, range: {min: 1, max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: documentDbEventSourceConfig.collectionName, length: {max: 57}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: documentDbEventSourceConfig.databaseName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: documentDbEventSourceConfig.fullDocument, allowed: [Default, UpdateLookup], mayBeEmpty: false, from: validator}
  - {path: eventSourceArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventSourceArn, length: {max: 10000}, witness: botocore 1.45.8, from: model}
  - {path: filterCriteria.filters, items: {max: 10}, from: schema}
  - {path: filterCriteria.filters.pattern, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: functionName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: functionResponseTypes, allowed: [ReportBatchItemFailures], from: validator}
  - {path: functionResponseTypes, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, length: {max: 10000}, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: maximumBatchingWindowInSeconds, range: {min: 0, max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maximumRecordAgeInSeconds, range: {min: -1, max: 604800}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maximumRetryAttempts, range: {min: -1, max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: metricsConfig.metrics, allowed: [ErrorCount, EventCount, KafkaMetrics], from: validator}
  - {path: metricsConfig.metrics, required: true, from: schema}
  - {path: parallelizationFactor, range: {min: 1, max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: provisionedPollerConfig.maximumPollers, range: {min: 1, max: 2000}, from: validator}
  - {path: provisionedPollerConfig.minimumPollers, range: {min: 1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: provisionedPollerConfig.pollerGroupName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: queues, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: queues, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scalingConfig.maximumConcurrency, range: {min: 2}, from: validator}
  - {path: selfManagedEventSource.endpoints, entries: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: selfManagedEventSource.endpoints, immutable: true, severity: warning, from: code}
  - {path: selfManagedKafkaEventSourceConfig, forbids: [amazonManagedKafkaEventSourceConfig], from: validator}
  - {path: selfManagedKafkaEventSourceConfig, forbids: [eventSourceArn], from: validator}
  - {path: selfManagedKafkaEventSourceConfig, immutable: true, compare: exact, from: code}
  - {path: selfManagedKafkaEventSourceConfig.consumerGroupId, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfigs, items: {max: 2}, witness: cfn-lint 1.64.0, from: model}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfigs.type, allowed: [BASIC_AUTH, CLIENT_CERTIFICATE_TLS_AUTH, SERVER_ROOT_CA_CERTIFICATE], mayBeEmpty: false, from: validator}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfigs.uri, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.accessConfigs.uri, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.eventRecordFormat, allowed: [JSON, SOURCE], mayBeEmpty: false, from: validator}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.schemaRegistryUri, length: {max: 10000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.schemaValidationConfigs, items: {max: 2}, witness: cfn-lint 1.64.0, from: model}
  - {path: selfManagedKafkaEventSourceConfig.schemaRegistryConfig.schemaValidationConfigs.attribute, allowed: [KEY, VALUE], mayBeEmpty: false, from: validator}
  - {path: sourceAccessConfigurations, items: {max: 22}, from: schema}
  - {path: sourceAccessConfigurations.type, allowed: [BASIC_AUTH, CLIENT_CERTIFICATE_TLS_AUTH, SASL_SCRAM_256_AUTH, SASL_SCRAM_512_AUTH, SERVER_ROOT_CA_CERTIFICATE, VIRTUAL_HOST, VPC_SECURITY_GROUP, VPC_SUBNET], from: validator}
  - {path: sourceAccessConfigurations.uri, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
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
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lambda-function}
spec:
  targets:
  - {pulumi: 'aws:lambda:Function'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_function
    client: cli
    fields: [applicationLogLevel, applyOn, architectures, arn, capacityProviderArn, capacityProviderConfig, code, codeSha256, codeSigningConfigArn, commands, deadLetterConfig, description, durableConfig, entryPoints, environment, ephemeralStorage, executionEnvironmentMemoryGibPerVcpu, executionTimeout, fileSystemConfig, handler, imageConfig, imageUri, ipv6AllowedForDualStack, kmsKeyArn, lambdaManagedInstancesCapacityProviderConfig, layers, localMountPath, logFormat, logGroup, loggingConfig, memorySize, mode, name, packageType, perExecutionEnvironmentMaxConcurrency, publish, publishTo, region, replaceSecurityGroupsOnDestroy, replacementSecurityGroupIds, reservedConcurrentExecutions, retentionPeriod, role, runtime, s3Bucket, s3Key, s3ObjectVersion, securityGroupIds, size, skipDestroy, snapStart, sourceCodeHash, sourceKmsKeyArn, subnetIds, systemLogLevel, tags, targetArn, tenancyConfig, tenantIsolationMode, timeout, tracingConfig, variables, vpcConfig, workingDirectory]
  rules:
  - {exactlyOneOf: [code, imageUri, s3Bucket], from: validator}
  - {path: architectures, allowed: [arm64, x86_64], from: validator}
  - {path: architectures, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: capacityProviderConfig.lambdaManagedInstancesCapacityProviderConfig.capacityProviderArn, length: {max: 140}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: capacityProviderConfig.lambdaManagedInstancesCapacityProviderConfig.capacityProviderArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: capacityProviderConfig.lambdaManagedInstancesCapacityProviderConfig.executionEnvironmentMemoryGibPerVcpu, range: {min: 2, max: 8}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: capacityProviderConfig.lambdaManagedInstancesCapacityProviderConfig.perExecutionEnvironmentMaxConcurrency, range: {min: 1, max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: codeSigningConfigArn, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: codeSigningConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: deadLetterConfig.targetArn, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: deadLetterConfig.targetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: durableConfig.executionTimeout, range: {min: 1, max: 31622400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: durableConfig.retentionPeriod, range: {min: 1, max: 90}, from: validator}
  - {path: ephemeralStorage.size, range: {min: 512, max: 10240}, from: validator}
  - {path: fileSystemConfig.arn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: fileSystemConfig.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: fileSystemConfig.localMountPath, length: {max: 160}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: handler, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: imageConfig.commands, items: {max: 1500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageConfig.entryPoints, items: {max: 1500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageConfig.workingDirectory, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: layers, items: {max: 5}, witness: cfn-lint 1.64.0, from: validator}
  - {path: layers, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: layers, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loggingConfig.applicationLogLevel, allowed: [DEBUG, ERROR, FATAL, INFO, TRACE, WARN], mayBeEmpty: false, from: validator}
  - {path: loggingConfig.logFormat, allowed: [JSON, Text], from: validator}
  - {path: loggingConfig.logGroup, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: loggingConfig.logGroup, pattern: '^[a-zA-Z0-9#./_-]+$', from: trial}
  - {path: loggingConfig.systemLogLevel, allowed: [DEBUG, INFO, WARN], mayBeEmpty: false, from: validator}
  - {path: memorySize, range: {min: 128, max: 32768}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 140}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]([a-zA-Z0-9:_-]*[a-zA-Z0-9_-])?$', from: trial}
  - {path: packageType, allowed: [Image, Zip], mayBeEmpty: false, from: validator}
  - {path: packageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: publishTo, allowed: [LATEST_PUBLISHED], mayBeEmpty: false, from: validator}
  - {path: replacementSecurityGroupIds, requires: [replaceSecurityGroupsOnDestroy], from: validator}
  - {path: reservedConcurrentExecutions, range: {min: -1}, from: validator}
  - {path: role, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: role, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: runtime, allowed: [dotnet10, dotnet6, dotnet8, dotnetcore1.0, dotnetcore2.0, dotnetcore2.1, dotnetcore3.1, go1.x, java11, java17, java21, java25, java8, java8.al2, nodejs, nodejs10.x, nodejs12.x, nodejs14.x, nodejs16.x, nodejs18.x, nodejs20.x, nodejs22.x, nodejs24.x, nodejs4.3, nodejs4.3-edge, nodejs6.10, nodejs8.10, provided, provided.al2, provided.al2023, python2.7, python3.10, python3.11, python3.12, python3.13, python3.14, python3.6, python3.7, python3.8, python3.9, ruby2.5, ruby2.7, ruby3.2, ruby3.3, ruby3.4, ruby4.0], mayBeEmpty: false, from: validator}
  - {path: s3Bucket, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: s3Bucket, requires: [s3Key], from: validator}
  - {path: s3Key, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: s3Key, requires: [s3Bucket], from: validator}
  - {path: s3ObjectVersion, forbids: [code], from: validator}
  - {path: s3ObjectVersion, forbids: [imageUri], from: validator}
  - {path: s3ObjectVersion, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: snapStart.applyOn, allowed: [None, PublishedVersions], from: validator}
  - {path: sourceKmsKeyArn, forbids: [imageUri], from: validator}
  - {path: sourceKmsKeyArn, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceKmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tenancyConfig.tenantIsolationMode, allowed: [PER_TENANT], from: validator}
  - {path: timeout, range: {min: 1, max: 900}, from: validator}
  - {path: tracingConfig.mode, allowed: [Active, PassThrough], from: validator}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.securityGroupIds, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.subnetIds, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.subnetIds, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lambda-functioneventinvokeconfig}
spec:
  targets:
  - {pulumi: 'aws:lambda:FunctionEventInvokeConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_function_event_invoke_config
    client: cli
    fields: [destination, destinationConfig, functionName, maximumEventAgeInSeconds, maximumRetryAttempts, onFailure, onSuccess, qualifier, region]
  rules:
  - {path: destinationConfig.onFailure.destination, length: {max: 350}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: destinationConfig.onFailure.destination, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: destinationConfig.onSuccess.destination, length: {max: 350}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: destinationConfig.onSuccess.destination, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: functionName, immutable: true, compare: exact, from: code}
  - {path: functionName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: maximumEventAgeInSeconds, range: {min: 60, max: 21600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maximumRetryAttempts, range: {min: 0, max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: qualifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: qualifier, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lambda-functionrecursionconfig}
spec:
  targets:
  - {pulumi: 'aws:lambda:FunctionRecursionConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_function_recursion_config
    client: cli
    fields: [functionName, recursiveLoop, region]
  rules:
  - {path: functionName, immutable: true, from: code}
  - {path: functionName, length: {max: 140}, witness: botocore 1.45.8, from: model}
  - {path: functionName, pattern: '^[a-zA-Z0-9_-]([a-zA-Z0-9:_-]*[a-zA-Z0-9_-])?$', from: trial}
  - {path: recursiveLoop, allowed: [Allow, Terminate], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lambda-functionurl}
spec:
  targets:
  - {pulumi: 'aws:lambda:FunctionUrl'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_function_url
    client: cli
    fields: [allowCredentials, allowHeaders, allowMethods, allowOrigins, authorizationType, cors, exposeHeaders, functionName, invokeMode, maxAge, qualifier, region]
  rules:
  - {path: authorizationType, allowed: [AWS_IAM, NONE], from: validator}
  - {path: cors.allowHeaders, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cors.allowHeaders, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cors.allowMethods, items: {max: 6}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cors.allowMethods, length: {max: 6}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: cors.allowOrigins, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cors.allowOrigins, length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cors.exposeHeaders, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cors.exposeHeaders, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cors.maxAge, range: {max: 86400}, from: validator}
  - {path: functionName, immutable: true, severity: warning, from: code}
  - {path: functionName, length: {max: 140}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: invokeMode, allowed: [BUFFERED, RESPONSE_STREAM], mayBeEmpty: false, from: validator}
  - {path: qualifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: qualifier, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lambda-invocation}
spec:
  targets:
  - {pulumi: 'aws:lambda:Invocation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lambda_invocation
    client: cli
    fields: [functionName, input, lifecycleScope, qualifier, region, tenantId, terraformKey, triggers]
  rules:
  - {path: functionName, immutable: true, compare: exact, from: code}
  - {path: input, format: json, from: validator}
  - {path: lifecycleScope, allowed: [CREATE_ONLY, CRUD], mayBeEmpty: false, from: validator}
  - {path: qualifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: triggers, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lambda-layerversion}
spec:
  targets:
  - {pulumi: 'aws:lambda:LayerVersion'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_layer_version
    client: cli
    fields: [code, compatibleArchitectures, compatibleRuntimes, description, layerName, licenseInfo, region, s3Bucket, s3Key, s3ObjectVersion, skipDestroy, sourceCodeHash]
  rules:
  - {path: code, forbids: [s3Bucket], from: validator}
  - {path: code, immutable: true, severity: warning, from: code}
  - {path: compatibleArchitectures, allowed: [arm64, x86_64], from: validator}
  - {path: compatibleArchitectures, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: compatibleArchitectures, items: {max: 2}, witness: cfn-lint 1.64.0, from: validator}
  - {path: compatibleRuntimes, allowed: [dotnet10, dotnet6, dotnet8, dotnetcore1.0, dotnetcore2.0, dotnetcore2.1, dotnetcore3.1, go1.x, java11, java17, java21, java25, java8, java8.al2, nodejs, nodejs10.x, nodejs12.x, nodejs14.x, nodejs16.x, nodejs18.x, nodejs20.x, nodejs22.x, nodejs24.x, nodejs4.3, nodejs4.3-edge, nodejs6.10, nodejs8.10, provided, provided.al2, provided.al2023, python2.7, python3.10, python3.11, python3.12, python3.13, python3.14, python3.6, python3.7, python3.8, python3.9, ruby2.5, ruby2.7, ruby3.2, ruby3.3, ruby3.4, ruby4.0], from: validator}
  - {path: compatibleRuntimes, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: compatibleRuntimes, items: {max: 15}, witness: cfn-lint 1.64.0, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: layerName, immutable: true, compare: exact, from: code}
  - {path: layerName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: licenseInfo, immutable: true, compare: exact, computed: false, from: code}
  - {path: licenseInfo, length: {max: 512}, witness: cfn-lint 1.64.0, from: validator}
  - {path: s3Bucket, immutable: true, severity: warning, from: code}
  - {path: s3Bucket, length: {min: 3, max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: s3Key, forbids: [code], from: validator}
  - {path: s3Key, immutable: true, severity: warning, from: code}
  - {path: s3Key, length: {max: 1024}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: s3ObjectVersion, forbids: [code], from: validator}
  - {path: s3ObjectVersion, immutable: true, severity: warning, from: code}
  - {path: s3ObjectVersion, length: {max: 1024}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: skipDestroy, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceCodeHash, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lambda-layerversionpermission}
spec:
  targets:
  - {pulumi: 'aws:lambda:LayerVersionPermission'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_layer_version_permission
    client: cli
    fields: [action, layerName, organizationId, principal, region, skipDestroy, statementId, versionNumber]
  rules:
  - {path: action, immutable: true, compare: exact, from: code}
  - {path: action, length: {max: 22}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: layerName, immutable: true, compare: exact, from: code}
  - {path: layerName, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: organizationId, immutable: true, compare: exact, computed: false, from: code}
  - {path: organizationId, length: {max: 34}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: principal, immutable: true, compare: exact, from: code}
  - {path: principal, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: skipDestroy, immutable: true, compare: exact, computed: false, from: code}
  - {path: statementId, immutable: true, compare: exact, from: code}
  - {path: statementId, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: versionNumber, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lambda-permission}
spec:
  targets:
  - {pulumi: 'aws:lambda:Permission'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_permission
    client: cli
    fields: [action, eventSourceToken, function, functionUrlAuthType, invokedViaFunctionUrl, principal, principalOrgId, qualifier, region, sourceAccount, sourceArn, statementId, statementIdPrefix]
  rules:
  - {path: action, immutable: true, compare: exact, from: code}
  - {path: action, length: {max: 10000}, witness: botocore 1.45.8, from: model}
  - {path: eventSourceToken, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventSourceToken, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventSourceToken, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: function, immutable: true, compare: exact, from: code}
  - {path: function, length: {max: 140}, from: validator}
  - {path: function, pattern: '^[a-zA-Z0-9_-]([a-zA-Z0-9:_-]*[a-zA-Z0-9_-])?$', from: trial}
  - {path: functionUrlAuthType, allowed: [AWS_IAM, NONE], mayBeEmpty: false, from: validator}
  - {path: functionUrlAuthType, immutable: true, compare: exact, computed: false, from: code}
  - {path: invokedViaFunctionUrl, immutable: true, compare: exact, computed: false, from: code}
  - {path: principal, immutable: true, compare: exact, from: code}
  - {path: principal, length: {max: 2048}, witness: botocore 1.45.8, from: model}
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
metadata: {name: pulumi-aws-lambda-provisionedconcurrencyconfig}
spec:
  targets:
  - {pulumi: 'aws:lambda:ProvisionedConcurrencyConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_provisioned_concurrency_config
    client: cli
    fields: [functionName, provisionedConcurrentExecutions, qualifier, region, skipDestroy]
  rules:
  - {path: functionName, immutable: true, compare: exact, from: code}
  - {path: functionName, length: {max: 140}, witness: botocore 1.45.8, from: model}
  - {path: provisionedConcurrentExecutions, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: qualifier, immutable: true, compare: exact, from: code}
  - {path: qualifier, length: {max: 128}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lambda-runtimemanagementconfig}
spec:
  targets:
  - {pulumi: 'aws:lambda:RuntimeManagementConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lambda_runtime_management_config
    client: cli
    fields: [functionName, qualifier, region, runtimeVersionArn, updateRuntimeOn]
  rules:
  - {path: functionName, immutable: true, from: code}
  - {path: functionName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: qualifier, immutable: true, computed: false, from: code}
  - {path: qualifier, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: runtimeVersionArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: runtimeVersionArn, length: {min: 26, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: updateRuntimeOn, allowed: [Auto, FunctionUpdate, Manual], from: validator}
