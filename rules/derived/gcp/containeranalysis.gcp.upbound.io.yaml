# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: note.containeranalysis.gcp.upbound.io}
spec:
  targets:
  - {group: containeranalysis.gcp.m.upbound.io, kind: Note}
  - {group: containeranalysis.gcp.upbound.io, kind: Note}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_analysis_note
    identifier: name
    client: sdk
    fields: [attestationAuthority, expirationTime, hint, humanReadableName, label, longDescription, project, relatedNoteNames, relatedUrl, shortDescription, url]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: attestationAuthority, items: {max: 1}, from: schema}
  - {path: attestationAuthority, required: true, from: schema}
  - {path: attestationAuthority.hint, items: {max: 1}, from: schema}
  - {path: attestationAuthority.hint, required: true, from: schema}
  - {path: attestationAuthority.hint.humanReadableName, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: relatedUrl.url, required: true, mayBeEmpty: true, from: schema}
