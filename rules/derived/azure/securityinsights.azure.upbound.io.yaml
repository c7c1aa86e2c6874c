# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sentinelalertrulefusion.securityinsights.azure.upbound.io}
spec:
  targets:
  - {group: securityinsights.azure.m.upbound.io, kind: SentinelAlertRuleFusion}
  - {group: securityinsights.azure.upbound.io, kind: SentinelAlertRuleFusion}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_alert_rule_fusion
    client: sdk
    fields: [alertRuleTemplateGuid, enabled, logAnalyticsWorkspaceId, name, severitiesAllowed, source, subType]
  rules:
  - {path: alertRuleTemplateGuid, format: uuid, from: validator}
  - {path: alertRuleTemplateGuid, immutable: true, compare: exact, from: code}
  - {path: alertRuleTemplateGuid, required: true, from: schema}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: logAnalyticsWorkspaceId, required: true, from: schema}
  - {path: name, deprecated: true, from: schema}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: source.name, required: true, from: schema}
  - {path: source.subType.name, required: true, from: schema}
  - {path: source.subType.severitiesAllowed, allowed: [High, Informational, Low, Medium], from: validator}
  - {path: source.subType.severitiesAllowed, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sentinelalertrulemssecurityincident.securityinsights.azure.upbound.io}
spec:
  targets:
  - {group: securityinsights.azure.m.upbound.io, kind: SentinelAlertRuleMSSecurityIncident}
  - {group: securityinsights.azure.upbound.io, kind: SentinelAlertRuleMSSecurityIncident}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_alert_rule_ms_security_incident
    identifier: name
    client: sdk
    fields: [alertRuleTemplateGuid, description, displayName, displayNameExcludeFilter, displayNameFilter, enabled, logAnalyticsWorkspaceId, productFilter, severityFilter]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: alertRuleTemplateGuid, format: uuid, mayBeEmpty: false, from: validator}
  - {path: alertRuleTemplateGuid, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: displayName, required: true, from: schema}
  - {path: displayNameExcludeFilter, length: {min: 1}, severity: warning, from: validator}
  - {path: displayNameFilter, length: {min: 1}, severity: warning, from: validator}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: logAnalyticsWorkspaceId, required: true, from: schema}
  - {path: productFilter, allowed: [Azure Active Directory Identity Protection, Azure Advanced Threat Protection, Azure Security Center, Azure Security Center for IoT, Microsoft Cloud App Security, Microsoft Defender Advanced Threat Protection, Office 365 Advanced Threat Protection], from: validator}
  - {path: productFilter, required: true, from: schema}
  - {path: severityFilter, allowed: [High, Informational, Low, Medium], from: validator}
  - {path: severityFilter, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sentinelalertrulemachinelearningbehavioranalytics.securityinsights.azure.upbound.io}
spec:
  targets:
  - {group: securityinsights.azure.m.upbound.io, kind: SentinelAlertRuleMachineLearningBehaviorAnalytics}
  - {group: securityinsights.azure.upbound.io, kind: SentinelAlertRuleMachineLearningBehaviorAnalytics}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_alert_rule_machine_learning_behavior_analytics
    client: sdk
    fields: [alertRuleTemplateGuid, enabled, logAnalyticsWorkspaceId, name]
  rules:
  - {path: alertRuleTemplateGuid, format: uuid, from: validator}
  - {path: alertRuleTemplateGuid, immutable: true, compare: exact, from: code}
  - {path: alertRuleTemplateGuid, required: true, from: schema}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: logAnalyticsWorkspaceId, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sentinelautomationrule.securityinsights.azure.upbound.io}
