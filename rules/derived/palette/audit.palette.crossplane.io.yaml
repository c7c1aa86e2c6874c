# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trail.audit.palette.crossplane.io}
spec:
  targets:
  - {group: audit.palette.crossplane.io, kind: Trail}
  - {group: audit.palette.m.crossplane.io, kind: Trail}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_audit_trail
    client: cli
    fields: [accessKey, arn, caCertBase64, cloudwatch, credentialType, externalId, group, hecUrl, index, insecureSkipVerify, partition, region, secretKey, source, splunk, stream, tlsConfig, token, type]
  rules:
  - {path: cloudwatch, items: {max: 1}, from: schema}
  - {path: cloudwatch.credentialType, allowed: [secret, sts], mayBeEmpty: false, from: validator}
  - {path: cloudwatch.credentialType, immutable: true, compare: exact, default: secret, from: code}
  - {path: cloudwatch.group, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudwatch.partition, allowed: [aws, aws-us-gov], mayBeEmpty: false, from: validator}
  - {path: cloudwatch.region, required: true, mayBeEmpty: true, from: schema}
  - {path: splunk, items: {max: 1}, from: schema}
  - {path: splunk.hecUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: splunk.tlsConfig, items: {max: 1}, from: schema}
  - {path: splunk.token, required: true, from: schema}
  - {path: type, allowed: [cloudwatch, splunk], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
