# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: agent.dialogflowcx.gcp.upbound.io}
spec:
  targets:
  - {group: dialogflowcx.gcp.m.upbound.io, kind: Agent}
  - {group: dialogflowcx.gcp.upbound.io, kind: Agent}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dialogflow_cx_agent
    client: sdk
    fields: [accessToken, advancedSettings, answerFeedbackSettings, audioExportGcsDestination, avatarUri, branches, clientCertificateSettings, defaultEndUserMetadata, defaultLanguageCode, deleteChatEngineOnDestroy, description, displayName, dtmfSettings, enableAnswerFeedback, enableConsentBasedRedaction, enableInteractionLogging, enableMultiLanguageTraining, enableSpeechAdaptation, enableSpellCorrection, enableStackdriverLogging, enabled, endpointerSensitivity, engine, finishDigit, genAppBuilderSettings, gitIntegrationSettings, githubSettings, location, locked, loggingSettings, maxDigits, models, noSpeechTimeout, passphrase, personalizationSettings, privateKey, project, repositoryUri, securitySettings, speechSettings, speechToTextSettings, sslCertificate, startPlaybook, supportedLanguageCodes, synthesizeSpeechConfigs, textToSpeechSettings, timeZone, trackingBranch, uri, useTimeoutBasedEndpointing]
  rules:
  - {path: advancedSettings, items: {max: 1}, from: schema}
  - {path: advancedSettings.audioExportGcsDestination, items: {max: 1}, from: schema}
  - {path: advancedSettings.dtmfSettings, items: {max: 1}, from: schema}
  - {path: advancedSettings.dtmfSettings.maxDigits, wholeNumber: true, from: validator}
  - {path: advancedSettings.loggingSettings, items: {max: 1}, from: schema}
  - {path: advancedSettings.speechSettings, items: {max: 1}, from: schema}
  - {path: advancedSettings.speechSettings.endpointerSensitivity, wholeNumber: true, from: validator}
  - {path: advancedSettings.speechSettings.noSpeechTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: answerFeedbackSettings, items: {max: 1}, from: schema}
  - {path: clientCertificateSettings, items: {max: 1}, from: schema}
  - {path: clientCertificateSettings.privateKey, required: true, mayBeEmpty: true, from: schema}
  - {path: clientCertificateSettings.sslCertificate, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultLanguageCode, immutable: true, compare: exact, from: code}
  - {path: defaultLanguageCode, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 500}, from: validator}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: enableStackdriverLogging, deprecated: true, from: schema}
  - {path: genAppBuilderSettings, items: {max: 1}, from: schema}
  - {path: genAppBuilderSettings.engine, required: true, mayBeEmpty: true, from: schema}
  - {path: gitIntegrationSettings, items: {max: 1}, from: schema}
  - {path: gitIntegrationSettings.githubSettings, items: {max: 1}, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: personalizationSettings, items: {max: 1}, from: schema}
  - {path: personalizationSettings.defaultEndUserMetadata, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: speechToTextSettings, items: {max: 1}, from: schema}
  - {path: textToSpeechSettings, items: {max: 1}, from: schema}
  - {path: textToSpeechSettings.synthesizeSpeechConfigs, format: json, from: validator}
  - {path: timeZone, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: entitytype.dialogflowcx.gcp.upbound.io}
spec:
  targets:
  - {group: dialogflowcx.gcp.m.upbound.io, kind: EntityType}
  - {group: dialogflowcx.gcp.upbound.io, kind: EntityType}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_cx_entity_type
    client: sdk
    fields: [autoExpansionMode, displayName, enableFuzzyExtraction, entities, excludedPhrases, kind, languageCode, parent, redact, synonyms, value]
  rules:
  - {path: autoExpansionMode, allowed: [AUTO_EXPANSION_MODE_DEFAULT, AUTO_EXPANSION_MODE_UNSPECIFIED], from: validator}
  - {path: displayName, length: {max: 64}, from: validator}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: entities, required: true, from: schema}
  - {path: kind, allowed: [KIND_LIST, KIND_MAP, KIND_REGEXP], from: validator}
  - {path: kind, required: true, from: schema}
  - {path: languageCode, immutable: true, compare: exact, computed: false, from: code}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: environment.dialogflowcx.gcp.upbound.io}
