# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: application.elasticbeanstalk.aws.upbound.io}
spec:
  targets:
  - {group: elasticbeanstalk.aws.m.upbound.io, kind: Application}
  - {group: elasticbeanstalk.aws.upbound.io, kind: Application}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elastic_beanstalk_application
    identifier: name
    client: sdk
    fields: [appversionLifecycle, deleteSourceFromS3, description, maxAgeInDays, maxCount, region, serviceRole, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: appversionLifecycle, items: {max: 1}, from: schema}
  - {path: appversionLifecycle.maxAgeInDays, wholeNumber: true, from: validator}
  - {path: appversionLifecycle.maxCount, wholeNumber: true, from: validator}
  - {path: appversionLifecycle.serviceRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: appversionLifecycle.serviceRole, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationversion.elasticbeanstalk.aws.upbound.io}
spec:
  targets:
  - {group: elasticbeanstalk.aws.m.upbound.io, kind: ApplicationVersion}
  - {group: elasticbeanstalk.aws.upbound.io, kind: ApplicationVersion}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elastic_beanstalk_application_version
    identifier: name
    client: sdk
    fields: [application, bucket, description, forceDelete, key, process, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: application, immutable: true, compare: exact, from: code}
  - {path: application, required: true, mayBeEmpty: true, from: schema}
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: key, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configurationtemplate.elasticbeanstalk.aws.upbound.io}
spec:
  targets:
  - {group: elasticbeanstalk.aws.m.upbound.io, kind: ConfigurationTemplate}
  - {group: elasticbeanstalk.aws.upbound.io, kind: ConfigurationTemplate}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elastic_beanstalk_configuration_template
    identifier: name
    client: sdk
    fields: [application, description, environmentId, name, namespace, region, resource, setting, solutionStackName, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: application, immutable: true, compare: exact, from: code}
  - {path: application, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environmentId, immutable: true, compare: exact, computed: false, from: code}
  - {path: setting.name, required: true, mayBeEmpty: true, from: schema}
  - {path: setting.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: setting.value, required: true, mayBeEmpty: true, from: schema}
  - {path: solutionStackName, immutable: true, compare: exact, computed: false, from: code}
