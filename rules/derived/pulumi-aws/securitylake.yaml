# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securitylake-awslogsource}
spec:
  targets:
  - {pulumi: 'aws:securitylake:AwsLogSource'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_securitylake_aws_log_source
    client: cli
    fields: [accounts, region, regions, source, sourceName, sourceVersion]
  rules:
  - {path: source, immutable: true, listType: ordered, from: code}
  - {path: source.accounts, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securitylake-customlogsource}
spec:
  targets:
  - {pulumi: 'aws:securitylake:CustomLogSource'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_securitylake_custom_log_source
    client: cli
    fields: [configuration, crawlerConfiguration, eventClasses, externalId, principal, providerIdentity, region, roleArn, sourceName, sourceVersion]
  rules:
  - {path: configuration, immutable: true, listType: ordered, from: code}
  - {path: configuration.crawlerConfiguration.roleArn, format: arn, from: validator}
  - {path: configuration.providerIdentity.externalId, length: {min: 2, max: 1224}, witness: botocore 1.45.8, from: model}
  - {path: eventClasses, immutable: true, listType: set, computed: false, from: code}
  - {path: sourceName, immutable: true, from: code}
  - {path: sourceName, length: {max: 20}, from: validator}
  - {path: sourceVersion, immutable: true, computed: true, from: code}
  - {path: sourceVersion, length: {max: 32}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securitylake-datalake}
spec:
  targets:
  - {pulumi: 'aws:securitylake:DataLake'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_securitylake_data_lake
    client: cli
    fields: [configuration, create, days, delete, encryptionConfigurations, expiration, kmsKeyId, lifecycleConfiguration, metaStoreManagerRoleArn, region, regions, replicationConfiguration, roleArn, storageClass, tags, timeouts, transitions, update]
  rules:
  - {path: configuration.encryptionConfigurations, items: {max: 1}, from: validator}
  - {path: configuration.lifecycleConfiguration.expiration.days, range: {min: 1}, witness: botocore 1.45.8, from: model}
  - {path: configuration.lifecycleConfiguration.transitions.days, range: {min: 1}, witness: botocore 1.45.8, from: model}
  - {path: configuration.replicationConfiguration.roleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: metaStoreManagerRoleArn, format: arn, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securitylake-subscriber}
spec:
  targets:
  - {pulumi: 'aws:securitylake:Subscriber'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_securitylake_subscriber
    client: cli
    fields: [accessType, awsLogSourceResource, create, customLogSourceResource, delete, externalId, principal, providers, region, sourceName, sourceVersion, sources, subscriberDescription, subscriberIdentity, subscriberName, tags, timeouts, update]
  rules:
  - {path: accessType, allowed: [LAKEFORMATION, S3], from: validator}
  - {path: accessType, immutable: true, computed: true, from: code}
  - {path: sources, required: true, from: validator}
  - {path: sources.awsLogSourceResource.sourceName, allowed: [CLOUD_TRAIL_MGMT, EKS_AUDIT, LAMBDA_EXECUTION, ROUTE53, S3_DATA, SH_FINDINGS, VPC_FLOW, WAF], from: validator}
  - {path: subscriberIdentity.externalId, length: {min: 2, max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: subscriberName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securitylake-subscribernotification}
spec:
  targets:
  - {pulumi: 'aws:securitylake:SubscriberNotification'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securitylake_subscriber_notification
    client: cli
    fields: [authorizationApiKeyName, authorizationApiKeyValue, configuration, endpoint, httpMethod, httpsNotificationConfiguration, region, sqsNotificationConfiguration, subscriberId, targetRoleArn]
  rules:
  - {path: configuration.httpsNotificationConfiguration.httpMethod, allowed: [POST, PUT], from: validator}
  - {path: configuration.httpsNotificationConfiguration.targetRoleArn, format: arn, from: validator}
  - {path: subscriberId, immutable: true, from: code}
