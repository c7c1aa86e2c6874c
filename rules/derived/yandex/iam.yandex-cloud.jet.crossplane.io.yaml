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
    client: cli
    fields: [cloudId, members, role, sleepAfter]
  rules:
  - {path: cloudId, immutable: true, compare: exact, from: code}
  - {path: cloudId, required: true, mayBeEmpty: true, from: schema}
  - {path: members, required: true, mayBeEmpty: true, when: {serviceAccountRef: {set: false}, serviceAccountSelector: {set: false}}, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: sleepAfter, wholeNumber: true, from: validator}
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
    client: cli
    fields: [cloudId, member, role, sleepAfter]
  rules:
  - {path: cloudId, immutable: true, compare: exact, from: code}
  - {path: cloudId, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: exact, from: code}
  - {path: member, required: true, mayBeEmpty: true, when: {serviceAccountRef: {set: false}, serviceAccountSelector: {set: false}}, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: sleepAfter, immutable: true, compare: exact, computed: false, from: code}
  - {path: sleepAfter, wholeNumber: true, from: validator}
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
    client: cli
    fields: [folderId, members, role, sleepAfter]
  rules:
  - {path: folderId, immutable: true, compare: exact, from: code}
  - {path: folderId, required: true, mayBeEmpty: true, from: schema}
  - {path: members, required: true, mayBeEmpty: true, when: {serviceAccountsRef: {set: false}, serviceAccountsSelector: {set: false}}, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: sleepAfter, wholeNumber: true, from: validator}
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
    client: cli
    fields: [folderId, member, role, sleepAfter]
  rules:
  - {path: folderId, immutable: true, compare: exact, from: code}
  - {path: folderId, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: exact, from: code}
  - {path: member, required: true, mayBeEmpty: true, when: {serviceAccountRef: {set: false}, serviceAccountSelector: {set: false}}, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: sleepAfter, immutable: true, compare: exact, computed: false, from: code}
  - {path: sleepAfter, wholeNumber: true, from: validator}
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
    client: cli
    fields: [groupId, member, role, sleepAfter]
  rules:
  - {path: groupId, immutable: true, compare: exact, from: code}
  - {path: groupId, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: exact, from: code}
  - {path: member, required: true, mayBeEmpty: true, when: {serviceAccountRef: {set: false}, serviceAccountSelector: {set: false}}, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: sleepAfter, immutable: true, compare: exact, computed: false, from: code}
  - {path: sleepAfter, wholeNumber: true, from: validator}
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
    client: cli
    fields: [members, organizationId, role, sleepAfter]
  rules:
  - {path: members, required: true, mayBeEmpty: true, when: {serviceAccountRef: {set: false}, serviceAccountSelector: {set: false}}, from: schema}
  - {path: organizationId, immutable: true, compare: exact, from: code}
  - {path: organizationId, required: true, mayBeEmpty: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: sleepAfter, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceaccount.iam.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: iam.yandex-cloud.jet.crossplane.io, kind: ServiceAccount}
  - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: ServiceAccount}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_iam_service_account
    client: cli
    fields: [description, folderId, name]
  rules:
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: folderId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-z]([-a-z0-9]{0,61}[a-z0-9])?)$', witness: yandexcloud 0.418.0, from: model}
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
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_iam_service_account_api_key
    client: cli
    fields: [description, entryForSecretKey, expiresAt, outputToLockbox, pgpKey, scope, scopes, secretId, serviceAccountId]
  rules:
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: outputToLockbox, items: {max: 1}, from: schema}
  - {path: outputToLockbox.entryForSecretKey, required: true, mayBeEmpty: true, from: schema}
  - {path: outputToLockbox.secretId, required: true, mayBeEmpty: true, from: schema}
  - {path: pgpKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: scope, deprecated: true, from: schema}
  - {path: scope, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: scopes, items: {max: 100}, witness: yandexcloud 0.418.0, from: model}
  - {path: scopes, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: serviceAccountId, immutable: true, compare: exact, from: code}
  - {path: serviceAccountId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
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
    client: cli
    fields: [members, role, serviceAccountId, sleepAfter]
  rules:
  - {path: members, required: true, mayBeEmpty: true, when: {serviceAccountRef: {set: false}, serviceAccountSelector: {set: false}}, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceAccountId, immutable: true, compare: exact, from: code}
  - {path: serviceAccountId, required: true, mayBeEmpty: true, from: schema}
  - {path: sleepAfter, wholeNumber: true, from: validator}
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
    client: cli
    fields: [member, role, serviceAccountId, sleepAfter]
  rules:
  - {path: member, immutable: true, compare: exact, from: code}
  - {path: member, required: true, mayBeEmpty: true, when: {serviceAccountRef: {set: false}, serviceAccountSelector: {set: false}}, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceAccountId, immutable: true, compare: exact, from: code}
  - {path: serviceAccountId, required: true, mayBeEmpty: true, from: schema}
  - {path: sleepAfter, immutable: true, compare: exact, computed: false, from: code}
  - {path: sleepAfter, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceaccountkey.iam.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: iam.yandex-cloud.jet.crossplane.io, kind: ServiceAccountKey}
  - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: ServiceAccountKey}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_iam_service_account_key
    client: cli
    fields: [description, entryForPrivateKey, format, keyAlgorithm, outputToLockbox, pgpKey, secretId, serviceAccountId]
  rules:
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: format, immutable: true, compare: exact, default: PEM_FILE, from: code}
  - {path: keyAlgorithm, immutable: true, compare: exact, default: RSA_2048, from: code}
  - {path: outputToLockbox, items: {max: 1}, from: schema}
  - {path: outputToLockbox.entryForPrivateKey, required: true, mayBeEmpty: true, from: schema}
  - {path: outputToLockbox.secretId, required: true, mayBeEmpty: true, from: schema}
  - {path: pgpKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceAccountId, immutable: true, compare: exact, from: code}
  - {path: serviceAccountId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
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
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_iam_service_account_static_access_key
    client: cli
    fields: [description, entryForAccessKey, entryForSecretKey, outputToLockbox, pgpKey, secretId, serviceAccountId]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 256}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: outputToLockbox, items: {max: 1}, from: schema}
  - {path: outputToLockbox.entryForAccessKey, required: true, mayBeEmpty: true, from: schema}
  - {path: outputToLockbox.entryForSecretKey, required: true, mayBeEmpty: true, from: schema}
  - {path: outputToLockbox.secretId, required: true, mayBeEmpty: true, from: schema}
  - {path: pgpKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceAccountId, immutable: true, compare: exact, from: code}
  - {path: serviceAccountId, length: {max: 50}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: serviceAccountId, required: true, mayBeEmpty: true, from: schema}
