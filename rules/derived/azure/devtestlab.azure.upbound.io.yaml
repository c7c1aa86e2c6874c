# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: globalvmshutdownschedule.devtestlab.azure.upbound.io}
spec:
  targets:
  - {group: devtestlab.azure.m.upbound.io, kind: GlobalVMShutdownSchedule}
  - {group: devtestlab.azure.upbound.io, kind: GlobalVMShutdownSchedule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_test_global_vm_shutdown_schedule
    client: sdk
    fields: [dailyRecurrenceTime, email, enabled, location, notificationSettings, tags, timeInMinutes, timezone, virtualMachineId, webhookUrl]
  rules:
  - {path: dailyRecurrenceTime, pattern: '^[-+]?\d+$', from: trial}
  - {path: dailyRecurrenceTime, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: notificationSettings, items: {max: 1}, from: schema}
  - {path: notificationSettings, required: true, from: schema}
  - {path: notificationSettings.enabled, required: true, doubt: zero-value, from: schema}
  - {path: notificationSettings.timeInMinutes, range: {min: 15, max: 120}, from: validator}
  - {path: notificationSettings.timeInMinutes, wholeNumber: true, from: validator}
  - {path: timezone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Magadan Standard Time, Mauritius Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Turkey Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', UTC-02, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], ignoreCase: true, from: validator}
  - {path: timezone, required: true, mayBeEmpty: true, from: schema}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
  - {path: virtualMachineId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lab.devtestlab.azure.upbound.io}
spec:
  targets:
  - {group: devtestlab.azure.m.upbound.io, kind: Lab}
  - {group: devtestlab.azure.upbound.io, kind: Lab}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_test_lab
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linuxvirtualmachine.devtestlab.azure.upbound.io}
spec:
  targets:
  - {group: devtestlab.azure.m.upbound.io, kind: LinuxVirtualMachine}
  - {group: devtestlab.azure.upbound.io, kind: LinuxVirtualMachine}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_test_linux_virtual_machine
    client: sdk
    fields: [allowClaim, backendPort, disallowPublicIpAddress, galleryImageReference, inboundNatRule, labName, labSubnetName, labVirtualNetworkId, location, name, notes, offer, password, protocol, publisher, resourceGroupName, size, sku, sshKey, storageType, tags, username, version]
  rules:
  - {path: disallowPublicIpAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: galleryImageReference, items: {max: 1}, from: schema}
  - {path: galleryImageReference, required: true, from: schema}
  - {path: galleryImageReference.offer, immutable: true, compare: exact, from: code}
  - {path: galleryImageReference.offer, required: true, mayBeEmpty: true, from: schema}
  - {path: galleryImageReference.publisher, immutable: true, compare: exact, from: code}
  - {path: galleryImageReference.publisher, required: true, mayBeEmpty: true, from: schema}
  - {path: galleryImageReference.sku, immutable: true, compare: exact, from: code}
  - {path: galleryImageReference.sku, required: true, mayBeEmpty: true, from: schema}
  - {path: galleryImageReference.version, immutable: true, compare: exact, from: code}
  - {path: galleryImageReference.version, required: true, mayBeEmpty: true, from: schema}
  - {path: inboundNatRule.backendPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: inboundNatRule.backendPort, required: true, from: schema}
  - {path: inboundNatRule.backendPort, wholeNumber: true, from: validator}
  - {path: inboundNatRule.protocol, allowed: [Tcp, Udp], from: validator}
  - {path: inboundNatRule.protocol, required: true, from: schema}
  - {path: labName, immutable: true, compare: exact, from: code}
  - {path: labName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: labName, required: true, from: schema}
  - {path: labSubnetName, immutable: true, compare: exact, from: code}
  - {path: labSubnetName, required: true, mayBeEmpty: true, from: schema}
  - {path: labVirtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: labVirtualNetworkId, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 62}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: size, immutable: true, compare: exact, from: code}
  - {path: size, required: true, mayBeEmpty: true, from: schema}
  - {path: sshKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageType, allowed: [Premium, Standard], from: validator}
  - {path: storageType, immutable: true, compare: exact, from: code}
  - {path: storageType, required: true, from: schema}
  - {path: username, immutable: true, compare: exact, from: code}
  - {path: username, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policy.devtestlab.azure.upbound.io}
