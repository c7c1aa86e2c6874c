# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-modelarmor-floorsetting}
spec:
  targets:
  - {pulumi: 'gcp:modelarmor:Floorsetting'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_model_armor_floorsetting
    client: cli
    fields: [advancedConfig, aiPlatformFloorSetting, basicConfig, confidenceLevel, deidentifyTemplate, enableCloudLogging, enableFloorSettingEnforcement, enableMultiLanguageDetection, filterConfig, filterEnforcement, filterType, floorSettingMetadata, googleMcpServerFloorSetting, inspectAndBlock, inspectOnly, inspectTemplate, integratedServices, location, maliciousUriFilterSettings, multiLanguageDetection, parent, piAndJailbreakFilterSettings, raiFilters, raiSettings, sdpSettings]
  rules:
  - {path: aiPlatformFloorSetting, exactlyOneOf: [inspectAndBlock, inspectOnly], from: validator}
  - {path: filterConfig.raiSettings.raiFilters, required: true, from: schema}
  - {path: filterConfig.sdpSettings.advancedConfig, forbids: [basicConfig], from: validator}
  - {path: googleMcpServerFloorSetting, exactlyOneOf: [inspectAndBlock, inspectOnly], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-modelarmor-template}
spec:
  targets:
  - {pulumi: 'gcp:modelarmor:Template'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_model_armor_template
    client: cli
    fields: [advancedConfig, basicConfig, confidenceLevel, customLlmResponseSafetyErrorCode, customLlmResponseSafetyErrorMessage, customPromptSafetyErrorCode, customPromptSafetyErrorMessage, deidentifyTemplate, deletionPolicy, enableMultiLanguageDetection, enforcementType, filterConfig, filterEnforcement, filterType, ignorePartialInvocationFailures, inspectTemplate, labels, location, logSanitizeOperations, logTemplateOperations, maliciousUriFilterSettings, multiLanguageDetection, piAndJailbreakFilterSettings, project, raiFilters, raiSettings, sdpSettings, templateId, templateMetadata]
  rules:
  - {path: filterConfig.raiSettings.raiFilters, required: true, from: schema}
  - {path: filterConfig.sdpSettings.advancedConfig, forbids: [basicConfig], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: templateId, immutable: true, compare: exact, from: code}
