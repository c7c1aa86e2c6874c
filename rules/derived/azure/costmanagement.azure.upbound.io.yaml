# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: costanomalyalert.costmanagement.azure.upbound.io}
spec:
  targets:
  - {group: costmanagement.azure.m.upbound.io, kind: CostAnomalyAlert}
  - {group: costmanagement.azure.upbound.io, kind: CostAnomalyAlert}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cost_anomaly_alert
    identifier: name
    client: sdk
    fields: [displayName, emailAddresses, emailSubject, message, notificationEmail, subscriptionId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: displayName, required: true, from: schema}
  - {path: emailAddresses, length: {min: 1}, severity: warning, from: validator}
  - {path: emailAddresses, required: true, from: schema}
  - {path: emailSubject, length: {max: 70}, from: validator}
  - {path: emailSubject, required: true, from: schema}
  - {path: message, length: {max: 250}, mayBeEmpty: false, from: validator}
  - {path: notificationEmail, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: subscriptionId, immutable: true, compare: exact, computed: true, from: code}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcegroupcostmanagementexport.costmanagement.azure.upbound.io}
spec:
  targets:
  - {group: costmanagement.azure.m.upbound.io, kind: ResourceGroupCostManagementExport}
  - {group: costmanagement.azure.upbound.io, kind: ResourceGroupCostManagementExport}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_group_cost_management_export
    identifier: name
    client: sdk
    fields: [active, containerId, exportDataOptions, exportDataStorageLocation, fileFormat, recurrencePeriodEndDate, recurrencePeriodStartDate, recurrenceType, resourceGroupId, rootFolderPath, timeFrame, type]
  rules:
  - {path: exportDataOptions, items: {max: 1}, from: schema}
  - {path: exportDataOptions, required: true, from: schema}
  - {path: exportDataOptions.timeFrame, allowed: [BillingMonthToDate, Custom, MonthToDate, TheLast7Days, TheLastBillingMonth, TheLastMonth, WeekToDate], from: validator}
  - {path: exportDataOptions.timeFrame, required: true, from: schema}
  - {path: exportDataOptions.type, allowed: [ActualCost, AmortizedCost, Usage], from: validator}
  - {path: exportDataOptions.type, required: true, from: schema}
  - {path: exportDataStorageLocation, items: {max: 1}, from: schema}
  - {path: exportDataStorageLocation, required: true, from: schema}
  - {path: exportDataStorageLocation.containerId, immutable: true, from: description}
  - {path: exportDataStorageLocation.containerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/blobServices/default/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/.../blobServices/default/containers/...`', from: validator}
  - {path: exportDataStorageLocation.containerId, required: true, from: schema}
  - {path: exportDataStorageLocation.rootFolderPath, immutable: true, from: description}
  - {path: exportDataStorageLocation.rootFolderPath, required: true, from: schema}
  - {path: fileFormat, allowed: [Csv], mayBeEmpty: false, from: validator}
  - {path: recurrencePeriodEndDate, format: date-time, from: validator}
  - {path: recurrencePeriodEndDate, required: true, from: schema}
  - {path: recurrencePeriodStartDate, format: date-time, from: validator}
  - {path: recurrencePeriodStartDate, required: true, from: schema}
  - {path: recurrenceType, allowed: [Annually, Daily, Monthly, Weekly], from: validator}
  - {path: recurrenceType, required: true, from: schema}
  - {path: resourceGroupId, immutable: true, from: description}
  - {path: resourceGroupId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subscriptioncostmanagementexport.costmanagement.azure.upbound.io}
spec:
  targets:
  - {group: costmanagement.azure.m.upbound.io, kind: SubscriptionCostManagementExport}
  - {group: costmanagement.azure.upbound.io, kind: SubscriptionCostManagementExport}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subscription_cost_management_export
    client: sdk
    fields: [active, containerId, exportDataOptions, exportDataStorageLocation, fileFormat, name, recurrencePeriodEndDate, recurrencePeriodStartDate, recurrenceType, rootFolderPath, subscriptionId, timeFrame, type]
  rules:
  - {path: exportDataOptions, items: {max: 1}, from: schema}
  - {path: exportDataOptions, required: true, from: schema}
  - {path: exportDataOptions.timeFrame, allowed: [BillingMonthToDate, Custom, MonthToDate, TheLast7Days, TheLastBillingMonth, TheLastMonth, WeekToDate], from: validator}
  - {path: exportDataOptions.timeFrame, required: true, from: schema}
  - {path: exportDataOptions.type, allowed: [ActualCost, AmortizedCost, Usage], from: validator}
  - {path: exportDataOptions.type, required: true, from: schema}
  - {path: exportDataStorageLocation, items: {max: 1}, from: schema}
  - {path: exportDataStorageLocation, required: true, from: schema}
  - {path: exportDataStorageLocation.containerId, immutable: true, from: description}
  - {path: exportDataStorageLocation.containerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/blobServices/default/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/.../blobServices/default/containers/...`', from: validator}
  - {path: exportDataStorageLocation.containerId, required: true, from: schema}
  - {path: exportDataStorageLocation.rootFolderPath, immutable: true, from: description}
  - {path: exportDataStorageLocation.rootFolderPath, required: true, from: schema}
  - {path: fileFormat, allowed: [Csv], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, from: description}
  - {path: name, required: true, from: schema}
  - {path: recurrencePeriodEndDate, format: date-time, from: validator}
  - {path: recurrencePeriodEndDate, required: true, from: schema}
  - {path: recurrencePeriodStartDate, format: date-time, from: validator}
  - {path: recurrencePeriodStartDate, required: true, from: schema}
  - {path: recurrenceType, allowed: [Annually, Daily, Monthly, Weekly], from: validator}
  - {path: recurrenceType, required: true, from: schema}
  - {path: subscriptionId, immutable: true, from: description}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
  - {path: subscriptionId, required: true, from: schema}
