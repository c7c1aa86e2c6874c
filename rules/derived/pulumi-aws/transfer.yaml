# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-transfer-access}
spec:
  targets:
  - {pulumi: 'aws:transfer:Access'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_transfer_access
    client: cli
    fields: [entry, externalId, gid, homeDirectory, homeDirectoryMappings, homeDirectoryType, policy, posixProfile, region, role, secondaryGids, serverId, target, uid]
  rules:
  - {path: externalId, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: homeDirectory, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: homeDirectoryMappings, items: {max: 50}, from: schema}
  - {path: homeDirectoryMappings.entry, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: homeDirectoryMappings.target, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: homeDirectoryType, allowed: [LOGICAL, PATH], mayBeEmpty: false, from: validator}
  - {path: policy, format: json, mayBeEmpty: false, from: validator}
  - {path: posixProfile.secondaryGids, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: role, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: role, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, length: {min: 19, max: 19}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-transfer-agreement}
spec:
  targets:
  - {pulumi: 'aws:transfer:Agreement'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_transfer_agreement
    client: cli
    fields: [accessRole, baseDirectory, description, localProfileId, partnerProfileId, region, serverId, tags]
  rules:
  - {path: accessRole, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: accessRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: baseDirectory, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: localProfileId, length: {min: 19, max: 19}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: partnerProfileId, length: {min: 19, max: 19}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serverId, length: {min: 19, max: 19}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-transfer-certificate}
spec:
  targets:
  - {pulumi: 'aws:transfer:Certificate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_transfer_certificate
    client: cli
    fields: [certificate, certificateChain, description, privateKey, region, tags, usage]
  rules:
  - {path: certificate, immutable: true, compare: exact, from: code}
  - {path: certificate, length: {max: 16384}, witness: cfn-lint 1.64.0, from: model}
  - {path: certificateChain, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificateChain, length: {max: 2097152}, witness: cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 200}, witness: cfn-lint 1.64.0, from: validator}
  - {path: privateKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateKey, length: {max: 16384}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: usage, allowed: [ENCRYPTION, SIGNING, TLS], from: validator}
  - {path: usage, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-transfer-connector}
spec:
  targets:
  - {pulumi: 'aws:transfer:Connector'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_transfer_connector
    client: cli
    fields: [accessRole, as2Config, compression, egressConfig, encryptionAlgorithm, localProfileId, loggingRole, mdnResponse, mdnSigningAlgorithm, messageSubject, partnerProfileId, portNumber, region, resourceConfigurationArn, securityPolicyName, sftpConfig, signingAlgorithm, tags, trustedHostKeys, url, userSecretId, vpcLattice]
  rules:
  - {path: accessRole, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: as2Config.compression, allowed: [DISABLED, ZLIB], from: validator}
  - {path: as2Config.encryptionAlgorithm, allowed: [AES128_CBC, AES192_CBC, AES256_CBC, DES_EDE3_CBC, NONE], from: validator}
  - {path: as2Config.localProfileId, length: {min: 19, max: 19}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: as2Config.mdnResponse, allowed: [ASYNC, NONE, SYNC], from: validator}
  - {path: as2Config.mdnSigningAlgorithm, allowed: [DEFAULT, NONE, SHA1, SHA256, SHA384, SHA512], mayBeEmpty: false, from: validator}
  - {path: as2Config.messageSubject, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: as2Config.partnerProfileId, length: {min: 19, max: 19}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: as2Config.signingAlgorithm, allowed: [NONE, SHA1, SHA256, SHA384, SHA512], from: validator}
  - {path: egressConfig.vpcLattice.portNumber, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: egressConfig.vpcLattice.resourceConfigurationArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: egressConfig.vpcLattice.resourceConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loggingRole, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityPolicyName, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: sftpConfig.trustedHostKeys, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: sftpConfig.trustedHostKeys, length: {max: 2028}, from: validator}
  - {path: sftpConfig.userSecretId, length: {max: 2028}, mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: url, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-transfer-hostkey}
spec:
  targets:
  - {pulumi: 'aws:transfer:HostKey'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_transfer_host_key
    client: cli
    fields: [description, hostKeyBody, hostKeyBodyWo, region, serverId, tags]
  rules:
  - {exactlyOneOf: [hostKeyBody, hostKeyBodyWo], from: validator}
  - {path: description, length: {max: 200}, witness: cfn-lint 1.64.0, from: validator}
  - {path: hostKeyBody, immutable: true, computed: false, from: code}
  - {path: hostKeyBody, length: {max: 4096}, witness: cfn-lint 1.64.0, from: validator}
  - {path: hostKeyBodyWo, length: {max: 4096}, from: validator}
  - {path: serverId, immutable: true, from: code}
  - {path: serverId, length: {min: 19, max: 19}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-transfer-profile}
spec:
  targets:
  - {pulumi: 'aws:transfer:Profile'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_transfer_profile
    client: cli
    fields: [as2Id, certificateIds, profileType, region, tags]
  rules:
  - {path: as2Id, immutable: true, compare: exact, from: code}
  - {path: as2Id, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: certificateIds, length: {min: 22, max: 22}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: profileType, allowed: [LOCAL, PARTNER], from: validator}
  - {path: profileType, immutable: true, compare: exact, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-transfer-server}
spec:
  targets:
  - {pulumi: 'aws:transfer:Server'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_transfer_server
    client: cli
    fields: [addressAllocationIds, as2Transports, certificate, directoryId, directoryListingOptimization, domain, endpointDetails, endpointType, executionRole, forceDestroy, function, hostKey, identityProviderType, invocationRole, loggingRole, onPartialUpload, onUpload, passiveIp, postAuthenticationLoginBanner, preAuthenticationLoginBanner, protocolDetails, protocols, region, s3StorageOptions, securityGroupIds, securityPolicyName, setStatOption, sftpAuthenticationMethods, structuredLogDestinations, subnetIds, tags, tlsSessionResumptionMode, url, vpcEndpointId, vpcId, workflowDetails, workflowId]
  rules:
  - {path: certificate, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: certificate, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: directoryId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domain, allowed: [EFS, S3], mayBeEmpty: false, from: validator}
  - {path: domain, immutable: true, compare: exact, computed: false, from: code}
  - {path: endpointDetails.addressAllocationIds, forbids: [vpcEndpointId], from: validator}
  - {path: endpointDetails.securityGroupIds, forbids: [vpcEndpointId], from: validator}
  - {path: endpointDetails.securityGroupIds, length: {min: 11, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: endpointDetails.subnetIds, forbids: [vpcEndpointId], from: validator}
  - {path: endpointDetails.vpcEndpointId, length: {min: 22, max: 22}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: endpointDetails.vpcId, forbids: [vpcEndpointId], from: validator}
  - {path: endpointDetails.vpcId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endpointType, allowed: [PUBLIC, VPC, VPC_ENDPOINT], mayBeEmpty: false, from: validator}
  - {path: function, length: {max: 170}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: function, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: hostKey, length: {max: 4096}, witness: botocore 1.45.8, from: validator}
  - {path: identityProviderType, allowed: [API_GATEWAY, AWS_DIRECTORY_SERVICE, AWS_LAMBDA, SERVICE_MANAGED], mayBeEmpty: false, from: validator}
  - {path: identityProviderType, immutable: true, compare: exact, computed: false, from: code}
  - {path: invocationRole, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: invocationRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loggingRole, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: loggingRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: postAuthenticationLoginBanner, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: preAuthenticationLoginBanner, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: protocolDetails.as2Transports, allowed: [HTTP], from: validator}
  - {path: protocolDetails.as2Transports, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: protocolDetails.passiveIp, length: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: protocolDetails.setStatOption, allowed: [DEFAULT, ENABLE_NO_OP], mayBeEmpty: false, from: validator}
  - {path: protocolDetails.tlsSessionResumptionMode, allowed: [DISABLED, ENABLED, ENFORCED], mayBeEmpty: false, from: validator}
  - {path: protocols, allowed: [AS2, FTP, FTPS, SFTP], from: validator}
  - {path: protocols, items: {max: 3}, from: validator}
  - {path: s3StorageOptions.directoryListingOptimization, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: securityPolicyName, allowed: [TransferSecurityPolicy-2018-11, TransferSecurityPolicy-2020-06, TransferSecurityPolicy-2022-03, TransferSecurityPolicy-2023-05, TransferSecurityPolicy-2024-01, TransferSecurityPolicy-2025-03, TransferSecurityPolicy-AS2Restricted-2025-07, TransferSecurityPolicy-FIPS-2020-06, TransferSecurityPolicy-FIPS-2023-05, TransferSecurityPolicy-FIPS-2024-01, TransferSecurityPolicy-FIPS-2024-05, TransferSecurityPolicy-FIPS-2025-03, TransferSecurityPolicy-PQ-SSH-Experimental-2023-04, TransferSecurityPolicy-PQ-SSH-FIPS-Experimental-2023-04, TransferSecurityPolicy-Restricted-2018-11, TransferSecurityPolicy-Restricted-2020-06, TransferSecurityPolicy-Restricted-2024-06, TransferSecurityPolicy-SshAuditCompliant-2025-02], mayBeEmpty: false, from: validator}
  - {path: sftpAuthenticationMethods, allowed: [PASSWORD, PUBLIC_KEY, PUBLIC_KEY_AND_PASSWORD, PUBLIC_KEY_OR_PASSWORD], mayBeEmpty: false, from: validator}
  - {path: structuredLogDestinations, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: structuredLogDestinations, length: {min: 20, max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: structuredLogDestinations, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: url, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workflowDetails, atLeastOneOf: [onPartialUpload, onUpload], from: validator}
  - {path: workflowDetails.onPartialUpload.executionRole, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workflowDetails.onPartialUpload.executionRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: workflowDetails.onPartialUpload.workflowId, length: {min: 19, max: 19}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workflowDetails.onUpload.executionRole, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workflowDetails.onUpload.executionRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: workflowDetails.onUpload.workflowId, length: {min: 19, max: 19}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-transfer-sshkey}
spec:
  targets:
  - {pulumi: 'aws:transfer:SshKey'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_transfer_ssh_key
    client: cli
    fields: [body, region, serverId, userName]
  rules:
  - {path: body, immutable: true, severity: warning, from: code}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: userName, immutable: true, compare: exact, from: code}
  - {path: userName, length: {min: 3, max: 100}, from: validator}
  - {path: userName, pattern: '^[a-zA-Z0-9_][a-zA-Z0-9.@_-]*$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-transfer-tag}
spec:
  targets:
  - {pulumi: 'aws:transfer:Tag'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_transfer_tag
    client: cli
    fields: [key, region, resourceArn, value]
  rules:
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: value, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-transfer-user}
spec:
  targets:
  - {pulumi: 'aws:transfer:User'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_transfer_user
    client: cli
    fields: [entry, gid, homeDirectory, homeDirectoryMappings, homeDirectoryType, policy, posixProfile, region, role, secondaryGids, serverId, tags, target, uid, userName]
  rules:
  - {path: homeDirectory, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: homeDirectoryMappings, items: {max: 50000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: homeDirectoryMappings.entry, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: homeDirectoryMappings.target, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: homeDirectoryType, allowed: [LOGICAL, PATH], mayBeEmpty: false, from: validator}
  - {path: policy, format: json, from: validator}
  - {path: posixProfile.secondaryGids, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: role, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: role, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serverId, immutable: true, compare: exact, from: code}
  - {path: serverId, length: {min: 19, max: 19}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userName, immutable: true, compare: exact, from: code}
  - {path: userName, length: {min: 3, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: userName, pattern: '^[a-zA-Z0-9_][a-zA-Z0-9.@_-]*$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-transfer-webapp}
spec:
  targets:
  - {pulumi: 'aws:transfer:WebApp'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_transfer_web_app
    client: cli
    fields: [accessEndpoint, endpointDetails, identityCenterConfig, identityProviderDetails, instanceArn, provisioned, region, role, securityGroupIds, subnetIds, tags, vpc, vpcId, webAppEndpointPolicy, webAppUnits]
  rules:
  - {path: accessEndpoint, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: endpointDetails.vpc, forbids: [$.spec.forProvider.accessEndpoint], from: validator}
  - {path: endpointDetails.vpc.securityGroupIds, items: {max: 10}, witness: cfn-lint 1.64.0, from: model}
  - {path: endpointDetails.vpc.securityGroupIds, length: {min: 11, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: endpointDetails.vpc.subnetIds, items: {max: 10}, witness: cfn-lint 1.64.0, from: model}
  - {path: endpointDetails.vpc.subnetIds, length: {min: 15, max: 24}, witness: cfn-lint 1.64.0, from: model}
  - {path: endpointDetails.vpc.vpcId, length: {min: 12, max: 21}, witness: cfn-lint 1.64.0, from: model}
  - {path: identityProviderDetails.identityCenterConfig.instanceArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: identityProviderDetails.identityCenterConfig.instanceArn, length: {min: 10, max: 1224}, witness: botocore 1.45.8, from: model}
  - {path: identityProviderDetails.identityCenterConfig.role, format: arn, mayBeEmpty: false, from: validator}
  - {path: identityProviderDetails.identityCenterConfig.role, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: webAppEndpointPolicy, allowed: [FIPS, STANDARD], from: validator}
  - {path: webAppUnits, items: {max: 1}, from: validator}
  - {path: webAppUnits.provisioned, range: {min: 1}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-transfer-webappcustomization}
spec:
  targets:
  - {pulumi: 'aws:transfer:WebAppCustomization'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_transfer_web_app_customization
    client: cli
    fields: [faviconFile, logoFile, region, title, webAppId]
  rules:
  - {path: faviconFile, length: {max: 20960}, mayBeEmpty: false, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: logoFile, length: {max: 51200}, mayBeEmpty: false, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: title, length: {max: 100}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: webAppId, immutable: true, from: code}
  - {path: webAppId, length: {min: 24, max: 24}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-transfer-workflow}
spec:
  targets:
  - {pulumi: 'aws:transfer:Workflow'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_transfer_workflow
    client: cli
    fields: [bucket, copyStepDetails, customStepDetails, decryptStepDetails, deleteStepDetails, description, destinationFileLocation, efsFileLocation, fileSystemId, key, name, onExceptionSteps, overwriteExisting, path, region, s3FileLocation, sourceFileLocation, steps, tagStepDetails, tags, target, timeoutSeconds, type, value]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: onExceptionSteps, items: {max: 8}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: onExceptionSteps.copyStepDetails.destinationFileLocation.efsFileLocation.fileSystemId, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: onExceptionSteps.copyStepDetails.destinationFileLocation.efsFileLocation.path, length: {max: 65536}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: onExceptionSteps.copyStepDetails.destinationFileLocation.s3FileLocation.bucket, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: onExceptionSteps.copyStepDetails.destinationFileLocation.s3FileLocation.key, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: onExceptionSteps.copyStepDetails.name, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: onExceptionSteps.copyStepDetails.name, pattern: '^[\w-]*$', from: validator}
  - {path: onExceptionSteps.copyStepDetails.overwriteExisting, allowed: ['FALSE', 'TRUE'], mayBeEmpty: false, from: validator}
  - {path: onExceptionSteps.copyStepDetails.sourceFileLocation, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: onExceptionSteps.copyStepDetails.sourceFileLocation, pattern: '^\$\{(\w+.)+\w+\}$', mayBeEmpty: false, from: validator}
  - {path: onExceptionSteps.customStepDetails.name, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: onExceptionSteps.customStepDetails.name, pattern: '^[\w-]*$', from: validator}
  - {path: onExceptionSteps.customStepDetails.sourceFileLocation, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: onExceptionSteps.customStepDetails.sourceFileLocation, pattern: '^\$\{(\w+.)+\w+\}$', mayBeEmpty: false, from: validator}
  - {path: onExceptionSteps.customStepDetails.target, length: {max: 170}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: onExceptionSteps.customStepDetails.target, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: onExceptionSteps.customStepDetails.timeoutSeconds, range: {min: 1, max: 1800}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: onExceptionSteps.decryptStepDetails.destinationFileLocation.efsFileLocation.fileSystemId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: onExceptionSteps.decryptStepDetails.destinationFileLocation.efsFileLocation.path, length: {max: 65536}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: onExceptionSteps.decryptStepDetails.destinationFileLocation.s3FileLocation.bucket, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: onExceptionSteps.decryptStepDetails.destinationFileLocation.s3FileLocation.key, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: onExceptionSteps.decryptStepDetails.name, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: onExceptionSteps.decryptStepDetails.name, pattern: '^[\w-]*$', from: validator}
  - {path: onExceptionSteps.decryptStepDetails.overwriteExisting, allowed: ['FALSE', 'TRUE'], mayBeEmpty: false, from: validator}
  - {path: onExceptionSteps.decryptStepDetails.sourceFileLocation, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: onExceptionSteps.decryptStepDetails.sourceFileLocation, pattern: '^\$\{(\w+.)+\w+\}$', mayBeEmpty: false, from: validator}
  - {path: onExceptionSteps.decryptStepDetails.type, allowed: [PGP], from: validator}
  - {path: onExceptionSteps.deleteStepDetails.name, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: onExceptionSteps.deleteStepDetails.name, pattern: '^[\w-]*$', from: validator}
  - {path: onExceptionSteps.deleteStepDetails.sourceFileLocation, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: onExceptionSteps.deleteStepDetails.sourceFileLocation, pattern: '^\$\{(\w+.)+\w+\}$', mayBeEmpty: false, from: validator}
  - {path: onExceptionSteps.tagStepDetails.name, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: onExceptionSteps.tagStepDetails.name, pattern: '^[\w-]*$', from: validator}
  - {path: onExceptionSteps.tagStepDetails.sourceFileLocation, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: onExceptionSteps.tagStepDetails.sourceFileLocation, pattern: '^\$\{(\w+.)+\w+\}$', mayBeEmpty: false, from: validator}
  - {path: onExceptionSteps.tagStepDetails.tags, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: onExceptionSteps.tagStepDetails.tags.key, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: onExceptionSteps.tagStepDetails.tags.value, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: onExceptionSteps.type, allowed: [COPY, CUSTOM, DECRYPT, DELETE, TAG], from: validator}
  - {path: steps, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: steps, items: {max: 8}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: steps, required: true, from: schema}
  - {path: steps.copyStepDetails.destinationFileLocation.efsFileLocation.fileSystemId, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: steps.copyStepDetails.destinationFileLocation.efsFileLocation.path, length: {max: 65536}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: steps.copyStepDetails.destinationFileLocation.s3FileLocation.bucket, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: steps.copyStepDetails.destinationFileLocation.s3FileLocation.key, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: steps.copyStepDetails.name, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: steps.copyStepDetails.name, pattern: '^[\w-]*$', from: validator}
  - {path: steps.copyStepDetails.overwriteExisting, allowed: ['FALSE', 'TRUE'], mayBeEmpty: false, from: validator}
  - {path: steps.copyStepDetails.sourceFileLocation, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: steps.copyStepDetails.sourceFileLocation, pattern: '^\$\{(\w+.)+\w+\}$', mayBeEmpty: false, from: validator}
  - {path: steps.customStepDetails.name, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: steps.customStepDetails.name, pattern: '^[\w-]*$', from: validator}
  - {path: steps.customStepDetails.sourceFileLocation, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: steps.customStepDetails.sourceFileLocation, pattern: '^\$\{(\w+.)+\w+\}$', mayBeEmpty: false, from: validator}
  - {path: steps.customStepDetails.target, length: {max: 170}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: steps.customStepDetails.target, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: steps.customStepDetails.timeoutSeconds, range: {min: 1, max: 1800}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: steps.decryptStepDetails.destinationFileLocation.efsFileLocation.fileSystemId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: steps.decryptStepDetails.destinationFileLocation.efsFileLocation.path, length: {max: 65536}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: steps.decryptStepDetails.destinationFileLocation.s3FileLocation.bucket, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: steps.decryptStepDetails.destinationFileLocation.s3FileLocation.key, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: steps.decryptStepDetails.name, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: steps.decryptStepDetails.name, pattern: '^[\w-]*$', from: validator}
  - {path: steps.decryptStepDetails.overwriteExisting, allowed: ['FALSE', 'TRUE'], mayBeEmpty: false, from: validator}
  - {path: steps.decryptStepDetails.sourceFileLocation, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: steps.decryptStepDetails.sourceFileLocation, pattern: '^\$\{(\w+.)+\w+\}$', mayBeEmpty: false, from: validator}
  - {path: steps.decryptStepDetails.type, allowed: [PGP], from: validator}
  - {path: steps.deleteStepDetails.name, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: steps.deleteStepDetails.name, pattern: '^[\w-]*$', from: validator}
  - {path: steps.deleteStepDetails.sourceFileLocation, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: steps.deleteStepDetails.sourceFileLocation, pattern: '^\$\{(\w+.)+\w+\}$', mayBeEmpty: false, from: validator}
  - {path: steps.tagStepDetails.name, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: steps.tagStepDetails.name, pattern: '^[\w-]*$', from: validator}
  - {path: steps.tagStepDetails.sourceFileLocation, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: steps.tagStepDetails.sourceFileLocation, pattern: '^\$\{(\w+.)+\w+\}$', mayBeEmpty: false, from: validator}
  - {path: steps.tagStepDetails.tags, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: steps.tagStepDetails.tags.key, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: steps.tagStepDetails.tags.value, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: steps.type, allowed: [COPY, CUSTOM, DECRYPT, DELETE, TAG], from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
