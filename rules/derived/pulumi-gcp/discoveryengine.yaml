# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-aclconfig}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:AclConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_acl_config
    client: cli
    fields: [externalIdpConfig, idpConfig, idpType, location, project, workforcePoolName]
  rules:
  - {path: idpConfig.idpType, allowed: [GSUITE, THIRD_PARTY], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-assistant}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:Assistant'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_assistant
    client: cli
    fields: [additionalSystemInstruction, assistantId, bannedPhrases, collectionId, customerPolicy, defaultLanguage, deletionPolicy, description, displayName, engineId, failureMode, generationConfig, ignoreDiacritics, location, matchType, modelArmorConfig, phrase, project, responseTemplate, systemInstruction, userPromptTemplate, webGroundingType]
  rules:
  - {path: assistantId, immutable: true, compare: exact, from: code}
  - {path: collectionId, immutable: true, compare: exact, from: code}
  - {path: engineId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-chatengine}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:ChatEngine'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_chat_engine
    client: cli
    fields: [agentCreationConfig, allowCrossRegion, business, chatEngineConfig, collectionId, commonConfig, companyName, dataStoreIds, defaultLanguageCode, deletionPolicy, dialogflowAgentToLink, displayName, engineId, industryVertical, location, project, timeZone]
  rules:
  - {path: chatEngineConfig, exactlyOneOf: [dialogflowAgentToLink, agentCreationConfig], from: validator}
  - {path: chatEngineConfig.allowCrossRegion, immutable: true, compare: exact, computed: false, from: code}
  - {path: chatEngineConfig.dialogflowAgentToLink, immutable: true, compare: exact, computed: false, from: code}
  - {path: chatEngineConfig.dialogflowAgentToLink, pattern: '^projects\/[a-zA-Z0-9-]+(?:\/locations\/[a-zA-Z0-9-]+)?\/agents\/[a-zA-Z0-9-]+$', mayBeEmpty: false, from: validator}
  - {path: collectionId, immutable: true, compare: exact, from: code}
  - {path: commonConfig, immutable: true, compare: exact, from: code}
  - {path: dataStoreIds, required: true, from: schema}
  - {path: engineId, immutable: true, compare: exact, from: code}
  - {path: industryVertical, allowed: [GENERIC], from: validator}
  - {path: industryVertical, immutable: true, compare: exact, default: GENERIC, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-cmekconfig}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:CmekConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_cmek_config
    client: cli
    fields: [cmekConfigId, deletionPolicy, kmsKey, location, project, setDefault, singleRegionKeys]
  rules:
  - {path: cmekConfigId, immutable: true, compare: exact, from: code}
  - {path: kmsKey, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: setDefault, immutable: true, compare: exact, default: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-control}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:Control'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_control
    client: cli
    fields: [activeTimeRanges, attributeType, attributeValue, boostAction, boostAmount, collectionId, conditions, controlId, controlPoint, dataStore, deletionPolicy, description, displayName, document, enabled, endTime, engineId, fieldName, filter, filterAction, fixedBoost, fullMatch, imageUri, interpolationBoostSpec, interpolationType, location, project, promoteAction, queryRegex, queryTerms, redirectAction, redirectUri, searchLinkPromotion, solutionType, startTime, synonyms, synonymsAction, title, uri, useCases, value]
  rules:
  - {exactlyOneOf: [boostAction, filterAction, promoteAction, redirectAction, synonymsAction], from: validator}
  - {path: boostAction, exactlyOneOf: [fixedBoost, interpolationBoostSpec], from: validator}
  - {path: boostAction.interpolationBoostSpec.attributeType, allowed: [FRESHNESS, NUMERICAL], from: validator}
  - {path: boostAction.interpolationBoostSpec.interpolationType, allowed: [LINEAR], from: validator}
  - {path: collectionId, immutable: true, compare: exact, default: default_collection, from: code}
  - {path: controlId, immutable: true, compare: exact, from: code}
  - {path: engineId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: solutionType, allowed: [SOLUTION_TYPE_CHAT, SOLUTION_TYPE_GENERATIVE_CHAT, SOLUTION_TYPE_RECOMMENDATION, SOLUTION_TYPE_SEARCH], from: validator}
  - {path: solutionType, immutable: true, compare: exact, from: code}
  - {path: useCases, allowed: [SEARCH_USE_CASE_BROWSE, SEARCH_USE_CASE_SEARCH], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-dataconnector}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:DataConnector'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_data_connector
    client: cli
    fields: [actionConfig, actionParams, autoRunDisabled, bapConfig, collectionDisplayName, collectionId, connectorModes, createBapConnection, dataSource, dataSourceVersion, deletionPolicy, destinationConfigs, destinations, enabledActions, entities, entityName, host, incrementalRefreshInterval, incrementalSyncDisabled, jsonParams, key, keyPropertyMappings, kmsKeyName, location, params, port, project, refreshInterval, staticIpEnabled, supportedConnectorModes, syncMode]
  rules:
  - {exactlyOneOf: [jsonParams, params], from: validator}
  - {path: collectionDisplayName, immutable: true, compare: exact, from: code}
  - {path: collectionId, immutable: true, compare: exact, from: code}
  - {path: dataSource, immutable: true, compare: exact, from: code}
  - {path: destinationConfigs.params, format: json, from: validator}
  - {path: entities.params, format: json, from: validator}
  - {path: kmsKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: staticIpEnabled, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-datastore}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:DataStore'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_data_store
    client: cli
    fields: [advancedSiteSearchConfig, chunkSize, chunkingConfig, contentConfig, createAdvancedSiteSearch, dataStoreId, defaultParsingConfig, deletionPolicy, digitalParsingConfig, disableAutomaticRefresh, disableInitialIndex, displayName, documentProcessingConfig, enableImageAnnotation, enableTableAnnotation, excludeHtmlClasses, excludeHtmlElements, excludeHtmlIds, fileType, includeAncestorHeadings, industryVertical, kmsKeyName, layoutBasedChunkingConfig, layoutParsingConfig, location, ocrParsingConfig, parsingConfigOverrides, project, skipDefaultSchemaCreation, solutionTypes, structuredContentTypes, useNativeText]
  rules:
  - {path: contentConfig, allowed: [CONTENT_REQUIRED, NO_CONTENT, PUBLIC_WEBSITE], from: validator}
  - {path: contentConfig, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataStoreId, immutable: true, compare: exact, from: code}
  - {path: industryVertical, allowed: [GENERIC, HEALTHCARE_FHIR, MEDIA], from: validator}
  - {path: industryVertical, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: solutionTypes, allowed: [SOLUTION_TYPE_CHAT, SOLUTION_TYPE_GENERATIVE_CHAT, SOLUTION_TYPE_RECOMMENDATION, SOLUTION_TYPE_SEARCH], from: validator}
  - {path: solutionTypes, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-licenseconfig}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:LicenseConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_license_config
    client: cli
    fields: [autoRenew, day, endDate, freeTrial, licenseConfigId, licenseCount, location, month, project, startDate, subscriptionTerm, subscriptionTier, year]
  rules:
  - {path: licenseConfigId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: subscriptionTerm, allowed: [SUBSCRIPTION_TERM_CUSTOM, SUBSCRIPTION_TERM_FOURTEEN_DAYS, SUBSCRIPTION_TERM_ONE_MONTH, SUBSCRIPTION_TERM_ONE_YEAR, SUBSCRIPTION_TERM_THREE_MONTHS, SUBSCRIPTION_TERM_THREE_YEARS, SUBSCRIPTION_TERM_UNSPECIFIED], from: validator}
  - {path: subscriptionTier, allowed: [SUBSCRIPTION_TIER_AGENTSPACE_BUSINESS, SUBSCRIPTION_TIER_AGENTSPACE_STARTER, SUBSCRIPTION_TIER_EDU, SUBSCRIPTION_TIER_EDU_PRO, SUBSCRIPTION_TIER_ENTERPRISE, SUBSCRIPTION_TIER_FRONTLINE_WORKER, SUBSCRIPTION_TIER_NOTEBOOK_LM, SUBSCRIPTION_TIER_SEARCH, SUBSCRIPTION_TIER_SEARCH_AND_ASSISTANT, SUBSCRIPTION_TIER_UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-recommendationengine}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:RecommendationEngine'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_recommendation_engine
    client: cli
    fields: [commonConfig, companyName, contextEventType, dataStoreIds, deletionPolicy, displayName, engineFeaturesConfig, engineId, industryVertical, location, mediaRecommendationEngineConfig, mostPopularConfig, optimizationObjective, optimizationObjectiveConfig, project, recommendedForYouConfig, targetField, targetFieldValueFloat, timeWindowDays, trainingState, type]
  rules:
  - {path: engineId, immutable: true, compare: exact, from: code}
  - {path: industryVertical, allowed: [GENERIC, MEDIA], from: validator}
  - {path: industryVertical, immutable: true, compare: exact, default: GENERIC, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: mediaRecommendationEngineConfig.trainingState, allowed: [PAUSED, TRAINING], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-schema}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:Schema'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_schema
    client: cli
    fields: [dataStoreId, deletionPolicy, jsonSchema, location, project, schemaId]
  rules:
  - {path: dataStoreId, immutable: true, compare: exact, from: code}
  - {path: jsonSchema, format: json, from: validator}
  - {path: jsonSchema, immutable: true, severity: warning, from: code}
  - {path: jsonSchema, required: true, mayBeEmpty: true, from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: schemaId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-searchengine}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:SearchEngine'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_search_engine
    client: cli
    fields: [appType, cloudKnowledgeGraphTypes, collectionId, commonConfig, companyName, dataStoreIds, deletionPolicy, disableAnalytics, disablePrivateKgAutoComplete, disablePrivateKgEnrichment, disablePrivateKgQueryUiChips, disablePrivateKgQueryUnderstanding, displayName, enableCloudKnowledgeGraph, enablePrivateKnowledgeGraph, engineId, featureConfig, features, industryVertical, kmsKeyName, knowledgeGraphConfig, location, project, requiredSubscriptionTier, searchAddOns, searchEngineConfig, searchTier]
  rules:
  - {path: appType, immutable: true, compare: exact, computed: false, from: code}
  - {path: collectionId, immutable: true, compare: exact, from: code}
  - {path: commonConfig, immutable: true, compare: exact, from: code}
  - {path: engineId, immutable: true, compare: exact, from: code}
  - {path: industryVertical, allowed: [GENERIC, HEALTHCARE_FHIR, MEDIA], from: validator}
  - {path: industryVertical, immutable: true, compare: exact, default: GENERIC, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: searchEngineConfig.requiredSubscriptionTier, allowed: [SUBSCRIPTION_TIER_AGENTSPACE_BUSINESS, SUBSCRIPTION_TIER_AGENTSPACE_STARTER, SUBSCRIPTION_TIER_EDU, SUBSCRIPTION_TIER_EDU_EMERGING, SUBSCRIPTION_TIER_EDU_PRO, SUBSCRIPTION_TIER_EDU_PRO_EMERGING, SUBSCRIPTION_TIER_ENTERPRISE, SUBSCRIPTION_TIER_ENTERPRISE_EMERGING, SUBSCRIPTION_TIER_FRONTLINE_STARTER, SUBSCRIPTION_TIER_FRONTLINE_WORKER, SUBSCRIPTION_TIER_SEARCH, SUBSCRIPTION_TIER_SEARCH_AND_ASSISTANT, SUBSCRIPTION_TIER_UNSPECIFIED], from: validator}
  - {path: searchEngineConfig.requiredSubscriptionTier, immutable: true, compare: exact, computed: true, from: code}
  - {path: searchEngineConfig.searchAddOns, allowed: [SEARCH_ADD_ON_LLM], from: validator}
  - {path: searchEngineConfig.searchTier, allowed: [SEARCH_TIER_ENTERPRISE, SEARCH_TIER_STANDARD], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-servingconfig}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:ServingConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_serving_config
    client: cli
    fields: [boostControlIds, collectionId, engineId, filterControlIds, location, project, promoteControlIds, redirectControlIds, servingConfigId, synonymsControlIds]
  rules:
  - {path: collectionId, immutable: true, compare: exact, default: default_collection, from: code}
  - {path: engineId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: servingConfigId, immutable: true, compare: exact, default: default_search, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-sitemap}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:Sitemap'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_sitemap
    client: cli
    fields: [dataStoreId, deletionPolicy, location, project, uri]
  rules:
  - {path: dataStoreId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: uri, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-targetsite}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:TargetSite'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_target_site
    client: cli
    fields: [dataStoreId, deletionPolicy, exactMatch, location, project, providedUriPattern, type]
  rules:
  - {path: dataStoreId, immutable: true, compare: exact, from: code}
  - {path: exactMatch, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: providedUriPattern, immutable: true, compare: exact, from: code}
  - {path: type, allowed: [EXCLUDE, INCLUDE], from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-userstore}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:UserStore'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_user_store
    client: cli
    fields: [defaultLicenseConfig, enableExpiredLicenseAutoUpdate, enableLicenseAutoRegister, location, project, userStoreId]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: userStoreId, immutable: true, compare: exact, default: default_user_store, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-discoveryengine-widgetconfig}
