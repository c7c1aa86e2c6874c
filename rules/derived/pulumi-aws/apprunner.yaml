# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apprunner-autoscalingconfigurationversion}
spec:
  targets:
  - {pulumi: 'aws:apprunner:AutoScalingConfigurationVersion'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apprunner_auto_scaling_configuration_version
    client: cli
    fields: [autoScalingConfigurationName, maxConcurrency, maxSize, minSize, region, tags]
  rules:
  - {path: autoScalingConfigurationName, immutable: true, compare: exact, from: code}
  - {path: autoScalingConfigurationName, length: {min: 4, max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maxConcurrency, immutable: true, compare: exact, default: 100, from: code}
  - {path: maxConcurrency, range: {min: 1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maxSize, immutable: true, compare: exact, default: 25, from: code}
  - {path: maxSize, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: minSize, immutable: true, compare: exact, default: 1, from: code}
  - {path: minSize, range: {min: 1}, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apprunner-connection}
spec:
  targets:
  - {pulumi: 'aws:apprunner:Connection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apprunner_connection
    client: cli
    fields: [connectionName, providerType, region, tags]
  rules:
  - {path: connectionName, immutable: true, compare: exact, from: code}
  - {path: connectionName, length: {min: 4, max: 32}, witness: botocore 1.45.8, from: model}
  - {path: providerType, allowed: [BITBUCKET, GITHUB], from: validator}
  - {path: providerType, immutable: true, compare: exact, from: code}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apprunner-customdomainassociation}
spec:
  targets:
  - {pulumi: 'aws:apprunner:CustomDomainAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apprunner_custom_domain_association
    client: cli
    fields: [domainName, enableWwwSubdomain, region, serviceArn]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: enableWwwSubdomain, immutable: true, compare: exact, default: true, from: code}
  - {path: serviceArn, immutable: true, compare: exact, from: code}
  - {path: serviceArn, length: {max: 1011}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: serviceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apprunner-defaultautoscalingconfigurationversion}
spec:
  targets:
  - {pulumi: 'aws:apprunner:DefaultAutoScalingConfigurationVersion'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apprunner_default_auto_scaling_configuration_version
    client: cli
    fields: [autoScalingConfigurationArn, region]
  rules:
  - {path: autoScalingConfigurationArn, format: arn, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apprunner-deployment}
spec:
  targets:
  - {pulumi: 'aws:apprunner:Deployment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apprunner_deployment
    client: cli
    fields: [create, region, serviceArn, timeouts]
  rules:
  - {path: serviceArn, format: arn, from: validator}
  - {path: serviceArn, immutable: true, from: code}
  - {path: serviceArn, length: {max: 1011}, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apprunner-observabilityconfiguration}
spec:
  targets:
  - {pulumi: 'aws:apprunner:ObservabilityConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apprunner_observability_configuration
    client: cli
    fields: [observabilityConfigurationName, region, tags, traceConfiguration, vendor]
  rules:
  - {path: observabilityConfigurationName, immutable: true, compare: exact, from: code}
  - {path: observabilityConfigurationName, length: {min: 4, max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: traceConfiguration.vendor, allowed: [AWSXRAY], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apprunner-service}
spec:
  targets:
  - {pulumi: 'aws:apprunner:Service'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apprunner_service
    client: cli
    fields: [accessRoleArn, authenticationConfiguration, autoDeploymentsEnabled, autoScalingConfigurationArn, buildCommand, codeConfiguration, codeConfigurationValues, codeRepository, configurationSource, connectionArn, cpu, egressConfiguration, egressType, encryptionConfiguration, healthCheckConfiguration, healthyThreshold, imageConfiguration, imageIdentifier, imageRepository, imageRepositoryType, ingressConfiguration, instanceConfiguration, instanceRoleArn, interval, ipAddressType, isPubliclyAccessible, kmsKey, memory, networkConfiguration, observabilityConfiguration, observabilityConfigurationArn, observabilityEnabled, path, port, protocol, region, repositoryUrl, runtime, runtimeEnvironmentSecrets, runtimeEnvironmentVariables, serviceName, sourceCodeVersion, sourceConfiguration, sourceDirectory, startCommand, tags, timeout, type, unhealthyThreshold, value, vpcConnectorArn]
  rules:
  - {path: autoScalingConfigurationArn, length: {max: 1011}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: autoScalingConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: encryptionConfiguration, immutable: true, compare: exact, from: code}
  - {path: encryptionConfiguration.kmsKey, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionConfiguration.kmsKey, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: healthCheckConfiguration.healthyThreshold, range: {min: 1, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: healthCheckConfiguration.interval, range: {min: 1, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: healthCheckConfiguration.protocol, allowed: [HTTP, TCP], mayBeEmpty: false, from: validator}
  - {path: healthCheckConfiguration.timeout, range: {min: 1, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: healthCheckConfiguration.unhealthyThreshold, range: {min: 1, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceConfiguration.cpu, length: {min: 3, max: 9}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceConfiguration.cpu, pattern: '256|512|1024|2048|4096|(0.25|0.5|1|2|4) vCPU', mayBeEmpty: false, from: validator}
  - {path: instanceConfiguration.instanceRoleArn, length: {min: 29, max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceConfiguration.instanceRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: instanceConfiguration.memory, length: {min: 3, max: 6}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceConfiguration.memory, pattern: '512|1024|2048|3072|4096|6144|8192|10240|12288|(0.5|1|2|3|4|6|8|10|12) GB', mayBeEmpty: false, from: validator}
  - {path: networkConfiguration.egressConfiguration.egressType, allowed: [DEFAULT, VPC], mayBeEmpty: false, from: validator}
  - {path: networkConfiguration.egressConfiguration.vpcConnectorArn, length: {max: 1011}, witness: botocore 1.45.8, from: model}
  - {path: networkConfiguration.egressConfiguration.vpcConnectorArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: networkConfiguration.ipAddressType, allowed: [DUAL_STACK, IPV4], mayBeEmpty: false, from: validator}
  - {path: observabilityConfiguration.observabilityConfigurationArn, length: {max: 1011}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: observabilityConfiguration.observabilityConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceName, immutable: true, compare: exact, from: code}
  - {path: serviceName, length: {min: 4, max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceConfiguration, exactlyOneOf: [codeRepository, imageRepository], from: validator}
  - {path: sourceConfiguration.authenticationConfiguration.accessRoleArn, length: {min: 29, max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceConfiguration.authenticationConfiguration.accessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceConfiguration.authenticationConfiguration.connectionArn, length: {max: 1011}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceConfiguration.authenticationConfiguration.connectionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceConfiguration.codeRepository.codeConfiguration.codeConfigurationValues.port, length: {max: 51200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceConfiguration.codeRepository.codeConfiguration.codeConfigurationValues.runtime, allowed: [CORRETTO_11, CORRETTO_8, DOTNET_6, GO_1, NODEJS_12, NODEJS_14, NODEJS_16, NODEJS_18, NODEJS_22, PHP_81, PYTHON_3, PYTHON_311, RUBY_31], from: validator}
  - {path: sourceConfiguration.codeRepository.codeConfiguration.codeConfigurationValues.runtimeEnvironmentSecrets, keys: true, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: 'sourceConfiguration.codeRepository.codeConfiguration.codeConfigurationValues.runtimeEnvironmentSecrets.*', length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: sourceConfiguration.codeRepository.codeConfiguration.codeConfigurationValues.runtimeEnvironmentVariables, keys: true, length: {max: 51200}, witness: botocore 1.45.8, from: model}
  - {path: 'sourceConfiguration.codeRepository.codeConfiguration.codeConfigurationValues.runtimeEnvironmentVariables.*', length: {max: 51200}, witness: botocore 1.45.8, from: model}
  - {path: sourceConfiguration.codeRepository.codeConfiguration.configurationSource, allowed: [API, REPOSITORY], from: validator}
  - {path: sourceConfiguration.codeRepository.repositoryUrl, length: {max: 51200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceConfiguration.codeRepository.sourceCodeVersion.type, allowed: [BRANCH], from: validator}
  - {path: sourceConfiguration.codeRepository.sourceCodeVersion.value, length: {max: 51200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceConfiguration.codeRepository.sourceDirectory, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: sourceConfiguration.imageRepository.imageConfiguration.port, length: {max: 51200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceConfiguration.imageRepository.imageConfiguration.runtimeEnvironmentSecrets, keys: true, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: 'sourceConfiguration.imageRepository.imageConfiguration.runtimeEnvironmentSecrets.*', length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: sourceConfiguration.imageRepository.imageConfiguration.runtimeEnvironmentVariables, keys: true, length: {max: 51200}, witness: botocore 1.45.8, from: model}
  - {path: 'sourceConfiguration.imageRepository.imageConfiguration.runtimeEnvironmentVariables.*', length: {max: 51200}, witness: botocore 1.45.8, from: model}
  - {path: sourceConfiguration.imageRepository.imageIdentifier, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceConfiguration.imageRepository.imageIdentifier, pattern: '([0-9]{12}\.dkr\.ecr\.[a-z\-]+-[0-9]{1,2}\.amazonaws\.com\/.*)|(^public\.ecr\.aws\/.+\/.+)', from: validator}
  - {path: sourceConfiguration.imageRepository.imageRepositoryType, allowed: [ECR, ECR_PUBLIC], from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apprunner-vpcconnector}
spec:
  targets:
  - {pulumi: 'aws:apprunner:VpcConnector'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apprunner_vpc_connector
    client: cli
    fields: [region, securityGroups, subnets, tags, vpcConnectorName]
  rules:
  - {path: securityGroups, immutable: true, compare: exact, listType: set, from: code}
  - {path: securityGroups, length: {max: 51200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnets, immutable: true, compare: exact, listType: set, from: code}
  - {path: subnets, length: {max: 51200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConnectorName, immutable: true, compare: exact, from: code}
  - {path: vpcConnectorName, length: {min: 4, max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apprunner-vpcingressconnection}
spec:
  targets:
  - {pulumi: 'aws:apprunner:VpcIngressConnection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apprunner_vpc_ingress_connection
    client: cli
    fields: [ingressVpcConfiguration, name, region, serviceArn, tags, vpcEndpointId, vpcId]
  rules:
  - {path: ingressVpcConfiguration, immutable: true, compare: exact, from: code}
  - {path: ingressVpcConfiguration.vpcEndpointId, length: {max: 51200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ingressVpcConfiguration.vpcId, length: {max: 51200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serviceArn, immutable: true, compare: exact, from: code}
  - {path: serviceArn, length: {max: 1011}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serviceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
