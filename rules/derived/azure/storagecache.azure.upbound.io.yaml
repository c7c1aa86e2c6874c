# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hpccache.storagecache.azure.upbound.io}
spec:
  targets:
  - {group: storagecache.azure.m.upbound.io, kind: HPCCache}
  - {group: storagecache.azure.upbound.io, kind: HPCCache}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_hpc_cache
    identifier: name
    client: sdk
    fields: [access, accessRule, anonymousGid, anonymousUid, automaticallyRotateKeyToLatestEnabled, baseDn, bind, cacheNetbiosName, cacheSizeInGb, certificateValidationUri, defaultAccessPolicy, directoryActiveDirectory, directoryFlatFile, directoryLdap, dn, dns, dnsPrimaryIp, dnsSecondaryIp, domainName, domainNetbiosName, downloadCertificateAutomatically, encrypted, filter, groupFileUri, identity, identityIds, keyVaultKeyId, location, mtu, ntpServer, password, passwordFileUri, resourceGroupName, rootSquashEnabled, scope, searchDomain, server, servers, skuName, submountAccessEnabled, subnetId, suidEnabled, tags, type, username]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: automaticallyRotateKeyToLatestEnabled, requires: [keyVaultKeyId], from: validator}
  - {path: cacheSizeInGb, allowed: [3072, 6144, 12288, 21623, 24576, 43246, 49152, 86491], from: validator}
  - {path: cacheSizeInGb, immutable: true, compare: exact, from: code}
  - {path: cacheSizeInGb, required: true, from: schema}
  - {path: cacheSizeInGb, wholeNumber: true, from: validator}
  - {path: defaultAccessPolicy, items: {max: 1}, from: schema}
  - {path: defaultAccessPolicy.accessRule, items: {max: 3}, from: schema}
  - {path: defaultAccessPolicy.accessRule, required: true, from: schema}
  - {path: defaultAccessPolicy.accessRule.access, allowed: ['no', ro, rw], from: validator}
  - {path: defaultAccessPolicy.accessRule.access, required: true, from: schema}
  - {path: defaultAccessPolicy.accessRule.anonymousGid, range: {min: 0}, from: validator}
  - {path: defaultAccessPolicy.accessRule.anonymousGid, wholeNumber: true, from: validator}
  - {path: defaultAccessPolicy.accessRule.anonymousUid, range: {min: 0}, from: validator}
  - {path: defaultAccessPolicy.accessRule.anonymousUid, wholeNumber: true, from: validator}
  - {path: defaultAccessPolicy.accessRule.filter, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: defaultAccessPolicy.accessRule.scope, allowed: [default, host, network], from: validator}
  - {path: defaultAccessPolicy.accessRule.scope, required: true, from: schema}
  - {path: directoryActiveDirectory, forbids: [directoryFlatFile], from: validator}
  - {path: directoryActiveDirectory, items: {max: 1}, from: schema}
  - {path: directoryActiveDirectory.cacheNetbiosName, pattern: '^[-0-9a-zA-Z]{1,15}$', from: validator}
  - {path: directoryActiveDirectory.cacheNetbiosName, required: true, from: schema}
  - {path: directoryActiveDirectory.dnsPrimaryIp, format: ip, from: validator}
  - {path: directoryActiveDirectory.dnsPrimaryIp, required: true, from: schema}
  - {path: directoryActiveDirectory.dnsSecondaryIp, format: ip, mayBeEmpty: false, from: validator}
  - {path: directoryActiveDirectory.domainName, required: true, from: schema}
  - {path: directoryActiveDirectory.domainNetbiosName, pattern: '^[-0-9a-zA-Z]{1,15}$', from: validator}
  - {path: directoryActiveDirectory.domainNetbiosName, required: true, from: schema}
  - {path: directoryActiveDirectory.password, required: true, from: schema}
  - {path: directoryActiveDirectory.username, required: true, from: schema}
  - {path: directoryFlatFile, forbids: [directoryLdap], from: validator}
  - {path: directoryFlatFile, items: {max: 1}, from: schema}
  - {path: directoryFlatFile.groupFileUri, required: true, from: schema}
  - {path: directoryFlatFile.passwordFileUri, required: true, from: schema}
  - {path: directoryLdap, forbids: [directoryActiveDirectory], from: validator}
  - {path: directoryLdap, items: {max: 1}, from: schema}
  - {path: directoryLdap.baseDn, required: true, from: schema}
  - {path: directoryLdap.bind, items: {max: 1}, from: schema}
  - {path: directoryLdap.bind.dn, required: true, from: schema}
  - {path: directoryLdap.bind.password, required: true, from: schema}
  - {path: directoryLdap.certificateValidationUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: directoryLdap.downloadCertificateAutomatically, requires: [certificateValidationUri], from: validator}
  - {path: directoryLdap.server, required: true, from: schema}
  - {path: dns, items: {max: 1}, from: schema}
  - {path: dns.searchDomain, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dns.servers, format: ip, from: validator}
  - {path: dns.servers, items: {max: 3}, from: validator}
  - {path: dns.servers, required: true, mayBeEmpty: true, from: schema}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: keyVaultKeyId, requires: [identity], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: mtu, range: {min: 576, max: 1500}, from: validator}
  - {path: mtu, wholeNumber: true, from: validator}
  - {path: ntpServer, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [Standard_2G, Standard_4G, Standard_8G, Standard_L16G, Standard_L4_5G, Standard_L9G], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: skuName, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: subnetId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hpccacheaccesspolicy.storagecache.azure.upbound.io}
