# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: channel.mediapackage.aws.upbound.io}
spec:
  targets:
  - {group: mediapackage.aws.m.upbound.io, kind: Channel}
  - {group: mediapackage.aws.upbound.io, kind: Channel}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_media_package_channel
    client: sdk
    fields: [channelId, description, region, tags]
  rules:
  - {path: channelId, immutable: true, compare: exact, from: code}
  - {path: channelId, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: channelId, required: true, from: schema}
