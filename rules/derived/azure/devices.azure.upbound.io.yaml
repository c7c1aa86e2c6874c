# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothub.devices.azure.upbound.io}
spec:
  targets:
  - {group: devices.azure.m.upbound.io, kind: IOTHub}
  - {group: devices.azure.upbound.io, kind: IOTHub}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub
    identifier: name
    client: sdk
    fields: [action, applyToBuiltinEventhubEndpoint, authenticationType, capacity, cloudToDevice, connectionString, containerName, defaultAction, defaultTtl, eventHubPartitionCount, eventHubRetentionInDays, feedback, fileUpload, identity, identityId, identityIds, ipMask, ipRule, localAuthenticationEnabled, location, lockDuration, maxDeliveryCount, minTlsVersion, name, networkRuleSet, notifications, publicNetworkAccessEnabled, resourceGroupName, sasTtl, sku, tags, timeToLive, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: cloudToDevice, items: {max: 1}, from: schema}
  - {path: cloudToDevice.defaultTtl, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: cloudToDevice.feedback.lockDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: cloudToDevice.feedback.maxDeliveryCount, range: {min: 1, max: 100}, from: validator}
  - {path: cloudToDevice.feedback.maxDeliveryCount, wholeNumber: true, from: validator}
  - {path: cloudToDevice.feedback.timeToLive, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: cloudToDevice.maxDeliveryCount, range: {min: 1, max: 100}, from: validator}
  - {path: cloudToDevice.maxDeliveryCount, wholeNumber: true, from: validator}
  - {path: eventHubPartitionCount, range: {min: 2, max: 128}, from: validator}
  - {path: eventHubPartitionCount, wholeNumber: true, from: validator}
  - {path: eventHubRetentionInDays, range: {min: 1, max: 7}, from: validator}
  - {path: eventHubRetentionInDays, wholeNumber: true, from: validator}
  - {path: fileUpload, items: {max: 1}, from: schema}
  - {path: fileUpload.authenticationType, allowed: [identityBased, keyBased], mayBeEmpty: false, from: validator}
  - {path: fileUpload.connectionString, required: true, from: schema}
  - {path: fileUpload.containerName, required: true, mayBeEmpty: true, from: schema}
  - {path: fileUpload.defaultTtl, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: fileUpload.identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: fileUpload.lockDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: fileUpload.maxDeliveryCount, range: {min: 1, max: 100}, from: validator}
  - {path: fileUpload.maxDeliveryCount, wholeNumber: true, from: validator}
  - {path: fileUpload.sasTtl, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: minTlsVersion, allowed: ['1.2'], mayBeEmpty: false, from: validator}
  - {path: minTlsVersion, immutable: true, compare: exact, default: '1.2', from: code}
  - {path: networkRuleSet.defaultAction, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: networkRuleSet.ipRule.action, allowed: [Allow], mayBeEmpty: false, from: validator}
  - {path: networkRuleSet.ipRule.ipMask, format: [ip, cidr], from: validator}
  - {path: networkRuleSet.ipRule.ipMask, required: true, from: schema}
  - {path: networkRuleSet.ipRule.name, length: {max: 128}, from: validator}
  - {path: networkRuleSet.ipRule.name, pattern: '^[a-zA-Z0-9!#%''()*+,.:;=?@_-]+$', from: trial}
  - {path: networkRuleSet.ipRule.name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, items: {max: 1}, from: schema}
  - {path: sku, required: true, from: schema}
  - {path: sku.capacity, range: {min: 1, max: 200}, from: validator}
  - {path: sku.capacity, required: true, from: schema}
  - {path: sku.capacity, wholeNumber: true, from: validator}
  - {path: sku.name, allowed: [B1, B2, B3, F1, S1, S2, S3], from: validator}
  - {path: sku.name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubcertificate.devices.azure.upbound.io}
