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
  rules: []
