# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkacl.signalrservice.azure.upbound.io}
spec:
  targets:
  - {group: signalrservice.azure.m.upbound.io, kind: NetworkACL}
  - {group: signalrservice.azure.upbound.io, kind: NetworkACL}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_signalr_service_network_acl
    client: sdk
    fields: [allowedRequestTypes, defaultAction, deniedRequestTypes, id, privateEndpoint, publicNetwork, signalrServiceId]
  rules:
  - {path: defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: defaultAction, required: true, from: schema}
  - {path: privateEndpoint.allowedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: privateEndpoint.deniedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: privateEndpoint.id, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/privateEndpoints/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/privateEndpoints/...`', from: validator}
  - {path: privateEndpoint.id, required: true, from: schema}
  - {path: publicNetwork, items: {max: 1}, from: schema}
  - {path: publicNetwork, required: true, from: schema}
  - {path: publicNetwork.allowedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: publicNetwork.allowedRequestTypes, forbids: [deniedRequestTypes], from: validator}
  - {path: publicNetwork.deniedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: signalrServiceId, immutable: true, compare: exact, from: code}
  - {path: signalrServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SignalRService/signalR/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SignalRService/signalR/...`', from: validator}
  - {path: signalrServiceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: service.signalrservice.azure.upbound.io}
spec:
  targets:
  - {group: signalrservice.azure.m.upbound.io, kind: Service}
  - {group: signalrservice.azure.upbound.io, kind: Service}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_signalr_service
    identifier: name
    client: sdk
    fields: [aadAuthEnabled, allowedOrigins, capacity, categoryPattern, connectivityLogsEnabled, cors, enabled, eventPattern, httpRequestLogsEnabled, hubPattern, identity, identityIds, liveTrace, liveTraceEnabled, localAuthEnabled, location, messagingLogsEnabled, name, publicNetworkAccessEnabled, resourceGroupName, serverlessConnectionTimeoutInSeconds, serviceMode, sku, tags, tlsClientCertEnabled, type, upstreamEndpoint, urlTemplate, userAssignedIdentityId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: cors.allowedOrigins, required: true, mayBeEmpty: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: liveTrace, items: {max: 1}, from: schema}
  - {path: liveTraceEnabled, deprecated: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serverlessConnectionTimeoutInSeconds, wholeNumber: true, from: validator}
  - {path: serviceMode, allowed: [Classic, Default, Serverless], mayBeEmpty: false, from: validator}
  - {path: sku, items: {max: 1}, from: schema}
  - {path: sku, required: true, from: schema}
  - {path: sku.capacity, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 200, 300, 400, 500, 600, 700, 800, 900, 1000], from: validator}
  - {path: sku.capacity, required: true, from: schema}
  - {path: sku.capacity, wholeNumber: true, from: validator}
  - {path: sku.name, allowed: [Free_F1, Premium_P1, Premium_P2, Standard_S1], from: validator}
  - {path: sku.name, required: true, from: schema}
  - {path: upstreamEndpoint.categoryPattern, length: {min: 1}, severity: warning, from: validator}
  - {path: upstreamEndpoint.categoryPattern, required: true, mayBeEmpty: true, from: schema}
  - {path: upstreamEndpoint.eventPattern, length: {min: 1}, severity: warning, from: validator}
  - {path: upstreamEndpoint.eventPattern, required: true, mayBeEmpty: true, from: schema}
  - {path: upstreamEndpoint.hubPattern, length: {min: 1}, severity: warning, from: validator}
  - {path: upstreamEndpoint.hubPattern, required: true, mayBeEmpty: true, from: schema}
  - {path: upstreamEndpoint.urlTemplate, pattern: '(?i)^https?://[^/]', from: trial}
  - {path: upstreamEndpoint.urlTemplate, required: true, from: schema}
  - {path: upstreamEndpoint.userAssignedIdentityId, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: signalrsharedprivatelinkresource.signalrservice.azure.upbound.io}
