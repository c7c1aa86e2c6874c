# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backupschedule.spanner.gcp.upbound.io}
spec:
  targets:
  - {group: spanner.gcp.m.upbound.io, kind: BackupSchedule}
  - {group: spanner.gcp.upbound.io, kind: BackupSchedule}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_spanner_backup_schedule
    identifier: name
    client: sdk
    fields: [cronSpec, database, encryptionConfig, encryptionType, fullBackupSpec, incrementalBackupSpec, instance, kmsKeyName, kmsKeyNames, project, retentionDuration, spec, text]
  rules:
  - {exactlyOneOf: [fullBackupSpec, incrementalBackupSpec], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-z][a-z0-9_\-]*[a-z0-9]$', from: validator}
  - {path: database, immutable: true, compare: last-part, from: code}
  - {path: database, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionConfig, items: {max: 1}, from: schema}
  - {path: encryptionConfig.encryptionType, allowed: [CUSTOMER_MANAGED_ENCRYPTION, GOOGLE_DEFAULT_ENCRYPTION, USE_DATABASE_ENCRYPTION], from: validator}
  - {path: encryptionConfig.encryptionType, required: true, from: schema}
  - {path: encryptionConfig.kmsKeyName, forbids: [kmsKeyNames], from: validator}
  - {path: fullBackupSpec, immutable: true, compare: exact, from: code}
  - {path: fullBackupSpec, items: {max: 1}, from: schema}
  - {path: incrementalBackupSpec, immutable: true, compare: exact, from: code}
  - {path: incrementalBackupSpec, items: {max: 1}, from: schema}
  - {path: instance, immutable: true, compare: last-part, from: code}
  - {path: instance, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: retentionDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: retentionDuration, required: true, mayBeEmpty: true, from: schema}
  - {path: spec, items: {max: 1}, from: schema}
  - {path: spec.cronSpec, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: database.spanner.gcp.upbound.io}
spec:
  targets:
  - {group: spanner.gcp.m.upbound.io, kind: Database}
  - {group: spanner.gcp.upbound.io, kind: Database}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_spanner_database
    identifier: name
    client: sdk
    computed: [encryptionConfig.kmsKeyNames]
    fields: [databaseDialect, ddl, defaultTimeZone, deletionProtection, enableDropProtection, encryptionConfig, instance, kmsKeyName, kmsKeyNames, project, versionRetentionPeriod]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-z][a-z0-9_\-]*[a-z0-9]$', from: validator}
  - {path: databaseDialect, allowed: [GOOGLE_STANDARD_SQL, POSTGRESQL], from: validator}
  - {path: databaseDialect, immutable: true, compare: exact, computed: true, from: code}
  - {path: encryptionConfig, exactlyOneOf: [kmsKeyName, kmsKeyNames], from: validator}
  - {path: encryptionConfig, immutable: true, compare: exact, from: code}
  - {path: encryptionConfig, items: {max: 1}, from: schema}
  - {path: instance, immutable: true, compare: last-part, from: code}
  - {path: instance, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: databaseiammember.spanner.gcp.upbound.io}
spec:
  targets:
  - {group: spanner.gcp.m.upbound.io, kind: DatabaseIAMMember}
  - {group: spanner.gcp.upbound.io, kind: DatabaseIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_spanner_database_iam_member
    client: sdk
    fields: [condition, database, description, expression, instance, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: database, immutable: true, compare: exact, from: code}
  - {path: database, required: true, mayBeEmpty: true, from: schema}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: instance, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.spanner.gcp.upbound.io}
