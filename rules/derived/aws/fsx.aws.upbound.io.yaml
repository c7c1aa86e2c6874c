# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backup.fsx.aws.upbound.io}
spec:
  targets:
  - {group: fsx.aws.m.upbound.io, kind: Backup}
  - {group: fsx.aws.upbound.io, kind: Backup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_backup
    client: sdk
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
metadata: {name: datarepositoryassociation.fsx.aws.upbound.io}
spec:
  targets:
  - {group: fsx.aws.m.upbound.io, kind: DataRepositoryAssociation}
  - {group: fsx.aws.upbound.io, kind: DataRepositoryAssociation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_data_repository_association
    client: sdk
    fields: [autoExportPolicy, autoImportPolicy, batchImportMetaDataOnCreate, dataRepositoryPath, deleteDataInFilesystem, events, fileSystemId, fileSystemPath, importedFileChunkSize, region, s3, tags]
  rules:
  - {path: dataRepositoryPath, immutable: true, compare: exact, from: code}
  - {path: dataRepositoryPath, length: {min: 3, max: 900}, doubt: wider-model, from: validator}
  - {path: dataRepositoryPath, pattern: '^[^ /]+://', from: trial}
  - {path: dataRepositoryPath, required: true, from: schema}
  - {path: fileSystemId, immutable: true, compare: exact, from: code}
  - {path: fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: fileSystemId, required: true, from: schema}
  - {path: fileSystemPath, immutable: true, compare: exact, from: code}
  - {path: fileSystemPath, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: fileSystemPath, pattern: '^/', from: trial}
  - {path: fileSystemPath, required: true, from: schema}
  - {path: importedFileChunkSize, range: {min: 1, max: 512000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: importedFileChunkSize, wholeNumber: true, from: validator}
  - {path: s3, items: {max: 1}, from: schema}
  - {path: s3.autoExportPolicy, items: {max: 1}, from: schema}
  - {path: s3.autoExportPolicy.events, allowed: [CHANGED, DELETED, NEW], from: validator}
  - {path: s3.autoExportPolicy.events, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: s3.autoImportPolicy, items: {max: 1}, from: schema}
  - {path: s3.autoImportPolicy.events, allowed: [CHANGED, DELETED, NEW], from: validator}
  - {path: s3.autoImportPolicy.events, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lustrefilesystem.fsx.aws.upbound.io}
spec:
  targets:
  - {group: fsx.aws.m.upbound.io, kind: LustreFileSystem}
  - {group: fsx.aws.upbound.io, kind: LustreFileSystem}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_lustre_file_system
    client: sdk
    fields: [autoImportPolicy, automaticBackupRetentionDays, backupId, copyTagsToBackups, dailyAutomaticBackupStartTime, dataCompressionType, dataReadCacheConfiguration, deploymentType, destination, driveCacheType, efaEnabled, exportPath, fileSystemTypeVersion, finalBackupTags, importPath, importedFileChunkSize, iops, kmsKeyId, level, logConfiguration, metadataConfiguration, mode, noSquashNids, perUnitStorageThroughput, region, rootSquash, rootSquashConfiguration, securityGroupIds, size, sizingMode, skipFinalBackup, storageCapacity, storageType, subnetIds, tags, throughputCapacity, weeklyMaintenanceStartTime]
  rules:
  - {path: autoImportPolicy, allowed: [NEW, NEW_CHANGED, NEW_CHANGED_DELETED, NONE], mayBeEmpty: false, from: validator}
  - {path: automaticBackupRetentionDays, range: {min: 0, max: 90}, witness: botocore 1.45.8, from: validator}
  - {path: automaticBackupRetentionDays, wholeNumber: true, from: validator}
  - {path: backupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: copyTagsToBackups, immutable: true, compare: exact, computed: false, from: code}
  - {path: dailyAutomaticBackupStartTime, length: {min: 5, max: 5}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: dailyAutomaticBackupStartTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: dataCompressionType, allowed: [LZ4, NONE], mayBeEmpty: false, from: validator}
  - {path: dataReadCacheConfiguration, items: {max: 1}, from: schema}
  - {path: dataReadCacheConfiguration.size, wholeNumber: true, from: validator}
  - {path: dataReadCacheConfiguration.sizingMode, allowed: [NO_CACHE, PROPORTIONAL_TO_THROUGHPUT_CAPACITY, USER_PROVISIONED], from: validator}
  - {path: dataReadCacheConfiguration.sizingMode, required: true, from: schema}
  - {path: deploymentType, allowed: [PERSISTENT_1, PERSISTENT_2, SCRATCH_1, SCRATCH_2], mayBeEmpty: false, from: validator}
  - {path: deploymentType, immutable: true, compare: exact, computed: false, from: code}
  - {path: driveCacheType, allowed: [NONE, READ], mayBeEmpty: false, from: validator}
  - {path: driveCacheType, immutable: true, compare: exact, computed: false, from: code}
  - {path: efaEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: exportPath, immutable: true, compare: exact, computed: true, from: code}
  - {path: exportPath, length: {min: 3, max: 900}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: exportPath, pattern: '^[^ /]+://', from: trial}
  - {path: fileSystemTypeVersion, length: {max: 20}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: fileSystemTypeVersion, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: importPath, immutable: true, compare: exact, computed: false, from: code}
  - {path: importPath, length: {min: 3, max: 900}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: importPath, pattern: '^[^ /]+://', from: trial}
  - {path: importedFileChunkSize, immutable: true, compare: exact, computed: true, from: code}
  - {path: importedFileChunkSize, range: {min: 1, max: 512000}, witness: botocore 1.45.8, from: validator}
  - {path: importedFileChunkSize, wholeNumber: true, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logConfiguration, items: {max: 1}, from: schema}
  - {path: logConfiguration.destination, length: {min: 8, max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: logConfiguration.destination, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logConfiguration.level, allowed: [DISABLED, ERROR_ONLY, WARN_ERROR, WARN_ONLY], mayBeEmpty: false, from: validator}
  - {path: metadataConfiguration, items: {max: 1}, from: schema}
  - {path: metadataConfiguration.iops, allowed: [1500, 3000, 6000, 12000, 24000, 36000, 48000, 60000, 72000, 84000, 96000, 108000, 120000, 132000, 144000, 156000, 168000, 180000, 192000], from: validator}
  - {path: metadataConfiguration.iops, wholeNumber: true, from: validator}
  - {path: metadataConfiguration.mode, allowed: [AUTOMATIC, USER_PROVISIONED], mayBeEmpty: false, from: validator}
  - {path: perUnitStorageThroughput, allowed: [12, 40, 50, 100, 125, 200, 250, 500, 1000], from: validator}
  - {path: perUnitStorageThroughput, wholeNumber: true, from: validator}
  - {path: rootSquashConfiguration, items: {max: 1}, from: schema}
  - {path: rootSquashConfiguration.noSquashNids, items: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rootSquashConfiguration.noSquashNids, length: {min: 11, max: 43}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rootSquashConfiguration.noSquashNids, pattern: '^.+@.+$', from: trial}
  - {path: rootSquashConfiguration.rootSquash, length: {min: 3, max: 21}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rootSquashConfiguration.rootSquash, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', mayBeEmpty: false, from: trial}
  - {path: securityGroupIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: securityGroupIds, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: securityGroupIds, length: {min: 11, max: 20}, witness: botocore 1.45.8, from: model}
  - {path: storageCapacity, range: {min: 1200}, doubt: wider-model, from: validator}
  - {path: storageCapacity, wholeNumber: true, from: validator}
  - {path: storageType, allowed: [HDD, INTELLIGENT_TIERING, SSD], mayBeEmpty: false, from: validator}
  - {path: storageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetIds, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: subnetIds, items: {max: 1}, doubt: wider-model, from: validator}
  - {path: subnetIds, length: {min: 15, max: 24}, witness: botocore 1.45.8, from: model}
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: throughputCapacity, range: {min: 4000, max: 2000000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: throughputCapacity, wholeNumber: true, from: validator}
  - {path: weeklyMaintenanceStartTime, length: {min: 7, max: 7}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ontapfilesystem.fsx.aws.upbound.io}
spec:
  targets:
  - {group: fsx.aws.m.upbound.io, kind: OntapFileSystem}
  - {group: fsx.aws.upbound.io, kind: OntapFileSystem}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_ontap_file_system
    client: sdk
    computed: [throughputCapacity, throughputCapacityPerHaPair]
    fields: [automaticBackupRetentionDays, dailyAutomaticBackupStartTime, deploymentType, diskIopsConfiguration, endpointIpAddressRange, fsxAdminPassword, haPairs, iops, kmsKeyId, mode, preferredSubnetId, region, routeTableIds, securityGroupIds, storageCapacity, storageType, subnetIds, tags, throughputCapacity, throughputCapacityPerHaPair, weeklyMaintenanceStartTime]
  rules:
  - {exactlyOneOf: [throughputCapacity, throughputCapacityPerHaPair], from: validator}
  - {path: automaticBackupRetentionDays, range: {min: 0, max: 90}, witness: botocore 1.45.8, from: validator}
  - {path: automaticBackupRetentionDays, wholeNumber: true, from: validator}
  - {path: dailyAutomaticBackupStartTime, length: {min: 5, max: 5}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: dailyAutomaticBackupStartTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: deploymentType, allowed: [MULTI_AZ_1, MULTI_AZ_2, SINGLE_AZ_1, SINGLE_AZ_2], from: validator}
  - {path: deploymentType, immutable: true, compare: exact, from: code}
  - {path: deploymentType, required: true, from: schema}
  - {path: diskIopsConfiguration, items: {max: 1}, from: schema}
  - {path: diskIopsConfiguration.iops, range: {min: 0, max: 2400000}, doubt: wider-model, from: validator}
  - {path: diskIopsConfiguration.iops, wholeNumber: true, from: validator}
  - {path: diskIopsConfiguration.mode, allowed: [AUTOMATIC, USER_PROVISIONED], mayBeEmpty: false, from: validator}
  - {path: endpointIpAddressRange, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: endpointIpAddressRange, format: no-host-bits, from: validator}
  - {path: endpointIpAddressRange, immutable: true, compare: exact, computed: true, from: code}
  - {path: endpointIpAddressRange, length: {min: 9, max: 17}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: haPairs, range: {min: 1, max: 12}, witness: botocore 1.45.8, from: validator}
  - {path: haPairs, wholeNumber: true, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: preferredSubnetId, immutable: true, compare: exact, from: code}
  - {path: preferredSubnetId, length: {min: 15, max: 24}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: preferredSubnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: routeTableIds, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: routeTableIds, length: {min: 12, max: 21}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: securityGroupIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: securityGroupIds, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: securityGroupIds, length: {min: 11, max: 20}, witness: botocore 1.45.8, from: model}
  - {path: storageCapacity, range: {min: 1024, max: 1048576}, doubt: wider-model, from: validator}
  - {path: storageCapacity, required: true, from: schema}
  - {path: storageCapacity, wholeNumber: true, from: validator}
  - {path: storageType, allowed: [HDD, INTELLIGENT_TIERING, SSD], mayBeEmpty: false, from: validator}
  - {path: storageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetIds, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: subnetIds, items: {max: 2}, doubt: wider-model, from: validator}
  - {path: subnetIds, length: {min: 15, max: 24}, witness: botocore 1.45.8, from: model}
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: throughputCapacity, allowed: [128, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096, 6144], from: validator}
  - {path: throughputCapacity, wholeNumber: true, from: validator}
  - {path: throughputCapacityPerHaPair, allowed: [128, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096, 6144], from: validator}
  - {path: throughputCapacityPerHaPair, wholeNumber: true, from: validator}
  - {path: weeklyMaintenanceStartTime, length: {min: 7, max: 7}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ontapstoragevirtualmachine.fsx.aws.upbound.io}
spec:
  targets:
  - {group: fsx.aws.m.upbound.io, kind: OntapStorageVirtualMachine}
  - {group: fsx.aws.upbound.io, kind: OntapStorageVirtualMachine}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_ontap_storage_virtual_machine
    client: sdk
    fields: [activeDirectoryConfiguration, dnsIps, domainName, fileSystemAdministratorsGroup, fileSystemId, name, netbiosName, organizationalUnitDistinguishedName, password, region, rootVolumeSecurityStyle, selfManagedActiveDirectoryConfiguration, svmAdminPassword, tags, username]
  rules:
  - {path: activeDirectoryConfiguration, items: {max: 1}, from: schema}
  - {path: activeDirectoryConfiguration.netbiosName, length: {max: 15}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration, items: {max: 1}, from: schema}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.dnsIps, format: ip, from: validator}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.dnsIps, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.dnsIps, length: {max: 45}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.dnsIps, required: true, from: schema}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.domainName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.domainName, required: true, from: schema}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.fileSystemAdministratorsGroup, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.organizationalUnitDistinguishedName, length: {max: 2000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.password, required: true, from: schema}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.username, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.username, required: true, from: schema}
  - {path: fileSystemId, immutable: true, compare: exact, from: code}
  - {path: fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: fileSystemId, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 47}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: rootVolumeSecurityStyle, allowed: [MIXED, NTFS, UNIX], mayBeEmpty: false, from: validator}
  - {path: rootVolumeSecurityStyle, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: windowsfilesystem.fsx.aws.upbound.io}
