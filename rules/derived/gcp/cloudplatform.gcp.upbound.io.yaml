# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: folder.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: Folder}
  - {group: cloudplatform.gcp.upbound.io, kind: Folder}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_folder
    client: sdk
    fields: [deletionProtection, displayName, parent, tags]
  rules:
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: parent, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: folderiammember.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: FolderIAMMember}
  - {group: cloudplatform.gcp.upbound.io, kind: FolderIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_folder_iam_member
    client: sdk
    fields: [condition, description, expression, folder, member, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: folder, immutable: true, compare: exact, from: code}
  - {path: folder, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: organizationiamauditconfig.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: OrganizationIAMAuditConfig}
  - {group: cloudplatform.gcp.upbound.io, kind: OrganizationIAMAuditConfig}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_organization_iam_audit_config
    client: sdk
    fields: [auditLogConfig, exemptedMembers, logType, orgId, service]
  rules:
  - {path: auditLogConfig, required: true, from: schema}
  - {path: auditLogConfig.logType, required: true, mayBeEmpty: true, from: schema}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: orgId, required: true, mayBeEmpty: true, from: schema}
  - {path: service, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: organizationiamcustomrole.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: OrganizationIAMCustomRole}
  - {group: cloudplatform.gcp.upbound.io, kind: OrganizationIAMCustomRole}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_organization_iam_custom_role
    client: sdk
    fields: [description, orgId, permissions, roleId, stage, title]
  rules:
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: orgId, required: true, mayBeEmpty: true, from: schema}
  - {path: permissions, required: true, from: schema}
  - {path: roleId, immutable: true, compare: exact, from: code}
  - {path: roleId, pattern: '^[a-zA-Z0-9_\.]{3,64}$', from: validator}
  - {path: roleId, required: true, from: schema}
  - {path: stage, allowed: [ALPHA, BETA, DEPRECATED, DISABLED, EAP, GA], mayBeEmpty: false, from: validator}
  - {path: title, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: organizationiammember.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: OrganizationIAMMember}
  - {group: cloudplatform.gcp.upbound.io, kind: OrganizationIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_organization_iam_member
    client: sdk
    fields: [condition, description, expression, member, orgId, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: orgId, required: true, mayBeEmpty: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: project.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: Project}
  - {group: cloudplatform.gcp.upbound.io, kind: Project}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project
    client: sdk
    fields: [autoCreateNetwork, billingAccount, deletionPolicy, folderId, labels, name, orgId, projectId, tags]
  rules:
  - {path: deletionPolicy, allowed: [ABANDON, DELETE, PREVENT], mayBeEmpty: false, from: validator}
  - {path: folderId, forbids: [orgId], from: validator}
  - {path: name, length: {min: 4, max: 30}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 !"''\t\n-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: projectId, immutable: true, compare: exact, from: code}
  - {path: projectId, length: {max: 63}, from: trial}
  - {path: projectId, pattern: '^[a-z0-9]([a-z0-9:-]*[a-z0-9])?$', from: trial}
  - {path: projectId, required: true, from: schema}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: projectdefaultserviceaccounts.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: ProjectDefaultServiceAccounts}
  - {group: cloudplatform.gcp.upbound.io, kind: ProjectDefaultServiceAccounts}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_default_service_accounts
    client: sdk
    fields: [action, project, restorePolicy]
  rules:
  - {path: action, allowed: [DELETE, DEPRIVILEGE, DISABLE], from: validator}
  - {path: action, immutable: true, compare: exact, from: code}
  - {path: action, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, from: code}
  - {path: project, length: {max: 63}, from: trial}
  - {path: project, pattern: '^[a-z0-9]([a-z0-9:-]*[a-z0-9])?$', from: trial}
  - {path: project, required: true, from: schema}
  - {path: restorePolicy, allowed: [NONE, REVERT, REVERT_AND_IGNORE_FAILURE], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: projectiamauditconfig.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: ProjectIAMAuditConfig}
  - {group: cloudplatform.gcp.upbound.io, kind: ProjectIAMAuditConfig}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_iam_audit_config
    client: sdk
    fields: [auditLogConfig, exemptedMembers, logType, project, service]
  rules:
  - {path: auditLogConfig, required: true, from: schema}
  - {path: auditLogConfig.logType, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, severity: warning, from: code}
  - {path: project, required: true, mayBeEmpty: true, from: schema}
  - {path: service, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: projectiamcustomrole.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: ProjectIAMCustomRole}
  - {group: cloudplatform.gcp.upbound.io, kind: ProjectIAMCustomRole}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_iam_custom_role
    identifier: role_id
    client: sdk
    fields: [description, permissions, project, stage, title]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_\.]{3,64}$', from: validator}
  - {path: permissions, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: stage, allowed: [ALPHA, BETA, DEPRECATED, DISABLED, EAP, GA], mayBeEmpty: false, from: validator}
  - {path: title, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: projectiammember.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: ProjectIAMMember}
  - {group: cloudplatform.gcp.upbound.io, kind: ProjectIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_iam_member
    client: sdk
    fields: [condition, description, expression, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, severity: warning, from: code}
  - {path: project, required: true, mayBeEmpty: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: projectservice.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: ProjectService}
  - {group: cloudplatform.gcp.upbound.io, kind: ProjectService}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_service
    client: sdk
    fields: [disableDependentServices, disableOnDestroy, project, service]
  rules:
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: service, immutable: true, compare: exact, from: code}
  - {path: service, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: projectusageexportbucket.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: ProjectUsageExportBucket}
  - {group: cloudplatform.gcp.upbound.io, kind: ProjectUsageExportBucket}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_project_usage_export_bucket
    client: sdk
    fields: [bucketName, prefix, project]
  rules:
  - {path: bucketName, immutable: true, compare: exact, from: code}
  - {path: bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: prefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceaccount.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: ServiceAccount}
  - {group: cloudplatform.gcp.upbound.io, kind: ServiceAccount}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_account
    identifier: account_id
    client: sdk
    fields: [createIgnoreAlreadyExists, description, disabled, displayName, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 6, max: 30}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', from: validator}
  - {path: description, length: {max: 256}, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceaccountiammember.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: ServiceAccountIAMMember}
  - {group: cloudplatform.gcp.upbound.io, kind: ServiceAccountIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_account_iam_member
    client: sdk
    fields: [condition, description, expression, member, role, serviceAccountId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceAccountId, immutable: true, compare: exact, from: code}
  - {path: serviceAccountId, pattern: 'projects/(?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?)|-)/serviceAccounts/((?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?))@[a-z]+.gserviceaccount.com$|[0-9]{1,20}-compute@developer.gserviceaccount.com|[a-z]([-a-z0-9]{4,28}[a-z0-9])?@[-a-z0-9\.]{1,63}\.iam\.gserviceaccount\.com$)', from: validator}
  - {path: serviceAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceaccountkey.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: ServiceAccountKey}
  - {group: cloudplatform.gcp.upbound.io, kind: ServiceAccountKey}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_account_key
    client: sdk
    fields: [keepers, keyAlgorithm, privateKeyType, publicKeyData, publicKeyType, serviceAccountId]
  rules:
  - {path: keepers, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyAlgorithm, allowed: [KEY_ALG_RSA_1024, KEY_ALG_RSA_2048, KEY_ALG_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: keyAlgorithm, immutable: true, compare: exact, default: KEY_ALG_RSA_2048, from: code}
  - {path: privateKeyType, allowed: [TYPE_GOOGLE_CREDENTIALS_FILE, TYPE_PKCS12_FILE, TYPE_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: privateKeyType, immutable: true, compare: exact, default: TYPE_GOOGLE_CREDENTIALS_FILE, from: code}
  - {path: publicKeyData, forbids: [keyAlgorithm], from: validator}
  - {path: publicKeyData, forbids: [privateKeyType], from: validator}
  - {path: publicKeyData, immutable: true, compare: exact, computed: false, from: code}
  - {path: publicKeyType, allowed: [TYPE_NONE, TYPE_RAW_PUBLIC_KEY, TYPE_X509_PEM_FILE], mayBeEmpty: false, from: validator}
  - {path: publicKeyType, immutable: true, compare: exact, default: TYPE_X509_PEM_FILE, from: code}
  - {path: serviceAccountId, immutable: true, compare: exact, from: code}
  - {path: serviceAccountId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: servicenetworkingpeereddnsdomain.cloudplatform.gcp.upbound.io}
spec:
  targets:
  - {group: cloudplatform.gcp.m.upbound.io, kind: ServiceNetworkingPeeredDNSDomain}
  - {group: cloudplatform.gcp.upbound.io, kind: ServiceNetworkingPeeredDNSDomain}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_networking_peered_dns_domain
    identifier: name
    client: sdk
    fields: [dnsSuffix, network, project, service]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dnsSuffix, immutable: true, compare: exact, from: code}
  - {path: dnsSuffix, required: true, mayBeEmpty: true, from: schema}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: network, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: service, immutable: true, compare: exact, default: servicenetworking.googleapis.com, from: code}
