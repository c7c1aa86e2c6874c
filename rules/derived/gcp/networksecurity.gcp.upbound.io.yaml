# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: addressgroup.networksecurity.gcp.upbound.io}
spec:
  targets:
  - {group: networksecurity.gcp.m.upbound.io, kind: AddressGroup}
  - {group: networksecurity.gcp.upbound.io, kind: AddressGroup}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_address_group
    identifier: name
    client: sdk
    fields: [capacity, description, items, labels, location, parent, type]
  rules:
  - {path: capacity, immutable: true, compare: exact, from: code}
  - {path: capacity, required: true, from: schema}
  - {path: capacity, wholeNumber: true, from: validator}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [IPV4, IPV6], from: validator}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnsthreatdetector.networksecurity.gcp.upbound.io}
spec:
  targets:
  - {group: networksecurity.gcp.m.upbound.io, kind: DNSThreatDetector}
  - {group: networksecurity.gcp.upbound.io, kind: DNSThreatDetector}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_dns_threat_detector
    identifier: name
    client: sdk
    fields: [excludedNetworks, labels, location, project, threatDetectorProvider]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: threatDetectorProvider, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gatewaysecuritypolicy.networksecurity.gcp.upbound.io}
spec:
  targets:
  - {group: networksecurity.gcp.m.upbound.io, kind: GatewaySecurityPolicy}
  - {group: networksecurity.gcp.upbound.io, kind: GatewaySecurityPolicy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_gateway_security_policy
    identifier: name
    client: sdk
    fields: [description, location, project, tlsInspectionPolicy]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gatewaysecuritypolicyrule.networksecurity.gcp.upbound.io}
spec:
  targets:
  - {group: networksecurity.gcp.m.upbound.io, kind: GatewaySecurityPolicyRule}
  - {group: networksecurity.gcp.upbound.io, kind: GatewaySecurityPolicyRule}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_gateway_security_policy_rule
    identifier: name
    client: sdk
    fields: [applicationMatcher, basicProfile, description, enabled, gatewaySecurityPolicy, location, priority, project, sessionMatcher, tlsInspectionEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: basicProfile, allowed: [ALLOW, BASIC_PROFILE_UNSPECIFIED, DENY], from: validator}
  - {path: basicProfile, required: true, from: schema}
  - {path: enabled, required: true, from: schema}
  - {path: gatewaySecurityPolicy, immutable: true, compare: exact, from: code}
  - {path: gatewaySecurityPolicy, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: priority, required: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sessionMatcher, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tlsinspectionpolicy.networksecurity.gcp.upbound.io}
spec:
  targets:
  - {group: networksecurity.gcp.m.upbound.io, kind: TLSInspectionPolicy}
  - {group: networksecurity.gcp.upbound.io, kind: TLSInspectionPolicy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_tls_inspection_policy
    identifier: name
    client: sdk
    fields: [caPool, customTlsFeatures, description, excludePublicCaSet, location, minTlsVersion, project, tlsFeatureProfile, trustConfig]
  rules:
  - {path: caPool, required: true, mayBeEmpty: true, from: schema}
  - {path: minTlsVersion, allowed: [TLS_1_0, TLS_1_1, TLS_1_2, TLS_1_3, TLS_VERSION_UNSPECIFIED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tlsFeatureProfile, allowed: [PROFILE_COMPATIBLE, PROFILE_CUSTOM, PROFILE_MODERN, PROFILE_RESTRICTED, PROFILE_UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: urllists.networksecurity.gcp.upbound.io}
spec:
  targets:
  - {group: networksecurity.gcp.m.upbound.io, kind: URLLists}
  - {group: networksecurity.gcp.upbound.io, kind: URLLists}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_url_lists
    identifier: name
    client: sdk
    fields: [description, location, project, values]
  rules:
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: values, required: true, mayBeEmpty: true, from: schema}
