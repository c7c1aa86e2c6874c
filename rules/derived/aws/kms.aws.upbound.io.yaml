# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: alias.kms.aws.upbound.io}
spec:
  targets:
  - {group: kms.aws.m.upbound.io, kind: Alias}
  - {group: kms.aws.upbound.io, kind: Alias}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kms_alias
    client: sdk
    fields: [region, targetKeyId]
  rules:
  - {path: $.externalName, length: {max: 256}, severity: warning, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: targetKeyId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ciphertext.kms.aws.upbound.io}
spec:
  targets:
  - {group: kms.aws.m.upbound.io, kind: Ciphertext}
  - {group: kms.aws.upbound.io, kind: Ciphertext}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_kms_ciphertext
    client: sdk
    fields: [context, keyId, plaintext, plaintextWo, plaintextWoVersion, region]
  rules:
  - {exactlyOneOf: [plaintext, plaintextWo], from: validator}
  - {path: context, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyId, immutable: true, compare: exact, from: code}
  - {path: keyId, required: true, mayBeEmpty: true, from: schema}
  - {path: plaintextWo, requires: [plaintextWoVersion], from: validator}
  - {path: plaintextWoVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: plaintextWoVersion, requires: [plaintextWo], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: externalkey.kms.aws.upbound.io}
spec:
  targets:
  - {group: kms.aws.m.upbound.io, kind: ExternalKey}
  - {group: kms.aws.upbound.io, kind: ExternalKey}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kms_external_key
    client: sdk
    fields: [bypassPolicyLockoutSafetyCheck, deletionWindowInDays, description, enabled, keyMaterialBase64, keySpec, keyUsage, multiRegion, policy, region, tags, validTo]
  rules:
  - {path: deletionWindowInDays, range: {min: 7, max: 30}, from: validator}
  - {path: deletionWindowInDays, wholeNumber: true, from: validator}
  - {path: description, length: {max: 8192}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: keySpec, allowed: [ECC_NIST_EDWARDS25519, ECC_NIST_P256, ECC_NIST_P384, ECC_NIST_P521, ECC_SECG_P256K1, HMAC_224, HMAC_256, HMAC_384, HMAC_512, ML_DSA_44, ML_DSA_65, ML_DSA_87, RSA_2048, RSA_3072, RSA_4096, SM2, SYMMETRIC_DEFAULT], mayBeEmpty: false, from: validator}
  - {path: keySpec, immutable: true, compare: exact, computed: true, from: code}
  - {path: keyUsage, allowed: [ENCRYPT_DECRYPT, GENERATE_VERIFY_MAC, KEY_AGREEMENT, SIGN_VERIFY], mayBeEmpty: false, from: validator}
  - {path: keyUsage, immutable: true, compare: exact, computed: true, from: code}
  - {path: multiRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: policy, format: json, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: validTo, format: date-time, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: grant.kms.aws.upbound.io}
spec:
  targets:
  - {group: kms.aws.m.upbound.io, kind: Grant}
  - {group: kms.aws.upbound.io, kind: Grant}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kms_grant
    client: sdk
    fields: [constraints, encryptionContextEquals, encryptionContextSubset, grantCreationTokens, granteePrincipal, keyId, name, operations, region, retireOnDelete, retiringPrincipal]
  rules:
  - {path: constraints, immutable: true, listType: set, from: code}
  - {path: constraints.encryptionContextEquals, forbids: [encryptionContextSubset], from: description}
  - {path: grantCreationTokens, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: granteePrincipal, immutable: true, compare: exact, from: code}
  - {path: granteePrincipal, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: granteePrincipal, required: true, mayBeEmpty: true, from: schema}
  - {path: keyId, immutable: true, compare: exact, from: code}
  - {path: keyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: keyId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9/:_-]+$', from: trial}
  - {path: operations, allowed: [CreateGrant, Decrypt, DeriveSharedSecret, DescribeKey, Encrypt, GenerateDataKey, GenerateDataKeyPair, GenerateDataKeyPairWithoutPlaintext, GenerateDataKeyWithoutPlaintext, GenerateMac, GetPublicKey, ReEncryptFrom, ReEncryptTo, RetireGrant, Sign, Verify, VerifyMac], from: validator}
  - {path: operations, immutable: true, compare: exact, listType: set, from: code}
  - {path: operations, required: true, mayBeEmpty: true, from: schema}
  - {path: retireOnDelete, immutable: true, compare: exact, computed: false, from: code}
  - {path: retiringPrincipal, immutable: true, compare: exact, computed: false, from: code}
  - {path: retiringPrincipal, length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: key.kms.aws.upbound.io}
