# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: folderbucketconfig.logging.gcp.upbound.io}
spec:
  targets:
  - {group: logging.gcp.m.upbound.io, kind: FolderBucketConfig}
  - {group: logging.gcp.upbound.io, kind: FolderBucketConfig}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_folder_bucket_config
    client: sdk
    fields: [bucketId, cmekSettings, description, fieldPath, folder, indexConfigs, kmsKeyName, location, retentionDays, type]
  rules:
  - {path: bucketId, immutable: true, compare: exact, from: code}
  - {path: bucketId, required: true, mayBeEmpty: true, from: schema}
  - {path: cmekSettings, items: {max: 1}, from: schema}
  - {path: cmekSettings.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: folder, immutable: true, compare: exact, from: code}
  - {path: folder, required: true, mayBeEmpty: true, from: schema}
  - {path: indexConfigs, items: {max: 20}, from: schema}
  - {path: indexConfigs.fieldPath, required: true, mayBeEmpty: true, from: schema}
  - {path: indexConfigs.type, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: retentionDays, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: folderexclusion.logging.gcp.upbound.io}
spec:
  targets:
  - {group: logging.gcp.m.upbound.io, kind: FolderExclusion}
  - {group: logging.gcp.upbound.io, kind: FolderExclusion}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_folder_exclusion
    identifier: name
    client: sdk
    fields: [description, disabled, filter, folder]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: filter, required: true, mayBeEmpty: true, from: schema}
  - {path: folder, immutable: true, severity: warning, from: code}
  - {path: folder, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: foldersink.logging.gcp.upbound.io}
spec:
  targets:
  - {group: logging.gcp.m.upbound.io, kind: FolderSink}
  - {group: logging.gcp.upbound.io, kind: FolderSink}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_folder_sink
    identifier: name
    client: sdk
    fields: [bigqueryOptions, description, destination, disabled, exclusions, filter, folder, includeChildren, interceptChildren, name, usePartitionedTables]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: bigqueryOptions, items: {max: 1}, from: schema}
  - {path: bigqueryOptions.usePartitionedTables, required: true, doubt: zero-value, from: schema}
  - {path: destination, required: true, mayBeEmpty: true, from: schema}
  - {path: exclusions.filter, required: true, mayBeEmpty: true, from: schema}
  - {path: exclusions.name, required: true, mayBeEmpty: true, from: schema}
  - {path: folder, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: logview.logging.gcp.upbound.io}
spec:
  targets:
  - {group: logging.gcp.m.upbound.io, kind: LogView}
  - {group: logging.gcp.upbound.io, kind: LogView}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_log_view
    identifier: name
    client: sdk
    fields: [bucket, description, filter, location, parent]
  rules:
  - {path: $.externalName, immutable: true, compare: last-part, severity: warning, from: code}
  - {path: bucket, immutable: true, compare: last-part, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: parent, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: metric.logging.gcp.upbound.io}
