# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datadog-monitor}
spec:
  targets:
  - {pulumi: 'azure:datadog:Monitor'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_datadog_monitor
    client: cli
    fields: [apiKey, applicationKey, datadogOrganization, email, enterpriseAppId, identity, linkingAuthCode, linkingClientId, location, monitoringEnabled, name, phoneNumber, redirectUri, resourceGroupName, skuName, tags, type, user]
  rules:
  - {path: datadogOrganization.apiKey, immutable: true, compare: exact, from: code}
  - {path: datadogOrganization.applicationKey, immutable: true, compare: exact, from: code}
  - {path: datadogOrganization.enterpriseAppId, immutable: true, compare: exact, computed: false, from: code}
  - {path: datadogOrganization.linkingAuthCode, immutable: true, compare: exact, computed: false, from: code}
  - {path: datadogOrganization.linkingClientId, immutable: true, compare: exact, computed: false, from: code}
  - {path: datadogOrganization.redirectUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: user.email, immutable: true, compare: exact, from: code}
  - {path: user.email, pattern: '^.+@.+$', from: validator}
  - {path: user.name, immutable: true, compare: exact, from: code}
  - {path: user.name, length: {max: 50}, from: trial}
  - {path: user.phoneNumber, immutable: true, compare: exact, computed: false, from: code}
  - {path: user.phoneNumber, length: {max: 40}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datadog-monitorssoconfiguration}
spec:
  targets:
  - {pulumi: 'azure:datadog:MonitorSsoConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_datadog_monitor_sso_configuration
    client: cli
    fields: [datadogMonitorId, enterpriseApplicationId, name, singleSignOn, singleSignOnEnabled]
  rules:
  - {exactlyOneOf: [singleSignOn, singleSignOnEnabled], from: validator}
  - {path: datadogMonitorId, immutable: true, compare: exact, from: code}
  - {path: datadogMonitorId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Datadog/monitors/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Datadog/monitors/...`', from: validator}
  - {path: enterpriseApplicationId, format: uuid, from: validator}
  - {path: singleSignOn, allowed: [Disable, Enable, Existing, Initial], mayBeEmpty: false, from: validator}
  - {path: singleSignOnEnabled, allowed: [Disable, Enable], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-datadog-monitortagrule}
spec:
  targets:
  - {pulumi: 'azure:datadog:MonitorTagRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_datadog_monitor_tag_rule
    client: cli
    fields: [aadLogEnabled, action, datadogMonitorId, filters, logs, metrics, name, resourceLogEnabled, subscriptionLogEnabled, value]
  rules:
  - {path: datadogMonitorId, immutable: true, compare: exact, from: code}
  - {path: datadogMonitorId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Datadog/monitors/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Datadog/monitors/...`', from: validator}
  - {path: logs.filters.action, allowed: [Exclude, Include], from: validator}
  - {path: metrics.filters.action, allowed: [Exclude, Include], from: validator}
