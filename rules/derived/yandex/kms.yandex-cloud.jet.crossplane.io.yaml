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
  derived:
    resource: yandex_kms_symmetric_key
    client: cli
    fields: [defaultAlgorithm, deletionProtection, description, folderId, labels, name, rotationPeriod]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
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
  - {path: symmetricKeyId, immutable: true, compare: exact, from: code}
  - {path: symmetricKeyId, required: true, mayBeEmpty: true, from: schema}
