# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-siterecovery-fabric}
spec:
  targets:
  - {pulumi: 'azure:siterecovery:Fabric'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_fabric
    client: cli
    fields: [location, name, recoveryVaultName, resourceGroupName]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-siterecovery-hypervnetworkmapping}
spec:
  targets:
  - {pulumi: 'azure:siterecovery:HypervNetworkMapping'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_hyperv_network_mapping
    client: cli
    fields: [name, recoveryVaultId, sourceNetworkName, sourceSystemCenterVirtualMachineManagerName, targetNetworkId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: recoveryVaultId, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/...`', from: validator}
  - {path: sourceNetworkName, immutable: true, compare: ignore-case, from: code}
  - {path: sourceSystemCenterVirtualMachineManagerName, immutable: true, compare: exact, from: code}
  - {path: targetNetworkId, immutable: true, compare: ignore-case, from: code}
  - {path: targetNetworkId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-siterecovery-hypervreplicationpolicy}
spec:
  targets:
  - {pulumi: 'azure:siterecovery:HyperVReplicationPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_hyperv_replication_policy
    client: cli
    fields: [applicationConsistentSnapshotFrequencyInHours, name, recoveryPointRetentionInHours, recoveryVaultId, replicationIntervalInSeconds]
  rules:
  - {path: applicationConsistentSnapshotFrequencyInHours, range: {min: 0, max: 12}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: recoveryPointRetentionInHours, range: {min: 0, max: 24}, mayRise: false, from: validator}
  - {path: recoveryVaultId, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/...`', from: validator}
  - {path: replicationIntervalInSeconds, allowed: [30, 300], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-siterecovery-hypervreplicationpolicyassociation}
spec:
  targets:
  - {pulumi: 'azure:siterecovery:HyperVReplicationPolicyAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_hyperv_replication_policy_association
    client: cli
    fields: [hypervSiteId, name, policyId]
  rules:
  - {path: hypervSiteId, immutable: true, compare: exact, from: code}
  - {path: hypervSiteId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/replicationFabrics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/.../replicationFabrics/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyId, immutable: true, compare: exact, from: code}
  - {path: policyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/replicationPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/.../replicationPolicies/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-siterecovery-networkmapping}
spec:
  targets:
  - {pulumi: 'azure:siterecovery:NetworkMapping'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_network_mapping
    client: cli
    fields: [name, recoveryVaultName, resourceGroupName, sourceNetworkId, sourceRecoveryFabricName, targetNetworkId, targetRecoveryFabricName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sourceNetworkId, immutable: true, compare: ignore-case, from: code}
  - {path: sourceNetworkId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: sourceRecoveryFabricName, immutable: true, compare: exact, from: code}
  - {path: targetNetworkId, immutable: true, compare: ignore-case, from: code}
  - {path: targetNetworkId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetRecoveryFabricName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-siterecovery-protectioncontainer}
spec:
  targets:
  - {pulumi: 'azure:siterecovery:ProtectionContainer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_protection_container
    client: cli
    fields: [name, recoveryFabricName, recoveryVaultName, resourceGroupName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: recoveryFabricName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-siterecovery-protectioncontainermapping}
spec:
  targets:
  - {pulumi: 'azure:siterecovery:ProtectionContainerMapping'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_protection_container_mapping
    client: cli
    fields: [authenticationType, automaticUpdate, automationAccountId, enabled, name, recoveryFabricName, recoveryReplicationPolicyId, recoverySourceProtectionContainerName, recoveryTargetProtectionContainerId, recoveryVaultName, resourceGroupName]
  rules:
  - {path: automaticUpdate.authenticationType, allowed: [RunAsAccount, SystemAssignedIdentity], mayBeEmpty: false, from: validator}
  - {path: automaticUpdate.automationAccountId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: recoveryFabricName, immutable: true, compare: exact, from: code}
  - {path: recoveryReplicationPolicyId, immutable: true, compare: ignore-case, from: code}
  - {path: recoveryReplicationPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: recoverySourceProtectionContainerName, immutable: true, compare: exact, from: code}
  - {path: recoveryTargetProtectionContainerId, immutable: true, compare: ignore-case, from: code}
  - {path: recoveryTargetProtectionContainerId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-siterecovery-replicatedvm}
spec:
  targets:
  - {pulumi: 'azure:siterecovery:ReplicatedVM'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_replicated_vm
    client: cli
    fields: [diskEncryptionKey, diskId, diskUri, failoverTestPublicIpAddressId, failoverTestStaticIp, failoverTestSubnetName, keyEncryptionKey, keyUrl, managedDisks, multiVmGroupName, name, networkInterfaces, recoveryLoadBalancerBackendAddressPoolIds, recoveryPublicIpAddressId, recoveryReplicationPolicyId, recoveryVaultName, resourceGroupName, secretUrl, sourceNetworkInterfaceId, sourceRecoveryFabricName, sourceRecoveryProtectionContainerName, sourceVmId, stagingStorageAccountId, targetAvailabilitySetId, targetBootDiagnosticStorageAccountId, targetCapacityReservationGroupId, targetDiskEncryption, targetDiskEncryptionSetId, targetDiskType, targetEdgeZone, targetNetworkId, targetProximityPlacementGroupId, targetRecoveryFabricId, targetRecoveryProtectionContainerId, targetReplicaDiskType, targetResourceGroupId, targetStaticIp, targetStorageAccountId, targetSubnetName, targetVirtualMachineScaleSetId, targetVirtualMachineSize, targetZone, testNetworkId, unmanagedDisks, vaultId]
  rules:
  - {path: managedDisks.stagingStorageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: managedDisks.targetDiskEncryption.diskEncryptionKey.secretUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: managedDisks.targetDiskEncryption.diskEncryptionKey.vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: managedDisks.targetDiskEncryption.keyEncryptionKey.keyUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: managedDisks.targetDiskEncryption.keyEncryptionKey.vaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: managedDisks.targetDiskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/diskEncryptionSets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/diskEncryptionSets/...`', mayBeEmpty: false, from: validator}
  - {path: managedDisks.targetDiskType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: managedDisks.targetReplicaDiskType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: managedDisks.targetResourceGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/...`', from: validator}
  - {path: multiVmGroupName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.failoverTestPublicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: networkInterfaces.failoverTestStaticIp, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.failoverTestSubnetName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.recoveryLoadBalancerBackendAddressPoolIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/backendAddressPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../backendAddressPools/...`', from: validator}
  - {path: networkInterfaces.recoveryPublicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: networkInterfaces.sourceNetworkInterfaceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: networkInterfaces.targetStaticIp, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.targetSubnetName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: recoveryReplicationPolicyId, immutable: true, compare: exact, from: code}
  - {path: recoveryReplicationPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/replicationPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/.../replicationPolicies/...`', from: validator}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sourceRecoveryFabricName, immutable: true, compare: exact, from: code}
  - {path: sourceRecoveryProtectionContainerName, immutable: true, compare: exact, from: code}
  - {path: sourceVmId, immutable: true, compare: ignore-case, from: code}
  - {path: sourceVmId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetAvailabilitySetId, forbids: [targetZone], from: validator}
  - {path: targetAvailabilitySetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/availabilitySets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/availabilitySets/...`', mayBeEmpty: false, from: validator}
  - {path: targetBootDiagnosticStorageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: targetCapacityReservationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/capacityReservationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/capacityReservationGroups/...`', mayBeEmpty: false, from: validator}
  - {path: targetEdgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: targetEdgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', mayBeEmpty: false, from: validator}
  - {path: targetProximityPlacementGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/proximityPlacementGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/proximityPlacementGroups/...`', mayBeEmpty: false, from: validator}
  - {path: targetRecoveryFabricId, immutable: true, compare: exact, from: code}
  - {path: targetRecoveryFabricId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/replicationFabrics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/.../replicationFabrics/...`', from: validator}
  - {path: targetRecoveryProtectionContainerId, immutable: true, compare: exact, from: code}
  - {path: targetRecoveryProtectionContainerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/replicationFabrics/[^/]+/replicationProtectionContainers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/.../replicationFabrics/.../replicationProtectionContainers/...`', from: validator}
  - {path: targetResourceGroupId, immutable: true, compare: exact, from: code}
  - {path: targetResourceGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/...`', from: validator}
  - {path: targetVirtualMachineScaleSetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachineScaleSets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachineScaleSets/...`', mayBeEmpty: false, from: validator}
  - {path: targetVirtualMachineSize, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetZone, immutable: true, computed: false, from: code}
  - {path: targetZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: testNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', mayBeEmpty: false, from: validator}
  - {path: unmanagedDisks, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: unmanagedDisks.stagingStorageAccountId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: unmanagedDisks.targetStorageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-siterecovery-replicationpolicy}
spec:
  targets:
  - {pulumi: 'azure:siterecovery:ReplicationPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_replication_policy
    client: cli
    fields: [applicationConsistentSnapshotFrequencyInMinutes, name, recoveryPointRetentionInMinutes, recoveryVaultName, resourceGroupName]
  rules:
  - {path: applicationConsistentSnapshotFrequencyInMinutes, range: {min: 0, max: 525600}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: recoveryPointRetentionInMinutes, range: {min: 0, max: 525600}, from: validator}
  - {path: recoveryVaultName, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultName, length: {min: 2, max: 50}, from: validator}
  - {path: recoveryVaultName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-siterecovery-replicationrecoveryplan}
spec:
  targets:
  - {pulumi: 'azure:siterecovery:ReplicationRecoveryPlan'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_replication_recovery_plan
    client: cli
    fields: [azureToAzureSettings, bootRecoveryGroups, fabricLocation, failOverDirections, failOverTypes, failoverRecoveryGroup, manualActionInstruction, name, postActions, preActions, primaryEdgeZone, primaryZone, recoveryEdgeZone, recoveryVaultId, recoveryZone, replicatedProtectedItems, runbookId, scriptPath, shutdownRecoveryGroup, sourceRecoveryFabricId, targetRecoveryFabricId, type]
  rules:
  - {path: azureToAzureSettings.primaryEdgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: azureToAzureSettings.primaryEdgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureToAzureSettings.primaryEdgeZone, requires: [recoveryEdgeZone], from: validator}
  - {path: azureToAzureSettings.primaryZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: azureToAzureSettings.primaryZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureToAzureSettings.primaryZone, requires: [recoveryZone], from: validator}
  - {path: azureToAzureSettings.recoveryEdgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: azureToAzureSettings.recoveryEdgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureToAzureSettings.recoveryEdgeZone, requires: [primaryEdgeZone], from: validator}
  - {path: azureToAzureSettings.recoveryZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: azureToAzureSettings.recoveryZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureToAzureSettings.recoveryZone, requires: [primaryZone], from: validator}
  - {path: bootRecoveryGroups, required: true, from: schema}
  - {path: bootRecoveryGroups.postActions.fabricLocation, allowed: [Primary, Recovery], mayBeEmpty: false, from: validator}
  - {path: bootRecoveryGroups.postActions.failOverDirections, allowed: [PrimaryToRecovery, RecoveryToPrimary], from: validator}
  - {path: bootRecoveryGroups.postActions.failOverTypes, allowed: [PlannedFailover, TestFailover, UnplannedFailover], from: validator}
  - {path: bootRecoveryGroups.postActions.manualActionInstruction, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: bootRecoveryGroups.postActions.runbookId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: bootRecoveryGroups.postActions.scriptPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: bootRecoveryGroups.postActions.type, allowed: [AutomationRunbookActionDetails, ManualActionDetails, ScriptActionDetails], from: validator}
  - {path: bootRecoveryGroups.preActions.fabricLocation, allowed: [Primary, Recovery], mayBeEmpty: false, from: validator}
  - {path: bootRecoveryGroups.preActions.failOverDirections, allowed: [PrimaryToRecovery, RecoveryToPrimary], from: validator}
  - {path: bootRecoveryGroups.preActions.failOverTypes, allowed: [PlannedFailover, TestFailover, UnplannedFailover], from: validator}
  - {path: bootRecoveryGroups.preActions.manualActionInstruction, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: bootRecoveryGroups.preActions.runbookId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: bootRecoveryGroups.preActions.scriptPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: bootRecoveryGroups.preActions.type, allowed: [AutomationRunbookActionDetails, ManualActionDetails, ScriptActionDetails], from: validator}
  - {path: bootRecoveryGroups.replicatedProtectedItems, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: failoverRecoveryGroup.postActions.fabricLocation, allowed: [Primary, Recovery], mayBeEmpty: false, from: validator}
  - {path: failoverRecoveryGroup.postActions.failOverDirections, allowed: [PrimaryToRecovery, RecoveryToPrimary], from: validator}
  - {path: failoverRecoveryGroup.postActions.failOverTypes, allowed: [PlannedFailover, TestFailover, UnplannedFailover], from: validator}
  - {path: failoverRecoveryGroup.postActions.manualActionInstruction, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: failoverRecoveryGroup.postActions.runbookId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: failoverRecoveryGroup.postActions.scriptPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: failoverRecoveryGroup.postActions.type, allowed: [AutomationRunbookActionDetails, ManualActionDetails, ScriptActionDetails], from: validator}
  - {path: failoverRecoveryGroup.preActions.fabricLocation, allowed: [Primary, Recovery], mayBeEmpty: false, from: validator}
  - {path: failoverRecoveryGroup.preActions.failOverDirections, allowed: [PrimaryToRecovery, RecoveryToPrimary], from: validator}
  - {path: failoverRecoveryGroup.preActions.failOverTypes, allowed: [PlannedFailover, TestFailover, UnplannedFailover], from: validator}
  - {path: failoverRecoveryGroup.preActions.manualActionInstruction, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: failoverRecoveryGroup.preActions.runbookId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: failoverRecoveryGroup.preActions.scriptPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: failoverRecoveryGroup.preActions.type, allowed: [AutomationRunbookActionDetails, ManualActionDetails, ScriptActionDetails], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3}, mayBeEmpty: false, from: trial}
  - {path: recoveryVaultId, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/...`', from: validator}
  - {path: shutdownRecoveryGroup.postActions.fabricLocation, allowed: [Primary, Recovery], mayBeEmpty: false, from: validator}
  - {path: shutdownRecoveryGroup.postActions.failOverDirections, allowed: [PrimaryToRecovery, RecoveryToPrimary], from: validator}
  - {path: shutdownRecoveryGroup.postActions.failOverTypes, allowed: [PlannedFailover, TestFailover, UnplannedFailover], from: validator}
  - {path: shutdownRecoveryGroup.postActions.manualActionInstruction, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: shutdownRecoveryGroup.postActions.runbookId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: shutdownRecoveryGroup.postActions.scriptPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: shutdownRecoveryGroup.postActions.type, allowed: [AutomationRunbookActionDetails, ManualActionDetails, ScriptActionDetails], from: validator}
  - {path: shutdownRecoveryGroup.preActions.fabricLocation, allowed: [Primary, Recovery], mayBeEmpty: false, from: validator}
  - {path: shutdownRecoveryGroup.preActions.failOverDirections, allowed: [PrimaryToRecovery, RecoveryToPrimary], from: validator}
  - {path: shutdownRecoveryGroup.preActions.failOverTypes, allowed: [PlannedFailover, TestFailover, UnplannedFailover], from: validator}
  - {path: shutdownRecoveryGroup.preActions.manualActionInstruction, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: shutdownRecoveryGroup.preActions.runbookId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: shutdownRecoveryGroup.preActions.scriptPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: shutdownRecoveryGroup.preActions.type, allowed: [AutomationRunbookActionDetails, ManualActionDetails, ScriptActionDetails], from: validator}
  - {path: sourceRecoveryFabricId, immutable: true, compare: exact, from: code}
  - {path: sourceRecoveryFabricId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/replicationFabrics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/.../replicationFabrics/...`', from: validator}
  - {path: targetRecoveryFabricId, immutable: true, compare: exact, from: code}
  - {path: targetRecoveryFabricId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/replicationFabrics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/.../replicationFabrics/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-siterecovery-hypervsite}
spec:
  targets:
  - {pulumi: 'azure:siterecovery:HyperVSite'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_services_vault_hyperv_site
    client: cli
    fields: [name, recoveryVaultId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: recoveryVaultId, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-siterecovery-vmwarereplicatedvm}
spec:
  targets:
  - {pulumi: 'azure:siterecovery:VmwareReplicatedVm'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_vmware_replicated_vm
    client: cli
    fields: [applianceName, defaultLogStorageAccountId, defaultRecoveryDiskType, defaultTargetDiskEncryptionSetId, diskId, isPrimary, licenseType, logStorageAccountId, managedDisks, multiVmGroupName, name, networkInterfaces, physicalServerCredentialName, recoveryReplicationPolicyId, recoveryVaultId, sourceMacAddress, sourceVmName, targetAvailabilitySetId, targetBootDiagnosticsStorageAccountId, targetDiskEncryptionSetId, targetDiskType, targetNetworkId, targetProximityPlacementGroupId, targetResourceGroupId, targetStaticIp, targetSubnetName, targetVmName, targetVmSize, targetZone, testNetworkId, testSubnetName]
  rules:
  - {exactlyOneOf: [defaultLogStorageAccountId, managedDisks], from: validator}
  - {exactlyOneOf: [defaultRecoveryDiskType, managedDisks], from: validator}
  - {path: applianceName, immutable: true, compare: exact, from: code}
  - {path: defaultLogStorageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: defaultRecoveryDiskType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], mayBeEmpty: false, from: validator}
  - {path: defaultTargetDiskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/diskEncryptionSets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/diskEncryptionSets/...`', mayBeEmpty: false, from: validator}
  - {path: licenseType, allowed: [NoLicenseType, NotSpecified, WindowsServer], mayBeEmpty: false, from: validator}
  - {path: managedDisks.logStorageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: managedDisks.targetDiskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/diskEncryptionSets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/diskEncryptionSets/...`', mayBeEmpty: false, from: validator}
  - {path: managedDisks.targetDiskType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: multiVmGroupName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.sourceMacAddress, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: networkInterfaces.targetStaticIp, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.targetSubnetName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.testSubnetName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: physicalServerCredentialName, immutable: true, compare: exact, from: code}
  - {path: recoveryReplicationPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/replicationPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/.../replicationPolicies/...`', doubt: newer-release, from: validator}
  - {path: recoveryVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/...`', doubt: newer-release, from: validator}
  - {path: sourceVmName, immutable: true, compare: exact, from: code}
  - {path: targetAvailabilitySetId, forbids: [targetZone], from: validator}
  - {path: targetAvailabilitySetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/availabilitySets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/availabilitySets/...`', mayBeEmpty: false, from: validator}
  - {path: targetBootDiagnosticsStorageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: targetNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', mayBeEmpty: false, from: validator}
  - {path: targetNetworkId, requires: [networkInterfaces], from: validator}
  - {path: targetProximityPlacementGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/proximityPlacementGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/proximityPlacementGroups/...`', mayBeEmpty: false, from: validator}
  - {path: targetResourceGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/...`', doubt: newer-release, from: validator}
  - {path: targetVmName, immutable: true, compare: exact, from: code}
  - {path: targetVmSize, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: testNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-siterecovery-vmwarereplicationpolicy}
spec:
  targets:
  - {pulumi: 'azure:siterecovery:VMWareReplicationPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_vmware_replication_policy
    client: cli
    fields: [applicationConsistentSnapshotFrequencyInMinutes, name, recoveryPointRetentionInMinutes, recoveryVaultId]
  rules:
  - {path: applicationConsistentSnapshotFrequencyInMinutes, range: {min: 0, max: 720}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^ !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~]+$', from: trial}
  - {path: recoveryPointRetentionInMinutes, range: {min: 0, max: 21600}, from: validator}
  - {path: recoveryVaultId, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-siterecovery-vmwarereplicationpolicyassociation}
spec:
  targets:
  - {pulumi: 'azure:siterecovery:VmwareReplicationPolicyAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_site_recovery_vmware_replication_policy_association
    client: cli
    fields: [name, policyId, recoveryVaultId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyId, immutable: true, compare: exact, from: code}
  - {path: policyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/replicationPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/.../replicationPolicies/...`', from: validator}
  - {path: recoveryVaultId, immutable: true, compare: exact, from: code}
  - {path: recoveryVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.RecoveryServices/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.RecoveryServices/vaults/...`', from: validator}
