# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: account.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: Account}
  - {group: storage.azure.upbound.io, kind: Account}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_account
    identifier: name
    client: sdk
    computed: [customerManagedKey.keyVaultKeyId, customerManagedKey.managedHsmKeyId]
    fields: [accessTier, accountKind, accountReplicationType, accountTier, activeDirectory, allowNestedItemsToBePublic, allowProtectedAppendWrites, allowedCopyScope, allowedHeaders, allowedMethods, allowedOrigins, authenticationTypes, azureFilesAuthentication, blobProperties, bypass, changeFeedEnabled, changeFeedRetentionInDays, channelEncryptionType, choice, containerDeleteRetentionPolicy, corsRule, crossTenantReplicationEnabled, customDomain, customerManagedKey, days, defaultAction, defaultServiceVersion, defaultShareLevelPermission, defaultToOauthAuthentication, delete, deleteRetentionPolicy, directoryType, dnsEndpointType, domainGuid, domainName, domainSid, edgeZone, enabled, endpointResourceId, endpointTenantId, error404Document, expirationAction, expirationPeriod, exposedHeaders, forestName, hourMetrics, httpsTrafficOnlyEnabled, identity, identityIds, immutabilityPolicy, includeApis, indexDocument, infrastructureEncryptionEnabled, ipRules, isHnsEnabled, kerberosTicketEncryptionType, keyVaultKeyId, largeFileShareEnabled, lastAccessTimeEnabled, localUserEnabled, location, logging, managedHsmKeyId, maxAgeInSeconds, minTlsVersion, minuteMetrics, multichannelEnabled, name, netbiosDomainName, networkRules, nfsv3Enabled, periodSinceCreationInDays, permanentDeleteEnabled, privateLinkAccess, provisionedBillingModelVersion, publicNetworkAccessEnabled, publishInternetEndpoints, publishMicrosoftEndpoints, queueEncryptionKeyType, queueProperties, read, resourceGroupName, restorePolicy, retentionPolicy, retentionPolicyDays, routing, sasPolicy, sftpEnabled, shareProperties, sharedAccessKeyEnabled, smb, state, staticWebsite, storageSid, tableEncryptionKeyType, tags, type, useSubdomain, userAssignedIdentityId, version, versioningEnabled, versions, virtualNetworkSubnetIds, write]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 24}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: accessTier, allowed: [Cold, Cool, Hot, Premium, Smart], mayBeEmpty: false, from: validator}
  - {path: accountKind, allowed: [BlobStorage, BlockBlobStorage, FileStorage, Storage, StorageV2], mayBeEmpty: false, from: validator}
  - {path: accountReplicationType, allowed: [GRS, GZRS, LRS, RAGRS, RAGZRS, ZRS], from: validator}
  - {path: accountReplicationType, required: true, from: schema}
  - {path: accountTier, allowed: [Premium, Standard], from: validator}
  - {path: accountTier, immutable: true, compare: exact, from: code}
  - {path: accountTier, required: true, from: schema}
  - {path: allowedCopyScope, allowed: [AAD, All, PrivateLink], mayBeEmpty: false, from: validator}
  - {path: azureFilesAuthentication, items: {max: 1}, from: schema}
  - {path: azureFilesAuthentication.activeDirectory, items: {max: 1}, from: schema}
  - {path: azureFilesAuthentication.activeDirectory.domainGuid, format: uuid, from: validator}
  - {path: azureFilesAuthentication.activeDirectory.domainGuid, required: true, from: schema}
  - {path: azureFilesAuthentication.activeDirectory.domainName, required: true, from: schema}
  - {path: azureFilesAuthentication.activeDirectory.domainSid, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureFilesAuthentication.activeDirectory.forestName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureFilesAuthentication.activeDirectory.netbiosDomainName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureFilesAuthentication.activeDirectory.storageSid, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureFilesAuthentication.defaultShareLevelPermission, allowed: [None, StorageFileDataSmbShareContributor, StorageFileDataSmbShareElevatedContributor, StorageFileDataSmbShareReader], mayBeEmpty: false, from: validator}
  - {path: azureFilesAuthentication.directoryType, allowed: [AADDS, AADKERB, AD], from: validator}
  - {path: azureFilesAuthentication.directoryType, required: true, from: schema}
  - {path: blobProperties, items: {max: 1}, from: schema}
  - {path: blobProperties.changeFeedRetentionInDays, range: {min: 1, max: 146000}, from: validator}
  - {path: blobProperties.changeFeedRetentionInDays, wholeNumber: true, from: validator}
  - {path: blobProperties.containerDeleteRetentionPolicy, items: {max: 1}, from: schema}
  - {path: blobProperties.containerDeleteRetentionPolicy.days, range: {min: 1, max: 365}, from: validator}
  - {path: blobProperties.containerDeleteRetentionPolicy.days, wholeNumber: true, from: validator}
  - {path: blobProperties.corsRule, items: {max: 5}, from: schema}
  - {path: blobProperties.corsRule.allowedHeaders, items: {max: 64}, from: validator}
  - {path: blobProperties.corsRule.allowedHeaders, required: true, from: schema}
  - {path: blobProperties.corsRule.allowedMethods, allowed: [DELETE, GET, HEAD, MERGE, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: blobProperties.corsRule.allowedMethods, items: {max: 64}, from: validator}
  - {path: blobProperties.corsRule.allowedMethods, required: true, mayBeEmpty: true, from: schema}
  - {path: blobProperties.corsRule.allowedOrigins, items: {max: 64}, from: validator}
  - {path: blobProperties.corsRule.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: blobProperties.corsRule.allowedOrigins, required: true, mayBeEmpty: true, from: schema}
  - {path: blobProperties.corsRule.exposedHeaders, items: {max: 64}, from: validator}
  - {path: blobProperties.corsRule.exposedHeaders, required: true, from: schema}
  - {path: blobProperties.corsRule.maxAgeInSeconds, range: {min: 0, max: 2000000000}, from: validator}
  - {path: blobProperties.corsRule.maxAgeInSeconds, required: true, doubt: zero-value, from: schema}
  - {path: blobProperties.corsRule.maxAgeInSeconds, wholeNumber: true, from: validator}
  - {path: blobProperties.defaultServiceVersion, allowed: ['2008-10-27', '2009-04-14', '2009-07-17', '2009-09-19', '2011-08-28', '2012-02-12', '2013-08-15', '2014-02-14', '2015-02-21', '2015-04-05', '2015-07-08', '2015-12-11', '2016-05-31', '2017-04-17', '2017-07-29', '2017-11-09', '2018-03-28', '2018-11-09', '2019-02-02', '2019-07-07', '2019-12-12', '2020-02-10', '2020-04-08', '2020-06-12', '2020-10-02', '2020-12-06', '2021-02-12', '2021-04-10', '2021-06-08', '2021-08-06', '2021-10-04', '2021-12-02', '2022-11-02', '2023-01-03', '2023-11-03'], mayBeEmpty: false, from: validator}
  - {path: blobProperties.deleteRetentionPolicy, items: {max: 1}, from: schema}
  - {path: blobProperties.deleteRetentionPolicy.days, range: {min: 1, max: 365}, from: validator}
  - {path: blobProperties.deleteRetentionPolicy.days, wholeNumber: true, from: validator}
  - {path: blobProperties.restorePolicy, items: {max: 1}, from: schema}
  - {path: blobProperties.restorePolicy, requires: [deleteRetentionPolicy], from: validator}
  - {path: blobProperties.restorePolicy.days, range: {min: 1, max: 365}, from: validator}
  - {path: blobProperties.restorePolicy.days, required: true, from: schema}
  - {path: blobProperties.restorePolicy.days, wholeNumber: true, from: validator}
  - {path: customDomain, items: {max: 1}, from: schema}
  - {path: customDomain.name, required: true, mayBeEmpty: true, from: schema}
  - {path: customerManagedKey, exactlyOneOf: [keyVaultKeyId, managedHsmKeyId], from: validator}
  - {path: customerManagedKey, items: {max: 1}, from: schema}
  - {path: customerManagedKey.keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.managedHsmKeyId, deprecated: true, from: schema}
  - {path: customerManagedKey.managedHsmKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: customerManagedKey.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: customerManagedKey.userAssignedIdentityId, required: true, from: schema}
  - {path: dnsEndpointType, allowed: [AzureDnsZone, Standard], mayBeEmpty: false, from: validator}
  - {path: dnsEndpointType, immutable: true, compare: exact, computed: false, from: code}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: immutabilityPolicy, items: {max: 1}, from: schema}
  - {path: immutabilityPolicy.allowProtectedAppendWrites, required: true, doubt: zero-value, from: schema}
  - {path: immutabilityPolicy.periodSinceCreationInDays, required: true, doubt: zero-value, from: schema}
  - {path: immutabilityPolicy.periodSinceCreationInDays, wholeNumber: true, from: validator}
  - {path: immutabilityPolicy.state, allowed: [Disabled, Locked, Unlocked], from: validator}
  - {path: immutabilityPolicy.state, required: true, from: schema}
  - {path: infrastructureEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: isHnsEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: minTlsVersion, allowed: [TLS1_0, TLS1_1, TLS1_2], mayBeEmpty: false, from: validator}
  - {path: networkRules, items: {max: 1}, from: schema}
  - {path: networkRules.bypass, allowed: [AzureServices, Logging, Metrics, None], from: validator}
  - {path: networkRules.defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: networkRules.defaultAction, required: true, from: schema}
  - {path: networkRules.ipRules, format: [ip, cidr], from: validator}
  - {path: networkRules.privateLinkAccess.endpointResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: networkRules.privateLinkAccess.endpointResourceId, required: true, from: schema}
  - {path: networkRules.privateLinkAccess.endpointTenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: nfsv3Enabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: provisionedBillingModelVersion, allowed: [V2], mayBeEmpty: false, from: validator}
  - {path: provisionedBillingModelVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: queueEncryptionKeyType, allowed: [Account, Service], mayBeEmpty: false, from: validator}
  - {path: queueEncryptionKeyType, immutable: true, compare: exact, computed: false, from: code}
  - {path: queueProperties, deprecated: true, from: schema}
  - {path: queueProperties, items: {max: 1}, from: schema}
  - {path: queueProperties.corsRule, items: {max: 5}, from: schema}
  - {path: queueProperties.corsRule.allowedHeaders, items: {max: 64}, from: validator}
  - {path: queueProperties.corsRule.allowedHeaders, required: true, from: schema}
  - {path: queueProperties.corsRule.allowedMethods, allowed: [DELETE, GET, HEAD, MERGE, OPTIONS, POST, PUT], from: validator}
  - {path: queueProperties.corsRule.allowedMethods, items: {max: 64}, from: validator}
  - {path: queueProperties.corsRule.allowedMethods, required: true, mayBeEmpty: true, from: schema}
  - {path: queueProperties.corsRule.allowedOrigins, items: {max: 64}, from: validator}
  - {path: queueProperties.corsRule.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: queueProperties.corsRule.allowedOrigins, required: true, mayBeEmpty: true, from: schema}
  - {path: queueProperties.corsRule.exposedHeaders, items: {max: 64}, from: validator}
  - {path: queueProperties.corsRule.exposedHeaders, required: true, from: schema}
  - {path: queueProperties.corsRule.maxAgeInSeconds, range: {min: 0, max: 2000000000}, from: validator}
  - {path: queueProperties.corsRule.maxAgeInSeconds, required: true, doubt: zero-value, from: schema}
  - {path: queueProperties.corsRule.maxAgeInSeconds, wholeNumber: true, from: validator}
  - {path: queueProperties.hourMetrics, items: {max: 1}, from: schema}
  - {path: queueProperties.hourMetrics.enabled, required: true, doubt: zero-value, from: schema}
  - {path: queueProperties.hourMetrics.retentionPolicyDays, range: {min: 1, max: 365}, from: validator}
  - {path: queueProperties.hourMetrics.retentionPolicyDays, wholeNumber: true, from: validator}
  - {path: queueProperties.hourMetrics.version, required: true, from: schema}
  - {path: queueProperties.logging, items: {max: 1}, from: schema}
  - {path: queueProperties.logging.delete, required: true, doubt: zero-value, from: schema}
  - {path: queueProperties.logging.read, required: true, doubt: zero-value, from: schema}
  - {path: queueProperties.logging.retentionPolicyDays, range: {min: 1, max: 365}, from: validator}
  - {path: queueProperties.logging.retentionPolicyDays, wholeNumber: true, from: validator}
  - {path: queueProperties.logging.version, required: true, from: schema}
  - {path: queueProperties.logging.write, required: true, doubt: zero-value, from: schema}
  - {path: queueProperties.minuteMetrics, items: {max: 1}, from: schema}
  - {path: queueProperties.minuteMetrics.enabled, required: true, doubt: zero-value, from: schema}
  - {path: queueProperties.minuteMetrics.retentionPolicyDays, range: {min: 1, max: 365}, from: validator}
  - {path: queueProperties.minuteMetrics.retentionPolicyDays, wholeNumber: true, from: validator}
  - {path: queueProperties.minuteMetrics.version, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: routing, items: {max: 1}, from: schema}
  - {path: routing.choice, allowed: [InternetRouting, MicrosoftRouting], mayBeEmpty: false, from: validator}
  - {path: sasPolicy, items: {max: 1}, from: schema}
  - {path: sasPolicy.expirationAction, allowed: [Block, Log], mayBeEmpty: false, from: validator}
  - {path: sasPolicy.expirationPeriod, required: true, from: schema}
  - {path: shareProperties, items: {max: 1}, from: schema}
  - {path: shareProperties.corsRule, items: {max: 5}, from: schema}
  - {path: shareProperties.corsRule.allowedHeaders, items: {max: 64}, from: validator}
  - {path: shareProperties.corsRule.allowedHeaders, required: true, from: schema}
  - {path: shareProperties.corsRule.allowedMethods, allowed: [DELETE, GET, HEAD, MERGE, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: shareProperties.corsRule.allowedMethods, items: {max: 64}, from: validator}
  - {path: shareProperties.corsRule.allowedMethods, required: true, mayBeEmpty: true, from: schema}
  - {path: shareProperties.corsRule.allowedOrigins, items: {max: 64}, from: validator}
  - {path: shareProperties.corsRule.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: shareProperties.corsRule.allowedOrigins, required: true, mayBeEmpty: true, from: schema}
  - {path: shareProperties.corsRule.exposedHeaders, items: {max: 64}, from: validator}
  - {path: shareProperties.corsRule.exposedHeaders, required: true, from: schema}
  - {path: shareProperties.corsRule.maxAgeInSeconds, range: {min: 0, max: 2000000000}, from: validator}
  - {path: shareProperties.corsRule.maxAgeInSeconds, required: true, doubt: zero-value, from: schema}
  - {path: shareProperties.corsRule.maxAgeInSeconds, wholeNumber: true, from: validator}
  - {path: shareProperties.retentionPolicy, items: {max: 1}, from: schema}
  - {path: shareProperties.retentionPolicy.days, range: {min: 1, max: 365}, from: validator}
  - {path: shareProperties.retentionPolicy.days, wholeNumber: true, from: validator}
  - {path: shareProperties.smb, items: {max: 1}, from: schema}
  - {path: shareProperties.smb.authenticationTypes, allowed: [Kerberos, NTLMv2], from: validator}
  - {path: shareProperties.smb.channelEncryptionType, allowed: [AES-128-CCM, AES-128-GCM, AES-256-GCM], from: validator}
  - {path: shareProperties.smb.kerberosTicketEncryptionType, allowed: [AES-256, RC4-HMAC], from: validator}
  - {path: shareProperties.smb.versions, allowed: [SMB2.1, SMB3.0, SMB3.1.1], from: validator}
  - {path: staticWebsite, deprecated: true, from: schema}
  - {path: staticWebsite, items: {max: 1}, from: schema}
  - {path: staticWebsite.error404Document, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: staticWebsite.indexDocument, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tableEncryptionKeyType, allowed: [Account, Service], mayBeEmpty: false, from: validator}
  - {path: tableEncryptionKeyType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accountlocaluser.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: AccountLocalUser}
  - {group: storage.azure.upbound.io, kind: AccountLocalUser}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_account_local_user
    identifier: name
    client: sdk
    fields: [create, delete, description, homeDirectory, key, list, permissionScope, permissions, read, resourceName, service, sshAuthorizedKey, sshKeyEnabled, sshPasswordEnabled, storageAccountId, write]
  rules:
  - {atLeastOneOf: [sshKeyEnabled, sshPasswordEnabled], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: permissionScope.permissions, items: {max: 1}, from: schema}
  - {path: permissionScope.permissions, required: true, from: schema}
  - {path: permissionScope.resourceName, required: true, from: schema}
  - {path: permissionScope.service, allowed: [blob, file], from: validator}
  - {path: permissionScope.service, required: true, from: schema}
  - {path: sshAuthorizedKey, requires: [sshKeyEnabled], from: validator}
  - {path: sshAuthorizedKey.key, required: true, from: schema}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accountnetworkrules.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: AccountNetworkRules}
  - {group: storage.azure.upbound.io, kind: AccountNetworkRules}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_account_network_rules
    client: sdk
    fields: [bypass, defaultAction, endpointResourceId, endpointTenantId, ipRules, privateLinkAccess, storageAccountId, virtualNetworkSubnetIds]
  rules:
  - {path: bypass, allowed: [AzureServices, Logging, Metrics, None], from: validator}
  - {path: defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: defaultAction, required: true, from: schema}
  - {path: ipRules, format: [ip, cidr], from: validator}
  - {path: privateLinkAccess.endpointResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: privateLinkAccess.endpointResourceId, required: true, from: schema}
  - {path: privateLinkAccess.endpointTenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
  - {path: virtualNetworkSubnetIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: blob.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: Blob}
  - {group: storage.azure.upbound.io, kind: Blob}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_blob
    client: sdk
    fields: [accessTier, cacheControl, contentMd5, contentType, encryptionScope, metadata, parallelism, size, source, sourceContent, sourceUri, storageAccountName, storageContainerId, storageContainerName, type]
  rules:
  - {path: accessTier, allowed: [Archive, Cool, Hot], mayBeEmpty: false, from: validator}
  - {path: contentMd5, forbids: [sourceUri], from: validator}
  - {path: contentMd5, immutable: true, compare: exact, computed: false, from: code}
  - {path: encryptionScope, immutable: true, compare: exact, computed: false, from: code}
  - {path: encryptionScope, length: {min: 4, max: 63}, mayBeEmpty: false, from: validator}
  - {path: encryptionScope, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: parallelism, immutable: true, compare: exact, default: 8, from: code}
  - {path: parallelism, range: {min: 1}, from: validator}
  - {path: parallelism, wholeNumber: true, from: validator}
  - {path: size, immutable: true, compare: exact, computed: false, from: code}
  - {path: size, wholeNumber: true, from: validator}
  - {path: source, forbids: [sourceUri], from: validator}
  - {path: source, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceContent, forbids: [source], from: validator}
  - {path: sourceContent, forbids: [sourceUri], from: validator}
  - {path: sourceContent, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageAccountName, length: {min: 3, max: 24}, from: validator}
  - {path: storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: storageAccountName, required: true, from: schema}
  - {path: storageContainerId, immutable: true, from: description}
  - {path: storageContainerName, length: {min: 3, max: 63}, from: validator}
  - {path: storageContainerName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: storageContainerName, required: true, from: schema}
  - {path: type, allowed: [Append, Block, Page], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: blobinventorypolicy.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: BlobInventoryPolicy}
  - {group: storage.azure.upbound.io, kind: BlobInventoryPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_blob_inventory_policy
    client: sdk
    fields: [blobTypes, excludePrefixes, filter, format, includeBlobVersions, includeDeleted, includeSnapshots, name, prefixMatch, rules, schedule, schemaFields, scope, storageAccountId, storageContainerName]
  rules:
  - {path: rules, required: true, from: schema}
  - {path: rules.filter, items: {max: 1}, from: schema}
  - {path: rules.filter.blobTypes, allowed: [appendBlob, blockBlob, pageBlob], from: validator}
  - {path: rules.filter.blobTypes, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.filter.excludePrefixes, items: {max: 10}, from: validator}
  - {path: rules.filter.excludePrefixes, length: {min: 1}, severity: warning, from: validator}
  - {path: rules.filter.prefixMatch, items: {max: 10}, from: validator}
  - {path: rules.filter.prefixMatch, length: {min: 1}, severity: warning, from: validator}
  - {path: rules.format, allowed: [Csv, Parquet], from: validator}
  - {path: rules.format, required: true, from: schema}
  - {path: rules.name, required: true, from: schema}
  - {path: rules.schedule, allowed: [Daily, Weekly], from: validator}
  - {path: rules.schedule, required: true, from: schema}
  - {path: rules.schemaFields, length: {min: 1}, severity: warning, from: validator}
  - {path: rules.schemaFields, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.scope, allowed: [Blob, Container], from: validator}
  - {path: rules.scope, required: true, from: schema}
  - {path: rules.storageContainerName, length: {min: 3, max: 63}, from: validator}
  - {path: rules.storageContainerName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: rules.storageContainerName, required: true, from: schema}
  - {path: storageAccountId, immutable: true, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: container.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: Container}
  - {group: storage.azure.upbound.io, kind: Container}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_container
    client: sdk
    fields: [containerAccessType, defaultEncryptionScope, encryptionScopeOverrideEnabled, metadata, storageAccountId, storageAccountName]
  rules:
  - {exactlyOneOf: [storageAccountId, storageAccountName], from: validator}
  - {path: $.externalName, length: {min: 3, max: 63}, severity: warning, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9][a-z0-9-]*$', severity: warning, from: trial}
  - {path: containerAccessType, allowed: [blob, container, private], mayBeEmpty: false, from: validator}
  - {path: defaultEncryptionScope, immutable: true, compare: exact, computed: true, from: code}
  - {path: defaultEncryptionScope, length: {min: 4, max: 63}, mayBeEmpty: false, from: validator}
  - {path: defaultEncryptionScope, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: encryptionScopeOverrideEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: encryptionScopeOverrideEnabled, requires: [defaultEncryptionScope], from: validator}
  - {path: storageAccountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: storageAccountName, deprecated: true, from: schema}
  - {path: storageAccountName, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: containerimmutabilitypolicy.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: ContainerImmutabilityPolicy}
  - {group: storage.azure.upbound.io, kind: ContainerImmutabilityPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_container_immutability_policy
    client: sdk
    fields: [immutabilityPeriodInDays, locked, protectedAppendWritesAllEnabled, protectedAppendWritesEnabled, storageContainerResourceManagerId]
  rules:
  - {path: immutabilityPeriodInDays, range: {min: 1, max: 146000}, from: validator}
  - {path: immutabilityPeriodInDays, required: true, from: schema}
  - {path: immutabilityPeriodInDays, wholeNumber: true, from: validator}
  - {path: storageContainerResourceManagerId, immutable: true, compare: exact, from: code}
  - {path: storageContainerResourceManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/blobServices/default/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/.../blobServices/default/containers/...`', from: validator}
  - {path: storageContainerResourceManagerId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datalakegen2filesystem.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: DataLakeGen2FileSystem}
  - {group: storage.azure.upbound.io, kind: DataLakeGen2FileSystem}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_data_lake_gen2_filesystem
    client: sdk
    fields: [ace, defaultEncryptionScope, group, id, owner, permissions, properties, scope, storageAccountId, type]
  rules:
  - {path: $.externalName, length: {min: 3, max: 63}, severity: warning, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9][a-z0-9-]*$', severity: warning, from: trial}
  - {path: ace.id, format: uuid, mayBeEmpty: false, from: validator}
  - {path: ace.permissions, required: true, from: schema}
  - {path: ace.scope, allowed: [access, default], mayBeEmpty: false, from: validator}
  - {path: ace.type, allowed: [group, mask, other, user], from: validator}
  - {path: ace.type, required: true, from: schema}
  - {path: defaultEncryptionScope, immutable: true, compare: exact, computed: true, from: code}
  - {path: defaultEncryptionScope, length: {min: 4, max: 63}, mayBeEmpty: false, from: validator}
  - {path: defaultEncryptionScope, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: group, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: owner, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datalakegen2path.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: DataLakeGen2Path}
  - {group: storage.azure.upbound.io, kind: DataLakeGen2Path}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_data_lake_gen2_path
    client: sdk
    fields: [ace, filesystemName, group, id, owner, path, permissions, resource, scope, storageAccountId, type]
  rules:
  - {path: ace.id, format: uuid, mayBeEmpty: false, from: validator}
  - {path: ace.permissions, required: true, from: schema}
  - {path: ace.scope, allowed: [access, default], mayBeEmpty: false, from: validator}
  - {path: ace.type, allowed: [group, mask, other, user], from: validator}
  - {path: ace.type, required: true, from: schema}
  - {path: filesystemName, immutable: true, compare: exact, from: code}
  - {path: filesystemName, length: {min: 3, max: 63}, from: validator}
  - {path: filesystemName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: filesystemName, required: true, from: schema}
  - {path: group, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: owner, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: path, immutable: true, compare: exact, from: code}
  - {path: path, required: true, mayBeEmpty: true, from: schema}
  - {path: resource, allowed: [directory], from: validator}
  - {path: resource, immutable: true, compare: exact, from: code}
  - {path: resource, required: true, from: schema}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: encryptionscope.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: EncryptionScope}
  - {group: storage.azure.upbound.io, kind: EncryptionScope}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_encryption_scope
    identifier: name
    client: sdk
    fields: [infrastructureEncryptionRequired, keyVaultKeyId, source, storageAccountId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 63}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: infrastructureEncryptionRequired, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: source, allowed: [Microsoft.KeyVault, Microsoft.Storage], from: validator}
  - {path: source, required: true, from: schema}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managementpolicy.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: ManagementPolicy}
  - {group: storage.azure.upbound.io, kind: ManagementPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_management_policy
    client: sdk
    fields: [actions, autoTierToHotFromCoolEnabled, baseBlob, blobTypes, changeTierToArchiveAfterDaysSinceCreation, changeTierToCoolAfterDaysSinceCreation, deleteAfterDaysSinceCreation, deleteAfterDaysSinceCreationGreaterThan, deleteAfterDaysSinceLastAccessTimeGreaterThan, deleteAfterDaysSinceModificationGreaterThan, enabled, filters, matchBlobIndexTag, name, operation, prefixMatch, rule, snapshot, storageAccountId, tierToArchiveAfterDaysSinceCreationGreaterThan, tierToArchiveAfterDaysSinceLastAccessTimeGreaterThan, tierToArchiveAfterDaysSinceLastTierChangeGreaterThan, tierToArchiveAfterDaysSinceModificationGreaterThan, tierToColdAfterDaysSinceCreationGreaterThan, tierToColdAfterDaysSinceLastAccessTimeGreaterThan, tierToColdAfterDaysSinceModificationGreaterThan, tierToCoolAfterDaysSinceCreationGreaterThan, tierToCoolAfterDaysSinceLastAccessTimeGreaterThan, tierToCoolAfterDaysSinceModificationGreaterThan, value, version]
  rules:
  - {path: rule.actions, items: {max: 1}, from: schema}
  - {path: rule.actions, required: true, from: schema}
  - {path: rule.actions.baseBlob, items: {max: 1}, from: schema}
  - {path: rule.actions.baseBlob.deleteAfterDaysSinceCreationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.baseBlob.deleteAfterDaysSinceCreationGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.baseBlob.deleteAfterDaysSinceLastAccessTimeGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.baseBlob.deleteAfterDaysSinceLastAccessTimeGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.baseBlob.deleteAfterDaysSinceModificationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.baseBlob.deleteAfterDaysSinceModificationGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.baseBlob.tierToArchiveAfterDaysSinceCreationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.baseBlob.tierToArchiveAfterDaysSinceCreationGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.baseBlob.tierToArchiveAfterDaysSinceLastAccessTimeGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.baseBlob.tierToArchiveAfterDaysSinceLastAccessTimeGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.baseBlob.tierToArchiveAfterDaysSinceLastTierChangeGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.baseBlob.tierToArchiveAfterDaysSinceLastTierChangeGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.baseBlob.tierToArchiveAfterDaysSinceModificationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.baseBlob.tierToArchiveAfterDaysSinceModificationGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.baseBlob.tierToColdAfterDaysSinceCreationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.baseBlob.tierToColdAfterDaysSinceCreationGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.baseBlob.tierToColdAfterDaysSinceLastAccessTimeGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.baseBlob.tierToColdAfterDaysSinceLastAccessTimeGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.baseBlob.tierToColdAfterDaysSinceModificationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.baseBlob.tierToColdAfterDaysSinceModificationGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.baseBlob.tierToCoolAfterDaysSinceCreationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.baseBlob.tierToCoolAfterDaysSinceCreationGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.baseBlob.tierToCoolAfterDaysSinceLastAccessTimeGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.baseBlob.tierToCoolAfterDaysSinceLastAccessTimeGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.baseBlob.tierToCoolAfterDaysSinceModificationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.baseBlob.tierToCoolAfterDaysSinceModificationGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.snapshot, items: {max: 1}, from: schema}
  - {path: rule.actions.snapshot.changeTierToArchiveAfterDaysSinceCreation, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.snapshot.changeTierToArchiveAfterDaysSinceCreation, wholeNumber: true, from: validator}
  - {path: rule.actions.snapshot.changeTierToCoolAfterDaysSinceCreation, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.snapshot.changeTierToCoolAfterDaysSinceCreation, wholeNumber: true, from: validator}
  - {path: rule.actions.snapshot.deleteAfterDaysSinceCreationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.snapshot.deleteAfterDaysSinceCreationGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.snapshot.tierToArchiveAfterDaysSinceLastTierChangeGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.snapshot.tierToArchiveAfterDaysSinceLastTierChangeGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.snapshot.tierToColdAfterDaysSinceCreationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.snapshot.tierToColdAfterDaysSinceCreationGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.version, items: {max: 1}, from: schema}
  - {path: rule.actions.version.changeTierToArchiveAfterDaysSinceCreation, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.version.changeTierToArchiveAfterDaysSinceCreation, wholeNumber: true, from: validator}
  - {path: rule.actions.version.changeTierToCoolAfterDaysSinceCreation, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.version.changeTierToCoolAfterDaysSinceCreation, wholeNumber: true, from: validator}
  - {path: rule.actions.version.deleteAfterDaysSinceCreation, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.version.deleteAfterDaysSinceCreation, wholeNumber: true, from: validator}
  - {path: rule.actions.version.tierToArchiveAfterDaysSinceLastTierChangeGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.version.tierToArchiveAfterDaysSinceLastTierChangeGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.actions.version.tierToColdAfterDaysSinceCreationGreaterThan, range: {min: 0, max: 99999}, from: validator}
  - {path: rule.actions.version.tierToColdAfterDaysSinceCreationGreaterThan, wholeNumber: true, from: validator}
  - {path: rule.enabled, required: true, doubt: zero-value, from: schema}
  - {path: rule.filters, items: {max: 1}, from: schema}
  - {path: rule.filters, required: true, from: schema}
  - {path: rule.filters.blobTypes, allowed: [appendBlob, blockBlob], from: validator}
  - {path: rule.filters.blobTypes, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.filters.matchBlobIndexTag.name, length: {max: 128}, from: validator}
  - {path: rule.filters.matchBlobIndexTag.name, required: true, from: schema}
  - {path: rule.filters.matchBlobIndexTag.operation, allowed: ['=='], mayBeEmpty: false, from: validator}
  - {path: rule.filters.matchBlobIndexTag.value, length: {max: 256}, from: validator}
  - {path: rule.filters.matchBlobIndexTag.value, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.name, required: true, from: schema}
  - {path: storageAccountId, immutable: true, compare: exact, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: objectreplication.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: ObjectReplication}
  - {group: storage.azure.upbound.io, kind: ObjectReplication}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_object_replication
    client: sdk
    fields: [copyBlobsCreatedAfter, destinationContainerName, destinationStorageAccountId, filterOutBlobsWithPrefix, metricsEnabled, rules, sourceContainerName, sourceStorageAccountId]
  rules:
  - {path: destinationStorageAccountId, immutable: true, compare: exact, from: code}
  - {path: destinationStorageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: destinationStorageAccountId, required: true, from: schema}
  - {path: rules, required: true, from: schema}
  - {path: rules.copyBlobsCreatedAfter, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rules.destinationContainerName, length: {min: 3, max: 63}, from: validator}
  - {path: rules.destinationContainerName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: rules.destinationContainerName, required: true, from: schema}
  - {path: rules.filterOutBlobsWithPrefix, length: {min: 1}, severity: warning, from: validator}
  - {path: rules.sourceContainerName, length: {min: 3, max: 63}, from: validator}
  - {path: rules.sourceContainerName, pattern: '^[a-z0-9][a-z0-9-]*$', from: trial}
  - {path: rules.sourceContainerName, required: true, from: schema}
  - {path: sourceStorageAccountId, immutable: true, compare: exact, from: code}
  - {path: sourceStorageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: sourceStorageAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: queue.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: Queue}
  - {group: storage.azure.upbound.io, kind: Queue}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_queue
    client: sdk
    fields: [metadata, storageAccountId, storageAccountName]
  rules:
  - {exactlyOneOf: [storageAccountId, storageAccountName], from: validator}
  - {path: $.externalName, length: {min: 3, max: 63}, severity: warning, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', severity: warning, from: trial}
  - {path: storageAccountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', mayBeEmpty: false, from: validator}
  - {path: storageAccountName, deprecated: true, from: schema}
  - {path: storageAccountName, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: share.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: Share}
  - {group: storage.azure.upbound.io, kind: Share}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_share
    client: sdk
    fields: [accessPolicy, accessTier, acl, enabledProtocol, expiry, id, metadata, permissions, quota, start, storageAccountId, storageAccountName]
  rules:
  - {exactlyOneOf: [storageAccountId, storageAccountName], from: validator}
  - {path: $.externalName, length: {min: 3, max: 63}, severity: warning, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9][a-z0-9-]*$', severity: warning, from: trial}
  - {path: accessTier, allowed: [Cool, Hot, Premium, TransactionOptimized], mayBeEmpty: false, from: validator}
  - {path: acl.accessPolicy.expiry, format: date-time, mayBeEmpty: false, from: validator}
  - {path: acl.accessPolicy.permissions, required: true, from: schema}
  - {path: acl.accessPolicy.start, format: date-time, mayBeEmpty: false, from: validator}
  - {path: acl.id, length: {max: 64}, from: validator}
  - {path: acl.id, required: true, from: schema}
  - {path: enabledProtocol, allowed: [NFS, SMB], mayBeEmpty: false, from: validator}
  - {path: enabledProtocol, immutable: true, compare: exact, computed: false, from: code}
  - {path: quota, range: {min: 1, max: 102400}, from: validator}
  - {path: quota, required: true, from: schema}
  - {path: quota, wholeNumber: true, from: validator}
  - {path: storageAccountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageAccountName, deprecated: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sharedirectory.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: ShareDirectory}
  - {group: storage.azure.upbound.io, kind: ShareDirectory}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_share_directory
    client: sdk
    computed: [storageShareId, storageShareUrl]
    fields: [metadata, name, storageShareId, storageShareUrl]
  rules:
  - {exactlyOneOf: [storageShareId, storageShareUrl], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^"*/:<>?|]([^"*:<>?|]*[^"*/:<>?|])?$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: storageShareId, deprecated: true, from: schema}
  - {path: storageShareId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageShareUrl, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageShareUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: table.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: Table}
  - {group: storage.azure.upbound.io, kind: Table}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_table
    client: sdk
    fields: [accessPolicy, acl, expiry, id, name, permissions, start, storageAccountId, storageAccountName]
  rules:
  - {path: acl.accessPolicy.expiry, required: true, from: schema}
  - {path: acl.accessPolicy.permissions, required: true, from: schema}
  - {path: acl.accessPolicy.start, required: true, from: schema}
  - {path: acl.id, length: {max: 64}, from: validator}
  - {path: acl.id, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9]*$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: storageAccountId, immutable: true, from: description}
  - {path: storageAccountName, length: {min: 3, max: 24}, from: validator}
  - {path: storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: storageAccountName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tableentity.storage.azure.upbound.io}
spec:
  targets:
  - {group: storage.azure.m.upbound.io, kind: TableEntity}
  - {group: storage.azure.upbound.io, kind: TableEntity}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_storage_table_entity
    client: sdk
    fields: [entity, partitionKey, rowKey, storageTableId]
  rules:
  - {path: entity, required: true, from: schema}
  - {path: partitionKey, immutable: true, compare: exact, from: code}
  - {path: partitionKey, required: true, from: schema}
  - {path: rowKey, immutable: true, compare: exact, from: code}
  - {path: rowKey, required: true, from: schema}
  - {path: storageTableId, required: true, from: schema}
