# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appactioncustom.logic.azure.upbound.io}
spec:
  targets:
  - {group: logic.azure.m.upbound.io, kind: AppActionCustom}
  - {group: logic.azure.upbound.io, kind: AppActionCustom}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_action_custom
    identifier: name
    client: sdk
    fields: [body, logicAppId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: body, format: json, from: validator}
  - {path: body, required: true, mayBeEmpty: true, from: schema}
  - {path: logicAppId, immutable: true, compare: exact, from: code}
  - {path: logicAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/workflows/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/workflows/...`', from: validator}
  - {path: logicAppId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appactionhttp.logic.azure.upbound.io}
spec:
  targets:
  - {group: logic.azure.m.upbound.io, kind: AppActionHTTP}
  - {group: logic.azure.upbound.io, kind: AppActionHTTP}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_action_http
    identifier: name
    client: sdk
    fields: [actionName, actionResult, body, headers, logicAppId, method, queries, runAfter, uri]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: logicAppId, immutable: true, compare: exact, from: code}
  - {path: logicAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/workflows/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/workflows/...`', from: validator}
  - {path: logicAppId, required: true, from: schema}
  - {path: method, allowed: [DELETE, GET, PATCH, POST, PUT], from: validator}
  - {path: method, required: true, from: schema}
  - {path: runAfter.actionName, required: true, mayBeEmpty: true, from: schema}
  - {path: runAfter.actionResult, allowed: [Failed, Skipped, Succeeded, TimedOut], from: validator}
  - {path: runAfter.actionResult, required: true, from: schema}
  - {path: uri, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appintegrationaccount.logic.azure.upbound.io}
spec:
  targets:
  - {group: logic.azure.m.upbound.io, kind: AppIntegrationAccount}
  - {group: logic.azure.upbound.io, kind: AppIntegrationAccount}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_integration_account
    client: sdk
    fields: [integrationServiceEnvironmentId, location, name, resourceGroupName, skuName, tags]
  rules:
  - {path: integrationServiceEnvironmentId, immutable: true, compare: exact, computed: false, from: code}
  - {path: integrationServiceEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/integrationAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/integrationAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [Basic, Free, Standard], from: validator}
  - {path: skuName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appintegrationaccountbatchconfiguration.logic.azure.upbound.io}
spec:
  targets:
  - {group: logic.azure.m.upbound.io, kind: AppIntegrationAccountBatchConfiguration}
  - {group: logic.azure.upbound.io, kind: AppIntegrationAccountBatchConfiguration}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_integration_account_batch_configuration
    client: sdk
    fields: [batchGroupName, batchSize, endTime, frequency, hours, integrationAccountName, interval, messageCount, metadata, minutes, monthDays, monthly, name, recurrence, releaseCriteria, resourceGroupName, schedule, startTime, timeZone, week, weekDays, weekday]
  rules:
  - {path: batchGroupName, immutable: true, compare: exact, from: code}
  - {path: batchGroupName, length: {max: 80}, from: validator}
  - {path: batchGroupName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: batchGroupName, required: true, from: schema}
  - {path: integrationAccountName, immutable: true, compare: exact, from: code}
  - {path: integrationAccountName, length: {max: 80}, from: trial}
  - {path: integrationAccountName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: integrationAccountName, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 20}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: releaseCriteria, atLeastOneOf: [batchSize, messageCount, recurrence], from: validator}
  - {path: releaseCriteria, items: {max: 1}, from: schema}
  - {path: releaseCriteria, required: true, from: schema}
  - {path: releaseCriteria.batchSize, range: {min: 1, max: 83886080}, from: validator}
  - {path: releaseCriteria.batchSize, wholeNumber: true, from: validator}
  - {path: releaseCriteria.messageCount, range: {min: 1, max: 8000}, from: validator}
  - {path: releaseCriteria.messageCount, wholeNumber: true, from: validator}
  - {path: releaseCriteria.recurrence, items: {max: 1}, from: schema}
  - {path: releaseCriteria.recurrence.endTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: releaseCriteria.recurrence.frequency, allowed: [Day, Hour, Minute, Month, NotSpecified, Second, Week, Year], from: validator}
  - {path: releaseCriteria.recurrence.frequency, required: true, from: schema}
  - {path: releaseCriteria.recurrence.interval, range: {min: 1, max: 100}, from: validator}
  - {path: releaseCriteria.recurrence.interval, required: true, from: schema}
  - {path: releaseCriteria.recurrence.interval, wholeNumber: true, from: validator}
  - {path: releaseCriteria.recurrence.schedule, items: {max: 1}, from: schema}
  - {path: releaseCriteria.recurrence.schedule.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: releaseCriteria.recurrence.schedule.hours, wholeNumber: true, from: validator}
  - {path: releaseCriteria.recurrence.schedule.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: releaseCriteria.recurrence.schedule.minutes, wholeNumber: true, from: validator}
  - {path: releaseCriteria.recurrence.schedule.monthDays, forbids: [weekDays], from: validator}
  - {path: releaseCriteria.recurrence.schedule.monthDays, range: {min: -31, max: 31}, mayRise: false, from: validator}
  - {path: releaseCriteria.recurrence.schedule.monthDays, wholeNumber: true, from: validator}
  - {path: releaseCriteria.recurrence.schedule.monthly, forbids: [weekDays], from: validator}
  - {path: releaseCriteria.recurrence.schedule.monthly.week, range: {min: -5, max: 5}, from: validator}
  - {path: releaseCriteria.recurrence.schedule.monthly.week, required: true, doubt: zero-value, from: schema}
  - {path: releaseCriteria.recurrence.schedule.monthly.week, wholeNumber: true, from: validator}
  - {path: releaseCriteria.recurrence.schedule.monthly.weekday, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: releaseCriteria.recurrence.schedule.monthly.weekday, required: true, from: schema}
  - {path: releaseCriteria.recurrence.schedule.weekDays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: releaseCriteria.recurrence.startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: releaseCriteria.recurrence.timeZone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Armenian Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Islands Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kamchatka Standard Time, Korea Standard Time, Mauritius Standard Time, Mexico Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland and Labrador Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Transitional Islamic State of Afghanistan Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appintegrationaccountpartner.logic.azure.upbound.io}
