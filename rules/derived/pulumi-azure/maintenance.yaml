# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-maintenance-assignmentdedicatedhost}
spec:
  targets:
  - {pulumi: 'azure:maintenance:AssignmentDedicatedHost'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_maintenance_assignment_dedicated_host
    client: cli
    fields: [dedicatedHostId, location, maintenanceConfigurationId]
  rules:
  - {path: dedicatedHostId, immutable: true, compare: exact, from: code}
  - {path: dedicatedHostId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/hostGroups/[^/]+/hosts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/hostGroups/.../hosts/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maintenanceConfigurationId, immutable: true, compare: ignore-case, from: code}
  - {path: maintenanceConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Maintenance/maintenanceConfigurations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Maintenance/maintenanceConfigurations/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-maintenance-assignmentdynamicscope}
spec:
  targets:
  - {pulumi: 'azure:maintenance:AssignmentDynamicScope'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_maintenance_assignment_dynamic_scope
    client: cli
    fields: [filter, locations, maintenanceConfigurationId, name, osTypes, resourceGroups, resourceTypes, tag, tagFilter, tags, values]
  rules:
  - {path: filter, atLeastOneOf: [locations, osTypes, resourceGroups, resourceTypes, tags], from: validator}
  - {path: filter.osTypes, allowed: [Linux, Windows], ignoreCase: true, from: validator}
  - {path: filter.resourceTypes, allowed: [Microsoft.Compute/virtualMachines, Microsoft.HybridCompute/machines], ignoreCase: true, from: validator}
  - {path: filter.tagFilter, allowed: [All, Any], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: filter.tagFilter, requires: [tags], from: validator}
  - {path: maintenanceConfigurationId, immutable: true, compare: ignore-case, from: code}
  - {path: maintenanceConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Maintenance/maintenanceConfigurations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Maintenance/maintenanceConfigurations/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-maintenance-assignmentvirtualmachine}
spec:
  targets:
  - {pulumi: 'azure:maintenance:AssignmentVirtualMachine'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_maintenance_assignment_virtual_machine
    client: cli
    fields: [location, maintenanceConfigurationId, virtualMachineId]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maintenanceConfigurationId, immutable: true, compare: ignore-case, from: code}
  - {path: maintenanceConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Maintenance/maintenanceConfigurations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Maintenance/maintenanceConfigurations/...`', from: validator}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-maintenance-assignmentvirtualmachinescaleset}
spec:
  targets:
  - {pulumi: 'azure:maintenance:AssignmentVirtualMachineScaleSet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_maintenance_assignment_virtual_machine_scale_set
    client: cli
    fields: [location, maintenanceConfigurationId, virtualMachineScaleSetId]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maintenanceConfigurationId, immutable: true, compare: ignore-case, from: code}
  - {path: maintenanceConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Maintenance/maintenanceConfigurations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Maintenance/maintenanceConfigurations/...`', from: validator}
  - {path: virtualMachineScaleSetId, immutable: true, compare: ignore-case, from: code}
  - {path: virtualMachineScaleSetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachineScaleSets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachineScaleSets/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-maintenance-configuration}
spec:
  targets:
  - {pulumi: 'azure:maintenance:Configuration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_maintenance_configuration
    client: cli
    fields: [classificationsToIncludes, duration, expirationDateTime, inGuestUserPatchMode, installPatches, kbNumbersToExcludes, kbNumbersToIncludes, linuxes, location, name, packageNamesMaskToExcludes, packageNamesMaskToIncludes, properties, reboot, recurEvery, resourceGroupName, scope, startDateTime, tags, timeZone, visibility, window, windows]
  rules:
  - {path: inGuestUserPatchMode, allowed: [Platform, User], mayBeEmpty: false, from: validator}
  - {path: installPatches.linuxes.classificationsToIncludes, allowed: [Critical, Other, Security], from: validator}
  - {path: installPatches.reboot, allowed: [Always, IfRequired, Never], mayBeEmpty: false, from: validator}
  - {path: installPatches.windows.classificationsToIncludes, allowed: [Critical, Definition, FeaturePack, Security, ServicePack, Tools, UpdateRollup, Updates], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: scope, allowed: [Extension, Host, InGuestPatch, OSImage, SQLDB, SQLManagedInstance], from: validator}
  - {path: visibility, allowed: [Custom], mayBeEmpty: false, from: validator}
  - {path: window.duration, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: window.recurEvery, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: window.timeZone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Aleutian Standard Time, Altai Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Astrakhan Standard Time, Atlantic Standard Time, Aus Central W. Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Bougainville Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', Chatham Islands Standard Time, China Standard Time, Cuba Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Easter Island Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Haiti Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Kamchatka Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Lord Howe Standard Time, Magadan Standard Time, Magallanes Standard Time, Marquesas Standard Time, Mauritius Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, Norfolk Standard Time, North Asia East Standard Time, North Asia Standard Time, North Korea Standard Time, Omsk Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Qyzylorda Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Saint Pierre Standard Time, Sakhalin Standard Time, Samoa Standard Time, Sao Tome Standard Time, Saratov Standard Time, Singapore Standard Time, South Africa Standard Time, South Sudan Standard Time, Sri Lanka Standard Time, Sudan Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tocantins Standard Time, Tokyo Standard Time, Tomsk Standard Time, Tonga Standard Time, Transbaikal Standard Time, Turkey Standard Time, Turks And Caicos Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', 'UTC+13', UTC-02, UTC-08, UTC-09, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, Volgograd Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, W. Mongolia Standard Time, West Asia Standard Time, West Bank Standard Time, West Pacific Standard Time, Yakutsk Standard Time, Yukon Standard Time], from: validator}
