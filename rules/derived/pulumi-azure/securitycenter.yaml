# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-securitycenter-advancedthreatprotection}
spec:
  targets:
  - {pulumi: 'azure:securitycenter:AdvancedThreatProtection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_advanced_threat_protection
    client: cli
    fields: [enabled, targetResourceId]
  rules:
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-securitycenter-assessment}
spec:
  targets:
  - {pulumi: 'azure:securitycenter:Assessment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_assessment
    client: cli
    fields: [additionalData, assessmentPolicyId, cause, code, description, status, targetResourceId]
  rules:
  - {path: assessmentPolicyId, immutable: true, compare: exact, from: code}
  - {path: assessmentPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: status.cause, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: status.code, allowed: [Healthy, NotApplicable, Unhealthy], from: validator}
  - {path: status.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-securitycenter-assessmentpolicy}
spec:
  targets:
  - {pulumi: 'azure:securitycenter:AssessmentPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_assessment_policy
    client: cli
    fields: [categories, description, displayName, implementationEffort, remediationDescription, severity, threats, userImpact]
  rules:
  - {path: categories, allowed: [Compute, Data, IdentityAndAccess, IoT, Networking, Unknown], from: validator}
  - {path: implementationEffort, allowed: [High, Low, Moderate], mayBeEmpty: false, from: validator}
  - {path: remediationDescription, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: severity, allowed: [High, Low, Medium], mayBeEmpty: false, from: validator}
  - {path: threats, allowed: [AccountBreach, DataExfiltration, DataSpillage, DenialOfService, ElevationOfPrivilege, MaliciousInsider, MissingCoverage, ThreatResistance], from: validator}
  - {path: userImpact, allowed: [High, Low, Moderate], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-securitycenter-autoprovisioning}
spec:
  targets:
  - {pulumi: 'azure:securitycenter:AutoProvisioning'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_auto_provisioning
    client: cli
    fields: [autoProvision]
  rules:
  - {path: autoProvision, allowed: ['Off', 'On'], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-securitycenter-automation}
spec:
  targets:
  - {pulumi: 'azure:securitycenter:Automation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_automation
    client: cli
    fields: [actions, connectionString, description, enabled, eventSource, expectedValue, location, name, operator, propertyPath, propertyType, resourceGroupName, resourceId, ruleSets, rules, scopes, sources, tags, triggerUrl, type]
  rules:
  - {path: actions, required: true, from: schema}
  - {path: actions.connectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: actions.resourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: actions.triggerUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: actions.type, allowed: [EventHub, LogicApp, Workspace, eventhub, loganalytics, logicapp], mayBeEmpty: false, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: scopes, length: {min: 1}, severity: warning, from: validator}
  - {path: scopes, required: true, from: schema}
  - {path: sources, required: true, from: schema}
  - {path: sources.eventSource, allowed: [Alerts, Assessments, AssessmentsSnapshot, RegulatoryComplianceAssessment, RegulatoryComplianceAssessmentSnapshot, SecureScoreControls, SecureScoreControlsSnapshot, SecureScores, SecureScoresSnapshot, SubAssessments, SubAssessmentsSnapshot], from: validator}
  - {path: sources.ruleSets.rules, required: true, from: schema}
  - {path: sources.ruleSets.rules.operator, allowed: [Contains, EndsWith, Equals, GreaterThan, GreaterThanOrEqualTo, LesserThan, LesserThanOrEqualTo, NotEquals, StartsWith], from: validator}
  - {path: sources.ruleSets.rules.propertyType, allowed: [Boolean, Integer, Number, String], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-securitycenter-contact}
spec:
  targets:
  - {pulumi: 'azure:securitycenter:Contact'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_contact
    client: cli
    fields: [alertNotifications, alertsToAdmins, email, name, phone]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: phone, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-securitycenter-servervulnerabilityassessmentvirtualmachine}
spec:
  targets:
  - {pulumi: 'azure:securitycenter:ServerVulnerabilityAssessmentVirtualMachine'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_server_vulnerability_assessment_virtual_machine
    client: cli
    fields: [virtualMachineId]
  rules:
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-securitycenter-servervulnerabilityassessmentssetting}
spec:
  targets:
  - {pulumi: 'azure:securitycenter:ServerVulnerabilityAssessmentsSetting'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_server_vulnerability_assessments_setting
    client: cli
    fields: [vulnerabilityAssessmentProvider]
  rules:
  - {path: vulnerabilityAssessmentProvider, allowed: [MdeTvm], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-securitycenter-setting}
spec:
  targets:
  - {pulumi: 'azure:securitycenter:Setting'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_setting
    client: cli
    fields: [enabled, settingName]
  rules:
  - {path: settingName, allowed: [MCAS, Sentinel, WDATP, WDATP_EXCLUDE_LINUX_PUBLIC_PREVIEW, WDATP_UNIFIED_SOLUTION, current], from: validator}
  - {path: settingName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-securitycenter-storagedefender}
spec:
  targets:
  - {pulumi: 'azure:securitycenter:StorageDefender'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_storage_defender
    client: cli
    fields: [malwareScanningOnUploadCapGbPerMonth, malwareScanningOnUploadEnabled, overrideSubscriptionSettingsEnabled, scanResultsEventGridTopicId, sensitiveDataDiscoveryEnabled, storageAccountId]
  rules:
  - {path: malwareScanningOnUploadCapGbPerMonth, range: {min: -1}, from: validator}
  - {path: scanResultsEventGridTopicId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventGrid/topics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventGrid/topics/...`', mayBeEmpty: false, from: validator}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-securitycenter-subscriptionpricing}
spec:
  targets:
  - {pulumi: 'azure:securitycenter:SubscriptionPricing'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_subscription_pricing
    client: cli
    fields: [additionalExtensionProperties, extensions, name, resourceType, subplan, tier]
  rules:
  - {path: resourceType, allowed: [AI, Api, AppServices, Arm, CloudPosture, ContainerRegistry, Containers, CosmosDbs, Dns, KeyVaults, KubernetesService, OpenSourceRelationalDatabases, SqlServerVirtualMachines, SqlServers, StorageAccounts, VirtualMachines], mayBeEmpty: false, from: validator}
  - {path: subplan, immutable: true, compare: exact, computed: false, from: code}
  - {path: tier, allowed: [Free, Standard], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-securitycenter-workspace}
spec:
  targets:
  - {pulumi: 'azure:securitycenter:Workspace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_security_center_workspace
    client: cli
    fields: [scope, workspaceId]
  rules:
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
