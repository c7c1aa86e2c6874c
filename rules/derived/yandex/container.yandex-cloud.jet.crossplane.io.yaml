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
  derived:
    resource: yandex_container_registry
    client: cli
    fields: [folderId, labels, name]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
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
