# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glacier-vault}
spec:
  targets:
  - {pulumi: 'aws:glacier:Vault'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_glacier_vault
    client: cli
    fields: [accessPolicy, events, name, notification, region, snsTopic, tags]
  rules:
  - {path: accessPolicy, format: json, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: notification.events, allowed: [ArchiveRetrievalCompleted, InventoryRetrievalCompleted], from: validator}
  - {path: notification.snsTopic, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-glacier-vaultlock}
spec:
  targets:
  - {pulumi: 'aws:glacier:VaultLock'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_glacier_vault_lock
    client: cli
    fields: [completeLock, ignoreDeletionError, policy, region, vaultName]
  rules:
  - {path: completeLock, immutable: true, compare: exact, from: code}
  - {path: policy, format: json, from: validator}
  - {path: vaultName, immutable: true, compare: exact, from: code}
