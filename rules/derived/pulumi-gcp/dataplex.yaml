# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-aspecttype}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:AspectType'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_aspect_type
    client: cli
    fields: [aspectTypeId, dataClassification, deletionPolicy, description, displayName, labels, location, metadataTemplate, project]
  rules:
  - {path: aspectTypeId, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataClassification, allowed: [DATA_CLASSIFICATION_UNSPECIFIED, METADATA_AND_DATA], from: validator}
  - {path: dataClassification, immutable: true, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: metadataTemplate, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-aspecttypeiambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:AspectTypeIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_aspect_type_iam_binding
    client: cli
    fields: [aspectTypeId, condition, description, expression, location, members, project, role, title]
  rules:
  - {path: aspectTypeId, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-aspecttypeiammember}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:AspectTypeIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_aspect_type_iam_member
    client: cli
    fields: [aspectTypeId, condition, description, expression, location, member, project, role, title]
  rules:
  - {path: aspectTypeId, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-aspecttypeiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:AspectTypeIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_aspect_type_iam_policy
    client: cli
    fields: [aspectTypeId, location, policyData, project]
  rules:
  - {path: aspectTypeId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-asset}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:Asset'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_asset
    client: cli
    fields: [csvOptions, dataplexZone, deletionPolicy, delimiter, description, disableTypeInference, discoverySpec, displayName, enabled, encoding, excludePatterns, headerRows, includePatterns, jsonOptions, labels, lake, location, name, project, readAccessMode, resourceSpec, schedule, type]
  rules:
  - {path: dataplexZone, immutable: true, compare: exact, from: code}
  - {path: lake, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: resourceSpec.name, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceSpec.type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-assetiambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:AssetIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_asset_iam_binding
    client: cli
    fields: [asset, condition, dataplexZone, description, expression, lake, location, members, project, role, title]
  rules:
  - {path: asset, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dataplexZone, immutable: true, compare: exact, from: code}
  - {path: lake, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-assetiammember}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:AssetIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_asset_iam_member
    client: cli
    fields: [asset, condition, dataplexZone, description, expression, lake, location, member, project, role, title]
  rules:
  - {path: asset, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dataplexZone, immutable: true, compare: exact, from: code}
  - {path: lake, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-assetiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:AssetIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_asset_iam_policy
    client: cli
    fields: [asset, dataplexZone, lake, location, policyData, project]
  rules:
  - {path: asset, immutable: true, compare: last-part, from: code}
  - {path: dataplexZone, immutable: true, compare: exact, from: code}
  - {path: lake, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-datascan}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:Datascan'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dataplex_datascan
    client: cli
    fields: [attributes, bigqueryExport, bigqueryPublishingConfig, catalogPublishingEnabled, column, connection, cron, csvOptions, data, dataDiscoverySpec, dataDocumentationSpec, dataProfileSpec, dataQualitySpec, dataScanId, dataplexServiceAgent, deletionPolicy, delimiter, description, dimension, displayName, email, emails, enableCatalogBasedRules, encoding, entity, excludeFields, excludePatterns, executionIdentity, executionSpec, field, fieldNames, filter, headerRows, ignoreNull, includeFields, includePatterns, jobEndTrigger, jobFailureTrigger, jsonOptions, labels, location, maxValue, minValue, name, nonNullExpectation, notificationReport, onDemand, oneTime, postScanActions, project, quote, rangeExpectation, recipients, regex, regexExpectation, resource, resultsTable, rowConditionExpectation, rowFilter, rules, samplingPercent, schedule, scoreThreshold, scoreThresholdTrigger, serviceAccount, setExpectation, sqlAssertion, sqlExpression, sqlStatement, statistic, statisticRangeExpectation, storageConfig, strictMaxEnabled, strictMinEnabled, suspended, tableConditionExpectation, tableType, templateReference, threshold, trigger, ttlAfterScanCompletion, typeInferenceDisabled, uniquenessExpectation, userCredential, value, values]
  rules:
  - {exactlyOneOf: [dataDiscoverySpec, dataDocumentationSpec, dataProfileSpec, dataQualitySpec], from: validator}
  - {path: data, exactlyOneOf: [entity, resource], from: validator}
  - {path: data, immutable: true, compare: exact, from: code}
  - {path: dataDiscoverySpec.bigqueryPublishingConfig.tableType, allowed: [BIGLAKE, EXTERNAL, TABLE_TYPE_UNSPECIFIED], from: validator}
  - {path: dataQualitySpec.rules.statisticRangeExpectation.statistic, allowed: [MAX, MEAN, MIN, STATISTIC_UNDEFINED], from: validator}
  - {path: dataScanId, immutable: true, compare: exact, from: code}
  - {path: executionIdentity, exactlyOneOf: [dataplexServiceAgent, serviceAccount, userCredential], from: validator}
  - {path: executionSpec.field, immutable: true, compare: exact, computed: false, from: code}
  - {path: executionSpec.trigger, exactlyOneOf: [onDemand, oneTime, schedule], from: validator}
  - {path: executionSpec.trigger.oneTime.ttlAfterScanCompletion, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-datascaniambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:DatascanIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_datascan_iam_binding
    client: cli
    fields: [condition, dataScanId, description, expression, location, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dataScanId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-datascaniammember}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:DatascanIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_datascan_iam_member
    client: cli
    fields: [condition, dataScanId, description, expression, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dataScanId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-datascaniampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:DatascanIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_datascan_iam_policy
    client: cli
    fields: [dataScanId, location, policyData, project]
  rules:
  - {path: dataScanId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-entry}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:Entry'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_entry
    client: cli
    fields: [ancestors, aspect, aspectKey, aspects, createTime, data, deletionPolicy, description, displayName, entryGroupId, entryId, entrySource, entryType, fullyQualifiedName, labels, location, name, parentEntry, platform, project, resource, system, type, updateTime]
  rules:
  - {path: aspects.aspect.data, format: json, from: validator}
  - {path: entryGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: entryId, immutable: true, compare: exact, computed: false, from: code}
  - {path: entrySource.createTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: entrySource.updateTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: entryType, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: parentEntry, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-entrygroup}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:EntryGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_entry_group
    client: cli
    fields: [deletionPolicy, description, displayName, entryGroupId, labels, location, project]
  rules:
  - {path: entryGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-entrygroupiambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:EntryGroupIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_entry_group_iam_binding
    client: cli
    fields: [condition, description, entryGroupId, expression, location, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: entryGroupId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-entrygroupiammember}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:EntryGroupIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_entry_group_iam_member
    client: cli
    fields: [condition, description, entryGroupId, expression, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: entryGroupId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-entrygroupiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:EntryGroupIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_entry_group_iam_policy
    client: cli
    fields: [entryGroupId, location, policyData, project]
  rules:
  - {path: entryGroupId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-entrylink}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:EntryLink'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_entry_link
    client: cli
    fields: [aspect, aspectKey, aspects, data, deletionPolicy, entryGroupId, entryLinkId, entryLinkType, entryReferences, location, name, path, project, type]
  rules:
  - {path: aspects.aspect.data, format: json, from: validator}
  - {path: entryGroupId, immutable: true, compare: exact, from: code}
  - {path: entryLinkId, immutable: true, compare: exact, from: code}
  - {path: entryLinkType, immutable: true, compare: exact, from: code}
  - {path: entryReferences, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: entryReferences, required: true, from: schema}
  - {path: entryReferences.type, allowed: [SOURCE, TARGET], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-entrytype}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:EntryType'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_entry_type
    client: cli
    fields: [deletionPolicy, description, displayName, entryTypeId, labels, location, platform, project, requiredAspects, system, type, typeAliases]
  rules:
  - {path: entryTypeId, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-entrytypeiambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:EntryTypeIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_entry_type_iam_binding
    client: cli
    fields: [condition, description, entryTypeId, expression, location, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: entryTypeId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-entrytypeiammember}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:EntryTypeIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_entry_type_iam_member
    client: cli
    fields: [condition, description, entryTypeId, expression, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: entryTypeId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-entrytypeiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:EntryTypeIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_entry_type_iam_policy
    client: cli
    fields: [entryTypeId, location, policyData, project]
  rules:
  - {path: entryTypeId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-glossary}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:Glossary'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_glossary
    client: cli
    fields: [deletionPolicy, description, displayName, glossaryId, labels, location, project]
  rules:
  - {path: glossaryId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-glossarycategory}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:GlossaryCategory'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_glossary_category
    client: cli
    fields: [categoryId, deletionPolicy, description, displayName, glossaryId, labels, location, parent, project]
  rules:
  - {path: categoryId, immutable: true, compare: exact, computed: false, from: code}
  - {path: glossaryId, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-glossaryiambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:GlossaryIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_glossary_iam_binding
    client: cli
    fields: [condition, description, expression, glossaryId, location, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: glossaryId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-glossaryiammember}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:GlossaryIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_glossary_iam_member
    client: cli
    fields: [condition, description, expression, glossaryId, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: glossaryId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-glossaryiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:GlossaryIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_glossary_iam_policy
    client: cli
    fields: [glossaryId, location, policyData, project]
  rules:
  - {path: glossaryId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-glossaryterm}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:GlossaryTerm'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_glossary_term
    client: cli
    fields: [deletionPolicy, description, displayName, glossaryId, labels, location, parent, project, termId]
  rules:
  - {path: glossaryId, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: termId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-lake}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:Lake'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_lake
    client: cli
    fields: [deletionPolicy, description, displayName, labels, location, metastore, name, project, service]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-lakeiambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:LakeIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_lake_iam_binding
    client: cli
    fields: [condition, description, expression, lake, location, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: lake, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-lakeiammember}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:LakeIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_lake_iam_member
    client: cli
    fields: [condition, description, expression, lake, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: lake, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-lakeiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:LakeIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_lake_iam_policy
    client: cli
    fields: [lake, location, policyData, project]
  rules:
  - {path: lake, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-task}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:Task'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dataplex_task
    client: cli
    fields: [archiveUris, args, batch, containerImage, deletionPolicy, description, disabled, displayName, executionSpec, executorsCount, fileUris, image, infrastructureSpec, javaJars, kmsKey, labels, lake, location, mainClass, mainJarFileUri, maxExecutorsCount, maxJobExecutionLifetime, maxRetries, network, networkTags, notebook, project, properties, pythonPackages, pythonScriptFile, schedule, serviceAccount, spark, sqlScript, sqlScriptFile, startTime, subNetwork, taskId, triggerSpec, type, vpcNetwork]
  rules:
  - {exactlyOneOf: [notebook, spark], from: validator}
  - {path: executionSpec.maxJobExecutionLifetime, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: lake, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: taskId, immutable: true, compare: exact, computed: false, from: code}
  - {path: triggerSpec.type, allowed: [ON_DEMAND, RECURRING], from: validator}
  - {path: triggerSpec.type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-taskiambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:TaskIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_task_iam_binding
    client: cli
    fields: [condition, description, expression, lake, location, members, project, role, taskId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: lake, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: taskId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-taskiammember}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:TaskIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_task_iam_member
    client: cli
    fields: [condition, description, expression, lake, location, member, project, role, taskId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: lake, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: taskId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-taskiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:TaskIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_task_iam_policy
    client: cli
    fields: [lake, location, policyData, project, taskId]
  rules:
  - {path: lake, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: taskId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-zone}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:Zone'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_zone
    client: cli
    fields: [csvOptions, deletionPolicy, delimiter, description, disableTypeInference, discoverySpec, displayName, enabled, encoding, excludePatterns, headerRows, includePatterns, jsonOptions, labels, lake, location, locationType, name, project, resourceSpec, schedule, type]
  rules:
  - {path: lake, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: resourceSpec, immutable: true, compare: exact, from: code}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-zoneiambinding}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:ZoneIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_zone_iam_binding
    client: cli
    fields: [condition, dataplexZone, description, expression, lake, location, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dataplexZone, immutable: true, compare: last-part, from: code}
  - {path: lake, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-zoneiammember}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:ZoneIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_zone_iam_member
    client: cli
    fields: [condition, dataplexZone, description, expression, lake, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dataplexZone, immutable: true, compare: last-part, from: code}
  - {path: lake, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataplex-zoneiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dataplex:ZoneIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataplex_zone_iam_policy
    client: cli
    fields: [dataplexZone, lake, location, policyData, project]
  rules:
  - {path: dataplexZone, immutable: true, compare: last-part, from: code}
  - {path: lake, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
