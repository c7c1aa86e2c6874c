# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kms-alias}
spec:
  targets:
  - {pulumi: 'aws:kms:Alias'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kms_alias
    client: cli
    fields: [name, namePrefix, region, targetKeyId]
  rules:
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kms-ciphertext}
spec:
  targets:
  - {pulumi: 'aws:kms:Ciphertext'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_kms_ciphertext
    client: cli
    fields: [context, keyId, plaintext, plaintextWo, plaintextWoVersion, region]
  rules:
  - {exactlyOneOf: [plaintext, plaintextWo], from: validator}
  - {path: context, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyId, immutable: true, compare: exact, from: code}
  - {path: plaintext, immutable: true, compare: exact, computed: false, from: code}
  - {path: plaintextWo, requires: [plaintextWoVersion], from: validator}
  - {path: plaintextWoVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: plaintextWoVersion, requires: [plaintextWo], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kms-customkeystore}
spec:
  targets:
  - {pulumi: 'aws:kms:CustomKeyStore'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kms_custom_key_store
    client: cli
    fields: [accessKeyId, cloudHsmClusterId, customKeyStoreName, customKeyStoreType, keyStorePassword, rawSecretAccessKey, region, trustAnchorCertificate, xksProxyAuthenticationCredential, xksProxyConnectivity, xksProxyUriEndpoint, xksProxyUriPath, xksProxyVpcEndpointServiceName]
  rules:
  - {path: cloudHsmClusterId, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloudHsmClusterId, length: {min: 19, max: 24}, witness: botocore 1.45.8, from: model}
  - {path: customKeyStoreName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: customKeyStoreType, allowed: [AWS_CLOUDHSM, EXTERNAL_KEY_STORE], mayBeEmpty: false, from: validator}
  - {path: customKeyStoreType, immutable: true, compare: exact, computed: true, from: code}
  - {path: keyStorePassword, length: {min: 7, max: 32}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: trustAnchorCertificate, immutable: true, compare: exact, computed: false, from: code}
  - {path: trustAnchorCertificate, length: {max: 5000}, witness: botocore 1.45.8, from: model}
  - {path: xksProxyAuthenticationCredential.accessKeyId, length: {min: 20, max: 30}, witness: botocore 1.45.8, from: model}
  - {path: xksProxyAuthenticationCredential.rawSecretAccessKey, length: {min: 43, max: 64}, witness: botocore 1.45.8, from: model}
  - {path: xksProxyConnectivity, allowed: [PUBLIC_ENDPOINT, VPC_ENDPOINT_SERVICE], mayBeEmpty: false, from: validator}
  - {path: xksProxyUriEndpoint, length: {min: 10, max: 128}, witness: botocore 1.45.8, from: model}
  - {path: xksProxyUriPath, length: {min: 10, max: 128}, witness: botocore 1.45.8, from: model}
  - {path: xksProxyVpcEndpointServiceName, length: {min: 20, max: 64}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kms-externalkey}
spec:
  targets:
  - {pulumi: 'aws:kms:ExternalKey'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kms_external_key
    client: cli
    fields: [bypassPolicyLockoutSafetyCheck, deletionWindowInDays, description, enabled, keyMaterialBase64, keySpec, keyUsage, multiRegion, policy, region, tags, validTo]
  rules:
  - {path: deletionWindowInDays, range: {min: 7, max: 30}, from: validator}
  - {path: description, length: {max: 8192}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: keyMaterialBase64, immutable: true, compare: exact, computed: false, from: code}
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
metadata: {name: pulumi-aws-kms-grant}
spec:
  targets:
  - {pulumi: 'aws:kms:Grant'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kms_grant
    client: cli
    fields: [constraints, encryptionContextEquals, encryptionContextSubset, grantCreationTokens, granteePrincipal, keyId, name, operations, region, retireOnDelete, retiringPrincipal]
  rules:
  - {path: constraints, immutable: true, listType: set, from: code}
  - {path: grantCreationTokens, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: granteePrincipal, immutable: true, compare: exact, from: code}
  - {path: granteePrincipal, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: keyId, immutable: true, compare: exact, from: code}
  - {path: keyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9/:_-]+$', from: trial}
  - {path: operations, allowed: [CreateGrant, Decrypt, DeriveSharedSecret, DescribeKey, Encrypt, GenerateDataKey, GenerateDataKeyPair, GenerateDataKeyPairWithoutPlaintext, GenerateDataKeyWithoutPlaintext, GenerateMac, GetPublicKey, ReEncryptFrom, ReEncryptTo, RetireGrant, Sign, Verify, VerifyMac], from: validator}
  - {path: operations, immutable: true, compare: exact, listType: set, from: code}
  - {path: retireOnDelete, immutable: true, compare: exact, computed: false, from: code}
  - {path: retiringPrincipal, immutable: true, compare: exact, computed: false, from: code}
  - {path: retiringPrincipal, length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kms-key}
spec:
  targets:
  - {pulumi: 'aws:kms:Key'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kms_key
    client: cli
    fields: [bypassPolicyLockoutSafetyCheck, customKeyStoreId, customerMasterKeySpec, deletionWindowInDays, description, enableKeyRotation, isEnabled, keyUsage, multiRegion, policy, region, rotationPeriodInDays, tags, xksKeyId]
  rules:
  - {path: customKeyStoreId, immutable: true, compare: exact, computed: false, from: code}
  - {path: customKeyStoreId, length: {max: 22}, mayBeEmpty: false, from: validator}
  - {path: customerMasterKeySpec, allowed: [ECC_NIST_EDWARDS25519, ECC_NIST_P256, ECC_NIST_P384, ECC_NIST_P521, ECC_SECG_P256K1, HMAC_224, HMAC_256, HMAC_384, HMAC_512, ML_DSA_44, ML_DSA_65, ML_DSA_87, RSA_2048, RSA_3072, RSA_4096, SM2, SYMMETRIC_DEFAULT], mayBeEmpty: false, from: validator}
  - {path: customerMasterKeySpec, immutable: true, compare: exact, computed: false, from: code}
  - {path: deletionWindowInDays, range: {min: 7, max: 30}, from: validator}
  - {path: description, length: {max: 8192}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: keyUsage, allowed: [ENCRYPT_DECRYPT, GENERATE_VERIFY_MAC, KEY_AGREEMENT, SIGN_VERIFY], mayBeEmpty: false, from: validator}
  - {path: keyUsage, immutable: true, compare: exact, computed: false, from: code}
  - {path: multiRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: policy, format: json, from: validator}
  - {path: rotationPeriodInDays, range: {min: 90, max: 2560}, witness: cfn-lint 1.64.0, from: validator}
  - {path: rotationPeriodInDays, requires: [enableKeyRotation], from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: xksKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: xksKeyId, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: xksKeyId, requires: [customKeyStoreId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kms-keypolicy}
spec:
  targets:
  - {pulumi: 'aws:kms:KeyPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kms_key_policy
    client: cli
    fields: [bypassPolicyLockoutSafetyCheck, keyId, policy, region]
  rules:
  - {path: keyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kms-replicaexternalkey}
spec:
  targets:
  - {pulumi: 'aws:kms:ReplicaExternalKey'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kms_replica_external_key
    client: cli
    fields: [bypassPolicyLockoutSafetyCheck, deletionWindowInDays, description, enabled, keyMaterialBase64, policy, primaryKeyArn, region, tags, validTo]
  rules:
  - {path: deletionWindowInDays, range: {min: 7, max: 30}, from: validator}
  - {path: description, length: {max: 8192}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: keyMaterialBase64, immutable: true, compare: exact, computed: false, from: code}
  - {path: policy, format: json, from: validator}
  - {path: primaryKeyArn, immutable: true, compare: exact, from: code}
  - {path: primaryKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: validTo, format: date-time, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kms-replicakey}
spec:
  targets:
  - {pulumi: 'aws:kms:ReplicaKey'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kms_replica_key
    client: cli
    fields: [bypassPolicyLockoutSafetyCheck, deletionWindowInDays, description, enabled, policy, primaryKeyArn, region, tags]
  rules:
  - {path: deletionWindowInDays, range: {min: 7, max: 30}, from: validator}
  - {path: description, length: {max: 8192}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policy, format: json, from: validator}
  - {path: primaryKeyArn, immutable: true, compare: exact, from: code}
  - {path: primaryKeyArn, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: primaryKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
