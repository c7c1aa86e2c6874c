# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-connectedregistry}
spec:
  targets:
  - {pulumi: 'azure:containerservice:ConnectedRegistry'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_connected_registry
    client: cli
    fields: [action, auditLogEnabled, clientTokenIds, containerRegistryId, digest, logLevel, mode, name, notifications, parentRegistryId, syncMessageTtl, syncSchedule, syncTokenId, syncWindow, tag]
  rules:
  - {path: clientTokenIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/tokens/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/.../tokens/...`', from: validator}
  - {path: containerRegistryId, immutable: true, compare: exact, from: code}
  - {path: containerRegistryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/...`', from: validator}
  - {path: logLevel, allowed: [Debug, Error, Information, None, Warning], mayBeEmpty: false, from: validator}
  - {path: mode, allowed: [Mirror, ReadOnly, ReadWrite, Registry], mayBeEmpty: false, from: validator}
  - {path: mode, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 5, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: notifications.action, allowed: ['*', delete, push], from: validator}
  - {path: notifications.digest, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: notifications.tag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: parentRegistryId, immutable: true, compare: exact, computed: false, from: code}
  - {path: parentRegistryId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: syncMessageTtl, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: syncSchedule, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: syncTokenId, immutable: true, compare: exact, from: code}
  - {path: syncTokenId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/tokens/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/.../tokens/...`', from: validator}
  - {path: syncWindow, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-group}
spec:
  targets:
  - {pulumi: 'azure:containerservice:Group'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_group
    client: cli
    fields: [commands, containers, cpu, cpuLimit, diagnostics, directory, dnsConfig, dnsNameLabel, dnsNameLabelReusePolicy, emptyDir, environmentVariables, execs, exposedPorts, failureThreshold, gitRepo, httpGets, httpHeaders, identity, identityIds, image, imageRegistryCredentials, initContainers, initialDelaySeconds, ipAddressType, keyVaultKeyId, keyVaultUserAssignedIdentityId, livenessProbe, location, logAnalytics, logType, memory, memoryLimit, metadata, mountPath, name, nameservers, networkProfileId, options, osType, password, path, periodSeconds, port, ports, priority, privilegeEnabled, protocol, readOnly, readinessProbe, resourceGroupName, restartPolicy, revision, scheme, searchDomains, secret, secureEnvironmentVariables, securities, server, shareName, sku, storageAccountKey, storageAccountName, subnetIds, successThreshold, tags, timeoutSeconds, type, url, userAssignedIdentityId, username, volumes, workspaceId, workspaceKey, zones]
  rules:
  - {path: containers, required: true, from: schema}
  - {path: containers.commands, length: {min: 1}, severity: warning, from: validator}
  - {path: containers.cpuLimit, range: {min: 0}, from: validator}
  - {path: containers.livenessProbe.execs, length: {min: 1}, severity: warning, from: validator}
  - {path: containers.livenessProbe.httpGets.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: containers.livenessProbe.httpGets.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: containers.livenessProbe.httpGets.scheme, allowed: [http, https], mayBeEmpty: false, from: validator}
  - {path: containers.memoryLimit, range: {min: 0}, from: validator}
  - {path: containers.ports.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: containers.ports.protocol, allowed: [TCP, UDP], mayBeEmpty: false, from: validator}
  - {path: containers.readinessProbe.execs, length: {min: 1}, severity: warning, from: validator}
  - {path: containers.readinessProbe.httpGets.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: containers.readinessProbe.httpGets.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: containers.readinessProbe.httpGets.scheme, allowed: [http, https], mayBeEmpty: false, from: validator}
  - {path: containers.volumes.shareName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: containers.volumes.storageAccountKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: containers.volumes.storageAccountName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: diagnostics, immutable: true, compare: exact, from: code}
  - {path: diagnostics.logAnalytics.logType, allowed: [ContainerInsights, ContainerInstanceLogs], mayBeEmpty: false, from: validator}
  - {path: diagnostics.logAnalytics.workspaceId, format: uuid, from: validator}
  - {path: dnsConfig, immutable: true, compare: exact, from: code}
  - {path: dnsConfig.options, length: {min: 1}, severity: warning, from: validator}
  - {path: dnsConfig.searchDomains, length: {min: 1}, severity: warning, from: validator}
  - {path: dnsNameLabel, immutable: true, compare: exact, computed: false, from: code}
  - {path: dnsNameLabelReusePolicy, allowed: [Noreuse, ResourceGroupReuse, SubscriptionReuse, TenantReuse, Unsecure], mayBeEmpty: false, from: validator}
  - {path: dnsNameLabelReusePolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: exposedPorts, immutable: true, listType: set, computed: true, from: code}
  - {path: exposedPorts.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: exposedPorts.protocol, allowed: [TCP, UDP], mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: imageRegistryCredentials, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: imageRegistryCredentials.password, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: imageRegistryCredentials.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: imageRegistryCredentials.username, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: initContainers, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: initContainers.commands, length: {min: 1}, severity: warning, from: validator}
  - {path: initContainers.volumes.shareName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: initContainers.volumes.storageAccountKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: initContainers.volumes.storageAccountName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ipAddressType, allowed: [None, Private, Public], mayBeEmpty: false, from: validator}
  - {path: ipAddressType, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: keyVaultUserAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: osType, allowed: [Linux, Windows], from: validator}
  - {path: osType, immutable: true, compare: exact, from: code}
  - {path: priority, allowed: [Regular, Spot], mayBeEmpty: false, from: validator}
  - {path: priority, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: restartPolicy, allowed: [Always, Never, OnFailure], mayBeEmpty: false, from: validator}
  - {path: restartPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: sku, allowed: [Confidential, Dedicated, NotSpecified, Standard], mayBeEmpty: false, from: validator}
  - {path: sku, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetIds, forbids: [dnsNameLabel], from: validator}
  - {path: subnetIds, immutable: true, listType: set, computed: false, from: code}
  - {path: subnetIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-registry}
spec:
  targets:
  - {pulumi: 'azure:containerservice:Registry'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry
    client: cli
    fields: [action, adminEnabled, anonymousPullEnabled, dataEndpointEnabled, defaultAction, encryption, exportPolicyEnabled, georeplications, identity, identityClientId, identityIds, ipRange, ipRules, keyVaultKeyId, location, name, networkRuleBypassOption, networkRuleSet, publicNetworkAccessEnabled, quarantinePolicyEnabled, regionalEndpointEnabled, resourceGroupName, retentionPolicyInDays, sku, tags, trustPolicyEnabled, type, zoneRedundancyEnabled]
  rules:
  - {path: encryption.identityClientId, format: uuid, from: validator}
  - {path: encryption.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 5, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: networkRuleBypassOption, allowed: [AzureServices, None], mayBeEmpty: false, from: validator}
  - {path: networkRuleSet.defaultAction, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: networkRuleSet.ipRules.action, allowed: [Allow], from: validator}
  - {path: networkRuleSet.ipRules.ipRange, format: [ip, cidr], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retentionPolicyInDays, range: {min: 0, max: 365}, from: validator}
  - {path: sku, allowed: [Basic, Premium, Standard], from: validator}
  - {path: zoneRedundancyEnabled, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-registryagentpool}
spec:
  targets:
  - {pulumi: 'azure:containerservice:RegistryAgentPool'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_agent_pool
    client: cli
    fields: [containerRegistryName, instanceCount, location, name, resourceGroupName, tags, tier, virtualNetworkSubnetId]
  rules:
  - {path: containerRegistryName, immutable: true, compare: exact, from: code}
  - {path: containerRegistryName, length: {min: 5, max: 50}, from: validator}
  - {path: containerRegistryName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 20}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: tier, allowed: [I6, S1, S2, S3], mayBeEmpty: false, from: validator}
  - {path: tier, immutable: true, compare: exact, default: S1, from: code}
  - {path: virtualNetworkSubnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-registrycacherule}
spec:
  targets:
  - {pulumi: 'azure:containerservice:RegistryCacheRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_cache_rule
    client: cli
    fields: [containerRegistryId, credentialSetId, name, sourceRepo, targetRepo]
  rules:
  - {path: containerRegistryId, immutable: true, compare: exact, from: code}
  - {path: containerRegistryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/...`', from: validator}
  - {path: credentialSetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/credentialSets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/.../credentialSets/...`', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 5, max: 49}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: sourceRepo, immutable: true, compare: exact, from: code}
  - {path: targetRepo, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-registrycredentialset}
spec:
  targets:
  - {pulumi: 'azure:containerservice:RegistryCredentialSet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_credential_set
    client: cli
    fields: [authenticationCredentials, containerRegistryId, identity, loginServer, name, passwordSecretId, type, usernameSecretId]
  rules:
  - {path: containerRegistryId, immutable: true, compare: exact, from: code}
  - {path: containerRegistryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: loginServer, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-registryscopemap}
spec:
  targets:
  - {pulumi: 'azure:containerservice:RegistryScopeMap'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_scope_map
    client: cli
    fields: [actions, containerRegistryName, description, name, resourceGroupName]
  rules:
  - {path: actions, length: {min: 1}, severity: warning, from: validator}
  - {path: actions, required: true, from: schema}
  - {path: containerRegistryName, immutable: true, compare: exact, from: code}
  - {path: containerRegistryName, length: {min: 5, max: 50}, from: validator}
  - {path: containerRegistryName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: description, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 5, max: 49}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-registrytask}
spec:
  targets:
  - {pulumi: 'azure:containerservice:RegistryTask'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_task
    client: cli
    fields: [agentPoolName, agentSetting, architecture, arguments, authentication, baseImageTrigger, branch, cacheEnabled, containerRegistryId, contextAccessToken, contextPath, cpu, customs, dockerStep, dockerfilePath, enabled, encodedStep, events, expireInSeconds, fileStep, identity, identityIds, imageNames, isSystemTask, logTemplate, loginMode, loginServer, name, os, password, platform, pushEnabled, refreshToken, registryCredential, repositoryUrl, schedule, scope, secretArguments, secretValues, source, sourceTriggers, sourceType, tags, target, taskContent, taskFilePath, timeoutInSeconds, timerTriggers, token, tokenType, type, updateTriggerEndpoint, updateTriggerPayloadType, username, valueContent, valueFilePath, values, variant]
  rules:
  - {path: agentPoolName, forbids: [agentSetting], from: validator}
  - {path: agentPoolName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: agentSetting.cpu, allowed: [2], from: validator}
  - {path: baseImageTrigger.type, allowed: [All, Runtime], from: validator}
  - {path: baseImageTrigger.updateTriggerEndpoint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: baseImageTrigger.updateTriggerPayloadType, allowed: [Default, Token], mayBeEmpty: false, from: validator}
  - {path: containerRegistryId, immutable: true, compare: exact, from: code}
  - {path: containerRegistryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/...`', from: validator}
  - {path: dockerStep, forbids: [fileStep], from: validator}
  - {path: dockerStep.target, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: encodedStep, forbids: [dockerStep], from: validator}
  - {path: encodedStep, forbids: [fileStep], from: validator}
  - {path: encodedStep.contextAccessToken, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: encodedStep.contextPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: encodedStep.valueContent, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fileStep.contextAccessToken, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fileStep.contextPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fileStep.valueFilePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: isSystemTask, immutable: true, compare: exact, computed: false, from: code}
  - {path: logTemplate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: platform.architecture, allowed: ['386', amd64, arm, arm64, x86], mayBeEmpty: false, from: validator}
  - {path: platform.os, allowed: [Linux, Windows], from: validator}
  - {path: platform.variant, allowed: [v6, v7, v8], mayBeEmpty: false, from: validator}
  - {path: registryCredential, atLeastOneOf: [customs, source], from: validator}
  - {path: registryCredential.customs.identity, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: registryCredential.customs.password, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: registryCredential.customs.username, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: registryCredential.source.loginMode, allowed: [Default, None], from: validator}
  - {path: sourceTriggers.authentication.refreshToken, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sourceTriggers.authentication.scope, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sourceTriggers.authentication.tokenType, allowed: [OAuth, PAT], from: validator}
  - {path: sourceTriggers.events, allowed: [commit, pullrequest], from: validator}
  - {path: sourceTriggers.sourceType, allowed: [Github, VisualStudioTeamService], from: validator}
  - {path: timeoutInSeconds, range: {min: 300, max: 28800}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-registrytaskschedulerunnow}
spec:
  targets:
  - {pulumi: 'azure:containerservice:RegistryTaskScheduleRunNow'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_task_schedule_run_now
    client: cli
    fields: [containerRegistryTaskId]
  rules:
  - {path: containerRegistryTaskId, immutable: true, compare: exact, from: code}
  - {path: containerRegistryTaskId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/tasks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/.../tasks/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-registrytoken}
spec:
  targets:
  - {pulumi: 'azure:containerservice:RegistryToken'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_token
    client: cli
    fields: [containerRegistryName, enabled, name, resourceGroupName, scopeMapId]
  rules:
  - {path: containerRegistryName, immutable: true, compare: exact, from: code}
  - {path: containerRegistryName, length: {min: 5, max: 50}, from: validator}
  - {path: containerRegistryName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 5, max: 49}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: scopeMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/scopeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/.../scopeMaps/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-tokenpassword}
spec:
  targets:
  - {pulumi: 'azure:containerservice:TokenPassword'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_token_password
    client: cli
    fields: [containerRegistryTokenId, expiry, password1, password2]
  rules:
  - {path: containerRegistryTokenId, immutable: true, compare: exact, from: code}
  - {path: containerRegistryTokenId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/tokens/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/.../tokens/...`', from: validator}
  - {path: password1.expiry, format: date-time, mayBeEmpty: false, from: validator}
  - {path: password1.expiry, immutable: true, severity: warning, from: code}
  - {path: password2.expiry, format: date-time, mayBeEmpty: false, from: validator}
  - {path: password2.expiry, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-registrywebhook}
spec:
  targets:
  - {pulumi: 'azure:containerservice:RegistryWebhook'}
  - {pulumi: 'azure:containerservice:RegistryWebook'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_webhook
    client: cli
    fields: [actions, customHeaders, location, name, registryName, resourceGroupName, scope, serviceUri, status, tags]
  rules:
  - {path: actions, allowed: [chart_delete, chart_push, delete, push, quarantine], from: validator}
  - {path: actions, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 5, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: registryName, immutable: true, compare: exact, from: code}
  - {path: registryName, length: {min: 5, max: 50}, from: validator}
  - {path: registryName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serviceUri, pattern: '(?i)^https?://[^/]', from: trial}
  - {path: status, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-kubernetescluster}
spec:
  targets:
  - {pulumi: 'azure:containerservice:KubernetesCluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kubernetes_cluster
    client: cli
    fields: [aciConnectorLinux, adminGroupObjectIds, adminPassword, adminUsername, advancedNetworking, aiToolchainOperatorEnabled, allowedHostPorts, allowedUnsafeSysctls, alloweds, annotationsAllowed, apiServerAccessProfile, applicationSecurityGroupIds, artifactSource, authorizedIpRanges, autoScalerProfile, autoScalingEnabled, automaticUpgradeChannel, azureActiveDirectoryRoleBasedAccessControl, azurePolicyEnabled, azureRbacEnabled, backendPoolType, balanceSimilarNodeGroups, blobDriverEnabled, bootstrapProfile, capacityReservationGroupId, certChainObjectName, certObjectName, certificateAuthority, clientId, clientSecret, confidentialComputing, connectorIdentities, containerLogMaxFiles, containerLogMaxLine, containerLogMaxSizeMb, containerRegistryId, costAnalysisEnabled, cpuCfsQuotaEnabled, cpuCfsQuotaPeriod, cpuManagerPolicy, customCaTrustCertificatesBase64s, daemonsetEvictionForEmptyNodesEnabled, daemonsetEvictionForOccupiedNodesEnabled, day, dayOfMonth, dayOfWeek, defaultNginxController, defaultNodePool, defaultNodePools, diskDriverEnabled, diskEncryptionSetId, dnsPrefix, dnsPrefixPrivateCluster, dnsServer, dnsServiceIp, dnsZoneIds, drainTimeoutInMinutes, duration, edgeZone, effectiveUntil, emptyBulkDeleteMax, end, expander, externalIngressGatewayEnabled, fileDriverEnabled, fipsEnabled, forceUpgradeEnabled, frequency, fsAioMaxNr, fsFileMax, fsInotifyMaxUserWatches, fsNrOpen, gatewayId, gatewayName, gmsa, gpuDriver, gpuInstance, hostEncryptionEnabled, hostGroupId, hours, httpApplicationRoutingEnabled, httpProxy, httpProxyConfig, httpsProxy, identity, identityIds, idleTimeoutInMinutes, ignoreDaemonsetsUtilizationEnabled, imageCleanerEnabled, imageCleanerIntervalHours, imageGcHighThreshold, imageGcLowThreshold, ingressApplicationGateway, ingressApplicationGatewayIdentities, internalIngressGatewayEnabled, interval, ipVersions, kedaEnabled, kernelThreadsMax, keyData, keyManagementService, keyObjectName, keyVaultId, keyVaultKeyId, keyVaultNetworkAccess, keyVaultSecretsProvider, kubeletConfig, kubeletDiskType, kubeletIdentity, kubernetesVersion, labelsAllowed, license, linuxOsConfig, linuxProfile, loadBalancerProfile, loadBalancerSku, localAccountDisabled, location, logAnalyticsWorkspaceId, maintenanceWindow, maintenanceWindowAutoUpgrade, maintenanceWindowNodeOs, managedOutboundIpCount, managedOutboundIpv6Count, maxCount, maxGracefulTerminationSec, maxNodeProvisioningTime, maxPods, maxSurge, maxUnreadyNodes, maxUnreadyPercentage, microsoftDefender, minCount, mode, monitorMetrics, msiAuthForMonitoringEnabled, name, natGatewayProfile, netCoreNetdevMaxBacklog, netCoreOptmemMax, netCoreRmemDefault, netCoreRmemMax, netCoreSomaxconn, netCoreWmemDefault, netCoreWmemMax, netIpv4IpLocalPortRangeMax, netIpv4IpLocalPortRangeMin, netIpv4NeighDefaultGcThresh1, netIpv4NeighDefaultGcThresh2, netIpv4NeighDefaultGcThresh3, netIpv4TcpFinTimeout, netIpv4TcpKeepaliveIntvl, netIpv4TcpKeepaliveProbes, netIpv4TcpKeepaliveTime, netIpv4TcpMaxSynBacklog, netIpv4TcpMaxTwBuckets, netIpv4TcpTwReuse, netNetfilterNfConntrackBuckets, netNetfilterNfConntrackMax, networkDataPlane, networkMode, networkPlugin, networkPluginMode, networkPolicy, networkProfile, newPodScaleUpDelay, noProxies, nodeCount, nodeLabels, nodeNetworkProfile, nodeOsUpgradeChannel, nodeProvisioningProfile, nodePublicIpEnabled, nodePublicIpPrefixId, nodePublicIpTags, nodeResourceGroup, nodeSoakDurationInMinutes, notAlloweds, objectId, observabilityEnabled, oidcIssuerEnabled, omsAgent, omsAgentIdentities, onlyCriticalAddonsEnabled, openServiceMeshEnabled, orchestratorVersion, osDiskSizeGb, osDiskType, osSku, outboundIpAddressIds, outboundIpPrefixIds, outboundPortsAllocated, outboundType, podCidr, podCidrs, podMaxPid, podSubnetId, portEnd, portStart, privateClusterEnabled, privateClusterPublicFqdnEnabled, privateDnsZoneId, protocol, proximityPlacementGroupId, resourceGroupName, revisions, roleBasedAccessControlEnabled, rootCertObjectName, rootDomain, runCommandEnabled, scaleDownDelayAfterAdd, scaleDownDelayAfterDelete, scaleDownDelayAfterFailure, scaleDownMode, scaleDownUnneeded, scaleDownUnready, scaleDownUtilizationThreshold, scanInterval, secretIdentities, secretRotationEnabled, secretRotationInterval, securityEnabled, serviceCidr, serviceCidrs, serviceMeshProfile, servicePrincipal, sgxQuoteHelperEnabled, skipNodesWithLocalStorage, skipNodesWithSystemPods, skuTier, snapshotControllerEnabled, snapshotId, sshKey, start, startDate, startTime, storageProfile, subnetCidr, subnetId, subnetName, supportPlan, swapFileSizeMb, sysctlConfig, tags, temporaryNameForRotation, tenantId, topologyManagerPolicy, transparentHugePage, transparentHugePageDefrag, transparentHugePageEnabled, trustedCa, type, ultraSsdEnabled, undrainableNodeBehavior, upgradeOverride, upgradeSettings, userAssignedIdentityId, utcOffset, verticalPodAutoscalerEnabled, virtualNetworkIntegrationEnabled, vmMaxMapCount, vmSize, vmSwappiness, vmVfsCachePressure, vnetSubnetId, webAppRouting, webAppRoutingIdentities, weekIndex, windowsProfile, workloadAutoscalerProfile, workloadIdentityEnabled, workloadRuntime, zones]
  rules:
  - {exactlyOneOf: [dnsPrefix, dnsPrefixPrivateCluster], from: validator}
  - {exactlyOneOf: [identity, servicePrincipal], from: validator}
  - {path: apiServerAccessProfile.authorizedIpRanges, format: [ip, cidr], from: validator}
  - {path: apiServerAccessProfile.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: autoScalerProfile.expander, allowed: [least-waste, most-pods, priority, random], mayBeEmpty: false, from: validator}
  - {path: autoScalerProfile.maxNodeProvisioningTime, format: duration, mayBeEmpty: false, from: validator}
  - {path: autoScalerProfile.maxUnreadyNodes, range: {min: 0}, from: validator}
  - {path: autoScalerProfile.maxUnreadyPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: autoScalerProfile.newPodScaleUpDelay, format: duration, mayBeEmpty: false, from: validator}
  - {path: autoScalerProfile.scaleDownDelayAfterAdd, format: duration, mayBeEmpty: false, from: validator}
  - {path: autoScalerProfile.scaleDownDelayAfterDelete, format: duration, mayBeEmpty: false, from: validator}
  - {path: autoScalerProfile.scaleDownDelayAfterFailure, format: duration, mayBeEmpty: false, from: validator}
  - {path: autoScalerProfile.scaleDownUnneeded, format: duration, mayBeEmpty: false, from: validator}
  - {path: autoScalerProfile.scaleDownUnready, format: duration, mayBeEmpty: false, from: validator}
  - {path: autoScalerProfile.scanInterval, format: duration, mayBeEmpty: false, from: validator}
  - {path: automaticUpgradeChannel, allowed: [node-image, patch, rapid, stable], mayBeEmpty: false, from: validator}
  - {path: azureActiveDirectoryRoleBasedAccessControl, atLeastOneOf: [adminGroupObjectIds, tenantId], from: validator}
  - {path: azureActiveDirectoryRoleBasedAccessControl.adminGroupObjectIds, format: uuid, from: validator}
  - {path: azureActiveDirectoryRoleBasedAccessControl.tenantId, format: uuid, from: validator}
  - {path: bootstrapProfile.artifactSource, allowed: [Cache, Direct], mayBeEmpty: false, from: validator}
  - {path: bootstrapProfile.containerRegistryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/...`', mayBeEmpty: false, from: validator}
  - {path: customCaTrustCertificatesBase64s, format: base64, from: validator}
  - {path: customCaTrustCertificatesBase64s, items: {max: 10}, from: validator}
  - {path: defaultNodePool.capacityReservationGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: defaultNodePool.capacityReservationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/capacityReservationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/capacityReservationGroups/...`', mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.gpuDriver, allowed: [Install, None], mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.gpuDriver, immutable: true, compare: exact, computed: false, from: code}
  - {path: defaultNodePool.gpuInstance, allowed: [MIG1g, MIG2g, MIG3g, MIG4g, MIG7g], mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.gpuInstance, immutable: true, compare: exact, computed: false, from: code}
  - {path: defaultNodePool.hostGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: defaultNodePool.hostGroupId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: defaultNodePool.kubeletConfig.containerLogMaxFiles, forbids: [containerLogMaxLine], from: validator}
  - {path: defaultNodePool.kubeletConfig.containerLogMaxFiles, range: {min: 2}, from: validator}
  - {path: defaultNodePool.kubeletConfig.containerLogMaxLine, range: {min: 2}, from: validator}
  - {path: defaultNodePool.kubeletConfig.cpuManagerPolicy, allowed: [none, static], mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.kubeletConfig.imageGcHighThreshold, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: defaultNodePool.kubeletConfig.imageGcLowThreshold, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: defaultNodePool.kubeletConfig.topologyManagerPolicy, allowed: [best-effort, none, restricted, single-numa-node], mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.kubeletDiskType, allowed: [OS, Temporary], mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.fsAioMaxNr, range: {min: 65536, max: 6553500}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.fsFileMax, range: {min: 8192, max: 12000500}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.fsInotifyMaxUserWatches, range: {min: 781250, max: 2097152}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.fsNrOpen, range: {min: 8192, max: 20000500}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.kernelThreadsMax, range: {min: 20, max: 513785}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netCoreNetdevMaxBacklog, range: {min: 1000, max: 3240000}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netCoreOptmemMax, range: {min: 20480, max: 4194304}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netCoreRmemDefault, range: {min: 212992, max: 134217728}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netCoreRmemMax, range: {min: 212992, max: 134217728}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netCoreSomaxconn, range: {min: 4096, max: 3240000}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netCoreWmemDefault, range: {min: 212992, max: 134217728}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netCoreWmemMax, range: {min: 212992, max: 134217728}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netIpv4IpLocalPortRangeMax, range: {min: 32768, max: 65535}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netIpv4IpLocalPortRangeMin, range: {min: 1024, max: 60999}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netIpv4NeighDefaultGcThresh1, range: {min: 128, max: 80000}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netIpv4NeighDefaultGcThresh2, range: {min: 512, max: 90000}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netIpv4NeighDefaultGcThresh3, range: {min: 1024, max: 100000}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netIpv4TcpFinTimeout, range: {min: 5, max: 120}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netIpv4TcpKeepaliveIntvl, range: {min: 10, max: 90}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netIpv4TcpKeepaliveProbes, range: {min: 1, max: 15}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netIpv4TcpKeepaliveTime, range: {min: 30, max: 432000}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netIpv4TcpMaxSynBacklog, range: {min: 128, max: 3240000}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netIpv4TcpMaxTwBuckets, range: {min: 8000, max: 1440000}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netNetfilterNfConntrackBuckets, range: {min: 65536, max: 524288}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.netNetfilterNfConntrackMax, range: {min: 131072, max: 2097152}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.vmMaxMapCount, range: {min: 65530, max: 262144}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.vmSwappiness, range: {min: 0, max: 100}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.sysctlConfig.vmVfsCachePressure, range: {min: 0, max: 100}, from: validator}
  - {path: defaultNodePool.linuxOsConfig.transparentHugePage, allowed: [always, madvise, never], mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.linuxOsConfig.transparentHugePage, forbids: [transparentHugePageEnabled], from: validator}
  - {path: defaultNodePool.linuxOsConfig.transparentHugePageDefrag, allowed: [always, defer, 'defer+madvise', madvise, never], mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.linuxOsConfig.transparentHugePageEnabled, allowed: [always, madvise, never], mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.maxCount, range: {min: 1, max: 1000}, from: validator}
  - {path: defaultNodePool.minCount, range: {min: 1, max: 1000}, from: validator}
  - {path: defaultNodePool.name, length: {max: 12}, from: validator}
  - {path: defaultNodePool.name, pattern: '^[a-z][a-z0-9]*$', from: trial}
  - {path: defaultNodePool.nodeCount, range: {min: 1, max: 1000}, from: validator}
  - {path: defaultNodePool.nodeNetworkProfile.allowedHostPorts.portEnd, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: defaultNodePool.nodeNetworkProfile.allowedHostPorts.portStart, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: defaultNodePool.nodeNetworkProfile.allowedHostPorts.protocol, allowed: [TCP, UDP], mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.nodeNetworkProfile.applicationSecurityGroupIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationSecurityGroups/...`', from: validator}
  - {path: defaultNodePool.nodeNetworkProfile.nodePublicIpTags, immutable: true, compare: exact, computed: false, from: code}
  - {path: defaultNodePool.nodePublicIpPrefixId, immutable: true, compare: exact, computed: false, from: code}
  - {path: defaultNodePool.nodePublicIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPPrefixes/...`', mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.nodePublicIpPrefixId, requires: [nodePublicIpEnabled], from: validator}
  - {path: defaultNodePool.orchestratorVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.osDiskSizeGb, range: {min: 1}, from: validator}
  - {path: defaultNodePool.osDiskType, allowed: [Ephemeral, Managed], mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.osSku, allowed: [AzureLinux, AzureLinux3, Ubuntu, Ubuntu2204, Ubuntu2404, Windows2019, Windows2022], mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.podSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.proximityPlacementGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: defaultNodePool.proximityPlacementGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/proximityPlacementGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/proximityPlacementGroups/...`', mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.scaleDownMode, allowed: [Deallocate, Delete], mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.snapshotId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerService/snapshots/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerService/snapshots/...`', mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.temporaryNameForRotation, length: {max: 12}, mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.temporaryNameForRotation, pattern: '^[a-z][a-z0-9]*$', from: trial}
  - {path: defaultNodePool.type, allowed: [VirtualMachineScaleSets], mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.type, immutable: true, compare: exact, computed: false, from: code}
  - {path: defaultNodePool.upgradeSettings.nodeSoakDurationInMinutes, range: {min: 0, max: 30}, from: validator}
  - {path: defaultNodePool.upgradeSettings.undrainableNodeBehavior, allowed: [Cordon, Schedule], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.vmSize, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.vnetSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.workloadRuntime, allowed: [OCIContainer], mayBeEmpty: false, from: validator}
  - {path: defaultNodePool.zones, length: {min: 1}, severity: warning, from: validator}
  - {path: diskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: dnsPrefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: dnsPrefix, length: {max: 54}, mayBeEmpty: false, from: validator}
  - {path: dnsPrefix, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: dnsPrefixPrivateCluster, immutable: true, compare: exact, computed: false, from: code}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: imageCleanerIntervalHours, range: {min: 24, max: 2160}, from: validator}
  - {path: ingressApplicationGateway, atLeastOneOf: [gatewayId, subnetCidr, subnetId], when: {ingressApplicationGatewayIdentities: {set: false}}, from: validator}
  - {path: ingressApplicationGateway.gatewayId, forbids: [subnetCidr], from: validator}
  - {path: ingressApplicationGateway.gatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationGateways/...`', mayBeEmpty: false, from: validator}
  - {path: ingressApplicationGateway.gatewayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ingressApplicationGateway.subnetCidr, forbids: [subnetId], from: validator}
  - {path: ingressApplicationGateway.subnetCidr, format: [ip, cidr], mayBeEmpty: false, from: validator}
  - {path: ingressApplicationGateway.subnetId, forbids: [gatewayId], from: validator}
  - {path: ingressApplicationGateway.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: keyManagementService.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: keyManagementService.keyVaultNetworkAccess, allowed: [Private, Public], mayBeEmpty: false, from: validator}
  - {path: keyVaultSecretsProvider, atLeastOneOf: [secretRotationEnabled, secretRotationInterval], when: {secretIdentities: {set: false}}, from: validator}
  - {path: keyVaultSecretsProvider.secretRotationInterval, format: duration, mayBeEmpty: false, from: validator}
  - {path: kubeletIdentity.clientId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kubeletIdentity.clientId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: kubeletIdentity.clientId, requires: [$.spec.forProvider.identity.identityIds, objectId, userAssignedIdentityId], from: validator}
  - {path: kubeletIdentity.objectId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kubeletIdentity.objectId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: kubeletIdentity.objectId, requires: [$.spec.forProvider.identity.identityIds, clientId, userAssignedIdentityId], from: validator}
  - {path: kubeletIdentity.userAssignedIdentityId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kubeletIdentity.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: kubeletIdentity.userAssignedIdentityId, requires: [$.spec.forProvider.identity.identityIds, clientId, objectId], from: validator}
  - {path: kubernetesVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: linuxProfile.adminUsername, immutable: true, compare: exact, from: code}
  - {path: linuxProfile.adminUsername, pattern: '^[a-zA-Z][a-zA-Z0-9_-]*$', from: trial}
  - {path: linuxProfile.sshKey.keyData, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maintenanceWindow, atLeastOneOf: [alloweds, notAlloweds], from: validator}
  - {path: maintenanceWindow.alloweds.day, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: maintenanceWindow.alloweds.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: maintenanceWindow.alloweds.hours, required: true, from: schema}
  - {path: maintenanceWindow.notAlloweds.end, format: date-time, from: validator}
  - {path: maintenanceWindow.notAlloweds.start, format: date-time, from: validator}
  - {path: maintenanceWindowAutoUpgrade.dayOfMonth, range: {min: 0, max: 31}, mayRise: false, from: validator}
  - {path: maintenanceWindowAutoUpgrade.dayOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], mayBeEmpty: false, from: validator}
  - {path: maintenanceWindowAutoUpgrade.duration, range: {min: 4, max: 24}, from: validator}
  - {path: maintenanceWindowAutoUpgrade.frequency, allowed: [AbsoluteMonthly, Daily, RelativeMonthly, Weekly], from: validator}
  - {path: maintenanceWindowAutoUpgrade.notAlloweds.end, format: date-time, from: validator}
  - {path: maintenanceWindowAutoUpgrade.notAlloweds.start, format: date-time, from: validator}
  - {path: maintenanceWindowAutoUpgrade.weekIndex, allowed: [First, Fourth, Last, Second, Third], mayBeEmpty: false, from: validator}
  - {path: maintenanceWindowNodeOs.dayOfMonth, range: {min: 0, max: 31}, mayRise: false, from: validator}
  - {path: maintenanceWindowNodeOs.dayOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], mayBeEmpty: false, from: validator}
  - {path: maintenanceWindowNodeOs.duration, range: {min: 4, max: 24}, from: validator}
  - {path: maintenanceWindowNodeOs.frequency, allowed: [AbsoluteMonthly, Daily, RelativeMonthly, Weekly], from: validator}
  - {path: maintenanceWindowNodeOs.notAlloweds.end, format: date-time, from: validator}
  - {path: maintenanceWindowNodeOs.notAlloweds.start, format: date-time, from: validator}
  - {path: maintenanceWindowNodeOs.startDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: maintenanceWindowNodeOs.weekIndex, allowed: [First, Fourth, Last, Second, Third], mayBeEmpty: false, from: validator}
  - {path: microsoftDefender.logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: monitorMetrics.annotationsAllowed, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: monitorMetrics.labelsAllowed, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkProfile.advancedNetworking, atLeastOneOf: [observabilityEnabled, securityEnabled], from: validator}
  - {path: networkProfile.dnsServiceIp, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: networkProfile.dnsServiceIp, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkProfile.ipVersions, allowed: [IPv4, IPv6], from: validator}
  - {path: networkProfile.ipVersions, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: networkProfile.loadBalancerProfile.backendPoolType, allowed: [NodeIP, NodeIPConfiguration], mayBeEmpty: false, from: validator}
  - {path: networkProfile.loadBalancerProfile.idleTimeoutInMinutes, range: {min: 4, max: 100}, from: validator}
  - {path: networkProfile.loadBalancerProfile.managedOutboundIpCount, forbids: [outboundIpPrefixIds], from: validator}
  - {path: networkProfile.loadBalancerProfile.managedOutboundIpCount, range: {min: 1, max: 100}, from: validator}
  - {path: networkProfile.loadBalancerProfile.managedOutboundIpv6Count, forbids: [outboundIpAddressIds], from: validator}
  - {path: networkProfile.loadBalancerProfile.managedOutboundIpv6Count, forbids: [outboundIpPrefixIds], from: validator}
  - {path: networkProfile.loadBalancerProfile.managedOutboundIpv6Count, range: {min: 1, max: 100}, from: validator}
  - {path: networkProfile.loadBalancerProfile.outboundIpAddressIds, forbids: [managedOutboundIpCount], from: validator}
  - {path: networkProfile.loadBalancerProfile.outboundIpAddressIds, forbids: [outboundIpPrefixIds], from: validator}
  - {path: networkProfile.loadBalancerProfile.outboundIpAddressIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: networkProfile.loadBalancerProfile.outboundIpPrefixIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: networkProfile.loadBalancerProfile.outboundPortsAllocated, range: {min: 0, max: 64000}, from: validator}
  - {path: networkProfile.loadBalancerSku, allowed: [basic, standard], mayBeEmpty: false, from: validator}
  - {path: networkProfile.loadBalancerSku, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkProfile.natGatewayProfile.idleTimeoutInMinutes, range: {min: 4, max: 120}, from: validator}
  - {path: networkProfile.natGatewayProfile.managedOutboundIpCount, range: {min: 1, max: 100}, from: validator}
  - {path: networkProfile.networkDataPlane, allowed: [azure, cilium], mayBeEmpty: false, from: validator}
  - {path: networkProfile.networkMode, allowed: [bridge, transparent], mayBeEmpty: false, from: validator}
  - {path: networkProfile.networkMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkProfile.networkPlugin, allowed: [azure, kubenet, none], from: validator}
  - {path: networkProfile.networkPluginMode, allowed: [overlay], mayBeEmpty: false, from: validator}
  - {path: networkProfile.networkPolicy, allowed: [azure, calico, cilium], mayBeEmpty: false, from: validator}
  - {path: networkProfile.outboundType, allowed: [loadBalancer, managedNATGateway, none, userAssignedNATGateway, userDefinedRouting], mayBeEmpty: false, from: validator}
  - {path: networkProfile.podCidr, format: [ip, cidr], mayBeEmpty: false, from: validator}
  - {path: networkProfile.podCidrs, length: {min: 1}, severity: warning, from: validator}
  - {path: networkProfile.serviceCidr, format: [ip, cidr], mayBeEmpty: false, from: validator}
  - {path: networkProfile.serviceCidr, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkProfile.serviceCidrs, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: networkProfile.serviceCidrs, length: {min: 1}, severity: warning, from: validator}
  - {path: nodeOsUpgradeChannel, allowed: [NodeImage, None, SecurityPatch, Unmanaged], mayBeEmpty: false, from: validator}
  - {path: nodeProvisioningProfile, atLeastOneOf: [defaultNodePools, mode], from: validator}
  - {path: nodeProvisioningProfile.defaultNodePools, allowed: [Auto, None], mayBeEmpty: false, from: validator}
  - {path: nodeProvisioningProfile.mode, allowed: [Auto, Manual], mayBeEmpty: false, from: validator}
  - {path: nodeResourceGroup, immutable: true, compare: exact, computed: true, from: code}
  - {path: omsAgent.logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: privateClusterEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateDnsZoneId, immutable: true, compare: exact, computed: true, from: code}
  - {path: privateDnsZoneId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: roleBasedAccessControlEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: serviceMeshProfile.certificateAuthority.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: serviceMeshProfile.mode, allowed: [Istio], from: validator}
  - {path: serviceMeshProfile.revisions, items: {max: 2}, from: validator}
  - {path: serviceMeshProfile.revisions, length: {min: 1}, severity: warning, from: validator}
  - {path: serviceMeshProfile.revisions, required: true, from: schema}
  - {path: skuTier, allowed: [Free, Premium, Standard], mayBeEmpty: false, from: validator}
  - {path: supportPlan, allowed: [AKSLongTermSupport, KubernetesOfficial], mayBeEmpty: false, from: validator}
  - {path: upgradeOverride.effectiveUntil, format: date-time, mayBeEmpty: false, from: validator}
  - {path: webAppRouting.defaultNginxController, allowed: [AnnotationControlled, External, Internal, None], mayBeEmpty: false, from: validator}
  - {path: webAppRouting.dnsZoneIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: windowsProfile.adminPassword, length: {min: 8, max: 123}, from: validator}
  - {path: windowsProfile.adminUsername, immutable: true, compare: exact, from: code}
  - {path: windowsProfile.license, allowed: [Windows_Server], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-clusterdeploymentsafeguard}
spec:
  targets:
  - {pulumi: 'azure:containerservice:ClusterDeploymentSafeguard'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kubernetes_cluster_deployment_safeguard
    client: cli
    fields: [excludedNamespaces, kubernetesClusterId, level, podSecurityStandardsLevel]
  rules:
  - {path: excludedNamespaces, length: {min: 1}, severity: warning, from: validator}
  - {path: kubernetesClusterId, immutable: true, compare: exact, from: code}
  - {path: kubernetesClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerService/managedClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerService/managedClusters/...`', from: validator}
  - {path: level, allowed: [Enforce, Warn], from: validator}
  - {path: podSecurityStandardsLevel, allowed: [Baseline, Privileged, Restricted], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-kubernetesclusterextension}
spec:
  targets:
  - {pulumi: 'azure:containerservice:KubernetesClusterExtension'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kubernetes_cluster_extension
    client: cli
    fields: [clusterId, configurationProtectedSettings, configurationSettings, extensionType, name, plan, product, promotionCode, publisher, releaseNamespace, releaseTrain, targetNamespace, version]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerService/managedClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerService/managedClusters/...`', from: validator}
  - {path: extensionType, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 253}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9.-]*$', from: trial}
  - {path: plan, immutable: true, compare: exact, from: code}
  - {path: plan.promotionCode, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: plan.version, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: releaseNamespace, forbids: [targetNamespace], from: validator}
  - {path: releaseNamespace, immutable: true, compare: exact, computed: true, from: code}
  - {path: releaseNamespace, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: releaseTrain, forbids: [version], from: validator}
  - {path: releaseTrain, immutable: true, compare: exact, computed: true, from: code}
  - {path: releaseTrain, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetNamespace, immutable: true, compare: exact, computed: true, from: code}
  - {path: targetNamespace, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: version, immutable: true, compare: exact, computed: false, from: code}
  - {path: version, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-kubernetesclusternodepool}
spec:
  targets:
  - {pulumi: 'azure:containerservice:KubernetesClusterNodePool'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kubernetes_cluster_node_pool
    client: cli
    fields: [allowedHostPorts, allowedUnsafeSysctls, applicationSecurityGroupIds, autoScalingEnabled, capacityReservationGroupId, containerLogMaxFiles, containerLogMaxLine, containerLogMaxSizeMb, cpuCfsQuotaEnabled, cpuCfsQuotaPeriod, cpuManagerPolicy, drainTimeoutInMinutes, evictionPolicy, fipsEnabled, fsAioMaxNr, fsFileMax, fsInotifyMaxUserWatches, fsNrOpen, gpuDriver, gpuInstance, hostEncryptionEnabled, hostGroupId, imageGcHighThreshold, imageGcLowThreshold, kernelThreadsMax, kubeletConfig, kubeletDiskType, kubernetesClusterId, linuxOsConfig, maxCount, maxPods, maxSurge, maxUnavailable, minCount, mode, name, netCoreNetdevMaxBacklog, netCoreOptmemMax, netCoreRmemDefault, netCoreRmemMax, netCoreSomaxconn, netCoreWmemDefault, netCoreWmemMax, netIpv4IpLocalPortRangeMax, netIpv4IpLocalPortRangeMin, netIpv4NeighDefaultGcThresh1, netIpv4NeighDefaultGcThresh2, netIpv4NeighDefaultGcThresh3, netIpv4TcpFinTimeout, netIpv4TcpKeepaliveIntvl, netIpv4TcpKeepaliveProbes, netIpv4TcpKeepaliveTime, netIpv4TcpMaxSynBacklog, netIpv4TcpMaxTwBuckets, netIpv4TcpTwReuse, netNetfilterNfConntrackBuckets, netNetfilterNfConntrackMax, nodeCount, nodeLabels, nodeNetworkProfile, nodePublicIpEnabled, nodePublicIpPrefixId, nodePublicIpTags, nodeSoakDurationInMinutes, nodeTaints, orchestratorVersion, osDiskSizeGb, osDiskType, osSku, osType, outboundNatEnabled, podMaxPid, podSubnetId, portEnd, portStart, priority, protocol, proximityPlacementGroupId, scaleDownMode, snapshotId, spotMaxPrice, swapFileSizeMb, sysctlConfig, tags, temporaryNameForRotation, topologyManagerPolicy, transparentHugePage, transparentHugePageDefrag, transparentHugePageEnabled, ultraSsdEnabled, undrainableNodeBehavior, upgradeSettings, vmMaxMapCount, vmSize, vmSwappiness, vmVfsCachePressure, vnetSubnetId, windowsProfile, workloadRuntime, zones]
  rules:
  - {path: capacityReservationGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: capacityReservationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/capacityReservationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/capacityReservationGroups/...`', mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, allowed: [Deallocate, Delete], mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: gpuDriver, allowed: [Install, None], mayBeEmpty: false, from: validator}
  - {path: gpuDriver, immutable: true, compare: exact, computed: false, from: code}
  - {path: gpuInstance, allowed: [MIG1g, MIG2g, MIG3g, MIG4g, MIG7g], mayBeEmpty: false, from: validator}
  - {path: gpuInstance, immutable: true, compare: exact, computed: false, from: code}
  - {path: hostGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: hostGroupId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: kubeletConfig.containerLogMaxFiles, forbids: [containerLogMaxLine], from: validator}
  - {path: kubeletConfig.containerLogMaxFiles, range: {min: 2}, from: validator}
  - {path: kubeletConfig.containerLogMaxLine, range: {min: 2}, from: validator}
  - {path: kubeletConfig.cpuManagerPolicy, allowed: [none, static], mayBeEmpty: false, from: validator}
  - {path: kubeletConfig.imageGcHighThreshold, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: kubeletConfig.imageGcLowThreshold, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: kubeletConfig.topologyManagerPolicy, allowed: [best-effort, none, restricted, single-numa-node], mayBeEmpty: false, from: validator}
  - {path: kubeletDiskType, allowed: [OS, Temporary], mayBeEmpty: false, from: validator}
  - {path: kubernetesClusterId, immutable: true, compare: exact, from: code}
  - {path: kubernetesClusterId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: linuxOsConfig.sysctlConfig.fsAioMaxNr, range: {min: 65536, max: 6553500}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.fsFileMax, range: {min: 8192, max: 12000500}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.fsInotifyMaxUserWatches, range: {min: 781250, max: 2097152}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.fsNrOpen, range: {min: 8192, max: 20000500}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.kernelThreadsMax, range: {min: 20, max: 513785}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netCoreNetdevMaxBacklog, range: {min: 1000, max: 3240000}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netCoreOptmemMax, range: {min: 20480, max: 4194304}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netCoreRmemDefault, range: {min: 212992, max: 134217728}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netCoreRmemMax, range: {min: 212992, max: 134217728}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netCoreSomaxconn, range: {min: 4096, max: 3240000}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netCoreWmemDefault, range: {min: 212992, max: 134217728}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netCoreWmemMax, range: {min: 212992, max: 134217728}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netIpv4IpLocalPortRangeMax, range: {min: 32768, max: 65535}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netIpv4IpLocalPortRangeMin, range: {min: 1024, max: 60999}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netIpv4NeighDefaultGcThresh1, range: {min: 128, max: 80000}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netIpv4NeighDefaultGcThresh2, range: {min: 512, max: 90000}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netIpv4NeighDefaultGcThresh3, range: {min: 1024, max: 100000}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netIpv4TcpFinTimeout, range: {min: 5, max: 120}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netIpv4TcpKeepaliveIntvl, range: {min: 10, max: 90}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netIpv4TcpKeepaliveProbes, range: {min: 1, max: 15}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netIpv4TcpKeepaliveTime, range: {min: 30, max: 432000}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netIpv4TcpMaxSynBacklog, range: {min: 128, max: 3240000}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netIpv4TcpMaxTwBuckets, range: {min: 8000, max: 1440000}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netNetfilterNfConntrackBuckets, range: {min: 65536, max: 524288}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.netNetfilterNfConntrackMax, range: {min: 131072, max: 2097152}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.vmMaxMapCount, range: {min: 65530, max: 262144}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.vmSwappiness, range: {min: 0, max: 100}, from: validator}
  - {path: linuxOsConfig.sysctlConfig.vmVfsCachePressure, range: {min: 0, max: 100}, from: validator}
  - {path: linuxOsConfig.transparentHugePage, allowed: [always, madvise, never], mayBeEmpty: false, from: validator}
  - {path: linuxOsConfig.transparentHugePage, forbids: [transparentHugePageEnabled], from: validator}
  - {path: linuxOsConfig.transparentHugePageDefrag, allowed: [always, defer, 'defer+madvise', madvise, never], mayBeEmpty: false, from: validator}
  - {path: linuxOsConfig.transparentHugePageEnabled, allowed: [always, madvise, never], mayBeEmpty: false, from: validator}
  - {path: maxCount, range: {min: 0, max: 1000}, from: validator}
  - {path: minCount, range: {min: 0, max: 1000}, from: validator}
  - {path: mode, allowed: [System, User], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 12}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z][a-z0-9]*$', from: trial}
  - {path: nodeCount, range: {min: 0, max: 1000}, from: validator}
  - {path: nodeNetworkProfile.allowedHostPorts.portEnd, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: nodeNetworkProfile.allowedHostPorts.portStart, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: nodeNetworkProfile.allowedHostPorts.protocol, allowed: [TCP, UDP], mayBeEmpty: false, from: validator}
  - {path: nodeNetworkProfile.applicationSecurityGroupIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationSecurityGroups/...`', from: validator}
  - {path: nodeNetworkProfile.nodePublicIpTags, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodePublicIpPrefixId, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodePublicIpPrefixId, requires: [nodePublicIpEnabled], from: validator}
  - {path: orchestratorVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: osDiskSizeGb, range: {min: 1}, from: validator}
  - {path: osDiskType, allowed: [Ephemeral, Managed], mayBeEmpty: false, from: validator}
  - {path: osSku, allowed: [AzureLinux, AzureLinux3, Ubuntu, Ubuntu2204, Ubuntu2404, Windows2019, Windows2022], mayBeEmpty: false, from: validator}
  - {path: osType, allowed: [Linux, Windows], mayBeEmpty: false, from: validator}
  - {path: osType, immutable: true, compare: exact, computed: false, from: code}
  - {path: podSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: priority, allowed: [Regular, Spot], mayBeEmpty: false, from: validator}
  - {path: priority, immutable: true, compare: exact, computed: false, from: code}
  - {path: proximityPlacementGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: proximityPlacementGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/proximityPlacementGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/proximityPlacementGroups/...`', mayBeEmpty: false, from: validator}
  - {path: scaleDownMode, allowed: [Deallocate, Delete], mayBeEmpty: false, from: validator}
  - {path: snapshotId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerService/snapshots/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerService/snapshots/...`', mayBeEmpty: false, from: validator}
  - {path: spotMaxPrice, immutable: true, compare: exact, computed: false, from: code}
  - {path: temporaryNameForRotation, length: {max: 12}, mayBeEmpty: false, from: validator}
  - {path: temporaryNameForRotation, pattern: '^[a-z][a-z0-9]*$', from: trial}
  - {path: upgradeSettings.drainTimeoutInMinutes, range: {min: 0}, from: validator}
  - {path: upgradeSettings.maxSurge, forbids: [maxUnavailable], from: validator}
  - {path: upgradeSettings.maxSurge, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: upgradeSettings.maxUnavailable, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: upgradeSettings.nodeSoakDurationInMinutes, range: {min: 0, max: 30}, from: validator}
  - {path: upgradeSettings.undrainableNodeBehavior, allowed: [Cordon, Schedule], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: vmSize, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vnetSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: windowsProfile, immutable: true, compare: exact, from: code}
  - {path: workloadRuntime, allowed: [OCIContainer, WasmWasi], mayBeEmpty: false, from: validator}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-clustertrustedaccessrolebinding}
spec:
  targets:
  - {pulumi: 'azure:containerservice:ClusterTrustedAccessRoleBinding'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kubernetes_cluster_trusted_access_role_binding
    client: cli
    fields: [kubernetesClusterId, name, roles, sourceResourceId]
  rules:
  - {path: kubernetesClusterId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: sourceResourceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-kubernetesfleetmanager}
spec:
  targets:
  - {pulumi: 'azure:containerservice:KubernetesFleetManager'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kubernetes_fleet_manager
    client: cli
    fields: [dnsPrefix, hubProfile, location, name, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-fleetmember}
spec:
  targets:
  - {pulumi: 'azure:containerservice:FleetMember'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kubernetes_fleet_member
    client: cli
    fields: [group, kubernetesClusterId, kubernetesFleetId, name]
  rules:
  - {path: kubernetesClusterId, immutable: true, compare: exact, from: code}
  - {path: kubernetesFleetId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-fleetupdaterun}
spec:
  targets:
  - {pulumi: 'azure:containerservice:FleetUpdateRun'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kubernetes_fleet_update_run
    client: cli
    fields: [afterStageWaitInSeconds, fleetUpdateStrategyId, groups, kubernetesFleetManagerId, kubernetesVersion, managedClusterUpdate, name, nodeImageSelection, stages, type, upgrade]
  rules:
  - {path: fleetUpdateStrategyId, forbids: [stages], from: validator}
  - {path: kubernetesFleetManagerId, immutable: true, from: code}
  - {path: kubernetesFleetManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerService/fleets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerService/fleets/...`', from: validator}
  - {path: managedClusterUpdate.nodeImageSelection.type, allowed: [Consistent, Latest], from: validator}
  - {path: managedClusterUpdate.upgrade.kubernetesVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedClusterUpdate.upgrade.type, allowed: [Full, NodeImageOnly], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: stages.groups, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-fleetupdatestrategy}
spec:
  targets:
  - {pulumi: 'azure:containerservice:FleetUpdateStrategy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kubernetes_fleet_update_strategy
    client: cli
    fields: [afterStageWaitInSeconds, groups, kubernetesFleetManagerId, name, stages]
  rules:
  - {path: kubernetesFleetManagerId, immutable: true, from: code}
  - {path: kubernetesFleetManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerService/fleets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerService/fleets/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: stages, required: true, from: schema}
  - {path: stages.groups, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerservice-fluxconfiguration}
spec:
  targets:
  - {pulumi: 'azure:containerservice:FluxConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kubernetes_flux_configuration
    client: cli
    fields: [accessKey, accountKey, blobStorage, bucket, bucketName, clientCertificateBase64, clientCertificatePassword, clientCertificateSendChain, clientId, clientSecret, clusterId, containerId, continuousReconciliationEnabled, dependsOns, garbageCollectionEnabled, gitRepository, httpsCaCertBase64, httpsKeyBase64, httpsUser, kind, kustomizations, localAuthReference, managedIdentity, name, namespace, optional, path, postBuild, provider, recreatingEnabled, referenceType, referenceValue, retryIntervalInSeconds, sasToken, scope, secretKeyBase64, servicePrincipal, sshKnownHostsBase64, sshPrivateKeyBase64, substitute, substituteFroms, syncIntervalInSeconds, tenantId, timeoutInSeconds, tlsEnabled, url, wait]
  rules:
  - {exactlyOneOf: [blobStorage, bucket, gitRepository], from: validator}
  - {path: blobStorage, exactlyOneOf: [accountKey, localAuthReference, sasToken, managedIdentity, servicePrincipal], from: validator}
  - {path: blobStorage.accountKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: blobStorage.localAuthReference, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: blobStorage.localAuthReference, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: blobStorage.sasToken, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: blobStorage.servicePrincipal, exactlyOneOf: [clientCertificateBase64, clientSecret], from: validator}
  - {path: blobStorage.servicePrincipal.clientCertificateBase64, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: blobStorage.servicePrincipal.clientCertificatePassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: blobStorage.servicePrincipal.clientCertificatePassword, requires: [clientCertificateBase64], from: validator}
  - {path: blobStorage.servicePrincipal.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: blobStorage.syncIntervalInSeconds, range: {min: 1, max: 35791394}, from: validator}
  - {path: blobStorage.timeoutInSeconds, range: {min: 1, max: 35791394}, from: validator}
  - {path: bucket, exactlyOneOf: [accessKey, localAuthReference], from: validator}
  - {path: bucket.accessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: bucket.accessKey, requires: [secretKeyBase64], from: validator}
  - {path: bucket.bucketName, length: {max: 63}, from: validator}
  - {path: bucket.bucketName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: bucket.localAuthReference, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: bucket.localAuthReference, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: bucket.secretKeyBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: bucket.secretKeyBase64, requires: [accessKey], from: validator}
  - {path: bucket.syncIntervalInSeconds, range: {min: 1, max: 35791394}, from: validator}
  - {path: bucket.timeoutInSeconds, range: {min: 1, max: 35791394}, from: validator}
  - {path: bucket.url, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerService/managedClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerService/managedClusters/...`', from: validator}
  - {path: gitRepository.httpsCaCertBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: gitRepository.httpsCaCertBase64, requires: [httpsUser], from: validator}
  - {path: gitRepository.httpsKeyBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: gitRepository.httpsKeyBase64, requires: [httpsUser], from: validator}
  - {path: gitRepository.httpsUser, forbids: [localAuthReference], from: validator}
  - {path: gitRepository.httpsUser, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gitRepository.httpsUser, requires: [httpsKeyBase64], from: validator}
  - {path: gitRepository.localAuthReference, forbids: [sshPrivateKeyBase64], from: validator}
  - {path: gitRepository.localAuthReference, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: gitRepository.localAuthReference, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: gitRepository.provider, allowed: [Azure, Generic, GitHub], mayBeEmpty: false, from: validator}
  - {path: gitRepository.referenceType, allowed: [branch, commit, semver, tag], from: validator}
  - {path: gitRepository.sshKnownHostsBase64, forbids: [httpsUser], from: validator}
  - {path: gitRepository.sshKnownHostsBase64, forbids: [localAuthReference], from: validator}
  - {path: gitRepository.sshKnownHostsBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: gitRepository.sshPrivateKeyBase64, forbids: [httpsUser], from: validator}
  - {path: gitRepository.sshPrivateKeyBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: kustomizations, required: true, from: schema}
  - {path: kustomizations.name, length: {max: 30}, from: validator}
  - {path: kustomizations.name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: kustomizations.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: kustomizations.postBuild.substituteFroms.kind, allowed: [ConfigMap, Secret], from: validator}
  - {path: kustomizations.retryIntervalInSeconds, range: {min: 1, max: 35791394}, from: validator}
  - {path: kustomizations.syncIntervalInSeconds, range: {min: 1, max: 35791394}, from: validator}
  - {path: kustomizations.timeoutInSeconds, range: {min: 1, max: 35791394}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 30}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: namespace, immutable: true, compare: exact, from: code}
  - {path: namespace, length: {max: 63}, from: validator}
  - {path: namespace, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: scope, allowed: [cluster, namespace], mayBeEmpty: false, from: validator}
  - {path: scope, immutable: true, compare: exact, computed: false, from: code}
