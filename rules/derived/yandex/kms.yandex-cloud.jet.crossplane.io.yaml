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
    fields: [defaultAlgorithm, deletionProtection, description, folderId, labels, name, rotationPeriod]
  rules: []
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
    fields: [members, role, sleepAfter, symmetricKeyId]
  rules:
  - {path: members, required: true, mayBeEmpty: true, from: schema}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: symmetricKeyId, required: true, mayBeEmpty: true, from: schema}
