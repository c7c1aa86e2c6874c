# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: feature.evidently.aws.upbound.io}
spec:
  targets:
  - {group: evidently.aws.m.upbound.io, kind: Feature}
  - {group: evidently.aws.upbound.io, kind: Feature}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_evidently_feature
    identifier: name
    client: sdk
    fields: [boolValue, defaultVariation, description, doubleValue, entityOverrides, evaluationStrategy, longValue, name, project, region, stringValue, tags, value, variations]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 127}, witness: cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: defaultVariation, length: {max: 127}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: defaultVariation, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: description, length: {max: 160}, witness: cfn-lint 1.64.0, from: validator}
  - {path: evaluationStrategy, allowed: [ALL_RULES, DEFAULT_VARIATION], mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, severity: warning, from: code}
  - {path: project, length: {max: 2048}, witness: cfn-lint 1.64.0, from: validator}
  - {path: project, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: project, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: variations, items: {max: 5}, witness: cfn-lint 1.64.0, from: schema}
  - {path: variations, required: true, from: schema}
  - {path: variations.name, length: {max: 127}, from: validator}
  - {path: variations.name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: variations.name, required: true, from: schema}
  - {path: variations.value, items: {max: 1}, from: schema}
  - {path: variations.value, required: true, from: schema}
  - {path: variations.value.boolValue, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: variations.value.stringValue, length: {max: 512}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: project.evidently.aws.upbound.io}
spec:
  targets:
  - {group: evidently.aws.m.upbound.io, kind: Project}
  - {group: evidently.aws.upbound.io, kind: Project}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_evidently_project
    client: sdk
    fields: [bucket, cloudwatchLogs, dataDelivery, description, logGroup, name, prefix, region, s3Destination, tags]
  rules:
  - {path: dataDelivery, items: {max: 1}, from: schema}
  - {path: dataDelivery.cloudwatchLogs, forbids: [s3Destination], from: validator}
  - {path: dataDelivery.cloudwatchLogs, items: {max: 1}, from: schema}
  - {path: dataDelivery.cloudwatchLogs.logGroup, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: dataDelivery.cloudwatchLogs.logGroup, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: dataDelivery.s3Destination, items: {max: 1}, from: schema}
  - {path: dataDelivery.s3Destination.bucket, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: dataDelivery.s3Destination.bucket, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: dataDelivery.s3Destination.prefix, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: dataDelivery.s3Destination.prefix, pattern: '^[a-zA-Z0-9!''()*./_-]+$', from: trial}
  - {path: description, length: {max: 160}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 127}, doubt: wider-model, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: segment.evidently.aws.upbound.io}
spec:
  targets:
  - {group: evidently.aws.m.upbound.io, kind: Segment}
  - {group: evidently.aws.upbound.io, kind: Segment}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_evidently_segment
    identifier: name
    client: sdk
    fields: [description, pattern, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 160}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: pattern, format: json, from: validator}
  - {path: pattern, immutable: true, compare: json, from: code}
  - {path: pattern, length: {max: 1024}, witness: cfn-lint 1.64.0, from: validator}
  - {path: pattern, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
