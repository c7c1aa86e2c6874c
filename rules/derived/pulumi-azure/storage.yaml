# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-account}
spec:
  targets:
  - {pulumi: 'azure:storage:Account'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_account
    client: cli
    fields: [accessTier, accountKind, accountReplicationType, accountTier, activeDirectory, allowNestedItemsToBePublic, allowProtectedAppendWrites, allowedCopyScope, allowedHeaders, allowedMethods, allowedOrigins, authenticationTypes, azureFilesAuthentication, blobProperties, bypasses, changeFeedEnabled, changeFeedRetentionInDays, channelEncryptionTypes, choice, containerDeleteRetentionPolicy, corsRules, crossTenantReplicationEnabled, customDomain, customerManagedKey, days, defaultAction, defaultServiceVersion, defaultShareLevelPermission, defaultToOauthAuthentication, delete, deleteRetentionPolicy, directoryType, dnsEndpointType, domainGuid, domainName, domainSid, edgeZone, endpointResourceId, endpointTenantId, error404Document, expirationAction, expirationPeriod, exposedHeaders, forestName, hourMetrics, httpsTrafficOnlyEnabled, identity, identityIds, immutabilityPolicy, includeApis, indexDocument, infrastructureEncryptionEnabled, ipRules, isHnsEnabled, kerberosTicketEncryptionTypes, keyVaultKeyId, largeFileShareEnabled, lastAccessTimeEnabled, localUserEnabled, location, logging, managedHsmKeyId, maxAgeInSeconds, minTlsVersion, minuteMetrics, multichannelEnabled, name, netbiosDomainName, networkRules, nfsv3Enabled, periodSinceCreationInDays, permanentDeleteEnabled, privateLinkAccesses, provisionedBillingModelVersion, publicNetworkAccessEnabled, publishInternetEndpoints, publishMicrosoftEndpoints, queueEncryptionKeyType, queueProperties, read, resourceGroupName, restorePolicy, retentionPolicy, retentionPolicyDays, routing, sasPolicy, sftpEnabled, shareProperties, sharedAccessKeyEnabled, smb, state, staticWebsite, storageSid, tableEncryptionKeyType, tags, type, useSubdomain, userAssignedIdentityId, version, versioningEnabled, versions, virtualNetworkSubnetIds, write]
  rules:
  - {path: accessTier, allowed: [Cold, Cool, Hot, Premium, Smart], mayBeEmpty: false, from: validator}
  - {path: accountKind, allowed: [BlobStorage, BlockBlobStorage, FileStorage, Storage, StorageV2], mayBeEmpty: false, from: validator}
  - {path: accountReplicationType, allowed: [GRS, GZRS, LRS, RAGRS, RAGZRS, ZRS], from: validator}
  - {path: accountTier, allowed: [Premium, Standard], from: validator}
  - {path: accountTier, immutable: true, compare: exact, from: code}
  - {path: allowedCopyScope, allowed: [AAD, All, PrivateLink], mayBeEmpty: false, from: validator}
  - {path: azureFilesAuthentication.activeDirectory.domainGuid, format: uuid, from: validator}
  - {path: azureFilesAuthentication.activeDirectory.domainSid, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureFilesAuthentication.activeDirectory.forestName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureFilesAuthentication.activeDirectory.netbiosDomainName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureFilesAuthentication.activeDirectory.storageSid, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureFilesAuthentication.defaultShareLevelPermission, allowed: [None, StorageFileDataSmbShareContributor, StorageFileDataSmbShareElevatedContributor, StorageFileDataSmbShareReader], mayBeEmpty: false, from: validator}
  - {path: azureFilesAuthentication.directoryType, allowed: [AADDS, AADKERB, AD], from: validator}
  - {path: blobProperties.changeFeedRetentionInDays, range: {min: 1, max: 146000}, from: validator}
  - {path: blobProperties.containerDeleteRetentionPolicy.days, range: {min: 1, max: 365}, from: validator}
  - {path: blobProperties.corsRules, items: {max: 5}, from: schema}
  - {path: blobProperties.corsRules.allowedHeaders, items: {max: 64}, from: validator}
  - {path: blobProperties.corsRules.allowedHeaders, required: true, from: schema}
  - {path: blobProperties.corsRules.allowedMethods, allowed: [DELETE, GET, HEAD, MERGE, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: blobProperties.corsRules.allowedMethods, items: {max: 64}, from: validator}
  - {path: blobProperties.corsRules.allowedOrigins, items: {max: 64}, from: validator}
  - {path: blobProperties.corsRules.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: blobProperties.corsRules.exposedHeaders, items: {max: 64}, from: validator}
  - {path: blobProperties.corsRules.exposedHeaders, required: true, from: schema}
  - {path: blobProperties.corsRules.maxAgeInSeconds, range: {min: 0, max: 2000000000}, from: validator}
  - {path: blobProperties.defaultServiceVersion, allowed: ['2008-10-27', '2009-04-14', '2009-07-17', '2009-09-19', '2011-08-28', '2012-02-12', '2013-08-15', '2014-02-14', '2015-02-21', '2015-04-05', '2015-07-08', '2015-12-11', '2016-05-31', '2017-04-17', '2017-07-29', '2017-11-09', '2018-03-28', '2018-11-09', '2019-02-02', '2019-07-07', '2019-12-12', '2020-02-10', '2020-04-08', '2020-06-12', '2020-10-02', '2020-12-06', '2021-02-12', '2021-04-10', '2021-06-08', '2021-08-06', '2021-10-04', '2021-12-02', '2022-11-02', '2023-01-03', '2023-11-03'], mayBeEmpty: false, from: validator}
  - {path: blobProperties.deleteRetentionPolicy.days, range: {min: 1, max: 365}, from: validator}
  - {path: blobProperties.restorePolicy, requires: [deleteRetentionPolicy], from: validator}
  - {path: blobProperties.restorePolicy.days, range: {min: 1, max: 365}, from: validator}
  - {path: customerManagedKey, exactlyOneOf: [keyVaultKeyId, managedHsmKeyId], from: validator}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.managedHsmKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: dnsEndpointType, allowed: [AzureDnsZone, Standard], mayBeEmpty: false, from: validator}
  - {path: dnsEndpointType, immutable: true, compare: exact, computed: false, from: code}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: immutabilityPolicy.state, allowed: [Disabled, Locked, Unlocked], from: validator}
  - {path: infrastructureEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: isHnsEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: minTlsVersion, allowed: [TLS1_0, TLS1_1, TLS1_2], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]+$', from: trial}
  - {path: networkRules.bypasses, allowed: [AzureServices, Logging, Metrics, None], from: validator}
  - {path: networkRules.defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: networkRules.ipRules, format: [ip, cidr], from: validator}
  - {path: networkRules.privateLinkAccesses.endpointResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: networkRules.privateLinkAccesses.endpointTenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: nfsv3Enabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: provisionedBillingModelVersion, allowed: [V2], mayBeEmpty: false, from: validator}
  - {path: provisionedBillingModelVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: queueEncryptionKeyType, allowed: [Account, Service], mayBeEmpty: false, from: validator}
  - {path: queueEncryptionKeyType, immutable: true, compare: exact, computed: false, from: code}
  - {path: queueProperties.corsRules, items: {max: 5}, from: schema}
  - {path: queueProperties.corsRules.allowedHeaders, items: {max: 64}, from: validator}
  - {path: queueProperties.corsRules.allowedHeaders, required: true, from: schema}
  - {path: queueProperties.corsRules.allowedMethods, allowed: [DELETE, GET, HEAD, MERGE, OPTIONS, POST, PUT], from: validator}
  - {path: queueProperties.corsRules.allowedMethods, items: {max: 64}, from: validator}
  - {path: queueProperties.corsRules.allowedOrigins, items: {max: 64}, from: validator}
  - {path: queueProperties.corsRules.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: queueProperties.corsRules.exposedHeaders, items: {max: 64}, from: validator}
  - {path: queueProperties.corsRules.exposedHeaders, required: true, from: schema}
  - {path: queueProperties.corsRules.maxAgeInSeconds, range: {min: 0, max: 2000000000}, from: validator}
  - {path: queueProperties.hourMetrics.retentionPolicyDays, range: {min: 1, max: 365}, from: validator}
  - {path: queueProperties.logging.retentionPolicyDays, range: {min: 1, max: 365}, from: validator}
  - {path: queueProperties.minuteMetrics.retentionPolicyDays, range: {min: 1, max: 365}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: routing.choice, allowed: [InternetRouting, MicrosoftRouting], mayBeEmpty: false, from: validator}
  - {path: sasPolicy.expirationAction, allowed: [Block, Log], mayBeEmpty: false, from: validator}
  - {path: shareProperties.corsRules, items: {max: 5}, from: schema}
  - {path: shareProperties.corsRules.allowedHeaders, items: {max: 64}, from: validator}
  - {path: shareProperties.corsRules.allowedHeaders, required: true, from: schema}
  - {path: shareProperties.corsRules.allowedMethods, allowed: [DELETE, GET, HEAD, MERGE, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: shareProperties.corsRules.allowedMethods, items: {max: 64}, from: validator}
  - {path: shareProperties.corsRules.allowedOrigins, items: {max: 64}, from: validator}
  - {path: shareProperties.corsRules.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: shareProperties.corsRules.exposedHeaders, items: {max: 64}, from: validator}
  - {path: shareProperties.corsRules.exposedHeaders, required: true, from: schema}
  - {path: shareProperties.corsRules.maxAgeInSeconds, range: {min: 0, max: 2000000000}, from: validator}
  - {path: shareProperties.retentionPolicy.days, range: {min: 1, max: 365}, from: validator}
  - {path: shareProperties.smb.authenticationTypes, allowed: [Kerberos, NTLMv2], from: validator}
  - {path: shareProperties.smb.channelEncryptionTypes, allowed: [AES-128-CCM, AES-128-GCM, AES-256-GCM], from: validator}
  - {path: shareProperties.smb.kerberosTicketEncryptionTypes, allowed: [AES-256, RC4-HMAC], from: validator}
  - {path: shareProperties.smb.versions, allowed: [SMB2.1, SMB3.0, SMB3.1.1], from: validator}
  - {path: staticWebsite.error404Document, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: staticWebsite.indexDocument, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tableEncryptionKeyType, allowed: [Account, Service], mayBeEmpty: false, from: validator}
  - {path: tableEncryptionKeyType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-customermanagedkey}
spec:
  targets:
  - {pulumi: 'azure:storage:CustomerManagedKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_account_customer_managed_key
    client: cli
    fields: [federatedIdentityClientId, keyName, keyVaultId, keyVaultKeyId, keyVaultUri, keyVersion, managedHsmKeyId, storageAccountId, userAssignedIdentityId]
  rules:
  - {exactlyOneOf: [keyVaultId, keyVaultKeyId, keyVaultUri, managedHsmKeyId], from: validator}
  - {path: federatedIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: federatedIdentityClientId, requires: [userAssignedIdentityId], from: validator}
  - {path: keyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', mayBeEmpty: false, from: validator}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: keyVaultUri, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: keyVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedHsmKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-localuser}
spec:
  targets:
  - {pulumi: 'azure:storage:LocalUser'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_account_local_user
    client: cli
    fields: [create, delete, description, homeDirectory, key, list, name, permissionScopes, permissions, read, resourceName, service, sshAuthorizedKeys, sshKeyEnabled, sshPasswordEnabled, storageAccountId, write]
  rules:
  - {atLeastOneOf: [sshKeyEnabled, sshPasswordEnabled], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]+$', from: trial}
  - {path: permissionScopes.service, allowed: [blob, file], from: validator}
  - {path: sshAuthorizedKeys, requires: [sshKeyEnabled], from: validator}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-accountnetworkrules}
spec:
  targets:
  - {pulumi: 'azure:storage:AccountNetworkRules'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_account_network_rules
    client: cli
    fields: [bypasses, defaultAction, endpointResourceId, endpointTenantId, ipRules, privateLinkAccessRules, storageAccountId, virtualNetworkSubnetIds]
  rules:
  - {path: bypasses, allowed: [AzureServices, Logging, Metrics, None], from: validator}
  - {path: defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: ipRules, format: [ip, cidr], from: validator}
  - {path: privateLinkAccessRules.endpointResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: privateLinkAccessRules.endpointTenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: virtualNetworkSubnetIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-accountqueueproperties}
spec:
  targets:
  - {pulumi: 'azure:storage:AccountQueueProperties'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_account_queue_properties
    client: cli
    fields: [allowedHeaders, allowedMethods, allowedOrigins, corsRules, delete, exposedHeaders, hourMetrics, includeApis, logging, maxAgeInSeconds, minuteMetrics, read, retentionPolicyDays, storageAccountId, version, write]
  rules:
  - {atLeastOneOf: [corsRules, hourMetrics, logging, minuteMetrics], from: validator}
  - {path: corsRules, items: {max: 5}, from: schema}
  - {path: corsRules.allowedHeaders, items: {max: 64}, from: validator}
  - {path: corsRules.allowedHeaders, required: true, from: schema}
  - {path: corsRules.allowedMethods, allowed: [DELETE, GET, HEAD, MERGE, OPTIONS, POST, PUT], from: validator}
  - {path: corsRules.allowedMethods, items: {max: 64}, from: validator}
  - {path: corsRules.allowedOrigins, items: {max: 64}, from: validator}
  - {path: corsRules.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: corsRules.exposedHeaders, items: {max: 64}, from: validator}
  - {path: corsRules.exposedHeaders, required: true, from: schema}
  - {path: corsRules.maxAgeInSeconds, range: {min: 0, max: 2000000000}, from: validator}
  - {path: hourMetrics.retentionPolicyDays, range: {min: 1, max: 365}, from: validator}
  - {path: logging.retentionPolicyDays, range: {min: 1, max: 365}, from: validator}
  - {path: minuteMetrics.retentionPolicyDays, range: {min: 1, max: 365}, from: validator}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-accountstaticwebsite}
spec:
  targets:
  - {pulumi: 'azure:storage:AccountStaticWebsite'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_account_static_website
    client: cli
    fields: [error404Document, indexDocument, storageAccountId]
  rules:
  - {atLeastOneOf: [error404Document, indexDocument], from: validator}
  - {path: error404Document, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: indexDocument, length: {min: 3, max: 255}, mayBeEmpty: false, from: validator}
  - {path: indexDocument, pattern: '^[^/]+$', from: trial}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-blob}
spec:
  targets:
  - {pulumi: 'azure:storage:Blob'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_blob
    client: cli
    fields: [accessTier, cacheControl, contentMd5, contentType, encryptionScope, metadata, name, parallelism, size, source, sourceContent, sourceUri, storageAccountName, storageContainerName, type]
  rules:
  - {path: accessTier, allowed: [Archive, Cool, Hot], mayBeEmpty: false, from: validator}
  - {path: contentMd5, forbids: [sourceUri], from: validator}
  - {path: contentMd5, immutable: true, compare: exact, computed: false, from: code}
  - {path: encryptionScope, immutable: true, compare: exact, computed: false, from: code}
  - {path: encryptionScope, length: {min: 4, max: 63}, mayBeEmpty: false, from: validator}
  - {path: encryptionScope, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: parallelism, immutable: true, compare: exact, default: 8, from: code}
  - {path: parallelism, range: {min: 1}, from: validator}
  - {path: size, immutable: true, compare: exact, computed: false, from: code}
  - {path: source, forbids: [sourceUri], from: validator}
  - {path: source, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceContent, forbids: [source], from: validator}
  - {path: sourceContent, forbids: [sourceUri], from: validator}
  - {path: sourceContent, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageAccountName, length: {min: 3, max: 24}, from: validator}
  - {path: storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: storageContainerName, length: {min: 3, max: 63}, from: validator}
  - {path: storageContainerName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: type, allowed: [Append, Block, Page], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-blobinventorypolicy}
spec:
  targets:
  - {pulumi: 'azure:storage:BlobInventoryPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_blob_inventory_policy
    client: cli
    fields: [blobTypes, excludePrefixes, filter, format, includeBlobVersions, includeDeleted, includeSnapshots, name, prefixMatches, rules, schedule, schemaFields, scope, storageAccountId, storageContainerName]
  rules:
  - {path: rules, required: true, from: schema}
  - {path: rules.filter.blobTypes, allowed: [appendBlob, blockBlob, pageBlob], from: validator}
  - {path: rules.filter.excludePrefixes, items: {max: 10}, from: validator}
  - {path: rules.filter.excludePrefixes, length: {min: 1}, severity: warning, from: validator}
  - {path: rules.filter.prefixMatches, items: {max: 10}, from: validator}
  - {path: rules.filter.prefixMatches, length: {min: 1}, severity: warning, from: validator}
  - {path: rules.format, allowed: [Csv, Parquet], from: validator}
  - {path: rules.schedule, allowed: [Daily, Weekly], from: validator}
  - {path: rules.schemaFields, length: {min: 1}, severity: warning, from: validator}
  - {path: rules.scope, allowed: [Blob, Container], from: validator}
  - {path: rules.storageContainerName, length: {min: 3, max: 63}, from: validator}
  - {path: rules.storageContainerName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: storageAccountId, immutable: true, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-container}
spec:
  targets:
  - {pulumi: 'azure:storage:Container'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_container
    client: cli
    fields: [containerAccessType, defaultEncryptionScope, encryptionScopeOverrideEnabled, metadata, name, storageAccountId, storageAccountName]
  rules:
  - {exactlyOneOf: [storageAccountId, storageAccountName], from: validator}
  - {path: containerAccessType, allowed: [blob, container, private], mayBeEmpty: false, from: validator}
  - {path: defaultEncryptionScope, immutable: true, compare: exact, computed: true, from: code}
  - {path: defaultEncryptionScope, length: {min: 4, max: 63}, mayBeEmpty: false, from: validator}
  - {path: defaultEncryptionScope, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: encryptionScopeOverrideEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: encryptionScopeOverrideEnabled, requires: [defaultEncryptionScope], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: storageAccountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: storageAccountName, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-containerimmutabilitypolicy}
spec:
  targets:
  - {pulumi: 'azure:storage:ContainerImmutabilityPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_container_immutability_policy
    client: cli
    fields: [immutabilityPeriodInDays, locked, protectedAppendWritesAllEnabled, protectedAppendWritesEnabled, storageContainerResourceManagerId]
  rules:
  - {path: immutabilityPeriodInDays, range: {min: 1, max: 146000}, from: validator}
  - {path: storageContainerResourceManagerId, immutable: true, compare: exact, from: code}
  - {path: storageContainerResourceManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/blobServices/default/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/.../blobServices/default/containers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-datalakegen2filesystem}
spec:
  targets:
  - {pulumi: 'azure:storage:DataLakeGen2Filesystem'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_data_lake_gen2_filesystem
    client: cli
    fields: [aces, defaultEncryptionScope, group, id, name, owner, permissions, properties, scope, storageAccountId, type]
  rules:
  - {path: aces.id, format: uuid, mayBeEmpty: false, from: validator}
  - {path: aces.scope, allowed: [access, default], mayBeEmpty: false, from: validator}
  - {path: aces.type, allowed: [group, mask, other, user], from: validator}
  - {path: defaultEncryptionScope, immutable: true, compare: exact, computed: true, from: code}
  - {path: defaultEncryptionScope, length: {min: 4, max: 63}, mayBeEmpty: false, from: validator}
  - {path: defaultEncryptionScope, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: group, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: owner, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-datalakegen2path}
spec:
  targets:
  - {pulumi: 'azure:storage:DataLakeGen2Path'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_data_lake_gen2_path
    client: cli
    fields: [aces, filesystemName, group, id, owner, path, permissions, resource, scope, storageAccountId, type]
  rules:
  - {path: aces.id, format: uuid, mayBeEmpty: false, from: validator}
  - {path: aces.scope, allowed: [access, default], mayBeEmpty: false, from: validator}
  - {path: aces.type, allowed: [group, mask, other, user], from: validator}
  - {path: filesystemName, immutable: true, compare: exact, from: code}
  - {path: filesystemName, length: {min: 3, max: 63}, from: validator}
  - {path: filesystemName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: group, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: owner, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: path, immutable: true, compare: exact, from: code}
  - {path: resource, allowed: [directory], from: validator}
  - {path: resource, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-encryptionscope}
spec:
  targets:
  - {pulumi: 'azure:storage:EncryptionScope'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_encryption_scope
    client: cli
    fields: [infrastructureEncryptionRequired, keyVaultKeyId, name, source, storageAccountId]
  rules:
  - {path: infrastructureEncryptionRequired, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: source, allowed: [Microsoft.KeyVault, Microsoft.Storage], from: validator}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-managementpolicy}
spec:
  targets:
  - {pulumi: 'azure:storage:ManagementPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_management_policy
    client: cli
    fields: [actions, autoTierToHotFromCoolEnabled, baseBlob, blobTypes, changeTierToArchiveAfterDaysSinceCreation, changeTierToCoolAfterDaysSinceCreation, deleteAfterDaysSinceCreation, deleteAfterDaysSinceCreationGreaterThan, deleteAfterDaysSinceLastAccessTimeGreaterThan, deleteAfterDaysSinceModificationGreaterThan, enabled, filters, matchBlobIndexTags, name, operation, prefixMatches, rules, snapshot, storageAccountId, tierToArchiveAfterDaysSinceCreationGreaterThan, tierToArchiveAfterDaysSinceLastAccessTimeGreaterThan, tierToArchiveAfterDaysSinceLastTierChangeGreaterThan, tierToArchiveAfterDaysSinceModificationGreaterThan, tierToColdAfterDaysSinceCreationGreaterThan, tierToColdAfterDaysSinceLastAccessTimeGreaterThan, tierToColdAfterDaysSinceModificationGreaterThan, tierToCoolAfterDaysSinceCreationGreaterThan, tierToCoolAfterDaysSinceLastAccessTimeGreaterThan, tierToCoolAfterDaysSinceModificationGreaterThan, value, version]
  rules:
  - {path: rules.actions.baseBlob.deleteAfterDaysSinceCreationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.baseBlob.deleteAfterDaysSinceLastAccessTimeGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.baseBlob.deleteAfterDaysSinceModificationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.baseBlob.tierToArchiveAfterDaysSinceCreationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.baseBlob.tierToArchiveAfterDaysSinceLastAccessTimeGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.baseBlob.tierToArchiveAfterDaysSinceLastTierChangeGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.baseBlob.tierToArchiveAfterDaysSinceModificationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.baseBlob.tierToColdAfterDaysSinceCreationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.baseBlob.tierToColdAfterDaysSinceLastAccessTimeGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.baseBlob.tierToColdAfterDaysSinceModificationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.baseBlob.tierToCoolAfterDaysSinceCreationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.baseBlob.tierToCoolAfterDaysSinceLastAccessTimeGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.baseBlob.tierToCoolAfterDaysSinceModificationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.snapshot.changeTierToArchiveAfterDaysSinceCreation, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.snapshot.changeTierToCoolAfterDaysSinceCreation, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.snapshot.deleteAfterDaysSinceCreationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.snapshot.tierToArchiveAfterDaysSinceLastTierChangeGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.snapshot.tierToColdAfterDaysSinceCreationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.version.changeTierToArchiveAfterDaysSinceCreation, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.version.changeTierToCoolAfterDaysSinceCreation, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.version.deleteAfterDaysSinceCreation, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.version.tierToArchiveAfterDaysSinceLastTierChangeGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.actions.version.tierToColdAfterDaysSinceCreationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rules.filters.blobTypes, allowed: [appendBlob, blockBlob], from: validator}
  - {path: rules.filters.matchBlobIndexTags.name, length: {max: 128}, from: validator}
  - {path: rules.filters.matchBlobIndexTags.operation, allowed: ['=='], mayBeEmpty: false, from: validator}
  - {path: rules.filters.matchBlobIndexTags.value, length: {max: 256}, from: validator}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-mover}
spec:
  targets:
  - {pulumi: 'azure:storage:Mover'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_mover
    client: cli
    fields: [description, location, name, resourceGroupName, tags]
  rules:
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-moveragent}
spec:
  targets:
  - {pulumi: 'azure:storage:MoverAgent'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_mover_agent
    client: cli
    fields: [arcVirtualMachineId, arcVirtualMachineUuid, description, name, storageMoverId]
  rules:
  - {path: arcVirtualMachineId, immutable: true, compare: exact, from: code}
  - {path: arcVirtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: arcVirtualMachineUuid, format: uuid, from: validator}
  - {path: arcVirtualMachineUuid, immutable: true, compare: exact, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageMoverId, immutable: true, compare: exact, from: code}
  - {path: storageMoverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StorageMover/storageMovers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StorageMover/storageMovers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-moverjobdefinition}
spec:
  targets:
  - {pulumi: 'azure:storage:MoverJobDefinition'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_mover_job_definition
    client: cli
    fields: [agentName, copyMode, description, name, sourceName, sourceSubPath, storageMoverProjectId, targetName, targetSubPath]
  rules:
  - {path: agentName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: copyMode, allowed: [Additive, Mirror], from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: sourceName, immutable: true, compare: exact, from: code}
  - {path: sourceSubPath, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceSubPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageMoverProjectId, immutable: true, compare: exact, from: code}
  - {path: storageMoverProjectId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StorageMover/storageMovers/[^/]+/projects/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StorageMover/storageMovers/.../projects/...`', from: validator}
  - {path: targetName, immutable: true, compare: exact, from: code}
  - {path: targetSubPath, immutable: true, compare: exact, computed: false, from: code}
  - {path: targetSubPath, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-moverproject}
spec:
  targets:
  - {pulumi: 'azure:storage:MoverProject'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_mover_project
    client: cli
    fields: [description, name, storageMoverId]
  rules:
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: storageMoverId, immutable: true, compare: exact, from: code}
  - {path: storageMoverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StorageMover/storageMovers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StorageMover/storageMovers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-moversourceendpoint}
spec:
  targets:
  - {pulumi: 'azure:storage:MoverSourceEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_mover_source_endpoint
    client: cli
    fields: [description, export, host, name, nfsVersion, storageMoverId]
  rules:
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: export, immutable: true, compare: exact, computed: false, from: code}
  - {path: export, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: host, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: nfsVersion, allowed: [NFSauto, NFSv3, NFSv4], mayBeEmpty: false, from: validator}
  - {path: nfsVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageMoverId, immutable: true, compare: exact, from: code}
  - {path: storageMoverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StorageMover/storageMovers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StorageMover/storageMovers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-movertargetendpoint}
spec:
  targets:
  - {pulumi: 'azure:storage:MoverTargetEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_mover_target_endpoint
    client: cli
    fields: [description, name, storageAccountId, storageContainerName, storageMoverId]
  rules:
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageContainerName, immutable: true, compare: exact, from: code}
  - {path: storageContainerName, length: {min: 3, max: 63}, from: validator}
  - {path: storageContainerName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: storageMoverId, immutable: true, compare: exact, from: code}
  - {path: storageMoverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StorageMover/storageMovers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StorageMover/storageMovers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-objectreplication}
spec:
  targets:
  - {pulumi: 'azure:storage:ObjectReplication'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_object_replication
    client: cli
    fields: [copyBlobsCreatedAfter, destinationContainerName, destinationStorageAccountId, filterOutBlobsWithPrefixes, rules, sourceContainerName, sourceStorageAccountId]
  rules:
  - {path: destinationStorageAccountId, immutable: true, compare: exact, from: code}
  - {path: destinationStorageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: rules, required: true, from: schema}
  - {path: rules.copyBlobsCreatedAfter, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rules.destinationContainerName, length: {min: 3, max: 63}, from: validator}
  - {path: rules.destinationContainerName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: rules.filterOutBlobsWithPrefixes, length: {min: 1}, severity: warning, from: validator}
  - {path: rules.sourceContainerName, length: {min: 3, max: 63}, from: validator}
  - {path: rules.sourceContainerName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: sourceStorageAccountId, immutable: true, compare: exact, from: code}
  - {path: sourceStorageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-queue}
spec:
  targets:
  - {pulumi: 'azure:storage:Queue'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_queue
    client: cli
    fields: [metadata, name, storageAccountId, storageAccountName]
  rules:
  - {exactlyOneOf: [storageAccountId, storageAccountName], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: storageAccountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: storageAccountName, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-share}
spec:
  targets:
  - {pulumi: 'azure:storage:Share'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_share
    client: cli
    fields: [accessPolicies, accessTier, acls, enabledProtocol, expiry, id, metadata, name, permissions, quota, start, storageAccountId, storageAccountName]
  rules:
  - {exactlyOneOf: [storageAccountId, storageAccountName], from: validator}
  - {path: accessTier, allowed: [Cool, Hot, Premium, TransactionOptimized], mayBeEmpty: false, from: validator}
  - {path: acls.accessPolicies.expiry, format: date-time, mayBeEmpty: false, from: validator}
  - {path: acls.accessPolicies.start, format: date-time, mayBeEmpty: false, from: validator}
  - {path: acls.id, length: {max: 64}, from: validator}
  - {path: enabledProtocol, allowed: [NFS, SMB], mayBeEmpty: false, from: validator}
  - {path: enabledProtocol, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: quota, range: {min: 1, max: 102400}, from: validator}
  - {path: storageAccountId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-sharedirectory}
spec:
  targets:
  - {pulumi: 'azure:storage:ShareDirectory'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_share_directory
    client: cli
    fields: [metadata, name, storageShareId, storageShareUrl]
  rules:
  - {exactlyOneOf: [storageShareId, storageShareUrl], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^"*/:<>?|]([^"*:<>?|]*[^"*/:<>?|])?$', mayBeEmpty: false, from: trial}
  - {path: storageShareId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageShareUrl, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageShareUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-sharefile}
spec:
  targets:
  - {pulumi: 'azure:storage:ShareFile'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_share_file
    client: cli
    fields: [contentDisposition, contentEncoding, contentMd5, contentType, metadata, name, path, source, storageShareId, storageShareUrl]
  rules:
  - {exactlyOneOf: [storageShareId, storageShareUrl], from: validator}
  - {path: contentDisposition, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: contentEncoding, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: contentMd5, immutable: true, compare: exact, computed: false, from: code}
  - {path: contentMd5, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: path, immutable: true, compare: exact, computed: false, from: code}
  - {path: path, pattern: '^[^"*/:<>?|]([^"*:<>?|]*[^"*/:<>?|])?$', mayBeEmpty: false, from: trial}
  - {path: source, immutable: true, compare: exact, computed: false, from: code}
  - {path: source, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageShareId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageShareUrl, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageShareUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-sync}
spec:
  targets:
  - {pulumi: 'azure:storage:Sync'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_sync
    client: cli
    fields: [incomingTrafficPolicy, location, name, resourceGroupName, tags]
  rules:
  - {path: incomingTrafficPolicy, allowed: [AllowAllTraffic, AllowVirtualNetworksOnly], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9 ._-]*[a-zA-Z0-9_-]$', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-synccloudendpoint}
spec:
  targets:
  - {pulumi: 'azure:storage:SyncCloudEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_sync_cloud_endpoint
    client: cli
    fields: [fileShareName, name, storageAccountId, storageAccountTenantId, storageSyncGroupId]
  rules:
  - {path: fileShareName, immutable: true, compare: exact, from: code}
  - {path: fileShareName, length: {min: 3, max: 63}, from: validator}
  - {path: fileShareName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9 ._-]*[a-zA-Z0-9_-]$', mayBeEmpty: false, from: trial}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountTenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: storageAccountTenantId, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageSyncGroupId, immutable: true, compare: exact, from: code}
  - {path: storageSyncGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StorageSync/storageSyncServices/[^/]+/syncGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StorageSync/storageSyncServices/.../syncGroups/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-syncgroup}
spec:
  targets:
  - {pulumi: 'azure:storage:SyncGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_sync_group
    client: cli
    fields: [name, storageSyncId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9 ._-]*[a-zA-Z0-9_-]$', mayBeEmpty: false, from: trial}
  - {path: storageSyncId, immutable: true, compare: exact, from: code}
  - {path: storageSyncId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StorageSync/storageSyncServices/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StorageSync/storageSyncServices/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-syncserverendpoint}
spec:
  targets:
  - {pulumi: 'azure:storage:SyncServerEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_sync_server_endpoint
    client: cli
    fields: [cloudTieringEnabled, initialDownloadPolicy, localCacheMode, name, registeredServerId, serverLocalPath, storageSyncGroupId, tierFilesOlderThanDays, volumeFreeSpacePercent]
  rules:
  - {path: initialDownloadPolicy, allowed: [AvoidTieredFiles, NamespaceOnly, NamespaceThenModifiedFiles], mayBeEmpty: false, from: validator}
  - {path: initialDownloadPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: localCacheMode, allowed: [DownloadNewAndModifiedFiles, UpdateLocallyCachedFiles], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: registeredServerId, immutable: true, compare: exact, from: code}
  - {path: registeredServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StorageSync/storageSyncServices/[^/]+/registeredServers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StorageSync/storageSyncServices/.../registeredServers/...`', from: validator}
  - {path: serverLocalPath, immutable: true, compare: exact, from: code}
  - {path: storageSyncGroupId, immutable: true, compare: exact, from: code}
  - {path: storageSyncGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StorageSync/storageSyncServices/[^/]+/syncGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StorageSync/storageSyncServices/.../syncGroups/...`', from: validator}
  - {path: tierFilesOlderThanDays, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: volumeFreeSpacePercent, range: {min: 1, max: 100}, mayRise: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-table}
spec:
  targets:
  - {pulumi: 'azure:storage:Table'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_table
    client: cli
    fields: [accessPolicies, acls, expiry, id, name, permissions, start, storageAccountName]
  rules:
  - {path: acls.id, length: {max: 64}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9]*$', from: trial}
  - {path: storageAccountName, length: {min: 3, max: 24}, from: validator}
  - {path: storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-storage-tableentity}
spec:
  targets:
  - {pulumi: 'azure:storage:TableEntity'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_table_entity
    client: cli
    fields: [entity, partitionKey, rowKey, storageTableId]
  rules:
  - {path: partitionKey, immutable: true, compare: exact, from: code}
  - {path: rowKey, immutable: true, compare: exact, from: code}
