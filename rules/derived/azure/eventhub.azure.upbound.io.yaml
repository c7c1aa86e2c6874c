# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: authorizationrule.eventhub.azure.upbound.io}
spec:
  targets:
  - {group: eventhub.azure.m.upbound.io, kind: AuthorizationRule}
  - {group: eventhub.azure.upbound.io, kind: AuthorizationRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub_authorization_rule
    identifier: name
    client: sdk
    fields: [eventhubName, listen, manage, namespaceName, resourceGroupName, send]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 60}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventhubName, immutable: true, compare: exact, from: code}
  - {path: eventhubName, length: {max: 256}, from: validator}
  - {path: eventhubName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventhubName, required: true, from: schema}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, length: {min: 6, max: 50}, from: validator}
  - {path: namespaceName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namespaceName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.eventhub.azure.upbound.io}
spec:
  targets:
  - {group: eventhub.azure.m.upbound.io, kind: Cluster}
  - {group: eventhub.azure.upbound.io, kind: Cluster}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub_cluster
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, skuName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, pattern: '^Dedicated_[1-9][0-9]*$', from: validator}
  - {path: skuName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: consumergroup.eventhub.azure.upbound.io}
spec:
  targets:
  - {group: eventhub.azure.m.upbound.io, kind: ConsumerGroup}
  - {group: eventhub.azure.upbound.io, kind: ConsumerGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub_consumer_group
    identifier: name
    client: sdk
    fields: [eventhubName, namespaceName, resourceGroupName, userMetadata]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventhubName, immutable: true, compare: exact, from: code}
  - {path: eventhubName, length: {max: 256}, from: validator}
  - {path: eventhubName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventhubName, required: true, from: schema}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, length: {min: 6, max: 50}, from: validator}
  - {path: namespaceName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namespaceName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: userMetadata, length: {max: 1024}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventhub.eventhub.azure.upbound.io}
