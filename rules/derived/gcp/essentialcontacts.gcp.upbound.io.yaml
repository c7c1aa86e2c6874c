# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: contact.essentialcontacts.gcp.upbound.io}
spec:
  targets:
  - {group: essentialcontacts.gcp.m.upbound.io, kind: Contact}
  - {group: essentialcontacts.gcp.upbound.io, kind: Contact}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_essential_contacts_contact
    client: sdk
    fields: [email, languageTag, notificationCategorySubscriptions, parent]
  rules:
  - {path: email, immutable: true, compare: exact, from: code}
  - {path: email, required: true, mayBeEmpty: true, from: schema}
  - {path: languageTag, required: true, mayBeEmpty: true, from: schema}
  - {path: notificationCategorySubscriptions, required: true, mayBeEmpty: true, from: schema}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: parent, required: true, mayBeEmpty: true, from: schema}
