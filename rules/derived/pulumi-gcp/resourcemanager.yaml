# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-resourcemanager-capability}
spec:
  targets:
  - {pulumi: 'gcp:resourcemanager:Capability'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_resource_manager_capability
    client: cli
    fields: [capabilityName, parent, value]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-resourcemanager-lien}
spec:
  targets:
  - {pulumi: 'gcp:resourcemanager:Lien'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_resource_manager_lien
    client: cli
    fields: [deletionPolicy, origin, parent, reason, restrictions]
  rules:
  - {path: origin, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: reason, immutable: true, compare: exact, from: code}
  - {path: restrictions, immutable: true, compare: exact, listType: ordered, from: code}
