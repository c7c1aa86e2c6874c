# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificate.certificatemanager.gcp.upbound.io}
spec:
  targets:
  - {group: certificatemanager.gcp.m.upbound.io, kind: Certificate}
  - {group: certificatemanager.gcp.upbound.io, kind: Certificate}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_certificate_manager_certificate
    identifier: name
    client: sdk
    fields: [certificatePem, description, dnsAuthorizations, domains, issuanceConfig, labels, location, managed, pemCertificate, pemPrivateKey, privateKeyPem, project, scope, selfManaged]
  rules:
  - {exactlyOneOf: [managed, selfManaged], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: managed, items: {max: 1}, from: schema}
  - {path: managed.dnsAuthorizations, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: managed.domains, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: managed.issuanceConfig, immutable: true, compare: last-part, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: scope, immutable: true, severity: warning, from: code}
  - {path: selfManaged, exactlyOneOf: [certificatePem, pemCertificate], from: validator}
  - {path: selfManaged, exactlyOneOf: [pemPrivateKey, privateKeyPem], doubt: newer-release, from: validator}
  - {path: selfManaged, items: {max: 1}, from: schema}
  - {path: selfManaged.certificatePem, deprecated: true, from: schema}
  - {path: selfManaged.privateKeyPem, deprecated: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificatemap.certificatemanager.gcp.upbound.io}
spec:
  targets:
  - {group: certificatemanager.gcp.m.upbound.io, kind: CertificateMap}
  - {group: certificatemanager.gcp.upbound.io, kind: CertificateMap}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_certificate_manager_certificate_map
    identifier: name
    client: sdk
    fields: [description, labels, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificatemapentry.certificatemanager.gcp.upbound.io}
spec:
  targets:
  - {group: certificatemanager.gcp.m.upbound.io, kind: CertificateMapEntry}
  - {group: certificatemanager.gcp.upbound.io, kind: CertificateMapEntry}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_certificate_manager_certificate_map_entry
    identifier: name
    client: sdk
    fields: [certificates, description, hostname, labels, map, matcher, project]
  rules:
  - {exactlyOneOf: [hostname, matcher], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: certificates, required: true, mayBeEmpty: true, from: schema}
  - {path: hostname, immutable: true, compare: exact, computed: false, from: code}
  - {path: map, immutable: true, compare: last-part, from: code}
  - {path: map, required: true, mayBeEmpty: true, from: schema}
  - {path: matcher, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnsauthorization.certificatemanager.gcp.upbound.io}
spec:
  targets:
  - {group: certificatemanager.gcp.m.upbound.io, kind: DNSAuthorization}
  - {group: certificatemanager.gcp.upbound.io, kind: DNSAuthorization}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_certificate_manager_dns_authorization
    identifier: name
    client: sdk
    fields: [description, domain, labels, location, project, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [FIXED_RECORD, PER_PROJECT_RECORD], from: validator}
  - {path: type, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trustconfig.certificatemanager.gcp.upbound.io}
spec:
  targets:
  - {group: certificatemanager.gcp.m.upbound.io, kind: TrustConfig}
  - {group: certificatemanager.gcp.upbound.io, kind: TrustConfig}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_certificate_manager_trust_config
    identifier: name
    client: sdk
    fields: [allowlistedCertificates, description, intermediateCas, labels, location, pemCertificate, project, trustAnchors, trustStores]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: allowlistedCertificates.pemCertificate, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
