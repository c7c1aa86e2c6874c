# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-costexplorer-anomalymonitor}
spec:
  targets:
  - {pulumi: 'aws:costexplorer:AnomalyMonitor'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ce_anomaly_monitor
    client: cli
    fields: [monitorDimension, monitorSpecification, monitorType, name, tags]
  rules:
  - {path: monitorDimension, allowed: [COST_CATEGORY, LINKED_ACCOUNT, SERVICE, TAG], mayBeEmpty: false, from: validator}
  - {path: monitorDimension, forbids: [monitorSpecification], from: validator}
  - {path: monitorDimension, immutable: true, compare: exact, computed: false, from: code}
  - {path: monitorSpecification, format: json, from: validator}
  - {path: monitorSpecification, immutable: true, compare: json, computed: false, from: code}
  - {path: monitorType, allowed: [CUSTOM, DIMENSIONAL], from: validator}
  - {path: monitorType, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 1024}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-costexplorer-anomalysubscription}
spec:
  targets:
  - {pulumi: 'aws:costexplorer:AnomalySubscription'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ce_anomaly_subscription
    client: cli
    fields: [accountId, address, ands, costCategory, dimension, frequency, key, matchOptions, monitorArnLists, name, not, ors, subscribers, tags, thresholdExpression, type, values]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: frequency, allowed: [DAILY, IMMEDIATE, WEEKLY], from: validator}
  - {path: monitorArnLists, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: monitorArnLists, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: subscribers, required: true, from: schema}
  - {path: subscribers.address, length: {min: 6, max: 302}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: subscribers.type, allowed: [EMAIL, SNS], from: validator}
  - {path: thresholdExpression.ands.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: thresholdExpression.ands.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: thresholdExpression.ands.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: thresholdExpression.ands.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: thresholdExpression.ands.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: thresholdExpression.ands.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: thresholdExpression.ands.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: thresholdExpression.ands.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: thresholdExpression.ands.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: thresholdExpression.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: thresholdExpression.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: thresholdExpression.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: thresholdExpression.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: thresholdExpression.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: thresholdExpression.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: thresholdExpression.not.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: thresholdExpression.not.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: thresholdExpression.not.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: thresholdExpression.not.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: thresholdExpression.not.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: thresholdExpression.not.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: thresholdExpression.not.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: thresholdExpression.not.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: thresholdExpression.not.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: thresholdExpression.ors.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: thresholdExpression.ors.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: thresholdExpression.ors.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: thresholdExpression.ors.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: thresholdExpression.ors.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: thresholdExpression.ors.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: thresholdExpression.ors.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: thresholdExpression.ors.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: thresholdExpression.ors.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: thresholdExpression.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: thresholdExpression.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: thresholdExpression.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-costexplorer-costallocationtag}
