# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: advancedthreatprotection.security.azure.upbound.io}
spec:
  targets:
  - {group: security.azure.m.upbound.io, kind: AdvancedThreatProtection}
  - {group: security.azure.upbound.io, kind: AdvancedThreatProtection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_advanced_threat_protection
    client: sdk
    fields: [enabled, targetResourceId]
  rules:
  - {path: enabled, required: true, from: schema}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetResourceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iotsecuritydevicegroup.security.azure.upbound.io}
spec:
  targets:
  - {group: security.azure.m.upbound.io, kind: IOTSecurityDeviceGroup}
  - {group: security.azure.upbound.io, kind: IOTSecurityDeviceGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iot_security_device_group
    client: sdk
    fields: [allowRule, connectionFromIpsNotAllowed, connectionToIpsNotAllowed, duration, iothubId, localUsersNotAllowed, max, min, name, processesNotAllowed, rangeRule, type]
  rules:
  - {path: allowRule, atLeastOneOf: [connectionFromIpsNotAllowed, connectionToIpsNotAllowed, localUsersNotAllowed, processesNotAllowed], from: validator}
  - {path: allowRule, items: {max: 1}, from: schema}
  - {path: allowRule.connectionFromIpsNotAllowed, format: [ip, cidr], from: validator}
  - {path: allowRule.connectionToIpsNotAllowed, format: [ip, cidr], from: validator}
  - {path: iothubId, immutable: true, compare: exact, from: code}
  - {path: iothubId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: iothubId, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: rangeRule.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: rangeRule.duration, required: true, from: schema}
  - {path: rangeRule.max, range: {min: 0}, from: validator}
  - {path: rangeRule.max, required: true, doubt: zero-value, from: schema}
  - {path: rangeRule.max, wholeNumber: true, from: validator}
  - {path: rangeRule.min, range: {min: 0}, from: validator}
  - {path: rangeRule.min, required: true, doubt: zero-value, from: schema}
  - {path: rangeRule.min, wholeNumber: true, from: validator}
  - {path: rangeRule.type, allowed: [ActiveConnectionsNotInAllowedRange, AmqpC2DMessagesNotInAllowedRange, AmqpC2DRejectedMessagesNotInAllowedRange, AmqpD2CMessagesNotInAllowedRange, DirectMethodInvokesNotInAllowedRange, FailedLocalLoginsNotInAllowedRange, FileUploadsNotInAllowedRange, HttpC2DMessagesNotInAllowedRange, HttpC2DRejectedMessagesNotInAllowedRange, HttpD2CMessagesNotInAllowedRange, MqttC2DMessagesNotInAllowedRange, MqttC2DRejectedMessagesNotInAllowedRange, MqttD2CMessagesNotInAllowedRange, QueuePurgesNotInAllowedRange, TwinUpdatesNotInAllowedRange, UnauthorizedOperationsNotInAllowedRange], from: validator}
  - {path: rangeRule.type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iotsecuritysolution.security.azure.upbound.io}
spec:
  targets:
  - {group: security.azure.m.upbound.io, kind: IOTSecuritySolution}
  - {group: security.azure.upbound.io, kind: IOTSecuritySolution}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iot_security_solution
    client: sdk
    fields: [acrAuthentication, additionalWorkspace, agentSendUnutilizedMsg, baseline, dataTypes, disabledDataSources, displayName, edgeHubMemOptimize, edgeLoggingOption, enabled, eventsToExport, inconsistentModuleSettings, installAgent, iothubIds, ipFilterDenyAll, ipFilterPermissiveRule, location, logAnalyticsWorkspaceId, logUnmaskedIpsEnabled, name, openPorts, permissiveFirewallPolicy, permissiveInputFirewallRules, permissiveOutputFirewallRules, privilegedDockerOptions, queryForResources, querySubscriptionIds, recommendationsEnabled, resourceGroupName, sharedCredentials, tags, vulnerableTlsCipherSuite, workspaceId]
  rules:
  - {path: additionalWorkspace.dataTypes, allowed: [Alerts, RawEvents], from: validator}
  - {path: additionalWorkspace.dataTypes, required: true, mayBeEmpty: true, from: schema}
  - {path: additionalWorkspace.workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: additionalWorkspace.workspaceId, required: true, from: schema}
  - {path: disabledDataSources, allowed: [TwinData], from: validator}
  - {path: displayName, required: true, from: schema}
  - {path: eventsToExport, allowed: [RawEvents], from: validator}
  - {path: iothubIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: iothubIds, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: querySubscriptionIds, format: uuid, from: validator}
  - {path: recommendationsEnabled, items: {max: 1}, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitycenterassessment.security.azure.upbound.io}
spec:
  targets:
  - {group: security.azure.m.upbound.io, kind: SecurityCenterAssessment}
  - {group: security.azure.upbound.io, kind: SecurityCenterAssessment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_assessment
    client: sdk
    fields: [additionalData, assessmentPolicyId, cause, code, description, status, targetResourceId]
  rules:
  - {path: assessmentPolicyId, immutable: true, compare: exact, from: code}
  - {path: assessmentPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: assessmentPolicyId, required: true, from: schema}
  - {path: status, items: {max: 1}, from: schema}
  - {path: status, required: true, from: schema}
  - {path: status.cause, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: status.code, allowed: [Healthy, NotApplicable, Unhealthy], from: validator}
  - {path: status.code, required: true, from: schema}
  - {path: status.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetResourceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitycenterassessmentpolicy.security.azure.upbound.io}
spec:
  targets:
  - {group: security.azure.m.upbound.io, kind: SecurityCenterAssessmentPolicy}
  - {group: security.azure.upbound.io, kind: SecurityCenterAssessmentPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_assessment_policy
    client: sdk
    fields: [categories, description, displayName, implementationEffort, remediationDescription, severity, threats, userImpact]
  rules:
  - {path: categories, allowed: [Compute, Data, IdentityAndAccess, IoT, Networking, Unknown], from: validator}
  - {path: description, required: true, from: schema}
  - {path: displayName, required: true, from: schema}
  - {path: implementationEffort, allowed: [High, Low, Moderate], mayBeEmpty: false, from: validator}
  - {path: remediationDescription, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: severity, allowed: [High, Low, Medium], mayBeEmpty: false, from: validator}
  - {path: threats, allowed: [AccountBreach, DataExfiltration, DataSpillage, DenialOfService, ElevationOfPrivilege, MaliciousInsider, MissingCoverage, ThreatResistance], doubt: wider-model, from: validator}
  - {path: userImpact, allowed: [High, Low, Moderate], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitycenterautoprovisioning.security.azure.upbound.io}
spec:
  targets:
  - {group: security.azure.m.upbound.io, kind: SecurityCenterAutoProvisioning}
  - {group: security.azure.upbound.io, kind: SecurityCenterAutoProvisioning}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_auto_provisioning
    client: sdk
    fields: [autoProvision]
  rules:
  - {path: autoProvision, allowed: ['Off', 'On'], from: validator}
  - {path: autoProvision, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitycentercontact.security.azure.upbound.io}
spec:
  targets:
  - {group: security.azure.m.upbound.io, kind: SecurityCenterContact}
  - {group: security.azure.upbound.io, kind: SecurityCenterContact}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_contact
    client: sdk
    fields: [alertNotifications, alertsToAdmins, email, name, phone]
  rules:
  - {path: alertNotifications, required: true, from: schema}
  - {path: alertsToAdmins, required: true, from: schema}
  - {path: email, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: phone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitycenterservervulnerabilityassessmentvirtualmachine.security.azure.upbound.io}
spec:
  targets:
  - {group: security.azure.m.upbound.io, kind: SecurityCenterServerVulnerabilityAssessmentVirtualMachine}
  - {group: security.azure.upbound.io, kind: SecurityCenterServerVulnerabilityAssessmentVirtualMachine}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_server_vulnerability_assessment_virtual_machine
    client: sdk
    fields: [virtualMachineId]
  rules:
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
  - {path: virtualMachineId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitycentersetting.security.azure.upbound.io}
spec:
  targets:
  - {group: security.azure.m.upbound.io, kind: SecurityCenterSetting}
  - {group: security.azure.upbound.io, kind: SecurityCenterSetting}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_setting
    client: sdk
    fields: [enabled, settingName]
  rules:
  - {path: enabled, required: true, from: schema}
  - {path: settingName, allowed: [MCAS, Sentinel, WDATP, WDATP_EXCLUDE_LINUX_PUBLIC_PREVIEW, WDATP_UNIFIED_SOLUTION, current], from: validator}
  - {path: settingName, immutable: true, compare: exact, from: code}
  - {path: settingName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitycentersubscriptionpricing.security.azure.upbound.io}
spec:
  targets:
  - {group: security.azure.m.upbound.io, kind: SecurityCenterSubscriptionPricing}
  - {group: security.azure.upbound.io, kind: SecurityCenterSubscriptionPricing}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_subscription_pricing
    client: sdk
    fields: [additionalExtensionProperties, extension, name, resourceType, subplan, tier]
  rules:
  - {path: extension.name, required: true, from: schema}
  - {path: resourceType, allowed: [AI, Api, AppServices, Arm, CloudPosture, ContainerRegistry, Containers, CosmosDbs, Dns, KeyVaults, KubernetesService, OpenSourceRelationalDatabases, SqlServerVirtualMachines, SqlServers, StorageAccounts, VirtualMachines], mayBeEmpty: false, from: validator}
  - {path: subplan, immutable: true, compare: exact, computed: false, from: code}
  - {path: tier, allowed: [Free, Standard], from: validator}
  - {path: tier, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitycenterworkspace.security.azure.upbound.io}
spec:
  targets:
  - {group: security.azure.m.upbound.io, kind: SecurityCenterWorkspace}
  - {group: security.azure.upbound.io, kind: SecurityCenterWorkspace}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_workspace
    client: sdk
    fields: [scope, workspaceId]
  rules:
  - {path: scope, required: true, from: schema}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: workspaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: storagedefender.security.azure.upbound.io}
spec:
  targets:
  - {group: security.azure.m.upbound.io, kind: StorageDefender}
  - {group: security.azure.upbound.io, kind: StorageDefender}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_storage_defender
    client: sdk
    fields: [malwareScanningOnUploadCapGbPerMonth, malwareScanningOnUploadEnabled, overrideSubscriptionSettingsEnabled, scanResultsEventGridTopicId, sensitiveDataDiscoveryEnabled, storageAccountId]
  rules:
  - {path: malwareScanningOnUploadCapGbPerMonth, range: {min: -1}, from: validator}
  - {path: malwareScanningOnUploadCapGbPerMonth, wholeNumber: true, from: validator}
  - {path: scanResultsEventGridTopicId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventGrid/topics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventGrid/topics/...`', mayBeEmpty: false, from: validator}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
