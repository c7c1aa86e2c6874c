# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-billing-accountiambinding}
spec:
  targets:
  - {pulumi: 'gcp:billing:AccountIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_billing_account_iam_binding
    client: cli
    fields: [billingAccountId, condition, description, expression, members, role, title]
  rules:
  - {path: billingAccountId, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-billing-accountiammember}
spec:
  targets:
  - {pulumi: 'gcp:billing:AccountIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_billing_account_iam_member
    client: cli
    fields: [billingAccountId, condition, description, expression, member, role, title]
  rules:
  - {path: billingAccountId, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-billing-accountiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:billing:AccountIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_billing_account_iam_policy
    client: cli
    fields: [billingAccountId, policyData]
  rules:
  - {path: billingAccountId, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-billing-budget}
spec:
  targets:
  - {pulumi: 'gcp:billing:Budget'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_billing_budget
    client: cli
    fields: [allUpdatesRule, amount, billingAccount, budgetFilter, calendarPeriod, creditTypes, creditTypesTreatment, currencyCode, customPeriod, day, deletionPolicy, disableDefaultIamRecipients, displayName, enableProjectLevelRecipients, endDate, labels, lastPeriodAmount, monitoringNotificationChannels, month, nanos, ownershipScope, projects, pubsubTopic, resourceAncestors, schemaVersion, services, specifiedAmount, spendBasis, startDate, subaccounts, thresholdPercent, thresholdRules, units, year]
  rules:
  - {path: allUpdatesRule, atLeastOneOf: [monitoringNotificationChannels, pubsubTopic], from: validator}
  - {path: allUpdatesRule.monitoringNotificationChannels, items: {max: 5}, from: validator}
  - {path: amount, exactlyOneOf: [lastPeriodAmount, specifiedAmount], from: validator}
  - {path: billingAccount, immutable: true, compare: exact, from: code}
  - {path: budgetFilter, atLeastOneOf: [calendarPeriod, creditTypes, creditTypesTreatment, labels, projects, resourceAncestors, services, subaccounts, customPeriod], from: validator}
  - {path: budgetFilter, atLeastOneOf: [calendarPeriod, creditTypesTreatment, labels, projects, resourceAncestors, services, subaccounts, customPeriod], from: validator}
  - {path: budgetFilter.calendarPeriod, allowed: [CALENDAR_PERIOD_UNSPECIFIED, MONTH, QUARTER, YEAR], from: validator}
  - {path: budgetFilter.creditTypesTreatment, allowed: [EXCLUDE_ALL_CREDITS, INCLUDE_ALL_CREDITS, INCLUDE_SPECIFIED_CREDITS], from: validator}
  - {path: budgetFilter.customPeriod.endDate.day, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: budgetFilter.customPeriod.endDate.month, range: {min: 1, max: 12}, mayRise: false, from: validator}
  - {path: budgetFilter.customPeriod.endDate.year, range: {min: 1, max: 9999}, from: validator}
  - {path: budgetFilter.customPeriod.startDate.day, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: budgetFilter.customPeriod.startDate.month, range: {min: 1, max: 12}, mayRise: false, from: validator}
  - {path: budgetFilter.customPeriod.startDate.year, range: {min: 1, max: 9999}, from: validator}
  - {path: ownershipScope, allowed: [ALL_USERS, BILLING_ACCOUNT, OWNERSHIP_SCOPE_UNSPECIFIED], from: validator}
  - {path: thresholdRules.spendBasis, allowed: [CURRENT_SPEND, FORECASTED_SPEND], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-billing-projectinfo}
spec:
  targets:
  - {pulumi: 'gcp:billing:ProjectInfo'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_billing_project_info
    client: cli
    fields: [billingAccount, deletionPolicy, project]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-billing-subaccount}
spec:
  targets:
  - {pulumi: 'gcp:billing:SubAccount'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_billing_subaccount
    client: cli
    fields: [deletionPolicy, displayName, masterBillingAccount]
  rules:
  - {path: masterBillingAccount, immutable: true, compare: last-part, from: code}
