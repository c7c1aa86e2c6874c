# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-activedirectory-domain}
spec:
  targets:
  - {pulumi: 'gcp:activedirectory:Domain'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_active_directory_domain
    client: cli
    fields: [admin, authorizedNetworks, deletionPolicy, deletionProtection, domainName, labels, locations, project, reservedIpRange]
  rules:
  - {path: admin, immutable: true, compare: exact, default: setupadmin, from: code}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, pattern: '^[a-z][a-z0-9-]{0,14}\.[a-z0-9-\.]*[a-z]+[a-z0-9]*$', from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservedIpRange, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-activedirectory-domaintrust}
spec:
  targets:
  - {pulumi: 'gcp:activedirectory:DomainTrust'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_active_directory_domain_trust
    client: cli
    fields: [deletionPolicy, domain, project, selectiveAuthentication, targetDnsIpAddresses, targetDomainName, trustDirection, trustHandshakeSecret, trustType]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: selectiveAuthentication, immutable: true, compare: exact, computed: false, from: code}
  - {path: trustDirection, allowed: [BIDIRECTIONAL, INBOUND, OUTBOUND], from: validator}
  - {path: trustDirection, immutable: true, compare: exact, from: code}
  - {path: trustHandshakeSecret, immutable: true, compare: exact, from: code}
  - {path: trustType, allowed: [EXTERNAL, FOREST], from: validator}
  - {path: trustType, immutable: true, compare: exact, from: code}
