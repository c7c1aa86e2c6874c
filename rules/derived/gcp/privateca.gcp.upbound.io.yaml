# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: capool.privateca.gcp.upbound.io}
spec:
  targets:
  - {group: privateca.gcp.m.upbound.io, kind: CAPool}
  - {group: privateca.gcp.upbound.io, kind: CAPool}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_privateca_ca_pool
    identifier: name
    client: sdk
    fields: [additionalExtensions, aiaOcspServers, allowConfigBasedIssuance, allowCsrBasedIssuance, allowSubjectAltNamesPassthrough, allowSubjectPassthrough, allowedIssuanceModes, allowedKeyTypes, backdateDuration, baseKeyUsage, baselineValues, caOptions, celExpression, certSign, clientAuth, cloudKmsKey, codeSigning, contentCommitment, critical, crlSign, dataEncipherment, decipherOnly, description, digitalSignature, ellipticCurve, emailProtection, encipherOnly, encodingFormat, encryptionSpec, excludedDnsNames, excludedEmailAddresses, excludedIpRanges, excludedUris, expression, extendedKeyUsage, identityConstraints, isCa, issuancePolicy, keyAgreement, keyEncipherment, keyUsage, labels, location, maxIssuerPathLength, maxModulusSize, maximumLifetime, minModulusSize, nameConstraints, nonCa, objectId, objectIdPath, ocspSigning, permittedDnsNames, permittedEmailAddresses, permittedIpRanges, permittedUris, policyIds, project, publishCaCert, publishCrl, publishingOptions, rsa, serverAuth, signatureAlgorithm, tier, timeStamping, title, unknownExtendedKeyUsages, value, zeroMaxIssuerPathLength]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: encryptionSpec, items: {max: 1}, from: schema}
  - {path: issuancePolicy, items: {max: 1}, from: schema}
  - {path: issuancePolicy.allowedIssuanceModes, items: {max: 1}, from: schema}
  - {path: issuancePolicy.allowedIssuanceModes.allowConfigBasedIssuance, required: true, doubt: zero-value, from: schema}
  - {path: issuancePolicy.allowedIssuanceModes.allowCsrBasedIssuance, required: true, doubt: zero-value, from: schema}
  - {path: issuancePolicy.allowedKeyTypes.ellipticCurve, items: {max: 1}, from: schema}
  - {path: issuancePolicy.allowedKeyTypes.ellipticCurve.signatureAlgorithm, allowed: [ECDSA_P256, ECDSA_P384, EDDSA_25519], from: validator}
  - {path: issuancePolicy.allowedKeyTypes.ellipticCurve.signatureAlgorithm, required: true, from: schema}
  - {path: issuancePolicy.allowedKeyTypes.rsa, items: {max: 1}, from: schema}
  - {path: issuancePolicy.backdateDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: issuancePolicy.baselineValues, items: {max: 1}, from: schema}
  - {path: issuancePolicy.baselineValues.additionalExtensions.critical, required: true, doubt: zero-value, from: schema}
  - {path: issuancePolicy.baselineValues.additionalExtensions.objectId, items: {max: 1}, from: schema}
  - {path: issuancePolicy.baselineValues.additionalExtensions.objectId, required: true, from: schema}
  - {path: issuancePolicy.baselineValues.additionalExtensions.objectId.objectIdPath, required: true, mayBeEmpty: true, from: schema}
  - {path: issuancePolicy.baselineValues.additionalExtensions.objectId.objectIdPath, wholeNumber: true, from: validator}
  - {path: issuancePolicy.baselineValues.additionalExtensions.value, required: true, mayBeEmpty: true, from: schema}
  - {path: issuancePolicy.baselineValues.caOptions, items: {max: 1}, from: schema}
  - {path: issuancePolicy.baselineValues.caOptions, required: true, from: schema}
  - {path: issuancePolicy.baselineValues.caOptions.maxIssuerPathLength, wholeNumber: true, from: validator}
  - {path: issuancePolicy.baselineValues.keyUsage, items: {max: 1}, from: schema}
  - {path: issuancePolicy.baselineValues.keyUsage, required: true, from: schema}
  - {path: issuancePolicy.baselineValues.keyUsage.baseKeyUsage, items: {max: 1}, from: schema}
  - {path: issuancePolicy.baselineValues.keyUsage.baseKeyUsage, required: true, from: schema}
  - {path: issuancePolicy.baselineValues.keyUsage.extendedKeyUsage, items: {max: 1}, from: schema}
  - {path: issuancePolicy.baselineValues.keyUsage.extendedKeyUsage, required: true, from: schema}
  - {path: issuancePolicy.baselineValues.keyUsage.unknownExtendedKeyUsages.objectIdPath, required: true, mayBeEmpty: true, from: schema}
  - {path: issuancePolicy.baselineValues.keyUsage.unknownExtendedKeyUsages.objectIdPath, wholeNumber: true, from: validator}
  - {path: issuancePolicy.baselineValues.nameConstraints, items: {max: 1}, from: schema}
  - {path: issuancePolicy.baselineValues.nameConstraints.critical, required: true, doubt: zero-value, from: schema}
  - {path: issuancePolicy.baselineValues.policyIds.objectIdPath, required: true, mayBeEmpty: true, from: schema}
  - {path: issuancePolicy.baselineValues.policyIds.objectIdPath, wholeNumber: true, from: validator}
  - {path: issuancePolicy.identityConstraints, items: {max: 1}, from: schema}
  - {path: issuancePolicy.identityConstraints.allowSubjectAltNamesPassthrough, required: true, doubt: zero-value, from: schema}
  - {path: issuancePolicy.identityConstraints.allowSubjectPassthrough, required: true, doubt: zero-value, from: schema}
  - {path: issuancePolicy.identityConstraints.celExpression, items: {max: 1}, from: schema}
  - {path: issuancePolicy.identityConstraints.celExpression.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: issuancePolicy.maximumLifetime, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: publishingOptions, items: {max: 1}, from: schema}
  - {path: publishingOptions.encodingFormat, allowed: [DER, PEM], from: validator}
  - {path: publishingOptions.publishCaCert, required: true, doubt: zero-value, from: schema}
  - {path: publishingOptions.publishCrl, required: true, doubt: zero-value, from: schema}
  - {path: tier, allowed: [DEVOPS, ENTERPRISE], from: validator}
  - {path: tier, immutable: true, compare: exact, from: code}
  - {path: tier, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: capooliammember.privateca.gcp.upbound.io}