spec:
  targets:
  - {group: logic.azure.m.upbound.io, kind: AppIntegrationAccountPartner}
  - {group: logic.azure.upbound.io, kind: AppIntegrationAccountPartner}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_integration_account_partner
    identifier: name
    client: sdk
    fields: [businessIdentity, integrationAccountName, metadata, qualifier, resourceGroupName, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9().-]+$', from: trial}
  - {path: businessIdentity, required: true, from: schema}
  - {path: businessIdentity.qualifier, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: businessIdentity.qualifier, required: true, from: schema}
  - {path: businessIdentity.value, length: {max: 128}, from: validator}
  - {path: businessIdentity.value, pattern: '^[a-zA-Z0-9 ()._-]+$', from: trial}
  - {path: businessIdentity.value, required: true, from: schema}
  - {path: integrationAccountName, immutable: true, compare: exact, from: code}
  - {path: integrationAccountName, length: {max: 80}, from: trial}
  - {path: integrationAccountName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: integrationAccountName, required: true, from: schema}
  - {path: metadata, format: json, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appintegrationaccountschema.logic.azure.upbound.io}
spec:
  targets:
  - {group: logic.azure.m.upbound.io, kind: AppIntegrationAccountSchema}
  - {group: logic.azure.upbound.io, kind: AppIntegrationAccountSchema}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_integration_account_schema
    identifier: name
    client: sdk
    fields: [content, fileName, integrationAccountName, metadata, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: content, required: true, from: schema}
  - {path: fileName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: integrationAccountName, immutable: true, compare: exact, from: code}
  - {path: integrationAccountName, length: {max: 80}, from: trial}
  - {path: integrationAccountName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: integrationAccountName, required: true, from: schema}
  - {path: metadata, format: json, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appintegrationaccountsession.logic.azure.upbound.io}
spec:
  targets:
  - {group: logic.azure.m.upbound.io, kind: AppIntegrationAccountSession}
  - {group: logic.azure.upbound.io, kind: AppIntegrationAccountSession}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_integration_account_session
    identifier: name
    client: sdk
    fields: [content, integrationAccountName, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: content, format: json, from: validator}
  - {path: content, required: true, mayBeEmpty: true, from: schema}
  - {path: integrationAccountName, immutable: true, compare: exact, from: code}
  - {path: integrationAccountName, length: {max: 80}, from: trial}
  - {path: integrationAccountName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: integrationAccountName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apptriggercustom.logic.azure.upbound.io}
