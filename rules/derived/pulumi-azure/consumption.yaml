# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-consumption-budgetmanagementgroup}
spec:
  targets:
  - {pulumi: 'azure:consumption:BudgetManagementGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_consumption_budget_management_group
    client: cli
    fields: [amount, contactEmails, dimensions, enabled, endDate, etag, filter, managementGroupId, name, notifications, operator, startDate, tags, threshold, thresholdType, timeGrain, timePeriod, values]
  rules:
  - {path: amount, range: {min: 1}, from: validator}
  - {path: filter, atLeastOneOf: [dimensions, tags], from: validator}
  - {path: filter.dimensions.name, allowed: [ChargeType, Frequency, InvoiceId, Meter, MeterCategory, MeterSubCategory, PartNumber, PricingModel, Product, ProductOrderId, ProductOrderName, PublisherType, ReservationId, ReservationName, ResourceGroupName, ResourceGuid, ResourceId, ResourceLocation, ResourceType, ServiceFamily, ServiceName, SubscriptionID, SubscriptionName, UnitOfMeasure], from: validator}
  - {path: filter.dimensions.operator, allowed: [In], mayBeEmpty: false, from: validator}
  - {path: filter.dimensions.values, length: {min: 1}, severity: warning, from: validator}
  - {path: filter.dimensions.values, required: true, from: schema}
  - {path: filter.tags.operator, allowed: [In], mayBeEmpty: false, from: validator}
  - {path: filter.tags.values, length: {min: 1}, severity: warning, from: validator}
  - {path: managementGroupId, pattern: '^/', from: trial}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: notifications, required: true, from: schema}
  - {path: notifications.contactEmails, length: {min: 1}, severity: warning, from: validator}
  - {path: notifications.contactEmails, required: true, from: schema}
  - {path: notifications.operator, allowed: [EqualTo, GreaterThan, GreaterThanOrEqualTo], from: validator}
  - {path: notifications.threshold, range: {min: 0, max: 1000}, from: validator}
  - {path: notifications.thresholdType, allowed: [Actual, Forecasted], mayBeEmpty: false, from: validator}
  - {path: timeGrain, allowed: [Annually, BillingAnnual, BillingMonth, BillingQuarter, Monthly, Quarterly], mayBeEmpty: false, from: validator}
  - {path: timePeriod.endDate, format: date-time, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-consumption-budgetresourcegroup}
spec:
  targets:
  - {pulumi: 'azure:consumption:BudgetResourceGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_consumption_budget_resource_group
    client: cli
    fields: [amount, contactEmails, contactGroups, contactRoles, dimensions, enabled, endDate, etag, filter, name, notifications, operator, resourceGroupId, startDate, tags, threshold, thresholdType, timeGrain, timePeriod, values]
  rules:
  - {path: amount, range: {min: 1}, from: validator}
  - {path: filter, atLeastOneOf: [dimensions, tags], from: validator}
  - {path: filter.dimensions.name, allowed: [ChargeType, Frequency, InvoiceId, Meter, MeterCategory, MeterSubCategory, PartNumber, PricingModel, Product, ProductOrderId, ProductOrderName, PublisherType, ReservationId, ReservationName, ResourceGroupName, ResourceGuid, ResourceId, ResourceLocation, ResourceType, ServiceFamily, ServiceName, SubscriptionID, SubscriptionName, UnitOfMeasure], from: validator}
  - {path: filter.dimensions.operator, allowed: [In], mayBeEmpty: false, from: validator}
  - {path: filter.dimensions.values, length: {min: 1}, severity: warning, from: validator}
  - {path: filter.dimensions.values, required: true, from: schema}
  - {path: filter.tags.operator, allowed: [In], mayBeEmpty: false, from: validator}
  - {path: filter.tags.values, length: {min: 1}, severity: warning, from: validator}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: notifications, required: true, from: schema}
  - {path: notifications.contactEmails, length: {min: 1}, severity: warning, from: validator}
  - {path: notifications.contactGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: notifications.contactRoles, length: {min: 1}, severity: warning, from: validator}
  - {path: notifications.operator, allowed: [EqualTo, GreaterThan, GreaterThanOrEqualTo], from: validator}
  - {path: notifications.threshold, range: {min: 0, max: 1000}, from: validator}
  - {path: notifications.thresholdType, allowed: [Actual, Forecasted], mayBeEmpty: false, from: validator}
  - {path: resourceGroupId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: timeGrain, allowed: [Annually, BillingAnnual, BillingMonth, BillingQuarter, Monthly, Quarterly], mayBeEmpty: false, from: validator}
  - {path: timePeriod.endDate, format: date-time, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-consumption-budgetsubscription}
spec:
  targets:
  - {pulumi: 'azure:consumption:BudgetSubscription'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_consumption_budget_subscription
    client: cli
    fields: [amount, contactEmails, contactGroups, contactRoles, dimensions, enabled, endDate, etag, filter, name, notifications, operator, startDate, subscriptionId, tags, threshold, thresholdType, timeGrain, timePeriod, values]
  rules:
  - {path: amount, range: {min: 1}, from: validator}
  - {path: filter, atLeastOneOf: [dimensions, tags], from: validator}
  - {path: filter.dimensions.name, allowed: [ChargeType, Frequency, InvoiceId, Meter, MeterCategory, MeterSubCategory, PartNumber, PricingModel, Product, ProductOrderId, ProductOrderName, PublisherType, ReservationId, ReservationName, ResourceGroupName, ResourceGuid, ResourceId, ResourceLocation, ResourceType, ServiceFamily, ServiceName, SubscriptionID, SubscriptionName, UnitOfMeasure], from: validator}
  - {path: filter.dimensions.operator, allowed: [In], mayBeEmpty: false, from: validator}
  - {path: filter.dimensions.values, length: {min: 1}, severity: warning, from: validator}
  - {path: filter.dimensions.values, required: true, from: schema}
  - {path: filter.tags.operator, allowed: [In], mayBeEmpty: false, from: validator}
  - {path: filter.tags.values, length: {min: 1}, severity: warning, from: validator}
  - {path: name, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: notifications, required: true, from: schema}
  - {path: notifications.contactEmails, length: {min: 1}, severity: warning, from: validator}
  - {path: notifications.contactGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: notifications.contactRoles, length: {min: 1}, severity: warning, from: validator}
  - {path: notifications.operator, allowed: [EqualTo, GreaterThan, GreaterThanOrEqualTo], from: validator}
  - {path: notifications.threshold, range: {min: 0, max: 1000}, from: validator}
  - {path: notifications.thresholdType, allowed: [Actual, Forecasted], mayBeEmpty: false, from: validator}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
  - {path: timeGrain, allowed: [Annually, BillingAnnual, BillingMonth, BillingQuarter, Monthly, Quarterly], mayBeEmpty: false, from: validator}
  - {path: timePeriod.endDate, format: date-time, mayBeEmpty: false, from: validator}
