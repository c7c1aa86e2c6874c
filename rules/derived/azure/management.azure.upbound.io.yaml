# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managementgroup.management.azure.upbound.io}
spec:
  targets:
  - {group: management.azure.m.upbound.io, kind: ManagementGroup}
  - {group: management.azure.upbound.io, kind: ManagementGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_management_group
    identifier: name
    client: sdk
    fields: [displayName, parentManagementGroupId, subscriptionIds]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 90}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: parentManagementGroupId, pattern: '(?i)^/?providers/Microsoft\.Management/managementGroups/[^/]+/?$', help: 'write it like `/providers/Microsoft.Management/managementGroups/...`', mayBeEmpty: false, from: validator}
  - {path: subscriptionIds, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managementgroupsubscriptionassociation.management.azure.upbound.io}
spec:
  targets:
  - {group: management.azure.m.upbound.io, kind: ManagementGroupSubscriptionAssociation}
  - {group: management.azure.upbound.io, kind: ManagementGroupSubscriptionAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_management_group_subscription_association
    client: sdk
    fields: [managementGroupId, subscriptionId]
  rules:
  - {path: managementGroupId, immutable: true, compare: exact, from: code}
  - {path: managementGroupId, pattern: '^/', from: trial}
  - {path: managementGroupId, required: true, from: schema}
  - {path: subscriptionId, immutable: true, compare: exact, from: code}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
  - {path: subscriptionId, required: true, from: schema}
