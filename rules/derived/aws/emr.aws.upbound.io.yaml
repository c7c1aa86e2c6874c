# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securityconfiguration.emr.aws.upbound.io}
spec:
  targets:
  - {group: emr.aws.m.upbound.io, kind: SecurityConfiguration}
  - {group: emr.aws.upbound.io, kind: SecurityConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_emr_security_configuration
    identifier: name
    client: sdk
    fields: [configuration, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 10280}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configuration, format: json, from: validator}
  - {path: configuration, immutable: true, compare: exact, from: code}
  - {path: configuration, required: true, mayBeEmpty: true, from: schema}
