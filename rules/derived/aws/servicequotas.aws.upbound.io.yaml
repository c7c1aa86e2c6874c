# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: servicequota.servicequotas.aws.upbound.io}
spec:
  targets:
  - {group: servicequotas.aws.m.upbound.io, kind: ServiceQuota}
  - {group: servicequotas.aws.upbound.io, kind: ServiceQuota}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicequotas_service_quota
    client: sdk
    fields: [quotaCode, region, serviceCode, value]
  rules:
  - {path: quotaCode, immutable: true, compare: exact, from: code}
  - {path: quotaCode, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: quotaCode, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: quotaCode, required: true, from: schema}
  - {path: serviceCode, immutable: true, compare: exact, from: code}
  - {path: serviceCode, length: {max: 63}, witness: botocore 1.45.8, from: validator}
  - {path: serviceCode, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: serviceCode, required: true, from: schema}
  - {path: value, required: true, from: schema}
