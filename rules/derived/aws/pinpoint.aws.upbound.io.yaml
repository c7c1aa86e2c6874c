# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: app.pinpoint.aws.upbound.io}
spec:
  targets:
  - {group: pinpoint.aws.m.upbound.io, kind: App}
  - {group: pinpoint.aws.upbound.io, kind: App}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_pinpoint_app
    client: sdk
    fields: [campaignHook, daily, end, lambdaFunctionName, limits, maximumDuration, messagesPerSecond, mode, name, quietTime, region, start, tags, total, webUrl]
  rules:
  - {path: campaignHook, deprecated: true, from: schema}
  - {path: campaignHook, items: {max: 1}, from: schema}
  - {path: campaignHook.lambdaFunctionName, forbids: [webUrl], from: description}
  - {path: campaignHook.mode, allowed: [DELIVERY, FILTER], mayBeEmpty: false, from: validator}
  - {path: limits, deprecated: true, from: schema}
  - {path: limits, items: {max: 1}, from: schema}
  - {path: limits.daily, range: {min: 0, max: 100}, from: validator}
  - {path: limits.daily, wholeNumber: true, from: validator}
  - {path: limits.maximumDuration, range: {min: 60}, from: validator}
  - {path: limits.maximumDuration, wholeNumber: true, from: validator}
  - {path: limits.messagesPerSecond, range: {min: 1, max: 20000}, from: validator}
  - {path: limits.messagesPerSecond, wholeNumber: true, from: validator}
  - {path: limits.total, range: {min: 0, max: 100}, from: validator}
  - {path: limits.total, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: quietTime, deprecated: true, from: schema}
  - {path: quietTime, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: smschannel.pinpoint.aws.upbound.io}
spec:
  targets:
  - {group: pinpoint.aws.m.upbound.io, kind: SMSChannel}
  - {group: pinpoint.aws.upbound.io, kind: SMSChannel}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_pinpoint_sms_channel
    client: sdk
    fields: [applicationId, enabled, region, senderId, shortCode]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: applicationId, required: true, mayBeEmpty: true, from: schema}
