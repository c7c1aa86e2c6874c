# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appprofile.bigtable.gcp.upbound.io}
spec:
  targets:
  - {group: bigtable.gcp.m.upbound.io, kind: AppProfile}
  - {group: bigtable.gcp.upbound.io, kind: AppProfile}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_app_profile
    identifier: app_profile_id
    client: sdk
    fields: [allowTransactionalWrites, clusterId, computeBillingOwner, dataBoostIsolationReadOnly, description, ignoreWarnings, instance, multiClusterRoutingClusterIds, multiClusterRoutingUseAny, priority, project, rowAffinity, singleClusterRouting, standardIsolation]
  rules:
  - {exactlyOneOf: [multiClusterRoutingUseAny, singleClusterRouting], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataBoostIsolationReadOnly, forbids: [standardIsolation], from: validator}
  - {path: dataBoostIsolationReadOnly, items: {max: 1}, from: schema}
  - {path: dataBoostIsolationReadOnly.computeBillingOwner, allowed: [HOST_PAYS], from: validator}
  - {path: dataBoostIsolationReadOnly.computeBillingOwner, required: true, from: schema}
  - {path: instance, immutable: true, compare: last-part, computed: false, from: code}
  - {path: multiClusterRoutingClusterIds, forbids: [singleClusterRouting], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rowAffinity, forbids: [singleClusterRouting], from: validator}
  - {path: singleClusterRouting, items: {max: 1}, from: schema}
  - {path: singleClusterRouting.clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: standardIsolation, items: {max: 1}, from: schema}
  - {path: standardIsolation.priority, allowed: [PRIORITY_HIGH, PRIORITY_LOW, PRIORITY_MEDIUM], from: validator}
  - {path: standardIsolation.priority, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: garbagecollectionpolicy.bigtable.gcp.upbound.io}
spec:
  targets:
  - {group: bigtable.gcp.m.upbound.io, kind: GarbageCollectionPolicy}
  - {group: bigtable.gcp.upbound.io, kind: GarbageCollectionPolicy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_gc_policy
    client: sdk
    computed: [maxAge.days, maxAge.duration]
    fields: [columnFamily, days, deletionPolicy, duration, gcRules, ignoreWarnings, instanceName, maxAge, maxVersion, mode, number, project, table]
  rules:
  - {path: columnFamily, immutable: true, compare: exact, from: code}
  - {path: columnFamily, required: true, mayBeEmpty: true, from: schema}
  - {path: gcRules, forbids: [mode], from: validator}
  - {path: gcRules, format: json, from: validator}
  - {path: instanceName, immutable: true, compare: last-part, from: code}
  - {path: instanceName, required: true, mayBeEmpty: true, from: schema}
  - {path: maxAge, exactlyOneOf: [days, duration], from: validator}
  - {path: maxAge, forbids: [gcRules], from: validator}
  - {path: maxAge, immutable: true, compare: exact, from: code}
  - {path: maxAge, items: {max: 1}, from: schema}
  - {path: maxAge.days, deprecated: true, from: schema}
  - {path: maxAge.days, wholeNumber: true, from: validator}
  - {path: maxAge.duration, format: duration, mayBeEmpty: false, from: validator}
  - {path: maxVersion, forbids: [gcRules], from: validator}
  - {path: maxVersion, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: maxVersion.number, required: true, doubt: zero-value, from: schema}
  - {path: maxVersion.number, wholeNumber: true, from: validator}
  - {path: mode, allowed: [INTERSECTION, UNION], mayBeEmpty: false, from: validator}
  - {path: mode, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: table, immutable: true, compare: exact, from: code}
  - {path: table, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.bigtable.gcp.upbound.io}
spec:
  targets:
  - {group: bigtable.gcp.m.upbound.io, kind: Instance}
  - {group: bigtable.gcp.upbound.io, kind: Instance}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_instance
    identifier: name
    client: sdk
    fields: [autoscalingConfig, cluster, clusterId, cpuTarget, deletionProtection, displayName, edition, forceDestroy, instanceType, kmsKeyName, labels, maxNodes, minNodes, nodeScalingFactor, numNodes, project, storageTarget, storageType, tags, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: cluster.autoscalingConfig, items: {max: 1}, from: schema}
  - {path: cluster.autoscalingConfig.cpuTarget, range: {min: 10, max: 80}, from: description}
  - {path: cluster.autoscalingConfig.cpuTarget, required: true, from: schema}
  - {path: cluster.autoscalingConfig.cpuTarget, wholeNumber: true, from: validator}
  - {path: cluster.autoscalingConfig.maxNodes, required: true, doubt: zero-value, from: schema}
  - {path: cluster.autoscalingConfig.maxNodes, wholeNumber: true, from: validator}
  - {path: cluster.autoscalingConfig.minNodes, required: true, doubt: zero-value, from: schema}
  - {path: cluster.autoscalingConfig.minNodes, wholeNumber: true, from: validator}
  - {path: cluster.autoscalingConfig.storageTarget, wholeNumber: true, from: validator}
  - {path: cluster.clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: cluster.nodeScalingFactor, allowed: [NodeScalingFactor1X, NodeScalingFactor2X], mayBeEmpty: false, from: validator}
  - {path: cluster.numNodes, range: {min: 1}, from: validator}
  - {path: cluster.numNodes, wholeNumber: true, from: validator}
  - {path: cluster.storageType, allowed: [HDD, SSD], mayBeEmpty: false, from: validator}
  - {path: instanceType, allowed: [DEVELOPMENT, PRODUCTION], mayBeEmpty: false, from: validator}
  - {path: instanceType, deprecated: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instanceiambinding.bigtable.gcp.upbound.io}
spec:
  targets:
  - {group: bigtable.gcp.m.upbound.io, kind: InstanceIAMBinding}
  - {group: bigtable.gcp.upbound.io, kind: InstanceIAMBinding}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_instance_iam_binding
    client: sdk
    fields: [condition, description, expression, instance, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: instance, required: true, mayBeEmpty: true, from: schema}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: members, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instanceiammember.bigtable.gcp.upbound.io}
