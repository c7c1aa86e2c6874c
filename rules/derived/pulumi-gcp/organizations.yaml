# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-organizations-folder}
spec:
  targets:
  - {pulumi: 'gcp:organizations:Folder'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_folder
    client: cli
    fields: [deletionPolicy, deletionProtection, displayName, parent, tags]
  rules:
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-organizations-accessapprovalsettings}
spec:
  targets:
  - {pulumi: 'gcp:organizations:AccessApprovalSettings'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_organization_access_approval_settings
    client: cli
    fields: [activeKeyVersion, cloudProduct, deletionPolicy, enrolledServices, enrollmentLevel, notificationEmails, organizationId]
  rules:
  - {path: enrolledServices, required: true, from: schema}
  - {path: enrolledServices.enrollmentLevel, allowed: [BLOCK_ALL], from: validator}
  - {path: notificationEmails, items: {max: 50}, from: validator}
  - {path: organizationId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-organizations-iamauditconfig}
spec:
  targets:
  - {pulumi: 'gcp:organizations:IamAuditConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_organization_iam_audit_config
    client: cli
    fields: [auditLogConfigs, exemptedMembers, logType, orgId, service]
  rules:
  - {path: auditLogConfigs, required: true, from: schema}
  - {path: orgId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-organizations-iambinding}
spec:
  targets:
  - {pulumi: 'gcp:organizations:IAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_organization_iam_binding
    client: cli
    fields: [condition, description, expression, members, orgId, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-organizations-iamcustomrole}
spec:
  targets:
  - {pulumi: 'gcp:organizations:IAMCustomRole'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_organization_iam_custom_role
    client: cli
    fields: [deletionPolicy, description, orgId, permissions, roleId, stage, title]
  rules:
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: permissions, required: true, from: schema}
  - {path: roleId, immutable: true, compare: exact, from: code}
  - {path: roleId, pattern: '^[a-zA-Z0-9_\.]{3,64}$', mayBeEmpty: false, from: validator}
  - {path: stage, allowed: [ALPHA, BETA, DEPRECATED, DISABLED, EAP, GA], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-organizations-iammember}
spec:
  targets:
  - {pulumi: 'gcp:organizations:IAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_organization_iam_member
    client: cli
    fields: [condition, description, expression, member, orgId, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-organizations-iampolicy}
spec:
  targets:
  - {pulumi: 'gcp:organizations:IAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_organization_iam_policy
    client: cli
    fields: [orgId, policyData]
  rules:
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-organizations-policy}
spec:
  targets:
  - {pulumi: 'gcp:organizations:Policy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_organization_policy
    client: cli
    fields: [all, allow, booleanPolicy, constraint, default, deletionPolicy, deny, enforced, inheritFromParent, listPolicy, orgId, restorePolicy, suggestedValue, values, version]
  rules:
  - {path: constraint, immutable: true, compare: last-part, from: code}
  - {path: listPolicy, exactlyOneOf: [allow, deny], from: validator}
  - {path: listPolicy.allow, exactlyOneOf: [all, values], from: validator}
  - {path: listPolicy.deny, exactlyOneOf: [all, values], from: validator}
  - {path: orgId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-organizations-project}
spec:
  targets:
  - {pulumi: 'gcp:organizations:Project'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project
    client: cli
    fields: [autoCreateNetwork, billingAccount, deletionPolicy, folderId, labels, name, orgId, projectId, tags]
  rules:
  - {path: deletionPolicy, allowed: [ABANDON, DELETE, PREVENT], mayBeEmpty: false, from: validator}
  - {path: folderId, forbids: [orgId], from: validator}
  - {path: name, length: {min: 4, max: 30}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 !"''\t\n-]+$', from: trial}
  - {path: projectId, immutable: true, compare: exact, from: code}
  - {path: projectId, length: {max: 63}, mayBeEmpty: false, from: trial}
  - {path: projectId, pattern: '^[a-z0-9]([a-z0-9:-]*[a-z0-9])?$', from: trial}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
