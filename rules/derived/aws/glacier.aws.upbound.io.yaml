# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vault.glacier.aws.upbound.io}
spec:
  targets:
  - {group: glacier.aws.m.upbound.io, kind: Vault}
  - {group: glacier.aws.upbound.io, kind: Vault}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_glacier_vault
    identifier: name
    client: sdk
    fields: [accessPolicy, events, notification, region, snsTopic, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: accessPolicy, format: json, from: validator}
  - {path: notification, items: {max: 1}, from: schema}
  - {path: notification.events, allowed: [ArchiveRetrievalCompleted, InventoryRetrievalCompleted], from: validator}
  - {path: notification.events, required: true, mayBeEmpty: true, from: schema}
  - {path: notification.snsTopic, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: notification.snsTopic, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vaultlock.glacier.aws.upbound.io}
spec:
  targets:
  - {group: glacier.aws.m.upbound.io, kind: VaultLock}
  - {group: glacier.aws.upbound.io, kind: VaultLock}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_glacier_vault_lock
    client: sdk
    fields: [completeLock, ignoreDeletionError, policy, region, vaultName]
  rules:
  - {path: completeLock, immutable: true, compare: exact, from: code}
  - {path: completeLock, required: true, from: schema}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
  - {path: vaultName, immutable: true, compare: exact, from: code}
  - {path: vaultName, required: true, from: schema}
