# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudaccelerator}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudAccelerator'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_accelerator
    client: cli
    fields: [name, springCloudServiceId]
  rules:
  - {path: name, allowed: [default], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudactivedeployment}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudActiveDeployment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_active_deployment
    client: cli
    fields: [deploymentName, springCloudAppId]
  rules:
  - {path: deploymentName, length: {min: 4, max: 32}, from: validator}
  - {path: deploymentName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudapiportal}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudApiPortal'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_api_portal
    client: cli
    fields: [apiTryOutEnabled, clientId, clientSecret, gatewayIds, httpsOnlyEnabled, instanceCount, issuerUri, name, publicNetworkAccessEnabled, scopes, springCloudServiceId, sso]
  rules:
  - {path: gatewayIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/gateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/.../gateways/...`', from: validator}
  - {path: instanceCount, range: {min: 1, max: 500}, from: validator}
  - {path: name, allowed: [default], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudapiportalcustomdomain}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudApiPortalCustomDomain'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_api_portal_custom_domain
    client: cli
    fields: [name, springCloudApiPortalId, thumbprint]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: springCloudApiPortalId, immutable: true, compare: exact, from: code}
  - {path: springCloudApiPortalId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudapp}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudApp'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_app
    client: cli
    fields: [addonJson, backendProtocol, customPersistentDisks, httpsOnly, identity, identityIds, ingressSettings, isPublic, mountOptions, mountPath, name, persistentDisk, publicEndpointEnabled, readOnlyEnabled, readTimeoutInSeconds, resourceGroupName, sendTimeoutInSeconds, serviceName, sessionAffinity, sessionCookieMaxAge, shareName, sizeInGb, storageName, tlsEnabled, type]
  rules:
  - {path: addonJson, format: json, from: validator}
  - {path: customPersistentDisks.mountOptions, length: {min: 1}, severity: warning, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: ingressSettings.backendProtocol, allowed: [Default, GRPC], mayBeEmpty: false, from: validator}
  - {path: ingressSettings.readTimeoutInSeconds, range: {min: 0}, from: validator}
  - {path: ingressSettings.sendTimeoutInSeconds, range: {min: 0}, from: validator}
  - {path: ingressSettings.sessionAffinity, allowed: [Cookie, None], mayBeEmpty: false, from: validator}
  - {path: ingressSettings.sessionCookieMaxAge, range: {min: 0}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: persistentDisk.mountPath, pattern: '^(?:\/(?:[a-zA-Z][a-zA-Z0-9]*))+$', mayBeEmpty: false, from: validator}
  - {path: persistentDisk.sizeInGb, range: {min: 0, max: 50}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serviceName, immutable: true, compare: exact, from: code}
  - {path: serviceName, length: {min: 4, max: 32}, from: validator}
  - {path: serviceName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudappcosmosdbassociation}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudAppCosmosDBAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_app_cosmosdb_association
    client: cli
    fields: [apiType, cosmosdbAccessKey, cosmosdbAccountId, cosmosdbCassandraKeyspaceName, cosmosdbGremlinDatabaseName, cosmosdbGremlinGraphName, cosmosdbMongoDatabaseName, cosmosdbSqlDatabaseName, name, springCloudAppId]
  rules:
  - {path: apiType, allowed: [cassandra, gremlin, mongo, sql, table], from: validator}
  - {path: apiType, immutable: true, compare: exact, from: code}
  - {path: cosmosdbAccountId, immutable: true, compare: exact, from: code}
  - {path: cosmosdbAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/databaseAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/databaseAccounts/...`', from: validator}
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
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudappdynamicsapplicationperformancemonitoring}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudAppDynamicsApplicationPerformanceMonitoring'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_app_dynamics_application_performance_monitoring
    client: cli
    fields: [agentAccountAccessKey, agentAccountName, agentApplicationName, agentNodeName, agentTierName, agentUniqueHostId, controllerHostName, controllerPort, controllerSslEnabled, globallyEnabled, name, springCloudServiceId]
  rules:
  - {path: agentApplicationName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: agentNodeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: agentTierName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: agentUniqueHostId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: controllerPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudServiceId, immutable: true, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudappmysqlassociation}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudAppMysqlAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_app_mysql_association
    client: cli
    fields: [databaseName, mysqlServerId, name, password, springCloudAppId, username]
  rules:
  - {path: mysqlServerId, immutable: true, compare: exact, from: code}
  - {path: mysqlServerId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudappredisassociation}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudAppRedisAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_app_redis_association
    client: cli
    fields: [name, redisAccessKey, redisCacheId, springCloudAppId, sslEnabled]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: redisCacheId, immutable: true, compare: exact, from: code}
  - {path: redisCacheId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Cache/redis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Cache/redis/...`', from: validator}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudapplicationinsightsapplicationperformancemonitoring}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudApplicationInsightsApplicationPerformanceMonitoring'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_application_insights_application_performance_monitoring
    client: cli
    fields: [connectionString, globallyEnabled, name, roleInstance, roleName, samplingPercentage, samplingRequestsPerSecond, springCloudServiceId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: samplingPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: samplingRequestsPerSecond, range: {min: 0}, from: validator}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudapplicationliveview}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudApplicationLiveView'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_application_live_view
    client: cli
    fields: [name, springCloudServiceId]
  rules:
  - {path: name, allowed: [default], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudbuilddeployment}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudBuildDeployment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_build_deployment
    client: cli
    fields: [addonJson, applicationPerformanceMonitoringIds, buildResultId, cpu, environmentVariables, instanceCount, memory, name, quota, springCloudAppId]
  rules:
  - {path: addonJson, format: json, from: validator}
  - {path: applicationPerformanceMonitoringIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/apms/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/.../apms/...`', from: validator}
  - {path: instanceCount, range: {min: 1, max: 500}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: quota.cpu, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: quota.memory, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudbuildpackbinding}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudBuildPackBinding'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_build_pack_binding
    client: cli
    fields: [bindingType, launch, name, properties, secrets, springCloudBuilderId]
  rules:
  - {path: bindingType, allowed: [ApacheSkyWalking, AppDynamics, ApplicationInsights, Dynatrace, ElasticAPM, NewRelic], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: springCloudBuilderId, immutable: true, compare: exact, from: code}
  - {path: springCloudBuilderId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudbuilder}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudBuilder'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_builder
    client: cli
    fields: [buildPackGroups, buildPackIds, id, name, springCloudServiceId, stack, version]
  rules:
  - {path: buildPackGroups, required: true, from: schema}
  - {path: buildPackGroups.buildPackIds, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudcertificate}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudCertificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_certificate
    client: cli
    fields: [certificateContent, excludePrivateKey, keyVaultCertificateId, name, resourceGroupName, serviceName]
  rules:
  - {atLeastOneOf: [certificateContent, keyVaultCertificateId], from: validator}
  - {path: certificateContent, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificateContent, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: excludePrivateKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultCertificateId, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serviceName, immutable: true, compare: exact, from: code}
  - {path: serviceName, length: {min: 4, max: 32}, from: validator}
  - {path: serviceName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudconfigurationservice}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudConfigurationService'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_configuration_service
    client: cli
    fields: [caCertificateId, generation, hostKey, hostKeyAlgorithm, label, name, password, patterns, privateKey, refreshIntervalInSeconds, repositories, searchPaths, springCloudServiceId, strictHostKeyChecking, uri, username]
  rules:
  - {path: generation, allowed: [Gen1, Gen2], mayBeEmpty: false, from: validator}
  - {path: name, allowed: [default], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: refreshIntervalInSeconds, range: {min: 0}, from: validator}
  - {path: repositories.caCertificateId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: repositories.hostKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: repositories.hostKeyAlgorithm, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: repositories.password, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: repositories.patterns, length: {min: 1}, severity: warning, from: validator}
  - {path: repositories.privateKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: repositories.searchPaths, length: {min: 1}, severity: warning, from: validator}
  - {path: repositories.username, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudconnection}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_connection
    client: cli
    fields: [authentication, certificate, clientId, clientType, keyVaultId, name, principalId, secret, secretStore, springCloudId, subscriptionId, targetResourceId, type, vnetSolution]
  rules:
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
  - {path: springCloudId, immutable: true, compare: exact, from: code}
  - {path: springCloudId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: vnetSolution, allowed: [privateLink, serviceEndpoint], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudcontainerdeployment}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudContainerDeployment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_container_deployment
    client: cli
    fields: [addonJson, applicationPerformanceMonitoringIds, arguments, commands, cpu, environmentVariables, image, instanceCount, languageFramework, memory, name, quota, server, springCloudAppId]
  rules:
  - {path: addonJson, format: json, from: validator}
  - {path: applicationPerformanceMonitoringIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/apms/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/.../apms/...`', from: validator}
  - {path: arguments, length: {min: 1}, severity: warning, from: validator}
  - {path: commands, length: {min: 1}, severity: warning, from: validator}
  - {path: instanceCount, range: {min: 1, max: 500}, from: validator}
  - {path: languageFramework, allowed: [springboot], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: quota.cpu, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: quota.memory, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudcustomdomain}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudCustomDomain'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_custom_domain
    client: cli
    fields: [certificateName, name, springCloudAppId, thumbprint]
  rules:
  - {path: certificateName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: certificateName, requires: [thumbprint], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: thumbprint, immutable: true, compare: exact, computed: false, from: code}
  - {path: thumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: thumbprint, requires: [certificateName], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudcustomizedaccelerator}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudCustomizedAccelerator'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_customized_accelerator
    client: cli
    fields: [acceleratorTags, acceleratorType, basicAuth, branch, caCertificateId, commit, description, displayName, gitRepository, gitTag, hostKey, hostKeyAlgorithm, iconUrl, intervalInSeconds, name, password, path, privateKey, springCloudAcceleratorId, sshAuth, url, username]
  rules:
  - {path: acceleratorTags, length: {min: 1}, severity: warning, from: validator}
  - {path: acceleratorType, allowed: [Accelerator, Fragment], mayBeEmpty: false, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gitRepository, exactlyOneOf: [branch, commit, gitTag], from: validator}
  - {path: gitRepository.basicAuth, forbids: [sshAuth], from: validator}
  - {path: gitRepository.branch, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gitRepository.caCertificateId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: gitRepository.commit, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gitRepository.gitTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gitRepository.intervalInSeconds, range: {min: 10}, from: validator}
  - {path: gitRepository.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gitRepository.sshAuth.hostKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gitRepository.sshAuth.hostKeyAlgorithm, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: iconUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudAcceleratorId, immutable: true, from: code}
  - {path: springCloudAcceleratorId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/applicationAccelerators/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/.../applicationAccelerators/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springclouddevtoolportal}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudDevToolPortal'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_dev_tool_portal
    client: cli
    fields: [applicationAcceleratorEnabled, applicationLiveViewEnabled, clientId, clientSecret, metadataUrl, name, publicNetworkAccessEnabled, scopes, springCloudServiceId, sso]
  rules:
  - {path: name, allowed: [default], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: sso.clientId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sso.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sso.metadataUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sso.scopes, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springclouddynatraceapplicationperformancemonitoring}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudDynatraceApplicationPerformanceMonitoring'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_dynatrace_application_performance_monitoring
    client: cli
    fields: [apiToken, apiUrl, connectionPoint, environmentId, globallyEnabled, name, springCloudServiceId, tenant, tenantToken]
  rules:
  - {path: apiToken, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: apiUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: environmentId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudServiceId, immutable: true, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudelasticapplicationperformancemonitoring}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudElasticApplicationPerformanceMonitoring'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_elastic_application_performance_monitoring
    client: cli
    fields: [applicationPackages, globallyEnabled, name, serverUrl, serviceName, springCloudServiceId]
  rules:
  - {path: applicationPackages, length: {min: 1}, severity: warning, from: validator}
  - {path: applicationPackages, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudServiceId, immutable: true, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudgateway}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudGateway'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_gateway
    client: cli
    fields: [allowedHeaders, allowedMethods, allowedOriginPatterns, allowedOrigins, apiMetadata, applicationPerformanceMonitoringIds, applicationPerformanceMonitoringTypes, certificateIds, clientAuthorization, clientId, clientSecret, cors, cpu, credentialsAllowed, description, documentationUrl, environmentVariables, exposedHeaders, httpsOnly, instanceCount, issuerUri, localResponseCachePerInstance, localResponseCachePerRoute, maxAgeSeconds, memory, name, publicNetworkAccessEnabled, quota, scopes, sensitiveEnvironmentVariables, serverUrl, size, springCloudServiceId, sso, timeToLive, title, verificationEnabled, version]
  rules:
  - {path: apiMetadata.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: apiMetadata.documentationUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: apiMetadata.serverUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: apiMetadata.title, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: apiMetadata.version, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: applicationPerformanceMonitoringIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/apms/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/.../apms/...`', from: validator}
  - {path: applicationPerformanceMonitoringTypes, allowed: [AppDynamics, ApplicationInsights, Dynatrace, ElasticAPM, NewRelic], from: validator}
  - {path: clientAuthorization.certificateIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/certificates/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/.../certificates/...`', from: validator}
  - {path: cors.allowedHeaders, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.allowedMethods, allowed: [DELETE, GET, HEAD, MERGE, OPTIONS, POST, PUT], from: validator}
  - {path: cors.allowedOriginPatterns, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.exposedHeaders, length: {min: 1}, severity: warning, from: validator}
  - {path: instanceCount, range: {min: 1, max: 500}, from: validator}
  - {path: localResponseCachePerInstance, forbids: [localResponseCachePerRoute], from: validator}
  - {path: localResponseCachePerInstance.size, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: localResponseCachePerInstance.timeToLive, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: localResponseCachePerRoute.size, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: localResponseCachePerRoute.timeToLive, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, allowed: [default], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: quota.cpu, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: quota.memory, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/...`', from: validator}
  - {path: sso.clientId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sso.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sso.issuerUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sso.scopes, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudgatewaycustomdomain}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudGatewayCustomDomain'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_gateway_custom_domain
    client: cli
    fields: [name, springCloudGatewayId, thumbprint]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: springCloudGatewayId, immutable: true, compare: exact, from: code}
  - {path: springCloudGatewayId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: thumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudgatewayrouteconfig}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudGatewayRouteConfig'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_gateway_route_config
    client: cli
    fields: [classificationTags, description, filters, name, openApi, order, predicates, protocol, routes, springCloudAppId, springCloudGatewayId, ssoValidationEnabled, title, tokenRelay, uri]
  rules:
  - {path: filters, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: openApi.uri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: predicates, length: {min: 1}, severity: warning, from: validator}
  - {path: protocol, allowed: [HTTP, HTTPS], from: validator}
  - {path: routes.classificationTags, length: {min: 1}, severity: warning, from: validator}
  - {path: routes.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: routes.filters, length: {min: 1}, severity: warning, from: validator}
  - {path: routes.predicates, length: {min: 1}, severity: warning, from: validator}
  - {path: routes.title, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: routes.uri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: springCloudGatewayId, immutable: true, compare: exact, from: code}
  - {path: springCloudGatewayId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudjavadeployment}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudJavaDeployment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_java_deployment
    client: cli
    fields: [cpu, environmentVariables, instanceCount, jvmOptions, memory, name, quota, runtimeVersion, springCloudAppId]
  rules:
  - {path: instanceCount, range: {min: 1, max: 500}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: quota.cpu, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: quota.memory, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: runtimeVersion, allowed: [Java_11, Java_17, Java_8], mayBeEmpty: false, from: validator}
  - {path: springCloudAppId, immutable: true, compare: exact, from: code}
  - {path: springCloudAppId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudnewrelicapplicationperformancemonitoring}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudNewRelicApplicationPerformanceMonitoring'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_new_relic_application_performance_monitoring
    client: cli
    fields: [agentEnabled, appName, appServerPort, auditModeEnabled, autoAppNamingEnabled, autoTransactionNamingEnabled, customTracingEnabled, globallyEnabled, labels, licenseKey, name, springCloudServiceId]
  rules:
  - {path: appServerPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudServiceId, immutable: true, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppPlatform/spring/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppPlatform/spring/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudservice}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudService'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_service
    client: cli
    fields: [appNetworkResourceGroup, appSubnetId, buildAgentPoolSize, cidrRanges, configServerGitSetting, connectionString, containerRegistries, containerRegistryName, defaultBuildService, hostKey, hostKeyAlgorithm, httpBasicAuth, label, location, logStreamPublicEndpointEnabled, managedEnvironmentId, marketplace, name, network, outboundType, password, patterns, plan, privateKey, product, publisher, readTimeoutSeconds, repositories, resourceGroupName, sampleRate, searchPaths, server, serviceRegistryEnabled, serviceRuntimeNetworkResourceGroup, serviceRuntimeSubnetId, skuName, skuTier, sshAuth, strictHostKeyCheckingEnabled, tags, trace, uri, username, zoneRedundant]
  rules:
  - {path: buildAgentPoolSize, allowed: [S1, S2, S3, S4, S5], mayBeEmpty: false, from: validator}
  - {path: configServerGitSetting.httpBasicAuth, forbids: [sshAuth], from: validator}
  - {path: configServerGitSetting.repositories.patterns, length: {min: 1}, severity: warning, from: validator}
  - {path: configServerGitSetting.repositories.searchPaths, length: {min: 1}, severity: warning, from: validator}
  - {path: configServerGitSetting.repositories.sshAuth.hostKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: configServerGitSetting.repositories.sshAuth.hostKeyAlgorithm, allowed: [ecdsa-sha2-nistp256, ecdsa-sha2-nistp384, ecdsa-sha2-nistp521, ssh-dss, ssh-rsa], mayBeEmpty: false, from: validator}
  - {path: configServerGitSetting.searchPaths, length: {min: 1}, severity: warning, from: validator}
  - {path: configServerGitSetting.sshAuth.hostKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: configServerGitSetting.sshAuth.hostKeyAlgorithm, allowed: [ecdsa-sha2-nistp256, ecdsa-sha2-nistp384, ecdsa-sha2-nistp521, ssh-dss, ssh-rsa], mayBeEmpty: false, from: validator}
  - {path: defaultBuildService.containerRegistryName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: network.appNetworkResourceGroup, immutable: true, compare: exact, computed: true, from: code}
  - {path: network.appSubnetId, immutable: true, compare: exact, from: code}
  - {path: network.appSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: network.cidrRanges, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: network.cidrRanges, items: {min: 3}, from: validator}
  - {path: network.cidrRanges, required: true, from: schema}
  - {path: network.outboundType, allowed: [loadBalancer, userDefinedRouting], mayBeEmpty: false, from: validator}
  - {path: network.outboundType, immutable: true, compare: exact, default: loadBalancer, from: code}
  - {path: network.readTimeoutSeconds, range: {min: 0}, from: validator}
  - {path: network.serviceRuntimeNetworkResourceGroup, immutable: true, compare: exact, computed: true, from: code}
  - {path: network.serviceRuntimeSubnetId, immutable: true, compare: exact, from: code}
  - {path: network.serviceRuntimeSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [B0, E0, S0], mayBeEmpty: false, from: validator}
  - {path: skuName, immutable: true, compare: exact, default: S0, from: code}
  - {path: skuTier, allowed: [Basic, Enterprise, Standard, StandardGen2], mayBeEmpty: false, from: validator}
  - {path: skuTier, immutable: true, compare: exact, computed: true, from: code}
  - {path: trace.connectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: trace.sampleRate, range: {min: 0, max: 100}, mayRise: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appplatform-springcloudstorage}
spec:
  targets:
  - {pulumi: 'azure:appplatform:SpringCloudStorage'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_storage
    client: cli
    fields: [name, springCloudServiceId, storageAccountKey, storageAccountName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
