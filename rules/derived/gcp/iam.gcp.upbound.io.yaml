# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workloadidentitypool.iam.gcp.upbound.io}
spec:
  targets:
  - {group: iam.gcp.m.upbound.io, kind: WorkloadIdentityPool}
  - {group: iam.gcp.upbound.io, kind: WorkloadIdentityPool}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_iam_workload_identity_pool
    identifier: workload_identity_pool_id
    client: sdk
    fields: [additionalTrustBundles, attestationRules, caPools, description, disabled, displayName, googleCloudResource, inlineCertificateIssuanceConfig, inlineTrustConfig, keyAlgorithm, lifetime, mode, pemCertificate, project, rotationWindowPercentage, trustAnchors, trustDefaultSharedCa, trustDomain, useDefaultSharedCa]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 32}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: attestationRules.googleCloudResource, required: true, mayBeEmpty: true, from: schema}
  - {path: inlineCertificateIssuanceConfig, exactlyOneOf: [caPools, useDefaultSharedCa], from: validator}
  - {path: inlineCertificateIssuanceConfig, items: {max: 1}, from: schema}
  - {path: inlineCertificateIssuanceConfig.keyAlgorithm, allowed: [ECDSA_P256, ECDSA_P384, RSA_2048, RSA_3072, RSA_4096], from: validator}
  - {path: inlineCertificateIssuanceConfig.lifetime, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: inlineCertificateIssuanceConfig.rotationWindowPercentage, range: {min: 50, max: 80}, from: description}
  - {path: inlineCertificateIssuanceConfig.rotationWindowPercentage, wholeNumber: true, from: validator}
  - {path: inlineTrustConfig, items: {max: 1}, from: schema}
  - {path: inlineTrustConfig.additionalTrustBundles.trustAnchors, required: true, from: schema}
  - {path: inlineTrustConfig.additionalTrustBundles.trustAnchors.pemCertificate, required: true, mayBeEmpty: true, from: schema}
  - {path: inlineTrustConfig.additionalTrustBundles.trustDomain, required: true, mayBeEmpty: true, from: schema}
  - {path: mode, allowed: [FEDERATION_ONLY, SYSTEM_TRUST_DOMAIN, TRUST_DOMAIN], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workloadidentitypoolprovider.iam.gcp.upbound.io}
spec:
  targets:
  - {group: iam.gcp.m.upbound.io, kind: WorkloadIdentityPoolProvider}
  - {group: iam.gcp.upbound.io, kind: WorkloadIdentityPoolProvider}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_workload_identity_pool_provider
    identifier: workload_identity_pool_provider_id
    client: sdk
    fields: [accountId, allowedAudiences, attributeCondition, attributeMapping, aws, description, disabled, displayName, idpMetadataXml, intermediateCas, issuerUri, jwksJson, oidc, pemCertificate, project, saml, trustAnchors, trustStore, workloadIdentityPoolId, x509]
  rules:
  - {exactlyOneOf: [aws, oidc, saml, x509], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 32}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: aws, items: {max: 1}, from: schema}
  - {path: aws.accountId, required: true, mayBeEmpty: true, from: schema}
  - {path: oidc, items: {max: 1}, from: schema}
  - {path: oidc.issuerUri, required: true, mayBeEmpty: true, from: schema}
  - {path: saml, items: {max: 1}, from: schema}
  - {path: saml.idpMetadataXml, required: true, mayBeEmpty: true, from: schema}
  - {path: workloadIdentityPoolId, immutable: true, compare: exact, from: code}
  - {path: workloadIdentityPoolId, required: true, mayBeEmpty: true, from: schema}
  - {path: x509, items: {max: 1}, from: schema}
  - {path: x509.trustStore, items: {max: 1}, from: schema}
  - {path: x509.trustStore, required: true, from: schema}
  - {path: x509.trustStore.trustAnchors, required: true, from: schema}
