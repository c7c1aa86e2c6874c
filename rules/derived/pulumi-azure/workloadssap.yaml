# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-workloadssap-discoveryvirtualinstance}
spec:
  targets:
  - {pulumi: 'azure:workloadssap:DiscoveryVirtualInstance'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_workloads_sap_discovery_virtual_instance
    client: cli
    fields: [centralServerVirtualMachineId, environment, identity, identityIds, location, managedResourceGroupName, managedResourcesNetworkAccessType, managedStorageAccountName, name, resourceGroupName, sapProduct, tags, type]
  rules:
  - {path: centralServerVirtualMachineId, immutable: true, compare: exact, from: code}
  - {path: centralServerVirtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
  - {path: environment, allowed: [NonProd, Prod], from: validator}
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedResourceGroupName, immutable: true, compare: exact, computed: false, from: code}
  - {path: managedResourceGroupName, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: managedResourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: managedResourcesNetworkAccessType, allowed: [Private, Public], mayBeEmpty: false, from: validator}
  - {path: managedStorageAccountName, immutable: true, compare: exact, computed: false, from: code}
  - {path: managedStorageAccountName, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: managedStorageAccountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sapProduct, allowed: [ECC, Other, S4HANA], from: validator}
  - {path: sapProduct, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-workloadssap-singlenodevirtualinstance}
spec:
  targets:
  - {pulumi: 'azure:workloadssap:SingleNodeVirtualInstance'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_workloads_sap_single_node_virtual_instance
    client: cli
    fields: [adminUsername, appLocation, appResourceGroupName, dataDisks, databaseType, diskVolumeConfigurations, environment, hostName, identity, identityIds, image, location, managedResourceGroupName, managedResourcesNetworkAccessType, name, names, networkInterfaceNames, numberOfDisks, offer, osDiskName, osProfile, publisher, resourceGroupName, sapFqdn, sapProduct, secondaryIpEnabled, singleServerConfiguration, sizeInGb, sku, skuName, sshPrivateKey, sshPublicKey, subnetId, tags, type, version, virtualMachineConfiguration, virtualMachineName, virtualMachineResourceNames, virtualMachineSize, volumeName]
  rules:
  - {path: appLocation, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: environment, allowed: [NonProd, Prod], from: validator}
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedResourceGroupName, immutable: true, compare: exact, computed: false, from: code}
  - {path: managedResourceGroupName, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: managedResourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: managedResourcesNetworkAccessType, allowed: [Private, Public], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sapFqdn, immutable: true, compare: exact, from: code}
  - {path: sapFqdn, length: {min: 2, max: 34}, from: validator}
  - {path: sapProduct, allowed: [ECC, Other, S4HANA], from: validator}
  - {path: sapProduct, immutable: true, compare: exact, from: code}
  - {path: singleServerConfiguration, immutable: true, compare: exact, from: code}
  - {path: singleServerConfiguration.appResourceGroupName, length: {max: 90}, from: validator}
  - {path: singleServerConfiguration.appResourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: singleServerConfiguration.databaseType, allowed: [DB2, HANA], mayBeEmpty: false, from: validator}
  - {path: singleServerConfiguration.diskVolumeConfigurations.numberOfDisks, range: {min: 1}, from: validator}
  - {path: singleServerConfiguration.diskVolumeConfigurations.skuName, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: singleServerConfiguration.diskVolumeConfigurations.volumeName, allowed: [backup, hana/data, hana/log, hana/shared, os, usr/sap], from: validator}
  - {path: singleServerConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: singleServerConfiguration.virtualMachineConfiguration.image.publisher, allowed: [RedHat, SUSE], from: validator}
  - {path: singleServerConfiguration.virtualMachineConfiguration.osProfile.adminUsername, length: {max: 64}, from: validator}
  - {path: singleServerConfiguration.virtualMachineResourceNames, atLeastOneOf: [hostName, networkInterfaceNames, osDiskName, virtualMachineName, dataDisks], from: validator}
  - {path: singleServerConfiguration.virtualMachineResourceNames.dataDisks.names, length: {max: 80}, from: validator}
  - {path: singleServerConfiguration.virtualMachineResourceNames.dataDisks.volumeName, allowed: [default], from: validator}
  - {path: singleServerConfiguration.virtualMachineResourceNames.hostName, length: {max: 13}, mayBeEmpty: false, from: validator}
  - {path: singleServerConfiguration.virtualMachineResourceNames.networkInterfaceNames, length: {min: 2, max: 64}, from: validator}
  - {path: singleServerConfiguration.virtualMachineResourceNames.networkInterfaceNames, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: singleServerConfiguration.virtualMachineResourceNames.osDiskName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: singleServerConfiguration.virtualMachineResourceNames.virtualMachineName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: singleServerConfiguration.virtualMachineResourceNames.virtualMachineName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-workloadssap-threetiervirtualinstance}
spec:
  targets:
  - {pulumi: 'azure:workloadssap:ThreeTierVirtualInstance'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_workloads_sap_three_tier_virtual_instance
    client: cli
    fields: [accountName, adminUsername, appLocation, appResourceGroupName, applicationServer, applicationServerConfiguration, availabilitySetName, backendPoolNames, centralServer, centralServerConfiguration, dataDisks, databaseServer, databaseServerConfiguration, databaseType, diskVolumeConfigurations, environment, frontendIpConfigurationNames, healthProbeNames, highAvailabilityType, hostName, identity, identityIds, image, instanceCount, loadBalancer, location, managedResourceGroupName, managedResourcesNetworkAccessType, name, names, networkInterfaceNames, numberOfDisks, offer, osDiskName, osProfile, privateEndpointName, publisher, resourceGroupId, resourceGroupName, resourceNames, sapFqdn, sapProduct, secondaryIpEnabled, sharedStorage, sizeInGb, sku, skuName, sshPrivateKey, sshPublicKey, storageAccountName, subnetId, tags, threeTierConfiguration, transportCreateAndMount, type, version, virtualMachineConfiguration, virtualMachineName, virtualMachineSize, virtualMachines, volumeName]
  rules:
  - {path: appLocation, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: environment, allowed: [NonProd, Prod], from: validator}
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedResourceGroupName, immutable: true, compare: exact, computed: false, from: code}
  - {path: managedResourceGroupName, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: managedResourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: managedResourcesNetworkAccessType, allowed: [Private, Public], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sapFqdn, immutable: true, compare: exact, from: code}
  - {path: sapFqdn, length: {min: 2, max: 34}, from: validator}
  - {path: sapProduct, allowed: [ECC, Other, S4HANA], from: validator}
  - {path: sapProduct, immutable: true, compare: exact, from: code}
  - {path: threeTierConfiguration, immutable: true, compare: exact, from: code}
  - {path: threeTierConfiguration.appResourceGroupName, length: {max: 90}, from: validator}
  - {path: threeTierConfiguration.appResourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: threeTierConfiguration.applicationServerConfiguration.instanceCount, range: {min: 1}, from: validator}
  - {path: threeTierConfiguration.applicationServerConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: threeTierConfiguration.applicationServerConfiguration.virtualMachineConfiguration.image.publisher, allowed: [RedHat, SUSE], from: validator}
  - {path: threeTierConfiguration.applicationServerConfiguration.virtualMachineConfiguration.osProfile.adminUsername, length: {max: 64}, from: validator}
  - {path: threeTierConfiguration.centralServerConfiguration.instanceCount, range: {min: 1}, from: validator}
  - {path: threeTierConfiguration.centralServerConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: threeTierConfiguration.centralServerConfiguration.virtualMachineConfiguration.image.publisher, allowed: [RedHat, SUSE], from: validator}
  - {path: threeTierConfiguration.centralServerConfiguration.virtualMachineConfiguration.osProfile.adminUsername, length: {max: 64}, from: validator}
  - {path: threeTierConfiguration.databaseServerConfiguration.databaseType, allowed: [DB2, HANA], mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.databaseServerConfiguration.diskVolumeConfigurations.numberOfDisks, range: {min: 1}, from: validator}
  - {path: threeTierConfiguration.databaseServerConfiguration.diskVolumeConfigurations.skuName, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: threeTierConfiguration.databaseServerConfiguration.diskVolumeConfigurations.volumeName, allowed: [backup, hana/data, hana/log, hana/shared, os, usr/sap], from: validator}
  - {path: threeTierConfiguration.databaseServerConfiguration.instanceCount, range: {min: 1}, from: validator}
  - {path: threeTierConfiguration.databaseServerConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: threeTierConfiguration.databaseServerConfiguration.virtualMachineConfiguration.image.publisher, allowed: [RedHat, SUSE], from: validator}
  - {path: threeTierConfiguration.databaseServerConfiguration.virtualMachineConfiguration.osProfile.adminUsername, length: {max: 64}, from: validator}
  - {path: threeTierConfiguration.highAvailabilityType, allowed: [AvailabilitySet, AvailabilityZone], mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.applicationServer.availabilitySetName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.applicationServer.virtualMachines.dataDisks.names, length: {max: 80}, from: validator}
  - {path: threeTierConfiguration.resourceNames.applicationServer.virtualMachines.dataDisks.volumeName, allowed: [default], from: validator}
  - {path: threeTierConfiguration.resourceNames.applicationServer.virtualMachines.hostName, length: {max: 13}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.applicationServer.virtualMachines.networkInterfaceNames, length: {min: 2, max: 64}, from: validator}
  - {path: threeTierConfiguration.resourceNames.applicationServer.virtualMachines.networkInterfaceNames, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: threeTierConfiguration.resourceNames.applicationServer.virtualMachines.osDiskName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.applicationServer.virtualMachines.virtualMachineName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.applicationServer.virtualMachines.virtualMachineName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: threeTierConfiguration.resourceNames.centralServer.availabilitySetName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.centralServer.loadBalancer.backendPoolNames, length: {min: 1}, severity: warning, from: validator}
  - {path: threeTierConfiguration.resourceNames.centralServer.loadBalancer.frontendIpConfigurationNames, length: {min: 1}, severity: warning, from: validator}
  - {path: threeTierConfiguration.resourceNames.centralServer.loadBalancer.healthProbeNames, length: {min: 1}, severity: warning, from: validator}
  - {path: threeTierConfiguration.resourceNames.centralServer.loadBalancer.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.centralServer.virtualMachines.dataDisks.names, length: {max: 80}, from: validator}
  - {path: threeTierConfiguration.resourceNames.centralServer.virtualMachines.dataDisks.volumeName, allowed: [default], from: validator}
  - {path: threeTierConfiguration.resourceNames.centralServer.virtualMachines.hostName, length: {max: 13}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.centralServer.virtualMachines.networkInterfaceNames, length: {min: 2, max: 64}, from: validator}
  - {path: threeTierConfiguration.resourceNames.centralServer.virtualMachines.networkInterfaceNames, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: threeTierConfiguration.resourceNames.centralServer.virtualMachines.osDiskName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.centralServer.virtualMachines.virtualMachineName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.centralServer.virtualMachines.virtualMachineName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: threeTierConfiguration.resourceNames.databaseServer.availabilitySetName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.databaseServer.loadBalancer.backendPoolNames, length: {min: 1}, severity: warning, from: validator}
  - {path: threeTierConfiguration.resourceNames.databaseServer.loadBalancer.frontendIpConfigurationNames, length: {min: 1}, severity: warning, from: validator}
  - {path: threeTierConfiguration.resourceNames.databaseServer.loadBalancer.healthProbeNames, length: {min: 1}, severity: warning, from: validator}
  - {path: threeTierConfiguration.resourceNames.databaseServer.loadBalancer.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.databaseServer.virtualMachines.dataDisks.names, length: {max: 80}, from: validator}
  - {path: threeTierConfiguration.resourceNames.databaseServer.virtualMachines.dataDisks.volumeName, allowed: [hanaData, hanaLog, hanaShared, usrSap], from: validator}
  - {path: threeTierConfiguration.resourceNames.databaseServer.virtualMachines.hostName, length: {max: 13}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.databaseServer.virtualMachines.networkInterfaceNames, length: {min: 2, max: 64}, from: validator}
  - {path: threeTierConfiguration.resourceNames.databaseServer.virtualMachines.networkInterfaceNames, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: threeTierConfiguration.resourceNames.databaseServer.virtualMachines.osDiskName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.databaseServer.virtualMachines.virtualMachineName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.databaseServer.virtualMachines.virtualMachineName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: threeTierConfiguration.resourceNames.sharedStorage.accountName, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.sharedStorage.accountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: threeTierConfiguration.resourceNames.sharedStorage.privateEndpointName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.resourceNames.sharedStorage.privateEndpointName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: threeTierConfiguration.transportCreateAndMount.resourceGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/...`', mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.transportCreateAndMount.storageAccountName, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: threeTierConfiguration.transportCreateAndMount.storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
