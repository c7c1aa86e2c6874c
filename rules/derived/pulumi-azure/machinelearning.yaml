# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-machinelearning-computecluster}
spec:
  targets:
  - {pulumi: 'azure:machinelearning:ComputeCluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_compute_cluster
    client: cli
    fields: [adminPassword, adminUsername, description, identity, identityIds, keyValue, localAuthEnabled, location, machineLearningWorkspaceId, maxNodeCount, minNodeCount, name, nodePublicIpEnabled, scaleDownNodesAfterIdleDuration, scaleSettings, ssh, sshPublicAccessEnabled, subnetResourceId, tags, type, vmPriority, vmSize]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: localAuthEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: machineLearningWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: nodePublicIpEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: ssh, atLeastOneOf: [adminPassword, keyValue], from: validator}
  - {path: ssh, immutable: true, compare: exact, from: code}
  - {path: sshPublicAccessEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetResourceId, immutable: true, compare: exact, computed: true, from: code}
  - {path: vmPriority, allowed: [Dedicated, LowPriority], from: validator}
  - {path: vmPriority, immutable: true, compare: exact, from: code}
  - {path: vmSize, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-machinelearning-computeinstance}
spec:
  targets:
  - {pulumi: 'azure:machinelearning:ComputeInstance'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_compute_instance
    client: cli
    fields: [assignToUser, authorizationType, description, identity, identityIds, localAuthEnabled, machineLearningWorkspaceId, name, nodePublicIpEnabled, objectId, publicKey, ssh, subnetResourceId, tags, tenantId, type, virtualMachineSize]
  rules:
  - {path: assignToUser.objectId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: assignToUser.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: authorizationType, allowed: [personal], mayBeEmpty: false, from: validator}
  - {path: authorizationType, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: localAuthEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: machineLearningWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: machineLearningWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 25}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: nodePublicIpEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: subnetResourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualMachineSize, immutable: true, compare: ignore-case, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-machinelearning-datastoreblobstorage}