spec:
  targets:
  - {pulumi: 'gcp:discoveryengine:WidgetConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_discovery_engine_widget_config
    client: cli
    fields: [accessSettings, allowPublicAccess, allowlistedDomains, collectionId, dataStoreUiConfigs, defaultSearchRequestOrderBy, destinationUri, deviceVisibilities, disableRelatedQuestions, disableUserEventsCollection, displayName, displayTemplate, enableAutocomplete, enableCreateAgentButton, enablePeopleSearch, enableQualityFeedback, enableSafeSearch, enableSearchAsYouType, enableVisualContentSummary, enableWebApp, engineId, facetFields, field, fieldsUiComponentsMaps, generativeAnswerConfig, homepageSetting, icon, ignoreAdversarialQuery, ignoreLowRelevantContent, ignoreNonAnswerSeekingQuery, imageSource, interactionType, languageCode, location, logo, maxRephraseSteps, modelPromptPreamble, modelVersion, name, project, resultCount, resultDescriptionType, shortcuts, title, uiBranding, uiComponent, uiSettings, url, widgetConfigId, workforceIdentityPoolProvider]
  rules:
  - {path: collectionId, immutable: true, compare: exact, default: default_collection, from: code}
  - {path: engineId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: uiSettings.dataStoreUiConfigs.fieldsUiComponentsMaps.deviceVisibilities, allowed: [DESKTOP, MOBILE], from: validator}
  - {path: uiSettings.generativeAnswerConfig.imageSource, allowed: [ALL_AVAILABLE_SOURCES, CORPUS_IMAGE_ONLY, FIGURE_GENERATION_ONLY], from: validator}
  - {path: uiSettings.interactionType, allowed: [SEARCH_ONLY, SEARCH_WITH_ANSWER, SEARCH_WITH_FOLLOW_UPS], from: validator}
  - {path: uiSettings.resultDescriptionType, allowed: [EXTRACTIVE_ANSWER, SNIPPET], from: validator}
  - {path: widgetConfigId, immutable: true, compare: exact, default: default_search_widget_config, from: code}
