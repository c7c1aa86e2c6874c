# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fsx-backup}
spec:
  targets:
  - {pulumi: 'aws:fsx:Backup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_backup
    client: cli
    fields: [fileSystemId, region, tags, volumeId]
  rules:
  - {path: fileSystemId, immutable: true, compare: exact, computed: false, from: code}
  - {path: fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: volumeId, immutable: true, compare: exact, computed: false, from: code}
  - {path: volumeId, length: {min: 23, max: 23}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fsx-datarepositoryassociation}
spec:
  targets:
  - {pulumi: 'aws:fsx:DataRepositoryAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_data_repository_association
    client: cli
    fields: [autoExportPolicy, autoImportPolicy, batchImportMetaDataOnCreate, dataRepositoryPath, deleteDataInFilesystem, events, fileSystemId, fileSystemPath, importedFileChunkSize, region, s3, tags]
  rules:
  - {path: dataRepositoryPath, immutable: true, compare: exact, from: code}
  - {path: dataRepositoryPath, length: {min: 3, max: 900}, from: validator}
  - {path: dataRepositoryPath, pattern: '^[^ /]+://', from: trial}
  - {path: fileSystemId, immutable: true, compare: exact, from: code}
  - {path: fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: fileSystemPath, immutable: true, compare: exact, from: code}
  - {path: fileSystemPath, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: fileSystemPath, pattern: '^/', from: trial}
  - {path: importedFileChunkSize, range: {min: 1, max: 512000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: s3.autoExportPolicy.events, allowed: [CHANGED, DELETED, NEW], from: validator}
  - {path: s3.autoExportPolicy.events, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: s3.autoImportPolicy.events, allowed: [CHANGED, DELETED, NEW], from: validator}
  - {path: s3.autoImportPolicy.events, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fsx-filecache}
spec:
  targets:
  - {pulumi: 'aws:fsx:FileCache'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_file_cache
    client: cli
    fields: [copyTagsToDataRepositoryAssociations, dataRepositoryAssociations, dataRepositoryPath, dataRepositorySubdirectories, deploymentType, dnsIps, fileCachePath, fileCacheType, fileCacheTypeVersion, kmsKeyId, logConfigurations, lustreConfigurations, metadataConfigurations, nfs, perUnitStorageThroughput, region, securityGroupIds, storageCapacity, subnetIds, tags, version, weeklyMaintenanceStartTime]
  rules:
  - {path: dataRepositoryAssociations, items: {max: 8}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: dataRepositoryAssociations.dataRepositoryPath, length: {min: 3, max: 4357}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataRepositoryAssociations.dataRepositorySubdirectories, items: {max: 500}, witness: botocore 1.45.8, from: model}
  - {path: dataRepositoryAssociations.dataRepositorySubdirectories, length: {max: 4096}, witness: botocore 1.45.8, from: validator}
  - {path: dataRepositoryAssociations.fileCachePath, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataRepositoryAssociations.nfs.dnsIps, format: ip, from: trial}
  - {path: dataRepositoryAssociations.nfs.dnsIps, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: dataRepositoryAssociations.nfs.dnsIps, length: {min: 7, max: 15}, from: validator}
  - {path: dataRepositoryAssociations.nfs.version, allowed: [NFS3], from: validator}
  - {path: fileCacheType, allowed: [LUSTRE], from: validator}
  - {path: fileCacheType, immutable: true, compare: exact, from: code}
  - {path: fileCacheTypeVersion, immutable: true, compare: exact, from: code}
  - {path: fileCacheTypeVersion, length: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lustreConfigurations.deploymentType, allowed: [CACHE_1], from: validator}
  - {path: lustreConfigurations.metadataConfigurations, items: {max: 8}, from: schema}
  - {path: lustreConfigurations.metadataConfigurations, required: true, from: schema}
  - {path: lustreConfigurations.metadataConfigurations.storageCapacity, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: lustreConfigurations.perUnitStorageThroughput, range: {min: 12, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: lustreConfigurations.weeklyMaintenanceStartTime, length: {min: 7, max: 7}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: lustreConfigurations.weeklyMaintenanceStartTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: securityGroupIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: securityGroupIds, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: securityGroupIds, length: {min: 11, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageCapacity, immutable: true, compare: exact, from: code}
  - {path: storageCapacity, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: subnetIds, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: subnetIds, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: subnetIds, length: {min: 15, max: 24}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fsx-lustrefilesystem}
spec:
  targets:
  - {pulumi: 'aws:fsx:LustreFileSystem'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_lustre_file_system
    client: cli
    fields: [autoImportPolicy, automaticBackupRetentionDays, backupId, copyTagsToBackups, dailyAutomaticBackupStartTime, dataCompressionType, dataReadCacheConfiguration, deploymentType, destination, driveCacheType, efaEnabled, exportPath, fileSystemTypeVersion, finalBackupTags, importPath, importedFileChunkSize, iops, kmsKeyId, level, logConfiguration, metadataConfiguration, mode, noSquashNids, perUnitStorageThroughput, region, rootSquash, rootSquashConfiguration, securityGroupIds, size, sizingMode, skipFinalBackup, storageCapacity, storageType, subnetIds, tags, throughputCapacity, weeklyMaintenanceStartTime]
  rules:
  - {path: autoImportPolicy, allowed: [NEW, NEW_CHANGED, NEW_CHANGED_DELETED, NONE], mayBeEmpty: false, from: validator}
  - {path: automaticBackupRetentionDays, range: {min: 0, max: 90}, witness: botocore 1.45.8, from: validator}
  - {path: backupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: copyTagsToBackups, immutable: true, compare: exact, computed: false, from: code}
  - {path: dailyAutomaticBackupStartTime, length: {min: 5, max: 5}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: dailyAutomaticBackupStartTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: dataCompressionType, allowed: [LZ4, NONE], mayBeEmpty: false, from: validator}
  - {path: dataReadCacheConfiguration.sizingMode, allowed: [NO_CACHE, PROPORTIONAL_TO_THROUGHPUT_CAPACITY, USER_PROVISIONED], from: validator}
  - {path: deploymentType, allowed: [PERSISTENT_1, PERSISTENT_2, SCRATCH_1, SCRATCH_2], mayBeEmpty: false, from: validator}
  - {path: deploymentType, immutable: true, compare: exact, computed: false, from: code}
  - {path: driveCacheType, allowed: [NONE, READ], mayBeEmpty: false, from: validator}
  - {path: driveCacheType, immutable: true, compare: exact, computed: false, from: code}
  - {path: efaEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: exportPath, immutable: true, compare: exact, computed: true, from: code}
  - {path: exportPath, length: {min: 3, max: 900}, mayBeEmpty: false, from: validator}
  - {path: exportPath, pattern: '^[^ /]+://', from: trial}
  - {path: fileSystemTypeVersion, length: {max: 20}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: fileSystemTypeVersion, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: importPath, immutable: true, compare: exact, computed: false, from: code}
  - {path: importPath, length: {min: 3, max: 900}, mayBeEmpty: false, from: validator}
  - {path: importPath, pattern: '^[^ /]+://', from: trial}
  - {path: importedFileChunkSize, immutable: true, compare: exact, computed: true, from: code}
  - {path: importedFileChunkSize, range: {min: 1, max: 512000}, witness: botocore 1.45.8, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logConfiguration.destination, length: {min: 8, max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: logConfiguration.destination, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logConfiguration.level, allowed: [DISABLED, ERROR_ONLY, WARN_ERROR, WARN_ONLY], mayBeEmpty: false, from: validator}
  - {path: metadataConfiguration.iops, allowed: [1500, 3000, 6000, 12000, 24000, 36000, 48000, 60000, 72000, 84000, 96000, 108000, 120000, 132000, 144000, 156000, 168000, 180000, 192000], from: validator}
  - {path: metadataConfiguration.mode, allowed: [AUTOMATIC, USER_PROVISIONED], mayBeEmpty: false, from: validator}
  - {path: perUnitStorageThroughput, allowed: [12, 40, 50, 100, 125, 200, 250, 500, 1000], from: validator}
  - {path: rootSquashConfiguration.noSquashNids, items: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rootSquashConfiguration.noSquashNids, length: {min: 11, max: 43}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rootSquashConfiguration.noSquashNids, pattern: '^.+@.+$', from: trial}
  - {path: rootSquashConfiguration.rootSquash, length: {min: 3, max: 21}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rootSquashConfiguration.rootSquash, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', mayBeEmpty: false, from: trial}
  - {path: securityGroupIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: securityGroupIds, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: securityGroupIds, length: {min: 11, max: 20}, witness: botocore 1.45.8, from: model}
  - {path: storageCapacity, range: {min: 1200}, from: validator}
  - {path: storageType, allowed: [HDD, INTELLIGENT_TIERING, SSD], mayBeEmpty: false, from: validator}
  - {path: storageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetIds, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: subnetIds, length: {min: 15, max: 24}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: throughputCapacity, range: {min: 4000, max: 2000000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: weeklyMaintenanceStartTime, length: {min: 7, max: 7}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fsx-ontapfilesystem}
spec:
  targets:
  - {pulumi: 'aws:fsx:OntapFileSystem'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_ontap_file_system
    client: cli
    fields: [automaticBackupRetentionDays, dailyAutomaticBackupStartTime, deploymentType, diskIopsConfiguration, endpointIpAddressRange, fsxAdminPassword, haPairs, iops, kmsKeyId, mode, preferredSubnetId, region, routeTableIds, securityGroupIds, storageCapacity, storageType, subnetIds, tags, throughputCapacity, throughputCapacityPerHaPair, weeklyMaintenanceStartTime]
  rules:
  - {exactlyOneOf: [throughputCapacity, throughputCapacityPerHaPair], from: validator}
  - {path: automaticBackupRetentionDays, range: {min: 0, max: 90}, witness: botocore 1.45.8, from: validator}
  - {path: dailyAutomaticBackupStartTime, length: {min: 5, max: 5}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: dailyAutomaticBackupStartTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: deploymentType, allowed: [MULTI_AZ_1, MULTI_AZ_2, SINGLE_AZ_1, SINGLE_AZ_2], from: validator}
  - {path: deploymentType, immutable: true, compare: exact, from: code}
  - {path: diskIopsConfiguration.iops, range: {min: 0, max: 2400000}, from: validator}
  - {path: diskIopsConfiguration.mode, allowed: [AUTOMATIC, USER_PROVISIONED], mayBeEmpty: false, from: validator}
  - {path: endpointIpAddressRange, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: endpointIpAddressRange, format: no-host-bits, from: validator}
  - {path: endpointIpAddressRange, immutable: true, compare: exact, computed: true, from: code}
  - {path: endpointIpAddressRange, length: {min: 9, max: 17}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fsxAdminPassword, length: {min: 8, max: 50}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: haPairs, range: {min: 1, max: 12}, witness: botocore 1.45.8, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: preferredSubnetId, immutable: true, compare: exact, from: code}
  - {path: preferredSubnetId, length: {min: 15, max: 24}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: routeTableIds, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: routeTableIds, length: {min: 12, max: 21}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: securityGroupIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: securityGroupIds, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: securityGroupIds, length: {min: 11, max: 20}, witness: botocore 1.45.8, from: model}
  - {path: storageCapacity, range: {min: 1024, max: 1048576}, from: validator}
  - {path: storageType, allowed: [HDD, INTELLIGENT_TIERING, SSD], mayBeEmpty: false, from: validator}
  - {path: storageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetIds, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: subnetIds, items: {max: 2}, from: validator}
  - {path: subnetIds, length: {min: 15, max: 24}, witness: botocore 1.45.8, from: model}
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: throughputCapacity, allowed: [128, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096, 6144], from: validator}
  - {path: throughputCapacityPerHaPair, allowed: [128, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096, 6144], from: validator}
  - {path: weeklyMaintenanceStartTime, length: {min: 7, max: 7}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fsx-ontapstoragevirtualmachine}
spec:
  targets:
  - {pulumi: 'aws:fsx:OntapStorageVirtualMachine'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_ontap_storage_virtual_machine
    client: cli
    fields: [activeDirectoryConfiguration, dnsIps, domainName, fileSystemAdministratorsGroup, fileSystemId, name, netbiosName, organizationalUnitDistinguishedName, password, region, rootVolumeSecurityStyle, selfManagedActiveDirectoryConfiguration, svmAdminPassword, tags, username]
  rules:
  - {path: activeDirectoryConfiguration.netbiosName, length: {max: 15}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.dnsIps, format: ip, from: validator}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.dnsIps, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.dnsIps, length: {max: 45}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.dnsIps, required: true, from: schema}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.domainName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.fileSystemAdministratorsGroup, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.organizationalUnitDistinguishedName, length: {max: 2000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.password, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.username, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: fileSystemId, immutable: true, compare: exact, from: code}
  - {path: fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 47}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: rootVolumeSecurityStyle, allowed: [MIXED, NTFS, UNIX], mayBeEmpty: false, from: validator}
  - {path: rootVolumeSecurityStyle, immutable: true, compare: exact, computed: false, from: code}
  - {path: svmAdminPassword, length: {min: 8, max: 50}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fsx-ontapvolume}
spec:
  targets:
  - {pulumi: 'aws:fsx:OntapVolume'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_ontap_volume
    client: cli
    fields: [aggregateConfiguration, aggregates, auditLogVolume, autocommitPeriod, bypassSnaplockEnterpriseRetention, constituentsPerAggregate, coolingPeriod, copyTagsToBackups, defaultRetention, finalBackupTags, junctionPath, maximumRetention, minimumRetention, name, ontapVolumeType, privilegedDelete, region, retentionPeriod, securityStyle, sizeInBytes, sizeInMegabytes, skipFinalBackup, snaplockConfiguration, snaplockType, snapshotPolicy, storageEfficiencyEnabled, storageVirtualMachineId, tags, tieringPolicy, type, value, volumeAppendModeEnabled, volumeStyle, volumeType]
  rules:
  - {exactlyOneOf: [sizeInBytes, sizeInMegabytes], from: validator}
  - {path: aggregateConfiguration.aggregates, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: aggregateConfiguration.aggregates, items: {max: 12}, from: validator}
  - {path: aggregateConfiguration.aggregates, length: {min: 5, max: 6}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: aggregateConfiguration.constituentsPerAggregate, immutable: true, compare: exact, computed: true, from: code}
  - {path: aggregateConfiguration.constituentsPerAggregate, range: {min: 1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: junctionPath, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 203}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: ontapVolumeType, allowed: [DP, RW], mayBeEmpty: false, from: validator}
  - {path: ontapVolumeType, immutable: true, compare: exact, computed: true, from: code}
  - {path: securityStyle, allowed: [MIXED, NTFS, UNIX], mayBeEmpty: false, from: validator}
  - {path: sizeInBytes, pattern: '^[-+]?\d+$', from: trial}
  - {path: sizeInMegabytes, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: snaplockConfiguration.autocommitPeriod.type, allowed: [DAYS, HOURS, MINUTES, MONTHS, NONE, YEARS], mayBeEmpty: false, from: validator}
  - {path: snaplockConfiguration.autocommitPeriod.value, range: {min: 1, max: 65535}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: snaplockConfiguration.privilegedDelete, allowed: [DISABLED, ENABLED, PERMANENTLY_DISABLED], mayBeEmpty: false, from: validator}
  - {path: snaplockConfiguration.retentionPeriod.defaultRetention.type, allowed: [DAYS, HOURS, INFINITE, MINUTES, MONTHS, SECONDS, UNSPECIFIED, YEARS], mayBeEmpty: false, from: validator}
  - {path: snaplockConfiguration.retentionPeriod.defaultRetention.value, range: {min: 0, max: 65535}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: snaplockConfiguration.retentionPeriod.maximumRetention.type, allowed: [DAYS, HOURS, INFINITE, MINUTES, MONTHS, SECONDS, UNSPECIFIED, YEARS], mayBeEmpty: false, from: validator}
  - {path: snaplockConfiguration.retentionPeriod.maximumRetention.value, range: {min: 0, max: 65535}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: snaplockConfiguration.retentionPeriod.minimumRetention.type, allowed: [DAYS, HOURS, INFINITE, MINUTES, MONTHS, SECONDS, UNSPECIFIED, YEARS], mayBeEmpty: false, from: validator}
  - {path: snaplockConfiguration.retentionPeriod.minimumRetention.value, range: {min: 0, max: 65535}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: snaplockConfiguration.snaplockType, allowed: [COMPLIANCE, ENTERPRISE], from: validator}
  - {path: snaplockConfiguration.snaplockType, immutable: true, compare: exact, from: code}
  - {path: snapshotPolicy, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageVirtualMachineId, immutable: true, compare: exact, from: code}
  - {path: storageVirtualMachineId, length: {min: 21, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tieringPolicy.coolingPeriod, range: {min: 2, max: 183}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tieringPolicy.name, allowed: [ALL, AUTO, NONE, SNAPSHOT_ONLY], mayBeEmpty: false, from: validator}
  - {path: volumeStyle, allowed: [FLEXGROUP, FLEXVOL], mayBeEmpty: false, from: validator}
  - {path: volumeStyle, immutable: true, compare: exact, computed: true, from: code}
  - {path: volumeType, allowed: [ONTAP, OPENZFS], mayBeEmpty: false, from: validator}
  - {path: volumeType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fsx-openzfsfilesystem}
spec:
  targets:
  - {pulumi: 'aws:fsx:OpenZfsFileSystem'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_openzfs_file_system
    client: cli
    fields: [automaticBackupRetentionDays, backupId, clientConfigurations, clients, copyTagsToBackups, copyTagsToSnapshots, copyTagsToVolumes, dailyAutomaticBackupStartTime, dataCompressionType, deleteOptions, deploymentType, diskIopsConfiguration, endpointIpAddressRange, finalBackupTags, id, iops, kmsKeyId, mode, nfsExports, options, preferredSubnetId, readCacheConfiguration, readOnly, recordSizeKib, region, rootVolumeConfiguration, routeTableIds, securityGroupIds, size, sizingMode, skipFinalBackup, storageCapacity, storageCapacityQuotaGib, storageType, subnetIds, tags, throughputCapacity, type, userAndGroupQuotas, weeklyMaintenanceStartTime]
  rules:
  - {path: automaticBackupRetentionDays, range: {min: 0, max: 90}, witness: botocore 1.45.8, from: validator}
  - {path: backupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: dailyAutomaticBackupStartTime, length: {min: 5, max: 5}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: dailyAutomaticBackupStartTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: deleteOptions, allowed: [DELETE_CHILD_VOLUMES_AND_SNAPSHOTS], from: validator}
  - {path: deploymentType, allowed: [MULTI_AZ_1, SINGLE_AZ_1, SINGLE_AZ_2, SINGLE_AZ_HA_1, SINGLE_AZ_HA_2], from: validator}
  - {path: deploymentType, immutable: true, compare: exact, from: code}
  - {path: diskIopsConfiguration.mode, allowed: [AUTOMATIC, USER_PROVISIONED], mayBeEmpty: false, from: validator}
  - {path: endpointIpAddressRange, immutable: true, compare: exact, computed: true, from: code}
  - {path: endpointIpAddressRange, length: {min: 9, max: 17}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: preferredSubnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: preferredSubnetId, length: {min: 15, max: 24}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: readCacheConfiguration.size, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: readCacheConfiguration.sizingMode, allowed: [NO_CACHE, PROPORTIONAL_TO_THROUGHPUT_CAPACITY, USER_PROVISIONED], mayBeEmpty: false, from: validator}
  - {path: rootVolumeConfiguration.copyTagsToSnapshots, immutable: true, compare: exact, computed: false, from: code}
  - {path: rootVolumeConfiguration.dataCompressionType, allowed: [LZ4, NONE, ZSTD], mayBeEmpty: false, from: validator}
  - {path: rootVolumeConfiguration.nfsExports.clientConfigurations, items: {max: 25}, witness: botocore 1.45.8, from: schema}
  - {path: rootVolumeConfiguration.nfsExports.clientConfigurations, required: true, from: schema}
  - {path: rootVolumeConfiguration.nfsExports.clientConfigurations.clients, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: rootVolumeConfiguration.nfsExports.clientConfigurations.clients, pattern: '^[a-zA-Z0-9 !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~-]+$', from: trial}
  - {path: rootVolumeConfiguration.nfsExports.clientConfigurations.options, items: {max: 20}, witness: botocore 1.45.8, from: validator}
  - {path: rootVolumeConfiguration.nfsExports.clientConfigurations.options, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: rootVolumeConfiguration.nfsExports.clientConfigurations.options, required: true, from: schema}
  - {path: rootVolumeConfiguration.recordSizeKib, allowed: [4, 8, 16, 32, 64, 128, 256, 512, 1024], from: validator}
  - {path: rootVolumeConfiguration.userAndGroupQuotas, items: {max: 500}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rootVolumeConfiguration.userAndGroupQuotas.id, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: rootVolumeConfiguration.userAndGroupQuotas.storageCapacityQuotaGib, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: rootVolumeConfiguration.userAndGroupQuotas.type, allowed: [GROUP, USER], from: validator}
  - {path: routeTableIds, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: routeTableIds, length: {min: 12, max: 21}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: securityGroupIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: securityGroupIds, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: securityGroupIds, length: {min: 11, max: 20}, witness: botocore 1.45.8, from: model}
  - {path: storageCapacity, range: {min: 64, max: 524288}, from: validator}
  - {path: storageType, allowed: [HDD, INTELLIGENT_TIERING, SSD], mayBeEmpty: false, from: validator}
  - {path: storageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetIds, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: subnetIds, length: {min: 15, max: 24}, witness: botocore 1.45.8, from: model}
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: throughputCapacity, range: {min: 4000, max: 2000000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: weeklyMaintenanceStartTime, length: {min: 7, max: 7}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fsx-openzfssnapshot}
spec:
  targets:
  - {pulumi: 'aws:fsx:OpenZfsSnapshot'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_openzfs_snapshot
    client: cli
    fields: [name, region, tags, volumeId]
  rules:
  - {path: name, length: {max: 203}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: volumeId, immutable: true, compare: exact, from: code}
  - {path: volumeId, length: {min: 23, max: 23}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fsx-openzfsvolume}
spec:
  targets:
  - {pulumi: 'aws:fsx:OpenZfsVolume'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_openzfs_volume
    client: cli
    fields: [clientConfigurations, clients, copyStrategy, copyTagsToSnapshots, dataCompressionType, deleteVolumeOptions, id, name, nfsExports, options, originSnapshot, parentVolumeId, readOnly, recordSizeKib, region, snapshotArn, storageCapacityQuotaGib, storageCapacityReservationGib, tags, type, userAndGroupQuotas, volumeType]
  rules:
  - {path: copyTagsToSnapshots, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataCompressionType, allowed: [LZ4, NONE, ZSTD], mayBeEmpty: false, from: validator}
  - {path: deleteVolumeOptions, allowed: [DELETE_CHILD_VOLUMES_AND_SNAPSHOTS], mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 203}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nfsExports.clientConfigurations, items: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: nfsExports.clientConfigurations, required: true, from: schema}
  - {path: nfsExports.clientConfigurations.clients, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nfsExports.clientConfigurations.clients, pattern: '^[a-zA-Z0-9 !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~-]+$', from: trial}
  - {path: nfsExports.clientConfigurations.options, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nfsExports.clientConfigurations.options, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nfsExports.clientConfigurations.options, required: true, from: schema}
  - {path: originSnapshot.copyStrategy, allowed: [CLONE, FULL_COPY, INCREMENTAL_COPY], from: validator}
  - {path: originSnapshot.snapshotArn, format: arn, from: validator}
  - {path: originSnapshot.snapshotArn, length: {min: 8, max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parentVolumeId, length: {min: 23, max: 23}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: recordSizeKib, allowed: [4, 8, 16, 32, 64, 128, 256, 512, 1024], from: validator}
  - {path: storageCapacityQuotaGib, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: storageCapacityReservationGib, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userAndGroupQuotas, items: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userAndGroupQuotas.id, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: userAndGroupQuotas.storageCapacityQuotaGib, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: userAndGroupQuotas.type, allowed: [GROUP, USER], from: validator}
  - {path: volumeType, allowed: [ONTAP, OPENZFS], mayBeEmpty: false, from: validator}
  - {path: volumeType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fsx-s3accesspointattachment}
spec:
  targets:
  - {pulumi: 'aws:fsx:S3AccessPointAttachment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_s3_access_point_attachment
    client: cli
    fields: [create, delete, fileSystemIdentity, gid, name, openzfsConfiguration, policy, posixUser, region, s3AccessPoint, secondaryGids, timeouts, type, uid, volumeId, vpcConfiguration, vpcId]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 50}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: openzfsConfiguration, immutable: true, listType: ordered, from: code}
  - {path: openzfsConfiguration.fileSystemIdentity.posixUser.secondaryGids, items: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: openzfsConfiguration.fileSystemIdentity.type, allowed: [POSIX], from: validator}
  - {path: openzfsConfiguration.volumeId, length: {min: 23, max: 23}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: s3AccessPoint, immutable: true, listType: ordered, from: code}
  - {path: s3AccessPoint.policy, format: json, mayBeEmpty: false, from: validator}
  - {path: s3AccessPoint.vpcConfiguration.vpcId, length: {min: 12, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: type, allowed: [ONTAP, OPENZFS], from: validator}
  - {path: type, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fsx-windowsfilesystem}
spec:
  targets:
  - {pulumi: 'aws:fsx:WindowsFileSystem'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_windows_file_system
    client: cli
    fields: [activeDirectoryId, aliases, auditLogConfiguration, auditLogDestination, automaticBackupRetentionDays, backupId, copyTagsToBackups, dailyAutomaticBackupStartTime, deploymentType, diskIopsConfiguration, dnsIps, domainJoinServiceAccountSecret, domainName, fileAccessAuditLogLevel, fileShareAccessAuditLogLevel, fileSystemAdministratorsGroup, finalBackupTags, iops, kmsKeyId, mode, organizationalUnitDistinguishedName, password, passwordWo, passwordWoVersion, preferredSubnetId, region, securityGroupIds, selfManagedActiveDirectory, skipFinalBackup, storageCapacity, storageType, subnetIds, tags, throughputCapacity, username, weeklyMaintenanceStartTime]
  rules:
  - {path: activeDirectoryId, forbids: [selfManagedActiveDirectory], from: validator}
  - {path: activeDirectoryId, immutable: true, compare: exact, computed: false, from: code}
  - {path: activeDirectoryId, length: {min: 12, max: 12}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: aliases, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: aliases, length: {min: 4, max: 253}, witness: botocore 1.45.8, from: validator}
  - {path: auditLogConfiguration.auditLogDestination, length: {min: 8, max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: auditLogConfiguration.auditLogDestination, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: auditLogConfiguration.fileAccessAuditLogLevel, allowed: [DISABLED, FAILURE_ONLY, SUCCESS_AND_FAILURE, SUCCESS_ONLY], mayBeEmpty: false, from: validator}
  - {path: auditLogConfiguration.fileShareAccessAuditLogLevel, allowed: [DISABLED, FAILURE_ONLY, SUCCESS_AND_FAILURE, SUCCESS_ONLY], mayBeEmpty: false, from: validator}
  - {path: automaticBackupRetentionDays, range: {min: 0, max: 90}, witness: botocore 1.45.8, from: validator}
  - {path: backupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: copyTagsToBackups, immutable: true, compare: exact, computed: false, from: code}
  - {path: dailyAutomaticBackupStartTime, length: {min: 5, max: 5}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: dailyAutomaticBackupStartTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: deploymentType, allowed: [MULTI_AZ_1, SINGLE_AZ_1, SINGLE_AZ_2], mayBeEmpty: false, from: validator}
  - {path: deploymentType, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskIopsConfiguration.iops, range: {min: 0, max: 350000}, from: validator}
  - {path: diskIopsConfiguration.mode, allowed: [AUTOMATIC, USER_PROVISIONED], mayBeEmpty: false, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: preferredSubnetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: preferredSubnetId, length: {min: 15, max: 24}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: securityGroupIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: securityGroupIds, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: securityGroupIds, length: {min: 11, max: 20}, witness: botocore 1.45.8, from: model}
  - {path: selfManagedActiveDirectory.dnsIps, format: ip, from: validator}
  - {path: selfManagedActiveDirectory.dnsIps, items: {max: 2}, from: validator}
  - {path: selfManagedActiveDirectory.dnsIps, required: true, from: schema}
  - {path: selfManagedActiveDirectory.domainJoinServiceAccountSecret, forbids: [password], from: validator}
  - {path: selfManagedActiveDirectory.domainJoinServiceAccountSecret, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: selfManagedActiveDirectory.fileSystemAdministratorsGroup, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: selfManagedActiveDirectory.organizationalUnitDistinguishedName, length: {max: 2000}, mayBeEmpty: false, from: validator}
  - {path: selfManagedActiveDirectory.password, forbids: [passwordWo], from: validator}
  - {path: selfManagedActiveDirectory.password, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: selfManagedActiveDirectory.passwordWo, forbids: [domainJoinServiceAccountSecret], from: validator}
  - {path: selfManagedActiveDirectory.passwordWo, requires: [passwordWoVersion], from: validator}
  - {path: selfManagedActiveDirectory.passwordWoVersion, requires: [passwordWo], from: validator}
  - {path: selfManagedActiveDirectory.username, forbids: [domainJoinServiceAccountSecret], from: validator}
  - {path: selfManagedActiveDirectory.username, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: storageCapacity, range: {min: 32, max: 65536}, from: validator}
  - {path: storageType, allowed: [HDD, INTELLIGENT_TIERING, SSD], mayBeEmpty: false, from: validator}
  - {path: storageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetIds, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: subnetIds, length: {min: 15, max: 24}, witness: botocore 1.45.8, from: model}
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: throughputCapacity, allowed: [8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4608, 6144, 9216, 12228], from: validator}
  - {path: weeklyMaintenanceStartTime, length: {min: 7, max: 7}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
