# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-webpubsub-service}
spec:
  targets:
  - {pulumi: 'azure:webpubsub:Service'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_web_pubsub
    client: cli
    fields: [aadAuthEnabled, capacity, connectivityLogsEnabled, enabled, httpRequestLogsEnabled, identity, identityIds, liveTrace, localAuthEnabled, location, messagingLogsEnabled, name, publicNetworkAccessEnabled, resourceGroupName, sku, tags, tlsClientCertEnabled, type]
  rules:
  - {path: capacity, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 200, 300, 400, 500, 600, 700, 800, 900, 1000], from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [Free_F1, Premium_P1, Premium_P2, Standard_S1], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-webpubsub-customcertificate}
spec:
  targets:
  - {pulumi: 'azure:webpubsub:CustomCertificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_web_pubsub_custom_certificate
    client: cli
    fields: [customCertificateId, name, webPubsubId]
  rules:
  - {path: customCertificateId, immutable: true, compare: exact, from: code}
  - {path: customCertificateId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: webPubsubId, immutable: true, compare: exact, from: code}
  - {path: webPubsubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SignalRService/webPubSub/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SignalRService/webPubSub/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-webpubsub-customdomain}
spec:
  targets:
  - {pulumi: 'azure:webpubsub:CustomDomain'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_web_pubsub_custom_domain
    client: cli
    fields: [domainName, name, webPubsubCustomCertificateId, webPubsubId]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: webPubsubCustomCertificateId, immutable: true, compare: exact, from: code}
  - {path: webPubsubCustomCertificateId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SignalRService/webPubSub/[^/]+/customCertificates/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SignalRService/webPubSub/.../customCertificates/...`', from: validator}
  - {path: webPubsubId, immutable: true, compare: exact, from: code}
  - {path: webPubsubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SignalRService/webPubSub/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SignalRService/webPubSub/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-webpubsub-hub}
spec:
  targets:
  - {pulumi: 'azure:webpubsub:Hub'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_web_pubsub_hub
    client: cli
    fields: [anonymousConnectionsEnabled, auth, eventHandlers, eventListeners, eventhubName, eventhubNamespaceName, managedIdentityId, name, systemEventNameFilters, systemEvents, urlTemplate, userEventNameFilters, userEventPattern, webPubsubId]
  rules:
  - {path: eventHandlers.systemEvents, allowed: [connect, connected, disconnected], from: validator}
  - {path: eventHandlers.userEventPattern, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventListeners.eventhubName, length: {max: 256}, from: validator}
  - {path: eventListeners.eventhubName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventListeners.eventhubNamespaceName, length: {min: 6, max: 50}, from: validator}
  - {path: eventListeners.eventhubNamespaceName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventListeners.systemEventNameFilters, allowed: [connected, disconnected], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9,.\[\]_`]*$', from: trial}
  - {path: webPubsubId, immutable: true, from: code}
  - {path: webPubsubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SignalRService/webPubSub/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SignalRService/webPubSub/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-webpubsub-networkacl}
spec:
  targets:
  - {pulumi: 'azure:webpubsub:NetworkAcl'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_web_pubsub_network_acl
    client: cli
    fields: [allowedRequestTypes, defaultAction, deniedRequestTypes, id, privateEndpoints, publicNetwork, webPubsubId]
  rules:
  - {path: defaultAction, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: privateEndpoints.allowedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: privateEndpoints.deniedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: privateEndpoints.id, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/privateEndpoints/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/privateEndpoints/...`', from: validator}
  - {path: publicNetwork.allowedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: publicNetwork.allowedRequestTypes, forbids: [deniedRequestTypes], from: validator}
  - {path: publicNetwork.deniedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: webPubsubId, immutable: true, from: code}
  - {path: webPubsubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SignalRService/webPubSub/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SignalRService/webPubSub/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-webpubsub-sharedprivatelinkresource}
spec:
  targets:
  - {pulumi: 'azure:webpubsub:SharedPrivateLinkResource'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_web_pubsub_shared_private_link_resource
    client: cli
    fields: [name, requestMessage, subresourceName, targetResourceId, webPubsubId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: requestMessage, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: subresourceName, immutable: true, compare: exact, from: code}
  - {path: subresourceName, length: {min: 3, max: 63}, from: validator}
  - {path: subresourceName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: webPubsubId, immutable: true, from: code}
  - {path: webPubsubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SignalRService/webPubSub/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SignalRService/webPubSub/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-webpubsub-socketio}
spec:
  targets:
  - {pulumi: 'azure:webpubsub:Socketio'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_web_pubsub_socketio
    client: cli
    fields: [aadAuthEnabled, capacity, identity, identityIds, liveTraceConnectivityLogsEnabled, liveTraceEnabled, liveTraceHttpRequestLogsEnabled, liveTraceMessagingLogsEnabled, localAuthEnabled, location, name, publicNetworkAccess, resourceGroupName, serviceMode, sku, tags, tlsClientCertEnabled, type]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serviceMode, allowed: [Default, Serverless], mayBeEmpty: false, from: validator}
  - {path: sku.capacity, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 200, 300, 400, 500, 600, 700, 800, 900, 1000], from: validator}
  - {path: sku.name, allowed: [Free_F1, Premium_P1, Premium_P2, Standard_S1], from: validator}