spec:
  targets:
  - {group: privateca.gcp.m.upbound.io, kind: CAPoolIAMMember}
  - {group: privateca.gcp.upbound.io, kind: CAPoolIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_privateca_ca_pool_iam_member
    client: sdk
    fields: [caPool, condition, description, expression, location, member, project, role, title]
  rules:
  - {path: caPool, immutable: true, compare: last-part, from: code}
  - {path: caPool, required: true, mayBeEmpty: true, from: schema}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificate.privateca.gcp.upbound.io}
spec:
  targets:
  - {group: privateca.gcp.m.upbound.io, kind: Certificate}
  - {group: privateca.gcp.upbound.io, kind: Certificate}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_privateca_certificate
    identifier: name
    client: sdk
    fields: [additionalExtensions, aiaOcspServers, baseKeyUsage, caOptions, certSign, certificateAuthority, certificateTemplate, clientAuth, codeSigning, commonName, config, contentCommitment, countryCode, critical, crlSign, dataEncipherment, decipherOnly, digitalSignature, dnsNames, emailAddresses, emailProtection, encipherOnly, excludedDnsNames, excludedEmailAddresses, excludedIpRanges, excludedUris, extendedKeyUsage, format, ipAddresses, isCa, key, keyAgreement, keyEncipherment, keyId, keyUsage, labels, lifetime, locality, location, maxIssuerPathLength, nameConstraints, nonCa, objectId, objectIdPath, ocspSigning, organization, organizationalUnit, pemCsr, permittedDnsNames, permittedEmailAddresses, permittedIpRanges, permittedUris, policyIds, pool, postalCode, project, province, publicKey, serverAuth, streetAddress, subject, subjectAltName, subjectConfig, subjectKeyId, timeStamping, unknownExtendedKeyUsages, uris, value, x509Config, zeroMaxIssuerPathLength]
  rules:
  - {exactlyOneOf: [pemCsr, config], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: certificateAuthority, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificateTemplate, immutable: true, compare: last-part, computed: false, from: code}
  - {path: config, immutable: true, compare: exact, from: code}
  - {path: config, items: {max: 1}, from: schema}
  - {path: config.publicKey, items: {max: 1}, from: schema}
  - {path: config.publicKey, required: true, from: schema}
  - {path: config.publicKey.format, allowed: [KEY_TYPE_UNSPECIFIED, PEM], from: validator}
  - {path: config.publicKey.format, required: true, from: schema}
  - {path: config.subjectConfig, items: {max: 1}, from: schema}
  - {path: config.subjectConfig, required: true, from: schema}
  - {path: config.subjectConfig.subject, items: {max: 1}, from: schema}
  - {path: config.subjectConfig.subject, required: true, from: schema}
  - {path: config.subjectConfig.subject.commonName, required: true, mayBeEmpty: true, from: schema}
  - {path: config.subjectConfig.subject.organization, required: true, mayBeEmpty: true, doubt: newer-release, from: schema}
  - {path: config.subjectConfig.subjectAltName, atLeastOneOf: [dnsNames, emailAddresses, ipAddresses, uris], from: validator}
  - {path: config.subjectConfig.subjectAltName, items: {max: 1}, from: schema}
  - {path: config.subjectKeyId, items: {max: 1}, from: schema}
  - {path: config.x509Config, items: {max: 1}, from: schema}
  - {path: config.x509Config, required: true, from: schema}
  - {path: config.x509Config.additionalExtensions.critical, required: true, doubt: zero-value, from: schema}
  - {path: config.x509Config.additionalExtensions.objectId, items: {max: 1}, from: schema}
  - {path: config.x509Config.additionalExtensions.objectId, required: true, from: schema}
  - {path: config.x509Config.additionalExtensions.objectId.objectIdPath, required: true, mayBeEmpty: true, from: schema}
  - {path: config.x509Config.additionalExtensions.objectId.objectIdPath, wholeNumber: true, from: validator}
  - {path: config.x509Config.additionalExtensions.value, required: true, mayBeEmpty: true, from: schema}
  - {path: config.x509Config.caOptions, items: {max: 1}, from: schema}
  - {path: config.x509Config.caOptions.maxIssuerPathLength, wholeNumber: true, from: validator}
  - {path: config.x509Config.keyUsage, items: {max: 1}, from: schema}
  - {path: config.x509Config.keyUsage, required: true, from: schema}
  - {path: config.x509Config.keyUsage.baseKeyUsage, items: {max: 1}, from: schema}
  - {path: config.x509Config.keyUsage.baseKeyUsage, required: true, from: schema}
  - {path: config.x509Config.keyUsage.extendedKeyUsage, items: {max: 1}, from: schema}
  - {path: config.x509Config.keyUsage.extendedKeyUsage, required: true, from: schema}
  - {path: config.x509Config.keyUsage.unknownExtendedKeyUsages.objectIdPath, required: true, mayBeEmpty: true, from: schema}
  - {path: config.x509Config.keyUsage.unknownExtendedKeyUsages.objectIdPath, wholeNumber: true, from: validator}
  - {path: config.x509Config.nameConstraints, items: {max: 1}, from: schema}
  - {path: config.x509Config.nameConstraints.critical, required: true, doubt: zero-value, from: schema}
  - {path: config.x509Config.policyIds.objectIdPath, required: true, mayBeEmpty: true, from: schema}
  - {path: config.x509Config.policyIds.objectIdPath, wholeNumber: true, from: validator}
  - {path: lifetime, immutable: true, compare: exact, default: '315360000s', from: code}
  - {path: lifetime, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: pemCsr, immutable: true, compare: exact, computed: false, from: code}
  - {path: pool, immutable: true, compare: exact, from: code}
  - {path: pool, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificateauthority.privateca.gcp.upbound.io}
