# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-signalr-service}
spec:
  targets:
  - {pulumi: 'azure:signalr:Service'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_signalr_service
    client: cli
    fields: [aadAuthEnabled, allowedOrigins, capacity, categoryPatterns, connectivityLogsEnabled, cors, enabled, eventPatterns, httpRequestLogsEnabled, hubPatterns, identity, identityIds, liveTrace, liveTraceEnabled, localAuthEnabled, location, messagingLogsEnabled, name, publicNetworkAccessEnabled, resourceGroupName, serverlessConnectionTimeoutInSeconds, serviceMode, sku, tags, tlsClientCertEnabled, type, upstreamEndpoints, urlTemplate, userAssignedIdentityId]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serviceMode, allowed: [Classic, Default, Serverless], mayBeEmpty: false, from: validator}
  - {path: sku.capacity, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 200, 300, 400, 500, 600, 700, 800, 900, 1000], from: validator}
  - {path: sku.name, allowed: [Free_F1, Premium_P1, Premium_P2, Standard_S1], from: validator}
  - {path: upstreamEndpoints.categoryPatterns, length: {min: 1}, severity: warning, from: validator}
  - {path: upstreamEndpoints.eventPatterns, length: {min: 1}, severity: warning, from: validator}
  - {path: upstreamEndpoints.hubPatterns, length: {min: 1}, severity: warning, from: validator}
  - {path: upstreamEndpoints.urlTemplate, pattern: '(?i)^https?://[^/]', from: trial}
  - {path: upstreamEndpoints.userAssignedIdentityId, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-signalr-servicecustomcertificate}
spec:
  targets:
  - {pulumi: 'azure:signalr:ServiceCustomCertificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_signalr_service_custom_certificate
    client: cli
    fields: [customCertificateId, name, signalrServiceId]
  rules:
  - {path: customCertificateId, immutable: true, compare: exact, from: code}
  - {path: customCertificateId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: signalrServiceId, immutable: true, compare: exact, from: code}
  - {path: signalrServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SignalRService/signalR/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SignalRService/signalR/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-signalr-servicecustomdomain}
spec:
  targets:
  - {pulumi: 'azure:signalr:ServiceCustomDomain'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_signalr_service_custom_domain
    client: cli
    fields: [domainName, name, signalrCustomCertificateId, signalrServiceId]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: signalrCustomCertificateId, immutable: true, compare: exact, from: code}
  - {path: signalrCustomCertificateId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SignalRService/signalR/[^/]+/customCertificates/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SignalRService/signalR/.../customCertificates/...`', from: validator}
  - {path: signalrServiceId, immutable: true, compare: exact, from: code}
  - {path: signalrServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SignalRService/signalR/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SignalRService/signalR/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-signalr-servicenetworkacl}
spec:
  targets:
  - {pulumi: 'azure:signalr:ServiceNetworkAcl'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_signalr_service_network_acl
    client: cli
    fields: [allowedRequestTypes, defaultAction, deniedRequestTypes, id, privateEndpoints, publicNetwork, signalrServiceId]
  rules:
  - {path: defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: privateEndpoints.allowedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: privateEndpoints.deniedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: privateEndpoints.id, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/privateEndpoints/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/privateEndpoints/...`', from: validator}
  - {path: publicNetwork.allowedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: publicNetwork.allowedRequestTypes, forbids: [deniedRequestTypes], from: validator}
  - {path: publicNetwork.deniedRequestTypes, allowed: [ClientConnection, RESTAPI, ServerConnection, Trace], from: validator}
  - {path: signalrServiceId, immutable: true, compare: exact, from: code}
  - {path: signalrServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SignalRService/signalR/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SignalRService/signalR/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-signalr-sharedprivatelinkresource}
spec:
  targets:
  - {pulumi: 'azure:signalr:SharedPrivateLinkResource'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_signalr_shared_private_link_resource
    client: cli
    fields: [name, requestMessage, signalrServiceId, subResourceName, targetResourceId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: requestMessage, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: signalrServiceId, immutable: true, compare: exact, from: code}
  - {path: signalrServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.SignalRService/signalR/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.SignalRService/signalR/...`', from: validator}
  - {path: subResourceName, immutable: true, compare: exact, from: code}
  - {path: subResourceName, length: {min: 3, max: 63}, from: validator}
  - {path: subResourceName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
