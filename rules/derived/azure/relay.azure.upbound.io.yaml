# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventrelaynamespace.relay.azure.upbound.io}
spec:
  targets:
  - {group: relay.azure.m.upbound.io, kind: EventRelayNamespace}
  - {group: relay.azure.upbound.io, kind: EventRelayNamespace}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_relay_namespace
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, skuName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 6, max: 50}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [Standard], from: validator}
  - {path: skuName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hybridconnection.relay.azure.upbound.io}
spec:
  targets:
  - {group: relay.azure.m.upbound.io, kind: HybridConnection}
  - {group: relay.azure.upbound.io, kind: HybridConnection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_relay_hybrid_connection
    client: sdk
    fields: [name, relayNamespaceName, requiresClientAuthorization, resourceGroupName, userMetadata]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: relayNamespaceName, immutable: true, compare: exact, from: code}
  - {path: relayNamespaceName, required: true, from: schema}
  - {path: requiresClientAuthorization, immutable: true, compare: exact, default: true, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: userMetadata, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hybridconnectionauthorizationrule.relay.azure.upbound.io}
spec:
  targets:
  - {group: relay.azure.m.upbound.io, kind: HybridConnectionAuthorizationRule}
  - {group: relay.azure.upbound.io, kind: HybridConnectionAuthorizationRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_relay_hybrid_connection_authorization_rule
    identifier: name
    client: sdk
    fields: [hybridConnectionName, listen, manage, namespaceName, resourceGroupName, send]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: hybridConnectionName, immutable: true, compare: exact, from: code}
  - {path: hybridConnectionName, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: namespaceauthorizationrule.relay.azure.upbound.io}
spec:
  targets:
  - {group: relay.azure.m.upbound.io, kind: NamespaceAuthorizationRule}
  - {group: relay.azure.upbound.io, kind: NamespaceAuthorizationRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_relay_namespace_authorization_rule
    identifier: name
    client: sdk
    fields: [listen, manage, namespaceName, resourceGroupName, send]
  rules:
  - {path: namespaceName, immutable: true, from: description}
  - {path: namespaceName, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, from: description}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