spec:
  targets:
  - {group: privateca.gcp.m.upbound.io, kind: CertificateAuthority}
  - {group: privateca.gcp.upbound.io, kind: CertificateAuthority}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_privateca_certificate_authority
    identifier: certificate_authority_id
    client: sdk
    fields: [additionalExtensions, aiaIssuingCertificateUrls, aiaOcspServers, algorithm, baseKeyUsage, caOptions, certSign, certificateAuthority, clientAuth, cloudKmsKeyVersion, codeSigning, commonName, config, contentCommitment, countryCode, critical, crlAccessUrls, crlSign, dataEncipherment, decipherOnly, deletionProtection, desiredState, digitalSignature, dnsNames, emailAddresses, emailProtection, encipherOnly, excludedDnsNames, excludedEmailAddresses, excludedIpRanges, excludedUris, extendedKeyUsage, gcsBucket, ignoreActiveCertificatesOnDeletion, ipAddresses, isCa, keyAgreement, keyEncipherment, keyId, keySpec, keyUsage, labels, lifetime, locality, location, maxIssuerPathLength, nameConstraints, nonCa, objectId, objectIdPath, ocspSigning, organization, organizationalUnit, pemCaCertificate, pemCertificates, pemIssuerChain, permittedDnsNames, permittedEmailAddresses, permittedIpRanges, permittedUris, policyIds, pool, postalCode, project, province, serverAuth, skipGracePeriod, streetAddress, subject, subjectAltName, subjectConfig, subjectKeyId, subordinateConfig, timeStamping, type, unknownExtendedKeyUsages, uris, userDefinedAccessUrls, value, x509Config, zeroMaxIssuerPathLength]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: config, immutable: true, compare: exact, from: code}
  - {path: config, items: {max: 1}, from: schema}
  - {path: config, required: true, from: schema}
  - {path: config.subjectConfig, items: {max: 1}, from: schema}
  - {path: config.subjectConfig, required: true, from: schema}
  - {path: config.subjectConfig.subject, items: {max: 1}, from: schema}
  - {path: config.subjectConfig.subject, required: true, from: schema}
  - {path: config.subjectConfig.subject.commonName, required: true, mayBeEmpty: true, from: schema}
  - {path: config.subjectConfig.subjectAltName, atLeastOneOf: [dnsNames, emailAddresses, ipAddresses, uris], from: validator}
  - {path: config.subjectConfig.subjectAltName, items: {max: 1}, from: schema}
  - {path: config.subjectKeyId, items: {max: 1}, from: schema}
  - {path: config.x509Config, items: {max: 1}, from: schema}
  - {path: config.x509Config, required: true, from: schema}
  - {path: config.x509Config.additionalExtensions.critical, required: true, doubt: zero-value, from: schema}
  - {path: config.x509Config.additionalExtensions.objectId, items: {max: 1}, from: schema}
  - {path: config.x509Config.additionalExtensions.objectId, required: true, from: schema}
  - {path: config.x509Config.additionalExtensions.objectId.objectIdPath, required: true, mayBeEmpty: true, from: schema}
  - {path: config.x509Config.additionalExtensions.objectId.objectIdPath, wholeNumber: true, from: validator}
  - {path: config.x509Config.additionalExtensions.value, required: true, mayBeEmpty: true, from: schema}
  - {path: config.x509Config.caOptions, items: {max: 1}, from: schema}
  - {path: config.x509Config.caOptions, required: true, from: schema}
  - {path: config.x509Config.caOptions.isCa, required: true, doubt: zero-value, from: schema}
  - {path: config.x509Config.caOptions.maxIssuerPathLength, wholeNumber: true, from: validator}
  - {path: config.x509Config.keyUsage, items: {max: 1}, from: schema}
  - {path: config.x509Config.keyUsage, required: true, from: schema}
  - {path: config.x509Config.keyUsage.baseKeyUsage, items: {max: 1}, from: schema}
  - {path: config.x509Config.keyUsage.baseKeyUsage, required: true, from: schema}
  - {path: config.x509Config.keyUsage.extendedKeyUsage, items: {max: 1}, from: schema}
  - {path: config.x509Config.keyUsage.extendedKeyUsage, required: true, from: schema}
  - {path: config.x509Config.keyUsage.unknownExtendedKeyUsages.objectIdPath, required: true, mayBeEmpty: true, from: schema}
  - {path: config.x509Config.keyUsage.unknownExtendedKeyUsages.objectIdPath, wholeNumber: true, from: validator}
  - {path: config.x509Config.nameConstraints, items: {max: 1}, from: schema}
  - {path: config.x509Config.nameConstraints.critical, required: true, doubt: zero-value, from: schema}
  - {path: config.x509Config.policyIds.objectIdPath, required: true, mayBeEmpty: true, from: schema}
  - {path: config.x509Config.policyIds.objectIdPath, wholeNumber: true, from: validator}
  - {path: desiredState, allowed: [ENABLED, DISABLED, STAGED], ignoreCase: true, from: description}
  - {path: gcsBucket, immutable: true, compare: exact, computed: false, from: code}
  - {path: keySpec, exactlyOneOf: [algorithm, cloudKmsKeyVersion], from: validator}
  - {path: keySpec, immutable: true, compare: exact, from: code}
  - {path: keySpec, items: {max: 1}, from: schema}
  - {path: keySpec, required: true, from: schema}
  - {path: keySpec.algorithm, allowed: [EC_P256_SHA256, EC_P384_SHA384, RSA_PKCS1_2048_SHA256, RSA_PKCS1_3072_SHA256, RSA_PKCS1_4096_SHA256, RSA_PSS_2048_SHA256, RSA_PSS_3072_SHA256, RSA_PSS_4096_SHA256, SIGN_HASH_ALGORITHM_UNSPECIFIED], from: validator}
  - {path: lifetime, immutable: true, compare: exact, default: '315360000s', from: code}
  - {path: lifetime, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: pool, immutable: true, compare: exact, from: code}
  - {path: pool, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: subordinateConfig, exactlyOneOf: [certificateAuthority, pemIssuerChain], from: validator}
  - {path: subordinateConfig, items: {max: 1}, from: schema}
  - {path: subordinateConfig.pemIssuerChain, items: {max: 1}, from: schema}
  - {path: type, allowed: [SELF_SIGNED, SUBORDINATE], from: validator}
  - {path: type, immutable: true, compare: exact, default: SELF_SIGNED, from: code}
  - {path: userDefinedAccessUrls, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificatetemplate.privateca.gcp.upbound.io}
