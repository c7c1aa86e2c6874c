# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-costmanagement-anomalyalert}
spec:
  targets:
  - {pulumi: 'azure:costmanagement:AnomalyAlert'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cost_anomaly_alert
    client: cli
    fields: [displayName, emailAddresses, emailSubject, message, name, notificationEmail, subscriptionId]
  rules:
  - {path: emailAddresses, length: {min: 1}, severity: warning, from: validator}
  - {path: emailAddresses, required: true, from: schema}
  - {path: emailSubject, length: {max: 70}, from: validator}
  - {path: message, length: {max: 250}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: notificationEmail, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: subscriptionId, immutable: true, compare: exact, computed: true, from: code}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-costmanagement-scheduledaction}
spec:
  targets:
  - {pulumi: 'azure:costmanagement:ScheduledAction'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cost_management_scheduled_action
    client: cli
    fields: [dayOfMonth, daysOfWeeks, displayName, emailAddressSender, emailAddresses, emailSubject, endDate, frequency, hourOfDay, message, name, startDate, viewId, weeksOfMonths]
  rules:
  - {path: dayOfMonth, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: daysOfWeeks, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: emailAddresses, items: {max: 20}, from: validator}
  - {path: emailAddresses, length: {min: 1}, severity: warning, from: validator}
  - {path: emailAddresses, required: true, from: schema}
  - {path: emailSubject, length: {max: 70}, doubt: newer-release, from: validator}
  - {path: endDate, format: date-time, from: validator}
  - {path: frequency, allowed: [Daily, Monthly, Weekly], from: validator}
  - {path: hourOfDay, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: message, length: {max: 250}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: startDate, format: date-time, from: validator}
  - {path: viewId, immutable: true, compare: exact, from: code}
  - {path: weeksOfMonths, allowed: [First, Fourth, Last, Second, Third], from: validator}
