# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aspecttype.dataplex.gcp.upbound.io}
spec:
  targets:
  - {group: dataplex.gcp.m.upbound.io, kind: AspectType}
  - {group: dataplex.gcp.upbound.io, kind: AspectType}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_aspect_type
    identifier: aspect_type_id
    client: sdk
    fields: [dataClassification, description, displayName, labels, location, metadataTemplate, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataClassification, allowed: [DATA_CLASSIFICATION_UNSPECIFIED, METADATA_AND_DATA], from: validator}
  - {path: dataClassification, immutable: true, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: metadataTemplate, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: asset.dataplex.gcp.upbound.io}
spec:
  targets:
  - {group: dataplex.gcp.m.upbound.io, kind: Asset}
  - {group: dataplex.gcp.upbound.io, kind: Asset}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_asset
    identifier: name
    client: sdk
    fields: [csvOptions, dataplexZone, delimiter, description, disableTypeInference, discoverySpec, displayName, enabled, encoding, excludePatterns, headerRows, includePatterns, jsonOptions, labels, lake, location, name, project, readAccessMode, resourceSpec, schedule, type]
  rules:
  - {path: dataplexZone, immutable: true, compare: exact, from: code}
  - {path: dataplexZone, required: true, mayBeEmpty: true, from: schema}
  - {path: discoverySpec, items: {max: 1}, from: schema}
  - {path: discoverySpec, required: true, from: schema}
  - {path: discoverySpec.csvOptions, items: {max: 1}, from: schema}
  - {path: discoverySpec.csvOptions.headerRows, wholeNumber: true, from: validator}
  - {path: discoverySpec.enabled, required: true, doubt: zero-value, from: schema}
  - {path: discoverySpec.jsonOptions, items: {max: 1}, from: schema}
  - {path: lake, immutable: true, compare: exact, from: code}
  - {path: lake, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: resourceSpec, items: {max: 1}, from: schema}
  - {path: resourceSpec, required: true, from: schema}
  - {path: resourceSpec.name, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceSpec.readAccessMode, allowed: [DIRECT, MANAGED], ignoreCase: true, from: description}
  - {path: resourceSpec.type, allowed: [STORAGE_BUCKET, BIGQUERY_DATASET], ignoreCase: true, from: description}
  - {path: resourceSpec.type, immutable: true, compare: exact, from: code}
  - {path: resourceSpec.type, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lake.dataplex.gcp.upbound.io}
spec:
  targets:
  - {group: dataplex.gcp.m.upbound.io, kind: Lake}
  - {group: dataplex.gcp.upbound.io, kind: Lake}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_lake
    identifier: name
    client: sdk
    fields: [description, displayName, labels, location, metastore, project, service]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: metastore, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lakeiampolicy.dataplex.gcp.upbound.io}
spec:
  targets:
  - {group: dataplex.gcp.m.upbound.io, kind: LakeIAMPolicy}
  - {group: dataplex.gcp.upbound.io, kind: LakeIAMPolicy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_lake_iam_policy
    client: sdk
    fields: [lake, location, policyData, project]
  rules:
  - {path: lake, immutable: true, compare: last-part, from: code}
  - {path: lake, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: policyData, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: zone.dataplex.gcp.upbound.io}
spec:
  targets:
  - {group: dataplex.gcp.m.upbound.io, kind: Zone}
  - {group: dataplex.gcp.upbound.io, kind: Zone}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_zone
    identifier: name
    client: sdk
    fields: [csvOptions, delimiter, description, disableTypeInference, discoverySpec, displayName, enabled, encoding, excludePatterns, headerRows, includePatterns, jsonOptions, labels, lake, location, locationType, project, resourceSpec, schedule, type]
  rules:
  - {path: discoverySpec, items: {max: 1}, from: schema}
  - {path: discoverySpec, required: true, from: schema}
  - {path: discoverySpec.csvOptions, items: {max: 1}, from: schema}
  - {path: discoverySpec.csvOptions.headerRows, wholeNumber: true, from: validator}
  - {path: discoverySpec.enabled, required: true, doubt: zero-value, from: schema}
  - {path: discoverySpec.jsonOptions, items: {max: 1}, from: schema}
  - {path: lake, immutable: true, compare: exact, from: code}
  - {path: lake, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: resourceSpec, immutable: true, compare: exact, from: code}
  - {path: resourceSpec, items: {max: 1}, from: schema}
  - {path: resourceSpec, required: true, from: schema}
  - {path: resourceSpec.locationType, allowed: [LOCATION_TYPE_UNSPECIFIED, SINGLE_REGION, MULTI_REGION], ignoreCase: true, from: description}
  - {path: resourceSpec.locationType, required: true, mayBeEmpty: true, from: schema}
  - {path: type, allowed: [TYPE_UNSPECIFIED, RAW, CURATED], ignoreCase: true, from: description}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
