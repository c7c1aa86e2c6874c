# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudids-endpoint}
spec:
  targets:
  - {pulumi: 'gcp:cloudids:Endpoint'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_ids_endpoint
    client: cli
    fields: [deletionPolicy, description, location, name, network, project, severity, threatExceptions]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: severity, allowed: [CRITICAL, HIGH, INFORMATIONAL, LOW, MEDIUM], from: validator}
  - {path: severity, immutable: true, compare: exact, from: code}
