# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-consentstore}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:ConsentStore'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_healthcare_consent_store
    client: cli
    fields: [dataset, defaultConsentTtl, deletionPolicy, enableConsentCreateOnUpdate, labels, name]
  rules:
  - {path: dataset, immutable: true, compare: last-part, from: code}
  - {path: defaultConsentTtl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-consentstoreiambinding}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:ConsentStoreIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_consent_store_iam_binding
    client: cli
    fields: [condition, consentStoreId, dataset, description, expression, members, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: consentStoreId, immutable: true, compare: last-part, from: code}
  - {path: dataset, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-consentstoreiammember}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:ConsentStoreIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_consent_store_iam_member
    client: cli
    fields: [condition, consentStoreId, dataset, description, expression, member, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: consentStoreId, immutable: true, compare: last-part, from: code}
  - {path: dataset, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-consentstoreiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:ConsentStoreIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_consent_store_iam_policy
    client: cli
    fields: [consentStoreId, dataset, policyData]
  rules:
  - {path: consentStoreId, immutable: true, compare: last-part, from: code}
  - {path: dataset, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-dataset}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:Dataset'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_dataset
    client: cli
    fields: [deletionPolicy, encryptionSpec, kmsKeyName, location, name, project, timeZone]
  rules:
  - {path: encryptionSpec, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-datasetiambinding}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:DatasetIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_dataset_iam_binding
    client: cli
    fields: [condition, datasetId, description, expression, members, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-datasetiammember}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:DatasetIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_dataset_iam_member
    client: cli
    fields: [condition, datasetId, description, expression, member, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-datasetiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:DatasetIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_dataset_iam_policy
    client: cli
    fields: [datasetId, policyData]
  rules:
  - {path: datasetId, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-dicomstore}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:DicomStore'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_dicom_store
    client: cli
    fields: [dataset, deletionPolicy, labels, name, notificationConfig, pubsubTopic, sendForBulkImport, streamConfigs]
  rules:
  - {path: dataset, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-dicomstoreiambinding}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:DicomStoreIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_dicom_store_iam_binding
    client: cli
    fields: [condition, description, dicomStoreId, expression, members, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dicomStoreId, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-dicomstoreiammember}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:DicomStoreIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_dicom_store_iam_member
    client: cli
    fields: [condition, description, dicomStoreId, expression, member, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dicomStoreId, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-dicomstoreiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:DicomStoreIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_dicom_store_iam_policy
    client: cli
    fields: [dicomStoreId, policyData]
  rules:
  - {path: dicomStoreId, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-fhirstore}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:FhirStore'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_fhir_store
    client: cli
    fields: [bigqueryDestination, complexDataTypeReferenceParsing, consentConfig, dataset, datasetUri, defaultSearchHandlingStrict, deletionPolicy, disableFhirpathValidation, disableProfileValidation, disableReferenceTypeValidation, disableReferentialIntegrity, disableRequiredFieldValidation, disableResourceVersioning, enableHistoryImport, enableHistoryModifications, enableUpdateCreate, enabledImplementationGuides, expirationMs, labels, lastUpdatedPartitionConfig, name, notificationConfig, notificationConfigs, pubsubTopic, recursiveStructureDepth, resourceTypes, schemaConfig, schemaType, sendFullResource, sendPreviousResourceOnDelete, streamConfigs, type, validationConfig, version]
  rules:
  - {path: complexDataTypeReferenceParsing, allowed: [COMPLEX_DATA_TYPE_REFERENCE_PARSING_UNSPECIFIED, DISABLED, ENABLED], from: validator}
  - {path: dataset, immutable: true, compare: last-part, from: code}
  - {path: disableReferentialIntegrity, immutable: true, compare: exact, computed: false, from: code}
  - {path: disableResourceVersioning, immutable: true, compare: exact, computed: false, from: code}
  - {path: enableHistoryImport, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: streamConfigs.bigqueryDestination.schemaConfig.lastUpdatedPartitionConfig.type, allowed: [DAY, HOUR, MONTH, PARTITION_TYPE_UNSPECIFIED, YEAR], from: validator}
  - {path: streamConfigs.bigqueryDestination.schemaConfig.schemaType, allowed: [ANALYTICS, ANALYTICS_V2, LOSSLESS], from: validator}
  - {path: version, allowed: [DSTU2, R4, STU3], mayBeEmpty: false, from: validator}
  - {path: version, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-fhirstoreiambinding}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:FhirStoreIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_fhir_store_iam_binding
    client: cli
    fields: [condition, description, expression, fhirStoreId, members, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: fhirStoreId, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-fhirstoreiammember}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:FhirStoreIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_fhir_store_iam_member
    client: cli
    fields: [condition, description, expression, fhirStoreId, member, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: fhirStoreId, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-fhirstoreiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:FhirStoreIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_fhir_store_iam_policy
    client: cli
    fields: [fhirStoreId, policyData]
  rules:
  - {path: fhirStoreId, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-hl7store}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:Hl7Store'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_hl7_v2_store
    client: cli
    fields: [allowNullHeader, dataset, deletionPolicy, filter, labels, name, notificationConfig, notificationConfigs, parserConfig, pubsubTopic, rejectDuplicateMessage, schema, segmentTerminator, version]
  rules:
  - {path: dataset, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parserConfig, atLeastOneOf: [allowNullHeader, schema, segmentTerminator, version], from: validator}
  - {path: parserConfig, atLeastOneOf: [allowNullHeader, schema, segmentTerminator], from: validator}
  - {path: parserConfig.schema, format: json, from: validator}
  - {path: parserConfig.segmentTerminator, format: base64, from: validator}
  - {path: parserConfig.version, allowed: [V1, V2, V3], from: validator}
  - {path: parserConfig.version, immutable: true, compare: exact, default: V1, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-hl7storeiambinding}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:Hl7StoreIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_hl7_v2_store_iam_binding
    client: cli
    fields: [condition, description, expression, hl7V2StoreId, members, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: hl7V2StoreId, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-hl7storeiammember}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:Hl7StoreIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_hl7_v2_store_iam_member
    client: cli
    fields: [condition, description, expression, hl7V2StoreId, member, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: hl7V2StoreId, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-hl7storeiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:Hl7StoreIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_hl7_v2_store_iam_policy
    client: cli
    fields: [hl7V2StoreId, policyData]
  rules:
  - {path: hl7V2StoreId, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-pipelinejob}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:PipelineJob'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_pipeline_job
    client: cli
    fields: [backfillPipelineJob, dataset, deletionPolicy, description, disableLineage, fhirStore, fhirStoreDestination, fhirStreamingSource, importUriPrefix, labels, location, mappingConfig, mappingPipelineJob, matchingUriPrefix, mergeConfig, name, reconciliationDestination, reconciliationPipelineJob, uri, whistleConfigSource]
  rules:
  - {path: backfillPipelineJob, forbids: [mappingPipelineJob], from: validator}
  - {path: dataset, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: mappingPipelineJob, forbids: [reconciliationPipelineJob], from: validator}
  - {path: reconciliationPipelineJob, forbids: [backfillPipelineJob], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-healthcare-workspace}
spec:
  targets:
  - {pulumi: 'gcp:healthcare:Workspace'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_healthcare_workspace
    client: cli
    fields: [dataProjectIds, dataset, deletionPolicy, labels, name, settings]
  rules:
  - {path: dataset, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
