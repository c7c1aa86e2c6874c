# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: processor.documentai.gcp.upbound.io}
spec:
  targets:
  - {group: documentai.gcp.m.upbound.io, kind: Processor}
  - {group: documentai.gcp.upbound.io, kind: Processor}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_document_ai_processor
    client: sdk
    fields: [displayName, kmsKeyName, location, project, type]
  rules:
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: kmsKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
