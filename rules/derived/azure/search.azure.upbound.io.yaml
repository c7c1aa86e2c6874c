# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: service.search.azure.upbound.io}
spec:
  targets:
  - {group: search.azure.m.upbound.io, kind: Service}
  - {group: search.azure.upbound.io, kind: Service}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_search_service
    identifier: name
    client: sdk
    fields: [allowedIps, authenticationFailureMode, customerManagedKeyEnforcementEnabled, hostingMode, identity, identityIds, localAuthenticationEnabled, location, networkRuleBypassOption, partitionCount, publicNetworkAccessEnabled, replicaCount, resourceGroupName, semanticSearchSku, sku, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: allowedIps, format: [ip, cidr], from: validator}
  - {path: authenticationFailureMode, allowed: [http401WithBearerChallenge, http403], mayBeEmpty: false, from: validator}
  - {path: hostingMode, allowed: [Default, HighDensity], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: hostingMode, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: networkRuleBypassOption, allowed: [AzureServices, None], mayBeEmpty: false, from: validator}
  - {path: partitionCount, allowed: [1, 2, 3, 4, 6, 12], from: validator}
  - {path: partitionCount, wholeNumber: true, from: validator}
  - {path: replicaCount, range: {min: 1, max: 12}, from: validator}
  - {path: replicaCount, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: semanticSearchSku, allowed: [free, standard], mayBeEmpty: false, from: validator}
  - {path: sku, allowed: [basic, free, standard, standard2, standard3, storage_optimized_l1, storage_optimized_l2], from: validator}
  - {path: sku, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sharedprivatelinkservice.search.azure.upbound.io}
spec:
  targets:
  - {group: search.azure.m.upbound.io, kind: SharedPrivateLinkService}
  - {group: search.azure.upbound.io, kind: SharedPrivateLinkService}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_search_shared_private_link_service
    identifier: name
    client: sdk
    fields: [requestMessage, searchServiceId, subresourceName, targetResourceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: requestMessage, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: searchServiceId, immutable: true, compare: exact, from: code}
  - {path: searchServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Search/searchServices/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Search/searchServices/...`', from: validator}
  - {path: searchServiceId, required: true, from: schema}
  - {path: subresourceName, immutable: true, compare: exact, from: code}
  - {path: subresourceName, length: {min: 3, max: 63}, from: validator}
  - {path: subresourceName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: subresourceName, required: true, mayBeEmpty: true, from: schema}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetResourceId, required: true, from: schema}
