# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-entry}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:Entry'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_entry
    client: cli
    fields: [deletionPolicy, description, displayName, entryGroup, entryId, filePatterns, gcsFilesetSpec, linkedResource, schema, type, userSpecifiedSystem, userSpecifiedType]
  rules:
  - {exactlyOneOf: [type, userSpecifiedType], from: validator}
  - {path: entryGroup, immutable: true, compare: exact, from: code}
  - {path: entryId, immutable: true, compare: exact, from: code}
  - {path: schema, format: json, from: validator}
  - {path: type, allowed: [FILESET], from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
  - {path: userSpecifiedSystem, pattern: '^[A-z_][A-z0-9_]{0,63}$', mayBeEmpty: false, from: validator}
  - {path: userSpecifiedType, pattern: '^[A-z_][A-z0-9_]{0,63}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-entrygroup}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:EntryGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_entry_group
    client: cli
    fields: [deletionPolicy, description, displayName, entryGroupId, project, region]
  rules:
  - {path: entryGroupId, immutable: true, compare: exact, from: code}
  - {path: entryGroupId, pattern: '^[A-z_][A-z0-9_]{0,63}$', from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-entrygroupiambinding}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:EntryGroupIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_entry_group_iam_binding
    client: cli
    fields: [condition, description, entryGroup, expression, members, project, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: entryGroup, immutable: true, compare: last-part, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-entrygroupiammember}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:EntryGroupIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_entry_group_iam_member
    client: cli
    fields: [condition, description, entryGroup, expression, member, project, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: entryGroup, immutable: true, compare: last-part, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-entrygroupiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:EntryGroupIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_entry_group_iam_policy
    client: cli
    fields: [entryGroup, policyData, project, region]
  rules:
  - {path: entryGroup, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-policytag}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:PolicyTag'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_policy_tag
    client: cli
    fields: [deletionPolicy, description, displayName, parentPolicyTag, taxonomy]
  rules:
  - {path: taxonomy, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-policytagiambinding}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:PolicyTagIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_policy_tag_iam_binding
    client: cli
    fields: [condition, description, expression, members, policyTag, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: policyTag, immutable: true, compare: last-part, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-policytagiammember}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:PolicyTagIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_policy_tag_iam_member
    client: cli
    fields: [condition, description, expression, member, policyTag, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: policyTag, immutable: true, compare: last-part, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-policytagiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:PolicyTagIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_policy_tag_iam_policy
    client: cli
    fields: [policyData, policyTag]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: policyTag, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-tag}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:Tag'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_tag
    client: cli
    fields: [boolValue, column, deletionPolicy, doubleValue, enumValue, fieldName, fields, parent, stringValue, template, timestampValue]
  rules:
  - {path: fields, required: true, from: schema}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: template, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-tagtemplate}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:TagTemplate'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_tag_template
    client: cli
    fields: [allowedValues, deletionPolicy, description, displayName, enumType, fieldId, fields, forceDelete, isRequired, order, primitiveType, project, region, tagTemplateId, type]
  rules:
  - {path: fields, required: true, from: schema}
  - {path: fields.type.enumType.allowedValues, required: true, from: schema}
  - {path: fields.type.primitiveType, allowed: [BOOL, DOUBLE, STRING, TIMESTAMP], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: tagTemplateId, immutable: true, compare: exact, from: code}
  - {path: tagTemplateId, pattern: '^[a-z_][a-z0-9_]{0,63}$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-tagtemplateiambinding}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:TagTemplateIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_tag_template_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, region, role, tagTemplate, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: tagTemplate, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-tagtemplateiammember}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:TagTemplateIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_tag_template_iam_member
    client: cli
    fields: [condition, description, expression, member, project, region, role, tagTemplate, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: tagTemplate, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-tagtemplateiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:TagTemplateIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_tag_template_iam_policy
    client: cli
    fields: [policyData, project, region, tagTemplate]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: tagTemplate, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-taxonomy}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:Taxonomy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_taxonomy
    client: cli
    fields: [activatedPolicyTypes, deletionPolicy, description, displayName, project, region]
  rules:
  - {path: activatedPolicyTypes, allowed: [FINE_GRAINED_ACCESS_CONTROL, POLICY_TYPE_UNSPECIFIED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-taxonomyiambinding}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:TaxonomyIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_taxonomy_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, region, role, taxonomy, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: taxonomy, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-taxonomyiammember}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:TaxonomyIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_taxonomy_iam_member
    client: cli
    fields: [condition, description, expression, member, project, region, role, taxonomy, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: taxonomy, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datacatalog-taxonomyiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:datacatalog:TaxonomyIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_taxonomy_iam_policy
    client: cli
    fields: [policyData, project, region, taxonomy]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: taxonomy, immutable: true, compare: last-part, from: code}
