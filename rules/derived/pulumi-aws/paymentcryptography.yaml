# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-paymentcryptography-key}
spec:
  targets:
  - {pulumi: 'aws:paymentcryptography:Key'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_paymentcryptography_key
    client: cli
    fields: [create, decrypt, delete, deletionWindowInDays, deriveKey, enabled, encrypt, exportable, generate, keyAlgorithm, keyAttributes, keyCheckValueAlgorithm, keyClass, keyModesOfUses, keyUsage, noRestrictions, region, sign, tags, timeouts, unwrap, update, verify, wrap]
  rules:
  - {path: deletionWindowInDays, range: {min: 3, max: 180}, from: validator}
  - {path: exportable, immutable: true, from: code}
  - {path: keyAttributes.keyAlgorithm, allowed: [AES_128, AES_192, AES_256, ECC_NIST_P256, ECC_NIST_P384, ECC_NIST_P521, HMAC_SHA224, HMAC_SHA256, HMAC_SHA384, HMAC_SHA512, RSA_2048, RSA_3072, RSA_4096, TDES_2KEY, TDES_3KEY], from: validator}
  - {path: keyAttributes.keyClass, allowed: [ASYMMETRIC_KEY_PAIR, PRIVATE_KEY, PUBLIC_KEY, SYMMETRIC_KEY], from: validator}
  - {path: keyAttributes.keyUsage, allowed: [TR31_B0_BASE_DERIVATION_KEY, TR31_C0_CARD_VERIFICATION_KEY, TR31_D0_SYMMETRIC_DATA_ENCRYPTION_KEY, TR31_D1_ASYMMETRIC_KEY_FOR_DATA_ENCRYPTION, TR31_E0_EMV_MKEY_APP_CRYPTOGRAMS, TR31_E1_EMV_MKEY_CONFIDENTIALITY, TR31_E2_EMV_MKEY_INTEGRITY, TR31_E4_EMV_MKEY_DYNAMIC_NUMBERS, TR31_E5_EMV_MKEY_CARD_PERSONALIZATION, TR31_E6_EMV_MKEY_OTHER, TR31_K0_KEY_ENCRYPTION_KEY, TR31_K1_KEY_BLOCK_PROTECTION_KEY, TR31_K2_TR34_ASYMMETRIC_KEY, TR31_K3_ASYMMETRIC_KEY_FOR_KEY_AGREEMENT, TR31_M0_ISO_16609_MAC_KEY, TR31_M1_ISO_9797_1_MAC_KEY, TR31_M3_ISO_9797_3_MAC_KEY, TR31_M6_ISO_9797_5_CMAC_KEY, TR31_M7_HMAC_KEY, TR31_P0_PIN_ENCRYPTION_KEY, TR31_P1_PIN_GENERATION_KEY, TR31_S0_ASYMMETRIC_KEY_FOR_DIGITAL_SIGNATURE, TR31_V1_IBM3624_PIN_VERIFICATION_KEY, TR31_V2_VISA_PIN_VERIFICATION_KEY], from: validator}
  - {path: keyCheckValueAlgorithm, allowed: [ANSI_X9_24, CMAC, HMAC, SHA_1], from: validator}
  - {path: keyCheckValueAlgorithm, immutable: true, computed: true, from: code}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-paymentcryptography-keyalias}
spec:
  targets:
  - {pulumi: 'aws:paymentcryptography:KeyAlias'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_paymentcryptography_key_alias
    client: cli
    fields: [aliasName, keyArn, region]
  rules:
  - {path: aliasName, immutable: true, from: code}
  - {path: aliasName, length: {min: 7, max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: keyArn, length: {min: 70, max: 150}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
