# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connection.servicenetworking.gcp.upbound.io}
spec:
  targets:
  - {group: servicenetworking.gcp.m.upbound.io, kind: Connection}
  - {group: servicenetworking.gcp.upbound.io, kind: Connection}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_networking_connection
    client: sdk
    fields: [deletionPolicy, network, reservedPeeringRanges, service, updateOnCreationFail]
  rules:
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: network, required: true, mayBeEmpty: true, from: schema}
  - {path: reservedPeeringRanges, required: true, mayBeEmpty: true, from: schema}
  - {path: service, immutable: true, compare: exact, from: code}
  - {path: service, required: true, mayBeEmpty: true, from: schema}
