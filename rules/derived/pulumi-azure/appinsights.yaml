# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appinsights-insights}
spec:
  targets:
  - {pulumi: 'azure:appinsights:Insights'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights
    client: cli
    fields: [applicationType, dailyDataCapInGb, dailyDataCapNotificationsDisabled, disableIpMasking, forceCustomerStorageForProfiler, internetIngestionEnabled, internetQueryEnabled, localAuthenticationDisabled, location, name, resourceGroupName, retentionInDays, samplingPercentage, tags, workspaceId]
  rules:
  - {path: applicationType, allowed: [MobileCenter, Node.JS, ios, java, other, phone, store, web], from: validator}
  - {path: applicationType, immutable: true, compare: exact, from: code}
  - {path: dailyDataCapInGb, range: {min: 0}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retentionInDays, allowed: [30, 60, 90, 120, 180, 270, 365, 550, 730], from: validator}
  - {path: samplingPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appinsights-analyticsitem}
spec:
  targets:
  - {pulumi: 'azure:appinsights:AnalyticsItem'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights_analytics_item
    client: cli
    fields: [applicationInsightsId, content, functionAlias, name, scope, type]
  rules:
  - {path: applicationInsightsId, immutable: true, compare: exact, from: code}
  - {path: applicationInsightsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scope, allowed: [shared, user], from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: type, allowed: [folder, function, query, recent], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appinsights-apikey}
spec:
  targets:
  - {pulumi: 'azure:appinsights:ApiKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights_api_key
    client: cli
    fields: [applicationInsightsId, name, readPermissions, writePermissions]
  rules:
  - {path: applicationInsightsId, immutable: true, compare: exact, from: code}
  - {path: applicationInsightsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: readPermissions, allowed: [agentconfig, aggregate, api, draft, extendqueries, search], from: validator}
  - {path: readPermissions, immutable: true, listType: set, computed: false, from: code}
  - {path: writePermissions, allowed: [annotations], from: validator}
  - {path: writePermissions, immutable: true, listType: set, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appinsights-smartdetectionrule}
spec:
  targets:
  - {pulumi: 'azure:appinsights:SmartDetectionRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights_smart_detection_rule
    client: cli
    fields: [additionalEmailRecipients, applicationInsightsId, enabled, name, sendEmailsToSubscriptionOwners]
  rules:
  - {path: applicationInsightsId, immutable: true, compare: exact, from: code}
  - {path: applicationInsightsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', from: validator}
  - {path: name, allowed: [Abnormal rise in daily data volume, Abnormal rise in exception volume, Degradation in dependency duration, Degradation in server response time, Degradation in trace severity ratio, Long dependency duration, Potential memory leak detected, Potential security issue detected, Slow page load time, Slow server response time], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appinsights-standardwebtest}
spec:
  targets:
  - {pulumi: 'azure:appinsights:StandardWebTest'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights_standard_web_test
    client: cli
    fields: [applicationInsightsId, body, content, contentMatch, description, enabled, expectedStatusCode, followRedirectsEnabled, frequency, geoLocations, headers, httpVerb, ignoreCase, location, name, parseDependentRequestsEnabled, passIfTextFound, request, resourceGroupName, retryEnabled, sslCertRemainingLifetime, sslCheckEnabled, tags, timeout, url, validationRules, value]
  rules:
  - {path: applicationInsightsId, immutable: true, compare: exact, from: code}
  - {path: applicationInsightsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', from: validator}
  - {path: frequency, allowed: [300, 600, 900], from: validator}
  - {path: geoLocations, length: {min: 1}, severity: warning, from: validator}
  - {path: geoLocations, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: request.body, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: request.httpVerb, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: validationRules.sslCertRemainingLifetime, range: {min: 1, max: 365}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appinsights-webtest}
spec:
  targets:
  - {pulumi: 'azure:appinsights:WebTest'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights_web_test
    client: cli
    fields: [applicationInsightsId, configuration, description, enabled, frequency, geoLocations, kind, location, name, resourceGroupName, retryEnabled, tags, timeout]
  rules:
  - {path: applicationInsightsId, immutable: true, compare: exact, from: code}
  - {path: applicationInsightsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Insights/components/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Insights/components/...`', from: validator}
  - {path: frequency, allowed: [300, 600, 900], from: validator}
  - {path: geoLocations, length: {min: 1}, severity: warning, from: validator}
  - {path: geoLocations, required: true, from: schema}
  - {path: kind, allowed: [multistep, ping], from: validator}
  - {path: kind, immutable: true, compare: exact, from: code}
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
metadata: {name: pulumi-azure-appinsights-workbook}
spec:
  targets:
  - {pulumi: 'azure:appinsights:Workbook'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights_workbook
    client: cli
    fields: [category, dataJson, description, displayName, identity, identityIds, location, name, resourceGroupName, sourceId, storageContainerId, tags, type]
  rules:
  - {path: category, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dataJson, format: json, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, format: uuid, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sourceId, pattern: '^[^A-Z]+$', from: trial}
  - {path: storageContainerId, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageContainerId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageContainerId, requires: [identity], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appinsights-workbooktemplate}
spec:
  targets:
  - {pulumi: 'azure:appinsights:WorkbookTemplate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_insights_workbook_template
    client: cli
    fields: [author, category, galleries, localized, location, name, order, priority, resourceGroupName, resourceType, tags, templateData, type]
  rules:
  - {path: author, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: galleries, required: true, from: schema}
  - {path: galleries.resourceType, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: galleries.type, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: localized, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: templateData, format: json, from: validator}
