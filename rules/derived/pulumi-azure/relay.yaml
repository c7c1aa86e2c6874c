# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-relay-hybridconnection}
spec:
  targets:
  - {pulumi: 'azure:relay:HybridConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_relay_hybrid_connection
    client: cli
    fields: [name, relayNamespaceName, requiresClientAuthorization, resourceGroupName, userMetadata]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: relayNamespaceName, immutable: true, compare: exact, from: code}
  - {path: requiresClientAuthorization, immutable: true, compare: exact, default: true, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: userMetadata, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-relay-hybridconnectionauthorizationrule}
spec:
  targets:
  - {pulumi: 'azure:relay:HybridConnectionAuthorizationRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_relay_hybrid_connection_authorization_rule
    client: cli
    fields: [hybridConnectionName, listen, manage, name, namespaceName, resourceGroupName, send]
  rules:
  - {path: hybridConnectionName, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-relay-namespace}
spec:
  targets:
  - {pulumi: 'azure:relay:Namespace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_relay_namespace
    client: cli
    fields: [location, name, resourceGroupName, skuName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 6, max: 50}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [Standard], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-relay-namespaceauthorizationrule}
spec:
  targets:
  - {pulumi: 'azure:relay:NamespaceAuthorizationRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_relay_namespace_authorization_rule
    client: cli
    fields: [listen, manage, name, namespaceName, resourceGroupName, send]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
