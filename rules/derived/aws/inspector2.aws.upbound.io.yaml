# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: enabler.inspector2.aws.upbound.io}
spec:
  targets:
  - {group: inspector2.aws.m.upbound.io, kind: Enabler}
  - {group: inspector2.aws.upbound.io, kind: Enabler}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_inspector2_enabler
    client: sdk
    fields: [accountIds, region, resourceTypes]
  rules:
  - {path: accountIds, pattern: '^\d{12}$', from: validator}
  - {path: accountIds, required: true, from: schema}
  - {path: resourceTypes, allowed: [CODE_REPOSITORY, EC2, ECR, LAMBDA, LAMBDA_CODE], from: validator}
  - {path: resourceTypes, required: true, from: schema}
