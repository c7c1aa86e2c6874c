# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventhub-eventhub}
spec:
  targets:
  - {pulumi: 'azure:eventhub:EventHub'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub
    client: cli
    fields: [archiveNameFormat, blobContainerName, captureDescription, cleanupPolicy, destination, enabled, encoding, intervalInSeconds, messageRetention, name, namespaceId, namespaceName, partitionCount, resourceGroupName, retentionDescription, retentionTimeInHours, sizeLimitInBytes, skipEmptyArchives, status, storageAccountId, storageAuthenticationId, storageAuthenticationType, tombstoneRetentionTimeInHours]
  rules:
  - {exactlyOneOf: [messageRetention, retentionDescription], from: validator}
  - {exactlyOneOf: [namespaceId, namespaceName], from: validator}
  - {exactlyOneOf: [namespaceId, resourceGroupName], from: validator}
  - {path: captureDescription.destination.name, allowed: [EventHubArchive.AzureBlockBlob], from: validator}
  - {path: captureDescription.destination.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: captureDescription.destination.storageAuthenticationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: captureDescription.destination.storageAuthenticationType, allowed: [StorageSAS, SystemAssigned, UserAssigned], mayBeEmpty: false, from: validator}
  - {path: captureDescription.encoding, allowed: [Avro, AvroDeflate], from: validator}
  - {path: captureDescription.intervalInSeconds, range: {min: 60, max: 900}, from: validator}
  - {path: captureDescription.sizeLimitInBytes, range: {min: 10485760, max: 524288000}, from: validator}
  - {path: messageRetention, range: {min: 1, max: 7}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namespaceId, immutable: true, compare: exact, computed: true, from: code}
  - {path: namespaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/...`', mayBeEmpty: false, from: validator}
  - {path: namespaceName, length: {min: 6, max: 50}, mayBeEmpty: false, from: validator}
  - {path: namespaceName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: partitionCount, range: {min: 1, max: 32}, from: validator}
  - {path: resourceGroupName, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retentionDescription, exactlyOneOf: [retentionTimeInHours, tombstoneRetentionTimeInHours], from: validator}
  - {path: retentionDescription.cleanupPolicy, allowed: [Compact, Delete], from: validator}
  - {path: retentionDescription.cleanupPolicy, immutable: true, compare: exact, from: code}
  - {path: status, allowed: [Active, Disabled, SendDisabled], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventhub-authorizationrule}
spec:
  targets:
  - {pulumi: 'azure:eventhub:AuthorizationRule'}
  - {pulumi: 'azure:eventhub:EventHubAuthorizationRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub_authorization_rule
    client: cli
    fields: [eventhubName, listen, manage, name, namespaceName, resourceGroupName, send]
  rules:
  - {path: eventhubName, immutable: true, compare: exact, from: code}
  - {path: eventhubName, length: {max: 256}, from: validator}
  - {path: eventhubName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, length: {min: 6, max: 50}, from: validator}
  - {path: namespaceName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventhub-cluster}
spec:
  targets:
  - {pulumi: 'azure:eventhub:Cluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub_cluster
    client: cli
    fields: [location, name, resourceGroupName, skuName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, pattern: '^Dedicated_[1-9][0-9]*$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventhub-consumergroup}
spec:
  targets:
  - {pulumi: 'azure:eventhub:ConsumerGroup'}
  - {pulumi: 'azure:eventhub:EventHubConsumerGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub_consumer_group
    client: cli
    fields: [eventhubName, name, namespaceName, resourceGroupName, userMetadata]
  rules:
  - {path: eventhubName, immutable: true, compare: exact, from: code}
  - {path: eventhubName, length: {max: 256}, from: validator}
  - {path: eventhubName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, length: {min: 6, max: 50}, from: validator}
  - {path: namespaceName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: userMetadata, length: {max: 1024}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventhub-eventhubnamespace}
spec:
  targets:
  - {pulumi: 'azure:eventhub:EventHubNamespace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub_namespace
    client: cli
    fields: [action, autoInflateEnabled, capacity, dedicatedClusterId, defaultAction, identity, identityIds, ignoreMissingVirtualNetworkServiceEndpoint, ipMask, ipRules, localAuthenticationEnabled, location, maximumThroughputUnits, minimumTlsVersion, name, networkRulesets, publicNetworkAccessEnabled, resourceGroupName, sku, subnetId, tags, trustedServiceAccessEnabled, type, virtualNetworkRules]
  rules:
  - {path: dedicatedClusterId, immutable: true, compare: exact, computed: false, from: code}
  - {path: dedicatedClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/clusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/clusters/...`', mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: maximumThroughputUnits, range: {min: 0, max: 40}, from: validator}
  - {path: minimumTlsVersion, allowed: ['1.0', '1.1', '1.2'], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 6, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: networkRulesets.defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: networkRulesets.ipRules.action, allowed: [Allow], mayBeEmpty: false, from: validator}
  - {path: networkRulesets.virtualNetworkRules.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [Basic, Premium, Standard], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventhub-eventhubnamespaceauthorizationrule}
spec:
  targets:
  - {pulumi: 'azure:eventhub:EventHubNamespaceAuthorizationRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub_namespace_authorization_rule
    client: cli
    fields: [listen, manage, name, namespaceName, resourceGroupName, send]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, length: {min: 6, max: 50}, from: validator}
  - {path: namespaceName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventhub-namespacecustomermanagedkey}
spec:
  targets:
  - {pulumi: 'azure:eventhub:NamespaceCustomerManagedKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub_namespace_customer_managed_key
    client: cli
    fields: [eventhubNamespaceId, infrastructureEncryptionEnabled, keyVaultKeyIds, userAssignedIdentityId]
  rules:
  - {path: eventhubNamespaceId, immutable: true, compare: exact, from: code}
  - {path: eventhubNamespaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/...`', from: validator}
  - {path: infrastructureEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultKeyIds, pattern: '(?i)^https://[^/]', from: validator}
  - {path: userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventhub-eventhubnamespacedisasterrecoveryconfig}
spec:
  targets:
  - {pulumi: 'azure:eventhub:EventhubNamespaceDisasterRecoveryConfig'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub_namespace_disaster_recovery_config
    client: cli
    fields: [name, namespaceName, partnerNamespaceId, resourceGroupName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, length: {min: 6, max: 50}, from: validator}
  - {path: namespaceName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: partnerNamespaceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-eventhub-namespaceschemagroup}
spec:
  targets:
  - {pulumi: 'azure:eventhub:NamespaceSchemaGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_eventhub_namespace_schema_group
    client: cli
    fields: [name, namespaceId, schemaCompatibility, schemaType]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namespaceId, immutable: true, compare: exact, from: code}
  - {path: namespaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.EventHub/namespaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.EventHub/namespaces/...`', from: validator}
  - {path: schemaCompatibility, allowed: [Backward, Forward, None], from: validator}
  - {path: schemaCompatibility, immutable: true, compare: exact, from: code}
  - {path: schemaType, allowed: [Avro, Json, Unknown], from: validator}
  - {path: schemaType, immutable: true, compare: exact, from: code}
