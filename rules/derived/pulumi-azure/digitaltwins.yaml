# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-digitaltwins-endpointeventgrid}
spec:
  targets:
  - {pulumi: 'azure:digitaltwins:EndpointEventGrid'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_digital_twins_endpoint_eventgrid
    client: cli
    fields: [deadLetterStorageSecret, digitalTwinsId, eventgridTopicEndpoint, eventgridTopicPrimaryAccessKey, eventgridTopicSecondaryAccessKey, name]
  rules:
  - {path: deadLetterStorageSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: digitalTwinsId, immutable: true, compare: exact, from: code}
  - {path: digitalTwinsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DigitalTwins/digitalTwinsInstances/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DigitalTwins/digitalTwinsInstances/...`', from: validator}
  - {path: eventgridTopicEndpoint, pattern: '(?i)^https://[^/]', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-digitaltwins-endpointeventhub}
spec:
  targets:
  - {pulumi: 'azure:digitaltwins:EndpointEventHub'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_digital_twins_endpoint_eventhub
    client: cli
    fields: [deadLetterStorageSecret, digitalTwinsId, eventhubPrimaryConnectionString, eventhubSecondaryConnectionString, name]
  rules:
  - {path: deadLetterStorageSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: digitalTwinsId, immutable: true, compare: exact, from: code}
  - {path: digitalTwinsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DigitalTwins/digitalTwinsInstances/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DigitalTwins/digitalTwinsInstances/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-digitaltwins-endpointservicebus}
spec:
  targets:
  - {pulumi: 'azure:digitaltwins:EndpointServicebus'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_digital_twins_endpoint_servicebus
    client: cli
    fields: [deadLetterStorageSecret, digitalTwinsId, name, servicebusPrimaryConnectionString, servicebusSecondaryConnectionString]
  rules:
  - {path: deadLetterStorageSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: digitalTwinsId, immutable: true, compare: exact, from: code}
  - {path: digitalTwinsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DigitalTwins/digitalTwinsInstances/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DigitalTwins/digitalTwinsInstances/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-digitaltwins-instance}
spec:
  targets:
  - {pulumi: 'azure:digitaltwins:Instance'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_digital_twins_instance
    client: cli
    fields: [identity, identityIds, location, name, resourceGroupName, tags, type]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-digitaltwins-timeseriesdatabaseconnection}
spec:
  targets:
  - {pulumi: 'azure:digitaltwins:TimeSeriesDatabaseConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_digital_twins_time_series_database_connection
    client: cli
    fields: [digitalTwinsId, eventhubConsumerGroupName, eventhubName, eventhubNamespaceEndpointUri, eventhubNamespaceId, kustoClusterId, kustoClusterUri, kustoDatabaseName, kustoTableName, name]
  rules:
  - {path: digitalTwinsId, immutable: true, compare: exact, from: code}
  - {path: digitalTwinsId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DigitalTwins/digitalTwinsInstances/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DigitalTwins/digitalTwinsInstances/...`', from: validator}
  - {path: eventhubConsumerGroupName, immutable: true, compare: exact, default: $Default, from: code}
  - {path: eventhubConsumerGroupName, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: eventhubConsumerGroupName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventhubName, immutable: true, compare: exact, from: code}
  - {path: eventhubName, length: {max: 256}, from: validator}
  - {path: eventhubName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventhubNamespaceEndpointUri, immutable: true, compare: exact, from: code}
  - {path: eventhubNamespaceId, immutable: true, compare: exact, from: code}
  - {path: eventhubNamespaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/...`', from: validator}
  - {path: kustoClusterId, immutable: true, compare: exact, from: code}
  - {path: kustoClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Kusto/clusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Kusto/clusters/...`', from: validator}
  - {path: kustoClusterUri, immutable: true, compare: exact, from: code}
  - {path: kustoDatabaseName, immutable: true, compare: exact, from: code}
  - {path: kustoDatabaseName, length: {max: 260}, from: validator}
  - {path: kustoDatabaseName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: kustoTableName, immutable: true, compare: exact, default: AdtPropertyEvents, from: code}
  - {path: kustoTableName, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: kustoTableName, pattern: '^[a-zA-Z0-9 ._\t\n-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
