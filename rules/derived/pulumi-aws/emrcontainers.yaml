# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-emrcontainers-jobtemplate}
spec:
  targets:
  - {pulumi: 'aws:emrcontainers:JobTemplate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_emrcontainers_job_template
    client: cli
    fields: [applicationConfigurations, classification, cloudWatchMonitoringConfiguration, configurationOverrides, configurations, entryPoint, entryPointArguments, executionRoleArn, jobDriver, jobTags, jobTemplateData, kmsKeyArn, logGroupName, logStreamNamePrefix, logUri, monitoringConfiguration, name, persistentAppUi, properties, region, releaseLabel, s3MonitoringConfiguration, sparkSqlJobDriver, sparkSqlParameters, sparkSubmitJobDriver, sparkSubmitParameters, tags]
  rules:
  - {path: jobTemplateData.configurationOverrides.applicationConfigurations, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: jobTemplateData.configurationOverrides.applicationConfigurations.classification, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: jobTemplateData.configurationOverrides.applicationConfigurations.configurations, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: jobTemplateData.configurationOverrides.applicationConfigurations.configurations.classification, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: jobTemplateData.configurationOverrides.applicationConfigurations.configurations.properties, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: jobTemplateData.configurationOverrides.applicationConfigurations.configurations.properties, keys: true, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: 'jobTemplateData.configurationOverrides.applicationConfigurations.configurations.properties.*', length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: jobTemplateData.configurationOverrides.applicationConfigurations.properties, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: jobTemplateData.configurationOverrides.applicationConfigurations.properties, keys: true, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: 'jobTemplateData.configurationOverrides.applicationConfigurations.properties.*', length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: jobTemplateData.configurationOverrides.monitoringConfiguration, immutable: true, compare: exact, from: code}
  - {path: jobTemplateData.configurationOverrides.monitoringConfiguration.cloudWatchMonitoringConfiguration.logGroupName, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: jobTemplateData.configurationOverrides.monitoringConfiguration.cloudWatchMonitoringConfiguration.logStreamNamePrefix, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: jobTemplateData.configurationOverrides.monitoringConfiguration.persistentAppUi, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: jobTemplateData.configurationOverrides.monitoringConfiguration.s3MonitoringConfiguration.logUri, length: {max: 10280}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: jobTemplateData.executionRoleArn, immutable: true, compare: exact, from: code}
  - {path: jobTemplateData.executionRoleArn, length: {min: 4, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: jobTemplateData.executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: jobTemplateData.jobDriver, exactlyOneOf: [sparkSqlJobDriver, sparkSubmitJobDriver], from: validator}
  - {path: jobTemplateData.jobDriver, immutable: true, compare: exact, from: code}
  - {path: jobTemplateData.jobDriver.sparkSqlJobDriver.entryPoint, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: jobTemplateData.jobDriver.sparkSqlJobDriver.sparkSqlParameters, length: {max: 102400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: jobTemplateData.jobDriver.sparkSubmitJobDriver.entryPoint, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: jobTemplateData.jobDriver.sparkSubmitJobDriver.entryPointArguments, length: {max: 10280}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: jobTemplateData.jobDriver.sparkSubmitJobDriver.sparkSubmitParameters, length: {max: 102400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: jobTemplateData.jobTags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: jobTemplateData.jobTags, immutable: true, compare: exact, computed: false, from: code}
  - {path: jobTemplateData.jobTags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'jobTemplateData.jobTags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: jobTemplateData.releaseLabel, immutable: true, compare: exact, from: code}
  - {path: jobTemplateData.releaseLabel, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyArn, length: {min: 3, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-emrcontainers-virtualcluster}
spec:
  targets:
  - {pulumi: 'aws:emrcontainers:VirtualCluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_emrcontainers_virtual_cluster
    client: cli
    fields: [containerProvider, eksInfo, id, info, name, namespace, region, tags, type]
  rules:
  - {path: containerProvider, immutable: true, compare: exact, from: code}
  - {path: containerProvider.id, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: containerProvider.info.eksInfo.namespace, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: containerProvider.type, allowed: [EKS], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
