# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudquota-squotapreference}
spec:
  targets:
  - {pulumi: 'gcp:cloudquota:SQuotaPreference'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_quotas_quota_preference
    client: cli
    fields: [annotations, contactEmail, dimensions, ignoreSafetyChecks, justification, name, parent, preferredValue, quotaConfig, quotaId, service]
  rules:
  - {path: ignoreSafetyChecks, allowed: [QUOTA_DECREASE_BELOW_USAGE, QUOTA_DECREASE_PERCENTAGE_TOO_HIGH, QUOTA_SAFETY_CHECK_UNSPECIFIED], from: validator}
  - {path: parent, immutable: true, compare: exact, computed: true, from: code}
