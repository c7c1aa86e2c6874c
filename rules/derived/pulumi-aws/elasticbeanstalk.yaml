# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticbeanstalk-application}
spec:
  targets:
  - {pulumi: 'aws:elasticbeanstalk:Application'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elastic_beanstalk_application
    client: cli
    fields: [appversionLifecycle, deleteSourceFromS3, description, maxAgeInDays, maxCount, name, region, serviceRole, tags]
  rules:
  - {path: appversionLifecycle.serviceRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticbeanstalk-applicationversion}
spec:
  targets:
  - {pulumi: 'aws:elasticbeanstalk:ApplicationVersion'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elastic_beanstalk_application_version
    client: cli
    fields: [application, bucket, description, forceDelete, key, name, process, region, tags]
  rules:
  - {path: application, immutable: true, compare: exact, from: code}
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticbeanstalk-configurationtemplate}
spec:
  targets:
  - {pulumi: 'aws:elasticbeanstalk:ConfigurationTemplate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elastic_beanstalk_configuration_template
    client: cli
    fields: [application, description, environmentId, name, namespace, region, resource, settings, solutionStackName, value]
  rules:
  - {path: application, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environmentId, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: solutionStackName, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticbeanstalk-environment}
spec:
  targets:
  - {pulumi: 'aws:elasticbeanstalk:Environment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elastic_beanstalk_environment
    client: cli
    fields: [application, cnamePrefix, description, name, namespace, platformArn, pollInterval, region, resource, settings, solutionStackName, tags, templateName, tier, value, version, waitForReadyTimeout]
  rules:
  - {path: cnamePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: cnamePrefix, length: {min: 4, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: platformArn, forbids: [solutionStackName], from: validator}
  - {path: platformArn, forbids: [templateName], from: validator}
  - {path: pollInterval, format: duration, mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: templateName, forbids: [solutionStackName], from: validator}
  - {path: templateName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tier, allowed: [WebServer, Worker], mayBeEmpty: false, from: validator}
  - {path: tier, immutable: true, compare: exact, computed: false, from: code}
  - {path: version, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: waitForReadyTimeout, format: duration, from: validator}