spec:
  targets:
  - {group: logic.azure.m.upbound.io, kind: AppTriggerCustom}
  - {group: logic.azure.upbound.io, kind: AppTriggerCustom}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_trigger_custom
    identifier: name
    client: sdk
    fields: [body, logicAppId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: body, format: json, from: validator}
  - {path: body, required: true, mayBeEmpty: true, from: schema}
  - {path: logicAppId, immutable: true, compare: exact, from: code}
  - {path: logicAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/workflows/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/workflows/...`', from: validator}
  - {path: logicAppId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apptriggerhttprequest.logic.azure.upbound.io}
spec:
  targets:
  - {group: logic.azure.m.upbound.io, kind: AppTriggerHTTPRequest}
  - {group: logic.azure.upbound.io, kind: AppTriggerHTTPRequest}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_trigger_http_request
    identifier: name
    client: sdk
    fields: [logicAppId, method, relativePath, schema]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: logicAppId, immutable: true, compare: exact, from: code}
  - {path: logicAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/workflows/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/workflows/...`', from: validator}
  - {path: logicAppId, required: true, from: schema}
  - {path: method, allowed: [DELETE, GET, PATCH, POST, PUT], mayBeEmpty: false, from: validator}
  - {path: relativePath, pattern: '^[a-zA-Z0-9/_{}]+$', mayBeEmpty: false, from: trial}
  - {path: schema, format: json, from: validator}
  - {path: schema, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apptriggerrecurrence.logic.azure.upbound.io}
spec:
  targets:
  - {group: logic.azure.m.upbound.io, kind: AppTriggerRecurrence}
  - {group: logic.azure.upbound.io, kind: AppTriggerRecurrence}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_trigger_recurrence
    identifier: name
    client: sdk
    fields: [atTheseHours, atTheseMinutes, frequency, interval, logicAppId, onTheseDays, schedule, startTime, timeZone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: frequency, allowed: [Day, Hour, Minute, Month, Second, Week], from: validator}
  - {path: frequency, required: true, from: schema}
  - {path: interval, required: true, from: schema}
  - {path: interval, wholeNumber: true, from: validator}
  - {path: logicAppId, immutable: true, compare: exact, from: code}
  - {path: logicAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/workflows/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/workflows/...`', from: validator}
  - {path: logicAppId, required: true, from: schema}
  - {path: schedule, atLeastOneOf: [atTheseHours, atTheseMinutes, onTheseDays], from: validator}
  - {path: schedule, items: {max: 1}, from: schema}
  - {path: schedule.atTheseHours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: schedule.atTheseHours, wholeNumber: true, from: validator}
  - {path: schedule.atTheseMinutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: schedule.atTheseMinutes, wholeNumber: true, from: validator}
  - {path: schedule.onTheseDays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: timeZone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Armenian Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Islands Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kamchatka Standard Time, Korea Standard Time, Mauritius Standard Time, Mexico Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland and Labrador Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Transitional Islamic State of Afghanistan Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appworkflow.logic.azure.upbound.io}
spec:
  targets:
  - {group: logic.azure.m.upbound.io, kind: AppWorkflow}
  - {group: logic.azure.upbound.io, kind: AppWorkflow}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_logic_app_workflow
    identifier: name
    client: sdk
    fields: [accessControl, action, allowedCallerIpAddressRange, claim, content, enabled, identity, identityIds, integrationServiceEnvironmentId, location, logicAppIntegrationAccountId, name, openAuthenticationPolicy, parameters, resourceGroupName, tags, trigger, type, value, workflowManagement, workflowParameters, workflowSchema, workflowVersion]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: accessControl, items: {max: 1}, from: schema}
  - {path: accessControl.action, items: {max: 1}, from: schema}
  - {path: accessControl.action.allowedCallerIpAddressRange, length: {min: 1}, severity: warning, from: validator}
  - {path: accessControl.action.allowedCallerIpAddressRange, required: true, mayBeEmpty: true, from: schema}
  - {path: accessControl.content, items: {max: 1}, from: schema}
  - {path: accessControl.content.allowedCallerIpAddressRange, length: {min: 1}, severity: warning, from: validator}
  - {path: accessControl.content.allowedCallerIpAddressRange, required: true, mayBeEmpty: true, from: schema}
  - {path: accessControl.trigger, items: {max: 1}, from: schema}
  - {path: accessControl.trigger.allowedCallerIpAddressRange, length: {min: 1}, severity: warning, from: validator}
  - {path: accessControl.trigger.openAuthenticationPolicy.claim, required: true, from: schema}
  - {path: accessControl.trigger.openAuthenticationPolicy.claim.name, required: true, from: schema}
  - {path: accessControl.trigger.openAuthenticationPolicy.claim.value, required: true, from: schema}
  - {path: accessControl.trigger.openAuthenticationPolicy.name, required: true, from: schema}
  - {path: accessControl.workflowManagement, items: {max: 1}, from: schema}
  - {path: accessControl.workflowManagement.allowedCallerIpAddressRange, length: {min: 1}, severity: warning, from: validator}
  - {path: accessControl.workflowManagement.allowedCallerIpAddressRange, required: true, mayBeEmpty: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: integrationServiceEnvironmentId, immutable: true, compare: exact, computed: false, from: code}
  - {path: integrationServiceEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/integrationServiceEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/integrationServiceEnvironments/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: logicAppIntegrationAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/integrationAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/integrationAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: workflowSchema, immutable: true, compare: exact, default: 'https://schema.management.azure.com/providers/Microsoft.Logic/schemas/2016-06-01/workflowdefinition.json#', from: code}
  - {path: workflowVersion, immutable: true, compare: exact, default: '1.0.0.0', from: code}
