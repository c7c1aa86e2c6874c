# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-acmpca-certificate}
spec:
  targets:
  - {pulumi: 'aws:acmpca:Certificate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_acmpca_certificate
    client: cli
    fields: [apiPassthrough, certificateAuthorityArn, certificateSigningRequest, region, signingAlgorithm, templateArn, type, validity, value]
  rules:
  - {path: apiPassthrough, format: json, from: validator}
  - {path: certificateAuthorityArn, immutable: true, compare: exact, from: code}
  - {path: certificateAuthorityArn, length: {min: 5, max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: certificateAuthorityArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: certificateSigningRequest, immutable: true, compare: exact, from: code}
  - {path: signingAlgorithm, allowed: [ML_DSA_44, ML_DSA_65, ML_DSA_87, SHA256WITHECDSA, SHA256WITHRSA, SHA384WITHECDSA, SHA384WITHRSA, SHA512WITHECDSA, SHA512WITHRSA, SM3WITHSM2], from: validator}
  - {path: signingAlgorithm, immutable: true, compare: exact, from: code}
  - {path: templateArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: templateArn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: validity, immutable: true, compare: exact, from: code}
  - {path: validity.type, allowed: [ABSOLUTE, DAYS, END_DATE, MONTHS, YEARS], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-acmpca-certificateauthority}
spec:
  targets:
  - {pulumi: 'aws:acmpca:CertificateAuthority'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_acmpca_certificate_authority
    client: cli
    fields: [certificateAuthorityConfiguration, commonName, country, crlConfiguration, customCname, customPath, distinguishedNameQualifier, enabled, expirationInDays, generationQualifier, givenName, initials, keyAlgorithm, keyStorageSecurityStandard, locality, ocspConfiguration, ocspCustomCname, organization, organizationalUnit, permanentDeletionTimeInDays, pseudonym, region, revocationConfiguration, s3BucketName, s3ObjectAcl, signingAlgorithm, state, subject, surname, tags, title, type, usageMode]
  rules:
  - {path: certificateAuthorityConfiguration.keyAlgorithm, allowed: [EC_prime256v1, EC_secp384r1, EC_secp521r1, ML_DSA_44, ML_DSA_65, ML_DSA_87, RSA_2048, RSA_3072, RSA_4096, SM2], from: validator}
  - {path: certificateAuthorityConfiguration.keyAlgorithm, immutable: true, compare: exact, from: code}
  - {path: certificateAuthorityConfiguration.signingAlgorithm, allowed: [ML_DSA_44, ML_DSA_65, ML_DSA_87, SHA256WITHECDSA, SHA256WITHRSA, SHA384WITHECDSA, SHA384WITHRSA, SHA512WITHECDSA, SHA512WITHRSA, SM3WITHSM2], from: validator}
  - {path: certificateAuthorityConfiguration.signingAlgorithm, immutable: true, compare: exact, from: code}
  - {path: certificateAuthorityConfiguration.subject, immutable: true, compare: exact, from: code}
  - {path: certificateAuthorityConfiguration.subject.commonName, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: certificateAuthorityConfiguration.subject.country, length: {max: 2}, from: validator}
  - {path: certificateAuthorityConfiguration.subject.distinguishedNameQualifier, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: certificateAuthorityConfiguration.subject.generationQualifier, length: {max: 3}, witness: botocore 1.45.8, from: validator}
  - {path: certificateAuthorityConfiguration.subject.givenName, length: {max: 16}, witness: botocore 1.45.8, from: validator}
  - {path: certificateAuthorityConfiguration.subject.initials, length: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: certificateAuthorityConfiguration.subject.locality, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: certificateAuthorityConfiguration.subject.organization, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: certificateAuthorityConfiguration.subject.organizationalUnit, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: certificateAuthorityConfiguration.subject.pseudonym, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: certificateAuthorityConfiguration.subject.state, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: certificateAuthorityConfiguration.subject.surname, length: {max: 40}, witness: botocore 1.45.8, from: validator}
  - {path: certificateAuthorityConfiguration.subject.title, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: keyStorageSecurityStandard, allowed: [CCPC_LEVEL_1_OR_HIGHER, FIPS_140_2_LEVEL_2_OR_HIGHER, FIPS_140_2_LEVEL_3_OR_HIGHER], mayBeEmpty: false, from: validator}
  - {path: keyStorageSecurityStandard, immutable: true, compare: exact, computed: true, from: code}
  - {path: permanentDeletionTimeInDays, range: {min: 7, max: 30}, from: validator}
  - {path: revocationConfiguration.crlConfiguration.customCname, length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: revocationConfiguration.crlConfiguration.customPath, length: {max: 253}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: revocationConfiguration.crlConfiguration.customPath, pattern: '^[a-zA-Z0-9!$%&''()*+,.:;=?@_~-]([a-zA-Z0-9!$%&''()*+,./:;=?@_~-]*[a-zA-Z0-9!$%&''()*+,.:;=?@_~-])?$', from: trial}
  - {path: revocationConfiguration.crlConfiguration.expirationInDays, range: {min: 1, max: 5000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: revocationConfiguration.crlConfiguration.s3BucketName, length: {min: 3, max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: revocationConfiguration.crlConfiguration.s3ObjectAcl, allowed: [BUCKET_OWNER_FULL_CONTROL, PUBLIC_READ], mayBeEmpty: false, from: validator}
  - {path: revocationConfiguration.ocspConfiguration.ocspCustomCname, length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [ROOT, SUBORDINATE], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
  - {path: usageMode, allowed: [GENERAL_PURPOSE, SHORT_LIVED_CERTIFICATE], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-acmpca-certificateauthoritycertificate}
spec:
  targets:
  - {pulumi: 'aws:acmpca:CertificateAuthorityCertificate'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_acmpca_certificate_authority_certificate
    client: cli
    fields: [certificate, certificateAuthorityArn, certificateChain, region]
  rules:
  - {path: certificate, immutable: true, compare: exact, from: code}
  - {path: certificateAuthorityArn, immutable: true, compare: exact, from: code}
  - {path: certificateAuthorityArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: certificateChain, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-acmpca-permission}
spec:
  targets:
  - {pulumi: 'aws:acmpca:Permission'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_acmpca_permission
    client: cli
    fields: [actions, certificateAuthorityArn, principal, region, sourceAccount]
  rules:
  - {path: actions, allowed: [GetCertificate, IssueCertificate, ListPermissions], from: validator}
  - {path: actions, immutable: true, compare: exact, listType: set, from: code}
  - {path: actions, items: {max: 4}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: certificateAuthorityArn, immutable: true, compare: exact, from: code}
  - {path: certificateAuthorityArn, length: {min: 5, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: certificateAuthorityArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: principal, allowed: [acm.amazonaws.com], from: validator}
  - {path: principal, immutable: true, compare: exact, from: code}
  - {path: sourceAccount, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceAccount, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-acmpca-policy}
spec:
  targets:
  - {pulumi: 'aws:acmpca:Policy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_acmpca_policy
    client: cli
    fields: [policy, region, resourceArn]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, length: {min: 5, max: 200}, witness: botocore 1.45.8, from: model}
