# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatelink-endpoint}
spec:
  targets:
  - {pulumi: 'azure:privatelink:Endpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_endpoint
    client: cli
    fields: [customNetworkInterfaceName, ipConfigurations, isManualConnection, location, memberName, name, privateConnectionResourceAlias, privateConnectionResourceId, privateDnsZoneGroup, privateDnsZoneIds, privateIpAddress, privateServiceConnection, requestMessage, resourceGroupName, subnetId, subresourceName, subresourceNames, tags]
  rules:
  - {path: customNetworkInterfaceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipConfigurations.memberName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ipConfigurations.name, length: {max: 80}, from: validator}
  - {path: ipConfigurations.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: ipConfigurations.subresourceName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: privateDnsZoneGroup.name, length: {max: 80}, from: validator}
  - {path: privateDnsZoneGroup.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: privateDnsZoneGroup.privateDnsZoneIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/privateDnsZones/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/privateDnsZones/...`', from: validator}
  - {path: privateServiceConnection, exactlyOneOf: [privateConnectionResourceAlias, privateConnectionResourceId], from: validator}
  - {path: privateServiceConnection.isManualConnection, immutable: true, compare: exact, from: code}
  - {path: privateServiceConnection.name, immutable: true, compare: exact, from: code}
  - {path: privateServiceConnection.name, length: {max: 80}, from: validator}
  - {path: privateServiceConnection.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: privateServiceConnection.privateConnectionResourceAlias, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateServiceConnection.privateConnectionResourceAlias, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: privateServiceConnection.privateConnectionResourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateServiceConnection.privateConnectionResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: privateServiceConnection.requestMessage, length: {max: 140}, mayBeEmpty: false, from: validator}
  - {path: privateServiceConnection.subresourceNames, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: privateServiceConnection.subresourceNames, length: {min: 3, max: 63}, from: validator}
  - {path: privateServiceConnection.subresourceNames, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatelink-applicationsecuritygroupassociation}
spec:
  targets:
  - {pulumi: 'azure:privatelink:ApplicationSecurityGroupAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_endpoint_application_security_group_association
    client: cli
    fields: [applicationSecurityGroupId, privateEndpointId]
  rules:
  - {path: applicationSecurityGroupId, immutable: true, compare: exact, from: code}
  - {path: applicationSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationSecurityGroups/...`', from: validator}
  - {path: privateEndpointId, immutable: true, compare: exact, from: code}
  - {path: privateEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/privateEndpoints/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/privateEndpoints/...`', from: validator}
