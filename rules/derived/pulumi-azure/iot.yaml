# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-securitydevicegroup}
spec:
  targets:
  - {pulumi: 'azure:iot:SecurityDeviceGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iot_security_device_group
    client: cli
    fields: [allowRule, connectionFromIpsNotAlloweds, connectionToIpsNotAlloweds, duration, iothubId, localUsersNotAlloweds, max, min, name, processesNotAlloweds, rangeRules, type]
  rules:
  - {path: allowRule, atLeastOneOf: [connectionFromIpsNotAlloweds, connectionToIpsNotAlloweds, localUsersNotAlloweds, processesNotAlloweds], from: validator}
  - {path: allowRule.connectionFromIpsNotAlloweds, format: [ip, cidr], from: validator}
  - {path: allowRule.connectionToIpsNotAlloweds, format: [ip, cidr], from: validator}
  - {path: iothubId, immutable: true, compare: exact, from: code}
  - {path: iothubId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rangeRules.duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: rangeRules.max, range: {min: 0}, from: validator}
  - {path: rangeRules.min, range: {min: 0}, from: validator}
  - {path: rangeRules.type, allowed: [ActiveConnectionsNotInAllowedRange, AmqpC2DMessagesNotInAllowedRange, AmqpC2DRejectedMessagesNotInAllowedRange, AmqpD2CMessagesNotInAllowedRange, DirectMethodInvokesNotInAllowedRange, FailedLocalLoginsNotInAllowedRange, FileUploadsNotInAllowedRange, HttpC2DMessagesNotInAllowedRange, HttpC2DRejectedMessagesNotInAllowedRange, HttpD2CMessagesNotInAllowedRange, MqttC2DMessagesNotInAllowedRange, MqttC2DRejectedMessagesNotInAllowedRange, MqttD2CMessagesNotInAllowedRange, QueuePurgesNotInAllowedRange, TwinUpdatesNotInAllowedRange, UnauthorizedOperationsNotInAllowedRange], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-securitysolution}
spec:
  targets:
  - {pulumi: 'azure:iot:SecuritySolution'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iot_security_solution
    client: cli
    fields: [acrAuthentication, additionalWorkspaces, agentSendUnutilizedMsg, baseline, dataTypes, disabledDataSources, displayName, edgeHubMemOptimize, edgeLoggingOption, enabled, eventsToExports, inconsistentModuleSettings, installAgent, iothubIds, ipFilterDenyAll, ipFilterPermissiveRule, location, logAnalyticsWorkspaceId, logUnmaskedIpsEnabled, name, openPorts, permissiveFirewallPolicy, permissiveInputFirewallRules, permissiveOutputFirewallRules, privilegedDockerOptions, queryForResources, querySubscriptionIds, recommendationsEnabled, resourceGroupName, sharedCredentials, tags, vulnerableTlsCipherSuite, workspaceId]
  rules:
  - {path: additionalWorkspaces.dataTypes, allowed: [Alerts, RawEvents], from: validator}
  - {path: additionalWorkspaces.workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: disabledDataSources, allowed: [TwinData], from: validator}
  - {path: eventsToExports, allowed: [RawEvents], from: validator}
  - {path: iothubIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', mayBeEmpty: false, from: trial}
  - {path: querySubscriptionIds, format: uuid, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-iothub}
spec:
  targets:
  - {pulumi: 'azure:iot:IoTHub'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub
    client: cli
    fields: [action, applyToBuiltinEventhubEndpoint, authenticationType, batchFrequencyInSeconds, capacity, cloudToDevice, condition, connectionString, containerName, defaultAction, defaultTtl, enabled, encoding, endpointNames, endpointUri, endpoints, enrichments, entityPath, eventHubPartitionCount, eventHubRetentionInDays, fallbackRoute, feedbacks, fileNameFormat, fileUpload, identity, identityId, identityIds, ipMask, ipRules, key, localAuthenticationEnabled, location, lockDuration, maxChunkSizeInBytes, maxDeliveryCount, minTlsVersion, name, networkRuleSets, notifications, publicNetworkAccessEnabled, resourceGroupName, routes, sasTtl, sku, source, subscriptionId, tags, timeToLive, type, value]
  rules:
  - {path: cloudToDevice.defaultTtl, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: cloudToDevice.feedbacks.lockDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: cloudToDevice.feedbacks.maxDeliveryCount, range: {min: 1, max: 100}, from: validator}
  - {path: cloudToDevice.feedbacks.timeToLive, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: cloudToDevice.maxDeliveryCount, range: {min: 1, max: 100}, from: validator}
  - {path: endpoints.authenticationType, allowed: [identityBased, keyBased], mayBeEmpty: false, from: validator}
  - {path: endpoints.batchFrequencyInSeconds, range: {min: 60, max: 720}, from: validator}
  - {path: endpoints.encoding, allowed: [Avro, AvroDeflate, JSON], mayBeEmpty: false, from: validator}
  - {path: endpoints.endpointUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endpoints.entityPath, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: endpoints.entityPath, pattern: '^[a-zA-Z0-9][a-zA-Z0-9./_~-]*$', from: trial}
  - {path: endpoints.fileNameFormat, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endpoints.identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: endpoints.maxChunkSizeInBytes, range: {min: 10485760, max: 524288000}, from: validator}
  - {path: endpoints.resourceGroupName, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: endpoints.resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: endpoints.subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: endpoints.type, allowed: [AzureIotHub.EventHub, AzureIotHub.ServiceBusQueue, AzureIotHub.ServiceBusTopic, AzureIotHub.StorageContainer], from: validator}
  - {path: enrichments, items: {max: 10}, from: validator}
  - {path: enrichments.key, length: {max: 64}, from: validator}
  - {path: enrichments.key, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: eventHubPartitionCount, range: {min: 2, max: 128}, from: validator}
  - {path: eventHubRetentionInDays, range: {min: 1, max: 7}, from: validator}
  - {path: fallbackRoute.endpointNames, length: {max: 64}, from: validator}
  - {path: fallbackRoute.source, allowed: [DeviceConnectionStateEvents, DeviceJobLifecycleEvents, DeviceLifecycleEvents, DeviceMessages, DigitalTwinChangeEvents, Invalid, TwinChangeEvents], mayBeEmpty: false, from: validator}
  - {path: fileUpload.authenticationType, allowed: [identityBased, keyBased], mayBeEmpty: false, from: validator}
  - {path: fileUpload.defaultTtl, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: fileUpload.identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: fileUpload.lockDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: fileUpload.maxDeliveryCount, range: {min: 1, max: 100}, from: validator}
  - {path: fileUpload.sasTtl, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: minTlsVersion, allowed: ['1.2'], mayBeEmpty: false, from: validator}
  - {path: minTlsVersion, immutable: true, compare: exact, default: '1.2', from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', mayBeEmpty: false, from: trial}
  - {path: networkRuleSets.defaultAction, allowed: [Allow, Deny], mayBeEmpty: false, from: validator}
  - {path: networkRuleSets.ipRules.action, allowed: [Allow], mayBeEmpty: false, from: validator}
  - {path: networkRuleSets.ipRules.ipMask, format: [ip, cidr], from: validator}
  - {path: networkRuleSets.ipRules.name, length: {max: 128}, from: validator}
  - {path: networkRuleSets.ipRules.name, pattern: '^[a-zA-Z0-9!#%''()*+,.:;=?@_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: routes.name, length: {max: 64}, from: validator}
  - {path: routes.name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: routes.source, allowed: [DeviceConnectionStateEvents, DeviceJobLifecycleEvents, DeviceLifecycleEvents, DeviceMessages, DigitalTwinChangeEvents, Invalid, TwinChangeEvents], from: validator}
  - {path: sku.capacity, range: {min: 1, max: 200}, from: validator}
  - {path: sku.name, allowed: [B1, B2, B3, F1, S1, S2, S3], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-certificate}
spec:
  targets:
  - {pulumi: 'azure:iot:Certificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_certificate
    client: cli
    fields: [certificateContent, iothubName, isVerified, name, resourceGroupName]
  rules:
  - {path: iothubName, immutable: true, compare: exact, from: code}
  - {path: iothubName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-consumergroup}
spec:
  targets:
  - {pulumi: 'azure:iot:ConsumerGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_consumer_group
    client: cli
    fields: [eventhubEndpointName, iothubName, name, resourceGroupName]
  rules:
  - {path: eventhubEndpointName, immutable: true, compare: exact, from: code}
  - {path: iothubName, immutable: true, compare: exact, from: code}
  - {path: iothubName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-iothubdeviceupdateaccount}
spec:
  targets:
  - {pulumi: 'azure:iot:IotHubDeviceUpdateAccount'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_device_update_account
    client: cli
    fields: [identity, identityIds, location, name, publicNetworkAccessEnabled, resourceGroupName, sku, tags, type]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [Free, Standard], mayBeEmpty: false, from: validator}
  - {path: sku, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-iothubdeviceupdateinstance}
spec:
  targets:
  - {pulumi: 'azure:iot:IotHubDeviceUpdateInstance'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_device_update_instance
    client: cli
    fields: [connectionString, deviceUpdateAccountId, diagnosticEnabled, diagnosticStorageAccount, id, iothubId, name, tags]
  rules:
  - {path: deviceUpdateAccountId, immutable: true, compare: exact, from: code}
  - {path: deviceUpdateAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.DeviceUpdate/accounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.DeviceUpdate/accounts/...`', from: validator}
  - {path: diagnosticStorageAccount.id, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: iothubId, immutable: true, compare: exact, from: code}
  - {path: iothubId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-iothubdps}
spec:
  targets:
  - {pulumi: 'azure:iot:IotHubDps'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_dps
    client: cli
    fields: [action, allocationPolicy, allocationWeight, applyAllocationPolicy, capacity, connectionString, dataResidencyEnabled, ipFilterRules, ipMask, linkedHubs, location, name, publicNetworkAccessEnabled, resourceGroupName, sku, tags, target]
  rules:
  - {path: allocationPolicy, allowed: [GeoLatency, Hashed, Static], mayBeEmpty: false, from: validator}
  - {path: dataResidencyEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipFilterRules.action, allowed: [Accept, Reject], from: validator}
  - {path: ipFilterRules.ipMask, format: [ip, cidr], from: validator}
  - {path: ipFilterRules.target, allowed: [all, deviceApi, serviceApi], mayBeEmpty: false, from: validator}
  - {path: linkedHubs.allocationWeight, range: {min: 0, max: 1000}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku.capacity, range: {min: 1, max: 200}, from: validator}
  - {path: sku.name, allowed: [S1], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-iothubcertificate}
spec:
  targets:
  - {pulumi: 'azure:iot:IotHubCertificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_dps_certificate
    client: cli
    fields: [certificateContent, iotDpsName, isVerified, name, resourceGroupName]
  rules:
  - {path: iotDpsName, immutable: true, compare: exact, from: code}
  - {path: iotDpsName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: isVerified, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-dpssharedaccesspolicy}
spec:
  targets:
  - {pulumi: 'azure:iot:DpsSharedAccessPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_dps_shared_access_policy
    client: cli
    fields: [enrollmentRead, enrollmentWrite, iothubDpsName, name, registrationRead, registrationWrite, resourceGroupName, serviceConfig]
  rules:
  - {path: iothubDpsName, immutable: true, compare: exact, from: code}
  - {path: iothubDpsName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-endpointcosmosdbaccount}
spec:
  targets:
  - {pulumi: 'azure:iot:EndpointCosmosdbAccount'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_endpoint_cosmosdb_account
    client: cli
    fields: [authenticationType, containerName, databaseName, endpointUri, identityId, iothubId, name, partitionKeyName, partitionKeyTemplate, primaryKey, resourceGroupName, secondaryKey, subscriptionId]
  rules:
  - {path: authenticationType, allowed: [identityBased, keyBased], mayBeEmpty: false, from: validator}
  - {path: containerName, immutable: true, compare: exact, from: code}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: endpointUri, immutable: true, compare: exact, from: code}
  - {path: identityId, forbids: [primaryKey], from: validator}
  - {path: identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: iothubId, immutable: true, compare: exact, from: code}
  - {path: iothubId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: partitionKeyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: partitionKeyName, requires: [partitionKeyTemplate], from: validator}
  - {path: partitionKeyTemplate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: partitionKeyTemplate, requires: [partitionKeyName], from: validator}
  - {path: primaryKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: primaryKey, requires: [secondaryKey], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: secondaryKey, forbids: [identityId], from: validator}
  - {path: secondaryKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: secondaryKey, requires: [primaryKey], from: validator}
  - {path: subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-endpointeventhub}
spec:
  targets:
  - {pulumi: 'azure:iot:EndpointEventhub'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_endpoint_eventhub
    client: cli
    fields: [authenticationType, connectionString, endpointUri, entityPath, identityId, iothubId, name, resourceGroupName, subscriptionId]
  rules:
  - {exactlyOneOf: [connectionString, endpointUri], from: validator}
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
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-endpointservicebusqueue}
spec:
  targets:
  - {pulumi: 'azure:iot:EndpointServicebusQueue'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_endpoint_servicebus_queue
    client: cli
    fields: [authenticationType, connectionString, endpointUri, entityPath, identityId, iothubId, name, resourceGroupName, subscriptionId]
  rules:
  - {exactlyOneOf: [connectionString, endpointUri], from: validator}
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
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-endpointservicebustopic}
spec:
  targets:
  - {pulumi: 'azure:iot:EndpointServicebusTopic'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_endpoint_servicebus_topic
    client: cli
    fields: [authenticationType, connectionString, endpointUri, entityPath, identityId, iothubId, name, resourceGroupName, subscriptionId]
  rules:
  - {exactlyOneOf: [connectionString, endpointUri], from: validator}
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
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-endpointstoragecontainer}
spec:
  targets:
  - {pulumi: 'azure:iot:EndpointStorageContainer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_endpoint_storage_container
    client: cli
    fields: [authenticationType, batchFrequencyInSeconds, connectionString, containerName, encoding, endpointUri, fileNameFormat, identityId, iothubId, maxChunkSizeInBytes, name, resourceGroupName, subscriptionId]
  rules:
  - {exactlyOneOf: [connectionString, endpointUri], from: validator}
  - {path: authenticationType, allowed: [identityBased, keyBased], mayBeEmpty: false, from: validator}
  - {path: batchFrequencyInSeconds, range: {min: 60, max: 720}, from: validator}
  - {path: containerName, length: {min: 3, max: 63}, from: validator}
  - {path: containerName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: encoding, allowed: [Avro, AvroDeflate, JSON], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: encoding, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: endpointUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fileNameFormat, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identityId, forbids: [connectionString], from: validator}
  - {path: identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: iothubId, immutable: true, compare: exact, from: code}
  - {path: iothubId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: maxChunkSizeInBytes, range: {min: 10485760, max: 524288000}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-enrichment}
spec:
  targets:
  - {pulumi: 'azure:iot:Enrichment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_enrichment
    client: cli
    fields: [endpointNames, iothubName, key, resourceGroupName, value]
  rules:
  - {path: endpointNames, items: {max: 100}, from: validator}
  - {path: endpointNames, length: {min: 1}, severity: warning, from: validator}
  - {path: iothubName, immutable: true, compare: exact, from: code}
  - {path: iothubName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, length: {max: 64}, from: validator}
  - {path: key, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-fallbackroute}
spec:
  targets:
  - {pulumi: 'azure:iot:FallbackRoute'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_fallback_route
    client: cli
    fields: [condition, enabled, endpointNames, iothubName, resourceGroupName, source]
  rules:
  - {path: iothubName, immutable: true, compare: exact, from: code}
  - {path: iothubName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: source, allowed: [DeviceConnectionStateEvents, DeviceJobLifecycleEvents, DeviceLifecycleEvents, DeviceMessages, DigitalTwinChangeEvents, Invalid, TwinChangeEvents], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-fileupload}
spec:
  targets:
  - {pulumi: 'azure:iot:FileUpload'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_file_upload
    client: cli
    fields: [authenticationType, connectionString, containerName, defaultTtl, identityId, iothubId, lockDuration, maxDeliveryCount, notificationsEnabled, sasTtl]
  rules:
  - {path: authenticationType, allowed: [identityBased, keyBased], mayBeEmpty: false, from: validator}
  - {path: containerName, length: {min: 3, max: 63}, from: validator}
  - {path: containerName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: defaultTtl, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: identityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: iothubId, immutable: true, compare: exact, from: code}
  - {path: iothubId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: lockDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: maxDeliveryCount, range: {min: 1, max: 100}, from: validator}
  - {path: sasTtl, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-route}
spec:
  targets:
  - {pulumi: 'azure:iot:Route'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_route
    client: cli
    fields: [condition, enabled, endpointNames, iothubName, name, resourceGroupName, source]
  rules:
  - {path: iothubName, immutable: true, compare: exact, from: code}
  - {path: iothubName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: source, allowed: [DeviceConnectionStateEvents, DeviceJobLifecycleEvents, DeviceLifecycleEvents, DeviceMessages, DigitalTwinChangeEvents, Invalid, TwinChangeEvents], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-iot-sharedaccesspolicy}
spec:
  targets:
  - {pulumi: 'azure:iot:SharedAccessPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_iothub_shared_access_policy
    client: cli
    fields: [deviceConnect, iothubName, name, registryRead, registryWrite, resourceGroupName, serviceConnect]
  rules:
  - {path: iothubName, immutable: true, compare: exact, from: code}
  - {path: iothubName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
