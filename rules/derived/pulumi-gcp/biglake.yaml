# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-biglake-catalog}
spec:
  targets:
  - {pulumi: 'gcp:biglake:Catalog'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_biglake_catalog
    client: cli
    fields: [deletionPolicy, location, name, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-biglake-database}
spec:
  targets:
  - {pulumi: 'gcp:biglake:Database'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_biglake_database
    client: cli
    fields: [catalog, deletionPolicy, hiveOptions, locationUri, name, parameters, type]
  rules:
  - {path: catalog, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-biglake-icebergcatalog}
spec:
  targets:
  - {pulumi: 'gcp:biglake:IcebergCatalog'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_biglake_iceberg_catalog
    client: cli
    fields: [catalogType, credentialMode, deletionPolicy, name, primaryLocation, project]
  rules:
  - {path: catalogType, allowed: [CATALOG_TYPE_GCS_BUCKET], from: validator}
  - {path: catalogType, immutable: true, compare: exact, from: code}
  - {path: credentialMode, allowed: [CREDENTIAL_MODE_END_USER, CREDENTIAL_MODE_VENDED_CREDENTIALS], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: primaryLocation, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-biglake-icebergcatalogiambinding}
spec:
  targets:
  - {pulumi: 'gcp:biglake:IcebergCatalogIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_biglake_iceberg_catalog_iam_binding
    client: cli
    fields: [condition, description, expression, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-biglake-icebergcatalogiammember}
spec:
  targets:
  - {pulumi: 'gcp:biglake:IcebergCatalogIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_biglake_iceberg_catalog_iam_member
    client: cli
    fields: [condition, description, expression, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-biglake-icebergcatalogiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:biglake:IcebergCatalogIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_biglake_iceberg_catalog_iam_policy
    client: cli
    fields: [name, policyData, project]
  rules:
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-biglake-icebergnamespace}
spec:
  targets:
  - {pulumi: 'gcp:biglake:IcebergNamespace'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_biglake_iceberg_namespace
    client: cli
    fields: [catalog, deletionPolicy, namespaceId, project, properties]
  rules:
  - {path: catalog, immutable: true, compare: exact, from: code}
  - {path: namespaceId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-biglake-icebergnamespaceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:biglake:IcebergNamespaceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_biglake_iceberg_namespace_iam_binding
    client: cli
    fields: [catalog, condition, description, expression, members, namespaceId, project, role, title]
  rules:
  - {path: catalog, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: namespaceId, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-biglake-icebergnamespaceiammember}
spec:
  targets:
  - {pulumi: 'gcp:biglake:IcebergNamespaceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_biglake_iceberg_namespace_iam_member
    client: cli
    fields: [catalog, condition, description, expression, member, namespaceId, project, role, title]
  rules:
  - {path: catalog, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: namespaceId, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-biglake-icebergnamespaceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:biglake:IcebergNamespaceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_biglake_iceberg_namespace_iam_policy
    client: cli
    fields: [catalog, namespaceId, policyData, project]
  rules:
  - {path: catalog, immutable: true, compare: exact, from: code}
  - {path: namespaceId, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-biglake-icebergtable}
spec:
  targets:
  - {pulumi: 'gcp:biglake:IcebergTable'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_biglake_iceberg_table
    client: cli
    fields: [catalog, deletionPolicy, doc, fields, id, identifierFieldIds, location, name, namespace, partitionSpec, project, properties, required, schema, sourceId, transform, type]
  rules:
  - {path: catalog, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, computed: true, severity: warning, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: namespace, immutable: true, compare: exact, from: code}
  - {path: partitionSpec.fields, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: schema.fields, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-biglake-icebergtableiambinding}
spec:
  targets:
  - {pulumi: 'gcp:biglake:IcebergTableIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_biglake_iceberg_table_iam_binding
    client: cli
    fields: [catalog, condition, description, expression, members, name, namespace, project, role, title]
  rules:
  - {path: catalog, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: namespace, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-biglake-icebergtableiammember}
spec:
  targets:
  - {pulumi: 'gcp:biglake:IcebergTableIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_biglake_iceberg_table_iam_member
    client: cli
    fields: [catalog, condition, description, expression, member, name, namespace, project, role, title]
  rules:
  - {path: catalog, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: namespace, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-biglake-icebergtableiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:biglake:IcebergTableIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_biglake_iceberg_table_iam_policy
    client: cli
    fields: [catalog, name, namespace, policyData, project]
  rules:
  - {path: catalog, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: namespace, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-biglake-table}
spec:
  targets:
  - {pulumi: 'gcp:biglake:Table'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_biglake_table
    client: cli
    fields: [database, deletionPolicy, hiveOptions, inputFormat, locationUri, name, outputFormat, parameters, storageDescriptor, tableType, type]
  rules:
  - {path: database, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: type, allowed: [HIVE], from: validator}
