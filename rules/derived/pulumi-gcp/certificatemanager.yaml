# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificatemanager-certificate}
spec:
  targets:
  - {pulumi: 'gcp:certificatemanager:Certificate'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_certificate_manager_certificate
    client: cli
    fields: [authorizationAttemptInfos, certificatePem, deletionPolicy, description, dnsAuthorizations, domains, issuanceConfig, labels, location, managed, name, pemCertificate, pemPrivateKey, privateKeyPem, project, provisioningIssues, scope, selfManaged]
  rules:
  - {exactlyOneOf: [managed, selfManaged], from: validator}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: managed.dnsAuthorizations, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: managed.domains, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: managed.issuanceConfig, immutable: true, compare: last-part, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: scope, immutable: true, severity: warning, from: code}
  - {path: selfManaged, exactlyOneOf: [certificatePem, pemCertificate], from: validator}
  - {path: selfManaged, exactlyOneOf: [pemPrivateKey, privateKeyPem], doubt: newer-release, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificatemanager-certificateissuanceconfig}
spec:
  targets:
  - {pulumi: 'gcp:certificatemanager:CertificateIssuanceConfig'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_certificate_manager_certificate_issuance_config
    client: cli
    fields: [caPool, certificateAuthorityConfig, certificateAuthorityServiceConfig, deletionPolicy, description, keyAlgorithm, labels, lifetime, location, name, project, rotationWindowPercentage]
  rules:
  - {path: certificateAuthorityConfig.certificateAuthorityServiceConfig.caPool, immutable: true, compare: last-part, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyAlgorithm, allowed: [ECDSA_P256, RSA_2048], from: validator}
  - {path: keyAlgorithm, immutable: true, compare: exact, from: code}
  - {path: lifetime, immutable: true, compare: exact, from: code}
  - {path: lifetime, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rotationWindowPercentage, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificatemanager-certificatemap}
spec:
  targets:
  - {pulumi: 'gcp:certificatemanager:CertificateMap'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_certificate_manager_certificate_map
    client: cli
    fields: [deletionPolicy, description, labels, name, project]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificatemanager-certificatemapentry}
spec:
  targets:
  - {pulumi: 'gcp:certificatemanager:CertificateMapEntry'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_certificate_manager_certificate_map_entry
    client: cli
    fields: [certificates, deletionPolicy, description, hostname, labels, map, matcher, name, project]
  rules:
  - {exactlyOneOf: [hostname, matcher], from: validator}
  - {path: hostname, immutable: true, compare: exact, computed: false, from: code}
  - {path: map, immutable: true, compare: last-part, from: code}
  - {path: matcher, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificatemanager-dnsauthorization}
spec:
  targets:
  - {pulumi: 'gcp:certificatemanager:DnsAuthorization'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_certificate_manager_dns_authorization
    client: cli
    fields: [deletionPolicy, description, domain, labels, location, name, project, type]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [FIXED_RECORD, PER_PROJECT_RECORD], from: validator}
  - {path: type, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-certificatemanager-trustconfig}
spec:
  targets:
  - {pulumi: 'gcp:certificatemanager:TrustConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_certificate_manager_trust_config
    client: cli
    fields: [allowlistedCertificates, deletionPolicy, description, intermediateCas, labels, location, name, pemCertificate, project, trustAnchors, trustStores]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
