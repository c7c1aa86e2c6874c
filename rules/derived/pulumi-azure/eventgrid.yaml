# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventgrid-domain}
spec:
  targets:
  - {pulumi: 'azure:eventgrid:Domain'}
  - {pulumi: 'azure:eventhub:Domain'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_domain
    client: cli
    fields: [action, autoCreateTopicWithFirstSubscription, autoDeleteTopicWithLastSubscription, dataVersion, eventTime, eventType, id, identity, identityIds, inboundIpRules, inputMappingDefaultValues, inputMappingFields, inputSchema, ipMask, localAuthEnabled, location, name, publicNetworkAccessEnabled, resourceGroupName, subject, tags, topic, type]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: inboundIpRules.action, allowed: [Allow], mayBeEmpty: false, from: validator}
  - {path: inputMappingDefaultValues, immutable: true, compare: exact, from: code}
  - {path: inputMappingFields, immutable: true, compare: exact, from: code}
  - {path: inputSchema, allowed: [CloudEventSchemaV1_0, CustomEventSchema, EventGridSchema], mayBeEmpty: false, from: validator}
  - {path: inputSchema, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventgrid-domaintopic}
spec:
  targets:
  - {pulumi: 'azure:eventgrid:DomainTopic'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_domain_topic
    client: cli
    fields: [domainName, name, resourceGroupName]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, length: {min: 3, max: 50}, from: validator}
  - {path: domainName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventgrid-eventsubscription}
