# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dataset.vertexai.gcp.upbound.io}
spec:
  targets:
  - {group: vertexai.gcp.m.upbound.io, kind: Dataset}
  - {group: vertexai.gcp.upbound.io, kind: Dataset}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_dataset
    client: sdk
    fields: [displayName, encryptionSpec, kmsKeyName, labels, metadataSchemaUri, project, region]
  rules:
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionSpec, immutable: true, compare: exact, from: code}
  - {path: encryptionSpec, items: {max: 1}, from: schema}
  - {path: metadataSchemaUri, immutable: true, compare: exact, from: code}
  - {path: metadataSchemaUri, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: featurestore.vertexai.gcp.upbound.io}
spec:
  targets:
  - {group: vertexai.gcp.m.upbound.io, kind: Featurestore}
  - {group: vertexai.gcp.upbound.io, kind: Featurestore}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_featurestore
    client: sdk
    fields: [encryptionSpec, fixedNodeCount, forceDestroy, kmsKeyName, labels, maxNodeCount, minNodeCount, name, onlineServingConfig, project, region, scaling]
  rules:
  - {path: encryptionSpec, items: {max: 1}, from: schema}
  - {path: encryptionSpec.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: onlineServingConfig, exactlyOneOf: [fixedNodeCount, scaling], from: validator}
  - {path: onlineServingConfig, items: {max: 1}, from: schema}
  - {path: onlineServingConfig.fixedNodeCount, wholeNumber: true, from: validator}
  - {path: onlineServingConfig.scaling, items: {max: 1}, from: schema}
  - {path: onlineServingConfig.scaling.maxNodeCount, required: true, doubt: zero-value, from: schema}
  - {path: onlineServingConfig.scaling.maxNodeCount, wholeNumber: true, from: validator}
  - {path: onlineServingConfig.scaling.minNodeCount, required: true, doubt: zero-value, from: schema}
  - {path: onlineServingConfig.scaling.minNodeCount, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: featurestoreentitytype.vertexai.gcp.upbound.io}
spec:
  targets:
  - {group: vertexai.gcp.m.upbound.io, kind: FeaturestoreEntitytype}
  - {group: vertexai.gcp.upbound.io, kind: FeaturestoreEntitytype}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_featurestore_entitytype
    client: sdk
    fields: [anomalyDetectionBaseline, categoricalThresholdConfig, description, disabled, featurestore, importFeaturesAnalysis, labels, monitoringConfig, monitoringIntervalDays, name, numericalThresholdConfig, snapshotAnalysis, stalenessDays, state, value]
  rules:
  - {path: featurestore, immutable: true, compare: exact, from: code}
  - {path: featurestore, required: true, mayBeEmpty: true, from: schema}
  - {path: monitoringConfig, items: {max: 1}, from: schema}
  - {path: monitoringConfig.categoricalThresholdConfig, items: {max: 1}, from: schema}
  - {path: monitoringConfig.categoricalThresholdConfig.value, required: true, doubt: zero-value, from: schema}
  - {path: monitoringConfig.importFeaturesAnalysis, items: {max: 1}, from: schema}
  - {path: monitoringConfig.numericalThresholdConfig, items: {max: 1}, from: schema}
  - {path: monitoringConfig.numericalThresholdConfig.value, required: true, doubt: zero-value, from: schema}
  - {path: monitoringConfig.snapshotAnalysis, items: {max: 1}, from: schema}
  - {path: monitoringConfig.snapshotAnalysis.monitoringIntervalDays, wholeNumber: true, from: validator}
  - {path: monitoringConfig.snapshotAnalysis.stalenessDays, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tensorboard.vertexai.gcp.upbound.io}
spec:
  targets:
  - {group: vertexai.gcp.m.upbound.io, kind: Tensorboard}
  - {group: vertexai.gcp.upbound.io, kind: Tensorboard}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_tensorboard
    identifier: display_name
    client: sdk
    fields: [description, encryptionSpec, kmsKeyName, labels, project, region]
  rules:
  - {path: encryptionSpec, immutable: true, compare: exact, from: code}
  - {path: encryptionSpec, items: {max: 1}, from: schema}
  - {path: encryptionSpec.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
