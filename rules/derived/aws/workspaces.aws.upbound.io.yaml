# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: directory.workspaces.aws.upbound.io}
spec:
  targets:
  - {group: workspaces.aws.m.upbound.io, kind: Directory}
  - {group: workspaces.aws.upbound.io, kind: Directory}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspaces_directory
    client: sdk
    fields: [activeDirectoryConfig, certificateAuthorityArn, certificateBasedAuthProperties, changeComputeType, customSecurityGroupId, defaultOu, deviceTypeAndroid, deviceTypeChromeos, deviceTypeIos, deviceTypeLinux, deviceTypeOsx, deviceTypeWeb, deviceTypeWindows, deviceTypeZeroclient, directoryId, domainName, enableInternetAccess, enableMaintenanceMode, increaseVolumeSize, ipGroupIds, rebuildWorkspace, region, relayStateParameterName, restartWorkspace, samlProperties, selfServicePermissions, serviceAccountSecretArn, status, subnetIds, switchRunningMode, tags, tenancy, userAccessUrl, userEnabledAsLocalAdministrator, userIdentityType, workspaceAccessProperties, workspaceCreationProperties, workspaceDirectoryDescription, workspaceDirectoryName, workspaceType]
  rules:
  - {path: activeDirectoryConfig, immutable: true, compare: exact, from: code}
  - {path: activeDirectoryConfig, items: {max: 1}, from: schema}
  - {path: activeDirectoryConfig.domainName, required: true, mayBeEmpty: true, from: schema}
  - {path: activeDirectoryConfig.serviceAccountSecretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: activeDirectoryConfig.serviceAccountSecretArn, required: true, mayBeEmpty: true, from: schema}
  - {path: certificateBasedAuthProperties, items: {max: 1}, from: schema}
  - {path: certificateBasedAuthProperties.certificateAuthorityArn, length: {min: 5, max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: certificateBasedAuthProperties.certificateAuthorityArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: certificateBasedAuthProperties.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: directoryId, immutable: true, compare: exact, computed: true, from: code}
  - {path: directoryId, length: {min: 10, max: 65}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: samlProperties, items: {max: 1}, from: schema}
  - {path: samlProperties.status, allowed: [DISABLED, ENABLED, ENABLED_WITH_DIRECTORY_LOGIN_FALLBACK], mayBeEmpty: false, from: validator}
  - {path: samlProperties.userAccessUrl, length: {min: 8, max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: selfServicePermissions, items: {max: 1}, from: schema}
  - {path: subnetIds, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: subnetIds, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetIds, length: {min: 15, max: 24}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tenancy, allowed: [DEDICATED, SHARED], mayBeEmpty: false, from: validator}
  - {path: tenancy, immutable: true, compare: exact, computed: true, from: code}
  - {path: userIdentityType, allowed: [AWS_DIRECTORY_SERVICE, AWS_IAM_IDENTITY_CENTER, CUSTOMER_MANAGED], mayBeEmpty: false, from: validator}
  - {path: userIdentityType, immutable: true, compare: exact, computed: true, from: code}
  - {path: workspaceAccessProperties, items: {max: 1}, from: schema}
  - {path: workspaceAccessProperties.deviceTypeAndroid, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceAccessProperties.deviceTypeChromeos, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceAccessProperties.deviceTypeIos, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceAccessProperties.deviceTypeLinux, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceAccessProperties.deviceTypeOsx, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceAccessProperties.deviceTypeWeb, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceAccessProperties.deviceTypeWindows, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceAccessProperties.deviceTypeZeroclient, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: workspaceCreationProperties, items: {max: 1}, from: schema}
  - {path: workspaceCreationProperties.customSecurityGroupId, length: {min: 11, max: 20}, witness: cfn-lint 1.64.0, from: model}
  - {path: workspaceDirectoryDescription, immutable: true, compare: exact, computed: false, from: code}
  - {path: workspaceDirectoryName, immutable: true, compare: exact, computed: false, from: code}
  - {path: workspaceType, allowed: [PERSONAL, POOLS], mayBeEmpty: false, from: validator}
  - {path: workspaceType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ipgroup.workspaces.aws.upbound.io}
spec:
  targets:
  - {group: workspaces.aws.m.upbound.io, kind: IPGroup}
  - {group: workspaces.aws.upbound.io, kind: IPGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspaces_ip_group
    client: sdk
    fields: [description, name, region, rules, source, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 512}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.source, format: cidr, from: validator}
  - {path: rules.source, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 127}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: botocore 1.45.8, from: model}
