# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gemini-coderepositoryindex}
spec:
  targets:
  - {pulumi: 'gcp:gemini:CodeRepositoryIndex'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_code_repository_index
    client: cli
    fields: [codeRepositoryIndexId, deletionPolicy, forceDestroy, kmsKey, labels, location, project]
  rules:
  - {path: codeRepositoryIndexId, immutable: true, compare: exact, from: code}
  - {path: kmsKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gemini-codetoolssetting}
spec:
  targets:
  - {pulumi: 'gcp:gemini:CodeToolsSetting'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_code_tools_setting
    client: cli
    fields: [accountConnector, codeToolsSettingId, configs, deletionPolicy, enabledTools, handle, key, labels, location, project, tool, uriOverride, value]
  rules:
  - {path: codeToolsSettingId, immutable: true, compare: exact, from: code}
  - {path: enabledTools, required: true, from: schema}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gemini-codetoolssettingbinding}
spec:
  targets:
  - {pulumi: 'gcp:gemini:CodeToolsSettingBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_code_tools_setting_binding
    client: cli
    fields: [codeToolsSettingId, deletionPolicy, labels, location, product, project, settingBindingId, target]
  rules:
  - {path: codeToolsSettingId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: product, allowed: [GEMINI_CODE_ASSIST], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: settingBindingId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gemini-datasharingwithgooglesetting}
spec:
  targets:
  - {pulumi: 'gcp:gemini:DataSharingWithGoogleSetting'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_data_sharing_with_google_setting
    client: cli
    fields: [dataSharingWithGoogleSettingId, deletionPolicy, enableDataSharing, enablePreviewDataSharing, labels, location, project]
  rules:
  - {path: dataSharingWithGoogleSettingId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gemini-datasharingwithgooglesettingbinding}
spec:
  targets:
  - {pulumi: 'gcp:gemini:DataSharingWithGoogleSettingBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_data_sharing_with_google_setting_binding
    client: cli
    fields: [dataSharingWithGoogleSettingId, deletionPolicy, labels, location, product, project, settingBindingId, target]
  rules:
  - {path: dataSharingWithGoogleSettingId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: settingBindingId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gemini-geminigcpenablementsetting}
spec:
  targets:
  - {pulumi: 'gcp:gemini:GeminiGcpEnablementSetting'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_gemini_gcp_enablement_setting
    client: cli
    fields: [deletionPolicy, disableWebGrounding, enableCustomerDataSharing, geminiGcpEnablementSettingId, labels, location, project, webGroundingType]
  rules:
  - {path: geminiGcpEnablementSettingId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gemini-geminigcpenablementsettingbinding}
spec:
  targets:
  - {pulumi: 'gcp:gemini:GeminiGcpEnablementSettingBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_gemini_gcp_enablement_setting_binding
    client: cli
    fields: [deletionPolicy, geminiGcpEnablementSettingId, labels, location, product, project, settingBindingId, target]
  rules:
  - {path: geminiGcpEnablementSettingId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: settingBindingId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gemini-loggingsetting}
spec:
  targets:
  - {pulumi: 'gcp:gemini:LoggingSetting'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_logging_setting
    client: cli
    fields: [deletionPolicy, labels, location, logMetadata, logPromptsAndResponses, loggingSettingId, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: loggingSettingId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gemini-loggingsettingbinding}
spec:
  targets:
  - {pulumi: 'gcp:gemini:LoggingSettingBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_logging_setting_binding
    client: cli
    fields: [deletionPolicy, labels, location, loggingSettingId, product, project, settingBindingId, target]
  rules:
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: loggingSettingId, immutable: true, compare: exact, from: code}
  - {path: product, allowed: [GEMINI_CODE_ASSIST], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: settingBindingId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gemini-releasechannelsetting}
spec:
  targets:
  - {pulumi: 'gcp:gemini:ReleaseChannelSetting'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_release_channel_setting
    client: cli
    fields: [deletionPolicy, labels, location, project, releaseChannel, releaseChannelSettingId]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: releaseChannelSettingId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gemini-releasechannelsettingbinding}
spec:
  targets:
  - {pulumi: 'gcp:gemini:ReleaseChannelSettingBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_release_channel_setting_binding
    client: cli
    fields: [deletionPolicy, labels, location, product, project, releaseChannelSettingId, settingBindingId, target]
  rules:
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: product, allowed: [GEMINI_CLOUD_ASSIST, GEMINI_CODE_ASSIST], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: releaseChannelSettingId, immutable: true, compare: exact, from: code}
  - {path: settingBindingId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gemini-repositorygroup}
spec:
  targets:
  - {pulumi: 'gcp:gemini:RepositoryGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_repository_group
    client: cli
    fields: [branchPattern, codeRepositoryIndex, deletionPolicy, labels, location, project, repositories, repositoryGroupId, resource]
  rules:
  - {path: codeRepositoryIndex, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repositories, required: true, from: schema}
  - {path: repositoryGroupId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gemini-repositorygroupiambinding}
spec:
  targets:
  - {pulumi: 'gcp:gemini:RepositoryGroupIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_repository_group_iam_binding
    client: cli
    fields: [codeRepositoryIndex, condition, description, expression, location, members, project, repositoryGroupId, role, title]
  rules:
  - {path: codeRepositoryIndex, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repositoryGroupId, immutable: true, compare: last-part, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gemini-repositorygroupiammember}
spec:
  targets:
  - {pulumi: 'gcp:gemini:RepositoryGroupIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_repository_group_iam_member
    client: cli
    fields: [codeRepositoryIndex, condition, description, expression, location, member, project, repositoryGroupId, role, title]
  rules:
  - {path: codeRepositoryIndex, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repositoryGroupId, immutable: true, compare: last-part, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gemini-repositorygroupiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:gemini:RepositoryGroupIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gemini_repository_group_iam_policy
    client: cli
    fields: [codeRepositoryIndex, location, policyData, project, repositoryGroupId]
  rules:
  - {path: codeRepositoryIndex, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repositoryGroupId, immutable: true, compare: last-part, from: code}
