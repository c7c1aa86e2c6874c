# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-aifoundry-hub}
spec:
  targets:
  - {pulumi: 'azure:aifoundry:Hub'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_ai_foundry
    client: cli
    fields: [applicationInsightsId, containerRegistryId, description, encryption, friendlyName, highBusinessImpactEnabled, identity, identityIds, isolationMode, keyId, keyVaultId, location, managedNetwork, name, primaryUserAssignedIdentity, publicNetworkAccess, resourceGroupName, storageAccountId, tags, type, userAssignedIdentityId]
  rules:
  - {path: applicationInsightsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', mayBeEmpty: false, from: validator}
  - {path: containerRegistryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/...`', mayBeEmpty: false, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: encryption.keyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: encryption.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: encryption.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: friendlyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: highBusinessImpactEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultId, immutable: true, compare: exact, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedNetwork.isolationMode, allowed: [AllowInternetOutbound, AllowOnlyApprovedOutbound, Disabled], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 33}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: primaryUserAssignedIdentity, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-aifoundry-project}
spec:
  targets:
  - {pulumi: 'azure:aifoundry:Project'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_ai_foundry_project
    client: cli
    fields: [aiServicesHubId, description, friendlyName, highBusinessImpactEnabled, identity, identityIds, location, name, primaryUserAssignedIdentity, tags, type]
  rules:
  - {path: aiServicesHubId, immutable: true, compare: exact, from: code}
  - {path: aiServicesHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: friendlyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: highBusinessImpactEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 33}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: primaryUserAssignedIdentity, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: primaryUserAssignedIdentity, requires: [identity], from: validator}
