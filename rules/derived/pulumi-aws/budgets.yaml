# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-budgets-budget}
spec:
  targets:
  - {pulumi: 'aws:budgets:Budget'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_budgets_budget
    client: cli
    fields: [accountId, amount, ands, autoAdjustData, autoAdjustType, billingViewArn, budgetAdjustmentPeriod, budgetType, comparisonOperator, costCategories, costFilters, costTypes, dimensions, filterExpression, historicalOptions, includeCredit, includeDiscount, includeOtherSubscription, includeRecurring, includeRefund, includeSubscription, includeSupport, includeTax, includeUpfront, key, limitAmount, limitUnit, matchOptions, metrics, name, namePrefix, not, notificationType, notifications, ors, plannedLimits, startTime, subscriberEmailAddresses, subscriberSnsTopicArns, tags, threshold, thresholdType, timePeriodEnd, timePeriodStart, timeUnit, unit, useAmortized, useBlended, values]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: autoAdjustData.autoAdjustType, allowed: [FORECAST, HISTORICAL], from: validator}
  - {path: autoAdjustData.historicalOptions.budgetAdjustmentPeriod, range: {min: 1, max: 60}, witness: botocore 1.45.8, from: validator}
  - {path: billingViewArn, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: billingViewArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: budgetType, allowed: [COST, RI_COVERAGE, RI_UTILIZATION, SAVINGS_PLANS_COVERAGE, SAVINGS_PLANS_UTILIZATION, USAGE], from: validator}
  - {path: costFilters, forbids: [filterExpression], from: validator}
  - {path: costTypes, forbids: [metrics], from: validator}
  - {path: filterExpression, requires: [metrics], from: validator}
  - {path: filterExpression.ands.ands.costCategories.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ands.ands.costCategories.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ands.ands.dimensions.key, allowed: [AZ, BILLING_ENTITY, CACHE_ENGINE, COST_CATEGORY_NAME, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESERVATION_MODIFIED, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TAG_KEY, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], from: validator}
  - {path: filterExpression.ands.ands.dimensions.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ands.ands.dimensions.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ands.ands.dimensions.values, required: true, from: schema}
  - {path: filterExpression.ands.ands.tags.key, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ands.ands.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ands.ands.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ands.costCategories.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ands.costCategories.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ands.dimensions.key, allowed: [AZ, BILLING_ENTITY, CACHE_ENGINE, COST_CATEGORY_NAME, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESERVATION_MODIFIED, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TAG_KEY, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], from: validator}
  - {path: filterExpression.ands.dimensions.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ands.dimensions.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ands.dimensions.values, required: true, from: schema}
  - {path: filterExpression.ands.not.costCategories.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ands.not.costCategories.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ands.not.dimensions.key, allowed: [AZ, BILLING_ENTITY, CACHE_ENGINE, COST_CATEGORY_NAME, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESERVATION_MODIFIED, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TAG_KEY, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], from: validator}
  - {path: filterExpression.ands.not.dimensions.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ands.not.dimensions.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ands.not.dimensions.values, required: true, from: schema}
  - {path: filterExpression.ands.not.tags.key, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ands.not.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ands.not.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ands.ors.costCategories.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ands.ors.costCategories.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ands.ors.dimensions.key, allowed: [AZ, BILLING_ENTITY, CACHE_ENGINE, COST_CATEGORY_NAME, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESERVATION_MODIFIED, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TAG_KEY, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], from: validator}
  - {path: filterExpression.ands.ors.dimensions.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ands.ors.dimensions.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ands.ors.dimensions.values, required: true, from: schema}
  - {path: filterExpression.ands.ors.tags.key, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ands.ors.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ands.ors.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ands.tags.key, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ands.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ands.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.costCategories.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.costCategories.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.dimensions.key, allowed: [AZ, BILLING_ENTITY, CACHE_ENGINE, COST_CATEGORY_NAME, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESERVATION_MODIFIED, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TAG_KEY, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], from: validator}
  - {path: filterExpression.dimensions.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.dimensions.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.dimensions.values, required: true, from: schema}
  - {path: filterExpression.not.ands.costCategories.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.not.ands.costCategories.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.not.ands.dimensions.key, allowed: [AZ, BILLING_ENTITY, CACHE_ENGINE, COST_CATEGORY_NAME, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESERVATION_MODIFIED, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TAG_KEY, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], from: validator}
  - {path: filterExpression.not.ands.dimensions.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.not.ands.dimensions.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.not.ands.dimensions.values, required: true, from: schema}
  - {path: filterExpression.not.ands.tags.key, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.not.ands.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.not.ands.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.not.costCategories.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.not.costCategories.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.not.dimensions.key, allowed: [AZ, BILLING_ENTITY, CACHE_ENGINE, COST_CATEGORY_NAME, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESERVATION_MODIFIED, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TAG_KEY, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], from: validator}
  - {path: filterExpression.not.dimensions.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.not.dimensions.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.not.dimensions.values, required: true, from: schema}
  - {path: filterExpression.not.not.costCategories.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.not.not.costCategories.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.not.not.dimensions.key, allowed: [AZ, BILLING_ENTITY, CACHE_ENGINE, COST_CATEGORY_NAME, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESERVATION_MODIFIED, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TAG_KEY, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], from: validator}
  - {path: filterExpression.not.not.dimensions.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.not.not.dimensions.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.not.not.dimensions.values, required: true, from: schema}
  - {path: filterExpression.not.not.tags.key, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.not.not.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.not.not.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.not.ors.costCategories.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.not.ors.costCategories.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.not.ors.dimensions.key, allowed: [AZ, BILLING_ENTITY, CACHE_ENGINE, COST_CATEGORY_NAME, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESERVATION_MODIFIED, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TAG_KEY, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], from: validator}
  - {path: filterExpression.not.ors.dimensions.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.not.ors.dimensions.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.not.ors.dimensions.values, required: true, from: schema}
  - {path: filterExpression.not.ors.tags.key, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.not.ors.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.not.ors.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.not.tags.key, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.not.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.not.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.ands.costCategories.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ors.ands.costCategories.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.ands.dimensions.key, allowed: [AZ, BILLING_ENTITY, CACHE_ENGINE, COST_CATEGORY_NAME, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESERVATION_MODIFIED, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TAG_KEY, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], from: validator}
  - {path: filterExpression.ors.ands.dimensions.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ors.ands.dimensions.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.ands.dimensions.values, required: true, from: schema}
  - {path: filterExpression.ors.ands.tags.key, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.ands.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ors.ands.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.costCategories.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ors.costCategories.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.dimensions.key, allowed: [AZ, BILLING_ENTITY, CACHE_ENGINE, COST_CATEGORY_NAME, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESERVATION_MODIFIED, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TAG_KEY, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], from: validator}
  - {path: filterExpression.ors.dimensions.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ors.dimensions.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.dimensions.values, required: true, from: schema}
  - {path: filterExpression.ors.not.costCategories.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ors.not.costCategories.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.not.dimensions.key, allowed: [AZ, BILLING_ENTITY, CACHE_ENGINE, COST_CATEGORY_NAME, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESERVATION_MODIFIED, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TAG_KEY, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], from: validator}
  - {path: filterExpression.ors.not.dimensions.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ors.not.dimensions.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.not.dimensions.values, required: true, from: schema}
  - {path: filterExpression.ors.not.tags.key, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.not.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ors.not.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.ors.costCategories.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ors.ors.costCategories.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.ors.dimensions.key, allowed: [AZ, BILLING_ENTITY, CACHE_ENGINE, COST_CATEGORY_NAME, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESERVATION_MODIFIED, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TAG_KEY, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], from: validator}
  - {path: filterExpression.ors.ors.dimensions.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ors.ors.dimensions.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.ors.dimensions.values, required: true, from: schema}
  - {path: filterExpression.ors.ors.tags.key, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.ors.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ors.ors.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.tags.key, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.ors.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.ors.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.tags.key, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: filterExpression.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: filterExpression.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: limitAmount, forbids: [plannedLimits], from: validator}
  - {path: limitUnit, forbids: [plannedLimits], from: validator}
  - {path: metrics, allowed: [AmortizedCost, BlendedCost, Hours, NetAmortizedCost, NetUnblendedCost, NormalizedUsageAmount, UnblendedCost, UsageQuantity], mayBeEmpty: false, from: validator}
  - {path: metrics, requires: [filterExpression], from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: notifications.comparisonOperator, allowed: [EQUAL_TO, GREATER_THAN, LESS_THAN], from: validator}
  - {path: notifications.notificationType, allowed: [ACTUAL, FORECASTED], from: validator}
  - {path: notifications.subscriberSnsTopicArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: notifications.threshold, range: {min: 0.1, max: 1000000000}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: notifications.thresholdType, allowed: [ABSOLUTE_VALUE, PERCENTAGE], from: validator}
  - {path: plannedLimits.startTime, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: timePeriodEnd, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', mayBeEmpty: false, from: trial}
  - {path: timePeriodStart, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', mayBeEmpty: false, from: trial}
  - {path: timeUnit, allowed: [ANNUALLY, CUSTOM, DAILY, MONTHLY, QUARTERLY], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-budgets-budgetaction}
spec:
  targets:
  - {pulumi: 'aws:budgets:BudgetAction'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_budgets_budget_action
    client: cli
    fields: [accountId, actionSubType, actionThreshold, actionThresholdType, actionThresholdValue, actionType, address, approvalModel, budgetName, definition, executionRoleArn, groups, iamActionDefinition, instanceIds, notificationType, policyArn, policyId, region, roles, scpActionDefinition, ssmActionDefinition, subscribers, subscriptionType, tags, targetIds, users]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: actionThreshold.actionThresholdType, allowed: [ABSOLUTE_VALUE, PERCENTAGE], from: validator}
  - {path: actionThreshold.actionThresholdValue, range: {min: 0, max: 40000000000}, from: validator}
  - {path: actionType, allowed: [APPLY_IAM_POLICY, APPLY_SCP_POLICY, RUN_SSM_DOCUMENTS], from: validator}
  - {path: actionType, immutable: true, compare: exact, from: code}
  - {path: approvalModel, allowed: [AUTOMATIC, MANUAL], from: validator}
  - {path: budgetName, immutable: true, compare: exact, from: code}
  - {path: budgetName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: definition.iamActionDefinition.groups, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: definition.iamActionDefinition.groups, length: {max: 640}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: definition.iamActionDefinition.policyArn, length: {min: 25, max: 684}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: definition.iamActionDefinition.policyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: definition.iamActionDefinition.roles, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: definition.iamActionDefinition.roles, length: {max: 576}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: definition.iamActionDefinition.users, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: definition.iamActionDefinition.users, length: {max: 576}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: definition.scpActionDefinition.policyId, length: {min: 10, max: 130}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: definition.scpActionDefinition.targetIds, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: definition.scpActionDefinition.targetIds, length: {min: 12, max: 68}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: definition.ssmActionDefinition.actionSubType, allowed: [STOP_EC2_INSTANCES, STOP_RDS_INSTANCES], from: validator}
  - {path: definition.ssmActionDefinition.instanceIds, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: definition.ssmActionDefinition.instanceIds, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: definition.ssmActionDefinition.region, length: {min: 9, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRoleArn, length: {min: 32, max: 618}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: notificationType, allowed: [ACTUAL, FORECASTED], from: validator}
  - {path: subscribers, items: {max: 11}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: subscribers, required: true, from: schema}
  - {path: subscribers.subscriptionType, allowed: [EMAIL, SNS], from: validator}
