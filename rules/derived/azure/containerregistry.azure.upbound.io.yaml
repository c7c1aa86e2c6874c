# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: agentpool.containerregistry.azure.upbound.io}
spec:
  targets:
  - {group: containerregistry.azure.m.upbound.io, kind: AgentPool}
  - {group: containerregistry.azure.upbound.io, kind: AgentPool}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_agent_pool
    identifier: name
    client: sdk
    fields: [containerRegistryName, instanceCount, location, resourceGroupName, tags, tier, virtualNetworkSubnetId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 20}, from: validator}
  - {path: containerRegistryName, immutable: true, compare: exact, from: code}
  - {path: containerRegistryName, length: {min: 5, max: 50}, from: validator}
  - {path: containerRegistryName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: containerRegistryName, required: true, from: schema}
  - {path: instanceCount, wholeNumber: true, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: tier, allowed: [I6, S1, S2, S3], mayBeEmpty: false, from: validator}
  - {path: tier, immutable: true, compare: exact, default: S1, from: code}
  - {path: virtualNetworkSubnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cacherule.containerregistry.azure.upbound.io}
spec:
  targets:
  - {group: containerregistry.azure.m.upbound.io, kind: CacheRule}
  - {group: containerregistry.azure.upbound.io, kind: CacheRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_cache_rule
    identifier: name
    client: sdk
    fields: [containerRegistryId, credentialSetId, sourceRepo, targetRepo]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 5, max: 49}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: containerRegistryId, immutable: true, compare: exact, from: code}
  - {path: containerRegistryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/...`', from: validator}
  - {path: containerRegistryId, required: true, from: schema}
  - {path: credentialSetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/credentialSets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/.../credentialSets/...`', mayBeEmpty: false, from: validator}
  - {path: sourceRepo, immutable: true, compare: exact, from: code}
  - {path: sourceRepo, required: true, mayBeEmpty: true, from: schema}
  - {path: targetRepo, immutable: true, compare: exact, from: code}
  - {path: targetRepo, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: containerconnectedregistry.containerregistry.azure.upbound.io}
spec:
  targets:
  - {group: containerregistry.azure.m.upbound.io, kind: ContainerConnectedRegistry}
  - {group: containerregistry.azure.upbound.io, kind: ContainerConnectedRegistry}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_connected_registry
    identifier: name
    client: sdk
    fields: [action, auditLogEnabled, clientTokenIds, containerRegistryId, digest, logLevel, mode, name, notification, parentRegistryId, syncMessageTtl, syncSchedule, syncTokenId, syncWindow, tag]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 5, max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: clientTokenIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/tokens/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/.../tokens/...`', from: validator}
  - {path: containerRegistryId, immutable: true, compare: exact, from: code}
  - {path: containerRegistryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/...`', from: validator}
  - {path: containerRegistryId, required: true, from: schema}
  - {path: logLevel, allowed: [Debug, Error, Information, None, Warning], mayBeEmpty: false, from: validator}
  - {path: mode, allowed: [Mirror, ReadOnly, ReadWrite, Registry], mayBeEmpty: false, from: validator}
  - {path: mode, immutable: true, compare: exact, computed: false, from: code}
  - {path: notification.action, allowed: ['*', delete, push], from: validator}
  - {path: notification.action, required: true, from: schema}
  - {path: notification.digest, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: notification.name, required: true, from: schema}
  - {path: notification.tag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: parentRegistryId, immutable: true, compare: exact, computed: false, from: code}
  - {path: parentRegistryId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: syncMessageTtl, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: syncSchedule, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: syncTokenId, immutable: true, compare: exact, from: code}
  - {path: syncTokenId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/tokens/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/.../tokens/...`', from: validator}
  - {path: syncTokenId, required: true, from: schema}
  - {path: syncWindow, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: credentialset.containerregistry.azure.upbound.io}
spec:
  targets:
  - {group: containerregistry.azure.m.upbound.io, kind: CredentialSet}
  - {group: containerregistry.azure.upbound.io, kind: CredentialSet}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_credential_set
    identifier: name
    client: sdk
    fields: [authenticationCredentials, containerRegistryId, identity, loginServer, passwordSecretId, type, usernameSecretId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authenticationCredentials, items: {max: 1}, from: schema}
  - {path: authenticationCredentials, required: true, from: schema}
  - {path: authenticationCredentials.passwordSecretId, required: true, from: schema}
  - {path: authenticationCredentials.usernameSecretId, required: true, from: schema}
  - {path: containerRegistryId, immutable: true, compare: exact, from: code}
  - {path: containerRegistryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/...`', from: validator}
  - {path: containerRegistryId, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity, required: true, from: schema}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: loginServer, immutable: true, compare: exact, from: code}
  - {path: loginServer, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: registry.containerregistry.azure.upbound.io}
spec:
  targets:
  - {group: containerregistry.azure.m.upbound.io, kind: Registry}
  - {group: containerregistry.azure.upbound.io, kind: Registry}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry
    identifier: name
    client: sdk
    fields: [action, adminEnabled, anonymousPullEnabled, dataEndpointEnabled, defaultAction, encryption, exportPolicyEnabled, georeplications, identity, identityClientId, identityIds, ipRange, ipRule, keyVaultKeyId, location, networkRuleBypassOption, networkRuleSet, publicNetworkAccessEnabled, quarantinePolicyEnabled, regionalEndpointEnabled, resourceGroupName, retentionPolicyInDays, sku, tags, trustPolicyEnabled, type, zoneRedundancyEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 5, max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: encryption, items: {max: 1}, from: validator}
  - {path: encryption.identityClientId, format: uuid, from: validator}
  - {path: encryption.identityClientId, required: true, from: validator}
  - {path: encryption.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: encryption.keyVaultKeyId, required: true, from: validator}
  - {path: georeplications.location, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: networkRuleBypassOption, allowed: [AzureServices, None], mayBeEmpty: false, from: validator}
  - {path: networkRuleSet, items: {max: 1}, from: validator}
  - {path: networkRuleSet.defaultAction, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: networkRuleSet.ipRule.action, allowed: [Allow], from: validator}
  - {path: networkRuleSet.ipRule.action, required: true, from: validator}
  - {path: networkRuleSet.ipRule.ipRange, format: [ip, cidr], from: validator}
  - {path: networkRuleSet.ipRule.ipRange, required: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: retentionPolicyInDays, range: {min: 0, max: 365}, from: validator}
  - {path: retentionPolicyInDays, wholeNumber: true, from: validator}
  - {path: sku, allowed: [Basic, Premium, Standard], from: validator}
  - {path: sku, required: true, from: schema}
  - {path: zoneRedundancyEnabled, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scopemap.containerregistry.azure.upbound.io}
spec:
  targets:
  - {group: containerregistry.azure.m.upbound.io, kind: ScopeMap}
  - {group: containerregistry.azure.upbound.io, kind: ScopeMap}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_scope_map
    identifier: name
    client: sdk
    fields: [actions, containerRegistryName, description, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 5, max: 49}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: actions, length: {min: 1}, severity: warning, from: validator}
  - {path: actions, required: true, from: schema}
  - {path: containerRegistryName, immutable: true, compare: exact, from: code}
  - {path: containerRegistryName, length: {min: 5, max: 50}, from: validator}
  - {path: containerRegistryName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: containerRegistryName, required: true, from: schema}
  - {path: description, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: token.containerregistry.azure.upbound.io}
