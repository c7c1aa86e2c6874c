# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-bot-channelalexa}
spec:
  targets:
  - {pulumi: 'azure:bot:ChannelAlexa'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_alexa
    client: cli
    fields: [botName, location, resourceGroupName, skillId]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, length: {min: 4, max: 42}, from: validator}
  - {path: botName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-bot-channeldirectlinespeech}
spec:
  targets:
  - {pulumi: 'azure:bot:ChannelDirectLineSpeech'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_direct_line_speech
    client: cli
    fields: [botName, cognitiveAccountId, cognitiveServiceAccessKey, cognitiveServiceLocation, customSpeechModelId, customVoiceDeploymentId, location, resourceGroupName]
  rules:
  - {atLeastOneOf: [cognitiveAccountId, cognitiveServiceAccessKey], from: validator}
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, length: {min: 4, max: 42}, from: validator}
  - {path: botName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: cognitiveAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.CognitiveServices/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.CognitiveServices/accounts/...`', mayBeEmpty: false, from: validator}
  - {path: cognitiveServiceAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: cognitiveServiceAccessKey, requires: [cognitiveServiceLocation], from: validator}
  - {path: cognitiveServiceLocation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: cognitiveServiceLocation, requires: [cognitiveServiceAccessKey], from: validator}
  - {path: customSpeechModelId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: customVoiceDeploymentId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-bot-channeldirectline}
spec:
  targets:
  - {pulumi: 'azure:bot:ChannelDirectLine'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_directline
    client: cli
    fields: [botName, enabled, endpointParametersEnabled, enhancedAuthenticationEnabled, location, name, resourceGroupName, sites, storageEnabled, trustedOrigins, userUploadEnabled, v1Allowed, v3Allowed]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sites, required: true, from: schema}
  - {path: sites.trustedOrigins, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-bot-channelemail}
spec:
  targets:
  - {pulumi: 'azure:bot:ChannelEmail'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_email
    client: cli
    fields: [botName, emailAddress, emailPassword, location, magicCode, resourceGroupName]
  rules:
  - {exactlyOneOf: [emailPassword, magicCode], from: validator}
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: emailPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: magicCode, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-bot-channelfacebook}
spec:
  targets:
  - {pulumi: 'azure:bot:ChannelFacebook'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_facebook
    client: cli
    fields: [accessToken, botName, facebookApplicationId, facebookApplicationSecret, id, location, pages, resourceGroupName]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, length: {min: 4, max: 42}, from: validator}
  - {path: botName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: pages, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-bot-channelline}
spec:
  targets:
  - {pulumi: 'azure:bot:ChannelLine'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_line
    client: cli
    fields: [accessToken, botName, lineChannels, location, resourceGroupName, secret]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, length: {min: 4, max: 42}, from: validator}
  - {path: botName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: lineChannels, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-bot-channelteams}
spec:
  targets:
  - {pulumi: 'azure:bot:ChannelTeams'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_ms_teams
    client: cli
    fields: [botName, callingEnabled, callingWebHook, deploymentEnvironment, enableCalling, location, resourceGroupName]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: callingEnabled, forbids: [enableCalling], from: validator}
  - {path: callingWebHook, pattern: '^[^ /]+://', mayBeEmpty: false, from: trial}
  - {path: deploymentEnvironment, allowed: [CommercialDeployment, GCCModerateDeployment], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-bot-channelslack}
spec:
  targets:
  - {pulumi: 'azure:bot:ChannelSlack'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_slack
    client: cli
    fields: [botName, clientId, clientSecret, landingPageUrl, location, resourceGroupName, signingSecret, verificationToken]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: landingPageUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: signingSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-bot-channelsms}
spec:
  targets:
  - {pulumi: 'azure:bot:ChannelSms'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_sms
    client: cli
    fields: [botName, location, phoneNumber, resourceGroupName, smsChannelAccountSecurityId, smsChannelAuthToken]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, length: {min: 4, max: 42}, from: validator}
  - {path: botName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-bot-channelwebchat}
spec:
  targets:
  - {pulumi: 'azure:bot:ChannelWebChat'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_web_chat
    client: cli
    fields: [botName, endpointParametersEnabled, location, name, resourceGroupName, sites, storageEnabled, userUploadEnabled]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, length: {min: 4, max: 42}, from: validator}
  - {path: botName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-bot-channelsregistration}
spec:
  targets:
  - {pulumi: 'azure:bot:ChannelsRegistration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channels_registration
    client: cli
    fields: [cmkKeyVaultUrl, description, developerAppInsightsApiKey, developerAppInsightsApplicationId, developerAppInsightsKey, displayName, endpoint, iconUrl, location, microsoftAppId, microsoftAppTenantId, microsoftAppType, microsoftAppUserAssignedIdentityId, name, publicNetworkAccessEnabled, resourceGroupName, sku, streamingEndpointEnabled, tags]
  rules:
  - {path: cmkKeyVaultUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 512}, from: validator}
  - {path: developerAppInsightsApiKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: developerAppInsightsApplicationId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: developerAppInsightsKey, format: uuid, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: iconUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: microsoftAppId, format: uuid, from: validator}
  - {path: microsoftAppId, immutable: true, compare: exact, from: code}
  - {path: microsoftAppTenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: microsoftAppTenantId, immutable: true, compare: exact, computed: false, from: code}
  - {path: microsoftAppType, allowed: [MultiTenant, SingleTenant, UserAssignedMSI], mayBeEmpty: false, from: validator}
  - {path: microsoftAppType, immutable: true, compare: exact, computed: true, from: code}
  - {path: microsoftAppUserAssignedIdentityId, immutable: true, compare: exact, computed: false, from: code}
  - {path: microsoftAppUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [F0, S1], from: validator}
  - {path: sku, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-bot-connection}
spec:
  targets:
  - {pulumi: 'azure:bot:Connection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_connection
    client: cli
    fields: [botName, clientId, clientSecret, location, name, parameters, resourceGroupName, scopes, serviceProviderName]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: scopes, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: serviceProviderName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-bot-serviceazurebot}
spec:
  targets:
  - {pulumi: 'azure:bot:ServiceAzureBot'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_service_azure_bot
    client: cli
    fields: [cmkKeyVaultKeyUrl, developerAppInsightsApiKey, developerAppInsightsApplicationId, developerAppInsightsKey, displayName, endpoint, iconUrl, localAuthenticationEnabled, location, luisAppIds, luisKey, microsoftAppId, microsoftAppMsiId, microsoftAppTenantId, microsoftAppType, name, publicNetworkAccessEnabled, resourceGroupName, sku, streamingEndpointEnabled, tags]
  rules:
  - {path: cmkKeyVaultKeyUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: developerAppInsightsApiKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: developerAppInsightsApplicationId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: developerAppInsightsKey, format: uuid, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: iconUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: luisAppIds, format: uuid, from: validator}
  - {path: luisKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: microsoftAppId, format: uuid, from: validator}
  - {path: microsoftAppId, immutable: true, compare: exact, from: code}
  - {path: microsoftAppMsiId, immutable: true, compare: exact, computed: false, from: code}
  - {path: microsoftAppMsiId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: microsoftAppTenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: microsoftAppTenantId, immutable: true, compare: exact, computed: false, from: code}
  - {path: microsoftAppType, allowed: [MultiTenant, SingleTenant, UserAssignedMSI], mayBeEmpty: false, from: validator}
  - {path: microsoftAppType, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [F0, S1], from: validator}
  - {path: sku, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-bot-webapp}
spec:
  targets:
  - {pulumi: 'azure:bot:WebApp'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_web_app
    client: cli
    fields: [developerAppInsightsApiKey, developerAppInsightsApplicationId, developerAppInsightsKey, displayName, endpoint, location, luisAppIds, luisKey, microsoftAppId, microsoftAppTenantId, microsoftAppType, microsoftAppUserAssignedIdentityId, name, resourceGroupName, sku, tags]
  rules:
  - {path: developerAppInsightsApiKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: developerAppInsightsApplicationId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: developerAppInsightsKey, format: uuid, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: luisAppIds, format: uuid, from: validator}
  - {path: luisKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: microsoftAppId, format: uuid, from: validator}
  - {path: microsoftAppId, immutable: true, compare: exact, from: code}
  - {path: microsoftAppTenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: microsoftAppTenantId, immutable: true, compare: exact, computed: false, from: code}
  - {path: microsoftAppType, allowed: [MultiTenant, SingleTenant, UserAssignedMSI], mayBeEmpty: false, from: validator}
  - {path: microsoftAppType, immutable: true, compare: exact, computed: true, from: code}
  - {path: microsoftAppUserAssignedIdentityId, immutable: true, compare: exact, computed: false, from: code}
  - {path: microsoftAppUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [F0, S1], from: validator}
  - {path: sku, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-bot-healthbot}
spec:
  targets:
  - {pulumi: 'azure:bot:Healthbot'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_healthbot
    client: cli
    fields: [location, name, resourceGroupName, skuName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [C0, C1, F0, PES, S1], from: validator}
