# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cognitive-aiservices}
spec:
  targets:
  - {pulumi: 'azure:cognitive:AIServices'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_ai_services
    client: cli
    fields: [bypass, customSubdomainName, customerManagedKey, defaultAction, fqdns, identity, identityClientId, identityIds, ignoreMissingVnetServiceEndpoint, ipRules, keyVaultKeyId, localAuthenticationEnabled, location, managedHsmKeyId, name, networkAcls, outboundNetworkAccessRestricted, publicNetworkAccess, resourceGroupName, skuName, storageAccountId, storages, subnetId, tags, type, virtualNetworkRules]
  rules:
  - {path: customSubdomainName, immutable: true, compare: exact, computed: false, from: code}
  - {path: customSubdomainName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: customerManagedKey, exactlyOneOf: [keyVaultKeyId, managedHsmKeyId], from: validator}
  - {path: customerManagedKey.identityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.managedHsmKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: fqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: networkAcls, requires: [customSubdomainName], from: validator}
  - {path: networkAcls.bypass, allowed: [AzureServices, None], mayBeEmpty: false, from: validator}
  - {path: networkAcls.defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: networkAcls.ipRules, format: [ip, cidr], from: validator}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [DC0, E0, F0, F1, P0, P1, P2, S, S0, S1, S2, S3, S4, S5, S6], from: validator}
  - {path: storages.identityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: storages.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cognitive-account}