spec:
  targets:
  - {group: kms.aws.m.upbound.io, kind: Key}
  - {group: kms.aws.upbound.io, kind: Key}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kms_key
    client: sdk
    fields: [bypassPolicyLockoutSafetyCheck, customKeyStoreId, customerMasterKeySpec, deletionWindowInDays, description, enableKeyRotation, isEnabled, keyUsage, multiRegion, policy, region, rotationPeriodInDays, tags, xksKeyId]
  rules:
  - {path: customKeyStoreId, immutable: true, compare: exact, computed: false, from: code}
  - {path: customKeyStoreId, length: {max: 22}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: customerMasterKeySpec, allowed: [ECC_NIST_EDWARDS25519, ECC_NIST_P256, ECC_NIST_P384, ECC_NIST_P521, ECC_SECG_P256K1, HMAC_224, HMAC_256, HMAC_384, HMAC_512, ML_DSA_44, ML_DSA_65, ML_DSA_87, RSA_2048, RSA_3072, RSA_4096, SM2, SYMMETRIC_DEFAULT], mayBeEmpty: false, from: validator}
  - {path: customerMasterKeySpec, immutable: true, compare: exact, computed: false, from: code}
  - {path: deletionWindowInDays, range: {min: 7, max: 30}, from: validator}
  - {path: deletionWindowInDays, wholeNumber: true, from: validator}
  - {path: description, length: {max: 8192}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: keyUsage, allowed: [ENCRYPT_DECRYPT, GENERATE_VERIFY_MAC, KEY_AGREEMENT, SIGN_VERIFY], mayBeEmpty: false, from: validator}
  - {path: keyUsage, immutable: true, compare: exact, computed: false, from: code}
  - {path: multiRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: policy, format: json, from: validator}
  - {path: rotationPeriodInDays, range: {min: 90, max: 2560}, witness: cfn-lint 1.64.0, from: validator}
  - {path: rotationPeriodInDays, requires: [enableKeyRotation], from: validator}
  - {path: rotationPeriodInDays, wholeNumber: true, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: xksKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: xksKeyId, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: xksKeyId, requires: [customKeyStoreId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: replicaexternalkey.kms.aws.upbound.io}
spec:
  targets:
  - {group: kms.aws.m.upbound.io, kind: ReplicaExternalKey}
  - {group: kms.aws.upbound.io, kind: ReplicaExternalKey}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kms_replica_external_key
    client: sdk
    fields: [bypassPolicyLockoutSafetyCheck, deletionWindowInDays, description, enabled, keyMaterialBase64, policy, primaryKeyArn, region, tags, validTo]
  rules:
  - {path: deletionWindowInDays, range: {min: 7, max: 30}, from: validator}
  - {path: deletionWindowInDays, wholeNumber: true, from: validator}
  - {path: description, length: {max: 8192}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policy, format: json, from: validator}
  - {path: primaryKeyArn, immutable: true, compare: exact, from: code}
  - {path: primaryKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: primaryKeyArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: validTo, format: date-time, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: replicakey.kms.aws.upbound.io}
spec:
  targets:
  - {group: kms.aws.m.upbound.io, kind: ReplicaKey}
  - {group: kms.aws.upbound.io, kind: ReplicaKey}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kms_replica_key
    client: sdk
    fields: [bypassPolicyLockoutSafetyCheck, deletionWindowInDays, description, enabled, policy, primaryKeyArn, region, tags]
  rules:
  - {path: deletionWindowInDays, range: {min: 7, max: 30}, from: validator}
  - {path: deletionWindowInDays, wholeNumber: true, from: validator}
  - {path: description, length: {max: 8192}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policy, format: json, from: validator}
  - {path: primaryKeyArn, immutable: true, compare: exact, from: code}
  - {path: primaryKeyArn, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: primaryKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: primaryKeyArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
