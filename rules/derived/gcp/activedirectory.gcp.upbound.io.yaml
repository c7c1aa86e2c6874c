# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domain.activedirectory.gcp.upbound.io}
spec:
  targets:
  - {group: activedirectory.gcp.m.upbound.io, kind: Domain}
  - {group: activedirectory.gcp.upbound.io, kind: Domain}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_active_directory_domain
    client: sdk
    fields: [admin, authorizedNetworks, deletionProtection, domainName, labels, locations, project, reservedIpRange]
  rules:
  - {path: admin, immutable: true, compare: exact, default: setupadmin, from: code}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, pattern: '^[a-z][a-z0-9-]{0,14}\.[a-z0-9-\.]*[a-z]+[a-z0-9]*$', from: validator}
  - {path: domainName, required: true, from: schema}
  - {path: locations, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservedIpRange, immutable: true, compare: exact, from: code}
  - {path: reservedIpRange, required: true, mayBeEmpty: true, from: schema}
