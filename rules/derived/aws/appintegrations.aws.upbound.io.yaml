# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventintegration.appintegrations.aws.upbound.io}
spec:
  targets:
  - {group: appintegrations.aws.m.upbound.io, kind: EventIntegration}
  - {group: appintegrations.aws.upbound.io, kind: EventIntegration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appintegrations_event_integration
    identifier: name
    client: sdk
    fields: [description, eventFilter, eventbridgeBus, region, source, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventFilter, immutable: true, compare: exact, from: code}
  - {path: eventFilter, items: {max: 1}, from: schema}
  - {path: eventFilter, required: true, from: schema}
  - {path: eventFilter.source, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: eventFilter.source, required: true, from: schema}
  - {path: eventbridgeBus, immutable: true, compare: exact, from: code}
  - {path: eventbridgeBus, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventbridgeBus, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: eventbridgeBus, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
