# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: setting.developer.palette.crossplane.io}
spec:
  targets:
  - {group: developer.palette.crossplane.io, kind: Setting}
  - {group: developer.palette.m.crossplane.io, kind: Setting}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_developer_setting
    client: cli
    fields: [cpu, hideSystemClusterGroup, memory, storage, virtualClustersLimit]
  rules:
  - {path: cpu, range: {min: 4, max: 1000}, from: validator}
  - {path: cpu, wholeNumber: true, from: validator}
  - {path: memory, range: {min: 4, max: 1000}, from: validator}
  - {path: memory, wholeNumber: true, from: validator}
  - {path: storage, range: {min: 2, max: 100000}, from: validator}
  - {path: storage, wholeNumber: true, from: validator}
  - {path: virtualClustersLimit, range: {min: 1, max: 1000}, from: validator}
  - {path: virtualClustersLimit, wholeNumber: true, from: validator}
