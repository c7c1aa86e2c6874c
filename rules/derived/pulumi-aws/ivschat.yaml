# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ivschat-loggingconfiguration}
spec:
  targets:
  - {pulumi: 'aws:ivschat:LoggingConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ivschat_logging_configuration
    client: cli
    fields: [bucketName, cloudwatchLogs, deliveryStreamName, destinationConfiguration, firehose, logGroupName, name, region, s3, tags]
  rules:
  - {path: destinationConfiguration, exactlyOneOf: [cloudwatchLogs, firehose, s3], from: validator}
  - {path: destinationConfiguration.cloudwatchLogs.logGroupName, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: destinationConfiguration.cloudwatchLogs.logGroupName, pattern: '^[a-zA-Z0-9#./_-]+$', from: trial}
  - {path: destinationConfiguration.firehose.deliveryStreamName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: destinationConfiguration.firehose.deliveryStreamName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: destinationConfiguration.s3.bucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: destinationConfiguration.s3.bucketName, pattern: '^[a-z0-9.-]+$', from: trial}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ivschat-room}
spec:
  targets:
  - {pulumi: 'aws:ivschat:Room'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ivschat_room
    client: cli
    fields: [fallbackResult, loggingConfigurationIdentifiers, maximumMessageLength, maximumMessageRatePerSecond, messageReviewHandler, name, region, tags, uri]
  rules:
  - {path: loggingConfigurationIdentifiers, items: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: loggingConfigurationIdentifiers, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: loggingConfigurationIdentifiers, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: maximumMessageLength, range: {min: 1, max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maximumMessageRatePerSecond, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: messageReviewHandler.fallbackResult, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: messageReviewHandler.uri, length: {max: 170}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: messageReviewHandler.uri, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
