# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dynatrace-monitor}
spec:
  targets:
  - {pulumi: 'azure:dynatrace:Monitor'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dynatrace_monitor
    client: cli
    fields: [billingCycle, country, email, environmentId, environmentInfos, environmentProperties, firstName, identity, lastName, location, marketplaceSubscription, monitoringEnabled, name, phoneNumber, plan, resourceGroupName, tags, type, usageType, user]
  rules:
  - {path: environmentProperties.environmentInfos, required: true, from: schema}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: marketplaceSubscription, allowed: [Active, Suspended], from: validator}
  - {path: marketplaceSubscription, immutable: true, compare: exact, from: code}
  - {path: monitoringEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: plan.billingCycle, allowed: [MONTHLY, WEEKLY, YEARLY], mayBeEmpty: false, from: validator}
  - {path: plan.usageType, allowed: [COMMITTED, PAYG], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: user.country, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: user.email, pattern: '^.+@.+$', from: validator}
  - {path: user.phoneNumber, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dynatrace-tagrules}
spec:
  targets:
  - {pulumi: 'azure:dynatrace:TagRules'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dynatrace_tag_rules
    client: cli
    fields: [action, filteringTags, logRule, metricRule, monitorId, name, sendActivityLogsEnabled, sendAzureActiveDirectoryLogsEnabled, sendSubscriptionLogsEnabled, sendingMetricsEnabled, value]
  rules:
  - {path: logRule.filteringTags.action, allowed: [Exclude, Include], from: validator}
  - {path: metricRule.filteringTags.action, allowed: [Exclude, Include], from: validator}
  - {path: monitorId, immutable: true, compare: exact, from: code}
  - {path: monitorId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Dynatrace\.Observability/monitors/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Dynatrace.Observability/monitors/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
