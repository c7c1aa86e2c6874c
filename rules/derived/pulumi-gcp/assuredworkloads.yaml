# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-assuredworkloads-workload}
spec:
  targets:
  - {pulumi: 'gcp:assuredworkloads:Workload'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_assured_workloads_workload
    client: cli
    fields: [assuredWorkloadsMonitoring, billingAccount, complianceRegime, dataLogsViewer, deletionPolicy, displayName, enableSovereignControls, kajEnrollmentType, kmsSettings, labels, location, nextRotationTime, organization, partner, partnerPermissions, partnerServicesBillingAccount, provisionedResourcesParent, resourceId, resourceSettings, resourceType, rotationPeriod, serviceAccessApprover, violationNotificationsEnabled, workloadOptions]
  rules:
  - {path: billingAccount, immutable: true, compare: last-part, computed: false, from: code}
  - {path: complianceRegime, immutable: true, compare: exact, from: code}
  - {path: enableSovereignControls, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsSettings, immutable: true, compare: exact, from: code}
  - {path: kmsSettings.rotationPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: organization, immutable: true, compare: last-part, from: code}
  - {path: partner, immutable: true, compare: exact, computed: false, from: code}
  - {path: partnerPermissions, immutable: true, compare: exact, from: code}
  - {path: partnerServicesBillingAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: provisionedResourcesParent, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceSettings, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: violationNotificationsEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: workloadOptions, immutable: true, compare: exact, from: code}
