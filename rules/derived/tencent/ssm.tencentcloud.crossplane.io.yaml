# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: secret.ssm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ssm.tencentcloud.crossplane.io, kind: Secret}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_ssm_secret
    client: cli
    fields: [additionalConfig, description, isEnabled, kmsKeyId, recoveryWindowInDays, secretName, secretType, tags]
  rules:
  - {path: additionalConfig, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: recoveryWindowInDays, wholeNumber: true, from: validator}
  - {path: secretName, immutable: true, compare: exact, from: code}
  - {path: secretName, required: true, mayBeEmpty: true, from: schema}
  - {path: secretType, immutable: true, compare: exact, computed: true, from: code}
  - {path: secretType, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: secretversion.ssm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ssm.tencentcloud.crossplane.io, kind: SecretVersion}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_ssm_secret_version
    client: cli
    fields: [secretBinary, secretName, secretString, versionId]
  rules:
  - {exactlyOneOf: [secretBinary, secretString], from: validator}
  - {path: secretName, immutable: true, compare: exact, from: code}
  - {path: secretName, required: true, mayBeEmpty: true, from: schema}
  - {path: versionId, immutable: true, compare: exact, from: code}
  - {path: versionId, required: true, mayBeEmpty: true, from: schema}
