# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domain.eventgrid.azure.upbound.io}
spec:
  targets:
  - {group: eventgrid.azure.m.upbound.io, kind: Domain}
  - {group: eventgrid.azure.upbound.io, kind: Domain}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_domain
    identifier: name
    client: sdk
    fields: [action, autoCreateTopicWithFirstSubscription, autoDeleteTopicWithLastSubscription, dataVersion, eventTime, eventType, id, identity, identityIds, inboundIpRule, inputMappingDefaultValues, inputMappingFields, inputSchema, ipMask, localAuthEnabled, location, publicNetworkAccessEnabled, resourceGroupName, subject, tags, topic, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: inboundIpRule.action, allowed: [Allow], mayBeEmpty: false, from: validator}
  - {path: inboundIpRule.ipMask, required: true, mayBeEmpty: true, from: validator}
  - {path: inputMappingDefaultValues, immutable: true, compare: exact, from: code}
  - {path: inputMappingDefaultValues, items: {max: 1}, from: schema}
  - {path: inputMappingFields, immutable: true, compare: exact, from: code}
  - {path: inputMappingFields, items: {max: 1}, from: schema}
  - {path: inputSchema, allowed: [CloudEventSchemaV1_0, CustomEventSchema, EventGridSchema], mayBeEmpty: false, from: validator}
  - {path: inputSchema, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domaintopic.eventgrid.azure.upbound.io}
spec:
  targets:
  - {group: eventgrid.azure.m.upbound.io, kind: DomainTopic}
  - {group: eventgrid.azure.upbound.io, kind: DomainTopic}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_domain_topic
    identifier: name
    client: sdk
    fields: [domainName, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, length: {min: 3, max: 50}, from: validator}
  - {path: domainName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: domainName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventgridnamespace.eventgrid.azure.upbound.io}