spec:
  targets:
  - {group: containerregistry.azure.m.upbound.io, kind: Token}
  - {group: containerregistry.azure.upbound.io, kind: Token}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_token
    identifier: name
    client: sdk
    fields: [containerRegistryName, enabled, resourceGroupName, scopeMapId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 5, max: 49}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: containerRegistryName, immutable: true, compare: exact, from: code}
  - {path: containerRegistryName, length: {min: 5, max: 50}, from: validator}
  - {path: containerRegistryName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: containerRegistryName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: scopeMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/scopeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/.../scopeMaps/...`', from: validator}
  - {path: scopeMapId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tokenpassword.containerregistry.azure.upbound.io}
spec:
  targets:
  - {group: containerregistry.azure.m.upbound.io, kind: TokenPassword}
  - {group: containerregistry.azure.upbound.io, kind: TokenPassword}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_token_password
    client: sdk
    fields: [containerRegistryTokenId, expiry, password1, password2]
  rules:
  - {path: containerRegistryTokenId, immutable: true, compare: exact, from: code}
  - {path: containerRegistryTokenId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/tokens/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/.../tokens/...`', from: validator}
  - {path: containerRegistryTokenId, required: true, from: schema}
  - {path: password1, items: {max: 1}, from: schema}
  - {path: password1, required: true, from: schema}
  - {path: password1.expiry, format: date-time, mayBeEmpty: false, from: validator}
  - {path: password1.expiry, immutable: true, severity: warning, from: code}
  - {path: password2, items: {max: 1}, from: schema}
  - {path: password2.expiry, format: date-time, mayBeEmpty: false, from: validator}
  - {path: password2.expiry, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webhook.containerregistry.azure.upbound.io}
spec:
  targets:
  - {group: containerregistry.azure.m.upbound.io, kind: Webhook}
  - {group: containerregistry.azure.upbound.io, kind: Webhook}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_registry_webhook
    identifier: name
    client: sdk
    fields: [actions, customHeaders, location, registryName, resourceGroupName, scope, serviceUri, status, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 5, max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: actions, allowed: [chart_delete, chart_push, delete, push, quarantine], from: validator}
  - {path: actions, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: registryName, immutable: true, compare: exact, from: code}
  - {path: registryName, length: {min: 5, max: 50}, from: validator}
  - {path: registryName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: registryName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serviceUri, pattern: '(?i)^https?://[^/]', from: trial}
  - {path: serviceUri, required: true, from: schema}
  - {path: status, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
