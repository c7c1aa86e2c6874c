# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-mediapackage-channel}
spec:
  targets:
  - {pulumi: 'aws:mediapackage:Channel'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_media_package_channel
    client: cli
    fields: [channelId, description, region, tags]
  rules:
  - {path: channelId, immutable: true, compare: exact, from: code}
  - {path: channelId, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
