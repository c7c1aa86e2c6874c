# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-systemcenter-virtualmachinemanageravailabilityset}
spec:
  targets:
  - {pulumi: 'azure:systemcenter:VirtualMachineManagerAvailabilitySet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_system_center_virtual_machine_manager_availability_set
    client: cli
    fields: [customLocationId, location, name, resourceGroupName, systemCenterVirtualMachineManagerServerId, tags]
  rules:
  - {path: customLocationId, immutable: true, from: code}
  - {path: customLocationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ExtendedLocation/customLocations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ExtendedLocation/customLocations/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 54}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: systemCenterVirtualMachineManagerServerId, immutable: true, from: code}
  - {path: systemCenterVirtualMachineManagerServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ScVmm/vmmServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ScVmm/vmmServers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-systemcenter-virtualmachinemanagercloud}
spec:
  targets:
  - {pulumi: 'azure:systemcenter:VirtualMachineManagerCloud'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_system_center_virtual_machine_manager_cloud
    client: cli
    fields: [customLocationId, location, name, resourceGroupName, systemCenterVirtualMachineManagerServerInventoryItemId, tags]
  rules:
  - {path: customLocationId, immutable: true, from: code}
  - {path: customLocationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ExtendedLocation/customLocations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ExtendedLocation/customLocations/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 54}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: systemCenterVirtualMachineManagerServerInventoryItemId, immutable: true, from: code}
  - {path: systemCenterVirtualMachineManagerServerInventoryItemId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ScVmm/vmmServers/[^/]+/inventoryItems/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ScVmm/vmmServers/.../inventoryItems/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-systemcenter-virtualmachinemanagerserver}
