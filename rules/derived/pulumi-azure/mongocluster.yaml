# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mongocluster-firewallrule}
spec:
  targets:
  - {pulumi: 'azure:mongocluster:FirewallRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mongo_cluster_firewall_rule
    client: cli
    fields: [endIpAddress, mongoClusterId, name, startIpAddress]
  rules:
  - {path: endIpAddress, format: ipv4, from: validator}
  - {path: mongoClusterId, immutable: true, from: code}
  - {path: mongoClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/mongoClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/mongoClusters/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: startIpAddress, format: ipv4, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-mongocluster-user}
spec:
  targets:
  - {pulumi: 'azure:mongocluster:User'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_mongo_cluster_user
    client: cli
    fields: [database, identityProviderType, mongoClusterId, name, objectId, principalType, roles]
  rules:
  - {path: identityProviderType, allowed: [MicrosoftEntraID], from: validator}
  - {path: identityProviderType, immutable: true, compare: exact, from: code}
  - {path: mongoClusterId, immutable: true, from: code}
  - {path: mongoClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DocumentDB/mongoClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DocumentDB/mongoClusters/...`', from: validator}
  - {path: objectId, format: uuid, from: validator}
  - {path: objectId, immutable: true, compare: exact, from: code}
  - {path: principalType, allowed: [servicePrincipal, user], from: validator}
  - {path: principalType, immutable: true, compare: exact, from: code}
  - {path: roles, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: roles, required: true, from: schema}
  - {path: roles.name, allowed: [root], from: validator}
