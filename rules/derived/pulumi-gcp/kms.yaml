# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-autokeyconfig}
spec:
  targets:
  - {pulumi: 'gcp:kms:AutokeyConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_autokey_config
    client: cli
    fields: [deletionPolicy, folder, keyProject, keyProjectResolutionMode]
  rules:
  - {path: folder, immutable: true, severity: warning, from: code}
  - {path: keyProjectResolutionMode, allowed: [DEDICATED_KEY_PROJECT, DISABLED, RESOURCE_PROJECT], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-cryptokey}
spec:
  targets:
  - {pulumi: 'gcp:kms:CryptoKey'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_kms_crypto_key
    client: cli
    fields: [algorithm, cryptoKeyBackend, deletionPolicy, destroyScheduledDuration, importOnly, keyAccessJustificationsPolicy, keyRing, labels, name, protectionLevel, purpose, rotationPeriod, skipInitialVersionCreation, versionTemplate]
  rules:
  - {path: cryptoKeyBackend, immutable: true, compare: exact, computed: true, from: code}
  - {path: destroyScheduledDuration, immutable: true, compare: exact, computed: true, from: code}
  - {path: destroyScheduledDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: importOnly, immutable: true, compare: exact, computed: true, from: code}
  - {path: keyRing, immutable: true, severity: warning, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: purpose, immutable: true, compare: exact, default: ENCRYPT_DECRYPT, from: code}
  - {path: versionTemplate.protectionLevel, immutable: true, compare: exact, default: SOFTWARE, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-cryptokeyiambinding}
spec:
  targets:
  - {pulumi: 'gcp:kms:CryptoKeyIAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_crypto_key_iam_binding
    client: cli
    fields: [condition, cryptoKeyId, description, expression, members, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: cryptoKeyId, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-cryptokeyiammember}
spec:
  targets:
  - {pulumi: 'gcp:kms:CryptoKeyIAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_crypto_key_iam_member
    client: cli
    fields: [condition, cryptoKeyId, description, expression, member, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: cryptoKeyId, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-cryptokeyiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:kms:CryptoKeyIAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_crypto_key_iam_policy
    client: cli
    fields: [cryptoKeyId, policyData]
  rules:
  - {path: cryptoKeyId, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-cryptokeyversion}
spec:
  targets:
  - {pulumi: 'gcp:kms:CryptoKeyVersion'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_crypto_key_version
    client: cli
    fields: [cryptoKey, deletionPolicy, ekmConnectionKeyPath, externalKeyUri, externalProtectionLevelOptions, state]
  rules:
  - {path: cryptoKey, immutable: true, compare: exact, from: code}
  - {path: state, allowed: [DESTROYED, DESTROY_SCHEDULED, DISABLED, ENABLED, IMPORT_FAILED, PENDING_GENERATION, PENDING_IMPORT], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-ekmconnection}
spec:
  targets:
  - {pulumi: 'gcp:kms:EkmConnection'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_ekm_connection
    client: cli
    fields: [cryptoSpacePath, endpointFilter, etag, hostname, keyManagementMode, location, name, project, rawDer, serverCertificates, serviceDirectoryService, serviceResolvers, subjectAlternativeDnsNames]
  rules:
  - {path: keyManagementMode, allowed: [CLOUD_KMS, MANUAL], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceResolvers, required: true, from: schema}
  - {path: serviceResolvers.serverCertificates, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-ekmconnectioniambinding}
spec:
  targets:
  - {pulumi: 'gcp:kms:EkmConnectionIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_ekm_connection_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-ekmconnectioniammember}
spec:
  targets:
  - {pulumi: 'gcp:kms:EkmConnectionIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_ekm_connection_iam_member
    client: cli
    fields: [condition, description, expression, location, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-ekmconnectioniampolicy}
spec:
  targets:
  - {pulumi: 'gcp:kms:EkmConnectionIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_ekm_connection_iam_policy
    client: cli
    fields: [location, name, policyData, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-keyhandle}
spec:
  targets:
  - {pulumi: 'gcp:kms:KeyHandle'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_key_handle
    client: cli
    fields: [location, name, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: resourceTypeSelector, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-keyring}
spec:
  targets:
  - {pulumi: 'gcp:kms:KeyRing'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_key_ring
    client: cli
    fields: [location, name, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-keyringiambinding}
spec:
  targets:
  - {pulumi: 'gcp:kms:KeyRingIAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_key_ring_iam_binding
    client: cli
    fields: [condition, description, expression, keyRingId, members, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: keyRingId, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-keyringiammember}
spec:
  targets:
  - {pulumi: 'gcp:kms:KeyRingIAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_key_ring_iam_member
    client: cli
    fields: [condition, description, expression, keyRingId, member, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: keyRingId, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-keyringiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:kms:KeyRingIAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_key_ring_iam_policy
    client: cli
    fields: [keyRingId, policyData]
  rules:
  - {path: keyRingId, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-keyringimportjob}
spec:
  targets:
  - {pulumi: 'gcp:kms:KeyRingImportJob'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_key_ring_import_job
    client: cli
    fields: [deletionPolicy, importJobId, importMethod, keyRing, protectionLevel]
  rules:
  - {path: importJobId, immutable: true, compare: exact, from: code}
  - {path: importMethod, allowed: [RSA_OAEP_3072_SHA1_AES_256, RSA_OAEP_3072_SHA256, RSA_OAEP_3072_SHA256_AES_256, RSA_OAEP_4096_SHA1_AES_256, RSA_OAEP_4096_SHA256, RSA_OAEP_4096_SHA256_AES_256], from: validator}
  - {path: importMethod, immutable: true, compare: exact, from: code}
  - {path: keyRing, immutable: true, severity: warning, from: code}
  - {path: protectionLevel, allowed: [EXTERNAL, HSM, SOFTWARE], from: validator}
  - {path: protectionLevel, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-projectautokeyconfig}
spec:
  targets:
  - {pulumi: 'gcp:kms:ProjectAutokeyConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_project_autokey_config
    client: cli
    fields: [deletionPolicy, keyProjectResolutionMode, project]
  rules:
  - {path: keyProjectResolutionMode, allowed: [DISABLED, RESOURCE_PROJECT], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-kms-secretciphertext}
spec:
  targets:
  - {pulumi: 'gcp:kms:SecretCiphertext'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_kms_secret_ciphertext
    client: cli
    fields: [additionalAuthenticatedData, cryptoKey, plaintext]
  rules:
  - {path: additionalAuthenticatedData, immutable: true, compare: exact, computed: false, from: code}
  - {path: cryptoKey, immutable: true, compare: exact, from: code}
  - {path: plaintext, immutable: true, compare: exact, from: code}