spec:
  targets:
  - {group: dialogflowcx.gcp.m.upbound.io, kind: Environment}
  - {group: dialogflowcx.gcp.upbound.io, kind: Environment}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_cx_environment
    client: sdk
    fields: [description, displayName, parent, version, versionConfigs]
  rules:
  - {path: description, length: {max: 500}, from: validator}
  - {path: displayName, length: {max: 64}, from: validator}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: versionConfigs, required: true, from: schema}
  - {path: versionConfigs.version, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: flow.dialogflowcx.gcp.upbound.io}
spec:
  targets:
  - {group: dialogflowcx.gcp.m.upbound.io, kind: Flow}
  - {group: dialogflowcx.gcp.upbound.io, kind: Flow}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dialogflow_cx_flow
    client: sdk
    fields: [advancedSettings, audioExportGcsDestination, audioUri, cases, channel, classificationThreshold, condition, conditionalCases, conversationSuccess, dataStore, dataStoreConnections, dataStoreType, description, displayName, documentProcessingMode, dtmfSettings, enableConsentBasedRedaction, enableGenerativeFallback, enableInteractionLogging, enableStackdriverLogging, enabled, endpointerSensitivity, endpointingTimeoutDuration, event, eventHandlers, finishDigit, intent, interdigitTimeoutDuration, isDefaultStartFlow, knowledgeConnectorSettings, knowledgeInfoCard, languageCode, liveAgentHandoff, loggingSettings, maxDigits, messages, metadata, modelTrainingMode, modelType, models, nluSettings, noSpeechTimeout, outputAudioText, parameter, parent, payload, phoneNumber, playAudio, returnPartialResponses, setParameterActions, speechSettings, ssml, tag, targetFlow, targetPage, telephonyTransferCall, text, transitionRouteGroups, transitionRoutes, triggerFulfillment, uri, useTimeoutBasedEndpointing, value, webhook]
  rules:
  - {path: advancedSettings, items: {max: 1}, from: schema}
  - {path: advancedSettings.audioExportGcsDestination, items: {max: 1}, from: schema}
  - {path: advancedSettings.dtmfSettings, items: {max: 1}, from: schema}
  - {path: advancedSettings.dtmfSettings.maxDigits, wholeNumber: true, from: validator}
  - {path: advancedSettings.loggingSettings, items: {max: 1}, from: schema}
  - {path: advancedSettings.speechSettings, items: {max: 1}, from: schema}
  - {path: advancedSettings.speechSettings.endpointerSensitivity, wholeNumber: true, from: validator}
  - {path: advancedSettings.speechSettings.noSpeechTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: description, length: {max: 500}, from: validator}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: eventHandlers.triggerFulfillment, items: {max: 1}, from: schema}
  - {path: eventHandlers.triggerFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.messages.conversationSuccess, items: {max: 1}, from: schema}
  - {path: eventHandlers.triggerFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.messages.liveAgentHandoff, items: {max: 1}, from: schema}
  - {path: eventHandlers.triggerFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.messages.outputAudioText, items: {max: 1}, from: schema}
  - {path: eventHandlers.triggerFulfillment.messages.payload, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.messages.playAudio, items: {max: 1}, from: schema}
  - {path: eventHandlers.triggerFulfillment.messages.playAudio.audioUri, required: true, mayBeEmpty: true, from: schema}
  - {path: eventHandlers.triggerFulfillment.messages.telephonyTransferCall, items: {max: 1}, from: schema}
  - {path: eventHandlers.triggerFulfillment.messages.telephonyTransferCall.phoneNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: eventHandlers.triggerFulfillment.messages.text, items: {max: 1}, from: schema}
  - {path: eventHandlers.triggerFulfillment.setParameterActions.value, format: json, from: validator}
  - {path: isDefaultStartFlow, immutable: true, compare: exact, computed: false, from: code}
  - {path: knowledgeConnectorSettings, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.dataStoreConnections.dataStoreType, allowed: [PUBLIC_WEB, STRUCTURED, UNSTRUCTURED], from: validator}
  - {path: knowledgeConnectorSettings.dataStoreConnections.documentProcessingMode, allowed: [CHUNKS, DOCUMENTS], from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.dtmfSettings, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.dtmfSettings.endpointingTimeoutDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.dtmfSettings.interdigitTimeoutDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.dtmfSettings.maxDigits, wholeNumber: true, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.loggingSettings, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.speechSettings, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.speechSettings.endpointerSensitivity, wholeNumber: true, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.speechSettings.noSpeechTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: knowledgeConnectorSettings.triggerFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.conversationSuccess, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.knowledgeInfoCard, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.liveAgentHandoff, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.outputAudioText, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.payload, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.playAudio, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.playAudio.audioUri, required: true, mayBeEmpty: true, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.telephonyTransferCall, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.telephonyTransferCall.phoneNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.text, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.setParameterActions.value, format: json, from: validator}
  - {path: languageCode, immutable: true, compare: exact, computed: false, from: code}
  - {path: nluSettings, items: {max: 1}, from: schema}
  - {path: nluSettings.modelTrainingMode, allowed: [MODEL_TRAINING_MODE_AUTOMATIC, MODEL_TRAINING_MODE_MANUAL], from: validator}
  - {path: nluSettings.modelType, allowed: [MODEL_TYPE_ADVANCED, MODEL_TYPE_STANDARD], from: validator}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: transitionRoutes.triggerFulfillment, items: {max: 1}, from: schema}
  - {path: transitionRoutes.triggerFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.messages.conversationSuccess, items: {max: 1}, from: schema}
  - {path: transitionRoutes.triggerFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.messages.liveAgentHandoff, items: {max: 1}, from: schema}
  - {path: transitionRoutes.triggerFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.messages.outputAudioText, items: {max: 1}, from: schema}
  - {path: transitionRoutes.triggerFulfillment.messages.payload, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.messages.playAudio, items: {max: 1}, from: schema}
  - {path: transitionRoutes.triggerFulfillment.messages.playAudio.audioUri, required: true, mayBeEmpty: true, from: schema}
  - {path: transitionRoutes.triggerFulfillment.messages.telephonyTransferCall, items: {max: 1}, from: schema}
  - {path: transitionRoutes.triggerFulfillment.messages.telephonyTransferCall.phoneNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: transitionRoutes.triggerFulfillment.messages.text, items: {max: 1}, from: schema}
  - {path: transitionRoutes.triggerFulfillment.setParameterActions.value, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: intent.dialogflowcx.gcp.upbound.io}
