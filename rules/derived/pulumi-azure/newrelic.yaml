# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-newrelic-monitor}
spec:
  targets:
  - {pulumi: 'azure:newrelic:Monitor'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_new_relic_monitor
    client: cli
    fields: [accountCreationSource, accountId, billingCycle, effectiveDate, email, firstName, identity, ingestionKey, lastName, location, name, orgCreationSource, organizationId, phoneNumber, plan, planId, resourceGroupName, type, usageType, user, userId]
  rules:
  - {path: accountCreationSource, allowed: [LIFTR, NEWRELIC], mayBeEmpty: false, from: validator}
  - {path: accountCreationSource, immutable: true, compare: exact, computed: false, from: code}
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: ingestionKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: ingestionKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: orgCreationSource, allowed: [LIFTR, NEWRELIC], mayBeEmpty: false, from: validator}
  - {path: orgCreationSource, immutable: true, compare: exact, computed: false, from: code}
  - {path: organizationId, immutable: true, compare: exact, computed: true, from: code}
  - {path: organizationId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: plan.billingCycle, allowed: [MONTHLY, WEEKLY, YEARLY], mayBeEmpty: false, from: validator}
  - {path: plan.billingCycle, immutable: true, compare: exact, default: MONTHLY, from: code}
  - {path: plan.effectiveDate, format: date-time, from: validator}
  - {path: plan.effectiveDate, immutable: true, severity: warning, from: code}
  - {path: plan.planId, allowed: [newrelic-pay-as-you-go-free-live], mayBeEmpty: false, from: validator}
  - {path: plan.planId, immutable: true, compare: exact, default: newrelic-pay-as-you-go-free-live, from: code}
  - {path: plan.usageType, allowed: [COMMITTED, PAYG], mayBeEmpty: false, from: validator}
  - {path: plan.usageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: user, immutable: true, compare: exact, from: code}
  - {path: userId, immutable: true, compare: exact, computed: false, from: code}
  - {path: userId, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-newrelic-tagrule}
spec:
  targets:
  - {pulumi: 'azure:newrelic:TagRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_new_relic_tag_rule
    client: cli
    fields: [action, activityLogEnabled, azureActiveDirectoryLogEnabled, logTagFilters, metricEnabled, metricTagFilters, monitorId, name, subscriptionLogEnabled, value]
  rules:
  - {path: logTagFilters.action, allowed: [Exclude, Include], from: validator}
  - {path: metricTagFilters.action, allowed: [Exclude, Include], from: validator}
  - {path: monitorId, immutable: true, compare: exact, from: code}
  - {path: monitorId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/NewRelic\.Observability/monitors/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/NewRelic.Observability/monitors/...`', from: validator}
