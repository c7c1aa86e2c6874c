# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-servicebus-namespace}
spec:
  targets:
  - {pulumi: 'azure:servicebus:Namespace'}
  - {pulumi: 'azure:eventhub:Namespace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_namespace
    client: cli
    fields: [capacity, customerManagedKey, defaultAction, identity, identityId, identityIds, ignoreMissingVnetServiceEndpoint, infrastructureEncryptionEnabled, ipRules, keyVaultKeyId, localAuthEnabled, location, minimumTlsVersion, name, networkRuleSet, networkRules, premiumMessagingPartitions, publicNetworkAccessEnabled, resourceGroupName, sku, subnetId, tags, trustedServicesAllowed, type]
  rules:
  - {path: capacity, allowed: [0, 1, 2, 4, 8, 16], from: validator}
  - {path: customerManagedKey.identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: customerManagedKey.infrastructureEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: minimumTlsVersion, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 6, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: networkRuleSet.defaultAction, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: networkRuleSet.networkRules.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: premiumMessagingPartitions, allowed: [0, 1, 2, 4], from: validator}
  - {path: premiumMessagingPartitions, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [Basic, Premium, Standard], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-servicebus-namespaceauthorizationrule}
spec:
  targets:
  - {pulumi: 'azure:servicebus:NamespaceAuthorizationRule'}
  - {pulumi: 'azure:eventhub:NamespaceAuthorizationRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_namespace_authorization_rule
    client: cli
    fields: [listen, manage, name, namespaceId, send]
  rules:
  - {path: name, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: namespaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-servicebus-namespacecustomermanagedkey}
spec:
  targets:
  - {pulumi: 'azure:servicebus:NamespaceCustomerManagedKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_namespace_customer_managed_key
    client: cli
    fields: [infrastructureEncryptionEnabled, keyVaultKeyId, namespaceId]
  rules:
  - {path: infrastructureEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: namespaceId, immutable: true, compare: exact, from: code}
  - {path: namespaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-servicebus-namespacedisasterrecoveryconfig}
spec:
  targets:
  - {pulumi: 'azure:servicebus:NamespaceDisasterRecoveryConfig'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_namespace_disaster_recovery_config
    client: cli
    fields: [aliasAuthorizationRuleId, name, partnerNamespaceId, primaryNamespaceId]
  rules:
  - {path: aliasAuthorizationRuleId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: partnerNamespaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: primaryNamespaceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-servicebus-queue}
spec:
  targets:
  - {pulumi: 'azure:servicebus:Queue'}
  - {pulumi: 'azure:eventhub:Queue'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_queue
    client: cli
    fields: [autoDeleteOnIdle, batchedOperationsEnabled, deadLetteringOnMessageExpiration, defaultMessageTtl, duplicateDetectionHistoryTimeWindow, expressEnabled, forwardDeadLetteredMessagesTo, forwardTo, lockDuration, maxDeliveryCount, maxMessageSizeInKilobytes, maxSizeInMegabytes, name, namespaceId, partitioningEnabled, requiresDuplicateDetection, requiresSession, status]
  rules:
  - {path: autoDeleteOnIdle, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: defaultMessageTtl, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: duplicateDetectionHistoryTimeWindow, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: forwardDeadLetteredMessagesTo, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: forwardDeadLetteredMessagesTo, pattern: '^[a-zA-Z0-9][a-zA-Z0-9./_~-]*$', from: trial}
  - {path: forwardTo, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: forwardTo, pattern: '^[a-zA-Z0-9][a-zA-Z0-9./_~-]*$', from: trial}
  - {path: maxDeliveryCount, range: {min: 1}, from: validator}
  - {path: maxMessageSizeInKilobytes, range: {min: 1024, max: 102400}, from: validator}
  - {path: maxSizeInMegabytes, allowed: [1024, 2048, 3072, 4096, 5120, 10240, 20480, 40960, 81920], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9./_~-]*$', from: trial}
  - {path: namespaceId, immutable: true, compare: exact, from: code}
  - {path: namespaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/...`', from: validator}
  - {path: partitioningEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: requiresDuplicateDetection, immutable: true, compare: exact, computed: false, from: code}
  - {path: requiresSession, immutable: true, compare: exact, computed: false, from: code}
  - {path: status, allowed: [Active, Creating, Deleting, Disabled, ReceiveDisabled, Renaming, SendDisabled, Unknown], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-servicebus-queueauthorizationrule}
spec:
  targets:
  - {pulumi: 'azure:servicebus:QueueAuthorizationRule'}
  - {pulumi: 'azure:eventhub:QueueAuthorizationRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_queue_authorization_rule
    client: cli
    fields: [listen, manage, name, queueId, send]
  rules:
  - {path: name, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: queueId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/queues/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../queues/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-servicebus-subscription}
spec:
  targets:
  - {pulumi: 'azure:servicebus:Subscription'}
  - {pulumi: 'azure:eventhub:Subscription'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_subscription
    client: cli
    fields: [autoDeleteOnIdle, batchedOperationsEnabled, clientId, clientScopedSubscription, clientScopedSubscriptionEnabled, deadLetteringOnFilterEvaluationError, deadLetteringOnMessageExpiration, defaultMessageTtl, forwardDeadLetteredMessagesTo, forwardTo, isClientScopedSubscriptionShareable, lockDuration, maxDeliveryCount, name, requiresSession, status, topicId]
  rules:
  - {path: clientScopedSubscription.clientId, immutable: true, compare: exact, computed: false, from: code}
  - {path: clientScopedSubscription.isClientScopedSubscriptionShareable, immutable: true, compare: exact, default: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_][a-zA-Z0-9._-]*$', from: trial}
  - {path: requiresSession, immutable: true, compare: exact, computed: false, from: code}
  - {path: status, allowed: [Active, Disabled, ReceiveDisabled], mayBeEmpty: false, from: validator}
  - {path: topicId, immutable: true, compare: exact, from: code}
  - {path: topicId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/topics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../topics/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-servicebus-subscriptionrule}
spec:
  targets:
  - {pulumi: 'azure:servicebus:SubscriptionRule'}
  - {pulumi: 'azure:eventhub:SubscriptionRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_subscription_rule
    client: cli
    fields: [action, contentType, correlationFilter, correlationId, filterType, label, messageId, name, properties, replyTo, replyToSessionId, sessionId, sqlFilter, subscriptionId, to]
  rules:
  - {path: correlationFilter, atLeastOneOf: [contentType, correlationId, label, messageId, properties, replyTo, replyToSessionId, sessionId, to], from: validator}
  - {path: correlationFilter, forbids: [sqlFilter], from: validator}
  - {path: filterType, allowed: [CorrelationFilter, SqlFilter], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: sqlFilter, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: subscriptionId, immutable: true, compare: ignore-case, from: code}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/topics/[^/]+/subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../topics/.../subscriptions/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-servicebus-topic}
spec:
  targets:
  - {pulumi: 'azure:servicebus:Topic'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_topic
    client: cli
    fields: [autoDeleteOnIdle, batchedOperationsEnabled, defaultMessageTtl, duplicateDetectionHistoryTimeWindow, expressEnabled, maxMessageSizeInKilobytes, maxSizeInMegabytes, name, namespaceId, partitioningEnabled, requiresDuplicateDetection, status, supportOrdering]
  rules:
  - {path: autoDeleteOnIdle, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: defaultMessageTtl, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: duplicateDetectionHistoryTimeWindow, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: maxMessageSizeInKilobytes, range: {min: 1024, max: 102400}, from: validator}
  - {path: maxSizeInMegabytes, allowed: [1024, 2048, 3072, 4096, 5120, 10240, 20480, 40960, 81920], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9./_~-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namespaceId, immutable: true, compare: exact, from: code}
  - {path: namespaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/...`', from: validator}
  - {path: partitioningEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: requiresDuplicateDetection, immutable: true, compare: exact, computed: false, from: code}
  - {path: status, allowed: [Active, Disabled], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-servicebus-topicauthorizationrule}
spec:
  targets:
  - {pulumi: 'azure:servicebus:TopicAuthorizationRule'}
  - {pulumi: 'azure:eventhub:TopicAuthorizationRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_servicebus_topic_authorization_rule
    client: cli
    fields: [listen, manage, name, send, topicId]
  rules:
  - {path: name, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: topicId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceBus/namespaces/[^/]+/topics/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceBus/namespaces/.../topics/...`', from: validator}