spec:
  targets:
  - {group: dialogflowcx.gcp.m.upbound.io, kind: Intent}
  - {group: dialogflowcx.gcp.upbound.io, kind: Intent}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_cx_intent
    client: sdk
    fields: [description, displayName, entityType, id, isDefaultNegativeIntent, isDefaultWelcomeIntent, isFallback, isList, labels, languageCode, parameterId, parameters, parent, parts, priority, redact, repeatCount, text, trainingPhrases]
  rules:
  - {path: description, length: {max: 140}, from: validator}
  - {path: displayName, length: {max: 64}, from: validator}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: isDefaultNegativeIntent, immutable: true, compare: exact, computed: false, from: code}
  - {path: isDefaultWelcomeIntent, immutable: true, compare: exact, computed: false, from: code}
  - {path: languageCode, immutable: true, compare: exact, computed: false, from: code}
  - {path: parameters.entityType, required: true, mayBeEmpty: true, from: schema}
  - {path: parameters.id, required: true, mayBeEmpty: true, from: schema}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: trainingPhrases.parts, required: true, from: schema}
  - {path: trainingPhrases.parts.text, required: true, mayBeEmpty: true, from: schema}
  - {path: trainingPhrases.repeatCount, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: page.dialogflowcx.gcp.upbound.io}
