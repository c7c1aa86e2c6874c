# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-acm-certificate}
spec:
  targets:
  - {pulumi: 'aws:acm:Certificate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_acm_certificate
    client: cli
    fields: [certificateAuthorityArn, certificateBody, certificateChain, certificateTransparencyLoggingPreference, domainName, earlyRenewalDuration, export, keyAlgorithm, options, privateKey, region, subjectAlternativeNames, tags, validationDomain, validationMethod, validationOptions]
  rules:
  - {exactlyOneOf: [domainName, privateKey], doubt: newer-release, from: validator}
  - {path: certificateAuthorityArn, forbids: [certificateBody], doubt: newer-release, from: validator}
  - {path: certificateAuthorityArn, forbids: [privateKey], doubt: newer-release, from: validator}
  - {path: certificateAuthorityArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificateAuthorityArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: certificateBody, forbids: [domainName], from: validator}
  - {path: certificateBody, requires: [privateKey], from: validator}
  - {path: certificateChain, forbids: [certificateAuthorityArn], from: validator}
  - {path: certificateChain, forbids: [domainName], from: validator}
  - {path: earlyRenewalDuration, forbids: [certificateBody], from: validator}
  - {path: earlyRenewalDuration, forbids: [certificateChain], from: validator}
  - {path: earlyRenewalDuration, forbids: [privateKey], from: validator}
  - {path: earlyRenewalDuration, forbids: [validationMethod], from: validator}
  - {path: keyAlgorithm, allowed: [EC_prime256v1, EC_secp384r1, EC_secp521r1, RSA_1024, RSA_2048, RSA_3072, RSA_4096], mayBeEmpty: false, from: validator}
  - {path: keyAlgorithm, forbids: [certificateBody], from: validator}
  - {path: keyAlgorithm, forbids: [certificateChain], from: validator}
  - {path: keyAlgorithm, forbids: [privateKey], from: validator}
  - {path: keyAlgorithm, immutable: true, compare: exact, computed: true, from: code}
  - {path: options.certificateTransparencyLoggingPreference, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: options.certificateTransparencyLoggingPreference, forbids: [$.spec.forProvider.certificateBody], from: validator}
  - {path: options.certificateTransparencyLoggingPreference, forbids: [$.spec.forProvider.certificateChain], from: validator}
  - {path: options.certificateTransparencyLoggingPreference, forbids: [$.spec.forProvider.privateKey], from: validator}
  - {path: options.export, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: subjectAlternativeNames, forbids: [certificateBody], from: validator}
  - {path: subjectAlternativeNames, forbids: [certificateChain], from: validator}
  - {path: subjectAlternativeNames, forbids: [privateKey], from: validator}
  - {path: subjectAlternativeNames, length: {max: 253}, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: validationMethod, allowed: [DNS, EMAIL, HTTP], mayBeEmpty: false, from: validator}
  - {path: validationMethod, forbids: [certificateAuthorityArn], from: validator}
  - {path: validationMethod, forbids: [certificateBody], from: validator}
  - {path: validationMethod, forbids: [certificateChain], from: validator}
  - {path: validationMethod, forbids: [privateKey], from: validator}
  - {path: validationMethod, immutable: true, compare: exact, computed: true, from: code}
  - {path: validationOptions, forbids: [certificateBody], from: validator}
  - {path: validationOptions, forbids: [certificateChain], from: validator}
  - {path: validationOptions, forbids: [privateKey], from: validator}
  - {path: validationOptions, immutable: true, compare: exact, listType: set, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-acm-certificatevalidation}
spec:
  targets:
  - {pulumi: 'aws:acm:CertificateValidation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_acm_certificate_validation
    client: cli
    fields: [certificateArn, region, validationRecordFqdns]
  rules:
  - {path: certificateArn, immutable: true, compare: exact, from: code}
  - {path: validationRecordFqdns, immutable: true, compare: exact, listType: set, computed: false, from: code}
