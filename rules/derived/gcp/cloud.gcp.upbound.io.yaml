# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: idsendpoint.cloud.gcp.upbound.io}
spec:
  targets:
  - {group: cloud.gcp.m.upbound.io, kind: IdsEndpoint}
  - {group: cloud.gcp.upbound.io, kind: IdsEndpoint}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_ids_endpoint
    client: sdk
    fields: [description, location, name, network, project, severity, threatExceptions]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: network, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: severity, allowed: [CRITICAL, HIGH, INFORMATIONAL, LOW, MEDIUM], from: validator}
  - {path: severity, immutable: true, compare: exact, from: code}
  - {path: severity, required: true, from: schema}
