# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-batch-account}
spec:
  targets:
  - {pulumi: 'azure:batch:Account'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_batch_account
    client: cli
    fields: [accountAccess, action, allowedAuthenticationModes, defaultAction, encryption, id, identity, identityIds, ipRange, ipRules, keyVaultKeyId, keyVaultReference, location, name, networkProfile, nodeManagementAccess, poolAllocationMode, publicNetworkAccessEnabled, resourceGroupName, storageAccountAuthenticationMode, storageAccountId, storageAccountNodeIdentity, tags, type, url]
  rules:
  - {path: allowedAuthenticationModes, allowed: [AAD, SharedKey, TaskAuthenticationToken], from: validator}
  - {path: encryption.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: keyVaultReference.id, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: keyVaultReference.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]+$', from: trial}
  - {path: networkProfile, atLeastOneOf: [accountAccess, nodeManagementAccess], from: validator}
  - {path: networkProfile.accountAccess.defaultAction, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: networkProfile.accountAccess.ipRules.action, allowed: [Allow], mayBeEmpty: false, from: validator}
  - {path: networkProfile.accountAccess.ipRules.ipRange, format: [ip, cidr], from: validator}
  - {path: networkProfile.nodeManagementAccess.defaultAction, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: networkProfile.nodeManagementAccess.ipRules.action, allowed: [Allow], mayBeEmpty: false, from: validator}
  - {path: networkProfile.nodeManagementAccess.ipRules.ipRange, format: [ip, cidr], from: validator}
  - {path: poolAllocationMode, allowed: [BatchService, UserSubscription], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storageAccountAuthenticationMode, allowed: [BatchAccountManagedIdentity, StorageKeys], mayBeEmpty: false, from: validator}
  - {path: storageAccountAuthenticationMode, requires: [storageAccountId], from: validator}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: storageAccountId, requires: [storageAccountAuthenticationMode], from: validator}
  - {path: storageAccountNodeIdentity, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: storageAccountNodeIdentity, requires: [storageAccountId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-batch-application}
spec:
  targets:
  - {pulumi: 'azure:batch:Application'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_batch_application
    client: cli
    fields: [accountName, allowUpdates, defaultVersion, displayName, name, resourceGroupName]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 24}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: defaultVersion, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: defaultVersion, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: displayName, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-batch-certificate}
spec:
  targets:
  - {pulumi: 'azure:batch:Certificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_batch_certificate
    client: cli
    fields: [accountName, certificate, format, password, resourceGroupName, thumbprint, thumbprintAlgorithm]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 24}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: format, allowed: [Cer, Pfx], from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: thumbprint, immutable: true, compare: ignore-case, from: code}
  - {path: thumbprintAlgorithm, allowed: [SHA1], from: validator}
  - {path: thumbprintAlgorithm, immutable: true, compare: ignore-case, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-batch-job}
