# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventdatastore.cloudtrail.aws.upbound.io}
spec:
  targets:
  - {group: cloudtrail.aws.m.upbound.io, kind: EventDataStore}
  - {group: cloudtrail.aws.upbound.io, kind: EventDataStore}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudtrail_event_data_store
    client: sdk
    fields: [billingMode, endsWith, equals, field, kmsKeyId, multiRegionEnabled, name, notEndsWith, notEquals, notStartsWith, organizationEnabled, region, retentionPeriod, startsWith, suspend, tags, terminationProtectionEnabled]
  rules:
  - {path: advancedEventSelector.fieldSelector.endsWith, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelector.fieldSelector.equals, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelector.fieldSelector.field, allowed: [errorCode, eventCategory, eventName, eventSource, eventType, readOnly, resources.ARN, resources.type, sessionCredentialFromConsole, userIdentity.arn, vpcEndpointId], mayBeEmpty: false, from: validator}
  - {path: advancedEventSelector.fieldSelector.notEndsWith, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelector.fieldSelector.notEquals, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelector.fieldSelector.notStartsWith, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelector.fieldSelector.startsWith, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelector.name, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: billingMode, allowed: [EXTENDABLE_RETENTION_PRICING, FIXED_RETENTION_PRICING], mayBeEmpty: false, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 350}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: retentionPeriod, range: {min: 7, max: 2555}, doubt: wider-model, from: validator}
  - {path: retentionPeriod, wholeNumber: true, from: validator}
  - {path: suspend, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trail.cloudtrail.aws.upbound.io}
spec:
  targets:
  - {group: cloudtrail.aws.m.upbound.io, kind: Trail}
  - {group: cloudtrail.aws.upbound.io, kind: Trail}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudtrail
    identifier: name
    client: sdk
    fields: [cloudWatchLogsGroupArn, cloudWatchLogsRoleArn, dataResource, enableLogFileValidation, enableLogging, endsWith, equals, excludeManagementEventSources, field, includeGlobalServiceEvents, includeManagementEvents, insightType, isMultiRegionTrail, isOrganizationTrail, kmsKeyId, name, notEndsWith, notEquals, notStartsWith, readWriteType, region, s3BucketName, s3KeyPrefix, snsTopicName, startsWith, tags, type, values]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 128}, witness: cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelector, forbids: [eventSelector], from: validator}
  - {path: advancedEventSelector.fieldSelector, required: true, from: schema}
  - {path: advancedEventSelector.fieldSelector.endsWith, length: {max: 2048}, witness: cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelector.fieldSelector.equals, length: {max: 2048}, witness: cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelector.fieldSelector.field, allowed: [errorCode, eventCategory, eventName, eventSource, eventType, readOnly, resources.ARN, resources.type, sessionCredentialFromConsole, userIdentity.arn, vpcEndpointId], from: validator}
  - {path: advancedEventSelector.fieldSelector.field, required: true, from: schema}
  - {path: advancedEventSelector.fieldSelector.notEndsWith, length: {max: 2048}, witness: cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelector.fieldSelector.notEquals, length: {max: 2048}, witness: cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelector.fieldSelector.notStartsWith, length: {max: 2048}, witness: cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelector.fieldSelector.startsWith, length: {max: 2048}, witness: cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelector.name, length: {max: 1000}, witness: cfn-lint 1.64.0, from: validator}
  - {path: cloudWatchLogsGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cloudWatchLogsRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventSelector, items: {max: 5}, witness: cfn-lint 1.64.0, from: schema}
  - {path: eventSelector.dataResource.type, allowed: ['AWS::DynamoDB::Table', 'AWS::Lambda::Function', 'AWS::S3::Object'], from: validator}
  - {path: eventSelector.dataResource.type, required: true, from: schema}
  - {path: eventSelector.dataResource.values, required: true, mayBeEmpty: true, from: schema}
  - {path: eventSelector.readWriteType, allowed: [All, ReadOnly, WriteOnly], mayBeEmpty: false, from: validator}
  - {path: insightSelector.insightType, allowed: [ApiCallRateInsight, ApiErrorRateInsight], from: validator}
  - {path: insightSelector.insightType, required: true, from: schema}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3BucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: s3KeyPrefix, length: {max: 2000}, from: validator}
  - {path: snsTopicName, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
