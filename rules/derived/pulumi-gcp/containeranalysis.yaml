# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-containeranalysis-note}
spec:
  targets:
  - {pulumi: 'gcp:containeranalysis:Note'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_analysis_note
    client: cli
    fields: [attestationAuthority, deletionPolicy, expirationTime, hint, humanReadableName, label, longDescription, name, project, relatedNoteNames, relatedUrls, shortDescription, url]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-containeranalysis-noteiambinding}
spec:
  targets:
  - {pulumi: 'gcp:containeranalysis:NoteIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_analysis_note_iam_binding
    client: cli
    fields: [condition, description, expression, members, note, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: note, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-containeranalysis-noteiammember}
spec:
  targets:
  - {pulumi: 'gcp:containeranalysis:NoteIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_analysis_note_iam_member
    client: cli
    fields: [condition, description, expression, member, note, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: note, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-containeranalysis-noteiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:containeranalysis:NoteIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_analysis_note_iam_policy
    client: cli
    fields: [note, policyData, project]
  rules:
  - {path: note, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-containeranalysis-occurence}
spec:
  targets:
  - {pulumi: 'gcp:containeranalysis:Occurence'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_analysis_occurrence
    client: cli
    fields: [attestation, deletionPolicy, noteName, project, publicKeyId, remediation, resourceUri, serializedPayload, signature, signatures]
  rules:
  - {path: attestation.signatures, required: true, from: schema}
  - {path: noteName, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: resourceUri, immutable: true, compare: exact, from: code}
