# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: database.firestore.gcp.upbound.io}
spec:
  targets:
  - {group: firestore.gcp.m.upbound.io, kind: Database}
  - {group: firestore.gcp.upbound.io, kind: Database}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firestore_database
    identifier: name
    client: sdk
    fields: [appEngineIntegrationMode, cmekConfig, concurrencyMode, databaseEdition, deleteProtectionState, deletionPolicy, firestoreDataAccessMode, kmsKeyName, locationId, mongodbCompatibleDataAccessMode, pointInTimeRecoveryEnablement, project, realtimeUpdatesMode, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: appEngineIntegrationMode, allowed: [DISABLED, ENABLED], from: validator}
  - {path: cmekConfig, immutable: true, compare: exact, from: code}
  - {path: cmekConfig, items: {max: 1}, from: schema}
  - {path: cmekConfig.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: concurrencyMode, allowed: [OPTIMISTIC, OPTIMISTIC_WITH_ENTITY_GROUPS, PESSIMISTIC], from: validator}
  - {path: databaseEdition, allowed: [ENTERPRISE, STANDARD], from: validator}
  - {path: databaseEdition, immutable: true, compare: exact, computed: true, from: code}
  - {path: deleteProtectionState, allowed: [DELETE_PROTECTION_DISABLED, DELETE_PROTECTION_ENABLED, DELETE_PROTECTION_STATE_UNSPECIFIED], from: validator}
  - {path: firestoreDataAccessMode, allowed: [DATA_ACCESS_MODE_DISABLED, DATA_ACCESS_MODE_ENABLED], from: validator}
  - {path: firestoreDataAccessMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: locationId, immutable: true, compare: exact, from: code}
  - {path: locationId, required: true, mayBeEmpty: true, from: schema}
  - {path: mongodbCompatibleDataAccessMode, allowed: [DATA_ACCESS_MODE_DISABLED, DATA_ACCESS_MODE_ENABLED], from: validator}
  - {path: mongodbCompatibleDataAccessMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: pointInTimeRecoveryEnablement, allowed: [POINT_IN_TIME_RECOVERY_DISABLED, POINT_IN_TIME_RECOVERY_ENABLED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: realtimeUpdatesMode, allowed: [REALTIME_UPDATES_MODE_DISABLED, REALTIME_UPDATES_MODE_ENABLED], from: validator}
  - {path: realtimeUpdatesMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [DATASTORE_MODE, FIRESTORE_NATIVE], from: validator}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: field.firestore.gcp.upbound.io}
spec:
  targets:
  - {group: firestore.gcp.m.upbound.io, kind: Field}
  - {group: firestore.gcp.upbound.io, kind: Field}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firestore_field
    identifier: field
    client: sdk
    fields: [arrayConfig, collection, database, expirationOffset, indexConfig, indexes, order, project, queryScope, ttlConfig]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: collection, immutable: true, compare: exact, from: code}
  - {path: collection, required: true, mayBeEmpty: true, from: schema}
  - {path: database, immutable: true, compare: exact, default: '(default)', from: code}
  - {path: indexConfig, items: {max: 1}, from: schema}
  - {path: indexConfig.indexes.arrayConfig, allowed: [CONTAINS], from: validator}
  - {path: indexConfig.indexes.order, allowed: [ASCENDING, DESCENDING], from: validator}
  - {path: indexConfig.indexes.queryScope, allowed: [COLLECTION, COLLECTION_GROUP], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: ttlConfig, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: index.firestore.gcp.upbound.io}
spec:
  targets:
  - {group: firestore.gcp.m.upbound.io, kind: Index}
  - {group: firestore.gcp.upbound.io, kind: Index}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firestore_index
    client: sdk
    fields: [apiScope, arrayConfig, collection, database, deletionPolicy, density, dimension, fieldPath, fields, flat, geoJsonIndexingDisabled, geoSpec, indexSpecs, indexType, matchType, multikey, order, project, queryScope, searchConfig, skipWait, textSpec, unique, vectorConfig]
  rules:
  - {path: apiScope, allowed: [ANY_API, DATASTORE_MODE_API, MONGODB_COMPATIBLE_API], from: validator}
  - {path: apiScope, immutable: true, compare: exact, default: ANY_API, from: code}
  - {path: collection, immutable: true, compare: exact, from: code}
  - {path: collection, required: true, mayBeEmpty: true, from: schema}
  - {path: database, immutable: true, compare: exact, default: '(default)', from: code}
  - {path: density, allowed: [DENSE, SPARSE_ALL, SPARSE_ANY], from: validator}
  - {path: density, immutable: true, compare: exact, computed: true, from: code}
  - {path: fields, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: fields, required: true, from: schema}
  - {path: fields.arrayConfig, allowed: [CONTAINS], from: validator}
  - {path: fields.order, allowed: [ASCENDING, DESCENDING], from: validator}
  - {path: fields.searchConfig, items: {max: 1}, from: schema}
  - {path: fields.searchConfig.geoSpec, items: {max: 1}, from: schema}
  - {path: fields.searchConfig.geoSpec.geoJsonIndexingDisabled, required: true, doubt: zero-value, from: schema}
  - {path: fields.searchConfig.textSpec, items: {max: 1}, from: schema}
  - {path: fields.searchConfig.textSpec.indexSpecs, required: true, from: schema}
  - {path: fields.vectorConfig, items: {max: 1}, from: schema}
  - {path: fields.vectorConfig.dimension, wholeNumber: true, from: validator}
  - {path: fields.vectorConfig.flat, items: {max: 1}, from: schema}
  - {path: multikey, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: queryScope, allowed: [COLLECTION, COLLECTION_GROUP, COLLECTION_RECURSIVE], from: validator}
  - {path: queryScope, immutable: true, compare: exact, default: COLLECTION, from: code}
  - {path: unique, immutable: true, compare: exact, computed: true, from: code}
