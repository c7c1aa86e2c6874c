# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-folder-accessapprovalsettings}
spec:
  targets:
  - {pulumi: 'gcp:folder:AccessApprovalSettings'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_folder_access_approval_settings
    client: cli
    fields: [activeKeyVersion, cloudProduct, deletionPolicy, enrolledServices, enrollmentLevel, folderId, notificationEmails]
  rules:
  - {path: enrolledServices, required: true, from: schema}
  - {path: enrolledServices.enrollmentLevel, allowed: [BLOCK_ALL], from: validator}
  - {path: folderId, immutable: true, compare: exact, from: code}
  - {path: notificationEmails, items: {max: 50}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-folder-iamauditconfig}
spec:
  targets:
  - {pulumi: 'gcp:folder:IamAuditConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_folder_iam_audit_config
    client: cli
    fields: [auditLogConfigs, exemptedMembers, folder, logType, service]
  rules:
  - {path: auditLogConfigs, required: true, from: schema}
  - {path: folder, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-folder-iambinding}
spec:
  targets:
  - {pulumi: 'gcp:folder:IAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_folder_iam_binding
    client: cli
    fields: [condition, description, expression, folder, members, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: folder, immutable: true, compare: exact, from: code}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-folder-iammember}
spec:
  targets:
  - {pulumi: 'gcp:folder:IAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_folder_iam_member
    client: cli
    fields: [condition, description, expression, folder, member, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: folder, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-folder-iampolicy}
spec:
  targets:
  - {pulumi: 'gcp:folder:IAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_folder_iam_policy
    client: cli
    fields: [folder, policyData]
  rules:
  - {path: folder, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-folder-organizationpolicy}
spec:
  targets:
  - {pulumi: 'gcp:folder:OrganizationPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_folder_organization_policy
    client: cli
    fields: [all, allow, booleanPolicy, constraint, default, deletionPolicy, deny, enforced, folder, inheritFromParent, listPolicy, restorePolicy, suggestedValue, values, version]
  rules:
  - {path: constraint, immutable: true, compare: last-part, from: code}
  - {path: folder, immutable: true, compare: exact, from: code}
  - {path: listPolicy, exactlyOneOf: [allow, deny], from: validator}
  - {path: listPolicy.allow, exactlyOneOf: [all, values], from: validator}
  - {path: listPolicy.deny, exactlyOneOf: [all, values], from: validator}