spec:
  targets:
  - {group: devtestlab.azure.m.upbound.io, kind: Policy}
  - {group: devtestlab.azure.upbound.io, kind: Policy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_test_policy
    client: sdk
    fields: [description, evaluatorType, factData, labName, name, policySetName, resourceGroupName, tags, threshold]
  rules:
  - {path: evaluatorType, allowed: [AllowedValuesPolicy, MaxValuePolicy], from: validator}
  - {path: evaluatorType, immutable: true, compare: exact, from: code}
  - {path: evaluatorType, required: true, from: schema}
  - {path: labName, immutable: true, compare: exact, from: code}
  - {path: labName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: labName, required: true, from: schema}
  - {path: name, allowed: [GalleryImage, LabPremiumVmCount, LabTargetCost, LabVmCount, LabVmSize, UserOwnedLabPremiumVmCount, UserOwnedLabVmCount, UserOwnedLabVmCountInSubnet], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: policySetName, immutable: true, compare: exact, from: code}
  - {path: policySetName, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: threshold, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: schedule.devtestlab.azure.upbound.io}
spec:
  targets:
  - {group: devtestlab.azure.m.upbound.io, kind: Schedule}
  - {group: devtestlab.azure.upbound.io, kind: Schedule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_test_schedule
    identifier: name
    client: sdk
    fields: [dailyRecurrence, hourlyRecurrence, labName, location, minute, notificationSettings, resourceGroupName, status, tags, taskType, time, timeInMinutes, timeZoneId, webhookUrl, weekDays, weeklyRecurrence]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dailyRecurrence, items: {max: 1}, from: schema}
  - {path: dailyRecurrence.time, pattern: '^[-+]?\d+$', from: trial}
  - {path: dailyRecurrence.time, required: true, from: schema}
  - {path: hourlyRecurrence, items: {max: 1}, from: schema}
  - {path: hourlyRecurrence.minute, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: hourlyRecurrence.minute, required: true, doubt: zero-value, from: schema}
  - {path: hourlyRecurrence.minute, wholeNumber: true, from: validator}
  - {path: labName, immutable: true, compare: exact, from: code}
  - {path: labName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: labName, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: notificationSettings, items: {max: 1}, from: schema}
  - {path: notificationSettings, required: true, from: schema}
  - {path: notificationSettings.status, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: notificationSettings.timeInMinutes, range: {min: 1}, from: validator}
  - {path: notificationSettings.timeInMinutes, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: status, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: taskType, required: true, mayBeEmpty: true, from: schema}
  - {path: timeZoneId, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Magadan Standard Time, Mauritius Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Turkey Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', UTC-02, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], ignoreCase: true, from: validator}
  - {path: timeZoneId, required: true, mayBeEmpty: true, from: schema}
  - {path: weeklyRecurrence, items: {max: 1}, from: schema}
  - {path: weeklyRecurrence.time, pattern: '^[-+]?\d+$', from: trial}
  - {path: weeklyRecurrence.time, required: true, from: schema}
  - {path: weeklyRecurrence.weekDays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualnetwork.devtestlab.azure.upbound.io}
spec:
  targets:
  - {group: devtestlab.azure.m.upbound.io, kind: VirtualNetwork}
  - {group: devtestlab.azure.upbound.io, kind: VirtualNetwork}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_test_virtual_network
    client: sdk
    fields: [allowedPorts, backendPort, description, labName, name, resourceGroupName, sharedPublicIpAddress, subnet, tags, transportProtocol, useInVirtualMachineCreation, usePublicIpAddress]
  rules:
  - {path: labName, immutable: true, compare: exact, from: code}
  - {path: labName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: labName, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: subnet, items: {max: 1}, from: schema}
  - {path: subnet.sharedPublicIpAddress, items: {max: 1}, from: schema}
  - {path: subnet.sharedPublicIpAddress.allowedPorts.backendPort, wholeNumber: true, from: validator}
  - {path: subnet.sharedPublicIpAddress.allowedPorts.transportProtocol, allowed: [Tcp, Udp], mayBeEmpty: false, from: validator}
  - {path: subnet.useInVirtualMachineCreation, allowed: [Allow, Default, Deny], mayBeEmpty: false, from: validator}
  - {path: subnet.usePublicIpAddress, allowed: [Allow, Default, Deny], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: windowsvirtualmachine.devtestlab.azure.upbound.io}
spec:
  targets:
  - {group: devtestlab.azure.m.upbound.io, kind: WindowsVirtualMachine}
  - {group: devtestlab.azure.upbound.io, kind: WindowsVirtualMachine}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dev_test_windows_virtual_machine
    client: sdk
    fields: [allowClaim, backendPort, disallowPublicIpAddress, galleryImageReference, inboundNatRule, labName, labSubnetName, labVirtualNetworkId, location, name, notes, offer, password, protocol, publisher, resourceGroupName, size, sku, storageType, tags, username, version]
  rules:
  - {path: disallowPublicIpAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: galleryImageReference, items: {max: 1}, from: schema}
  - {path: galleryImageReference, required: true, from: schema}
  - {path: galleryImageReference.offer, immutable: true, compare: exact, from: code}
  - {path: galleryImageReference.offer, required: true, mayBeEmpty: true, from: schema}
  - {path: galleryImageReference.publisher, immutable: true, compare: exact, from: code}
  - {path: galleryImageReference.publisher, required: true, mayBeEmpty: true, from: schema}
  - {path: galleryImageReference.sku, immutable: true, compare: exact, from: code}
  - {path: galleryImageReference.sku, required: true, mayBeEmpty: true, from: schema}
  - {path: galleryImageReference.version, immutable: true, compare: exact, from: code}
  - {path: galleryImageReference.version, required: true, mayBeEmpty: true, from: schema}
  - {path: inboundNatRule.backendPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: inboundNatRule.backendPort, required: true, from: schema}
  - {path: inboundNatRule.backendPort, wholeNumber: true, from: validator}
  - {path: inboundNatRule.protocol, allowed: [Tcp, Udp], from: validator}
  - {path: inboundNatRule.protocol, required: true, from: schema}
  - {path: labName, immutable: true, compare: exact, from: code}
  - {path: labName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: labName, required: true, from: schema}
  - {path: labSubnetName, immutable: true, compare: exact, from: code}
  - {path: labSubnetName, required: true, mayBeEmpty: true, from: schema}
  - {path: labVirtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: labVirtualNetworkId, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 15}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: password, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: size, immutable: true, compare: exact, from: code}
  - {path: size, required: true, mayBeEmpty: true, from: schema}
  - {path: storageType, allowed: [Premium, Standard], from: validator}
  - {path: storageType, immutable: true, compare: exact, from: code}
  - {path: storageType, required: true, from: schema}
  - {path: username, immutable: true, compare: exact, from: code}
  - {path: username, required: true, mayBeEmpty: true, from: schema}
