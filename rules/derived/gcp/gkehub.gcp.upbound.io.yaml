# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: membership.gkehub.gcp.upbound.io}
spec:
  targets:
  - {group: gkehub.gcp.m.upbound.io, kind: Membership}
  - {group: gkehub.gcp.upbound.io, kind: Membership}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_membership
    identifier: membership_id
    client: sdk
    fields: [authority, endpoint, gkeCluster, issuer, labels, location, project, resourceLink]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authority, items: {max: 1}, from: schema}
  - {path: authority.issuer, immutable: true, compare: exact, from: code}
  - {path: authority.issuer, required: true, mayBeEmpty: true, from: schema}
  - {path: endpoint, items: {max: 1}, from: schema}
  - {path: endpoint.gkeCluster, items: {max: 1}, from: schema}
  - {path: endpoint.gkeCluster.resourceLink, immutable: true, severity: warning, from: code}
  - {path: endpoint.gkeCluster.resourceLink, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: membershipiammember.gkehub.gcp.upbound.io}
spec:
  targets:
  - {group: gkehub.gcp.m.upbound.io, kind: MembershipIAMMember}
  - {group: gkehub.gcp.upbound.io, kind: MembershipIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_membership_iam_member
    client: sdk
    fields: [condition, description, expression, location, member, membershipId, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: membershipId, immutable: true, compare: last-part, from: code}
  - {path: membershipId, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
