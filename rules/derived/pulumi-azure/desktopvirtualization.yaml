# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-desktopvirtualization-application}
spec:
  targets:
  - {pulumi: 'azure:desktopvirtualization:Application'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_desktop_application
    client: cli
    fields: [applicationGroupId, commandLineArgumentPolicy, commandLineArguments, description, friendlyName, iconIndex, iconPath, name, path, showInPortal]
  rules:
  - {path: applicationGroupId, immutable: true, compare: exact, from: code}
  - {path: applicationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DesktopVirtualization/applicationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DesktopVirtualization/applicationGroups/...`', from: validator}
  - {path: commandLineArgumentPolicy, allowed: [Allow, DoNotAllow, Require], from: validator}
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: friendlyName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-desktopvirtualization-applicationgroup}
spec:
  targets:
  - {pulumi: 'azure:desktopvirtualization:ApplicationGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_desktop_application_group
    client: cli
    fields: [defaultDesktopDisplayName, description, friendlyName, hostPoolId, location, name, resourceGroupName, tags, type]
  rules:
  - {path: defaultDesktopDisplayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: friendlyName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: hostPoolId, immutable: true, compare: exact, from: code}
  - {path: hostPoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DesktopVirtualization/hostPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DesktopVirtualization/hostPools/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: type, allowed: [Desktop, RemoteApp], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-desktopvirtualization-hostpool}
spec:
  targets:
  - {pulumi: 'azure:desktopvirtualization:HostPool'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_desktop_host_pool
    client: cli
    fields: [customRdpProperties, dayOfWeek, description, enabled, friendlyName, hourOfDay, loadBalancerType, location, maximumSessionsAllowed, name, personalDesktopAssignmentType, preferredAppGroupType, publicNetworkAccess, resourceGroupName, scheduledAgentUpdates, schedules, startVmOnConnect, tags, timezone, type, useSessionHostTimezone, validateEnvironment, vmTemplate]
  rules:
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: friendlyName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: loadBalancerType, allowed: [BreadthFirst, DepthFirst, Persistent], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maximumSessionsAllowed, range: {min: 0, max: 999999}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: personalDesktopAssignmentType, allowed: [Automatic, Direct], mayBeEmpty: false, from: validator}
  - {path: personalDesktopAssignmentType, immutable: true, compare: exact, computed: false, from: code}
  - {path: preferredAppGroupType, allowed: [Desktop, None, RailApplications], mayBeEmpty: false, from: validator}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled, EnabledForClientsOnly, EnabledForSessionHostsOnly], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: scheduledAgentUpdates.schedules, items: {max: 2}, from: schema}
  - {path: scheduledAgentUpdates.schedules.dayOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: scheduledAgentUpdates.schedules.hourOfDay, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: type, allowed: [Personal, Pooled], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: vmTemplate, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-desktopvirtualization-gethostpoolregistrationinfo}
spec:
  targets:
  - {pulumi: 'azure:desktopvirtualization:getHostPoolRegistrationInfo'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_desktop_host_pool_registration_info
    client: cli
    fields: [expirationDate, hostpoolId]
  rules:
  - {path: expirationDate, format: date-time, from: validator}
  - {path: hostpoolId, immutable: true, compare: exact, from: code}
  - {path: hostpoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DesktopVirtualization/hostPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DesktopVirtualization/hostPools/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-desktopvirtualization-scalingplan}
spec:
  targets:
  - {pulumi: 'azure:desktopvirtualization:ScalingPlan'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_desktop_scaling_plan
    client: cli
    fields: [daysOfWeeks, description, exclusionTag, friendlyName, hostPools, hostpoolId, location, name, offPeakLoadBalancingAlgorithm, offPeakStartTime, peakLoadBalancingAlgorithm, peakStartTime, rampDownCapacityThresholdPercent, rampDownForceLogoffUsers, rampDownLoadBalancingAlgorithm, rampDownMinimumHostsPercent, rampDownNotificationMessage, rampDownStartTime, rampDownStopHostsWhen, rampDownWaitTimeMinutes, rampUpCapacityThresholdPercent, rampUpLoadBalancingAlgorithm, rampUpMinimumHostsPercent, rampUpStartTime, resourceGroupName, scalingPlanEnabled, schedules, tags, timeZone]
  rules:
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: friendlyName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: hostPools.hostpoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DesktopVirtualization/hostPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DesktopVirtualization/hostPools/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: schedules, required: true, from: schema}
  - {path: schedules.daysOfWeeks, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: schedules.offPeakLoadBalancingAlgorithm, allowed: [BreadthFirst, DepthFirst], from: validator}
  - {path: schedules.offPeakStartTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: schedules.peakLoadBalancingAlgorithm, allowed: [BreadthFirst, DepthFirst], from: validator}
  - {path: schedules.peakStartTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: schedules.rampDownCapacityThresholdPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: schedules.rampDownLoadBalancingAlgorithm, allowed: [BreadthFirst, DepthFirst], from: validator}
  - {path: schedules.rampDownMinimumHostsPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: schedules.rampDownStartTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: schedules.rampDownStopHostsWhen, allowed: [ZeroActiveSessions, ZeroSessions], from: validator}
  - {path: schedules.rampUpCapacityThresholdPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: schedules.rampUpLoadBalancingAlgorithm, allowed: [BreadthFirst, DepthFirst], from: validator}
  - {path: schedules.rampUpMinimumHostsPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: schedules.rampUpStartTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-desktopvirtualization-scalingplanhostpoolassociation}
spec:
  targets:
  - {pulumi: 'azure:desktopvirtualization:ScalingPlanHostPoolAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_desktop_scaling_plan_host_pool_association
    client: cli
    fields: [enabled, hostPoolId, scalingPlanId]
  rules:
  - {path: hostPoolId, immutable: true, compare: exact, from: code}
  - {path: hostPoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DesktopVirtualization/hostPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DesktopVirtualization/hostPools/...`', from: validator}
  - {path: scalingPlanId, immutable: true, compare: exact, from: code}
  - {path: scalingPlanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DesktopVirtualization/scalingPlans/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DesktopVirtualization/scalingPlans/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-desktopvirtualization-workspace}
spec:
  targets:
  - {pulumi: 'azure:desktopvirtualization:Workspace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_desktop_workspace
    client: cli
    fields: [description, friendlyName, location, name, publicNetworkAccessEnabled, resourceGroupName, tags]
  rules:
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: friendlyName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-desktopvirtualization-workspaceapplicationgroupassociation}
spec:
  targets:
  - {pulumi: 'azure:desktopvirtualization:WorkspaceApplicationGroupAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_desktop_workspace_application_group_association
    client: cli
    fields: [applicationGroupId, workspaceId]
  rules:
  - {path: applicationGroupId, immutable: true, compare: exact, from: code}
  - {path: applicationGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DesktopVirtualization/applicationGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DesktopVirtualization/applicationGroups/...`', from: validator}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DesktopVirtualization/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DesktopVirtualization/workspaces/...`', from: validator}
