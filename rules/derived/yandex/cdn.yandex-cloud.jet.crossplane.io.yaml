# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: origingroup.cdn.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: cdn.yandex-cloud.jet.crossplane.io, kind: OriginGroup}
  - {group: cdn.yandex-cloud.m.jet.crossplane.io, kind: OriginGroup}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_cdn_origin_group
    client: cli
    fields: [backup, enabled, folderId, name, origin, source, useNext]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: folderId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: origin, required: true, from: schema}
  - {path: origin.source, required: true, mayBeEmpty: true, from: schema}
