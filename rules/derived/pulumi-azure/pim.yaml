# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-pim-activeroleassignment}
spec:
  targets:
  - {pulumi: 'azure:pim:ActiveRoleAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_pim_active_role_assignment
    client: cli
    fields: [durationDays, durationHours, endDateTime, expiration, justification, number, principalId, roleDefinitionId, schedule, scope, startDateTime, system, ticket]
  rules:
  - {path: justification, immutable: true, compare: exact, computed: true, from: code}
  - {path: principalId, format: uuid, from: validator}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: roleDefinitionId, immutable: true, compare: exact, from: code}
  - {path: schedule.expiration.durationDays, forbids: [durationHours], from: validator}
  - {path: schedule.expiration.durationDays, immutable: true, compare: exact, computed: true, from: code}
  - {path: schedule.expiration.durationHours, forbids: [endDateTime], from: validator}
  - {path: schedule.expiration.durationHours, immutable: true, compare: exact, computed: true, from: code}
  - {path: schedule.expiration.endDateTime, forbids: [durationDays], from: validator}
  - {path: schedule.expiration.endDateTime, immutable: true, compare: exact, computed: true, from: code}
  - {path: schedule.startDateTime, immutable: true, compare: exact, computed: true, from: code}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, pattern: '^/', from: trial}
  - {path: ticket, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-pim-eligibleroleassignment}
spec:
  targets:
  - {pulumi: 'azure:pim:EligibleRoleAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_pim_eligible_role_assignment
    client: cli
    fields: [condition, conditionVersion, durationDays, durationHours, endDateTime, expiration, justification, number, principalId, roleDefinitionId, schedule, scope, startDateTime, system, ticket]
  rules:
  - {path: condition, immutable: true, compare: exact, computed: false, from: code}
  - {path: condition, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: condition, requires: [conditionVersion], from: validator}
  - {path: conditionVersion, allowed: ['2.0'], mayBeEmpty: false, from: validator}
  - {path: conditionVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: conditionVersion, requires: [condition], from: validator}
  - {path: justification, immutable: true, compare: exact, computed: true, from: code}
  - {path: principalId, format: uuid, from: validator}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: roleDefinitionId, immutable: true, compare: exact, from: code}
  - {path: schedule.expiration.durationDays, forbids: [durationHours], from: validator}
  - {path: schedule.expiration.durationDays, immutable: true, compare: exact, computed: true, from: code}
  - {path: schedule.expiration.durationHours, forbids: [endDateTime], from: validator}
  - {path: schedule.expiration.durationHours, immutable: true, compare: exact, computed: true, from: code}
  - {path: schedule.expiration.endDateTime, forbids: [durationDays], from: validator}
  - {path: schedule.expiration.endDateTime, immutable: true, compare: exact, computed: true, from: code}
  - {path: schedule.startDateTime, immutable: true, compare: exact, computed: true, from: code}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, pattern: '^/', from: trial}
  - {path: ticket, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-pim-rolemanagementpolicy}
spec:
  targets:
  - {pulumi: 'azure:pim:RoleManagementPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_role_management_policy
    client: cli
    fields: [activationRules, activeAssignmentRules, activeAssignments, additionalRecipients, adminNotifications, approvalStage, approverNotifications, assigneeNotifications, defaultRecipients, eligibleActivations, eligibleAssignmentRules, eligibleAssignments, expirationRequired, expireAfter, maximumDuration, notificationLevel, notificationRules, objectId, primaryApprovers, requireApproval, requireJustification, requireMultifactorAuthentication, requireTicketInfo, requiredConditionalAccessAuthenticationContext, roleDefinitionId, scope, type]
  rules:
  - {path: activationRules.approvalStage.primaryApprovers, required: true, from: schema}
  - {path: activationRules.approvalStage.primaryApprovers.objectId, format: uuid, from: validator}
  - {path: activationRules.approvalStage.primaryApprovers.type, allowed: [Group, User], from: validator}
  - {path: activationRules.maximumDuration, allowed: [P1D, PT10H, PT10H30M, PT11H, PT11H30M, PT12H, PT12H30M, PT13H, PT13H30M, PT14H, PT14H30M, PT15H, PT15H30M, PT16H, PT16H30M, PT17H, PT17H30M, PT18H, PT18H30M, PT19H, PT19H30M, PT1H, PT1H30M, PT20H, PT20H30M, PT21H, PT21H30M, PT22H, PT22H30M, PT23H, PT23H30M, PT2H, PT2H30M, PT30M, PT3H, PT3H30M, PT4H, PT4H30M, PT5H, PT5H30M, PT6H, PT6H30M, PT7H, PT7H30M, PT8H, PT8H30M, PT9H, PT9H30M], mayBeEmpty: false, from: validator}
  - {path: activationRules.requireMultifactorAuthentication, forbids: [requiredConditionalAccessAuthenticationContext], from: validator}
  - {path: activationRules.requiredConditionalAccessAuthenticationContext, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: activeAssignmentRules.expireAfter, allowed: [P15D, P180D, P30D, P365D, P90D], mayBeEmpty: false, from: validator}
  - {path: eligibleAssignmentRules.expireAfter, allowed: [P15D, P180D, P30D, P365D, P90D], mayBeEmpty: false, from: validator}
  - {path: notificationRules.activeAssignments.adminNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.activeAssignments.approverNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.activeAssignments.assigneeNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.eligibleActivations.adminNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.eligibleActivations.approverNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.eligibleActivations.assigneeNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.eligibleAssignments.adminNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.eligibleAssignments.approverNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.eligibleAssignments.assigneeNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: roleDefinitionId, immutable: true, compare: exact, from: code}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, pattern: '^/', from: trial}
