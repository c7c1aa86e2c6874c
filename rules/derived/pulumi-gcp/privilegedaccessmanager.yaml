# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-privilegedaccessmanager-entitlement}
spec:
  targets:
  - {pulumi: 'gcp:privilegedaccessmanager:entitlement'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_privileged_access_manager_entitlement
    client: cli
    fields: [additionalNotificationTargets, adminEmailRecipients, approvalWorkflow, approvalsNeeded, approverEmailRecipients, approvers, conditionExpression, deletionPolicy, eligibleUsers, entitlementId, gcpIamAccess, id, location, manualApprovals, maxRequestDuration, notMandatory, parent, principals, privilegedAccess, requesterEmailRecipients, requesterJustificationConfig, requireApproverJustification, resource, resourceType, role, roleBindings, steps, unstructured]
  rules:
  - {path: approvalWorkflow.manualApprovals.steps, required: true, from: schema}
  - {path: approvalWorkflow.manualApprovals.steps.approvers.principals, required: true, from: schema}
  - {path: eligibleUsers, required: true, from: schema}
  - {path: entitlementId, immutable: true, compare: exact, from: code}
  - {path: entitlementId, length: {min: 4, max: 63}, from: validator}
  - {path: entitlementId, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: privilegedAccess.gcpIamAccess.roleBindings, required: true, from: schema}
