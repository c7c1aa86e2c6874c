# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: entry.datacatalog.gcp.upbound.io}
spec:
  targets:
  - {group: datacatalog.gcp.m.upbound.io, kind: Entry}
  - {group: datacatalog.gcp.upbound.io, kind: Entry}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_entry
    client: sdk
    fields: [description, displayName, entryGroup, entryId, filePatterns, gcsFilesetSpec, linkedResource, schema, type, userSpecifiedSystem, userSpecifiedType]
  rules:
  - {exactlyOneOf: [type, userSpecifiedType], from: validator}
  - {path: entryGroup, immutable: true, compare: exact, from: code}
  - {path: entryGroup, required: true, mayBeEmpty: true, from: schema}
  - {path: entryId, immutable: true, compare: exact, from: code}
  - {path: entryId, required: true, mayBeEmpty: true, from: schema}
  - {path: gcsFilesetSpec, items: {max: 1}, from: schema}
  - {path: gcsFilesetSpec.filePatterns, required: true, mayBeEmpty: true, from: schema}
  - {path: schema, format: json, from: validator}
  - {path: type, allowed: [FILESET], from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
  - {path: userSpecifiedSystem, pattern: '^[A-z_][A-z0-9_]{0,63}$', mayBeEmpty: false, from: validator}
  - {path: userSpecifiedType, pattern: '^[A-z_][A-z0-9_]{0,63}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: entrygroup.datacatalog.gcp.upbound.io}
spec:
  targets:
  - {group: datacatalog.gcp.m.upbound.io, kind: EntryGroup}
  - {group: datacatalog.gcp.upbound.io, kind: EntryGroup}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_entry_group
    client: sdk
    fields: [description, displayName, entryGroupId, project, region]
  rules:
  - {path: entryGroupId, immutable: true, compare: exact, from: code}
  - {path: entryGroupId, pattern: '^[A-z_][A-z0-9_]{0,63}$', from: validator}
  - {path: entryGroupId, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policytag.datacatalog.gcp.upbound.io}
spec:
  targets:
  - {group: datacatalog.gcp.m.upbound.io, kind: PolicyTag}
  - {group: datacatalog.gcp.upbound.io, kind: PolicyTag}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_policy_tag
    client: sdk
    fields: [description, displayName, parentPolicyTag, taxonomy]
  rules:
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: taxonomy, immutable: true, compare: exact, from: code}
  - {path: taxonomy, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tag.datacatalog.gcp.upbound.io}
spec:
  targets:
  - {group: datacatalog.gcp.m.upbound.io, kind: Tag}
  - {group: datacatalog.gcp.upbound.io, kind: Tag}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_tag
    client: sdk
    fields: [boolValue, column, doubleValue, enumValue, fieldName, fields, parent, stringValue, template, timestampValue]
  rules:
  - {path: fields, required: true, from: schema}
  - {path: fields.fieldName, required: true, mayBeEmpty: true, from: schema}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: template, immutable: true, compare: exact, from: code}
  - {path: template, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tagtemplate.datacatalog.gcp.upbound.io}
spec:
  targets:
  - {group: datacatalog.gcp.m.upbound.io, kind: TagTemplate}
  - {group: datacatalog.gcp.upbound.io, kind: TagTemplate}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_tag_template
    identifier: tag_template_id
    client: sdk
    fields: [allowedValues, description, displayName, enumType, fieldId, fields, forceDelete, isRequired, order, primitiveType, project, region, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-z_][a-z0-9_]{0,63}$', from: validator}
  - {path: fields, required: true, from: schema}
  - {path: fields.fieldId, required: true, mayBeEmpty: true, from: schema}
  - {path: fields.order, wholeNumber: true, from: validator}
  - {path: fields.type, items: {max: 1}, from: schema}
  - {path: fields.type, required: true, from: schema}
  - {path: fields.type.enumType, items: {max: 1}, from: schema}
  - {path: fields.type.enumType.allowedValues, required: true, from: schema}
  - {path: fields.type.enumType.allowedValues.displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: fields.type.primitiveType, allowed: [BOOL, DOUBLE, STRING, TIMESTAMP], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: taxonomy.datacatalog.gcp.upbound.io}
spec:
  targets:
  - {group: datacatalog.gcp.m.upbound.io, kind: Taxonomy}
  - {group: datacatalog.gcp.upbound.io, kind: Taxonomy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_catalog_taxonomy
    client: sdk
    fields: [activatedPolicyTypes, description, displayName, project, region]
  rules:
  - {path: activatedPolicyTypes, allowed: [FINE_GRAINED_ACCESS_CONTROL, POLICY_TYPE_UNSPECIFIED], from: validator}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