spec:
  targets:
  - {group: eventgrid.azure.m.upbound.io, kind: EventGridNamespace}
  - {group: eventgrid.azure.upbound.io, kind: EventGridNamespace}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_namespace
    identifier: name
    client: sdk
    fields: [action, alternativeAuthenticationNameSource, capacity, dynamicRoutingEnrichment, identity, identityIds, inboundIpRule, ipMask, key, location, maximumClientSessionsPerAuthenticationName, maximumSessionExpiryInHours, publicNetworkAccess, resourceGroupName, routeTopicId, sku, staticRoutingEnrichment, tags, topicSpacesConfiguration, type, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 50}, from: validator}
  - {path: capacity, range: {min: 1, max: 40}, from: validator}
  - {path: capacity, wholeNumber: true, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: inboundIpRule, items: {max: 128}, from: schema}
  - {path: inboundIpRule.action, allowed: [Allow], mayBeEmpty: false, from: validator}
  - {path: inboundIpRule.ipMask, format: [ip, cidr], from: validator}
  - {path: inboundIpRule.ipMask, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [Standard], mayBeEmpty: false, from: validator}
  - {path: topicSpacesConfiguration.alternativeAuthenticationNameSource, allowed: [ClientCertificateDns, ClientCertificateEmail, ClientCertificateIp, ClientCertificateSubject, ClientCertificateUri], from: validator}
  - {path: topicSpacesConfiguration.dynamicRoutingEnrichment.key, length: {max: 20}, from: validator}
  - {path: topicSpacesConfiguration.dynamicRoutingEnrichment.key, required: true, from: schema}
  - {path: topicSpacesConfiguration.dynamicRoutingEnrichment.value, length: {max: 128}, from: validator}
  - {path: topicSpacesConfiguration.dynamicRoutingEnrichment.value, required: true, from: schema}
  - {path: topicSpacesConfiguration.maximumClientSessionsPerAuthenticationName, range: {min: 1, max: 100}, from: validator}
  - {path: topicSpacesConfiguration.maximumClientSessionsPerAuthenticationName, wholeNumber: true, from: validator}
  - {path: topicSpacesConfiguration.maximumSessionExpiryInHours, range: {min: 1, max: 8}, from: validator}
  - {path: topicSpacesConfiguration.maximumSessionExpiryInHours, wholeNumber: true, from: validator}
  - {path: topicSpacesConfiguration.routeTopicId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventGrid/topics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventGrid/topics/...`', mayBeEmpty: false, from: validator}
  - {path: topicSpacesConfiguration.staticRoutingEnrichment.key, length: {max: 20}, from: validator}
  - {path: topicSpacesConfiguration.staticRoutingEnrichment.key, required: true, from: schema}
  - {path: topicSpacesConfiguration.staticRoutingEnrichment.value, length: {max: 128}, from: validator}
  - {path: topicSpacesConfiguration.staticRoutingEnrichment.value, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventsubscription.eventgrid.azure.upbound.io}
spec:
  targets:
  - {group: eventgrid.azure.m.upbound.io, kind: EventSubscription}
  - {group: eventgrid.azure.upbound.io, kind: EventSubscription}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_event_subscription
    client: sdk
    computed: [eventhubEndpointId, hybridConnectionEndpointId]
    fields: [activeDirectoryAppIdOrUri, activeDirectoryTenantId, advancedFilter, advancedFilteringOnArraysEnabled, azureFunctionEndpoint, boolEquals, caseSensitive, deadLetterIdentity, deliveryIdentity, deliveryProperty, eventDeliverySchema, eventTimeToLive, eventhubEndpointId, expirationTimeUtc, functionId, headerName, hybridConnectionEndpointId, includedEventTypes, isNotNull, isNullOrUndefined, key, labels, maxDeliveryAttempts, maxEventsPerBatch, name, numberGreaterThan, numberGreaterThanOrEquals, numberIn, numberInRange, numberLessThan, numberLessThanOrEquals, numberNotIn, numberNotInRange, preferredBatchSizeInKilobytes, queueMessageTimeToLiveInSeconds, queueName, retryPolicy, scope, secret, serviceBusQueueEndpointId, serviceBusTopicEndpointId, sourceField, storageAccountId, storageBlobContainerName, storageBlobDeadLetterDestination, storageQueueEndpoint, stringBeginsWith, stringContains, stringEndsWith, stringIn, stringNotBeginsWith, stringNotContains, stringNotEndsWith, stringNotIn, subjectBeginsWith, subjectEndsWith, subjectFilter, type, url, userAssignedIdentity, value, values, webhookEndpoint]
  rules:
  - {path: advancedFilter, atLeastOneOf: [boolEquals, isNotNull, isNullOrUndefined, numberGreaterThan, numberGreaterThanOrEquals, numberIn, numberInRange, numberLessThan, numberLessThanOrEquals, numberNotIn, numberNotInRange, stringBeginsWith, stringContains, stringEndsWith, stringIn, stringNotBeginsWith, stringNotContains, stringNotEndsWith, stringNotIn], from: validator}
  - {path: advancedFilter, items: {max: 1}, from: schema}
  - {path: advancedFilter.boolEquals.key, required: true, from: schema}
  - {path: advancedFilter.boolEquals.value, required: true, doubt: zero-value, from: schema}
  - {path: advancedFilter.isNotNull.key, required: true, from: schema}
  - {path: advancedFilter.isNullOrUndefined.key, required: true, from: schema}
  - {path: advancedFilter.numberGreaterThan.key, required: true, from: schema}
  - {path: advancedFilter.numberGreaterThan.value, required: true, doubt: zero-value, from: schema}
  - {path: advancedFilter.numberGreaterThanOrEquals.key, required: true, from: schema}
  - {path: advancedFilter.numberGreaterThanOrEquals.value, required: true, doubt: zero-value, from: schema}
  - {path: advancedFilter.numberIn.key, required: true, from: schema}
  - {path: advancedFilter.numberIn.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.numberIn.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.numberInRange.key, required: true, from: schema}
  - {path: advancedFilter.numberLessThan.key, required: true, from: schema}
  - {path: advancedFilter.numberLessThan.value, required: true, doubt: zero-value, from: schema}
  - {path: advancedFilter.numberLessThanOrEquals.key, required: true, from: schema}
  - {path: advancedFilter.numberLessThanOrEquals.value, required: true, doubt: zero-value, from: schema}
  - {path: advancedFilter.numberNotIn.key, required: true, from: schema}
  - {path: advancedFilter.numberNotIn.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.numberNotIn.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.numberNotInRange.key, required: true, from: schema}
  - {path: advancedFilter.stringBeginsWith.key, required: true, from: schema}
  - {path: advancedFilter.stringBeginsWith.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringBeginsWith.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.stringContains.key, required: true, from: schema}
  - {path: advancedFilter.stringContains.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringContains.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.stringEndsWith.key, required: true, from: schema}
  - {path: advancedFilter.stringEndsWith.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringEndsWith.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.stringIn.key, required: true, from: schema}
  - {path: advancedFilter.stringIn.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringIn.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.stringNotBeginsWith.key, required: true, from: schema}
  - {path: advancedFilter.stringNotBeginsWith.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotBeginsWith.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.stringNotContains.key, required: true, from: schema}
  - {path: advancedFilter.stringNotContains.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotContains.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.stringNotEndsWith.key, required: true, from: schema}
  - {path: advancedFilter.stringNotEndsWith.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotEndsWith.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.stringNotIn.key, required: true, from: schema}
  - {path: advancedFilter.stringNotIn.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotIn.values, required: true, mayBeEmpty: true, from: schema}
  - {path: azureFunctionEndpoint, forbids: [eventhubEndpointId], from: validator}
  - {path: azureFunctionEndpoint, items: {max: 1}, from: schema}
  - {path: azureFunctionEndpoint.functionId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: azureFunctionEndpoint.functionId, required: true, from: schema}
  - {path: azureFunctionEndpoint.maxEventsPerBatch, wholeNumber: true, from: validator}
  - {path: azureFunctionEndpoint.preferredBatchSizeInKilobytes, wholeNumber: true, from: validator}
  - {path: deadLetterIdentity, items: {max: 1}, from: schema}
  - {path: deadLetterIdentity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: deadLetterIdentity.type, required: true, from: schema}
  - {path: deliveryIdentity, items: {max: 1}, from: schema}
  - {path: deliveryIdentity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: deliveryIdentity.type, required: true, from: schema}
  - {path: deliveryProperty.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: deliveryProperty.type, allowed: [Dynamic, Static], from: validator}
  - {path: deliveryProperty.type, required: true, from: schema}
  - {path: eventDeliverySchema, allowed: [CloudEventSchemaV1_0, CustomInputSchema, EventGridSchema], mayBeEmpty: false, from: validator}
  - {path: eventDeliverySchema, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventhubEndpointId, forbids: [hybridConnectionEndpointId], from: validator}
  - {path: eventhubEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/eventhubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/.../eventhubs/...`', mayBeEmpty: false, from: validator}
  - {path: expirationTimeUtc, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hybridConnectionEndpointId, forbids: [azureFunctionEndpoint], from: validator}
  - {path: hybridConnectionEndpointId, forbids: [serviceBusQueueEndpointId], from: validator}
  - {path: hybridConnectionEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Relay/namespaces/[^/]+/hybridConnections/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Relay/namespaces/.../hybridConnections/...`', mayBeEmpty: false, from: validator}
  - {path: includedEventTypes, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 64}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: retryPolicy, items: {max: 1}, from: schema}
  - {path: retryPolicy.eventTimeToLive, range: {min: 1, max: 1440}, from: validator}
  - {path: retryPolicy.eventTimeToLive, required: true, from: schema}
  - {path: retryPolicy.eventTimeToLive, wholeNumber: true, from: validator}
  - {path: retryPolicy.maxDeliveryAttempts, range: {min: 1, max: 30}, from: validator}
  - {path: retryPolicy.maxDeliveryAttempts, required: true, from: schema}
  - {path: retryPolicy.maxDeliveryAttempts, wholeNumber: true, from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, required: true, from: schema}
  - {path: serviceBusQueueEndpointId, forbids: [azureFunctionEndpoint], from: validator}
  - {path: serviceBusQueueEndpointId, forbids: [eventhubEndpointId], from: validator}
  - {path: serviceBusQueueEndpointId, forbids: [serviceBusTopicEndpointId], from: validator}
  - {path: serviceBusQueueEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/queues/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../queues/...`', mayBeEmpty: false, from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [azureFunctionEndpoint], from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [eventhubEndpointId], from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [hybridConnectionEndpointId], from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [storageQueueEndpoint], from: validator}
  - {path: serviceBusTopicEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/topics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../topics/...`', mayBeEmpty: false, from: validator}
  - {path: storageBlobDeadLetterDestination, items: {max: 1}, from: schema}
  - {path: storageBlobDeadLetterDestination.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageBlobDeadLetterDestination.storageAccountId, required: true, from: schema}
  - {path: storageBlobDeadLetterDestination.storageBlobContainerName, required: true, from: schema}
  - {path: storageQueueEndpoint, forbids: [azureFunctionEndpoint], from: validator}
  - {path: storageQueueEndpoint, forbids: [eventhubEndpointId], from: validator}
  - {path: storageQueueEndpoint, forbids: [hybridConnectionEndpointId], from: validator}
  - {path: storageQueueEndpoint, forbids: [serviceBusQueueEndpointId], from: validator}
  - {path: storageQueueEndpoint, forbids: [webhookEndpoint], from: validator}
  - {path: storageQueueEndpoint, items: {max: 1}, from: schema}
  - {path: storageQueueEndpoint.queueMessageTimeToLiveInSeconds, wholeNumber: true, from: validator}
  - {path: storageQueueEndpoint.queueName, required: true, from: schema}
  - {path: storageQueueEndpoint.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageQueueEndpoint.storageAccountId, required: true, from: schema}
  - {path: subjectFilter, atLeastOneOf: [caseSensitive, subjectBeginsWith, subjectEndsWith], from: validator}
  - {path: subjectFilter, items: {max: 1}, from: schema}
  - {path: webhookEndpoint, forbids: [azureFunctionEndpoint], from: validator}
  - {path: webhookEndpoint, forbids: [eventhubEndpointId], from: validator}
  - {path: webhookEndpoint, forbids: [hybridConnectionEndpointId], from: validator}
  - {path: webhookEndpoint, forbids: [serviceBusQueueEndpointId], from: validator}
  - {path: webhookEndpoint, forbids: [serviceBusTopicEndpointId], from: validator}
  - {path: webhookEndpoint, items: {max: 1}, from: schema}
  - {path: webhookEndpoint.maxEventsPerBatch, range: {min: 1, max: 5000}, from: validator}
  - {path: webhookEndpoint.maxEventsPerBatch, wholeNumber: true, from: validator}
  - {path: webhookEndpoint.preferredBatchSizeInKilobytes, range: {min: 1, max: 1024}, from: validator}
  - {path: webhookEndpoint.preferredBatchSizeInKilobytes, wholeNumber: true, from: validator}
  - {path: webhookEndpoint.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: webhookEndpoint.url, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: partnerconfiguration.eventgrid.azure.upbound.io}
spec:
  targets:
  - {group: eventgrid.azure.m.upbound.io, kind: PartnerConfiguration}
  - {group: eventgrid.azure.upbound.io, kind: PartnerConfiguration}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_partner_configuration
    client: sdk
    fields: [authorizationExpirationTimeInUtc, defaultMaximumExpirationTimeInDays, partnerAuthorization, partnerName, partnerRegistrationId, resourceGroupName, tags]
  rules:
  - {path: defaultMaximumExpirationTimeInDays, range: {min: 1, max: 365}, from: validator}
  - {path: defaultMaximumExpirationTimeInDays, wholeNumber: true, from: validator}
  - {path: partnerAuthorization.authorizationExpirationTimeInUtc, format: date-time, mayBeEmpty: false, from: validator}
  - {path: partnerAuthorization.partnerName, required: true, from: schema}
  - {path: partnerAuthorization.partnerRegistrationId, format: uuid, from: validator}
  - {path: partnerAuthorization.partnerRegistrationId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: systemtopic.eventgrid.azure.upbound.io}
spec:
  targets:
  - {group: eventgrid.azure.m.upbound.io, kind: SystemTopic}
  - {group: eventgrid.azure.upbound.io, kind: SystemTopic}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_system_topic
    identifier: name
    client: sdk
    computed: [sourceArmResourceId, sourceResourceId]
    fields: [identity, identityIds, location, resourceGroupName, sourceArmResourceId, sourceResourceId, tags, topicType, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sourceArmResourceId, deprecated: true, from: schema}
  - {path: sourceArmResourceId, forbids: [sourceResourceId], from: validator}
  - {path: sourceArmResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: sourceResourceId, immutable: true, compare: ignore-case, computed: true, from: code}
  - {path: sourceResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: topicType, immutable: true, compare: exact, from: code}
  - {path: topicType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: systemtopiceventsubscription.eventgrid.azure.upbound.io}
spec:
  targets:
  - {group: eventgrid.azure.m.upbound.io, kind: SystemTopicEventSubscription}
  - {group: eventgrid.azure.upbound.io, kind: SystemTopicEventSubscription}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_system_topic_event_subscription
    identifier: name
    client: sdk
    computed: [eventhubEndpointId, hybridConnectionEndpointId]
    fields: [activeDirectoryAppIdOrUri, activeDirectoryTenantId, advancedFilter, advancedFilteringOnArraysEnabled, azureFunctionEndpoint, boolEquals, caseSensitive, deadLetterIdentity, deliveryIdentity, deliveryProperty, eventDeliverySchema, eventTimeToLive, eventhubEndpointId, expirationTimeUtc, functionId, headerName, hybridConnectionEndpointId, includedEventTypes, isNotNull, isNullOrUndefined, key, labels, maxDeliveryAttempts, maxEventsPerBatch, numberGreaterThan, numberGreaterThanOrEquals, numberIn, numberInRange, numberLessThan, numberLessThanOrEquals, numberNotIn, numberNotInRange, preferredBatchSizeInKilobytes, queueMessageTimeToLiveInSeconds, queueName, resourceGroupName, retryPolicy, secret, serviceBusQueueEndpointId, serviceBusTopicEndpointId, sourceField, storageAccountId, storageBlobContainerName, storageBlobDeadLetterDestination, storageQueueEndpoint, stringBeginsWith, stringContains, stringEndsWith, stringIn, stringNotBeginsWith, stringNotContains, stringNotEndsWith, stringNotIn, subjectBeginsWith, subjectEndsWith, subjectFilter, systemTopic, type, url, userAssignedIdentity, value, values, webhookEndpoint]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: advancedFilter, atLeastOneOf: [boolEquals, isNotNull, isNullOrUndefined, numberGreaterThan, numberGreaterThanOrEquals, numberIn, numberInRange, numberLessThan, numberLessThanOrEquals, numberNotIn, numberNotInRange, stringBeginsWith, stringContains, stringEndsWith, stringIn, stringNotBeginsWith, stringNotContains, stringNotEndsWith, stringNotIn], from: validator}
  - {path: advancedFilter, items: {max: 1}, from: schema}
  - {path: advancedFilter.boolEquals.key, required: true, from: schema}
  - {path: advancedFilter.boolEquals.value, required: true, doubt: zero-value, from: schema}
  - {path: advancedFilter.isNotNull.key, required: true, from: schema}
  - {path: advancedFilter.isNullOrUndefined.key, required: true, from: schema}
  - {path: advancedFilter.numberGreaterThan.key, required: true, from: schema}
  - {path: advancedFilter.numberGreaterThan.value, required: true, doubt: zero-value, from: schema}
  - {path: advancedFilter.numberGreaterThanOrEquals.key, required: true, from: schema}
  - {path: advancedFilter.numberGreaterThanOrEquals.value, required: true, doubt: zero-value, from: schema}
  - {path: advancedFilter.numberIn.key, required: true, from: schema}
  - {path: advancedFilter.numberIn.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.numberIn.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.numberInRange.key, required: true, from: schema}
  - {path: advancedFilter.numberLessThan.key, required: true, from: schema}
  - {path: advancedFilter.numberLessThan.value, required: true, doubt: zero-value, from: schema}
  - {path: advancedFilter.numberLessThanOrEquals.key, required: true, from: schema}
  - {path: advancedFilter.numberLessThanOrEquals.value, required: true, doubt: zero-value, from: schema}
  - {path: advancedFilter.numberNotIn.key, required: true, from: schema}
  - {path: advancedFilter.numberNotIn.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.numberNotIn.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.numberNotInRange.key, required: true, from: schema}
  - {path: advancedFilter.stringBeginsWith.key, required: true, from: schema}
  - {path: advancedFilter.stringBeginsWith.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringBeginsWith.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.stringContains.key, required: true, from: schema}
  - {path: advancedFilter.stringContains.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringContains.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.stringEndsWith.key, required: true, from: schema}
  - {path: advancedFilter.stringEndsWith.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringEndsWith.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.stringIn.key, required: true, from: schema}
  - {path: advancedFilter.stringIn.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringIn.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.stringNotBeginsWith.key, required: true, from: schema}
  - {path: advancedFilter.stringNotBeginsWith.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotBeginsWith.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.stringNotContains.key, required: true, from: schema}
  - {path: advancedFilter.stringNotContains.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotContains.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.stringNotEndsWith.key, required: true, from: schema}
  - {path: advancedFilter.stringNotEndsWith.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotEndsWith.values, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedFilter.stringNotIn.key, required: true, from: schema}
  - {path: advancedFilter.stringNotIn.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotIn.values, required: true, mayBeEmpty: true, from: schema}
  - {path: azureFunctionEndpoint, forbids: [eventhubEndpointId], from: validator}
  - {path: azureFunctionEndpoint, items: {max: 1}, from: schema}
  - {path: azureFunctionEndpoint.functionId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: azureFunctionEndpoint.functionId, required: true, from: schema}
  - {path: azureFunctionEndpoint.maxEventsPerBatch, wholeNumber: true, from: validator}
  - {path: azureFunctionEndpoint.preferredBatchSizeInKilobytes, wholeNumber: true, from: validator}
  - {path: deadLetterIdentity, items: {max: 1}, from: schema}
  - {path: deadLetterIdentity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: deadLetterIdentity.type, required: true, from: schema}
  - {path: deliveryIdentity, items: {max: 1}, from: schema}
  - {path: deliveryIdentity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: deliveryIdentity.type, required: true, from: schema}
  - {path: deliveryProperty.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: deliveryProperty.type, allowed: [Dynamic, Static], from: validator}
  - {path: deliveryProperty.type, required: true, from: schema}
  - {path: eventDeliverySchema, allowed: [CloudEventSchemaV1_0, CustomInputSchema, EventGridSchema], mayBeEmpty: false, from: validator}
  - {path: eventDeliverySchema, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventhubEndpointId, forbids: [hybridConnectionEndpointId], from: validator}
  - {path: eventhubEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/eventhubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/.../eventhubs/...`', mayBeEmpty: false, from: validator}
  - {path: expirationTimeUtc, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hybridConnectionEndpointId, forbids: [azureFunctionEndpoint], from: validator}
  - {path: hybridConnectionEndpointId, forbids: [serviceBusQueueEndpointId], from: validator}
  - {path: hybridConnectionEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Relay/namespaces/[^/]+/hybridConnections/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Relay/namespaces/.../hybridConnections/...`', mayBeEmpty: false, from: validator}
  - {path: includedEventTypes, length: {min: 1}, severity: warning, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: retryPolicy, items: {max: 1}, from: schema}
  - {path: retryPolicy.eventTimeToLive, range: {min: 1, max: 1440}, from: validator}
  - {path: retryPolicy.eventTimeToLive, required: true, from: schema}
  - {path: retryPolicy.eventTimeToLive, wholeNumber: true, from: validator}
  - {path: retryPolicy.maxDeliveryAttempts, range: {min: 1, max: 30}, from: validator}
  - {path: retryPolicy.maxDeliveryAttempts, required: true, from: schema}
  - {path: retryPolicy.maxDeliveryAttempts, wholeNumber: true, from: validator}
  - {path: serviceBusQueueEndpointId, forbids: [azureFunctionEndpoint], from: validator}
  - {path: serviceBusQueueEndpointId, forbids: [eventhubEndpointId], from: validator}
  - {path: serviceBusQueueEndpointId, forbids: [serviceBusTopicEndpointId], from: validator}
  - {path: serviceBusQueueEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/queues/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../queues/...`', mayBeEmpty: false, from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [azureFunctionEndpoint], from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [eventhubEndpointId], from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [hybridConnectionEndpointId], from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [storageQueueEndpoint], from: validator}
  - {path: serviceBusTopicEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/topics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../topics/...`', mayBeEmpty: false, from: validator}
  - {path: storageBlobDeadLetterDestination, items: {max: 1}, from: schema}
  - {path: storageBlobDeadLetterDestination.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageBlobDeadLetterDestination.storageAccountId, required: true, from: schema}
  - {path: storageBlobDeadLetterDestination.storageBlobContainerName, required: true, from: schema}
  - {path: storageQueueEndpoint, forbids: [azureFunctionEndpoint], from: validator}
  - {path: storageQueueEndpoint, forbids: [eventhubEndpointId], from: validator}
  - {path: storageQueueEndpoint, forbids: [hybridConnectionEndpointId], from: validator}
  - {path: storageQueueEndpoint, forbids: [serviceBusQueueEndpointId], from: validator}
  - {path: storageQueueEndpoint, forbids: [webhookEndpoint], from: validator}
  - {path: storageQueueEndpoint, items: {max: 1}, from: schema}
  - {path: storageQueueEndpoint.queueMessageTimeToLiveInSeconds, wholeNumber: true, from: validator}
  - {path: storageQueueEndpoint.queueName, required: true, from: schema}
  - {path: storageQueueEndpoint.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageQueueEndpoint.storageAccountId, required: true, from: schema}
  - {path: subjectFilter, atLeastOneOf: [caseSensitive, subjectBeginsWith, subjectEndsWith], from: validator}
  - {path: subjectFilter, items: {max: 1}, from: schema}
  - {path: systemTopic, immutable: true, compare: exact, from: code}
  - {path: systemTopic, required: true, from: schema}
  - {path: webhookEndpoint, forbids: [azureFunctionEndpoint], from: validator}
  - {path: webhookEndpoint, forbids: [eventhubEndpointId], from: validator}
  - {path: webhookEndpoint, forbids: [hybridConnectionEndpointId], from: validator}
  - {path: webhookEndpoint, forbids: [serviceBusQueueEndpointId], from: validator}
  - {path: webhookEndpoint, forbids: [serviceBusTopicEndpointId], from: validator}
  - {path: webhookEndpoint, items: {max: 1}, from: schema}
  - {path: webhookEndpoint.maxEventsPerBatch, range: {min: 1, max: 5000}, from: validator}
  - {path: webhookEndpoint.maxEventsPerBatch, wholeNumber: true, from: validator}
  - {path: webhookEndpoint.preferredBatchSizeInKilobytes, range: {min: 1, max: 1024}, from: validator}
  - {path: webhookEndpoint.preferredBatchSizeInKilobytes, wholeNumber: true, from: validator}
  - {path: webhookEndpoint.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: webhookEndpoint.url, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topic.eventgrid.azure.upbound.io}
spec:
  targets:
  - {group: eventgrid.azure.m.upbound.io, kind: Topic}
  - {group: eventgrid.azure.upbound.io, kind: Topic}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_topic
    identifier: name
    client: sdk
    fields: [action, dataVersion, eventTime, eventType, id, identity, identityIds, inboundIpRule, inputMappingDefaultValues, inputMappingFields, inputSchema, ipMask, localAuthEnabled, location, publicNetworkAccessEnabled, resourceGroupName, subject, tags, topic, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: inboundIpRule.action, allowed: [Allow], mayBeEmpty: false, from: validator}
  - {path: inboundIpRule.ipMask, required: true, mayBeEmpty: true, from: validator}
  - {path: inputMappingDefaultValues, immutable: true, compare: exact, from: code}
  - {path: inputMappingDefaultValues, items: {max: 1}, from: schema}
  - {path: inputMappingFields, immutable: true, compare: exact, from: code}
  - {path: inputMappingFields, items: {max: 1}, from: schema}
  - {path: inputSchema, allowed: [CloudEventSchemaV1_0, CustomEventSchema, EventGridSchema], mayBeEmpty: false, from: validator}
  - {path: inputSchema, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
