# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: locationtagbinding.tags.gcp.upbound.io}
spec:
  targets:
  - {group: tags.gcp.m.upbound.io, kind: LocationTagBinding}
  - {group: tags.gcp.upbound.io, kind: LocationTagBinding}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_tags_location_tag_binding
    client: sdk
    fields: [location, parent, tagValue]
  rules:
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: parent, immutable: true, severity: warning, from: code}
  - {path: parent, required: true, mayBeEmpty: true, from: schema}
  - {path: tagValue, immutable: true, compare: exact, from: code}
  - {path: tagValue, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tagbinding.tags.gcp.upbound.io}
spec:
  targets:
  - {group: tags.gcp.m.upbound.io, kind: TagBinding}
  - {group: tags.gcp.upbound.io, kind: TagBinding}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_tags_tag_binding
    client: sdk
    fields: [parent, tagValue]
  rules:
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: parent, required: true, mayBeEmpty: true, from: schema}
  - {path: tagValue, immutable: true, compare: exact, from: code}
  - {path: tagValue, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tagkey.tags.gcp.upbound.io}
spec:
  targets:
  - {group: tags.gcp.m.upbound.io, kind: TagKey}
  - {group: tags.gcp.upbound.io, kind: TagKey}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_tags_tag_key
    client: sdk
    fields: [allowedValuesRegex, description, parent, purpose, purposeData, shortName]
  rules:
  - {path: description, length: {max: 256}, from: validator}
  - {path: parent, immutable: true, severity: warning, from: code}
  - {path: parent, required: true, mayBeEmpty: true, from: schema}
  - {path: purpose, allowed: [DATA_GOVERNANCE, GCE_FIREWALL], from: validator}
  - {path: purpose, immutable: true, compare: exact, computed: false, from: code}
  - {path: purposeData, immutable: true, compare: exact, computed: false, from: code}
  - {path: shortName, immutable: true, compare: exact, from: code}
  - {path: shortName, length: {max: 256}, from: validator}
  - {path: shortName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tagvalue.tags.gcp.upbound.io}
spec:
  targets:
  - {group: tags.gcp.m.upbound.io, kind: TagValue}
  - {group: tags.gcp.upbound.io, kind: TagValue}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_tags_tag_value
    client: sdk
    fields: [description, parent, shortName]
  rules:
  - {path: description, length: {max: 256}, from: validator}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: parent, required: true, mayBeEmpty: true, from: schema}
  - {path: shortName, immutable: true, compare: exact, from: code}
  - {path: shortName, length: {max: 256}, from: validator}
  - {path: shortName, required: true, from: schema}
