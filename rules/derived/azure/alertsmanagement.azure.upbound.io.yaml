# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitoralertprocessingruleactiongroup.alertsmanagement.azure.upbound.io}
spec:
  targets:
  - {group: alertsmanagement.azure.m.upbound.io, kind: MonitorAlertProcessingRuleActionGroup}
  - {group: alertsmanagement.azure.upbound.io, kind: MonitorAlertProcessingRuleActionGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_alert_processing_rule_action_group
    identifier: name
    client: sdk
    fields: [addActionGroupIds, alertContext, alertRuleId, alertRuleName, condition, daily, daysOfMonth, daysOfWeek, description, effectiveFrom, effectiveUntil, enabled, endTime, monitorCondition, monitorService, monthly, operator, recurrence, resourceGroupName, schedule, scopes, severity, signalType, startTime, tags, targetResource, targetResourceGroup, targetResourceType, timeZone, values, weekly]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: addActionGroupIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: addActionGroupIds, required: true, mayBeEmpty: true, from: schema}
  - {path: condition, atLeastOneOf: [alertContext, alertRuleId, alertRuleName, description, monitorCondition, monitorService, severity, signalType, targetResource, targetResourceGroup, targetResourceType], from: validator}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.alertContext, items: {max: 1}, from: schema}
  - {path: condition.alertContext.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.alertContext.operator, required: true, from: schema}
  - {path: condition.alertContext.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.alertContext.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.alertRuleId, items: {max: 1}, from: schema}
  - {path: condition.alertRuleId.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.alertRuleId.operator, required: true, from: schema}
  - {path: condition.alertRuleId.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.alertRuleId.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.alertRuleName, items: {max: 1}, from: schema}
  - {path: condition.alertRuleName.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.alertRuleName.operator, required: true, from: schema}
  - {path: condition.alertRuleName.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.alertRuleName.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.description, items: {max: 1}, from: schema}
  - {path: condition.description.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.description.operator, required: true, from: schema}
  - {path: condition.description.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.description.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.monitorCondition, items: {max: 1}, from: schema}
  - {path: condition.monitorCondition.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.monitorCondition.operator, required: true, from: schema}
  - {path: condition.monitorCondition.values, allowed: [Fired, Resolved], from: validator}
  - {path: condition.monitorCondition.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.monitorService, items: {max: 1}, from: schema}
  - {path: condition.monitorService.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.monitorService.operator, required: true, from: schema}
  - {path: condition.monitorService.values, allowed: [ActivityLog Administrative, ActivityLog Autoscale, ActivityLog Policy, ActivityLog Recommendation, ActivityLog Security, Application Insights, Azure Backup, Azure Stack Edge, Azure Stack Hub, Custom, Data Box Gateway, Health Platform, Log Alerts V2, Log Analytics, Platform, Prometheus, Resource Health, Smart Detector, VM Insights - Health], from: validator}
  - {path: condition.monitorService.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.severity, items: {max: 1}, from: schema}
  - {path: condition.severity.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.severity.operator, required: true, from: schema}
  - {path: condition.severity.values, allowed: [Sev0, Sev1, Sev2, Sev3, Sev4], from: validator}
  - {path: condition.severity.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.signalType, items: {max: 1}, from: schema}
  - {path: condition.signalType.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.signalType.operator, required: true, from: schema}
  - {path: condition.signalType.values, allowed: [Health, Log, Metric, Unknown], from: validator}
  - {path: condition.signalType.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.targetResource, items: {max: 1}, from: schema}
  - {path: condition.targetResource.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.targetResource.operator, required: true, from: schema}
  - {path: condition.targetResource.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.targetResource.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.targetResourceGroup, items: {max: 1}, from: schema}
  - {path: condition.targetResourceGroup.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.targetResourceGroup.operator, required: true, from: schema}
  - {path: condition.targetResourceGroup.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.targetResourceGroup.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.targetResourceType, items: {max: 1}, from: schema}
  - {path: condition.targetResourceType.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.targetResourceType.operator, required: true, from: schema}
  - {path: condition.targetResourceType.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.targetResourceType.values, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: schedule, items: {max: 1}, from: schema}
  - {path: schedule.effectiveFrom, pattern: '^\d{4}-\d\d-\d\d[T ][0-9:.]+(Z|[-+][0-9:]+)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.effectiveUntil, pattern: '^\d{4}-\d\d-\d\d[T ][0-9:.]+(Z|[-+][0-9:]+)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence, items: {max: 1}, from: schema}
  - {path: schedule.recurrence.daily.endTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: schedule.recurrence.daily.endTime, required: true, from: schema}
  - {path: schedule.recurrence.daily.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: schedule.recurrence.daily.startTime, required: true, from: schema}
  - {path: schedule.recurrence.monthly.daysOfMonth, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: schedule.recurrence.monthly.daysOfMonth, required: true, from: schema}
  - {path: schedule.recurrence.monthly.daysOfMonth, wholeNumber: true, from: validator}
  - {path: schedule.recurrence.monthly.endTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence.monthly.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence.weekly.daysOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: schedule.recurrence.weekly.daysOfWeek, required: true, from: schema}
  - {path: schedule.recurrence.weekly.endTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence.weekly.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.timeZone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Aleutian Standard Time, Altai Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Astrakhan Standard Time, Atlantic Standard Time, Aus Central W. Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Bougainville Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', Chatham Islands Standard Time, China Standard Time, Cuba Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Easter Island Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Haiti Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Kamchatka Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Lord Howe Standard Time, Magadan Standard Time, Magallanes Standard Time, Marquesas Standard Time, Mauritius Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, Norfolk Standard Time, North Asia East Standard Time, North Asia Standard Time, North Korea Standard Time, Omsk Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Qyzylorda Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Saint Pierre Standard Time, Sakhalin Standard Time, Samoa Standard Time, Sao Tome Standard Time, Saratov Standard Time, Singapore Standard Time, South Africa Standard Time, South Sudan Standard Time, Sri Lanka Standard Time, Sudan Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tocantins Standard Time, Tokyo Standard Time, Tomsk Standard Time, Tonga Standard Time, Transbaikal Standard Time, Turkey Standard Time, Turks And Caicos Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', 'UTC+13', UTC-02, UTC-08, UTC-09, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, Volgograd Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, W. Mongolia Standard Time, West Asia Standard Time, West Bank Standard Time, West Pacific Standard Time, Yakutsk Standard Time, Yukon Standard Time], mayBeEmpty: false, from: validator}
  - {path: scopes, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: scopes, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitoralertprocessingrulesuppression.alertsmanagement.azure.upbound.io}
