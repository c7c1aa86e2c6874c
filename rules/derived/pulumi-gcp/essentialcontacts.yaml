# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-essentialcontacts-documentaiprocessor}
spec:
  targets:
  - {pulumi: 'gcp:essentialcontacts:DocumentAiProcessor'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_document_ai_processor
    client: cli
    fields: [deletionPolicy, displayName, kmsKeyName, location, project, type]
  rules:
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: kmsKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-essentialcontacts-documentaiprocessordefaultversion}
spec:
  targets:
  - {pulumi: 'gcp:essentialcontacts:DocumentAiProcessorDefaultVersion'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_document_ai_processor_default_version
    client: cli
    fields: [processor, version]
  rules:
  - {path: processor, immutable: true, compare: exact, from: code}
  - {path: version, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-essentialcontacts-documentaiwarehousedocumentschema}
spec:
  targets:
  - {pulumi: 'gcp:essentialcontacts:DocumentAiWarehouseDocumentSchema'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_document_ai_warehouse_document_schema
    client: cli
    fields: [dateTimeTypeOptions, deletionPolicy, displayName, documentIsFolder, enumTypeOptions, floatTypeOptions, integerTypeOptions, isFilterable, isMetadata, isRepeatable, isRequired, isSearchable, location, mapTypeOptions, name, possibleValues, processorType, projectNumber, propertyDefinitions, propertyTypeOptions, retrievalImportance, schemaSources, textTypeOptions, timestampTypeOptions, validationCheckDisabled]
  rules:
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: documentIsFolder, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: projectNumber, immutable: true, compare: exact, from: code}
  - {path: propertyDefinitions, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: propertyDefinitions, required: true, from: schema}
  - {path: propertyDefinitions.propertyTypeOptions.propertyDefinitions, required: true, from: schema}
  - {path: propertyDefinitions.propertyTypeOptions.propertyDefinitions.retrievalImportance, allowed: [HIGH, HIGHER, HIGHEST, LOW, LOWEST, MEDIUM], from: validator}
  - {path: propertyDefinitions.retrievalImportance, allowed: [HIGH, HIGHER, HIGHEST, LOW, LOWEST, MEDIUM], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-essentialcontacts-documentaiwarehouselocation}
spec:
  targets:
  - {pulumi: 'gcp:essentialcontacts:DocumentAiWarehouseLocation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_document_ai_warehouse_location
    client: cli
    fields: [accessControlMode, databaseType, documentCreatorDefaultRole, kmsKey, location, projectNumber]
  rules:
  - {path: accessControlMode, allowed: [ACL_MODE_DOCUMENT_LEVEL_ACCESS_CONTROL_BYOID, ACL_MODE_DOCUMENT_LEVEL_ACCESS_CONTROL_GCI, ACL_MODE_UNIVERSAL_ACCESS], from: validator}
  - {path: accessControlMode, immutable: true, compare: exact, from: code}
  - {path: databaseType, allowed: [DB_CLOUD_SQL_POSTGRES, DB_INFRA_SPANNER], from: validator}
  - {path: databaseType, immutable: true, compare: exact, from: code}
  - {path: documentCreatorDefaultRole, allowed: [DOCUMENT_ADMIN, DOCUMENT_EDITOR, DOCUMENT_VIEWER], from: validator}
  - {path: documentCreatorDefaultRole, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: projectNumber, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-essentialcontacts-contact}
spec:
  targets:
  - {pulumi: 'gcp:essentialcontacts:Contact'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_essential_contacts_contact
    client: cli
    fields: [deletionPolicy, email, languageTag, notificationCategorySubscriptions, parent]
  rules:
  - {path: email, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
