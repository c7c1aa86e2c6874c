# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-appservice}
spec:
  targets:
  - {pulumi: 'azure:appservice:AppService'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service
    client: cli
    fields: [accessKey, accountName, acrUseManagedIdentityCredentials, acrUserManagedIdentityClientId, action, activeDirectory, additionalLoginParams, allowedAudiences, allowedExternalRedirectUrls, allowedOrigins, alwaysOn, appCommandLine, appId, appSecret, appServicePlanId, appSettings, applicationLogs, authSettings, autoSwapSlotName, azureBlobStorage, backup, branch, clientAffinityEnabled, clientCertEnabled, clientCertMode, clientId, clientSecret, connectionStrings, consumerKey, consumerSecret, cors, defaultDocuments, defaultProvider, detailedErrorMessagesEnabled, dotnetFrameworkVersion, enabled, facebook, failedRequestTracingEnabled, fileSystem, fileSystemLevel, frequencyInterval, frequencyUnit, ftpsState, google, headers, healthCheckPath, http2Enabled, httpLogs, httpsOnly, identity, identityIds, ipAddress, ipRestrictions, issuer, javaContainer, javaContainerVersion, javaVersion, keepAtLeastOneBackup, keyVaultReferenceIdentityId, level, linuxFxVersion, localMysqlEnabled, location, logs, managedPipelineMode, manualIntegration, microsoft, minTlsVersion, mountPath, name, numberOfWorkers, oauthScopes, phpVersion, priority, pythonVersion, remoteDebuggingEnabled, remoteDebuggingVersion, repoUrl, resourceGroupName, retentionInDays, retentionInMb, retentionPeriodInDays, rollbackEnabled, runtimeVersion, sasUrl, schedule, scmIpRestrictions, scmType, scmUseMainIpRestriction, serviceTag, shareName, siteConfig, sourceControl, startTime, storageAccountUrl, storageAccounts, supportCredentials, tags, tokenRefreshExtensionHours, tokenStoreEnabled, twitter, type, unauthenticatedClientAction, use32BitWorkerProcess, useMercurial, value, virtualNetworkSubnetId, vnetRouteAllEnabled, websocketsEnabled, windowsFxVersion, xAzureFdids, xFdHealthProbe, xForwardedFors, xForwardedHosts]
  rules:
  - {path: authSettings.defaultProvider, allowed: [AzureActiveDirectory, Facebook, Google, MicrosoftAccount, Twitter], mayBeEmpty: false, from: validator}
  - {path: authSettings.issuer, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: authSettings.unauthenticatedClientAction, allowed: [AllowAnonymous, RedirectToLoginPage], mayBeEmpty: false, from: validator}
  - {path: backup.schedule.frequencyInterval, range: {min: 0, max: 1000}, from: validator}
  - {path: backup.schedule.frequencyUnit, allowed: [Day, Hour], from: validator}
  - {path: backup.schedule.retentionPeriodInDays, range: {min: 0, max: 9999999}, from: validator}
  - {path: backup.schedule.startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: backup.storageAccountUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: clientCertMode, allowed: [Optional, OptionalInteractiveUser, Required], mayBeEmpty: false, from: validator}
  - {path: connectionStrings.type, allowed: [ApiHub, Custom, DocDb, EventHub, MySql, NotificationHub, PostgreSQL, RedisCache, SQLAzure, SQLServer, ServiceBus], ignoreCase: true, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultReferenceIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: logs.applicationLogs.azureBlobStorage.level, allowed: [Error, Information, 'Off', Verbose, Warning], from: validator}
  - {path: logs.applicationLogs.fileSystemLevel, allowed: [Error, Information, 'Off', Verbose, Warning], mayBeEmpty: false, from: validator}
  - {path: logs.httpLogs, atLeastOneOf: [azureBlobStorage, fileSystem], from: validator}
  - {path: logs.httpLogs.azureBlobStorage, forbids: [fileSystem], from: validator}
  - {path: logs.httpLogs.fileSystem.retentionInDays, range: {min: 0}, from: validator}
  - {path: logs.httpLogs.fileSystem.retentionInMb, range: {min: 25, max: 100}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: siteConfig.dotnetFrameworkVersion, allowed: [v2.0, v4.0, v5.0, v6.0], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ftpsState, allowed: [AllAllowed, Disabled, FtpsOnly], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.action, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xAzureFdids, format: uuid, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xAzureFdids, items: {max: 8}, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xFdHealthProbe, allowed: ['1'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xForwardedFors, format: cidr, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xForwardedFors, items: {max: 8}, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xForwardedHosts, items: {max: 8}, from: validator}
  - {path: siteConfig.ipRestrictions.ipAddress, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.priority, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: siteConfig.ipRestrictions.serviceTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.virtualNetworkSubnetId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.javaContainer, allowed: [JAVA, JETTY, TOMCAT], mayBeEmpty: false, from: validator}
  - {path: siteConfig.javaVersion, allowed: ['1.7', '1.8', '11'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.managedPipelineMode, allowed: [Classic, Integrated], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minTlsVersion, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.numberOfWorkers, range: {min: 1, max: 100}, from: validator}
  - {path: siteConfig.phpVersion, allowed: ['5.5', '5.6', '7.0', '7.1', '7.2', '7.3', '7.4'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.pythonVersion, allowed: ['2.7', '3.4'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.remoteDebuggingVersion, allowed: [VS2017, VS2019, VS2022], mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.action, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xAzureFdids, format: uuid, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xAzureFdids, items: {max: 8}, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xFdHealthProbe, allowed: ['1'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xForwardedFors, format: cidr, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xForwardedFors, items: {max: 8}, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xForwardedHosts, items: {max: 8}, from: validator}
  - {path: siteConfig.scmIpRestrictions.ipAddress, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.priority, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.serviceTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.virtualNetworkSubnetId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmType, allowed: [BitbucketGit, BitbucketHg, CodePlexGit, CodePlexHg, Dropbox, ExternalGit, ExternalHg, GitHub, LocalGit, None, OneDrive, Tfs, VSO, VSTSRM], mayBeEmpty: false, from: validator}
  - {path: sourceControl, atLeastOneOf: [branch, manualIntegration, repoUrl, rollbackEnabled, useMercurial], from: validator}
  - {path: sourceControl, forbids: [siteConfig.scmType], from: validator}
  - {path: storageAccounts.type, allowed: [AzureBlob, AzureFiles], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-activeslot}
spec:
  targets:
  - {pulumi: 'azure:appservice:ActiveSlot'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_active_slot
    client: cli
    fields: [appServiceName, appServiceSlotName, resourceGroupName]
  rules:
  - {path: appServiceName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-certificate}
spec:
  targets:
  - {pulumi: 'azure:appservice:Certificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_certificate
    client: cli
    fields: [appServicePlanId, keyVaultId, keyVaultSecretId, location, name, password, pfxBlob, resourceGroupName, tags]
  rules:
  - {exactlyOneOf: [keyVaultSecretId, pfxBlob], from: validator}
  - {path: appServicePlanId, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultId, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', mayBeEmpty: false, from: validator}
  - {path: keyVaultId, requires: [keyVaultSecretId], from: validator}
  - {path: keyVaultSecretId, forbids: [password], from: validator}
  - {path: keyVaultSecretId, immutable: true, severity: warning, from: code}
  - {path: keyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: password, immutable: true, compare: exact, computed: false, from: code}
  - {path: password, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: pfxBlob, format: base64, mayBeEmpty: false, from: validator}
  - {path: pfxBlob, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-certificatebinding}
spec:
  targets:
  - {pulumi: 'azure:appservice:CertificateBinding'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_certificate_binding
    client: cli
    fields: [certificateId, hostnameBindingId, sslState]
  rules:
  - {path: certificateId, immutable: true, compare: exact, from: code}
  - {path: certificateId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/certificates/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/certificates/...`', from: validator}
  - {path: hostnameBindingId, immutable: true, compare: exact, from: code}
  - {path: hostnameBindingId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/hostNameBindings/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/.../hostNameBindings/...`', from: validator}
  - {path: sslState, allowed: [IpBasedEnabled, SniEnabled], from: validator}
  - {path: sslState, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-certificateorder}
spec:
  targets:
  - {pulumi: 'azure:appservice:CertificateOrder'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_certificate_order
    client: cli
    fields: [autoRenew, csr, distinguishedName, keySize, location, name, productType, resourceGroupName, tags, validityInYears]
  rules:
  - {path: csr, forbids: [distinguishedName], from: validator}
  - {path: keySize, range: {min: 0}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: productType, allowed: [Standard, WildCard], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: validityInYears, range: {min: 1, max: 3}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-connection}
spec:
  targets:
  - {pulumi: 'azure:appservice:Connection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_connection
    client: cli
    fields: [appServiceId, authentication, certificate, clientId, clientType, keyVaultId, name, principalId, secret, secretStore, subscriptionId, targetResourceId, type, vnetSolution]
  rules:
  - {path: appServiceId, immutable: true, compare: exact, from: code}
  - {path: appServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: authentication.certificate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.clientId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.principalId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.secret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.subscriptionId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.type, allowed: [secret, servicePrincipalCertificate, servicePrincipalSecret, systemAssignedIdentity, userAssignedIdentity], from: validator}
  - {path: authentication.type, immutable: true, compare: exact, from: code}
  - {path: clientType, allowed: [django, dotnet, go, java, nodejs, none, php, python, ruby, springBoot], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: vnetSolution, allowed: [privateLink, serviceEndpoint], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-customhostnamebinding}
spec:
  targets:
  - {pulumi: 'azure:appservice:CustomHostnameBinding'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_custom_hostname_binding
    client: cli
    fields: [appServiceName, hostname, resourceGroupName, sslState, thumbprint]
  rules:
  - {path: appServiceName, immutable: true, compare: exact, from: code}
  - {path: hostname, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sslState, allowed: [IpBasedEnabled, SniEnabled], mayBeEmpty: false, from: validator}
  - {path: sslState, immutable: true, compare: exact, computed: true, from: code}
  - {path: thumbprint, immutable: true, compare: exact, computed: true, from: code}
  - {path: thumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-environmentv3}
spec:
  targets:
  - {pulumi: 'azure:appservice:EnvironmentV3'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_environment_v3
    client: cli
    fields: [allowNewPrivateEndpointConnections, clusterSettings, dedicatedHostCount, internalLoadBalancingMode, name, remoteDebuggingEnabled, resourceGroupName, subnetId, tags, value, zoneRedundant]
  rules:
  - {path: dedicatedHostCount, forbids: [zoneRedundant], from: validator}
  - {path: dedicatedHostCount, immutable: true, compare: exact, computed: false, from: code}
  - {path: dedicatedHostCount, range: {min: 2, max: 2}, from: validator}
  - {path: internalLoadBalancingMode, allowed: [None, 'Web, Publishing'], mayBeEmpty: false, from: validator}
  - {path: internalLoadBalancingMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 63}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: zoneRedundant, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-hybridconnection}
spec:
  targets:
  - {pulumi: 'azure:appservice:HybridConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_hybrid_connection
    client: cli
    fields: [appServiceName, hostname, port, relayId, resourceGroupName, sendKeyName]
  rules:
  - {path: appServiceName, immutable: true, compare: exact, from: code}
  - {path: appServiceName, length: {max: 60}, from: validator}
  - {path: appServiceName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: port, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: relayId, immutable: true, compare: exact, from: code}
  - {path: relayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Relay/namespaces/[^/]+/hybridConnections/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Relay/namespaces/.../hybridConnections/...`', from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sendKeyName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-managedcertificate}
spec:
  targets:
  - {pulumi: 'azure:appservice:ManagedCertificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_managed_certificate
    client: cli
    fields: [customHostnameBindingId, tags]
  rules:
  - {path: customHostnameBindingId, immutable: true, compare: exact, from: code}
  - {path: customHostnameBindingId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/hostNameBindings/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/.../hostNameBindings/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-plan}
spec:
  targets:
  - {pulumi: 'azure:appservice:Plan'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_plan
    client: cli
    fields: [appServiceEnvironmentId, capacity, isXenon, kind, location, maximumElasticWorkerCount, name, perSiteScaling, reserved, resourceGroupName, size, sku, tags, tier, zoneRedundant]
  rules:
  - {path: appServiceEnvironmentId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kind, allowed: [App, FunctionApp, Linux, Windows, elastic, xenon], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: kind, immutable: true, compare: ignore-case, default: Windows, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maximumElasticWorkerCount, range: {min: 0}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: zoneRedundant, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-publiccertificate}
spec:
  targets:
  - {pulumi: 'azure:appservice:PublicCertificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_public_certificate
    client: cli
    fields: [appServiceName, blob, certificateLocation, certificateName, resourceGroupName]
  rules:
  - {path: appServiceName, immutable: true, compare: exact, from: code}
  - {path: blob, format: base64, from: validator}
  - {path: blob, immutable: true, compare: exact, from: code}
  - {path: certificateLocation, allowed: [CurrentUserMy, LocalMachineMy, Unknown], from: validator}
  - {path: certificateLocation, immutable: true, compare: exact, from: code}
  - {path: certificateName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-slot}
spec:
  targets:
  - {pulumi: 'azure:appservice:Slot'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_slot
    client: cli
    fields: [accessKey, accountName, acrUseManagedIdentityCredentials, acrUserManagedIdentityClientId, action, activeDirectory, additionalLoginParams, allowedAudiences, allowedExternalRedirectUrls, allowedOrigins, alwaysOn, appCommandLine, appId, appSecret, appServiceName, appServicePlanId, appSettings, applicationLogs, authSettings, autoSwapSlotName, azureBlobStorage, clientAffinityEnabled, clientId, clientSecret, connectionStrings, consumerKey, consumerSecret, cors, defaultDocuments, defaultProvider, detailedErrorMessagesEnabled, dotnetFrameworkVersion, enabled, facebook, failedRequestTracingEnabled, fileSystem, fileSystemLevel, ftpsState, google, headers, healthCheckPath, http2Enabled, httpLogs, httpsOnly, identity, identityIds, ipAddress, ipRestrictions, issuer, javaContainer, javaContainerVersion, javaVersion, keyVaultReferenceIdentityId, level, linuxFxVersion, localMysqlEnabled, location, logs, managedPipelineMode, microsoft, minTlsVersion, mountPath, name, numberOfWorkers, oauthScopes, phpVersion, priority, pythonVersion, remoteDebuggingEnabled, remoteDebuggingVersion, resourceGroupName, retentionInDays, retentionInMb, runtimeVersion, sasUrl, scmIpRestrictions, scmType, scmUseMainIpRestriction, serviceTag, shareName, siteConfig, storageAccounts, supportCredentials, tags, tokenRefreshExtensionHours, tokenStoreEnabled, twitter, type, unauthenticatedClientAction, use32BitWorkerProcess, value, virtualNetworkSubnetId, vnetRouteAllEnabled, websocketsEnabled, windowsFxVersion, xAzureFdids, xFdHealthProbe, xForwardedFors, xForwardedHosts]
  rules:
  - {path: appServiceName, immutable: true, compare: exact, from: code}
  - {path: appServiceName, length: {max: 60}, from: validator}
  - {path: appServiceName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: appServicePlanId, immutable: true, compare: exact, from: code}
  - {path: authSettings.defaultProvider, allowed: [AzureActiveDirectory, Facebook, Google, MicrosoftAccount, Twitter], mayBeEmpty: false, from: validator}
  - {path: authSettings.issuer, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: authSettings.unauthenticatedClientAction, allowed: [AllowAnonymous, RedirectToLoginPage], mayBeEmpty: false, from: validator}
  - {path: connectionStrings.type, allowed: [ApiHub, Custom, DocDb, EventHub, MySql, NotificationHub, PostgreSQL, RedisCache, SQLAzure, SQLServer, ServiceBus], ignoreCase: true, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultReferenceIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: logs.applicationLogs.azureBlobStorage.level, allowed: [Error, Information, 'Off', Verbose, Warning], from: validator}
  - {path: logs.applicationLogs.fileSystemLevel, allowed: [Error, Information, 'Off', Verbose, Warning], mayBeEmpty: false, from: validator}
  - {path: logs.httpLogs, atLeastOneOf: [azureBlobStorage, fileSystem], from: validator}
  - {path: logs.httpLogs.azureBlobStorage, forbids: [fileSystem], from: validator}
  - {path: logs.httpLogs.fileSystem.retentionInDays, range: {min: 0}, from: validator}
  - {path: logs.httpLogs.fileSystem.retentionInMb, range: {min: 25, max: 100}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: siteConfig.dotnetFrameworkVersion, allowed: [v2.0, v4.0, v5.0, v6.0], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ftpsState, allowed: [AllAllowed, Disabled, FtpsOnly], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.action, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xAzureFdids, format: uuid, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xAzureFdids, items: {max: 8}, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xFdHealthProbe, allowed: ['1'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xForwardedFors, format: cidr, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xForwardedFors, items: {max: 8}, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xForwardedHosts, items: {max: 8}, from: validator}
  - {path: siteConfig.ipRestrictions.ipAddress, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.priority, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: siteConfig.ipRestrictions.serviceTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.virtualNetworkSubnetId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.javaContainer, allowed: [JAVA, JETTY, TOMCAT], mayBeEmpty: false, from: validator}
  - {path: siteConfig.javaVersion, allowed: ['1.7', '1.8', '11'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.managedPipelineMode, allowed: [Classic, Integrated], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minTlsVersion, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.numberOfWorkers, range: {min: 1, max: 100}, from: validator}
  - {path: siteConfig.phpVersion, allowed: ['5.5', '5.6', '7.0', '7.1', '7.2', '7.3', '7.4'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.pythonVersion, allowed: ['2.7', '3.4'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.remoteDebuggingVersion, allowed: [VS2017, VS2019, VS2022], mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.action, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xAzureFdids, format: uuid, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xAzureFdids, items: {max: 8}, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xFdHealthProbe, allowed: ['1'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xForwardedFors, format: cidr, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xForwardedFors, items: {max: 8}, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xForwardedHosts, items: {max: 8}, from: validator}
  - {path: siteConfig.scmIpRestrictions.ipAddress, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.priority, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.serviceTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.virtualNetworkSubnetId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmType, allowed: [BitbucketGit, BitbucketHg, CodePlexGit, CodePlexHg, Dropbox, ExternalGit, ExternalHg, GitHub, LocalGit, None, OneDrive, Tfs, VSO, VSTSRM], mayBeEmpty: false, from: validator}
  - {path: storageAccounts.type, allowed: [AzureBlob, AzureFiles], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-slotcustomhostnamebinding}
spec:
  targets:
  - {pulumi: 'azure:appservice:SlotCustomHostnameBinding'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_slot_custom_hostname_binding
    client: cli
    fields: [appServiceSlotId, hostname, sslState, thumbprint]
  rules:
  - {path: appServiceSlotId, immutable: true, compare: exact, from: code}
  - {path: appServiceSlotId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/slots/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/.../slots/...`', from: validator}
  - {path: hostname, immutable: true, compare: exact, from: code}
  - {path: sslState, allowed: [IpBasedEnabled, SniEnabled], mayBeEmpty: false, from: validator}
  - {path: sslState, immutable: true, compare: exact, computed: true, from: code}
  - {path: thumbprint, immutable: true, compare: exact, computed: true, from: code}
  - {path: thumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-slotvirtualnetworkswiftconnection}
spec:
  targets:
  - {pulumi: 'azure:appservice:SlotVirtualNetworkSwiftConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_slot_virtual_network_swift_connection
    client: cli
    fields: [appServiceId, slotName, subnetId]
  rules:
  - {path: appServiceId, immutable: true, compare: exact, from: code}
  - {path: appServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/...`', from: validator}
  - {path: slotName, immutable: true, compare: exact, from: code}
  - {path: slotName, length: {max: 60}, from: validator}
  - {path: slotName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-sourcecontrol}
spec:
  targets:
  - {pulumi: 'azure:appservice:SourceControl'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_source_control
    client: cli
    fields: [appId, branch, codeConfiguration, containerConfiguration, generateWorkflowFile, githubActionConfiguration, imageName, registryPassword, registryUrl, registryUsername, repoUrl, rollbackEnabled, runtimeStack, runtimeVersion, useLocalGit, useManualIntegration, useMercurial]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: appId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/...`', from: validator}
  - {path: branch, immutable: true, compare: exact, computed: true, from: code}
  - {path: branch, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: branch, requires: [repoUrl], from: validator}
  - {path: githubActionConfiguration.codeConfiguration, immutable: true, compare: exact, from: code}
  - {path: githubActionConfiguration.codeConfiguration.runtimeStack, allowed: [dotnetcore, node, python, spring, tomcat], from: validator}
  - {path: githubActionConfiguration.containerConfiguration.imageName, immutable: true, compare: exact, from: code}
  - {path: githubActionConfiguration.containerConfiguration.registryPassword, immutable: true, compare: exact, computed: false, from: code}
  - {path: githubActionConfiguration.containerConfiguration.registryUrl, immutable: true, compare: exact, from: code}
  - {path: githubActionConfiguration.containerConfiguration.registryUsername, immutable: true, compare: exact, computed: false, from: code}
  - {path: githubActionConfiguration.generateWorkflowFile, immutable: true, compare: exact, default: true, from: code}
  - {path: repoUrl, immutable: true, compare: exact, computed: true, from: code}
  - {path: repoUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: repoUrl, requires: [branch], from: validator}
  - {path: rollbackEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: useLocalGit, forbids: [branch], from: validator}
  - {path: useLocalGit, forbids: [githubActionConfiguration], from: validator}
  - {path: useLocalGit, forbids: [repoUrl], from: validator}
  - {path: useLocalGit, forbids: [rollbackEnabled], from: validator}
  - {path: useLocalGit, forbids: [useManualIntegration], from: validator}
  - {path: useLocalGit, forbids: [useMercurial], from: validator}
  - {path: useLocalGit, immutable: true, compare: exact, computed: false, from: code}
  - {path: useManualIntegration, immutable: true, compare: exact, computed: false, from: code}
  - {path: useMercurial, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-sourcecontrolslot}
spec:
  targets:
  - {pulumi: 'azure:appservice:SourceControlSlot'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_source_control_slot
    client: cli
    fields: [branch, codeConfiguration, containerConfiguration, generateWorkflowFile, githubActionConfiguration, imageName, registryPassword, registryUrl, registryUsername, repoUrl, rollbackEnabled, runtimeStack, runtimeVersion, slotId, useLocalGit, useManualIntegration, useMercurial]
  rules:
  - {path: branch, immutable: true, compare: exact, computed: true, from: code}
  - {path: branch, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: branch, requires: [repoUrl], from: validator}
  - {path: githubActionConfiguration.codeConfiguration, immutable: true, compare: exact, from: code}
  - {path: githubActionConfiguration.codeConfiguration.runtimeStack, allowed: [dotnetcore, node, python, spring, tomcat], from: validator}
  - {path: githubActionConfiguration.containerConfiguration.imageName, immutable: true, compare: exact, from: code}
  - {path: githubActionConfiguration.containerConfiguration.registryPassword, immutable: true, compare: exact, computed: false, from: code}
  - {path: githubActionConfiguration.containerConfiguration.registryUrl, immutable: true, compare: exact, from: code}
  - {path: githubActionConfiguration.containerConfiguration.registryUsername, immutable: true, compare: exact, computed: false, from: code}
  - {path: githubActionConfiguration.generateWorkflowFile, immutable: true, compare: exact, default: true, from: code}
  - {path: repoUrl, immutable: true, compare: exact, computed: true, from: code}
  - {path: repoUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: repoUrl, requires: [branch], from: validator}
  - {path: rollbackEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: slotId, immutable: true, compare: exact, from: code}
  - {path: slotId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/slots/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/.../slots/...`', from: validator}
  - {path: useLocalGit, forbids: [branch], from: validator}
  - {path: useLocalGit, forbids: [githubActionConfiguration], from: validator}
  - {path: useLocalGit, forbids: [repoUrl], from: validator}
  - {path: useLocalGit, forbids: [rollbackEnabled], from: validator}
  - {path: useLocalGit, forbids: [useManualIntegration], from: validator}
  - {path: useLocalGit, forbids: [useMercurial], from: validator}
  - {path: useLocalGit, immutable: true, compare: exact, computed: false, from: code}
  - {path: useManualIntegration, immutable: true, compare: exact, computed: false, from: code}
  - {path: useMercurial, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-sourcecodetoken}
spec:
  targets:
  - {pulumi: 'azure:appservice:SourceCodeToken'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_source_control_token
    client: cli
    fields: [token, tokenSecret, type]
  rules:
  - {path: tokenSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: type, allowed: [BitBucket, Dropbox, GitHub, OneDrive], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-virtualnetworkswiftconnection}
spec:
  targets:
  - {pulumi: 'azure:appservice:VirtualNetworkSwiftConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_virtual_network_swift_connection
    client: cli
    fields: [appServiceId, subnetId]
  rules:
  - {path: appServiceId, immutable: true, compare: exact, from: code}
  - {path: appServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-functionapp}
spec:
  targets:
  - {pulumi: 'azure:appservice:FunctionApp'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_function_app
    client: cli
    fields: [action, activeDirectory, additionalLoginParams, allowedAudiences, allowedExternalRedirectUrls, allowedOrigins, alwaysOn, appId, appScaleLimit, appSecret, appServicePlanId, appSettings, authSettings, autoSwapSlotName, branch, clientCertMode, clientId, clientSecret, connectionStrings, consumerKey, consumerSecret, cors, dailyMemoryTimeQuota, defaultProvider, dotnetFrameworkVersion, elasticInstanceMinimum, enableBuiltinLogging, enabled, facebook, ftpsState, google, headers, healthCheckPath, http2Enabled, httpsOnly, identity, identityIds, ipAddress, ipRestrictions, issuer, javaVersion, keyVaultReferenceIdentityId, linuxFxVersion, location, manualIntegration, microsoft, minTlsVersion, name, oauthScopes, osType, preWarmedInstanceCount, priority, repoUrl, resourceGroupName, rollbackEnabled, runtimeScaleMonitoringEnabled, runtimeVersion, scmIpRestrictions, scmType, scmUseMainIpRestriction, serviceTag, siteConfig, sourceControl, storageAccountAccessKey, storageAccountName, supportCredentials, tags, tokenRefreshExtensionHours, tokenStoreEnabled, twitter, type, unauthenticatedClientAction, use32BitWorkerProcess, useMercurial, value, version, virtualNetworkSubnetId, vnetRouteAllEnabled, websocketsEnabled, xAzureFdids, xFdHealthProbe, xForwardedFors, xForwardedHosts]
  rules:
  - {path: authSettings.defaultProvider, allowed: [AzureActiveDirectory, Facebook, Google, MicrosoftAccount, Twitter], mayBeEmpty: false, from: validator}
  - {path: authSettings.issuer, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: authSettings.unauthenticatedClientAction, allowed: [AllowAnonymous, RedirectToLoginPage], mayBeEmpty: false, from: validator}
  - {path: clientCertMode, allowed: [Optional, Required], mayBeEmpty: false, from: validator}
  - {path: connectionStrings.type, allowed: [ApiHub, Custom, DocDb, EventHub, MySql, NotificationHub, PostgreSQL, RedisCache, SQLAzure, SQLServer, ServiceBus], ignoreCase: true, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultReferenceIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: osType, allowed: [linux], from: validator}
  - {path: osType, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: siteConfig.appScaleLimit, range: {min: 0}, from: validator}
  - {path: siteConfig.dotnetFrameworkVersion, allowed: [v4.0, v5.0, v6.0], mayBeEmpty: false, from: validator}
  - {path: siteConfig.elasticInstanceMinimum, range: {min: 1, max: 20}, from: validator}
  - {path: siteConfig.ftpsState, allowed: [AllAllowed, Disabled, FtpsOnly], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.action, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xAzureFdids, format: uuid, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xAzureFdids, items: {max: 8}, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xFdHealthProbe, allowed: ['1'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xForwardedFors, format: cidr, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xForwardedFors, items: {max: 8}, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xForwardedHosts, items: {max: 8}, from: validator}
  - {path: siteConfig.ipRestrictions.ipAddress, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.priority, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: siteConfig.ipRestrictions.serviceTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.virtualNetworkSubnetId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.javaVersion, allowed: ['1.8', '11', '17'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minTlsVersion, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.preWarmedInstanceCount, range: {min: 0, max: 20}, from: validator}
  - {path: siteConfig.scmIpRestrictions.action, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xAzureFdids, format: uuid, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xAzureFdids, items: {max: 8}, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xFdHealthProbe, allowed: ['1'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xForwardedFors, format: cidr, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xForwardedFors, items: {max: 8}, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xForwardedHosts, items: {max: 8}, from: validator}
  - {path: siteConfig.scmIpRestrictions.ipAddress, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.priority, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.serviceTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.virtualNetworkSubnetId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmType, allowed: [BitbucketGit, BitbucketHg, CodePlexGit, CodePlexHg, Dropbox, ExternalGit, ExternalHg, GitHub, LocalGit, None, OneDrive, Tfs, VSO, VSTSRM], mayBeEmpty: false, from: validator}
  - {path: sourceControl, atLeastOneOf: [branch, manualIntegration, repoUrl, rollbackEnabled, useMercurial], from: validator}
  - {path: sourceControl, forbids: [siteConfig.scmType], from: validator}
  - {path: storageAccountName, immutable: true, compare: exact, from: code}
  - {path: storageAccountName, length: {min: 3, max: 24}, from: validator}
  - {path: storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-functionappactiveslot}
spec:
  targets:
  - {pulumi: 'azure:appservice:FunctionAppActiveSlot'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_function_app_active_slot
    client: cli
    fields: [overwriteNetworkConfig, slotId]
  rules:
  - {path: overwriteNetworkConfig, immutable: true, compare: exact, default: true, from: code}
  - {path: slotId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/slots/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/.../slots/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-appconnection}
spec:
  targets:
  - {pulumi: 'azure:appservice:AppConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_function_app_connection
    client: cli
    fields: [authentication, certificate, clientId, clientType, functionAppId, keyVaultId, name, principalId, secret, secretStore, subscriptionId, targetResourceId, type, vnetSolution]
  rules:
  - {path: authentication.certificate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.clientId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.principalId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.secret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.subscriptionId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.type, allowed: [secret, servicePrincipalCertificate, servicePrincipalSecret, systemAssignedIdentity, userAssignedIdentity], from: validator}
  - {path: authentication.type, immutable: true, compare: exact, from: code}
  - {path: clientType, allowed: [django, dotnet, go, java, nodejs, php, python, ruby, springBoot], mayBeEmpty: false, from: validator}
  - {path: functionAppId, immutable: true, compare: exact, from: code}
  - {path: functionAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: vnetSolution, allowed: [privateLink, serviceEndpoint], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-appflexconsumption}
spec:
  targets:
  - {pulumi: 'azure:appservice:AppFlexConsumption'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_function_app_flex_consumption
    client: cli
    fields: [action, activeDirectory, activeDirectoryV2, additionalLoginParameters, allowedApplications, allowedAudiences, allowedExternalRedirectUrls, allowedGroups, allowedIdentities, allowedOrigins, alwaysReadies, apiDefinitionUrl, apiManagementApiId, appCommandLine, appId, appSecret, appSecretSettingName, appServiceLogs, appSettingNames, appSettings, appleV2, applicationInsightsConnectionString, applicationInsightsKey, authEnabled, authSettings, authSettingsV2, azureStaticWebAppV2, clientCertificateEnabled, clientCertificateExclusionPaths, clientCertificateMode, clientId, clientSecret, clientSecretCertificateThumbprint, clientSecretSettingName, configFilePath, connectionStringNames, connectionStrings, consumerKey, consumerSecret, consumerSecretSettingName, containerRegistryManagedIdentityClientId, containerRegistryUseManagedIdentity, cookieExpirationConvention, cookieExpirationTime, cors, customOidcV2s, defaultDocuments, defaultProvider, description, diskQuotaMb, elasticInstanceMinimum, enabled, excludedPaths, facebook, facebookV2, forwardProxyConvention, forwardProxyCustomHostHeaderName, forwardProxyCustomSchemeHeaderName, github, githubV2, google, googleV2, graphApiVersion, headers, healthCheckEvictionTimeInMin, healthCheckPath, http2Enabled, httpConcurrency, httpRouteApiPrefix, httpsOnly, identity, identityIds, instanceCount, instanceMemoryInMb, ipAddress, ipRestrictionDefaultAction, ipRestrictions, issuer, jwtAllowedClientApplications, jwtAllowedGroups, loadBalancingMode, location, login, loginParameters, loginScopes, logoutEndpoint, managedPipelineMode, maximumInstanceCount, microsoft, microsoftV2, minimumTlsVersion, name, nameClaimType, nonceExpirationTime, oauthScopes, openidConfigurationEndpoint, preserveUrlFragmentsForLogins, priority, publicNetworkAccessEnabled, remoteDebuggingEnabled, remoteDebuggingVersion, requireAuthentication, requireHttps, resourceGroupName, retentionPeriodDays, runtimeName, runtimeScaleMonitoringEnabled, runtimeVersion, scmIpRestrictionDefaultAction, scmIpRestrictions, scmMinimumTlsVersion, scmUseMainIpRestriction, scopes, servicePlanId, serviceTag, siteConfig, stickySettings, storageAccessKey, storageAuthenticationType, storageContainerEndpoint, storageContainerType, storageUserAssignedIdentityId, supportCredentials, tags, tenantAuthEndpoint, tokenRefreshExtensionHours, tokenRefreshExtensionTime, tokenStoreEnabled, tokenStorePath, tokenStoreSasSettingName, twitter, twitterV2, type, unauthenticatedAction, unauthenticatedClientAction, use32BitWorker, validateNonce, value, virtualNetworkSubnetId, vnetRouteAllEnabled, webdeployPublishBasicAuthenticationEnabled, websocketsEnabled, workerCount, wwwAuthenticationDisabled, xAzureFdids, xFdHealthProbe, xForwardedFors, xForwardedHosts, zipDeployFile]
  rules:
  - {path: alwaysReadies.instanceCount, range: {min: 0, max: 1000}, from: validator}
  - {path: authSettings.activeDirectory.clientSecret, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettings.activeDirectory.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.activeDirectory.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettings.defaultProvider, allowed: [AzureActiveDirectory, Facebook, Github, Google, MicrosoftAccount, Twitter], mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook, exactlyOneOf: [appSecret, appSecretSettingName], from: validator}
  - {path: authSettings.facebook.appSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook.appSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.github, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.google.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.issuer, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.microsoft.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.twitter, exactlyOneOf: [consumerSecret, consumerSecretSettingName], from: validator}
  - {path: authSettings.unauthenticatedClientAction, allowed: [AllowAnonymous, RedirectToLoginPage], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2, atLeastOneOf: [activeDirectoryV2, appleV2, azureStaticWebAppV2, customOidcV2s, facebookV2, githubV2, googleV2, microsoftV2, twitterV2], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedIdentities, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedClientApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.tenantAuthEndpoint, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: authSettingsV2.configFilePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.nameClaimType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.scopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.facebookV2.graphApiVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyConvention, allowed: [Custom, NoProxy, Standard], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomHostHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomSchemeHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.googleV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.googleV2.loginScopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.httpRouteApiPrefix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.login.cookieExpirationConvention, allowed: [FixedTime, IdentityProviderDerived], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.cookieExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.nonceExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.tokenRefreshExtensionTime, range: {min: 0}, from: validator}
  - {path: authSettingsV2.login.tokenStorePath, forbids: [tokenStoreSasSettingName], from: validator}
  - {path: authSettingsV2.login.tokenStorePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.tokenStoreSasSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.microsoftV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.runtimeVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.unauthenticatedAction, allowed: [AllowAnonymous, RedirectToLoginPage, Return401, Return403], mayBeEmpty: false, from: validator}
  - {path: clientCertificateMode, allowed: [Optional, OptionalInteractiveUser, Required], mayBeEmpty: false, from: validator}
  - {path: connectionStrings.type, allowed: [ApiHub, Custom, DocDb, EventHub, MySql, NotificationHub, PostgreSQL, RedisCache, SQLAzure, SQLServer, ServiceBus], from: validator}
  - {path: httpConcurrency, range: {min: 1, max: 1000}, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maximumInstanceCount, range: {min: 1, max: 1000}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: runtimeName, allowed: [custom, dotnet-isolated, java, node, powershell, python], from: validator}
  - {path: servicePlanId, immutable: true, compare: exact, from: code}
  - {path: servicePlanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/serverFarms/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/serverFarms/...`', from: validator}
  - {path: siteConfig.apiDefinitionUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: siteConfig.apiManagementApiId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: siteConfig.appServiceLogs.diskQuotaMb, range: {min: 25, max: 100}, from: validator}
  - {path: siteConfig.appServiceLogs.retentionPeriodDays, range: {min: 0, max: 99999}, from: validator}
  - {path: siteConfig.applicationInsightsConnectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationInsightsKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.containerRegistryManagedIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, range: {min: 2, max: 10}, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, requires: [healthCheckPath], from: validator}
  - {path: siteConfig.healthCheckPath, requires: [healthCheckEvictionTimeInMin], from: validator}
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
  - {path: siteConfig.loadBalancingMode, allowed: [LeastRequests, LeastResponseTime, PerSiteRoundRobin, RequestHash, WeightedRoundRobin, WeightedTotalTraffic], mayBeEmpty: false, from: validator}
  - {path: siteConfig.managedPipelineMode, allowed: [Classic, Integrated], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.remoteDebuggingVersion, allowed: [VS2017, VS2019, VS2022], mayBeEmpty: false, from: validator}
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
  - {path: siteConfig.scmMinimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.workerCount, range: {min: 1, max: 100}, from: validator}
  - {path: stickySettings, atLeastOneOf: [appSettingNames, connectionStringNames], from: validator}
  - {path: stickySettings.appSettingNames, length: {min: 1}, severity: warning, from: validator}
  - {path: stickySettings.connectionStringNames, length: {min: 1}, severity: warning, from: validator}
  - {path: storageAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAuthenticationType, allowed: [StorageAccountConnectionString, SystemAssignedIdentity, UserAssignedIdentity], from: validator}
  - {path: storageContainerType, allowed: [blobContainer], from: validator}
  - {path: storageUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: virtualNetworkSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: zipDeployFile, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-functionappfunction}
spec:
  targets:
  - {pulumi: 'azure:appservice:FunctionAppFunction'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_function_app_function
    client: cli
    fields: [configJson, content, enabled, files, functionAppId, language, name, testData]
  rules:
  - {path: configJson, format: json, from: validator}
  - {path: files, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: functionAppId, immutable: true, compare: exact, from: code}
  - {path: functionAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/...`', from: validator}
  - {path: language, allowed: [CSharp, Custom, Java, Javascript, PowerShell, Python, TypeScript], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: testData, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-functionapphybridconnection}
spec:
  targets:
  - {pulumi: 'azure:appservice:FunctionAppHybridConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_function_app_hybrid_connection
    client: cli
    fields: [functionAppId, hostname, port, relayId, sendKeyName]
  rules:
  - {path: functionAppId, immutable: true, compare: exact, from: code}
  - {path: functionAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/...`', from: validator}
  - {path: port, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: relayId, immutable: true, compare: exact, from: code}
  - {path: relayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Relay/namespaces/[^/]+/hybridConnections/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Relay/namespaces/.../hybridConnections/...`', from: validator}
  - {path: sendKeyName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-functionappslot}
spec:
  targets:
  - {pulumi: 'azure:appservice:FunctionAppSlot'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_function_app_slot
    client: cli
    fields: [action, activeDirectory, additionalLoginParams, allowedAudiences, allowedExternalRedirectUrls, allowedOrigins, alwaysOn, appId, appScaleLimit, appSecret, appServicePlanId, appSettings, authSettings, autoSwapSlotName, clientId, clientSecret, connectionStrings, consumerKey, consumerSecret, cors, dailyMemoryTimeQuota, defaultProvider, dotnetFrameworkVersion, elasticInstanceMinimum, enableBuiltinLogging, enabled, facebook, ftpsState, functionAppName, google, headers, healthCheckPath, http2Enabled, httpsOnly, identity, identityIds, ipAddress, ipRestrictions, issuer, javaVersion, linuxFxVersion, location, microsoft, minTlsVersion, name, oauthScopes, osType, preWarmedInstanceCount, priority, resourceGroupName, runtimeScaleMonitoringEnabled, runtimeVersion, scmIpRestrictions, scmType, scmUseMainIpRestriction, serviceTag, siteConfig, storageAccountAccessKey, storageAccountName, supportCredentials, tags, tokenRefreshExtensionHours, tokenStoreEnabled, twitter, type, unauthenticatedClientAction, use32BitWorkerProcess, value, version, virtualNetworkSubnetId, vnetRouteAllEnabled, websocketsEnabled, xAzureFdids, xFdHealthProbe, xForwardedFors, xForwardedHosts]
  rules:
  - {path: appServicePlanId, immutable: true, compare: exact, from: code}
  - {path: authSettings.defaultProvider, allowed: [AzureActiveDirectory, Facebook, Google, MicrosoftAccount, Twitter], mayBeEmpty: false, from: validator}
  - {path: authSettings.issuer, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: authSettings.unauthenticatedClientAction, allowed: [AllowAnonymous, RedirectToLoginPage], mayBeEmpty: false, from: validator}
  - {path: connectionStrings.type, allowed: [ApiHub, Custom, DocDb, EventHub, MySql, NotificationHub, PostgreSQL, RedisCache, SQLAzure, SQLServer, ServiceBus], ignoreCase: true, from: validator}
  - {path: functionAppName, immutable: true, compare: exact, from: code}
  - {path: functionAppName, length: {max: 60}, from: validator}
  - {path: functionAppName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: osType, allowed: [linux], mayBeEmpty: false, from: validator}
  - {path: osType, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: siteConfig.appScaleLimit, range: {min: 0}, from: validator}
  - {path: siteConfig.dotnetFrameworkVersion, allowed: [v4.0, v5.0, v6.0], mayBeEmpty: false, from: validator}
  - {path: siteConfig.elasticInstanceMinimum, range: {min: 1, max: 20}, from: validator}
  - {path: siteConfig.ftpsState, allowed: [AllAllowed, Disabled, FtpsOnly], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.action, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xAzureFdids, format: uuid, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xAzureFdids, items: {max: 8}, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xFdHealthProbe, allowed: ['1'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xForwardedFors, format: cidr, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xForwardedFors, items: {max: 8}, from: validator}
  - {path: siteConfig.ipRestrictions.headers.xForwardedHosts, items: {max: 8}, from: validator}
  - {path: siteConfig.ipRestrictions.ipAddress, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.priority, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: siteConfig.ipRestrictions.serviceTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ipRestrictions.virtualNetworkSubnetId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.javaVersion, allowed: ['1.8', '11', '17'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minTlsVersion, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.preWarmedInstanceCount, range: {min: 0, max: 20}, from: validator}
  - {path: siteConfig.scmIpRestrictions.action, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xAzureFdids, format: uuid, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xAzureFdids, items: {max: 8}, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xFdHealthProbe, allowed: ['1'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xForwardedFors, format: cidr, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xForwardedFors, items: {max: 8}, from: validator}
  - {path: siteConfig.scmIpRestrictions.headers.xForwardedHosts, items: {max: 8}, from: validator}
  - {path: siteConfig.scmIpRestrictions.ipAddress, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.priority, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.serviceTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmIpRestrictions.virtualNetworkSubnetId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.scmType, allowed: [BitbucketGit, BitbucketHg, CodePlexGit, CodePlexHg, Dropbox, ExternalGit, ExternalHg, GitHub, LocalGit, None, OneDrive, Tfs, VSO, VSTSRM], mayBeEmpty: false, from: validator}
  - {path: storageAccountName, immutable: true, compare: exact, from: code}
  - {path: storageAccountName, length: {min: 3, max: 24}, from: validator}
  - {path: storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-linuxfunctionapp}
spec:
  targets:
  - {pulumi: 'azure:appservice:LinuxFunctionApp'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_linux_function_app
    client: cli
    fields: [accessKey, accountName, action, activeDirectory, activeDirectoryV2, additionalLoginParameters, allowedApplications, allowedAudiences, allowedExternalRedirectUrls, allowedGroups, allowedIdentities, allowedOrigins, alwaysOn, apiDefinitionUrl, apiManagementApiId, appCommandLine, appId, appScaleLimit, appSecret, appSecretSettingName, appServiceLogs, appSettingNames, appSettings, appleV2, applicationInsightsConnectionString, applicationInsightsKey, applicationStack, authEnabled, authSettings, authSettingsV2, azureStaticWebAppV2, backup, builtinLoggingEnabled, clientCertificateEnabled, clientCertificateExclusionPaths, clientCertificateMode, clientId, clientSecret, clientSecretCertificateThumbprint, clientSecretSettingName, configFilePath, connectionStringNames, connectionStrings, consumerKey, consumerSecret, consumerSecretSettingName, containerRegistryManagedIdentityClientId, containerRegistryUseManagedIdentity, contentShareForceDisabled, cookieExpirationConvention, cookieExpirationTime, cors, customOidcV2s, dailyMemoryTimeQuota, defaultDocuments, defaultProvider, description, diskQuotaMb, dockers, dotnetVersion, elasticInstanceMinimum, enabled, excludedPaths, facebook, facebookV2, forwardProxyConvention, forwardProxyCustomHostHeaderName, forwardProxyCustomSchemeHeaderName, frequencyInterval, frequencyUnit, ftpPublishBasicAuthenticationEnabled, ftpsState, functionsExtensionVersion, github, githubV2, google, googleV2, graphApiVersion, headers, healthCheckEvictionTimeInMin, healthCheckPath, http2Enabled, httpRouteApiPrefix, httpsOnly, identity, identityIds, imageName, imageTag, ipAddress, ipRestrictionDefaultAction, ipRestrictions, issuer, javaVersion, jwtAllowedClientApplications, jwtAllowedGroups, keepAtLeastOneBackup, keyVaultReferenceIdentityId, loadBalancingMode, location, login, loginParameters, loginScopes, logoutEndpoint, managedPipelineMode, microsoft, microsoftV2, minimumTlsCipherSuite, minimumTlsVersion, mountPath, name, nameClaimType, nodeVersion, nonceExpirationTime, oauthScopes, openidConfigurationEndpoint, powershellCoreVersion, preWarmedInstanceCount, preserveUrlFragmentsForLogins, priority, publicNetworkAccessEnabled, pythonVersion, registryPassword, registryUrl, registryUsername, remoteDebuggingEnabled, remoteDebuggingVersion, requireAuthentication, requireHttps, resourceGroupName, retentionPeriodDays, runtimeScaleMonitoringEnabled, runtimeVersion, schedule, scmIpRestrictionDefaultAction, scmIpRestrictions, scmMinimumTlsVersion, scmUseMainIpRestriction, scopes, servicePlanId, serviceTag, shareName, siteConfig, startTime, stickySettings, storageAccountAccessKey, storageAccountName, storageAccountUrl, storageAccounts, storageKeyVaultSecretId, storageUsesManagedIdentity, supportCredentials, tags, tenantAuthEndpoint, tokenRefreshExtensionHours, tokenRefreshExtensionTime, tokenStoreEnabled, tokenStorePath, tokenStoreSasSettingName, twitter, twitterV2, type, unauthenticatedAction, unauthenticatedClientAction, use32BitWorker, useCustomRuntime, useDotnetIsolatedRuntime, validateNonce, value, virtualNetworkBackupRestoreEnabled, virtualNetworkSubnetId, vnetImagePullEnabled, vnetRouteAllEnabled, webdeployPublishBasicAuthenticationEnabled, websocketsEnabled, workerCount, wwwAuthenticationDisabled, xAzureFdids, xFdHealthProbe, xForwardedFors, xForwardedHosts, zipDeployFile]
  rules:
  - {exactlyOneOf: [storageAccountName, storageKeyVaultSecretId], from: validator}
  - {path: authSettings.activeDirectory.clientSecret, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettings.activeDirectory.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.activeDirectory.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettings.defaultProvider, allowed: [AzureActiveDirectory, Facebook, Github, Google, MicrosoftAccount, Twitter], mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook, exactlyOneOf: [appSecret, appSecretSettingName], from: validator}
  - {path: authSettings.facebook.appSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook.appSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.github, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.google.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.issuer, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.microsoft.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.twitter, exactlyOneOf: [consumerSecret, consumerSecretSettingName], from: validator}
  - {path: authSettings.unauthenticatedClientAction, allowed: [AllowAnonymous, RedirectToLoginPage], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2, atLeastOneOf: [activeDirectoryV2, appleV2, azureStaticWebAppV2, customOidcV2s, facebookV2, githubV2, googleV2, microsoftV2, twitterV2], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedIdentities, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedClientApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.tenantAuthEndpoint, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: authSettingsV2.configFilePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.nameClaimType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.scopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.facebookV2.graphApiVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyConvention, allowed: [Custom, NoProxy, Standard], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomHostHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomSchemeHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.googleV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.googleV2.loginScopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.httpRouteApiPrefix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.login.cookieExpirationConvention, allowed: [FixedTime, IdentityProviderDerived], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.cookieExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.nonceExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.tokenRefreshExtensionTime, range: {min: 0}, from: validator}
  - {path: authSettingsV2.login.tokenStorePath, forbids: [tokenStoreSasSettingName], from: validator}
  - {path: authSettingsV2.login.tokenStorePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.tokenStoreSasSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.microsoftV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.runtimeVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.unauthenticatedAction, allowed: [AllowAnonymous, RedirectToLoginPage, Return401, Return403], mayBeEmpty: false, from: validator}
  - {path: backup.schedule.frequencyInterval, range: {min: 0, max: 1000}, from: validator}
  - {path: backup.schedule.frequencyUnit, allowed: [Day, Hour], from: validator}
  - {path: backup.schedule.retentionPeriodDays, range: {min: 0, max: 9999999}, from: validator}
  - {path: backup.schedule.startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: backup.storageAccountUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: clientCertificateMode, allowed: [Optional, OptionalInteractiveUser, Required], mayBeEmpty: false, from: validator}
  - {path: connectionStrings.type, allowed: [ApiHub, Custom, DocDb, EventHub, MySql, NotificationHub, PostgreSQL, RedisCache, SQLAzure, SQLServer, ServiceBus], from: validator}
  - {path: dailyMemoryTimeQuota, range: {min: 0}, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultReferenceIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: servicePlanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/serverFarms/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/serverFarms/...`', from: validator}
  - {path: siteConfig.apiDefinitionUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: siteConfig.apiManagementApiId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: siteConfig.appServiceLogs.diskQuotaMb, range: {min: 25, max: 100}, from: validator}
  - {path: siteConfig.appServiceLogs.retentionPeriodDays, range: {min: 0, max: 99999}, from: validator}
  - {path: siteConfig.applicationInsightsConnectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationInsightsKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack, exactlyOneOf: [dotnetVersion, javaVersion, nodeVersion, powershellCoreVersion, pythonVersion, useCustomRuntime, dockers], from: validator}
  - {path: siteConfig.applicationStack.dockers.registryUsername, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dotnetVersion, allowed: ['10.0', '3.1', '6.0', '7.0', '8.0', '9.0'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.javaVersion, allowed: ['11', '17', '21', '25', '8'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.nodeVersion, allowed: ['12', '14', '16', '18', '20', '22', '24'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.powershellCoreVersion, allowed: ['7', '7.2', '7.4'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.pythonVersion, allowed: ['3.10', '3.11', '3.12', '3.13', '3.14', '3.7', '3.8', '3.9'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [dockers], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [javaVersion], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [nodeVersion], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [powershellCoreVersion], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [pythonVersion], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [useCustomRuntime], from: validator}
  - {path: siteConfig.containerRegistryManagedIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ftpsState, allowed: [AllAllowed, Disabled, FtpsOnly], mayBeEmpty: false, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, range: {min: 2, max: 10}, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, requires: [healthCheckPath], from: validator}
  - {path: siteConfig.healthCheckPath, requires: [healthCheckEvictionTimeInMin], from: validator}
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
  - {path: siteConfig.loadBalancingMode, allowed: [LeastRequests, LeastResponseTime, PerSiteRoundRobin, RequestHash, WeightedRoundRobin, WeightedTotalTraffic], mayBeEmpty: false, from: validator}
  - {path: siteConfig.managedPipelineMode, allowed: [Classic, Integrated], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsCipherSuite, allowed: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_AES_128_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA, TLS_RSA_WITH_AES_256_CBC_SHA256, TLS_RSA_WITH_AES_256_GCM_SHA384], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.remoteDebuggingVersion, allowed: [VS2017, VS2019, VS2022], mayBeEmpty: false, from: validator}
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
  - {path: siteConfig.scmMinimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.workerCount, range: {min: 1, max: 100}, from: validator}
  - {path: stickySettings, atLeastOneOf: [appSettingNames, connectionStringNames], from: validator}
  - {path: stickySettings.appSettingNames, length: {min: 1}, severity: warning, from: validator}
  - {path: stickySettings.connectionStringNames, length: {min: 1}, severity: warning, from: validator}
  - {path: storageAccountAccessKey, forbids: [storageKeyVaultSecretId], from: validator}
  - {path: storageAccountAccessKey, forbids: [storageUsesManagedIdentity], from: validator}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAccountName, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: storageAccounts.type, allowed: [AzureBlob, AzureFiles], from: validator}
  - {path: storageKeyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: storageUsesManagedIdentity, forbids: [storageKeyVaultSecretId], from: validator}
  - {path: virtualNetworkSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: zipDeployFile, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-linuxfunctionappslot}
spec:
  targets:
  - {pulumi: 'azure:appservice:LinuxFunctionAppSlot'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_linux_function_app_slot
    client: cli
    fields: [accessKey, accountName, action, activeDirectory, activeDirectoryV2, additionalLoginParameters, allowedApplications, allowedAudiences, allowedExternalRedirectUrls, allowedGroups, allowedIdentities, allowedOrigins, alwaysOn, apiDefinitionUrl, apiManagementApiId, appCommandLine, appId, appScaleLimit, appSecret, appSecretSettingName, appServiceLogs, appSettings, appleV2, applicationInsightsConnectionString, applicationInsightsKey, applicationStack, authEnabled, authSettings, authSettingsV2, autoSwapSlotName, azureStaticWebAppV2, backup, builtinLoggingEnabled, clientCertificateEnabled, clientCertificateExclusionPaths, clientCertificateMode, clientId, clientSecret, clientSecretCertificateThumbprint, clientSecretSettingName, configFilePath, connectionStrings, consumerKey, consumerSecret, consumerSecretSettingName, containerRegistryManagedIdentityClientId, containerRegistryUseManagedIdentity, contentShareForceDisabled, cookieExpirationConvention, cookieExpirationTime, cors, customOidcV2s, dailyMemoryTimeQuota, defaultDocuments, defaultProvider, description, diskQuotaMb, dockers, dotnetVersion, elasticInstanceMinimum, enabled, excludedPaths, facebook, facebookV2, forwardProxyConvention, forwardProxyCustomHostHeaderName, forwardProxyCustomSchemeHeaderName, frequencyInterval, frequencyUnit, ftpPublishBasicAuthenticationEnabled, ftpsState, functionAppId, functionsExtensionVersion, github, githubV2, google, googleV2, graphApiVersion, headers, healthCheckEvictionTimeInMin, healthCheckPath, http2Enabled, httpRouteApiPrefix, httpsOnly, identity, identityIds, imageName, imageTag, ipAddress, ipRestrictionDefaultAction, ipRestrictions, issuer, javaVersion, jwtAllowedClientApplications, jwtAllowedGroups, keepAtLeastOneBackup, keyVaultReferenceIdentityId, loadBalancingMode, login, loginParameters, loginScopes, logoutEndpoint, managedPipelineMode, microsoft, microsoftV2, minimumTlsCipherSuite, minimumTlsVersion, mountPath, name, nameClaimType, nodeVersion, nonceExpirationTime, oauthScopes, openidConfigurationEndpoint, powershellCoreVersion, preWarmedInstanceCount, preserveUrlFragmentsForLogins, priority, publicNetworkAccessEnabled, pythonVersion, registryPassword, registryUrl, registryUsername, remoteDebuggingEnabled, remoteDebuggingVersion, requireAuthentication, requireHttps, retentionPeriodDays, runtimeScaleMonitoringEnabled, runtimeVersion, schedule, scmIpRestrictionDefaultAction, scmIpRestrictions, scmMinimumTlsVersion, scmUseMainIpRestriction, scopes, servicePlanId, serviceTag, shareName, siteConfig, startTime, storageAccountAccessKey, storageAccountName, storageAccountUrl, storageAccounts, storageKeyVaultSecretId, storageUsesManagedIdentity, supportCredentials, tags, tenantAuthEndpoint, tokenRefreshExtensionHours, tokenRefreshExtensionTime, tokenStoreEnabled, tokenStorePath, tokenStoreSasSettingName, twitter, twitterV2, type, unauthenticatedAction, unauthenticatedClientAction, use32BitWorker, useCustomRuntime, useDotnetIsolatedRuntime, validateNonce, value, virtualNetworkBackupRestoreEnabled, virtualNetworkSubnetId, vnetImagePullEnabled, vnetRouteAllEnabled, webdeployPublishBasicAuthenticationEnabled, websocketsEnabled, workerCount, wwwAuthenticationDisabled, xAzureFdids, xFdHealthProbe, xForwardedFors, xForwardedHosts]
  rules:
  - {exactlyOneOf: [storageAccountName, storageKeyVaultSecretId], from: validator}
  - {path: authSettings.activeDirectory.clientSecret, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettings.activeDirectory.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.activeDirectory.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettings.defaultProvider, allowed: [AzureActiveDirectory, Facebook, Github, Google, MicrosoftAccount, Twitter], mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook, exactlyOneOf: [appSecret, appSecretSettingName], from: validator}
  - {path: authSettings.facebook.appSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook.appSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.github, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.google.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.issuer, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.microsoft.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.twitter, exactlyOneOf: [consumerSecret, consumerSecretSettingName], from: validator}
  - {path: authSettings.unauthenticatedClientAction, allowed: [AllowAnonymous, RedirectToLoginPage], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2, atLeastOneOf: [activeDirectoryV2, appleV2, azureStaticWebAppV2, customOidcV2s, facebookV2, githubV2, googleV2, microsoftV2, twitterV2], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedIdentities, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedClientApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.tenantAuthEndpoint, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: authSettingsV2.configFilePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.nameClaimType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.scopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.facebookV2.graphApiVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyConvention, allowed: [Custom, NoProxy, Standard], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomHostHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomSchemeHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.googleV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.googleV2.loginScopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.httpRouteApiPrefix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.login.cookieExpirationConvention, allowed: [FixedTime, IdentityProviderDerived], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.cookieExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.nonceExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.tokenRefreshExtensionTime, range: {min: 0}, from: validator}
  - {path: authSettingsV2.login.tokenStorePath, forbids: [tokenStoreSasSettingName], from: validator}
  - {path: authSettingsV2.login.tokenStorePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.tokenStoreSasSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.microsoftV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.runtimeVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.unauthenticatedAction, allowed: [AllowAnonymous, RedirectToLoginPage, Return401, Return403], mayBeEmpty: false, from: validator}
  - {path: backup.schedule.frequencyInterval, range: {min: 0, max: 1000}, from: validator}
  - {path: backup.schedule.frequencyUnit, allowed: [Day, Hour], from: validator}
  - {path: backup.schedule.retentionPeriodDays, range: {min: 0, max: 9999999}, from: validator}
  - {path: backup.schedule.startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: backup.storageAccountUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: clientCertificateMode, allowed: [Optional, OptionalInteractiveUser, Required], mayBeEmpty: false, from: validator}
  - {path: connectionStrings.type, allowed: [ApiHub, Custom, DocDb, EventHub, MySql, NotificationHub, PostgreSQL, RedisCache, SQLAzure, SQLServer, ServiceBus], from: validator}
  - {path: dailyMemoryTimeQuota, range: {min: 0}, from: validator}
  - {path: functionAppId, immutable: true, compare: exact, from: code}
  - {path: functionAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/...`', from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultReferenceIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: servicePlanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/serverFarms/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/serverFarms/...`', mayBeEmpty: false, from: validator}
  - {path: siteConfig.apiDefinitionUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: siteConfig.apiManagementApiId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: siteConfig.appServiceLogs.diskQuotaMb, range: {min: 25, max: 100}, from: validator}
  - {path: siteConfig.appServiceLogs.retentionPeriodDays, range: {min: 0, max: 99999}, from: validator}
  - {path: siteConfig.applicationInsightsConnectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationInsightsKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack, exactlyOneOf: [dotnetVersion, javaVersion, nodeVersion, powershellCoreVersion, pythonVersion, useCustomRuntime, dockers], from: validator}
  - {path: siteConfig.applicationStack.dockers.registryUsername, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dotnetVersion, allowed: ['10.0', '3.1', '6.0', '7.0', '8.0', '9.0'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.javaVersion, allowed: ['11', '17', '21', '25', '8'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.nodeVersion, allowed: ['12', '14', '16', '18', '20', '22', '24'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.powershellCoreVersion, allowed: ['7', '7.2', '7.4'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.pythonVersion, allowed: ['3.10', '3.11', '3.12', '3.13', '3.14', '3.7', '3.8', '3.9'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [dockers], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [javaVersion], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [nodeVersion], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [powershellCoreVersion], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [pythonVersion], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [useCustomRuntime], from: validator}
  - {path: siteConfig.autoSwapSlotName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.containerRegistryManagedIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ftpsState, allowed: [AllAllowed, Disabled, FtpsOnly], mayBeEmpty: false, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, range: {min: 2, max: 10}, from: validator}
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
  - {path: siteConfig.loadBalancingMode, allowed: [LeastRequests, LeastResponseTime, PerSiteRoundRobin, RequestHash, WeightedRoundRobin, WeightedTotalTraffic], mayBeEmpty: false, from: validator}
  - {path: siteConfig.managedPipelineMode, allowed: [Classic, Integrated], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsCipherSuite, allowed: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_AES_128_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA, TLS_RSA_WITH_AES_256_CBC_SHA256, TLS_RSA_WITH_AES_256_GCM_SHA384], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.remoteDebuggingVersion, allowed: [VS2017, VS2019, VS2022], mayBeEmpty: false, from: validator}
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
  - {path: siteConfig.scmMinimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.workerCount, range: {min: 1, max: 100}, from: validator}
  - {path: storageAccountAccessKey, forbids: [storageKeyVaultSecretId], from: validator}
  - {path: storageAccountAccessKey, forbids: [storageUsesManagedIdentity], from: validator}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAccountName, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: storageAccounts.type, allowed: [AzureBlob, AzureFiles], from: validator}
  - {path: storageKeyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: storageUsesManagedIdentity, forbids: [storageKeyVaultSecretId], from: validator}
  - {path: virtualNetworkSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-linuxwebapp}
spec:
  targets:
  - {pulumi: 'azure:appservice:LinuxWebApp'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_linux_web_app
    client: cli
    fields: [accessKey, accountName, action, actionType, activeDirectory, activeDirectoryV2, additionalLoginParameters, allowedApplications, allowedAudiences, allowedExternalRedirectUrls, allowedGroups, allowedIdentities, allowedOrigins, alwaysOn, apiDefinitionUrl, apiManagementApiId, appCommandLine, appId, appSecret, appSecretSettingName, appSettingNames, appSettings, appleV2, applicationLogs, applicationStack, authEnabled, authSettings, authSettingsV2, autoHealSetting, azureBlobStorage, azureStaticWebAppV2, backup, clientAffinityEnabled, clientCertificateEnabled, clientCertificateExclusionPaths, clientCertificateMode, clientId, clientSecret, clientSecretCertificateThumbprint, clientSecretSettingName, configFilePath, connectionStringNames, connectionStrings, consumerKey, consumerSecret, consumerSecretSettingName, containerRegistryManagedIdentityClientId, containerRegistryUseManagedIdentity, cookieExpirationConvention, cookieExpirationTime, cors, count, customOidcV2s, defaultDocuments, defaultProvider, description, detailedErrorMessages, dockerImageName, dockerRegistryPassword, dockerRegistryUrl, dockerRegistryUsername, dotnetVersion, enabled, excludedPaths, facebook, facebookV2, failedRequestTracing, fileSystem, fileSystemLevel, forwardProxyConvention, forwardProxyCustomHostHeaderName, forwardProxyCustomSchemeHeaderName, frequencyInterval, frequencyUnit, ftpPublishBasicAuthenticationEnabled, ftpsState, github, githubV2, goVersion, google, googleV2, graphApiVersion, headers, healthCheckEvictionTimeInMin, healthCheckPath, http2Enabled, httpLogs, httpRouteApiPrefix, httpsOnly, identity, identityIds, interval, ipAddress, ipRestrictionDefaultAction, ipRestrictions, issuer, javaServer, javaServerVersion, javaVersion, jwtAllowedClientApplications, jwtAllowedGroups, keepAtLeastOneBackup, keyVaultReferenceIdentityId, level, loadBalancingMode, localMysqlEnabled, location, login, loginParameters, loginScopes, logoutEndpoint, logs, managedPipelineMode, microsoft, microsoftV2, minimumProcessExecutionTime, minimumTlsCipherSuite, minimumTlsVersion, mountPath, name, nameClaimType, nodeVersion, nonceExpirationTime, oauthScopes, openidConfigurationEndpoint, path, phpVersion, preserveUrlFragmentsForLogins, priority, publicNetworkAccessEnabled, pythonVersion, remoteDebuggingEnabled, remoteDebuggingVersion, requests, requireAuthentication, requireHttps, resourceGroupName, retentionInDays, retentionInMb, retentionPeriodDays, rubyVersion, runtimeVersion, sasUrl, schedule, scmIpRestrictionDefaultAction, scmIpRestrictions, scmMinimumTlsVersion, scmUseMainIpRestriction, scopes, servicePlanId, serviceTag, shareName, siteConfig, slowRequest, slowRequestWithPaths, startTime, statusCodeRange, statusCodes, stickySettings, storageAccountUrl, storageAccounts, subStatus, supportCredentials, tags, tenantAuthEndpoint, timeTaken, tokenRefreshExtensionHours, tokenRefreshExtensionTime, tokenStoreEnabled, tokenStorePath, tokenStoreSasSettingName, trigger, twitter, twitterV2, type, unauthenticatedAction, unauthenticatedClientAction, use32BitWorker, validateNonce, value, virtualNetworkBackupRestoreEnabled, virtualNetworkSubnetId, vnetImagePullEnabled, vnetRouteAllEnabled, webdeployPublishBasicAuthenticationEnabled, websocketsEnabled, win32StatusCode, workerCount, wwwAuthenticationDisabled, xAzureFdids, xFdHealthProbe, xForwardedFors, xForwardedHosts, zipDeployFile]
  rules:
  - {path: authSettings.activeDirectory.clientSecret, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettings.activeDirectory.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.activeDirectory.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettings.defaultProvider, allowed: [AzureActiveDirectory, Facebook, Github, Google, MicrosoftAccount, Twitter], mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook, exactlyOneOf: [appSecret, appSecretSettingName], from: validator}
  - {path: authSettings.facebook.appSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook.appSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.github, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.google.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.issuer, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.microsoft.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.twitter, exactlyOneOf: [consumerSecret, consumerSecretSettingName], from: validator}
  - {path: authSettings.unauthenticatedClientAction, allowed: [AllowAnonymous, RedirectToLoginPage], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2, atLeastOneOf: [activeDirectoryV2, appleV2, azureStaticWebAppV2, customOidcV2s, facebookV2, githubV2, googleV2, microsoftV2, twitterV2], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedIdentities, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedClientApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.tenantAuthEndpoint, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: authSettingsV2.configFilePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.nameClaimType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.scopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.facebookV2.graphApiVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyConvention, allowed: [Custom, NoProxy, Standard], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomHostHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomSchemeHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.googleV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.googleV2.loginScopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.httpRouteApiPrefix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.login.cookieExpirationConvention, allowed: [FixedTime, IdentityProviderDerived], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.cookieExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.nonceExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.tokenRefreshExtensionTime, range: {min: 0}, from: validator}
  - {path: authSettingsV2.login.tokenStorePath, forbids: [tokenStoreSasSettingName], from: validator}
  - {path: authSettingsV2.login.tokenStorePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.tokenStoreSasSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.microsoftV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.runtimeVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.unauthenticatedAction, allowed: [AllowAnonymous, RedirectToLoginPage, Return401, Return403], mayBeEmpty: false, from: validator}
  - {path: backup.schedule.frequencyInterval, range: {min: 0, max: 1000}, from: validator}
  - {path: backup.schedule.frequencyUnit, allowed: [Day, Hour], from: validator}
  - {path: backup.schedule.retentionPeriodDays, range: {min: 0, max: 9999999}, from: validator}
  - {path: backup.schedule.startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: backup.storageAccountUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: clientCertificateMode, allowed: [Optional, OptionalInteractiveUser, Required], mayBeEmpty: false, from: validator}
  - {path: connectionStrings.type, allowed: [ApiHub, Custom, DocDb, EventHub, MySql, NotificationHub, PostgreSQL, RedisCache, SQLAzure, SQLServer, ServiceBus], from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultReferenceIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: logs.applicationLogs.azureBlobStorage.level, allowed: [Error, Information, Verbose, Warning], from: validator}
  - {path: logs.applicationLogs.fileSystemLevel, allowed: [Error, Information, 'Off', Verbose, Warning], from: validator}
  - {path: logs.httpLogs.azureBlobStorage, forbids: [fileSystem], from: validator}
  - {path: logs.httpLogs.azureBlobStorage.retentionInDays, range: {min: 0}, from: validator}
  - {path: logs.httpLogs.fileSystem.retentionInDays, range: {min: 0}, from: validator}
  - {path: logs.httpLogs.fileSystem.retentionInMb, range: {min: 25, max: 100}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: servicePlanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/serverFarms/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/serverFarms/...`', from: validator}
  - {path: siteConfig.apiDefinitionUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: siteConfig.apiManagementApiId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: siteConfig.applicationStack, exactlyOneOf: [dockerImageName, dotnetVersion, goVersion, javaVersion, nodeVersion, phpVersion, pythonVersion, rubyVersion], from: validator}
  - {path: siteConfig.applicationStack.dockerImageName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dockerRegistryUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dockerRegistryUrl, requires: [dockerImageName], from: validator}
  - {path: siteConfig.applicationStack.dockerRegistryUsername, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dotnetVersion, allowed: ['10.0', '3.1', '5.0', '6.0', '7.0', '8.0', '9.0'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.goVersion, allowed: ['1.18', '1.19'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.javaServer, allowed: [JAVA, JBOSSEAP, TOMCAT], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.javaServer, requires: [javaServerVersion, javaVersion], from: validator}
  - {path: siteConfig.applicationStack.javaServerVersion, requires: [javaServer, javaVersion], from: validator}
  - {path: siteConfig.applicationStack.javaVersion, allowed: ['11', '17', '21', '25', '8'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.javaVersion, requires: [javaServer, javaServerVersion], from: validator}
  - {path: siteConfig.applicationStack.nodeVersion, allowed: ['12-lts', '14-lts', '16-lts', '18-lts', '20-lts', '22-lts', '24-lts'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.phpVersion, allowed: ['7.4', '8.0', '8.1', '8.2', '8.3', '8.4'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.pythonVersion, allowed: ['3.10', '3.11', '3.12', '3.13', '3.14', '3.7', '3.8', '3.9'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.rubyVersion, allowed: ['2.6', '2.7'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.autoHealSetting.action.actionType, allowed: [Recycle], from: validator}
  - {path: siteConfig.autoHealSetting.trigger.requests.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.slowRequest.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.slowRequest.interval, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.slowRequest.timeTaken, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.interval, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.timeTaken, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.statusCodes.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.statusCodes.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.containerRegistryManagedIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ftpsState, allowed: [AllAllowed, Disabled, FtpsOnly], mayBeEmpty: false, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, range: {min: 2, max: 10}, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, requires: [healthCheckPath], from: validator}
  - {path: siteConfig.healthCheckPath, requires: [healthCheckEvictionTimeInMin], from: validator}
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
  - {path: siteConfig.loadBalancingMode, allowed: [LeastRequests, LeastResponseTime, PerSiteRoundRobin, RequestHash, WeightedRoundRobin, WeightedTotalTraffic], mayBeEmpty: false, from: validator}
  - {path: siteConfig.managedPipelineMode, allowed: [Classic, Integrated], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsCipherSuite, allowed: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_AES_128_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA, TLS_RSA_WITH_AES_256_CBC_SHA256, TLS_RSA_WITH_AES_256_GCM_SHA384], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.remoteDebuggingVersion, allowed: [VS2017, VS2019, VS2022], mayBeEmpty: false, from: validator}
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
  - {path: siteConfig.scmMinimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.workerCount, range: {min: 1, max: 100}, from: validator}
  - {path: stickySettings, atLeastOneOf: [appSettingNames, connectionStringNames], from: validator}
  - {path: stickySettings.appSettingNames, length: {min: 1}, severity: warning, from: validator}
  - {path: stickySettings.connectionStringNames, length: {min: 1}, severity: warning, from: validator}
  - {path: storageAccounts.type, allowed: [AzureBlob, AzureFiles], from: validator}
  - {path: virtualNetworkSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: zipDeployFile, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-linuxwebappslot}
spec:
  targets:
  - {pulumi: 'azure:appservice:LinuxWebAppSlot'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_linux_web_app_slot
    client: cli
    fields: [accessKey, accountName, action, actionType, activeDirectory, activeDirectoryV2, additionalLoginParameters, allowedApplications, allowedAudiences, allowedExternalRedirectUrls, allowedGroups, allowedIdentities, allowedOrigins, alwaysOn, apiDefinitionUrl, apiManagementApiId, appCommandLine, appId, appSecret, appSecretSettingName, appServiceId, appSettings, appleV2, applicationLogs, applicationStack, authEnabled, authSettings, authSettingsV2, autoHealSetting, autoSwapSlotName, azureBlobStorage, azureStaticWebAppV2, backup, clientAffinityEnabled, clientCertificateEnabled, clientCertificateExclusionPaths, clientCertificateMode, clientId, clientSecret, clientSecretCertificateThumbprint, clientSecretSettingName, configFilePath, connectionStrings, consumerKey, consumerSecret, consumerSecretSettingName, containerRegistryManagedIdentityClientId, containerRegistryUseManagedIdentity, cookieExpirationConvention, cookieExpirationTime, cors, count, customOidcV2s, defaultDocuments, defaultProvider, description, detailedErrorMessages, dockerImageName, dockerRegistryPassword, dockerRegistryUrl, dockerRegistryUsername, dotnetVersion, enabled, excludedPaths, facebook, facebookV2, failedRequestTracing, fileSystem, fileSystemLevel, forwardProxyConvention, forwardProxyCustomHostHeaderName, forwardProxyCustomSchemeHeaderName, frequencyInterval, frequencyUnit, ftpPublishBasicAuthenticationEnabled, ftpsState, github, githubV2, goVersion, google, googleV2, graphApiVersion, headers, healthCheckEvictionTimeInMin, healthCheckPath, http2Enabled, httpLogs, httpRouteApiPrefix, httpsOnly, identity, identityIds, interval, ipAddress, ipRestrictionDefaultAction, ipRestrictions, issuer, javaServer, javaServerVersion, javaVersion, jwtAllowedClientApplications, jwtAllowedGroups, keepAtLeastOneBackup, keyVaultReferenceIdentityId, level, loadBalancingMode, localMysqlEnabled, login, loginParameters, loginScopes, logoutEndpoint, logs, managedPipelineMode, microsoft, microsoftV2, minimumProcessExecutionTime, minimumTlsCipherSuite, minimumTlsVersion, mountPath, name, nameClaimType, nodeVersion, nonceExpirationTime, oauthScopes, openidConfigurationEndpoint, path, phpVersion, preserveUrlFragmentsForLogins, priority, publicNetworkAccessEnabled, pythonVersion, remoteDebuggingEnabled, remoteDebuggingVersion, requests, requireAuthentication, requireHttps, retentionInDays, retentionInMb, retentionPeriodDays, rubyVersion, runtimeVersion, sasUrl, schedule, scmIpRestrictionDefaultAction, scmIpRestrictions, scmMinimumTlsVersion, scmUseMainIpRestriction, scopes, servicePlanId, serviceTag, shareName, siteConfig, slowRequest, slowRequestWithPaths, startTime, statusCodeRange, statusCodes, storageAccountUrl, storageAccounts, subStatus, supportCredentials, tags, tenantAuthEndpoint, timeTaken, tokenRefreshExtensionHours, tokenRefreshExtensionTime, tokenStoreEnabled, tokenStorePath, tokenStoreSasSettingName, trigger, twitter, twitterV2, type, unauthenticatedAction, unauthenticatedClientAction, use32BitWorker, validateNonce, value, virtualNetworkBackupRestoreEnabled, virtualNetworkSubnetId, vnetImagePullEnabled, vnetRouteAllEnabled, webdeployPublishBasicAuthenticationEnabled, websocketsEnabled, win32StatusCode, workerCount, wwwAuthenticationDisabled, xAzureFdids, xFdHealthProbe, xForwardedFors, xForwardedHosts, zipDeployFile]
  rules:
  - {path: appServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/...`', from: validator}
  - {path: authSettings.activeDirectory.clientSecret, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettings.activeDirectory.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.activeDirectory.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettings.defaultProvider, allowed: [AzureActiveDirectory, Facebook, Github, Google, MicrosoftAccount, Twitter], mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook, exactlyOneOf: [appSecret, appSecretSettingName], from: validator}
  - {path: authSettings.facebook.appSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook.appSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.github, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.google.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.issuer, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.microsoft.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.twitter, exactlyOneOf: [consumerSecret, consumerSecretSettingName], from: validator}
  - {path: authSettings.unauthenticatedClientAction, allowed: [AllowAnonymous, RedirectToLoginPage], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2, atLeastOneOf: [activeDirectoryV2, appleV2, azureStaticWebAppV2, customOidcV2s, facebookV2, githubV2, googleV2, microsoftV2, twitterV2], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedIdentities, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedClientApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.tenantAuthEndpoint, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: authSettingsV2.configFilePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.nameClaimType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.scopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.facebookV2.graphApiVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyConvention, allowed: [Custom, NoProxy, Standard], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomHostHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomSchemeHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.googleV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.googleV2.loginScopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.httpRouteApiPrefix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.login.cookieExpirationConvention, allowed: [FixedTime, IdentityProviderDerived], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.cookieExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.nonceExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.tokenRefreshExtensionTime, range: {min: 0}, from: validator}
  - {path: authSettingsV2.login.tokenStorePath, forbids: [tokenStoreSasSettingName], from: validator}
  - {path: authSettingsV2.login.tokenStorePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.tokenStoreSasSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.microsoftV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.runtimeVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.unauthenticatedAction, allowed: [AllowAnonymous, RedirectToLoginPage, Return401, Return403], mayBeEmpty: false, from: validator}
  - {path: backup.schedule.frequencyInterval, range: {min: 0, max: 1000}, from: validator}
  - {path: backup.schedule.frequencyUnit, allowed: [Day, Hour], from: validator}
  - {path: backup.schedule.retentionPeriodDays, range: {min: 0, max: 9999999}, from: validator}
  - {path: backup.schedule.startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: backup.storageAccountUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: clientCertificateMode, allowed: [Optional, OptionalInteractiveUser, Required], mayBeEmpty: false, from: validator}
  - {path: connectionStrings.type, allowed: [ApiHub, Custom, DocDb, EventHub, MySql, NotificationHub, PostgreSQL, RedisCache, SQLAzure, SQLServer, ServiceBus], from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultReferenceIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: logs.applicationLogs.azureBlobStorage.level, allowed: [Error, Information, Verbose, Warning], from: validator}
  - {path: logs.applicationLogs.fileSystemLevel, allowed: [Error, Information, 'Off', Verbose, Warning], from: validator}
  - {path: logs.httpLogs.azureBlobStorage, forbids: [fileSystem], from: validator}
  - {path: logs.httpLogs.azureBlobStorage.retentionInDays, range: {min: 0}, from: validator}
  - {path: logs.httpLogs.fileSystem.retentionInDays, range: {min: 0}, from: validator}
  - {path: logs.httpLogs.fileSystem.retentionInMb, range: {min: 25, max: 100}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: servicePlanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/serverFarms/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/serverFarms/...`', mayBeEmpty: false, from: validator}
  - {path: siteConfig.apiDefinitionUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: siteConfig.apiManagementApiId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: siteConfig.applicationStack, exactlyOneOf: [dockerImageName, dotnetVersion, goVersion, javaVersion, nodeVersion, phpVersion, pythonVersion, rubyVersion], from: validator}
  - {path: siteConfig.applicationStack.dockerImageName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dockerRegistryUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dockerRegistryUrl, requires: [dockerImageName], from: validator}
  - {path: siteConfig.applicationStack.dockerRegistryUsername, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dotnetVersion, allowed: ['10.0', '3.1', '5.0', '6.0', '7.0', '8.0', '9.0'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.goVersion, allowed: ['1.18', '1.19'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.javaServer, allowed: [JAVA, JBOSSEAP, TOMCAT], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.javaServer, requires: [javaServerVersion, javaVersion], from: validator}
  - {path: siteConfig.applicationStack.javaServerVersion, requires: [javaServer, javaVersion], from: validator}
  - {path: siteConfig.applicationStack.javaVersion, allowed: ['11', '17', '21', '25', '8'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.javaVersion, requires: [javaServer, javaServerVersion], from: validator}
  - {path: siteConfig.applicationStack.nodeVersion, allowed: ['12-lts', '14-lts', '16-lts', '18-lts', '20-lts', '22-lts', '24-lts'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.phpVersion, allowed: ['7.4', '8.0', '8.1', '8.2', '8.3', '8.4'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.pythonVersion, allowed: ['3.10', '3.11', '3.12', '3.13', '3.14', '3.7', '3.8', '3.9'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.rubyVersion, allowed: ['2.6', '2.7'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.autoHealSetting.action.actionType, allowed: [Recycle], from: validator}
  - {path: siteConfig.autoHealSetting.trigger.requests.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.slowRequest.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.slowRequest.interval, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.slowRequest.timeTaken, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.interval, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.timeTaken, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.statusCodes.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.statusCodes.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.autoSwapSlotName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.containerRegistryManagedIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: siteConfig.defaultDocuments, length: {min: 1}, severity: warning, from: validator}
  - {path: siteConfig.ftpsState, allowed: [AllAllowed, Disabled, FtpsOnly], mayBeEmpty: false, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, range: {min: 2, max: 10}, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, requires: [healthCheckPath], from: validator}
  - {path: siteConfig.healthCheckPath, requires: [healthCheckEvictionTimeInMin], from: validator}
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
  - {path: siteConfig.loadBalancingMode, allowed: [LeastRequests, LeastResponseTime, PerSiteRoundRobin, RequestHash, WeightedRoundRobin, WeightedTotalTraffic], mayBeEmpty: false, from: validator}
  - {path: siteConfig.managedPipelineMode, allowed: [Classic, Integrated], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsCipherSuite, allowed: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_AES_128_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA, TLS_RSA_WITH_AES_256_CBC_SHA256, TLS_RSA_WITH_AES_256_GCM_SHA384], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.remoteDebuggingVersion, allowed: [VS2017, VS2019, VS2022], mayBeEmpty: false, from: validator}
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
  - {path: siteConfig.scmMinimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.workerCount, range: {min: 1, max: 100}, from: validator}
  - {path: storageAccounts.type, allowed: [AzureBlob, AzureFiles], from: validator}
  - {path: virtualNetworkSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: zipDeployFile, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-serviceplan}
spec:
  targets:
  - {pulumi: 'azure:appservice:ServicePlan'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_service_plan
    client: cli
    fields: [appServiceEnvironmentId, location, maximumElasticWorkerCount, name, osType, perSiteScalingEnabled, premiumPlanAutoScaleEnabled, resourceGroupName, skuName, tags, workerCount, zoneBalancingEnabled]
  rules:
  - {path: appServiceEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/hostingEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/hostingEnvironments/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maximumElasticWorkerCount, range: {min: 0}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: osType, allowed: [Linux, Windows, WindowsContainer], from: validator}
  - {path: osType, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [B1, B2, B3, D1, EP1, EP2, EP3, F1, FC1, I1, I1mv2, I1v2, I2, I2mv2, I2v2, I3, I3mv2, I3v2, I4mv2, I4v2, I5mv2, I5v2, I6v2, P0v3, P0v4, P1mv3, P1mv4, P1v2, P1v3, P1v4, P2mv3, P2mv4, P2v2, P2v3, P2v4, P3mv3, P3mv4, P3v2, P3v3, P3v4, P4mv3, P4mv4, P5mv3, P5mv4, S1, S2, S3, SHARED, WS1, WS2, WS3, Y1], from: validator}
  - {path: workerCount, range: {min: 1}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-sourcecontroltoken}
spec:
  targets:
  - {pulumi: 'azure:appservice:SourceControlToken'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_source_control_token
    client: cli
    fields: [token, tokenSecret, type]
  rules:
  - {path: tokenSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: type, allowed: [Bitbucket, Dropbox, GitHub, OneDrive], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-staticsite}
spec:
  targets:
  - {pulumi: 'azure:appservice:StaticSite'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_static_site
    client: cli
    fields: [appSettings, identity, identityIds, location, name, resourceGroupName, skuSize, skuTier, tags, type]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuSize, allowed: [Free, Standard], mayBeEmpty: false, from: validator}
  - {path: skuTier, allowed: [Free, Standard], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-staticsitecustomdomain}
spec:
  targets:
  - {pulumi: 'azure:appservice:StaticSiteCustomDomain'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_static_site_custom_domain
    client: cli
    fields: [domainName, staticSiteId, validationType]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: staticSiteId, immutable: true, compare: exact, from: code}
  - {path: staticSiteId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: validationType, allowed: [cname-delegation, dns-txt-token], mayBeEmpty: false, from: validator}
  - {path: validationType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-staticwebapp}
spec:
  targets:
  - {pulumi: 'azure:appservice:StaticWebApp'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_static_web_app
    client: cli
    fields: [appSettings, basicAuth, configurationFileChangesEnabled, environments, identity, identityIds, location, name, password, previewEnvironmentsEnabled, publicNetworkAccessEnabled, repositoryBranch, repositoryToken, repositoryUrl, resourceGroupName, skuSize, skuTier, tags, type]
  rules:
  - {path: basicAuth.environments, allowed: [AllEnvironments, StagingEnvironments], from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: repositoryBranch, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: repositoryBranch, requires: [repositoryToken, repositoryUrl], from: validator}
  - {path: repositoryToken, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: repositoryToken, requires: [repositoryBranch, repositoryUrl], from: validator}
  - {path: repositoryUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: repositoryUrl, requires: [repositoryBranch, repositoryToken], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuSize, allowed: [Free, Standard], mayBeEmpty: false, from: validator}
  - {path: skuTier, allowed: [Free, Standard], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-staticwebappcustomdomain}
spec:
  targets:
  - {pulumi: 'azure:appservice:StaticWebAppCustomDomain'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_static_web_app_custom_domain
    client: cli
    fields: [domainName, staticWebAppId, validationType]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: staticWebAppId, immutable: true, compare: exact, from: code}
  - {path: staticWebAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/staticSites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/staticSites/...`', from: validator}
  - {path: validationType, allowed: [cname-delegation, dns-txt-token], from: validator}
  - {path: validationType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-staticwebappfunctionappregistration}
spec:
  targets:
  - {pulumi: 'azure:appservice:StaticWebAppFunctionAppRegistration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_static_web_app_function_app_registration
    client: cli
    fields: [functionAppId, staticWebAppId]
  rules:
  - {path: functionAppId, immutable: true, compare: exact, from: code}
  - {path: functionAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/...`', from: validator}
  - {path: staticWebAppId, immutable: true, compare: exact, from: code}
  - {path: staticWebAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/staticSites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/staticSites/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-webappactiveslot}
spec:
  targets:
  - {pulumi: 'azure:appservice:WebAppActiveSlot'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_web_app_active_slot
    client: cli
    fields: [overwriteNetworkConfig, slotId]
  rules:
  - {path: overwriteNetworkConfig, immutable: true, compare: exact, default: true, from: code}
  - {path: slotId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/slots/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/.../slots/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-webapphybridconnection}
spec:
  targets:
  - {pulumi: 'azure:appservice:WebAppHybridConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_web_app_hybrid_connection
    client: cli
    fields: [hostname, port, relayId, sendKeyName, webAppId]
  rules:
  - {path: port, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: relayId, immutable: true, compare: exact, from: code}
  - {path: relayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Relay/namespaces/[^/]+/hybridConnections/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Relay/namespaces/.../hybridConnections/...`', from: validator}
  - {path: sendKeyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: webAppId, immutable: true, compare: exact, from: code}
  - {path: webAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-windowsfunctionapp}
spec:
  targets:
  - {pulumi: 'azure:appservice:WindowsFunctionApp'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_windows_function_app
    client: cli
    fields: [accessKey, accountName, action, activeDirectory, activeDirectoryV2, additionalLoginParameters, allowedApplications, allowedAudiences, allowedExternalRedirectUrls, allowedGroups, allowedIdentities, allowedOrigins, alwaysOn, apiDefinitionUrl, apiManagementApiId, appCommandLine, appId, appScaleLimit, appSecret, appSecretSettingName, appServiceLogs, appSettingNames, appSettings, appleV2, applicationInsightsConnectionString, applicationInsightsKey, applicationStack, authEnabled, authSettings, authSettingsV2, azureStaticWebAppV2, backup, builtinLoggingEnabled, clientCertificateEnabled, clientCertificateExclusionPaths, clientCertificateMode, clientId, clientSecret, clientSecretCertificateThumbprint, clientSecretSettingName, configFilePath, connectionStringNames, connectionStrings, consumerKey, consumerSecret, consumerSecretSettingName, contentShareForceDisabled, cookieExpirationConvention, cookieExpirationTime, cors, customOidcV2s, dailyMemoryTimeQuota, defaultDocuments, defaultProvider, description, diskQuotaMb, dotnetVersion, elasticInstanceMinimum, enabled, excludedPaths, facebook, facebookV2, forwardProxyConvention, forwardProxyCustomHostHeaderName, forwardProxyCustomSchemeHeaderName, frequencyInterval, frequencyUnit, ftpPublishBasicAuthenticationEnabled, ftpsState, functionsExtensionVersion, github, githubV2, google, googleV2, graphApiVersion, headers, healthCheckEvictionTimeInMin, healthCheckPath, http2Enabled, httpRouteApiPrefix, httpsOnly, identity, identityIds, ipAddress, ipRestrictionDefaultAction, ipRestrictions, issuer, javaVersion, jwtAllowedClientApplications, jwtAllowedGroups, keepAtLeastOneBackup, keyVaultReferenceIdentityId, loadBalancingMode, location, login, loginParameters, loginScopes, logoutEndpoint, managedPipelineMode, microsoft, microsoftV2, minimumTlsCipherSuite, minimumTlsVersion, mountPath, name, nameClaimType, nodeVersion, nonceExpirationTime, oauthScopes, openidConfigurationEndpoint, powershellCoreVersion, preWarmedInstanceCount, preserveUrlFragmentsForLogins, priority, publicNetworkAccessEnabled, remoteDebuggingEnabled, remoteDebuggingVersion, requireAuthentication, requireHttps, resourceGroupName, retentionPeriodDays, runtimeScaleMonitoringEnabled, runtimeVersion, schedule, scmIpRestrictionDefaultAction, scmIpRestrictions, scmMinimumTlsVersion, scmUseMainIpRestriction, scopes, servicePlanId, serviceTag, shareName, siteConfig, startTime, stickySettings, storageAccountAccessKey, storageAccountName, storageAccountUrl, storageAccounts, storageKeyVaultSecretId, storageUsesManagedIdentity, supportCredentials, tags, tenantAuthEndpoint, tokenRefreshExtensionHours, tokenRefreshExtensionTime, tokenStoreEnabled, tokenStorePath, tokenStoreSasSettingName, twitter, twitterV2, type, unauthenticatedAction, unauthenticatedClientAction, use32BitWorker, useCustomRuntime, useDotnetIsolatedRuntime, validateNonce, value, virtualNetworkBackupRestoreEnabled, virtualNetworkSubnetId, vnetImagePullEnabled, vnetRouteAllEnabled, webdeployPublishBasicAuthenticationEnabled, websocketsEnabled, workerCount, wwwAuthenticationDisabled, xAzureFdids, xFdHealthProbe, xForwardedFors, xForwardedHosts, zipDeployFile]
  rules:
  - {exactlyOneOf: [storageAccountName, storageKeyVaultSecretId], from: validator}
  - {path: authSettings.activeDirectory.clientSecret, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettings.activeDirectory.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.activeDirectory.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettings.defaultProvider, allowed: [AzureActiveDirectory, Facebook, Github, Google, MicrosoftAccount, Twitter], mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook, exactlyOneOf: [appSecret, appSecretSettingName], from: validator}
  - {path: authSettings.facebook.appSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook.appSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.github, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.google.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.issuer, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.microsoft.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.twitter, exactlyOneOf: [consumerSecret, consumerSecretSettingName], from: validator}
  - {path: authSettings.unauthenticatedClientAction, allowed: [AllowAnonymous, RedirectToLoginPage], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2, atLeastOneOf: [activeDirectoryV2, appleV2, azureStaticWebAppV2, customOidcV2s, facebookV2, githubV2, googleV2, microsoftV2, twitterV2], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedIdentities, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedClientApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.tenantAuthEndpoint, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: authSettingsV2.configFilePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.nameClaimType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.scopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.facebookV2.graphApiVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyConvention, allowed: [Custom, NoProxy, Standard], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomHostHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomSchemeHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.googleV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.googleV2.loginScopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.httpRouteApiPrefix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.login.cookieExpirationConvention, allowed: [FixedTime, IdentityProviderDerived], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.cookieExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.nonceExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.tokenRefreshExtensionTime, range: {min: 0}, from: validator}
  - {path: authSettingsV2.login.tokenStorePath, forbids: [tokenStoreSasSettingName], from: validator}
  - {path: authSettingsV2.login.tokenStorePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.tokenStoreSasSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.microsoftV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.runtimeVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.unauthenticatedAction, allowed: [AllowAnonymous, RedirectToLoginPage, Return401, Return403], mayBeEmpty: false, from: validator}
  - {path: backup.schedule.frequencyInterval, range: {min: 0, max: 1000}, from: validator}
  - {path: backup.schedule.frequencyUnit, allowed: [Day, Hour], from: validator}
  - {path: backup.schedule.retentionPeriodDays, range: {min: 0, max: 9999999}, from: validator}
  - {path: backup.schedule.startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: backup.storageAccountUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: clientCertificateMode, allowed: [Optional, OptionalInteractiveUser, Required], mayBeEmpty: false, from: validator}
  - {path: connectionStrings.type, allowed: [ApiHub, Custom, DocDb, EventHub, MySql, NotificationHub, PostgreSQL, RedisCache, SQLAzure, SQLServer, ServiceBus], from: validator}
  - {path: dailyMemoryTimeQuota, range: {min: 0}, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultReferenceIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: servicePlanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/serverFarms/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/serverFarms/...`', from: validator}
  - {path: siteConfig.apiDefinitionUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: siteConfig.apiManagementApiId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: siteConfig.appServiceLogs.diskQuotaMb, range: {min: 25, max: 100}, from: validator}
  - {path: siteConfig.appServiceLogs.retentionPeriodDays, range: {min: 0, max: 99999}, from: validator}
  - {path: siteConfig.applicationInsightsConnectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationInsightsKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack, exactlyOneOf: [dotnetVersion, javaVersion, nodeVersion, powershellCoreVersion, useCustomRuntime], from: validator}
  - {path: siteConfig.applicationStack.dotnetVersion, allowed: [v10.0, v3.0, v4.0, v6.0, v7.0, v8.0, v9.0], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.javaVersion, allowed: ['1.8', '11', '17', '21', '25'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.nodeVersion, allowed: ['~12', '~14', '~16', '~18', '~20', '~22', '~24'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.powershellCoreVersion, allowed: ['7', '7.2', '7.4'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [javaVersion], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [nodeVersion], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [powershellCoreVersion], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [useCustomRuntime], from: validator}
  - {path: siteConfig.ftpsState, allowed: [AllAllowed, Disabled, FtpsOnly], mayBeEmpty: false, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, range: {min: 2, max: 10}, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, requires: [healthCheckPath], from: validator}
  - {path: siteConfig.healthCheckPath, requires: [healthCheckEvictionTimeInMin], from: validator}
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
  - {path: siteConfig.loadBalancingMode, allowed: [LeastRequests, LeastResponseTime, PerSiteRoundRobin, RequestHash, WeightedRoundRobin, WeightedTotalTraffic], mayBeEmpty: false, from: validator}
  - {path: siteConfig.managedPipelineMode, allowed: [Classic, Integrated], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsCipherSuite, allowed: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_AES_128_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA, TLS_RSA_WITH_AES_256_CBC_SHA256, TLS_RSA_WITH_AES_256_GCM_SHA384], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.remoteDebuggingVersion, allowed: [VS2017, VS2019, VS2022], mayBeEmpty: false, from: validator}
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
  - {path: siteConfig.scmMinimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.workerCount, range: {min: 1, max: 100}, from: validator}
  - {path: stickySettings, atLeastOneOf: [appSettingNames, connectionStringNames], from: validator}
  - {path: stickySettings.appSettingNames, length: {min: 1}, severity: warning, from: validator}
  - {path: stickySettings.connectionStringNames, length: {min: 1}, severity: warning, from: validator}
  - {path: storageAccountAccessKey, forbids: [storageKeyVaultSecretId], from: validator}
  - {path: storageAccountAccessKey, forbids: [storageUsesManagedIdentity], from: validator}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAccountName, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: storageAccounts.type, allowed: [AzureFiles], from: validator}
  - {path: storageKeyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: storageUsesManagedIdentity, forbids: [storageKeyVaultSecretId], from: validator}
  - {path: virtualNetworkSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: zipDeployFile, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-windowsfunctionappslot}
spec:
  targets:
  - {pulumi: 'azure:appservice:WindowsFunctionAppSlot'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_windows_function_app_slot
    client: cli
    fields: [accessKey, accountName, action, activeDirectory, activeDirectoryV2, additionalLoginParameters, allowedApplications, allowedAudiences, allowedExternalRedirectUrls, allowedGroups, allowedIdentities, allowedOrigins, alwaysOn, apiDefinitionUrl, apiManagementApiId, appCommandLine, appId, appScaleLimit, appSecret, appSecretSettingName, appServiceLogs, appSettings, appleV2, applicationInsightsConnectionString, applicationInsightsKey, applicationStack, authEnabled, authSettings, authSettingsV2, autoSwapSlotName, azureStaticWebAppV2, backup, builtinLoggingEnabled, clientCertificateEnabled, clientCertificateExclusionPaths, clientCertificateMode, clientId, clientSecret, clientSecretCertificateThumbprint, clientSecretSettingName, configFilePath, connectionStrings, consumerKey, consumerSecret, consumerSecretSettingName, contentShareForceDisabled, cookieExpirationConvention, cookieExpirationTime, cors, customOidcV2s, dailyMemoryTimeQuota, defaultDocuments, defaultProvider, description, diskQuotaMb, dotnetVersion, elasticInstanceMinimum, enabled, excludedPaths, facebook, facebookV2, forwardProxyConvention, forwardProxyCustomHostHeaderName, forwardProxyCustomSchemeHeaderName, frequencyInterval, frequencyUnit, ftpPublishBasicAuthenticationEnabled, ftpsState, functionAppId, functionsExtensionVersion, github, githubV2, google, googleV2, graphApiVersion, headers, healthCheckEvictionTimeInMin, healthCheckPath, http2Enabled, httpRouteApiPrefix, httpsOnly, identity, identityIds, ipAddress, ipRestrictionDefaultAction, ipRestrictions, issuer, javaVersion, jwtAllowedClientApplications, jwtAllowedGroups, keepAtLeastOneBackup, keyVaultReferenceIdentityId, loadBalancingMode, login, loginParameters, loginScopes, logoutEndpoint, managedPipelineMode, microsoft, microsoftV2, minimumTlsCipherSuite, minimumTlsVersion, mountPath, name, nameClaimType, nodeVersion, nonceExpirationTime, oauthScopes, openidConfigurationEndpoint, powershellCoreVersion, preWarmedInstanceCount, preserveUrlFragmentsForLogins, priority, publicNetworkAccessEnabled, remoteDebuggingEnabled, remoteDebuggingVersion, requireAuthentication, requireHttps, retentionPeriodDays, runtimeScaleMonitoringEnabled, runtimeVersion, schedule, scmIpRestrictionDefaultAction, scmIpRestrictions, scmMinimumTlsVersion, scmUseMainIpRestriction, scopes, servicePlanId, serviceTag, shareName, siteConfig, startTime, storageAccountAccessKey, storageAccountName, storageAccountUrl, storageAccounts, storageKeyVaultSecretId, storageUsesManagedIdentity, supportCredentials, tags, tenantAuthEndpoint, tokenRefreshExtensionHours, tokenRefreshExtensionTime, tokenStoreEnabled, tokenStorePath, tokenStoreSasSettingName, twitter, twitterV2, type, unauthenticatedAction, unauthenticatedClientAction, use32BitWorker, useCustomRuntime, useDotnetIsolatedRuntime, validateNonce, value, virtualNetworkBackupRestoreEnabled, virtualNetworkSubnetId, vnetImagePullEnabled, vnetRouteAllEnabled, webdeployPublishBasicAuthenticationEnabled, websocketsEnabled, workerCount, wwwAuthenticationDisabled, xAzureFdids, xFdHealthProbe, xForwardedFors, xForwardedHosts]
  rules:
  - {exactlyOneOf: [storageAccountName, storageKeyVaultSecretId], from: validator}
  - {path: authSettings.activeDirectory.clientSecret, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettings.activeDirectory.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.activeDirectory.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettings.defaultProvider, allowed: [AzureActiveDirectory, Facebook, Github, Google, MicrosoftAccount, Twitter], mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook, exactlyOneOf: [appSecret, appSecretSettingName], from: validator}
  - {path: authSettings.facebook.appSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook.appSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.github, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.google.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.issuer, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.microsoft.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.twitter, exactlyOneOf: [consumerSecret, consumerSecretSettingName], from: validator}
  - {path: authSettings.unauthenticatedClientAction, allowed: [AllowAnonymous, RedirectToLoginPage], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2, atLeastOneOf: [activeDirectoryV2, appleV2, azureStaticWebAppV2, customOidcV2s, facebookV2, githubV2, googleV2, microsoftV2, twitterV2], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedIdentities, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedClientApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.tenantAuthEndpoint, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: authSettingsV2.configFilePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.nameClaimType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.scopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.facebookV2.graphApiVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyConvention, allowed: [Custom, NoProxy, Standard], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomHostHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomSchemeHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.googleV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.googleV2.loginScopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.httpRouteApiPrefix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.login.cookieExpirationConvention, allowed: [FixedTime, IdentityProviderDerived], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.cookieExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.nonceExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.tokenRefreshExtensionTime, range: {min: 0}, from: validator}
  - {path: authSettingsV2.login.tokenStorePath, forbids: [tokenStoreSasSettingName], from: validator}
  - {path: authSettingsV2.login.tokenStorePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.tokenStoreSasSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.microsoftV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.runtimeVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.unauthenticatedAction, allowed: [AllowAnonymous, RedirectToLoginPage, Return401, Return403], mayBeEmpty: false, from: validator}
  - {path: backup.schedule.frequencyInterval, range: {min: 0, max: 1000}, from: validator}
  - {path: backup.schedule.frequencyUnit, allowed: [Day, Hour], from: validator}
  - {path: backup.schedule.retentionPeriodDays, range: {min: 0, max: 9999999}, from: validator}
  - {path: backup.schedule.startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: backup.storageAccountUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: clientCertificateMode, allowed: [Optional, OptionalInteractiveUser, Required], mayBeEmpty: false, from: validator}
  - {path: connectionStrings.type, allowed: [ApiHub, Custom, DocDb, EventHub, MySql, NotificationHub, PostgreSQL, RedisCache, SQLAzure, SQLServer, ServiceBus], from: validator}
  - {path: dailyMemoryTimeQuota, range: {min: 0}, from: validator}
  - {path: functionAppId, immutable: true, compare: exact, from: code}
  - {path: functionAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/...`', from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultReferenceIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: servicePlanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/serverFarms/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/serverFarms/...`', mayBeEmpty: false, from: validator}
  - {path: siteConfig.apiDefinitionUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: siteConfig.apiManagementApiId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: siteConfig.appServiceLogs.diskQuotaMb, range: {min: 25, max: 100}, from: validator}
  - {path: siteConfig.appServiceLogs.retentionPeriodDays, range: {min: 0, max: 99999}, from: validator}
  - {path: siteConfig.applicationInsightsConnectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationInsightsKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack, exactlyOneOf: [dotnetVersion, javaVersion, nodeVersion, powershellCoreVersion, useCustomRuntime], from: validator}
  - {path: siteConfig.applicationStack.dotnetVersion, allowed: [v10.0, v3.0, v4.0, v6.0, v7.0, v8.0, v9.0], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.javaVersion, allowed: ['1.8', '11', '17', '21', '25'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.nodeVersion, allowed: ['~12', '~14', '~16', '~18', '~20', '~22', '~24'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.powershellCoreVersion, allowed: ['7', '7.2', '7.4'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [javaVersion], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [nodeVersion], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [powershellCoreVersion], from: validator}
  - {path: siteConfig.applicationStack.useDotnetIsolatedRuntime, forbids: [useCustomRuntime], from: validator}
  - {path: siteConfig.autoSwapSlotName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ftpsState, allowed: [AllAllowed, Disabled, FtpsOnly], mayBeEmpty: false, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, range: {min: 2, max: 10}, from: validator}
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
  - {path: siteConfig.loadBalancingMode, allowed: [LeastRequests, LeastResponseTime, PerSiteRoundRobin, RequestHash, WeightedRoundRobin, WeightedTotalTraffic], mayBeEmpty: false, from: validator}
  - {path: siteConfig.managedPipelineMode, allowed: [Classic, Integrated], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsCipherSuite, allowed: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_AES_128_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA, TLS_RSA_WITH_AES_256_CBC_SHA256, TLS_RSA_WITH_AES_256_GCM_SHA384], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.remoteDebuggingVersion, allowed: [VS2017, VS2019, VS2022], mayBeEmpty: false, from: validator}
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
  - {path: siteConfig.scmMinimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.workerCount, range: {min: 1, max: 100}, from: validator}
  - {path: storageAccountAccessKey, forbids: [storageKeyVaultSecretId], from: validator}
  - {path: storageAccountAccessKey, forbids: [storageUsesManagedIdentity], from: validator}
  - {path: storageAccountAccessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAccountName, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: storageAccounts.type, allowed: [AzureFiles], from: validator}
  - {path: storageKeyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: storageUsesManagedIdentity, forbids: [storageKeyVaultSecretId], from: validator}
  - {path: virtualNetworkSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-windowswebapp}
spec:
  targets:
  - {pulumi: 'azure:appservice:WindowsWebApp'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_windows_web_app
    client: cli
    fields: [accessKey, accountName, action, actionType, activeDirectory, activeDirectoryV2, additionalLoginParameters, allowedApplications, allowedAudiences, allowedExternalRedirectUrls, allowedGroups, allowedIdentities, allowedOrigins, alwaysOn, apiDefinitionUrl, apiManagementApiId, appCommandLine, appId, appSecret, appSecretSettingName, appSettingNames, appSettings, appleV2, applicationLogs, applicationStack, arguments, authEnabled, authSettings, authSettingsV2, autoHealSetting, azureBlobStorage, azureStaticWebAppV2, backup, clientAffinityEnabled, clientCertificateEnabled, clientCertificateExclusionPaths, clientCertificateMode, clientId, clientSecret, clientSecretCertificateThumbprint, clientSecretSettingName, configFilePath, connectionStringNames, connectionStrings, consumerKey, consumerSecret, consumerSecretSettingName, containerRegistryManagedIdentityClientId, containerRegistryUseManagedIdentity, cookieExpirationConvention, cookieExpirationTime, cors, count, currentStack, customAction, customOidcV2s, defaultDocuments, defaultProvider, description, detailedErrorMessages, dockerImageName, dockerRegistryPassword, dockerRegistryUrl, dockerRegistryUsername, dotnetCoreVersion, dotnetVersion, enabled, excludedPaths, executable, extension, facebook, facebookV2, failedRequestTracing, fileSystem, fileSystemLevel, forwardProxyConvention, forwardProxyCustomHostHeaderName, forwardProxyCustomSchemeHeaderName, frequencyInterval, frequencyUnit, ftpPublishBasicAuthenticationEnabled, ftpsState, github, githubV2, google, googleV2, graphApiVersion, handlerMappings, headers, healthCheckEvictionTimeInMin, healthCheckPath, http2Enabled, httpLogs, httpRouteApiPrefix, httpsOnly, identity, identityIds, interval, ipAddress, ipRestrictionDefaultAction, ipRestrictions, issuer, javaContainer, javaContainerVersion, javaEmbeddedServerEnabled, javaVersion, jwtAllowedClientApplications, jwtAllowedGroups, keepAtLeastOneBackup, keyVaultReferenceIdentityId, level, loadBalancingMode, localMysqlEnabled, location, login, loginParameters, loginScopes, logoutEndpoint, logs, managedPipelineMode, microsoft, microsoftV2, minimumProcessExecutionTime, minimumTlsCipherSuite, minimumTlsVersion, mountPath, name, nameClaimType, nodeVersion, nonceExpirationTime, oauthScopes, openidConfigurationEndpoint, parameters, path, phpVersion, physicalPath, preload, preserveUrlFragmentsForLogins, priority, privateMemoryKb, publicNetworkAccessEnabled, python, remoteDebuggingEnabled, remoteDebuggingVersion, requests, requireAuthentication, requireHttps, resourceGroupName, retentionInDays, retentionInMb, retentionPeriodDays, runtimeVersion, sasUrl, schedule, scmIpRestrictionDefaultAction, scmIpRestrictions, scmMinimumTlsVersion, scmUseMainIpRestriction, scopes, scriptProcessorPath, servicePlanId, serviceTag, shareName, siteConfig, slowRequest, slowRequestWithPaths, startTime, statusCodeRange, statusCodes, stickySettings, storageAccountUrl, storageAccounts, subStatus, supportCredentials, tags, tenantAuthEndpoint, timeTaken, tokenRefreshExtensionHours, tokenRefreshExtensionTime, tokenStoreEnabled, tokenStorePath, tokenStoreSasSettingName, tomcatVersion, trigger, twitter, twitterV2, type, unauthenticatedAction, unauthenticatedClientAction, use32BitWorker, validateNonce, value, virtualApplications, virtualDirectories, virtualNetworkBackupRestoreEnabled, virtualNetworkImagePullEnabled, virtualNetworkSubnetId, virtualPath, vnetRouteAllEnabled, webdeployPublishBasicAuthenticationEnabled, websocketsEnabled, win32StatusCode, workerCount, wwwAuthenticationDisabled, xAzureFdids, xFdHealthProbe, xForwardedFors, xForwardedHosts, zipDeployFile]
  rules:
  - {path: authSettings.activeDirectory.clientSecret, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettings.activeDirectory.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.activeDirectory.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettings.defaultProvider, allowed: [AzureActiveDirectory, Facebook, Github, Google, MicrosoftAccount, Twitter], mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook, exactlyOneOf: [appSecret, appSecretSettingName], from: validator}
  - {path: authSettings.facebook.appSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook.appSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.github, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.google.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.issuer, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.microsoft.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.twitter, exactlyOneOf: [consumerSecret, consumerSecretSettingName], from: validator}
  - {path: authSettings.unauthenticatedClientAction, allowed: [AllowAnonymous, RedirectToLoginPage], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2, atLeastOneOf: [activeDirectoryV2, appleV2, azureStaticWebAppV2, customOidcV2s, facebookV2, githubV2, googleV2, microsoftV2, twitterV2], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedIdentities, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedClientApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.tenantAuthEndpoint, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: authSettingsV2.configFilePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.nameClaimType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.scopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.facebookV2.graphApiVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyConvention, allowed: [Custom, NoProxy, Standard], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomHostHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomSchemeHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.googleV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.googleV2.loginScopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.httpRouteApiPrefix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.login.cookieExpirationConvention, allowed: [FixedTime, IdentityProviderDerived], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.cookieExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.nonceExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.tokenRefreshExtensionTime, range: {min: 0}, from: validator}
  - {path: authSettingsV2.login.tokenStorePath, forbids: [tokenStoreSasSettingName], from: validator}
  - {path: authSettingsV2.login.tokenStorePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.tokenStoreSasSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.microsoftV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.runtimeVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.unauthenticatedAction, allowed: [AllowAnonymous, RedirectToLoginPage, Return401, Return403], mayBeEmpty: false, from: validator}
  - {path: backup.schedule.frequencyInterval, range: {min: 0, max: 1000}, from: validator}
  - {path: backup.schedule.frequencyUnit, allowed: [Day, Hour], from: validator}
  - {path: backup.schedule.retentionPeriodDays, range: {min: 0, max: 9999999}, from: validator}
  - {path: backup.schedule.startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: backup.storageAccountUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: clientCertificateMode, allowed: [Optional, OptionalInteractiveUser, Required], mayBeEmpty: false, from: validator}
  - {path: connectionStrings.type, allowed: [ApiHub, Custom, DocDb, EventHub, MySql, NotificationHub, PostgreSQL, RedisCache, SQLAzure, SQLServer, ServiceBus], from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultReferenceIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: logs.applicationLogs.azureBlobStorage.level, allowed: [Error, Information, Verbose, Warning], from: validator}
  - {path: logs.applicationLogs.fileSystemLevel, allowed: [Error, Information, 'Off', Verbose, Warning], from: validator}
  - {path: logs.httpLogs.azureBlobStorage, forbids: [fileSystem], from: validator}
  - {path: logs.httpLogs.azureBlobStorage.retentionInDays, range: {min: 0}, from: validator}
  - {path: logs.httpLogs.fileSystem.retentionInDays, range: {min: 0}, from: validator}
  - {path: logs.httpLogs.fileSystem.retentionInMb, range: {min: 25, max: 100}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: servicePlanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/serverFarms/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/serverFarms/...`', from: validator}
  - {path: siteConfig.apiDefinitionUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: siteConfig.apiManagementApiId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: siteConfig.applicationStack, atLeastOneOf: [dockerImageName, dotnetCoreVersion, dotnetVersion, javaVersion, nodeVersion, phpVersion, python], from: validator}
  - {path: siteConfig.applicationStack.currentStack, allowed: [dotnet, dotnetcore, java, node, php, python], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dockerImageName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dockerRegistryUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dockerRegistryUrl, requires: [dockerImageName], from: validator}
  - {path: siteConfig.applicationStack.dockerRegistryUsername, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dotnetCoreVersion, allowed: [v4.0], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dotnetVersion, allowed: [v10.0, v2.0, v3.0, v4.0, v5.0, v6.0, v7.0, v8.0, v9.0], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.javaContainer, allowed: [JAVA, JETTY, TOMCAT], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.javaContainer, forbids: [tomcatVersion], from: validator}
  - {path: siteConfig.applicationStack.javaContainer, requires: [javaContainerVersion], from: validator}
  - {path: siteConfig.applicationStack.javaContainerVersion, requires: [javaContainer], from: validator}
  - {path: siteConfig.applicationStack.javaEmbeddedServerEnabled, forbids: [tomcatVersion], from: validator}
  - {path: siteConfig.applicationStack.javaEmbeddedServerEnabled, requires: [javaVersion], from: validator}
  - {path: siteConfig.applicationStack.javaVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.nodeVersion, allowed: ['~14', '~16', '~18', '~20', '~22'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.phpVersion, allowed: ['7.1', '7.4', 'Off'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.tomcatVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.tomcatVersion, requires: [javaVersion], from: validator}
  - {path: siteConfig.autoHealSetting.action.actionType, allowed: [CustomAction, LogEvent, Recycle], from: validator}
  - {path: siteConfig.autoHealSetting.action.customAction.parameters, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.privateMemoryKb, range: {min: 102400, max: 13631488}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.requests.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.requests.interval, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.slowRequest.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.slowRequest.interval, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.slowRequest.timeTaken, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.interval, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.timeTaken, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.statusCodes.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.statusCodes.interval, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.statusCodes.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.statusCodes.statusCodeRange, pattern: '^\d+(-\d+)?$', from: trial}
  - {path: siteConfig.containerRegistryManagedIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ftpsState, allowed: [AllAllowed, Disabled, FtpsOnly], mayBeEmpty: false, from: validator}
  - {path: siteConfig.handlerMappings.arguments, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, range: {min: 2, max: 10}, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, requires: [healthCheckPath], from: validator}
  - {path: siteConfig.healthCheckPath, requires: [healthCheckEvictionTimeInMin], from: validator}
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
  - {path: siteConfig.loadBalancingMode, allowed: [LeastRequests, LeastResponseTime, PerSiteRoundRobin, RequestHash, WeightedRoundRobin, WeightedTotalTraffic], mayBeEmpty: false, from: validator}
  - {path: siteConfig.managedPipelineMode, allowed: [Classic, Integrated], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsCipherSuite, allowed: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_AES_128_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA, TLS_RSA_WITH_AES_256_CBC_SHA256, TLS_RSA_WITH_AES_256_GCM_SHA384], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.remoteDebuggingVersion, allowed: [VS2017, VS2019, VS2022], mayBeEmpty: false, from: validator}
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
  - {path: siteConfig.scmMinimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.virtualApplications.virtualDirectories.physicalPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.virtualApplications.virtualDirectories.virtualPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.workerCount, range: {min: 1, max: 100}, from: validator}
  - {path: stickySettings, atLeastOneOf: [appSettingNames, connectionStringNames], from: validator}
  - {path: stickySettings.appSettingNames, length: {min: 1}, severity: warning, from: validator}
  - {path: stickySettings.connectionStringNames, length: {min: 1}, severity: warning, from: validator}
  - {path: storageAccounts.type, allowed: [AzureFiles], from: validator}
  - {path: virtualNetworkSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: zipDeployFile, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appservice-windowswebappslot}
spec:
  targets:
  - {pulumi: 'azure:appservice:WindowsWebAppSlot'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_windows_web_app_slot
    client: cli
    fields: [accessKey, accountName, action, actionType, activeDirectory, activeDirectoryV2, additionalLoginParameters, allowedApplications, allowedAudiences, allowedExternalRedirectUrls, allowedGroups, allowedIdentities, allowedOrigins, alwaysOn, apiDefinitionUrl, apiManagementApiId, appCommandLine, appId, appSecret, appSecretSettingName, appServiceId, appSettings, appleV2, applicationLogs, applicationStack, arguments, authEnabled, authSettings, authSettingsV2, autoHealSetting, autoSwapSlotName, azureBlobStorage, azureStaticWebAppV2, backup, clientAffinityEnabled, clientCertificateEnabled, clientCertificateExclusionPaths, clientCertificateMode, clientId, clientSecret, clientSecretCertificateThumbprint, clientSecretSettingName, configFilePath, connectionStrings, consumerKey, consumerSecret, consumerSecretSettingName, containerRegistryManagedIdentityClientId, containerRegistryUseManagedIdentity, cookieExpirationConvention, cookieExpirationTime, cors, count, currentStack, customAction, customOidcV2s, defaultDocuments, defaultProvider, description, detailedErrorMessages, dockerImageName, dockerRegistryPassword, dockerRegistryUrl, dockerRegistryUsername, dotnetCoreVersion, dotnetVersion, enabled, excludedPaths, executable, extension, facebook, facebookV2, failedRequestTracing, fileSystem, fileSystemLevel, forwardProxyConvention, forwardProxyCustomHostHeaderName, forwardProxyCustomSchemeHeaderName, frequencyInterval, frequencyUnit, ftpPublishBasicAuthenticationEnabled, ftpsState, github, githubV2, google, googleV2, graphApiVersion, handlerMappings, headers, healthCheckEvictionTimeInMin, healthCheckPath, http2Enabled, httpLogs, httpRouteApiPrefix, httpsOnly, identity, identityIds, interval, ipAddress, ipRestrictionDefaultAction, ipRestrictions, issuer, javaContainer, javaContainerVersion, javaEmbeddedServerEnabled, javaVersion, jwtAllowedClientApplications, jwtAllowedGroups, keepAtLeastOneBackup, keyVaultReferenceIdentityId, level, loadBalancingMode, localMysqlEnabled, login, loginParameters, loginScopes, logoutEndpoint, logs, managedPipelineMode, microsoft, microsoftV2, minimumProcessExecutionTime, minimumTlsCipherSuite, minimumTlsVersion, mountPath, name, nameClaimType, nodeVersion, nonceExpirationTime, oauthScopes, openidConfigurationEndpoint, parameters, path, phpVersion, physicalPath, preload, preserveUrlFragmentsForLogins, priority, privateMemoryKb, publicNetworkAccessEnabled, python, remoteDebuggingEnabled, remoteDebuggingVersion, requests, requireAuthentication, requireHttps, retentionInDays, retentionInMb, retentionPeriodDays, runtimeVersion, sasUrl, schedule, scmIpRestrictionDefaultAction, scmIpRestrictions, scmMinimumTlsVersion, scmUseMainIpRestriction, scopes, scriptProcessorPath, servicePlanId, serviceTag, shareName, siteConfig, slowRequest, slowRequestWithPaths, startTime, statusCodeRange, statusCodes, storageAccountUrl, storageAccounts, subStatus, supportCredentials, tags, tenantAuthEndpoint, timeTaken, tokenRefreshExtensionHours, tokenRefreshExtensionTime, tokenStoreEnabled, tokenStorePath, tokenStoreSasSettingName, tomcatVersion, trigger, twitter, twitterV2, type, unauthenticatedAction, unauthenticatedClientAction, use32BitWorker, validateNonce, value, virtualApplications, virtualDirectories, virtualNetworkBackupRestoreEnabled, virtualNetworkImagePullEnabled, virtualNetworkSubnetId, virtualPath, vnetRouteAllEnabled, webdeployPublishBasicAuthenticationEnabled, websocketsEnabled, win32StatusCode, workerCount, wwwAuthenticationDisabled, xAzureFdids, xFdHealthProbe, xForwardedFors, xForwardedHosts, zipDeployFile]
  rules:
  - {path: appServiceId, immutable: true, compare: exact, from: code}
  - {path: appServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/...`', from: validator}
  - {path: authSettings.activeDirectory.clientSecret, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettings.activeDirectory.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.activeDirectory.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettings.defaultProvider, allowed: [AzureActiveDirectory, Facebook, Github, Google, MicrosoftAccount, Twitter], mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook, exactlyOneOf: [appSecret, appSecretSettingName], from: validator}
  - {path: authSettings.facebook.appSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.facebook.appSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.github, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.google.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.google.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.issuer, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft, exactlyOneOf: [clientSecret, clientSecretSettingName], from: validator}
  - {path: authSettings.microsoft.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.microsoft.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettings.twitter, exactlyOneOf: [consumerSecret, consumerSecretSettingName], from: validator}
  - {path: authSettings.unauthenticatedClientAction, allowed: [AllowAnonymous, RedirectToLoginPage], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2, atLeastOneOf: [activeDirectoryV2, appleV2, azureStaticWebAppV2, customOidcV2s, facebookV2, githubV2, googleV2, microsoftV2, twitterV2], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.allowedIdentities, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, forbids: [clientSecretSettingName], from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretCertificateThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.clientSecretSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedClientApplications, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.jwtAllowedGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.activeDirectoryV2.tenantAuthEndpoint, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: authSettingsV2.configFilePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.nameClaimType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.customOidcV2s.scopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.facebookV2.graphApiVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyConvention, allowed: [Custom, NoProxy, Standard], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomHostHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.forwardProxyCustomSchemeHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.googleV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.googleV2.loginScopes, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.httpRouteApiPrefix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.allowedExternalRedirectUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.login.cookieExpirationConvention, allowed: [FixedTime, IdentityProviderDerived], mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.cookieExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.nonceExpirationTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: authSettingsV2.login.tokenRefreshExtensionTime, range: {min: 0}, from: validator}
  - {path: authSettingsV2.login.tokenStorePath, forbids: [tokenStoreSasSettingName], from: validator}
  - {path: authSettingsV2.login.tokenStorePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.login.tokenStoreSasSettingName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.microsoftV2.allowedAudiences, length: {min: 1}, severity: warning, from: validator}
  - {path: authSettingsV2.runtimeVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authSettingsV2.unauthenticatedAction, allowed: [AllowAnonymous, RedirectToLoginPage, Return401, Return403], mayBeEmpty: false, from: validator}
  - {path: backup.schedule.frequencyInterval, range: {min: 0, max: 1000}, from: validator}
  - {path: backup.schedule.frequencyUnit, allowed: [Day, Hour], from: validator}
  - {path: backup.schedule.retentionPeriodDays, range: {min: 0, max: 9999999}, from: validator}
  - {path: backup.schedule.startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: backup.storageAccountUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: clientCertificateMode, allowed: [Optional, OptionalInteractiveUser, Required], mayBeEmpty: false, from: validator}
  - {path: connectionStrings.type, allowed: [ApiHub, Custom, DocDb, EventHub, MySql, NotificationHub, PostgreSQL, RedisCache, SQLAzure, SQLServer, ServiceBus], from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultReferenceIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: logs.applicationLogs.azureBlobStorage.level, allowed: [Error, Information, Verbose, Warning], from: validator}
  - {path: logs.applicationLogs.fileSystemLevel, allowed: [Error, Information, 'Off', Verbose, Warning], from: validator}
  - {path: logs.httpLogs.azureBlobStorage, forbids: [fileSystem], from: validator}
  - {path: logs.httpLogs.azureBlobStorage.retentionInDays, range: {min: 0}, from: validator}
  - {path: logs.httpLogs.fileSystem.retentionInDays, range: {min: 0}, from: validator}
  - {path: logs.httpLogs.fileSystem.retentionInMb, range: {min: 25, max: 100}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: servicePlanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/serverFarms/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/serverFarms/...`', mayBeEmpty: false, from: validator}
  - {path: siteConfig.apiDefinitionUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: siteConfig.apiManagementApiId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: siteConfig.applicationStack, atLeastOneOf: [dockerImageName, dotnetCoreVersion, dotnetVersion, javaVersion, nodeVersion, phpVersion, python], from: validator}
  - {path: siteConfig.applicationStack.currentStack, allowed: [dotnet, dotnetcore, java, node, php, python], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dockerImageName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dockerRegistryUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dockerRegistryUrl, requires: [dockerImageName], from: validator}
  - {path: siteConfig.applicationStack.dockerRegistryUsername, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dotnetCoreVersion, allowed: [v4.0], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.dotnetVersion, allowed: [v10.0, v2.0, v3.0, v4.0, v5.0, v6.0, v7.0, v8.0, v9.0], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.javaContainer, allowed: [JAVA, JETTY, TOMCAT], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.javaContainer, forbids: [tomcatVersion], from: validator}
  - {path: siteConfig.applicationStack.javaContainer, requires: [javaContainerVersion], from: validator}
  - {path: siteConfig.applicationStack.javaContainerVersion, requires: [javaContainer], from: validator}
  - {path: siteConfig.applicationStack.javaEmbeddedServerEnabled, forbids: [tomcatVersion], from: validator}
  - {path: siteConfig.applicationStack.javaEmbeddedServerEnabled, requires: [javaVersion], from: validator}
  - {path: siteConfig.applicationStack.javaVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.nodeVersion, allowed: ['~14', '~16', '~18', '~20', '~22'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.phpVersion, allowed: ['7.1', '7.4', 'Off'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.tomcatVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.applicationStack.tomcatVersion, requires: [javaVersion], from: validator}
  - {path: siteConfig.autoHealSetting.action.actionType, allowed: [CustomAction, LogEvent, Recycle], from: validator}
  - {path: siteConfig.autoHealSetting.action.customAction.parameters, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.privateMemoryKb, range: {min: 102400, max: 13631488}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.requests.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.requests.interval, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.slowRequest.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.slowRequest.interval, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.slowRequest.timeTaken, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.interval, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.slowRequestWithPaths.timeTaken, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.statusCodes.count, range: {min: 1}, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.statusCodes.interval, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: siteConfig.autoHealSetting.trigger.statusCodes.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.autoHealSetting.trigger.statusCodes.statusCodeRange, pattern: '^\d+(-\d+)?$', from: trial}
  - {path: siteConfig.autoSwapSlotName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.containerRegistryManagedIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: siteConfig.ftpsState, allowed: [AllAllowed, Disabled, FtpsOnly], mayBeEmpty: false, from: validator}
  - {path: siteConfig.handlerMappings.arguments, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, range: {min: 2, max: 10}, from: validator}
  - {path: siteConfig.healthCheckEvictionTimeInMin, requires: [healthCheckPath], from: validator}
  - {path: siteConfig.healthCheckPath, requires: [healthCheckEvictionTimeInMin], from: validator}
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
  - {path: siteConfig.loadBalancingMode, allowed: [LeastRequests, LeastResponseTime, PerSiteRoundRobin, RequestHash, WeightedRoundRobin, WeightedTotalTraffic], mayBeEmpty: false, from: validator}
  - {path: siteConfig.managedPipelineMode, allowed: [Classic, Integrated], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsCipherSuite, allowed: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_AES_128_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA, TLS_RSA_WITH_AES_256_CBC_SHA256, TLS_RSA_WITH_AES_256_GCM_SHA384], mayBeEmpty: false, from: validator}
  - {path: siteConfig.minimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.remoteDebuggingVersion, allowed: [VS2017, VS2019, VS2022], mayBeEmpty: false, from: validator}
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
  - {path: siteConfig.scmMinimumTlsVersion, allowed: ['1.0', '1.1', '1.2', '1.3'], mayBeEmpty: false, from: validator}
  - {path: siteConfig.virtualApplications.virtualDirectories.physicalPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.virtualApplications.virtualDirectories.virtualPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: siteConfig.workerCount, range: {min: 1, max: 100}, from: validator}
  - {path: storageAccounts.type, allowed: [AzureFiles], from: validator}
  - {path: virtualNetworkSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: zipDeployFile, length: {min: 1}, mayBeEmpty: false, from: validator}
