# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: release.firebaserules.gcp.upbound.io}
spec:
  targets:
  - {group: firebaserules.gcp.m.upbound.io, kind: Release}
  - {group: firebaserules.gcp.upbound.io, kind: Release}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebaserules_release
    identifier: name
    client: sdk
    fields: [project, rulesetName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: rulesetName, immutable: true, compare: last-part, from: code}
  - {path: rulesetName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ruleset.firebaserules.gcp.upbound.io}
spec:
  targets:
  - {group: firebaserules.gcp.m.upbound.io, kind: Ruleset}
  - {group: firebaserules.gcp.upbound.io, kind: Ruleset}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebaserules_ruleset
    client: sdk
    fields: [content, files, fingerprint, language, name, project, source]
  rules:
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: source, immutable: true, compare: exact, from: code}
  - {path: source, items: {max: 1}, from: schema}
  - {path: source, required: true, from: schema}
  - {path: source.files, required: true, from: schema}
  - {path: source.files.content, required: true, mayBeEmpty: true, from: schema}
  - {path: source.files.name, required: true, mayBeEmpty: true, from: schema}
  - {path: source.language, allowed: [LANGUAGE_UNSPECIFIED, FIREBASE_RULES, EVENT_FLOW_TRIGGERS], ignoreCase: true, from: description}