spec:
  targets:
  - {pulumi: 'azure:cognitive:Account'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cognitive_account
    client: cli
    fields: [bypass, customQuestionAnsweringSearchServiceId, customQuestionAnsweringSearchServiceKey, customSubdomainName, customerManagedKey, defaultAction, dynamicThrottlingEnabled, fqdns, identity, identityClientId, identityIds, ignoreMissingVnetServiceEndpoint, ipRules, keyVaultKeyId, kind, localAuthEnabled, location, metricsAdvisorAadClientId, metricsAdvisorAadTenantId, metricsAdvisorSuperUserName, metricsAdvisorWebsiteName, name, networkAcls, networkInjection, outboundNetworkAccessRestricted, projectManagementEnabled, publicNetworkAccessEnabled, qnaRuntimeEndpoint, resourceGroupName, scenario, skuName, storageAccountId, storages, subnetId, tags, type, virtualNetworkRules]
  rules:
  - {path: customQuestionAnsweringSearchServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Search/searchServices/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Search/searchServices/...`', mayBeEmpty: false, from: validator}
  - {path: customQuestionAnsweringSearchServiceKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: customSubdomainName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.identityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: fqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: kind, allowed: [AIServices, Academic, AnomalyDetector, Bing.Autosuggest, Bing.Autosuggest.v7, Bing.CustomSearch, Bing.Search, Bing.Search.v7, Bing.Speech, Bing.SpellCheck, Bing.SpellCheck.v7, CognitiveServices, ComputerVision, ContentModerator, ContentSafety, ConversationalLanguageUnderstanding, CustomSpeech, CustomVision.Prediction, CustomVision.Training, Emotion, Face, FormRecognizer, ImmersiveReader, LUIS, LUIS.Authoring, MetricsAdvisor, OpenAI, Personalizer, QnAMaker, Recommendations, SpeakerRecognition, Speech, SpeechServices, SpeechTranslation, TextAnalytics, TextTranslation, WebLM], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: metricsAdvisorAadClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: metricsAdvisorAadClientId, immutable: true, compare: exact, computed: false, from: code}
  - {path: metricsAdvisorAadTenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: metricsAdvisorAadTenantId, immutable: true, compare: exact, computed: false, from: code}
  - {path: metricsAdvisorSuperUserName, immutable: true, compare: exact, computed: false, from: code}
  - {path: metricsAdvisorSuperUserName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: metricsAdvisorWebsiteName, immutable: true, compare: exact, computed: false, from: code}
  - {path: metricsAdvisorWebsiteName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: networkAcls, requires: [customSubdomainName], from: validator}
  - {path: networkAcls.bypass, allowed: [AzureServices, None], mayBeEmpty: false, from: validator}
  - {path: networkAcls.defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: networkAcls.ipRules, format: [ip, cidr], from: validator}
  - {path: networkInjection.scenario, allowed: [agent], from: validator}
  - {path: networkInjection.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: qnaRuntimeEndpoint, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [C2, C3, C4, D3, DC0, E0, F0, F1, P0, P1, P2, S, S0, S1, S2, S3, S4, S5, S6], from: validator}
  - {path: storages.identityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: storages.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cognitive-accountcustomermanagedkey}
spec:
  targets:
  - {pulumi: 'azure:cognitive:AccountCustomerManagedKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cognitive_account_customer_managed_key
    client: cli
    fields: [cognitiveAccountId, identityClientId, keyVaultKeyId]
  rules:
  - {path: cognitiveAccountId, immutable: true, compare: exact, from: code}
  - {path: cognitiveAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.CognitiveServices/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.CognitiveServices/accounts/...`', from: validator}
  - {path: identityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cognitive-accountproject}
spec:
  targets:
  - {pulumi: 'azure:cognitive:AccountProject'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cognitive_account_project
    client: cli
    fields: [cognitiveAccountId, description, displayName, identity, identityIds, location, name, tags, type]
  rules:
  - {path: cognitiveAccountId, immutable: true, from: code}
  - {path: cognitiveAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.CognitiveServices/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.CognitiveServices/accounts/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cognitive-accountraiblocklist}
spec:
  targets:
  - {pulumi: 'azure:cognitive:AccountRaiBlocklist'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cognitive_account_rai_blocklist
    client: cli
    fields: [cognitiveAccountId, description, name, tags]
  rules:
  - {path: cognitiveAccountId, immutable: true, compare: exact, from: code}
  - {path: cognitiveAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.CognitiveServices/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.CognitiveServices/accounts/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cognitive-accountraipolicy}
spec:
  targets:
  - {pulumi: 'azure:cognitive:AccountRaiPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cognitive_account_rai_policy
    client: cli
    fields: [basePolicyName, blockEnabled, cognitiveAccountId, contentFilters, filterEnabled, mode, name, severityThreshold, source, tags]
  rules:
  - {path: basePolicyName, immutable: true, compare: exact, from: code}
  - {path: cognitiveAccountId, immutable: true, compare: exact, from: code}
  - {path: cognitiveAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.CognitiveServices/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.CognitiveServices/accounts/...`', from: validator}
  - {path: contentFilters, required: true, from: schema}
  - {path: contentFilters.severityThreshold, allowed: [High, Low, Medium], from: validator}
  - {path: contentFilters.source, allowed: [Completion, Prompt], from: validator}
  - {path: mode, allowed: [Asynchronous_filter, Blocking, Default, Deferred], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cognitive-deployment}
spec:
  targets:
  - {pulumi: 'azure:cognitive:Deployment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cognitive_deployment
    client: cli
    fields: [capacity, cognitiveAccountId, dynamicThrottlingEnabled, family, format, model, name, raiPolicyName, size, sku, tier, version, versionUpgradeOption]
  rules:
  - {path: cognitiveAccountId, immutable: true, compare: exact, from: code}
  - {path: cognitiveAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.CognitiveServices/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.CognitiveServices/accounts/...`', from: validator}
  - {path: model.format, immutable: true, compare: exact, from: code}
  - {path: model.name, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: raiPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sku.capacity, range: {min: 1}, from: validator}
  - {path: sku.family, immutable: true, compare: exact, computed: false, from: code}
  - {path: sku.name, allowed: [DataZoneBatch, DataZoneProvisionedManaged, DataZoneStandard, GlobalBatch, GlobalProvisionedManaged, GlobalStandard, ProvisionedManaged, Standard], from: validator}
  - {path: sku.name, immutable: true, compare: exact, from: code}
  - {path: sku.size, immutable: true, compare: exact, computed: false, from: code}
  - {path: sku.tier, allowed: [Basic, Enterprise, Free, Premium, Standard], mayBeEmpty: false, from: validator}
  - {path: sku.tier, immutable: true, compare: exact, computed: false, from: code}
  - {path: versionUpgradeOption, allowed: [NoAutoUpgrade, OnceCurrentVersionExpired, OnceNewDefaultVersionAvailable], mayBeEmpty: false, from: validator}
