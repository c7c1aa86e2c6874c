# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appengineserviceiammember.iap.gcp.upbound.io}
spec:
  targets:
  - {group: iap.gcp.m.upbound.io, kind: AppEngineServiceIAMMember}
  - {group: iap.gcp.upbound.io, kind: AppEngineServiceIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_app_engine_service_iam_member
    client: sdk
    fields: [appId, condition, description, expression, member, project, role, service, title]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: appId, required: true, mayBeEmpty: true, from: schema}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: service, immutable: true, compare: last-part, from: code}
  - {path: service, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appengineversioniammember.iap.gcp.upbound.io}
spec:
  targets:
  - {group: iap.gcp.m.upbound.io, kind: AppEngineVersionIAMMember}
  - {group: iap.gcp.upbound.io, kind: AppEngineVersionIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_app_engine_version_iam_member
    client: sdk
    fields: [appId, condition, description, expression, member, project, role, service, title, versionId]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: appId, required: true, mayBeEmpty: true, from: schema}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: service, immutable: true, compare: exact, from: code}
  - {path: service, required: true, mayBeEmpty: true, from: schema}
  - {path: versionId, immutable: true, compare: last-part, from: code}
  - {path: versionId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tunneliammember.iap.gcp.upbound.io}
spec:
  targets:
  - {group: iap.gcp.m.upbound.io, kind: TunnelIAMMember}
  - {group: iap.gcp.upbound.io, kind: TunnelIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_tunnel_iam_member
    client: sdk
    fields: [condition, description, expression, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webbackendserviceiammember.iap.gcp.upbound.io}
spec:
  targets:
  - {group: iap.gcp.m.upbound.io, kind: WebBackendServiceIAMMember}
  - {group: iap.gcp.upbound.io, kind: WebBackendServiceIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_backend_service_iam_member
    client: sdk
    fields: [condition, description, expression, member, project, role, title, webBackendService]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: webBackendService, immutable: true, compare: last-part, from: code}
  - {path: webBackendService, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webiammember.iap.gcp.upbound.io}
spec:
  targets:
  - {group: iap.gcp.m.upbound.io, kind: WebIAMMember}
  - {group: iap.gcp.upbound.io, kind: WebIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_iam_member
    client: sdk
    fields: [condition, description, expression, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webtypeappengineiammember.iap.gcp.upbound.io}
spec:
  targets:
  - {group: iap.gcp.m.upbound.io, kind: WebTypeAppEngineIAMMember}
  - {group: iap.gcp.upbound.io, kind: WebTypeAppEngineIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_type_app_engine_iam_member
    client: sdk
    fields: [appId, condition, description, expression, member, project, role, title]
  rules:
  - {path: appId, immutable: true, severity: warning, from: code}
  - {path: appId, required: true, mayBeEmpty: true, from: schema}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webtypecomputeiammember.iap.gcp.upbound.io}
spec:
  targets:
  - {group: iap.gcp.m.upbound.io, kind: WebTypeComputeIAMMember}
  - {group: iap.gcp.upbound.io, kind: WebTypeComputeIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_type_compute_iam_member
    client: sdk
    fields: [condition, description, expression, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
