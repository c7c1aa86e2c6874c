# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-evidently-feature}
spec:
  targets:
  - {pulumi: 'aws:evidently:Feature'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_evidently_feature
    client: cli
    fields: [boolValue, defaultVariation, description, doubleValue, entityOverrides, evaluationStrategy, longValue, name, project, region, stringValue, tags, value, variations]
  rules:
  - {path: defaultVariation, length: {max: 127}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: defaultVariation, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: description, length: {max: 160}, witness: cfn-lint 1.64.0, from: validator}
  - {path: evaluationStrategy, allowed: [ALL_RULES, DEFAULT_VARIATION], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 127}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: project, immutable: true, severity: warning, from: code}
  - {path: project, length: {max: 2048}, witness: cfn-lint 1.64.0, from: validator}
  - {path: project, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: variations, items: {max: 5}, witness: cfn-lint 1.64.0, from: schema}
  - {path: variations, required: true, from: schema}
  - {path: variations.name, length: {max: 127}, from: validator}
  - {path: variations.name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: variations.value.boolValue, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: variations.value.stringValue, length: {max: 512}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-evidently-launch}
spec:
  targets:
  - {pulumi: 'aws:evidently:Launch'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_evidently_launch
    client: cli
    fields: [description, entityIdKey, evaluationOrder, eventPattern, feature, groupWeights, groups, metricDefinition, metricMonitors, name, project, randomizationSalt, region, scheduledSplitsConfig, segment, segmentOverrides, startTime, steps, tags, unitLabel, valueKey, variation, weights]
  rules:
  - {path: description, length: {max: 160}, witness: cfn-lint 1.64.0, from: validator}
  - {path: groups, items: {max: 5}, witness: cfn-lint 1.64.0, from: schema}
  - {path: groups, required: true, from: schema}
  - {path: groups.description, length: {max: 160}, witness: cfn-lint 1.64.0, from: validator}
  - {path: groups.feature, length: {max: 127}, from: validator}
  - {path: groups.feature, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: groups.name, length: {max: 127}, from: validator}
  - {path: groups.name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: groups.variation, length: {max: 127}, from: validator}
  - {path: groups.variation, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: metricMonitors, items: {max: 3}, witness: cfn-lint 1.64.0, from: schema}
  - {path: metricMonitors.metricDefinition.entityIdKey, length: {max: 256}, from: validator}
  - {path: metricMonitors.metricDefinition.eventPattern, format: json, from: validator}
  - {path: metricMonitors.metricDefinition.eventPattern, length: {max: 1024}, from: validator}
  - {path: metricMonitors.metricDefinition.name, length: {max: 255}, from: validator}
  - {path: metricMonitors.metricDefinition.unitLabel, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: metricMonitors.metricDefinition.valueKey, length: {max: 256}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 127}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: project, immutable: true, severity: warning, from: code}
  - {path: project, length: {max: 2048}, witness: cfn-lint 1.64.0, from: validator}
  - {path: project, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: randomizationSalt, length: {max: 127}, witness: cfn-lint 1.64.0, from: validator}
  - {path: scheduledSplitsConfig.steps, items: {max: 6}, from: schema}
  - {path: scheduledSplitsConfig.steps, required: true, from: schema}
  - {path: scheduledSplitsConfig.steps.segmentOverrides, items: {max: 6}, from: schema}
  - {path: scheduledSplitsConfig.steps.segmentOverrides.segment, length: {max: 2048}, from: validator}
  - {path: scheduledSplitsConfig.steps.segmentOverrides.segment, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: scheduledSplitsConfig.steps.startTime, format: date-time, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-evidently-project}
spec:
  targets:
  - {pulumi: 'aws:evidently:Project'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_evidently_project
    client: cli
    fields: [bucket, cloudwatchLogs, dataDelivery, description, logGroup, name, prefix, region, s3Destination, tags]
  rules:
  - {path: dataDelivery.cloudwatchLogs, forbids: [s3Destination], from: validator}
  - {path: dataDelivery.cloudwatchLogs.logGroup, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: dataDelivery.cloudwatchLogs.logGroup, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: dataDelivery.s3Destination.bucket, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: dataDelivery.s3Destination.bucket, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: dataDelivery.s3Destination.prefix, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: dataDelivery.s3Destination.prefix, pattern: '^[a-zA-Z0-9!''()*./_-]+$', from: trial}
  - {path: description, length: {max: 160}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 127}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-evidently-segment}
spec:
  targets:
  - {pulumi: 'aws:evidently:Segment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_evidently_segment
    client: cli
    fields: [description, name, pattern, region, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 160}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: pattern, format: json, from: validator}
  - {path: pattern, immutable: true, compare: json, from: code}
  - {path: pattern, length: {max: 1024}, witness: cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
