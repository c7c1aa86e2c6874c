# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aiservices.cognitiveservices.azure.upbound.io}
spec:
  targets:
  - {group: cognitiveservices.azure.m.upbound.io, kind: AIServices}
  - {group: cognitiveservices.azure.upbound.io, kind: AIServices}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_ai_services
    identifier: name
    client: sdk
    computed: [customerManagedKey.keyVaultKeyId, customerManagedKey.managedHsmKeyId]
    fields: [bypass, customSubdomainName, customerManagedKey, defaultAction, fqdns, identity, identityClientId, identityIds, ignoreMissingVnetServiceEndpoint, ipRules, keyVaultKeyId, localAuthenticationEnabled, location, managedHsmKeyId, networkAcls, outboundNetworkAccessRestricted, publicNetworkAccess, resourceGroupName, skuName, storage, storageAccountId, subnetId, tags, type, virtualNetworkRules]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2}, from: trial}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: customSubdomainName, immutable: true, compare: exact, computed: false, from: code}
  - {path: customSubdomainName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: customerManagedKey, exactlyOneOf: [keyVaultKeyId, managedHsmKeyId], from: validator}
  - {path: customerManagedKey, items: {max: 1}, from: schema}
  - {path: customerManagedKey.identityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.managedHsmKeyId, deprecated: true, from: schema}
  - {path: customerManagedKey.managedHsmKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: fqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: networkAcls, items: {max: 1}, from: schema}
  - {path: networkAcls, requires: [customSubdomainName], from: validator}
  - {path: networkAcls.bypass, allowed: [AzureServices, None], mayBeEmpty: false, from: validator}
  - {path: networkAcls.defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: networkAcls.defaultAction, required: true, from: schema}
  - {path: networkAcls.ipRules, format: [ip, cidr], from: validator}
  - {path: networkAcls.virtualNetworkRules.subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [DC0, E0, F0, F1, P0, P1, P2, S, S0, S1, S2, S3, S4, S5, S6], from: validator}
  - {path: skuName, required: true, from: schema}
  - {path: storage.identityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: storage.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storage.storageAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: account.cognitiveservices.azure.upbound.io}
spec:
  targets:
  - {group: cognitiveservices.azure.m.upbound.io, kind: Account}
  - {group: cognitiveservices.azure.upbound.io, kind: Account}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cognitive_account
    identifier: name
    client: sdk
    fields: [bypass, customQuestionAnsweringSearchServiceId, customQuestionAnsweringSearchServiceKey, customSubdomainName, customerManagedKey, defaultAction, dynamicThrottlingEnabled, fqdns, identity, identityClientId, identityIds, ignoreMissingVnetServiceEndpoint, ipRules, keyVaultKeyId, kind, localAuthEnabled, location, metricsAdvisorAadClientId, metricsAdvisorAadTenantId, metricsAdvisorSuperUserName, metricsAdvisorWebsiteName, networkAcls, networkInjection, outboundNetworkAccessRestricted, projectManagementEnabled, publicNetworkAccessEnabled, qnaRuntimeEndpoint, resourceGroupName, scenario, skuName, storage, storageAccountId, subnetId, tags, type, virtualNetworkRules]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2}, from: trial}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: customQuestionAnsweringSearchServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Search/searchServices/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Search/searchServices/...`', mayBeEmpty: false, from: validator}
  - {path: customSubdomainName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: customerManagedKey, items: {max: 1}, from: schema}
  - {path: customerManagedKey.identityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: customerManagedKey.keyVaultKeyId, required: true, from: schema}
  - {path: fqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: kind, allowed: [AIServices, Academic, AnomalyDetector, Bing.Autosuggest, Bing.Autosuggest.v7, Bing.CustomSearch, Bing.Search, Bing.Search.v7, Bing.Speech, Bing.SpellCheck, Bing.SpellCheck.v7, CognitiveServices, ComputerVision, ContentModerator, ContentSafety, ConversationalLanguageUnderstanding, CustomSpeech, CustomVision.Prediction, CustomVision.Training, Emotion, Face, FormRecognizer, ImmersiveReader, LUIS, LUIS.Authoring, MetricsAdvisor, OpenAI, Personalizer, QnAMaker, Recommendations, SpeakerRecognition, Speech, SpeechServices, SpeechTranslation, TextAnalytics, TextTranslation, WebLM], from: validator}
  - {path: kind, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: metricsAdvisorAadClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: metricsAdvisorAadClientId, immutable: true, compare: exact, computed: false, from: code}
  - {path: metricsAdvisorAadTenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: metricsAdvisorAadTenantId, immutable: true, compare: exact, computed: false, from: code}
  - {path: metricsAdvisorSuperUserName, immutable: true, compare: exact, computed: false, from: code}
  - {path: metricsAdvisorSuperUserName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: metricsAdvisorWebsiteName, immutable: true, compare: exact, computed: false, from: code}
  - {path: metricsAdvisorWebsiteName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkAcls, items: {max: 1}, from: schema}
  - {path: networkAcls, requires: [customSubdomainName], from: validator}
  - {path: networkAcls.bypass, allowed: [AzureServices, None], mayBeEmpty: false, from: validator}
  - {path: networkAcls.defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: networkAcls.defaultAction, required: true, from: schema}
  - {path: networkAcls.ipRules, format: [ip, cidr], from: validator}
  - {path: networkAcls.virtualNetworkRules.subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: networkInjection, items: {max: 1}, from: schema}
  - {path: networkInjection.scenario, allowed: [agent], from: validator}
  - {path: networkInjection.scenario, required: true, from: schema}
  - {path: networkInjection.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: networkInjection.subnetId, required: true, from: schema}
  - {path: qnaRuntimeEndpoint, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [C2, C3, C4, D3, DC0, E0, F0, F1, P0, P1, P2, S, S0, S1, S2, S3, S4, S5, S6], from: validator}
  - {path: skuName, required: true, from: schema}
  - {path: storage.identityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: storage.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storage.storageAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accountraiblocklist.cognitiveservices.azure.upbound.io}
spec:
  targets:
  - {group: cognitiveservices.azure.m.upbound.io, kind: AccountRaiBlocklist}
  - {group: cognitiveservices.azure.upbound.io, kind: AccountRaiBlocklist}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cognitive_account_rai_blocklist
    identifier: name
    client: sdk
    fields: [cognitiveAccountId, description, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: cognitiveAccountId, immutable: true, compare: exact, from: code}
  - {path: cognitiveAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.CognitiveServices/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.CognitiveServices/accounts/...`', from: validator}
  - {path: cognitiveAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accountraipolicy.cognitiveservices.azure.upbound.io}
