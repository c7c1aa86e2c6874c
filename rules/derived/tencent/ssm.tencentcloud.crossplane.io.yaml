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
    client: cli
    fields: [additionalConfig, description, isEnabled, kmsKeyId, recoveryWindowInDays, secretName, secretType, tags]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: secretversion.ssm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ssm.tencentcloud.crossplane.io, kind: SecretVersion}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [secretBinary, secretName, secretString, versionId]
  rules: []
