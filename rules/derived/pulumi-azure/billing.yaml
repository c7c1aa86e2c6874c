# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-billing-accountcostmanagementexport}
spec:
  targets:
  - {pulumi: 'azure:billing:AccountCostManagementExport'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_billing_account_cost_management_export
    client: cli
    fields: [active, billingAccountId, containerId, exportDataOptions, exportDataStorageLocation, fileFormat, name, recurrencePeriodEndDate, recurrencePeriodStartDate, recurrenceType, rootFolderPath, timeFrame, type]
  rules:
  - {path: exportDataOptions.timeFrame, allowed: [BillingMonthToDate, Custom, MonthToDate, TheLast7Days, TheLastBillingMonth, TheLastMonth, WeekToDate], from: validator}
  - {path: exportDataOptions.type, allowed: [ActualCost, AmortizedCost, Usage], from: validator}
  - {path: exportDataStorageLocation.containerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/blobServices/default/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/.../blobServices/default/containers/...`', from: validator}
  - {path: fileFormat, allowed: [Csv], mayBeEmpty: false, from: validator}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: recurrencePeriodEndDate, format: date-time, from: validator}
  - {path: recurrencePeriodStartDate, format: date-time, from: validator}
  - {path: recurrenceType, allowed: [Annually, Daily, Monthly, Weekly], from: validator}
