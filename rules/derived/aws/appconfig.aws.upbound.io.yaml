# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: application.appconfig.aws.upbound.io}
spec:
  targets:
  - {group: appconfig.aws.m.upbound.io, kind: Application}
  - {group: appconfig.aws.upbound.io, kind: Application}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_application
    client: sdk
    fields: [description, name, region, tags]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configurationprofile.appconfig.aws.upbound.io}
spec:
  targets:
  - {group: appconfig.aws.m.upbound.io, kind: ConfigurationProfile}
  - {group: appconfig.aws.upbound.io, kind: ConfigurationProfile}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_configuration_profile
    client: sdk
    fields: [applicationId, content, description, kmsKeyIdentifier, locationUri, name, region, retrievalRoleArn, tags, type, validator]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: applicationId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: applicationId, pattern: '[0-9a-z]{4,7}', from: validator}
  - {path: applicationId, required: true, from: schema}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyIdentifier, length: {max: 256}, doubt: wider-model, from: validator}
  - {path: locationUri, immutable: true, compare: exact, from: code}
  - {path: locationUri, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: locationUri, required: true, from: schema}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: retrievalRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: retrievalRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [AWS.AppConfig.FeatureFlags, AWS.Freeform], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
  - {path: validator, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: validator.type, allowed: [JSON_SCHEMA, LAMBDA], from: validator}
  - {path: validator.type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: deployment.appconfig.aws.upbound.io}
spec:
  targets:
  - {group: appconfig.aws.m.upbound.io, kind: Deployment}
  - {group: appconfig.aws.upbound.io, kind: Deployment}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_deployment
    client: sdk
    fields: [applicationId, configurationProfileId, configurationVersion, deploymentStrategyId, description, environmentId, kmsKeyIdentifier, region, tags]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: applicationId, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: applicationId, pattern: '[0-9a-z]{4,7}', from: validator}
  - {path: applicationId, required: true, from: schema}
  - {path: configurationProfileId, immutable: true, compare: exact, from: code}
  - {path: configurationProfileId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configurationProfileId, pattern: '[0-9a-z]{4,7}', from: validator}
  - {path: configurationProfileId, required: true, from: schema}
  - {path: configurationVersion, immutable: true, compare: exact, from: code}
  - {path: configurationVersion, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: configurationVersion, required: true, from: schema}
  - {path: deploymentStrategyId, immutable: true, compare: exact, from: code}
  - {path: deploymentStrategyId, pattern: '(^[0-9a-z]{4,7}$|^AppConfig\.[0-9A-Za-z]{9,40}$)', from: validator}
  - {path: deploymentStrategyId, required: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: environmentId, immutable: true, compare: exact, from: code}
  - {path: environmentId, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environmentId, pattern: '[0-9a-z]{4,7}', from: validator}
  - {path: environmentId, required: true, from: schema}
  - {path: kmsKeyIdentifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyIdentifier, length: {max: 256}, doubt: wider-model, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: deploymentstrategy.appconfig.aws.upbound.io}
spec:
  targets:
  - {group: appconfig.aws.m.upbound.io, kind: DeploymentStrategy}
  - {group: appconfig.aws.upbound.io, kind: DeploymentStrategy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_deployment_strategy
    client: sdk
    fields: [deploymentDurationInMinutes, description, finalBakeTimeInMinutes, growthFactor, growthType, name, region, replicateTo, tags]
  rules:
  - {path: deploymentDurationInMinutes, range: {min: 0, max: 1440}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentDurationInMinutes, required: true, from: schema}
  - {path: deploymentDurationInMinutes, wholeNumber: true, from: validator}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: finalBakeTimeInMinutes, range: {min: 0, max: 1440}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: finalBakeTimeInMinutes, wholeNumber: true, from: validator}
  - {path: growthFactor, range: {min: 1, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: growthFactor, required: true, from: schema}
  - {path: growthType, allowed: [EXPONENTIAL, LINEAR], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: replicateTo, allowed: [NONE, SSM_DOCUMENT], from: validator}
  - {path: replicateTo, immutable: true, compare: exact, from: code}
  - {path: replicateTo, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: environment.appconfig.aws.upbound.io}
spec:
  targets:
  - {group: appconfig.aws.m.upbound.io, kind: Environment}
  - {group: appconfig.aws.upbound.io, kind: Environment}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_environment
    client: framework
    fields: [alarmArn, alarmRoleArn, applicationId, description, monitor, name, region, tags]
  rules:
  - {path: applicationId, immutable: true, from: code}
  - {path: applicationId, length: {min: 4, max: 7}, doubt: wider-model, from: validator}
  - {path: applicationId, pattern: '^[a-z0-9]+$', from: trial}
  - {path: applicationId, required: true, from: schema}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitor, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitor.alarmArn, format: arn, from: validator}
  - {path: monitor.alarmArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitor.alarmArn, required: true, from: schema}
  - {path: monitor.alarmRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: monitor.alarmRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: extension.appconfig.aws.upbound.io}
spec:
  targets:
  - {group: appconfig.aws.m.upbound.io, kind: Extension}
  - {group: appconfig.aws.upbound.io, kind: Extension}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_extension
    client: sdk
    fields: [action, actionPoint, description, name, parameter, point, region, required, roleArn, tags, uri]
  rules:
  - {path: actionPoint, required: true, from: schema}
  - {path: actionPoint.action, required: true, from: schema}
  - {path: actionPoint.action.name, required: true, mayBeEmpty: true, from: schema}
  - {path: actionPoint.action.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: actionPoint.point, allowed: [AT_DEPLOYMENT_TICK, ON_DEPLOYMENT_BAKING, ON_DEPLOYMENT_COMPLETE, ON_DEPLOYMENT_ROLLED_BACK, ON_DEPLOYMENT_START, ON_DEPLOYMENT_STEP, PRE_CREATE_HOSTED_CONFIGURATION_VERSION, PRE_START_DEPLOYMENT], from: validator}
  - {path: actionPoint.point, required: true, from: schema}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: parameter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: extensionassociation.appconfig.aws.upbound.io}
spec:
  targets:
  - {group: appconfig.aws.m.upbound.io, kind: ExtensionAssociation}
  - {group: appconfig.aws.upbound.io, kind: ExtensionAssociation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_extension_association
    client: sdk
    fields: [extensionArn, parameters, region, resourceArn]
  rules:
  - {path: extensionArn, immutable: true, compare: exact, from: code}
  - {path: extensionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: extensionArn, required: true, mayBeEmpty: true, from: schema}
  - {path: parameters, entries: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'parameters.*', length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hostedconfigurationversion.appconfig.aws.upbound.io}
spec:
  targets:
  - {group: appconfig.aws.m.upbound.io, kind: HostedConfigurationVersion}
  - {group: appconfig.aws.upbound.io, kind: HostedConfigurationVersion}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_hosted_configuration_version
    client: sdk
    fields: [applicationId, configurationProfileId, content, contentType, description, region]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: applicationId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: applicationId, pattern: '[0-9a-z]{4,7}', from: validator}
  - {path: applicationId, required: true, from: schema}
  - {path: configurationProfileId, immutable: true, compare: exact, from: code}
  - {path: configurationProfileId, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: configurationProfileId, pattern: '[0-9a-z]{4,7}', from: validator}
  - {path: configurationProfileId, required: true, from: schema}
  - {path: content, required: true, from: schema}
  - {path: contentType, immutable: true, compare: exact, from: code}
  - {path: contentType, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: contentType, required: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