spec:
  targets:
  - {group: spanner.gcp.m.upbound.io, kind: Instance}
  - {group: spanner.gcp.upbound.io, kind: Instance}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_spanner_instance
    identifier: name
    client: sdk
    computed: [numNodes, processingUnits]
    fields: [asymmetricAutoscalingOptions, autoscalingConfig, autoscalingLimits, autoscalingTargetHighPriorityCpuUtilizationPercent, autoscalingTargetTotalCpuUtilizationPercent, autoscalingTargets, config, defaultBackupScheduleType, disableHighPriorityCpuAutoscaling, disableTotalCpuAutoscaling, displayName, edition, forceDestroy, highPriorityCpuUtilizationPercent, instanceType, labels, location, maxNodes, maxProcessingUnits, minNodes, minProcessingUnits, numNodes, overrides, processingUnits, project, replicaSelection, storageUtilizationPercent, totalCpuUtilizationPercent]
  rules:
  - {atLeastOneOf: [instanceType, numNodes, processingUnits, autoscalingConfig], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-z][-a-z0-9]*[a-z0-9]$', from: validator}
  - {path: autoscalingConfig, forbids: [numNodes], from: validator}
  - {path: autoscalingConfig, items: {max: 1}, from: schema}
  - {path: autoscalingConfig.asymmetricAutoscalingOptions.overrides, items: {max: 1}, from: schema}
  - {path: autoscalingConfig.asymmetricAutoscalingOptions.overrides, required: true, from: schema}
  - {path: autoscalingConfig.asymmetricAutoscalingOptions.overrides.autoscalingLimits, items: {max: 1}, from: schema}
  - {path: autoscalingConfig.asymmetricAutoscalingOptions.overrides.autoscalingLimits.maxNodes, wholeNumber: true, from: validator}
  - {path: autoscalingConfig.asymmetricAutoscalingOptions.overrides.autoscalingLimits.maxProcessingUnits, wholeNumber: true, from: validator}
  - {path: autoscalingConfig.asymmetricAutoscalingOptions.overrides.autoscalingLimits.minNodes, wholeNumber: true, from: validator}
  - {path: autoscalingConfig.asymmetricAutoscalingOptions.overrides.autoscalingLimits.minProcessingUnits, wholeNumber: true, from: validator}
  - {path: autoscalingConfig.asymmetricAutoscalingOptions.overrides.autoscalingTargetHighPriorityCpuUtilizationPercent, wholeNumber: true, from: validator}
  - {path: autoscalingConfig.asymmetricAutoscalingOptions.overrides.autoscalingTargetTotalCpuUtilizationPercent, wholeNumber: true, from: validator}
  - {path: autoscalingConfig.asymmetricAutoscalingOptions.replicaSelection, items: {max: 1}, from: schema}
  - {path: autoscalingConfig.asymmetricAutoscalingOptions.replicaSelection, required: true, from: schema}
  - {path: autoscalingConfig.asymmetricAutoscalingOptions.replicaSelection.location, required: true, mayBeEmpty: true, from: schema}
  - {path: autoscalingConfig.autoscalingLimits, items: {max: 1}, from: schema}
  - {path: autoscalingConfig.autoscalingLimits.maxNodes, wholeNumber: true, from: validator}
  - {path: autoscalingConfig.autoscalingLimits.maxProcessingUnits, wholeNumber: true, from: validator}
  - {path: autoscalingConfig.autoscalingLimits.minNodes, wholeNumber: true, from: validator}
  - {path: autoscalingConfig.autoscalingLimits.minProcessingUnits, wholeNumber: true, from: validator}
  - {path: autoscalingConfig.autoscalingTargets, items: {max: 1}, from: schema}
  - {path: autoscalingConfig.autoscalingTargets.highPriorityCpuUtilizationPercent, wholeNumber: true, from: validator}
  - {path: autoscalingConfig.autoscalingTargets.storageUtilizationPercent, wholeNumber: true, from: validator}
  - {path: autoscalingConfig.autoscalingTargets.totalCpuUtilizationPercent, wholeNumber: true, from: validator}
  - {path: config, immutable: true, compare: last-part, from: code}
  - {path: config, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultBackupScheduleType, allowed: [AUTOMATIC, NONE], from: validator}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: edition, allowed: [EDITION_UNSPECIFIED, ENTERPRISE, ENTERPRISE_PLUS, STANDARD], from: validator}
  - {path: instanceType, allowed: [FREE_INSTANCE, PROVISIONED], from: validator}
  - {path: numNodes, forbids: [processingUnits], from: validator}
  - {path: numNodes, wholeNumber: true, from: validator}
  - {path: processingUnits, forbids: [autoscalingConfig], from: validator}
  - {path: processingUnits, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instanceiammember.spanner.gcp.upbound.io}
spec:
  targets:
  - {group: spanner.gcp.m.upbound.io, kind: InstanceIAMMember}
  - {group: spanner.gcp.upbound.io, kind: InstanceIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_spanner_instance_iam_member
    client: sdk
    fields: [condition, description, expression, instance, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: instance, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
