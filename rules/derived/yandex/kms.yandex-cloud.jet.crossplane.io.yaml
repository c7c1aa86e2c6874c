# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: symmetrickey.kms.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: kms.yandex-cloud.jet.crossplane.io, kind: SymmetricKey}
  - {group: kms.yandex-cloud.m.jet.crossplane.io, kind: SymmetricKey}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_kms_symmetric_key
    client: cli
    fields: [defaultAlgorithm, deletionProtection, description, folderId, labels, name, rotationPeriod]
  rules:
  - {path: description, length: {max: 1024}, witness: yandexcloud 0.418.0, from: model}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: folderId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: name, length: {max: 100}, witness: yandexcloud 0.418.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: symmetrickeyiambinding.kms.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: kms.yandex-cloud.jet.crossplane.io, kind: SymmetricKeyIAMBinding}
  - {group: kms.yandex-cloud.m.jet.crossplane.io, kind: SymmetricKeyIAMBinding}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_kms_symmetric_key_iam_binding
    client: cli
    fields: [members, role, sleepAfter, symmetricKeyId]
  rules:
  - {path: members, required: true, mayBeEmpty: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: sleepAfter, wholeNumber: true, from: validator}
  - {path: symmetricKeyId, immutable: true, compare: exact, from: code}
  - {path: symmetricKeyId, required: true, mayBeEmpty: true, from: schema}
