# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudtrail-trail}
spec:
  targets:
  - {pulumi: 'aws:cloudtrail:Trail'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudtrail
    client: cli
    fields: [advancedEventSelectors, cloudWatchLogsGroupArn, cloudWatchLogsRoleArn, dataResources, enableLogFileValidation, enableLogging, endsWiths, equals, eventSelectors, excludeManagementEventSources, field, fieldSelectors, includeGlobalServiceEvents, includeManagementEvents, insightSelectors, insightType, isMultiRegionTrail, isOrganizationTrail, kmsKeyId, name, notEndsWiths, notEquals, notStartsWiths, readWriteType, region, s3BucketName, s3KeyPrefix, snsTopicName, startsWiths, tags, type, values]
  rules:
  - {path: advancedEventSelectors, forbids: [eventSelectors], from: validator}
  - {path: advancedEventSelectors.fieldSelectors, required: true, from: schema}
  - {path: advancedEventSelectors.fieldSelectors.endsWiths, length: {max: 2048}, witness: cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelectors.fieldSelectors.equals, length: {max: 2048}, witness: cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelectors.fieldSelectors.field, allowed: [errorCode, eventCategory, eventName, eventSource, eventType, readOnly, resources.ARN, resources.type, sessionCredentialFromConsole, userIdentity.arn, vpcEndpointId], from: validator}
  - {path: advancedEventSelectors.fieldSelectors.notEndsWiths, length: {max: 2048}, witness: cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelectors.fieldSelectors.notEquals, length: {max: 2048}, witness: cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelectors.fieldSelectors.notStartsWiths, length: {max: 2048}, witness: cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelectors.fieldSelectors.startsWiths, length: {max: 2048}, witness: cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelectors.name, length: {max: 1000}, witness: cfn-lint 1.64.0, from: validator}
  - {path: cloudWatchLogsGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cloudWatchLogsRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventSelectors, items: {max: 5}, witness: cfn-lint 1.64.0, from: schema}
  - {path: eventSelectors.dataResources.type, allowed: ['AWS::DynamoDB::Table', 'AWS::Lambda::Function', 'AWS::S3::Object'], from: validator}
  - {path: eventSelectors.readWriteType, allowed: [All, ReadOnly, WriteOnly], mayBeEmpty: false, from: validator}
  - {path: insightSelectors.insightType, allowed: [ApiCallRateInsight, ApiErrorRateInsight], from: validator}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 128}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: s3KeyPrefix, length: {max: 2000}, from: validator}
  - {path: snsTopicName, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudtrail-eventdatastore}
spec:
  targets:
  - {pulumi: 'aws:cloudtrail:EventDataStore'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudtrail_event_data_store
    client: cli
    fields: [advancedEventSelectors, billingMode, endsWiths, equals, field, fieldSelectors, kmsKeyId, multiRegionEnabled, name, notEndsWiths, notEquals, notStartsWiths, organizationEnabled, region, retentionPeriod, startsWiths, suspend, tags, terminationProtectionEnabled]
  rules:
  - {path: advancedEventSelectors.fieldSelectors.endsWiths, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelectors.fieldSelectors.equals, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelectors.fieldSelectors.field, allowed: [errorCode, eventCategory, eventName, eventSource, eventType, readOnly, resources.ARN, resources.type, sessionCredentialFromConsole, userIdentity.arn, vpcEndpointId], mayBeEmpty: false, from: validator}
  - {path: advancedEventSelectors.fieldSelectors.notEndsWiths, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelectors.fieldSelectors.notEquals, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelectors.fieldSelectors.notStartsWiths, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelectors.fieldSelectors.startsWiths, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: advancedEventSelectors.name, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: billingMode, allowed: [EXTENDABLE_RETENTION_PRICING, FIXED_RETENTION_PRICING], mayBeEmpty: false, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 350}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: retentionPeriod, range: {min: 7, max: 2555}, from: validator}
  - {path: suspend, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudtrail-organizationdelegatedadminaccount}
spec:
  targets:
  - {pulumi: 'aws:cloudtrail:OrganizationDelegatedAdminAccount'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudtrail_organization_delegated_admin_account
    client: cli
    fields: [accountId]
  rules:
  - {path: accountId, immutable: true, from: code}
  - {path: accountId, pattern: '^\d{12}$', from: validator}
