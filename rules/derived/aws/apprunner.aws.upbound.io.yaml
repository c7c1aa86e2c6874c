# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: autoscalingconfigurationversion.apprunner.aws.upbound.io}
spec:
  targets:
  - {group: apprunner.aws.m.upbound.io, kind: AutoScalingConfigurationVersion}
  - {group: apprunner.aws.upbound.io, kind: AutoScalingConfigurationVersion}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apprunner_auto_scaling_configuration_version
    client: sdk
    fields: [autoScalingConfigurationName, maxConcurrency, maxSize, minSize, region, tags]
  rules:
  - {path: autoScalingConfigurationName, immutable: true, compare: exact, from: code}
  - {path: autoScalingConfigurationName, length: {min: 4, max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: autoScalingConfigurationName, required: true, mayBeEmpty: true, from: schema}
  - {path: maxConcurrency, immutable: true, compare: exact, default: 100, from: code}
  - {path: maxConcurrency, range: {min: 1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maxConcurrency, wholeNumber: true, from: validator}
  - {path: maxSize, immutable: true, compare: exact, default: 25, from: code}
  - {path: maxSize, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maxSize, wholeNumber: true, from: validator}
  - {path: minSize, immutable: true, compare: exact, default: 1, from: code}
  - {path: minSize, range: {min: 1}, from: validator}
  - {path: minSize, wholeNumber: true, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connection.apprunner.aws.upbound.io}
spec:
  targets:
  - {group: apprunner.aws.m.upbound.io, kind: Connection}
  - {group: apprunner.aws.upbound.io, kind: Connection}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apprunner_connection
    identifier: connection_name
    client: sdk
    fields: [providerType, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 40}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: providerType, allowed: [BITBUCKET, GITHUB], from: validator}
  - {path: providerType, immutable: true, compare: exact, from: code}
  - {path: providerType, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: observabilityconfiguration.apprunner.aws.upbound.io}
spec:
  targets:
  - {group: apprunner.aws.m.upbound.io, kind: ObservabilityConfiguration}
  - {group: apprunner.aws.upbound.io, kind: ObservabilityConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apprunner_observability_configuration
    client: sdk
    fields: [observabilityConfigurationName, region, tags, traceConfiguration, vendor]
  rules:
  - {path: observabilityConfigurationName, immutable: true, compare: exact, from: code}
  - {path: observabilityConfigurationName, length: {min: 4, max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: observabilityConfigurationName, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: traceConfiguration, items: {max: 1}, from: schema}
  - {path: traceConfiguration.vendor, allowed: [AWSXRAY], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: service.apprunner.aws.upbound.io}
spec:
  targets:
  - {group: apprunner.aws.m.upbound.io, kind: Service}
  - {group: apprunner.aws.upbound.io, kind: Service}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apprunner_service
    client: sdk
    fields: [accessRoleArn, authenticationConfiguration, autoDeploymentsEnabled, autoScalingConfigurationArn, buildCommand, codeConfiguration, codeConfigurationValues, codeRepository, configurationSource, connectionArn, cpu, egressConfiguration, egressType, encryptionConfiguration, healthCheckConfiguration, healthyThreshold, imageConfiguration, imageIdentifier, imageRepository, imageRepositoryType, ingressConfiguration, instanceConfiguration, instanceRoleArn, interval, ipAddressType, isPubliclyAccessible, kmsKey, memory, networkConfiguration, observabilityConfiguration, observabilityConfigurationArn, observabilityEnabled, path, port, protocol, region, repositoryUrl, runtime, runtimeEnvironmentSecrets, runtimeEnvironmentVariables, serviceName, sourceCodeVersion, sourceConfiguration, sourceDirectory, startCommand, tags, timeout, type, unhealthyThreshold, value, vpcConnectorArn]
  rules:
  - {path: autoScalingConfigurationArn, length: {max: 1011}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: autoScalingConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: encryptionConfiguration, immutable: true, compare: exact, from: code}
  - {path: encryptionConfiguration, items: {max: 1}, from: schema}
  - {path: encryptionConfiguration.kmsKey, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionConfiguration.kmsKey, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: encryptionConfiguration.kmsKey, required: true, mayBeEmpty: true, from: schema}
  - {path: healthCheckConfiguration, items: {max: 1}, from: schema}
  - {path: healthCheckConfiguration.healthyThreshold, range: {min: 1, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: healthCheckConfiguration.healthyThreshold, wholeNumber: true, from: validator}
  - {path: healthCheckConfiguration.interval, range: {min: 1, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: healthCheckConfiguration.interval, wholeNumber: true, from: validator}
  - {path: healthCheckConfiguration.protocol, allowed: [HTTP, TCP], mayBeEmpty: false, from: validator}
  - {path: healthCheckConfiguration.timeout, range: {min: 1, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: healthCheckConfiguration.timeout, wholeNumber: true, from: validator}
  - {path: healthCheckConfiguration.unhealthyThreshold, range: {min: 1, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: healthCheckConfiguration.unhealthyThreshold, wholeNumber: true, from: validator}
  - {path: instanceConfiguration, items: {max: 1}, from: schema}
  - {path: instanceConfiguration.cpu, length: {min: 3, max: 9}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceConfiguration.cpu, pattern: '256|512|1024|2048|4096|(0.25|0.5|1|2|4) vCPU', mayBeEmpty: false, from: validator}
  - {path: instanceConfiguration.instanceRoleArn, length: {min: 29, max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceConfiguration.instanceRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: instanceConfiguration.memory, length: {min: 3, max: 6}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceConfiguration.memory, pattern: '512|1024|2048|3072|4096|6144|8192|10240|12288|(0.5|1|2|3|4|6|8|10|12) GB', mayBeEmpty: false, from: validator}
  - {path: networkConfiguration, items: {max: 1}, from: schema}
  - {path: networkConfiguration.egressConfiguration, items: {max: 1}, from: schema}
  - {path: networkConfiguration.egressConfiguration.egressType, allowed: [DEFAULT, VPC], mayBeEmpty: false, from: validator}
  - {path: networkConfiguration.egressConfiguration.vpcConnectorArn, length: {max: 1011}, witness: botocore 1.45.8, from: model}
  - {path: networkConfiguration.egressConfiguration.vpcConnectorArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: networkConfiguration.ingressConfiguration, items: {max: 1}, from: schema}
  - {path: networkConfiguration.ipAddressType, allowed: [DUAL_STACK, IPV4], mayBeEmpty: false, from: validator}
  - {path: observabilityConfiguration, items: {max: 1}, from: schema}
  - {path: observabilityConfiguration.observabilityConfigurationArn, length: {max: 1011}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: observabilityConfiguration.observabilityConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: observabilityConfiguration.observabilityEnabled, required: true, doubt: zero-value, from: schema}
  - {path: serviceName, immutable: true, compare: exact, from: code}
  - {path: serviceName, length: {min: 4, max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfiguration, exactlyOneOf: [codeRepository, imageRepository], from: validator}
  - {path: sourceConfiguration, items: {max: 1}, from: schema}
  - {path: sourceConfiguration, required: true, from: schema}
  - {path: sourceConfiguration.authenticationConfiguration, items: {max: 1}, from: schema}
  - {path: sourceConfiguration.authenticationConfiguration.accessRoleArn, length: {min: 29, max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceConfiguration.authenticationConfiguration.accessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceConfiguration.authenticationConfiguration.connectionArn, length: {max: 1011}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceConfiguration.authenticationConfiguration.connectionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceConfiguration.codeRepository, items: {max: 1}, from: schema}
  - {path: sourceConfiguration.codeRepository.codeConfiguration, items: {max: 1}, from: schema}
  - {path: sourceConfiguration.codeRepository.codeConfiguration.codeConfigurationValues, items: {max: 1}, from: schema}
  - {path: sourceConfiguration.codeRepository.codeConfiguration.codeConfigurationValues.port, length: {max: 51200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceConfiguration.codeRepository.codeConfiguration.codeConfigurationValues.runtime, allowed: [CORRETTO_11, CORRETTO_8, DOTNET_6, GO_1, NODEJS_12, NODEJS_14, NODEJS_16, NODEJS_18, NODEJS_22, PHP_81, PYTHON_3, PYTHON_311, RUBY_31], from: validator}
  - {path: sourceConfiguration.codeRepository.codeConfiguration.codeConfigurationValues.runtime, required: true, from: schema}
  - {path: sourceConfiguration.codeRepository.codeConfiguration.codeConfigurationValues.runtimeEnvironmentSecrets, keys: true, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: 'sourceConfiguration.codeRepository.codeConfiguration.codeConfigurationValues.runtimeEnvironmentSecrets.*', length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: sourceConfiguration.codeRepository.codeConfiguration.codeConfigurationValues.runtimeEnvironmentVariables, keys: true, length: {max: 51200}, witness: botocore 1.45.8, from: model}
  - {path: 'sourceConfiguration.codeRepository.codeConfiguration.codeConfigurationValues.runtimeEnvironmentVariables.*', length: {max: 51200}, witness: botocore 1.45.8, from: model}
  - {path: sourceConfiguration.codeRepository.codeConfiguration.configurationSource, allowed: [API, REPOSITORY], from: validator}
  - {path: sourceConfiguration.codeRepository.codeConfiguration.configurationSource, required: true, from: schema}
  - {path: sourceConfiguration.codeRepository.repositoryUrl, length: {max: 51200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceConfiguration.codeRepository.repositoryUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfiguration.codeRepository.sourceCodeVersion, items: {max: 1}, from: schema}
  - {path: sourceConfiguration.codeRepository.sourceCodeVersion, required: true, from: schema}
  - {path: sourceConfiguration.codeRepository.sourceCodeVersion.type, allowed: [BRANCH], from: validator}
  - {path: sourceConfiguration.codeRepository.sourceCodeVersion.type, required: true, from: schema}
  - {path: sourceConfiguration.codeRepository.sourceCodeVersion.value, length: {max: 51200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceConfiguration.codeRepository.sourceCodeVersion.value, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceConfiguration.codeRepository.sourceDirectory, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: sourceConfiguration.imageRepository, items: {max: 1}, from: schema}
  - {path: sourceConfiguration.imageRepository.imageConfiguration, items: {max: 1}, from: schema}
  - {path: sourceConfiguration.imageRepository.imageConfiguration.port, length: {max: 51200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceConfiguration.imageRepository.imageConfiguration.runtimeEnvironmentSecrets, keys: true, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: 'sourceConfiguration.imageRepository.imageConfiguration.runtimeEnvironmentSecrets.*', length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: sourceConfiguration.imageRepository.imageConfiguration.runtimeEnvironmentVariables, keys: true, length: {max: 51200}, witness: botocore 1.45.8, from: model}
  - {path: 'sourceConfiguration.imageRepository.imageConfiguration.runtimeEnvironmentVariables.*', length: {max: 51200}, witness: botocore 1.45.8, from: model}
  - {path: sourceConfiguration.imageRepository.imageIdentifier, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceConfiguration.imageRepository.imageIdentifier, pattern: '([0-9]{12}\.dkr\.ecr\.[a-z\-]+-[0-9]{1,2}\.amazonaws\.com\/.*)|(^public\.ecr\.aws\/.+\/.+)', from: validator}
  - {path: sourceConfiguration.imageRepository.imageIdentifier, required: true, from: schema}
  - {path: sourceConfiguration.imageRepository.imageRepositoryType, allowed: [ECR, ECR_PUBLIC], from: validator}
  - {path: sourceConfiguration.imageRepository.imageRepositoryType, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcconnector.apprunner.aws.upbound.io}
spec:
  targets:
  - {group: apprunner.aws.m.upbound.io, kind: VPCConnector}
  - {group: apprunner.aws.upbound.io, kind: VPCConnector}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apprunner_vpc_connector
    client: sdk
    fields: [region, securityGroups, subnets, tags, vpcConnectorName]
  rules:
  - {path: securityGroups, immutable: true, compare: exact, listType: set, from: code}
  - {path: securityGroups, length: {max: 51200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityGroups, required: true, mayBeEmpty: true, from: schema}
  - {path: subnets, immutable: true, compare: exact, listType: set, from: code}
  - {path: subnets, length: {max: 51200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnets, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConnectorName, immutable: true, compare: exact, from: code}
  - {path: vpcConnectorName, length: {min: 4, max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcConnectorName, required: true, from: schema}
