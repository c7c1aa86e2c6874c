# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-deploymentmanager-deployment}
spec:
  targets:
  - {pulumi: 'gcp:deploymentmanager:Deployment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_deployment_manager_deployment
    client: cli
    fields: [config, content, createPolicy, deletePolicy, deletionPolicy, description, imports, key, labels, name, preview, project, target, value]
  rules:
  - {path: createPolicy, allowed: [ACQUIRE, CREATE_OR_ACQUIRE], from: validator}
  - {path: createPolicy, immutable: true, compare: exact, default: CREATE_OR_ACQUIRE, from: code}
  - {path: deletePolicy, allowed: [ABANDON, DELETE], from: validator}
  - {path: deletePolicy, immutable: true, compare: exact, default: DELETE, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
