# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: namespaceauthorizationrule.servicebus.azure.upbound.io}
spec:
  targets:
  - {group: servicebus.azure.m.upbound.io, kind: NamespaceAuthorizationRule}
  - {group: servicebus.azure.upbound.io, kind: NamespaceAuthorizationRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_namespace_authorization_rule
    identifier: name
    client: sdk
    fields: [listen, manage, namespaceId, send]
  rules:
  - {path: $.externalName, length: {max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: namespaceId, immutable: true, from: description}
  - {path: namespaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/...`', from: validator}
  - {path: namespaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: namespacedisasterrecoveryconfig.servicebus.azure.upbound.io}
spec:
  targets:
  - {group: servicebus.azure.m.upbound.io, kind: NamespaceDisasterRecoveryConfig}
  - {group: servicebus.azure.upbound.io, kind: NamespaceDisasterRecoveryConfig}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_namespace_disaster_recovery_config
    identifier: name
    client: sdk
    fields: [aliasAuthorizationRuleId, partnerNamespaceId, primaryNamespaceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: aliasAuthorizationRuleId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: partnerNamespaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: partnerNamespaceId, required: true, mayBeEmpty: true, from: schema}
  - {path: primaryNamespaceId, immutable: true, compare: exact, from: code}
  - {path: primaryNamespaceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: queue.servicebus.azure.upbound.io}
spec:
  targets:
  - {group: servicebus.azure.m.upbound.io, kind: Queue}
  - {group: servicebus.azure.upbound.io, kind: Queue}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_queue
    identifier: name
    client: sdk
    fields: [autoDeleteOnIdle, batchedOperationsEnabled, deadLetteringOnMessageExpiration, defaultMessageTtl, duplicateDetectionHistoryTimeWindow, expressEnabled, forwardDeadLetteredMessagesTo, forwardTo, lockDuration, maxDeliveryCount, maxMessageSizeInKilobytes, maxSizeInMegabytes, namespaceId, partitioningEnabled, requiresDuplicateDetection, requiresSession, status]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 260}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9./_~-]*$', from: trial}
  - {path: autoDeleteOnIdle, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: defaultMessageTtl, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: duplicateDetectionHistoryTimeWindow, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: forwardDeadLetteredMessagesTo, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: forwardDeadLetteredMessagesTo, pattern: '^[a-zA-Z0-9][a-zA-Z0-9./_~-]*$', from: trial}
  - {path: forwardTo, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: forwardTo, pattern: '^[a-zA-Z0-9][a-zA-Z0-9./_~-]*$', from: trial}
  - {path: maxDeliveryCount, range: {min: 1}, from: validator}
  - {path: maxDeliveryCount, wholeNumber: true, from: validator}
  - {path: maxMessageSizeInKilobytes, range: {min: 1024, max: 102400}, from: validator}
  - {path: maxMessageSizeInKilobytes, wholeNumber: true, from: validator}
  - {path: maxSizeInMegabytes, allowed: [1024, 2048, 3072, 4096, 5120, 10240, 20480, 40960, 81920], from: validator}
  - {path: maxSizeInMegabytes, wholeNumber: true, from: validator}
  - {path: namespaceId, immutable: true, compare: exact, from: code}
  - {path: namespaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/...`', from: validator}
  - {path: namespaceId, required: true, from: schema}
  - {path: partitioningEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: requiresDuplicateDetection, immutable: true, compare: exact, computed: false, from: code}
  - {path: requiresSession, immutable: true, compare: exact, computed: false, from: code}
  - {path: status, allowed: [Active, Creating, Deleting, Disabled, ReceiveDisabled, Renaming, SendDisabled, Unknown], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: queueauthorizationrule.servicebus.azure.upbound.io}
spec:
  targets:
  - {group: servicebus.azure.m.upbound.io, kind: QueueAuthorizationRule}
  - {group: servicebus.azure.upbound.io, kind: QueueAuthorizationRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_queue_authorization_rule
    identifier: name
    client: sdk
    fields: [listen, manage, queueId, send]
  rules:
  - {path: $.externalName, length: {max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: queueId, immutable: true, from: description}
  - {path: queueId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/queues/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../queues/...`', from: validator}
  - {path: queueId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: servicebusnamespace.servicebus.azure.upbound.io}
spec:
  targets:
  - {group: servicebus.azure.m.upbound.io, kind: ServiceBusNamespace}
  - {group: servicebus.azure.upbound.io, kind: ServiceBusNamespace}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_namespace
    identifier: name
    client: sdk
    fields: [capacity, customerManagedKey, defaultAction, identity, identityId, identityIds, ignoreMissingVnetServiceEndpoint, infrastructureEncryptionEnabled, ipRules, keyVaultKeyId, localAuthEnabled, location, minimumTlsVersion, networkRuleSet, networkRules, premiumMessagingPartitions, publicNetworkAccessEnabled, resourceGroupName, sku, subnetId, tags, trustedServicesAllowed, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 6, max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: capacity, allowed: [0, 1, 2, 4, 8, 16], from: validator}
  - {path: capacity, wholeNumber: true, from: validator}
  - {path: customerManagedKey, items: {max: 1}, from: schema}
  - {path: customerManagedKey.identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: customerManagedKey.identityId, required: true, from: schema}
  - {path: customerManagedKey.infrastructureEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: customerManagedKey.keyVaultKeyId, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: minimumTlsVersion, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: networkRuleSet, items: {max: 1}, from: schema}
  - {path: networkRuleSet.defaultAction, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: networkRuleSet.networkRules.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: networkRuleSet.networkRules.subnetId, required: true, from: schema}
  - {path: premiumMessagingPartitions, allowed: [0, 1, 2, 4], from: validator}
  - {path: premiumMessagingPartitions, immutable: true, compare: exact, computed: false, from: code}
  - {path: premiumMessagingPartitions, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [Basic, Premium, Standard], from: validator}
  - {path: sku, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subscription.servicebus.azure.upbound.io}
spec:
  targets:
  - {group: servicebus.azure.m.upbound.io, kind: Subscription}
  - {group: servicebus.azure.upbound.io, kind: Subscription}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_subscription
    identifier: name
    client: sdk
    fields: [autoDeleteOnIdle, batchedOperationsEnabled, clientId, clientScopedSubscription, clientScopedSubscriptionEnabled, deadLetteringOnFilterEvaluationError, deadLetteringOnMessageExpiration, defaultMessageTtl, forwardDeadLetteredMessagesTo, forwardTo, isClientScopedSubscriptionShareable, lockDuration, maxDeliveryCount, requiresSession, status, topicId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_][a-zA-Z0-9._-]*$', from: trial}
  - {path: clientScopedSubscription, items: {max: 1}, from: schema}
  - {path: clientScopedSubscription.clientId, immutable: true, compare: exact, computed: false, from: code}
  - {path: clientScopedSubscription.isClientScopedSubscriptionShareable, immutable: true, compare: exact, default: true, from: code}
  - {path: maxDeliveryCount, required: true, from: schema}
  - {path: maxDeliveryCount, wholeNumber: true, from: validator}
  - {path: requiresSession, immutable: true, compare: exact, computed: false, from: code}
  - {path: status, allowed: [Active, Disabled, ReceiveDisabled], mayBeEmpty: false, from: validator}
  - {path: topicId, immutable: true, compare: exact, from: code}
  - {path: topicId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/topics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../topics/...`', from: validator}
  - {path: topicId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subscriptionrule.servicebus.azure.upbound.io}
spec:
  targets:
  - {group: servicebus.azure.m.upbound.io, kind: SubscriptionRule}
  - {group: servicebus.azure.upbound.io, kind: SubscriptionRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_subscription_rule
    identifier: name
    client: sdk
    fields: [action, contentType, correlationFilter, correlationId, filterType, label, messageId, properties, replyTo, replyToSessionId, sessionId, sqlFilter, subscriptionId, to]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 50}, from: validator}
  - {path: correlationFilter, atLeastOneOf: [contentType, correlationId, label, messageId, properties, replyTo, replyToSessionId, sessionId, to], from: validator}
  - {path: correlationFilter, forbids: [sqlFilter], from: validator}
  - {path: correlationFilter, items: {max: 1}, from: schema}
  - {path: filterType, allowed: [CorrelationFilter, SqlFilter], from: validator}
  - {path: filterType, required: true, from: schema}
  - {path: sqlFilter, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: subscriptionId, immutable: true, compare: ignore-case, from: code}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/topics/[^/]+/subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../topics/.../subscriptions/...`', from: validator}
  - {path: subscriptionId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topic.servicebus.azure.upbound.io}
spec:
  targets:
  - {group: servicebus.azure.m.upbound.io, kind: Topic}
  - {group: servicebus.azure.upbound.io, kind: Topic}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_topic
    identifier: name
    client: sdk
    fields: [autoDeleteOnIdle, batchedOperationsEnabled, defaultMessageTtl, duplicateDetectionHistoryTimeWindow, expressEnabled, maxMessageSizeInKilobytes, maxSizeInMegabytes, namespaceId, partitioningEnabled, requiresDuplicateDetection, status, supportOrdering]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 260}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9./_~-]*[a-zA-Z0-9])?$', from: trial}
  - {path: autoDeleteOnIdle, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: defaultMessageTtl, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: duplicateDetectionHistoryTimeWindow, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: maxMessageSizeInKilobytes, range: {min: 1024, max: 102400}, from: validator}
  - {path: maxMessageSizeInKilobytes, wholeNumber: true, from: validator}
  - {path: maxSizeInMegabytes, allowed: [1024, 2048, 3072, 4096, 5120, 10240, 20480, 40960, 81920], from: validator}
  - {path: maxSizeInMegabytes, wholeNumber: true, from: validator}
  - {path: namespaceId, immutable: true, compare: exact, from: code}
  - {path: namespaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/...`', from: validator}
  - {path: namespaceId, required: true, from: schema}
  - {path: partitioningEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: requiresDuplicateDetection, immutable: true, compare: exact, computed: false, from: code}
  - {path: status, allowed: [Active, Disabled], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topicauthorizationrule.servicebus.azure.upbound.io}
spec:
  targets:
  - {group: servicebus.azure.m.upbound.io, kind: TopicAuthorizationRule}
  - {group: servicebus.azure.upbound.io, kind: TopicAuthorizationRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_topic_authorization_rule
    identifier: name
    client: sdk
    fields: [listen, manage, send, topicId]
  rules:
  - {path: $.externalName, length: {max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: topicId, immutable: true, from: description}
  - {path: topicId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/topics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../topics/...`', from: validator}
  - {path: topicId, required: true, from: schema}