spec:
  targets:
  - {pulumi: 'aws:costexplorer:CostAllocationTag'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ce_cost_allocation_tag
    client: cli
    fields: [status, tagKey]
  rules:
  - {path: status, allowed: [Active, Inactive], from: validator}
  - {path: tagKey, length: {max: 1024}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-costexplorer-costcategory}
spec:
  targets:
  - {pulumi: 'aws:costexplorer:CostCategory'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ce_cost_category
    client: cli
    fields: [ands, costCategory, defaultValue, dimension, dimensionKey, dimensionName, effectiveStart, inheritedValue, key, matchOptions, method, name, not, ors, parameters, rule, ruleVersion, rules, source, splitChargeRules, tags, targets, type, value, values]
  rules:
  - {path: defaultValue, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: effectiveStart, length: {min: 20, max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: ruleVersion, immutable: true, compare: exact, from: code}
  - {path: ruleVersion, length: {max: 100}, from: validator}
  - {path: rules, required: true, from: schema}
  - {path: rules.inheritedValue.dimensionKey, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.inheritedValue.dimensionName, allowed: [LINKED_ACCOUNT_NAME, TAG], mayBeEmpty: false, from: validator}
  - {path: rules.rule.ands.ands.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ands.ands.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ands.ands.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ands.ands.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: rules.rule.ands.ands.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ands.ands.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ands.ands.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rules.rule.ands.ands.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ands.ands.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ands.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ands.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ands.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ands.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: rules.rule.ands.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ands.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ands.not.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ands.not.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ands.not.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ands.not.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: rules.rule.ands.not.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ands.not.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ands.not.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rules.rule.ands.not.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ands.not.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ands.ors.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ands.ors.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ands.ors.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ands.ors.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: rules.rule.ands.ors.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ands.ors.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ands.ors.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rules.rule.ands.ors.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ands.ors.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ands.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rules.rule.ands.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ands.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: rules.rule.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.ands.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.ands.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.not.ands.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.ands.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: rules.rule.not.ands.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.not.ands.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.ands.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rules.rule.not.ands.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.not.ands.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.not.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: rules.rule.not.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.not.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.not.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.not.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.not.not.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.not.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: rules.rule.not.not.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.not.not.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.not.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rules.rule.not.not.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.not.not.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.ors.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.ors.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.not.ors.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.ors.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: rules.rule.not.ors.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.not.ors.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.ors.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rules.rule.not.ors.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.not.ors.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.not.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rules.rule.not.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.not.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.ands.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.ands.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ors.ands.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.ands.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: rules.rule.ors.ands.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ors.ands.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.ands.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rules.rule.ors.ands.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ors.ands.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ors.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: rules.rule.ors.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ors.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.not.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.not.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ors.not.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.not.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: rules.rule.ors.not.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ors.not.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.not.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rules.rule.ors.not.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ors.not.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.ors.costCategory.key, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.ors.costCategory.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ors.ors.costCategory.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.ors.dimension.key, allowed: [AGREEMENT_END_DATE_TIME_AFTER, AGREEMENT_END_DATE_TIME_BEFORE, ANOMALY_TOTAL_IMPACT_ABSOLUTE, ANOMALY_TOTAL_IMPACT_PERCENTAGE, AZ, BILLING_ENTITY, CACHE_ENGINE, DATABASE_ENGINE, DEPLOYMENT_OPTION, INSTANCE_TYPE, INSTANCE_TYPE_FAMILY, INVOICING_ENTITY, LEGAL_ENTITY_NAME, LINKED_ACCOUNT, LINKED_ACCOUNT_NAME, OPERATING_SYSTEM, OPERATION, PAYER_ACCOUNT, PAYMENT_OPTION, PLATFORM, PURCHASE_TYPE, RECORD_TYPE, REGION, RESERVATION_ID, RESOURCE_ID, RIGHTSIZING_TYPE, SAVINGS_PLANS_TYPE, SAVINGS_PLAN_ARN, SCOPE, SERVICE, SERVICE_CODE, SUBSCRIPTION_ID, TENANCY, USAGE_TYPE, USAGE_TYPE_GROUP], mayBeEmpty: false, from: validator}
  - {path: rules.rule.ors.ors.dimension.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ors.ors.dimension.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.ors.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rules.rule.ors.ors.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ors.ors.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.ors.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rules.rule.ors.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.ors.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.rule.tags.key, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rules.rule.tags.matchOptions, allowed: [ABSENT, CASE_INSENSITIVE, CASE_SENSITIVE, CONTAINS, ENDS_WITH, EQUALS, GREATER_THAN_OR_EQUAL, STARTS_WITH], from: validator}
  - {path: rules.rule.tags.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: rules.type, allowed: [INHERITED_VALUE, REGULAR], mayBeEmpty: false, from: validator}
  - {path: rules.value, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: splitChargeRules, items: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: splitChargeRules.method, allowed: [EVEN, FIXED, PROPORTIONAL], from: validator}
  - {path: splitChargeRules.parameters, items: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: splitChargeRules.parameters.type, allowed: [ALLOCATION_PERCENTAGES], mayBeEmpty: false, from: validator}
  - {path: splitChargeRules.parameters.values, items: {max: 500}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: splitChargeRules.parameters.values, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: splitChargeRules.source, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: splitChargeRules.targets, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: splitChargeRules.targets, required: true, from: schema}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