spec:
  targets:
  - {group: privateca.gcp.m.upbound.io, kind: CertificateTemplate}
  - {group: privateca.gcp.upbound.io, kind: CertificateTemplate}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_privateca_certificate_template
    identifier: name
    client: sdk
    fields: [additionalExtensions, aiaOcspServers, allowSubjectAltNamesPassthrough, allowSubjectPassthrough, baseKeyUsage, caOptions, celExpression, certSign, clientAuth, codeSigning, contentCommitment, critical, crlSign, dataEncipherment, decipherOnly, description, digitalSignature, emailProtection, encipherOnly, excludedDnsNames, excludedEmailAddresses, excludedIpRanges, excludedUris, expression, extendedKeyUsage, identityConstraints, isCa, keyAgreement, keyEncipherment, keyUsage, knownExtensions, labels, location, maxIssuerPathLength, maximumLifetime, nameConstraints, nullCa, objectId, objectIdPath, ocspSigning, passthroughExtensions, permittedDnsNames, permittedEmailAddresses, permittedIpRanges, permittedUris, policyIds, predefinedValues, project, serverAuth, timeStamping, title, unknownExtendedKeyUsages, value, zeroMaxIssuerPathLength]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: identityConstraints, items: {max: 1}, from: schema}
  - {path: identityConstraints.allowSubjectAltNamesPassthrough, required: true, doubt: zero-value, from: schema}
  - {path: identityConstraints.allowSubjectPassthrough, required: true, doubt: zero-value, from: schema}
  - {path: identityConstraints.celExpression, items: {max: 1}, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: maximumLifetime, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: passthroughExtensions, items: {max: 1}, from: schema}
  - {path: passthroughExtensions.additionalExtensions.objectIdPath, required: true, mayBeEmpty: true, from: schema}
  - {path: passthroughExtensions.additionalExtensions.objectIdPath, wholeNumber: true, from: validator}
  - {path: predefinedValues, items: {max: 1}, from: schema}
  - {path: predefinedValues.additionalExtensions.objectId, items: {max: 1}, from: schema}
  - {path: predefinedValues.additionalExtensions.objectId, required: true, from: schema}
  - {path: predefinedValues.additionalExtensions.objectId.objectIdPath, required: true, mayBeEmpty: true, from: schema}
  - {path: predefinedValues.additionalExtensions.objectId.objectIdPath, wholeNumber: true, from: validator}
  - {path: predefinedValues.additionalExtensions.value, required: true, mayBeEmpty: true, from: schema}
  - {path: predefinedValues.caOptions, items: {max: 1}, from: schema}
  - {path: predefinedValues.caOptions.maxIssuerPathLength, wholeNumber: true, from: validator}
  - {path: predefinedValues.keyUsage, items: {max: 1}, from: schema}
  - {path: predefinedValues.keyUsage.baseKeyUsage, items: {max: 1}, from: schema}
  - {path: predefinedValues.keyUsage.extendedKeyUsage, items: {max: 1}, from: schema}
  - {path: predefinedValues.keyUsage.unknownExtendedKeyUsages.objectIdPath, required: true, mayBeEmpty: true, from: schema}
  - {path: predefinedValues.keyUsage.unknownExtendedKeyUsages.objectIdPath, wholeNumber: true, from: validator}
  - {path: predefinedValues.nameConstraints, items: {max: 1}, from: schema}
  - {path: predefinedValues.nameConstraints.critical, required: true, doubt: zero-value, from: schema}
  - {path: predefinedValues.policyIds.objectIdPath, required: true, mayBeEmpty: true, from: schema}
  - {path: predefinedValues.policyIds.objectIdPath, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificatetemplateiammember.privateca.gcp.upbound.io}
spec:
  targets:
  - {group: privateca.gcp.m.upbound.io, kind: CertificateTemplateIAMMember}
  - {group: privateca.gcp.upbound.io, kind: CertificateTemplateIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_privateca_certificate_template_iam_member
    client: sdk
    fields: [certificateTemplate, condition, description, expression, location, member, project, role, title]
  rules:
  - {path: certificateTemplate, immutable: true, compare: last-part, from: code}
  - {path: certificateTemplate, required: true, mayBeEmpty: true, from: schema}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