spec:
  targets:
  - {group: alertsmanagement.azure.m.upbound.io, kind: MonitorAlertProcessingRuleSuppression}
  - {group: alertsmanagement.azure.upbound.io, kind: MonitorAlertProcessingRuleSuppression}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_alert_processing_rule_suppression
    identifier: name
    client: sdk
    fields: [alertContext, alertRuleId, alertRuleName, condition, daily, daysOfMonth, daysOfWeek, description, effectiveFrom, effectiveUntil, enabled, endTime, monitorCondition, monitorService, monthly, operator, recurrence, resourceGroupName, schedule, scopes, severity, signalType, startTime, tags, targetResource, targetResourceGroup, targetResourceType, timeZone, values, weekly]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: condition, atLeastOneOf: [alertContext, alertRuleId, alertRuleName, description, monitorCondition, monitorService, severity, signalType, targetResource, targetResourceGroup, targetResourceType], from: validator}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.alertContext, items: {max: 1}, from: schema}
  - {path: condition.alertContext.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.alertContext.operator, required: true, from: schema}
  - {path: condition.alertContext.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.alertContext.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.alertRuleId, items: {max: 1}, from: schema}
  - {path: condition.alertRuleId.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.alertRuleId.operator, required: true, from: schema}
  - {path: condition.alertRuleId.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.alertRuleId.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.alertRuleName, items: {max: 1}, from: schema}
  - {path: condition.alertRuleName.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.alertRuleName.operator, required: true, from: schema}
  - {path: condition.alertRuleName.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.alertRuleName.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.description, items: {max: 1}, from: schema}
  - {path: condition.description.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.description.operator, required: true, from: schema}
  - {path: condition.description.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.description.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.monitorCondition, items: {max: 1}, from: schema}
  - {path: condition.monitorCondition.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.monitorCondition.operator, required: true, from: schema}
  - {path: condition.monitorCondition.values, allowed: [Fired, Resolved], from: validator}
  - {path: condition.monitorCondition.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.monitorService, items: {max: 1}, from: schema}
  - {path: condition.monitorService.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.monitorService.operator, required: true, from: schema}
  - {path: condition.monitorService.values, allowed: [ActivityLog Administrative, ActivityLog Autoscale, ActivityLog Policy, ActivityLog Recommendation, ActivityLog Security, Application Insights, Azure Backup, Azure Stack Edge, Azure Stack Hub, Custom, Data Box Gateway, Health Platform, Log Alerts V2, Log Analytics, Platform, Prometheus, Resource Health, Smart Detector, VM Insights - Health], from: validator}
  - {path: condition.monitorService.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.severity, items: {max: 1}, from: schema}
  - {path: condition.severity.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.severity.operator, required: true, from: schema}
  - {path: condition.severity.values, allowed: [Sev0, Sev1, Sev2, Sev3, Sev4], from: validator}
  - {path: condition.severity.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.signalType, items: {max: 1}, from: schema}
  - {path: condition.signalType.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.signalType.operator, required: true, from: schema}
  - {path: condition.signalType.values, allowed: [Health, Log, Metric, Unknown], from: validator}
  - {path: condition.signalType.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.targetResource, items: {max: 1}, from: schema}
  - {path: condition.targetResource.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.targetResource.operator, required: true, from: schema}
  - {path: condition.targetResource.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.targetResource.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.targetResourceGroup, items: {max: 1}, from: schema}
  - {path: condition.targetResourceGroup.operator, allowed: [Contains, DoesNotContain, Equals, NotEquals], from: validator}
  - {path: condition.targetResourceGroup.operator, required: true, from: schema}
  - {path: condition.targetResourceGroup.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.targetResourceGroup.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.targetResourceType, items: {max: 1}, from: schema}
  - {path: condition.targetResourceType.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: condition.targetResourceType.operator, required: true, from: schema}
  - {path: condition.targetResourceType.values, length: {min: 1}, severity: warning, from: validator}
  - {path: condition.targetResourceType.values, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: schedule, items: {max: 1}, from: schema}
  - {path: schedule.effectiveFrom, pattern: '^\d{4}-\d\d-\d\d[T ][0-9:.]+(Z|[-+][0-9:]+)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.effectiveUntil, pattern: '^\d{4}-\d\d-\d\d[T ][0-9:.]+(Z|[-+][0-9:]+)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence, items: {max: 1}, from: schema}
  - {path: schedule.recurrence.daily.endTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: schedule.recurrence.daily.endTime, required: true, from: schema}
  - {path: schedule.recurrence.daily.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: schedule.recurrence.daily.startTime, required: true, from: schema}
  - {path: schedule.recurrence.monthly.daysOfMonth, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: schedule.recurrence.monthly.daysOfMonth, required: true, from: schema}
  - {path: schedule.recurrence.monthly.daysOfMonth, wholeNumber: true, from: validator}
  - {path: schedule.recurrence.monthly.endTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence.monthly.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence.weekly.daysOfWeek, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: schedule.recurrence.weekly.daysOfWeek, required: true, from: schema}
  - {path: schedule.recurrence.weekly.endTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.recurrence.weekly.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.timeZone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Aleutian Standard Time, Altai Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Astrakhan Standard Time, Atlantic Standard Time, Aus Central W. Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Bougainville Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', Chatham Islands Standard Time, China Standard Time, Cuba Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Easter Island Standard Time, Eastern Standard Time, 'Eastern Standard Time (Mexico)', Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Haiti Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Kamchatka Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Lord Howe Standard Time, Magadan Standard Time, Magallanes Standard Time, Marquesas Standard Time, Mauritius Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, Norfolk Standard Time, North Asia East Standard Time, North Asia Standard Time, North Korea Standard Time, Omsk Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Qyzylorda Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Saint Pierre Standard Time, Sakhalin Standard Time, Samoa Standard Time, Sao Tome Standard Time, Saratov Standard Time, Singapore Standard Time, South Africa Standard Time, South Sudan Standard Time, Sri Lanka Standard Time, Sudan Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tocantins Standard Time, Tokyo Standard Time, Tomsk Standard Time, Tonga Standard Time, Transbaikal Standard Time, Turkey Standard Time, Turks And Caicos Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', 'UTC+13', UTC-02, UTC-08, UTC-09, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, Volgograd Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, W. Mongolia Standard Time, West Asia Standard Time, West Bank Standard Time, West Pacific Standard Time, Yakutsk Standard Time, Yukon Standard Time], mayBeEmpty: false, from: validator}
  - {path: scopes, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: scopes, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitoralertprometheusrulegroup.alertsmanagement.azure.upbound.io}
