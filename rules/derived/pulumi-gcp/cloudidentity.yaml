# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudidentity-group}
spec:
  targets:
  - {pulumi: 'gcp:cloudidentity:Group'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_identity_group
    client: cli
    fields: [deletionPolicy, description, displayName, groupKey, id, initialGroupConfig, labels, namespace, parent]
  rules:
  - {path: groupKey, immutable: true, compare: exact, from: code}
  - {path: initialGroupConfig, allowed: [EMPTY, INITIAL_GROUP_CONFIG_UNSPECIFIED, WITH_INITIAL_OWNER], from: validator}
  - {path: initialGroupConfig, immutable: true, compare: exact, default: EMPTY, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudidentity-groupmembership}
spec:
  targets:
  - {pulumi: 'gcp:cloudidentity:GroupMembership'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_identity_group_membership
    client: cli
    fields: [createIgnoreAlreadyExists, deletionPolicy, expireTime, expiryDetail, group, id, memberKey, name, namespace, preferredMemberKey, roles]
  rules:
  - {path: group, immutable: true, compare: last-part, from: code}
  - {path: preferredMemberKey, immutable: true, compare: exact, from: code}
  - {path: preferredMemberKey, required: true, mayBeEmpty: true, when: {memberKey: {set: false}}, from: validator}
  - {path: roles, required: true, from: schema}
  - {path: roles.name, allowed: [MANAGER, MEMBER, OWNER], from: validator}