spec:
  targets:
  - {pulumi: 'azure:eventgrid:EventSubscription'}
  - {pulumi: 'azure:eventhub:EventSubscription'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_event_subscription
    client: cli
    fields: [activeDirectoryAppIdOrUri, activeDirectoryTenantId, advancedFilter, advancedFilteringOnArraysEnabled, azureFunctionEndpoint, boolEquals, caseSensitive, deadLetterIdentity, deliveryIdentity, deliveryProperties, eventDeliverySchema, eventTimeToLive, eventhubEndpointId, expirationTimeUtc, functionId, headerName, hybridConnectionEndpointId, includedEventTypes, isNotNulls, isNullOrUndefineds, key, labels, maxDeliveryAttempts, maxEventsPerBatch, name, numberGreaterThanOrEquals, numberGreaterThans, numberInRanges, numberIns, numberLessThanOrEquals, numberLessThans, numberNotInRanges, numberNotIns, preferredBatchSizeInKilobytes, queueMessageTimeToLiveInSeconds, queueName, retryPolicy, scope, secret, serviceBusQueueEndpointId, serviceBusTopicEndpointId, sourceField, storageAccountId, storageBlobContainerName, storageBlobDeadLetterDestination, storageQueueEndpoint, stringBeginsWiths, stringContains, stringEndsWiths, stringIns, stringNotBeginsWiths, stringNotContains, stringNotEndsWiths, stringNotIns, subjectBeginsWith, subjectEndsWith, subjectFilter, type, url, userAssignedIdentity, value, values, webhookEndpoint]
  rules:
  - {path: advancedFilter, atLeastOneOf: [boolEquals, isNotNulls, isNullOrUndefineds, numberGreaterThans, numberGreaterThanOrEquals, numberIns, numberInRanges, numberLessThans, numberLessThanOrEquals, numberNotIns, numberNotInRanges, stringBeginsWiths, stringContains, stringEndsWiths, stringIns, stringNotBeginsWiths, stringNotContains, stringNotEndsWiths, stringNotIns], from: validator}
  - {path: advancedFilter.numberIns.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.numberNotIns.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringBeginsWiths.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringContains.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringEndsWiths.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringIns.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotBeginsWiths.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotContains.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotEndsWiths.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotIns.values, items: {max: 25}, from: validator}
  - {path: azureFunctionEndpoint, forbids: [eventhubEndpointId], from: validator}
  - {path: azureFunctionEndpoint.functionId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: deadLetterIdentity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: deliveryIdentity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: deliveryProperties.type, allowed: [Dynamic, Static], from: validator}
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
  - {path: name, length: {min: 3, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: retryPolicy.eventTimeToLive, range: {min: 1, max: 1440}, from: validator}
  - {path: retryPolicy.maxDeliveryAttempts, range: {min: 1, max: 30}, from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: serviceBusQueueEndpointId, forbids: [azureFunctionEndpoint], from: validator}
  - {path: serviceBusQueueEndpointId, forbids: [eventhubEndpointId], from: validator}
  - {path: serviceBusQueueEndpointId, forbids: [serviceBusTopicEndpointId], from: validator}
  - {path: serviceBusQueueEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/queues/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../queues/...`', mayBeEmpty: false, from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [azureFunctionEndpoint], from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [eventhubEndpointId], from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [hybridConnectionEndpointId], from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [storageQueueEndpoint], from: validator}
  - {path: serviceBusTopicEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/topics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../topics/...`', mayBeEmpty: false, from: validator}
  - {path: storageBlobDeadLetterDestination.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageQueueEndpoint, forbids: [azureFunctionEndpoint], from: validator}
  - {path: storageQueueEndpoint, forbids: [eventhubEndpointId], from: validator}
  - {path: storageQueueEndpoint, forbids: [hybridConnectionEndpointId], from: validator}
  - {path: storageQueueEndpoint, forbids: [serviceBusQueueEndpointId], from: validator}
  - {path: storageQueueEndpoint, forbids: [webhookEndpoint], from: validator}
  - {path: storageQueueEndpoint.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: subjectFilter, atLeastOneOf: [caseSensitive, subjectBeginsWith, subjectEndsWith], from: validator}
  - {path: webhookEndpoint, forbids: [azureFunctionEndpoint], from: validator}
  - {path: webhookEndpoint, forbids: [eventhubEndpointId], from: validator}
  - {path: webhookEndpoint, forbids: [hybridConnectionEndpointId], from: validator}
  - {path: webhookEndpoint, forbids: [serviceBusQueueEndpointId], from: validator}
  - {path: webhookEndpoint, forbids: [serviceBusTopicEndpointId], from: validator}
  - {path: webhookEndpoint.maxEventsPerBatch, range: {min: 1, max: 5000}, from: validator}
  - {path: webhookEndpoint.preferredBatchSizeInKilobytes, range: {min: 1, max: 1024}, from: validator}
  - {path: webhookEndpoint.url, pattern: '(?i)^https://[^/]', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventgrid-namespace}
spec:
  targets:
  - {pulumi: 'azure:eventgrid:Namespace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_namespace
    client: cli
    fields: [action, alternativeAuthenticationNameSources, capacity, dynamicRoutingEnrichments, identity, identityIds, inboundIpRules, ipMask, key, location, maximumClientSessionsPerAuthenticationName, maximumSessionExpiryInHours, name, publicNetworkAccess, resourceGroupName, routeTopicId, sku, staticRoutingEnrichments, tags, topicSpacesConfigurations, type, value]
  rules:
  - {path: capacity, range: {min: 1, max: 40}, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: inboundIpRules, items: {max: 128}, from: schema}
  - {path: inboundIpRules.action, allowed: [Allow], mayBeEmpty: false, from: validator}
  - {path: inboundIpRules.ipMask, format: [ip, cidr], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 50}, mayBeEmpty: false, from: validator}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [Standard], mayBeEmpty: false, from: validator}
  - {path: topicSpacesConfigurations.alternativeAuthenticationNameSources, allowed: [ClientCertificateDns, ClientCertificateEmail, ClientCertificateIp, ClientCertificateSubject, ClientCertificateUri], from: validator}
  - {path: topicSpacesConfigurations.dynamicRoutingEnrichments.key, length: {max: 20}, from: validator}
  - {path: topicSpacesConfigurations.dynamicRoutingEnrichments.value, length: {max: 128}, from: validator}
  - {path: topicSpacesConfigurations.maximumClientSessionsPerAuthenticationName, range: {min: 1, max: 100}, from: validator}
  - {path: topicSpacesConfigurations.maximumSessionExpiryInHours, range: {min: 1, max: 8}, from: validator}
  - {path: topicSpacesConfigurations.routeTopicId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventGrid/topics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventGrid/topics/...`', mayBeEmpty: false, from: validator}
  - {path: topicSpacesConfigurations.staticRoutingEnrichments.key, length: {max: 20}, from: validator}
  - {path: topicSpacesConfigurations.staticRoutingEnrichments.value, length: {max: 128}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventgrid-namespacetopic}
spec:
  targets:
  - {pulumi: 'azure:eventgrid:NamespaceTopic'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_namespace_topic
    client: cli
    fields: [eventRetentionInDays, eventgridNamespaceId, name]
  rules:
  - {path: eventRetentionInDays, range: {min: 1, max: 7}, from: validator}
  - {path: eventgridNamespaceId, immutable: true, compare: exact, from: code}
  - {path: eventgridNamespaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventGrid/namespaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventGrid/namespaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventgrid-partnerconfiguration}
spec:
  targets:
  - {pulumi: 'azure:eventgrid:PartnerConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_partner_configuration
    client: cli
    fields: [authorizationExpirationTimeInUtc, defaultMaximumExpirationTimeInDays, partnerAuthorizations, partnerName, partnerRegistrationId, resourceGroupName, tags]
  rules:
  - {path: defaultMaximumExpirationTimeInDays, range: {min: 1, max: 365}, from: validator}
  - {path: partnerAuthorizations.authorizationExpirationTimeInUtc, format: date-time, mayBeEmpty: false, from: validator}
  - {path: partnerAuthorizations.partnerRegistrationId, format: uuid, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventgrid-partnernamespace}
spec:
  targets:
  - {pulumi: 'azure:eventgrid:PartnerNamespace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_partner_namespace
    client: cli
    fields: [action, inboundIpRules, ipMask, localAuthenticationEnabled, location, name, partnerRegistrationId, partnerTopicRoutingMode, publicNetworkAccess, resourceGroupName, tags]
  rules:
  - {path: inboundIpRules, items: {max: 16}, from: schema}
  - {path: inboundIpRules.action, allowed: [Allow], mayBeEmpty: false, from: validator}
  - {path: inboundIpRules.ipMask, format: cidr, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: partnerRegistrationId, immutable: true, from: code}
  - {path: partnerRegistrationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventGrid/partnerRegistrations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventGrid/partnerRegistrations/...`', from: validator}
  - {path: partnerTopicRoutingMode, allowed: [ChannelNameHeader, SourceEventAttribute], mayBeEmpty: false, from: validator}
  - {path: partnerTopicRoutingMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventgrid-partnerregistration}
spec:
  targets:
  - {pulumi: 'azure:eventgrid:PartnerRegistration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_partner_registration
    client: cli
    fields: [name, resourceGroupName, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventgrid-systemtopic}
spec:
  targets:
  - {pulumi: 'azure:eventgrid:SystemTopic'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_system_topic
    client: cli
    fields: [identity, identityIds, location, name, resourceGroupName, sourceArmResourceId, sourceResourceId, tags, topicType, type]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sourceArmResourceId, forbids: [sourceResourceId], from: validator}
  - {path: sourceArmResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: sourceResourceId, immutable: true, compare: ignore-case, computed: true, from: code}
  - {path: sourceResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: topicType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventgrid-systemtopiceventsubscription}
spec:
  targets:
  - {pulumi: 'azure:eventgrid:SystemTopicEventSubscription'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_system_topic_event_subscription
    client: cli
    fields: [activeDirectoryAppIdOrUri, activeDirectoryTenantId, advancedFilter, advancedFilteringOnArraysEnabled, azureFunctionEndpoint, boolEquals, caseSensitive, deadLetterIdentity, deliveryIdentity, deliveryProperties, eventDeliverySchema, eventTimeToLive, eventhubEndpointId, expirationTimeUtc, functionId, headerName, hybridConnectionEndpointId, includedEventTypes, isNotNulls, isNullOrUndefineds, key, labels, maxDeliveryAttempts, maxEventsPerBatch, name, numberGreaterThanOrEquals, numberGreaterThans, numberInRanges, numberIns, numberLessThanOrEquals, numberLessThans, numberNotInRanges, numberNotIns, preferredBatchSizeInKilobytes, queueMessageTimeToLiveInSeconds, queueName, resourceGroupName, retryPolicy, secret, serviceBusQueueEndpointId, serviceBusTopicEndpointId, sourceField, storageAccountId, storageBlobContainerName, storageBlobDeadLetterDestination, storageQueueEndpoint, stringBeginsWiths, stringContains, stringEndsWiths, stringIns, stringNotBeginsWiths, stringNotContains, stringNotEndsWiths, stringNotIns, subjectBeginsWith, subjectEndsWith, subjectFilter, systemTopic, type, url, userAssignedIdentity, value, values, webhookEndpoint]
  rules:
  - {path: advancedFilter, atLeastOneOf: [boolEquals, isNotNulls, isNullOrUndefineds, numberGreaterThans, numberGreaterThanOrEquals, numberIns, numberInRanges, numberLessThans, numberLessThanOrEquals, numberNotIns, numberNotInRanges, stringBeginsWiths, stringContains, stringEndsWiths, stringIns, stringNotBeginsWiths, stringNotContains, stringNotEndsWiths, stringNotIns], from: validator}
  - {path: advancedFilter.numberIns.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.numberNotIns.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringBeginsWiths.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringContains.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringEndsWiths.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringIns.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotBeginsWiths.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotContains.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotEndsWiths.values, items: {max: 25}, from: validator}
  - {path: advancedFilter.stringNotIns.values, items: {max: 25}, from: validator}
  - {path: azureFunctionEndpoint, forbids: [eventhubEndpointId], from: validator}
  - {path: azureFunctionEndpoint.functionId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: deadLetterIdentity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: deliveryIdentity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: deliveryProperties.type, allowed: [Dynamic, Static], from: validator}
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
  - {path: name, length: {min: 3, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retryPolicy.eventTimeToLive, range: {min: 1, max: 1440}, from: validator}
  - {path: retryPolicy.maxDeliveryAttempts, range: {min: 1, max: 30}, from: validator}
  - {path: serviceBusQueueEndpointId, forbids: [azureFunctionEndpoint], from: validator}
  - {path: serviceBusQueueEndpointId, forbids: [eventhubEndpointId], from: validator}
  - {path: serviceBusQueueEndpointId, forbids: [serviceBusTopicEndpointId], from: validator}
  - {path: serviceBusQueueEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/queues/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../queues/...`', mayBeEmpty: false, from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [azureFunctionEndpoint], from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [eventhubEndpointId], from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [hybridConnectionEndpointId], from: validator}
  - {path: serviceBusTopicEndpointId, forbids: [storageQueueEndpoint], from: validator}
  - {path: serviceBusTopicEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/topics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../topics/...`', mayBeEmpty: false, from: validator}
  - {path: storageBlobDeadLetterDestination.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageQueueEndpoint, forbids: [azureFunctionEndpoint], from: validator}
  - {path: storageQueueEndpoint, forbids: [eventhubEndpointId], from: validator}
  - {path: storageQueueEndpoint, forbids: [hybridConnectionEndpointId], from: validator}
  - {path: storageQueueEndpoint, forbids: [serviceBusQueueEndpointId], from: validator}
  - {path: storageQueueEndpoint, forbids: [webhookEndpoint], from: validator}
  - {path: storageQueueEndpoint.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: subjectFilter, atLeastOneOf: [caseSensitive, subjectBeginsWith, subjectEndsWith], from: validator}
  - {path: systemTopic, immutable: true, compare: exact, from: code}
  - {path: webhookEndpoint, forbids: [azureFunctionEndpoint], from: validator}
  - {path: webhookEndpoint, forbids: [eventhubEndpointId], from: validator}
  - {path: webhookEndpoint, forbids: [hybridConnectionEndpointId], from: validator}
  - {path: webhookEndpoint, forbids: [serviceBusQueueEndpointId], from: validator}
  - {path: webhookEndpoint, forbids: [serviceBusTopicEndpointId], from: validator}
  - {path: webhookEndpoint.maxEventsPerBatch, range: {min: 1, max: 5000}, from: validator}
  - {path: webhookEndpoint.preferredBatchSizeInKilobytes, range: {min: 1, max: 1024}, from: validator}
  - {path: webhookEndpoint.url, pattern: '(?i)^https://[^/]', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventgrid-topic}
spec:
  targets:
  - {pulumi: 'azure:eventgrid:Topic'}
  - {pulumi: 'azure:eventhub:EventGridTopic'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventgrid_topic
    client: cli
    fields: [action, dataVersion, eventTime, eventType, id, identity, identityIds, inboundIpRules, inputMappingDefaultValues, inputMappingFields, inputSchema, ipMask, localAuthEnabled, location, name, publicNetworkAccessEnabled, resourceGroupName, subject, tags, topic, type]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: inboundIpRules.action, allowed: [Allow], mayBeEmpty: false, from: validator}
  - {path: inputMappingDefaultValues, immutable: true, compare: exact, from: code}
  - {path: inputMappingFields, immutable: true, compare: exact, from: code}
  - {path: inputSchema, allowed: [CloudEventSchemaV1_0, CustomEventSchema, EventGridSchema], mayBeEmpty: false, from: validator}
  - {path: inputSchema, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
