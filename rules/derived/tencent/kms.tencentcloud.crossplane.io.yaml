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
    client: cli
    fields: [alias, description, isArchived, isEnabled, keyMaterialBase64, pendingDeleteWindowInDays, tags, validTo, wrappingAlgorithm]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: key.kms.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: kms.tencentcloud.crossplane.io, kind: Key}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [alias, description, isArchived, isEnabled, keyRotationEnabled, keyUsage, pendingDeleteWindowInDays, tags]
  rules: []
