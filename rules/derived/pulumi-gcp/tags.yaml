# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-tags-locationtagbinding}
spec:
  targets:
  - {pulumi: 'gcp:tags:LocationTagBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_tags_location_tag_binding
    client: cli
    fields: [deletionPolicy, location, parent, tagValue]
  rules:
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: parent, immutable: true, severity: warning, from: code}
  - {path: tagValue, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-tags-tagbinding}
spec:
  targets:
  - {pulumi: 'gcp:tags:TagBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_tags_tag_binding
    client: cli
    fields: [deletionPolicy, parent, tagValue]
  rules:
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: tagValue, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-tags-tagkey}
spec:
  targets:
  - {pulumi: 'gcp:tags:TagKey'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_tags_tag_key
    client: cli
    fields: [allowedValuesRegex, deletionPolicy, description, parent, purpose, purposeData, shortName]
  rules:
  - {path: description, length: {max: 256}, from: validator}
  - {path: parent, immutable: true, severity: warning, from: code}
  - {path: purpose, allowed: [DATA_GOVERNANCE, GCE_FIREWALL], from: validator}
  - {path: purpose, immutable: true, compare: exact, computed: false, from: code}
  - {path: purposeData, immutable: true, compare: exact, computed: false, from: code}
  - {path: shortName, immutable: true, compare: exact, from: code}
  - {path: shortName, length: {max: 256}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-tags-tagkeyiambinding}
spec:
  targets:
  - {pulumi: 'gcp:tags:TagKeyIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_tags_tag_key_iam_binding
    client: cli
    fields: [condition, description, expression, members, role, tagKey, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: tagKey, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-tags-tagkeyiammember}
spec:
  targets:
  - {pulumi: 'gcp:tags:TagKeyIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_tags_tag_key_iam_member
    client: cli
    fields: [condition, description, expression, member, role, tagKey, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: tagKey, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-tags-tagkeyiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:tags:TagKeyIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_tags_tag_key_iam_policy
    client: cli
    fields: [policyData, tagKey]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: tagKey, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-tags-tagvalue}
spec:
  targets:
  - {pulumi: 'gcp:tags:TagValue'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_tags_tag_value
    client: cli
    fields: [deletionPolicy, description, parent, shortName]
  rules:
  - {path: description, length: {max: 256}, from: validator}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: shortName, immutable: true, compare: exact, from: code}
  - {path: shortName, length: {max: 256}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-tags-tagvalueiambinding}
spec:
  targets:
  - {pulumi: 'gcp:tags:TagValueIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_tags_tag_value_iam_binding
    client: cli
    fields: [condition, description, expression, members, role, tagValue, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: tagValue, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-tags-tagvalueiammember}
spec:
  targets:
  - {pulumi: 'gcp:tags:TagValueIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_tags_tag_value_iam_member
    client: cli
    fields: [condition, description, expression, member, role, tagValue, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: tagValue, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-tags-tagvalueiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:tags:TagValueIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_tags_tag_value_iam_policy
    client: cli
    fields: [policyData, tagValue]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: tagValue, immutable: true, compare: last-part, from: code}
