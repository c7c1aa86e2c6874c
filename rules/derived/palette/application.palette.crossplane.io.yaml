# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: profile.application.palette.crossplane.io}
spec:
  targets:
  - {group: application.palette.crossplane.io, kind: Profile}
  - {group: application.palette.m.crossplane.io, kind: Profile}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_application_profile
    client: cli
    fields: [cloud, content, context, description, installOrder, manifest, name, pack, properties, registryName, registryUid, sourceAppTier, tag, tags, type, uid, values, version]
  rules:
  - {path: context, allowed: ['', project, tenant, system], from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: pack, required: true, from: schema}
  - {path: pack.installOrder, wholeNumber: true, from: validator}
  - {path: pack.manifest.content, required: true, mayBeEmpty: true, from: schema}
  - {path: pack.manifest.name, required: true, mayBeEmpty: true, from: schema}
  - {path: pack.name, required: true, mayBeEmpty: true, from: schema}
  - {path: pack.type, allowed: [container, helm, manifest, operator-instance], ignoreCase: true, from: description}
