# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: budgetmanagementgroup.consumption.azure.upbound.io}
spec:
  targets:
  - {group: consumption.azure.m.upbound.io, kind: BudgetManagementGroup}
  - {group: consumption.azure.upbound.io, kind: BudgetManagementGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_consumption_budget_management_group
    client: sdk
    fields: [amount, contactEmails, dimension, enabled, endDate, etag, filter, managementGroupId, name, notification, operator, startDate, tag, threshold, thresholdType, timeGrain, timePeriod, values]
  rules:
  - {path: amount, range: {min: 1}, from: validator}
  - {path: amount, required: true, from: schema}
  - {path: filter, atLeastOneOf: [dimension, tag], from: validator}
  - {path: filter, items: {max: 1}, from: schema}
  - {path: filter.dimension.name, allowed: [ChargeType, Frequency, InvoiceId, Meter, MeterCategory, MeterSubCategory, PartNumber, PricingModel, Product, ProductOrderId, ProductOrderName, PublisherType, ReservationId, ReservationName, ResourceGroupName, ResourceGuid, ResourceId, ResourceLocation, ResourceType, ServiceFamily, ServiceName, SubscriptionID, SubscriptionName, UnitOfMeasure], from: validator}
  - {path: filter.dimension.name, required: true, from: schema}
  - {path: filter.dimension.operator, allowed: [In], mayBeEmpty: false, from: validator}
  - {path: filter.dimension.values, length: {min: 1}, severity: warning, from: validator}
  - {path: filter.dimension.values, required: true, from: schema}
  - {path: filter.tag.name, required: true, mayBeEmpty: true, from: schema}
  - {path: filter.tag.operator, allowed: [In], mayBeEmpty: false, from: validator}
  - {path: filter.tag.values, length: {min: 1}, severity: warning, from: validator}
  - {path: filter.tag.values, required: true, mayBeEmpty: true, from: schema}
  - {path: managementGroupId, immutable: true, from: description}
  - {path: managementGroupId, pattern: '^/', from: trial}
  - {path: managementGroupId, required: true, from: schema}
  - {path: name, immutable: true, from: description}
  - {path: name, required: true, from: schema}
  - {path: notification, required: true, from: schema}
  - {path: notification.contactEmails, length: {min: 1}, severity: warning, from: validator}
  - {path: notification.contactEmails, required: true, from: schema}
  - {path: notification.operator, allowed: [EqualTo, GreaterThan, GreaterThanOrEqualTo], from: validator}
  - {path: notification.operator, required: true, from: schema}
  - {path: notification.threshold, range: {min: 0, max: 1000}, from: validator}
  - {path: notification.threshold, required: true, doubt: zero-value, from: schema}
  - {path: notification.threshold, wholeNumber: true, from: validator}
  - {path: notification.thresholdType, allowed: [Actual, Forecasted], mayBeEmpty: false, from: validator}
  - {path: timeGrain, allowed: [Annually, BillingAnnual, BillingMonth, BillingQuarter, Monthly, Quarterly], mayBeEmpty: false, from: validator}
  - {path: timeGrain, immutable: true, from: description}
  - {path: timePeriod, items: {max: 1}, from: schema}
  - {path: timePeriod, required: true, from: schema}
  - {path: timePeriod.endDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: timePeriod.startDate, immutable: true, from: description}
  - {path: timePeriod.startDate, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: budgetresourcegroup.consumption.azure.upbound.io}
spec:
  targets:
  - {group: consumption.azure.m.upbound.io, kind: BudgetResourceGroup}
  - {group: consumption.azure.upbound.io, kind: BudgetResourceGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_consumption_budget_resource_group
    client: sdk
    fields: [amount, contactEmails, contactGroups, contactRoles, dimension, enabled, endDate, etag, filter, name, notification, operator, resourceGroupId, startDate, tag, threshold, thresholdType, timeGrain, timePeriod, values]
  rules:
  - {path: amount, range: {min: 1}, from: validator}
  - {path: amount, required: true, from: schema}
  - {path: filter, atLeastOneOf: [dimension, tag], from: validator}
  - {path: filter, items: {max: 1}, from: schema}
  - {path: filter.dimension.name, allowed: [ChargeType, Frequency, InvoiceId, Meter, MeterCategory, MeterSubCategory, PartNumber, PricingModel, Product, ProductOrderId, ProductOrderName, PublisherType, ReservationId, ReservationName, ResourceGroupName, ResourceGuid, ResourceId, ResourceLocation, ResourceType, ServiceFamily, ServiceName, SubscriptionID, SubscriptionName, UnitOfMeasure], from: validator}
  - {path: filter.dimension.name, required: true, from: schema}
  - {path: filter.dimension.operator, allowed: [In], mayBeEmpty: false, from: validator}
  - {path: filter.dimension.values, length: {min: 1}, severity: warning, from: validator}
  - {path: filter.dimension.values, required: true, from: schema}
  - {path: filter.tag.name, required: true, mayBeEmpty: true, from: schema}
  - {path: filter.tag.operator, allowed: [In], mayBeEmpty: false, from: validator}
  - {path: filter.tag.values, length: {min: 1}, severity: warning, from: validator}
  - {path: filter.tag.values, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, from: description}
  - {path: name, required: true, from: schema}
  - {path: notification, required: true, from: schema}
  - {path: notification.contactEmails, length: {min: 1}, severity: warning, from: validator}
  - {path: notification.contactGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: notification.contactRoles, length: {min: 1}, severity: warning, from: validator}
  - {path: notification.operator, allowed: [EqualTo, GreaterThan, GreaterThanOrEqualTo], from: validator}
  - {path: notification.operator, required: true, from: schema}
  - {path: notification.threshold, range: {min: 0, max: 1000}, from: validator}
  - {path: notification.threshold, required: true, doubt: zero-value, from: schema}
  - {path: notification.threshold, wholeNumber: true, from: validator}
  - {path: notification.thresholdType, allowed: [Actual, Forecasted], mayBeEmpty: false, from: validator}
  - {path: resourceGroupId, immutable: true, from: description}
  - {path: resourceGroupId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: resourceGroupId, required: true, from: schema}
  - {path: timeGrain, allowed: [Annually, BillingAnnual, BillingMonth, BillingQuarter, Monthly, Quarterly], mayBeEmpty: false, from: validator}
  - {path: timeGrain, immutable: true, from: description}
  - {path: timePeriod, items: {max: 1}, from: schema}
  - {path: timePeriod, required: true, from: schema}
  - {path: timePeriod.endDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: timePeriod.startDate, immutable: true, from: description}
  - {path: timePeriod.startDate, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: budgetsubscription.consumption.azure.upbound.io}
spec:
  targets:
  - {group: consumption.azure.m.upbound.io, kind: BudgetSubscription}
  - {group: consumption.azure.upbound.io, kind: BudgetSubscription}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_consumption_budget_subscription
    identifier: name
    client: sdk
    fields: [amount, contactEmails, contactGroups, contactRoles, dimension, enabled, endDate, etag, filter, name, notification, operator, startDate, subscriptionId, tag, threshold, thresholdType, timeGrain, timePeriod, values]
  rules:
  - {path: $.externalName, length: {max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: amount, range: {min: 1}, from: validator}
  - {path: amount, required: true, from: schema}
  - {path: filter, atLeastOneOf: [dimension, tag], from: validator}
  - {path: filter, items: {max: 1}, from: schema}
  - {path: filter.dimension.name, allowed: [ChargeType, Frequency, InvoiceId, Meter, MeterCategory, MeterSubCategory, PartNumber, PricingModel, Product, ProductOrderId, ProductOrderName, PublisherType, ReservationId, ReservationName, ResourceGroupName, ResourceGuid, ResourceId, ResourceLocation, ResourceType, ServiceFamily, ServiceName, SubscriptionID, SubscriptionName, UnitOfMeasure], from: validator}
  - {path: filter.dimension.name, required: true, from: schema}
  - {path: filter.dimension.operator, allowed: [In], mayBeEmpty: false, from: validator}
  - {path: filter.dimension.values, length: {min: 1}, severity: warning, from: validator}
  - {path: filter.dimension.values, required: true, from: schema}
  - {path: filter.tag.name, required: true, mayBeEmpty: true, from: schema}
  - {path: filter.tag.operator, allowed: [In], mayBeEmpty: false, from: validator}
  - {path: filter.tag.values, length: {min: 1}, severity: warning, from: validator}
  - {path: filter.tag.values, required: true, mayBeEmpty: true, from: schema}
  - {path: notification, required: true, from: schema}
  - {path: notification.contactEmails, length: {min: 1}, severity: warning, from: validator}
  - {path: notification.contactGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: notification.contactRoles, length: {min: 1}, severity: warning, from: validator}
  - {path: notification.operator, allowed: [EqualTo, GreaterThan, GreaterThanOrEqualTo], from: validator}
  - {path: notification.operator, required: true, from: schema}
  - {path: notification.threshold, range: {min: 0, max: 1000}, from: validator}
  - {path: notification.threshold, required: true, doubt: zero-value, from: schema}
  - {path: notification.threshold, wholeNumber: true, from: validator}
  - {path: notification.thresholdType, allowed: [Actual, Forecasted], mayBeEmpty: false, from: validator}
  - {path: subscriptionId, immutable: true, from: description}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
  - {path: subscriptionId, required: true, from: schema}
  - {path: timeGrain, allowed: [Annually, BillingAnnual, BillingMonth, BillingQuarter, Monthly, Quarterly], mayBeEmpty: false, from: validator}
  - {path: timeGrain, immutable: true, from: description}
  - {path: timePeriod, items: {max: 1}, from: schema}
  - {path: timePeriod, required: true, from: schema}
  - {path: timePeriod.endDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: timePeriod.startDate, immutable: true, from: description}
  - {path: timePeriod.startDate, required: true, from: schema}
