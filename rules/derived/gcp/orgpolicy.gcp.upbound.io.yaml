# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policy.orgpolicy.gcp.upbound.io}
spec:
  targets:
  - {group: orgpolicy.gcp.m.upbound.io, kind: Policy}
  - {group: orgpolicy.gcp.upbound.io, kind: Policy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_org_policy_policy
    identifier: name
    client: sdk
    fields: [allowAll, allowedValues, condition, deniedValues, denyAll, description, dryRunSpec, enforce, expression, inheritFromParent, location, parameters, parent, reset, rules, spec, title, values]
  rules:
  - {path: $.externalName, immutable: true, compare: last-part, severity: warning, from: code}
  - {path: dryRunSpec, items: {max: 1}, from: schema}
  - {path: dryRunSpec.rules.condition, items: {max: 1}, from: schema}
  - {path: dryRunSpec.rules.parameters, format: json, from: validator}
  - {path: dryRunSpec.rules.values, items: {max: 1}, from: schema}
  - {path: parent, immutable: true, compare: last-part, from: code}
  - {path: parent, required: true, mayBeEmpty: true, from: schema}
  - {path: spec, items: {max: 1}, from: schema}
  - {path: spec.rules.condition, items: {max: 1}, from: schema}
  - {path: spec.rules.parameters, format: json, from: validator}
  - {path: spec.rules.values, items: {max: 1}, from: schema}