spec:
  targets:
  - {group: logging.gcp.m.upbound.io, kind: Metric}
  - {group: logging.gcp.upbound.io, kind: Metric}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_metric
    identifier: name
    client: sdk
    fields: [bounds, bucketName, bucketOptions, description, disabled, displayName, explicitBuckets, exponentialBuckets, filter, growthFactor, key, labelExtractors, labels, linearBuckets, metricDescriptor, metricKind, numFiniteBuckets, offset, project, scale, unit, valueExtractor, valueType, width]
  rules:
  - {path: bucketOptions, atLeastOneOf: [explicitBuckets, exponentialBuckets, linearBuckets], from: validator}
  - {path: bucketOptions, items: {max: 1}, from: schema}
  - {path: bucketOptions.explicitBuckets, items: {max: 1}, from: schema}
  - {path: bucketOptions.explicitBuckets.bounds, required: true, mayBeEmpty: true, from: schema}
  - {path: bucketOptions.exponentialBuckets, items: {max: 1}, from: schema}
  - {path: bucketOptions.exponentialBuckets.growthFactor, required: true, doubt: zero-value, from: schema}
  - {path: bucketOptions.exponentialBuckets.numFiniteBuckets, required: true, doubt: zero-value, from: schema}
  - {path: bucketOptions.exponentialBuckets.numFiniteBuckets, wholeNumber: true, from: validator}
  - {path: bucketOptions.exponentialBuckets.scale, required: true, doubt: zero-value, from: schema}
  - {path: bucketOptions.linearBuckets, items: {max: 1}, from: schema}
  - {path: bucketOptions.linearBuckets.numFiniteBuckets, required: true, doubt: zero-value, from: schema}
  - {path: bucketOptions.linearBuckets.numFiniteBuckets, wholeNumber: true, from: validator}
  - {path: bucketOptions.linearBuckets.offset, required: true, doubt: zero-value, from: schema}
  - {path: bucketOptions.linearBuckets.width, required: true, doubt: zero-value, from: schema}
  - {path: filter, required: true, mayBeEmpty: true, from: schema}
  - {path: metricDescriptor, items: {max: 1}, from: schema}
  - {path: metricDescriptor.labels.key, required: true, mayBeEmpty: true, from: schema}
  - {path: metricDescriptor.labels.valueType, allowed: [BOOL, INT64, STRING], from: validator}
  - {path: metricDescriptor.metricKind, allowed: [CUMULATIVE, DELTA, GAUGE], from: validator}
  - {path: metricDescriptor.metricKind, required: true, from: schema}
  - {path: metricDescriptor.valueType, allowed: [BOOL, DISTRIBUTION, DOUBLE, INT64, MONEY, STRING], from: validator}
  - {path: metricDescriptor.valueType, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: projectbucketconfig.logging.gcp.upbound.io}
spec:
  targets:
  - {group: logging.gcp.m.upbound.io, kind: ProjectBucketConfig}
  - {group: logging.gcp.upbound.io, kind: ProjectBucketConfig}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_project_bucket_config
    client: sdk
    fields: [bucketId, cmekSettings, description, enableAnalytics, fieldPath, indexConfigs, kmsKeyName, location, locked, project, retentionDays, type]
  rules:
  - {path: bucketId, immutable: true, compare: exact, from: code}
  - {path: bucketId, required: true, mayBeEmpty: true, from: schema}
  - {path: cmekSettings, items: {max: 1}, from: schema}
  - {path: cmekSettings.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: indexConfigs, items: {max: 20}, from: schema}
  - {path: indexConfigs.fieldPath, required: true, mayBeEmpty: true, from: schema}
  - {path: indexConfigs.type, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, from: code}
  - {path: project, required: true, mayBeEmpty: true, from: schema}
  - {path: retentionDays, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: projectexclusion.logging.gcp.upbound.io}
spec:
  targets:
  - {group: logging.gcp.m.upbound.io, kind: ProjectExclusion}
  - {group: logging.gcp.upbound.io, kind: ProjectExclusion}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_project_exclusion
    identifier: name
    client: sdk
    fields: [description, disabled, filter, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: filter, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: projectsink.logging.gcp.upbound.io}
spec:
  targets:
  - {group: logging.gcp.m.upbound.io, kind: ProjectSink}
  - {group: logging.gcp.upbound.io, kind: ProjectSink}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_project_sink
    identifier: name
    client: sdk
    fields: [bigqueryOptions, customWriterIdentity, description, destination, disabled, exclusions, filter, name, project, uniqueWriterIdentity, usePartitionedTables]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: bigqueryOptions, items: {max: 1}, from: schema}
  - {path: bigqueryOptions.usePartitionedTables, required: true, doubt: zero-value, from: schema}
  - {path: destination, required: true, mayBeEmpty: true, from: schema}
  - {path: exclusions.filter, required: true, mayBeEmpty: true, from: schema}
  - {path: exclusions.name, required: true, mayBeEmpty: true, from: schema}
