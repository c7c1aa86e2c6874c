# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-orgpolicy-customconstraint}
spec:
  targets:
  - {pulumi: 'gcp:orgpolicy:CustomConstraint'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_org_policy_custom_constraint
    client: cli
    fields: [actionType, condition, deletionPolicy, description, displayName, methodTypes, name, parent, resourceTypes]
  rules:
  - {path: actionType, allowed: [ALLOW, DENY], from: validator}
  - {path: methodTypes, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: resourceTypes, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: resourceTypes, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-orgpolicy-policy}
spec:
  targets:
  - {pulumi: 'gcp:orgpolicy:Policy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_org_policy_policy
    client: cli
    fields: [allowAll, allowedValues, condition, deletionPolicy, deniedValues, denyAll, description, dryRunSpec, enforce, expression, inheritFromParent, location, name, parameters, parent, reset, rules, spec, title, values]
  rules:
  - {path: dryRunSpec.rules.parameters, format: json, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: parent, immutable: true, compare: last-part, from: code}
  - {path: spec.rules.parameters, format: json, from: validator}
