# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-availabilityset}
spec:
  targets:
  - {pulumi: 'azure:compute:AvailabilitySet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_availability_set
    client: cli
    fields: [location, managed, name, platformFaultDomainCount, platformUpdateDomainCount, proximityPlacementGroupId, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managed, immutable: true, compare: exact, default: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: platformFaultDomainCount, immutable: true, compare: exact, default: 3, from: code}
  - {path: platformFaultDomainCount, range: {min: 1, max: 3}, from: validator}
  - {path: platformUpdateDomainCount, immutable: true, compare: exact, default: 5, from: code}
  - {path: platformUpdateDomainCount, range: {min: 1, max: 20}, from: validator}
  - {path: proximityPlacementGroupId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-bastionhost}
spec:
  targets:
  - {pulumi: 'azure:compute:BastionHost'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bastion_host
    client: cli
    fields: [copyPasteEnabled, fileCopyEnabled, ipConfiguration, ipConnectEnabled, kerberosEnabled, location, name, publicIpAddressId, resourceGroupName, scaleUnits, sessionRecordingEnabled, shareableLinkEnabled, sku, subnetId, tags, tunnelingEnabled, virtualNetworkId, zones]
  rules:
  - {path: ipConfiguration, immutable: true, compare: exact, from: code}
  - {path: ipConfiguration.name, length: {min: 3, max: 80}, from: validator}
  - {path: ipConfiguration.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: ipConfiguration.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: scaleUnits, range: {min: 2, max: 50}, from: validator}
  - {path: sku, allowed: [Basic, Developer, Premium, Standard], mayBeEmpty: false, from: validator}
  - {path: virtualNetworkId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', mayBeEmpty: false, from: validator}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-capacityreservation}
spec:
  targets:
  - {pulumi: 'azure:compute:CapacityReservation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_capacity_reservation
    client: cli
    fields: [capacity, capacityReservationGroupId, name, sku, tags, zone]
  rules:
  - {path: capacityReservationGroupId, immutable: true, compare: exact, from: code}
  - {path: capacityReservationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/capacityReservationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/capacityReservationGroups/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: sku.capacity, range: {min: 0}, from: validator}
  - {path: sku.name, immutable: true, compare: exact, from: code}
  - {path: zone, immutable: true, computed: false, from: code}
  - {path: zone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-capacityreservationgroup}
spec:
  targets:
  - {pulumi: 'azure:compute:CapacityReservationGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_capacity_reservation_group
    client: cli
    fields: [location, name, resourceGroupName, tags, zones]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-dedicatedhost}
spec:
  targets:
  - {pulumi: 'azure:compute:DedicatedHost'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dedicated_host
    client: cli
    fields: [autoReplaceOnFailure, dedicatedHostGroupId, licenseType, location, name, platformFaultDomain, skuName, tags]
  rules:
  - {path: dedicatedHostGroupId, immutable: true, compare: exact, from: code}
  - {path: dedicatedHostGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/hostGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/hostGroups/...`', from: validator}
  - {path: licenseType, allowed: [None, Windows_Server_Hybrid, Windows_Server_Perpetual], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^_\W][\w-.]{0,78}[\w]$', mayBeEmpty: false, from: validator}
  - {path: platformFaultDomain, immutable: true, compare: exact, from: code}
  - {path: skuName, allowed: [DADSv5-Type1, DASv4-Type1, DASv4-Type2, DASv5-Type1, DCSv2-Type1, DDSv4-Type1, DDSv4-Type2, DDSv5-Type1, DSv3-Type1, DSv3-Type2, DSv3-Type3, DSv3-Type4, DSv4-Type1, DSv4-Type2, DSv5-Type1, EADSv5-Type1, EASv4-Type1, EASv4-Type2, EASv5-Type1, EDSv4-Type1, EDSv4-Type2, EDSv5-Type1, ESv3-Type1, ESv3-Type2, ESv3-Type3, ESv3-Type4, ESv4-Type1, ESv4-Type2, ESv5-Type1, FSv2-Type2, FSv2-Type3, FSv2-Type4, FXmds-Type1, LSv2-Type1, LSv3-Type1, MDMSv2MedMem-Type1, MDSv2MedMem-Type1, MMSv2MedMem-Type1, MS-Type1, MSm-Type1, MSmv2-Type1, MSv2-Type1, MSv2MedMem-Type1, NVASv4-Type1, NVSv3-Type1], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-dedicatedhostgroup}
spec:
  targets:
  - {pulumi: 'azure:compute:DedicatedHostGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dedicated_host_group
    client: cli
    fields: [automaticPlacementEnabled, location, name, platformFaultDomainCount, resourceGroupName, tags, zone]
  rules:
  - {path: automaticPlacementEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^_\W][\w-.]{0,78}[\w]$', mayBeEmpty: false, from: validator}
  - {path: platformFaultDomainCount, immutable: true, compare: exact, from: code}
  - {path: platformFaultDomainCount, range: {min: 1, max: 3}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: zone, immutable: true, computed: false, from: code}
  - {path: zone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-diskaccess}
spec:
  targets:
  - {pulumi: 'azure:compute:DiskAccess'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_disk_access
    client: cli
    fields: [location, name, resourceGroupName, tags]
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
metadata: {name: pulumi-azure-compute-diskencryptionset}
spec:
  targets:
  - {pulumi: 'azure:compute:DiskEncryptionSet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_disk_encryption_set
    client: cli
    fields: [autoKeyRotationEnabled, encryptionType, federatedClientId, identity, identityIds, keyVaultKeyId, location, managedHsmKeyId, name, resourceGroupName, tags, type]
  rules:
  - {exactlyOneOf: [keyVaultKeyId, managedHsmKeyId], from: validator}
  - {path: encryptionType, allowed: [ConfidentialVmEncryptedWithCustomerKey, EncryptionAtRestWithCustomerKey, EncryptionAtRestWithPlatformAndCustomerKeys], mayBeEmpty: false, from: validator}
  - {path: encryptionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: federatedClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedHsmKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-galleryapplication}
spec:
  targets:
  - {pulumi: 'azure:compute:GalleryApplication'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_gallery_application
    client: cli
    fields: [description, endOfLifeDate, eula, galleryId, location, name, privacyStatementUri, releaseNoteUri, supportedOsType, tags]
  rules:
  - {path: endOfLifeDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: eula, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: galleryId, immutable: true, compare: exact, from: code}
  - {path: galleryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/galleries/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/galleries/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: privacyStatementUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: releaseNoteUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: supportedOsType, allowed: [Linux, Windows], from: validator}
  - {path: supportedOsType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-galleryapplicationversion}
spec:
  targets:
  - {pulumi: 'azure:compute:GalleryApplicationVersion'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_gallery_application_version
    client: cli
    fields: [configFile, defaultConfigurationLink, enableHealthCheck, endOfLifeDate, excludeFromLatest, galleryApplicationId, install, location, manageAction, mediaLink, name, packageFile, regionalReplicaCount, remove, source, storageAccountType, tags, targetRegions, update]
  rules:
  - {path: configFile, immutable: true, compare: exact, computed: false, from: code}
  - {path: configFile, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endOfLifeDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: galleryApplicationId, immutable: true, compare: exact, from: code}
  - {path: galleryApplicationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/galleries/[^/]+/applications/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/galleries/.../applications/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: manageAction.install, immutable: true, compare: exact, from: code}
  - {path: manageAction.install, length: {max: 4096}, from: validator}
  - {path: manageAction.remove, immutable: true, compare: exact, from: code}
  - {path: manageAction.remove, length: {max: 4096}, from: validator}
  - {path: manageAction.update, immutable: true, compare: exact, computed: false, from: code}
  - {path: manageAction.update, length: {max: 4096}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: packageFile, immutable: true, compare: exact, computed: false, from: code}
  - {path: packageFile, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: source.defaultConfigurationLink, immutable: true, compare: exact, computed: false, from: code}
  - {path: source.defaultConfigurationLink, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: source.mediaLink, immutable: true, compare: exact, from: code}
  - {path: source.mediaLink, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: targetRegions, required: true, from: schema}
  - {path: targetRegions.regionalReplicaCount, range: {min: 1, max: 10}, from: validator}
  - {path: targetRegions.storageAccountType, allowed: [Premium_LRS, Standard_LRS, Standard_ZRS], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-image}
spec:
  targets:
  - {pulumi: 'azure:compute:Image'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_image
    client: cli
    fields: [blobUri, caching, dataDisks, diskEncryptionSetId, hyperVGeneration, location, lun, managedDiskId, name, osDisk, osState, osType, resourceGroupName, sizeGb, sourceVirtualMachineId, storageType, tags, zoneResilient]
  rules:
  - {path: dataDisks, forbids: [sourceVirtualMachineId], from: validator}
  - {path: dataDisks.blobUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: dataDisks.caching, allowed: [None, ReadOnly, ReadWrite], mayBeEmpty: false, from: validator}
  - {path: dataDisks.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: dataDisks.managedDiskId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/disks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/disks/...`', mayBeEmpty: false, from: validator}
  - {path: dataDisks.storageType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: hyperVGeneration, allowed: [V1, V2], mayBeEmpty: false, from: validator}
  - {path: hyperVGeneration, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: osDisk, forbids: [sourceVirtualMachineId], from: validator}
  - {path: osDisk.blobUri, immutable: true, compare: exact, computed: true, from: code}
  - {path: osDisk.blobUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: osDisk.caching, allowed: [None, ReadOnly, ReadWrite], mayBeEmpty: false, from: validator}
  - {path: osDisk.diskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.managedDiskId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/disks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/disks/...`', mayBeEmpty: false, from: validator}
  - {path: osDisk.osState, allowed: [Generalized, Specialized], mayBeEmpty: false, from: validator}
  - {path: osDisk.osType, allowed: [Linux, Windows], mayBeEmpty: false, from: validator}
  - {path: osDisk.sizeGb, immutable: true, compare: exact, computed: true, from: code}
  - {path: osDisk.storageType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: osDisk.storageType, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sourceVirtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', mayBeEmpty: false, from: validator}
  - {path: zoneResilient, forbids: [sourceVirtualMachineId], from: validator}
  - {path: zoneResilient, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-linuxvirtualmachine}
spec:
  targets:
  - {pulumi: 'azure:compute:LinuxVirtualMachine'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_linux_virtual_machine
    client: cli
    fields: [additionalCapabilities, adminPassword, adminSshKeys, adminUsername, allowExtensionOperations, automaticUpgradeEnabled, availabilitySetId, bootDiagnostics, bypassPlatformSafetyChecksOnUserScheduleEnabled, caching, capacityReservationGroupId, certificates, computerName, configurationBlobUri, customData, dedicatedHostGroupId, dedicatedHostId, diffDiskSettings, disablePasswordAuthentication, diskControllerType, diskEncryptionSetId, diskSizeGb, edgeZone, enabled, encryptionAtHostEnabled, evictionPolicy, extensionsTimeBudget, galleryApplications, hibernationEnabled, identity, identityIds, keyVaultId, licenseType, location, maxBidPrice, name, networkInterfaceIds, offer, option, order, osDisk, osImageNotification, osManagedDiskId, patchAssessmentMode, patchMode, placement, plan, platformFaultDomain, priority, product, provisionVmAgent, proximityPlacementGroupId, publicKey, publisher, rebootSetting, resourceGroupName, secrets, secureBootEnabled, secureVmDiskEncryptionSetId, securityEncryptionType, size, sku, sourceImageId, sourceImageReference, storageAccountType, storageAccountUri, tag, tags, terminationNotification, timeout, treatFailureAsDeploymentFailureEnabled, type, ultraSsdEnabled, url, userData, username, version, versionId, virtualMachineScaleSetId, vmAgentPlatformUpdatesEnabled, vtpmEnabled, writeAcceleratorEnabled, zone]
  rules:
  - {exactlyOneOf: [adminUsername, osManagedDiskId], from: validator}
  - {exactlyOneOf: [osManagedDiskId, sourceImageId, sourceImageReference], from: validator}
  - {path: adminPassword, forbids: [osManagedDiskId], from: validator}
  - {path: adminPassword, immutable: true, severity: warning, from: code}
  - {path: adminPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: adminSshKeys, forbids: [osManagedDiskId], from: validator}
  - {path: adminSshKeys, immutable: true, listType: set, severity: warning, from: code}
  - {path: adminUsername, immutable: true, compare: exact, computed: false, from: code}
  - {path: adminUsername, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: availabilitySetId, forbids: [capacityReservationGroupId], from: validator}
  - {path: availabilitySetId, forbids: [zone], from: validator}
  - {path: availabilitySetId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: availabilitySetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/availabilitySets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/availabilitySets/...`', mayBeEmpty: false, from: validator}
  - {path: bypassPlatformSafetyChecksOnUserScheduleEnabled, forbids: [osManagedDiskId], from: validator}
  - {path: capacityReservationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/capacityReservationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/capacityReservationGroups/...`', mayBeEmpty: false, from: validator}
  - {path: computerName, forbids: [osManagedDiskId], from: validator}
  - {path: computerName, immutable: true, compare: exact, computed: true, from: code}
  - {path: computerName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: computerName, pattern: '^[^!"#$%&''()*+,/:;<=>?@\[\\\]\^_{|}~]*[^!"#$%&''()*+,./:;<=>?@\[\\\]\^_{|}~-]$', from: trial}
  - {path: customData, forbids: [osManagedDiskId], from: validator}
  - {path: customData, format: base64, mayBeEmpty: false, from: validator}
  - {path: customData, immutable: true, compare: exact, computed: false, from: code}
  - {path: dedicatedHostGroupId, forbids: [dedicatedHostId], from: validator}
  - {path: dedicatedHostGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/hostGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/hostGroups/...`', mayBeEmpty: false, from: validator}
  - {path: dedicatedHostId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/hostGroups/[^/]+/hosts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/hostGroups/.../hosts/...`', mayBeEmpty: false, from: validator}
  - {path: disablePasswordAuthentication, immutable: true, compare: exact, computed: true, from: code}
  - {path: diskControllerType, allowed: [NVMe, SCSI], mayBeEmpty: false, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, allowed: [Deallocate, Delete], mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: extensionsTimeBudget, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: galleryApplications, forbids: [osManagedDiskId], from: validator}
  - {path: galleryApplications, items: {max: 100}, from: schema}
  - {path: galleryApplications.configurationBlobUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: galleryApplications.order, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: galleryApplications.tag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: galleryApplications.versionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/galleries/[^/]+/applications/[^/]+/versions/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/galleries/.../applications/.../versions/...`', from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: licenseType, allowed: [RHEL_BASE, RHEL_BASESAPAPPS, RHEL_BASESAPHA, RHEL_BYOS, RHEL_EUS, RHEL_SAPAPPS, RHEL_SAPHA, SLES_BYOS, SLES_HPC, SLES_SAP, UBUNTU_PRO], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maxBidPrice, range: {min: -1}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: networkInterfaceIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkInterfaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkInterfaces/...`', from: validator}
  - {path: networkInterfaceIds, required: true, from: schema}
  - {path: osDisk, exactlyOneOf: [$.spec.forProvider.osManagedDiskId, storageAccountType], from: validator}
  - {path: osDisk.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: osDisk.diffDiskSettings, forbids: [$.spec.forProvider.osManagedDiskId], from: validator}
  - {path: osDisk.diffDiskSettings, immutable: true, compare: exact, from: code}
  - {path: osDisk.diffDiskSettings.option, allowed: [Local], from: validator}
  - {path: osDisk.diffDiskSettings.placement, allowed: [CacheDisk, NvmeDisk, ResourceDisk], mayBeEmpty: false, from: validator}
  - {path: osDisk.diskEncryptionSetId, forbids: [secureVmDiskEncryptionSetId], from: validator}
  - {path: osDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.diskSizeGb, range: {min: 0, max: 4095}, from: validator}
  - {path: osDisk.name, forbids: [$.spec.forProvider.osManagedDiskId], from: validator}
  - {path: osDisk.name, immutable: true, compare: exact, computed: true, from: code}
  - {path: osDisk.secureVmDiskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.secureVmDiskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.securityEncryptionType, allowed: [DiskWithVMGuestState, VMGuestStateOnly], mayBeEmpty: false, from: validator}
  - {path: osDisk.securityEncryptionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.storageAccountType, allowed: [Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS], mayBeEmpty: false, from: validator}
  - {path: osDisk.storageAccountType, immutable: true, computed: true, severity: warning, from: code}
  - {path: osImageNotification.timeout, allowed: [PT15M], mayBeEmpty: false, from: validator}
  - {path: osManagedDiskId, immutable: true, compare: exact, computed: true, from: code}
  - {path: osManagedDiskId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/disks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/disks/...`', mayBeEmpty: false, from: validator}
  - {path: patchAssessmentMode, allowed: [AutomaticByPlatform, ImageDefault], mayBeEmpty: false, from: validator}
  - {path: patchAssessmentMode, forbids: [osManagedDiskId], from: validator}
  - {path: patchMode, allowed: [AutomaticByPlatform, ImageDefault], mayBeEmpty: false, from: validator}
  - {path: patchMode, forbids: [osManagedDiskId], from: validator}
  - {path: plan, immutable: true, compare: exact, from: code}
  - {path: platformFaultDomain, immutable: true, compare: exact, computed: false, from: code}
  - {path: platformFaultDomain, range: {min: -1}, from: validator}
  - {path: platformFaultDomain, requires: [virtualMachineScaleSetId], from: validator}
  - {path: priority, allowed: [Regular, Spot], mayBeEmpty: false, from: validator}
  - {path: priority, immutable: true, compare: exact, computed: false, from: code}
  - {path: provisionVmAgent, forbids: [osManagedDiskId], from: validator}
  - {path: provisionVmAgent, immutable: true, compare: exact, computed: true, from: code}
  - {path: proximityPlacementGroupId, forbids: [capacityReservationGroupId], from: validator}
  - {path: proximityPlacementGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/proximityPlacementGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/proximityPlacementGroups/...`', mayBeEmpty: false, from: validator}
  - {path: rebootSetting, allowed: [Always, IfRequired, Never], mayBeEmpty: false, from: validator}
  - {path: rebootSetting, forbids: [osManagedDiskId], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: secrets.certificates, required: true, from: schema}
  - {path: secrets.certificates.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: secrets.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: secureBootEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceImageId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceImageId, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: sourceImageReference, immutable: true, compare: exact, from: code}
  - {path: terminationNotification.timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: userData, format: base64, mayBeEmpty: false, from: validator}
  - {path: virtualMachineScaleSetId, forbids: [availabilitySetId], from: validator}
  - {path: virtualMachineScaleSetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachineScaleSets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachineScaleSets/...`', mayBeEmpty: false, from: validator}
  - {path: vtpmEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: zone, immutable: true, computed: false, from: code}
  - {path: zone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-linuxvirtualmachinescaleset}
spec:
  targets:
  - {pulumi: 'azure:compute:LinuxVirtualMachineScaleSet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_linux_virtual_machine_scale_set
    client: cli
    fields: [action, additionalCapabilities, adminPassword, adminSshKeys, adminUsername, applicationGatewayBackendAddressPoolIds, applicationSecurityGroupIds, autoUpgradeMinorVersion, automaticInstanceRepair, automaticOsUpgradePolicy, automaticUpgradeEnabled, auxiliaryMode, auxiliarySku, bootDiagnostics, caching, capacityReservationGroupId, certificates, computerNamePrefix, configurationBlobUri, createOption, crossZoneUpgradesEnabled, customData, dataDisks, diffDiskSettings, disableAutomaticRollback, disablePasswordAuthentication, diskEncryptionSetId, diskSizeGb, dnsServers, doNotRunExtensionsOnOverprovisionedMachines, domainNameLabel, edgeZone, enableAcceleratedNetworking, enableAutomaticOsUpgrade, enableIpForwarding, enabled, encryptionAtHostEnabled, evictionPolicy, extensionOperationsEnabled, extensions, extensionsTimeBudget, forceDeletionEnabled, forceUpdateTag, galleryApplications, gracePeriod, healthProbeId, hostGroupId, identity, identityIds, idleTimeoutInMinutes, instances, ipConfigurations, ipTags, keyVaultId, loadBalancerBackendAddressPoolIds, loadBalancerInboundNatRulesIds, location, lun, maxBatchInstancePercent, maxBidPrice, maxUnhealthyInstancePercent, maxUnhealthyUpgradedInstancePercent, maximumSurgeInstancesEnabled, name, networkInterfaces, networkSecurityGroupId, offer, option, order, osDisk, overprovision, pauseTimeBetweenBatches, placement, plan, platformFaultDomainCount, primary, prioritizeUnhealthyInstancesEnabled, priority, product, protectedSettings, protectedSettingsFromKeyVault, provisionAfterExtensions, provisionVmAgent, proximityPlacementGroupId, publicIpAddresses, publicIpPrefixId, publicKey, publisher, resilientVmCreationEnabled, resilientVmDeletionEnabled, resourceGroupName, rollingUpgradePolicy, rule, scaleIn, secretUrl, secrets, secureBootEnabled, secureVmDiskEncryptionSetId, securityEncryptionType, settings, singlePlacementGroup, sku, sourceImageId, sourceImageReference, sourceVaultId, spotRestore, storageAccountType, storageAccountUri, subnetId, tag, tags, terminationNotification, timeout, type, typeHandlerVersion, ultraSsdDiskIopsReadWrite, ultraSsdDiskMbpsReadWrite, ultraSsdEnabled, upgradeMode, url, userData, username, version, versionId, vtpmEnabled, writeAcceleratorEnabled, zoneBalance, zones]
  rules:
  - {exactlyOneOf: [sourceImageId, sourceImageReference], from: validator}
  - {path: additionalCapabilities.ultraSsdEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: adminPassword, immutable: true, severity: warning, from: code}
  - {path: adminUsername, immutable: true, compare: exact, from: code}
  - {path: automaticInstanceRepair.action, allowed: [Reimage, Replace, Restart], mayBeEmpty: false, from: validator}
  - {path: automaticInstanceRepair.gracePeriod, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: capacityReservationGroupId, forbids: [proximityPlacementGroupId], from: validator}
  - {path: capacityReservationGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: capacityReservationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/capacityReservationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/capacityReservationGroups/...`', mayBeEmpty: false, from: validator}
  - {path: computerNamePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: computerNamePrefix, length: {max: 58}, mayBeEmpty: false, from: validator}
  - {path: computerNamePrefix, pattern: '^[^!"#$%&''()*+,/:;<=>?@\[\\\]\^_{|}~]*[^!"#$%&''()*+,./:;<=>?@\[\\\]\^_{|}~]$', from: trial}
  - {path: customData, format: base64, mayBeEmpty: false, from: validator}
  - {path: dataDisks.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: dataDisks.createOption, allowed: [Empty, FromImage], mayBeEmpty: false, from: validator}
  - {path: dataDisks.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: dataDisks.diskSizeGb, range: {min: 1, max: 32767}, from: validator}
  - {path: dataDisks.lun, range: {min: 0, max: 2000}, from: validator}
  - {path: dataDisks.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataDisks.storageAccountType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: dataDisks.ultraSsdDiskIopsReadWrite, range: {min: 1}, from: validator}
  - {path: dataDisks.ultraSsdDiskMbpsReadWrite, range: {min: 1}, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, allowed: [Deallocate, Delete], mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: extensionOperationsEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: extensions.protectedSettings, format: json, from: validator}
  - {path: extensions.protectedSettingsFromKeyVault.secretUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: extensions.protectedSettingsFromKeyVault.sourceVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: extensions.settings, format: json, from: validator}
  - {path: extensionsTimeBudget, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: galleryApplications, items: {max: 100}, from: schema}
  - {path: galleryApplications.configurationBlobUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: galleryApplications.order, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: galleryApplications.tag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: galleryApplications.versionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/galleries/[^/]+/applications/[^/]+/versions/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/galleries/.../applications/.../versions/...`', from: validator}
  - {path: healthProbeId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: hostGroupId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: hostGroupId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: instances, range: {min: 0}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: networkInterfaces, required: true, from: schema}
  - {path: networkInterfaces.auxiliaryMode, allowed: [AcceleratedConnections, Floating], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.auxiliarySku, allowed: [A1, A2, A4, A8], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.dnsServers, length: {min: 1}, severity: warning, from: validator}
  - {path: networkInterfaces.ipConfigurations, required: true, from: schema}
  - {path: networkInterfaces.ipConfigurations.applicationSecurityGroupIds, items: {max: 20}, from: validator}
  - {path: networkInterfaces.ipConfigurations.applicationSecurityGroupIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationSecurityGroups/...`', from: validator}
  - {path: networkInterfaces.ipConfigurations.publicIpAddresses.domainNameLabel, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipConfigurations.publicIpAddresses.idleTimeoutInMinutes, range: {min: 4, max: 32}, from: validator}
  - {path: networkInterfaces.ipConfigurations.publicIpAddresses.publicIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPPrefixes/...`', mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipConfigurations.publicIpAddresses.version, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipConfigurations.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipConfigurations.version, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.networkSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkSecurityGroups/...`', mayBeEmpty: false, from: validator}
  - {path: osDisk.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: osDisk.diffDiskSettings, immutable: true, compare: exact, from: code}
  - {path: osDisk.diffDiskSettings.option, allowed: [Local], from: validator}
  - {path: osDisk.diffDiskSettings.placement, allowed: [CacheDisk, ResourceDisk], mayBeEmpty: false, from: validator}
  - {path: osDisk.diskEncryptionSetId, forbids: [secureVmDiskEncryptionSetId], from: validator}
  - {path: osDisk.diskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.diskSizeGb, range: {min: 0, max: 4095}, from: validator}
  - {path: osDisk.secureVmDiskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.secureVmDiskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.securityEncryptionType, allowed: [DiskWithVMGuestState, VMGuestStateOnly], mayBeEmpty: false, from: validator}
  - {path: osDisk.securityEncryptionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.storageAccountType, allowed: [Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS], from: validator}
  - {path: osDisk.storageAccountType, immutable: true, compare: exact, from: code}
  - {path: plan, immutable: true, compare: exact, from: code}
  - {path: platformFaultDomainCount, immutable: true, compare: exact, computed: true, from: code}
  - {path: priority, allowed: [Regular, Spot], mayBeEmpty: false, from: validator}
  - {path: priority, immutable: true, compare: exact, computed: false, from: code}
  - {path: provisionVmAgent, immutable: true, compare: exact, default: true, from: code}
  - {path: proximityPlacementGroupId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: proximityPlacementGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/proximityPlacementGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/proximityPlacementGroups/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: rollingUpgradePolicy.pauseTimeBetweenBatches, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: scaleIn.rule, allowed: [Default, NewestVM, OldestVM], mayBeEmpty: false, from: validator}
  - {path: secrets.certificates, required: true, from: schema}
  - {path: secrets.certificates.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: secrets.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: secureBootEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceImageId, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: spotRestore.enabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotRestore.timeout, immutable: true, compare: exact, default: PT1H, from: code}
  - {path: spotRestore.timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: terminationNotification.timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: upgradeMode, allowed: [Automatic, Manual, Rolling], mayBeEmpty: false, from: validator}
  - {path: upgradeMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: userData, format: base64, mayBeEmpty: false, from: validator}
  - {path: vtpmEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: zoneBalance, immutable: true, compare: exact, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-manageddisk}
spec:
  targets:
  - {pulumi: 'azure:compute:ManagedDisk'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_managed_disk
    client: cli
    fields: [createOption, diskAccessId, diskEncryptionKey, diskEncryptionSetId, diskIopsReadOnly, diskIopsReadWrite, diskMbpsReadOnly, diskMbpsReadWrite, diskSizeGb, edgeZone, encryptionSettings, galleryImageReferenceId, hyperVGeneration, imageReferenceId, keyEncryptionKey, keyUrl, location, logicalSectorSize, maxShares, name, networkAccessPolicy, onDemandBurstingEnabled, optimizedFrequentAttachEnabled, osType, performancePlusEnabled, publicNetworkAccessEnabled, resourceGroupName, secretUrl, secureVmDiskEncryptionSetId, securityType, sourceResourceId, sourceUri, sourceVaultId, storageAccountId, storageAccountType, tags, tier, trustedLaunchEnabled, uploadSizeBytes, zone]
  rules:
  - {path: createOption, allowed: [Copy, Empty, FromImage, Import, ImportSecure, Restore, Upload], from: validator}
  - {path: createOption, immutable: true, compare: exact, from: code}
  - {path: diskAccessId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/diskAccesses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/diskAccesses/...`', mayBeEmpty: false, from: validator}
  - {path: diskEncryptionSetId, forbids: [secureVmDiskEncryptionSetId], from: validator}
  - {path: diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: diskIopsReadOnly, range: {min: 1}, from: validator}
  - {path: diskIopsReadWrite, range: {min: 1}, from: validator}
  - {path: diskMbpsReadOnly, range: {min: 1}, from: validator}
  - {path: diskMbpsReadWrite, range: {min: 1}, from: validator}
  - {path: diskSizeGb, range: {min: 0, max: 65536}, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: galleryImageReferenceId, forbids: [imageReferenceId], from: validator}
  - {path: galleryImageReferenceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: galleryImageReferenceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: hyperVGeneration, allowed: [V1, V2], mayBeEmpty: false, from: validator}
  - {path: hyperVGeneration, immutable: true, compare: exact, computed: false, from: code}
  - {path: imageReferenceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: logicalSectorSize, allowed: [512, 4096], from: validator}
  - {path: logicalSectorSize, immutable: true, compare: exact, computed: true, from: code}
  - {path: maxShares, range: {min: 2, max: 10}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: networkAccessPolicy, allowed: [AllowAll, AllowPrivate, DenyAll], mayBeEmpty: false, from: validator}
  - {path: osType, allowed: [Linux, Windows], mayBeEmpty: false, from: validator}
  - {path: performancePlusEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: secureVmDiskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: secureVmDiskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: securityType, allowed: [ConfidentialVM_DiskEncryptedWithCustomerKey, ConfidentialVM_DiskEncryptedWithPlatformKey, ConfidentialVM_VMGuestStateOnlyEncryptedWithPlatformKey], mayBeEmpty: false, from: validator}
  - {path: securityType, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceResourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceUri, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageAccountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: storageAccountType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: trustedLaunchEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: uploadSizeBytes, immutable: true, compare: exact, computed: false, from: code}
  - {path: uploadSizeBytes, range: {min: 1}, from: validator}
  - {path: zone, immutable: true, computed: false, from: code}
  - {path: zone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-manageddisksastoken}
spec:
  targets:
  - {pulumi: 'azure:compute:ManagedDiskSasToken'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_managed_disk_sas_token
    client: cli
    fields: [accessLevel, durationInSeconds, managedDiskId]
  rules:
  - {path: accessLevel, allowed: [Read, Write], from: validator}
  - {path: accessLevel, immutable: true, compare: exact, from: code}
  - {path: durationInSeconds, immutable: true, compare: exact, from: code}
  - {path: durationInSeconds, range: {min: 30}, from: validator}
  - {path: managedDiskId, immutable: true, compare: exact, from: code}
  - {path: managedDiskId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/disks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/disks/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-orchestratedvirtualmachinescaleset}
spec:
  targets:
  - {pulumi: 'azure:compute:OrchestratedVirtualMachineScaleSet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_orchestrated_virtual_machine_scale_set
    client: cli
    fields: [action, additionalCapabilities, additionalUnattendContents, adminPassword, adminSshKeys, adminUsername, allocationStrategy, applicationGatewayBackendAddressPoolIds, applicationSecurityGroupIds, autoUpgradeMinorVersionEnabled, automaticInstanceRepair, auxiliaryMode, auxiliarySku, baseRegularCount, bootDiagnostics, caching, capacityReservationGroupId, certificateUrl, certificates, computerNamePrefix, content, createOption, crossZoneUpgradesEnabled, customData, dataDisks, diffDiskSettings, disablePasswordAuthentication, diskEncryptionSetId, diskSizeGb, dnsServers, domainNameLabel, enableAcceleratedNetworking, enableAutomaticUpdates, enableIpForwarding, enabled, encryptionAtHostEnabled, evictionPolicy, extensionOperationsEnabled, extensions, extensionsTimeBudget, extensionsToProvisionAfterVmCreations, failureSuppressionEnabled, forceExtensionExecutionOnChange, gracePeriod, hotpatchingEnabled, identity, identityIds, idleTimeoutInMinutes, instances, ipConfigurations, ipTags, keyVaultId, licenseType, linuxConfiguration, loadBalancerBackendAddressPoolIds, location, lun, maxBatchInstancePercent, maxBidPrice, maxUnhealthyInstancePercent, maxUnhealthyUpgradedInstancePercent, maximumSurgeInstancesEnabled, name, networkApiVersion, networkInterfaces, networkSecurityGroupId, offer, option, osDisk, osProfile, patchAssessmentMode, patchMode, pauseTimeBetweenBatches, placement, plan, platformFaultDomainCount, primary, prioritizeUnhealthyInstancesEnabled, priority, priorityMix, product, protectedSettings, protectedSettingsFromKeyVault, protocol, provisionVmAgent, proximityPlacementGroupId, publicIpAddresses, publicIpPrefixId, publicKey, publisher, regularPercentageAboveBase, resourceGroupName, rollingUpgradePolicy, secretUrl, secrets, setting, settings, singlePlacementGroup, sku, skuName, skuProfile, sourceImageId, sourceImageReference, sourceVaultId, storageAccountType, storageAccountUri, store, subnetId, tag, tags, terminationNotification, timeout, timezone, type, typeHandlerVersion, ultraSsdDiskIopsReadWrite, ultraSsdDiskMbpsReadWrite, ultraSsdEnabled, upgradeMode, url, userDataBase64, username, version, vmSizes, windowsConfiguration, winrmListeners, writeAcceleratorEnabled, zoneBalance, zones]
  rules:
  - {path: additionalCapabilities.ultraSsdEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: automaticInstanceRepair.action, allowed: [Reimage, Replace, Restart], mayBeEmpty: false, from: validator}
  - {path: automaticInstanceRepair.gracePeriod, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: capacityReservationGroupId, forbids: [proximityPlacementGroupId], from: validator}
  - {path: capacityReservationGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: capacityReservationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/capacityReservationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/capacityReservationGroups/...`', mayBeEmpty: false, from: validator}
  - {path: dataDisks.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: dataDisks.createOption, allowed: [Empty, FromImage], mayBeEmpty: false, from: validator}
  - {path: dataDisks.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: dataDisks.diskSizeGb, range: {min: 1, max: 32767}, from: validator}
  - {path: dataDisks.lun, range: {min: 0, max: 2000}, from: validator}
  - {path: dataDisks.storageAccountType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: dataDisks.ultraSsdDiskIopsReadWrite, range: {min: 1}, from: validator}
  - {path: dataDisks.ultraSsdDiskMbpsReadWrite, range: {min: 1}, from: validator}
  - {path: evictionPolicy, allowed: [Deallocate, Delete], mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: extensionOperationsEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: extensions.extensionsToProvisionAfterVmCreations, length: {min: 1}, severity: warning, from: validator}
  - {path: extensions.protectedSettings, format: json, from: validator}
  - {path: extensions.protectedSettingsFromKeyVault.secretUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: extensions.protectedSettingsFromKeyVault.sourceVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: extensions.settings, format: json, from: validator}
  - {path: extensionsTimeBudget, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: instances, range: {min: 0, max: 1000}, from: validator}
  - {path: licenseType, allowed: [None, Windows_Client, Windows_Server], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: networkApiVersion, allowed: ['2020-11-01', '2022-11-01'], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.auxiliaryMode, allowed: [AcceleratedConnections, Floating], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.auxiliarySku, allowed: [A1, A2, A4, A8], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.dnsServers, length: {min: 1}, severity: warning, from: validator}
  - {path: networkInterfaces.ipConfigurations, required: true, from: schema}
  - {path: networkInterfaces.ipConfigurations.applicationSecurityGroupIds, items: {max: 20}, from: validator}
  - {path: networkInterfaces.ipConfigurations.applicationSecurityGroupIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationSecurityGroups/...`', from: validator}
  - {path: networkInterfaces.ipConfigurations.publicIpAddresses.domainNameLabel, length: {min: 3, max: 26}, mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipConfigurations.publicIpAddresses.domainNameLabel, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: networkInterfaces.ipConfigurations.publicIpAddresses.idleTimeoutInMinutes, range: {min: 4, max: 32}, from: validator}
  - {path: networkInterfaces.ipConfigurations.publicIpAddresses.publicIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPPrefixes/...`', mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipConfigurations.publicIpAddresses.skuName, allowed: [Basic_Global, Basic_Regional, Standard_Global, Standard_Regional], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipConfigurations.publicIpAddresses.version, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipConfigurations.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipConfigurations.version, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.networkSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkSecurityGroups/...`', mayBeEmpty: false, from: validator}
  - {path: osDisk.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: osDisk.diffDiskSettings, immutable: true, compare: exact, from: code}
  - {path: osDisk.diffDiskSettings.option, allowed: [Local], from: validator}
  - {path: osDisk.diffDiskSettings.placement, allowed: [CacheDisk, ResourceDisk], mayBeEmpty: false, from: validator}
  - {path: osDisk.diskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.diskSizeGb, range: {min: 0, max: 4095}, from: validator}
  - {path: osDisk.storageAccountType, allowed: [Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS], from: validator}
  - {path: osDisk.storageAccountType, immutable: true, compare: exact, from: code}
  - {path: osProfile.customData, format: base64, mayBeEmpty: false, from: validator}
  - {path: osProfile.linuxConfiguration.adminPassword, immutable: true, severity: warning, from: code}
  - {path: osProfile.linuxConfiguration.adminPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: osProfile.linuxConfiguration.adminUsername, immutable: true, compare: exact, from: code}
  - {path: osProfile.linuxConfiguration.adminUsername, length: {max: 64}, from: validator}
  - {path: osProfile.linuxConfiguration.computerNamePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: osProfile.linuxConfiguration.computerNamePrefix, length: {max: 58}, mayBeEmpty: false, from: validator}
  - {path: osProfile.linuxConfiguration.computerNamePrefix, pattern: '^[^!"#$%&''()*+,/:;<=>?@\[\\\]\^_{|}~]*[^!"#$%&''()*+,./:;<=>?@\[\\\]\^_{|}~]$', from: trial}
  - {path: osProfile.linuxConfiguration.patchAssessmentMode, allowed: [AutomaticByPlatform, ImageDefault], mayBeEmpty: false, from: validator}
  - {path: osProfile.linuxConfiguration.patchMode, allowed: [AutomaticByPlatform, ImageDefault], mayBeEmpty: false, from: validator}
  - {path: osProfile.linuxConfiguration.provisionVmAgent, immutable: true, compare: exact, default: true, from: code}
  - {path: osProfile.linuxConfiguration.secrets.certificates, required: true, from: schema}
  - {path: osProfile.linuxConfiguration.secrets.certificates.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: osProfile.linuxConfiguration.secrets.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: osProfile.windowsConfiguration.additionalUnattendContents, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: osProfile.windowsConfiguration.additionalUnattendContents.setting, allowed: [AutoLogon, FirstLogonCommands], from: validator}
  - {path: osProfile.windowsConfiguration.adminPassword, immutable: true, severity: warning, from: code}
  - {path: osProfile.windowsConfiguration.adminUsername, immutable: true, compare: exact, from: code}
  - {path: osProfile.windowsConfiguration.adminUsername, length: {max: 20}, from: validator}
  - {path: osProfile.windowsConfiguration.adminUsername, pattern: '^(?s:.)*[^.]$', from: trial}
  - {path: osProfile.windowsConfiguration.computerNamePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: osProfile.windowsConfiguration.computerNamePrefix, length: {max: 9}, mayBeEmpty: false, from: validator}
  - {path: osProfile.windowsConfiguration.computerNamePrefix, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: osProfile.windowsConfiguration.patchAssessmentMode, allowed: [AutomaticByPlatform, ImageDefault], mayBeEmpty: false, from: validator}
  - {path: osProfile.windowsConfiguration.patchMode, allowed: [AutomaticByOS, AutomaticByPlatform, Manual], mayBeEmpty: false, from: validator}
  - {path: osProfile.windowsConfiguration.provisionVmAgent, immutable: true, compare: exact, default: true, from: code}
  - {path: osProfile.windowsConfiguration.secrets.certificates, required: true, from: schema}
  - {path: osProfile.windowsConfiguration.secrets.certificates.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: osProfile.windowsConfiguration.secrets.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: osProfile.windowsConfiguration.timezone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Magadan Standard Time, Mauritius Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Turkey Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', UTC-02, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], from: validator}
  - {path: osProfile.windowsConfiguration.winrmListeners, immutable: true, compare: exact, listType: set, from: code}
  - {path: osProfile.windowsConfiguration.winrmListeners.certificateUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: osProfile.windowsConfiguration.winrmListeners.protocol, allowed: [Http, Https], from: validator}
  - {path: plan, immutable: true, compare: exact, from: code}
  - {path: platformFaultDomainCount, immutable: true, compare: exact, from: code}
  - {path: priority, allowed: [Regular, Spot], mayBeEmpty: false, from: validator}
  - {path: priority, immutable: true, compare: exact, computed: false, from: code}
  - {path: priorityMix.baseRegularCount, range: {min: 0, max: 1000}, from: validator}
  - {path: priorityMix.regularPercentageAboveBase, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: proximityPlacementGroupId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: proximityPlacementGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/proximityPlacementGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/proximityPlacementGroups/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: rollingUpgradePolicy.pauseTimeBetweenBatches, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: skuName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: skuProfile.allocationStrategy, allowed: [CapacityOptimized, LowestPrice, Prioritized], from: validator}
  - {path: skuProfile.vmSizes, length: {min: 1}, severity: warning, from: validator}
  - {path: skuProfile.vmSizes, required: true, from: schema}
  - {path: sourceImageId, forbids: [sourceImageReference], from: validator}
  - {path: sourceImageId, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: sourceImageReference.offer, immutable: true, compare: exact, from: code}
  - {path: sourceImageReference.publisher, immutable: true, compare: exact, from: code}
  - {path: terminationNotification.timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: upgradeMode, allowed: [Automatic, Manual, Rolling], mayBeEmpty: false, from: validator}
  - {path: upgradeMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: userDataBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: zoneBalance, immutable: true, compare: exact, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-restorepointcollection}
spec:
  targets:
  - {pulumi: 'azure:compute:RestorePointCollection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_restore_point_collection
    client: cli
    fields: [location, name, resourceGroupName, sourceVirtualMachineId, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sourceVirtualMachineId, immutable: true, compare: exact, from: code}
  - {path: sourceVirtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-sharedimage}
spec:
  targets:
  - {pulumi: 'azure:compute:SharedImage'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_shared_image
    client: cli
    fields: [acceleratedNetworkSupportEnabled, architecture, confidentialVmEnabled, confidentialVmSupported, description, diskControllerTypeNvmeEnabled, diskTypesNotAlloweds, endOfLifeDate, eula, galleryName, hibernationEnabled, hyperVGeneration, identifier, location, maxRecommendedMemoryInGb, maxRecommendedVcpuCount, minRecommendedMemoryInGb, minRecommendedVcpuCount, name, offer, osType, privacyStatementUri, product, publisher, purchasePlan, releaseNoteUri, resourceGroupName, sku, specialized, tags, trustedLaunchEnabled, trustedLaunchSupported]
  rules:
  - {path: acceleratedNetworkSupportEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: architecture, allowed: [Arm64, x64], mayBeEmpty: false, from: validator}
  - {path: architecture, immutable: true, compare: exact, computed: false, from: code}
  - {path: confidentialVmEnabled, forbids: [confidentialVmSupported], from: validator}
  - {path: confidentialVmEnabled, forbids: [trustedLaunchEnabled], from: validator}
  - {path: confidentialVmEnabled, forbids: [trustedLaunchSupported], from: validator}
  - {path: confidentialVmEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: confidentialVmSupported, forbids: [trustedLaunchEnabled], from: validator}
  - {path: confidentialVmSupported, forbids: [trustedLaunchSupported], from: validator}
  - {path: confidentialVmSupported, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskControllerTypeNvmeEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskTypesNotAlloweds, allowed: [Premium_LRS, Standard_LRS], from: validator}
  - {path: endOfLifeDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: eula, immutable: true, compare: exact, computed: false, from: code}
  - {path: galleryName, immutable: true, compare: exact, from: code}
  - {path: galleryName, length: {max: 80}, from: validator}
  - {path: galleryName, pattern: '^[a-zA-Z0-9._]+$', from: trial}
  - {path: hibernationEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: hyperVGeneration, allowed: [V1, V2], mayBeEmpty: false, from: validator}
  - {path: hyperVGeneration, immutable: true, compare: exact, computed: false, from: code}
  - {path: identifier.offer, immutable: true, compare: exact, from: code}
  - {path: identifier.offer, length: {max: 64}, from: validator}
  - {path: identifier.offer, pattern: '^[a-zA-Z0-9._-]*[a-zA-Z0-9_-]$', from: trial}
  - {path: identifier.publisher, immutable: true, compare: exact, from: code}
  - {path: identifier.publisher, length: {max: 128}, from: validator}
  - {path: identifier.publisher, pattern: '^[a-zA-Z0-9._-]*[a-zA-Z0-9_-]$', from: trial}
  - {path: identifier.sku, immutable: true, compare: exact, from: code}
  - {path: identifier.sku, length: {max: 64}, from: validator}
  - {path: identifier.sku, pattern: '^[a-zA-Z0-9._-]*[a-zA-Z0-9_-]$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maxRecommendedMemoryInGb, range: {min: 1, max: 640}, from: validator}
  - {path: maxRecommendedVcpuCount, range: {min: 1, max: 80}, from: validator}
  - {path: minRecommendedMemoryInGb, range: {min: 1, max: 640}, from: validator}
  - {path: minRecommendedVcpuCount, range: {min: 1, max: 80}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: osType, allowed: [Linux, Windows], from: validator}
  - {path: osType, immutable: true, compare: exact, from: code}
  - {path: privacyStatementUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: purchasePlan.name, immutable: true, compare: exact, from: code}
  - {path: purchasePlan.product, immutable: true, compare: exact, computed: false, from: code}
  - {path: purchasePlan.product, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: purchasePlan.publisher, immutable: true, compare: exact, computed: false, from: code}
  - {path: purchasePlan.publisher, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: specialized, immutable: true, compare: exact, computed: false, from: code}
  - {path: trustedLaunchEnabled, forbids: [trustedLaunchSupported], from: validator}
  - {path: trustedLaunchEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: trustedLaunchSupported, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-sharedimagegallery}
spec:
  targets:
  - {pulumi: 'azure:compute:SharedImageGallery'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_shared_image_gallery
    client: cli
    fields: [communityGallery, description, eula, location, name, permission, prefix, publisherEmail, publisherUri, resourceGroupName, sharing, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sharing, immutable: true, compare: exact, from: code}
  - {path: sharing.communityGallery.prefix, length: {min: 5, max: 16}, from: validator}
  - {path: sharing.communityGallery.prefix, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: sharing.permission, allowed: [Community, Groups, Private], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-sharedimageversion}
spec:
  targets:
  - {pulumi: 'azure:compute:SharedImageVersion'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_shared_image_version
    client: cli
    fields: [blobUri, deletionOfReplicatedLocationsEnabled, diskEncryptionSetId, endOfLifeDate, excludeFromLatest, excludeFromLatestEnabled, galleryName, imageName, location, managedImageId, name, osDiskSnapshotId, regionalReplicaCount, replicationMode, resourceGroupName, storageAccountId, storageAccountType, tags, targetRegions]
  rules:
  - {exactlyOneOf: [blobUri, managedImageId, osDiskSnapshotId], from: validator}
  - {path: blobUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: blobUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: blobUri, requires: [storageAccountId], from: validator}
  - {path: deletionOfReplicatedLocationsEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: endOfLifeDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: galleryName, immutable: true, compare: exact, from: code}
  - {path: galleryName, length: {max: 80}, from: validator}
  - {path: galleryName, pattern: '^[a-zA-Z0-9._]+$', from: trial}
  - {path: imageName, immutable: true, compare: exact, from: code}
  - {path: imageName, length: {max: 80}, from: validator}
  - {path: imageName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedImageId, immutable: true, compare: exact, computed: false, from: code}
  - {path: managedImageId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: osDiskSnapshotId, immutable: true, compare: exact, computed: false, from: code}
  - {path: replicationMode, allowed: [Full, Shallow], mayBeEmpty: false, from: validator}
  - {path: replicationMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storageAccountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: storageAccountId, requires: [blobUri], from: validator}
  - {path: targetRegions, required: true, from: schema}
  - {path: targetRegions.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: targetRegions.storageAccountType, allowed: [Premium_LRS, Standard_LRS, Standard_ZRS], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-snapshot}
spec:
  targets:
  - {pulumi: 'azure:compute:Snapshot'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_snapshot
    client: cli
    fields: [createOption, diskAccessId, diskEncryptionKey, diskSizeGb, encryptionSettings, incrementalEnabled, keyEncryptionKey, keyUrl, location, name, networkAccessPolicy, publicNetworkAccessEnabled, resourceGroupName, secretUrl, sourceResourceId, sourceUri, sourceVaultId, storageAccountId, tags]
  rules:
  - {path: createOption, allowed: [Copy, Import], from: validator}
  - {path: diskAccessId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/diskAccesses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/diskAccesses/...`', mayBeEmpty: false, from: validator}
  - {path: incrementalEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: networkAccessPolicy, allowed: [AllowAll, AllowPrivate, DenyAll], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sourceResourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageAccountId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-sshpublickey}
spec:
  targets:
  - {pulumi: 'azure:compute:SshPublicKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_ssh_public_key
    client: cli
    fields: [location, name, publicKey, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-virtualmachine}
spec:
  targets:
  - {pulumi: 'azure:compute:VirtualMachine'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine
    client: cli
    fields: [additionalCapabilities, additionalUnattendConfigs, adminPassword, adminUsername, availabilitySetId, bootDiagnostics, caching, certificateStore, certificateUrl, component, computerName, content, createOption, customData, deleteDataDisksOnTermination, deleteOsDiskOnTermination, disablePasswordAuthentication, diskSizeGb, enableAutomaticUpgrades, enabled, id, identity, identityIds, imageUri, keyData, licenseType, location, lun, managedDiskId, managedDiskType, name, networkInterfaceIds, offer, osProfile, osProfileLinuxConfig, osProfileSecrets, osProfileWindowsConfig, osType, pass, path, plan, primaryNetworkInterfaceId, product, protocol, provisionVmAgent, proximityPlacementGroupId, publisher, resourceGroupName, settingName, sku, sourceVaultId, sshKeys, storageDataDisks, storageImageReference, storageOsDisk, storageUri, tags, timezone, type, ultraSsdEnabled, vaultCertificates, version, vhdUri, vmSize, winrms, writeAcceleratorEnabled, zones]
  rules:
  - {path: additionalCapabilities.ultraSsdEnabled, immutable: true, compare: exact, from: code}
  - {path: availabilitySetId, forbids: [zones], from: validator}
  - {path: availabilitySetId, immutable: true, computed: true, severity: warning, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: licenseType, allowed: [Windows_Client, Windows_Server], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceIds, length: {min: 1}, severity: warning, from: validator}
  - {path: osProfile.computerName, immutable: true, compare: exact, from: code}
  - {path: osProfile.customData, immutable: true, computed: true, severity: warning, from: code}
  - {path: osProfileLinuxConfig, forbids: [osProfileWindowsConfig], from: validator}
  - {path: osProfileWindowsConfig.additionalUnattendConfigs.component, allowed: [Microsoft-Windows-Shell-Setup], from: validator}
  - {path: osProfileWindowsConfig.additionalUnattendConfigs.pass, allowed: [oobeSystem], from: validator}
  - {path: osProfileWindowsConfig.additionalUnattendConfigs.settingName, allowed: [AutoLogon, FirstLogonCommands], from: validator}
  - {path: osProfileWindowsConfig.timezone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Magadan Standard Time, Mauritius Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Turkey Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', UTC-02, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], ignoreCase: true, from: validator}
  - {path: osProfileWindowsConfig.timezone, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: osProfileWindowsConfig.winrms.protocol, allowed: [HTTP, HTTPS], from: validator}
  - {path: proximityPlacementGroupId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storageDataDisks.diskSizeGb, range: {min: 0, max: 32767}, from: validator}
  - {path: storageDataDisks.managedDiskType, allowed: [Premium_LRS, StandardSSD_LRS, Standard_LRS, UltraSSD_LRS], mayBeEmpty: false, from: validator}
  - {path: storageImageReference, immutable: true, from: code}
  - {path: storageOsDisk.diskSizeGb, range: {min: 0, max: 32767}, from: validator}
  - {path: storageOsDisk.managedDiskId, forbids: [vhdUri], from: validator}
  - {path: storageOsDisk.managedDiskId, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageOsDisk.managedDiskType, allowed: [Premium_LRS, StandardSSD_LRS, Standard_LRS], mayBeEmpty: false, from: validator}
  - {path: storageOsDisk.managedDiskType, forbids: [vhdUri], from: validator}
  - {path: storageOsDisk.osType, allowed: [Linux, Windows], mayBeEmpty: false, from: validator}
  - {path: storageOsDisk.vhdUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: zones, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: zones, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-automanageconfigurationassignment}
spec:
  targets:
  - {pulumi: 'azure:compute:AutomanageConfigurationAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_automanage_configuration_assignment
    client: cli
    fields: [configurationId, virtualMachineId]
  rules:
  - {path: configurationId, immutable: true, compare: exact, from: code}
  - {path: configurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AutoManage/configurationProfiles/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AutoManage/configurationProfiles/...`', from: validator}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-datadiskattachment}
spec:
  targets:
  - {pulumi: 'azure:compute:DataDiskAttachment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_data_disk_attachment
    client: cli
    fields: [caching, createOption, lun, managedDiskId, virtualMachineId, writeAcceleratorEnabled]
  rules:
  - {path: caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: createOption, allowed: [Attach, Empty], mayBeEmpty: false, from: validator}
  - {path: createOption, immutable: true, compare: exact, computed: false, from: code}
  - {path: lun, immutable: true, compare: exact, from: code}
  - {path: lun, range: {min: 0}, from: validator}
  - {path: managedDiskId, immutable: true, compare: ignore-case, from: code}
  - {path: managedDiskId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/disks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/disks/...`', from: validator}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-extension}
spec:
  targets:
  - {pulumi: 'azure:compute:Extension'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_extension
    client: cli
    fields: [autoUpgradeMinorVersion, automaticUpgradeEnabled, failureSuppressionEnabled, name, protectedSettings, protectedSettingsFromKeyVault, provisionAfterExtensions, publisher, secretUrl, settings, sourceVaultId, tags, type, typeHandlerVersion, virtualMachineId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^/]+$', mayBeEmpty: false, from: trial}
  - {path: protectedSettings, forbids: [protectedSettingsFromKeyVault], from: validator}
  - {path: protectedSettings, format: json, from: validator}
  - {path: protectedSettingsFromKeyVault.secretUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: protectedSettingsFromKeyVault.sourceVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: provisionAfterExtensions, length: {min: 1}, severity: warning, from: validator}
  - {path: publisher, immutable: true, compare: exact, from: code}
  - {path: settings, format: json, from: validator}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-galleryapplicationassignment}
spec:
  targets:
  - {pulumi: 'azure:compute:GalleryApplicationAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_gallery_application_assignment
    client: cli
    fields: [configurationBlobUri, galleryApplicationVersionId, order, tag, virtualMachineId]
  rules:
  - {path: configurationBlobUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: configurationBlobUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: galleryApplicationVersionId, immutable: true, compare: exact, from: code}
  - {path: galleryApplicationVersionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/galleries/[^/]+/applications/[^/]+/versions/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/galleries/.../applications/.../versions/...`', from: validator}
  - {path: order, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: tag, immutable: true, compare: exact, computed: false, from: code}
  - {path: tag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-implicitdatadiskfromsource}
spec:
  targets:
  - {pulumi: 'azure:compute:ImplicitDataDiskFromSource'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_implicit_data_disk_from_source
    client: cli
    fields: [caching, createOption, diskSizeGb, lun, name, sourceResourceId, virtualMachineId, writeAcceleratorEnabled]
  rules:
  - {path: caching, allowed: [ReadOnly, ReadWrite], mayBeEmpty: false, from: validator}
  - {path: createOption, allowed: [Copy], from: validator}
  - {path: createOption, immutable: true, compare: exact, from: code}
  - {path: diskSizeGb, range: {min: 1, max: 1023}, from: validator}
  - {path: lun, immutable: true, compare: exact, from: code}
  - {path: lun, range: {min: 0}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sourceResourceId, immutable: true, compare: exact, from: code}
  - {path: sourceResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-packetcapture}
spec:
  targets:
  - {pulumi: 'azure:compute:PacketCapture'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_packet_capture
    client: cli
    fields: [filePath, filters, localIpAddress, localPort, maximumBytesPerPacket, maximumBytesPerSession, maximumCaptureDurationInSeconds, name, networkWatcherId, protocol, remoteIpAddress, remotePort, storageAccountId, storageLocation, virtualMachineId]
  rules:
  - {path: filters, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: filters.protocol, allowed: [Any, TCP, UDP], from: validator}
  - {path: maximumBytesPerPacket, immutable: true, compare: exact, computed: false, from: code}
  - {path: maximumBytesPerSession, immutable: true, compare: exact, default: 1073741824, from: code}
  - {path: maximumCaptureDurationInSeconds, immutable: true, compare: exact, default: 18000, from: code}
  - {path: maximumCaptureDurationInSeconds, range: {min: 1, max: 18000}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkWatcherId, immutable: true, compare: exact, from: code}
  - {path: networkWatcherId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkWatchers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkWatchers/...`', from: validator}
  - {path: storageLocation, atLeastOneOf: [filePath, storageAccountId], from: validator}
  - {path: storageLocation.filePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageLocation.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-restorepoint}
spec:
  targets:
  - {pulumi: 'azure:compute:RestorePoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_restore_point
    client: cli
    fields: [crashConsistencyModeEnabled, excludedDisks, name, virtualMachineRestorePointCollectionId]
  rules:
  - {path: crashConsistencyModeEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: excludedDisks, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: excludedDisks, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/disks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/disks/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: virtualMachineRestorePointCollectionId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineRestorePointCollectionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/restorePointCollections/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/restorePointCollections/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-runcommand}
spec:
  targets:
  - {pulumi: 'azure:compute:RunCommand'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_run_command
    client: cli
    fields: [clientId, commandId, errorBlobManagedIdentity, errorBlobUri, location, name, objectId, outputBlobManagedIdentity, outputBlobUri, parameters, protectedParameters, runAsPassword, runAsUser, script, scriptUri, scriptUriManagedIdentity, source, tags, value, virtualMachineId]
  rules:
  - {path: errorBlobManagedIdentity, requires: [errorBlobUri], from: validator}
  - {path: errorBlobManagedIdentity.clientId, forbids: [objectId], from: validator}
  - {path: errorBlobManagedIdentity.clientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: errorBlobManagedIdentity.objectId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: errorBlobUri, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: outputBlobManagedIdentity, requires: [outputBlobUri], from: validator}
  - {path: outputBlobManagedIdentity.clientId, forbids: [objectId], from: validator}
  - {path: outputBlobManagedIdentity.clientId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: outputBlobManagedIdentity.objectId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: outputBlobUri, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: runAsPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: runAsUser, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: source, exactlyOneOf: [commandId, script, scriptUri], from: validator}
  - {path: source.commandId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: source.script, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: source.scriptUri, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: source.scriptUriManagedIdentity, requires: [scriptUri], from: validator}
  - {path: source.scriptUriManagedIdentity.clientId, forbids: [objectId], from: validator}
  - {path: source.scriptUriManagedIdentity.clientId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: source.scriptUriManagedIdentity.objectId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-scaleset}
spec:
  targets:
  - {pulumi: 'azure:compute:ScaleSet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_scale_set
    client: cli
    fields: [acceleratedNetworking, additionalUnattendConfigs, adminPassword, adminUsername, applicationGatewayBackendAddressPoolIds, applicationSecurityGroupIds, autoUpgradeMinorVersion, automaticOsUpgrade, bootDiagnostics, caching, capacity, certificateStore, certificateUrl, component, computerNamePrefix, content, createOption, customData, disablePasswordAuthentication, diskSizeGb, dnsServers, dnsSettings, domainNameLabel, enableAutomaticUpgrades, enabled, evictionPolicy, extensions, healthProbeId, id, identity, identityIds, idleTimeout, image, ipConfigurations, ipForwarding, keyData, licenseType, loadBalancerBackendAddressPoolIds, loadBalancerInboundNatRulesIds, location, lun, managedDiskType, maxBatchInstancePercent, maxUnhealthyInstancePercent, maxUnhealthyUpgradedInstancePercent, name, networkProfiles, networkSecurityGroupId, offer, osProfile, osProfileLinuxConfig, osProfileSecrets, osProfileWindowsConfig, osType, overprovision, pass, path, pauseTimeBetweenBatches, plan, primary, priority, product, protectedSettings, protocol, provisionAfterExtensions, provisionVmAgent, proximityPlacementGroupId, publicIpAddressConfiguration, publisher, resourceGroupName, rollingUpgradePolicy, settingName, settings, singlePlacementGroup, sku, sourceVaultId, sshKeys, storageProfileDataDisks, storageProfileImageReference, storageProfileOsDisk, storageUri, subnetId, tags, tier, type, typeHandlerVersion, upgradePolicyMode, vaultCertificates, version, vhdContainers, winrms, zones]
  rules:
  - {path: evictionPolicy, allowed: [Deallocate, Delete], mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: extensions.protectedSettings, format: json, from: validator}
  - {path: extensions.provisionAfterExtensions, length: {min: 1}, severity: warning, from: validator}
  - {path: extensions.settings, format: json, from: validator}
  - {path: healthProbeId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: licenseType, allowed: [Windows_Client, Windows_Server], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkProfiles, required: true, from: schema}
  - {path: networkProfiles.dnsSettings.dnsServers, length: {min: 1}, severity: warning, from: validator}
  - {path: networkProfiles.ipConfigurations, required: true, from: schema}
  - {path: networkProfiles.ipConfigurations.applicationSecurityGroupIds, items: {max: 20}, from: validator}
  - {path: networkProfiles.ipConfigurations.applicationSecurityGroupIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: networkProfiles.ipConfigurations.publicIpAddressConfiguration.idleTimeout, range: {min: 4, max: 32}, from: validator}
  - {path: networkProfiles.ipConfigurations.subnetId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: networkProfiles.networkSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osProfile.adminPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: osProfile.computerNamePrefix, immutable: true, compare: exact, from: code}
  - {path: osProfileLinuxConfig.disablePasswordAuthentication, immutable: true, compare: exact, computed: false, from: code}
  - {path: osProfileSecrets.sourceVaultId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: priority, allowed: [Low, Regular], mayBeEmpty: false, from: validator}
  - {path: priority, immutable: true, compare: exact, computed: false, from: code}
  - {path: proximityPlacementGroupId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: rollingUpgradePolicy.maxBatchInstancePercent, range: {min: 5, max: 100}, from: validator}
  - {path: rollingUpgradePolicy.maxUnhealthyInstancePercent, range: {min: 5, max: 100}, from: validator}
  - {path: rollingUpgradePolicy.maxUnhealthyUpgradedInstancePercent, range: {min: 5, max: 100}, from: validator}
  - {path: rollingUpgradePolicy.pauseTimeBetweenBatches, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: singlePlacementGroup, immutable: true, compare: exact, default: true, from: code}
  - {path: sku.capacity, range: {min: 0}, from: validator}
  - {path: storageProfileDataDisks.diskSizeGb, range: {min: 0, max: 32767}, from: validator}
  - {path: storageProfileDataDisks.managedDiskType, allowed: [Premium_LRS, StandardSSD_LRS, Standard_LRS], mayBeEmpty: false, from: validator}
  - {path: storageProfileOsDisk.managedDiskType, allowed: [Premium_LRS, StandardSSD_LRS, Standard_LRS], mayBeEmpty: false, from: validator}
  - {path: upgradePolicyMode, allowed: [Automatic, Manual, Rolling], from: validator}
  - {path: zones, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-virtualmachinescalesetextension}
spec:
  targets:
  - {pulumi: 'azure:compute:VirtualMachineScaleSetExtension'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_scale_set_extension
    client: cli
    fields: [autoUpgradeMinorVersion, automaticUpgradeEnabled, failureSuppressionEnabled, forceUpdateTag, name, protectedSettings, protectedSettingsFromKeyVault, provisionAfterExtensions, publisher, secretUrl, settings, sourceVaultId, type, typeHandlerVersion, virtualMachineScaleSetId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^/]+$', mayBeEmpty: false, from: trial}
  - {path: protectedSettings, format: json, from: validator}
  - {path: protectedSettingsFromKeyVault, forbids: [protectedSettings], from: validator}
  - {path: protectedSettingsFromKeyVault.secretUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: protectedSettingsFromKeyVault.sourceVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: publisher, immutable: true, compare: exact, from: code}
  - {path: settings, format: json, from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: virtualMachineScaleSetId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineScaleSetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachineScaleSets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachineScaleSets/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-scalesetpacketcapture}
spec:
  targets:
  - {pulumi: 'azure:compute:ScaleSetPacketCapture'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_scale_set_packet_capture
    client: cli
    fields: [excludeInstanceIds, filePath, filters, includeInstanceIds, localIpAddress, localPort, machineScope, maximumBytesPerPacket, maximumBytesPerSession, maximumCaptureDurationInSeconds, name, networkWatcherId, protocol, remoteIpAddress, remotePort, storageAccountId, storageLocation, virtualMachineScaleSetId]
  rules:
  - {path: filters, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: filters.protocol, allowed: [Any, TCP, UDP], from: validator}
  - {path: machineScope, immutable: true, compare: exact, from: code}
  - {path: machineScope.excludeInstanceIds, forbids: [includeInstanceIds], from: validator}
  - {path: machineScope.excludeInstanceIds, length: {min: 1}, severity: warning, from: validator}
  - {path: machineScope.includeInstanceIds, length: {min: 1}, severity: warning, from: validator}
  - {path: maximumBytesPerPacket, immutable: true, compare: exact, computed: false, from: code}
  - {path: maximumBytesPerSession, immutable: true, compare: exact, default: 1073741824, from: code}
  - {path: maximumCaptureDurationInSeconds, immutable: true, compare: exact, default: 18000, from: code}
  - {path: maximumCaptureDurationInSeconds, range: {min: 1, max: 18000}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkWatcherId, immutable: true, compare: exact, from: code}
  - {path: networkWatcherId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkWatchers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkWatchers/...`', from: validator}
  - {path: storageLocation, atLeastOneOf: [filePath, storageAccountId], from: validator}
  - {path: storageLocation.filePath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageLocation.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: virtualMachineScaleSetId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineScaleSetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachineScaleSets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachineScaleSets/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-scalesetstandbypool}
spec:
  targets:
  - {pulumi: 'azure:compute:ScaleSetStandbyPool'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_scale_set_standby_pool
    client: cli
    fields: [attachedVirtualMachineScaleSetId, elasticityProfile, location, maxReadyCapacity, minReadyCapacity, name, resourceGroupName, tags, virtualMachineState]
  rules:
  - {path: attachedVirtualMachineScaleSetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachineScaleSets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachineScaleSets/...`', from: validator}
  - {path: elasticityProfile.maxReadyCapacity, range: {min: 0, max: 2000}, from: validator}
  - {path: elasticityProfile.minReadyCapacity, range: {min: 0, max: 2000}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: virtualMachineState, allowed: [Deallocated, Hibernated, Running], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-windowsvirtualmachine}
spec:
  targets:
  - {pulumi: 'azure:compute:WindowsVirtualMachine'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_windows_virtual_machine
    client: cli
    fields: [additionalCapabilities, additionalUnattendContents, adminPassword, adminUsername, allowExtensionOperations, automaticUpdatesEnabled, automaticUpgradeEnabled, availabilitySetId, bootDiagnostics, bypassPlatformSafetyChecksOnUserScheduleEnabled, caching, capacityReservationGroupId, certificateUrl, certificates, computerName, configurationBlobUri, content, customData, dedicatedHostGroupId, dedicatedHostId, diffDiskSettings, diskControllerType, diskEncryptionSetId, diskSizeGb, edgeZone, enableAutomaticUpdates, enabled, encryptionAtHostEnabled, evictionPolicy, extensionsTimeBudget, galleryApplications, hibernationEnabled, hotpatchingEnabled, identity, identityIds, keyVaultId, licenseType, location, maxBidPrice, name, networkInterfaceIds, offer, option, order, osDisk, osImageNotification, osManagedDiskId, patchAssessmentMode, patchMode, placement, plan, platformFaultDomain, priority, product, protocol, provisionVmAgent, proximityPlacementGroupId, publisher, rebootSetting, resourceGroupName, secrets, secureBootEnabled, secureVmDiskEncryptionSetId, securityEncryptionType, setting, size, sku, sourceImageId, sourceImageReference, storageAccountType, storageAccountUri, store, tag, tags, terminationNotification, timeout, timezone, treatFailureAsDeploymentFailureEnabled, type, ultraSsdEnabled, url, userData, version, versionId, virtualMachineScaleSetId, vmAgentPlatformUpdatesEnabled, vtpmEnabled, winrmListeners, writeAcceleratorEnabled, zone]
  rules:
  - {exactlyOneOf: [adminUsername, osManagedDiskId], from: validator}
  - {exactlyOneOf: [osManagedDiskId, sourceImageId, sourceImageReference], from: validator}
  - {path: additionalUnattendContents, forbids: [osManagedDiskId], from: validator}
  - {path: additionalUnattendContents, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: additionalUnattendContents.setting, allowed: [AutoLogon, FirstLogonCommands], from: validator}
  - {path: adminPassword, forbids: [osManagedDiskId], from: validator}
  - {path: adminPassword, immutable: true, severity: warning, from: code}
  - {path: adminPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: adminPassword, requires: [adminUsername], from: validator}
  - {path: adminUsername, immutable: true, compare: exact, computed: false, from: code}
  - {path: adminUsername, length: {max: 20}, mayBeEmpty: false, from: validator}
  - {path: adminUsername, pattern: '^(?s:.)*[^.]$', from: trial}
  - {path: adminUsername, requires: [adminPassword], from: validator}
  - {path: automaticUpdatesEnabled, forbids: [enableAutomaticUpdates], from: validator}
  - {path: automaticUpdatesEnabled, forbids: [osManagedDiskId], from: validator}
  - {path: automaticUpdatesEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: availabilitySetId, forbids: [capacityReservationGroupId], from: validator}
  - {path: availabilitySetId, forbids: [zone], from: validator}
  - {path: availabilitySetId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: availabilitySetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/availabilitySets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/availabilitySets/...`', mayBeEmpty: false, from: validator}
  - {path: bypassPlatformSafetyChecksOnUserScheduleEnabled, forbids: [osManagedDiskId], from: validator}
  - {path: capacityReservationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/capacityReservationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/capacityReservationGroups/...`', mayBeEmpty: false, from: validator}
  - {path: computerName, forbids: [osManagedDiskId], from: validator}
  - {path: computerName, immutable: true, compare: exact, computed: true, from: code}
  - {path: computerName, length: {max: 15}, mayBeEmpty: false, from: validator}
  - {path: computerName, pattern: '^[a-zA-Z0-9-]*[a-zA-Z0-9]$', from: trial}
  - {path: customData, forbids: [osManagedDiskId], from: validator}
  - {path: customData, format: base64, mayBeEmpty: false, from: validator}
  - {path: customData, immutable: true, compare: exact, computed: false, from: code}
  - {path: dedicatedHostGroupId, forbids: [dedicatedHostId], from: validator}
  - {path: dedicatedHostGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/hostGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/hostGroups/...`', mayBeEmpty: false, from: validator}
  - {path: dedicatedHostId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/hostGroups/[^/]+/hosts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/hostGroups/.../hosts/...`', mayBeEmpty: false, from: validator}
  - {path: diskControllerType, allowed: [NVMe, SCSI], mayBeEmpty: false, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: enableAutomaticUpdates, forbids: [osManagedDiskId], from: validator}
  - {path: evictionPolicy, allowed: [Deallocate, Delete], mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: extensionsTimeBudget, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: galleryApplications, forbids: [osManagedDiskId], from: validator}
  - {path: galleryApplications, items: {max: 100}, from: schema}
  - {path: galleryApplications.configurationBlobUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: galleryApplications.order, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: galleryApplications.tag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: galleryApplications.versionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/galleries/[^/]+/applications/[^/]+/versions/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/galleries/.../applications/.../versions/...`', from: validator}
  - {path: hotpatchingEnabled, forbids: [osManagedDiskId], from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: licenseType, allowed: [None, Windows_Client, Windows_Server], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maxBidPrice, range: {min: -1}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: networkInterfaceIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkInterfaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkInterfaces/...`', from: validator}
  - {path: networkInterfaceIds, required: true, from: schema}
  - {path: osDisk, exactlyOneOf: [$.spec.forProvider.osManagedDiskId, storageAccountType], from: validator}
  - {path: osDisk.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: osDisk.diffDiskSettings, forbids: [$.spec.forProvider.osManagedDiskId], from: validator}
  - {path: osDisk.diffDiskSettings, immutable: true, compare: exact, from: code}
  - {path: osDisk.diffDiskSettings.option, allowed: [Local], from: validator}
  - {path: osDisk.diffDiskSettings.placement, allowed: [CacheDisk, NvmeDisk, ResourceDisk], mayBeEmpty: false, from: validator}
  - {path: osDisk.diskEncryptionSetId, forbids: [secureVmDiskEncryptionSetId], from: validator}
  - {path: osDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.diskSizeGb, range: {min: 0, max: 4095}, from: validator}
  - {path: osDisk.name, forbids: [$.spec.forProvider.osManagedDiskId], from: validator}
  - {path: osDisk.name, immutable: true, compare: exact, computed: true, from: code}
  - {path: osDisk.secureVmDiskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.secureVmDiskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.securityEncryptionType, allowed: [DiskWithVMGuestState, VMGuestStateOnly], mayBeEmpty: false, from: validator}
  - {path: osDisk.securityEncryptionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.storageAccountType, allowed: [Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS], mayBeEmpty: false, from: validator}
  - {path: osDisk.storageAccountType, immutable: true, computed: true, severity: warning, from: code}
  - {path: osImageNotification.timeout, allowed: [PT15M], mayBeEmpty: false, from: validator}
  - {path: osManagedDiskId, immutable: true, compare: exact, computed: true, from: code}
  - {path: osManagedDiskId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/disks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/disks/...`', mayBeEmpty: false, from: validator}
  - {path: patchAssessmentMode, allowed: [AutomaticByPlatform, ImageDefault], mayBeEmpty: false, from: validator}
  - {path: patchAssessmentMode, forbids: [osManagedDiskId], from: validator}
  - {path: patchMode, allowed: [AutomaticByOS, AutomaticByPlatform, Manual], mayBeEmpty: false, from: validator}
  - {path: patchMode, forbids: [osManagedDiskId], from: validator}
  - {path: plan, immutable: true, compare: exact, from: code}
  - {path: platformFaultDomain, immutable: true, compare: exact, computed: false, from: code}
  - {path: platformFaultDomain, range: {min: -1}, from: validator}
  - {path: platformFaultDomain, requires: [virtualMachineScaleSetId], from: validator}
  - {path: priority, allowed: [Regular, Spot], mayBeEmpty: false, from: validator}
  - {path: priority, immutable: true, compare: exact, computed: false, from: code}
  - {path: provisionVmAgent, forbids: [osManagedDiskId], from: validator}
  - {path: provisionVmAgent, immutable: true, compare: exact, computed: true, from: code}
  - {path: proximityPlacementGroupId, forbids: [capacityReservationGroupId], from: validator}
  - {path: proximityPlacementGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/proximityPlacementGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/proximityPlacementGroups/...`', mayBeEmpty: false, from: validator}
  - {path: rebootSetting, allowed: [Always, IfRequired, Never], mayBeEmpty: false, from: validator}
  - {path: rebootSetting, forbids: [osManagedDiskId], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: secrets, forbids: [osManagedDiskId], from: validator}
  - {path: secrets.certificates, required: true, from: schema}
  - {path: secrets.certificates.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: secrets.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: secureBootEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceImageId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceImageId, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: sourceImageReference, immutable: true, compare: exact, from: code}
  - {path: terminationNotification.timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: timezone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Magadan Standard Time, Mauritius Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Turkey Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', UTC-02, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], from: validator}
  - {path: timezone, immutable: true, compare: exact, computed: false, from: code}
  - {path: userData, format: base64, mayBeEmpty: false, from: validator}
  - {path: virtualMachineScaleSetId, forbids: [availabilitySetId], from: validator}
  - {path: virtualMachineScaleSetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachineScaleSets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachineScaleSets/...`', mayBeEmpty: false, from: validator}
  - {path: vtpmEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: winrmListeners, forbids: [osManagedDiskId], from: validator}
  - {path: winrmListeners, immutable: true, compare: exact, listType: set, from: code}
  - {path: winrmListeners.certificateUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: winrmListeners.protocol, allowed: [Http, Https], from: validator}
  - {path: zone, immutable: true, computed: false, from: code}
  - {path: zone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-compute-windowsvirtualmachinescaleset}
spec:
  targets:
  - {pulumi: 'azure:compute:WindowsVirtualMachineScaleSet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_windows_virtual_machine_scale_set
    client: cli
    fields: [action, additionalCapabilities, additionalUnattendContents, adminPassword, adminUsername, applicationGatewayBackendAddressPoolIds, applicationSecurityGroupIds, autoUpgradeMinorVersion, automaticInstanceRepair, automaticOsUpgradePolicy, automaticUpgradeEnabled, auxiliaryMode, auxiliarySku, bootDiagnostics, caching, capacityReservationGroupId, certificateUrl, certificates, computerNamePrefix, configurationBlobUri, content, createOption, crossZoneUpgradesEnabled, customData, dataDisks, diffDiskSettings, disableAutomaticRollback, diskEncryptionSetId, diskSizeGb, dnsServers, doNotRunExtensionsOnOverprovisionedMachines, domainNameLabel, edgeZone, enableAcceleratedNetworking, enableAutomaticOsUpgrade, enableAutomaticUpdates, enableIpForwarding, enabled, encryptionAtHostEnabled, evictionPolicy, extensionOperationsEnabled, extensions, extensionsTimeBudget, forceDeletionEnabled, forceUpdateTag, galleryApplications, gracePeriod, healthProbeId, hostGroupId, identity, identityIds, idleTimeoutInMinutes, instances, ipConfigurations, ipTags, keyVaultId, licenseType, loadBalancerBackendAddressPoolIds, loadBalancerInboundNatRulesIds, location, lun, maxBatchInstancePercent, maxBidPrice, maxUnhealthyInstancePercent, maxUnhealthyUpgradedInstancePercent, maximumSurgeInstancesEnabled, name, networkInterfaces, networkSecurityGroupId, offer, option, order, osDisk, overprovision, pauseTimeBetweenBatches, placement, plan, platformFaultDomainCount, primary, prioritizeUnhealthyInstancesEnabled, priority, product, protectedSettings, protectedSettingsFromKeyVault, protocol, provisionAfterExtensions, provisionVmAgent, proximityPlacementGroupId, publicIpAddresses, publicIpPrefixId, publisher, resilientVmCreationEnabled, resilientVmDeletionEnabled, resourceGroupName, rollingUpgradePolicy, rule, scaleIn, secretUrl, secrets, secureBootEnabled, secureVmDiskEncryptionSetId, securityEncryptionType, setting, settings, singlePlacementGroup, sku, sourceImageId, sourceImageReference, sourceVaultId, spotRestore, storageAccountType, storageAccountUri, store, subnetId, tag, tags, terminationNotification, timeout, timezone, type, typeHandlerVersion, ultraSsdDiskIopsReadWrite, ultraSsdDiskMbpsReadWrite, ultraSsdEnabled, upgradeMode, url, userData, version, versionId, vtpmEnabled, winrmListeners, writeAcceleratorEnabled, zoneBalance, zones]
  rules:
  - {exactlyOneOf: [sourceImageId, sourceImageReference], from: validator}
  - {path: additionalCapabilities.ultraSsdEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: additionalUnattendContents, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: additionalUnattendContents.setting, allowed: [AutoLogon, FirstLogonCommands], from: validator}
  - {path: adminPassword, immutable: true, severity: warning, from: code}
  - {path: adminUsername, immutable: true, compare: exact, from: code}
  - {path: automaticInstanceRepair.action, allowed: [Reimage, Replace, Restart], mayBeEmpty: false, from: validator}
  - {path: automaticInstanceRepair.gracePeriod, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: capacityReservationGroupId, forbids: [proximityPlacementGroupId], from: validator}
  - {path: capacityReservationGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: capacityReservationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/capacityReservationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/capacityReservationGroups/...`', mayBeEmpty: false, from: validator}
  - {path: computerNamePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: computerNamePrefix, length: {max: 9}, mayBeEmpty: false, from: validator}
  - {path: computerNamePrefix, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: customData, format: base64, mayBeEmpty: false, from: validator}
  - {path: dataDisks.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: dataDisks.createOption, allowed: [Empty, FromImage], mayBeEmpty: false, from: validator}
  - {path: dataDisks.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: dataDisks.diskSizeGb, range: {min: 1, max: 32767}, from: validator}
  - {path: dataDisks.lun, range: {min: 0, max: 2000}, from: validator}
  - {path: dataDisks.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataDisks.storageAccountType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: dataDisks.ultraSsdDiskIopsReadWrite, range: {min: 1}, from: validator}
  - {path: dataDisks.ultraSsdDiskMbpsReadWrite, range: {min: 1}, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, allowed: [Deallocate, Delete], mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: extensionOperationsEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: extensions.protectedSettings, format: json, from: validator}
  - {path: extensions.protectedSettingsFromKeyVault.secretUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: extensions.protectedSettingsFromKeyVault.sourceVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: extensions.settings, format: json, from: validator}
  - {path: extensionsTimeBudget, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: galleryApplications, items: {max: 100}, from: schema}
  - {path: galleryApplications.configurationBlobUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: galleryApplications.order, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: galleryApplications.tag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: galleryApplications.versionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/galleries/[^/]+/applications/[^/]+/versions/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/galleries/.../applications/.../versions/...`', from: validator}
  - {path: healthProbeId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: hostGroupId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: hostGroupId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: instances, range: {min: 0}, from: validator}
  - {path: licenseType, allowed: [None, Windows_Client, Windows_Server], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: networkInterfaces, required: true, from: schema}
  - {path: networkInterfaces.auxiliaryMode, allowed: [AcceleratedConnections, Floating], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.auxiliarySku, allowed: [A1, A2, A4, A8], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.dnsServers, length: {min: 1}, severity: warning, from: validator}
  - {path: networkInterfaces.ipConfigurations, required: true, from: schema}
  - {path: networkInterfaces.ipConfigurations.applicationSecurityGroupIds, items: {max: 20}, from: validator}
  - {path: networkInterfaces.ipConfigurations.applicationSecurityGroupIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationSecurityGroups/...`', from: validator}
  - {path: networkInterfaces.ipConfigurations.publicIpAddresses.domainNameLabel, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipConfigurations.publicIpAddresses.idleTimeoutInMinutes, range: {min: 4, max: 32}, from: validator}
  - {path: networkInterfaces.ipConfigurations.publicIpAddresses.publicIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPPrefixes/...`', mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipConfigurations.publicIpAddresses.version, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipConfigurations.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipConfigurations.version, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.networkSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkSecurityGroups/...`', mayBeEmpty: false, from: validator}
  - {path: osDisk.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: osDisk.diffDiskSettings, immutable: true, compare: exact, from: code}
  - {path: osDisk.diffDiskSettings.option, allowed: [Local], from: validator}
  - {path: osDisk.diffDiskSettings.placement, allowed: [CacheDisk, ResourceDisk], mayBeEmpty: false, from: validator}
  - {path: osDisk.diskEncryptionSetId, forbids: [secureVmDiskEncryptionSetId], from: validator}
  - {path: osDisk.diskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.diskSizeGb, range: {min: 0, max: 4095}, from: validator}
  - {path: osDisk.secureVmDiskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.secureVmDiskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.securityEncryptionType, allowed: [DiskWithVMGuestState, VMGuestStateOnly], mayBeEmpty: false, from: validator}
  - {path: osDisk.securityEncryptionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.storageAccountType, allowed: [Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS], from: validator}
  - {path: osDisk.storageAccountType, immutable: true, compare: exact, from: code}
  - {path: plan, immutable: true, compare: exact, from: code}
  - {path: platformFaultDomainCount, immutable: true, compare: exact, computed: true, from: code}
  - {path: priority, allowed: [Regular, Spot], mayBeEmpty: false, from: validator}
  - {path: priority, immutable: true, compare: exact, computed: false, from: code}
  - {path: provisionVmAgent, immutable: true, compare: exact, default: true, from: code}
  - {path: proximityPlacementGroupId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: proximityPlacementGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/proximityPlacementGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/proximityPlacementGroups/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: rollingUpgradePolicy.pauseTimeBetweenBatches, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: scaleIn.rule, allowed: [Default, NewestVM, OldestVM], mayBeEmpty: false, from: validator}
  - {path: secrets.certificates, required: true, from: schema}
  - {path: secrets.certificates.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: secrets.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: secureBootEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceImageId, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: spotRestore.enabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotRestore.timeout, immutable: true, compare: exact, default: PT1H, from: code}
  - {path: spotRestore.timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: terminationNotification.timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: timezone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Magadan Standard Time, Mauritius Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Turkey Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', UTC-02, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], from: validator}
  - {path: upgradeMode, allowed: [Automatic, Manual, Rolling], mayBeEmpty: false, from: validator}
  - {path: upgradeMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: userData, format: base64, mayBeEmpty: false, from: validator}
  - {path: vtpmEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: winrmListeners, immutable: true, compare: exact, listType: set, from: code}
  - {path: winrmListeners.certificateUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: winrmListeners.protocol, allowed: [Http, Https], from: validator}
  - {path: zoneBalance, immutable: true, compare: exact, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
