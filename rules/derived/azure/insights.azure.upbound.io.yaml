# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationinsights.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: ApplicationInsights}
  - {group: insights.azure.upbound.io, kind: ApplicationInsights}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights
    identifier: name
    client: sdk
    fields: [applicationType, dailyDataCapInGb, dailyDataCapNotificationsDisabled, dailyDataCapNotificationsEnabled, disableIpMasking, forceCustomerStorageForProfiler, internetIngestionEnabled, internetQueryEnabled, ipMaskingEnabled, localAuthenticationDisabled, localAuthenticationEnabled, location, resourceGroupName, retentionInDays, samplingPercentage, tags, workspaceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: applicationType, allowed: [MobileCenter, Node.JS, ios, java, other, phone, store, web], from: validator}
  - {path: applicationType, immutable: true, compare: exact, from: code}
  - {path: applicationType, required: true, from: schema}
  - {path: dailyDataCapInGb, range: {min: 0}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: retentionInDays, allowed: [30, 60, 90, 120, 180, 270, 365, 550, 730], from: validator}
  - {path: retentionInDays, wholeNumber: true, from: validator}
  - {path: samplingPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationinsightsapikey.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: ApplicationInsightsAPIKey}
  - {group: insights.azure.upbound.io, kind: ApplicationInsightsAPIKey}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights_api_key
    client: sdk
    fields: [applicationInsightsId, name, readPermissions, writePermissions]
  rules:
  - {path: applicationInsightsId, immutable: true, compare: exact, from: code}
  - {path: applicationInsightsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', from: validator}
  - {path: applicationInsightsId, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: readPermissions, allowed: [agentconfig, aggregate, api, draft, extendqueries, search], from: validator}
  - {path: readPermissions, immutable: true, listType: set, computed: false, from: code}
  - {path: writePermissions, allowed: [annotations], from: validator}
  - {path: writePermissions, immutable: true, listType: set, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationinsightsanalyticsitem.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: ApplicationInsightsAnalyticsItem}
  - {group: insights.azure.upbound.io, kind: ApplicationInsightsAnalyticsItem}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights_analytics_item
    client: sdk
    fields: [applicationInsightsId, content, functionAlias, name, scope, type]
  rules:
  - {path: applicationInsightsId, immutable: true, compare: exact, from: code}
  - {path: applicationInsightsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', from: validator}
  - {path: applicationInsightsId, required: true, from: schema}
  - {path: content, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: scope, allowed: [shared, user], from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, required: true, from: schema}
  - {path: type, allowed: [folder, function, query, recent], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationinsightssmartdetectionrule.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: ApplicationInsightsSmartDetectionRule}
  - {group: insights.azure.upbound.io, kind: ApplicationInsightsSmartDetectionRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights_smart_detection_rule
    client: sdk
    fields: [additionalEmailRecipients, applicationInsightsId, enabled, name, sendEmailsToSubscriptionOwners]
  rules:
  - {path: applicationInsightsId, immutable: true, compare: exact, from: code}
  - {path: applicationInsightsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', from: validator}
  - {path: applicationInsightsId, required: true, from: schema}
  - {path: name, allowed: [Abnormal rise in daily data volume, Abnormal rise in exception volume, Degradation in dependency duration, Degradation in server response time, Degradation in trace severity ratio, Long dependency duration, Potential memory leak detected, Potential security issue detected, Slow page load time, Slow server response time], from: validator}
  - {path: name, immutable: true, severity: warning, from: code}
  - {path: name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationinsightsstandardwebtest.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: ApplicationInsightsStandardWebTest}
  - {group: insights.azure.upbound.io, kind: ApplicationInsightsStandardWebTest}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights_standard_web_test
    identifier: name
    client: sdk
    fields: [applicationInsightsId, body, content, contentMatch, description, enabled, expectedStatusCode, followRedirectsEnabled, frequency, geoLocations, header, httpVerb, ignoreCase, location, name, parseDependentRequestsEnabled, passIfTextFound, request, resourceGroupName, retryEnabled, sslCertRemainingLifetime, sslCheckEnabled, tags, timeout, url, validationRules, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: applicationInsightsId, immutable: true, compare: exact, from: code}
  - {path: applicationInsightsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', from: validator}
  - {path: applicationInsightsId, required: true, from: schema}
  - {path: frequency, allowed: [300, 600, 900], from: validator}
  - {path: frequency, wholeNumber: true, from: validator}
  - {path: geoLocations, length: {min: 1}, severity: warning, from: validator}
  - {path: geoLocations, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: request, items: {max: 1}, from: schema}
  - {path: request, required: true, from: schema}
  - {path: request.body, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: request.header.name, required: true, from: schema}
  - {path: request.header.value, required: true, mayBeEmpty: true, from: schema}
  - {path: request.httpVerb, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], mayBeEmpty: false, from: validator}
  - {path: request.url, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: timeout, wholeNumber: true, from: validator}
  - {path: validationRules, items: {max: 1}, from: schema}
  - {path: validationRules.content, items: {max: 1}, from: schema}
  - {path: validationRules.content.contentMatch, required: true, from: schema}
  - {path: validationRules.expectedStatusCode, wholeNumber: true, from: validator}
  - {path: validationRules.sslCertRemainingLifetime, range: {min: 1, max: 365}, from: validator}
  - {path: validationRules.sslCertRemainingLifetime, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationinsightswebtest.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: ApplicationInsightsWebTest}
  - {group: insights.azure.upbound.io, kind: ApplicationInsightsWebTest}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights_web_test
    client: sdk
    fields: [applicationInsightsId, configuration, description, enabled, frequency, geoLocations, kind, location, name, resourceGroupName, retryEnabled, tags, timeout]
  rules:
  - {path: applicationInsightsId, immutable: true, compare: exact, from: code}
  - {path: applicationInsightsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', from: validator}
  - {path: applicationInsightsId, required: true, from: schema}
  - {path: configuration, required: true, mayBeEmpty: true, from: schema}
  - {path: frequency, allowed: [300, 600, 900], from: validator}
  - {path: frequency, wholeNumber: true, from: validator}
  - {path: geoLocations, length: {min: 1}, severity: warning, from: validator}
  - {path: geoLocations, required: true, from: schema}
  - {path: kind, allowed: [multistep, ping], from: validator}
  - {path: kind, immutable: true, compare: exact, from: code}
  - {path: kind, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: timeout, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationinsightsworkbook.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: ApplicationInsightsWorkbook}
  - {group: insights.azure.upbound.io, kind: ApplicationInsightsWorkbook}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights_workbook
    client: sdk
    fields: [category, dataJson, description, displayName, identity, identityIds, location, name, resourceGroupName, sourceId, storageContainerId, tags, type]
  rules:
  - {path: category, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataJson, format: json, from: validator}
  - {path: dataJson, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: displayName, required: true, from: schema}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, format: uuid, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sourceId, pattern: '^[^A-Z]+$', from: trial}
  - {path: storageContainerId, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageContainerId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageContainerId, requires: [identity], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationinsightsworkbooktemplate.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: ApplicationInsightsWorkbookTemplate}
  - {group: insights.azure.upbound.io, kind: ApplicationInsightsWorkbookTemplate}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights_workbook_template
    client: sdk
    fields: [author, category, galleries, localized, location, name, order, priority, resourceGroupName, resourceType, tags, templateData, type]
  rules:
  - {path: author, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: galleries, required: true, from: schema}
  - {path: galleries.category, required: true, from: schema}
  - {path: galleries.name, required: true, from: schema}
  - {path: galleries.order, wholeNumber: true, from: validator}
  - {path: galleries.resourceType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: galleries.type, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: localized, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: templateData, format: json, from: validator}
  - {path: templateData, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitoractiongroup.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: MonitorActionGroup}
  - {group: insights.azure.upbound.io, kind: MonitorActionGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_action_group
    identifier: name
    client: sdk
    fields: [aadAuth, armRoleReceiver, automationAccountId, automationRunbookReceiver, azureAppPushReceiver, azureFunctionReceiver, callbackUrl, connectionId, countryCode, emailAddress, emailReceiver, enabled, eventHubName, eventHubNamespace, eventHubReceiver, functionAppResourceId, functionName, httpTriggerUrl, identifierUri, isGlobalRunbook, itsmReceiver, location, logicAppReceiver, name, objectId, phoneNumber, region, resourceGroupName, resourceId, roleId, runbookName, serviceUri, shortName, smsReceiver, subscriptionId, tags, tenantId, ticketConfiguration, useCommonAlertSchema, voiceReceiver, webhookReceiver, webhookResourceId, workspaceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: armRoleReceiver.name, required: true, from: schema}
  - {path: armRoleReceiver.roleId, format: uuid, from: validator}
  - {path: armRoleReceiver.roleId, required: true, from: schema}
  - {path: automationRunbookReceiver.automationAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Automation/automationAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Automation/automationAccounts/...`', from: validator}
  - {path: automationRunbookReceiver.automationAccountId, required: true, from: schema}
  - {path: automationRunbookReceiver.isGlobalRunbook, required: true, doubt: zero-value, from: schema}
  - {path: automationRunbookReceiver.name, required: true, from: schema}
  - {path: automationRunbookReceiver.runbookName, required: true, from: schema}
  - {path: automationRunbookReceiver.serviceUri, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: automationRunbookReceiver.serviceUri, required: true, from: schema}
  - {path: automationRunbookReceiver.webhookResourceId, required: true, from: schema}
  - {path: azureAppPushReceiver.emailAddress, required: true, from: schema}
  - {path: azureAppPushReceiver.name, required: true, from: schema}
  - {path: azureFunctionReceiver.functionAppResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Web/sites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Web/sites/...`', from: validator}
  - {path: azureFunctionReceiver.functionAppResourceId, required: true, from: schema}
  - {path: azureFunctionReceiver.functionName, required: true, from: schema}
  - {path: azureFunctionReceiver.httpTriggerUrl, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: azureFunctionReceiver.httpTriggerUrl, required: true, from: schema}
  - {path: azureFunctionReceiver.name, required: true, from: schema}
  - {path: emailReceiver.emailAddress, required: true, from: schema}
  - {path: emailReceiver.name, required: true, from: schema}
  - {path: eventHubReceiver.eventHubName, required: true, from: schema}
  - {path: eventHubReceiver.eventHubNamespace, required: true, from: schema}
  - {path: eventHubReceiver.name, required: true, from: schema}
  - {path: eventHubReceiver.subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: eventHubReceiver.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: itsmReceiver.connectionId, format: uuid, from: validator}
  - {path: itsmReceiver.connectionId, required: true, from: schema}
  - {path: itsmReceiver.name, required: true, from: schema}
  - {path: itsmReceiver.region, required: true, from: schema}
  - {path: itsmReceiver.ticketConfiguration, format: json, from: validator}
  - {path: itsmReceiver.ticketConfiguration, required: true, mayBeEmpty: true, from: schema}
  - {path: itsmReceiver.workspaceId, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, default: global, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: logicAppReceiver.callbackUrl, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: logicAppReceiver.callbackUrl, required: true, from: schema}
  - {path: logicAppReceiver.name, required: true, from: schema}
  - {path: logicAppReceiver.resourceId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: shortName, length: {max: 12}, from: validator}
  - {path: shortName, required: true, from: schema}
  - {path: smsReceiver.countryCode, required: true, from: schema}
  - {path: smsReceiver.name, required: true, from: schema}
  - {path: smsReceiver.phoneNumber, required: true, from: schema}
  - {path: voiceReceiver.countryCode, required: true, from: schema}
  - {path: voiceReceiver.name, required: true, from: schema}
  - {path: voiceReceiver.phoneNumber, required: true, from: schema}
  - {path: webhookReceiver.aadAuth, items: {max: 1}, from: schema}
  - {path: webhookReceiver.aadAuth.identifierUri, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: webhookReceiver.aadAuth.objectId, format: uuid, from: validator}
  - {path: webhookReceiver.aadAuth.objectId, required: true, from: schema}
  - {path: webhookReceiver.aadAuth.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: webhookReceiver.name, required: true, from: schema}
  - {path: webhookReceiver.serviceUri, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: webhookReceiver.serviceUri, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitoractivitylogalert.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: MonitorActivityLogAlert}
  - {group: insights.azure.upbound.io, kind: MonitorActivityLogAlert}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_activity_log_alert
    client: sdk
    fields: [action, actionGroupId, caller, category, criteria, current, description, enabled, events, level, levels, location, locations, name, operationName, previous, reason, recommendationCategory, recommendationImpact, recommendationType, resourceGroup, resourceGroupName, resourceGroups, resourceHealth, resourceId, resourceIds, resourceProvider, resourceProviders, resourceType, resourceTypes, scopes, serviceHealth, services, status, statuses, subStatus, subStatuses, tags, webhookProperties]
  rules:
  - {path: action.actionGroupId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: action.actionGroupId, required: true, from: schema}
  - {path: criteria, items: {max: 1}, from: schema}
  - {path: criteria, required: true, from: schema}
  - {path: criteria.caller, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria.category, allowed: [Administrative, Autoscale, Policy, Recommendation, ResourceHealth, Security, ServiceHealth], from: validator}
  - {path: criteria.category, required: true, from: schema}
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
  - {path: criteria.resourceHealth, items: {max: 1}, from: schema}
  - {path: criteria.resourceHealth.current, allowed: [Available, Degraded, Unavailable, Unknown], from: validator}
  - {path: criteria.resourceHealth.previous, allowed: [Available, Degraded, Unavailable, Unknown], from: validator}
  - {path: criteria.resourceHealth.reason, allowed: [PlatformInitiated, Unknown, UserInitiated], from: validator}
  - {path: criteria.resourceId, forbids: [resourceIds], when: {resourceIdRef: {set: false}, resourceIdSelector: {set: false}}, from: validator}
  - {path: criteria.resourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: criteria.resourceIds, length: {min: 1}, severity: warning, from: validator}
  - {path: criteria.resourceProvider, forbids: [resourceProviders], from: validator}
  - {path: criteria.resourceProvider, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria.resourceProviders, length: {min: 1}, severity: warning, from: validator}
  - {path: criteria.resourceType, forbids: [resourceTypes], from: validator}
  - {path: criteria.resourceType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria.resourceTypes, length: {min: 1}, severity: warning, from: validator}
  - {path: criteria.serviceHealth, forbids: [caller], from: validator}
  - {path: criteria.serviceHealth, items: {max: 1}, from: schema}
  - {path: criteria.serviceHealth.events, allowed: [ActionRequired, Incident, Informational, Maintenance, Security], from: validator}
  - {path: criteria.serviceHealth.locations, length: {min: 1}, severity: warning, from: validator}
  - {path: criteria.serviceHealth.services, length: {min: 1}, severity: warning, from: validator}
  - {path: criteria.status, forbids: [statuses], from: validator}
  - {path: criteria.status, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria.statuses, length: {min: 1}, severity: warning, from: validator}
  - {path: criteria.subStatus, forbids: [subStatuses], from: validator}
  - {path: criteria.subStatus, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria.subStatuses, length: {min: 1}, severity: warning, from: validator}
  - {path: location, allowed: [global, westeurope, northeurope, eastus2euap], ignoreCase: true, from: description}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: scopes, length: {min: 1}, severity: warning, from: validator}
  - {path: scopes, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitorautoscalesetting.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: MonitorAutoscaleSetting}
  - {group: insights.azure.upbound.io, kind: MonitorAutoscaleSetting}
  source: terraform-provider-azurerm 4.74.0
  refusedBy: Azure
  derived:
    resource: azurerm_monitor_autoscale_setting
    client: sdk
    fields: [capacity, cooldown, customEmails, days, default, dimensions, direction, divideByInstanceCount, email, enabled, end, fixedDate, hours, location, lookAheadTime, maximum, metricName, metricNamespace, metricResourceId, metricTrigger, minimum, minutes, name, notification, operator, predictive, profile, properties, recurrence, resourceGroupName, rule, scaleAction, scaleMode, sendToSubscriptionAdministrator, sendToSubscriptionCoAdministrator, serviceUri, start, statistic, tags, targetResourceId, threshold, timeAggregation, timeGrain, timeWindow, timezone, type, value, values, webhook]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: notification, atLeastOneOf: [email, webhook], from: validator}
  - {path: notification, items: {max: 1}, from: schema}
  - {path: notification.email, items: {max: 1}, from: schema}
  - {path: notification.email.customEmails, length: {min: 1}, severity: warning, from: validator}
  - {path: notification.webhook.serviceUri, required: true, from: schema}
  - {path: predictive, items: {max: 1}, from: schema}
  - {path: predictive.lookAheadTime, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: predictive.scaleMode, allowed: [Enabled, ForecastOnly], from: validator}
  - {path: predictive.scaleMode, required: true, from: schema}
  - {path: profile, items: {max: 20}, witness: bicep, from: schema}
  - {path: profile, required: true, from: schema}
  - {path: profile.capacity, items: {max: 1}, from: schema}
  - {path: profile.capacity, required: true, from: schema}
  - {path: profile.capacity.default, range: {min: 0, max: 1000}, from: validator}
  - {path: profile.capacity.default, required: true, doubt: zero-value, from: schema}
  - {path: profile.capacity.default, wholeNumber: true, from: validator}
  - {path: profile.capacity.maximum, range: {min: 0, max: 1000}, from: validator}
  - {path: profile.capacity.maximum, required: true, doubt: zero-value, from: schema}
  - {path: profile.capacity.maximum, wholeNumber: true, from: validator}
  - {path: profile.capacity.minimum, range: {min: 0, max: 1000}, from: validator}
  - {path: profile.capacity.minimum, required: true, doubt: zero-value, from: schema}
  - {path: profile.capacity.minimum, wholeNumber: true, from: validator}
  - {path: profile.fixedDate, items: {max: 1}, from: schema}
  - {path: profile.fixedDate.end, format: date-time, from: validator}
  - {path: profile.fixedDate.end, required: true, from: schema}
  - {path: profile.fixedDate.start, format: date-time, from: validator}
  - {path: profile.fixedDate.start, required: true, from: schema}
  - {path: profile.fixedDate.timezone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Kamchatka Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Magadan Standard Time, Mauritius Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Turkey Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', UTC-02, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], mayBeEmpty: false, from: validator}
  - {path: profile.name, required: true, from: schema}
  - {path: profile.recurrence, items: {max: 1}, from: schema}
  - {path: profile.recurrence.days, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: profile.recurrence.days, required: true, mayBeEmpty: true, from: schema}
  - {path: profile.recurrence.hours, items: {max: 1}, from: validator}
  - {path: profile.recurrence.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: profile.recurrence.hours, required: true, mayBeEmpty: true, from: schema}
  - {path: profile.recurrence.hours, wholeNumber: true, from: validator}
  - {path: profile.recurrence.minutes, items: {max: 1}, from: validator}
  - {path: profile.recurrence.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: profile.recurrence.minutes, required: true, mayBeEmpty: true, from: schema}
  - {path: profile.recurrence.minutes, wholeNumber: true, from: validator}
  - {path: profile.recurrence.timezone, allowed: [AUS Central Standard Time, AUS Eastern Standard Time, Afghanistan Standard Time, Alaskan Standard Time, Arab Standard Time, Arabian Standard Time, Arabic Standard Time, Argentina Standard Time, Atlantic Standard Time, Azerbaijan Standard Time, Azores Standard Time, Bahia Standard Time, Bangladesh Standard Time, Belarus Standard Time, Canada Central Standard Time, Cape Verde Standard Time, Caucasus Standard Time, Cen. Australia Standard Time, Central America Standard Time, Central Asia Standard Time, Central Brazilian Standard Time, Central Europe Standard Time, Central European Standard Time, Central Pacific Standard Time, Central Standard Time, 'Central Standard Time (Mexico)', China Standard Time, Dateline Standard Time, E. Africa Standard Time, E. Australia Standard Time, E. Europe Standard Time, E. South America Standard Time, Eastern Standard Time, Egypt Standard Time, Ekaterinburg Standard Time, FLE Standard Time, Fiji Standard Time, GMT Standard Time, GTB Standard Time, Georgian Standard Time, Greenland Standard Time, Greenwich Standard Time, Hawaiian Standard Time, India Standard Time, Iran Standard Time, Israel Standard Time, Jordan Standard Time, Kaliningrad Standard Time, Kamchatka Standard Time, Korea Standard Time, Libya Standard Time, Line Islands Standard Time, Magadan Standard Time, Mauritius Standard Time, Mid-Atlantic Standard Time, Middle East Standard Time, Montevideo Standard Time, Morocco Standard Time, Mountain Standard Time, 'Mountain Standard Time (Mexico)', Myanmar Standard Time, N. Central Asia Standard Time, Namibia Standard Time, Nepal Standard Time, New Zealand Standard Time, Newfoundland Standard Time, North Asia East Standard Time, North Asia Standard Time, Pacific SA Standard Time, Pacific Standard Time, 'Pacific Standard Time (Mexico)', Pakistan Standard Time, Paraguay Standard Time, Romance Standard Time, Russia Time Zone 10, Russia Time Zone 11, Russia Time Zone 3, Russian Standard Time, SA Eastern Standard Time, SA Pacific Standard Time, SA Western Standard Time, SE Asia Standard Time, Samoa Standard Time, Singapore Standard Time, South Africa Standard Time, Sri Lanka Standard Time, Syria Standard Time, Taipei Standard Time, Tasmania Standard Time, Tokyo Standard Time, Tonga Standard Time, Turkey Standard Time, US Eastern Standard Time, US Mountain Standard Time, UTC, 'UTC+12', UTC-02, UTC-11, Ulaanbaatar Standard Time, Venezuela Standard Time, Vladivostok Standard Time, W. Australia Standard Time, W. Central Africa Standard Time, W. Europe Standard Time, West Asia Standard Time, West Pacific Standard Time, Yakutsk Standard Time], mayBeEmpty: false, from: validator}
  - {path: profile.rule, items: {max: 10}, from: schema}
  - {path: profile.rule.metricTrigger, items: {max: 1}, from: schema}
  - {path: profile.rule.metricTrigger, required: true, from: schema}
  - {path: profile.rule.metricTrigger.dimensions.name, required: true, from: schema}
  - {path: profile.rule.metricTrigger.dimensions.operator, allowed: [Equals, NotEquals], from: validator}
  - {path: profile.rule.metricTrigger.dimensions.operator, required: true, from: schema}
  - {path: profile.rule.metricTrigger.dimensions.values, length: {min: 1}, severity: warning, from: validator}
  - {path: profile.rule.metricTrigger.dimensions.values, required: true, mayBeEmpty: true, from: schema}
  - {path: profile.rule.metricTrigger.metricName, required: true, from: schema}
  - {path: profile.rule.metricTrigger.metricNamespace, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: profile.rule.metricTrigger.metricResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: profile.rule.metricTrigger.metricResourceId, required: true, from: schema}
  - {path: profile.rule.metricTrigger.operator, allowed: [Equals, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, NotEquals], from: validator}
  - {path: profile.rule.metricTrigger.operator, required: true, from: schema}
  - {path: profile.rule.metricTrigger.statistic, allowed: [Average, Max, Min, Sum], from: validator}
  - {path: profile.rule.metricTrigger.statistic, required: true, from: schema}
  - {path: profile.rule.metricTrigger.threshold, required: true, doubt: zero-value, from: schema}
  - {path: profile.rule.metricTrigger.timeAggregation, allowed: [Average, Count, Last, Maximum, Minimum, Total], from: validator}
  - {path: profile.rule.metricTrigger.timeAggregation, required: true, from: schema}
  - {path: profile.rule.metricTrigger.timeGrain, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: profile.rule.metricTrigger.timeGrain, required: true, from: schema}
  - {path: profile.rule.metricTrigger.timeWindow, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: profile.rule.metricTrigger.timeWindow, required: true, from: schema}
  - {path: profile.rule.scaleAction, items: {max: 1}, from: schema}
  - {path: profile.rule.scaleAction, required: true, from: schema}
  - {path: profile.rule.scaleAction.cooldown, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: profile.rule.scaleAction.cooldown, required: true, from: schema}
  - {path: profile.rule.scaleAction.direction, allowed: [Decrease, Increase], from: validator}
  - {path: profile.rule.scaleAction.direction, required: true, from: schema}
  - {path: profile.rule.scaleAction.type, allowed: [ChangeCount, ExactCount, PercentChangeCount, ServiceAllowedNextValue], from: validator}
  - {path: profile.rule.scaleAction.type, required: true, from: schema}
  - {path: profile.rule.scaleAction.value, range: {min: 0}, from: validator}
  - {path: profile.rule.scaleAction.value, required: true, doubt: zero-value, from: schema}
  - {path: profile.rule.scaleAction.value, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetResourceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitordatacollectionendpoint.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: MonitorDataCollectionEndpoint}
  - {group: insights.azure.upbound.io, kind: MonitorDataCollectionEndpoint}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_data_collection_endpoint
    identifier: name
    client: sdk
    fields: [description, kind, location, publicNetworkAccessEnabled, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: kind, allowed: [Linux, Windows], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitordatacollectionrule.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: MonitorDataCollectionRule}
  - {group: insights.azure.upbound.io, kind: MonitorDataCollectionRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_data_collection_rule
    identifier: name
    client: sdk
    fields: [azureMonitorMetrics, builtInTransform, column, consumerGroup, containerName, counterSpecifiers, dataCollectionEndpointId, dataFlow, dataImport, dataSources, description, destinations, eventHub, eventHubDataSource, eventHubDirect, eventHubId, extension, extensionJson, extensionName, facilityNames, filePatterns, format, identity, identityIds, iisLog, inputDataSources, kind, label, labelIncludeFilter, location, logAnalytics, logDirectories, logFile, logLevels, monitorAccount, monitorAccountId, name, outputStream, performanceCounter, platformTelemetry, prometheusForwarder, recordStartTimestampFormat, resourceGroupName, samplingFrequencyInSeconds, settings, storageAccountId, storageBlob, storageBlobDirect, storageTableDirect, stream, streamDeclaration, streamName, streams, syslog, tableName, tags, text, transformKql, type, value, windowsEventLog, windowsFirewallLog, workspaceResourceId, xPathQueries]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataCollectionEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/dataCollectionEndpoints/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/dataCollectionEndpoints/...`', mayBeEmpty: false, from: validator}
  - {path: dataFlow, required: true, from: schema}
  - {path: dataFlow.builtInTransform, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFlow.destinations, length: {min: 1}, severity: warning, from: validator}
  - {path: dataFlow.destinations, required: true, from: schema}
  - {path: dataFlow.outputStream, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataFlow.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataFlow.streams, required: true, from: schema}
  - {path: dataFlow.transformKql, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataSources, items: {max: 1}, from: schema}
  - {path: dataSources.dataImport, items: {max: 1}, from: schema}
  - {path: dataSources.dataImport.eventHubDataSource, required: true, from: schema}
  - {path: dataSources.dataImport.eventHubDataSource.consumerGroup, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataSources.dataImport.eventHubDataSource.name, length: {max: 32}, from: validator}
  - {path: dataSources.dataImport.eventHubDataSource.name, required: true, from: schema}
  - {path: dataSources.dataImport.eventHubDataSource.stream, required: true, from: schema}
  - {path: dataSources.extension.extensionJson, format: json, from: validator}
  - {path: dataSources.extension.extensionName, required: true, from: schema}
  - {path: dataSources.extension.inputDataSources, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.extension.name, length: {max: 32}, from: validator}
  - {path: dataSources.extension.name, required: true, from: schema}
  - {path: dataSources.extension.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.extension.streams, required: true, from: schema}
  - {path: dataSources.iisLog.logDirectories, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.iisLog.name, length: {max: 32}, from: validator}
  - {path: dataSources.iisLog.name, required: true, from: schema}
  - {path: dataSources.iisLog.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.iisLog.streams, required: true, from: schema}
  - {path: dataSources.logFile.filePatterns, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.logFile.filePatterns, required: true, mayBeEmpty: true, from: schema}
  - {path: dataSources.logFile.format, allowed: [json, text], from: validator}
  - {path: dataSources.logFile.format, required: true, from: schema}
  - {path: dataSources.logFile.name, length: {max: 32}, from: validator}
  - {path: dataSources.logFile.name, required: true, from: schema}
  - {path: dataSources.logFile.settings, items: {max: 1}, from: schema}
  - {path: dataSources.logFile.settings.text, items: {max: 1}, from: schema}
  - {path: dataSources.logFile.settings.text, required: true, from: schema}
  - {path: dataSources.logFile.settings.text.recordStartTimestampFormat, allowed: [ISO 8601, 'M/D/YYYY HH:MM:SS AM/PM', 'MMM d hh:mm:ss', 'Mon DD, YYYY HH:MM:SS', 'YYYY-MM-DD HH:MM:SS', 'dd/MMM/yyyy:HH:mm:ss zzz', 'ddMMyy HH:mm:ss', 'yyMMdd HH:mm:ss', 'yyyy-MM-ddTHH:mm:ssK'], from: validator}
  - {path: dataSources.logFile.settings.text.recordStartTimestampFormat, required: true, from: schema}
  - {path: dataSources.logFile.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.logFile.streams, required: true, from: schema}
  - {path: dataSources.performanceCounter.counterSpecifiers, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.performanceCounter.counterSpecifiers, required: true, from: schema}
  - {path: dataSources.performanceCounter.name, length: {max: 32}, from: validator}
  - {path: dataSources.performanceCounter.name, required: true, from: schema}
  - {path: dataSources.performanceCounter.samplingFrequencyInSeconds, range: {min: 1, max: 1800}, from: validator}
  - {path: dataSources.performanceCounter.samplingFrequencyInSeconds, required: true, from: schema}
  - {path: dataSources.performanceCounter.samplingFrequencyInSeconds, wholeNumber: true, from: validator}
  - {path: dataSources.performanceCounter.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.performanceCounter.streams, required: true, from: schema}
  - {path: dataSources.platformTelemetry.name, length: {max: 32}, from: validator}
  - {path: dataSources.platformTelemetry.name, required: true, from: schema}
  - {path: dataSources.platformTelemetry.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.platformTelemetry.streams, required: true, from: schema}
  - {path: dataSources.prometheusForwarder.labelIncludeFilter.label, allowed: [microsoft_metrics_include_label], from: validator}
  - {path: dataSources.prometheusForwarder.labelIncludeFilter.label, required: true, from: schema}
  - {path: dataSources.prometheusForwarder.labelIncludeFilter.value, required: true, from: schema}
  - {path: dataSources.prometheusForwarder.name, length: {max: 32}, from: validator}
  - {path: dataSources.prometheusForwarder.name, required: true, from: schema}
  - {path: dataSources.prometheusForwarder.streams, allowed: [Microsoft-PrometheusMetrics], from: validator}
  - {path: dataSources.prometheusForwarder.streams, required: true, from: schema}
  - {path: dataSources.syslog.facilityNames, allowed: ['*', alert, audit, auth, authpriv, clock, cron, daemon, ftp, kern, local0, local1, local2, local3, local4, local5, local6, local7, lpr, mail, mark, news, nopri, ntp, syslog, user, uucp], from: validator}
  - {path: dataSources.syslog.facilityNames, required: true, from: schema}
  - {path: dataSources.syslog.logLevels, allowed: ['*', Alert, Critical, Debug, Emergency, Error, Info, Notice, Warning], from: validator}
  - {path: dataSources.syslog.logLevels, required: true, from: schema}
  - {path: dataSources.syslog.name, length: {max: 32}, from: validator}
  - {path: dataSources.syslog.name, required: true, from: schema}
  - {path: dataSources.syslog.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.syslog.streams, required: true, from: schema}
  - {path: dataSources.windowsEventLog.name, length: {max: 32}, from: validator}
  - {path: dataSources.windowsEventLog.name, required: true, from: schema}
  - {path: dataSources.windowsEventLog.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.windowsEventLog.streams, required: true, from: schema}
  - {path: dataSources.windowsEventLog.xPathQueries, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.windowsEventLog.xPathQueries, required: true, from: schema}
  - {path: dataSources.windowsFirewallLog.name, length: {max: 32}, from: validator}
  - {path: dataSources.windowsFirewallLog.name, required: true, from: schema}
  - {path: dataSources.windowsFirewallLog.streams, length: {min: 1}, severity: warning, from: validator}
  - {path: dataSources.windowsFirewallLog.streams, required: true, from: schema}
  - {path: destinations, atLeastOneOf: [azureMonitorMetrics, eventHub, eventHubDirect, logAnalytics, monitorAccount, storageBlob, storageBlobDirect, storageTableDirect], from: validator}
  - {path: destinations, items: {max: 1}, from: schema}
  - {path: destinations, required: true, from: schema}
  - {path: destinations.azureMonitorMetrics, items: {max: 1}, from: schema}
  - {path: destinations.azureMonitorMetrics.name, required: true, from: schema}
  - {path: destinations.eventHub, items: {max: 1}, from: schema}
  - {path: destinations.eventHub.eventHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/eventhubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/.../eventhubs/...`', from: validator}
  - {path: destinations.eventHub.eventHubId, required: true, from: schema}
  - {path: destinations.eventHub.name, required: true, from: schema}
  - {path: destinations.eventHubDirect, items: {max: 1}, from: schema}
  - {path: destinations.eventHubDirect.eventHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/eventhubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/.../eventhubs/...`', from: validator}
  - {path: destinations.eventHubDirect.eventHubId, required: true, from: schema}
  - {path: destinations.eventHubDirect.name, required: true, from: schema}
  - {path: destinations.logAnalytics.name, required: true, from: schema}
  - {path: destinations.logAnalytics.workspaceResourceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: destinations.logAnalytics.workspaceResourceId, required: true, from: schema}
  - {path: destinations.monitorAccount.monitorAccountId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: destinations.monitorAccount.monitorAccountId, required: true, from: schema}
  - {path: destinations.monitorAccount.name, required: true, from: schema}
  - {path: destinations.storageBlob.containerName, required: true, from: schema}
  - {path: destinations.storageBlob.name, required: true, from: schema}
  - {path: destinations.storageBlob.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: destinations.storageBlob.storageAccountId, required: true, from: schema}
  - {path: destinations.storageBlobDirect.containerName, required: true, from: schema}
  - {path: destinations.storageBlobDirect.name, required: true, from: schema}
  - {path: destinations.storageBlobDirect.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: destinations.storageBlobDirect.storageAccountId, required: true, from: schema}
  - {path: destinations.storageTableDirect.name, required: true, from: schema}
  - {path: destinations.storageTableDirect.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: destinations.storageTableDirect.storageAccountId, required: true, from: schema}
  - {path: destinations.storageTableDirect.tableName, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: kind, allowed: [AgentDirectToStore, Linux, Windows, WorkspaceTransforms], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: streamDeclaration.column, required: true, from: schema}
  - {path: streamDeclaration.column.name, required: true, from: schema}
  - {path: streamDeclaration.column.type, allowed: [boolean, datetime, dynamic, int, long, real, string], from: validator}
  - {path: streamDeclaration.column.type, required: true, from: schema}
  - {path: streamDeclaration.streamName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitordatacollectionruleassociation.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: MonitorDataCollectionRuleAssociation}
  - {group: insights.azure.upbound.io, kind: MonitorDataCollectionRuleAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_data_collection_rule_association
    identifier: name
    client: sdk
    fields: [dataCollectionEndpointId, dataCollectionRuleId, description, targetResourceId]
  rules:
  - {exactlyOneOf: [dataCollectionEndpointId, dataCollectionRuleId], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dataCollectionEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/dataCollectionEndpoints/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/dataCollectionEndpoints/...`', mayBeEmpty: false, from: validator}
  - {path: dataCollectionRuleId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/dataCollectionRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/dataCollectionRules/...`', mayBeEmpty: false, from: validator}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetResourceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitordiagnosticsetting.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: MonitorDiagnosticSetting}
  - {group: insights.azure.upbound.io, kind: MonitorDiagnosticSetting}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_diagnostic_setting
    client: sdk
    fields: [category, categoryGroup, days, enabled, enabledLog, enabledMetric, eventhubAuthorizationRuleId, eventhubName, logAnalyticsDestinationType, logAnalyticsWorkspaceId, metric, name, partnerSolutionId, retentionPolicy, storageAccountId, targetResourceId]
  rules:
  - {atLeastOneOf: [enabledLog, enabledMetric, metric], from: validator}
  - {atLeastOneOf: [eventhubAuthorizationRuleId, logAnalyticsWorkspaceId, partnerSolutionId, storageAccountId], from: validator}
  - {path: enabledLog.category, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: enabledLog.categoryGroup, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: enabledLog.retentionPolicy, deprecated: true, from: schema}
  - {path: enabledLog.retentionPolicy, items: {max: 1}, from: schema}
  - {path: enabledLog.retentionPolicy.days, range: {min: 0}, from: validator}
  - {path: enabledLog.retentionPolicy.days, wholeNumber: true, from: validator}
  - {path: enabledLog.retentionPolicy.enabled, required: true, doubt: zero-value, from: schema}
  - {path: enabledMetric, forbids: [metric], from: validator}
  - {path: enabledMetric.category, required: true, from: schema}
  - {path: eventhubAuthorizationRuleId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/authorizationRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/.../authorizationRules/...`', mayBeEmpty: false, from: validator}
  - {path: eventhubName, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: eventhubName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: logAnalyticsDestinationType, allowed: [AzureDiagnostics, Dedicated], mayBeEmpty: false, from: validator}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', mayBeEmpty: false, from: validator}
  - {path: metric, deprecated: true, from: schema}
  - {path: metric.category, required: true, from: schema}
  - {path: metric.retentionPolicy, deprecated: true, from: schema}
  - {path: metric.retentionPolicy, items: {max: 1}, from: schema}
  - {path: metric.retentionPolicy.days, range: {min: 0}, from: validator}
  - {path: metric.retentionPolicy.days, wholeNumber: true, from: validator}
  - {path: metric.retentionPolicy.enabled, required: true, doubt: zero-value, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, from: validator}
  - {path: name, pattern: '^[^%&*+/:<>?\\]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: partnerSolutionId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '^/', from: trial}
  - {path: targetResourceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitormetricalert.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: MonitorMetricAlert}
  - {group: insights.azure.upbound.io, kind: MonitorMetricAlert}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_metric_alert
    identifier: name
    client: sdk
    fields: [action, actionGroupId, aggregation, alertSensitivity, applicationInsightsWebTestLocationAvailabilityCriteria, autoMitigate, componentId, criteria, description, dimension, dynamicCriteria, enabled, evaluationFailureCount, evaluationTotalCount, failedLocationCount, frequency, ignoreDataBefore, metricName, metricNamespace, name, operator, resourceGroupName, scopes, severity, skipMetricValidation, tags, targetResourceLocation, targetResourceType, threshold, values, webTestId, webhookProperties, windowSize]
  rules:
  - {exactlyOneOf: [applicationInsightsWebTestLocationAvailabilityCriteria, criteria, dynamicCriteria], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: action.actionGroupId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: action.actionGroupId, required: true, from: schema}
  - {path: applicationInsightsWebTestLocationAvailabilityCriteria, items: {max: 1}, from: schema}
  - {path: applicationInsightsWebTestLocationAvailabilityCriteria.componentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', from: validator}
  - {path: applicationInsightsWebTestLocationAvailabilityCriteria.componentId, required: true, from: schema}
  - {path: applicationInsightsWebTestLocationAvailabilityCriteria.failedLocationCount, range: {min: 1}, from: validator}
  - {path: applicationInsightsWebTestLocationAvailabilityCriteria.failedLocationCount, required: true, from: schema}
  - {path: applicationInsightsWebTestLocationAvailabilityCriteria.failedLocationCount, wholeNumber: true, from: validator}
  - {path: applicationInsightsWebTestLocationAvailabilityCriteria.webTestId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/webTests/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/webTests/...`', from: validator}
  - {path: applicationInsightsWebTestLocationAvailabilityCriteria.webTestId, required: true, from: schema}
  - {path: criteria.aggregation, allowed: [Average, Count, Maximum, Minimum, Total], from: validator}
  - {path: criteria.aggregation, required: true, from: schema}
  - {path: criteria.dimension.name, required: true, from: schema}
  - {path: criteria.dimension.operator, allowed: [Exclude, Include, StartsWith], from: validator}
  - {path: criteria.dimension.operator, required: true, from: schema}
  - {path: criteria.dimension.values, required: true, from: schema}
  - {path: criteria.metricName, required: true, from: schema}
  - {path: criteria.metricNamespace, required: true, from: schema}
  - {path: criteria.operator, allowed: [Equals, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: criteria.operator, required: true, from: schema}
  - {path: criteria.threshold, required: true, doubt: zero-value, from: schema}
  - {path: dynamicCriteria, items: {max: 1}, from: schema}
  - {path: dynamicCriteria.aggregation, allowed: [Average, Count, Maximum, Minimum, Total], from: validator}
  - {path: dynamicCriteria.aggregation, required: true, from: schema}
  - {path: dynamicCriteria.alertSensitivity, allowed: [High, Low, Medium], from: validator}
  - {path: dynamicCriteria.alertSensitivity, required: true, from: schema}
  - {path: dynamicCriteria.dimension.name, required: true, from: schema}
  - {path: dynamicCriteria.dimension.operator, allowed: [Exclude, Include, StartsWith], from: validator}
  - {path: dynamicCriteria.dimension.operator, required: true, from: schema}
  - {path: dynamicCriteria.dimension.values, required: true, from: schema}
  - {path: dynamicCriteria.evaluationFailureCount, range: {min: 1}, from: validator}
  - {path: dynamicCriteria.evaluationFailureCount, wholeNumber: true, from: validator}
  - {path: dynamicCriteria.evaluationTotalCount, range: {min: 1}, from: validator}
  - {path: dynamicCriteria.evaluationTotalCount, wholeNumber: true, from: validator}
  - {path: dynamicCriteria.ignoreDataBefore, format: date-time, mayBeEmpty: false, from: validator}
  - {path: dynamicCriteria.metricName, required: true, from: schema}
  - {path: dynamicCriteria.metricNamespace, required: true, from: schema}
  - {path: dynamicCriteria.operator, allowed: [GreaterOrLessThan, GreaterThan, LessThan], from: validator}
  - {path: dynamicCriteria.operator, required: true, from: schema}
  - {path: frequency, allowed: [PT15M, PT1H, PT1M, PT30M, PT5M], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: scopes, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: scopes, required: true, from: schema}
  - {path: severity, range: {min: 0, max: 4}, from: validator}
  - {path: severity, wholeNumber: true, from: validator}
  - {path: windowSize, allowed: [P1D, PT12H, PT15M, PT1H, PT1M, PT30M, PT5M, PT6H], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitorprivatelinkscope.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: MonitorPrivateLinkScope}
  - {group: insights.azure.upbound.io, kind: MonitorPrivateLinkScope}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_private_link_scope
    identifier: name
    client: sdk
    fields: [ingestionAccessMode, queryAccessMode, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9()*+,./:;<=>?@\[\\\]\^_-]*[a-zA-Z0-9()+,:;<=>?@\[\\\]\^_-]$', from: trial}
  - {path: ingestionAccessMode, allowed: [Open, PrivateOnly], mayBeEmpty: false, from: validator}
  - {path: queryAccessMode, allowed: [Open, PrivateOnly], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitorprivatelinkscopedservice.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: MonitorPrivateLinkScopedService}
  - {group: insights.azure.upbound.io, kind: MonitorPrivateLinkScopedService}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_private_link_scoped_service
    identifier: name
    client: sdk
    fields: [linkedResourceId, resourceGroupName, scopeName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: linkedResourceId, immutable: true, compare: ignore-case, from: code}
  - {path: linkedResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: linkedResourceId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: scopeName, immutable: true, compare: exact, from: code}
  - {path: scopeName, length: {max: 255}, from: validator}
  - {path: scopeName, pattern: '^[a-zA-Z0-9()*+,./:;<=>?@\[\\\]\^_-]*[a-zA-Z0-9()+,:;<=>?@\[\\\]\^_-]$', from: trial}
  - {path: scopeName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitorscheduledqueryrulesalert.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: MonitorScheduledQueryRulesAlert}
  - {group: insights.azure.upbound.io, kind: MonitorScheduledQueryRulesAlert}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_scheduled_query_rules_alert
    client: sdk
    fields: [action, actionGroup, authorizedResourceIds, autoMitigationEnabled, customWebhookPayload, dataSourceId, description, emailSubject, enabled, frequency, location, metricColumn, metricTrigger, metricTriggerType, name, operator, query, queryType, resourceGroupName, severity, tags, threshold, throttling, timeWindow, trigger]
  rules:
  - {path: action, items: {max: 1}, from: schema}
  - {path: action, required: true, from: schema}
  - {path: action.actionGroup, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: action.actionGroup, required: true, mayBeEmpty: true, from: schema}
  - {path: action.customWebhookPayload, format: json, from: validator}
  - {path: action.emailSubject, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authorizedResourceIds, items: {max: 100}, from: validator}
  - {path: authorizedResourceIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: autoMitigationEnabled, forbids: [throttling], from: validator}
  - {path: dataSourceId, immutable: true, compare: exact, from: code}
  - {path: dataSourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: dataSourceId, required: true, from: schema}
  - {path: description, length: {max: 4096}, mayBeEmpty: false, from: validator}
  - {path: frequency, range: {min: 5, max: 1440}, from: validator}
  - {path: frequency, required: true, from: schema}
  - {path: frequency, wholeNumber: true, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^%&*+/:<>?\\]+$', from: trial}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: query, required: true, from: schema}
  - {path: queryType, allowed: [Number, ResultCount], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: severity, range: {min: 0, max: 4}, from: validator}
  - {path: severity, wholeNumber: true, from: validator}
  - {path: throttling, range: {min: 0, max: 10000}, from: validator}
  - {path: throttling, wholeNumber: true, from: validator}
  - {path: timeWindow, range: {min: 5, max: 2880}, from: validator}
  - {path: timeWindow, required: true, from: schema}
  - {path: timeWindow, wholeNumber: true, from: validator}
  - {path: trigger, items: {max: 1}, from: schema}
  - {path: trigger, required: true, from: schema}
  - {path: trigger.metricTrigger, items: {max: 1}, from: schema}
  - {path: trigger.metricTrigger.metricColumn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: trigger.metricTrigger.metricTriggerType, allowed: [Consecutive, Total], from: validator}
  - {path: trigger.metricTrigger.metricTriggerType, required: true, from: schema}
  - {path: trigger.metricTrigger.operator, allowed: [Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: trigger.metricTrigger.operator, required: true, from: schema}
  - {path: trigger.metricTrigger.threshold, range: {min: 0, max: 10000}, from: validator}
  - {path: trigger.metricTrigger.threshold, required: true, doubt: zero-value, from: schema}
  - {path: trigger.metricTrigger.threshold, wholeNumber: true, from: validator}
  - {path: trigger.operator, allowed: [Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: trigger.operator, required: true, from: schema}
  - {path: trigger.threshold, range: {min: 0, max: 10000}, from: validator}
  - {path: trigger.threshold, required: true, doubt: zero-value, from: schema}
  - {path: trigger.threshold, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitorscheduledqueryrulesalertv2.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: MonitorScheduledQueryRulesAlertV2}
  - {group: insights.azure.upbound.io, kind: MonitorScheduledQueryRulesAlertV2}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_scheduled_query_rules_alert_v2
    identifier: name
    client: sdk
    fields: [action, actionGroups, autoMitigationEnabled, criteria, customProperties, description, dimension, displayName, emailSubject, enabled, evaluationFrequency, failingPeriods, identity, identityIds, location, metricMeasureColumn, minimumFailingPeriodsToTriggerAlert, muteActionsAfterAlertDuration, name, numberOfEvaluationPeriods, operator, query, queryTimeRangeOverride, resourceGroupName, resourceIdColumn, scopes, severity, skipQueryValidation, tags, targetResourceTypes, threshold, timeAggregationMethod, type, values, windowDuration, workspaceAlertsStorageEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: action, items: {max: 1}, from: schema}
  - {path: action.actionGroups, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: action.emailSubject, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria, required: true, from: schema}
  - {path: criteria.dimension.name, required: true, from: schema}
  - {path: criteria.dimension.operator, allowed: [Exclude, Include], from: validator}
  - {path: criteria.dimension.operator, required: true, from: schema}
  - {path: criteria.dimension.values, length: {min: 1}, severity: warning, from: validator}
  - {path: criteria.dimension.values, required: true, mayBeEmpty: true, from: schema}
  - {path: criteria.failingPeriods, items: {max: 1}, from: schema}
  - {path: criteria.failingPeriods.minimumFailingPeriodsToTriggerAlert, range: {min: 1, max: 6}, from: validator}
  - {path: criteria.failingPeriods.minimumFailingPeriodsToTriggerAlert, required: true, from: schema}
  - {path: criteria.failingPeriods.minimumFailingPeriodsToTriggerAlert, wholeNumber: true, from: validator}
  - {path: criteria.failingPeriods.numberOfEvaluationPeriods, range: {min: 1, max: 6}, from: validator}
  - {path: criteria.failingPeriods.numberOfEvaluationPeriods, required: true, from: schema}
  - {path: criteria.failingPeriods.numberOfEvaluationPeriods, wholeNumber: true, from: validator}
  - {path: criteria.metricMeasureColumn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria.operator, allowed: [Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: criteria.operator, required: true, from: schema}
  - {path: criteria.query, required: true, from: schema}
  - {path: criteria.resourceIdColumn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: criteria.threshold, required: true, doubt: zero-value, from: schema}
  - {path: criteria.timeAggregationMethod, allowed: [Average, Count, Maximum, Minimum, Total], from: validator}
  - {path: criteria.timeAggregationMethod, required: true, from: schema}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: evaluationFrequency, allowed: [P1D, PT10M, PT15M, PT1H, PT1M, PT2H, PT30M, PT3H, PT45M, PT4H, PT5H, PT5M, PT6H], from: validator}
  - {path: evaluationFrequency, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: muteActionsAfterAlertDuration, allowed: [P1D, P2D, PT10M, PT15M, PT1H, PT2H, PT30M, PT3H, PT45M, PT4H, PT5H, PT5M, PT6H], mayBeEmpty: false, from: validator}
  - {path: queryTimeRangeOverride, allowed: [P1D, P2D, PT10M, PT15M, PT1H, PT20M, PT2H, PT30M, PT3H, PT45M, PT4H, PT5H, PT5M, PT6H], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: scopes, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: scopes, items: {max: 1}, from: validator}
  - {path: scopes, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: scopes, required: true, from: schema}
  - {path: severity, range: {min: 0, max: 4}, from: validator}
  - {path: severity, required: true, from: schema}
  - {path: severity, wholeNumber: true, from: validator}
  - {path: targetResourceTypes, length: {min: 1}, severity: warning, from: validator}
  - {path: windowDuration, allowed: [P1D, P2D, PT10M, PT15M, PT1H, PT1M, PT2H, PT30M, PT3H, PT45M, PT4H, PT5H, PT5M, PT6H], from: validator}
  - {path: windowDuration, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitorscheduledqueryruleslog.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: MonitorScheduledQueryRulesLog}
  - {group: insights.azure.upbound.io, kind: MonitorScheduledQueryRulesLog}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_scheduled_query_rules_log
    client: sdk
    fields: [authorizedResourceIds, criteria, dataSourceId, description, dimension, enabled, location, metricName, name, operator, resourceGroupName, tags, values]
  rules:
  - {path: authorizedResourceIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: criteria, items: {max: 1}, from: schema}
  - {path: criteria, required: true, from: schema}
  - {path: criteria.dimension, required: true, from: schema}
  - {path: criteria.dimension.name, required: true, from: schema}
  - {path: criteria.dimension.operator, allowed: [Include], mayBeEmpty: false, from: validator}
  - {path: criteria.dimension.values, length: {min: 1}, severity: warning, from: validator}
  - {path: criteria.dimension.values, required: true, mayBeEmpty: true, from: schema}
  - {path: criteria.metricName, required: true, from: schema}
  - {path: dataSourceId, immutable: true, compare: exact, from: code}
  - {path: dataSourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: dataSourceId, required: true, from: schema}
  - {path: description, length: {max: 4096}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^%&*+/:<>?\\]+$', from: trial}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitorworkspace.insights.azure.upbound.io}
spec:
  targets:
  - {group: insights.azure.m.upbound.io, kind: MonitorWorkspace}
  - {group: insights.azure.upbound.io, kind: MonitorWorkspace}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_monitor_workspace
    identifier: name
    client: sdk
    fields: [location, publicNetworkAccessEnabled, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
