# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataloss-preventiondeidentifytemplate}
spec:
  targets:
  - {pulumi: 'gcp:dataloss:PreventionDeidentifyTemplate'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_loss_prevention_deidentify_template
    client: cli
    fields: [deidentifyConfig, deletionPolicy, description, displayName, parent, templateId]
  rules:
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: templateId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataloss-preventiondiscoveryconfig}
spec:
  targets:
  - {pulumi: 'gcp:dataloss:PreventionDiscoveryConfig'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_data_loss_prevention_discovery_config
    client: cli
    fields: [accountId, accountIdRegex, actions, allAssetInventoryAssets, amazonS3Bucket, amazonS3BucketConditions, amazonS3BucketRegex, awsAccount, awsAccountRegex, awsLocation, bigQueryTarget, bucketName, bucketNameRegex, bucketTypes, cadence, cloudSqlTarget, cloudStorageConditions, cloudStorageRegex, cloudStorageResourceReference, cloudStorageTarget, collection, conditions, createdAfter, dataSource, dataSourceType, database, databaseEngines, databaseRegex, databaseResource, databaseResourceNameRegex, databaseResourceReference, datasetId, datasetIdRegex, deletionPolicy, detailOfMessage, disabled, displayName, event, exportData, expressions, filter, folderId, frequency, generationCadence, includeRegexes, includeTags, includedBucketAttributes, includedObjectAttributes, inspectTemplateModifiedCadence, inspectTemplates, instance, instanceRegex, location, logicalOperator, lowerDataRiskToLow, minAge, minRowCount, minimumRiskScore, minimumSensitivityScore, namespacedTagKey, namespacedTagValue, namespacedValue, objectStorageClasses, orConditions, orgConfig, organizationId, otherCloudStartingLocation, otherCloudTarget, otherTables, others, parent, patterns, profileGenerationsToTags, profileTable, projectId, projectIdRegex, pubSubNotification, publishToChronicle, publishToDataplexCatalog, publishToScc, pubsubCondition, refreshFrequency, sampleFindingsTable, schemaModifiedCadence, score, secretsTarget, sensitivityScore, singleResource, status, tableId, tableIdRegex, tableModifiedCadence, tableReference, tables, tag, tagConditions, tagFilters, tagResources, targets, topic, typeCollection, types]
  rules:
  - {path: actions.pubSubNotification.detailOfMessage, allowed: [RESOURCE_NAME, TABLE_PROFILE], from: validator}
  - {path: actions.pubSubNotification.event, allowed: [CHANGED_PROFILE, ERROR_CHANGED, NEW_PROFILE, SCORE_INCREASED], from: validator}
  - {path: actions.pubSubNotification.pubsubCondition.expressions.conditions.minimumRiskScore, allowed: [HIGH, MEDIUM_OR_HIGH], from: validator}
  - {path: actions.pubSubNotification.pubsubCondition.expressions.conditions.minimumSensitivityScore, allowed: [HIGH, MEDIUM_OR_HIGH], from: validator}
  - {path: actions.pubSubNotification.pubsubCondition.expressions.logicalOperator, allowed: [AND, OR], from: validator}
  - {path: actions.tagResources.profileGenerationsToTags, allowed: [PROFILE_GENERATION_NEW, PROFILE_GENERATION_UPDATE], from: validator}
  - {path: actions.tagResources.tagConditions.sensitivityScore.score, allowed: [SENSITIVITY_HIGH, SENSITIVITY_LOW, SENSITIVITY_MODERATE, SENSITIVITY_UNKNOWN], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: status, allowed: [PAUSED, RUNNING], from: validator}
  - {path: targets.bigQueryTarget.cadence.inspectTemplateModifiedCadence.frequency, allowed: [UPDATE_FREQUENCY_DAILY, UPDATE_FREQUENCY_MONTHLY, UPDATE_FREQUENCY_NEVER], from: validator}
  - {path: targets.bigQueryTarget.cadence.schemaModifiedCadence.frequency, allowed: [UPDATE_FREQUENCY_DAILY, UPDATE_FREQUENCY_MONTHLY, UPDATE_FREQUENCY_NEVER], from: validator}
  - {path: targets.bigQueryTarget.cadence.schemaModifiedCadence.types, allowed: [SCHEMA_NEW_COLUMNS, SCHEMA_REMOVED_COLUMNS], from: validator}
  - {path: targets.bigQueryTarget.cadence.tableModifiedCadence.frequency, allowed: [UPDATE_FREQUENCY_DAILY, UPDATE_FREQUENCY_MONTHLY, UPDATE_FREQUENCY_NEVER], from: validator}
  - {path: targets.bigQueryTarget.cadence.tableModifiedCadence.types, allowed: [TABLE_MODIFIED_TIMESTAMP], from: validator}
  - {path: targets.bigQueryTarget.conditions.orConditions.minAge, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: targets.bigQueryTarget.conditions.typeCollection, allowed: [BIG_QUERY_COLLECTION_ALL_TYPES, BIG_QUERY_COLLECTION_ONLY_SUPPORTED_TYPES], from: validator}
  - {path: targets.bigQueryTarget.conditions.types.types, allowed: [BIG_QUERY_TABLE_TYPE_EXTERNAL_BIG_LAKE, BIG_QUERY_TABLE_TYPE_TABLE], from: validator}
  - {path: targets.cloudSqlTarget.conditions.databaseEngines, allowed: [ALL_SUPPORTED_DATABASE_ENGINES, MYSQL, POSTGRES], from: validator}
  - {path: targets.cloudSqlTarget.conditions.types, allowed: [DATABASE_RESOURCE_TYPE_ALL_SUPPORTED_TYPES, DATABASE_RESOURCE_TYPE_TABLE], from: validator}
  - {path: targets.cloudSqlTarget.generationCadence.inspectTemplateModifiedCadence.frequency, allowed: [UPDATE_FREQUENCY_DAILY, UPDATE_FREQUENCY_MONTHLY, UPDATE_FREQUENCY_NEVER], from: validator}
  - {path: targets.cloudSqlTarget.generationCadence.refreshFrequency, allowed: [UPDATE_FREQUENCY_DAILY, UPDATE_FREQUENCY_MONTHLY, UPDATE_FREQUENCY_NEVER], from: validator}
  - {path: targets.cloudSqlTarget.generationCadence.schemaModifiedCadence.frequency, allowed: [UPDATE_FREQUENCY_DAILY, UPDATE_FREQUENCY_MONTHLY, UPDATE_FREQUENCY_NEVER], from: validator}
  - {path: targets.cloudSqlTarget.generationCadence.schemaModifiedCadence.types, allowed: [NEW_COLUMNS, REMOVED_COLUMNS], from: validator}
  - {path: targets.cloudStorageTarget.conditions.cloudStorageConditions.includedBucketAttributes, allowed: [ALL_SUPPORTED_BUCKETS, AUTOCLASS_DISABLED, AUTOCLASS_ENABLED], from: validator}
  - {path: targets.cloudStorageTarget.conditions.cloudStorageConditions.includedObjectAttributes, allowed: [ALL_SUPPORTED_OBJECTS, ARCHIVE, COLDLINE, DURABLE_REDUCED_AVAILABILITY, MULTI_REGIONAL, NEARLINE, REGIONAL, STANDARD], from: validator}
  - {path: targets.cloudStorageTarget.conditions.minAge, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: targets.cloudStorageTarget.generationCadence.inspectTemplateModifiedCadence.frequency, allowed: [UPDATE_FREQUENCY_DAILY, UPDATE_FREQUENCY_MONTHLY, UPDATE_FREQUENCY_NEVER], from: validator}
  - {path: targets.cloudStorageTarget.generationCadence.refreshFrequency, allowed: [UPDATE_FREQUENCY_DAILY, UPDATE_FREQUENCY_MONTHLY, UPDATE_FREQUENCY_NEVER], from: validator}
  - {path: targets.otherCloudTarget.conditions.amazonS3BucketConditions.bucketTypes, allowed: [TYPE_ALL_SUPPORTED, TYPE_GENERAL_PURPOSE], from: validator}
  - {path: targets.otherCloudTarget.conditions.amazonS3BucketConditions.objectStorageClasses, allowed: [ALL_SUPPORTED_CLASSES, GLACIER_INSTANT_RETRIEVAL, INTELLIGENT_TIERING, STANDARD, STANDARD_INFREQUENT_ACCESS], from: validator}
  - {path: targets.otherCloudTarget.conditions.minAge, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: targets.otherCloudTarget.generationCadence.inspectTemplateModifiedCadence.frequency, allowed: [UPDATE_FREQUENCY_DAILY, UPDATE_FREQUENCY_MONTHLY, UPDATE_FREQUENCY_NEVER], from: validator}
  - {path: targets.otherCloudTarget.generationCadence.refreshFrequency, allowed: [UPDATE_FREQUENCY_DAILY, UPDATE_FREQUENCY_MONTHLY, UPDATE_FREQUENCY_NEVER], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataloss-preventioninspecttemplate}
spec:
  targets:
  - {pulumi: 'gcp:dataloss:PreventionInspectTemplate'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_loss_prevention_inspect_template
    client: cli
    fields: [cloudStoragePath, contentOptions, customInfoTypes, deletionPolicy, description, dictionary, displayName, excludeByHotword, excludeInfoTypes, exclusionRule, exclusionType, fixedLikelihood, groupIndexes, hotwordRegex, hotwordRule, includeQuote, infoType, infoTypes, inspectConfig, likelihood, likelihoodAdjustment, limits, matchingType, maxFindings, maxFindingsPerInfoTypes, maxFindingsPerItem, maxFindingsPerRequest, minLikelihood, name, parent, path, pattern, proximity, regex, relativeLikelihood, ruleSets, rules, score, sensitivityScore, storedType, surrogateType, templateId, version, windowAfter, windowBefore, wordList, words]
  rules:
  - {path: inspectConfig.contentOptions, allowed: [CONTENT_IMAGE, CONTENT_TEXT], from: validator}
  - {path: inspectConfig.customInfoTypes.exclusionType, allowed: [EXCLUSION_TYPE_EXCLUDE], from: validator}
  - {path: inspectConfig.customInfoTypes.infoType.sensitivityScore.score, allowed: [SENSITIVITY_HIGH, SENSITIVITY_LOW, SENSITIVITY_MODERATE], from: validator}
  - {path: inspectConfig.customInfoTypes.likelihood, allowed: [LIKELY, POSSIBLE, UNLIKELY, VERY_LIKELY, VERY_UNLIKELY], from: validator}
  - {path: inspectConfig.customInfoTypes.sensitivityScore.score, allowed: [SENSITIVITY_HIGH, SENSITIVITY_LOW, SENSITIVITY_MODERATE], from: validator}
  - {path: inspectConfig.infoTypes.sensitivityScore.score, allowed: [SENSITIVITY_HIGH, SENSITIVITY_LOW, SENSITIVITY_MODERATE], from: validator}
  - {path: inspectConfig.limits.maxFindingsPerInfoTypes.infoType.sensitivityScore.score, allowed: [SENSITIVITY_HIGH, SENSITIVITY_LOW, SENSITIVITY_MODERATE], from: validator}
  - {path: inspectConfig.minLikelihood, allowed: [LIKELY, POSSIBLE, UNLIKELY, VERY_LIKELY, VERY_UNLIKELY], from: validator}
  - {path: inspectConfig.ruleSets.infoTypes, required: true, from: schema}
  - {path: inspectConfig.ruleSets.infoTypes.sensitivityScore.score, allowed: [SENSITIVITY_HIGH, SENSITIVITY_LOW, SENSITIVITY_MODERATE], from: validator}
  - {path: inspectConfig.ruleSets.rules, required: true, from: schema}
  - {path: inspectConfig.ruleSets.rules.exclusionRule.excludeInfoTypes.infoTypes, required: true, from: schema}
  - {path: inspectConfig.ruleSets.rules.exclusionRule.excludeInfoTypes.infoTypes.sensitivityScore.score, allowed: [SENSITIVITY_HIGH, SENSITIVITY_LOW, SENSITIVITY_MODERATE], from: validator}
  - {path: inspectConfig.ruleSets.rules.exclusionRule.matchingType, allowed: [MATCHING_TYPE_FULL_MATCH, MATCHING_TYPE_INVERSE_MATCH, MATCHING_TYPE_PARTIAL_MATCH], from: validator}
  - {path: inspectConfig.ruleSets.rules.hotwordRule.likelihoodAdjustment.fixedLikelihood, allowed: [LIKELY, POSSIBLE, UNLIKELY, VERY_LIKELY, VERY_UNLIKELY], from: validator}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: templateId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataloss-preventionjobtrigger}
spec:
  targets:
  - {pulumi: 'gcp:dataloss:PreventionJobTrigger'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_data_loss_prevention_job_trigger
    client: cli
    fields: [actions, bigQueryOptions, bucketName, bytesLimitPerFile, bytesLimitPerFilePercent, cloudStorageOptions, cloudStorageOutput, cloudStoragePath, customInfoTypes, datasetId, datastoreOptions, deidentify, deidentifyTemplate, deletionPolicy, description, dictionary, displayName, enableAutoPopulationOfTimespanConfig, endTime, excludeByHotword, excludeInfoTypes, excludeRegexes, excludedFields, exclusionRule, exclusionType, fileSet, fileTypes, fileTypesToTransforms, filesLimitPercent, fixedLikelihood, groupIndexes, hotwordRegex, hotwordRule, hybridOptions, identifyingFields, imageRedactTemplate, includeQuote, includeRegexes, includedFields, infoType, infoTypes, inspectConfig, inspectJob, inspectTemplateName, jobNotificationEmails, kind, labels, likelihood, likelihoodAdjustment, limits, manual, matchingType, maxFindings, maxFindingsPerInfoTypes, maxFindingsPerItem, maxFindingsPerRequest, minLikelihood, name, namespaceId, outputConfig, outputSchema, parent, partitionId, path, pattern, projectId, proximity, pubSub, publishFindingsToCloudDataCatalog, publishFindingsToDataplexCatalog, publishSummaryToCscc, publishToStackdriver, recurrencePeriodDuration, regex, regexFileSet, relativeLikelihood, requiredFindingLabelKeys, rowsLimit, rowsLimitPercent, ruleSets, rules, sampleMethod, saveFindings, schedule, score, sensitivityScore, startTime, status, storageConfig, storagePath, storedType, structuredDeidentifyTemplate, surrogateType, table, tableId, tableOptions, tableReference, timespanConfig, timestampField, topic, transformationConfig, transformationDetailsStorageConfig, triggerId, triggers, url, version, windowAfter, windowBefore, wordList, words]
  rules:
  - {path: inspectJob.actions.deidentify.fileTypesToTransforms, allowed: [CSV, IMAGE, TEXT_FILE, TSV], from: validator}
  - {path: inspectJob.actions.saveFindings.outputConfig.outputSchema, allowed: [ALL_COLUMNS, BASIC_COLUMNS, BIG_QUERY_COLUMNS, DATASTORE_COLUMNS, GCS_COLUMNS], from: validator}
  - {path: inspectJob.inspectConfig.customInfoTypes.exclusionType, allowed: [EXCLUSION_TYPE_EXCLUDE], from: validator}
  - {path: inspectJob.inspectConfig.customInfoTypes.infoType.sensitivityScore.score, allowed: [SENSITIVITY_HIGH, SENSITIVITY_LOW, SENSITIVITY_MODERATE], from: validator}
  - {path: inspectJob.inspectConfig.customInfoTypes.likelihood, allowed: [LIKELY, POSSIBLE, UNLIKELY, VERY_LIKELY, VERY_UNLIKELY], from: validator}
  - {path: inspectJob.inspectConfig.customInfoTypes.sensitivityScore.score, allowed: [SENSITIVITY_HIGH, SENSITIVITY_LOW, SENSITIVITY_MODERATE], from: validator}
  - {path: inspectJob.inspectConfig.infoTypes.sensitivityScore.score, allowed: [SENSITIVITY_HIGH, SENSITIVITY_LOW, SENSITIVITY_MODERATE], from: validator}
  - {path: inspectJob.inspectConfig.limits, atLeastOneOf: [maxFindingsPerItem, maxFindingsPerRequest, maxFindingsPerInfoTypes], from: validator}
  - {path: inspectJob.inspectConfig.limits.maxFindingsPerInfoTypes.infoType.sensitivityScore.score, allowed: [SENSITIVITY_HIGH, SENSITIVITY_LOW, SENSITIVITY_MODERATE], from: validator}
  - {path: inspectJob.inspectConfig.minLikelihood, allowed: [LIKELY, POSSIBLE, UNLIKELY, VERY_LIKELY, VERY_UNLIKELY], from: validator}
  - {path: inspectJob.inspectConfig.ruleSets.infoTypes.sensitivityScore.score, allowed: [SENSITIVITY_HIGH, SENSITIVITY_LOW, SENSITIVITY_MODERATE], from: validator}
  - {path: inspectJob.inspectConfig.ruleSets.rules, required: true, from: schema}
  - {path: inspectJob.inspectConfig.ruleSets.rules.exclusionRule.excludeInfoTypes.infoTypes, required: true, from: schema}
  - {path: inspectJob.inspectConfig.ruleSets.rules.exclusionRule.excludeInfoTypes.infoTypes.sensitivityScore.score, allowed: [SENSITIVITY_HIGH, SENSITIVITY_LOW, SENSITIVITY_MODERATE], from: validator}
  - {path: inspectJob.inspectConfig.ruleSets.rules.exclusionRule.matchingType, allowed: [MATCHING_TYPE_FULL_MATCH, MATCHING_TYPE_INVERSE_MATCH, MATCHING_TYPE_PARTIAL_MATCH], from: validator}
  - {path: inspectJob.inspectConfig.ruleSets.rules.hotwordRule.likelihoodAdjustment.fixedLikelihood, allowed: [LIKELY, POSSIBLE, UNLIKELY, VERY_LIKELY, VERY_UNLIKELY], from: validator}
  - {path: inspectJob.storageConfig.bigQueryOptions.sampleMethod, allowed: [RANDOM_START, TOP], from: validator}
  - {path: inspectJob.storageConfig.cloudStorageOptions.fileSet, exactlyOneOf: [url, regexFileSet], from: validator}
  - {path: inspectJob.storageConfig.cloudStorageOptions.fileTypes, allowed: [AVRO, BINARY_FILE, CSV, EXCEL, IMAGE, PDF, POWERPOINT, TEXT_FILE, TSV, WORD], from: validator}
  - {path: inspectJob.storageConfig.cloudStorageOptions.sampleMethod, allowed: [RANDOM_START, TOP], from: validator}
  - {path: inspectJob.storageConfig.timespanConfig, atLeastOneOf: [enableAutoPopulationOfTimespanConfig, endTime, startTime], from: validator}
  - {path: inspectJob.storageConfig.timespanConfig.enableAutoPopulationOfTimespanConfig, forbids: [startTime], from: validator}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: status, allowed: [CANCELLED, HEALTHY, PAUSED], from: validator}
  - {path: triggerId, immutable: true, compare: exact, computed: true, from: code}
  - {path: triggers, required: true, from: schema}
  - {path: triggers.schedule.recurrencePeriodDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataloss-preventionstoredinfotype}
spec:
  targets:
  - {pulumi: 'gcp:dataloss:PreventionStoredInfoType'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_loss_prevention_stored_info_type
    client: cli
    fields: [bigQueryField, cloudStorageFileSet, cloudStoragePath, datasetId, deletionPolicy, description, dictionary, displayName, field, groupIndexes, largeCustomDictionary, name, outputPath, parent, path, pattern, projectId, regex, storedInfoTypeId, table, tableId, url, wordList, words]
  rules:
  - {exactlyOneOf: [dictionary, largeCustomDictionary, regex], from: validator}
  - {path: dictionary, exactlyOneOf: [cloudStoragePath, wordList], from: validator}
  - {path: largeCustomDictionary, exactlyOneOf: [bigQueryField, cloudStorageFileSet], from: validator}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: storedInfoTypeId, immutable: true, compare: exact, computed: true, from: code}
