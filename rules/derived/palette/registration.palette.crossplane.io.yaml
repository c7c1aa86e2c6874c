# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: token.registration.palette.crossplane.io}
spec:
  targets:
  - {group: registration.palette.crossplane.io, kind: Token}
  - {group: registration.palette.m.crossplane.io, kind: Token}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_registration_token
    client: cli
    fields: [description, expiryDate, name, projectUid, status]
  rules:
  - {path: expiryDate, pattern: '^\d{4}-\d{2}-\d{2}$', from: validator}
  - {path: expiryDate, required: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: status, allowed: [active, inactive], mayBeEmpty: false, from: validator}
