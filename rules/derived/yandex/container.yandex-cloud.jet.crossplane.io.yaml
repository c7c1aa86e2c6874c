# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: registry.container.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: container.yandex-cloud.jet.crossplane.io, kind: Registry}
  - {group: container.yandex-cloud.m.jet.crossplane.io, kind: Registry}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_container_registry
    client: cli
    fields: [folderId, labels, name]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: folderId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:|[a-z][-a-z0-9]{1,61}[a-z0-9])$', witness: yandexcloud 0.418.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: repository.container.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: container.yandex-cloud.jet.crossplane.io, kind: Repository}
  - {group: container.yandex-cloud.m.jet.crossplane.io, kind: Repository}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_container_repository
    client: cli
    fields: [name]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
