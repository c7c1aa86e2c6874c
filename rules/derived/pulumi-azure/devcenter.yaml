# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devcenter-devcenter}
spec:
  targets:
  - {pulumi: 'azure:devcenter:DevCenter'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_center
    client: cli
    fields: [identity, identityIds, location, name, projectCatalogItemSyncEnabled, resourceGroupName, tags, type]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devcenter-attachednetwork}
spec:
  targets:
  - {pulumi: 'azure:devcenter:AttachedNetwork'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_center_attached_network
    client: cli
    fields: [devCenterId, name, networkConnectionId]
  rules:
  - {path: devCenterId, immutable: true, from: code}
  - {path: devCenterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DevCenter/devCenters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DevCenter/devCenters/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkConnectionId, immutable: true, from: code}
  - {path: networkConnectionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DevCenter/networkConnections/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DevCenter/networkConnections/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devcenter-catalog}
spec:
  targets:
  - {pulumi: 'azure:devcenter:Catalog'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_center_catalog
    client: cli
    fields: [branch, catalogAdogit, catalogGithub, devCenterId, keyVaultKeyUrl, name, path, resourceGroupName, uri]
  rules:
  - {path: devCenterId, immutable: true, compare: exact, from: code}
  - {path: devCenterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DevCenter/devCenters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DevCenter/devCenters/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devcenter-devboxdefinition}
spec:
  targets:
  - {pulumi: 'azure:devcenter:DevBoxDefinition'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_center_dev_box_definition
    client: cli
    fields: [devCenterId, hibernateSupportEnabled, imageReferenceId, location, name, skuName, tags]
  rules:
  - {path: devCenterId, immutable: true, from: code}
  - {path: devCenterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DevCenter/devCenters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DevCenter/devCenters/...`', from: validator}
  - {path: imageReferenceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DevCenter/devCenters/[^/]+/galleries/[^/]+/images/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DevCenter/devCenters/.../galleries/.../images/...`', doubt: newer-release, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devcenter-environmenttype}
spec:
  targets:
  - {pulumi: 'azure:devcenter:EnvironmentType'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_center_environment_type
    client: cli
    fields: [devCenterId, name, tags]
  rules:
  - {path: devCenterId, immutable: true, from: code}
  - {path: devCenterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DevCenter/devCenters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DevCenter/devCenters/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devcenter-gallery}
spec:
  targets:
  - {pulumi: 'azure:devcenter:Gallery'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_center_gallery
    client: cli
    fields: [devCenterId, name, sharedGalleryId]
  rules:
  - {path: devCenterId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: sharedGalleryId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devcenter-networkconnection}
spec:
  targets:
  - {pulumi: 'azure:devcenter:NetworkConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_center_network_connection
    client: cli
    fields: [domainJoinType, domainName, domainPassword, domainUsername, location, name, organizationUnit, resourceGroupName, subnetId, tags]
  rules:
  - {path: domainJoinType, allowed: [AzureADJoin, HybridAzureADJoin, None], from: validator}
  - {path: domainJoinType, immutable: true, compare: exact, from: code}
  - {path: domainName, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: domainName, pattern: '^[a-zA-Z0-9-]([a-zA-Z0-9.-]*[a-zA-Z0-9-])?$', from: trial}
  - {path: domainPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: domainUsername, pattern: '^.+@.+$', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: organizationUnit, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', doubt: newer-release, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devcenter-project}
spec:
  targets:
  - {pulumi: 'azure:devcenter:Project'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_center_project
    client: cli
    fields: [description, devCenterId, identity, identityIds, location, maximumDevBoxesPerUser, name, resourceGroupName, tags, type]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: devCenterId, immutable: true, compare: exact, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devcenter-projectenvironmenttype}
spec:
  targets:
  - {pulumi: 'azure:devcenter:ProjectEnvironmentType'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_center_project_environment_type
    client: cli
    fields: [creatorRoleAssignmentRoles, deploymentTargetId, devCenterProjectId, identity, identityIds, location, name, roles, tags, type, userId, userRoleAssignments]
  rules:
  - {path: creatorRoleAssignmentRoles, format: uuid, from: validator}
  - {path: deploymentTargetId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
  - {path: devCenterProjectId, immutable: true, from: code}
  - {path: devCenterProjectId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DevCenter/projects/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DevCenter/projects/...`', from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: userRoleAssignments.roles, format: uuid, from: validator}
  - {path: userRoleAssignments.userId, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devcenter-projectpool}
spec:
  targets:
  - {pulumi: 'azure:devcenter:ProjectPool'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_center_project_pool
    client: cli
    fields: [devBoxDefinitionName, devCenterAttachedNetworkName, devCenterProjectId, localAdministratorEnabled, location, managedVirtualNetworkRegions, name, singleSignOnEnabled, stopOnDisconnectGracePeriodMinutes, tags]
  rules:
  - {path: devBoxDefinitionName, length: {min: 3, max: 63}, from: validator}
  - {path: devBoxDefinitionName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: devCenterProjectId, immutable: true, from: code}
  - {path: devCenterProjectId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DevCenter/projects/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DevCenter/projects/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedVirtualNetworkRegions, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: stopOnDisconnectGracePeriodMinutes, range: {min: 60, max: 480}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devcenter-manageddevopspool}
spec:
  targets:
  - {pulumi: 'azure:devcenter:ManagedDevOpsPool'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_managed_devops_pool
    client: cli
    fields: [administratorAccount, aliases, allWeekSchedule, automaticResourcePrediction, azureDevopsOrganization, buffer, caching, certificateStoreLocation, certificateStoreName, count, devCenterProjectId, diskSizeInGb, driveLetter, fridaySchedules, gracePeriodTimeSpan, groups, id, identity, identityIds, images, interactiveLogonEnabled, keyExportEnabled, keyVaultCertificateIds, keyVaultManagement, kind, location, manualResourcePrediction, maximumAgentLifetime, maximumConcurrency, mondaySchedules, name, organizations, osDiskStorageAccountType, parallelism, permission, predictionPreference, projects, resourceGroupName, saturdaySchedules, security, skuName, statefulAgent, statelessAgent, storage, storageAccountType, subnetId, sundaySchedules, tags, thursdaySchedules, time, timeZoneName, tuesdaySchedules, type, url, users, virtualMachineScaleSetFabric, wednesdaySchedules, wellKnownImageName, workFolder]
  rules:
  - {exactlyOneOf: [statefulAgent, statelessAgent], from: validator}
  - {path: azureDevopsOrganization.organizations, required: true, from: schema}
  - {path: azureDevopsOrganization.organizations.parallelism, range: {min: 1, max: 10000}, from: validator}
  - {path: azureDevopsOrganization.organizations.projects, length: {max: 64}, from: validator}
  - {path: azureDevopsOrganization.organizations.projects, pattern: '^[^"#$''*+,./:;<=>?\[\\\]_{|}\t\n]([^"#$''*+,/:;<=>?\[\\\]{|}\t\n]*[^"#$''*+,./:;<=>?\[\\\]{|}\t\n])?$', from: trial}
  - {path: azureDevopsOrganization.organizations.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: azureDevopsOrganization.permission, immutable: true, compare: exact, from: code}
  - {path: azureDevopsOrganization.permission.administratorAccount, atLeastOneOf: [groups, users], from: validator}
  - {path: azureDevopsOrganization.permission.administratorAccount.groups, pattern: '^.+@.+$', from: validator}
  - {path: azureDevopsOrganization.permission.administratorAccount.users, pattern: '^.+@.+$', from: validator}
  - {path: azureDevopsOrganization.permission.kind, allowed: [Inherit, SpecificAccounts], from: validator}
  - {path: devCenterProjectId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DevCenter/projects/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DevCenter/projects/...`', doubt: newer-release, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maximumConcurrency, range: {min: 1, max: 10000}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 44}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9-])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: statefulAgent.automaticResourcePrediction, forbids: [manualResourcePrediction], from: validator}
  - {path: statefulAgent.automaticResourcePrediction.predictionPreference, allowed: [Balanced, BestPerformance, MoreCostEffective, MorePerformance, MostCostEffective], mayBeEmpty: false, from: validator}
  - {path: statefulAgent.gracePeriodTimeSpan, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: statefulAgent.manualResourcePrediction, atLeastOneOf: [allWeekSchedule, fridaySchedules, mondaySchedules, saturdaySchedules, sundaySchedules, thursdaySchedules, tuesdaySchedules, wednesdaySchedules], from: validator}
  - {path: statefulAgent.manualResourcePrediction.allWeekSchedule, forbids: [sundaySchedules], from: validator}
  - {path: statefulAgent.manualResourcePrediction.allWeekSchedule, range: {min: 1}, from: validator}
  - {path: statefulAgent.manualResourcePrediction.fridaySchedules, forbids: [allWeekSchedule], from: validator}
  - {path: statefulAgent.manualResourcePrediction.fridaySchedules.count, range: {min: 0}, from: validator}
  - {path: statefulAgent.manualResourcePrediction.fridaySchedules.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: statefulAgent.manualResourcePrediction.mondaySchedules, forbids: [allWeekSchedule], from: validator}
  - {path: statefulAgent.manualResourcePrediction.mondaySchedules.count, range: {min: 0}, from: validator}
  - {path: statefulAgent.manualResourcePrediction.mondaySchedules.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: statefulAgent.manualResourcePrediction.saturdaySchedules, forbids: [allWeekSchedule], from: validator}
  - {path: statefulAgent.manualResourcePrediction.saturdaySchedules.count, range: {min: 0}, from: validator}
  - {path: statefulAgent.manualResourcePrediction.saturdaySchedules.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: statefulAgent.manualResourcePrediction.sundaySchedules.count, range: {min: 0}, from: validator}
  - {path: statefulAgent.manualResourcePrediction.sundaySchedules.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: statefulAgent.manualResourcePrediction.thursdaySchedules, forbids: [allWeekSchedule], from: validator}
  - {path: statefulAgent.manualResourcePrediction.thursdaySchedules.count, range: {min: 0}, from: validator}
  - {path: statefulAgent.manualResourcePrediction.thursdaySchedules.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: statefulAgent.manualResourcePrediction.timeZoneName, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Aleutian Standard Time, Altai Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Astrakhan Standard Time, Atlantic Standard Time, Aus Central W. Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Bougainville Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', Chatham Islands Standard Time, China Standard Time, Cuba Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Easter Island Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Haiti Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Kamchatka Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Lord Howe Standard Time, Magadan Standard Time, Magallanes Standard Time, Marquesas Standard Time, Mauritius Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, Norfolk Standard Time, North Asia East Standard Time, North Asia Standard Time, North Korea Standard Time, Omsk Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Qyzylorda Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Saint Pierre Standard Time, Sakhalin Standard Time, Samoa Standard Time, Sao Tome Standard Time, Saratov Standard Time, Singapore Standard Time, South Africa Standard Time, South Sudan Standard Time, Sri Lanka Standard Time, Sudan Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tocantins Standard Time, Tokyo Standard Time, Tomsk Standard Time, Tonga Standard Time, Transbaikal Standard Time, Turkey Standard Time, Turks And Caicos Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', 'UTC+13', UTC-02, UTC-08, UTC-09, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, Volgograd Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, W. Mongolia Standard Time, West Asia Standard Time, West Bank Standard Time, West Pacific Standard Time, Yakutsk Standard Time, Yukon Standard Time], mayBeEmpty: false, from: validator}
  - {path: statefulAgent.manualResourcePrediction.tuesdaySchedules, forbids: [allWeekSchedule], from: validator}
  - {path: statefulAgent.manualResourcePrediction.tuesdaySchedules.count, range: {min: 0}, from: validator}
  - {path: statefulAgent.manualResourcePrediction.tuesdaySchedules.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: statefulAgent.manualResourcePrediction.wednesdaySchedules, forbids: [allWeekSchedule], from: validator}
  - {path: statefulAgent.manualResourcePrediction.wednesdaySchedules.count, range: {min: 0}, from: validator}
  - {path: statefulAgent.manualResourcePrediction.wednesdaySchedules.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: statefulAgent.maximumAgentLifetime, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', mayBeEmpty: false, from: trial}
  - {path: statelessAgent.automaticResourcePrediction, forbids: [manualResourcePrediction], from: validator}
  - {path: statelessAgent.automaticResourcePrediction.predictionPreference, allowed: [Balanced, BestPerformance, MoreCostEffective, MorePerformance, MostCostEffective], mayBeEmpty: false, from: validator}
  - {path: statelessAgent.manualResourcePrediction, atLeastOneOf: [allWeekSchedule, fridaySchedules, mondaySchedules, saturdaySchedules, sundaySchedules, thursdaySchedules, tuesdaySchedules, wednesdaySchedules], from: validator}
  - {path: statelessAgent.manualResourcePrediction.allWeekSchedule, forbids: [sundaySchedules], from: validator}
  - {path: statelessAgent.manualResourcePrediction.allWeekSchedule, range: {min: 1}, from: validator}
  - {path: statelessAgent.manualResourcePrediction.fridaySchedules, forbids: [allWeekSchedule], from: validator}
  - {path: statelessAgent.manualResourcePrediction.fridaySchedules.count, range: {min: 0}, from: validator}
  - {path: statelessAgent.manualResourcePrediction.fridaySchedules.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: statelessAgent.manualResourcePrediction.mondaySchedules, forbids: [allWeekSchedule], from: validator}
  - {path: statelessAgent.manualResourcePrediction.mondaySchedules.count, range: {min: 0}, from: validator}
  - {path: statelessAgent.manualResourcePrediction.mondaySchedules.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: statelessAgent.manualResourcePrediction.saturdaySchedules, forbids: [allWeekSchedule], from: validator}
  - {path: statelessAgent.manualResourcePrediction.saturdaySchedules.count, range: {min: 0}, from: validator}
  - {path: statelessAgent.manualResourcePrediction.saturdaySchedules.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: statelessAgent.manualResourcePrediction.sundaySchedules.count, range: {min: 0}, from: validator}
  - {path: statelessAgent.manualResourcePrediction.sundaySchedules.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: statelessAgent.manualResourcePrediction.thursdaySchedules, forbids: [allWeekSchedule], from: validator}
  - {path: statelessAgent.manualResourcePrediction.thursdaySchedules.count, range: {min: 0}, from: validator}
  - {path: statelessAgent.manualResourcePrediction.thursdaySchedules.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: statelessAgent.manualResourcePrediction.timeZoneName, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Aleutian Standard Time, Altai Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Astrakhan Standard Time, Atlantic Standard Time, Aus Central W. Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Bougainville Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', Chatham Islands Standard Time, China Standard Time, Cuba Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Easter Island Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Haiti Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Kamchatka Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Lord Howe Standard Time, Magadan Standard Time, Magallanes Standard Time, Marquesas Standard Time, Mauritius Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, Norfolk Standard Time, North Asia East Standard Time, North Asia Standard Time, North Korea Standard Time, Omsk Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Qyzylorda Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Saint Pierre Standard Time, Sakhalin Standard Time, Samoa Standard Time, Sao Tome Standard Time, Saratov Standard Time, Singapore Standard Time, South Africa Standard Time, South Sudan Standard Time, Sri Lanka Standard Time, Sudan Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tocantins Standard Time, Tokyo Standard Time, Tomsk Standard Time, Tonga Standard Time, Transbaikal Standard Time, Turkey Standard Time, Turks And Caicos Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', 'UTC+13', UTC-02, UTC-08, UTC-09, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, Volgograd Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, W. Mongolia Standard Time, West Asia Standard Time, West Bank Standard Time, West Pacific Standard Time, Yakutsk Standard Time, Yukon Standard Time], mayBeEmpty: false, from: validator}
  - {path: statelessAgent.manualResourcePrediction.tuesdaySchedules, forbids: [allWeekSchedule], from: validator}
  - {path: statelessAgent.manualResourcePrediction.tuesdaySchedules.count, range: {min: 0}, from: validator}
  - {path: statelessAgent.manualResourcePrediction.tuesdaySchedules.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: statelessAgent.manualResourcePrediction.wednesdaySchedules, forbids: [allWeekSchedule], from: validator}
  - {path: statelessAgent.manualResourcePrediction.wednesdaySchedules.count, range: {min: 0}, from: validator}
  - {path: statelessAgent.manualResourcePrediction.wednesdaySchedules.time, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: virtualMachineScaleSetFabric.images, required: true, from: schema}
  - {path: virtualMachineScaleSetFabric.images.aliases, length: {min: 1}, severity: warning, from: validator}
  - {path: virtualMachineScaleSetFabric.images.buffer, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: virtualMachineScaleSetFabric.images.id, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: virtualMachineScaleSetFabric.images.wellKnownImageName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: virtualMachineScaleSetFabric.osDiskStorageAccountType, allowed: [Premium, Standard, StandardSSD], mayBeEmpty: false, from: validator}
  - {path: virtualMachineScaleSetFabric.security.keyVaultManagement.certificateStoreLocation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: virtualMachineScaleSetFabric.security.keyVaultManagement.certificateStoreName, allowed: [My, Root], mayBeEmpty: false, from: validator}
  - {path: virtualMachineScaleSetFabric.security.keyVaultManagement.keyVaultCertificateIds, length: {min: 1}, severity: warning, from: validator}
  - {path: virtualMachineScaleSetFabric.storage.caching, allowed: [ReadOnly, ReadWrite], mayBeEmpty: false, from: validator}
  - {path: virtualMachineScaleSetFabric.storage.diskSizeInGb, range: {min: 1, max: 32767}, from: validator}
  - {path: virtualMachineScaleSetFabric.storage.driveLetter, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: virtualMachineScaleSetFabric.storage.storageAccountType, allowed: [Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS], mayBeEmpty: false, from: validator}
  - {path: virtualMachineScaleSetFabric.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: workFolder, length: {min: 1}, mayBeEmpty: false, from: validator}
