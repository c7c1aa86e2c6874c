# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aifoundry.machinelearningservices.azure.upbound.io}
spec:
  targets:
  - {group: machinelearningservices.azure.m.upbound.io, kind: AIFoundry}
  - {group: machinelearningservices.azure.upbound.io, kind: AIFoundry}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_ai_foundry
    identifier: name
    client: sdk
    fields: [applicationInsightsId, containerRegistryId, description, encryption, friendlyName, highBusinessImpactEnabled, identity, identityIds, isolationMode, keyId, keyVaultId, location, managedNetwork, primaryUserAssignedIdentity, publicNetworkAccess, resourceGroupName, storageAccountId, tags, type, userAssignedIdentityId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 33}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: applicationInsightsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', mayBeEmpty: false, from: validator}
  - {path: containerRegistryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/...`', mayBeEmpty: false, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: encryption, items: {max: 1}, from: schema}
  - {path: encryption.keyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: encryption.keyId, required: true, from: schema}
  - {path: encryption.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: encryption.keyVaultId, required: true, doubt: newer-release, from: schema}
  - {path: encryption.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: friendlyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: highBusinessImpactEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity, required: true, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: keyVaultId, immutable: true, compare: exact, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: keyVaultId, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managedNetwork, items: {max: 1}, from: schema}
  - {path: managedNetwork.isolationMode, allowed: [AllowInternetOutbound, AllowOnlyApprovedOutbound, Disabled], mayBeEmpty: false, from: validator}
  - {path: primaryUserAssignedIdentity, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aifoundryproject.machinelearningservices.azure.upbound.io}
spec:
  targets:
  - {group: machinelearningservices.azure.m.upbound.io, kind: AIFoundryProject}
  - {group: machinelearningservices.azure.upbound.io, kind: AIFoundryProject}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_ai_foundry_project
    client: sdk
    fields: [aiServicesHubId, description, friendlyName, highBusinessImpactEnabled, identity, identityIds, location, primaryUserAssignedIdentity, tags, type]
  rules:
  - {path: $.externalName, length: {min: 3, max: 33}, severity: warning, from: trial}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', severity: warning, from: trial}
  - {path: aiServicesHubId, immutable: true, compare: exact, from: code}
  - {path: aiServicesHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', from: validator}
  - {path: aiServicesHubId, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: friendlyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: highBusinessImpactEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: primaryUserAssignedIdentity, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: primaryUserAssignedIdentity, requires: [identity], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: computecluster.machinelearningservices.azure.upbound.io}
spec:
  targets:
  - {group: machinelearningservices.azure.m.upbound.io, kind: ComputeCluster}
  - {group: machinelearningservices.azure.upbound.io, kind: ComputeCluster}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_compute_cluster
    client: sdk
    fields: [adminPassword, adminUsername, description, identity, identityIds, keyValue, localAuthEnabled, location, machineLearningWorkspaceId, maxNodeCount, minNodeCount, name, nodePublicIpEnabled, scaleDownNodesAfterIdleDuration, scaleSettings, ssh, sshPublicAccessEnabled, subnetResourceId, tags, type, vmPriority, vmSize]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: localAuthEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: machineLearningWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: machineLearningWorkspaceId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 32}, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: nodePublicIpEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: scaleSettings, items: {max: 1}, from: schema}
  - {path: scaleSettings, required: true, from: schema}
  - {path: scaleSettings.maxNodeCount, required: true, doubt: zero-value, from: schema}
  - {path: scaleSettings.maxNodeCount, wholeNumber: true, from: validator}
  - {path: scaleSettings.minNodeCount, required: true, doubt: zero-value, from: schema}
  - {path: scaleSettings.minNodeCount, wholeNumber: true, from: validator}
  - {path: scaleSettings.scaleDownNodesAfterIdleDuration, required: true, mayBeEmpty: true, from: schema}
  - {path: ssh, atLeastOneOf: [adminPassword, keyValue], from: validator}
  - {path: ssh, immutable: true, compare: exact, from: code}
  - {path: ssh, items: {max: 1}, from: schema}
  - {path: ssh.adminUsername, required: true, mayBeEmpty: true, from: schema}
  - {path: sshPublicAccessEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetResourceId, immutable: true, compare: exact, computed: true, from: code}
  - {path: vmPriority, allowed: [Dedicated, LowPriority], from: validator}
  - {path: vmPriority, immutable: true, compare: exact, from: code}
  - {path: vmPriority, required: true, from: schema}
  - {path: vmSize, immutable: true, compare: exact, from: code}
  - {path: vmSize, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: computeinstance.machinelearningservices.azure.upbound.io}
spec:
  targets:
  - {group: machinelearningservices.azure.m.upbound.io, kind: ComputeInstance}
  - {group: machinelearningservices.azure.upbound.io, kind: ComputeInstance}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_compute_instance
    identifier: name
    client: sdk
    fields: [assignToUser, authorizationType, description, identity, identityIds, localAuthEnabled, machineLearningWorkspaceId, nodePublicIpEnabled, objectId, publicKey, ssh, subnetResourceId, tags, tenantId, type, virtualMachineSize]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 25}, from: trial}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: assignToUser, items: {max: 1}, from: schema}
  - {path: assignToUser.objectId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: assignToUser.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: authorizationType, allowed: [personal], mayBeEmpty: false, from: validator}
  - {path: authorizationType, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: localAuthEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: machineLearningWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: machineLearningWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', from: validator}
  - {path: machineLearningWorkspaceId, required: true, from: schema}
  - {path: nodePublicIpEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: ssh, items: {max: 1}, from: schema}
  - {path: ssh.publicKey, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetResourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualMachineSize, immutable: true, compare: ignore-case, from: code}
  - {path: virtualMachineSize, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: synapsespark.machinelearningservices.azure.upbound.io}
spec:
  targets:
  - {group: machinelearningservices.azure.m.upbound.io, kind: SynapseSpark}
  - {group: machinelearningservices.azure.upbound.io, kind: SynapseSpark}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_synapse_spark
    identifier: name
    client: sdk
    fields: [description, identity, identityIds, localAuthEnabled, location, machineLearningWorkspaceId, synapseSparkPoolId, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 17}, from: trial}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: localAuthEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: machineLearningWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: machineLearningWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', from: validator}
  - {path: machineLearningWorkspaceId, required: true, from: schema}
  - {path: synapseSparkPoolId, immutable: true, compare: exact, from: code}
  - {path: synapseSparkPoolId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: synapseSparkPoolId, required: true, from: schema}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspace.machinelearningservices.azure.upbound.io}
spec:
  targets:
  - {group: machinelearningservices.azure.m.upbound.io, kind: Workspace}
  - {group: machinelearningservices.azure.upbound.io, kind: Workspace}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_workspace
    identifier: name
    client: sdk
    fields: [applicationInsightsId, computerSparkRuntimeVersion, containerRegistryId, description, encryption, featureStore, friendlyName, highBusinessImpact, identity, identityIds, imageBuildComputeName, isolationMode, keyId, keyVaultId, kind, location, managedNetwork, offlineConnectionName, onlineConnectionName, primaryUserAssignedIdentity, provisionOnCreationEnabled, publicIpEnabled, publicNetworkAccessEnabled, resourceGroupName, serverlessCompute, serviceSideEncryptionEnabled, skuName, storageAccountAccessType, storageAccountId, subnetId, tags, type, userAssignedIdentityId, v1LegacyModeEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 33}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: applicationInsightsId, immutable: true, compare: ignore-case, from: code}
  - {path: applicationInsightsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', from: validator}
  - {path: applicationInsightsId, required: true, from: schema}
  - {path: containerRegistryId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: containerRegistryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/...`', mayBeEmpty: false, from: validator}
  - {path: encryption, items: {max: 1}, from: schema}
  - {path: encryption.keyId, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: encryption.keyId, required: true, from: schema}
  - {path: encryption.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: encryption.keyVaultId, required: true, doubt: newer-release, from: schema}
  - {path: encryption.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: featureStore, items: {max: 1}, from: schema}
  - {path: highBusinessImpact, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity, required: true, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: keyVaultId, immutable: true, compare: ignore-case, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: keyVaultId, required: true, from: schema}
  - {path: kind, allowed: [Default, FeatureStore], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managedNetwork, items: {max: 1}, from: schema}
  - {path: managedNetwork.isolationMode, allowed: [AllowInternetOutbound, AllowOnlyApprovedOutbound, Disabled], mayBeEmpty: false, from: validator}
  - {path: managedNetwork.provisionOnCreationEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryUserAssignedIdentity, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serverlessCompute, items: {max: 1}, from: schema}
  - {path: serverlessCompute.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: serviceSideEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceSideEncryptionEnabled, requires: [encryption], from: validator}
  - {path: skuName, allowed: [Basic], mayBeEmpty: false, from: validator}
  - {path: storageAccountAccessType, allowed: [AccessKey, Identity], ignoreCase: true, from: description}
  - {path: storageAccountId, immutable: true, compare: ignore-case, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspaceoutboundrulefqdn.machinelearningservices.azure.upbound.io}
spec:
  targets:
  - {group: machinelearningservices.azure.m.upbound.io, kind: WorkspaceOutboundRuleFqdn}
  - {group: machinelearningservices.azure.upbound.io, kind: WorkspaceOutboundRuleFqdn}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_workspace_network_outbound_rule_fqdn
    identifier: name
    client: sdk
    fields: [destinationFqdn, workspaceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: destinationFqdn, required: true, from: schema}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', from: validator}
  - {path: workspaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspaceoutboundruleprivateendpoint.machinelearningservices.azure.upbound.io}
spec:
  targets:
  - {group: machinelearningservices.azure.m.upbound.io, kind: WorkspaceOutboundRulePrivateEndpoint}
  - {group: machinelearningservices.azure.upbound.io, kind: WorkspaceOutboundRulePrivateEndpoint}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_workspace_network_outbound_rule_private_endpoint
    identifier: name
    client: sdk
    fields: [serviceResourceId, sparkEnabled, subResourceTarget, workspaceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: serviceResourceId, immutable: true, compare: exact, from: code}
  - {path: serviceResourceId, required: true, from: schema}
  - {path: sparkEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: subResourceTarget, allowed: [amlworkspace, blob, dfs, file, queue, redisCache, table, vault, web], from: validator}
  - {path: subResourceTarget, immutable: true, compare: exact, from: code}
  - {path: subResourceTarget, required: true, from: schema}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', from: validator}
  - {path: workspaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspaceoutboundruleservicetag.machinelearningservices.azure.upbound.io}
spec:
  targets:
  - {group: machinelearningservices.azure.m.upbound.io, kind: WorkspaceOutboundRuleServiceTag}
  - {group: machinelearningservices.azure.upbound.io, kind: WorkspaceOutboundRuleServiceTag}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_workspace_network_outbound_rule_service_tag
    identifier: name
    client: sdk
    fields: [portRanges, protocol, serviceTag, workspaceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: portRanges, required: true, from: schema}
  - {path: protocol, allowed: ['*', ICMP, TCP, UDP], from: validator}
  - {path: protocol, required: true, from: schema}
  - {path: serviceTag, allowed: [AppConfiguration, AppService, AppServiceManagement, AutonomousDevelopmentPlatform, AzureActiveDirectory, AzureActiveDirectoryDomainServices, AzureAdvancedThreatProtection, AzureArcInfrastructure, AzureAttestation, AzureBackup, AzureBotService, AzureCloud, AzureConnectors, AzureContainerAppsService, AzureContainerRegistry, AzureCosmosDB, AzureDataLake, AzureDatabricks, AzureDevSpaces, AzureDeviceUpdate, AzureEventGrid, AzureFrontDoor.Backend, AzureFrontDoor.FirstParty, AzureFrontDoor.Frontend, AzureHealthcareAPIs, AzureInformationProtection, AzureIoTHub, AzureKeyVault, AzureLoadBalancer, AzureMachineLearning, AzureManagedGrafana, AzureMonitor, AzureOpenDatasets, AzurePlatformDNS, AzurePlatformIMDS, AzurePlatformLKM, AzureResourceManager, AzureSignalR, AzureSiteRecovery, AzureSphere, AzureSpringCloud, AzureStack, AzureUpdateDelivery, AzureWebPubSub, BatchNodeManagement, ChaosStudio, CognitiveServicesFrontend, CognitiveServicesManagement, DataFactory, DataFactoryManagement, Dynamics365BusinessCentral, Dynamics365ForMarketingEmail, EOPExternalPublishedIPs, EventHub, GuestAndHybridManagement, Internet, LogicApps, M365ManagementActivityApi, Marketplace, MicrosoftAzureFluidRelay, MicrosoftCloudAppSecurity, MicrosoftContainerRegistry, MicrosoftDefenderForEndpoint, PowerBI, PowerPlatformInfra, PowerQueryOnline, ServiceBus, ServiceFabric, Sql, SqlManagement, Storage, StorageSyncService, VirtualNetwork, WindowsAdminCenter, WindowsVirtualDesktop], from: validator}
  - {path: serviceTag, required: true, from: schema}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', from: validator}
  - {path: workspaceId, required: true, from: schema}
