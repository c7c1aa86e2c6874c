# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebaserules-release}
spec:
  targets:
  - {pulumi: 'gcp:firebaserules:Release'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebaserules_release
    client: cli
    fields: [deletionPolicy, name, project, rulesetName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: rulesetName, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebaserules-ruleset}
spec:
  targets:
  - {pulumi: 'gcp:firebaserules:Ruleset'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebaserules_ruleset
    client: cli
    fields: [content, deletionPolicy, files, fingerprint, language, name, project, source]
  rules:
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: source, immutable: true, compare: exact, from: code}
  - {path: source.files, required: true, from: schema}
