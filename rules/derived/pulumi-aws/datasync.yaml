# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datasync-agent}
spec:
  targets:
  - {pulumi: 'aws:datasync:Agent'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datasync_agent
    client: cli
    fields: [activationKey, ipAddress, name, privateLinkEndpoint, region, securityGroupArns, subnetArns, tags, vpcEndpointId]
  rules:
  - {path: activationKey, forbids: [privateLinkEndpoint], from: validator}
  - {path: activationKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: activationKey, length: {max: 29}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ipAddress, forbids: [activationKey], from: validator}
  - {path: ipAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: privateLinkEndpoint, immutable: true, compare: exact, computed: true, from: code}
  - {path: securityGroupArns, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: securityGroupArns, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityGroupArns, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetArns, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: subnetArns, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetArns, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcEndpointId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datasync-locationazureblob}
spec:
  targets:
  - {pulumi: 'aws:datasync:LocationAzureBlob'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datasync_location_azure_blob
    client: cli
    fields: [accessTier, agentArns, authenticationType, blobType, containerUrl, region, sasConfiguration, subdirectory, tags, token]
  rules:
  - {path: accessTier, allowed: [ARCHIVE, COOL, HOT], mayBeEmpty: false, from: validator}
  - {path: agentArns, items: {max: 8}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: agentArns, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: agentArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authenticationType, allowed: [NONE, SAS], from: validator}
  - {path: blobType, allowed: [BLOCK], mayBeEmpty: false, from: validator}
  - {path: containerUrl, immutable: true, compare: exact, from: code}
  - {path: containerUrl, length: {max: 325}, witness: botocore 1.45.8, from: model}
  - {path: sasConfiguration.token, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: subdirectory, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datasync-efslocation}
spec:
  targets:
  - {pulumi: 'aws:datasync:EfsLocation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datasync_location_efs
    client: cli
    fields: [accessPointArn, ec2Config, efsFileSystemArn, fileSystemAccessRoleArn, inTransitEncryption, region, securityGroupArns, subdirectory, subnetArn, tags]
  rules:
  - {path: accessPointArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: accessPointArn, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: accessPointArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: ec2Config, immutable: true, compare: exact, from: code}
  - {path: ec2Config.securityGroupArns, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ec2Config.securityGroupArns, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ec2Config.securityGroupArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: ec2Config.subnetArn, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ec2Config.subnetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: efsFileSystemArn, immutable: true, compare: exact, from: code}
  - {path: efsFileSystemArn, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: efsFileSystemArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: fileSystemAccessRoleArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: fileSystemAccessRoleArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fileSystemAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: inTransitEncryption, allowed: [NONE, TLS1_2], mayBeEmpty: false, from: validator}
  - {path: inTransitEncryption, immutable: true, compare: exact, computed: false, from: code}
  - {path: subdirectory, immutable: true, severity: warning, from: code}
  - {path: subdirectory, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datasync-locationfsxlustre}
spec:
  targets:
  - {pulumi: 'aws:datasync:LocationFsxLustre'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datasync_location_fsx_lustre_file_system
    client: cli
    fields: [fsxFilesystemArn, region, securityGroupArns, subdirectory, tags]
  rules:
  - {path: fsxFilesystemArn, immutable: true, compare: exact, from: code}
  - {path: fsxFilesystemArn, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: fsxFilesystemArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: securityGroupArns, immutable: true, compare: exact, listType: set, from: code}
  - {path: securityGroupArns, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: securityGroupArns, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityGroupArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: securityGroupArns, required: true, from: schema}
  - {path: subdirectory, immutable: true, compare: exact, computed: true, from: code}
  - {path: subdirectory, length: {max: 4096}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datasync-locationfsxontapfilesystem}
spec:
  targets:
  - {pulumi: 'aws:datasync:LocationFsxOntapFileSystem'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datasync_location_fsx_ontap_file_system
    client: cli
    fields: [domain, mountOptions, nfs, password, protocol, region, securityGroupArns, smb, storageVirtualMachineArn, subdirectory, tags, user, version]
  rules:
  - {path: protocol, exactlyOneOf: [nfs, smb], from: validator}
  - {path: protocol, immutable: true, compare: exact, from: code}
  - {path: protocol.nfs.mountOptions.version, allowed: [NFS3], mayBeEmpty: false, from: validator}
  - {path: protocol.smb.domain, length: {max: 253}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: protocol.smb.mountOptions.version, allowed: [AUTOMATIC, SMB2, SMB2_0, SMB3], mayBeEmpty: false, from: validator}
  - {path: protocol.smb.password, length: {max: 104}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: protocol.smb.user, length: {max: 104}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: securityGroupArns, immutable: true, compare: exact, listType: set, from: code}
  - {path: securityGroupArns, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: securityGroupArns, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityGroupArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: securityGroupArns, required: true, from: schema}
  - {path: storageVirtualMachineArn, immutable: true, compare: exact, from: code}
  - {path: storageVirtualMachineArn, length: {max: 162}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageVirtualMachineArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: subdirectory, immutable: true, compare: exact, computed: true, from: code}
  - {path: subdirectory, length: {max: 4096}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datasync-fsxopenzfsfilesystem}
spec:
  targets:
  - {pulumi: 'aws:datasync:FsxOpenZfsFileSystem'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datasync_location_fsx_openzfs_file_system
    client: cli
    fields: [fsxFilesystemArn, mountOptions, nfs, protocol, region, securityGroupArns, subdirectory, tags, version]
  rules:
  - {path: fsxFilesystemArn, immutable: true, compare: exact, from: code}
  - {path: fsxFilesystemArn, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: fsxFilesystemArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: protocol, immutable: true, compare: exact, from: code}
  - {path: protocol.nfs.mountOptions.version, allowed: [AUTOMATIC, NFS3, NFS4_0, NFS4_1], mayBeEmpty: false, from: validator}
  - {path: securityGroupArns, immutable: true, compare: exact, listType: set, from: code}
  - {path: securityGroupArns, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: securityGroupArns, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityGroupArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: securityGroupArns, required: true, from: schema}
  - {path: subdirectory, immutable: true, compare: exact, computed: true, from: code}
  - {path: subdirectory, length: {max: 4096}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datasync-locationfsxwindows}
spec:
  targets:
  - {pulumi: 'aws:datasync:LocationFsxWindows'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datasync_location_fsx_windows_file_system
    client: cli
    fields: [domain, fsxFilesystemArn, password, region, securityGroupArns, subdirectory, tags, user]
  rules:
  - {path: domain, immutable: true, compare: exact, computed: false, from: code}
  - {path: domain, length: {max: 253}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: fsxFilesystemArn, immutable: true, compare: exact, from: code}
  - {path: fsxFilesystemArn, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: fsxFilesystemArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: password, immutable: true, compare: exact, from: code}
  - {path: password, length: {max: 104}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: securityGroupArns, immutable: true, compare: exact, listType: set, from: code}
  - {path: securityGroupArns, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: securityGroupArns, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityGroupArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: securityGroupArns, required: true, from: schema}
  - {path: subdirectory, immutable: true, compare: exact, computed: true, from: code}
  - {path: subdirectory, length: {max: 4096}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: user, immutable: true, compare: exact, from: code}
  - {path: user, length: {max: 104}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datasync-locationhdfs}
spec:
  targets:
  - {pulumi: 'aws:datasync:LocationHdfs'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datasync_location_hdfs
    client: cli
    fields: [agentArns, authenticationType, blockSize, dataTransferProtection, hostname, kerberosKeytab, kerberosKeytabBase64, kerberosKrb5Conf, kerberosKrb5ConfBase64, kerberosPrincipal, kmsKeyProviderUri, nameNodes, port, qopConfiguration, region, replicationFactor, rpcProtection, simpleUser, subdirectory, tags]
  rules:
  - {path: agentArns, items: {max: 8}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: agentArns, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: agentArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authenticationType, allowed: [KERBEROS, SIMPLE], mayBeEmpty: false, from: validator}
  - {path: blockSize, range: {min: 1048576, max: 1073741824}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kerberosKeytab, forbids: [kerberosKeytabBase64], from: validator}
  - {path: kerberosKeytab, length: {max: 87384}, witness: cfn-lint 1.64.0, from: model}
  - {path: kerberosKeytabBase64, format: base64, from: validator}
  - {path: kerberosKrb5Conf, forbids: [kerberosKrb5ConfBase64], from: validator}
  - {path: kerberosKrb5Conf, length: {max: 174764}, witness: cfn-lint 1.64.0, from: model}
  - {path: kerberosKrb5ConfBase64, format: base64, from: validator}
  - {path: kerberosPrincipal, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: kmsKeyProviderUri, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nameNodes, required: true, from: schema}
  - {path: nameNodes.hostname, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nameNodes.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: qopConfiguration.dataTransferProtection, allowed: [AUTHENTICATION, DISABLED, INTEGRITY, PRIVACY], mayBeEmpty: false, from: validator}
  - {path: qopConfiguration.rpcProtection, allowed: [AUTHENTICATION, DISABLED, INTEGRITY, PRIVACY], mayBeEmpty: false, from: validator}
  - {path: replicationFactor, range: {min: 1, max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: simpleUser, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: subdirectory, length: {max: 4096}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datasync-nfslocation}
spec:
  targets:
  - {pulumi: 'aws:datasync:NfsLocation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datasync_location_nfs
    client: cli
    fields: [agentArns, mountOptions, onPremConfig, region, serverHostname, subdirectory, tags, version]
  rules:
  - {path: mountOptions.version, allowed: [AUTOMATIC, NFS3, NFS4_0, NFS4_1], mayBeEmpty: false, from: validator}
  - {path: mountOptions.version, immutable: true, compare: exact, computed: false, from: code}
  - {path: onPremConfig.agentArns, immutable: true, compare: exact, listType: set, from: code}
  - {path: onPremConfig.agentArns, items: {max: 8}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: onPremConfig.agentArns, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: onPremConfig.agentArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serverHostname, immutable: true, compare: exact, from: code}
  - {path: serverHostname, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: subdirectory, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datasync-locationobjectstorage}
spec:
  targets:
  - {pulumi: 'aws:datasync:LocationObjectStorage'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datasync_location_object_storage
    client: cli
    fields: [accessKey, agentArns, bucketName, region, secretKey, serverCertificate, serverHostname, serverPort, serverProtocol, subdirectory, tags]
  rules:
  - {path: accessKey, length: {min: 8, max: 200}, mayBeEmpty: false, from: validator}
  - {path: agentArns, items: {max: 8}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: agentArns, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: agentArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: bucketName, immutable: true, compare: exact, from: code}
  - {path: bucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: secretKey, length: {min: 8, max: 200}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: serverCertificate, length: {max: 32768}, witness: cfn-lint 1.64.0, from: model}
  - {path: serverHostname, immutable: true, compare: exact, from: code}
  - {path: serverHostname, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: serverPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: serverProtocol, allowed: [HTTP, HTTPS], mayBeEmpty: false, from: validator}
  - {path: subdirectory, length: {max: 4096}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datasync-s3location}
spec:
  targets:
  - {pulumi: 'aws:datasync:S3Location'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datasync_location_s3
    client: cli
    fields: [agentArns, bucketAccessRoleArn, region, s3BucketArn, s3Config, s3StorageClass, subdirectory, tags]
  rules:
  - {path: agentArns, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: agentArns, items: {max: 8}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: agentArns, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: agentArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3BucketArn, immutable: true, compare: exact, from: code}
  - {path: s3BucketArn, length: {max: 268}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: s3BucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3Config, immutable: true, compare: exact, from: code}
  - {path: s3Config.bucketAccessRoleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: s3Config.bucketAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3StorageClass, allowed: [DEEP_ARCHIVE, GLACIER, GLACIER_INSTANT_RETRIEVAL, INTELLIGENT_TIERING, ONEZONE_IA, OUTPOSTS, STANDARD, STANDARD_IA], mayBeEmpty: false, from: validator}
  - {path: s3StorageClass, immutable: true, compare: exact, computed: true, from: code}
  - {path: subdirectory, immutable: true, severity: warning, from: code}
  - {path: subdirectory, length: {max: 4096}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datasync-locationsmb}
spec:
  targets:
  - {pulumi: 'aws:datasync:LocationSmb'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datasync_location_smb
    client: cli
    fields: [agentArns, domain, mountOptions, password, region, serverHostname, subdirectory, tags, user, version]
  rules:
  - {path: agentArns, items: {max: 8}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: agentArns, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: agentArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domain, length: {max: 253}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: mountOptions.version, allowed: [AUTOMATIC, SMB1, SMB2, SMB2_0, SMB3], mayBeEmpty: false, from: validator}
  - {path: password, length: {max: 104}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: serverHostname, immutable: true, compare: exact, from: code}
  - {path: serverHostname, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: subdirectory, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: user, length: {max: 104}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datasync-task}
spec:
  targets:
  - {pulumi: 'aws:datasync:Task'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datasync_task
    client: cli
    fields: [atime, bucketAccessRoleArn, bytesPerSecond, cloudwatchLogGroupArn, deletedOverride, destinationLocationArn, excludes, filterType, gid, includes, logLevel, mtime, name, objectTags, options, outputType, overwriteMode, posixPermissions, preserveDeletedFiles, preserveDevices, region, reportLevel, reportOverrides, s3BucketArn, s3Destination, s3ObjectVersioning, schedule, scheduleExpression, securityDescriptorCopyFlags, skippedOverride, sourceLocationArn, status, subdirectory, tags, taskMode, taskQueueing, taskReportConfig, transferMode, transferredOverride, uid, value, verifiedOverride, verifyMode]
  rules:
  - {path: cloudwatchLogGroupArn, length: {max: 562}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cloudwatchLogGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: destinationLocationArn, immutable: true, compare: exact, from: code}
  - {path: destinationLocationArn, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: destinationLocationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: excludes.filterType, allowed: [SIMPLE_PATTERN], mayBeEmpty: false, from: validator}
  - {path: excludes.value, length: {max: 409600}, witness: cfn-lint 1.64.0, from: model}
  - {path: includes.filterType, allowed: [SIMPLE_PATTERN], mayBeEmpty: false, from: validator}
  - {path: includes.value, length: {max: 409600}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: options.atime, allowed: [BEST_EFFORT, NONE], mayBeEmpty: false, from: validator}
  - {path: options.bytesPerSecond, range: {min: -1}, from: validator}
  - {path: options.gid, allowed: [BOTH, INT_VALUE, NAME, NONE], mayBeEmpty: false, from: validator}
  - {path: options.logLevel, allowed: [BASIC, 'OFF', TRANSFER], mayBeEmpty: false, from: validator}
  - {path: options.mtime, allowed: [NONE, PRESERVE], mayBeEmpty: false, from: validator}
  - {path: options.objectTags, allowed: [NONE, PRESERVE], mayBeEmpty: false, from: validator}
  - {path: options.overwriteMode, allowed: [ALWAYS, NEVER], mayBeEmpty: false, from: validator}
  - {path: options.posixPermissions, allowed: [NONE, PRESERVE], mayBeEmpty: false, from: validator}
  - {path: options.preserveDeletedFiles, allowed: [PRESERVE, REMOVE], mayBeEmpty: false, from: validator}
  - {path: options.preserveDevices, allowed: [NONE, PRESERVE], mayBeEmpty: false, from: validator}
  - {path: options.securityDescriptorCopyFlags, allowed: [NONE, OWNER_DACL, OWNER_DACL_SACL], mayBeEmpty: false, from: validator}
  - {path: options.taskQueueing, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: options.transferMode, allowed: [ALL, CHANGED], mayBeEmpty: false, from: validator}
  - {path: options.uid, allowed: [BOTH, INT_VALUE, NAME, NONE], mayBeEmpty: false, from: validator}
  - {path: options.verifyMode, allowed: [NONE, ONLY_FILES_TRANSFERRED, POINT_IN_TIME_CONSISTENT], mayBeEmpty: false, from: validator}
  - {path: schedule.scheduleExpression, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: schedule.scheduleExpression, pattern: '^[a-zA-Z0-9 #()*+,/?\^_|\t\n-]+$', from: trial}
  - {path: schedule.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: sourceLocationArn, immutable: true, compare: exact, from: code}
  - {path: sourceLocationArn, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceLocationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: taskMode, allowed: [BASIC, ENHANCED], mayBeEmpty: false, from: validator}
  - {path: taskMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: taskReportConfig.outputType, allowed: [STANDARD, SUMMARY_ONLY], mayBeEmpty: false, from: validator}
  - {path: taskReportConfig.reportLevel, allowed: [ERRORS_ONLY, SUCCESSES_AND_ERRORS], mayBeEmpty: false, from: validator}
  - {path: taskReportConfig.reportOverrides.deletedOverride, allowed: [ERRORS_ONLY, SUCCESSES_AND_ERRORS], mayBeEmpty: false, from: validator}
  - {path: taskReportConfig.reportOverrides.skippedOverride, allowed: [ERRORS_ONLY, SUCCESSES_AND_ERRORS], mayBeEmpty: false, from: validator}
  - {path: taskReportConfig.reportOverrides.transferredOverride, allowed: [ERRORS_ONLY, SUCCESSES_AND_ERRORS], mayBeEmpty: false, from: validator}
  - {path: taskReportConfig.reportOverrides.verifiedOverride, allowed: [ERRORS_ONLY, SUCCESSES_AND_ERRORS], mayBeEmpty: false, from: validator}
  - {path: taskReportConfig.s3Destination.bucketAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: taskReportConfig.s3Destination.s3BucketArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: taskReportConfig.s3ObjectVersioning, allowed: [INCLUDE, NONE], mayBeEmpty: false, from: validator}
