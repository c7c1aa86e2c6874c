# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-documentai-schema}
spec:
  targets:
  - {pulumi: 'gcp:documentai:Schema'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_document_ai_schema
    client: cli
    fields: [deletionPolicy, displayName, labels, location, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
