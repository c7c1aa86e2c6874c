# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-aaddiagnosticsetting}
spec:
  targets:
  - {pulumi: 'azure:monitoring:AadDiagnosticSetting'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_aad_diagnostic_setting
    client: cli
    fields: [category, days, enabled, enabledLogs, eventhubAuthorizationRuleId, eventhubName, logAnalyticsWorkspaceId, name, retentionPolicy, storageAccountId]
  rules:
  - {atLeastOneOf: [eventhubAuthorizationRuleId, logAnalyticsWorkspaceId, storageAccountId], from: validator}
  - {path: enabledLogs.retentionPolicy.days, range: {min: 0}, from: validator}
  - {path: eventhubAuthorizationRuleId, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventhubAuthorizationRuleId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/authorizationRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/.../authorizationRules/...`', mayBeEmpty: false, from: validator}
  - {path: eventhubName, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventhubName, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: eventhubName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^%&*+/:<>?\\]+$', from: trial}
  - {path: storageAccountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-actiongroup}
spec:
  targets:
  - {pulumi: 'azure:monitoring:ActionGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_action_group
    client: cli
    fields: [aadAuth, armRoleReceivers, automationAccountId, automationRunbookReceivers, azureAppPushReceivers, azureFunctionReceivers, callbackUrl, connectionId, countryCode, emailAddress, emailReceivers, enabled, eventHubName, eventHubNamespace, eventHubReceivers, functionAppResourceId, functionName, httpTriggerUrl, identifierUri, isGlobalRunbook, itsmReceivers, location, logicAppReceivers, name, objectId, phoneNumber, region, resourceGroupName, resourceId, roleId, runbookName, serviceUri, shortName, smsReceivers, subscriptionId, tags, tenantId, ticketConfiguration, useCommonAlertSchema, voiceReceivers, webhookReceivers, webhookResourceId, workspaceId]
  rules:
  - {path: armRoleReceivers.roleId, format: uuid, from: validator}
  - {path: automationRunbookReceivers.automationAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Automation/automationAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Automation/automationAccounts/...`', from: validator}
  - {path: automationRunbookReceivers.serviceUri, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: azureFunctionReceivers.functionAppResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/...`', from: validator}
  - {path: azureFunctionReceivers.httpTriggerUrl, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: eventHubReceivers.subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: eventHubReceivers.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: itsmReceivers.connectionId, format: uuid, from: validator}
  - {path: itsmReceivers.ticketConfiguration, format: json, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, default: global, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: logicAppReceivers.callbackUrl, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: shortName, length: {max: 12}, from: validator}
  - {path: webhookReceivers.aadAuth.identifierUri, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: webhookReceivers.aadAuth.objectId, format: uuid, from: validator}
  - {path: webhookReceivers.aadAuth.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: webhookReceivers.serviceUri, pattern: '(?i)^https?://[^/]', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-activitylogalert}
spec:
  targets:
  - {pulumi: 'azure:monitoring:ActivityLogAlert'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_activity_log_alert
    client: cli
    fields: [actionGroupId, actions, caller, category, criteria, currents, description, enabled, events, level, levels, location, locations, name, operationName, previouses, reasons, recommendationCategory, recommendationImpact, recommendationType, resourceGroup, resourceGroupName, resourceGroups, resourceHealth, resourceId, resourceIds, resourceProvider, resourceProviders, resourceType, resourceTypes, scopes, serviceHealth, services, status, statuses, subStatus, subStatuses, tags, webhookProperties]
  rules:
  - {path: actions.actionGroupId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: criteria.caller, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria.category, allowed: [Administrative, Autoscale, Policy, Recommendation, ResourceHealth, Security, ServiceHealth], from: validator}
  - {path: criteria.level, allowed: [Critical, Error, Informational, Verbose, Warning], mayBeEmpty: false, from: validator}
  - {path: criteria.level, forbids: [levels], from: validator}
  - {path: criteria.levels, allowed: [Critical, Error, Informational, Verbose, Warning], from: validator}
  - {path: criteria.operationName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria.recommendationCategory, allowed: [Cost, HighAvailability, OperationalExcellence, Performance, Reliability, Security], mayBeEmpty: false, from: validator}
  - {path: criteria.recommendationCategory, forbids: [recommendationType], from: validator}
  - {path: criteria.recommendationImpact, allowed: [High, Low, Medium], mayBeEmpty: false, from: validator}
  - {path: criteria.recommendationImpact, forbids: [recommendationType], from: validator}
  - {path: criteria.recommendationType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria.resourceGroup, forbids: [resourceGroups], from: validator}
  - {path: criteria.resourceGroup, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria.resourceGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: criteria.resourceHealth, forbids: [caller], from: validator}
  - {path: criteria.resourceHealth, forbids: [serviceHealth], from: validator}
  - {path: criteria.resourceHealth.currents, allowed: [Available, Degraded, Unavailable, Unknown], from: validator}
  - {path: criteria.resourceHealth.previouses, allowed: [Available, Degraded, Unavailable, Unknown], from: validator}
  - {path: criteria.resourceHealth.reasons, allowed: [PlatformInitiated, Unknown, UserInitiated], from: validator}
  - {path: criteria.resourceId, forbids: [resourceIds], from: validator}
  - {path: criteria.resourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: criteria.resourceIds, length: {min: 1}, severity: warning, from: validator}
  - {path: criteria.resourceProvider, forbids: [resourceProviders], from: validator}
  - {path: criteria.resourceProvider, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria.resourceProviders, length: {min: 1}, severity: warning, from: validator}
  - {path: criteria.resourceType, forbids: [resourceTypes], from: validator}
  - {path: criteria.resourceType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria.resourceTypes, length: {min: 1}, severity: warning, from: validator}
  - {path: criteria.serviceHealth, forbids: [caller], from: validator}
  - {path: criteria.serviceHealth.events, allowed: [ActionRequired, Incident, Informational, Maintenance, Security], from: validator}
  - {path: criteria.serviceHealth.locations, length: {min: 1}, severity: warning, from: validator}
  - {path: criteria.serviceHealth.services, length: {min: 1}, severity: warning, from: validator}
  - {path: criteria.status, forbids: [statuses], from: validator}
  - {path: criteria.status, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria.statuses, length: {min: 1}, severity: warning, from: validator}
  - {path: criteria.subStatus, forbids: [subStatuses], from: validator}
  - {path: criteria.subStatus, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria.subStatuses, length: {min: 1}, severity: warning, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: scopes, length: {min: 1}, severity: warning, from: validator}
  - {path: scopes, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-alertprocessingruleactiongroup}
spec:
  targets:
  - {pulumi: 'azure:monitoring:AlertProcessingRuleActionGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_alert_processing_rule_action_group
    client: cli
    fields: [addActionGroupIds, alertContext, alertRuleId, alertRuleName, condition, dailies, daysOfMonths, daysOfWeeks, description, effectiveFrom, effectiveUntil, enabled, endTime, monitorCondition, monitorService, monthlies, name, operator, recurrence, resourceGroupName, schedule, scopes, severity, signalType, startTime, tags, targetResource, targetResourceGroup, targetResourceType, timeZone, values, weeklies]
  rules:
  - {path: addActionGroupIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: condition, atLeastOneOf: [alertContext, alertRuleId, alertRuleName, description, monitorCondition, monitorService, severity, signalType, targetResource, targetResourceGroup, targetResourceType], from: validator}
  - {path: condition.alertContext.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.alertContext.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.alertRuleId.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.alertRuleId.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.alertRuleName.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.alertRuleName.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.description.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.description.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.monitorCondition.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.monitorCondition.values, allowed: [Fired, Resolved], from: validator}
  - {path: condition.monitorService.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.monitorService.values, allowed: [ActivityLog Administrative, ActivityLog Autoscale, ActivityLog Policy, ActivityLog Recommendation, ActivityLog Security, Application Insights, Azure Backup, Azure Stack Edge, Azure Stack Hub, Custom, Data Box Gateway, Health Platform, Log Alerts V2, Log Analytics, Platform, Prometheus, Resource Health, Smart Detector, VM Insights - Health], from: validator}
  - {path: condition.severity.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.severity.values, allowed: [Sev0, Sev1, Sev2, Sev3, Sev4], from: validator}
  - {path: condition.signalType.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.signalType.values, allowed: [Health, Log, Metric, Unknown], from: validator}
  - {path: condition.targetResource.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.targetResource.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.targetResourceGroup.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.targetResourceGroup.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.targetResourceType.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.targetResourceType.values, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: schedule.effectiveFrom, pattern: '^\d{4}-\d\d-\d\d[T ][0-9:.]+(Z|[-+][0-9:]+)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.effectiveUntil, pattern: '^\d{4}-\d\d-\d\d[T ][0-9:.]+(Z|[-+][0-9:]+)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence.dailies.endTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: schedule.recurrence.dailies.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: schedule.recurrence.monthlies.daysOfMonths, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: schedule.recurrence.monthlies.daysOfMonths, required: true, from: schema}
  - {path: schedule.recurrence.monthlies.endTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence.monthlies.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence.weeklies.daysOfWeeks, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: schedule.recurrence.weeklies.daysOfWeeks, required: true, from: schema}
  - {path: schedule.recurrence.weeklies.endTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence.weeklies.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.timeZone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Aleutian Standard Time, Altai Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Astrakhan Standard Time, Atlantic Standard Time, Aus Central W. Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Bougainville Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', Chatham Islands Standard Time, China Standard Time, Cuba Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Easter Island Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Haiti Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Kamchatka Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Lord Howe Standard Time, Magadan Standard Time, Magallanes Standard Time, Marquesas Standard Time, Mauritius Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, Norfolk Standard Time, North Asia East Standard Time, North Asia Standard Time, North Korea Standard Time, Omsk Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Qyzylorda Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Saint Pierre Standard Time, Sakhalin Standard Time, Samoa Standard Time, Sao Tome Standard Time, Saratov Standard Time, Singapore Standard Time, South Africa Standard Time, South Sudan Standard Time, Sri Lanka Standard Time, Sudan Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tocantins Standard Time, Tokyo Standard Time, Tomsk Standard Time, Tonga Standard Time, Transbaikal Standard Time, Turkey Standard Time, Turks And Caicos Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', 'UTC+13', UTC-02, UTC-08, UTC-09, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, Volgograd Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, W. Mongolia Standard Time, West Asia Standard Time, West Bank Standard Time, West Pacific Standard Time, Yakutsk Standard Time, Yukon Standard Time], mayBeEmpty: false, from: validator}
  - {path: scopes, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: scopes, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-alertprocessingrulesuppression}
spec:
  targets:
  - {pulumi: 'azure:monitoring:AlertProcessingRuleSuppression'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_alert_processing_rule_suppression
    client: cli
    fields: [alertContext, alertRuleId, alertRuleName, condition, dailies, daysOfMonths, daysOfWeeks, description, effectiveFrom, effectiveUntil, enabled, endTime, monitorCondition, monitorService, monthlies, name, operator, recurrence, resourceGroupName, schedule, scopes, severity, signalType, startTime, tags, targetResource, targetResourceGroup, targetResourceType, timeZone, values, weeklies]
  rules:
  - {path: condition, atLeastOneOf: [alertContext, alertRuleId, alertRuleName, description, monitorCondition, monitorService, severity, signalType, targetResource, targetResourceGroup, targetResourceType], from: validator}
  - {path: condition.alertContext.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.alertContext.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.alertRuleId.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.alertRuleId.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.alertRuleName.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.alertRuleName.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.description.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.description.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.monitorCondition.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.monitorCondition.values, allowed: [Fired, Resolved], from: validator}
  - {path: condition.monitorService.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.monitorService.values, allowed: [ActivityLog Administrative, ActivityLog Autoscale, ActivityLog Policy, ActivityLog Recommendation, ActivityLog Security, Application Insights, Azure Backup, Azure Stack Edge, Azure Stack Hub, Custom, Data Box Gateway, Health Platform, Log Alerts V2, Log Analytics, Platform, Prometheus, Resource Health, Smart Detector, VM Insights - Health], from: validator}
  - {path: condition.severity.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.severity.values, allowed: [Sev0, Sev1, Sev2, Sev3, Sev4], from: validator}
  - {path: condition.signalType.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.signalType.values, allowed: [Health, Log, Metric, Unknown], from: validator}
  - {path: condition.targetResource.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.targetResource.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.targetResourceGroup.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.targetResourceGroup.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.targetResourceType.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.targetResourceType.values, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: schedule.effectiveFrom, pattern: '^\d{4}-\d\d-\d\d[T ][0-9:.]+(Z|[-+][0-9:]+)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.effectiveUntil, pattern: '^\d{4}-\d\d-\d\d[T ][0-9:.]+(Z|[-+][0-9:]+)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence.dailies.endTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: schedule.recurrence.dailies.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: schedule.recurrence.monthlies.daysOfMonths, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: schedule.recurrence.monthlies.daysOfMonths, required: true, from: schema}
  - {path: schedule.recurrence.monthlies.endTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence.monthlies.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence.weeklies.daysOfWeeks, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: schedule.recurrence.weeklies.daysOfWeeks, required: true, from: schema}
  - {path: schedule.recurrence.weeklies.endTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence.weeklies.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.timeZone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Aleutian Standard Time, Altai Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Astrakhan Standard Time, Atlantic Standard Time, Aus Central W. Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Bougainville Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', Chatham Islands Standard Time, China Standard Time, Cuba Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Easter Island Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Haiti Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Kamchatka Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Lord Howe Standard Time, Magadan Standard Time, Magallanes Standard Time, Marquesas Standard Time, Mauritius Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, Norfolk Standard Time, North Asia East Standard Time, North Asia Standard Time, North Korea Standard Time, Omsk Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Qyzylorda Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Saint Pierre Standard Time, Sakhalin Standard Time, Samoa Standard Time, Sao Tome Standard Time, Saratov Standard Time, Singapore Standard Time, South Africa Standard Time, South Sudan Standard Time, Sri Lanka Standard Time, Sudan Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tocantins Standard Time, Tokyo Standard Time, Tomsk Standard Time, Tonga Standard Time, Transbaikal Standard Time, Turkey Standard Time, Turks And Caicos Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', 'UTC+13', UTC-02, UTC-08, UTC-09, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, Volgograd Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, W. Mongolia Standard Time, West Asia Standard Time, West Bank Standard Time, West Pacific Standard Time, Yakutsk Standard Time, Yukon Standard Time], mayBeEmpty: false, from: validator}
  - {path: scopes, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: scopes, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-alertprometheusrulegroup}
spec:
  targets:
  - {pulumi: 'azure:monitoring:AlertPrometheusRuleGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_alert_prometheus_rule_group
    client: cli
    fields: [actionGroupId, actionProperties, actions, alert, alertResolution, annotations, autoResolved, clusterName, description, enabled, expression, for, interval, labels, location, name, record, resourceGroupName, ruleGroupEnabled, rules, scopes, severity, tags, timeToResolve]
  rules:
  - {path: clusterName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: interval, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: rules, required: true, from: schema}
  - {path: rules.actions, items: {max: 5}, from: schema}
  - {path: rules.alert, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rules.alertResolution.timeToResolve, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rules.for, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rules.record, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rules.severity, range: {min: 0, max: 4}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-autoscalesetting}
spec:
  targets:
  - {pulumi: 'azure:monitoring:AutoscaleSetting'}
  source: terraform-provider-azurerm 4.74.0
  refusedBy: Azure
  derived:
    resource: azurerm_monitor_autoscale_setting
    client: cli
    fields: [capacity, cooldown, customEmails, days, default, dimensions, direction, divideByInstanceCount, email, enabled, end, fixedDate, hours, location, lookAheadTime, maximum, metricName, metricNamespace, metricResourceId, metricTrigger, minimum, minutes, name, notification, operator, predictive, profiles, properties, recurrence, resourceGroupName, rules, scaleAction, scaleMode, sendToSubscriptionAdministrator, sendToSubscriptionCoAdministrator, serviceUri, start, statistic, tags, targetResourceId, threshold, timeAggregation, timeGrain, timeWindow, timezone, type, value, values, webhooks]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: notification, atLeastOneOf: [email, webhooks], from: validator}
  - {path: notification.email.customEmails, length: {min: 1}, severity: warning, from: validator}
  - {path: predictive.lookAheadTime, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: predictive.scaleMode, allowed: [Enabled, ForecastOnly], from: validator}
  - {path: profiles, items: {max: 20}, witness: bicep, from: schema}
  - {path: profiles, required: true, from: schema}
  - {path: profiles.capacity.default, range: {min: 0, max: 1000}, from: validator}
  - {path: profiles.capacity.maximum, range: {min: 0, max: 1000}, from: validator}
  - {path: profiles.capacity.minimum, range: {min: 0, max: 1000}, from: validator}
  - {path: profiles.fixedDate.end, format: date-time, from: validator}
  - {path: profiles.fixedDate.start, format: date-time, from: validator}
  - {path: profiles.fixedDate.timezone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Kamchatka Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Magadan Standard Time, Mauritius Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Turkey Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', UTC-02, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], mayBeEmpty: false, from: validator}
  - {path: profiles.recurrence.days, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: profiles.recurrence.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: profiles.recurrence.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: profiles.recurrence.timezone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Kamchatka Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Magadan Standard Time, Mauritius Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Turkey Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', UTC-02, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], mayBeEmpty: false, from: validator}
  - {path: profiles.rules, items: {max: 10}, from: schema}
  - {path: profiles.rules.metricTrigger.dimensions.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: profiles.rules.metricTrigger.dimensions.values, length: {min: 1}, severity: warning, from: validator}
  - {path: profiles.rules.metricTrigger.metricNamespace, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: profiles.rules.metricTrigger.metricResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: profiles.rules.metricTrigger.operator, allowed: [Equals, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, NotEquals], from: validator}
  - {path: profiles.rules.metricTrigger.statistic, allowed: [Average, Max, Min, Sum], from: validator}
  - {path: profiles.rules.metricTrigger.timeAggregation, allowed: [Average, Count, Last, Maximum, Minimum, Total], from: validator}
  - {path: profiles.rules.metricTrigger.timeGrain, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: profiles.rules.metricTrigger.timeWindow, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: profiles.rules.scaleAction.cooldown, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: profiles.rules.scaleAction.direction, allowed: [Decrease, Increase], from: validator}
  - {path: profiles.rules.scaleAction.type, allowed: [ChangeCount, ExactCount, PercentChangeCount, ServiceAllowedNextValue], from: validator}
  - {path: profiles.rules.scaleAction.value, range: {min: 0}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-datacollectionendpoint}
spec:
  targets:
  - {pulumi: 'azure:monitoring:DataCollectionEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_data_collection_endpoint
    client: cli
    fields: [description, kind, location, name, publicNetworkAccessEnabled, resourceGroupName, tags]
  rules:
  - {path: kind, allowed: [Linux, Windows], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-datacollectionrule}
spec:
  targets:
  - {pulumi: 'azure:monitoring:DataCollectionRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_data_collection_rule
    client: cli
    fields: [azureMonitorMetrics, builtInTransform, columns, consumerGroup, containerName, counterSpecifiers, dataCollectionEndpointId, dataFlows, dataImport, dataSources, description, destinations, eventHub, eventHubDataSources, eventHubDirect, eventHubId, extensionJson, extensionName, extensions, facilityNames, filePatterns, format, identity, identityIds, iisLogs, inputDataSources, kind, label, labelIncludeFilters, location, logAnalytics, logDirectories, logFiles, logLevels, monitorAccountId, monitorAccounts, name, outputStream, performanceCounters, platformTelemetries, prometheusForwarders, recordStartTimestampFormat, resourceGroupName, samplingFrequencyInSeconds, settings, storageAccountId, storageBlobDirects, storageBlobs, storageTableDirects, stream, streamDeclarations, streamName, streams, syslogs, tableName, tags, text, transformKql, type, value, windowsEventLogs, windowsFirewallLogs, workspaceResourceId, xPathQueries]
  rules:
  - {path: dataCollectionEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/dataCollectionEndpoints/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/dataCollectionEndpoints/...`', mayBeEmpty: false, from: validator}
  - {path: dataFlows, required: true, from: schema}
  - {path: dataFlows.builtInTransform, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFlows.destinations, length: {min: 1}, severity: warning, from: validator}
  - {path: dataFlows.destinations, required: true, from: schema}
  - {path: dataFlows.outputStream, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFlows.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataFlows.streams, required: true, from: schema}
  - {path: dataFlows.transformKql, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataSources.dataImport.eventHubDataSources, required: true, from: schema}
  - {path: dataSources.dataImport.eventHubDataSources.consumerGroup, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataSources.dataImport.eventHubDataSources.name, length: {max: 32}, from: validator}
  - {path: dataSources.extensions.extensionJson, format: json, from: validator}
  - {path: dataSources.extensions.inputDataSources, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.extensions.name, length: {max: 32}, from: validator}
  - {path: dataSources.extensions.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.extensions.streams, required: true, from: schema}
  - {path: dataSources.iisLogs.logDirectories, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.iisLogs.name, length: {max: 32}, from: validator}
  - {path: dataSources.iisLogs.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.iisLogs.streams, required: true, from: schema}
  - {path: dataSources.logFiles.filePatterns, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.logFiles.format, allowed: [json, text], from: validator}
  - {path: dataSources.logFiles.name, length: {max: 32}, from: validator}
  - {path: dataSources.logFiles.settings.text.recordStartTimestampFormat, allowed: [ISO 8601, 'M/D/YYYY HH:MM:SS AM/PM', 'MMM d hh:mm:ss', 'Mon DD, YYYY HH:MM:SS', 'YYYY-MM-DD HH:MM:SS', 'dd/MMM/yyyy:HH:mm:ss zzz', 'ddMMyy HH:mm:ss', 'yyMMdd HH:mm:ss', 'yyyy-MM-ddTHH:mm:ssK'], from: validator}
  - {path: dataSources.logFiles.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.logFiles.streams, required: true, from: schema}
  - {path: dataSources.performanceCounters.counterSpecifiers, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.performanceCounters.counterSpecifiers, required: true, from: schema}
  - {path: dataSources.performanceCounters.name, length: {max: 32}, from: validator}
  - {path: dataSources.performanceCounters.samplingFrequencyInSeconds, range: {min: 1, max: 1800}, from: validator}
  - {path: dataSources.performanceCounters.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.performanceCounters.streams, required: true, from: schema}
  - {path: dataSources.platformTelemetries.name, length: {max: 32}, from: validator}
  - {path: dataSources.platformTelemetries.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.platformTelemetries.streams, required: true, from: schema}
  - {path: dataSources.prometheusForwarders.labelIncludeFilters.label, allowed: [microsoft_metrics_include_label], from: validator}
  - {path: dataSources.prometheusForwarders.name, length: {max: 32}, from: validator}
  - {path: dataSources.prometheusForwarders.streams, allowed: [Microsoft-PrometheusMetrics], from: validator}
  - {path: dataSources.prometheusForwarders.streams, required: true, from: schema}
  - {path: dataSources.syslogs.facilityNames, allowed: ['*', alert, audit, auth, authpriv, clock, cron, daemon, ftp, kern, local0, local1, local2, local3, local4, local5, local6, local7, lpr, mail, mark, news, nopri, ntp, syslog, user, uucp], from: validator}
  - {path: dataSources.syslogs.facilityNames, required: true, from: schema}
  - {path: dataSources.syslogs.logLevels, allowed: ['*', Alert, Critical, Debug, Emergency, Error, Info, Notice, Warning], from: validator}
  - {path: dataSources.syslogs.logLevels, required: true, from: schema}
  - {path: dataSources.syslogs.name, length: {max: 32}, from: validator}
  - {path: dataSources.syslogs.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.syslogs.streams, required: true, from: schema}
  - {path: dataSources.windowsEventLogs.name, length: {max: 32}, from: validator}
  - {path: dataSources.windowsEventLogs.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.windowsEventLogs.streams, required: true, from: schema}
  - {path: dataSources.windowsEventLogs.xPathQueries, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.windowsEventLogs.xPathQueries, required: true, from: schema}
  - {path: dataSources.windowsFirewallLogs.name, length: {max: 32}, from: validator}
  - {path: dataSources.windowsFirewallLogs.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.windowsFirewallLogs.streams, required: true, from: schema}
  - {path: destinations, atLeastOneOf: [azureMonitorMetrics, eventHub, eventHubDirect, logAnalytics, monitorAccounts, storageBlobs, storageBlobDirects, storageTableDirects], from: validator}
  - {path: destinations.eventHub.eventHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/eventhubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/.../eventhubs/...`', from: validator}
  - {path: destinations.eventHubDirect.eventHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/eventhubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/.../eventhubs/...`', from: validator}
  - {path: destinations.logAnalytics.workspaceResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: destinations.monitorAccounts.monitorAccountId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: destinations.storageBlobDirects.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: destinations.storageBlobs.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: destinations.storageTableDirects.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: kind, allowed: [AgentDirectToStore, Linux, Windows, WorkspaceTransforms], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: streamDeclarations.columns, required: true, from: schema}
  - {path: streamDeclarations.columns.type, allowed: [boolean, datetime, dynamic, int, long, real, string], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-datacollectionruleassociation}
spec:
  targets:
  - {pulumi: 'azure:monitoring:DataCollectionRuleAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_data_collection_rule_association
    client: cli
    fields: [dataCollectionEndpointId, dataCollectionRuleId, description, name, targetResourceId]
  rules:
  - {exactlyOneOf: [dataCollectionEndpointId, dataCollectionRuleId], from: validator}
  - {path: dataCollectionEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/dataCollectionEndpoints/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/dataCollectionEndpoints/...`', mayBeEmpty: false, from: validator}
  - {path: dataCollectionRuleId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/dataCollectionRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/dataCollectionRules/...`', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, default: configurationAccessEndpoint, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-diagnosticsetting}
spec:
  targets:
  - {pulumi: 'azure:monitoring:DiagnosticSetting'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_diagnostic_setting
    client: cli
    fields: [category, categoryGroup, days, enabled, enabledLogs, enabledMetrics, eventhubAuthorizationRuleId, eventhubName, logAnalyticsDestinationType, logAnalyticsWorkspaceId, metrics, name, partnerSolutionId, retentionPolicy, storageAccountId, targetResourceId]
  rules:
  - {atLeastOneOf: [enabledLogs, enabledMetrics, metrics], from: validator}
  - {atLeastOneOf: [eventhubAuthorizationRuleId, logAnalyticsWorkspaceId, partnerSolutionId, storageAccountId], from: validator}
  - {path: enabledLogs.category, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: enabledLogs.categoryGroup, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: enabledLogs.retentionPolicy.days, range: {min: 0}, from: validator}
  - {path: enabledMetrics, forbids: [metrics], from: validator}
  - {path: eventhubAuthorizationRuleId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/authorizationRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/.../authorizationRules/...`', mayBeEmpty: false, from: validator}
  - {path: eventhubName, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: eventhubName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: logAnalyticsDestinationType, allowed: [AzureDiagnostics, Dedicated], mayBeEmpty: false, from: validator}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', mayBeEmpty: false, from: validator}
  - {path: metrics.retentionPolicy.days, range: {min: 0}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^%&*+/:<>?\\]+$', from: trial}
  - {path: partnerSolutionId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '^/', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-metricalert}
spec:
  targets:
  - {pulumi: 'azure:monitoring:MetricAlert'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_metric_alert
    client: cli
    fields: [actionGroupId, actions, aggregation, alertSensitivity, applicationInsightsWebTestLocationAvailabilityCriteria, autoMitigate, componentId, criterias, description, dimensions, dynamicCriteria, enabled, evaluationFailureCount, evaluationTotalCount, failedLocationCount, frequency, ignoreDataBefore, metricName, metricNamespace, name, operator, resourceGroupName, scopes, severity, skipMetricValidation, tags, targetResourceLocation, targetResourceType, threshold, values, webTestId, webhookProperties, windowSize]
  rules:
  - {exactlyOneOf: [applicationInsightsWebTestLocationAvailabilityCriteria, criterias, dynamicCriteria], from: validator}
  - {path: actions.actionGroupId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: applicationInsightsWebTestLocationAvailabilityCriteria.componentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', from: validator}
  - {path: applicationInsightsWebTestLocationAvailabilityCriteria.failedLocationCount, range: {min: 1}, from: validator}
  - {path: applicationInsightsWebTestLocationAvailabilityCriteria.webTestId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/webTests/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/webTests/...`', from: validator}
  - {path: criterias.aggregation, allowed: [Average, Count, Maximum, Minimum, Total], from: validator}
  - {path: criterias.dimensions.operator, allowed: [Exclude, Include, StartsWith], from: validator}
  - {path: criterias.dimensions.values, required: true, from: schema}
  - {path: criterias.operator, allowed: [Equals, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: dynamicCriteria.aggregation, allowed: [Average, Count, Maximum, Minimum, Total], from: validator}
  - {path: dynamicCriteria.alertSensitivity, allowed: [High, Low, Medium], from: validator}
  - {path: dynamicCriteria.dimensions.operator, allowed: [Exclude, Include, StartsWith], from: validator}
  - {path: dynamicCriteria.dimensions.values, required: true, from: schema}
  - {path: dynamicCriteria.evaluationFailureCount, range: {min: 1}, from: validator}
  - {path: dynamicCriteria.evaluationTotalCount, range: {min: 1}, from: validator}
  - {path: dynamicCriteria.ignoreDataBefore, format: date-time, mayBeEmpty: false, from: validator}
  - {path: dynamicCriteria.operator, allowed: [GreaterOrLessThan, GreaterThan, LessThan], from: validator}
  - {path: frequency, allowed: [PT15M, PT1H, PT1M, PT30M, PT5M], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: scopes, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: scopes, required: true, from: schema}
  - {path: severity, range: {min: 0, max: 4}, from: validator}
  - {path: windowSize, allowed: [P1D, PT12H, PT15M, PT1H, PT1M, PT30M, PT5M, PT6H], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-privatelinkscope}
spec:
  targets:
  - {pulumi: 'azure:monitoring:PrivateLinkScope'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_private_link_scope
    client: cli
    fields: [ingestionAccessMode, name, queryAccessMode, resourceGroupName, tags]
  rules:
  - {path: ingestionAccessMode, allowed: [Open, PrivateOnly], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9()*+,./:;<=>?@\[\\\]\^_-]*[a-zA-Z0-9()+,:;<=>?@\[\\\]\^_-]$', from: trial}
  - {path: queryAccessMode, allowed: [Open, PrivateOnly], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-privatelinkscopedservice}
spec:
  targets:
  - {pulumi: 'azure:monitoring:PrivateLinkScopedService'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_private_link_scoped_service
    client: cli
    fields: [linkedResourceId, name, resourceGroupName, scopeName]
  rules:
  - {path: linkedResourceId, immutable: true, compare: ignore-case, from: code}
  - {path: linkedResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: scopeName, immutable: true, compare: exact, from: code}
  - {path: scopeName, length: {max: 255}, from: validator}
  - {path: scopeName, pattern: '^[a-zA-Z0-9()*+,./:;<=>?@\[\\\]\^_-]*[a-zA-Z0-9()+,:;<=>?@\[\\\]\^_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-scheduledqueryrulesalert}
spec:
  targets:
  - {pulumi: 'azure:monitoring:ScheduledQueryRulesAlert'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_scheduled_query_rules_alert
    client: cli
    fields: [action, actionGroups, authorizedResourceIds, autoMitigationEnabled, customWebhookPayload, dataSourceId, description, emailSubject, enabled, frequency, location, metricColumn, metricTrigger, metricTriggerType, name, operator, query, queryType, resourceGroupName, severity, tags, threshold, throttling, timeWindow, trigger]
  rules:
  - {path: action.actionGroups, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: action.customWebhookPayload, format: json, from: validator}
  - {path: action.emailSubject, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authorizedResourceIds, items: {max: 100}, from: validator}
  - {path: authorizedResourceIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: autoMitigationEnabled, forbids: [throttling], from: validator}
  - {path: dataSourceId, immutable: true, compare: exact, from: code}
  - {path: dataSourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: description, length: {max: 4096}, mayBeEmpty: false, from: validator}
  - {path: frequency, range: {min: 5, max: 1440}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^%&*+/:<>?\\]+$', from: trial}
  - {path: queryType, allowed: [Number, ResultCount], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: severity, range: {min: 0, max: 4}, from: validator}
  - {path: throttling, range: {min: 0, max: 10000}, from: validator}
  - {path: timeWindow, range: {min: 5, max: 2880}, from: validator}
  - {path: trigger.metricTrigger.metricColumn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: trigger.metricTrigger.metricTriggerType, allowed: [Consecutive, Total], from: validator}
  - {path: trigger.metricTrigger.operator, allowed: [Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: trigger.metricTrigger.threshold, range: {min: 0, max: 10000}, from: validator}
  - {path: trigger.operator, allowed: [Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: trigger.threshold, range: {min: 0, max: 10000}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-scheduledqueryrulesalertv2}
spec:
  targets:
  - {pulumi: 'azure:monitoring:ScheduledQueryRulesAlertV2'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_scheduled_query_rules_alert_v2
    client: cli
    fields: [action, actionGroups, autoMitigationEnabled, criterias, customProperties, description, dimensions, displayName, emailSubject, enabled, evaluationFrequency, failingPeriods, identity, identityIds, location, metricMeasureColumn, minimumFailingPeriodsToTriggerAlert, muteActionsAfterAlertDuration, name, numberOfEvaluationPeriods, operator, query, queryTimeRangeOverride, resourceGroupName, resourceIdColumn, scopes, severity, skipQueryValidation, tags, targetResourceTypes, threshold, timeAggregationMethod, type, values, windowDuration, workspaceAlertsStorageEnabled]
  rules:
  - {path: action.actionGroups, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: action.emailSubject, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criterias, required: true, from: schema}
  - {path: criterias.dimensions.operator, allowed: [Exclude, Include], from: validator}
  - {path: criterias.dimensions.values, length: {min: 1}, severity: warning, from: validator}
  - {path: criterias.failingPeriods.minimumFailingPeriodsToTriggerAlert, range: {min: 1, max: 6}, from: validator}
  - {path: criterias.failingPeriods.numberOfEvaluationPeriods, range: {min: 1, max: 6}, from: validator}
  - {path: criterias.metricMeasureColumn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criterias.operator, allowed: [Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: criterias.resourceIdColumn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criterias.timeAggregationMethod, allowed: [Average, Count, Maximum, Minimum, Total], from: validator}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: evaluationFrequency, allowed: [P1D, PT10M, PT15M, PT1H, PT1M, PT2H, PT30M, PT3H, PT45M, PT4H, PT5H, PT5M, PT6H], from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: muteActionsAfterAlertDuration, allowed: [P1D, P2D, PT10M, PT15M, PT1H, PT2H, PT30M, PT3H, PT45M, PT4H, PT5H, PT5M, PT6H], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: queryTimeRangeOverride, allowed: [P1D, P2D, PT10M, PT15M, PT1H, PT20M, PT2H, PT30M, PT3H, PT45M, PT4H, PT5H, PT5M, PT6H], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: scopes, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: scopes, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: severity, range: {min: 0, max: 4}, from: validator}
  - {path: targetResourceTypes, length: {min: 1}, severity: warning, from: validator}
  - {path: windowDuration, allowed: [P1D, P2D, PT10M, PT15M, PT1H, PT1M, PT2H, PT30M, PT3H, PT45M, PT4H, PT5H, PT5M, PT6H], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-scheduledqueryruleslog}
spec:
  targets:
  - {pulumi: 'azure:monitoring:ScheduledQueryRulesLog'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_scheduled_query_rules_log
    client: cli
    fields: [authorizedResourceIds, criteria, dataSourceId, description, dimensions, enabled, location, metricName, name, operator, resourceGroupName, tags, values]
  rules:
  - {path: authorizedResourceIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: criteria.dimensions, required: true, from: schema}
  - {path: criteria.dimensions.operator, allowed: [Include], mayBeEmpty: false, from: validator}
  - {path: criteria.dimensions.values, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSourceId, immutable: true, compare: exact, from: code}
  - {path: dataSourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: description, length: {max: 4096}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^%&*+/:<>?\\]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-smartdetectoralertrule}
spec:
  targets:
  - {pulumi: 'azure:monitoring:SmartDetectorAlertRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_smart_detector_alert_rule
    client: cli
    fields: [actionGroup, description, detectorType, emailSubject, enabled, frequency, ids, name, resourceGroupName, scopeResourceIds, severity, tags, throttlingDuration, webhookPayload]
  rules:
  - {path: actionGroup.ids, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: actionGroup.webhookPayload, format: json, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: detectorType, allowed: [DependencyPerformanceDegradationDetector, ExceptionVolumeChangedDetector, FailureAnomaliesDetector, MemoryLeakDetector, RequestPerformanceDegradationDetector, TraceSeverityDetector], from: validator}
  - {path: frequency, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: scopeResourceIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: severity, allowed: [Sev0, Sev1, Sev2, Sev3, Sev4], from: validator}
  - {path: throttlingDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-monitoring-workspace}
spec:
  targets:
  - {pulumi: 'azure:monitoring:Workspace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_workspace
    client: cli
    fields: [location, name, publicNetworkAccessEnabled, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
