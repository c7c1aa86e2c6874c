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
    resource: tencentcloud_cam_group
    client: cli
    fields: [name, remark]
  rules:
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: groupmembership.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: GroupMembership}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cam_group_membership
    client: cli
    fields: [groupId, userIds, userNames]
  rules:
  - {atLeastOneOf: [userIds, userNames], from: validator}
  - {path: groupId, required: true, mayBeEmpty: true, from: schema}
  - {path: userIds, deprecated: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: grouppolicyattachment.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: GroupPolicyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cam_group_policy_attachment
    client: cli
    fields: [groupId, policyId]
  rules:
  - {path: groupId, immutable: true, compare: exact, from: code}
  - {path: groupId, required: true, mayBeEmpty: true, from: schema}
  - {path: policyId, immutable: true, compare: exact, from: code}
  - {path: policyId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: oidcsso.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: OidcSSO}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cam_oidc_sso
    client: cli
    fields: [authorizationEndpoint, clientId, identityKey, identityUrl, mappingFiled, responseMode, responseType, scope]
  rules:
  - {path: authorizationEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: clientId, required: true, mayBeEmpty: true, from: schema}
  - {path: identityKey, required: true, mayBeEmpty: true, from: schema}
  - {path: identityUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: mappingFiled, required: true, mayBeEmpty: true, from: schema}
  - {path: responseMode, required: true, mayBeEmpty: true, from: schema}
  - {path: responseType, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policy.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: Policy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cam_policy_by_name
    client: cli
    fields: [description, document]
  rules:
  - {path: document, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: role.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: Role}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cam_role_by_name
    client: cli
    fields: [consoleLogin, description, document, tags]
  rules:
  - {path: consoleLogin, immutable: true, compare: exact, computed: false, from: code}
  - {path: document, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rolepolicyattachment.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: RolePolicyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cam_role_policy_attachment_by_name
    client: cli
    fields: [policyName, roleName]
  rules:
  - {path: policyName, immutable: true, compare: exact, from: code}
  - {path: policyName, required: true, mayBeEmpty: true, from: schema}
  - {path: roleName, immutable: true, compare: exact, from: code}
  - {path: roleName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rolesso.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: RoleSSO}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cam_role_sso
    client: cli
    fields: [clientIds, description, identityKey, identityUrl, name]
  rules:
  - {path: clientIds, required: true, mayBeEmpty: true, from: schema}
  - {path: identityKey, required: true, mayBeEmpty: true, from: schema}
  - {path: identityUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: samlprovider.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: SAMLProvider}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cam_saml_provider
    client: cli
    fields: [description, metaData, name]
  rules:
  - {path: description, required: true, mayBeEmpty: true, from: schema}
  - {path: metaData, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: User}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cam_user
    client: cli
    fields: [consoleLogin, countryCode, email, forceDelete, name, needResetPassword, password, phoneNum, remark, tags, useApi]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: userpolicyattachment.cam.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cam.tencentcloud.crossplane.io, kind: UserPolicyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cam_user_policy_attachment
    client: cli
    fields: [policyId, userId, userName]
  rules:
  - {atLeastOneOf: [userId, userName], from: validator}
  - {path: policyId, immutable: true, compare: exact, from: code}
  - {path: policyId, required: true, mayBeEmpty: true, from: schema}
  - {path: userId, deprecated: true, from: schema}
  - {path: userId, immutable: true, compare: exact, computed: false, from: code}
  - {path: userName, immutable: true, compare: exact, computed: false, from: code}
