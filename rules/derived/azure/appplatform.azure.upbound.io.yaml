# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudapiportal.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudAPIPortal}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudAPIPortal}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_api_portal
    identifier: name
    client: sdk
    fields: [apiTryOutEnabled, clientId, clientSecret, gatewayIds, httpsOnlyEnabled, instanceCount, issuerUri, publicNetworkAccessEnabled, scope, springCloudServiceId, sso]
  rules:
  - {path: $.externalName, allowed: [default], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: gatewayIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/gateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/.../gateways/...`', from: validator}
  - {path: instanceCount, range: {min: 1, max: 500}, from: validator}
  - {path: instanceCount, wholeNumber: true, from: validator}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/...`', from: validator}
  - {path: springCloudServiceId, required: true, from: schema}
  - {path: sso, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudapiportalcustomdomain.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudAPIPortalCustomDomain}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudAPIPortalCustomDomain}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_api_portal_custom_domain
    client: sdk
    fields: [name, springCloudApiPortalId, thumbprint]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: springCloudApiPortalId, immutable: true, compare: exact, from: code}
  - {path: springCloudApiPortalId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudApiPortalId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudaccelerator.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudAccelerator}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudAccelerator}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_accelerator
    client: sdk
    fields: [name, springCloudServiceId]
  rules:
  - {path: name, allowed: [default], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudServiceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudactivedeployment.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudActiveDeployment}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudActiveDeployment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_active_deployment
    client: sdk
    fields: [deploymentName, springCloudAppId]
  rules:
  - {path: deploymentName, length: {min: 4, max: 32}, from: validator}
  - {path: deploymentName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: deploymentName, required: true, from: schema}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudAppId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudapp.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudApp}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudApp}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_app
    identifier: name
    client: sdk
    fields: [addonJson, backendProtocol, customPersistentDisk, httpsOnly, identity, identityIds, ingressSettings, isPublic, mountOptions, mountPath, persistentDisk, publicEndpointEnabled, readOnlyEnabled, readTimeoutInSeconds, resourceGroupName, sendTimeoutInSeconds, serviceName, sessionAffinity, sessionCookieMaxAge, shareName, sizeInGb, storageName, tlsEnabled, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 32}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: addonJson, format: json, from: validator}
  - {path: customPersistentDisk.mountOptions, length: {min: 1}, severity: warning, from: validator}
  - {path: customPersistentDisk.mountPath, required: true, from: schema}
  - {path: customPersistentDisk.shareName, required: true, from: schema}
  - {path: customPersistentDisk.storageName, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: ingressSettings, items: {max: 1}, from: schema}
  - {path: ingressSettings.backendProtocol, allowed: [Default, GRPC], mayBeEmpty: false, from: validator}
  - {path: ingressSettings.readTimeoutInSeconds, range: {min: 0}, from: validator}
  - {path: ingressSettings.readTimeoutInSeconds, wholeNumber: true, from: validator}
  - {path: ingressSettings.sendTimeoutInSeconds, range: {min: 0}, from: validator}
  - {path: ingressSettings.sendTimeoutInSeconds, wholeNumber: true, from: validator}
  - {path: ingressSettings.sessionAffinity, allowed: [Cookie, None], mayBeEmpty: false, from: validator}
  - {path: ingressSettings.sessionCookieMaxAge, range: {min: 0}, from: validator}
  - {path: ingressSettings.sessionCookieMaxAge, wholeNumber: true, from: validator}
  - {path: persistentDisk, items: {max: 1}, from: schema}
  - {path: persistentDisk.mountPath, pattern: '^(?:\/(?:[a-zA-Z][a-zA-Z0-9]*))+$', mayBeEmpty: false, from: validator}
  - {path: persistentDisk.sizeInGb, range: {min: 0, max: 50}, from: validator}
  - {path: persistentDisk.sizeInGb, required: true, doubt: zero-value, from: schema}
  - {path: persistentDisk.sizeInGb, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serviceName, immutable: true, compare: exact, from: code}
  - {path: serviceName, length: {min: 4, max: 32}, from: validator}
  - {path: serviceName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: serviceName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudappcosmosdbassociation.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudAppCosmosDBAssociation}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudAppCosmosDBAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_app_cosmosdb_association
    identifier: name
    client: sdk
    fields: [apiType, cosmosdbAccessKey, cosmosdbAccountId, cosmosdbCassandraKeyspaceName, cosmosdbGremlinDatabaseName, cosmosdbGremlinGraphName, cosmosdbMongoDatabaseName, cosmosdbSqlDatabaseName, springCloudAppId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 32}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: apiType, allowed: [cassandra, gremlin, mongo, sql, table], from: validator}
  - {path: apiType, immutable: true, compare: exact, from: code}
  - {path: apiType, required: true, from: schema}
  - {path: cosmosdbAccessKey, required: true, from: schema}
  - {path: cosmosdbAccountId, immutable: true, compare: exact, from: code}
  - {path: cosmosdbAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/...`', from: validator}
  - {path: cosmosdbAccountId, required: true, from: schema}
  - {path: cosmosdbCassandraKeyspaceName, forbids: [cosmosdbGremlinDatabaseName], from: validator}
  - {path: cosmosdbCassandraKeyspaceName, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: cosmosdbGremlinDatabaseName, forbids: [cosmosdbMongoDatabaseName], from: validator}
  - {path: cosmosdbGremlinDatabaseName, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: cosmosdbGremlinDatabaseName, requires: [cosmosdbGremlinGraphName], from: validator}
  - {path: cosmosdbGremlinGraphName, forbids: [cosmosdbCassandraKeyspaceName], from: validator}
  - {path: cosmosdbGremlinGraphName, forbids: [cosmosdbMongoDatabaseName], from: validator}
  - {path: cosmosdbGremlinGraphName, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: cosmosdbGremlinGraphName, requires: [cosmosdbGremlinDatabaseName], from: validator}
  - {path: cosmosdbMongoDatabaseName, forbids: [cosmosdbCassandraKeyspaceName], from: validator}
  - {path: cosmosdbMongoDatabaseName, forbids: [cosmosdbSqlDatabaseName], from: validator}
  - {path: cosmosdbMongoDatabaseName, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: cosmosdbSqlDatabaseName, forbids: [cosmosdbCassandraKeyspaceName], from: validator}
  - {path: cosmosdbSqlDatabaseName, forbids: [cosmosdbGremlinDatabaseName], from: validator}
  - {path: cosmosdbSqlDatabaseName, forbids: [cosmosdbGremlinGraphName], from: validator}
  - {path: cosmosdbSqlDatabaseName, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudAppId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudappmysqlassociation.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudAppMySQLAssociation}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudAppMySQLAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_app_mysql_association
    identifier: name
    client: sdk
    fields: [databaseName, mysqlServerId, password, springCloudAppId, username]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 32}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: databaseName, required: true, from: schema}
  - {path: mysqlServerId, immutable: true, compare: exact, from: code}
  - {path: mysqlServerId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: mysqlServerId, required: true, from: schema}
  - {path: password, required: true, from: schema}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudAppId, required: true, from: schema}
  - {path: username, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudappredisassociation.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudAppRedisAssociation}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudAppRedisAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_app_redis_association
    identifier: name
    client: sdk
    fields: [redisAccessKey, redisCacheId, springCloudAppId, sslEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 32}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: redisAccessKey, required: true, from: schema}
  - {path: redisCacheId, immutable: true, compare: exact, from: code}
  - {path: redisCacheId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redis/...`', from: validator}
  - {path: redisCacheId, required: true, from: schema}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudAppId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudbuilddeployment.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudBuildDeployment}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudBuildDeployment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_build_deployment
    identifier: name
    client: sdk
    fields: [addonJson, applicationPerformanceMonitoringIds, buildResultId, cpu, environmentVariables, instanceCount, memory, quota, springCloudAppId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 32}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: addonJson, format: json, from: validator}
  - {path: applicationPerformanceMonitoringIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/apms/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/.../apms/...`', from: validator}
  - {path: buildResultId, required: true, from: schema}
  - {path: instanceCount, range: {min: 1, max: 500}, from: validator}
  - {path: instanceCount, wholeNumber: true, from: validator}
  - {path: quota, items: {max: 1}, from: schema}
  - {path: quota.cpu, allowed: ['500m', '1', '2', '3', '4'], ignoreCase: true, from: description}
  - {path: quota.cpu, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: quota.memory, allowed: ['512Mi', '1Gi', '2Gi', '3Gi', '4Gi', '5Gi', '6Gi', '7Gi', '8Gi'], ignoreCase: true, from: description}
  - {path: quota.memory, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudAppId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudbuildpackbinding.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudBuildPackBinding}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudBuildPackBinding}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_build_pack_binding
    identifier: name
    client: sdk
    fields: [bindingType, launch, properties, secrets, springCloudBuilderId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: bindingType, allowed: [ApacheSkyWalking, AppDynamics, ApplicationInsights, Dynatrace, ElasticAPM, NewRelic], mayBeEmpty: false, from: validator}
  - {path: launch, items: {max: 1}, from: schema}
  - {path: springCloudBuilderId, immutable: true, compare: exact, from: code}
  - {path: springCloudBuilderId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudBuilderId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudbuilder.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudBuilder}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudBuilder}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_builder
    client: sdk
    fields: [buildPackGroup, buildPackIds, id, name, springCloudServiceId, stack, version]
  rules:
  - {path: buildPackGroup, required: true, from: schema}
  - {path: buildPackGroup.buildPackIds, length: {min: 1}, severity: warning, from: validator}
  - {path: buildPackGroup.name, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudServiceId, required: true, from: schema}
  - {path: stack, items: {max: 1}, from: schema}
  - {path: stack, required: true, from: schema}
  - {path: stack.id, required: true, from: schema}
  - {path: stack.version, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudcertificate.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudCertificate}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudCertificate}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_certificate
    identifier: name
    client: sdk
    fields: [certificateContent, excludePrivateKey, keyVaultCertificateId, resourceGroupName, serviceName]
  rules:
  - {atLeastOneOf: [certificateContent, keyVaultCertificateId], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: certificateContent, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificateContent, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: excludePrivateKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultCertificateId, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serviceName, immutable: true, compare: exact, from: code}
  - {path: serviceName, length: {min: 4, max: 32}, from: validator}
  - {path: serviceName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: serviceName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudconfigurationservice.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudConfigurationService}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudConfigurationService}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_configuration_service
    identifier: name
    client: sdk
    fields: [caCertificateId, generation, hostKey, hostKeyAlgorithm, label, name, password, patterns, privateKey, refreshIntervalInSeconds, repository, searchPaths, springCloudServiceId, strictHostKeyChecking, uri, username]
  rules:
  - {path: $.externalName, allowed: [default], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: generation, allowed: [Gen1, Gen2], mayBeEmpty: false, from: validator}
  - {path: refreshIntervalInSeconds, range: {min: 0}, from: validator}
  - {path: refreshIntervalInSeconds, wholeNumber: true, from: validator}
  - {path: repository.caCertificateId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: repository.hostKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: repository.hostKeyAlgorithm, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: repository.label, required: true, from: schema}
  - {path: repository.name, required: true, from: schema}
  - {path: repository.patterns, length: {min: 1}, severity: warning, from: validator}
  - {path: repository.patterns, required: true, mayBeEmpty: true, from: schema}
  - {path: repository.searchPaths, length: {min: 1}, severity: warning, from: validator}
  - {path: repository.uri, required: true, from: schema}
  - {path: repository.username, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudServiceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudcontainerdeployment.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudContainerDeployment}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudContainerDeployment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_container_deployment
    identifier: name
    client: sdk
    fields: [addonJson, applicationPerformanceMonitoringIds, arguments, commands, cpu, environmentVariables, image, instanceCount, languageFramework, memory, quota, server, springCloudAppId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 32}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: addonJson, format: json, from: validator}
  - {path: applicationPerformanceMonitoringIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/apms/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/.../apms/...`', from: validator}
  - {path: arguments, length: {min: 1}, severity: warning, from: validator}
  - {path: commands, length: {min: 1}, severity: warning, from: validator}
  - {path: image, required: true, from: schema}
  - {path: instanceCount, range: {min: 1, max: 500}, from: validator}
  - {path: instanceCount, wholeNumber: true, from: validator}
  - {path: languageFramework, allowed: [springboot], mayBeEmpty: false, from: validator}
  - {path: quota, items: {max: 1}, from: schema}
  - {path: quota.cpu, allowed: ['500m', '1', '2', '3', '4'], ignoreCase: true, from: description}
  - {path: quota.cpu, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: quota.memory, allowed: ['512Mi', '1Gi', '2Gi', '3Gi', '4Gi', '5Gi', '6Gi', '7Gi', '8Gi'], ignoreCase: true, from: description}
  - {path: quota.memory, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: server, required: true, from: schema}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudAppId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudcustomdomain.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudCustomDomain}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudCustomDomain}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_custom_domain
    client: sdk
    fields: [certificateName, name, springCloudAppId, thumbprint]
  rules:
  - {path: certificateName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: certificateName, requires: [thumbprint], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudAppId, required: true, from: schema}
  - {path: thumbprint, immutable: true, compare: exact, computed: false, from: code}
  - {path: thumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: thumbprint, requires: [certificateName], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudcustomizedaccelerator.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudCustomizedAccelerator}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudCustomizedAccelerator}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_customized_accelerator
    identifier: name
    client: sdk
    fields: [acceleratorTags, acceleratorType, basicAuth, branch, caCertificateId, commit, description, displayName, gitRepository, gitTag, hostKey, hostKeyAlgorithm, iconUrl, intervalInSeconds, password, path, privateKey, springCloudAcceleratorId, sshAuth, url, username]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: acceleratorTags, length: {min: 1}, severity: warning, from: validator}
  - {path: acceleratorType, allowed: [Accelerator, Fragment], mayBeEmpty: false, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gitRepository, exactlyOneOf: [branch, commit, gitTag], from: validator}
  - {path: gitRepository, items: {max: 1}, from: schema}
  - {path: gitRepository, required: true, from: schema}
  - {path: gitRepository.basicAuth, forbids: [sshAuth], from: validator}
  - {path: gitRepository.basicAuth, items: {max: 1}, from: schema}
  - {path: gitRepository.basicAuth.password, required: true, from: schema}
  - {path: gitRepository.basicAuth.username, required: true, from: schema}
  - {path: gitRepository.branch, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gitRepository.caCertificateId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: gitRepository.commit, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gitRepository.gitTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gitRepository.intervalInSeconds, range: {min: 10}, from: validator}
  - {path: gitRepository.intervalInSeconds, wholeNumber: true, from: validator}
  - {path: gitRepository.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gitRepository.sshAuth, items: {max: 1}, from: schema}
  - {path: gitRepository.sshAuth.hostKeyAlgorithm, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gitRepository.sshAuth.privateKey, required: true, from: schema}
  - {path: gitRepository.url, required: true, from: schema}
  - {path: iconUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudAcceleratorId, immutable: true, from: code}
  - {path: springCloudAcceleratorId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/applicationAccelerators/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/.../applicationAccelerators/...`', from: validator}
  - {path: springCloudAcceleratorId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springclouddevtoolportal.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudDevToolPortal}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudDevToolPortal}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_dev_tool_portal
    client: sdk
    fields: [applicationAcceleratorEnabled, applicationLiveViewEnabled, clientId, clientSecret, metadataUrl, name, publicNetworkAccessEnabled, scope, springCloudServiceId, sso]
  rules:
  - {path: name, allowed: [default], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudServiceId, required: true, from: schema}
  - {path: sso, items: {max: 1}, from: schema}
  - {path: sso.clientId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sso.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sso.metadataUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sso.scope, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudgateway.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudGateway}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudGateway}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_gateway
    identifier: name
    client: sdk
    fields: [allowedHeaders, allowedMethods, allowedOriginPatterns, allowedOrigins, apiMetadata, applicationPerformanceMonitoringIds, applicationPerformanceMonitoringTypes, certificateIds, clientAuthorization, clientId, clientSecret, cors, cpu, credentialsAllowed, description, documentationUrl, environmentVariables, exposedHeaders, httpsOnly, instanceCount, issuerUri, localResponseCachePerInstance, localResponseCachePerRoute, maxAgeSeconds, memory, publicNetworkAccessEnabled, quota, scope, sensitiveEnvironmentVariables, serverUrl, size, springCloudServiceId, sso, timeToLive, title, verificationEnabled, version]
  rules:
  - {path: $.externalName, allowed: [default], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: apiMetadata, items: {max: 1}, from: schema}
  - {path: apiMetadata.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: apiMetadata.documentationUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: apiMetadata.serverUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: apiMetadata.title, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: apiMetadata.version, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: applicationPerformanceMonitoringIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/apms/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/.../apms/...`', from: validator}
  - {path: applicationPerformanceMonitoringTypes, allowed: [AppDynamics, ApplicationInsights, Dynatrace, ElasticAPM, NewRelic], from: validator}
  - {path: clientAuthorization, items: {max: 1}, from: schema}
  - {path: clientAuthorization.certificateIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/certificates/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/.../certificates/...`', from: validator}
  - {path: cors, items: {max: 1}, from: schema}
  - {path: cors.allowedHeaders, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.allowedMethods, allowed: [DELETE, GET, HEAD, MERGE, OPTIONS, POST, PUT], from: validator}
  - {path: cors.allowedOriginPatterns, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.exposedHeaders, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.maxAgeSeconds, wholeNumber: true, from: validator}
  - {path: instanceCount, range: {min: 1, max: 500}, from: validator}
  - {path: instanceCount, wholeNumber: true, from: validator}
  - {path: localResponseCachePerInstance, forbids: [localResponseCachePerRoute], from: validator}
  - {path: localResponseCachePerInstance, items: {max: 1}, from: schema}
  - {path: localResponseCachePerInstance.size, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: localResponseCachePerInstance.timeToLive, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: localResponseCachePerRoute, items: {max: 1}, from: schema}
  - {path: localResponseCachePerRoute.size, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: localResponseCachePerRoute.timeToLive, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: quota, items: {max: 1}, from: schema}
  - {path: quota.cpu, allowed: ['500m', '1', '2', '3', '4'], ignoreCase: true, from: description}
  - {path: quota.cpu, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: quota.memory, allowed: ['512Mi', '1Gi', '2Gi', '3Gi', '4Gi', '5Gi', '6Gi', '7Gi', '8Gi'], ignoreCase: true, from: description}
  - {path: quota.memory, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/...`', from: validator}
  - {path: springCloudServiceId, required: true, from: schema}
  - {path: sso, items: {max: 1}, from: schema}
  - {path: sso.clientId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sso.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sso.issuerUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sso.scope, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudgatewaycustomdomain.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudGatewayCustomDomain}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudGatewayCustomDomain}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_gateway_custom_domain
    client: sdk
    fields: [name, springCloudGatewayId, thumbprint]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: springCloudGatewayId, immutable: true, compare: exact, from: code}
  - {path: springCloudGatewayId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudGatewayId, required: true, from: schema}
  - {path: thumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudjavadeployment.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudJavaDeployment}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudJavaDeployment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_java_deployment
    identifier: name
    client: sdk
    fields: [cpu, environmentVariables, instanceCount, jvmOptions, memory, quota, runtimeVersion, springCloudAppId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 32}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: instanceCount, range: {min: 1, max: 500}, from: validator}
  - {path: instanceCount, wholeNumber: true, from: validator}
  - {path: quota, items: {max: 1}, from: schema}
  - {path: quota.cpu, allowed: ['500m', '1', '2', '3', '4'], ignoreCase: true, from: description}
  - {path: quota.cpu, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: quota.memory, allowed: ['512Mi', '1Gi', '2Gi', '3Gi', '4Gi', '5Gi', '6Gi', '7Gi', '8Gi'], ignoreCase: true, from: description}
  - {path: quota.memory, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: runtimeVersion, allowed: [Java_11, Java_17, Java_8], mayBeEmpty: false, from: validator}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudAppId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudservice.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudService}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudService}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_service
    identifier: name
    client: sdk
    fields: [appNetworkResourceGroup, appSubnetId, buildAgentPoolSize, cidrRanges, configServerGitSetting, connectionString, containerRegistry, containerRegistryName, defaultBuildService, hostKey, hostKeyAlgorithm, httpBasicAuth, label, location, logStreamPublicEndpointEnabled, managedEnvironmentId, marketplace, name, network, outboundType, password, pattern, plan, privateKey, product, publisher, readTimeoutSeconds, repository, resourceGroupName, sampleRate, searchPaths, server, serviceRegistryEnabled, serviceRuntimeNetworkResourceGroup, serviceRuntimeSubnetId, skuName, skuTier, sshAuth, strictHostKeyCheckingEnabled, tags, trace, uri, username, zoneRedundant]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 32}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: buildAgentPoolSize, allowed: [S1, S2, S3, S4, S5], mayBeEmpty: false, from: validator}
  - {path: configServerGitSetting, items: {max: 1}, from: schema}
  - {path: configServerGitSetting.httpBasicAuth, forbids: [sshAuth], from: validator}
  - {path: configServerGitSetting.httpBasicAuth, items: {max: 1}, from: schema}
  - {path: configServerGitSetting.httpBasicAuth.password, required: true, from: schema}
  - {path: configServerGitSetting.httpBasicAuth.username, required: true, from: schema}
  - {path: configServerGitSetting.repository.httpBasicAuth, items: {max: 1}, from: schema}
  - {path: configServerGitSetting.repository.httpBasicAuth.password, required: true, from: schema}
  - {path: configServerGitSetting.repository.httpBasicAuth.username, required: true, from: schema}
  - {path: configServerGitSetting.repository.name, required: true, from: schema}
  - {path: configServerGitSetting.repository.pattern, length: {min: 1}, severity: warning, from: validator}
  - {path: configServerGitSetting.repository.searchPaths, length: {min: 1}, severity: warning, from: validator}
  - {path: configServerGitSetting.repository.sshAuth, items: {max: 1}, from: schema}
  - {path: configServerGitSetting.repository.sshAuth.hostKeyAlgorithm, allowed: [ecdsa-sha2-nistp256, ecdsa-sha2-nistp384, ecdsa-sha2-nistp521, ssh-dss, ssh-rsa], mayBeEmpty: false, from: validator}
  - {path: configServerGitSetting.repository.sshAuth.privateKey, required: true, from: schema}
  - {path: configServerGitSetting.repository.uri, required: true, from: schema}
  - {path: configServerGitSetting.searchPaths, length: {min: 1}, severity: warning, from: validator}
  - {path: configServerGitSetting.sshAuth, items: {max: 1}, from: schema}
  - {path: configServerGitSetting.sshAuth.hostKeyAlgorithm, allowed: [ecdsa-sha2-nistp256, ecdsa-sha2-nistp384, ecdsa-sha2-nistp521, ssh-dss, ssh-rsa], mayBeEmpty: false, from: validator}
  - {path: configServerGitSetting.sshAuth.privateKey, required: true, from: schema}
  - {path: configServerGitSetting.uri, required: true, from: schema}
  - {path: containerRegistry.name, required: true, from: schema}
  - {path: containerRegistry.password, required: true, from: schema}
  - {path: containerRegistry.server, required: true, from: schema}
  - {path: containerRegistry.username, required: true, from: schema}
  - {path: defaultBuildService, items: {max: 1}, from: schema}
  - {path: defaultBuildService.containerRegistryName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managedEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: marketplace, items: {max: 1}, from: schema}
  - {path: marketplace.plan, required: true, from: schema}
  - {path: marketplace.product, required: true, from: schema}
  - {path: marketplace.publisher, required: true, from: schema}
  - {path: network, items: {max: 1}, from: schema}
  - {path: network.appNetworkResourceGroup, immutable: true, compare: exact, computed: true, from: code}
  - {path: network.appSubnetId, immutable: true, compare: exact, from: code}
  - {path: network.appSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: network.appSubnetId, required: true, from: schema}
  - {path: network.cidrRanges, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: network.cidrRanges, items: {min: 3}, from: validator}
  - {path: network.cidrRanges, required: true, from: schema}
  - {path: network.outboundType, allowed: [loadBalancer, userDefinedRouting], mayBeEmpty: false, from: validator}
  - {path: network.outboundType, immutable: true, compare: exact, default: loadBalancer, from: code}
  - {path: network.readTimeoutSeconds, range: {min: 0}, from: validator}
  - {path: network.readTimeoutSeconds, wholeNumber: true, from: validator}
  - {path: network.serviceRuntimeNetworkResourceGroup, immutable: true, compare: exact, computed: true, from: code}
  - {path: network.serviceRuntimeSubnetId, immutable: true, compare: exact, from: code}
  - {path: network.serviceRuntimeSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: network.serviceRuntimeSubnetId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [B0, E0, S0], mayBeEmpty: false, from: validator}
  - {path: skuName, immutable: true, compare: exact, default: S0, from: code}
  - {path: skuTier, allowed: [Basic, Enterprise, Standard, StandardGen2], mayBeEmpty: false, from: validator}
  - {path: skuTier, immutable: true, compare: exact, computed: true, from: code}
  - {path: trace, items: {max: 1}, from: schema}
  - {path: trace.connectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: trace.sampleRate, range: {min: 0, max: 100}, mayRise: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudstorage.appplatform.azure.upbound.io}
spec:
  targets:
  - {group: appplatform.azure.m.upbound.io, kind: SpringCloudStorage}
  - {group: appplatform.azure.upbound.io, kind: SpringCloudStorage}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_storage
    identifier: name
    client: sdk
    fields: [springCloudServiceId, storageAccountKey, storageAccountName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudServiceId, required: true, from: schema}
  - {path: storageAccountKey, required: true, from: schema}
  - {path: storageAccountName, required: true, from: schema}
