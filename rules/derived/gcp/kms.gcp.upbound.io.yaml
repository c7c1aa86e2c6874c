# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cryptokey.kms.gcp.upbound.io}
spec:
  targets:
  - {group: kms.gcp.m.upbound.io, kind: CryptoKey}
  - {group: kms.gcp.upbound.io, kind: CryptoKey}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_kms_crypto_key
    identifier: name
    client: sdk
    fields: [algorithm, cryptoKeyBackend, destroyScheduledDuration, importOnly, keyRing, labels, protectionLevel, purpose, rotationPeriod, skipInitialVersionCreation, versionTemplate]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: cryptoKeyBackend, immutable: true, compare: exact, computed: true, from: code}
  - {path: destroyScheduledDuration, immutable: true, compare: exact, computed: true, from: code}
  - {path: destroyScheduledDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: importOnly, immutable: true, compare: exact, computed: true, from: code}
  - {path: keyRing, immutable: true, severity: warning, from: code}
  - {path: keyRing, required: true, mayBeEmpty: true, from: schema}
  - {path: purpose, immutable: true, compare: exact, default: ENCRYPT_DECRYPT, from: code}
  - {path: versionTemplate, items: {max: 1}, from: schema}
  - {path: versionTemplate.algorithm, required: true, mayBeEmpty: true, from: schema}
  - {path: versionTemplate.protectionLevel, immutable: true, compare: exact, default: SOFTWARE, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cryptokeyiammember.kms.gcp.upbound.io}
spec:
  targets:
  - {group: kms.gcp.m.upbound.io, kind: CryptoKeyIAMMember}
  - {group: kms.gcp.upbound.io, kind: CryptoKeyIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_crypto_key_iam_member
    client: sdk
    fields: [condition, cryptoKeyId, description, expression, member, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: cryptoKeyId, immutable: true, compare: exact, from: code}
  - {path: cryptoKeyId, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cryptokeyversion.kms.gcp.upbound.io}
spec:
  targets:
  - {group: kms.gcp.m.upbound.io, kind: CryptoKeyVersion}
  - {group: kms.gcp.upbound.io, kind: CryptoKeyVersion}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_crypto_key_version
    client: sdk
    fields: [cryptoKey, ekmConnectionKeyPath, externalKeyUri, externalProtectionLevelOptions, state]
  rules:
  - {path: cryptoKey, immutable: true, compare: exact, from: code}
  - {path: cryptoKey, required: true, mayBeEmpty: true, from: schema}
  - {path: externalProtectionLevelOptions, items: {max: 1}, from: schema}
  - {path: state, allowed: [DESTROYED, DESTROY_SCHEDULED, DISABLED, ENABLED, IMPORT_FAILED, PENDING_GENERATION, PENDING_IMPORT], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: keyring.kms.gcp.upbound.io}
spec:
  targets:
  - {group: kms.gcp.m.upbound.io, kind: KeyRing}
  - {group: kms.gcp.upbound.io, kind: KeyRing}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_key_ring
    identifier: name
    client: sdk
    fields: [location, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: keyringiammember.kms.gcp.upbound.io}
spec:
  targets:
  - {group: kms.gcp.m.upbound.io, kind: KeyRingIAMMember}
  - {group: kms.gcp.upbound.io, kind: KeyRingIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_key_ring_iam_member
    client: sdk
    fields: [condition, description, expression, keyRingId, member, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: keyRingId, immutable: true, compare: exact, from: code}
  - {path: keyRingId, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: keyringimportjob.kms.gcp.upbound.io}
spec:
  targets:
  - {group: kms.gcp.m.upbound.io, kind: KeyRingImportJob}
  - {group: kms.gcp.upbound.io, kind: KeyRingImportJob}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_key_ring_import_job
    identifier: import_job_id
    client: sdk
    fields: [importMethod, keyRing, protectionLevel]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: importMethod, allowed: [RSA_OAEP_3072_SHA1_AES_256, RSA_OAEP_3072_SHA256, RSA_OAEP_3072_SHA256_AES_256, RSA_OAEP_4096_SHA1_AES_256, RSA_OAEP_4096_SHA256, RSA_OAEP_4096_SHA256_AES_256], from: validator}
  - {path: importMethod, immutable: true, compare: exact, from: code}
  - {path: importMethod, required: true, from: schema}
  - {path: keyRing, immutable: true, severity: warning, from: code}
  - {path: keyRing, required: true, mayBeEmpty: true, from: schema}
  - {path: protectionLevel, allowed: [EXTERNAL, HSM, SOFTWARE], from: validator}
  - {path: protectionLevel, immutable: true, compare: exact, from: code}
  - {path: protectionLevel, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: secretciphertext.kms.gcp.upbound.io}
spec:
  targets:
  - {group: kms.gcp.m.upbound.io, kind: SecretCiphertext}
  - {group: kms.gcp.upbound.io, kind: SecretCiphertext}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_secret_ciphertext
    client: sdk
    fields: [additionalAuthenticatedData, cryptoKey, plaintext]
  rules:
  - {path: cryptoKey, immutable: true, compare: exact, from: code}
  - {path: cryptoKey, required: true, mayBeEmpty: true, from: schema}
  - {path: plaintext, immutable: true, compare: exact, from: code}
  - {path: plaintext, required: true, mayBeEmpty: true, from: schema}
