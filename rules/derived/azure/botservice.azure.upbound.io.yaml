# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: botchannelalexa.botservice.azure.upbound.io}
spec:
  targets:
  - {group: botservice.azure.m.upbound.io, kind: BotChannelAlexa}
  - {group: botservice.azure.upbound.io, kind: BotChannelAlexa}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_alexa
    client: sdk
    fields: [botName, location, resourceGroupName, skillId]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, length: {min: 4, max: 42}, from: validator}
  - {path: botName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: botName, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skillId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: botchanneldirectline.botservice.azure.upbound.io}
spec:
  targets:
  - {group: botservice.azure.m.upbound.io, kind: BotChannelDirectLine}
  - {group: botservice.azure.upbound.io, kind: BotChannelDirectLine}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_directline
    client: sdk
    fields: [botName, enabled, endpointParametersEnabled, enhancedAuthenticationEnabled, location, name, resourceGroupName, site, storageEnabled, trustedOrigins, userUploadEnabled, v1Allowed, v3Allowed]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: site, required: true, from: schema}
  - {path: site.name, required: true, from: schema}
  - {path: site.trustedOrigins, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: botchannelline.botservice.azure.upbound.io}
spec:
  targets:
  - {group: botservice.azure.m.upbound.io, kind: BotChannelLine}
  - {group: botservice.azure.upbound.io, kind: BotChannelLine}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_line
    client: sdk
    fields: [accessToken, botName, lineChannel, location, resourceGroupName, secret]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, length: {min: 4, max: 42}, from: validator}
  - {path: botName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: botName, required: true, from: schema}
  - {path: lineChannel, required: true, from: schema}
  - {path: lineChannel.accessToken, required: true, from: schema}
  - {path: lineChannel.secret, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: botchannelmsteams.botservice.azure.upbound.io}
spec:
  targets:
  - {group: botservice.azure.m.upbound.io, kind: BotChannelMSTeams}
  - {group: botservice.azure.upbound.io, kind: BotChannelMSTeams}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_ms_teams
    client: sdk
    computed: [callingEnabled, enableCalling]
    fields: [botName, callingEnabled, callingWebHook, deploymentEnvironment, enableCalling, location, resourceGroupName]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, required: true, from: schema}
  - {path: callingEnabled, forbids: [enableCalling], from: validator}
  - {path: callingWebHook, pattern: '^[^ /]+://', mayBeEmpty: false, from: trial}
  - {path: deploymentEnvironment, allowed: [CommercialDeployment, GCCModerateDeployment], mayBeEmpty: false, from: validator}
  - {path: enableCalling, deprecated: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: botchannelsms.botservice.azure.upbound.io}
spec:
  targets:
  - {group: botservice.azure.m.upbound.io, kind: BotChannelSMS}
  - {group: botservice.azure.upbound.io, kind: BotChannelSMS}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_sms
    client: sdk
    fields: [botName, location, phoneNumber, resourceGroupName, smsChannelAccountSecurityId, smsChannelAuthToken]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, length: {min: 4, max: 42}, from: validator}
  - {path: botName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: botName, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: phoneNumber, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: smsChannelAccountSecurityId, required: true, from: schema}
  - {path: smsChannelAuthToken, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: botchannelslack.botservice.azure.upbound.io}
spec:
  targets:
  - {group: botservice.azure.m.upbound.io, kind: BotChannelSlack}
  - {group: botservice.azure.upbound.io, kind: BotChannelSlack}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_slack
    client: sdk
    fields: [botName, clientId, clientSecret, landingPageUrl, location, resourceGroupName, signingSecret, verificationToken]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, required: true, from: schema}
  - {path: clientId, required: true, from: schema}
  - {path: clientSecret, required: true, from: schema}
  - {path: landingPageUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: verificationToken, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: botchannelwebchat.botservice.azure.upbound.io}
