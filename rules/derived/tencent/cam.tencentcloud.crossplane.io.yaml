# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: group.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: Group}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [name, remark]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: groupmembership.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: GroupMembership}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [groupId, userIds, userNames]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: grouppolicyattachment.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: GroupPolicyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [groupId, policyId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: oidcsso.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: OidcSSO}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [authorizationEndpoint, clientId, identityKey, identityUrl, mappingFiled, responseMode, responseType, scope]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policy.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: Policy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [description, document]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: role.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: Role}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [consoleLogin, description, document, tags]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rolepolicyattachment.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: RolePolicyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [policyName, roleName]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rolesso.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: RoleSSO}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clientIds, description, identityKey, identityUrl, name]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: samlprovider.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: SAMLProvider}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [description, metaData, name]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: User}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [consoleLogin, countryCode, email, forceDelete, name, needResetPassword, password, phoneNum, remark, tags, useApi]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: userpolicyattachment.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: UserPolicyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [policyId, userId, userName]
  rules: []
