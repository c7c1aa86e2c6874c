# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-observability-tracescope}
spec:
  targets:
  - {pulumi: 'gcp:observability:TraceScope'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_observability_trace_scope
    client: cli
    fields: [deletionPolicy, description, location, project, resourceNames, traceScopeId]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: traceScopeId, immutable: true, compare: exact, from: code}
