# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-spanner-backupschedule}
spec:
  targets:
  - {pulumi: 'gcp:spanner:BackupSchedule'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_spanner_backup_schedule
    client: cli
    fields: [cronSpec, database, deletionPolicy, encryptionConfig, encryptionType, fullBackupSpec, incrementalBackupSpec, instance, kmsKeyName, kmsKeyNames, name, project, retentionDuration, spec, text]
  rules:
  - {exactlyOneOf: [fullBackupSpec, incrementalBackupSpec], from: validator}
  - {path: database, immutable: true, compare: last-part, from: code}
  - {path: encryptionConfig.encryptionType, allowed: [CUSTOMER_MANAGED_ENCRYPTION, GOOGLE_DEFAULT_ENCRYPTION, USE_DATABASE_ENCRYPTION], from: validator}
  - {path: encryptionConfig.kmsKeyName, forbids: [kmsKeyNames], from: validator}
  - {path: fullBackupSpec, immutable: true, compare: exact, from: code}
  - {path: incrementalBackupSpec, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, pattern: '^[a-z][a-z0-9_\-]*[a-z0-9]$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: retentionDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-spanner-database}
spec:
  targets:
  - {pulumi: 'gcp:spanner:Database'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_spanner_database
    client: cli
    fields: [databaseDialect, ddls, defaultTimeZone, deletionPolicy, deletionProtection, enableDropProtection, encryptionConfig, instance, kmsKeyName, kmsKeyNames, name, project, versionRetentionPeriod]
  rules:
  - {path: databaseDialect, allowed: [GOOGLE_STANDARD_SQL, POSTGRESQL], from: validator}
  - {path: databaseDialect, immutable: true, compare: exact, computed: true, from: code}
  - {path: encryptionConfig, exactlyOneOf: [kmsKeyName, kmsKeyNames], from: validator}
  - {path: encryptionConfig, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-z][a-z0-9_\-]*[a-z0-9]$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-spanner-databaseiambinding}
spec:
  targets:
  - {pulumi: 'gcp:spanner:DatabaseIAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_spanner_database_iam_binding
    client: cli
    fields: [condition, database, description, expression, instance, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: database, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-spanner-databaseiammember}
spec:
  targets:
  - {pulumi: 'gcp:spanner:DatabaseIAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_spanner_database_iam_member
    client: cli
    fields: [condition, database, description, expression, instance, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: database, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-spanner-databaseiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:spanner:DatabaseIAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_spanner_database_iam_policy
    client: cli
    fields: [database, instance, policyData, project]
  rules:
  - {path: database, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-spanner-instance}
spec:
  targets:
  - {pulumi: 'gcp:spanner:Instance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_spanner_instance
    client: cli
    fields: [asymmetricAutoscalingOptions, autoscalingConfig, autoscalingLimits, autoscalingTargetHighPriorityCpuUtilizationPercent, autoscalingTargetTotalCpuUtilizationPercent, autoscalingTargets, config, defaultBackupScheduleType, deletionPolicy, disableHighPriorityCpuAutoscaling, disableTotalCpuAutoscaling, displayName, edition, forceDestroy, highPriorityCpuUtilizationPercent, instanceType, labels, location, maxNodes, maxProcessingUnits, minNodes, minProcessingUnits, name, numNodes, overrides, processingUnits, project, replicaSelection, storageUtilizationPercent, totalCpuUtilizationPercent]
  rules:
  - {atLeastOneOf: [instanceType, numNodes, processingUnits, autoscalingConfig], from: validator}
  - {path: autoscalingConfig, forbids: [numNodes], from: validator}
  - {path: config, immutable: true, compare: last-part, from: code}
  - {path: defaultBackupScheduleType, allowed: [AUTOMATIC, NONE], from: validator}
  - {path: edition, allowed: [EDITION_UNSPECIFIED, ENTERPRISE, ENTERPRISE_PLUS, STANDARD], from: validator}
  - {path: instanceType, allowed: [FREE_INSTANCE, PROVISIONED], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, pattern: '^[a-z][-a-z0-9]*[a-z0-9]$', mayBeEmpty: false, from: validator}
  - {path: numNodes, forbids: [processingUnits], from: validator}
  - {path: processingUnits, forbids: [autoscalingConfig], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-spanner-instanceconfig}
spec:
  targets:
  - {pulumi: 'gcp:spanner:InstanceConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_spanner_instance_config
    client: cli
    fields: [baseConfig, defaultLeaderLocation, deletionPolicy, displayName, labels, location, name, project, replicas, type]
  rules:
  - {path: baseConfig, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: replicas, immutable: true, listType: set, from: code}
  - {path: replicas, required: true, from: schema}
  - {path: replicas.type, allowed: [READ_ONLY, READ_WRITE, WITNESS], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-spanner-instanceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:spanner:InstanceIAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_spanner_instance_iam_binding
    client: cli
    fields: [condition, description, expression, instance, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-spanner-instanceiammember}
spec:
  targets:
  - {pulumi: 'gcp:spanner:InstanceIAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_spanner_instance_iam_member
    client: cli
    fields: [condition, description, expression, instance, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-spanner-instanceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:spanner:InstanceIAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_spanner_instance_iam_policy
    client: cli
    fields: [instance, policyData, project]
  rules:
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-spanner-instancepartition}
spec:
  targets:
  - {pulumi: 'gcp:spanner:InstancePartition'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_spanner_instance_partition
    client: cli
    fields: [autoscalingConfig, autoscalingLimits, autoscalingTargets, config, deletionPolicy, displayName, highPriorityCpuUtilizationPercent, instance, maxNodes, maxProcessingUnits, minNodes, minProcessingUnits, name, nodeCount, processingUnits, project, storageUtilizationPercent, totalCpuUtilizationPercent]
  rules:
  - {atLeastOneOf: [nodeCount, processingUnits, autoscalingConfig], from: validator}
  - {path: autoscalingConfig, forbids: [nodeCount], from: validator}
  - {path: config, immutable: true, compare: last-part, from: code}
  - {path: displayName, length: {min: 4, max: 30}, from: validator}
  - {path: instance, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-z][a-z0-9-]{0,61}[a-z0-9]$', mayBeEmpty: false, from: validator}
  - {path: nodeCount, forbids: [processingUnits], from: validator}
  - {path: nodeCount, range: {min: 1}, from: validator}
  - {path: processingUnits, forbids: [autoscalingConfig], from: validator}
  - {path: processingUnits, range: {min: 1000}, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