spec:
  targets:
  - {group: dialogflowcx.gcp.m.upbound.io, kind: Page}
  - {group: dialogflowcx.gcp.upbound.io, kind: Page}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dialogflow_cx_page
    client: sdk
    fields: [advancedSettings, audioUri, cases, channel, condition, conditionalCases, conversationSuccess, dataStore, dataStoreConnections, dataStoreType, defaultValue, displayName, documentProcessingMode, dtmfSettings, enableConsentBasedRedaction, enableGenerativeFallback, enableInteractionLogging, enableStackdriverLogging, enabled, endpointerSensitivity, endpointingTimeoutDuration, entityType, entryFulfillment, event, eventHandlers, fillBehavior, finishDigit, form, initialPromptFulfillment, intent, interdigitTimeoutDuration, isList, knowledgeConnectorSettings, knowledgeInfoCard, languageCode, liveAgentHandoff, loggingSettings, maxDigits, messages, metadata, models, noSpeechTimeout, outputAudioText, parameter, parameters, parent, payload, phoneNumber, playAudio, redact, repromptEventHandlers, required, returnPartialResponses, setParameterActions, speechSettings, ssml, tag, targetFlow, targetPage, telephonyTransferCall, text, transitionRouteGroups, transitionRoutes, triggerFulfillment, useTimeoutBasedEndpointing, value, webhook]
  rules:
  - {path: advancedSettings, items: {max: 1}, from: schema}
  - {path: advancedSettings.dtmfSettings, items: {max: 1}, from: schema}
  - {path: advancedSettings.dtmfSettings.maxDigits, wholeNumber: true, from: validator}
  - {path: displayName, length: {max: 64}, from: validator}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: entryFulfillment, items: {max: 1}, from: schema}
  - {path: entryFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: entryFulfillment.messages.conversationSuccess, items: {max: 1}, from: schema}
  - {path: entryFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: entryFulfillment.messages.liveAgentHandoff, items: {max: 1}, from: schema}
  - {path: entryFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: entryFulfillment.messages.outputAudioText, items: {max: 1}, from: schema}
  - {path: entryFulfillment.messages.payload, format: json, from: validator}
  - {path: entryFulfillment.messages.playAudio, items: {max: 1}, from: schema}
  - {path: entryFulfillment.messages.playAudio.audioUri, required: true, mayBeEmpty: true, from: schema}
  - {path: entryFulfillment.messages.telephonyTransferCall, items: {max: 1}, from: schema}
  - {path: entryFulfillment.messages.telephonyTransferCall.phoneNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: entryFulfillment.messages.text, items: {max: 1}, from: schema}
  - {path: entryFulfillment.setParameterActions.value, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment, items: {max: 1}, from: schema}
  - {path: eventHandlers.triggerFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.messages.conversationSuccess, items: {max: 1}, from: schema}
  - {path: eventHandlers.triggerFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.messages.liveAgentHandoff, items: {max: 1}, from: schema}
  - {path: eventHandlers.triggerFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.messages.outputAudioText, items: {max: 1}, from: schema}
  - {path: eventHandlers.triggerFulfillment.messages.payload, format: json, from: validator}
  - {path: eventHandlers.triggerFulfillment.messages.playAudio, items: {max: 1}, from: schema}
  - {path: eventHandlers.triggerFulfillment.messages.playAudio.audioUri, required: true, mayBeEmpty: true, from: schema}
  - {path: eventHandlers.triggerFulfillment.messages.telephonyTransferCall, items: {max: 1}, from: schema}
  - {path: eventHandlers.triggerFulfillment.messages.telephonyTransferCall.phoneNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: eventHandlers.triggerFulfillment.messages.text, items: {max: 1}, from: schema}
  - {path: eventHandlers.triggerFulfillment.setParameterActions.value, format: json, from: validator}
  - {path: form, items: {max: 1}, from: schema}
  - {path: form.parameters.advancedSettings, items: {max: 1}, from: schema}
  - {path: form.parameters.advancedSettings.dtmfSettings, items: {max: 1}, from: schema}
  - {path: form.parameters.advancedSettings.dtmfSettings.maxDigits, wholeNumber: true, from: validator}
  - {path: form.parameters.defaultValue, format: json, from: validator}
  - {path: form.parameters.fillBehavior, items: {max: 1}, from: schema}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment, items: {max: 1}, from: schema}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.messages.conversationSuccess, items: {max: 1}, from: schema}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.messages.liveAgentHandoff, items: {max: 1}, from: schema}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.messages.outputAudioText, items: {max: 1}, from: schema}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.messages.payload, format: json, from: validator}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.messages.playAudio, items: {max: 1}, from: schema}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.messages.playAudio.audioUri, required: true, mayBeEmpty: true, from: schema}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.messages.telephonyTransferCall, items: {max: 1}, from: schema}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.messages.telephonyTransferCall.phoneNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.messages.text, items: {max: 1}, from: schema}
  - {path: form.parameters.fillBehavior.initialPromptFulfillment.setParameterActions.value, format: json, from: validator}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment, items: {max: 1}, from: schema}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.messages.conversationSuccess, items: {max: 1}, from: schema}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.messages.liveAgentHandoff, items: {max: 1}, from: schema}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.messages.outputAudioText, items: {max: 1}, from: schema}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.messages.payload, format: json, from: validator}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.messages.playAudio, items: {max: 1}, from: schema}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.messages.playAudio.audioUri, required: true, mayBeEmpty: true, from: schema}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.messages.telephonyTransferCall, items: {max: 1}, from: schema}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.messages.telephonyTransferCall.phoneNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.messages.text, items: {max: 1}, from: schema}
  - {path: form.parameters.fillBehavior.repromptEventHandlers.triggerFulfillment.setParameterActions.value, format: json, from: validator}
  - {path: knowledgeConnectorSettings, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.dataStoreConnections.dataStoreType, allowed: [PUBLIC_WEB, STRUCTURED, UNSTRUCTURED], from: validator}
  - {path: knowledgeConnectorSettings.dataStoreConnections.documentProcessingMode, allowed: [CHUNKS, DOCUMENTS], from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.dtmfSettings, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.dtmfSettings.endpointingTimeoutDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.dtmfSettings.interdigitTimeoutDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.dtmfSettings.maxDigits, wholeNumber: true, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.loggingSettings, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.speechSettings, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.speechSettings.endpointerSensitivity, wholeNumber: true, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.advancedSettings.speechSettings.noSpeechTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: knowledgeConnectorSettings.triggerFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.conversationSuccess, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.knowledgeInfoCard, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.liveAgentHandoff, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.outputAudioText, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.payload, format: json, from: validator}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.playAudio, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.playAudio.audioUri, required: true, mayBeEmpty: true, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.telephonyTransferCall, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.telephonyTransferCall.phoneNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.messages.text, items: {max: 1}, from: schema}
  - {path: knowledgeConnectorSettings.triggerFulfillment.setParameterActions.value, format: json, from: validator}
  - {path: languageCode, immutable: true, compare: exact, computed: false, from: code}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: transitionRoutes.triggerFulfillment, items: {max: 1}, from: schema}
  - {path: transitionRoutes.triggerFulfillment.conditionalCases.cases, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.messages.conversationSuccess, items: {max: 1}, from: schema}
  - {path: transitionRoutes.triggerFulfillment.messages.conversationSuccess.metadata, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.messages.liveAgentHandoff, items: {max: 1}, from: schema}
  - {path: transitionRoutes.triggerFulfillment.messages.liveAgentHandoff.metadata, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.messages.outputAudioText, items: {max: 1}, from: schema}
  - {path: transitionRoutes.triggerFulfillment.messages.payload, format: json, from: validator}
  - {path: transitionRoutes.triggerFulfillment.messages.playAudio, items: {max: 1}, from: schema}
  - {path: transitionRoutes.triggerFulfillment.messages.playAudio.audioUri, required: true, mayBeEmpty: true, from: schema}
  - {path: transitionRoutes.triggerFulfillment.messages.telephonyTransferCall, items: {max: 1}, from: schema}
  - {path: transitionRoutes.triggerFulfillment.messages.telephonyTransferCall.phoneNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: transitionRoutes.triggerFulfillment.messages.text, items: {max: 1}, from: schema}
  - {path: transitionRoutes.triggerFulfillment.setParameterActions.value, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: version.dialogflowcx.gcp.upbound.io}
