# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appconfig-application}
spec:
  targets:
  - {pulumi: 'aws:appconfig:Application'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_application
    client: cli
    fields: [description, name, region, tags]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appconfig-configurationprofile}
spec:
  targets:
  - {pulumi: 'aws:appconfig:ConfigurationProfile'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_configuration_profile
    client: cli
    fields: [applicationId, content, description, kmsKeyIdentifier, locationUri, name, region, retrievalRoleArn, tags, type, validators]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: applicationId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: applicationId, pattern: '[0-9a-z]{4,7}', from: validator}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyIdentifier, length: {max: 256}, from: validator}
  - {path: locationUri, immutable: true, compare: exact, from: code}
  - {path: locationUri, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: retrievalRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: retrievalRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [AWS.AppConfig.FeatureFlags, AWS.Freeform], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
  - {path: validators, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: validators.type, allowed: [JSON_SCHEMA, LAMBDA], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appconfig-deployment}
spec:
  targets:
  - {pulumi: 'aws:appconfig:Deployment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_deployment
    client: cli
    fields: [applicationId, configurationProfileId, configurationVersion, deploymentStrategyId, description, environmentId, kmsKeyIdentifier, region, tags]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: applicationId, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: applicationId, pattern: '[0-9a-z]{4,7}', from: validator}
  - {path: configurationProfileId, immutable: true, compare: exact, from: code}
  - {path: configurationProfileId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configurationProfileId, pattern: '[0-9a-z]{4,7}', from: validator}
  - {path: configurationVersion, immutable: true, compare: exact, from: code}
  - {path: configurationVersion, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentStrategyId, immutable: true, compare: exact, from: code}
  - {path: deploymentStrategyId, pattern: '(^[0-9a-z]{4,7}$|^AppConfig\.[0-9A-Za-z]{9,40}$)', from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: environmentId, immutable: true, compare: exact, from: code}
  - {path: environmentId, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environmentId, pattern: '[0-9a-z]{4,7}', from: validator}
  - {path: kmsKeyIdentifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyIdentifier, length: {max: 256}, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appconfig-deploymentstrategy}
spec:
  targets:
  - {pulumi: 'aws:appconfig:DeploymentStrategy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_deployment_strategy
    client: cli
    fields: [deploymentDurationInMinutes, description, finalBakeTimeInMinutes, growthFactor, growthType, name, region, replicateTo, tags]
  rules:
  - {path: deploymentDurationInMinutes, range: {min: 0, max: 1440}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: finalBakeTimeInMinutes, range: {min: 0, max: 1440}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: growthFactor, range: {min: 1, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: growthType, allowed: [EXPONENTIAL, LINEAR], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: replicateTo, allowed: [NONE, SSM_DOCUMENT], from: validator}
  - {path: replicateTo, immutable: true, compare: exact, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appconfig-environment}
spec:
  targets:
  - {pulumi: 'aws:appconfig:Environment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_environment
    client: cli
    fields: [alarmArn, alarmRoleArn, applicationId, description, monitors, name, region, tags]
  rules:
  - {path: applicationId, immutable: true, from: code}
  - {path: applicationId, length: {min: 4, max: 7}, from: validator}
  - {path: applicationId, pattern: '^[a-z0-9]+$', from: trial}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitors, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitors.alarmArn, format: arn, from: validator}
  - {path: monitors.alarmArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitors.alarmRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: monitors.alarmRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appconfig-extension}
spec:
  targets:
  - {pulumi: 'aws:appconfig:Extension'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_extension
    client: cli
    fields: [actionPoints, actions, description, name, parameters, point, region, required, roleArn, tags, uri]
  rules:
  - {path: actionPoints, required: true, from: schema}
  - {path: actionPoints.actions, required: true, from: schema}
  - {path: actionPoints.point, allowed: [AT_DEPLOYMENT_TICK, ON_DEPLOYMENT_BAKING, ON_DEPLOYMENT_COMPLETE, ON_DEPLOYMENT_ROLLED_BACK, ON_DEPLOYMENT_START, ON_DEPLOYMENT_STEP, PRE_CREATE_HOSTED_CONFIGURATION_VERSION, PRE_START_DEPLOYMENT], from: validator}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appconfig-extensionassociation}
spec:
  targets:
  - {pulumi: 'aws:appconfig:ExtensionAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_extension_association
    client: cli
    fields: [extensionArn, parameters, region, resourceArn]
  rules:
  - {path: extensionArn, immutable: true, compare: exact, from: code}
  - {path: extensionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: parameters, entries: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'parameters.*', length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appconfig-hostedconfigurationversion}
spec:
  targets:
  - {pulumi: 'aws:appconfig:HostedConfigurationVersion'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appconfig_hosted_configuration_version
    client: cli
    fields: [applicationId, configurationProfileId, content, contentType, description, region]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: applicationId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: applicationId, pattern: '[0-9a-z]{4,7}', from: validator}
  - {path: configurationProfileId, immutable: true, compare: exact, from: code}
  - {path: configurationProfileId, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: configurationProfileId, pattern: '[0-9a-z]{4,7}', from: validator}
  - {path: content, immutable: true, compare: exact, from: code}
  - {path: contentType, immutable: true, compare: exact, from: code}
  - {path: contentType, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appconfig-eventintegration}
spec:
  targets:
  - {pulumi: 'aws:appconfig:EventIntegration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appintegrations_event_integration
    client: cli
    fields: [description, eventFilter, eventbridgeBus, name, region, source, tags]
  rules:
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventFilter, immutable: true, compare: exact, from: code}
  - {path: eventFilter.source, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: eventbridgeBus, immutable: true, compare: exact, from: code}
  - {path: eventbridgeBus, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventbridgeBus, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
