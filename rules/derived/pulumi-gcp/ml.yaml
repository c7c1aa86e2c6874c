# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-ml-enginemodel}
spec:
  targets:
  - {pulumi: 'gcp:ml:EngineModel'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_ml_engine_model
    client: cli
    fields: [defaultVersion, deletionPolicy, description, labels, name, onlinePredictionConsoleLogging, onlinePredictionLogging, project, regions]
  rules:
  - {path: defaultVersion, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: onlinePredictionConsoleLogging, immutable: true, compare: exact, computed: false, from: code}
  - {path: onlinePredictionLogging, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: regions, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
