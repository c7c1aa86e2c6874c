# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: externalkey.kms.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: kms.tencentcloud.crossplane.io, kind: ExternalKey}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_kms_external_key
    client: cli
    fields: [alias, description, isArchived, isEnabled, keyMaterialBase64, pendingDeleteWindowInDays, tags, validTo, wrappingAlgorithm]
  rules:
  - {path: alias, required: true, mayBeEmpty: true, from: schema}
  - {path: isArchived, forbids: [isEnabled], from: validator}
  - {path: pendingDeleteWindowInDays, range: {min: 7, max: 30}, from: validator}
  - {path: pendingDeleteWindowInDays, wholeNumber: true, from: validator}
  - {path: validTo, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: key.kms.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: kms.tencentcloud.crossplane.io, kind: Key}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_kms_key
    client: cli
    fields: [alias, description, isArchived, isEnabled, keyRotationEnabled, keyUsage, pendingDeleteWindowInDays, tags]
  rules:
  - {path: alias, required: true, mayBeEmpty: true, from: schema}
  - {path: isArchived, forbids: [isEnabled], from: validator}
  - {path: keyUsage, immutable: true, compare: exact, computed: false, from: code}
  - {path: pendingDeleteWindowInDays, range: {min: 7, max: 30}, from: validator}
  - {path: pendingDeleteWindowInDays, wholeNumber: true, from: validator}
