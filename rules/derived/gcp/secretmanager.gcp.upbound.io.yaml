# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: secret.secretmanager.gcp.upbound.io}
spec:
  targets:
  - {group: secretmanager.gcp.m.upbound.io, kind: Secret}
  - {group: secretmanager.gcp.upbound.io, kind: Secret}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_secret_manager_secret
    identifier: secret_id
    client: sdk
    fields: [annotations, auto, customerManagedEncryption, deletionProtection, expireTime, kmsKeyName, labels, location, name, nextRotationTime, project, replicas, replication, rotation, rotationPeriod, tags, topics, ttl, userManaged, versionAliases, versionDestroyTtl]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: replication, exactlyOneOf: [auto, userManaged], from: validator}
  - {path: replication, items: {max: 1}, from: schema}
  - {path: replication, required: true, from: schema}
  - {path: replication.auto, items: {max: 1}, from: schema}
  - {path: replication.auto.customerManagedEncryption, items: {max: 1}, from: schema}
  - {path: replication.auto.customerManagedEncryption.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: replication.userManaged, items: {max: 1}, from: schema}
  - {path: replication.userManaged.replicas, required: true, from: schema}
  - {path: replication.userManaged.replicas.customerManagedEncryption, items: {max: 1}, from: schema}
  - {path: replication.userManaged.replicas.customerManagedEncryption.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: replication.userManaged.replicas.location, required: true, mayBeEmpty: true, from: schema}
  - {path: rotation, items: {max: 1}, from: schema}
  - {path: rotation, requires: [topics], from: validator}
  - {path: rotation.nextRotationTime, requires: [rotationPeriod], from: validator}
  - {path: rotation.rotationPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: topics.name, required: true, mayBeEmpty: true, from: schema}
  - {path: ttl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: versionDestroyTtl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: secretiammember.secretmanager.gcp.upbound.io}
spec:
  targets:
  - {group: secretmanager.gcp.m.upbound.io, kind: SecretIAMMember}
  - {group: secretmanager.gcp.upbound.io, kind: SecretIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secret_manager_secret_iam_member
    client: sdk
    fields: [condition, description, expression, member, project, role, secretId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: secretId, immutable: true, compare: last-part, from: code}
  - {path: secretId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: secretversion.secretmanager.gcp.upbound.io}
spec:
  targets:
  - {group: secretmanager.gcp.m.upbound.io, kind: SecretVersion}
  - {group: secretmanager.gcp.upbound.io, kind: SecretVersion}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secret_manager_secret_version
    client: sdk
    fields: [deletionPolicy, enabled, isSecretDataBase64, project, secret, secretData]
  rules:
  - {path: isSecretDataBase64, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: secret, immutable: true, compare: last-part, from: code}
  - {path: secret, required: true, mayBeEmpty: true, from: schema}
