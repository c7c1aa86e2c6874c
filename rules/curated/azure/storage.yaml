apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-storage-ip-rule-type}
spec:
  targets: [{type: azure.StorageIpRule}]
  source: Azure Storage's documentation (network rules)
  refusedBy: Azure
  rules:
    - id: range
      unlike: '^(10\.|192\.168\.|172\.(1[6-9]|2[0-9]|3[01])\.)'
      message: an IP rule takes only public addresses, and `{value}` is private
      help: allow a subnet with `virtualNetworkSubnetIds`
      tests: [{pass: '203.0.113.0/24', fail: '10.0.0.0/24'}]
    - id: range
      unlike: '^[0-9.]+/3[12]$'
      message: an IP rule takes no /31 or /32, as in `{value}`
      help: write each address by itself, without a prefix length
      tests: [{pass: '203.0.113.7', fail: '203.0.113.7/32'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-storage-network-rules}
spec:
  targets:
    - {group: storage.azure.upbound.io, kind: AccountNetworkRules}
    - {group: storage.azure.m.upbound.io, kind: AccountNetworkRules}
  source: Azure Storage's documentation (network rules)
  refusedBy: Azure
  rules:
    - {path: 'ipRules[]', is: azure.StorageIpRule}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-storage-account-limits}
spec:
  targets:
    - {group: storage.azure.upbound.io, kind: Account}
    - {group: storage.azure.m.upbound.io, kind: Account}
  source: Azure Storage's documentation (types of account, redundancy, data protection)
  refusedBy: Azure
  rules:
    - {path: 'networkRules.ipRules[]', is: azure.StorageIpRule}
    - path: accountReplicationType
      when: {accountTier: Premium}
      id: combination
      unlike: '^(RA)?GZ?RS$'
      message: a Premium account cannot be `{value}`
      help: write `LRS` or `ZRS`
      tests:
        - pass: {accountReplicationType: ZRS, accountTier: Premium}
          fail: {accountReplicationType: GRS, accountTier: Premium}
    - path: accountTier
      when: {accountKind: BlockBlobStorage}
      id: combination
      allowed: [Premium]
      ignoreCase: true
      tests:
        - pass: {accountTier: Premium, accountKind: BlockBlobStorage}
          fail: {accountTier: Standard, accountKind: BlockBlobStorage}
    - path: accountTier
      when: {accountKind: FileStorage, provisionedBillingModelVersion: {set: false}}
      id: combination
      allowed: [Premium]
      ignoreCase: true
      tests:
        - pass: {accountTier: Premium, accountKind: FileStorage}
          fail: {accountTier: Standard, accountKind: FileStorage}
    - path: accountTier
      when: {accountKind: BlobStorage}
      id: combination
      allowed: [Standard]
      ignoreCase: true
      tests:
        - pass: {accountTier: Standard, accountKind: BlobStorage}
          fail: {accountTier: Premium, accountKind: BlobStorage}
    - path: accountReplicationType
      when: {accountKind: [Storage, BlobStorage]}
      id: combination
      unlike: '^(RA)?GZRS$'
      message: '`{value}` needs `accountKind: StorageV2`'
      tests:
        - pass: {accountReplicationType: GRS, accountKind: Storage}
          fail: {accountReplicationType: GZRS, accountKind: Storage}
    - path: sftpEnabled
      when: {isHnsEnabled: {not: true}}
      id: combination
      allowed: [false]
      message: 'SFTP needs `isHnsEnabled: true`'
      tests: [{pass: {sftpEnabled: false}, fail: {sftpEnabled: true}}]
    - path: tags
      id: tag
      keys: true
      unlike: '^[ -~]{129}'
      exceptValues: '(?i)^(hidden|link)'
      message: the name of a storage account's tag is longer than 128 characters
      tests:
        - pass: {tags: {team: a}}
          fail:
            tags:
              ? "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
              : a
    - paths: [
        blobProperties.deleteRetentionPolicy.days, blobProperties.containerDeleteRetentionPolicy.days,
        shareProperties.retentionPolicy.days,
      ]
      when: {days: {above: 0}}
      range: {min: 1, max: 365}
      message: '`days` must be from 1 to 365, and is `{value}`'
      tests:
        - pass: {blobProperties: {deleteRetentionPolicy: {days: 365}}}
          fail: {blobProperties: {deleteRetentionPolicy: {days: 366}}}
    - path: blobProperties.deleteRetentionPolicy.days
      above: '@.blobProperties.restorePolicy.days'
      tests:
        - pass: {blobProperties: {deleteRetentionPolicy: {days: 8}, restorePolicy: {days: 7}}}
          fail: {blobProperties: {deleteRetentionPolicy: {days: 7}, restorePolicy: {days: 7}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-storage-account-provider}
spec:
  targets:
    - {group: storage.azure.upbound.io, kind: Account}
    - {group: storage.azure.m.upbound.io, kind: Account}
  source: the Azure Terraform provider (azurerm_storage_account)
  refusedBy: the provider
  rules:
    - path: accessTier
      when: {accountKind: [BlockBlobStorage, Storage]}
      id: combination
      forbidden: true
      createOnly: true
      tests: [{pass: {accountKind: BlockBlobStorage}, fail: {accessTier: Hot, accountKind: BlockBlobStorage}}]
    - path: isHnsEnabled
      when: {accountKind: [FileStorage, Storage]}
      id: combination
      allowed: [false]
      message: this `accountKind` has no hierarchical namespace
      tests:
        - {pass: {isHnsEnabled: false, accountKind: FileStorage}, fail: {isHnsEnabled: true, accountKind: FileStorage}}
    - path: accountReplicationType
      when: {accountKind: BlobStorage}
      id: combination
      unlike: '^ZRS$'
      message: a `BlobStorage` account cannot be `ZRS`
      tests:
        - pass: {accountReplicationType: LRS, accountKind: BlobStorage}
          fail: {accountReplicationType: ZRS, accountKind: BlobStorage}
    - path: nfsv3Enabled
      when: {isHnsEnabled: {not: true}}
      id: combination
      allowed: [false]
      message: 'NFS 3 needs `isHnsEnabled: true`'
      tests: [{pass: {nfsv3Enabled: false}, fail: {nfsv3Enabled: true}}]
    - path: nfsv3Enabled
      when: {accountTier: Premium, accountKind: {not: BlockBlobStorage}}
      id: combination
      allowed: [false]
      message: 'NFS 3 on a Premium account needs `accountKind: BlockBlobStorage`'
      tests: [{pass: {nfsv3Enabled: false, accountTier: Premium}, fail: {nfsv3Enabled: true, accountTier: Premium}}]
    - path: largeFileShareEnabled
      when: {accountKind: [BlobStorage, BlockBlobStorage]}
      id: combination
      allowed: [false]
      message: this `accountKind` has no file shares
      tests:
        - pass: {largeFileShareEnabled: false, accountKind: BlobStorage}
          fail: {largeFileShareEnabled: true, accountKind: BlobStorage}
    - path: infrastructureEncryptionEnabled
      when: {accountKind: [Storage, BlobStorage]}
      id: combination
      allowed: [false]
      message: this `accountKind` has no infrastructure encryption
      tests:
        - pass: {infrastructureEncryptionEnabled: false, accountKind: Storage}
          fail: {infrastructureEncryptionEnabled: true, accountKind: Storage}
    - path: blobProperties.versioningEnabled
      when: {'@.isHnsEnabled': true}
      id: combination
      allowed: [false]
      message: an account with `isHnsEnabled` keeps no versions of blobs
      tests:
        - pass: {blobProperties: {versioningEnabled: false}, isHnsEnabled: true}
          fail: {blobProperties: {versioningEnabled: true}, isHnsEnabled: true}
    - path: blobProperties.restorePolicy
      requires: {versioningEnabled: true, changeFeedEnabled: true}
      tests:
        - pass: {blobProperties: {restorePolicy: {days: 6}, versioningEnabled: true, changeFeedEnabled: true}}
          fail: {blobProperties: {restorePolicy: {days: 6}}}
    - path: blobProperties
      when: {accountKind: FileStorage}
      id: combination
      forbidden: true
      createOnly: true
      tests:
        - pass: {accountKind: FileStorage}
          fail: {blobProperties: {versioningEnabled: true}, accountKind: FileStorage}
    - paths: [shareProperties, queueProperties]
      when: {accountKind: [BlobStorage, BlockBlobStorage]}
      id: combination
      forbidden: true
      createOnly: true
      tests:
        - pass: {accountKind: BlobStorage}
          fail: {shareProperties: {corsRule: [{maxAgeInSeconds: 1}]}, accountKind: BlobStorage}
    - path: staticWebsite
      when: {accountKind: [BlobStorage, FileStorage, Storage]}
      id: combination
      forbidden: true
      createOnly: true
      tests:
        - pass: {accountKind: BlobStorage}
          fail: {staticWebsite: {indexDocument: index.html}, accountKind: BlobStorage}
    - path: shareProperties.smb.multichannelEnabled
      when: {'@.accountTier': Standard}
      id: combination
      allowed: [false]
      message: SMB Multichannel needs a Premium account
      tests:
        - pass: {shareProperties: {smb: {multichannelEnabled: false}}, accountTier: Standard}
          fail: {shareProperties: {smb: {multichannelEnabled: true}}, accountTier: Standard}
    - path: azureFilesAuthentication.activeDirectory
      when: {directoryType: AD}
      required: true
      tests:
        - pass: {azureFilesAuthentication: {activeDirectory: {domainName: a}, directoryType: AD}}
          fail: {azureFilesAuthentication: {directoryType: AD}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-storage-metadata}
spec:
  targets:
    - {group: storage.azure.upbound.io, kind: Container}
    - {group: storage.azure.m.upbound.io, kind: Container}
    - {group: storage.azure.upbound.io, kind: Share}
    - {group: storage.azure.m.upbound.io, kind: Share}
    - {group: storage.azure.upbound.io, kind: Queue}
    - {group: storage.azure.m.upbound.io, kind: Queue}
    - {group: storage.azure.upbound.io, kind: Blob}
    - {group: storage.azure.m.upbound.io, kind: Blob}
  source: Azure Storage's documentation (names of metadata)
  refusedBy: Azure
  rules:
    - path: metadata
      id: format
      keys: true
      pattern: '^[A-Za-z_]\w*$'
      message: '`{value}` is not a valid name for metadata'
      help: use letters, digits and `_`, with no digit first
      tests: [{pass: {metadata: {cost_center: a}}, fail: {metadata: {cost-center: a}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-storage-blob-limits}
spec:
  targets:
    - {group: storage.azure.upbound.io, kind: Blob}
    - {group: storage.azure.m.upbound.io, kind: Blob}
  source: Azure Storage's documentation (page blobs)
  refusedBy: Azure
  rules:
    - path: size
      when: {type: Page}
      multipleOf: 512
      tests: [{pass: {size: 1024, type: Page}, fail: {size: 1000, type: Page}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-storage-share-limits}
spec:
  targets:
    - {group: storage.azure.upbound.io, kind: Share}
    - {group: storage.azure.m.upbound.io, kind: Share}
  source: Azure Storage's documentation (file shares)
  refusedBy: Azure
  rules:
    - path: quota
      when: {quota: {above: 0}}
      range: {min: 1, max: 262144}
      message: '`quota` must be from 1 to 262144, and is `{value}`'
      tests: [{pass: {quota: 262144}, fail: {quota: 262145}}]