spec:
  targets:
  - {pulumi: 'azure:systemcenter:VirtualMachineManagerServer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_system_center_virtual_machine_manager_server
    client: cli
    fields: [customLocationId, fqdn, location, name, password, port, resourceGroupName, tags, username]
  rules:
  - {path: customLocationId, immutable: true, from: code}
  - {path: customLocationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ExtendedLocation/customLocations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ExtendedLocation/customLocations/...`', from: validator}
  - {path: fqdn, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 54}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?$', from: trial}
  - {path: password, immutable: true, compare: exact, from: code}
  - {path: port, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: username, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-systemcenter-virtualmachinemanagervirtualmachineinstance}
spec:
  targets:
  - {pulumi: 'azure:systemcenter:VirtualMachineManagerVirtualMachineInstance'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_system_center_virtual_machine_manager_virtual_machine_instance
    client: cli
    fields: [adminPassword, bus, busType, checkpointType, computerName, cpuCount, customLocationId, diskSizeGb, dynamicMemoryMaxInMb, dynamicMemoryMinInMb, hardware, infrastructure, ipv4AddressType, ipv6AddressType, limitCpuForMigrationEnabled, lun, macAddressType, memoryInMb, name, networkInterfaces, operatingSystem, scopedResourceId, storageDisks, storageQosPolicyName, systemCenterVirtualMachineManagerAvailabilitySetIds, systemCenterVirtualMachineManagerCloudId, systemCenterVirtualMachineManagerInventoryItemId, systemCenterVirtualMachineManagerTemplateId, systemCenterVirtualMachineManagerVirtualMachineServerId, templateDiskId, vhdType, virtualNetworkId]
  rules:
  - {path: customLocationId, immutable: true, from: code}
  - {path: customLocationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ExtendedLocation/customLocations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ExtendedLocation/customLocations/...`', from: validator}
  - {path: hardware, atLeastOneOf: [cpuCount, dynamicMemoryMaxInMb, dynamicMemoryMinInMb, limitCpuForMigrationEnabled, memoryInMb], from: validator}
  - {path: hardware.cpuCount, range: {min: 1, max: 64}, from: validator}
  - {path: hardware.dynamicMemoryMaxInMb, range: {min: 32, max: 1048576}, from: validator}
  - {path: hardware.dynamicMemoryMinInMb, range: {min: 32, max: 1048576}, from: validator}
  - {path: hardware.memoryInMb, range: {min: 32, max: 1048576}, from: validator}
  - {path: infrastructure, atLeastOneOf: [systemCenterVirtualMachineManagerCloudId, systemCenterVirtualMachineManagerInventoryItemId, systemCenterVirtualMachineManagerTemplateId, systemCenterVirtualMachineManagerVirtualMachineServerId], from: validator}
  - {path: infrastructure.checkpointType, allowed: [Disabled, Production, ProductionOnly, Standard], mayBeEmpty: false, from: validator}
  - {path: infrastructure.systemCenterVirtualMachineManagerCloudId, immutable: true, compare: exact, computed: false, from: code}
  - {path: infrastructure.systemCenterVirtualMachineManagerCloudId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ScVmm/clouds/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ScVmm/clouds/...`', mayBeEmpty: false, from: validator}
  - {path: infrastructure.systemCenterVirtualMachineManagerCloudId, requires: [systemCenterVirtualMachineManagerTemplateId], from: validator}
  - {path: infrastructure.systemCenterVirtualMachineManagerInventoryItemId, immutable: true, compare: exact, computed: false, from: code}
  - {path: infrastructure.systemCenterVirtualMachineManagerInventoryItemId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ScVmm/vmmServers/[^/]+/inventoryItems/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ScVmm/vmmServers/.../inventoryItems/...`', mayBeEmpty: false, from: validator}
  - {path: infrastructure.systemCenterVirtualMachineManagerInventoryItemId, requires: [systemCenterVirtualMachineManagerVirtualMachineServerId], from: validator}
  - {path: infrastructure.systemCenterVirtualMachineManagerTemplateId, immutable: true, compare: exact, computed: false, from: code}
  - {path: infrastructure.systemCenterVirtualMachineManagerTemplateId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ScVmm/virtualMachineTemplates/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ScVmm/virtualMachineTemplates/...`', mayBeEmpty: false, from: validator}
  - {path: infrastructure.systemCenterVirtualMachineManagerTemplateId, requires: [systemCenterVirtualMachineManagerCloudId], from: validator}
  - {path: infrastructure.systemCenterVirtualMachineManagerVirtualMachineServerId, immutable: true, compare: exact, computed: false, from: code}
  - {path: infrastructure.systemCenterVirtualMachineManagerVirtualMachineServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ScVmm/vmmServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ScVmm/vmmServers/...`', mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipv4AddressType, allowed: [Dynamic, Static], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipv6AddressType, allowed: [Dynamic, Static], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.macAddressType, allowed: [Dynamic, Static], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.name, length: {min: 2, max: 64}, from: validator}
  - {path: networkInterfaces.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: networkInterfaces.virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ScVmm/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ScVmm/virtualNetworks/...`', mayBeEmpty: false, from: validator}
  - {path: operatingSystem, atLeastOneOf: [adminPassword, computerName], from: validator}
  - {path: operatingSystem, immutable: true, compare: exact, from: code}
  - {path: operatingSystem.adminPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: operatingSystem.computerName, pattern: '^[a-zA-Z0-9]+$', mayBeEmpty: false, from: trial}
  - {path: scopedResourceId, immutable: true, compare: exact, from: code}
  - {path: scopedResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.HybridCompute/machines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.HybridCompute/machines/...`', from: validator}
  - {path: storageDisks.bus, range: {min: 0, max: 3}, from: validator}
  - {path: storageDisks.busType, allowed: [IDE, SCSI], mayBeEmpty: false, from: validator}
  - {path: storageDisks.diskSizeGb, range: {min: 1}, from: validator}
  - {path: storageDisks.lun, range: {min: 0, max: 63}, from: validator}
  - {path: storageDisks.name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: storageDisks.name, pattern: '^[a-zA-Z]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: storageDisks.storageQosPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageDisks.templateDiskId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: storageDisks.vhdType, allowed: [Dynamic, Fixed], mayBeEmpty: false, from: validator}
  - {path: systemCenterVirtualMachineManagerAvailabilitySetIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ScVmm/availabilitySets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ScVmm/availabilitySets/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-systemcenter-virtualmachinemanagervirtualmachineinstanceguestagent}
spec:
  targets:
  - {pulumi: 'azure:systemcenter:VirtualMachineManagerVirtualMachineInstanceGuestAgent'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_system_center_virtual_machine_manager_virtual_machine_instance_guest_agent
    client: cli
    fields: [password, provisioningAction, scopedResourceId, username]
  rules:
  - {path: password, immutable: true, compare: exact, from: code}
  - {path: provisioningAction, allowed: [install, repair, uninstall], mayBeEmpty: false, from: validator}
  - {path: provisioningAction, immutable: true, compare: exact, computed: false, from: code}
  - {path: scopedResourceId, immutable: true, compare: exact, from: code}
  - {path: scopedResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.HybridCompute/machines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.HybridCompute/machines/...`', from: validator}
  - {path: username, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-systemcenter-virtualmachinemanagervirtualmachinetemplate}
spec:
  targets:
  - {pulumi: 'azure:systemcenter:VirtualMachineManagerVirtualMachineTemplate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_system_center_virtual_machine_manager_virtual_machine_template
    client: cli
    fields: [customLocationId, location, name, resourceGroupName, systemCenterVirtualMachineManagerServerInventoryItemId, tags]
  rules:
  - {path: customLocationId, immutable: true, from: code}
  - {path: customLocationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ExtendedLocation/customLocations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ExtendedLocation/customLocations/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 54}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: systemCenterVirtualMachineManagerServerInventoryItemId, immutable: true, from: code}
  - {path: systemCenterVirtualMachineManagerServerInventoryItemId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ScVmm/vmmServers/[^/]+/inventoryItems/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ScVmm/vmmServers/.../inventoryItems/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-systemcenter-virtualmachinemanagervirtualnetwork}
spec:
  targets:
  - {pulumi: 'azure:systemcenter:VirtualMachineManagerVirtualNetwork'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_system_center_virtual_machine_manager_virtual_network
    client: cli
    fields: [customLocationId, location, name, resourceGroupName, systemCenterVirtualMachineManagerServerInventoryItemId, tags]
  rules:
  - {path: customLocationId, immutable: true, from: code}
  - {path: customLocationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ExtendedLocation/customLocations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ExtendedLocation/customLocations/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 54}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: systemCenterVirtualMachineManagerServerInventoryItemId, immutable: true, from: code}
  - {path: systemCenterVirtualMachineManagerServerInventoryItemId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ScVmm/vmmServers/[^/]+/inventoryItems/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ScVmm/vmmServers/.../inventoryItems/...`', from: validator}
