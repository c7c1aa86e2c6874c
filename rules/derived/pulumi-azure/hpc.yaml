# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-hpc-cache}
spec:
  targets:
  - {pulumi: 'azure:hpc:Cache'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_hpc_cache
    client: cli
    fields: [access, accessRules, anonymousGid, anonymousUid, automaticallyRotateKeyToLatestEnabled, baseDn, bind, cacheNetbiosName, cacheSizeInGb, certificateValidationUri, defaultAccessPolicy, directoryActiveDirectory, directoryFlatFile, directoryLdap, dn, dns, dnsPrimaryIp, dnsSecondaryIp, domainName, domainNetbiosName, downloadCertificateAutomatically, encrypted, filter, groupFileUri, identity, identityIds, keyVaultKeyId, location, mtu, name, ntpServer, password, passwordFileUri, resourceGroupName, rootSquashEnabled, scope, searchDomain, server, servers, skuName, submountAccessEnabled, subnetId, suidEnabled, tags, type, username]
  rules:
  - {path: automaticallyRotateKeyToLatestEnabled, requires: [keyVaultKeyId], from: validator}
  - {path: cacheSizeInGb, allowed: [3072, 6144, 12288, 21623, 24576, 43246, 49152, 86491], from: validator}
  - {path: cacheSizeInGb, immutable: true, compare: exact, from: code}
  - {path: defaultAccessPolicy.accessRules, items: {max: 3}, from: schema}
  - {path: defaultAccessPolicy.accessRules, required: true, from: schema}
  - {path: defaultAccessPolicy.accessRules.access, allowed: ['no', ro, rw], from: validator}
  - {path: defaultAccessPolicy.accessRules.anonymousGid, range: {min: 0}, from: validator}
  - {path: defaultAccessPolicy.accessRules.anonymousUid, range: {min: 0}, from: validator}
  - {path: defaultAccessPolicy.accessRules.filter, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: defaultAccessPolicy.accessRules.scope, allowed: [default, host, network], from: validator}
  - {path: directoryActiveDirectory, forbids: [directoryFlatFile], from: validator}
  - {path: directoryActiveDirectory.cacheNetbiosName, pattern: '^[-0-9a-zA-Z]{1,15}$', from: validator}
  - {path: directoryActiveDirectory.dnsPrimaryIp, format: ip, from: validator}
  - {path: directoryActiveDirectory.dnsSecondaryIp, format: ip, mayBeEmpty: false, from: validator}
  - {path: directoryActiveDirectory.domainNetbiosName, pattern: '^[-0-9a-zA-Z]{1,15}$', from: validator}
  - {path: directoryFlatFile, forbids: [directoryLdap], from: validator}
  - {path: directoryLdap, forbids: [directoryActiveDirectory], from: validator}
  - {path: directoryLdap.certificateValidationUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: directoryLdap.downloadCertificateAutomatically, requires: [certificateValidationUri], from: validator}
  - {path: dns.searchDomain, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dns.servers, format: ip, from: validator}
  - {path: dns.servers, items: {max: 3}, from: validator}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: keyVaultKeyId, requires: [identity], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: mtu, range: {min: 576, max: 1500}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ntpServer, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [Standard_2G, Standard_4G, Standard_8G, Standard_L16G, Standard_L4_5G, Standard_L9G], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-hpc-cacheaccesspolicy}
spec:
  targets:
  - {pulumi: 'azure:hpc:CacheAccessPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_hpc_cache_access_policy
    client: cli
    fields: [access, accessRules, anonymousGid, anonymousUid, filter, hpcCacheId, name, rootSquashEnabled, scope, submountAccessEnabled, suidEnabled]
  rules:
  - {path: accessRules, items: {max: 3}, from: schema}
  - {path: accessRules, required: true, from: schema}
  - {path: accessRules.access, allowed: ['no', ro, rw], from: validator}
  - {path: accessRules.anonymousGid, range: {min: 0}, from: validator}
  - {path: accessRules.anonymousUid, range: {min: 0}, from: validator}
  - {path: accessRules.filter, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: accessRules.scope, allowed: [default, host, network], from: validator}
  - {path: hpcCacheId, immutable: true, compare: exact, from: code}
  - {path: hpcCacheId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.StorageCache/caches/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.StorageCache/caches/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-hpc-cacheblobnfstarget}
spec:
  targets:
  - {pulumi: 'azure:hpc:CacheBlobNfsTarget'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_hpc_cache_blob_nfs_target
    client: cli
    fields: [accessPolicyName, cacheName, name, namespacePath, resourceGroupName, storageContainerId, usageModel, verificationTimerInSeconds, writeBackTimerInSeconds]
  rules:
  - {path: accessPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: cacheName, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 31}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: namespacePath, pattern: '^/', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storageContainerId, immutable: true, compare: exact, from: code}
  - {path: storageContainerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/blobServices/default/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/.../blobServices/default/containers/...`', from: validator}
  - {path: usageModel, allowed: [READ_HEAVY_CHECK_180, READ_HEAVY_INFREQ, READ_ONLY, READ_WRITE, WRITE_AROUND, WRITE_WORKLOAD_15, WRITE_WORKLOAD_CHECK_30, WRITE_WORKLOAD_CHECK_60, WRITE_WORKLOAD_CLOUDWS], from: validator}
  - {path: verificationTimerInSeconds, range: {min: 1, max: 31536000}, from: validator}
  - {path: writeBackTimerInSeconds, range: {min: 1, max: 31536000}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-hpc-cacheblobtarget}
spec:
  targets:
  - {pulumi: 'azure:hpc:CacheBlobTarget'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_hpc_cache_blob_target
    client: cli
    fields: [accessPolicyName, cacheName, name, namespacePath, resourceGroupName, storageContainerId]
  rules:
  - {path: accessPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: cacheName, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 31}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: namespacePath, pattern: '^/', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storageContainerId, immutable: true, compare: exact, from: code}
  - {path: storageContainerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/blobServices/default/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/.../blobServices/default/containers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-hpc-cachenfstarget}
spec:
  targets:
  - {pulumi: 'azure:hpc:CacheNfsTarget'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_hpc_cache_nfs_target
    client: cli
    fields: [accessPolicyName, cacheName, name, namespaceJunctions, namespacePath, nfsExport, resourceGroupName, targetHostName, targetPath, usageModel, verificationTimerInSeconds, writeBackTimerInSeconds]
  rules:
  - {path: cacheName, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 31}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: namespaceJunctions, items: {max: 10}, from: schema}
  - {path: namespaceJunctions, required: true, from: schema}
  - {path: namespaceJunctions.accessPolicyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: namespaceJunctions.namespacePath, pattern: '^/', from: trial}
  - {path: namespaceJunctions.nfsExport, pattern: '^/', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: targetHostName, immutable: true, compare: exact, from: code}
  - {path: usageModel, allowed: [READ_HEAVY_CHECK_180, READ_HEAVY_INFREQ, READ_ONLY, READ_WRITE, WRITE_AROUND, WRITE_WORKLOAD_15, WRITE_WORKLOAD_CHECK_30, WRITE_WORKLOAD_CHECK_60, WRITE_WORKLOAD_CLOUDWS], from: validator}
  - {path: verificationTimerInSeconds, range: {min: 1, max: 31536000}, from: validator}
  - {path: writeBackTimerInSeconds, range: {min: 1, max: 31536000}, from: validator}