spec:
  targets:
  - {group: fsx.aws.m.upbound.io, kind: WindowsFileSystem}
  - {group: fsx.aws.upbound.io, kind: WindowsFileSystem}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fsx_windows_file_system
    client: sdk
    computed: [selfManagedActiveDirectory.username]
    fields: [activeDirectoryId, aliases, auditLogConfiguration, auditLogDestination, automaticBackupRetentionDays, backupId, copyTagsToBackups, dailyAutomaticBackupStartTime, deploymentType, diskIopsConfiguration, dnsIps, domainJoinServiceAccountSecret, domainName, fileAccessAuditLogLevel, fileShareAccessAuditLogLevel, fileSystemAdministratorsGroup, finalBackupTags, iops, kmsKeyId, mode, organizationalUnitDistinguishedName, password, passwordWo, passwordWoVersion, preferredSubnetId, region, securityGroupIds, selfManagedActiveDirectory, skipFinalBackup, storageCapacity, storageType, subnetIds, tags, throughputCapacity, username, weeklyMaintenanceStartTime]
  rules:
  - {path: activeDirectoryId, forbids: [selfManagedActiveDirectory], from: validator}
  - {path: activeDirectoryId, immutable: true, compare: exact, computed: false, from: code}
  - {path: activeDirectoryId, length: {min: 12, max: 12}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: aliases, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: aliases, length: {min: 4, max: 253}, witness: botocore 1.45.8, from: validator}
  - {path: auditLogConfiguration, items: {max: 1}, from: schema}
  - {path: auditLogConfiguration.auditLogDestination, length: {min: 8, max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: auditLogConfiguration.auditLogDestination, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: auditLogConfiguration.fileAccessAuditLogLevel, allowed: [DISABLED, FAILURE_ONLY, SUCCESS_AND_FAILURE, SUCCESS_ONLY], mayBeEmpty: false, from: validator}
  - {path: auditLogConfiguration.fileShareAccessAuditLogLevel, allowed: [DISABLED, FAILURE_ONLY, SUCCESS_AND_FAILURE, SUCCESS_ONLY], mayBeEmpty: false, from: validator}
  - {path: automaticBackupRetentionDays, range: {min: 0, max: 90}, witness: botocore 1.45.8, from: validator}
  - {path: automaticBackupRetentionDays, wholeNumber: true, from: validator}
  - {path: backupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: copyTagsToBackups, immutable: true, compare: exact, computed: false, from: code}
  - {path: dailyAutomaticBackupStartTime, length: {min: 5, max: 5}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: dailyAutomaticBackupStartTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: deploymentType, allowed: [MULTI_AZ_1, SINGLE_AZ_1, SINGLE_AZ_2], mayBeEmpty: false, from: validator}
  - {path: deploymentType, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskIopsConfiguration, items: {max: 1}, from: schema}
  - {path: diskIopsConfiguration.iops, range: {min: 0, max: 350000}, doubt: wider-model, from: validator}
  - {path: diskIopsConfiguration.iops, wholeNumber: true, from: validator}
  - {path: diskIopsConfiguration.mode, allowed: [AUTOMATIC, USER_PROVISIONED], mayBeEmpty: false, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: preferredSubnetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: preferredSubnetId, length: {min: 15, max: 24}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: securityGroupIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: securityGroupIds, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: securityGroupIds, length: {min: 11, max: 20}, witness: botocore 1.45.8, from: model}
  - {path: selfManagedActiveDirectory, items: {max: 1}, from: schema}
  - {path: selfManagedActiveDirectory.dnsIps, format: ip, from: validator}
  - {path: selfManagedActiveDirectory.dnsIps, items: {max: 2}, from: validator}
  - {path: selfManagedActiveDirectory.dnsIps, required: true, from: schema}
  - {path: selfManagedActiveDirectory.domainJoinServiceAccountSecret, forbids: [password], from: validator}
  - {path: selfManagedActiveDirectory.domainJoinServiceAccountSecret, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: selfManagedActiveDirectory.domainName, required: true, mayBeEmpty: true, from: schema}
  - {path: selfManagedActiveDirectory.fileSystemAdministratorsGroup, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: selfManagedActiveDirectory.organizationalUnitDistinguishedName, length: {max: 2000}, mayBeEmpty: false, from: validator}
  - {path: selfManagedActiveDirectory.password, forbids: [passwordWo], from: validator}
  - {path: selfManagedActiveDirectory.passwordWo, forbids: [domainJoinServiceAccountSecret], from: validator}
  - {path: selfManagedActiveDirectory.passwordWo, requires: [passwordWoVersion], from: validator}
  - {path: selfManagedActiveDirectory.passwordWoVersion, requires: [passwordWo], from: validator}
  - {path: selfManagedActiveDirectory.passwordWoVersion, wholeNumber: true, from: validator}
  - {path: selfManagedActiveDirectory.username, forbids: [domainJoinServiceAccountSecret], from: validator}
  - {path: selfManagedActiveDirectory.username, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: storageCapacity, range: {min: 32, max: 65536}, doubt: wider-model, from: validator}
  - {path: storageCapacity, wholeNumber: true, from: validator}
  - {path: storageType, allowed: [HDD, INTELLIGENT_TIERING, SSD], mayBeEmpty: false, from: validator}
  - {path: storageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetIds, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: subnetIds, length: {min: 15, max: 24}, witness: botocore 1.45.8, from: model}
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: throughputCapacity, allowed: [8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4608, 6144, 9216, 12228], from: validator}
  - {path: throughputCapacity, required: true, from: schema}
  - {path: throughputCapacity, wholeNumber: true, from: validator}
  - {path: weeklyMaintenanceStartTime, length: {min: 7, max: 7}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
