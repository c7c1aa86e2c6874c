# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-m2-application}
spec:
  targets:
  - {pulumi: 'aws:m2:Application'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_m2_application
    client: cli
    fields: [content, create, definition, delete, description, engineType, kmsKeyId, name, region, roleArn, s3Location, tags, timeouts, update]
  rules:
  - {path: definition, exactlyOneOf: [content, s3Location], from: validator}
  - {path: definition.content, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: engineType, allowed: [bluage, microfocus], from: validator}
  - {path: engineType, immutable: true, from: code}
  - {path: kmsKeyId, immutable: true, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, pattern: '^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$', mayBeEmpty: false, from: validator}
  - {path: roleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: roleArn, immutable: true, computed: false, from: code}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-m2-deployment}
spec:
  targets:
  - {pulumi: 'aws:m2:Deployment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_m2_deployment
    client: cli
    fields: [applicationId, applicationVersion, create, delete, environmentId, forceStop, region, start, timeouts, update]
  rules:
  - {path: applicationId, immutable: true, from: code}
  - {path: applicationVersion, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environmentId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-m2-environment}
spec:
  targets:
  - {pulumi: 'aws:m2:Environment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_m2_environment
    client: cli
    fields: [applyChangesDuringMaintenanceWindow, create, delete, description, desiredCapacity, efs, engineType, engineVersion, fileSystemId, forceUpdate, fsx, highAvailabilityConfig, instanceType, kmsKeyId, mountPoint, name, preferredMaintenanceWindow, publiclyAccessible, region, securityGroupIds, storageConfiguration, subnetIds, tags, timeouts, update]
  rules:
  - {path: description, immutable: true, computed: false, from: code}
  - {path: description, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: engineType, allowed: [bluage, microfocus], from: validator}
  - {path: engineType, immutable: true, from: code}
  - {path: engineVersion, pattern: '^\S{1,10}$', mayBeEmpty: false, from: validator}
  - {path: highAvailabilityConfig.desiredCapacity, range: {min: 1, max: 100}, witness: cfn-lint 1.64.0, from: validator}
  - {path: instanceType, pattern: '^\S{1,20}$', from: validator}
  - {path: kmsKeyId, format: arn, mayBeEmpty: false, from: validator}
  - {path: kmsKeyId, immutable: true, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, pattern: '^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$', mayBeEmpty: false, from: validator}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: publiclyAccessible, immutable: true, computed: true, from: code}
  - {path: securityGroupIds, immutable: true, listType: set, computed: true, from: code}
  - {path: storageConfiguration, exactlyOneOf: [efs, fsx], from: validator}
  - {path: storageConfiguration, immutable: true, listType: ordered, from: code}
  - {path: subnetIds, immutable: true, listType: set, computed: true, from: code}
  - {path: subnetIds, items: {min: 2}, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
