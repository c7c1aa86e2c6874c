# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: availabilityset.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: AvailabilitySet}
  - {group: compute.azure.upbound.io, kind: AvailabilitySet}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_availability_set
    identifier: name
    client: sdk
    fields: [location, managed, platformFaultDomainCount, platformUpdateDomainCount, proximityPlacementGroupId, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managed, immutable: true, compare: exact, default: true, from: code}
  - {path: platformFaultDomainCount, immutable: true, compare: exact, default: 3, from: code}
  - {path: platformFaultDomainCount, range: {min: 1, max: 3}, from: validator}
  - {path: platformFaultDomainCount, wholeNumber: true, from: validator}
  - {path: platformUpdateDomainCount, immutable: true, compare: exact, default: 5, from: code}
  - {path: platformUpdateDomainCount, range: {min: 1, max: 20}, from: validator}
  - {path: platformUpdateDomainCount, wholeNumber: true, from: validator}
  - {path: proximityPlacementGroupId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: capacityreservation.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: CapacityReservation}
  - {group: compute.azure.upbound.io, kind: CapacityReservation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_capacity_reservation
    identifier: name
    client: sdk
    fields: [capacity, capacityReservationGroupId, name, sku, tags, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: capacityReservationGroupId, immutable: true, compare: exact, from: code}
  - {path: capacityReservationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/capacityReservationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/capacityReservationGroups/...`', from: validator}
  - {path: capacityReservationGroupId, required: true, from: schema}
  - {path: sku, items: {max: 1}, from: schema}
  - {path: sku, required: true, from: schema}
  - {path: sku.capacity, range: {min: 0}, from: validator}
  - {path: sku.capacity, required: true, doubt: zero-value, from: schema}
  - {path: sku.capacity, wholeNumber: true, from: validator}
  - {path: sku.name, immutable: true, compare: exact, from: code}
  - {path: sku.name, required: true, from: schema}
  - {path: zone, immutable: true, computed: false, from: code}
  - {path: zone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: capacityreservationgroup.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: CapacityReservationGroup}
  - {group: compute.azure.upbound.io, kind: CapacityReservationGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_capacity_reservation_group
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, tags, zones]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dedicatedhost.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: DedicatedHost}
  - {group: compute.azure.upbound.io, kind: DedicatedHost}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dedicated_host
    identifier: name
    client: sdk
    fields: [autoReplaceOnFailure, dedicatedHostGroupId, licenseType, location, platformFaultDomain, skuName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[^_\W][\w-.]{0,78}[\w]$', from: validator}
  - {path: dedicatedHostGroupId, immutable: true, compare: exact, from: code}
  - {path: dedicatedHostGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/hostGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/hostGroups/...`', from: validator}
  - {path: dedicatedHostGroupId, required: true, from: schema}
  - {path: licenseType, allowed: [None, Windows_Server_Hybrid, Windows_Server_Perpetual], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: platformFaultDomain, immutable: true, compare: exact, from: code}
  - {path: platformFaultDomain, required: true, from: schema}
  - {path: platformFaultDomain, wholeNumber: true, from: validator}
  - {path: skuName, allowed: [DADSv5-Type1, DASv4-Type1, DASv4-Type2, DASv5-Type1, DCSv2-Type1, DDSv4-Type1, DDSv4-Type2, DDSv5-Type1, DSv3-Type1, DSv3-Type2, DSv3-Type3, DSv3-Type4, DSv4-Type1, DSv4-Type2, DSv5-Type1, EADSv5-Type1, EASv4-Type1, EASv4-Type2, EASv5-Type1, EDSv4-Type1, EDSv4-Type2, EDSv5-Type1, ESv3-Type1, ESv3-Type2, ESv3-Type3, ESv3-Type4, ESv4-Type1, ESv4-Type2, ESv5-Type1, FSv2-Type2, FSv2-Type3, FSv2-Type4, FXmds-Type1, LSv2-Type1, LSv3-Type1, MDMSv2MedMem-Type1, MDSv2MedMem-Type1, MMSv2MedMem-Type1, MS-Type1, MSm-Type1, MSmv2-Type1, MSv2-Type1, MSv2MedMem-Type1, NVASv4-Type1, NVSv3-Type1], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: skuName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: diskaccess.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: DiskAccess}
  - {group: compute.azure.upbound.io, kind: DiskAccess}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_disk_access
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: diskencryptionset.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: DiskEncryptionSet}
  - {group: compute.azure.upbound.io, kind: DiskEncryptionSet}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_disk_encryption_set
    identifier: name
    client: sdk
    computed: [keyVaultKeyId, managedHsmKeyId]
    fields: [autoKeyRotationEnabled, encryptionType, federatedClientId, identity, identityIds, keyVaultKeyId, location, managedHsmKeyId, resourceGroupName, tags, type]
  rules:
  - {exactlyOneOf: [keyVaultKeyId, managedHsmKeyId], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: encryptionType, allowed: [ConfidentialVmEncryptedWithCustomerKey, EncryptionAtRestWithCustomerKey, EncryptionAtRestWithPlatformAndCustomerKeys], mayBeEmpty: false, from: validator}
  - {path: encryptionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: federatedClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity, required: true, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managedHsmKeyId, deprecated: true, from: schema}
  - {path: managedHsmKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: galleryapplication.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: GalleryApplication}
  - {group: compute.azure.upbound.io, kind: GalleryApplication}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_gallery_application
    identifier: name
    client: sdk
    fields: [description, endOfLifeDate, eula, galleryId, location, privacyStatementUri, releaseNoteUri, supportedOsType, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: endOfLifeDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: eula, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: galleryId, immutable: true, compare: exact, from: code}
  - {path: galleryId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/galleries/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/galleries/...`', from: validator}
  - {path: galleryId, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: privacyStatementUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: releaseNoteUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: supportedOsType, allowed: [Linux, Windows], from: validator}
  - {path: supportedOsType, immutable: true, compare: exact, from: code}
  - {path: supportedOsType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: galleryapplicationversion.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: GalleryApplicationVersion}
  - {group: compute.azure.upbound.io, kind: GalleryApplicationVersion}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_gallery_application_version
    client: sdk
    fields: [configFile, defaultConfigurationLink, enableHealthCheck, endOfLifeDate, excludeFromLatest, galleryApplicationId, install, location, manageAction, mediaLink, name, packageFile, regionalReplicaCount, remove, source, storageAccountType, tags, targetRegion, update]
  rules:
  - {path: configFile, immutable: true, compare: exact, computed: false, from: code}
  - {path: configFile, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endOfLifeDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: galleryApplicationId, immutable: true, compare: exact, from: code}
  - {path: galleryApplicationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/galleries/[^/]+/applications/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/galleries/.../applications/...`', from: validator}
  - {path: galleryApplicationId, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: manageAction, items: {max: 1}, from: schema}
  - {path: manageAction, required: true, from: schema}
  - {path: manageAction.install, immutable: true, compare: exact, from: code}
  - {path: manageAction.install, length: {max: 4096}, from: validator}
  - {path: manageAction.install, required: true, from: schema}
  - {path: manageAction.remove, immutable: true, compare: exact, from: code}
  - {path: manageAction.remove, length: {max: 4096}, from: validator}
  - {path: manageAction.remove, required: true, from: schema}
  - {path: manageAction.update, immutable: true, compare: exact, computed: false, from: code}
  - {path: manageAction.update, length: {max: 4096}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: packageFile, immutable: true, compare: exact, computed: false, from: code}
  - {path: packageFile, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: source, items: {max: 1}, from: schema}
  - {path: source, required: true, from: schema}
  - {path: source.defaultConfigurationLink, immutable: true, compare: exact, computed: false, from: code}
  - {path: source.defaultConfigurationLink, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: source.mediaLink, immutable: true, compare: exact, from: code}
  - {path: source.mediaLink, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: source.mediaLink, required: true, from: schema}
  - {path: targetRegion, required: true, from: schema}
  - {path: targetRegion.name, required: true, from: schema}
  - {path: targetRegion.regionalReplicaCount, range: {min: 1, max: 10}, from: validator}
  - {path: targetRegion.regionalReplicaCount, required: true, from: schema}
  - {path: targetRegion.regionalReplicaCount, wholeNumber: true, from: validator}
  - {path: targetRegion.storageAccountType, allowed: [Premium_LRS, Standard_LRS, Standard_ZRS], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: image.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: Image}
  - {group: compute.azure.upbound.io, kind: Image}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_image
    identifier: name
    client: sdk
    fields: [blobUri, caching, dataDisk, diskEncryptionSetId, hyperVGeneration, location, lun, managedDiskId, osDisk, osState, osType, resourceGroupName, sizeGb, sourceVirtualMachineId, storageType, tags, zoneResilient]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataDisk, forbids: [sourceVirtualMachineId], from: validator}
  - {path: dataDisk.blobUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: dataDisk.caching, allowed: [None, ReadOnly, ReadWrite], mayBeEmpty: false, from: validator}
  - {path: dataDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: dataDisk.lun, wholeNumber: true, from: validator}
  - {path: dataDisk.managedDiskId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/disks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/disks/...`', mayBeEmpty: false, from: validator}
  - {path: dataDisk.sizeGb, wholeNumber: true, from: validator}
  - {path: dataDisk.storageType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: dataDisk.storageType, required: true, from: schema}
  - {path: hyperVGeneration, allowed: [V1, V2], mayBeEmpty: false, from: validator}
  - {path: hyperVGeneration, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: osDisk, forbids: [sourceVirtualMachineId], from: validator}
  - {path: osDisk, items: {max: 1}, from: schema}
  - {path: osDisk.blobUri, immutable: true, compare: exact, computed: true, from: code}
  - {path: osDisk.blobUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: osDisk.caching, allowed: [None, ReadOnly, ReadWrite], mayBeEmpty: false, from: validator}
  - {path: osDisk.diskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.managedDiskId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/disks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/disks/...`', mayBeEmpty: false, from: validator}
  - {path: osDisk.osState, allowed: [Generalized, Specialized], mayBeEmpty: false, from: validator}
  - {path: osDisk.osType, allowed: [Linux, Windows], mayBeEmpty: false, from: validator}
  - {path: osDisk.sizeGb, immutable: true, compare: exact, computed: true, from: code}
  - {path: osDisk.sizeGb, wholeNumber: true, from: validator}
  - {path: osDisk.storageType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: osDisk.storageType, immutable: true, compare: exact, from: code}
  - {path: osDisk.storageType, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sourceVirtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', mayBeEmpty: false, from: validator}
  - {path: zoneResilient, forbids: [sourceVirtualMachineId], from: validator}
  - {path: zoneResilient, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linuxvirtualmachine.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachine}
  - {group: compute.azure.upbound.io, kind: LinuxVirtualMachine}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_linux_virtual_machine
    identifier: name
    client: sdk
    computed: [computerName, osDisk.name, osDisk.storageAccountType, osManagedDiskId, patchAssessmentMode, patchMode, provisionVmAgent]
    fields: [additionalCapabilities, adminPassword, adminSshKey, adminUsername, allowExtensionOperations, automaticUpgradeEnabled, availabilitySetId, bootDiagnostics, bypassPlatformSafetyChecksOnUserScheduleEnabled, caching, capacityReservationGroupId, certificate, computerName, configurationBlobUri, customData, dedicatedHostGroupId, dedicatedHostId, diffDiskSettings, disablePasswordAuthentication, diskControllerType, diskEncryptionSetId, diskSizeGb, edgeZone, enabled, encryptionAtHostEnabled, evictionPolicy, extensionsTimeBudget, galleryApplication, hibernationEnabled, identity, identityIds, keyVaultId, licenseType, location, maxBidPrice, name, networkInterfaceIds, offer, option, order, osDisk, osImageNotification, osManagedDiskId, patchAssessmentMode, patchMode, placement, plan, platformFaultDomain, priority, product, provisionVmAgent, proximityPlacementGroupId, publicKey, publisher, rebootSetting, resourceGroupName, secret, secureBootEnabled, secureVmDiskEncryptionSetId, securityEncryptionType, size, sku, sourceImageId, sourceImageReference, storageAccountType, storageAccountUri, tag, tags, terminationNotification, timeout, treatFailureAsDeploymentFailureEnabled, type, ultraSsdEnabled, url, userData, username, version, versionId, virtualMachineScaleSetId, vmAgentPlatformUpdatesEnabled, vtpmEnabled, writeAcceleratorEnabled, zone]
  rules:
  - {exactlyOneOf: [adminUsername, osManagedDiskId], from: validator}
  - {exactlyOneOf: [osManagedDiskId, sourceImageId, sourceImageReference], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: additionalCapabilities, items: {max: 1}, from: schema}
  - {path: adminPassword, forbids: [osManagedDiskId], from: validator}
  - {path: adminSshKey, forbids: [osManagedDiskId], from: validator}
  - {path: adminSshKey, immutable: true, listType: set, severity: warning, from: code}
  - {path: adminSshKey.publicKey, required: true, from: schema}
  - {path: adminSshKey.username, required: true, from: schema}
  - {path: adminUsername, immutable: true, compare: exact, computed: false, from: code}
  - {path: adminUsername, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: availabilitySetId, forbids: [capacityReservationGroupId], from: validator}
  - {path: availabilitySetId, forbids: [zone], from: validator}
  - {path: availabilitySetId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: availabilitySetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/availabilitySets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/availabilitySets/...`', mayBeEmpty: false, from: validator}
  - {path: bootDiagnostics, items: {max: 1}, from: schema}
  - {path: bypassPlatformSafetyChecksOnUserScheduleEnabled, forbids: [osManagedDiskId], from: validator}
  - {path: capacityReservationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/capacityReservationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/capacityReservationGroups/...`', mayBeEmpty: false, from: validator}
  - {path: computerName, forbids: [osManagedDiskId], from: validator}
  - {path: computerName, immutable: true, compare: exact, computed: true, from: code}
  - {path: computerName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: computerName, pattern: '^[^!"#$%&''()*+,/:;<=>?@\[\\\]\^_{|}~]*[^!"#$%&''()*+,./:;<=>?@\[\\\]\^_{|}~-]$', from: trial}
  - {path: customData, forbids: [osManagedDiskId], from: validator}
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
  - {path: galleryApplication, forbids: [osManagedDiskId], from: validator}
  - {path: galleryApplication, items: {max: 100}, from: schema}
  - {path: galleryApplication.configurationBlobUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: galleryApplication.order, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: galleryApplication.order, wholeNumber: true, from: validator}
  - {path: galleryApplication.tag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: galleryApplication.versionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/galleries/[^/]+/applications/[^/]+/versions/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/galleries/.../applications/.../versions/...`', from: validator}
  - {path: galleryApplication.versionId, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: licenseType, allowed: [RHEL_BASE, RHEL_BASESAPAPPS, RHEL_BASESAPHA, RHEL_BYOS, RHEL_EUS, RHEL_SAPAPPS, RHEL_SAPHA, SLES_BYOS, SLES_HPC, SLES_SAP, UBUNTU_PRO], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: maxBidPrice, range: {min: -1}, from: validator}
  - {path: networkInterfaceIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkInterfaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkInterfaces/...`', from: validator}
  - {path: networkInterfaceIds, required: true, from: schema}
  - {path: osDisk, exactlyOneOf: [$.spec.forProvider.osManagedDiskId, storageAccountType], from: validator}
  - {path: osDisk, items: {max: 1}, from: schema}
  - {path: osDisk, required: true, from: schema}
  - {path: osDisk.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: osDisk.caching, required: true, from: schema}
  - {path: osDisk.diffDiskSettings, forbids: [$.spec.forProvider.osManagedDiskId], from: validator}
  - {path: osDisk.diffDiskSettings, immutable: true, compare: exact, from: code}
  - {path: osDisk.diffDiskSettings, items: {max: 1}, from: schema}
  - {path: osDisk.diffDiskSettings.option, allowed: [Local], from: validator}
  - {path: osDisk.diffDiskSettings.option, required: true, from: schema}
  - {path: osDisk.diffDiskSettings.placement, allowed: [CacheDisk, NvmeDisk, ResourceDisk], mayBeEmpty: false, from: validator}
  - {path: osDisk.diskEncryptionSetId, forbids: [secureVmDiskEncryptionSetId], from: validator}
  - {path: osDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.diskSizeGb, range: {min: 0, max: 4095}, from: validator}
  - {path: osDisk.diskSizeGb, wholeNumber: true, from: validator}
  - {path: osDisk.name, forbids: [$.spec.forProvider.osManagedDiskId], from: validator}
  - {path: osDisk.name, immutable: true, compare: exact, computed: true, from: code}
  - {path: osDisk.secureVmDiskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.secureVmDiskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.securityEncryptionType, allowed: [DiskWithVMGuestState, VMGuestStateOnly], mayBeEmpty: false, from: validator}
  - {path: osDisk.securityEncryptionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.storageAccountType, allowed: [Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS], mayBeEmpty: false, from: validator}
  - {path: osDisk.storageAccountType, immutable: true, computed: true, severity: warning, from: code}
  - {path: osImageNotification, items: {max: 1}, from: schema}
  - {path: osImageNotification.timeout, allowed: [PT15M], mayBeEmpty: false, from: validator}
  - {path: osManagedDiskId, immutable: true, compare: exact, computed: true, from: code}
  - {path: osManagedDiskId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/disks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/disks/...`', mayBeEmpty: false, from: validator}
  - {path: patchAssessmentMode, allowed: [AutomaticByPlatform, ImageDefault], mayBeEmpty: false, from: validator}
  - {path: patchAssessmentMode, forbids: [osManagedDiskId], from: validator}
  - {path: patchMode, allowed: [AutomaticByPlatform, ImageDefault], mayBeEmpty: false, from: validator}
  - {path: patchMode, forbids: [osManagedDiskId], from: validator}
  - {path: plan, immutable: true, compare: exact, from: code}
  - {path: plan, items: {max: 1}, from: schema}
  - {path: plan.name, required: true, mayBeEmpty: true, from: schema}
  - {path: plan.product, required: true, mayBeEmpty: true, from: schema}
  - {path: plan.publisher, required: true, mayBeEmpty: true, from: schema}
  - {path: platformFaultDomain, immutable: true, compare: exact, computed: false, from: code}
  - {path: platformFaultDomain, range: {min: -1}, from: validator}
  - {path: platformFaultDomain, requires: [virtualMachineScaleSetId], from: validator}
  - {path: platformFaultDomain, wholeNumber: true, from: validator}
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
  - {path: resourceGroupName, required: true, from: schema}
  - {path: secret.certificate, required: true, from: schema}
  - {path: secret.certificate.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: secret.certificate.url, required: true, from: schema}
  - {path: secret.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: secret.keyVaultId, required: true, doubt: newer-release, from: schema}
  - {path: secureBootEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: size, required: true, from: schema}
  - {path: sourceImageId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceImageId, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: sourceImageReference, immutable: true, compare: exact, from: code}
  - {path: sourceImageReference, items: {max: 1}, from: schema}
  - {path: sourceImageReference.offer, required: true, from: schema}
  - {path: sourceImageReference.publisher, required: true, from: schema}
  - {path: sourceImageReference.sku, required: true, from: schema}
  - {path: sourceImageReference.version, required: true, from: schema}
  - {path: terminationNotification, items: {max: 1}, from: schema}
  - {path: terminationNotification.enabled, required: true, doubt: zero-value, from: schema}
  - {path: terminationNotification.timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: userData, format: base64, mayBeEmpty: false, from: validator}
  - {path: virtualMachineScaleSetId, forbids: [availabilitySetId], from: validator}
  - {path: virtualMachineScaleSetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachineScaleSets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachineScaleSets/...`', mayBeEmpty: false, from: validator}
  - {path: vmAgentPlatformUpdatesEnabled, deprecated: true, from: schema}
  - {path: vtpmEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: zone, immutable: true, computed: false, from: code}
  - {path: zone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linuxvirtualmachinescaleset.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachineScaleSet}
  - {group: compute.azure.upbound.io, kind: LinuxVirtualMachineScaleSet}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_linux_virtual_machine_scale_set
    identifier: name
    client: sdk
    fields: [action, additionalCapabilities, adminPassword, adminSshKey, adminUsername, applicationGatewayBackendAddressPoolIds, applicationSecurityGroupIds, autoUpgradeMinorVersion, automaticInstanceRepair, automaticOsUpgradePolicy, automaticUpgradeEnabled, auxiliaryMode, auxiliarySku, bootDiagnostics, caching, capacityReservationGroupId, certificate, computerNamePrefix, configurationBlobUri, createOption, crossZoneUpgradesEnabled, customData, dataDisk, diffDiskSettings, disableAutomaticRollback, disablePasswordAuthentication, diskEncryptionSetId, diskSizeGb, dnsServers, doNotRunExtensionsOnOverprovisionedMachines, domainNameLabel, edgeZone, enableAcceleratedNetworking, enableAutomaticOsUpgrade, enableIpForwarding, enabled, encryptionAtHostEnabled, evictionPolicy, extension, extensionOperationsEnabled, extensionsTimeBudget, forceDeletionEnabled, forceUpdateTag, galleryApplication, gracePeriod, healthProbeId, hostGroupId, identity, identityIds, idleTimeoutInMinutes, instances, ipConfiguration, ipTag, keyVaultId, loadBalancerBackendAddressPoolIds, loadBalancerInboundNatRulesIds, location, lun, maxBatchInstancePercent, maxBidPrice, maxUnhealthyInstancePercent, maxUnhealthyUpgradedInstancePercent, maximumSurgeInstancesEnabled, name, networkInterface, networkSecurityGroupId, offer, option, order, osDisk, overprovision, pauseTimeBetweenBatches, placement, plan, platformFaultDomainCount, primary, prioritizeUnhealthyInstancesEnabled, priority, product, protectedSettings, protectedSettingsFromKeyVault, provisionAfterExtensions, provisionVmAgent, proximityPlacementGroupId, publicIpAddress, publicIpPrefixId, publicKey, publisher, resilientVmCreationEnabled, resilientVmDeletionEnabled, resourceGroupName, rollingUpgradePolicy, rule, scaleIn, secret, secretUrl, secureBootEnabled, secureVmDiskEncryptionSetId, securityEncryptionType, settings, singlePlacementGroup, sku, sourceImageId, sourceImageReference, sourceVaultId, spotRestore, storageAccountType, storageAccountUri, subnetId, tag, tags, terminationNotification, timeout, type, typeHandlerVersion, ultraSsdDiskIopsReadWrite, ultraSsdDiskMbpsReadWrite, ultraSsdEnabled, upgradeMode, url, userData, username, version, versionId, vtpmEnabled, writeAcceleratorEnabled, zoneBalance, zones]
  rules:
  - {exactlyOneOf: [sourceImageId, sourceImageReference], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: additionalCapabilities, items: {max: 1}, from: schema}
  - {path: additionalCapabilities.ultraSsdEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: adminSshKey.publicKey, required: true, from: schema}
  - {path: adminSshKey.username, required: true, from: schema}
  - {path: adminUsername, immutable: true, compare: exact, from: code}
  - {path: adminUsername, required: true, from: schema}
  - {path: automaticInstanceRepair, items: {max: 1}, from: schema}
  - {path: automaticInstanceRepair.action, allowed: [Reimage, Replace, Restart], mayBeEmpty: false, from: validator}
  - {path: automaticInstanceRepair.enabled, required: true, doubt: zero-value, from: schema}
  - {path: automaticInstanceRepair.gracePeriod, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: automaticOsUpgradePolicy, items: {max: 1}, from: schema}
  - {path: automaticOsUpgradePolicy.disableAutomaticRollback, required: true, doubt: zero-value, from: schema}
  - {path: automaticOsUpgradePolicy.enableAutomaticOsUpgrade, required: true, doubt: zero-value, from: schema}
  - {path: bootDiagnostics, items: {max: 1}, from: schema}
  - {path: capacityReservationGroupId, forbids: [proximityPlacementGroupId], from: validator}
  - {path: capacityReservationGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: capacityReservationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/capacityReservationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/capacityReservationGroups/...`', mayBeEmpty: false, from: validator}
  - {path: computerNamePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: computerNamePrefix, length: {max: 58}, mayBeEmpty: false, from: validator}
  - {path: computerNamePrefix, pattern: '^[^!"#$%&''()*+,/:;<=>?@\[\\\]\^_{|}~]*[^!"#$%&''()*+,./:;<=>?@\[\\\]\^_{|}~]$', from: trial}
  - {path: dataDisk.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: dataDisk.caching, required: true, from: schema}
  - {path: dataDisk.createOption, allowed: [Empty, FromImage], mayBeEmpty: false, from: validator}
  - {path: dataDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: dataDisk.diskSizeGb, range: {min: 1, max: 32767}, from: validator}
  - {path: dataDisk.diskSizeGb, required: true, from: schema}
  - {path: dataDisk.diskSizeGb, wholeNumber: true, from: validator}
  - {path: dataDisk.lun, range: {min: 0, max: 2000}, from: validator}
  - {path: dataDisk.lun, required: true, doubt: zero-value, from: schema}
  - {path: dataDisk.lun, wholeNumber: true, from: validator}
  - {path: dataDisk.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataDisk.storageAccountType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: dataDisk.storageAccountType, required: true, from: schema}
  - {path: dataDisk.ultraSsdDiskIopsReadWrite, range: {min: 1}, from: validator}
  - {path: dataDisk.ultraSsdDiskIopsReadWrite, wholeNumber: true, from: validator}
  - {path: dataDisk.ultraSsdDiskMbpsReadWrite, range: {min: 1}, from: validator}
  - {path: dataDisk.ultraSsdDiskMbpsReadWrite, wholeNumber: true, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, allowed: [Deallocate, Delete], mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: extension.name, required: true, from: schema}
  - {path: extension.protectedSettingsFromKeyVault, items: {max: 1}, from: schema}
  - {path: extension.protectedSettingsFromKeyVault.secretUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: extension.protectedSettingsFromKeyVault.secretUrl, required: true, from: schema}
  - {path: extension.protectedSettingsFromKeyVault.sourceVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: extension.protectedSettingsFromKeyVault.sourceVaultId, required: true, doubt: newer-release, from: schema}
  - {path: extension.publisher, required: true, from: schema}
  - {path: extension.settings, format: json, from: validator}
  - {path: extension.type, required: true, from: schema}
  - {path: extension.typeHandlerVersion, required: true, from: schema}
  - {path: extensionOperationsEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: extensionsTimeBudget, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: galleryApplication, items: {max: 100}, from: schema}
  - {path: galleryApplication.configurationBlobUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: galleryApplication.order, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: galleryApplication.order, wholeNumber: true, from: validator}
  - {path: galleryApplication.tag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: galleryApplication.versionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/galleries/[^/]+/applications/[^/]+/versions/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/galleries/.../applications/.../versions/...`', from: validator}
  - {path: galleryApplication.versionId, required: true, from: schema}
  - {path: healthProbeId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: hostGroupId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: hostGroupId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: instances, range: {min: 0}, from: validator}
  - {path: instances, wholeNumber: true, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: networkInterface, required: true, from: schema}
  - {path: networkInterface.auxiliaryMode, allowed: [AcceleratedConnections, Floating], mayBeEmpty: false, from: validator}
  - {path: networkInterface.auxiliarySku, allowed: [A1, A2, A4, A8], mayBeEmpty: false, from: validator}
  - {path: networkInterface.dnsServers, length: {min: 1}, severity: warning, from: validator}
  - {path: networkInterface.ipConfiguration, required: true, from: schema}
  - {path: networkInterface.ipConfiguration.applicationSecurityGroupIds, items: {max: 20}, from: validator}
  - {path: networkInterface.ipConfiguration.applicationSecurityGroupIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationSecurityGroups/...`', from: validator}
  - {path: networkInterface.ipConfiguration.name, required: true, from: schema}
  - {path: networkInterface.ipConfiguration.publicIpAddress.domainNameLabel, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkInterface.ipConfiguration.publicIpAddress.idleTimeoutInMinutes, range: {min: 4, max: 32}, from: validator}
  - {path: networkInterface.ipConfiguration.publicIpAddress.idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: networkInterface.ipConfiguration.publicIpAddress.ipTag.tag, required: true, from: schema}
  - {path: networkInterface.ipConfiguration.publicIpAddress.ipTag.type, required: true, from: schema}
  - {path: networkInterface.ipConfiguration.publicIpAddress.name, required: true, from: schema}
  - {path: networkInterface.ipConfiguration.publicIpAddress.publicIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPPrefixes/...`', mayBeEmpty: false, from: validator}
  - {path: networkInterface.ipConfiguration.publicIpAddress.version, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: networkInterface.ipConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: networkInterface.ipConfiguration.version, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: networkInterface.name, required: true, from: schema}
  - {path: networkInterface.networkSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkSecurityGroups/...`', mayBeEmpty: false, from: validator}
  - {path: osDisk, items: {max: 1}, from: schema}
  - {path: osDisk, required: true, from: schema}
  - {path: osDisk.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: osDisk.caching, required: true, from: schema}
  - {path: osDisk.diffDiskSettings, immutable: true, compare: exact, from: code}
  - {path: osDisk.diffDiskSettings, items: {max: 1}, from: schema}
  - {path: osDisk.diffDiskSettings.option, allowed: [Local], from: validator}
  - {path: osDisk.diffDiskSettings.option, required: true, from: schema}
  - {path: osDisk.diffDiskSettings.placement, allowed: [CacheDisk, ResourceDisk], mayBeEmpty: false, from: validator}
  - {path: osDisk.diskEncryptionSetId, forbids: [secureVmDiskEncryptionSetId], from: validator}
  - {path: osDisk.diskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.diskSizeGb, range: {min: 0, max: 4095}, from: validator}
  - {path: osDisk.diskSizeGb, wholeNumber: true, from: validator}
  - {path: osDisk.secureVmDiskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.secureVmDiskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.securityEncryptionType, allowed: [DiskWithVMGuestState, VMGuestStateOnly], mayBeEmpty: false, from: validator}
  - {path: osDisk.securityEncryptionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.storageAccountType, allowed: [Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS], from: validator}
  - {path: osDisk.storageAccountType, immutable: true, compare: exact, from: code}
  - {path: osDisk.storageAccountType, required: true, from: schema}
  - {path: plan, immutable: true, compare: exact, from: code}
  - {path: plan, items: {max: 1}, from: schema}
  - {path: plan.name, required: true, mayBeEmpty: true, from: schema}
  - {path: plan.product, required: true, mayBeEmpty: true, from: schema}
  - {path: plan.publisher, required: true, mayBeEmpty: true, from: schema}
  - {path: platformFaultDomainCount, immutable: true, compare: exact, computed: true, from: code}
  - {path: platformFaultDomainCount, wholeNumber: true, from: validator}
  - {path: priority, allowed: [Regular, Spot], mayBeEmpty: false, from: validator}
  - {path: priority, immutable: true, compare: exact, computed: false, from: code}
  - {path: provisionVmAgent, immutable: true, compare: exact, default: true, from: code}
  - {path: proximityPlacementGroupId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: proximityPlacementGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/proximityPlacementGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/proximityPlacementGroups/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: rollingUpgradePolicy, items: {max: 1}, from: schema}
  - {path: rollingUpgradePolicy.maxBatchInstancePercent, required: true, doubt: zero-value, from: schema}
  - {path: rollingUpgradePolicy.maxBatchInstancePercent, wholeNumber: true, from: validator}
  - {path: rollingUpgradePolicy.maxUnhealthyInstancePercent, required: true, doubt: zero-value, from: schema}
  - {path: rollingUpgradePolicy.maxUnhealthyInstancePercent, wholeNumber: true, from: validator}
  - {path: rollingUpgradePolicy.maxUnhealthyUpgradedInstancePercent, required: true, doubt: zero-value, from: schema}
  - {path: rollingUpgradePolicy.maxUnhealthyUpgradedInstancePercent, wholeNumber: true, from: validator}
  - {path: rollingUpgradePolicy.pauseTimeBetweenBatches, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: rollingUpgradePolicy.pauseTimeBetweenBatches, required: true, from: schema}
  - {path: scaleIn, items: {max: 1}, from: schema}
  - {path: scaleIn.rule, allowed: [Default, NewestVM, OldestVM], mayBeEmpty: false, from: validator}
  - {path: secret.certificate, required: true, from: schema}
  - {path: secret.certificate.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: secret.certificate.url, required: true, from: schema}
  - {path: secret.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: secret.keyVaultId, required: true, doubt: newer-release, from: schema}
  - {path: secureBootEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: sku, required: true, from: schema}
  - {path: sourceImageId, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: sourceImageReference, items: {max: 1}, from: schema}
  - {path: sourceImageReference.offer, required: true, from: schema}
  - {path: sourceImageReference.publisher, required: true, from: schema}
  - {path: sourceImageReference.sku, required: true, from: schema}
  - {path: sourceImageReference.version, required: true, from: schema}
  - {path: spotRestore, items: {max: 1}, from: schema}
  - {path: spotRestore.enabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotRestore.timeout, immutable: true, compare: exact, default: PT1H, from: code}
  - {path: spotRestore.timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: terminationNotification, items: {max: 1}, from: schema}
  - {path: terminationNotification.enabled, required: true, doubt: zero-value, from: schema}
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
metadata: {name: manageddisk.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: ManagedDisk}
  - {group: compute.azure.upbound.io, kind: ManagedDisk}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_managed_disk
    identifier: name
    client: sdk
    fields: [createOption, diskAccessId, diskEncryptionKey, diskEncryptionSetId, diskIopsReadOnly, diskIopsReadWrite, diskMbpsReadOnly, diskMbpsReadWrite, diskSizeGb, edgeZone, encryptionSettings, galleryImageReferenceId, hyperVGeneration, imageReferenceId, keyEncryptionKey, keyUrl, location, logicalSectorSize, maxShares, networkAccessPolicy, onDemandBurstingEnabled, optimizedFrequentAttachEnabled, osType, performancePlusEnabled, publicNetworkAccessEnabled, resourceGroupName, secretUrl, secureVmDiskEncryptionSetId, securityType, sourceResourceId, sourceUri, sourceVaultId, storageAccountId, storageAccountType, tags, tier, trustedLaunchEnabled, uploadSizeBytes, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: createOption, allowed: [Copy, Empty, FromImage, Import, ImportSecure, Restore, Upload], from: validator}
  - {path: createOption, immutable: true, compare: exact, from: code}
  - {path: createOption, required: true, from: schema}
  - {path: diskAccessId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/diskAccesses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/diskAccesses/...`', mayBeEmpty: false, from: validator}
  - {path: diskEncryptionSetId, forbids: [secureVmDiskEncryptionSetId], from: validator}
  - {path: diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: diskIopsReadOnly, range: {min: 1}, from: validator}
  - {path: diskIopsReadOnly, wholeNumber: true, from: validator}
  - {path: diskIopsReadWrite, range: {min: 1}, from: validator}
  - {path: diskIopsReadWrite, wholeNumber: true, from: validator}
  - {path: diskMbpsReadOnly, range: {min: 1}, from: validator}
  - {path: diskMbpsReadOnly, wholeNumber: true, from: validator}
  - {path: diskMbpsReadWrite, range: {min: 1}, from: validator}
  - {path: diskMbpsReadWrite, wholeNumber: true, from: validator}
  - {path: diskSizeGb, range: {min: 0, max: 65536}, from: validator}
  - {path: diskSizeGb, wholeNumber: true, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: encryptionSettings, items: {max: 1}, from: schema}
  - {path: encryptionSettings.diskEncryptionKey, items: {max: 1}, from: schema}
  - {path: encryptionSettings.diskEncryptionKey, required: true, from: schema}
  - {path: encryptionSettings.diskEncryptionKey.secretUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionSettings.diskEncryptionKey.sourceVaultId, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionSettings.keyEncryptionKey, items: {max: 1}, from: schema}
  - {path: encryptionSettings.keyEncryptionKey.keyUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionSettings.keyEncryptionKey.sourceVaultId, required: true, mayBeEmpty: true, from: schema}
  - {path: galleryImageReferenceId, forbids: [imageReferenceId], from: validator}
  - {path: galleryImageReferenceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: galleryImageReferenceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: hyperVGeneration, allowed: [V1, V2], mayBeEmpty: false, from: validator}
  - {path: hyperVGeneration, immutable: true, compare: exact, computed: false, from: code}
  - {path: imageReferenceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: logicalSectorSize, allowed: [512, 4096], from: validator}
  - {path: logicalSectorSize, immutable: true, compare: exact, computed: true, from: code}
  - {path: logicalSectorSize, wholeNumber: true, from: validator}
  - {path: maxShares, range: {min: 2, max: 10}, from: validator}
  - {path: maxShares, wholeNumber: true, from: validator}
  - {path: networkAccessPolicy, allowed: [AllowAll, AllowPrivate, DenyAll], mayBeEmpty: false, from: validator}
  - {path: osType, allowed: [Linux, Windows], mayBeEmpty: false, from: validator}
  - {path: performancePlusEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: secureVmDiskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: secureVmDiskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: securityType, allowed: [ConfidentialVM_DiskEncryptedWithCustomerKey, ConfidentialVM_DiskEncryptedWithPlatformKey, ConfidentialVM_VMGuestStateOnlyEncryptedWithPlatformKey], mayBeEmpty: false, from: validator}
  - {path: securityType, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceResourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceUri, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageAccountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: storageAccountType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: storageAccountType, required: true, from: schema}
  - {path: trustedLaunchEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: uploadSizeBytes, immutable: true, compare: exact, computed: false, from: code}
  - {path: uploadSizeBytes, range: {min: 1}, from: validator}
  - {path: uploadSizeBytes, wholeNumber: true, from: validator}
  - {path: zone, immutable: true, computed: false, from: code}
  - {path: zone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: manageddisksastoken.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: ManagedDiskSASToken}
  - {group: compute.azure.upbound.io, kind: ManagedDiskSASToken}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_managed_disk_sas_token
    client: sdk
    fields: [accessLevel, durationInSeconds, managedDiskId]
  rules:
  - {path: accessLevel, allowed: [Read, Write], from: validator}
  - {path: accessLevel, immutable: true, compare: exact, from: code}
  - {path: accessLevel, required: true, from: schema}
  - {path: durationInSeconds, immutable: true, compare: exact, from: code}
  - {path: durationInSeconds, range: {min: 30}, from: validator}
  - {path: durationInSeconds, required: true, from: schema}
  - {path: durationInSeconds, wholeNumber: true, from: validator}
  - {path: managedDiskId, immutable: true, compare: exact, from: code}
  - {path: managedDiskId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/disks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/disks/...`', from: validator}
  - {path: managedDiskId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: orchestratedvirtualmachinescaleset.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: OrchestratedVirtualMachineScaleSet}
  - {group: compute.azure.upbound.io, kind: OrchestratedVirtualMachineScaleSet}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_orchestrated_virtual_machine_scale_set
    identifier: name
    client: sdk
    fields: [action, additionalCapabilities, additionalUnattendContent, adminPassword, adminSshKey, adminUsername, allocationStrategy, applicationGatewayBackendAddressPoolIds, applicationSecurityGroupIds, autoUpgradeMinorVersionEnabled, automaticInstanceRepair, auxiliaryMode, auxiliarySku, baseRegularCount, bootDiagnostics, caching, capacityReservationGroupId, certificate, certificateUrl, computerNamePrefix, content, createOption, crossZoneUpgradesEnabled, customData, dataDisk, diffDiskSettings, disablePasswordAuthentication, diskEncryptionSetId, diskSizeGb, dnsServers, domainNameLabel, enableAcceleratedNetworking, enableAutomaticUpdates, enableIpForwarding, enabled, encryptionAtHostEnabled, evictionPolicy, extension, extensionOperationsEnabled, extensionsTimeBudget, extensionsToProvisionAfterVmCreation, failureSuppressionEnabled, forceExtensionExecutionOnChange, gracePeriod, hotpatchingEnabled, identity, identityIds, idleTimeoutInMinutes, instances, ipConfiguration, ipTag, keyVaultId, licenseType, linuxConfiguration, loadBalancerBackendAddressPoolIds, location, lun, maxBatchInstancePercent, maxBidPrice, maxUnhealthyInstancePercent, maxUnhealthyUpgradedInstancePercent, maximumSurgeInstancesEnabled, name, networkApiVersion, networkInterface, networkSecurityGroupId, offer, option, osDisk, osProfile, patchAssessmentMode, patchMode, pauseTimeBetweenBatches, placement, plan, platformFaultDomainCount, primary, prioritizeUnhealthyInstancesEnabled, priority, priorityMix, product, protectedSettings, protectedSettingsFromKeyVault, protocol, provisionVmAgent, proximityPlacementGroupId, publicIpAddress, publicIpPrefixId, publicKey, publisher, rank, regularPercentageAboveBase, resourceGroupName, rollingUpgradePolicy, secret, secretUrl, setting, settings, singlePlacementGroup, sku, skuName, skuProfile, sourceImageId, sourceImageReference, sourceVaultId, storageAccountType, storageAccountUri, store, subnetId, tag, tags, terminationNotification, timeout, timezone, type, typeHandlerVersion, ultraSsdDiskIopsReadWrite, ultraSsdDiskMbpsReadWrite, ultraSsdEnabled, upgradeMode, url, userDataBase64, username, version, virtualMachineSize, vmSizes, windowsConfiguration, winrmListener, writeAcceleratorEnabled, zoneBalance, zones]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: additionalCapabilities, items: {max: 1}, from: schema}
  - {path: additionalCapabilities.ultraSsdEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: automaticInstanceRepair, items: {max: 1}, from: schema}
  - {path: automaticInstanceRepair.action, allowed: [Reimage, Replace, Restart], mayBeEmpty: false, from: validator}
  - {path: automaticInstanceRepair.enabled, required: true, doubt: zero-value, from: schema}
  - {path: automaticInstanceRepair.gracePeriod, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: bootDiagnostics, items: {max: 1}, from: schema}
  - {path: capacityReservationGroupId, forbids: [proximityPlacementGroupId], from: validator}
  - {path: capacityReservationGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: capacityReservationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/capacityReservationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/capacityReservationGroups/...`', mayBeEmpty: false, from: validator}
  - {path: dataDisk.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: dataDisk.caching, required: true, from: schema}
  - {path: dataDisk.createOption, allowed: [Empty, FromImage], mayBeEmpty: false, from: validator}
  - {path: dataDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: dataDisk.diskSizeGb, range: {min: 1, max: 32767}, from: validator}
  - {path: dataDisk.diskSizeGb, wholeNumber: true, from: validator}
  - {path: dataDisk.lun, range: {min: 0, max: 2000}, from: validator}
  - {path: dataDisk.lun, wholeNumber: true, from: validator}
  - {path: dataDisk.storageAccountType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: dataDisk.storageAccountType, required: true, from: schema}
  - {path: dataDisk.ultraSsdDiskIopsReadWrite, range: {min: 1}, from: validator}
  - {path: dataDisk.ultraSsdDiskIopsReadWrite, wholeNumber: true, from: validator}
  - {path: dataDisk.ultraSsdDiskMbpsReadWrite, range: {min: 1}, from: validator}
  - {path: dataDisk.ultraSsdDiskMbpsReadWrite, wholeNumber: true, from: validator}
  - {path: evictionPolicy, allowed: [Deallocate, Delete], mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: extension.extensionsToProvisionAfterVmCreation, length: {min: 1}, severity: warning, from: validator}
  - {path: extension.name, required: true, from: schema}
  - {path: extension.protectedSettingsFromKeyVault, items: {max: 1}, from: schema}
  - {path: extension.protectedSettingsFromKeyVault.secretUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: extension.protectedSettingsFromKeyVault.secretUrl, required: true, from: schema}
  - {path: extension.protectedSettingsFromKeyVault.sourceVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: extension.protectedSettingsFromKeyVault.sourceVaultId, required: true, doubt: newer-release, from: schema}
  - {path: extension.publisher, required: true, from: schema}
  - {path: extension.settings, format: json, from: validator}
  - {path: extension.type, required: true, from: schema}
  - {path: extension.typeHandlerVersion, required: true, from: schema}
  - {path: extensionOperationsEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: extensionsTimeBudget, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.identityIds, required: true, mayBeEmpty: true, from: schema}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: instances, range: {min: 0, max: 1000}, from: validator}
  - {path: instances, wholeNumber: true, from: validator}
  - {path: licenseType, allowed: [None, Windows_Client, Windows_Server], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: networkApiVersion, allowed: ['2020-11-01', '2022-11-01'], mayBeEmpty: false, from: validator}
  - {path: networkInterface.auxiliaryMode, allowed: [AcceleratedConnections, Floating], mayBeEmpty: false, from: validator}
  - {path: networkInterface.auxiliarySku, allowed: [A1, A2, A4, A8], mayBeEmpty: false, from: validator}
  - {path: networkInterface.dnsServers, length: {min: 1}, severity: warning, from: validator}
  - {path: networkInterface.ipConfiguration, required: true, from: schema}
  - {path: networkInterface.ipConfiguration.applicationSecurityGroupIds, items: {max: 20}, from: validator}
  - {path: networkInterface.ipConfiguration.applicationSecurityGroupIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationSecurityGroups/...`', from: validator}
  - {path: networkInterface.ipConfiguration.name, required: true, from: schema}
  - {path: networkInterface.ipConfiguration.publicIpAddress.domainNameLabel, length: {min: 3, max: 26}, mayBeEmpty: false, from: validator}
  - {path: networkInterface.ipConfiguration.publicIpAddress.domainNameLabel, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: networkInterface.ipConfiguration.publicIpAddress.idleTimeoutInMinutes, range: {min: 4, max: 32}, from: validator}
  - {path: networkInterface.ipConfiguration.publicIpAddress.idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: networkInterface.ipConfiguration.publicIpAddress.ipTag.tag, required: true, from: schema}
  - {path: networkInterface.ipConfiguration.publicIpAddress.ipTag.type, required: true, from: schema}
  - {path: networkInterface.ipConfiguration.publicIpAddress.name, required: true, from: schema}
  - {path: networkInterface.ipConfiguration.publicIpAddress.publicIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPPrefixes/...`', mayBeEmpty: false, from: validator}
  - {path: networkInterface.ipConfiguration.publicIpAddress.skuName, allowed: [Basic_Global, Basic_Regional, Standard_Global, Standard_Regional], mayBeEmpty: false, from: validator}
  - {path: networkInterface.ipConfiguration.publicIpAddress.version, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: networkInterface.ipConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: networkInterface.ipConfiguration.version, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: networkInterface.name, required: true, from: schema}
  - {path: networkInterface.networkSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkSecurityGroups/...`', mayBeEmpty: false, from: validator}
  - {path: osDisk, items: {max: 1}, from: schema}
  - {path: osDisk.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: osDisk.caching, required: true, from: schema}
  - {path: osDisk.diffDiskSettings, immutable: true, compare: exact, from: code}
  - {path: osDisk.diffDiskSettings, items: {max: 1}, from: schema}
  - {path: osDisk.diffDiskSettings.option, allowed: [Local], from: validator}
  - {path: osDisk.diffDiskSettings.option, required: true, from: schema}
  - {path: osDisk.diffDiskSettings.placement, allowed: [CacheDisk, ResourceDisk], mayBeEmpty: false, from: validator}
  - {path: osDisk.diskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.diskSizeGb, range: {min: 0, max: 4095}, from: validator}
  - {path: osDisk.diskSizeGb, wholeNumber: true, from: validator}
  - {path: osDisk.storageAccountType, allowed: [Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS], from: validator}
  - {path: osDisk.storageAccountType, immutable: true, compare: exact, from: code}
  - {path: osDisk.storageAccountType, required: true, from: schema}
  - {path: osProfile, items: {max: 1}, from: schema}
  - {path: osProfile.linuxConfiguration, items: {max: 1}, from: schema}
  - {path: osProfile.linuxConfiguration.adminSshKey.publicKey, required: true, from: schema}
  - {path: osProfile.linuxConfiguration.adminSshKey.username, required: true, from: schema}
  - {path: osProfile.linuxConfiguration.adminUsername, immutable: true, compare: exact, from: code}
  - {path: osProfile.linuxConfiguration.adminUsername, length: {max: 64}, from: validator}
  - {path: osProfile.linuxConfiguration.adminUsername, required: true, from: schema}
  - {path: osProfile.linuxConfiguration.computerNamePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: osProfile.linuxConfiguration.computerNamePrefix, length: {max: 58}, mayBeEmpty: false, from: validator}
  - {path: osProfile.linuxConfiguration.computerNamePrefix, pattern: '^[^!"#$%&''()*+,/:;<=>?@\[\\\]\^_{|}~]*[^!"#$%&''()*+,./:;<=>?@\[\\\]\^_{|}~]$', from: trial}
  - {path: osProfile.linuxConfiguration.patchAssessmentMode, allowed: [AutomaticByPlatform, ImageDefault], mayBeEmpty: false, from: validator}
  - {path: osProfile.linuxConfiguration.patchMode, allowed: [AutomaticByPlatform, ImageDefault], mayBeEmpty: false, from: validator}
  - {path: osProfile.linuxConfiguration.provisionVmAgent, immutable: true, compare: exact, default: true, from: code}
  - {path: osProfile.linuxConfiguration.secret.certificate, required: true, from: schema}
  - {path: osProfile.linuxConfiguration.secret.certificate.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: osProfile.linuxConfiguration.secret.certificate.url, required: true, from: schema}
  - {path: osProfile.linuxConfiguration.secret.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: osProfile.linuxConfiguration.secret.keyVaultId, required: true, doubt: newer-release, from: schema}
  - {path: osProfile.windowsConfiguration, items: {max: 1}, from: schema}
  - {path: osProfile.windowsConfiguration.additionalUnattendContent, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: osProfile.windowsConfiguration.additionalUnattendContent.content, required: true, from: schema}
  - {path: osProfile.windowsConfiguration.additionalUnattendContent.setting, allowed: [AutoLogon, FirstLogonCommands], from: validator}
  - {path: osProfile.windowsConfiguration.additionalUnattendContent.setting, required: true, from: schema}
  - {path: osProfile.windowsConfiguration.adminPassword, required: true, from: schema}
  - {path: osProfile.windowsConfiguration.adminUsername, immutable: true, compare: exact, from: code}
  - {path: osProfile.windowsConfiguration.adminUsername, length: {max: 20}, from: validator}
  - {path: osProfile.windowsConfiguration.adminUsername, pattern: '^(?s:.)*[^.]$', from: trial}
  - {path: osProfile.windowsConfiguration.adminUsername, required: true, from: schema}
  - {path: osProfile.windowsConfiguration.computerNamePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: osProfile.windowsConfiguration.computerNamePrefix, length: {max: 9}, mayBeEmpty: false, from: validator}
  - {path: osProfile.windowsConfiguration.computerNamePrefix, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: osProfile.windowsConfiguration.patchAssessmentMode, allowed: [AutomaticByPlatform, ImageDefault], mayBeEmpty: false, from: validator}
  - {path: osProfile.windowsConfiguration.patchMode, allowed: [AutomaticByOS, AutomaticByPlatform, Manual], mayBeEmpty: false, from: validator}
  - {path: osProfile.windowsConfiguration.provisionVmAgent, immutable: true, compare: exact, default: true, from: code}
  - {path: osProfile.windowsConfiguration.secret.certificate, required: true, from: schema}
  - {path: osProfile.windowsConfiguration.secret.certificate.store, required: true, mayBeEmpty: true, from: schema}
  - {path: osProfile.windowsConfiguration.secret.certificate.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: osProfile.windowsConfiguration.secret.certificate.url, required: true, from: schema}
  - {path: osProfile.windowsConfiguration.secret.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: osProfile.windowsConfiguration.secret.keyVaultId, required: true, doubt: newer-release, from: schema}
  - {path: osProfile.windowsConfiguration.timezone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Magadan Standard Time, Mauritius Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Turkey Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', UTC-02, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], from: validator}
  - {path: osProfile.windowsConfiguration.winrmListener, immutable: true, compare: exact, listType: set, from: code}
  - {path: osProfile.windowsConfiguration.winrmListener.certificateUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: osProfile.windowsConfiguration.winrmListener.protocol, allowed: [Http, Https], from: validator}
  - {path: osProfile.windowsConfiguration.winrmListener.protocol, required: true, from: schema}
  - {path: plan, immutable: true, compare: exact, from: code}
  - {path: plan, items: {max: 1}, from: schema}
  - {path: plan.name, required: true, mayBeEmpty: true, from: schema}
  - {path: plan.product, required: true, mayBeEmpty: true, from: schema}
  - {path: plan.publisher, required: true, mayBeEmpty: true, from: schema}
  - {path: platformFaultDomainCount, immutable: true, compare: exact, from: code}
  - {path: platformFaultDomainCount, required: true, from: schema}
  - {path: platformFaultDomainCount, wholeNumber: true, from: validator}
  - {path: priority, allowed: [Regular, Spot], mayBeEmpty: false, from: validator}
  - {path: priority, immutable: true, compare: exact, computed: false, from: code}
  - {path: priorityMix, items: {max: 1}, from: schema}
  - {path: priorityMix.baseRegularCount, range: {min: 0, max: 1000}, from: validator}
  - {path: priorityMix.baseRegularCount, wholeNumber: true, from: validator}
  - {path: priorityMix.regularPercentageAboveBase, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: priorityMix.regularPercentageAboveBase, wholeNumber: true, from: validator}
  - {path: proximityPlacementGroupId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: proximityPlacementGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/proximityPlacementGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/proximityPlacementGroups/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: rollingUpgradePolicy, items: {max: 1}, from: schema}
  - {path: rollingUpgradePolicy.maxBatchInstancePercent, required: true, doubt: zero-value, from: schema}
  - {path: rollingUpgradePolicy.maxBatchInstancePercent, wholeNumber: true, from: validator}
  - {path: rollingUpgradePolicy.maxUnhealthyInstancePercent, required: true, doubt: zero-value, from: schema}
  - {path: rollingUpgradePolicy.maxUnhealthyInstancePercent, wholeNumber: true, from: validator}
  - {path: rollingUpgradePolicy.maxUnhealthyUpgradedInstancePercent, required: true, doubt: zero-value, from: schema}
  - {path: rollingUpgradePolicy.maxUnhealthyUpgradedInstancePercent, wholeNumber: true, from: validator}
  - {path: rollingUpgradePolicy.pauseTimeBetweenBatches, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: rollingUpgradePolicy.pauseTimeBetweenBatches, required: true, from: schema}
  - {path: skuName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: skuProfile, items: {max: 1}, from: schema}
  - {path: skuProfile.allocationStrategy, allowed: [CapacityOptimized, LowestPrice, Prioritized], from: validator}
  - {path: skuProfile.allocationStrategy, required: true, from: schema}
  - {path: skuProfile.virtualMachineSize.rank, range: {min: 1, max: 3}, from: description}
  - {path: skuProfile.vmSizes, length: {min: 1}, severity: warning, from: validator}
  - {path: skuProfile.vmSizes, required: true, from: schema}
  - {path: sourceImageId, forbids: [sourceImageReference], from: validator}
  - {path: sourceImageId, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: sourceImageReference, items: {max: 1}, from: schema}
  - {path: sourceImageReference.offer, immutable: true, compare: exact, from: code}
  - {path: sourceImageReference.offer, required: true, from: schema}
  - {path: sourceImageReference.publisher, immutable: true, compare: exact, from: code}
  - {path: sourceImageReference.publisher, required: true, from: schema}
  - {path: sourceImageReference.sku, required: true, from: schema}
  - {path: sourceImageReference.version, required: true, from: schema}
  - {path: terminationNotification, items: {max: 1}, from: schema}
  - {path: terminationNotification.enabled, required: true, doubt: zero-value, from: schema}
  - {path: terminationNotification.timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: upgradeMode, allowed: [Automatic, Manual, Rolling], mayBeEmpty: false, from: validator}
  - {path: upgradeMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: zoneBalance, immutable: true, compare: exact, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: proximityplacementgroup.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: ProximityPlacementGroup}
  - {group: compute.azure.upbound.io, kind: ProximityPlacementGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_proximity_placement_group
    identifier: name
    client: sdk
    fields: [allowedVmSizes, location, resourceGroupName, tags, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: allowedVmSizes, length: {min: 1}, severity: warning, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: zone, immutable: true, compare: exact, computed: false, from: code}
  - {path: zone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: zone, requires: [allowedVmSizes], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sshpublickey.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: SSHPublicKey}
  - {group: compute.azure.upbound.io, kind: SSHPublicKey}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_ssh_public_key
    identifier: name
    client: sdk
    fields: [location, publicKey, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: publicKey, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sharedimage.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: SharedImage}
  - {group: compute.azure.upbound.io, kind: SharedImage}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_shared_image
    identifier: name
    client: sdk
    fields: [acceleratedNetworkSupportEnabled, architecture, confidentialVmEnabled, confidentialVmSupported, description, diskControllerTypeNvmeEnabled, diskTypesNotAllowed, endOfLifeDate, eula, galleryName, hibernationEnabled, hyperVGeneration, identifier, location, maxRecommendedMemoryInGb, maxRecommendedVcpuCount, minRecommendedMemoryInGb, minRecommendedVcpuCount, name, offer, osType, privacyStatementUri, product, publisher, purchasePlan, releaseNoteUri, resourceGroupName, sku, specialized, tags, trustedLaunchEnabled, trustedLaunchSupported]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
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
  - {path: diskTypesNotAllowed, allowed: [Premium_LRS, Standard_LRS], from: validator}
  - {path: endOfLifeDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: eula, immutable: true, compare: exact, computed: false, from: code}
  - {path: galleryName, immutable: true, compare: exact, from: code}
  - {path: galleryName, length: {max: 80}, from: validator}
  - {path: galleryName, pattern: '^[a-zA-Z0-9._]+$', from: trial}
  - {path: galleryName, required: true, from: schema}
  - {path: hibernationEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: hyperVGeneration, allowed: [V1, V2], mayBeEmpty: false, from: validator}
  - {path: hyperVGeneration, immutable: true, compare: exact, computed: false, from: code}
  - {path: identifier, items: {max: 1}, from: schema}
  - {path: identifier, required: true, from: schema}
  - {path: identifier.offer, immutable: true, compare: exact, from: code}
  - {path: identifier.offer, length: {max: 64}, from: validator}
  - {path: identifier.offer, pattern: '^[a-zA-Z0-9._-]*[a-zA-Z0-9_-]$', from: trial}
  - {path: identifier.offer, required: true, from: schema}
  - {path: identifier.publisher, immutable: true, compare: exact, from: code}
  - {path: identifier.publisher, length: {max: 128}, from: validator}
  - {path: identifier.publisher, pattern: '^[a-zA-Z0-9._-]*[a-zA-Z0-9_-]$', from: trial}
  - {path: identifier.publisher, required: true, from: schema}
  - {path: identifier.sku, immutable: true, compare: exact, from: code}
  - {path: identifier.sku, length: {max: 64}, from: validator}
  - {path: identifier.sku, pattern: '^[a-zA-Z0-9._-]*[a-zA-Z0-9_-]$', from: trial}
  - {path: identifier.sku, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: maxRecommendedMemoryInGb, range: {min: 1, max: 640}, from: validator}
  - {path: maxRecommendedMemoryInGb, wholeNumber: true, from: validator}
  - {path: maxRecommendedVcpuCount, range: {min: 1, max: 80}, from: validator}
  - {path: maxRecommendedVcpuCount, wholeNumber: true, from: validator}
  - {path: minRecommendedMemoryInGb, range: {min: 1, max: 640}, from: validator}
  - {path: minRecommendedMemoryInGb, wholeNumber: true, from: validator}
  - {path: minRecommendedVcpuCount, range: {min: 1, max: 80}, from: validator}
  - {path: minRecommendedVcpuCount, wholeNumber: true, from: validator}
  - {path: osType, allowed: [Linux, Windows], from: validator}
  - {path: osType, immutable: true, compare: exact, from: code}
  - {path: osType, required: true, from: schema}
  - {path: privacyStatementUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: purchasePlan, items: {max: 1}, from: schema}
  - {path: purchasePlan.name, immutable: true, compare: exact, from: code}
  - {path: purchasePlan.name, required: true, from: schema}
  - {path: purchasePlan.product, immutable: true, compare: exact, computed: false, from: code}
  - {path: purchasePlan.product, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: purchasePlan.publisher, immutable: true, compare: exact, computed: false, from: code}
  - {path: purchasePlan.publisher, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: specialized, immutable: true, compare: exact, computed: false, from: code}
  - {path: trustedLaunchEnabled, forbids: [trustedLaunchSupported], from: validator}
  - {path: trustedLaunchEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: trustedLaunchSupported, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sharedimagegallery.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: SharedImageGallery}
  - {group: compute.azure.upbound.io, kind: SharedImageGallery}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_shared_image_gallery
    identifier: name
    client: sdk
    fields: [communityGallery, description, eula, location, permission, prefix, publisherEmail, publisherUri, resourceGroupName, sharing, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._]+$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sharing, immutable: true, compare: exact, from: code}
  - {path: sharing, items: {max: 1}, from: schema}
  - {path: sharing.communityGallery, items: {max: 1}, from: schema}
  - {path: sharing.communityGallery.eula, required: true, from: schema}
  - {path: sharing.communityGallery.prefix, length: {min: 5, max: 16}, from: validator}
  - {path: sharing.communityGallery.prefix, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: sharing.communityGallery.prefix, required: true, from: schema}
  - {path: sharing.communityGallery.publisherEmail, required: true, from: schema}
  - {path: sharing.communityGallery.publisherUri, required: true, from: schema}
  - {path: sharing.permission, allowed: [Community, Groups, Private], from: validator}
  - {path: sharing.permission, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshot.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: Snapshot}
  - {group: compute.azure.upbound.io, kind: Snapshot}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_snapshot
    identifier: name
    client: sdk
    fields: [createOption, diskAccessId, diskEncryptionKey, diskSizeGb, encryptionSettings, incrementalEnabled, keyEncryptionKey, keyUrl, location, networkAccessPolicy, publicNetworkAccessEnabled, resourceGroupName, secretUrl, sourceResourceId, sourceUri, sourceVaultId, storageAccountId, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: createOption, allowed: [Copy, Import], from: validator}
  - {path: createOption, required: true, from: schema}
  - {path: diskAccessId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/diskAccesses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/diskAccesses/...`', mayBeEmpty: false, from: validator}
  - {path: diskSizeGb, wholeNumber: true, from: validator}
  - {path: encryptionSettings, items: {max: 1}, from: schema}
  - {path: encryptionSettings.diskEncryptionKey, items: {max: 1}, from: schema}
  - {path: encryptionSettings.diskEncryptionKey, required: true, from: schema}
  - {path: encryptionSettings.diskEncryptionKey.secretUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionSettings.diskEncryptionKey.sourceVaultId, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionSettings.keyEncryptionKey, items: {max: 1}, from: schema}
  - {path: encryptionSettings.keyEncryptionKey.keyUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionSettings.keyEncryptionKey.sourceVaultId, required: true, mayBeEmpty: true, from: schema}
  - {path: incrementalEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: networkAccessPolicy, allowed: [AllowAll, AllowPrivate, DenyAll], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sourceResourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageAccountId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualmachinedatadiskattachment.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: VirtualMachineDataDiskAttachment}
  - {group: compute.azure.upbound.io, kind: VirtualMachineDataDiskAttachment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_data_disk_attachment
    client: sdk
    fields: [caching, createOption, lun, managedDiskId, virtualMachineId, writeAcceleratorEnabled]
  rules:
  - {path: caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: caching, required: true, from: schema}
  - {path: createOption, allowed: [Attach, Empty], mayBeEmpty: false, from: validator}
  - {path: createOption, immutable: true, compare: exact, computed: false, from: code}
  - {path: lun, immutable: true, compare: exact, from: code}
  - {path: lun, range: {min: 0}, from: validator}
  - {path: lun, required: true, from: schema}
  - {path: lun, wholeNumber: true, from: validator}
  - {path: managedDiskId, immutable: true, compare: ignore-case, from: code}
  - {path: managedDiskId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/disks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/disks/...`', from: validator}
  - {path: managedDiskId, required: true, from: schema}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
  - {path: virtualMachineId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualmachineextension.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: VirtualMachineExtension}
  - {group: compute.azure.upbound.io, kind: VirtualMachineExtension}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_extension
    identifier: name
    client: sdk
    fields: [autoUpgradeMinorVersion, automaticUpgradeEnabled, failureSuppressionEnabled, protectedSettings, protectedSettingsFromKeyVault, provisionAfterExtensions, publisher, secretUrl, settings, sourceVaultId, tags, type, typeHandlerVersion, virtualMachineId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[^/]+$', from: trial}
  - {path: protectedSettings, forbids: [protectedSettingsFromKeyVault], from: validator}
  - {path: protectedSettingsFromKeyVault, items: {max: 1}, from: schema}
  - {path: protectedSettingsFromKeyVault.secretUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: protectedSettingsFromKeyVault.secretUrl, required: true, from: schema}
  - {path: protectedSettingsFromKeyVault.sourceVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: protectedSettingsFromKeyVault.sourceVaultId, required: true, doubt: newer-release, from: schema}
  - {path: provisionAfterExtensions, length: {min: 1}, severity: warning, from: validator}
  - {path: publisher, immutable: true, compare: exact, from: code}
  - {path: publisher, required: true, mayBeEmpty: true, from: schema}
  - {path: settings, format: json, from: validator}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
  - {path: typeHandlerVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
  - {path: virtualMachineId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualmachineruncommand.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: VirtualMachineRunCommand}
  - {group: compute.azure.upbound.io, kind: VirtualMachineRunCommand}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_run_command
    identifier: name
    client: sdk
    fields: [clientId, commandId, errorBlobManagedIdentity, errorBlobUri, location, name, objectId, outputBlobManagedIdentity, outputBlobUri, parameter, protectedParameter, runAsPassword, runAsUser, script, scriptUri, scriptUriManagedIdentity, source, tags, value, virtualMachineId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: errorBlobManagedIdentity, items: {max: 1}, from: schema}
  - {path: errorBlobManagedIdentity, requires: [errorBlobUri], from: validator}
  - {path: errorBlobManagedIdentity.clientId, forbids: [objectId], from: validator}
  - {path: errorBlobUri, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: outputBlobManagedIdentity, items: {max: 1}, from: schema}
  - {path: outputBlobManagedIdentity, requires: [outputBlobUri], from: validator}
  - {path: outputBlobManagedIdentity.clientId, forbids: [objectId], from: validator}
  - {path: outputBlobUri, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: parameter.name, required: true, from: schema}
  - {path: parameter.value, required: true, from: schema}
  - {path: protectedParameter.name, required: true, from: schema}
  - {path: protectedParameter.value, required: true, from: schema}
  - {path: runAsUser, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: source, exactlyOneOf: [commandId, script, scriptUri], from: validator}
  - {path: source, items: {max: 1}, from: schema}
  - {path: source, required: true, from: schema}
  - {path: source.commandId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: source.script, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: source.scriptUri, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: source.scriptUriManagedIdentity, items: {max: 1}, from: schema}
  - {path: source.scriptUriManagedIdentity, requires: [scriptUri], from: validator}
  - {path: source.scriptUriManagedIdentity.clientId, forbids: [objectId], from: validator}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
  - {path: virtualMachineId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualmachinescalesetstandbypool.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: VirtualMachineScaleSetStandbyPool}
  - {group: compute.azure.upbound.io, kind: VirtualMachineScaleSetStandbyPool}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_machine_scale_set_standby_pool
    identifier: name
    client: sdk
    fields: [attachedVirtualMachineScaleSetId, elasticityProfile, location, maxReadyCapacity, minReadyCapacity, resourceGroupName, tags, virtualMachineState]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 24}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: attachedVirtualMachineScaleSetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachineScaleSets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachineScaleSets/...`', from: validator}
  - {path: attachedVirtualMachineScaleSetId, required: true, from: schema}
  - {path: elasticityProfile, items: {max: 1}, from: schema}
  - {path: elasticityProfile, required: true, from: schema}
  - {path: elasticityProfile.maxReadyCapacity, range: {min: 0, max: 2000}, from: validator}
  - {path: elasticityProfile.maxReadyCapacity, required: true, doubt: zero-value, from: schema}
  - {path: elasticityProfile.maxReadyCapacity, wholeNumber: true, from: validator}
  - {path: elasticityProfile.minReadyCapacity, range: {min: 0, max: 2000}, from: validator}
  - {path: elasticityProfile.minReadyCapacity, required: true, doubt: zero-value, from: schema}
  - {path: elasticityProfile.minReadyCapacity, wholeNumber: true, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: virtualMachineState, allowed: [Deallocated, Hibernated, Running], from: validator}
  - {path: virtualMachineState, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: windowsvirtualmachine.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachine}
  - {group: compute.azure.upbound.io, kind: WindowsVirtualMachine}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_windows_virtual_machine
    identifier: name
    client: sdk
    computed: [automaticUpdatesEnabled, computerName, enableAutomaticUpdates, hotpatchingEnabled, osDisk.name, osDisk.storageAccountType, osManagedDiskId, patchAssessmentMode, patchMode, provisionVmAgent]
    fields: [additionalCapabilities, additionalUnattendContent, adminPassword, adminUsername, allowExtensionOperations, automaticUpdatesEnabled, automaticUpgradeEnabled, availabilitySetId, bootDiagnostics, bypassPlatformSafetyChecksOnUserScheduleEnabled, caching, capacityReservationGroupId, certificate, certificateUrl, computerName, configurationBlobUri, content, customData, dedicatedHostGroupId, dedicatedHostId, diffDiskSettings, diskControllerType, diskEncryptionSetId, diskSizeGb, edgeZone, enableAutomaticUpdates, enabled, encryptionAtHostEnabled, evictionPolicy, extensionsTimeBudget, galleryApplication, hibernationEnabled, hotpatchingEnabled, identity, identityIds, keyVaultId, licenseType, location, maxBidPrice, name, networkInterfaceIds, offer, option, order, osDisk, osImageNotification, osManagedDiskId, patchAssessmentMode, patchMode, placement, plan, platformFaultDomain, priority, product, protocol, provisionVmAgent, proximityPlacementGroupId, publisher, rebootSetting, resourceGroupName, secret, secureBootEnabled, secureVmDiskEncryptionSetId, securityEncryptionType, setting, size, sku, sourceImageId, sourceImageReference, storageAccountType, storageAccountUri, store, tag, tags, terminationNotification, timeout, timezone, treatFailureAsDeploymentFailureEnabled, type, ultraSsdEnabled, url, userData, version, versionId, virtualMachineScaleSetId, vmAgentPlatformUpdatesEnabled, vtpmEnabled, winrmListener, writeAcceleratorEnabled, zone]
  rules:
  - {exactlyOneOf: [adminUsername, osManagedDiskId], from: validator}
  - {exactlyOneOf: [osManagedDiskId, sourceImageId, sourceImageReference], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: additionalCapabilities, items: {max: 1}, from: schema}
  - {path: additionalUnattendContent, forbids: [osManagedDiskId], from: validator}
  - {path: additionalUnattendContent, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: additionalUnattendContent.content, required: true, from: schema}
  - {path: additionalUnattendContent.setting, allowed: [AutoLogon, FirstLogonCommands], from: validator}
  - {path: additionalUnattendContent.setting, required: true, from: schema}
  - {path: adminPassword, forbids: [osManagedDiskId], from: validator}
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
  - {path: bootDiagnostics, items: {max: 1}, from: schema}
  - {path: bypassPlatformSafetyChecksOnUserScheduleEnabled, forbids: [osManagedDiskId], from: validator}
  - {path: capacityReservationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/capacityReservationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/capacityReservationGroups/...`', mayBeEmpty: false, from: validator}
  - {path: computerName, forbids: [osManagedDiskId], from: validator}
  - {path: computerName, immutable: true, compare: exact, computed: true, from: code}
  - {path: computerName, length: {max: 15}, mayBeEmpty: false, from: validator}
  - {path: computerName, pattern: '^[a-zA-Z0-9-]*[a-zA-Z0-9]$', from: trial}
  - {path: customData, forbids: [osManagedDiskId], from: validator}
  - {path: dedicatedHostGroupId, forbids: [dedicatedHostId], from: validator}
  - {path: dedicatedHostGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/hostGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/hostGroups/...`', mayBeEmpty: false, from: validator}
  - {path: dedicatedHostId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/hostGroups/[^/]+/hosts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/hostGroups/.../hosts/...`', mayBeEmpty: false, from: validator}
  - {path: diskControllerType, allowed: [NVMe, SCSI], mayBeEmpty: false, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: enableAutomaticUpdates, deprecated: true, from: schema}
  - {path: enableAutomaticUpdates, forbids: [osManagedDiskId], from: validator}
  - {path: evictionPolicy, allowed: [Deallocate, Delete], mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: extensionsTimeBudget, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: galleryApplication, forbids: [osManagedDiskId], from: validator}
  - {path: galleryApplication, items: {max: 100}, from: schema}
  - {path: galleryApplication.configurationBlobUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: galleryApplication.order, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: galleryApplication.order, wholeNumber: true, from: validator}
  - {path: galleryApplication.tag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: galleryApplication.versionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/galleries/[^/]+/applications/[^/]+/versions/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/galleries/.../applications/.../versions/...`', from: validator}
  - {path: galleryApplication.versionId, required: true, from: schema}
  - {path: hotpatchingEnabled, forbids: [osManagedDiskId], from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: licenseType, allowed: [None, Windows_Client, Windows_Server], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: maxBidPrice, range: {min: -1}, from: validator}
  - {path: networkInterfaceIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkInterfaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkInterfaces/...`', from: validator}
  - {path: networkInterfaceIds, required: true, from: schema}
  - {path: osDisk, exactlyOneOf: [$.spec.forProvider.osManagedDiskId, storageAccountType], from: validator}
  - {path: osDisk, items: {max: 1}, from: schema}
  - {path: osDisk, required: true, from: schema}
  - {path: osDisk.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: osDisk.caching, required: true, from: schema}
  - {path: osDisk.diffDiskSettings, forbids: [$.spec.forProvider.osManagedDiskId], from: validator}
  - {path: osDisk.diffDiskSettings, immutable: true, compare: exact, from: code}
  - {path: osDisk.diffDiskSettings, items: {max: 1}, from: schema}
  - {path: osDisk.diffDiskSettings.option, allowed: [Local], from: validator}
  - {path: osDisk.diffDiskSettings.option, required: true, from: schema}
  - {path: osDisk.diffDiskSettings.placement, allowed: [CacheDisk, NvmeDisk, ResourceDisk], mayBeEmpty: false, from: validator}
  - {path: osDisk.diskEncryptionSetId, forbids: [secureVmDiskEncryptionSetId], from: validator}
  - {path: osDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.diskSizeGb, range: {min: 0, max: 4095}, from: validator}
  - {path: osDisk.diskSizeGb, wholeNumber: true, from: validator}
  - {path: osDisk.name, forbids: [$.spec.forProvider.osManagedDiskId], from: validator}
  - {path: osDisk.name, immutable: true, compare: exact, computed: true, from: code}
  - {path: osDisk.secureVmDiskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.secureVmDiskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.securityEncryptionType, allowed: [DiskWithVMGuestState, VMGuestStateOnly], mayBeEmpty: false, from: validator}
  - {path: osDisk.securityEncryptionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.storageAccountType, allowed: [Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS], mayBeEmpty: false, from: validator}
  - {path: osDisk.storageAccountType, immutable: true, computed: true, severity: warning, from: code}
  - {path: osImageNotification, items: {max: 1}, from: schema}
  - {path: osImageNotification.timeout, allowed: [PT15M], mayBeEmpty: false, from: validator}
  - {path: osManagedDiskId, immutable: true, compare: exact, computed: true, from: code}
  - {path: osManagedDiskId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/disks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/disks/...`', mayBeEmpty: false, from: validator}
  - {path: patchAssessmentMode, allowed: [AutomaticByPlatform, ImageDefault], mayBeEmpty: false, from: validator}
  - {path: patchAssessmentMode, forbids: [osManagedDiskId], from: validator}
  - {path: patchMode, allowed: [AutomaticByOS, AutomaticByPlatform, Manual], mayBeEmpty: false, from: validator}
  - {path: patchMode, forbids: [osManagedDiskId], from: validator}
  - {path: plan, immutable: true, compare: exact, from: code}
  - {path: plan, items: {max: 1}, from: schema}
  - {path: plan.name, required: true, mayBeEmpty: true, from: schema}
  - {path: plan.product, required: true, mayBeEmpty: true, from: schema}
  - {path: plan.publisher, required: true, mayBeEmpty: true, from: schema}
  - {path: platformFaultDomain, immutable: true, compare: exact, computed: false, from: code}
  - {path: platformFaultDomain, range: {min: -1}, from: validator}
  - {path: platformFaultDomain, requires: [virtualMachineScaleSetId], from: validator}
  - {path: platformFaultDomain, wholeNumber: true, from: validator}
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
  - {path: resourceGroupName, required: true, from: schema}
  - {path: secret, forbids: [osManagedDiskId], from: validator}
  - {path: secret.certificate, required: true, from: schema}
  - {path: secret.certificate.store, required: true, mayBeEmpty: true, from: schema}
  - {path: secret.certificate.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: secret.certificate.url, required: true, from: schema}
  - {path: secret.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: secret.keyVaultId, required: true, doubt: newer-release, from: schema}
  - {path: secureBootEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: size, required: true, from: schema}
  - {path: sourceImageId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceImageId, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: sourceImageReference, immutable: true, compare: exact, from: code}
  - {path: sourceImageReference, items: {max: 1}, from: schema}
  - {path: sourceImageReference.offer, required: true, from: schema}
  - {path: sourceImageReference.publisher, required: true, from: schema}
  - {path: sourceImageReference.sku, required: true, from: schema}
  - {path: sourceImageReference.version, required: true, from: schema}
  - {path: terminationNotification, items: {max: 1}, from: schema}
  - {path: terminationNotification.enabled, required: true, doubt: zero-value, from: schema}
  - {path: terminationNotification.timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: timezone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Magadan Standard Time, Mauritius Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Turkey Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', UTC-02, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], from: validator}
  - {path: timezone, immutable: true, compare: exact, computed: false, from: code}
  - {path: userData, format: base64, mayBeEmpty: false, from: validator}
  - {path: virtualMachineScaleSetId, forbids: [availabilitySetId], from: validator}
  - {path: virtualMachineScaleSetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachineScaleSets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachineScaleSets/...`', mayBeEmpty: false, from: validator}
  - {path: vmAgentPlatformUpdatesEnabled, deprecated: true, from: schema}
  - {path: vtpmEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: winrmListener, forbids: [osManagedDiskId], from: validator}
  - {path: winrmListener, immutable: true, compare: exact, listType: set, from: code}
  - {path: winrmListener.certificateUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: winrmListener.protocol, allowed: [Http, Https], from: validator}
  - {path: winrmListener.protocol, required: true, from: schema}
  - {path: zone, immutable: true, computed: false, from: code}
  - {path: zone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: windowsvirtualmachinescaleset.compute.azure.upbound.io}
spec:
  targets:
  - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachineScaleSet}
  - {group: compute.azure.upbound.io, kind: WindowsVirtualMachineScaleSet}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_windows_virtual_machine_scale_set
    identifier: name
    client: sdk
    fields: [action, additionalCapabilities, additionalUnattendContent, adminPassword, adminUsername, applicationGatewayBackendAddressPoolIds, applicationSecurityGroupIds, autoUpgradeMinorVersion, automaticInstanceRepair, automaticOsUpgradePolicy, automaticUpgradeEnabled, auxiliaryMode, auxiliarySku, bootDiagnostics, caching, capacityReservationGroupId, certificate, certificateUrl, computerNamePrefix, configurationBlobUri, content, createOption, crossZoneUpgradesEnabled, customData, dataDisk, diffDiskSettings, disableAutomaticRollback, diskEncryptionSetId, diskSizeGb, dnsServers, doNotRunExtensionsOnOverprovisionedMachines, domainNameLabel, edgeZone, enableAcceleratedNetworking, enableAutomaticOsUpgrade, enableAutomaticUpdates, enableIpForwarding, enabled, encryptionAtHostEnabled, evictionPolicy, extension, extensionOperationsEnabled, extensionsTimeBudget, forceDeletionEnabled, forceUpdateTag, galleryApplication, gracePeriod, healthProbeId, hostGroupId, identity, identityIds, idleTimeoutInMinutes, instances, ipConfiguration, ipTag, keyVaultId, licenseType, loadBalancerBackendAddressPoolIds, loadBalancerInboundNatRulesIds, location, lun, maxBatchInstancePercent, maxBidPrice, maxUnhealthyInstancePercent, maxUnhealthyUpgradedInstancePercent, maximumSurgeInstancesEnabled, name, networkInterface, networkSecurityGroupId, offer, option, order, osDisk, overprovision, pauseTimeBetweenBatches, placement, plan, platformFaultDomainCount, primary, prioritizeUnhealthyInstancesEnabled, priority, product, protectedSettings, protectedSettingsFromKeyVault, protocol, provisionAfterExtensions, provisionVmAgent, proximityPlacementGroupId, publicIpAddress, publicIpPrefixId, publisher, resilientVmCreationEnabled, resilientVmDeletionEnabled, resourceGroupName, rollingUpgradePolicy, rule, scaleIn, secret, secretUrl, secureBootEnabled, secureVmDiskEncryptionSetId, securityEncryptionType, setting, settings, singlePlacementGroup, sku, sourceImageId, sourceImageReference, sourceVaultId, spotRestore, storageAccountType, storageAccountUri, store, subnetId, tag, tags, terminationNotification, timeout, timezone, type, typeHandlerVersion, ultraSsdDiskIopsReadWrite, ultraSsdDiskMbpsReadWrite, ultraSsdEnabled, upgradeMode, url, userData, version, versionId, vtpmEnabled, winrmListener, writeAcceleratorEnabled, zoneBalance, zones]
  rules:
  - {exactlyOneOf: [sourceImageId, sourceImageReference], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: additionalCapabilities, items: {max: 1}, from: schema}
  - {path: additionalCapabilities.ultraSsdEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: additionalUnattendContent, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: additionalUnattendContent.content, required: true, from: schema}
  - {path: additionalUnattendContent.setting, allowed: [AutoLogon, FirstLogonCommands], from: validator}
  - {path: additionalUnattendContent.setting, required: true, from: schema}
  - {path: adminPassword, required: true, from: schema}
  - {path: adminUsername, immutable: true, compare: exact, from: code}
  - {path: adminUsername, required: true, from: schema}
  - {path: automaticInstanceRepair, items: {max: 1}, from: schema}
  - {path: automaticInstanceRepair.action, allowed: [Reimage, Replace, Restart], mayBeEmpty: false, from: validator}
  - {path: automaticInstanceRepair.enabled, required: true, doubt: zero-value, from: schema}
  - {path: automaticInstanceRepair.gracePeriod, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: automaticOsUpgradePolicy, items: {max: 1}, from: schema}
  - {path: automaticOsUpgradePolicy.disableAutomaticRollback, required: true, doubt: zero-value, from: schema}
  - {path: automaticOsUpgradePolicy.enableAutomaticOsUpgrade, required: true, doubt: zero-value, from: schema}
  - {path: bootDiagnostics, items: {max: 1}, from: schema}
  - {path: capacityReservationGroupId, forbids: [proximityPlacementGroupId], from: validator}
  - {path: capacityReservationGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: capacityReservationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/capacityReservationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/capacityReservationGroups/...`', mayBeEmpty: false, from: validator}
  - {path: computerNamePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: computerNamePrefix, length: {max: 9}, mayBeEmpty: false, from: validator}
  - {path: computerNamePrefix, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: dataDisk.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: dataDisk.caching, required: true, from: schema}
  - {path: dataDisk.createOption, allowed: [Empty, FromImage], mayBeEmpty: false, from: validator}
  - {path: dataDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: dataDisk.diskSizeGb, range: {min: 1, max: 32767}, from: validator}
  - {path: dataDisk.diskSizeGb, required: true, from: schema}
  - {path: dataDisk.diskSizeGb, wholeNumber: true, from: validator}
  - {path: dataDisk.lun, range: {min: 0, max: 2000}, from: validator}
  - {path: dataDisk.lun, required: true, doubt: zero-value, from: schema}
  - {path: dataDisk.lun, wholeNumber: true, from: validator}
  - {path: dataDisk.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataDisk.storageAccountType, allowed: [PremiumV2_LRS, Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS, UltraSSD_LRS], from: validator}
  - {path: dataDisk.storageAccountType, required: true, from: schema}
  - {path: dataDisk.ultraSsdDiskIopsReadWrite, range: {min: 1}, from: validator}
  - {path: dataDisk.ultraSsdDiskIopsReadWrite, wholeNumber: true, from: validator}
  - {path: dataDisk.ultraSsdDiskMbpsReadWrite, range: {min: 1}, from: validator}
  - {path: dataDisk.ultraSsdDiskMbpsReadWrite, wholeNumber: true, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, allowed: [Deallocate, Delete], mayBeEmpty: false, from: validator}
  - {path: evictionPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: extension.name, required: true, from: schema}
  - {path: extension.protectedSettingsFromKeyVault, items: {max: 1}, from: schema}
  - {path: extension.protectedSettingsFromKeyVault.secretUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: extension.protectedSettingsFromKeyVault.secretUrl, required: true, from: schema}
  - {path: extension.protectedSettingsFromKeyVault.sourceVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: extension.protectedSettingsFromKeyVault.sourceVaultId, required: true, doubt: newer-release, from: schema}
  - {path: extension.publisher, required: true, from: schema}
  - {path: extension.settings, format: json, from: validator}
  - {path: extension.type, required: true, from: schema}
  - {path: extension.typeHandlerVersion, required: true, from: schema}
  - {path: extensionOperationsEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: extensionsTimeBudget, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: galleryApplication, items: {max: 100}, from: schema}
  - {path: galleryApplication.configurationBlobUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: galleryApplication.order, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: galleryApplication.order, wholeNumber: true, from: validator}
  - {path: galleryApplication.tag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: galleryApplication.versionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/galleries/[^/]+/applications/[^/]+/versions/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/galleries/.../applications/.../versions/...`', from: validator}
  - {path: galleryApplication.versionId, required: true, from: schema}
  - {path: healthProbeId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: hostGroupId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: hostGroupId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: instances, range: {min: 0}, from: validator}
  - {path: instances, required: true, from: schema}
  - {path: instances, wholeNumber: true, from: validator}
  - {path: licenseType, allowed: [None, Windows_Client, Windows_Server], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: networkInterface, required: true, from: schema}
  - {path: networkInterface.auxiliaryMode, allowed: [AcceleratedConnections, Floating], mayBeEmpty: false, from: validator}
  - {path: networkInterface.auxiliarySku, allowed: [A1, A2, A4, A8], mayBeEmpty: false, from: validator}
  - {path: networkInterface.dnsServers, length: {min: 1}, severity: warning, from: validator}
  - {path: networkInterface.ipConfiguration, required: true, from: schema}
  - {path: networkInterface.ipConfiguration.applicationSecurityGroupIds, items: {max: 20}, from: validator}
  - {path: networkInterface.ipConfiguration.applicationSecurityGroupIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationSecurityGroups/...`', from: validator}
  - {path: networkInterface.ipConfiguration.name, required: true, from: schema}
  - {path: networkInterface.ipConfiguration.publicIpAddress.domainNameLabel, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkInterface.ipConfiguration.publicIpAddress.idleTimeoutInMinutes, range: {min: 4, max: 32}, from: validator}
  - {path: networkInterface.ipConfiguration.publicIpAddress.idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: networkInterface.ipConfiguration.publicIpAddress.ipTag.tag, required: true, from: schema}
  - {path: networkInterface.ipConfiguration.publicIpAddress.ipTag.type, required: true, from: schema}
  - {path: networkInterface.ipConfiguration.publicIpAddress.name, required: true, from: schema}
  - {path: networkInterface.ipConfiguration.publicIpAddress.publicIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPPrefixes/...`', mayBeEmpty: false, from: validator}
  - {path: networkInterface.ipConfiguration.publicIpAddress.version, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: networkInterface.ipConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: networkInterface.ipConfiguration.version, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: networkInterface.name, required: true, from: schema}
  - {path: networkInterface.networkSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkSecurityGroups/...`', mayBeEmpty: false, from: validator}
  - {path: osDisk, items: {max: 1}, from: schema}
  - {path: osDisk, required: true, from: schema}
  - {path: osDisk.caching, allowed: [None, ReadOnly, ReadWrite], from: validator}
  - {path: osDisk.caching, required: true, from: schema}
  - {path: osDisk.diffDiskSettings, immutable: true, compare: exact, from: code}
  - {path: osDisk.diffDiskSettings, items: {max: 1}, from: schema}
  - {path: osDisk.diffDiskSettings.option, allowed: [Local], from: validator}
  - {path: osDisk.diffDiskSettings.option, required: true, from: schema}
  - {path: osDisk.diffDiskSettings.placement, allowed: [CacheDisk, ResourceDisk], mayBeEmpty: false, from: validator}
  - {path: osDisk.diskEncryptionSetId, forbids: [secureVmDiskEncryptionSetId], from: validator}
  - {path: osDisk.diskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.diskSizeGb, range: {min: 0, max: 4095}, from: validator}
  - {path: osDisk.diskSizeGb, wholeNumber: true, from: validator}
  - {path: osDisk.secureVmDiskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.secureVmDiskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: osDisk.securityEncryptionType, allowed: [DiskWithVMGuestState, VMGuestStateOnly], mayBeEmpty: false, from: validator}
  - {path: osDisk.securityEncryptionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: osDisk.storageAccountType, allowed: [Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS], from: validator}
  - {path: osDisk.storageAccountType, immutable: true, compare: exact, from: code}
  - {path: osDisk.storageAccountType, required: true, from: schema}
  - {path: plan, immutable: true, compare: exact, from: code}
  - {path: plan, items: {max: 1}, from: schema}
  - {path: plan.name, required: true, mayBeEmpty: true, from: schema}
  - {path: plan.product, required: true, mayBeEmpty: true, from: schema}
  - {path: plan.publisher, required: true, mayBeEmpty: true, from: schema}
  - {path: platformFaultDomainCount, immutable: true, compare: exact, computed: true, from: code}
  - {path: platformFaultDomainCount, wholeNumber: true, from: validator}
  - {path: priority, allowed: [Regular, Spot], mayBeEmpty: false, from: validator}
  - {path: priority, immutable: true, compare: exact, computed: false, from: code}
  - {path: provisionVmAgent, immutable: true, compare: exact, default: true, from: code}
  - {path: proximityPlacementGroupId, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: proximityPlacementGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/proximityPlacementGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/proximityPlacementGroups/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: rollingUpgradePolicy, items: {max: 1}, from: schema}
  - {path: rollingUpgradePolicy.maxBatchInstancePercent, required: true, doubt: zero-value, from: schema}
  - {path: rollingUpgradePolicy.maxBatchInstancePercent, wholeNumber: true, from: validator}
  - {path: rollingUpgradePolicy.maxUnhealthyInstancePercent, required: true, doubt: zero-value, from: schema}
  - {path: rollingUpgradePolicy.maxUnhealthyInstancePercent, wholeNumber: true, from: validator}
  - {path: rollingUpgradePolicy.maxUnhealthyUpgradedInstancePercent, required: true, doubt: zero-value, from: schema}
  - {path: rollingUpgradePolicy.maxUnhealthyUpgradedInstancePercent, wholeNumber: true, from: validator}
  - {path: rollingUpgradePolicy.pauseTimeBetweenBatches, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: rollingUpgradePolicy.pauseTimeBetweenBatches, required: true, from: schema}
  - {path: scaleIn, items: {max: 1}, from: schema}
  - {path: scaleIn.rule, allowed: [Default, NewestVM, OldestVM], mayBeEmpty: false, from: validator}
  - {path: secret.certificate, required: true, from: schema}
  - {path: secret.certificate.store, required: true, mayBeEmpty: true, from: schema}
  - {path: secret.certificate.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: secret.certificate.url, required: true, from: schema}
  - {path: secret.keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', doubt: newer-release, from: validator}
  - {path: secret.keyVaultId, required: true, doubt: newer-release, from: schema}
  - {path: secureBootEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: sku, required: true, from: schema}
  - {path: sourceImageId, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: sourceImageReference, items: {max: 1}, from: schema}
  - {path: sourceImageReference.offer, required: true, from: schema}
  - {path: sourceImageReference.publisher, required: true, from: schema}
  - {path: sourceImageReference.sku, required: true, from: schema}
  - {path: sourceImageReference.version, required: true, from: schema}
  - {path: spotRestore, items: {max: 1}, from: schema}
  - {path: spotRestore.enabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotRestore.timeout, immutable: true, compare: exact, default: PT1H, from: code}
  - {path: spotRestore.timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: terminationNotification, items: {max: 1}, from: schema}
  - {path: terminationNotification.enabled, required: true, doubt: zero-value, from: schema}
  - {path: terminationNotification.timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: timezone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Magadan Standard Time, Mauritius Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Turkey Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', UTC-02, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], from: validator}
  - {path: upgradeMode, allowed: [Automatic, Manual, Rolling], mayBeEmpty: false, from: validator}
  - {path: upgradeMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: userData, format: base64, mayBeEmpty: false, from: validator}
  - {path: vtpmEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: winrmListener, immutable: true, compare: exact, listType: set, from: code}
  - {path: winrmListener.certificateUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: winrmListener.protocol, allowed: [Http, Https], from: validator}
  - {path: winrmListener.protocol, required: true, from: schema}
  - {path: zoneBalance, immutable: true, compare: exact, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
