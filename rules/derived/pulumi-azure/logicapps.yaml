# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-actioncustom}
spec:
  targets:
  - {pulumi: 'azure:logicapps:ActionCustom'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_action_custom
    client: cli
    fields: [body, logicAppId, name]
  rules:
  - {path: body, format: json, from: validator}
  - {path: logicAppId, immutable: true, compare: exact, from: code}
  - {path: logicAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/workflows/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/workflows/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-actionhttp}
spec:
  targets:
  - {pulumi: 'azure:logicapps:ActionHttp'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_action_http
    client: cli
    fields: [actionName, actionResult, body, headers, logicAppId, method, name, queries, runAfters, uri]
  rules:
  - {path: logicAppId, immutable: true, compare: exact, from: code}
  - {path: logicAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/workflows/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/workflows/...`', from: validator}
  - {path: method, allowed: [DELETE, GET, PATCH, POST, PUT], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: runAfters.actionResult, allowed: [Failed, Skipped, Succeeded, TimedOut], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-integrationaccount}
spec:
  targets:
  - {pulumi: 'azure:logicapps:IntegrationAccount'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_integration_account
    client: cli
    fields: [integrationServiceEnvironmentId, location, name, resourceGroupName, skuName, tags]
  rules:
  - {path: integrationServiceEnvironmentId, immutable: true, compare: exact, computed: false, from: code}
  - {path: integrationServiceEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/integrationAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/integrationAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [Basic, Free, Standard], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-integrationaccountagreement}
spec:
  targets:
  - {pulumi: 'azure:logicapps:IntegrationAccountAgreement'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_integration_account_agreement
    client: cli
    fields: [agreementType, content, guestIdentity, guestPartnerName, hostIdentity, hostPartnerName, integrationAccountName, metadata, name, qualifier, resourceGroupName, value]
  rules:
  - {path: agreementType, allowed: [AS2, Edifact, X12], from: validator}
  - {path: content, format: json, from: validator}
  - {path: guestIdentity.qualifier, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: guestIdentity.value, length: {max: 128}, from: validator}
  - {path: guestIdentity.value, pattern: '^[a-zA-Z0-9 ()._-]+$', from: trial}
  - {path: guestPartnerName, length: {max: 80}, from: validator}
  - {path: guestPartnerName, pattern: '^[a-zA-Z0-9().-]+$', from: trial}
  - {path: hostIdentity.qualifier, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: hostIdentity.value, length: {max: 128}, from: validator}
  - {path: hostIdentity.value, pattern: '^[a-zA-Z0-9 ()._-]+$', from: trial}
  - {path: hostPartnerName, length: {max: 80}, from: validator}
  - {path: hostPartnerName, pattern: '^[a-zA-Z0-9().-]+$', from: trial}
  - {path: integrationAccountName, immutable: true, compare: exact, from: code}
  - {path: integrationAccountName, length: {max: 80}, from: trial}
  - {path: integrationAccountName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9().-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-integrationaccountassembly}
spec:
  targets:
  - {pulumi: 'azure:logicapps:IntegrationAccountAssembly'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_integration_account_assembly
    client: cli
    fields: [assemblyName, assemblyVersion, content, contentLinkUri, integrationAccountName, metadata, name, resourceGroupName]
  rules:
  - {atLeastOneOf: [content, contentLinkUri], from: validator}
  - {path: assemblyName, length: {max: 80}, from: validator}
  - {path: assemblyName, pattern: '^[a-zA-Z0-9.]+$', from: trial}
  - {path: assemblyVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: content, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: contentLinkUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: integrationAccountName, immutable: true, compare: exact, from: code}
  - {path: integrationAccountName, length: {max: 80}, from: trial}
  - {path: integrationAccountName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9().-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-integrationaccountbatchconfiguration}
spec:
  targets:
  - {pulumi: 'azure:logicapps:IntegrationAccountBatchConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_integration_account_batch_configuration
    client: cli
    fields: [batchGroupName, batchSize, endTime, frequency, hours, integrationAccountName, interval, messageCount, metadata, minutes, monthDays, monthlies, name, recurrence, releaseCriteria, resourceGroupName, schedule, startTime, timeZone, week, weekDays, weekday]
  rules:
  - {path: batchGroupName, immutable: true, compare: exact, from: code}
  - {path: batchGroupName, length: {max: 80}, from: validator}
  - {path: batchGroupName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: integrationAccountName, immutable: true, compare: exact, from: code}
  - {path: integrationAccountName, length: {max: 80}, from: trial}
  - {path: integrationAccountName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 20}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: releaseCriteria, atLeastOneOf: [batchSize, messageCount, recurrence], from: validator}
  - {path: releaseCriteria.batchSize, range: {min: 1, max: 83886080}, from: validator}
  - {path: releaseCriteria.messageCount, range: {min: 1, max: 8000}, from: validator}
  - {path: releaseCriteria.recurrence.endTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: releaseCriteria.recurrence.frequency, allowed: [Day, Hour, Minute, Month, NotSpecified, Second, Week, Year], from: validator}
  - {path: releaseCriteria.recurrence.interval, range: {min: 1, max: 100}, from: validator}
  - {path: releaseCriteria.recurrence.schedule.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: releaseCriteria.recurrence.schedule.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: releaseCriteria.recurrence.schedule.monthDays, forbids: [weekDays], from: validator}
  - {path: releaseCriteria.recurrence.schedule.monthDays, range: {min: -31, max: 31}, mayRise: false, from: validator}
  - {path: releaseCriteria.recurrence.schedule.monthlies, forbids: [weekDays], from: validator}
  - {path: releaseCriteria.recurrence.schedule.monthlies.week, range: {min: -5, max: 5}, from: validator}
  - {path: releaseCriteria.recurrence.schedule.monthlies.weekday, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: releaseCriteria.recurrence.schedule.weekDays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: releaseCriteria.recurrence.startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: releaseCriteria.recurrence.timeZone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Armenian Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Islands Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kamchatka Standard Time, Korea Standard Time, Mauritius Standard Time, Mexico Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland and Labrador Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Transitional Islamic State of Afghanistan Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-integrationaccountcertificate}
spec:
  targets:
  - {pulumi: 'azure:logicapps:IntegrationAccountCertificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_integration_account_certificate
    client: cli
    fields: [integrationAccountName, keyName, keyVaultId, keyVaultKey, keyVersion, metadata, name, publicCertificate, resourceGroupName]
  rules:
  - {atLeastOneOf: [publicCertificate, keyVaultKey], from: validator}
  - {path: integrationAccountName, immutable: true, compare: exact, from: code}
  - {path: integrationAccountName, length: {max: 80}, from: trial}
  - {path: integrationAccountName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: keyVaultKey.keyName, length: {max: 127}, from: validator}
  - {path: keyVaultKey.keyName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: keyVaultKey.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: keyVaultKey.keyVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: metadata, format: json, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: publicCertificate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-integrationaccountmap}
spec:
  targets:
  - {pulumi: 'azure:logicapps:IntegrationAccountMap'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_integration_account_map
    client: cli
    fields: [content, integrationAccountName, mapType, metadata, name, resourceGroupName]
  rules:
  - {path: integrationAccountName, immutable: true, compare: exact, from: code}
  - {path: integrationAccountName, length: {max: 80}, from: trial}
  - {path: integrationAccountName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: mapType, allowed: [Liquid, NotSpecified, Xslt, Xslt20, Xslt30], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9().-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-integrationaccountpartner}
spec:
  targets:
  - {pulumi: 'azure:logicapps:IntegrationAccountPartner'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_integration_account_partner
    client: cli
    fields: [businessIdentities, integrationAccountName, metadata, name, qualifier, resourceGroupName, value]
  rules:
  - {path: businessIdentities, required: true, from: schema}
  - {path: businessIdentities.qualifier, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: businessIdentities.value, length: {max: 128}, from: validator}
  - {path: businessIdentities.value, pattern: '^[a-zA-Z0-9 ()._-]+$', from: trial}
  - {path: integrationAccountName, immutable: true, compare: exact, from: code}
  - {path: integrationAccountName, length: {max: 80}, from: trial}
  - {path: integrationAccountName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: metadata, format: json, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9().-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-integrationaccountschema}
spec:
  targets:
  - {pulumi: 'azure:logicapps:IntegrationAccountSchema'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_integration_account_schema
    client: cli
    fields: [content, fileName, integrationAccountName, metadata, name, resourceGroupName]
  rules:
  - {path: fileName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationAccountName, immutable: true, compare: exact, from: code}
  - {path: integrationAccountName, length: {max: 80}, from: trial}
  - {path: integrationAccountName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: metadata, format: json, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-integrationaccountsession}
spec:
  targets:
  - {pulumi: 'azure:logicapps:IntegrationAccountSession'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_integration_account_session
    client: cli
    fields: [content, integrationAccountName, name, resourceGroupName]
  rules:
  - {path: content, format: json, from: validator}
  - {path: integrationAccountName, immutable: true, compare: exact, from: code}
  - {path: integrationAccountName, length: {max: 80}, from: trial}
  - {path: integrationAccountName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-standard}
spec:
  targets:
  - {pulumi: 'azure:logicapps:Standard'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_standard
    client: cli
    fields: [action, allowedOrigins, alwaysOn, appScaleLimit, appServicePlanId, appSettings, bundleVersion, clientAffinityEnabled, clientCertificateMode, connectionStrings, cors, description, dotnetFrameworkVersion, elasticInstanceMinimum, enabled, ftpPublishBasicAuthenticationEnabled, ftpsState, headers, healthCheckPath, http2Enabled, httpsOnly, identity, identityIds, ipAddress, ipRestrictionDefaultAction, ipRestrictions, keyVaultReferenceIdentityId, linuxFxVersion, location, minTlsVersion, name, preWarmedInstanceCount, priority, publicNetworkAccess, publicNetworkAccessEnabled, resourceGroupName, runtimeScaleMonitoringEnabled, scmIpRestrictionDefaultAction, scmIpRestrictions, scmMinTlsVersion, scmPublishBasicAuthenticationEnabled, scmType, scmUseMainIpRestriction, serviceTag, siteConfig, storageAccountAccessKey, storageAccountName, storageAccountShareName, supportCredentials, tags, type, use32BitWorkerProcess, useExtensionBundle, value, version, virtualNetworkSubnetId, vnetContentShareEnabled, vnetRouteAllEnabled, websocketsEnabled, xAzureFdids, xFdHealthProbe, xForwardedFors, xForwardedHosts]
  rules:
  - {path: clientCertificateMode, allowed: [Optional, OptionalInteractiveUser, Required], mayBeEmpty: false, from: validator}
  - {path: connectionStrings.type, allowed: [ApiHub, Custom, DocDb, EventHub, MySql, NotificationHub, PostgreSQL, RedisCache, SQLAzure, SQLServer, ServiceBus], from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultReferenceIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: siteConfig.appScaleLimit, range: {min: 0}, from: validator}
  - {path: siteConfig.dotnetFrameworkVersion, allowed: [v4.0, v5.0, v6.0, v8.0], mayBeEmpty: false, from: validator}
  - {path: siteConfig.elasticInstanceMinimum, range: {min: 0, max: 20}, from: validator}
  - {path: siteConfig.ftpsState, allowed: [AllAllowed, Disabled, FtpsOnly], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictionDefaultAction, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.action, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xAzureFdids, format: uuid, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xAzureFdids, items: {max: 8}, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xFdHealthProbe, allowed: ['1'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xForwardedFors, format: cidr, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xForwardedFors, items: {max: 8}, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xForwardedHosts, items: {max: 8}, from: validator}
  - {path: siteConfig.ipRestrictions.ipAddress, format: [ip, cidr], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.priority, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: siteConfig.ipRestrictions.serviceTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.virtualNetworkSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: siteConfig.minTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.preWarmedInstanceCount, range: {min: 0, max: 20}, from: validator}
  - {path: siteConfig.scmIpRestrictionDefaultAction, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.action, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xAzureFdids, format: uuid, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xAzureFdids, items: {max: 8}, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xFdHealthProbe, allowed: ['1'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xForwardedFors, format: cidr, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xForwardedFors, items: {max: 8}, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xForwardedHosts, items: {max: 8}, from: validator}
  - {path: siteConfig.scmIpRestrictions.ipAddress, format: [ip, cidr], mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.priority, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.serviceTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.virtualNetworkSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmMinTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmType, allowed: [BitbucketGit, BitbucketHg, CodePlexGit, CodePlexHg, Dropbox, ExternalGit, ExternalHg, GitHub, LocalGit, None, OneDrive, Tfs, VSO, VSTSRM], mayBeEmpty: false, from: validator}
  - {path: storageAccountName, length: {min: 3, max: 24}, from: validator}
  - {path: storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: virtualNetworkSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-triggercustom}
spec:
  targets:
  - {pulumi: 'azure:logicapps:TriggerCustom'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_trigger_custom
    client: cli
    fields: [body, logicAppId, name]
  rules:
  - {path: body, format: json, from: validator}
  - {path: logicAppId, immutable: true, compare: exact, from: code}
  - {path: logicAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/workflows/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/workflows/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-triggerhttprequest}
spec:
  targets:
  - {pulumi: 'azure:logicapps:TriggerHttpRequest'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_trigger_http_request
    client: cli
    fields: [logicAppId, method, name, relativePath, schema]
  rules:
  - {path: logicAppId, immutable: true, compare: exact, from: code}
  - {path: logicAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/workflows/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/workflows/...`', from: validator}
  - {path: method, allowed: [DELETE, GET, PATCH, POST, PUT], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: relativePath, pattern: '^[a-zA-Z0-9/_{}]+$', mayBeEmpty: false, from: trial}
  - {path: schema, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-triggerrecurrence}
spec:
  targets:
  - {pulumi: 'azure:logicapps:TriggerRecurrence'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_trigger_recurrence
    client: cli
    fields: [atTheseHours, atTheseMinutes, frequency, interval, logicAppId, name, onTheseDays, schedule, startTime, timeZone]
  rules:
  - {path: frequency, allowed: [Day, Hour, Minute, Month, Second, Week], from: validator}
  - {path: logicAppId, immutable: true, compare: exact, from: code}
  - {path: logicAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/workflows/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/workflows/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: schedule, atLeastOneOf: [atTheseHours, atTheseMinutes, onTheseDays], from: validator}
  - {path: schedule.atTheseHours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: schedule.atTheseMinutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: schedule.onTheseDays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: timeZone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Armenian Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Islands Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kamchatka Standard Time, Korea Standard Time, Mauritius Standard Time, Mexico Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland and Labrador Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Transitional Islamic State of Afghanistan Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-logicapps-workflow}
spec:
  targets:
  - {pulumi: 'azure:logicapps:Workflow'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_workflow
    client: cli
    fields: [accessControl, action, allowedCallerIpAddressRanges, claims, content, enabled, identity, identityIds, integrationServiceEnvironmentId, location, logicAppIntegrationAccountId, name, openAuthenticationPolicies, parameters, resourceGroupName, tags, trigger, type, value, workflowManagement, workflowParameters, workflowSchema, workflowVersion]
  rules:
  - {path: accessControl.action.allowedCallerIpAddressRanges, length: {min: 1}, severity: warning, from: validator}
  - {path: accessControl.content.allowedCallerIpAddressRanges, length: {min: 1}, severity: warning, from: validator}
  - {path: accessControl.trigger.allowedCallerIpAddressRanges, length: {min: 1}, severity: warning, from: validator}
  - {path: accessControl.trigger.openAuthenticationPolicies.claims, required: true, from: schema}
  - {path: accessControl.workflowManagement.allowedCallerIpAddressRanges, length: {min: 1}, severity: warning, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: integrationServiceEnvironmentId, immutable: true, compare: exact, computed: false, from: code}
  - {path: integrationServiceEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/integrationServiceEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/integrationServiceEnvironments/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: logicAppIntegrationAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/integrationAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/integrationAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: workflowSchema, immutable: true, compare: exact, default: 'https://schema.management.azure.com/providers/Microsoft.Logic/schemas/2016-06-01/workflowdefinition.json#', from: code}
  - {path: workflowVersion, immutable: true, compare: exact, default: '1.0.0.0', from: code}
