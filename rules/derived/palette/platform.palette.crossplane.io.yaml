# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: setting.platform.palette.crossplane.io}
spec:
  targets:
  - {group: platform.palette.crossplane.io, kind: Setting}
  - {group: platform.palette.m.crossplane.io, kind: Setting}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_platform_setting
    client: cli
    fields: [automaticClusterRoleBinding, clusterAutoRemediation, context, enableAutoRemediation, loginBanner, message, nonFipsAddonPack, nonFipsClusterImport, nonFipsFeatures, pauseAgentUpgrades, sessionTimeout, title]
  rules:
  - {path: context, allowed: [project, tenant], mayBeEmpty: false, from: validator}
  - {path: context, immutable: true, compare: exact, default: tenant, from: code}
  - {path: loginBanner, items: {max: 1}, from: schema}
  - {path: loginBanner.message, required: true, mayBeEmpty: true, from: schema}
  - {path: loginBanner.title, required: true, mayBeEmpty: true, from: schema}
  - {path: pauseAgentUpgrades, allowed: [lock, unlock], mayBeEmpty: false, from: validator}
  - {path: sessionTimeout, wholeNumber: true, from: validator}
