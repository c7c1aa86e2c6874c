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
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_resourcemanager_cloud
    client: cli
    fields: [description, labels, name, organizationId]
  rules:
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-z]([-a-z0-9]{0,61}[a-z0-9])?)$', witness: yandexcloud 0.418.0, from: model}
  - {path: organizationId, immutable: true, compare: exact, computed: true, from: code}
  - {path: organizationId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: folder.resourcemanager.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: resourcemanager.yandex-cloud.jet.crossplane.io, kind: Folder}
  - {group: resourcemanager.yandex-cloud.m.jet.crossplane.io, kind: Folder}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_resourcemanager_folder
    client: cli
    fields: [cloudId, description, labels, name]
  rules:
  - {path: cloudId, immutable: true, compare: exact, computed: true, from: code}
  - {path: cloudId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: cloudId, pattern: '^(?:[a-z][-_0-9a-zA-Z.]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-z]([-a-z0-9]{0,61}[a-z0-9])?)$', witness: yandexcloud 0.418.0, from: model}
