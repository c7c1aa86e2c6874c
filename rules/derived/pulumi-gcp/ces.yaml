# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-ces-agent}
spec:
  targets:
  - {pulumi: 'gcp:ces:Agent'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_ces_agent
    client: cli
    fields: [afterAgentCallbacks, afterModelCallbacks, afterToolCallbacks, agent, agentId, app, beforeAgentCallbacks, beforeModelCallbacks, beforeToolCallbacks, childAgents, deletionPolicy, description, disabled, displayName, environmentId, flowId, guardrails, inputVariableMapping, instruction, llmAgent, location, model, modelSettings, outputVariableMapping, project, pythonCode, remoteDialogflowAgent, respectResponseInterruptionSettings, temperature, toolIds, tools, toolset, toolsets]
  rules:
  - {path: agentId, immutable: true, compare: exact, computed: false, from: code}
  - {path: app, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-ces-app}
spec:
  targets:
  - {pulumi: 'gcp:ces:App'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_ces_app
    client: cli
    fields: [additionalProperties, ambientSoundConfig, anyOf, appId, audioProcessingConfig, audioRecordingConfig, bargeInAwareness, bargeInConfig, bigqueryExportSettings, channelType, clientCertificateSettings, cloudLoggingSettings, conversationLoggingSettings, dataStoreSettings, dataset, default, defaultChannelProfile, defaultLanguageCode, defs, deidentifyTemplate, deletionPolicy, description, disableBargeInControl, disableConversationLogging, disableDtmf, displayName, enableCloudLogging, enableMultilingualSupport, enableRedaction, enabled, enums, evaluationMetricsThresholds, expectationLevelMetricsThresholds, fallbackAction, gcsBucket, gcsPathPrefix, gcsUri, globalInstruction, goldenEvaluationMetricsThresholds, guardrails, inactivityTimeout, inspectTemplate, items, languageCode, languageSettings, location, loggingSettings, metadata, modality, model, modelSettings, name, nullable, overallToolInvocationCorrectnessThreshold, passphrase, persona, personaProperty, pinned, prebuiltAmbientSound, prefixItems, privateKey, profileId, project, properties, redactionConfig, ref, requireds, rootAgent, schema, semanticSimilaritySuccessThreshold, speakingRate, supportedLanguageCodes, synthesizeSpeechConfigs, temperature, theme, timeZone, timeZoneSettings, title, tlsCertificate, toolExecutionMode, toolInvocationParameterCorrectnessThreshold, turnLevelMetricsThresholds, type, uniqueItems, variableDeclarations, voice, volumeGainDb, webWidgetConfig, webWidgetTitle]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: audioProcessingConfig.inactivityTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: variableDeclarations.schema.additionalProperties, format: json, from: validator}
  - {path: variableDeclarations.schema.anyOf, format: json, from: validator}
  - {path: variableDeclarations.schema.default, format: json, from: validator}
  - {path: variableDeclarations.schema.defs, format: json, from: validator}
  - {path: variableDeclarations.schema.items, format: json, from: validator}
  - {path: variableDeclarations.schema.prefixItems, format: json, from: validator}
  - {path: variableDeclarations.schema.properties, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-ces-approotagentassociation}
spec:
  targets:
  - {pulumi: 'gcp:ces:AppRootAgentAssociation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_ces_app_root_agent_association
    client: cli
    fields: [agentId, appId, deletionPolicy, location, project]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-ces-appversion}
spec:
  targets:
  - {pulumi: 'gcp:ces:AppVersion'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_ces_app_version
    client: cli
    fields: [app, appVersionId, deletionPolicy, description, displayName, location, project]
  rules:
  - {path: app, immutable: true, compare: exact, from: code}
  - {path: appVersionId, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-ces-deployment}
spec:
  targets:
  - {pulumi: 'gcp:ces:Deployment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_ces_deployment
    client: cli
    fields: [allowedOrigins, app, appVersion, channelProfile, channelType, deletionPolicy, disableBargeInControl, disableDtmf, displayName, enableOriginCheck, enablePublicAccess, enableRecaptcha, location, modality, persona, personaProperty, profileId, project, securitySettings, theme, webWidgetConfig, webWidgetTitle]
  rules:
  - {path: app, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-ces-example}
spec:
  targets:
  - {pulumi: 'gcp:ces:Example'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_ces_example
    client: cli
    fields: [agentTransfer, app, args, chunks, data, deletionPolicy, description, displayName, entryAgent, exampleId, id, image, location, messages, mimeType, project, response, role, targetAgent, text, tool, toolCall, toolId, toolResponse, toolset, toolsetTool, updatedVariables]
  rules:
  - {path: app, immutable: true, compare: exact, from: code}
  - {path: exampleId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: messages.chunks.toolCall.args, format: json, from: validator}
  - {path: messages.chunks.toolResponse.response, format: json, from: validator}
  - {path: messages.chunks.updatedVariables, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-ces-guardrail}
spec:
  targets:
  - {pulumi: 'gcp:ces:Guardrail'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_ces_guardrail
    client: cli
    fields: [action, afterAgentCallback, afterModelCallback, agent, allowShortUtterance, app, bannedContents, bannedContentsInAgentResponses, bannedContentsInUserInputs, beforeAgentCallback, beforeModelCallback, category, codeCallback, contentFilter, customPolicy, defaultSettings, deletionPolicy, description, disabled, displayName, disregardDiacritics, enabled, failOpen, generativeAnswer, guardrailId, llmPolicy, llmPromptSecurity, location, matchType, maxConversationMessages, model, modelSafety, modelSettings, policyScope, project, prompt, pythonCode, respondImmediately, responses, safetySettings, temperature, text, threshold, transferAgent]
  rules:
  - {path: action.respondImmediately.responses, required: true, from: schema}
  - {path: app, immutable: true, compare: exact, from: code}
  - {path: guardrailId, immutable: true, compare: exact, from: code}
  - {path: llmPolicy.policyScope, allowed: [AGENT_RESPONSE, USER_QUERY, USER_QUERY_AND_AGENT_RESPONSE], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: modelSafety.safetySettings, required: true, from: schema}
  - {path: modelSafety.safetySettings.category, allowed: [HARM_CATEGORY_DANGEROUS_CONTENT, HARM_CATEGORY_HARASSMENT, HARM_CATEGORY_HATE_SPEECH, HARM_CATEGORY_SEXUALLY_EXPLICIT], from: validator}
  - {path: modelSafety.safetySettings.threshold, allowed: [BLOCK_LOW_AND_ABOVE, BLOCK_MEDIUM_AND_ABOVE, BLOCK_NONE, BLOCK_ONLY_HIGH, 'OFF'], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-ces-tool}
spec:
  targets:
  - {pulumi: 'gcp:ces:Tool'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_ces_tool
    client: cli
    fields: [additionalProperties, anyOf, app, attributeType, attributeValue, boost, boostAmount, boostControlSpec, boostSpecs, clientFunction, condition, conditionBoostSpecs, connectorConfigs, contextUrls, controlPoints, dataStore, dataStoreSources, dataStoreTool, dataStores, default, defs, deletionPolicy, description, disabled, engine, engineSource, enums, excludeDomains, executionType, fieldName, filter, googleSearchTool, groundingConfig, groundingLevel, interpolationType, items, location, maxItems, maxResults, maximum, minItems, minimum, modalityConfigs, modalityType, model, modelSettings, name, nullable, parameters, preferredDomains, prefixItems, project, prompt, properties, pythonCode, pythonFunction, ref, requireds, response, rewriterConfig, specs, summarizationConfig, temperature, title, toolId, type, uniqueItems]
  rules:
  - {path: app, immutable: true, compare: exact, from: code}
  - {path: clientFunction.parameters.additionalProperties, format: json, from: validator}
  - {path: clientFunction.parameters.anyOf, format: json, from: validator}
  - {path: clientFunction.parameters.defs, format: json, from: validator}
  - {path: clientFunction.parameters.items, format: json, from: validator}
  - {path: clientFunction.parameters.prefixItems, format: json, from: validator}
  - {path: clientFunction.parameters.properties, format: json, from: validator}
  - {path: clientFunction.response.additionalProperties, format: json, from: validator}
  - {path: clientFunction.response.anyOf, format: json, from: validator}
  - {path: clientFunction.response.defs, format: json, from: validator}
  - {path: clientFunction.response.items, format: json, from: validator}
  - {path: clientFunction.response.prefixItems, format: json, from: validator}
  - {path: clientFunction.response.properties, format: json, from: validator}
  - {path: dataStoreTool.boostSpecs.specs, required: true, from: schema}
  - {path: dataStoreTool.boostSpecs.specs.conditionBoostSpecs, required: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: toolId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-ces-toolset}
spec:
  targets:
  - {pulumi: 'gcp:ces:Toolset'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_ces_toolset
    client: cli
    fields: [apiAuthentication, apiKeyConfig, apiKeySecretVersion, app, bearerTokenConfig, caCerts, cert, clientId, clientSecretVersion, customHeaders, deletionPolicy, description, displayName, executionType, ignoreUnknownFields, keyName, location, mcpToolset, oauthConfig, oauthGrantType, openApiSchema, openApiToolset, project, requestLocation, scopes, serverAddress, service, serviceAccount, serviceAccountAuthConfig, serviceAgentIdTokenAuthConfig, serviceDirectoryConfig, tlsConfig, token, tokenEndpoint, toolsetId]
  rules:
  - {path: app, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: mcpToolset.tlsConfig.caCerts, required: true, from: schema}
  - {path: openApiToolset.tlsConfig.caCerts, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: toolsetId, immutable: true, compare: exact, from: code}