spec:
  targets:
  - {group: devices.azure.m.upbound.io, kind: IOTHubCertificate}
  - {group: devices.azure.upbound.io, kind: IOTHubCertificate}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_certificate
    identifier: name
    client: sdk
    fields: [certificateContent, iothubName, isVerified, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: certificateContent, required: true, from: schema}
  - {path: iothubName, immutable: true, compare: exact, from: code}
  - {path: iothubName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: iothubName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubconsumergroup.devices.azure.upbound.io}
spec:
  targets:
  - {group: devices.azure.m.upbound.io, kind: IOTHubConsumerGroup}
  - {group: devices.azure.upbound.io, kind: IOTHubConsumerGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_consumer_group
    identifier: name
    client: sdk
    fields: [eventhubEndpointName, iothubName, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: eventhubEndpointName, immutable: true, compare: exact, from: code}
  - {path: eventhubEndpointName, required: true, mayBeEmpty: true, from: schema}
  - {path: iothubName, immutable: true, compare: exact, from: code}
  - {path: iothubName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: iothubName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubdps.devices.azure.upbound.io}
spec:
  targets:
  - {group: devices.azure.m.upbound.io, kind: IOTHubDPS}
  - {group: devices.azure.upbound.io, kind: IOTHubDPS}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_dps
    identifier: name
    client: sdk
    fields: [action, allocationPolicy, allocationWeight, applyAllocationPolicy, capacity, connectionString, dataResidencyEnabled, ipFilterRule, ipMask, linkedHub, location, name, publicNetworkAccessEnabled, resourceGroupName, sku, tags, target]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: allocationPolicy, allowed: [GeoLatency, Hashed, Static], mayBeEmpty: false, from: validator}
  - {path: dataResidencyEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipFilterRule.action, allowed: [Accept, Reject], from: validator}
  - {path: ipFilterRule.action, required: true, from: schema}
  - {path: ipFilterRule.ipMask, format: [ip, cidr], from: validator}
  - {path: ipFilterRule.ipMask, required: true, from: schema}
  - {path: ipFilterRule.name, required: true, from: schema}
  - {path: ipFilterRule.target, allowed: [all, deviceApi, serviceApi], mayBeEmpty: false, from: validator}
  - {path: linkedHub.allocationWeight, range: {min: 0, max: 1000}, from: validator}
  - {path: linkedHub.allocationWeight, wholeNumber: true, from: validator}
  - {path: linkedHub.connectionString, required: true, from: schema}
  - {path: linkedHub.location, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, items: {max: 1}, from: schema}
  - {path: sku, required: true, from: schema}
  - {path: sku.capacity, range: {min: 1, max: 200}, from: validator}
  - {path: sku.capacity, required: true, from: schema}
  - {path: sku.capacity, wholeNumber: true, from: validator}
  - {path: sku.name, allowed: [S1], from: validator}
  - {path: sku.name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubdpscertificate.devices.azure.upbound.io}
spec:
  targets:
  - {group: devices.azure.m.upbound.io, kind: IOTHubDPSCertificate}
  - {group: devices.azure.upbound.io, kind: IOTHubDPSCertificate}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_dps_certificate
    identifier: name
    client: sdk
    fields: [certificateContent, iotDpsName, isVerified, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: certificateContent, required: true, from: schema}
  - {path: iotDpsName, immutable: true, compare: exact, from: code}
  - {path: iotDpsName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: iotDpsName, required: true, from: schema}
  - {path: isVerified, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubdpssharedaccesspolicy.devices.azure.upbound.io}
spec:
  targets:
  - {group: devices.azure.m.upbound.io, kind: IOTHubDPSSharedAccessPolicy}
  - {group: devices.azure.upbound.io, kind: IOTHubDPSSharedAccessPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_dps_shared_access_policy
    identifier: name
    client: sdk
    fields: [enrollmentRead, enrollmentWrite, iothubDpsName, registrationRead, registrationWrite, resourceGroupName, serviceConfig]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: iothubDpsName, immutable: true, compare: exact, from: code}
  - {path: iothubDpsName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: iothubDpsName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubendpointeventhub.devices.azure.upbound.io}
