# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cloudiambinding.iam.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: iam.yandex-cloud.jet.crossplane.io, kind: CloudIAMBinding}
  - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: CloudIAMBinding}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_resourcemanager_cloud_iam_binding
    fields: [cloudId, members, role, sleepAfter]
  rules:
  - {path: cloudId, required: true, mayBeEmpty: true, from: schema}
  - {path: members, required: true, mayBeEmpty: true, when: {serviceAccountRef: {set: false}, serviceAccountSelector: {set: false}}, from: schema}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cloudiammember.iam.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: iam.yandex-cloud.jet.crossplane.io, kind: CloudIAMMember}
  - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: CloudIAMMember}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_resourcemanager_cloud_iam_member
    fields: [cloudId, member, role, sleepAfter]
  rules:
  - {path: cloudId, required: true, mayBeEmpty: true, from: schema}
  - {path: member, required: true, mayBeEmpty: true, when: {serviceAccountRef: {set: false}, serviceAccountSelector: {set: false}}, from: schema}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: folderiambinding.iam.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: iam.yandex-cloud.jet.crossplane.io, kind: FolderIAMBinding}
  - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: FolderIAMBinding}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_resourcemanager_folder_iam_binding
    fields: [folderId, members, role, sleepAfter]
  rules:
  - {path: folderId, required: true, mayBeEmpty: true, from: schema}
  - {path: members, required: true, mayBeEmpty: true, when: {serviceAccountsRef: {set: false}, serviceAccountsSelector: {set: false}}, from: schema}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: folderiammember.iam.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: iam.yandex-cloud.jet.crossplane.io, kind: FolderIAMMember}
  - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: FolderIAMMember}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_resourcemanager_folder_iam_member
    fields: [folderId, member, role, sleepAfter]
  rules:
  - {path: folderId, required: true, mayBeEmpty: true, from: schema}
  - {path: member, required: true, mayBeEmpty: true, when: {serviceAccountRef: {set: false}, serviceAccountSelector: {set: false}}, from: schema}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: groupiammember.iam.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: iam.yandex-cloud.jet.crossplane.io, kind: GroupIAMMember}
  - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: GroupIAMMember}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_organizationmanager_group_iam_member
    fields: [groupId, member, role, sleepAfter]
  rules:
  - {path: groupId, required: true, mayBeEmpty: true, from: schema}
  - {path: member, required: true, mayBeEmpty: true, when: {serviceAccountRef: {set: false}, serviceAccountSelector: {set: false}}, from: schema}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: organizationiambinding.iam.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: iam.yandex-cloud.jet.crossplane.io, kind: OrganizationIAMBinding}
  - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: OrganizationIAMBinding}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_organizationmanager_organization_iam_binding
    fields: [members, organizationId, role, sleepAfter]
  rules:
  - {path: members, required: true, mayBeEmpty: true, when: {serviceAccountRef: {set: false}, serviceAccountSelector: {set: false}}, from: schema}
  - {path: organizationId, required: true, mayBeEmpty: true, from: schema}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceaccount.iam.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: iam.yandex-cloud.jet.crossplane.io, kind: ServiceAccount}
  - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: ServiceAccount}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_iam_service_account
    fields: [description, folderId, name]
  rules:
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceaccountapikey.iam.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: iam.yandex-cloud.jet.crossplane.io, kind: ServiceAccountAPIKey}
  - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: ServiceAccountAPIKey}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_iam_service_account_api_key
    fields: [description, entryForSecretKey, expiresAt, outputToLockbox, pgpKey, scope, scopes, secretId, serviceAccountId]
  rules:
  - {path: outputToLockbox, items: {max: 1}, from: schema}
  - {path: outputToLockbox.entryForSecretKey, required: true, mayBeEmpty: true, from: schema}
  - {path: outputToLockbox.secretId, required: true, mayBeEmpty: true, from: schema}
  - {path: scope, deprecated: true, from: schema}
  - {path: serviceAccountId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceaccountiambinding.iam.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: iam.yandex-cloud.jet.crossplane.io, kind: ServiceAccountIAMBinding}
  - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: ServiceAccountIAMBinding}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_iam_service_account_iam_binding
    fields: [members, role, serviceAccountId, sleepAfter]
  rules:
  - {path: members, required: true, mayBeEmpty: true, when: {serviceAccountRef: {set: false}, serviceAccountSelector: {set: false}}, from: schema}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceAccountId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceaccountiammember.iam.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: iam.yandex-cloud.jet.crossplane.io, kind: ServiceAccountIAMMember}
  - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: ServiceAccountIAMMember}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_iam_service_account_iam_member
    fields: [member, role, serviceAccountId, sleepAfter]
  rules:
  - {path: member, required: true, mayBeEmpty: true, when: {serviceAccountRef: {set: false}, serviceAccountSelector: {set: false}}, from: schema}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceAccountId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceaccountkey.iam.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: iam.yandex-cloud.jet.crossplane.io, kind: ServiceAccountKey}
  - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: ServiceAccountKey}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_iam_service_account_key
    fields: [description, entryForPrivateKey, format, keyAlgorithm, outputToLockbox, pgpKey, secretId, serviceAccountId]
  rules:
  - {path: outputToLockbox, items: {max: 1}, from: schema}
  - {path: outputToLockbox.entryForPrivateKey, required: true, mayBeEmpty: true, from: schema}
  - {path: outputToLockbox.secretId, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceAccountId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceaccountstaticaccesskey.iam.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: iam.yandex-cloud.jet.crossplane.io, kind: ServiceAccountStaticAccessKey}
  - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: ServiceAccountStaticAccessKey}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_iam_service_account_static_access_key
    fields: [description, entryForAccessKey, entryForSecretKey, outputToLockbox, pgpKey, secretId, serviceAccountId]
  rules:
  - {path: outputToLockbox, items: {max: 1}, from: schema}
  - {path: outputToLockbox.entryForAccessKey, required: true, mayBeEmpty: true, from: schema}
  - {path: outputToLockbox.entryForSecretKey, required: true, mayBeEmpty: true, from: schema}
  - {path: outputToLockbox.secretId, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceAccountId, required: true, mayBeEmpty: true, from: schema}
