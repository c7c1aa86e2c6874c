# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-agent}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:Agent'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_agent
    client: cli
    fields: [apiVersion, avatarUri, classificationThreshold, defaultLanguageCode, deletionPolicy, description, displayName, enableLogging, matchMode, project, supportedLanguageCodes, tier, timeZone]
  rules:
  - {path: apiVersion, allowed: [API_VERSION_V1, API_VERSION_V2, API_VERSION_V2_BETA_1], from: validator}
  - {path: defaultLanguageCode, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 500}, from: validator}
  - {path: matchMode, allowed: [MATCH_MODE_HYBRID, MATCH_MODE_ML_ONLY], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tier, allowed: [TIER_ENTERPRISE, TIER_ENTERPRISE_PLUS, TIER_STANDARD], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-conversationprofile}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:ConversationProfile'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dialogflow_conversation_profile
    client: cli
    fields: [accountNumber, agent, audioEncoding, automatedAgentConfig, baselineModelVersion, confidenceThreshold, contextFilterSettings, conversationModelConfig, conversationProcessConfig, deletionPolicy, dialogflowQuerySource, disableAgentQueryLogging, disableHighLatencyFeaturesSyncDelivery, displayName, documentQuerySource, documents, dropHandoffMessages, dropIvrMessages, dropVirtualAgentMessages, effectsProfileIds, enableConversationAugmentedQuery, enableEntityExtraction, enableEventBasedSuggestion, enableQuerySuggestionOnly, enableQuerySuggestionWhenNoAnswer, enableSentimentAnalysis, enableStackdriverLogging, enableWordInfo, endUserSuggestionConfig, featureConfigs, generators, groupSuggestionResponses, humanAgentAssistantConfig, humanAgentHandoffConfig, humanAgentSideConfig, humanAgentSuggestionConfig, knowledgeBaseQuerySource, knowledgeBases, languageCode, livePersonConfig, location, loggingConfig, maxResults, messageAnalysisConfig, messageFormat, model, name, newMessageEventNotificationConfig, newRecognitionResultNotificationConfig, noSmallTalk, notificationConfig, onlyEndUser, pitch, project, queryConfig, recentSentencesCount, sampleRateHertz, sectionTypes, sections, securitySettings, sessionTtl, speakingRate, speechModelVariant, ssmlGender, sttConfig, suggestionFeature, suggestionTriggerSettings, timeZone, topic, ttsConfig, type, useBidiStreaming, useTimeoutBasedEndpointing, voice, volumeGainDb]
  rules:
  - {path: automatedAgentConfig.sessionTtl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: humanAgentAssistantConfig.endUserSuggestionConfig.featureConfigs.queryConfig.sections.sectionTypes, allowed: [ACTION, CUSTOMER_SATISFACTION, ENTITIES, REASON_FOR_CANCELLATION, RESOLUTION, SECTION_TYPE_UNSPECIFIED, SITUATION], from: validator}
  - {path: humanAgentAssistantConfig.humanAgentSuggestionConfig.featureConfigs.queryConfig.sections.sectionTypes, allowed: [ACTION, CUSTOMER_SATISFACTION, ENTITIES, REASON_FOR_CANCELLATION, RESOLUTION, SECTION_TYPE_UNSPECIFIED, SITUATION], from: validator}
  - {path: humanAgentAssistantConfig.notificationConfig.messageFormat, allowed: [JSON, MESSAGE_FORMAT_UNSPECIFIED, PROTO], from: validator}
  - {path: newMessageEventNotificationConfig.messageFormat, allowed: [JSON, MESSAGE_FORMAT_UNSPECIFIED, PROTO], from: validator}
  - {path: newRecognitionResultNotificationConfig.messageFormat, allowed: [JSON, MESSAGE_FORMAT_UNSPECIFIED, PROTO], from: validator}
  - {path: notificationConfig.messageFormat, allowed: [JSON, MESSAGE_FORMAT_UNSPECIFIED, PROTO], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sttConfig.audioEncoding, allowed: [AUDIOENCODING_SPEEX_WITH_HEADER_BYTE, AUDIO_ENCODING_AMR, AUDIO_ENCODING_AMR_WB, AUDIO_ENCODING_FLAC, AUDIO_ENCODING_LINEAR_16, AUDIO_ENCODING_MULAW, AUDIO_ENCODING_OGG_OPUS, AUDIO_ENCODING_UNSPECIFIED], from: validator}
  - {path: sttConfig.speechModelVariant, allowed: [SPEECH_MODEL_VARIANT_UNSPECIFIED, USE_BEST_AVAILABLE, USE_ENHANCED, USE_STANDARD], from: validator}
  - {path: ttsConfig.voice.ssmlGender, allowed: [SSML_VOICE_GENDER_FEMALE, SSML_VOICE_GENDER_MALE, SSML_VOICE_GENDER_NEUTRAL, SSML_VOICE_GENDER_UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-cxagent}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:CxAgent'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dialogflow_cx_agent
    client: cli
    fields: [accessToken, advancedSettings, answerFeedbackSettings, audioExportGcsDestination, avatarUri, branches, clientCertificateSettings, defaultEndUserMetadata, defaultLanguageCode, deleteChatEngineOnDestroy, deletionPolicy, description, displayName, dtmfSettings, enableAnswerFeedback, enableConsentBasedRedaction, enableInteractionLogging, enableMultiLanguageTraining, enableSpeechAdaptation, enableSpellCorrection, enableStackdriverLogging, enabled, endpointerSensitivity, engine, finishDigit, genAppBuilderSettings, gitIntegrationSettings, githubSettings, location, locked, loggingSettings, maxDigits, models, noSpeechTimeout, passphrase, personalizationSettings, privateKey, project, repositoryUri, securitySettings, speechSettings, speechToTextSettings, sslCertificate, startPlaybook, supportedLanguageCodes, synthesizeSpeechConfigs, textToSpeechSettings, timeZone, trackingBranch, uri, useTimeoutBasedEndpointing]
  rules:
  - {path: advancedSettings.speechSettings.noSpeechTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: defaultLanguageCode, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 500}, from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: personalizationSettings.defaultEndUserMetadata, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: textToSpeechSettings.synthesizeSpeechConfigs, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-cxentitytype}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:CxEntityType'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_cx_entity_type
    client: cli
    fields: [autoExpansionMode, deletionPolicy, displayName, enableFuzzyExtraction, entities, excludedPhrases, kind, languageCode, parent, redact, synonyms, value]
  rules:
  - {path: autoExpansionMode, allowed: [AUTO_EXPANSION_MODE_DEFAULT, AUTO_EXPANSION_MODE_UNSPECIFIED], from: validator}
  - {path: displayName, length: {max: 64}, from: validator}
  - {path: entities, required: true, from: schema}
  - {path: kind, allowed: [KIND_LIST, KIND_MAP, KIND_REGEXP], from: validator}
  - {path: languageCode, immutable: true, compare: exact, computed: false, from: code}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-cxenvironment}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:CxEnvironment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_cx_environment
    client: cli
    fields: [deletionPolicy, description, displayName, parent, version, versionConfigs]
  rules:
  - {path: description, length: {max: 500}, from: validator}
  - {path: displayName, length: {max: 64}, from: validator}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: versionConfigs, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-cxflow}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:CxFlow'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dialogflow_cx_flow
    client: cli
    fields: [advancedSettings, audioExportGcsDestination, audioUri, cases, channel, classificationThreshold, condition, conditionalCases, conversationSuccess, dataStore, dataStoreConnections, dataStoreType, deletionPolicy, description, displayName, documentProcessingMode, dtmfSettings, enableConsentBasedRedaction, enableGenerativeFallback, enableInteractionLogging, enableStackdriverLogging, enabled, endInteractions, endpointerSensitivity, endpointingTimeoutDuration, event, eventHandlers, finishDigit, intent, interdigitTimeoutDuration, isDefaultStartFlow, knowledgeConnectorSettings, knowledgeInfoCard, languageCode, liveAgentHandoff, loggingSettings, maxDigits, messages, metadata, mixedAudios, modelTrainingMode, modelType, models, nluSettings, noSpeechTimeout, outputAudioText, parameter, parent, payload, phoneNumber, playAudio, returnPartialResponses, setParameterActions, speechSettings, ssml, tag, targetFlow, targetPage, telephonyTransferCall, text, texts, transitionRouteGroups, transitionRoutes, triggerFulfillment, uri, useTimeoutBasedEndpointing, value, webhook]
  rules:
  - {path: advancedSettings.speechSettings.noSpeechTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: description, length: {max: 500}, from: validator}
  - {path: eventHandlers.triggerFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.messages.payload, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.setParameterActions.value, format: json, from: validator}
  - {path: isDefaultStartFlow, immutable: true, compare: exact, computed: false, from: code}
  - {path: knowledgeConnectorSettings.dataStoreConnections.dataStoreType, allowed: [PUBLIC_WEB, STRUCTURED, UNSTRUCTURED], from: validator}
  - {path: knowledgeConnectorSettings.dataStoreConnections.documentProcessingMode, allowed: [CHUNKS, DOCUMENTS], from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.dtmfSettings.endpointingTimeoutDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.dtmfSettings.interdigitTimeoutDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.speechSettings.noSpeechTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: knowledgeConnectorSettings.triggerFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.payload, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.setParameterActions.value, format: json, from: validator}
  - {path: languageCode, immutable: true, compare: exact, computed: false, from: code}
  - {path: nluSettings.modelTrainingMode, allowed: [MODEL_TRAINING_MODE_AUTOMATIC, MODEL_TRAINING_MODE_MANUAL], from: validator}
  - {path: nluSettings.modelType, allowed: [MODEL_TYPE_ADVANCED, MODEL_TYPE_STANDARD], from: validator}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: transitionRoutes.triggerFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.messages.payload, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.setParameterActions.value, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-cxgenerativesettings}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:CxGenerativeSettings'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_cx_generative_settings
    client: cli
    fields: [agent, agentIdentity, agentScope, bannedPhrases, business, businessDescription, defaultBannedPhraseMatchStrategy, disableDataStoreFallback, displayName, fallbackSettings, frozen, generativeSafetySettings, knowledgeConnectorSettings, languageCode, llmModelSettings, model, parent, promptTemplates, promptText, selectedPrompt, text]
  rules:
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-cxgenerator}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:CxGenerator'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_cx_generator
    client: cli
    fields: [deletionPolicy, displayName, id, languageCode, llmModelSettings, maxDecodeSteps, model, modelParameter, name, parent, placeholders, promptText, temperature, text, topK, topP]
  rules:
  - {path: languageCode, immutable: true, compare: exact, computed: false, from: code}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-cxintent}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:CxIntent'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_cx_intent
    client: cli
    fields: [deletionPolicy, description, displayName, entityType, id, isDefaultNegativeIntent, isDefaultWelcomeIntent, isFallback, isList, labels, languageCode, parameterId, parameters, parent, parts, priority, redact, repeatCount, text, trainingPhrases]
  rules:
  - {path: description, length: {max: 140}, from: validator}
  - {path: displayName, length: {max: 64}, from: validator}
  - {path: isDefaultNegativeIntent, immutable: true, compare: exact, computed: false, from: code}
  - {path: isDefaultWelcomeIntent, immutable: true, compare: exact, computed: false, from: code}
  - {path: languageCode, immutable: true, compare: exact, computed: false, from: code}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: trainingPhrases.parts, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-cxpage}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:CxPage'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dialogflow_cx_page
    client: cli
    fields: [advancedSettings, audioUri, cases, channel, condition, conditionalCases, conversationSuccess, dataStore, dataStoreConnections, dataStoreType, defaultValue, deletionPolicy, displayName, documentProcessingMode, dtmfSettings, enableConsentBasedRedaction, enableGenerativeFallback, enableInteractionLogging, enableStackdriverLogging, enabled, endInteractions, endpointerSensitivity, endpointingTimeoutDuration, entityType, entryFulfillment, event, eventHandlers, fillBehavior, finishDigit, form, initialPromptFulfillment, intent, interdigitTimeoutDuration, isList, knowledgeConnectorSettings, knowledgeInfoCard, languageCode, liveAgentHandoff, loggingSettings, maxDigits, messages, metadata, mixedAudios, models, noSpeechTimeout, outputAudioText, parameter, parameters, parent, payload, phoneNumber, playAudio, redact, repromptEventHandlers, required, returnPartialResponses, setParameterActions, speechSettings, ssml, tag, targetFlow, targetPage, telephonyTransferCall, text, texts, transitionRouteGroups, transitionRoutes, triggerFulfillment, useTimeoutBasedEndpointing, value, webhook]
  rules:
  - {path: displayName, length: {max: 64}, from: validator}
  - {path: entryFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: entryFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: entryFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: entryFulfillment.messages.payload, format: json, from: validator}
  - {path: entryFulfillment.setParameterActions.value, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.messages.payload, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.setParameterActions.value, format: json, from: validator}
  - {path: form.parameters.defaultValue, format: json, from: validator}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.messages.payload, format: json, from: validator}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.setParameterActions.value, format: json, from: validator}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.messages.payload, format: json, from: validator}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.setParameterActions.value, format: json, from: validator}
  - {path: knowledgeConnectorSettings.dataStoreConnections.dataStoreType, allowed: [PUBLIC_WEB, STRUCTURED, UNSTRUCTURED], from: validator}
  - {path: knowledgeConnectorSettings.dataStoreConnections.documentProcessingMode, allowed: [CHUNKS, DOCUMENTS], from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.dtmfSettings.endpointingTimeoutDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.dtmfSettings.interdigitTimeoutDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.speechSettings.noSpeechTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: knowledgeConnectorSettings.triggerFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.payload, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.setParameterActions.value, format: json, from: validator}
  - {path: languageCode, immutable: true, compare: exact, computed: false, from: code}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: transitionRoutes.triggerFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.messages.payload, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.setParameterActions.value, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-cxplaybook}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:CxPlaybook'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_cx_playbook
    client: cli
    fields: [deletionPolicy, displayName, goal, guidelines, instruction, llmModelSettings, model, parent, playbookType, promptText, referencedTools, steps, text]
  rules:
  - {path: instruction.steps.steps, format: json, from: validator}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: playbookType, allowed: [PLAYBOOK_TYPE_UNSPECIFIED, ROUTINE, TASK], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-cxsecuritysettings}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:CxSecuritySettings'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_cx_security_settings
    client: cli
    fields: [audioExportPattern, audioExportSettings, audioFormat, deidentifyTemplate, deletionPolicy, displayName, enableAudioRedaction, enableInsightsExport, gcsBucket, insightsExportSettings, inspectTemplate, location, project, purgeDataTypes, redactionScope, redactionStrategy, retentionStrategy, retentionWindowDays]
  rules:
  - {path: audioExportSettings.audioFormat, allowed: [MP3, MULAW, OGG], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: purgeDataTypes, allowed: [DIALOGFLOW_HISTORY], from: validator}
  - {path: redactionScope, allowed: [REDACT_DISK_STORAGE], from: validator}
  - {path: redactionStrategy, allowed: [REDACT_WITH_SERVICE], from: validator}
  - {path: retentionStrategy, allowed: [REMOVE_AFTER_CONVERSATION], from: validator}
  - {path: retentionStrategy, forbids: [retentionWindowDays], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-cxtestcase}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:CxTestCase'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_cx_test_case
    client: cli
    fields: [currentPage, deletionPolicy, digits, displayName, dtmf, enableSentimentAnalysis, event, finishDigit, flow, injectedParameters, input, isWebhookEnabled, languageCode, name, notes, page, parent, sessionParameters, tags, testCaseConversationTurns, testConfig, text, textResponses, texts, trackingParameters, triggeredIntent, userInput, virtualAgentOutput]
  rules:
  - {path: displayName, length: {max: 200}, from: validator}
  - {path: notes, length: {max: 400}, from: validator}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: testCaseConversationTurns.userInput.injectedParameters, format: json, from: validator}
  - {path: testCaseConversationTurns.userInput.input.text.text, length: {max: 256}, from: validator}
  - {path: testCaseConversationTurns.virtualAgentOutput.sessionParameters, format: json, from: validator}
  - {path: testConfig.flow, forbids: [page], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-cxtool}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:CxTool'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_cx_tool
    client: cli
    fields: [apiKey, apiKeyConfig, authentication, bearerTokenConfig, caCerts, cert, clientId, clientSecret, connectorSpec, dataStore, dataStoreConnections, dataStoreSpec, dataStoreType, deletionPolicy, description, displayName, documentProcessingMode, fallbackPrompt, functionSpec, inputSchema, keyName, oauthConfig, oauthGrantType, openApiSpec, outputSchema, parent, requestLocation, scopes, secretVersionForApiKey, secretVersionForClientSecret, secretVersionForToken, service, serviceAgentAuth, serviceAgentAuthConfig, serviceDirectoryConfig, textSchema, tlsConfig, token, tokenEndpoint]
  rules:
  - {path: dataStoreSpec.dataStoreConnections, required: true, from: schema}
  - {path: functionSpec.inputSchema, format: json, from: validator}
  - {path: functionSpec.outputSchema, format: json, from: validator}
  - {path: openApiSpec.tlsConfig.caCerts, required: true, from: schema}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-cxtoolversion}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:CxToolVersion'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_cx_tool_version
    client: cli
    fields: [apiKey, apiKeyConfig, authentication, bearerTokenConfig, caCerts, cert, clientId, clientSecret, connectorSpec, dataStore, dataStoreConnections, dataStoreSpec, dataStoreType, deletionPolicy, description, displayName, documentProcessingMode, fallbackPrompt, functionSpec, inputSchema, keyName, oauthConfig, oauthGrantType, openApiSpec, outputSchema, parent, requestLocation, scopes, secretVersionForApiKey, secretVersionForClientSecret, secretVersionForToken, service, serviceAgentAuth, serviceAgentAuthConfig, serviceDirectoryConfig, textSchema, tlsConfig, token, tokenEndpoint, tool]
  rules:
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: tool.dataStoreSpec, immutable: true, compare: exact, from: code}
  - {path: tool.dataStoreSpec.dataStoreConnections, required: true, from: schema}
  - {path: tool.description, immutable: true, compare: exact, from: code}
  - {path: tool.displayName, immutable: true, compare: exact, from: code}
  - {path: tool.functionSpec.inputSchema, format: json, from: validator}
  - {path: tool.functionSpec.inputSchema, immutable: true, severity: warning, from: code}
  - {path: tool.functionSpec.outputSchema, format: json, from: validator}
  - {path: tool.functionSpec.outputSchema, immutable: true, severity: warning, from: code}
  - {path: tool.openApiSpec, immutable: true, compare: exact, from: code}
  - {path: tool.openApiSpec.tlsConfig.caCerts, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-cxversion}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:CxVersion'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_cx_version
    client: cli
    fields: [deletionPolicy, description, displayName, parent]
  rules:
  - {path: description, length: {max: 500}, from: validator}
  - {path: displayName, length: {max: 64}, from: validator}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-cxwebhook}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:CxWebhook'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dialogflow_cx_webhook
    client: cli
    fields: [allowedCaCerts, clientId, clientSecret, deletionPolicy, disabled, displayName, enableSpellCorrection, enableStackdriverLogging, genericWebService, httpMethod, key, oauthConfig, parameterMapping, parent, requestBody, requestHeaders, scopes, secretVersion, secretVersionForClientSecret, secretVersionForUsernamePassword, secretVersionsForRequestHeaders, securitySettings, service, serviceAccount, serviceAccountAuthConfig, serviceAgentAuth, serviceDirectory, timeout, tokenEndpoint, uri, webhookType]
  rules:
  - {path: genericWebService.httpMethod, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: genericWebService.serviceAgentAuth, allowed: [ACCESS_TOKEN, ID_TOKEN, NONE], from: validator}
  - {path: genericWebService.webhookType, allowed: [FLEXIBLE, STANDARD], from: validator}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceDirectory.genericWebService.httpMethod, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: serviceDirectory.genericWebService.serviceAgentAuth, allowed: [ACCESS_TOKEN, ID_TOKEN, NONE], from: validator}
  - {path: serviceDirectory.genericWebService.webhookType, allowed: [FLEXIBLE, STANDARD], from: validator}
  - {path: timeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-encryptionspec}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:EncryptionSpec'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_encryption_spec
    client: cli
    fields: [encryptionSpec, kmsKey, location, project]
  rules:
  - {path: encryptionSpec, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-entitytype}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:EntityType'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_entity_type
    client: cli
    fields: [deletionPolicy, displayName, enableFuzzyExtraction, entities, kind, project, synonyms, value]
  rules:
  - {path: kind, allowed: [KIND_LIST, KIND_MAP, KIND_REGEXP], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-environment}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:Environment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_environment
    client: cli
    fields: [agentVersion, deletionPolicy, description, displayName, effectsProfileIds, enableTextToSpeech, environmentid, features, fulfillment, genericWebService, language, location, name, outputAudioEncoding, password, pitch, project, requestHeaders, sampleRateHertz, speakingRate, ssmlGender, synthesizeSpeechConfigs, textToSpeechSettings, type, uri, username, voice, volumeGainDb]
  rules:
  - {path: fulfillment.features.type, allowed: [SMALLTALK, TYPE_UNSPECIFIED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: textToSpeechSettings.outputAudioEncoding, allowed: [OUTPUT_AUDIO_ENCODING_ALAW, OUTPUT_AUDIO_ENCODING_LINEAR_16, OUTPUT_AUDIO_ENCODING_MP3, OUTPUT_AUDIO_ENCODING_MP3_64_KBPS, OUTPUT_AUDIO_ENCODING_MULAW, OUTPUT_AUDIO_ENCODING_OGG_OPUS, OUTPUT_AUDIO_ENCODING_UNSPECIFIED], from: validator}
  - {path: textToSpeechSettings.synthesizeSpeechConfigs.voice.ssmlGender, allowed: [SSML_VOICE_GENDER_FEMALE, SSML_VOICE_GENDER_MALE, SSML_VOICE_GENDER_NEUTRAL, SSML_VOICE_GENDER_UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-fulfillment}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:Fulfillment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_fulfillment
    client: cli
    fields: [deletionPolicy, displayName, enabled, features, genericWebService, password, project, requestHeaders, type, uri, username]
  rules:
  - {path: features.type, allowed: [SMALLTALK], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-generator}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:Generator'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_generator
    client: cli
    fields: [conversationContext, createTime, definition, deletionPolicy, description, extraInfo, fewShotExamples, generatorId, inferenceParameter, key, languageCode, location, maxOutputTokens, messageEntries, output, outputLanguageCode, project, publishedModel, role, section, summarizationContext, summarizationSectionList, summarizationSections, summary, summarySections, summarySuggestion, temperature, text, topK, topP, triggerEvent, type, version]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: summarizationContext.fewShotExamples.conversationContext.messageEntries.role, allowed: [AUTOMATED_AGENT, END_USER, HUMAN_AGENT], from: validator}
  - {path: summarizationContext.fewShotExamples.output.summarySuggestion.summarySections, required: true, from: schema}
  - {path: summarizationContext.fewShotExamples.summarizationSectionList.summarizationSections.type, allowed: [ACTION, ACTION_CONCISE, CUSTOMER_DEFINED, CUSTOMER_SATISFACTION, ENTITIES, REASON_FOR_CANCELLATION, RESOLUTION, SITUATION, SITUATION_CONCISE], from: validator}
  - {path: summarizationContext.summarizationSections.type, allowed: [ACTION, ACTION_CONCISE, CUSTOMER_DEFINED, CUSTOMER_SATISFACTION, ENTITIES, REASON_FOR_CANCELLATION, RESOLUTION, SITUATION, SITUATION_CONCISE], from: validator}
  - {path: triggerEvent, allowed: [AGENT_MESSAGE, CUSTOMER_MESSAGE, END_OF_UTTERANCE, MANUAL_CALL], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-intent}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:Intent'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_intent
    client: cli
    fields: [action, defaultResponsePlatforms, deletionPolicy, displayName, events, inputContextNames, isFallback, mlDisabled, parentFollowupIntentName, priority, project, resetContexts, webhookState]
  rules:
  - {path: defaultResponsePlatforms, allowed: [ACTIONS_ON_GOOGLE, FACEBOOK, GOOGLE_HANGOUTS, KIK, LINE, SKYPE, SLACK, TELEGRAM, VIBER], from: validator}
  - {path: parentFollowupIntentName, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: webhookState, allowed: [WEBHOOK_STATE_ENABLED, WEBHOOK_STATE_ENABLED_FOR_SLOT_FILLING], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-diagflow-version}
spec:
  targets:
  - {pulumi: 'gcp:diagflow:Version'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_version
    client: cli
    fields: [deletionPolicy, description, parent]
  rules:
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
