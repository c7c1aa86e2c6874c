# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: quotapreference.cloudquotas.gcp.upbound.io}
spec:
  targets:
  - {group: cloudquotas.gcp.m.upbound.io, kind: QuotaPreference}
  - {group: cloudquotas.gcp.upbound.io, kind: QuotaPreference}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_quotas_quota_preference
    identifier: name
    client: sdk
    fields: [annotations, contactEmail, dimensions, ignoreSafetyChecks, justification, parent, preferredValue, quotaConfig, quotaId, service]
  rules:
  - {path: ignoreSafetyChecks, allowed: [QUOTA_DECREASE_BELOW_USAGE, QUOTA_DECREASE_PERCENTAGE_TOO_HIGH, QUOTA_SAFETY_CHECK_UNSPECIFIED], from: validator}
  - {path: parent, immutable: true, compare: exact, computed: true, from: code}
  - {path: quotaConfig, items: {max: 1}, from: schema}
  - {path: quotaConfig, required: true, from: schema}
  - {path: quotaConfig.preferredValue, required: true, mayBeEmpty: true, from: schema}
