# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: consentstore.healthcare.gcp.upbound.io}
spec:
  targets:
  - {group: healthcare.gcp.m.upbound.io, kind: ConsentStore}
  - {group: healthcare.gcp.upbound.io, kind: ConsentStore}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_healthcare_consent_store
    client: sdk
    fields: [dataset, defaultConsentTtl, enableConsentCreateOnUpdate, labels, name]
  rules:
  - {path: dataset, immutable: true, compare: last-part, from: code}
  - {path: dataset, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultConsentTtl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dataset.healthcare.gcp.upbound.io}
spec:
  targets:
  - {group: healthcare.gcp.m.upbound.io, kind: Dataset}
  - {group: healthcare.gcp.upbound.io, kind: Dataset}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_dataset
    client: sdk
    fields: [encryptionSpec, kmsKeyName, location, name, project, timeZone]
  rules:
  - {path: encryptionSpec, immutable: true, compare: exact, from: code}
  - {path: encryptionSpec, items: {max: 1}, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasetiammember.healthcare.gcp.upbound.io}
spec:
  targets:
  - {group: healthcare.gcp.m.upbound.io, kind: DatasetIAMMember}
  - {group: healthcare.gcp.upbound.io, kind: DatasetIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_dataset_iam_member
    client: sdk
    fields: [condition, datasetId, description, expression, member, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: datasetId, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
