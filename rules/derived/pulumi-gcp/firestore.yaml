# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firestore-backupschedule}
spec:
  targets:
  - {pulumi: 'gcp:firestore:BackupSchedule'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_firestore_backup_schedule
    client: cli
    fields: [dailyRecurrence, database, day, deletionPolicy, project, retention, weeklyRecurrence]
  rules:
  - {exactlyOneOf: [dailyRecurrence, weeklyRecurrence], from: validator}
  - {path: dailyRecurrence, immutable: true, compare: exact, from: code}
  - {path: database, immutable: true, compare: exact, default: '(default)', from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: retention, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: weeklyRecurrence.day, allowed: [DAY_OF_WEEK_UNSPECIFIED, FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firestore-database}
spec:
  targets:
  - {pulumi: 'gcp:firestore:Database'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firestore_database
    client: cli
    fields: [activeKeyVersions, appEngineIntegrationMode, cmekConfig, concurrencyMode, databaseEdition, deleteProtectionState, deletionPolicy, firestoreDataAccessMode, kmsKeyName, locationId, mongodbCompatibleDataAccessMode, name, pointInTimeRecoveryEnablement, project, realtimeUpdatesMode, tags, type]
  rules:
  - {path: appEngineIntegrationMode, allowed: [DISABLED, ENABLED], from: validator}
  - {path: cmekConfig, immutable: true, compare: exact, from: code}
  - {path: concurrencyMode, allowed: [OPTIMISTIC, OPTIMISTIC_WITH_ENTITY_GROUPS, PESSIMISTIC], from: validator}
  - {path: databaseEdition, allowed: [ENTERPRISE, STANDARD], from: validator}
  - {path: databaseEdition, immutable: true, compare: exact, computed: true, from: code}
  - {path: deleteProtectionState, allowed: [DELETE_PROTECTION_DISABLED, DELETE_PROTECTION_ENABLED, DELETE_PROTECTION_STATE_UNSPECIFIED], from: validator}
  - {path: firestoreDataAccessMode, allowed: [DATA_ACCESS_MODE_DISABLED, DATA_ACCESS_MODE_ENABLED], from: validator}
  - {path: firestoreDataAccessMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: locationId, immutable: true, compare: exact, from: code}
  - {path: mongodbCompatibleDataAccessMode, allowed: [DATA_ACCESS_MODE_DISABLED, DATA_ACCESS_MODE_ENABLED], from: validator}
  - {path: mongodbCompatibleDataAccessMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: pointInTimeRecoveryEnablement, allowed: [POINT_IN_TIME_RECOVERY_DISABLED, POINT_IN_TIME_RECOVERY_ENABLED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: realtimeUpdatesMode, allowed: [REALTIME_UPDATES_MODE_DISABLED, REALTIME_UPDATES_MODE_ENABLED], from: validator}
  - {path: realtimeUpdatesMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [DATASTORE_MODE, FIRESTORE_NATIVE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firestore-document}
spec:
  targets:
  - {pulumi: 'gcp:firestore:Document'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firestore_document
    client: cli
    fields: [collection, database, deletionPolicy, documentId, fields, project]
  rules:
  - {path: collection, immutable: true, compare: exact, from: code}
  - {path: database, immutable: true, compare: exact, default: '(default)', from: code}
  - {path: documentId, immutable: true, compare: exact, from: code}
  - {path: fields, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firestore-field}
spec:
  targets:
  - {pulumi: 'gcp:firestore:Field'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firestore_field
    client: cli
    fields: [arrayConfig, collection, database, deletionPolicy, field, indexConfig, indexes, order, project, queryScope, ttlConfig]
  rules:
  - {path: collection, immutable: true, compare: exact, from: code}
  - {path: database, immutable: true, compare: exact, default: '(default)', from: code}
  - {path: field, immutable: true, compare: exact, from: code}
  - {path: indexConfig.indexes.arrayConfig, allowed: [CONTAINS], from: validator}
  - {path: indexConfig.indexes.order, allowed: [ASCENDING, DESCENDING], from: validator}
  - {path: indexConfig.indexes.queryScope, allowed: [COLLECTION, COLLECTION_GROUP], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firestore-index}
spec:
  targets:
  - {pulumi: 'gcp:firestore:Index'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firestore_index
    client: cli
    fields: [apiScope, arrayConfig, collection, database, deletionPolicy, density, dimension, fieldPath, fields, flat, geoJsonIndexingDisabled, geoSpec, indexSpecs, indexType, matchType, multikey, order, project, queryScope, searchConfig, skipWait, textSpec, unique, vectorConfig]
  rules:
  - {path: apiScope, allowed: [ANY_API, DATASTORE_MODE_API, MONGODB_COMPATIBLE_API], from: validator}
  - {path: apiScope, immutable: true, compare: exact, default: ANY_API, from: code}
  - {path: collection, immutable: true, compare: exact, from: code}
  - {path: database, immutable: true, compare: exact, default: '(default)', from: code}
  - {path: density, allowed: [DENSE, SPARSE_ALL, SPARSE_ANY], from: validator}
  - {path: density, immutable: true, compare: exact, computed: true, from: code}
  - {path: fields, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: fields, required: true, from: schema}
  - {path: fields.arrayConfig, allowed: [CONTAINS], from: validator}
  - {path: fields.order, allowed: [ASCENDING, DESCENDING], from: validator}
  - {path: fields.searchConfig.textSpec.indexSpecs, required: true, from: schema}
  - {path: multikey, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: queryScope, allowed: [COLLECTION, COLLECTION_GROUP, COLLECTION_RECURSIVE], from: validator}
  - {path: queryScope, immutable: true, compare: exact, default: COLLECTION, from: code}
  - {path: unique, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firestore-usercreds}
spec:
  targets:
  - {pulumi: 'gcp:firestore:UserCreds'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firestore_user_creds
    client: cli
    fields: [database, deletionPolicy, name, project]
  rules:
  - {path: database, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