spec:
  targets:
  - {group: storagecache.azure.m.upbound.io, kind: HPCCacheAccessPolicy}
  - {group: storagecache.azure.upbound.io, kind: HPCCacheAccessPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_hpc_cache_access_policy
    identifier: name
    client: sdk
    fields: [access, accessRule, anonymousGid, anonymousUid, filter, hpcCacheId, rootSquashEnabled, scope, submountAccessEnabled, suidEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: accessRule, items: {max: 3}, from: schema}
  - {path: accessRule, required: true, from: schema}
  - {path: accessRule.access, allowed: ['no', ro, rw], from: validator}
  - {path: accessRule.access, required: true, from: schema}
  - {path: accessRule.anonymousGid, range: {min: 0}, from: validator}
  - {path: accessRule.anonymousGid, wholeNumber: true, from: validator}
  - {path: accessRule.anonymousUid, range: {min: 0}, from: validator}
  - {path: accessRule.anonymousUid, wholeNumber: true, from: validator}
  - {path: accessRule.filter, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: accessRule.scope, allowed: [default, host, network], from: validator}
  - {path: accessRule.scope, required: true, from: schema}
  - {path: hpcCacheId, immutable: true, compare: exact, from: code}
  - {path: hpcCacheId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StorageCache/caches/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StorageCache/caches/...`', from: validator}
  - {path: hpcCacheId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hpccacheblobnfstarget.storagecache.azure.upbound.io}
spec:
  targets:
  - {group: storagecache.azure.m.upbound.io, kind: HPCCacheBlobNFSTarget}
  - {group: storagecache.azure.upbound.io, kind: HPCCacheBlobNFSTarget}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_hpc_cache_blob_nfs_target
    identifier: name
    client: sdk
    fields: [accessPolicyName, cacheName, namespacePath, resourceGroupName, storageContainerId, usageModel, verificationTimerInSeconds, writeBackTimerInSeconds]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 31}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: accessPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: cacheName, immutable: true, compare: exact, from: code}
  - {path: cacheName, required: true, from: schema}
  - {path: namespacePath, pattern: '^/', from: trial}
  - {path: namespacePath, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: storageContainerId, immutable: true, compare: exact, from: code}
  - {path: storageContainerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/blobServices/default/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/.../blobServices/default/containers/...`', from: validator}
  - {path: storageContainerId, required: true, from: schema}
  - {path: usageModel, allowed: [READ_HEAVY_CHECK_180, READ_HEAVY_INFREQ, READ_ONLY, READ_WRITE, WRITE_AROUND, WRITE_WORKLOAD_15, WRITE_WORKLOAD_CHECK_30, WRITE_WORKLOAD_CHECK_60, WRITE_WORKLOAD_CLOUDWS], from: validator}
  - {path: usageModel, required: true, from: schema}
  - {path: verificationTimerInSeconds, range: {min: 1, max: 31536000}, from: validator}
  - {path: verificationTimerInSeconds, wholeNumber: true, from: validator}
  - {path: writeBackTimerInSeconds, range: {min: 1, max: 31536000}, from: validator}
  - {path: writeBackTimerInSeconds, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hpccacheblobtarget.storagecache.azure.upbound.io}
spec:
  targets:
  - {group: storagecache.azure.m.upbound.io, kind: HPCCacheBlobTarget}
  - {group: storagecache.azure.upbound.io, kind: HPCCacheBlobTarget}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_hpc_cache_blob_target
    identifier: name
    client: sdk
    fields: [accessPolicyName, cacheName, namespacePath, resourceGroupName, storageContainerId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 31}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: accessPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: cacheName, immutable: true, compare: exact, from: code}
  - {path: cacheName, required: true, from: schema}
  - {path: namespacePath, pattern: '^/', from: trial}
  - {path: namespacePath, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: storageContainerId, immutable: true, compare: exact, from: code}
  - {path: storageContainerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/blobServices/default/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/.../blobServices/default/containers/...`', from: validator}
  - {path: storageContainerId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hpccachenfstarget.storagecache.azure.upbound.io}
spec:
  targets:
  - {group: storagecache.azure.m.upbound.io, kind: HPCCacheNFSTarget}
  - {group: storagecache.azure.upbound.io, kind: HPCCacheNFSTarget}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_hpc_cache_nfs_target
    identifier: name
    client: sdk
    fields: [accessPolicyName, cacheName, namespaceJunction, namespacePath, nfsExport, resourceGroupName, targetHostName, targetPath, usageModel, verificationTimerInSeconds, writeBackTimerInSeconds]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 31}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: cacheName, immutable: true, compare: exact, from: code}
  - {path: cacheName, required: true, from: schema}
  - {path: namespaceJunction, items: {max: 10}, from: schema}
  - {path: namespaceJunction, required: true, from: schema}
  - {path: namespaceJunction.accessPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: namespaceJunction.namespacePath, pattern: '^/', from: trial}
  - {path: namespaceJunction.namespacePath, required: true, from: schema}
  - {path: namespaceJunction.nfsExport, pattern: '^/', from: trial}
  - {path: namespaceJunction.nfsExport, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: targetHostName, immutable: true, compare: exact, from: code}
  - {path: targetHostName, required: true, from: schema}
  - {path: usageModel, allowed: [READ_HEAVY_CHECK_180, READ_HEAVY_INFREQ, READ_ONLY, READ_WRITE, WRITE_AROUND, WRITE_WORKLOAD_15, WRITE_WORKLOAD_CHECK_30, WRITE_WORKLOAD_CHECK_60, WRITE_WORKLOAD_CLOUDWS], from: validator}
  - {path: usageModel, required: true, from: schema}
  - {path: verificationTimerInSeconds, range: {min: 1, max: 31536000}, from: validator}
  - {path: verificationTimerInSeconds, wholeNumber: true, from: validator}
  - {path: writeBackTimerInSeconds, range: {min: 1, max: 31536000}, from: validator}
  - {path: writeBackTimerInSeconds, wholeNumber: true, from: validator}
