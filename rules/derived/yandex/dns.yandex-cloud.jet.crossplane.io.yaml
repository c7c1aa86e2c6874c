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
  - {path: data, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: ttl, required: true, from: schema}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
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
  derived:
    resource: yandex_dns_zone
    client: cli
    fields: [deletionProtection, description, folderId, labels, name, privateNetworks, public, zone]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: exact, from: code}
  - {path: zone, required: true, mayBeEmpty: true, from: schema}
