# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: model.mlengine.gcp.upbound.io}
spec:
  targets:
  - {group: mlengine.gcp.m.upbound.io, kind: Model}
  - {group: mlengine.gcp.upbound.io, kind: Model}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_ml_engine_model
    client: sdk
    fields: [defaultVersion, description, labels, name, onlinePredictionConsoleLogging, onlinePredictionLogging, project, regions]
  rules:
  - {path: defaultVersion, immutable: true, compare: exact, from: code}
  - {path: defaultVersion, items: {max: 1}, from: schema}
  - {path: defaultVersion.name, required: true, mayBeEmpty: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: onlinePredictionConsoleLogging, immutable: true, compare: exact, computed: false, from: code}
  - {path: onlinePredictionLogging, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: regions, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: regions, items: {max: 1}, from: validator}