spec:
  targets:
  - {group: bigtable.gcp.m.upbound.io, kind: InstanceIAMMember}
  - {group: bigtable.gcp.upbound.io, kind: InstanceIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_instance_iam_member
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
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instanceiampolicy.bigtable.gcp.upbound.io}
spec:
  targets:
  - {group: bigtable.gcp.m.upbound.io, kind: InstanceIAMPolicy}
  - {group: bigtable.gcp.upbound.io, kind: InstanceIAMPolicy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_instance_iam_policy
    client: sdk
    fields: [instance, policyData, project]
  rules:
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: instance, required: true, mayBeEmpty: true, from: schema}
  - {path: policyData, format: json, from: validator}
  - {path: policyData, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: table.bigtable.gcp.upbound.io}
spec:
  targets:
  - {group: bigtable.gcp.m.upbound.io, kind: Table}
  - {group: bigtable.gcp.upbound.io, kind: Table}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_table
    identifier: name
    client: sdk
    fields: [automatedBackupPolicy, changeStreamRetention, columnFamily, deletionProtection, family, frequency, instanceName, locations, project, retentionPeriod, rowKeySchema, splitKeys, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: automatedBackupPolicy, items: {max: 1}, from: schema}
  - {path: automatedBackupPolicy.frequency, format: duration, mayBeEmpty: false, from: validator}
  - {path: automatedBackupPolicy.retentionPeriod, format: duration, mayBeEmpty: false, from: validator}
  - {path: changeStreamRetention, format: duration, mayBeEmpty: false, from: validator}
  - {path: columnFamily.family, required: true, mayBeEmpty: true, from: schema}
  - {path: deletionProtection, allowed: [PROTECTED, UNPROTECTED], mayBeEmpty: false, from: validator}
  - {path: instanceName, immutable: true, compare: last-part, from: code}
  - {path: instanceName, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: splitKeys, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tableiambinding.bigtable.gcp.upbound.io}
spec:
  targets:
  - {group: bigtable.gcp.m.upbound.io, kind: TableIAMBinding}
  - {group: bigtable.gcp.upbound.io, kind: TableIAMBinding}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_table_iam_binding
    client: sdk
    fields: [condition, description, expression, instance, instanceName, members, project, role, table, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceName, immutable: true, compare: exact, from: code}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: members, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: table, immutable: true, compare: exact, from: code}
  - {path: table, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tableiammember.bigtable.gcp.upbound.io}
spec:
  targets:
  - {group: bigtable.gcp.m.upbound.io, kind: TableIAMMember}
  - {group: bigtable.gcp.upbound.io, kind: TableIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_table_iam_member
    client: sdk
    fields: [condition, description, expression, instance, instanceName, member, project, role, table, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceName, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: table, immutable: true, compare: exact, from: code}
  - {path: table, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tableiampolicy.bigtable.gcp.upbound.io}
spec:
  targets:
  - {group: bigtable.gcp.m.upbound.io, kind: TableIAMPolicy}
  - {group: bigtable.gcp.upbound.io, kind: TableIAMPolicy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_table_iam_policy
    client: sdk
    fields: [instance, instanceName, policyData, project, table]
  rules:
  - {path: instanceName, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: policyData, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: table, immutable: true, compare: exact, from: code}
  - {path: table, required: true, mayBeEmpty: true, from: schema}
