# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigqueryanalyticshub-dataexchange}
spec:
  targets:
  - {pulumi: 'gcp:bigqueryanalyticshub:DataExchange'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_analytics_hub_data_exchange
    client: cli
    fields: [dataExchangeId, dcrExchangeConfig, defaultExchangeConfig, deletionPolicy, description, discoveryType, displayName, documentation, icon, location, logLinkedDatasetQueryUserEmail, primaryContact, project, sharingEnvironmentConfig]
  rules:
  - {path: dataExchangeId, immutable: true, compare: exact, from: code}
  - {path: discoveryType, allowed: [DISCOVERY_TYPE_PRIVATE, DISCOVERY_TYPE_PUBLIC], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sharingEnvironmentConfig, exactlyOneOf: [dcrExchangeConfig, defaultExchangeConfig], from: validator}
  - {path: sharingEnvironmentConfig, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigqueryanalyticshub-dataexchangeiambinding}
spec:
  targets:
  - {pulumi: 'gcp:bigqueryanalyticshub:DataExchangeIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_analytics_hub_data_exchange_iam_binding
    client: cli
    fields: [condition, dataExchangeId, description, expression, location, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dataExchangeId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigqueryanalyticshub-dataexchangeiammember}
spec:
  targets:
  - {pulumi: 'gcp:bigqueryanalyticshub:DataExchangeIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_analytics_hub_data_exchange_iam_member
    client: cli
    fields: [condition, dataExchangeId, description, expression, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dataExchangeId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigqueryanalyticshub-dataexchangeiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:bigqueryanalyticshub:DataExchangeIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_analytics_hub_data_exchange_iam_policy
    client: cli
    fields: [dataExchangeId, location, policyData, project]
  rules:
  - {path: dataExchangeId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigqueryanalyticshub-listing}
spec:
  targets:
  - {pulumi: 'gcp:bigqueryanalyticshub:Listing'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_analytics_hub_listing
    client: cli
    fields: [allowOnlyMetadataSharing, bigqueryDataset, categories, dataAffinityRegions, dataExchangeId, dataProvider, dataset, deleteCommercial, deletionPolicy, description, discoveryType, displayName, documentation, enabled, icon, listingId, location, logLinkedDatasetQueryUserEmail, name, primaryContact, project, publisher, pubsubTopic, replicaLocations, requestAccess, restrictQueryResult, restrictedExportConfig, routine, selectedResources, table, topic]
  rules:
  - {exactlyOneOf: [bigqueryDataset, pubsubTopic], from: validator}
  - {path: allowOnlyMetadataSharing, immutable: true, compare: exact, computed: false, from: code}
  - {path: bigqueryDataset.dataset, immutable: true, severity: warning, from: code}
  - {path: bigqueryDataset.selectedResources, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: dataExchangeId, immutable: true, compare: exact, from: code}
  - {path: discoveryType, allowed: [DISCOVERY_TYPE_PRIVATE, DISCOVERY_TYPE_PUBLIC], from: validator}
  - {path: listingId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pubsubTopic.topic, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigqueryanalyticshub-listingiambinding}
spec:
  targets:
  - {pulumi: 'gcp:bigqueryanalyticshub:ListingIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_analytics_hub_listing_iam_binding
    client: cli
    fields: [condition, dataExchangeId, description, expression, listingId, location, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dataExchangeId, immutable: true, compare: exact, from: code}
  - {path: listingId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigqueryanalyticshub-listingiammember}
spec:
  targets:
  - {pulumi: 'gcp:bigqueryanalyticshub:ListingIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_analytics_hub_listing_iam_member
    client: cli
    fields: [condition, dataExchangeId, description, expression, listingId, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dataExchangeId, immutable: true, compare: exact, from: code}
  - {path: listingId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigqueryanalyticshub-listingiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:bigqueryanalyticshub:ListingIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_analytics_hub_listing_iam_policy
    client: cli
    fields: [dataExchangeId, listingId, location, policyData, project]
  rules:
  - {path: dataExchangeId, immutable: true, compare: exact, from: code}
  - {path: listingId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigqueryanalyticshub-listingsubscription}
spec:
  targets:
  - {pulumi: 'gcp:bigqueryanalyticshub:ListingSubscription'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_analytics_hub_listing_subscription
    client: cli
    fields: [dataExchangeId, datasetId, datasetReference, deletionPolicy, description, destinationDataset, friendlyName, labels, listingId, location, project, projectId, replicaLocations]
  rules:
  - {path: dataExchangeId, immutable: true, compare: exact, from: code}
  - {path: destinationDataset.datasetReference, immutable: true, compare: exact, from: code}
  - {path: destinationDataset.description, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationDataset.friendlyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationDataset.labels, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationDataset.location, immutable: true, compare: ignore-case, from: code}
  - {path: destinationDataset.replicaLocations, immutable: true, compare: ignore-case, listType: set, computed: false, from: code}
  - {path: listingId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
