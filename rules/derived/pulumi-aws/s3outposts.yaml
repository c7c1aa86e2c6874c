# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-s3outposts-endpoint}
spec:
  targets:
  - {pulumi: 'aws:s3outposts:Endpoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_s3outposts_endpoint
    client: cli
    fields: [accessType, customerOwnedIpv4Pool, outpostId, region, securityGroupId, subnetId]
  rules:
  - {path: accessType, allowed: [CustomerOwnedIp, Private], mayBeEmpty: false, from: validator}
  - {path: accessType, immutable: true, compare: exact, computed: true, from: code}
  - {path: customerOwnedIpv4Pool, immutable: true, compare: exact, computed: false, from: code}
  - {path: customerOwnedIpv4Pool, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: outpostId, immutable: true, compare: exact, from: code}
  - {path: securityGroupId, immutable: true, compare: exact, from: code}
  - {path: securityGroupId, length: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, length: {max: 100}, witness: cfn-lint 1.64.0, from: model}
