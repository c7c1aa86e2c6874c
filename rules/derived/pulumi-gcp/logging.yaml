# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-billingaccountbucketconfig}
spec:
  targets:
  - {pulumi: 'gcp:logging:BillingAccountBucketConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_billing_account_bucket_config
    client: cli
    fields: [billingAccount, bucketId, cmekSettings, deletionPolicy, description, fieldPath, indexConfigs, kmsKeyName, location, retentionDays, type]
  rules:
  - {path: billingAccount, immutable: true, compare: exact, from: code}
  - {path: bucketId, immutable: true, compare: exact, from: code}
  - {path: indexConfigs, items: {max: 20}, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-billingaccountexclusion}
spec:
  targets:
  - {pulumi: 'gcp:logging:BillingAccountExclusion'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_billing_account_exclusion
    client: cli
    fields: [billingAccount, description, disabled, filter, name]
  rules:
  - {path: billingAccount, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-billingaccountsink}
spec:
  targets:
  - {pulumi: 'gcp:logging:BillingAccountSink'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_billing_account_sink
    client: cli
    fields: [bigqueryOptions, billingAccount, deletionPolicy, description, destination, disabled, exclusions, filter, name, usePartitionedTables]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-folderbucketconfig}
spec:
  targets:
  - {pulumi: 'gcp:logging:FolderBucketConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_folder_bucket_config
    client: cli
    fields: [bucketId, cmekSettings, deletionPolicy, description, fieldPath, folder, indexConfigs, kmsKeyName, location, retentionDays, type]
  rules:
  - {path: bucketId, immutable: true, compare: exact, from: code}
  - {path: folder, immutable: true, compare: exact, from: code}
  - {path: indexConfigs, items: {max: 20}, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-folderexclusion}
spec:
  targets:
  - {pulumi: 'gcp:logging:FolderExclusion'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_folder_exclusion
    client: cli
    fields: [description, disabled, filter, folder, name]
  rules:
  - {path: folder, immutable: true, severity: warning, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-foldersettings}
spec:
  targets:
  - {pulumi: 'gcp:logging:FolderSettings'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_folder_settings
    client: cli
    fields: [disableDefaultSink, folder, kmsKeyName, storageLocation]
  rules:
  - {path: folder, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-foldersink}
spec:
  targets:
  - {pulumi: 'gcp:logging:FolderSink'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_folder_sink
    client: cli
    fields: [bigqueryOptions, deletionPolicy, description, destination, disabled, exclusions, filter, folder, includeChildren, interceptChildren, name, usePartitionedTables]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-linkeddataset}
spec:
  targets:
  - {pulumi: 'gcp:logging:LinkedDataset'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_linked_dataset
    client: cli
    fields: [bigqueryDatasets, bucket, deletionPolicy, description, linkId, location, parent]
  rules:
  - {path: bucket, immutable: true, compare: last-part, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: linkId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: parent, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-logscope}
spec:
  targets:
  - {pulumi: 'gcp:logging:LogScope'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_log_scope
    client: cli
    fields: [deletionPolicy, description, location, name, parent, resourceNames]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: parent, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-logview}
spec:
  targets:
  - {pulumi: 'gcp:logging:LogView'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_log_view
    client: cli
    fields: [bucket, deletionPolicy, description, filter, location, name, parent]
  rules:
  - {path: bucket, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: parent, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-logviewiambinding}
spec:
  targets:
  - {pulumi: 'gcp:logging:LogViewIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_log_view_iam_binding
    client: cli
    fields: [bucket, condition, description, expression, location, members, name, parent, role, title]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-logviewiammember}
spec:
  targets:
  - {pulumi: 'gcp:logging:LogViewIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_log_view_iam_member
    client: cli
    fields: [bucket, condition, description, expression, location, member, name, parent, role, title]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-logviewiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:logging:LogViewIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_log_view_iam_policy
    client: cli
    fields: [bucket, location, name, parent, policyData]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-metric}
spec:
  targets:
  - {pulumi: 'gcp:logging:Metric'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_metric
    client: cli
    fields: [bounds, bucketName, bucketOptions, deletionPolicy, description, disabled, displayName, explicitBuckets, exponentialBuckets, filter, growthFactor, key, labelExtractors, labels, linearBuckets, metricDescriptor, metricKind, name, numFiniteBuckets, offset, project, scale, unit, valueExtractor, valueType, width]
  rules:
  - {path: bucketOptions, atLeastOneOf: [explicitBuckets, exponentialBuckets, linearBuckets], from: validator}
  - {path: metricDescriptor.labels.valueType, allowed: [BOOL, INT64, STRING], from: validator}
  - {path: metricDescriptor.metricKind, allowed: [CUMULATIVE, DELTA, GAUGE], from: validator}
  - {path: metricDescriptor.valueType, allowed: [BOOL, DISTRIBUTION, DOUBLE, INT64, MONEY, STRING], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-organizationbucketconfig}
spec:
  targets:
  - {pulumi: 'gcp:logging:OrganizationBucketConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_organization_bucket_config
    client: cli
    fields: [bucketId, cmekSettings, deletionPolicy, description, fieldPath, indexConfigs, kmsKeyName, location, organization, retentionDays, type]
  rules:
  - {path: bucketId, immutable: true, compare: exact, from: code}
  - {path: indexConfigs, items: {max: 20}, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: organization, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-organizationexclusion}
spec:
  targets:
  - {pulumi: 'gcp:logging:OrganizationExclusion'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_organization_exclusion
    client: cli
    fields: [description, disabled, filter, name, orgId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-organizationsettings}
spec:
  targets:
  - {pulumi: 'gcp:logging:OrganizationSettings'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_organization_settings
    client: cli
    fields: [disableDefaultSink, kmsKeyName, organization, storageLocation]
  rules:
  - {path: organization, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-organizationsink}
spec:
  targets:
  - {pulumi: 'gcp:logging:OrganizationSink'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_organization_sink
    client: cli
    fields: [bigqueryOptions, deletionPolicy, description, destination, disabled, exclusions, filter, includeChildren, interceptChildren, name, orgId, usePartitionedTables]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-projectbucketconfig}
spec:
  targets:
  - {pulumi: 'gcp:logging:ProjectBucketConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_project_bucket_config
    client: cli
    fields: [bucketId, cmekSettings, deletionPolicy, description, enableAnalytics, fieldPath, indexConfigs, kmsKeyName, location, locked, project, retentionDays, type]
  rules:
  - {path: bucketId, immutable: true, compare: exact, from: code}
  - {path: indexConfigs, items: {max: 20}, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-projectexclusion}
spec:
  targets:
  - {pulumi: 'gcp:logging:ProjectExclusion'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_project_exclusion
    client: cli
    fields: [description, disabled, filter, name, project]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-projectsink}
spec:
  targets:
  - {pulumi: 'gcp:logging:ProjectSink'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_project_sink
    client: cli
    fields: [bigqueryOptions, customWriterIdentity, deletionPolicy, description, destination, disabled, exclusions, filter, name, project, uniqueWriterIdentity, usePartitionedTables]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-logging-savedquery}
spec:
  targets:
  - {pulumi: 'gcp:logging:SavedQuery'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_logging_saved_query
    client: cli
    fields: [deletionPolicy, description, displayName, field, filter, location, loggingQuery, name, opsAnalyticsQuery, parent, sqlQueryText, summaryFieldEnd, summaryFieldStart, summaryFields, visibility]
  rules:
  - {exactlyOneOf: [loggingQuery, opsAnalyticsQuery], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: loggingQuery.summaryFieldEnd, forbids: [summaryFieldStart], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: visibility, allowed: [PRIVATE, SHARED], from: validator}
