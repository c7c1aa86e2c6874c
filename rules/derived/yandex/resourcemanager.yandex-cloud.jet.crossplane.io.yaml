# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cloud.resourcemanager.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: resourcemanager.yandex-cloud.jet.crossplane.io, kind: Cloud}
  - {group: resourcemanager.yandex-cloud.m.jet.crossplane.io, kind: Cloud}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_resourcemanager_cloud
    client: cli
    fields: [description, labels, name, organizationId]
  rules:
  - {path: organizationId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: folder.resourcemanager.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: resourcemanager.yandex-cloud.jet.crossplane.io, kind: Folder}
  - {group: resourcemanager.yandex-cloud.m.jet.crossplane.io, kind: Folder}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_resourcemanager_folder
    client: cli
    fields: [cloudId, description, labels, name]
  rules:
  - {path: cloudId, immutable: true, compare: exact, computed: true, from: code}