spec:
  targets:
  - {group: cognitiveservices.azure.m.upbound.io, kind: AccountRaiPolicy}
  - {group: cognitiveservices.azure.upbound.io, kind: AccountRaiPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cognitive_account_rai_policy
    identifier: name
    client: sdk
    fields: [basePolicyName, blockEnabled, cognitiveAccountId, contentFilter, filterEnabled, mode, name, severityThreshold, source, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: basePolicyName, immutable: true, compare: exact, from: code}
  - {path: basePolicyName, required: true, from: schema}
  - {path: cognitiveAccountId, immutable: true, compare: exact, from: code}
  - {path: cognitiveAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.CognitiveServices/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.CognitiveServices/accounts/...`', from: validator}
  - {path: cognitiveAccountId, required: true, from: schema}
  - {path: contentFilter, required: true, from: schema}
  - {path: contentFilter.blockEnabled, required: true, doubt: zero-value, from: schema}
  - {path: contentFilter.filterEnabled, required: true, doubt: zero-value, from: schema}
  - {path: contentFilter.name, required: true, from: schema}
  - {path: contentFilter.severityThreshold, allowed: [High, Low, Medium], from: validator}
  - {path: contentFilter.severityThreshold, required: true, from: schema}
  - {path: contentFilter.source, allowed: [Completion, Prompt], from: validator}
  - {path: contentFilter.source, required: true, from: schema}
  - {path: mode, allowed: [Asynchronous_filter, Blocking, Default, Deferred], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: deployment.cognitiveservices.azure.upbound.io}
spec:
  targets:
  - {group: cognitiveservices.azure.m.upbound.io, kind: Deployment}
  - {group: cognitiveservices.azure.upbound.io, kind: Deployment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cognitive_deployment
    identifier: name
    client: sdk
    fields: [capacity, cognitiveAccountId, dynamicThrottlingEnabled, family, format, model, name, raiPolicyName, size, sku, tier, version, versionUpgradeOption]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: cognitiveAccountId, immutable: true, compare: exact, from: code}
  - {path: cognitiveAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.CognitiveServices/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.CognitiveServices/accounts/...`', from: validator}
  - {path: cognitiveAccountId, required: true, from: schema}
  - {path: model, items: {max: 1}, from: schema}
  - {path: model, required: true, from: schema}
  - {path: model.format, immutable: true, compare: exact, from: code}
  - {path: model.format, required: true, from: schema}
  - {path: model.name, immutable: true, compare: exact, from: code}
  - {path: model.name, required: true, from: schema}
  - {path: raiPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sku, items: {max: 1}, from: schema}
  - {path: sku, required: true, from: schema}
  - {path: sku.capacity, range: {min: 1}, from: validator}
  - {path: sku.capacity, wholeNumber: true, from: validator}
  - {path: sku.family, immutable: true, compare: exact, computed: false, from: code}
  - {path: sku.name, allowed: [DataZoneBatch, DataZoneProvisionedManaged, DataZoneStandard, GlobalBatch, GlobalProvisionedManaged, GlobalStandard, ProvisionedManaged, Standard], from: validator}
  - {path: sku.name, immutable: true, compare: exact, from: code}
  - {path: sku.name, required: true, from: schema}
  - {path: sku.size, immutable: true, compare: exact, computed: false, from: code}
  - {path: sku.tier, allowed: [Basic, Enterprise, Free, Premium, Standard], mayBeEmpty: false, from: validator}
  - {path: sku.tier, immutable: true, compare: exact, computed: false, from: code}
  - {path: versionUpgradeOption, allowed: [NoAutoUpgrade, OnceCurrentVersionExpired, OnceNewDefaultVersionAvailable], mayBeEmpty: false, from: validator}