spec:
  targets:
  - {group: devices.azure.m.upbound.io, kind: IOTHubEndpointEventHub}
  - {group: devices.azure.upbound.io, kind: IOTHubEndpointEventHub}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_endpoint_eventhub
    identifier: name
    client: sdk
    fields: [authenticationType, connectionString, endpointUri, entityPath, identityId, iothubId, resourceGroupName, subscriptionId]
  rules:
  - {exactlyOneOf: [connectionString, endpointUri], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authenticationType, allowed: [identityBased, keyBased], mayBeEmpty: false, from: validator}
  - {path: endpointUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endpointUri, requires: [entityPath], from: validator}
  - {path: entityPath, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: entityPath, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: entityPath, requires: [endpointUri], from: validator}
  - {path: identityId, forbids: [connectionString], from: validator}
  - {path: identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: iothubId, immutable: true, compare: exact, from: code}
  - {path: iothubId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: iothubId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubendpointservicebusqueue.devices.azure.upbound.io}
spec:
  targets:
  - {group: devices.azure.m.upbound.io, kind: IOTHubEndpointServiceBusQueue}
  - {group: devices.azure.upbound.io, kind: IOTHubEndpointServiceBusQueue}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_endpoint_servicebus_queue
    identifier: name
    client: sdk
    fields: [authenticationType, connectionString, endpointUri, entityPath, identityId, iothubId, resourceGroupName, subscriptionId]
  rules:
  - {exactlyOneOf: [connectionString, endpointUri], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authenticationType, allowed: [identityBased, keyBased], mayBeEmpty: false, from: validator}
  - {path: endpointUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endpointUri, requires: [entityPath], from: validator}
  - {path: entityPath, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: entityPath, pattern: '^[a-zA-Z0-9][a-zA-Z0-9./_~-]*$', from: trial}
  - {path: entityPath, requires: [endpointUri], from: validator}
  - {path: identityId, forbids: [connectionString], from: validator}
  - {path: identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: iothubId, immutable: true, compare: exact, from: code}
  - {path: iothubId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: iothubId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubendpointservicebustopic.devices.azure.upbound.io}
spec:
  targets:
  - {group: devices.azure.m.upbound.io, kind: IOTHubEndpointServiceBusTopic}
  - {group: devices.azure.upbound.io, kind: IOTHubEndpointServiceBusTopic}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_endpoint_servicebus_topic
    identifier: name
    client: sdk
    fields: [authenticationType, connectionString, endpointUri, entityPath, identityId, iothubId, resourceGroupName, subscriptionId]
  rules:
  - {exactlyOneOf: [connectionString, endpointUri], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authenticationType, allowed: [identityBased, keyBased], mayBeEmpty: false, from: validator}
  - {path: endpointUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endpointUri, requires: [entityPath], from: validator}
  - {path: entityPath, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: entityPath, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9./_~-]*[a-zA-Z0-9])?$', from: trial}
  - {path: entityPath, requires: [endpointUri], from: validator}
  - {path: identityId, forbids: [connectionString], from: validator}
  - {path: identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: iothubId, immutable: true, compare: exact, from: code}
  - {path: iothubId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: iothubId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubendpointstoragecontainer.devices.azure.upbound.io}
