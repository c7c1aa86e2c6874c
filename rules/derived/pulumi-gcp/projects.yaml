# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-projects-apikey}
spec:
  targets:
  - {pulumi: 'gcp:projects:ApiKey'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apikeys_key
    client: cli
    fields: [allowedApplications, allowedBundleIds, allowedIps, allowedReferrers, androidKeyRestrictions, apiTargets, browserKeyRestrictions, deletionPolicy, displayName, iosKeyRestrictions, methods, name, packageName, project, restrictions, serverKeyRestrictions, service, serviceAccountEmail, sha1Fingerprint]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: restrictions.androidKeyRestrictions.allowedApplications, required: true, from: schema}
  - {path: serviceAccountEmail, immutable: true, compare: last-part, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-projects-accessapprovalsettings}
spec:
  targets:
  - {pulumi: 'gcp:projects:AccessApprovalSettings'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_access_approval_settings
    client: cli
    fields: [activeKeyVersion, cloudProduct, deletionPolicy, enrolledServices, enrollmentLevel, notificationEmails, project, projectId]
  rules:
  - {path: enrolledServices, required: true, from: schema}
  - {path: enrolledServices.enrollmentLevel, allowed: [BLOCK_ALL], from: validator}
  - {path: notificationEmails, items: {max: 50}, from: validator}
  - {path: projectId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-projects-defaultserviceaccounts}
spec:
  targets:
  - {pulumi: 'gcp:projects:DefaultServiceAccounts'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_default_service_accounts
    client: cli
    fields: [action, project, restorePolicy]
  rules:
  - {path: action, allowed: [DELETE, DEPRIVILEGE, DISABLE], from: validator}
  - {path: action, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, from: code}
  - {path: project, length: {max: 63}, from: trial}
  - {path: project, pattern: '^[a-z0-9]([a-z0-9:-]*[a-z0-9])?$', from: trial}
  - {path: restorePolicy, allowed: [NONE, REVERT, REVERT_AND_IGNORE_FAILURE], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-projects-iamauditconfig}
spec:
  targets:
  - {pulumi: 'gcp:projects:IAMAuditConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_iam_audit_config
    client: cli
    fields: [auditLogConfigs, exemptedMembers, logType, project, service]
  rules:
  - {path: auditLogConfigs, required: true, from: schema}
  - {path: project, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-projects-iambinding}
spec:
  targets:
  - {pulumi: 'gcp:projects:IAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: project, immutable: true, severity: warning, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-projects-iamcustomrole}
spec:
  targets:
  - {pulumi: 'gcp:projects:IAMCustomRole'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_iam_custom_role
    client: cli
    fields: [deletionPolicy, description, permissions, project, roleId, stage, title]
  rules:
  - {path: permissions, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: roleId, immutable: true, compare: exact, from: code}
  - {path: roleId, pattern: '^[a-zA-Z0-9_\.]{3,64}$', mayBeEmpty: false, from: validator}
  - {path: stage, allowed: [ALPHA, BETA, DEPRECATED, DISABLED, EAP, GA], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-projects-iammember}
spec:
  targets:
  - {pulumi: 'gcp:projects:IAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_iam_member
    client: cli
    fields: [condition, description, expression, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: project, immutable: true, severity: warning, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-projects-iammemberremove}
spec:
  targets:
  - {pulumi: 'gcp:projects:IamMemberRemove'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_iam_member_remove
    client: cli
    fields: [member, project, role]
  rules:
  - {path: member, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-projects-iampolicy}
spec:
  targets:
  - {pulumi: 'gcp:projects:IAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_iam_policy
    client: cli
    fields: [policyData, project]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-projects-organizationpolicy}
spec:
  targets:
  - {pulumi: 'gcp:projects:OrganizationPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_organization_policy
    client: cli
    fields: [all, allow, booleanPolicy, constraint, default, deletionPolicy, deny, enforced, inheritFromParent, listPolicy, project, restorePolicy, suggestedValue, values, version]
  rules:
  - {path: constraint, immutable: true, compare: last-part, from: code}
  - {path: listPolicy, exactlyOneOf: [allow, deny], from: validator}
  - {path: listPolicy.allow, exactlyOneOf: [all, values], from: validator}
  - {path: listPolicy.deny, exactlyOneOf: [all, values], from: validator}
  - {path: project, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-projects-service}
spec:
  targets:
  - {pulumi: 'gcp:projects:Service'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_service
    client: cli
    fields: [checkIfServiceHasUsageOnDestroy, deletionPolicy, disableDependentServices, disableOnDestroy, project, service]
  rules:
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: service, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-projects-usageexportbucket}
spec:
  targets:
  - {pulumi: 'gcp:projects:UsageExportBucket'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_usage_export_bucket
    client: cli
    fields: [bucketName, deletionPolicy, prefix, project]
  rules:
  - {path: bucketName, immutable: true, compare: exact, from: code}
  - {path: prefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