spec:
  targets:
  - {group: securityinsights.azure.m.upbound.io, kind: SentinelAutomationRule}
  - {group: securityinsights.azure.upbound.io, kind: SentinelAutomationRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_automation_rule
    client: sdk
    fields: [actionIncident, actionIncidentTask, actionPlaybook, classification, classificationComment, conditionJson, description, displayName, enabled, expiration, labels, logAnalyticsWorkspaceId, logicAppId, name, order, ownerId, severity, status, tenantId, title, triggersOn, triggersWhen]
  rules:
  - {atLeastOneOf: [actionIncident, actionPlaybook], from: validator}
  - {path: actionIncident.classification, allowed: [BenignPositive_SuspiciousButExpected, FalsePositive_InaccurateData, FalsePositive_IncorrectAlertLogic, TruePositive_SuspiciousActivity, Undetermined], mayBeEmpty: false, from: validator}
  - {path: actionIncident.classificationComment, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: actionIncident.order, range: {min: 0}, from: validator}
  - {path: actionIncident.order, required: true, doubt: zero-value, from: schema}
  - {path: actionIncident.order, wholeNumber: true, from: validator}
  - {path: actionIncident.ownerId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: actionIncident.severity, allowed: [High, Informational, Low, Medium], mayBeEmpty: false, from: validator}
  - {path: actionIncident.status, allowed: [Active, Closed, New], mayBeEmpty: false, from: validator}
  - {path: actionIncidentTask.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: actionIncidentTask.order, range: {min: 0}, from: validator}
  - {path: actionIncidentTask.order, required: true, doubt: zero-value, from: schema}
  - {path: actionIncidentTask.order, wholeNumber: true, from: validator}
  - {path: actionIncidentTask.title, required: true, from: schema}
  - {path: actionPlaybook.logicAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/workflows/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/workflows/...`', from: validator}
  - {path: actionPlaybook.logicAppId, required: true, from: schema}
  - {path: actionPlaybook.order, range: {min: 0}, from: validator}
  - {path: actionPlaybook.order, required: true, doubt: zero-value, from: schema}
  - {path: actionPlaybook.order, wholeNumber: true, from: validator}
  - {path: actionPlaybook.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: conditionJson, format: json, from: validator}
  - {path: displayName, required: true, from: schema}
  - {path: expiration, format: date-time, mayBeEmpty: false, from: validator}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: logAnalyticsWorkspaceId, required: true, from: schema}
  - {path: name, format: uuid, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: order, range: {min: 1, max: 1000}, from: validator}
  - {path: order, required: true, from: schema}
  - {path: order, wholeNumber: true, from: validator}
  - {path: triggersOn, allowed: [Alerts, Incidents], mayBeEmpty: false, from: validator}
  - {path: triggersWhen, allowed: [Created, Updated], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sentineldataconnectoriot.securityinsights.azure.upbound.io}
spec:
  targets:
  - {group: securityinsights.azure.m.upbound.io, kind: SentinelDataConnectorIOT}
  - {group: securityinsights.azure.upbound.io, kind: SentinelDataConnectorIOT}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_iot
    identifier: name
    client: sdk
    fields: [logAnalyticsWorkspaceId, subscriptionId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: logAnalyticsWorkspaceId, required: true, from: schema}
  - {path: subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: subscriptionId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sentinelloganalyticsworkspaceonboarding.securityinsights.azure.upbound.io}
spec:
  targets:
  - {group: securityinsights.azure.m.upbound.io, kind: SentinelLogAnalyticsWorkspaceOnboarding}
  - {group: securityinsights.azure.upbound.io, kind: SentinelLogAnalyticsWorkspaceOnboarding}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_log_analytics_workspace_onboarding
    client: sdk
    fields: [customerManagedKeyEnabled, workspaceId]
  rules:
  - {path: customerManagedKeyEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: workspaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sentinelwatchlist.securityinsights.azure.upbound.io}
spec:
  targets:
  - {group: securityinsights.azure.m.upbound.io, kind: SentinelWatchlist}
  - {group: securityinsights.azure.upbound.io, kind: SentinelWatchlist}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_watchlist
    identifier: name
    client: sdk
    fields: [defaultDuration, description, displayName, itemSearchKey, labels, logAnalyticsWorkspaceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: defaultDuration, immutable: true, compare: exact, computed: false, from: code}
  - {path: defaultDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, required: true, from: schema}
  - {path: itemSearchKey, immutable: true, compare: exact, from: code}
  - {path: itemSearchKey, required: true, from: schema}
  - {path: labels, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: labels, length: {min: 1}, severity: warning, from: validator}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: logAnalyticsWorkspaceId, required: true, from: schema}