spec:
  targets:
  - {group: eventhub.azure.m.upbound.io, kind: EventHub}
  - {group: eventhub.azure.upbound.io, kind: EventHub}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub
    identifier: name
    client: sdk
    computed: [messageRetention, namespaceId, namespaceName, resourceGroupName]
    fields: [archiveNameFormat, blobContainerName, captureDescription, cleanupPolicy, destination, enabled, encoding, intervalInSeconds, messageRetention, name, namespaceId, namespaceName, partitionCount, resourceGroupName, retentionDescription, retentionTimeInHours, sizeLimitInBytes, skipEmptyArchives, status, storageAccountId, storageAuthenticationId, storageAuthenticationType, tombstoneRetentionTimeInHours]
  rules:
  - {exactlyOneOf: [messageRetention, retentionDescription], from: validator}
  - {exactlyOneOf: [namespaceId, namespaceName], from: validator}
  - {exactlyOneOf: [namespaceId, resourceGroupName], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 256}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: captureDescription, items: {max: 1}, from: schema}
  - {path: captureDescription.destination, items: {max: 1}, from: schema}
  - {path: captureDescription.destination, required: true, from: schema}
  - {path: captureDescription.destination.archiveNameFormat, required: true, from: schema}
  - {path: captureDescription.destination.blobContainerName, required: true, mayBeEmpty: true, from: schema}
  - {path: captureDescription.destination.name, allowed: [EventHubArchive.AzureBlockBlob], from: validator}
  - {path: captureDescription.destination.name, required: true, from: schema}
  - {path: captureDescription.destination.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: captureDescription.destination.storageAccountId, required: true, from: schema}
  - {path: captureDescription.destination.storageAuthenticationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: captureDescription.destination.storageAuthenticationType, allowed: [StorageSAS, SystemAssigned, UserAssigned], mayBeEmpty: false, from: validator}
  - {path: captureDescription.enabled, required: true, doubt: zero-value, from: schema}
  - {path: captureDescription.encoding, allowed: [Avro, AvroDeflate], from: validator}
  - {path: captureDescription.encoding, required: true, from: schema}
  - {path: captureDescription.intervalInSeconds, range: {min: 60, max: 900}, from: validator}
  - {path: captureDescription.intervalInSeconds, wholeNumber: true, from: validator}
  - {path: captureDescription.sizeLimitInBytes, range: {min: 10485760, max: 524288000}, from: validator}
  - {path: captureDescription.sizeLimitInBytes, wholeNumber: true, from: validator}
  - {path: messageRetention, range: {min: 1, max: 7}, from: validator}
  - {path: messageRetention, wholeNumber: true, from: validator}
  - {path: namespaceId, immutable: true, compare: exact, computed: true, from: code}
  - {path: namespaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/...`', mayBeEmpty: false, from: validator}
  - {path: namespaceName, deprecated: true, from: schema}
  - {path: namespaceName, immutable: true, from: description}
  - {path: namespaceName, length: {min: 6, max: 50}, mayBeEmpty: false, from: validator}
  - {path: namespaceName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: partitionCount, range: {min: 1, max: 32}, from: validator}
  - {path: partitionCount, required: true, from: schema}
  - {path: partitionCount, wholeNumber: true, from: validator}
  - {path: resourceGroupName, deprecated: true, from: schema}
  - {path: resourceGroupName, immutable: true, from: description}
  - {path: resourceGroupName, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retentionDescription, exactlyOneOf: [retentionTimeInHours, tombstoneRetentionTimeInHours], from: validator}
  - {path: retentionDescription, items: {max: 1}, from: schema}
  - {path: retentionDescription.cleanupPolicy, allowed: [Compact, Delete], from: validator}
  - {path: retentionDescription.cleanupPolicy, immutable: true, compare: exact, from: code}
  - {path: retentionDescription.cleanupPolicy, required: true, from: schema}
  - {path: retentionDescription.retentionTimeInHours, wholeNumber: true, from: validator}
  - {path: retentionDescription.tombstoneRetentionTimeInHours, wholeNumber: true, from: validator}
  - {path: status, allowed: [Active, Disabled, SendDisabled], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventhubnamespace.eventhub.azure.upbound.io}
spec:
  targets:
  - {group: eventhub.azure.m.upbound.io, kind: EventHubNamespace}
  - {group: eventhub.azure.upbound.io, kind: EventHubNamespace}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub_namespace
    identifier: name
    client: sdk
    fields: [action, autoInflateEnabled, capacity, dedicatedClusterId, defaultAction, identity, identityIds, ignoreMissingVirtualNetworkServiceEndpoint, ipMask, ipRule, localAuthenticationEnabled, location, maximumThroughputUnits, minimumTlsVersion, networkRulesets, publicNetworkAccessEnabled, resourceGroupName, sku, subnetId, tags, trustedServiceAccessEnabled, type, virtualNetworkRule]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 6, max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: capacity, wholeNumber: true, from: validator}
  - {path: dedicatedClusterId, immutable: true, compare: exact, computed: false, from: code}
  - {path: dedicatedClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/clusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/clusters/...`', mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: maximumThroughputUnits, range: {min: 0, max: 40}, from: validator}
  - {path: maximumThroughputUnits, wholeNumber: true, from: validator}
  - {path: minimumTlsVersion, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: networkRulesets, items: {max: 1}, from: validator}
  - {path: networkRulesets.defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: networkRulesets.defaultAction, required: true, from: validator}
  - {path: networkRulesets.ipRule.action, allowed: [Allow], mayBeEmpty: false, from: validator}
  - {path: networkRulesets.ipRule.ipMask, required: true, mayBeEmpty: true, from: validator}
  - {path: networkRulesets.virtualNetworkRule.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: networkRulesets.virtualNetworkRule.subnetId, required: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [Basic, Premium, Standard], from: validator}
  - {path: sku, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: namespaceauthorizationrule.eventhub.azure.upbound.io}
spec:
  targets:
  - {group: eventhub.azure.m.upbound.io, kind: NamespaceAuthorizationRule}
  - {group: eventhub.azure.upbound.io, kind: NamespaceAuthorizationRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub_namespace_authorization_rule
    identifier: name
    client: sdk
    fields: [listen, manage, namespaceName, resourceGroupName, send]
  rules:
  - {path: $.externalName, length: {max: 60}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namespaceName, immutable: true, from: description}
  - {path: namespaceName, length: {min: 6, max: 50}, from: validator}
  - {path: namespaceName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namespaceName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, from: description}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: namespacedisasterrecoveryconfig.eventhub.azure.upbound.io}
spec:
  targets:
  - {group: eventhub.azure.m.upbound.io, kind: NamespaceDisasterRecoveryConfig}
  - {group: eventhub.azure.upbound.io, kind: NamespaceDisasterRecoveryConfig}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub_namespace_disaster_recovery_config
    identifier: name
    client: sdk
    fields: [namespaceName, partnerNamespaceId, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 60}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, length: {min: 6, max: 50}, from: validator}
  - {path: namespaceName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namespaceName, required: true, from: schema}
  - {path: partnerNamespaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: partnerNamespaceId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: namespaceschemagroup.eventhub.azure.upbound.io}
spec:
  targets:
  - {group: eventhub.azure.m.upbound.io, kind: NamespaceSchemaGroup}
  - {group: eventhub.azure.upbound.io, kind: NamespaceSchemaGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub_namespace_schema_group
    identifier: name
    client: sdk
    fields: [namespaceId, schemaCompatibility, schemaType]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 256}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namespaceId, immutable: true, compare: exact, from: code}
  - {path: namespaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/...`', from: validator}
  - {path: namespaceId, required: true, from: schema}
  - {path: schemaCompatibility, allowed: [Backward, Forward, None], from: validator}
  - {path: schemaCompatibility, immutable: true, compare: exact, from: code}
  - {path: schemaCompatibility, required: true, from: schema}
  - {path: schemaType, allowed: [Avro, Json, Unknown], from: validator}
  - {path: schemaType, immutable: true, compare: exact, from: code}
  - {path: schemaType, required: true, from: schema}
