# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: coderepositoryindex.gemini.gcp.upbound.io}
spec:
  targets:
  - {group: gemini.gcp.m.upbound.io, kind: CodeRepositoryIndex}
  - {group: gemini.gcp.upbound.io, kind: CodeRepositoryIndex}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_code_repository_index
    identifier: code_repository_index_id
    client: sdk
    fields: [forceDestroy, kmsKey, labels, location, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: kmsKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: codetoolssetting.gemini.gcp.upbound.io}
spec:
  targets:
  - {group: gemini.gcp.m.upbound.io, kind: CodeToolsSetting}
  - {group: gemini.gcp.upbound.io, kind: CodeToolsSetting}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_code_tools_setting
    identifier: code_tools_setting_id
    client: sdk
    fields: [accountConnector, config, enabledTool, handle, key, labels, location, project, tool, uriOverride, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: enabledTool, required: true, from: schema}
  - {path: enabledTool.config.key, required: true, mayBeEmpty: true, from: schema}
  - {path: enabledTool.config.value, required: true, mayBeEmpty: true, from: schema}
  - {path: enabledTool.handle, required: true, mayBeEmpty: true, from: schema}
  - {path: enabledTool.tool, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasharingwithgooglesetting.gemini.gcp.upbound.io}
spec:
  targets:
  - {group: gemini.gcp.m.upbound.io, kind: DataSharingWithGoogleSetting}
  - {group: gemini.gcp.upbound.io, kind: DataSharingWithGoogleSetting}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_data_sharing_with_google_setting
    identifier: data_sharing_with_google_setting_id
    client: sdk
    fields: [enableDataSharing, enablePreviewDataSharing, labels, location, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: geminigcpenablementsetting.gemini.gcp.upbound.io}
spec:
  targets:
  - {group: gemini.gcp.m.upbound.io, kind: GeminiGCPEnablementSetting}
  - {group: gemini.gcp.upbound.io, kind: GeminiGCPEnablementSetting}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_gemini_gcp_enablement_setting
    identifier: gemini_gcp_enablement_setting_id
    client: sdk
    fields: [disableWebGrounding, enableCustomerDataSharing, labels, location, project, webGroundingType]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: disableWebGrounding, deprecated: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loggingsetting.gemini.gcp.upbound.io}
spec:
  targets:
  - {group: gemini.gcp.m.upbound.io, kind: LoggingSetting}
  - {group: gemini.gcp.upbound.io, kind: LoggingSetting}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_logging_setting
    identifier: logging_setting_id
    client: sdk
    fields: [labels, location, logMetadata, logPromptsAndResponses, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: releasechannelsetting.gemini.gcp.upbound.io}
spec:
  targets:
  - {group: gemini.gcp.m.upbound.io, kind: ReleaseChannelSetting}
  - {group: gemini.gcp.upbound.io, kind: ReleaseChannelSetting}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_release_channel_setting
    identifier: release_channel_setting_id
    client: sdk
    fields: [labels, location, project, releaseChannel]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: repositorygroup.gemini.gcp.upbound.io}
spec:
  targets:
  - {group: gemini.gcp.m.upbound.io, kind: RepositoryGroup}
  - {group: gemini.gcp.upbound.io, kind: RepositoryGroup}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_repository_group
    identifier: repository_group_id
    client: sdk
    fields: [branchPattern, codeRepositoryIndex, labels, location, project, repositories, resource]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: codeRepositoryIndex, immutable: true, compare: exact, from: code}
  - {path: codeRepositoryIndex, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repositories, required: true, from: schema}
  - {path: repositories.branchPattern, required: true, mayBeEmpty: true, from: schema}
  - {path: repositories.resource, required: true, mayBeEmpty: true, from: schema}
