# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-mediapackagev2-channelgroup}
spec:
  targets:
  - {pulumi: 'aws:mediapackagev2:ChannelGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_media_packagev2_channel_group
    client: cli
    fields: [description, name, region, tags]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