spec:
  targets:
  - {group: botservice.azure.m.upbound.io, kind: BotChannelWebChat}
  - {group: botservice.azure.upbound.io, kind: BotChannelWebChat}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channel_web_chat
    client: sdk
    fields: [botName, endpointParametersEnabled, location, name, resourceGroupName, site, storageEnabled, userUploadEnabled]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, length: {min: 4, max: 42}, from: validator}
  - {path: botName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: botName, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: site.name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: botchannelsregistration.botservice.azure.upbound.io}
spec:
  targets:
  - {group: botservice.azure.m.upbound.io, kind: BotChannelsRegistration}
  - {group: botservice.azure.upbound.io, kind: BotChannelsRegistration}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_channels_registration
    client: sdk
    fields: [cmkKeyVaultUrl, description, developerAppInsightsApiKey, developerAppInsightsApplicationId, developerAppInsightsKey, displayName, endpoint, iconUrl, location, microsoftAppId, microsoftAppTenantId, microsoftAppType, microsoftAppUserAssignedIdentityId, name, publicNetworkAccessEnabled, resourceGroupName, sku, streamingEndpointEnabled, tags]
  rules:
  - {path: cmkKeyVaultUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 512}, from: validator}
  - {path: developerAppInsightsApplicationId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: developerAppInsightsKey, format: uuid, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: iconUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: microsoftAppId, format: uuid, from: validator}
  - {path: microsoftAppId, immutable: true, compare: exact, from: code}
  - {path: microsoftAppId, required: true, from: schema}
  - {path: microsoftAppTenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: microsoftAppTenantId, immutable: true, compare: exact, computed: false, from: code}
  - {path: microsoftAppType, allowed: [MultiTenant, SingleTenant, UserAssignedMSI], mayBeEmpty: false, from: validator}
  - {path: microsoftAppType, immutable: true, compare: exact, computed: true, from: code}
  - {path: microsoftAppUserAssignedIdentityId, immutable: true, compare: exact, computed: false, from: code}
  - {path: microsoftAppUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [F0, S1], from: validator}
  - {path: sku, immutable: true, compare: exact, from: code}
  - {path: sku, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: botconnection.botservice.azure.upbound.io}
spec:
  targets:
  - {group: botservice.azure.m.upbound.io, kind: BotConnection}
  - {group: botservice.azure.upbound.io, kind: BotConnection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_connection
    identifier: name
    client: sdk
    fields: [botName, clientId, clientSecret, location, parameters, resourceGroupName, scopes, serviceProviderName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, required: true, from: schema}
  - {path: clientId, required: true, from: schema}
  - {path: clientSecret, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: scopes, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: serviceProviderName, immutable: true, compare: exact, from: code}
  - {path: serviceProviderName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: botwebapp.botservice.azure.upbound.io}
spec:
  targets:
  - {group: botservice.azure.m.upbound.io, kind: BotWebApp}
  - {group: botservice.azure.upbound.io, kind: BotWebApp}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bot_web_app
    identifier: name
    client: sdk
    fields: [developerAppInsightsApiKey, developerAppInsightsApplicationId, developerAppInsightsKey, displayName, endpoint, location, luisAppIds, luisKey, microsoftAppId, microsoftAppTenantId, microsoftAppType, microsoftAppUserAssignedIdentityId, resourceGroupName, sku, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: developerAppInsightsApplicationId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: developerAppInsightsKey, format: uuid, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: luisAppIds, format: uuid, from: validator}
  - {path: microsoftAppId, format: uuid, from: validator}
  - {path: microsoftAppId, immutable: true, compare: exact, from: code}
  - {path: microsoftAppId, required: true, from: schema}
  - {path: microsoftAppTenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: microsoftAppTenantId, immutable: true, compare: exact, computed: false, from: code}
  - {path: microsoftAppType, allowed: [MultiTenant, SingleTenant, UserAssignedMSI], mayBeEmpty: false, from: validator}
  - {path: microsoftAppType, immutable: true, compare: exact, computed: true, from: code}
  - {path: microsoftAppUserAssignedIdentityId, immutable: true, compare: exact, computed: false, from: code}
  - {path: microsoftAppUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [F0, S1], from: validator}
  - {path: sku, immutable: true, compare: exact, from: code}
  - {path: sku, required: true, from: schema}
