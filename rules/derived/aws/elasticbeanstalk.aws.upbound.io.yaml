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
  derived:
    resource: aws_elastic_beanstalk_application
    fields: [appversionLifecycle, deleteSourceFromS3, description, maxAgeInDays, maxCount, region, serviceRole, tags]
  rules:
  - {path: $.externalName, length: {max: 100}, from: validator}
  - {path: appversionLifecycle, items: {max: 1}, from: schema}
  - {path: appversionLifecycle.serviceRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: appversionLifecycle.serviceRole, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationversion.elasticbeanstalk.aws.upbound.io}
spec:
  targets:
  - {group: elasticbeanstalk.aws.m.upbound.io, kind: ApplicationVersion}
  - {group: elasticbeanstalk.aws.upbound.io, kind: ApplicationVersion}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elastic_beanstalk_application_version
    fields: [application, bucket, description, forceDelete, key, process, region, tags]
  rules:
  - {path: application, immutable: true, from: code}
  - {path: application, required: true, mayBeEmpty: true, from: schema}
  - {path: bucket, immutable: true, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: key, immutable: true, from: code}
  - {path: key, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configurationtemplate.elasticbeanstalk.aws.upbound.io}
spec:
  targets:
  - {group: elasticbeanstalk.aws.m.upbound.io, kind: ConfigurationTemplate}
  - {group: elasticbeanstalk.aws.upbound.io, kind: ConfigurationTemplate}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elastic_beanstalk_configuration_template
    fields: [application, description, environmentId, name, namespace, region, resource, setting, solutionStackName, value]
  rules:
  - {path: application, immutable: true, from: code}
  - {path: application, required: true, mayBeEmpty: true, from: schema}
  - {path: environmentId, immutable: true, from: code}
  - {path: setting.name, required: true, mayBeEmpty: true, from: schema}
  - {path: setting.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: setting.value, required: true, mayBeEmpty: true, from: schema}
  - {path: solutionStackName, immutable: true, from: code}