spec:
  targets:
  - {group: dialogflowcx.gcp.m.upbound.io, kind: Version}
  - {group: dialogflowcx.gcp.upbound.io, kind: Version}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dialogflow_cx_version
    client: sdk
    fields: [description, displayName, parent]
  rules:
  - {path: description, length: {max: 500}, from: validator}
  - {path: displayName, length: {max: 64}, from: validator}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webhook.dialogflowcx.gcp.upbound.io}
spec:
  targets:
  - {group: dialogflowcx.gcp.m.upbound.io, kind: Webhook}
  - {group: dialogflowcx.gcp.upbound.io, kind: Webhook}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_dialogflow_cx_webhook
    client: sdk
    fields: [allowedCaCerts, clientId, clientSecret, disabled, displayName, enableSpellCorrection, enableStackdriverLogging, genericWebService, httpMethod, key, oauthConfig, parameterMapping, parent, requestBody, requestHeaders, scopes, secretVersion, secretVersionForClientSecret, secretVersionForUsernamePassword, secretVersionsForRequestHeaders, securitySettings, service, serviceAccount, serviceAccountAuthConfig, serviceAgentAuth, serviceDirectory, timeout, tokenEndpoint, uri, webhookType]
  rules:
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: genericWebService, items: {max: 1}, from: schema}
  - {path: genericWebService.httpMethod, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: genericWebService.oauthConfig, items: {max: 1}, from: schema}
  - {path: genericWebService.oauthConfig.clientId, required: true, mayBeEmpty: true, from: schema}
  - {path: genericWebService.oauthConfig.tokenEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: genericWebService.secretVersionsForRequestHeaders.key, required: true, mayBeEmpty: true, from: schema}
  - {path: genericWebService.secretVersionsForRequestHeaders.secretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: genericWebService.serviceAccountAuthConfig, items: {max: 1}, from: schema}
  - {path: genericWebService.serviceAccountAuthConfig.serviceAccount, required: true, mayBeEmpty: true, from: schema}
  - {path: genericWebService.serviceAgentAuth, allowed: [ACCESS_TOKEN, ID_TOKEN, NONE], from: validator}
  - {path: genericWebService.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: genericWebService.webhookType, allowed: [FLEXIBLE, STANDARD], from: validator}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceDirectory, items: {max: 1}, from: schema}
  - {path: serviceDirectory.genericWebService, items: {max: 1}, from: schema}
  - {path: serviceDirectory.genericWebService.httpMethod, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: serviceDirectory.genericWebService.oauthConfig, items: {max: 1}, from: schema}
  - {path: serviceDirectory.genericWebService.oauthConfig.clientId, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceDirectory.genericWebService.oauthConfig.tokenEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceDirectory.genericWebService.secretVersionsForRequestHeaders.key, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceDirectory.genericWebService.secretVersionsForRequestHeaders.secretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceDirectory.genericWebService.serviceAccountAuthConfig, items: {max: 1}, from: schema}
  - {path: serviceDirectory.genericWebService.serviceAccountAuthConfig.serviceAccount, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceDirectory.genericWebService.serviceAgentAuth, allowed: [ACCESS_TOKEN, ID_TOKEN, NONE], from: validator}
  - {path: serviceDirectory.genericWebService.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceDirectory.genericWebService.webhookType, allowed: [FLEXIBLE, STANDARD], from: validator}
  - {path: serviceDirectory.service, required: true, mayBeEmpty: true, from: schema}
  - {path: timeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
