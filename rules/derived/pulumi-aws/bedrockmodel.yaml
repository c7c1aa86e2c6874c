# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrockmodel-invocationloggingconfiguration}
spec:
  targets:
  - {pulumi: 'aws:bedrockmodel:InvocationLoggingConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_bedrock_model_invocation_logging_configuration
    client: cli
    fields: [bucketName, cloudwatchConfig, embeddingDataDeliveryEnabled, imageDataDeliveryEnabled, keyPrefix, largeDataDeliveryS3Config, logGroupName, loggingConfig, region, roleArn, s3Config, textDataDeliveryEnabled, videoDataDeliveryEnabled]
  rules:
  - {path: loggingConfig.cloudwatchConfig.roleArn, format: arn, from: validator}
