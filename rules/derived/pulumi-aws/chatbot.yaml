# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-chatbot-slackchannelconfiguration}
spec:
  targets:
  - {pulumi: 'aws:chatbot:SlackChannelConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_chatbot_slack_channel_configuration
    client: cli
    fields: [configurationName, create, delete, guardrailPolicyArns, iamRoleArn, loggingLevel, region, slackChannelId, slackTeamId, snsTopicArns, tags, timeouts, update, userAuthorizationRequired]
  rules:
  - {path: configurationName, immutable: true, from: code}
  - {path: configurationName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: guardrailPolicyArns, length: {min: 11, max: 1163}, witness: botocore 1.45.8, from: model}
  - {path: iamRoleArn, length: {min: 12, max: 1224}, witness: botocore 1.45.8, from: model}
  - {path: loggingLevel, allowed: [ERROR, INFO, NONE], from: validator}
  - {path: slackChannelId, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: slackTeamId, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: snsTopicArns, length: {min: 12, max: 1224}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-chatbot-teamschannelconfiguration}
spec:
  targets:
  - {pulumi: 'aws:chatbot:TeamsChannelConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_chatbot_teams_channel_configuration
    client: cli
    fields: [channelId, channelName, configurationName, create, delete, guardrailPolicyArns, iamRoleArn, loggingLevel, region, snsTopicArns, tags, teamId, teamName, tenantId, timeouts, update, userAuthorizationRequired]
  rules:
  - {path: channelId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: channelName, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: configurationName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: guardrailPolicyArns, length: {min: 11, max: 1163}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: iamRoleArn, length: {min: 12, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: loggingLevel, allowed: [ERROR, INFO, NONE], from: validator}
  - {path: snsTopicArns, length: {min: 12, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: teamId, length: {min: 36, max: 36}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: teamName, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tenantId, length: {min: 36, max: 36}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
