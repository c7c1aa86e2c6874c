# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificateauthority-capool}
spec:
  targets:
  - {pulumi: 'gcp:certificateauthority:CaPool'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_privateca_ca_pool
    client: cli
    fields: [additionalExtensions, aiaOcspServers, allowConfigBasedIssuance, allowCsrBasedIssuance, allowSubjectAltNamesPassthrough, allowSubjectPassthrough, allowedIssuanceModes, allowedKeyTypes, backdateDuration, baseKeyUsage, baselineValues, caOptions, celExpression, certSign, clientAuth, cloudKmsKey, codeSigning, contentCommitment, critical, crlSign, dataEncipherment, decipherOnly, deletionPolicy, description, digitalSignature, ellipticCurve, emailProtection, encipherOnly, encodingFormat, encryptionSpec, excludedDnsNames, excludedEmailAddresses, excludedIpRanges, excludedUris, expression, extendedKeyUsage, identityConstraints, isCa, issuancePolicy, keyAgreement, keyEncipherment, keyUsage, labels, location, maxIssuerPathLength, maxModulusSize, maximumLifetime, minModulusSize, name, nameConstraints, nonCa, objectId, objectIdPaths, ocspSigning, permittedDnsNames, permittedEmailAddresses, permittedIpRanges, permittedUris, policyIds, project, publishCaCert, publishCrl, publishingOptions, rsa, serverAuth, signatureAlgorithm, tier, timeStamping, title, unknownExtendedKeyUsages, value, zeroMaxIssuerPathLength]
  rules:
  - {path: issuancePolicy.allowedKeyTypes.ellipticCurve.signatureAlgorithm, allowed: [ECDSA_P256, ECDSA_P384, EDDSA_25519], from: validator}
  - {path: issuancePolicy.backdateDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: issuancePolicy.maximumLifetime, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: publishingOptions.encodingFormat, allowed: [DER, PEM], from: validator}
  - {path: tier, allowed: [DEVOPS, ENTERPRISE], from: validator}
  - {path: tier, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificateauthority-capooliambinding}
spec:
  targets:
  - {pulumi: 'gcp:certificateauthority:CaPoolIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_privateca_ca_pool_iam_binding
    client: cli
    fields: [caPool, condition, description, expression, location, members, project, role, title]
  rules:
  - {path: caPool, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificateauthority-capooliammember}
spec:
  targets:
  - {pulumi: 'gcp:certificateauthority:CaPoolIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_privateca_ca_pool_iam_member
    client: cli
    fields: [caPool, condition, description, expression, location, member, project, role, title]
  rules:
  - {path: caPool, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificateauthority-capooliampolicy}
spec:
  targets:
  - {pulumi: 'gcp:certificateauthority:CaPoolIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_privateca_ca_pool_iam_policy
    client: cli
    fields: [caPool, location, policyData, project]
  rules:
  - {path: caPool, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificateauthority-certificate}
spec:
  targets:
  - {pulumi: 'gcp:certificateauthority:Certificate'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_privateca_certificate
    client: cli
    fields: [additionalExtensions, aiaOcspServers, baseKeyUsage, caOptions, certSign, certificateAuthority, certificateTemplate, clientAuth, codeSigning, commonName, config, contentCommitment, countryCode, critical, crlSign, dataEncipherment, decipherOnly, deletionPolicy, digitalSignature, dnsNames, emailAddresses, emailProtection, encipherOnly, excludedDnsNames, excludedEmailAddresses, excludedIpRanges, excludedUris, extendedKeyUsage, format, ipAddresses, isCa, key, keyAgreement, keyEncipherment, keyId, keyUsage, labels, lifetime, locality, location, maxIssuerPathLength, name, nameConstraints, nonCa, objectId, objectIdPaths, ocspSigning, organization, organizationalUnit, pemCsr, permittedDnsNames, permittedEmailAddresses, permittedIpRanges, permittedUris, policyIds, pool, postalCode, project, province, publicKey, serverAuth, streetAddress, subject, subjectAltName, subjectConfig, subjectKeyId, timeStamping, unknownExtendedKeyUsages, uris, value, x509Config, zeroMaxIssuerPathLength]
  rules:
  - {exactlyOneOf: [pemCsr, config], from: validator}
  - {path: certificateAuthority, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificateTemplate, immutable: true, compare: last-part, computed: false, from: code}
  - {path: config, immutable: true, compare: exact, from: code}
  - {path: config.publicKey.format, allowed: [KEY_TYPE_UNSPECIFIED, PEM], from: validator}
  - {path: config.subjectConfig.subjectAltName, atLeastOneOf: [dnsNames, emailAddresses, ipAddresses, uris], from: validator}
  - {path: lifetime, immutable: true, compare: exact, default: '315360000s', from: code}
  - {path: lifetime, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: pemCsr, immutable: true, compare: exact, computed: false, from: code}
  - {path: pool, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificateauthority-authority}
spec:
  targets:
  - {pulumi: 'gcp:certificateauthority:Authority'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_privateca_certificate_authority
    client: cli
    fields: [additionalExtensions, aiaIssuingCertificateUrls, aiaOcspServers, algorithm, baseKeyUsage, caOptions, certSign, certificateAuthority, certificateAuthorityId, clientAuth, cloudKmsKeyVersion, codeSigning, commonName, config, contentCommitment, countryCode, critical, crlAccessUrls, crlSign, dataEncipherment, decipherOnly, deletionPolicy, deletionProtection, desiredState, digitalSignature, dnsNames, emailAddresses, emailProtection, encipherOnly, excludedDnsNames, excludedEmailAddresses, excludedIpRanges, excludedUris, extendedKeyUsage, gcsBucket, ignoreActiveCertificatesOnDeletion, ipAddresses, isCa, keyAgreement, keyEncipherment, keyId, keySpec, keyUsage, labels, lifetime, locality, location, maxIssuerPathLength, nameConstraints, nonCa, objectId, objectIdPaths, ocspSigning, organization, organizationalUnit, pemCaCertificate, pemCertificates, pemIssuerChain, permittedDnsNames, permittedEmailAddresses, permittedIpRanges, permittedUris, policyIds, pool, postalCode, project, province, serverAuth, skipGracePeriod, streetAddress, subject, subjectAltName, subjectConfig, subjectKeyId, subordinateConfig, timeStamping, type, unknownExtendedKeyUsages, uris, userDefinedAccessUrls, value, x509Config, zeroMaxIssuerPathLength]
  rules:
  - {path: certificateAuthorityId, immutable: true, compare: exact, from: code}
  - {path: config, immutable: true, compare: exact, from: code}
  - {path: config.subjectConfig.subjectAltName, atLeastOneOf: [dnsNames, emailAddresses, ipAddresses, uris], from: validator}
  - {path: gcsBucket, immutable: true, compare: exact, computed: false, from: code}
  - {path: keySpec, exactlyOneOf: [algorithm, cloudKmsKeyVersion], from: validator}
  - {path: keySpec, immutable: true, compare: exact, from: code}
  - {path: keySpec.algorithm, allowed: [EC_P256_SHA256, EC_P384_SHA384, RSA_PKCS1_2048_SHA256, RSA_PKCS1_3072_SHA256, RSA_PKCS1_4096_SHA256, RSA_PSS_2048_SHA256, RSA_PSS_3072_SHA256, RSA_PSS_4096_SHA256, SIGN_HASH_ALGORITHM_UNSPECIFIED], from: validator}
  - {path: lifetime, immutable: true, compare: exact, default: '315360000s', from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: pool, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: subordinateConfig, exactlyOneOf: [certificateAuthority, pemIssuerChain], from: validator}
  - {path: type, allowed: [SELF_SIGNED, SUBORDINATE], from: validator}
  - {path: type, immutable: true, compare: exact, default: SELF_SIGNED, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificateauthority-certificatetemplate}
spec:
  targets:
  - {pulumi: 'gcp:certificateauthority:CertificateTemplate'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_privateca_certificate_template
    client: cli
    fields: [additionalExtensions, aiaOcspServers, allowSubjectAltNamesPassthrough, allowSubjectPassthrough, baseKeyUsage, caOptions, celExpression, certSign, clientAuth, codeSigning, contentCommitment, critical, crlSign, dataEncipherment, decipherOnly, deletionPolicy, description, digitalSignature, emailProtection, encipherOnly, excludedDnsNames, excludedEmailAddresses, excludedIpRanges, excludedUris, expression, extendedKeyUsage, identityConstraints, isCa, keyAgreement, keyEncipherment, keyUsage, knownExtensions, labels, location, maxIssuerPathLength, maximumLifetime, name, nameConstraints, nullCa, objectId, objectIdPaths, ocspSigning, passthroughExtensions, permittedDnsNames, permittedEmailAddresses, permittedIpRanges, permittedUris, policyIds, predefinedValues, project, serverAuth, timeStamping, title, unknownExtendedKeyUsages, value, zeroMaxIssuerPathLength]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: maximumLifetime, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificateauthority-certificatetemplateiambinding}
spec:
  targets:
  - {pulumi: 'gcp:certificateauthority:CertificateTemplateIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_privateca_certificate_template_iam_binding
    client: cli
    fields: [certificateTemplate, condition, description, expression, location, members, project, role, title]
  rules:
  - {path: certificateTemplate, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificateauthority-certificatetemplateiammember}
spec:
  targets:
  - {pulumi: 'gcp:certificateauthority:CertificateTemplateIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_privateca_certificate_template_iam_member
    client: cli
    fields: [certificateTemplate, condition, description, expression, location, member, project, role, title]
  rules:
  - {path: certificateTemplate, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificateauthority-certificatetemplateiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:certificateauthority:CertificateTemplateIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_privateca_certificate_template_iam_policy
    client: cli
    fields: [certificateTemplate, location, policyData, project]
  rules:
  - {path: certificateTemplate, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
