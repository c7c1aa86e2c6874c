# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspaces-connectionalias}
spec:
  targets:
  - {pulumi: 'aws:workspaces:ConnectionAlias'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspaces_connection_alias
    client: cli
    fields: [connectionString, create, delete, region, tags, timeouts]
  rules:
  - {path: connectionString, immutable: true, from: code}
  - {path: connectionString, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspaces-directory}
spec:
  targets:
  - {pulumi: 'aws:workspaces:Directory'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspaces_directory
    client: cli
    fields: [activeDirectoryConfig, certificateAuthorityArn, certificateBasedAuthProperties, changeComputeType, customSecurityGroupId, defaultOu, deviceTypeAndroid, deviceTypeChromeos, deviceTypeIos, deviceTypeLinux, deviceTypeOsx, deviceTypeWeb, deviceTypeWindows, deviceTypeZeroclient, directoryId, domainName, enableInternetAccess, enableMaintenanceMode, increaseVolumeSize, ipGroupIds, rebuildWorkspace, region, relayStateParameterName, restartWorkspace, samlProperties, selfServicePermissions, serviceAccountSecretArn, status, subnetIds, switchRunningMode, tags, tenancy, userAccessUrl, userEnabledAsLocalAdministrator, userIdentityType, workspaceAccessProperties, workspaceCreationProperties, workspaceDirectoryDescription, workspaceDirectoryName, workspaceType]
  rules:
  - {path: activeDirectoryConfig, immutable: true, compare: exact, from: code}
  - {path: activeDirectoryConfig.serviceAccountSecretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: certificateBasedAuthProperties.certificateAuthorityArn, length: {min: 5, max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: certificateBasedAuthProperties.certificateAuthorityArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: certificateBasedAuthProperties.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: directoryId, immutable: true, compare: exact, computed: true, from: code}
  - {path: directoryId, length: {min: 10, max: 65}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: samlProperties.status, allowed: [DISABLED, ENABLED, ENABLED_WITH_DIRECTORY_LOGIN_FALLBACK], mayBeEmpty: false, from: validator}
  - {path: samlProperties.userAccessUrl, length: {min: 8, max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: subnetIds, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: subnetIds, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetIds, length: {min: 15, max: 24}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tenancy, allowed: [DEDICATED, SHARED], mayBeEmpty: false, from: validator}
  - {path: tenancy, immutable: true, compare: exact, computed: true, from: code}
  - {path: userIdentityType, allowed: [AWS_DIRECTORY_SERVICE, AWS_IAM_IDENTITY_CENTER, CUSTOMER_MANAGED], mayBeEmpty: false, from: validator}
  - {path: userIdentityType, immutable: true, compare: exact, computed: true, from: code}
  - {path: workspaceAccessProperties.deviceTypeAndroid, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceAccessProperties.deviceTypeChromeos, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceAccessProperties.deviceTypeIos, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceAccessProperties.deviceTypeLinux, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceAccessProperties.deviceTypeOsx, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceAccessProperties.deviceTypeWeb, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceAccessProperties.deviceTypeWindows, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceAccessProperties.deviceTypeZeroclient, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceCreationProperties.customSecurityGroupId, length: {min: 11, max: 20}, witness: cfn-lint 1.64.0, from: model}
  - {path: workspaceDirectoryDescription, immutable: true, compare: exact, computed: false, from: code}
  - {path: workspaceDirectoryName, immutable: true, compare: exact, computed: false, from: code}
  - {path: workspaceType, allowed: [PERSONAL, POOLS], mayBeEmpty: false, from: validator}
  - {path: workspaceType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspaces-ipgroup}
spec:
  targets:
  - {pulumi: 'aws:workspaces:IpGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspaces_ip_group
    client: cli
    fields: [description, name, region, rules, source, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 512}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: rules.source, format: cidr, from: validator}
  - {path: tags, keys: true, length: {max: 127}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspaces-workspace}
spec:
  targets:
  - {pulumi: 'aws:workspaces:Workspace'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspaces_workspace
    client: cli
    fields: [bundleId, computeTypeName, directoryId, region, rootVolumeEncryptionEnabled, rootVolumeSizeGib, runningMode, runningModeAutoStopTimeoutInMinutes, tags, userName, userVolumeEncryptionEnabled, userVolumeSizeGib, volumeEncryptionKey, workspaceProperties]
  rules:
  - {path: bundleId, immutable: true, compare: exact, from: code}
  - {path: directoryId, immutable: true, compare: exact, from: code}
  - {path: directoryId, length: {min: 10, max: 65}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: rootVolumeEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, keys: true, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userName, immutable: true, compare: exact, from: code}
  - {path: userName, length: {max: 63}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: userVolumeEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: volumeEncryptionKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: workspaceProperties.computeTypeName, allowed: [GENERALPURPOSE_4XLARGE, GENERALPURPOSE_8XLARGE, GRAPHICS, GRAPHICSPRO, GRAPHICSPRO_G4DN, GRAPHICS_G4DN, GRAPHICS_G6F_2XLARGE, GRAPHICS_G6F_4XLARGE, GRAPHICS_G6F_LARGE, GRAPHICS_G6F_XLARGE, GRAPHICS_G6_16XLARGE, GRAPHICS_G6_2XLARGE, GRAPHICS_G6_4XLARGE, GRAPHICS_G6_8XLARGE, GRAPHICS_G6_XLARGE, GRAPHICS_GR6F_4XLARGE, GRAPHICS_GR6_4XLARGE, GRAPHICS_GR6_8XLARGE, PERFORMANCE, POWER, POWERPRO, STANDARD, VALUE], mayBeEmpty: false, from: validator}
  - {path: workspaceProperties.rootVolumeSizeGib, range: {min: 80, max: 2000}, from: validator}
  - {path: workspaceProperties.runningMode, allowed: [ALWAYS_ON, AUTO_STOP], mayBeEmpty: false, from: validator}
  - {path: workspaceProperties.userVolumeSizeGib, range: {min: 10, max: 2000}, from: validator}
