# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: deployment.addon.palette.crossplane.io}
spec:
  targets:
  - {group: addon.palette.crossplane.io, kind: Deployment}
  - {group: addon.palette.m.crossplane.io, kind: Deployment}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_addon_deployment
    client: cli
    fields: [applySetting, clusterProfile, clusterUid, content, context, id, manifest, name, pack, registryName, registryUid, tag, type, uid, values, variables]
  rules:
  - {path: applySetting, allowed: [DownloadAndInstall, DownloadAndInstallLater], mayBeEmpty: false, from: validator}
  - {path: clusterProfile.id, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterProfile.pack.type, allowed: [spectro, manifest, helm, oci], ignoreCase: true, from: description}
  - {path: clusterUid, required: true, mayBeEmpty: true, from: schema}
  - {path: context, allowed: [project, tenant], mayBeEmpty: false, from: validator}