spec:
  targets:
  - {pulumi: 'azure:machinelearning:DatastoreBlobstorage'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_datastore_blobstorage
    client: cli
    fields: [accountKey, description, isDefault, name, serviceDataAuthIdentity, sharedAccessSignature, storageContainerId, tags, workspaceId]
  rules:
  - {path: accountKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: serviceDataAuthIdentity, allowed: [None, WorkspaceSystemAssignedIdentity, WorkspaceUserAssignedIdentity], mayBeEmpty: false, from: validator}
  - {path: sharedAccessSignature, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageContainerId, immutable: true, compare: exact, from: code}
  - {path: storageContainerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/blobServices/default/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/.../blobServices/default/containers/...`', from: validator}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-machinelearning-datastoredatalakegen2}
spec:
  targets:
  - {pulumi: 'azure:machinelearning:DatastoreDatalakeGen2'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_datastore_datalake_gen2
    client: cli
    fields: [authorityUrl, clientId, clientSecret, description, name, serviceDataIdentity, storageContainerId, tags, tenantId, workspaceId]
  rules:
  - {path: authorityUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: clientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: clientId, requires: [clientSecret, tenantId], from: validator}
  - {path: clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: clientSecret, requires: [clientId, tenantId], from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: serviceDataIdentity, allowed: [None, WorkspaceSystemAssignedIdentity, WorkspaceUserAssignedIdentity], mayBeEmpty: false, from: validator}
  - {path: storageContainerId, immutable: true, compare: exact, from: code}
  - {path: storageContainerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/blobServices/default/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/.../blobServices/default/containers/...`', from: validator}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, requires: [clientId, clientSecret], from: validator}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-machinelearning-datastorefileshare}
spec:
  targets:
  - {pulumi: 'azure:machinelearning:DatastoreFileshare'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_datastore_fileshare
    client: cli
    fields: [accountKey, description, name, serviceDataIdentity, sharedAccessSignature, storageFileshareId, tags, workspaceId]
  rules:
  - {atLeastOneOf: [accountKey, sharedAccessSignature], from: validator}
  - {exactlyOneOf: [accountKey, sharedAccessSignature], from: validator}
  - {path: accountKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: serviceDataIdentity, allowed: [None, WorkspaceSystemAssignedIdentity, WorkspaceUserAssignedIdentity], mayBeEmpty: false, from: validator}
  - {path: sharedAccessSignature, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageFileshareId, immutable: true, compare: exact, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-machinelearning-inferencecluster}
spec:
  targets:
  - {pulumi: 'azure:machinelearning:InferenceCluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_inference_cluster
    client: cli
    fields: [cert, clusterPurpose, cname, description, identity, identityIds, key, kubernetesClusterId, leafDomainLabel, location, machineLearningWorkspaceId, name, overwriteExistingDomain, ssl, tags, type]
  rules:
  - {path: clusterPurpose, allowed: [DenseProd, DevTest, FastProd], mayBeEmpty: false, from: validator}
  - {path: clusterPurpose, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: kubernetesClusterId, immutable: true, compare: ignore-case, from: code}
  - {path: kubernetesClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerService/managedClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerService/managedClusters/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: machineLearningWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: ssl, immutable: true, compare: exact, from: code}
  - {path: ssl.cert, forbids: [leafDomainLabel], from: validator}
  - {path: ssl.cname, forbids: [leafDomainLabel], from: validator}
  - {path: ssl.cname, forbids: [overwriteExistingDomain], from: validator}
  - {path: ssl.key, forbids: [leafDomainLabel], from: validator}
  - {path: ssl.overwriteExistingDomain, forbids: [cert], from: validator}
  - {path: ssl.overwriteExistingDomain, forbids: [key], from: validator}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-machinelearning-synapsespark}
spec:
  targets:
  - {pulumi: 'azure:machinelearning:SynapseSpark'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_synapse_spark
    client: cli
    fields: [description, identity, identityIds, localAuthEnabled, location, machineLearningWorkspaceId, name, synapseSparkPoolId, tags, type]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: localAuthEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: machineLearningWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: machineLearningWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 17}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: synapseSparkPoolId, immutable: true, compare: exact, from: code}
  - {path: synapseSparkPoolId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-machinelearning-workspace}
spec:
  targets:
  - {pulumi: 'azure:machinelearning:Workspace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_workspace
    client: cli
    fields: [applicationInsightsId, computerSparkRuntimeVersion, containerRegistryId, description, encryption, featureStore, friendlyName, highBusinessImpact, identity, identityIds, imageBuildComputeName, isolationMode, keyId, keyVaultId, kind, location, managedNetwork, name, offlineConnectionName, onlineConnectionName, primaryUserAssignedIdentity, provisionOnCreationEnabled, publicIpEnabled, publicNetworkAccessEnabled, resourceGroupName, serverlessCompute, serviceSideEncryptionEnabled, skuName, storageAccountId, subnetId, tags, type, userAssignedIdentityId, v1LegacyModeEnabled]
  rules:
  - {path: applicationInsightsId, immutable: true, compare: ignore-case, from: code}
  - {path: applicationInsightsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', from: validator}
  - {path: containerRegistryId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: containerRegistryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ContainerRegistry/registries/...`', mayBeEmpty: false, from: validator}
  - {path: encryption.keyId, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: encryption.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: encryption.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: highBusinessImpact, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultId, immutable: true, compare: ignore-case, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: kind, allowed: [Default, FeatureStore], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedNetwork.isolationMode, allowed: [AllowInternetOutbound, AllowOnlyApprovedOutbound, Disabled], mayBeEmpty: false, from: validator}
  - {path: managedNetwork.provisionOnCreationEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 33}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: primaryUserAssignedIdentity, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serverlessCompute.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: serviceSideEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceSideEncryptionEnabled, requires: [encryption], from: validator}
  - {path: skuName, allowed: [Basic], mayBeEmpty: false, from: validator}
  - {path: storageAccountId, immutable: true, compare: ignore-case, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-machinelearning-workspacenetworkoutboundrulefqdn}
spec:
  targets:
  - {pulumi: 'azure:machinelearning:WorkspaceNetworkOutboundRuleFqdn'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_workspace_network_outbound_rule_fqdn
    client: cli
    fields: [destinationFqdn, name, workspaceId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-machinelearning-workspacenetworkoutboundruleprivateendpoint}
spec:
  targets:
  - {pulumi: 'azure:machinelearning:WorkspaceNetworkOutboundRulePrivateEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_workspace_network_outbound_rule_private_endpoint
    client: cli
    fields: [name, serviceResourceId, sparkEnabled, subResourceTarget, workspaceId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: serviceResourceId, immutable: true, compare: exact, from: code}
  - {path: sparkEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: subResourceTarget, allowed: [amlworkspace, blob, dfs, file, queue, redisCache, table, vault, web], from: validator}
  - {path: subResourceTarget, immutable: true, compare: exact, from: code}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-machinelearning-workspacenetworkoutboundruleservicetag}
spec:
  targets:
  - {pulumi: 'azure:machinelearning:WorkspaceNetworkOutboundRuleServiceTag'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_machine_learning_workspace_network_outbound_rule_service_tag
    client: cli
    fields: [name, portRanges, protocol, serviceTag, workspaceId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: protocol, allowed: ['*', ICMP, TCP, UDP], from: validator}
  - {path: serviceTag, allowed: [AppConfiguration, AppService, AppServiceManagement, AutonomousDevelopmentPlatform, AzureActiveDirectory, AzureActiveDirectoryDomainServices, AzureAdvancedThreatProtection, AzureArcInfrastructure, AzureAttestation, AzureBackup, AzureBotService, AzureCloud, AzureConnectors, AzureContainerAppsService, AzureContainerRegistry, AzureCosmosDB, AzureDataLake, AzureDatabricks, AzureDevSpaces, AzureDeviceUpdate, AzureEventGrid, AzureFrontDoor.Backend, AzureFrontDoor.FirstParty, AzureFrontDoor.Frontend, AzureHealthcareAPIs, AzureInformationProtection, AzureIoTHub, AzureKeyVault, AzureLoadBalancer, AzureMachineLearning, AzureManagedGrafana, AzureMonitor, AzureOpenDatasets, AzurePlatformDNS, AzurePlatformIMDS, AzurePlatformLKM, AzureResourceManager, AzureSignalR, AzureSiteRecovery, AzureSphere, AzureSpringCloud, AzureStack, AzureUpdateDelivery, AzureWebPubSub, BatchNodeManagement, ChaosStudio, CognitiveServicesFrontend, CognitiveServicesManagement, DataFactory, DataFactoryManagement, Dynamics365BusinessCentral, Dynamics365ForMarketingEmail, EOPExternalPublishedIPs, EventHub, GuestAndHybridManagement, Internet, LogicApps, M365ManagementActivityApi, Marketplace, MicrosoftAzureFluidRelay, MicrosoftCloudAppSecurity, MicrosoftContainerRegistry, MicrosoftDefenderForEndpoint, PowerBI, PowerPlatformInfra, PowerQueryOnline, ServiceBus, ServiceFabric, Sql, SqlManagement, Storage, StorageSyncService, VirtualNetwork, WindowsAdminCenter, WindowsVirtualDesktop], from: validator}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', from: validator}