spec:
  targets:
  - {group: devices.azure.m.upbound.io, kind: IOTHubEndpointStorageContainer}
  - {group: devices.azure.upbound.io, kind: IOTHubEndpointStorageContainer}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_endpoint_storage_container
    identifier: name
    client: sdk
    fields: [authenticationType, batchFrequencyInSeconds, connectionString, containerName, encoding, endpointUri, fileNameFormat, identityId, iothubId, maxChunkSizeInBytes, resourceGroupName, subscriptionId]
  rules:
  - {exactlyOneOf: [connectionString, endpointUri], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authenticationType, allowed: [identityBased, keyBased], mayBeEmpty: false, from: validator}
  - {path: batchFrequencyInSeconds, range: {min: 60, max: 720}, from: validator}
  - {path: batchFrequencyInSeconds, wholeNumber: true, from: validator}
  - {path: containerName, length: {min: 3, max: 63}, from: validator}
  - {path: containerName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: containerName, required: true, from: schema}
  - {path: encoding, allowed: [Avro, AvroDeflate, JSON], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: encoding, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: endpointUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fileNameFormat, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identityId, forbids: [connectionString], from: validator}
  - {path: identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: iothubId, immutable: true, compare: exact, from: code}
  - {path: iothubId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: iothubId, required: true, from: schema}
  - {path: maxChunkSizeInBytes, range: {min: 10485760, max: 524288000}, from: validator}
  - {path: maxChunkSizeInBytes, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubenrichment.devices.azure.upbound.io}
spec:
  targets:
  - {group: devices.azure.m.upbound.io, kind: IOTHubEnrichment}
  - {group: devices.azure.upbound.io, kind: IOTHubEnrichment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_enrichment
    client: sdk
    fields: [endpointNames, iothubName, key, resourceGroupName, value]
  rules:
  - {path: endpointNames, items: {max: 100}, from: validator}
  - {path: endpointNames, length: {min: 1}, severity: warning, from: validator}
  - {path: endpointNames, required: true, mayBeEmpty: true, from: schema}
  - {path: iothubName, immutable: true, compare: exact, from: code}
  - {path: iothubName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: iothubName, required: true, from: schema}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, length: {max: 64}, from: validator}
  - {path: key, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: key, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: value, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubfallbackroute.devices.azure.upbound.io}
spec:
  targets:
  - {group: devices.azure.m.upbound.io, kind: IOTHubFallbackRoute}
  - {group: devices.azure.upbound.io, kind: IOTHubFallbackRoute}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_fallback_route
    client: sdk
    fields: [condition, enabled, endpointNames, iothubName, resourceGroupName, source]
  rules:
  - {path: enabled, required: true, from: schema}
  - {path: endpointNames, items: {max: 1}, from: validator}
  - {path: endpointNames, required: true, mayBeEmpty: true, from: schema}
  - {path: iothubName, immutable: true, compare: exact, from: code}
  - {path: iothubName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: iothubName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: source, allowed: [DeviceConnectionStateEvents, DeviceJobLifecycleEvents, DeviceLifecycleEvents, DeviceMessages, DigitalTwinChangeEvents, Invalid, TwinChangeEvents], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubroute.devices.azure.upbound.io}
spec:
  targets:
  - {group: devices.azure.m.upbound.io, kind: IOTHubRoute}
  - {group: devices.azure.upbound.io, kind: IOTHubRoute}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_route
    identifier: name
    client: sdk
    fields: [condition, enabled, endpointNames, iothubName, resourceGroupName, source]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: enabled, required: true, from: schema}
  - {path: endpointNames, items: {max: 1}, from: validator}
  - {path: endpointNames, length: {min: 1}, severity: warning, from: validator}
  - {path: endpointNames, required: true, mayBeEmpty: true, from: schema}
  - {path: iothubName, immutable: true, compare: exact, from: code}
  - {path: iothubName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: iothubName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: source, allowed: [DeviceConnectionStateEvents, DeviceJobLifecycleEvents, DeviceLifecycleEvents, DeviceMessages, DigitalTwinChangeEvents, Invalid, TwinChangeEvents], from: validator}
  - {path: source, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: iothubsharedaccesspolicy.devices.azure.upbound.io}
spec:
  targets:
  - {group: devices.azure.m.upbound.io, kind: IOTHubSharedAccessPolicy}
  - {group: devices.azure.upbound.io, kind: IOTHubSharedAccessPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_shared_access_policy
    identifier: name
    client: sdk
    fields: [deviceConnect, iothubName, registryRead, registryWrite, resourceGroupName, serviceConnect]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: iothubName, immutable: true, compare: exact, from: code}
  - {path: iothubName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: iothubName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
