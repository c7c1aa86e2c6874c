# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: recordset.dns.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: dns.yandex-cloud.jet.crossplane.io, kind: Recordset}
  - {group: dns.yandex-cloud.m.jet.crossplane.io, kind: Recordset}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_dns_recordset
    client: cli
    fields: [data, name, ttl, type, zoneId]
  rules:
  - {path: data, items: {max: 100}, from: validator}
  - {path: data, length: {min: 1, max: 1024}, from: validator}
  - {path: data, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1, max: 254}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: ttl, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, length: {min: 1, max: 20}, from: validator}
  - {path: type, required: true, from: schema}
  - {path: zoneId, immutable: true, compare: exact, from: code}
  - {path: zoneId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: zone.dns.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: dns.yandex-cloud.jet.crossplane.io, kind: Zone}
  - {group: dns.yandex-cloud.m.jet.crossplane.io, kind: Zone}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_dns_zone
    client: cli
    fields: [deletionProtection, description, folderId, labels, name, privateNetworks, public, zone]
  rules:
  - {path: description, length: {max: 256}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: folderId, length: {max: 50}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, entries: {max: 64}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_./\@0-9a-z]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_./\@0-9a-z]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:|[a-z]([-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: zone, immutable: true, compare: exact, from: code}
  - {path: zone, length: {max: 255}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: zone, pattern: '^(?:[.]|[a-z0-9][-a-z0-9.]*\.)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: zone, required: true, mayBeEmpty: true, from: schema}
