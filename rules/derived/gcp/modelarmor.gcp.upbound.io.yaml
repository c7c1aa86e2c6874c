# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: floorsetting.modelarmor.gcp.upbound.io}
spec:
  targets:
  - {group: modelarmor.gcp.m.upbound.io, kind: FloorSetting}
  - {group: modelarmor.gcp.upbound.io, kind: FloorSetting}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_model_armor_floorsetting
    client: sdk
    fields: [advancedConfig, aiPlatformFloorSetting, basicConfig, confidenceLevel, deidentifyTemplate, enableCloudLogging, enableFloorSettingEnforcement, enableMultiLanguageDetection, filterConfig, filterEnforcement, filterType, floorSettingMetadata, googleMcpServerFloorSetting, inspectAndBlock, inspectOnly, inspectTemplate, integratedServices, location, maliciousUriFilterSettings, multiLanguageDetection, parent, piAndJailbreakFilterSettings, raiFilters, raiSettings, sdpSettings]
  rules:
  - {path: aiPlatformFloorSetting, exactlyOneOf: [inspectAndBlock, inspectOnly], from: validator}
  - {path: aiPlatformFloorSetting, items: {max: 1}, from: schema}
  - {path: filterConfig, items: {max: 1}, from: schema}
  - {path: filterConfig, required: true, from: schema}
  - {path: filterConfig.maliciousUriFilterSettings, items: {max: 1}, from: schema}
  - {path: filterConfig.piAndJailbreakFilterSettings, items: {max: 1}, from: schema}
  - {path: filterConfig.raiSettings, items: {max: 1}, from: schema}
  - {path: filterConfig.raiSettings.raiFilters, required: true, from: schema}
  - {path: filterConfig.raiSettings.raiFilters.filterType, required: true, mayBeEmpty: true, from: schema}
  - {path: filterConfig.sdpSettings, items: {max: 1}, from: schema}
  - {path: filterConfig.sdpSettings.advancedConfig, forbids: [basicConfig], from: validator}
  - {path: filterConfig.sdpSettings.advancedConfig, items: {max: 1}, from: schema}
  - {path: filterConfig.sdpSettings.basicConfig, items: {max: 1}, from: schema}
  - {path: floorSettingMetadata, items: {max: 1}, from: schema}
  - {path: floorSettingMetadata.multiLanguageDetection, items: {max: 1}, from: schema}
  - {path: floorSettingMetadata.multiLanguageDetection.enableMultiLanguageDetection, required: true, doubt: zero-value, from: schema}
  - {path: googleMcpServerFloorSetting, exactlyOneOf: [inspectAndBlock, inspectOnly], from: validator}
  - {path: googleMcpServerFloorSetting, items: {max: 1}, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: parent, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: template.modelarmor.gcp.upbound.io}
spec:
  targets:
  - {group: modelarmor.gcp.m.upbound.io, kind: Template}
  - {group: modelarmor.gcp.upbound.io, kind: Template}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_model_armor_template
    identifier: template_id
    client: sdk
    fields: [advancedConfig, basicConfig, confidenceLevel, customLlmResponseSafetyErrorCode, customLlmResponseSafetyErrorMessage, customPromptSafetyErrorCode, customPromptSafetyErrorMessage, deidentifyTemplate, enableMultiLanguageDetection, enforcementType, filterConfig, filterEnforcement, filterType, ignorePartialInvocationFailures, inspectTemplate, labels, location, logSanitizeOperations, logTemplateOperations, maliciousUriFilterSettings, multiLanguageDetection, piAndJailbreakFilterSettings, project, raiFilters, raiSettings, sdpSettings, templateMetadata]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: filterConfig, items: {max: 1}, from: schema}
  - {path: filterConfig, required: true, from: schema}
  - {path: filterConfig.maliciousUriFilterSettings, items: {max: 1}, from: schema}
  - {path: filterConfig.piAndJailbreakFilterSettings, items: {max: 1}, from: schema}
  - {path: filterConfig.raiSettings, items: {max: 1}, from: schema}
  - {path: filterConfig.raiSettings.raiFilters, required: true, from: schema}
  - {path: filterConfig.raiSettings.raiFilters.filterType, required: true, mayBeEmpty: true, from: schema}
  - {path: filterConfig.sdpSettings, items: {max: 1}, from: schema}
  - {path: filterConfig.sdpSettings.advancedConfig, forbids: [basicConfig], from: validator}
  - {path: filterConfig.sdpSettings.advancedConfig, items: {max: 1}, from: schema}
  - {path: filterConfig.sdpSettings.basicConfig, items: {max: 1}, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: templateMetadata, items: {max: 1}, from: schema}
  - {path: templateMetadata.customLlmResponseSafetyErrorCode, wholeNumber: true, from: validator}
  - {path: templateMetadata.customPromptSafetyErrorCode, wholeNumber: true, from: validator}
  - {path: templateMetadata.multiLanguageDetection, items: {max: 1}, from: schema}
  - {path: templateMetadata.multiLanguageDetection.enableMultiLanguageDetection, required: true, doubt: zero-value, from: schema}
