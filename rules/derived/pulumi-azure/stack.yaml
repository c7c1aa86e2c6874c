# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-stack-hcicluster}
spec:
  targets:
  - {pulumi: 'azure:stack:HciCluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stack_hci_cluster
    client: cli
    fields: [automanageConfigurationId, clientId, identity, location, name, resourceGroupName, tags, tenantId, type]
  rules:
  - {path: automanageConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AutoManage/configurationProfiles/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AutoManage/configurationProfiles/...`', mayBeEmpty: false, from: validator}
  - {path: clientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: clientId, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-stack-hcideploymentsetting}
spec:
  targets:
  - {pulumi: 'azure:stack:HciDeploymentSetting'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stack_hci_deployment_setting
    client: cli
    fields: [activeDirectoryOrganizationalUnitPath, adapterPropertyOverride, adapterPropertyOverrideEnabled, adapters, arcResourceIds, azureServiceEndpoint, bandwidthPercentageSmb, bitlockerBootVolumeEnabled, bitlockerDataVolumeEnabled, cloudAccountName, cluster, configurationMode, credentialGuardEnabled, customLocation, dhcpEnabled, dnsServers, domainFqdn, driftControlEnabled, drtmProtectionEnabled, enableIov, endingAddress, episodicDataUploadEnabled, euLocationEnabled, gateway, hostNetwork, hvciProtectionEnabled, infrastructureNetworks, intents, ipPools, ipv4Address, jumboPacket, loadBalancingAlgorithm, name, namePrefix, networkAdapterName, networkDirect, networkDirectTechnology, optionalService, physicalNodes, priorityValue8021ActionCluster, priorityValue8021ActionSmb, qosPolicyOverride, qosPolicyOverrideEnabled, scaleUnits, secretsLocation, sideChannelMitigationEnabled, smbClusterEncryptionEnabled, smbSigningEnabled, stackHciClusterId, startingAddress, storage, storageAutoIpEnabled, storageConnectivitySwitchlessEnabled, storageNetworks, streamingDataClientEnabled, subnetMask, trafficTypes, version, virtualSwitchConfigurationOverride, virtualSwitchConfigurationOverrideEnabled, vlanId, wdacEnabled, witnessPath, witnessType]
  rules:
  - {path: arcResourceIds, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: arcResourceIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.HybridCompute/machines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.HybridCompute/machines/...`', from: validator}
  - {path: scaleUnits, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: scaleUnits, required: true, from: schema}
  - {path: scaleUnits.cluster.cloudAccountName, length: {min: 3, max: 24}, from: validator}
  - {path: scaleUnits.cluster.cloudAccountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: scaleUnits.cluster.name, length: {min: 3, max: 15}, from: validator}
  - {path: scaleUnits.cluster.name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: scaleUnits.cluster.witnessType, allowed: [Cloud, FileShare], from: validator}
  - {path: scaleUnits.hostNetwork.intents, required: true, from: schema}
  - {path: scaleUnits.hostNetwork.intents.adapterPropertyOverride.jumboPacket, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scaleUnits.hostNetwork.intents.adapterPropertyOverride.networkDirect, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scaleUnits.hostNetwork.intents.adapterPropertyOverride.networkDirectTechnology, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scaleUnits.hostNetwork.intents.adapters, length: {min: 1}, severity: warning, from: validator}
  - {path: scaleUnits.hostNetwork.intents.adapters, required: true, from: schema}
  - {path: scaleUnits.hostNetwork.intents.qosPolicyOverride.bandwidthPercentageSmb, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scaleUnits.hostNetwork.intents.qosPolicyOverride.priorityValue8021ActionCluster, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scaleUnits.hostNetwork.intents.qosPolicyOverride.priorityValue8021ActionSmb, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scaleUnits.hostNetwork.intents.trafficTypes, allowed: [Compute, Management, Storage], from: validator}
  - {path: scaleUnits.hostNetwork.intents.trafficTypes, required: true, from: schema}
  - {path: scaleUnits.hostNetwork.intents.virtualSwitchConfigurationOverride.enableIov, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scaleUnits.hostNetwork.intents.virtualSwitchConfigurationOverride.loadBalancingAlgorithm, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scaleUnits.hostNetwork.storageNetworks, required: true, from: schema}
  - {path: scaleUnits.infrastructureNetworks, required: true, from: schema}
  - {path: scaleUnits.infrastructureNetworks.dnsServers, format: ipv4, from: validator}
  - {path: scaleUnits.infrastructureNetworks.dnsServers, required: true, from: schema}
  - {path: scaleUnits.infrastructureNetworks.gateway, format: ipv4, from: validator}
  - {path: scaleUnits.infrastructureNetworks.ipPools, required: true, from: schema}
  - {path: scaleUnits.infrastructureNetworks.ipPools.endingAddress, format: ipv4, from: validator}
  - {path: scaleUnits.infrastructureNetworks.ipPools.startingAddress, format: ipv4, from: validator}
  - {path: scaleUnits.infrastructureNetworks.subnetMask, format: ipv4, from: validator}
  - {path: scaleUnits.namePrefix, length: {max: 8}, from: validator}
  - {path: scaleUnits.namePrefix, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: scaleUnits.physicalNodes, required: true, from: schema}
  - {path: scaleUnits.physicalNodes.ipv4Address, format: ipv4, from: validator}
  - {path: scaleUnits.secretsLocation, pattern: '(?i)^https://[^/]', from: validator}
  - {path: scaleUnits.storage.configurationMode, allowed: [Express, InfraOnly, KeepStorage], from: validator}
  - {path: stackHciClusterId, immutable: true, from: code}
  - {path: stackHciClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AzureStackHCI/clusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AzureStackHCI/clusters/...`', from: validator}
  - {path: version, format: ip, from: trial}
  - {path: version, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-stack-hciextension}
spec:
  targets:
  - {pulumi: 'azure:stack:HciExtension'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stack_hci_extension
    client: cli
    fields: [arcSettingId, autoUpgradeMinorVersionEnabled, automaticUpgradeEnabled, name, protectedSettings, publisher, settings, type, typeHandlerVersion]
  rules:
  - {path: arcSettingId, immutable: true, compare: exact, from: code}
  - {path: arcSettingId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AzureStackHCI/clusters/[^/]+/arcSettings/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AzureStackHCI/clusters/.../arcSettings/...`', from: validator}
  - {path: autoUpgradeMinorVersionEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^/]+$', mayBeEmpty: false, from: trial}
  - {path: protectedSettings, format: json, from: validator}
  - {path: publisher, immutable: true, compare: exact, from: code}
  - {path: settings, format: json, from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: typeHandlerVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-stack-hcilogicalnetwork}
spec:
  targets:
  - {pulumi: 'azure:stack:HciLogicalNetwork'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stack_hci_logical_network
    client: cli
    fields: [addressPrefix, customLocationId, dnsServers, end, ipAllocationMethod, ipPools, location, name, nextHopIpAddress, resourceGroupName, routes, start, subnet, tags, virtualSwitchName, vlanId]
  rules:
  - {path: customLocationId, immutable: true, compare: exact, from: code}
  - {path: customLocationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ExtendedLocation/customLocations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ExtendedLocation/customLocations/...`', from: validator}
  - {path: dnsServers, format: ipv4, from: validator}
  - {path: dnsServers, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: subnet, immutable: true, compare: exact, from: code}
  - {path: subnet.addressPrefix, format: cidr, mayBeEmpty: false, from: validator}
  - {path: subnet.ipAllocationMethod, allowed: [Dynamic, Static], from: validator}
  - {path: subnet.ipPools.end, format: ipv4, from: validator}
  - {path: subnet.ipPools.start, format: ipv4, from: validator}
  - {path: subnet.routes, items: {max: 1}, from: schema}
  - {path: subnet.routes.addressPrefix, format: cidr, from: validator}
  - {path: subnet.routes.name, length: {min: 2, max: 80}, mayBeEmpty: false, from: validator}
  - {path: subnet.routes.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: subnet.routes.nextHopIpAddress, format: ipv4, from: validator}
  - {path: subnet.vlanId, range: {min: 0}, from: validator}
  - {path: virtualSwitchName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-stack-hcimarketplacegalleryimage}
spec:
  targets:
  - {pulumi: 'azure:stack:HciMarketplaceGalleryImage'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stack_hci_marketplace_gallery_image
    client: cli
    fields: [customLocationId, hypervGeneration, identifier, location, name, offer, osType, publisher, resourceGroupName, sku, storagePathId, tags, version]
  rules:
  - {path: customLocationId, immutable: true, from: code}
  - {path: customLocationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ExtendedLocation/customLocations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ExtendedLocation/customLocations/...`', from: validator}
  - {path: hypervGeneration, allowed: [V1, V2], from: validator}
  - {path: hypervGeneration, immutable: true, compare: exact, from: code}
  - {path: identifier, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: osType, allowed: [Linux, Windows], from: validator}
  - {path: osType, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storagePathId, immutable: true, compare: exact, computed: false, from: code}
  - {path: storagePathId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AzureStackHCI/storageContainers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AzureStackHCI/storageContainers/...`', mayBeEmpty: false, from: validator}
  - {path: version, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-stack-hcinetworkinterface}
spec:
  targets:
  - {pulumi: 'azure:stack:HciNetworkInterface'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stack_hci_network_interface
    client: cli
    fields: [customLocationId, dnsServers, ipConfiguration, location, macAddress, name, privateIpAddress, resourceGroupName, subnetId, tags]
  rules:
  - {path: customLocationId, immutable: true, from: code}
  - {path: customLocationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ExtendedLocation/customLocations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ExtendedLocation/customLocations/...`', from: validator}
  - {path: dnsServers, format: ipv4, from: validator}
  - {path: dnsServers, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: ipConfiguration, immutable: true, from: code}
  - {path: ipConfiguration.privateIpAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: ipConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AzureStackHCI/logicalNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AzureStackHCI/logicalNetworks/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: macAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: macAddress, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-stack-hcistoragepath}
spec:
  targets:
  - {pulumi: 'azure:stack:HciStoragePath'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stack_hci_storage_path
    client: cli
    fields: [customLocationId, location, name, path, resourceGroupName, tags]
  rules:
  - {path: customLocationId, immutable: true, compare: exact, from: code}
  - {path: customLocationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ExtendedLocation/customLocations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ExtendedLocation/customLocations/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: path, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-stack-hcivirtualharddisk}
spec:
  targets:
  - {pulumi: 'azure:stack:HciVirtualHardDisk'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_stack_hci_virtual_hard_disk
    client: cli
    fields: [blockSizeInBytes, customLocationId, diskFileFormat, diskSizeInGb, dynamicEnabled, hypervGeneration, location, logicalSectorInBytes, name, physicalSectorInBytes, resourceGroupName, storagePathId, tags]
  rules:
  - {path: blockSizeInBytes, immutable: true, compare: exact, computed: false, from: code}
  - {path: blockSizeInBytes, range: {min: 1}, from: validator}
  - {path: customLocationId, immutable: true, from: code}
  - {path: customLocationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ExtendedLocation/customLocations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ExtendedLocation/customLocations/...`', from: validator}
  - {path: diskFileFormat, allowed: [vhd, vhdx], mayBeEmpty: false, from: validator}
  - {path: diskFileFormat, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskSizeInGb, immutable: true, compare: exact, from: code}
  - {path: diskSizeInGb, range: {min: 1}, from: validator}
  - {path: dynamicEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: hypervGeneration, allowed: [V1, V2], mayBeEmpty: false, from: validator}
  - {path: hypervGeneration, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: logicalSectorInBytes, immutable: true, compare: exact, computed: false, from: code}
  - {path: logicalSectorInBytes, range: {min: 1}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: physicalSectorInBytes, immutable: true, compare: exact, computed: false, from: code}
  - {path: physicalSectorInBytes, range: {min: 1}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storagePathId, immutable: true, compare: exact, computed: false, from: code}
  - {path: storagePathId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AzureStackHCI/storageContainers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AzureStackHCI/storageContainers/...`', mayBeEmpty: false, from: validator}