spec:
  targets:
  - {group: alertsmanagement.azure.m.upbound.io, kind: MonitorAlertPrometheusRuleGroup}
  - {group: alertsmanagement.azure.upbound.io, kind: MonitorAlertPrometheusRuleGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_alert_prometheus_rule_group
    identifier: name
    client: sdk
    fields: [action, actionGroupId, actionProperties, alert, alertResolution, annotations, autoResolved, clusterName, description, enabled, expression, for, interval, labels, location, record, resourceGroupName, rule, ruleGroupEnabled, scopes, severity, tags, timeToResolve]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 260}, from: validator}
  - {path: clusterName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: interval, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: rule, required: true, from: schema}
  - {path: rule.action, items: {max: 5}, from: schema}
  - {path: rule.action.actionGroupId, required: true, from: schema}
  - {path: rule.alert, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rule.alertResolution, items: {max: 1}, from: schema}
  - {path: rule.alertResolution.timeToResolve, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rule.expression, required: true, from: schema}
  - {path: rule.for, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rule.record, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rule.severity, range: {min: 0, max: 4}, from: validator}
  - {path: rule.severity, wholeNumber: true, from: validator}
  - {path: scopes, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitorsmartdetectoralertrule.alertsmanagement.azure.upbound.io}
spec:
  targets:
  - {group: alertsmanagement.azure.m.upbound.io, kind: MonitorSmartDetectorAlertRule}
  - {group: alertsmanagement.azure.upbound.io, kind: MonitorSmartDetectorAlertRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_smart_detector_alert_rule
    client: sdk
    fields: [actionGroup, description, detectorType, emailSubject, enabled, frequency, ids, name, resourceGroupName, scopeResourceIds, severity, tags, throttlingDuration, webhookPayload]
  rules:
  - {path: actionGroup, items: {max: 1}, from: schema}
  - {path: actionGroup, required: true, from: schema}
  - {path: actionGroup.ids, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: actionGroup.ids, required: true, mayBeEmpty: true, from: schema}
  - {path: actionGroup.webhookPayload, format: json, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: detectorType, allowed: [DependencyPerformanceDegradationDetector, ExceptionVolumeChangedDetector, FailureAnomaliesDetector, MemoryLeakDetector, RequestPerformanceDegradationDetector, TraceSeverityDetector], from: validator}
  - {path: detectorType, required: true, from: schema}
  - {path: frequency, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: frequency, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: scopeResourceIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: scopeResourceIds, required: true, mayBeEmpty: true, from: schema}
  - {path: severity, allowed: [Sev0, Sev1, Sev2, Sev3, Sev4], from: validator}
  - {path: severity, required: true, from: schema}
  - {path: throttlingDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
