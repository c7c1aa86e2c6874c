# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigtable-appprofile}
spec:
  targets:
  - {pulumi: 'gcp:bigtable:AppProfile'}
  - {pulumi: 'gcp:bigquery:AppProfile'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_app_profile
    client: cli
    fields: [allowTransactionalWrites, appProfileId, clusterId, computeBillingOwner, dataBoostIsolationReadOnly, deletionPolicy, description, ignoreWarnings, instance, multiClusterRoutingClusterIds, multiClusterRoutingUseAny, priority, project, rowAffinity, singleClusterRouting, standardIsolation]
  rules:
  - {exactlyOneOf: [multiClusterRoutingUseAny, singleClusterRouting], from: validator}
  - {path: appProfileId, immutable: true, compare: exact, from: code}
  - {path: dataBoostIsolationReadOnly, forbids: [standardIsolation], from: validator}
  - {path: dataBoostIsolationReadOnly.computeBillingOwner, allowed: [HOST_PAYS], from: validator}
  - {path: instance, immutable: true, compare: last-part, computed: false, from: code}
  - {path: multiClusterRoutingClusterIds, forbids: [singleClusterRouting], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rowAffinity, forbids: [singleClusterRouting], from: validator}
  - {path: standardIsolation.priority, allowed: [PRIORITY_HIGH, PRIORITY_LOW, PRIORITY_MEDIUM], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigtable-authorizedview}
spec:
  targets:
  - {pulumi: 'gcp:bigtable:AuthorizedView'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_authorized_view
    client: cli
    fields: [deletionPolicy, deletionProtection, familyName, familySubsets, instanceName, name, project, qualifierPrefixes, qualifiers, rowPrefixes, subsetView, tableName]
  rules:
  - {path: deletionProtection, allowed: [PROTECTED, UNPROTECTED], mayBeEmpty: false, from: validator}
  - {path: instanceName, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tableName, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigtable-gcpolicy}
spec:
  targets:
  - {pulumi: 'gcp:bigtable:GCPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_gc_policy
    client: cli
    fields: [columnFamily, days, deletionPolicy, duration, gcRules, ignoreWarnings, instanceName, maxAge, maxVersions, mode, number, project, table]
  rules:
  - {path: columnFamily, immutable: true, compare: exact, from: code}
  - {path: gcRules, forbids: [mode], from: validator}
  - {path: gcRules, format: json, from: validator}
  - {path: instanceName, immutable: true, compare: last-part, from: code}
  - {path: maxAge, exactlyOneOf: [days, duration], from: validator}
  - {path: maxAge, forbids: [gcRules], from: validator}
  - {path: maxAge, immutable: true, compare: exact, from: code}
  - {path: maxAge.duration, format: duration, mayBeEmpty: false, from: validator}
  - {path: maxVersions, forbids: [gcRules], from: validator}
  - {path: maxVersions, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: mode, allowed: [INTERSECTION, UNION], mayBeEmpty: false, from: validator}
  - {path: mode, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: table, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigtable-instance}
spec:
  targets:
  - {pulumi: 'gcp:bigtable:Instance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_instance
    client: cli
    fields: [autoscalingConfig, clusterId, clusters, cpuTarget, deletionPolicy, deletionProtection, displayName, forceDestroy, instanceType, kmsKeyName, labels, maxNodes, minNodes, name, nodeScalingFactor, numNodes, project, storageTarget, storageType, tags, zone]
  rules:
  - {path: clusters.nodeScalingFactor, allowed: [NodeScalingFactor1X, NodeScalingFactor2X], mayBeEmpty: false, from: validator}
  - {path: clusters.numNodes, range: {min: 1}, from: validator}
  - {path: clusters.storageType, allowed: [HDD, SSD], mayBeEmpty: false, from: validator}
  - {path: instanceType, allowed: [DEVELOPMENT, PRODUCTION], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigtable-instanceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:bigtable:InstanceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_instance_iam_binding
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
metadata: {name: pulumi-gcp-bigtable-instanceiammember}
spec:
  targets:
  - {pulumi: 'gcp:bigtable:InstanceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_instance_iam_member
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
metadata: {name: pulumi-gcp-bigtable-instanceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:bigtable:InstanceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_instance_iam_policy
    client: cli
    fields: [instance, policyData, project]
  rules:
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigtable-logicalview}
spec:
  targets:
  - {pulumi: 'gcp:bigtable:LogicalView'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_logical_view
    client: cli
    fields: [deletionPolicy, deletionProtection, instance, logicalViewId, project, query]
  rules:
  - {path: instance, immutable: true, compare: last-part, computed: false, from: code}
  - {path: logicalViewId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigtable-materializedview}
spec:
  targets:
  - {pulumi: 'gcp:bigtable:MaterializedView'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_materialized_view
    client: cli
    fields: [deletionPolicy, deletionProtection, instance, materializedViewId, project, query]
  rules:
  - {path: instance, immutable: true, compare: last-part, computed: false, from: code}
  - {path: materializedViewId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: query, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigtable-schemabundle}
spec:
  targets:
  - {pulumi: 'gcp:bigtable:SchemaBundle'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_schema_bundle
    client: cli
    fields: [deletionPolicy, ignoreWarnings, instance, project, protoDescriptors, protoSchema, schemaBundleId, table]
  rules:
  - {path: instance, immutable: true, compare: last-part, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: protoSchema.protoDescriptors, format: base64, from: validator}
  - {path: schemaBundleId, immutable: true, compare: exact, from: code}
  - {path: table, immutable: true, compare: last-part, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigtable-table}
spec:
  targets:
  - {pulumi: 'gcp:bigtable:Table'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_table
    client: cli
    fields: [automatedBackupPolicy, changeStreamRetention, columnFamilies, deletionPolicy, deletionProtection, family, frequency, instanceName, name, project, retentionPeriod, rowKeySchema, splitKeys, type]
  rules:
  - {path: automatedBackupPolicy.frequency, format: duration, mayBeEmpty: false, from: validator}
  - {path: automatedBackupPolicy.retentionPeriod, format: duration, mayBeEmpty: false, from: validator}
  - {path: changeStreamRetention, format: duration, mayBeEmpty: false, from: validator}
  - {path: deletionProtection, allowed: [PROTECTED, UNPROTECTED], mayBeEmpty: false, from: validator}
  - {path: instanceName, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: splitKeys, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigtable-tableiambinding}
spec:
  targets:
  - {pulumi: 'gcp:bigtable:TableIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_table_iam_binding
    client: cli
    fields: [condition, description, expression, instanceName, members, project, role, table, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: instanceName, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: table, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigtable-tableiammember}
spec:
  targets:
  - {pulumi: 'gcp:bigtable:TableIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_table_iam_member
    client: cli
    fields: [condition, description, expression, instanceName, member, project, role, table, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: instanceName, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: table, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigtable-tableiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:bigtable:TableIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigtable_table_iam_policy
    client: cli
    fields: [instanceName, policyData, project, table]
  rules:
  - {path: instanceName, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: table, immutable: true, compare: exact, from: code}