spec:
  targets:
  - {group: signalrservice.azure.m.upbound.io, kind: SignalrSharedPrivateLinkResource}
  - {group: signalrservice.azure.upbound.io, kind: SignalrSharedPrivateLinkResource}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_signalr_shared_private_link_resource
    client: sdk
    fields: [name, requestMessage, signalrServiceId, subResourceName, targetResourceId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: requestMessage, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: signalrServiceId, immutable: true, compare: exact, from: code}
  - {path: signalrServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SignalRService/signalR/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SignalRService/signalR/...`', from: validator}
  - {path: signalrServiceId, required: true, from: schema}
  - {path: subResourceName, immutable: true, compare: exact, from: code}
  - {path: subResourceName, length: {min: 3, max: 63}, from: validator}
  - {path: subResourceName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: subResourceName, required: true, mayBeEmpty: true, from: schema}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetResourceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webpubsub.signalrservice.azure.upbound.io}
spec:
  targets:
  - {group: signalrservice.azure.m.upbound.io, kind: WebPubsub}
  - {group: signalrservice.azure.upbound.io, kind: WebPubsub}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_web_pubsub
    client: sdk
    fields: [aadAuthEnabled, capacity, connectivityLogsEnabled, enabled, httpRequestLogsEnabled, identity, identityIds, liveTrace, localAuthEnabled, location, messagingLogsEnabled, name, publicNetworkAccessEnabled, resourceGroupName, sku, tags, tlsClientCertEnabled, type]
  rules:
  - {path: capacity, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 200, 300, 400, 500, 600, 700, 800, 900, 1000], from: validator}
  - {path: capacity, wholeNumber: true, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: liveTrace, items: {max: 1}, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [Free_F1, Premium_P1, Premium_P2, Standard_S1], from: validator}
  - {path: sku, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webpubsubhub.signalrservice.azure.upbound.io}
spec:
  targets:
  - {group: signalrservice.azure.m.upbound.io, kind: WebPubsubHub}
  - {group: signalrservice.azure.upbound.io, kind: WebPubsubHub}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_web_pubsub_hub
    client: sdk
    fields: [anonymousConnectionsEnabled, auth, eventHandler, eventListener, eventhubName, eventhubNamespaceName, managedIdentityId, name, systemEventNameFilter, systemEvents, urlTemplate, userEventNameFilter, userEventPattern, webPubsubId]
  rules:
  - {path: eventHandler.auth, items: {max: 1}, from: schema}
  - {path: eventHandler.auth.managedIdentityId, required: true, from: schema}
  - {path: eventHandler.systemEvents, allowed: [connect, connected, disconnected], from: validator}
  - {path: eventHandler.urlTemplate, required: true, from: schema}
  - {path: eventHandler.userEventPattern, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventListener.eventhubName, length: {max: 256}, from: validator}
  - {path: eventListener.eventhubName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventListener.eventhubName, required: true, from: schema}
  - {path: eventListener.eventhubNamespaceName, length: {min: 6, max: 50}, from: validator}
  - {path: eventListener.eventhubNamespaceName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventListener.eventhubNamespaceName, required: true, from: schema}
  - {path: eventListener.systemEventNameFilter, allowed: [connected, disconnected], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9,.\[\]_`]*$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: webPubsubId, immutable: true, from: code}
  - {path: webPubsubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SignalRService/webPubSub/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SignalRService/webPubSub/...`', from: validator}
  - {path: webPubsubId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webpubsubnetworkacl.signalrservice.azure.upbound.io}
spec:
  targets:
  - {group: signalrservice.azure.m.upbound.io, kind: WebPubsubNetworkACL}
  - {group: signalrservice.azure.upbound.io, kind: WebPubsubNetworkACL}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_web_pubsub_network_acl
    client: sdk
    fields: [allowedRequestTypes, defaultAction, deniedRequestTypes, id, privateEndpoint, publicNetwork, webPubsubId]
  rules:
  - {path: defaultAction, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: privateEndpoint.allowedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: privateEndpoint.deniedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: privateEndpoint.id, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/privateEndpoints/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/privateEndpoints/...`', from: validator}
  - {path: privateEndpoint.id, required: true, from: schema}
  - {path: publicNetwork, items: {max: 1}, from: schema}
  - {path: publicNetwork, required: true, from: schema}
  - {path: publicNetwork.allowedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: publicNetwork.allowedRequestTypes, forbids: [deniedRequestTypes], from: validator}
  - {path: publicNetwork.deniedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: webPubsubId, immutable: true, from: code}
  - {path: webPubsubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SignalRService/webPubSub/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SignalRService/webPubSub/...`', from: validator}
  - {path: webPubsubId, required: true, from: schema}
