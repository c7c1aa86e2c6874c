# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualdesktopapplicationgroup.desktopvirtualization.azure.upbound.io}
spec:
  targets:
  - {group: desktopvirtualization.azure.m.upbound.io, kind: VirtualDesktopApplicationGroup}
  - {group: desktopvirtualization.azure.upbound.io, kind: VirtualDesktopApplicationGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_desktop_application_group
    identifier: name
    client: sdk
    fields: [defaultDesktopDisplayName, description, friendlyName, hostPoolId, location, resourceGroupName, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: defaultDesktopDisplayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: friendlyName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: hostPoolId, immutable: true, compare: exact, from: code}
  - {path: hostPoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DesktopVirtualization/hostPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DesktopVirtualization/hostPools/...`', from: validator}
  - {path: hostPoolId, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: type, allowed: [Desktop, RemoteApp], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualdesktophostpool.desktopvirtualization.azure.upbound.io}
spec:
  targets:
  - {group: desktopvirtualization.azure.m.upbound.io, kind: VirtualDesktopHostPool}
  - {group: desktopvirtualization.azure.upbound.io, kind: VirtualDesktopHostPool}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_desktop_host_pool
    identifier: name
    client: sdk
    fields: [customRdpProperties, dayOfWeek, description, enabled, friendlyName, hourOfDay, loadBalancerType, location, maximumSessionsAllowed, personalDesktopAssignmentType, preferredAppGroupType, publicNetworkAccess, resourceGroupName, schedule, scheduledAgentUpdates, startVmOnConnect, tags, timezone, type, useSessionHostTimezone, validateEnvironment, vmTemplate]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: friendlyName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: loadBalancerType, allowed: [BreadthFirst, DepthFirst, Persistent], from: validator}
  - {path: loadBalancerType, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: maximumSessionsAllowed, range: {min: 0, max: 999999}, from: validator}
  - {path: maximumSessionsAllowed, wholeNumber: true, from: validator}
  - {path: personalDesktopAssignmentType, allowed: [Automatic, Direct], mayBeEmpty: false, from: validator}
  - {path: personalDesktopAssignmentType, immutable: true, compare: exact, computed: false, from: code}
  - {path: preferredAppGroupType, allowed: [Desktop, None, RailApplications], mayBeEmpty: false, from: validator}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled, EnabledForClientsOnly, EnabledForSessionHostsOnly], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: scheduledAgentUpdates, items: {max: 1}, from: schema}
  - {path: scheduledAgentUpdates.schedule, items: {max: 2}, from: schema}
  - {path: scheduledAgentUpdates.schedule.dayOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: scheduledAgentUpdates.schedule.dayOfWeek, required: true, from: schema}
  - {path: scheduledAgentUpdates.schedule.hourOfDay, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: scheduledAgentUpdates.schedule.hourOfDay, required: true, doubt: zero-value, from: schema}
  - {path: scheduledAgentUpdates.schedule.hourOfDay, wholeNumber: true, from: validator}
  - {path: type, allowed: [Personal, Pooled], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
  - {path: vmTemplate, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualdesktophostpoolregistrationinfo.desktopvirtualization.azure.upbound.io}
spec:
  targets:
  - {group: desktopvirtualization.azure.m.upbound.io, kind: VirtualDesktopHostPoolRegistrationInfo}
  - {group: desktopvirtualization.azure.upbound.io, kind: VirtualDesktopHostPoolRegistrationInfo}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_desktop_host_pool_registration_info
    client: sdk
    fields: [expirationDate, hostpoolId]
  rules:
  - {path: expirationDate, format: date-time, from: validator}
  - {path: expirationDate, required: true, from: schema}
  - {path: hostpoolId, immutable: true, compare: exact, from: code}
  - {path: hostpoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DesktopVirtualization/hostPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DesktopVirtualization/hostPools/...`', from: validator}
  - {path: hostpoolId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualdesktopworkspace.desktopvirtualization.azure.upbound.io}
spec:
  targets:
  - {group: desktopvirtualization.azure.m.upbound.io, kind: VirtualDesktopWorkspace}
  - {group: desktopvirtualization.azure.upbound.io, kind: VirtualDesktopWorkspace}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_desktop_workspace
    identifier: name
    client: sdk
    fields: [description, friendlyName, location, publicNetworkAccessEnabled, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: friendlyName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualdesktopworkspaceapplicationgroupassociation.desktopvirtualization.azure.upbound.io}
spec:
  targets:
  - {group: desktopvirtualization.azure.m.upbound.io, kind: VirtualDesktopWorkspaceApplicationGroupAssociation}
  - {group: desktopvirtualization.azure.upbound.io, kind: VirtualDesktopWorkspaceApplicationGroupAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_desktop_workspace_application_group_association
    client: sdk
    fields: [applicationGroupId, workspaceId]
  rules:
  - {path: applicationGroupId, immutable: true, compare: exact, from: code}
  - {path: applicationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DesktopVirtualization/applicationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DesktopVirtualization/applicationGroups/...`', from: validator}
  - {path: applicationGroupId, required: true, from: schema}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DesktopVirtualization/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DesktopVirtualization/workspaces/...`', from: validator}
  - {path: workspaceId, required: true, from: schema}