spec:
  targets:
  - {pulumi: 'azure:batch:Job'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_batch_job
    client: cli
    fields: [batchPoolId, commonEnvironmentProperties, displayName, name, priority, taskRetryMaximum]
  rules:
  - {path: batchPoolId, immutable: true, compare: exact, from: code}
  - {path: batchPoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Batch/batchAccounts/[^/]+/pools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Batch/batchAccounts/.../pools/...`', from: validator}
  - {path: commonEnvironmentProperties, immutable: true, compare: exact, computed: false, from: code}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: priority, range: {min: -1000, max: 1000}, from: validator}
  - {path: taskRetryMaximum, range: {min: -1}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-batch-pool}
spec:
  targets:
  - {pulumi: 'azure:batch:Pool'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_batch_pool
    client: cli
    fields: [acceleratedNetworkingEnabled, access, accountKey, accountName, autoScale, autoStorageContainerName, autoUpgradeMinorVersion, autoUser, automaticUpgradeEnabled, azureBlobFileSystem, azureFileShares, azureFileUrl, backendPort, blobPrefix, blobfuseOptions, caching, certificates, cifsMounts, commandLine, commonEnvironmentProperties, containerConfiguration, containerImageNames, containerName, containerRegistries, containers, dataDisks, diskEncryptionTarget, diskEncryptions, diskSizeGb, displayName, dynamicVnetAssignmentScope, elevationLevel, enableAutomaticUpdates, endpointConfigurations, evaluationInterval, extensions, fileMode, filePath, fixedScale, formula, frontendPortRange, gid, hostEncryptionEnabled, httpUrl, id, identity, identityId, identityIds, imageName, interNodeCommunication, licenseType, linuxUserConfigurations, loginMode, lun, maxTasksPerNode, metadata, mountOptions, mounts, name, networkConfiguration, networkSecurityGroupRules, nfsMounts, nodeAgentSkuId, nodeDeallocationMethod, nodeFillType, nodePlacements, offer, osDiskPlacement, password, policy, priority, protectedSettings, protocol, provisionAfterExtensions, publicAddressProvisioningType, publicIps, publisher, registries, registryServer, relativeMountPath, resizeTimeout, resourceFiles, resourceGroupName, runOptions, sasKey, scope, secureBootEnabled, securityProfile, securityType, settingsJson, sku, source, sourceAddressPrefix, sourcePortRanges, sshPrivateKey, startTask, stopPendingResizeOperation, storageAccountType, storageContainerUrl, storageImageReference, storeLocation, storeName, subnetId, targetDedicatedNodes, targetLowPriorityNodes, targetNodeCommunicationMode, taskRetryMaximum, taskSchedulingPolicies, type, typeHandlerVersion, uid, userAccounts, userAssignedIdentityId, userIdentity, userName, version, visibilities, vmSize, vtpmEnabled, waitForSuccess, windows, windowsUserConfigurations, workingDirectory]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {min: 3, max: 24}, from: validator}
  - {path: accountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: certificates.id, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: certificates.storeLocation, allowed: [CurrentUser, LocalMachine], from: validator}
  - {path: certificates.storeName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: certificates.visibilities, allowed: [RemoteUser, StartTask, Task], from: validator}
  - {path: containerConfiguration, atLeastOneOf: [containerImageNames, containerRegistries, type], from: validator}
  - {path: containerConfiguration.containerImageNames, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: containerConfiguration.containerImageNames, length: {min: 1}, severity: warning, from: validator}
  - {path: containerConfiguration.containerRegistries, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: containerConfiguration.containerRegistries.password, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: containerConfiguration.containerRegistries.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: containerConfiguration.containerRegistries.userName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: containerConfiguration.type, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataDisks.caching, allowed: [None, ReadOnly, ReadWrite], mayBeEmpty: false, from: validator}
  - {path: dataDisks.diskSizeGb, range: {min: 0}, from: validator}
  - {path: dataDisks.lun, range: {min: 0, max: 63}, from: validator}
  - {path: dataDisks.storageAccountType, allowed: [Premium_LRS, Standard_LRS], mayBeEmpty: false, from: validator}
  - {path: diskEncryptions.diskEncryptionTarget, allowed: [OsDisk, TemporaryDisk], from: validator}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: extensions.provisionAfterExtensions, length: {min: 1}, severity: warning, from: validator}
  - {path: extensions.settingsJson, format: json, from: validator}
  - {path: extensions.typeHandlerVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fixedScale.nodeDeallocationMethod, allowed: [Requeue, RetainedData, TaskCompletion, Terminate], mayBeEmpty: false, from: validator}
  - {path: fixedScale.targetDedicatedNodes, range: {min: 0, max: 2000}, from: validator}
  - {path: fixedScale.targetLowPriorityNodes, range: {min: 0, max: 1000}, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: interNodeCommunication, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: licenseType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maxTasksPerNode, immutable: true, compare: exact, default: 1, from: code}
  - {path: maxTasksPerNode, range: {min: 1}, from: validator}
  - {path: mounts.azureBlobFileSystem.accountKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: mounts.azureBlobFileSystem.blobfuseOptions, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: mounts.azureBlobFileSystem.identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: mounts.azureBlobFileSystem.sasKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: mounts.azureFileShares.azureFileUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: mounts.azureFileShares.mountOptions, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: mounts.cifsMounts.mountOptions, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: mounts.nfsMounts.mountOptions, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: networkConfiguration.acceleratedNetworkingEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkConfiguration.dynamicVnetAssignmentScope, allowed: [job, none], mayBeEmpty: false, from: validator}
  - {path: networkConfiguration.dynamicVnetAssignmentScope, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: networkConfiguration.endpointConfigurations, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: networkConfiguration.endpointConfigurations.backendPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: networkConfiguration.endpointConfigurations.frontendPortRange, pattern: '^\d+(-\d+)?$', from: trial}
  - {path: networkConfiguration.endpointConfigurations.networkSecurityGroupRules.access, allowed: [Allow, Deny], from: validator}
  - {path: networkConfiguration.endpointConfigurations.networkSecurityGroupRules.priority, range: {min: 150}, from: validator}
  - {path: networkConfiguration.endpointConfigurations.networkSecurityGroupRules.sourcePortRanges, length: {min: 1}, severity: warning, from: validator}
  - {path: networkConfiguration.endpointConfigurations.protocol, allowed: [TCP, UDP], from: validator}
  - {path: networkConfiguration.publicAddressProvisioningType, allowed: [BatchManaged, NoPublicIPAddresses, UserManaged], mayBeEmpty: false, from: validator}
  - {path: networkConfiguration.publicIps, immutable: true, listType: set, computed: false, from: code}
  - {path: networkConfiguration.subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkConfiguration.subnetId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: nodeAgentSkuId, immutable: true, compare: exact, from: code}
  - {path: nodePlacements.policy, allowed: [Regional, Zonal], mayBeEmpty: false, from: validator}
  - {path: osDiskPlacement, allowed: [CacheDisk], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: securityProfile, immutable: true, compare: exact, from: code}
  - {path: securityProfile.secureBootEnabled, requires: [securityType], from: validator}
  - {path: securityProfile.securityType, allowed: [confidentialVM, trustedLaunch], mayBeEmpty: false, from: validator}
  - {path: securityProfile.vtpmEnabled, requires: [securityType], from: validator}
  - {path: startTask.containers.registries.password, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: startTask.containers.registries.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: startTask.containers.registries.userName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: startTask.containers.runOptions, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: startTask.containers.workingDirectory, allowed: [ContainerImageDefault, TaskWorkingDirectory], mayBeEmpty: false, from: validator}
  - {path: startTask.taskRetryMaximum, range: {min: -1}, from: validator}
  - {path: startTask.userIdentity, atLeastOneOf: [userName, autoUser], from: validator}
  - {path: startTask.userIdentity.autoUser.elevationLevel, allowed: [Admin, NonAdmin], mayBeEmpty: false, from: validator}
  - {path: startTask.userIdentity.autoUser.scope, allowed: [Pool, Task], mayBeEmpty: false, from: validator}
  - {path: storageImageReference, atLeastOneOf: [id, offer, publisher, sku, version], from: validator}
  - {path: storageImageReference.id, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageImageReference.id, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: storageImageReference.offer, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageImageReference.offer, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageImageReference.publisher, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageImageReference.publisher, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageImageReference.sku, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: storageImageReference.sku, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageImageReference.version, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageImageReference.version, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetNodeCommunicationMode, allowed: [Classic, Default, Simplified], mayBeEmpty: false, from: validator}
  - {path: taskSchedulingPolicies.nodeFillType, allowed: [Pack, Spread], mayBeEmpty: false, from: validator}
  - {path: userAccounts.elevationLevel, allowed: [Admin, NonAdmin], from: validator}
  - {path: userAccounts.windowsUserConfigurations.loginMode, allowed: [Batch, Interactive], from: validator}
  - {path: vmSize, immutable: true, compare: ignore-case, from: code}
