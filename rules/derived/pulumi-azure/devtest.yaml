# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devtest-globalvmshutdownschedule}
spec:
  targets:
  - {pulumi: 'azure:devtest:GlobalVMShutdownSchedule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_test_global_vm_shutdown_schedule
    client: cli
    fields: [dailyRecurrenceTime, email, enabled, location, notificationSettings, tags, timeInMinutes, timezone, virtualMachineId, webhookUrl]
  rules:
  - {path: dailyRecurrenceTime, pattern: '^[-+]?\d+$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: notificationSettings.timeInMinutes, range: {min: 15, max: 120}, from: validator}
  - {path: timezone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Magadan Standard Time, Mauritius Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Turkey Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', UTC-02, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], ignoreCase: true, from: validator}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devtest-lab}
spec:
  targets:
  - {pulumi: 'azure:devtest:Lab'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_test_lab
    client: cli
    fields: [location, name, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devtest-linuxvirtualmachine}
spec:
  targets:
  - {pulumi: 'azure:devtest:LinuxVirtualMachine'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_test_linux_virtual_machine
    client: cli
    fields: [allowClaim, backendPort, disallowPublicIpAddress, galleryImageReference, inboundNatRules, labName, labSubnetName, labVirtualNetworkId, location, name, notes, offer, password, protocol, publisher, resourceGroupName, size, sku, sshKey, storageType, tags, username, version]
  rules:
  - {path: disallowPublicIpAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: galleryImageReference.offer, immutable: true, compare: exact, from: code}
  - {path: galleryImageReference.publisher, immutable: true, compare: exact, from: code}
  - {path: galleryImageReference.sku, immutable: true, compare: exact, from: code}
  - {path: galleryImageReference.version, immutable: true, compare: exact, from: code}
  - {path: inboundNatRules.backendPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: inboundNatRules.protocol, allowed: [Tcp, Udp], from: validator}
  - {path: labName, immutable: true, compare: exact, from: code}
  - {path: labName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: labSubnetName, immutable: true, compare: exact, from: code}
  - {path: labVirtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 62}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: password, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: size, immutable: true, compare: exact, from: code}
  - {path: sshKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageType, allowed: [Premium, Standard], from: validator}
  - {path: storageType, immutable: true, compare: exact, from: code}
  - {path: username, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devtest-policy}
spec:
  targets:
  - {pulumi: 'azure:devtest:Policy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_test_policy
    client: cli
    fields: [description, evaluatorType, factData, labName, name, policySetName, resourceGroupName, tags, threshold]
  rules:
  - {path: evaluatorType, allowed: [AllowedValuesPolicy, MaxValuePolicy], from: validator}
  - {path: evaluatorType, immutable: true, compare: exact, from: code}
  - {path: labName, immutable: true, compare: exact, from: code}
  - {path: labName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: name, allowed: [GalleryImage, LabPremiumVmCount, LabTargetCost, LabVmCount, LabVmSize, UserOwnedLabPremiumVmCount, UserOwnedLabVmCount, UserOwnedLabVmCountInSubnet], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: policySetName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devtest-schedule}
spec:
  targets:
  - {pulumi: 'azure:devtest:Schedule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_test_schedule
    client: cli
    fields: [dailyRecurrence, hourlyRecurrence, labName, location, minute, name, notificationSettings, resourceGroupName, status, tags, taskType, time, timeInMinutes, timeZoneId, webhookUrl, weekDays, weeklyRecurrence]
  rules:
  - {path: dailyRecurrence.time, pattern: '^[-+]?\d+$', from: trial}
  - {path: hourlyRecurrence.minute, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: labName, immutable: true, compare: exact, from: code}
  - {path: labName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: notificationSettings.status, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: notificationSettings.timeInMinutes, range: {min: 1}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: status, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: timeZoneId, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Magadan Standard Time, Mauritius Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Turkey Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', UTC-02, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], ignoreCase: true, from: validator}
  - {path: weeklyRecurrence.time, pattern: '^[-+]?\d+$', from: trial}
  - {path: weeklyRecurrence.weekDays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devtest-virtualnetwork}
spec:
  targets:
  - {pulumi: 'azure:devtest:VirtualNetwork'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_test_virtual_network
    client: cli
    fields: [allowedPorts, backendPort, description, labName, name, resourceGroupName, sharedPublicIpAddress, subnet, tags, transportProtocol, useInVirtualMachineCreation, usePublicIpAddress]
  rules:
  - {path: labName, immutable: true, compare: exact, from: code}
  - {path: labName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: subnet.sharedPublicIpAddress.allowedPorts.transportProtocol, allowed: [Tcp, Udp], mayBeEmpty: false, from: validator}
  - {path: subnet.useInVirtualMachineCreation, allowed: [Allow, Default, Deny], mayBeEmpty: false, from: validator}
  - {path: subnet.usePublicIpAddress, allowed: [Allow, Default, Deny], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-devtest-windowsvirtualmachine}
spec:
  targets:
  - {pulumi: 'azure:devtest:WindowsVirtualMachine'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_test_windows_virtual_machine
    client: cli
    fields: [allowClaim, backendPort, disallowPublicIpAddress, galleryImageReference, inboundNatRules, labName, labSubnetName, labVirtualNetworkId, location, name, notes, offer, password, protocol, publisher, resourceGroupName, size, sku, storageType, tags, username, version]
  rules:
  - {path: disallowPublicIpAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: galleryImageReference.offer, immutable: true, compare: exact, from: code}
  - {path: galleryImageReference.publisher, immutable: true, compare: exact, from: code}
  - {path: galleryImageReference.sku, immutable: true, compare: exact, from: code}
  - {path: galleryImageReference.version, immutable: true, compare: exact, from: code}
  - {path: inboundNatRules.backendPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: inboundNatRules.protocol, allowed: [Tcp, Udp], from: validator}
  - {path: labName, immutable: true, compare: exact, from: code}
  - {path: labName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: labSubnetName, immutable: true, compare: exact, from: code}
  - {path: labVirtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 15}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: password, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: size, immutable: true, compare: exact, from: code}
  - {path: storageType, allowed: [Premium, Standard], from: validator}
  - {path: storageType, immutable: true, compare: exact, from: code}
  - {path: username, immutable: true, compare: exact, from: code}
