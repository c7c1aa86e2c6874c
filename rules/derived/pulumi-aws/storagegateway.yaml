# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-storagegateway-cache}
spec:
  targets:
  - {pulumi: 'aws:storagegateway:Cache'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_storagegateway_cache
    client: cli
    fields: [diskId, gatewayArn, region]
  rules:
  - {path: diskId, immutable: true, compare: exact, from: code}
  - {path: gatewayArn, immutable: true, compare: exact, from: code}
  - {path: gatewayArn, length: {min: 50, max: 500}, witness: botocore 1.45.8, from: model}
  - {path: gatewayArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-storagegateway-cachesiscsivolume}
spec:
  targets:
  - {pulumi: 'aws:storagegateway:CachesIscsiVolume'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_storagegateway_cached_iscsi_volume
    client: cli
    fields: [gatewayArn, kmsEncrypted, kmsKey, networkInterfaceId, region, snapshotId, sourceVolumeArn, tags, targetName, volumeSizeInBytes]
  rules:
  - {path: gatewayArn, immutable: true, compare: exact, from: code}
  - {path: gatewayArn, length: {min: 50, max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: gatewayArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsEncrypted, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKey, length: {min: 7, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKey, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKey, requires: [kmsEncrypted], from: validator}
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: snapshotId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceVolumeArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceVolumeArn, length: {min: 50, max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceVolumeArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetName, immutable: true, compare: exact, from: code}
  - {path: targetName, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: volumeSizeInBytes, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-storagegateway-filesystemassociation}
spec:
  targets:
  - {pulumi: 'aws:storagegateway:FileSystemAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_storagegateway_file_system_association
    client: cli
    fields: [auditDestinationArn, cacheAttributes, cacheStaleTimeoutInSeconds, gatewayArn, locationArn, password, region, tags, username]
  rules:
  - {path: auditDestinationArn, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: auditDestinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cacheAttributes.cacheStaleTimeoutInSeconds, range: {min: 0, max: 2592000}, from: validator}
  - {path: gatewayArn, immutable: true, compare: exact, from: code}
  - {path: gatewayArn, length: {min: 50, max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: gatewayArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: locationArn, immutable: true, compare: exact, from: code}
  - {path: locationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: password, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: username, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: username, pattern: '^\w[\w\.\- ]*$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-storagegateway-gateway}
spec:
  targets:
  - {pulumi: 'aws:storagegateway:Gateway'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_storagegateway_gateway
    client: cli
    fields: [activationKey, averageDownloadRateLimitInBitsPerSec, averageUploadRateLimitInBitsPerSec, cloudwatchLogGroupArn, dayOfMonth, dayOfWeek, domainControllers, domainName, gatewayIpAddress, gatewayName, gatewayTimezone, gatewayType, gatewayVpcEndpoint, hourOfDay, maintenanceStartTime, mediumChangerType, minuteOfHour, organizationalUnit, password, region, smbActiveDirectorySettings, smbFileShareVisibility, smbGuestPassword, smbSecurityStrategy, tags, tapeDriveType, timeoutInSeconds, username]
  rules:
  - {exactlyOneOf: [activationKey, gatewayIpAddress], from: validator}
  - {path: activationKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: averageDownloadRateLimitInBitsPerSec, range: {min: 102400}, from: validator}
  - {path: averageUploadRateLimitInBitsPerSec, range: {min: 51200}, from: validator}
  - {path: cloudwatchLogGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: gatewayIpAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: gatewayIpAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: gatewayName, length: {min: 2, max: 255}, from: validator}
  - {path: gatewayName, pattern: '^[ -\.0-\[\]-~]*[!-\.0-\[\]-~][ -\.0-\[\]-~]*$', from: validator}
  - {path: gatewayTimezone, pattern: '(?:^GMT$)|(?:^GMT[+-][0-9]{1,2}:[0-9]{2}$)', from: validator}
  - {path: gatewayType, allowed: [CACHED, FILE_FSX_SMB, FILE_S3, STORED, VTL, VTL_SNOW], mayBeEmpty: false, from: validator}
  - {path: gatewayType, immutable: true, compare: exact, computed: false, from: code}
  - {path: gatewayVpcEndpoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: maintenanceStartTime.dayOfMonth, pattern: '^[-+]?\d+$', from: trial}
  - {path: maintenanceStartTime.dayOfWeek, pattern: '^[-+]?\d+$', from: trial}
  - {path: maintenanceStartTime.hourOfDay, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: maintenanceStartTime.minuteOfHour, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: mediumChangerType, allowed: [AWS-Gateway-VTL, IBM-03584L32-0402, STK-L700], mayBeEmpty: false, from: validator}
  - {path: mediumChangerType, immutable: true, compare: exact, computed: false, from: code}
  - {path: smbActiveDirectorySettings.domainControllers, length: {min: 6, max: 1024}, from: validator}
  - {path: smbActiveDirectorySettings.domainControllers, pattern: '^(([0-9A-Za-z-]*[0-9A-Za-z])\.)*([0-9A-Za-z-]*[0-9A-Za-z])(:(\d+))?$', from: validator}
  - {path: smbActiveDirectorySettings.domainName, length: {max: 1024}, from: validator}
  - {path: smbActiveDirectorySettings.domainName, pattern: '^([0-9a-z]+(-[0-9a-z]+)*\.)+[a-z]{2,}$', from: validator}
  - {path: smbActiveDirectorySettings.organizationalUnit, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: smbActiveDirectorySettings.password, length: {max: 1024}, from: validator}
  - {path: smbActiveDirectorySettings.timeoutInSeconds, range: {min: 0, max: 3600}, from: validator}
  - {path: smbActiveDirectorySettings.username, length: {max: 1024}, from: validator}
  - {path: smbActiveDirectorySettings.username, pattern: '^\w[\w\.\- ]*$', from: validator}
  - {path: smbGuestPassword, length: {min: 6, max: 512}, mayBeEmpty: false, from: validator}
  - {path: smbSecurityStrategy, allowed: [ClientSpecified, MandatoryEncryption, MandatoryEncryptionNoAes128, MandatorySigning], mayBeEmpty: false, from: validator}
  - {path: tapeDriveType, allowed: [IBM-ULT3580-TD5], mayBeEmpty: false, from: validator}
  - {path: tapeDriveType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-storagegateway-nfsfileshare}
spec:
  targets:
  - {pulumi: 'aws:storagegateway:NfsFileShare'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_storagegateway_nfs_file_share
    client: cli
    fields: [auditDestinationArn, bucketRegion, cacheAttributes, cacheStaleTimeoutInSeconds, clientLists, defaultStorageClass, directoryMode, fileMode, fileShareName, gatewayArn, groupId, guessMimeTypeEnabled, kmsEncrypted, kmsKeyArn, locationArn, nfsFileShareDefaults, notificationPolicy, objectAcl, ownerId, readOnly, region, requesterPays, roleArn, squash, tags, vpcEndpointDnsName]
  rules:
  - {path: auditDestinationArn, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: auditDestinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: bucketRegion, immutable: true, compare: exact, computed: false, from: code}
  - {path: bucketRegion, length: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: bucketRegion, requires: [vpcEndpointDnsName], from: validator}
  - {path: cacheAttributes.cacheStaleTimeoutInSeconds, range: {min: 300, max: 2592000}, from: validator}
  - {path: clientLists, format: no-host-bits, from: validator}
  - {path: clientLists, format: [ip, cidr], from: validator}
  - {path: clientLists, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: clientLists, required: true, from: schema}
  - {path: defaultStorageClass, allowed: [S3_INTELLIGENT_TIERING, S3_ONEZONE_IA, S3_STANDARD, S3_STANDARD_IA], mayBeEmpty: false, from: validator}
  - {path: fileShareName, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: gatewayArn, immutable: true, compare: exact, from: code}
  - {path: gatewayArn, length: {min: 50, max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: gatewayArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: locationArn, immutable: true, compare: exact, from: code}
  - {path: locationArn, length: {min: 16, max: 1400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: locationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: nfsFileShareDefaults.directoryMode, length: {max: 4}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: nfsFileShareDefaults.directoryMode, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: nfsFileShareDefaults.fileMode, length: {max: 4}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: nfsFileShareDefaults.fileMode, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: nfsFileShareDefaults.groupId, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: nfsFileShareDefaults.ownerId, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: notificationPolicy, length: {min: 2, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: notificationPolicy, pattern: '^\{[\w\s:\{\}\[\]"]*}$', mayBeEmpty: false, from: validator}
  - {path: objectAcl, allowed: [authenticated-read, aws-exec-read, bucket-owner-full-control, bucket-owner-read, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: squash, allowed: [AllSquash, NoSquash, RootSquash], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcEndpointDnsName, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcEndpointDnsName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-storagegateway-smbfileshare}
spec:
  targets:
  - {pulumi: 'aws:storagegateway:SmbFileShare'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_storagegateway_smb_file_share
    client: cli
    fields: [accessBasedEnumeration, adminUserLists, auditDestinationArn, authentication, bucketRegion, cacheAttributes, cacheStaleTimeoutInSeconds, caseSensitivity, defaultStorageClass, fileShareName, gatewayArn, guessMimeTypeEnabled, invalidUserLists, kmsEncrypted, kmsKeyArn, locationArn, notificationPolicy, objectAcl, oplocksEnabled, readOnly, region, requesterPays, roleArn, smbAclEnabled, tags, validUserLists, vpcEndpointDnsName]
  rules:
  - {path: adminUserLists, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: adminUserLists, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: auditDestinationArn, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: auditDestinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authentication, allowed: [ActiveDirectory, GuestAccess], mayBeEmpty: false, from: validator}
  - {path: authentication, immutable: true, compare: exact, computed: false, from: code}
  - {path: bucketRegion, immutable: true, compare: exact, computed: false, from: code}
  - {path: bucketRegion, length: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: bucketRegion, requires: [vpcEndpointDnsName], from: validator}
  - {path: cacheAttributes.cacheStaleTimeoutInSeconds, range: {min: 300, max: 2592000}, from: validator}
  - {path: caseSensitivity, allowed: [CaseSensitive, ClientSpecified], mayBeEmpty: false, from: validator}
  - {path: defaultStorageClass, allowed: [S3_INTELLIGENT_TIERING, S3_ONEZONE_IA, S3_STANDARD, S3_STANDARD_IA], mayBeEmpty: false, from: validator}
  - {path: fileShareName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: gatewayArn, immutable: true, compare: exact, from: code}
  - {path: gatewayArn, length: {min: 50, max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: gatewayArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: invalidUserLists, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: invalidUserLists, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKeyArn, requires: [kmsEncrypted], from: validator}
  - {path: locationArn, immutable: true, compare: exact, from: code}
  - {path: locationArn, length: {min: 16, max: 1400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: locationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: notificationPolicy, length: {min: 2, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: notificationPolicy, pattern: '^\{[\w\s:\{\}\[\]"]*}$', mayBeEmpty: false, from: validator}
  - {path: objectAcl, allowed: [authenticated-read, aws-exec-read, bucket-owner-full-control, bucket-owner-read, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: validUserLists, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: validUserLists, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcEndpointDnsName, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcEndpointDnsName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-storagegateway-storediscsivolume}
spec:
  targets:
  - {pulumi: 'aws:storagegateway:StoredIscsiVolume'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_storagegateway_stored_iscsi_volume
    client: cli
    fields: [diskId, gatewayArn, kmsEncrypted, kmsKey, networkInterfaceId, preserveExistingData, region, snapshotId, tags, targetName]
  rules:
  - {path: diskId, immutable: true, compare: exact, from: code}
  - {path: diskId, length: {max: 300}, witness: botocore 1.45.8, from: model}
  - {path: gatewayArn, immutable: true, compare: exact, from: code}
  - {path: gatewayArn, length: {min: 50, max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: gatewayArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsEncrypted, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKey, length: {min: 7, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKey, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKey, requires: [kmsEncrypted], from: validator}
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: preserveExistingData, immutable: true, compare: exact, from: code}
  - {path: snapshotId, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetName, immutable: true, compare: exact, from: code}
  - {path: targetName, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-storagegateway-tapepool}
spec:
  targets:
  - {pulumi: 'aws:storagegateway:TapePool'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_storagegateway_tape_pool
    client: cli
    fields: [poolName, region, retentionLockTimeInDays, retentionLockType, storageClass, tags]
  rules:
  - {path: poolName, immutable: true, compare: exact, from: code}
  - {path: poolName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: retentionLockTimeInDays, immutable: true, compare: exact, computed: false, from: code}
  - {path: retentionLockTimeInDays, range: {min: 0, max: 36500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: retentionLockType, allowed: [COMPLIANCE, GOVERNANCE, NONE], mayBeEmpty: false, from: validator}
  - {path: retentionLockType, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageClass, allowed: [DEEP_ARCHIVE, GLACIER], from: validator}
  - {path: storageClass, immutable: true, compare: exact, from: code}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-storagegateway-uploadbuffer}
spec:
  targets:
  - {pulumi: 'aws:storagegateway:UploadBuffer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_storagegateway_upload_buffer
    client: cli
    fields: [diskId, diskPath, gatewayArn, region]
  rules:
  - {exactlyOneOf: [diskId, diskPath], from: validator}
  - {path: diskId, immutable: true, compare: exact, computed: true, from: code}
  - {path: diskPath, immutable: true, compare: exact, computed: true, from: code}
  - {path: gatewayArn, immutable: true, compare: exact, from: code}
  - {path: gatewayArn, length: {min: 50, max: 500}, witness: botocore 1.45.8, from: model}
  - {path: gatewayArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-storagegateway-workingstorage}
spec:
  targets:
  - {pulumi: 'aws:storagegateway:WorkingStorage'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_storagegateway_working_storage
    client: cli
    fields: [diskId, gatewayArn, region]
  rules:
  - {path: diskId, immutable: true, compare: exact, from: code}
  - {path: gatewayArn, immutable: true, compare: exact, from: code}
  - {path: gatewayArn, length: {min: 50, max: 500}, witness: botocore 1.45.8, from: model}
  - {path: gatewayArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
