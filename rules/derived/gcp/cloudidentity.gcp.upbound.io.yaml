# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: group.cloudidentity.gcp.upbound.io}
spec:
  targets:
  - {group: cloudidentity.gcp.m.upbound.io, kind: Group}
  - {group: cloudidentity.gcp.upbound.io, kind: Group}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_identity_group
    client: sdk
    fields: [description, displayName, groupKey, id, initialGroupConfig, labels, namespace, parent]
  rules:
  - {path: groupKey, immutable: true, compare: exact, from: code}
  - {path: groupKey, items: {max: 1}, from: schema}
  - {path: groupKey, required: true, from: schema}
  - {path: groupKey.id, required: true, mayBeEmpty: true, from: schema}
  - {path: initialGroupConfig, allowed: [EMPTY, INITIAL_GROUP_CONFIG_UNSPECIFIED, WITH_INITIAL_OWNER], from: validator}
  - {path: initialGroupConfig, immutable: true, compare: exact, default: EMPTY, from: code}
  - {path: labels, required: true, from: schema}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: parent, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: groupmembership.cloudidentity.gcp.upbound.io}
spec:
  targets:
  - {group: cloudidentity.gcp.m.upbound.io, kind: GroupMembership}
  - {group: cloudidentity.gcp.upbound.io, kind: GroupMembership}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_identity_group_membership
    client: sdk
    fields: [createIgnoreAlreadyExists, expireTime, expiryDetail, group, id, name, namespace, preferredMemberKey, roles]
  rules:
  - {path: group, immutable: true, compare: last-part, from: code}
  - {path: group, required: true, mayBeEmpty: true, from: schema}
  - {path: preferredMemberKey, immutable: true, compare: exact, from: code}
  - {path: preferredMemberKey, items: {max: 1}, from: schema}
  - {path: preferredMemberKey, required: true, mayBeEmpty: true, from: validator}
  - {path: preferredMemberKey.id, required: true, mayBeEmpty: true, from: schema}
  - {path: roles, required: true, from: schema}
  - {path: roles.expiryDetail, items: {max: 1}, from: schema}
  - {path: roles.expiryDetail.expireTime, required: true, mayBeEmpty: true, from: schema}
  - {path: roles.name, allowed: [MANAGER, MEMBER, OWNER], from: validator}
  - {path: roles.name, required: true, from: schema}
